//! A class's evidence for one term, which every page of the term is drawn from.

use tabuleiro_classroom::{Assessment, Class, Pupil, PupilRecord, Term};
use tabuleiro_rules::GameKind;
use tabuleiro_school::skills::{Evidence, SKILLS, Skill};
use tabuleiro_store::Learner;
use tabuleiro_table::Millis;
use tabuleiro_text::{Lang, say};

use super::period;
use crate::{
    server::{App, WebError},
    shared::lessons::class_courses,
};

pub struct PupilReport {
    pub pupil: Pupil,
    pub left_at: Option<Millis>,
    pub record: PupilRecord,
    /// The skills of the games that the class has worked on, as they stood at the term's end.
    pub skills: Vec<(Skill, Evidence)>,
    pub assessment: Assessment,
}

impl PupilReport {
    pub fn skills_shown(&self) -> usize {
        self.skills.iter().filter(|(_, evidence)| evidence.is_shown()).count()
    }
}

/// Each pupil's report, with the skills of both games.
pub async fn load_whole(
    app: &App,
    class: &Class,
    term: &Term,
) -> Result<Vec<PupilReport>, WebError> {
    let (store, period) = (&app.store, period(term));
    let courses = class_courses(app, class).await?;
    let (mut assessments, mut reports) = (store.assessments(term, class).await?, Vec::new());
    for line in store.report(class, &period).await? {
        let progress =
            store.progress_before(&Learner::of_pupil(&line.pupil), period.moments.end).await?;
        let evidence = |skill: Skill| {
            let course = &courses[usize::from(skill.game == GameKind::Xadrez)];
            (skill, progress.evidence(skill, course, &line.record.tested_lessons))
        };
        reports.push(PupilReport {
            skills: SKILLS.map(evidence).into(),
            assessment: assessments.remove(&line.pupil.id).unwrap_or_default(),
            pupil: line.pupil,
            left_at: line.left_at,
            record: line.record,
        });
    }
    Ok(reports)
}

/// Like [`load_whole`], without the skills of a game in which nobody has any evidence: a family should not read
/// that a child lacks what was never taught.
pub async fn load(app: &App, class: &Class, term: &Term) -> Result<Vec<PupilReport>, WebError> {
    let mut reports = load_whole(app, class, term).await?;
    let skills = reports.iter().flat_map(|report| &report.skills);
    let taught: Vec<_> =
        skills.filter(|(_, evidence)| evidence.is_begun()).map(|(skill, _)| skill.game).collect();
    for report in &mut reports {
        report.skills.retain(|(skill, _)| taught.contains(&skill.game));
    }
    Ok(reports)
}

/// The evidence in words, such as "2 de 3 lições · visto no tabuleiro".
pub fn describe(evidence: Evidence, lang: Lang) -> String {
    let parts = [
        (evidence.lessons_done > 0)
            .then(|| say!(lang, "evidence", done = evidence.lessons_done, all = evidence.lessons)),
        (evidence.lessons_tested > 0)
            .then(|| say!(lang, "evidence.tested", count = evidence.lessons_tested)),
        evidence.is_ticked.then(|| say!(lang, "evidence.ticked")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

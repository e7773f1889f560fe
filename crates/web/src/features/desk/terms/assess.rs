//! What the teacher adds to the evidence: ticks for skills seen on wooden boards, a mark and a comment.

use axum::{extract::Path, response::Redirect};
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::{Assessment, Pupil, PupilId, Term};
use tabuleiro_rules::GameKind;
use tabuleiro_school::skills::{SKILLS, Skill};
use tabuleiro_store::{Learner, now};
use tabuleiro_table::Millis;
use tabuleiro_text::{Lang, ids, say};

use super::{
    family, find, period,
    report::{PupilReport, describe, load_whole},
};
use crate::{
    features::desk::{
        access::{AtClass, AtPupil},
        fingerprint::Fingerprint,
        forms::tick_buttons,
        frame::Tab,
    },
    server::WebError,
    ui::{
        forms::{check, hidden, select},
        layout::{game_name, link, stylesheet},
    },
};

type PupilPath = Path<(String, String, String)>;

pub fn path(at: &AtClass, term: &Term, pupil: &Pupil) -> String {
    at.address(&format!("/terms/{}/pupils/{}", term.id, pupil.id))
}

/// A tick that is given after a term's end still counts for that term.
fn tick_moment(term: &Term) -> Millis {
    now().min(period(term).moments.end - 1)
}

fn fingerprint(assessment: &Assessment) -> Fingerprint {
    Fingerprint::of([&assessment.mark, &assessment.comment])
}

/// The skills that were ticked in an earlier term, and can be unticked only there.
async fn earlier_ticks(at: &AtClass, term: &Term, pupil: &Pupil) -> Result<Vec<Skill>, WebError> {
    let store = &at.app.store;
    let previous =
        store.terms().await?.into_iter().rfind(|other| other.days.end() < term.days.start());
    let Some(previous) = previous else { return Ok(Vec::new()) };
    let progress =
        store.progress_before(&Learner::of_pupil(pupil), period(&previous).moments.end).await?;
    Ok(SKILLS.into_iter().filter(|&skill| progress.is_ticked(skill)).collect())
}

fn skill_boxes(report: &PupilReport, earlier: &[Skill], game: GameKind, lang: Lang) -> Markup {
    html! {
        fieldset.skill-boxes {
            legend { (game_name(lang, game)) }
            @for &(skill, evidence) in report.skills.iter().filter(|(skill, _)| skill.game == game) {
                @let shown = describe(tabuleiro_school::skills::Evidence { is_ticked: false, ..evidence }, lang);
                @let label = html! { (say!(lang, ids::skill(skill))) " " small.aside { (shown) } };
                @if earlier.contains(&skill) {
                    label.check { input type="checkbox" checked disabled; span { (label) " " small.aside { (say!(lang, "assessment.earlier")) } } }
                } @else {
                    (check("skill", skill.id, evidence.is_ticked, label))
                    @if evidence.is_ticked { (hidden("ticked", skill.id)) }
                }
            }
        }
    }
}

pub async fn show(
    AtPupil(at, pupil): AtPupil,
    Path((_, term, _)): PupilPath,
) -> Result<Markup, WebError> {
    let term = find(&at, &term).await?;
    let (reports, lang) = (load_whole(&at.app, &at.class, &term).await?, at.lang);
    let index =
        reports.iter().position(|report| report.pupil.id == pupil.id).ok_or(WebError::NotFound)?;
    let (report, grid) = (&reports[index], at.address(&format!("/terms/{}", term.id)));
    let earlier = earlier_ticks(&at, &term, &pupil).await?;
    let content = html! {
        (stylesheet("features/desk/terms"))
        div.spread {
            h2 { bdi { (pupil.name) } " · " bdi { (term.name) } }
            div.actions {
                (link(&grid, "back", &say!(lang, "assessment.back")))
                (link(&format!("{grid}/print?pupil={}", pupil.id), "print", &say!(lang, "paper-print")))
            }
        }
        (family::figures(&report.record, lang))
        form #assessment .stack method="post" action=(path(&at, &term, &pupil)) data-quiet data-draft {
            (fingerprint(&report.assessment))
            label.field.narrow { (say!(lang, "assessment.mark")) input name="mark" value=(report.assessment.mark) maxlength=(Assessment::MAX_MARK_CHARS) autocomplete="off"; }
            label.field { (say!(lang, "assessment.comment")) textarea name="comment" rows="4" maxlength=(Assessment::MAX_COMMENT_CHARS) { (report.assessment.comment) } }
            h3 { (say!(lang, "assessment.ticks")) }
            div.halves { @for game in GameKind::ALL { (skill_boxes(report, &earlier, game, lang)) } }
            p.actions {
                @if let Some(next) = reports.get(index + 1) {
                    button.button.primary name="next" value=(next.pupil.id) { (say!(lang, "assessment.next", name = next.pupil.name.familiar())) }
                }
                button.button { (say!(lang, "desk-save")) }
            }
        }
    };
    Ok(at.still_page(Tab::Report, term.name.as_str(), content))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AssessmentForm {
    seen: Fingerprint,
    mark: String,
    comment: String,
    skill: Vec<String>,
    /// The skills that were ticked when the page was opened. Only a change is saved.
    ticked: Vec<String>,
    next: String,
}

pub async fn save(
    AtPupil(at, pupil): AtPupil,
    Path((_, term, _)): PupilPath,
    Form(form): Form<AssessmentForm>,
) -> Result<Redirect, WebError> {
    let (store, term) = (&at.app.store, find(&at, &term).await?);
    let too_long = || {
        WebError::refused(say!(
            at.lang,
            "assessment.too-long",
            mark = Assessment::MAX_MARK_CHARS,
            comment = Assessment::MAX_COMMENT_CHARS
        ))
    };
    let assessment = Assessment::read(&form.mark, &form.comment).ok_or_else(too_long)?;
    let stored = store.assessments(&term, &at.class).await?.remove(&pupil.id).unwrap_or_default();
    if assessment != stored {
        form.seen.check(&fingerprint(&stored))?;
        store.assess(&term, &pupil, &assessment).await?;
    }
    let earlier = earlier_ticks(&at, &term, &pupil).await?;
    let change = |skill: Skill| {
        let [is_ticked, was_ticked] =
            [&form.skill, &form.ticked].map(|ids| ids.iter().any(|id| id == skill.id));
        (is_ticked != was_ticked && !earlier.contains(&skill))
            .then(|| (Learner::of_pupil(&pupil), skill, is_ticked))
    };
    store
        .tick_skills(&SKILLS.into_iter().filter_map(change).collect::<Vec<_>>(), tick_moment(&term))
        .await?;
    let next = PupilId::read(&form.next).map(|next| format!("/pupils/{next}")).unwrap_or_default();
    Ok(at.back_to(&format!("/terms/{}{next}", term.id)))
}

/// Ticks one skill for many pupils.
pub fn class_form(action: &str, reports: &[PupilReport], lang: Lang) -> Markup {
    let skills = SKILLS.map(|skill| {
        (
            skill.id.to_owned(),
            format!("{}: {}", game_name(lang, skill.game), say!(lang, ids::skill(skill))),
        )
    });
    html! {
        details #tick-class {
            summary { (say!(lang, "assessment.class")) }
            form.stack method="post" action=(action) data-quiet {
                (select("skill", &say!(lang, "assessment.skill"), skills, ""))
                fieldset.roll {
                    legend { (say!(lang, "assessment.who")) }
                    (tick_buttons(lang))
                    @for PupilReport { pupil, .. } in reports { (check("pupil", &pupil.id, false, pupil.name.as_str())) }
                }
                p { button.button.primary { (say!(lang, "desk-save")) } }
            }
        }
    }
}

#[derive(Deserialize)]
pub struct TickForm {
    skill: String,
    #[serde(default)]
    pupil: Vec<PupilId>,
}

pub async fn tick_for_class(
    at: AtClass,
    Path((_, term)): Path<(String, String)>,
    Form(form): Form<TickForm>,
) -> Result<Redirect, WebError> {
    let (store, term) = (&at.app.store, find(&at, &term).await?);
    let skill =
        SKILLS.into_iter().find(|skill| skill.id == form.skill).ok_or(WebError::Malformed)?;
    let pupils = store.pupils_ever(&at.class.id).await?;
    let ticks = pupils
        .iter()
        .filter(|pupil| form.pupil.contains(&pupil.id))
        .map(|pupil| (Learner::of_pupil(pupil), skill, true));
    store.tick_skills(&ticks.collect::<Vec<_>>(), tick_moment(&term)).await?;
    Ok(at.back_to(&format!("/terms/{}", term.id)))
}

//! Filling all of a teacher's classes from one list that has a column of classes, after a preview of what changes.

use std::collections::BTreeMap;

use axum::{
    extract::Multipart,
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::{Arrival, Class, ListChanges, Pupil, PupilId, class_key};
use tabuleiro_roster::{MAX_PUPILS, MAX_SCHOOL_PUPILS, Roster, RosterError};
use tabuleiro_table::Name;
use tabuleiro_text::say;

use super::{own_classes, place_key};
use crate::{
    features::desk::{
        access::Desk, fingerprint::Fingerprint, forms::parse_name, home::MAX_CLASSES, roster,
    },
    server::WebError,
    ui::forms::{check, hidden},
};

const PATH: &str = "/desk/list";

fn list_page(desk: &Desk, content: Markup) -> Markup {
    desk.framed_page(&say!(desk.lang, "school-list"), content)
}

pub async fn show(desk: Desk) -> Markup {
    list_page(
        &desk,
        html! { p { (say!(desk.lang, "school-list.how")) } (roster::form(PATH, "", desk.lang)) },
    )
}

/// A list, beside the teacher's own classes.
struct Comparison {
    classes: Vec<(Class, Vec<Pupil>)>,
    changes: ListChanges,
}

impl Comparison {
    async fn of(desk: &Desk, list: &[(Name, Name)]) -> Result<Self, WebError> {
        let mut classes = Vec::new();
        for class in own_classes(desk).await? {
            let pupils = desk.app.store.pupils(&class).await?;
            classes.push((class, pupils));
        }
        let changes = ListChanges::new(list, &classes);
        if classes.len() + changes.new_classes.len() > MAX_CLASSES {
            return Err(WebError::refused(say!(
                desk.lang,
                "desk-classes.too-many",
                most = MAX_CLASSES
            )));
        }
        let mut sizes: BTreeMap<_, _> =
            classes.iter().map(|(class, pupils)| (class_key(&class.name), pupils.len())).collect();
        changes
            .arrivals
            .iter()
            .for_each(|arrival| *sizes.entry(class_key(&arrival.class)).or_default() += 1);
        if sizes.values().any(|&size| size > MAX_PUPILS) {
            return Err(WebError::refused(desk.lang.roster_error(&RosterError::TooMany)));
        }
        Ok(Self { classes, changes })
    }

    fn fingerprint(&self) -> Fingerprint {
        let ListChanges { new_classes, arrivals, missing, unchanged } = &self.changes;
        Fingerprint::of([new_classes.len(), arrivals.len(), missing.len(), *unchanged])
    }

    fn class_name(&self, pupil: &Pupil) -> &str {
        self.classes
            .iter()
            .find(|(class, _)| class.id == pupil.class)
            .map_or("", |(class, _)| class.name.as_str())
    }
}

pub async fn preview(desk: Desk, parts: Multipart) -> Result<Response, WebError> {
    let lang = desk.lang;
    let refuse =
        |content| Ok((StatusCode::UNPROCESSABLE_ENTITY, list_page(&desk, content)).into_response());
    let roster = match roster::read(&desk, parts, MAX_SCHOOL_PUPILS, PATH).await? {
        Ok(roster) => roster,
        Err(content) => return refuse(content),
    };
    let lines = roster
        .classes
        .iter()
        .zip(&roster.names)
        .map(|(class, name)| Some((class.clone()?, name.clone())));
    match lines.collect::<Option<Vec<_>>>() {
        Some(list) => {
            Ok(list_page(&desk, changes_form(&desk, &roster, &list).await?).into_response())
        }
        None => refuse(
            html! { p.error role="alert" { (say!(lang, "school-list.no-classes")) } (roster::form(PATH, "", lang)) },
        ),
    }
}

async fn changes_form(
    desk: &Desk,
    roster: &Roster,
    list: &[(Name, Name)],
) -> Result<Markup, WebError> {
    let (comparison, lang) = (Comparison::of(desk, list).await?, desk.lang);
    let ListChanges { new_classes, arrivals, missing, unchanged } = &comparison.changes;
    let moves: Vec<_> = arrivals
        .iter()
        .filter_map(|arrival| Some((arrival.moved.as_ref()?, &arrival.class)))
        .collect();
    let mut added = BTreeMap::<_, Vec<_>>::new();
    for arrival in arrivals.iter().filter(|arrival| arrival.moved.is_none()) {
        added.entry(arrival.class.as_str()).or_default().push(arrival.name.as_str());
    }
    Ok(html! {
        form.stack method="post" action="/desk/list/apply" data-quiet data-no-return data-draft=(PATH) {
            h2 #changes { (say!(lang, "school-list.summary", classes = new_classes.len(), added = arrivals.len() - moves.len(), moved = moves.len(), missing = missing.len(), same = *unchanged)) }
            @if !new_classes.is_empty() { ul.chips { @for class in new_classes { li { bdi { (class) } } } } }
            (roster::warnings(roster, lang))
            @for (class, names) in added {
                details { summary { bdi { (class) } ": " (say!(lang, "school-list.added", count = names.len())) } p { (names.join(" · ")) } }
            }
            @if !moves.is_empty() {
                fieldset {
                    legend { (say!(lang, "school-list.moved")) }
                    @for (pupil, class) in moves { (check("moved", &pupil.id, true, format!("{}: {} → {class}", pupil.name, comparison.class_name(pupil)))) }
                }
            }
            @if !missing.is_empty() {
                fieldset {
                    legend { (say!(lang, "school-list.missing")) }
                    @for pupil in missing { (check("removed", place_key(pupil), false, format!("{} · {}", pupil.name, comparison.class_name(pupil)))) }
                }
            }
            (comparison.fingerprint())
            (hidden("list", list.iter().map(|(class, name)| format!("{class}\t{name}\n")).collect::<String>()))
            p { button.button.primary { (say!(lang, "school-list.apply")) } }
        }
    })
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ApplyForm {
    /// Lines of a class and a name, with a tab between.
    list: String,
    seen: Fingerprint,
    /// Those who have moved. An arrival who is not among them is another child.
    moved: Vec<PupilId>,
    /// Each is a [`place_key`].
    removed: Vec<String>,
}

/// Each step is a write of its own. If the server is killed midway, the same list shows what is left.
pub async fn apply(desk: Desk, Form(form): Form<ApplyForm>) -> Result<Redirect, WebError> {
    let (store, lang) = (&desk.app.store, desk.lang);
    let line = |line: &str| {
        let (class, name) = line.split_once('\t').ok_or(WebError::Malformed)?;
        Ok((parse_name(class, lang)?, parse_name(name, lang)?))
    };
    let list = form
        .list
        .lines()
        .take(MAX_SCHOOL_PUPILS)
        .map(line)
        .collect::<Result<Vec<_>, WebError>>()?;
    let comparison = Comparison::of(&desk, &list).await?;
    form.seen.check(&comparison.fingerprint())?;
    let Comparison { classes, changes } = comparison;
    let mut classes: Vec<_> = classes.into_iter().map(|(class, _)| class).collect();
    for name in changes.new_classes {
        let taken = WebError::refused(say!(lang, "desk-classes.taken", name = name.as_str()));
        classes.push(store.add_class(&desk.teacher, name).await?.ok_or(taken)?);
    }
    for class in &classes {
        let (key, mut names) = (class_key(&class.name), Vec::new());
        for Arrival { name, moved, .. } in
            changes.arrivals.iter().filter(|arrival| class_key(&arrival.class) == key)
        {
            match moved.as_ref().filter(|pupil| form.moved.contains(&pupil.id)) {
                Some(pupil) => store
                    .enrol_in(pupil, class, false)
                    .await?
                    .then_some(())
                    .ok_or(WebError::Outdated)?,
                None => names.push(name.clone()),
            }
        }
        store.add_pupils(class, &names).await?;
    }
    for pupil in changes.missing.iter().filter(|pupil| form.removed.contains(&place_key(pupil))) {
        store.remove_pupil(pupil).await?;
    }
    Ok(Redirect::to("/desk"))
}

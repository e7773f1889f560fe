//! What the desk's pages have in common. `assets/scripts/desk.js` sends a form that is `data-quiet`
//! without leaving the page, and keeps a page that has `data-refresh` up to date.

use maud::{Markup, html};
use tabuleiro_store::Pupil;
use tabuleiro_table::Name;
use tabuleiro_text::{Lang, say};

use super::access::AtClass;
use crate::{
    pages::layout::{icon, page_with, stylesheet},
    problem::Problem,
};

const TABS: [(&str, &str, &str); 4] = [
    ("wall", "/wall", "devices"),
    ("pupils", "", "people"),
    ("tournaments", "/tournaments", "trophy"),
    ("report", "/report", "chart"),
];

pub fn head() -> Markup {
    html! {
        @for sheet in ["joining", "panels", "desk", "class", "tournament", "sheet"] { (stylesheet(sheet)) }
        script type="module" src="/assets/scripts/desk.js" {}
    }
}

/// Where the script says what has gone wrong.
pub fn complaint(lang: Lang) -> Markup {
    let [offline, lost] = ["desk-offline", "desk-offline.lost"].map(|id| say!(lang, id));
    html! { p #complaint .error role="alert" data-offline=(offline) data-lost=(lost) {} }
}

pub fn page(lang: Lang, title: &str, content: Markup) -> Markup {
    page_with(head(), lang, title, html! { div #view { (content) } (complaint(lang)) })
}

/// A page that is fetched again every so many seconds.
pub fn refreshing(seconds: u32, lang: Lang, title: &str, content: Markup) -> Markup {
    page(lang, title, html! { div.stack data-refresh=(seconds) { (content) } })
}

impl AtClass {
    /// The class's name, and the ways to its pages.
    pub fn tabs(&self, current: &str) -> Markup {
        self.tabs_around(current, html! {})
    }

    /// The same, with something between the two.
    pub fn tabs_around(&self, current: &str, middle: Markup) -> Markup {
        html! {
            header.class {
                a.button.quiet.square href="/desk" aria-label=(say!(self.lang, "desk-title")) { (icon("back")) }
                h1 { bdi { (self.class.name) } }
                (middle)
                nav.tabs aria-label=(say!(self.lang, "class-tabs")) {
                    @for (name, path, picture) in TABS {
                        a.button.quiet href=(self.address(path))
                            aria-current=[(name == current).then_some("page")] {
                            (icon(picture)) (say!(self.lang, &format!("class-tabs.{name}")))
                        }
                    }
                }
            }
        }
    }

    pub fn page(&self, tab: &str, content: Markup) -> Markup {
        let title =
            format!("{} – {}", self.class.name, say!(self.lang, &format!("class-tabs.{tab}")));
        refreshing(3, self.lang, &title, html! { (self.tabs(tab)) (content) })
    }
}

pub fn name_field(label: &str, value: &str) -> Markup {
    html! {
        label.field {
            (label) input name="name" value=(value) maxlength=(Name::LONGEST) required autocomplete="off";
        }
    }
}

pub fn name_in(typed: &str, lang: Lang) -> Result<Name, Problem> {
    let name = Name::read(typed).map_err(|error| Problem::refused(lang.bad_name(error)))?;
    name.ok_or_else(|| Problem::refused(say!(lang, "desk-no-name")))
}

pub fn hidden(name: &str, value: impl ToString) -> Markup {
    html! { input type="hidden" name=(name) value=(value.to_string()); }
}

pub fn check(
    name: &str,
    value: impl ToString,
    is_checked: bool,
    label: impl maud::Render,
) -> Markup {
    html! {
        label.check id={ (name) "-" (value.to_string()) } {
            input type="checkbox" name=(name) value=(value.to_string()) checked[is_checked]; span { (label) }
        }
    }
}

/// A button that sends `deed` with its form.
pub fn deed(deed: &str, label: &str) -> Markup {
    html! { button.button name="deed" value=(deed) { (label) } }
}

/// What cannot be undone takes two steps: `id` is the first, with `.sure` and `.yes` for the second.
pub fn grave(action: &str, deed: &str, id: &str, fields: Markup, lang: Lang) -> Markup {
    html! {
        details {
            summary { (say!(lang, id)) }
            form.warning.stack method="post" action=(action) data-quiet {
                p { (say!(lang, &format!("{id}.sure"))) }
                (fields)
                button.button.grave name="deed" value=(deed) { (say!(lang, &format!("{id}.yes"))) }
            }
        }
    }
}

/// What a name is cut to where a whole class is shown.
pub fn short_name(name: &Name, class: &[Pupil]) -> String {
    name.familiar_among(class.iter().map(|it| &it.name))
}

/// A name, with a mark if its device is there.
pub fn attendee(pupil: &Pupil, lang: Lang) -> Markup {
    html! {
        bdi { (pupil.name) }
        @if pupil.is_present() {
            " " span.present role="img" aria-label=(say!(lang, "pupil-state.present")) { (icon("done")) }
        }
    }
}

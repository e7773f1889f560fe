//! The headers of the desk's pages, and a class's tabs.

use maud::{Markup, html};
use tabuleiro_text::{MessageId, id, say};

use super::{
    access::{AtClass, Desk},
    school, session,
};
use crate::ui::{
    class_page::{page, refreshing},
    layout::{icon, link, stylesheet},
};

/// A page of a class's desk.
#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Lesson,
    Wall,
    Pupils,
    Tournaments,
    Report,
}

impl Tab {
    fn label(self) -> MessageId {
        match self {
            Self::Lesson => id!("class-tabs.lesson"),
            Self::Wall => id!("class-tabs.wall"),
            Self::Pupils => id!("class-tabs.pupils"),
            Self::Tournaments => id!("class-tabs.tournaments"),
            Self::Report => id!("class-tabs.report"),
        }
    }
}

const TABS: [(Tab, &str, &str); 5] = [
    (Tab::Lesson, "/lesson", "projector"),
    (Tab::Wall, "/wall", "devices"),
    (Tab::Pupils, "", "people"),
    (Tab::Tournaments, "/tournaments", "trophy"),
    (Tab::Report, "/report", "chart"),
];

impl Desk {
    /// A page outside any class: warnings, a title, and the way back to the desk.
    pub fn frame(&self, title: &str, content: Markup) -> Markup {
        html! {
            div.stack {
                (self.warnings)
                div.spread { h1 { bdi { (title) } } (link("/desk", "back", &say!(self.lang, "desk-title"))) }
                (content)
            }
        }
    }

    /// A [frame](Self::frame) as a whole page.
    pub fn framed_page(&self, title: &str, content: Markup) -> Markup {
        page(self.lang, title, self.frame(title, content))
    }
}

impl AtClass {
    /// The header: warnings, the class's name, and the tabs.
    pub fn tabs(&self, current: Tab) -> Markup {
        self.tabs_around(current, html! {})
    }

    /// Like [`Self::tabs`], with `middle` between the name and the tabs.
    pub fn tabs_around(&self, current: Tab, middle: Markup) -> Markup {
        html! {
            (self.warnings)
            (school::banner(self))
            (session::banner(self, current == Tab::Wall))
            header.class {
                a.button.quiet.square href="/desk" aria-label=(say!(self.lang, "desk-title")) { (icon("back")) }
                h1 { bdi { (self.class.name) } }
                (middle)
                nav.tabs aria-label=(say!(self.lang, "class-tabs")) {
                    @for (tab, path, picture) in TABS {
                        a.button.quiet href=(self.address(path))
                            aria-current=[(tab == current).then_some("page")] {
                            (icon(picture)) (say!(self.lang, tab.label()))
                        }
                    }
                }
            }
        }
    }

    /// A page that does not refresh, since most of it is forms.
    pub fn still_page(&self, tab: Tab, title: &str, content: Markup) -> Markup {
        page(
            self.lang,
            &format!("{} – {title}", self.class.name),
            html! { div.stack { (self.tabs(tab)) (content) } },
        )
    }

    /// A page of today's lesson.
    pub fn lesson_page(&self, title: &str, content: Markup) -> Markup {
        self.still_page(
            Tab::Lesson,
            title,
            html! { (stylesheet("features/desk/lesson")) (content) },
        )
    }

    pub fn page(&self, tab: Tab, content: Markup) -> Markup {
        let title = format!("{} – {}", self.class.name, say!(self.lang, tab.label()));
        refreshing(3, self.lang, &title, html! { (self.tabs(tab)) (content) })
    }
}

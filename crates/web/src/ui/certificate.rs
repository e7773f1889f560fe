//! A certificate, which fills a landscape sheet.

use maud::{Markup, Render, html};
use tabuleiro_rules::{Color, Variant};
use tabuleiro_text::{Lang, say};

use super::board_page::side_piece;

pub struct Certificate<'a> {
    pub game: Variant,
    pub holder: &'a str,
    /// `None` gives a certificate of participation.
    pub place: Option<usize>,
    pub event: &'a str,
    /// Such as the category, the class and the date.
    pub details: Vec<String>,
    pub teacher: &'a str,
    pub lang: Lang,
}

impl Render for Certificate<'_> {
    fn render(&self) -> Markup {
        let lang = self.lang;
        html! {
            div.certificate {
                div.emblems { @for side in Color::ALL { (side_piece(self.game, side)) } }
                h1 { (say!(lang, "certificate")) }
                p { (say!(lang, "certificate.lead")) }
                p.holder { bdi { (self.holder) } }
                p {
                    @if let Some(place) = self.place { b { (say!(lang, "certificate.place", place = place)) } } @else {
                        (say!(lang, "certificate.part"))
                    }
                }
                p.event { bdi { (self.event) } }
                p { @for (index, detail) in self.details.iter().enumerate() { @if index > 0 { " · " } bdi { (detail) } } }
                p.signature { bdi { (self.teacher) } }
            }
        }
    }
}

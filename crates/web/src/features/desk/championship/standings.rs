//! The standings of every category, and of the classes or schools.

use maud::{Markup, html};
use tabuleiro_text::say;

use super::AtChampionship;
use crate::ui::layout::link;

pub async fn show(at: AtChampionship) -> Markup {
    let (view, lang) = (at.view(), at.lang);
    let tables = view.all_standings();
    let content = html! {
        p.actions {
            @if !tables.is_empty() {
                (link(&at.address("/paper/standings"), "print", &say!(lang, "paper-print")))
                (link(&at.address("/paper/prizes"), "trophy", &say!(lang, "championship-paper.prizes")))
                (link(&at.address("/paper/certificates"), "print", &say!(lang, "tournament-paper.certificates")))
                (link(&at.address("/files/standings"), "download", "CSV"))
            }
            (link(&at.address("/circuit"), "chart", &say!(lang, "circuit")))
        }
        @if tables.is_empty() { p { (say!(lang, "championship-standings.none")) } }
        @for (sheet, legend) in &tables {
            section.stack.standings { h2 { bdi { (sheet.title) } } (sheet) p.aside { (legend) } }
        }
        details #trf hidden[tables.is_empty()] {
            summary { (say!(lang, "tournament-paper.trf")) }
            p.actions {
                @for (index, field) in view.state.fields.iter().enumerate() { (link(&at.address(&format!("/files/trf?field={index}")), "download", &view.field(field))) }
            }
        }
    };
    at.page("/standings", content)
}

//! The buttons that give a board its result.

use maud::{Markup, html};
use tabuleiro_text::{Lang, say};
use tabuleiro_tournament::{TournamentFormat, Verdict};

use super::words;

/// A button for each played result, and a menu for the forfeits and for `more`. Each sends `verdict`, an index into
/// [`Verdict::all`]. `names` are White's and Black's.
pub fn result_buttons(
    current: Option<Verdict>,
    format: &TournamentFormat,
    names: [&str; 2],
    more: Markup,
    lang: Lang,
) -> Markup {
    let button = |(choice, verdict): (usize, Verdict)| {
        let is_given = current == Some(verdict);
        html! {
            button.button.primary[is_given] name="verdict" value=(choice) aria-pressed=(is_given) {
                (words::verdict(verdict, format, lang))
                @match verdict {
                    Verdict::Played(_) => {}
                    Verdict::Forfeit(None) => small { (say!(lang, "tournament-forfeit.both")) },
                    Verdict::Forfeit(Some(side)) => small {
                        (say!(lang, "tournament-forfeit.absent", name = side.pick(names[1], names[0])))
                    },
                }
            }
        }
    };
    let (played, forfeits): (Vec<_>, Vec<_>) = Verdict::all(format.games())
        .enumerate()
        .partition(|(_, verdict)| matches!(verdict, Verdict::Played(_)));
    let forfeit = current.filter(|verdict| matches!(verdict, Verdict::Forfeit(_)));
    html! {
        @for option in played { (button(option)) }
        details.menu {
            summary.button.primary[forfeit.is_some()] {
                (forfeit.map_or_else(|| say!(lang, "tournament-forfeit.more"), |verdict| words::verdict(verdict, format, lang)))
            }
            div.panel { @for option in forfeits { (button(option)) } (more) }
        }
    }
}

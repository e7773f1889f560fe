//! Writes a tournament as a TRF file.

use deunicode::deunicode;

use super::NAME_WIDTH;
use crate::{Card, CardEntry, System, Tournament};

/// What a file says beyond the results.
#[derive(Clone, Copy, Debug, Default)]
pub struct TrfDetails<'a> {
    /// The tournament's name.
    pub title: &'a str,
    /// Of the form `2026/03/31`.
    pub date: &'a str,
    /// The names, by the players' indices.
    pub names: &'a [String],
    /// Groups of players, or of teams, that are kept apart.
    pub apart: &'a [Vec<usize>],
    /// The last round, counted from 1, in which they are.
    pub apart_until: usize,
}

impl TrfDetails<'_> {
    /// The records that come before the players'.
    pub(super) fn header(
        &self,
        kind: &str,
        system: System,
        players: usize,
        rounds: usize,
    ) -> Vec<String> {
        let system = if system == System::Swiss { "Swiss-System" } else { "Round-Robin" };
        vec![
            format!("012 {}", ascii(self.title)),
            format!("042 {}", self.date),
            format!("062 {players}"),
            format!("092 {kind}: {system}"),
            "152 W".to_owned(),
            format!("XXR {rounds}"),
        ]
    }

    /// Adds the forbidden pairs to a file's lines, and joins them.
    pub(super) fn finish(&self, lines: Vec<String>) -> String {
        let forbidden =
            self.apart.iter().filter(|group| self.apart_until > 0 && group.len() > 1).map(
                |group| {
                    let numbers: String =
                        group.iter().map(|index| format!(" {:4}", index + 1)).collect();
                    format!("260   1 {:3}{numbers}", self.apart_until)
                },
            );
        lines.into_iter().chain(forbidden).map(|line| line + "\r\n").collect()
    }
}

/// Writes the completed rounds. A win is always 1 point, whatever the tournament's scoring, because
/// that is what readers assume.
pub fn write(tournament: &Tournament, details: TrfDetails) -> String {
    let mut lines = details.header(
        "Individual",
        tournament.format.system,
        tournament.players.len(),
        tournament.length(),
    );
    let (cards, mut standings) =
        (tournament.cards(tournament.rounds_played()), tournament.standings());
    standings.sort_by_key(|line| line.player);
    for (line, mut card) in standings.iter().zip(cards) {
        let is_withdrawn = tournament.players[line.player].has_withdrawn && !tournament.is_over();
        card.0.extend(is_withdrawn.then_some(CardEntry::Absent { halves: 0 }));
        lines.push(player_line(line.player, &details.names[line.player], line.place, &card));
    }
    details.finish(lines)
}

/// Record `001`.
pub(super) fn player_line(player: usize, name: &str, place: usize, card: &Card) -> String {
    let (number, name, points) = (player + 1, ascii(name), f64::from(card.halves()) / 2.0);
    let blocks: String = card.0.iter().copied().map(block).collect();
    format!(
        "001 {number:4}      {name:NAME_WIDTH$.NAME_WIDTH$}{:33}{points:4.1} {place:4}{blocks}",
        ""
    )
}

/// Some readers count columns in bytes and some in characters, and they agree only on ASCII.
pub(super) fn ascii(text: &str) -> String {
    deunicode(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn block(entry: CardEntry) -> String {
    let results = match entry {
        CardEntry::Played { .. } => ['0', '=', '1'],
        CardEntry::Forfeit { .. } => ['-', '-', '+'],
        CardEntry::Bye { .. } => ['U'; 3],
        CardEntry::Absent { .. } => ['Z', 'H', 'F'],
    };
    let result = results[entry.halves() as usize];
    match entry.pairing() {
        Some((opponent, side)) => format!("  {:4} {} {result}", opponent + 1, side.pick('w', 'b')),
        None => format!("  0000 - {result}"),
    }
}

//! A championship's tables: who sits where, and the standings of categories and of groups.

use tabuleiro_championship::{GroupScoring, Placing, Play};
use tabuleiro_rules::Color;
use tabuleiro_text::{MessageId, id, ids, say};
use tabuleiro_tournament::{TieBreak, team::TeamScore};

use super::{View, games::Seat};
use crate::ui::sheet::{Cell, Sheet};

pub const PLACE: MessageId = id!("tournament-column.place");
pub const NAME: MessageId = id!("tournament-column.name");
pub const POINTS: MessageId = id!("tournament-column.points");
pub const GROUP: MessageId = id!("championship-column.group");
pub const CATEGORY: MessageId = id!("championship-column.category");

impl View<'_> {
    pub fn sheet(
        &self,
        title: String,
        headings: &[MessageId],
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Sheet {
        let headings = headings.iter().map(|&heading| say!(self.lang, heading)).collect();
        Sheet { title, headings, rows: rows.into_iter().collect(), own: None }
    }

    /// A place, or a dash for none.
    pub fn place_cell(&self, place: Option<usize>) -> Cell {
        place.map_or_else(|| Cell::Figure("–".into()), |place| Cell::number(place, self.lang))
    }

    /// "Find your table", for the round at `index`.
    pub fn seating(&self, index: usize) -> Sheet {
        let lang = self.lang;
        let row = |Seat { entrant, game }: Seat| {
            let (place, side) = match game {
                Some((game, Color::White)) => {
                    (self.place(index, game), say!(lang, "tournament-column.white"))
                }
                Some((game, Color::Black)) => {
                    (self.place(index, game), say!(lang, "tournament-column.black"))
                }
                None => (say!(lang, "hall-table.bye"), String::new()),
            };
            vec![
                Cell::Text(self.names[entrant].clone()),
                Cell::Text(self.group(entrant)),
                Cell::Figure(place),
                Cell::Figure(side),
            ]
        };
        let headings =
            [NAME, GROUP, id!("championship-column.where"), id!("championship-column.side")];
        self.sheet(say!(lang, "hall-find"), &headings, self.seats(index).into_iter().map(row))
    }

    /// The short and the long name of each figure of a field's standings, after the score.
    fn tie_break_names(&self, play: &Play) -> Vec<[String; 2]> {
        let lang = self.lang;
        let named = |tie_break| {
            [say!(lang, ids::tie_break_short(tie_break)), say!(lang, ids::tie_break(tie_break))]
        };
        match play {
            Play::Players(players) => {
                players.format.tie_breaks.iter().copied().map(named).collect()
            }
            Play::Teams(teams) => {
                let other = match teams.format.primary.other() {
                    TeamScore::MatchPoints => {
                        [say!(lang, "team-score.matches-short"), say!(lang, "team-score.matches")]
                    }
                    TeamScore::BoardPoints => {
                        [say!(lang, "team-score.boards-short"), say!(lang, "team-score.boards")]
                    }
                };
                let board = |board| {
                    [
                        say!(lang, "team-score.board-short", board = board),
                        say!(lang, "team-score.board", board = board),
                    ]
                };
                [other, named(TieBreak::Direct), named(TieBreak::SonnebornBerger)]
                    .into_iter()
                    .chain((1..=teams.format.boards).map(board))
                    .collect()
            }
        }
    }

    /// One category's standings with every tie-break, and their legend. `lines` is not empty.
    pub fn standings(&self, category: usize, lines: &[Placing]) -> (Sheet, String) {
        let (field, has_groups) =
            (&self.state.fields[lines[0].field], self.state.settings.teams.is_none());
        let row = |line: &Placing| {
            let start = [
                self.place_cell(line.place),
                Cell::Text(self.participant(field, line.participant)),
            ];
            let group = has_groups.then(|| Cell::Text(self.group(self.state.entrant_at(line))));
            start
                .into_iter()
                .chain(group)
                .chain(line.figures.iter().map(|figure| Cell::number(figure, self.lang)))
                .collect()
        };
        let headings: &[_] = if has_groups {
            &[PLACE, NAME, GROUP, POINTS]
        } else {
            &[PLACE, id!("championship-column.team"), POINTS]
        };
        let (mut sheet, names) = (
            self.sheet(self.category(category), headings, lines.iter().map(row)),
            self.tie_break_names(&field.play),
        );
        sheet.headings.extend(names.iter().map(|[short, _]| short.clone()));
        (sheet, names.iter().map(|names| names.join(": ")).collect::<Vec<_>>().join(" · "))
    }

    /// The classes' or schools' standings and their legend, if there are two or more.
    pub fn groups(&self, standings: &[Vec<Placing>]) -> Option<(Sheet, String)> {
        let (lines, settings, lang) =
            (self.group_standings(standings), &self.state.settings, self.lang);
        let rows = lines.iter().map(|line| {
            let start = [
                Cell::number(line.place, lang),
                Cell::Text(line.name.to_string()),
                Cell::number(line.points, lang),
            ];
            start.into_iter().chain(line.medals.map(|count| Cell::number(count, lang))).collect()
        });
        let headings = [
            PLACE,
            GROUP,
            POINTS,
            id!("championship-column.firsts"),
            id!("championship-column.seconds"),
            id!("championship-column.thirds"),
        ];
        let legend = match settings.group_scoring {
            GroupScoring::Best(count) => say!(lang, "group-standings.best", count = count),
            GroupScoring::Places => {
                say!(lang, "group-standings.places", points = self.place_points())
            }
        };
        (lines.len() > 1)
            .then(|| (self.sheet(say!(lang, "group-standings"), &headings, rows), legend))
    }

    /// Every table of standings, each with its legend.
    pub fn all_standings(&self) -> Vec<(Sheet, String)> {
        let standings = self.state.standings();
        let categories = standings.iter().enumerate().filter(|(_, lines)| !lines.is_empty());
        categories
            .map(|(category, lines)| self.standings(category, lines))
            .chain(self.groups(&standings))
            .collect()
    }

    /// "10, 8, 6".
    pub fn place_points(&self) -> String {
        self.state.settings.place_points.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")
    }
}

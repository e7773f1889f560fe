//! A round's games: as a list with a form for each result, and as who sits where.

use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_championship::{ChampionshipError, GameKey, HallGame, Play, State};
use tabuleiro_rules::Color;
use tabuleiro_table::Name;
use tabuleiro_text::say;
use tabuleiro_tournament::{Scoring, Verdict};

use super::View;
use crate::{
    shared::tournament::{result_buttons::result_buttons, words},
    ui::{board_page::side_piece, forms::hidden},
};

/// A result for one game. `round` is an index, and `white` and `black` are entrants' numbers.
#[derive(Clone, Copy, Deserialize)]
pub struct ResultForm {
    pub round: usize,
    white: usize,
    black: usize,
    /// An index into [`Verdict::all`]. `None` clears the result.
    verdict: Option<usize>,
    /// The same, for the result that the page showed.
    shown: Option<usize>,
}

impl ResultForm {
    pub fn key(&self) -> GameKey {
        GameKey { round: self.round, entrants: [self.white, self.black] }
    }

    /// The result that was chosen, and the one that the page showed.
    pub fn verdicts(&self, state: &State) -> Result<[Option<Verdict>; 2], ChampionshipError> {
        let read = |choice| {
            Verdict::all(state.settings.games()).nth(choice).ok_or(ChampionshipError::STALE)
        };
        Ok([self.verdict.map(read).transpose()?, self.shown.map(read).transpose()?])
    }
}

/// Where one entrant sits in a round.
pub struct Seat<'a> {
    pub entrant: usize,
    /// `None` for a bye.
    pub game: Option<(&'a HallGame, Color)>,
}

impl View<'_> {
    /// A result's index, as forms send it.
    pub fn choice_of(&self, verdict: Verdict) -> Option<usize> {
        Verdict::all(self.state.settings.games()).position(|other| other == verdict)
    }

    /// The hidden fields of a [`ResultForm`].
    pub fn game_fields(&self, round: usize, game: &HallGame) -> Markup {
        let shown = self.state.verdict(round, game).and_then(|verdict| self.choice_of(verdict));
        html! {
            (hidden("round", round)) (hidden("white", game.entrants[0])) (hidden("black", game.entrants[1]))
            @if let Some(shown) = shown { (hidden("shown", shown)) }
        }
    }

    /// "Mesa 3", or "Sessão 2, mesa 3".
    pub fn place(&self, round: usize, game: &HallGame) -> String {
        match self.state.rounds[round].sittings() {
            1 => say!(self.lang, "hall-table", table = game.table),
            _ => {
                say!(self.lang, "hall-table.in-sitting", sitting = game.sitting, table = game.table)
            }
        }
    }

    /// What a game is part of: its field, or its match with the score so far.
    pub fn context(&self, round: usize, game: &HallGame) -> String {
        let field = &self.state.fields[game.field];
        let (Play::Teams(teams), Some(own_round)) =
            (&field.play, self.state.rounds[round].field_rounds[game.field])
        else {
            return self.field(field);
        };
        let played = &teams.rounds[own_round].matches[game.pair];
        let [first, second] = played.teams.map(|team| self.participant(field, team));
        let score = match played.halves() {
            [0, 0] => "×".into(),
            score => score.map(|halves| words::points(halves, Scoring::Halves)).join("–"),
        };
        let category = if self.plan.categories.len() > 1 {
            format!(" · {}", self.field(field))
        } else {
            String::new()
        };
        format!("{first} {score} {second}{category}")
    }

    /// The games of the round at `index`. With an `action`, each has the buttons that post a [`ResultForm`] there.
    pub fn games(&self, index: usize, action: Option<&str>, may_clear: bool) -> Markup {
        let (round, lang) = (&self.state.rounds[index], self.lang);
        let part = |game: &HallGame| (game.field, self.state.settings.teams.and(Some(game.pair)));
        html! {
            @for sitting in round.games.chunk_by(|one, other| one.sitting == other.sitting) {
                @if round.sittings() > 1 { h3.sitting { (say!(lang, "hall-sitting", sitting = sitting[0].sitting, all = round.sittings())) } }
                @for games in sitting.chunk_by(|one, other| part(one) == part(other)) {
                    p.aside { bdi { (self.context(index, &games[0])) } }
                    ol.round { @for game in games { (self.game_line(index, game, action, may_clear)) } }
                }
            }
        }
    }

    /// The games of the round at `index` that got no table, for a teacher to correct.
    pub fn unseated_games(&self, index: usize, action: &str) -> Markup {
        let games = &self.state.rounds[index].unseated;
        html! {
            details #unseated hidden[games.is_empty()] {
                summary { (say!(self.lang, "championship-unseated")) }
                ol.round { @for game in games { (self.game_line(index, game, Some(action), false)) } }
            }
        }
    }

    fn game_line(
        &self,
        round: usize,
        game: &HallGame,
        action: Option<&str>,
        may_clear: bool,
    ) -> Markup {
        let (verdict, format, lang) =
            (self.state.verdict(round, game), self.result_format(), self.lang);
        let names = game.entrants.map(|entrant| self.names[entrant].as_str());
        let clear = html! { @if may_clear && verdict.is_some() { button.button.quiet { (say!(lang, "tournament-forfeit.clear")) } } };
        html! {
            li.is-open[verdict.is_none()] id={ "game-" (round) "-" (game.entrants[0]) } {
                b.number { @if game.table > 0 { (game.table) } }
                @for (side, entrant) in Color::ALL.into_iter().zip(game.entrants) {
                    span class=(side) {
                        (side_piece(self.state.settings.game, side)) bdi { (self.names[entrant]) }
                        // Colours alternate by board, so a side does not tell the team.
                        @if self.state.settings.teams.is_some() { small.aside { bdi { (self.group(entrant)) } } }
                    }
                }
                @if let Some(action) = action {
                    form method="post" action=(action) data-quiet data-label=(names.join(" × ")) {
                        (self.game_fields(round, game)) (result_buttons(verdict, &format, names, clear, lang))
                    }
                } @else {
                    b.result { (verdict.map_or_else(|| "×".into(), |verdict| words::verdict(verdict, &format, lang))) }
                }
                @if self.state.disputes.iter().any(|dispute| dispute.game == GameKey { round, entrants: game.entrants }) {
                    small.lacking { (say!(lang, "volunteer.waiting")) }
                }
            }
        }
    }

    /// Everybody who has a game or a bye in the round at `index`, in alphabetical order.
    pub fn seats(&self, index: usize) -> Vec<Seat<'_>> {
        let games = self.state.rounds[index].games.iter();
        let playing = games.flat_map(|game| {
            game.entrants
                .into_iter()
                .zip(Color::ALL)
                .map(move |(entrant, side)| Seat { entrant, game: Some((game, side)) })
        });
        let resting = self
            .state
            .fields_in(index)
            .filter_map(|(_, field, round)| Some(field.members(field.bye(round)?)))
            .flatten();
        let mut seats: Vec<_> =
            playing.chain(resting.map(|&entrant| Seat { entrant, game: None })).collect();
        seats.retain(|seat| self.entrants[seat.entrant].person.is_some());
        seats.sort_by_cached_key(|seat| {
            Name::read(&self.names[seat.entrant]).ok().flatten().map(|name| name.key())
        });
        seats
    }

    /// Who has a bye in the round at `index`, and who wins because the opponent is absent.
    pub fn unpaired(&self, index: usize) -> String {
        let byes = self
            .state
            .fields_in(index)
            .filter_map(|(_, field, round)| Some(self.participant(field, field.bye(round)?)));
        let walkovers =
            self.state.walkovers(index).into_iter().map(|entrant| self.names[entrant].clone());
        let [byes, walkovers] = [byes.collect::<Vec<_>>(), walkovers.collect()]
            .map(|names| (!names.is_empty()).then(|| names.join(", ")));
        let sentences = [
            byes.map(|names| say!(self.lang, "tournament-unpaired.bye", name = names)),
            walkovers.map(|names| say!(self.lang, "hall-walkovers", names = names)),
            (self.state.settings.games() > 1).then(|| say!(self.lang, "tournament-match.how")),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

//! What is going on at a table, in words.

use tabuleiro_rules::{Color, Move, MoveKind, Outcome, Piece, Square};
use tabuleiro_table::{Name, Setup, Sides, Table};

use crate::{Lang, referee::capitalized, say};

impl Lang {
    /// "Dama · Regras da escola".
    pub fn game_by_rules(self, setup: &Setup) -> String {
        let game = say!(self, &format!("game-{}", setup.game));
        say!(
            self,
            "game-by-rules",
            game = game,
            rules = say!(self, &format!("rules-{}", setup.rules))
        )
    }

    /// A player's name, or else the side's.
    pub fn player(self, names: &Sides<Option<Name>>, side: Color) -> String {
        names[side].as_ref().map_or_else(|| say!(self, &format!("side-{side}")), Name::to_string)
    }

    /// "cavalo branco".
    pub fn piece(self, piece: Piece) -> String {
        say!(self, &format!("role-{}.{}", piece.role, piece.color))
    }

    /// Who won, or that nobody did.
    pub fn result(self, names: &Sides<Option<Name>>, outcome: Outcome) -> String {
        match outcome.winner {
            Some(winner) => self.about("result-win", names, winner),
            None => say!(self, "result-draw"),
        }
    }

    /// The headline of a table: the result, or who must do what.
    pub fn status(self, table: &Table) -> String {
        let (game, names) = (table.game(), &table.setup().names);
        let id = match (table.outcome(), game.moment(game.played())) {
            (Some(outcome), _) => return self.result(names, outcome),
            (_, Some(now)) if !now.offenders.is_empty() => "status-huff",
            (_, Some(now)) if !now.checks.is_empty() => "status-check",
            _ => "status-turn",
        };
        self.about(id, names, game.turn())
    }

    /// A message about a player. Without a name it speaks of the side, which is plural in Portuguese.
    pub fn about(self, id: &str, names: &Sides<Option<Name>>, side: Color) -> String {
        let who = if names[side].is_some() { "named".to_owned() } else { side.to_string() };
        let name = names[side].as_ref().map(Name::familiar).unwrap_or_default();
        say!(self, id, who = who, name = name)
    }

    /// An action in full words, for those who hear the game.
    pub fn spoken(self, action: &Move) -> String {
        let route = &action.routes[0];
        let becomes = action.becomes.map(|role| say!(self, &format!("role-{role}")));
        let id = match action.kind {
            MoveKind::Huff => "spoken-huff",
            MoveKind::Castle if action.to().file() > action.from().file() => "spoken-castle-short",
            MoveKind::Castle => "spoken-castle-long",
            MoveKind::EnPassant => "spoken-en-passant",
            _ if action.taken.is_empty() => "spoken-step",
            _ => "spoken-capture",
        };
        let victim = |(&piece, square): (&Piece, &Square)| {
            say!(self, "piece-on", piece = self.piece(piece), square = square.to_string())
        };
        let victims: Vec<_> = action.taken.iter().zip(&route.captured).map(victim).collect();
        let sentence = capitalized(&say!(
            self,
            id,
            piece = self.piece(action.piece),
            side = action.piece.color.to_string(),
            from = action.from().to_string(),
            to = action.to().to_string(),
            victims = victims.join(", "),
        ));
        match becomes {
            Some(role) => say!(self, "spoken-becomes", sentence = sentence, role = role),
            None => sentence,
        }
    }
}

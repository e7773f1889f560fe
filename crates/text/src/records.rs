//! What is wrong with a file of games, in words.

use std::io::ErrorKind;

use tabuleiro_records::{
    DEEPEST_VARIATION, Doubt, Fault, FileError, Flaw, GameResult, LARGEST_GAME, Place, Tags,
    Variant,
};
use tabuleiro_rules::{GameKind, Letters, Outcome};

use crate::{Lang, say};

impl Lang {
    /// Why a file gives no games.
    pub fn file_error(self, error: &FileError) -> String {
        let id = match error {
            FileError::Empty => "file-empty",
            FileError::NoGames => "file-no-games",
            FileError::OtherKind(kind) => &format!("file-{kind}"),
            FileError::Io(cause) if cause.kind() == ErrorKind::NotFound => "file-missing",
            FileError::Io(cause) if cause.kind() == ErrorKind::IsADirectory => "file-folder",
            _ => "file-unreadable",
        };
        say!(self, id, cause = error.to_string())
    }

    /// Why a game stops being readable.
    pub fn record_fault(self, fault: &Fault) -> String {
        let id = format!("flaw-{}", fault.flaw.name());
        let sentence = match &fault.flaw {
            Flaw::Refused(refusal) => self.refusal(refusal),
            Flaw::BadPosition(error) => self.bad_position(error),
            Flaw::Variant(Variant::Other(name)) => say!(self, &id, name = format!("“{name}”")),
            Flaw::Variant(variant) => {
                say!(self, &id, name = say!(self, &format!("{id}.{variant}")))
            }
            Flaw::WhichHuff(huffs) => {
                let comment =
                    |huff: &String| format!("{{[%sopro {}]}}", huff.trim_start_matches('^'));
                say!(self, &id, moves = self.either(&huffs.iter().map(comment).collect::<Vec<_>>()))
            }
            Flaw::PawnOrPiece(moves) => say!(self, &id, moves = self.either(moves)),
            Flaw::OtherLetters(letters) => say!(self, &id, letters = self.name_of(*letters)),
            _ => say!(self, &id, depth = DEEPEST_VARIATION, bytes = LARGEST_GAME),
        };
        if fault.is_legal_as_escolar {
            format!("{sentence} {}", say!(self, "flaw-legal-as-escolar"))
        } else {
            sentence
        }
    }

    /// What is doubtful about a game.
    pub fn doubt(self, doubt: &Doubt, game: GameKind) -> String {
        let id = &format!("doubt-{}", doubt.code());
        match *doubt {
            Doubt::AmbiguousLetters(letters) => say!(self, id, letters = self.name_of(letters)),
            Doubt::PastDraw(reason) => {
                say!(self, id, ending = self.ending(game, Outcome::draw(reason)))
            }
            Doubt::WrongResult(outcome) => {
                let result = GameResult::from(Some(outcome)).to_string();
                say!(self, id, result = result, ending = self.ending(game, outcome))
            }
            Doubt::TwoResults(result) => say!(self, id, result = result.to_string()),
            Doubt::MoveNumber(written, due) => say!(self, id, written = written, due = due),
            Doubt::CapitalPawn(ref text)
            | Doubt::FalseMark(ref text)
            | Doubt::StrayText(ref text)
            | Doubt::UnknownRules(ref text) => {
                say!(self, id, text = text)
            }
            _ => say!(self, id),
        }
    }

    /// "lance 12... Cf3".
    pub fn place(self, place: &Place) -> String {
        let id = if place.is_in_variation { "record-variation" } else { "record-move" };
        let text = format!("{}{} {}", place.number, place.side.pick(".", "..."), place.text);
        say!(self, id, move = text)
    }

    /// "Ana × Bia", if the tags name either player.
    pub fn players(self, tags: &Tags) -> Option<String> {
        let [white, black] = ["White", "Black"].map(|side| tags.known(side));
        white.or(black)?;
        let name = |name: Option<&str>| name.unwrap_or("?").chars().take(80).collect::<String>();
        Some(format!("{} × {}", name(white), name(black)))
    }

    /// "Partida 3 (Ana × Bia)".
    pub fn game_heading(self, number: usize, tags: &Tags) -> String {
        let players = self.players(tags).map(|players| format!(" ({players})"));
        say!(self, "record-game", number = number) + &players.unwrap_or_default()
    }

    /// "1–0" or "½–½".
    pub fn score(self, result: GameResult) -> String {
        result.to_string().replace("1/2", "½").replace('-', "–")
    }

    /// A tag's `2026.03.10` as people write it, without the parts that are unknown.
    pub fn date(self, tag: &str) -> String {
        let known = tag.split('.').take_while(|part| part.parse::<u16>().is_ok());
        match known.collect::<Vec<_>>()[..] {
            [year, month, day] if year.len() == 4 => {
                say!(self, "record-date", year = year, month = month, day = day)
            }
            _ => tag.trim_end_matches(['.', '?']).to_owned(),
        }
    }

    fn name_of(self, letters: Letters) -> String {
        let is_english = letters == Letters::English;
        say!(self, if is_english { "letters-english" } else { "letters-portuguese" })
    }
}

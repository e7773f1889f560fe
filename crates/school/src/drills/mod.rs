//! Endgame drills: a fresh position of one ending each time, played out against the best defence.

mod catalogue;
mod judge;
mod oracle;

use std::ops::RangeInclusive;

pub use catalogue::DRILLS;
use judge::DrillJudge;
use oracle::{DamaTablebase, Oracle, lone_king_table};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use strum::{Display, VariantArray};
use tabuleiro_rules::{
    AnyGame, Color, Game, GameKind, Letters, Move, Outcome, Piece, Refereed, Role, Rules, Sketch,
    Square,
};

use crate::{Attempt, attempt::Playout};

/// The rarest drill fits about one placement in a thousand.
const MAX_PLACEMENTS: usize = 200_000;

/// What the solver must do.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum DrillGoal {
    /// To mate a lone king, and lose no piece.
    Mate,
    /// To promote a pawn to a queen or a rook, and lose no piece.
    Promote,
    /// To win a game of dama.
    Win,
    /// Not to lose.
    Hold,
}

impl DrillGoal {
    /// Every goal.
    pub const ALL: &[Self] = Self::VARIANTS;
}

/// One ending to practise.
#[derive(Clone, Debug)]
pub struct Drill {
    /// Its game.
    pub game: GameKind,
    /// Stored, and the end of its messages' ids.
    pub id: &'static str,
    /// What the solver must do.
    pub goal: DrillGoal,
    /// The solver's pieces, and the opponent's.
    pieces: [&'static [Role]; 2],
    /// The length of the shortest win, in the solver's moves. A drill of holding ignores it.
    moves: RangeInclusive<u32>,
    /// Whether a position shows the drill's idea.
    shows_idea: fn(&Candidate) -> bool,
}

/// A position that has a drill's pieces and length.
struct Candidate {
    sketch: Sketch,
    /// The first moves that keep the goal in reach.
    right: Vec<Move>,
    /// How many do not.
    wrong: usize,
}

/// A solver's moves in a drill, judged.
#[derive(Clone, Debug)]
pub struct DrillAttempt {
    /// It has no hint once the drill is over: solved, or ended by a draw or by the limit of moves.
    pub attempt: Attempt,
    /// How the game has ended, if it has.
    pub outcome: Option<Outcome>,
    /// The moves that the solver has made.
    pub moves: usize,
    /// The fewest that win against the best defence. A drill of holding has none.
    pub shortest: Option<u32>,
}

impl Drill {
    /// The drills of a game, in their order.
    pub fn of(game: GameKind) -> impl Iterator<Item = &'static Self> {
        DRILLS.iter().filter(move |drill| drill.game == game)
    }

    /// The solver's pieces in White, and then the opponent's in Black.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        Color::ALL
            .into_iter()
            .zip(self.pieces)
            .flat_map(|(color, roles)| roles.iter().map(move |&role| Piece { color, role }))
    }

    /// The rules that it is played under, where `preset` is asked for. The presets of xadrez differ only in draws
    /// that would cut a slow mate short.
    pub fn rules(&self, preset: Rules) -> Rules {
        if self.game == GameKind::Dama { preset } else { Rules::Oficial }
    }

    /// Whether the next use has to solve the ending first, which takes a moment.
    pub fn needs_solving(&self) -> bool {
        self.game == GameKind::Xadrez && oracle::table_slot(self.army()).get().is_none()
    }

    /// Whether one pawn may still do the task after another has been promoted to a minor piece.
    pub fn has_spare_pawn(&self) -> bool {
        self.pieces[0].iter().filter(|&&role| role == Role::Pawn).count() > 1
    }

    /// The position that a seed stands for. Tablebases exist only for the presets.
    pub fn start(&self, rules: Rules, seed: u64) -> Option<AnyGame> {
        Some(match self.game {
            GameKind::Dama => AnyGame::Dama(self.random_position(&DamaTablebase, rules, seed)?),
            GameKind::Xadrez => AnyGame::Xadrez(self.random_position(
                lone_king_table(self.army()),
                self.rules(rules),
                seed,
            )?),
        })
    }

    /// Plays a solver's moves from a [`start`](Self::start).
    pub fn attempt(&self, start: &AnyGame, moves: &[String], letters: Letters) -> DrillAttempt {
        match start {
            AnyGame::Dama(game) => {
                self.judge(&DamaTablebase).play_out(game.position(), moves, letters)
            }
            AnyGame::Xadrez(game) => {
                self.judge(lone_king_table(self.army())).play_out(game.position(), moves, letters)
            }
        }
    }

    /// In xadrez, the pieces beside the stronger side's king.
    fn army(&self) -> &'static [Role] {
        &self.pieces[usize::from(self.goal == DrillGoal::Hold)][1..]
    }

    fn judge<'a, O>(&self, oracle: &'a O) -> DrillJudge<'a, O> {
        DrillJudge { oracle, is_holding: self.goal == DrillGoal::Hold }
    }

    fn random_position<P: Refereed>(
        &self,
        oracle: &impl Oracle<P>,
        rules: Rules,
        seed: u64,
    ) -> Option<Game<P>> {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let solver = Color::ALL[usize::from(random.random::<bool>())];
        let squares: Vec<_> = Square::all()
            .filter(|square| square.is_dark() || P::GAME == GameKind::Xadrez)
            .collect();
        (0..MAX_PLACEMENTS).find_map(|_| {
            let mut sketch = Sketch::empty(self.game);
            sketch.turn = solver;
            for (color, roles) in [solver, !solver].into_iter().zip(self.pieces) {
                for &role in roles {
                    let square = *squares
                        .choose(&mut random)
                        .filter(|&&square| sketch.piece_at(square).is_none())?;
                    sketch.put(square, Some(Piece { color, role }));
                }
            }
            let position = P::from_fen(&sketch.to_string(), rules).ok()?;
            self.fits(oracle, &position, sketch).then(|| Game::new(position))
        })
    }

    fn fits<P: Refereed>(&self, oracle: &impl Oracle<P>, position: &P, sketch: Sketch) -> bool {
        let shortest = |side| oracle.plies(position, side).map(|plies| plies.div_ceil(2));
        let has_result = match self.goal {
            DrillGoal::Hold => Color::ALL.into_iter().all(|side| shortest(side).is_none()),
            _ => shortest(sketch.turn).is_some_and(|moves| self.moves.contains(&moves)),
        };
        let is_quiet = |position: P| {
            position.actions().into_iter().all(|action| position.describe(action).taken.is_empty())
        };
        if !(has_result && is_quiet(*position) && position.pass().is_some_and(is_quiet)) {
            return false;
        }
        let right = self.judge(oracle).right_actions(&mut Playout::new(&[*position]));
        let wrong = position.count_actions() - right.len();
        let right: Vec<_> = right.into_iter().map(|action| position.describe(action)).collect();
        !right.is_empty() && (self.shows_idea)(&Candidate { sketch, right, wrong })
    }
}

//! The referee of everything that happens around the board.

use tabuleiro_rules::{
    AnyGame, Claim, Color, FenError, GameKind, Letters, Outcome, Reason, Refereed, Refusal, Square,
    with_game,
};

use crate::{Deed, Event, Score, Setup, Sides};

/// The most actions in a game. From the usual positions, the rules end every game sooner.
pub const MOST_ACTIONS: usize = 20_000;

/// A game in progress, or over.
#[derive(Clone, Debug)]
pub struct Table {
    setup: Setup,
    game: AnyGame,
    log: Vec<Event>,
    touched: Option<Square>,
    offer: Option<Color>,
    /// Who has offered a draw since the last action, so that nobody can pester.
    has_offered: Sides<bool>,
    /// An ending by the players, not by the board.
    settled: Option<Outcome>,
}

/// Why a deed is not done. The table is then unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    /// The rules forbid it.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// It is the opponent's turn.
    #[error("not this side's turn")]
    NotYourTurn,
    /// There is no offer to answer.
    #[error("no draw is on offer")]
    NoOffer,
    /// This side has offered a draw since the last action.
    #[error("a draw was already offered")]
    AlreadyOffered,
    /// The position does not allow that claim.
    #[error("no such draw can be claimed")]
    NoClaim,
    /// The game has [`MOST_ACTIONS`].
    #[error("the game is too long")]
    TooLong,
}

/// A set-up and a log that do not make a game.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    /// The first position is impossible.
    #[error(transparent)]
    Position(#[from] FenError),
    /// The event at this index could not have happened.
    #[error("event {0}: {1}")]
    Event(usize, Rejection),
}

impl Table {
    /// A table before the first move. Its set-up has the position in standard form.
    pub fn new(mut setup: Setup) -> Result<Self, FenError> {
        let game = setup.start()?;
        setup.fen = setup.fen.map(|_| game.fen());
        setup.touch_move &= setup.game == GameKind::Xadrez;
        Ok(Self {
            setup,
            game,
            log: Vec::new(),
            touched: None,
            offer: None,
            has_offered: Sides::default(),
            settled: None,
        })
    }

    /// The table after a log of events.
    pub fn replay(setup: Setup, log: Vec<Event>) -> Result<Self, ReplayError> {
        let mut table = Self::new(setup)?;
        for (index, Event { side, deed }) in log.into_iter().enumerate() {
            table
                .act(side, deed, Letters::English)
                .map_err(|why| ReplayError::Event(index, why))?;
        }
        Ok(table)
    }

    /// What was agreed before the first move.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The board and its history. It knows nothing of resignation or agreement.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// Everything that has happened.
    pub fn log(&self) -> &[Event] {
        &self.log
    }

    /// The actions played, as programs exchange them, each with its side.
    pub fn moves(&self) -> impl Iterator<Item = (Color, &str)> {
        self.log.iter().filter_map(|event| match &event.deed {
            Deed::Move(text) => Some((event.side, text.as_str())),
            _ => None,
        })
    }

    /// The number of the move that each action belongs to, as on a score sheet: it goes up when
    /// White takes the turn from Black.
    pub fn move_numbers(&self) -> impl Iterator<Item = u32> {
        let first = with_game!(&self.game, game => game.positions()[0].move_number());
        self.moves().scan((first, Color::White), |(number, last), (side, _)| {
            *number = number.saturating_add((*last == Color::Black && side == Color::White).into());
            *last = side;
            Some(*number)
        })
    }

    /// The piece that must be moved.
    pub fn touched(&self) -> Option<Square> {
        self.touched
    }

    /// The side whose offer of a draw awaits an answer.
    pub fn offer(&self) -> Option<Color> {
        self.offer
    }

    /// How the game has ended, on the board or off it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.settled.or(self.game.outcome())
    }

    /// The draws that the side to move may claim.
    pub fn claims(&self) -> Vec<Claim> {
        if self.settled.is_some() { Vec::new() } else { self.game.claims() }
    }

    /// The running score, with this game in it once it is over.
    pub fn score(&self) -> Sides<Score> {
        let before = self.setup.score;
        self.outcome().map_or(before, |end| Sides::from_fn(|side| before[side].after(end, side)))
    }

    /// The next game between the same players, with colours swapped, once this one is over.
    pub fn rematch(&self) -> Option<Self> {
        self.outcome()?;
        let (names, score) = (self.setup.names.clone().swapped(), self.score().swapped());
        Self::new(Setup { names, score, ..self.setup.clone() }).ok()
    }

    /// The table as it was when a side chose its last action, if it has made one.
    pub fn before_last_move(&self, side: Color) -> Option<Self> {
        let is_move = |event: &Event| event.side == side && matches!(event.deed, Deed::Move(_));
        let mut log = self.log[..self.log.iter().rposition(is_move)?].to_vec();
        // The choice is free again.
        log.pop_if(|event| matches!(event.deed, Deed::Touch(_)));
        Self::replay(self.setup.clone(), log).ok()
    }

    /// Does a deed and logs it. One that binds nobody, such as a second touch of the same piece,
    /// succeeds and is not logged.
    pub fn act(&mut self, side: Color, deed: Deed, letters: Letters) -> Result<(), Rejection> {
        if let Some(outcome) = self.outcome() {
            return Err(Refusal::game_over(self.setup.game, outcome).into());
        }
        let needs_turn = matches!(deed, Deed::Move(_) | Deed::Touch(_) | Deed::Claim(_));
        if needs_turn && side != self.game.turn() {
            return Err(Rejection::NotYourTurn);
        }
        let is_offered = self.offer == Some(!side);
        let deed = match deed {
            Deed::Move(text) => Deed::Move(self.play(&text, letters)?),
            Deed::Touch(square) if self.touch(square)? => deed,
            Deed::Touch(_) => return Ok(()),
            // Two offers make an agreement.
            Deed::OfferDraw | Deed::AcceptDraw if is_offered => {
                self.settled = Some(Outcome::draw(Reason::Agreement));
                Deed::AcceptDraw
            }
            Deed::DeclineDraw if is_offered => {
                self.offer = None;
                deed
            }
            Deed::AcceptDraw | Deed::DeclineDraw => return Err(Rejection::NoOffer),
            Deed::OfferDraw if self.has_offered[side] => return Err(Rejection::AlreadyOffered),
            Deed::OfferDraw => {
                (self.offer, self.has_offered[side]) = (Some(side), true);
                deed
            }
            Deed::Claim(claim) if self.claims().contains(&claim) => {
                self.settled = Some(Outcome::draw(claim.into()));
                deed
            }
            Deed::Claim(_) => return Err(Rejection::NoClaim),
            Deed::Resign => {
                self.settled = Some(Outcome::win(!side, Reason::Resignation));
                deed
            }
        };
        if self.outcome().is_some() {
            (self.touched, self.offer) = (None, None);
        }
        self.log.push(Event { side, deed });
        Ok(())
    }

    /// Plays for the side to move, and gives the action as programs exchange it.
    fn play(&mut self, text: &str, letters: Letters) -> Result<String, Rejection> {
        if self.game.played() >= MOST_ACTIONS {
            return Err(Rejection::TooLong);
        }
        let side = self.game.turn();
        let action = self.game.read(text, letters)?;
        self.unless_another_is_touched(action.from())?;
        self.game.play(&action.text, letters)?;
        self.touched = None;
        self.offer = self.offer.filter(|&offerer| offerer == side);
        self.has_offered = Sides::default();
        Ok(action.text)
    }

    /// Whether picking up the piece on `square` newly binds the player to move it.
    fn touch(&mut self, square: Square) -> Result<bool, Refusal> {
        self.unless_another_is_touched(square)?;
        let binds = self.setup.touch_move
            && self.touched.is_none()
            && self.game.legal_moves().iter().any(|legal| legal.from() == square);
        if binds {
            self.touched = Some(square);
        }
        Ok(binds)
    }

    fn unless_another_is_touched(&self, square: Square) -> Result<(), Refusal> {
        let other = self.touched.filter(|&touched| touched != square);
        match other.and_then(|at| Some((self.game.piece_at(at)?, at))) {
            Some((piece, at)) => Err(Refusal::touched_piece(piece.role, at)),
            None => Ok(()),
        }
    }
}

//! Pairing the pupils who are present by lot, for friendly games.

use std::{cmp::Reverse, sync::Arc};

use rand::{Rng, RngExt, seq::SliceRandom};
use serde::Deserialize;
use tabuleiro_rules::{Color, FenError};
use tabuleiro_table::{Computer, Millis, Name, Setup, Sides, Table};

use crate::{
    Activity, AssignedGame, BoardNumber, GameId, GameSettings, Pupil, Ratings, Wall, WallGame,
    WallUpdate, by_device,
};

/// The level of the computer that plays the pupil who is left over.
pub const COMPUTER_LEVEL: u8 = 2;
/// The pairing is the best of this many shuffles: the one with the fewest repeated opponents.
const SHUFFLES: usize = 30;
/// By level, each shuffle adds up to this much to a rating, so that a pupil has several likely opponents.
const RATING_JITTER: u32 = 100;

/// Which of the pupils who are present to pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PairingScope {
    /// All but those in a tournament game. Unfinished friendly games leave the wall.
    All,
    /// Those who are not playing an assigned game. Unfinished games stay on the wall.
    Free,
    /// Nobody: the friendly and the finished games just leave the wall.
    Nobody,
}

/// How pupils who share a device play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sharing {
    /// Against each other. Of three, two are a team.
    #[default]
    EachOther,
    /// As a team, against another device.
    Teams,
}

/// Pupils who play one side together, at one device.
pub(crate) type Team<'a> = Vec<&'a Pupil>;

/// What the teacher has asked for.
#[derive(Clone, Debug)]
pub struct PairingRequest {
    /// Whom to pair.
    pub scope: PairingScope,
    /// How pupils who share a device play.
    pub sharing: Sharing,
    /// `Some` to pair by level.
    pub ratings: Option<Arc<Ratings>>,
    /// The settings of the new games.
    pub settings: GameSettings,
    /// What the computer is called, in the teacher's language.
    pub computer_name: Option<Name>,
}

/// Why no pairing was made.
#[derive(Debug, thiserror::Error)]
pub enum PairingError {
    /// Every pupil is absent or busy.
    #[error("nobody is available")]
    NobodyAvailable,
    /// The settings have an invalid starting position.
    #[error(transparent)]
    Position(#[from] FenError),
}

impl Wall {
    /// The pupils whom a pairing of that scope would include. A busy pupil keeps the whole device out.
    pub fn available<'a>(
        &self,
        pupils: &'a [Pupil],
        scope: PairingScope,
        now: Millis,
    ) -> Vec<&'a Pupil> {
        let is_in_scope = |pupil: &Pupil| match scope {
            PairingScope::All => !self.is_committed(pupil),
            PairingScope::Free => !self.boards().any(|game| game.occupies(pupil)),
            PairingScope::Nobody => false,
        };
        let devices = by_device(pupils.iter().filter(|pupil| pupil.is_present(now)));
        devices
            .into_iter()
            .filter(|group| group.iter().all(|pupil| is_in_scope(pupil)))
            .flatten()
            .collect()
    }

    /// The game whose starting position a pairing should copy, so that latecomers get the position
    /// that the class was given.
    pub fn position_source(&self, request: &PairingRequest) -> Option<&WallGame> {
        let inherits = request.scope == PairingScope::Free && request.settings.fen.is_none();
        self.friendly_boards().find(|game| inherits && !game.is_over)
    }

    /// Pairs the available pupils at random or by level, avoiding the opponents that they have on the wall.
    pub fn pair_by_lot(
        &self,
        pupils: &[Pupil],
        request: &PairingRequest,
        now: Millis,
        rng: &mut impl Rng,
    ) -> Result<WallUpdate, PairingError> {
        let available = self.available(pupils, request.scope, now);
        if available.is_empty() && request.scope != PairingScope::Nobody {
            return Err(PairingError::NobodyAvailable);
        }
        let keeps_open_games = request.scope == PairingScope::Free;
        let mut update = self.make_room(|_| !keeps_open_games);
        let kept = self.boards().filter(|game| keeps_open_games && !game.is_over);
        let taken: Vec<_> = kept.filter_map(|game| game.board).collect();
        let free_boards = (1..).filter(|board| !taken.contains(board));
        let (mut pairs, mut teams) = (Vec::new(), Vec::new());
        for mut group in by_device(available) {
            group.shuffle(rng);
            match request.sharing {
                Sharing::EachOther if group.len() > 1 => {
                    let sides = Sides { black: group.split_off(1), white: group };
                    pairs.push((if rng.random() { sides } else { sides.swapped() }, true));
                }
                _ => teams.push(group),
            }
        }
        let order = self.best_shuffle(&teams, request, rng);
        let mut opponents: Vec<_> = order.chunks(2).map(<[_]>::to_vec).collect();
        if request.ratings.is_some() {
            // The boards' numbers are projected, and neither they nor the colours may rank the children.
            opponents.shuffle(rng);
            opponents.iter_mut().for_each(|pair| pair.shuffle(rng));
        }
        for pair in opponents {
            pairs.push((
                Sides { white: pair[0].clone(), black: pair.get(1).cloned().unwrap_or_default() },
                pair.len() == 1,
            ));
        }
        for ((teams, is_one_screen), board) in pairs.into_iter().zip(free_boards) {
            let mut setup = request.settings.setup();
            if teams.black.is_empty() {
                setup.names.black.clone_from(&request.computer_name);
                setup.computer = Some(Computer {
                    side: Color::Black,
                    level: COMPUTER_LEVEL,
                    is_practice: false,
                });
                setup.clock = None;
            }
            update.started.push(AssignedGame {
                is_one_screen,
                ..assign(setup, teams, Activity::Friendly, board, rng)?
            });
        }
        Ok(update)
    }

    /// Orders teams so that neighbours are opponents.
    fn best_shuffle<'a>(
        &self,
        teams: &[Team<'a>],
        request: &PairingRequest,
        rng: &mut impl Rng,
    ) -> Vec<Team<'a>> {
        let is_repeat = |pair: &&[Team]| {
            let pupils = pair.concat();
            self.games().iter().any(|game| {
                game.pupils.len() == pupils.len()
                    && pupils.iter().all(|pupil| game.pupils.contains(&pupil.id))
            })
        };
        let shuffles = (0..SHUFFLES).map(|_| {
            let mut order = teams.to_vec();
            order.shuffle(rng);
            if let Some(ratings) = &request.ratings {
                let rating =
                    |pupil: &&Pupil| ratings.rating(request.settings.game.kind(), &pupil.id);
                // The team that is left over stays drawn by lot, or the weakest would always get the computer.
                order[..teams.len() / 2 * 2].sort_by_cached_key(|team| {
                    Reverse(
                        team.iter().map(rating).max().unwrap_or(0)
                            + rng.random_range(0..RATING_JITTER),
                    )
                });
            }
            order
        });
        shuffles.min_by_key(|order| order.chunks(2).filter(is_repeat).count()).unwrap_or_default()
    }
}

/// A game that is not at one screen. Each side that has a team takes the team's name.
pub(crate) fn assign(
    mut setup: Setup,
    mut teams: Sides<Team>,
    activity: Activity,
    board: BoardNumber,
    rng: &mut impl Rng,
) -> Result<AssignedGame, FenError> {
    for side in Color::ALL {
        teams[side].sort_by_key(|pupil| pupil.name.key());
        setup.names[side] =
            Name::of_team(teams[side].iter().map(|pupil| &pupil.name)).or(setup.names[side].take());
    }
    let pupils = teams.map(|team| team.into_iter().map(|pupil| pupil.id.clone()).collect());
    Ok(AssignedGame {
        id: GameId::random(rng),
        table: Table::new(setup)?,
        pupils,
        is_one_screen: false,
        activity,
        board,
        is_return: false,
    })
}

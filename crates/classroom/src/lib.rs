//! The model of a class: its pupils, who is present, what they are playing, and where each pupil
//! should be. It does no I/O and reads no clock: the time and the randomness are passed in.
//!
//! The store loads rows into these types, this crate decides, and the store writes the decision.
//!
//! | Question | Answered by |
//! |---|---|
//! | Who is present, and who may sign in as a pupil on a device? | [`Pupil`] |
//! | Which games does the teacher see? | [`Wall`] |
//! | Which page should a pupil's device show? | [`where_is`] |
//! | Who plays whom in friendly games? | [`Wall::pair_by_lot`] |
//! | What covers the pupils' pages? | [`Session`], [`Poll`] |
//! | What has a pupil yet to do, and who needs help? | [`Task`], [`Wall::occupations`] |
//! | What does a pause stop? | [`Wall::pausable`], [`set_paused`], [`PauseState`] |
//! | Which games does a tournament's round need? | [`ClassTournament`] |
//! | Which rules does a class play by? | [`ClassRules`] |
//! | Which lesson plan is today's? | [`CourseProgress`] |
//! | Who came on a day, and who played whom on wooden boards? | [`ClassDay`], [`draw_tables`] |
//! | What happens to an erased pupil's games? | [`ErasurePlan`] |
//! | Which classes has a pupil been in, and who is erased with a class? | [`Enrolment`], [`erased_with`] |
//! | What does a list of the whole school change? | [`ListChanges`] |
//! | What has a pupil done in a term? | [`PupilRecord`] |
//! | How strong is a pupil? | [`Ratings`] |
//!
//! # Adding an activity
//!
//! An activity is something that pupils do together, such as a tournament's round.
//!
//! 1. If it is played as games on the wall (the teacher's page of boards), as a simul is, add a case
//!    to [`Activity`]. The compiler then lists each `match` to extend. It will not flag `activity` in
//!    `store/src/classes/wall.rs`, which must read the case back.
//! 2. If the whole class looks at it, as at a question, add a case to [`Focus`]. The compiler then lists
//!    what `web` must draw over the pupils' pages.
//! 3. Return the activity's changes as data, as [`WallUpdate`] is, for the store to write only if
//!    the class's [`ClassRevision`] is unchanged.
//!
//! This crate is internal to Tabuleiro: its interface may change in any release.

mod activity;
mod bookmark;
mod class;
mod class_list;
mod code;
mod day;
mod destination;
mod doing;
mod enrolment;
mod erasure;
mod history;
mod id;
mod merge;
mod occupation;
mod pairing;
mod pause;
mod poll;
mod pupil;
mod rating;
mod roll_call;
mod school_rules;
mod seating;
mod session;
mod settings;
mod simul;
mod task;
mod term;
mod time;
mod timer;
mod totals;
mod tournament;
mod wall;
mod year;

pub use activity::Activity;
pub use bookmark::{CourseProgress, SlidePosition};
pub use class::{AgeGroup, Class, ClassRevision, number_duplicate_names};
pub use class_list::{Arrival, ListChanges, class_key};
pub use code::{CodeKind, JoinCode};
pub use day::{ClassDay, TableResult, WoodenActivity, WoodenGame, WoodenRound, WoodenTable};
pub use destination::{Destination, where_is};
pub use doing::Doing;
pub use enrolment::{Enrolment, erased_with};
pub use erasure::{AffectedSeat, ErasurePlan};
pub use history::{ClassHistory, PlayKind, PupilRecord, ScreenGames};
pub use id::{
    ChampionshipId, ClassId, DeviceId, EntrantId, GameId, LinkId, MaterialId, PollId, PupilId,
    ScoreSheetId, TaskId, TeacherId, TermId, TournamentId,
};
pub use jiff::civil::Date;
pub use merge::TwoChildren;
pub use occupation::{Occupation, PupilStatus};
pub use pairing::{COMPUTER_LEVEL, PairingError, PairingRequest, PairingScope, Sharing};
pub use pause::{PauseState, set_paused};
pub use poll::{AnswerCount, Answers, Poll, VotedGame};
pub use pupil::{
    MAX_ON_DEVICE, NAME_CLAIM_TIMEOUT, Pupil, PupilPresence, by_device, class_in_room,
    has_group_left,
};
pub use rating::{INITIAL_RATING, MIN_RATED_EVENTS, RatedGame, RatingPoint, Ratings};
pub use roll_call::DeviceRollCall;
pub use school_rules::{ClassRules, SchoolRules};
pub use seating::{SeatingMethod, SeatingOptions, draw_tables};
pub use session::{Focus, Session};
pub use settings::{GameSettings, TournamentSettings};
pub use simul::{MAX_SIMUL_BOARDS, SimulTurn};
pub use task::{Mistake, Step, Task, TaskFault, TaskItem, TaskWork, Work};
pub use term::{Assessment, Period, Term, TermError};
pub use time::MAX_CLOCK_SKEW;
pub use timer::Timer;
pub use totals::GameTotals;
pub use tournament::{
    ClassTournament, StoredTournament, TournamentGame, TournamentUpdate, default_swiss_rounds,
};
pub use wall::{AssignedGame, BoardNumber, IDLE_TIMEOUT, Wall, WallGame, WallUpdate};
pub use year::{Promotion, leaves_school, next_year_name};

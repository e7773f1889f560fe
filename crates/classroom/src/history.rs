//! What a class has done, and one pupil's share of it.

use std::collections::HashSet;

use jiff::civil::Date;
use tabuleiro_rules::{Color, GameKind};
use tabuleiro_table::Millis;

use crate::{
    Class, ClassDay, ClassTournament, Enrolment, GameTotals, Period, Pupil, PupilId, Task,
    TaskItem, TaskWork,
};

/// Everything that a class keeps about its pupils, except their games on screens.
#[derive(Clone, Debug)]
pub struct ClassHistory {
    /// The class.
    pub class: Class,
    /// Everybody who has ever been in it.
    pub pupils: Vec<Pupil>,
    /// In order.
    pub days: Vec<ClassDay>,
    /// The newest first.
    pub tournaments: Vec<ClassTournament>,
    /// The newest first.
    pub tasks: Vec<(Task, TaskWork)>,
}

/// A pupil's finished games on screens, outside any tournament, that are alike in every field.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct ScreenGames {
    pub count: u32,
    pub pupil: PupilId,
    /// `None` in a practice game, or if the pupil had both sides.
    pub side: Option<Color>,
    pub winner: Option<Color>,
    pub is_first_game: bool,
    pub is_against_computer: bool,
}

/// Where, or against whom, a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum PlayKind {
    Wood,
    Screen,
    Computer,
    Tournament,
}

impl PlayKind {
    /// In a report's order.
    pub const ALL: [Self; 4] = [Self::Wood, Self::Screen, Self::Computer, Self::Tournament];
}

/// The evidence about one pupil in a period.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PupilRecord {
    /// Roll calls at which the pupil was present.
    pub present: usize,
    /// Those at which the pupil was absent.
    pub absent: usize,
    /// By [`PlayKind`].
    pub games: [GameTotals; PlayKind::ALL.len()],
    /// The exercises of the tasks that the pupil was set.
    pub exercises_set: usize,
    /// How many of them are solved.
    pub exercises_solved: usize,
    /// The lessons of which the pupil has solved an exercise in a teacher's test, up to the period's end.
    pub tested_lessons: HashSet<(GameKind, String)>,
    /// A child who was on two classes' lists, before a merge, has one attendance a day.
    called_days: HashSet<Date>,
}

impl PupilRecord {
    /// The games of every kind.
    pub fn all_games(&self) -> GameTotals {
        self.games.into_iter().fold(GameTotals::default(), GameTotals::plus)
    }

    /// Counts games on screens.
    pub fn add_games(&mut self, games: &ScreenGames) {
        let kind = if games.is_against_computer { PlayKind::Computer } else { PlayKind::Screen };
        let totals = &mut self.games[kind as usize];
        for _ in 0..games.count {
            match games.side {
                Some(side) if games.is_first_game => totals.add_first_game(side, games.winner),
                Some(side) => totals.add(side, games.winner),
                None if games.is_first_game => totals.first_games += 1,
                None => totals.played += 1,
            }
        }
    }

    /// Counts those of a championship's games that were paired in a period. Each has the pupil's side and the winner.
    pub fn add_championship(
        &mut self,
        games: impl Iterator<Item = (Millis, Color, Option<Color>)>,
        period: &Period,
    ) {
        for (_, side, winner) in games.filter(|(paired_at, ..)| period.moments.contains(paired_at))
        {
            self.games[PlayKind::Tournament as usize].add(side, winner);
        }
    }

    /// Counts what the pupil of `enrolment` did in that class during a period.
    pub fn add_class(&mut self, history: &ClassHistory, enrolment: &Enrolment, period: &Period) {
        let pupil = &enrolment.pupil;
        for day in history.days.iter().filter(|day| period.days.contains(&day.date)) {
            self.add_day(day, pupil);
        }
        for saved in &history.tournaments {
            self.add_tournament(saved, pupil, period);
        }
        for (task, work) in history.tasks.iter().filter(|(task, _)| task.is_for(pupil)) {
            let work_at = |index| work.get(&(pupil.clone(), index));
            // A task for the whole class is also open to whoever joins later.
            let was_set = enrolment.covers(task.created_at)
                || (0..task.items.len()).any(|index| work_at(index).is_some());
            if was_set && period.moments.contains(&task.created_at) {
                self.exercises_set += task.items.len();
                self.exercises_solved += task.solved_by(pupil, work);
            }
            let is_evidence = task.is_test && task.created_at < period.moments.end;
            for (index, item) in task.items.iter().enumerate().filter(|_| is_evidence) {
                if let TaskItem::Lesson(game, lesson, _) = item
                    && work_at(index).is_some_and(|work| work.is_solved)
                {
                    self.tested_lessons.insert((*game, lesson.clone()));
                }
            }
        }
    }

    fn add_day(&mut self, day: &ClassDay, pupil: &PupilId) {
        if let Some(is_present) = day.attendance(pupil)
            && self.called_days.insert(day.date)
        {
            self.present += usize::from(is_present);
            self.absent += usize::from(!is_present);
        }
        for game in day.games_of(pupil) {
            let add = if game.activity.is_full_game {
                GameTotals::add
            } else {
                GameTotals::add_first_game
            };
            add(&mut self.games[PlayKind::Wood as usize], game.side, game.winner);
        }
    }

    fn add_tournament(&mut self, saved: &ClassTournament, pupil: &PupilId, period: &Period) {
        let Some(player) = saved.player(pupil) else { return };
        let rounds = saved.tournament.rounds.iter().enumerate();
        for (_, round) in
            rounds.filter(|(index, _)| period.moments.contains(&saved.paired_at(Some(*index))))
        {
            for board in &round.boards {
                let Some(side) = Color::ALL.into_iter().find(|&side| board.player(side) == player)
                else {
                    continue;
                };
                for winner in saved.results_at(board) {
                    self.games[PlayKind::Tournament as usize].add(side, winner);
                }
            }
        }
    }
}

impl ClassHistory {
    /// The full games that the class has played on wooden boards and in tournaments.
    pub fn count_games(&self) -> usize {
        let on_wood = self
            .days
            .iter()
            .flat_map(|day| &day.rounds)
            .filter(|round| round.activity.is_full_game);
        let in_tournament = |saved: &ClassTournament| {
            let boards = saved.tournament.rounds.iter().flat_map(|round| &round.boards);
            boards.map(|board| saved.results_at(board).len()).sum::<usize>()
        };
        on_wood.flat_map(|round| &round.tables).filter(|table| table.result.is_some()).count()
            + self.tournaments.iter().map(in_tournament).sum::<usize>()
    }
}

//! Families of messages, with one message for each value of a type.
//!
//! A family needs a complete list of the values, such as an enum's `ALL`. For an enum that has no
//! such list, write an exhaustive `match` of [`id!`](crate::id)s instead.

use tabuleiro_course::material::{Aim, ItemKind};
use tabuleiro_rules::{
    Cause, Clause, Color, FenFault, GameKind, Reason, Role, Rules, Switch, Variant,
};
use tabuleiro_school::{
    album::{Animal, Sticker},
    drills::{Drill, DrillGoal},
    look::{BoardColor, EmblemColor},
    puzzles::{Grade, Theme},
    review::MistakeKind,
    skills::Skill,
};
use tabuleiro_table::FirstGame;
use tabuleiro_tournament::TieBreak;

use crate::MessageId;

/// Each row, `name(argument: Type = values, …) => format;`, becomes a function that gives the id,
/// and a test that calls the function with every combination of the values.
macro_rules! families {
    ($($name:ident($($argument:ident: $type:ty = $values:expr),+) => $($format:expr),+;)+) => {
        $(
            #[doc = concat!("The id `", stringify!($($format),+), "`.")]
            pub fn $name($($argument: $type),+) -> MessageId {
                let id = format!($($format),+);
                MessageId::find(&id).unwrap_or_else(|| panic!("the message `{id}` is missing"))
            }
        )+

        #[cfg(test)]
        mod every_value_has_a_message {
            use super::*;

            $(
                #[test]
                fn $name() {
                    nested_loops!($($argument in $values),+ => super::$name($($argument),+));
                }
            )+
        }
    };
}

#[cfg(test)]
macro_rules! nested_loops {
    (=> $body:expr) => { $body };
    ($item:ident in $values:expr $(, $items:ident in $rest:expr)* => $body:expr) => {
        for $item in $values {
            nested_loops!($($items in $rest),* => $body);
        }
    };
}

families! {
    // What a child picks and collects.
    animal(animal: Animal = copies(Animal::ALL)) => "animal-{animal}";
    skill(skill: Skill = tabuleiro_school::skills::SKILLS) => "skill-{}", skill.id;
    sticker(sticker: Sticker = copies(Sticker::ALL)) => "sticker-{sticker}";
    emblem_color(color: EmblemColor = copies(EmblemColor::ALL)) => "emblem-{color}";
    board_color(color: BoardColor = copies(BoardColor::ALL)) => "board-{color}";

    // Games, sides and pieces.
    game(game: GameKind = GameKind::ALL) => "game-{game}";
    rules(rules: Rules = Rules::ALL) => "rules-{rules}";
    first_game(game: FirstGame = copies(FirstGame::ALL)) => "first-{game}";
    first_game_text(game: FirstGame = copies(FirstGame::ALL)) => "first-{game}.text";
    side(side: Color = Color::ALL) => "side-{side}";
    role(role: Role = Role::ALL) => "role-{role}";
    the_role(role: Role = Role::ALL) => "role-{role}.the";
    your_role(role: Role = Role::ALL) => "role-{role}.your";
    piece(role: Role = Role::ALL, color: Color = Color::ALL) => "role-{role}.{color}";

    // The referee and the rulebook.
    refusal(cause: Cause = copies(Cause::ALL)) => "refusal-{cause}";
    ending(reason: Reason = copies(Reason::ALL)) => "ending-{reason}";
    position_fault(fault: FenFault = copies(FenFault::ALL)) => "position-{}", fault.name();
    rulebook(game: Variant = copies(Variant::ALL)) => "rulebook-{game}";
    rulebook_intro(game: Variant = copies(Variant::ALL)) => "rulebook-{game}.intro";
    clause_title(clause: Clause = clauses()) => "clause-{}-{}", clause.variant(), clause.topic();
    clause_text(clause: Clause = clauses()) => "{}.text", clause_title(clause).as_str();
    clause_figure(clause: Clause = clauses()) => "{}.figure", clause_title(clause).as_str();
    question(switch: Switch = copies(Switch::ALL)) => "question-{switch}";
    answer(answer: (Switch, &str) = answers()) => "question-{}.{}", answer.0, answer.1;

    // Playing and studying.
    level(level: u8 = tabuleiro_table::Computer::LEVELS) => "level-{level}";
    rules_summary(game: GameKind = GameKind::ALL, rules: Rules = Rules::ALL) => "new-rules.{game}-{rules}";
    position_example(game: GameKind = GameKind::ALL) => "new-position.{game}";
    move_example(game: Variant = copies(Variant::ALL)) => "table-type.{game}";
    download(game: GameKind = GameKind::ALL) => "download.{game}";
    editor_turn(side: Color = Color::ALL) => "editor-turn.{side}";
    signature(side: Color = Color::ALL) => "sheet-signature.{side}";

    // Puzzles.
    theme(theme: Theme = GameKind::ALL.map(Theme::all).concat()) => "theme-{theme}";
    puzzle_grade(grade: Grade = Grade::ALL) => "puzzle-grade.{grade}";
    puzzle_rules(rules: Rules = Rules::ALL) => "puzzle-rules.{rules}";

    // Drills and mistakes.
    drill(drill: &Drill = &tabuleiro_school::drills::DRILLS) => "drill-{}", drill.id;
    drill_tip(drill: &Drill = &tabuleiro_school::drills::DRILLS) => "drill-tip.{}", drill.id;
    drill_goal(goal: DrillGoal = copies(DrillGoal::ALL)) => "drill-goal.{goal}";
    drill_heading(goal: DrillGoal = copies(DrillGoal::ALL)) => "drills.{goal}";
    mistake(kind: MistakeKind = copies(MistakeKind::ALL)) => "mistake-{kind}";

    // A teacher's material.
    aim(aim: Aim = Aim::of(GameKind::Xadrez)) => "exercise-aim.{aim}";
    item_kind(kind: ItemKind = ItemKind::ALL) => "material-kind.{kind}";

    // Tournaments.
    tie_break(tie_break: TieBreak = copies(TieBreak::ALL)) => "tie-break-{tie_break}";
    tie_break_short(tie_break: TieBreak = copies(TieBreak::ALL)) => "tie-break-{tie_break}.short";
    side_letter(side: Color = Color::ALL) => "tournament-cross.{side}";
}

#[cfg(test)]
fn copies<T: Copy>(values: &[T]) -> impl Iterator<Item = T> {
    values.iter().copied()
}

#[cfg(test)]
fn clauses() -> impl Iterator<Item = Clause> {
    copies(Variant::ALL).flat_map(Clause::all_in)
}

#[cfg(test)]
fn answers() -> impl Iterator<Item = (Switch, &'static str)> {
    copies(Switch::ALL).flat_map(|switch| copies(switch.values()).map(move |value| (switch, value)))
}

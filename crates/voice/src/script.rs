//! The list of sentences to record: the built-in lessons' texts, and the fixed messages that a child hears.

use std::collections::BTreeSet;

use tabuleiro_rules::{Color, Role, Variant};
use tabuleiro_school::lessons::Lesson;
use tabuleiro_text::{Lang, MessageId, say};

/// How the ids of the spoken messages start.
const SPOKEN: [&str; 27] = [
    "animal-",
    "chapter-test.passed",
    "computer-declines",
    "computer-wins",
    "cover-answered",
    "cover-pause.text",
    "drill-goal",
    "drill-side",
    "drill-tip",
    "ending-",
    "exercise-answer",
    "exercise-hint",
    "exercise-status",
    "miss-",
    "puzzle-title.prompt",
    "refusal-",
    "rejection-not-your-turn",
    "result-",
    "script-jump-or-finish",
    "script-keep-jumping",
    "script-unfinished",
    "script-touched",
    "sticker-",
    "task-own-miss",
    "task-test",
    "training-task",
    "voice-",
];
/// Stands for a name, a square or a move. A message that shows it is not fixed.
const FREE: &str = "§";
const MAX_COUNT: usize = 8;

/// Splits a text after each full stop, question mark and exclamation mark. `lib/voice.js` does the same.
pub fn sentences_of(text: &str) -> Vec<&str> {
    let ends = text
        .match_indices(' ')
        .map(|(at, _)| at)
        .filter(|&at| text[..at].ends_with(['.', '!', '?']));
    let mut start = 0;
    ends.chain([text.len()])
        .map(|end| text[std::mem::replace(&mut start, end)..end].trim())
        .collect()
}

/// A message's text under each value of the arguments that select a variant.
fn variants(id: MessageId) -> Vec<String> {
    let losers = ["white", "black", "mouse", "cats", "nobody"];
    let text = |(game, index): (&Variant, usize)| {
        let (side, role) =
            (Color::ALL[index % 2].to_string(), Role::ALL[index % Role::ALL.len()].to_string());
        say!(
            Lang::PtBr,
            id,
            game = game.to_string(),
            role = role,
            side = side.clone(),
            who = side,
            loser = losers[index % losers.len()],
            count = index + 1,
            left = index + 1,
            name = FREE,
            square = FREE,
            mover = FREE,
            culprit = FREE,
            moves = FREE,
            by = FREE,
            to = FREE,
            victim = FREE,
        )
    };
    Variant::ALL
        .iter()
        .flat_map(|game| (0..MAX_COUNT).map(move |index| (game, index)))
        .map(text)
        .collect()
}

/// The spoken messages that are said as they are written.
fn messages() -> impl Iterator<Item = MessageId> {
    // Every refutation is spoken as `voice-miss-answered`.
    let is_replaced = |id: &MessageId| {
        Lang::PtBr.spoken_form(*id).is_some() || id.as_str().starts_with("miss-answered")
    };
    MessageId::all()
        .filter(|id| SPOKEN.iter().any(|start| id.as_str().starts_with(start)))
        .filter(move |id| !is_replaced(id))
}

/// Every sentence that has a clip.
pub fn script() -> BTreeSet<String> {
    let exercises = Lesson::shipped().iter().flat_map(|lesson| &lesson.exercises);
    let lessons = exercises.flat_map(|exercise| {
        [&exercise.prompt].into_iter().chain(&exercise.hint).chain(&exercise.done)
    });
    let texts: Vec<_> =
        lessons.map(|text| text.pt.clone()).chain(messages().flat_map(variants)).collect();
    texts.iter().flat_map(|text| sentences_of(text)).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spoken_message_that_is_not_fixed_has_a_spoken_form() {
        let free: Vec<_> = messages().filter(|&id| variants(id).concat().contains(FREE)).collect();
        assert_eq!(free, [], "add each to voice.ftl");
    }

    #[test]
    fn a_text_is_split_only_after_a_sentence() {
        assert_eq!(
            sentences_of("Xeque! Vale 1.5? Sim: jogue."),
            ["Xeque!", "Vale 1.5?", "Sim: jogue."]
        );
    }
}

//! A rating with its chart, and a list of recurring mistakes. The teacher and the pupil see the same.

use maud::{Markup, html};
use tabuleiro_classroom::{INITIAL_RATING, RatingPoint};
use tabuleiro_rules::GameKind;
use tabuleiro_school::training::{Habit, Habits};
use tabuleiro_text::{Lang, ids, say};

use super::dates::{local, written};

/// About a school year of weeks.
const MAX_POINTS: usize = 45;
/// The chart's plot area, in the units of its view box.
const LEFT: f32 = 38.0;
const WIDTH: f32 = 272.0;
const TOP: f32 = 8.0;
const HEIGHT: f32 = 104.0;
/// The axis runs between multiples of twice this, so that its middle is round too.
const AXIS_STEP: u32 = 50;

/// The latest rating, and a chart of the weeks that led to it.
pub fn rating(history: &[RatingPoint], lang: Lang) -> Markup {
    html! {
        @if let Some(last) = history.last() {
            p.rating {
                (say!(lang, "rating")) " " b { (last.rating) } " "
                small { (say!(lang, "rating.games", count = last.games)) @if last.is_provisional() { " · " (say!(lang, "rating.provisional")) } }
            }
            (chart(history, lang))
        } @else { p.aside { (say!(lang, "rating.none")) } }
    }
}

/// Each week in which the pupil played is one step wide. The line starts at the rating before the first of them.
fn chart(history: &[RatingPoint], lang: Lang) -> Markup {
    let (earlier, shown) = history.split_at(history.len().saturating_sub(MAX_POINTS));
    let start = earlier.last().map_or(INITIAL_RATING, |point| point.rating);
    let ratings: Vec<_> =
        [start].into_iter().chain(shown.iter().map(|point| point.rating)).collect();
    let low = (ratings.iter().fold(start, |low, &rating| low.min(rating)) - 1) / (2 * AXIS_STEP)
        * (2 * AXIS_STEP);
    let high = (ratings.iter().fold(start, |high, &rating| high.max(rating)) + 1)
        .next_multiple_of(2 * AXIS_STEP);
    let x = |index: usize| (LEFT + WIDTH * index as f32 / shown.len() as f32).round();
    let y = |rating: u32| (TOP + HEIGHT * (high - rating) as f32 / (high - low) as f32).round();
    let line = ratings
        .iter()
        .enumerate()
        .map(|(index, &rating)| format!("{},{}", x(index), y(rating)))
        .collect::<Vec<_>>()
        .join(" ");
    let date = |point: &RatingPoint| written(local(point.played_at).date(), lang);
    let (first, last, bottom) = (&shown[0], &shown[shown.len() - 1], TOP + HEIGHT);
    let summary = say!(
        lang,
        "rating.chart",
        from = start,
        to = last.rating,
        first = date(first),
        last = date(last)
    );
    html! {
        svg.rating-chart viewBox="0 0 320 132" role="img" aria-label=(summary) {
            polygon points={ (LEFT) "," (bottom) " " (line) " " (LEFT + WIDTH) "," (bottom) } {}
            @for rating in [low, low.midpoint(high), high] {
                line x1=(LEFT) x2=(LEFT + WIDTH) y1=(y(rating)) y2=(y(rating)) {}
                text x=(LEFT - 6.0) y=(y(rating) + 4.0) text-anchor="end" { (rating) }
            }
            polyline points=(line) {}
            @for (index, point) in (1..).zip(shown) {
                circle cx=(x(index)) cy=(y(point.rating)) r="3" { title { (date(point)) ": " (point.rating) } }
            }
            @if shown.len() > 1 { text x=(LEFT) y="128" { (date(first)) } }
            text x=(LEFT + WIDTH) y="128" text-anchor="end" { (date(last)) }
        }
    }
}

/// Whose mistakes a list has.
#[derive(Clone, Copy, PartialEq)]
pub enum Whose {
    Pupil,
    Class,
}

/// Up to `limit` mistakes, each with a link to its lesson.
pub fn habits(game: GameKind, all: &Habits, whose: Whose, limit: usize, lang: Lang) -> Markup {
    let item = |habit: &Habit| {
        let mistake = say!(lang, ids::mistake(habit.kind), game = game.to_string());
        let count = say!(lang, "habits.count", count = habit.games, all = all.reviewed);
        html! {
            li {
                a href={ "/lessons/" (game) "/" (habit.kind.lesson(game)) } { (mistake) " " span { (count) } }
                @if whose == Whose::Class { " " small { (say!(lang, "habits.pupils", count = habit.pupils)) } }
                svg.share aria-hidden="true" { rect width={ (100 * habit.games / all.reviewed) "%" } height="100%" {} }
            }
        }
    };
    html! {
        @if !all.habits.is_empty() {
            ol.habits { @for habit in all.habits.iter().take(limit) { (item(habit)) } }
        } @else if all.reviewed > 0 || all.waiting == 0 {
            p.aside { (say!(lang, "habits.none", count = all.reviewed)) }
        }
        @if all.waiting > 0 { p.aside { (say!(lang, "habits.waiting", count = all.waiting)) } }
    }
}

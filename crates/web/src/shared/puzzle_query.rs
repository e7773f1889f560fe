//! Choosing puzzles by their rules and their theme.

use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::SchoolRules;
use tabuleiro_rules::{GameKind, RuleSet};
use tabuleiro_school::puzzles::{Puzzle, Theme};
use tabuleiro_text::{Lang, id, ids, say};

use crate::ui::forms::select;

/// A filter for puzzles.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PuzzleQuery {
    /// `None` for the school's rules if they have puzzles, and otherwise the preset that they start from.
    rules: Option<RuleSet>,
    /// A theme's name. Any other text means every theme.
    theme: String,
}

/// Whether any built-in puzzles are right under a school's rules.
pub fn has_puzzles(game: GameKind, school: Option<&SchoolRules>) -> bool {
    let has_own =
        |school: &SchoolRules| Puzzle::dama_rule_sets().contains(&school.rules.for_game(game));
    game == GameKind::Xadrez || school.is_none_or(has_own)
}

/// A warning, if puzzles under `rules` contradict the visitor's school.
pub fn other_rules_warning(
    game: GameKind,
    rules: RuleSet,
    school: Option<&SchoolRules>,
    lang: Lang,
) -> Option<String> {
    let differs = game == GameKind::Dama && school?.rules.for_game(game) != rules;
    differs.then(|| say!(lang, "puzzle-rules.other"))
}

/// What the filter calls one of `Puzzle::dama_rule_sets`, of which one is not a preset.
pub fn rules_label(rules: RuleSet, lang: Lang) -> String {
    say!(lang, rules.preset().map_or(id!("puzzle-rules.backward"), ids::puzzle_rules))
}

impl PuzzleQuery {
    /// One theme, or with `None` all, under the rules nearest to a school's.
    pub fn of(theme: Option<Theme>, school: Option<&SchoolRules>) -> Self {
        Self { rules: None, theme: theme.map(|theme| theme.to_string()).unwrap_or_default() }
            .with_default_rules(school)
    }

    /// Fills in the rules from a school's, if the filter names none.
    pub fn with_default_rules(self, school: Option<&SchoolRules>) -> Self {
        let nearest = |school: &SchoolRules| match has_puzzles(GameKind::Dama, Some(school)) {
            true => school.rules.for_game(GameKind::Dama),
            false => school.rules.base().into(),
        };
        Self { rules: self.rules.or(school.map(nearest)), ..self }
    }

    pub fn theme(&self) -> Option<Theme> {
        self.theme.parse().ok()
    }

    /// The rule set, which matters only in dama. The huff's theme needs rules that have the huff.
    pub fn rules(&self) -> RuleSet {
        self.rules
            .filter(|rules| rules.has_huff() || self.theme() != Some(Theme::Huff))
            .unwrap_or_default()
    }

    /// The built-in puzzles that match the filter.
    pub fn shipped<'a>(&self, game: GameKind) -> impl Iterator<Item = &'a Puzzle> {
        let matches = move |puzzle: &&Puzzle| {
            !puzzle.is_retired
                && (game == GameKind::Xadrez || puzzle.rules == self.rules())
                && self.theme().is_none_or(|theme| theme == puzzle.theme)
        };
        Puzzle::shipped(game).iter().filter(matches)
    }

    /// The filter's form controls.
    pub fn fields(&self, game: GameKind, lang: Lang) -> Markup {
        let rules =
            Puzzle::dama_rule_sets().map(|rules| (rules.to_string(), rules_label(rules, lang)));
        html! {
            @if game == GameKind::Dama { (select("rules", &say!(lang, "puzzle-rules"), rules, &self.rules().to_string())) }
            (self.theme_field(game, lang))
        }
    }

    pub fn theme_field(&self, game: GameKind, lang: Lang) -> Markup {
        let themes =
            Theme::all(game).iter().map(|&theme| (theme.to_string(), lang.theme(game, theme)));
        let themes = [(String::new(), say!(lang, "puzzle-theme.any"))].into_iter().chain(themes);
        select("theme", &say!(lang, "puzzle-theme"), themes, &self.theme)
    }

    pub fn query_string(&self) -> String {
        format!(
            "rules={}&theme={}",
            self.rules.unwrap_or_default(),
            self.theme().map(|theme| theme.to_string()).unwrap_or_default()
        )
    }
}

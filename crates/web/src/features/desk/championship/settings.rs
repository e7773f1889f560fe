//! A championship's regulation: who plays whom, and how classes and schools are ranked.

use std::ops::RangeInclusive;

use axum::response::Redirect;
use axum_extra::extract::Form;
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_championship::{
    Basis, Championship, ChampionshipError, GroupScoring, SexRule, TeamSettings,
};
use tabuleiro_text::{Lang, MessageId, id, say};
use tabuleiro_tournament::{
    MAX_ROUNDS, Scoring, System,
    team::{BOARDS, TeamScore},
};

use super::{AtChampionship, PATH, categories, list::boards_field};
use crate::{
    features::desk::{
        fingerprint::Fingerprint,
        forms::{
            Confirmation, confirmation_form, name_field, optional_name_field, parse_name,
            parse_optional_name, within,
        },
    },
    server::WebError,
    ui::forms::{check, hidden, number_field, select},
};

const TAB: &str = "/settings";
const ROUNDS: RangeInclusive<usize> = 1..=MAX_ROUNDS;
const APART_ROUNDS: RangeInclusive<usize> = 0..=MAX_ROUNDS;
const COUNTS: RangeInclusive<usize> = 1..=100;
const MAX_PLACE_POINTS: u32 = 10_000;

const ERASE: Confirmation = Confirmation {
    label: id!("championship-erase"),
    question: id!("championship-erase.sure"),
    yes: id!("tournament-erase.yes"),
};

/// A `<select>` of values. With `proposed`, its first option leaves the choice to the guide.
fn choice<T: ToString + Copy>(
    name: &str,
    label: MessageId,
    options: &[(T, MessageId)],
    chosen: Option<T>,
    proposed: bool,
    lang: Lang,
) -> Markup {
    let first = proposed.then(|| (String::new(), say!(lang, "championship-format.proposed")));
    let options = first
        .into_iter()
        .chain(options.iter().map(|&(value, text)| (value.to_string(), say!(lang, text))));
    select(
        name,
        &say!(lang, label),
        options,
        &chosen.map(|value| value.to_string()).unwrap_or_default(),
    )
}

fn fingerprint(championship: &Championship) -> Fingerprint {
    Fingerprint::of((&championship.name, &championship.state.settings))
}

/// What cannot change once the first round is paired.
fn format_fields(at: &AtChampionship) -> Markup {
    let (settings, lang) = (&at.saved.state.settings, at.lang);
    let bases = [
        (Basis::BirthYear, id!("category-basis.birth-year")),
        (Basis::SchoolYear, id!("category-basis.school-year")),
        (Basis::AnyAge, id!("category-basis.any-age")),
    ];
    let rules = [
        (SexRule::PairedApart, id!("sex-rule.paired-apart")),
        (SexRule::RankedApart, id!("sex-rule.ranked-apart")),
        (SexRule::Together, id!("sex-rule.together")),
    ];
    let systems = [
        (System::Swiss, id!("tournament-system.swiss")),
        (System::RoundRobin, id!("tournament-system.round-robin")),
    ];
    let scores = [
        (TeamScore::MatchPoints, id!("team-score.matches")),
        (TeamScore::BoardPoints, id!("team-score.boards")),
    ];
    let scorings = [
        (Scoring::Halves, id!("tournament-scoring.halves")),
        (Scoring::Whole, id!("tournament-scoring.whole")),
    ];
    html! {
        section #format .panel {
            h2 { (say!(lang, "championship-format.title")) }
            (boards_field(settings.teams, lang))
            (choice("basis", id!("category-basis"), &bases, settings.basis, true, lang))
            (choice("sex_rule", id!("sex-rule"), &rules, settings.sex_rule, true, lang))
            (choice("system", id!("tournament-system"), &systems, settings.system, true, lang))
            @if let Some(teams) = settings.teams { (choice("primary", id!("team-score"), &scores, Some(teams.primary), false, lang)) } @else {
                (choice("scoring", id!("tournament-scoring"), &scorings, Some(settings.scoring), false, lang))
                (check("is_match", true, settings.is_match, say!(lang, "tournament-match")))
            }
        }
    }
}

fn general_fields(at: &AtChampionship) -> Markup {
    let (settings, lang) = (&at.saved.state.settings, at.lang);
    html! {
        section #general .panel {
            h2 { (say!(lang, "championship-general")) }
            (name_field(&say!(lang, "championship-new.name"), at.saved.name.as_str()))
            (number_field("rounds", &say!(lang, "tournament-length"), settings.rounds, ROUNDS, &say!(lang, "championship-format.proposed")))
            (number_field("apart_until", &say!(lang, "championship-general.apart"), Some(settings.apart_until), APART_ROUNDS, ""))
            (number_field("prizes", &say!(lang, "championship-general.prizes"), Some(settings.prizes), COUNTS, ""))
            (check("details", true, settings.keeps_details, say!(lang, "championship-details")))
        }
    }
}

fn groups_fields(at: &AtChampionship) -> Markup {
    let (settings, lang) = (&at.saved.state.settings, at.lang);
    let best =
        if let GroupScoring::Best(count) = settings.group_scoring { Some(count) } else { None };
    let ways =
        [(false, id!("championship-groups.by-best")), (true, id!("championship-groups.by-places"))];
    html! {
        section #groups .panel {
            h2 { (say!(lang, "group-standings")) }
            (optional_name_field("own_school", &say!(lang, "championship-groups.own"), settings.own_school.as_ref()))
            (choice("by_places", id!("championship-groups"), &ways, Some(best.is_none()), false, lang))
            (number_field("best", &say!(lang, "championship-groups.best"), best, COUNTS, ""))
            label.field { (say!(lang, "championship-groups.points")) input name="place_points" value=(at.view().place_points()) required; }
            (optional_name_field("circuit", &say!(lang, "circuit.name"), settings.circuit.as_ref()))
        }
    }
}

pub async fn show(at: AtChampionship) -> Markup {
    let has_begun = at.saved.state.has_begun();
    let content = html! {
        p.aside hidden[!has_begun] { (say!(at.lang, "championship-refusal.begun")) }
        form.stack method="post" action=(at.address(TAB)) data-quiet {
            (fingerprint(&at.saved)) (hidden("has_format", !has_begun))
            div.panels { @if !has_begun { (format_fields(&at)) } (general_fields(&at)) (groups_fields(&at)) }
            p.pinned { button.button.primary { (say!(at.lang, "desk-save")) } }
        }
        @if !has_begun { (categories::form(&at)) }
        (confirmation_form(&at.address(TAB), "erase", ERASE, html! {}, at.lang))
    };
    at.page(TAB, content)
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    #[default]
    Save,
    Erase,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct SettingsForm {
    deed: Action,
    seen: Fingerprint,
    /// Whether the page had the fields that the first round fixes.
    has_format: bool,
    boards: Option<usize>,
    basis: Option<Basis>,
    sex_rule: Option<SexRule>,
    system: Option<System>,
    primary: TeamScore,
    scoring: Option<Scoring>,
    is_match: bool,
    name: String,
    rounds: Option<usize>,
    apart_until: Option<usize>,
    prizes: Option<usize>,
    details: bool,
    own_school: String,
    by_places: bool,
    best: Option<usize>,
    place_points: String,
    circuit: String,
}

impl SettingsForm {
    fn apply_format(&self, championship: &mut Championship) -> Result<(), ChampionshipError> {
        if championship.state.has_begun() {
            return Err(ChampionshipError::Begun);
        }
        let settings = &mut championship.state.settings;
        if (settings.basis, settings.sex_rule) != (self.basis, self.sex_rule) {
            (settings.basis, settings.sex_rule, settings.categories) =
                (self.basis, self.sex_rule, None);
        }
        settings.teams = self.boards.map(|boards| TeamSettings { boards, primary: self.primary });
        (settings.system, settings.is_match, settings.scoring) =
            (self.system, self.is_match, self.scoring.unwrap_or(settings.scoring));
        Ok(())
    }
}

/// Reads "10, 8, 6".
fn parse_place_points(typed: &str, lang: Lang) -> Result<Vec<u32>, WebError> {
    let words = typed.split([',', ';', ' ']).filter(|word| !word.is_empty());
    let points = words
        .map(|word| word.parse().ok().filter(|&points| points <= MAX_PLACE_POINTS))
        .collect::<Option<Vec<_>>>();
    let is_valid =
        |points: &Vec<u32>| COUNTS.contains(&points.len()) && points.iter().rev().is_sorted();
    points
        .filter(is_valid)
        .ok_or_else(|| WebError::refused(say!(lang, "championship-groups.bad-points")))
}

pub async fn change(
    at: AtChampionship,
    Form(form): Form<SettingsForm>,
) -> Result<Redirect, WebError> {
    form.seen.check(&fingerprint(&at.saved))?;
    let lang = at.lang;
    if form.deed == Action::Erase {
        at.app.store.erase_championship(&at.saved.id).await?;
        return Ok(Redirect::to(PATH));
    }
    within(form.boards, BOARDS)?;
    let (name, place_points) =
        (parse_name(&form.name, lang)?, parse_place_points(&form.place_points, lang)?);
    let (rounds, prizes) = (within(form.rounds, ROUNDS)?, within(form.prizes, COUNTS)?);
    let apart_until = within(form.apart_until, APART_ROUNDS)?.unwrap_or(0);
    let (own_school, circuit) =
        (parse_optional_name(&form.own_school, lang)?, parse_optional_name(&form.circuit, lang)?);
    let group_scoring = match within(form.best, COUNTS)? {
        _ if form.by_places => GroupScoring::Places,
        Some(best) => GroupScoring::Best(best),
        None => return Err(WebError::refused(say!(lang, "championship-groups.no-best"))),
    };
    let change = move |championship: &mut Championship| {
        if form.has_format {
            form.apply_format(championship)?;
        }
        championship.name = name.clone();
        championship.state.set_rounds(rounds);
        let settings = &mut championship.state.settings;
        (settings.apart_until, settings.prizes) = (apart_until, prizes.unwrap_or(settings.prizes));
        (settings.own_school, settings.circuit) = (own_school.clone(), circuit.clone());
        (settings.group_scoring, settings.place_points) = (group_scoring, place_points.clone());
        settings.keeps_details = form.details;
        championship.drop_unasked_details();
        Ok(())
    };
    at.change(TAB, change).await
}

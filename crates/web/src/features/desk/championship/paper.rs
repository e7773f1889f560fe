//! A championship's printouts.

use axum::extract::{Path, Query};
use maud::{Markup, Render, html};
use serde::Deserialize;
use tabuleiro_championship::{HallGame, Placing};
use tabuleiro_rules::Color;
use tabuleiro_text::{MessageId, id, say};
use tabuleiro_tournament::Verdict;

use super::{AtChampionship, rounds::RoundQuery};
use crate::{
    server::WebError,
    shared::{
        championship::{
            View,
            sheets::{GROUP, NAME, PLACE, POINTS},
        },
        directions::Directions,
        tournament::words,
    },
    ui::{
        board_page::side_piece,
        certificate::Certificate,
        layout::{link, stylesheet},
        paper::papers,
        sheet::{Cell, Sheet},
    },
};

/// The printouts of one round.
pub const ROUND_PAPERS: [(&str, MessageId); 4] = [
    ("seating", id!("championship-paper.seating")),
    ("pairings", id!("tournament-paper.pairings")),
    ("cards", id!("championship-paper.cards")),
    ("slips", id!("championship-paper.slips")),
];

#[derive(Deserialize)]
pub struct PodiumQuery {
    podium: Option<String>,
}

fn printout(view: &View, class: &str, round: usize, title: &str, content: Markup) -> Markup {
    html! {
        div.printout.(class) {
            header {
                h1 { bdi { (view.name) } }
                p { (title) " · " (view.day(round)) }
            }
            (content)
        }
    }
}

fn tables(tables: &[(Sheet, String)]) -> Markup {
    html! { @for (sheet, legend) in tables { section { h2 { bdi { (sheet.title) } } (sheet) footer { (legend) } } } }
}

fn pairings(view: &View, round: usize) -> (Sheet, String) {
    let row = |game: &HallGame| {
        let [white, black] = game.entrants.map(|entrant| match view.state.settings.teams {
            Some(_) => Cell::Text(format!("{} · {}", view.names[entrant], view.group(entrant))),
            None => Cell::Text(view.names[entrant].clone()),
        });
        let result = view
            .state
            .verdict(round, game)
            .map(|verdict| words::verdict(verdict, &view.result_format(), view.lang));
        vec![
            Cell::Figure(view.place(round, game)),
            Cell::Text(view.context(round, game)),
            white,
            Cell::Figure(result.unwrap_or_default()),
            black,
        ]
    };
    let headings = [
        id!("championship-column.where"),
        if view.state.settings.teams.is_some() {
            id!("championship-column.match")
        } else {
            id!("championship-column.category")
        },
        id!("tournament-column.white"),
        id!("tournament-column.result"),
        id!("tournament-column.black"),
    ];
    let title = say!(view.lang, "tournament-paper.pairings");
    (
        view.sheet(title, &headings, view.state.rounds[round].games.iter().map(row)),
        view.unpaired(round),
    )
}

fn players(view: &View, game: &HallGame) -> Markup {
    html! {
        @for (side, entrant) in Color::ALL.into_iter().zip(game.entrants) {
            p.player { (side_piece(view.state.settings.game, side)) span { b { bdi { (view.names[entrant]) } } " " small { bdi { (view.group(entrant)) } } } }
        }
    }
}

/// A card for each table, with its number and who plays at it in each sitting.
fn cards(view: &View, round: usize) -> Markup {
    let (hall, lang) = (&view.state.rounds[round], view.lang);
    let mut games: Vec<_> = hall.games.iter().collect();
    games.sort_by_key(|game| game.table);
    html! {
        div.cut-outs {
            @for games in games.chunk_by(|one, other| one.table == other.table) {
                section.table-card {
                    h2 { (say!(lang, "hall-table", table = games[0].table)) }
                    p { (say!(lang, "tournament-round", round = round + 1)) }
                    @for game in games {
                        @if hall.sittings() > 1 { h3 { (say!(lang, "hall-sitting", sitting = game.sitting, all = hall.sittings())) } }
                        (players(view, game))
                    }
                }
            }
        }
    }
}

fn slips(view: &View, round: usize) -> Markup {
    let (format, lang) = (view.result_format(), view.lang);
    let results: Vec<_> = Verdict::all(format.games())
        .filter(|verdict| matches!(verdict, Verdict::Played(_)))
        .collect();
    html! {
        div.cut-outs {
            @for game in &view.state.rounds[round].games {
                section.slip {
                    h2 { (say!(lang, "tournament-round", round = round + 1)) " · " (view.place(round, game)) }
                    p { bdi { (view.field(&view.state.fields[game.field])) } }
                    (players(view, game))
                    p.boxes { @for &verdict in &results { span { (words::verdict(verdict, &format, lang)) } } span { (say!(lang, "championship-paper.forfeit")) } }
                    div.signatures { p { (say!(lang, "tournament-column.white")) } p { (say!(lang, "tournament-column.black")) } }
                }
            }
        }
    }
}

fn prize_of(view: &View, line: &Placing) -> Option<usize> {
    line.place.filter(|&place| place <= view.state.settings.prizes)
}

/// The prize winners of each category, and the leading classes or schools.
fn prizes(view: &View) -> Vec<(Sheet, String)> {
    let (standings, lang) = (view.state.standings(), view.lang);
    let row = |line: &Placing| {
        let field = &view.state.fields[line.field];
        let members: Vec<_> = field
            .members(line.participant)
            .iter()
            .map(|&member| view.names[member].as_str())
            .collect();
        let group = if view.state.settings.teams.is_some() {
            view.participant(field, line.participant)
        } else {
            view.group(view.state.entrant_at(line))
        };
        Some(vec![
            Cell::number(prize_of(view, line)?, lang),
            Cell::Text(members.join(", ")),
            Cell::Text(group),
            Cell::number(line.figures[0], lang),
        ])
    };
    let categories = standings.iter().enumerate().filter(|(_, lines)| !lines.is_empty());
    let table = |(category, lines): (usize, &Vec<_>)| {
        (
            view.sheet(
                view.category(category),
                &[PLACE, NAME, GROUP, POINTS],
                lines.iter().filter_map(row),
            ),
            String::new(),
        )
    };
    let prized = view
        .group_standings(&standings)
        .iter()
        .filter(|line| line.place <= view.state.settings.prizes)
        .count();
    let groups = view.groups(&standings).map(|(mut sheet, legend)| {
        sheet.rows.truncate(prized);
        (sheet, legend)
    });
    categories.map(table).chain(groups).collect()
}

/// A certificate for each entrant with a place, and for each member of a team with one.
fn certificates(at: &AtChampionship, view: &View, is_for_podium: bool) -> Vec<Markup> {
    let (standings, mut pages) = (view.state.standings(), Vec::new());
    for (category, lines) in standings.iter().enumerate() {
        for line in lines.iter().filter(|line| {
            line.place.is_some() && (!is_for_podium || prize_of(view, line).is_some())
        }) {
            for &member in view.state.fields[line.field].members(line.participant) {
                let Some(name) = view.entrants[member].name() else { continue };
                let details = [
                    say!(
                        at.lang,
                        "championship-paper.category",
                        category = view.category(category)
                    ),
                    view.group(member),
                    view.day(view.state.rounds.len() - 1),
                ];
                let certificate = Certificate {
                    game: view.state.settings.game.into(),
                    holder: name.as_str(),
                    place: prize_of(view, line),
                    event: view.name.as_str(),
                    details: details.into_iter().filter(|detail| !detail.is_empty()).collect(),
                    teacher: at.teacher.name.as_str(),
                    lang: at.lang,
                };
                pages.push(certificate.render());
            }
        }
    }
    pages
}

/// The parents' link, to put up by the door.
fn poster(at: &AtChampionship) -> Option<Markup> {
    let (path, directions) = (
        format!("/hall/{}", at.saved.family_link.as_ref()?),
        Directions::new(&at.app, &at.visitor),
    );
    Some(html! {
        div.poster {
            h1.centred { bdi { (at.saved.name) } }
            p { (say!(at.lang, "championship-paper.follow")) }
            (directions.qr_code(&path).or_else(|| directions.warning()).unwrap_or_default())
            p.address { (directions.origin()) (path) }
        }
    })
}

pub async fn print(
    at: AtChampionship,
    Path((_, kind)): Path<(String, String)>,
    Query(query): Query<RoundQuery>,
    Query(filter): Query<PodiumQuery>,
) -> Result<Markup, WebError> {
    let (view, lang) = (at.view(), at.lang);
    let of_round = |round, class, table| {
        printout(
            &view,
            class,
            round,
            &say!(lang, "tournament-round", round = round + 1),
            tables(&[table]),
        )
    };
    let stage = View::stage(&view.state, lang);
    let pages = match (kind.as_str(), query.index(&view.state)) {
        ("poster", _) => vec![poster(&at).ok_or(WebError::NotFound)?],
        ("seating", Some(round)) => {
            vec![of_round(round, "standings", (view.seating(round), view.unpaired(round)))]
        }
        ("pairings", Some(round)) => vec![of_round(round, "pairings", pairings(&view, round))],
        ("cards", Some(round)) => vec![cards(&view, round)],
        ("slips", Some(round)) => vec![slips(&view, round)],
        ("standings", Some(round)) => {
            vec![printout(&view, "standings", round, &stage, tables(&view.all_standings()))]
        }
        ("prizes", Some(round)) => vec![printout(
            &view,
            "prizes",
            round,
            &say!(lang, "championship-paper.prizes"),
            tables(&prizes(&view)),
        )],
        ("certificates", Some(_)) => certificates(&at, &view, filter.podium.is_some()),
        _ => return Err(WebError::NotFound),
    };
    let is_certificates = kind == "certificates";
    let actions = html! {
        (link(&at.address(""), "back", &say!(lang, "championship-paper.back")))
        @if is_certificates && filter.podium.is_some() { (link("?", "people", &say!(lang, "certificate.all"))) }
        @else if is_certificates { (link("?podium", "trophy", &say!(lang, "championship-paper.prized"))) }
        @if (is_certificates || kind == "prizes") && !view.state.is_over() { p.warning { (say!(lang, "certificate.early")) } }
    };
    let head = html! {
        (stylesheet("styles/sheet")) (stylesheet("features/desk/championship-paper"))
        @if is_certificates { (stylesheet("styles/certificate")) (stylesheet("styles/landscape")) }
    };
    Ok(papers(view.name.as_str(), head, actions, pages, lang))
}

//! PGN and PDN records: made from saved games, and read back from the text that a page sends.

use serde_json::{Value, json};
use tabuleiro_protocol::ErrorReport;
use tabuleiro_records::{AnyTree, Comment, Element, Entry, Options, Reader, Record, with_tree};
use tabuleiro_rules::{Color, Letters, Reason};
use tabuleiro_store::SavedGame;
use tabuleiro_table::{Name, Sides};
use tabuleiro_text::{Lang, ids, say};

use crate::{server::WebError, ui::dates};

/// A review's page keeps a frame for each action. No real game comes near this limit.
const MAX_REVIEWED_ACTIONS: usize = 2000;

/// The record of a saved game. An ending that the position does not show, such as a resignation, is
/// explained in a comment. It is an error if PGN and PDN cannot hold the game's variant.
pub fn record_of(game: &SavedGame, lang: Lang) -> Result<Record, WebError> {
    let practice = game.table.setup().is_practice().then(|| say!(lang, "practice.event"));
    record_with_tags(game, practice.as_deref().map(|event| ("Event", event)).as_slice(), lang)
}

/// Like [`record_of`], with the given tags first.
pub fn record_with_tags(
    game: &SavedGame,
    event: &[(&str, &str)],
    lang: Lang,
) -> Result<Record, WebError> {
    let (table, names) = (&game.table, &game.table.setup().names);
    let date = dates::date_tag(game.created_at);
    let [white, black] =
        [&names.white, &names.black].map(|name| name.as_ref().map_or("?", Name::as_str));
    let tags = event.iter().copied().chain([("Date", &*date), ("White", white), ("Black", black)]);
    let control =
        table.setup().clock.map(|clock| format!("{}+{}", clock.seconds(), clock.increment()));
    let termination = table.outcome().and_then(|outcome| match outcome.reason {
        Reason::Timeout => Some("time forfeit"),
        Reason::Adjudication => Some("adjudication"),
        _ => None,
    });
    let tags = tags
        .chain(control.as_deref().map(|control| ("TimeControl", control)))
        .chain(termination.map(|reason| ("Termination", reason)));

    let no_record = || WebError::refused(say!(lang, "first-games.no-record"));
    let mut tree = AnyTree::from(table.game().full().ok_or_else(no_record)?);
    if let (Some(outcome), None) = (table.outcome(), table.game().outcome()) {
        append_comment(&mut tree, &lang.ending(table.setup().game, outcome));
    }
    Ok(Record::new(tags.collect(), tree, table.outcome().into()))
}

/// A saved game as a list of actions. It is also a request that the `referee` command replays.
pub fn action_list(game: &SavedGame) -> Value {
    let (table, setup) = (&game.table, game.table.setup());
    json!({
        "game": setup.game,
        "rules": setup.game.full_game().map(|_| setup.rules),
        "fen": setup.fen,
        "moves": table.moves().map(|(_, text)| text).collect::<Vec<_>>(),
        "date": dates::date_tag(game.created_at),
        "white": setup.names.white,
        "black": setup.names.black,
        "outcome": table.outcome(),
    })
}

/// Adds a comment after the last move.
pub fn append_comment(tree: &mut AnyTree, comment: &str) {
    with_tree!(tree, tree => {
        let line = [tree.line(), &[Element::Comment(Comment::new(comment))]].concat();
        *tree = tree.with_line(line).expect("a comment leaves a line playable");
    });
}

/// Parses the first game of a text that the server wrote for a page. It is an error if nothing of
/// the game can be read.
pub fn first_entry(text: &str, lang: Lang) -> Result<Entry, WebError> {
    let is_portuguese = text.lines().any(|line| line == r#"[Letters "pt"]"#);
    let letters = if is_portuguese { Letters::Portuguese } else { Letters::English };
    let options = Options::default().assuming(None, Some(letters));
    let entry = Reader::new(text.as_bytes(), options).next().ok_or(WebError::Malformed)?;
    let entry = entry.map_err(|error| WebError::refused(lang.file_error(&error)))?;
    match (entry.record(), entry.fault()) {
        (None, Some(fault)) => Err(WebError::refused(lang.record_fault(fault))),
        _ => Ok(entry),
    }
}

/// Like [`first_entry`], but returns only the record. The text from an illegal move onwards becomes
/// a comment.
pub fn read_first_record(text: &str, lang: Lang) -> Result<Record, WebError> {
    first_entry(text, lang)?.into_record().ok_or(WebError::Malformed)
}

/// Like [`read_first_record`], with a limit on the length. If an illegal move truncates the game, also returns a
/// sentence that says so.
pub fn read_for_review(text: &str, lang: Lang) -> Result<(Record, Option<String>), WebError> {
    let entry = first_entry(text, lang)?;
    let cut = entry.fault().and_then(|fault| lang.review_cut(fault));
    let record = entry.into_record().ok_or(WebError::Malformed)?;
    let length = with_tree!(&record.tree, tree => tree.main_line().count());
    let message = || say!(lang, "study-too-large", most = MAX_REVIEWED_ACTIONS);
    (length <= MAX_REVIEWED_ACTIONS)
        .then_some((record, cut))
        .ok_or_else(|| WebError::Unprocessable(ErrorReport::new("too-large", message())))
}

/// The players' names. A side without one gets its colour's name.
pub fn players_of(record: &Record, lang: Lang) -> Sides<String> {
    Sides::from_fn(|side: Color| match record.tags.known(side.pick("White", "Black")) {
        Some(name) => name.to_owned(),
        None => say!(lang, ids::side(side)),
    })
}

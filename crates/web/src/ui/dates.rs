//! Dates and times in the server's time zone.

use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    tz::TimeZone,
};
use tabuleiro_table::Millis;
use tabuleiro_text::Lang;

/// The format of PGN's `Date` tag.
pub const DATE_TAG_FORMAT: &str = "%Y.%m.%d";

pub fn local(moment: Millis) -> DateTime {
    TimeZone::system().to_datetime(Timestamp::from_millisecond(moment).unwrap_or_default())
}

/// A date as the reader's language writes it.
pub fn written(date: Date, lang: Lang) -> String {
    lang.date(&date.strftime(DATE_TAG_FORMAT).to_string())
}

/// A date in the format of PGN's `Date` tag: `2026.03.31`.
pub fn date_tag(moment: Millis) -> String {
    local(moment).strftime(DATE_TAG_FORMAT).to_string()
}

/// The first moment of a day.
pub fn start_of(date: Date) -> Millis {
    TimeZone::system().to_timestamp(date.into()).map_or(Millis::MAX, Timestamp::as_millisecond)
}

/// A moment's date and time.
pub fn written_moment(moment: Millis, lang: Lang) -> String {
    format!("{} {}", written(local(moment).date(), lang), local(moment).strftime("%H:%M"))
}

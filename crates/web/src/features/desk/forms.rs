//! The fields, buttons and small forms that several of the desk's pages use.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use tabuleiro_classroom::Pupil;
use tabuleiro_store::now;
use tabuleiro_table::Name;
use tabuleiro_text::{Lang, MessageId, id, say};

use super::fingerprint::Fingerprint;
use crate::{server::WebError, ui::layout::icon};

pub fn name_field(label: &str, value: &str) -> Markup {
    html! {
        label.field {
            (label) input name="name" value=(value) maxlength=(Name::MAX_CHARS) required autocomplete="off";
        }
    }
}

/// The form for renaming something. Its handler must check `seen` against the current name's
/// fingerprint.
pub fn rename_form(action: &str, label: &str, name: &Name, lang: Lang) -> Markup {
    html! {
        form.inline method="post" action=(action) data-quiet data-draft {
            (Fingerprint::of(name.as_str()))
            (name_field(label, name.as_str()))
            (action_button("rename", &say!(lang, "desk-save")))
        }
    }
}

pub fn parse_name(typed: &str, lang: Lang) -> Result<Name, WebError> {
    parse_optional_name(typed, lang)?.ok_or_else(|| WebError::refused(say!(lang, "desk-no-name")))
}

/// The buttons that tick all of the boxes in their fieldset, or none.
pub fn tick_buttons(lang: Lang) -> Markup {
    html! {
        div.ticks {
            @for (which, label) in [("all", id!("desk-tick.all")), ("none", id!("desk-tick.none"))] {
                button.button.quiet type="button" data-tick=(which) { (say!(lang, label)) }
            }
        }
    }
}

/// A submit button that sets the form field `deed`, which selects the handler's action.
pub fn action_button(action: &str, label: &str) -> Markup {
    html! { button.button name="deed" value=(action) { (label) } }
}

/// The messages of a [`confirmation_form`].
pub struct Confirmation {
    pub label: MessageId,
    pub question: MessageId,
    pub yes: MessageId,
}

/// A two-step form for an irreversible action: the teacher opens it, and then confirms.
pub fn confirmation_form(
    path: &str,
    action: &str,
    messages: Confirmation,
    fields: Markup,
    lang: Lang,
) -> Markup {
    html! {
        details {
            summary { (say!(lang, messages.label)) }
            form.warning.stack method="post" action=(path) data-quiet {
                p { (say!(lang, messages.question)) }
                (fields)
                button.button.grave name="deed" value=(action) { (say!(lang, messages.yes)) }
            }
        }
    }
}

/// A pupil's name, with a mark if the pupil is present.
pub fn name_with_presence(pupil: &Pupil, lang: Lang) -> Markup {
    html! {
        bdi { (pupil.name) }
        @if pupil.is_present(now()) {
            " " span.present role="img" aria-label=(say!(lang, "pupil-state.present")) { (icon("done")) }
        }
    }
}

/// Like [`parse_name`], for a field that may be left empty.
pub fn parse_optional_name(typed: &str, lang: Lang) -> Result<Option<Name>, WebError> {
    Name::read(typed).map_err(|error| WebError::refused(lang.bad_name(error)))
}

/// A labelled field for a name that may be left empty.
pub fn optional_name_field(name: &str, label: &str, value: Option<&Name>) -> Markup {
    html! { label.field { (label) input name=(name) value=[value] maxlength=(Name::MAX_CHARS) autocomplete="off"; } }
}

/// Refuses a number that its field would not have allowed.
pub fn within<T: PartialOrd>(
    number: Option<T>,
    range: RangeInclusive<T>,
) -> Result<Option<T>, WebError> {
    number
        .as_ref()
        .is_none_or(|number| range.contains(number))
        .then_some(number)
        .ok_or(WebError::Malformed)
}

//! Form controls that several features use.

use std::{fmt::Display, ops::RangeInclusive};

use maud::{Markup, html};
use tabuleiro_text::{Lang, say};

/// One of a row of radio buttons that look like buttons.
pub fn option(name: &str, value: impl Display, is_chosen: bool, label: Markup) -> Markup {
    html! {
        label.option { input type="radio" name=(name) value=(value) checked[is_chosen]; span { (label) } }
    }
}

/// A labelled `<select>`. Each option is a value and its text.
pub fn select(
    name: &str,
    label: &str,
    options: impl IntoIterator<Item = (String, String)>,
    chosen: &str,
) -> Markup {
    html! {
        label.field {
            (label)
            select name=(name) { @for (value, text) in options { option value=(value) selected[value == chosen] { (text) } } }
        }
    }
}

pub fn hidden(name: &str, value: impl ToString) -> Markup {
    html! { input type="hidden" name=(name) value=(value.to_string()); }
}

/// A labelled checkbox.
pub fn check(
    name: &str,
    value: impl ToString,
    is_checked: bool,
    label: impl maud::Render,
) -> Markup {
    html! {
        label.check id={ (name) "-" (value.to_string()) } {
            input type="checkbox" name=(name) value=(value.to_string()) checked[is_checked]; span { (label) }
        }
    }
}

/// The form in which a visitor types a code to join a game or a class.
pub fn code_form(code: &str, lang: Lang) -> Markup {
    html! {
        form.code-form action="/join" {
            input name="code" value=(code) inputmode="numeric" autocomplete="off" maxlength="20" required
                aria-label=(say!(lang, "join-code")) placeholder=(say!(lang, "join-code"));
            button.button { (say!(lang, "join-go")) }
        }
    }
}

/// A labelled field for a whole number. Left empty, it shows `placeholder`.
pub fn number_field<T: Display>(
    name: &str,
    label: &str,
    value: Option<T>,
    range: RangeInclusive<T>,
    placeholder: &str,
) -> Markup {
    html! {
        label.field {
            (label)
            input type="number" name=(name) value=[value] min=(range.start()) max=(range.end()) placeholder=(placeholder) inputmode="numeric";
        }
    }
}

//! The desk's first page: a teacher's classes.

use axum::{
    Extension, Form,
    extract::{Path, Query, RawQuery, State},
    response::{IntoResponse, Redirect, Response},
};
use maud::{Markup, html};
use serde::Deserialize;
use tabuleiro_classroom::Class;
use tabuleiro_text::say;

use super::{
    access::{Desk, address_of},
    account,
    forms::{name_field, parse_name, rename_form},
    host, password, recovery, rules, sample, school,
};
use crate::{
    server::{App, Visitor, WebError},
    shared::position_query::PositionQuery,
    ui::{class_page::page, layout::icon},
};

pub const MAX_CLASSES: usize = 200;

pub async fn home(
    State(app): State<App>,
    Extension(visitor): Extension<Visitor>,
    RawQuery(query): RawQuery,
) -> Result<Response, WebError> {
    let Some(desk) = Desk::of(app.clone(), visitor.clone()).await? else {
        return Ok((visitor.remember_device(), account::sign_in_page(&app, &visitor).await?)
            .into_response());
    };
    let (all, lang) = (app.store.all_classes(&desk.teacher).await?, desk.lang);
    let (classes, archived): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|class| class.archived_at.is_none());
    let (title, school) = (say!(lang, "desk-title"), app.store.teacher_rules(&desk.teacher).await?);
    let content = html! {
        div.stack {
            (desk.warnings)
            header.class {
                h1 { (title) }
                form method="post" action="/desk/sign-out" {
                    button.button { (say!(lang, "account-sign-out", name = desk.teacher.name.familiar())) }
                }
            }
            @if query.as_deref() == Some("changed") {
                p.warning role="status" { (say!(lang, "password-change.done")) }
            }
            (host::network_switch(&desk, "/desk"))
            section.stack {
                h2 { (say!(lang, "desk-classes")) }
                (list(&classes, "/lesson"))
                form.inline method="post" action="/desk/classes" data-quiet data-draft {
                    (name_field(&say!(lang, "desk-classes.new"), ""))
                    button.button.primary[classes.is_empty()] { (say!(lang, "desk-classes.add")) }
                }
                @if classes.is_empty() && archived.is_empty() { (sample::offer(lang)) }
            }
            p.actions {
                a.button href="/desk/material" { (icon("star")) (say!(lang, "material-title")) }
                a.button href="/course/dama" { (icon("book")) (say!(lang, "course-link")) }
                a.button href="/desk/championships" { (icon("trophy")) (say!(lang, "championships")) }
                a.button href="/desk/terms" { (icon("chart")) (say!(lang, "terms-title")) }
                @if desk.visitor.is_host { a.button href="/desk/data" { (icon("drive")) (say!(lang, "data-title")) } }
            }
            section.stack {
                h2 { (say!(lang, "school-rules")) }
                (rules::summary(school.as_ref(), "/desk/rules", lang))
            }
            section {
                (school::menu(&archived, lang))
                (recovery::offer(&desk))
                details {
                    summary { (say!(lang, "account-rename")) }
                    (rename_form("/desk/name", &say!(lang, "account-rename.name"), &desk.teacher.name, lang))
                }
                details {
                    summary { (say!(lang, "password-change")) }
                    form.stack.narrow method="post" action="/desk/password" data-quiet {
                        (password::field("current", &say!(lang, "password-change.current"), false))
                        (password::new_fields(lang))
                        button.button { (say!(lang, "password-change")) }
                    }
                }
                form method="post" action="/desk/invitation" {
                    button.button.quiet { (icon("people")) (say!(lang, "account-invite")) }
                }
                (host::quit_form(&desk))
                p.aside { a href="/manual#atualizar" { (say!(lang, "manual-title.update", version = env!("CARGO_PKG_VERSION"))) } }
            }
        }
    };
    Ok(page(lang, &title, content).into_response())
}

fn list(classes: &[Class], rest: &str) -> Markup {
    html! {
        ul.tiles {
            @for class in classes {
                li {
                    a.tile href=(address_of(class, rest)) {
                        strong { bdi { (class.name) } } small { (class.code) }
                    }
                }
            }
        }
    }
}

#[derive(Deserialize)]
pub struct NewClassForm {
    name: String,
}

pub async fn add_class(desk: Desk, Form(new): Form<NewClassForm>) -> Result<Redirect, WebError> {
    let Desk { app, teacher, lang, .. } = &desk;
    if app.store.classes(teacher).await?.len() >= MAX_CLASSES {
        return Err(WebError::refused(say!(lang, "desk-classes.too-many", most = MAX_CLASSES)));
    }
    let name = parse_name(&new.name, *lang)?;
    let taken = WebError::refused(say!(lang, "desk-classes.taken", name = name.as_str()));
    let class = app.store.add_class(teacher, name).await?.ok_or(taken)?;
    Ok(Redirect::to(&address_of(&class, "")))
}

/// Takes a position from the editor to a class's wall.
pub async fn with_position(
    desk: Desk,
    Path(game): Path<String>,
    Query(position): Query<PositionQuery>,
) -> Result<Response, WebError> {
    let (game, classes) = (
        position.game(&game, &desk.app, &desk.visitor).await?,
        desk.app.store.classes(&desk.teacher).await?,
    );
    let terms = [
        ("game", game.kind().to_string()),
        ("rules", game.rule_set().to_string()),
        ("fen", game.fen()),
    ];
    let query = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(terms).finish();
    let (rest, title) = (format!("/wall?{query}"), say!(desk.lang, "desk-classes.which"));
    Ok(match &classes[..] {
        [] => Redirect::to("/desk").into_response(),
        [only] => Redirect::to(&address_of(only, &rest)).into_response(),
        _ => page(desk.lang, &title, html! { h1 { (title) } (list(&classes, &rest)) })
            .into_response(),
    })
}

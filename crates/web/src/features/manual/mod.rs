//! The teachers' manual, inside the product, and the program's version.

use std::sync::LazyLock;

use axum::{
    Extension, Router,
    http::{HeaderMap, Uri, header},
    response::Redirect,
    routing::get,
};
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, html::push_html};
use tabuleiro_text::say;

use crate::{
    server::{Routes, Visitor},
    ui::layout::{page_with, stylesheet},
};

const SOURCE: &str = include_str!("../../../assets/features/manual/manual.md");

/// A part of a path, and the title of the section about its page. The first that matches wins.
const SECTIONS: [(&str, &str); 32] = [
    ("/coach", "Treinar a equipe"),
    ("/file", "Treinar a equipe"),
    ("/desk/sheets", "Treinar a equipe"),
    ("/drills/", "Treinar a equipe"),
    ("/training/", "Treinar a equipe"),
    ("/championships", "Fazer um campeonato"),
    ("/desk/data", "Guardar e levar os dados"),
    ("/desk/year", "Virar o ano"),
    ("/desk/list", "Quando um aluno muda"),
    ("/terms", "O relatório do bimestre"),
    ("/report", "O relatório do bimestre"),
    ("/pupils/", "Quando um aluno muda"),
    ("/tournaments", "Fazer um torneio"),
    ("/tasks", "Dar aula no laboratório"),
    ("/question", "Dar aula no laboratório"),
    ("/simul", "Dar aula no laboratório"),
    ("/wall", "Jogar nos aparelhos dos alunos"),
    ("/material", "Fazer o seu material"),
    ("/demo/", "Fazer o seu material"),
    ("/rules", "As regras da sua escola"),
    ("/lessons/", "Aprender"),
    ("/lesson", "Dar uma aula com uma tela só"),
    ("/roll-call", "Dar uma aula com uma tela só"),
    ("/course/", "Dar uma aula com uma tela só"),
    ("/desk", "Preparar a turma"),
    ("/learn/", "Aprender"),
    ("/puzzles/", "Aprender"),
    ("/first/", "Os primeiros jogos"),
    ("/new/", "Começar uma partida"),
    ("/review", "Revisar uma partida"),
    ("/games/", "Jogar"),
    ("/study", "Estudar, digitar e imprimir"),
];

struct Manual {
    html: String,
    /// The sections' titles.
    titles: Vec<String>,
}

/// Markdown's own anchors keep their accents, so a link to one gets the same slug as its heading.
fn anchor(title: &str) -> String {
    format!("#{}", slug::slugify(title))
}

static MANUAL: LazyLock<Manual> = LazyLock::new(|| {
    let (mut events, mut titles) =
        (Parser::new_ext(SOURCE, Options::ENABLE_TABLES).collect::<Vec<_>>(), Vec::new());
    for index in 1..events.len() {
        let next =
            if let Event::Text(text) = &events[index] { text.to_string() } else { String::new() };
        match &mut events[index - 1] {
            Event::Start(Tag::Heading { level: HeadingLevel::H2, id, .. }) => {
                *id = Some(slug::slugify(&next).into());
                titles.push(next);
            }
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with('#') => {
                *dest_url = anchor(dest_url).into();
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                *dest_url = format!("/assets/features/manual/{dest_url}").into();
            }
            _ => {}
        }
    }
    let mut html = String::new();
    push_html(&mut html, events.into_iter());
    Manual { html, titles }
});

pub fn routes() -> Routes {
    Routes {
        pages: Router::new().route("/manual", get(show)).route("/help", get(help)),
        ..Routes::default()
    }
}

async fn show(Extension(visitor): Extension<Visitor>) -> Markup {
    let (lang, title) = (visitor.lang, say!(visitor.lang, "manual-title"));
    let content = html! {
        p.version { (say!(lang, "manual-title.version", version = env!("CARGO_PKG_VERSION"))) }
        div.manual lang="pt-BR" {
            nav aria-label=(say!(lang, "manual-title.contents")) {
                @for title in &MANUAL.titles { a href=(anchor(title)) { (title) } }
            }
            article { (PreEscaped(&MANUAL.html)) }
        }
    };
    page_with(stylesheet("features/manual/manual"), lang, &title, content)
}

/// Leads to the section about the page that the visitor comes from.
async fn help(headers: HeaderMap) -> Redirect {
    let page = headers.get(header::REFERER).and_then(|url| Uri::try_from(url.as_bytes()).ok());
    let section = SECTIONS
        .iter()
        .find(|(part, _)| page.as_ref().is_some_and(|page| page.path().contains(part)));
    Redirect::to(&format!("/manual{}", section.map(|(_, title)| anchor(title)).unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_link_leads_to_a_section() {
        let anchors: Vec<_> = MANUAL.titles.iter().map(|title| anchor(title)).collect();
        let links = MANUAL.html.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next());
        let own = links.filter(|link| !link.starts_with("http")).map(str::to_owned);
        for link in own.chain(SECTIONS.map(|(_, title)| anchor(title))) {
            assert!(anchors.contains(&link), "{link}");
        }
    }

    #[test]
    fn only_the_last_section_names_a_command() {
        let (before, last) = SOURCE.rsplit_once("\n## ").unwrap();
        let names_command =
            |text: &str| ["`tabuleiro ", " --", "terminal"].iter().any(|sign| text.contains(sign));
        assert!(!names_command(before) && names_command(last));
    }
}

//! The HTML skeleton of an exercise or a puzzle. `assets/features/learn/exercise` fills it in.

use maud::{Markup, html};
use serde::Serialize;
use tabuleiro_classroom::TaskItem;
use tabuleiro_diagram::Mark;
use tabuleiro_rules::GameKind;
use tabuleiro_table::Name;
use tabuleiro_text::{Lang, ids, say};

use super::view::ExerciseView;
use crate::{
    server::Visitor,
    ui::{
        board_page,
        layout::{document, icon, language_switch, link, stylesheet},
        look::Look,
        question::{AskFields, ask_form, json_field},
    },
};

/// The data that the page embeds for its script.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ExercisePageData {
    /// The path to which the script posts the solver's inputs.
    address: String,
    /// The learner's name when the page was opened. The script sends it back with each input.
    learner: String,
    /// Whether the exercise is a yes-or-no question.
    is_question: bool,
    /// The exercise before any input.
    scene: ExerciseView,
    /// See [`demonstration`](super::evaluate::demonstration). It is empty if nothing is shown first.
    demonstration: Vec<ExerciseView>,
    #[serde(flatten)]
    task: TaskOptions,
}

/// What only a task's exercise has.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TaskOptions {
    /// A test offers no hint, and marks no legal move.
    pub is_test: bool,
    /// What the teacher drew on the first position.
    pub marks: Vec<Mark>,
}

pub struct ExercisePage {
    pub game: GameKind,
    /// The exercise, for a teacher to put to the class.
    pub item: Option<TaskItem>,
    /// The path and the label of the page that leaving it leads to.
    pub list: (String, String),
    /// `None` for an exercise with no marks, outside a test.
    pub task: Option<TaskOptions>,
    pub title: String,
    pub subtitle: String,
    pub prompt: String,
    /// The path to which the script posts the solver's inputs.
    pub solve_path: String,
    /// Whether the exercise is a yes-or-no question.
    pub is_question: bool,
    /// The path and the label of the link that appears once the exercise is solved.
    pub next: (String, String),
    /// A lesson's links to its exercises, shown instead of the move list.
    pub steps: Option<Markup>,
    pub view: ExerciseView,
    pub demonstration: Vec<ExerciseView>,
    pub look: Look,
}

/// The [`list`](ExercisePage::list) of a game's lessons and puzzles.
pub fn lessons_link(game: GameKind, lang: Lang) -> (String, String) {
    (format!("/learn/{game}"), say!(lang, "exercise-next.list"))
}

impl ExercisePage {
    pub fn render(self, visitor: &Visitor) -> Markup {
        let (lang, learner) = (visitor.lang, visitor.learner.name.as_ref().map(Name::familiar));
        let subtitle = [self.subtitle].into_iter().chain(learner).collect::<Vec<_>>().join(" · ");
        let (game, (list, list_label)) = (self.game, self.list);
        let ask = html! { @if let Some(item) = self.item.filter(|_| visitor.teacher.is_some()) { (ask_form(AskFields::Filled(json_field("item", &item)), true, lang)) } };
        let turn = visitor
            .pupil()
            .filter(|_| visitor.group.len() > 1)
            .map(|pupil| say!(lang, "exercise-turn", name = pupil.name.familiar()));
        let answers = html! {
            (board_page::tool("yes", "thumb-up", &say!(lang, "exercise-yes")))
            (board_page::tool("no", "thumb-down", &say!(lang, "exercise-no")))
            (board_page::tool("hint", "bulb", &say!(lang, "hint-ask")))
            a #onward .button.primary href=(self.next.0) hidden { (self.next.1) (icon("next")) }
        };
        let links = html! {
            div.links {
                (link(&list, "star", &list_label))
                (link(&format!("/rules/{game}"), "book", &say!(lang, ids::rulebook(game.into()))))
                (link("/me", "pencil", &say!(lang, "look-title")))
                (language_switch(lang))
            }
        };
        let flags =
            [(" in-lesson", self.steps.is_some()), (" is-upright", self.view.choices.is_none())];
        let class = flags
            .into_iter()
            .filter(|(_, is_set)| *is_set)
            .fold("guided".to_owned(), |class, (flag, _)| class + flag);
        let body = html! {
            (self.look.board_main(&class, html! {
                (board_page::bar((&list, &list_label), &self.title, &subtitle, html! { (ask) (self.look.listen_button(lang)) }, lang))
                p #task .lead { @if let Some(turn) = turn { b #turn { bdi { (turn) } } " " } span #prompt { (self.prompt) } " " small #points { (self.view.points.as_deref().unwrap_or_default()) } }
                p #situation .unseen {}
                (board_page::board(&say!(lang, "table-board.help"), lang))
                (board_page::notice(answers, lang))
                (board_page::history(html! { ol #moves data-empty=(say!(lang, "table-history.empty")) {} }, lang))
                (self.steps.unwrap_or_default())
                (board_page::typing(&say!(lang, ids::move_example(game.into())), lang))
            }))
            (board_page::menu(links, lang))
            (board_page::promotion(lang))
            (board_page::data(ExercisePageData { address: self.solve_path, learner: visitor.name(), is_question: self.is_question, scene: self.view, demonstration: self.demonstration, task: self.task.unwrap_or_default() }, lang))
        };
        document(
            lang,
            &self.title,
            html! { (board_page::head("features/learn/exercise")) (stylesheet("board/guided")) (self.look.head()) },
            body,
        )
    }
}

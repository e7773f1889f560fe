//! A game's moves, with their comments and variations.

use tabuleiro_rules::{AnyGame, Color, Game, GameKind, Refereed, Rules, dama, xadrez};

use crate::DEEPEST_VARIATION;

/// One thing in a line of play. A line holds them in the order that they are written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Element<A> {
    /// A move or a huff.
    Action(A),
    /// A null move, by which a variation shows a threat.
    Pass,
    /// A numeric annotation glyph: 1 for `!`, 2 for `?`, and so on.
    Glyph(u8),
    /// Words, or commands such as `[%clk 0:05:00]`.
    Comment(Comment),
    /// A line that could have been played instead of the last action or pass before it.
    Variation(Vec<Element<A>>),
}

/// A comment's text: one line with single spaces, no braces, and no command to huff.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment(String);

impl Comment {
    /// Tidies a text's spaces, turns its braces into parentheses, and disarms any `[%sopro`.
    pub fn new(text: &str) -> Self {
        let mut tidy = String::with_capacity(text.len());
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        for word in words.filter(|word| !word.is_empty()) {
            if !tidy.is_empty() {
                tidy.push(' ');
            }
            if word.contains(['{', '}', '%']) {
                tidy += &word.replace('{', "(").replace('}', ")").replace("[%sopro", "[ %sopro");
            } else {
                tidy += word;
            }
        }
        Self(tidy)
    }

    #[inline(always)]
    pub(crate) fn already_tidy(text: &str) -> Self {
        Self(text.into())
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Counts moves as a score sheet does: the number goes up when White takes the turn from Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbering {
    pub(crate) number: u32,
    side: Color,
}

impl Numbering {
    /// The number of the move being played.
    pub fn number(self) -> u32 {
        self.number
    }

    /// The count once it is `side`'s turn.
    #[must_use]
    pub fn at_turn_of(self, side: Color) -> Self {
        let is_new_move = (self.side, side) == (Color::Black, Color::White);
        Self { number: self.number.saturating_add(is_new_move.into()), side }
    }

    pub(crate) fn of(position: &impl Refereed) -> Self {
        Self { number: position.move_number(), side: position.turn() }
    }
}

/// A first position, and lines of legal actions from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree<P: Refereed> {
    pub(crate) start: P,
    pub(crate) numbering: Numbering,
    pub(crate) line: Vec<Element<P::Action>>,
}

impl<P: Refereed> Tree<P> {
    /// A position with nothing played yet.
    pub fn new(start: P) -> Self {
        Self { start, numbering: Numbering::of(&start), line: Vec::new() }
    }

    /// The same start with another main line, unless an action is illegal, the main line passes,
    /// or a variation replaces nothing, plays nothing or is deeper than [`DEEPEST_VARIATION`].
    pub fn with_line(&self, line: Vec<Element<P::Action>>) -> Option<Self> {
        is_playable(self.start, &line, 0).then_some(Self { line, ..*self })
    }

    /// The first position.
    pub fn start(&self) -> &P {
        &self.start
    }

    /// The count of moves at the first position.
    pub fn numbering(&self) -> Numbering {
        self.numbering
    }

    /// The main line, with all that hangs from it.
    pub fn line(&self) -> &[Element<P::Action>] {
        &self.line
    }

    /// The main line's actions, each with the position that it is played in.
    pub fn main_line(&self) -> impl Iterator<Item = (P, P::Action)> {
        let mut position = self.start;
        self.line.iter().filter_map(move |element| {
            let &Element::Action(action) = element else { return None };
            let after = position.after(action);
            Some((std::mem::replace(&mut position, after), action))
        })
    }

    /// The same, each also with the number of its move.
    pub fn numbered_line(&self) -> impl Iterator<Item = (P, P::Action, u32)> {
        self.main_line().scan(self.numbering, |numbering, (position, action)| {
            *numbering = numbering.at_turn_of(position.turn());
            Some((position, action, numbering.number()))
        })
    }

    /// The main line's last position.
    pub fn end(&self) -> P {
        self.main_line().last().map_or(self.start, |(position, action)| position.after(action))
    }
}

fn is_playable<P: Refereed>(mut position: P, line: &[Element<P::Action>], depth: usize) -> bool {
    let mut before = None;
    for element in line {
        let next = match element {
            Element::Action(action) => {
                position.actions().contains(action).then(|| position.after(*action))
            }
            Element::Pass => position.pass().filter(|_| depth > 0),
            Element::Variation(other)
                if depth < DEEPEST_VARIATION
                    && before.is_some_and(|before| is_playable(before, other, depth + 1)) =>
            {
                continue;
            }
            Element::Variation(_) => None,
            Element::Glyph(_) | Element::Comment(_) => continue,
        };
        let Some(next) = next else { return false };
        before = Some(std::mem::replace(&mut position, next));
    }
    depth == 0 || before.is_some()
}

impl<P: Refereed> From<&Game<P>> for Tree<P> {
    fn from(game: &Game<P>) -> Self {
        let line = game.actions().iter().copied().map(Element::Action).collect();
        Self { line, ..Self::new(game.positions()[0]) }
    }
}

/// A [`Tree`] of either game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyTree {
    /// Of dama.
    Dama(Tree<dama::Position>),
    /// Of xadrez.
    Xadrez(Tree<xadrez::Position>),
}

/// Evaluates an expression that is generic over the game, for the tree in an [`AnyTree`].
///
/// ```
/// use tabuleiro_records::{AnyTree, with_tree};
/// use tabuleiro_rules::{AnyGame, GameKind, Rules};
///
/// let any = AnyTree::from(&AnyGame::new(GameKind::Dama, Rules::Oficial));
/// assert!(with_tree!(&any, tree => tree.end().to_string()).starts_with("W:Wa1"));
/// ```
#[macro_export]
macro_rules! with_tree {
    ($any:expr, $tree:pat => $body:expr) => {
        match $any {
            $crate::AnyTree::Dama($tree) => $body,
            $crate::AnyTree::Xadrez($tree) => $body,
        }
    };
}

impl AnyTree {
    /// Which game it is.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Dama(_) => GameKind::Dama,
            Self::Xadrez(_) => GameKind::Xadrez,
        }
    }

    /// The first comment, if it comes before the first move. A title above a game is kept so.
    pub fn heading(&self) -> Option<&str> {
        with_tree!(self, tree => match tree.line.first()? {
            Element::Comment(comment) => Some(comment.as_str()),
            _ => None,
        })
    }

    /// The rule set that it is played by.
    pub fn rules(&self) -> Rules {
        with_tree!(self, tree => tree.start.rules())
    }
}

impl From<&AnyGame> for AnyTree {
    fn from(game: &AnyGame) -> Self {
        match game {
            AnyGame::Dama(game) => Self::Dama(game.into()),
            AnyGame::Xadrez(game) => Self::Xadrez(game.into()),
        }
    }
}

impl From<Tree<dama::Position>> for AnyTree {
    fn from(tree: Tree<dama::Position>) -> Self {
        Self::Dama(tree)
    }
}

impl From<Tree<xadrez::Position>> for AnyTree {
    fn from(tree: Tree<xadrez::Position>) -> Self {
        Self::Xadrez(tree)
    }
}

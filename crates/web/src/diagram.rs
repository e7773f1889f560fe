//! A still picture of a board, as inline SVG. `board.css` colours it.

use maud::{Markup, Render, html};
use tabuleiro_rules::{AnyGame, Piece, Square};

/// A square's side, in the picture's units.
const SIDE: u32 = 100;

#[derive(Clone, Default)]
pub struct Diagram {
    pub pieces: Vec<(Square, Piece)>,
    /// Whether Black is at the bottom.
    pub flipped: bool,
    pub coordinates: bool,
    /// Where a piece may go.
    pub dots: Vec<Square>,
    /// What to look at.
    pub rings: Vec<Square>,
    /// What is forbidden or removed.
    pub crosses: Vec<Square>,
    /// Moves.
    pub arrows: Vec<Vec<Square>>,
    /// Attacks, and captures that were missed.
    pub threats: Vec<Vec<Square>>,
}

impl Diagram {
    /// The present position of a game, unmarked.
    pub fn of(game: &AnyGame) -> Self {
        let pieces = Square::all().filter_map(|at| Some((at, game.piece_at(at)?))).collect();
        Self { pieces, ..Self::default() }
    }

    fn corner(&self, square: Square) -> (u32, u32) {
        let (file, rank) = (u32::from(square.file()), u32::from(square.rank()));
        let (column, row) = if self.flipped { (7 - file, rank) } else { (file, 7 - rank) };
        (column * SIDE, row * SIDE)
    }

    fn centre(&self, square: Square) -> (u32, u32) {
        let (x, y) = self.corner(square);
        (x + SIDE / 2, y + SIDE / 2)
    }

    /// An arrow along two squares or more, that stays off the middle of the pieces at its ends.
    fn arrow(&self, class: &str, squares: &[Square]) -> Markup {
        let centres = squares.iter().map(|&square| self.centre(square));
        let mut points: Vec<_> = centres.map(|(x, y)| (f64::from(x), f64::from(y))).collect();
        let last = points.len() - 1;
        let ends_on_piece = self.pieces.iter().any(|&(square, _)| square == squares[last]);
        points[0] = towards(points[0], points[1], 30.0);
        points[last] =
            towards(points[last], points[last - 1], if ends_on_piece { 36.0 } else { 0.0 });
        let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.0},{y:.0}")).collect();
        html! { polyline class=(class) points=(points.join(" ")) {} }
    }

    /// File letters under the board, and rank numbers to its left.
    fn labels(&self) -> Markup {
        let long_diagonal = Square::all().filter(|square| square.file() == square.rank());
        html! {
            @for square in long_diagonal {
                @let ((x, y), name) = (self.centre(square), square.to_string());
                text x=(x) y="846" { (name[..1]) }
                text x="-28" y=(y + 14) { (name[1..]) }
            }
        }
    }
}

impl Render for Diagram {
    fn render(&self) -> Markup {
        let view = if self.coordinates { "-56 0 856 860" } else { "0 0 800 800" };
        html! {
            svg.diagram viewBox=(view) aria-hidden="true" {
                rect.light width="800" height="800" {}
                // Stripes across and stripes down, which cancel where they cross.
                path.dark fill-rule="evenodd"
                    d="M0 100h800v100H0zm0 200h800v100H0zm0 200h800v100H0zm0 200h800v100H0z\
                       M100 0h100v800H100zm200 0h100v800H300zm200 0h100v800H500zm200 0h100v800H700z" {}
                @if self.coordinates { (self.labels()) }
                @for &(square, piece) in &self.pieces {
                    @let (x, y) = self.corner(square);
                    use href=(piece_art(piece)) x=(x) y=(y) width=(SIDE) height=(SIDE) {}
                }
                @for (x, y) in self.dots.iter().map(|&square| self.centre(square)) {
                    circle.dot cx=(x) cy=(y) r="17" {}
                }
                @for (x, y) in self.rings.iter().map(|&square| self.centre(square)) {
                    circle.ring cx=(x) cy=(y) r="46" {}
                }
                @for squares in &self.threats { (self.arrow("arrow threat", squares)) }
                @for squares in &self.arrows { (self.arrow("arrow", squares)) }
                @for (x, y) in self.crosses.iter().map(|&square| self.centre(square)) {
                    path.cross d={ "M" (x - 20) " " (y - 20) "l40 40m0-40-40 40" } {}
                }
            }
        }
    }
}

/// The point that is `distance` along the way from one point to another.
fn towards(from: (f64, f64), to: (f64, f64), distance: f64) -> (f64, f64) {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let part = distance / across.hypot(down);
    (from.0 + across * part, from.1 + down * part)
}

/// The address of a piece's drawing.
pub fn piece_art(piece: Piece) -> String {
    format!("/assets/art/pieces.svg#{}-{}", piece.color, piece.role)
}

/// The arrowheads that `board.css` refers to. A page needs them once.
pub fn arrowheads() -> Markup {
    html! {
        svg.definitions aria-hidden="true" {
            @for id in ["arrowhead", "threat-head"] {
                marker id=(id) orient="auto" markerWidth="3" markerHeight="3" refX="1.7" refY="1.5" {
                    path d="M0 0 3 1.5 0 3z" {}
                }
            }
        }
    }
}

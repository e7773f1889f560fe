//! The order of a line's moves. The engine is in no hurry to take a piece that cannot escape, and a line that
//! puts off its capture shows no tactic.

use tabuleiro_engine::Playable;

/// Transposes each capture and its reply with the two quiet actions before them, where that reaches the same
/// position. The line's first action stays first.
pub(super) fn with_captures_forward<P: Playable>(
    position: &P,
    line: &[P::Action],
) -> Vec<P::Action> {
    let mut line = line.to_vec();
    for start in (1..line.len().saturating_sub(3)).rev() {
        let before = line[..start].iter().fold(*position, |now, &action| now.after(action));
        let [quiet, reply, capture, answer] = std::array::from_fn(|offset| line[start + offset]);
        let (second, third) = (before.after(quiet), before.after(quiet).after(reply));
        let is_put_off =
            before.gain(quiet) == 0 && second.gain(reply) == 0 && third.gain(capture) > 0;
        let transposed = [capture, answer, quiet, reply];
        if is_put_off
            && end_key(before, transposed) == Some(third.after(capture).after(answer).key())
        {
            line[start..start + 4].copy_from_slice(&transposed);
        }
    }
    line
}

/// The key of the position after the actions, if each is legal and misses no capture.
fn end_key<P: Playable>(start: P, actions: [P::Action; 4]) -> Option<u64> {
    let play = |now: P, action| {
        (now.actions().contains(&action) && now.missed_by(action).is_empty())
            .then(|| now.after(action))
    };
    Some(actions.into_iter().try_fold(start, play)?.key())
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::{Game, Letters, Refereed, Rules, xadrez::Position};

    use super::*;

    fn reordered(line: &str) -> String {
        let start = Position::from_fen("4k3/pp3ppp/3p4/4n3/8/8/PP3PPP/4R1K1 w - -", Rules::Oficial);
        let mut game = Game::new(start.unwrap());
        line.split(' ').for_each(|text| game.play(text, Letters::English).unwrap());
        let actions = with_captures_forward(&game.positions()[0], game.actions());
        actions.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_capture_that_was_put_off_comes_as_soon_as_it_can() {
        assert_eq!(reordered("f4 f6 Kf2 Kd7 fxe5 fxe5 a3"), "f2f4 f7f6 f4e5 f6e5 g1f2 e8d7 a2a3");
        assert_eq!(
            reordered("f4 f6 a3 a6 b3 b6 fxe5 fxe5"),
            "f2f4 f7f6 f4e5 f6e5 a2a3 a7a6 b2b3 b7b6"
        );
    }

    #[test]
    fn a_capture_stays_after_the_move_that_it_needs() {
        assert_eq!(reordered("a3 a6 f4 f6 fxe5 fxe5"), "a2a3 a7a6 f2f4 f7f6 f4e5 f6e5");
    }
}

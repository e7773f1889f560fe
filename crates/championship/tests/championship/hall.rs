//! Rounds, sittings and results.

use tabuleiro_championship::{ChampionshipError, Concession, GameKey, Presence, Report};
use tabuleiro_classroom::LinkId;
use tabuleiro_tournament::{TournamentError, Verdict};

use crate::{finish_round, games, pair, play_out, with_guests};

#[test]
fn a_round_with_too_few_sets_runs_in_sittings_and_no_game_crosses_fields() {
    let mut championship = with_guests(&[(10, "A;2016;F"), (11, "A;2012;F")]);
    championship.state.settings.sets = Some(4);
    pair(&mut championship);
    let round = &championship.state.rounds[0];
    let places: Vec<_> = round.games.iter().map(|game| 10 * game.sitting + game.table).collect();
    assert_eq!(places, [11, 12, 13, 14, 21, 22, 23, 24, 31, 32]);
    assert!(round.games.iter().all(|game| (game.entrants[0] < 10) == (game.entrants[1] < 10)));

    championship.state.countdown_ends_at = Some(1);
    for (index, game) in games(&championship).into_iter().take(4).enumerate() {
        assert_eq!(
            (championship.state.current_sitting(), championship.state.countdown_ends_at),
            (Some(1), Some(1)),
            "{index}"
        );
        championship.state.record(game, Some(Verdict::Played(1)), 0).unwrap();
    }
    assert_eq!(
        (championship.state.current_sitting(), championship.state.countdown_ends_at),
        (Some(2), None)
    );
}

#[test]
fn a_round_is_paired_once_and_only_after_the_last() {
    let mut championship = with_guests(&[(8, "A;;")]);
    let before = championship.clone();
    pair(&mut championship);
    assert_eq!(championship.clone().pair(0, 0), Err(ChampionshipError::STALE));
    assert_eq!(championship.clone().pair(1, 0), Err(TournamentError::RoundOpen.into()));
    finish_round(&mut championship);
    championship.unpair(1).unwrap();
    assert_eq!(championship, before);
}

#[test]
fn a_second_volunteer_s_result_is_a_dispute_that_holds_up_the_next_round() {
    let mut championship = with_guests(&[(4, "A;;")]);
    pair(&mut championship);
    let ([game, other], [win, loss]) =
        (<[_; 2]>::try_from(games(&championship)).unwrap(), [2, 0].map(Verdict::Played));
    let reports = [(game, win), (game, win), (game, loss), (game, loss), (other, win)]
        .map(|(game, verdict)| championship.state.report(game, verdict, 0).unwrap());
    assert_eq!(
        reports,
        [
            Report::Recorded,
            Report::Recorded,
            Report::Disputed(win),
            Report::Disputed(win),
            Report::Recorded
        ]
    );
    assert_eq!(championship.state.disputes.len(), 1);
    assert_eq!(championship.clone().pair(1, 0), Err(ChampionshipError::Unsettled));
    championship.state.record(game, Some(loss), 0).unwrap();
    pair(&mut championship);
    assert_eq!(championship.state.report(game, win, 0), Err(ChampionshipError::STALE));
}

#[test]
fn schoolmates_are_kept_apart_as_far_as_they_can_be() {
    let mut championship = with_guests(&[(10, "Sol;;"), (3, "Lua;;"), (3, "Mar;;")]);
    championship.state.settings.apart_until = 2;
    play_out(&mut championship);
    let together = |round| {
        championship
            .concessions(round)
            .iter()
            .filter(|each| matches!(each, Concession::Together(..)))
            .count()
    };
    assert_eq!([0, 1, 2].map(together), [2, 2, 0]);
}

#[test]
fn the_links_end_with_the_championship() {
    let mut championship = with_guests(&[(2, "A;;")]);
    assert!(championship.state.allows_links(i64::MAX));
    pair(&mut championship);
    assert_eq!(
        [29, 31].map(|days| championship.state.allows_links(days * 86_400_000)),
        [true, false]
    );
    finish_round(&mut championship);
    play_out(&mut championship);
    championship.family_link = Some(LinkId::from_stored("a".into()));
    championship.drop_ended_links(25 * 3_600_000);
    assert_eq!(championship.family_link, None);
    assert!(
        championship.state.allows_links(3_600_000)
            && !championship.state.allows_links(25 * 3_600_000)
    );
    championship.close();
    assert!(!championship.state.allows_links(0));
}

#[test]
fn a_forfeit_for_absence_has_no_table_and_can_be_corrected() {
    let mut championship = with_guests(&[(4, "A;;")]);
    pair(&mut championship);
    finish_round(&mut championship);
    championship.entrants[0].entry.presence = Presence::Absent;
    pair(&mut championship);
    let round = &championship.state.rounds[1];
    assert_eq!((round.games.len(), round.unseated.len()), (1, 1));
    let game = GameKey { round: 1, entrants: round.unseated[0].entrants };
    assert_eq!(
        championship.state.report(game, Verdict::Played(1), 0),
        Err(ChampionshipError::STALE)
    );
    championship.state.record(game, Some(Verdict::Played(1)), 0).unwrap();
    assert_eq!(
        (championship.state.games_of(0).count(), championship.state.walkovers(1)),
        (2, vec![])
    );
}

#[test]
fn a_field_waits_for_the_absent_and_ends_without_the_withdrawn() {
    for (presence, waits) in [(Presence::Absent, true), (Presence::Withdrawn, false)] {
        let mut championship = with_guests(&[(10, "A;2016;F"), (10, "A;2012;F")]);
        pair(&mut championship);
        finish_round(&mut championship);
        championship.entrants[..9].iter_mut().for_each(|entrant| entrant.entry.presence = presence);
        pair(&mut championship);
        assert_eq!(championship.concessions(1).contains(&Concession::Postponed(0)), waits);
        assert_eq!(championship.state.fields[0].is_over(), !waits);
    }
}

## A new tournament

tournament-new = New tournament
    .name = Its name (optional)
    .usual = Class { $game } tournament
    .more = Rules, clock, points and tie-breaks
    .seeded = Give the first start numbers to the highest ratings
    .lot = Draw the start numbers, instead of going by the alphabet
    .players = Who takes part
    .go = Create the tournament
tournament-place = Where
    .false = On screens
    .false-how = Results come in by themselves.
    .true = On wooden boards
    .true-how = You type the results.
tournament-system = System
    .swiss = Swiss
    .swiss-how = Few rounds, for a large class.
    .round-robin = Round robin
    .round-robin-how = A round for each opponent.
tournament-length = Rounds
    .usual = by the number of pupils
tournament-match = Two games a round, with colours swapped
    .short = Two games a round
    .how = Each board plays two games, with colours swapped. Whoever scores more wins the round.
tournament-scoring = Points for a win, a draw and a loss
    .halves = 1, ½, 0
    .halves-how = Usual in chess.
    .whole = 2, 1, 0
    .whole-how = Usual in draughts.
tournament-tie-breaks = Tie-breaks, in order
    .usual = If all are blank, the usual ones count.
tie-break-direct = Direct encounter (place among the tied)
    .short = DE
tie-break-buchholz = Buchholz
    .short = BH
tie-break-buchholz-cut = Buchholz cut 1
    .short = BH-C1
tie-break-buchholz-median = Median Buchholz
    .short = BH-M1
tie-break-sonneborn-berger = Sonneborn-Berger
    .short = SB
tie-break-progressive = Progressive score
    .short = PS
tie-break-wins = Wins, with byes and forfeits
    .short = Wins

## Rounds

tournament-stage = Round { $round } of { $all }
    .before = Not begun
    .over = Over
tournament-round = Round { $round }
    .held = The games are paused. Resume them on the wall.
    .past = This round is past. Correcting a result changes the standings, but not the pairings that came after it.
tournament-call = Tick only those who are here. { $system ->
        [swiss] The absent miss only this round.
       *[other] The absent lose this round by forfeit.
    }
    .present = Present
    .excuse = The absent get the points of a draw
    .busy = Still in a game of another tournament: { $names }. This round comes first, and only “Pause all” stops the other's clock.
    .go = Start round { $round }
    .without = Not in yet ({ $count }): { $names }. { $system ->
            [swiss] They will miss this round.
           *[other] They will lose this round by forfeit.
        } Start anyway?
tournament-forfeit = { $score } forfeit
    .more = More
    .absent = { $name } did not come
    .both = neither came
    .clear = Clear the result
    .game = See the game
tournament-halfway = { $name } won the first game.
    .draw = The first game was a draw.
tournament-corrected = In the tournament, the typed result counts: { $white } { $score } { $black }.
tournament-unpaired =
    .bye = Bye: { $name }.
    .out = Not in this round: { $names }.
tournament-erased = (name erased)
tournament-stuck = Round { $round } cannot be paired
    .colours = In any pairing, somebody would have one colour three times running, or three more games with one than with the other.
    .repeats = In any pairing, two players would meet again, or somebody would have a second bye.
    .allow-colours = Allow the fewest repeated colours
    .allow-repeats = Allow the fewest repeats
    .finish = End the tournament with the rounds played
    .back = Back to the tournament
    .finish-sure = The present standings become the final ones. End the tournament?
tournament-objection =
    .too-few = At least two players are needed.
    .too-many = A Swiss has up to { $swiss } players, and a round robin { $table }.
    .table-full = The round robin has begun, and its table has no free place.
    .round-open = This round still lacks results.
    .over = Every round has been played.

## Changes

tournament-players = Late entries and withdrawals
    .absent = Whoever missed the roll call is still in the tournament, and plays the next round. { $system ->
            [swiss] For this one they need an opponent: whoever has the bye, or another latecomer, in “Make a pair by hand”.
           *[other] For this one, clear their board's forfeit, under “More”.
        }
    .late = Who has come, to play { $name }
    .enter-who = Who has come, or come back
    .choose = Choose a pupil.
    .enter = Enter
    .withdraw-who = Who has left
    .withdraw = Withdraw
    .how = Entering and withdrawing count from the next round, and past rounds are not made up. If somebody has left during this one, give a forfeit.
    .annulment = If somebody leaves before playing half of their games, none of those counts in the standings, nor for their opponents.
tournament-rename = Rename the tournament
    .name = Name of the tournament
tournament-by-hand = Make a pair by hand
    .same = Choose two different pupils.
    .look = See what changes
    .go = Change the pairings
tournament-warning =
    .by-hand = Pairs that are made by hand do not follow the tournament's system.
    .repeat = { $one } and { $other } have already met.
    .colour = { $name } has { $side ->
            [white] White
           *[black] Black
        } too often.
    .bye = { $name } has had a bye, or a win by forfeit.
    .lost = The game and the result of { $one } × { $other } will be erased.
    .table = Later rounds follow the table, so one pair may meet twice and another never.
tournament-reform = Change the rounds or the tie-breaks
tournament-unpair = Undo the last round
    .sure = The last round's pairings, results and games will be erased.
    .which = That is round { $round }.
    .yes = Undo it
tournament-erase = Erase the tournament
    .sure = The tournament and its games will be erased for good.
    .yes = Erase for good

## On paper

tournament-paper =
    .pairings = Pairings
    .standings = Standings
    .cross-table = Cross-table
    .certificates = Certificates
    .files = Download
    .trf = FIDE's report (TRF)
    .games = All games
tournament-standings = Standings after round { $round }
    .gone = Withdrawn: { $names }
    .final = Final standings
    .annulled = The results of those who left before playing half of their games do not count: { $names }.
tournament-column =
    .board = Board
    .white = White
    .black = Black
    .result = Result
    .points = Points
    .place = Place
    .name = Name
    .number = No.
tournament-cross =
    .white = w
    .black = b
    .bye = bye { $points }
    .absent = out { $points }
    .swiss = In each round: the opponent's number, the colour (w, b) and the points. + and − are a win and a loss by forfeit.
    .round-robin = In each column, the points scored against the player with that number. * is a forfeit.
certificate = Certificate
    .lead = This is to certify that
    .place = took { $place ->
            [1] first
            [2] second
           *[3] third
        } place in
    .part = took part in
    .podium = Only the first three
    .all = For everybody
    .early = The tournament is not over: the places may change.

## TRF files

trf-flaw =
    .no-players = There is no player. In a TRF file, each one's line starts with 001.
    .too-large = The limit is { $players } players and { $rounds } rounds.
    .number = A player's or a round's number cannot be read, or does not exist.
    .twice = Two players have the same number.
    .columns = Round { $round } is out of its columns, or has an unknown letter. The first starts at column 92, and each takes 10, with no tabs.
    .no-result = Round { $round } lacks its result or its colour.
    .mismatch = In round { $round }, the opponent's line is missing or says otherwise.
    .scoring = The only scorings are 1–½–0 and 2–1–0.
    .unsupported = There are no pairings with acceleration or with extra points.
    .system = The file is of another tournament system, or lacks its teams. Only a Swiss is paired, of players or of teams.
pair-way-out = To pair the round anyway, use --allow { $allow }.

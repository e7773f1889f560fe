## The computer at the table

computer = Computer (level { $level })
computer-status =
    .turn = The computer is thinking…
    .check = Check! The computer is thinking…
    .huff = The computer is going to huff!
computer-wins = The computer wins!
computer-declines = The computer has declined the draw.
computer-missed = The computer missed a capture. Tap the piece on { $squares }.
computer-huffs = You missed a capture with the piece on { $squares }.
computer-huffed = The computer huffed your piece on { $square }, which could have captured.

## Hints and practice

hint-ask = Hint
hint = Hint: { $action }
hint-huff = Hint: huff the piece on { $square }.
hint-chain = Hint: with the piece on { $from }, capture by jumping to { $landings }.
hint-becomes = { $sentence } It becomes a { $role }!
practice = Practice
    .choose = Practice: I may take my moves back
    .heading = Practice: { $game }
    .event = Practice against the computer
    .take-back = Undo
script-seeking-hint = Looking for a good move…
script-taken-back = The move was taken back.

## Choosing the opponent

new-opponent = How to play?
    .person = Both of us here
    .guest = On two devices
    .computer = Play the computer
    .its-side = Computer
new-level = Which level?
    .unknown = Choose a level from 1 to 10.
level-1 = Has just learnt the rules
level-2 = Is easily distracted
level-3 = Has won a few games
level-4 = Thinks before moving
level-5 = Plays at every break
level-6 = Is the best in the class
level-7 = Is the best in the school
level-8 = Trains at a club
level-9 = Hardly ever slips
level-10 = Holds nothing back

## Analysis on the study board

study-analyse = Analyse
    .lines = Best moves
script-best-move = Best move:
script-analysing = Analysing…
standing-level = The game is level.
standing-better = { $side ->
        [white] White
       *[black] Black
    } stands better.
standing-win = { $side ->
        [white] White
       *[black] Black
    } wins in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }.

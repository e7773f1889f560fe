## Ratings and recurring mistakes

coach = Ratings and mistakes
    .visible = Each pupil sees their own rating
    .empty = There are no games yet. Ratings and mistakes appear here once the class has played.
    .how = A rating comes from games between two pupils, on screens and on boards. With a question mark, it is still provisional. Mistakes come from each pupil's last { $games } games, on screens and on score sheets. A game between two classmates counts for each.
player-file = Player's file
    .training = { $tried ->
        [0] Has not trained on their own mistakes yet.
       *[other] Has tried { $all ->
            [one] the only position
           *[other] { $tried } of { $all } positions
        } from their own mistakes, and solved { $solved }.
    }
    .games = Games with mistakes
    .drills = Has done { $done } of the { $all } endgame drills.
rating = Rating
    .own = Your playing strength
    .games = { $count ->
        [one] after 1 game
       *[other] after { $count } games
    }
    .provisional = provisional
    .none = No rating yet. It comes from results against other pupils, not from score sheets.
    .games-column = Rated games
    .chart = The rating went from { $from } to { $to }, in the games from { $first } to { $last }.
habits =
    .of-class = The commonest mistakes, each with its lesson
    .commonest = Commonest mistake
    .count = { $all ->
        [one] in the only game reviewed
       *[other] in { $count } of { $all } games
    }
    .pupils = { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
    .none = { $count ->
        [0] Mistakes appear after a game on a screen, or a score sheet.
        [one] No clear mistake was found in the game reviewed.
       *[other] No clear mistake was found in the { $count } games reviewed.
    }
    .waiting = { $count ->
        [one] One game will be reviewed when Tabuleiro is idle.
       *[other] { $count } games will be reviewed when Tabuleiro is idle.
    }
mistake-undefended = Left a piece undefended
mistake-huffed = Missed a capture and allowed a huff
mistake-allows-win = { $game ->
        [dama] Allowed a quick win
       *[xadrez] Allowed a mate
    }
mistake-allows-fork = Allowed a fork
mistake-allows-pin = Allowed a pin or a skewer
mistake-allows-shot = Allowed a shot
mistake-allows-promotion = { $game ->
        [dama] Let a man through to be crowned
       *[xadrez] Let a pawn through to promote
    }
mistake-loses-material = Allowed a losing exchange
mistake-misses-win = { $game ->
        [dama] Missed a quick win
       *[xadrez] Missed a mate
    }
mistake-misses-capture = Missed a good capture
mistake-misses-fork = Missed a fork
mistake-misses-pin = Missed a pin or a skewer
mistake-misses-shot = Missed a shot
mistake-misses-promotion = { $game ->
        [dama] Missed a chance to crown
       *[xadrez] Missed a chance to promote
    }
mistake-misses-material = Missed a chance to win material
mistake-draws = Drew from a better position

## Score sheets

score-sheets = Score sheets
    .how = To keep a game that was played on a board, enter its moves or open its file. Then, in the menu, tap “{ score-sheets.attach }”.
    .enter = Enter a score sheet of { $game }
    .length = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
    .open = Open a file
    .attach = Keep in a pupil's file
    .nobody = Not my pupil
    .kept = Only the moves, the result and the date are kept. A score sheet serves to find mistakes, and does not change a rating.
    .choose = Choose one pupil, or two different ones.
    .future = That date has not come yet.
    .no-moves = That game has no moves yet.
    .remove = Delete the score sheet of { $sheet }

## Training on one's own mistakes

training = Train on my mistakes
    .title = My mistakes
    .panel = In your games
    .due = { $count ->
        [0] That is all for today. The positions come back another day.
        [one] There is 1 position for today.
       *[other] There are { $count } positions for today.
    }
    .played = In the game: { $played }
    .why = In the game, you { $mistake }.
    .returns = { $days ->
        [0] You have learnt this one, and it will not come back.
        [one] This position comes back tomorrow.
       *[other] This position comes back in { $days } days.
    }
training-task = You played the move marked in red. Find a better one!
miss-training = That was the move of the game. Look for another.

## Endgame drills

drills = Endgames
    .title = Endgames of { $game }
    .how = The position is new each time, and the opponent makes no mistakes. You have up to 50 moves to win, and the rules on draws still apply.
    .count = { $done } of { $all } done
    .go = Practise endgames
    .all = All endgames
    .again = Another position
    .length = Your moves: { $moves }. The fewest: { $shortest }.
    .moves = Your moves: { $moves }.
    .too-long = That was { $moves } moves, which is the limit.
    .mate = Giving mate
    .promote = Promoting a pawn
    .win = Winning
    .hold = Holding a draw
drill-side = You play { $side ->
        [white] White
       *[black] Black
    }.
drill-goal =
    .mate = Give mate, and lose no piece.
    .promote = Promote to a queen or a rook, and lose no piece.
    .win = Win the game.
    .hold = Hold the draw for twelve moves.
miss-drill = After that move, the task can no longer be done.
    .hold = After that move, the opponent can win.
    .over = Not this time. Try another position.
drill-opposition = The opposition
drill-king-man = King against man
drill-two-men-man = Two men against one
drill-three-men-man = Three men against one
drill-king-and-man-man = King and man against man
drill-two-men-two-men = Two men against two
drill-king-two-men = King against two men
drill-king-three-men = King against three men
drill-king-and-man-two-men = King and man against two men
drill-two-kings-two-men = Two kings against two men
drill-two-kings-king = Two kings trap one
drill-king-and-man-king = King and man trap a king
drill-three-kings-finish = Three kings against one: the finish
drill-three-kings = Three kings against one
drill-two-kings-and-man-king = Two kings and a man against a king
drill-hold-man = Man against man
drill-hold-two-men = One man against two
drill-hold-two-kings = One king against two
drill-hold-three-kings = One king against three
drill-queen-and-rook = Queen and rook
drill-two-rooks = Two rooks
drill-queen-finish = Queen: the finish
drill-queen = Queen
drill-rook-finish = Rook: the finish
drill-rook = Rook
drill-bishops-finish = Two bishops: the finish
drill-bishops = Two bishops
drill-bishop-knight-finish = Bishop and knight: the finish
drill-bishop-knight = Bishop and knight
drill-pawn-race = The pawn's race
drill-pawn-escort = King and pawn
drill-king-opposition = The opposition
drill-rook-pawn = The rook's pawn
drill-two-pawns = Two pawns
drill-knight-pawn = Knight and pawn
drill-bishop-pawn = Bishop and pawn
drill-hold-square = Catching the pawn
drill-hold-opposition = The opposition in defence
drill-hold-rook-pawn = Against the rook's pawn
drill-tip =
    .opposition = Stand on the file of the opposing man.
    .king-man = Cut the man's path with your king.
    .two-men-man = Use one man to block the way, and another to spend time.
    .three-men-man = { drill-tip.two-men-man }
    .king-and-man-man = { drill-tip.king-man }
    .two-men-two-men = See which opposing man arrives first, and stop that one.
    .king-two-men = { drill-tip.two-men-two-men }
    .king-three-men = { drill-tip.two-men-two-men }
    .king-and-man-two-men = { drill-tip.two-men-two-men }
    .two-kings-two-men = { drill-tip.two-men-two-men }
    .two-kings-king = Think of giving a piece, to trap the opposing king.
    .king-and-man-king = { drill-tip.two-kings-king }
    .three-kings-finish = { drill-tip.two-kings-king }
    .three-kings = Hold the long diagonal, and prepare a trap.
    .two-kings-and-man-king = { drill-tip.three-kings }
    .hold-man = Look for a free way to be crowned.
    .hold-two-men = { drill-tip.hold-man }
    .hold-two-kings = Avoid the squares where the opponent can give a piece and take yours.
    .hold-three-kings = Stay on the long diagonal, and watch out for traps.
    .queen-and-rook = One piece closes a rank, and the other checks on the next.
    .two-rooks = { drill-tip.queen-and-rook }
    .queen-finish = Push the king to the edge, and bring yours. Beware of stalemate.
    .queen = { drill-tip.queen-finish }
    .rook-finish = Shut the king in with the rook. Check when the kings face each other.
    .rook = { drill-tip.rook-finish }
    .bishops-finish = With the bishops side by side, drive the king to a corner.
    .bishops = { drill-tip.bishops-finish }
    .bishop-knight-finish = Drive the king to a corner of your bishop's colour.
    .bishop-knight = { drill-tip.bishop-knight-finish }
    .pawn-race = Count the moves: who arrives first, the pawn or the king?
    .pawn-escort = The king goes ahead, and clears the way for the pawn.
    .king-opposition = Face the other king, with one square between.
    .rook-pawn = Keep the opposing king out of the corner.
    .two-pawns = Protect your pieces, and advance the pawn with the king's help.
    .knight-pawn = { drill-tip.two-pawns }
    .bishop-pawn = { drill-tip.two-pawns }
    .hold-square = { drill-tip.pawn-race }
    .hold-opposition = { drill-tip.king-opposition }
    .hold-rook-pawn = Run to the corner, or keep the other king on the edge.

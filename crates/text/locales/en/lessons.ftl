## Learning

learn-link = Learn
learn-title = Learn { $game }
learn-start = Start the first lesson
learn-continue = Go on: { $title }
learn-all-done = You have done every lesson! How about a game?
learn-play = Play the computer
learn-lessons = Lessons
    .count = { $done } of { $all } done
    .done = done
learn-faults = Rules to go over
    .times = { $count ->
        [one] once
       *[other] { $count } times
    }
learn-teacher = For the teacher
    .faults = These lessons were not loaded:
chapter-pieces = The board and the pieces
chapter-rules = The rules of the game
chapter-house = What your school’s rules change
chapter-official = What the official rules change
chapter-technique = First tricks
chapter-opening = How to start well
chapter-class = The class's own lessons

learner-who = Who is learning?
    .current = Learning now: { $name }
    .name = Write your name
    .other = Another name
    .add = Save
    .changed = Another name has been picked on this device. Go back to Learn, and tap yours.
    .forget = Erase { $name } from this device
    .sure = { $name }'s lessons and points will be erased for good.
    .yes = Yes, erase
    .too-many = This device already has { $most } names. Erase one to add another.
learner-nameless = Was it you, { $name }?
    .why = Somebody has used this device without a name. If it was you, the lessons and points go under your name.
    .yes = Yes, it was me
    .no = No, it was somebody else

## An exercise or a puzzle

exercise-place = Exercise { $number } of { $count }
    .rules = { $number } of { $count } · { $rules }
    .all = This lesson's exercises
    .one = Exercise { $number }
exercise-next = Next
    .lesson = Next lesson
    .list = All lessons
exercise-yes = Yes
exercise-no = No
exercise-status = Your turn!
    .going = That's it! Go on.
    .missed = Try again.
    .solved = Well done!
    .finished = Lesson complete!
    .left = { $count ->
        [one] 1 to go.
       *[other] { $count } to go.
    }
exercise-hint = Look at the piece on { $square }.
    .tap = Tap { $square }.
    .answer = Look well at the board, and recall the rule.
miss-tap = { $square } is not the square that we want.
    .again = You have found that square already.
    .unreadable = Write the name of a square, such as e4.
miss-answer = That is not it.
    .unreadable = Answer yes or no.
miss-huffed = You could still capture, and would be huffed.
miss-answered = The other side would then move { $by } to { $to }.
    .capture = Then { $by } would take { $victim }.
    .chain = The other side would then take { $count } of your pieces.
miss-short = That move is allowed, but there is a better one.
    .move = That move is allowed, but is not what is asked.
    .move-with = That move is allowed, but another piece should move.
    .reach = That move is allowed, but would not get you to the star in time.
    .reach-now = That move is allowed, but does not reach the star.
    .take = That move is allowed, but does not take what is asked.
    .gain = That move is allowed, but does not win what is asked.
    .safe = That move is allowed, but leaves a piece in danger.
    .promote = That move is allowed, but { $game ->
            [dama] gets no king in time
           *[xadrez] does not promote the pawn as is asked
        }.
    .castle = That move is allowed, but is not castling.
    .en-passant = That move is allowed, but is not en passant.
    .check = That move is allowed, but does not attack the king.
    .block = That move is allowed, but puts no piece in the way of the check.
    .win = That move is allowed, but { $left ->
            [1] { $game ->
                [dama] does not win at once
               *[xadrez] is not mate
            }
           *[other] is not sure to win in { $left } moves
        }.
    .draw = That move is allowed, but leads to no draw.
script-to-reach = star
script-found = right

lesson-flaw =
    .too-large = A lesson may have up to { $most } KiB.
    .syntax = This line cannot be read. Check the key, the equals sign and the straight quotes ("). Numbers, true and false take none. The TOML reader says: { $cause }
    .missing = { $key } is missing.
    .value = { $key } cannot be “{ $value }”. { $advice }
    .task = An exercise has just one of these keys: goal, tap, place or answer.
    .no-answer = No move reaches this exercise's goal. Check the position, goal and moves.
    .twice = Another file already has a lesson called { $id }. Rename this one.
    .too-deep = This exercise has too many lines to check. Use fewer moves or fewer pieces.
lesson-value =
    .game = Use dama or xadrez.
    .needs = Say which rules the text depends on, as in capture=huff|forced,king=flying.
    .teaches = Use topics of the rulebook, such as huff, chain or castling.
    .goal = Use move, reach d4, take, gain 2, safe, crown, promote, castle, en-passant, check, block, mate, win or draw.
    .moves = Use a number from 1 to 8.
    .count = Use a number from 1 to that of the squares.
    .touched = Use the name of a square, such as e4.
    .tap = Use names of squares, such as “a1 c3” or “a1-h2”.
    .hide = { lesson-value.tap }
    .place = { lesson-value.tap } Each must have a piece in the position.
lesson-replaces = The file { $id } replaces the lesson “{ $title }”. To have both, rename it.
lessons-summary = Sound lessons: { $sound }. Faulty: { $faulty }.

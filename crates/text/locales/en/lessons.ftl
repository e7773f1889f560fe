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
chapter-official = What the official rules change
chapter-technique = First tricks
chapter-class = The class's own lessons

learner-who = Who is learning?
    .current = Learning now: { $name }
    .name = Write your name
    .other = Another name
    .add = Save
    .forget = Erase { $name } from this device
    .sure = { $name }'s lessons and points will be erased for good.
    .yes = Yes, erase
    .too-many = This device already has { $most } names. Erase one to add another.

## An exercise or a puzzle

exercise-place = Exercise { $number } of { $count }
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
miss-answered = The other side would have an answer. { $action }
miss-short = That move is allowed, but there is a better one.
    .move = That move is allowed, but is not what is asked.
    .move-with = That move is allowed, but another piece should move.
    .reach = That move is allowed, but would not get you to the star in time.
    .take = That move is allowed, but does not take what is asked.
    .gain = That move is allowed, but another wins more.
    .safe = That move is allowed, but leaves a piece in danger.
    .promote = That move is allowed, but does not make the piece that is asked for.
    .castle = That move is allowed, but is not castling.
    .en-passant = That move is allowed, but is not en passant.
    .check = That move is allowed, but does not attack the king.
    .block = That move is allowed, but puts no piece in the way of the check.
    .win = That move is allowed, but does not win so soon.
    .draw = That move is allowed, but leads to no draw.
script-to-reach = star
script-found = right

lesson-flaw =
    .too-large = A lesson may have up to { $most } KiB.
    .syntax = This line cannot be read. Check the key, the equals sign and the straight quotes ("). The TOML reader says: { $cause }
    .missing = { $key } is missing.
    .value = { $key } cannot be “{ $value }”.
    .task = An exercise has just one of these keys: goal, tap, place or answer.
    .no-answer = No move reaches this exercise's goal. Check the position, goal and moves.
    .twice = Another file already has a lesson called { $id }. Rename this one.
    .too-deep = This exercise has too many lines to check. Use fewer moves or fewer pieces.
lessons-summary = Sound lessons: { $sound }. Faulty: { $faulty }.

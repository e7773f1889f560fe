## A class

class-tabs = The class's pages
    .wall = Wall
    .pupils = Pupils
    .tournaments = Tournaments
    .report = Report
class-code = Class code:
class-count = { $present } of { $all } are in
class-call = Call the class on the wall
class-names = Releasing takes a name from its device, for another to use. Nobody can pick a locked name, but whoever is in with it stays in.
    .release = Release all
    .lock = Lock all
    .unlock = Unlock all
class-rename = Rename the class
    .name = Name of the class
class-renew-code = Change the class's code
    .sure = The old code stops working. Whoever is in stays in.
    .yes = Change the code
class-export = Download all of the class's data
class-erase = Erase the class
    .sure = This class's names, games, progress and tournaments will be erased for good.
    .yes = Erase it all
pupil-name = Name
    .taken = This class has a pupil of that name already.
    .release = Release { $name }
    .lock = Lock { $name }
pupil-release = Release
pupil-state =
    .present = in the room
    .away = not heard from
    .out = not in
pupil-export = Download the pupil's data
pupil-erase = Erase the pupil
    .sure = The name, progress and games will be erased for good. Classmates keep their own games and points, without this name.
    .yes = Erase for good

## The class list

roster-title = Who are the pupils?
    .more = Add pupils
roster-paste = Paste the names, one on each line
    .file = Or choose the school's list (a spreadsheet or CSV)
    .privacy = Only the names are kept. The other columns are thrown away.
    .go = Check the names
roster-found = New pupils: { $count }
    .known = In the class already: { $count }. If one is another pupil of the same name, type them below with a surname.
    .taken = The class has { $name } already. If this is another pupil, add a surname or a nickname.
    .namesakes = Some pupils have the same name. The second has a “(2)”, which you can change to a surname or a nickname.
    .check = Check them, and correct what you need to
    .add = Add them to the class
roster-sheet = Only the sheet “{ $sheet }” was read. For another, copy its names and paste them.
roster-skipped = Line { $line } does not look like a name, and was left out: { $text }
roster-error =
    .too-large = The file is too large: the limit is { $size } MB. Leave only the class's list in it.
    .too-many = A class can have up to { $most } pupils. Split the list.
    .workbook = That does not open as a spreadsheet. It may be another kind of document, have a password or be damaged. Save it as .xlsx or CSV, or copy the names and paste them.
    .no-names = No name was found. Write one on each line, or use a column headed “Name”.
    .which-column = More than one column has names. Write “Name” above the pupils' column.
    .two-columns = Two columns of names have the same heading. If both are of pupils, put one below the other; if not, delete the one that is not.
    .open-quote = On line { $line }, a quotation mark is never closed.
    .garbled = On line { $line }, the accents are garbled. Save the list as .xlsx or “CSV UTF-8”.
    .name = Line { $line }: { $cause }

## What a pupil sees

entering-title = Tap your name
    .missing = Is your name missing, or can it not be tapped? Tell your teacher.
problem-name-taken = That name is locked, or is at another device. Ask your teacher to release it.
problem-not-pupil = Type the class's code, and tap your name.
lobby-title = Hello, { $name }!
    .leave = Leave, or change name
lobby-link = My class
lobby-board = Go to my game
    .waiting = When the teacher makes the pairs, your game opens by itself. Until then, you can practise.
    .play = Other games
lobby-round = You play at board { $board }, as { $side ->
        [white] White
       *[black] Black
    }, against { $name }.
    .done = Your board has finished. Wait for the others.
    .bye = You have the bye in this round.
    .out = You are not in this round.

data-title = Copies and pen drive
    .names = A copy has the names and the history of every teacher's children. Keep it as you keep the class diary.
    .unlock = Continue
    .locked = Type your password again in Copies and pen drive.
    .postgres = The data is on a PostgreSQL server. Copies are up to whoever runs it.
password-again = Your password, again
copy-contents = { $classes } { $classes ->
        [one] class
       *[other] classes
    }, { $pupils } { $pupils ->
        [one] pupil
       *[other] pupils
    }, { $games } { $games ->
        [one] game
       *[other] games
    }
    .dated = { $counts }, of { $date }
    .loss = Left out would be: { $counts }, and any changes to roll calls, lessons, results and marks.
    .changes = Left out would be the changes to classes, roll calls, lessons, results or marks.
copy-save = Save a copy
    .how = One file with everything, to keep somewhere else.
copy-open = Open a copy
    .how = The file that you saved
    .preview = See what it has
    .older = This copy does not have all that is here now.
    .effect = The copy takes the place of the present data, which is kept for 30 days so that you can undo this. Whoever was erased stays erased. If your account is not in the copy, sign in with the password that it had.
    .yes = Open this copy
    .done = The copy was opened, and its data is now in use.
    .opening = Opening the copy…
    .failed = The copy was not opened, and the data is as it was. The disk may be full, or another program may be using the data.
copy-refusal = Nothing was changed.
    .damaged = That file is damaged, or is no copy of Tabuleiro's. { copy-refusal }
    .foreign = That file is another program's. { copy-refusal }
    .newer = That copy is from a newer Tabuleiro. Update this one first. { copy-refusal }
    .missing = There is no data of Tabuleiro's there. { copy-refusal }
    .unread = The copy could not be read. { copy-refusal }
    .in-use = A Tabuleiro is running with that folder's data. { copy-refusal }
    .read-only = That place cannot be written to. { copy-refusal }
    .occupied = That folder has data that this Tabuleiro cannot open. Pick another. { copy-refusal }
    .unwritten = Writing failed: the drive may be full, or have been pulled out. The data that was already there is whole.
copies-kept = Automatic copies
    .how = Tabuleiro makes one on each day of use and keeps it for 30 days, in { $folder }.
    .daily = { $date }
    .migration = Before the update of { $date }
    .undo = Undo the change of { $date }
    .failed = Today's automatic copy could not be made. See whether the disk is full.
pen-drive = Take on a pen drive
    .how = Writes the program and its data to a folder that runs on another computer.
    .none = No pen drive was found: plug it in and reload the page, or type the folder.
    .folder = Pen drive or folder
    .no-folder = That folder was not found. Check that the pen drive is plugged in.
    .bring = Bring from the pen drive
    .newer = The pen drive has work that is not on this computer.
    .replace = Write over it
    .done = Done. Eject the pen drive before you pull it out. On the other computer, open the Tabuleiro in { $folder }.
endgames = Dama endings with five pieces
    .how = With them, levels 9 and 10 play those endings perfectly. Working them out takes some minutes, once.
    .build = Work out the endings
    .building = Working. You can go on using Tabuleiro.
    .built = The computer knows these endings.
    .failed = The endings could not be written. See whether the disk is full.
recovery = Recovery code
    .missing = not printed yet
    .why = If you forget your password, this code lets you make another.
    .replaces = The earlier code stops working.
    .make = Create and print
    .keep = Print it or write it down now: this code is not shown again. Keep it away from pupils. If you forget your password, open the desk, tap I forgot my password, and type it.
    .use = Make a new password
    .wrong = That code is not right.
help-link = Help
manual-title = Teachers' manual (in Portuguese)
    .contents = Contents
    .version = Tabuleiro { $version }
    .update = Tabuleiro { $version } · How to update
start-failure = Tabuleiro did not start
    .help = If the data file is damaged, rename it and start Tabuleiro again. Make a password, and pick one of the automatic copies in Copies and pen drive.

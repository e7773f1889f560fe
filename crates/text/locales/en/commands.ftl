## The command line's help

help-usage = Usage:
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-examples = Examples:
help-command-placeholder = COMMAND
help-options-placeholder = [OPTIONS]

command-tabuleiro = Draughts and chess for schools and clubs, with a referee that explains
    .examples =
        tabuleiro                  opens the game in the browser
        tabuleiro play dama        plays in the terminal
        tabuleiro serve --help     shows a command's options
command-serve = Serve the game to browsers, and print its address
    .examples =
        tabuleiro serve
        tabuleiro serve --lan --port 8000 --database class-5a.db
command-backup = Writes a copy of all games, even while Tabuleiro is running
    .examples =
        tabuleiro backup march.db
        tabuleiro backup copy.db --database postgres://tabuleiro@localhost/tabuleiro
command-restore = Goes back to a copy, or moves the games of a SQLite file into PostgreSQL
    .examples =
        tabuleiro restore march.db
        tabuleiro restore tabuleiro.db --database postgres://tabuleiro@localhost/tabuleiro
command-play = Play a game in the terminal
    .examples =
        tabuleiro play dama --white Ana --black Bia
        tabuleiro play xadrez --rules oficial
        tabuleiro play xadrez --level 3 --side black
        tabuleiro play dama --fen W:Wc3,g3:Bd4,h8
command-check = Check the games of PGN or PDN files, move by move
    .examples =
        tabuleiro check tournament.pgn draughts.pdn
        tabuleiro check class-5b.txt --rules escolar --json
command-convert = Write a file's games again as standard PGN or PDN
    .examples =
        tabuleiro convert typed.txt > tournament.pgn
        tabuleiro convert lichess.pgn --letters pt
command-diagram = Draw a position as SVG or PNG
    .examples =
        tabuleiro diagram dama --fen W:Wc3,g3:Bd4,h8 -o huff.png
        tabuleiro diagram xadrez --flip -o start.svg
command-analyze = Look for the best move of a position
    .examples =
        tabuleiro analyze dama --rules oficial --fen W:Wc1,e1,d2,e3:Bc5,e5
        tabuleiro analyze xadrez --millis 5000 --json
command-uci = Play chess for another program, over the UCI protocol
    .examples = echo 'go depth 12' | tabuleiro uci
command-hub = Play draughts for another program, over the Hub protocol
    .examples = echo 'go think' | tabuleiro hub
command-bench = Time the computer's search; its count of positions marks the version
    .examples = tabuleiro bench
command-tables = Build dama’s five-piece endgame tables, which takes a few minutes
    .examples =
        tabuleiro tables
        tabuleiro tables --rules oficial
command-review = Review a file’s games: each side’s accuracy, and the mistakes that mattered
    .examples =
        tabuleiro review game.pgn
        tabuleiro review draughts.pdn --rules escolar --json
command-puzzles = List the program’s puzzles, or import Lichess’s
    .examples =
        tabuleiro puzzles export dama
        tabuleiro puzzles import lichess_db_puzzle.csv
command-export = Write a line of JSON for each puzzle that comes with the program
    .examples = tabuleiro puzzles export xadrez
command-import = Add the puzzles of a CSV file of Lichess’s to the database
    .examples = tabuleiro puzzles import lichess_db_puzzle.csv
command-rate = Estimate the difficulty of each puzzle in a CSV file of Lichess’s
    .examples = tabuleiro puzzles rate lichess_db_puzzle.csv
command-lessons = Check lessons that you have written, and solve each exercise
    .examples = tabuleiro lessons my-lesson.toml
command-roster = Shows the pupils in a class list: text, CSV or a spreadsheet
    .examples =
        tabuleiro roster 5B.xlsx
        tabuleiro roster entries.csv --column 2
command-pair = Pairs the next round of a Swiss tournament
    .examples = tabuleiro pair tournament.trf
command-teacher = Manages who can sign in to the teacher's desk
    .examples =
        tabuleiro teacher reset
        tabuleiro teacher invite --url https://jogos.example.org
command-list = Shows the teachers' names
    .examples = tabuleiro teacher list
command-invite = Gives a link by which a new teacher sets up a desk
    .examples = tabuleiro teacher invite
command-reset = Ends a teacher's password, and gives a link to set another
    .examples = tabuleiro teacher reset "Ana Souza"
command-referee = Referee games: read a JSON request on each line, and answer each
    .examples = echo '{"{"}"game":"dama","moves":["c3-d4"]{"}"}' | tabuleiro referee
command-perft = Count the sequences of moves from a position
    .examples =
        tabuleiro perft xadrez 6
        tabuleiro perft dama 8 --rules oficial --divide
command-completions = Write the script that completes commands in your shell
    .examples =
        source <(tabuleiro completions bash)
        tabuleiro completions fish > ~/.config/fish/completions/tabuleiro.fish

option-table_rules = Only this rule set’s: escolar or oficial
option-help = Show this help
option-version = Show the version
option-lang = Language: pt-BR or en (default: the system's)
option-full_game = dama (draughts) or xadrez (chess)
option-game = dama (draughts), xadrez (chess), peoes (pawns) or gato-e-rato (cat and mouse)
option-rules = escolar (default) or oficial, with any changes: escolar,backward=yes
option-fen = The first position, as FEN
option-white = The name of whoever plays White
option-black = The name of whoever plays Black
option-side = Your colour against the computer: white (default) or black
option-level = Have the computer play, at a level from 1 (beginner) to 10 (full strength)
option-seed = A number that decides the mistakes of levels 1 to 9, and varies the opening of 10 (default: 0)
option-depth = How many moves ahead, from 0 to 64
option-divide = Also show the count after each first move
option-lessons = The folder of your own lessons (default: lessons, in your data folder)
option-lesson_files = Files or folders of lessons (default: lessons, in your data folder)
option-puzzle_file = The CSV file; - is standard input
option-roster_file = The list; - is standard input
option-column = The column of names: its heading, number or letter. If repeated, the columns are joined
option-trf_file = The tournament, as TRF; - is standard input
option-allow = If the rules allow no pairing, lets colours repeat (colours), or opponents too (repeats)
option-url = Tabuleiro's address, for the link (default: that of the last server to start)
option-teacher_name = The teacher, if there is more than one
option-files = Files of games; - is standard input
option-file = A file of games; - is standard input
option-file_rules = The rules of games with no Rules tag: oficial (default) or escolar, with any changes: escolar,backward=yes
option-from_letters = The file's piece letters: en (K Q R B N) or pt (R D T B C); without it, the moves tell
option-letters = The piece letters to write: en (default, which other programs read) or pt
option-json = Write a line of JSON for each game
option-output = The file to write, ending in .svg or .png
option-flip = Put Black at the bottom
option-millis = Time to think, in milliseconds (default: 1000)
option-nodes = How many positions to look at; with this alone, the result is always the same
option-json_line = Write the result as a line of JSON
option-port = The port, from 0 to 65535; 0 takes any free one (default: 8064)
option-lan = Also serve the other devices on the local network
option-database = The SQLite file or postgres://… address of the games (default: in your data folder)
option-rate_limit = Requests a minute from each address; 0 lifts every quota (default: 60000)
option-public_url = The address by which Tabuleiro is reached, when it is behind a proxy
option-backup_file = The file to create
option-restore_file = The file of games, which is not changed
option-shell = bash, zsh, fish, powershell or elvish

## When a command cannot be carried out

failure = error: { $message }
usage-unknown = “{ $word }” is not known.
usage-suggestion = Did you mean “{ $word }”?
usage-bad-value = “{ $value }” will not do for { $argument }.
usage-no-value = { $argument } needs a value.
usage-missing = { $argument } is missing.
usage-conflict = { $argument } is repeated or out of place.
usage-other = the command was not understood.
usage-hint = For help, use --help.
stream-failed = reading or writing failed: { $cause }
diagram-format = the name { $path } must end in .svg or .png.
diagram-unwritten = I could not write { $path } ({ $cause }).

serve-address = Tabuleiro is at { $url }
serve-lan-address = On the local network: { $url }
serve-public-address = Through the proxy: { $url }
serve-no-network = This computer is on no network yet.
serve-projector = To show the class, and if someone cannot get in: { $url }
public-url-malformed = --public-url must be like https://games.example.org, with nothing after the name and the port.
serve-hint = Games are kept in { $path }. To quit, press Ctrl+C.
serve-already = Tabuleiro is already running at { $url }
serve-first-teacher = To set up the teacher's desk, open this link. It serves once, within 24 hours: { $url }
serve-press-enter = Press Enter to close.
teacher-link = While Tabuleiro is running, open this link. It serves once, within 24 hours.
teacher-none = there is no teacher yet. To add one: tabuleiro teacher invite
teacher-which = name the teacher: { $names }.
port-busy = port { $port } is already in use. If Tabuleiro is already running, open http://127.0.0.1:{ $port }/. If not, choose another port: tabuleiro serve --port 0
port-refused = port { $port } cannot be used ({ $cause }). Choose another with --port.
database-no-folder = your data folder was not found. Say where to keep games with --database FILE.
database-url = --database must be a file, or an address like postgres://user@host/database.
database-read-only = { $path } is read-only. Allow writing to the file and its folder, or choose another place.
database-damaged = the file { $path } is damaged, or is not a database of games. It was left untouched. Go back to a copy with tabuleiro restore, or choose another file.
database-newer = { $path } was written by a newer version of Tabuleiro. It was left untouched. Update Tabuleiro.
database-older = { $path } is of an earlier version of Tabuleiro. Copy it with that version, or first run tabuleiro serve with this one.
database-foreign = { $path } belongs to another program. It was left untouched. Choose another.
database-folder = { $path } is a folder. Give the name of a file.
database-missing = there is no database of games at { $path }.
database-not-empty = { $path } already has something in it, and will not be overwritten. Choose a new file, or an empty database.
database-in-use = { $path } is in use. Close Tabuleiro and try again.
database-unreachable = { $path } does not let me in ({ $cause }). See that PostgreSQL is running, and check the database, the user and the password.
database-other = { $path } cannot be used ({ $cause }). Check the path and the space on the disk.
copy-done = { $games ->
        [0] There were no games to copy to
        [one] 1 game copied to
       *[other] { $games } games copied to
    } { $path }.
copy-replaced = The earlier file is kept as { $path }.

## The game in the terminal

play-welcome = Type a move, such as { $game ->
        [peoes] e4
        [gato-e-rato] e1-d2
        [xadrez] e4 or Nf3
       *[dama] c3-d4 or c3xe5
    }. For the commands, type “help”.
play-legend = { $game ->
        [peoes] Capitals are White, and small letters are Black.
        [gato-e-rato] The mouse (White) is o, and the cats (Black) are x.
        [xadrez] Capitals are White, and small letters are Black.
       *[dama] White: o (man) and O (king). Black: x (man) and X (king).
    }
play-help =
    moves       shows the moves so far
    rule N      shows rule number N; without N, lists them all
    flip        turns the board round
    hint        suggests a move, against the computer
    undo        takes your last move back, against the computer
    draw        offers or claims a draw
    resign      gives up the game
    rematch     starts another, with colours swapped
    quit        closes the game
play-practice-only = Hints and take-backs are only for games against the computer.
play-missed = A capture was missed: { $route }.
play-huff = To huff, type { $moves }.
play-offer = Does the other side accept? Type “yes” or “no”.
play-declined = The game goes on.
play-claim = A draw can be claimed: type “draw”.
play-score = Score: { $white } { $score } { $black }
play-again = Type “rematch” or “quit”.
play-not-over = The rematch starts only when this game is over.
play-no-moves = Nobody has moved yet.

## What the computer thinks

analysis =
    Best move: { $best }
    Evaluation: { $score }
    Line, at depth { $depth }: { $line }
analysis-score =
    .cp = { $points } for the side to move
    .win = the side to move wins in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }
    .loss = the side to move loses in { $moves ->
        [one] one move
       *[other] { $moves } moves
    }
decimal-mark = { "." }
bench-line = { $name }: { $nodes } positions, { $speed } million a second
tables-damaged = The endgame tables in { $path } are damaged. They are being built again, which takes a few minutes.
tables-unwritten = The endgame tables could not be written to { $path }: { $cause }
tables-no-folder = This system has no folder for your data, so there is nowhere to keep the tables.

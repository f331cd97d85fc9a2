### Every sentence that a player reads, in Fluent: https://projectfluent.org
### Each message is a whole sentence or label. $mark, $other and $winner are X or O.
### docs/languages.md says how to correct a translation, or add one.

language-name = English
# Shown where no font has the letters of that name.
language-name-in-english = English

## Modes

mode-classic = Classic
mode-ultimate = Ultimate
mode-vanishing = Vanishing
mode-misere = Misère
mode-gomoku = Gomoku
mode-renju = Renju
mode-custom = Custom

rule-classic = Three in a row wins.
rule-ultimate = The cell you pick chooses your opponent's next board.
rule-vanishing = You keep three marks: a fourth removes your oldest.
rule-misere = Three in a row loses, so leave it to your opponent.
rule-gomoku = Five or more in a row wins.
rule-gomoku-exact = Exactly five in a row wins.
rule-renju = Five in a row wins. Black, who starts, may not make six, two fours or two open threes.
rule-custom = { $line } or more in a row wins.
# The line is as long as the board.
rule-custom-full = { $line } in a row wins.

rules-classic = Take turns to mark a free cell. Three in a row, across, down or diagonally, wins. A full board with no line is a draw.
rules-ultimate = Win three small boards in a row. The cell you pick sends your opponent to the matching board; if that is won or full, they may play in any open one. A drawn board counts for nobody.
rules-vanishing = Take turns to mark a free cell. When you place a fourth mark, your oldest leaves; only then does three in a row win. After { $limit } marks it is a draw.
rules-misere = Take turns to mark a free cell. Whoever makes three in a row, across, down or diagonally, loses. A full board with no line is a draw.
rules-gomoku = Take turns to mark a free cell. Five or more in a row, across, down or diagonally, wins. A full board with no line is a draw.
rules-gomoku-exact = Take turns to mark a free cell. Exactly five in a row, across, down or diagonally, wins: six or more wins for nobody. A full board with no five is a draw.
rules-renju = Five in a row wins. Whoever starts is Black, and needs exactly five. Any other move that makes six in a row, two fours or two open threes is forbidden to Black, and the board marks it. White has no limits, and wins with six too.
rules-custom = Take turns to mark a free cell. { $line } or more in a row, across, down or diagonally, wins. A full board with no line is a draw.
rules-custom-full = Take turns to mark a free cell. { $line } in a row, across, down or diagonally, wins. A full board with no line is a draw.

## Players

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
player-you = You
player-x = Player 1
player-o = Player 2

## The nine small boards of Ultimate

# Only other messages use this, so a language that inflects can have one for each case.
the-board =
    { $board ->
        [top-left] the top left board
        [top] the top board
        [top-right] the top right board
        [left] the left-hand board
       *[centre] the centre board
        [right] the right-hand board
        [bottom-left] the bottom left board
        [bottom] the bottom board
        [bottom-right] the bottom right board
    }

## Said by both programs

nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
computers-paused = The computers wait until you redo or start a new game.

## Flags

flag-shape-needs-custom = --size and --line need --mode custom
flag-rule-needs-gomoku = --rule needs --mode gomoku
flag-auto-needs-person = auto matches a person's level, so the other side must be human
flag-auto-in-console = auto is for the window, which keeps your results. Give a level from 1 to 20
flag-bad-shape = no such custom board: the size must be { $least } to { $size }, and the line { $least } to { $line } and at most the size

## The window: around the board

menu = Menu
undo = Undo
redo = Redo
hint-button = Hint
review = Review
new-game = New game
play-again = Play again
next-game = Next game
rematch = Rematch
step-up = Try { $level }
play-the-computer = Play the computer
back = Back
done = Done
# Under the number of them.
draws =
    { $count ->
        [one] draw
       *[other] draws
    }

status-your-move =
    { $board ->
       *[none] Your move
        [any] Your move, any open board
        [top-left] Your move, top left board
        [top] Your move, top board
        [top-right] Your move, top right board
        [left] Your move, left board
        [centre] Your move, centre board
        [right] Your move, right board
        [bottom-left] Your move, bottom left board
        [bottom] Your move, bottom board
        [bottom-right] Your move, bottom right board
    }
status-to-move =
    { $board ->
       *[none] { $player } to move
        [any] { $player } to move, any open board
        [top-left] { $player } to move, top left board
        [top] { $player } to move, top board
        [top-right] { $player } to move, top right board
        [left] { $player } to move, left board
        [centre] { $player } to move, centre board
        [right] { $player } to move, right board
        [bottom-left] { $player } to move, bottom left board
        [bottom] { $player } to move, bottom board
        [bottom-right] { $player } to move, bottom right board
    }
status-thinking = { $level } is thinking
status-paused = Paused
status-draw = It's a draw
# A win may take the match. In misère it is given: the loser makes a line.
status-you-win =
    { $how ->
       *[made] You win!
        [given] The computer made a line. You win!
        [match] You win the match!
    }
status-you-lose =
    { $how ->
       *[made] The computer won this one
        [given] You made a line, so the computer won
        [match] The computer won the match
    }
status-wins =
    { $how ->
       *[made] { $winner } wins!
        [given] { $loser } made a line. { $winner } wins!
        [match] { $winner } wins the match!
    }
# While moves that were not played are stepped through.
status-line = What could follow: { $step } of { $steps }
line-show = Step through
line-next = And then
line-rewind = Rewind

best-of-short = best of { $games }
way-back = Your { $mode } game is kept. Undo brings it back.
practice = This is practice: it changes no result and no score.
unsaved = Nothing is being saved. Settings says why.
copied = The game is copied as one line of text, to keep or to send.
pasted-same = That is the game on the board.
nothing-to-review = There is nothing to review yet.
name-field = Your name
name-prompt = Type a name, then press Enter.
name-prompt-known = Type a name or pick one with the Down arrow, then press Enter.
move-field = Your move
move-prompt-cell = Type a cell's number, then press Enter.
move-prompt-board = Type a board's number and a cell's, then press Enter.
move-prompt-letters = Type a letter and a number, such as { $example }, then press Enter.

refused-taken = That cell is taken. Pick another.
refused-fading = That mark leaves only after this move.
refused-wrong-board = This move must be in { the-board }.
refused-closed-board = That board is closed. Pick an open one.
board-picked = Now a cell in { the-board }, or Esc for another.
finding-hint = Looking for the best move...
marks-left =
    { $count ->
        [1] This is the last mark before a draw.
       *[other] { $count } marks left before a draw.
    }

# The name of a cell, which is not drawn.
cell-empty = { $cell }, empty
cell-marked = { $cell }, { $mark }

## What only a screen reader says. None of it is drawn, so length is no matter, but short is kind.
## $cell is a cell's name: 5, h8, or in Ultimate the whole of reader-small-cell.

reader-small-cell = cell { $number } of { the-board }
reader-board = { $mode } board
# Two items of a list, as in "5, X, last move".
reader-and = { $first }, { $second }
# Ends a headline that has no full stop, so that the voice pauses after it.
reader-stop = { $text }.

# Each of these follows a cell's name and mark, in such a list.
reader-cell-barred = not playable now
reader-cell-forbidden =
    { $cause ->
        [overline] forbidden to { $mark }: six in a row
        [double-four] forbidden to { $mark }: two fours
       *[double-three] forbidden to { $mark }: two open threes
    }
reader-cell-board-won = board won by { $mark }
reader-cell-board-drawn = board drawn
reader-cell-fading = leaves next
reader-cell-last = last move
reader-cell-line = in the finished line
reader-cell-highlighted = highlighted
# The same words as in "the marked cell" and "the ticked cell" of The-move.
reader-cell-hint = marked
reader-cell-best = ticked
reader-cell-better = a better move
reader-cell-played = the move played
reader-cell-mistake = the mistake
reader-cell-ghost = { $mark } could play here
reader-cell-step = { $mark }'s move { $number } of what could follow
reader-cell-threat = { $mark } threatens to play here

# These are announced as they happen.
reader-placed = { $mark } on { $cell }.
# It has vanished, or was taken back.
reader-removed = { $mark } is gone from { $cell }.
reader-fading = { $mark } on { $cell } leaves next.
reader-board-won = { $mark } takes { the-board }.
reader-board-drawn = Nobody takes { the-board }.
reader-board-empty = The board is empty.
reader-board-lit = The lit board is { the-board }.
reader-last-move = The last move was { $mark } on { $cell }.
# From one cell to another.
reader-line = The line runs from { $first } to { $last }.
reader-played = { $mark } played { $cell }.
reader-hint = The marked cell is { $cell }.
reader-best = The ticked cell is { $cell }.
reader-ghost = { $mark } could play { $cell }.
reader-threat = { $mark } threatens { $cell }.

# The names of things that are drawn as pictures or figures.
reader-player =
    { $points ->
        [one] { $name }, { $mark }, { $points } point
       *[other] { $name }, { $mark }, { $points } points
    }
# $goal points win the match.
reader-player-in-match = { $name }, { $mark }, { $points } of { $goal } points
reader-rename = Changes the name
reader-choose-game = Chooses the game and the opponent
# Such as "draws: 3".
reader-tally = { $name }: { $figure }
reader-modes = Mode
reader-previous-mistake = Previous mistake
reader-next-mistake = Next mistake
reader-chance = X's chance: { $percent }%
reader-puzzle = Puzzle { $number }
reader-puzzle-solved = Puzzle { $number }, solved

## The window: review

moves = Moves
move-entry = Move { $number }: { $mark } on { $cell }
review-previous = Previous
review-next = Next
# Under an arrow that leads to the one before, or the one after.
review-mistake = Mistake
review-graph = Who was ahead
find-better = Find better
play-on = Play on
retry-title = Find a better move for { $mark }
# It follows a sentence that says what was wrong with the move.
retry-prompt = Try another cell.
retry-greedy = Winning a board was not worth that.
retry-judging = Let's see...
retry-found = You found it!
retry-cleared = On a closer look, this move was no mistake.
retry-no-mistake = No mistake after all
try-again = Try again
back-to-review = Review
# It gives the better move away.
show-better = Show me
retry-shown = A better move for { $mark }
better-too = A green frame marks another good move.
retry-next = Next
# Only a screen reader says it.
retry-place = Mistake { $place } of { $count }

## The window: the summary that a review opens on.

headline-you-won = You beat { $level }
headline-you-lost = You lost to { $level }
headline-won = { $winner } won
headline-you-drew = You drew with { $level }
headline-drawn = { $x } and { $o } drew
headline-so-far = The game so far
# These three go under the number of them.
count-good =
    { $count ->
        [one] good move
       *[other] good moves
    }
count-mistakes =
    { $count ->
        [one] mistake
       *[other] mistakes
    }
count-blunders =
    { $count ->
        [one] big mistake
       *[other] big mistakes
    }
card-your-best = Your best moment
card-best = { $player }'s best moment
card-turned = Where it turned
card-others = Worth a look
# $sentence is the coach's.
card-move = Move { $number }. { $sentence }
card-one-move = Move { $number }
# $list is one number, or several with commas.
card-moves = Moves { $list } and { $last }
review-closer = Taking a closer look...
every-move = Every move
# $count is 0 until they have been counted.
try-your-mistakes =
    { $count ->
        [0] Try your mistakes
        [1] Try your mistake
       *[other] Try your { $count } mistakes
    }
try-the-mistakes =
    { $count ->
        [0] Try the mistakes
        [1] Try the mistake
       *[other] Try the { $count } mistakes
    }

## The window: the games that are kept

tab-games = Games
totals = Totals
totals-all = All modes
total-games =
    { $count ->
        [one] game
       *[other] games
    }
# The rest count games against the computer.
total-won = won v computer
total-streak = best streak
total-beaten = best beaten
games-unfinished = Unfinished
games-finished = Finished
games-none = Every game that you play is kept here.
list-newer = Newer
list-older = Older
game-with-level = { $mode } with { $level }
game-with-friend = { $mode } with a friend
game-between = { $mode }: { $x } and { $o }
game-next-of-match = a match, between games
game-undone = { $moves } undone
game-your-move =
    { $kind ->
        [practice] practice, { $moves } played
       *[game] your move, { $moves } played
    }
game-under-way =
    { $kind ->
        [practice] practice, { $moves } played
       *[game] { $moves } played
    }
game-drawn =
    { $kind ->
        [practice] practice, a draw
       *[game] a draw
    }
game-you-won =
    { $kind ->
        [practice] practice, you won
       *[game] you won in { $moves } moves
    }
game-you-lost =
    { $kind ->
        [practice] practice, you lost
       *[game] you lost in { $moves } moves
    }
game-won-by =
    { $kind ->
        [practice] practice, { $winner } won
       *[game] { $winner } won
    }
date-today = Today
date-yesterday = Yesterday
date-day = { $day } { month }
date-month = { month } { $year }
month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
copy = Copy
copied-short = copied as text
paste = Paste a game
delete = Delete
delete-confirm = Yes, delete it
delete-again = press again to delete

## The window: choosing a game

tab-play = Play
play = Play
continue = Continue
tagline-continue = continue, move { $number }
tagline-classic = three in a row
tagline-ultimate = nine boards in one
tagline-vanishing = three marks stay
tagline-misere = a line loses
tagline-gomoku = and renju
tagline-renju = five on 15×15
tagline-custom = your size and line
rule = Rule
rule-freestyle = Five or more
rule-exact = Exactly five
board-size = { $size }×{ $size }
board-smaller = Smaller board
board-larger = Larger board
line-length = { $line } in a row
line-shorter = Shorter line
line-longer = Longer line
opponent = Opponent
opponent-friend = Friend
opponent-here = A friend here
opponent-computer = The computer
match-one = One game
# $length is match-one or best-of, and $sides one of the sides- messages.
match-and-sides = { $length }. { $sides }
tagline-level = your level: { $number }
match = Match
match-none = Just play
# This and best-of-short are also given the $wins that take the match.
best-of = Best of { $games }
sides-computer =
    { $first ->
       *[alternate] You play { $mark }, and you take turns to start
        [x] You play { $mark }, and X always starts
        [o] You play { $mark }, and O always starts
    }
sides-stones =
    { $colour ->
        [black] You play Black
        [white] You play White
       *[alternate] You take turns to play Black
    }
sides-friends =
    { $first ->
       *[alternate] You take turns to start
        [x] X always starts
        [o] O always starts
    }
sides-watching =
    { $first ->
       *[alternate] You watch, and they take turns to start
        [x] You watch, and X always starts
        [o] You watch, and O always starts
    }
side = You play
side-watch = Just watch
first = First move
first-alternate = Take turns

## The window: levels and the Progress tab

# The name of the slider.
level = Level
level-number = Level { $number }
# Beside a switch, with little room.
level-match = Match my level
level-even = An even game for you
level-finding = It adapts as you play
# These two are under a result, on one line.
level-yours = Your level: { $number }
level-placing = Finding your level: game { $game } of { $games }
level-reached = New level: { $number }!
level-unbeaten = Unbeaten by Expert
level-now-unbeaten = Unbeaten by Expert: the very top!
# One line under a result.
level-unrated =
    { $why ->
        [set-up] Not rated: the game was set up
       *[helped] Not rated: you had a hint or an undo
    }
reader-level = Level { $number }, { $percent }% of the way to level { $next }
reader-level-graph = Your level over time: from { $first } to { $last }
tab-progress = Progress
progress-empty-title = See yourself get better
progress-empty = Play the computer, and this page will show your level in each mode, how it grows, and the mistake that is most worth working on.
progress-custom = { $size }×{ $size }, { $line } in a row
progress-up = Level { $number }, up { $gain } lately
progress-decimal = { $whole }.{ $tenths }
# Mistakes a game, in the older half of the latest games and in the newer.
progress-change = { $earlier } to { $lately }
# These three go under a figure.
progress-mistakes = mistakes a game
progress-puzzles =
    { $count ->
        [one] puzzle solved
       *[other] puzzles solved
    }
progress-games =
    { $count ->
        [one] rated game
       *[other] rated games
    }
progress-looking = Going over your latest games...
progress-habit-games =
    { $games ->
        [1] In your last game
       *[other] In { $count } of your last { $games } games
    }
progress-practise = Practise
progress-play = Play level { $number }
# The kind of mistake that the player makes most.
progress-habit =
    { $theme ->
        [block] You leave a line unblocked
        [fork] You overlook a fork
        [open-three] You miss or misjudge an open three
        [four-three] You allow a four and a three together
        [double-three] You allow two open threes at once
        [forcing-moves] You miss the right threat, or waste one
        [initiative] You let the opponent attack first
        [shape] You play moves that build too little
        [forbidden-points] You get trapped on forbidden points
        [boards-that-matter] You misjudge which boards matter
        [poison-boards] You send your opponent to poison boards
        [safe-cells] You run out of safe cells
        [free-choice] You give your opponent a free choice
        [trap] You forget which mark leaves next
       *[finish] You miss a win in one move
    }

## The window: the clock, stones, Explore and game records

clock = Clock: minutes + seconds a move
clock-pause = Pause
# $clock is such as 3+2.
match-with-clock = { $length }, { $clock }
status-your-time-is-up = Your time ran out
status-wins-on-time = Time is up. The winner: { $winner }
status-wins-by-resigning = { $loser } resigned. { $winner } wins!
game-won-on-time = won on time: { $winner }
game-explored = only variations
stones = Black and white stones
stones-always = Gomoku too
stones-numbers = Move numbers
# They stand where a name or X and O would.
side-black = Black
side-white = White
# These three are on a toolbar, with room for one short word.
explore = Explore
explore-variation = Variation
explore-more = More
explore-status =
    { $line ->
        [variation] Variation, move { $number }: { $side }
       *[game] Move { $number }: { $side } to play
    }
explore-engine = Best moves
explore-engine-off = The best moves are hidden. H shows them.
# Only a screen reader says it.
explore-line = { $percent }%: { $moves }
explore-promote = Put it first
explore-promoted = This variation now comes first.
explore-delete = Delete from here
explore-share = Keep or send
explore-save-record = Save as SGF
explore-save-picture = Save a picture
explore-play-on = You play { $side } from this position. It is practice, so it changes no score and no level.
record-open = Open a file
record-which-rule = Which rule?
record-rule-why = The record does not say, and the result depends on it.
record-which-game = Which game?
record-saved = Saved as { $file }
record-not-saved = No file was chosen, so nothing was saved.
record-unwritable = The file cannot be written: { $cause }
record-unreadable = The file cannot be read: { $cause }
# $cause is one of the sentences below.
record-refused =
    { $line ->
        [0] { $format }: { $cause }
       *[other] { $format }, line { $line }: { $cause }
    }
record-too-large = The file is larger than { $most } MiB.
record-too-many-games = It has more than { $most } games.
record-too-deep = Variations are nested more than { $most } deep.
record-too-many-moves = A game can hold { $most } moves with its variations, and no more.
record-no-game = That is no game record. SGF, .psq and moves under PGN-style tags can be read.
record-unexpected = "{ $text }" does not belong here.
record-cut-short = It ends before a bracket is closed.
record-other-game = This is a record of another game: { $game }.
record-board = This game has no such board: { $board }.
record-rule-needed = It states no rule, and the result depends on it. Give one with --rule.
record-out-of-turn = Move { $number } is the wrong colour's.
record-set-up = Its stones are set up in a way that cannot be played in turns.
record-not-for-psq = .psq holds only games of five in a row, and this is { $mode }.

## The window: settings

settings = Settings
language = Language
language-system = As the system
# $language is in English.
language-no-font = { $language }: no font
language-needs-font = To use a language that says "no font", install a font that has its letters, such as Noto Sans, and open the game again.
text-size = Text size
text-percent = { $percent }%
text-smaller = Smaller text
text-larger = Larger text
screen-reader = Screen reader
theme = Theme
# Light or dark, as the desktop is.
theme-system = Auto
theme-light = Light
theme-dark = Dark
theme-contrast = Contrast
theme-turbo = Turbo C
numbers = Cell numbers
numbers-reading = 1 2 3 on top
numbers-keypad = 7 8 9 on top
numbers-hidden = Hidden
sound = Sound
reduced-motion = Reduced motion
on = On
off = Off
reset-score = Reset this score
reset-score-confirm = Yes, reset it
reset-scores = Reset all scores
reset-scores-confirm = Yes, reset them all
resign-confirm = Yes, resign

## The window: help. A `key-` is what is printed on a key, and a `keys-` is what it does.

help = Rules and keys
help-title = { $mode } rules
help-keys = Keys
key-control = Ctrl
key-digits = 1 to 9
key-arrows = Arrows
key-roam = Shift+Arrows
key-undo = U, Shift+U
key-pages = PgUp, PgDn
key-focus = Tab, Esc
keys-digits-cell = play the cell with that number
keys-digits-board = pick a board, then a cell
keys-digits-typed = start to type a move
keys-type = type a move
keys-mistakes = in a review, the mistakes
keys-clipboard = copy the game, paste one
keys-arrows = move; Enter or Space plays
keys-roam = look over the whole board
keys-new-game = new game
keys-tabs = choose a game, learn, games, progress
keys-undo = undo, redo
keys-coach = hint, review
keys-explore = explore, open a file
keys-settings = settings, this help
keys-focus = next button, close
keys-text-size = larger, smaller, usual text
keys-full-screen = full screen
keys-quit = quit

## Online play, in both programs. $server is a server's name, such as ntfy.sh.

# It is pasted into a chat, and the code follows it. The reader may not have the game.
# Its words in quotation marks are play-online.
online-invitation = Play { $mode } with me! We need { $title }, a free game for the computer, with no account. Ask me for it if you don't have it. Choose "Play a friend online", then paste this whole message or type the code:
online-privacy = No account. Moves travel encrypted through { $server }, which sees your internet address and when you play, but no name or move.
online-other-server = This invitation uses another server, { $server }. It would see your internet address and when you play, but no name or move.
online-connecting = Connecting to { $server }…
online-sending = Sending…
# The server has it. Nobody knows whether the friend has seen it.
online-sent = Sent
online-unreachable = Cannot reach { $server }. Still trying.
online-bad-certificate = Nothing was sent to { $server }: its certificate cannot be verified.
online-bad-reply = { $server } does not answer as an ntfy server does.
online-busy = { $server } is busy. Still trying.
online-daily-limit = Today's limit of messages on { $server } is reached.
# $status is a number such as 403.
online-refused = { $server } refuses this game (error { $status }).
online-illegal-move = Your friend's game sent a move that breaks the rules. It was ignored.
online-out-of-turn = Your friend's game sent a move out of turn. It was ignored.
online-rewritten = Your friend's game changed an earlier move. That was ignored.
online-newer-version = Your friend has a newer version of the game. Update yours to go on.
online-seat-taken = Somebody else joined this game first.
online-no-answer = No answer yet. Check the code, and ask your friend to open the game.
online-no-code = There is no code in that. A code has twelve letters and digits.
online-mistyped = That code has a slip in it. Check each letter and digit.
online-invitation-bad-server = The server in that invitation is not a web address.
online-bad-server = That is not a server's address. Give one such as https://ntfy.example.org
flag-online-computer = --host and --join are for two people, so --x and --o cannot be levels
flag-online-over = --host needs a game that is not over
usage-host = Invite a friend to play this game online. You are X
usage-join = Join a friend's online game, by its code or its whole invitation. You are O
usage-server = The ntfy server for online games. It wins over the variable TICTACTOE_SERVER
usage-seat-token = With --join: go on with your side of an online game. The game prints this flag for you

## Online play in the window. $player is the friend's name, or opponent-friend.

play-online = Play a friend online
# Between opponent-here and opponent-computer.
opponent-online = A friend online
online-send-code = Send your friend this code
online-copy = Copy the invitation
online-copied = Invitation copied
online-hosting = { $mode }. Waiting for your friend to join.
# Between inviting a friend and joining one.
online-or = or
online-type-code = Type or paste your friend's code
# It stands in the empty field.
online-code = Code
online-join = Join
online-paste = Paste
online-own-code = That is your own code. Send it to your friend.
online-use-server = Join through it
online-go-to-board = Go to the board
# These two are on the toolbar, where there is room for one short word.
online-invite = Invite
online-resign = Resign
# A headline over the board, which has room for about 35 letters.
online-ask-resign = Resign this game?
online-ask-take-back = Let { $player } take a move back?
online-status-asked = You asked to take your move back
online-status-waiting = Waiting for your friend to join
online-status-seat-taken = This game has two players already
status-resigned = { $loser } resigned. You win!
status-you-resigned = You resigned
# Buttons that answer those questions.
online-play-on = Play on
online-decline = No
online-grant = Allow
online-declined = { $player } would rather play on.
online-not-joined = Your friend has not joined yet. The code is { $code }.
online-rematch-offered = You have offered another game.
online-mode-offered = You have offered a game of { $mode }.
online-mode-chosen = { $player } chose { $mode }.
online-wants-rematch = { $player } would like another game.
online-wants-mode = { $player } would like to play { $mode }.
# On the toolbar, in place of rematch.
online-accept = Accept
online-sent-may-close = Sent. You can close the game and go on later.
online-give-name = Your friend is here. Click your card to give your name.
# A button under the friends who have been played before.
online-someone-else = Someone else
# Under a title such as game-online-with.
online-offer-game = offer a game
online-your-move-elsewhere = Your move in your other game, { $mode } with { $player }.
online-ended-elsewhere = Your other game, { $mode } with { $player }, has ended.
online-taken-back = The move was taken back.
online-no-coach = Hints and the review wait until an online game is over.
online-no-take-back = You cannot ask to take a move back now.
# While the server cannot be used. It shares three lines of 35 letters with the cause, beside two short buttons.
online-by-message = Moves can go through any chat.
online-copy-move = Copy
online-copied-move = Copied. Send it to your friend, who pastes it into the game.
online-not-friends-move = That was not pasted: it adds a move that is not your friend's to make.
keys-resign = resign, pause the clock
# A game's title in the list, and the short notes under one.
game-online = { $mode } online
game-online-with = { $mode } online with { $player }
game-not-joined = nobody has joined yet
game-seat-taken = somebody else joined first
game-friends-move = their move, { $moves } played
game-rematch-offered = another game is on offer
game-you-resigned = you resigned
game-resigned = { $loser } resigned
server-title = Online server
server-about = New online games go through this ntfy server. Anyone can run one, and your invitations will name it.
server-field = Address
server-default = Use { $server }
server-overridden = Until the game is closed it uses { $server }, which it was started with.

## Online play in the console

# help, undo, resign, review, name and quit are commands, and are not translated.
console-online-invite = Send your friend this invitation, or just the code at its end:
console-online-ask-server = Contact it? (Y/N)
console-online-not-contacted = Nothing was contacted.
console-online-welcome = You are { $mark }. Type help for commands.
console-online-joined = Your friend has joined.
console-online-wait-join = Waiting for your friend to join. Ctrl+C leaves.
console-online-wait-move = Waiting for your friend's move. Ctrl+C leaves.
console-online-wait-take-back = You asked to take your move back. Waiting for the answer. Ctrl+C leaves.
console-online-wait-rematch = You offered a rematch. Waiting for the answer. Ctrl+C leaves.
console-online-ask-take-back = Your friend asks to take their last move back. Allow it? (Y/N)
console-online-declined = Your friend said no to the take-back.
console-online-no-take-back = You cannot ask for a take-back now.
console-online-resigned = { $mark } resigned.
console-online-no-resigning = You can resign only while a game is under way.
console-online-rematch-offered = Your friend offers a rematch.
console-online-mode-offered = Your friend offers a game of { $mode }.
console-online-no-coach = Hints and reviews wait until the game is over.
console-online-fixed = That would change the game, which your friend shares. Type quit to leave it.
console-online-own-name = You can name only yourself: type name and then the name.
# The game follows, as one line of text.
console-online-send-line = To go on without the server, send your friend this line:
console-online-ask-paste = If your friend sends their move as a line of text, paste it here:
console-online-kept = That is kept for your turn.
console-online-wrong-paste = That line is not this game with your friend's next move.
console-online-old-paste = That line has no new move.
console-online-unsent = Your last move or answer may not have reached the server. Resuming sends it.
console-online-commands =
    undo           ask your friend to let you take your last move back
    resign         give this game up
    name TEXT      change your name
    review         after the game: where it turned, and why
    quit           leave, with a command that resumes the game
    Ctrl+C         the same, and it works in your friend's turn too
flag-bad-seat = --seat is not whole. Copy all of the command that the game printed
flag-other-seat = --seat is for another game than the code after --join

## The Learn tab

tab-learn = Learn
learn-continue = Continue
learn-start = Start
learn-offer = Teach me
daily = Today's puzzle
daily-task = { $mode }: win in { $turns }
daily-solved = solved
daily-heading = Today's puzzle: { $mode }
mistakes = Your mistakes
mistakes-waiting =
    { $count ->
        [0] none to try again
       *[other] { $count } to try again
    }
mistakes-looking = looking...
mistakes-none = When a move loses you a game or lets a win slip, it comes back here as a puzzle.
mistake-heading = Your mistakes: { $mode }, { $count } to go
mistake-setting = You were { $mark } in this game. Find a better move than you did then.

course-start = Start: { $title }
course-next = Next: { $title }
course-next-puzzle = Next: puzzle { $number }
course-done =
    { $mode ->
        [classic] Done: you need never lose again
       *[other] Done: every lesson and puzzle
    }
course-lessons = Lessons
course-puzzles = Puzzles
course-puzzle = Next puzzle
course-theme-done = { $done } of { $count }
course-lessons-done = { $done } of { $count } lessons
course-puzzles-done = { $done } of { $count } puzzles
lesson-numbered = { $number }. { $title }
lesson-finished = done
lesson-next = up next
lesson-length = { $count } steps

## A lesson or a puzzle. In a lesson the learner is always X; elsewhere $other is the computer's mark.

lesson-heading = { $mode }, lesson { $number } of { $count }: { $title }
lesson-progress = Step { $step } of { $steps }
puzzle-theme =
    { $theme ->
       *[finish] Finishing a line
        [block] Blocking
        [fork] Forks
        [open-three] Open threes
        [four-three] Four and three
        [double-three] Double threes
        [forcing-moves] Forcing moves
        [initiative] The initiative
        [shape] Good shape
        [forbidden-points] Forbidden points
        [boards-that-matter] Boards that matter
        [poison-boards] Poison boards
        [safe-cells] Safe cells
        [free-choice] Free choices
        [trap] Traps
    }
# $name is that of a mode or of a theme.
puzzle-heading = { $name }, puzzle { $number } of { $count }
# $rule is a whole sentence.
puzzle-setting = You are { $mark }. { $rule }
puzzle-setting-black = You are { $mark }, and Black: you may not make six, two fours or two open threes.
puzzle-setting-white = You are { $mark }, and White. { $other } may not make six, two fours or two open threes.
exercise-solved = Solved!
exercise-lesson-done = Lesson done!
exercise-next = Next
exercise-skip = Skip
exercise-next-lesson = Next lesson
exercise-to-puzzles = Try a puzzle
exercise-show-cell = Show me
exercise-cell-shown = Play the marked cell.
exercise-cell-named = Play { $cell }.
exercise-wins-slowly = That would win in the end, but there is a quicker way.
exercise-no-hint = No move works here. Skip this one.

task-win =
    { $turns ->
        [one] Win in one move
       *[other] Win in { $turns } moves
    }
task-save = Find a safe move
task-best = Find the strong move
task-hold = Play on, and do not lose
task-make =
    { $kind ->
        [takes-board] Take a small board
        [threatens] Make a four
        [open-three] Make an open three
        [four-three] Make a four and a three
        [forbidden-block] Make a four that cannot be blocked
       *[forks]
            { $game ->
                [five] Make an open four
               *[other] Make two threats at once
            }
    }
task-explore = Play in the lit board
task-send = Send { $other } to { the-board }
task-give-nothing = Give no board away

# Each follows "Yes!" or "Not that one."
why-sends =
    { $board ->
        [top-left] The top left cell sends { $other } to the top left board.
        [top] The top cell sends { $other } to the top board.
        [top-right] The top right cell sends { $other } to the top right board.
        [left] The left cell sends { $other } to the left board.
       *[centre] The centre cell sends { $other } to the centre board.
        [right] The cell on the right sends { $other } to the board on the right.
        [bottom-left] The bottom left cell sends { $other } to the bottom left board.
        [bottom] The bottom cell sends { $other } to the bottom board.
        [bottom-right] The bottom right cell sends { $other } to the bottom right board.
    }
why-gives-nothing = No move of { $other }'s can take a board now.
why-gives-board = It lets { $other } take a board.
why-repeats = That is the move that you played in the game.
why-held = A draw: none of { $other }'s traps caught you.
why-loses = { $other } can now force a win.
why-no-win =
    { $turns ->
        [one]
            { $mode ->
                [vanishing] Your faded mark has gone, and there is no line.
                [misere] { $other } still has a safe cell.
                [ultimate] It does not make a line of three boards.
               *[other] It does not finish a line.
            }
       *[other] { $other } can answer like this, and you cannot win in time.
    }
why-not-made =
    { $kind ->
        [takes-board] To take a board, make three in a row inside it.
        [threatens] A four is one mark away from five in a row.
        [open-three] An open three has three marks, and room at both ends.
        [four-three] One mark must make a four in one line and an open three in another.
        [forbidden-block] The one cell that your four lacks must be a forbidden point.
       *[forks]
            { $game ->
                [five] An open four has four in a row, and both ends free.
               *[other] You need two lines that each lack just one mark.
            }
    }

## The first hint, which never names a cell

idea-complete = Find a line of yours that needs just one more mark.
idea-block = { $other } needs just one more mark for a line. Where?
idea-fork = Find one mark that gives you two ways to win.
idea-threaten =
    { $game ->
        [five] Make a four, so that { $other } has to block where you choose.
       *[other] Make a threat, so that { $other } has to block where you choose.
    }
idea-four-three = Look where two of your lines cross: one mark can force a block and open the other.
idea-double-three = Look where two of your lines cross: one mark can make both too strong to ignore.
idea-open-three = Begin with a line that is open at both ends.
idea-block-three = { $other } has a line that is open at both ends. Block it, and mind which end.
idea-prevent = Where would { $other } most like to play? Get in the way, or keep { $other } too busy to go there.
idea-prepare = No threat is needed yet. Get two of them ready.
idea-trap-black = { $other } may not play on a forbidden point. Aim a four at one, even if it is not there yet.
idea-escape-trap = { $other } can aim a four at a point where you may not block. Stop that while you can.
idea-match-the-board = Each small board is a little map of the big one. Play where the board is on the map.
idea-last-board = You have two boards in a line. Take the third.
idea-take-board = There is a small board that one mark will take.
idea-make-poison = Make two in a row in a board that matters to you.
idea-cure-poison = { $other } has two in a row. Block it, and that board is no longer poison.
idea-give-board = Let { $other } have a board that does not matter.
idea-deny-free-choice = If you send { $other } to a closed board, { $other } may play anywhere. Find a cell that does not.
idea-give-least = Every move gives { $other } a board. Which one matters least?
idea-free-harmlessly = A free choice is worth little while { $other } has no board to take.
idea-corner = Send { $other } where every move sends you somewhere good.
idea-steer-clear = See where each cell sends { $other }, and what { $other } could take there.
idea-take-their-cell = Find the one cell where { $other } could play safely, and take it.
idea-keep-safe-cells = Use up a cell that is safe for { $other }, and save those that are safe only for you.
idea-look-ahead = Before you choose a cell, work out { $other }'s best answer to it.
idea-trap = Line up with the mark of { $other }'s that is about to vanish.
idea-watch-the-oldest = Work out which marks vanish next, and which lines that opens.

## The lessons

lesson-title =
    { $lesson ->
       *[classic-win] Three in a row
        [classic-block] Blocking
        [classic-fork] Forks
        [classic-stop-fork] Stopping a fork
        [classic-openings] The first moves
        [classic-never-lose] Never lose again
        [ultimate-sending] Every move sends
        [ultimate-winning] Boards in a row
        [ultimate-care] Where not to send
        [ultimate-free] Free choices
        [ultimate-giving] Giving up a board
        [ultimate-matter] Boards that matter
        [ultimate-poison] Poison boards
        [ultimate-safe] Safe cells
        [ultimate-choice] What a free choice is worth
        [gomoku-five] Five in a row
        [gomoku-fours] Fours
        [gomoku-threes] Open threes
        [gomoku-four-three] Four and three
        [gomoku-chain] A chain of fours
        [gomoku-initiative] The initiative
        [gomoku-shape] Building a shape
        [gomoku-patience] Make each threat count
        [renju-forbidden] Forbidden moves
        [renju-trap] Trapping Black
        [vanishing-oldest] Your oldest mark goes
        [vanishing-trap] The trap
        [misere-line] A line loses
        [misere-mirror] The mirror
    }

# One for each step, in words that a child knows. It should fit two lines of 55 letters.
lesson-step =
    { $step ->
       *[win-row] You are X, and three in a row wins. Finish the top row.
        [win-column] A line can run from top to bottom too.
        [win-diagonal] It can also run from corner to corner.
        [win-gap] The missing mark may be the one in the middle.
        [block-row] O has two in a row, which is a threat. Block it before O makes three.
        [block-gap] Two marks with a gap between them are a threat too.
        [block-diagonal] Before every move, check each of O's lines, even the diagonals.
        [win-first] O has a threat, but so have you. Winning comes before blocking.
        [fork] A fork is one mark that gives you two lines of two. Find one.
        [fork-and-win] Make a fork. O will block one line, and you win with the other.
        [fork-by-block] Sometimes the cell that blocks is also a fork.
        [fork-by-force] Make a threat that O must block, and then make a fork.
        [stop-fork] O wants a fork where two of O's lines cross. Take that cell first.
        [stop-fork-again] Find the cell that would give O two lines of two, and take it.
        [stop-two-forks] O has a fork in both free corners. Keep O busy with a threat that is blocked on a side.
        [stop-with-care] O has several forks ready. Make a threat whose block gives O none of them.
        [answer-centre] When O starts in the centre, take a corner.
        [answer-corner] When O starts in a corner, only the centre is safe.
        [answer-side] When O starts on a side, the centre is safe again.
        [punish-opening] You began in a corner, and O missed the centre. Take it, and look for a fork.
        [hold-centre] Each turn, ask: can I win? Must I block? Can I fork? Can O?
        [hold-corner] If the answers are all no, take the centre, or else a corner.
        [hold-side] One more game: win, block, fork, stop a fork, centre, corner.
        [nine-boards] You are X, on nine small boards. Play any free cell of the lit one, and watch where it sends O.
        [you-are-sent] O played a cell on the right, so you must play in the board on the right.
        [send-corner] Your cell picks O's board. Which cell of the lit board is its top left?
        [send-side] Now you choose again. The cell's place is the board's place.
        [take-board] Three in a row inside a small board takes that board.
        [take-second] A board that you take becomes one big X. Take the one next to it.
        [take-third] Three big marks in a row win the whole game. Take the third board.
        [take-last] Lines of boards can run from corner to corner too.
        [look-ahead] Find the boards where O has two in a row, and do not send O there.
        [look-again] Before you play a cell, look at the board that it sends O to.
        [keep-them-out] O needs only one more board for a line. Keep O out of it.
        [free-choice] O played a centre cell, but the centre board is closed. So you may play in any lit board.
        [free-win] You have a free choice again. Which board wins the game?
        [free-for-them] If you send O to a closed board, O may play anywhere. Take care.
        [free-loses] A free choice would let O take the last board of a line.
        [give-to-save] Here every move gives O a board. Give one that does not complete O's line.
        [no-way-out] Send O to a board where every move lets you into the one that you need.
        [give-to-win] Let O take a board, if each of O's moves there opens the way for you.
        [matters] A board matters to you if it is in a line that you can still complete. Take one that matters.
        [give-the-idle] Every cell here gives O a board. Give the one that no longer matters to O.
        [second-board] Again you must give a board. Do not give one that makes two big marks in a row for O.
        [matters-least] Send O to the board that lies in the fewest open lines, yours and O's together.
        [poison] A poison board is one that O wins with one mark. Find the cell that sends O to no poison board.
        [make-poison] Make two in a row in a board that matters to you. Then it is poison for O to send you there.
        [cure-poison] This board matters to O. Block O's two in a row, and it is poison no longer.
        [safe-cell] A safe cell sends O to neither a poison board nor a free choice. Find one.
        [no-safe-cell] Safe cells run out. Send O to a board where O has none left.
        [keep-a-safe-cell] Look one move further. Do not let O send you to a board where you have no safe cell.
        [choose-what-matters] With a free choice, go where it matters most. Take the board that lies in more lines.
        [choice-defends] O needs one more board, and can win it with one mark. Spend your free choice on blocking there.
        [choice-costs] A free choice opens every poison board to O. Here that costs more than the board you could take.
        [five-row] You are X, and five in a row wins. Finish your row.
        [five-diagonal] Lines run across, down and diagonally.
        [five-gap] The fifth mark may go in a gap.
        [block-four] O is one mark from five, which is called a four. Block it.
        [four] A four forces O to block at once. Turn your three into one.
        [open-four] A four with both ends free cannot be stopped.
        [open-four-gap] Make an open four, and win at the end that O leaves.
        [open-three] Three with room at both ends can become an open four, so O must answer it.
        [block-three] O has an open three. Block it now: next turn is too late.
        [block-split-three] A three with a gap in it is just as dangerous.
        [double-three] Make two open threes with one mark. O can block only one.
        [four-three] Find where your lines cross. While O blocks the four, the three stays open.
        [four-three-and-win] Make a four and an open three at once, and play on to five.
        [stop-four-three] Now O is ready to make a four and a three. Find where, and get there first.
        [four-comes-first] O has an open three, but a four must be answered first. Keep making fours.
        [chain] Each four gives you a free move. Use one to build the next.
        [chain-again] Plan the whole chain before you start: one quiet move, and O wins.
        [forcing-move] A four or an open three is a forcing move: O must answer it. Make one before O does.
        [three-left-open] O's open three came first, so a three of your own is too slow. Do not leave O's open.
        [take-initiative] Making threats that must be answered is the initiative. Take it: block with an open three.
        [keep-initiative] Keep the initiative. Make every move a forcing move, all the way to five.
        [open-two] Two marks in a line with room to grow are an open two. Block O's with a mark that makes yours.
        [shape] Open twos that cross are good shape. Block O's three with a mark that makes two of them.
        [spoil-shape] Two of O's open twos cross. Spoil that shape: take the cell where they meet.
        [three-and-two] Build while you attack. Make an open three with a mark that also makes a new open two.
        [block-lands] Before you force, see where O's block will land. Make the four whose block does not help O.
        [keep-the-four] A four now would be wasted, so keep it. Make an open three first, and then a four and three.
        [four-saves] O has two open threes. The four that you kept can save you: block one of them with it.
        [no-double-three] You started, so you are Black, and may not make two open threes at once. That point is marked. Make just one.
        [no-double-four] Two fours at once are forbidden to Black too. Make just one.
        [no-overline] Six in a row is forbidden to Black. Make exactly five.
        [five-is-allowed] A move that makes five is always allowed, whatever else it makes.
        [black-four-three] A four and an open three at once is allowed, and is how Black wins.
        [white-is-free] Now O started, and you are White. Nothing is forbidden to White, and six in a row wins.
        [trap-four] Black may not play on the marked point, even to block. Make a four that lacks only that point.
        [trap-and-win] Here the marked point would give Black two fours. Aim at it, and win.
        [make-forbidden] Nothing is forbidden yet. Force Black to a block that makes a forbidden point, and then aim at that.
        [escape-trap] You are Black again, and White is ready to aim a four at your forbidden point. Stop it.
        [three-stay] You keep only three marks. The faded one vanishes as you play, so it cannot help.
        [newest-two] Only your two newest marks count towards a line.
        [real-threat] O's oldest mark, in the bottom left, vanishes next. Block the threat that is real.
        [trap] O's top right mark vanishes next, and O cannot play there again at once. Aim at it.
        [trap-again] Now O's oldest mark is in the bottom left. Line up two marks with it.
        [trap-by-force] O's bottom left mark goes first, and then the centre. Get ready to line up through the centre.
        [line-loses] In this game three in a row loses. Play where you make no line.
        [last-safe-cell] O has one cell left that makes no line. Take it, and O must lose.
        [count-safe-cells] Take the cells that are safe for O, and save those that are safe only for you.
        [start-centre] When you start, only the centre is safe, odd as that seems.
        [mirror] Now copy O: always play straight across the centre from O's last mark.
        [mirror-again] Mirror every move, and O would make a line before you do.
    }

## Puzzles in the console

console-puzzle-title = { $heading } ({ $id })
console-puzzle-welcome = Type a move, or hint, skip or quit.
console-puzzle-reply = { $mark } would play { $cell }.
console-puzzle-again = Try again.
console-puzzle-ask-next = Another puzzle? (Y/N)
console-puzzle-retired = the puzzle { $name } is retired: a longer search refuted an answer that it accepted. The command puzzles lists the current ones.
console-puzzle-last = That was the last of these puzzles.
console-puzzle-unknown = there is no puzzle called "{ $name }". Give today, a mode such as ultimate, or an id such as ultimate-17; the command puzzles lists them all.

## The coach: who and what a sentence is about
##
## Every message of the coach's is given all of these, whether or not English needs them.
##   $mover, $other  the names of the player whose move it is about, and of their opponent
##   $you            which of them is reading: mover, other or nobody
##   $game           five where five in a row wins, which has terms of its own; misere; or other
##   $subject        how the move is referred to: see The-move
##   $cell, $place   its name, such as h8, and its place on a 3×3 board
## The phrases below are only used by other messages, so a language may have one for each case.
## Two sentences may share a caption, which has three lines of 60 letters.

The-move =
    { $subject ->
        [played]
            { $you ->
                [mover] Your move
               *[other] { $mover }'s move
            }
        [it] It
        [marked] The marked cell
        [ticked] The ticked cell
        [number] Cell { $cell }
        [place]
            { $place ->
                [top-left] The top left cell
                [top] The top cell
                [top-right] The top right cell
                [left] The left cell
               *[centre] The middle cell
                [right] The right cell
                [bottom-left] The bottom left cell
                [bottom] The bottom cell
                [bottom-right] The bottom right cell
            }
       *[name] { $cell }
    }
The-mover =
    { $you ->
        [mover] You
       *[other] { $mover }
    }
the-mover =
    { $you ->
        [mover] you
       *[other] { $mover }
    }
the-movers =
    { $you ->
        [mover] your
       *[other] { $mover }'s
    }
The-opponent =
    { $you ->
        [other] You
       *[mover] { $other }
    }
the-opponent =
    { $you ->
        [other] you
       *[mover] { $other }
    }
the-opponents =
    { $you ->
        [other] your
       *[mover] { $other }'s
    }
the-second-board =
    { $second ->
        [top-left] the top left board
        [top] the top board
        [top-right] the top right board
        [left] the left-hand board
       *[centre] the centre board
        [right] the right-hand board
        [bottom-left] the bottom left board
        [bottom] the bottom board
        [bottom-right] the bottom right board
    }
the-line =
    { $line ->
        [row] the row
        [column] the column
       *[diagonal] the diagonal
        [top-row] the top row
        [middle-row] the middle row
        [bottom-row] the bottom row
        [left-column] the left column
        [middle-column] the middle column
        [right-column] the right column
    }
# In gomoku a four wins with one more mark, and an open three becomes an open four with one more.
a-combination =
    { $combination ->
        [open-four]
            { $game ->
                [five] an open four
               *[other] a line that wins at either end
            }
        [four-three]
            { $game ->
                [five] a four and an open three at once
               *[other] a threat and an open line at once
            }
        [double-three]
            { $game ->
                [five] two open threes at once
               *[other] two open lines at once
            }
        [forbidden-block] a four whose block is forbidden
       *[fork]
            { $game ->
                [five] two fours at once
               *[other] a fork: two threats at once
            }
    }
a-four =
    { $game ->
        [five] a four
       *[other] a threat
    }
an-open-three =
    { $game ->
        [five] an open three
       *[other] an open line
    }
the-opponents-four =
    { $game ->
        [five] { the-opponents } four
       *[other] { the-opponents } line
    }
the-opponents-three =
    { $game ->
        [five] { the-opponents } open three
       *[other] { the-opponents } open line
    }
# The order of two whole sentences, and the space between them.
two-sentences = { $first } { $second }

## What a move does, where a line wins

does-complete =
    { $game ->
        [five] { The-move } makes five in a row.
       *[other] { The-move } completes { the-line }.
    }
does-fork =
    { $game ->
        [five] { The-move } makes two fours at once, and { the-opponent } can block only one.
       *[other] { The-move } makes a fork: two threats, and { the-opponent } can block only one.
    }
does-open-four =
    { $game ->
        [five] { The-move } makes an open four, and { the-opponent } cannot block both ends.
       *[other] { The-move } threatens to win at both ends, and { the-opponent } can block only one.
    }
does-forbidden-block = { The-move } makes a four, and { the-opponent } may not block it: that point is forbidden.
does-four-three = { The-move } makes { a-four }, which { the-opponent } must block, and { an-open-three } as well.
does-double-three = { The-move } makes { a-combination }, and one block cannot stop both.
does-block =
    { $game ->
        [five] { The-move } blocks { the-opponents-four }, which was one mark from five.
       *[other] { The-move } blocks { the-opponents-four }.
    }
does-block-and-threaten = { The-move } blocks { the-opponents-four }, and makes { a-four } in return.
does-block-one = { The-move } blocks one threat, but { the-opponent } can still win on another cell.
does-cannot-block = { The-mover } may not block { the-opponents-four }: that point is forbidden.
does-threaten =
    { $game ->
        [five] { The-move } makes a four in { the-line }, so { the-opponent } must block at once.
       *[other] { The-move } threatens to complete { the-line }, so { the-opponent } must block.
    }
does-threaten-first = { The-move } makes a threat, so { the-opponent } must block and cannot make a fork.
does-block-three =
    { $game ->
        [five] { The-move } blocks { the-opponents-three } before it becomes an open four.
       *[other] { The-move } blocks { the-opponents-three } before it can win at either end.
    }
does-block-three-with-three = { The-move } blocks { the-opponents-three }, and makes one for { the-mover }.
does-block-one-three = { The-move } blocks { an-open-three }, but { the-opponent } can still use another.
does-open-three =
    { $game ->
        [five] { The-move } makes an open three in { the-line }, which { the-opponent } must answer.
       *[other] { The-move } opens a line: one more mark in { the-line } would give two ways to win.
    }
does-prevent = { The-move } stops { the-opponent } from making { a-combination }.
does-prepare = { The-move } gets ready to make { a-combination }.
does-build-up-to = { The-move } starts an attack that builds up to { a-combination }.
does-start-fours =
    { $game ->
        [five] { The-move } starts a run of fours, each forcing a block, that ends in five.
       *[other] { The-move } starts a run of threats, each forcing a block, that ends in a line.
    }
does-build-and-hinder = { The-move } does two jobs: it starts a line for { the-mover }, and takes room from { the-opponent }.
does-build-lines =
    { $lines ->
        [2] { The-move } adds to two of { the-movers } lines at once, and both have room to grow.
       *[other] { The-move } adds to { $lines } of { the-movers } lines at once, all with room to grow.
    }
does-build =
    { $marks ->
        [2] { The-move } gives { the-mover } two marks in { the-line }, with room to make a whole line.
        [3] { The-move } gives { the-mover } three marks in { the-line }, with room to make a whole line.
       *[other] { The-move } gives { the-mover } { $marks } marks in { the-line }, with room to make a whole line.
    }
does-hinder =
    { $marks ->
        [1] { The-move } takes room from { the-opponents } mark, before it can grow along { the-line }.
        [2] { The-move } gets in the way of { the-opponents } two marks in { the-line }, before they grow.
       *[other] { The-move } gets in the way of { the-opponents } { $marks } marks in { the-line }, before they grow.
    }
does-take-centre = { The-move } takes the centre, where lines have the most ways to run.
does-take-corner = { The-move } takes a corner, which lies on three lines. A side lies on only two.
does-have-room =
    { $lines ->
        [one] { The-move } starts a line that is not blocked yet.
       *[other] { The-move } starts afresh, with room for a line in { $lines } directions.
    }
does-wait = { The-move } is a waiting move: no line of { the-movers } marks can run through it.
does-last-cell = { The-move } ends the game with no line for either side.

## What a move does in misère

does-make-line = { The-move } makes a line, which loses.
does-no-safe-cell = { The-move } makes a line, but so would any other: no safe cell was left.
does-leave-no-safe-cell = { The-move } leaves { the-opponent } no safe cell: every one left makes a line.
does-only-safe-cell = { The-move } takes { the-movers } last safe cell: any other makes a line.
does-start-mirror = { The-move } takes the centre. From there, the cell opposite { the-opponents } last mark is always safe.
does-mirror = { The-move } mirrors { the-opponents } mark across the centre, which is always safe.
does-keep-safe-cells = { The-move } makes no line. Safe cells left: { $own } for { the-mover }, { $theirs } for { the-opponent }.

## What a move does in vanishing

does-trap = { The-move } lines up with { the-opponents } mark that is about to vanish, so it cannot be blocked.
does-prepare-trap = { The-move } sets a trap: { the-opponents } block will vanish just when it is needed.
does-force-into-trap = { The-move } forces a block, and soon a block will vanish just when it is needed.
does-ignore-fading-line = { The-move } need not block: one of { the-opponents } two in a row is about to vanish.
does-uncover = { The-move } makes { the-movers } oldest mark vanish, and it was blocking { the-opponents } line.

## What a move does in Ultimate

does-complete-boards = { The-move } takes the last board of { the-line }, and the game.
does-head-for = { The-move } starts an unstoppable attack, heading for { the-line }.
does-corner = { The-move } leaves { the-opponent } only replies that open the last board of a line.
does-squeeze = { The-move } sends { the-opponent } to { the-board }, where { the-opponent } will have no safe cell.
does-take =
    { $lines ->
        [0] { The-move } takes { the-board }, though it no longer matters to { the-mover }.
        [one] { The-move } takes { the-board }, which lies in one line that { the-mover } can still complete.
       *[other] { The-move } takes { the-board }, which lies in { $lines } lines that { the-mover } can still complete.
    }
does-take-second = { The-move } takes { the-board }. Now { the-mover } can win the game with { the-second-board }.
does-take-needed = { The-move } takes { the-board }, which { the-opponent } needed for { the-line }.
does-take-but-free = { The-move } takes { the-board }, but gives { the-opponent } a free choice of board.
does-trade =
    { $stake ->
        [second] { The-move } takes a board, but gives { the-opponent } { the-second-board }, a second in { the-line }.
       *[other] { The-move } trades boards: { the-board } for { the-second-board }.
    }
does-save =
    { $stake ->
        [last] { The-move } blocks in { the-board }, the last that { the-opponent } needed for { the-line }.
        [second] { The-move } blocks in { the-board }, which { the-opponent } wanted for { the-line }.
       *[other] { The-move } blocks { the-opponents } two in a row in { the-board }.
    }
does-give =
    { $stake ->
        [last] { The-move } lets { the-opponent } take { the-board }, the last one needed for { the-line }.
        [second] { The-move } lets { the-opponent } take { the-board }, a second board in { the-line }.
        [nothing] { The-move } gives up only { the-board }, which no longer matters to { the-opponent }.
       *[first] { The-move } lets { the-opponent } take { the-board }.
    }
does-sacrifice =
    { $lines ->
        [one] { The-move } gives up { the-board }, which lies in only one of { the-opponents } lines.
       *[other] { The-move } gives up { the-board }, and is a sound move all the same.
    }
does-must-give = { The-move } gives up { the-board }, but every move here gives up a board.
does-bait = { The-move } offers a swap: { the-opponent } can take { the-board }, but then { the-mover } can take one too.
does-save-but-give = { The-move } blocks in { the-board }, but lets { the-opponent } take { the-second-board }.
does-offer = { The-move } leaves { the-board } open to { the-opponent }, but the best reply does not take it.
does-decoy = { The-move } leaves { the-board } as bait: if { the-opponent } were to take it, { the-mover } would win at once.
does-free = { The-move } sends { the-opponent } to a closed board, which gives a free choice.
does-free-harmlessly = { The-move } gives { the-opponent } a free choice, but there is no board to take with it.
does-threaten-game = { The-move } threatens to take { the-board }, the last one needed for { the-line }.
does-threaten-board =
    { $stake ->
        [second] { The-move } threatens to take { the-board }, which would make two boards in { the-line }.
       *[other] { The-move } threatens to take { the-board }, so { the-opponent } cannot safely send { the-mover } there.
    }
does-shut-out =
    { $lines ->
        [one] { The-move } shuts { the-opponent } out of { the-board }, which ends one of { the-opponents } lines of boards.
       *[other] { The-move } shuts { the-opponent } out of { the-board }, which ends { $lines } of { the-opponents } lines of boards.
    }
does-claim-centre = { The-move } starts a line in the centre board, which matters most: it lies in four lines of boards.
does-threaten-but-give = { The-move } threatens { the-board }, at the price of { the-second-board }.
does-only-safe-board = { The-move } is the only safe cell: any other gives { the-opponent } a board or a free choice.
does-steer-clear =
    { $stake ->
        [last] { The-move } keeps { the-opponent } out of { the-board }, the last one needed for { the-line }.
       *[other] { The-move } keeps { the-opponent } out of { the-board }, which is poison: one mark would take it.
    }
does-send-to-useless = { The-move } sends { the-opponent } to { the-board }, which no longer matters to { the-opponent }.
does-send-to-empty = { The-move } is safe: it sends { the-opponent } to { the-board }, which is still empty.
does-send-to-barren = { The-move } sends { the-opponent } to { the-board }, with no way to make two in a row there.
does-gain-foothold = { The-move } starts a line for { the-mover } in { the-board }, and gives nothing away.
does-send = { The-move } sends { the-opponent } to { the-board }, which { the-opponent } cannot take yet.

## How the game will end

forecast-win =
    { $game ->
        [misere] { The-opponent } will run out first.
       *[other] { The-mover } can win in { $turns } moves.
    }
forecast-win-anyway = { The-mover } can still win in { $turns }.
forecast-loss = Even so, { the-opponent } can force a win.

## What is wrong with a move

fault-left-line = { The-mover } left { the-opponents-four } unblocked, and one more mark completes it.
fault-left-three =
    { $game ->
        [five] { The-mover } let { the-opponents-three } grow into an open four.
       *[other] { The-mover } let { the-opponents-three } grow until it wins at either end.
    }
fault-left-two = { The-mover } left { the-opponents } open two in { the-line } free to become an open three.
fault-left-attack = { The-mover } left { the-opponents } marks in { the-line } unblocked, and they lead to a forced win.
fault-blocked-loosely = { The-mover } blocked { the-opponents } marks in { the-line } too loosely, and they lead to a forced win.
fault-allowed = { The-mover } let { the-opponent } make { a-combination }.
fault-provoked = Blocking { the-movers } threat gives { the-opponent } { a-combination }.
fault-allowed-later = After this, { the-opponent } can force a win, by way of { a-combination }.
fault-allowed-fours =
    { $game ->
        [five] { The-mover } let { the-opponent } win with four after four, each forcing a block.
       *[other] { The-mover } let { the-opponent } win with threat after threat, each forcing a block.
    }
fault-allowed-winning-four = { The-opponent } can now make a four in { the-line }, and go on from threat to threat to a win.
fault-allowed-winning-three = { The-opponent } can now make an open three in { the-line }, which starts a forced win.
fault-allowed-win = { The-mover } let { the-opponent } start a run of threats that wins in { $turns } moves.
fault-blocked-wrong-side = { The-mover } blocked { the-opponents-three } at the wrong place, so the attack goes on.
fault-wrong-threat = { The-mover } made the wrong threat: the best one also leads somewhere after the block.
fault-only-blocked = { The-mover } blocked { the-opponents-three }, but the same mark could have done more.
fault-wasted-threat = { The-mover } used up { a-four } too soon: it is easily blocked, and then it is gone.
fault-wasted-three = { The-mover } made { an-open-three } too soon: once it is blocked, no threat follows.
fault-early-three = { The-mover } spent { an-open-three } too soon: it is blocked, and then it is gone.
fault-block-attacks = { The-opponent } must block { the-movers } threat, and that same mark makes a threat in return.
fault-block-builds = { The-opponent } must block { the-movers } open three, and that same mark makes an open two.
fault-allowed-three = { The-mover } gave { the-opponent } the initiative, with { an-open-three } in { the-line }.
fault-allowed-preparation = { The-mover } gave { the-opponent } time to prepare { a-combination }.
fault-waited = { The-mover } waited, and gave { the-opponent } time to block { the-movers } open two.
fault-gave-up-initiative = { The-mover } gave up the initiative, with a move that is not forcing.
fault-needless-defence = { The-mover } defended while { the-opponent } had no four or open three.
fault-strayed = { The-mover } played too far from the other marks to build or to block.
fault-weak-shape =
    { $twos ->
        [0] { The-mover } made no open two: a pair with room to become an open three.
        [one] { The-mover } made only one open two, where one mark could make more.
       *[other] { The-mover } made { $twos } open twos, where one mark could make more.
    }
fault-narrow-two = { The-mover } made an open two with few ways to become an open three.
fault-builds-less = { The-mover } added to fewer of { the-movers } own lines than one mark could.
fault-closed-three = { The-mover } made a three in { the-line } that is not open, so it is no forcing move.
fault-left-key-cell = { The-mover } left { the-opponent } the key cell, where several lines cross.
fault-few-lines =
    { $lines ->
        [0] { The-mover } neither added to a line nor cut one.
        [one] { The-mover } added to or cut only one line. Look for a cell where several cross.
       *[other] { The-mover } added to or cut { $lines } lines. Look for a cell where more cross.
    }
fault-allowed-shape =
    { $twos ->
        [one] { The-mover } left { the-opponent } free to build an open two.
       *[other] { The-mover } let { the-opponent } make several open twos with one mark.
    }
fault-made-line = { The-mover } made a line while a safe cell was still free.
fault-runs-out = After this, { the-opponent } can use up { the-movers } safe cells, until { the-mover } must make a line.
fault-blocked-fading-line = { The-mover } blocked a line that was about to vanish, and lost a turn.
fault-block-will-vanish = { The-opponent } can now aim at { the-movers } oldest mark, and win as it vanishes.
fault-sent-to-win =
    { $stake ->
        [last] { The-mover } sent { the-opponent } to { the-board }, the last one needed for { the-line }.
        [second] { The-mover } sent { the-opponent } to take { the-board }, a second board in { the-line }.
       *[other] { The-mover } sent { the-opponent } to { the-board }, a poison board: { the-opponent } can make three in a row there.
    }
fault-freed-to-win =
    { $stake ->
        [last] { The-mover } sent { the-opponent } to a closed board, so { the-opponent } can play anywhere, and win with { the-board }.
       *[other] { The-mover } sent { the-opponent } to a closed board, so { the-opponent } can play anywhere, and take { the-board }.
    }
fault-freed = { The-mover } sent { the-opponent } to a closed board, so { the-opponent } can pick the best cell anywhere.
fault-allowed-boards =
    { $turns ->
        [2] After one good reply, all { the-movers } moves give away the last board of a line.
       *[other] { The-mover } let { the-opponent } force a win in { $turns } moves, heading for { the-line }.
    }
fault-loses-board =
    { $stake ->
        [last] After this, { the-opponent } can get to take { the-board }, the last one needed for { the-line }.
        [second] After this, { the-opponent } can get to take { the-board }, and have two boards in { the-line }.
       *[other] After this, { the-opponent } can get to take { the-board } within a few moves.
    }
fault-left-board =
    { $stake ->
        [second] { The-mover } passed up { the-board }, a second board in { the-line }.
       *[other] { The-mover } passed up { the-board }, which one mark would take.
    }
fault-missed-board = { The-mover } missed a way to win { the-board } within a few moves.
fault-cramped = { The-opponent } can now send { the-mover } to { the-board }, where no cell is safe.
fault-cramped-soon = In { $turns } moves { the-opponent } can send { the-mover } to { the-board }, with no safe cell left there.
fault-few-safe-cells =
    { $cells ->
        [one] { The-opponent } can now send { the-mover } to { the-board }, which has only one safe cell.
       *[other] { The-opponent } can now send { the-mover } to { the-board }, which has only { $cells } safe cells.
    }
fault-left-safe-cell = { The-mover } left { the-opponent } a safe cell, when there was a way to leave none.
fault-missed-cramp = { The-mover } missed a way to run { the-opponent } out of safe cells.
fault-sent-to-block = { The-mover } sent { the-opponent } to { the-board }, where one mark blocks { the-movers } two in a row.
fault-sent-to-threaten =
    { $stake ->
        [last] { The-mover } let { the-opponent } make two in a row in { the-board }, the last one needed for { the-line }.
        [second] { The-mover } let { the-opponent } make two in a row in { the-board }, which matters for { the-line }.
       *[other] { The-mover } sent { the-opponent } to { the-board }, where two in a row will make it poison.
    }
fault-left-poison = { The-mover } left { the-opponents } two in a row in { the-board }, so it stays poison.
fault-missed-poison = { The-mover } passed up two in a row, in a board that matters to { the-mover }.
fault-sent-to-key-board =
    { $stake ->
        [last] { The-mover } let { the-opponent } play in { the-board }, the last one needed for { the-line }.
        [second] { The-mover } let { the-opponent } play in { the-board }, which would be a second board in { the-line }.
       *[other] { The-mover } sent { the-opponent } to { the-board }, which lies in { $lines } of { the-opponents } lines.
    }
fault-took-minor-board =
    { $lines ->
        [0] { The-mover } spent a move on { the-board }, which no longer matters to { the-mover }.
       *[other] { The-mover } spent a move on { the-board }, which lies in only one of { the-movers } lines.
    }

missed-win =
    { $turns ->
        [one] { The-mover } could have won at once.
       *[other] { The-mover } missed a win in { $turns } moves.
    }
missed-fork =
    { $game ->
        [five] { The-mover } missed a win in 2 moves.
       *[other] { The-mover } missed a fork.
    }
missed-stronger = { The-mover } had a stronger move.
# $subject is the better move.
missed-better = { The-move } was stronger.
# The mistakes of the computer or of a friend online, told to their opponent.
missed-lucky-escape = That was a lucky escape for { the-opponent }.
missed-in-your-favour = { The-mover } passed up a stronger move, which helped { the-opponent }.

## The better move, which is $subject

remedy-blocks = { The-move } would have blocked it.
remedy-blocks-three = { The-move } blocks { the-opponents-three } at once.
remedy-blocks-elsewhere = { The-move } was the place to block { the-opponents-three }.
remedy-blocks-and-builds = { The-move } blocks the open three, and adds to { the-movers } own line.
remedy-blocks-and-cuts = { The-move } blocks the open three, and cuts another of { the-opponents } lines too.
remedy-cuts-attack = { The-move } blocks { the-opponents } marks in { the-line }, before they can attack.
remedy-takes-crossing = { The-move } takes the cell where { the-opponents } lines cross.
remedy-blocks-two = { The-move } blocks { the-opponents } open two.
remedy-blocks-and-makes-two = { The-move } blocks { the-opponents } open two, and makes one for { the-mover }.
remedy-cuts-and-makes-two = { The-move } blocks { the-opponents } marks, and makes an open two for { the-mover }.
remedy-makes-wider-two = { The-move } makes an open two with more ways to grow.
remedy-makes-four = { The-move } attacks first, with { a-four }.
remedy-four-first = { The-move } forces a block with { a-four }, which leaves time to defend.
remedy-makes-three = { The-move } attacks first, with { an-open-three } in { the-line }.
remedy-keeps-attacking = { The-move } attacks, and has another threat to follow.
remedy-attacks-and-builds = { The-move } makes a threat too, and an open two as well for later.
remedy-counters = { The-move } lines up three marks, so { the-mover } can answer the attack with a four.
remedy-prepares = { The-move } prepares { a-combination }.
remedy-makes-twos =
    { $twos ->
        [one] { The-move } makes an open two, to attack with later.
       *[other] { The-move } makes several open twos at once, to attack with later.
    }
remedy-builds = { The-move } adds to { the-movers } own lines.
remedy-hinders = { The-move } cuts across { the-opponents } lines.
remedy-builds-and-hinders = { The-move } adds to { the-movers } lines and cuts { the-opponents } lines.
remedy-takes = { The-move } takes { the-board }.
remedy-takes-soon = { The-move } leads to taking { the-board }.
remedy-saves = { The-move } blocks { the-opponents } two in a row.
remedy-poisons = { The-move } makes two in a row in { the-board }, so { the-opponent } cannot safely send { the-mover } there.
remedy-cramps = { The-move } sends { the-opponent } to { the-board }, which has no safe cell.
remedy-cramps-soon = { The-move } soon leaves { the-opponent } no safe cell in { the-board }.
remedy-keeps-safe-cells = { The-move } sends { the-opponent } to { the-board }, and leaves { the-mover } a safe cell after the reply.
remedy-gives =
    { $lines ->
        [0] { The-move } gives up { the-board }, which no longer matters to { the-opponent }.
       *[other] { The-move } gives up { the-board } instead.
    }
remedy-frees = { The-move } gives a free choice, which does less harm.
remedy-sends-to-lesser =
    { $lines ->
        [0] { The-move } sends { the-opponent } to { the-board }, which fits none of { the-opponents } lines.
       *[other] { The-move } sends { the-opponent } to { the-board }, which matters less to { the-opponent }.
    }
remedy-sends = { The-move } sends { the-opponent } to { the-board } instead.
remedy-wins = { The-move } led to a win.
remedy-safe = { The-move } was safe.
remedy-gives-nothing = { The-move } is safe: it gives away no board and no free choice.
remedy-better = { The-move } was better.
remedy-lasts-longer = { The-move } held out longer.

## Hints

hint-line = Hint: { $sentence }
hint-heading = { The-move } is best
hint-heading-win =
    { $turns ->
        [1] { The-move } wins
        [2] { The-move } wins in two
        [3] { The-move } wins in three
        [4] { The-move } wins in four
       *[other] { The-move } wins in { $turns }
    }
hint-heading-loss = { The-move } fights on

## Reviews

review-heading =
    { $grade ->
        [mistake] Move { $number } of { $moves }: a mistake
        [blunder] Move { $number } of { $moves }: a big mistake
       *[other] Move { $number } of { $moves }
    }
review-progress = Reviewing the game... { $percent }%
label-win = win
label-draw = draw
label-loss = loss

# The console says these unasked, so they must not use its words for a result: draw, X wins.
summary-turned = The game turned on move { $number }.
summary-overlooked = On move { $number } { the-mover } did not block { the-opponents-four }.
summary-slipped = Look again at move { $number }.
summary-flawless =
    { $you ->
        [nobody] Nobody made a mistake.
       *[mover] You made no mistakes. Well played.
    }
summary-foregone = { The-mover } could force a win from the very first move.
summary-nothing-clear =
    { $you ->
        [nobody] No move stands out as a mistake.
       *[mover] None of your moves stands out as a mistake.
    }

feat-combination = On move { $number } { the-mover } made { a-combination }. Well played.
feat-fours =
    { $game ->
        [five] { The-mover } made { $count } fours in a row, and left { the-opponent } no time to attack. Well played.
       *[other] { The-mover } made { $count } threats in a row, and left { the-opponent } no time to attack. Well played.
    }
feat-open-three = On move { $number } { the-mover } made { an-open-three }, and saw it through. Well played.
feat-left-no-safe-cell = { The-mover } left { the-opponent } without a safe cell. Well played.
feat-trap = { The-mover } aimed at the mark that was about to vanish. Well played.
feat-cornered = On move { $number } { the-mover } left { the-opponent } no way out: every reply lost. Well played.
feat-boards = { The-mover } lined up three boards in { the-line }. Well played.
feat-defended =
    { $count ->
        [one] { The-mover } blocked { the-opponents } threat, and took the chance when it came. Well played.
       *[other] { The-mover } blocked { $count } threats, and took the chance when it came. Well played.
    }
feat-spotted = { The-mover } built a line, and spotted the cell that completed it. Well played.
feat-stayed-safe = { The-mover } kept clear of every line until { the-opponent } made one. Well played.

## A second try at a mistake

attempt-works = Yes!
attempt-fails = Not that one.
attempt-misses-win = There is a win here, and that lets it slip.
attempt-misses-better = There is a stronger move to find.

## The console. Scripts find a result by its words, "X wins", "O wins" and "draw", so a plain game
## uses them nowhere else: the score counts "ties". What a player types is never translated.

console-title = { $title }: { $mode }
console-title-match = { $title }: { $mode }, best of { $games } (X { $x }, O { $o })
console-title-practice = { $title }: { $mode }, practice
console-score = X ({ $x }) { $x_wins } | ties { $ties } | O ({ $o }) { $o_wins }
console-welcome = Type help for commands.
console-welcome-friends = Type help for commands, or opponent easy to play the computer.
console-goodbye = Thanks for playing. Goodbye!
console-resume = To resume this game, run:
console-failure = error: cannot read or write: { $cause }

console-turn = { $mark }'s turn ({ $player })
console-turn-in-board = { $mark }'s turn ({ $player }), in board { $board }
console-turn-fading = { $mark }'s turn ({ $player }); the mark in { $cell } leaves next
console-win = { $mark } wins!
console-draw = It's a draw.
console-made-line = { $mark } made a line.
console-marks-left =
    { $marks ->
        [one] This is the last mark before a tie.
       *[other] { $marks } marks left before a tie.
    }
console-computer-played = { $mark } plays { $cell }.
console-match-won =
    { $you ->
        [yes] You take the match, { $won } to { $lost }.
       *[no] { $player } takes the match, { $won } to { $lost }.
    }

console-ask-digit = { $mark }, choose a cell (1-9):
console-ask-in-board = { $mark }, choose a cell in board { $board } (1-9):
console-ask-board-and-cell = { $mark }, choose a board and a cell (such as 53):
console-ask-coordinates = { $mark }, choose a cell (such as c3):
console-ask-again = Play again? (Y/N)
console-ask-more = Press Enter for more, or type a command:
console-ask-back = Press Enter to see the game, or type a command:
console-yes-or-no = Please answer Y or N.
# What a player may answer, in lower case with spaces between. The English ones always work too.
console-yes-answers = y yes
console-no-answers = n no

console-commands =
    undo, redo     take a turn back, or play it again
    hint           the best move, and why
    review         where the game turned, and why
    review N       the board at move N; next and previous go to the mistakes
    try MOVE       in a review, find out whether another move was better
    from N         practise from move N; the score stands
    new            start a new game
    mode NAME      classic, ultimate, vanishing, misere, gomoku, gomoku exact,
    {"               "}renju, or custom with a size and a line, as in mode custom 7 4
    opponent WHO   friend, 1-20, easy, medium, hard, expert; also x WHO, o WHO
    name x TEXT    name a person; also name o TEXT
    best of N      start a match; best of 0 ends it
    reset          set the score to zero
    quit           leave, with a command that resumes the game

console-score-reset = The score is back at zero.
console-way-back = Type undo to go back to the game before.
console-which-mode = Type mode and one of classic, ultimate, vanishing, misere, gomoku, gomoku exact, renju or custom.
console-which-shape = Type mode custom, a size from { $least } to { $size }, and a line from { $least } to { $line } that fits.
console-which-opponent = Type opponent and one of friend, easy, medium, hard, expert or 1 to 20.
console-which-person = Type name x or name o, and then the name.
console-which-length = Type best of and a number from 1 to { $most }, or 0 for no match.
console-computer-has-no-name = Only a person can be named.

console-no-hint = There is no move to suggest.
console-offer-review = Type review to go over the game.
console-nothing-to-review = There is no move to review yet.
console-which-move = Give a move number from 1 to { $moves }.
console-no-more-mistakes = There is no other mistake in that direction.
console-review-first = Type review N to pick a move, and then try another.
console-practice = This is practice: the result and the score stand.
console-review-commands = Type review N to see move N, next for a mistake, or from N to practise.
console-move-commands = Type try and a move to find a better one; next, previous, or from { $number }.
# A line of the list of moves. $remark is a whole sentence or two.
console-review-entry =
    { $grade ->
        [mistake] { $mark } { $cell }, a mistake. { $remark }
        [blunder] { $mark } { $cell }, a big mistake. { $remark }
       *[other] { $mark } { $cell }: { $remark }
    }
console-played = { $mark } played { $cell }. X's chance after it: { $percent }%.
console-better = Better (*): { $cells }.
# $moves is a list such as "X 5, O 1".
console-variation = Play could go: { $moves }.
console-letters = Where each cell leads: W win, D draw, L loss.
console-letter-win = W
console-letter-draw = D
console-letter-loss = L
console-second-try = Move { $number }, tried again
console-named = { $mark } is now called { $player }.

## Flags

flag-bad-best-of = --best-of must be from 1 to { $most }

## Moves that cannot be played

# $place counts the moves of the list, and $text is the move as it was written.
# $board is 1 to 9, and $last is a cell such as o15.
list-refused =
    { $cause ->
        [no-digit] move { $place }, '{ $text }', is not 1 to 9
        [no-board-and-cell] move { $place }, '{ $text }', is not a board and a cell, each 1 to 9, such as 53
        [no-coordinates] move { $place }, '{ $text }', is not a cell from a1 to { $last }
        [taken] move { $place }, '{ $text }', is already taken
        [wrong-board] move { $place }, '{ $text }', is outside board { $board }, where the move must be
        [closed-board] move { $place }, '{ $text }', is in board { $board }, which is closed
        [overline] move { $place }, '{ $text }', is forbidden to Black: it makes an overline, six or more in a row
        [double-four] move { $place }, '{ $text }', is forbidden to Black: it makes a double four
        [double-three] move { $place }, '{ $text }', is forbidden to Black: it makes a double three
        [game-over] move { $place }, '{ $text }', is too late: the game is over
        [out-of-turn] move { $place }, '{ $text }', has the wrong mark: it is { $mark }'s turn
        [misnumbered] move { $place }, '{ $text }', has the wrong number: a move is missing or repeated
        [no-move] move { $place }, '{ $text }', is a move number or a mark with no move after it
        [half] move { $place }, '{ $text }', could be a board or a cell: write both, such as 53
        [row-or-number] move { $place }, '{ $text }', could be a numbered move or a row and a column: write only the cells, 1 to 9
        [cell-or-number] move { $place }, '{ $text }', could be a cell or a move number: write a3 for the cell, or 1. for the number
        [aside] move { $place }, '{ $text }', is not bracketed as the first move is: take out any remarks and brackets
       *[other] move { $place }, '{ $text }', cannot be read
    }

# One move, which the player has just typed.
move-refused =
    { $cause ->
        [no-digit] That is not 1 to 9.
        [no-board-and-cell] That is not a board and a cell, each 1 to 9, such as 53.
        [no-coordinates] That is not a cell from a1 to { $last }.
        [taken] That is already taken.
        [wrong-board] That is outside board { $board }, where the move must be.
        [closed-board] That is in board { $board }, which is closed.
        [overline] That makes six or more in a row, which is forbidden to Black.
        [double-four] That makes two fours at once, which is forbidden to Black.
        [double-three] That makes two open threes at once, which is forbidden to Black.
        [game-over] That is too late: the game is over.
        [out-of-turn] That has the wrong mark: it is { $mark }'s turn.
        [no-move] That names no cell.
        [half] You have a choice of boards, so give the board and then the cell, such as 53.
        [row-or-number] That is not 1 to 9: a cell has one number, not a row and a column.
        [several-digits] That is not 1 to 9: give one move at a time, as one number.
        [several] That is more than one move: give one at a time.
       *[other] That cannot be read as a move.
    }
prompt-try-again = Try again.
# "help" is a command, and is not translated.
prompt-try-again-or-help = Try again, or type help.

line-too-long = the line is over 64 KiB
line-utf-16 = the text is UTF-16; save it as UTF-8
prompt-too-long = That was not read: the line is over 64 KiB.
prompt-utf-16 = That was not read: the text is UTF-16; save it as UTF-8.

## The window cannot open, or stops

failure-no-display =
    Tic-Tac-Toe cannot open its window: no display was found.
    { failure-advice }
failure-no-opengl =
    Tic-Tac-Toe cannot open its window: OpenGL is not available.
    { failure-advice }
failure-no-library =
    Tic-Tac-Toe cannot open its window: the system library { $library } is missing.
    { failure-advice }
failure-advice = It needs a desktop with OpenGL. To play in a terminal instead, run tictactoe-console.
# $fault is in English, as the programmer wrote it.
failure-crash =
    Tic-Tac-Toe has stopped because of a fault: { $fault }.
    Open it again to resume.

## While nothing is being saved. $file is the name of a file or folder.

not-saving-newer = Playing without saving: the save file is from a newer version.
not-saving-another-window = Playing without saving: another window is holding the save file.
not-saving-no-home = Playing without saving: there is no home folder.
not-saving-damaged = Playing without saving: the save file is damaged.
not-saving-file =
    { $cause ->
        [full] Playing without saving: the disk is full.
        [read-only] Playing without saving: the disk is read-only.
        [denied] Playing without saving: permission to use { $file } was denied.
        [file-in-the-way] Playing without saving: a file is in the way of { $file }.
        [not-a-file] Playing without saving: { $file } is not an ordinary file.
        [missing] Playing without saving: { $file } cannot be found or made.
       *[other] Playing without saving: the disk failed on { $file }.
    }
saving-again = Saving works again, and everything is saved.

## Quitting while nothing is being saved

quit-title = Quit without saving?
quit-loses = What you have done since saving stopped will be lost.
quit-anyway = Quit anyway
quit-stay = Keep playing
quit-lost = Your latest play could not be saved.

## A damaged save. $file is a whole path, so no full stop follows it.

save-restored = The save file was lost or damaged, so its newest whole copy was loaded.
save-damaged = A save file could not be read whole. It is kept as { $file }
save-bad-rows = Some saved entries made no sense, and are left out.

## When the kept games cannot be listed

games-newer = The games were saved by a newer version.
games-no-home = There is no home folder to find games in.
games-unreadable =
    { $cause ->
        [denied] Some games cannot be shown: permission to read { $file } was denied.
        [not-a-file] Some games cannot be shown: { $file } is not an ordinary file.
       *[other] Some games cannot be shown: { $file } could not be read.
    }

## Names

name-empty = A name needs at least one character.
name-too-long = A name can have up to { $most } characters.
name-taken = Another player has that name.

## The list of players

players = Players
players-about = Each player has their own scores, lessons and mistakes.
players-playing = Playing as { $name }
players-guest-playing = Playing as a guest
players-new = New player
players-rename = Rename
players-delete-again = Press again to delete { $name }, with their lessons and their games against the computer.

## Pasting a game. $one and $other are the names of modes.

# $reason is one of the whole messages on a bad move in a list.
paste-bad-move = That was not pasted: { $reason }.
paste-empty = There is no text to paste.
paste-not-a-game = That is not a game. Paste a copied game, or moves such as { $example }.
paste-unknown-word = That game cannot be opened: "{ $word }" is not understood.
paste-bad-shape = That game cannot be opened: there is no custom board of its size and line.
paste-ambiguous = Those moves fit both { $one } and { $other }. Choose the mode, then paste again.

## What --help prints. Flags, keywords such as gomoku, and N stay as they are. No full stop ends a line.

usage-heading = Usage:
usage-commands = Commands:
usage-arguments = Arguments:
usage-options = Options:
# These two follow a flag's description. $value and $values are keywords or numbers.
usage-default = [default: { $value }]
usage-values = [possible values: { $values }]

usage-window = Play tic-tac-toe in a window, with the computer or a friend, here or online
# A whole sentence, under the flags.
usage-window-resumes = Without a flag that describes a game, the saved game resumes.
usage-console = Play tic-tac-toe in a terminal, with the computer or a friend, here or online
usage-analyze = Answer each move list on standard input with a line of JSON
usage-review = Answer each game on standard input with a line of JSON that grades its moves
usage-games = Print each game that the window has kept as a line of JSON
usage-players = Print each player's scores and learning as a line of JSON
usage-gomocup = Play as an engine for Piskvork, or another Gomocup manager
usage-puzzles = Print each built-in puzzle as a line of JSON
usage-puzzle = Play puzzles at the prompt
usage-help-command = Print this help, or a command's
usage-help = Print help
usage-version = Print version

usage-mode = The game to play
usage-rule = In gomoku: five or more in a row, exactly five, or renju
usage-size = Cells along one side of a custom board, { $least } to { $most }
usage-line = Marks in a row that win on a custom board, { $least } to { $most } and at most the size
usage-seat = Who plays { $mark }
usage-name = The name of the person who plays { $mark }, of up to { $most } characters
usage-best-of = Play a match, which goes to the first to win more than half of N games
usage-first = Who starts
usage-moves = Start from the position after these moves, such as "5 1 9"
usage-seed = Make the computer's choices repeatable
usage-language = The language to speak
usage-theme = Colours and style; system is light or dark, as the desktop is
usage-data-dir = Save here, in place of the usual folder
usage-log = Print each move and result to standard output
usage-screen-reader = Work with a screen reader, even if none is detected
usage-first-of-list = Who makes the first move of each list
usage-level = Whose move analyze reports
usage-think-ms = Thinking time in milliseconds for each line, or in a review each move; 0 applies the rules only
usage-nodes = Search this many positions, in place of by the clock; with --seed it repeats exactly
usage-games-dir = Look here, in place of the usual folder
usage-convert = Read a game record, such as SGF or .psq, and print its games
usage-convert-file = The record, or - for standard input
usage-file = A game record to open
usage-to = The format to print
usage-rule-of-record = The rule of a game that states none
usage-clock = Minutes for each side, and seconds added for each move, as in 5+3
usage-lines = Also give the best N moves, up to { $most }
usage-progress = Print those moves each time that the search has looked deeper
# today, ultimate and ultimate-17 are typed, and are not translated.
usage-puzzle-name = Where to start: today, a mode such as ultimate, or an id such as ultimate-17

# $cause is one of the messages whose id starts with flag-, or another such complaint.
flag-error = error: { $cause }
# A command is analyze, review, games, players, puzzles or puzzle.
flag-before-command = only --language can come before a command: put the other flags after it

## The launcher and the software centre. The window's own title is not translated.

# What people call noughts and crosses.
launcher-name = Tic-Tac-Toe
launcher-generic-name = Board Game
launcher-comment = Play noughts and crosses with a friend or the computer
# What people would search for, each followed by a semicolon.
launcher-keywords = noughts;crosses;gomoku;renju;online;ultimate;tictactoe;
launcher-summary = Noughts and crosses with a coach that explains
launcher-about-coach = Play tic-tac-toe with a friend beside you, with one far away, or with the computer, which has twenty levels and finds yours. Online play needs a short code and no account. A coach gives hints, shows why a move is good and reviews your games. Lessons and puzzles teach each mode.
launcher-about-modes = Besides the classic game there are Ultimate, Vanishing, Misère, Gomoku, Renju and boards of your own size. Every move is saved, so a game resumes where you left it.

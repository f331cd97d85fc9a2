## The window: around the board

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
line-show = Show me
line-next = And then
line-rewind = Rewind

best-of-short = best of { $games }
way-back = Your { $mode } game is kept. Undo brings it back, and so does the Games tab.
practice = This is practice: it changes no result and no score.
unsaved = Nothing is being saved. Settings says why.
copied = The game is copied as one line of text, to keep or to send.
pasted-same = That is the game on the board.
nothing-to-review = There is nothing to review yet.
name-field = Your name
name-prompt = Type a name, then press Enter.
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

## The window: review

moves = Moves
move-entry = Move { $number }: { $mark } on { $cell }
review-previous = Back
review-next = Next
# Under an arrow that leads to the one before, or the one after.
review-mistake = Mistake
review-graph = Who was ahead
find-better = Find better
play-on = Play on
retry-title = Find a better move for { $mark }
retry-prompt = The question mark is where the mistake went. Try another cell.
retry-judging = Let's see...
retry-found = You found it!
try-again = Try again
back-to-review = Review

## The window: the games that are kept

tab-games = Games
totals = Totals
total-games =
    { $count ->
        [one] game
       *[other] games
    }
# The rest count games against the computer.
total-won = won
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
tagline-gomoku = five on 15×15
tagline-custom = your size and line
rule = Winning line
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
match = Match
match-none = Just play
best-of = Best of { $games }
sides-computer =
    { $first ->
       *[alternate] You play { $mark }, and you take turns to start
        [x] You play { $mark }, and X always starts
        [o] You play { $mark }, and O always starts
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

## The window: settings

settings = Settings
theme = Theme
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

## The window: help. A `key-` is what is printed on a key, and a `keys-` is what it does.

help = Rules and keys
help-title = { $mode } rules
help-keys = Keys
key-control = Ctrl
key-digits = 1 to 9
key-arrows = Arrows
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
keys-new-game = new game
keys-tabs = choose a game, learn, your games
keys-undo = undo, redo
keys-coach = hint, review
keys-settings = settings, this help
keys-focus = next button, close
keys-full-screen = full screen
keys-quit = quit


## The window: around the board

undo = Undo
redo = Redo
hint = Hint
review = Review
new-game = New game
play-again = Play again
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
       *[none] { $mark } to move
        [any] { $mark } to move, any open board
        [top-left] { $mark } to move, top left board
        [top] { $mark } to move, top board
        [top-right] { $mark } to move, top right board
        [left] { $mark } to move, left board
        [centre] { $mark } to move, centre board
        [right] { $mark } to move, right board
        [bottom-left] { $mark } to move, bottom left board
        [bottom] { $mark } to move, bottom board
        [bottom-right] { $mark } to move, bottom right board
    }
status-thinking = { $level } is thinking
status-paused = Paused
status-draw = It's a draw
# In misère a win is given: the loser makes a line.
status-you-win =
    { $how ->
       *[made] You win!
        [given] { $loser } made a line. You win!
    }
status-you-lose =
    { $how ->
       *[made] { $level } wins
        [given] { $loser } made a line. { $level } wins
    }
status-wins =
    { $how ->
       *[made] { $winner } wins!
        [given] { $loser } made a line. { $winner } wins!
    }

refused-taken = That cell is taken. Pick another.
refused-fading = That mark leaves only after this move.
refused-wrong-board = This move must be in { the-board }.
refused-closed-board = That board is closed. Pick an open one.
board-picked = Now a cell in { the-board }, or Esc for another.
no-digits = On this board, use the arrow keys and Enter.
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

review-previous = Previous move
review-next = Next move
play-on = Play on from here

## The window: choosing a game

play = Play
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
reset-scores = Reset scores
reset-scores-confirm = Yes, reset them all

## The window: help. A `key-` is what is printed on a key, and a `keys-` is what it does.

help = Rules and keys
help-title = { $mode } rules
help-keys = Keys
key-control = Ctrl
key-digits = 1 to 9
key-arrows = Arrows
key-undo = U, Shift+U
key-focus = Tab, Esc
keys-digits-cell = play the cell with that number
keys-digits-board = pick a board, then a cell
keys-digits-unused = not used on this board
keys-arrows = move; Enter or Space plays
keys-new-game = new game
keys-play = mode and opponent
keys-undo = undo, redo
keys-coach = hint, review
keys-settings = settings, this help
keys-focus = next button, close
keys-full-screen = full screen
keys-quit = quit


### Every sentence that a player reads, in Fluent: https://projectfluent.org
### Each message is a whole sentence or label. $mark, $other and $winner are X or O.

## Modes

mode-classic = Classic
mode-ultimate = Ultimate
mode-vanishing = Vanishing
mode-misere = Misère
mode-gomoku = Gomoku
mode-custom = Custom

rule-classic = Three in a row wins.
rule-ultimate = The cell you pick chooses your opponent's next board.
rule-vanishing = You keep three marks: a fourth removes your oldest.
rule-misere = Three in a row loses, so leave it to your opponent.
rule-gomoku = Five or more in a row wins.
rule-gomoku-exact = Exactly five in a row wins.
rule-custom = { $line } or more in a row wins.
# The line is as long as the board.
rule-custom-full = { $line } in a row wins.

rules-classic = Take turns to mark a free cell. Three in a row, across, down or diagonally, wins. A full board with no line is a draw.
rules-ultimate = Win three small boards in a row. The cell you pick sends your opponent to the matching board; if that is won or full, they may play in any open one. A drawn board counts for nobody.
rules-vanishing = Take turns to mark a free cell. When you place a fourth mark, your oldest leaves; only then does three in a row win. After { $limit } marks it is a draw.
rules-misere = Take turns to mark a free cell. Whoever makes three in a row, across, down or diagonally, loses. A full board with no line is a draw.
rules-gomoku = Take turns to mark a free cell. Five or more in a row, across, down or diagonally, wins. A full board with no line is a draw.
rules-gomoku-exact = Take turns to mark a free cell. Exactly five in a row, across, down or diagonally, wins: six or more wins for nobody. A full board with no five is a draw.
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
        [left] the left board
       *[centre] the centre board
        [right] the right board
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
flag-bad-shape = no such custom board: the size must be { $least } to { $size }, and the line { $least } to { $line } and at most the size


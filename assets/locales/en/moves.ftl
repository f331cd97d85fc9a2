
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

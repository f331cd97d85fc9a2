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

console-commands =
    undo, redo     take a turn back, or play it again
    hint           the best move, and why
    review         where the game turned, and why
    review N       the board at move N; next and previous go to the mistakes
    try MOVE       in a review, find out whether another move was better
    from N         practise from move N; the score stands
    new            start a new game
    mode NAME      classic, ultimate, vanishing, misere, gomoku, gomoku exact,
    {"               "}or custom with a size and a line, as in mode custom 7 4
    opponent WHO   friend, easy, medium, hard or expert; x WHO and o WHO set a seat
    name x TEXT    name a person; also name o TEXT
    best of N      start a match; best of 0 ends it
    reset          set the score to zero
    quit           leave, with a command that resumes the game

console-score-reset = The score is back at zero.
console-way-back = Type undo to go back to the game before.
console-which-mode = Type mode and one of classic, ultimate, vanishing, misere, gomoku, gomoku exact or custom.
console-which-shape = Type mode custom, a size from { $least } to { $size }, and a line from { $least } to { $line } that fits.
console-which-opponent = Type opponent and one of friend, easy, medium, hard or expert.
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

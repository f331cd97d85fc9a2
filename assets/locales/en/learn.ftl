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
course-lessons-done = { $done } of { $count } lessons
course-puzzles-done = { $done } of { $count } puzzles
# Over the puzzles that take this many moves.
course-length =
    { $turns ->
        [one] Puzzles of one move
       *[other] Puzzles of { $turns } moves
    }
lesson-numbered = { $number }. { $title }
lesson-finished = done
lesson-next = up next
lesson-length = { $count } steps

## A lesson or a puzzle. In a lesson the learner is always X; elsewhere $other is the computer's mark.

lesson-heading = { $mode }, lesson { $number } of { $count }: { $title }
lesson-progress = Step { $step } of { $steps }
puzzle-heading = { $mode }, puzzle { $number } of { $count }
# $rule is a whole sentence.
puzzle-setting = You are { $mark }. { $rule }
exercise-solved = Solved!
exercise-lesson-done = Lesson done!
exercise-next = Next
exercise-skip = Skip
exercise-next-lesson = Next lesson
exercise-to-puzzles = Try a puzzle
exercise-show-cell = Show me
exercise-cell-shown = Play the marked cell.
exercise-cell-named = Play { $cell }.
exercise-no-hint = No move works here. Skip this one.

task-win =
    { $turns ->
        [one] Win in one move
       *[other] Win in { $turns } moves
    }
task-save = Find a safe move
task-hold = Play on, and do not lose
task-make =
    { $kind ->
        [takes-board] Take a small board
        [threatens] Make a four
        [open-three] Make an open three
        [four-three] Make a four and a three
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
idea-match-the-board = Each small board is a little map of the big one. Play where the board is on the map.
idea-last-board = You have two boards in a line. Take the third.
idea-take-board = There is a small board that one mark will take.
idea-give-board = Let { $other } have a board that does not matter.
idea-corner = Send { $other } where every move sends you somewhere good.
idea-steer-clear = See where each cell sends { $other }, and what { $other } could take there.
idea-take-their-cell = Find the one cell where { $other } could play safely, and take it.
idea-keep-safe-cells = Use up a cell that is safe for { $other }, and save those that are safe only for you.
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
        [gomoku-five] Five in a row
        [gomoku-fours] Fours
        [gomoku-threes] Open threes
        [gomoku-four-three] Four and three
        [gomoku-chain] A chain of fours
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
        [free-choice] O played a centre cell, but the centre board is finished. So you may play in any lit board.
        [free-win] You have a free choice again. Which board wins the game?
        [free-for-them] If you send O to a finished board, O may play anywhere. Take care.
        [free-loses] A free choice would let O take the last board of a line.
        [give-to-save] Here every move gives O a board. Give one that does not complete O's line.
        [no-way-out] Send O to a board where every move lets you into the one that you need.
        [give-to-win] Let O take a board, if each of O's moves there opens the way for you.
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
console-puzzle-last = That was the last of these puzzles.
console-puzzle-unknown = there is no puzzle called "{ $name }". Give today, a mode such as ultimate, or an id such as ultimate-17; the command puzzles lists them all.

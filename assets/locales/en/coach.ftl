## The coach: who and what a sentence is about
##
## Every message of the coach's is given all of these, whether or not English needs them.
##   $mover, $other  the names of the player whose move it is about, and of their opponent
##   $you            which of them is reading: mover, other or nobody
##   $game           five where five in a row wins, which has terms of its own; misere; or other
##   $subject        how the move is referred to: see The-move
##   $cell, $place   its name, such as h8, and its place on a 3×3 board
## The phrases below are only used by other messages, so a language may have one for each case.
## A sentence should fit two lines of 55 letters.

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
        [left] the left board
       *[centre] the centre board
        [right] the right board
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
does-four-three = { The-move } makes { a-four }, which { the-opponent } must block, and { an-open-three } as well.
does-double-three = { The-move } makes { a-combination }, and one block cannot stop both.
does-block =
    { $game ->
        [five] { The-move } blocks { the-opponents-four }, which was one mark from five.
       *[other] { The-move } blocks { the-opponents-four }.
    }
does-block-and-threaten = { The-move } blocks { the-opponents-four }, and makes { a-four } in return.
does-block-one = { The-move } blocks one threat, but { the-opponent } can still win on another cell.
does-threaten =
    { $game ->
        [five] { The-move } makes a four in { the-line }, so { the-opponent } must block at once.
       *[other] { The-move } threatens to complete { the-line }, so { the-opponent } must block.
    }
does-threaten-first = { The-move } makes a threat, so { the-opponent } must block and cannot make a fork.
does-block-three =
    { $game ->
        [five] { The-move } blocks { the-opponents-three } before it becomes an unstoppable four.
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
does-squeeze = { The-move } leaves { the-opponent } only replies that give { the-mover } a board.
does-take =
    { $stake ->
        [second] { The-move } takes { the-board }: that is two of the three in { the-line }.
       *[other] { The-move } takes { the-board }.
    }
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
        [nothing] { The-move } gives up only { the-board }, which fits none of { the-opponents } lines.
       *[first] { The-move } lets { the-opponent } take { the-board }.
    }
does-sacrifice = { The-move } gives up { the-board } on purpose: the other moves cost more later.
does-must-give = { The-move } gives up { the-board }, but every move here gives up a board.
does-bait = { The-move } offers a swap: { the-opponent } can take { the-board }, but then { the-mover } can take one too.
does-save-but-give = { The-move } blocks in { the-board }, but lets { the-opponent } take { the-second-board }.
does-free = { The-move } points to a closed board, which gives { the-opponent } a free choice.
does-free-harmlessly = { The-move } gives { the-opponent } a free choice, but there is no board to take with it.
does-threaten-game = { The-move } threatens { the-board }, the last one needed for { the-line }.
does-threaten-board =
    { $stake ->
        [second] { The-move } makes two in a row in { the-board }, aiming for { the-line }.
       *[other] { The-move } makes two in a row in { the-board }: one more there takes it.
    }
does-threaten-but-give = { The-move } threatens { the-board }, at the price of { the-second-board }.
does-only-safe-board = { The-move } is the only move that gives { the-opponent } neither a board nor a free choice.
does-steer-clear =
    { $stake ->
        [last] { The-move } keeps { the-opponent } out of { the-board }, the last one needed for { the-line }.
       *[other] { The-move } keeps { the-opponent } out of { the-board }, where one mark would take it.
    }
does-send-to-useless = { The-move } sends { the-opponent } to { the-board }, which fits none of { the-opponents } lines.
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
        [five] { The-mover } let { the-opponents-three } grow into an unstoppable four.
       *[other] { The-mover } let { the-opponents-three } grow until it wins at either end.
    }
fault-allowed = { The-mover } let { the-opponent } make { a-combination }.
fault-provoked = Blocking { the-movers } threat gives { the-opponent } { a-combination }.
fault-allowed-later = After this, { the-mover } cannot stop { the-opponent } building up to { a-combination }.
fault-allowed-fours =
    { $game ->
        [five] { The-mover } let { the-opponent } win with four after four, each forcing a block.
       *[other] { The-mover } let { the-opponent } win with threat after threat, each forcing a block.
    }
fault-allowed-win = { The-mover } let { the-opponent } start a run of threats that wins in { $turns } moves.
fault-blocked-wrong-side = { The-mover } blocked { the-opponents-three } at the wrong place, so the attack goes on.
fault-wasted-threat = { The-mover } used up { a-four } too soon: it is easily blocked, and then it is gone.
fault-wasted-three = { The-mover } made { an-open-three } with nothing to follow it, and it is easily blocked.
fault-allowed-three = { The-mover } let { the-opponent } attack first, with { an-open-three } in { the-line }.
fault-allowed-preparation = { The-mover } gave { the-opponent } time to prepare { a-combination }.
fault-strayed = { The-mover } played too far from the other marks to build or to block.
fault-made-line = { The-mover } made a line while a safe cell was still free.
fault-runs-out = After this, { the-opponent } can use up { the-movers } safe cells, until { the-mover } must make a line.
fault-blocked-fading-line = { The-mover } blocked a line that was about to vanish, and lost a turn.
fault-block-will-vanish = { The-opponent } can now aim at { the-movers } oldest mark, and win as it vanishes.
fault-sent-to-win =
    { $stake ->
        [last] { The-mover } sent { the-opponent } to { the-board }, the last one needed for { the-line }.
        [second] { The-mover } sent { the-opponent } to take { the-board }, a second in { the-line }.
       *[other] { The-mover } sent { the-opponent } to { the-board }, where one mark takes it.
    }
fault-freed-to-win =
    { $stake ->
        [last] { The-mover } gave { the-opponent } a free choice, and so the last board of { the-line }.
        [second] { The-mover } gave { the-opponent } a free choice, and so a second board in { the-line }.
       *[other] { The-mover } gave { the-opponent } a free choice, and so { the-board }.
    }
fault-freed = { The-mover } sent { the-opponent } to a closed board, which means a free choice.
fault-allowed-boards =
    { $turns ->
        [2] After one good reply, all { the-movers } moves give away the last board of a line.
       *[other] { The-mover } let { the-opponent } force a win in { $turns } moves, heading for { the-line }.
    }
fault-loses-board =
    { $stake ->
        [last] { The-mover } let { the-opponent } steer play to { the-board }, the last one needed for { the-line }.
        [second] { The-mover } let { the-opponent } steer play to { the-board }, a second board in { the-line }.
       *[other] { The-mover } let { the-opponent } steer play to { the-board }, and take it.
    }
fault-cramped = { The-opponent } can now send { the-mover } to { the-board }, where no move is safe.
fault-sent-to-block = { The-mover } sent { the-opponent } to { the-board }, where one mark blocks { the-movers } two in a row.
fault-sent-to-threaten = { The-mover } sent { the-opponent } to { the-board }, where one mark makes two in a row.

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
# The computer's mistakes, told to its opponent.
missed-lucky-escape = That was a lucky escape for { the-opponent }.
missed-in-your-favour = { The-mover } passed up a stronger move, which helped { the-opponent }.

## The better move, which is $subject

remedy-blocks = { The-move } would have blocked it.
remedy-wins = { The-move } led to a win.
remedy-safe = { The-move } was safe.
remedy-gives-nothing = { The-move } gave nothing away.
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
feat-cornered = On move { $number } { the-mover } left { the-opponent } only replies that opened the last board. Well played.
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

### Korean. Model-made; corrections are welcome: see docs/languages.md.
### 해요체. The reader is 나 or goes unnamed; the computer that they play is 상대.
### board 판, closed board 끝난 판, cell 칸, mark 말, line 줄, move 수, threat 위협, fork 양수걸이,
### free choice 판 선택권, undo 무르기, review 복기, match 승부, lesson 수업, puzzle 퍼즐.
### Gomoku: mark 돌, 오목, 4, 닫힌 4, 열린 4, 열린 3, 띈 3, 4-3, 3-3 (쌍삼), 4-4, 장목.
### Strategy: a board matters (O에게) 중요한 판, poison board 독이 든 판, safe cell 안전한 칸,
### initiative 주도권, forcing move 강제수, open two 열린 2, shape 모양.
### Renju 렌주: Black 흑, White 백, forbidden move 금수, forbidden point 금수 자리.
### clock 제한 시간, win on time 시간승, resign 기권, Explore 연구, variation 변화도, record 기보,
### level 레벨, rated 레벨 반영, online 온라인 대결.
### A particle that changes follows only a fixed noun (쪽, 칸, 판, 번, 수), or X or O, which end in vowels.

language-name = 한국어
language-name-in-english = Korean

## Modes

mode-classic = 클래식
mode-ultimate = 얼티밋
mode-vanishing = 사라지는 말
mode-misere = 거꾸로
mode-gomoku = 오목
mode-renju = 렌주
mode-custom = 직접 설정

rule-classic = 3개를 한 줄로 이으면 이겨요.
rule-ultimate = 내가 고른 칸이 상대가 둘 판을 정해요.
rule-vanishing = 말은 3개까지! 네 번째를 두면 가장 오래된 말이 사라져요.
rule-misere = 3개를 이으면 져요. 상대가 잇게 하세요.
rule-gomoku = 5개 이상을 한 줄로 이으면 이겨요.
rule-gomoku-exact = 딱 5개를 한 줄로 이어야 이겨요.
rule-renju = 5개를 이으면 이겨요. 먼저 두는 흑은 장목, 4-4, 3-3이 금수예요.
rule-custom = { $line }개 이상을 한 줄로 이으면 이겨요.
rule-custom-full = { $line }개를 한 줄로 이으면 이겨요.

rules-classic = 번갈아 빈칸에 말을 놓아요. 가로, 세로, 대각선으로 3개를 이으면 이겨요. 아무도 잇지 못하고 판이 가득 차면 비겨요.
rules-ultimate = 작은 판 3개를 한 줄로 차지하면 이겨요. 상대는 내가 둔 칸과 같은 위치의 판에 둬야 해요. 그 판에 주인이 있거나 빈칸이 없으면 남은 판 어디든 둘 수 있어요. 비긴 판은 누구의 것도 아니에요.
rules-vanishing = 번갈아 빈칸에 말을 놓아요. 네 번째 말을 놓으면 가장 오래된 내 말이 사라지고, 남은 3개가 한 줄이어야 이겨요. { $limit }수까지 승부가 안 나면 비겨요.
rules-misere = 번갈아 빈칸에 말을 놓아요. 가로, 세로, 대각선으로 3개를 잇는 쪽이 져요. 아무도 잇지 않고 판이 가득 차면 비겨요.
rules-gomoku = 번갈아 빈칸에 돌을 놓아요. 가로, 세로, 대각선으로 5개 이상을 이으면 이겨요. 3-3 같은 금수는 없어요. 아무도 잇지 못하고 판이 가득 차면 비겨요.
rules-gomoku-exact = 번갈아 빈칸에 돌을 놓아요. 가로, 세로, 대각선으로 딱 5개를 이으면 이겨요. 금수는 없지만 장목(6목 이상)으로는 못 이겨요. 오목 없이 판이 가득 차면 비겨요.
rules-renju = 5개를 이으면 이겨요. 먼저 두는 쪽이 흑이고, 딱 5개를 이어야 해요. 오목이 되는 수가 아니면 장목(6목 이상), 4-4, 3-3은 흑의 금수이고 판에 표시돼요. 백은 금수가 없고 장목으로도 이겨요.
rules-custom = 번갈아 빈칸에 말을 놓아요. 가로, 세로, 대각선으로 { $line }개 이상을 이으면 이겨요. 아무도 잇지 못하고 판이 가득 차면 비겨요.
rules-custom-full = 번갈아 빈칸에 말을 놓아요. 가로, 세로, 대각선으로 { $line }개를 이으면 이겨요. 아무도 잇지 못하고 판이 가득 차면 비겨요.

## Players

level-easy = 초보
level-medium = 중수
level-hard = 고수
level-expert = 달인
player-you = 나
player-x = 플레이어 1
player-o = 플레이어 2

## The nine small boards of Ultimate

# Each ends in 판, so it takes 이, 은, 을 and 으로.
the-board =
    { $board ->
        [top-left] 왼쪽 위 판
        [top] 위쪽 판
        [top-right] 오른쪽 위 판
        [left] 왼쪽 판
       *[centre] 가운데 판
        [right] 오른쪽 판
        [bottom-left] 왼쪽 아래 판
        [bottom] 아래쪽 판
        [bottom-right] 오른쪽 아래 판
    }

## Said by both programs

nothing-to-undo = 더 무를 게 없어요.
nothing-to-redo = 더 되살릴 게 없어요.
computers-paused = 수를 되살리거나 새 게임을 시작할 때까지 컴퓨터가 기다려요.

## Flags

flag-shape-needs-custom = --size, --line 옵션에는 --mode custom 옵션이 필요해요
flag-rule-needs-gomoku = --rule 옵션에는 --mode gomoku 옵션이 필요해요
flag-auto-needs-person = auto는 사람의 레벨에 맞추므로 다른 쪽은 human이어야 해요
flag-auto-in-console = auto는 결과를 저장하는 창에서만 쓸 수 있어요. 1~20 사이의 레벨을 입력하세요
flag-bad-shape = 만들 수 없는 판이에요: 크기는 { $least }~{ $size }, 줄 길이는 { $least }~{ $line } 사이여야 하고, 줄이 판보다 길면 안 돼요

## The window: around the board

menu = 메뉴
undo = 무르기
redo = 되살리기
hint-button = 힌트
review = 복기
new-game = 새 게임
play-again = 한 판 더
next-game = 다음 게임
rematch = 재대결
step-up = { $level }에 도전
play-the-computer = 컴퓨터와 대결
back = 뒤로
done = 완료
draws = 무승부

status-your-move =
    { $board ->
       *[none] 내 차례
        [any] 내 차례, 남은 판 어디든
        [top-left] 내 차례, 왼쪽 위 판
        [top] 내 차례, 위쪽 판
        [top-right] 내 차례, 오른쪽 위 판
        [left] 내 차례, 왼쪽 판
        [centre] 내 차례, 가운데 판
        [right] 내 차례, 오른쪽 판
        [bottom-left] 내 차례, 왼쪽 아래 판
        [bottom] 내 차례, 아래쪽 판
        [bottom-right] 내 차례, 오른쪽 아래 판
    }
status-to-move =
    { $board ->
       *[none] { $player } 차례
        [any] { $player } 차례, 남은 판 어디든
        [top-left] { $player } 차례, 왼쪽 위 판
        [top] { $player } 차례, 위쪽 판
        [top-right] { $player } 차례, 오른쪽 위 판
        [left] { $player } 차례, 왼쪽 판
        [centre] { $player } 차례, 가운데 판
        [right] { $player } 차례, 오른쪽 판
        [bottom-left] { $player } 차례, 왼쪽 아래 판
        [bottom] { $player } 차례, 아래쪽 판
        [bottom-right] { $player } 차례, 오른쪽 아래 판
    }
status-thinking = { $level } 생각 중
status-paused = 일시 정지
status-draw = 비겼어요
status-you-win =
    { $how ->
       *[made] 이겼어요!
        [given] 컴퓨터가 줄을 만들어서 내가 이겼어요!
        [match] 최종 승리를 거뒀어요!
    }
status-you-lose =
    { $how ->
       *[made] 이번엔 컴퓨터가 이겼어요
        [given] 내가 줄을 만들어서 컴퓨터가 이겼어요
        [match] 컴퓨터가 최종 승리했어요
    }
status-wins =
    { $how ->
       *[made] { $winner } 승리!
        [given] { $loser } 쪽이 줄을 만들어서 { $winner } 승리!
        [match] { $winner } 최종 승리!
    }
status-line = 예상 수순: { $step }/{ $steps }
line-show = 수순 보기
line-next = 다음 수
line-rewind = 처음으로

best-of-short = { best-of }
way-back = 하던 { $mode } 게임은 보관했어요. 무르기를 누르면 돌아가요.
practice = 연습 게임이에요. 결과와 점수는 바뀌지 않아요.
unsaved = 저장이 안 되고 있어요. 설정에서 이유를 확인하세요.
copied = 게임을 한 줄짜리 기보로 복사했어요. 보관하거나 보내 보세요.
pasted-same = 지금 판에 있는 게임과 같아요.
nothing-to-review = 아직 복기할 내용이 없어요.
name-field = 내 이름
name-prompt = 이름을 입력하고 Enter를 누르세요.
name-prompt-known = 이름을 입력하거나 아래쪽 화살표로 고른 뒤 Enter를 누르세요.
move-field = 둘 곳
move-prompt-cell = 칸 번호를 입력하고 Enter를 누르세요.
move-prompt-board = 판 번호와 칸 번호를 입력하고 Enter를 누르세요.
move-prompt-letters = { $example }처럼 알파벳과 숫자를 입력하고 Enter를 누르세요.

refused-taken = 이미 둔 자리예요. 다른 칸을 고르세요.
refused-fading = 그 말은 이번 수를 둔 뒤에야 사라져요.
refused-wrong-board = 이번에는 { the-board }에 둬야 해요.
refused-closed-board = 이미 끝난 판이에요. 다른 판을 고르세요.
board-picked = { the-board }에서 칸을 고르세요. 판을 바꾸려면 Esc를 누르세요.
finding-hint = 가장 좋은 수를 찾는 중...
marks-left =
    { $count ->
        [1] 이번 수로 승부가 안 나면 비겨요.
       *[other] { $count }수 안에 승부가 안 나면 비겨요.
    }

cell-empty = { $cell }, 빈칸
cell-marked = { $cell }, { $mark }

## What only a screen reader says. None of it is drawn, so length is no matter, but short is kind.

# With stones $mark is 흑 or 백, which take 이.
mark-subject =
    { $mark ->
        [X] X가
        [O] O가
       *[other] { $mark }이
    }
reader-small-cell = { the-board } { $number }번 칸
reader-board = { $mode } 게임판
reader-and = { $first }, { $second }
reader-stop = { $text }.

reader-cell-barred = 지금은 둘 수 없음
reader-cell-forbidden =
    { $cause ->
        [overline] { $mark }의 금수: 장목
        [double-four] { $mark }의 금수: 4-4
       *[double-three] { $mark }의 금수: 3-3
    }
reader-cell-board-won = { mark-subject } 차지한 판
reader-cell-board-drawn = 비긴 판
reader-cell-fading = 곧 사라질 말
reader-cell-last = 마지막 수
reader-cell-line = 완성된 줄에 포함
reader-cell-highlighted = 강조된 칸
reader-cell-hint = 표시된 칸
reader-cell-best = 체크된 칸
reader-cell-better = 더 좋은 수
reader-cell-played = 실제로 둔 수
reader-cell-mistake = 실수한 자리
reader-cell-ghost = { mark-subject } 둘 수 있는 자리
reader-cell-step = 예상 수순 { $number }번째, { $mark }의 수
reader-cell-threat = { mark-subject } 노리는 자리

reader-placed = { mark-subject } { $cell }에 뒀어요.
reader-removed = { $cell }에 있던 { mark-subject } 없어졌어요.
reader-fading = { $cell }에 있는 { mark-subject } 곧 사라져요.
reader-board-won = { mark-subject } { the-board }을 차지했어요.
reader-board-drawn = { the-board }은 아무도 차지하지 못했어요.
reader-board-empty = 판이 비어 있어요.
reader-board-lit = { the-board }에 불이 켜져 있어요.
reader-last-move = 마지막으로 { mark-subject } { $cell }에 뒀어요.
reader-line = { $first }부터 { $last }까지 줄이 이어졌어요.
reader-played = { mark-subject } { $cell }에 뒀어요.
reader-hint = 표시된 칸: { $cell }.
reader-best = 체크된 칸: { $cell }.
reader-ghost = { mark-subject } { $cell }에 둘 수 있어요.
reader-threat = { mark-subject } { $cell }에 두려고 노리고 있어요.

reader-player = { $name }, { $mark }, { $points }점
reader-player-in-match = { $name }, { $mark }, 목표 { $goal }점 중 { $points }점
reader-rename = 이름 바꾸기
reader-choose-game = 게임과 상대 고르기
reader-tally = { $name }: { $figure }
reader-modes = 모드
reader-previous-mistake = 이전 실수
reader-next-mistake = 다음 실수
reader-chance = X의 승률: { $percent }%
reader-puzzle = { $number }번 퍼즐
reader-puzzle-solved = { $number }번 퍼즐, 풀었어요

## The window: review

moves = 수순
move-entry = { $number }번째 수: { $mark }, { $cell }
review-previous = 이전
review-next = 다음
review-mistake = 실수
review-graph = 형세 그래프
find-better = 다시 두기
play-on = 이어 두기
retry-title = { $mark }의 더 좋은 수를 찾아보세요
retry-prompt = 다른 칸에 둬 보세요.
retry-greedy = 판을 차지했지만 그만한 가치는 없었어요.
retry-judging = 어디 볼까요...
retry-found = 찾았어요!
retry-cleared = 자세히 살펴보니 이 수는 실수가 아니었어요.
retry-no-mistake = 실수가 아니었어요
try-again = 다시 도전
back-to-review = 복기
show-better = 정답 보기
retry-shown = { $mark }의 더 좋은 수
better-too = 초록 테두리는 또 다른 좋은 수예요.
retry-next = 다음
retry-place = 실수 { $place }/{ $count }

## The window: the summary that a review opens on.

headline-you-won = { $level } 상대로 이겼어요
headline-you-lost = { $level } 상대로 졌어요
headline-won = { $winner } 승리
headline-you-drew = { $level } 상대로 비겼어요
headline-drawn = { $x } 대 { $o }, 비겼어요
headline-so-far = 지금까지의 게임
count-good = 좋은 수
count-mistakes = 실수
count-blunders = 큰 실수
card-your-best = 내 최고의 순간
card-best = { $player }의 최고의 순간
card-turned = 승부처
card-others = 살펴볼 만한 수
card-move = { $number }번째 수: { $sentence }
card-one-move = { $number }번째 수
card-moves = { $list }, { $last }번째 수
review-closer = 더 자세히 살펴보는 중...
every-move = 모든 수
try-your-mistakes =
    { $count ->
        [0] 실수 다시 두기
       *[other] 실수 { $count }개 다시 두기
    }
try-the-mistakes =
    { $count ->
        [0] 실수 다시 두기
       *[other] 실수 { $count }개 다시 두기
    }

## The window: the games that are kept

tab-games = 기록
totals = 전적
totals-all = 전체
total-games = 게임
total-won = 컴퓨터전 승리
total-streak = 최다 연승
total-beaten = 이긴 최강 상대
games-unfinished = 진행 중인 게임
games-finished = 끝난 게임
games-none = 게임을 하면 모두 여기에 기록돼요.
list-newer = 최근 기록
list-older = 지난 기록
game-with-level = { $mode }: { $level } 상대
game-with-friend = { $mode }: 친구와 대결
game-between = { $mode }: { $x } 대 { $o }
game-next-of-match = 승부 중, 다음 게임 대기
game-undone = { $moves }수 무름
game-your-move =
    { $kind ->
        [practice] 연습, { $moves }수 진행
       *[game] 내 차례, { $moves }수 진행
    }
game-under-way =
    { $kind ->
        [practice] 연습, { $moves }수 진행
       *[game] { $moves }수 진행
    }
game-drawn =
    { $kind ->
        [practice] 연습, 무승부
       *[game] 무승부
    }
game-you-won =
    { $kind ->
        [practice] 연습, 승리
       *[game] { $moves }수 만에 승리
    }
game-you-lost =
    { $kind ->
        [practice] 연습, 패배
       *[game] { $moves }수 만에 패배
    }
game-won-by =
    { $kind ->
        [practice] 연습, { $winner } 승리
       *[game] { $winner } 승리
    }
date-today = 오늘
date-yesterday = 어제
date-day = { month } { $day }일
date-month = { $year }년 { month }
month = { $month }월
copy = 복사
copied-short = 기보를 복사했어요
paste = 기보 붙여넣기
delete = 삭제
delete-confirm = 네, 삭제할게요
delete-again = 한 번 더 누르면 삭제

## The window: choosing a game

tab-play = 게임
play = 시작
continue = 이어 하기
tagline-continue = { $number }수째 이어 하기
tagline-classic = 3개를 한 줄로
tagline-ultimate = 판 속에 판 9개
tagline-vanishing = 말은 3개까지만
tagline-misere = 이으면 지는 게임
tagline-gomoku = 렌주 포함
tagline-renju = 15×15에서 5개 잇기
tagline-custom = 판도 줄도 내 맘대로
rule = 규칙
rule-freestyle = 5목 이상
rule-exact = 딱 5목
board-size = { $size }×{ $size }
board-smaller = 판 줄이기
board-larger = 판 키우기
line-length = { $line }개 잇기
line-shorter = 줄 짧게
line-longer = 줄 길게
opponent = 상대
opponent-friend = 친구
opponent-here = 옆에 있는 친구
opponent-computer = 컴퓨터
match-one = 한 판
match-and-sides = { $length }. { $sides }
tagline-level = 내 레벨: { $number }
match = 승부 방식
match-none = 자유롭게
best-of =
    { $games ->
        [1] 단판 승부
       *[other] { $games }판 { $wins }선승
    }
sides-computer =
    { $first ->
       *[alternate] 나는 { $mark }, 첫 수는 번갈아 둬요
        [x] 나는 { $mark }, 항상 X가 먼저 둬요
        [o] 나는 { $mark }, 항상 O가 먼저 둬요
    }
sides-stones =
    { $colour ->
        [black] 나는 흑
        [white] 나는 백
       *[alternate] 흑을 번갈아 잡아요
    }
sides-friends =
    { $first ->
       *[alternate] 첫 수는 번갈아 둬요
        [x] 항상 X가 먼저 둬요
        [o] 항상 O가 먼저 둬요
    }
sides-watching =
    { $first ->
       *[alternate] 나는 구경만, 첫 수는 번갈아 둬요
        [x] 나는 구경만, 항상 X가 먼저 둬요
        [o] 나는 구경만, 항상 O가 먼저 둬요
    }
side = 내 말
side-watch = 구경하기
first = 첫 수
first-alternate = 번갈아

## The window: levels and the Progress tab

level = 레벨
level-number = 레벨 { $number }
level-match = 내 실력에 맞춤
level-even = 나와 비슷한 상대
level-finding = 둘수록 맞춰져요
level-yours = 내 레벨: { $number }
level-placing = 레벨 찾는 중: { $game }/{ $games }판째
level-reached = 레벨 { $number } 달성!
level-unbeaten = 달인에게 무패
level-now-unbeaten = 달인에게 무패, 최고 단계예요!
level-unrated =
    { $why ->
        [set-up] 레벨 미반영: 중간부터 둔 게임
       *[helped] 레벨 미반영: 힌트나 무르기 사용
    }
reader-level = 레벨 { $number }, 레벨 { $next }까지 { $percent }% 진행
reader-level-graph = 레벨 변화: { $first }에서 { $last }까지
tab-progress = 실력
progress-empty-title = 실력이 느는 걸 확인해요
progress-empty = 컴퓨터와 대결하면 모드별 레벨과 그 변화, 가장 먼저 고치면 좋을 실수가 여기에 나와요.
progress-custom = { $size }×{ $size }, { $line }개 잇기
progress-up = 레벨 { $number }, 최근 +{ $gain }
progress-decimal = { $whole }.{ $tenths }
progress-change = { $earlier }에서 { $lately }
progress-mistakes = 한 판당 실수
progress-puzzles = 푼 퍼즐
progress-games = 레벨 반영 게임
progress-looking = 최근 게임을 살펴보는 중...
progress-habit-games =
    { $games ->
        [1] 지난 게임에서
       *[other] 최근 { $games }판 중 { $count }판
    }
progress-practise = 연습하기
progress-play = 레벨 { $number } 대결
progress-habit =
    { $theme ->
        [block] 상대의 줄을 막지 못해요
        [fork] 양수걸이를 놓쳐요
        [open-three] 열린 3을 놓치거나 잘못 봐요
        [four-three] 상대에게 4-3을 내줘요
        [double-three] 상대에게 3-3을 내줘요
        [forcing-moves] 알맞은 위협을 고르지 못해요
        [initiative] 상대에게 주도권을 내줘요
        [shape] 모양을 만들지 못하는 수를 둬요
        [forbidden-points] 금수 자리 함정에 빠져요
        [boards-that-matter] 중요한 판을 잘못 판단해요
        [poison-boards] 상대를 독이 든 판으로 보내요
        [safe-cells] 안전한 칸이 바닥나요
        [free-choice] 상대에게 판 선택권을 줘요
        [trap] 다음에 사라질 말을 잊어요
       *[finish] 한 수면 이길 기회를 놓쳐요
    }

## The window: the clock, stones, Explore and game records

clock = 제한 시간: 분 + 한 수당 초
clock-pause = 일시 정지
match-with-clock = { $length }, { $clock }
status-your-time-is-up = 시간이 다 됐어요
status-wins-on-time = 시간 초과. 승자: { $winner }
status-wins-by-resigning = { $loser } 기권. { $winner } 승리!
game-won-on-time = 시간승: { $winner }
game-explored = 변화도만 있음
stones = 흑돌과 백돌
stones-always = 오목도
stones-numbers = 수순 번호
side-black = 흑
side-white = 백
explore = 연구
explore-variation = 변화도
explore-more = 더 보기
explore-status =
    { $line ->
        [variation] 변화도 { $number }수: { $side } 차례
       *[game] { $number }수: { $side } 차례
    }
explore-engine = 추천 수
explore-engine-off = 추천 수를 숨겼어요. H를 누르면 보여요.
explore-line = { $percent }%: { $moves }
explore-promote = 맨 앞으로
explore-promoted = 이 변화도를 맨 앞으로 옮겼어요.
explore-delete = 여기부터 삭제
explore-share = 저장하거나 보내기
explore-save-record = SGF로 저장
explore-save-picture = 그림으로 저장
explore-play-on = 이 국면부터 { $side } 쪽을 맡아요. 연습이라 점수와 레벨은 바뀌지 않아요.
record-open = 파일 열기
record-which-rule = 어떤 규칙인가요?
record-rule-why = 기보에 적혀 있지 않은데, 규칙에 따라 결과가 달라져요.
record-which-game = 어떤 게임을 열까요?
record-saved = 저장했어요: { $file }
record-not-saved = 파일을 고르지 않아 저장하지 않았어요.
record-unwritable = 파일을 쓸 수 없어요: { $cause }
record-unreadable = 파일을 읽을 수 없어요: { $cause }
record-refused =
    { $line ->
        [0] { $format }: { $cause }
       *[other] { $format } { $line }번째 줄: { $cause }
    }
record-too-large = 파일이 { $most } MiB보다 커요.
record-too-many-games = 게임이 { $most }판보다 많아요.
record-too-deep = 변화도가 { $most }단계보다 깊어요.
record-too-many-moves = 한 게임에는 변화도를 포함해 { $most }수까지만 담을 수 있어요.
record-no-game = 기보가 아니에요. SGF, .psq, PGN 태그가 붙은 수순을 읽을 수 있어요.
record-unexpected = 여기에 올 수 없는 내용이에요: "{ $text }"
record-cut-short = 괄호가 닫히지 않은 채 끝나요.
record-other-game = 다른 게임의 기보예요: { $game }
record-board = 이 판은 지원하지 않아요: { $board }
record-rule-needed = 규칙이 적혀 있지 않아 결과를 정할 수 없어요. --rule 옵션으로 지정하세요.
record-out-of-turn = { $number }번째 수의 돌 색이 차례와 맞지 않아요.
record-set-up = 번갈아 두어서는 나올 수 없는 배치예요.
record-not-for-psq = .psq에는 오목만 담을 수 있어요. 이 게임: { $mode }

## The window: settings

settings = 설정
language = 언어
language-system = 시스템 언어
language-no-font = { $language }: 글꼴 없음
language-needs-font = "글꼴 없음"으로 나오는 언어를 쓰려면 Noto Sans처럼 그 문자가 들어 있는 글꼴을 설치한 뒤 게임을 다시 여세요.
text-size = 글자 크기
text-percent = { $percent }%
text-smaller = 글자 작게
text-larger = 글자 크게
screen-reader = 화면 읽기 프로그램
theme = 테마
theme-system = 자동
theme-light = 밝게
theme-dark = 어둡게
theme-contrast = 고대비
theme-turbo = Turbo C
numbers = 칸 번호
numbers-reading = 윗줄 1 2 3
numbers-keypad = 윗줄 7 8 9
numbers-hidden = 숨기기
sound = 소리
reduced-motion = 움직임 줄이기
on = 켬
off = 끔
reset-score = 이 점수 초기화
reset-score-confirm = 네, 초기화할게요
reset-scores = 모든 점수 초기화
reset-scores-confirm = 네, 모두 초기화할게요
resign-confirm = 네, 기권할게요

## The window: help. A `key-` is what is printed on a key, and a `keys-` is what it does.

help = 규칙과 단축키
help-title = { $mode } 규칙
help-keys = 단축키
key-control = Ctrl
key-digits = 1~9
key-arrows = 방향키
key-roam = Shift+방향키
key-undo = U, Shift+U
key-pages = PgUp, PgDn
key-focus = Tab, Esc
keys-digits-cell = 그 번호의 칸에 두기
keys-digits-board = 판을 고른 뒤 칸 고르기
keys-digits-typed = 둘 곳 입력 시작
keys-type = 둘 곳 직접 입력
keys-mistakes = 복기 중 실수로 이동
keys-clipboard = 기보 복사, 붙여넣기
keys-arrows = 이동, Enter나 Space로 두기
keys-roam = 판 전체 둘러보기
keys-new-game = 새 게임
keys-tabs = 게임 고르기, 배우기, 기록, 실력
keys-undo = 무르기, 되살리기
keys-coach = 힌트, 복기
keys-explore = 연구, 파일 열기
keys-settings = 설정, 도움말
keys-focus = 다음 버튼, 닫기
keys-text-size = 글자 크게, 작게, 원래대로
keys-full-screen = 전체 화면
keys-quit = 끝내기

## Online play, in both programs. $server is a server's name, such as ntfy.sh.

online-invitation = { $mode } 모드로 같이 한 판 해요! 계정 없이 하는 무료 컴퓨터 게임({ $title })이 필요해요. 없으면 보내 줄게요. "친구와 온라인 대결" 버튼을 누른 뒤 이 메시지를 통째로 붙여 넣거나 다음 코드를 입력하세요:
online-privacy = 계정은 필요 없어요. 수는 암호화되어 { $server } 서버를 거쳐요. 서버는 내 IP 주소와 두는 시각은 알지만 이름과 수는 몰라요.
online-other-server = 이 초대장은 다른 서버({ $server })를 써요. 그 서버는 내 IP 주소와 두는 시각은 알게 되지만 이름과 수는 몰라요.
online-connecting = { $server }에 연결하는 중...
online-sending = 보내는 중...
online-sent = 보냈어요
online-unreachable = { $server }에 연결이 안 돼요. 계속 시도 중이에요.
online-bad-certificate = { $server } 인증서를 확인할 수 없어 보내지 않았어요.
online-bad-reply = { $server }의 응답이 ntfy 서버와 달라요.
online-busy = { $server } 서버가 붐벼요. 계속 시도 중이에요.
online-daily-limit = { $server }의 오늘 메시지 한도를 다 썼어요.
online-refused = { $server } 서버가 이 게임을 거부해요(오류 { $status }).
online-illegal-move = 친구의 게임이 규칙에 어긋나는 수를 보내서 무시했어요.
online-out-of-turn = 친구의 게임이 차례가 아닌데 수를 보내서 무시했어요.
online-rewritten = 친구의 게임이 이미 둔 수를 바꿔서 그 변경은 무시했어요.
online-newer-version = 친구의 게임이 더 새로운 버전이에요. 계속하려면 업데이트하세요.
online-seat-taken = 다른 사람이 이 게임에 먼저 참가했어요.
online-no-answer = 아직 응답이 없어요. 코드를 확인하고 친구에게 게임을 열어 달라고 하세요.
online-no-code = 코드가 들어 있지 않아요. 코드는 영문자와 숫자 12자예요.
online-mistyped = 코드에 틀린 곳이 있어요. 한 글자씩 확인해 보세요.
online-invitation-bad-server = 초대장에 적힌 서버가 웹 주소가 아니에요.
online-bad-server = 서버 주소가 아니에요. 이런 형식으로 입력하세요: https://ntfy.example.org
flag-online-computer = --host, --join 옵션은 두 사람용이라 --x, --o 옵션에 레벨을 쓸 수 없어요
flag-online-over = --host 옵션에는 끝나지 않은 게임이 필요해요
usage-host = 이 게임을 온라인으로 할 친구 초대(나는 X)
usage-join = 코드나 초대장 전체로 친구의 온라인 게임에 참가(나는 O)
usage-server = 온라인 게임에 쓸 ntfy 서버(TICTACTOE_SERVER 변수보다 우선)
usage-seat-token = --join 옵션과 함께 온라인 게임의 내 자리에서 이어 두기(이 옵션은 게임이 출력해 줌)

## Online play in the window. $player is the friend's name, or opponent-friend.

play-online = 친구와 온라인 대결
opponent-online = 온라인 친구
online-send-code = 친구에게 이 코드를 보내세요
online-copy = 초대장 복사
online-copied = 초대장을 복사했어요
online-hosting = { $mode }. 친구가 참가하기를 기다려요.
online-or = 또는
online-type-code = 친구의 코드를 입력하거나 붙여 넣으세요
online-code = 코드
online-join = 참가
online-paste = 붙여넣기
online-own-code = 내 코드예요. 친구에게 보내세요.
online-use-server = 이 서버로 참가
online-go-to-board = 판으로 가기
online-invite = 초대
online-resign = 기권
online-ask-resign = 이 게임을 기권할까요?
online-ask-take-back = { $player }의 수를 물러 줄까요?
online-status-asked = 무르기를 요청했어요
online-status-waiting = 친구가 참가하기를 기다려요
online-status-seat-taken = 이 게임에는 이미 두 명이 있어요
status-resigned = { $loser } 쪽이 기권해서 이겼어요!
status-you-resigned = 기권했어요
online-play-on = 계속하기
online-decline = 거절
online-grant = 물러 주기
online-declined = { $player } 쪽은 그대로 계속 두고 싶대요.
online-not-joined = 친구가 아직 참가하지 않았어요. 코드: { $code }
online-rematch-offered = 한 판 더 하자고 했어요.
online-mode-offered = { $mode } 모드로 한 판 제안했어요.
online-mode-chosen = { $player } 쪽이 { $mode } 모드를 골랐어요.
online-wants-rematch = { $player } 쪽이 한 판 더 하고 싶대요.
online-wants-mode = { $player } 쪽이 { $mode } 모드로 하고 싶대요.
online-accept = 수락
online-sent-may-close = 보냈어요. 게임을 닫았다가 나중에 이어 해도 돼요.
online-give-name = 친구와 연결됐어요. 내 카드를 눌러 이름을 알려 주세요.
online-someone-else = 다른 친구와
online-offer-game = 한 판 제안하기
online-your-move-elsewhere = { $player } 쪽과 하는 다른 게임({ $mode })에서 내 차례예요.
online-ended-elsewhere = { $player } 쪽과 하던 다른 게임({ $mode })이 끝났어요.
online-taken-back = 수를 물렀어요.
online-no-coach = 힌트와 복기는 온라인 게임이 끝난 뒤에 쓸 수 있어요.
online-no-take-back = 지금은 무르기를 요청할 수 없어요.
online-by-message = 수는 채팅으로도 보낼 수 있어요.
online-copy-move = 복사
online-copied-move = 복사했어요. 친구에게 보내서 게임에 붙여 넣게 하세요.
online-not-friends-move = 붙여 넣지 못했어요. 친구가 둘 차례가 아닌 수가 들어 있어요.
keys-resign = 기권, 시계 멈추기
game-online = { $mode }: 온라인
game-online-with = { $mode }: { $player } 상대, 온라인
game-not-joined = 아직 참가자 없음
game-seat-taken = 다른 사람이 먼저 참가
game-friends-move = 상대 차례, { $moves }수 진행
game-rematch-offered = 한 판 더 하자는 제안
game-you-resigned = 내가 기권
game-resigned = { $loser } 기권
server-title = 온라인 서버
server-about = 새 온라인 게임은 이 ntfy 서버를 거쳐요. 서버는 누구나 운영할 수 있고, 내 초대장에 그 주소가 들어가요.
server-field = 주소
server-default = { $server } 사용
server-overridden = 게임을 닫을 때까지는 시작할 때 지정한 { $server } 서버를 써요.

## Online play in the console

console-online-invite = 친구에게 이 초대장을 보내거나 맨 끝의 코드만 보내세요:
console-online-ask-server = 이 서버에 연결할까요? (Y/N)
console-online-not-contacted = 아무 데도 연결하지 않았어요.
console-online-welcome = 나는 { $mark }예요. 명령어를 보려면 help를 입력하세요.
console-online-joined = 친구가 참가했어요.
console-online-wait-join = 친구가 참가하기를 기다려요. 나가려면 Ctrl+C를 누르세요.
console-online-wait-move = 친구의 수를 기다려요. 나가려면 Ctrl+C를 누르세요.
console-online-wait-take-back = 무르기를 요청했어요. 답을 기다려요. 나가려면 Ctrl+C를 누르세요.
console-online-wait-rematch = 한 판 더 하자고 했어요. 답을 기다려요. 나가려면 Ctrl+C를 누르세요.
console-online-ask-take-back = 친구가 마지막 수를 무르고 싶대요. 물러 줄까요? (Y/N)
console-online-declined = 친구가 무르기를 거절했어요.
console-online-no-take-back = 지금은 무르기를 요청할 수 없어요.
console-online-resigned = { $mark }가 기권했어요.
console-online-no-resigning = 기권은 게임 중에만 할 수 있어요.
console-online-rematch-offered = 친구가 한 판 더 하고 싶대요.
console-online-mode-offered = 친구가 { $mode } 모드로 한 판 하자고 해요.
console-online-no-coach = 힌트와 복기는 게임이 끝난 뒤에 쓸 수 있어요.
console-online-fixed = 친구와 함께 하는 게임이라 바꿀 수 없어요. 나가려면 quit을 입력하세요.
console-online-own-name = 내 이름만 정할 수 있어요. name 뒤에 이름을 입력하세요.
console-online-send-line = 서버 없이 계속하려면 친구에게 이 텍스트 한 줄을 보내세요:
console-online-ask-paste = 친구가 수를 텍스트 한 줄로 보내면 여기에 붙여 넣으세요:
console-online-kept = 입력한 내용은 내 차례까지 보관해 둘게요.
console-online-wrong-paste = 그 텍스트는 이 게임에 친구의 다음 수를 더한 것이 아니에요.
console-online-old-paste = 그 텍스트에는 새로운 수가 없어요.
console-online-unsent = 마지막 수나 답이 서버에 닿지 않았을 수도 있어요. 게임을 이어 하면 전송돼요.
console-online-commands =
    undo           친구에게 내 마지막 수를 물러 달라고 하기
    resign         이 게임 기권하기
    name 이름      내 이름 바꾸기
    review         게임이 끝난 뒤 승부처와 그 이유 보기
    quit           끝내기 (이어 할 때 쓸 명령을 알려 줘요)
    Ctrl+C         똑같이 끝내기 (친구 차례에도 돼요)
flag-bad-seat = --seat 값이 온전하지 않아요. 게임이 출력한 명령을 통째로 복사하세요
flag-other-seat = --seat 값이 --join 뒤의 코드와는 다른 게임의 것이에요

## The Learn tab

tab-learn = 배우기
learn-continue = 이어 하기
learn-start = 시작
learn-offer = 배워 보기
daily = 오늘의 퍼즐
daily-task = { $mode }: { $turns }수 만에 이기기
daily-solved = 풀었어요
daily-heading = 오늘의 퍼즐: { $mode }
mistakes = 오답 노트
mistakes-waiting =
    { $count ->
        [0] 다시 풀 퍼즐 없음
       *[other] 다시 풀 퍼즐 { $count }개
    }
mistakes-looking = 찾는 중...
mistakes-none = 실수로 지거나 이길 기회를 놓치면 그 장면이 여기에 퍼즐로 나와요.
mistake-heading = 오답 노트: { $mode }, { $count }개 남음
mistake-setting = 내가 { $mark }로 뒀던 게임이에요. 그때보다 좋은 수를 찾아보세요.

course-start = 시작: { $title }
course-next = 다음: { $title }
course-next-puzzle = 다음: { $number }번 퍼즐
course-done =
    { $mode ->
        [classic] 완료: 이제 질 일이 없어요
       *[other] 완료: 수업과 퍼즐 모두 끝!
    }
course-lessons = 수업
course-puzzles = 퍼즐
course-puzzle = 다음 퍼즐
course-theme-done = { $done }/{ $count }
course-lessons-done = 수업 { $done }/{ $count }
course-puzzles-done = 퍼즐 { $done }/{ $count }
lesson-numbered = { $number }. { $title }
lesson-finished = 완료
lesson-next = 다음 수업
lesson-length = { $count }단계

## A lesson or a puzzle. In a lesson the learner is always X; elsewhere $other is the computer's mark.

lesson-heading = { $mode } 수업 { $number }/{ $count }: { $title }
lesson-progress = { $step }/{ $steps }단계
puzzle-theme =
    { $theme ->
       *[finish] 줄 완성하기
        [block] 막기
        [fork] 양수걸이
        [open-three] 열린 3
        [four-three] 4-3 만들기
        [double-three] 3-3 만들기
        [forcing-moves] 강제수
        [initiative] 주도권
        [shape] 좋은 모양
        [forbidden-points] 금수 자리
        [boards-that-matter] 중요한 판
        [poison-boards] 독이 든 판
        [safe-cells] 안전한 칸
        [free-choice] 판 선택권
        [trap] 함정
    }
puzzle-heading = { $name } 퍼즐 { $number }/{ $count }
puzzle-setting = 나는 { $mark }예요. { $rule }
puzzle-setting-black = 나는 { $mark }이고 흑이에요. 장목, 4-4, 3-3은 금수예요.
puzzle-setting-white = 나는 { $mark }이고 백이에요. { $other }는 장목, 4-4, 3-3이 금수예요.
exercise-solved = 정답이에요!
exercise-lesson-done = 수업 끝!
exercise-next = 다음
exercise-skip = 건너뛰기
exercise-next-lesson = 다음 수업
exercise-to-puzzles = 퍼즐 풀기
exercise-show-cell = 정답 보기
exercise-cell-shown = 표시된 칸에 두세요.
exercise-cell-named = { $cell }에 두세요.
exercise-wins-slowly = 그 수로도 결국 이기지만, 더 빠른 길이 있어요.
exercise-no-hint = 여기서는 통하는 수가 없어요. 건너뛰세요.

task-win =
    { $turns ->
        [1] 한 수로 이기세요
       *[other] { $turns }수 만에 이기세요
    }
task-save = 안전한 수를 찾으세요
task-best = 강한 수를 찾으세요
task-hold = 지지 말고 끝까지 두세요
task-make =
    { $kind ->
        [takes-board] 작은 판을 차지하세요
        [threatens] 4를 만드세요
        [open-three] 열린 3을 만드세요
        [four-three] 4-3을 만드세요
        [forbidden-block] 막을 수 없는 4를 만드세요
       *[forks]
            { $game ->
                [five] 열린 4를 만드세요
               *[other] 두 곳을 동시에 노리세요
            }
    }
task-explore = 불이 켜진 판에 두세요
task-send = { $other }를 { the-board }으로 보내세요
task-give-nothing = 판을 내주지 마세요

why-sends =
    { $board ->
        [top-left] 왼쪽 위 칸에 두면 { $other }는 왼쪽 위 판으로 가요.
        [top] 위쪽 칸에 두면 { $other }는 위쪽 판으로 가요.
        [top-right] 오른쪽 위 칸에 두면 { $other }는 오른쪽 위 판으로 가요.
        [left] 왼쪽 칸에 두면 { $other }는 왼쪽 판으로 가요.
       *[centre] 가운데 칸에 두면 { $other }는 가운데 판으로 가요.
        [right] 오른쪽 칸에 두면 { $other }는 오른쪽 판으로 가요.
        [bottom-left] 왼쪽 아래 칸에 두면 { $other }는 왼쪽 아래 판으로 가요.
        [bottom] 아래쪽 칸에 두면 { $other }는 아래쪽 판으로 가요.
        [bottom-right] 오른쪽 아래 칸에 두면 { $other }는 오른쪽 아래 판으로 가요.
    }
why-gives-nothing = 지금은 { $other }가 어디에 둬도 판을 차지할 수 없어요.
why-gives-board = 그러면 { $other }가 판을 차지할 수 있어요.
why-repeats = 게임에서 뒀던 바로 그 수예요.
why-held = { $other }의 함정을 모두 피하고 비겼어요.
why-loses = 이제 { $other }는 반드시 이길 방법이 있어요.
why-no-win =
    { $turns ->
        [1]
            { $mode ->
                [vanishing] 흐린 말이 사라져서 줄이 이어지지 않아요.
                [misere] { $other }에게 아직 안전한 칸이 있어요.
                [ultimate] 판 3개가 한 줄로 이어지지 않아요.
               *[other] 줄이 완성되지 않아요.
            }
       *[other] { $other }가 이렇게 받으면 정해진 수 안에 이길 수 없어요.
    }
why-not-made =
    { $kind ->
        [takes-board] 판을 차지하려면 그 안에서 3개를 이어야 해요.
        [threatens] 4는 하나만 더 두면 오목이 되는 모양이에요.
        [open-three] 열린 3은 돌이 3개이고 양쪽이 트인 모양이에요.
        [four-three] 한 수로 한 줄에는 4를, 다른 줄에는 열린 3을 만들어야 해요.
        [forbidden-block] 내 4에서 모자란 한 칸이 금수 자리여야 해요.
       *[forks]
            { $game ->
                [five] 열린 4는 4개가 이어지고 양 끝이 비어 있는 모양이에요.
               *[other] 하나만 더 두면 완성되는 줄이 두 개 있어야 해요.
            }
    }

## The first hint, which never names a cell

idea-complete = 하나만 더 두면 완성되는 내 줄을 찾아보세요.
idea-block = { $other }가 하나만 더 두면 줄이 완성돼요. 어디일까요?
idea-fork = 이기는 길이 한꺼번에 두 개 생기는 칸을 찾아보세요.
idea-threaten =
    { $game ->
        [five] 4를 만들어서 내가 원하는 곳을 { $other }가 막게 하세요.
       *[other] 먼저 위협해서 내가 원하는 곳을 { $other }가 막게 하세요.
    }
idea-four-three = 내 두 줄이 만나는 곳을 보세요. 한 수로 한 줄은 막게 하고 다른 줄은 열 수 있어요.
idea-double-three = 내 두 줄이 만나는 곳을 보세요. 한 수로 두 줄을 모두 강하게 키울 수 있어요.
idea-open-three = 양쪽이 열린 줄부터 만들어 보세요.
idea-block-three = { $other }의 줄이 양쪽 다 열려 있어요. 어느 쪽을 막을지 잘 골라 보세요.
idea-prevent = { $other }는 어디에 가장 두고 싶을까요? 미리 막거나, 거기 둘 틈이 없게 몰아붙이세요.
idea-prepare = 아직 위협할 때가 아니에요. 두 곳을 노릴 준비부터 하세요.
idea-trap-black = { $other }는 금수 자리에 못 둬요. 4로 그곳을 노리세요. 아직 없다면 만들면 돼요.
idea-escape-trap = { $other }가 내가 막을 수 없는 금수 자리를 4로 노릴 수 있어요. 늦기 전에 막으세요.
idea-match-the-board = 작은 판은 큰 판의 지도예요. 지도에서 그 판이 있는 자리에 두세요.
idea-last-board = 한 줄에서 판 두 개를 차지했어요. 남은 하나도 차지하세요.
idea-take-board = 한 수면 차지할 수 있는 작은 판이 있어요.
idea-make-poison = 나에게 중요한 판에서 2개를 이어 보세요.
idea-cure-poison = { $other }가 2개를 이었어요. 막으면 그 판은 더 이상 독이 든 판이 아니에요.
idea-give-board = 중요하지 않은 판은 { $other }에게 내주세요.
idea-deny-free-choice = 끝난 판으로 보내면 { $other }가 판 선택권을 얻어요. 그렇지 않은 칸을 찾아보세요.
idea-give-least = 어디에 둬도 { $other }에게 판을 내줘요. 어느 판이 가장 덜 중요할까요?
idea-free-harmlessly = { $other }가 차지할 판이 없으면 판 선택권을 줘도 괜찮아요.
idea-corner = { $other }가 어디에 둬도 내가 좋은 곳으로 가게 되는 판으로 보내세요.
idea-steer-clear = 칸마다 { $other }가 어느 판으로 가는지, 그 판을 차지할 수 있는지 살펴보세요.
idea-take-their-cell = { $other }에게 안전한 칸은 하나뿐이에요. 찾아서 먼저 두세요.
idea-keep-safe-cells = { $other }에게 안전한 칸부터 채우고, 나에게만 안전한 칸은 아껴 두세요.
idea-look-ahead = 칸을 고르기 전에 { $other }의 가장 좋은 응수를 생각해 보세요.
idea-trap = 곧 사라질 { $other }의 말과 같은 줄에 내 말을 놓으세요.
idea-watch-the-oldest = 다음에 어떤 말이 사라지고 어느 줄이 열릴지 따져 보세요.

## The lessons

lesson-title =
    { $lesson ->
       *[classic-win] 3개 잇기
        [classic-block] 막기
        [classic-fork] 양수걸이
        [classic-stop-fork] 양수걸이 막기
        [classic-openings] 첫 수 두기
        [classic-never-lose] 절대 지지 않는 법
        [ultimate-sending] 상대를 보내는 수
        [ultimate-winning] 판 3개 잇기
        [ultimate-care] 보내면 안 되는 곳
        [ultimate-free] 판 선택권
        [ultimate-giving] 판 내주기
        [ultimate-matter] 중요한 판
        [ultimate-poison] 독이 든 판
        [ultimate-safe] 안전한 칸
        [ultimate-choice] 판 선택권의 가치
        [gomoku-five] 5개 잇기
        [gomoku-fours] 닫힌 4와 열린 4
        [gomoku-threes] 열린 3
        [gomoku-four-three] 4-3 만들기
        [gomoku-chain] 연속 4 공격(VCF)
        [gomoku-initiative] 주도권
        [gomoku-shape] 모양 만들기
        [gomoku-patience] 강제수 아끼기
        [renju-forbidden] 금수
        [renju-trap] 금수 유도
        [vanishing-oldest] 오래된 말은 사라져요
        [vanishing-trap] 함정
        [misere-line] 이으면 져요
        [misere-mirror] 거울 작전
    }

lesson-step =
    { $step ->
       *[win-row] 내 말은 X예요. 3개를 한 줄로 이으면 이겨요. 윗줄을 완성해 보세요.
        [win-column] 위에서 아래로 이어도 돼요.
        [win-diagonal] 구석에서 구석까지 비스듬히 이어도 돼요.
        [win-gap] 줄의 가운데가 비어 있을 때도 있어요.
        [block-row] O가 2개를 이었어요. 이런 걸 위협이라고 해요. 3개가 되기 전에 막으세요.
        [block-gap] 두 말 사이가 비어 있어도 위협이에요.
        [block-diagonal] 두기 전에는 늘 O의 줄을 모두 살펴보세요. 대각선도요!
        [win-first] O도 나도 하나만 더 두면 돼요. 막는 것보다 이기는 게 먼저예요.
        [fork] 한 수로 2개짜리 줄을 둘 만드는 걸 양수걸이라고 해요. 찾아보세요.
        [fork-and-win] 양수걸이를 만드세요. O가 한 줄을 막으면 다른 줄로 이기면 돼요.
        [fork-by-block] 막는 수가 그대로 양수걸이가 될 때도 있어요.
        [fork-by-force] 먼저 위협해서 O가 막게 한 다음, 양수걸이를 만드세요.
        [stop-fork] O가 두 줄이 만나는 칸에서 양수걸이를 노려요. 그 칸에 먼저 두세요.
        [stop-fork-again] O가 두면 2개짜리 줄이 둘 생기는 칸을 찾아 먼저 두세요.
        [stop-two-forks] 빈 구석 두 곳 모두 O의 양수걸이 자리예요. O가 구석이 아닌 칸을 막아야 하도록 위협하세요.
        [stop-with-care] O의 양수걸이 자리가 여럿이에요. O가 막아도 양수걸이가 안 되는 쪽으로 위협하세요.
        [answer-centre] O가 가운데에서 시작하면 구석에 두세요.
        [answer-corner] O가 구석에서 시작하면 가운데만 안전해요.
        [answer-side] O가 구석과 구석 사이, 변에서 시작해도 가운데가 안전해요.
        [punish-opening] 내가 구석에서 시작했는데 O가 가운데를 비워 뒀네요. 가운데에 두고 양수걸이를 노리세요.
        [hold-centre] 매번 생각해요. 이길 수 있나? 막아야 하나? 내 양수걸이는? O의 양수걸이는?
        [hold-corner] 모두 아니라면 가운데에 두세요. 가운데가 차 있으면 구석에 두세요.
        [hold-side] 한 판 더! 이기기, 막기, 양수걸이, 양수걸이 막기, 가운데, 구석 순서예요.
        [nine-boards] 작은 판이 9개, 내 말은 X예요. 불이 켜진 판의 빈칸에 두고 O가 어디로 가는지 보세요.
        [you-are-sent] O가 오른쪽 칸에 뒀으니 나는 오른쪽 판에 둬야 해요.
        [send-corner] 내가 고른 칸이 O가 둘 판을 정해요. 불이 켜진 판에서 왼쪽 위 칸은 어디일까요?
        [send-side] 한 번 더 골라 보세요. 칸의 위치가 곧 판의 위치예요.
        [take-board] 작은 판 안에서 3개를 이으면 그 판을 차지해요.
        [take-second] 내가 차지한 판은 커다란 X가 돼요. 그 옆의 판도 차지하세요.
        [take-third] 큰 말 3개를 한 줄로 이으면 게임에서 이겨요. 세 번째 판을 차지하세요.
        [take-last] 판도 대각선으로 이을 수 있어요.
        [look-ahead] O가 2개를 이어 둔 판을 찾아보세요. 그곳으로는 O를 보내면 안 돼요.
        [look-again] 두기 전에 O가 가게 될 판부터 살펴보세요.
        [keep-them-out] O는 판 하나만 더 차지하면 줄이 완성돼요. 그 판으로 보내지 마세요.
        [free-choice] O가 가운데 칸에 뒀지만 가운데 판은 이미 끝났어요. 이럴 땐 불이 켜진 판 어디든 둘 수 있어요.
        [free-win] 또 판 선택권이 생겼어요. 어느 판에 두면 이길까요?
        [free-for-them] O를 끝난 판으로 보내면 O는 어디든 둘 수 있어요. 조심하세요.
        [free-loses] 판 선택권을 주면 O가 마지막 판을 차지해 줄을 완성해요.
        [give-to-save] 어디에 둬도 O에게 판을 내주게 돼요. O의 줄이 완성되지 않는 판을 내주세요.
        [no-way-out] O가 어디에 둬도 나에게 필요한 판이 열리는 곳으로 O를 보내세요.
        [give-to-win] O가 어디에 둬도 내가 이길 길이 열린다면 판 하나쯤은 내줘도 돼요.
        [matters] 아직 완성할 수 있는 줄에 놓인 판이 나에게 중요한 판이에요. 그 판을 차지하세요.
        [give-the-idle] 어디에 둬도 판을 내주게 돼요. O에게 더는 중요하지 않은 판을 내주세요.
        [second-board] 또 판을 내줘야 해요. 큰 O 2개가 한 줄에 놓이는 판은 피하세요.
        [matters-least] 나와 O의 열린 줄을 모두 세어, 줄이 가장 적은 판으로 O를 보내세요.
        [poison] O가 한 수로 차지할 판이 독이 든 판이에요. 그리로 보내지 않는 칸을 찾으세요.
        [make-poison] 나에게 중요한 판에서 2개를 이으세요. 그러면 O에게 독이 든 판이 돼요.
        [cure-poison] 이 판은 O에게 중요해요. O가 이어 둔 2개를 막으면 독이 사라져요.
        [safe-cell] 안전한 칸은 O에게 독이 든 판도, 판 선택권도 주지 않아요. 찾아보세요.
        [no-safe-cell] 안전한 칸은 바닥나요. 안전한 칸이 하나도 없는 판으로 O를 보내세요.
        [keep-a-safe-cell] 한 수 더 내다보세요. 안전한 칸이 없는 판으로 O가 나를 보내게 두면 안 돼요.
        [choose-what-matters] 판 선택권이 있으면 가장 중요한 곳으로 가세요. 줄이 더 많은 판을 차지하세요.
        [choice-defends] O는 판 하나가 남았고, 그 판도 한 수면 돼요. 판 선택권으로 그곳을 막으세요.
        [choice-costs] 판 선택권을 주면 독이 든 판이 모두 열려요. 여기서는 판을 차지하면 손해예요.
        [five-row] 내 돌은 X예요. 5개를 한 줄로 이으면 이겨요. 줄을 완성해 보세요.
        [five-diagonal] 가로, 세로, 대각선 어느 쪽으로 이어도 돼요.
        [five-gap] 다섯 번째 돌로 중간의 빈칸을 채워도 돼요.
        [block-four] O가 하나만 더 두면 오목이에요. 이런 모양을 4라고 해요. 막으세요.
        [four] 4를 만들면 O는 바로 막아야 해요. 내 3을 4로 키워 보세요.
        [open-four] 한쪽이 막힌 닫힌 4와 달리, 양 끝이 빈 열린 4는 막을 수 없어요.
        [open-four-gap] 열린 4를 만들고, O가 막지 않은 쪽에 둬서 이기세요.
        [open-three] 양쪽이 트인 3이 열린 3이에요. 열린 4가 될 수 있어서 O가 꼭 받아야 해요.
        [block-three] O에게 열린 3이 있어요. 지금 막으세요. 다음 차례에는 늦어요.
        [block-split-three] 사이가 한 칸 비어 있는 3을 띈 3이라고 해요. 똑같이 위험해요.
        [double-three] 한 수로 열린 3을 두 개 만드세요. 여기서는 3-3(쌍삼)을 둬도 돼요. O는 하나밖에 못 막아요.
        [four-three] 내 줄이 만나는 곳을 찾으세요. O가 4를 막아도 열린 3은 남아요.
        [four-three-and-win] 4와 열린 3을 동시에 만드는 게 4-3이에요. 4-3으로 오목까지 가 보세요.
        [stop-four-three] 이번에는 O가 4-3을 노려요. 그 자리를 찾아 먼저 두세요.
        [four-comes-first] O에게 열린 3이 있지만, 내가 4를 만들면 O는 그것부터 막아야 해요. 계속 4를 만드세요.
        [chain] 4를 만들 때마다 한 수를 벌어요. 그 4를 발판 삼아 다음 4를 만드세요.
        [chain-again] 수순을 끝까지 읽고 시작하세요. 한 수만 공격을 쉬어도 O가 이겨요.
        [forcing-move] 4와 열린 3은 O가 꼭 받아야 하는 강제수예요. O보다 먼저 두세요.
        [three-left-open] O의 열린 3이 먼저라서 내 3은 늦어요. 그대로 열어 두지 마세요.
        [take-initiative] 꼭 받아야 하는 위협을 이어 가는 것이 주도권이에요. 열린 3을 만들며 막으세요.
        [keep-initiative] 주도권을 지키세요. 5개를 이을 때까지 강제수만 두세요.
        [open-two] 뻗을 자리가 있는 돌 2개가 열린 2예요. O의 열린 2를 막으며 내 것도 만드세요.
        [shape] 열린 2가 교차하면 좋은 모양이에요. O의 3을 막으며 열린 2를 두 개 만드세요.
        [spoil-shape] O의 열린 2 두 개가 교차해요. 만나는 칸에 두어 그 모양을 깨세요.
        [three-and-two] 공격하면서 모양도 만드세요. 한 수로 열린 3과 새 열린 2를 만드세요.
        [block-lands] 강제수를 두기 전에 O가 막을 곳을 보세요. O를 돕지 않는 4를 만드세요.
        [keep-the-four] 지금 4를 만들면 낭비예요. 먼저 열린 3을 만들고, 그다음 4-3을 두세요.
        [four-saves] O에게 열린 3이 두 개 있어요. 아껴 둔 4로 그중 하나를 막으세요.
        [no-double-three] 먼저 뒀으니 흑이에요. 열린 3이 두 개 생기는 표시된 자리는 금수예요. 하나만 만드세요.
        [no-double-four] 4를 동시에 두 개 만드는 4-4도 흑의 금수예요. 하나만 만드세요.
        [no-overline] 6개 이상 잇는 장목도 흑의 금수예요. 딱 5개를 이으세요.
        [five-is-allowed] 오목이 되는 수는 다른 모양이 함께 생겨도 언제나 둘 수 있어요.
        [black-four-three] 4와 열린 3을 동시에 만드는 4-3은 괜찮아요. 흑은 이렇게 이겨요.
        [white-is-free] 이번에는 O가 먼저 둬서 내가 백이에요. 백은 금수가 없고 장목으로도 이겨요.
        [trap-four] 흑은 막을 때도 표시된 자리에는 못 둬요. 그 자리만 비어 있는 4를 만드세요.
        [trap-and-win] 표시된 자리는 흑의 4-4 금수예요. 그곳을 노려서 이기세요.
        [make-forbidden] 아직 금수가 없어요. 흑이 막다가 금수 자리가 생기게 한 다음, 그곳을 노리세요.
        [escape-trap] 다시 흑이에요. 백이 내 금수 자리를 4로 노리려고 해요. 막으세요.
        [three-stay] 내 말은 3개까지만 남아요. 흐린 말은 내가 두는 순간 사라져서 도움이 안 돼요.
        [newest-two] 줄을 만들 때는 가장 최근에 둔 말 2개만 쓸 수 있어요.
        [real-threat] O의 가장 오래된 말은 왼쪽 아래에 있고 곧 사라져요. 진짜 위협을 막으세요.
        [trap] 오른쪽 위의 O가 곧 사라져요. O는 그 자리에 바로 다시 둘 수 없으니 그곳을 노리세요.
        [trap-again] 이번에는 왼쪽 아래의 O가 가장 오래됐어요. 그 말과 같은 줄에 내 말 2개를 놓으세요.
        [trap-by-force] O는 왼쪽 아래, 가운데 순서로 사라져요. 가운데를 지나는 줄을 준비하세요.
        [line-loses] 이 게임에서는 3개를 이으면 져요. 줄이 생기지 않는 곳에 두세요.
        [last-safe-cell] O가 둬도 줄이 안 생기는 칸은 하나뿐이에요. 그 칸에 먼저 두면 O가 져요.
        [count-safe-cells] O에게 안전한 칸부터 채우고, 나에게만 안전한 칸은 아껴 두세요.
        [start-centre] 신기하게도 먼저 둘 때는 가운데만 안전해요.
        [mirror] 이제 O를 따라 해요. 가운데를 사이에 두고 O가 방금 둔 칸의 맞은편에 두세요.
        [mirror-again] 거울처럼 계속 따라 두면 줄이 생기더라도 O에게 먼저 생겨요.
    }

## Puzzles in the console

console-puzzle-title = { $heading } ({ $id })
console-puzzle-welcome = 둘 곳을 입력하세요. hint, skip, quit 명령도 쓸 수 있어요.
console-puzzle-reply = 그러면 { $mark }는 { $cell }에 둘 거예요.
console-puzzle-again = 다시 해 보세요.
console-puzzle-ask-next = 하나 더 풀까요? (Y/N)
console-puzzle-retired = { $name } 퍼즐은 삭제됐어요. 더 긴 탐색에서 정답 하나가 틀린 것으로 밝혀졌어요. 현재 목록은 puzzles 명령으로 볼 수 있어요.
console-puzzle-last = 이게 마지막 퍼즐이었어요.
console-puzzle-unknown = "{ $name }" 퍼즐은 없어요. today, 모드(예: ultimate), ID(예: ultimate-17) 중 하나를 적어 주세요. 전체 목록은 puzzles 명령으로 볼 수 있어요.

## The coach: who and what a sentence is about

# A cell that is suggested. Each ends in 칸, so it takes 이 and 은.
the-cell =
    { $subject ->
        [played] 방금 둔 칸
        [it] 이 칸
        [marked] 표시된 칸
        [ticked] 체크된 칸
        [number] { $cell }번 칸
        [place]
            { $place ->
                [top-left] 왼쪽 위 칸
                [top] 위쪽 칸
                [top-right] 오른쪽 위 칸
                [left] 왼쪽 칸
               *[centre] 가운데 칸
                [right] 오른쪽 칸
                [bottom-left] 왼쪽 아래 칸
                [bottom] 아래쪽 칸
                [bottom-right] 오른쪽 아래 칸
            }
       *[name]
            { $game ->
                [five] { $cell } 칸
               *[other] { $cell }번 칸
            }
    }
at-the-cell =
    { $subject ->
        [name] { $cell }에
       *[other] { the-cell }에
    }
# The topic of a sentence that ends in 자리예요.
The-move =
    { $subject ->
        [played] { the-mover-subject } 둔 곳은
        [it] 이곳은
       *[other] { the-cell }은
    }
# Opens a sentence that ends in one of the verbs below.
With-the-move =
    { $subject ->
        [played]
            { $you ->
                [mover] 이 수로
                [other] 상대는 이 수로
               *[nobody] { $mover } 쪽은 이 수로
            }
        [it] 이렇게 두면
       *[other] { at-the-cell } 두면
    }
# Verbs: past for a move that was played, and otherwise what follows "두면".
verb-make =
    { $subject ->
        [played] 만들었어요
       *[other] 만들 수 있어요
    }
verb-block =
    { $subject ->
        [played] 막았어요
       *[other] 막을 수 있어요
    }
verb-aim =
    { $subject ->
        [played] 노리고 있어요
       *[other] 노릴 수 있어요
    }
verb-send =
    { $subject ->
        [played] 보냈어요
       *[other] 보내게 돼요
    }
verb-give =
    { $subject ->
        [played] 내줬어요
       *[other] 내주게 돼요
    }
verb-do =
    { $subject ->
        [played] 했어요
       *[other] 할 수 있어요
    }
verb-do-but =
    { $subject ->
        [played] 했지만
       *[other] 할 수 있지만
    }
verb-become =
    { $subject ->
        [played] 됐어요
       *[other] 돼요
    }
# A subject that is left out for the reader. It brings its own space, so put none after it.
The-mover =
    { $you ->
        [mover] { "" }
       *[other] { the-mover-subject }{ " " }
    }
# The players, each with its particle.
the-mover-subject =
    { $you ->
        [mover] 내가
        [other] 상대가
       *[nobody] { $mover } 쪽이
    }
the-mover-topic =
    { $you ->
        [mover] 나는
        [other] 상대는
       *[nobody] { $mover } 쪽은
    }
the-mover-object =
    { $you ->
        [mover] 나를
        [other] 상대를
       *[nobody] { $mover } 쪽을
    }
the-movers =
    { $you ->
        [mover] 내
        [other] 상대의
       *[nobody] { $mover }의
    }
the-opponent-subject =
    { $you ->
        [mover] 상대가
        [other] 내가
       *[nobody] { $other } 쪽이
    }
the-opponent-topic =
    { $you ->
        [mover] 상대는
        [other] 나는
       *[nobody] { $other } 쪽은
    }
the-opponent-object =
    { $you ->
        [mover] 상대를
        [other] 나를
       *[nobody] { $other } 쪽을
    }
to-the-opponent =
    { $you ->
        [mover] 상대에게
        [other] 나에게
       *[nobody] { $other }에게
    }
the-opponents =
    { $you ->
        [mover] 상대의
        [other] 내
       *[nobody] { $other }의
    }
the-second-board =
    { $second ->
        [top-left] 왼쪽 위 판
        [top] 위쪽 판
        [top-right] 오른쪽 위 판
        [left] 왼쪽 판
       *[centre] 가운데 판
        [right] 오른쪽 판
        [bottom-left] 왼쪽 아래 판
        [bottom] 아래쪽 판
        [bottom-right] 오른쪽 아래 판
    }
# Each takes 이, 은 and 을. They differ in 로 and 으로, so use neither.
the-line =
    { $line ->
        [row] 가로줄
        [column] 세로줄
       *[diagonal] 대각선
        [top-row] 윗줄
        [middle-row] 가운데 가로줄
        [bottom-row] 아랫줄
        [left-column] 왼쪽 세로줄
        [middle-column] 가운데 세로줄
        [right-column] 오른쪽 세로줄
    }
# An -object has its 을 or 를.
a-combination-object =
    { $combination ->
        [open-four]
            { $game ->
                [five] 열린 4를
               *[other] 양 끝 어디로든 이기는 줄을
            }
        [four-three]
            { $game ->
                [five] 4-3을
               *[other] 위협과 열린 줄을 동시에
            }
        [double-three]
            { $game ->
                [five] 3-3을
               *[other] 열린 줄 두 개를 동시에
            }
        [forbidden-block] 금수라 못 막는 4를
       *[fork]
            { $game ->
                [five] 4-4를
               *[other] 양수걸이를
            }
    }
a-four-object =
    { $game ->
        [five] 4를
       *[other] 위협을
    }
# Both take 이, 은 and 을.
a-mark =
    { $game ->
        [five] 돌
       *[other] 말
    }
# Both take 이 and 을.
an-open-three =
    { $game ->
        [five] 열린 3
       *[other] 열린 줄
    }
the-opponents-four-object =
    { $game ->
        [five] { the-opponents } 4를
       *[other] { the-opponents } 줄을
    }
two-sentences = { $first } { $second }

## What a move does, where a line wins

does-complete =
    { $game ->
        [five] { With-the-move } 오목을 완성{ verb-do }.
       *[other] { With-the-move } { the-line }을 완성{ verb-do }.
    }
does-fork =
    { $game ->
        [five] { With-the-move } 4-4를 { verb-make }. { the-opponent-topic } 하나밖에 못 막아요.
       *[other] { With-the-move } 양수걸이를 { verb-make }. { the-opponent-topic } 두 곳 중 하나밖에 못 막아요.
    }
does-open-four =
    { $game ->
        [five] { With-the-move } 열린 4를 { verb-make }. { the-opponent-topic } 양쪽을 다 막지는 못해요.
       *[other] { With-the-move } 줄의 양 끝을 모두 { verb-aim }. { the-opponent-topic } 한쪽밖에 못 막아요.
    }
does-forbidden-block = { With-the-move } 4를 { verb-make }. { the-opponent-topic } 그 자리가 금수라 못 막아요.
does-four-three =
    { $game ->
        [five] { With-the-move } 4-3을 { verb-make }. { the-opponent-subject } 4를 막아도 열린 3이 남아요.
       *[other] { With-the-move } 위협을 { verb-make }. { the-opponent-subject } 막아도 열린 줄이 하나 남아요.
    }
does-double-three = { With-the-move } { a-combination-object } { verb-make }. 한 수로 둘 다 막을 수는 없어요.
does-block =
    { $game ->
        [five] { With-the-move } 오목이 되기 직전인 { the-opponents-four-object } { verb-block }.
       *[other] { With-the-move } { the-opponents-four-object } { verb-block }.
    }
does-block-and-threaten = { With-the-move } { the-opponents-four-object } 막으면서 역으로 { a-four-object } { verb-make }.
does-block-one = { With-the-move } 위협 하나는 { verb-block }. 하지만 { the-opponent-topic } 다른 칸에 두면 이겨요.
does-cannot-block = { the-mover-topic } { the-opponents-four-object } 막을 수 없어요. 그 자리가 금수예요.
does-threaten =
    { $game ->
        [five] { With-the-move } { the-line }에 4를 { verb-make }. { the-opponent-topic } 바로 막아야 해요.
       *[other] { With-the-move } { the-line } 완성을 { verb-aim }. { the-opponent-topic } 꼭 막아야 해요.
    }
does-threaten-first = { With-the-move } 먼저 위협{ verb-do }. { the-opponent-topic } 막느라 양수걸이를 만들 틈이 없어요.
does-block-three =
    { $game ->
        [five] { With-the-move } { the-opponents } 열린 3이 열린 4가 되기 전에 { verb-block }.
       *[other] { With-the-move } { the-opponents } 열린 줄이 양 끝을 노리기 전에 { verb-block }.
    }
does-block-three-with-three = { With-the-move } { the-opponents } { an-open-three }을 막으면서 역으로 { an-open-three }을 { verb-make }.
does-block-one-three = { With-the-move } { an-open-three } 하나는 { verb-block }. 하지만 { to-the-opponent } 하나가 더 있어요.
does-open-three =
    { $game ->
        [five] { With-the-move } { the-line }에 열린 3을 { verb-make }. { the-opponent-topic } 꼭 받아야 해요.
       *[other] { With-the-move } 열린 줄을 { verb-make }. { the-line }에 하나 더 두면 이기는 길이 두 개 생겨요.
    }
does-prevent = { With-the-move } { the-opponent-subject } { a-combination-object } 만들지 못하게 { verb-block }.
does-prepare = { With-the-move } { a-combination-object } 만들 준비를 { verb-do }.
does-build-up-to = { With-the-move } { a-combination-object } 노리는 공격을 시작{ verb-do }.
does-start-fours =
    { $game ->
        [five] { With-the-move } 연속 4 공격을 시작{ verb-do }. 계속 막게 하다가 오목을 만드는 수순이에요.
       *[other] { With-the-move } 연속 위협을 시작{ verb-do }. 계속 막게 하다가 줄을 완성하는 수순이에요.
    }
does-build-and-hinder = { The-move } 새 줄도 시작하고 { the-opponents } 길도 좁히는 일석이조의 자리예요.
does-build-lines =
    { $lines ->
        [2] { The-move } 두 줄을 한꺼번에 키우는 자리예요. 둘 다 더 뻗어 나갈 수 있어요.
       *[other] { The-move } { $lines }줄을 한꺼번에 키우는 자리예요. 모두 더 뻗어 나갈 수 있어요.
    }
does-build = { With-the-move } { the-line }에 { a-mark } { $marks }개가 모인 모양을 { verb-make }. 끝까지 이을 공간도 있어요.
does-hinder =
    { $marks ->
        [1] { With-the-move } { the-opponents } { a-mark }이 { the-line }을 따라 뻗을 길을 미리 { verb-block }.
       *[other] { With-the-move } { the-line }에 있는 { the-opponents } { a-mark } { $marks }개가 더 뻗기 전에 견제{ verb-do }.
    }
does-take-centre = { With-the-move } 가운데를 차지{ verb-do }. 줄을 만들 길이 가장 많은 곳이에요.
does-take-corner = { With-the-move } 구석을 차지{ verb-do }. 구석은 세 줄에 걸치지만 변은 두 줄뿐이에요.
does-have-room =
    { $lines ->
        [1] { With-the-move } 아직 막히지 않은 줄을 시작{ verb-do }.
       *[other] { The-move } { $lines }방향으로 새 줄을 시작할 수 있는 자리예요.
    }
does-wait = { The-move } 한 수 기다리는 자리예요. 이 칸으로는 { the-movers } 줄을 만들 수 없어요.
does-last-cell = { The-move } 마지막 빈칸이에요. 어느 쪽도 줄을 만들지 못하고 끝나요.

## What a move does in misère

does-make-line = { With-the-move } 줄을 만들어서 지게 { verb-become }.
does-no-safe-cell = { With-the-move } 줄을 만들게 { verb-become }. 하지만 안전한 칸이 없어서 어디든 마찬가지예요.
does-leave-no-safe-cell = { With-the-move } 안전한 칸을 모두 차단{ verb-do }. { the-opponent-topic } 어디에 둬도 줄이 생겨요.
does-only-safe-cell = { The-move } 마지막 남은 안전한 칸이에요. 다른 곳에 두면 줄이 생겨요.
does-start-mirror = { With-the-move } 가운데를 차지{ verb-do }. 그다음부터 { the-opponent-subject } 둔 칸의 맞은편은 늘 안전해요.
does-mirror = { The-move } 가운데를 사이에 두고 { the-opponents } 말과 마주 보는 자리라서 늘 안전해요.
does-keep-safe-cells = { The-move } 줄이 생기지 않는 자리예요. 안전한 칸이 { the-mover-topic } { $own }개, { the-opponent-topic } { $theirs }개 남아요.

## What a move does in vanishing

does-trap = { With-the-move } 곧 사라질 { the-opponents } 말이 있는 줄을 { verb-aim }. { the-opponent-topic } 막을 수 없어요.
does-prepare-trap = { With-the-move } 함정을 { verb-make }. 줄을 막는 { the-opponents } 말이 꼭 필요할 때 사라져요.
does-force-into-trap = { With-the-move } 꼭 막아야 하는 위협을 { verb-make }. 얼마 뒤, 막은 말이 꼭 필요할 때 사라져요.
does-ignore-fading-line = { The-move } 막는 자리가 아니지만 괜찮아요. 나란히 놓인 { the-opponents } 말 중 하나가 곧 사라지거든요.
does-uncover = { With-the-move } 가장 오래된 말을 잃게 { verb-become }. { the-opponents } 줄을 막고 있던 말이에요.

## What a move does in Ultimate

does-complete-boards = { With-the-move } { the-line }의 마지막 판을 차지해 승부를 마무리{ verb-do }.
does-head-for = { With-the-move } { the-line }을 노리는 공격을 시작{ verb-do }. { the-opponent-topic } 막을 방법이 없어요.
does-corner = { The-move } { the-opponent-object } 궁지에 모는 자리예요. 어떻게 받아도 줄의 마지막 판이 열려요.
does-squeeze = { With-the-move } { the-opponent-object } 안전한 칸이 없는 { the-board }으로 { verb-send }.
does-take =
    { $lines ->
        [0] { With-the-move } { the-board }을 차지{ verb-do-but } { the-movers } 줄에는 더는 중요하지 않은 판이에요.
       *[other] { With-the-move } { the-board }을 차지{ verb-do }. { the-mover-subject } 아직 이을 수 있는 줄 { $lines }개에 걸친 판이에요.
    }
does-take-second = { With-the-move } { the-board }을 차지{ verb-do }. 이제 { the-second-board }을 얻으면 { the-mover-subject } 이겨요.
does-take-needed = { With-the-move } { the-board }을 차지{ verb-do }. { the-opponent-subject } { the-line }을 잇는 데 필요했던 판이에요.
does-take-but-free = { With-the-move } { the-board }을 차지{ verb-do-but } { to-the-opponent } 판 선택권을 { verb-give }.
does-trade =
    { $stake ->
        [second] { With-the-move } 판 하나를 얻는 대신 { the-second-board }을 { verb-give }. { the-opponent-topic } { the-line }에서 두 번째 판을 얻어요.
       *[other] { With-the-move } { the-board }을 얻는 대신 { the-second-board }을 { verb-give }.
    }
does-save =
    { $stake ->
        [last] { With-the-move } { the-board }을 방어{ verb-do }. { the-opponents } { the-line }에 필요한 마지막 판이에요.
        [second] { With-the-move } { the-board }을 방어{ verb-do }. { the-opponent-subject } { the-line }을 이으려고 노리던 판이에요.
       *[other] { With-the-move } { the-board }에서 { the-opponents } 2개짜리 줄을 { verb-block }.
    }
does-give =
    { $stake ->
        [last] { With-the-move } { to-the-opponent } { the-board }을 { verb-give }. { the-line }에 필요한 마지막 판이에요.
        [second] { With-the-move } { to-the-opponent } { the-board }을 { verb-give }. { the-line }의 두 번째 판이에요.
        [nothing] { With-the-move } { the-board }만 { verb-give }. { to-the-opponent } 더는 중요하지 않은 판이에요.
       *[first] { With-the-move } { to-the-opponent } { the-board }을 { verb-give }.
    }
does-sacrifice =
    { $lines ->
        [1] { With-the-move } { the-board }을 { verb-give }. { the-opponents } 줄 하나에만 걸친 판이에요.
       *[other] { With-the-move } { the-board }을 { verb-give }. 그래도 좋은 수예요.
    }
does-must-give = { With-the-move } { the-board }을 { verb-give }. 하지만 어디에 둬도 판 하나는 내줘야 해요.
does-bait = { The-move } 맞바꾸기를 노리는 자리예요. { the-opponent-subject } { the-board }을 가져가면 { the-mover-topic } 다른 판을 얻어요.
does-save-but-give = { With-the-move } { the-board }을 방어{ verb-do-but } { to-the-opponent } { the-second-board }을 { verb-give }.
does-offer = { The-move } { to-the-opponent } { the-board }을 열어 주는 자리예요. 하지만 가져가지 않는 게 최선이에요.
does-decoy = { The-move } { the-board }을 미끼로 쓰는 자리예요. { the-opponent-subject } 가져가면 { the-mover-subject } 바로 이겨요.
does-free = { With-the-move } { the-opponent-object } 끝난 판으로 보내서 판 선택권을 { verb-give }.
does-free-harmlessly = { With-the-move } { to-the-opponent } 판 선택권을 { verb-give }. 하지만 당장 넘어갈 판은 없어요.
does-threaten-game = { With-the-move } { the-board }을 { verb-aim }. { the-line }에 필요한 마지막 판이에요.
does-threaten-board =
    { $stake ->
        [second] { With-the-move } { the-board }을 { verb-aim }. { the-line }의 두 번째가 될 판이에요.
       *[other] { With-the-move } { the-board }을 { verb-aim }. { the-opponent-topic } { the-mover-object } 거기로 보내면 위험해요.
    }
does-shut-out = { With-the-move } { the-opponent-subject } { the-board }을 못 얻게 { verb-block }. 큰 판에서 { the-opponents } 줄 { $lines }개가 끊겨요.
does-claim-centre = { With-the-move } 가운데 판에서 줄을 시작{ verb-do }. 네 줄에 걸쳐 있어 가장 중요한 판이에요.
does-threaten-but-give = { With-the-move } { the-board }을 노리는 대가로 { the-second-board }을 { verb-give }.
does-only-safe-board = { The-move } 유일하게 안전한 칸이에요. 다른 칸은 { to-the-opponent } 판이나 판 선택권을 내줘요.
does-steer-clear =
    { $stake ->
        [last] { With-the-move } { the-opponent-subject } { the-board }에 못 가게 { verb-block }. { the-opponents } { the-line }에 필요한 마지막 판이에요.
       *[other] { With-the-move } { the-opponent-subject } { the-board }에 못 가게 { verb-block }. 한 수면 넘어가는 독이 든 판이거든요.
    }
does-send-to-useless = { With-the-move } { the-opponent-object } { the-board }으로 { verb-send }. { to-the-opponent } 더는 중요하지 않은 판이에요.
does-send-to-empty = { With-the-move } { the-opponent-object } { the-board }으로 { verb-send }. 아직 비어 있는 판이라 안전해요.
does-send-to-barren = { With-the-move } { the-opponent-object } { the-board }으로 { verb-send }. { the-opponent-topic } 거기서 2개를 이을 수 없어요.
does-gain-foothold = { With-the-move } 아무것도 내주지 않고 { the-board }에서 새 줄을 시작{ verb-do }.
does-send = { With-the-move } { the-opponent-object } { the-board }으로 { verb-send }. { the-opponent-subject } 아직 차지할 수 없는 판이에요.

## How the game will end

forecast-win =
    { $game ->
        [misere] { the-opponents } 안전한 칸이 먼저 바닥나요.
       *[other] { The-mover }{ $turns }수 만에 이길 수 있어요.
    }
forecast-win-anyway = 그래도 { The-mover }{ $turns }수 만에 이길 수 있어요.
forecast-loss = 그래도 { the-opponent-topic } 반드시 이길 방법이 있어요.

## What is wrong with a move

fault-left-line = { The-mover }{ the-opponents-four-object } 막지 않았어요. 하나만 더 두면 완성돼요.
fault-left-three =
    { $game ->
        [five] { The-mover }{ the-opponents } 열린 3을 내버려 뒀어요. 열린 4가 되면 막을 수 없어요.
       *[other] { The-mover }{ the-opponents } 열린 줄을 내버려 뒀어요. 더 길어지면 양 끝을 다 막을 수 없어요.
    }
fault-left-two = { The-mover }{ the-line }에 있는 { the-opponents } 열린 2를 내버려 뒀어요. 열린 3이 될 수 있어요.
fault-left-attack = { The-mover }{ the-line }에 있는 { the-opponents } { a-mark }을 막지 않았어요. 필승 수순으로 이어져요.
fault-blocked-loosely = { The-mover }{ the-line }에 있는 { the-opponents } { a-mark }을 느슨하게 막았어요. 필승 수순으로 이어져요.
fault-allowed = { The-mover }{ to-the-opponent } { a-combination-object } 만들 기회를 줬어요.
fault-provoked = { the-opponent-subject } { the-movers } 위협을 막으면서 { a-combination-object } 만들게 돼요.
fault-allowed-later = 이제 { the-opponent-topic } { a-combination-object } 만들어 반드시 이길 수 있어요.
fault-allowed-fours =
    { $game ->
        [five] { the-opponents } 연속 4 공격을 허용한 수예요. { the-mover-topic } 막기만 하다가 지게 돼요.
       *[other] { the-opponents } 연속 위협을 허용한 수예요. { the-mover-topic } 막기만 하다가 지게 돼요.
    }
fault-allowed-winning-four = 이제 { the-opponent-subject } { the-line }에 4를 만들고 위협을 이어 가서 이길 수 있어요.
fault-allowed-winning-three = 이제 { the-opponent-subject } { the-line }에 열린 3을 만들어 필승 수순을 시작할 수 있어요.
fault-allowed-win = { The-mover }{ to-the-opponent } 연속 위협으로 { $turns }수 만에 이길 기회를 줬어요.
fault-blocked-wrong-side = { The-mover }{ the-opponents } { an-open-three }을 막았지만 자리가 나빠서 공격이 이어져요.
fault-wrong-threat = { The-mover }위협을 잘못 골랐어요. 가장 좋은 위협은 막힌 뒤에도 다음 수로 이어져요.
fault-only-blocked = { The-mover }{ the-opponents } { an-open-three }을 막았지만 같은 한 수로 더 많은 일을 할 수 있었어요.
fault-wasted-threat = { The-mover }{ a-four-object } 너무 일찍 써 버렸어요. 쉽게 막히고, 다시는 쓸 수 없어요.
fault-wasted-three = { The-mover }{ an-open-three }을 너무 일찍 만들었어요. 막히면 다음 위협이 없어요.
fault-early-three = { The-mover }{ an-open-three }을 너무 일찍 써 버렸어요. 막히면 그걸로 끝이에요.
fault-block-attacks = { the-opponent-subject } { the-movers } 위협을 막아야 하는데, 그 수가 곧 반격하는 위협이 돼요.
fault-block-builds = { the-opponent-subject } { the-movers } 열린 3을 막아야 하는데, 그 수로 열린 2가 생겨요.
fault-allowed-three = { The-mover }주도권을 내줬어요. { the-opponent-subject } { the-line }에 { an-open-three }을 만들 수 있어요.
fault-allowed-preparation = { The-mover }{ to-the-opponent } { a-combination-object } 준비할 틈을 줬어요.
fault-waited = { The-mover }공격을 미뤄서 { to-the-opponent } 열린 2를 막을 틈을 줬어요.
fault-gave-up-initiative = { The-mover }강제수가 아닌 수를 둬서 주도권을 내줬어요.
fault-needless-defence = { to-the-opponent } 4도 열린 3도 없는데 { The-mover }수비했어요.
fault-strayed = { The-mover }다른 { a-mark }에서 너무 멀리 뒀어요. 공격에도 수비에도 도움이 안 돼요.
fault-weak-shape =
    { $twos ->
        [0] { The-mover }열린 3으로 키울 수 있는 모양인 열린 2를 만들지 않았어요.
       *[other] { The-mover }열린 2를 { $twos }개만 만들었어요. 한 수로 더 만들 수 있었어요.
    }
fault-narrow-two = { The-mover }열린 3이 될 자리가 적은 열린 2를 만들었어요.
fault-builds-less = { The-mover }한 수로 더 많은 줄을 키울 기회를 놓쳤어요.
fault-closed-three = { The-mover }{ the-line }에 만든 3은 열린 3이 아니라서 강제수가 못 돼요.
fault-left-key-cell = { The-mover }여러 줄이 만나는 급소를 { to-the-opponent } 남겨 줬어요.
fault-few-lines =
    { $lines ->
        [0] { The-mover }줄을 키우지도 끊지도 않았어요.
        [1] { The-mover }줄을 하나만 키우거나 끊었어요. 여러 줄이 만나는 칸을 찾아보세요.
       *[other] { The-mover }줄 { $lines }개를 키우거나 끊었어요. 더 많은 줄이 만나는 칸을 찾아보세요.
    }
fault-allowed-shape =
    { $twos ->
        [1] { The-mover }{ to-the-opponent } 열린 2를 만들 기회를 줬어요.
       *[other] { The-mover }{ to-the-opponent } 한 수로 열린 2를 여러 개 만들 기회를 줬어요.
    }
fault-made-line = 안전한 칸이 남아 있는데도 { The-mover }줄을 만들었어요.
fault-runs-out = 이제 { the-opponent-subject } 안전한 칸을 채워 가면 { the-mover-topic } 줄을 만들 수밖에 없어요.
fault-blocked-fading-line = { The-mover }어차피 사라질 줄을 막느라 한 수를 낭비했어요.
fault-block-will-vanish = 이제 { the-opponent-topic } { the-movers } 가장 오래된 말을 노리다가 그 말이 사라질 때 이길 수 있어요.
fault-sent-to-win =
    { $stake ->
        [last] { The-mover }{ the-opponent-object } { the-board }으로 보냈어요. { the-opponents } { the-line }에 필요한 마지막 판이에요.
        [second] { The-mover }{ the-opponent-object } { the-board }으로 보내서 { the-line }의 두 번째 판을 내줬어요.
       *[other] { The-mover }{ the-opponent-object } { the-board }으로 보냈어요. { the-opponent-subject } 3개를 이을 수 있는 독이 든 판이에요.
    }
fault-freed-to-win =
    { $stake ->
        [last] { The-mover }끝난 판으로 보내서 { the-opponent-subject } 어디든 둘 수 있고, { the-board }을 차지해 이길 수 있어요.
       *[other] { The-mover }끝난 판으로 보내서 { the-opponent-subject } 어디든 둘 수 있고, { the-board }을 차지할 수 있어요.
    }
fault-freed = { The-mover }끝난 판으로 보내서 { the-opponent-subject } 어디서든 가장 좋은 칸을 고를 수 있어요.
fault-allowed-boards =
    { $turns ->
        [2] { the-opponent-subject } 잘 받으면 { the-mover-topic } 어디에 둬도 줄의 마지막 판을 내주게 돼요.
       *[other] 이 수 때문에 { the-opponent-topic } { the-line }을 노려 { $turns }수 만에 반드시 이길 수 있어요.
    }
fault-loses-board =
    { $stake ->
        [last] 이제 { the-opponent-subject } 곧 { the-board }을 차지할 수 있어요. { the-line }에 필요한 마지막 판이에요.
        [second] 이제 { the-opponent-subject } 곧 { the-board }을 차지할 수 있어요. { the-line }의 두 번째 판이에요.
       *[other] 이제 { the-opponent-subject } 몇 수 안에 { the-board }을 차지할 수 있어요.
    }
fault-left-board =
    { $stake ->
        [second] { The-mover }{ the-line }의 두 번째가 될 { the-board }을 놓쳤어요.
       *[other] { The-mover }한 수면 차지할 { the-board }을 놓쳤어요.
    }
fault-missed-board = { The-mover }몇 수 안에 { the-board }을 차지할 기회를 놓쳤어요.
fault-cramped = 이제 { the-opponent-subject } { the-mover-object } 안전한 칸이 없는 { the-board }으로 보낼 수 있어요.
fault-cramped-soon = { $turns }수 뒤에 { the-opponent-subject } { the-mover-object } 안전한 칸이 없는 { the-board }으로 보낼 수 있어요.
fault-few-safe-cells = 이제 { the-opponent-subject } { the-mover-object } 안전한 칸이 { $cells }개뿐인 { the-board }으로 보낼 수 있어요.
fault-left-safe-cell = { The-mover }다 없앨 수 있었던 안전한 칸을 { to-the-opponent } 남겨 줬어요.
fault-missed-cramp = { The-mover }{ the-opponents } 안전한 칸을 바닥낼 기회를 놓쳤어요.
fault-sent-to-block = { The-mover }{ the-opponent-object } { the-board }으로 보냈어요. 거기서 { the-movers } 2개짜리 줄이 한 수에 막혀요.
fault-sent-to-threaten =
    { $stake ->
        [last] 이제 { the-opponent-subject } { the-board }에서 2개를 이을 수 있어요. { the-line }에 필요한 마지막 판이에요.
        [second] 이제 { the-opponent-subject } { the-board }에서 2개를 이을 수 있어요. { the-line }에 중요한 판이에요.
       *[other] { The-mover }{ the-opponent-object } { the-board }으로 보냈어요. 2개가 이어지면 독이 든 판이 돼요.
    }
fault-left-poison = { The-mover }{ the-opponents } 2개짜리 줄을 막지 않아서 { the-board }은 여전히 독이 든 판이에요.
fault-missed-poison =
    { $you ->
        [mover] 나에게 중요한 판에서 2개를 이을 기회를 놓쳤어요.
       *[other] { The-mover }자기에게 중요한 판에서 2개를 이을 기회를 놓쳤어요.
    }
fault-sent-to-key-board =
    { $stake ->
        [last] { The-mover }{ to-the-opponent } { the-board }에 둘 기회를 줬어요. { the-line }에 필요한 마지막 판이에요.
        [second] { The-mover }{ to-the-opponent } { the-board }에 둘 기회를 줬어요. { the-line }의 두 번째 판이 될 수 있어요.
       *[other] { The-mover }{ the-opponent-object } { the-board }으로 보냈어요. { the-opponents } 줄 { $lines }개에 걸친 판이에요.
    }
fault-took-minor-board =
    { $lines ->
        [0] { The-mover }더는 중요하지 않은 { the-board }에 한 수를 썼어요.
       *[other] { The-mover }{ the-board }에 한 수를 썼어요. { the-movers } 줄 하나에만 걸친 판이에요.
    }

missed-win =
    { $turns ->
        [1] { The-mover }바로 이길 기회를 놓쳤어요.
       *[other] { The-mover }{ $turns }수 만에 이길 기회를 놓쳤어요.
    }
missed-fork =
    { $game ->
        [five] { The-mover }2수 만에 이길 기회를 놓쳤어요.
       *[other] { The-mover }양수걸이를 놓쳤어요.
    }
missed-stronger = { The-mover }더 강한 수를 놓쳤어요.
missed-better = { the-cell }이 더 강한 수였어요.
missed-lucky-escape = { the-opponent-topic } 운 좋게 위기를 넘겼어요.
missed-in-your-favour = { The-mover }더 강한 수를 놓쳐서 { the-opponent-subject } 덕을 봤어요.

## The better move, which is $subject

remedy-blocks = { at-the-cell } 뒀다면 { the-opponents } 줄을 막을 수 있었어요.
remedy-blocks-three = { at-the-cell } 뒀다면 { the-opponents } { an-open-three }을 바로 막았어요.
remedy-blocks-elsewhere = { the-cell }이 { the-opponents } { an-open-three }을 막을 자리였어요.
remedy-blocks-and-builds = { at-the-cell } 뒀다면 열린 3을 막으면서 { the-movers } 줄도 키웠어요.
remedy-blocks-and-cuts = { at-the-cell } 뒀다면 열린 3을 막으면서 { the-opponents } 다른 줄도 끊었어요.
remedy-cuts-attack = { at-the-cell } 뒀다면 { the-line }의 { the-opponents } { a-mark }을 공격 전에 미리 막았어요.
remedy-takes-crossing = { at-the-cell } 뒀다면 { the-opponents } 줄들이 만나는 칸을 차지했어요.
remedy-blocks-two = { at-the-cell } 뒀다면 { the-opponents } 열린 2를 막았어요.
remedy-blocks-and-makes-two = { at-the-cell } 뒀다면 { the-opponents } 열린 2를 막고 { the-movers } 열린 2도 만들었어요.
remedy-cuts-and-makes-two = { at-the-cell } 뒀다면 { the-opponents } { a-mark }을 막고 { the-movers } 열린 2도 만들었어요.
remedy-makes-wider-two = { at-the-cell } 뒀다면 뻗을 길이 더 많은 열린 2가 생겼어요.
remedy-makes-four = { at-the-cell } 뒀다면 먼저 { a-four-object } 만들 수 있었어요.
remedy-four-first = { at-the-cell } 뒀다면 { a-four-object } 만들어 막게 한 뒤에 수비할 수 있었어요.
remedy-makes-three = { at-the-cell } 뒀다면 { the-line }에 { an-open-three }을 만들어 먼저 공격했어요.
remedy-keeps-attacking = { at-the-cell } 뒀다면 공격을 이어 갈 수 있었어요.
remedy-attacks-and-builds = { at-the-cell } 뒀다면 똑같이 위협하면서 나중에 쓸 열린 2도 만들었어요.
remedy-counters = { at-the-cell } 뒀다면 { a-mark } 3개가 한 줄에 놓여 공격을 4로 받아칠 수 있었어요.
remedy-prepares = { at-the-cell } 뒀다면 { a-combination-object } 노릴 수 있었어요.
remedy-makes-twos =
    { $twos ->
        [1] { at-the-cell } 뒀다면 나중에 공격에 쓸 열린 2가 생겼어요.
       *[other] { at-the-cell } 뒀다면 나중에 공격에 쓸 열린 2가 한꺼번에 여러 개 생겼어요.
    }
remedy-builds = { at-the-cell } 뒀다면 { the-movers } 줄을 키울 수 있었어요.
remedy-hinders = { at-the-cell } 뒀다면 { the-opponents } 줄을 끊을 수 있었어요.
remedy-builds-and-hinders = { at-the-cell } 뒀다면 { the-movers } 줄은 키우고 { the-opponents } 줄은 끊었어요.
remedy-takes = { at-the-cell } 뒀다면 { the-board }을 차지했어요.
remedy-takes-soon = { at-the-cell } 뒀다면 곧 { the-board }을 얻을 수 있었어요.
remedy-saves = { at-the-cell } 뒀다면 { the-opponents } 2개짜리 줄을 막았어요.
remedy-poisons = { at-the-cell } 뒀다면 { the-board }에 2개가 이어져 { the-opponent-subject } { the-mover-object } 그리로 안전하게 보낼 수 없었어요.
remedy-cramps = { at-the-cell } 뒀다면 안전한 칸이 없는 { the-board }으로 보낼 수 있었어요.
remedy-cramps-soon = { at-the-cell } 뒀다면 곧 { the-board }에서 { the-opponents } 안전한 칸이 바닥났어요.
remedy-keeps-safe-cells = { at-the-cell } 뒀다면 { the-board }으로 보내고, 응수 뒤에도 { the-movers } 안전한 칸이 남았어요.
remedy-gives =
    { $lines ->
        [0] { at-the-cell } 뒀다면 { to-the-opponent } 더는 중요하지 않은 { the-board }만 내줬어요.
       *[other] { at-the-cell } 뒀다면 대신 { the-board }을 내줬어요.
    }
remedy-frees = { at-the-cell } 둬서 판 선택권을 주는 편이 나았어요.
remedy-sends-to-lesser =
    { $lines ->
        [0] { at-the-cell } 뒀다면 { the-opponents } 어느 줄에도 걸치지 않은 { the-board }으로 보낼 수 있었어요.
       *[other] { at-the-cell } 뒀다면 { to-the-opponent } 덜 중요한 { the-board }으로 보낼 수 있었어요.
    }
remedy-sends = { at-the-cell } 뒀다면 { the-board }으로 보낼 수 있었어요.
remedy-wins = { at-the-cell } 뒀다면 이길 수 있었어요.
remedy-safe = { at-the-cell } 뒀다면 안전했어요.
remedy-gives-nothing = { the-cell }은 { to-the-opponent } 판도 판 선택권도 내주지 않아 안전했어요.
remedy-better = { the-cell }이 더 좋았어요.
remedy-lasts-longer = { at-the-cell } 뒀다면 더 버틸 수 있었어요.

## Hints

hint-line = 힌트: { $sentence }
hint-heading = { the-cell }이 가장 좋아요
hint-heading-win =
    { $turns ->
        [1] { at-the-cell } 두면 이겨요
       *[other] { at-the-cell } 두면 { $turns }수 만에 이겨요
    }
hint-heading-loss = { the-cell }으로 버텨 봐요

## Reviews

review-heading =
    { $grade ->
        [mistake] { $moves }수 중 { $number }번째: 실수
        [blunder] { $moves }수 중 { $number }번째: 큰 실수
       *[other] { $moves }수 중 { $number }번째
    }
review-progress = 게임을 살펴보는 중... { $percent }%
label-win = 승
label-draw = 무
label-loss = 패

summary-turned = { $number }번째 수가 승부처였어요.
summary-overlooked = { The-mover }{ $number }번째 수에서 { the-opponents-four-object } 막지 않았어요.
summary-slipped = { $number }번째 수를 다시 살펴보세요.
summary-flawless =
    { $you ->
        [nobody] 양쪽 모두 실수가 없었어요.
       *[mover] 실수가 하나도 없었어요. 잘했어요!
    }
summary-foregone = 첫 수부터 { the-mover-subject } 반드시 이길 수 있는 게임이었어요.
summary-nothing-clear =
    { $you ->
        [nobody] 눈에 띄는 실수는 없었어요.
       *[mover] 내 수에는 눈에 띄는 실수가 없었어요.
    }

feat-combination = { The-mover }{ $number }번째 수로 { a-combination-object } 만들었어요. 잘했어요!
feat-fours =
    { $game ->
        [five] { The-mover }4를 { $count }번 연달아 만들어 { to-the-opponent } 공격할 틈을 주지 않았어요. 잘했어요!
       *[other] { The-mover }{ $count }번 연달아 위협해서 { to-the-opponent } 공격할 틈을 주지 않았어요. 잘했어요!
    }
feat-open-three = { The-mover }{ $number }번째 수로 { an-open-three }을 만들고 끝까지 밀어붙였어요. 잘했어요!
feat-left-no-safe-cell = { The-mover }{ to-the-opponent } 안전한 칸을 하나도 남겨 주지 않았어요. 잘했어요!
feat-trap = { The-mover }곧 사라질 말을 정확히 노렸어요. 잘했어요!
feat-cornered = { The-mover }{ $number }번째 수로 { the-opponent-subject } 어디에 둬도 지게 만들었어요. 잘했어요!
feat-boards = { The-mover }{ the-line }의 세 판을 모두 차지했어요. 잘했어요!
feat-defended =
    { $count ->
        [1] { The-mover }{ the-opponents } 위협을 막아 내고, 찾아온 기회를 잡았어요. 잘했어요!
       *[other] { The-mover }위협을 { $count }번 막아 내고, 찾아온 기회를 잡았어요. 잘했어요!
    }
feat-spotted = { The-mover }차근차근 줄을 만들고 마지막 칸도 놓치지 않았어요. 잘했어요!
feat-stayed-safe = { the-opponent-subject } 줄을 만들 때까지 { The-mover }줄을 모두 피했어요. 잘했어요!

## A second try at a mistake

attempt-works = 맞아요!
attempt-fails = 거기가 아니에요.
attempt-misses-win = 이기는 수가 있는데, 그렇게 두면 놓치게 돼요.
attempt-misses-better = 더 강한 수가 숨어 있어요.

## The console. Scripts find a result by its words, "X wins", "O wins" and "draw", so a plain game

console-title = { $title }: { $mode }
console-title-match = { $title }: { $mode }, { $games }판 승부 (X { $x }, O { $o })
console-title-practice = { $title }: { $mode }, 연습
console-score = X ({ $x }) { $x_wins } | 비김 { $ties } | O ({ $o }) { $o_wins }
console-welcome = 명령어를 보려면 help를 입력하세요.
console-welcome-friends = 명령어를 보려면 help, 컴퓨터와 두려면 opponent easy를 입력하세요.
console-goodbye = 함께해서 즐거웠어요. 또 만나요!
console-resume = 이 게임을 이어 하려면 다음 명령을 실행하세요:
console-failure = 오류: 읽거나 쓸 수 없어요: { $cause }

console-turn = { $mark } 차례 ({ $player })
console-turn-in-board = { $mark } 차례 ({ $player }), { $board }번 판
console-turn-fading = { $mark } 차례 ({ $player }), { $cell }번 칸의 말이 곧 사라져요
console-win = { $mark } 승리!
console-draw = 무승부예요.
console-made-line = { $mark }가 줄을 만들었어요.
console-marks-left =
    { $marks ->
        [1] 이번 수로 끝나지 않으면 비겨요.
       *[other] { $marks }수 안에 끝나지 않으면 비겨요.
    }
console-computer-played = { $mark }가 { $cell }에 뒀어요.
console-match-won =
    { $you ->
        [yes] 최종 { $won } 대 { $lost }, 내가 이겼어요.
       *[no] 최종 { $won } 대 { $lost }, { $player } 쪽이 이겼어요.
    }

console-ask-digit = { $mark }, 칸을 고르세요 (1-9):
console-ask-in-board = { $mark }, { $board }번 판에서 칸을 고르세요 (1-9):
console-ask-board-and-cell = { $mark }, 판과 칸을 고르세요 (예: 53):
console-ask-coordinates = { $mark }, 칸을 고르세요 (예: c3):
console-ask-again = 한 판 더 할까요? (Y/N)
console-ask-more = Enter를 눌러 더 보거나 명령어를 입력하세요:
console-ask-back = Enter를 눌러 게임으로 돌아가거나 명령어를 입력하세요:
console-yes-or-no = Y 또는 N으로 답해 주세요.
console-yes-answers = 네 예 응 ㅇ ㅇㅇ
console-no-answers = 아니요 아니오 아뇨 아니 ㄴ ㄴㄴ

console-commands =
    undo, redo     한 수 무르기, 무른 수 되살리기
    hint           가장 좋은 수와 그 이유 보기
    review         승부처와 그 이유 보기
    review N       N번째 수의 판 보기 (next, previous: 다음, 이전 실수)
    try 수         복기 중에 다른 수가 더 좋았는지 알아보기
    from N         N번째 수부터 연습하기 (점수는 그대로)
    new            새 게임 시작하기
    mode 이름      classic, ultimate, vanishing, misere, gomoku, gomoku exact,
    {"               "}renju 또는 custom과 판 크기, 줄 길이 (예: mode custom 7 4)
    opponent 상대  friend, 1-20, easy, medium, hard, expert (x 상대, o 상대)
    name x 이름    사람 이름 정하기 (O는 name o 이름)
    best of N      N판 승부 시작하기 (끝내려면 best of 0)
    reset          점수 초기화하기
    quit           끝내기 (이어 할 때 쓸 명령을 알려 줘요)

console-score-reset = 점수를 초기화했어요.
console-way-back = 이전 게임으로 돌아가려면 undo를 입력하세요.
console-which-mode = mode 뒤에: classic, ultimate, vanishing, misere, gomoku [exact], renju, custom
console-which-shape = mode custom 뒤에 판 크기({ $least }~{ $size })와 판에 맞는 줄 길이({ $least }~{ $line })를 입력하세요.
console-which-opponent = opponent 뒤에 friend, easy, medium, hard, expert, 1~20 중 하나를 입력하세요.
console-which-person = name x 또는 name o 뒤에 이름을 입력하세요.
console-which-length = best of 뒤에 1~{ $most } 사이의 숫자를 입력하세요. 0은 승부 없음이에요.
console-computer-has-no-name = 이름은 사람에게만 붙일 수 있어요.

console-no-hint = 추천할 만한 수가 없어요.
console-offer-review = 복기하려면 review를 입력하세요.
console-nothing-to-review = 아직 복기할 내용이 없어요.
console-which-move = 몇 번째 수인지 1~{ $moves } 사이의 숫자로 입력하세요.
console-no-more-mistakes = 그쪽으로는 실수가 더 없어요.
console-review-first = 먼저 review N으로 수를 고른 뒤 다른 수를 둬 보세요.
console-practice = 연습 게임이에요. 결과와 점수는 그대로예요.
console-review-commands = N번째 수는 review N, 다음 실수는 next, 연습은 from N을 입력하세요.
console-move-commands = try 뒤에 더 좋은 수를 입력해 보세요. next, previous, from { $number }도 돼요.
console-review-entry =
    { $grade ->
        [mistake] { $mark } { $cell }, 실수. { $remark }
        [blunder] { $mark } { $cell }, 큰 실수. { $remark }
       *[other] { $mark } { $cell }: { $remark }
    }
console-played = { $mark }가 { $cell }에 뒀어요. 이때 X의 승률: { $percent }%.
console-better = 더 좋은 수 (*): { $cells }.
console-variation = 예상 수순: { $moves }.
console-letters = 칸마다 예상되는 결과: W 승, D 무, L 패.
console-letter-win = W
console-letter-draw = D
console-letter-loss = L
console-second-try = { $number }번째 수 다시 두기
console-named = { $mark }의 이름을 정했어요: { $player }

## Flags

flag-bad-best-of = --best-of 값은 1~{ $most } 사이여야 해요

## Moves that cannot be played

list-refused =
    { $cause ->
        [no-digit] { $place }번째 수 '{ $text }': 1~9 사이의 숫자가 아니에요
        [no-board-and-cell] { $place }번째 수 '{ $text }': 53처럼 판과 칸을 각각 1~9로 적어야 해요
        [no-coordinates] { $place }번째 수 '{ $text }': a1~{ $last } 사이의 칸이 아니에요
        [taken] { $place }번째 수 '{ $text }': 이미 둔 자리예요
        [wrong-board] { $place }번째 수 '{ $text }': { $board }번 판에 둬야 해요
        [closed-board] { $place }번째 수 '{ $text }': { $board }번 판은 이미 끝났어요
        [overline] { $place }번째 수 '{ $text }': 흑의 금수인 장목(6목 이상)이에요
        [double-four] { $place }번째 수 '{ $text }': 흑의 금수인 4-4예요
        [double-three] { $place }번째 수 '{ $text }': 흑의 금수인 3-3이에요
        [game-over] { $place }번째 수 '{ $text }': 게임이 이미 끝났어요
        [out-of-turn] { $place }번째 수 '{ $text }': 말이 틀렸어요. { $mark } 차례예요
        [misnumbered] { $place }번째 수 '{ $text }': 번호가 틀렸어요. 빠지거나 겹친 수가 있어요
        [no-move] { $place }번째 수 '{ $text }': 번호나 말만 있고 둘 곳이 없어요
        [half] { $place }번째 수 '{ $text }': 판인지 칸인지 모르겠어요. 53처럼 둘 다 적어 주세요
        [row-or-number] { $place }번째 수 '{ $text }': 번호를 붙인 수인지 행과 열인지 모르겠어요. 칸만 1~9로 적어 주세요
        [cell-or-number] { $place }번째 수 '{ $text }': 칸인지 수 번호인지 모르겠어요. 칸은 a3처럼, 번호는 1.처럼 적어 주세요
        [aside] { $place }번째 수 '{ $text }': 괄호 형식이 첫 수와 달라요. 설명과 괄호를 빼 주세요
       *[other] { $place }번째 수 '{ $text }': 읽을 수 없어요
    }

move-refused =
    { $cause ->
        [no-digit] 1~9 사이의 숫자가 아니에요.
        [no-board-and-cell] 53처럼 판과 칸을 각각 1~9로 입력해야 해요.
        [no-coordinates] a1~{ $last } 사이의 칸이 아니에요.
        [taken] 이미 둔 자리예요.
        [wrong-board] 이번에는 { $board }번 판에 둬야 해요.
        [closed-board] { $board }번 판은 이미 끝났어요.
        [overline] 장목(6목 이상)은 흑의 금수예요.
        [double-four] 4가 두 개 생기는 4-4는 흑의 금수예요.
        [double-three] 열린 3이 두 개 생기는 3-3은 흑의 금수예요.
        [game-over] 게임이 이미 끝났어요.
        [out-of-turn] 말이 틀렸어요. { $mark } 차례예요.
        [no-move] 둘 칸이 빠져 있어요.
        [half] 판을 고를 수 있으니 53처럼 판과 칸을 차례로 입력하세요.
        [row-or-number] 칸은 행과 열이 아니라 1~9 중 숫자 하나로 입력해요.
        [several-digits] 한 번에 한 수씩, 1~9 중 숫자 하나만 입력하세요.
        [several] 여러 수를 입력했어요. 한 번에 한 수씩 입력하세요.
       *[other] 어디에 두는지 알아볼 수 없어요.
    }
prompt-try-again = 다시 입력하세요.
prompt-try-again-or-help = 다시 입력하세요. 도움말은 help예요.

line-too-long = 한 줄이 64 KiB를 넘어요
line-utf-16 = UTF-16 텍스트예요. UTF-8로 저장해 주세요
prompt-too-long = 읽지 못했어요. 한 줄이 64 KiB를 넘어요.
prompt-utf-16 = 읽지 못했어요. UTF-16 텍스트이니 UTF-8로 저장해 주세요.

## The window cannot open, or stops

failure-no-display =
    틱택토 창을 열 수 없어요. 디스플레이를 찾지 못했어요.
    { failure-advice }
failure-no-opengl =
    틱택토 창을 열 수 없어요. OpenGL을 사용할 수 없어요.
    { failure-advice }
failure-no-library =
    틱택토 창을 열 수 없어요. { $library } 시스템 라이브러리가 없어요.
    { failure-advice }
failure-advice = OpenGL 지원 데스크톱이 필요해요. 터미널에서는 tictactoe-console을 실행하세요.
failure-crash =
    오류가 생겨 틱택토가 멈췄어요: { $fault }.
    다시 열면 이어서 할 수 있어요.

## While nothing is being saved. $file is the name of a file or folder.

not-saving-newer = 저장 없이 진행해요. 더 새로운 버전에서 만든 저장 파일이에요.
not-saving-another-window = 저장 없이 진행해요. 다른 창에서 저장 파일을 쓰고 있어요.
not-saving-no-home = 저장 없이 진행해요. 홈 폴더가 없어요.
not-saving-damaged = 저장 없이 진행해요. 저장 파일이 손상됐어요.
not-saving-file =
    { $cause ->
        [full] 저장 없이 진행해요. 디스크가 가득 찼어요.
        [read-only] 저장 없이 진행해요. 디스크가 읽기 전용이에요.
        [denied] 저장 없이 진행해요. { $file }에 접근할 권한이 없어요.
        [file-in-the-way] 저장 없이 진행해요. 다른 파일이 { $file } 경로를 막고 있어요.
        [not-a-file] 저장 없이 진행해요. { $file } 항목은 일반 파일이 아니에요.
        [missing] 저장 없이 진행해요. { $file } 항목을 찾거나 만들 수 없어요.
       *[other] 저장 없이 진행해요. { $file }에서 디스크 오류가 났어요.
    }
saving-again = 다시 저장할 수 있게 되어 모두 저장했어요.

## Quitting while nothing is being saved

quit-title = 저장하지 않고 끝낼까요?
quit-loses = 저장이 멈춘 뒤에 한 내용은 사라져요.
quit-anyway = 그래도 끝내기
quit-stay = 계속하기
quit-lost = 마지막 플레이를 저장하지 못했어요.

## A damaged save. $file is a whole path, so no full stop follows it.

save-restored = 저장 파일이 없어졌거나 손상되어 가장 최근의 온전한 사본을 불러왔어요.
save-damaged = 저장 파일을 끝까지 읽지 못했어요. 보관한 곳: { $file }
save-bad-rows = 읽을 수 없는 저장 항목은 건너뛰었어요.

## When the kept games cannot be listed

games-newer = 더 새로운 버전에서 저장한 게임이에요.
games-no-home = 홈 폴더가 없어서 게임을 찾을 수 없어요.
games-unreadable =
    { $cause ->
        [denied] 일부 게임을 표시할 수 없어요. { $file } 파일을 읽을 권한이 없어요.
        [not-a-file] 일부 게임을 표시할 수 없어요. { $file } 항목은 일반 파일이 아니에요.
       *[other] 일부 게임을 표시할 수 없어요. { $file } 파일을 읽지 못했어요.
    }

## Names

name-empty = 이름은 한 글자 이상이어야 해요.
name-too-long = 이름은 { $most }자까지 쓸 수 있어요.
name-taken = 다른 플레이어가 쓰는 이름이에요.

## The list of players

players = 플레이어
players-about = 점수와 수업, 오답 노트는 플레이어마다 따로 기록돼요.
players-playing = 플레이어: { $name }
players-guest-playing = 플레이어: 손님
players-new = 새 플레이어
players-rename = 이름 바꾸기
players-delete-again = 한 번 더 누르면 { $name } 님과 수업 기록, 컴퓨터와 한 게임이 삭제돼요.

## Pasting a game. $one and $other are the names of modes.

paste-bad-move = 붙여 넣지 못했어요. { $reason }.
paste-empty = 붙여 넣을 내용이 없어요.
paste-not-a-game = 기보가 아니에요. 복사한 기보나 { $example } 같은 수순을 붙여 넣으세요.
paste-unknown-word = 게임을 열 수 없어요. "{ $word }" 부분을 이해하지 못했어요.
paste-bad-shape = 게임을 열 수 없어요. 그 크기와 줄 길이로는 판을 만들 수 없어요.
paste-ambiguous = { $one }, { $other } 두 모드에 다 맞는 수순이에요. 모드를 고른 뒤 다시 붙여 넣으세요.

## What --help prints. Flags, keywords such as gomoku, and N stay as they are. No full stop ends a line.

usage-heading = 사용법:
usage-commands = 명령어:
usage-arguments = 인수:
usage-options = 옵션:
usage-default = [기본값: { $value }]
usage-values = [가능한 값: { $values }]

usage-window = 창을 열어 컴퓨터나 친구와 틱택토 하기(온라인도 가능)
usage-window-resumes = 게임을 정하는 옵션이 없으면 저장된 게임을 이어서 해요.
usage-console = 터미널에서 컴퓨터나 친구와 틱택토 하기(온라인도 가능)
usage-analyze = 표준 입력의 수순마다 분석 결과를 JSON 한 줄로 출력
usage-review = 표준 입력의 게임마다 각 수의 평가를 JSON 한 줄로 출력
usage-games = 창에서 저장한 게임을 JSON으로 한 줄에 하나씩 출력
usage-players = 플레이어별 점수와 학습 기록을 JSON으로 한 줄에 하나씩 출력
usage-gomocup = Piskvork 등 Gomocup 관리 프로그램의 엔진으로 실행
usage-puzzles = 내장 퍼즐을 JSON으로 한 줄에 하나씩 출력
usage-puzzle = 터미널에서 퍼즐 풀기
usage-help-command = 이 도움말이나 명령어별 도움말 출력
usage-help = 도움말 출력
usage-version = 버전 출력

usage-mode = 게임 모드
usage-rule = 오목 규칙: 5목 이상, 딱 5목 또는 렌주
usage-size = 직접 설정한 판의 한 변 칸 수({ $least }~{ $most })
usage-line = 직접 설정한 판에서 이어야 이기는 말의 개수({ $least }~{ $most }, 판 크기 이하)
usage-seat = { $mark }를 맡을 플레이어
usage-name = { $mark }를 맡은 사람의 이름(최대 { $most }자)
usage-best-of = N판 중 과반을 먼저 이기는 쪽이 승리하는 승부
usage-first = 먼저 두는 쪽
usage-moves = 이 수순까지 둔 상태에서 시작(예: "5 1 9")
usage-seed = 컴퓨터의 선택을 똑같이 재현할 수 있게 고정
usage-language = 사용할 언어
usage-theme = 색과 스타일(system은 데스크톱 설정에 따라 밝게 또는 어둡게)
usage-data-dir = 기본 폴더 대신 이곳에 저장
usage-log = 모든 수와 결과를 표준 출력으로 내보내기
usage-screen-reader = 화면 읽기 프로그램이 감지되지 않아도 지원 켜기
usage-first-of-list = 각 수순에서 첫 수를 두는 쪽
usage-level = analyze가 알려 줄 수의 난이도
usage-think-ms = 입력 한 줄당(복기에서는 한 수당) 생각할 시간(밀리초), 0이면 규칙만 적용
usage-nodes = 시간 대신 이 개수만큼 국면을 탐색(--seed와 함께 쓰면 결과가 늘 같음)
usage-games-dir = 기본 폴더 대신 이곳에서 찾기
usage-convert = SGF나 .psq 같은 기보를 읽어 게임을 출력
usage-convert-file = 기보 파일. -는 표준 입력
usage-file = 불러올 기보 파일
usage-to = 출력할 형식
usage-rule-of-record = 규칙이 적혀 있지 않은 게임의 규칙
usage-clock = 각자의 시간(분)과 한 수마다 더하는 초. 예: 5+3
usage-lines = 가장 좋은 수 N개도 출력(최대 { $most }개)
usage-progress = 탐색이 깊어질 때마다 그 수들을 출력
usage-puzzle-name = 시작할 퍼즐: today, 모드(예: ultimate) 또는 ID(예: ultimate-17)

flag-error = 오류: { $cause }
flag-before-command = 명령어 앞에는 --language 옵션만 올 수 있어요. 다른 옵션은 명령어 뒤에 적어 주세요

## The launcher and the software centre. The window's own title is not translated.

launcher-name = 틱택토
launcher-generic-name = 보드게임
launcher-comment = 친구나 컴퓨터와 틱택토를 즐겨 보세요
launcher-keywords = 틱택토;삼목;오목;렌주;온라인;얼티밋;보드게임;OX;tictactoe;gomoku;renju;online;
launcher-summary = 코치가 한 수 한 수 설명해 주는 틱택토
launcher-about-coach = 옆에 있는 친구, 멀리 있는 친구, 또는 컴퓨터와 틱택토를 즐겨 보세요. 컴퓨터는 20개 레벨 중에서 내게 맞는 레벨을 찾아 줘요. 온라인 대결은 계정 없이 짧은 코드만 있으면 돼요. 코치가 힌트를 주고, 왜 좋은 수인지 알려 주고, 게임을 함께 복기해요. 수업과 퍼즐로 모드를 하나씩 배울 수 있어요.
launcher-about-modes = 클래식 말고도 얼티밋, 사라지는 말, 거꾸로, 오목, 렌주 모드가 있고, 판 크기를 직접 정할 수도 있어요. 한 수마다 저장되니 언제든 하던 곳부터 이어 할 수 있어요.

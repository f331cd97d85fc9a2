### Japanese. Model-made; corrections are welcome: see docs/languages.md.
### mark マーク, cell マス, board 盤, line ライン, move 手, play 打つ, block 止める, threat リーチ,
### fork ダブルリーチ, draw 引き分け, take a board 取る, send 送る, free choice 好きな盤を選べる,
### undo 待った, review 振り返り, mistake 悪手, big mistake 大悪手, puzzle 問題, match 番勝負.
### Gomoku: five 五連, four 四, open four 達四, open three 活三, four-three 四三,
### double three 三々, double four 四々, overline 長連, chain of fours 四追い,
### a block that attacks ノリ手, a move that prepares a four-three ミセ手.
### Strategy: a board matters (Oにとって)大事な盤, poison board 毒の盤, safe cell 安全なマス,
### initiative 主導権, forcing move 追い手, open two 活二, shape 形.
### Renju 連珠: Black 黒, White 白, forbidden move 禁手, forbidden point 禁点, stone 石.
### clock 持ち時間, out of time 時間切れ, resign 投了, Explore 検討, variation 変化, record 棋譜,
### level レベル, rated レベル対象, online オンライン対局.

language-name = 日本語
language-name-in-english = Japanese

## Modes

mode-classic = 三目並べ
mode-ultimate = 究極三目
mode-vanishing = 消える三目
mode-misere = 逆三目
mode-gomoku = 五目並べ
mode-renju = 連珠
mode-custom = カスタム

rule-classic = 3つ並べたら勝ち。
rule-ultimate = 打ったマスの位置で、相手が次に打つ盤が決まります。
rule-vanishing = 残せるマークは3つまで。4つ目を打つと、一番古いものが消えます。
rule-misere = 3つ並べたら負け。相手に並べさせましょう。
rule-gomoku = 5つ以上並べたら勝ち。
rule-gomoku-exact = ちょうど5つ並べたら勝ち。
rule-renju = 5つ並べたら勝ち。先手の黒は長連・四々・三々が禁手です。
rule-custom = { $line }個以上並べたら勝ち。
rule-custom-full = { $line }個並べたら勝ち。

rules-classic = 空いているマスに交互に打ちます。縦・横・斜めのどれかに3つ並べたら勝ち。並ばないまま盤がうまったら引き分けです。
rules-ultimate = 小さな盤を取って、3つ並べたら勝ち。相手は、打たれたマスと同じ位置の盤に打ちます。その盤が取られているか、うまっているときは、残りの好きな盤を選べます。引き分けの盤はどちらのものにもなりません。
rules-vanishing = 空いているマスに交互に打ちます。4つ目を打つと自分の一番古いマークが消え、そのあとで3つ並んでいれば勝ち。{ $limit }手で引き分けです。
rules-misere = 空いているマスに交互に打ちます。縦・横・斜めのどれかに3つ並べたほうが負け。並ばないまま盤がうまったら引き分けです。
rules-gomoku = 空いているマスに交互に打ちます。縦・横・斜めのどれかに5つ以上並べたら勝ち。並ばないまま盤がうまったら引き分けです。
rules-gomoku-exact = 空いているマスに交互に打ちます。縦・横・斜めのどれかにちょうど5つ並べたら勝ち。6つ以上の長連は、どちらも勝ちになりません。五連がないまま盤がうまったら引き分けです。
rules-renju = 5つ並べたら勝ち。先手が黒で、ちょうど5つ並べます。五連になる手を除き、長連（6つ以上）・四々・三々は黒の禁手で、盤に印がつきます。白に禁手はなく、長連でも勝ちです。
rules-custom = 空いているマスに交互に打ちます。縦・横・斜めのどれかに{ $line }個以上並べたら勝ち。並ばないまま盤がうまったら引き分けです。
rules-custom-full = 空いているマスに交互に打ちます。縦・横・斜めのどれかに{ $line }個並べたら勝ち。並ばないまま盤がうまったら引き分けです。

## Players

level-easy = 初心者
level-medium = 中級者
level-hard = 上級者
level-expert = 名人
player-you = あなた
player-x = プレイヤー1
player-o = プレイヤー2

## The nine small boards of Ultimate

the-board =
    { $board ->
        [top-left] 左上の盤
        [top] 上の盤
        [top-right] 右上の盤
        [left] 左の盤
       *[centre] 中央の盤
        [right] 右の盤
        [bottom-left] 左下の盤
        [bottom] 下の盤
        [bottom-right] 右下の盤
    }

## Said by both programs

nothing-to-undo = 戻せる手はありません。
nothing-to-redo = 進められる手はありません。
computers-paused = 手を進めるか新しい対局を始めるまで、コンピューターは待っています。

## Flags

flag-shape-needs-custom = --size と --line には --mode custom が必要です
flag-rule-needs-gomoku = --rule には --mode gomoku が必要です
flag-auto-needs-person = auto は人のレベルに合わせるので、もう一方は human にしてください
flag-auto-in-console = auto は成績を保存するウィンドウ版専用です。1～20のレベルを指定してください
flag-bad-shape = そのカスタム盤は作れません。一辺は{ $least }～{ $size }、並べる数は{ $least }～{ $line }で一辺以下にしてください

## The window: around the board

menu = メニュー
undo = 待った
redo = 進める
hint-button = ヒント
review = 振り返り
new-game = 新規対局
play-again = もう一局
next-game = 次の対局
rematch = 再戦
step-up = { $level }に挑戦
play-the-computer = コンピューターと対局
back = 戻る
done = 完了
draws = 引き分け

status-your-move =
    { $board ->
       *[none] あなたの番です
        [any] あなたの番（好きな盤）
        [top-left] あなたの番（左上の盤）
        [top] あなたの番（上の盤）
        [top-right] あなたの番（右上の盤）
        [left] あなたの番（左の盤）
        [centre] あなたの番（中央の盤）
        [right] あなたの番（右の盤）
        [bottom-left] あなたの番（左下の盤）
        [bottom] あなたの番（下の盤）
        [bottom-right] あなたの番（右下の盤）
    }
status-to-move =
    { $board ->
       *[none] { $player }の番です
        [any] { $player }の番（好きな盤）
        [top-left] { $player }の番（左上の盤）
        [top] { $player }の番（上の盤）
        [top-right] { $player }の番（右上の盤）
        [left] { $player }の番（左の盤）
        [centre] { $player }の番（中央の盤）
        [right] { $player }の番（右の盤）
        [bottom-left] { $player }の番（左下の盤）
        [bottom] { $player }の番（下の盤）
        [bottom-right] { $player }の番（右下の盤）
    }
status-thinking = { $level }が考え中
status-paused = 一時停止中
status-draw = 引き分け
status-you-win =
    { $how ->
       *[made] あなたの勝ち！
        [given] 相手が並べたので、あなたの勝ち！
        [match] 番勝負はあなたの勝ち！
    }
status-you-lose =
    { $how ->
       *[made] 今回はコンピューターの勝ち
        [given] 並べてしまったので、相手の勝ち
        [match] 番勝負はコンピューターの勝ち
    }
status-wins =
    { $how ->
       *[made] { $winner }の勝ち！
        [given] { $loser }が並べたので、{ $winner }の勝ち！
        [match] 番勝負は{ $winner }の勝ち！
    }
status-line = 予想手順：{ $step }/{ $steps }
line-show = 手順を見る
line-next = その次は
line-rewind = 最初から

best-of-short = { $games }番勝負
way-back = さっきの「{ $mode }」は残っています。「待った」で戻れます。
practice = これは練習です。勝敗やスコアは変わりません。
unsaved = 保存できていません。理由は「設定」で確認できます。
copied = 棋譜を1行のテキストでコピーしました。残したり送ったりできます。
pasted-same = いま盤にあるのと同じ対局です。
nothing-to-review = 振り返る手はまだありません。
name-field = 名前
name-prompt = 名前を入力して、Enterを押してください。
name-prompt-known = 名前を入力するか下矢印キーで選んで、Enterを押してください。
move-field = 打つ場所
move-prompt-cell = マスの番号を入力して、Enterを押してください。
move-prompt-board = 盤とマスの番号を入力して、Enterを押してください。
move-prompt-letters = { $example }のように英字と数字を入力して、Enterを押してください。

refused-taken = そこはうまっています。ほかのマスを選びましょう。
refused-fading = そのマークが消えるのは、この手を打ったあとです。
refused-wrong-board = 今は{ the-board }にしか打てません。
refused-closed-board = その盤は決着済みです。ほかの盤を選びましょう。
board-picked = 次に{ the-board }のマスを選びます。Escで盤を選び直せます。
finding-hint = 一番良い手を探しています…
marks-left =
    { $count ->
        [1] この手で決まらなければ引き分けです。
       *[other] あと{ $count }手で引き分けです。
    }

cell-empty = { $cell }、空き
cell-marked = { $cell }、{ $mark }

## What only a screen reader says. None of it is drawn, so length is no matter, but short is kind.

reader-small-cell = { the-board }の{ $number }番のマス
reader-board = { $mode }の盤
reader-and = { $first }、{ $second }
reader-stop = { $text }。
reader-cell-barred = 今は打てません
reader-cell-forbidden =
    { $cause ->
        [overline] { $mark }の禁手：長連
        [double-four] { $mark }の禁手：四々
       *[double-three] { $mark }の禁手：三々
    }
reader-cell-board-won = { $mark }が取った盤
reader-cell-board-drawn = 引き分けの盤
reader-cell-fading = 次に消えます
reader-cell-last = 直前の手
reader-cell-line = そろったラインの一部
reader-cell-highlighted = 強調表示
reader-cell-hint = 目印のマス
reader-cell-best = チェックのマス
reader-cell-better = もっと良い手
reader-cell-played = 実際に打った手
reader-cell-mistake = 悪手
reader-cell-ghost = { $mark }が打てる場所
reader-cell-step = 予想手順の{ $number }手目、{ $mark }
reader-cell-threat = { $mark }がねらっている場所
reader-placed = { $mark }、{ $cell }。
reader-removed = { $cell }の{ $mark }が消えました。
reader-fading = { $cell }の{ $mark }が次に消えます。
reader-board-won = { $mark }が{ the-board }を取りました。
reader-board-drawn = { the-board }は引き分けです。
reader-board-empty = 盤にはまだ何もありません。
reader-board-lit = 光っているのは{ the-board }です。
reader-last-move = 直前の手は{ $mark }の{ $cell }です。
reader-line = ラインは{ $first }から{ $last }までです。
reader-played = { $mark }は{ $cell }に打ちました。
reader-hint = 目印のマスは{ $cell }です。
reader-best = チェックのマスは{ $cell }です。
reader-ghost = { $mark }は{ $cell }に打てます。
reader-threat = { $mark }は{ $cell }をねらっています。
reader-player = { $name }、{ $mark }、{ $points }勝
reader-player-in-match = { $name }、{ $mark }、{ $points }勝、{ $goal }勝先取
reader-rename = 名前を変えます
reader-choose-game = ゲームと相手を選びます
reader-tally = { $name }：{ $figure }
reader-modes = モード
reader-previous-mistake = 前の悪手
reader-next-mistake = 次の悪手
reader-chance = Xの勝率：{ $percent }%
reader-puzzle = 第{ $number }問
reader-puzzle-solved = 第{ $number }問、正解済み

## The window: review

moves = 手順
move-entry = { $number }手目：{ $mark }、{ $cell }
review-previous = 前へ
review-next = 次へ
review-mistake = 悪手
review-graph = 形勢グラフ
find-better = 好手を探す
play-on = 続きを打つ
retry-title = { $mark }のもっと良い手を探そう
retry-prompt = ほかのマスを試しましょう。
retry-greedy = 盤を取っても、これでは割に合いません。
retry-judging = どれどれ…
retry-found = 見つけましたね！
retry-cleared = よく調べると、この手は悪手ではありませんでした。
retry-no-mistake = 悪手ではありません
try-again = もう一度
back-to-review = 振り返り
show-better = 答えを見る
retry-shown = { $mark }のもっと良い手
better-too = 緑の枠は、ほかの良い手です。
retry-next = 次へ
retry-place = 悪手{ $place }/{ $count }

## The window: the summary that a review opens on.

headline-you-won = { $level }に勝ちました
headline-you-lost = { $level }に負けました
headline-won = { $winner }が勝ちました
headline-you-drew = { $level }と引き分けました
headline-drawn = { $x }と{ $o }は引き分けました
headline-so-far = ここまでの対局
count-good = 良い手
count-mistakes = 悪手
count-blunders = 大悪手
card-your-best = あなたの会心の一手
card-best = { $player }の会心の一手
card-turned = 勝負の分かれ目
card-others = 見直したい手
card-move = { $number }手目：{ $sentence }
card-one-move = { $number }手目
card-moves = { $list }、{ $last }手目
review-closer = さらに詳しく調べています…
every-move = すべての手
try-your-mistakes =
    { $count ->
        [0] 悪手に再挑戦
       *[other] 悪手{ $count }手に再挑戦
    }
try-the-mistakes =
    { $count ->
        [0] 悪手に再挑戦
       *[other] 悪手{ $count }手に再挑戦
    }

## The window: the games that are kept

tab-games = 棋譜
totals = 通算成績
totals-all = すべて
total-games = 対局数
total-won = 対CPU勝利数
total-streak = 最多連勝
total-beaten = 撃破レベル
games-unfinished = 対局中
games-finished = 終局
games-none = 遊んだ対局は、すべてここに残ります。
list-newer = 新しい方
list-older = 古い方
game-with-level = { $mode }：{ $level }と対局
game-with-friend = { $mode }：友だちと対局
game-between = { $mode }：{ $x }対{ $o }
game-next-of-match = 番勝負の途中
game-undone = { $moves }手戻したところ
game-your-move =
    { $kind ->
        [practice] 練習、{ $moves }手まで
       *[game] あなたの番、{ $moves }手まで
    }
game-under-way =
    { $kind ->
        [practice] 練習、{ $moves }手まで
       *[game] { $moves }手まで
    }
game-drawn =
    { $kind ->
        [practice] 練習、引き分け
       *[game] 引き分け
    }
game-you-won =
    { $kind ->
        [practice] 練習、勝ち
       *[game] { $moves }手で勝ち
    }
game-you-lost =
    { $kind ->
        [practice] 練習、負け
       *[game] { $moves }手で負け
    }
game-won-by =
    { $kind ->
        [practice] 練習、{ $winner }の勝ち
       *[game] { $winner }の勝ち
    }
date-today = 今日
date-yesterday = 昨日
date-day = { month }{ $day }日
date-month = { $year }年{ month }
month = { $month }月
copy = コピー
copied-short = コピーしました
paste = 棋譜を貼り付け
delete = 削除
delete-confirm = 本当に削除
delete-again = もう一度押すと削除

## The window: choosing a game

tab-play = 遊ぶ
play = 対局開始
continue = 続きから
tagline-continue = { $number }手目から再開
tagline-classic = 3つ並べよう
tagline-ultimate = 9つの盤で勝負
tagline-vanishing = 残るのは3つだけ
tagline-misere = 並べたら負け
tagline-gomoku = 連珠も
tagline-renju = 15×15で5つ並べる
tagline-custom = 広さも数も自由
rule = ルール
rule-freestyle = 5つ以上
rule-exact = ちょうど5つ
board-size = { $size }×{ $size }
board-smaller = 盤を小さく
board-larger = 盤を大きく
line-length = { $line }目並べ
line-shorter = 並べる数を減らす
line-longer = 並べる数を増やす
opponent = 相手
opponent-friend = 友だち
opponent-here = そばの友だち
opponent-computer = コンピューター
match-one = 一局勝負
match-and-sides = { $length }。{ $sides }
tagline-level = あなたのレベル：{ $number }
match = 番勝負
match-none = なし
best-of = { $games }番勝負
sides-computer =
    { $first ->
       *[alternate] あなたは{ $mark }。先手は1局ごとに交代
        [x] あなたは{ $mark }。先手はいつもX
        [o] あなたは{ $mark }。先手はいつもO
    }
sides-stones =
    { $colour ->
        [black] あなたは黒
        [white] あなたは白
       *[alternate] 黒は1局ごとに交代
    }
sides-friends =
    { $first ->
       *[alternate] 先手は1局ごとに交代
        [x] 先手はいつもX
        [o] 先手はいつもO
    }
sides-watching =
    { $first ->
       *[alternate] あなたは観戦。先手は1局ごとに交代
        [x] あなたは観戦。先手はいつもX
        [o] あなたは観戦。先手はいつもO
    }
side = 自分のマーク
side-watch = 観戦
first = 先手
first-alternate = 交代

## The window: levels and the Progress tab

level = レベル
level-number = レベル{ $number }
level-match = 自分に合わせる
level-even = あなたと互角の相手
level-finding = 対局ごとに調整します
level-yours = あなたのレベル：{ $number }
level-placing = レベル判定中：{ $games }局中{ $game }局目
level-reached = レベル{ $number }に昇級！
level-unbeaten = 名人に負けなし
level-now-unbeaten = 名人に負けなし。頂点です！
level-unrated =
    { $why ->
        [set-up] 途中の局面からなのでレベル対象外
       *[helped] ヒントか待ったありでレベル対象外
    }
reader-level = レベル{ $number }。レベル{ $next }までの道のりの{ $percent }%
reader-level-graph = レベルの推移：{ $first }から{ $last }
tab-progress = 上達
progress-empty-title = 上達を見てみよう
progress-empty = コンピューターと対局すると、モードごとのレベルとその伸び、いちばん直したい悪手がここに表示されます。
progress-custom = { $size }×{ $size }、{ $line }目並べ
progress-up = レベル{ $number }（最近+{ $gain }）
progress-decimal = { $whole }.{ $tenths }
progress-change = { $earlier }から{ $lately }
progress-mistakes = 1局あたりの悪手
progress-puzzles = 解いた問題
progress-games = レベル対象局
progress-looking = 最近の対局を調べています…
progress-habit-games =
    { $games ->
        [1] 前回の対局で
       *[other] 最近の{ $games }局中{ $count }局
    }
progress-practise = 練習する
progress-play = レベル{ $number }と対局
progress-habit =
    { $theme ->
        [block] 相手のリーチを止め忘れがち
        [fork] ダブルリーチを見落としがち
        [open-three] 活三の見落としや誤算が多め
        [four-three] 相手に四三を許しがち
        [double-three] 相手に三々を許しがち
        [forcing-moves] 追い手の使い方を誤りがち
        [initiative] 相手に先に攻められがち
        [shape] 形にならない手を打ちがち
        [forbidden-points] 禁点にはめられがち
        [boards-that-matter] 大事な盤を見誤りがち
        [poison-boards] 相手を毒の盤へ送りがち
        [safe-cells] 安全なマスがなくなりがち
        [free-choice] 相手に好きな盤を選ばせがち
        [trap] 次に消えるマークを忘れがち
       *[finish] 1手で勝てる手を見のがしがち
    }

## The window: the clock, stones, Explore and game records

clock = 持ち時間：分＋1手ごとの秒
clock-pause = 一時停止
match-with-clock = { $length }、{ $clock }
status-your-time-is-up = 時間切れです
status-wins-on-time = 時間切れで{ $winner }の勝ち
status-wins-by-resigning = { $loser }の投了で{ $winner }の勝ち！
game-won-on-time = 時間切れで{ $winner }の勝ち
game-explored = 変化のみ
stones = 黒石と白石
stones-always = 五目並べも
stones-numbers = 手数の表示
side-black = 黒
side-white = 白
explore = 検討
explore-variation = 変化
explore-more = その他
explore-status =
    { $line ->
        [variation] 変化 { $number }手目：{ $side }の番
       *[game] { $number }手目：{ $side }の番
    }
explore-engine = 候補手
explore-engine-off = 候補手は非表示です。H で表示します。
explore-line = { $percent }%：{ $moves }
explore-promote = 先頭にする
explore-promoted = この変化を先頭にしました。
explore-delete = ここから削除
explore-share = 保存・共有
explore-save-record = SGF で保存
explore-save-picture = 画像で保存
explore-play-on = この局面から{ $side }を持って対局します。練習なので、スコアやレベルは変わりません。
record-open = ファイルを開く
record-which-rule = どのルール？
record-rule-why = 棋譜に記載がなく、ルールによって結果が変わります。
record-which-game = どの対局？
record-saved = { $file } に保存しました
record-not-saved = ファイルが選ばれなかったので、保存していません。
record-unwritable = ファイルに書き込めません：{ $cause }
record-unreadable = ファイルを読めません：{ $cause }
record-refused =
    { $line ->
        [0] { $format }：{ $cause }
       *[other] { $format } の{ $line }行目：{ $cause }
    }
record-too-large = ファイルが { $most } MiB を超えています。
record-too-many-games = 対局が{ $most }局を超えています。
record-too-deep = 変化の入れ子が{ $most }段を超えています。
record-too-many-moves = 一局に入るのは変化を含めて{ $most }手までです。
record-no-game = 棋譜ではありません。読めるのは SGF、.psq、PGN 形式のタグ付きの手順です。
record-unexpected = 「{ $text }」はここには書けません。
record-cut-short = 括弧が閉じないまま終わっています。
record-other-game = 別のゲームの棋譜です：{ $game }
record-board = この盤には対応していません：{ $board }
record-rule-needed = ルールの記載がなく、結果を決められません。--rule で指定してください。
record-out-of-turn = { $number }手目の色が手番と違います。
record-set-up = 交互に打っては作れない配置です。
record-not-for-psq = .psq に保存できるのは五目並べだけです。これは{ $mode }です。

## The window: settings

settings = 設定
language = 言語
language-system = システムと同じ
language-no-font = { $language }：フォントなし
language-needs-font = 「フォントなし」の言語を使うには、Noto Sansなどの対応フォントをインストールして、ゲームを開き直してください。
text-size = 文字サイズ
text-percent = { $percent }%
text-smaller = 文字を小さく
text-larger = 文字を大きく
screen-reader = 画面読み上げ
theme = テーマ
theme-system = 自動
theme-light = ライト
theme-dark = ダーク
theme-contrast = くっきり
theme-turbo = Turbo C
numbers = マスの番号
numbers-reading = 上が1 2 3
numbers-keypad = 上が7 8 9
numbers-hidden = 非表示
sound = 効果音
reduced-motion = 動きを減らす
on = オン
off = オフ
reset-score = このスコアをリセット
reset-score-confirm = 本当にリセット
reset-scores = 全スコアをリセット
reset-scores-confirm = 本当に全部リセット
resign-confirm = はい、投了する

## The window: help. A `key-` is what is printed on a key, and a `keys-` is what it does.

help = ルールと操作
help-title = { $mode }のルール
help-keys = キー操作
key-control = Ctrl
key-digits = 1～9
key-arrows = 矢印キー
key-roam = Shift+矢印キー
key-undo = U, Shift+U
key-pages = PgUp, PgDn
key-focus = Tab, Esc
keys-digits-cell = その番号のマスに打つ
keys-digits-board = 盤、マスの順に選ぶ
keys-digits-typed = 打つ場所の入力を始める
keys-type = 打つ場所を入力する
keys-mistakes = 振り返りで前後の悪手へ
keys-clipboard = 棋譜のコピー、貼り付け
keys-arrows = 移動（Enterかスペースで打つ）
keys-roam = 盤全体を見て回る
keys-new-game = 新規対局
keys-tabs = ゲームを選ぶ、学ぶ、棋譜、上達
keys-undo = 待った、進める
keys-coach = ヒント、振り返り
keys-explore = 検討、ファイルを開く
keys-settings = 設定、このヘルプ
keys-focus = 次のボタン、閉じる
keys-text-size = 文字の拡大、縮小、標準
keys-full-screen = 全画面
keys-quit = 終了

## Online play, in both programs. $server is a server's name, such as ntfy.sh.

online-invitation = 「{ $mode }」で対局しませんか？パソコン用の無料ゲーム{ $title }を使います。アカウントは不要です。持っていなければ声をかけてください。「友だちとオンライン対局」を選び、このメッセージを丸ごと貼り付けるか、次のコードを入力してください：
online-privacy = アカウントは不要です。手は暗号化されて{ $server }を通ります。IPアドレスと遊んだ時刻は伝わりますが、名前や手は伝わりません。
online-other-server = この招待は別のサーバー{ $server }を使います。IPアドレスと遊んだ時刻は伝わりますが、名前や手は伝わりません。
online-connecting = { $server }に接続しています…
online-sending = 送信しています…
online-sent = 送信しました
online-unreachable = { $server }につながりません。再試行中です。
online-bad-certificate = { $server }の証明書を確認できず、何も送っていません。
online-bad-reply = { $server }の応答はntfyサーバーのものではありません。
online-busy = { $server }が混んでいます。再試行中です。
online-daily-limit = { $server }の今日の送信上限に達しました。
online-refused = { $server }がこの対局を拒否しました（エラー{ $status }）。
online-illegal-move = 友だちのゲームからルール違反の手が届いたので、無視しました。
online-out-of-turn = 友だちのゲームから手番ではない手が届いたので、無視しました。
online-rewritten = 友だちのゲームが前の手を書き換えたので、その変更は無視しました。
online-newer-version = 友だちのゲームのほうが新しいバージョンです。続けるには更新してください。
online-seat-taken = この対局には、ほかの人が先に参加しました。
online-no-answer = まだ応答がありません。コードを確かめて、友だちにゲームを開いてもらってください。
online-no-code = コードが見つかりません。コードは12文字の英数字です。
online-mistyped = コードにまちがいがあります。1文字ずつ確かめてください。
online-invitation-bad-server = この招待のサーバーは、ウェブアドレスになっていません。
online-bad-server = サーバーのアドレスではありません。入力例：https://ntfy.example.org
flag-online-computer = --host と --join は人どうしの対局用なので、--x と --o にレベルは指定できません
flag-online-over = --host には、まだ終わっていない対局が必要です
usage-host = 友だちをオンライン対局に招待する（あなたはX）
usage-join = コードか招待の全文で対局に参加する（あなたはO）
usage-server = オンライン対局のntfyサーバー。環境変数 TICTACTOE_SERVER より優先
usage-seat-token = --join と併用し、自分の側で対局を再開する。このオプションはゲームが表示する

## Online play in the window. $player is the friend's name, or opponent-friend.

play-online = 友だちとオンライン対局
opponent-online = オンライン
online-send-code = このコードを友だちに送ってください
online-copy = 招待をコピー
online-copied = コピーしました
online-hosting = { $mode }。友だちの参加を待っています。
online-or = または
online-type-code = 友だちのコードを入力か貼り付け
online-code = コード
online-join = 参加
online-paste = 貼り付け
online-own-code = これはあなたのコードです。友だちに送ってください。
online-use-server = このサーバーで参加
online-go-to-board = 盤へ
online-invite = 招待
online-resign = 投了
online-ask-resign = 投了しますか？
online-ask-take-back = { $player }の待ったを認めますか？
online-status-asked = 待ったをお願いしています
online-status-waiting = 友だちの参加を待っています
online-status-seat-taken = この対局にはもう2人います
status-resigned = { $loser }が投了。あなたの勝ち！
status-you-resigned = 投了しました
online-play-on = 続ける
online-decline = 断る
online-grant = 認める
online-declined = { $player }はこのまま続けたいそうです。
online-not-joined = 友だちはまだ参加していません。コードは{ $code }です。
online-rematch-offered = もう1局申し込みました。
online-mode-offered = { $mode }の対局を申し込みました。
online-mode-chosen = { $player }が{ $mode }を選びました。
online-wants-rematch = { $player }がもう1局打ちたいそうです。
online-wants-mode = { $player }が{ $mode }で遊びたいそうです。
online-accept = 受ける
online-sent-may-close = 送信しました。閉じても、あとで続きができます。
online-give-name = 友だちとつながりました。自分のカードを押すと名前を伝えられます。
online-someone-else = ほかの友だちと
online-offer-game = 対局を申し込む
online-your-move-elsewhere = { $player }との別の対局（{ $mode }）で、あなたの番です。
online-ended-elsewhere = { $player }との別の対局（{ $mode }）が終わりました。
online-taken-back = 手を戻しました。
online-no-coach = ヒントと振り返りは、オンライン対局が終わってから使えます。
online-no-take-back = 今は待ったをお願いできません。
online-by-message = 手はチャットでも送れます。
online-copy-move = コピー
online-copied-move = コピーしました。友だちに送って、ゲームに貼り付けてもらってください。
online-not-friends-move = 貼り付けできませんでした。友だちの番ではない手が加わっています。
keys-resign = 投了、時計を止める
game-online = { $mode }：オンライン対局
game-online-with = { $mode }：{ $player }とオンライン
game-not-joined = 参加者待ち
game-seat-taken = ほかの人が先に参加
game-friends-move = 相手の番、{ $moves }手まで
game-rematch-offered = もう1局の申し込みあり
game-you-resigned = あなたが投了
game-resigned = { $loser }が投了
server-title = 対局サーバー
server-about = 新しいオンライン対局は、このntfyサーバーを通ります。サーバーはだれでも立てられ、招待にはそのアドレスが入ります。
server-field = アドレス
server-default = { $server }を使う
server-overridden = ゲームを閉じるまでは、起動時に指定された{ $server }を使います。

## Online play in the console

console-online-invite = この招待か、末尾のコードだけを友だちに送ってください：
console-online-ask-server = このサーバーに接続しますか？(Y/N)
console-online-not-contacted = どこにも接続していません。
console-online-welcome = あなたは{ $mark }です。help でコマンド一覧を表示します。
console-online-joined = 友だちが参加しました。
console-online-wait-join = 友だちの参加を待っています。Ctrl+Cで終了します。
console-online-wait-move = 友だちの手を待っています。Ctrl+Cで終了します。
console-online-wait-take-back = 待ったをお願いしました。返事を待っています。Ctrl+Cで終了します。
console-online-wait-rematch = もう1局申し込みました。返事を待っています。Ctrl+Cで終了します。
console-online-ask-take-back = 友だちが直前の手を戻したいそうです。待ったを認めますか？(Y/N)
console-online-declined = 友だちが待ったを断りました。
console-online-no-take-back = 今は待ったをお願いできません。
console-online-resigned = { $mark }が投了しました。
console-online-no-resigning = 投了できるのは対局中だけです。
console-online-rematch-offered = 友だちがもう1局打ちたいそうです。
console-online-mode-offered = 友だちが{ $mode }の対局を申し込んでいます。
console-online-no-coach = ヒントと振り返りは、対局が終わってから使えます。
console-online-fixed = 友だちと共有している対局が変わるため、使えません。quit で対局を抜けられます。
console-online-own-name = 名前を付けられるのは自分だけです。name に続けて、名前を入力します。
console-online-send-line = サーバーなしで続けるには、この1行を友だちに送ってください：
console-online-ask-paste = 友だちの手が1行のテキストで届いたら、ここに貼り付け：
console-online-kept = その入力は、あなたの番まで取っておきます。
console-online-wrong-paste = その行は、この対局に友だちの次の手を加えたものではありません。
console-online-old-paste = その行に新しい手はありません。
console-online-unsent = 最後の手か返事が、サーバーに届いていないかもしれません。再開すると送信されます。
console-online-commands =
    undo           自分の直前の手の待ったを、友だちにお願いする
    resign         この対局を投了する
    name 名前      自分の名前を変える
    review         対局後に、勝負の分かれ目とその理由を見る
    quit           再開用のコマンドを表示して終了する
    Ctrl+C         quit と同じ。友だちの番でも使える
flag-bad-seat = --seat の値が不完全です。ゲームが表示したコマンドを丸ごとコピーしてください
flag-other-seat = --seat は、--join の後のコードとは別の対局のものです

## The Learn tab

tab-learn = 学ぶ
learn-continue = 続きから
learn-start = 始める
learn-offer = 教えて
daily = 今日の問題
daily-task = { $mode }：{ $turns }手で勝つ
daily-solved = 正解済み
daily-heading = 今日の問題：{ $mode }
mistakes = 悪手の復習
mistakes-waiting =
    { $count ->
        [0] 今はありません
       *[other] 残り{ $count }問
    }
mistakes-looking = 確認中…
mistakes-none = 負けにつながった手や勝ちをのがした手が、練習問題になってここに出ます。
mistake-heading = 悪手の復習：{ $mode }、残り{ $count }問
mistake-setting = この対局であなたは{ $mark }でした。あのときより良い手を探しましょう。

course-start = まずは：{ $title }
course-next = 次：{ $title }
course-next-puzzle = 次：第{ $number }問
course-done =
    { $mode ->
        [classic] クリア！これで負け知らず
       *[other] レッスンも問題も全部クリア
    }
course-lessons = レッスン
course-puzzles = 問題
course-puzzle = 次の問題
course-theme-done = { $done }/{ $count }
course-lessons-done = レッスン{ $done }/{ $count }
course-puzzles-done = 問題{ $done }/{ $count }
lesson-numbered = { $number }. { $title }
lesson-finished = クリア
lesson-next = 次はこれ
lesson-length = { $count }ステップ

## A lesson or a puzzle. In a lesson the learner is always X; elsewhere $other is the computer's mark.

lesson-heading = { $mode }、レッスン{ $number }/{ $count }：{ $title }
lesson-progress = ステップ{ $step }/{ $steps }
puzzle-theme =
    { $theme ->
       *[finish] 並べて勝つ
        [block] 相手を止める
        [fork] ダブルリーチ
        [open-three] 活三
        [four-three] 四三
        [double-three] 三々
        [forcing-moves] 追い手
        [initiative] 主導権
        [shape] 好形
        [forbidden-points] 禁点
        [boards-that-matter] 大事な盤
        [poison-boards] 毒の盤
        [safe-cells] 安全なマス
        [free-choice] 好きな盤を選ぶ
        [trap] わな
    }
puzzle-heading = { $name }、問題{ $number }/{ $count }
puzzle-setting = あなたは{ $mark }です。{ $rule }
puzzle-setting-black = あなたは{ $mark }で、黒です。長連・四々・三々は禁手です。
puzzle-setting-white = あなたは{ $mark }で、白です。{ $other }は長連・四々・三々が禁手です。
exercise-solved = 解けました！
exercise-lesson-done = レッスンクリア！
exercise-next = 次へ
exercise-skip = スキップ
exercise-next-lesson = 次のレッスン
exercise-to-puzzles = 問題に挑戦
exercise-show-cell = 答えを見る
exercise-cell-shown = 目印のマスに打ちましょう。
exercise-cell-named = { $cell }に打ちましょう。
exercise-wins-slowly = それでもいずれ勝てますが、もっと早い勝ち方があります。
exercise-no-hint = もう良い手がありません。スキップしましょう。

task-win = { $turns }手で勝とう
task-save = 安全な手を探そう
task-best = 好手を探そう
task-hold = 最後まで負けずに打とう
task-make =
    { $kind ->
        [takes-board] 小さな盤を取ろう
        [threatens] 四を作ろう
        [open-three] 活三を作ろう
        [four-three] 四三を作ろう
        [forbidden-block] 止められない四を作ろう
       *[forks]
            { $game ->
                [five] 達四を作ろう
               *[other] リーチを同時に2つ作ろう
            }
    }
task-explore = 光っている盤に打とう
task-send = { $other }を{ the-board }へ送ろう
task-give-nothing = 盤を取られないように打とう

why-sends =
    { $board ->
        [top-left] 左上のマスに打つと、{ $other }は左上の盤へ行きます。
        [top] 上のマスに打つと、{ $other }は上の盤へ行きます。
        [top-right] 右上のマスに打つと、{ $other }は右上の盤へ行きます。
        [left] 左のマスに打つと、{ $other }は左の盤へ行きます。
       *[centre] 中央のマスに打つと、{ $other }は中央の盤へ行きます。
        [right] 右のマスに打つと、{ $other }は右の盤へ行きます。
        [bottom-left] 左下のマスに打つと、{ $other }は左下の盤へ行きます。
        [bottom] 下のマスに打つと、{ $other }は下の盤へ行きます。
        [bottom-right] 右下のマスに打つと、{ $other }は右下の盤へ行きます。
    }
why-gives-nothing = これなら{ $other }はどこに打っても盤を取れません。
why-gives-board = それだと{ $other }に盤を取られます。
why-repeats = それは対局で打った手です。
why-held = 引き分けです。{ $other }のわなを全部かわしました。
why-loses = これだと{ $other }に必勝の手順があります。
why-no-win =
    { $turns ->
        [1]
            { $mode ->
                [vanishing] うすいマークが消えたので、並びません。
                [misere] { $other }にはまだ安全なマスがあります。
                [ultimate] それでは盤が3つ並びません。
               *[other] それではラインがそろいません。
            }
       *[other] { $other }にこう受けられると、手数が足りません。
    }
why-not-made =
    { $kind ->
        [takes-board] 盤を取るには、その中で3つ並べます。
        [threatens] 四とは、あと1つで五連になる形です。
        [open-three] 活三とは、マークが3つあって両はしに空きがある形です。
        [four-three] 1手で、片方のラインに四、もう片方に活三を作ります。
        [forbidden-block] 四に足りない1マスが、禁点になるようにします。
       *[forks]
            { $game ->
                [five] 達四とは、4つ並んで両はしが空いている形です。
               *[other] あと1つでそろうラインが2本必要です。
            }
    }

## The first hint, which never names a cell

idea-complete = あと1つでそろう自分のラインを探しましょう。
idea-block = { $other }はあと1つでそろいます。どこでしょう？
idea-fork = 勝ち方が2通りできる手を探しましょう。
idea-threaten =
    { $game ->
        [five] 四を作って、ねらいどおりの場所で{ $other }に止めさせましょう。
       *[other] リーチをかけて、ねらいどおりの場所で{ $other }に止めさせましょう。
    }
idea-four-three = 自分のラインが交わる所に注目。片方を止めさせる間に、もう片方が生きてきます。
idea-double-three = 自分のラインが交わる所に注目。1手で、どちらも放っておけない形になります。
idea-open-three = まず、両はしの空いたラインを作りましょう。
idea-block-three = { $other }に両はしの空いたラインがあります。どちら側を止めるか、よく考えて。
idea-prevent = { $other }が一番打ちたいのはどこ？先回りするか、打つひまをなくしましょう。
idea-prepare = まだ攻めなくて大丈夫。ねらいを2つ用意しましょう。
idea-trap-black = { $other }は禁点に打てません。四で禁点をねらいましょう。まだなければ作らせます。
idea-escape-trap = { $other }は四で、あなたが止められない禁点をねらえます。今のうちに防ぎましょう。
idea-match-the-board = 小さな盤は、大きな盤の地図です。送りたい盤と同じ位置に打ちましょう。
idea-last-board = 盤が2つ並んでいます。3つ目を取りましょう。
idea-take-board = あと1手で取れる盤があります。
idea-make-poison = 自分にとって大事な盤で、リーチをかけましょう。
idea-cure-poison = { $other }がリーチしています。止めれば、その盤はもう毒の盤ではありません。
idea-give-board = 取られても困らない盤を{ $other }にゆずりましょう。
idea-deny-free-choice = 行き先が決着済みの盤だと、{ $other }は好きな盤を選べます。そうならないマスを探しましょう。
idea-give-least = どの手でも{ $other }に盤を取られます。いちばん困らない盤はどれでしょう？
idea-free-harmlessly = { $other }が取れる盤がないうちは、好きな盤を選ばせても困りません。
idea-corner = どこに打たれてもこちらが得をする盤へ、{ $other }を送りましょう。
idea-steer-clear = { $other }がどの盤へ行き、そこで何を取れるか、マスごとに確かめましょう。
idea-take-their-cell = { $other }にとって安全なただ1つのマスを、先に取りましょう。
idea-keep-safe-cells = { $other }にも安全なマスを先に使い、自分だけに安全なマスは残しましょう。
idea-look-ahead = マスを選ぶ前に、{ $other }の最善の応手を考えましょう。
idea-trap = もうすぐ消える{ $other }のマークと、同じラインに並べましょう。
idea-watch-the-oldest = 次にどのマークが消えて、どのラインが空くか考えましょう。

## The lessons

lesson-title =
    { $lesson ->
       *[classic-win] 3つ並べる
        [classic-block] 相手を止める
        [classic-fork] ダブルリーチ
        [classic-stop-fork] ダブルリーチを防ぐ
        [classic-openings] 最初の打ち方
        [classic-never-lose] もう負けない
        [ultimate-sending] 相手を送る
        [ultimate-winning] 盤を並べる
        [ultimate-care] 送ってはいけない盤
        [ultimate-free] 好きな盤を選ぶ
        [ultimate-giving] 盤をゆずる
        [ultimate-matter] 大事な盤
        [ultimate-poison] 毒の盤
        [ultimate-safe] 安全なマス
        [ultimate-choice] 盤を選べる価値
        [gomoku-five] 五連
        [gomoku-fours] 四と達四
        [gomoku-threes] 活三
        [gomoku-four-three] 四三
        [gomoku-chain] 四追い
        [gomoku-initiative] 主導権
        [gomoku-shape] 形を作る
        [gomoku-patience] 追い手を大切に
        [renju-forbidden] 禁手
        [renju-trap] 黒の禁手をねらう
        [vanishing-oldest] 古い順に消える
        [vanishing-trap] わな
        [misere-line] 並べたら負け
        [misere-mirror] まねっこ作戦
    }

lesson-step =
    { $step ->
       *[win-row] あなたはXです。3つ並べたら勝ち。上の段をそろえましょう。
        [win-column] 縦に並べても勝ちです。
        [win-diagonal] 角から角へ、斜めに並べても勝ちです。
        [win-gap] 足りないのは、間の1つかもしれません。
        [block-row] Oが2つ並びました。これが「リーチ」です。3つになる前に止めましょう。
        [block-gap] 間が空いた2つも、リーチです。
        [block-diagonal] 打つ前に、Oのラインを全部確かめましょう。斜めも忘れずに。
        [win-first] Oもあなたもリーチです。勝てるなら、止めなくてかまいません。
        [fork] 1手でリーチを2つ作るのが「ダブルリーチ」。探してみましょう。
        [fork-and-win] ダブルリーチをかけましょう。片方を止められても、もう片方で勝てます。
        [fork-by-block] 止める手が、そのままダブルリーチになることもあります。
        [fork-by-force] リーチでOに止めさせてから、ダブルリーチをかけましょう。
        [stop-fork] Oはラインの交わる所でダブルリーチをねらっています。先に取りましょう。
        [stop-fork-again] Oのリーチが2つできるマスを見つけて、先に取りましょう。
        [stop-two-forks] 空いた角はどちらもOのダブルリーチ。リーチをかけて、辺で止めさせましょう。
        [stop-with-care] Oのねらいはいくつもあります。Oの止める手がダブルリーチにならないように、リーチをかけましょう。
        [answer-centre] Oが中央から始めたら、角を取りましょう。
        [answer-corner] Oが角から始めたら、安全なのは中央だけです。
        [answer-side] Oが辺から始めたときも、中央なら安全です。
        [punish-opening] あなたは角から始め、Oは中央を空けました。中央を取ってダブルリーチへ。
        [hold-centre] 毎回チェック。勝てる？止める？ダブルリーチはできる？Oはどう？
        [hold-corner] どれも「いいえ」なら中央へ。空いていなければ角を取ります。
        [hold-side] もう一局。勝つ、止める、ダブルリーチ、それを防ぐ、中央、角の順です。
        [nine-boards] あなたはX。小さな盤が9つあります。光る盤に打って、Oの行き先を見ましょう。
        [you-are-sent] Oが右のマスに打ったので、あなたは右の盤に打ちます。
        [send-corner] 打つマスでOの盤が決まります。光っている盤の左上はどのマス？
        [send-side] もう一度選びましょう。マスの位置が、そのまま盤の位置です。
        [take-board] 小さな盤の中で3つ並べると、その盤を取れます。
        [take-second] 取った盤は大きなXになります。となりの盤も取りましょう。
        [take-third] 大きなマークが3つ並べば勝ちです。3つ目の盤を取りましょう。
        [take-last] 盤は、斜めに並べても勝ちです。
        [look-ahead] Oがリーチしている盤を見つけて、そこへは送らないようにしましょう。
        [look-again] 打つ前に、Oの行き先になる盤を見ましょう。
        [keep-them-out] Oはあと1つ盤を取れば勝ちです。その盤へは送らないようにしましょう。
        [free-choice] Oは中央のマスに打ちましたが、中央の盤は決着済み。光る盤ならどこでも打てます。
        [free-win] また好きな盤を選べます。どの盤を取れば勝ちでしょう？
        [free-for-them] 決着済みの盤へ送ると、Oは好きな盤を選べます。気をつけて。
        [free-loses] Oに盤を選ばせると、最後の盤を取られてしまいます。
        [give-to-save] どこに打っても盤を1つ取られます。取られてもOが3つ並ばない盤をゆずりましょう。
        [no-way-out] Oがどこに打っても、こちらはほしい盤へ行ける。そんな盤へOを送りましょう。
        [give-to-win] Oがどう打ってもこちらの道が開けるなら、その盤はゆずりましょう。
        [matters] まだ完成できるラインにある盤が「大事な盤」。それを取りましょう。
        [give-the-idle] どこに打っても盤を取られます。Oにとってもう大事でない盤をゆずりましょう。
        [second-board] また盤をゆずります。大きなOが2つ並ぶ盤はさけましょう。
        [matters-least] 両方の残っているラインを数えて、いちばん少ない盤へOを送りましょう。
        [poison] Oがあと1手で取れる盤が「毒の盤」。そこへ送らないマスを見つけましょう。
        [make-poison] 自分の大事な盤でリーチをかけましょう。Oにとって毒の盤になります。
        [cure-poison] この盤はOにとって大事です。リーチを止めれば、もう毒の盤ではありません。
        [safe-cell] 毒の盤へ送らず、盤も選ばせないのが「安全なマス」。見つけましょう。
        [no-safe-cell] 安全なマスはやがてなくなります。1つも残っていない盤へOを送りましょう。
        [keep-a-safe-cell] もう1手先を見ましょう。安全なマスのない盤へ送り返されないように。
        [choose-what-matters] 盤を選べるときは、いちばん大事な所へ。ラインの多いほうの盤を取りましょう。
        [choice-defends] Oはあと1つの盤でリーチしています。盤を選べる今、止めに行きましょう。
        [choice-costs] Oに盤を選ばせると、どの毒の盤にも入られます。ここでは盤を取るほうが損です。
        [five-row] あなたはXです。5つ並べたら勝ち。横のラインをそろえましょう。
        [five-diagonal] 縦・横・斜め、どの向きでもかまいません。
        [five-gap] 5つ目は、すき間に打ってもかまいません。
        [block-four] Oはあと1つで五連。この形を「四」といいます。止めましょう。
        [four] 四を作れば、Oはすぐ止めるしかありません。3つの並びを四にのばしましょう。
        [open-four] 両はしの空いた四は「達四」（棒四）。もう止められません。
        [open-four-gap] 達四を作って、Oが止めなかった側で勝ちましょう。
        [open-three] 両はしに空きのある三が「活三」。次に達四になるので、Oは放っておけません。
        [block-three] Oに活三があります。今すぐ止めましょう。次では手おくれです。
        [block-split-three] 間の空いた「飛び三」も、同じくらい危険です。
        [double-three] 1手で活三を2つ作る「三々」。Oは片方しか止められません。
        [four-three] ラインの交わる所を探しましょう。Oが四を止めても、活三が残ります。
        [four-three-and-win] 四と活三を同時に作るのが「四三」。そのまま五連まで打ちましょう。
        [stop-four-three] 今度はOが四三をねらっています。その場所を見つけて、先に打ちましょう。
        [four-comes-first] Oに活三があっても、こちらが四を打てばOは止めるしかありません。四を続けましょう。
        [chain] 四を打つ間は、ずっとこちらが先手。四から次の四へつなぐのが「四追い」です。
        [chain-again] 最後まで読んでから始めましょう。1手でもゆるめると、Oの勝ちです。
        [forcing-move] 四と活三は「追い手」。Oは受けるしかありません。Oより先に打ちましょう。
        [three-left-open] Oの活三が先なので、こちらの三では間に合いません。放っておかないこと。
        [take-initiative] 受けが必要な手を続けるのが「主導権」。活三を作りながら止めて、うばいましょう。
        [keep-initiative] 主導権をはなさないで。五連まで、追い手だけを続けましょう。
        [open-two] のびる余地のある2つの並びが「活二」。Oの活二を止めながら、自分も作りましょう。
        [shape] 交わる活二はよい形です。Oの三を止めながら、活二を2つ作りましょう。
        [spoil-shape] Oの2つの活二が交わっています。交わるマスを取って、形をくずしましょう。
        [three-and-two] 攻めながら形を作ります。活三と新しい活二を、1手で作りましょう。
        [block-lands] 追う前に、Oが止める場所を見ましょう。Oの得にならない四を打ちます。
        [keep-the-four] 今の四はむだになるので残します。先に活三、それから四三です。
        [four-saves] Oに活三が2つあります。残しておいた四で、片方を止めましょう。
        [no-double-three] 先手のあなたは黒です。活三が2つできる印の場所は禁手。1つだけ作りましょう。
        [no-double-four] 四を同時に2つ作る四々も、黒の禁手です。1つだけ作りましょう。
        [no-overline] 6つ以上並べる長連も、黒の禁手です。ちょうど5つ並べましょう。
        [five-is-allowed] 五連になる手は、ほかに何ができても、いつでも打てます。
        [black-four-three] 四と活三を同時に作る四三は打てます。黒はこれで勝ちます。
        [white-is-free] 今度はOが先手で、あなたは白です。白に禁手はなく、長連でも勝ちです。
        [trap-four] 黒は止めるときも印の場所に打てません。そこだけが足りない四を作りましょう。
        [trap-and-win] 印の場所は、黒が打つと四々になります。そこをねらって勝ちましょう。
        [make-forbidden] 禁点はまだありません。黒に止めさせて禁点を作り、そこをねらいましょう。
        [escape-trap] あなたはまた黒です。白が四であなたの禁点をねらっています。防ぎましょう。
        [three-stay] 残せるマークは3つだけ。うすいマークは打つと消えるので、使えません。
        [newest-two] ラインに使えるのは、新しいほうの2つだけです。
        [real-threat] 一番古い左下のOは次に消えます。本物のリーチを止めましょう。
        [trap] 右上のOは次に消え、Oはそこへすぐには打ち直せません。そこをねらいましょう。
        [trap-again] 今度は左下のOが一番古いマークです。同じラインに2つ並べましょう。
        [trap-by-force] Oは左下、中央の順に消えます。中央を通るラインを準備しましょう。
        [line-loses] このゲームは3つ並べたら負け。並ばない所に打ちましょう。
        [last-safe-cell] Oが並べずに打てるマスはあと1つ。そこを取れば、Oの負けです。
        [count-safe-cells] Oにも安全なマスから取って、自分だけに安全なマスは残しましょう。
        [start-centre] 意外ですが、先手のときに安全なのは中央だけです。
        [mirror] ここからはOのまね。中央をはさんで、Oが打ったマスの反対側に打ちます。
        [mirror-again] まねを続ければ、先に並べてしまうのはOのほうです。
    }

## Puzzles in the console

console-puzzle-title = { $heading }（{ $id }）
console-puzzle-welcome = 打つ場所か、hint、skip、quit を入力してください。
console-puzzle-reply = { $mark }は{ $cell }に打ってきます。
console-puzzle-again = もう一度どうぞ。
console-puzzle-ask-next = もう1問やりますか？(Y/N)
console-puzzle-retired = 問題 { $name } は取り下げられました。より長い探索で、正解の1つが誤りとわかったためです。現在の一覧は puzzles コマンドで見られます。
console-puzzle-last = これが最後の問題でした。
console-puzzle-unknown = 「{ $name }」という問題はありません。today、モード（ultimate など）、ID（ultimate-17 など）を指定してください。一覧は puzzles コマンドで見られます。

## The coach: who and what a sentence is about

# A noun, which は, で or なら follows.
The-move =
    { $subject ->
        [played]
            { $you ->
                [mover] この手
               *[other] { $mover }のこの手
            }
        [it] この手
        [marked] 目印のマス
        [ticked] チェックのマス
        [number] { $cell }番のマス
        [place]
            { $place ->
                [top-left] 左上のマス
                [top] 上のマス
                [top-right] 右上のマス
                [left] 左のマス
               *[centre] 中央のマス
                [right] 右のマス
                [bottom-left] 左下のマス
                [bottom] 下のマス
                [bottom-right] 右下のマス
            }
       *[name] { $cell }
    }
# The move as a cause: "by this move", or "if you play this cell".
By-the-move =
    { $subject ->
        [played] { The-move }で
        [it] { The-move }で
       *[other] { The-move }に打つと
    }
the-mover =
    { $you ->
        [mover] あなた
       *[other] { $mover }
    }
the-opponent =
    { $you ->
        [other] あなた
       *[mover] { $other }
    }
the-second-board =
    { $second ->
        [top-left] 左上の盤
        [top] 上の盤
        [top-right] 右上の盤
        [left] 左の盤
       *[centre] 中央の盤
        [right] 右の盤
        [bottom-left] 左下の盤
        [bottom] 下の盤
        [bottom-right] 右下の盤
    }
the-line =
    { $line ->
        [row] 横のライン
        [column] 縦のライン
       *[diagonal] 斜めのライン
        [top-row] 上の段
        [middle-row] 真ん中の段
        [bottom-row] 下の段
        [left-column] 左の列
        [middle-column] 真ん中の列
        [right-column] 右の列
    }
a-combination =
    { $combination ->
        [open-four]
            { $game ->
                [five] 達四
               *[other] 両はしリーチ
            }
        [four-three]
            { $game ->
                [five] 四三
               *[other] リーチと両空きの合わせ技
            }
        [double-three]
            { $game ->
                [five] 三々
               *[other] ダブル両空き
            }
        [forbidden-block] 禁点をつく四
       *[fork]
            { $game ->
                [five] 四々
               *[other] ダブルリーチ
            }
    }
a-four =
    { $game ->
        [five] 四
       *[other] リーチ
    }
an-open-three =
    { $game ->
        [five] 活三
       *[other] 両空き
    }
the-opponents-four = { the-opponent }の{ a-four }
the-opponents-three = { the-opponent }の{ an-open-three }
two-sentences = { $first }{ $second }

## What a move does, where a line wins

does-complete =
    { $game ->
        [five] { By-the-move }五連になります。
       *[other] { By-the-move }{ the-line }がそろいます。
    }
does-fork =
    { $game ->
        [five] { By-the-move }四々になり、{ the-opponent }は片方しか止められません。
       *[other] { By-the-move }ダブルリーチになり、{ the-opponent }は片方しか止められません。
    }
does-open-four =
    { $game ->
        [five] { By-the-move }達四になり、{ the-opponent }は両はしを止めきれません。
       *[other] { By-the-move }両はしがリーチになり、{ the-opponent }は片方しか止められません。
    }
does-forbidden-block = { By-the-move }四ができます。止める場所が禁点なので、{ the-opponent }は止められません。
does-four-three =
    { $game ->
        [five] { By-the-move }四三になります。{ the-opponent }が四を止めても、活三が残ります。
       *[other] { By-the-move }リーチになり、{ the-opponent }が止めても両空きが残ります。
    }
does-double-three = { By-the-move }{ a-combination }ができ、1手では止めきれません。
does-block =
    { $game ->
        [five] { By-the-move }、あと1つで五連になる{ the-opponents-four }が止まります。
       *[other] { By-the-move }、{ the-opponents-four }が止まります。
    }
does-block-and-threaten =
    { $game ->
        [five] { The-move }は、{ the-opponents-four }を止めながら四を作る「ノリ手」です。
       *[other] { The-move }は、{ the-opponents-four }を止めながらリーチをかけ返す一手です。
    }
does-block-one = { By-the-move }1つは止まりますが、{ the-opponent }は別のマスで勝てます。
does-cannot-block = { the-mover }は{ the-opponents-four }を止められません。そこは禁点です。
does-threaten =
    { $game ->
        [five] { By-the-move }{ the-line }に四ができ、{ the-opponent }はすぐ止めるしかありません。
       *[other] { By-the-move }{ the-line }がリーチになり、{ the-opponent }は止めるしかありません。
    }
does-threaten-first = { By-the-move }リーチになり、{ the-opponent }はダブルリーチをかけるひまがありません。
does-block-three =
    { $game ->
        [five] { The-move }は、{ the-opponents-three }を達四になる前に止める一手です。
       *[other] { The-move }は、{ the-opponents-three }を両はしリーチになる前に止める一手です。
    }
does-block-three-with-three = { The-move }は、{ the-opponents-three }を止めながら自分も{ an-open-three }を作る一手です。
does-block-one-three = { By-the-move }{ an-open-three }が1つ止まりますが、{ the-opponent }にはもう1つあります。
does-open-three =
    { $game ->
        [five] { By-the-move }{ the-line }に活三ができ、{ the-opponent }は放っておけません。
       *[other] { By-the-move }{ the-line }が両空きになり、あと1手で勝ち方が2通りできます。
    }
does-prevent = { The-move }は、{ the-opponent }の{ a-combination }を防ぐ一手です。
# Only a move that prepares a four-three is a ミセ手.
a-preparation =
    { $combination ->
        [four-three]
            { $game ->
                [five] 「ミセ手」
               *[other] 一手
            }
       *[other] 一手
    }
does-prepare = { The-move }は、次に{ a-combination }をねらう{ a-preparation }です。
does-build-up-to = { The-move }から、{ a-combination }につながる攻めが始まります。
does-start-fours =
    { $game ->
        [five] { The-move }から四追いが始まり、止めさせ続けて五連まで進めます。
       *[other] { The-move }から連続リーチが始まり、止めさせ続けて勝ちまで進めます。
    }
does-build-and-hinder = { The-move }は一石二鳥。自分のラインを作り始め、{ the-opponent }のじゃまもします。
does-build-lines = { By-the-move }、まだのばせるラインが同時に{ $lines }本育ちます。
does-build = { By-the-move }{ the-line }のマークが{ $marks }個になり、そろえる広さも十分です。
does-hinder =
    { $marks ->
        [1] { The-move }は、{ the-opponent }が{ the-line }をのばす前にふさぐ一手です。
       *[other] { The-move }は、{ the-line }にある{ the-opponent }のマーク{ $marks }個を早めにおさえる一手です。
    }
does-take-centre = { The-move }は、ラインが一番多く通る中央をおさえる一手です。
does-take-corner = { The-move }は角をおさえる一手です。角を通るラインは3本、辺は2本だけです。
does-have-room =
    { $lines ->
        [1] { The-move }は、まだ止められていないラインを作り始める一手です。
       *[other] { The-move }は新しい足がかりです。{ $lines }方向にラインを作れます。
    }
does-wait = { The-move }は手待ちの一手です。ここを通る{ the-mover }のラインはもう作れません。
does-last-cell = { By-the-move }、どちらもそろわないまま終局です。

## What a move does in misère

does-make-line = { By-the-move }3つ並んでしまい、負けになります。
does-no-safe-cell = { By-the-move }並んでしまいますが、安全なマスはもうありません。
does-leave-no-safe-cell = { By-the-move }、{ the-opponent }はどこに打っても並んでしまう形になります。
does-only-safe-cell = { The-move }がただ1つの安全な選択です。ほかは並んでしまいます。
does-start-mirror = { The-move }は中央をおさえる一手。あとは{ the-opponent }の反対側に打てば、いつでも安全です。
does-mirror = { The-move }は、中央をはさんで{ the-opponent }の反対側。このまねはいつでも安全です。
does-keep-safe-cells = { The-move }なら並びません。安全なマスは{ the-mover }に{ $own }個、{ the-opponent }に{ $theirs }個残ります。

## What a move does in vanishing

does-trap = { The-move }は、消える直前の{ the-opponent }のマークをねらうので、止められません。
does-prepare-trap = { The-move }は、わなをしかける一手。{ the-opponent }の守りのマークが、大事なときに消えます。
does-force-into-trap = { By-the-move }{ the-opponent }は止めるしかなく、やがて守りのマークが大事なときに消えます。
does-ignore-fading-line = { The-move }で大丈夫。{ the-opponent }の2つは片方がすぐ消えるので、止めずにすみます。
does-uncover = { By-the-move }、{ the-opponent }のラインを止めていた一番古いマークが消えます。

## What a move does in Ultimate

does-complete-boards = { By-the-move }{ the-line }の最後の盤が取れて、勝ちになります。
does-head-for = { The-move }から、{ the-line }をねらう止められない攻めが始まります。
does-corner = { By-the-move }、{ the-opponent }はどう打っても決め手の盤をわたすことになります。
does-squeeze = { By-the-move }、{ the-opponent }は安全なマスのない{ the-board }へ行きます。
does-take =
    { $lines ->
        [0] { By-the-move }{ the-board }が取れますが、{ the-mover }にはもう大事な盤ではありません。
       *[other] { By-the-move }、{ the-mover }がまだそろえられるライン{ $lines }本が通る{ the-board }が取れます。
    }
does-take-second = { By-the-move }{ the-board }が取れます。次に{ the-second-board }を取れば{ the-mover }の勝ちです。
does-take-needed = { By-the-move }{ the-board }が取れて、{ the-opponent }は{ the-line }をそろえられなくなります。
does-take-but-free = { By-the-move }{ the-board }が取れますが、{ the-opponent }は好きな盤を選べます。
does-trade =
    { $stake ->
        [second] { By-the-move }盤が取れますが、{ the-line }の2つ目になる{ the-second-board }を{ the-opponent }にわたします。
       *[other] { The-move }は盤を取り合う一手。{ the-board }を取り、{ the-second-board }をわたします。
    }
does-save =
    { $stake ->
        [last] { The-move }は{ the-board }を守る一手。{ the-opponent }が{ the-line }をそろえる最後の盤です。
        [second] { The-move }は{ the-board }を守る一手。{ the-opponent }が{ the-line }のためにねらう盤です。
       *[other] { By-the-move }、{ the-board }の{ the-opponent }のリーチが止まります。
    }
does-give =
    { $stake ->
        [last] { By-the-move }、{ the-opponent }は{ the-board }を取って{ the-line }をそろえられます。
        [second] { By-the-move }、{ the-opponent }は{ the-line }の2つ目になる{ the-board }を取れます。
        [nothing] { The-move }でわたすのは、{ the-opponent }にはもう大事ではない{ the-board }だけです。
       *[first] { By-the-move }、{ the-opponent }は{ the-board }を取れます。
    }
does-sacrifice =
    { $lines ->
        [1] { The-move }は{ the-board }をゆずる一手。そこを通る{ the-opponent }のラインは1本だけです。
       *[other] { The-move }は{ the-board }をゆずりますが、それでも良い手です。
    }
does-must-give = { By-the-move }{ the-board }をわたしますが、ここはどう打っても1つ取られます。
does-bait = { The-move }は取り合いをさそう一手。{ the-opponent }が{ the-board }を取れば、{ the-mover }も1つ取れます。
does-save-but-give = { By-the-move }{ the-board }は守れますが、{ the-opponent }は{ the-second-board }を取れます。
does-offer = { By-the-move }{ the-opponent }は{ the-board }を取れますが、取らないのが最善です。
does-decoy = { The-move }は{ the-board }をおとりにする一手。{ the-opponent }が取れば、{ the-mover }がすぐ勝ちます。
does-free = { The-move }は行き先が決着済みの盤なので、{ the-opponent }は好きな盤を選べます。
does-free-harmlessly = { By-the-move }{ the-opponent }は好きな盤を選べますが、すぐ取れる盤はありません。
does-threaten-game = { By-the-move }、{ the-line }の決め手になる{ the-board }にリーチがかかります。
does-threaten-board =
    { $stake ->
        [second] { By-the-move }、{ the-line }の2つ目になる{ the-board }にリーチがかかります。
       *[other] { By-the-move }{ the-board }にリーチがかかり、{ the-opponent }はそこへ送ると取られます。
    }
does-shut-out = { By-the-move }{ the-opponent }は{ the-board }を取れなくなり、盤のラインを{ $lines }本失います。
does-claim-centre = { By-the-move }中央の盤に足がかりができます。ラインが4本通る、一番大事な盤です。
does-threaten-but-give = { By-the-move }{ the-board }にリーチがかかりますが、代わりに{ the-second-board }をわたします。
does-only-safe-board = 安全なのは{ The-move }だけ。ほかのマスは、{ the-opponent }に盤を取らせるか選ばせます。
does-steer-clear =
    { $stake ->
        [last] { The-move }なら、{ the-line }の決め手になる{ the-board }に{ the-opponent }は入れません。
       *[other] { The-move }なら、あと1手で取れる毒の盤、{ the-board }に{ the-opponent }は入れません。
    }
does-send-to-useless = { By-the-move }、{ the-opponent }は自分にはもう大事ではない{ the-board }へ行きます。
does-send-to-empty = { The-move }は安全です。{ the-opponent }の行き先は、まだ何もない{ the-board }です。
does-send-to-barren = { By-the-move }{ the-opponent }は{ the-board }へ行きますが、そこではリーチを作れません。
does-gain-foothold = { By-the-move }、何もわたさずに{ the-board }に足がかりができます。
does-send = { By-the-move }{ the-opponent }は{ the-board }へ行きますが、まだその盤は取れません。

## How the game will end

forecast-win =
    { $game ->
        [misere] 安全なマスが先になくなるのは{ the-opponent }です。
       *[other] { the-mover }は{ $turns }手で勝てます。
    }
forecast-win-anyway = それでも{ the-mover }は{ $turns }手で勝てます。
forecast-loss = それでも、{ the-opponent }には必勝の手順があります。

## What is wrong with a move

fault-left-line = { the-mover }は{ the-opponents-four }を止めませんでした。あと1手でそろいます。
fault-left-three =
    { $game ->
        [five] { the-mover }が止めなかったので、{ the-opponents-three }は達四になります。
       *[other] { the-mover }が止めなかったので、{ the-opponents-three }は両はしリーチになります。
    }
fault-left-two = { the-mover }が止めなかったので、{ the-line }の{ the-opponent }の活二は活三になれます。
fault-left-attack = { the-mover }が止めなかった{ the-line }のマークから、{ the-opponent }に必勝の手順があります。
fault-blocked-loosely = { the-mover }の止め方が甘く、{ the-line }のマークから{ the-opponent }に必勝の手順があります。
fault-allowed = { the-mover }は、{ the-opponent }に{ a-combination }を許してしまいました。
fault-provoked = { the-mover }の{ a-four }を止める手で、{ the-opponent }に{ a-combination }ができます。
fault-allowed-later = こうなると、{ the-opponent }には{ a-combination }を使う必勝の手順があります。
fault-allowed-fours =
    { $game ->
        [five] { the-mover }は、{ the-opponent }に四追い勝ちを許してしまいました。
       *[other] { the-mover }は、{ the-opponent }に連続リーチでの勝ちを許してしまいました。
    }
fault-allowed-winning-four = { the-opponent }は{ the-line }に四を作り、追い手を続けて勝てます。
fault-allowed-winning-three = { the-opponent }は{ the-line }に活三を作り、そこから必勝の攻めに入れます。
fault-allowed-win = { the-mover }は、{ the-opponent }に{ $turns }手で勝つ連続攻撃を許してしまいました。
fault-blocked-wrong-side = { the-mover }は{ the-opponents-three }を止める場所をまちがえました。攻めが続きます。
fault-wrong-threat = { the-mover }は追い手をまちがえました。最善の追い手なら、止められても次につながります。
fault-only-blocked = { the-mover }は{ the-opponents-three }を止めましたが、もっと働く止め方がありました。
fault-wasted-threat = { the-mover }の{ a-four }は早すぎました。止められたら、それきりです。
fault-wasted-three = { the-mover }の{ an-open-three }は早すぎました。止められると、攻めが続きません。
fault-early-three = { the-mover }の{ an-open-three }は早すぎました。止められたら、それきりです。
fault-block-attacks = { the-opponent }は{ the-mover }の攻めを止めるしかなく、その手がそのまま反撃になります。
fault-block-builds = { the-opponent }は{ the-mover }の活三を止めるしかなく、その手で活二ができます。
fault-allowed-three = { the-mover }は主導権をわたしました。{ the-opponent }は{ the-line }に{ an-open-three }を作れます。
fault-allowed-preparation = { the-mover }は、{ a-combination }を準備する時間を{ the-opponent }にあたえました。
fault-waited = { the-mover }が攻めなかったので、{ the-opponent }に活二を止める余裕ができました。
fault-gave-up-initiative = { the-mover }は追い手でない手を打ち、主導権を手放しました。
fault-needless-defence = { the-opponent }には四も活三もないのに、{ the-mover }は守りました。
fault-strayed = { the-mover }の手はほかのマークから遠すぎて、攻めにも守りにもなりません。
fault-weak-shape =
    { $twos ->
        [0] { the-mover }は活二（活三にのばせる2つの並び）を作りませんでした。
       *[other] { the-mover }が作った活二は{ $twos }つだけ。1手でもっと作れました。
    }
fault-narrow-two = { the-mover }が作った活二は、活三にのばせるマスがわずかです。
fault-builds-less = { the-mover }は、1手でもっと多くのラインをのばせたはずです。
fault-closed-three = { the-mover }が{ the-line }に作った三は活三ではないので、追い手になりません。
fault-left-key-cell = { the-mover }は、ラインが交わる急所を{ the-opponent }に残しました。
fault-few-lines =
    { $lines ->
        [0] { the-mover }は、ラインをのばしもさえぎりもしませんでした。
        [1] { the-mover }の手が攻めや守りに働くラインは1本だけ。何本も交わるマスを探しましょう。
       *[other] { the-mover }の手が攻めや守りに働くラインは{ $lines }本。もっと多く交わるマスを探しましょう。
    }
fault-allowed-shape =
    { $twos ->
        [1] { the-mover }は、{ the-opponent }に活二を許しました。
       *[other] { the-mover }は、1手で活二を複数作る手を{ the-opponent }に許しました。
    }
fault-made-line = まだ安全なマスがあったのに、{ the-mover }は並べてしまいました。
fault-runs-out = こうなると{ the-opponent }が安全なマスをうめていき、{ the-mover }は並べるしかなくなります。
fault-blocked-fading-line = { the-mover }は、消えるはずのラインを止めて1手損しました。
fault-block-will-vanish = { the-opponent }は{ the-mover }の一番古いマークをねらい、消えたところで勝てます。
fault-sent-to-win =
    { $stake ->
        [last] { the-mover }は、{ the-line }の決め手になる{ the-board }へ{ the-opponent }を送ってしまいました。
        [second] { the-mover }は、{ the-line }で2つ目の盤になる{ the-board }を{ the-opponent }にわたしてしまいました。
       *[other] { the-mover }は毒の盤、{ the-board }へ{ the-opponent }を送りました。そこで{ the-opponent }は3つ並べられます。
    }
fault-freed-to-win =
    { $stake ->
        [last] { the-mover }が決着済みの盤へ送ったので、{ the-opponent }は好きな盤を選べ、{ the-board }を取って勝てます。
       *[other] { the-mover }が決着済みの盤へ送ったので、{ the-opponent }は好きな盤を選べ、{ the-board }を取れます。
    }
fault-freed = { the-mover }が決着済みの盤へ送ったので、{ the-opponent }は好きな盤で一番良いマスを選べます。
fault-allowed-boards =
    { $turns ->
        [2] うまく応じられると、{ the-mover }はどう打っても決め手の盤をわたすことになります。
       *[other] { the-mover }は、{ the-line }をねらって{ $turns }手で勝つ手順を{ the-opponent }に許しました。
    }
fault-loses-board =
    { $stake ->
        [last] こうなると、{ the-opponent }は{ the-line }の決め手になる{ the-board }をやがて取れます。
        [second] こうなると、{ the-opponent }は{ the-line }の2つ目になる{ the-board }をやがて取れます。
       *[other] こうなると、{ the-opponent }は数手のうちに{ the-board }を取れます。
    }
fault-left-board =
    { $stake ->
        [second] { the-mover }は、{ the-line }の2つ目になる{ the-board }を取りませんでした。
       *[other] { the-mover }は、あと1手で取れる{ the-board }を取りませんでした。
    }
fault-missed-board = { the-mover }は、数手で{ the-board }を取る手順を見のがしました。
fault-cramped = これで{ the-opponent }は、安全なマスのない{ the-board }へ{ the-mover }を送れます。
fault-cramped-soon = { the-opponent }は{ $turns }手で、安全なマスのなくなる{ the-board }へ{ the-mover }を送れます。
fault-few-safe-cells = これで{ the-opponent }は、安全なマスが{ $cells }つだけの{ the-board }へ{ the-mover }を送れます。
fault-left-safe-cell = { the-mover }は、なくせたはずの安全なマスを{ the-opponent }に残しました。
fault-missed-cramp = { the-mover }は、{ the-opponent }の安全なマスをなくす手順を見のがしました。
fault-sent-to-block = { the-mover }は{ the-opponent }を{ the-board }へ送り、自分のリーチを止める機会をあたえました。
fault-sent-to-threaten =
    { $stake ->
        [last] これで{ the-opponent }は、{ the-line }の決め手になる{ the-board }でリーチをかけられます。
        [second] これで{ the-opponent }は、{ the-line }に必要な{ the-board }でリーチをかけられます。
       *[other] { the-mover }は{ the-opponent }を{ the-board }へ送りました。そこはリーチで毒の盤になります。
    }
fault-left-poison = { the-mover }が{ the-opponent }のリーチを止めなかったので、{ the-board }は毒の盤のままです。
fault-missed-poison = { the-mover }は、自分にとって大事な盤でリーチをかけそこねました。
fault-sent-to-key-board =
    { $stake ->
        [last] { the-mover }は、{ the-line }の決め手になる{ the-board }で{ the-opponent }に打たせてしまいました。
        [second] { the-mover }は、{ the-line }の2つ目になりうる{ the-board }で{ the-opponent }に打たせてしまいました。
       *[other] { the-mover }は、{ the-opponent }のラインが{ $lines }本通る{ the-board }へ送ってしまいました。
    }
fault-took-minor-board =
    { $lines ->
        [0] { the-mover }は、自分にはもう大事ではない{ the-board }に1手使いました。
       *[other] { the-mover }は、自分のラインが1本しか通らない{ the-board }に1手使いました。
    }

missed-win =
    { $turns ->
        [1] { the-mover }には、すぐに勝てる手がありました。
       *[other] { the-mover }は、{ $turns }手で勝つ手順を見のがしました。
    }
missed-fork =
    { $game ->
        [five] { the-mover }は、2手で勝つ手順を見のがしました。
       *[other] { the-mover }はダブルリーチを見のがしました。
    }
missed-stronger = { the-mover }には、もっと強い手がありました。
missed-better = { The-move }のほうが強い手でした。
missed-lucky-escape = { the-opponent }は命拾いしました。
missed-in-your-favour = { the-mover }がもっと強い手をのがしたので、{ the-opponent }は助かりました。

## The better move, which is $subject

remedy-blocks = { The-move }なら{ the-opponent }のラインを止められました。
remedy-blocks-three = { The-move }なら{ the-opponents-three }をすぐ止められました。
remedy-blocks-elsewhere = { the-opponents-three }を止めるなら{ The-move }でした。
remedy-blocks-and-builds = { The-move }なら、活三を止めながら自分のラインものばせました。
remedy-blocks-and-cuts = { The-move }なら活三を止め、{ the-opponent }の別のラインも切れました。
remedy-cuts-attack = { The-move }なら、{ the-line }の{ the-opponent }のマークを、攻めが始まる前に止められました。
remedy-takes-crossing = { The-move }なら{ the-opponent }のラインが交わるマスをおさえられました。
remedy-blocks-two = { The-move }なら{ the-opponent }の活二を止められました。
remedy-blocks-and-makes-two = { The-move }なら{ the-opponent }の活二を止め、自分の活二も作れました。
remedy-cuts-and-makes-two = { The-move }なら{ the-opponent }のマークを止め、自分の活二も作れました。
remedy-makes-wider-two = { The-move }なら、のばし方の多い活二を作れました。
remedy-makes-four = { The-move }なら{ a-four }で先に攻められました。
remedy-four-first = { The-move }なら{ a-four }で受けを強いて、そのあとで守れました。
remedy-makes-three = { The-move }なら{ the-line }の{ an-open-three }で先に攻められました。
remedy-keeps-attacking = { The-move }なら、続けて攻める手がありました。
remedy-attacks-and-builds = { The-move }なら、同じく追い手になり、あとで使える活二も作れました。
remedy-counters = { The-move }ならマークが3つ並び、攻められても四で切り返せました。
remedy-prepares = { The-move }なら{ a-combination }をねらえました。
remedy-makes-twos =
    { $twos ->
        [1] { The-move }なら、あとの攻めに使える活二を作れました。
       *[other] { The-move }なら、あとの攻めに使える活二を同時に複数作れました。
    }
remedy-builds = { The-move }なら自分のラインをのばせました。
remedy-hinders = { The-move }なら{ the-opponent }のラインをさえぎれました。
remedy-builds-and-hinders = { The-move }なら自分のラインをのばし、{ the-opponent }のじゃまもできました。
remedy-takes = { The-move }なら{ the-board }を取れました。
remedy-takes-soon = { The-move }なら、やがて{ the-board }を取れました。
remedy-saves = { The-move }なら{ the-opponent }のリーチを止められました。
remedy-poisons = { The-move }なら{ the-board }でリーチになり、{ the-opponent }は{ the-mover }をそこへ安全には送れませんでした。
remedy-cramps = { The-move }なら、安全なマスのない{ the-board }へ送れました。
remedy-cramps-soon = { The-move }なら、やがて{ the-board }で{ the-opponent }の安全なマスをなくせました。
remedy-keeps-safe-cells = { The-move }なら{ the-board }へ送り、応手のあとも{ the-mover }に安全なマスが残りました。
remedy-gives =
    { $lines ->
        [0] { The-move }なら、{ the-opponent }にはもう大事ではない{ the-board }をわたすだけでした。
       *[other] { The-move }なら、わたすのは{ the-board }ですみました。
    }
remedy-frees = { The-move }なら、盤を選ばせるだけですみました。
remedy-sends-to-lesser =
    { $lines ->
        [0] { The-move }なら、{ the-opponent }のラインが1本も通らない{ the-board }へ送れました。
       *[other] { The-move }なら、{ the-opponent }にはそれほど大事ではない{ the-board }へ送れました。
    }
remedy-sends = { The-move }なら{ the-opponent }を{ the-board }へ送れました。
remedy-wins = { The-move }なら勝てました。
remedy-safe = { The-move }なら安全でした。
remedy-gives-nothing = { The-move }なら安全で、{ the-opponent }に盤を取らせも選ばせもしませんでした。
remedy-better = { The-move }のほうが良い手でした。
remedy-lasts-longer = { The-move }ならもっとねばれました。

## Hints

hint-line = ヒント：{ $sentence }
hint-heading = { The-move }が最善
hint-heading-win =
    { $turns ->
        [1] { The-move }で勝ち
       *[other] { The-move }から{ $turns }手で勝ち
    }
hint-heading-loss = { The-move }でねばろう

## Reviews

review-heading =
    { $grade ->
        [mistake] { $number }手目（全{ $moves }手）：悪手
        [blunder] { $number }手目（全{ $moves }手）：大悪手
       *[other] { $number }手目（全{ $moves }手）
    }
review-progress = 対局を調べています…{ $percent }%
label-win = 勝ち
label-draw = 引分
label-loss = 負け

summary-turned = { $number }手目が勝負の分かれ目でした。
summary-overlooked = { $number }手目で、{ the-mover }は{ the-opponents-four }を止めませんでした。
summary-slipped = { $number }手目を見直してみましょう。
summary-flawless =
    { $you ->
        [nobody] どちらにも悪手はありませんでした。
       *[mover] 悪手は1つもありませんでした。お見事！
    }
summary-foregone = 初手から{ the-mover }に必勝の手順がありました。
summary-nothing-clear =
    { $you ->
        [nobody] はっきりした悪手はありませんでした。
       *[mover] あなたにはっきりした悪手はありませんでした。
    }

feat-combination = { the-mover }は{ $number }手目に{ a-combination }を決めました。お見事！
feat-fours =
    { $game ->
        [five] { the-mover }は四を{ $count }回続ける四追いで、{ the-opponent }に反撃させませんでした。お見事！
       *[other] { the-mover }は{ $count }連続のリーチで、{ the-opponent }に反撃させませんでした。お見事！
    }
feat-open-three = { the-mover }は{ $number }手目の{ an-open-three }から攻めきりました。お見事！
feat-left-no-safe-cell = { the-mover }は{ the-opponent }の安全なマスをすべてなくしました。お見事！
feat-trap = { the-mover }は消える直前のマークをうまくねらいました。お見事！
feat-cornered = { the-mover }は{ $number }手目で、{ the-opponent }がどう応じても負ける形にしました。お見事！
feat-boards = { the-mover }は{ the-line }に盤を3つそろえました。お見事！
feat-defended =
    { $count ->
        [1] { the-mover }は{ the-opponents-four }を止め、チャンスをものにしました。お見事！
       *[other] { the-mover }は{ a-four }を{ $count }回止め、チャンスをものにしました。お見事！
    }
feat-spotted = { the-mover }はラインを育て、決め手のマスを見のがしませんでした。お見事！
feat-stayed-safe = { the-mover }は、{ the-opponent }が並べるまでうまくかわし続けました。お見事！

## A second try at a mistake

attempt-works = 正解！
attempt-fails = そこではありません。
attempt-misses-win = 勝てる手があるのに、のがしてしまいます。
attempt-misses-better = もっと強い手があります。

## The console. Scripts find a result by its words, "X wins", "O wins" and "draw", so a plain game

console-title = { $title }：{ $mode }
console-title-match = { $title }：{ $mode }、{ $games }番勝負（X { $x }、O { $o }）
console-title-practice = { $title }：{ $mode }、練習
console-score = X（{ $x }）{ $x_wins } | ドロー { $ties } | O（{ $o }）{ $o_wins }
console-welcome = help でコマンド一覧を表示します。
console-welcome-friends = help でコマンド一覧、opponent easy でコンピューターと対局できます。
console-goodbye = 遊んでくれてありがとう。またね！
console-resume = この対局を再開するコマンド：
console-failure = エラー：読み書きできません：{ $cause }

console-turn = { $mark }の番（{ $player }）
console-turn-in-board = { $mark }の番（{ $player }）、{ $board }番の盤
console-turn-fading = { $mark }の番（{ $player }）。次に消えるのは{ $cell }のマーク
console-win = { $mark }の勝ち！
console-draw = 引き分けです。
console-made-line = { $mark }が並べてしまいました。
console-marks-left =
    { $marks ->
        [1] この手で決まらなければドローです。
       *[other] あと{ $marks }手でドローです。
    }
console-computer-played = { $mark }は{ $cell }に打ちました。
console-match-won =
    { $you ->
        [yes] { $won }対{ $lost }で、あなたが番勝負を制しました。
       *[no] { $won }対{ $lost }で、{ $player }が番勝負を制しました。
    }

console-ask-digit = { $mark }の打つマス（1-9）：
console-ask-in-board = { $mark }の打つマス（{ $board }番の盤、1-9）：
console-ask-board-and-cell = { $mark }の打つ盤とマス（例：53）：
console-ask-coordinates = { $mark }の打つマス（例：c3）：
console-ask-again = もう一局やりますか？(Y/N)
console-ask-more = Enterで続きを表示、またはコマンドを入力：
console-ask-back = Enterで対局を表示、またはコマンドを入力：
console-yes-or-no = Y か N で答えてください。
console-yes-answers = y yes はい ｙ
console-no-answers = n no いいえ ｎ

console-commands =
    undo, redo     待ったをする、戻した手を進める
    hint           一番良い手とその理由
    review         勝負の分かれ目とその理由
    review N       N手目の局面。next と previous で前後の悪手へ
    try 場所       振り返り中に、ほかの手のほうが良かったか試す
    from N         N手目から練習する（スコアは変わらない）
    new            新しい対局を始める
    mode 名前      classic、ultimate、vanishing、misere、gomoku、gomoku exact、
    {"               "}renju、または custom と一辺と並べる数（例：mode custom 7 4）
    opponent 相手  friend、1-20、easy、medium、hard、expert のどれか
    {"               "}「x 相手」「o 相手」で片方ずつ指定もできる
    name x 名前    人に名前を付ける（「name o 名前」も同様）
    best of N      N番勝負を始める。best of 0 でやめる
    reset          スコアを0に戻す
    quit           再開用のコマンドを表示して終了する

console-score-reset = スコアを0に戻しました。
console-way-back = undo で前の対局に戻れます。
console-which-mode = mode に続けて classic、ultimate、vanishing、misere、gomoku、gomoku exact、renju、custom のどれかを入力してください。
console-which-shape = mode custom に続けて、一辺（{ $least }～{ $size }）と、盤に収まる並べる数（{ $least }～{ $line }）を入力します。
console-which-opponent = opponent に続けて friend、easy、medium、hard、expert か 1～20 を入力します。
console-which-person = name x か name o に続けて、名前を入力します。
console-which-length = best of に続けて1～{ $most }の数を入力します。0で番勝負なしになります。
console-computer-has-no-name = 名前を付けられるのは人だけです。

console-no-hint = おすすめできる手はありません。
console-offer-review = review で対局を振り返れます。
console-nothing-to-review = 振り返る手はまだありません。
console-which-move = 何手目かを1～{ $moves }で指定してください。
console-no-more-mistakes = その方向には、もう悪手はありません。
console-review-first = review N で手を選んでから、ほかの手を試してください。
console-practice = これは練習です。勝敗やスコアは変わりません。
console-review-commands = review N でN手目を表示、next で次の悪手へ、from N で練習できます。
console-move-commands = try と場所でほかの手を試せます。next、previous、from { $number } も使えます。
console-review-entry =
    { $grade ->
        [mistake] { $mark } { $cell }、悪手。{ $remark }
        [blunder] { $mark } { $cell }、大悪手。{ $remark }
       *[other] { $mark } { $cell }：{ $remark }
    }
console-played = { $mark }は{ $cell }に打ちました。この時点のXの勝率：{ $percent }%。
console-better = もっと良い手（*）：{ $cells }。
console-variation = 予想手順：{ $moves }。
console-letters = 各マスに打った結果：W 勝ち、D 引き分け、L 負け。
console-letter-win = W
console-letter-draw = D
console-letter-loss = L
console-second-try = { $number }手目の打ち直し
console-named = { $mark }の名前を「{ $player }」にしました。

## Flags

flag-bad-best-of = --best-of は1～{ $most }で指定してください

## Moves that cannot be played

list-refused =
    { $cause ->
        [no-digit] { $place }手目の「{ $text }」は1～9の数字ではありません
        [no-board-and-cell] { $place }手目の「{ $text }」は盤とマスの番号（各1～9、例：53）ではありません
        [no-coordinates] { $place }手目の「{ $text }」はa1～{ $last }のマスではありません
        [taken] { $place }手目の「{ $text }」はすでにうまっています
        [wrong-board] { $place }手目の「{ $text }」は、打つべき{ $board }番の盤の外です
        [closed-board] { $place }手目の「{ $text }」は、決着済みの{ $board }番の盤の中です
        [overline] { $place }手目の「{ $text }」は黒の禁手、長連（6つ以上）です
        [double-four] { $place }手目の「{ $text }」は黒の禁手、四々です
        [double-three] { $place }手目の「{ $text }」は黒の禁手、三々です
        [game-over] { $place }手目の「{ $text }」は終局後の手です
        [out-of-turn] { $place }手目の「{ $text }」はマークがちがいます。{ $mark }の番です
        [misnumbered] { $place }手目の「{ $text }」は番号がちがいます。手がぬけているか、重複しています
        [no-move] { $place }手目の「{ $text }」は番号かマークだけで、打つ場所がありません
        [half] { $place }手目の「{ $text }」は盤かマスかわかりません。53のように両方書いてください
        [row-or-number] { $place }手目の「{ $text }」は番号付きの手か、行と列かわかりません。マスだけを1～9で書いてください
        [cell-or-number] { $place }手目の「{ $text }」はマスか手の番号かわかりません。マスは「a3」、番号は「1.」と書いてください
        [aside] { $place }手目の「{ $text }」はかっこの付け方が初手とちがいます。コメントとかっこを外してください
       *[other] { $place }手目の「{ $text }」は読み取れません
    }

move-refused =
    { $cause ->
        [no-digit] 1～9の数字ではありません。
        [no-board-and-cell] 盤とマスの番号（各1～9、例：53）ではありません。
        [no-coordinates] a1～{ $last }のマスではありません。
        [taken] そこはすでにうまっています。
        [wrong-board] 今は{ $board }番の盤にしか打てません。
        [closed-board] { $board }番の盤は決着済みです。
        [overline] そこは6つ以上並ぶ長連で、黒の禁手です。
        [double-four] そこは四が2つできる四々で、黒の禁手です。
        [double-three] そこは活三が2つできる三々で、黒の禁手です。
        [game-over] 対局はもう終わっています。
        [out-of-turn] マークがちがいます。{ $mark }の番です。
        [no-move] マスが指定されていません。
        [half] 今は盤を選べます。53のように盤、マスの順で入力してください。
        [row-or-number] マスは行と列ではなく、1～9の数字1つで指定します。
        [several-digits] 1手ずつ、1～9の数字1つで入力してください。
        [several] 2手以上あります。1手ずつ入力してください。
       *[other] 手として読み取れません。
    }
prompt-try-again = もう一度どうぞ。
prompt-try-again-or-help = 入力し直すか、help と入力してください。

line-too-long = 行が64 KiBを超えています
line-utf-16 = テキストがUTF-16です。UTF-8で保存してください
prompt-too-long = 読み取れませんでした。行が64 KiBを超えています。
prompt-utf-16 = 読み取れませんでした。テキストがUTF-16です。UTF-8で保存してください。

## The window cannot open, or stops

failure-no-display =
    Tic-Tac-Toeのウィンドウを開けません。ディスプレイが見つかりません。
    { failure-advice }
failure-no-opengl =
    Tic-Tac-Toeのウィンドウを開けません。OpenGLが使えません。
    { failure-advice }
failure-no-library =
    Tic-Tac-Toeのウィンドウを開けません。システムライブラリ { $library } がありません。
    { failure-advice }
failure-advice = OpenGL対応のデスクトップが必要です。ターミナルでは tictactoe-console で遊べます。
failure-crash =
    Tic-Tac-Toeは不具合のため停止しました：{ $fault }。
    もう一度開くと、続きから再開できます。

## While nothing is being saved. $file is the name of a file or folder.

not-saving-newer = 保存せずにプレイ中：セーブデータが新しいバージョンのものです。
not-saving-another-window = 保存せずにプレイ中：別のウィンドウがセーブデータを使っています。
not-saving-no-home = 保存せずにプレイ中：ホームフォルダーがありません。
not-saving-damaged = 保存せずにプレイ中：セーブデータが壊れています。
not-saving-file =
    { $cause ->
        [full] 保存せずにプレイ中：ディスクがいっぱいです。
        [read-only] 保存せずにプレイ中：ディスクが読み取り専用です。
        [denied] 保存せずにプレイ中：「{ $file }」を使う権限がありません。
        [file-in-the-way] 保存せずにプレイ中：「{ $file }」の場所に別のファイルがあります。
        [not-a-file] 保存せずにプレイ中：「{ $file }」は通常のファイルではありません。
        [missing] 保存せずにプレイ中：「{ $file }」が見つからず、作成もできません。
       *[other] 保存せずにプレイ中：「{ $file }」でディスクエラーが起きました。
    }
saving-again = また保存できるようになりました。すべて保存済みです。

## Quitting while nothing is being saved

quit-title = 保存せずに終了しますか？
quit-loses = 保存できなくなってからの内容は失われます。
quit-anyway = 終了する
quit-stay = 続ける
quit-lost = 最後のプレイを保存できませんでした。

## A damaged save. $file is a whole path, so no full stop follows it.

save-restored = セーブデータが見つからないか壊れていたため、無事な最新のコピーを読み込みました。
save-damaged = セーブデータの一部を読み込めませんでした。元のファイルの保管先：{ $file }
save-bad-rows = セーブデータに読めない項目があったため、省きました。

## When the kept games cannot be listed

games-newer = 棋譜は新しいバージョンで保存されています。
games-no-home = ホームフォルダーがないため、棋譜を探せません。
games-unreadable =
    { $cause ->
        [denied] 一部の棋譜を表示できません：「{ $file }」を読む権限がありません。
        [not-a-file] 一部の棋譜を表示できません：「{ $file }」は通常のファイルではありません。
       *[other] 一部の棋譜を表示できません：「{ $file }」を読み込めませんでした。
    }

## Names

name-empty = 名前は1文字以上にしてください。
name-too-long = 名前は{ $most }文字までです。
name-taken = その名前はほかのプレイヤーが使っています。

## The list of players

players = プレイヤー
players-about = スコア、レッスン、悪手はプレイヤーごとに記録されます。
players-playing = { $name }でプレイ中
players-guest-playing = ゲストでプレイ中
players-new = 新しいプレイヤー
players-rename = 名前を変える
players-delete-again = もう一度押すと、{ $name }をレッスンの記録やコンピューターとの対局ごと削除します。

## Pasting a game. $one and $other are the names of modes.

paste-bad-move = 貼り付けできませんでした。{ $reason }。
paste-empty = 貼り付けるテキストがありません。
paste-not-a-game = 棋譜ではありません。コピーした棋譜か、「{ $example }」のような手順を貼り付けてください。
paste-unknown-word = この棋譜は開けません。「{ $word }」が読み取れません。
paste-bad-shape = この棋譜は開けません。その大きさと並べる数のカスタム盤はありません。
paste-ambiguous = この手順は「{ $one }」にも「{ $other }」にも当てはまります。モードを選んでから貼り付け直してください。

## What --help prints. Flags, keywords such as gomoku, and N stay as they are. No full stop ends a line.

usage-heading = 使い方：
usage-commands = コマンド：
usage-arguments = 引数：
usage-options = オプション：
usage-default = [既定値：{ $value }]
usage-values = [指定できる値：{ $values }]
usage-window = ウィンドウで、コンピューターや友だちと三目並べで遊ぶ（オンラインも可）
usage-window-resumes = 対局の内容を指定しなければ、保存した対局を再開します。
usage-console = ターミナルで、コンピューターや友だちと三目並べで遊ぶ（オンラインも可）
usage-analyze = 標準入力の手順ごとに、解析結果を1行のJSONで返す
usage-review = 標準入力の対局ごとに、各手の評価を1行のJSONで返す
usage-games = ウィンドウ版で保存した対局を1行ずつJSONで出力する
usage-players = プレイヤーごとのスコアと学習状況を1行ずつJSONで出力する
usage-gomocup = PiskvorkなどのGomocupマネージャー用のエンジンとして打つ
usage-puzzles = 収録されている問題を1行ずつJSONで出力する
usage-puzzle = プロンプトで問題を解く
usage-help-command = このヘルプ、またはコマンドのヘルプを表示する
usage-help = ヘルプを表示する
usage-version = バージョンを表示する
usage-mode = 遊ぶゲーム
usage-rule = 五目並べのルール：5つ以上、ちょうど5つ、または連珠
usage-size = カスタム盤の一辺のマス数（{ $least }～{ $most }）
usage-line = カスタム盤で並べる数（{ $least }～{ $most }、一辺のマス数まで）
usage-seat = { $mark }を担当するプレイヤー
usage-name = { $mark }を担当する人の名前（{ $most }文字まで）
usage-best-of = N番勝負をする（先に過半数を取ったほうの勝ち）
usage-first = どちらが先手か
usage-moves = この手順のあとの局面から始める（例："5 1 9"）
usage-seed = コンピューターの手を再現できるようにする
usage-language = 表示する言語
usage-theme = 配色とスタイル（system はデスクトップの明暗に合わせる）
usage-data-dir = いつものフォルダーの代わりに、ここに保存する
usage-log = 着手と結果を標準出力に書き出す
usage-screen-reader = 検出されなくても、スクリーンリーダーに対応する
usage-first-of-list = 各手順の初手を打つ側
usage-level = analyze がどのレベルの手を答えるか
usage-think-ms = 1行ごと（review では1手ごと）の思考時間（ミリ秒）。0はルール判定のみ
usage-nodes = 時間ではなく、この局面数だけ探索する（--seed と併用すると完全に再現）
usage-games-dir = いつものフォルダーの代わりに、ここを探す
usage-convert = SGF や .psq などの棋譜を読み、対局を出力する
usage-convert-file = 棋譜ファイル。- は標準入力
usage-file = 開く棋譜ファイル
usage-to = 出力する形式
usage-rule-of-record = ルールの記載がない対局のルール
usage-clock = 持ち時間（分）と一手ごとの加算（秒）。例：5+3
usage-lines = 上位N個の手も出力する（最大{ $most }）
usage-progress = 探索が深くなるたびに、それらの手を出力する
usage-puzzle-name = 始める問題：today、モード（ultimate など）、ID（ultimate-17 など）

flag-error = エラー：{ $cause }
flag-before-command = コマンドの前に置けるのは --language だけです。ほかのオプションは後ろに置いてください

## The launcher and the software centre. The window's own title is not translated.

launcher-name = 三目並べ
launcher-generic-name = ボードゲーム
launcher-comment = 友だちやコンピューターと三目並べで遊ぶ
launcher-keywords = 三目並べ;さんもくならべ;まるばつ;マルバツ;○×ゲーム;五目並べ;ごもくならべ;連珠;れんじゅ;オンライン;gomoku;renju;online;tictactoe;
launcher-summary = コーチが解説してくれる三目並べ
launcher-about-coach = そばにいる友だちとも、遠くの友だちとも、コンピューターとも三目並べで遊べます。コンピューターの強さは20段階で、あなたに合わせてくれます。オンライン対局は短いコードだけで、アカウントはいりません。コーチがヒントを出し、良い手の理由を教え、対局を振り返ってくれます。どのモードも、レッスンと問題で学べます。
launcher-about-modes = おなじみの三目並べのほか、究極三目、消える三目、逆三目、五目並べ、連珠、好きな大きさの盤でも遊べます。1手ごとに保存されるので、いつでも続きから再開できます。

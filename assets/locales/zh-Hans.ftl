### Simplified Chinese. Model-made; corrections are welcome: see docs/languages.md.
### mark 棋子, cell 格子, board 棋盘, small board 小棋盘, line 连线, move 步, block 挡, threat 威胁,
### fork 双杀, draw 平局, take a board 拿下, send 送到, free choice 任选棋盘, safe cell 安全格,
### undo 悔棋, review 复盘, mistake 失误, big mistake 严重失误, puzzle 棋题, match 比赛.
### Gomoku: five 五连, four 冲四, open four 活四, open three 活三, four-three 四三,
### double three 双三, double four 双四, overline 长连, chain of fours 连续冲四.
### Strategy: a board matters (对O)有用, poison board 毒棋盘, initiative 主动权, forcing move 先手棋,
### open two 活二, shape 棋形.
### Renju 连珠: Black 黑棋, White 白棋, forbidden move 禁手 (三三, 四四, 长连), forbidden point 禁手点.
### clock 用时, win on time 超时胜, resign 认输, Explore 研究, variation 变化, record 棋谱,
### level 等级, online 联机, code 邀请码.
### No space goes between Chinese and a name, a number or a mark; what is typed has one on each side.

language-name = 简体中文
language-name-in-english = Simplified Chinese

## Modes

mode-classic = 经典
mode-ultimate = 终极
mode-vanishing = 消失
mode-misere = 反向
mode-gomoku = 五子棋
mode-renju = 连珠
mode-custom = 自定义

rule-classic = 三子连成一线就赢。
rule-ultimate = 你下在哪一格，对手就得去对应的小棋盘。
rule-vanishing = 每人只留三颗棋子：下第四颗时，最早的一颗会消失。
rule-misere = 三子连成一线就输，留给对手去连吧。
rule-gomoku = 连成五子就赢，长连也算。
rule-gomoku-exact = 正好连成五子才算赢。
rule-renju = 连成五子就赢。黑棋先下，不能下长连、四四或三三。
rule-custom = 连成{ $line }子或更多就赢。
rule-custom-full = { $line }子连成一线就赢。

rules-classic = 双方轮流在空格里落子。横、竖、斜任一方向先连成三子的一方获胜。棋盘下满仍无人连线，就是平局。
rules-ultimate = 拿下三个连成一线的小棋盘就赢。你下在哪一格，对手就得去位置对应的小棋盘；如果那里已分出胜负或已下满，对手可以任选一个还没结束的棋盘。下成平局的小棋盘不归任何一方。
rules-vanishing = 双方轮流在空格里落子。下第四颗棋子时，自己最早的一颗会先消失，这之后还能连成三子才算赢。下满{ $limit }步就是平局。
rules-misere = 双方轮流在空格里落子。横、竖、斜任一方向，谁连成三子谁就输。棋盘下满仍无人连线，就是平局。
rules-gomoku = 双方轮流在空格里落子。横、竖、斜任一方向先连成五子的一方获胜，长连也算。棋盘下满仍无人连成，就是平局。
rules-gomoku-exact = 双方轮流在空格里落子。横、竖、斜任一方向正好连成五子的一方获胜；六子或更多叫长连，双方都不算赢。棋盘下满仍没有五连，就是平局。
rules-renju = 连成五子就赢。先下的一方是黑棋，必须正好五连。除非同时成五，否则长连（六子或更多）、四四、三三都是黑棋的禁手，棋盘上会标出。白棋没有禁手，长连也算赢。
rules-custom = 双方轮流在空格里落子。横、竖、斜任一方向先连成{ $line }子或更多的一方获胜。棋盘下满仍无人连成，就是平局。
rules-custom-full = 双方轮流在空格里落子。横、竖、斜任一方向先连成{ $line }子的一方获胜。棋盘下满仍无人连成，就是平局。

## Players

level-easy = 新手
level-medium = 熟手
level-hard = 高手
level-expert = 大师
player-you = 你
player-x = 玩家1
player-o = 玩家2

## The nine small boards of Ultimate

the-board =
    { $board ->
        [top-left] 左上棋盘
        [top] 上方棋盘
        [top-right] 右上棋盘
        [left] 左侧棋盘
       *[centre] 中心棋盘
        [right] 右侧棋盘
        [bottom-left] 左下棋盘
        [bottom] 下方棋盘
        [bottom-right] 右下棋盘
    }

## Said by both programs

nothing-to-undo = 现在没有棋可悔。
nothing-to-redo = 没有可以恢复的棋步。
computers-paused = 电脑已暂停，恢复棋步或开始新一局后才会继续。

## Flags

flag-shape-needs-custom = --size 和 --line 须与 --mode custom 一起使用
flag-rule-needs-gomoku = --rule 须与 --mode gomoku 一起使用
flag-auto-needs-person = auto 按人的等级匹配，所以另一方必须是 human
flag-auto-in-console = auto 只用于会保存成绩的窗口版。请指定 1 到 20 的等级
flag-bad-shape = 自定义棋盘无效：边长须为{ $least }到{ $size }，连子数须为{ $least }到{ $line }且不超过边长

## The window: around the board

menu = 菜单
undo = 悔棋
redo = 恢复
hint-button = 提示
review = 复盘
new-game = 新一局
play-again = 再来一局
next-game = 下一局
rematch = 再赛一场
step-up = 挑战{ $level }
play-the-computer = 和电脑下
back = 返回
done = 完成
draws = 平局

status-your-move =
    { $board ->
       *[none] 轮到你了
        [any] 轮到你了，可任选棋盘
        [top-left] 轮到你了，下在左上棋盘
        [top] 轮到你了，下在上方棋盘
        [top-right] 轮到你了，下在右上棋盘
        [left] 轮到你了，下在左侧棋盘
        [centre] 轮到你了，下在中心棋盘
        [right] 轮到你了，下在右侧棋盘
        [bottom-left] 轮到你了，下在左下棋盘
        [bottom] 轮到你了，下在下方棋盘
        [bottom-right] 轮到你了，下在右下棋盘
    }
status-to-move =
    { $board ->
       *[none] 轮到{ $player }了
        [any] 轮到{ $player }了，可任选棋盘
        [top-left] 轮到{ $player }了，下在左上棋盘
        [top] 轮到{ $player }了，下在上方棋盘
        [top-right] 轮到{ $player }了，下在右上棋盘
        [left] 轮到{ $player }了，下在左侧棋盘
        [centre] 轮到{ $player }了，下在中心棋盘
        [right] 轮到{ $player }了，下在右侧棋盘
        [bottom-left] 轮到{ $player }了，下在左下棋盘
        [bottom] 轮到{ $player }了，下在下方棋盘
        [bottom-right] 轮到{ $player }了，下在右下棋盘
    }
status-thinking = { $level }正在思考
status-paused = 已暂停
status-draw = 平局
status-you-win =
    { $how ->
       *[made] 你赢了！
        [given] 电脑连成了线，你赢了！
        [match] 你赢得了比赛！
    }
status-you-lose =
    { $how ->
       *[made] 这局电脑赢了
        [given] 你连成了线，电脑赢了
        [match] 电脑赢得了比赛
    }
status-wins =
    { $how ->
       *[made] { $winner }赢了！
        [given] { $loser }连成了线，{ $winner }赢了！
        [match] { $winner }赢得了比赛！
    }
status-line = 后续变化：{ $step }/{ $steps }
line-show = 看变化
line-next = 然后呢
line-rewind = 从头看

best-of-short = { best-of }
way-back = 刚才的“{ $mode }”对局还在，点“悔棋”就能找回。
practice = 这是练习，不影响胜负和比分。
unsaved = 目前无法保存，原因请看“设置”。
copied = 已把这局棋复制成一行文字，可以留着，也可以发给别人。
pasted-same = 这就是棋盘上的这一局。
nothing-to-review = 还没有可以复盘的棋。
name-field = 你的名字
name-prompt = 输入名字，再按回车键。
name-prompt-known = 输入名字，或用向下键选择，再按回车键。
move-field = 落子位置
move-prompt-cell = 输入格子编号，再按回车键。
move-prompt-board = 输入棋盘编号和格子编号，再按回车键。
move-prompt-letters = 输入字母和数字（如{ $example }），再按回车键。

refused-taken = 这里已经有棋子了，换一格吧。
refused-fading = 这颗棋子要等这步下完才消失。
refused-wrong-board = 这一步必须下在{ the-board }。
refused-closed-board = 这个棋盘已经结束了，换一个吧。
board-picked = 再选{ the-board }里的一格，或按Esc换棋盘。
finding-hint = 正在寻找最佳下法……
marks-left =
    { $count ->
        [1] 还剩最后一步，不分胜负就是平局。
       *[other] 再下{ $count }步就是平局。
    }

cell-empty = { $cell }，空
cell-marked = { $cell }，{ $mark }

## What only a screen reader says. None of it is drawn, so length is no matter, but short is kind.

reader-small-cell = { the-board }的{ $number }号格
reader-board = { $mode }棋盘
reader-and = { $first }，{ $second }
reader-stop = { $text }。
reader-cell-barred = 现在不能下
reader-cell-forbidden =
    { $cause ->
        [overline] { $mark }的禁手：长连
        [double-four] { $mark }的禁手：四四
       *[double-three] { $mark }的禁手：三三
    }
reader-cell-board-won = 棋盘已被{ $mark }拿下
reader-cell-board-drawn = 棋盘已成平局
reader-cell-fading = 即将消失
reader-cell-last = 上一步
reader-cell-line = 在连成的线上
reader-cell-highlighted = 已高亮
reader-cell-hint = 标出的格子
reader-cell-best = 打勾的格子
reader-cell-better = 更好的下法
reader-cell-played = 实战下法
reader-cell-mistake = 失误的一步
reader-cell-ghost = { $mark }可以下在这里
reader-cell-step = 后续变化第{ $number }步，{ $mark }
reader-cell-threat = { $mark }正想下在这里
reader-placed = { $mark }下在{ $cell }。
reader-removed = { $cell }的{ $mark }消失了。
reader-fading = { $cell }的{ $mark }即将消失。
reader-board-won = { $mark }拿下了{ the-board }。
reader-board-drawn = { the-board }下成了平局。
reader-board-empty = 棋盘是空的。
reader-board-lit = 亮起的是{ the-board }。
reader-last-move = 上一步是{ $mark }下在{ $cell }。
reader-line = 连线从{ $first }到{ $last }。
reader-played = { $mark }下在了{ $cell }。
reader-hint = 标出的格子是{ $cell }。
reader-best = 打勾的格子是{ $cell }。
reader-ghost = { $mark }可以下在{ $cell }。
reader-threat = { $mark }正想下在{ $cell }。
reader-player = { $name }，{ $mark }，{ $points }分
reader-player-in-match = { $name }，{ $mark }，{ $points }分，先得{ $goal }分获胜
reader-rename = 修改名字
reader-choose-game = 选择玩法和对手
reader-tally = { $name }：{ $figure }
reader-modes = 模式
reader-previous-mistake = 上一处失误
reader-next-mistake = 下一处失误
reader-chance = X的胜率：{ $percent }%
reader-puzzle = 第{ $number }题
reader-puzzle-solved = 第{ $number }题，已解出

## The window: review

moves = 棋谱
move-entry = 第{ $number }步：{ $mark }下在{ $cell }
review-previous = 上一步
review-next = 下一步
review-mistake = 失误
review-graph = 形势变化
find-better = 找好棋
play-on = 接着下
retry-title = 替{ $mark }找一步更好的棋
retry-prompt = 换一格试试。
retry-greedy = 为拿一个棋盘付出这样的代价，不值得。
retry-judging = 我来看看……
retry-found = 你找到了！
retry-cleared = 仔细分析后，这一步并不是失误。
retry-no-mistake = 原来不是失误
try-again = 再试一次
back-to-review = 复盘
show-better = 看答案
retry-shown = { $mark }更好的一步
better-too = 绿框标出的是另一步好棋。
retry-next = 下一个
retry-place = 第{ $place }处失误，共{ $count }处

## The window: the summary that a review opens on.

headline-you-won = 你战胜了{ $level }
headline-you-lost = 你输给了{ $level }
headline-won = { $winner }获胜
headline-you-drew = 你和{ $level }下成平局
headline-drawn = { $x }和{ $o }下成平局
headline-so-far = 目前的棋局
count-good = 好棋
count-mistakes = 失误
count-blunders = 严重失误
card-your-best = 你的精彩一步
card-best = { $player }的精彩一步
card-turned = 转折点
card-others = 值得一看
card-move = 第{ $number }步：{ $sentence }
card-one-move = 第{ $number }步
card-moves = 第{ $list }和{ $last }步
review-closer = 正在仔细分析……
every-move = 逐步查看
try-your-mistakes =
    { $count ->
        [0] 重下失误
       *[other] 重下{ $count }处失误
    }
try-the-mistakes =
    { $count ->
        [0] 重下失误
       *[other] 重下{ $count }处失误
    }

## The window: the games that are kept

tab-games = 对局
totals = 战绩
totals-all = 全部
total-games = 总局数
total-won = 战胜电脑
total-streak = 最高连胜
total-beaten = 赢过的最强对手
games-unfinished = 未下完
games-finished = 已结束
games-none = 你下的每一局棋都会保存在这里。
list-newer = 较新
list-older = 较早
game-with-level = { $mode }：对战{ $level }
game-with-friend = { $mode }：对战朋友
game-between = { $mode }：{ $x }对{ $o }
game-next-of-match = 比赛中，等待下一局
game-undone = 已悔棋{ $moves }步
game-your-move =
    { $kind ->
        [practice] 练习，已下{ $moves }步
       *[game] 轮到你，已下{ $moves }步
    }
game-under-way =
    { $kind ->
        [practice] 练习，已下{ $moves }步
       *[game] 已下{ $moves }步
    }
game-drawn =
    { $kind ->
        [practice] 练习，平局
       *[game] 平局
    }
game-you-won =
    { $kind ->
        [practice] 练习，你赢了
       *[game] 你赢了，共{ $moves }步
    }
game-you-lost =
    { $kind ->
        [practice] 练习，你输了
       *[game] 你输了，共{ $moves }步
    }
game-won-by =
    { $kind ->
        [practice] 练习，{ $winner }赢了
       *[game] { $winner }赢了
    }
date-today = 今天
date-yesterday = 昨天
date-day = { month }{ $day }日
date-month = { $year }年{ month }
month = { $month }月
copy = 复制
copied-short = 已复制为文字
paste = 粘贴棋谱
delete = 删除
delete-confirm = 确认删除
delete-again = 再按一次即可删除

## The window: choosing a game

tab-play = 下棋
play = 开始
continue = 继续
tagline-continue = 从第{ $number }步继续
tagline-classic = 三子连一线
tagline-ultimate = 大棋盘套小棋盘
tagline-vanishing = 只留三颗棋子
tagline-misere = 谁连线谁输
tagline-gomoku = 含连珠
tagline-renju = 15×15，连五子
tagline-custom = 大小、连子数你来定
rule = 规则
rule-freestyle = 长连也算
rule-exact = 正好五连
board-size = { $size }×{ $size }
board-smaller = 缩小棋盘
board-larger = 扩大棋盘
line-length = { $line }子连线
line-shorter = 减少连子数
line-longer = 增加连子数
opponent = 对手
opponent-friend = 朋友
opponent-here = 身边的朋友
opponent-computer = 电脑
match-one = 单局
match-and-sides = { $length }。{ $sides }
tagline-level = 你的等级：{ $number }
match = 赛制
match-none = 随便下
best-of =
    { $games ->
        [1] 一局定胜负
        [3] 三局两胜
        [5] 五局三胜
        [7] 七局四胜
        [9] 九局五胜
       *[other] { $games }局制
    }
sides-computer =
    { $first ->
       *[alternate] 你执{ $mark }，双方轮流先下
        [x] 你执{ $mark }，每局都是X先下
        [o] 你执{ $mark }，每局都是O先下
    }
sides-stones =
    { $colour ->
        [black] 你执黑
        [white] 你执白
       *[alternate] 双方轮流执黑
    }
sides-friends =
    { $first ->
       *[alternate] 双方轮流先下
        [x] 每局都是X先下
        [o] 每局都是O先下
    }
sides-watching =
    { $first ->
       *[alternate] 你观战，双方轮流先下
        [x] 你观战，每局都是X先下
        [o] 你观战，每局都是O先下
    }
side = 你的棋子
side-watch = 观战
first = 谁先下
first-alternate = 轮流

## The window: levels and the Progress tab

level = 等级
level-number = { $number }级
level-match = 匹配我的水平
level-even = 和你旗鼓相当
level-finding = 边下边调整
level-yours = 你的等级：{ $number }
level-placing = 正在定级：第{ $game }局，共{ $games }局
level-reached = 升到{ $number }级了！
level-unbeaten = 对大师不败
level-now-unbeaten = 对大师不败，已到顶峰！
level-unrated =
    { $why ->
        [set-up] 不计等级：从摆好的局面开始
       *[helped] 不计等级：用了提示或悔棋
    }
reader-level = { $number }级，升到{ $next }级的进度为{ $percent }%
reader-level-graph = 等级变化：从{ $first }级到{ $last }级
tab-progress = 进步
progress-empty-title = 看看自己的进步
progress-empty = 和电脑下几局，这里就会显示你在每种玩法中的等级、等级的变化，以及最值得改正的失误。
progress-custom = { $size }×{ $size }，{ $line }子连线
progress-up = 等级{ $number }，最近升了{ $gain }级
progress-decimal = { $whole }.{ $tenths }
progress-change = { $earlier }到{ $lately }
progress-mistakes = 每局失误
progress-puzzles = 已解棋题
progress-games = 计入等级的对局
progress-looking = 正在查看你最近的对局……
progress-habit-games =
    { $games ->
        [1] 在上一局中
       *[other] 最近{ $games }局中有{ $count }局
    }
progress-practise = 去练习
progress-play = 挑战{ $number }级
progress-habit =
    { $theme ->
        [block] 你常漏挡对方的连线
        [fork] 你常看漏双杀
        [open-three] 你常漏看或误判活三
        [four-three] 你常让对方做成四三
        [double-three] 你常让对方做成双三
        [forcing-moves] 你的进攻次序容易出错
        [initiative] 你常让对方抢到主动权
        [shape] 你常下出松散的棋形
        [forbidden-points] 你常被抓禁手
        [boards-that-matter] 你常看错哪些棋盘有用
        [poison-boards] 你常把对方送到毒棋盘
        [safe-cells] 你常把安全格用光
        [free-choice] 你常让对方任选棋盘
        [trap] 你常忘记哪颗棋子即将消失
       *[finish] 你常错过一步取胜的机会
    }

## The window: the clock, stones, Explore and game records

clock = 用时：分钟 + 每步加秒
clock-pause = 暂停
match-with-clock = { $length }，{ $clock }
status-your-time-is-up = 你的时间用完了
status-wins-on-time = 超时，{ $winner }获胜
status-wins-by-resigning = { $loser }认输，{ $winner }获胜！
game-won-on-time = { $winner }超时胜
game-explored = 只有变化
stones = 黑白棋子
stones-always = 五子棋也用
stones-numbers = 显示手数
side-black = 黑棋
side-white = 白棋
explore = 研究
explore-variation = 变化
explore-more = 更多
explore-status =
    { $line ->
        [variation] 变化，第{ $number }步：{ $side }
       *[game] 第{ $number }步：轮到{ $side }
    }
explore-engine = 最佳下法
explore-engine-off = 最佳下法已隐藏，按H显示。
explore-line = { $percent }%：{ $moves }
explore-promote = 排到最前
explore-promoted = 这个变化已排到最前。
explore-delete = 从这里删除
explore-share = 保存或发送
explore-save-record = 保存为 SGF
explore-save-picture = 保存为图片
explore-play-on = 你从这个局面开始执{ $side }。这是练习，不影响比分和等级。
record-open = 打开文件
record-which-rule = 用哪种规则？
record-rule-why = 棋谱没有写明，而结果取决于规则。
record-which-game = 打开哪一局？
record-saved = 已保存为 { $file }
record-not-saved = 没有选择文件，未保存。
record-unwritable = 无法写入文件：{ $cause }
record-unreadable = 无法读取文件：{ $cause }
record-refused =
    { $line ->
        [0] { $format }：{ $cause }
       *[other] { $format } 第{ $line }行：{ $cause }
    }
record-too-large = 文件超过 { $most } MiB。
record-too-many-games = 对局超过{ $most }局。
record-too-deep = 变化的嵌套超过{ $most }层。
record-too-many-moves = 一局连同变化最多{ $most }步。
record-no-game = 这不是棋谱。可以读取 SGF、.psq 和带 PGN 标签的棋步。
record-unexpected = “{ $text }”不该出现在这里。
record-cut-short = 括号没有闭合就结束了。
record-other-game = 这是另一种游戏的棋谱：{ $game }。
record-board = 不支持这种棋盘：{ $board }。
record-rule-needed = 没有写明规则，而结果取决于规则。请用 --rule 指定。
record-out-of-turn = 第{ $number }步的棋子颜色不对。
record-set-up = 双方轮流落子下不出这个局面。
record-not-for-psq = .psq 只能保存五子连线的对局，而这是{ $mode }。

## The window: settings

settings = 设置
language = 语言
language-system = 跟随系统
language-no-font = { $language }：缺少字体
language-needs-font = 要使用标有“缺少字体”的语言，请先安装支持该语言的字体（如Noto Sans），再重新打开游戏。
text-size = 文字大小
text-percent = { $percent }%
text-smaller = 缩小文字
text-larger = 放大文字
screen-reader = 屏幕阅读器
theme = 主题
theme-system = 自动
theme-light = 浅色
theme-dark = 深色
theme-contrast = 高对比度
theme-turbo = Turbo C
numbers = 格子编号
numbers-reading = 1 2 3在上
numbers-keypad = 7 8 9在上
numbers-hidden = 隐藏
sound = 声音
reduced-motion = 减少动画
on = 开
off = 关
reset-score = 清零当前比分
reset-score-confirm = 确认清零
reset-scores = 清零所有比分
reset-scores-confirm = 确认全部清零
resign-confirm = 确定认输

## The window: help. A `key-` is what is printed on a key, and a `keys-` is what it does.

help = 规则与按键
help-title = { $mode }模式规则
help-keys = 按键
key-control = Ctrl
key-digits = 1～9
key-arrows = 方向键
key-roam = Shift+方向键
key-undo = U, Shift+U
key-pages = PgUp, PgDn
key-focus = Tab, Esc
keys-digits-cell = 在对应编号的格子落子
keys-digits-board = 先选棋盘，再选格子
keys-digits-typed = 开始输入落子位置
keys-type = 输入落子位置
keys-mistakes = 复盘时跳到上一处、下一处失误
keys-clipboard = 复制棋谱、粘贴棋谱
keys-arrows = 移动；按回车或空格落子
keys-roam = 查看整个棋盘
keys-new-game = 新一局
keys-tabs = 选玩法、学棋、对局、进步
keys-undo = 悔棋、恢复
keys-coach = 提示、复盘
keys-explore = 研究、打开文件
keys-settings = 设置、本帮助
keys-focus = 下一个按钮、关闭
keys-text-size = 放大、缩小、还原文字
keys-full-screen = 全屏
keys-quit = 退出

## Online play, in both programs. $server is a server's name, such as ntfy.sh.

online-invitation = 来和我下一局吧，玩“{ $mode }”模式！我们要用{ $title }，一款免费的电脑游戏，无需账号。你没有的话就找我要。选择“和朋友联机下”，再粘贴这整条消息，或输入邀请码：
online-privacy = 无需账号。棋步加密后经{ $server }传送，它能看到你的IP地址和下棋时间，但看不到名字和棋步。
online-other-server = 这份邀请使用另一台服务器{ $server }。它将看到你的IP地址和下棋时间，但看不到名字和棋步。
online-connecting = 正在连接{ $server }……
online-sending = 正在发送……
online-sent = 已发送
online-unreachable = 连不上{ $server }，仍在重试。
online-bad-certificate = 无法验证{ $server }的证书，未发送任何内容。
online-bad-reply = { $server }的响应不像ntfy服务器。
online-busy = { $server }正忙，仍在重试。
online-daily-limit = { $server }今天的消息数已达上限。
online-refused = { $server }拒绝了这局棋（错误{ $status }）。
online-illegal-move = 朋友的游戏发来一步违规的棋，已忽略。
online-out-of-turn = 朋友的游戏在没轮到时发来一步棋，已忽略。
online-rewritten = 朋友的游戏改动了之前的一步棋，已忽略这一改动。
online-newer-version = 朋友的游戏版本比你的新。请升级后再继续。
online-seat-taken = 别人已经先加入了这局棋。
online-no-answer = 还没有回应。请核对邀请码，并让朋友打开游戏。
online-no-code = 里面没有邀请码。邀请码由12个字母和数字组成。
online-mistyped = 邀请码有误。请逐个核对字母和数字。
online-invitation-bad-server = 这份邀请里的服务器不是网址。
online-bad-server = 这不是服务器地址。请输入这样的地址：https://ntfy.example.org
flag-online-computer = --host 和 --join 用于两人对局，所以 --x 和 --o 不能是电脑等级
flag-online-over = --host 须用于尚未结束的棋局
usage-host = 邀请朋友联机下这局棋，你执X
usage-join = 用邀请码或整条邀请加入朋友的联机对局，你执O
usage-server = 联机对局用的ntfy服务器，优先于变量 TICTACTOE_SERVER
usage-seat-token = 与 --join 一起使用：继续下你这一方。游戏会给出此选项

## Online play in the window. $player is the friend's name, or opponent-friend.

play-online = 和朋友联机下
opponent-online = 联机的朋友
online-send-code = 把这个邀请码发给朋友
online-copy = 复制邀请
online-copied = 已复制邀请
online-hosting = { $mode }。正在等朋友加入。
online-or = 或
online-type-code = 输入或粘贴朋友的邀请码
online-code = 邀请码
online-join = 加入
online-paste = 粘贴
online-own-code = 这是你自己的邀请码。把它发给朋友吧。
online-use-server = 通过它加入
online-go-to-board = 前往棋盘
online-invite = 邀请
online-resign = 认输
online-ask-resign = 这局要认输吗？
online-ask-take-back = 同意{ $player }悔棋吗？
online-status-asked = 你已请求悔棋
online-status-waiting = 正在等朋友加入
online-status-seat-taken = 这局棋已有两位玩家
status-resigned = { $loser }认输了，你赢了！
status-you-resigned = 你认输了
online-play-on = 接着下
online-decline = 不同意
online-grant = 同意
online-declined = { $player }想接着下，不同意悔棋。
online-not-joined = 朋友还没加入。邀请码是 { $code }。
online-rematch-offered = 你已提议再下一局。
online-mode-offered = 你已邀请对方下一局{ $mode }。
online-mode-chosen = { $player }选了{ $mode }。
online-wants-rematch = { $player }想再下一局。
online-wants-mode = { $player }想玩“{ $mode }”模式。
online-accept = 接受
online-sent-may-close = 已发送。可以先关掉游戏，以后再接着下。
online-give-name = 已和朋友连上。点自己的卡片可以填名字。
online-someone-else = 和别人下
online-offer-game = 邀请对局
online-your-move-elsewhere = 和{ $player }的另一局（{ $mode }）轮到你了。
online-ended-elsewhere = 和{ $player }的另一局（{ $mode }）已经结束。
online-taken-back = 已悔棋。
online-no-coach = 联机对局结束后才能使用提示和复盘。
online-no-take-back = 现在不能请求悔棋。
online-by-message = 棋步也可用聊天软件发送。
online-copy-move = 复制
online-copied-move = 已复制。发给朋友，让对方粘贴到游戏里。
online-not-friends-move = 无法粘贴：其中多了一步不该由朋友下的棋。
keys-resign = 认输、暂停计时
game-online = { $mode }：联机
game-online-with = { $mode }：联机对战{ $player }
game-not-joined = 还没有人加入
game-seat-taken = 别人已先加入
game-friends-move = 轮到对方，已下{ $moves }步
game-rematch-offered = 对方提议再下一局
game-you-resigned = 你认输了
game-resigned = { $loser }认输了
server-title = 联机服务器
server-about = 新的联机对局经这台ntfy服务器传送。任何人都可以架设一台，你的邀请里会写明它。
server-field = 地址
server-default = 使用{ $server }
server-overridden = 游戏关闭前将一直使用启动时指定的{ $server }。

## Online play in the console

console-online-invite = 把这份邀请发给朋友，或只发末尾的邀请码：
console-online-ask-server = 要连接这台服务器吗？(Y/N)
console-online-not-contacted = 未连接任何服务器。
console-online-welcome = 你执{ $mark }。输入 help 查看命令。
console-online-joined = 朋友已加入。
console-online-wait-join = 正在等朋友加入。按Ctrl+C退出。
console-online-wait-move = 正在等朋友落子。按Ctrl+C退出。
console-online-wait-take-back = 你已请求悔棋，正在等答复。按Ctrl+C退出。
console-online-wait-rematch = 你已提议再下一局，正在等答复。按Ctrl+C退出。
console-online-ask-take-back = 朋友想悔掉刚下的一步棋。同意吗？(Y/N)
console-online-declined = 朋友不同意悔棋。
console-online-no-take-back = 现在不能请求悔棋。
console-online-resigned = { $mark }认输了。
console-online-no-resigning = 只有对局进行中才能认输。
console-online-rematch-offered = 朋友提议再下一局。
console-online-mode-offered = 朋友提议玩一局“{ $mode }”模式。
console-online-no-coach = 对局结束后才能使用提示和复盘。
console-online-fixed = 这会改动你和朋友共同的棋局。要离开，请输入 quit。
console-online-own-name = 只能给自己起名：请输入 name，后面加上名字。
console-online-send-line = 要不经服务器接着下，请把这行文字发给朋友：
console-online-ask-paste = 如果朋友用一行文字发来棋步，请粘贴到这里：
console-online-kept = 已记下，留到轮到你时再用。
console-online-wrong-paste = 这行文字不是本局棋加上朋友的下一步。
console-online-old-paste = 这行文字里没有新的棋步。
console-online-unsent = 你最后的一步棋或答复可能没送达服务器。接着下这局棋时会补发。
console-online-commands =
    undo           请朋友同意你悔掉上一步棋
    resign         这局认输
    name 名字      修改你的名字
    review         对局结束后复盘：转折点在哪里，为什么
    quit           退出，并给出接着下这局棋的命令
    Ctrl+C         同上，轮到朋友时也能用
flag-bad-seat = --seat 的值不完整。请复制游戏给出的整条命令
flag-other-seat = --seat 与 --join 后的邀请码不属于同一局棋

## The Learn tab

tab-learn = 学棋
learn-continue = 继续
learn-start = 开始
learn-offer = 教教我
daily = 每日一题
daily-task = { $mode }：{ $turns }步取胜
daily-solved = 已解出
daily-heading = 每日一题：{ $mode }
mistakes = 错题本
mistakes-waiting =
    { $count ->
        [0] 没有要重做的题
       *[other] { $count }道题待重做
    }
mistakes-looking = 查找中……
mistakes-none = 让你输棋或错过胜机的那一步，会变成棋题收在这里。
mistake-heading = 错题本：{ $mode }，还剩{ $count }题
mistake-setting = 这局棋你执{ $mark }。找一步比当时更好的棋吧。

course-start = 开始：{ $title }
course-next = 下一课：{ $title }
course-next-puzzle = 接下来：第{ $number }题
course-done =
    { $mode ->
        [classic] 学完了：从此立于不败之地
       *[other] 课程和棋题全部完成
    }
course-lessons = 课程
course-puzzles = 棋题
course-puzzle = 下一题
course-theme-done = { $done }/{ $count }
course-lessons-done = 已学{ $done }/{ $count }课
course-puzzles-done = 已解{ $done }/{ $count }题
lesson-numbered = { $number }. { $title }
lesson-finished = 已学完
lesson-next = 下一课
lesson-length = 共{ $count }关

## A lesson or a puzzle. In a lesson the learner is always X; elsewhere $other is the computer's mark.

lesson-heading = { $mode }，第{ $number }/{ $count }课：{ $title }
lesson-progress = 第{ $step }关，共{ $steps }关
puzzle-theme =
    { $theme ->
       *[finish] 连线取胜
        [block] 阻挡
        [fork] 双杀
        [open-three] 活三
        [four-three] 四三
        [double-three] 双三
        [forcing-moves] 先手棋
        [initiative] 主动权
        [shape] 好棋形
        [forbidden-points] 禁手点
        [boards-that-matter] 有用的棋盘
        [poison-boards] 毒棋盘
        [safe-cells] 安全格
        [free-choice] 任选棋盘
        [trap] 陷阱
    }
puzzle-heading = { $name }，第{ $number }/{ $count }题
puzzle-setting = 你执{ $mark }。{ $rule }
puzzle-setting-black = 你执{ $mark }，是黑棋：不能下长连、四四或三三。
puzzle-setting-white = 你执{ $mark }，是白棋。{ $other }不能下长连、四四或三三。
exercise-solved = 解出来了！
exercise-lesson-done = 这一课学完了！
exercise-next = 继续
exercise-skip = 跳过
exercise-next-lesson = 下一课
exercise-to-puzzles = 做道棋题
exercise-show-cell = 看答案
exercise-cell-shown = 下在标出的格子。
exercise-cell-named = 下在{ $cell }。
exercise-wins-slowly = 这样最后也能赢，但还有更快的下法。
exercise-no-hint = 这里怎么下都不行了，先跳过吧。

task-win = { $turns }步取胜
task-save = 找一步安全的棋
task-best = 找出好棋
task-hold = 接着下，守住别输
task-make =
    { $kind ->
        [takes-board] 拿下一个小棋盘
        [threatens] 下出冲四
        [open-three] 下出活三
        [four-three] 下出四三
        [forbidden-block] 下出挡不了的冲四
       *[forks]
            { $game ->
                [five] 下出活四
               *[other] 一步下出两个威胁
            }
    }
task-explore = 在亮起的棋盘里落子
task-send = 把{ $other }送到{ the-board }
task-give-nothing = 别让对手拿下棋盘

why-sends =
    { $board ->
        [top-left] 下在左上格，{ $other }就得去左上棋盘。
        [top] 下在上方格，{ $other }就得去上方棋盘。
        [top-right] 下在右上格，{ $other }就得去右上棋盘。
        [left] 下在左侧格，{ $other }就得去左侧棋盘。
       *[centre] 下在中心格，{ $other }就得去中心棋盘。
        [right] 下在右侧格，{ $other }就得去右侧棋盘。
        [bottom-left] 下在左下格，{ $other }就得去左下棋盘。
        [bottom] 下在下方格，{ $other }就得去下方棋盘。
        [bottom-right] 下在右下格，{ $other }就得去右下棋盘。
    }
why-gives-nothing = 现在{ $other }怎么下都拿不到棋盘。
why-gives-board = 这样{ $other }就能拿下一个棋盘。
why-repeats = 这正是你在对局里下的那一步。
why-held = 平局！{ $other }设的陷阱你一个也没中。
why-loses = 这样{ $other }就有必胜的下法了。
why-no-win =
    { $turns ->
        [1]
            { $mode ->
                [vanishing] 变淡的那颗棋子消失了，没能连成线。
                [misere] { $other }还有安全格可下。
                [ultimate] 这样连不成三个棋盘。
               *[other] 这样还连不成线。
            }
       *[other] { $other }可以这样应对，你就来不及取胜了。
    }
why-not-made =
    { $kind ->
        [takes-board] 在小棋盘里连成三子，才能拿下它。
        [threatens] 冲四是只差一子就成五连的棋形。
        [open-three] 活三是两头都有空位的三颗棋子，再下一子就能成活四。
        [four-three] 要用一颗棋子，在一条线上冲四，同时在另一条线上形成活三。
        [forbidden-block] 你的冲四所差的那一格，必须是禁手点。
       *[forks]
            { $game ->
                [five] 活四是四子相连，而且两头都空着。
               *[other] 你需要两条都只差一子的线。
            }
    }

## The first hint, which never names a cell

idea-complete = 找找看，你的哪条线只差一子？
idea-block = { $other }只差一子就连成线了，在哪儿？
idea-fork = 找一步棋，让你同时有两种赢法。
idea-threaten =
    { $game ->
        [five] 先冲四，逼{ $other }挡在你选好的地方。
       *[other] 先下出威胁，逼{ $other }挡在你选好的地方。
    }
idea-four-three = 看看你两条线的交叉点：一条线逼对手来挡，另一条线就能接着进攻。
idea-double-three = 看看你两条线的交叉点：一颗棋子就能让两条线都非挡不可。
idea-open-three = 先下出一条两头都空着的线。
idea-block-three = { $other }有一条线两头都空着。快挡住，还要想好挡哪一头。
idea-prevent = { $other }最想下在哪儿？抢先占住，或者让{ $other }忙着防守，顾不上去。
idea-prepare = 先别急着进攻，把两个威胁都准备好。
idea-trap-black = { $other }不能下在禁手点。用冲四瞄准它；还没有的话，就逼出一个。
idea-escape-trap = { $other }能用冲四瞄准你不能挡的禁手点。趁现在阻止它。
idea-match-the-board = 每个小棋盘都是大棋盘的小地图。目标棋盘在地图上的哪儿，就下在哪儿。
idea-last-board = 你在一条线上已经有两个棋盘了，拿下第三个吧。
idea-take-board = 有个小棋盘，再下一子就能拿下。
idea-make-poison = 在对你有用的棋盘里连成两子。
idea-cure-poison = { $other }已连成两子。挡住它，那个棋盘就不再是毒棋盘。
idea-give-board = 把一个不要紧的棋盘让给{ $other }。
idea-deny-free-choice = 把{ $other }送到已经结束的棋盘，{ $other }就能任选棋盘。找一格避开它。
idea-give-least = 怎么下都得让给{ $other }一个棋盘。哪个最不要紧？
idea-free-harmlessly = 只要{ $other }没有棋盘可拿，让对方任选棋盘也无妨。
idea-corner = 把{ $other }送到一个怎么下都对你有利的棋盘。
idea-steer-clear = 看看每一格会把{ $other }送到哪儿，{ $other }在那儿又能拿下什么。
idea-take-their-cell = 找出{ $other }唯一的安全格，抢先占住。
idea-keep-safe-cells = 先占{ $other }的安全格，只有你能安全下的格子留到后面。
idea-look-ahead = 落子之前，先想想{ $other }最好的应手。
idea-trap = 和{ $other }快要消失的那颗棋子排在一条线上。
idea-watch-the-oldest = 算算接下来哪些棋子会消失，哪些线会空出来。

## The lessons

lesson-title =
    { $lesson ->
       *[classic-win] 三子连线
        [classic-block] 学会阻挡
        [classic-fork] 双杀
        [classic-stop-fork] 化解双杀
        [classic-openings] 开局怎么下
        [classic-never-lose] 再也不输
        [ultimate-sending] 落子定去向
        [ultimate-winning] 棋盘连成线
        [ultimate-care] 别送错地方
        [ultimate-free] 任选棋盘
        [ultimate-giving] 舍小取大
        [ultimate-matter] 有用的棋盘
        [ultimate-poison] 毒棋盘
        [ultimate-safe] 安全格
        [ultimate-choice] 任选棋盘的价值
        [gomoku-five] 五连
        [gomoku-fours] 冲四与活四
        [gomoku-threes] 活三
        [gomoku-four-three] 四三
        [gomoku-chain] 连续冲四
        [gomoku-initiative] 主动权
        [gomoku-shape] 做出好棋形
        [gomoku-patience] 别浪费先手
        [renju-forbidden] 禁手
        [renju-trap] 抓禁手
        [vanishing-oldest] 最早的先消失
        [vanishing-trap] 设陷阱
        [misere-line] 连线就输
        [misere-mirror] 照镜子
    }

lesson-step =
    { $step ->
       *[win-row] 你执X，三子连成一线就赢。把最上面一排连起来吧。
        [win-column] 竖着连也可以。
        [win-diagonal] 从一个角斜着连到对角也行。
        [win-gap] 缺的那颗棋子，也可能在中间。
        [block-row] O已经连了两子，这叫“威胁”。快挡住，别让O连成三子。
        [block-gap] 两颗棋子中间隔着一个空格，也是威胁。
        [block-diagonal] 每次落子前，把O的每条线都看一遍，别忘了斜线。
        [win-first] O有威胁，可你也有。能赢就先赢，不用挡。
        [fork] 一步棋让两条线都只差一子，这叫“双杀”。找找看。
        [fork-and-win] 下出双杀。O挡住一条线，你就用另一条取胜。
        [fork-by-block] 有时候，挡住对手的那一步正好也是双杀。
        [fork-by-force] 先下出威胁逼O来挡，再下出双杀。
        [stop-fork] O想在两条线的交叉点下出双杀。抢先占住那一格。
        [stop-fork-again] 哪一格会让O的两条线都只差一子？找出来，占住它。
        [stop-two-forks] O在两个空角都能双杀。下出威胁，逼O只能挡在边上。
        [stop-with-care] O有好几处能双杀。下出威胁，但别让O挡的那一步正好成双杀。
        [answer-centre] O第一步占中心，你就占角。
        [answer-corner] O第一步占角，只有下中心才安全。
        [answer-side] O第一步占边，下中心同样安全。
        [punish-opening] 你先占了角，O却没占中心。占住中心，再找机会双杀。
        [hold-centre] 每步都问问自己：我能赢吗？要挡吗？我能双杀吗？O能吗？
        [hold-corner] 如果答案都是“不”，就占中心；中心没了就占角。
        [hold-side] 再来一局，记住顺序：取胜、阻挡、双杀、防双杀、中心、角。
        [nine-boards] 你执X，这里有九个小棋盘。在亮起的棋盘里随便下一格，看看O会被送到哪儿。
        [you-are-sent] O下在了右侧的格子，所以你必须去右侧的棋盘。
        [send-corner] 你下哪一格，决定O去哪个棋盘。亮起的棋盘里，哪一格在左上角？
        [send-side] 又轮到你选了。格子在什么位置，棋盘就在什么位置。
        [take-board] 在小棋盘里连成三子，就能拿下这个棋盘。
        [take-second] 你拿下的棋盘会变成一个大X。把它旁边的也拿下吧。
        [take-third] 三个大X连成一线，整局就赢了。拿下第三个棋盘吧。
        [take-last] 棋盘也可以斜着连成一线。
        [look-ahead] 找出O已经连了两子的棋盘，别把O送过去。
        [look-again] 落子之前，先看看这一格会把O送到哪个棋盘。
        [keep-them-out] O只差一个棋盘就连成线了，别让O进去。
        [free-choice] O下在了中心格，可中心棋盘已经结束，所以亮起的棋盘你可以任选。
        [free-win] 你又可以任选棋盘了。拿下哪一个就能赢？
        [free-for-them] 把O送到已经结束的棋盘，O就能任选棋盘。要小心。
        [free-loses] 要是让O任选棋盘，O就能拿下连线所差的最后一个。
        [give-to-save] 这里怎么下都得让出一个棋盘。挑一个不会让O连成线的。
        [no-way-out] 把O送到这样的棋盘：不管O怎么下，你都能去你要的那一个。
        [give-to-win] 如果O在那里怎么下都会给你让路，就把那个棋盘让给O吧。
        [matters] 一个棋盘还在你能连成的线上，它就对你有用。拿下有用的那个。
        [give-the-idle] 这里每一格都得让出一个棋盘。让出对O已经没用的那个。
        [second-board] 又得让出一个棋盘。别让O的两个大棋子连在一条线上。
        [matters-least] 数数双方还能连成的线，把O送到线最少的棋盘。
        [poison] O再下一子就能拿下的棋盘叫“毒棋盘”。找出不把O送进去的那一格。
        [make-poison] 在对你有用的棋盘里连两子，它就成了O的毒棋盘。
        [cure-poison] 这个棋盘对O有用。挡住O连着的两子，它就不再是毒棋盘了。
        [safe-cell] 安全格既不把O送进毒棋盘，也不让O任选棋盘。找出一个。
        [no-safe-cell] 安全格会用完。把O送到一个没有安全格可下的棋盘。
        [keep-a-safe-cell] 多想一步：别让O把你送到没有安全格的棋盘。
        [choose-what-matters] 能任选棋盘时，就去最有用的地方。拿下所在的线更多的那个。
        [choice-defends] O只差一个棋盘，那里又只差一子。趁能任选棋盘，去挡住它。
        [choice-costs] 让O任选棋盘，所有毒棋盘就都敞开了。这里为拿一个棋盘不值得。
        [five-row] 你执X，五子连成一线就赢。把这一排连起来吧。
        [five-diagonal] 横着、竖着、斜着连都可以。
        [five-gap] 第五颗棋子也可以填在中间的空位上。
        [block-four] O只差一子就成五连，这叫“冲四”。快挡住。
        [four] 冲四能逼O马上来挡。给你的三颗棋子再添一颗，下出冲四。
        [open-four] 四子相连、两头都空，叫“活四”，怎么也挡不住。
        [open-four-gap] 下出活四。O挡住一头，你就在另一头取胜。
        [open-three] 三子相连、两头有空，叫“活三”。它能变成活四，O不得不防。
        [block-three] O有一个活三。现在就挡，再等一步就晚了。
        [block-split-three] 中间隔一格的“跳活三”，一样危险。
        [double-three] 一步下出两个活三，叫“双三”。O只能挡住一个。
        [four-three] 找到你两条线的交叉点。O忙着挡冲四，你的活三就留下了。
        [four-three-and-win] 同时下出冲四和活三，这叫“四三”。接着下，直到五连。
        [stop-four-three] 这回是O要下出四三了。找到那个点，抢先占住。
        [four-comes-first] O有活三，但你一冲四，O就得先挡。连续冲四吧。
        [chain] 每次冲四，先手都还在你手里。用这个冲四带出下一个。
        [chain-again] 先把整串冲四算清楚再动手：只要缓一步，O就赢了。
        [forcing-move] 冲四和活三都是“先手棋”，O不得不应。抢在O前面下一手。
        [three-left-open] O的活三在先，你再做活三就慢了。别放着它不管。
        [take-initiative] 不断下出对方必须应的棋，就有“主动权”。边挡边做活三，把它抢过来。
        [keep-initiative] 保持主动权。每一步都下先手棋，直到连成五子。
        [open-two] 一条线上有两子，周围有空，叫“活二”。挡住O的活二，同时做出你的。
        [shape] 交叉的活二是好棋形。挡住O的活三，同时做出两个活二。
        [spoil-shape] O的两个活二交叉了。占住交叉点，破坏这个棋形。
        [three-and-two] 边进攻边做棋。一步下出活三，同时做出新的活二。
        [block-lands] 冲四之前，先看O会挡在哪里。选不会帮到O的那个冲四。
        [keep-the-four] 现在冲四就浪费了，先留着。先做活三，再下四三。
        [four-saves] O有两个活三。留着的冲四能救你：用它挡住其中一个。
        [no-double-three] 你先下，是黑棋，不能一步下出两个活三。这个三三禁手已标出。只做一个活三。
        [no-double-four] 一步下出两个四叫四四，也是黑棋的禁手。只下一个冲四。
        [no-overline] 六子相连叫长连，是黑棋的禁手。请正好连成五子。
        [five-is-allowed] 只要能成五连，不管同时形成什么，都可以下。
        [black-four-three] 同时冲四和做活三不是禁手，黑棋就靠四三取胜。
        [white-is-free] 这次O先下，你是白棋。白棋没有禁手，长连也算赢。
        [trap-four] 黑棋就算要挡，也不能下在标出的点。下一个只差这一点的冲四。
        [trap-and-win] 这里标出的点是黑棋的四四禁手。瞄准它，赢下来。
        [make-forbidden] 现在还没有禁手。先逼黑棋挡出一个禁手点，再瞄准它。
        [escape-trap] 你又是黑棋了。白棋正要用冲四抓你的禁手，快阻止它。
        [three-stay] 你只能留三颗棋子。变淡的那颗在你落子时就会消失，帮不上忙。
        [newest-two] 只有你最新的两颗棋子能用来连线。
        [real-threat] O最早的棋子在左下角，马上就会消失。挡住真正的威胁吧。
        [trap] O右上角的棋子马上就会消失，而且O不能立刻下回原处。瞄准那一格。
        [trap-again] 这回O最早的棋子在左下角。让你的两颗棋子和它排成一线。
        [trap-by-force] O左下角的棋子先消失，然后是中心的。准备一条穿过中心的线吧。
        [line-loses] 在这个玩法里，连成三子就输。下在不会连线的地方。
        [last-safe-cell] O只剩一个不会连线的“安全格”了。占住它，O就输定了。
        [count-safe-cells] 先占O的安全格，只有你能安全下的格子留到后面。
        [start-centre] 说来奇怪，你先下的时候，只有中心是安全的。
        [mirror] 现在学着O下：隔着中心，每次都下在O上一步的正对面。
        [mirror-again] 每一步都像照镜子一样跟着下，O就会比你先连成线。
    }

## Puzzles in the console

console-puzzle-title = { $heading }（{ $id }）
console-puzzle-welcome = 输入落子位置，或 hint（提示）、skip（跳过）、quit（退出）。
console-puzzle-reply = { $mark }会下在{ $cell }。
console-puzzle-again = 再试一次。
console-puzzle-ask-next = 再来一题？(Y/N)
console-puzzle-retired = 棋题 { $name } 已撤下：更长的搜索推翻了它的一个答案。puzzles 命令可列出现有棋题。
console-puzzle-last = 这已经是这组的最后一题了。
console-puzzle-unknown = 没有名为“{ $name }”的棋题。请指定 today、模式（如 ultimate）或题号（如 ultimate-17）；puzzles 命令可列出全部棋题。

## The coach: who and what a sentence is about

# The subject of a sentence: a move, or the act of playing a cell.
The-move =
    { $subject ->
        [played] { the-mover }这步棋
        [it] 这步棋
        [marked] 下在标出的格子
        [ticked] 下在打勾的格子
        [number] 下在{ $cell }号格
        [place]
            { $place ->
                [top-left] 下在左上角
                [top] 下在上方格
                [top-right] 下在右上角
                [left] 下在左侧格
               *[centre] 下在正中间
                [right] 下在右侧格
                [bottom-left] 下在左下角
                [bottom] 下在下方格
                [bottom-right] 下在右下角
            }
       *[name] 下在{ $cell }
    }
# Of a move that has been played, 了 follows the verb; of one that is suggested, 能 goes before it.
# "it" is mostly a hint or a better move, so it counts as suggested.
has =
    { $subject ->
        [played] 了
       *[other] {""}
    }
can =
    { $subject ->
        [played] {""}
       *[other] 能
    }
the-mover =
    { $you ->
        [mover] 你
       *[other] { $mover }
    }
the-opponent =
    { $you ->
        [other] 你
       *[mover] { $other }
    }
the-second-board =
    { $second ->
        [top-left] 左上棋盘
        [top] 上方棋盘
        [top-right] 右上棋盘
        [left] 左侧棋盘
       *[centre] 中心棋盘
        [right] 右侧棋盘
        [bottom-left] 左下棋盘
        [bottom] 下方棋盘
        [bottom-right] 右下棋盘
    }
the-line =
    { $line ->
        [row] 横线
        [column] 竖线
       *[diagonal] 斜线
        [top-row] 上排
        [middle-row] 中排
        [bottom-row] 下排
        [left-column] 左列
        [middle-column] 中列
        [right-column] 右列
    }
a-combination =
    { $combination ->
        [open-four]
            { $game ->
                [five] 活四
               *[other] 两头都能赢的线
            }
        [four-three]
            { $game ->
                [five] 四三
               *[other] 一个威胁加一条活线
            }
        [double-three]
            { $game ->
                [five] 双三
               *[other] 两条活线
            }
        [forbidden-block] 抓禁手的冲四
       *[fork]
            { $game ->
                [five] 双四
               *[other] 双杀
            }
    }
a-four =
    { $game ->
        [five] 冲四
       *[other] 威胁
    }
an-open-three =
    { $game ->
        [five] 活三
       *[other] 活线
    }
the-opponents-four = { the-opponent }的{ a-four }
the-opponents-three = { the-opponent }的{ an-open-three }
two-sentences = { $first }{ $second }

## What a move does, where a line wins

does-complete =
    { $game ->
        [five] { The-move }{ can }连成{ has }五子。
       *[other] { The-move }{ can }连成{ has }一条{ the-line }。
    }
does-fork =
    { $game ->
        [five] { The-move }{ can }形成{ has }双四，{ the-opponent }只能挡住一个。
       *[other] { The-move }{ can }形成{ has }双杀：两个威胁，{ the-opponent }只能挡住一个。
    }
does-open-four =
    { $game ->
        [five] { The-move }{ can }形成{ has }活四，{ the-opponent }挡不住两头。
       *[other] { The-move }{ can }形成{ has }两头都能赢的线，{ the-opponent }只能挡住一头。
    }
does-forbidden-block = { The-move }{ can }形成{ has }冲四，{ the-opponent }不能挡：那里是禁手点。
does-four-three =
    { $game ->
        [five] { The-move }{ can }形成{ has }四三：{ the-opponent }必须挡冲四，就顾不上活三了。
       *[other] { The-move }既{ can }形成{ has }{ the-opponent }非挡不可的威胁，又{ can }带出{ has }一条活线。
    }
does-double-three = { The-move }{ can }形成{ has }{ a-combination }，一颗棋子挡不住两边。
does-block =
    { $game ->
        [five] { The-move }{ can }挡住{ has }{ the-opponents-four }，不让它连成五子。
       *[other] { The-move }{ can }挡住{ has }{ the-opponent }的连线。
    }
does-block-and-threaten = { The-move }{ can }挡住{ has }{ the-opponents-four }，还{ can }反过来形成{ has }{ a-four }。
does-block-one = { The-move }{ can }挡住{ has }一处威胁，但{ the-opponent }下在另一格还是能赢。
does-cannot-block = { the-mover }不能挡{ the-opponents-four }：那里是禁手点。
does-threaten =
    { $game ->
        [five] { The-move }{ can }在{ the-line }上形成{ has }冲四，{ the-opponent }必须马上挡。
       *[other] { The-move }{ can }让{ the-line }只差一子，{ the-opponent }必须来挡。
    }
does-threaten-first = { The-move }{ can }形成{ has }威胁，{ the-opponent }只好来挡，顾不上双杀。
does-block-three =
    { $game ->
        [five] { The-move }{ can }挡住{ has }{ the-opponents-three }，不让它变成活四。
       *[other] { The-move }{ can }挡住{ has }{ the-opponents-three }，免得它两头都能赢。
    }
does-block-three-with-three = { The-move }{ can }挡住{ has }{ the-opponents-three }，自己也{ can }形成{ has }{ an-open-three }。
does-block-one-three = { The-move }{ can }挡住{ has }一处{ an-open-three }，但{ the-opponent }还有另一处。
does-open-three =
    { $game ->
        [five] { The-move }{ can }在{ the-line }上形成{ has }活三，{ the-opponent }不得不防。
       *[other] { The-move }{ can }形成{ has }活线：在这条{ the-line }上再添一子，就有两种赢法。
    }
does-prevent = { The-move }{ can }让{ the-opponent }下不出{ a-combination }。
does-prepare = { The-move }{ can }为下出{ a-combination }做好{ has }准备。
does-build-up-to = { The-move }{ can }发起{ has }进攻，一步步走向{ a-combination }。
does-start-fours =
    { $game ->
        [five] { The-move }是连续冲四的第一步：步步逼{ the-opponent }来挡，直到五连。
       *[other] { The-move }是连续威胁的第一步：步步逼{ the-opponent }来挡，直到连成线。
    }
does-build-and-hinder = { The-move }一举两得：既给自己开出一条线，又挤占{ the-opponent }的空间。
does-build-lines =
    { $lines ->
        [2] { The-move }{ can }同时加强{ has }自己的两条线，两条都还有发展空间。
       *[other] { The-move }{ can }同时加强{ has }自己的{ $lines }条线，每条都还有发展空间。
    }
does-build =
    { $marks ->
        [2] { The-move }{ can }在{ the-line }上凑成{ has }两子，空位也够连成整条线。
        [3] { The-move }{ can }在{ the-line }上凑成{ has }三子，空位也够连成整条线。
       *[other] { The-move }{ can }在{ the-line }上凑成{ has }{ $marks }子，空位也够连成整条线。
    }
does-hinder =
    { $marks ->
        [1] { The-move }{ can }限制{ has }{ the-opponent }的棋子，不让它沿{ the-line }发展。
        [2] { The-move }{ can }提前拦住{ has }{ the-opponent }在{ the-line }上的两颗棋子。
       *[other] { The-move }{ can }提前拦住{ has }{ the-opponent }在{ the-line }上的{ $marks }颗棋子。
    }
does-take-centre = { The-move }{ can }占住{ has }中心，经过这里的线最多。
does-take-corner = { The-move }{ can }占住{ has }一个角。经过角的线有三条，经过边的只有两条。
does-have-room =
    { $lines ->
        [1] { The-move }{ can }开出{ has }一条还没被挡住的线。
       *[other] { The-move }是另起炉灶，有{ $lines }个方向可以连线。
    }
does-wait = { The-move }只是等一手：{ the-mover }已经没法经过这一格连线了。
does-last-cell = { The-move }{ will }填满{ has }棋盘，双方都连不成线。

## What a move does in misère

# Where the result is unwelcome, 会 takes the place of 能.
will =
    { $subject ->
        [played] {""}
       *[other] 会
    }
does-make-line = { The-move }{ will }连成{ has }线，这就输了。
does-no-safe-cell = { The-move }{ will }连成{ has }线，不过下哪儿都一样：已经没有安全格了。
does-leave-no-safe-cell = { The-move }{ can }让{ the-opponent }没有安全格可下：剩下的每一格都会连线。
does-only-safe-cell = { The-move }{ will }用掉{ has }最后一个安全格：下别处都会连线。
does-start-mirror = { The-move }{ can }占住{ has }中心。之后只要下在{ the-opponent }上一步的正对面，就总是安全的。
does-mirror = { The-move }正好隔着中心与{ the-opponent }的棋子对称，这样下总是安全的。
does-keep-safe-cells = { The-move }不会连线。{ the-mover }还剩{ $own }个安全格，{ the-opponent }还剩{ $theirs }个。

## What a move does in vanishing

does-trap = { The-move }正好对准{ the-opponent }快要消失的棋子，这条线挡不住。
does-prepare-trap = { The-move }{ can }设下{ has }陷阱：{ the-opponent }用来挡的棋子，偏偏会在紧要关头消失。
does-force-into-trap = { The-move }{ can }逼{ the-opponent }来挡，不久后挡路的棋子就会在紧要关头消失。
does-ignore-fading-line = { The-move }没问题，不必去挡：{ the-opponent }连着的两子有一颗快消失了。
does-uncover = { The-move }{ will }让{ the-mover }最早的棋子消失{ has }，而它原本挡着{ the-opponent }的线。

## What a move does in Ultimate

does-complete-boards = { The-move }{ can }拿下{ has }{ the-line }的最后一个棋盘，赢下整局。
does-head-for = { The-move }{ can }发起{ has }挡不住的进攻，目标是连成{ the-line }。
does-corner = { The-move }{ can }逼得{ the-opponent }怎么下都要让出连线所差的最后一个棋盘。
does-squeeze = { The-move }{ can }把{ the-opponent }送到{ has }{ the-board }，那里没有安全格。
does-take =
    { $lines ->
        [0] { The-move }{ can }拿下{ has }{ the-board }，不过它对{ the-mover }已没用。
        [2] { The-move }{ can }拿下{ has }{ the-board }，{ the-mover }还有两条线可以经过它连成。
       *[other] { The-move }{ can }拿下{ has }{ the-board }，{ the-mover }还有{ $lines }条线可以经过它连成。
    }
does-take-second = { The-move }{ can }拿下{ has }{ the-board }。接下来{ the-mover }再拿下{ the-second-board }就赢。
does-take-needed = { The-move }{ can }拿下{ has }{ the-board }，{ the-opponent }想连成{ the-line }可少不了它。
does-take-but-free = { The-move }{ can }拿下{ has }{ the-board }，但也{ will }让{ the-opponent }可以任选棋盘。
does-trade =
    { $stake ->
        [second] { The-move }{ can }拿下{ has }一个棋盘，但会让出{ the-second-board }，{ the-opponent }在{ the-line }就有两个了。
       *[other] { The-move }是一次交换：拿下{ the-board }，让出{ the-second-board }。
    }
does-save =
    { $stake ->
        [last] { The-move }{ can }守住{ has }{ the-board }，{ the-opponent }连成{ the-line }就差它了。
        [second] { The-move }{ can }守住{ has }{ the-board }，{ the-opponent }正想用它连成{ the-line }。
       *[other] { The-move }{ can }挡住{ has }{ the-opponent }在{ the-board }连着的两子。
    }
does-give =
    { $stake ->
        [last] { The-move }会让{ the-opponent }拿下{ the-board }，连成{ the-line }。
        [second] { The-move }会让{ the-opponent }拿下{ the-board }，在{ the-line }占到两个棋盘。
        [nothing] { The-move }只{ will }让出{ has }{ the-board }，它对{ the-opponent }已没用。
       *[first] { The-move }会让{ the-opponent }拿下{ the-board }。
    }
does-sacrifice =
    { $lines ->
        [1] { The-move }{ will }让出{ has }{ the-board }，{ the-opponent }只有一条线经过它。
       *[other] { The-move }{ will }让出{ has }{ the-board }，但仍是好棋。
    }
does-must-give = { The-move }{ will }让出{ has }{ the-board }，不过这里怎么下都得让出一个。
does-bait = { The-move }意在交换：{ the-opponent }可以拿下{ the-board }，但{ the-mover }接着也能拿下一个。
does-save-but-give = { The-move }{ can }守住{ has }{ the-board }，但会让{ the-opponent }拿下{ the-second-board }。
does-offer = { The-move }让{ the-opponent }有机会拿下{ the-board }，但最好的应对是不拿。
does-decoy = { The-move }用{ the-board }作诱饵：{ the-opponent }一拿，{ the-mover }马上就赢。
does-free = { The-move }会让{ the-opponent }任选棋盘，因为对应的棋盘已经结束了。
does-free-harmlessly = { The-move }虽然让{ the-opponent }可以任选棋盘，但眼下哪个也拿不下。
does-threaten-game = { The-move }{ can }在{ the-board }形成{ has }威胁，连成{ the-line }就差它了。
does-threaten-board =
    { $stake ->
        [second] { The-move }{ can }在{ the-board }形成{ has }威胁，拿下它，{ the-line }就占到两个。
       *[other] { The-move }{ can }在{ the-board }形成{ has }威胁，{ the-opponent }再把{ the-mover }送过去就等于白送。
    }
does-shut-out =
    { $lines ->
        [2] { The-move }{ can }让{ the-opponent }再也拿不下{ the-board }，断掉{ has }两条棋盘连线。
       *[other] { The-move }{ can }让{ the-opponent }再也拿不下{ the-board }，断掉{ has }{ $lines }条棋盘连线。
    }
does-claim-centre = { The-move }{ can }在中心棋盘开出{ has }一条线。这个棋盘最重要：有四条线经过它。
does-threaten-but-give = { The-move }{ can }在{ the-board }形成{ has }威胁，代价是让出{ the-second-board }。
does-only-safe-board = 只有{ The-move }才安全：别的格子都会让{ the-opponent }拿下棋盘或任选棋盘。
does-steer-clear =
    { $stake ->
        [last] { The-move }{ can }让{ the-opponent }进不了{ the-board }，{ the-opponent }连成{ the-line }就差它了。
       *[other] { The-move }{ can }让{ the-opponent }进不了{ the-board }，那是毒棋盘，只差一子就会被拿下。
    }
does-send-to-useless = { The-move }{ can }把{ the-opponent }送到{ has }{ the-board }，它对{ the-opponent }已没用。
does-send-to-empty = { The-move }很安全：{ the-opponent }要去的{ the-board }还是空的。
does-send-to-barren = { The-move }{ can }把{ the-opponent }送到{ has }{ the-board }，在那里凑不成两子一线。
does-gain-foothold = { The-move }{ can }在{ the-board }开出{ has }一条线，又不给{ the-opponent }好处。
does-send = { The-move }{ will }把{ the-opponent }送到{ has }{ the-board }，{ the-opponent }暂时还拿不下它。

## How the game will end

forecast-win =
    { $game ->
        [misere] { the-opponent }的安全格会先用完。
       *[other] { the-mover }可以在{ $turns }步内取胜。
    }
forecast-win-anyway = { the-mover }仍然可以在{ $turns }步内取胜。
forecast-loss = 即便如此，{ the-opponent }还是有必胜的下法。

## What is wrong with a move

fault-left-line = { the-mover }没挡{ the-opponents-four }，{ the-opponent }再下一子就赢了。
fault-left-three =
    { $game ->
        [five] { the-mover }没防住{ the-opponents-three }，它会变成挡不住的活四。
       *[other] { the-mover }没防住{ the-opponents-three }，它会变得两头都能赢。
    }
fault-left-two = { the-mover }没管{ the-opponent }在{ the-line }上的活二，它可以变成活三。
fault-left-attack = { the-mover }没挡{ the-opponent }在{ the-line }上的棋子，它们能走成必胜。
fault-blocked-loosely = { the-mover }没挡紧{ the-opponent }在{ the-line }上的棋子，它们能走成必胜。
fault-allowed = { the-mover }给了{ the-opponent }下出{ a-combination }的机会。
fault-provoked = { the-opponent }来挡{ the-mover }的{ a-four }，正好就形成{ a-combination }。
fault-allowed-later = 现在{ the-opponent }能通过{ a-combination }强行取胜。
fault-allowed-fours =
    { $game ->
        [five] { the-mover }给了{ the-opponent }连续冲四取胜的机会，只能一路跟着挡。
       *[other] { the-mover }给了{ the-opponent }靠连续威胁取胜的机会，只能一路跟着挡。
    }
fault-allowed-winning-four = { the-opponent }现在可以在{ the-line }上冲四，再连续威胁直到取胜。
fault-allowed-winning-three = { the-opponent }现在可以在{ the-line }上下出活三，由此走向必胜。
fault-allowed-win = { the-mover }给了{ the-opponent }连续进攻、{ $turns }步取胜的机会。
fault-blocked-wrong-side = { the-mover }挡{ the-opponents-three }挡错了地方，{ the-opponent }还能继续进攻。
fault-wrong-threat = { the-mover }选错了威胁：最好的威胁被挡住后仍有后续。
fault-only-blocked = { the-mover }挡住了{ the-opponents-three }，但这一子本可以发挥更大作用。
fault-wasted-threat = { the-mover }的{ a-four }用得太早：一挡就没了。
fault-wasted-three = { the-mover }的{ an-open-three }下得太早：被挡住后就没有后续威胁了。
fault-early-three = { the-mover }的{ an-open-three }用得太早：一挡就没了。
fault-block-attacks = { the-opponent }必须挡{ the-mover }的威胁，而这一子正好反过来形成威胁。
fault-block-builds = { the-opponent }必须挡{ the-mover }的活三，而这一子正好形成活二。
fault-allowed-three = { the-mover }让出了主动权，{ the-opponent }可以在{ the-line }上下出{ an-open-three }。
fault-allowed-preparation = { the-mover }慢了一步，让{ the-opponent }有时间准备下出{ a-combination }。
fault-waited = { the-mover }慢了一步，让{ the-opponent }有时间挡住活二。
fault-gave-up-initiative = { the-mover }下的不是先手棋，让出了主动权。
fault-needless-defence = { the-opponent }既没有冲四也没有活三，{ the-mover }却去防守了。
fault-strayed = { the-mover }下得离其他棋子太远，既攻不上，也守不到。
fault-weak-shape =
    { $twos ->
        [0] { the-mover }没有形成活二，也就是有空间变成活三的两子。
        [1] { the-mover }只形成了一个活二，本来一子能形成更多。
        [2] { the-mover }形成了两个活二，本来一子能形成更多。
       *[other] { the-mover }形成了{ $twos }个活二，本来一子能形成更多。
    }
fault-narrow-two = { the-mover }形成了活二，但它变成活三的下法很少。
fault-builds-less = { the-mover }本可以用这一子加强自己更多的线。
fault-closed-three = { the-mover }在{ the-line }上的三不是活三，算不上先手棋。
fault-left-key-cell = { the-mover }把几条线交汇的要点留给了{ the-opponent }。
fault-few-lines =
    { $lines ->
        [0] { the-mover }既没加强也没切断任何一条线。
        [1] { the-mover }只加强或切断了一条线。找找几条线交汇的格子。
        [2] { the-mover }加强或切断了两条线。找找更多线交汇的格子。
       *[other] { the-mover }加强或切断了{ $lines }条线。找找更多线交汇的格子。
    }
fault-allowed-shape =
    { $twos ->
        [1] { the-mover }给了{ the-opponent }形成活二的机会。
       *[other] { the-mover }给了{ the-opponent }一子形成多个活二的机会。
    }
fault-made-line = 明明还有安全格，{ the-mover }却连成了线。
fault-runs-out = 这步之后，{ the-opponent }可以占光{ the-mover }的安全格，逼{ the-mover }连线。
fault-blocked-fading-line = { the-mover }挡了一条本来就要消失的线，白费了一步。
fault-block-will-vanish = { the-opponent }现在可以瞄准{ the-mover }最早的棋子，等它一消失就取胜。
fault-sent-to-win =
    { $stake ->
        [last] { the-mover }把{ the-opponent }送到了{ the-board }，{ the-opponent }连成{ the-line }就差它了。
        [second] { the-mover }把{ the-opponent }送到了{ the-board }，{ the-opponent }拿下它，在{ the-line }就有两个棋盘了。
       *[other] { the-mover }把{ the-opponent }送到了{ the-board }，那是毒棋盘：{ the-opponent }能在那里连成三子。
    }
fault-freed-to-win =
    { $stake ->
        [last] { the-opponent }被{ the-mover }送到已经结束的棋盘，可以任选棋盘，拿下{ the-board }获胜。
       *[other] { the-opponent }被{ the-mover }送到已经结束的棋盘，可以任选棋盘，拿下{ the-board }。
    }
fault-freed = { the-opponent }被{ the-mover }送到已经结束的棋盘，可以任选棋盘，挑最好的格子。
fault-allowed-boards =
    { $turns ->
        [2] 只要{ the-opponent }应对得当，{ the-mover }怎么下都会让出连线所差的最后一个棋盘。
       *[other] { the-mover }给了{ the-opponent }在{ $turns }步内必胜的机会，目标是连成{ the-line }。
    }
fault-loses-board =
    { $stake ->
        [last] 这步之后，{ the-opponent }有办法拿下{ the-board }，连成{ the-line }就差它了。
        [second] 这步之后，{ the-opponent }有办法拿下{ the-board }，在{ the-line }占到两个棋盘。
       *[other] 这步之后，{ the-opponent }几步内就能拿下{ the-board }。
    }
fault-left-board =
    { $stake ->
        [second] { the-mover }没拿{ the-board }，它本可以是{ the-line }的第二个。
       *[other] { the-mover }没拿{ the-board }，本来一子就能拿下。
    }
fault-missed-board = { the-mover }错过了几步内拿下{ the-board }的机会。
fault-cramped = { the-opponent }现在可以把{ the-mover }送到{ the-board }，那里没有安全格。
fault-cramped-soon = { the-opponent }可以在{ $turns }步内把{ the-mover }送到{ the-board }，到时那里没有安全格。
fault-few-safe-cells =
    { $cells ->
        [2] { the-opponent }现在可以把{ the-mover }送到{ the-board }，那里只有两个安全格。
       *[other] { the-opponent }现在可以把{ the-mover }送到{ the-board }，那里只有{ $cells }个安全格。
    }
fault-left-safe-cell = { the-mover }给{ the-opponent }留了安全格，本来可以一个不留。
fault-missed-cramp = { the-mover }错过了让{ the-opponent }用完安全格的机会。
fault-sent-to-block = { the-mover }把{ the-opponent }送到了{ the-board }，自己在那里连着的两子会被挡住。
fault-sent-to-threaten =
    { $stake ->
        [last] { the-mover }让{ the-opponent }能在{ the-board }连起两子，连成{ the-line }就差这个棋盘了。
        [second] { the-mover }让{ the-opponent }能在{ the-board }连起两子，这个棋盘对{ the-line }有用。
       *[other] { the-mover }把{ the-opponent }送到了{ the-board }，那里连起两子就会变成毒棋盘。
    }
fault-left-poison = { the-mover }没挡{ the-opponent }在{ the-board }连着的两子，它仍是毒棋盘。
fault-missed-poison = { the-mover }错过了在对自己有用的棋盘里连起两子的机会。
fault-sent-to-key-board =
    { $stake ->
        [last] { the-mover }让{ the-opponent }下到了{ the-board }，{ the-opponent }连成{ the-line }就差它了。
        [second] { the-mover }让{ the-opponent }下到了{ the-board }，它可能成为{ the-opponent }在{ the-line }的第二个棋盘。
       *[other]
            { $lines ->
                [2] { the-mover }把{ the-opponent }送到了{ the-board }，{ the-opponent }有两条线经过它。
               *[other] { the-mover }把{ the-opponent }送到了{ the-board }，{ the-opponent }有{ $lines }条线经过它。
            }
    }
fault-took-minor-board =
    { $lines ->
        [0] { the-mover }花一步拿下{ the-board }，可它对自己已没用。
       *[other] { the-mover }花一步拿下{ the-board }，可自己只有一条线经过它。
    }

missed-win =
    { $turns ->
        [1] { the-mover }本来一步就能赢。
       *[other] { the-mover }错过了{ $turns }步取胜的机会。
    }
missed-fork =
    { $game ->
        [five] { the-mover }错过了2步取胜的机会。
       *[other] { the-mover }错过了双杀的机会。
    }
missed-stronger = { the-mover }本来有更好的下法。
missed-better = { The-move }更有力。
missed-lucky-escape = { the-opponent }逃过了一劫。
missed-in-your-favour = { the-mover }错过了更好的下法，这对{ the-opponent }有利。

## The better move, which is $subject

remedy-blocks = { The-move }能挡住{ the-opponent }的线。
remedy-blocks-three = { The-move }能马上挡住{ the-opponents-three }。
remedy-blocks-elsewhere = 要挡{ the-opponents-three }，{ The-move }才挡得对。
remedy-blocks-and-builds = { The-move }既能挡住活三，又能加强自己的线。
remedy-blocks-and-cuts = { The-move }既能挡住活三，又能切断{ the-opponent }的另一条线。
remedy-cuts-attack = { The-move }能抢在进攻之前，挡住{ the-opponent }在{ the-line }上的棋子。
remedy-takes-crossing = { The-move }能占住{ the-opponent }几条线交汇的格子。
remedy-blocks-two = { The-move }能挡住{ the-opponent }的活二。
remedy-blocks-and-makes-two = { The-move }既能挡住{ the-opponent }的活二，又能形成自己的活二。
remedy-cuts-and-makes-two = { The-move }既能挡住{ the-opponent }的棋子，又能形成自己的活二。
remedy-makes-wider-two = { The-move }能形成发展空间更大的活二。
remedy-makes-four = { The-move }能用{ a-four }抢先进攻。
remedy-four-first = { The-move }能用{ a-four }逼{ the-opponent }去挡，之后还来得及防守。
remedy-makes-three = { The-move }能用{ the-line }上的{ an-open-three }抢先进攻。
remedy-keeps-attacking = { The-move }能进攻，而且还有后续威胁。
remedy-attacks-and-builds = { The-move }同样能形成威胁，还能留下一个活二备用。
remedy-counters = { The-move }能把三子排在一条线上，让{ the-mover }可以用冲四反击。
remedy-prepares = { The-move }能为下出{ a-combination }做准备。
remedy-makes-twos =
    { $twos ->
        [1] { The-move }能形成活二，留待以后进攻。
       *[other] { The-move }能同时形成多个活二，留待以后进攻。
    }
remedy-builds = { The-move }能加强自己的线。
remedy-hinders = { The-move }能切断{ the-opponent }的线。
remedy-builds-and-hinders = { The-move }既能加强自己的线，又能切断{ the-opponent }的线。
remedy-takes = { The-move }能拿下{ the-board }。
remedy-takes-soon = { The-move }，随后就能拿下{ the-board }。
remedy-saves = { The-move }能挡住{ the-opponent }连着的两子。
remedy-poisons = { The-move }能在{ the-board }连起两子，{ the-opponent }再把{ the-mover }送到那里就不安全了。
remedy-cramps = { The-move }能把{ the-opponent }送到没有安全格的{ the-board }。
remedy-cramps-soon = { The-move }很快能让{ the-opponent }在{ the-board }没有安全格。
remedy-keeps-safe-cells = { The-move }能把{ the-opponent }送到{ the-board }，应对之后{ the-mover }仍有安全格。
remedy-gives =
    { $lines ->
        [0] { The-move }只会让出对{ the-opponent }已没用的{ the-board }。
       *[other] 要是{ The-move }，让出的就是{ the-board }。
    }
remedy-frees = { The-move }会让{ the-opponent }任选棋盘，但损失更小。
remedy-sends-to-lesser =
    { $lines ->
        [0] { The-move }能把{ the-opponent }送到{ the-board }，{ the-opponent }没有一条线经过它。
       *[other] { The-move }能把{ the-opponent }送到{ the-board }，它对{ the-opponent }不那么有用。
    }
remedy-sends = { The-move }则会把{ the-opponent }送到{ the-board }。
remedy-wins = 要是{ The-move }，就能赢了。
remedy-safe = 要是{ The-move }，就安全了。
remedy-gives-nothing = { The-move }很安全：不让{ the-opponent }拿下棋盘，也不让{ the-opponent }任选棋盘。
remedy-better = { The-move }更好。
remedy-lasts-longer = { The-move }能坚持得更久。

## Hints

hint-line = 提示：{ $sentence }
hint-heading = { The-move }最好
hint-heading-win =
    { $turns ->
        [1] { The-move }就能赢
        [2] { The-move }，两步取胜
        [3] { The-move }，三步取胜
        [4] { The-move }，四步取胜
       *[other] { The-move }，{ $turns }步取胜
    }
hint-heading-loss = { The-move }最顽强

## Reviews

review-heading =
    { $grade ->
        [mistake] 第{ $number }/{ $moves }步：失误
        [blunder] 第{ $number }/{ $moves }步：严重失误
       *[other] 第{ $number }/{ $moves }步
    }
review-progress = 正在复盘……{ $percent }%
label-win = 胜
label-draw = 平
label-loss = 负

summary-turned = 第{ $number }步是这局棋的转折点。
summary-overlooked = 第{ $number }步，{ the-mover }没挡{ the-opponents-four }。
summary-slipped = 再看看第{ $number }步。
summary-flawless =
    { $you ->
        [nobody] 双方都没有失误。
       *[mover] 你一次失误都没有，下得真好！
    }
summary-foregone = 从第一步起，{ the-mover }就有必胜的下法。
summary-nothing-clear =
    { $you ->
        [nobody] 这局棋没有明显的失误。
       *[mover] 你没有明显的失误。
    }

feat-combination = { the-mover }在第{ $number }步下出了{ a-combination }，漂亮！
feat-fours =
    { $game ->
        [five] { the-mover }连续冲四{ $count }次，让{ the-opponent }没空还手，漂亮！
       *[other] { the-mover }连续下出{ $count }个威胁，让{ the-opponent }没空还手，漂亮！
    }
feat-open-three = { the-mover }在第{ $number }步下出{ an-open-three }，一路攻到了最后，漂亮！
feat-left-no-safe-cell = { the-mover }一个安全格也没给{ the-opponent }留，漂亮！
feat-trap = { the-mover }瞄准了快要消失的那颗棋子，漂亮！
feat-cornered = { the-mover }在第{ $number }步逼得{ the-opponent }无路可走，怎么下都输，漂亮！
feat-boards = { the-mover }连起了{ the-line }的三个棋盘，漂亮！
feat-defended =
    { $count ->
        [1] { the-mover }挡住了{ the-opponent }的威胁，又抓住了机会，漂亮！
       *[other] { the-mover }挡住了{ $count }次威胁，又抓住了机会，漂亮！
    }
feat-spotted = { the-mover }一步步排好棋子，又看准了连线的那一格，漂亮！
feat-stayed-safe = { the-mover }一直避开连线，等到{ the-opponent }先连成，漂亮！

## A second try at a mistake

attempt-works = 对了！
attempt-fails = 不是这里。
attempt-misses-win = 这里有赢棋的机会，这样下就错过了。
attempt-misses-better = 还有更好的下法，再找找。

## The console. Scripts find a result by its words, "X wins", "O wins" and "draw", so a plain game

console-title = { $title }：{ $mode }
console-title-match = { $title }：{ $mode }，{ best-of }（X { $x }，O { $o }）
console-title-practice = { $title }：{ $mode }，练习
console-score = X（{ $x }）{ $x_wins } | 打平 { $ties } | O（{ $o }）{ $o_wins }
console-welcome = 输入 help 查看命令。
console-welcome-friends = 输入 help 查看命令，或输入 opponent easy 和电脑下。
console-goodbye = 感谢游玩，再见！
console-resume = 要接着下这局棋，请运行：
console-failure = 错误：无法读取或写入：{ $cause }

console-turn = 轮到{ $mark }（{ $player }）
console-turn-in-board = 轮到{ $mark }（{ $player }），下在{ $board }号棋盘
console-turn-fading = 轮到{ $mark }（{ $player }）；{ $cell }号格的棋子即将消失
console-win = { $mark }获胜！
console-draw = 平局。
console-made-line = { $mark }连成了线。
console-marks-left =
    { $marks ->
        [1] 还剩最后一步，不分胜负就算打平。
       *[other] 再下{ $marks }步就算打平。
    }
console-computer-played = { $mark }下在{ $cell }。
console-match-won =
    { $you ->
        [yes] 你以{ $won }比{ $lost }赢得了比赛。
       *[no] { $player }以{ $won }比{ $lost }赢得了比赛。
    }

console-ask-digit = { $mark }，请选一格（1-9）：
console-ask-in-board = { $mark }，请在{ $board }号棋盘里选一格（1-9）：
console-ask-board-and-cell = { $mark }，请选棋盘和格子（如53）：
console-ask-coordinates = { $mark }，请选一格（如c3）：
console-ask-again = 再来一局？(Y/N)
console-ask-more = 按回车键继续，或输入命令：
console-ask-back = 按回车键回到棋局，或输入命令：
console-yes-or-no = 请输入 Y 或 N。
console-yes-answers = y yes 是 好
console-no-answers = n no 否 不

console-commands =
    undo, redo     悔棋，或恢复悔掉的棋
    hint           提示最佳下法，并说明原因
    review         复盘：转折点在哪里，为什么
    review N       查看第N步的局面；用 next 和 previous 跳到失误处
    try 位置       复盘时试试另一步棋是否更好
    from N         从第N步开始练习，不影响比分
    new            开始新一局
    mode 模式      classic、ultimate、vanishing、misere、gomoku、gomoku exact、
    {"               "}renju，或 custom 加边长和连子数，如 mode custom 7 4
    opponent 对手  friend、1-20、easy、medium、hard、expert；
    {"               "}也可用“x 对手”或“o 对手”指定某一方
    name x 名字    给玩家起名；也可用“name o 名字”
    best of N      开始N局制比赛；best of 0 结束比赛
    reset          比分清零
    quit           退出，并给出接着下这局棋的命令

console-score-reset = 比分已清零。
console-way-back = 输入 undo 可回到上一局。
console-which-mode = 在 mode 后加上：classic、ultimate、vanishing、misere、gomoku、gomoku exact、renju 或 custom。
console-which-shape = 在 mode custom 后加上边长（{ $least }到{ $size }）和连子数（{ $least }到{ $line }，不超过边长）。
console-which-opponent = 在 opponent 后加上：friend、easy、medium、hard、expert 或 1 到 20。
console-which-person = 请输入 name x 或 name o，后面加上名字。
console-which-length = 在 best of 后加上1到{ $most }的数字；0表示不比赛。
console-computer-has-no-name = 只能给真人玩家起名。

console-no-hint = 现在没有可提示的棋。
console-offer-review = 输入 review 可以复盘。
console-nothing-to-review = 还没有可以复盘的棋。
console-which-move = 请输入1到{ $moves }之间的步数。
console-no-more-mistakes = 这个方向没有别的失误了。
console-review-first = 先输入 review N 选一步棋，再试别的下法。
console-practice = 这是练习，不影响胜负和比分。
console-review-commands = 输入 review N 查看第N步，next 跳到失误处，from N 开始练习。
console-move-commands = 输入 try 加位置来找更好的棋；也可输入 next、previous 或 from { $number }。
console-review-entry =
    { $grade ->
        [mistake] { $mark } { $cell }，失误。{ $remark }
        [blunder] { $mark } { $cell }，严重失误。{ $remark }
       *[other] { $mark } { $cell }：{ $remark }
    }
console-played = { $mark }下在{ $cell }。此后X的胜率：{ $percent }%。
console-better = 更好的下法（*）：{ $cells }。
console-variation = 参考变化：{ $moves }。
console-letters = 下在各格的结果：W 胜，D 平，L 负。
console-letter-win = W
console-letter-draw = D
console-letter-loss = L
console-second-try = 重下第{ $number }步
console-named = { $mark }现在叫{ $player }。

## Flags

flag-bad-best-of = --best-of 须在1到{ $most }之间

## Moves that cannot be played

list-refused =
    { $cause ->
        [no-digit] 第{ $place }步“{ $text }”不是1到9的数字
        [no-board-and-cell] 第{ $place }步“{ $text }”不是棋盘编号加格子编号（各为1到9，如53）
        [no-coordinates] 第{ $place }步“{ $text }”不是a1到{ $last }之间的格子
        [taken] 第{ $place }步“{ $text }”的位置已经有棋子了
        [wrong-board] 第{ $place }步“{ $text }”下错了棋盘，必须下在{ $board }号棋盘
        [closed-board] 第{ $place }步“{ $text }”所在的{ $board }号棋盘已经结束
        [overline] 第{ $place }步“{ $text }”是黑棋的长连禁手（六子或更多）
        [double-four] 第{ $place }步“{ $text }”是黑棋的四四禁手
        [double-three] 第{ $place }步“{ $text }”是黑棋的三三禁手
        [game-over] 第{ $place }步“{ $text }”是多余的：棋局已经结束
        [out-of-turn] 第{ $place }步“{ $text }”的棋子不对：现在轮到{ $mark }
        [misnumbered] 第{ $place }步“{ $text }”的序号不对：有一步遗漏或重复了
        [no-move] 第{ $place }步“{ $text }”只有序号或棋子，后面没有位置
        [half] 第{ $place }步“{ $text }”分不清是棋盘还是格子：请两个都写，如53
        [row-or-number] 第{ $place }步“{ $text }”分不清是带序号的一步还是行和列：请只写格子编号1到9
        [cell-or-number] 第{ $place }步“{ $text }”分不清是格子还是序号：格子请写成“a3”，序号请写成“1.”
        [aside] 第{ $place }步“{ $text }”的括号用法与第一步不同：请去掉注释和括号
       *[other] 第{ $place }步“{ $text }”无法识别
    }

move-refused =
    { $cause ->
        [no-digit] 这不是1到9的数字。
        [no-board-and-cell] 这不是棋盘编号加格子编号（各为1到9，如53）。
        [no-coordinates] 这不是a1到{ $last }之间的格子。
        [taken] 那里已经有棋子了。
        [wrong-board] 这一步必须下在{ $board }号棋盘。
        [closed-board] 那一格所在的{ $board }号棋盘已经结束了。
        [overline] 那里会连成六子或更多，是黑棋的长连禁手。
        [double-four] 那里会同时形成两个四，是黑棋的四四禁手。
        [double-three] 那里会同时形成两个活三，是黑棋的三三禁手。
        [game-over] 棋局已经结束，不能再下了。
        [out-of-turn] 棋子不对：现在轮到{ $mark }。
        [no-move] 没有写明下在哪一格。
        [half] 现在可以任选棋盘，请先写棋盘再写格子，如53。
        [row-or-number] 每格只有一个1到9的编号，不用写行和列。
        [several-digits] 一次只能下一步，请只写一个1到9的数字。
        [several] 这不止一步棋，一次只能下一步。
       *[other] 看不出这是哪一步棋。
    }
prompt-try-again = 请再试一次。
prompt-try-again-or-help = 请再试一次，或输入 help。

line-too-long = 该行超过了64 KiB
line-utf-16 = 文本是UTF-16编码，请另存为UTF-8
prompt-too-long = 无法读取：该行超过了64 KiB。
prompt-utf-16 = 无法读取：文本是UTF-16编码，请另存为UTF-8。

## The window cannot open, or stops

failure-no-display =
    Tic-Tac-Toe无法打开窗口：找不到显示设备。
    { failure-advice }
failure-no-opengl =
    Tic-Tac-Toe无法打开窗口：OpenGL不可用。
    { failure-advice }
failure-no-library =
    Tic-Tac-Toe无法打开窗口：缺少系统库 { $library }。
    { failure-advice }
failure-advice = 游戏需要支持OpenGL的桌面环境。想在终端里玩，请运行 tictactoe-console。
failure-crash =
    Tic-Tac-Toe因故障停止运行：{ $fault }。
    重新打开即可继续。

## While nothing is being saved. $file is the name of a file or folder.

not-saving-newer = 进度不会保存：存档来自更新的版本。
not-saving-another-window = 进度不会保存：另一个窗口正在使用存档。
not-saving-no-home = 进度不会保存：找不到用户主目录。
not-saving-damaged = 进度不会保存：存档已损坏。
not-saving-file =
    { $cause ->
        [full] 进度不会保存：磁盘已满。
        [read-only] 进度不会保存：磁盘是只读的。
        [denied] 进度不会保存：没有权限使用“{ $file }”。
        [file-in-the-way] 进度不会保存：有文件占用了“{ $file }”的位置。
        [not-a-file] 进度不会保存：“{ $file }”不是普通文件。
        [missing] 进度不会保存：找不到也无法创建“{ $file }”。
       *[other] 进度不会保存：读写“{ $file }”时磁盘出错。
    }
saving-again = 保存已恢复正常，所有进度都存好了。

## Quitting while nothing is being saved

quit-title = 不保存就退出吗？
quit-loses = 保存中断以来的进度将会丢失。
quit-anyway = 仍然退出
quit-stay = 继续玩
quit-lost = 最近的对局未能保存。

## A damaged save. $file is a whole path, so no full stop follows it.

save-restored = 存档丢失或损坏，已载入最近一份完好的备份。
save-damaged = 有一份存档无法完整读取。原文件保留在 { $file }
save-bad-rows = 存档中有些记录无法识别，已跳过。

## When the kept games cannot be listed

games-newer = 这些对局是由更新的版本保存的。
games-no-home = 找不到用户主目录，无法查找对局。
games-unreadable =
    { $cause ->
        [denied] 部分对局无法显示：没有权限读取“{ $file }”。
        [not-a-file] 部分对局无法显示：“{ $file }”不是普通文件。
       *[other] 部分对局无法显示：无法读取“{ $file }”。
    }

## Names

name-empty = 名字至少要有一个字。
name-too-long = 名字最多{ $most }个字。
name-taken = 已有其他玩家使用这个名字。

## The list of players

players = 玩家
players-about = 每位玩家都有自己的比分、课程和错题。
players-playing = 当前玩家：{ $name }
players-guest-playing = 当前玩家：访客
players-new = 新玩家
players-rename = 改名
players-delete-again = 再按一次即可删除{ $name }，其课程记录和与电脑的对局也会一并删除。

## Pasting a game. $one and $other are the names of modes.

paste-bad-move = 无法粘贴：{ $reason }。
paste-empty = 没有可粘贴的文字。
paste-not-a-game = 这不是棋谱。请粘贴复制好的棋谱，或“{ $example }”这样的棋步。
paste-unknown-word = 无法打开这局棋：无法识别“{ $word }”。
paste-bad-shape = 无法打开这局棋：自定义棋盘不支持这样的大小和连子数。
paste-ambiguous = 这些棋步在“{ $one }”和“{ $other }”模式下都成立。请先选好模式，再粘贴一次。

## What --help prints. Flags, keywords such as gomoku, and N stay as they are. No full stop ends a line.

usage-heading = 用法：
usage-commands = 命令：
usage-arguments = 参数：
usage-options = 选项：
usage-default = [默认：{ $value }]
usage-values = [可选值：{ $values }]
usage-window = 在窗口里和电脑或朋友下井字棋，也可以联机
usage-window-resumes = 不加描述棋局的选项时，会接着下已保存的棋局。
usage-console = 在终端里和电脑或朋友下井字棋，也可以联机
usage-analyze = 分析标准输入中的每串棋步，各输出一行JSON
usage-review = 评价标准输入中每局棋的各步，每局输出一行JSON
usage-games = 输出窗口版保存的对局，每局一行JSON
usage-players = 输出每位玩家的比分和学习进度，每人一行JSON
usage-gomocup = 作为引擎，供Piskvork或其他Gomocup管理程序使用
usage-puzzles = 输出内置棋题，每题一行JSON
usage-puzzle = 在命令行里做棋题
usage-help-command = 显示本帮助或某个命令的帮助
usage-help = 显示帮助
usage-version = 显示版本
usage-mode = 游戏模式
usage-rule = 五子棋的规则：五子或更多、正好五连或连珠
usage-size = 自定义棋盘的边长，{ $least }到{ $most }
usage-line = 自定义棋盘上获胜所需的连子数，{ $least }到{ $most }且不超过边长
usage-seat = 由谁执{ $mark }
usage-name = 执{ $mark }的玩家的名字，最多{ $most }个字
usage-best-of = 进行N局制比赛，先赢过半数者获胜
usage-first = 谁先下
usage-moves = 从这些棋步之后的局面开始，如 "5 1 9"
usage-seed = 让电脑的下法可以重现
usage-language = 界面语言
usage-theme = 配色与风格；system 表示随桌面使用浅色或深色
usage-data-dir = 保存到此处，而非默认文件夹
usage-log = 把每步棋和结果写到标准输出
usage-screen-reader = 即使未检测到屏幕阅读器，也启用相关支持
usage-first-of-list = 每串棋步由谁先下
usage-level = analyze 给出哪个难度的下法
usage-think-ms = 每行（复盘时为每步）的思考时间，单位为毫秒；0表示只按规则判断
usage-nodes = 按局面数而非时间搜索；配合 --seed 可完全重现
usage-games-dir = 在此处查找，而非默认文件夹
usage-convert = 读取 SGF、.psq 等棋谱并输出其中的对局
usage-convert-file = 棋谱文件，- 表示标准输入
usage-file = 要打开的棋谱
usage-to = 输出格式
usage-rule-of-record = 棋谱未写明规则时所用的规则
usage-clock = 每方的分钟数和每步加的秒数，如 5+3
usage-lines = 同时给出最好的N种下法，最多{ $most }种
usage-progress = 搜索每加深一层就输出这些下法
usage-puzzle-name = 从哪里开始：today、模式（如 ultimate）或题号（如 ultimate-17）

flag-error = 错误：{ $cause }
flag-before-command = 只有 --language 可以放在命令之前，其他选项请放在命令之后

## The launcher and the software centre. The window's own title is not translated.

launcher-name = 井字棋
launcher-generic-name = 棋类游戏
launcher-comment = 和朋友或电脑下井字棋
launcher-keywords = 井字棋;井字游戏;圈圈叉叉;三连棋;五子棋;连珠;联机;在线;终极井字棋;jingziqi;wuziqi;lianzhu;gomoku;renju;online;tictactoe;
launcher-summary = 有教练讲棋的井字棋
launcher-about-coach = 和身边或远方的朋友下井字棋，或挑战电脑：它有二十个等级，会找到适合你的那一级。联机对局只需一个简短的邀请码，无需账号。教练会给你提示，讲清一步棋好在哪里，还会陪你复盘。每种模式都有课程和棋题。
launcher-about-modes = 除了经典玩法，还有终极、消失、反向、五子棋、连珠，以及自定大小的棋盘。每一步都会自动保存，随时可以接着下。

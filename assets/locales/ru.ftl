### Russian. Model-made; corrections are welcome: see docs/languages.md.
### board поле, cell клетка, mark знак, line линия, row горизонталь, column вертикаль, game партия,
### block закрыть, threat угроза, fork вилка, four четвёрка, open three открытая тройка, four-three вилка 4×3,
### take a board взять поле, free choice свободный выбор, review разбор, puzzle задача, hint подсказка.
### a board matters поле важно (ноликам), poison board отравленное поле, safe cell безопасная клетка,
### initiative инициатива, forcing move форсирующий ход, open two открытая двойка, shape форма.
### Renju рэндзю: чёрные, белые, forbidden move or point фол, overline длинный ряд, вилка 4×4, вилка 3×3.
### stone камень, clock часы, resign сдаться, variation вариант, Explore анализ, game record запись партии,
### level уровень, rated в зачёте. Where a colour stands for a name or a mark it takes a singular verb,
### so it is Чёрный or Белый, and only in the nominative.
### The reader is ты. People act in the present tense, which shows no gender.

language-name = Русский
language-name-in-english = Russian

## Modes

mode-classic = Классика
mode-ultimate = Суперполе
mode-vanishing = Исчезающие
mode-misere = Поддавки
mode-gomoku = Гомоку
mode-renju = Рэндзю
mode-custom = Своё поле

rule-classic = Три в ряд — победа.
rule-ultimate = Твоя клетка решает, на каком поле ходить сопернику.
rule-vanishing = Знаков только три: ставишь новый — исчезает самый старый.
rule-misere = Три в ряд — проигрыш. Пусть их соберёт соперник!
rule-gomoku = Пять или больше в ряд — победа.
rule-gomoku-exact = Ровно пять в ряд — победа.
rule-renju = Пять в ряд — победа. Чёрные начинают; им запрещены шесть в ряд, вилки 4×4 и 3×3.
rule-custom = { $line } или больше в ряд — победа.
rule-custom-full = { $line } в ряд — победа.

rules-classic = Игроки по очереди занимают клетки. Кто соберёт три в ряд по горизонтали, вертикали или диагонали, тот победил. Поле заполнено, а линии нет — ничья.
rules-ultimate = Возьми три малых поля в ряд. Клетка, в которую ты ходишь, отправляет соперника на соответствующее поле. Если оно взято или заполнено, он выбирает любое открытое. Ничейное поле не достаётся никому.
rules-vanishing = Игроки по очереди занимают клетки. Ставишь четвёртый знак — твой самый старый исчезает, и только потом считаются три в ряд. После { $limit }-го хода — ничья.
rules-misere = Игроки по очереди занимают клетки. Кто соберёт три в ряд по горизонтали, вертикали или диагонали, тот проиграл. Поле заполнено, а линии нет — ничья.
rules-gomoku = Игроки по очереди занимают клетки. Кто соберёт пять или больше в ряд по горизонтали, вертикали или диагонали, тот победил. Поле заполнено, а линии нет — ничья.
rules-gomoku-exact = Игроки по очереди занимают клетки. Побеждают ровно пять в ряд по горизонтали, вертикали или диагонали: шесть и больше не в счёт. Поле заполнено, а пятёрки нет — ничья.
rules-renju = Пять в ряд — победа. Кто начал, играет чёрными: им нужно ровно пять. Любой другой их ход, дающий шесть в ряд, две четвёрки или две открытые тройки, — фол, он помечен на поле. Белым можно всё, и шесть в ряд — тоже победа.
rules-custom = Игроки по очереди занимают клетки. Кто соберёт { $line } или больше в ряд по горизонтали, вертикали или диагонали, тот победил. Поле заполнено, а линии нет — ничья.
rules-custom-full = Игроки по очереди занимают клетки. Кто соберёт { $line } в ряд по горизонтали, вертикали или диагонали, тот победил. Поле заполнено, а линии нет — ничья.

## Players

level-easy = Новичок
level-medium = Любитель
level-hard = Знаток
level-expert = Мастер
player-you = Ты
player-x = Игрок 1
player-o = Игрок 2

## The nine small boards of Ultimate

# Nominative and accusative.
the-board =
    { $board ->
        [top-left] левое верхнее поле
        [top] верхнее поле
        [top-right] правое верхнее поле
        [left] левое поле
       *[centre] центральное поле
        [right] правое поле
        [bottom-left] левое нижнее поле
        [bottom] нижнее поле
        [bottom-right] правое нижнее поле
    }
# Where: на with the prepositional.
on-the-board =
    { $board ->
        [top-left] на левом верхнем поле
        [top] на верхнем поле
        [top-right] на правом верхнем поле
        [left] на левом поле
       *[centre] на центральном поле
        [right] на правом поле
        [bottom-left] на левом нижнем поле
        [bottom] на нижнем поле
        [bottom-right] на правом нижнем поле
    }

## Said by both programs

nothing-to-undo = Отменять нечего.
nothing-to-redo = Возвращать нечего.
computers-paused = Компьютеры ждут: верни ход или начни новую партию.

## Flags

flag-shape-needs-custom = для --size и --line нужен --mode custom
flag-rule-needs-gomoku = для --rule нужен --mode gomoku
flag-auto-needs-person = auto подстраивается под человека, поэтому другая сторона должна быть human
flag-auto-in-console = auto работает только в окне, где хранятся результаты. Укажи уровень от 1 до 20
flag-bad-shape = такого поля нет: размер должен быть от { $least } до { $size }, а линия — от { $least } до { $line } и не больше размера

## The window: around the board

menu = Меню
undo = Отменить
redo = Вернуть
hint-button = Подсказка
review = Разбор
new-game = Новая игра
play-again = Ещё раз
next-game = Дальше
rematch = Реванш
step-up = Дальше: { $level }
play-the-computer = Играть с компьютером
back = Назад
done = Готово
draws =
    { $count ->
        [one] ничья
        [few] ничьи
       *[other] ничьих
    }

status-your-move =
    { $board ->
       *[none] Твой ход
        [any] Твой ход: любое открытое поле
        [top-left] Твой ход: левое верхнее поле
        [top] Твой ход: верхнее поле
        [top-right] Твой ход: правое верхнее поле
        [left] Твой ход: левое поле
        [centre] Твой ход: центральное поле
        [right] Твой ход: правое поле
        [bottom-left] Твой ход: левое нижнее поле
        [bottom] Твой ход: нижнее поле
        [bottom-right] Твой ход: правое нижнее поле
    }
status-to-move =
    { $board ->
       *[none] Ходит { $player }
        [any] Ходит { $player }: любое открытое поле
        [top-left] Ходит { $player }: левое верхнее поле
        [top] Ходит { $player }: верхнее поле
        [top-right] Ходит { $player }: правое верхнее поле
        [left] Ходит { $player }: левое поле
        [centre] Ходит { $player }: центральное поле
        [right] Ходит { $player }: правое поле
        [bottom-left] Ходит { $player }: левое нижнее поле
        [bottom] Ходит { $player }: нижнее поле
        [bottom-right] Ходит { $player }: правое нижнее поле
    }
status-thinking = { $level } думает
status-paused = Пауза
status-draw = Ничья
status-you-win =
    { $how ->
       *[made] Победа за тобой!
        [given] Компьютер собрал линию. Победа!
        [match] Матч за тобой!
    }
status-you-lose =
    { $how ->
       *[made] На этот раз выиграл компьютер
        [given] У тебя линия: выиграл компьютер
        [match] Матч выиграл компьютер
    }
status-wins =
    { $how ->
       *[made] Побеждает { $winner }!
        [given] { $loser } собирает линию. Побеждает { $winner }!
        [match] { $winner } выигрывает матч!
    }
status-line = Что могло быть: { $step } из { $steps }
line-show = По шагам
line-next = А потом
line-rewind = Сначала

best-of-short =
    { $games ->
        [one] матч из { $games } партии
       *[other] матч из { $games } партий
    }
way-back = Партия «{ $mode }» сохранена. Её вернёт кнопка «Отменить».
practice = Это тренировка: результат и счёт не изменятся.
unsaved = Игра не сохраняется. Причина — в настройках.
copied = Партия скопирована одной строкой: её можно сохранить или отправить.
pasted-same = Эта партия уже на поле.
nothing-to-review = Разбирать пока нечего.
name-field = Твоё имя
name-prompt = Введи имя и нажми Enter.
name-prompt-known = Введи имя или выбери его стрелкой вниз и нажми Enter.
move-field = Твой ход
move-prompt-cell = Введи номер клетки и нажми Enter.
move-prompt-board = Введи номер поля и номер клетки, затем нажми Enter.
move-prompt-letters = Введи латинскую букву и число, например { $example }, и нажми Enter.

refused-taken = Эта клетка занята. Выбери другую.
refused-fading = Этот знак исчезнет только после хода.
refused-wrong-board = Сейчас нужно ходить { on-the-board }.
refused-closed-board = Это поле закрыто. Выбери открытое.
board-picked = Выбери клетку { on-the-board }. Esc — другое поле.
finding-hint = Ищу лучший ход…
marks-left =
    { $count ->
        [1] До ничьей остался последний ход.
        [one] До ничьей остался { $count } ход.
        [few] До ничьей осталось { $count } хода.
       *[other] До ничьей осталось { $count } ходов.
    }

cell-empty = { $cell }, пусто
cell-marked = { $cell }, { $mark }

## What only a screen reader says

# Nominative, so no preposition comes before $cell below.
reader-small-cell = клетка { $number } { on-the-board }
reader-board = Игровое поле: { $mode }
reader-and = { $first }, { $second }
reader-stop = { $text }.

reader-cell-barred = сейчас сюда нельзя
reader-cell-forbidden =
    { $cause ->
        [overline] { $mark } не может сюда ходить, это фол: шесть в ряд
        [double-four] { $mark } не может сюда ходить, это фол: две четвёрки
       *[double-three] { $mark } не может сюда ходить, это фол: две открытые тройки
    }
reader-cell-board-won = поле взял { $mark }
reader-cell-board-drawn = на этом поле ничья
reader-cell-fading = исчезнет следующим
reader-cell-last = последний ход
reader-cell-line = в собранной линии
reader-cell-highlighted = подсвечена
reader-cell-hint = отмеченный ход
reader-cell-best = ход с галочкой
reader-cell-better = ход получше
reader-cell-played = сделанный ход
reader-cell-mistake = ошибка
reader-cell-ghost = сюда может сходить { $mark }
reader-cell-step = ход { $number } возможного продолжения, ходит { $mark }
reader-cell-threat = сюда грозит сходить { $mark }

reader-placed = { $mark }: { $cell }.
reader-removed = Убран { $mark }: { $cell }.
reader-fading = Следующим исчезнет { $mark }: { $cell }.
reader-board-won = { $mark } берёт { the-board }.
reader-board-drawn = Ничья { on-the-board }.
reader-board-empty = На поле пусто.
reader-board-lit = Подсвечено { the-board }.
reader-last-move = Последним ходил { $mark }: { $cell }.
reader-line = Начало линии — { $first }, конец — { $last }.
reader-played = { $mark } сделал ход: { $cell }.
reader-hint = Отмеченный ход: { $cell }.
reader-best = Ход с галочкой: { $cell }.
reader-ghost = { $mark } может сходить так: { $cell }.
reader-threat = { $mark } грозит сходить так: { $cell }.

reader-player =
    { $points ->
        [one] { $name }, { $mark }, { $points } очко
        [few] { $name }, { $mark }, { $points } очка
       *[other] { $name }, { $mark }, { $points } очков
    }
reader-player-in-match = { $name }, { $mark }, очков: { $points } из { $goal }
reader-rename = Изменить имя
reader-choose-game = Выбрать игру и соперника
reader-tally = { $name }: { $figure }
reader-modes = Режим
reader-previous-mistake = Предыдущая ошибка
reader-next-mistake = Следующая ошибка
reader-chance = Шансы X: { $percent }%
reader-puzzle = Задача { $number }
reader-puzzle-solved = Задача { $number }, решена

## The window: review

moves = Ходы
move-entry = Ход { $number }: { $mark } на { $cell }
review-previous = Назад
review-next = Вперёд
review-mistake = Ошибка
review-graph = Кто был впереди
find-better = Исправить
play-on = Доиграть
retry-title = { $mark }: найди ход получше
retry-prompt = Попробуй другую клетку.
retry-greedy = Взятое этим ходом поле того не стоило.
retry-judging = Посмотрим…
retry-found = Вот он, нужный ход!
retry-cleared = Если присмотреться, этот ход не был ошибкой.
retry-no-mistake = Всё-таки не ошибка
try-again = Ещё раз
back-to-review = Разбор
show-better = Покажи
retry-shown = { $mark }: ход получше
better-too = В зелёной рамке — ещё один хороший ход.
retry-next = Дальше
retry-place = Ошибка { $place } из { $count }

## The window: the summary that a review opens on.

headline-you-won = Победа, соперник — { $level }
headline-you-lost = Проигрыш, соперник — { $level }
headline-won = { $winner } побеждает
headline-you-drew = Ничья, соперник — { $level }
headline-drawn = { $x } и { $o }: ничья
headline-so-far = Как идёт партия
count-good =
    { $count ->
        [one] хороший ход
        [few] хороших хода
       *[other] хороших ходов
    }
count-mistakes =
    { $count ->
        [one] ошибка
        [few] ошибки
       *[other] ошибок
    }
count-blunders =
    { $count ->
        [one] грубая ошибка
        [few] грубые ошибки
       *[other] грубых ошибок
    }
card-your-best = Твой лучший момент
card-best = { $player }: лучший момент
card-turned = Переломный момент
card-others = Стоит взглянуть
card-move = Ход { $number }. { $sentence }
card-one-move = Ход { $number }
card-moves = Ходы { $list } и { $last }
review-closer = Смотрю внимательнее…
every-move = Все ходы
try-your-mistakes =
    { $count ->
        [0] Исправить ошибки
        [1] Исправить ошибку
        [one] Исправить { $count } ошибку
        [few] Исправить { $count } ошибки
       *[other] Исправить { $count } ошибок
    }
try-the-mistakes =
    { $count ->
        [0] Исправить ошибки
        [1] Исправить ошибку
        [one] Исправить { $count } ошибку
        [few] Исправить { $count } ошибки
       *[other] Исправить { $count } ошибок
    }

## The window: the games that are kept

tab-games = Партии
totals = Итоги
totals-all = Все
total-games =
    { $count ->
        [one] партия
        [few] партии
       *[other] партий
    }
total-won = выиграно у ПК
total-streak = лучшая серия
total-beaten = лучшая победа
games-unfinished = Недоигранные
games-finished = Сыгранные
games-none = Здесь будут храниться все твои партии.
list-newer = Новее
list-older = Старее
game-with-level = { $mode }, соперник — { $level }
game-with-friend = { $mode }, с другом
game-between = { $mode }: { $x } и { $o }
game-next-of-match = перерыв в матче
game-undone = отменено ходов: { $moves }
# $moves with its noun, nominative and accusative.
n-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[other] { $moves } ходов
    }
game-your-move =
    { $kind ->
        [practice] тренировка, { n-moves }
       *[game] тебе ходить, { n-moves }
    }
game-under-way =
    { $kind ->
        [practice] тренировка, { n-moves }
       *[game] { n-moves }
    }
game-drawn =
    { $kind ->
        [practice] тренировка, ничья
       *[game] ничья
    }
game-you-won =
    { $kind ->
        [practice] тренировка, победа
       *[game] победа за { n-moves }
    }
game-you-lost =
    { $kind ->
        [practice] тренировка, проигрыш
       *[game] проигрыш за { n-moves }
    }
game-won-by =
    { $kind ->
        [practice] тренировка, победа: { $winner }
       *[game] победа: { $winner }
    }
date-today = Сегодня
date-yesterday = Вчера
date-day =
    { $month ->
        [5] { $day } мая
       *[other] { $day } { month }
    }
date-month = { month } { $year }
month =
    { $month ->
        [1] янв.
        [2] февр.
        [3] мар.
        [4] апр.
        [5] май
        [6] июн.
        [7] июл.
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }
copy = Копировать
copied-short = текст скопирован
paste = Вставить партию
delete = Удалить
delete-confirm = Да, удалить
delete-again = удалить? нажми ещё раз

## The window: choosing a game

tab-play = Игра
play = Играть
continue = Продолжить
tagline-continue = продолжить, ход { $number }
tagline-classic = три в ряд
tagline-ultimate = девять полей в одном
tagline-vanishing = только три знака
tagline-misere = линия — проигрыш
tagline-gomoku = и рэндзю
tagline-renju = пять в ряд, 15×15
tagline-custom = свой размер и линия
rule = Правило
rule-freestyle = Пять и больше
rule-exact = Ровно пять
board-size = { $size }×{ $size }
board-smaller = Поле меньше
board-larger = Поле больше
line-length = { $line } в ряд
line-shorter = Линия короче
line-longer = Линия длиннее
opponent = Соперник
opponent-friend = Друг
opponent-here = Друг рядом
opponent-computer = Компьютер
match-one = Одна партия
match-and-sides = { $length }. { $sides }
tagline-level = твой уровень: { $number }
match = Матч
match-none = Без матча
best-of =
    { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[other] { $games } партий
    }
sides-computer =
    { $first ->
       *[alternate] Ты играешь за { $mark }, начинаете по очереди
        [x] Ты играешь за { $mark }, начинает всегда X
        [o] Ты играешь за { $mark }, начинает всегда O
    }
sides-stones =
    { $colour ->
        [black] Ты играешь чёрными
        [white] Ты играешь белыми
       *[alternate] Чёрными играете по очереди
    }
sides-friends =
    { $first ->
       *[alternate] Начинаете по очереди
        [x] Начинает всегда X
        [o] Начинает всегда O
    }
sides-watching =
    { $first ->
       *[alternate] Ты смотришь, они начинают по очереди
        [x] Ты смотришь, начинает всегда X
        [o] Ты смотришь, начинает всегда O
    }
side = Твой знак
side-watch = Смотреть
first = Первый ход
first-alternate = По очереди

## The window: levels and the Progress tab

level = Уровень
level-number = Уровень { $number }
level-match = По моим силам
level-even = Игра на равных
level-finding = Подстроится под тебя
level-yours = Твой уровень: { $number }
level-placing = Ищем твой уровень: партия { $game } из { $games }
level-reached = Новый уровень: { $number }!
level-unbeaten = Наравне с Мастером
level-now-unbeaten = Наравне с Мастером: выше некуда!
level-unrated =
    { $why ->
        [set-up] Без зачёта: заданная позиция
       *[helped] Без зачёта: подсказка или отмена
    }
reader-level = Уровень { $number }, пройдено { $percent }% пути до уровня { $next }
reader-level-graph = Как менялся твой уровень: с { $first } до { $last }
tab-progress = Успехи
progress-empty-title = Следи за своим ростом
progress-empty = Сыграй с компьютером, и здесь появятся твой уровень в каждом режиме, его рост и ошибка, над которой стоит поработать.
progress-custom = { $size }×{ $size }, { $line } в ряд
progress-up = Уровень { $number }, +{ $gain } за последнее время
progress-decimal = { $whole },{ $tenths }
progress-change = с { $earlier } до { $lately }
progress-mistakes = ошибок за партию
progress-puzzles =
    { $count ->
        [one] задача решена
        [few] задачи решены
       *[other] задач решено
    }
progress-games =
    { $count ->
        [one] партия в зачёте
        [few] партии в зачёте
       *[other] партий в зачёте
    }
progress-looking = Разбираю твои последние партии…
progress-habit-games =
    { $games ->
        [1] В последней партии
       *[other] В последних партиях: { $count } из { $games }
    }
progress-practise = Отработать
progress-play = Играть: уровень { $number }
progress-habit =
    { $theme ->
        [block] Ты не закрываешь линию соперника
        [fork] Ты не замечаешь вилки
        [open-three] Ты неточно отвечаешь на открытую тройку
        [four-three] Ты допускаешь вилку 4×3
        [double-three] Ты допускаешь вилку 3×3
        [forcing-moves] Ты выбираешь не ту угрозу
        [initiative] Ты отдаёшь сопернику инициативу
        [shape] Твои ходы слабо развивают позицию
        [forbidden-points] Тебя ловят на фол
        [boards-that-matter] Ты неверно оцениваешь важность полей
        [poison-boards] Ты пускаешь соперника на отравленные поля
        [safe-cells] У тебя кончаются безопасные клетки
        [free-choice] Ты даёшь сопернику свободный выбор
        [trap] Ты забываешь, какой знак исчезнет
       *[finish] Ты упускаешь победу в один ход
    }

## The window: the clock, stones, Explore and game records

clock = Часы: минуты + секунды за ход
clock-pause = Пауза
match-with-clock = { $length }, { $clock }
status-your-time-is-up = Твоё время вышло
status-wins-on-time = Время вышло. Победа: { $winner }
status-wins-by-resigning = { $loser } сдаётся. Побеждает { $winner }!
game-won-on-time = по времени: { $winner }
game-explored = только варианты
stones = Чёрные и белые камни
stones-always = И гомоку
stones-numbers = Номера ходов
side-black = Чёрный
side-white = Белый
explore = Анализ
explore-variation = Вариант
explore-more = Ещё
explore-status =
    { $line ->
        [variation] Вариант, ход { $number }: { $side }
       *[game] Ход { $number }: ходит { $side }
    }
explore-engine = Лучшие ходы
explore-engine-off = Лучшие ходы скрыты. H покажет их.
explore-line = { $percent }%: { $moves }
explore-promote = Сделать первым
explore-promoted = Теперь этот вариант первый.
explore-delete = Удалить отсюда
explore-share = Сохранить или отправить
explore-save-record = Сохранить SGF
explore-save-picture = Сохранить картинку
explore-play-on = С этой позиции твоя сторона — { $side }. Это тренировка: счёт и уровень не изменятся.
record-open = Открыть файл
record-which-rule = Какое правило?
record-rule-why = В записи оно не указано, а от него зависит результат.
record-which-game = Какую партию?
record-saved = Сохранено: { $file }
record-not-saved = Файл не выбран, ничего не сохранено.
record-unwritable = Не удалось записать файл: { $cause }
record-unreadable = Не удалось прочитать файл: { $cause }
record-refused =
    { $line ->
        [0] { $format }: { $cause }
       *[other] { $format }, строка { $line }: { $cause }
    }
record-too-large = Файл больше { $most } МиБ.
record-too-many-games = Партий больше, чем { $most }.
record-too-deep = Вложенность вариантов больше { $most }.
record-too-many-moves = В партии с вариантами может быть не больше { $most } ходов.
record-no-game = Это не запись партии. Читаются SGF, .psq и ходы под тегами PGN.
record-unexpected = «{ $text }» здесь быть не должно.
record-cut-short = Запись обрывается: скобка не закрыта.
record-other-game = Это запись другой игры: { $game }.
record-board = Такого поля здесь нет: { $board }.
record-rule-needed = Правило не указано, а от него зависит результат. Задай его через --rule.
record-out-of-turn = Ход { $number } сделан не тем цветом.
record-set-up = Такую расстановку нельзя получить, ходя по очереди.
record-not-for-psq = Формат .psq — только для пяти в ряд, а это режим «{ $mode }».

## The window: settings

settings = Настройки
language = Язык
language-system = Как в системе
language-no-font = { $language }: нет шрифта
language-needs-font = Если у языка написано «нет шрифта», установи шрифт с его буквами, например Noto Sans, и открой игру заново.
text-size = Размер текста
text-percent = { $percent }%
text-smaller = Текст мельче
text-larger = Текст крупнее
screen-reader = Чтение с экрана
theme = Тема
theme-system = Авто
theme-light = Светлая
theme-dark = Тёмная
theme-contrast = Контраст
theme-turbo = Turbo C
numbers = Номера клеток
numbers-reading = 1 2 3 сверху
numbers-keypad = 7 8 9 сверху
numbers-hidden = Скрыты
sound = Звук
reduced-motion = Меньше анимации
on = Вкл.
off = Выкл.
reset-score = Сбросить этот счёт
reset-score-confirm = Да, сбросить
reset-scores = Сбросить счёт везде
reset-scores-confirm = Да, сбросить везде
resign-confirm = Да, сдаться

## The window: help. A `key-` is what is printed on a key, and a `keys-` is what it does.

help = Правила и клавиши
help-title = { $mode }: правила
help-keys = Клавиши
key-control = Ctrl
key-digits = 1–9
key-arrows = Стрелки
key-roam = Shift+стрелки
key-undo = U, Shift+U
key-pages = PgUp, PgDn
key-focus = Tab, Esc
keys-digits-cell = ход в клетку с этим номером
keys-digits-board = выбрать поле, затем клетку
keys-digits-typed = начать ввод хода
keys-type = ввести ход
keys-mistakes = к ошибкам в разборе
keys-clipboard = копировать, вставить партию
keys-arrows = выбор; Enter или пробел — ход
keys-roam = осмотреть всё поле
keys-new-game = новая игра
keys-tabs = выбор игры, уроки, партии, успехи
keys-undo = отменить, вернуть
keys-coach = подсказка, разбор
keys-explore = анализ, открыть файл
keys-settings = настройки, эта справка
keys-focus = следующая кнопка, закрыть
keys-text-size = текст крупнее, мельче, обычный
keys-full-screen = во весь экран
keys-quit = выход

## Online play, in both programs. $server is a server's name, such as ntfy.sh.

online-invitation = Сыграй со мной в режиме «{ $mode }»! Нам нужна { $title } — бесплатная игра для компьютера, без регистрации. Если её у тебя нет, попроси у меня. Выбери «Играть с другом онлайн», а потом вставь это сообщение целиком или введи код:
online-privacy = Без регистрации. Ходы идут в зашифрованном виде через { $server }: он видит твой IP-адрес и когда ты играешь, но не имена и не ходы.
online-other-server = В приглашении указан другой сервер — { $server }. Он увидит твой IP-адрес и когда ты играешь, но не имена и не ходы.
online-connecting = Подключаюсь к { $server }…
online-sending = Отправляю…
online-sent = Отправлено
online-unreachable = Нет связи с { $server }. Пробую ещё.
online-bad-certificate = На { $server } ничего не ушло: сертификат не проверить.
online-bad-reply = { $server } отвечает не так, как сервер ntfy.
online-busy = { $server } перегружен. Пробую ещё.
online-daily-limit = Лимит сообщений на { $server } на сегодня исчерпан.
online-refused = { $server } отклоняет эту партию (ошибка { $status }).
online-illegal-move = Игра друга прислала ход не по правилам. Он не засчитан.
online-out-of-turn = Игра друга прислала ход вне очереди. Он не засчитан.
online-rewritten = Игра друга изменила один из прошлых ходов. Это не засчитано.
online-newer-version = У друга более новая версия игры. Обнови свою, чтобы продолжить.
online-seat-taken = Место в этой партии уже занято кем-то другим.
online-no-answer = Ответа пока нет. Проверь код и попроси друга открыть игру.
online-no-code = Здесь нет кода. В коде двенадцать букв и цифр.
online-mistyped = В коде опечатка. Проверь каждую букву и цифру.
online-invitation-bad-server = Сервер в этом приглашении — не веб-адрес.
online-bad-server = Это не адрес сервера. Укажи адрес вида https://ntfy.example.org
flag-online-computer = --host и --join — для двух людей, поэтому в --x и --o нельзя указать уровень
flag-online-over = для --host нужна неоконченная партия
usage-host = Пригласить друга сыграть эту партию онлайн. Ты играешь за X
usage-join = Войти в онлайн-партию друга по коду или по всему приглашению. Ты играешь за O
usage-server = Сервер ntfy для онлайн-партий. Важнее переменной TICTACTOE_SERVER
usage-seat-token = С --join: продолжить онлайн-партию за свою сторону. Этот флаг игра выводит сама

## Online play in the window. $player is the friend's name, or opponent-friend.

play-online = Играть с другом онлайн
opponent-online = Друг онлайн
online-send-code = Отправь другу этот код
online-copy = Копировать приглашение
online-copied = Приглашение скопировано
online-hosting = { $mode }. Ждём, когда войдёт друг.
online-or = или
online-type-code = Введи или вставь код друга
online-code = Код
online-join = Войти
online-paste = Вставить
online-own-code = Это твой собственный код. Отправь его другу.
online-use-server = Войти через него
online-go-to-board = К полю
online-invite = Позвать
online-resign = Сдаться
online-ask-resign = Сдать эту партию?
online-ask-take-back = { $player } просит отменить ход. Можно?
online-status-asked = Ты просишь отменить свой ход
online-status-waiting = Ждём, когда войдёт друг
online-status-seat-taken = В этой партии уже два игрока
status-resigned = { $loser } сдаётся. Победа за тобой!
status-you-resigned = Ты сдаёшься
online-play-on = Играть
online-decline = Нет
online-grant = Можно
online-declined = { $player } предпочитает играть дальше.
online-not-joined = Друга в партии пока нет. Код: { $code }.
online-rematch-offered = Ты предлагаешь сыграть ещё.
online-mode-offered = Предложена партия в режиме «{ $mode }».
online-mode-chosen = { $player } выбирает режим «{ $mode }».
online-wants-rematch = { $player } хочет сыграть ещё.
online-wants-mode = { $player } предлагает режим «{ $mode }».
online-accept = Принять
online-sent-may-close = Отправлено. Можно закрыть игру и продолжить позже.
online-give-name = Друг на связи. Нажми на свою карточку и впиши имя.
online-someone-else = Другой соперник
online-offer-game = предложить партию
online-your-move-elsewhere = Твой ход в другой партии ({ $mode }), соперник — { $player }.
online-ended-elsewhere = Другая партия ({ $mode }) окончена, соперник — { $player }.
online-taken-back = Ход отменён.
online-no-coach = Подсказки и разбор будут доступны после онлайн-партии.
online-no-take-back = Сейчас нельзя попросить отменить ход.
online-by-message = Ходы можно слать в любом чате.
online-copy-move = Копировать
online-copied-move = Скопировано. Отправь это другу: пусть вставит в игру.
online-not-friends-move = Не удалось вставить — там есть ход, который должен делать не твой друг.
keys-resign = сдаться, остановить часы
game-online = { $mode }, онлайн
game-online-with = { $mode }, онлайн: { $player }
game-not-joined = соперника пока нет
game-seat-taken = место уже занято
game-friends-move = ходит соперник, { n-moves }
game-rematch-offered = предложена новая партия
game-you-resigned = ты сдаёшься
game-resigned = { $loser } сдаётся
server-title = Онлайн-сервер
server-about = Новые онлайн-партии идут через этот сервер ntfy. Запустить свой может любой, и он будет указан в твоих приглашениях.
server-field = Адрес
server-default = Выбрать { $server }
server-overridden = Игра запущена с сервером { $server } и использует его до закрытия.

## Online play in the console

console-online-invite = Отправь другу это приглашение или только код в его конце:
console-online-ask-server = Подключиться к этому серверу? (Д/Н)
console-online-not-contacted = Никаких подключений не было.
console-online-welcome = Ты играешь за { $mark }. Список команд — help.
console-online-joined = Друг уже в партии.
console-online-wait-join = Ждём, когда войдёт друг. Выход — Ctrl+C.
console-online-wait-move = Ждём хода друга. Выход — Ctrl+C.
console-online-wait-take-back = Ты просишь отменить свой ход. Ждём ответа. Выход — Ctrl+C.
console-online-wait-rematch = Ты предлагаешь сыграть ещё. Ждём ответа. Выход — Ctrl+C.
console-online-ask-take-back = Друг просит отменить свой последний ход. Разрешить? (Д/Н)
console-online-declined = Друг не разрешает отменить ход.
console-online-no-take-back = Сейчас нельзя попросить отменить ход.
console-online-resigned = { $mark } сдаётся.
console-online-no-resigning = Сдаться можно, только пока идёт партия.
console-online-rematch-offered = Друг предлагает сыграть ещё.
console-online-mode-offered = Друг предлагает партию в режиме «{ $mode }».
console-online-no-coach = Подсказки и разбор будут доступны после партии.
console-online-fixed = Это изменило бы вашу с другом партию. Чтобы выйти из неё, введи quit.
console-online-own-name = Имя можно дать только себе: введи name, а затем имя.
console-online-send-line = Чтобы продолжить без сервера, отправь другу эту строку:
console-online-ask-paste = Если друг пришлёт свой ход строкой текста, вставь её сюда:
console-online-kept = Это отложено до твоего хода.
console-online-wrong-paste = Эта строка — не ваша партия со следующим ходом друга.
console-online-old-paste = В этой строке нет нового хода.
console-online-unsent = Твой последний ход или ответ мог не дойти до сервера. Он отправится, когда ты продолжишь партию.
console-online-commands =
    undo           попросить у друга разрешения отменить твой последний ход
    resign         сдать эту партию
    name ИМЯ       сменить своё имя
    review         после партии: какой ход её решил и почему
    quit           выйти и получить команду, чтобы продолжить партию
    Ctrl+C         то же самое, но работает и во время хода друга
flag-bad-seat = значение --seat неполное. Скопируй всю команду, которую вывела игра
flag-other-seat = --seat и код после --join относятся к разным партиям

## The Learn tab

tab-learn = Уроки
learn-continue = Продолжить
learn-start = Начать
learn-offer = Научи меня
daily = Задача дня
daily-task = { $mode }: в { n-turns }
daily-solved = решена
daily-heading = Задача дня: { $mode }
mistakes = Твои ошибки
mistakes-waiting =
    { $count ->
        [0] исправлять нечего
       *[other] исправить: { $count }
    }
mistakes-looking = ищу…
mistakes-none = Если ход приведёт к проигрышу или упустит победу, он появится здесь как задача.
mistake-heading = Твои ошибки: { $mode }, осталось { $count }
mistake-setting = В этой партии ты играешь за { $mark }. Найди ход лучше, чем в прошлый раз.

course-start = Начни: { $title }
course-next = Дальше: { $title }
course-next-puzzle = Дальше: задача { $number }
course-done =
    { $mode ->
        [classic] Готово: теперь тебя не обыграть
       *[other] Готово: все уроки и задачи
    }
course-lessons = Уроки
course-puzzles = Задачи
course-puzzle = Следующая задача
course-theme-done = { $done } из { $count }
course-lessons-done = Уроки: { $done } из { $count }
course-puzzles-done = Задачи: { $done } из { $count }
# $turns with its noun, nominative and accusative.
n-turns =
    { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[other] { $turns } ходов
    }
lesson-numbered = { $number }. { $title }
lesson-finished = пройден
lesson-next = следующий
lesson-length =
    { $count ->
        [one] { $count } шаг
        [few] { $count } шага
       *[other] { $count } шагов
    }

## A lesson or a puzzle. In a lesson the learner is always X; elsewhere $other is the computer's mark.

lesson-heading = { $mode }, урок { $number } из { $count }: { $title }
lesson-progress = Шаг { $step } из { $steps }
puzzle-theme =
    { $theme ->
       *[finish] Последний ход
        [block] Защита
        [fork] Вилки
        [open-three] Открытые тройки
        [four-three] Вилка 4×3
        [double-three] Вилка 3×3
        [forcing-moves] Форсирующие ходы
        [initiative] Инициатива
        [shape] Хорошая форма
        [forbidden-points] Фолы
        [boards-that-matter] Важные поля
        [poison-boards] Отравленные поля
        [safe-cells] Безопасные клетки
        [free-choice] Свободный выбор
        [trap] Ловушки
    }
puzzle-heading = { $name }, задача { $number } из { $count }
puzzle-setting = Ты играешь за { $mark }. { $rule }
puzzle-setting-black = Ты играешь за { $mark }, чёрными: тебе запрещены шесть в ряд и вилки 4×4 и 3×3.
puzzle-setting-white = Ты играешь за { $mark }, белыми. Для { $other } запрещены шесть в ряд и вилки 4×4 и 3×3.
exercise-solved = Решено!
exercise-lesson-done = Урок пройден!
exercise-next = Дальше
exercise-skip = Пропустить
exercise-next-lesson = Новый урок
exercise-to-puzzles = К задачам
exercise-show-cell = Покажи
exercise-cell-shown = Сходи в отмеченную клетку.
exercise-cell-named = Сходи в клетку { $cell }.
exercise-wins-slowly = Так ты выиграешь, но позже. Можно быстрее.
exercise-no-hint = Здесь нет подходящего хода. Пропусти задание.

task-win =
    { $turns ->
        [1] Выиграй в один ход
       *[other] Выиграй в { n-turns }
    }
task-save = Найди безопасный ход
task-best = Найди сильный ход
task-hold = Доиграй и не проиграй
task-make =
    { $kind ->
        [takes-board] Возьми малое поле
        [threatens] Построй четвёрку
        [open-three] Построй открытую тройку
        [four-three] Поставь вилку 4×3
        [forbidden-block] Поймай чёрных на фол
       *[forks]
            { $game ->
                [five] Построй открытую четвёрку
               *[other] Создай сразу две угрозы
            }
    }
task-explore = Сделай ход на подсвеченном поле
task-send = Отправь { $other } на { the-board }
task-give-nothing = Не отдай ни одного поля

why-sends =
    { $board ->
        [top-left] Левая верхняя клетка отправляет { $other } на левое верхнее поле.
        [top] Верхняя клетка отправляет { $other } на верхнее поле.
        [top-right] Правая верхняя клетка отправляет { $other } на правое верхнее поле.
        [left] Левая клетка отправляет { $other } на левое поле.
       *[centre] Центральная клетка отправляет { $other } на центральное поле.
        [right] Правая клетка отправляет { $other } на правое поле.
        [bottom-left] Левая нижняя клетка отправляет { $other } на левое нижнее поле.
        [bottom] Нижняя клетка отправляет { $other } на нижнее поле.
        [bottom-right] Правая нижняя клетка отправляет { $other } на правое нижнее поле.
    }
why-gives-nothing = Теперь { $other } не возьмёт поле, куда бы ни сходил.
why-gives-board = Так { $other } сможет взять поле.
why-repeats = Именно этот ход и был сделан в партии.
why-held = Ничья: { $other } так и не поймал тебя в ловушку.
why-loses = Теперь { $other } может выиграть при любой защите.
why-no-win =
    { $turns ->
        [1]
            { $mode ->
                [vanishing] Твой бледный знак исчез, и линии не вышло.
                [misere] У { $other } ещё есть безопасная клетка.
                [ultimate] Линии из трёх полей так не выйдет.
               *[other] Этот ход не завершает линию.
            }
       *[other] Тогда { $other } ответит вот так, и ты не успеешь выиграть.
    }
why-not-made =
    { $kind ->
        [takes-board] Чтобы взять поле, собери на нём три в ряд.
        [threatens] Четвёрка — это когда до пяти в ряд остался один знак.
        [open-three] Открытая тройка — это три знака и место с обеих сторон.
        [four-three] Один ход должен дать четвёрку на одной линии и открытую тройку на другой.
        [forbidden-block] Клетка, которой не хватает твоей четвёрке, должна быть фолом для чёрных.
       *[forks]
            { $game ->
                [five] Открытая четвёрка — это четыре в ряд, и оба конца свободны.
               *[other] Нужны две линии, где не хватает всего по одному знаку.
            }
    }

## The first hint, which never names a cell

idea-complete = Найди свою линию, где не хватает одного знака.
idea-block = Ещё один знак — и { $other } соберёт линию. Где?
idea-fork = Найди ход, который даст сразу два пути к победе.
idea-threaten =
    { $game ->
        [five] Построй четвёрку, и { $other } закроется там, где нужно тебе.
       *[other] Создай угрозу, и { $other } закроется там, где нужно тебе.
    }
idea-four-three = Найди, где пересекаются твои линии: один ход заставит закрывать одну и откроет другую.
idea-double-three = Найди, где пересекаются твои линии: один ход сделает опасными сразу обе.
idea-open-three = Начни с линии, открытой с обеих сторон.
idea-block-three = У { $other } есть линия, открытая с обеих сторон. Закрой её, но подумай, с какой.
idea-prevent = Куда больше всего хочет сходить { $other }? Помешай или отвлеки угрозами.
idea-prepare = Угрожать пока рано. Подготовь сразу две угрозы.
idea-trap-black = { $other } не может ходить туда, где фол. Нацель четвёрку на фол, даже если его ещё нет.
idea-escape-trap = { $other } может нацелить четвёрку на клетку, где у тебя фол. Помешай, пока не поздно.
idea-match-the-board = Малое поле — это карта большого. Найди на ней нужное поле и сходи туда.
idea-last-board = У тебя два поля на одной линии. Возьми третье.
idea-take-board = Одно из малых полей можно взять одним ходом.
idea-make-poison = Поставь два в ряд на важном тебе поле.
idea-cure-poison = У { $other } два в ряд. Закрой их, и это поле перестанет быть отравленным.
idea-give-board = Пусть { $other } возьмёт поле, которое ничего не решает.
idea-deny-free-choice = Отправишь { $other } на закрытое поле — он сходит где захочет. Найди клетку, которая туда не ведёт.
idea-give-least = Любой ход отдаёт { $other } поле. Какое из них наименее важно?
idea-free-harmlessly = Свободный выбор мало что даёт, пока { $other } не может взять ни одного поля.
idea-corner = Отправь { $other } туда, где любой его ход тебе на руку.
idea-steer-clear = Проверь, куда каждая клетка отправит { $other } и что он там сможет взять.
idea-take-their-cell = Найди единственную клетку, безопасную для { $other }, и займи её.
idea-keep-safe-cells = Займи клетку, безопасную для { $other }, а безопасные только для тебя прибереги.
idea-look-ahead = Прежде чем выбрать клетку, подумай, как лучше всего ответит { $other }.
idea-trap = Строй линию через тот знак { $other }, который вот-вот исчезнет.
idea-watch-the-oldest = Подумай, какие знаки скоро исчезнут и какие линии откроются.

## The lessons

lesson-title =
    { $lesson ->
       *[classic-win] Три в ряд
        [classic-block] Защита
        [classic-fork] Вилки
        [classic-stop-fork] Защита от вилки
        [classic-openings] Первые ходы
        [classic-never-lose] Без поражений
        [ultimate-sending] Клетка задаёт поле
        [ultimate-winning] Три поля в ряд
        [ultimate-care] Куда не отправлять
        [ultimate-free] Свободный выбор
        [ultimate-giving] Жертва поля
        [ultimate-matter] Важные поля
        [ultimate-poison] Отравленные поля
        [ultimate-safe] Безопасные клетки
        [ultimate-choice] Цена свободного выбора
        [gomoku-five] Пять в ряд
        [gomoku-fours] Четвёрки
        [gomoku-threes] Открытые тройки
        [gomoku-four-three] Вилка 4×3
        [gomoku-chain] Серия четвёрок
        [gomoku-initiative] Инициатива
        [gomoku-shape] Строим форму
        [gomoku-patience] Береги угрозы
        [renju-forbidden] Запрещённые ходы
        [renju-trap] Ловим на фол
        [vanishing-oldest] Старый знак исчезает
        [vanishing-trap] Ловушка
        [misere-line] Линия — проигрыш
        [misere-mirror] Зеркало
    }

lesson-step =
    { $step ->
       *[win-row] Ты играешь крестиками. Три в ряд — победа. Заверши верхний ряд.
        [win-column] Линия может идти и сверху вниз.
        [win-diagonal] А ещё — из угла в угол.
        [win-gap] Иногда не хватает знака посередине.
        [block-row] Два нолика в ряд — это угроза. Закрой линию, пока их не стало три.
        [block-gap] Два знака с пустой клеткой между ними — тоже угроза.
        [block-diagonal] Перед каждым ходом проверяй все линии ноликов, и диагонали тоже.
        [win-first] У ноликов угроза, но и у тебя тоже. Победа важнее защиты.
        [fork] Вилка — это ход, который даёт сразу две линии по два знака. Найди её.
        [fork-and-win] Поставь вилку. Соперник закроет одну линию, а ты завершишь другую.
        [fork-by-block] Бывает, что один ход и защищает, и ставит вилку.
        [fork-by-force] Создай угрозу, которую придётся закрыть, а потом поставь вилку.
        [stop-fork] Нолики готовят вилку там, где пересекаются их линии. Займи эту клетку.
        [stop-fork-again] Найди клетку, которая даст ноликам две линии по два, и займи её.
        [stop-two-forks] Нолики грозят вилкой в обоих свободных углах. Угрожай так, чтобы им пришлось занять боковую клетку.
        [stop-with-care] У ноликов наготове несколько вилок. Угрожай так, чтобы, закрываясь, они не поставили ни одной.
        [answer-centre] Если нолики начали с центра, занимай угол.
        [answer-corner] Если нолики начали с угла, спасает только центр.
        [answer-side] Если нолики начали сбоку, снова выручит центр.
        [punish-opening] Твой крестик в углу, а нолики не заняли центр. Займи его и ищи вилку.
        [hold-centre] Каждый ход проверяй: могу выиграть? Надо закрыться? Есть вилка? А у ноликов?
        [hold-corner] Если все ответы — «нет», занимай центр, а если он занят — угол.
        [hold-side] Ещё партия. Помни: победа, защита, вилка, защита от вилки, центр, угол.
        [nine-boards] У тебя крестики, а полей девять. Сходи в любую клетку подсвеченного поля и смотри, куда попадёт соперник.
        [you-are-sent] Нолик встал в правую клетку, значит, тебе ходить на правом поле.
        [send-corner] Твоя клетка задаёт поле сопернику. Где на подсвеченном поле левая верхняя клетка?
        [send-side] Снова твой выбор. Какая клетка — такое и поле.
        [take-board] Собери три в ряд на малом поле — и оно твоё.
        [take-second] Взятое поле становится большим крестиком. Возьми соседнее.
        [take-third] Три больших знака в ряд — победа в партии. Возьми третье поле.
        [take-last] Линия из полей тоже может идти из угла в угол.
        [look-ahead] Найди поля, где стоят два нолика в ряд, и не отправляй туда соперника.
        [look-again] Прежде чем сходить, посмотри, на какое поле попадёт соперник.
        [keep-them-out] Ноликам не хватает до линии одного поля. Не пускай их туда.
        [free-choice] Нолик встал в центральную клетку, но центральное поле закрыто. Ходи на любом подсвеченном.
        [free-win] У тебя снова свободный выбор. Какое поле принесёт победу?
        [free-for-them] Отправишь соперника на закрытое поле — он сходит где захочет. Осторожно!
        [free-loses] Свободный выбор позволит ноликам взять последнее поле линии.
        [give-to-save] Здесь любой ход отдаёт поле. Отдай то, которое не завершит линию ноликов.
        [no-way-out] Отправь соперника туда, откуда любой ход ведёт на нужное тебе поле.
        [give-to-win] Отдай поле, если любой ход соперника там откроет тебе путь к победе.
        [matters] Поле тебе важно, если лежит на линии, которую ты ещё можешь собрать. Возьми такое.
        [give-the-idle] Здесь любая клетка отдаёт поле. Отдай то, которое ноликам уже не важно.
        [second-board] Снова придётся отдать поле. Не отдавай то, что даст два больших нолика в ряд.
        [matters-least] Отправь соперника на поле, где меньше всего открытых линий, твоих и его вместе.
        [poison] Поле отравлено, если нолики берут его одним ходом. Найди клетку, которая не ведёт на такое.
        [make-poison] Поставь два в ряд на важном тебе поле. Тогда оно отравлено для ноликов.
        [cure-poison] Это поле важно ноликам. Закрой их два в ряд, и оно больше не отравлено.
        [safe-cell] Безопасная клетка не даёт ни отравленного поля, ни свободного выбора. Найди такую.
        [no-safe-cell] Безопасные клетки кончаются. Отправь соперника туда, где у него их не осталось.
        [keep-a-safe-cell] Загляни на ход дальше. Не дай отправить себя на поле без безопасных клеток.
        [choose-what-matters] При свободном выборе иди туда, где важнее. Возьми поле, у которого больше линий.
        [choice-defends] Ноликам нужно одно поле, а на нём один ход. Потрать свободный выбор на защиту.
        [choice-costs] Свободный выбор откроет ноликам все отравленные поля. Здесь взятое поле того не стоит.
        [five-row] Ты играешь крестиками. Пять в ряд — победа. Заверши свой ряд.
        [five-diagonal] Линии идут вдоль, поперёк и по диагонали.
        [five-gap] Пятый знак можно поставить и в промежуток.
        [block-four] Ноликам остался один знак до пяти. Это четвёрка. Закрой её.
        [four] Четвёрку ноликам придётся сразу закрыть. Преврати в неё свою тройку.
        [open-four] Если у четвёрки свободны оба конца, её не остановить.
        [open-four-gap] Построй открытую четвёрку и выиграй с того конца, который не закроют.
        [open-three] Тройка, свободная с обеих сторон, грозит стать открытой четвёркой. Ноликам надо ответить.
        [block-three] У ноликов открытая тройка. Закрой её сейчас, потом будет поздно.
        [block-split-three] Тройка с промежутком не менее опасна.
        [double-three] Построй одним ходом две открытые тройки. Обе сразу не закрыть.
        [four-three] Найди, где пересекаются твои линии. Пока закрывают четвёрку, тройка остаётся открытой.
        [four-three-and-win] Построй сразу четвёрку и открытую тройку, а потом доведи до пяти.
        [stop-four-three] Теперь вилку 4×3 готовят нолики. Найди это место и опереди их.
        [four-comes-first] У ноликов открытая тройка, но сперва закрывают четвёрку. Ставь четвёрку за четвёркой.
        [chain] Каждая четвёрка оставляет ход за тобой. Пусть одна готовит следующую.
        [chain-again] Просчитай всю серию заранее: один ход без угрозы — и нолики победят.
        [forcing-move] Четвёрка или открытая тройка — форсирующий ход: на него надо отвечать. Опереди ноликов.
        [three-left-open] Открытая тройка ноликов появилась раньше, твоя не успеет. Закрой чужую.
        [take-initiative] Угрозы, на которые надо отвечать, — это инициатива. Перехвати её: закройся открытой тройкой.
        [keep-initiative] Удержи инициативу. Делай только форсирующие ходы, до самой пятёрки.
        [open-two] Два знака в ряд и место вокруг — открытая двойка. Закрой чужую и тем же ходом построй свою.
        [shape] Открытые двойки накрест — хорошая форма. Закрой тройку так, чтобы построить сразу две.
        [spoil-shape] Две открытые двойки ноликов пересекаются. Испорти эту форму: займи их общую клетку.
        [three-and-two] Атакуя, строй. Поставь одним ходом открытую тройку и новую открытую двойку.
        [block-lands] Сначала посмотри, где закроются нолики. Поставь четвёрку так, чтобы им это не помогло.
        [keep-the-four] Не трать четвёрку зря. Сначала построй открытую тройку, а потом вилку 4×3.
        [four-saves] У ноликов две открытые тройки. Спасёт сбережённая четвёрка: закрой ею одну из них.
        [no-double-three] Первый ход был твой, ты за чёрных. Две открытые тройки сразу — фол, он помечен. Построй одну.
        [no-double-four] Две четвёрки сразу — тоже фол для чёрных. Построй только одну.
        [no-overline] Шесть в ряд чёрным запрещены. Собери ровно пять.
        [five-is-allowed] Ход, который даёт пятёрку, разрешён всегда, что бы ещё он ни создавал.
        [black-four-three] Вилка 4×3, четвёрка с открытой тройкой, разрешена. Так чёрные и побеждают.
        [white-is-free] Теперь начали нолики, и ты за белых. У белых нет фолов, и шесть в ряд — победа.
        [trap-four] Чёрным нельзя в помеченную клетку даже для защиты. Построй четвёрку, которой не хватает только её.
        [trap-and-win] Здесь помеченная клетка дала бы чёрным две четвёрки. Нацелься на неё и выиграй.
        [make-forbidden] Фолов пока нет. Заставь чёрных закрыться так, чтобы возник фол, и нацелься на него.
        [escape-trap] Ты снова за чёрных, и белые готовы нацелить четвёрку на твой фол. Помешай им.
        [three-stay] У тебя только три знака. Бледный исчезнет, как только ты сходишь, и не поможет.
        [newest-two] В линию пойдут только два твоих последних знака.
        [real-threat] Самый старый нолик, слева внизу, сейчас исчезнет. Закрой настоящую угрозу.
        [trap] Нолик справа вверху сейчас исчезнет, и сразу вернуть его нельзя. Целься туда.
        [trap-again] Теперь самый старый нолик слева внизу. Поставь два знака в линию с ним.
        [trap-by-force] Сначала исчезнет нолик слева внизу, потом — в центре. Готовь линию через центр.
        [line-loses] В этой игре три в ряд — проигрыш. Сходи так, чтобы не вышло линии.
        [last-safe-cell] У ноликов осталась одна безопасная клетка. Займи её, и они проиграют.
        [count-safe-cells] Занимай клетки, безопасные для ноликов, а безопасные только для тебя береги.
        [start-centre] Как ни странно, безопасный первый ход только один — в центр.
        [mirror] Теперь повторяй: ходи напротив последнего нолика, по другую сторону от центра.
        [mirror-again] Отражай каждый ход, и нолики соберут линию раньше тебя.
    }

## Puzzles in the console

console-puzzle-title = { $heading } ({ $id })
console-puzzle-welcome = Введи ход или команду: hint, skip, quit.
console-puzzle-reply = На это { $mark } ответит { $cell }.
console-puzzle-again = Попробуй ещё раз.
console-puzzle-ask-next = Ещё задачу? (Д/Н)
console-puzzle-retired = задача { $name } снята: более долгий поиск опроверг одно из её решений. Действующие задачи покажет команда puzzles.
console-puzzle-last = Это была последняя из этих задач.
console-puzzle-unknown = задачи «{ $name }» нет. Укажи today, режим (например, ultimate) или код (например, ultimate-17); весь список покажет команда puzzles.

## The coach: who and what a sentence is about

# Always «ход», so that it is masculine in every sentence.
The-move =
    { $subject ->
        [played]
            { $you ->
                [mover] Твой ход
                [other] Ход соперника
               *[nobody] Этот ход
            }
        [it] Этот ход
        [marked] Отмеченный ход
        [ticked] Ход с галочкой
        [number] Ход в клетку { $cell }
        [place]
            { $place ->
                [top-left] Ход в левый верхний угол
                [top] Ход в верхнюю клетку
                [top-right] Ход в правый верхний угол
                [left] Ход в левую клетку
               *[centre] Ход в центр
                [right] Ход в правую клетку
                [bottom-left] Ход в левый нижний угол
                [bottom] Ход в нижнюю клетку
                [bottom-right] Ход в правый нижний угол
            }
       *[name] Ход на { $cell }
    }
# The same without «ход», for a heading, where no verb agrees with it.
The-cell =
    { $subject ->
        [played] Эта клетка
        [it] Эта клетка
        [marked] Отмеченная клетка
        [ticked] Клетка с галочкой
        [number] Клетка { $cell }
        [place]
            { $place ->
                [top-left] Левый верхний угол
                [top] Верхняя клетка
                [top-right] Правый верхний угол
                [left] Левая клетка
               *[centre] Центр
                [right] Правая клетка
                [bottom-left] Левый нижний угол
                [bottom] Нижняя клетка
                [bottom-right] Правый нижний угол
            }
       *[name] { $cell }
    }
# A name cannot be declined, so it is used only in the nominative. The other cases say «соперник».
The-mover =
    { $you ->
        [mover] Ты
       *[other] { $mover }
    }
the-mover =
    { $you ->
        [mover] ты
       *[other] { $mover }
    }
# The ending of a verb whose subject is the mover: може-шь, може-т.
mover-ending =
    { $you ->
        [mover] шь
       *[other] т
    }
# Before an infinitive: praise for the winner, in a past tense without gender.
The-mover-managed =
    { $you ->
        [mover] Тебе удалось
       *[other] Победителю удалось
    }
the-opponent =
    { $you ->
        [other] ты
       *[mover] { $other }
    }
# The ending of a verb whose subject is the opponent.
opponent-ending =
    { $you ->
        [other] шь
       *[mover] т
    }
# Genitive and accusative.
of-the-opponent =
    { $you ->
        [other] тебя
       *[mover] соперника
    }
# Dative.
to-the-opponent =
    { $you ->
        [other] тебе
       *[mover] сопернику
    }
# Dative, once the opponent has been named.
to-them =
    { $you ->
        [other] тебе
       *[mover] ему
    }
# Nominative and accusative.
the-opponents-mark =
    { $you ->
        [other] твой знак
       *[mover] знак соперника
    }
the-second-board =
    { $second ->
        [top-left] левое верхнее поле
        [top] верхнее поле
        [top-right] правое верхнее поле
        [left] левое поле
       *[centre] центральное поле
        [right] правое поле
        [bottom-left] левое нижнее поле
        [bottom] нижнее поле
        [bottom-right] правое нижнее поле
    }
# Accusative.
the-line =
    { $line ->
        [row] горизонталь
        [column] вертикаль
       *[diagonal] диагональ
        [top-row] верхнюю горизонталь
        [middle-row] среднюю горизонталь
        [bottom-row] нижнюю горизонталь
        [left-column] левую вертикаль
        [middle-column] среднюю вертикаль
        [right-column] правую вертикаль
    }
# Genitive, dative and prepositional.
of-the-line =
    { $line ->
        [row] горизонтали
        [column] вертикали
       *[diagonal] диагонали
        [top-row] верхней горизонтали
        [middle-row] средней горизонтали
        [bottom-row] нижней горизонтали
        [left-column] левой вертикали
        [middle-column] средней вертикали
        [right-column] правой вертикали
    }
# This and the next four are accusative.
a-combination =
    { $combination ->
        [open-four]
            { $game ->
                [five] открытую четвёрку
               *[other] линию с угрозой на обоих концах
            }
        [four-three]
            { $game ->
                [five] вилку из четвёрки и открытой тройки
               *[other] вилку из угрозы и открытой линии
            }
        [double-three]
            { $game ->
                [five] сразу две открытые тройки
               *[other] сразу две открытые линии
            }
        [forbidden-block] четвёрку с ловлей на фол
       *[fork]
            { $game ->
                [five] сразу две четвёрки
               *[other] вилку из двух угроз
            }
    }
a-four =
    { $game ->
        [five] четвёрку
       *[other] угрозу
    }
an-open-three =
    { $game ->
        [five] открытую тройку
       *[other] открытую линию
    }
the-opponents-four =
    { $game ->
        [five]
            { $you ->
                [other] твою четвёрку
               *[mover] четвёрку соперника
            }
       *[other]
            { $you ->
                [other] твою линию
               *[mover] линию соперника
            }
    }
the-opponents-three =
    { $you ->
        [other] твою { an-open-three }
       *[mover] { an-open-three } соперника
    }
two-sentences = { $first } { $second }

## What a move does, where a line wins

does-complete =
    { $game ->
        [five] { The-move } даёт пять в ряд.
       *[other] { The-move } завершает { the-line }.
    }
does-fork =
    { $game ->
        [five] { The-move } создаёт сразу две четвёрки, а { the-opponent } закрое{ opponent-ending } только одну.
       *[other] { The-move } создаёт вилку: угроз две, а { the-opponent } закрое{ opponent-ending } только одну.
    }
does-open-four =
    { $game ->
        [five] { The-move } создаёт открытую четвёрку: оба конца { to-the-opponent } не закрыть.
       *[other] { The-move } грозит победой с двух сторон, а { the-opponent } закрое{ opponent-ending } только одну.
    }
does-forbidden-block = { The-move } создаёт четвёрку, которую { to-the-opponent } нельзя закрыть: там фол.
does-four-three = { The-move } создаёт { a-four }, которую придётся закрыть, и ещё { an-open-three }.
does-double-three = { The-move } создаёт { a-combination }: одним ходом обе не закрыть.
does-block =
    { $game ->
        [five] { The-move } закрывает { the-opponents-four }: до пяти оставался один знак.
       *[other] { The-move } закрывает { the-opponents-four }.
    }
does-block-and-threaten = { The-move } закрывает { the-opponents-four } и создаёт встречную { a-four }.
does-block-one = { The-move } закрывает одну угрозу, но { the-opponent } може{ opponent-ending } выиграть в другой клетке.
does-cannot-block = { The-mover } не може{ mover-ending } закрыть { the-opponents-four }: там фол.
does-threaten =
    { $game ->
        [five] { The-move } создаёт четвёрку по { of-the-line }: { to-the-opponent } надо сразу её закрыть.
       *[other] { The-move } грозит завершить { the-line }: { to-the-opponent } надо закрываться.
    }
does-threaten-first = { The-move } создаёт угрозу: { to-the-opponent } надо закрываться, тут уже не до вилки.
does-block-three =
    { $game ->
        [five] { The-move } закрывает { the-opponents-three }, пока она не стала открытой четвёркой.
       *[other] { The-move } закрывает { the-opponents-three }, пока она не дала две угрозы.
    }
does-block-three-with-three = { The-move } закрывает { the-opponents-three } и создаёт встречную.
does-block-one-three = { The-move } закрывает { an-open-three }, но у { of-the-opponent } есть ещё одна.
does-open-three =
    { $game ->
        [five] { The-move } создаёт открытую тройку по { of-the-line }: { to-the-opponent } надо отвечать.
       *[other] { The-move } создаёт открытую линию: ещё знак по { of-the-line } — и угроз будет две.
    }
does-prevent = { The-move } не даёт { to-the-opponent } построить { a-combination }.
does-prepare = { The-move } готовит { a-combination }.
does-build-up-to = { The-move } начинает атаку, которая даст { a-combination }.
does-start-fours =
    { $game ->
        [five] { The-move } начинает серию четвёрок: каждую надо закрывать, а в конце — пять в ряд.
       *[other] { The-move } начинает серию угроз: каждую надо закрывать, а в конце — целая линия.
    }
does-build-and-hinder = { The-move } полезен вдвойне: начинает линию и теснит { of-the-opponent }.
does-build-lines =
    { $lines ->
        [2] { The-move } продолжает сразу две линии, и обеим есть куда расти.
        [few] { The-move } продолжает сразу { $lines } линии, и всем есть куда расти.
       *[other] { The-move } продолжает сразу { $lines } линий, и всем есть куда расти.
    }
does-build =
    { $marks ->
        [2] { The-move } даёт два знака по { of-the-line }, и места хватит на целую линию.
        [3] { The-move } даёт три знака по { of-the-line }, и места хватит на целую линию.
        [few] { The-move } даёт { $marks } знака по { of-the-line }, и места хватит на целую линию.
       *[other] { The-move } даёт { $marks } знаков по { of-the-line }, и места хватит на целую линию.
    }
does-hinder =
    { $marks ->
        [1] { The-move } теснит { the-opponents-mark } и мешает строить линию по { of-the-line }.
        [2] { The-move } мешает { to-the-opponent } достроить два знака по { of-the-line } до линии.
        [few] { The-move } мешает { to-the-opponent } достроить { $marks } знака по { of-the-line } до линии.
       *[other] { The-move } мешает { to-the-opponent } достроить { $marks } знаков по { of-the-line } до линии.
    }
does-take-centre =
    { $subject ->
        [place] Через центр проходит больше всего линий.
       *[other] { The-move } занимает центр: через него проходит больше всего линий.
    }
does-take-corner =
    { $subject ->
        [place] { The-move } хорош: через угол идут три линии, а через боковую клетку — две.
       *[other] { The-move } занимает угол: через него идут три линии, а через боковую клетку — две.
    }
does-have-room =
    { $lines ->
        [1] { The-move } начинает линию, которую ещё не закрыли.
       *[other] { The-move } начинает новую линию: ей есть куда расти в { $lines } направлениях.
    }
does-wait = { The-move } — выжидательный: свою линию через эту клетку уже не построить.
does-last-cell = { The-move } заканчивает партию: линии нет ни у кого.

## What a move does in misère

does-make-line = { The-move } завершает линию, а это проигрыш.
does-no-safe-cell = { The-move } завершает линию, но выбора нет: безопасные клетки кончились.
does-leave-no-safe-cell = { The-move } оставляет { of-the-opponent } без безопасных клеток: в любой выйдет линия.
does-only-safe-cell = { The-move } — последний безопасный: любой другой даёт линию.
does-start-mirror =
    { $subject ->
        [place] Если занять центр, дальше всегда безопасно ходить напротив последнего чужого знака.
       *[other] { The-move } занимает центр. Дальше всегда безопасно ходить напротив последнего чужого знака.
    }
does-mirror = { The-move } зеркально отражает { the-opponents-mark }, а это всегда безопасно.
does-keep-safe-cells =
    { $you ->
        [mover] { The-move } не даёт линии. Безопасных клеток у тебя — { $own }, у соперника — { $theirs }.
        [other] { The-move } не даёт линии. Безопасных клеток у соперника — { $own }, у тебя — { $theirs }.
       *[nobody] { The-move } не даёт линии. Запас безопасных клеток: { $mover } — { $own }, { $other } — { $theirs }.
    }

## What a move does in vanishing

does-trap = { The-move } строит линию через { the-opponents-mark }, который вот-вот исчезнет: её не закрыть.
does-prepare-trap = { The-move } готовит ловушку: защита у { of-the-opponent } исчезнет в самый нужный момент.
does-force-into-trap = { The-move } заставляет закрываться, а скоро защита исчезнет в самый нужный момент.
does-ignore-fading-line = { The-move } не защищает, да и незачем: у { of-the-opponent } два в ряд, но один знак вот-вот исчезнет.
does-uncover = { The-move } убирает самый старый знак, а тот закрывал { the-opponents-four }.

## What a move does in Ultimate

does-complete-boards = { The-move } берёт последнее поле { of-the-line } и выигрывает партию.
does-head-for = { The-move } начинает неотразимую атаку на { the-line }.
does-corner = { The-move } загоняет { of-the-opponent } в тупик: любой ответ открывает последнее поле линии.
does-squeeze = { The-move } отправляет { of-the-opponent } на { the-board }, где нет безопасных клеток.
does-take =
    { $lines ->
        [0] { The-move } берёт { the-board }, хотя для своих линий оно уже не важно.
        [1] { The-move } берёт { the-board }: с ним ещё можно собрать одну линию.
        [few] { The-move } берёт { the-board }: с ним ещё можно собрать { $lines } линии.
       *[other] { The-move } берёт { the-board }: с ним ещё можно собрать { $lines } линий.
    }
does-take-second = { The-move } берёт { the-board }. Теперь { the-mover } може{ mover-ending } победить, взяв { the-second-board }.
does-take-needed = { The-move } берёт { the-board }, нужное { to-the-opponent } для { of-the-line }.
does-take-but-free = { The-move } берёт { the-board }, но даёт { to-the-opponent } свободный выбор.
does-trade =
    { $stake ->
        [second] { The-move } берёт поле, но отдаёт { the-second-board } — уже второе на { of-the-line }.
       *[other] { The-move } — размен: берёт { the-board }, отдаёт { the-second-board }.
    }
does-save =
    { $stake ->
        [last] { The-move } защищает { the-board }: только его не хватало { to-the-opponent } на { of-the-line }.
        [second] { The-move } защищает { the-board }, нужное { to-the-opponent } для { of-the-line }.
       *[other] { The-move } закрывает { the-opponents-four } { on-the-board }.
    }
does-give =
    { $stake ->
        [last] { The-move } отдаёт { to-the-opponent } { the-board } — недостающее третье на { of-the-line }.
        [second] { The-move } отдаёт { to-the-opponent } { the-board } — уже второе на { of-the-line }.
        [nothing] { The-move } отдаёт лишь { the-board }, которое { to-the-opponent } уже не важно.
       *[first] { The-move } позволяет { to-the-opponent } взять { the-board }.
    }
does-sacrifice =
    { $lines ->
        [1] { The-move } отдаёт { the-board }, нужное { to-the-opponent } лишь для одной линии.
       *[other] { The-move } отдаёт { the-board }, и всё же он хорош.
    }
does-must-give = { The-move } отдаёт { the-board }, но здесь любой ход отдаёт поле.
does-bait = { The-move } предлагает размен: { the-opponent } берё{ opponent-ending } { the-board }, а { the-mover } — другое.
does-save-but-give = { The-move } защищает { the-board }, но отдаёт { to-the-opponent } { the-second-board }.
does-offer = { The-move } предлагает { to-the-opponent } { the-board }, но лучший ответ — не брать его.
does-decoy = { The-move } оставляет { the-board } как приманку: если его взять, { the-mover } сразу выиграе{ mover-ending }.
does-free = { The-move } отправляет { of-the-opponent } на закрытое поле, а это даёт свободный выбор.
does-free-harmlessly = { The-move } даёт { to-the-opponent } свободный выбор, но ни одного поля сейчас не взять.
does-threaten-game = { The-move } грозит взять { the-board } — недостающее третье на { of-the-line }.
does-threaten-board =
    { $stake ->
        [second] { The-move } грозит взять { the-board }, которое стало бы вторым на { of-the-line }.
       *[other]
            { $you ->
                [mover] { The-move } грозит взять { the-board }: отправить туда тебя — значит отдать его.
               *[other] { The-move } грозит взять { the-board }: отправить туда соперника — значит отдать его.
            }
    }
does-shut-out =
    { $lines ->
        [1] { The-move } не даёт { to-the-opponent } взять { the-board } и рушит { to-them } одну линию полей.
        [few] { The-move } не даёт { to-the-opponent } взять { the-board } и рушит { to-them } { $lines } линии полей.
       *[other] { The-move } не даёт { to-the-opponent } взять { the-board } и рушит { to-them } { $lines } линий полей.
    }
does-claim-centre = { The-move } начинает линию на центральном поле. Оно важнее всего: через него идут четыре линии.
does-threaten-but-give = { The-move } грозит взять { the-board }, но отдаёт { the-second-board }.
does-only-safe-board = { The-move } — единственный безопасный: другие дают { to-the-opponent } поле или свободный выбор.
does-steer-clear =
    { $stake ->
        [last] { The-move } не пускает { of-the-opponent } на { the-board } — недостающее третье на { of-the-line }.
       *[other] { The-move } не пускает { of-the-opponent } на отравленное { the-board }: оно берётся одним ходом.
    }
does-send-to-useless = { The-move } отправляет { of-the-opponent } на { the-board }, которое { to-them } уже не важно.
does-send-to-empty = { The-move } безопасен: он отправляет { of-the-opponent } на { the-board }, где пока пусто.
does-send-to-barren = { The-move } отправляет { of-the-opponent } на { the-board }, где { to-them } не поставить два в ряд.
does-gain-foothold = { The-move } начинает линию { on-the-board } и ничего не отдаёт.
does-send = { The-move } отправляет { of-the-opponent } на { the-board }, которое { to-them } пока не взять.

## How the game will end

forecast-win =
    { $game ->
        [misere] У { of-the-opponent } безопасные клетки кончатся раньше.
       *[other] { The-mover } може{ mover-ending } выиграть в { n-turns }.
    }
forecast-win-anyway = Но { the-mover } всё равно може{ mover-ending } выиграть в { n-turns }.
forecast-loss = И всё же при точной игре { the-opponent } выиграе{ opponent-ending }.

## What is wrong with a move

fault-left-line = { The-mover } не закрывае{ mover-ending } { the-opponents-four }, а там не хватает всего одного знака.
fault-left-three =
    { $game ->
        [five] { The-mover } не закрывае{ mover-ending } { the-opponents-three }, а открытую четвёрку уже не остановить.
       *[other] { The-mover } не закрывае{ mover-ending } { the-opponents-three }, и она будет грозить с двух сторон.
    }
fault-left-two = { The-mover } даё{ mover-ending } { to-the-opponent } достроить открытую двойку по { of-the-line } до открытой тройки.
fault-left-attack =
    { $you ->
        [other] { The-mover } не закрывае{ mover-ending } твои знаки по { of-the-line }, а они ведут к форсированной победе.
       *[mover] { The-mover } не закрывае{ mover-ending } знаки соперника по { of-the-line }, а они ведут к форсированной победе.
    }
fault-blocked-loosely =
    { $you ->
        [other] { The-mover } неплотно закрывае{ mover-ending } твои знаки по { of-the-line }, и они ведут к форсированной победе.
       *[mover] { The-mover } неплотно закрывае{ mover-ending } знаки соперника по { of-the-line }, и они ведут к форсированной победе.
    }
fault-allowed = { The-mover } позволяе{ mover-ending } { to-the-opponent } построить { a-combination }.
fault-provoked = Закрывая эту угрозу, { the-opponent } получае{ opponent-ending } { a-combination }.
fault-allowed-later = Теперь { the-opponent } може{ opponent-ending } форсировать победу, построив { a-combination }.
fault-allowed-fours =
    { $game ->
        [five] { The-mover } позволяе{ mover-ending } { to-the-opponent } выиграть серией четвёрок: каждую надо закрывать.
       *[other] { The-mover } позволяе{ mover-ending } { to-the-opponent } выиграть серией угроз: каждую надо закрывать.
    }
fault-allowed-winning-four = Теперь { the-opponent } може{ opponent-ending } построить четвёрку по { of-the-line } и выиграть серией угроз.
fault-allowed-winning-three = Теперь { the-opponent } може{ opponent-ending } построить открытую тройку по { of-the-line } и форсировать победу.
fault-allowed-win = { The-mover } позволяе{ mover-ending } { to-the-opponent } начать серию угроз и выиграть в { n-turns }.
fault-blocked-wrong-side = { The-mover } закрывае{ mover-ending } { the-opponents-three } не там, и атака продолжается.
fault-wrong-threat = { The-mover } создаё{ mover-ending } не ту угрозу: у лучшей есть продолжение и после защиты.
fault-only-blocked = { The-mover } закрывае{ mover-ending } { the-opponents-three }, но ход мог дать больше.
fault-wasted-threat = { The-mover } слишком рано трати{ mover-ending } { a-four }: её легко закрыть, и она пропадёт.
fault-wasted-three = { The-mover } слишком рано строи{ mover-ending } { an-open-three }: когда её закроют, новой угрозы не будет.
fault-early-three = { The-mover } слишком рано трати{ mover-ending } { an-open-three }: её закроют, и она пропадёт.
fault-block-attacks = Защищаясь, { the-opponent } закрывае{ opponent-ending } эту угрозу и тем же знаком создаё{ opponent-ending } встречную.
fault-block-builds = Защищаясь, { the-opponent } закрывае{ opponent-ending } открытую тройку и тем же знаком строи{ opponent-ending } открытую двойку.
fault-allowed-three = { The-mover } отдаё{ mover-ending } { to-the-opponent } инициативу и { an-open-three } по { of-the-line }.
fault-allowed-preparation = { The-mover } даё{ mover-ending } { to-the-opponent } время подготовить { a-combination }.
fault-waited = { The-mover } медли{ mover-ending } и даё{ mover-ending } { to-the-opponent } время закрыть открытую двойку.
fault-gave-up-initiative = { The-mover } отдаё{ mover-ending } инициативу: это не форсирующий ход.
fault-needless-defence = { The-mover } уходи{ mover-ending } в защиту, хотя у { of-the-opponent } нет ни четвёрки, ни открытой тройки.
fault-strayed = { The-mover } ходи{ mover-ending } слишком далеко от других знаков: ни атаки, ни защиты.
fault-weak-shape =
    { $twos ->
        [0] { The-mover } не строи{ mover-ending } открытую двойку — пару, у которой есть место для открытой тройки.
        [1] { The-mover } строи{ mover-ending } лишь одну открытую двойку, а можно было больше.
        [few] { The-mover } строи{ mover-ending } { $twos } открытые двойки, а можно было больше.
       *[other] { The-mover } строи{ mover-ending } { $twos } открытых двоек, а можно было больше.
    }
fault-narrow-two = { The-mover } строи{ mover-ending } открытую двойку, у которой мало путей к открытой тройке.
fault-builds-less = { The-mover } продолжае{ mover-ending } меньше своих линий, чем можно одним знаком.
fault-closed-three = { The-mover } строи{ mover-ending } тройку по { of-the-line }, но не открытую: это не форсирующий ход.
fault-left-key-cell = { The-mover } оставляе{ mover-ending } { to-the-opponent } ключевую клетку на пересечении линий.
fault-few-lines =
    { $lines ->
        [0] { The-mover } не продолжае{ mover-ending } и не перекрывае{ mover-ending } ни одной линии.
        [1] { The-mover } продолжае{ mover-ending } или перекрывае{ mover-ending } лишь одну линию. Ищи клетку, где их сходится несколько.
        [few] { The-mover } продолжае{ mover-ending } или перекрывае{ mover-ending } { $lines } линии. Ищи клетку, где их сходится больше.
       *[other] { The-mover } продолжае{ mover-ending } или перекрывае{ mover-ending } { $lines } линий. Ищи клетку, где их сходится больше.
    }
fault-allowed-shape =
    { $twos ->
        [1] { The-mover } даё{ mover-ending } { to-the-opponent } построить открытую двойку.
       *[other] { The-mover } даё{ mover-ending } { to-the-opponent } построить сразу несколько открытых двоек.
    }
fault-made-line = { The-mover } собирае{ mover-ending } линию, хотя ещё была безопасная клетка.
fault-runs-out =
    { $you ->
        [mover] Теперь { $other } может отнять все безопасные клетки, и тебе придётся собрать линию.
       *[other] Теперь { the-opponent } може{ opponent-ending } отнять все безопасные клетки, и сопернику придётся собрать линию.
    }
fault-blocked-fading-line = { The-mover } зря трати{ mover-ending } ход: эта линия исчезла бы и без защиты.
fault-block-will-vanish =
    { $you ->
        [mover] Теперь { $other } может нацелиться на твой самый старый знак и выиграть, когда тот исчезнет.
       *[other] Теперь { the-opponent } може{ opponent-ending } нацелиться на самый старый знак соперника и выиграть, когда тот исчезнет.
    }
fault-sent-to-win =
    { $stake ->
        [last] { The-mover } отправляе{ mover-ending } { of-the-opponent } на { the-board } — недостающее третье на { of-the-line }.
        [second] { The-mover } даё{ mover-ending } { to-the-opponent } взять { the-board } — уже второе поле на { of-the-line }.
       *[other] { The-mover } отправляе{ mover-ending } { of-the-opponent } на отравленное { the-board }: там { to-them } можно собрать три в ряд.
    }
fault-freed-to-win =
    { $stake ->
        [last] { The-mover } отправляе{ mover-ending } { of-the-opponent } на закрытое поле: свободный выбор позволит { to-them } победить, взяв { the-board }.
       *[other] { The-mover } отправляе{ mover-ending } { of-the-opponent } на закрытое поле: свободный выбор позволит { to-them } взять { the-board }.
    }
fault-freed = { The-mover } отправляе{ mover-ending } { of-the-opponent } на закрытое поле, и { to-them } достаётся любая клетка на выбор.
fault-allowed-boards =
    { $turns ->
        [2] Один точный ответ — и { the-mover } любым ходом отдаё{ mover-ending } последнее поле линии.
       *[other] { The-mover } позволяе{ mover-ending } { to-the-opponent } выиграть в { n-turns } атакой на { the-line }.
    }
fault-loses-board =
    { $stake ->
        [last] После этого { the-opponent } сможе{ opponent-ending } забрать { the-board } — недостающее третье на { of-the-line }.
        [second] После этого { the-opponent } сможе{ opponent-ending } забрать { the-board } — уже второе на { of-the-line }.
       *[other] Теперь { the-opponent } може{ opponent-ending } за несколько ходов взять { the-board }.
    }
fault-left-board =
    { $stake ->
        [second] { The-mover } не берё{ mover-ending } { the-board } — второе на { of-the-line }.
       *[other] { The-mover } не берё{ mover-ending } { the-board }, хотя хватило бы одного знака.
    }
fault-missed-board = { The-mover } упускае{ mover-ending } шанс взять { the-board } за несколько ходов.
fault-cramped =
    { $you ->
        [mover] Теперь { the-opponent } може{ opponent-ending } отправить тебя на { the-board }, где нет безопасных клеток.
       *[other] Теперь { the-opponent } може{ opponent-ending } отправить соперника на { the-board }, где нет безопасных клеток.
    }
fault-cramped-soon =
    { $you ->
        [mover] Через { n-turns } { the-opponent } може{ opponent-ending } отправить тебя на { the-board } без безопасных клеток.
       *[other] Через { n-turns } { the-opponent } може{ opponent-ending } отправить соперника на { the-board } без безопасных клеток.
    }
fault-few-safe-cells =
    { $cells ->
        [1]
            { $you ->
                [mover] Теперь { the-opponent } може{ opponent-ending } отправить тебя на { the-board }, где лишь одна безопасная клетка.
               *[other] Теперь { the-opponent } може{ opponent-ending } отправить соперника на { the-board }, где лишь одна безопасная клетка.
            }
       *[other]
            { $you ->
                [mover] Теперь { the-opponent } може{ opponent-ending } отправить тебя на { the-board }, где безопасных клеток лишь { $cells }.
               *[other] Теперь { the-opponent } може{ opponent-ending } отправить соперника на { the-board }, где безопасных клеток лишь { $cells }.
            }
    }
fault-left-safe-cell = { The-mover } оставляе{ mover-ending } { to-the-opponent } безопасную клетку, а можно было отнять все.
fault-missed-cramp = { The-mover } упускае{ mover-ending } шанс оставить { of-the-opponent } без безопасных клеток.
fault-sent-to-block =
    { $you ->
        [mover] Ты отправляешь соперника на { the-board }, где он закроет твои два в ряд.
        [other] { $mover } отправляет тебя на { the-board }, где ты закроешь чужие два в ряд.
       *[nobody] { $mover } отправляет соперника на { the-board }, где тот закроет чужие два в ряд.
    }
fault-sent-to-threaten =
    { $stake ->
        [last] { The-mover } даё{ mover-ending } { to-the-opponent } поставить два в ряд { on-the-board } — недостающем третьем на { of-the-line }.
        [second] { The-mover } даё{ mover-ending } { to-the-opponent } поставить два в ряд { on-the-board }, важном для { of-the-line }.
       *[other] { The-mover } отправляе{ mover-ending } { of-the-opponent } на { the-board }: два в ряд сделают его отравленным.
    }
fault-left-poison = { The-mover } не закрывае{ mover-ending } два в ряд { on-the-board }, и оно остаётся отравленным.
fault-missed-poison =
    { $you ->
        [mover] { The-mover } упускае{ mover-ending } два в ряд на важном тебе поле.
       *[other] { The-mover } упускае{ mover-ending } два в ряд на важном для себя поле.
    }
fault-sent-to-key-board =
    { $stake ->
        [last] { The-mover } пускае{ mover-ending } { of-the-opponent } на { the-board } — недостающее третье на { of-the-line }.
        [second] { The-mover } пускае{ mover-ending } { of-the-opponent } на { the-board }: оно может стать вторым на { of-the-line }.
       *[other] { The-mover } отправляе{ mover-ending } { of-the-opponent } на { the-board }, нужное { to-them } для { $lines } линий.
    }
fault-took-minor-board =
    { $lines ->
        [0] { The-mover } трати{ mover-ending } ход на { the-board }, уже не важное для своих линий.
       *[other] { The-mover } трати{ mover-ending } ход на { the-board }, нужное лишь для одной своей линии.
    }

missed-win =
    { $turns ->
        [1] { The-mover } упускае{ mover-ending } победу в один ход.
       *[other] { The-mover } упускае{ mover-ending } победу в { n-turns }.
    }
missed-fork =
    { $game ->
        [five] { The-mover } упускае{ mover-ending } победу в 2 хода.
       *[other] { The-mover } не замечае{ mover-ending } вилку.
    }
missed-stronger = { The-mover } упускае{ mover-ending } ход посильнее.
missed-better = { The-move } был сильнее.
missed-lucky-escape = Тут { to-the-opponent } повезло.
missed-in-your-favour = { The-mover } упускае{ mover-ending } ход посильнее, и это { to-the-opponent } на руку.

## The better move, which is $subject

remedy-blocks = { The-move } закрывал угрозу.
remedy-blocks-three = { The-move } сразу закрывал { the-opponents-three }.
remedy-blocks-elsewhere = { The-move } закрывал { the-opponents-three } там, где надо.
remedy-blocks-and-builds = { The-move } закрывал открытую тройку и продолжал свою линию.
remedy-blocks-and-cuts =
    { $you ->
        [other] { The-move } закрывал открытую тройку и ещё одну твою линию.
       *[mover] { The-move } закрывал открытую тройку и ещё одну линию соперника.
    }
remedy-cuts-attack =
    { $you ->
        [other] { The-move } закрывал твои знаки по { of-the-line } ещё до атаки.
       *[mover] { The-move } закрывал знаки соперника по { of-the-line } ещё до атаки.
    }
remedy-takes-crossing =
    { $you ->
        [other] { The-move } занимал клетку на пересечении твоих линий.
       *[mover] { The-move } занимал клетку на пересечении линий соперника.
    }
remedy-blocks-two =
    { $you ->
        [other] { The-move } закрывал твою открытую двойку.
       *[mover] { The-move } закрывал открытую двойку соперника.
    }
remedy-blocks-and-makes-two =
    { $you ->
        [other] { The-move } закрывал твою открытую двойку и создавал свою.
       *[mover] { The-move } закрывал открытую двойку соперника и создавал свою.
    }
remedy-cuts-and-makes-two =
    { $you ->
        [other] { The-move } закрывал твои знаки и создавал открытую двойку.
       *[mover] { The-move } закрывал знаки соперника и создавал открытую двойку.
    }
remedy-makes-wider-two = { The-move } создавал открытую двойку, у которой больше продолжений.
remedy-makes-four = { The-move } начинал атаку, создавая { a-four }.
remedy-four-first = { The-move } вынуждал закрыть { a-four } и оставлял время на защиту.
remedy-makes-three = { The-move } начинал атаку, создавая { an-open-three } по { of-the-line }.
remedy-keeps-attacking = { The-move } атаковал и готовил новую угрозу.
remedy-attacks-and-builds = { The-move } тоже создавал угрозу, а ещё открытую двойку на будущее.
remedy-counters = { The-move } выстраивал три знака, чтобы ответить на атаку четвёркой.
remedy-prepares = { The-move } готовил { a-combination }.
remedy-makes-twos =
    { $twos ->
        [1] { The-move } создавал открытую двойку для будущей атаки.
       *[other] { The-move } создавал сразу несколько открытых двоек для будущей атаки.
    }
remedy-builds = { The-move } продолжал свои линии.
remedy-hinders = { The-move } перекрывал { to-the-opponent } линии.
remedy-builds-and-hinders = { The-move } продолжал свои линии и теснил { of-the-opponent }.
remedy-takes = { The-move } брал { the-board }.
remedy-takes-soon = { The-move } позволял вскоре взять { the-board }.
remedy-saves =
    { $you ->
        [other] { The-move } закрывал твои два в ряд.
       *[mover] { The-move } закрывал чужие два в ряд.
    }
remedy-poisons =
    { $you ->
        [mover] { The-move } ставил два в ряд { on-the-board }: сопернику опасно отправлять тебя туда.
        [other] { The-move } ставил два в ряд { on-the-board }: тебе опасно отправлять туда соперника.
       *[nobody] { The-move } ставил два в ряд { on-the-board }: ход, ведущий туда, опасен для соперника.
    }
remedy-cramps = { The-move } вёл на { the-board }, где нет безопасных клеток.
remedy-cramps-soon = { The-move } вскоре лишал { of-the-opponent } безопасных клеток { on-the-board }.
remedy-keeps-safe-cells =
    { $you ->
        [mover] { The-move } вёл на { the-board } и оставлял тебе безопасную клетку после ответа.
       *[other] { The-move } вёл на { the-board } и сохранял безопасную клетку после ответа.
    }
remedy-gives =
    { $lines ->
        [0] { The-move } отдавал { the-board }, уже не важное { to-the-opponent }.
       *[other] { The-move } отдавал вместо этого { the-board }.
    }
remedy-frees = { The-move } давал свободный выбор — меньшее зло.
remedy-sends-to-lesser =
    { $lines ->
        [0] { The-move } вёл на { the-board }, не нужное { to-the-opponent } ни для одной линии.
       *[other] { The-move } вёл на { the-board }, менее важное { to-the-opponent }.
    }
remedy-sends = { The-move } отправлял { of-the-opponent } на { the-board }.
remedy-wins = { The-move } вёл к победе.
remedy-safe = { The-move } был безопасен.
remedy-gives-nothing = { The-move } был безопасен: не давал { to-the-opponent } ни поля, ни свободного выбора.
remedy-better = { The-move } был лучше.
remedy-lasts-longer = { The-move } был упорнее.

## Hints

hint-line = Подсказка. { $sentence }
hint-heading = { The-cell } — лучший ход
hint-heading-win =
    { $turns ->
        [1] { The-cell }: победа
       *[other] { The-cell }: победа в { n-turns }
    }
hint-heading-loss = { The-cell }: ещё поборемся

## Reviews

review-heading =
    { $grade ->
        [mistake] Ход { $number } из { $moves }: ошибка
        [blunder] Ход { $number } из { $moves }: грубая ошибка
       *[other] Ход { $number } из { $moves }
    }
review-progress = Разбираю партию… { $percent }%
label-win = победа
label-draw = ничья
label-loss = проигрыш

summary-turned = Всё решил { $number }-й ход.
summary-overlooked = На { $number }-м ходу { the-mover } не закрывае{ mover-ending } { the-opponents-four }.
summary-slipped = Взгляни ещё раз на { $number }-й ход.
summary-flawless =
    { $you ->
        [nobody] Никто не ошибся.
       *[mover] У тебя ни одной ошибки. Отлично!
    }
summary-foregone = При точной игре { the-mover } выигрывае{ mover-ending } здесь с самого начала.
summary-nothing-clear =
    { $you ->
        [nobody] Явных ошибок не было.
       *[mover] Явных ошибок у тебя не было.
    }

feat-combination = { The-mover-managed } на { $number }-м ходу построить { a-combination }. Отлично!
feat-fours =
    { $game ->
        [five] { The-mover-managed } провести серию из { $count } четвёрок и не дать { to-the-opponent } атаковать. Отлично!
       *[other] { The-mover-managed } провести серию из { $count } угроз и не дать { to-the-opponent } атаковать. Отлично!
    }
feat-open-three = { The-mover-managed } на { $number }-м ходу построить { an-open-three } и довести дело до конца. Отлично!
feat-left-no-safe-cell = { The-mover-managed } отнять у { of-the-opponent } все безопасные клетки. Отлично!
feat-trap = { The-mover-managed } построить линию через исчезающий чужой знак. Отлично!
feat-cornered = { The-mover-managed } загнать { of-the-opponent } в тупик: после { $number }-го хода любой ответ проигрывал. Отлично!
feat-boards = { The-mover-managed } взять три поля на { of-the-line }. Отлично!
feat-defended =
    { $count ->
        [1] { The-mover-managed } отбить угрозу и не упустить свой шанс. Отлично!
        [one] { The-mover-managed } отбить { $count } угрозу и не упустить свой шанс. Отлично!
        [few] { The-mover-managed } отбить { $count } угрозы и не упустить свой шанс. Отлично!
       *[other] { The-mover-managed } отбить { $count } угроз и не упустить свой шанс. Отлично!
    }
feat-spotted = { The-mover-managed } построить линию и заметить победный ход. Отлично!
feat-stayed-safe = { The-mover-managed } обойтись без линии, а { to-the-opponent } — нет. Отлично!

## A second try at a mistake

attempt-works = Верно!
attempt-fails = Не то.
attempt-misses-win = Здесь есть победа, а этот ход её упускает.
attempt-misses-better = Есть ход посильнее.

## The console

console-title = { $title }: { $mode }
console-title-match = { $title }: { $mode }, { best-of-short } (X { $x }, O { $o })
console-title-practice = { $title }: { $mode }, тренировка
console-score = X ({ $x }) { $x_wins } | ничьих { $ties } | O ({ $o }) { $o_wins }
console-welcome = Список команд — help.
console-welcome-friends = Список команд — help, игра с компьютером — opponent easy.
console-goodbye = Спасибо за игру. До встречи!
console-resume = Чтобы продолжить эту партию, запусти:
console-failure = ошибка чтения или записи: { $cause }

console-turn = Ходит { $mark } ({ $player })
console-turn-in-board = Ходит { $mark } ({ $player }), на поле { $board }
console-turn-fading = Ходит { $mark } ({ $player }); следующим исчезнет знак в клетке { $cell }
console-win = Побеждает { $mark }!
console-draw = Ничья.
console-made-line = { $mark } собирает линию.
console-marks-left =
    { $marks ->
        [1] До ничьей остался последний ход.
        [one] До ничьей остался { $marks } ход.
        [few] До ничьей осталось { $marks } хода.
       *[other] До ничьей осталось { $marks } ходов.
    }
console-computer-played = { $mark } ходит на { $cell }.
console-match-won =
    { $you ->
        [yes] Ты выигрываешь матч со счётом { $won }:{ $lost }.
       *[no] { $player } выигрывает матч со счётом { $won }:{ $lost }.
    }

console-ask-digit = { $mark }, выбери клетку (1-9):
console-ask-in-board = { $mark }, выбери клетку на поле { $board } (1-9):
console-ask-board-and-cell = { $mark }, выбери поле и клетку (например, 53):
console-ask-coordinates = { $mark }, выбери клетку (например, c3):
console-ask-again = Сыграем ещё? (Д/Н)
console-ask-more = Нажми Enter, чтобы читать дальше, или введи команду:
console-ask-back = Нажми Enter, чтобы вернуться к партии, или введи команду:
console-yes-or-no = Ответь Д или Y (да), Н или N (нет).
console-yes-answers = д да
console-no-answers = н нет

console-commands =
    undo, redo     отменить ход или вернуть его
    hint           лучший ход с объяснением
    review         какой ход решил партию и почему
    review N       позиция на ходу N; next и previous — переход по ошибкам
    try ХОД        в разборе: проверить, не лучше ли другой ход
    from N         тренировка с хода N; счёт не меняется
    new            начать новую партию
    mode РЕЖИМ     classic, ultimate, vanishing, misere, gomoku, gomoku exact,
    {"               "}renju или custom с размером и длиной линии: mode custom 7 4
    opponent КТО   friend, 1-20, easy, medium, hard, expert; или x КТО, o КТО
    name x ИМЯ     дать игроку имя; так же name o ИМЯ
    best of N      начать матч; best of 0 — закончить
    reset          обнулить счёт
    quit           выйти и получить команду, чтобы продолжить партию

console-score-reset = Счёт обнулён.
console-way-back = Чтобы вернуться к прошлой партии, введи undo.
console-which-mode = Введи mode и режим: classic, ultimate, vanishing, misere, gomoku, gomoku exact, renju или custom.
console-which-shape = Введи mode custom, размер от { $least } до { $size } и линию от { $least } до { $line }, не длиннее поля.
console-which-opponent = Введи opponent и соперника: friend, easy, medium, hard, expert или 1–20.
console-which-person = Введи name x или name o, а затем имя.
console-which-length = Введи best of и число от 1 до { $most } или 0, чтобы играть без матча.
console-computer-has-no-name = Имя можно дать только человеку.

console-no-hint = Подсказывать нечего.
console-offer-review = Чтобы разобрать партию, введи review.
console-nothing-to-review = Разбирать пока нечего.
console-which-move = Укажи номер хода от 1 до { $moves }.
console-no-more-mistakes = В этом направлении ошибок больше нет.
console-review-first = Сначала выбери ход командой review N, а потом пробуй другой.
console-practice = Это тренировка: результат и счёт не изменятся.
console-review-commands = Введи review N (показать ход N), next (к ошибке) или from N (тренировка).
console-move-commands = Поищи ход получше: try и ход. Ещё команды: next, previous, from { $number }.
console-review-entry =
    { $grade ->
        [mistake] { $mark } { $cell }, ошибка. { $remark }
        [blunder] { $mark } { $cell }, грубая ошибка. { $remark }
       *[other] { $mark } { $cell }: { $remark }
    }
console-played = { $mark } ходит на { $cell }. Шансы X после этого: { $percent }%.
console-better = Лучше (*): { $cells }.
console-variation = Возможное продолжение: { $moves }.
console-letters = К чему ведёт клетка: В — выигрыш, Н — ничья, П — проигрыш.
console-letter-win = В
console-letter-draw = Н
console-letter-loss = П
console-second-try = Ход { $number }, новая попытка
console-named = Теперь за { $mark } играет { $player }.

## Flags

flag-bad-best-of = значение --best-of должно быть от 1 до { $most }

## Moves that cannot be played

list-refused =
    { $cause ->
        [no-digit] ход { $place }, «{ $text }»: нужна цифра от 1 до 9
        [no-board-and-cell] ход { $place }, «{ $text }»: нужны поле и клетка, от 1 до 9, например 53
        [no-coordinates] ход { $place }, «{ $text }»: нужна клетка от a1 до { $last }
        [taken] ход { $place }, «{ $text }»: клетка уже занята
        [wrong-board] ход { $place }, «{ $text }»: ходить нужно на поле { $board }
        [closed-board] ход { $place }, «{ $text }»: поле { $board } закрыто
        [overline] ход { $place }, «{ $text }»: фол чёрных — длинный ряд, шесть или больше подряд
        [double-four] ход { $place }, «{ $text }»: фол чёрных — вилка 4×4
        [double-three] ход { $place }, «{ $text }»: фол чёрных — вилка 3×3
        [game-over] ход { $place }, «{ $text }»: партия уже окончена
        [out-of-turn] ход { $place }, «{ $text }»: не тот знак, сейчас ходит { $mark }
        [misnumbered] ход { $place }, «{ $text }»: не тот номер, какой-то ход пропущен или повторён
        [no-move] ход { $place }, «{ $text }»: после номера или знака нет самого хода
        [half] ход { $place }, «{ $text }»: неясно, поле это или клетка; укажи и то и другое, например 53
        [row-or-number] ход { $place }, «{ $text }»: неясно, ход это с номером или ряд и столбец; пиши только клетки, от 1 до 9
        [cell-or-number] ход { $place }, «{ $text }»: неясно, клетка это или номер хода; клетка пишется как a3, а номер — как 1.
        [aside] ход { $place }, «{ $text }»: скобки не такие, как у первого хода; убери примечания и скобки
       *[other] ход { $place }, «{ $text }»: не удаётся прочитать
    }

move-refused =
    { $cause ->
        [no-digit] Нужна цифра от 1 до 9.
        [no-board-and-cell] Нужны поле и клетка, от 1 до 9, например 53.
        [no-coordinates] Нужна клетка от a1 до { $last }.
        [taken] Эта клетка уже занята.
        [wrong-board] Сейчас нужно ходить на поле { $board }.
        [closed-board] Поле { $board } закрыто.
        [overline] Это фол: чёрным запрещены шесть и больше в ряд.
        [double-four] Это фол: чёрным запрещены две четвёрки сразу.
        [double-three] Это фол: чёрным запрещены две открытые тройки сразу.
        [game-over] Поздно: партия уже окончена.
        [out-of-turn] Не тот знак: сейчас ходит { $mark }.
        [no-move] Клетка не указана.
        [half] Поле выбираешь ты: укажи его, а затем клетку, например 53.
        [row-or-number] Нужна одна цифра от 1 до 9, а не ряд и столбец.
        [several-digits] Нужна одна цифра от 1 до 9: вводи по одному ходу.
        [several] Здесь несколько ходов: вводи по одному.
       *[other] Это не похоже на ход.
    }
prompt-try-again = Попробуй ещё раз.
prompt-try-again-or-help = Попробуй ещё раз или введи help.

line-too-long = строка длиннее 64 КиБ
line-utf-16 = текст в кодировке UTF-16; сохрани его в UTF-8
prompt-too-long = Не удалось прочитать: строка длиннее 64 КиБ.
prompt-utf-16 = Не удалось прочитать: текст в кодировке UTF-16; сохрани его в UTF-8.

## The window cannot open, or stops

failure-no-display =
    Tic-Tac-Toe не может открыть окно: не найден дисплей.
    { failure-advice }
failure-no-opengl =
    Tic-Tac-Toe не может открыть окно: OpenGL недоступен.
    { failure-advice }
failure-no-library =
    Tic-Tac-Toe не может открыть окно: нет системной библиотеки { $library }.
    { failure-advice }
failure-advice = Нужен рабочий стол с OpenGL. Для игры в терминале запусти tictactoe-console.
failure-crash =
    Игра Tic-Tac-Toe остановилась из-за сбоя: { $fault }.
    Открой её снова, чтобы продолжить.

## While nothing is being saved. $file is the name of a file or folder.

not-saving-newer = Игра не сохраняется: файл сохранения создан более новой версией.
not-saving-another-window = Игра не сохраняется: файл сохранения занят другим окном.
not-saving-no-home = Игра не сохраняется: нет домашней папки.
not-saving-damaged = Игра не сохраняется: файл сохранения повреждён.
not-saving-file =
    { $cause ->
        [full] Игра не сохраняется: на диске нет места.
        [read-only] Игра не сохраняется: диск доступен только для чтения.
        [denied] Игра не сохраняется: нет доступа к { $file }.
        [file-in-the-way] Игра не сохраняется: на пути к { $file } мешает другой файл.
        [not-a-file] Игра не сохраняется: { $file } не является обычным файлом.
        [missing] Игра не сохраняется: не удаётся найти или создать { $file }.
       *[other] Игра не сохраняется: сбой диска при работе с { $file }.
    }
saving-again = Сохранение снова работает, всё записано.

## Quitting while nothing is being saved

quit-title = Выйти без сохранения?
quit-loses = Всё, что сделано после последнего сохранения, пропадёт.
quit-anyway = Всё равно выйти
quit-stay = Играть дальше
quit-lost = Последние ходы сохранить не удалось.

## A damaged save. $file is a whole path, so no full stop follows it.

save-restored = Файл сохранения пропал или повреждён, поэтому загружена последняя целая копия.
save-damaged = Файл сохранения не удалось прочитать целиком. Теперь он хранится как { $file }
save-bad-rows = Некоторые сохранённые записи испорчены, они пропущены.

## When the kept games cannot be listed

games-newer = Партии сохранены более новой версией игры.
games-no-home = Нет домашней папки, где хранятся партии.
games-unreadable =
    { $cause ->
        [denied] Показаны не все партии: нет доступа к { $file }.
        [not-a-file] Показаны не все партии: { $file } не является обычным файлом.
       *[other] Показаны не все партии: не удалось прочитать { $file }.
    }

## Names

name-empty = В имени нужен хотя бы один символ.
name-too-long =
    { $most ->
        [one] В имени может быть не больше { $most } символа.
       *[other] В имени может быть не больше { $most } символов.
    }
name-taken = Это имя уже занято.

## The list of players

players = Игроки
players-about = У каждого игрока свой счёт, свои уроки и ошибки.
players-playing = Играет { $name }
players-guest-playing = Играет гость
players-new = Новый игрок
players-rename = Переименовать
players-delete-again = Нажми ещё раз, чтобы удалить игрока { $name } вместе с уроками и партиями против компьютера.

## Pasting a game. $one and $other are the names of modes.

paste-bad-move = Не удалось вставить — { $reason }.
paste-empty = Вставлять нечего: текст не скопирован.
paste-not-a-game = Это не партия. Вставь скопированную партию или ходы, например { $example }.
paste-unknown-word = Партию не открыть: непонятное слово «{ $word }».
paste-bad-shape = Партию не открыть: нет поля с таким размером и такой линией.
paste-ambiguous = Эти ходы подходят к режимам «{ $one }» и «{ $other }». Выбери режим и вставь ещё раз.

## What --help prints

usage-heading = Запуск:
usage-commands = Команды:
usage-arguments = Аргументы:
usage-options = Параметры:
usage-default = [по умолчанию: { $value }]
usage-values = [возможные значения: { $values }]

usage-window = Крестики-нолики в окне: с компьютером или с другом, рядом или онлайн
usage-window-resumes = Если параметры не задают новую партию, продолжится сохранённая.
usage-console = Крестики-нолики в терминале: с компьютером или с другом, рядом или онлайн
usage-analyze = На каждый список ходов из стандартного ввода ответить строкой JSON
usage-review = На каждую партию из стандартного ввода ответить строкой JSON с оценкой ходов
usage-games = Вывести партии, сохранённые в окне игры, по строке JSON на каждую
usage-players = Вывести счёт и пройденные уроки игроков, по строке JSON на каждого
usage-gomocup = Играть как движок для Piskvork или другого менеджера Gomocup
usage-puzzles = Вывести встроенные задачи, по строке JSON на каждую
usage-puzzle = Решать задачи в терминале
usage-help-command = Показать эту справку или справку по команде
usage-help = Показать справку
usage-version = Показать версию

usage-mode = Режим игры
usage-rule = В гомоку: пять или больше в ряд, ровно пять или рэндзю
usage-size = Сторона своего поля в клетках, от { $least } до { $most }
usage-line = Сколько знаков в ряд нужно для победы на своём поле: от { $least } до { $most }, но не больше его стороны
usage-seat = Кто играет за { $mark }
usage-name =
    { $most ->
        [one] Имя человека, который играет за { $mark }, до { $most } символа
       *[other] Имя человека, который играет за { $mark }, до { $most } символов
    }
usage-best-of = Сыграть матч: побеждает тот, кто первым выиграет больше половины из N партий
usage-first = Кто начинает
usage-moves = Начать с позиции после этих ходов, например "5 1 9"
usage-seed = Сделать ходы компьютера воспроизводимыми
usage-language = Язык игры
usage-theme = Цвета и стиль; system — светлая или тёмная тема, как в системе
usage-data-dir = Сохранять в эту папку вместо обычной
usage-log = Печатать каждый ход и результат в стандартный вывод
usage-screen-reader = Работать с программой чтения с экрана, даже если она не обнаружена
usage-first-of-list = Кто ходит первым в каждом списке
usage-level = Уровень, ход которого покажет analyze
usage-think-ms = Время на обдумывание в миллисекундах: на строку, а в разборе — на ход; 0 — только проверка по правилам
usage-nodes = Перебрать столько позиций, не глядя на время; с --seed результат повторяется в точности
usage-games-dir = Искать в этой папке вместо обычной
usage-convert = Прочитать запись партий, например SGF или .psq, и вывести партии
usage-convert-file = Файл или - для стандартного ввода
usage-file = Запись партии, которую нужно открыть
usage-to = Формат вывода
usage-rule-of-record = Правило для партии, где оно не указано
usage-clock = Минуты каждому игроку и секунды, добавляемые за ход, например 5+3
usage-lines = Показать также N лучших ходов, не больше { $most }
usage-progress = Выводить эти ходы каждый раз, когда перебор углубляется
usage-puzzle-name = С чего начать: today, режим (например, ultimate) или код (например, ultimate-17)

flag-error = ошибка: { $cause }
flag-before-command = перед командой можно указать только --language: остальные параметры поставь после неё

## The launcher and the software centre. The window's own title is not translated.

launcher-name = Крестики-нолики
launcher-generic-name = Настольная игра
launcher-comment = Играй в крестики-нолики с другом или с компьютером
launcher-keywords = крестики;нолики;гомоку;рэндзю;renju;онлайн;online;пять в ряд;ultimate;tictactoe;
launcher-summary = Крестики-нолики с тренером, который всё объяснит
launcher-about-coach = Играй в крестики-нолики с другом рядом, по сети или с компьютером: у него двадцать уровней, и он подберёт твой. Для игры по сети нужен только короткий код, без регистрации. Тренер подскажет ход, объяснит, чем он хорош, и разберёт твои партии. Освоить каждый режим помогут уроки и задачи.
launcher-about-modes = Кроме классики есть «Суперполе», «Исчезающие», «Поддавки», гомоку, рэндзю и поле своего размера. Каждый ход сохраняется, так что партию всегда можно продолжить с того же места.

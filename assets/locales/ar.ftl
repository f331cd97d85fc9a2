### Arabic. Model-made; corrections are welcome: see docs/languages.md.
### board لوحة, cell خانة, mark علامة, line خط, row صف, column عمود, diagonal قطر, move نقلة
### game جولة, match مباراة, draw تعادل, threat تهديد, block سدّ, fork شوكة, trap فخ
### centre مركز, corner زاوية, side جانب, free choice اختيار حر, to take a board كسب لوحة
### five خماسية, four رباعية, open four رباعية مفتوحة, open three ثلاثية مفتوحة
### a board matters لوحة تهمّ, poison board لوحة مسمومة, safe cell خانة آمنة, initiative المبادرة
### forcing move نقلة مُجبِرة, open two ثنائية مفتوحة, shape تشكيل
### renju رينجو, Black الأسود, White الأبيض, forbidden point خانة محظورة, overline خط زائد
### double four رباعيتان معًا, double three ثلاثيتان مفتوحتان (in a label ثلاثية مزدوجة), stone حجر
### clock الساعة, resign استسلام, Explore استكشاف, variation تفريع, record سجلّ, level مستوى, online عن بُعد
### No verb agrees with a player's name. U+200E keeps digits and Latin in left-to-right order.

language-name = العربية
language-name-in-english = Arabic

## Modes

mode-classic = كلاسيكي
mode-ultimate = خارق
mode-vanishing = اختفاء
mode-misere = معكوس
mode-gomoku = غوموكو
mode-renju = رينجو
mode-custom = مخصّص

# Counted nouns, in the form that follows a preposition.
n-line =
    { $line ->
        [zero] { $line } علامة
        [one] علامة واحدة
        [two] علامتين
        [few] { $line } علامات
        [many] { $line } علامة
       *[other] { $line } علامة
    }
n-limit =
    { $limit ->
        [zero] { $limit } علامة
        [one] علامة واحدة
        [two] علامتين
        [few] { $limit } علامات
        [many] { $limit } علامة
       *[other] { $limit } علامة
    }
n-moves =
    { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
n-turns =
    { $turns ->
        [zero] { $turns } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $turns } نقلات
        [many] { $turns } نقلة
       *[other] { $turns } نقلة
    }
n-games =
    { $games ->
        [zero] { $games } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $games } جولات
        [many] { $games } جولة
       *[other] { $games } جولة
    }

rule-classic = يفوز من يجمع ثلاث علامات في خط واحد.
rule-ultimate = الخانة التي تختارها تحدّد لوحة خصمك التالية.
rule-vanishing = لك ثلاث علامات فقط: الرابعة تمحو أقدمها.
rule-misere = من يكمل خطًّا من ثلاث علامات يخسر، فاتركه لخصمك.
rule-gomoku = يفوز من يجمع خمس علامات متتالية أو أكثر.
rule-gomoku-exact = يفوز من يجمع خمس علامات متتالية بالضبط.
rule-renju = يفوز من يجمع خماسية. يُحظر على الأسود البادئ صنع ستّ أو رباعيتين أو ثلاثيتين مفتوحتين.
rule-custom = يفوز من يكمل خطًّا من { n-line } أو أكثر.
rule-custom-full = يفوز من يكمل خطًّا من { n-line }.

rules-classic = يضع كل لاعب في دوره علامة في خانة فارغة. يفوز من يكمل خطًّا من ثلاث علامات في صف أو عمود أو قطر. إذا امتلأت اللوحة بلا خط فالنتيجة تعادل.
rules-ultimate = اكسب ثلاث لوحات صغيرة في خط واحد. الخانة التي تختارها ترسل خصمك إلى اللوحة المطابقة لها، فإن كانت محسومة أو ممتلئة فله أن يلعب في أي لوحة مفتوحة. لوحة التعادل لا تُحسب لأحد.
rules-vanishing = يضع كل لاعب في دوره علامة في خانة فارغة. حين تضع علامة رابعة تختفي أقدم علاماتك أولًا، ثم تفوز إن بقيت لك ثلاث في خط واحد. بعد { n-limit } تنتهي الجولة بالتعادل.
rules-misere = يضع كل لاعب في دوره علامة في خانة فارغة. يخسر من يكمل خطًّا من ثلاث علامات في صف أو عمود أو قطر. إذا امتلأت اللوحة بلا خط فالنتيجة تعادل.
rules-gomoku = يضع كل لاعب في دوره علامة في خانة فارغة. يفوز من يجمع خمس علامات متتالية أو أكثر في صف أو عمود أو قطر. إذا امتلأت اللوحة بلا خط فالنتيجة تعادل.
rules-gomoku-exact = يضع كل لاعب في دوره علامة في خانة فارغة. يفوز من يجمع خمس علامات متتالية بالضبط في صف أو عمود أو قطر، ولا فوز بستّ أو أكثر. إذا امتلأت اللوحة بلا خماسية فالنتيجة تعادل.
rules-renju = يفوز من يجمع خماسية. البادئ هو الأسود، ويلزمه خمس بالضبط. تُحظر عليه كل نقلة أخرى تصنع ستًّا متتالية أو رباعيتين أو ثلاثيتين مفتوحتين، وتشير إليها اللوحة. لا قيود على الأبيض، ويفوز بستّ أيضًا.
rules-custom = يضع كل لاعب في دوره علامة في خانة فارغة. يفوز من يكمل خطًّا من { n-line } أو أكثر في صف أو عمود أو قطر. إذا امتلأت اللوحة بلا خط فالنتيجة تعادل.
rules-custom-full = يضع كل لاعب في دوره علامة في خانة فارغة. يفوز من يكمل خطًّا من { n-line } في صف أو عمود أو قطر. إذا امتلأت اللوحة بلا خط فالنتيجة تعادل.

## Players

level-easy = المبتدئ
level-medium = المتوسط
level-hard = المحترف
level-expert = الخبير
player-you = أنت
player-x = اللاعب 1
player-o = اللاعب 2

## The nine small boards of Ultimate

the-board =
    { $board ->
        [top-left] اللوحة العليا اليسرى
        [top] اللوحة العليا
        [top-right] اللوحة العليا اليمنى
        [left] اللوحة اليسرى
       *[centre] اللوحة الوسطى
        [right] اللوحة اليمنى
        [bottom-left] اللوحة السفلى اليسرى
        [bottom] اللوحة السفلى
        [bottom-right] اللوحة السفلى اليمنى
    }

## Said by both programs

nothing-to-undo = لا توجد نقلة للتراجع عنها.
nothing-to-redo = لا توجد نقلة لإعادتها.
computers-paused = ينتظر الحاسوبان حتى تعيد النقلة أو تبدأ جولة جديدة.

## Flags

flag-shape-needs-custom = الخياران { "\u200E" }--size و { "\u200E" }--line يحتاجان إلى { "\u200E" }--mode custom
flag-rule-needs-gomoku = الخيار { "\u200E" }--rule يحتاج إلى { "\u200E" }--mode gomoku
flag-auto-needs-person = يطابق auto مستوى شخص، فيجب أن يكون الطرف الآخر human
flag-auto-in-console = الخيار auto للنافذة التي تحفظ نتائجك. حدّد مستوى من 1 إلى 20
flag-bad-shape = لا توجد لوحة مخصّصة كهذه: الحجم من { $least } إلى { $size }، وطول الخط من { $least } إلى { $line } ولا يزيد على الحجم

## The window: around the board

menu = القائمة
undo = تراجع
redo = إعادة
hint-button = تلميح
review = مراجعة
new-game = جولة جديدة
play-again = العب مجددًا
next-game = جولة تالية
rematch = مباراة أخرى
step-up = تحدَّ { $level }
play-the-computer = العب ضد الحاسوب
back = رجوع
done = تم
draws =
    { $count ->
        [zero] تعادل
        [one] تعادل
        [two] تعادلان
        [few] تعادلات
        [many] تعادلًا
       *[other] تعادل
    }

status-your-move =
    { $board ->
       *[none] دورك
        [any] دورك في أي لوحة مفتوحة
        [top-left] دورك في اللوحة العليا اليسرى
        [top] دورك في اللوحة العليا
        [top-right] دورك في اللوحة العليا اليمنى
        [left] دورك في اللوحة اليسرى
        [centre] دورك في اللوحة الوسطى
        [right] دورك في اللوحة اليمنى
        [bottom-left] دورك في اللوحة السفلى اليسرى
        [bottom] دورك في اللوحة السفلى
        [bottom-right] دورك في اللوحة السفلى اليمنى
    }
status-to-move =
    { $board ->
       *[none] دور { $player }
        [any] دور { $player } في أي لوحة مفتوحة
        [top-left] دور { $player } في اللوحة العليا اليسرى
        [top] دور { $player } في اللوحة العليا
        [top-right] دور { $player } في اللوحة العليا اليمنى
        [left] دور { $player } في اللوحة اليسرى
        [centre] دور { $player } في اللوحة الوسطى
        [right] دور { $player } في اللوحة اليمنى
        [bottom-left] دور { $player } في اللوحة السفلى اليسرى
        [bottom] دور { $player } في اللوحة السفلى
        [bottom-right] دور { $player } في اللوحة السفلى اليمنى
    }
status-thinking = { $level } يفكّر
status-paused = توقف مؤقت
status-draw = تعادل
status-you-win =
    { $how ->
       *[made] لقد فزت!
        [given] أكمل الحاسوب خطًّا. لقد فزت!
        [match] فزت بالمباراة!
    }
status-you-lose =
    { $how ->
       *[made] فاز الحاسوب هذه المرة
        [given] اكتمل خطك، ففاز الحاسوب
        [match] فاز الحاسوب بالمباراة
    }
status-wins =
    { $how ->
       *[made] الفوز من نصيب { $winner }!
        [given] اكتمل خط { $loser }. الفوز من نصيب { $winner }!
        [match] المباراة من نصيب { $winner }!
    }
status-line = ما قد يحدث: { $step } من { $steps }
line-show = خطوة خطوة
line-next = ثم ماذا؟
line-rewind = من البداية

best-of-short = من { n-games }
way-back = جولتك في نمط «{ $mode }» محفوظة. عُد إليها بزر «تراجع».
practice = هذا تدريب: لا يغيّر النتائج ولا النقاط.
unsaved = الحفظ متوقف. تجد السبب في الإعدادات.
copied = نُسخت الجولة في سطر واحد، لتحتفظ به أو ترسله.
pasted-same = هذه هي الجولة التي أمامك.
nothing-to-review = لا شيء للمراجعة بعد.
name-field = اسمك
name-prompt = اكتب اسمًا، ثم اضغط Enter.
name-prompt-known = اكتب اسمًا أو اختره بالسهم السفلي، ثم اضغط Enter.
move-field = نقلتك
move-prompt-cell = اكتب رقم الخانة، ثم اضغط Enter.
move-prompt-board = اكتب رقم اللوحة ورقم الخانة، ثم اضغط Enter.
move-prompt-letters = اكتب حرفًا ورقمًا، مثل { $example }، ثم اضغط Enter.

refused-taken = هذه الخانة مشغولة. اختر غيرها.
refused-fading = لن تختفي هذه العلامة إلا بعد هذه النقلة.
refused-wrong-board = عليك أن تلعب في { the-board }.
refused-closed-board = هذه اللوحة مغلقة. اختر لوحة مفتوحة.
board-picked = اختر خانة في { the-board }، أو اضغط Esc لتغييرها.
finding-hint = جارٍ البحث عن أفضل نقلة...
marks-left =
    { $count ->
        [zero] لم تبقَ أي علامة قبل التعادل.
        [1] هذه آخر علامة قبل التعادل.
        [two] بقيت علامتان قبل التعادل.
        [few] بقيت { $count } علامات قبل التعادل.
        [many] بقيت { $count } علامة قبل التعادل.
       *[other] بقيت { $count } علامة قبل التعادل.
    }

cell-empty = { $cell }، فارغة
cell-marked = { $cell }، فيها { $mark }

## What only a screen reader says. None of it is drawn, so length is no matter, but short is kind.

reader-small-cell = الخانة { $number } من { the-board }
reader-board = لوحة نمط «{ $mode }»
reader-and = { $first }، { $second }
reader-stop = { $text }.

reader-cell-barred = غير متاحة الآن
reader-cell-forbidden =
    { $cause ->
        [overline] محظورة على { $mark }: ستّ علامات متتالية
        [double-four] محظورة على { $mark }: رباعيتان
       *[double-three] محظورة على { $mark }: ثلاثيتان مفتوحتان
    }
reader-cell-board-won = لوحة كسبها { $mark }
reader-cell-board-drawn = لوحة انتهت بالتعادل
reader-cell-fading = توشك أن تختفي
reader-cell-last = آخر نقلة
reader-cell-line = ضمن الخط المكتمل
reader-cell-highlighted = مميّزة
reader-cell-hint = محدّدة
reader-cell-best = عليها علامة الصح
reader-cell-better = نقلة أفضل
reader-cell-played = النقلة التي لُعبت
reader-cell-mistake = مكان الخطأ
reader-cell-ghost = قد يلعب { $mark } هنا
reader-cell-step = النقلة { $number } مما قد يحدث، يلعبها { $mark }
reader-cell-threat = يهدّد { $mark } باللعب هنا

reader-placed = علامة { $mark } في { $cell }.
reader-removed = اختفت علامة { $mark } من { $cell }.
reader-fading = علامة { $mark } في { $cell } توشك أن تختفي.
reader-board-won = كسب { $mark } { the-board }.
reader-board-drawn = لم يكسب أحد { the-board }.
reader-board-empty = اللوحة فارغة.
reader-board-lit = اللوحة المضيئة هي { the-board }.
reader-last-move = آخر نقلة لعبها { $mark } في { $cell }.
reader-line = يمتد الخط من { $first } إلى { $last }.
reader-played = لعب { $mark } في { $cell }.
reader-hint = الخانة المحدّدة هي { $cell }.
reader-best = الخانة ذات علامة الصح هي { $cell }.
reader-ghost = قد يلعب { $mark } في { $cell }.
reader-threat = يهدّد { $mark } باللعب في { $cell }.

reader-player =
    { $points ->
        [zero] { $name }، { $mark }، بلا نقاط
        [one] { $name }، { $mark }، نقطة واحدة
        [two] { $name }، { $mark }، نقطتان
        [few] { $name }، { $mark }، { $points } نقاط
        [many] { $name }، { $mark }، { $points } نقطة
       *[other] { $name }، { $mark }، { $points } نقطة
    }
reader-player-in-match = { $name }، { $mark }، النقاط: { $points } من { $goal }
reader-rename = لتغيير الاسم
reader-choose-game = لاختيار النمط والخصم
reader-tally = { $name }: { $figure }
reader-modes = النمط
reader-previous-mistake = الخطأ السابق
reader-next-mistake = الخطأ التالي
reader-chance = فرصة X: { $percent }%
reader-puzzle = اللغز { $number }
reader-puzzle-solved = اللغز { $number }، تم حلّه

## The window: review

moves = النقلات
move-entry = النقلة { $number }: { $mark } في { $cell }
review-previous = السابقة
review-next = التالية
review-mistake = خطأ
review-graph = من كان متقدمًا
find-better = جِد الأفضل
play-on = تابع اللعب
retry-title = جِد نقلة أفضل يلعبها { $mark }
retry-prompt = جرّب خانة أخرى.
retry-greedy = كسب لوحة لا يستحق هذا الثمن.
retry-judging = لنرَ...
retry-found = وجدتها!
retry-cleared = بعد نظرة أدق، لم تكن هذه النقلة خطأً.
retry-no-mistake = لم يكن خطأً
try-again = حاول مجددًا
back-to-review = المراجعة
show-better = أرِني
retry-shown = نقلة أفضل يلعبها { $mark }
better-too = الإطار الأخضر يحدّد نقلة جيدة أخرى.
retry-next = التالي
retry-place = الخطأ { $place } من { $count }

## The window: the summary that a review opens on.

headline-you-won = فزت على { $level }
headline-you-lost = خسرت أمام { $level }
headline-won = فوز { $winner }
headline-you-drew = تعادلت مع { $level }
headline-drawn = تعادل بين { $x } و{ $o }
headline-so-far = الجولة حتى الآن
count-good =
    { $count ->
        [two] نقلتان جيدتان
        [few] نقلات جيدة
       *[other] نقلة جيدة
    }
count-mistakes =
    { $count ->
        [two] خطآن
        [few] أخطاء
       *[other] خطأ
    }
count-blunders =
    { $count ->
        [two] خطآن كبيران
        [few] أخطاء كبيرة
       *[other] خطأ كبير
    }
card-your-best = أفضل لحظاتك
card-best = أفضل لحظات { $player }
card-turned = نقطة التحوّل
card-others = تستحق نظرة
card-move = النقلة { $number }. { $sentence }
card-one-move = النقلة { $number }
card-moves = النقلات { $list } و{ $last }
review-closer = جارٍ التدقيق...
every-move = كل النقلات
try-your-mistakes =
    { $count ->
        [0] صحّح أخطاءك
        [1] صحّح خطأك
        [two] صحّح خطأيك
       *[other] صحّح أخطاءك الـ{ $count }
    }
try-the-mistakes =
    { $count ->
        [0] صحّح الأخطاء
        [1] صحّح الخطأ
        [two] صحّح الخطأين
       *[other] صحّح الأخطاء الـ{ $count }
    }

## The window: the games that are kept

tab-games = الجولات
totals = الحصيلة
totals-all = الكل
total-games =
    { $count ->
        [zero] جولة
        [one] جولة
        [two] جولتان
        [few] جولات
        [many] جولة
       *[other] جولة
    }
total-won = فوز على الحاسوب
total-streak = أطول سلسلة
total-beaten = أقوى من هزمت
games-unfinished = لم تنتهِ
games-finished = انتهت
games-none = كل جولة تلعبها تُحفظ هنا.
list-newer = الأحدث
list-older = الأقدم
game-with-level = { $mode } ضد { $level }
game-with-friend = { $mode } مع صديق
game-between = { $mode }: { $x } ضد { $o }
game-next-of-match = مباراة، بين جولتين
game-undone = تراجع عن { n-moves }
game-your-move =
    { $kind ->
        [practice] تدريب، بعد { n-moves }
       *[game] دورك، بعد { n-moves }
    }
game-under-way =
    { $kind ->
        [practice] تدريب، بعد { n-moves }
       *[game] بعد { n-moves }
    }
game-drawn =
    { $kind ->
        [practice] تدريب، تعادل
       *[game] تعادل
    }
game-you-won =
    { $kind ->
        [practice] تدريب، فزت
       *[game] فزت في { n-moves }
    }
game-you-lost =
    { $kind ->
        [practice] تدريب، خسرت
       *[game] خسرت في { n-moves }
    }
game-won-by =
    { $kind ->
        [practice] تدريب، فوز { $winner }
       *[game] فوز { $winner }
    }
date-today = اليوم
date-yesterday = أمس
date-day = { $day } { month }
date-month = { month } { $year }
month =
    { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    }
copy = نسخ
copied-short = نُسخت نصًّا
paste = لصق جولة
delete = حذف
delete-confirm = نعم، احذفها
delete-again = اضغط مجددًا للحذف

## The window: choosing a game

tab-play = العب
play = العب
continue = تابِع
tagline-continue = تابِع من النقلة { $number }
tagline-classic = ثلاث في خط واحد
tagline-ultimate = تسع لوحات في لوحة
tagline-vanishing = تبقى ثلاث علامات
tagline-misere = من يكمل خطًّا يخسر
tagline-gomoku = ورينجو
tagline-renju = خماسية على 15×15
tagline-custom = اختر الحجم والخط
rule = القاعدة
rule-freestyle = خمس أو أكثر
rule-exact = خمس بالضبط
board-size = { $size }×{ $size }
board-smaller = لوحة أصغر
board-larger = لوحة أكبر
line-length = خط من { $line }
line-shorter = خط أقصر
line-longer = خط أطول
opponent = الخصم
opponent-friend = صديق
opponent-here = صديق هنا
opponent-computer = الحاسوب
match-one = جولة واحدة
match-and-sides = { $length }. { $sides }
tagline-level = مستواك: { $number }
match = المباراة
match-none = لعب حر
best-of =
    { $games ->
        [zero] { $games } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $games } جولات
        [many] { $games } جولة
       *[other] { $games } جولة
    }
sides-computer =
    { $first ->
       *[alternate] علامتك { $mark }، والبداية بالتناوب
        [x] علامتك { $mark }، ويبدأ X دائمًا
        [o] علامتك { $mark }، ويبدأ O دائمًا
    }
sides-stones =
    { $colour ->
        [black] تلعب بالأسود
        [white] تلعب بالأبيض
       *[alternate] الأسود بالتناوب
    }
sides-friends =
    { $first ->
       *[alternate] البداية بالتناوب
        [x] يبدأ X دائمًا
        [o] يبدأ O دائمًا
    }
sides-watching =
    { $first ->
       *[alternate] أنت تشاهد، والبداية بالتناوب
        [x] أنت تشاهد، ويبدأ X دائمًا
        [o] أنت تشاهد، ويبدأ O دائمًا
    }
side = علامتك
side-watch = مشاهدة
first = من يبدأ
first-alternate = بالتناوب

## The window: levels and the Progress tab

level = المستوى
level-number = المستوى { $number }
level-match = على مستواي
level-even = جولة متكافئة لك
level-finding = يتكيّف مع لعبك
level-yours = مستواك: { $number }
level-placing = تحديد مستواك: الجولة { $game } من { $games }
level-reached = مستوى جديد: { $number }!
level-unbeaten = لم يهزمك الخبير
level-now-unbeaten = لم يهزمك الخبير: إنها القمة!
level-unrated =
    { $why ->
        [set-up] لا تُحتسب: وضعية مُعدّة مسبقًا
       *[helped] لا تُحتسب: استعملت تلميحًا أو تراجعًا
    }
reader-level = المستوى { $number }، قطعت { $percent }% من الطريق إلى المستوى { $next }
reader-level-graph = مستواك مع الوقت: من { $first } إلى { $last }
tab-progress = التقدّم
progress-empty-title = تابع تحسّنك
progress-empty = العب ضد الحاسوب، وسترى هنا مستواك في كل نمط، وكيف يرتفع، والخطأ الأجدر بأن تتدرّب عليه.
progress-custom = { $size }×{ $size }، خط من { $line }
progress-up = المستوى { $number }، بزيادة { $gain } مؤخرًا
progress-decimal = { $whole }.{ $tenths }
progress-change = من { $earlier } إلى { $lately }
progress-mistakes = أخطاء لكل جولة
progress-puzzles = الألغاز المحلولة
progress-games = الجولات المحتسبة
progress-looking = جارٍ فحص جولاتك الأخيرة...
progress-habit-games =
    { $games ->
        [1] في جولتك الأخيرة
       *[other] في جولاتك الأخيرة: { $count } من { $games }
    }
progress-practise = تدرّب
progress-play = العب ضد المستوى { $number }
progress-habit =
    { $theme ->
        [block] تترك خطًّا دون سدّ
        [fork] تفوتك الشوكة
        [open-three] تخطئ في تقدير الثلاثية المفتوحة
        [four-three] تسمح برباعية وثلاثية معًا
        [double-three] تسمح بثلاثية مزدوجة
        [forcing-moves] لا تختار التهديد المناسب
        [initiative] تترك الخصم يهاجم أولًا
        [shape] نقلاتك لا تبني ما يكفي
        [forbidden-points] تقع في فخ الخانات المحظورة
        [boards-that-matter] تخطئ في تقدير اللوحات المهمة
        [poison-boards] ترسل خصمك إلى لوحة مسمومة
        [safe-cells] تنفد خاناتك الآمنة
        [free-choice] تمنح الخصم اختيارًا حرًّا
        [trap] تنسى أي علامة ستختفي
       *[finish] يفوتك فوز بنقلة واحدة
    }

## The window: the clock, stones, Explore and game records

clock = الساعة: دقائق + ثوانٍ لكل نقلة
clock-pause = إيقاف مؤقت
match-with-clock = { $length }، { "\u200E" }{ $clock }{ "\u200E" }
status-your-time-is-up = انتهى وقتك
status-wins-on-time = انتهى الوقت. الفائز: { $winner }
status-wins-by-resigning = فوز { $winner } باستسلام { $loser }!
game-won-on-time = فوز بالوقت: { $winner }
game-explored = تفريعات فقط
stones = أحجار سوداء وبيضاء
stones-always = وغوموكو
stones-numbers = أرقام النقلات
side-black = الأسود
side-white = الأبيض
explore = استكشاف
explore-variation = تفريع
explore-more = المزيد
explore-status =
    { $line ->
        [variation] تفريع، النقلة { $number }: { $side }
       *[game] النقلة { $number }: دور { $side }
    }
explore-engine = أفضل النقلات
explore-engine-off = أفضل النقلات مخفية. اضغط H لإظهارها.
explore-line = { $percent }%: { $moves }
explore-promote = اجعله الأول
explore-promoted = صار هذا التفريع هو الأول.
explore-delete = احذف من هنا
explore-share = حفظ أو إرسال
explore-save-record = حفظ بصيغة SGF
explore-save-picture = حفظ صورة
explore-play-on = أنت { $side } بدءًا من هذه الوضعية. هذا تدريب: لا يغيّر النقاط ولا المستوى.
record-open = فتح ملف
record-which-rule = أي قاعدة؟
record-rule-why = السجلّ لا يذكرها، والنتيجة تتوقف عليها.
record-which-game = أي جولة؟
record-saved = حُفظ باسم { "\u200E" }{ $file }{ "\u200E" }
record-not-saved = لم يُختر ملف، فلم يُحفظ شيء.
record-unwritable = تعذّرت كتابة الملف: { "\u200E" }{ $cause }{ "\u200E" }
record-unreadable = تعذّرت قراءة الملف: { "\u200E" }{ $cause }{ "\u200E" }
record-refused =
    { $line ->
        [0] { $format }: { $cause }
       *[other] { $format }، السطر { $line }: { $cause }
    }
record-too-large = حجم الملف يتجاوز { $most } ميبيبايت.
record-too-many-games = عدد الجولات يتجاوز { $most }.
record-too-deep = عمق التفريعات يتجاوز { $most }.
record-too-many-moves = تتّسع الجولة مع تفريعاتها لـ{ $most } نقلة فقط.
record-no-game = هذا ليس سجلّ جولة. يمكن قراءة SGF وPSQ والنقلات تحت وسوم PGN.
record-unexpected = لا مكان لـ«{ $text }» هنا.
record-cut-short = ينتهي قبل إغلاق أحد الأقواس.
record-other-game = هذا سجلّ لعبة أخرى: { $game }.
record-board = هذه اللوحة غير متوفرة: { $board }.
record-rule-needed = لا يذكر القاعدة، والنتيجة تتوقف عليها. حدّدها بالخيار { "\u200E" }--rule.
record-out-of-turn = لون النقلة { $number } لا يوافق الدور.
record-set-up = ترتيب الأحجار هذا لا ينتج عن اللعب بالتناوب.
record-not-for-psq = صيغة PSQ لجولات الخماسية فقط، وهذه بنمط «{ $mode }».

## The window: settings

settings = الإعدادات
language = اللغة
language-system = لغة النظام
language-no-font = { $language }: الخط غير متوفر
language-needs-font = لاستخدام لغة بجانبها «الخط غير متوفر»، ثبّت خطًّا فيه حروفها، مثل Noto Sans، ثم افتح اللعبة من جديد.
text-size = حجم النص
text-percent = { $percent }%
text-smaller = تصغير النص
text-larger = تكبير النص
screen-reader = قارئ الشاشة
theme = المظهر
theme-system = تلقائي
theme-light = فاتح
theme-dark = داكن
theme-contrast = تباين
theme-turbo = Turbo C
numbers = أرقام الخانات
numbers-reading = { "\u200E" }1 2 3 في الأعلى
numbers-keypad = { "\u200E" }7 8 9 في الأعلى
numbers-hidden = مخفية
sound = الصوت
reduced-motion = تقليل الحركة
on = تشغيل
off = إيقاف
reset-score = تصفير هذه النقاط
reset-score-confirm = نعم، صفّرها
reset-scores = تصفير كل النقاط
reset-scores-confirm = نعم، صفّرها كلها
resign-confirm = نعم، أستسلم

## The window: help. A `key-` is what is printed on a key, and a `keys-` is what it does.

help = القواعد والمفاتيح
help-title = قواعد نمط «{ $mode }»
help-keys = المفاتيح
key-control = Ctrl
key-digits = من 1 إلى 9
key-arrows = الأسهم
key-roam = Shift مع الأسهم
key-undo = U, Shift+U
key-pages = PgUp, PgDn
key-focus = Tab, Esc
keys-digits-cell = اللعب في خانة هذا الرقم
keys-digits-board = اختيار لوحة ثم خانة
keys-digits-typed = بدء كتابة نقلة
keys-type = كتابة نقلة
keys-mistakes = التنقل بين أخطاء المراجعة
keys-clipboard = نسخ الجولة، لصق جولة
keys-arrows = التنقل؛ Enter أو المسافة للّعب
keys-roam = تصفّح اللوحة كلها
keys-new-game = جولة جديدة
keys-tabs = اختيار نمط، التعلّم، الجولات، التقدّم
keys-undo = تراجع، إعادة
keys-coach = تلميح، مراجعة
keys-explore = الاستكشاف، فتح ملف
keys-settings = الإعدادات، هذه المساعدة
keys-focus = الزر التالي، إغلاق
keys-text-size = نص أكبر، أصغر، عادي
keys-full-screen = ملء الشاشة
keys-quit = خروج

## Online play, in both programs. $server is a server's name, such as ntfy.sh.

online-invitation = العب معي بنمط «{ $mode }»! نحتاج إلى { $title }، وهي لعبة مجانية للحاسوب، بلا حساب. اطلبها مني إن لم تكن عندك. اختر «العب مع صديق عن بُعد»، ثم الصق هذه الرسالة كاملة أو اكتب الرمز:{ "\u200E" }
online-privacy = بلا حساب. تمرّ النقلات مشفّرة عبر { $server }، وهو يرى عنوانك على الإنترنت وأوقات لعبك، ولا يرى الأسماء ولا النقلات.
online-other-server = تستخدم هذه الدعوة خادمًا آخر هو { $server }. سيرى عنوانك على الإنترنت وأوقات لعبك، ولن يرى الأسماء ولا النقلات.
online-connecting = جارٍ الاتصال بالخادم { $server }...
online-sending = جارٍ الإرسال...
online-sent = تم الإرسال
online-unreachable = تعذّر الوصول إلى { $server }. المحاولة مستمرة.
online-bad-certificate = لم يُرسَل شيء إلى { $server }: تعذّر التحقق من شهادته.
online-bad-reply = لا يردّ { $server } كما يردّ خادم ntfy.
online-busy = الخادم { $server } مشغول. المحاولة مستمرة.
online-daily-limit = بلغت حدّ الرسائل اليومي على { $server }.
online-refused = يرفض { $server } هذه الجولة (الخطأ { $status }).
online-illegal-move = أرسلت لعبة صديقك نقلة تخالف القواعد، فتم تجاهلها.
online-out-of-turn = أرسلت لعبة صديقك نقلة في غير دوره، فتم تجاهلها.
online-rewritten = غيّرت لعبة صديقك نقلة سابقة، فتم تجاهل التغيير.
online-newer-version = لدى صديقك إصدار أحدث من اللعبة. حدّث لعبتك لتتابع.
online-seat-taken = سبقك شخص آخر إلى هذه الجولة.
online-no-answer = لا ردّ بعد. تحقّق من الرمز، واطلب من صديقك فتح اللعبة.
online-no-code = لا يوجد رمز في هذا النص. الرمز اثنا عشر حرفًا ورقمًا.
online-mistyped = في هذا الرمز خطأ. تحقّق من كل حرف ورقم.
online-invitation-bad-server = الخادم المذكور في هذه الدعوة ليس عنوان ويب.
online-bad-server = هذا ليس عنوان خادم. اكتب عنوانًا مثل https://ntfy.example.org
flag-online-computer = الخياران { "\u200E" }--host و { "\u200E" }--join لشخصين، فلا يصحّ تحديد مستوى في { "\u200E" }--x أو { "\u200E" }--o
flag-online-over = الخيار { "\u200E" }--host يحتاج إلى جولة لم تنتهِ
usage-host = دعوة صديق إلى هذه الجولة عن بُعد. تلعب بعلامة «إكس»
usage-join = الانضمام إلى جولة صديق برمزها أو بدعوتها كاملة. تلعب بعلامة «أو»
usage-server = خادم اللعب عن بُعد [النوع: ntfy] [يتقدّم على المتغير: TICTACTOE_SERVER]
usage-seat-token = متابعة جولتك عن بُعد. تطبع لك اللعبة هذا الخيار [مع: { "\u200E" }--join]

## Online play in the window. $player is the friend's name, or opponent-friend.

play-online = العب مع صديق عن بُعد
opponent-online = صديق عن بُعد
online-send-code = أرسل هذا الرمز إلى صديقك
online-copy = نسخ الدعوة
online-copied = نُسخت الدعوة
online-hosting = { $mode }. في انتظار انضمام صديقك.
online-or = أو
online-type-code = اكتب رمز صديقك أو الصقه
online-code = الرمز
online-join = انضمام
online-paste = لصق
online-own-code = هذا رمزك أنت. أرسله إلى صديقك.
online-use-server = الانضمام عبره
online-go-to-board = إلى اللوحة
online-invite = دعوة
online-resign = استسلام
online-ask-resign = هل تستسلم في هذه الجولة؟
online-ask-take-back = هل تسمح بسحب نقلة { $player }؟
online-status-asked = طلبت سحب نقلتك
online-status-waiting = في انتظار انضمام صديقك
online-status-seat-taken = في هذه الجولة لاعبان بالفعل
status-resigned = فزت باستسلام { $loser }!
status-you-resigned = لقد استسلمت
online-play-on = تابع اللعب
online-decline = لا
online-grant = اسمح
online-declined = جاء ردّ { $player }: لنتابع دون تراجع.
online-not-joined = لم ينضمّ صديقك بعد. الرمز هو { "\u200E" }{ $code }{ "\u200E" }.
online-rematch-offered = عرضت لعب جولة أخرى.
online-mode-offered = عرضت جولة بنمط { $mode }.
online-mode-chosen = النمط { $mode }، باختيار { $player }.
online-wants-rematch = وصلك من { $player } طلب جولة أخرى.
online-wants-mode = وصلك من { $player } طلب جولة بنمط «{ $mode }».
online-accept = موافقة
online-sent-may-close = تم الإرسال. يمكنك إغلاق اللعبة والمتابعة لاحقًا.
online-give-name = تم الاتصال بصديقك. انقر بطاقتك لكتابة اسمك.
online-someone-else = مع شخص آخر
online-offer-game = اعرض جولة
online-your-move-elsewhere = دورك في جولتك الأخرى ({ $mode }) مع { $player }.
online-ended-elsewhere = انتهت جولتك الأخرى ({ $mode }) مع { $player }.
online-taken-back = سُحبت النقلة.
online-no-coach = في اللعب عن بُعد، لا تلميح ولا مراجعة حتى تنتهي الجولة.
online-no-take-back = لا يمكنك طلب سحب نقلة الآن.
online-by-message = يمكن إرسال النقلات بأي دردشة.
online-copy-move = نسخ
online-copied-move = تم النسخ. أرسله إلى صديقك ليلصقه في اللعبة.
online-not-friends-move = تعذّر اللصق: النص يضيف نقلة ليست من حق صديقك.
keys-resign = الاستسلام، إيقاف الساعة
game-online = { $mode } عن بُعد
game-online-with = { $mode } عن بُعد ضد { $player }
game-not-joined = لم ينضمّ أحد بعد
game-seat-taken = سبقك شخص آخر
game-friends-move = دور صديقك، بعد { n-moves }
game-rematch-offered = جولة أخرى معروضة عليك
game-you-resigned = استسلمت
game-resigned = استسلام { $loser }
server-title = خادم اللعب
server-about = تمرّ الجولات الجديدة عن بُعد عبر خادم ntfy هذا. يمكن لأي شخص تشغيل خادم مثله، وسيُذكر في دعواتك.
server-field = العنوان
server-default = استخدام { $server }
server-overridden = شُغّلت اللعبة بالخادم { $server }، وستستخدمه حتى تُغلق.

## Online play in the console

console-online-invite = أرسل إلى صديقك هذه الدعوة، أو الرمز الذي في آخرها فقط:
console-online-ask-server = هل تريد الاتصال بهذا الخادم؟ (نعم/لا)
console-online-not-contacted = لم يتم الاتصال بأي خادم.
console-online-welcome = تلعب بعلامة { $mark }. اكتب help لعرض الأوامر.
console-online-joined = انضمّ صديقك.
console-online-wait-join = في انتظار انضمام صديقك. اضغط Ctrl+C للخروج.
console-online-wait-move = في انتظار نقلة صديقك. اضغط Ctrl+C للخروج.
console-online-wait-take-back = طلبت سحب نقلتك. في انتظار الردّ. اضغط Ctrl+C للخروج.
console-online-wait-rematch = عرضت لعب جولة أخرى. في انتظار الردّ. اضغط Ctrl+C للخروج.
console-online-ask-take-back = يطلب صديقك سحب نقلته الأخيرة. هل تسمح؟ (نعم/لا)
console-online-declined = رفض صديقك سحب النقلة.
console-online-no-take-back = لا يمكنك طلب سحب نقلة الآن.
console-online-resigned = استسلم { $mark }.
console-online-no-resigning = لا يمكنك الاستسلام إلا أثناء الجولة.
console-online-rematch-offered = يعرض صديقك لعب جولة أخرى.
console-online-mode-offered = يعرض صديقك جولة بنمط «{ $mode }».
console-online-no-coach = لا تلميح ولا مراجعة حتى تنتهي الجولة.
console-online-fixed = هذا يغيّر الجولة التي يشاركك فيها صديقك. اكتب quit لمغادرتها.
console-online-own-name = يمكنك تسمية نفسك فقط: اكتب name ثم الاسم.
console-online-send-line = للمتابعة دون الخادم، أرسل هذا السطر إلى صديقك:
console-online-ask-paste = إن أرسل صديقك نقلته في سطر نصي، فالصقه هنا:
console-online-kept = حُفظ ما كتبته إلى أن يحين دورك.
console-online-wrong-paste = هذا السطر لا يمثّل هذه الجولة مع نقلة صديقك التالية.
console-online-old-paste = لا توجد نقلة جديدة في هذا السطر.
console-online-unsent = ربما لم يصل إلى الخادم آخر ما أرسلته من نقلة أو ردّ. سيُرسَل عند متابعة الجولة.
console-online-commands =
    undo             استئذان صديقك في سحب نقلتك الأخيرة
    resign           الاستسلام في هذه الجولة
    name TEXT        تغيير اسمك
    review           بعد الجولة: أين انقلبت، ولماذا
    quit             الخروج، مع أمر لمتابعة الجولة لاحقًا
    Ctrl+C           الخروج كذلك، ويعمل في دور صديقك أيضًا
flag-bad-seat = قيمة { "\u200E" }--seat ناقصة. انسخ الأمر الذي طبعته اللعبة كاملًا
flag-other-seat = قيمة { "\u200E" }--seat تخصّ جولة غير جولة الرمز الذي بعد { "\u200E" }--join

## The Learn tab

tab-learn = تعلّم
learn-continue = تابِع
learn-start = ابدأ
learn-offer = علّمني
daily = لغز اليوم
daily-task = { $mode }: فوز في { n-turns }
daily-solved = تم حلّه
daily-heading = لغز اليوم: { $mode }
mistakes = أخطاؤك
mistakes-waiting =
    { $count ->
        [0] لا أخطاء للتصحيح
        [one] خطأ واحد للتصحيح
        [two] خطآن للتصحيح
        [few] { $count } أخطاء للتصحيح
        [many] { $count } خطأً للتصحيح
       *[other] { $count } خطأ للتصحيح
    }
mistakes-looking = جارٍ البحث...
mistakes-none = إذا أضاعت عليك نقلة جولةً أو فرصة فوز، فستجدها هنا في صورة لغز.
mistake-heading = أخطاؤك: { $mode }، بقي { $count }
mistake-setting = كانت علامتك { $mark } في هذه الجولة. ابحث عن نقلة أفضل من التي لعبتها.

course-start = ابدأ: { $title }
course-next = التالي: { $title }
course-next-puzzle = التالي: اللغز { $number }
course-done =
    { $mode ->
        [classic] أنهيته: لا خسارة بعد اليوم
       *[other] أنهيت كل الدروس والألغاز
    }
course-lessons = الدروس
course-puzzles = الألغاز
course-puzzle = اللغز التالي
course-theme-done = { $done } من { $count }
course-lessons-done = الدروس: { $done } من { $count }
course-puzzles-done = الألغاز: { $done } من { $count }
lesson-numbered = { $number }. { $title }
lesson-finished = تم
lesson-next = التالي
lesson-length =
    { $count ->
        [zero] بلا خطوات
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $count } خطوات
        [many] { $count } خطوة
       *[other] { $count } خطوة
    }

## A lesson or a puzzle. In a lesson the learner is always X; elsewhere $other is the computer's mark.

lesson-heading = { $mode }، الدرس { $number } من { $count }: { $title }
lesson-progress = الخطوة { $step } من { $steps }
puzzle-theme =
    { $theme ->
       *[finish] إكمال الخط
        [block] السدّ
        [fork] الشوكة
        [open-three] الثلاثيات المفتوحة
        [four-three] رباعية وثلاثية
        [double-three] ثلاثية مزدوجة
        [forcing-moves] النقلات المُجبِرة
        [initiative] المبادرة
        [shape] التشكيل الجيد
        [forbidden-points] الخانات المحظورة
        [boards-that-matter] اللوحات المهمة
        [poison-boards] اللوحات المسمومة
        [safe-cells] الخانات الآمنة
        [free-choice] الاختيار الحر
        [trap] الفخاخ
    }
puzzle-heading = { $name }، اللغز { $number } من { $count }
puzzle-setting = علامتك { $mark }. { $rule }
puzzle-setting-black = علامتك { $mark }، وأنت الأسود: يُحظر عليك صنع ستّ أو رباعيتين أو ثلاثيتين مفتوحتين.
puzzle-setting-white = علامتك { $mark }، وأنت الأبيض. يُحظر على { $other } صنع ستّ أو رباعيتين أو ثلاثيتين مفتوحتين.
exercise-solved = حللت اللغز!
exercise-lesson-done = أنهيت الدرس!
exercise-next = التالي
exercise-skip = تخطَّ
exercise-next-lesson = الدرس التالي
exercise-to-puzzles = جرّب لغزًا
exercise-show-cell = أرِني
exercise-cell-shown = العب في الخانة المحدّدة.
exercise-cell-named = العب في الخانة { $cell }.
exercise-wins-slowly = هذه تفوز لاحقًا، لكن هناك طريق أسرع.
exercise-no-hint = لا تنفع أي نقلة هنا. انتقل إلى التالي.

task-win = حقّق الفوز في { n-turns }
task-save = ابحث عن نقلة آمنة
task-best = ابحث عن النقلة القوية
task-hold = تابع اللعب ولا تخسر
task-make =
    { $kind ->
        [takes-board] اكسب لوحة صغيرة
        [threatens] اصنع رباعية
        [open-three] اصنع ثلاثية مفتوحة
        [four-three] اصنع رباعية وثلاثية
        [forbidden-block] اصنع رباعية لا تُسدّ
       *[forks]
            { $game ->
                [five] اصنع رباعية مفتوحة
               *[other] اصنع تهديدين معًا
            }
    }
task-explore = العب في اللوحة المضيئة
task-send = أرسل { $other } إلى { the-board }
task-give-nothing = لا تفرّط في أي لوحة

why-sends =
    { $board ->
        [top-left] الخانة العليا اليسرى ترسل { $other } إلى اللوحة العليا اليسرى.
        [top] الخانة العليا ترسل { $other } إلى اللوحة العليا.
        [top-right] الخانة العليا اليمنى ترسل { $other } إلى اللوحة العليا اليمنى.
        [left] الخانة اليسرى ترسل { $other } إلى اللوحة اليسرى.
       *[centre] الخانة الوسطى ترسل { $other } إلى اللوحة الوسطى.
        [right] الخانة اليمنى ترسل { $other } إلى اللوحة اليمنى.
        [bottom-left] الخانة السفلى اليسرى ترسل { $other } إلى اللوحة السفلى اليسرى.
        [bottom] الخانة السفلى ترسل { $other } إلى اللوحة السفلى.
        [bottom-right] الخانة السفلى اليمنى ترسل { $other } إلى اللوحة السفلى اليمنى.
    }
why-gives-nothing = لا يستطيع { $other } الآن أن يكسب أي لوحة.
why-gives-board = هكذا يستطيع { $other } أن يكسب لوحة.
why-repeats = هذه هي النقلة التي لعبتها في الجولة.
why-held = تعادل: لم تقع في أي فخ نصبه { $other }.
why-loses = يستطيع { $other } الآن أن يضمن الفوز.
why-no-win =
    { $turns ->
        [one]
            { $mode ->
                [vanishing] اختفت علامتك الباهتة، فلم يكتمل الخط.
                [misere] ما زالت لدى { $other } خانة آمنة.
                [ultimate] إنها لا تكمل خطًّا من ثلاث لوحات.
               *[other] إنها لا تكمل أي خط.
            }
       *[other] قد يردّ { $other } هكذا، فلا تكفيك النقلات للفوز.
    }
why-not-made =
    { $kind ->
        [takes-board] لتكسب لوحة، أكمل فيها خطًّا من ثلاث علامات.
        [threatens] الرباعية تنقصها علامة واحدة لتصير خماسية.
        [open-three] الثلاثية المفتوحة ثلاث علامات حولها متّسع من الطرفين.
        [four-three] المطلوب علامة واحدة تصنع رباعية في خط وثلاثية مفتوحة في خط آخر.
        [forbidden-block] يجب أن تكون الخانة التي تنقص رباعيتك خانة محظورة.
       *[forks]
            { $game ->
                [five] الرباعية المفتوحة أربع علامات متتالية طرفاها فارغان.
               *[other] تحتاج إلى خطين ينقص كلًّا منهما علامة واحدة.
            }
    }

## The first hint, which never names a cell

idea-complete = ابحث عن خط لك تنقصه علامة واحدة.
idea-block = لدى { $other } خط تنقصه علامة واحدة. أين هو؟
idea-fork = ابحث عن علامة واحدة تفتح لك طريقين للفوز.
idea-threaten =
    { $game ->
        [five] اصنع رباعية، ليضطر { $other } إلى السدّ حيث تريد أنت.
       *[other] اصنع تهديدًا، ليضطر { $other } إلى السدّ حيث تريد أنت.
    }
idea-four-three = انظر أين يتقاطع خطان لك: علامة واحدة تفرض سدّ أحدهما وتفتح الآخر.
idea-double-three = انظر أين يتقاطع خطان لك: علامة واحدة تجعلهما خطيرين معًا.
idea-open-three = ابدأ بخط مفتوح من الطرفين.
idea-block-three = لدى { $other } خط مفتوح من الطرفين. سُدّه، وأحسِن اختيار الطرف.
idea-prevent = أين يتمنى { $other } أن يلعب؟ قف في طريقه، أو اشغله عن ذلك المكان.
idea-prepare = لا حاجة إلى التهديد الآن. مهّد لتهديدين.
idea-trap-black = لا يحق لـ{ $other } اللعب في خانة محظورة. وجّه رباعية إلى واحدة، ولو لم تظهر بعد.
idea-escape-trap = بإمكان { $other } توجيه رباعية إلى خانة يُحظر عليك السدّ فيها. امنع ذلك قبل فوات الأوان.
idea-match-the-board = كل لوحة صغيرة خريطة للّوحة الكبيرة. العب حيث تقع اللوحة على الخريطة.
idea-last-board = لديك لوحتان في خط واحد. اكسب الثالثة.
idea-take-board = هناك لوحة صغيرة تكسبها بعلامة واحدة.
idea-make-poison = ضع علامتين في خط داخل لوحة تهمّك.
idea-cure-poison = لدى { $other } علامتان في خط واحد. سُدّ الخط فلا تبقى اللوحة مسمومة.
idea-give-board = دع { $other } يكسب لوحة لا أهمية لها.
idea-deny-free-choice = إرسال { $other } إلى لوحة مغلقة يمنحه اختيارًا حرًّا. ابحث عن خانة تتجنّب ذلك.
idea-give-least = كل نقلة تمنح { $other } لوحة. أيّها أقل أهمية؟
idea-free-harmlessly = لا قيمة كبيرة للاختيار الحر ما دام { $other } لا يجد لوحة يكسبها.
idea-corner = أرسل { $other } إلى لوحة كل نقلة فيها ترسلك إلى مكان جيد.
idea-steer-clear = قبل أن تختار خانة، انظر أين سيذهب { $other }، وماذا قد يكسب هناك.
idea-take-their-cell = ابحث عن الخانة الآمنة الوحيدة لدى { $other }، وخذها.
idea-keep-safe-cells = خذ خانة آمنة لـ { $other }، ووفّر الخانات الآمنة لك وحدك.
idea-look-ahead = قبل أن تختار خانة، فكّر في أفضل ردّ يلعبه { $other }.
idea-trap = ابنِ خطًّا يمرّ بعلامة { $other } التي توشك أن تختفي.
idea-watch-the-oldest = فكّر: أي العلامات ستختفي أولًا، وأي الخطوط ستنفتح؟

## The lessons

lesson-title =
    { $lesson ->
       *[classic-win] ثلاث في خط واحد
        [classic-block] السدّ
        [classic-fork] الشوكة
        [classic-stop-fork] منع الشوكة
        [classic-openings] النقلات الأولى
        [classic-never-lose] لا خسارة بعد اليوم
        [ultimate-sending] كل نقلة ترسل خصمك
        [ultimate-winning] خط من اللوحات
        [ultimate-care] لا ترسله إلى هناك
        [ultimate-free] الاختيار الحر
        [ultimate-giving] التضحية بلوحة
        [ultimate-matter] اللوحات المهمة
        [ultimate-poison] اللوحات المسمومة
        [ultimate-safe] الخانات الآمنة
        [ultimate-choice] قيمة الاختيار الحر
        [gomoku-five] الخماسية
        [gomoku-fours] الرباعيات
        [gomoku-threes] الثلاثيات المفتوحة
        [gomoku-four-three] رباعية وثلاثية
        [gomoku-chain] سلسلة الرباعيات
        [gomoku-initiative] المبادرة
        [gomoku-shape] بناء التشكيل
        [gomoku-patience] لا تهدر تهديداتك
        [renju-forbidden] النقلات المحظورة
        [renju-trap] الإيقاع بالأسود
        [vanishing-oldest] أقدم علاماتك تختفي
        [vanishing-trap] الفخ
        [misere-line] من يكمل خطًّا يخسر
        [misere-mirror] المرآة
    }

lesson-step =
    { $step ->
       *[win-row] علامتك X، ويفوز من يجمع ثلاث علامات في خط. أكمل الصف العلوي.
        [win-column] قد يمتد الخط من أعلى إلى أسفل أيضًا.
        [win-diagonal] وقد يمتد من زاوية إلى الزاوية المقابلة.
        [win-gap] قد تكون العلامة الناقصة في وسط الخط.
        [block-row] لدى O علامتان في خط، وهذا تهديد. سُدّ الخط قبل أن يكمله.
        [block-gap] العلامتان تهديد أيضًا ولو كان بينهما فراغ.
        [block-diagonal] قبل كل نقلة، تفقّد خطوط O كلها، ولا تنسَ القطرين.
        [win-first] لدى O تهديد، ولديك تهديد أيضًا. الفوز أهم من السدّ.
        [fork] الشوكة علامة واحدة تعطيك خطين في كل منهما علامتان. ابحث عنها.
        [fork-and-win] اصنع شوكة. سيسدّ O أحد الخطين، فتفوز بالآخر.
        [fork-by-block] أحيانًا تسدّ وتصنع شوكة بالعلامة نفسها.
        [fork-by-force] اصنع تهديدًا يجبر O على السدّ، ثم اصنع شوكة.
        [stop-fork] يريد O شوكة حيث يتقاطع خطان له. اسبقه إلى تلك الخانة.
        [stop-fork-again] ابحث عن الخانة التي تعطي O تهديدين معًا، وخذها.
        [stop-two-forks] لدى O شوكة في كل من الزاويتين الفارغتين. اشغله بتهديد يسدّه في خانة جانبية.
        [stop-with-care] أمام O أكثر من شوكة. اصنع تهديدًا لا يعطيه سدُّه أي شوكة.
        [answer-centre] إذا بدأ O في المركز، فخذ زاوية.
        [answer-corner] إذا بدأ O في زاوية، فلا أمان إلا في المركز.
        [answer-side] إذا بدأ O في خانة جانبية، فالمركز آمن أيضًا.
        [punish-opening] كانت بدايتك في زاوية، وترك O المركز. خذه، ثم ابحث عن شوكة.
        [hold-centre] اسأل في كل دور: هل أفوز الآن؟ هل يجب أن أسدّ؟ هل لديّ شوكة؟ وهل لدى O شوكة؟
        [hold-corner] إذا كانت الإجابات كلها «لا»، فخذ المركز، وإلا فزاوية.
        [hold-side] جولة أخرى، وبالترتيب: الفوز، السدّ، الشوكة، منع الشوكة، المركز، الزاوية.
        [nine-boards] علامتك X، وأمامك تسع لوحات صغيرة. العب في أي خانة فارغة من اللوحة المضيئة، وانظر أين يذهب O.
        [you-are-sent] لعب O في الخانة اليمنى، فعليك أن تلعب في اللوحة اليمنى.
        [send-corner] الخانة التي تختارها تحدّد لوحة O. أين الخانة العليا اليسرى في اللوحة المضيئة؟
        [send-side] اختر مرة أخرى. مكان الخانة هو مكان اللوحة.
        [take-board] أكمل خطًّا من ثلاث علامات داخل لوحة صغيرة لتكسبها.
        [take-second] اللوحة التي تكسبها تصير علامة X كبيرة. اكسب اللوحة المجاورة.
        [take-third] بثلاث علامات كبيرة في خط واحد تفوز بالجولة كلها. اكسب اللوحة الثالثة.
        [take-last] خط اللوحات أيضًا قد يمتد من زاوية إلى زاوية.
        [look-ahead] ابحث عن اللوحات التي لدى O فيها علامتان في خط، ولا ترسله إليها.
        [look-again] قبل أن تلعب في خانة، انظر إلى اللوحة التي سيذهب إليها O.
        [keep-them-out] يحتاج O إلى لوحة واحدة ليكمل خطه. أبعِده عنها.
        [free-choice] لعب O في الخانة الوسطى، لكن اللوحة الوسطى مغلقة. فلك أن تلعب في أي لوحة مضيئة.
        [free-win] لديك اختيار حر من جديد. بأي لوحة تفوز بالجولة؟
        [free-for-them] إذا أرسلت O إلى لوحة مغلقة، فله أن يلعب حيث يشاء. انتبه!
        [free-loses] إذا منحت O اختيارًا حرًّا، فسيكسب آخر لوحة في خطه.
        [give-to-save] كل نقلة هنا تعطي O لوحة. أعطِه لوحة لا تكمل خطه.
        [no-way-out] أرسل O إلى لوحة كل نقلة فيها توصلك إلى اللوحة التي تحتاج إليها.
        [give-to-win] دع O يكسب لوحة، إذا كانت كل نقلاته فيها تفتح لك الطريق.
        [matters] اللوحة تهمّك إن كانت في خط ما زال بإمكانك إكماله. اكسب لوحة تهمّك.
        [give-the-idle] كل خانة هنا تعطي O لوحة. أعطِه اللوحة التي لم تعد تهمّه.
        [second-board] عليك أن تعطي لوحة من جديد. لا تعطِ O ما يجعل له علامتين كبيرتين في خط.
        [matters-least] أرسل O إلى اللوحة التي تمرّ بها أقل الخطوط المفتوحة، لك وله معًا.
        [poison] اللوحة المسمومة يكسبها O بعلامة واحدة. ابحث عن خانة لا ترسله إلى لوحة مسمومة.
        [make-poison] ضع علامتين في خط داخل لوحة تهمّك، فتصير مسمومة على O.
        [cure-poison] هذه اللوحة تهمّ O. سُدّ خط علامتيه، فلا تبقى مسمومة.
        [safe-cell] الخانة الآمنة لا تعطي O لوحة مسمومة ولا اختيارًا حرًّا. ابحث عن واحدة.
        [no-safe-cell] الخانات الآمنة تنفد. أرسل O إلى لوحة لم تبقَ له فيها خانة آمنة.
        [keep-a-safe-cell] انظر نقلة أبعد. لا تدع O يرسلك إلى لوحة ليس لك فيها خانة آمنة.
        [choose-what-matters] عند الاختيار الحر، اذهب إلى الأهم. اكسب اللوحة التي تمرّ بها خطوط أكثر.
        [choice-defends] يحتاج O إلى لوحة واحدة، وتكفيه فيها علامة. استعمل اختيارك الحر لتسدّ هناك.
        [choice-costs] الاختيار الحر يفتح لـ O كل لوحة مسمومة. وهذا هنا أغلى من اللوحة التي ستكسبها.
        [five-row] علامتك X، ويفوز من يجمع خمس علامات متتالية، أي خماسية. أكمل صفّك.
        [five-diagonal] قد يكون الخط أفقيًّا أو عموديًّا أو قطريًّا.
        [five-gap] قد يكون مكان العلامة الخامسة فراغًا بين علاماتك.
        [block-four] لدى O خط تنقصه علامة واحدة ليصير خماسية، واسمه رباعية. سُدّها.
        [four] الرباعية تجبر O على السدّ فورًا. حوّل ثلاثيتك إلى رباعية.
        [open-four] إذا كان طرفا الرباعية فارغين فلا شيء يوقفها.
        [open-four-gap] اصنع رباعية مفتوحة، ثم أكملها من الطرف الذي يتركه O.
        [open-three] الثلاثية المفتوحة من الطرفين قد تصير رباعية مفتوحة، فيضطر O إلى الرد عليها.
        [block-three] لدى O ثلاثية مفتوحة. سُدّها الآن قبل فوات الأوان.
        [block-split-three] الثلاثية التي في وسطها فراغ لا تقلّ خطرًا.
        [double-three] اصنع ثلاثيتين مفتوحتين بعلامة واحدة. لن يسدّ O إلا إحداهما.
        [four-three] ابحث عن تقاطع خطوطك. بينما يسدّ O الرباعية، تبقى الثلاثية مفتوحة.
        [four-three-and-win] اصنع رباعية وثلاثية مفتوحة معًا، وتابع حتى الخماسية.
        [stop-four-three] يستعد O الآن لصنع رباعية وثلاثية. اعرف المكان واسبقه إليه.
        [four-comes-first] لدى O ثلاثية مفتوحة، لكن الرد على الرباعية يأتي أولًا. واصل صنع الرباعيات.
        [chain] كل رباعية تشغل O بالسدّ، فيبقى الهجوم لك. ابنِ عليها الرباعية التالية.
        [chain-again] خطّط للسلسلة كلها قبل أن تبدأ: نقلة واحدة بلا تهديد، ويفوز O.
        [forcing-move] الرباعية أو الثلاثية المفتوحة نقلة مُجبِرة: على O أن يرد. اسبقه إلى واحدة.
        [three-left-open] ثلاثية O المفتوحة جاءت أولًا، فثلاثيتك أبطأ منها. لا تتركها مفتوحة.
        [take-initiative] المبادرة أن تصنع تهديدات لا بد من الرد عليها. خذها: سُدّ بثلاثية مفتوحة.
        [keep-initiative] حافظ على المبادرة. اجعل كل نقلة مُجبِرة حتى تكمل خماسية.
        [open-two] علامتان في خط حولهما متّسع ثنائية مفتوحة. سُدّ ثنائية O بعلامة تصنع ثنائيتك.
        [shape] الثنائيات المفتوحة المتقاطعة تشكيل جيد. سُدّ ثلاثية O بعلامة تصنع اثنتين منها.
        [spoil-shape] لدى O ثنائيتان مفتوحتان تتقاطعان. أفسد هذا التشكيل: خذ خانة التقائهما.
        [three-and-two] ابنِ وأنت تهاجم. اصنع بعلامة واحدة ثلاثية مفتوحة وثنائية مفتوحة جديدة.
        [block-lands] قبل أن تجبر O، انظر أين سيسدّ. اصنع الرباعية التي لا ينفعه سدّها.
        [keep-the-four] الرباعية الآن هدر، فاحتفظ بها. اصنع ثلاثية مفتوحة أولًا، ثم رباعية وثلاثية معًا.
        [four-saves] لدى O ثلاثيتان مفتوحتان. الرباعية التي ادّخرتها تنقذك: سُدّ بها إحداهما.
        [no-double-three] بدأت فأنت الأسود، وتُحظر عليك ثلاثيتان مفتوحتان معًا، كما في الخانة المؤشَّرة. اصنع واحدة فقط.
        [no-double-four] تُحظر على الأسود رباعيتان معًا أيضًا. اصنع واحدة فقط.
        [no-overline] تُحظر على الأسود ستّ علامات متتالية. اجمع خمسًا بالضبط.
        [five-is-allowed] النقلة التي تصنع خماسية مسموحة دائمًا، مهما صنعت معها.
        [black-four-three] يجوز صنع رباعية وثلاثية مفتوحة معًا، وهكذا يفوز الأسود.
        [white-is-free] الآن بدأ O، وأنت الأبيض. لا شيء محظور على الأبيض، ويفوز بستّ متتالية أيضًا.
        [trap-four] الخانة المؤشَّرة محظورة على الأسود ولو للسدّ. اصنع رباعية لا ينقصها غيرها.
        [trap-and-win] هنا ستمنح الخانة المؤشَّرة الأسود رباعيتين. استهدفها لتفوز.
        [make-forbidden] لا شيء محظور بعد. أجبر الأسود على سدّ يصنع خانة محظورة، ثم استهدفها.
        [escape-trap] أنت الأسود من جديد، والأبيض يستعد لتوجيه رباعية إلى خانتك المحظورة. امنعه.
        [three-stay] لك ثلاث علامات فقط. العلامة الباهتة تختفي حين تلعب، فلن تنفعك.
        [newest-two] لا يُحسب في الخط إلا أحدث علامتين لك.
        [real-threat] أقدم علامات O في الأسفل يسارًا، وستختفي أولًا. سُدّ التهديد الحقيقي.
        [trap] علامة O العليا اليمنى ستختفي أولًا، ولن يستطيع اللعب مكانها فورًا. استهدف خانتها.
        [trap-again] أقدم علامات O الآن في الأسفل يسارًا. ضع علامتين على خط واحد معها.
        [trap-by-force] ستختفي علامة O السفلى اليسرى، ثم التي في المركز. استعدّ لبناء خط يمرّ بالمركز.
        [line-loses] هنا يخسر من يكمل خطًّا من ثلاث علامات. العب حيث لا يكتمل لك خط.
        [last-safe-cell] بقيت أمام O خانة واحدة لا تكمل له خطًّا. خذها، وسيخسر حتمًا.
        [count-safe-cells] خذ الخانات الآمنة لـ O، ووفّر الخانات الآمنة لك وحدك.
        [start-centre] إذا كانت البداية لك، فلا أمان إلا في المركز، وإن بدا هذا غريبًا.
        [mirror] والآن قلّد O: العب دائمًا مقابل آخر علامة له، في الجهة الأخرى من المركز.
        [mirror-again] كن مرآة لكل نقلة، وسيكتمل خط O قبل خطك.
    }

## Puzzles in the console

console-puzzle-title = { $heading } ({ $id })
console-puzzle-welcome = اكتب نقلة، أو hint أو skip أو quit.
console-puzzle-reply = سيردّ { $mark } في { $cell }.
console-puzzle-again = حاول مجددًا.
console-puzzle-ask-next = لغز آخر؟ (نعم/لا)
console-puzzle-retired = سُحب اللغز { $name } لأن بحثًا أطول دحض أحد حلوله. الأمر puzzles يعرض الألغاز الحالية.
console-puzzle-last = كان هذا آخر هذه الألغاز.
console-puzzle-unknown = لا يوجد لغز اسمه «{ $name }». اكتب today، أو نمطًا مثل ultimate، أو رمز لغز مثل ultimate-17. الأمر puzzles يعرضها كلها.

## The coach: who and what a sentence is about

# Every variant is feminine singular, so one verb agrees with them all.
The-move =
    { $subject ->
        [played] { That-move }
        [it] إنها
        [marked] الخانة المحدّدة
        [ticked] الخانة ذات علامة الصح
        [number] الخانة { $cell }
        [place]
            { $place ->
                [top-left] الخانة العليا اليسرى
                [top] الخانة العليا
                [top-right] الخانة العليا اليمنى
                [left] الخانة اليسرى
               *[centre] الخانة الوسطى
                [right] الخانة اليمنى
                [bottom-left] الخانة السفلى اليسرى
                [bottom] الخانة السفلى
                [bottom-right] الخانة السفلى اليمنى
            }
       *[name] الخانة { $cell }
    }
# A move that was played, as the subject of a verb in the past.
That-move =
    { $subject ->
        [it] هذه النقلة
       *[played]
            { $you ->
                [mover] نقلتك
               *[other] نقلة { $mover }
            }
    }
# These two follow a word with no space: each is the suffix ك, or a space and a name.
# So that word must not end in ة or ى.
the-mover =
    { $you ->
        [mover] ك
       *[other] { " " }{ $mover }
    }
the-opponent =
    { $you ->
        [other] ك
       *[mover] { " " }{ $other }
    }
the-opponents-mark =
    { $you ->
        [other] علامتك
       *[mover] علامة { $other }
    }
the-second-board =
    { $second ->
        [top-left] اللوحة العليا اليسرى
        [top] اللوحة العليا
        [top-right] اللوحة العليا اليمنى
        [left] اللوحة اليسرى
       *[centre] اللوحة الوسطى
        [right] اللوحة اليمنى
        [bottom-left] اللوحة السفلى اليسرى
        [bottom] اللوحة السفلى
        [bottom-right] اللوحة السفلى اليمنى
    }
the-line =
    { $line ->
        [row] الصف
        [column] العمود
       *[diagonal] القطر
        [top-row] الصف العلوي
        [middle-row] الصف الأوسط
        [bottom-row] الصف السفلي
        [left-column] العمود الأيسر
        [middle-column] العمود الأوسط
        [right-column] العمود الأيمن
    }
# An a- phrase is accusative, and an of-a- phrase is genitive.
a-combination =
    { $combination ->
        [open-four]
            { $game ->
                [five] رباعية مفتوحة
               *[other] خطًّا يفوز من الطرفين
            }
        [four-three]
            { $game ->
                [five] رباعية وثلاثية مفتوحة معًا
               *[other] تهديدًا وخطًّا مفتوحًا معًا
            }
        [double-three]
            { $game ->
                [five] ثلاثيتين مفتوحتين معًا
               *[other] خطين مفتوحين معًا
            }
        [forbidden-block] رباعية يُحظر سدّها
       *[fork]
            { $game ->
                [five] رباعيتين معًا
               *[other] شوكة، أي تهديدين معًا
            }
    }
of-a-combination =
    { $combination ->
        [open-four]
            { $game ->
                [five] رباعية مفتوحة
               *[other] خط يفوز من الطرفين
            }
        [four-three]
            { $game ->
                [five] رباعية وثلاثية مفتوحة معًا
               *[other] تهديد وخط مفتوح معًا
            }
        [double-three]
            { $game ->
                [five] ثلاثيتين مفتوحتين معًا
               *[other] خطين مفتوحين معًا
            }
        [forbidden-block] رباعية يُحظر سدّها
       *[fork]
            { $game ->
                [five] رباعيتين معًا
               *[other] شوكة، أي تهديدين معًا
            }
    }
a-four =
    { $game ->
        [five] رباعية
       *[other] تهديدًا
    }
an-open-three =
    { $game ->
        [five] ثلاثية مفتوحة
       *[other] خطًّا مفتوحًا
    }
the-opponents-four =
    { $game ->
        [five]
            { $you ->
                [other] رباعيتك
               *[mover] رباعية { $other }
            }
       *[other] خط{ the-opponent }
    }
the-opponents-three =
    { $game ->
        [five]
            { $you ->
                [other] ثلاثيتك المفتوحة
               *[mover] ثلاثية { $other } المفتوحة
            }
       *[other] خط{ the-opponent } المفتوح
    }
# Praise, which addresses the reader only if the reader earned it.
Well-played =
    { $you ->
        [mover] أحسنت!
       *[other] لعب رائع!
    }
two-sentences = { $first } { $second }

## What a move does, where a line wins

does-complete =
    { $game ->
        [five] { The-move } تكمل خماسية.
       *[other] { The-move } تكمل { the-line }.
    }
does-fork =
    { $game ->
        [five] { The-move } تصنع رباعيتين معًا، وليس بإمكان{ the-opponent } إلا سدّ واحدة.
       *[other] { The-move } تصنع شوكة: تهديدين معًا، وليس بإمكان{ the-opponent } إلا سدّ أحدهما.
    }
does-open-four =
    { $game ->
        [five] { The-move } تصنع رباعية مفتوحة، وليس بإمكان{ the-opponent } سدّ طرفيها معًا.
       *[other] { The-move } تهدّد بالفوز من الطرفين، وليس بإمكان{ the-opponent } إلا سدّ أحدهما.
    }
does-forbidden-block = { The-move } تصنع رباعية، وليس بإمكان{ the-opponent } سدّها: تلك الخانة محظورة.
does-four-three = { The-move } تصنع { a-four } و{ an-open-three } معًا، وتجبر{ the-opponent } على السدّ.
does-double-three = { The-move } تصنع { a-combination }، ولا يوقفهما سدّ واحد.
does-block =
    { $game ->
        [five] { The-move } تسدّ { the-opponents-four } قبل أن تصير خماسية.
       *[other] { The-move } تسدّ { the-opponents-four }.
    }
does-block-and-threaten = { The-move } تسدّ { the-opponents-four }، وتصنع { a-four } في الوقت نفسه.
does-block-one = { The-move } تسدّ تهديدًا، لكن ما زال بإمكان{ the-opponent } الفوز في خانة أخرى.
does-cannot-block = ليس بإمكان{ the-mover } سدّ { the-opponents-four }: تلك الخانة محظورة.
does-threaten =
    { $game ->
        [five] { The-move } تصنع رباعية في { the-line }، فتجبر{ the-opponent } على السدّ فورًا.
       *[other] { The-move } تهدّد بإكمال { the-line }، فتجبر{ the-opponent } على السدّ.
    }
does-threaten-first = { The-move } تصنع تهديدًا، فتشغل{ the-opponent } بالسدّ عن صنع شوكة.
does-block-three =
    { $game ->
        [five] { The-move } تسدّ { the-opponents-three } قبل أن تصير رباعية مفتوحة.
       *[other] { The-move } تسدّ { the-opponents-three } قبل أن يهدّد بالفوز من الطرفين.
    }
does-block-three-with-three = { The-move } تسدّ { the-opponents-three }، وتصنع { an-open-three } في المقابل.
does-block-one-three = { The-move } تسدّ { an-open-three }، لكن ما زال أمام{ the-opponent } خط مفتوح آخر.
does-open-three =
    { $game ->
        [five] { The-move } تصنع ثلاثية مفتوحة في { the-line }، فتجبر{ the-opponent } على الرد.
       *[other] { The-move } تفتح خطًّا: علامة أخرى في { the-line } تعطي طريقين للفوز.
    }
does-prevent = { The-move } تمنع{ the-opponent } من صنع { of-a-combination }.
does-prepare = { The-move } تمهّد لصنع { of-a-combination }.
does-build-up-to = { The-move } تبدأ هجومًا يؤدي إلى { of-a-combination }.
does-start-fours =
    { $game ->
        [five] { The-move } تبدأ سلسلة رباعيات، كل منها يفرض السدّ، وآخرها خماسية.
       *[other] { The-move } تبدأ سلسلة تهديدات، كل منها يفرض السدّ، وآخرها خط كامل.
    }
does-build-and-hinder = { The-move } تفيد مرتين: تبدأ خطًّا، وتضيّق المجال أمام{ the-opponent }.
does-build-lines =
    { $lines ->
        [2] { The-move } تقوّي خطين من خطوط{ the-mover } معًا، ولكليهما مجال ليمتد.
       *[other] { The-move } تقوّي { $lines } من خطوط{ the-mover } معًا، ولها كلها مجال لتمتد.
    }
does-build =
    { $marks ->
        [2] { The-move } تجمع علامتين في { the-line }، مع متّسع لخط كامل.
        [3] { The-move } تجمع ثلاث علامات في { the-line }، مع متّسع لخط كامل.
        [few] { The-move } تجمع { $marks } علامات في { the-line }، مع متّسع لخط كامل.
       *[other] { The-move } تجمع { $marks } علامة في { the-line }، مع متّسع لخط كامل.
    }
does-hinder =
    { $marks ->
        [1] { The-move } تضيّق على { the-opponents-mark } قبل أن يمتد منها خط في { the-line }.
        [2] { The-move } تعترض علامتَي{ the-opponent } في { the-line } قبل أن يطول الخط.
       *[other] { The-move } تعترض { $marks } من علامات{ the-opponent } في { the-line } قبل أن يطول الخط.
    }
does-take-centre = { The-move } في المركز، حيث يمرّ أكبر عدد من الخطوط.
does-take-corner = { The-move } في زاوية، والزاوية تمرّ بها ثلاثة خطوط، أما الجانب فخطان فقط.
does-have-room =
    { $lines ->
        [one] { The-move } تبدأ خطًّا لم يُسدّ بعد.
        [two] { The-move } بداية جديدة، فيها متّسع لخط في اتجاهين.
        [few] { The-move } بداية جديدة، فيها متّسع لخط في { $lines } اتجاهات.
        [many] { The-move } بداية جديدة، فيها متّسع لخط في { $lines } اتجاهًا.
       *[other] { The-move } بداية جديدة، فيها متّسع لخط في { $lines } اتجاه.
    }
does-wait = { The-move } للانتظار فقط: لا يمكن أن يمرّ بها خط من خطوط{ the-mover }.
does-last-cell = { The-move } تنهي الجولة بلا خط لأي من اللاعبَين.

## What a move does in misère

does-make-line = { The-move } تكمل خطًّا، وهذا يعني الخسارة.
does-no-safe-cell = { The-move } تكمل خطًّا، ولا مفرّ من ذلك: لم تبقَ خانة آمنة.
does-leave-no-safe-cell = { The-move } لا تترك أمام{ the-opponent } خانة آمنة: كل خانة باقية تكمل خطًّا.
does-only-safe-cell = { The-move } آخر خيار آمن أمام{ the-mover }: أي خانة أخرى تكمل خطًّا.
does-start-mirror = { The-move } في المركز. وبعدها تكون الخانة المقابلة لآخر علامات{ the-opponent } آمنة دائمًا.
does-mirror = { The-move } تقابل { the-opponents-mark } عبر المركز كالمرآة، وهذا آمن دائمًا.
does-keep-safe-cells = { The-move } لا تكمل خطًّا. الخانات الآمنة الباقية: { $own } أمام{ the-mover }، و{ $theirs } أمام{ the-opponent }.

## What a move does in vanishing

does-trap = { The-move } تصنع خطًّا يمرّ ب{ the-opponents-mark } التي توشك أن تختفي، فلا يمكن سدّه.
does-prepare-trap = { The-move } تنصب فخًّا: { the-opponents-mark } التي تسدّ الخط ستختفي وقت الحاجة إليها.
does-force-into-trap = { The-move } تفرض السدّ، وقريبًا ستختفي علامة تسدّ خطًّا، وقت الحاجة إليها.
does-ignore-fading-line = { The-move } لا تسدّ، ولا داعي للسدّ: إحدى علامتَي{ the-opponent } في الخط توشك أن تختفي.
does-uncover = { The-move } تمحو أقدم علامات{ the-mover }، وهي التي كانت تسدّ خط{ the-opponent }.

## What a move does in Ultimate

does-complete-boards = { The-move } تكسب آخر لوحة في { the-line }، وتحسم الجولة.
does-head-for = { The-move } تبدأ هجومًا لا يُصدّ، هدفه { the-line }.
does-corner = { The-move } لا تترك أمام{ the-opponent } إلا ردودًا تفتح الطريق إلى آخر لوحة في خط.
does-squeeze = { The-move } ترسل{ the-opponent } إلى { the-board }، حيث لا توجد خانة آمنة.
does-take =
    { $lines ->
        [0] { The-move } تكسب { the-board }، مع أنها لم تعد مهمة لخطوط{ the-mover }.
        [one] { The-move } تكسب { the-board }، وهي في خط واحد ما زال بإمكان{ the-mover } إكماله.
        [two] { The-move } تكسب { the-board }، وهي في خطين ما زال بإمكان{ the-mover } إكمالهما.
       *[other] { The-move } تكسب { the-board }، وهي في { $lines } خطوط ما زال بإمكان{ the-mover } إكمالها.
    }
does-take-second = { The-move } تكسب { the-board }. والآن بإمكان{ the-mover } حسم الجولة بكسب { the-second-board }.
does-take-needed = { The-move } تكسب { the-board }، فتحرم{ the-opponent } من إكمال { the-line }.
does-take-but-free = { The-move } تكسب { the-board }، لكنها تمنح{ the-opponent } اختيارًا حرًّا.
does-trade =
    { $stake ->
        [second] { The-move } تكسب لوحة، لكنها تمنح{ the-opponent } { the-second-board }، وهي الثانية في { the-line }.
       *[other] { The-move } تكسب { the-board } مقابل { the-second-board }.
    }
does-save =
    { $stake ->
        [last] { The-move } تسدّ في { the-board }، آخر لوحة تنقص{ the-opponent } لإكمال { the-line }.
        [second] { The-move } تسدّ في { the-board }، فتعرقل هجوم{ the-opponent } في { the-line }.
       *[other] { The-move } تسدّ خط{ the-opponent } في { the-board }.
    }
does-give =
    { $stake ->
        [last] { The-move } تمكّن{ the-opponent } من كسب { the-board }، آخر لوحة لإكمال { the-line }.
        [second] { The-move } تمكّن{ the-opponent } من كسب { the-board }، وهي الثانية في { the-line }.
        [nothing] { The-move } لا تتخلى إلا عن { the-board }، ولم تعد مهمة لخطوط{ the-opponent }.
       *[first] { The-move } تمكّن{ the-opponent } من كسب { the-board }.
    }
does-sacrifice =
    { $lines ->
        [one] { The-move } تضحّي ب{ the-board }، وهي في خط واحد فقط من خطوط{ the-opponent }.
       *[other] { The-move } تضحّي ب{ the-board }، وهي مع ذلك نقلة سليمة.
    }
does-must-give = { The-move } تتخلى عن { the-board }، لكن كل نقلة هنا تضيّع لوحة.
does-bait = { The-move } تعرض مبادلة: بإمكان{ the-opponent } كسب { the-board }، ثم بإمكان{ the-mover } كسب لوحة أيضًا.
does-save-but-give = { The-move } تسدّ في { the-board }، لكنها تمكّن{ the-opponent } من كسب { the-second-board }.
does-offer = { The-move } تترك { the-board } متاحة أمام{ the-opponent }، لكن أفضل ردّ لا يأخذها.
does-decoy = { The-move } تترك { the-board } طُعمًا: أخذها يمنح{ the-mover } الفوز فورًا.
does-free = { The-move } ترسل{ the-opponent } إلى لوحة مغلقة، فتتيح اختيارًا حرًّا.
does-free-harmlessly = { The-move } تمنح{ the-opponent } اختيارًا حرًّا، لكن لا توجد لوحة يمكن كسبها به.
does-threaten-game = { The-move } تهدّد بكسب { the-board }، آخر لوحة لإكمال { the-line }.
does-threaten-board =
    { $stake ->
        [second] { The-move } تهدّد بكسب { the-board }، وستكون الثانية في { the-line }.
       *[other] { The-move } تهدّد بكسب { the-board }، فلم يعد إرسال{ the-mover } إليها آمنًا.
    }
does-shut-out =
    { $lines ->
        [one] { The-move } تحرم{ the-opponent } من { the-board }، ومعها خط من اللوحات.
        [two] { The-move } تحرم{ the-opponent } من { the-board }، ومعها خطان من اللوحات.
       *[other] { The-move } تحرم{ the-opponent } من { the-board }، ومعها { $lines } خطوط من اللوحات.
    }
does-claim-centre = { The-move } تبدأ خطًّا في اللوحة الوسطى، وهي الأهم: تمرّ بها أربعة خطوط من اللوحات.
does-threaten-but-give = { The-move } تهدّد بكسب { the-board }، والثمن { the-second-board }.
does-only-safe-board = { The-move } وحدها آمنة: كل خانة أخرى تمنح{ the-opponent } لوحة أو اختيارًا حرًّا.
does-steer-clear =
    { $stake ->
        [last] { The-move } تبعد{ the-opponent } عن { the-board }، آخر لوحة لإكمال { the-line }.
       *[other] { The-move } تبعد{ the-opponent } عن { the-board }، وهي مسمومة: تكفي علامة لكسبها.
    }
does-send-to-useless = { The-move } ترسل{ the-opponent } إلى { the-board }، ولم تعد مهمة لخطوط{ the-opponent }.
does-send-to-empty = { The-move } آمنة: ترسل{ the-opponent } إلى { the-board }، وهي ما زالت فارغة.
does-send-to-barren = { The-move } ترسل{ the-opponent } إلى { the-board }، حيث لا مجال لجمع علامتين في خط.
does-gain-foothold = { The-move } تبدأ خطًّا في { the-board }، ولا تفرّط في شيء.
does-send = { The-move } ترسل{ the-opponent } إلى { the-board }، ولا سبيل إلى كسبها الآن.

## How the game will end

forecast-win =
    { $game ->
        [misere] ستنفد خانات{ the-opponent } الآمنة أولًا.
       *[other] بإمكان{ the-mover } الفوز في { n-turns }.
    }
forecast-win-anyway = ما زال بإمكان{ the-mover } الفوز في { n-turns }.
forecast-loss = ومع ذلك، بإمكان{ the-opponent } ضمان الفوز.

## What is wrong with a move

fault-left-line = { That-move } تركت { the-opponents-four } بلا سدّ، وتكفي علامة واحدة للفوز.
fault-left-three =
    { $game ->
        [five] { That-move } تركت { the-opponents-three } تصير رباعية مفتوحة.
       *[other] { That-move } تركت { the-opponents-three } يطول حتى يفوز من الطرفين.
    }
fault-left-two =
    { $you ->
        [other] { That-move } تركت ثنائيتك المفتوحة في { the-line } تصير ثلاثية مفتوحة.
       *[mover] { That-move } تركت ثنائية { $other } المفتوحة في { the-line } تصير ثلاثية مفتوحة.
    }
fault-left-attack = { That-move } تركت علامات{ the-opponent } في { the-line } بلا سدّ، وهي تقود إلى فوز حتمي.
fault-blocked-loosely = { That-move } لم تُحكم سدّ علامات{ the-opponent } في { the-line }، وهي تقود إلى فوز حتمي.
fault-allowed = { That-move } مكّنت{ the-opponent } من صنع { of-a-combination }.
fault-provoked = سدُّ تهديد{ the-mover } يمنح{ the-opponent } { a-combination }.
fault-allowed-later = الآن بإمكان{ the-opponent } فرض الفوز عن طريق { of-a-combination }.
fault-allowed-fours =
    { $game ->
        [five] { That-move } مكّنت{ the-opponent } من الفوز برباعية تلو أخرى، كل منها يفرض السدّ.
       *[other] { That-move } مكّنت{ the-opponent } من الفوز بتهديد تلو آخر، كل منها يفرض السدّ.
    }
fault-allowed-winning-four = بإمكان{ the-opponent } الآن صنع رباعية في { the-line }، ثم متابعة التهديدات حتى الفوز.
fault-allowed-winning-three = بإمكان{ the-opponent } الآن صنع ثلاثية مفتوحة في { the-line }، يبدأ بها فوز حتمي.
fault-allowed-win = { That-move } مكّنت{ the-opponent } من بدء سلسلة تهديدات تنتهي بالفوز في { n-turns }.
fault-blocked-wrong-side = { That-move } سدّت { the-opponents-three } في المكان الخطأ، فاستمر الهجوم.
fault-wrong-threat = { That-move } صنعت التهديد الخطأ: التهديد الأفضل له تتمة حتى بعد السدّ.
fault-only-blocked = { That-move } سدّت { the-opponents-three }، لكن كان يمكن للعلامة نفسها أن تفعل أكثر.
fault-wasted-threat =
    { $game ->
        [five] { That-move } صنعت رباعية قبل أوانها: يسهل سدّها، فتضيع.
       *[other] { That-move } صنعت تهديدًا قبل أوانه: يسهل سدّه، فيضيع.
    }
fault-wasted-three =
    { $game ->
        [five] { That-move } صنعت ثلاثية مفتوحة قبل أوانها: بعد سدّها لا يتبعها تهديد.
       *[other] { That-move } صنعت خطًّا مفتوحًا قبل أوانه: بعد سدّه لا يتبعه تهديد.
    }
fault-early-three =
    { $game ->
        [five] { That-move } صنعت ثلاثية مفتوحة قبل أوانها: تُسدّ، فتضيع.
       *[other] { That-move } صنعت خطًّا مفتوحًا قبل أوانه: يُسدّ، فيضيع.
    }
fault-block-attacks = يلزم{ the-opponent } سدُّ تهديد{ the-mover }، والعلامة نفسها تصنع تهديدًا مضادًّا.
fault-block-builds = يلزم{ the-opponent } سدُّ الثلاثية المفتوحة، والعلامة نفسها تصنع ثنائية مفتوحة.
fault-allowed-three = { That-move } منحت{ the-opponent } المبادرة، و{ an-open-three } في { the-line }.
fault-allowed-preparation = { That-move } منحت{ the-opponent } وقتًا لتجهيز { of-a-combination }.
fault-waited =
    { $you ->
        [mover] { That-move } تباطأت، فمنحت{ the-opponent } وقتًا لسدّ ثنائيتك المفتوحة.
       *[other] { That-move } تباطأت، فمنحت{ the-opponent } وقتًا لسدّ ثنائية { $mover } المفتوحة.
    }
fault-gave-up-initiative = { That-move } تخلّت عن المبادرة، فهي ليست نقلة مُجبِرة.
fault-needless-defence = { That-move } دافعت، وليس عند{ the-opponent } رباعية ولا ثلاثية مفتوحة.
fault-strayed = { That-move } ابتعدت كثيرًا عن بقية العلامات، فلا هي تبني ولا هي تسدّ.
fault-weak-shape =
    { $twos ->
        [0] { That-move } لم تصنع ثنائية مفتوحة: علامتين لهما متّسع لتصيرا ثلاثية مفتوحة.
        [one] { That-move } صنعت ثنائية مفتوحة واحدة فقط، وكان يمكن صنع أكثر.
        [two] { That-move } صنعت ثنائيتين مفتوحتين، وكان يمكن صنع أكثر.
       *[other] { That-move } صنعت { $twos } ثنائيات مفتوحة، وكان يمكن صنع أكثر.
    }
fault-narrow-two = { That-move } صنعت ثنائية مفتوحة لها طرق قليلة لتصير ثلاثية مفتوحة.
fault-builds-less = { That-move } قوّت من خطوط{ the-mover } عددًا أقل مما تتيحه علامة واحدة.
fault-closed-three = { That-move } صنعت ثلاثية غير مفتوحة في { the-line }، فهي ليست نقلة مُجبِرة.
fault-left-key-cell = { That-move } تركت أمام{ the-opponent } الخانة الأهم، حيث تتقاطع عدة خطوط.
fault-few-lines =
    { $lines ->
        [0] { That-move } لم تقوِّ خطًّا ولم تقطع خطًّا.
        [one] { That-move } قوّت أو قطعت خطًّا واحدًا فقط. ابحث عن خانة تتقاطع فيها عدة خطوط.
        [two] { That-move } قوّت أو قطعت خطين. ابحث عن خانة تتقاطع فيها خطوط أكثر.
        [few] { That-move } قوّت أو قطعت { $lines } خطوط. ابحث عن خانة تتقاطع فيها خطوط أكثر.
       *[other] { That-move } قوّت أو قطعت { $lines } خطًّا. ابحث عن خانة تتقاطع فيها خطوط أكثر.
    }
fault-allowed-shape =
    { $twos ->
        [one] { That-move } مكّنت{ the-opponent } من صنع ثنائية مفتوحة.
       *[other] { That-move } مكّنت{ the-opponent } من صنع عدة ثنائيات مفتوحة بعلامة واحدة.
    }
fault-made-line = { That-move } أكملت خطًّا مع وجود خانة آمنة.
fault-runs-out = بعد هذه النقلة، بإمكان{ the-opponent } أخذ كل خانات{ the-mover } الآمنة، فلا يبقى أمام{ the-mover } إلا إكمال خط.
fault-blocked-fading-line = { That-move } سدّت خطًّا كان يوشك أن يختفي، فضاع الدور.
fault-block-will-vanish = بإمكان{ the-opponent } الآن استهداف أقدم علامات{ the-mover }، والفوز حين تختفي.
fault-sent-to-win =
    { $stake ->
        [last] { That-move } أرسلت{ the-opponent } إلى { the-board }، آخر لوحة لإكمال { the-line }.
        [second] { That-move } أرسلت{ the-opponent } لكسب { the-board }، وهي اللوحة الثانية في { the-line }.
       *[other] { That-move } أرسلت{ the-opponent } إلى { the-board }، وهي مسمومة: بإمكان{ the-opponent } إكمال خط فيها.
    }
fault-freed-to-win =
    { $stake ->
        [last] { That-move } أرسلت{ the-opponent } إلى لوحة مغلقة، فأتاحت اللعب في أي لوحة، والفوز بكسب { the-board }.
       *[other] { That-move } أرسلت{ the-opponent } إلى لوحة مغلقة، فأتاحت اللعب في أي لوحة، وكسب { the-board }.
    }
fault-freed = { That-move } أرسلت{ the-opponent } إلى لوحة مغلقة، فأتاحت اختيار أفضل خانة في أي لوحة.
fault-allowed-boards =
    { $turns ->
        [2] بعد ردّ جيد واحد، لن يبقى أمام{ the-mover } إلا نقلات تمنح{ the-opponent } آخر لوحة في خط.
       *[other] { That-move } مكّنت{ the-opponent } من ضمان الفوز في { n-turns }، عبر { the-line }.
    }
fault-loses-board =
    { $stake ->
        [last] بعد هذه النقلة، بإمكان{ the-opponent } الوصول إلى كسب { the-board }، آخر لوحة لإكمال { the-line }.
        [second] بعد هذه النقلة، بإمكان{ the-opponent } الوصول إلى كسب { the-board }، وهي الثانية في { the-line }.
       *[other] بعد هذه النقلة، بإمكان{ the-opponent } كسب { the-board } في بضع نقلات.
    }
fault-left-board =
    { $stake ->
        [second] { That-move } فوّتت { the-board }، وهي الثانية في { the-line }.
       *[other] { That-move } فوّتت { the-board }، وكانت تكفي علامة لكسبها.
    }
fault-missed-board = كان بإمكان{ the-mover } كسب { the-board } في بضع نقلات.
fault-cramped = بإمكان{ the-opponent } الآن إرسال{ the-mover } إلى { the-board }، حيث لا توجد خانة آمنة.
fault-cramped-soon = بعد { n-turns } بإمكان{ the-opponent } إرسال{ the-mover } إلى { the-board }، ولن تبقى فيها خانة آمنة.
fault-few-safe-cells =
    { $cells ->
        [one] بإمكان{ the-opponent } الآن إرسال{ the-mover } إلى { the-board }، وفيها خانة آمنة واحدة فقط.
        [two] بإمكان{ the-opponent } الآن إرسال{ the-mover } إلى { the-board }، وفيها خانتان آمنتان فقط.
       *[other] بإمكان{ the-opponent } الآن إرسال{ the-mover } إلى { the-board }، وفيها { $cells } خانات آمنة فقط.
    }
fault-left-safe-cell = { That-move } تركت أمام{ the-opponent } خانة آمنة، وكان يمكن ألّا تبقى أي واحدة.
fault-missed-cramp = كان بإمكان{ the-mover } حرمان{ the-opponent } من كل الخانات الآمنة.
fault-sent-to-block = { That-move } أرسلت{ the-opponent } إلى { the-board }، حيث تكفي علامة لسدّ خط{ the-mover }.
fault-sent-to-threaten =
    { $stake ->
        [last] { That-move } مكّنت{ the-opponent } من جمع علامتين في خط في { the-board }، آخر لوحة لإكمال { the-line }.
        [second] { That-move } مكّنت{ the-opponent } من جمع علامتين في خط في { the-board }، وهي تهمّ لإكمال { the-line }.
       *[other] { That-move } أرسلت{ the-opponent } إلى { the-board }، حيث ستجعلها علامتان في خط لوحة مسمومة.
    }
fault-left-poison = { That-move } تركت خط{ the-opponent } في { the-board } بلا سدّ، فبقيت مسمومة.
fault-missed-poison = { That-move } فوّتت جمع علامتين في خط، في لوحة تهمّ{ the-mover }.
fault-sent-to-key-board =
    { $stake ->
        [last] { That-move } مكّنت{ the-opponent } من اللعب في { the-board }، آخر لوحة لإكمال { the-line }.
        [second] { That-move } مكّنت{ the-opponent } من اللعب في { the-board }، وقد تصير الثانية في { the-line }.
       *[other] { That-move } أرسلت{ the-opponent } إلى { the-board }، وهي في { $lines } من خطوط{ the-opponent }.
    }
fault-took-minor-board =
    { $lines ->
        [0] { That-move } ضاعت على { the-board }، ولم تعد مهمة لخطوط{ the-mover }.
       *[other] { That-move } ضاعت على { the-board }، وهي في خط واحد فقط من خطوط{ the-mover }.
    }

missed-win =
    { $turns ->
        [one] كان بإمكان{ the-mover } الفوز فورًا.
       *[other] ضاع من{ the-mover } فوز في { n-turns }.
    }
missed-fork =
    { $game ->
        [five] ضاع من{ the-mover } فوز في نقلتين.
       *[other] ضاعت من{ the-mover } فرصة لصنع شوكة.
    }
missed-stronger = كانت أمام{ the-mover } نقلة أقوى.
missed-better = { The-move } كانت أقوى.
missed-lucky-escape = كان الحظ حليف{ the-opponent } هذه المرة.
missed-in-your-favour = ضاعت من{ the-mover } نقلة أقوى، وهذا في صالح{ the-opponent }.

## The better move, which is $subject

remedy-blocks = { The-move } كانت ستسدّ الطريق.
remedy-blocks-three = { The-move } كانت ستسدّ { the-opponents-three } فورًا.
remedy-blocks-elsewhere = { The-move } كانت ستسدّ { the-opponents-three } في المكان الصحيح.
remedy-blocks-and-builds = { The-move } كانت ستسدّ الثلاثية المفتوحة وتقوّي خط{ the-mover } معًا.
remedy-blocks-and-cuts = { The-move } كانت ستسدّ الثلاثية المفتوحة وتقطع خطًّا آخر من خطوط{ the-opponent }.
remedy-cuts-attack = { The-move } كانت ستسدّ علامات{ the-opponent } في { the-line } قبل أن تهاجم.
remedy-takes-crossing = { The-move } كانت ستشغل موضع تقاطع خطوط{ the-opponent }.
remedy-blocks-two =
    { $you ->
        [other] { The-move } كانت ستسدّ ثنائيتك المفتوحة.
       *[mover] { The-move } كانت ستسدّ ثنائية { $other } المفتوحة.
    }
remedy-blocks-and-makes-two =
    { $you ->
        [other] { The-move } كانت ستسدّ ثنائيتك المفتوحة وتصنع مثلها.
       *[mover] { The-move } كانت ستسدّ ثنائية { $other } المفتوحة وتصنع مثلها.
    }
remedy-cuts-and-makes-two = { The-move } كانت ستسدّ علامات{ the-opponent } وتمنح{ the-mover } ثنائية مفتوحة.
remedy-makes-wider-two = { The-move } كانت ستصنع ثنائية مفتوحة لها طرق أكثر للنمو.
remedy-makes-four = { The-move } كانت ستهاجم أولًا وتصنع { a-four }.
remedy-four-first = { The-move } كانت ستصنع { a-four } وتفرض السدّ، فيبقى وقت للدفاع.
remedy-makes-three = { The-move } كانت ستهاجم أولًا وتصنع { an-open-three } في { the-line }.
remedy-keeps-attacking = { The-move } كانت ستهاجم، ويتبعها تهديد آخر.
remedy-attacks-and-builds = { The-move } كانت ستصنع تهديدًا أيضًا، ومعه ثنائية مفتوحة لوقت لاحق.
remedy-counters = { The-move } كانت ستصفّ ثلاث علامات، فيصير بإمكان{ the-mover } الرد على الهجوم برباعية.
remedy-prepares = { The-move } كانت ستمهّد لصنع { of-a-combination }.
remedy-makes-twos =
    { $twos ->
        [one] { The-move } كانت ستصنع ثنائية مفتوحة، للهجوم لاحقًا.
       *[other] { The-move } كانت ستصنع عدة ثنائيات مفتوحة معًا، للهجوم لاحقًا.
    }
remedy-builds = { The-move } كانت ستقوّي خطوط{ the-mover }.
remedy-hinders = { The-move } كانت ستقطع خطوط{ the-opponent }.
remedy-builds-and-hinders = { The-move } كانت ستقوّي خطوط{ the-mover } وتقطع خطوط{ the-opponent }.
remedy-takes = { The-move } كانت ستكسب { the-board }.
remedy-takes-soon = { The-move } كانت ستقود إلى كسب { the-board }.
remedy-saves = { The-move } كانت ستسدّ خط{ the-opponent }.
remedy-poisons = { The-move } كانت ستجمع علامتين في خط في { the-board }، فلا يعود بإمكان{ the-opponent } إرسال{ the-mover } إليها بأمان.
remedy-cramps = { The-move } كانت سترسل{ the-opponent } إلى { the-board }، حيث لا خانة آمنة.
remedy-cramps-soon = { The-move } كانت ستحرم{ the-opponent } قريبًا من كل خانة آمنة في { the-board }.
remedy-keeps-safe-cells = { The-move } كانت سترسل{ the-opponent } إلى { the-board }، وتترك أمام{ the-mover } خانة آمنة بعد الرد.
remedy-gives =
    { $lines ->
        [0] { The-move } كانت ستتخلى عن { the-board }، ولم تعد تهمّ{ the-opponent }.
       *[other] { The-move } كانت ستتخلى عن { the-board } بدلًا من ذلك.
    }
remedy-frees = { The-move } كانت ستمنح اختيارًا حرًّا، وهو أقل ضررًا.
remedy-sends-to-lesser =
    { $lines ->
        [0] { The-move } كانت سترسل{ the-opponent } إلى { the-board }، وليست في أي من خطوط{ the-opponent }.
       *[other] { The-move } كانت سترسل{ the-opponent } إلى { the-board }، وهي تهمّ{ the-opponent } أقل.
    }
remedy-sends = { The-move } كانت سترسل{ the-opponent } إلى { the-board }.
remedy-wins = { The-move } كانت ستقود إلى الفوز.
remedy-safe = { The-move } كانت آمنة.
remedy-gives-nothing = { The-move } كانت آمنة: لا تمنح{ the-opponent } لوحة ولا اختيارًا حرًّا.
remedy-better = { The-move } كانت أفضل.
remedy-lasts-longer = { The-move } كانت ستطيل الصمود.

## Hints

hint-line = تلميح: { $sentence }
hint-heading = { The-move } هي الأفضل
hint-heading-win =
    { $turns ->
        [1] { The-move } تحقق الفوز
        [2] { The-move } تفوز في نقلتين
        [3] { The-move } تفوز في 3 نقلات
        [4] { The-move } تفوز في 4 نقلات
       *[other] { The-move } تفوز في { n-turns }
    }
hint-heading-loss = { The-move } تطيل الصمود

## Reviews

review-heading =
    { $grade ->
        [mistake] النقلة { $number } من { $moves }: خطأ
        [blunder] النقلة { $number } من { $moves }: خطأ كبير
       *[other] النقلة { $number } من { $moves }
    }
review-progress = جارٍ تحليل الجولة... { $percent }%
label-win = فوز
label-draw = تعادل
label-loss = خسارة

summary-turned = انقلبت الجولة عند النقلة { $number }.
summary-overlooked = في النقلة { $number } فات{ the-mover } سدّ { the-opponents-four }.
summary-slipped = أعد النظر في النقلة { $number }.
summary-flawless =
    { $you ->
        [nobody] لم يخطئ أحد.
       *[mover] لم ترتكب أي خطأ. أحسنت!
    }
summary-foregone = كان بإمكان{ the-mover } ضمان الفوز منذ النقلة الأولى.
summary-nothing-clear =
    { $you ->
        [nobody] لا يوجد خطأ واضح في أي نقلة.
       *[mover] لا يوجد خطأ واضح في نقلاتك.
    }

feat-combination = النقلة { $number } منحت{ the-mover } { a-combination }. { Well-played }
# The count, in the form that follows a preposition.
n-fours =
    { $game ->
        [five]
            { $count ->
                [two] رباعيتين
                [few] { $count } رباعيات
               *[other] { $count } رباعية
            }
       *[other]
            { $count ->
                [two] تهديدين
                [few] { $count } تهديدات
                [many] { $count } تهديدًا
               *[other] { $count } تهديد
            }
    }
feat-fours = توالت هجمات{ the-mover } في سلسلة من { n-fours }، فلم تترك أمام{ the-opponent } وقتًا للهجوم. { Well-played }
feat-open-three = النقلة { $number } منحت{ the-mover } { an-open-three }، ومن هناك جاء الفوز. { Well-played }
feat-left-no-safe-cell = نقلات{ the-mover } لم تترك أمام{ the-opponent } أي خانة آمنة. { Well-played }
feat-trap = استهدف هجوم{ the-mover } العلامة التي كانت توشك أن تختفي. { Well-played }
feat-cornered = النقلة { $number } لم تترك أمام{ the-opponent } أي مخرج: كل الردود خاسرة. { Well-played }
feat-boards = اصطفّت لوحات{ the-mover } الثلاث في { the-line }. { Well-played }
feat-defended =
    { $count ->
        [one] صدّ دفاع{ the-mover } تهديد{ the-opponent }، ثم جاء الفوز حين سنحت الفرصة. { Well-played }
        [two] صدّ دفاع{ the-mover } تهديدين، ثم جاء الفوز حين سنحت الفرصة. { Well-played }
        [few] صدّ دفاع{ the-mover } { $count } تهديدات، ثم جاء الفوز حين سنحت الفرصة. { Well-played }
        [many] صدّ دفاع{ the-mover } { $count } تهديدًا، ثم جاء الفوز حين سنحت الفرصة. { Well-played }
       *[other] صدّ دفاع{ the-mover } { $count } تهديد، ثم جاء الفوز حين سنحت الفرصة. { Well-played }
    }
feat-spotted = نقلات{ the-mover } كوّنت خطًّا، ثم أصابت الخانة التي تكمله. { Well-played }
feat-stayed-safe = نقلات{ the-mover } تجنّبت كل الخطوط حتى اكتمل خط{ the-opponent }. { Well-played }

## A second try at a mistake

attempt-works = صحيح!
attempt-fails = ليست هذه.
attempt-misses-win = هنا فرصة للفوز، وهذه النقلة تضيّعها.
attempt-misses-better = هناك نقلة أقوى، فابحث عنها.

## The console. Scripts find a result by its words, "X wins", "O wins" and "draw", so a plain game

console-title = { $title }: { $mode }
console-title-match = { $title }: { $mode }، من { n-games } ({ $x } لـ X مقابل { $o } لـ O)
console-title-practice = { $title }: { $mode }، تدريب
console-score = نقاط X ({ $x }): { $x_wins } | بلا فائز: { $ties } | نقاط O ({ $o }): { $o_wins }
console-welcome = اكتب help لعرض الأوامر.
console-welcome-friends = اكتب help لعرض الأوامر، أو opponent easy لتلعب ضد الحاسوب.
console-goodbye = شكرًا على اللعب. إلى اللقاء!
console-resume = لمتابعة هذه الجولة، شغّل:
console-failure = خطأ: تعذّرت القراءة أو الكتابة: { "\u200E" }{ $cause }{ "\u200E" }

console-turn = دور { $mark } ({ $player })
console-turn-in-board = دور { $mark } ({ $player })، في اللوحة { $board }
console-turn-fading = دور { $mark } ({ $player })؛ ستختفي العلامة التي في الخانة { $cell }
console-win = فاز { $mark }!
console-draw = النتيجة تعادل.
console-made-line = أكمل { $mark } خطًّا.
console-marks-left =
    { $marks ->
        [zero] لم تبقَ أي علامة قبل انتهاء الجولة بلا فائز.
        [one] هذه آخر علامة قبل انتهاء الجولة بلا فائز.
        [two] بقيت علامتان قبل انتهاء الجولة بلا فائز.
        [few] بقيت { $marks } علامات قبل انتهاء الجولة بلا فائز.
        [many] بقيت { $marks } علامة قبل انتهاء الجولة بلا فائز.
       *[other] بقيت { $marks } علامة قبل انتهاء الجولة بلا فائز.
    }
console-computer-played = لعب { $mark } في { $cell }.
console-match-won =
    { $you ->
        [yes] المباراة من نصيبك، بنتيجة { $won } مقابل { $lost }.
       *[no] المباراة من نصيب { $player }، بنتيجة { $won } مقابل { $lost }.
    }

console-ask-digit = يا { $mark }، اختر خانة { "\u200E" }(1-9){ "\u200E" }:
console-ask-in-board = يا { $mark }، اختر من اللوحة { $board } خانة { "\u200E" }(1-9){ "\u200E" }:
console-ask-board-and-cell = يا { $mark }، اختر لوحة وخانة (مثل 53):
console-ask-coordinates = يا { $mark }، اختر خانة (مثل c3):
console-ask-again = جولة أخرى؟ (نعم/لا)
console-ask-more = اضغط Enter للمزيد، أو اكتب أمرًا:
console-ask-back = اضغط Enter لترى الجولة، أو اكتب أمرًا:
console-yes-or-no = اكتب «نعم» أو «لا».
console-yes-answers = ن نعم
console-no-answers = ل لا

# A terminal lays these rows out left to right, so a description never mixes Arabic and Latin.
console-commands =
    undo, redo       التراجع عن دور، أو إعادته
    hint             أفضل نقلة، وسببها
    review           أين انقلبت الجولة، ولماذا
    review N         اللوحة عند النقلة التي تكتب رقمها
    next, previous   في المراجعة: الخطأ التالي أو السابق
    try MOVE         في المراجعة: هل كانت نقلة أخرى أفضل؟
    from N           التدرّب من النقلة التي تكتب رقمها، دون تغيير النقاط
    new              جولة جديدة
    mode NAME        classic, ultimate, vanishing, misere, gomoku [exact], renju
    mode custom 7 4  لوحة مخصّصة: اكتب حجمها ثم طول الخط، كما في هذا المثال
    opponent WHO     friend, 1-20, easy, medium, hard, expert
    x WHO, o WHO     تحديد من يلعب بكل علامة
    name x TEXT      تسمية من يلعب بعلامة «إكس»
    name o TEXT      تسمية من يلعب بعلامة «أو»
    best of N        بدء مباراة بهذا العدد من الجولات
    best of 0        إنهاء المباراة
    reset            تصفير النقاط
    quit             الخروج، مع أمر لمتابعة الجولة لاحقًا

console-score-reset = عادت النقاط إلى الصفر.
console-way-back = اكتب undo لتعود إلى الجولة السابقة.
console-which-mode = اكتب mode ثم: classic, ultimate, vanishing, misere, gomoku, gomoku exact, renju, custom
console-which-shape = اكتب mode custom ثم حجمًا من { $least } إلى { $size }، ثم طول خط يناسبه من { $least } إلى { $line }.
console-which-opponent = اكتب opponent ثم friend أو easy أو medium أو hard أو expert أو عددًا من 1 إلى 20.
console-which-person = اكتب name x أو name o ثم الاسم.
console-which-length = اكتب best of ثم عددًا من 1 إلى { $most }، أو 0 لتلعب بلا مباراة.
console-computer-has-no-name = لا يمكن تسمية الحاسوب.

console-no-hint = لا توجد نقلة لاقتراحها.
console-offer-review = اكتب review لمراجعة الجولة.
console-nothing-to-review = لا توجد نقلة للمراجعة بعد.
console-which-move = اكتب رقم نقلة من 1 إلى { $moves }.
console-no-more-mistakes = لا يوجد خطأ آخر في هذا الاتجاه.
console-review-first = اكتب review N لتختار نقلة، ثم جرّب غيرها.
console-practice = هذا تدريب: لا يغيّر النتيجة ولا النقاط.
console-review-commands = اكتب review N لترى نقلة، أو next للخطأ التالي، أو from N لتتدرّب.
console-move-commands = اكتب try ثم نقلة لتجد الأفضل، أو next أو previous أو from { $number }.
console-review-entry =
    { $grade ->
        [mistake] { $mark } { $cell }، خطأ. { $remark }
        [blunder] { $mark } { $cell }، خطأ كبير. { $remark }
       *[other] { $mark } { $cell }: { $remark }
    }
console-played = لعب { $mark } في { $cell }. فرصة X بعدها: { $percent }%.
console-better = الأفضل (*): { "\u200E" }{ $cells }.
console-variation = قد يسير اللعب هكذا: { $moves }.
console-letters = نتيجة كل خانة: W فوز، D تعادل، L خسارة.
console-letter-win = W
console-letter-draw = D
console-letter-loss = L
console-second-try = النقلة { $number }، محاولة جديدة
console-named = اسم { $mark } الآن: { $player }.

## Flags

flag-bad-best-of = يجب أن تكون قيمة { "\u200E" }--best-of من 1 إلى { $most }

## Moves that cannot be played

# The subject of each refusal below.
the-listed-move = النقلة { $place } «{ "\u200E" }{ $text }{ "\u200E" }»
list-refused =
    { $cause ->
        [no-digit] { the-listed-move } ليست رقمًا من 1 إلى 9
        [no-board-and-cell] { the-listed-move } ليست لوحة وخانة، كل منهما من 1 إلى 9، مثل 53
        [no-coordinates] { the-listed-move } ليست خانة من a1 إلى { $last }
        [taken] { the-listed-move } في خانة مشغولة
        [wrong-board] { the-listed-move } خارج اللوحة { $board } التي يجب اللعب فيها
        [closed-board] { the-listed-move } في اللوحة { $board }، وهي مغلقة
        [overline] { the-listed-move } محظورة على الأسود: تصنع خطًّا زائدًا، أي ستّ علامات متتالية أو أكثر
        [double-four] { the-listed-move } محظورة على الأسود: تصنع رباعيتين معًا
        [double-three] { the-listed-move } محظورة على الأسود: تصنع ثلاثيتين مفتوحتين معًا
        [game-over] { the-listed-move } جاءت بعد انتهاء الجولة
        [out-of-turn] { the-listed-move } علامتها خاطئة: هذا دور { $mark }
        [misnumbered] { the-listed-move } رقمها خاطئ: هناك نقلة ناقصة أو مكررة
        [no-move] { the-listed-move } مجرد رقم نقلة أو علامة، ولا خانة بعدها
        [half] { the-listed-move } قد تكون لوحة أو خانة: اكتبهما معًا، مثل 53
        [row-or-number] { the-listed-move } قد تكون نقلة مرقّمة أو صفًّا وعمودًا: اكتب الخانات فقط، من 1 إلى 9
        [cell-or-number] { the-listed-move } قد تكون خانة أو رقم نقلة: اكتب a3 للخانة، أو { "\u200E" }1.{ "\u200E" } للرقم
        [aside] { the-listed-move } تخالف النقلة الأولى في الأقواس: احذف الملاحظات والأقواس
       *[other] { the-listed-move } غير مفهومة
    }

move-refused =
    { $cause ->
        [no-digit] هذا ليس رقمًا من 1 إلى 9.
        [no-board-and-cell] المطلوب لوحة وخانة، كل منهما من 1 إلى 9، مثل 53.
        [no-coordinates] هذه ليست خانة من a1 إلى { $last }.
        [taken] هذه الخانة مشغولة.
        [wrong-board] هذه الخانة خارج اللوحة { $board } التي يجب اللعب فيها.
        [closed-board] هذه الخانة في اللوحة { $board }، وهي مغلقة.
        [overline] هذه النقلة تصنع ستًّا متتالية أو أكثر، وذلك محظور على الأسود.
        [double-four] هذه النقلة تصنع رباعيتين معًا، وذلك محظور على الأسود.
        [double-three] هذه النقلة تصنع ثلاثيتين مفتوحتين معًا، وذلك محظور على الأسود.
        [game-over] فات الأوان: انتهت الجولة.
        [out-of-turn] العلامة خاطئة: هذا دور { $mark }.
        [no-move] لم تحدّد أي خانة.
        [half] لك أن تختار اللوحة، فاكتب رقمها ثم رقم الخانة، مثل 53.
        [row-or-number] هذا ليس رقمًا من 1 إلى 9: للخانة رقم واحد، لا صف وعمود.
        [several-digits] هذا ليس رقمًا من 1 إلى 9: اكتب نقلة واحدة كل مرة، برقم واحد.
        [several] هذه أكثر من نقلة: اكتب واحدة كل مرة.
       *[other] هذه ليست نقلة مفهومة.
    }
prompt-try-again = حاول مجددًا.
prompt-try-again-or-help = حاول مجددًا، أو اكتب help.

line-too-long = السطر يتجاوز { "\u200E" }64 KiB
line-utf-16 = النص بترميز UTF-16؛ احفظه بترميز UTF-8
prompt-too-long = تعذّرت القراءة: السطر يتجاوز { "\u200E" }64 KiB.
prompt-utf-16 = تعذّرت القراءة: النص بترميز UTF-16؛ احفظه بترميز UTF-8.

## The window cannot open, or stops

failure-no-display =
    تعذّر فتح نافذة إكس أو: لم يُعثر على شاشة عرض.
    { failure-advice }
failure-no-opengl =
    تعذّر فتح نافذة إكس أو: OpenGL غير متوفر.
    { failure-advice }
failure-no-library =
    تعذّر فتح نافذة إكس أو: مكتبة النظام { $library } مفقودة.
    { failure-advice }
failure-advice = يلزم سطح مكتب يدعم OpenGL. لتلعب في الطرفية، شغّل tictactoe-console.
failure-crash =
    توقفت لعبة إكس أو بسبب خلل: { "\u200E" }{ $fault }{ "\u200E" }.
    افتحها من جديد لتتابع اللعب.

## While nothing is being saved. $file is the name of a file or folder.

not-saving-newer = تلعب دون حفظ: ملف الحفظ من إصدار أحدث.
not-saving-another-window = تلعب دون حفظ: نافذة أخرى تستخدم ملف الحفظ.
not-saving-no-home = تلعب دون حفظ: لا يوجد مجلد للمستخدم.
not-saving-damaged = تلعب دون حفظ: ملف الحفظ تالف.
not-saving-file =
    { $cause ->
        [full] تلعب دون حفظ: القرص ممتلئ.
        [read-only] تلعب دون حفظ: القرص للقراءة فقط.
        [denied] تلعب دون حفظ: لا يوجد إذن باستخدام { "\u200E" }{ $file }{ "\u200E" }.
        [file-in-the-way] تلعب دون حفظ: هناك ملف يعترض مسار { "\u200E" }{ $file }{ "\u200E" }.
        [not-a-file] تلعب دون حفظ: { "\u200E" }{ $file }{ "\u200E" } ليس ملفًّا عاديًّا.
        [missing] تلعب دون حفظ: تعذّر العثور على { "\u200E" }{ $file }{ "\u200E" } أو إنشاؤه.
       *[other] تلعب دون حفظ: حدث خلل في القرص عند استخدام { "\u200E" }{ $file }{ "\u200E" }.
    }
saving-again = عاد الحفظ إلى العمل، وكل شيء محفوظ.

## Quitting while nothing is being saved

quit-title = الخروج دون حفظ؟
quit-loses = سيضيع ما فعلته منذ توقف الحفظ.
quit-anyway = الخروج على أي حال
quit-stay = متابعة اللعب
quit-lost = تعذّر حفظ آخر ما لعبته.

## A damaged save. $file is a whole path, so no full stop follows it.

save-restored = ضاع ملف الحفظ أو تلف، فحُمّلت أحدث نسخة سليمة منه.
save-damaged = تعذّرت قراءة ملف حفظ كاملًا. تجده محفوظًا في { "\u200E" }{ $file }{ "\u200E" }
save-bad-rows = بعض البيانات المحفوظة غير مفهومة، فلم تُعرض.

## When the kept games cannot be listed

games-newer = حُفظت الجولات بإصدار أحدث.
games-no-home = لا يوجد مجلد للمستخدم للبحث فيه عن الجولات.
games-unreadable =
    { $cause ->
        [denied] تعذّر عرض بعض الجولات: لا يوجد إذن بقراءة { "\u200E" }{ $file }{ "\u200E" }.
        [not-a-file] تعذّر عرض بعض الجولات: { "\u200E" }{ $file }{ "\u200E" } ليس ملفًّا عاديًّا.
       *[other] تعذّر عرض بعض الجولات: فشلت قراءة { "\u200E" }{ $file }{ "\u200E" }.
    }

## Names

name-empty = يجب أن يحتوي الاسم على حرف واحد على الأقل.
name-too-long =
    { $most ->
        [one] لا يزيد الاسم على حرف واحد.
        [two] لا يزيد الاسم على حرفين.
        [few] لا يزيد الاسم على { $most } أحرف.
        [many] لا يزيد الاسم على { $most } حرفًا.
       *[other] لا يزيد الاسم على { $most } حرف.
    }
name-taken = هذا الاسم للاعب آخر.

## The list of players

players = اللاعبون
players-about = لكل لاعب نقاطه ودروسه وأخطاؤه.
players-playing = تلعب باسم { $name }
players-guest-playing = تلعب كضيف
players-new = لاعب جديد
players-rename = تغيير الاسم
players-delete-again = اضغط مجددًا لحذف { $name } مع الدروس والجولات ضد الحاسوب.

## Pasting a game. $one and $other are the names of modes.

paste-bad-move = تعذّر اللصق: { $reason }.
paste-empty = لا يوجد نص للصقه.
paste-not-a-game = هذه ليست جولة. الصق جولة منسوخة، أو نقلات مثل { "\u200E" }{ $example }.
paste-unknown-word = تعذّر فتح الجولة: الكلمة «{ $word }» غير مفهومة.
paste-bad-shape = تعذّر فتح الجولة: لا توجد لوحة مخصّصة بهذا الحجم وطول الخط.
paste-ambiguous = هذه النقلات تناسب النمطين «{ $one }» و«{ $other }». اختر النمط، ثم الصق من جديد.

## What --help prints. Flags, keywords such as gomoku, and N stay as they are. No full stop ends a line.

usage-heading = الاستخدام:
usage-commands = الأوامر:
usage-arguments = المعاملات:
usage-options = الخيارات:
usage-default = [الافتراضي: { "\u200E" }{ $value }{ "\u200E" }]
usage-values = [القيم الممكنة: { "\u200E" }{ $values }{ "\u200E" }]

usage-window = العب إكس أو في نافذة، ضد الحاسوب أو مع صديق، هنا أو عن بُعد
usage-window-resumes = إن لم تكتب خيارًا يصف جولة، تُستأنف الجولة المحفوظة.
usage-console = العب إكس أو في الطرفية، ضد الحاسوب أو مع صديق، هنا أو عن بُعد
usage-analyze = الرد بسطر على كل قائمة نقلات في الإدخال القياسي { "\u200E" }(JSON){ "\u200E" }
usage-review = الرد على كل جولة في الإدخال القياسي بسطر يقيّم نقلاتها { "\u200E" }(JSON){ "\u200E" }
usage-games = طباعة كل جولة حفظتها النافذة في سطر { "\u200E" }(JSON){ "\u200E" }
usage-players = طباعة نقاط كل لاعب وما تعلّمه في سطر { "\u200E" }(JSON){ "\u200E" }
usage-gomocup = اللعب كمحرّك لبرنامج إدارة مباريات { "\u200E" }(Piskvork, Gomocup){ "\u200E" }
usage-puzzles = طباعة كل لغز من ألغاز اللعبة في سطر { "\u200E" }(JSON){ "\u200E" }
usage-puzzle = حلّ الألغاز في سطر الأوامر
usage-help-command = عرض هذه المساعدة، أو مساعدة أحد الأوامر
usage-help = عرض المساعدة
usage-version = عرض رقم الإصدار

# Latin inside a flag's description would break its reading order in a terminal.
spelled-mark =
    { $mark ->
        [O] «أو»
       *[X] «إكس»
    }
usage-mode = نمط اللعب
usage-rule = في غوموكو: خمس علامات متتالية أو أكثر، أو خمس بالضبط، أو رينجو
usage-size = عدد الخانات في ضلع اللوحة المخصّصة، من { $least } إلى { $most }
usage-line = طول خط الفوز في اللوحة المخصّصة، من { $least } إلى { $most } ولا يزيد على حجمها
usage-seat = من يلعب بعلامة { spelled-mark }
usage-name = اسم من يلعب بعلامة { spelled-mark }، وأقصى عدد لحروفه { $most }
usage-best-of = مباراة بهذا العدد من الجولات، يكسبها من يسبق إلى الفوز بأكثر من نصفها
usage-first = من يبدأ
usage-moves = البدء من الوضع الذي يلي هذه النقلات [مثال: { "\u200E" }"5 1 9"{ "\u200E" }]
usage-seed = بذرة العشوائية، لجعل اختيارات الحاسوب قابلة للتكرار
usage-language = لغة اللعبة
usage-theme = الألوان والمظهر؛ مظهر النظام فاتح أو داكن بحسب سطح المكتب
usage-data-dir = الحفظ هنا بدل المجلد المعتاد
usage-log = طباعة كل نقلة ونتيجة في الإخراج القياسي
usage-screen-reader = دعم قارئ الشاشة، حتى إن لم يُكتشف وجوده
usage-first-of-list = من يلعب النقلة الأولى في كل قائمة
usage-level = المستوى الذي يعرض أمر التحليل نقلته
usage-think-ms = وقت التفكير بالملّي ثانية لكل سطر، أو لكل نقلة في المراجعة؛ القيمة 0 تطبّق القواعد فقط
usage-nodes = فحص هذا العدد من الأوضاع بدل التقيّد بالوقت؛ ومع تحديد بذرة العشوائية تتكرر النتيجة نفسها تمامًا
usage-games-dir = البحث هنا بدل المجلد المعتاد
usage-convert = قراءة سجلّ وطباعة جولاته { "\u200E" }(SGF, .psq){ "\u200E" }
usage-convert-file = السجلّ، أو - للإدخال القياسي
usage-file = سجلّ جولة لفتحه
usage-to = صيغة الإخراج
usage-rule-of-record = قاعدة الجولة التي لا تذكر قاعدتها
usage-clock = دقائق كل طرف والثواني المضافة لكل نقلة [مثال: { "\u200E" }5+3{ "\u200E" }]
usage-lines = عرض أفضل النقلات أيضًا بهذا العدد، وأقصاه { $most }
usage-progress = طباعة تلك النقلات كلما ازداد البحث عمقًا
usage-puzzle-name = من أين تبدأ: لغز اليوم، أو نمط، أو رمز لغز [أمثلة: { "\u200E" }today, ultimate, ultimate-17{ "\u200E" }]

flag-error = خطأ: { $cause }
flag-before-command = لا يسبق الأمرَ إلا الخيار { "\u200E" }--language: ضع بقية الخيارات بعد الأمر

## The launcher and the software centre. The window's own title is not translated.

launcher-name = إكس أو
launcher-generic-name = لعبة لوحية
launcher-comment = العب إكس أو مع صديق أو ضد الحاسوب
launcher-keywords = إكس أو;اكس او;تيك تاك تو;غوموكو;جوموكو;رينجو;عن بعد;أونلاين;خارق;xo;gomoku;renju;online;tictactoe;
launcher-summary = إكس أو مع مدرّب يشرح لك
launcher-about-coach = العب إكس أو مع صديق بجانبك، أو عبر الإنترنت، أو ضد الحاسوب الذي يختار لك من عشرين مستوى ما يناسبك. يكفي للعب عبر الإنترنت رمز قصير، دون حساب. يعطيك المدرّب تلميحات، ويشرح لك سرّ النقلة الجيدة، ويراجع معك جولاتك. وتتعلّم كل نمط بالدروس والألغاز.
launcher-about-modes = إلى جانب النمط الكلاسيكي، تجد النمط الخارق ونمط الاختفاء والنمط المعكوس وغوموكو ورينجو، ولوحات بالحجم الذي تختاره. كل نقلة تُحفظ، فتتابع جولتك من حيث توقفت.

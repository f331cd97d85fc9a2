### Hindi. Model-made; corrections are welcome: see docs/languages.md.
### board बोर्ड, cell खाना, mark निशान, line लाइन (row आड़ी, column खड़ी, diagonal तिरछी), move चाल, game बाज़ी,
### block रोकना, threat खतरा, fork दोहरा वार, four चौकड़ी, open three खुली तिकड़ी, four-three चौकड़ी-तिकड़ी,
### free choice खुली छूट, safe सुरक्षित, draw ड्रॉ, hint हिंट, review रिव्यू, lesson पाठ, puzzle पहेली.
### a board matters (O के) काम का बोर्ड, poison board ज़हरीला बोर्ड, safe cell सुरक्षित खाना, initiative पहल,
### forcing move मजबूर करने वाली चाल, open two खुली जोड़ी, shape आकार.
### Renju रेंजू: Black ब्लैक, White व्हाइट (they stand for names, so must not inflect), stone गोटी,
### forbidden मना, forbidden point वर्जित खाना, overline लंबी लाइन, double four दो चौकड़ियाँ,
### double three दो खुली तिकड़ियाँ. Labels shorten two terms: दोहरी तिकड़ी, दबाव की चालें (forcing moves).
### clock घड़ी, resign हार मानना, Explore परखें, variation वेरिएशन, record रिकॉर्ड, level लेवल, save सेव.
### The reader is आप. No verb agrees with a person's name: it takes ने, को or के पास.

language-name = हिन्दी
language-name-in-english = Hindi

## Modes

mode-classic = क्लासिक
mode-ultimate = अल्टिमेट
mode-vanishing = छूमंतर
mode-misere = उल्टा खेल
mode-gomoku = गोमोकू
mode-renju = रेंजू
mode-custom = अपना बोर्ड

rule-classic = एक लाइन में तीन, तो जीत।
rule-ultimate = आप जो खाना चुनें, उसी से विरोधी का अगला बोर्ड तय होता है।
rule-vanishing = निशान तीन ही रहते हैं: चौथा लगाते ही सबसे पुराना गायब।
rule-misere = एक लाइन में तीन, तो हार। लाइन विरोधी को बनाने दें।
rule-gomoku = लगातार पाँच या ज़्यादा, तो जीत।
rule-gomoku-exact = लगातार ठीक पाँच, तो जीत।
rule-renju = लगातार पाँच, तो जीत। पहली चाल ब्लैक की; उसे छह, दो चौकड़ियाँ या दो खुली तिकड़ियाँ बनाना मना है।
rule-custom = लगातार { $line } या ज़्यादा, तो जीत।
rule-custom-full = एक लाइन में { $line }, तो जीत।

rules-classic = बारी-बारी से खाली खाने में निशान लगाएँ। आड़ी, खड़ी या तिरछी लाइन में तीन निशान हों, तो जीत। बोर्ड भर जाए और लाइन न बने, तो ड्रॉ।
rules-ultimate = एक लाइन में तीन छोटे बोर्ड जीतें। आप जिस खाने में चलेंगे, विरोधी को उसी जगह वाले बोर्ड में खेलना होगा। वह जीता जा चुका हो या भरा हो, तो किसी भी खुले बोर्ड में खेलने की छूट है। ड्रॉ हुआ बोर्ड किसी का नहीं होता।
rules-vanishing = बारी-बारी से खाली खाने में निशान लगाएँ। चौथा निशान लगाते ही आपका सबसे पुराना निशान गायब हो जाता है। उसके बाद भी लाइन में तीन हों, तो जीत। { $limit } चालों के बाद बाज़ी ड्रॉ।
rules-misere = बारी-बारी से खाली खाने में निशान लगाएँ। जिसके तीन निशान आड़ी, खड़ी या तिरछी लाइन में आ जाएँ, उसकी हार। बोर्ड भर जाए और लाइन न बने, तो ड्रॉ।
rules-gomoku = बारी-बारी से खाली खाने में निशान लगाएँ। आड़ी, खड़ी या तिरछी लाइन में लगातार पाँच या ज़्यादा निशान हों, तो जीत। बोर्ड भर जाए और लाइन न बने, तो ड्रॉ।
rules-gomoku-exact = बारी-बारी से खाली खाने में निशान लगाएँ। आड़ी, खड़ी या तिरछी लाइन में लगातार ठीक पाँच निशान हों, तो जीत। छह या ज़्यादा नहीं गिने जाते। बोर्ड भर जाए और पाँच न बनें, तो ड्रॉ।
rules-renju = लगातार पाँच, तो जीत। शुरू करने वाला ब्लैक है, और उसे ठीक पाँच चाहिए। इसके सिवा लगातार छह, दो चौकड़ियाँ या दो खुली तिकड़ियाँ बनाने वाली हर चाल उसे मना है, और बोर्ड पर दिखती है। व्हाइट पर कोई रोक नहीं, और वह छह से भी जीतता है।
rules-custom = बारी-बारी से खाली खाने में निशान लगाएँ। आड़ी, खड़ी या तिरछी लाइन में लगातार { $line } या ज़्यादा निशान हों, तो जीत। बोर्ड भर जाए और लाइन न बने, तो ड्रॉ।
rules-custom-full = बारी-बारी से खाली खाने में निशान लगाएँ। आड़ी, खड़ी या तिरछी लाइन में { $line } निशान हों, तो जीत। बोर्ड भर जाए और लाइन न बने, तो ड्रॉ।

## Players

level-easy = शागिर्द
level-medium = होशियार
level-hard = माहिर
level-expert = उस्ताद
player-you = आप
player-x = खिलाड़ी 1
player-o = खिलाड़ी 2

## The nine small boards of Ultimate

# Direct case.
the-board =
    { $board ->
        [top-left] ऊपरी बायाँ बोर्ड
        [top] ऊपर वाला बोर्ड
        [top-right] ऊपरी दायाँ बोर्ड
        [left] बायाँ बोर्ड
       *[centre] बीच वाला बोर्ड
        [right] दायाँ बोर्ड
        [bottom-left] निचला बायाँ बोर्ड
        [bottom] नीचे वाला बोर्ड
        [bottom-right] निचला दायाँ बोर्ड
    }
# Before a postposition.
the-board-oblique =
    { $board ->
        [top-left] ऊपरी बाएँ बोर्ड
        [top] ऊपर वाले बोर्ड
        [top-right] ऊपरी दाएँ बोर्ड
        [left] बाएँ बोर्ड
       *[centre] बीच वाले बोर्ड
        [right] दाएँ बोर्ड
        [bottom-left] निचले बाएँ बोर्ड
        [bottom] नीचे वाले बोर्ड
        [bottom-right] निचले दाएँ बोर्ड
    }

## Said by both programs

nothing-to-undo = वापस लेने को कोई चाल नहीं है।
nothing-to-redo = फिर से चलने को कोई चाल नहीं है।
computers-paused = कंप्यूटर रुके हुए हैं। चाल फिर से चलें या नई बाज़ी शुरू करें।

## Flags

flag-shape-needs-custom = --size और --line के साथ --mode custom ज़रूरी है
flag-rule-needs-gomoku = --rule के साथ --mode gomoku ज़रूरी है
flag-auto-needs-person = auto किसी व्यक्ति के लेवल से मेल खाता है, इसलिए दूसरी तरफ़ human होना चाहिए
flag-auto-in-console = auto सिर्फ़ विंडो के लिए है, जो आपके नतीजे सेव करती है। 1 से 20 तक का लेवल दें
flag-bad-shape = ऐसा बोर्ड नहीं बन सकता: साइज़ { $least } से { $size } हो, और लाइन { $least } से { $line }, पर साइज़ से बड़ी नहीं

## The window: around the board

menu = मेन्यू
undo = वापस लें
redo = फिर चलें
hint-button = हिंट
review = रिव्यू
new-game = नई बाज़ी
play-again = फिर खेलें
next-game = अगली बाज़ी
rematch = फिर से मैच
step-up = अब { $level } से खेलें
play-the-computer = कंप्यूटर से खेलें
back = वापस
done = हो गया
draws = ड्रॉ

status-your-move =
    { $board ->
       *[none] आपकी बारी
        [any] आपकी बारी, कोई भी खुला बोर्ड
        [top-left] आपकी बारी, ऊपरी बायाँ बोर्ड
        [top] आपकी बारी, ऊपर वाला बोर्ड
        [top-right] आपकी बारी, ऊपरी दायाँ बोर्ड
        [left] आपकी बारी, बायाँ बोर्ड
        [centre] आपकी बारी, बीच वाला बोर्ड
        [right] आपकी बारी, दायाँ बोर्ड
        [bottom-left] आपकी बारी, निचला बायाँ बोर्ड
        [bottom] आपकी बारी, नीचे वाला बोर्ड
        [bottom-right] आपकी बारी, निचला दायाँ बोर्ड
    }
status-to-move =
    { $board ->
       *[none] { $player } की बारी
        [any] { $player } की बारी, कोई भी खुला बोर्ड
        [top-left] { $player } की बारी, ऊपरी बायाँ बोर्ड
        [top] { $player } की बारी, ऊपर वाला बोर्ड
        [top-right] { $player } की बारी, ऊपरी दायाँ बोर्ड
        [left] { $player } की बारी, बायाँ बोर्ड
        [centre] { $player } की बारी, बीच वाला बोर्ड
        [right] { $player } की बारी, दायाँ बोर्ड
        [bottom-left] { $player } की बारी, निचला बायाँ बोर्ड
        [bottom] { $player } की बारी, नीचे वाला बोर्ड
        [bottom-right] { $player } की बारी, निचला दायाँ बोर्ड
    }
status-thinking = { $level } सोच रहा है
status-paused = खेल रुका है
status-draw = बाज़ी ड्रॉ रही
status-you-win =
    { $how ->
       *[made] आपकी जीत!
        [given] कंप्यूटर की लाइन बन गई। आपकी जीत!
        [match] आपने मैच जीत लिया!
    }
status-you-lose =
    { $how ->
       *[made] इस बार कंप्यूटर जीता
        [given] आपकी लाइन बन गई, कंप्यूटर जीता
        [match] कंप्यूटर ने मैच जीता
    }
status-wins =
    { $how ->
       *[made] { $winner } की जीत!
        [given] { $loser } की लाइन बन गई। { $winner } की जीत!
        [match] { $winner } ने मैच जीत लिया!
    }
status-line = आगे क्या हो सकता था: { $step }/{ $steps }
line-show = एक-एक चाल
line-next = फिर?
line-rewind = शुरू से

best-of-short = बेस्ट ऑफ़ { $games }
way-back = आपकी “{ $mode }” बाज़ी सेव है। वह “वापस लें” से लौट आएगी।
practice = यह अभ्यास है: इससे नतीजा या स्कोर नहीं बदलेगा।
unsaved = कुछ भी सेव नहीं हो रहा। वजह सेटिंग में देखें।
copied = बाज़ी एक लाइन के टेक्स्ट में कॉपी हो गई। इसे रखें या किसी को भेजें।
pasted-same = यही बाज़ी तो बोर्ड पर है।
nothing-to-review = रिव्यू के लिए अभी कुछ नहीं है।
name-field = आपका नाम
name-prompt = नाम लिखकर Enter दबाएँ।
name-prompt-known = नाम लिखें या नीचे वाले तीर से चुनें, फिर Enter दबाएँ।
move-field = आपकी चाल
move-prompt-cell = खाने का नंबर लिखकर Enter दबाएँ।
move-prompt-board = बोर्ड का नंबर, फिर खाने का नंबर लिखकर Enter दबाएँ।
move-prompt-letters = अक्षर और नंबर, जैसे { $example }, लिखकर Enter दबाएँ।

refused-taken = यह खाना भरा है। कोई और चुनें।
refused-fading = यह निशान इस चाल के बाद ही हटेगा।
refused-wrong-board = यह चाल { the-board-oblique } में चलनी है।
refused-closed-board = यह बोर्ड बंद है। कोई खुला बोर्ड चुनें।
board-picked = अब { the-board-oblique } में खाना चुनें। बोर्ड बदलने के लिए Esc दबाएँ।
finding-hint = सबसे अच्छी चाल खोजी जा रही है…
marks-left =
    { $count ->
        [1] ड्रॉ से पहले यह आखिरी चाल है।
       *[other] ड्रॉ होने में { $count } चालें बाकी हैं।
    }

cell-empty = { $cell }, खाली
cell-marked = { $cell }, { $mark }

## What only a screen reader says

# खाना नंबर 5 keeps its form before a postposition.
reader-small-cell = { the-board-oblique } में खाना नंबर { $number }
reader-board = बोर्ड: { $mode }
reader-and = { $first }, { $second }
reader-stop = { $text }।

reader-cell-barred = अभी यहाँ नहीं चल सकते
reader-cell-forbidden =
    { $cause ->
        [overline] { $mark } के लिए मना: लगातार छह
        [double-four] { $mark } के लिए मना: दो चौकड़ियाँ
       *[double-three] { $mark } के लिए मना: दो खुली तिकड़ियाँ
    }
reader-cell-board-won = यह बोर्ड { $mark } ने जीता
reader-cell-board-drawn = यह बोर्ड ड्रॉ रहा
reader-cell-fading = गायब होने वाला है
reader-cell-last = पिछली चाल
reader-cell-line = पूरी हुई लाइन में
reader-cell-highlighted = हाइलाइट किया हुआ
reader-cell-hint = सुझाई गई चाल
reader-cell-best = टिक वाली चाल
reader-cell-better = बेहतर चाल
reader-cell-played = चली गई चाल
reader-cell-mistake = गलती
reader-cell-ghost = { $mark } यहाँ चल सकता है
reader-cell-step = आगे हो सकने वाली चाल नंबर { $number }, { $mark } की
reader-cell-threat = यहाँ { $mark } के चलने का खतरा है

reader-placed = { $cell } पर { $mark }।
reader-removed = { $cell } से { $mark } हट गया।
reader-fading = { $cell } पर लगा { $mark } गायब होने वाला है।
reader-board-won = { $mark } ने { the-board } जीता।
reader-board-drawn = { the-board } ड्रॉ रहा।
reader-board-empty = बोर्ड खाली है।
reader-board-lit = { the-board } चमक रहा है।
reader-last-move = पिछली चाल { $mark } ने { $cell } पर चली।
reader-line = लाइन { $first } से { $last } तक है।
reader-played = { $mark } ने { $cell } पर चाल चली।
reader-hint = सुझाई गई चाल { $cell } पर है।
reader-best = टिक वाली चाल { $cell } पर है।
reader-ghost = { $mark } { $cell } पर चल सकता है।
reader-threat = { $cell } पर { $mark } के चलने का खतरा है।

reader-player = { $name }, { $mark }, { $points } अंक
reader-player-in-match = { $name }, { $mark }, { $goal } में से { $points } अंक
reader-rename = नाम बदलें
reader-choose-game = खेल और विरोधी चुनें
reader-tally = { $name }: { $figure }
reader-modes = मोड
reader-previous-mistake = पिछली गलती
reader-next-mistake = अगली गलती
reader-chance = X के जीतने की उम्मीद: { $percent }%
reader-puzzle = पहेली { $number }
reader-puzzle-solved = पहेली { $number }, हल हो गई

## The window: review

moves = चालें
move-entry = चाल { $number }: { $cell } पर { $mark }
review-previous = पीछे
review-next = आगे
review-mistake = गलती
review-graph = कौन आगे था
find-better = सुधारें
play-on = आगे खेलें
retry-title = { $mark } के लिए बेहतर चाल खोजें
retry-prompt = कोई और खाना आज़माएँ।
retry-greedy = इस चाल से जीता बोर्ड इतनी कीमत के लायक नहीं था।
retry-judging = देखते हैं…
retry-found = आपने चाल खोज ली!
retry-cleared = ध्यान से देखने पर यह चाल गलती नहीं थी।
retry-no-mistake = यह गलती नहीं थी
try-again = फिर से
back-to-review = रिव्यू
show-better = दिखाएँ
retry-shown = { $mark } के लिए बेहतर चाल
better-too = हरा फ़्रेम एक और अच्छी चाल दिखाता है।
retry-next = आगे
retry-place = गलती { $place }/{ $count }

## The window: the summary that a review opens on.

headline-you-won = आपने { $level } को हराया
headline-you-lost = आप { $level } से हारे
headline-won = { $winner } की जीत
headline-you-drew = { $level } के साथ बाज़ी ड्रॉ रही
headline-drawn = { $x } और { $o } की बाज़ी ड्रॉ रही
headline-so-far = अब तक की बाज़ी
count-good =
    { $count ->
        [1] अच्छी चाल
       *[other] अच्छी चालें
    }
count-mistakes =
    { $count ->
        [1] गलती
       *[other] गलतियाँ
    }
count-blunders =
    { $count ->
        [1] बड़ी गलती
       *[other] बड़ी गलतियाँ
    }
card-your-best = आपका सबसे अच्छा पल
card-best = { $player } का सबसे अच्छा पल
card-turned = जहाँ बाज़ी पलटी
card-others = देखने लायक
card-move = चाल { $number }: { $sentence }
card-one-move = चाल { $number }
card-moves = चालें { $list } और { $last }
review-closer = और बारीकी से देख रहे हैं…
every-move = हर चाल
try-your-mistakes =
    { $count ->
        [0] अपनी गलतियाँ सुधारें
        [1] अपनी गलती सुधारें
       *[other] अपनी { $count } गलतियाँ सुधारें
    }
try-the-mistakes =
    { $count ->
        [0] गलतियाँ सुधारें
        [1] गलती सुधारें
       *[other] { $count } गलतियाँ सुधारें
    }

## The window: the games that are kept

tab-games = बाज़ियाँ
totals = कुल
totals-all = सभी
total-games =
    { $count ->
        [1] बाज़ी
       *[other] बाज़ियाँ
    }
total-won = कंप्यूटर से जीत
total-streak = लगातार जीत
total-beaten = सबसे बड़ी जीत
games-unfinished = अधूरी
games-finished = पूरी
games-none = आपकी खेली हर बाज़ी यहाँ मिलेगी।
list-newer = नई
list-older = पुरानी
game-with-level = { $mode }, { $level } के साथ
game-with-friend = { $mode }, दोस्त के साथ
game-between = { $mode }: { $x } और { $o }
game-next-of-match = मैच की अगली बाज़ी बाकी
# $moves with its noun, in the direct case.
n-moves =
    { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }
game-undone = { n-moves } वापस
game-your-move =
    { $kind ->
        [practice] अभ्यास, { n-moves }
       *[game] आपकी बारी, अब तक { n-moves }
    }
game-under-way =
    { $kind ->
        [practice] अभ्यास, { n-moves }
       *[game] अब तक { n-moves }
    }
game-drawn =
    { $kind ->
        [practice] अभ्यास, ड्रॉ
       *[game] ड्रॉ
    }
game-you-won =
    { $kind ->
        [practice] अभ्यास, आपकी जीत
       *[game] { $moves } चालों में जीत
    }
game-you-lost =
    { $kind ->
        [practice] अभ्यास, आपकी हार
       *[game] { $moves } चालों में हार
    }
game-won-by =
    { $kind ->
        [practice] अभ्यास, { $winner } की जीत
       *[game] { $winner } की जीत
    }
date-today = आज
date-yesterday = कल
date-day = { $day } { month }
date-month = { month } { $year }
month =
    { $month ->
        [1] जनवरी
        [2] फ़रवरी
        [3] मार्च
        [4] अप्रैल
        [5] मई
        [6] जून
        [7] जुलाई
        [8] अगस्त
        [9] सितंबर
        [10] अक्टूबर
        [11] नवंबर
       *[12] दिसंबर
    }
copy = कॉपी करें
copied-short = टेक्स्ट कॉपी हो गया
paste = बाज़ी पेस्ट करें
delete = मिटाएँ
delete-confirm = हाँ, मिटा दें
delete-again = मिटाने के लिए फिर दबाएँ

## The window: choosing a game

tab-play = खेलें
play = खेलें
continue = जारी रखें
tagline-continue = चाल { $number } से आगे खेलें
tagline-classic = एक लाइन में तीन
tagline-ultimate = एक में नौ बोर्ड
tagline-vanishing = बस तीन निशान टिकें
tagline-misere = लाइन बनी तो हार
tagline-gomoku = और रेंजू
tagline-renju = 15×15 पर लगातार पाँच
tagline-custom = अपना साइज़, अपनी लाइन
rule = नियम
rule-freestyle = पाँच या ज़्यादा
rule-exact = ठीक पाँच
board-size = { $size }×{ $size }
board-smaller = बोर्ड छोटा करें
board-larger = बोर्ड बड़ा करें
line-length = लगातार { $line }
line-shorter = लाइन छोटी करें
line-longer = लाइन लंबी करें
opponent = विरोधी
opponent-friend = दोस्त
opponent-here = दोस्त, यहीं
opponent-computer = कंप्यूटर
match-one = एक बाज़ी
match-and-sides = { $length }। { $sides }
tagline-level = आपका लेवल: { $number }
match = मैच
match-none = बस खेलें
best-of = बेस्ट ऑफ़ { $games }
sides-computer =
    { $first ->
       *[alternate] आप { $mark } हैं, पहली चाल बारी-बारी से
        [x] आप { $mark } हैं, पहली चाल हमेशा X की
        [o] आप { $mark } हैं, पहली चाल हमेशा O की
    }
sides-stones =
    { $colour ->
        [black] आप ब्लैक से खेलते हैं
        [white] आप व्हाइट से खेलते हैं
       *[alternate] ब्लैक बारी-बारी से
    }
sides-friends =
    { $first ->
       *[alternate] पहली चाल बारी-बारी से
        [x] पहली चाल हमेशा X की
        [o] पहली चाल हमेशा O की
    }
sides-watching =
    { $first ->
       *[alternate] आप बस देखें, पहली चाल बारी-बारी से
        [x] आप बस देखें, पहली चाल हमेशा X की
        [o] आप बस देखें, पहली चाल हमेशा O की
    }
side = आपका निशान
side-watch = बस देखें
first = पहली चाल
first-alternate = बारी-बारी

## The window: levels and the Progress tab

level = लेवल
level-number = लेवल { $number }
level-match = मेरे लेवल का
level-even = बराबरी का मुकाबला
level-finding = खेल के साथ बदलेगा
level-yours = आपका लेवल: { $number }
level-placing = लेवल की जाँच: { $games } में से बाज़ी { $game }
level-reached = नया लेवल: { $number }!
level-unbeaten = उस्ताद से हारे नहीं
level-now-unbeaten = उस्ताद से हारे नहीं: अव्वल!
level-unrated =
    { $why ->
        [set-up] लेवल में नहीं गिनी: पहले से सजी बाज़ी
       *[helped] लेवल में नहीं गिनी: हिंट या चाल वापसी
    }
reader-level = लेवल { $number }, लेवल { $next } का { $percent }% रास्ता तय
reader-level-graph = समय के साथ आपका लेवल: { $first } से { $last }
tab-progress = प्रगति
progress-empty-title = अपनी तरक्की देखें
progress-empty = कंप्यूटर से खेलें, फिर यहाँ हर मोड में आपका लेवल, उसकी बढ़त और वह गलती दिखेगी जिस पर काम करना सबसे ज़रूरी है।
progress-custom = { $size }×{ $size }, लगातार { $line }
progress-up = लेवल { $number }, हाल में +{ $gain }
progress-decimal = { $whole }.{ $tenths }
progress-change = { $earlier } से { $lately }
progress-mistakes = गलतियाँ प्रति बाज़ी
progress-puzzles = हल हुई पहेलियाँ
progress-games = गिनी गई बाज़ियाँ
progress-looking = आपकी पिछली बाज़ियाँ देखी जा रही हैं…
progress-habit-games =
    { $games ->
        [1] पिछली बाज़ी में
       *[other] पिछली { $games } में से { $count } बाज़ियों में
    }
progress-practise = अभ्यास करें
progress-play = लेवल { $number } से खेलें
progress-habit =
    { $theme ->
        [block] आप लाइन रोकने से चूक जाते हैं
        [fork] आप दोहरा वार नहीं देख पाते
        [open-three] आप खुली तिकड़ी परखने में चूकते हैं
        [four-three] आप चौकड़ी-तिकड़ी बनने देते हैं
        [double-three] आप दोहरी तिकड़ी बनने देते हैं
        [forcing-moves] आप सही खतरा बनाने से चूक जाते हैं
        [initiative] आप विरोधी को पहले हमला करने देते हैं
        [shape] आपकी चालों से अच्छा आकार नहीं बनता
        [forbidden-points] आप वर्जित खानों पर फँस जाते हैं
        [boards-that-matter] आप काम के बोर्ड नहीं पहचान पाते
        [poison-boards] आप विरोधी को ज़हरीले बोर्ड में भेजते हैं
        [safe-cells] आपके सुरक्षित खाने खत्म हो जाते हैं
        [free-choice] आप विरोधी को खुली छूट दे देते हैं
        [trap] आप भूल जाते हैं कि कौन-सा निशान हटेगा
       *[finish] आप एक चाल की जीत चूक जाते हैं
    }

## The window: the clock, stones, Explore and game records

clock = घड़ी: मिनट + हर चाल के सेकंड
clock-pause = रोकें
match-with-clock = { $length }, { $clock }
status-your-time-is-up = आपका समय खत्म हो गया
status-wins-on-time = समय खत्म। विजेता: { $winner }
status-wins-by-resigning = { $loser } ने हार मानी। { $winner } की जीत!
game-won-on-time = घड़ी से जीत: { $winner }
game-explored = सिर्फ़ वेरिएशन
stones = काली और सफ़ेद गोटियाँ
stones-always = गोमोकू भी
stones-numbers = चालों के नंबर
side-black = ब्लैक
side-white = व्हाइट
explore = परखें
explore-variation = वेरिएशन
explore-more = और
explore-status =
    { $line ->
        [variation] वेरिएशन, चाल { $number }: { $side }
       *[game] चाल { $number }: { $side } की बारी
    }
explore-engine = सबसे अच्छी चालें
explore-engine-off = सबसे अच्छी चालें छिपी हैं। H से दिखाएँ।
explore-line = { $percent }%: { $moves }
explore-promote = सबसे पहले रखें
explore-promoted = अब यह वेरिएशन सबसे पहले है।
explore-delete = यहाँ से मिटाएँ
explore-share = सेव करें या भेजें
explore-save-record = SGF सेव करें
explore-save-picture = तस्वीर सेव करें
explore-play-on = इस स्थिति से आप { $side } हैं। यह अभ्यास है: इससे स्कोर या लेवल नहीं बदलेगा।
record-open = फ़ाइल खोलें
record-which-rule = कौन-सा नियम?
record-rule-why = रिकॉर्ड में यह नहीं लिखा, और नतीजा इसी पर निर्भर है।
record-which-game = कौन-सी बाज़ी?
record-saved = { $file } नाम से सेव हुआ
record-not-saved = कोई फ़ाइल नहीं चुनी, इसलिए कुछ सेव नहीं हुआ।
record-unwritable = फ़ाइल लिखी नहीं जा सकती: { $cause }
record-unreadable = फ़ाइल पढ़ी नहीं जा सकती: { $cause }
record-refused =
    { $line ->
        [0] { $format }: { $cause }
       *[other] { $format }, पंक्ति { $line }: { $cause }
    }
record-too-large = फ़ाइल { $most } MiB से बड़ी है।
record-too-many-games = इसमें { $most } से ज़्यादा बाज़ियाँ हैं।
record-too-deep = वेरिएशन की गहराई { $most } से ज़्यादा है।
record-too-many-moves = एक बाज़ी में वेरिएशन समेत { $most } चालें ही आ सकती हैं।
record-no-game = यह बाज़ी का रिकॉर्ड नहीं है। SGF, .psq और PGN टैग वाली चालें पढ़ी जा सकती हैं।
record-unexpected = “{ $text }” यहाँ नहीं आ सकता।
record-cut-short = ब्रैकेट बंद होने से पहले ही यह खत्म हो जाता है।
record-other-game = यह किसी और खेल का रिकॉर्ड है: { $game }।
record-board = इस खेल में ऐसा बोर्ड नहीं है: { $board }।
record-rule-needed = नियम नहीं लिखा, और नतीजा उसी पर निर्भर है। --rule से बताएँ।
record-out-of-turn = चाल { $number } गलत रंग की है।
record-set-up = बारी-बारी से चलकर गोटियों की यह स्थिति नहीं बन सकती।
record-not-for-psq = .psq में सिर्फ़ लगातार पाँच वाले खेल आते हैं, और यह { $mode } है।

## The window: settings

settings = सेटिंग
language = भाषा
language-system = सिस्टम वाली
language-no-font = { $language }: फ़ॉन्ट नहीं
language-needs-font = जिस भाषा पर “फ़ॉन्ट नहीं” लिखा है, उसके अक्षरों वाला फ़ॉन्ट, जैसे Noto Sans, इंस्टॉल करें और खेल दोबारा खोलें।
text-size = अक्षरों का साइज़
text-percent = { $percent }%
text-smaller = छोटे अक्षर
text-larger = बड़े अक्षर
screen-reader = स्क्रीन रीडर
theme = थीम
theme-system = ऑटो
theme-light = लाइट
theme-dark = डार्क
theme-contrast = कंट्रास्ट
theme-turbo = Turbo C
numbers = खानों के नंबर
numbers-reading = ऊपर 1 2 3
numbers-keypad = ऊपर 7 8 9
numbers-hidden = छिपाएँ
sound = आवाज़
reduced-motion = कम एनिमेशन
on = चालू
off = बंद
reset-score = यह स्कोर मिटाएँ
reset-score-confirm = हाँ, मिटा दें
reset-scores = सारे स्कोर मिटाएँ
reset-scores-confirm = हाँ, सब मिटा दें
resign-confirm = हाँ, हार मानें

## The window: help. A `key-` is what is printed on a key, and a `keys-` is what it does.

help = नियम और कीबोर्ड
help-title = { $mode } के नियम
help-keys = कीबोर्ड
key-control = Ctrl
key-digits = 1 से 9
key-arrows = तीर के बटन
key-roam = Shift+तीर
key-undo = U, Shift+U
key-pages = PgUp, PgDn
key-focus = Tab, Esc
keys-digits-cell = उस नंबर के खाने में चलें
keys-digits-board = बोर्ड चुनें, फिर खाना
keys-digits-typed = चाल लिखना शुरू करें
keys-type = चाल लिखें
keys-mistakes = रिव्यू में गलतियों पर जाएँ
keys-clipboard = बाज़ी कॉपी करें, पेस्ट करें
keys-arrows = खाना चुनें; Enter या Space से चलें
keys-roam = पूरा बोर्ड देखें
keys-new-game = नई बाज़ी
keys-tabs = खेल चुनें, सीखें, बाज़ियाँ, प्रगति
keys-undo = वापस लें, फिर चलें
keys-coach = हिंट, रिव्यू
keys-explore = परखें, फ़ाइल खोलें
keys-settings = सेटिंग, यह मदद
keys-focus = अगला बटन, बंद करें
keys-text-size = अक्षर बड़े, छोटे, पहले जैसे
keys-full-screen = पूरी स्क्रीन
keys-quit = खेल बंद करें

## Online play, in both programs. $server is a server's name, such as ntfy.sh.

online-invitation = मेरे साथ “{ $mode }” मोड खेलें! इसके लिए { $title } चाहिए, जो कंप्यूटर का मुफ़्त खेल है और बिना अकाउंट के चलता है। आपके पास न हो तो मुझसे माँग लें। “दोस्त से ऑनलाइन खेलें” चुनें, फिर यह पूरा मैसेज पेस्ट करें या यह कोड लिखें:
online-privacy = अकाउंट नहीं चाहिए। चालें एन्क्रिप्ट होकर { $server } से जाती हैं। उसे आपका IP पता और खेलने का समय दिखता है, नाम या चालें नहीं।
online-other-server = यह न्योता दूसरे सर्वर, { $server }, का है। उसे आपका IP पता और खेलने का समय दिखेगा, नाम या चालें नहीं।
online-connecting = { $server } से जुड़ रहे हैं…
online-sending = भेजा जा रहा है…
online-sent = भेज दिया
online-unreachable = { $server } से संपर्क नहीं हो रहा। कोशिश जारी है।
online-bad-certificate = { $server } को कुछ नहीं भेजा: सर्टिफ़िकेट की पुष्टि नहीं हुई।
online-bad-reply = { $server } का जवाब ntfy सर्वर जैसा नहीं है।
online-busy = { $server } व्यस्त है। कोशिश जारी है।
online-daily-limit = { $server } पर आज के मैसेज की सीमा पूरी हो गई।
online-refused = { $server } ने यह बाज़ी नामंज़ूर की (एरर { $status })।
online-illegal-move = दोस्त के खेल ने नियम के खिलाफ़ चाल भेजी। उसे नहीं माना गया।
online-out-of-turn = दोस्त के खेल ने बिना बारी के चाल भेजी। उसे नहीं माना गया।
online-rewritten = दोस्त के खेल ने एक पुरानी चाल बदल दी। यह बदलाव नहीं माना गया।
online-newer-version = दोस्त के पास खेल का नया वर्ज़न है। आगे खेलने के लिए अपना खेल अपडेट करें।
online-seat-taken = इस बाज़ी में कोई और पहले जुड़ गया।
online-no-answer = अभी कोई जवाब नहीं आया। कोड जाँचें और दोस्त से खेल खोलने को कहें।
online-no-code = इसमें कोई कोड नहीं है। कोड में कुल बारह अक्षर और अंक होते हैं।
online-mistyped = इस कोड में कोई गलती है। हर अक्षर और अंक जाँचें।
online-invitation-bad-server = इस न्योते में लिखा सर्वर कोई वेब पता नहीं है।
online-bad-server = यह किसी सर्वर का पता नहीं है। ऐसा पता दें: https://ntfy.example.org
flag-online-computer = --host और --join दो लोगों के लिए हैं, इसलिए --x और --o में लेवल नहीं दे सकते
flag-online-over = --host के लिए ऐसी बाज़ी ज़रूरी है जो खत्म न हुई हो
usage-host = दोस्त को यह बाज़ी ऑनलाइन खेलने के लिए बुलाएँ। आप X हैं
usage-join = कोड या पूरे न्योते से दोस्त की ऑनलाइन बाज़ी में जुड़ें। आप O हैं
usage-server = ऑनलाइन बाज़ियों का ntfy सर्वर। इसे TICTACTOE_SERVER वेरिएबल से पहले माना जाता है
usage-seat-token = --join के साथ: ऑनलाइन बाज़ी में अपनी तरफ़ से आगे खेलें। यह फ़्लैग खेल खुद लिखकर देता है

## Online play in the window. $player is the friend's name, or opponent-friend.

play-online = दोस्त से ऑनलाइन खेलें
opponent-online = दोस्त, ऑनलाइन
online-send-code = दोस्त को यह कोड भेजें
online-copy = न्योता कॉपी करें
online-copied = न्योता कॉपी हो गया
online-hosting = { $mode }। दोस्त के जुड़ने का इंतज़ार है।
online-or = या
online-type-code = दोस्त का कोड लिखें या पेस्ट करें
online-code = कोड
online-join = जुड़ें
online-paste = पेस्ट
online-own-code = यह आपका अपना कोड है। इसे दोस्त को भेजें।
online-use-server = इसी से जुड़ें
online-go-to-board = बोर्ड पर जाएँ
online-invite = बुलाएँ
online-resign = हार मानें
online-ask-resign = इस बाज़ी में हार मानें?
online-ask-take-back = { $player } को चाल वापस लेने दें?
online-status-asked = आपने चाल वापस माँगी है
online-status-waiting = दोस्त के जुड़ने का इंतज़ार है
online-status-seat-taken = इस बाज़ी में पहले से दो खिलाड़ी हैं
status-resigned = { $loser } ने हार मानी। आपकी जीत!
status-you-resigned = आपने हार मान ली
online-play-on = खेलते रहें
online-decline = नहीं
online-grant = लेने दें
online-declined = { $player } को बाज़ी ऐसे ही जारी रखनी है।
online-not-joined = दोस्त का जुड़ना अभी बाकी है। कोड { $code } है।
online-rematch-offered = आपने एक और बाज़ी का न्योता दिया है।
online-mode-offered = आपने { $mode } खेलने का न्योता भेजा है।
online-mode-chosen = { $player } ने { $mode } चुना है।
online-wants-rematch = { $player } को एक और बाज़ी खेलनी है।
online-wants-mode = { $player } को “{ $mode }” खेलना है।
online-accept = हाँ, खेलें
online-sent-may-close = भेज दिया। खेल बंद करके बाद में भी खेल सकते हैं।
online-give-name = आप दोस्त से जुड़ गए। नाम बताने के लिए अपने कार्ड पर क्लिक करें।
online-someone-else = किसी और के साथ
online-offer-game = बाज़ी का न्योता भेजें
online-your-move-elsewhere = { $player } के साथ दूसरी बाज़ी ({ $mode }) में आपकी बारी है।
online-ended-elsewhere = { $player } के साथ दूसरी बाज़ी ({ $mode }) खत्म हो गई।
online-taken-back = चाल वापस ले ली गई।
online-no-coach = हिंट और रिव्यू ऑनलाइन बाज़ी खत्म होने पर ही मिलेंगे।
online-no-take-back = अभी चाल वापस नहीं माँग सकते।
online-by-message = चालें किसी भी चैट से भेज सकते हैं।
online-copy-move = कॉपी
online-copied-move = कॉपी हो गया। इसे दोस्त को भेजें और खेल में पेस्ट करने को कहें।
online-not-friends-move = पेस्ट नहीं हुआ: इसमें ऐसी चाल जुड़ी है जो दोस्त की बारी की नहीं है।
keys-resign = हार मानें, घड़ी रोकें
game-online = { $mode }, ऑनलाइन
game-online-with = { $mode }, { $player } के साथ ऑनलाइन
game-not-joined = अभी कोई नहीं जुड़ा
game-seat-taken = कोई और पहले जुड़ गया
game-friends-move = दोस्त की बारी, अब तक { n-moves }
game-rematch-offered = एक और बाज़ी का न्योता
game-you-resigned = आपने हार मानी
game-resigned = { $loser } ने हार मानी
server-title = ऑनलाइन सर्वर
server-about = नई ऑनलाइन बाज़ियाँ इस ntfy सर्वर से चलती हैं। ऐसा सर्वर कोई भी चला सकता है, और आपके न्योतों में इसका नाम होगा।
server-field = पता
server-default = { $server } चुनें
server-overridden = खेल { $server } के साथ शुरू हुआ था, और बंद होने तक उसी से चलेगा।

## Online play in the console

console-online-invite = दोस्त को यह न्योता भेजें, या सिर्फ़ इसके आखिर में लिखा कोड:
console-online-ask-server = इस सर्वर से संपर्क करें? (Y/N)
console-online-not-contacted = किसी सर्वर से संपर्क नहीं किया गया।
console-online-welcome = आप { $mark } हैं। कमांड देखने के लिए help लिखें।
console-online-joined = दोस्त ने बाज़ी जॉइन कर ली है।
console-online-wait-join = दोस्त के जुड़ने का इंतज़ार है। निकलने के लिए Ctrl+C दबाएँ।
console-online-wait-move = दोस्त की चाल का इंतज़ार है। निकलने के लिए Ctrl+C दबाएँ।
console-online-wait-take-back = आपने चाल वापस माँगी है। जवाब का इंतज़ार है। निकलने के लिए Ctrl+C।
console-online-wait-rematch = आपने एक और बाज़ी का न्योता दिया है। जवाब का इंतज़ार है। निकलने के लिए Ctrl+C।
console-online-ask-take-back = दोस्त को अपनी पिछली चाल वापस लेनी है। लेने दें? (Y/N)
console-online-declined = दोस्त ने चाल वापस नहीं लेने दी।
console-online-no-take-back = अभी चाल वापस नहीं माँग सकते।
console-online-resigned = { $mark } ने हार मान ली।
console-online-no-resigning = हार सिर्फ़ चलती बाज़ी में मान सकते हैं।
console-online-rematch-offered = दोस्त ने एक और बाज़ी का न्योता दिया है।
console-online-mode-offered = दोस्त ने “{ $mode }” खेलने का न्योता दिया है।
console-online-no-coach = हिंट और रिव्यू बाज़ी खत्म होने पर ही मिलेंगे।
console-online-fixed = इससे बाज़ी बदल जाएगी, जो दोस्त की भी है। बाहर निकलने के लिए quit लिखें।
console-online-own-name = आप सिर्फ़ अपना नाम रख सकते हैं: name के बाद नाम लिखें।
console-online-send-line = सर्वर के बिना आगे खेलने के लिए दोस्त को यह टेक्स्ट भेजें:
console-online-ask-paste = दोस्त की चाल टेक्स्ट में आए, तो उसे यहाँ पेस्ट करें:
console-online-kept = इसे आपकी बारी के लिए रख लिया है।
console-online-wrong-paste = इस टेक्स्ट में दोस्त की अगली चाल के साथ यह बाज़ी नहीं है।
console-online-old-paste = इस टेक्स्ट में कोई नई चाल नहीं है।
console-online-unsent = आपकी पिछली चाल या जवाब शायद सर्वर तक नहीं पहुँचा। बाज़ी आगे खेलने पर उसे भेज दिया जाएगा।
console-online-commands =
    undo           अपनी पिछली चाल वापस लेने के लिए दोस्त से पूछें
    resign         इस बाज़ी में हार मानें
    name TEXT      अपना नाम बदलें
    review         बाज़ी के बाद: वह कहाँ पलटी, और क्यों
    quit           बाहर निकलें; बाज़ी आगे खेलने की कमांड मिलेगी
    Ctrl+C         वही काम, और यह दोस्त की बारी में भी चलता है
flag-bad-seat = --seat अधूरा है। खेल ने जो कमांड लिखकर दी थी, उसे पूरा कॉपी करें
flag-other-seat = --seat और --join के बाद वाला कोड अलग-अलग बाज़ियों के हैं

## The Learn tab

tab-learn = सीखें
learn-continue = जारी रखें
learn-start = शुरू करें
learn-offer = मुझे सिखाएँ
daily = आज की पहेली
daily-task = { $mode }: { in-n-turns } जीत
daily-solved = हल हो गई
daily-heading = आज की पहेली: { $mode }
mistakes = आपकी गलतियाँ
mistakes-waiting =
    { $count ->
        [0] सुधारने को कुछ नहीं
       *[other] सुधारने को { $count } बाकी
    }
mistakes-looking = खोज जारी है…
mistakes-none = जिस चाल से हार हो या जीत हाथ से निकल जाए, वह यहाँ पहेली बनकर लौटती है।
mistake-heading = आपकी गलतियाँ: { $mode }, { $count } बाकी
mistake-setting = इस बाज़ी में आपका निशान { $mark } था। पिछली बार से बेहतर चाल खोजें।

course-start = शुरू करें: { $title }
course-next = आगे: { $title }
course-next-puzzle = आगे: पहेली { $number }
course-done =
    { $mode ->
        [classic] पूरा हुआ: अब आपको कोई नहीं हरा सकता
       *[other] पूरा हुआ: हर पाठ, हर पहेली
    }
course-lessons = पाठ
course-puzzles = पहेलियाँ
course-puzzle = अगली पहेली
course-theme-done = { $count } में से { $done }
course-lessons-done = { $count } में से { $done } पाठ
course-puzzles-done = पहेलियाँ: { $count } में से { $done }
# "In $turns moves".
in-n-turns =
    { $turns ->
        [one] एक चाल में
       *[other] { $turns } चालों में
    }
lesson-numbered = { $number }. { $title }
lesson-finished = पूरा हुआ
lesson-next = अब इसकी बारी
lesson-length = { $count } कदम

## A lesson or a puzzle. In a lesson the learner is always X; elsewhere $other is the computer's mark.

lesson-heading = { $mode }, पाठ { $number }/{ $count }: { $title }
lesson-progress = कदम { $step }/{ $steps }
puzzle-theme =
    { $theme ->
       *[finish] लाइन पूरी करना
        [block] लाइन रोकना
        [fork] दोहरा वार
        [open-three] खुली तिकड़ी
        [four-three] चौकड़ी-तिकड़ी
        [double-three] दोहरी तिकड़ी
        [forcing-moves] दबाव की चालें
        [initiative] पहल
        [shape] अच्छा आकार
        [forbidden-points] वर्जित खाने
        [boards-that-matter] काम के बोर्ड
        [poison-boards] ज़हरीले बोर्ड
        [safe-cells] सुरक्षित खाने
        [free-choice] खुली छूट
        [trap] जाल
    }
puzzle-heading = { $name }, पहेली { $number }/{ $count }
puzzle-setting = आप { $mark } हैं। { $rule }
puzzle-setting-black = आप { $mark } हैं, यानी ब्लैक: आपको छह, दो चौकड़ियाँ या दो खुली तिकड़ियाँ बनाना मना है।
puzzle-setting-white = आप { $mark } हैं, यानी व्हाइट। { $other } को छह, दो चौकड़ियाँ या दो खुली तिकड़ियाँ बनाना मना है।
exercise-solved = हल हो गई!
exercise-lesson-done = पाठ पूरा हुआ!
exercise-next = आगे
exercise-skip = छोड़ें
exercise-next-lesson = अगला पाठ
exercise-to-puzzles = अब पहेली
exercise-show-cell = दिखाएँ
exercise-cell-shown = सुझाए गए खाने में चलें।
exercise-cell-named = { $cell } पर चलें।
exercise-wins-slowly = इससे बाद में जीत मिलेगी, पर इससे तेज़ रास्ता भी है।
exercise-no-hint = यहाँ कोई चाल काम नहीं आएगी। इसे छोड़ दें।

task-win = { in-n-turns } जीतें
task-save = सुरक्षित चाल खोजें
task-best = दमदार चाल खोजें
task-hold = आगे खेलें, पर हारें नहीं
task-make =
    { $kind ->
        [takes-board] एक छोटा बोर्ड जीतें
        [threatens] चौकड़ी बनाएँ
        [open-three] खुली तिकड़ी बनाएँ
        [four-three] चौकड़ी-तिकड़ी बनाएँ
        [forbidden-block] न रुकने वाली चौकड़ी बनाएँ
       *[forks]
            { $game ->
                [five] खुली चौकड़ी बनाएँ
               *[other] एक साथ दो खतरे बनाएँ
            }
    }
task-explore = चमकते बोर्ड में चलें
task-send = { $other } को { the-board-oblique } में भेजें
task-give-nothing = कोई बोर्ड न गँवाएँ

why-sends =
    { $board ->
        [top-left] ऊपरी बायाँ खाना { $other } को ऊपरी बाएँ बोर्ड में भेजता है।
        [top] ऊपर वाला खाना { $other } को ऊपर वाले बोर्ड में भेजता है।
        [top-right] ऊपरी दायाँ खाना { $other } को ऊपरी दाएँ बोर्ड में भेजता है।
        [left] बायाँ खाना { $other } को बाएँ बोर्ड में भेजता है।
       *[centre] बीच वाला खाना { $other } को बीच वाले बोर्ड में भेजता है।
        [right] दायाँ खाना { $other } को दाएँ बोर्ड में भेजता है।
        [bottom-left] निचला बायाँ खाना { $other } को निचले बाएँ बोर्ड में भेजता है।
        [bottom] नीचे वाला खाना { $other } को नीचे वाले बोर्ड में भेजता है।
        [bottom-right] निचला दायाँ खाना { $other } को निचले दाएँ बोर्ड में भेजता है।
    }
why-gives-nothing = अब { $other } किसी भी चाल से बोर्ड नहीं जीत सकता।
why-gives-board = इससे { $other } को एक बोर्ड मिल जाएगा।
why-repeats = यही चाल आपने बाज़ी में चली थी।
why-held = बाज़ी ड्रॉ रही: { $other } का कोई जाल आपको फँसा नहीं पाया।
why-loses = अब { $other } अपनी जीत पक्की कर सकता है।
why-no-win =
    { $turns ->
        [one]
            { $mode ->
                [vanishing] आपका धुँधला निशान गायब हो गया, और लाइन नहीं बनी।
                [misere] { $other } के पास अब भी सुरक्षित खाना है।
                [ultimate] इससे तीन बोर्ड की लाइन नहीं बनती।
               *[other] इससे लाइन पूरी नहीं होती।
            }
       *[other] { $other } यह जवाब दे सकता है, फिर इतनी चालों में जीत नहीं होगी।
    }
why-not-made =
    { $kind ->
        [takes-board] बोर्ड जीतने के लिए उसके अंदर तीन की लाइन बनाएँ।
        [threatens] चौकड़ी यानी पाँच पूरे होने में बस एक निशान की कमी।
        [open-three] खुली तिकड़ी यानी तीन निशान, और दोनों सिरों पर जगह।
        [four-three] एक ही निशान से एक लाइन में चौकड़ी और दूसरी में खुली तिकड़ी बननी चाहिए।
        [forbidden-block] आपकी चौकड़ी में जिस खाने की कमी हो, वह वर्जित खाना होना चाहिए।
       *[forks]
            { $game ->
                [five] खुली चौकड़ी यानी लगातार चार निशान, और दोनों सिरे खाली।
               *[other] दो ऐसी लाइनें चाहिए जिनमें बस एक-एक निशान कम हो।
            }
    }

## The first hint, which never names a cell

idea-complete = अपनी वह लाइन खोजें जिसमें बस एक निशान कम है।
idea-block = { $other } की लाइन में बस एक निशान कम है। कहाँ?
idea-fork = ऐसी चाल खोजें जिससे जीत के दो रास्ते खुलें।
idea-threaten =
    { $game ->
        [five] चौकड़ी बनाएँ, ताकि { $other } को वहीं रोकना पड़े जहाँ आप चाहें।
       *[other] खतरा बनाएँ, ताकि { $other } को वहीं रोकना पड़े जहाँ आप चाहें।
    }
idea-four-three = देखें आपकी दो लाइनें कहाँ मिलती हैं: वहाँ चलने पर एक को रोकना पड़ेगा और दूसरी खुल जाएगी।
idea-double-three = देखें आपकी दो लाइनें कहाँ मिलती हैं: एक ही निशान दोनों को खतरनाक बना सकता है।
idea-open-three = ऐसी लाइन से शुरू करें जिसके दोनों सिरे खुले हों।
idea-block-three = { $other } की एक लाइन दोनों सिरों से खुली है। उसे रोकें, पर सिरा सोचकर चुनें।
idea-prevent = { $other } कहाँ चलना चाहेगा? उसका रास्ता रोकें, या उसे कहीं और उलझाए रखें।
idea-prepare = अभी खतरा बनाने की जल्दी नहीं। पहले दो खतरों की तैयारी करें।
idea-trap-black = { $other } को वर्जित खाने में चलना मना है। चौकड़ी से ऐसा खाना साधें, भले वह अभी बना न हो।
idea-escape-trap = { $other } की चौकड़ी ऐसा खाना साध सकती है जहाँ आपको रोकना मना है। समय रहते इससे बचें।
idea-match-the-board = हर छोटा बोर्ड बड़े बोर्ड का नक्शा है। नक्शे में वह बोर्ड जहाँ है, वहीं चलें।
idea-last-board = एक लाइन में दो बोर्ड आपके हैं। तीसरा भी जीत लें।
idea-take-board = एक छोटा बोर्ड बस एक निशान से जीता जा सकता है।
idea-make-poison = जो बोर्ड आपके काम का है, उसमें एक लाइन में दो निशान बनाएँ।
idea-cure-poison = { $other } के एक लाइन में दो निशान हैं। उन्हें रोकें, फिर वह बोर्ड ज़हरीला नहीं रहेगा।
idea-give-board = { $other } को ऐसा बोर्ड लेने दें जिससे कोई फ़र्क न पड़े।
idea-deny-free-choice = बंद बोर्ड में भेजने वाला खाना { $other } को खुली छूट देता है। कोई दूसरा खोजें।
idea-give-least = हर चाल { $other } को एक बोर्ड देती है। किससे सबसे कम फ़र्क पड़ता है?
idea-free-harmlessly = जब तक { $other } कोई बोर्ड नहीं ले सकता, खुली छूट से उसे खास फ़ायदा नहीं।
idea-corner = { $other } को वहाँ भेजें जहाँ से उसकी हर चाल आपको अच्छी जगह भेजे।
idea-steer-clear = देखें कि हर खाना { $other } को कहाँ भेजता है, और वहाँ उसे क्या मिल सकता है।
idea-take-their-cell = { $other } के लिए बस एक खाना सुरक्षित है। उसे खोजकर ले लें।
idea-keep-safe-cells = वह खाना भरें जो { $other } के लिए सुरक्षित है। जो सिर्फ़ आपके लिए सुरक्षित हैं, उन्हें बचाकर रखें।
idea-look-ahead = खाना चुनने से पहले सोचें कि { $other } का सबसे अच्छा जवाब क्या होगा।
idea-trap = { $other } का जो निशान गायब होने वाला है, उसकी सीध में चलें।
idea-watch-the-oldest = सोचें कि अब कौन-से निशान गायब होंगे, और उससे कौन-सी लाइनें खुलेंगी।

## The lessons

lesson-title =
    { $lesson ->
       *[classic-win] एक लाइन में तीन
        [classic-block] लाइन रोकना
        [classic-fork] दोहरा वार
        [classic-stop-fork] दोहरे वार से बचाव
        [classic-openings] शुरू की चालें
        [classic-never-lose] अब कभी न हारें
        [ultimate-sending] जैसी चाल, वैसा बोर्ड
        [ultimate-winning] तीन बोर्ड की लाइन
        [ultimate-care] कहाँ न भेजें
        [ultimate-free] खुली छूट
        [ultimate-giving] बोर्ड की कुर्बानी
        [ultimate-matter] काम के बोर्ड
        [ultimate-poison] ज़हरीले बोर्ड
        [ultimate-safe] सुरक्षित खाने
        [ultimate-choice] खुली छूट की कीमत
        [gomoku-five] लगातार पाँच
        [gomoku-fours] चौकड़ी
        [gomoku-threes] खुली तिकड़ी
        [gomoku-four-three] चौकड़ी-तिकड़ी
        [gomoku-chain] चौकड़ी पर चौकड़ी
        [gomoku-initiative] पहल
        [gomoku-shape] आकार बनाना
        [gomoku-patience] वार बेकार न करें
        [renju-forbidden] वर्जित चालें
        [renju-trap] ब्लैक को फँसाना
        [vanishing-oldest] पुराना निशान गायब
        [vanishing-trap] जाल
        [misere-line] लाइन बनी तो हार
        [misere-mirror] आईना
    }

lesson-step =
    { $step ->
       *[win-row] आप X हैं। एक लाइन में तीन निशान हों, तो जीत। ऊपर की लाइन पूरी करें।
        [win-column] लाइन ऊपर से नीचे भी बन सकती है।
        [win-diagonal] और एक कोने से दूसरे कोने तक भी।
        [win-gap] कभी-कभी बीच वाले निशान की ही कमी होती है।
        [block-row] एक लाइन में दो O हैं। यह खतरा है! तीसरा आने से पहले इसे रोकें।
        [block-gap] दो निशानों के बीच खाली खाना हो, तो वह भी खतरा है।
        [block-diagonal] हर चाल से पहले O की सारी लाइनें देखें, तिरछी भी।
        [win-first] O जीतने वाला है, पर मौका आपके पास भी है। जीत मिल रही हो, तो रोकना क्यों?
        [fork] एक निशान से दो लाइनों में दो-दो हो जाएँ, तो यह दोहरा वार है। ऐसी चाल खोजें।
        [fork-and-win] दोहरा वार करें। O एक लाइन रोकेगा, आप दूसरी से जीत जाएँगे।
        [fork-by-block] कभी-कभी रोकने वाली चाल से ही दोहरा वार हो जाता है।
        [fork-by-force] पहले ऐसा खतरा बनाएँ जो O को रोकना पड़े, फिर दोहरा वार करें।
        [stop-fork] जहाँ O की दो लाइनें मिलती हैं, वहाँ वह दोहरा वार करेगा। वह खाना पहले ले लें।
        [stop-fork-again] वह खाना खोजें जिससे O की दो लाइनों में दो-दो हो जाएँगे, और उसे ले लें।
        [stop-two-forks] O दोनों खाली कोनों से दोहरा वार कर सकता है। ऐसा खतरा बनाएँ जो उसे किनारे पर रोकना पड़े।
        [stop-with-care] O के कई दोहरे वार तैयार हैं। ऐसा खतरा बनाएँ जिसे रोकते हुए वह एक भी न कर पाए।
        [answer-centre] O बीच से शुरू करे, तो कोना लें।
        [answer-corner] O कोने से शुरू करे, तो सिर्फ़ बीच का खाना सुरक्षित है।
        [answer-side] O किनारे से शुरू करे, तब भी बीच का खाना सुरक्षित है।
        [punish-opening] आपने कोने से शुरू किया, और O ने बीच का खाना छोड़ दिया। उसे लें, फिर दोहरा वार खोजें।
        [hold-centre] हर बार सोचें: जीत मिल रही है? रोकना है? मेरे पास दोहरा वार है? O के पास?
        [hold-corner] सबका जवाब “नहीं” हो, तो बीच का खाना लें। वह भरा हो, तो कोई कोना।
        [hold-side] एक बाज़ी और। याद रखें: जीत, रोक, दोहरा वार, उससे बचाव, बीच, कोना।
        [nine-boards] आप X हैं, और छोटे बोर्ड नौ हैं। चमकते बोर्ड के किसी खाली खाने में चलें और देखें O कहाँ पहुँचता है।
        [you-are-sent] O ने दायाँ खाना चुना, इसलिए आपको दाएँ बोर्ड में चलना है।
        [send-corner] आपकी चाल से O का बोर्ड तय होता है। चमकते बोर्ड का ऊपरी बायाँ खाना कौन-सा है?
        [send-side] अब फिर आप चुनें। जिस जगह का खाना, उसी जगह का बोर्ड।
        [take-board] छोटे बोर्ड में तीन की लाइन बनाएँ, और वह बोर्ड आपका।
        [take-second] जीता हुआ बोर्ड एक बड़ा X बन जाता है। अब उसके बगल वाला जीतें।
        [take-third] तीन बड़े निशान एक लाइन में हों, तो पूरी बाज़ी आपकी। तीसरा बोर्ड जीतें।
        [take-last] बोर्ड की लाइन भी कोने से कोने तक बन सकती है।
        [look-ahead] देखें कहाँ-कहाँ एक लाइन में दो O हैं, और O को वहाँ न भेजें।
        [look-again] चलने से पहले वह बोर्ड देख लें जहाँ आपकी चाल O को भेजेगी।
        [keep-them-out] O की लाइन में बस एक बोर्ड कम है। उसे वहाँ न पहुँचने दें।
        [free-choice] O ने बीच का खाना चुना, पर बीच वाला बोर्ड बंद है। अब आप किसी भी चमकते बोर्ड में चल सकते हैं।
        [free-win] आपको फिर खुली छूट मिली है। कौन-सा बोर्ड बाज़ी जिताएगा?
        [free-for-them] O को बंद बोर्ड में भेजा, तो वह कहीं भी चल सकता है। सँभलकर!
        [free-loses] खुली छूट मिली, तो O अपनी लाइन का आखिरी बोर्ड जीत लेगा।
        [give-to-save] यहाँ हर चाल से O को एक बोर्ड मिलेगा। वह दें जिससे उसकी लाइन पूरी न हो।
        [no-way-out] O को वहाँ भेजें जहाँ से उसकी हर चाल आपको आपके काम के बोर्ड में पहुँचाए।
        [give-to-win] अगर वहाँ O की हर चाल आपका रास्ता खोलती है, तो उसे बोर्ड जीतने दें।
        [matters] जो बोर्ड ऐसी लाइन में है जिसे आप अब भी पूरा कर सकते हैं, वह आपके काम का है। उसे जीतें।
        [give-the-idle] यहाँ हर खाने से O को एक बोर्ड मिलेगा। वह दें जो अब उसके काम का नहीं।
        [second-board] फिर एक बोर्ड देना होगा। वह न दें जिससे एक लाइन में दो बड़े O हो जाएँ।
        [matters-least] अपनी और O की खुली लाइनें गिनें। O को उस बोर्ड में भेजें जो सबसे कम लाइनों में है।
        [poison] जो बोर्ड O एक निशान से जीत ले, वह ज़हरीला है। वह खाना खोजें जो O को वहाँ न भेजे।
        [make-poison] अपने काम के बोर्ड में एक लाइन में दो निशान बनाएँ। तब वह O के लिए ज़हरीला होगा।
        [cure-poison] यह बोर्ड O के काम का है। उसके दो निशानों की लाइन रोकें, तो यह ज़हरीला नहीं रहेगा।
        [safe-cell] सुरक्षित खाना O को न ज़हरीला बोर्ड देता है, न खुली छूट। ऐसा खाना खोजें।
        [no-safe-cell] सुरक्षित खाने खत्म हो जाते हैं। O को वहाँ भेजें जहाँ उसके पास एक भी न बचा हो।
        [keep-a-safe-cell] एक चाल आगे देखें। O आपको ऐसे बोर्ड में न भेज पाए जहाँ कोई सुरक्षित खाना न हो।
        [choose-what-matters] खुली छूट में सबसे काम की जगह चुनें। वह बोर्ड जीतें जो ज़्यादा लाइनों में है।
        [choice-defends] O को एक बोर्ड चाहिए, और वहाँ बस एक निशान। अपनी खुली छूट से उसे वहीं रोकें।
        [choice-costs] खुली छूट से O के लिए हर ज़हरीला बोर्ड खुल जाता है। यहाँ बोर्ड जीतना महँगा पड़ेगा।
        [five-row] आप X हैं। लगातार पाँच निशान हों, तो जीत। अपनी लाइन पूरी करें।
        [five-diagonal] लाइन आड़ी, खड़ी या तिरछी हो सकती है।
        [five-gap] पाँचवाँ निशान बीच की खाली जगह में भी लग सकता है।
        [block-four] O के पाँच होने में बस एक निशान कम है। इसे चौकड़ी कहते हैं। इसे रोकें।
        [four] चौकड़ी बनते ही O को उसे रोकना पड़ता है। अपनी तिकड़ी को चौकड़ी बनाएँ।
        [open-four] जिस चौकड़ी के दोनों सिरे खाली हों, उसे कोई नहीं रोक सकता।
        [open-four-gap] खुली चौकड़ी बनाएँ, फिर O जो सिरा छोड़े, वहाँ से जीतें।
        [open-three] दोनों सिरों पर जगह हो, तो तिकड़ी खुली चौकड़ी बन सकती है। O को जवाब देना ही होगा।
        [block-three] O के पास खुली तिकड़ी है। इसे अभी रोकें, वरना देर हो जाएगी।
        [block-split-three] तिकड़ी के बीच में खाली खाना हो, तब भी वह उतनी ही खतरनाक है।
        [double-three] एक निशान से दो खुली तिकड़ियाँ बनाएँ। O एक ही रोक पाएगा।
        [four-three] देखें आपकी लाइनें कहाँ मिलती हैं। O चौकड़ी रोकेगा, और तिकड़ी खुली रह जाएगी।
        [four-three-and-win] चौकड़ी और खुली तिकड़ी एक साथ बनाएँ, फिर पाँच पूरे करें।
        [stop-four-three] अब O चौकड़ी-तिकड़ी बनाने वाला है। वह जगह खोजें और पहले पहुँचें।
        [four-comes-first] O के पास खुली तिकड़ी है, पर उसे पहले आपकी चौकड़ी रोकनी होगी। चौकड़ियाँ बनाते जाएँ।
        [chain] हर चौकड़ी से आपको एक चाल मुफ़्त मिलती है। एक से अगली की तैयारी करें।
        [chain-again] सारी चौकड़ियाँ पहले ही सोच लें: एक भी ढीली चाल चली, तो O जीत जाएगा।
        [forcing-move] चौकड़ी या खुली तिकड़ी मजबूर करने वाली चाल है: O को जवाब देना होगा। O से पहले चलें।
        [three-left-open] O की खुली तिकड़ी पहले बनी है, तो आपकी तिकड़ी देर से पहुँचेगी। उसे खुला न छोड़ें।
        [take-initiative] जवाब माँगने वाले वार करते रहना ही पहल है। पहल छीनें: रोकते हुए खुली तिकड़ी बनाएँ।
        [keep-initiative] पहल बनाए रखें। पाँच बनने तक हर चाल मजबूर करने वाली चलें।
        [open-two] लाइन में दो निशान और बढ़ने की जगह यानी खुली जोड़ी। O की जोड़ी रोकते हुए अपनी बनाएँ।
        [shape] आपस में कटती खुली जोड़ियाँ अच्छा आकार हैं। O की तिकड़ी रोकते हुए ऐसी दो बनाएँ।
        [spoil-shape] O की दो खुली जोड़ियाँ आपस में कटती हैं। वह खाना लेकर यह आकार बिगाड़ दें।
        [three-and-two] हमले के साथ तैयारी भी करें। एक निशान से खुली तिकड़ी और नई खुली जोड़ी बनाएँ।
        [block-lands] पहले देखें कि O कहाँ रोकेगा। वह चौकड़ी बनाएँ जिसे रोकने से O को फ़ायदा न हो।
        [keep-the-four] अभी चौकड़ी बेकार जाएगी। पहले खुली तिकड़ी बनाएँ, फिर चौकड़ी और तिकड़ी एक साथ।
        [four-saves] O के पास दो खुली तिकड़ियाँ हैं। बचाकर रखी चौकड़ी काम आएगी: उससे एक को रोकें।
        [no-double-three] आपने शुरू किया, तो आप ब्लैक हैं। दिखाए गए खाने में दो खुली तिकड़ियाँ बनेंगी, जो मना है। एक ही बनाएँ।
        [no-double-four] ब्लैक को एक साथ दो चौकड़ियाँ बनाना भी मना है। एक ही बनाएँ।
        [no-overline] ब्लैक को लगातार छह बनाना मना है। ठीक पाँच बनाएँ।
        [five-is-allowed] पाँच बनाने वाली चाल कभी मना नहीं, चाहे उससे और कुछ भी बने।
        [black-four-three] एक साथ चौकड़ी और खुली तिकड़ी बनाने की छूट है। ब्लैक ऐसे ही जीतता है।
        [white-is-free] अब O ने शुरू किया, और आप व्हाइट हैं। व्हाइट को कुछ मना नहीं, और छह से भी जीत है।
        [trap-four] ब्लैक दिखाए गए खाने में रोकने के लिए भी नहीं चल सकता। ऐसी चौकड़ी बनाएँ जिसमें वही कम हो।
        [trap-and-win] यहाँ दिखाए गए खाने से ब्लैक की दो चौकड़ियाँ बनेंगी। उसे साधें, और जीतें।
        [make-forbidden] अभी कुछ मना नहीं। ब्लैक को ऐसे रोकने पर मजबूर करें कि वर्जित खाना बने, फिर उसे साधें।
        [escape-trap] आप फिर ब्लैक हैं। व्हाइट चौकड़ी से आपका वर्जित खाना साधने वाला है। उसे रोकें।
        [three-stay] आपके तीन ही निशान टिकते हैं। धुँधला वाला चाल चलते ही गायब होगा, वह काम नहीं आएगा।
        [newest-two] लाइन बनाने में आपके सिर्फ़ दो सबसे नए निशान काम आते हैं।
        [real-threat] निचले बाएँ कोने का O सबसे पुराना है और अब गायब होगा। असली खतरे को रोकें।
        [trap] ऊपरी दाएँ कोने का O अब गायब होगा, और O तुरंत वहाँ नहीं चल सकता। उसी की सीध में चलें।
        [trap-again] अब सबसे पुराना O निचले बाएँ कोने में है। उसकी सीध में दो निशान लगाएँ।
        [trap-by-force] पहले निचले बाएँ कोने का O हटेगा, फिर बीच वाला। बीच से जाती लाइन की तैयारी करें।
        [line-loses] इस खेल में तीन की लाइन बनी, तो हार। वहाँ चलें जहाँ लाइन न बने।
        [last-safe-cell] O के पास एक ही खाना बचा है जहाँ लाइन नहीं बनती। उसे ले लें, तो O की हार पक्की।
        [count-safe-cells] जो खाने O के लिए सुरक्षित हैं, उन्हें भरें। जो सिर्फ़ आपके लिए सुरक्षित हैं, उन्हें बचाकर रखें।
        [start-centre] अजीब लगेगा, पर पहली चाल में सिर्फ़ बीच का खाना सुरक्षित है।
        [mirror] अब O की नकल करें: हर बार उसके नए निशान के ठीक सामने, बीच के खाने के पार चलें।
        [mirror-again] हर चाल की आईने जैसी नकल करें, तो O की लाइन आपसे पहले बनेगी।
    }

## Puzzles in the console

console-puzzle-title = { $heading } ({ $id })
console-puzzle-welcome = चाल लिखें, या hint, skip या quit लिखें।
console-puzzle-reply = तब { $mark } की चाल { $cell } होगी।
console-puzzle-again = फिर कोशिश करें।
console-puzzle-ask-next = एक और पहेली? (Y/N)
console-puzzle-retired = पहेली { $name } हटा दी गई है: लंबी खोज में इसका एक हल गलत निकला। मौजूदा पहेलियाँ puzzles कमांड से देखें।
console-puzzle-last = यह इनमें से आखिरी पहेली थी।
console-puzzle-unknown = “{ $name }” नाम की कोई पहेली नहीं है। today, कोई मोड (जैसे ultimate) या आईडी (जैसे ultimate-17) दें; पूरी लिस्ट puzzles कमांड से मिलेगी।

## The coach: who and what a sentence is about

# Always चाल, so that it is feminine in every sentence.
The-move =
    { $subject ->
        [played]
            { $you ->
                [mover] आपकी चाल
               *[other] { $mover } की चाल
            }
        [it] यह चाल
        [marked] सुझाई गई चाल
        [ticked] टिक वाली चाल
        [number] खाना { $cell } वाली चाल
        [place]
            { $place ->
                [top-left] ऊपरी बाएँ खाने की चाल
                [top] ऊपर वाले खाने की चाल
                [top-right] ऊपरी दाएँ खाने की चाल
                [left] बाएँ खाने की चाल
               *[centre] बीच वाले खाने की चाल
                [right] दाएँ खाने की चाल
                [bottom-left] निचले बाएँ खाने की चाल
                [bottom] नीचे वाले खाने की चाल
                [bottom-right] निचले दाएँ खाने की चाल
            }
       *[name] { $cell } वाली चाल
    }
# Each phrase below is named after the postposition that it ends in: से, ने, को, का, की, के.
The-move-se =
    { $subject ->
        [it] इस चाल से
       *[other] { The-move } से
    }
the-mover-ne =
    { $you ->
        [mover] आपने
       *[other] { $mover } ने
    }
the-mover-ko =
    { $you ->
        [mover] आपको
       *[other] { $mover } को
    }
the-mover-ka =
    { $you ->
        [mover] आपका
       *[other] { $mover } का
    }
the-mover-ki =
    { $you ->
        [mover] आपकी
       *[other] { $mover } की
    }
the-mover-ke =
    { $you ->
        [mover] आपके
       *[other] { $mover } के
    }
the-opponent-ko =
    { $you ->
        [other] आपको
       *[mover] { $other } को
    }
the-opponent-ka =
    { $you ->
        [other] आपका
       *[mover] { $other } का
    }
the-opponent-ki =
    { $you ->
        [other] आपकी
       *[mover] { $other } की
    }
the-opponent-ke =
    { $you ->
        [other] आपके
       *[mover] { $other } के
    }
the-second-board =
    { $second ->
        [top-left] ऊपरी बायाँ बोर्ड
        [top] ऊपर वाला बोर्ड
        [top-right] ऊपरी दायाँ बोर्ड
        [left] बायाँ बोर्ड
       *[centre] बीच वाला बोर्ड
        [right] दायाँ बोर्ड
        [bottom-left] निचला बायाँ बोर्ड
        [bottom] नीचे वाला बोर्ड
        [bottom-right] निचला दायाँ बोर्ड
    }
the-line =
    { $line ->
        [row] आड़ी लाइन
        [column] खड़ी लाइन
       *[diagonal] तिरछी लाइन
        [top-row] ऊपर की लाइन
        [middle-row] बीच की आड़ी लाइन
        [bottom-row] नीचे की लाइन
        [left-column] बाईं लाइन
        [middle-column] बीच की खड़ी लाइन
        [right-column] दाईं लाइन
    }
# Its gender and number vary, so no verb may agree with it. The same goes for a-four.
a-combination =
    { $combination ->
        [open-four]
            { $game ->
                [five] खुली चौकड़ी
               *[other] दोनों सिरों से जिताने वाली लाइन
            }
        [four-three]
            { $game ->
                [five] एक साथ चौकड़ी और खुली तिकड़ी
               *[other] एक साथ खतरा और खुली लाइन
            }
        [double-three]
            { $game ->
                [five] एक साथ दो खुली तिकड़ियाँ
               *[other] एक साथ दो खुली लाइनें
            }
        [forbidden-block] वर्जित खाने वाली चौकड़ी
       *[fork]
            { $game ->
                [five] एक साथ दो चौकड़ियाँ
               *[other] दोहरा वार
            }
    }
# The same with its verb as an oblique infinitive: one does a fork, and makes the others.
making-a-combination =
    { $combination ->
        [fork]
            { $game ->
                [five] { a-combination } बनाने
               *[other] { a-combination } करने
            }
       *[other] { a-combination } बनाने
    }
a-four =
    { $game ->
        [five] चौकड़ी
       *[other] खतरा
    }
an-open-three =
    { $game ->
        [five] खुली तिकड़ी
       *[other] खुली लाइन
    }
the-opponents-four =
    { $game ->
        [five] { the-opponent-ki } चौकड़ी
       *[other] { the-opponent-ki } लाइन
    }
the-opponents-three = { the-opponent-ki } { an-open-three }
two-sentences = { $first } { $second }

## What a move does, where a line wins

does-complete =
    { $game ->
        [five] { The-move-se } लगातार पाँच पूरे होते हैं।
       *[other] { The-move-se } { the-line } पूरी होती है।
    }
does-fork =
    { $game ->
        [five] { The-move-se } एक साथ दो चौकड़ियाँ बनती हैं, और रुकेगी सिर्फ़ एक।
       *[other] { The-move } दोहरा वार है: खतरे दो हैं, और रुकेगा सिर्फ़ एक।
    }
does-open-four =
    { $game ->
        [five] { The-move-se } खुली चौकड़ी बनती है। दोनों सिरे रोकना { the-opponent-ke } बस में नहीं।
       *[other] { The-move-se } दोनों सिरों पर जीत का मौका बनता है। दोनों को रोकना { the-opponent-ke } बस में नहीं।
    }
does-forbidden-block = { The-move-se } चौकड़ी बनती है, जिसे रोकना { the-opponent-ko } मना है: वह खाना वर्जित है।
does-four-three = { The-move } { a-four } बनाती है, जिसे { the-opponent-ko } रोकना होगा, और साथ में { an-open-three } भी।
does-double-three = { The-move } { a-combination } बनाती है। एक चाल से दोनों नहीं रुकेंगी।
does-block =
    { $game ->
        [five] { The-move } { the-opponents-four } रोकती है, जिसमें बस एक निशान कम था।
       *[other] { The-move } { the-opponents-four } रोकती है।
    }
does-block-and-threaten = { The-move } { the-opponents-four } रोकती है, और पलटकर { a-four } भी बनाती है।
does-block-one = { The-move } एक खतरा रोकती है, पर { the-opponent-ko } दूसरे खाने से जीत मिल सकती है।
does-cannot-block = { the-mover-ko } { the-opponents-four } रोकना मना है: वह खाना वर्जित है।
does-threaten =
    { $game ->
        [five] { The-move-se } { the-line } में चौकड़ी बनती है। { the-opponent-ko } इसे तुरंत रोकना होगा।
       *[other] { The-move-se } { the-line } में बस एक निशान की कमी रह जाती है। { the-opponent-ko } इसे रोकना होगा।
    }
does-threaten-first = { The-move } खतरा बनाती है। { the-opponent-ko } उसे रोकना होगा, दोहरे वार का मौका नहीं मिलेगा।
does-block-three =
    { $game ->
        [five] { The-move } { the-opponents-three } को खुली चौकड़ी बनने से पहले रोकती है।
       *[other] { The-move } { the-opponents-three } रोकती है, ताकि दोनों सिरों पर खतरा न बने।
    }
does-block-three-with-three = { The-move } { the-opponents-three } रोकती है, और पलटकर वैसी ही एक बनाती है।
does-block-one-three = { The-move } एक { an-open-three } रोकती है, पर { the-opponent-ke } पास एक और है।
does-open-three =
    { $game ->
        [five] { The-move-se } { the-line } में खुली तिकड़ी बनती है। { the-opponent-ko } जवाब देना होगा।
       *[other] { The-move-se } { the-line } खुलती है: एक और निशान से जीत के दो रास्ते खुलेंगे।
    }
does-prevent = { The-move } { the-opponent-ko } { making-a-combination } से रोकती है।
does-prepare = { The-move } { making-a-combination } की तैयारी है।
does-build-up-to = { The-move-se } हमला शुरू होता है, जो आगे { making-a-combination } का मौका देगा।
does-start-fours =
    { $game ->
        [five] { The-move-se } चौकड़ी पर चौकड़ी बनेगी। हर एक को रोकना पड़ेगा, और आखिर में पाँच पूरे होंगे।
       *[other] { The-move-se } खतरे पर खतरा बनेगा। हर एक को रोकना पड़ेगा, और आखिर में लाइन पूरी होगी।
    }
does-build-and-hinder = { The-move } दो काम करती है: नई लाइन की शुरुआत, और { the-opponent-ke } रास्ते में रुकावट।
does-build-lines =
    { $lines ->
        [2] { The-move-se } एक साथ दो लाइनें बढ़ती हैं, और दोनों में आगे जगह है।
       *[other] { The-move-se } एक साथ { $lines } लाइनें बढ़ती हैं, और सबमें आगे जगह है।
    }
does-build =
    { $marks ->
        [2] { The-move-se } { the-line } में दो निशान हो जाते हैं, और उसे पूरा करने की जगह भी है।
        [3] { The-move-se } { the-line } में तीन निशान हो जाते हैं, और उसे पूरा करने की जगह भी है।
       *[other] { The-move-se } { the-line } में { $marks } निशान हो जाते हैं, और उसे पूरा करने की जगह भी है।
    }
does-hinder =
    { $marks ->
        [1] { The-move } { the-line } में { the-opponent-ke } निशान को बढ़ने की जगह नहीं देती।
        [2] { The-move } { the-line } में { the-opponent-ke } दो निशानों का रास्ता पहले ही काट देती है।
       *[other] { The-move } { the-line } में { the-opponent-ke } { $marks } निशानों का रास्ता पहले ही काट देती है।
    }
does-take-centre =
    { $subject ->
        [place] बीच के खाने से सबसे ज़्यादा लाइनें गुज़रती हैं।
       *[other] { The-move } बीच का खाना लेती है, जहाँ से सबसे ज़्यादा लाइनें गुज़रती हैं।
    }
does-take-corner = { The-move } कोना लेती है। कोने से तीन लाइनें गुज़रती हैं, किनारे से सिर्फ़ दो।
does-have-room =
    { $lines ->
        [one] { The-move } ऐसी लाइन शुरू करती है जिसमें अभी कोई रुकावट नहीं।
       *[other] { The-move } नई शुरुआत है: यहाँ से { $lines } तरफ़ लाइन बन सकती है।
    }
does-wait = { The-move } बस इंतज़ार के लिए है: इस खाने से { the-mover-ki } कोई लाइन नहीं बन सकती।
does-last-cell = { The-move-se } बाज़ी खत्म होती है, और लाइन किसी की नहीं बनती।

## What a move does in misère

does-make-line = { The-move-se } लाइन बन जाती है, यानी हार।
does-no-safe-cell = { The-move-se } लाइन बनती है, पर कोई चारा नहीं: एक भी खाना सुरक्षित नहीं बचा।
does-leave-no-safe-cell = { The-move-se } { the-opponent-ke } पास कोई सुरक्षित खाना नहीं बचता: हर खाने में लाइन बनेगी।
does-only-safe-cell = { The-move } आखिरी सुरक्षित खाना लेती है: बाकी हर खाने में लाइन बनती है।
does-start-mirror =
    { $subject ->
        [place] बीच का खाना लेने के बाद { the-opponent-ke } नए निशान के सामने वाला खाना हमेशा सुरक्षित है।
       *[other] { The-move } बीच का खाना लेती है। अब { the-opponent-ke } नए निशान के सामने वाला खाना हमेशा सुरक्षित है।
    }
does-mirror = { The-move } { the-opponent-ke } निशान के ठीक सामने है, आईने की तरह। यह हमेशा सुरक्षित है।
does-keep-safe-cells = { The-move-se } लाइन नहीं बनती। बचे सुरक्षित खाने: { the-mover-ke } { $own }, { the-opponent-ke } { $theirs }।

## What a move does in vanishing

does-trap = { The-move } { the-opponent-ke } उस निशान की सीध में है जो गायब होने वाला है। यह लाइन रुक नहीं सकती।
does-prepare-trap = { The-move } जाल बिछाती है: { the-opponent-ka } रोकने वाला निशान ऐन मौके पर गायब हो जाएगा।
does-force-into-trap = { The-move } रोकने पर मजबूर करती है, और जल्द ही रोकने वाला निशान ऐन मौके पर गायब होगा।
does-ignore-fading-line = { The-move } ठीक है, रोकने की ज़रूरत नहीं: { the-opponent-ki } लाइन के दो निशानों में से एक गायब होने वाला है।
does-uncover = { The-move-se } सबसे पुराना निशान गायब होता है, और वही { the-opponent-ki } लाइन रोक रहा था।

## What a move does in Ultimate

does-complete-boards = { The-move } { the-line } का आखिरी बोर्ड जिताती है, और बाज़ी भी।
does-head-for = { The-move-se } { the-line } पर ऐसा हमला शुरू होता है जो रुक नहीं सकता।
does-corner = { The-move-se } { the-opponent-ke } पास वही चालें बचती हैं जो लाइन के आखिरी बोर्ड का रास्ता खोलती हैं।
does-squeeze = { The-move } { the-opponent-ko } { the-board-oblique } में भेजती है, जहाँ कोई खाना सुरक्षित नहीं।
does-take =
    { $lines ->
        [0] { The-move } { the-board } जीत लेती है, पर वह { the-mover-ke } काम का नहीं रहा।
        [one] { The-move } { the-board } जीत लेती है, जिससे { the-mover-ki } एक लाइन अब भी बन सकती है।
       *[other] { The-move } { the-board } जीत लेती है, जिससे { the-mover-ki } { $lines } लाइनें अब भी बन सकती हैं।
    }
does-take-second = { The-move } { the-board } जीत लेती है। अब { the-second-board } { the-mover-ko } बाज़ी जिता सकता है।
does-take-needed = { The-move } { the-board } जीत लेती है, जो { the-opponent-ko } { the-line } के लिए चाहिए था।
does-take-but-free = { The-move } { the-board } जीत लेती है, पर { the-opponent-ko } खुली छूट मिल जाती है।
does-trade =
    { $stake ->
        [second] { The-move } एक बोर्ड दिलाती है, पर { the-opponent-ko } { the-second-board } देती है, जो { the-line } में दूसरा होगा।
       *[other] { The-move } अदला-बदली करती है: { the-board } लेती है, { the-second-board } देती है।
    }
does-save =
    { $stake ->
        [last] { The-move } { the-board } बचाती है। { the-line } के लिए { the-opponent-ko } बस यही चाहिए था।
        [second] { The-move } { the-board } बचाती है, जो { the-opponent-ko } { the-line } के लिए चाहिए था।
       *[other] { The-move } { the-board-oblique } में { the-opponent-ki } लाइन रोकती है।
    }
does-give =
    { $stake ->
        [last] { The-move-se } { the-opponent-ko } { the-board } मिल सकता है। { the-line } में बस उसी की कमी है।
        [second] { The-move-se } { the-opponent-ko } { the-board } मिल सकता है, जो { the-line } में दूसरा होगा।
        [nothing] { The-move } सिर्फ़ { the-board } गँवाती है, जो { the-opponent-ke } काम का नहीं रहा।
       *[first] { The-move-se } { the-opponent-ko } { the-board } मिल सकता है।
    }
does-sacrifice =
    { $lines ->
        [1] { The-move } { the-board } छोड़ती है, जो { the-opponent-ki } सिर्फ़ एक लाइन में आता है।
       *[other] { The-move } { the-board } छोड़ती है, फिर भी सही है।
    }
does-must-give = { The-move } { the-board } गँवाती है, पर यहाँ हर चाल से कोई बोर्ड जाएगा।
does-bait = { The-move } एक सौदा है: { the-opponent-ko } { the-board } मिल सकता है, पर फिर { the-mover-ko } भी एक मिलेगा।
does-save-but-give = { The-move } { the-board } बचाती है, पर { the-opponent-ko } { the-second-board } मिल सकता है।
does-offer = { The-move-se } { the-opponent-ko } { the-board } मिल सकता है, पर उसे न लेना ही सबसे अच्छा जवाब है।
does-decoy = { The-move } { the-board-oblique } को चारा बनाती है: उसे लेते ही { the-mover-ki } तुरंत जीत होगी।
does-free = { The-move } बंद बोर्ड में भेजती है, इसलिए { the-opponent-ko } खुली छूट मिलती है।
does-free-harmlessly = { The-move } { the-opponent-ko } खुली छूट देती है, पर उससे कोई बोर्ड नहीं जीता जा सकता।
does-threaten-game = { The-move } { the-board } जीतने की तैयारी है। { the-line } में बस उसी की कमी है।
does-threaten-board =
    { $stake ->
        [second] { The-move } { the-board } जीतने की तैयारी है, जो { the-line } में दूसरा होगा।
       *[other] { The-move } { the-board } जीतने की तैयारी है: अब { the-mover-ko } वहाँ भेजना सुरक्षित नहीं।
    }
does-shut-out =
    { $lines ->
        [one] { The-move-se } { the-board } { the-opponent-ke } हाथ से निकल जाता है, और बोर्डों की एक लाइन भी।
       *[other] { The-move-se } { the-board } { the-opponent-ke } हाथ से निकल जाता है, और बोर्डों की { $lines } लाइनें भी।
    }
does-claim-centre = { The-move } बीच वाले बोर्ड में लाइन शुरू करती है। वह सबसे अहम है: बोर्डों की चार लाइनों में आता है।
does-threaten-but-give = { The-move } { the-board } जीतने की तैयारी है, पर { the-second-board } गँवाती है।
does-only-safe-board = { The-move } ही सुरक्षित है: बाकी हर खाना { the-opponent-ko } बोर्ड या खुली छूट देता है।
does-steer-clear =
    { $stake ->
        [last] { The-move } { the-opponent-ko } { the-board-oblique } से दूर रखती है। { the-line } में बस उसी की कमी है।
       *[other] { The-move } { the-opponent-ko } { the-board-oblique } से दूर रखती है, जो ज़हरीला है: एक निशान उसे जिता देगा।
    }
does-send-to-useless = { The-move } { the-opponent-ko } { the-board-oblique } में भेजती है, जो { the-opponent-ke } काम का नहीं रहा।
does-send-to-empty = { The-move } सुरक्षित है: { the-opponent-ko } { the-board-oblique } में जाना होगा, जो अभी खाली है।
does-send-to-barren = { The-move } { the-opponent-ko } { the-board-oblique } में भेजती है, जहाँ दो की लाइन नहीं बन सकती।
does-gain-foothold = { The-move-se } { the-board-oblique } में एक लाइन शुरू होती है, और कोई नुकसान नहीं होता।
does-send = { The-move } { the-opponent-ko } { the-board-oblique } में भेजती है, जिसे अभी जीतना { the-opponent-ke } बस में नहीं।

## How the game will end

forecast-win =
    { $game ->
        [misere] { the-opponent-ke } सुरक्षित खाने पहले खत्म होंगे।
       *[other] { the-mover-ke } पास { in-n-turns } पक्की जीत है।
    }
forecast-win-anyway = फिर भी { the-mover-ke } पास { in-n-turns } पक्की जीत है।
forecast-loss = फिर भी सही खेलने पर { the-opponent-ki } जीत पक्की है।

## What is wrong with a move

fault-left-line = { the-mover-ne } { the-opponents-four } नहीं रोकी, और उसमें बस एक निशान कम है।
fault-left-three =
    { $game ->
        [five] { the-mover-ne } { the-opponents-three } को बढ़ने दिया। खुली चौकड़ी को कोई नहीं रोक सकता।
       *[other] { the-mover-ne } { the-opponents-three } को बढ़ने दिया। अब दोनों सिरों पर खतरा बनेगा।
    }
fault-left-two = { the-mover-ne } { the-line } में { the-opponent-ki } खुली जोड़ी छोड़ दी, जो खुली तिकड़ी बन सकती है।
fault-left-attack = { the-mover-ne } { the-line } में { the-opponent-ke } निशान नहीं रोके, और उनसे पक्की जीत बनती है।
fault-blocked-loosely = { the-mover-ne } { the-line } में { the-opponent-ke } निशान कसकर नहीं रोके, और उनसे पक्की जीत बनती है।
fault-allowed = { the-mover-ne } { the-opponent-ko } { making-a-combination } का मौका दे दिया।
fault-provoked = { the-mover-ka } खतरा रोकते-रोकते ही { the-opponent-ko } { making-a-combination } का मौका मिल जाता है।
fault-allowed-later = अब { the-opponent-ke } पास { making-a-combination } के रास्ते पक्की जीत है।
fault-allowed-fours =
    { $game ->
        [five] { the-mover-ne } { the-opponent-ko } चौकड़ी पर चौकड़ी बनाकर जीतने का मौका दे दिया।
       *[other] { the-mover-ne } { the-opponent-ko } खतरे पर खतरा बनाकर जीतने का मौका दे दिया।
    }
fault-allowed-winning-four = अब { the-opponent-ke } पास { the-line } में चौकड़ी बनाकर, लगातार खतरों से जीतने का मौका है।
fault-allowed-winning-three = अब { the-line } में { the-opponent-ki } खुली तिकड़ी बन सकती है, जिससे आगे जीत पक्की है।
fault-allowed-win = { the-mover-ne } { the-opponent-ko } लगातार खतरे बनाकर { in-n-turns } जीतने का मौका दे दिया।
fault-blocked-wrong-side = { the-mover-ne } { the-opponents-three } गलत जगह रोकी, इसलिए हमला जारी है।
fault-wrong-threat = { the-mover-ne } गलत खतरा बनाया: सबसे अच्छा खतरा रोके जाने के बाद भी काम आता।
fault-only-blocked = { the-mover-ne } { the-opponents-three } रोकी, पर उसी निशान से और काम हो सकता था।
fault-wasted-threat = { the-mover-ne } { a-four } बनाने में जल्दी कर दी: उसे रोकना आसान है, और फिर मौका खत्म।
fault-wasted-three = { the-mover-ne } { an-open-three } बनाने में जल्दी कर दी: उसके रुकने के बाद कोई खतरा नहीं बनता।
fault-early-three = { the-mover-ne } { an-open-three } बनाने में जल्दी कर दी: वह रुक जाएगी, और मौका खत्म।
fault-block-attacks = { the-opponent-ko } { the-mover-ka } खतरा रोकना होगा, और उसी निशान से जवाबी खतरा बनता है।
fault-block-builds = { the-opponent-ko } { the-mover-ki } खुली तिकड़ी रोकनी होगी, और उसी निशान से खुली जोड़ी बनती है।
fault-allowed-three =
    { $game ->
        [five] { the-mover-ne } { the-opponent-ko } पहल दे दी: { the-line } में खुली तिकड़ी बनेगी।
       *[other] { the-mover-ne } { the-opponent-ko } पहल दे दी: दोनों सिरों से खुली { the-line } बनेगी।
    }
fault-allowed-preparation = { the-mover-ne } { the-opponent-ko } { making-a-combination } की तैयारी का समय दे दिया।
fault-waited = { the-mover-ne } देर की, और { the-opponent-ko } खुली जोड़ी रोकने का समय दे दिया।
fault-gave-up-initiative = { the-mover-ne } पहल छोड़ दी: यह मजबूर करने वाली चाल नहीं है।
fault-needless-defence = { the-mover-ne } बचाव किया, जबकि { the-opponent-ke } पास न चौकड़ी थी, न खुली तिकड़ी।
fault-strayed = { the-mover-ne } बाकी निशानों से बहुत दूर चाल चली: न हमला हुआ, न बचाव।
fault-weak-shape =
    { $twos ->
        [0] { the-mover-ne } खुली जोड़ी नहीं बनाई: ऐसे दो निशान जिनके पास खुली तिकड़ी बनने की जगह हो।
        [one] { the-mover-ne } सिर्फ़ एक खुली जोड़ी बनाई, जबकि ज़्यादा बन सकती थीं।
       *[other] { the-mover-ne } { $twos } खुली जोड़ियाँ बनाईं, जबकि ज़्यादा बन सकती थीं।
    }
fault-narrow-two = { the-mover-ne } ऐसी खुली जोड़ी बनाई जिसके खुली तिकड़ी बनने के रास्ते कम हैं।
fault-builds-less = { the-mover-ne } अपनी कम लाइनें बढ़ाईं, जबकि इसी चाल में ज़्यादा बढ़ सकती थीं।
fault-closed-three = { the-line } में { the-mover-ki } तिकड़ी खुली नहीं है, इसलिए यह मजबूर करने वाली चाल नहीं।
fault-left-key-cell = { the-mover-ne } { the-opponent-ke } लिए वह अहम खाना छोड़ दिया जहाँ कई लाइनें मिलती हैं।
fault-few-lines =
    { $lines ->
        [0] { the-mover-ne } न कोई लाइन बढ़ाई, न काटी।
        [one] { the-mover-ne } सिर्फ़ एक लाइन बढ़ाई या काटी। ऐसा खाना ढूँढें जहाँ कई लाइनें मिलें।
       *[other] { the-mover-ne } { $lines } लाइनें बढ़ाईं या काटीं। ऐसा खाना ढूँढें जहाँ ज़्यादा लाइनें मिलें।
    }
fault-allowed-shape =
    { $twos ->
        [one] { the-mover-ne } { the-opponent-ko } खुली जोड़ी बनाने का मौका दे दिया।
       *[other] { the-mover-ne } { the-opponent-ko } एक निशान से कई खुली जोड़ियाँ बनाने का मौका दे दिया।
    }
fault-made-line = { the-mover-ne } लाइन बना दी, जबकि सुरक्षित खाना अभी खाली था।
fault-runs-out = अब { the-opponent-ki } चालों से { the-mover-ke } सुरक्षित खाने खत्म हो सकते हैं, फिर { the-mover-ko } लाइन बनानी पड़ेगी।
fault-blocked-fading-line = { the-mover-ne } ऐसी लाइन रोकी जो खुद गायब होने वाली थी। चाल बेकार गई।
fault-block-will-vanish = अब { the-mover-ka } सबसे पुराना निशान गायब होते ही { the-opponent-ko } उसी खाने से जीत मिल सकती है।
fault-sent-to-win =
    { $stake ->
        [last] { the-mover-ne } { the-opponent-ko } { the-board-oblique } में भेज दिया। { the-line } में बस उसी की कमी थी।
        [second] { the-mover-ne } { the-opponent-ko } { the-board } जीतने भेज दिया, जो { the-line } में दूसरा बोर्ड होगा।
       *[other] { the-mover-ne } { the-opponent-ko } { the-board-oblique } में भेजा, जो ज़हरीला है: वहाँ { the-opponent-ki } तीन की लाइन बन सकती है।
    }
fault-freed-to-win =
    { $stake ->
        [last] { the-mover-ne } बंद बोर्ड में भेजा, तो { the-opponent-ko } कहीं भी खेलने और { the-board-oblique } से बाज़ी जीतने की छूट है।
       *[other] { the-mover-ne } बंद बोर्ड में भेजा, तो { the-opponent-ko } कहीं भी खेलने और { the-board } जीतने की छूट है।
    }
fault-freed = { the-mover-ne } बंद बोर्ड में भेजा, तो { the-opponent-ko } कहीं भी सबसे अच्छा खाना चुनने की खुली छूट है।
fault-allowed-boards =
    { $turns ->
        [2] एक सही जवाब के बाद { the-mover-ki } हर चाल से लाइन का आखिरी बोर्ड हाथ से जाएगा।
       *[other] { the-mover-ne } { the-opponent-ko } { the-line } बनाकर { in-n-turns } जीतने का पक्का मौका दे दिया।
    }
fault-loses-board =
    { $stake ->
        [last] अब { the-opponent-ko } आगे चलकर { the-board } मिल सकता है। { the-line } में बस उसी की कमी है।
        [second] अब { the-opponent-ko } आगे चलकर { the-board } मिल सकता है, जो { the-line } में दूसरा होगा।
       *[other] अब { the-opponent-ko } कुछ ही चालों में { the-board } मिल सकता है।
    }
fault-left-board =
    { $stake ->
        [second] { the-mover-ne } { the-board } छोड़ दिया, जो { the-line } में दूसरा होता।
       *[other] { the-mover-ne } { the-board } छोड़ दिया, जो एक निशान से मिल जाता।
    }
fault-missed-board = { the-mover-ne } कुछ ही चालों में { the-board } जीतने का मौका गँवा दिया।
fault-cramped = अब { the-opponent-ki } चाल { the-mover-ko } { the-board-oblique } में भेज सकती है, जहाँ कोई खाना सुरक्षित नहीं।
fault-cramped-soon = { in-n-turns } { the-mover-ko } { the-board-oblique } में भेजा जा सकता है, जहाँ कोई सुरक्षित खाना नहीं बचेगा।
fault-few-safe-cells =
    { $cells ->
        [one] अब { the-mover-ko } { the-board-oblique } में भेजा जा सकता है, जहाँ सिर्फ़ एक सुरक्षित खाना है।
       *[other] अब { the-mover-ko } { the-board-oblique } में भेजा जा सकता है, जहाँ सिर्फ़ { $cells } सुरक्षित खाने हैं।
    }
fault-left-safe-cell = { the-mover-ne } { the-opponent-ke } लिए सुरक्षित खाना छोड़ दिया, जबकि सब छीने जा सकते थे।
fault-missed-cramp = { the-mover-ne } { the-opponent-ke } सुरक्षित खाने खत्म करने का मौका गँवा दिया।
fault-sent-to-block = { the-mover-ne } { the-opponent-ko } { the-board-oblique } में भेजा, जहाँ एक निशान से { the-mover-ki } लाइन रुक जाएगी।
fault-sent-to-threaten =
    { $stake ->
        [last] { the-mover-ne } { the-opponent-ko } { the-board-oblique } में दो की लाइन बनाने दी। { the-line } में बस उसी बोर्ड की कमी है।
        [second] { the-mover-ne } { the-opponent-ko } { the-board-oblique } में दो की लाइन बनाने दी। वह बोर्ड { the-line } के काम का है।
       *[other] { the-mover-ne } { the-opponent-ko } { the-board-oblique } में भेजा, जो दो की लाइन से ज़हरीला बन जाएगा।
    }
fault-left-poison = { the-mover-ne } { the-board-oblique } में { the-opponent-ki } दो की लाइन नहीं रोकी, तो वह ज़हरीला ही रहेगा।
fault-missed-poison = { the-mover-ne } अपने काम के बोर्ड में दो की लाइन बनाने का मौका गँवा दिया।
fault-sent-to-key-board =
    { $stake ->
        [last] { the-mover-ne } { the-opponent-ko } { the-board-oblique } में खेलने दिया। { the-line } में बस उसी की कमी है।
        [second] { the-mover-ne } { the-opponent-ko } { the-board-oblique } में खेलने दिया, जो { the-line } में दूसरा हो सकता है।
       *[other] { the-mover-ne } { the-opponent-ko } { the-board-oblique } में भेजा, जो { the-opponent-ki } { $lines } लाइनों में आता है।
    }
fault-took-minor-board =
    { $lines ->
        [0] { the-mover-ne } { the-board-oblique } पर चाल खर्च की, जो { the-mover-ke } काम का नहीं रहा।
       *[other] { the-mover-ne } { the-board-oblique } पर चाल खर्च की, जो { the-mover-ki } सिर्फ़ एक लाइन में आता है।
    }

missed-win =
    { $turns ->
        [one] { the-mover-ke } पास तुरंत जीतने का मौका था।
       *[other] { the-mover-ne } { $turns } चालों में जीतने का मौका गँवा दिया।
    }
missed-fork =
    { $game ->
        [five] { the-mover-ne } 2 चालों में जीतने का मौका गँवा दिया।
       *[other] { the-mover-ne } दोहरे वार का मौका गँवा दिया।
    }
missed-stronger = { the-mover-ke } पास इससे दमदार चाल थी।
missed-better = { The-move } ज़्यादा दमदार थी।
missed-lucky-escape = यहाँ किस्मत ने { the-opponent-ko } बचा लिया।
missed-in-your-favour = { the-mover-ne } एक दमदार चाल छोड़ दी, जिससे { the-opponent-ko } फ़ायदा हुआ।

## The better move, which is $subject

remedy-blocks = { The-move } { the-opponent-ki } लाइन रोक देती।
remedy-blocks-three = { The-move } { the-opponents-three } तुरंत रोक देती।
remedy-blocks-elsewhere = { The-move } { the-opponents-three } सही जगह रोकती।
remedy-blocks-and-builds = { The-move } खुली तिकड़ी रोकती और { the-mover-ki } लाइन भी बढ़ाती।
remedy-blocks-and-cuts = { The-move } खुली तिकड़ी रोकती और { the-opponent-ki } एक और लाइन भी काटती।
remedy-cuts-attack = { The-move } { the-line } में { the-opponent-ke } निशान हमले से पहले ही रोक देती।
remedy-takes-crossing = { The-move } वह खाना ले लेती जहाँ { the-opponent-ki } लाइनें मिलती हैं।
remedy-blocks-two = { The-move } { the-opponent-ki } खुली जोड़ी रोक देती।
remedy-blocks-and-makes-two = { The-move } { the-opponent-ki } खुली जोड़ी रोकती और { the-mover-ki } बनाती।
remedy-cuts-and-makes-two = { The-move } { the-opponent-ke } निशान रोकती और { the-mover-ki } खुली जोड़ी बनाती।
remedy-makes-wider-two = { The-move } ऐसी खुली जोड़ी बनाती जिसके बढ़ने के रास्ते ज़्यादा हों।
remedy-makes-four = { The-move } { a-four } बनाकर पहले हमला करती।
remedy-four-first = { The-move } { a-four } बनाकर रोकने पर मजबूर करती, जिससे बचाव का समय रहता।
remedy-makes-three = { The-move } { the-line } में { an-open-three } बनाकर पहले हमला करती।
remedy-keeps-attacking = { The-move } हमला करती, और अगला खतरा भी तैयार रहता।
remedy-attacks-and-builds = { The-move } भी खतरा बनाती, और साथ में आगे के लिए खुली जोड़ी भी।
remedy-counters = { The-move } तीन निशान लाइन में लाती, ताकि हमले का जवाब चौकड़ी से दिया जा सके।
remedy-prepares = { The-move } { making-a-combination } की तैयारी करती।
remedy-makes-twos =
    { $twos ->
        [one] { The-move-se } आगे के हमले के लिए खुली जोड़ी बनती।
       *[other] { The-move-se } आगे के हमले के लिए एक साथ कई खुली जोड़ियाँ बनतीं।
    }
remedy-builds = { The-move } { the-mover-ki } लाइनें बढ़ाती।
remedy-hinders = { The-move } { the-opponent-ki } लाइनें काटती।
remedy-builds-and-hinders = { The-move } { the-mover-ki } लाइनें बढ़ाती और { the-opponent-ki } काटती।
remedy-takes = { The-move } { the-board } जीत लेती।
remedy-takes-soon = { The-move } आगे चलकर { the-board } दिलाती।
remedy-saves = { The-move } { the-opponent-ki } दो की लाइन रोक देती।
remedy-poisons = { The-move-se } { the-board-oblique } में दो की लाइन बनती, और { the-mover-ko } वहाँ भेजना { the-opponent-ke } लिए सुरक्षित न रहता।
remedy-cramps = { The-move } { the-opponent-ko } { the-board-oblique } में भेजती, जहाँ सुरक्षित खाना नहीं।
remedy-cramps-soon = { The-move-se } { the-board-oblique } में { the-opponent-ke } सुरक्षित खाने जल्द खत्म होते।
remedy-keeps-safe-cells = { The-move } { the-board-oblique } में भेजती, और जवाब के बाद { the-mover-ke } लिए सुरक्षित खाना बचाती।
remedy-gives =
    { $lines ->
        [0] { The-move } { the-board } छोड़ती, जो अब { the-opponent-ke } काम का नहीं।
       *[other] { The-move } इसके बजाय { the-board } छोड़ती।
    }
remedy-frees = { The-move } खुली छूट देती, जिसमें नुकसान कम है।
remedy-sends-to-lesser =
    { $lines ->
        [0] { The-move } { the-opponent-ko } { the-board-oblique } में भेजती, जो { the-opponent-ki } किसी लाइन में नहीं आता।
       *[other] { The-move } { the-opponent-ko } { the-board-oblique } में भेजती, जो { the-opponent-ke } कम काम का है।
    }
remedy-sends = { The-move } { the-opponent-ko } { the-board-oblique } में भेजती।
remedy-wins = { The-move } जीत दिलाती।
remedy-safe = { The-move } सुरक्षित थी।
remedy-gives-nothing = { The-move } सुरक्षित थी: { the-opponent-ko } न बोर्ड मिलता, न खुली छूट।
remedy-better = { The-move } बेहतर थी।
remedy-lasts-longer = { The-move-se } मुकाबला लंबा चलता।

## Hints

hint-line = हिंट: { $sentence }
hint-heading = { The-move } सबसे अच्छी है
hint-heading-win =
    { $turns ->
        [1] { The-move-se } जीत
       *[other] { The-move }: { $turns } चालों में जीत
    }
hint-heading-loss = { The-move-se } टक्कर दें

## Reviews

review-heading =
    { $grade ->
        [mistake] चाल { $number }/{ $moves }: गलती
        [blunder] चाल { $number }/{ $moves }: बड़ी गलती
       *[other] चाल { $number }/{ $moves }
    }
review-progress = बाज़ी का रिव्यू हो रहा है… { $percent }%
label-win = जीत
label-draw = ड्रॉ
label-loss = हार

summary-turned = चाल { $number } पर बाज़ी पलटी।
summary-overlooked = चाल { $number } पर { the-mover-ne } { the-opponents-four } नहीं रोकी।
summary-slipped = चाल { $number } को फिर से देखें।
summary-flawless =
    { $you ->
        [nobody] किसी ने कोई गलती नहीं की।
       *[mover] आपने एक भी गलती नहीं की। शाबाश!
    }
summary-foregone = { the-mover-ke } पास पहली चाल से ही जीतने का पक्का रास्ता था।
summary-nothing-clear =
    { $you ->
        [nobody] किसी चाल में कोई साफ़ गलती नहीं दिखती।
       *[mover] आपकी किसी चाल में कोई साफ़ गलती नहीं दिखती।
    }

feat-combination = चाल { $number } पर { the-mover-ne } { making-a-combination } का कमाल दिखाया। शाबाश!
feat-fours =
    { $game ->
        [five] { the-mover-ne } लगातार { $count } चौकड़ियाँ बनाईं और { the-opponent-ko } हमले का मौका ही नहीं दिया। शाबाश!
       *[other] { the-mover-ne } लगातार { $count } खतरे बनाए और { the-opponent-ko } हमले का मौका ही नहीं दिया। शाबाश!
    }
feat-open-three = चाल { $number } पर { the-mover-ne } { an-open-three } बनाई और उसे आखिर तक पहुँचाया। शाबाश!
feat-left-no-safe-cell = { the-mover-ne } { the-opponent-ke } लिए एक भी सुरक्षित खाना नहीं छोड़ा। शाबाश!
feat-trap = { the-mover-ne } गायब होने वाले निशान का पूरा फ़ायदा उठाया। शाबाश!
feat-cornered = चाल { $number } पर { the-mover-ne } { the-opponent-ko } ऐसा घेरा कि हर जवाब में हार थी। शाबाश!
feat-boards = { the-mover-ne } { the-line } के तीनों बोर्ड जीते। शाबाश!
feat-defended =
    { $count ->
        [one] { the-mover-ne } { the-opponent-ka } खतरा रोका, और मौका मिलते ही बाज़ी मार ली। शाबाश!
       *[other] { the-mover-ne } { $count } खतरे रोके, और मौका मिलते ही बाज़ी मार ली। शाबाश!
    }
feat-spotted = { the-mover-ne } लाइन बढ़ाई, और उसे पूरा करने वाला खाना भी खोज लिया। शाबाश!
feat-stayed-safe = { the-mover-ne } अपनी लाइन नहीं बनने दी, और आखिर { the-opponent-ki } बन गई। शाबाश!

## A second try at a mistake

attempt-works = सही!
attempt-fails = यह नहीं।
attempt-misses-win = यहाँ जीत का मौका है, जो इस चाल से निकल जाएगा।
attempt-misses-better = इससे दमदार चाल भी है।

## The console

console-title = { $title }: { $mode }
console-title-match = { $title }: { $mode }, बेस्ट ऑफ़ { $games } (X { $x }, O { $o })
console-title-practice = { $title }: { $mode }, अभ्यास
console-score = X ({ $x }) { $x_wins } | बराबरी { $ties } | O ({ $o }) { $o_wins }
console-welcome = कमांड देखने के लिए help लिखें।
console-welcome-friends = कमांड देखने के लिए help, कंप्यूटर से खेलने के लिए opponent easy लिखें।
console-goodbye = खेलने के लिए शुक्रिया। फिर मिलेंगे!
console-resume = यह बाज़ी आगे खेलने के लिए यह कमांड चलाएँ:
console-failure = गड़बड़: पढ़ा या लिखा नहीं जा सका: { $cause }

console-turn = { $mark } की बारी ({ $player })
console-turn-in-board = { $mark } की बारी ({ $player }), बोर्ड { $board } में
console-turn-fading = { $mark } की बारी ({ $player }); अब { $cell } वाला निशान हटेगा
console-win = { $mark } की जीत!
console-draw = बाज़ी ड्रॉ रही।
console-made-line = { $mark } की लाइन बन गई।
console-marks-left =
    { $marks ->
        [one] बराबरी से पहले यह आखिरी चाल है।
       *[other] बराबरी होने में { $marks } चालें बाकी हैं।
    }
console-computer-played = { $mark } ने { $cell } पर चाल चली।
console-match-won =
    { $you ->
        [yes] आपने मैच { $won }-{ $lost } से जीत लिया।
       *[no] { $player } ने मैच { $won }-{ $lost } से जीत लिया।
    }

console-ask-digit = { $mark }, खाना चुनें (1-9):
console-ask-in-board = { $mark }, बोर्ड { $board } में खाना चुनें (1-9):
console-ask-board-and-cell = { $mark }, बोर्ड और खाना चुनें (जैसे 53):
console-ask-coordinates = { $mark }, खाना चुनें (जैसे c3):
console-ask-again = फिर खेलें? (Y/N)
console-ask-more = आगे देखने के लिए Enter दबाएँ, या कमांड लिखें:
console-ask-back = बाज़ी देखने के लिए Enter दबाएँ, या कमांड लिखें:
console-yes-or-no = हाँ के लिए Y, ना के लिए N लिखें।
console-yes-answers = ह हाँ हां हा haan han
console-no-answers = न ना नहीं नही nahi nahin na

console-commands =
    undo, redo     चाल वापस लें, या फिर से चलें
    hint           सबसे अच्छी चाल, और उसकी वजह
    review         बाज़ी कहाँ पलटी, और क्यों
    review N       चाल N पर बोर्ड; next और previous से गलतियों पर जाएँ
    try MOVE       रिव्यू में देखें कि दूसरी चाल (MOVE) बेहतर थी या नहीं
    from N         चाल N से अभ्यास करें; स्कोर नहीं बदलेगा
    new            नई बाज़ी शुरू करें
    mode NAME      classic, ultimate, vanishing, misere, gomoku, gomoku exact,
    {"               "}renju, या साइज़ और लाइन के साथ custom, जैसे mode custom 7 4
    opponent WHO   friend, 1-20, easy, medium, hard, expert; x WHO और o WHO भी
    name x TEXT    खिलाड़ी का नाम रखें; इसी तरह name o TEXT
    best of N      मैच शुरू करें; best of 0 से मैच खत्म
    reset          स्कोर ज़ीरो करें
    quit           बाहर निकलें; बाज़ी आगे खेलने की कमांड मिलेगी

console-score-reset = स्कोर फिर से ज़ीरो हो गया।
console-way-back = पिछली बाज़ी पर लौटने के लिए undo लिखें।
console-which-mode = mode के बाद लिखें: classic, ultimate, vanishing, misere, gomoku, gomoku exact, renju या custom।
console-which-shape = mode custom के बाद साइज़ ({ $least } से { $size }) और उसमें आने वाली लाइन ({ $least } से { $line }) लिखें।
console-which-opponent = opponent के बाद friend, easy, medium, hard, expert या 1 से 20 लिखें।
console-which-person = name x या name o के बाद नाम लिखें।
console-which-length = best of के बाद 1 से { $most } तक का नंबर लिखें। मैच न खेलना हो, तो 0 लिखें।
console-computer-has-no-name = कंप्यूटर का नाम नहीं रखा जा सकता।

console-no-hint = सुझाने को कोई चाल नहीं है।
console-offer-review = बाज़ी को समझने के लिए review लिखें।
console-nothing-to-review = रिव्यू के लिए अभी कोई चाल नहीं है।
console-which-move = चाल का नंबर 1 से { $moves } तक दें।
console-no-more-mistakes = उस तरफ़ और कोई गलती नहीं है।
console-review-first = पहले review N से चाल चुनें, फिर दूसरी आज़माएँ।
console-practice = यह अभ्यास है: नतीजा और स्कोर नहीं बदलेंगे।
console-review-commands = चाल N के लिए review N, गलती के लिए next, अभ्यास के लिए from N लिखें।
console-move-commands = बेहतर चाल खोजने के लिए try और चाल लिखें; या next, previous, from { $number }।
console-review-entry =
    { $grade ->
        [mistake] { $mark } { $cell }, गलती। { $remark }
        [blunder] { $mark } { $cell }, बड़ी गलती। { $remark }
       *[other] { $mark } { $cell }: { $remark }
    }
console-played = { $mark } ने { $cell } पर चाल चली। इसके बाद X के जीतने की उम्मीद: { $percent }%।
console-better = बेहतर (*): { $cells }।
console-variation = आगे ऐसा हो सकता था: { $moves }।
console-letters = हर खाने का नतीजा: W जीत, D ड्रॉ, L हार।
console-letter-win = W
console-letter-draw = D
console-letter-loss = L
console-second-try = चाल { $number }, दूसरी कोशिश
console-named = अब { $mark } का नाम { $player } है।

## Flags

flag-bad-best-of = --best-of 1 से { $most } तक होना चाहिए

## Moves that cannot be played

list-refused =
    { $cause ->
        [no-digit] चाल { $place }, '{ $text }', 1 से 9 तक का नंबर नहीं है
        [no-board-and-cell] चाल { $place }, '{ $text }', में बोर्ड और खाना चाहिए, दोनों 1 से 9 तक, जैसे 53
        [no-coordinates] चाल { $place }, '{ $text }', a1 से { $last } तक का खाना नहीं है
        [taken] चाल { $place }, '{ $text }', का खाना पहले से भरा है
        [wrong-board] चाल { $place }, '{ $text }', बोर्ड { $board } में होनी चाहिए, पर उससे बाहर है
        [closed-board] चाल { $place }, '{ $text }', बोर्ड { $board } में है, जो बंद है
        [overline] चाल { $place }, '{ $text }', ब्लैक के लिए मना है: इससे लंबी लाइन बनती है, यानी लगातार छह या ज़्यादा
        [double-four] चाल { $place }, '{ $text }', ब्लैक के लिए मना है: इससे दो चौकड़ियाँ बनती हैं
        [double-three] चाल { $place }, '{ $text }', ब्लैक के लिए मना है: इससे दो खुली तिकड़ियाँ बनती हैं
        [game-over] चाल { $place }, '{ $text }', से पहले ही बाज़ी खत्म हो चुकी है
        [out-of-turn] चाल { $place }, '{ $text }', में निशान गलत है: बारी { $mark } की है
        [misnumbered] चाल { $place }, '{ $text }', का नंबर गलत है: कोई चाल छूट गई है या दो बार लिखी है
        [no-move] चाल { $place }, '{ $text }', में नंबर या निशान के बाद कोई चाल नहीं है
        [half] चाल { $place }, '{ $text }', का मतलब बोर्ड भी हो सकता है और खाना भी: दोनों लिखें, जैसे 53
        [row-or-number] चाल { $place }, '{ $text }', का मतलब नंबर वाली चाल भी हो सकता है और आड़ी-खड़ी लाइन भी: सिर्फ़ खाने लिखें, 1 से 9
        [cell-or-number] चाल { $place }, '{ $text }', का मतलब खाना भी हो सकता है और चाल का नंबर भी: खाने के लिए a3, नंबर के लिए 1. लिखें
        [aside] चाल { $place }, '{ $text }', के ब्रैकेट पहली चाल जैसे नहीं हैं: टिप्पणियाँ और ब्रैकेट हटा दें
       *[other] चाल { $place }, '{ $text }', समझ में नहीं आई
    }

move-refused =
    { $cause ->
        [no-digit] यह 1 से 9 तक का नंबर नहीं है।
        [no-board-and-cell] बोर्ड और खाना चाहिए, दोनों 1 से 9 तक, जैसे 53।
        [no-coordinates] यह a1 से { $last } तक का खाना नहीं है।
        [taken] यह खाना पहले से भरा है।
        [wrong-board] यह चाल बोर्ड { $board } में ही चलनी है।
        [closed-board] यह खाना बोर्ड { $board } में है, जो बंद है।
        [overline] ब्लैक को लगातार छह या ज़्यादा बनाना मना है।
        [double-four] ब्लैक को एक साथ दो चौकड़ियाँ बनाना मना है।
        [double-three] ब्लैक को एक साथ दो खुली तिकड़ियाँ बनाना मना है।
        [game-over] देर हो गई: बाज़ी खत्म हो चुकी है।
        [out-of-turn] निशान गलत है: बारी { $mark } की है।
        [no-move] इसमें कोई खाना नहीं बताया गया।
        [half] बोर्ड आपको चुनना है, इसलिए पहले बोर्ड और फिर खाना लिखें, जैसे 53।
        [row-or-number] खाने का एक ही नंबर होता है, 1 से 9 तक। आड़ी-खड़ी लाइन के नंबर न लिखें।
        [several-digits] एक बार में एक ही चाल लिखें: 1 से 9 तक का एक नंबर।
        [several] ये कई चालें हैं: एक बार में एक ही लिखें।
       *[other] यह चाल समझ में नहीं आई।
    }
prompt-try-again = फिर कोशिश करें।
prompt-try-again-or-help = फिर कोशिश करें, या help लिखें।

line-too-long = लाइन 64 KiB से लंबी है
line-utf-16 = टेक्स्ट UTF-16 में है; इसे UTF-8 में सेव करें
prompt-too-long = पढ़ा नहीं जा सका: लाइन 64 KiB से लंबी है।
prompt-utf-16 = पढ़ा नहीं जा सका: टेक्स्ट UTF-16 में है; इसे UTF-8 में सेव करें।

## The window cannot open, or stops

failure-no-display =
    Tic-Tac-Toe की विंडो नहीं खुल सकी: कोई डिस्प्ले नहीं मिला।
    { failure-advice }
failure-no-opengl =
    Tic-Tac-Toe की विंडो नहीं खुल सकी: OpenGL मौजूद नहीं है।
    { failure-advice }
failure-no-library =
    Tic-Tac-Toe की विंडो नहीं खुल सकी: सिस्टम लाइब्रेरी { $library } नहीं मिली।
    { failure-advice }
failure-advice = इसके लिए OpenGL वाला डेस्कटॉप चाहिए। टर्मिनल में खेलने के लिए tictactoe-console चलाएँ।
failure-crash =
    Tic-Tac-Toe एक गड़बड़ी की वजह से बंद हो गया: { $fault }।
    आगे खेलने के लिए इसे फिर से खोलें।

## While nothing is being saved. $file is the name of a file or folder.

not-saving-newer = खेल सेव नहीं हो रहा: सेव फ़ाइल किसी नए वर्ज़न की है।
not-saving-another-window = खेल सेव नहीं हो रहा: सेव फ़ाइल दूसरी विंडो में खुली है।
not-saving-no-home = खेल सेव नहीं हो रहा: होम फ़ोल्डर नहीं है।
not-saving-damaged = खेल सेव नहीं हो रहा: सेव फ़ाइल खराब है।
not-saving-file =
    { $cause ->
        [full] खेल सेव नहीं हो रहा: डिस्क भर गई है।
        [read-only] खेल सेव नहीं हो रहा: डिस्क सिर्फ़ पढ़ी जा सकती है।
        [denied] खेल सेव नहीं हो रहा: { $file } के इस्तेमाल की इजाज़त नहीं मिली।
        [file-in-the-way] खेल सेव नहीं हो रहा: { $file } के रास्ते में कोई और फ़ाइल है।
        [not-a-file] खेल सेव नहीं हो रहा: { $file } कोई आम फ़ाइल नहीं है।
        [missing] खेल सेव नहीं हो रहा: { $file } को खोजा या बनाया नहीं जा सका।
       *[other] खेल सेव नहीं हो रहा: { $file } पर डिस्क में गड़बड़ हुई।
    }
saving-again = खेल फिर से सेव हो रहा है, और सब कुछ सेव हो गया है।

## Quitting while nothing is being saved

quit-title = बिना सेव किए बंद करें?
quit-loses = सेव रुकने के बाद आपने जो किया है, वह खो जाएगा।
quit-anyway = फिर भी बंद करें
quit-stay = खेलते रहें
quit-lost = आपकी पिछली चालें सेव नहीं हो सकीं।

## A damaged save. $file is a whole path, so no full stop follows it.

save-restored = सेव फ़ाइल खो गई थी या खराब थी, इसलिए उसकी सबसे नई सही कॉपी खोली गई।
save-damaged = एक सेव फ़ाइल पूरी नहीं पढ़ी जा सकी। वह यहाँ रखी है: { $file }
save-bad-rows = सेव की हुई कुछ चीज़ें समझ नहीं आईं, इसलिए छोड़ दी गईं।

## When the kept games cannot be listed

games-newer = ये बाज़ियाँ किसी नए वर्ज़न में सेव हुई थीं।
games-no-home = बाज़ियाँ खोजने के लिए होम फ़ोल्डर नहीं है।
games-unreadable =
    { $cause ->
        [denied] कुछ बाज़ियाँ नहीं दिख सकतीं: { $file } पढ़ने की इजाज़त नहीं मिली।
        [not-a-file] कुछ बाज़ियाँ नहीं दिख सकतीं: { $file } कोई आम फ़ाइल नहीं है।
       *[other] कुछ बाज़ियाँ नहीं दिख सकतीं: { $file } को पढ़ा नहीं जा सका।
    }

## Names

name-empty = नाम में कम से कम एक अक्षर होना चाहिए।
name-too-long = नाम में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
name-taken = यह नाम किसी और खिलाड़ी का है।

## The list of players

players = खिलाड़ी
players-about = हर खिलाड़ी के स्कोर, पाठ और गलतियाँ अलग रहती हैं।
players-playing = खिलाड़ी: { $name }
players-guest-playing = खिलाड़ी: मेहमान
players-new = नया खिलाड़ी
players-rename = नाम बदलें
players-delete-again = { $name } को मिटाने के लिए फिर दबाएँ। उनके पाठ और कंप्यूटर से खेली बाज़ियाँ भी मिट जाएँगी।

## Pasting a game. $one and $other are the names of modes.

paste-bad-move = पेस्ट नहीं हुआ: { $reason }।
paste-empty = पेस्ट करने को कोई टेक्स्ट नहीं है।
paste-not-a-game = यह कोई बाज़ी नहीं है। कॉपी की हुई बाज़ी, या { $example } जैसी चालें पेस्ट करें।
paste-unknown-word = यह बाज़ी नहीं खुल सकती: “{ $word }” समझ में नहीं आया।
paste-bad-shape = यह बाज़ी नहीं खुल सकती: इस साइज़ और लाइन का बोर्ड नहीं बनता।
paste-ambiguous = ये चालें { $one } और { $other }, दोनों की हो सकती हैं। मोड चुनकर फिर पेस्ट करें।

## What --help prints

usage-heading = इस्तेमाल:
usage-commands = कमांड:
usage-arguments = आर्ग्युमेंट:
usage-options = विकल्प:
usage-default = [डिफ़ॉल्ट: { $value }]
usage-values = [इनमें से चुनें: { $values }]

usage-window = विंडो में कंप्यूटर या दोस्त से टिक-टैक-टो खेलें, यहीं या ऑनलाइन
usage-window-resumes = किसी विकल्प से नई बाज़ी तय न की जाए, तो सेव की हुई बाज़ी आगे चलती है।
usage-console = टर्मिनल में कंप्यूटर या दोस्त से टिक-टैक-टो खेलें, यहीं या ऑनलाइन
usage-analyze = स्टैंडर्ड इनपुट से मिली चालों की हर लिस्ट का जवाब JSON की एक लाइन में पाएँ
usage-review = स्टैंडर्ड इनपुट से मिली हर बाज़ी की चालों की परख JSON की एक लाइन में पाएँ
usage-games = विंडो में सेव हुई हर बाज़ी JSON की एक लाइन में देखें
usage-players = हर खिलाड़ी के स्कोर और पाठ JSON की एक लाइन में देखें
usage-gomocup = Piskvork या किसी और Gomocup मैनेजर के लिए इंजन की तरह चलाएँ
usage-puzzles = खेल की हर पहेली JSON की एक लाइन में देखें
usage-puzzle = टर्मिनल में पहेलियाँ हल करें
usage-help-command = यह मदद, या किसी कमांड की मदद देखें
usage-help = मदद देखें
usage-version = वर्ज़न देखें

usage-mode = कौन-सा खेल खेलना है
usage-rule = गोमोकू में: लगातार पाँच या ज़्यादा, ठीक पाँच, या रेंजू
usage-size = अपने बोर्ड की एक लाइन में कितने खाने हों, { $least } से { $most } तक
usage-line = अपने बोर्ड पर लगातार कितने निशानों से जीत हो, { $least } से { $most } तक, पर साइज़ से ज़्यादा नहीं
usage-seat = { $mark } से कौन खेले
usage-name = { $mark } से खेलने वाले का नाम, ज़्यादा से ज़्यादा { $most } अक्षर
usage-best-of = मैच खेलें: N में से आधी से ज़्यादा बाज़ियाँ जो पहले जीते, मैच उसका
usage-first = पहली चाल किसकी हो
usage-moves = इन चालों के बाद से शुरू करें, जैसे "5 1 9"
usage-seed = कंप्यूटर से हर बार वही चालें चलवाएँ
usage-language = खेल की भाषा
usage-theme = रंग और स्टाइल; system यानी डेस्कटॉप के हिसाब से लाइट या डार्क
usage-data-dir = हमेशा वाले फ़ोल्डर की जगह यहाँ सेव करें
usage-log = हर चाल और नतीजा स्टैंडर्ड आउटपुट पर लिखें
usage-screen-reader = स्क्रीन रीडर के साथ चलाएँ, भले ही खेल को उसका पता न चले
usage-first-of-list = हर लिस्ट में पहली चाल किसकी हो
usage-level = analyze किस लेवल की चाल बताए
usage-think-ms = हर लाइन पर, या रिव्यू में हर चाल पर, सोचने का समय मिलीसेकंड में; 0 से सिर्फ़ नियम लागू होते हैं
usage-nodes = समय देखने के बजाय इतनी स्थितियाँ जाँचें; --seed के साथ हर बार ठीक वही नतीजा मिलता है
usage-games-dir = हमेशा वाले फ़ोल्डर की जगह यहाँ खोजें
usage-convert = SGF या .psq जैसे रिकॉर्ड की बाज़ियाँ देखें
usage-convert-file = रिकॉर्ड, या स्टैंडर्ड इनपुट के लिए -
usage-file = खोलने के लिए बाज़ी का रिकॉर्ड
usage-to = आउटपुट का फ़ॉर्मैट
usage-rule-of-record = उस बाज़ी का नियम जिसमें नियम नहीं लिखा
usage-clock = हर पक्ष के मिनट और हर चाल पर जुड़ने वाले सेकंड, जैसे 5+3
usage-lines = सबसे अच्छी N चालें भी देखें, ज़्यादा से ज़्यादा { $most }
usage-progress = खोज जब भी और गहरी हो, वे चालें देखें
usage-puzzle-name = कहाँ से शुरू करें: today, कोई मोड (जैसे ultimate) या आईडी (जैसे ultimate-17)

flag-error = गड़बड़: { $cause }
flag-before-command = कमांड से पहले सिर्फ़ --language आ सकता है: बाकी विकल्प उसके बाद लिखें

## The launcher and the software centre. The window's own title is not translated.

launcher-name = टिक-टैक-टो
launcher-generic-name = बोर्ड गेम
launcher-comment = दोस्त या कंप्यूटर के साथ ज़ीरो-काटा खेलें
launcher-keywords = ज़ीरो काटा;जीरो काटा;काटा कुट्टी;टिक टैक टो;गोमोकू;रेंजू;ऑनलाइन;zero kata;gomoku;renju;online;ultimate;tictactoe;
launcher-summary = ज़ीरो-काटा, हर चाल समझाने वाले कोच के साथ
launcher-about-coach = पास बैठे दोस्त, दूर के दोस्त या कंप्यूटर के साथ टिक-टैक-टो खेलें। कंप्यूटर के बीस लेवल हैं, और वह आपका लेवल ढूँढ लेता है। ऑनलाइन खेलने के लिए बस एक छोटा कोड चाहिए, अकाउंट नहीं। कोच हिंट देता है, बताता है कि कोई चाल क्यों अच्छी है, और आपकी बाज़ियों का रिव्यू करता है। पाठ और पहेलियाँ हर मोड सिखाती हैं।
launcher-about-modes = क्लासिक के अलावा इसमें अल्टिमेट, छूमंतर, उल्टा खेल, गोमोकू, रेंजू और मनचाहे साइज़ के बोर्ड भी हैं। हर चाल सेव होती है, इसलिए बाज़ी वहीं से आगे बढ़ती है जहाँ आपने छोड़ी थी।

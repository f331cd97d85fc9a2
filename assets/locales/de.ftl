### German. Model-made; corrections are welcome: see docs/languages.md.
### Glossary: mark = Zeichen, cell = Feld, board = Brett, line = Reihe, row = Zeile, column = Spalte,
### move = Zug, threat = Drohung, fork = Zwickmühle, block = blocken, free choice = freie Wahl,
### closed board = geschlossenes Brett, hint = Tipp, review = Analyse, puzzle = Rätsel.
### Gomoku: Vierer, offener Vierer, offener Dreier, Fünfer, Kette von Vierern. The reader is „du“.
### Strategy: a board matters = zählt (für O), poison board = Giftbrett, safe cell = sicheres Feld,
### initiative = Initiative, forcing move = zwingender Zug, open two = offener Zweier, shape = Form.
### Renju: Schwarz, Weiß, forbidden point = verbotenes Feld, overline = Überlänge, Doppelvierer, Doppeldreier.
### Stone = Stein, six in a row = Sechser, clock = Uhr, resign = aufgeben, take-back = Zugrücknahme,
### variation = Variante, Explore = Erkunden, game record = Partiedatei, level = Stufe, rated = gewertet.
### In a sentence a mode's name follows „Modus“, since it may be an adjective.

language-name = Deutsch
language-name-in-english = German

## Modes

mode-classic = Klassisch
mode-ultimate = Ultimate
mode-vanishing = Flüchtig
mode-misere = Misère
mode-gomoku = Gomoku
mode-renju = Renju
mode-custom = Nach Maß

rule-classic = Drei in einer Reihe gewinnen.
rule-ultimate = Dein Feld bestimmt, in welchem Brett es weitergeht.
rule-vanishing = Drei Zeichen bleiben: Beim vierten geht dein ältestes.
rule-misere = Wer drei in einer Reihe hat, verliert.
rule-gomoku = Fünf oder mehr in einer Reihe gewinnen.
rule-gomoku-exact = Genau fünf in einer Reihe gewinnen.
rule-renju = Fünf in Reihe gewinnen. Schwarz beginnt und darf keine Sechser, Doppelvierer oder Doppeldreier bilden.
rule-custom = { $line } oder mehr in einer Reihe gewinnen.
rule-custom-full = { $line } in einer Reihe gewinnen.

rules-classic = Setzt abwechselnd auf ein freies Feld. Drei in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal. Ein volles Brett ohne Reihe ist ein Unentschieden.
rules-ultimate = Gewinne drei kleine Bretter in einer Reihe. Dein Feld schickt den Gegner ins passende Brett. Ist es schon gewonnen oder voll, darf er in jedes offene setzen. Ein unentschiedenes Brett zählt für niemanden.
rules-vanishing = Setzt abwechselnd auf ein freies Feld. Mit deinem vierten Zeichen verschwindet dein ältestes; erst danach gewinnen drei in einer Reihe. Nach { $limit } Zügen endet das Spiel unentschieden.
rules-misere = Setzt abwechselnd auf ein freies Feld. Wer drei in einer Reihe hat, verliert: waagerecht, senkrecht oder diagonal. Ein volles Brett ohne Reihe ist ein Unentschieden.
rules-gomoku = Setzt abwechselnd auf ein freies Feld. Fünf oder mehr in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal. Ein volles Brett ohne Reihe ist ein Unentschieden.
rules-gomoku-exact = Setzt abwechselnd auf ein freies Feld. Genau fünf in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal. Sechs oder mehr zählen nicht. Ein volles Brett ohne Fünfer ist ein Unentschieden.
rules-renju = Fünf in Reihe gewinnen. Schwarz beginnt und braucht genau fünf. Sonst sind für Schwarz sechs in Reihe, zwei Vierer und zwei offene Dreier verboten; das Brett zeigt, wo. Weiß darf alles und gewinnt auch mit sechs.
rules-custom = Setzt abwechselnd auf ein freies Feld. { $line } oder mehr in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal. Ein volles Brett ohne Reihe ist ein Unentschieden.
rules-custom-full = Setzt abwechselnd auf ein freies Feld. { $line } in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal. Ein volles Brett ohne Reihe ist ein Unentschieden.

## Players

level-easy = Neuling
level-medium = Amateur
level-hard = Profi
level-expert = Meister
player-you = Du
player-x = Spieler 1
player-o = Spieler 2

## The nine small boards of Ultimate

# After „das“ or „ins“.
board-accusative =
    { $board ->
        [top-left] Brett oben links
        [top] obere Brett
        [top-right] Brett oben rechts
        [left] linke Brett
       *[centre] mittlere Brett
        [right] rechte Brett
        [bottom-left] Brett unten links
        [bottom] untere Brett
        [bottom-right] Brett unten rechts
    }
the-board = das { board-accusative }
into-the-board = ins { board-accusative }
in-the-board =
    { $board ->
        [top-left] im Brett oben links
        [top] im oberen Brett
        [top-right] im Brett oben rechts
        [left] im linken Brett
       *[centre] im mittleren Brett
        [right] im rechten Brett
        [bottom-left] im Brett unten links
        [bottom] im unteren Brett
        [bottom-right] im Brett unten rechts
    }

## Said by both programs

nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Es gibt nichts wiederherzustellen.
computers-paused = Die Computer warten, bis du einen Zug wiederherstellst oder neu beginnst.

## Flags

flag-shape-needs-custom = --size und --line gehen nur mit --mode custom
flag-rule-needs-gomoku = --rule geht nur mit --mode gomoku
flag-auto-needs-person = auto richtet sich nach einer Person, also muss die andere Seite human sein
flag-auto-in-console = auto gibt es nur im Fenster, das deine Ergebnisse speichert. Gib eine Stufe von 1 bis 20 an
flag-bad-shape = so ein Brett gibt es nicht: Die Größe muss { $least } bis { $size } sein, die Reihe { $least } bis { $line } und höchstens so lang wie das Brett

## The window: around the board

menu = Menü
undo = Rückgängig
redo = Vor
hint-button = Tipp
review = Analyse
new-game = Neues Spiel
play-again = Noch mal
next-game = Weiter
rematch = Revanche
step-up = Gegen { $level }
play-the-computer = Gegen den Computer
back = Zurück
done = Fertig
draws =
    { $count ->
        [one] Remis
       *[other] Remis
    }

status-your-move =
    { $board ->
       *[none] Du bist dran
        [any] Du bist dran: freie Wahl
        [top-left] Du bist dran: oben links
        [top] Du bist dran: oberes Brett
        [top-right] Du bist dran: oben rechts
        [left] Du bist dran: linkes Brett
        [centre] Du bist dran: mittleres Brett
        [right] Du bist dran: rechtes Brett
        [bottom-left] Du bist dran: unten links
        [bottom] Du bist dran: unteres Brett
        [bottom-right] Du bist dran: unten rechts
    }
status-to-move =
    { $board ->
       *[none] { $player } ist dran
        [any] { $player } ist dran: freie Wahl
        [top-left] { $player } ist dran: oben links
        [top] { $player } ist dran: oberes Brett
        [top-right] { $player } ist dran: oben rechts
        [left] { $player } ist dran: linkes Brett
        [centre] { $player } ist dran: mittleres Brett
        [right] { $player } ist dran: rechtes Brett
        [bottom-left] { $player } ist dran: unten links
        [bottom] { $player } ist dran: unteres Brett
        [bottom-right] { $player } ist dran: unten rechts
    }
status-thinking = { $level } überlegt
status-paused = Pause
status-draw = Unentschieden
status-you-win =
    { $how ->
       *[made] Du hast gewonnen!
        [given] Der Computer hat eine Reihe. Du gewinnst!
        [match] Du gewinnst das Match!
    }
status-you-lose =
    { $how ->
       *[made] Diesmal gewinnt der Computer
        [given] Du hast eine Reihe: leider verloren
        [match] Der Computer gewinnt das Match
    }
status-wins =
    { $how ->
       *[made] { $winner } gewinnt!
        [given] { $loser } hat eine Reihe. { $winner } gewinnt!
        [match] { $winner } gewinnt das Match!
    }
status-line = Mögliche Folge: { $step } von { $steps }
line-show = Zug um Zug
line-next = Und dann
line-rewind = Von vorn

best-of-short = Best of { $games }
way-back = Dein Spiel ({ $mode }) bleibt erhalten. „Rückgängig“ holt es zurück.
practice = Das ist nur Übung: Ergebnis und Spielstand bleiben gleich.
unsaved = Es wird nichts gespeichert. Warum, steht in den Optionen.
copied = Das Spiel ist als Textzeile kopiert, zum Aufheben oder Verschicken.
pasted-same = Dieses Spiel liegt schon auf dem Brett.
nothing-to-review = Es gibt noch nichts zu analysieren.
name-field = Dein Name
name-prompt = Gib einen Namen ein und drück Enter.
name-prompt-known = Gib einen Namen ein oder wähl einen mit der Pfeiltaste nach unten. Drück dann Enter.
move-field = Dein Zug
move-prompt-cell = Gib die Feldnummer ein und drück Enter.
move-prompt-board = Gib Brett- und Feldnummer ein und drück Enter.
move-prompt-letters = Gib Buchstabe und Zahl ein, etwa { $example }, und drück Enter.

refused-taken = Das Feld ist besetzt. Nimm ein anderes.
refused-fading = Das Zeichen verschwindet erst nach diesem Zug.
refused-wrong-board = Du musst { in-the-board } spielen.
refused-closed-board = Das Brett ist geschlossen. Nimm ein offenes.
board-picked = Jetzt ein Feld { in-the-board }, oder Esc für ein anderes.
finding-hint = Der beste Zug wird gesucht …
marks-left =
    { $count ->
        [1] Letzter Zug vor dem Unentschieden.
       *[other] Noch { $count } Züge bis zum Unentschieden.
    }

cell-empty = { $cell }, leer
cell-marked = { $cell }, { $mark }

## What only a screen reader says. None of it is drawn, so length is no matter, but short is kind.

reader-small-cell = Feld { $number } { in-the-board }
reader-board = Spielbrett, { $mode }
reader-and = { $first }, { $second }
reader-stop = { $text }.

reader-cell-barred = gerade nicht spielbar
reader-cell-forbidden =
    { $cause ->
        [overline] für { $mark } verboten: sechs in einer Reihe
        [double-four] für { $mark } verboten: zwei Vierer
       *[double-three] für { $mark } verboten: zwei offene Dreier
    }
reader-cell-board-won = Brett gehört { $mark }
reader-cell-board-drawn = Brett unentschieden
reader-cell-fading = verschwindet gleich
reader-cell-last = letzter Zug
reader-cell-line = in der vollen Reihe
reader-cell-highlighted = hervorgehoben
reader-cell-hint = markiert
reader-cell-best = mit Häkchen
reader-cell-better = ein besserer Zug
reader-cell-played = der gespielte Zug
reader-cell-mistake = der Fehler
reader-cell-ghost = { $mark } könnte hierhin setzen
reader-cell-step = { $mark } in Zug { $number } der möglichen Folge
reader-cell-threat = { $mark } droht, hierhin zu setzen

reader-placed = { $mark } auf { $cell }.
reader-removed = { $mark } auf { $cell } ist weg.
reader-fading = { $mark } auf { $cell } verschwindet gleich.
reader-board-won = { $mark } holt { the-board }.
reader-board-drawn = Niemand bekommt { the-board }.
reader-board-empty = Das Brett ist leer.
reader-board-lit = Jetzt leuchtet { the-board }.
reader-last-move = Der letzte Zug war { $mark } auf { $cell }.
reader-line = Die Reihe geht von { $first } bis { $last }.
reader-played = { $mark } hat auf { $cell } gesetzt.
reader-hint = Markiert ist { $cell }.
reader-best = Das Häkchen steht auf { $cell }.
reader-ghost = { $mark } könnte auf { $cell } setzen.
reader-threat = { $mark } droht, auf { $cell } zu setzen.

reader-player =
    { $points ->
        [one] { $name }, { $mark }, ein Punkt
       *[other] { $name }, { $mark }, { $points } Punkte
    }
reader-player-in-match = { $name }, { $mark }, Punkte: { $points } von { $goal }
reader-rename = Ändert den Namen
reader-choose-game = Öffnet die Auswahl von Spiel und Gegner
reader-tally = { $name }: { $figure }
reader-modes = Modus
reader-previous-mistake = Voriger Fehler
reader-next-mistake = Nächster Fehler
reader-chance = Chance für X: { $percent } %
reader-puzzle = Rätsel { $number }
reader-puzzle-solved = Rätsel { $number }, gelöst

## The window: review

moves = Züge
move-entry = Zug { $number }: { $mark } auf { $cell }
review-previous = Zurück
review-next = Weiter
review-mistake = Fehler
review-graph = Wer vorn lag
find-better = Verbessern
play-on = Fortsetzen
retry-title = Finde einen besseren Zug für { $mark }
retry-prompt = Probier ein anderes Feld.
retry-greedy = Das war das gewonnene Brett nicht wert.
retry-judging = Mal sehen …
retry-found = Gefunden!
retry-cleared = Genauer betrachtet war dieser Zug kein Fehler.
retry-no-mistake = Doch kein Fehler
try-again = Noch mal
back-to-review = Analyse
show-better = Zeig’s mir
retry-shown = Ein besserer Zug für { $mark }
better-too = Ein grüner Rahmen zeigt einen weiteren guten Zug.
retry-next = Weiter
retry-place = Fehler { $place } von { $count }

## The window: the summary that a review opens on.

headline-you-won = Sieg gegen { $level }
headline-you-lost = Gegen { $level } verloren
headline-won = { $winner } gewinnt
headline-you-drew = Unentschieden gegen { $level }
headline-drawn = { $x } gegen { $o }: unentschieden
headline-so-far = Die Partie bisher
count-good =
    { $count ->
        [one] guter Zug
       *[other] gute Züge
    }
count-mistakes = Fehler
count-blunders =
    { $count ->
        [one] grober Fehler
       *[other] grobe Fehler
    }
card-your-best = Dein bester Moment
card-best = Der beste Moment von { $player }
card-turned = Der Wendepunkt
card-others = Einen Blick wert
card-move = Zug { $number }. { $sentence }
card-one-move = Zug { $number }
card-moves = Züge { $list } und { $last }
review-closer = Wird genauer geprüft …
every-move = Alle Züge
try-your-mistakes =
    { $count ->
        [0] Fehler üben
        [1] Fehler üben
       *[other] { $count } Fehler üben
    }
try-the-mistakes =
    { $count ->
        [0] Fehler üben
        [1] Fehler üben
       *[other] { $count } Fehler üben
    }

## The window: the games that are kept

tab-games = Partien
totals = Bilanz
totals-all = Alle Modi
total-games =
    { $count ->
        [one] Partie
       *[other] Partien
    }
total-won = Computer besiegt
total-streak = beste Serie
total-beaten = bester Sieg
games-unfinished = Angefangen
games-finished = Beendet
games-none = Hier landen alle deine Partien.
list-newer = Neuere
list-older = Ältere
game-with-level = { $mode } gegen { $level }
game-with-friend = { $mode } zu zweit
game-between = { $mode }: { $x } gegen { $o }
game-next-of-match = Match, zwischen zwei Partien
# A number of moves, with its noun: plain, and after „in“.
n-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
in-n-moves =
    { $moves ->
        [one] in einem Zug
       *[other] in { $moves } Zügen
    }
game-undone = { n-moves } zurückgenommen
game-your-move =
    { $kind ->
        [practice] Übung, { n-moves }
       *[game] du bist dran, { n-moves }
    }
game-under-way =
    { $kind ->
        [practice] Übung, { n-moves }
       *[game] { n-moves }
    }
game-drawn =
    { $kind ->
        [practice] Übung, unentschieden
       *[game] unentschieden
    }
game-you-won =
    { $kind ->
        [practice] Übung, gewonnen
       *[game] gewonnen { in-n-moves }
    }
game-you-lost =
    { $kind ->
        [practice] Übung, verloren
       *[game] verloren { in-n-moves }
    }
game-won-by =
    { $kind ->
        [practice] Übung, Sieg für { $winner }
       *[game] Sieg für { $winner }
    }
date-today = Heute
date-yesterday = Gestern
date-day = { $day }. { month }
date-month = { month } { $year }
month =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
copy = Kopieren
copied-short = als Text kopiert
paste = Partie einfügen
delete = Löschen
delete-confirm = Ja, löschen
delete-again = noch einmal drücken

## The window: choosing a game

tab-play = Spielen
play = Spielen
continue = Fortsetzen
tagline-continue = weiter mit Zug { $number }
tagline-classic = drei in einer Reihe
tagline-ultimate = neun Bretter in einem
tagline-vanishing = drei Zeichen bleiben
tagline-misere = eine Reihe verliert
tagline-gomoku = und Renju
tagline-renju = fünf auf 15×15
tagline-custom = Größe und Reihe frei
rule = Regel
rule-freestyle = Fünf oder mehr
rule-exact = Genau fünf
board-size = { $size }×{ $size }
board-smaller = Kleineres Brett
board-larger = Größeres Brett
line-length = { $line } in Reihe
line-shorter = Kürzere Reihe
line-longer = Längere Reihe
opponent = Gegner
# A noun, since it also stands for the name of a friend online.
opponent-friend = Freund
opponent-here = Freund hier
opponent-computer = Computer
match-one = Eine Partie
match-and-sides = { $length }. { $sides }
tagline-level = deine Stufe: { $number }
match = Match
match-none = Ohne
best-of = Best of { $games }
sides-computer =
    { $first ->
       *[alternate] Du spielst { $mark }, ihr beginnt abwechselnd
        [x] Du spielst { $mark }, X beginnt immer
        [o] Du spielst { $mark }, O beginnt immer
    }
sides-stones =
    { $colour ->
        [black] Du spielst Schwarz
        [white] Du spielst Weiß
       *[alternate] Ihr habt abwechselnd Schwarz
    }
sides-friends =
    { $first ->
       *[alternate] Ihr beginnt abwechselnd
        [x] X beginnt immer
        [o] O beginnt immer
    }
sides-watching =
    { $first ->
       *[alternate] Du schaust zu, sie beginnen abwechselnd
        [x] Du schaust zu, X beginnt immer
        [o] Du schaust zu, O beginnt immer
    }
side = Du spielst
side-watch = Zuschauen
first = Erster Zug
first-alternate = Im Wechsel

## The window: levels and the Progress tab

level = Stufe
level-number = Stufe { $number }
level-match = Meine Stufe
level-even = Gleich stark wie du
level-finding = Passt sich dir an
level-yours = Deine Stufe: { $number }
level-placing = Einstufung: Partie { $game } von { $games }
level-reached = Neue Stufe: { $number }!
level-unbeaten = Hält dem Meister stand
level-now-unbeaten = Ganz oben: Du hältst dem Meister stand!
level-unrated =
    { $why ->
        [set-up] Nicht gewertet: vorgegebene Stellung
       *[helped] Nicht gewertet: Tipp oder Rücknahme
    }
reader-level = Stufe { $number }, { $percent } % des Wegs zu Stufe { $next }
reader-level-graph = Deine Stufe im Verlauf: von { $first } auf { $last }
tab-progress = Fortschritt
progress-empty-title = Sieh, wie du besser wirst
progress-empty = Spiel gegen den Computer. Dann siehst du hier deine Stufe in jedem Modus, wie sie steigt und an welchem Fehler du am besten arbeitest.
progress-custom = { $size }×{ $size }, { $line } in Reihe
progress-up = Stufe { $number }, zuletzt +{ $gain }
progress-decimal = { $whole },{ $tenths }
progress-change = { $earlier } auf { $lately }
progress-mistakes = Fehler pro Partie
progress-puzzles = Rätsel gelöst
progress-games =
    { $count ->
        [one] Partie gewertet
       *[other] Partien gewertet
    }
progress-looking = Deine letzten Partien werden geprüft …
progress-habit-games =
    { $games ->
        [1] In deiner letzten Partie
       *[other] In { $count } deiner letzten { $games } Partien
    }
progress-practise = Üben
progress-play = Gegen Stufe { $number }
progress-habit =
    { $theme ->
        [block] Du lässt eine Reihe ungeblockt
        [fork] Du übersiehst Zwickmühlen
        [open-three] Du unterschätzt offene Dreier
        [four-three] Du lässt Vierer und Dreier zugleich zu
        [double-three] Du lässt Doppeldreier zu
        [forcing-moves] Du wählst die falsche Drohung
        [initiative] Du überlässt dem Gegner den Angriff
        [shape] Deine Züge bauen zu wenig auf
        [forbidden-points] Verbotene Felder werden dir zur Falle
        [boards-that-matter] Du verkennst, welche Bretter zählen
        [poison-boards] Du schickst den Gegner in Giftbretter
        [safe-cells] Dir gehen die sicheren Felder aus
        [free-choice] Du schenkst dem Gegner freie Wahl
        [trap] Du vergisst, welches Zeichen gleich geht
       *[finish] Du übersiehst den Sieg in einem Zug
    }

## The window: the clock, stones, Explore and game records

clock = Uhr: Minuten + Sekunden je Zug
clock-pause = Pause
match-with-clock = { $length }, { $clock }
status-your-time-is-up = Deine Zeit ist um
status-wins-on-time = Die Zeit ist um. Sieg: { $winner }
status-wins-by-resigning = { $loser } gibt auf. { $winner } gewinnt!
game-won-on-time = Sieg auf Zeit: { $winner }
game-explored = nur Varianten
stones = Schwarze und weiße Steine
stones-always = Auch Gomoku
stones-numbers = Zugnummern
side-black = Schwarz
side-white = Weiß
explore = Erkunden
explore-variation = Variante
explore-more = Mehr
explore-status =
    { $line ->
        [variation] Variante, Zug { $number }: { $side }
       *[game] Zug { $number }: { $side } ist dran
    }
explore-engine = Beste Züge
explore-engine-off = Beste Züge ausgeblendet. H zeigt sie.
explore-line = { $percent } %: { $moves }
explore-promote = Nach vorn
explore-promoted = Diese Variante steht jetzt vorn.
explore-delete = Ab hier löschen
explore-share = Speichern oder senden
explore-save-record = Als SGF speichern
explore-save-picture = Als Bild speichern
explore-play-on = Du spielst ab dieser Stellung { $side }. Das ist nur Übung: Spielstand und Stufe bleiben gleich.
record-open = Datei öffnen
record-which-rule = Welche Regel?
record-rule-why = Die Datei nennt keine, und das Ergebnis hängt davon ab.
record-which-game = Welche Partie?
record-saved = Gespeichert als { $file }
record-not-saved = Keine Datei gewählt, also nichts gespeichert.
record-unwritable = Die Datei lässt sich nicht schreiben: { $cause }
record-unreadable = Die Datei lässt sich nicht lesen: { $cause }
record-refused =
    { $line ->
        [0] { $format }: { $cause }
       *[other] { $format }, Zeile { $line }: { $cause }
    }
record-too-large = Die Datei ist größer als { $most } MiB.
record-too-many-games = Es sind mehr als { $most } Partien.
record-too-deep = Varianten sind mehr als { $most }-fach verschachtelt.
record-too-many-moves = Eine Partie fasst samt Varianten höchstens { $most } Züge.
record-no-game = Das ist keine Partiedatei. Lesbar sind SGF, .psq und Züge unter PGN-Tags.
record-unexpected = „{ $text }“ gehört nicht hierher.
record-cut-short = Am Ende fehlt eine schließende Klammer.
record-other-game = Das ist ein anderes Spiel: { $game }.
record-board = Dieses Brett gibt es hier nicht: { $board }.
record-rule-needed = Es ist keine Regel genannt, und das Ergebnis hängt davon ab. Gib eine mit --rule an.
record-out-of-turn = Zug { $number } hat die falsche Farbe.
record-set-up = Diese Stellung lässt sich nicht durch abwechselnde Züge erreichen.
record-not-for-psq = .psq ist nur für fünf in einer Reihe, nicht für den Modus „{ $mode }“.

## The window: settings

settings = Optionen
language = Sprache
language-system = Wie das System
language-no-font = { $language }: Schrift fehlt
language-needs-font = Steht bei einer Sprache „Schrift fehlt“, installiere eine passende Schriftart, etwa Noto Sans, und starte das Spiel neu.
text-size = Textgröße
text-percent = { $percent } %
text-smaller = Kleinerer Text
text-larger = Größerer Text
screen-reader = Screenreader
theme = Design
theme-system = Auto
theme-light = Hell
theme-dark = Dunkel
theme-contrast = Kontrast
theme-turbo = Turbo C
numbers = Feldnummern
numbers-reading = 1 2 3 oben
numbers-keypad = 7 8 9 oben
numbers-hidden = Keine
sound = Ton
reduced-motion = Weniger Bewegung
on = An
off = Aus
reset-score = Diese Punkte löschen
reset-score-confirm = Ja, löschen
reset-scores = Alle Punkte löschen
reset-scores-confirm = Ja, alle löschen
resign-confirm = Ja, aufgeben

## The window: help. A `key-` is what is printed on a key, and a `keys-` is what it does.

help = Regeln und Tasten
help-title = Regeln: { $mode }
help-keys = Tasten
key-control = Strg
key-digits = 1 bis 9
key-arrows = Pfeile
key-roam = Umschalt+Pfeile
key-undo = U, Umschalt+U
key-pages = Bild auf, ab
key-focus = Tab, Esc
keys-digits-cell = auf dieses Feld setzen
keys-digits-board = erst Brett, dann Feld wählen
keys-digits-typed = Zugeingabe beginnen
keys-type = Zug eingeben
keys-mistakes = in der Analyse: die Fehler
keys-clipboard = Partie kopieren, einfügen
keys-arrows = wählen; Enter/Leertaste setzt
keys-roam = das ganze Brett erkunden
keys-new-game = neues Spiel
keys-tabs = Spielen, Lernen, Partien, Fortschritt
keys-undo = Zug zurück, Zug vor
keys-coach = Tipp, Analyse
keys-explore = erkunden, Datei öffnen
keys-settings = Optionen, diese Hilfe
keys-focus = nächster Knopf, schließen
keys-text-size = Text größer, kleiner, normal
keys-full-screen = Vollbild
keys-quit = beenden

## Online play, in both programs. $server is a server's name, such as ntfy.sh.

online-invitation = Spielst du mit mir eine Partie im Modus „{ $mode }“? Wir brauchen { $title }, ein kostenloses Spiel für den Computer, ohne Konto. Frag mich danach, falls du es nicht hast. Wähle „Online zu zweit spielen“ und füge dann diese ganze Nachricht ein oder tippe den Code ein:
online-privacy = Kein Konto. Züge laufen verschlüsselt über { $server }. Der Server sieht deine IP-Adresse und wann du spielst, aber keine Namen oder Züge.
online-other-server = Diese Einladung nutzt einen anderen Server: { $server }. Er würde deine IP-Adresse sehen und wann du spielst, aber keine Namen oder Züge.
online-connecting = Verbindung zu { $server } …
online-sending = Wird gesendet …
online-sent = Gesendet
online-unreachable = { $server } ist nicht erreichbar. Neuer Versuch läuft.
online-bad-certificate = Nichts gesendet: Das Zertifikat von { $server } ist nicht prüfbar.
online-bad-reply = { $server } antwortet nicht wie ein ntfy-Server.
online-busy = { $server } ist ausgelastet. Neuer Versuch läuft.
online-daily-limit = Das Tageslimit für Nachrichten auf { $server } ist erreicht.
online-refused = { $server } lehnt diese Partie ab (Fehler { $status }).
online-illegal-move = Das Spiel deines Freundes hat einen regelwidrigen Zug gesendet. Er wurde ignoriert.
online-out-of-turn = Das Spiel deines Freundes hat einen Zug gesendet, ohne dran zu sein. Er wurde ignoriert.
online-rewritten = Das Spiel deines Freundes hat einen früheren Zug geändert. Das wurde ignoriert.
online-newer-version = Dein Freund hat eine neuere Version des Spiels. Aktualisiere deine, um weiterzuspielen.
online-seat-taken = Jemand anderes ist dieser Partie zuerst beigetreten.
online-no-answer = Noch keine Antwort. Prüf den Code und bitte deinen Freund, das Spiel zu öffnen.
online-no-code = Darin steht kein Code. Ein Code hat zwölf Buchstaben und Ziffern.
online-mistyped = Im Code ist ein Tippfehler. Prüf jeden Buchstaben und jede Ziffer.
online-invitation-bad-server = Der Server in dieser Einladung ist keine Webadresse.
online-bad-server = Das ist keine Serveradresse. Gib eine an wie https://ntfy.example.org
flag-online-computer = --host und --join sind für zwei Personen, also dürfen --x und --o keine Stufen sein
flag-online-over = --host geht nur mit einer Partie, die noch nicht zu Ende ist
usage-host = Einen Freund einladen, diese Partie online zu spielen. Du bist X
usage-join = Der Online-Partie eines Freundes beitreten, mit dem Code oder der ganzen Einladung. Du bist O
usage-server = Der ntfy-Server für Online-Partien. Hat Vorrang vor der Variablen TICTACTOE_SERVER
usage-seat-token = Mit --join: deine Seite einer Online-Partie fortsetzen. Das Spiel gibt diese Option für dich aus

## Online play in the window. $player is the friend's name, or opponent-friend.

play-online = Online zu zweit spielen
opponent-online = Freund online
online-send-code = Schick deinem Freund diesen Code
online-copy = Einladung kopieren
online-copied = Einladung kopiert
online-hosting = { $mode }. Warten auf deinen Freund.
online-or = oder
online-type-code = Gib den Code deines Freundes ein
online-code = Code
online-join = Beitreten
online-paste = Einfügen
online-own-code = Das ist dein eigener Code. Schick ihn deinem Freund.
online-use-server = Darüber beitreten
online-go-to-board = Zum Brett
online-invite = Einladen
online-resign = Aufgeben
online-ask-resign = Diese Partie aufgeben?
online-ask-take-back = Darf { $player } den Zug zurücknehmen?
online-status-asked = Du hast um Zugrücknahme gebeten
online-status-waiting = Warten auf deinen Freund
online-status-seat-taken = Diese Partie hat schon zwei Spieler
status-resigned = { $loser } gibt auf. Du gewinnst!
status-you-resigned = Du hast aufgegeben
online-play-on = Weiterspielen
online-decline = Nein
online-grant = Erlauben
online-declined = { $player } möchte lieber weiterspielen.
online-not-joined = Dein Freund ist noch nicht beigetreten. Der Code ist { $code }.
online-rematch-offered = Du hast noch eine Partie angeboten.
online-mode-offered = Du hast eine Partie im Modus „{ $mode }“ angeboten.
online-mode-chosen = { $player } hat „{ $mode }“ gewählt.
online-wants-rematch = { $player } möchte noch eine Partie.
online-wants-mode = { $player } möchte im Modus „{ $mode }“ spielen.
online-accept = Annehmen
online-sent-may-close = Gesendet. Du kannst das Spiel schließen und später weiterspielen.
online-give-name = Ihr seid verbunden. Klick auf deine Karte und gib deinen Namen ein.
online-someone-else = Jemand anderes
online-offer-game = eine Partie anbieten
online-your-move-elsewhere = Du bist in der anderen Partie dran: { $mode } gegen { $player }.
online-ended-elsewhere = Die andere Partie ist zu Ende: { $mode } gegen { $player }.
online-taken-back = Der Zug wurde zurückgenommen.
online-no-coach = Tipps und Analyse gibt es erst nach dem Ende der Online-Partie.
online-no-take-back = Du kannst jetzt nicht um eine Zugrücknahme bitten.
online-by-message = Züge gehen auch per Chat.
online-copy-move = Kopieren
online-copied-move = Kopiert. Schick es deinem Freund, der es ins Spiel einfügt.
online-not-friends-move = Nicht eingefügt: Es käme ein Zug hinzu, der nicht deinem Freund zusteht.
keys-resign = aufgeben, Uhr anhalten
game-online = { $mode } online
game-online-with = { $mode } online gegen { $player }
game-not-joined = noch niemand beigetreten
game-seat-taken = jemand anderes war schneller
game-friends-move = Gegner ist dran, { n-moves }
game-rematch-offered = neue Partie angeboten
game-you-resigned = du hast aufgegeben
game-resigned = { $loser } hat aufgegeben
server-title = Online-Server
server-about = Neue Online-Partien laufen über diesen ntfy-Server. Jeder kann einen betreiben, und deine Einladungen nennen ihn.
server-field = Adresse
server-default = { $server } nutzen
server-overridden = Das Spiel wurde mit { $server } gestartet und nutzt diesen Server, bis du es schließt.

## Online play in the console

console-online-invite = Schick deinem Freund diese Einladung oder nur den Code an ihrem Ende:
console-online-ask-server = Mit diesem Server verbinden? (J/N)
console-online-not-contacted = Es wurde keine Verbindung aufgebaut.
console-online-welcome = Du bist { $mark }. Mit help siehst du die Befehle.
console-online-joined = Dein Freund ist beigetreten.
console-online-wait-join = Warten auf deinen Freund. Beenden mit Strg+C.
console-online-wait-move = Warten auf den Zug deines Freundes. Beenden mit Strg+C.
console-online-wait-take-back = Du hast um Zugrücknahme gebeten. Warten auf Antwort. Beenden mit Strg+C.
console-online-wait-rematch = Du hast noch eine Partie angeboten. Warten auf Antwort. Beenden mit Strg+C.
console-online-ask-take-back = Dein Freund möchte seinen letzten Zug zurücknehmen. Erlauben? (J/N)
console-online-declined = Dein Freund hat die Zugrücknahme abgelehnt.
console-online-no-take-back = Du kannst jetzt nicht um eine Zugrücknahme bitten.
console-online-resigned = { $mark } hat aufgegeben.
console-online-no-resigning = Aufgeben kannst du nur während einer Partie.
console-online-rematch-offered = Dein Freund bietet noch eine Partie an.
console-online-mode-offered = Dein Freund bietet eine Partie im Modus „{ $mode }“ an.
console-online-no-coach = Tipps und Analyse gibt es erst nach dem Ende der Partie.
console-online-fixed = Das würde eure gemeinsame Partie ändern. Mit quit verlässt du sie.
console-online-own-name = Du kannst nur dir selbst einen Namen geben: Tippe name und dann den Namen.
console-online-send-line = Um ohne den Server weiterzuspielen, schick deinem Freund diese Zeile:
console-online-ask-paste = Schickt dein Freund seinen Zug als Textzeile, füge sie hier ein:
console-online-kept = Das wird aufgehoben, bis du dran bist.
console-online-wrong-paste = Diese Zeile ist nicht eure Partie mit dem nächsten Zug deines Freundes.
console-online-old-paste = Diese Zeile enthält keinen neuen Zug.
console-online-unsent = Dein letzter Zug oder deine Antwort hat den Server vielleicht nicht erreicht. Beim Fortsetzen wird das Senden nachgeholt.
console-online-commands =
    undo           deinen Freund um Rücknahme deines letzten Zugs bitten
    resign         diese Partie aufgeben
    name TEXT      deinen Namen ändern
    review         nach der Partie: wo sie gekippt ist, und warum
    quit           beenden, mit einem Befehl zum Fortsetzen
    Strg+C         dasselbe, auch wenn dein Freund dran ist
flag-bad-seat = --seat ist unvollständig. Kopiere den ganzen Befehl, den das Spiel ausgegeben hat
flag-other-seat = --seat gehört zu einer anderen Partie als der Code nach --join

## The Learn tab

tab-learn = Lernen
learn-continue = Weiter
learn-start = Los geht’s
learn-offer = Erklär’s mir
daily = Rätsel des Tages
daily-task = { $mode }: Sieg in { $turns }
daily-solved = gelöst
daily-heading = Rätsel des Tages: { $mode }
mistakes = Deine Fehler
mistakes-waiting =
    { $count ->
        [0] nichts zu üben
       *[other] { $count } zum Üben
    }
mistakes-looking = Suche läuft …
mistakes-none = Kostet dich ein Zug die Partie oder den Sieg, kommt er hier als Rätsel wieder.
mistake-heading = Deine Fehler: { $mode }, noch { $count }
mistake-setting = In dieser Partie warst du { $mark }. Finde einen besseren Zug als damals.

course-start = Start: { $title }
course-next = Weiter: { $title }
course-next-puzzle = Weiter: Rätsel { $number }
course-done =
    { $mode ->
        [classic] Geschafft: Du bist unschlagbar
       *[other] Geschafft: alle Lektionen und Rätsel
    }
course-lessons = Lektionen
course-puzzles = Rätsel
course-puzzle = Nächstes Rätsel
course-theme-done = { $done } von { $count }
course-lessons-done = { $done } von { $count } Lektionen
course-puzzles-done = { $done } von { $count } Rätseln
lesson-numbered = { $number }. { $title }
lesson-finished = geschafft
lesson-next = als Nächstes
lesson-length =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }

## A lesson or a puzzle. In a lesson the learner is always X; elsewhere $other is the computer's mark.

lesson-heading = { $mode }, Lektion { $number } von { $count }: { $title }
lesson-progress = Schritt { $step } von { $steps }
puzzle-theme =
    { $theme ->
       *[finish] Reihe vollenden
        [block] Blocken
        [fork] Zwickmühlen
        [open-three] Offene Dreier
        [four-three] Vierer und Dreier
        [double-three] Doppeldreier
        [forcing-moves] Zwingende Züge
        [initiative] Die Initiative
        [shape] Gute Form
        [forbidden-points] Verbotene Felder
        [boards-that-matter] Wichtige Bretter
        [poison-boards] Giftbretter
        [safe-cells] Sichere Felder
        [free-choice] Freie Wahl
        [trap] Fallen
    }
puzzle-heading = { $name }, Rätsel { $number } von { $count }
puzzle-setting = Du bist { $mark }. { $rule }
puzzle-setting-black = Du bist { $mark } und hast Schwarz: Sechser, Doppelvierer und Doppeldreier sind dir verboten.
puzzle-setting-white = Du bist { $mark } und hast Weiß. Für { $other } sind Sechser, Doppelvierer und Doppeldreier verboten.
exercise-solved = Gelöst!
exercise-lesson-done = Lektion geschafft!
exercise-next = Weiter
exercise-skip = Auslassen
exercise-next-lesson = Nächste Lektion
exercise-to-puzzles = Zu den Rätseln
exercise-show-cell = Zeig’s mir
exercise-cell-shown = Setz auf das markierte Feld.
exercise-cell-named = Setz auf { $cell }.
exercise-wins-slowly = Damit gewinnst du erst später. Es geht schneller.
exercise-no-hint = Hier hilft kein Zug. Lass die Aufgabe aus.

task-win =
    { $turns ->
        [one] Gewinne in einem Zug
       *[other] Gewinne in { $turns } Zügen
    }
task-save = Finde einen sicheren Zug
task-best = Finde den starken Zug
task-hold = Spiel weiter und verlier nicht
task-make =
    { $kind ->
        [takes-board] Hol dir ein kleines Brett
        [threatens] Bilde einen Vierer
        [open-three] Bilde einen offenen Dreier
        [four-three] Bilde Vierer und Dreier
        [forbidden-block] Bilde einen unblockbaren Vierer
       *[forks]
            { $game ->
                [five] Bilde einen offenen Vierer
               *[other] Bau eine Doppeldrohung
            }
    }
task-explore = Setz ins leuchtende Brett
task-send = Schick { $other } { into-the-board }
task-give-nothing = Verschenk kein Brett

why-sends =
    { $board ->
        [top-left] Das Feld oben links schickt { $other } { into-the-board }.
        [top] Das obere Feld schickt { $other } { into-the-board }.
        [top-right] Das Feld oben rechts schickt { $other } { into-the-board }.
        [left] Das linke Feld schickt { $other } { into-the-board }.
       *[centre] Das mittlere Feld schickt { $other } { into-the-board }.
        [right] Das rechte Feld schickt { $other } { into-the-board }.
        [bottom-left] Das Feld unten links schickt { $other } { into-the-board }.
        [bottom] Das untere Feld schickt { $other } { into-the-board }.
        [bottom-right] Das Feld unten rechts schickt { $other } { into-the-board }.
    }
why-gives-nothing = Jetzt kann { $other } kein Brett holen.
why-gives-board = So kann { $other } ein Brett holen.
why-repeats = Diesen Zug hast du schon in der Partie gespielt.
why-held = Unentschieden: Keine Falle von { $other } hat dich erwischt.
why-loses = Jetzt kann { $other } den Sieg erzwingen.
why-no-win =
    { $turns ->
        [one]
            { $mode ->
                [vanishing] Dein blasses Zeichen ist weg, also fehlt die Reihe.
                [misere] { $other } hat noch ein sicheres Feld.
                [ultimate] Das ergibt keine Reihe aus drei Brettern.
               *[other] Das ergibt keine volle Reihe.
            }
       *[other] { $other } kann so antworten, und du gewinnst nicht rechtzeitig.
    }
why-not-made =
    { $kind ->
        [takes-board] Um ein Brett zu holen, brauchst du dort drei in einer Reihe.
        [threatens] Einem Vierer fehlt nur ein Zeichen zum Fünfer.
        [open-three] Ein offener Dreier hat drei Zeichen und Platz an beiden Enden.
        [four-three] Ein Zeichen muss in einer Reihe einen Vierer bilden, in einer anderen einen offenen Dreier.
        [forbidden-block] Das Feld, das deinem Vierer fehlt, muss für Schwarz verboten sein.
       *[forks]
            { $game ->
                [five] Ein offener Vierer hat vier Zeichen in Reihe und zwei freie Enden.
               *[other] Du brauchst zwei Reihen, denen je ein Zeichen fehlt.
            }
    }

## The first hint, which never names a cell

idea-complete = Such eine Reihe, in der dir nur ein Zeichen fehlt.
idea-block = { $other } fehlt nur ein Zeichen zur Reihe. Wo?
idea-fork = Finde ein Feld, das dir zwei Wege zum Sieg öffnet.
idea-threaten =
    { $game ->
        [five] Bilde einen Vierer. Dann muss { $other } blocken, wo du willst.
       *[other] Stell eine Drohung auf. Dann muss { $other } blocken, wo du willst.
    }
idea-four-three = Wo kreuzen sich zwei deiner Reihen? Ein Zeichen kann in der einen drohen und die andere öffnen.
idea-double-three = Wo kreuzen sich zwei deiner Reihen? Ein Zeichen kann beide gefährlich machen.
idea-open-three = Beginne mit einer Reihe, die an beiden Enden offen ist.
idea-block-three = { $other } hat eine Reihe mit zwei offenen Enden. Blocke sie, aber am richtigen Ende.
idea-prevent = Wohin würde { $other } am liebsten setzen? Stell dich in den Weg, oder halte { $other } auf Trab.
idea-prepare = Noch musst du nicht drohen. Bereite zwei Drohungen vor.
idea-trap-black = { $other } darf auf kein verbotenes Feld. Ziel mit einem Vierer auf eins, auch wenn es erst noch entsteht.
idea-escape-trap = { $other } kann mit einem Vierer auf ein Feld zielen, auf dem du nicht blocken darfst. Verhindere das.
idea-match-the-board = Jedes kleine Brett ist eine Karte des großen. Setz dorthin, wo das Brett auf der Karte liegt.
idea-last-board = Du hast zwei Bretter in einer Reihe. Hol das dritte.
idea-take-board = Ein kleines Brett kannst du mit einem Zug holen.
idea-make-poison = Bilde zwei in einer Reihe, und zwar in einem Brett, das für dich zählt.
idea-cure-poison = { $other } hat zwei in einer Reihe. Blocke sie, dann ist das kein Giftbrett mehr.
idea-give-board = Überlass { $other } ein unwichtiges Brett.
idea-deny-free-choice = Schickst du { $other } in ein geschlossenes Brett, hat { $other } freie Wahl. Finde ein Feld, das dies vermeidet.
idea-give-least = Jeder Zug überlässt { $other } ein Brett. Welches zählt am wenigsten?
idea-free-harmlessly = Freie Wahl nützt wenig, solange { $other } kein Brett holen kann.
idea-corner = Schick { $other } dorthin, wo jede Antwort gut für dich ist.
idea-steer-clear = Schau bei jedem Feld, wohin es { $other } schickt und was dort zu holen ist.
idea-take-their-cell = Finde das einzige sichere Feld für { $other } und besetze es.
idea-keep-safe-cells = Nimm ein Feld, das für { $other } sicher ist. Spar dir die auf, die nur für dich sicher sind.
idea-look-ahead = Überleg vor dem Zug, was { $other } am besten darauf antwortet.
idea-trap = Ziele auf das Zeichen von { $other }, das gleich verschwindet.
idea-watch-the-oldest = Welche Zeichen verschwinden bald, und welche Reihen werden frei?

## The lessons

lesson-title =
    { $lesson ->
       *[classic-win] Drei in einer Reihe
        [classic-block] Blocken
        [classic-fork] Die Zwickmühle
        [classic-stop-fork] Zwickmühlen stoppen
        [classic-openings] Die ersten Züge
        [classic-never-lose] Nie mehr verlieren
        [ultimate-sending] Feld bestimmt Brett
        [ultimate-winning] Bretter in Reihe
        [ultimate-care] Wohin lieber nicht
        [ultimate-free] Freie Wahl
        [ultimate-giving] Ein Brett opfern
        [ultimate-matter] Bretter, die zählen
        [ultimate-poison] Giftbretter
        [ultimate-safe] Sichere Felder
        [ultimate-choice] Was freie Wahl wert ist
        [gomoku-five] Fünf in einer Reihe
        [gomoku-fours] Vierer
        [gomoku-threes] Offene Dreier
        [gomoku-four-three] Vierer und Dreier
        [gomoku-chain] Vierer um Vierer
        [gomoku-initiative] Die Initiative
        [gomoku-shape] Eine Form bauen
        [gomoku-patience] Drohungen aufsparen
        [renju-forbidden] Verbotene Züge
        [renju-trap] Fallen für Schwarz
        [vanishing-oldest] Das älteste Zeichen
        [vanishing-trap] Die Falle
        [misere-line] Eine Reihe verliert
        [misere-mirror] Der Spiegel
    }

lesson-step =
    { $step ->
       *[win-row] Du bist X. Drei in einer Reihe gewinnen: Mach die obere Reihe voll.
        [win-column] Eine Reihe kann auch von oben nach unten gehen.
        [win-diagonal] Oder schräg von Ecke zu Ecke.
        [win-gap] Manchmal fehlt das Zeichen in der Mitte.
        [block-row] O hat zwei in einer Reihe: eine Drohung! Blocke sie, bevor es drei sind.
        [block-gap] Auch zwei Zeichen mit einer Lücke dazwischen sind eine Drohung.
        [block-diagonal] Prüfe vor jedem Zug alle Reihen von O, auch die Diagonalen.
        [win-first] O droht, aber du auch. Gewinnen geht vor Blocken.
        [fork] Eine Zwickmühle ist ein Zug, der dir gleich zwei Zweierreihen bringt. Finde ihn.
        [fork-and-win] Bau eine Zwickmühle. O blockt eine Reihe, du gewinnst mit der anderen.
        [fork-by-block] Manchmal baust du beim Blocken gleich eine Zwickmühle.
        [fork-by-force] Drohe, damit O blocken muss, und bau dann eine Zwickmühle.
        [stop-fork] O plant eine Zwickmühle, wo sich zwei Reihen kreuzen. Setz zuerst dorthin.
        [stop-fork-again] Finde das Feld, auf dem O doppelt drohen würde, und besetze es.
        [stop-two-forks] In beiden freien Ecken hätte O eine Zwickmühle. Drohe so, dass O auf einem Randfeld blocken muss.
        [stop-with-care] O hat mehrere Zwickmühlen in Sicht. Drohe so, dass O beim Blocken keine bekommt.
        [answer-centre] Beginnt O in der Mitte, nimm eine Ecke.
        [answer-corner] Beginnt O in einer Ecke, ist nur die Mitte sicher.
        [answer-side] Beginnt O am Rand, ist die Mitte wieder sicher.
        [punish-opening] Du hast eine Ecke, und O hat die Mitte verpasst. Nimm sie und such eine Zwickmühle.
        [hold-centre] Frag dich immer: Kann ich gewinnen? Muss ich blocken? Habe ich eine Zwickmühle? Hat O eine?
        [hold-corner] Viermal Nein? Dann nimm die Mitte. Ist sie besetzt, nimm eine Ecke.
        [hold-side] Noch ein Spiel: gewinnen, blocken, Zwickmühle bauen oder stoppen, Mitte, Ecke.
        [nine-boards] Du bist X, auf neun kleinen Brettern. Setz ins leuchtende und schau, wohin du O damit schickst.
        [you-are-sent] O hat ein rechtes Feld gewählt, also musst du ins rechte Brett.
        [send-corner] Dein Feld bestimmt das Brett für O. Welches Feld im leuchtenden Brett liegt oben links?
        [send-side] Du wählst wieder. Wo das Feld liegt, liegt auch das Brett.
        [take-board] Mit drei in einer Reihe holst du dir ein kleines Brett.
        [take-second] Ein Brett, das du holst, wird zum großen X. Hol dir das daneben.
        [take-third] Drei große Zeichen in einer Reihe gewinnen das Spiel. Hol das dritte Brett.
        [take-last] Auch Bretter bilden Reihen von Ecke zu Ecke.
        [look-ahead] In welchen Brettern hat O zwei in einer Reihe? Schick O nicht dorthin.
        [look-again] Schau vor dem Setzen auf das Brett, in das du O schickst.
        [keep-them-out] O fehlt nur noch ein Brett zur Reihe. Lass O nicht hinein.
        [free-choice] O schickt dich ins mittlere Brett, doch das ist geschlossen. Also darfst du in jedes leuchtende.
        [free-win] Du hast wieder freie Wahl. Welches Brett bringt den Sieg?
        [free-for-them] Vorsicht: Schickst du O in ein geschlossenes Brett, darf O überall setzen.
        [free-loses] Mit freier Wahl würde O das letzte Brett einer Reihe holen.
        [give-to-save] Hier schenkt jeder Zug O ein Brett. Gib eins her, das O keine Reihe bringt.
        [no-way-out] Schick O dorthin, wo dich jede Antwort in das Brett führt, das du brauchst.
        [give-to-win] Überlass O ein Brett, wenn dir dort jeder Zug von O den Weg frei macht.
        [matters] Ein Brett zählt für dich, wenn es in einer Reihe liegt, die du noch schaffen kannst. Hol so eins.
        [give-the-idle] Hier schenkt jedes Feld O ein Brett. Gib das her, das für O nicht mehr zählt.
        [second-board] Wieder musst du ein Brett hergeben. Gib keins, das O zwei große Zeichen in einer Reihe bringt.
        [matters-least] Schick O in das Brett mit den wenigsten offenen Reihen, deine und die von O zusammen.
        [poison] Ein Giftbrett holt O mit einem Zeichen. Finde das Feld, das O in kein Giftbrett schickt.
        [make-poison] Bilde zwei in einer Reihe, wo es für dich zählt. Dann ist dieses Brett Gift für O.
        [cure-poison] Dieses Brett zählt für O. Blocke die zwei in einer Reihe, dann ist es kein Giftbrett mehr.
        [safe-cell] Ein sicheres Feld gibt O weder ein Giftbrett noch freie Wahl. Finde eins.
        [no-safe-cell] Sichere Felder gehen aus. Schick O in ein Brett, in dem O keins mehr hat.
        [keep-a-safe-cell] Denk einen Zug weiter. Lass dich nicht in ein Brett schicken, in dem du kein sicheres Feld hast.
        [choose-what-matters] Geh bei freier Wahl dorthin, wo es am meisten zählt. Hol das Brett, das in mehr Reihen liegt.
        [choice-defends] O fehlt ein Brett, und dort nur ein Zeichen. Nutze deine freie Wahl, um dort zu blocken.
        [choice-costs] Freie Wahl öffnet O jedes Giftbrett. Das kostet hier mehr, als dir dieses Brett bringt.
        [five-row] Du bist X. Fünf in einer Reihe gewinnen: Mach deine Reihe voll.
        [five-diagonal] Reihen gehen waagerecht, senkrecht und diagonal.
        [five-gap] Das fünfte Zeichen darf auch in eine Lücke.
        [block-four] O fehlt nur ein Zeichen zum Fünfer. Das nennt man einen Vierer. Blocke ihn.
        [four] Einen Vierer muss O sofort blocken. Mach deinen Dreier zum Vierer.
        [open-four] Ein Vierer mit zwei freien Enden ist nicht zu stoppen.
        [open-four-gap] Bilde einen offenen Vierer und gewinne, wo O nicht blockt.
        [open-three] Drei mit Platz an beiden Enden können zum offenen Vierer werden. O muss also reagieren.
        [block-three] O hat einen offenen Dreier. Blocke jetzt, sonst ist es zu spät.
        [block-split-three] Ein Dreier mit Lücke ist genauso gefährlich.
        [double-three] Bilde zwei offene Dreier auf einmal. O kann nur einen blocken.
        [four-three] Wo kreuzen sich deine Reihen? Während O den Vierer blockt, bleibt der Dreier offen.
        [four-three-and-win] Bilde Vierer und offenen Dreier zugleich, und spiel weiter bis zum Sieg.
        [stop-four-three] Jetzt plant O Vierer und Dreier zugleich. Finde das Feld und sei schneller.
        [four-comes-first] O hat einen offenen Dreier, aber ein Vierer geht vor. Bilde Vierer um Vierer.
        [chain] Jeder Vierer schenkt dir einen Zug. Bereite damit den nächsten vor.
        [chain-again] Plane erst die ganze Kette: Ein Zug ohne Drohung, und O gewinnt.
        [forcing-move] Vierer und offene Dreier sind zwingende Züge: O muss antworten. Komm O damit zuvor.
        [three-left-open] Der offene Dreier von O war zuerst da, dein eigener käme zu spät. Blocke den von O.
        [take-initiative] Wer droht und Antworten erzwingt, hat die Initiative. Hol sie dir: Blocke mit einem offenen Dreier.
        [keep-initiative] Behalte die Initiative. Mach nur zwingende Züge, bis zum Fünfer.
        [open-two] Zwei in einer Reihe mit Platz sind ein offener Zweier. Blocke den von O und bilde dabei deinen.
        [shape] Offene Zweier, die sich kreuzen, sind eine gute Form. Blocke den Dreier und bilde dabei zwei.
        [spoil-shape] Zwei offene Zweier von O kreuzen sich. Stör diese Form: Setz dorthin, wo sie sich treffen.
        [three-and-two] Bau auf, während du angreifst. Bilde einen offenen Dreier und zugleich einen offenen Zweier.
        [block-lands] Schau erst, wo O blocken wird. Bilde den Vierer, dessen Block O nicht hilft.
        [keep-the-four] Ein Vierer wäre jetzt verschenkt. Bilde erst einen offenen Dreier, dann Vierer und Dreier zugleich.
        [four-saves] O hat zwei offene Dreier. Dein aufgesparter Vierer rettet dich: Blocke damit einen davon.
        [no-double-three] Du fängst an, bist also Schwarz. Zwei offene Dreier sind verboten, siehe Markierung. Bilde nur einen.
        [no-double-four] Auch zwei Vierer zugleich sind für Schwarz verboten. Bilde nur einen.
        [no-overline] Sechs in einer Reihe sind für Schwarz verboten. Bilde genau fünf.
        [five-is-allowed] Ein Fünfer ist immer erlaubt, egal was der Zug sonst noch bildet.
        [black-four-three] Vierer und offener Dreier zugleich sind erlaubt. So gewinnt Schwarz.
        [white-is-free] Jetzt hat O angefangen, und du bist Weiß. Weiß darf alles und gewinnt auch mit sechs.
        [trap-four] Schwarz darf auf dem markierten Feld nicht mal blocken. Bilde einen Vierer, dem nur dieses fehlt.
        [trap-and-win] Hier gäbe das markierte Feld Schwarz zwei Vierer. Ziel darauf und gewinne.
        [make-forbidden] Noch ist nichts verboten. Erzwinge einen Block, der ein verbotenes Feld schafft, und ziel darauf.
        [escape-trap] Du bist wieder Schwarz. Weiß will mit einem Vierer auf dein verbotenes Feld zielen. Verhindere das.
        [three-stay] Du behältst nur drei Zeichen. Das blasse verschwindet beim Setzen und hilft dir nicht.
        [newest-two] Für eine Reihe zählen nur deine zwei neuesten Zeichen.
        [real-threat] Das älteste O, unten links, verschwindet gleich. Blocke die echte Drohung.
        [trap] Das O oben rechts verschwindet gleich, und O darf nicht sofort wieder dorthin. Ziele darauf.
        [trap-again] Jetzt steht das älteste O unten links. Bring zwei Zeichen mit ihm in eine Reihe.
        [trap-by-force] Erst verschwindet das O unten links, dann das mittlere. Bereite eine Reihe durch die Mitte vor.
        [line-loses] Hier verliert, wer drei in einer Reihe hat. Setz so, dass keine entsteht.
        [last-safe-cell] O hat nur noch ein Feld, das keine Reihe ergibt. Nimm es, und O verliert.
        [count-safe-cells] Nimm die Felder, die für O sicher sind. Spar dir die auf, die nur für dich sicher sind.
        [start-centre] Klingt komisch, aber wenn du beginnst, ist nur die Mitte sicher.
        [mirror] Mach O alles nach: Setz immer genau gegenüber, auf die andere Seite der Mitte.
        [mirror-again] Spiegle jeden Zug: Wenn dann jemand eine Reihe bildet, ist es O.
    }

## Puzzles in the console

console-puzzle-title = { $heading } ({ $id })
console-puzzle-welcome = Gib einen Zug ein, oder hint, skip oder quit.
console-puzzle-reply = { $mark } würde auf { $cell } setzen.
console-puzzle-again = Versuch’s noch mal.
console-puzzle-ask-next = Noch ein Rätsel? (J/N)
console-puzzle-retired = das Rätsel { $name } wurde zurückgezogen: Eine längere Suche hat eine seiner Lösungen widerlegt. Der Befehl puzzles zeigt die aktuellen.
console-puzzle-last = Das war das letzte dieser Rätsel.
console-puzzle-unknown = es gibt kein Rätsel namens „{ $name }“. Gib today an, einen Modus wie ultimate oder eine Kennung wie ultimate-17; der Befehl puzzles zeigt alle.

## The coach: who and what a sentence is about

# Always the subject. Its gender varies, so no pronoun may refer back to it.
The-move =
    { $subject ->
        [played]
            { $you ->
                [mover] Dein Zug
               *[other] { $mover }
            }
        [it] Dieser Zug
        [marked] Das markierte Feld
        [ticked] Das Feld mit Häkchen
        [number] Feld { $cell }
        [place]
            { $place ->
                [top-left] Das Feld oben links
                [top] Das obere Feld
                [top-right] Das Feld oben rechts
                [left] Das linke Feld
               *[centre] Das mittlere Feld
                [right] Das rechte Feld
                [bottom-left] Das Feld unten links
                [bottom] Das untere Feld
                [bottom-right] Das Feld unten rechts
            }
       *[name] { $cell }
    }
# The players in the accusative and the dative.
the-mover =
    { $you ->
        [mover] dich
       *[other] { $mover }
    }
the-opponent =
    { $you ->
        [other] dich
       *[mover] { $other }
    }
to-the-opponent =
    { $you ->
        [other] dir
       *[mover] { $other }
    }
# A player with a verb, in the order that the id shows.
The-mover-has =
    { $you ->
        [mover] Du hast
       *[other] { $mover } hat
    }
has-the-mover =
    { $you ->
        [mover] hast du
       *[other] hat { $mover }
    }
The-mover-can =
    { $you ->
        [mover] Du kannst
       *[other] { $mover } kann
    }
The-mover-would-have =
    { $you ->
        [mover] Du hättest
       *[other] { $mover } hätte
    }
The-mover-could =
    { $you ->
        [mover] Du konntest
       *[other] { $mover } konnte
    }
The-opponent-can =
    { $you ->
        [other] Du kannst
       *[mover] { $other } kann
    }
the-opponent-can =
    { $you ->
        [other] du kannst
       *[mover] { $other } kann
    }
can-the-opponent =
    { $you ->
        [other] kannst du
       *[mover] kann { $other }
    }
The-opponent-must =
    { $you ->
        [other] Du musst
       *[mover] { $other } muss
    }
the-opponent-must =
    { $you ->
        [other] du musst
       *[mover] { $other } muss
    }
# From here on, phrases are in the accusative unless their name says otherwise.
the-opponents-mark =
    { $you ->
        [other] dein Zeichen
       *[mover] das Zeichen von { $other }
    }
The-opponents-line =
    { $you ->
        [other] Deine Reihe
       *[mover] Die Reihe von { $other }
    }
the-opponents-line =
    { $you ->
        [other] deine Reihe
       *[mover] die Reihe von { $other }
    }
the-opponents-pair =
    { $you ->
        [other] deine zwei Zeichen
       *[mover] die zwei Zeichen von { $other }
    }
the-movers-oldest =
    { $you ->
        [mover] dein ältestes Zeichen
       *[other] das älteste Zeichen von { $mover }
    }
# The second board, once „Brett“ has been said.
the-second-one =
    { $second ->
        [top-left] das oben links
        [top] das obere
        [top-right] das oben rechts
        [left] das linke
       *[centre] das mittlere
        [right] das rechte
        [bottom-left] das unten links
        [bottom] das untere
        [bottom-right] das unten rechts
    }
the-line =
    { $line ->
        [row] die Zeile
        [column] die Spalte
       *[diagonal] die Diagonale
        [top-row] die obere Zeile
        [middle-row] die mittlere Zeile
        [bottom-row] die untere Zeile
        [left-column] die linke Spalte
        [middle-column] die mittlere Spalte
        [right-column] die rechte Spalte
    }
# Genitive and dative alike.
of-the-line =
    { $line ->
        [row] der Zeile
        [column] der Spalte
       *[diagonal] der Diagonale
        [top-row] der oberen Zeile
        [middle-row] der mittleren Zeile
        [bottom-row] der unteren Zeile
        [left-column] der linken Spalte
        [middle-column] der mittleren Spalte
        [right-column] der rechten Spalte
    }
a-combination =
    { $combination ->
        [open-four]
            { $game ->
                [five] einen offenen Vierer
               *[other] eine Reihe mit zwei Siegfeldern
            }
        [four-three]
            { $game ->
                [five] einen Vierer samt offenem Dreier
               *[other] eine Drohung samt offener Reihe
            }
        [double-three]
            { $game ->
                [five] zwei offene Dreier zugleich
               *[other] zwei offene Reihen zugleich
            }
        [forbidden-block] einen Vierer mit verbotenem Blockfeld
       *[fork]
            { $game ->
                [five] zwei Vierer zugleich
               *[other] eine Zwickmühle
            }
    }
a-four =
    { $game ->
        [five] einen Vierer
       *[other] eine Drohung
    }
an-open-three =
    { $game ->
        [five] einen offenen Dreier
       *[other] eine offene Reihe
    }
the-opponents-four =
    { $game ->
        [five]
            { $you ->
                [other] deinen Vierer
               *[mover] den Vierer von { $other }
            }
       *[other] { the-opponents-line }
    }
the-opponents-three =
    { $game ->
        [five]
            { $you ->
                [other] deinen offenen Dreier
               *[mover] den offenen Dreier von { $other }
            }
       *[other]
            { $you ->
                [other] deine offene Reihe
               *[mover] die offene Reihe von { $other }
            }
    }
in-n-turns =
    { $turns ->
        [one] in einem Zug
       *[other] in { $turns } Zügen
    }
two-sentences = { $first } { $second }

## What a move does, where a line wins

does-complete =
    { $game ->
        [five] { The-move } macht den Fünfer voll.
       *[other] { The-move } macht { the-line } voll.
    }
does-fork =
    { $game ->
        [five] { The-move } bildet zwei Vierer zugleich, und { the-opponent-can } nur einen blocken.
       *[other] { The-move } baut eine Zwickmühle: zwei Drohungen, und { the-opponent-can } nur eine blocken.
    }
does-open-four =
    { $game ->
        [five] { The-move } bildet einen offenen Vierer, und { the-opponent-can } nur ein Ende blocken.
       *[other] { The-move } droht an beiden Enden, und { the-opponent-can } nur eins blocken.
    }
does-forbidden-block = { The-move } bildet einen Vierer, und { the-opponent-can } nicht blocken: Das Feld ist verboten.
does-four-three = { The-move } schafft { an-open-three } und dazu { a-four }: { The-opponent-must } blocken.
does-double-three =
    { $game ->
        [five] { The-move } bildet { a-combination }, und { the-opponent-can } nur einen blocken.
       *[other] { The-move } bildet { a-combination }, und { the-opponent-can } nur eine blocken.
    }
does-block =
    { $game ->
        [five] { The-move } blockt { the-opponents-four }, bevor daraus ein Fünfer wird.
       *[other] { The-move } blockt { the-opponents-four }.
    }
does-block-and-threaten =
    { $game ->
        [five] { The-move } blockt { the-opponents-four } und bildet selbst einen.
       *[other] { The-move } blockt { the-opponents-four } und droht selbst.
    }
does-block-one = { The-move } blockt eine Drohung, aber { the-opponent-can } noch woanders gewinnen.
does-cannot-block = { The-mover-can } { the-opponents-four } nicht blocken: Das Feld ist verboten.
does-threaten =
    { $game ->
        [five] { The-move } bildet einen Vierer in { of-the-line }, und { the-opponent-must } sofort blocken.
       *[other] { The-move } droht, { the-line } vollzumachen, und { the-opponent-must } blocken.
    }
does-threaten-first = { The-move } stellt eine Drohung auf: { The-opponent-must } blocken, statt eine Zwickmühle zu bauen.
does-block-three =
    { $game ->
        [five] { The-move } blockt { the-opponents-three }, bevor daraus ein offener Vierer wird.
       *[other] { The-move } blockt { the-opponents-three }, bevor sie an beiden Enden droht.
    }
does-block-three-with-three =
    { $game ->
        [five] { The-move } blockt { the-opponents-three } und bildet selbst einen.
       *[other] { The-move } blockt { the-opponents-three } und bildet selbst eine.
    }
does-block-one-three =
    { $game ->
        [five] { The-move } blockt einen offenen Dreier, aber { the-opponent-can } einen anderen nutzen.
       *[other] { The-move } blockt eine offene Reihe, aber { the-opponent-can } eine andere nutzen.
    }
does-open-three =
    { $game ->
        [five] { The-move } bildet einen offenen Dreier in { of-the-line }, und { the-opponent-must } reagieren.
       *[other] { The-move } öffnet eine Reihe: Noch ein Zeichen in { of-the-line }, und es gibt zwei Wege zum Sieg.
    }
does-prevent = { The-move } hindert { the-opponent } daran, { a-combination } zu bauen.
does-prepare = { The-move } bereitet { a-combination } vor.
does-build-up-to = { The-move } startet einen Angriff, der am Ende { a-combination } bringt.
does-start-fours =
    { $game ->
        [five] { The-move } startet eine Kette von Vierern bis zum Sieg: { The-opponent-must } jedes Mal blocken.
       *[other] { The-move } startet eine Kette von Drohungen bis zum Sieg: { The-opponent-must } jedes Mal blocken.
    }
does-build-and-hinder = { The-move } beginnt eine eigene Reihe und nimmt { to-the-opponent } zugleich Platz weg.
does-build-lines =
    { $lines ->
        [2] { The-move } stärkt zwei Reihen zugleich, und beide können noch wachsen.
       *[other] { The-move } stärkt { $lines } Reihen zugleich, und alle können noch wachsen.
    }
does-build =
    { $marks ->
        [2] { The-move } bringt zwei Zeichen in { the-line }, mit Platz für eine volle Reihe.
        [3] { The-move } bringt drei Zeichen in { the-line }, mit Platz für eine volle Reihe.
       *[other] { The-move } bringt { $marks } Zeichen in { the-line }, mit Platz für eine volle Reihe.
    }
does-hinder =
    { $marks ->
        [1] { The-move } engt { the-opponents-mark } ein, bevor in { of-the-line } mehr daraus wird.
        [2] { The-move } stört { the-opponents-pair } in { of-the-line }, bevor es mehr werden.
       *[other]
            { $you ->
                [other] { The-move } stört deine { $marks } Zeichen in { of-the-line }, bevor es mehr werden.
               *[mover] { The-move } stört die { $marks } Zeichen von { $other } in { of-the-line }, bevor es mehr werden.
            }
    }
does-take-centre =
    { $subject ->
        [place] Durch das mittlere Feld laufen die meisten Reihen.
       *[other] { The-move } sichert die Mitte, durch die die meisten Reihen laufen.
    }
does-take-corner = { The-move } sichert eine Ecke. Sie liegt auf drei Reihen, ein Randfeld nur auf zwei.
does-have-room =
    { $lines ->
        [one] { The-move } beginnt eine Reihe, die noch nicht geblockt ist.
       *[other] { The-move } setzt neu an, mit Platz für Reihen in { $lines } Richtungen.
    }
does-wait =
    { $subject ->
        [played] { The-move } wartet nur ab: Hier ist für { the-mover } keine Reihe möglich.
       *[other] { The-move } dient nur zum Abwarten: Hier ist für { the-mover } keine Reihe möglich.
    }
does-last-cell = { The-move } beendet das Spiel, und niemand hat eine Reihe.

## What a move does in misère

does-make-line = { The-move } bildet eine Reihe und verliert damit.
does-no-safe-cell = { The-move } bildet eine Reihe, aber es geht nicht anders: Kein Feld ist mehr sicher.
does-leave-no-safe-cell = { The-move } lässt { to-the-opponent } kein sicheres Feld: Jedes ergibt eine Reihe.
does-only-safe-cell = { The-move } vermeidet eine Reihe. Kein anderes Feld ist noch sicher.
does-start-mirror =
    { $subject ->
        [place] Wer die Mitte hat, kann spiegeln: Das Feld gegenüber dem letzten Zug ist immer sicher.
       *[other] { The-move } sichert die Mitte. Danach ist das Feld gegenüber dem letzten Zug immer sicher.
    }
does-mirror = { The-move } spiegelt { the-opponents-mark } an der Mitte. Das ist immer sicher.
does-keep-safe-cells = { The-move } bildet keine Reihe. Sichere Felder: { $own } für { the-mover }, { $theirs } für { the-opponent }.

## What a move does in vanishing

does-trap = { The-move } zielt auf { the-opponents-mark }, das gleich verschwindet. Blocken geht nicht.
does-prepare-trap = { The-move } stellt { to-the-opponent } eine Falle: Das blockende Zeichen verschwindet zu früh.
does-force-into-trap = { The-move } zwingt zum Blocken, und bald verschwindet ein blockendes Zeichen zu früh.
does-ignore-fading-line = { The-move } muss nicht blocken: { The-opponents-line } verliert gleich ein Zeichen.
does-uncover =
    { $you ->
        [mover] { The-move } lässt dein ältestes Zeichen verschwinden und gibt so { the-opponents-line } frei.
       *[other] { The-move } lässt das älteste eigene Zeichen verschwinden und gibt so { the-opponents-line } frei.
    }

## What a move does in Ultimate

does-complete-boards = { The-move } holt das fehlende Brett { of-the-line } und damit den Sieg.
does-head-for = { The-move } startet einen unaufhaltsamen Angriff auf { the-line }.
does-corner = { The-move } lässt { to-the-opponent } nur Züge, die das letzte Brett einer Reihe freigeben.
does-squeeze = { The-move } schickt { the-opponent } { into-the-board }, wo kein Feld sicher ist.
does-take =
    { $lines ->
        [0] { The-move } holt { the-board }, das für { the-mover } aber nicht mehr zählt.
        [one] { The-move } holt { the-board }, das für { the-mover } noch in einer möglichen Reihe liegt.
       *[other] { The-move } holt { the-board }, das für { the-mover } noch in { $lines } möglichen Reihen liegt.
    }
does-take-second = { The-move } holt { the-board }. Jetzt kann { the-second-one } den Sieg bringen.
does-take-needed = { The-move } holt { the-board } und verbaut { to-the-opponent } { the-line }.
does-take-but-free = { The-move } holt { the-board }, lässt { to-the-opponent } aber freie Wahl.
does-trade =
    { $stake ->
        [second] { The-move } holt ein Brett, überlässt { to-the-opponent } aber { the-second-one }, schon das zweite in { of-the-line }.
       *[other] { The-move } holt { the-board } und gibt dafür { the-second-one } her.
    }
does-save =
    { $stake ->
        [last] { The-move } blockt { in-the-board }, das { to-the-opponent } in { of-the-line } noch fehlt.
        [second] { The-move } blockt { in-the-board } und stört { the-opponent } so in { of-the-line }.
       *[other] { The-move } blockt { the-opponents-pair } { in-the-board }.
    }
does-give =
    { $stake ->
        [last] { The-move } überlässt { to-the-opponent } { the-board }, das in { of-the-line } noch fehlt.
        [second] { The-move } überlässt { to-the-opponent } { the-board }, schon das zweite in { of-the-line }.
        [nothing] { The-move } gibt nur { the-board } her, das für { the-opponent } nicht mehr zählt.
       *[first] { The-move } überlässt { to-the-opponent } { the-board }.
    }
does-sacrifice =
    { $lines ->
        [one] { The-move } opfert { the-board }, das { to-the-opponent } nur für eine Reihe nützt.
       *[other] { The-move } opfert { the-board } und ist trotzdem gut.
    }
does-must-give = { The-move } gibt { the-board } her, aber hier kostet jeder Zug ein Brett.
does-bait = { The-move } bietet { to-the-opponent } { the-board } zum Tausch gegen ein anderes an.
does-save-but-give = { The-move } blockt { in-the-board }, überlässt { to-the-opponent } aber { the-second-one }.
does-offer = { The-move } bietet { to-the-opponent } { the-board } an, aber die beste Antwort holt es nicht.
does-decoy =
    { $you ->
        [mover] { The-move } macht { the-board } zum Köder: Holt { $other } es, gewinnst du sofort.
        [other] { The-move } macht { the-board } zum Köder: Holst du es, gewinnt { $mover } sofort.
       *[nobody] { The-move } macht { the-board } zum Köder: Holt { $other } es, gewinnt { $mover } sofort.
    }
does-free = { The-move } schickt { the-opponent } in ein geschlossenes Brett und lässt so freie Wahl.
does-free-harmlessly = { The-move } lässt { to-the-opponent } freie Wahl, aber es ist kein Brett zu holen.
does-threaten-game = { The-move } droht, { the-board } zu holen, das in { of-the-line } noch fehlt.
does-threaten-board =
    { $stake ->
        [second] { The-move } droht, { the-board } zu holen, das zweite in { of-the-line }.
       *[other] { The-move } droht, { the-board } zu holen: Wer { the-mover } dorthin schickt, verschenkt es.
    }
does-shut-out =
    { $lines ->
        [one] { The-move } verbaut { to-the-opponent } { the-board } und damit eine Reihe aus Brettern.
       *[other] { The-move } verbaut { to-the-opponent } { the-board } und damit { $lines } Reihen aus Brettern.
    }
does-claim-centre = { The-move } beginnt eine Reihe im mittleren Brett. Es zählt am meisten, denn es liegt in vier Reihen.
does-threaten-but-give = { The-move } bedroht { the-board }, gibt dafür aber { the-second-one } her.
does-only-safe-board = { The-move } ist sicher: Jedes andere Feld lässt { to-the-opponent } ein Brett oder freie Wahl.
does-steer-clear =
    { $stake ->
        [last] { The-move } lässt { the-opponent } nicht { into-the-board }, das in { of-the-line } noch fehlt.
       *[other] { The-move } lässt { the-opponent } nicht { into-the-board }. Es ist vergiftet: Nur ein Zeichen fehlt.
    }
does-send-to-useless = { The-move } schickt { the-opponent } { into-the-board }, das für { the-opponent } nicht mehr zählt.
does-send-to-empty = { The-move } riskiert nichts und schickt { the-opponent } { into-the-board }, das noch leer ist.
does-send-to-barren = { The-move } schickt { the-opponent } { into-the-board }, wo keine Zweierreihe möglich ist.
does-gain-foothold = { The-move } beginnt eine Reihe { in-the-board } und verschenkt nichts.
does-send = { The-move } schickt { the-opponent } { into-the-board }, das noch nicht zu holen ist.

## How the game will end

forecast-win =
    { $game ->
        [misere]
            { $you ->
                [other] Dir gehen die sicheren Felder zuerst aus.
               *[mover] { $other } gehen die sicheren Felder zuerst aus.
            }
       *[other] { The-mover-can } { in-n-turns } gewinnen.
    }
forecast-win-anyway = { The-mover-can } trotzdem { in-n-turns } gewinnen.
forecast-loss = Trotzdem { can-the-opponent } den Sieg erzwingen.

## What is wrong with a move

fault-left-line = { The-mover-has } { the-opponents-four } nicht geblockt, und nur ein Zeichen fehlt noch.
fault-left-three =
    { $game ->
        [five] { The-mover-has } { the-opponents-three } zum offenen Vierer werden lassen.
       *[other] { The-mover-has } { the-opponents-three } zur Doppeldrohung werden lassen.
    }
fault-left-two =
    { $you ->
        [other] { The-mover-has } deinen offenen Zweier in { of-the-line } zum offenen Dreier wachsen lassen.
       *[mover] { The-mover-has } den offenen Zweier von { $other } in { of-the-line } zum offenen Dreier wachsen lassen.
    }
fault-left-attack =
    { $you ->
        [other] { The-mover-has } deine Zeichen in { of-the-line } nicht geblockt. Sie erzwingen den Sieg.
       *[mover] { The-mover-has } die Zeichen von { $other } in { of-the-line } nicht geblockt. Sie erzwingen den Sieg.
    }
fault-blocked-loosely =
    { $you ->
        [other] { The-mover-has } deine Zeichen in { of-the-line } zu locker geblockt. Sie erzwingen den Sieg.
       *[mover] { The-mover-has } die Zeichen von { $other } in { of-the-line } zu locker geblockt. Sie erzwingen den Sieg.
    }
fault-allowed = { The-mover-has } { to-the-opponent } { a-combination } ermöglicht.
fault-provoked = Beim Blocken der Drohung { can-the-opponent } { a-combination } bauen.
fault-allowed-later = Jetzt { can-the-opponent } den Sieg erzwingen, über { a-combination }.
fault-allowed-fours =
    { $game ->
        [five] Jetzt { can-the-opponent } mit einer Kette von Vierern gewinnen: Jeder zwingt zum Blocken.
       *[other] Jetzt { can-the-opponent } mit einer Kette von Drohungen gewinnen: Jede zwingt zum Blocken.
    }
fault-allowed-winning-four = { The-opponent-can } jetzt in { of-the-line } einen Vierer bilden und mit Drohung um Drohung gewinnen.
fault-allowed-winning-three = { The-opponent-can } jetzt in { of-the-line } einen offenen Dreier bilden und so den Sieg erzwingen.
fault-allowed-win = { The-mover-has } { to-the-opponent } eine Kette von Drohungen ermöglicht, die { in-n-turns } gewinnt.
fault-blocked-wrong-side = { The-mover-has } { the-opponents-three } an der falschen Stelle geblockt. Der Angriff geht weiter.
fault-wrong-threat = { The-mover-has } die falsche Drohung gewählt: Die beste führt auch nach dem Block weiter.
fault-only-blocked = { The-mover-has } { the-opponents-three } geblockt, aber mit dem Zug war mehr möglich.
fault-wasted-threat = { The-mover-has } { a-four } zu früh gespielt: Das lässt sich leicht blocken und bringt dann nichts mehr.
fault-wasted-three = { The-mover-has } { an-open-three } zu früh gebildet: Nach dem Block folgt keine Drohung.
fault-early-three = { The-mover-has } { an-open-three } zu früh gespielt: Ein Block, und die Chance ist weg.
fault-block-attacks = { The-opponent-must } die Drohung blocken, und dasselbe Zeichen schafft eine Gegendrohung.
fault-block-builds = { The-opponent-must } den offenen Dreier blocken, und dasselbe Zeichen bildet einen offenen Zweier.
fault-allowed-three = { The-mover-has } { to-the-opponent } die Initiative und { an-open-three } in { of-the-line } überlassen.
fault-allowed-preparation = { The-mover-has } { to-the-opponent } Zeit gelassen, { a-combination } vorzubereiten.
fault-waited = { The-mover-has } gewartet und { to-the-opponent } Zeit gelassen, den offenen Zweier zu blocken.
fault-gave-up-initiative = { The-mover-has } die Initiative abgegeben: Der Zug ist nicht zwingend.
fault-needless-defence = { The-mover-has } verteidigt, obwohl weder Vierer noch offener Dreier drohte.
fault-strayed = { The-mover-has } zu weit abseits gesetzt, um etwas aufzubauen oder zu blocken.
fault-weak-shape =
    { $twos ->
        [0] { The-mover-has } keinen offenen Zweier gebildet: ein Paar mit Platz für einen offenen Dreier.
        [one] { The-mover-has } nur einen offenen Zweier gebildet, möglich waren mehr.
       *[other] { The-mover-has } { $twos } offene Zweier gebildet, möglich waren mehr.
    }
fault-narrow-two = { The-mover-has } einen offenen Zweier mit wenigen Wegen zum offenen Dreier gebildet.
fault-builds-less = { The-mover-has } weniger eigene Reihen gestärkt, als mit einem Zeichen möglich war.
fault-closed-three = { The-mover-has } in { of-the-line } einen Dreier gebildet, der nicht offen ist: kein zwingender Zug.
fault-left-key-cell = { The-mover-has } { to-the-opponent } das Schlüsselfeld überlassen, wo sich Reihen kreuzen.
fault-few-lines =
    { $lines ->
        [0] { The-mover-has } keine Reihe gestärkt und keine gestört.
        [one] { The-mover-has } nur eine Reihe gestärkt oder gestört. Suche ein Feld, wo sich mehrere kreuzen.
       *[other] { The-mover-has } { $lines } Reihen gestärkt oder gestört. Suche ein Feld, wo sich mehr kreuzen.
    }
fault-allowed-shape =
    { $twos ->
        [one] { The-mover-has } { to-the-opponent } einen offenen Zweier ermöglicht.
       *[other] { The-mover-has } { to-the-opponent } mehrere offene Zweier mit einem Zug ermöglicht.
    }
fault-made-line = { The-mover-has } eine Reihe gebildet, obwohl noch ein Feld sicher war.
fault-runs-out =
    { $you ->
        [mover] Jetzt { can-the-opponent } dir die sicheren Felder nehmen, bis du eine Reihe bilden musst.
       *[other] Jetzt { can-the-opponent } die sicheren Felder aufbrauchen, bis { $mover } eine Reihe bilden muss.
    }
fault-blocked-fading-line = { The-mover-has } einen Zug verschenkt: Die geblockte Reihe wäre ohnehin verschwunden.
fault-block-will-vanish = { The-opponent-can } jetzt auf { the-movers-oldest } zielen und gewinnen, sobald es verschwindet.
fault-sent-to-win =
    { $stake ->
        [last] { The-mover-has } { the-opponent } { into-the-board } geschickt, das in { of-the-line } noch fehlt.
        [second] { The-mover-has } { to-the-opponent } { the-board } geschenkt, schon das zweite Brett in { of-the-line }.
       *[other] { The-mover-has } { the-opponent } { into-the-board } geschickt, ein Giftbrett: Dort { can-the-opponent } eine Reihe vollenden.
    }
fault-freed-to-win =
    { $stake ->
        [last] { The-mover-has } { the-opponent } in ein geschlossenes Brett geschickt: Bei freier Wahl bringt { the-board } den Sieg.
       *[other] { The-mover-has } { the-opponent } in ein geschlossenes Brett geschickt: Bei freier Wahl ist { the-board } zu holen.
    }
fault-freed = { The-mover-has } { the-opponent } in ein geschlossenes Brett geschickt: Jetzt ist das beste Feld frei wählbar.
fault-allowed-boards =
    { $turns ->
        [2] Eine gute Antwort, und jeder Zug kostet { the-mover } das entscheidende Brett.
       *[other] Jetzt { can-the-opponent } { in-n-turns } den Sieg erzwingen, über { the-line }.
    }
fault-loses-board =
    { $stake ->
        [last] Danach { can-the-opponent } bald { the-board } holen, das in { of-the-line } noch fehlt.
        [second] Danach { can-the-opponent } bald { the-board } holen, schon das zweite in { of-the-line }.
       *[other] Danach { can-the-opponent } in wenigen Zügen { the-board } holen.
    }
fault-left-board =
    { $stake ->
        [second] { The-mover-has } { the-board } ausgelassen, das zweite in { of-the-line }.
       *[other] { The-mover-has } { the-board } ausgelassen, wo nur ein Zeichen fehlte.
    }
fault-missed-board = { The-mover-would-have } { the-board } in wenigen Zügen holen können.
fault-cramped = { The-opponent-can } { the-mover } jetzt { into-the-board } schicken, wo kein Feld sicher ist.
fault-cramped-soon = { The-opponent-can } { the-mover } { in-n-turns } { into-the-board } schicken, wo dann kein Feld sicher ist.
fault-few-safe-cells =
    { $cells ->
        [one] { The-opponent-can } { the-mover } jetzt { into-the-board } schicken, wo nur ein Feld sicher ist.
       *[other] { The-opponent-can } { the-mover } jetzt { into-the-board } schicken, wo nur { $cells } Felder sicher sind.
    }
fault-left-safe-cell = { The-mover-has } { to-the-opponent } unnötig ein sicheres Feld gelassen.
fault-missed-cramp = { The-mover-would-have } { to-the-opponent } alle sicheren Felder nehmen können.
fault-sent-to-block = { The-mover-has } { the-opponent } { into-the-board } geschickt, wo ein Zeichen die Drohung blockt.
fault-sent-to-threaten =
    { $stake ->
        [last] Jetzt { can-the-opponent } { in-the-board } zwei in eine Reihe setzen. Nur dieses fehlt in { of-the-line }.
        [second] Jetzt { can-the-opponent } { in-the-board } zwei in eine Reihe setzen. Es zählt in { of-the-line }.
       *[other] { The-mover-has } { the-opponent } { into-the-board } geschickt: Zwei in einer Reihe machen es zum Giftbrett.
    }
fault-left-poison = { The-mover-has } { in-the-board } nicht geblockt, also bleibt es vergiftet.
fault-missed-poison = { The-mover-has } zwei in einer Reihe verpasst, in einem Brett, das für { the-mover } zählt.
fault-sent-to-key-board =
    { $stake ->
        [last] { The-mover-has } { the-opponent } { into-the-board } gelassen, das in { of-the-line } noch fehlt.
        [second] { The-mover-has } { the-opponent } { into-the-board } gelassen. Es wäre das zweite in { of-the-line }.
       *[other] { The-mover-has } { the-opponent } { into-the-board } geschickt, das { to-the-opponent } für { $lines } Reihen nützt.
    }
fault-took-minor-board =
    { $lines ->
        [0] { The-mover-has } { the-board } geholt, das für { the-mover } nicht mehr zählt.
       *[other] { The-mover-has } { the-board } geholt, das nur für eine eigene Reihe nützt.
    }

missed-win =
    { $turns ->
        [one] { The-mover-would-have } sofort gewinnen können.
       *[other] { The-mover-has } einen Sieg in { $turns } Zügen verpasst.
    }
missed-fork =
    { $game ->
        [five] { The-mover-has } einen Sieg in 2 Zügen verpasst.
       *[other] { The-mover-has } eine Zwickmühle verpasst.
    }
missed-stronger = { The-mover-would-have } stärker spielen können.
missed-better = { The-move } war stärker.
missed-lucky-escape = Glück für { the-opponent }!
missed-in-your-favour = { The-mover-has } einen stärkeren Zug ausgelassen. Gut für { the-opponent }.

## The better move, which is $subject

remedy-blocks = { The-move } hätte { the-opponents-line } geblockt.
remedy-blocks-three = { The-move } hätte { the-opponents-three } sofort geblockt.
remedy-blocks-elsewhere = { The-move } hätte { the-opponents-three } an der richtigen Stelle geblockt.
remedy-blocks-and-builds = { The-move } hätte den offenen Dreier geblockt und eine eigene Reihe gestärkt.
remedy-blocks-and-cuts = { The-move } hätte { the-opponents-three } und noch eine Reihe geblockt.
remedy-cuts-attack =
    { $you ->
        [other] { The-move } hätte deine Zeichen in { of-the-line } geblockt, bevor sie angreifen.
       *[mover] { The-move } hätte die Zeichen von { $other } in { of-the-line } geblockt, bevor sie angreifen.
    }
remedy-takes-crossing =
    { $you ->
        [other] { The-move } hätte den Schnittpunkt deiner Reihen besetzt.
       *[mover] { The-move } hätte den Schnittpunkt der Reihen von { $other } besetzt.
    }
remedy-blocks-two = { The-move } hätte den offenen Zweier geblockt.
remedy-blocks-and-makes-two = { The-move } hätte den offenen Zweier geblockt und einen eigenen gebildet.
remedy-cuts-and-makes-two =
    { $you ->
        [other] { The-move } hätte deine Zeichen geblockt und einen offenen Zweier gebildet.
       *[mover] { The-move } hätte die Zeichen von { $other } geblockt und einen offenen Zweier gebildet.
    }
remedy-makes-wider-two = { The-move } hätte einen offenen Zweier mit mehr Platz zum Wachsen gebildet.
remedy-makes-four = { The-move } hätte zuerst { a-four } gebildet.
remedy-four-first = { The-move } hätte durch { a-four } einen Block erzwungen. So bleibt Zeit zur Abwehr.
remedy-makes-three = { The-move } hätte zuerst { an-open-three } in { of-the-line } gebildet.
remedy-keeps-attacking = { The-move } hätte angegriffen und danach weiter gedroht.
remedy-attacks-and-builds = { The-move } hätte auch gedroht und dazu einen offenen Zweier für später gebildet.
remedy-counters = { The-move } hätte drei Zeichen aufgereiht, um den Angriff mit einem Vierer zu kontern.
remedy-prepares = { The-move } hätte { a-combination } vorbereitet.
remedy-makes-twos =
    { $twos ->
        [one] { The-move } hätte einen offenen Zweier für später gebildet.
       *[other] { The-move } hätte gleich mehrere offene Zweier für später gebildet.
    }
remedy-builds = { The-move } hätte eigene Reihen gestärkt.
remedy-hinders =
    { $you ->
        [other] { The-move } hätte deine Reihen gestört.
       *[mover] { The-move } hätte die Reihen von { $other } gestört.
    }
remedy-builds-and-hinders = { The-move } hätte eigene Reihen gestärkt und { the-opponent } gestört.
remedy-takes = { The-move } hätte { the-board } geholt.
remedy-takes-soon = { The-move } hätte bald { the-board } gebracht.
remedy-saves = { The-move } hätte { the-opponents-pair } geblockt.
remedy-poisons = { The-move } hätte { in-the-board } zwei in eine Reihe gesetzt: Dorthin { can-the-opponent } { the-mover } nicht sicher schicken.
remedy-cramps = { The-move } hätte { into-the-board } geführt, wo kein Feld sicher ist.
remedy-cramps-soon = { The-move } hätte { to-the-opponent } { in-the-board } bald kein sicheres Feld gelassen.
remedy-keeps-safe-cells = { The-move } hätte { into-the-board } geführt und nach der Antwort ein sicheres Feld für { the-mover } bewahrt.
remedy-gives =
    { $lines ->
        [0] { The-move } hätte { the-board } gekostet, das für { the-opponent } nicht mehr zählt.
       *[other] { The-move } hätte stattdessen { the-board } gekostet.
    }
remedy-frees = { The-move } hätte freie Wahl gelassen, was weniger schadet.
remedy-sends-to-lesser =
    { $lines ->
        [0] { The-move } hätte { into-the-board } geführt, das { to-the-opponent } für keine Reihe nützt.
       *[other] { The-move } hätte { into-the-board } geführt, das für { the-opponent } weniger zählt.
    }
remedy-sends = { The-move } hätte { the-opponent } { into-the-board } geschickt.
remedy-wins = { The-move } hätte zum Sieg geführt.
remedy-safe = { The-move } wäre sicher gewesen.
remedy-gives-nothing = { The-move } war sicher: kein Brett und keine freie Wahl für { the-opponent }.
remedy-better = { The-move } war besser.
remedy-lasts-longer = { The-move } hätte länger standgehalten.

## Hints

hint-line = Tipp: { $sentence }
hint-heading = { The-move } ist am besten
hint-heading-win =
    { $turns ->
        [1] { The-move } gewinnt
       *[other] { The-move } gewinnt in { $turns } Zügen
    }
hint-heading-loss = { The-move } hält dagegen

## Reviews

review-heading =
    { $grade ->
        [mistake] Zug { $number } von { $moves }: ein Fehler
        [blunder] Zug { $number } von { $moves }: ein grober Fehler
       *[other] Zug { $number } von { $moves }
    }
review-progress = Analyse läuft … { $percent } %
label-win = Sieg
label-draw = Remis
label-loss = Verlust

summary-turned = Zug { $number } war der Wendepunkt.
summary-overlooked = In Zug { $number } { has-the-mover } { the-opponents-four } nicht geblockt.
summary-slipped = Schau dir Zug { $number } noch mal an.
summary-flawless =
    { $you ->
        [nobody] Niemand hat einen Fehler gemacht.
       *[mover] Du hast keinen Fehler gemacht. Gut gespielt!
    }
summary-foregone = { The-mover-could } den Sieg vom ersten Zug an erzwingen.
summary-nothing-clear =
    { $you ->
        [nobody] Kein Zug war ein klarer Fehler.
       *[mover] Keiner deiner Züge war ein klarer Fehler.
    }

feat-combination = In Zug { $number } { has-the-mover } { a-combination } gebaut. Gut gespielt!
feat-fours =
    { $game ->
        [five] { The-mover-has } { $count } Vierer in Folge gebildet und { to-the-opponent } keine Zeit zum Angriff gelassen. Gut gespielt!
       *[other] { The-mover-has } { $count }-mal in Folge gedroht und { to-the-opponent } keine Zeit zum Angriff gelassen. Gut gespielt!
    }
feat-open-three = In Zug { $number } { has-the-mover } { an-open-three } gebildet und zum Sieg genutzt. Gut gespielt!
feat-left-no-safe-cell = { The-mover-has } { to-the-opponent } kein sicheres Feld gelassen. Gut gespielt!
feat-trap = { The-mover-has } auf das verschwindende Zeichen gezielt. Gut gespielt!
feat-cornered = { The-mover-has } { to-the-opponent } in Zug { $number } keinen Ausweg gelassen: Jede Antwort verlor. Gut gespielt!
feat-boards = { The-mover-has } alle drei Bretter { of-the-line } geholt. Gut gespielt!
feat-defended =
    { $count ->
        [one] { The-mover-has } eine Drohung geblockt und dann die Chance genutzt. Gut gespielt!
       *[other] { The-mover-has } { $count } Drohungen geblockt und dann die Chance genutzt. Gut gespielt!
    }
feat-spotted = { The-mover-has } eine Reihe aufgebaut und das fehlende Feld entdeckt. Gut gespielt!
feat-stayed-safe = { The-mover-has } jede Reihe vermieden, und am Ende traf es { the-opponent }. Gut gespielt!

## A second try at a mistake

attempt-works = Ja!
attempt-fails = Leider nicht.
attempt-misses-win = Hier ist ein Sieg drin, und der Zug verpasst ihn.
attempt-misses-better = Es gibt einen stärkeren Zug.

## The console. Scripts find a result by its words, "X wins", "O wins" and "draw", so a plain game

console-title = { $title }: { $mode }
console-title-match = { $title }: { $mode }, Best of { $games } (X { $x }, O { $o })
console-title-practice = { $title }: { $mode }, Übung
console-score = X ({ $x }) { $x_wins } | Remis { $ties } | O ({ $o }) { $o_wins }
console-welcome = Mit help siehst du die Befehle.
console-welcome-friends = Mit help siehst du die Befehle, mit opponent easy spielt der Computer mit.
console-goodbye = Danke fürs Spielen. Bis bald!
console-resume = So setzt du dieses Spiel fort:
console-failure = Fehler: Lesen oder Schreiben nicht möglich: { $cause }

console-turn = { $mark } ist dran ({ $player })
console-turn-in-board = { $mark } ist dran ({ $player }), in Brett { $board }
console-turn-fading = { $mark } ist dran ({ $player }); das Zeichen auf { $cell } verschwindet gleich
console-win = { $mark } gewinnt!
console-draw = Unentschieden.
console-made-line = { $mark } hat eine Reihe gebildet.
console-marks-left =
    { $marks ->
        [one] Letzter Zug vor dem Remis.
       *[other] Noch { $marks } Züge bis zum Remis.
    }
console-computer-played = { $mark } setzt auf { $cell }.
console-match-won =
    { $you ->
        [yes] Du holst das Match mit { $won }:{ $lost }.
       *[no] { $player } holt das Match mit { $won }:{ $lost }.
    }

console-ask-digit = { $mark }, wähle ein Feld (1-9):
console-ask-in-board = { $mark }, wähle ein Feld in Brett { $board } (1-9):
console-ask-board-and-cell = { $mark }, wähle Brett und Feld (etwa 53):
console-ask-coordinates = { $mark }, wähle ein Feld (etwa c3):
console-ask-again = Noch ein Spiel? (J/N)
console-ask-more = Weiter mit Enter, oder gib einen Befehl ein:
console-ask-back = Zum Spiel mit Enter, oder gib einen Befehl ein:
console-yes-or-no = Bitte antworte mit J (ja) oder N (nein).
console-yes-answers = j ja
console-no-answers = n nein

console-commands =
    undo, redo     einen Zug zurücknehmen oder wiederherstellen
    hint           der beste Zug, und warum
    review         wo das Spiel gekippt ist, und warum
    review N       das Brett bei Zug N; next und previous führen zu den Fehlern
    try ZUG        in der Analyse prüfen, ob ein anderer Zug besser war
    from N         ab Zug N üben; der Spielstand bleibt
    new            ein neues Spiel beginnen
    mode NAME      classic, ultimate, vanishing, misere, gomoku, gomoku exact,
    {"               "}renju oder custom mit Größe und Reihe, etwa mode custom 7 4
    opponent WER   friend, 1-20, easy, medium, hard, expert; auch x WER, o WER
    name x TEXT    einer Person einen Namen geben; ebenso name o TEXT
    best of N      ein Match beginnen; best of 0 beendet es
    reset          den Spielstand auf null setzen
    quit           beenden, mit einem Befehl zum Fortsetzen

console-score-reset = Der Spielstand ist wieder bei null.
console-way-back = Mit undo kommst du zum vorigen Spiel zurück.
console-which-mode = Tippe mode und classic, ultimate, vanishing, misere, gomoku [exact], renju oder custom.
console-which-shape = Tippe mode custom, eine Größe ({ $least } bis { $size }) und eine Reihe ({ $least } bis { $line }), die passt.
console-which-opponent = Tippe opponent und friend, easy, medium, hard, expert oder 1 bis 20.
console-which-person = Tippe name x oder name o und dann den Namen.
console-which-length = Tippe best of und eine Zahl von 1 bis { $most }, oder 0 für kein Match.
console-computer-has-no-name = Nur eine Person kann einen Namen bekommen.

console-no-hint = Es gibt keinen Zug zu empfehlen.
console-offer-review = Mit review gehst du das Spiel noch mal durch.
console-nothing-to-review = Es gibt noch keinen Zug zu analysieren.
console-which-move = Gib eine Zugnummer von 1 bis { $moves } an.
console-no-more-mistakes = In dieser Richtung gibt es keinen weiteren Fehler.
console-review-first = Wähle mit review N einen Zug und probier dann einen anderen.
console-practice = Das ist nur Übung: Ergebnis und Spielstand bleiben gleich.
console-review-commands = Mit review N siehst du Zug N, mit next einen Fehler, mit from N übst du.
console-move-commands = Probier mit try ZUG einen besseren; sonst next, previous oder from { $number }.
console-review-entry =
    { $grade ->
        [mistake] { $mark } { $cell }, ein Fehler. { $remark }
        [blunder] { $mark } { $cell }, ein grober Fehler. { $remark }
       *[other] { $mark } { $cell }: { $remark }
    }
console-played = { $mark } hat auf { $cell } gesetzt. Chance für X danach: { $percent } %.
console-better = Besser (*): { $cells }.
console-variation = Mögliche Folge: { $moves }.
console-letters = Wohin jedes Feld führt: S Sieg, R Remis, V Verlust.
console-letter-win = S
console-letter-draw = R
console-letter-loss = V
console-second-try = Zug { $number }, neuer Versuch
console-named = { $mark } heißt jetzt { $player }.

## Flags

flag-bad-best-of = --best-of muss zwischen 1 und { $most } liegen

## Moves that cannot be played

# How each of the next message's variants begins.
the-listed-move = Zug { $place }, „{ $text }“,
list-refused =
    { $cause ->
        [no-digit] { the-listed-move } ist keine Zahl von 1 bis 9
        [no-board-and-cell] { the-listed-move } nennt nicht Brett und Feld, je 1 bis 9, etwa 53
        [no-coordinates] { the-listed-move } ist kein Feld von a1 bis { $last }
        [taken] { the-listed-move } geht auf ein besetztes Feld
        [wrong-board] { the-listed-move } liegt nicht in Brett { $board }, wo gespielt werden muss
        [closed-board] { the-listed-move } liegt im geschlossenen Brett { $board }
        [overline] { the-listed-move } ist für Schwarz verboten: Er bildet eine Überlänge, sechs oder mehr in einer Reihe
        [double-four] { the-listed-move } ist für Schwarz verboten: Er bildet einen Doppelvierer
        [double-three] { the-listed-move } ist für Schwarz verboten: Er bildet einen Doppeldreier
        [game-over] { the-listed-move } kommt zu spät: Das Spiel ist vorbei
        [out-of-turn] { the-listed-move } hat das falsche Zeichen: { $mark } ist dran
        [misnumbered] { the-listed-move } hat die falsche Nummer: Ein Zug fehlt oder ist doppelt
        [no-move] { the-listed-move } ist eine Zugnummer oder ein Zeichen ohne Zug dahinter
        [half] { the-listed-move } kann Brett oder Feld sein: Schreib beides, etwa 53
        [row-or-number] { the-listed-move } kann ein nummerierter Zug oder Zeile und Spalte sein: Schreib nur die Felder, 1 bis 9
        [cell-or-number] { the-listed-move } kann Feld oder Zugnummer sein: Schreib a3 für das Feld oder 1. für die Nummer
        [aside] { the-listed-move } ist anders geklammert als der erste Zug: Entferne Anmerkungen und Klammern
       *[other] { the-listed-move } ist nicht lesbar
    }

move-refused =
    { $cause ->
        [no-digit] Das ist keine Zahl von 1 bis 9.
        [no-board-and-cell] Gib Brett und Feld an, je 1 bis 9, etwa 53.
        [no-coordinates] Das ist kein Feld von a1 bis { $last }.
        [taken] Das Feld ist schon besetzt.
        [wrong-board] Du musst in Brett { $board } spielen.
        [closed-board] Brett { $board } ist geschlossen.
        [overline] Schwarz darf nicht sechs oder mehr in einer Reihe bilden.
        [double-four] Schwarz darf nicht zwei Vierer zugleich bilden.
        [double-three] Schwarz darf nicht zwei offene Dreier zugleich bilden.
        [game-over] Zu spät: Das Spiel ist vorbei.
        [out-of-turn] Das ist das falsche Zeichen: { $mark } ist dran.
        [no-move] Da fehlt das Feld.
        [half] Du hast freie Wahl: Gib erst das Brett an, dann das Feld, etwa 53.
        [row-or-number] Ein Feld hat eine Nummer von 1 bis 9, nicht Zeile und Spalte.
        [several-digits] Gib nur einen Zug an, als eine Zahl von 1 bis 9.
        [several] Das sind mehrere Züge: Gib immer nur einen an.
       *[other] Das ist kein lesbarer Zug.
    }
prompt-try-again = Versuch’s noch mal.
prompt-try-again-or-help = Versuch’s noch mal oder tippe help.

line-too-long = die Zeile ist länger als 64 KiB
line-utf-16 = der Text ist UTF-16; speichere ihn als UTF-8
prompt-too-long = Nicht gelesen: Die Zeile ist länger als 64 KiB.
prompt-utf-16 = Nicht gelesen: Der Text ist UTF-16; speichere ihn als UTF-8.

## The window cannot open, or stops

failure-no-display =
    Tic-Tac-Toe kann sein Fenster nicht öffnen: Es wurde kein Bildschirm gefunden.
    { failure-advice }
failure-no-opengl =
    Tic-Tac-Toe kann sein Fenster nicht öffnen: OpenGL ist nicht verfügbar.
    { failure-advice }
failure-no-library =
    Tic-Tac-Toe kann sein Fenster nicht öffnen: Die Systembibliothek { $library } fehlt.
    { failure-advice }
failure-advice = Es braucht einen Desktop mit OpenGL. Im Terminal spielst du mit tictactoe-console.
failure-crash =
    Tic-Tac-Toe wurde wegen eines Fehlers beendet: { $fault }.
    Öffne es wieder, um weiterzuspielen.

## While nothing is being saved. $file is the name of a file or folder.

not-saving-newer = Speichern nicht möglich: Die Datei stammt aus einer neueren Version.
not-saving-another-window = Speichern nicht möglich: Ein anderes Fenster belegt die Datei.
not-saving-no-home = Speichern nicht möglich: Es gibt keinen Benutzerordner.
not-saving-damaged = Speichern nicht möglich: Die Speicherdatei ist beschädigt.
not-saving-file =
    { $cause ->
        [full] Speichern nicht möglich: Der Datenträger ist voll.
        [read-only] Speichern nicht möglich: Der Datenträger ist schreibgeschützt.
        [denied] Speichern nicht möglich: Der Zugriff auf { $file } wurde verweigert.
        [file-in-the-way] Speichern nicht möglich: Eine Datei versperrt den Weg zu { $file }.
        [not-a-file] Speichern nicht möglich: { $file } ist keine normale Datei.
        [missing] Speichern nicht möglich: { $file } lässt sich weder finden noch anlegen.
       *[other] Speichern nicht möglich: Datenträgerfehler bei { $file }.
    }
saving-again = Das Speichern klappt wieder, und alles ist gesichert.

## Quitting while nothing is being saved

quit-title = Ohne Speichern beenden?
quit-loses = Alles seit dem letzten Speichern geht verloren.
quit-anyway = Trotzdem beenden
quit-stay = Weiterspielen
quit-lost = Deine letzten Züge konnten nicht gespeichert werden.

## A damaged save. $file is a whole path, so no full stop follows it.

save-restored = Die Speicherdatei war weg oder beschädigt. Ihre neueste intakte Kopie wurde geladen.
save-damaged = Eine Speicherdatei war nicht ganz lesbar. Sie liegt jetzt unter { $file }
save-bad-rows = Einige gespeicherte Einträge ergeben keinen Sinn und werden ausgelassen.

## When the kept games cannot be listed

games-newer = Die Partien stammen aus einer neueren Version.
games-no-home = Es gibt keinen Benutzerordner, in dem Partien liegen könnten.
games-unreadable =
    { $cause ->
        [denied] Einige Partien fehlen: Der Zugriff auf { $file } wurde verweigert.
        [not-a-file] Einige Partien fehlen: { $file } ist keine normale Datei.
       *[other] Einige Partien fehlen: { $file } ließ sich nicht lesen.
    }

## Names

name-empty = Ein Name braucht mindestens ein Zeichen.
name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
name-taken = So heißt schon jemand.

## The list of players

players = Spieler
players-about = Jeder Spieler hat eigene Punkte, Lektionen und Fehler.
players-playing = Du spielst als { $name }
players-guest-playing = Du spielst als Gast
players-new = Neuer Spieler
players-rename = Umbenennen
players-delete-again = Drück noch einmal, um { $name } zu löschen, samt Lektionen und Partien gegen den Computer.

## Pasting a game. $one and $other are the names of modes.

paste-bad-move = Nicht eingefügt: { $reason }.
paste-empty = Es gibt keinen Text zum Einfügen.
paste-not-a-game = Das ist keine Partie. Füge eine kopierte Partie ein oder Züge wie { $example }.
paste-unknown-word = Die Partie lässt sich nicht öffnen: „{ $word }“ ist unbekannt.
paste-bad-shape = Die Partie lässt sich nicht öffnen: Ein Brett mit dieser Größe und Reihe gibt es nicht.
paste-ambiguous = Die Züge passen zu { $one } und zu { $other }. Wähle den Modus und füge sie noch mal ein.

## What --help prints. Flags, keywords such as gomoku, and N stay as they are. No full stop ends a line.

usage-heading = Aufruf:
usage-commands = Befehle:
usage-arguments = Argumente:
usage-options = Optionen:
usage-default = [Standard: { $value }]
usage-values = [mögliche Werte: { $values }]

usage-window = Tic-Tac-Toe im Fenster: gegen den Computer oder zu zweit, vor Ort oder online
usage-window-resumes = Beschreibt keine Option ein Spiel, geht das gespeicherte weiter.
usage-console = Tic-Tac-Toe im Terminal: gegen den Computer oder zu zweit, vor Ort oder online
usage-analyze = Jede Zugliste aus der Standardeingabe mit einer JSON-Zeile beantworten
usage-review = Die Züge jeder Partie aus der Standardeingabe in einer JSON-Zeile bewerten
usage-games = Jede im Fenster gespeicherte Partie als JSON-Zeile ausgeben
usage-players = Punkte und Lernstand jedes Spielers als JSON-Zeile ausgeben
usage-gomocup = Als Engine für Piskvork oder einen anderen Gomocup-Manager spielen
usage-puzzles = Jedes mitgelieferte Rätsel als JSON-Zeile ausgeben
usage-puzzle = Rätsel im Terminal lösen
usage-help-command = Diese Hilfe oder die zu einem Befehl anzeigen
usage-help = Hilfe anzeigen
usage-version = Version anzeigen

usage-mode = Der Spielmodus
usage-rule = Bei Gomoku: fünf oder mehr in einer Reihe, genau fünf oder Renju
usage-size = Felder je Seite auf einem Brett nach Maß, { $least } bis { $most }
usage-line = Länge der Siegreihe auf einem Brett nach Maß, { $least } bis { $most } und höchstens so lang wie das Brett
usage-seat = Wer { $mark } spielt
usage-name = Name der Person, die { $mark } spielt, höchstens { $most } Zeichen
usage-best-of = Ein Match spielen: Es gewinnt, wer zuerst mehr als die Hälfte von N Partien holt
usage-first = Wer beginnt
usage-moves = Mit der Stellung nach diesen Zügen beginnen, etwa "5 1 9"
usage-seed = Die Entscheidungen des Computers wiederholbar machen
usage-language = Die Sprache des Spiels
usage-theme = Farben und Stil; system ist hell oder dunkel, je nach Desktop
usage-data-dir = Hier speichern statt im üblichen Ordner
usage-log = Jeden Zug und jedes Ergebnis auf die Standardausgabe schreiben
usage-screen-reader = Screenreader unterstützen, auch wenn keiner erkannt wird
usage-first-of-list = Wer in jeder Liste den ersten Zug macht
usage-level = Die Stufe, deren Zug analyze ausgibt
usage-think-ms = Bedenkzeit in Millisekunden je Zeile, bei review je Zug; 0 wendet nur die Regeln an
usage-nodes = So viele Stellungen durchsuchen, statt nach Zeit zu rechnen; mit --seed genau wiederholbar
usage-games-dir = Hier suchen statt im üblichen Ordner
usage-convert = Eine Partiedatei wie SGF oder .psq lesen und ihre Partien ausgeben
usage-convert-file = Die Datei, oder - für die Standardeingabe
usage-file = Eine Partiedatei, die geöffnet wird
usage-to = Das Ausgabeformat
usage-rule-of-record = Die Regel einer Partie, die keine nennt
usage-clock = Minuten je Seite und Sekunden je Zug dazu, etwa 5+3
usage-lines = Auch die besten N Züge angeben, höchstens { $most }
usage-progress = Diese Züge jedes Mal ausgeben, wenn die Suche tiefer gekommen ist
usage-puzzle-name = Wo es losgeht: today, ein Modus wie ultimate oder eine Kennung wie ultimate-17

flag-error = Fehler: { $cause }
flag-before-command = vor einem Befehl darf nur --language stehen: Setz die anderen Optionen dahinter

## The launcher and the software centre. The window's own title is not translated.

launcher-name = Tic-Tac-Toe
launcher-generic-name = Brettspiel
launcher-comment = Spiele Tic-Tac-Toe zu zweit oder gegen den Computer
launcher-keywords = Drei gewinnt;Fünf in einer Reihe;Kreis;Kreuz;XXO;Gomoku;Gobang;Renju;online;Ultimate;tictactoe;
launcher-summary = Drei gewinnt, mit einem Trainer, der erklärt
launcher-about-coach = Spiele Tic-Tac-Toe zu zweit an einem Gerät, online oder gegen den Computer, der zwanzig Stufen hat und deine findet. Online genügt ein kurzer Code, ganz ohne Konto. Ein Trainer gibt Tipps, zeigt, warum ein Zug gut ist, und analysiert deine Partien. Mit Lektionen und Rätseln lernst du jeden Modus.
launcher-about-modes = Neben dem klassischen Spiel gibt es Ultimate, Flüchtig, Misère, Gomoku, Renju und Bretter nach Maß. Jeder Zug wird gespeichert, und du spielst weiter, wo du aufgehört hast.

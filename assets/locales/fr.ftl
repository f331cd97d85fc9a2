### French. Model-made; corrections are welcome: see docs/languages.md.
### Glossary: mark = pion, cell = case, board = grille, line = ligne, row = rangée, move = coup,
### threat = menace, fork = fourchette, block = bloquer, safe = sûr, free choice = choix libre,
### game = partie, game of a match = manche, hint = indice, review = analyse, puzzle = défi.
### Gomoku: un quatre, un quatre ouvert, un trois ouvert, un quatre-trois, un double trois.
### Strategy: a board matters = compte (pour O), poison board = grille empoisonnée, safe cell = case sûre,
### initiative = initiative, forcing move = coup forçant, open two = deux ouvert, shape = forme.
### Renju: Noir, Blanc, forbidden point = case interdite, overline = ligne trop longue, un double quatre.
### The stones that one plays = les noirs, les blancs; stone = pierre, clock = pendule, resign = abandonner,
### variation = variante, Explore = Explorer, game record = fichier de parties, level = niveau, rated = classée.
### The reader is « tu ». A no-break space (U+00A0) goes before ! ? : ; % and inside « ».

language-name = Français
language-name-in-english = French

## Modes

mode-classic = Classique
mode-ultimate = Ultime
mode-vanishing = Éphémère
mode-misere = Misère
mode-gomoku = Gomoku
mode-renju = Renju
mode-custom = Sur mesure

rule-classic = Aligne trois pions pour gagner.
rule-ultimate = Ta case décide de la grille où jouera l’adversaire.
rule-vanishing = Trois pions au plus : le quatrième efface le plus ancien.
rule-misere = Qui aligne trois pions perd : laisse faire l’adversaire.
rule-gomoku = Aligne cinq pions ou plus pour gagner.
rule-gomoku-exact = Aligne exactement cinq pions pour gagner.
rule-renju = Cinq pions alignés gagnent. Noir commence et ne peut faire ni six, ni double quatre, ni double trois.
rule-custom = Aligne { $line } pions ou plus pour gagner.
rule-custom-full = Aligne { $line } pions pour gagner.

rules-classic = À tour de rôle, on pose un pion sur une case libre. Qui en aligne trois, en rangée, en colonne ou en diagonale, gagne. Grille pleine sans ligne : match nul.
rules-ultimate = Gagne trois petites grilles alignées. Ta case envoie l’adversaire dans la grille correspondante ; si elle est gagnée ou pleine, toutes les grilles ouvertes sont permises. Une grille nulle ne compte pour personne.
rules-vanishing = À tour de rôle, on pose un pion sur une case libre. Ton quatrième pion efface le plus ancien ; s’il t’en reste alors trois alignés, tu gagnes. Après { $limit } coups, c’est match nul.
rules-misere = À tour de rôle, on pose un pion sur une case libre. Qui en aligne trois, en rangée, en colonne ou en diagonale, perd. Grille pleine sans ligne : match nul.
rules-gomoku = À tour de rôle, on pose un pion sur une case libre. Qui en aligne cinq ou plus, en rangée, en colonne ou en diagonale, gagne. Grille pleine sans ligne : match nul.
rules-gomoku-exact = À tour de rôle, on pose un pion sur une case libre. Qui en aligne exactement cinq, en rangée, en colonne ou en diagonale, gagne : six ou plus ne comptent pas. Grille pleine sans ligne de cinq : match nul.
rules-renju = Cinq pions alignés gagnent. Qui commence est Noir et doit en aligner exactement cinq. Sinon, ligne de six, double quatre et double trois lui sont interdits, et la grille les signale. Blanc a tous les droits, et gagne aussi avec six.
rules-custom = À tour de rôle, on pose un pion sur une case libre. Qui en aligne { $line } ou plus, en rangée, en colonne ou en diagonale, gagne. Grille pleine sans ligne : match nul.
rules-custom-full = À tour de rôle, on pose un pion sur une case libre. Qui en aligne { $line }, en rangée, en colonne ou en diagonale, gagne. Grille pleine sans ligne : match nul.

## Players

level-easy = Novice
level-medium = Amateur
level-hard = Confirmé
level-expert = Expert
player-you = Toi
player-x = Joueur 1
player-o = Joueur 2

## The nine small boards of Ultimate

the-board =
    { $board ->
        [top-left] la grille en haut à gauche
        [top] la grille du haut
        [top-right] la grille en haut à droite
        [left] la grille de gauche
       *[centre] la grille du centre
        [right] la grille de droite
        [bottom-left] la grille en bas à gauche
        [bottom] la grille du bas
        [bottom-right] la grille en bas à droite
    }

## Said by both programs

nothing-to-undo = Il n’y a rien à annuler.
nothing-to-redo = Il n’y a rien à rétablir.
computers-paused = Les ordinateurs attendent : rétablis un coup ou lance une partie.

## Flags

flag-shape-needs-custom = --size et --line demandent --mode custom
flag-rule-needs-gomoku = --rule demande --mode gomoku
flag-auto-needs-person = auto s’adapte au niveau d’une personne : l’autre camp doit être human
flag-auto-in-console = auto est réservé à la fenêtre, qui garde tes résultats. Donne un niveau de 1 à 20
flag-bad-shape = grille impossible : la taille va de { $least } à { $size }, et la ligne de { $least } à { $line } sans dépasser la taille

## The window: around the board

menu = Menu
undo = Annuler
redo = Rétablir
hint-button = Indice
review = Analyse
new-game = Nouveau jeu
play-again = Rejouer
next-game = Suivante
rematch = Revanche
step-up = Défier { $level }
play-the-computer = Défier l’ordinateur
back = Retour
done = Terminé
draws =
    { $count ->
        [one] nul
       *[other] nuls
    }

status-your-move =
    { $board ->
       *[none] À toi de jouer
        [any] À toi, grille au choix
        [top-left] À toi, en haut à gauche
        [top] À toi, grille du haut
        [top-right] À toi, en haut à droite
        [left] À toi, grille de gauche
        [centre] À toi, grille du centre
        [right] À toi, grille de droite
        [bottom-left] À toi, en bas à gauche
        [bottom] À toi, grille du bas
        [bottom-right] À toi, en bas à droite
    }
status-to-move =
    { $board ->
       *[none] À { $player } de jouer
        [any] À { $player }, grille au choix
        [top-left] À { $player }, en haut à gauche
        [top] À { $player }, grille du haut
        [top-right] À { $player }, en haut à droite
        [left] À { $player }, grille de gauche
        [centre] À { $player }, grille du centre
        [right] À { $player }, grille de droite
        [bottom-left] À { $player }, en bas à gauche
        [bottom] À { $player }, grille du bas
        [bottom-right] À { $player }, en bas à droite
    }
status-thinking = { $level } réfléchit
status-paused = En pause
status-draw = Match nul
status-you-win =
    { $how ->
       *[made] Tu as gagné !
        [given] L’ordi a fait une ligne. Tu gagnes !
        [match] Tu remportes le match !
    }
status-you-lose =
    { $how ->
       *[made] L’ordinateur gagne cette fois
        [given] Tu as fait une ligne : l’ordi gagne
        [match] L’ordinateur remporte le match
    }
status-wins =
    { $how ->
       *[made] { $winner } a gagné !
        [given] { $loser } a fait une ligne. { $winner } gagne !
        [match] { $winner } remporte le match !
    }
status-line = Suite possible : { $step } sur { $steps }
line-show = Pas à pas
line-next = Et après
line-rewind = Au début

best-of-short =
    { $games ->
        [one] en { $games } manche
       *[other] en { $games } manches
    }
way-back = Ta partie ({ $mode }) est gardée. Retrouve-la avec Annuler.
practice = C’est un entraînement : ni le résultat ni le score ne changent.
unsaved = Rien n’est enregistré. L’explication est dans les réglages.
copied = La partie est copiée en une ligne de texte, à garder ou à envoyer.
pasted-same = C’est déjà la partie en cours.
nothing-to-review = Il n’y a encore rien à analyser.
name-field = Ton nom
name-prompt = Tape un nom, puis appuie sur Entrée.
name-prompt-known = Tape un nom ou choisis-en un avec la flèche du bas, puis appuie sur Entrée.
move-field = Ton coup
move-prompt-cell = Tape le numéro d’une case, puis Entrée.
move-prompt-board = Tape le numéro de la grille, celui de la case, puis Entrée.
move-prompt-letters = Tape une lettre et un nombre, comme { $example }, puis Entrée.

refused-taken = Cette case est prise. Choisis-en une autre.
refused-fading = Ce pion ne s’efface qu’après ce coup.
refused-wrong-board = Il faut jouer dans { the-board }.
refused-closed-board = Cette grille est fermée. Choisis-en une ouverte.
board-picked = Choisis une case de { the-board }, ou Échap pour changer.
finding-hint = Recherche du meilleur coup…
marks-left =
    { $count ->
        [1] Dernier coup avant le match nul.
       *[other] Encore { $count } coups avant le match nul.
    }

cell-empty = { $cell }, vide
cell-marked = { $cell }, { $mark }

## What only a screen reader says. None of it is drawn, so length is no matter, but short is kind.

reader-small-cell = case { $number } de { the-board }
reader-board = Grille, mode { $mode }
reader-and = { $first }, { $second }
reader-stop = { $text }.

reader-cell-barred = pas jouable pour l’instant
reader-cell-forbidden =
    { $cause ->
        [overline] interdite à { $mark } : six pions alignés
        [double-four] interdite à { $mark } : double quatre
       *[double-three] interdite à { $mark } : double trois
    }
reader-cell-board-won = grille gagnée par { $mark }
reader-cell-board-drawn = grille nulle
reader-cell-fading = va s’effacer
reader-cell-last = dernier coup
reader-cell-line = dans la ligne terminée
reader-cell-highlighted = en surbrillance
reader-cell-hint = case indiquée
reader-cell-best = case cochée
reader-cell-better = un meilleur coup
reader-cell-played = le coup joué
reader-cell-mistake = l’erreur
reader-cell-ghost = { $mark } pourrait jouer ici
reader-cell-step = coup { $number } de la suite possible, pour { $mark }
reader-cell-threat = { $mark } menace de jouer ici

reader-placed = { $mark } en { $cell }.
reader-removed = { $mark } n’est plus en { $cell }.
reader-fading = Le pion { $mark } en { $cell } va s’effacer.
reader-board-won = { $mark } prend { the-board }.
reader-board-drawn = Personne ne prend { the-board }.
reader-board-empty = La grille est vide.
reader-board-lit = C’est { the-board } qui est éclairée.
reader-last-move = Dernier coup : { $mark } en { $cell }.
reader-line = La ligne commence en { $first } et finit en { $last }.
reader-played = { $mark } a joué en { $cell }.
reader-hint = Case indiquée : { $cell }.
reader-best = Case cochée : { $cell }.
reader-ghost = { $mark } pourrait jouer en { $cell }.
reader-threat = { $mark } menace de jouer en { $cell }.

reader-player =
    { $points ->
        [one] { $name }, { $mark }, { $points } point
       *[other] { $name }, { $mark }, { $points } points
    }
reader-player-in-match =
    { $points ->
        [one] { $name }, { $mark }, { $points } point sur { $goal }
       *[other] { $name }, { $mark }, { $points } points sur { $goal }
    }
reader-rename = Permet de changer le nom
reader-choose-game = Permet de choisir le jeu et l’adversaire
reader-tally = { $name } : { $figure }
reader-modes = Mode
reader-previous-mistake = Erreur précédente
reader-next-mistake = Erreur suivante
reader-chance = Chances de X : { $percent } %
reader-puzzle = Défi { $number }
reader-puzzle-solved = Défi { $number }, réussi

## The window: review

moves = Coups
move-entry = Coup { $number } : { $mark } en { $cell }
review-previous = Précédent
review-next = Suivant
review-mistake = Erreur
review-graph = Qui menait
find-better = Faire mieux
play-on = Continuer
retry-title = Trouve un meilleur coup pour { $mark }
retry-prompt = Essaie une autre case.
retry-greedy = La grille prise par ce coup ne valait pas ce prix.
retry-judging = Voyons…
retry-found = Tu as trouvé !
retry-cleared = À y regarder de plus près, ce coup n’était pas une erreur.
retry-no-mistake = Pas d’erreur, finalement
try-again = Réessayer
back-to-review = Analyse
show-better = Montre-moi
retry-shown = Un meilleur coup pour { $mark }
better-too = Un cadre vert indique un autre bon coup.
retry-next = Suivant
retry-place = Erreur { $place } sur { $count }

## The window: the summary that a review opens on.

headline-you-won = Tu as battu { $level }
headline-you-lost = Défaite contre { $level }
headline-won = { $winner } a gagné
headline-you-drew = Match nul contre { $level }
headline-drawn = Match nul entre { $x } et { $o }
headline-so-far = La partie jusqu’ici
count-good =
    { $count ->
        [one] bon coup
       *[other] bons coups
    }
count-mistakes =
    { $count ->
        [one] erreur
       *[other] erreurs
    }
count-blunders =
    { $count ->
        [one] grosse erreur
       *[other] grosses erreurs
    }
card-your-best = Ton meilleur moment
card-best = { $player } : son meilleur moment
card-turned = Le tournant
card-others = À revoir
card-move = Coup { $number }. { $sentence }
card-one-move = Coup { $number }
card-moves = Coups { $list } et { $last }
review-closer = Analyse plus poussée…
every-move = Les coups
try-your-mistakes =
    { $count ->
        [0] Corrige tes erreurs
        [1] Corrige ton erreur
       *[other] Corrige tes { $count } erreurs
    }
try-the-mistakes =
    { $count ->
        [0] Corriger les erreurs
        [1] Corriger l’erreur
       *[other] Corriger les { $count } erreurs
    }

## The window: the games that are kept

tab-games = Parties
totals = Bilan
totals-all = Tous
total-games =
    { $count ->
        [one] partie
       *[other] parties
    }
total-won = victoires vs ordi
total-streak = meilleure série
total-beaten = niveau battu
games-unfinished = En cours
games-finished = Terminées
games-none = Toutes tes parties seront gardées ici.
list-newer = Récentes
list-older = Anciennes
game-with-level = { $mode } contre { $level }
game-with-friend = { $mode } à deux
game-between = { $mode } : { $x } et { $o }
game-next-of-match = match, entre deux manches
game-undone =
    { $moves ->
        [one] { $moves } coup annulé
       *[other] { $moves } coups annulés
    }
# A number of moves, with its noun.
n-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
game-your-move =
    { $kind ->
        [practice] entraînement, { n-moves }
       *[game] à toi, { n-moves }
    }
game-under-way =
    { $kind ->
        [practice] entraînement, { n-moves }
       *[game] { n-moves }
    }
game-drawn =
    { $kind ->
        [practice] entraînement, nul
       *[game] match nul
    }
game-you-won =
    { $kind ->
        [practice] entraînement, gagné
       *[game] gagnée en { n-moves }
    }
game-you-lost =
    { $kind ->
        [practice] entraînement, perdu
       *[game] perdue en { n-moves }
    }
game-won-by =
    { $kind ->
        [practice] entraînement, { $winner } a gagné
       *[game] { $winner } a gagné
    }
date-today = Aujourd’hui
date-yesterday = Hier
date-day =
    { $day ->
        [1] 1er { month }
       *[other] { $day } { month }
    }
date-month = { month } { $year }
month =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
copy = Copier
copied-short = texte copié
paste = Coller une partie
delete = Supprimer
delete-confirm = Oui, supprimer
delete-again = appuie pour confirmer

## The window: choosing a game

tab-play = Jouer
play = Jouer
continue = Continuer
tagline-continue = reprendre, coup { $number }
tagline-classic = trois à aligner
tagline-ultimate = neuf grilles en une
tagline-vanishing = trois pions, pas plus
tagline-misere = qui aligne perd
tagline-gomoku = et renju
tagline-renju = cinq alignés, 15×15
tagline-custom = ta grille, ta ligne
rule = Règle
rule-freestyle = Cinq ou plus
rule-exact = Exactement cinq
board-size = { $size }×{ $size }
board-smaller = Grille plus petite
board-larger = Grille plus grande
line-length = { $line } à aligner
line-shorter = Ligne plus courte
line-longer = Ligne plus longue
opponent = Adversaire
# A noun, since it also stands for the name of a friend online.
opponent-friend = Ami
opponent-here = Un ami ici
opponent-computer = L’ordinateur
match-one = Une partie
match-and-sides = { $length }. { $sides }
tagline-level = ton niveau : { $number }
match = Match
match-none = Jeu libre
best-of =
    { $games ->
        [one] { $games } manche
       *[other] { $games } manches
    }
sides-computer =
    { $first ->
       *[alternate] Tu joues { $mark }, et on commence à tour de rôle
        [x] Tu joues { $mark }, et X commence toujours
        [o] Tu joues { $mark }, et O commence toujours
    }
sides-stones =
    { $colour ->
        [black] Tu joues les noirs
        [white] Tu joues les blancs
       *[alternate] On a les noirs à tour de rôle
    }
sides-friends =
    { $first ->
       *[alternate] Vous commencez à tour de rôle
        [x] X commence toujours
        [o] O commence toujours
    }
sides-watching =
    { $first ->
       *[alternate] Tu regardes, ils commencent à tour de rôle
        [x] Tu regardes, et X commence toujours
        [o] Tu regardes, et O commence toujours
    }
side = Tu joues
side-watch = Regarder
first = Premier coup
first-alternate = Alterné

## The window: levels and the Progress tab

level = Niveau
level-number = Niveau { $number }
level-match = À mon niveau
level-even = Une partie équilibrée
level-finding = Il s’adapte à ton jeu
level-yours = Ton niveau : { $number }
level-placing = On cherche ton niveau : partie { $game } sur { $games }
level-reached = Nouveau niveau : { $number } !
level-unbeaten = Invaincu face à Expert
level-now-unbeaten = Invaincu face à Expert : le sommet !
level-unrated =
    { $why ->
        [set-up] Non classée : position préparée
       *[helped] Non classée : indice ou coup annulé
    }
reader-level = Niveau { $number }, à { $percent } % du chemin vers le niveau { $next }
reader-level-graph = Ton niveau au fil du temps : de { $first } à { $last }
tab-progress = Progrès
progress-empty-title = Suis tes progrès
progress-empty = Joue contre l’ordinateur : tu verras ici ton niveau dans chaque mode, sa progression et l’erreur à travailler en premier.
progress-custom = { $size }×{ $size }, { $line } à aligner
progress-up = Niveau { $number }, +{ $gain } récemment
progress-decimal = { $whole },{ $tenths }
progress-change = { $earlier } à { $lately }
progress-mistakes = erreurs par partie
progress-puzzles =
    { $count ->
        [one] défi réussi
       *[other] défis réussis
    }
progress-games =
    { $count ->
        [one] partie classée
       *[other] parties classées
    }
progress-looking = Analyse de tes dernières parties…
progress-habit-games =
    { $games ->
        [1] Dans ta dernière partie
       *[other] Dans { $count } de tes { $games } dernières parties
    }
progress-practise = S’entraîner
progress-play = Défier le niveau { $number }
progress-habit =
    { $theme ->
        [block] Tu oublies de bloquer une ligne
        [fork] Tu ne vois pas une fourchette
        [open-three] Tu réponds mal à un trois ouvert
        [four-three] Tu laisses faire un quatre-trois
        [double-three] Tu laisses faire un double trois
        [forcing-moves] Tu choisis mal tes menaces
        [initiative] Tu laisses l’adversaire attaquer d’abord
        [shape] Tes coups construisent trop peu
        [forbidden-points] On te piège sur des cases interdites
        [boards-that-matter] Tu juges mal quelles grilles comptent
        [poison-boards] Tu envoies l’adversaire en grille empoisonnée
        [safe-cells] Tu manques de cases sûres
        [free-choice] Tu offres le choix libre à l’adversaire
        [trap] Tu oublies quel pion va s’effacer
       *[finish] Tu rates un gain en un coup
    }

## The window: the clock, stones, Explore and game records

clock = Pendule : minutes + secondes par coup
clock-pause = Pause
match-with-clock = { $length }, { $clock }
status-your-time-is-up = Ton temps est écoulé
status-wins-on-time = Temps écoulé. Victoire : { $winner }
status-wins-by-resigning = { $loser } abandonne. { $winner } gagne !
game-won-on-time = au temps : { $winner }
game-explored = variantes seules
stones = Pierres noires et blanches
stones-always = Gomoku aussi
stones-numbers = Numéros des coups
side-black = Noir
side-white = Blanc
explore = Explorer
explore-variation = Variante
explore-more = Plus
explore-status =
    { $line ->
        [variation] Variante, coup { $number } : { $side }
       *[game] Coup { $number } : à { $side } de jouer
    }
explore-engine = Meilleurs coups
explore-engine-off = Meilleurs coups masqués. H les affiche.
explore-line = { $percent } % : { $moves }
explore-promote = La mettre en tête
explore-promoted = Cette variante passe en tête.
explore-delete = Supprimer d’ici
explore-share = Garder ou envoyer
explore-save-record = Enregistrer en SGF
explore-save-picture = Enregistrer l’image
explore-play-on = Tu joues { $side } depuis cette position. C’est un entraînement : ni le score ni ton niveau ne changent.
record-open = Ouvrir
record-which-rule = Quelle règle ?
record-rule-why = Le fichier ne le dit pas, et le résultat en dépend.
record-which-game = Quelle partie ?
record-saved = Enregistré sous { $file }
record-not-saved = Aucun fichier choisi : rien n’est enregistré.
record-unwritable = Impossible d’écrire le fichier : { $cause }
record-unreadable = Impossible de lire le fichier : { $cause }
record-refused =
    { $line ->
        [0] { $format } : { $cause }
       *[other] { $format }, ligne { $line } : { $cause }
    }
record-too-large = Le fichier dépasse { $most } Mio.
record-too-many-games = Il y a plus de { $most } parties.
record-too-deep = Les variantes s’imbriquent plus de { $most } fois.
record-too-many-moves = Une partie compte au plus { $most } coups, variantes comprises.
record-no-game = Ce n’est pas un fichier de parties. Formats lus : SGF, .psq et coups après des balises PGN.
record-unexpected = « { $text } » n’a pas sa place ici.
record-cut-short = Il se termine sans fermer une parenthèse ou un crochet.
record-other-game = C’est un autre jeu : { $game }.
record-board = Cette grille n’existe pas ici : { $board }.
record-rule-needed = Aucune règle n’est indiquée, et le résultat en dépend. Donne-la avec --rule.
record-out-of-turn = Le coup { $number } est de la mauvaise couleur.
record-set-up = Cette position ne peut pas s’obtenir en jouant à tour de rôle.
record-not-for-psq = .psq est réservé aux cinq pions alignés, pas au mode { $mode }.

## The window: settings

settings = Réglages
language = Langue
language-system = Celle du système
language-no-font = { $language } : sans police
language-needs-font = Pour utiliser une langue marquée « sans police », installe une police qui contient ses caractères, comme Noto Sans, puis relance le jeu.
text-size = Taille du texte
text-percent = { $percent } %
text-smaller = Texte plus petit
text-larger = Texte plus grand
screen-reader = Lecteur d’écran
theme = Thème
theme-system = Auto
theme-light = Clair
theme-dark = Sombre
theme-contrast = Contraste
theme-turbo = Turbo C
numbers = Numéros des cases
numbers-reading = 1 2 3 en haut
numbers-keypad = 7 8 9 en haut
numbers-hidden = Masqués
sound = Son
reduced-motion = Moins d’animations
on = Oui
off = Non
reset-score = Effacer ce score
reset-score-confirm = Oui, l’effacer
reset-scores = Effacer les scores
reset-scores-confirm = Oui, tous les effacer
resign-confirm = Oui, abandonner

## The window: help. A `key-` is what is printed on a key, and a `keys-` is what it does.

help = Règles et touches
help-title = Règles : { $mode }
help-keys = Touches
key-control = Ctrl
key-digits = 1 à 9
key-arrows = Flèches
key-roam = Maj+Flèches
key-undo = U, Maj+U
key-pages = Pg préc, suiv
key-focus = Tab, Échap
keys-digits-cell = jouer la case de ce numéro
keys-digits-board = choisir la grille, puis la case
keys-digits-typed = commencer à taper un coup
keys-type = taper un coup
keys-mistakes = en analyse, les erreurs
keys-clipboard = copier, coller une partie
keys-arrows = bouger ; Entrée ou Espace joue
keys-roam = parcourir toute la grille
keys-new-game = nouvelle partie
keys-tabs = jouer, apprendre, parties, progrès
keys-undo = annuler, rétablir
keys-coach = indice, analyse
keys-explore = explorer, ouvrir un fichier
keys-settings = réglages, cette aide
keys-focus = bouton suivant, fermer
keys-text-size = texte plus grand, petit, normal
keys-full-screen = plein écran
keys-quit = quitter

## Online play, in both programs. $server is a server's name, such as ntfy.sh.

online-invitation = Joue avec moi en mode { $mode } ! Il nous faut { $title }, un jeu gratuit pour ordinateur, sans compte. Si tu ne l’as pas, dis-le-moi. Choisis « Jouer en ligne avec un ami », puis colle tout ce message ou tape le code :
online-privacy = Sans compte. Les coups passent chiffrés par { $server }, qui voit ton adresse IP et quand tu joues, mais ni nom ni coup.
online-other-server = Cette invitation utilise un autre serveur, { $server }. Il verrait ton adresse IP et quand tu joues, mais ni nom ni coup.
online-connecting = Connexion à { $server }…
online-sending = Envoi…
online-sent = Envoyé
online-unreachable = { $server } est injoignable. Nouvel essai en cours.
online-bad-certificate = Rien n’est envoyé à { $server } : certificat invérifiable.
online-bad-reply = { $server } ne répond pas comme un serveur ntfy.
online-busy = { $server } est occupé. Nouvel essai en cours.
online-daily-limit = La limite de messages du jour sur { $server } est atteinte.
online-refused = { $server } refuse cette partie (erreur { $status }).
online-illegal-move = Le jeu de ton ami a envoyé un coup contraire aux règles. Il a été ignoré.
online-out-of-turn = Le jeu de ton ami a envoyé un coup hors de son tour. Il a été ignoré.
online-rewritten = Le jeu de ton ami a modifié un coup déjà joué. Ce changement a été ignoré.
online-newer-version = Ton ami a une version plus récente du jeu. Mets la tienne à jour pour continuer.
online-seat-taken = Quelqu’un d’autre a déjà rejoint cette partie.
online-no-answer = Pas encore de réponse. Vérifie le code et demande à ton ami d’ouvrir le jeu.
online-no-code = Il n’y a pas de code là-dedans. Un code compte douze lettres et chiffres.
online-mistyped = Ce code contient une erreur. Vérifie chaque lettre et chaque chiffre.
online-invitation-bad-server = Le serveur de cette invitation n’est pas une adresse web.
online-bad-server = Ce n’est pas l’adresse d’un serveur. Donnes-en une comme https://ntfy.example.org
flag-online-computer = --host et --join sont pour deux personnes : --x et --o ne peuvent pas être des niveaux
flag-online-over = --host demande une partie qui n’est pas terminée
usage-host = Inviter un ami à jouer cette partie en ligne. Tu joues X
usage-join = Rejoindre la partie en ligne d’un ami, avec son code ou toute son invitation. Tu joues O
usage-server = Le serveur ntfy des parties en ligne. Il l’emporte sur la variable TICTACTOE_SERVER
usage-seat-token = Avec --join : reprendre ta place dans une partie en ligne. Le jeu affiche cette option pour toi

## Online play in the window. $player is the friend's name, or opponent-friend.

play-online = Jouer en ligne avec un ami
opponent-online = Un ami en ligne
online-send-code = Envoie ce code à ton ami
online-copy = Copier l’invitation
online-copied = Invitation copiée
online-hosting = { $mode }. En attente de ton ami.
online-or = ou
online-type-code = Tape ou colle le code de ton ami
online-code = Code
online-join = Rejoindre
online-paste = Coller
online-own-code = C’est ton propre code. Envoie-le à ton ami.
online-use-server = Passer par lui
online-go-to-board = Voir la grille
online-invite = Inviter
online-resign = Abandon
online-ask-resign = Abandonner cette partie ?
online-ask-take-back = Laisser { $player } annuler son coup ?
online-status-asked = Tu demandes à annuler ton coup
online-status-waiting = En attente de ton ami
online-status-seat-taken = Cette partie a déjà deux joueurs
status-resigned = { $loser } abandonne. Tu gagnes !
status-you-resigned = Tu as abandonné
online-play-on = Continuer
online-decline = Non
online-grant = Accepter
online-declined = { $player } préfère continuer.
online-not-joined = Ton ami n’a pas encore rejoint la partie. Le code est { $code }.
online-rematch-offered = Tu as proposé une autre partie.
online-mode-offered = Tu as proposé une partie en mode { $mode }.
online-mode-chosen = { $player } a choisi le mode { $mode }.
online-wants-rematch = { $player } propose une autre partie.
online-wants-mode = { $player } propose une partie en mode { $mode }.
online-accept = Accepter
online-sent-may-close = Envoyé. Tu peux fermer le jeu et reprendre plus tard.
online-give-name = Vous êtes connectés. Clique sur ta carte pour donner ton nom.
online-someone-else = Quelqu’un d’autre
online-offer-game = proposer une partie
online-your-move-elsewhere = À toi dans ton autre partie ({ $mode }) contre { $player }.
online-ended-elsewhere = Ton autre partie ({ $mode }) contre { $player } est finie.
online-taken-back = Le coup a été annulé.
online-no-coach = Les indices et l’analyse attendent la fin de la partie en ligne.
online-no-take-back = Tu ne peux pas demander à annuler un coup maintenant.
online-by-message = Les coups passent aussi par chat.
online-copy-move = Copier
online-copied-move = Copié. Envoie-le à ton ami, qui le collera dans le jeu.
online-not-friends-move = Impossible de coller : cela ajoute un coup qui ne revient pas à ton ami.
keys-resign = abandonner, arrêter la pendule
game-online = { $mode } en ligne
game-online-with = { $mode } en ligne contre { $player }
game-not-joined = personne n’a encore rejoint
game-seat-taken = la place était déjà prise
game-friends-move = à l’adversaire, { n-moves }
game-rematch-offered = autre partie proposée
game-you-resigned = tu as abandonné
game-resigned = { $loser } a abandonné
server-title = Serveur de jeu
server-about = Les nouvelles parties en ligne passent par ce serveur ntfy. Tout le monde peut en héberger un, et tes invitations l’indiqueront.
server-field = Adresse
server-default = Utiliser { $server }
server-overridden = Jusqu’à sa fermeture, le jeu utilise { $server }, avec lequel il a été lancé.

## Online play in the console

console-online-invite = Envoie à ton ami cette invitation, ou juste le code qui la termine :
console-online-ask-server = Contacter ce serveur ? (O/N)
console-online-not-contacted = Aucun serveur n’a été contacté.
console-online-welcome = Tu joues { $mark }. Tape help pour voir les commandes.
console-online-joined = Ton ami a rejoint la partie.
console-online-wait-join = En attente de ton ami. Ctrl+C pour quitter.
console-online-wait-move = En attente du coup de ton ami. Ctrl+C pour quitter.
console-online-wait-take-back = Tu as demandé à annuler ton coup. En attente de réponse. Ctrl+C pour quitter.
console-online-wait-rematch = Tu as proposé une autre partie. En attente de réponse. Ctrl+C pour quitter.
console-online-ask-take-back = Ton ami demande à annuler son dernier coup. Tu acceptes ? (O/N)
console-online-declined = Ton ami a refusé l’annulation du coup.
console-online-no-take-back = Tu ne peux pas demander à annuler un coup maintenant.
console-online-resigned = { $mark } a abandonné.
console-online-no-resigning = Tu ne peux abandonner que pendant une partie.
console-online-rematch-offered = Ton ami propose une autre partie.
console-online-mode-offered = Ton ami propose une partie en mode { $mode }.
console-online-no-coach = Les indices et l’analyse attendent la fin de la partie.
console-online-fixed = Cela changerait la partie, qui est aussi à ton ami. Tape quit pour la quitter.
console-online-own-name = Tu ne peux changer que ton propre nom : tape name, puis le nom.
console-online-send-line = Pour continuer sans le serveur, envoie cette ligne de texte à ton ami :
console-online-ask-paste = Si ton ami envoie son coup en une ligne de texte, colle-la ici :
console-online-kept = C’est gardé pour ton tour.
console-online-wrong-paste = Ce texte n’est pas cette partie avec le coup suivant de ton ami.
console-online-old-paste = Ce texte ne contient aucun nouveau coup.
console-online-unsent = Le serveur n’a peut-être pas reçu ton dernier coup ou ta dernière réponse. L’envoi se fera à la reprise de la partie.
console-online-commands =
    undo           demander à ton ami de te laisser annuler ton dernier coup
    resign         abandonner cette partie
    name TEXTE     changer ton nom
    review         après la partie : où elle a basculé, et pourquoi
    quit           quitter, avec une commande pour reprendre la partie
    Ctrl+C         pareil, même pendant le tour de ton ami
flag-bad-seat = --seat est incomplet. Copie toute la commande que le jeu a affichée
flag-other-seat = --seat ne correspond pas à la même partie que le code après --join

## The Learn tab

tab-learn = Apprendre
learn-continue = Continuer
learn-start = Commencer
learn-offer = Apprends-moi
daily = Défi du jour
daily-task = { $mode } : gagne en { $turns }
daily-solved = réussi
daily-heading = Défi du jour : { $mode }
mistakes = Tes erreurs
mistakes-waiting =
    { $count ->
        [0] aucune à revoir
       *[other] { $count } à revoir
    }
mistakes-looking = recherche…
mistakes-none = Quand un coup te fait perdre ou rater une victoire, il revient ici sous forme de défi.
mistake-heading = Tes erreurs : { $mode }, encore { $count }
mistake-setting = Tu jouais { $mark } dans cette partie. Trouve un meilleur coup que le tien.

course-start = Pour débuter : { $title }
course-next = À suivre : { $title }
course-next-puzzle = À suivre : défi { $number }
course-done =
    { $mode ->
        [classic] Fini : te voilà imbattable
       *[other] Fini : leçons et défis réussis
    }
course-lessons = Leçons
course-puzzles = Défis
course-puzzle = Défi suivant
course-theme-done = { $done } sur { $count }
course-lessons-done =
    { $done ->
        [one] { $done } leçon sur { $count }
       *[other] { $done } leçons sur { $count }
    }
course-puzzles-done =
    { $done ->
        [one] { $done } défi sur { $count }
       *[other] { $done } défis sur { $count }
    }
lesson-numbered = { $number }. { $title }
lesson-finished = finie
lesson-next = à suivre
lesson-length =
    { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }

## A lesson or a puzzle. In a lesson the learner is always X; elsewhere $other is the computer's mark.

lesson-heading = { $mode }, leçon { $number } sur { $count } : { $title }
lesson-progress = Étape { $step } sur { $steps }
puzzle-theme =
    { $theme ->
       *[finish] Finir la ligne
        [block] Bloquer
        [fork] Fourchettes
        [open-three] Trois ouverts
        [four-three] Le quatre-trois
        [double-three] Le double trois
        [forcing-moves] Coups forçants
        [initiative] L’initiative
        [shape] La bonne forme
        [forbidden-points] Cases interdites
        [boards-that-matter] Grilles clés
        [poison-boards] Grilles empoisonnées
        [safe-cells] Cases sûres
        [free-choice] Le choix libre
        [trap] Pièges
    }
puzzle-heading = { $name }, défi { $number } sur { $count }
puzzle-setting = Tu joues { $mark }. { $rule }
puzzle-setting-black = Tu joues { $mark }, les noirs : ligne de six, double quatre et double trois te sont interdits.
puzzle-setting-white = Tu joues { $mark }, les blancs. { $other } ne peut faire ni six, ni double quatre, ni double trois.
exercise-solved = Réussi !
exercise-lesson-done = Leçon terminée !
exercise-next = Suivant
exercise-skip = Passer
exercise-next-lesson = Leçon suivante
exercise-to-puzzles = Tenter un défi
exercise-show-cell = Montre-moi
exercise-cell-shown = Joue la case indiquée.
exercise-cell-named = Joue en { $cell }.
exercise-wins-slowly = Tu finirais par gagner, mais il y a plus rapide.
exercise-no-hint = Aucun coup ne marche ici. Passe à la suite.

task-win =
    { $turns ->
        [one] Gagne en un coup
       *[other] Gagne en { $turns } coups
    }
task-save = Trouve un coup sûr
task-best = Trouve le coup fort
task-hold = Continue sans perdre
task-make =
    { $kind ->
        [takes-board] Prends une petite grille
        [threatens] Fais un quatre
        [open-three] Fais un trois ouvert
        [four-three] Fais un quatre-trois
        [forbidden-block] Fais un quatre imparable
       *[forks]
            { $game ->
                [five] Fais un quatre ouvert
               *[other] Crée deux menaces à la fois
            }
    }
task-explore = Joue dans la grille éclairée
task-send = Envoie { $other } dans { the-board }
task-give-nothing = Ne cède aucune grille

why-sends =
    { $board ->
        [top-left] La case en haut à gauche envoie { $other } dans { the-board }.
        [top] La case du haut envoie { $other } dans { the-board }.
        [top-right] La case en haut à droite envoie { $other } dans { the-board }.
        [left] La case de gauche envoie { $other } dans { the-board }.
       *[centre] La case du centre envoie { $other } dans { the-board }.
        [right] La case de droite envoie { $other } dans { the-board }.
        [bottom-left] La case en bas à gauche envoie { $other } dans { the-board }.
        [bottom] La case du bas envoie { $other } dans { the-board }.
        [bottom-right] La case en bas à droite envoie { $other } dans { the-board }.
    }
why-gives-nothing = { $other } ne peut prendre aucune grille.
why-gives-board = Ce coup laisse { $other } prendre une grille.
why-repeats = C’est le coup que tu as joué dans la partie.
why-held = Match nul : tu as déjoué tous les pièges de { $other }.
why-loses = { $other } peut maintenant gagner à coup sûr.
why-no-win =
    { $turns ->
        [one]
            { $mode ->
                [vanishing] Ton pion pâle s’est effacé : il n’y a pas de ligne.
                [misere] { $other } a encore une case sûre.
                [ultimate] Ce coup n’aligne pas trois grilles.
               *[other] Ce coup ne termine aucune ligne.
            }
       *[other] { $other } peut répondre ainsi, et tu ne gagnes plus à temps.
    }
why-not-made =
    { $kind ->
        [takes-board] Pour prendre une grille, il faut y aligner trois pions.
        [threatens] Avec un quatre, il ne manque qu’un pion pour en aligner cinq.
        [open-three] Un trois ouvert, c’est trois pions et de la place aux deux bouts.
        [four-three] Un seul pion doit faire un quatre sur une ligne et un trois ouvert sur une autre.
        [forbidden-block] La case qui manque à ton quatre doit être une case interdite.
       *[forks]
            { $game ->
                [five] Un quatre ouvert, c’est quatre pions alignés, libres aux deux bouts.
               *[other] Il te faut deux lignes où il ne manque qu’un pion.
            }
    }

## The first hint, which never names a cell

idea-complete = Cherche une ligne où il ne te manque qu’un pion.
idea-block = Il ne manque qu’un pion à { $other } pour faire une ligne. Où ça ?
idea-fork = Trouve le coup qui te donne deux façons de gagner.
idea-threaten =
    { $game ->
        [five] Fais un quatre : { $other } devra bloquer là où tu veux.
       *[other] Crée une menace : { $other } devra bloquer là où tu veux.
    }
idea-four-three = Regarde où deux de tes lignes se croisent : un pion peut menacer sur l’une et ouvrir l’autre.
idea-double-three = Regarde où deux de tes lignes se croisent : un pion peut les rendre dangereuses toutes les deux.
idea-open-three = Commence par une ligne ouverte aux deux bouts.
idea-block-three = { $other } a une ligne ouverte aux deux bouts. Bloque-la, mais du bon côté.
idea-prevent = Quelle case arrangerait { $other } ? Barre-lui la route, ou ne lui en laisse pas le temps.
idea-prepare = Inutile de menacer tout de suite. Prépare deux menaces.
idea-trap-black = { $other } ne peut pas jouer sur une case interdite. Vises-en une avec un quatre, quitte à la créer.
idea-escape-trap = { $other } peut viser avec un quatre une case où il t’est interdit de bloquer. Empêche-le à temps.
idea-match-the-board = Chaque petite grille est un plan de la grande. Repère la grille visée sur ce plan, et joue là.
idea-last-board = Tu as deux grilles alignées. Prends la troisième.
idea-take-board = Un seul pion suffit pour prendre une petite grille.
idea-make-poison = Aligne deux pions dans une grille qui compte pour toi.
idea-cure-poison = { $other } a deux pions alignés. Bloque-les, et cette grille ne sera plus empoisonnée.
idea-give-board = Laisse à { $other } une grille sans importance.
idea-deny-free-choice = Envoyer { $other } dans une grille fermée lui donne le choix libre. Trouve une case qui l’évite.
idea-give-least = Chaque coup cède une grille à { $other }. Laquelle compte le moins ?
idea-free-harmlessly = Le choix libre ne vaut pas grand-chose tant que { $other } n’a aucune grille à prendre.
idea-corner = Envoie { $other } là où tous ses coups te mènent au bon endroit.
idea-steer-clear = Regarde où chaque case envoie { $other }, et ce que { $other } pourrait y prendre.
idea-take-their-cell = Trouve la seule case où { $other } peut jouer sans risque, et prends-la.
idea-keep-safe-cells = Prends une case sûre pour { $other }, et garde celles qui ne sont sûres que pour toi.
idea-look-ahead = Avant de choisir une case, cherche la meilleure réponse de { $other }.
idea-trap = Un pion de { $other } va s’effacer : prépare une ligne qui passe par sa case.
idea-watch-the-oldest = Cherche quels pions vont s’effacer, et quelles lignes vont s’ouvrir.

## The lessons

lesson-title =
    { $lesson ->
       *[classic-win] Trois à la suite
        [classic-block] Bloquer
        [classic-fork] La fourchette
        [classic-stop-fork] Parer la fourchette
        [classic-openings] Les premiers coups
        [classic-never-lose] Ne plus jamais perdre
        [ultimate-sending] Une case, une grille
        [ultimate-winning] Aligner les grilles
        [ultimate-care] Les grilles à éviter
        [ultimate-free] Le choix libre
        [ultimate-giving] Céder une grille
        [ultimate-matter] Les grilles qui comptent
        [ultimate-poison] Grilles empoisonnées
        [ultimate-safe] Les cases sûres
        [ultimate-choice] Le prix du choix libre
        [gomoku-five] Cinq à la suite
        [gomoku-fours] Le quatre
        [gomoku-threes] Le trois ouvert
        [gomoku-four-three] Le quatre-trois
        [gomoku-chain] Enchaîner les quatre
        [gomoku-initiative] L’initiative
        [gomoku-shape] Bâtir une forme
        [gomoku-patience] Garder ses menaces
        [renju-forbidden] Les coups interdits
        [renju-trap] Piéger Noir
        [vanishing-oldest] Le plus ancien s’efface
        [vanishing-trap] Le piège
        [misere-line] Qui aligne perd
        [misere-mirror] Le miroir
    }

lesson-step =
    { $step ->
       *[win-row] Tu joues X. Aligne trois pions pour gagner : termine la rangée du haut.
        [win-column] Une ligne peut aussi aller de haut en bas.
        [win-diagonal] Elle peut même aller d’un coin à l’autre.
        [win-gap] Le pion qui manque est parfois celui du milieu.
        [block-row] O a deux pions alignés : c’est une menace. Bloque-la avant le troisième.
        [block-gap] Deux pions avec un trou au milieu, c’est aussi une menace.
        [block-diagonal] Avant chaque coup, vérifie toutes les lignes de O, même les diagonales.
        [win-first] O menace, mais toi aussi. Mieux vaut gagner que bloquer !
        [fork] Une fourchette, c’est un coup qui crée deux menaces. Trouves-en une.
        [fork-and-win] Fais une fourchette. O bloquera une ligne, et tu gagneras avec l’autre.
        [fork-by-block] Parfois, le coup qui bloque fait aussi une fourchette.
        [fork-by-force] Crée une menace pour forcer O à bloquer, puis fais une fourchette.
        [stop-fork] O vise une fourchette là où deux de ses lignes se croisent. Prends vite cette case.
        [stop-fork-again] Trouve la case qui donnerait deux menaces à O, et prends-la.
        [stop-two-forks] Les deux coins libres offrent une fourchette à O. Crée une menace qui l’oblige à bloquer sur un côté.
        [stop-with-care] O a plusieurs fourchettes en vue. Crée une menace dont le blocage ne lui en donne aucune.
        [answer-centre] Si O commence au centre, prends un coin.
        [answer-corner] Si O commence dans un coin, seul le centre est sûr.
        [answer-side] Si O commence sur un côté, le centre est sûr, là aussi.
        [punish-opening] Tu as pris un coin, et O a oublié le centre. Prends-le, et vise la fourchette.
        [hold-centre] À chaque tour : puis-je gagner ? Dois-je bloquer ? Ai-je une fourchette ? Et O ?
        [hold-corner] Si c’est non partout, prends le centre, ou sinon un coin.
        [hold-side] Encore une partie : gagner, bloquer, faire ou parer une fourchette, centre, coin.
        [nine-boards] Tu joues X, sur neuf petites grilles. Joue dans celle qui est éclairée, et regarde où cela envoie O.
        [you-are-sent] O a joué une case de droite : tu dois donc jouer dans la grille de droite.
        [send-corner] Ta case décide où jouera O. Dans la grille éclairée, quelle case est en haut à gauche ?
        [send-side] Encore à toi. La place de la case donne celle de la grille.
        [take-board] Aligne trois pions dans une petite grille, et elle est à toi.
        [take-second] Une grille prise devient un grand X. Prends celle d’à côté.
        [take-third] Aligne trois grands X pour gagner la partie. Prends la troisième grille.
        [take-last] Les grilles aussi peuvent s’aligner d’un coin à l’autre.
        [look-ahead] Repère les grilles où O a deux pions alignés, et ne l’y envoie pas.
        [look-again] Avant de jouer une case, regarde la grille où elle envoie O.
        [keep-them-out] Il ne manque qu’une grille à O pour gagner. Ne l’y envoie pas.
        [free-choice] O t’envoie dans la grille du centre, mais elle est fermée. Choisis donc parmi les grilles éclairées.
        [free-win] Tu as encore le choix. Quelle grille te fait gagner ?
        [free-for-them] Attention : si tu envoies O dans une grille fermée, O peut jouer partout.
        [free-loses] Avec un choix libre, O prendrait la dernière grille de sa ligne.
        [give-to-save] Ici, chaque coup cède une grille à O. Choisis-en une qui ne termine pas sa ligne.
        [no-way-out] Envoie O dans une grille où tous ses coups t’ouvrent celle qu’il te faut.
        [give-to-win] Laisse O prendre une grille, si tous ses coups dans cette grille t’ouvrent la voie.
        [matters] Une grille compte pour toi si elle est sur une ligne que tu peux encore finir. Prends-en une.
        [give-the-idle] Ici, chaque case cède une grille à O. Cède celle qui ne compte plus pour lui.
        [second-board] Il faut encore céder une grille. N’en cède pas une qui aligne deux grands O.
        [matters-least] Envoie O dans la grille qui est sur le moins de lignes ouvertes, les tiennes et les siennes.
        [poison] Une grille est empoisonnée si O la prend en un coup. Trouve la case qui les évite toutes.
        [make-poison] Aligne deux pions dans une grille qui compte pour toi. La voilà empoisonnée pour O.
        [cure-poison] Cette grille compte pour O. Bloque ses deux pions alignés : elle ne sera plus empoisonnée.
        [safe-cell] Une case sûre ne donne à O ni grille empoisonnée ni choix libre. Trouves-en une.
        [no-safe-cell] Les cases sûres s’épuisent. Envoie O dans une grille où il n’en a plus.
        [keep-a-safe-cell] Regarde un coup plus loin. Ne laisse pas O t’envoyer dans une grille sans case sûre.
        [choose-what-matters] Avec un choix libre, va où cela compte le plus. Prends la grille qui est sur le plus de lignes.
        [choice-defends] Il manque une grille à O, et un pion lui suffit. Profite du choix libre pour l’y bloquer.
        [choice-costs] Un choix libre ouvre à O toute grille empoisonnée. Ici, c’est trop cher payer une grille.
        [five-row] Tu joues X. Aligne cinq pions pour gagner : termine ta rangée.
        [five-diagonal] On aligne en rangée, en colonne ou en diagonale.
        [five-gap] Le cinquième pion peut boucher un trou.
        [block-four] O n’est plus qu’à un pion d’en aligner cinq : on appelle ça un quatre. Bloque-le.
        [four] Un quatre force O à bloquer aussitôt. Change ton trois en quatre.
        [open-four] Un quatre libre aux deux bouts est imparable.
        [open-four-gap] Fais un quatre ouvert, puis gagne du côté que O laisse libre.
        [open-three] Un trois libre aux deux bouts peut devenir un quatre ouvert : O doit répondre.
        [block-three] O a un trois ouvert. Bloque-le vite : après, il sera trop tard.
        [block-split-three] Un trois avec un trou est tout aussi dangereux.
        [double-three] Fais un trois ouvert sur deux lignes à la fois : O ne peut pas parer ce double trois.
        [four-three] Cherche où tes lignes se croisent. Pendant que O bloque le quatre, le trois reste ouvert.
        [four-three-and-win] Fais à la fois un quatre et un trois ouvert, puis va jusqu’à cinq.
        [stop-four-three] Cette fois, O prépare un quatre-trois. Trouve où, et prends-lui la place.
        [four-comes-first] O a un trois ouvert, mais un quatre passe avant. Enchaîne les quatre.
        [chain] Chaque quatre te fait garder la main. Sers-t’en pour préparer le suivant.
        [chain-again] Prévois toute la série d’avance : un seul coup sans menace, et O gagne.
        [forcing-move] Un quatre ou un trois ouvert est un coup forçant : O doit répondre. Joues-en un avant lui.
        [three-left-open] Le trois ouvert de O est arrivé le premier : le tien serait trop lent. Bloque le sien.
        [take-initiative] Menacer et forcer la réponse, c’est avoir l’initiative. Prends-la : bloque par un trois ouvert.
        [keep-initiative] Garde l’initiative. Ne joue que des coups forçants, jusqu’à cinq.
        [open-two] Deux pions alignés avec de la place font un deux ouvert. Bloque celui de O en faisant le tien.
        [shape] Croiser des deux ouverts donne une bonne forme. Bloque le trois avec un pion qui en crée deux.
        [spoil-shape] O a des deux ouverts qui se croisent. Casse cette forme : prends la case du croisement.
        [three-and-two] Construis en attaquant. Fais d’un seul pion un trois ouvert et un nouveau deux ouvert.
        [block-lands] Avant de forcer, regarde où O va bloquer. Fais le quatre dont la parade ne l’aide pas.
        [keep-the-four] Garde ton quatre : il serait gâché. Fais d’abord un trois ouvert, puis un quatre-trois.
        [four-saves] O a un double trois. Le quatre que tu as gardé te sauve : bloque un trois avec lui.
        [no-double-three] Tu as commencé, tu es donc Noir : pas de double trois (case marquée). Fais un seul trois ouvert.
        [no-double-four] Le double quatre aussi est interdit à Noir. Fais un seul quatre.
        [no-overline] Noir n’a pas le droit d’aligner six pions. Alignes-en exactement cinq.
        [five-is-allowed] Un coup qui aligne cinq pions est toujours permis, quoi qu’il fasse d’autre.
        [black-four-three] Le quatre-trois est permis : c’est ainsi que Noir gagne.
        [white-is-free] Ici, O a commencé et tu es Blanc. Rien n’est interdit à Blanc, et six pions alignés gagnent.
        [trap-four] Noir ne peut même pas bloquer sur la case marquée. Fais un quatre auquel il ne manque qu’elle.
        [trap-and-win] Ici, la case marquée donnerait un double quatre à Noir. Vise-la, et gagne.
        [make-forbidden] Rien n’est encore interdit. Force Noir à une parade qui crée une case interdite, puis vise-la.
        [escape-trap] Tu es de nouveau Noir, et Blanc va viser ta case interdite avec un quatre. Empêche-le.
        [three-stay] Tu ne gardes que trois pions. Le plus pâle s’efface quand tu joues : ne compte pas sur lui.
        [newest-two] Seuls tes deux derniers pions comptent pour une ligne.
        [real-threat] Le plus ancien pion de O, en bas à gauche, va s’effacer. Bloque la vraie menace.
        [trap] Le pion de O en haut à droite va s’effacer, et O ne pourra pas y rejouer aussitôt. Vise cette case.
        [trap-again] Le plus ancien pion de O est en bas à gauche. Aligne deux pions avec lui.
        [trap-by-force] Le pion de O en bas à gauche s’efface d’abord, puis celui du centre. Prépare une ligne par le centre.
        [line-loses] Ici, qui aligne trois pions perd. Joue sans faire de ligne.
        [last-safe-cell] O n’a plus qu’une case qui ne fait pas de ligne. Prends-la, et O perdra.
        [count-safe-cells] Prends les cases sûres pour O, et garde celles qui ne sont sûres que pour toi.
        [start-centre] C’est curieux, mais quand tu commences, seul le centre est sûr.
        [mirror] Imite O : joue toujours en face de son dernier pion, de l’autre côté du centre.
        [mirror-again] Joue chaque coup en miroir : si quelqu’un fait une ligne, ce sera O.
    }

## Puzzles in the console

console-puzzle-title = { $heading } ({ $id })
console-puzzle-welcome = Tape un coup, ou hint, skip ou quit.
console-puzzle-reply = { $mark } jouerait en { $cell }.
console-puzzle-again = Réessaie.
console-puzzle-ask-next = Un autre défi ? (O/N)
console-puzzle-retired = le défi { $name } a été retiré : une recherche plus longue a réfuté une de ses solutions. La commande puzzles donne la liste actuelle.
console-puzzle-last = C’était le dernier de ces défis.
console-puzzle-unknown = aucun défi ne s’appelle « { $name } ». Indique today, un mode comme ultimate, ou un identifiant comme ultimate-17 ; la commande puzzles en donne la liste.

## The coach: who and what a sentence is about

# It is masculine, feminine or a name, so no adjective or participle may agree with it.
# No name ever follows « de » or « que », which would need elision (d’Anna).
The-move =
    { $subject ->
        [played]
            { $you ->
                [mover] Ton coup
               *[other] { $mover }
            }
        [it] Ce coup
        [marked] La case indiquée
        [ticked] La case cochée
        [number] La case { $cell }
        [place]
            { $place ->
                [top-left] La case en haut à gauche
                [top] La case du haut
                [top-right] La case en haut à droite
                [left] La case de gauche
               *[centre] La case du centre
                [right] La case de droite
                [bottom-left] La case en bas à gauche
                [bottom] La case du bas
                [bottom-right] La case en bas à droite
            }
       *[name] { $cell }
    }
# A player and a verb together, since « tu » changes the verb and « te » goes before it.
The-mover-has =
    { $you ->
        [mover] Tu as
       *[other] { $mover } a
    }
the-mover-has =
    { $you ->
        [mover] tu as
       *[other] { $mover } a
    }
The-mover-can =
    { $you ->
        [mover] Tu peux
       *[other] { $mover } peut
    }
The-mover-could =
    { $you ->
        [mover] Tu pouvais
       *[other] { $mover } pouvait
    }
the-mover-will =
    { $you ->
        [mover] tu vas
       *[other] { $mover } va
    }
The-opponent-can =
    { $you ->
        [other] Tu peux
       *[mover] { $other } peut
    }
the-opponent-can =
    { $you ->
        [other] tu peux
       *[mover] { $other } peut
    }
the-opponent-must =
    { $you ->
        [other] tu dois
       *[mover] { $other } doit
    }
the-opponent-blocks-only =
    { $you ->
        [other] tu n’en bloqueras
       *[mover] { $other } n’en bloquera
    }
gives-opponent =
    { $you ->
        [other] te donne
       *[mover] donne à { $other }
    }
yields-opponent =
    { $you ->
        [other] te cède
       *[mover] cède à { $other }
    }
leaves-opponent =
    { $you ->
        [other] te laisse
       *[mover] laisse à { $other }
    }
lets-opponent =
    { $you ->
        [other] te laisse
       *[mover] laisse { $other }
    }
sends-opponent =
    { $you ->
        [other] t’envoie
       *[mover] envoie { $other }
    }
stops-opponent =
    { $you ->
        [other] t’empêche
       *[mover] empêche { $other }
    }
hinders-opponent =
    { $you ->
        [other] te gêne
       *[mover] gêne { $other }
    }
# Both players and a verb. « Laissé » before an infinitive and « fait jouer » show no gender.
The-mover-let =
    { $you ->
        [mover] Tu as laissé { $other }
        [other] { $mover } t’a laissé
       *[nobody] { $mover } a laissé { $other }
    }
The-mover-left =
    { $you ->
        [mover] Tu as laissé à { $other }
        [other] { $mover } t’a laissé
       *[nobody] { $mover } a laissé à { $other }
    }
The-mover-sent =
    { $you ->
        [mover] Tu as envoyé { $other }
        [other] { $mover } t’a fait jouer
       *[nobody] { $mover } a envoyé { $other }
    }
# After « pour ».
the-mover =
    { $you ->
        [mover] toi
       *[other] { $mover }
    }
the-opponent =
    { $you ->
        [other] toi
       *[mover] { $other }
    }
# Feminine possessives.
movers-f =
    { $you ->
        [mover] ta
       *[other] sa
    }
opponents-f =
    { $you ->
        [other] ta
       *[mover] sa
    }
the-opponents-mark =
    { $you ->
        [other] ton pion
       *[mover] le pion adverse
    }
the-opponents-line =
    { $you ->
        [other] ta ligne
       *[mover] la ligne adverse
    }
the-opponents-pair =
    { $you ->
        [other] tes deux pions
       *[mover] les deux pions adverses
    }
# The second board, once « grille » has been said.
the-second-one =
    { $second ->
        [top-left] celle en haut à gauche
        [top] celle du haut
        [top-right] celle en haut à droite
        [left] celle de gauche
       *[centre] celle du centre
        [right] celle de droite
        [bottom-left] celle en bas à gauche
        [bottom] celle du bas
        [bottom-right] celle en bas à droite
    }
the-line =
    { $line ->
        [row] la rangée
        [column] la colonne
       *[diagonal] la diagonale
        [top-row] la rangée du haut
        [middle-row] la rangée du milieu
        [bottom-row] la rangée du bas
        [left-column] la colonne de gauche
        [middle-column] la colonne du milieu
        [right-column] la colonne de droite
    }
a-combination =
    { $combination ->
        [open-four]
            { $game ->
                [five] un quatre ouvert
               *[other] une ligne qui gagne aux deux bouts
            }
        [four-three]
            { $game ->
                [five] un quatre-trois
               *[other] une menace doublée d’une ligne ouverte
            }
        [double-three]
            { $game ->
                [five] un double trois
               *[other] deux lignes ouvertes à la fois
            }
        [forbidden-block] un quatre à la parade interdite
       *[fork]
            { $game ->
                [five] un double quatre
               *[other] une fourchette (deux menaces)
            }
    }
a-four =
    { $game ->
        [five] un quatre
       *[other] une menace
    }
an-open-three =
    { $game ->
        [five] un trois ouvert
       *[other] une ligne ouverte
    }
the-opponents-four =
    { $game ->
        [five]
            { $you ->
                [other] ton quatre
               *[mover] le quatre adverse
            }
       *[other] { the-opponents-line }
    }
the-opponents-three =
    { $game ->
        [five]
            { $you ->
                [other] ton trois ouvert
               *[mover] le trois ouvert adverse
            }
       *[other]
            { $you ->
                [other] ta ligne ouverte
               *[mover] la ligne ouverte adverse
            }
    }
# A number of turns, with its noun.
n-turns =
    { $turns ->
        [one] un coup
       *[other] { $turns } coups
    }
two-sentences = { $first } { $second }

## What a move does, where a line wins

does-complete =
    { $game ->
        [five] { The-move } aligne cinq pions.
       *[other] { The-move } termine { the-line }.
    }
does-fork =
    { $game ->
        [five] { The-move } fait un double quatre : impossible de bloquer les deux.
       *[other] { The-move } fait une fourchette : deux menaces, et { the-opponent-blocks-only } qu’une.
    }
does-open-four =
    { $game ->
        [five] { The-move } fait un quatre ouvert : impossible de bloquer les deux bouts.
       *[other] { The-move } menace de gagner aux deux bouts, et { the-opponent-blocks-only } qu’un.
    }
does-forbidden-block = { The-move } fait un quatre impossible à bloquer : la case est interdite.
does-four-three = { The-move } crée à la fois { an-open-three } et { a-four } : { the-opponent-must } bloquer.
does-double-three = { The-move } crée { a-combination } : un seul blocage ne suffira pas.
does-block =
    { $game ->
        [five] { The-move } bloque { the-opponents-four }, à un pion de la victoire.
       *[other] { The-move } bloque { the-opponents-four }.
    }
does-block-and-threaten = { The-move } bloque { the-opponents-four } et riposte par { a-four }.
does-block-one = { The-move } bloque une menace, mais { the-opponent-can } encore gagner ailleurs.
does-cannot-block =
    { $you ->
        [mover] Tu ne peux pas bloquer { the-opponents-four } : la case est interdite.
       *[other] { $mover } ne peut pas bloquer { the-opponents-four } : la case est interdite.
    }
does-threaten =
    { $game ->
        [five] { The-move } fait un quatre sur { the-line } : { the-opponent-must } bloquer aussitôt.
       *[other] { The-move } menace de terminer { the-line } : { the-opponent-must } bloquer.
    }
does-threaten-first = { The-move } crée une menace : { the-opponent-must } bloquer au lieu de faire une fourchette.
does-block-three =
    { $game ->
        [five] { The-move } bloque { the-opponents-three } avant qu’il devienne un quatre ouvert.
       *[other] { The-move } bloque { the-opponents-three } avant qu’elle gagne aux deux bouts.
    }
does-block-three-with-three =
    { $game ->
        [five] { The-move } bloque { the-opponents-three }, et en crée un au passage.
       *[other] { The-move } bloque { the-opponents-three }, et en crée une au passage.
    }
does-block-one-three =
    { $game ->
        [five] { The-move } bloque un trois ouvert, mais { the-opponent-can } en utiliser un autre.
       *[other] { The-move } bloque une ligne ouverte, mais { the-opponent-can } en utiliser une autre.
    }
does-open-three =
    { $game ->
        [five] { The-move } fait un trois ouvert sur { the-line } : { the-opponent-must } répondre.
       *[other] { The-move } ouvre une ligne : un pion de plus sur { the-line } donnerait deux façons de gagner.
    }
does-prevent = { The-move } { stops-opponent } de faire { a-combination }.
does-prepare = { The-move } prépare { a-combination }.
does-build-up-to = { The-move } lance une attaque qui mène à { a-combination }.
does-start-fours =
    { $game ->
        [five] { The-move } commence à enchaîner les quatre, sans répit, jusqu’à la victoire.
       *[other] { The-move } lance une série de menaces qui forcent à bloquer, jusqu’à la victoire.
    }
does-build-and-hinder = { The-move } amorce une ligne et { hinders-opponent } : d’une pierre deux coups.
does-build-lines =
    { $lines ->
        [2] { The-move } renforce deux lignes à la fois, qui ont la place de grandir.
       *[other] { The-move } renforce { $lines } lignes à la fois, qui ont toutes la place de grandir.
    }
does-build =
    { $marks ->
        [2] { The-move } réunit deux pions sur { the-line }, avec la place pour une ligne entière.
        [3] { The-move } réunit trois pions sur { the-line }, avec la place pour une ligne entière.
       *[other] { The-move } réunit { $marks } pions sur { the-line }, avec la place pour une ligne entière.
    }
does-hinder =
    { $marks ->
        [1] { The-move } gêne { the-opponents-mark } avant qu’une ligne se forme sur { the-line }.
        [2] { The-move } gêne { the-opponents-pair } sur { the-line } avant qu’ils deviennent dangereux.
       *[other]
            { $you ->
                [other] { The-move } gêne tes { $marks } pions sur { the-line } avant qu’ils deviennent dangereux.
               *[mover] { The-move } gêne les { $marks } pions adverses sur { the-line } avant qu’ils deviennent dangereux.
            }
    }
does-take-centre =
    { $subject ->
        [place] { The-move } est celle où passent le plus de lignes.
        [number] { The-move } est au centre, là où passent le plus de lignes.
       *[other] { The-move } occupe le centre, là où passent le plus de lignes.
    }
does-take-corner =
    { $subject ->
        [place] { The-move } est un coin : trois lignes y passent, contre deux sur un côté.
        [number] { The-move } est un coin : trois lignes y passent, contre deux sur un côté.
       *[other] { The-move } occupe un coin : trois lignes y passent, contre deux sur un côté.
    }
does-have-room =
    { $lines ->
        [one] { The-move } amorce une ligne qui n’est pas encore bloquée.
       *[other] { The-move } ouvre une nouvelle piste, avec de la place dans { $lines } directions.
    }
does-wait = { The-move } temporise : aucune ligne n’est possible ici pour { the-mover }.
does-last-cell = { The-move } termine la partie : personne n’a de ligne.

## What a move does in misère

does-make-line = { The-move } fait une ligne : c’est perdu.
does-no-safe-cell = { The-move } fait une ligne, mais c’est forcé : il ne reste aucune case sûre.
does-leave-no-safe-cell = { The-move } ne { leaves-opponent } aucune case sûre : toutes font une ligne.
does-only-safe-cell = { The-move } évite de faire une ligne : aucune autre case n’est sûre.
does-start-mirror =
    { $subject ->
        [place] { The-move } permet de jouer ensuite en miroir, ce qui est toujours sûr.
       *[other] { The-move } occupe le centre. Ensuite, jouer en miroir est toujours sans risque.
    }
does-mirror = { The-move } répond en miroir, de l’autre côté du centre : c’est toujours sûr.
does-keep-safe-cells = { The-move } ne fait pas de ligne. Cases sûres : { $own } pour { the-mover }, { $theirs } pour { the-opponent }.

## What a move does in vanishing

does-trap = { The-move } vise { the-opponents-mark } qui va s’effacer : impossible de bloquer.
does-prepare-trap = { The-move } tend un piège : { the-opponents-mark } bloquera, puis s’effacera au pire moment.
does-force-into-trap = { The-move } force à bloquer, et bientôt un pion qui bloque s’effacera au pire moment.
does-ignore-fading-line = { The-move } n’a pas besoin de bloquer : { the-opponents-line } va perdre un de ses deux pions.
does-uncover =
    { $you ->
        [mover] { The-move } efface ton plus ancien pion, qui bloquait { the-opponents-line }.
       *[other] { The-move } efface le plus ancien pion de son camp, qui bloquait { the-opponents-line }.
    }

## What a move does in Ultimate

does-complete-boards = { The-move } prend la grille qui manque à { the-line } et gagne.
does-head-for = { The-move } lance une attaque imparable sur { the-line }.
does-corner = { The-move } ne { leaves-opponent } que des coups qui livrent la dernière grille d’une ligne.
does-squeeze = { The-move } { sends-opponent } dans { the-board }, où aucune case n’est sûre.
does-take =
    { $lines ->
        [0] { The-move } prend { the-board }, qui ne compte pourtant plus pour { the-mover }.
        [one] { The-move } prend { the-board }, sur une ligne encore possible pour { the-mover }.
       *[other] { The-move } prend { the-board }, sur { $lines } lignes encore possibles pour { the-mover }.
    }
does-take-second = { The-move } prend { the-board }. { The-mover-can } alors gagner la partie avec { the-second-one }.
does-take-needed = { The-move } prend { the-board } et { stops-opponent } de finir { the-line }.
does-take-but-free = { The-move } prend { the-board }, mais { leaves-opponent } le choix libre.
does-trade =
    { $stake ->
        [second] { The-move } prend une grille, mais { yields-opponent } { the-second-one }, { opponents-f } deuxième sur { the-line }.
       *[other] { The-move } prend { the-board } en échange de { the-second-one }.
    }
does-save =
    { $stake ->
        [last] { The-move } défend { the-board } et { stops-opponent } de finir { the-line }.
        [second] { The-move } défend { the-board } et { hinders-opponent } sur { the-line }.
       *[other] { The-move } bloque { the-opponents-pair } dans { the-board }.
    }
does-give =
    { $stake ->
        [last] { The-move } { yields-opponent } { the-board }, qui complète { the-line }.
        [second] { The-move } { yields-opponent } { the-board }, { opponents-f } deuxième sur { the-line }.
        [nothing] { The-move } ne cède que { the-board }, qui ne compte plus pour { the-opponent }.
       *[first] { The-move } { lets-opponent } prendre { the-board }.
    }
does-sacrifice =
    { $lines ->
        [one]
            { $you ->
                [other] { The-move } sacrifie { the-board }, qui ne sert qu’à une de tes lignes.
               *[mover] { The-move } sacrifie { the-board }, qui ne sert qu’à une ligne adverse.
            }
       *[other] { The-move } sacrifie { the-board }, mais le coup reste bon.
    }
does-must-give = { The-move } cède { the-board }, mais ici tous les coups en cèdent une.
does-bait = { The-move } propose un échange : { the-opponent-can } prendre { the-board }, mais au prix d’une autre.
does-save-but-give = { The-move } défend { the-board }, mais { lets-opponent } prendre { the-second-one }.
does-offer = { The-move } { leaves-opponent } { the-board }, mais la meilleure réponse ne la prend pas.
does-decoy =
    { $you ->
        [mover] { The-move } laisse { the-board } en appât : si { $other } la prend, tu gagnes aussitôt.
        [other] { The-move } laisse { the-board } en appât : si tu la prends, { $mover } gagne aussitôt.
       *[nobody] { The-move } laisse { the-board } en appât : si { $other } la prend, { $mover } gagne aussitôt.
    }
does-free = { The-move } { sends-opponent } dans une grille fermée, ce qui donne le choix libre.
does-free-harmlessly = { The-move } { leaves-opponent } le choix libre, mais aucune grille n’est à prendre.
does-threaten-game = { The-move } menace de prendre { the-board }, décisive pour { the-line }.
does-threaten-board =
    { $stake ->
        [second] { The-move } menace de prendre { the-board }, la deuxième sur { the-line }.
       *[other]
            { $you ->
                [mover] { The-move } menace de prendre { the-board } : t’y envoyer, c’est la céder.
               *[other] { The-move } menace de prendre { the-board } : y envoyer { $mover }, c’est la céder.
            }
    }
does-shut-out =
    { $lines ->
        [one] { The-move } { stops-opponent } de gagner { the-board } : une ligne de grilles en moins.
       *[other] { The-move } { stops-opponent } de gagner { the-board } : { $lines } lignes de grilles en moins.
    }
does-claim-centre = { The-move } amorce une ligne dans la grille du centre, qui compte le plus : quatre lignes y passent.
does-threaten-but-give = { The-move } menace { the-board }, quitte à céder { the-second-one }.
does-only-safe-board = { The-move } est le seul choix sûr : toute autre case { gives-opponent } une grille ou le choix libre.
does-steer-clear =
    { $stake ->
        [last] { The-move } { stops-opponent } d’entrer dans { the-board }, décisive pour { the-line }.
       *[other] { The-move } { stops-opponent } d’entrer dans { the-board }, empoisonnée : un pion la prendrait.
    }
does-send-to-useless = { The-move } { sends-opponent } dans { the-board }, qui ne compte plus pour { the-opponent }.
does-send-to-empty = { The-move } ne risque rien et { sends-opponent } dans { the-board }, encore vide.
does-send-to-barren = { The-move } { sends-opponent } dans { the-board }, sans moyen d’y aligner deux pions.
does-gain-foothold = { The-move } amorce une ligne dans { the-board }, sans rien céder.
does-send = { The-move } { sends-opponent } dans { the-board }, imprenable pour l’instant.

## How the game will end

forecast-win =
    { $game ->
        [misere]
            { $you ->
                [other] Tu manqueras de cases sûres en premier.
               *[mover] { $other } manquera de cases sûres en premier.
            }
       *[other] { The-mover-can } gagner en { n-turns }.
    }
forecast-win-anyway = { The-mover-can } quand même gagner en { n-turns }.
forecast-loss = Malgré tout, { the-opponent-can } forcer la victoire.

## What is wrong with a move

fault-left-line = { The-mover-has } oublié de bloquer { the-opponents-four } : il n’y manque qu’un pion.
fault-left-three =
    { $game ->
        [five] { The-mover-has } laissé { the-opponents-three } devenir un quatre ouvert.
       *[other] { The-mover-has } laissé { the-opponents-three } grandir et gagner aux deux bouts.
    }
fault-left-two =
    { $you ->
        [other] { The-mover-has } laissé ton deux ouvert devenir un trois ouvert sur { the-line }.
       *[mover] { The-mover-has } laissé le deux ouvert adverse devenir un trois ouvert sur { the-line }.
    }
fault-left-attack =
    { $you ->
        [other] { The-mover-has } ignoré tes pions sur { the-line }, et ils mènent à un gain forcé.
       *[mover] { The-mover-has } ignoré les pions adverses sur { the-line }, et ils mènent à un gain forcé.
    }
fault-blocked-loosely =
    { $you ->
        [other] { The-mover-has } mal bloqué tes pions sur { the-line }, et ils mènent à un gain forcé.
       *[mover] { The-mover-has } mal bloqué les pions adverses sur { the-line }, et ils mènent à un gain forcé.
    }
fault-allowed = { The-mover-let } faire { a-combination }.
fault-provoked =
    { $you ->
        [mover] En bloquant ta menace, { the-opponent-can } faire { a-combination }.
       *[other] En bloquant cette menace, { the-opponent-can } faire { a-combination }.
    }
fault-allowed-later = { The-opponent-can } désormais forcer la victoire, grâce à { a-combination }.
fault-allowed-fours =
    { $game ->
        [five] { The-mover-let } gagner en enchaînant les quatre, sans répit.
       *[other] { The-mover-let } gagner en enchaînant les menaces, sans répit.
    }
fault-allowed-winning-four = { The-opponent-can } maintenant faire un quatre sur { the-line }, puis gagner de menace en menace.
fault-allowed-winning-three = { The-opponent-can } maintenant faire un trois ouvert sur { the-line }, qui lance un gain forcé.
fault-allowed-win = { The-mover-let } lancer une série de menaces qui gagne en { n-turns }.
fault-blocked-wrong-side = { The-mover-has } bloqué { the-opponents-three } au mauvais endroit : l’attaque continue.
fault-wrong-threat = { The-mover-has } fait la mauvaise menace : la meilleure garde une suite après le blocage.
fault-only-blocked = { The-mover-has } bloqué { the-opponents-three }, mais ce pion pouvait faire plus.
fault-wasted-threat = { The-mover-has } joué { a-four } trop tôt : un simple blocage, et il n’en reste rien.
fault-wasted-three = { The-mover-has } fait { an-open-three } trop tôt : après le blocage, aucune menace ne suit.
fault-early-three = { The-mover-has } joué { an-open-three } trop tôt : un blocage, et il n’en reste rien.
fault-block-attacks =
    { $you ->
        [mover] { $other } doit bloquer ta menace, et ce même pion crée une menace en retour.
        [other] Tu dois bloquer cette menace, et ce même pion crée une menace en retour.
       *[nobody] { $other } doit bloquer cette menace, et ce même pion crée une menace en retour.
    }
fault-block-builds =
    { $you ->
        [mover] { $other } doit bloquer ton trois ouvert, et ce même pion fait un deux ouvert.
        [other] Tu dois bloquer ce trois ouvert, et ce même pion fait un deux ouvert.
       *[nobody] { $other } doit bloquer ce trois ouvert, et ce même pion fait un deux ouvert.
    }
fault-allowed-three = { The-mover-let } prendre l’initiative, avec { an-open-three } sur { the-line }.
fault-allowed-preparation = { The-mover-left } le temps de préparer { a-combination }.
fault-waited =
    { $you ->
        [mover] { The-mover-has } attendu, ce qui { leaves-opponent } le temps de bloquer ton deux ouvert.
       *[other] { The-mover-has } attendu, ce qui { leaves-opponent } le temps de bloquer son deux ouvert.
    }
fault-gave-up-initiative = { The-mover-has } cédé l’initiative : ce coup n’est pas forçant.
fault-needless-defence = { The-mover-has } défendu alors qu’aucun quatre ni trois ouvert ne menaçait.
fault-strayed = { The-mover-has } joué trop loin des autres pions pour construire ou bloquer.
fault-weak-shape =
    { $twos ->
        [0] Ce coup ne fait aucun deux ouvert : une paire qui a la place de devenir un trois ouvert.
        [one] { The-mover-has } fait un seul deux ouvert, quand un pion pouvait en faire plus.
       *[other] { The-mover-has } fait { $twos } deux ouverts, quand un pion pouvait en faire plus.
    }
fault-narrow-two = { The-mover-has } fait un deux ouvert qui a peu de façons de devenir un trois ouvert.
fault-builds-less =
    { $you ->
        [mover] Tu as renforcé moins de tes lignes qu’un seul pion ne le permettait.
       *[other] { $mover } a renforcé moins de ses lignes qu’un seul pion ne le permettait.
    }
fault-closed-three = { The-mover-has } fait un trois non ouvert sur { the-line } : ce n’est pas un coup forçant.
fault-left-key-cell = { The-mover-left } la case clé, où se croisent plusieurs lignes.
fault-few-lines =
    { $lines ->
        [0] Ce coup ne renforce ni ne coupe aucune ligne.
        [one] { The-mover-has } renforcé ou coupé une seule ligne. Cherche une case où plusieurs se croisent.
       *[other] { The-mover-has } renforcé ou coupé { $lines } lignes. Cherche une case où il s’en croise plus.
    }
fault-allowed-shape =
    { $twos ->
        [one] { The-mover-let } faire un deux ouvert.
       *[other] { The-mover-let } faire plusieurs deux ouverts d’un seul pion.
    }
fault-made-line = { The-mover-has } fait une ligne alors qu’il restait une case sûre.
fault-runs-out = Désormais, { the-opponent-can } épuiser les cases sûres, et { the-mover-will } devoir faire une ligne.
fault-blocked-fading-line = { The-mover-has } perdu un tour à bloquer une ligne qui allait s’effacer.
fault-block-will-vanish = { The-opponent-can } viser { $you ->
        [mover] ton plus ancien pion
       *[other] le plus ancien pion adverse
    }, et gagner quand il s’effacera.
fault-sent-to-win =
    { $stake ->
        [last] { The-mover-sent } dans { the-board }, décisive pour { the-line }.
        [second] { The-mover-let } prendre { the-board }, { opponents-f } deuxième grille sur { the-line }.
       *[other] { The-mover-sent } dans { the-board }, empoisonnée : { the-opponent-can } y aligner trois pions.
    }
fault-freed-to-win =
    { $stake ->
        [last] Ce coup { sends-opponent } dans une grille fermée : { the-opponent-can } jouer partout, et gagner avec { the-board }.
       *[other] Ce coup { sends-opponent } dans une grille fermée : { the-opponent-can } jouer partout, et prendre { the-board }.
    }
fault-freed = Ce coup { sends-opponent } dans une grille fermée : { the-opponent-can } choisir la meilleure case, n’importe où.
fault-allowed-boards =
    { $turns ->
        [2] Après une bonne réponse, { the-mover-will } devoir livrer la dernière grille d’une ligne.
       *[other] { The-mover-let } forcer la victoire en { n-turns }, sur { the-line }.
    }
fault-loses-board =
    { $stake ->
        [last] Dès lors, { the-opponent-can } aller prendre { the-board }, décisive pour { the-line }.
        [second] Dès lors, { the-opponent-can } aller prendre { the-board }, { opponents-f } deuxième sur { the-line }.
       *[other] Dès lors, { the-opponent-can } prendre { the-board } en quelques coups.
    }
fault-left-board =
    { $stake ->
        [second] { The-mover-has } négligé { the-board }, { movers-f } deuxième sur { the-line }.
       *[other] { The-mover-has } négligé { the-board }, qu’un pion suffisait à prendre.
    }
fault-missed-board = { The-mover-could } prendre { the-board } en quelques coups.
fault-cramped =
    { $you ->
        [mover] { The-opponent-can } t’envoyer dans { the-board }, où aucune case n’est sûre.
       *[other] { The-opponent-can } envoyer { $mover } dans { the-board }, où aucune case n’est sûre.
    }
fault-cramped-soon =
    { $you ->
        [mover] Dans { n-turns }, { the-opponent-can } t’envoyer dans { the-board }, sans case sûre.
       *[other] Dans { n-turns }, { the-opponent-can } envoyer { $mover } dans { the-board }, sans case sûre.
    }
fault-few-safe-cells =
    { $cells ->
        [one]
            { $you ->
                [mover] { The-opponent-can } t’envoyer dans { the-board }, qui n’a qu’une case sûre.
               *[other] { The-opponent-can } envoyer { $mover } dans { the-board }, qui n’a qu’une case sûre.
            }
       *[other]
            { $you ->
                [mover] { The-opponent-can } t’envoyer dans { the-board }, qui n’a que { $cells } cases sûres.
               *[other] { The-opponent-can } envoyer { $mover } dans { the-board }, qui n’a que { $cells } cases sûres.
            }
    }
fault-left-safe-cell = { The-mover-left } une case sûre, au lieu de n’en laisser aucune.
fault-missed-cramp =
    { $you ->
        [other] { The-mover-could } te priver de toute case sûre.
       *[mover] { The-mover-could } priver { $other } de toute case sûre.
    }
fault-sent-to-block = { The-mover-sent } dans { the-board }, où un pion suffit à bloquer { $you ->
        [mover] ta ligne
        [other] sa ligne
       *[nobody] la menace
    }.
fault-sent-to-threaten =
    { $stake ->
        [last] { The-mover-let } aligner deux pions dans { the-board }, décisive pour { the-line }.
        [second] { The-mover-let } aligner deux pions dans { the-board }, qui compte pour { the-line }.
       *[other] { The-mover-sent } dans { the-board }, que deux pions alignés vont empoisonner.
    }
fault-left-poison = { The-mover-has } ignoré { the-opponents-pair } dans { the-board }, qui reste empoisonnée.
fault-missed-poison = { The-mover-could } aligner deux pions dans une grille qui compte pour { the-mover }.
fault-sent-to-key-board =
    { $stake ->
        [last] { The-mover-let } jouer dans { the-board }, décisive pour { the-line }.
        [second] { The-mover-let } jouer dans { the-board }, qui serait { opponents-f } deuxième sur { the-line }.
       *[other]
            { $you ->
                [other] { The-mover-sent } dans { the-board }, qui sert à { $lines } de tes lignes.
               *[mover] { The-mover-sent } dans { the-board }, qui sert à { $lines } de ses lignes.
            }
    }
fault-took-minor-board =
    { $lines ->
        [0] { The-mover-has } perdu un coup à prendre { the-board }, qui ne compte plus pour { the-mover }.
       *[other]
            { $you ->
                [mover] { The-mover-has } perdu un coup à prendre { the-board }, qui ne sert qu’à une de tes lignes.
               *[other] { The-mover-has } perdu un coup à prendre { the-board }, qui ne sert qu’à une de ses lignes.
            }
    }

missed-win =
    { $turns ->
        [one] { The-mover-could } gagner tout de suite.
       *[other] { The-mover-has } raté une victoire en { $turns } coups.
    }
missed-fork =
    { $game ->
        [five] { The-mover-has } raté une victoire en 2 coups.
       *[other] { The-mover-has } raté une fourchette.
    }
missed-stronger = { The-mover-could } faire mieux.
missed-better = { The-move } valait mieux.
missed-lucky-escape =
    { $you ->
        [other] Tu l’as échappé belle.
       *[mover] { $other } l’a échappé belle.
    }
missed-in-your-favour = { The-mover-has } raté un meilleur coup : tant mieux pour { the-opponent }.

## The better move, which is $subject

remedy-blocks = { The-move } permettait de bloquer.
remedy-blocks-three = { The-move } bloquait aussitôt { the-opponents-three }.
remedy-blocks-elsewhere = { The-move } bloquait { the-opponents-three } au bon endroit.
remedy-blocks-and-builds = { The-move } bloquait le trois ouvert tout en renforçant une ligne.
remedy-blocks-and-cuts =
    { $you ->
        [other] { The-move } bloquait le trois ouvert et coupait une autre de tes lignes.
       *[mover] { The-move } bloquait le trois ouvert et coupait une autre ligne adverse.
    }
remedy-cuts-attack =
    { $you ->
        [other] { The-move } bloquait tes pions sur { the-line }, avant qu’ils n’attaquent.
       *[mover] { The-move } bloquait les pions adverses sur { the-line }, avant qu’ils n’attaquent.
    }
remedy-takes-crossing =
    { $you ->
        [other] { The-move } occupait le croisement de tes lignes.
       *[mover] { The-move } occupait le croisement des lignes adverses.
    }
remedy-blocks-two =
    { $you ->
        [other] { The-move } bloquait ton deux ouvert.
       *[mover] { The-move } bloquait le deux ouvert adverse.
    }
remedy-blocks-and-makes-two =
    { $you ->
        [other] { The-move } bloquait ton deux ouvert et en créait un autre.
       *[mover] { The-move } bloquait le deux ouvert adverse et en créait un autre.
    }
remedy-cuts-and-makes-two =
    { $you ->
        [other] { The-move } bloquait tes pions tout en créant un deux ouvert.
       *[mover] { The-move } bloquait les pions adverses tout en créant un deux ouvert.
    }
remedy-makes-wider-two = { The-move } créait un deux ouvert avec plus de façons de grandir.
remedy-makes-four = { The-move } attaquait d’abord, avec { a-four }.
remedy-four-first = { The-move } forçait un blocage avec { a-four }, le temps de se défendre.
remedy-makes-three = { The-move } attaquait d’abord, avec { an-open-three } sur { the-line }.
remedy-keeps-attacking = { The-move } attaquait, avec une autre menace à suivre.
remedy-attacks-and-builds = { The-move } menaçait aussi, avec en plus un deux ouvert pour la suite.
remedy-counters = { The-move } alignait trois pions, pour répondre à l’attaque par un quatre.
remedy-prepares = { The-move } préparait { a-combination }.
remedy-makes-twos =
    { $twos ->
        [one] { The-move } faisait un deux ouvert, pour attaquer ensuite.
       *[other] { The-move } faisait plusieurs deux ouverts à la fois, pour attaquer ensuite.
    }
remedy-builds =
    { $you ->
        [mover] { The-move } renforçait tes lignes.
       *[other] { The-move } renforçait ses lignes.
    }
remedy-hinders =
    { $you ->
        [other] { The-move } coupait tes lignes.
       *[mover] { The-move } coupait les lignes adverses.
    }
remedy-builds-and-hinders =
    { $you ->
        [mover] { The-move } renforçait tes lignes et coupait celles d’en face.
        [other] { The-move } renforçait ses lignes et coupait les tiennes.
       *[nobody] { The-move } renforçait ses lignes et coupait celles d’en face.
    }
remedy-takes = { The-move } prenait { the-board }.
remedy-takes-soon = { The-move } menait à la prise de { the-board }.
remedy-saves = { The-move } bloquait { the-opponents-pair }.
remedy-poisons =
    { $you ->
        [mover] { The-move } alignait deux pions dans { the-board } : { $other } ne pouvait plus t’y envoyer sans risque.
        [other] { The-move } alignait deux pions dans { the-board } : tu ne pouvais plus y envoyer { $mover } sans risque.
       *[nobody] { The-move } alignait deux pions dans { the-board } : { $other } ne pouvait plus y envoyer { $mover } sans risque.
    }
remedy-cramps =
    { $you ->
        [other] { The-move } t’envoyait dans { the-board }, sans case sûre.
       *[mover] { The-move } envoyait { $other } dans { the-board }, sans case sûre.
    }
remedy-cramps-soon =
    { $you ->
        [other] { The-move } te privait vite de case sûre dans { the-board }.
       *[mover] { The-move } privait vite { $other } de case sûre dans { the-board }.
    }
remedy-keeps-safe-cells = { The-move } visait { the-board } et gardait une case sûre pour { the-mover } après la réponse.
remedy-gives =
    { $lines ->
        [0] { The-move } cédait { the-board }, qui ne compte plus pour { the-opponent }.
       *[other] { The-move } cédait plutôt { the-board }.
    }
remedy-frees = { The-move } laissait le choix libre, un moindre mal.
remedy-sends-to-lesser =
    { $lines ->
        [0]
            { $you ->
                [other] { The-move } visait { the-board }, qui ne sert à aucune de tes lignes.
               *[mover] { The-move } visait { the-board }, qui ne sert à aucune ligne adverse.
            }
       *[other] { The-move } visait { the-board }, qui compte moins pour { the-opponent }.
    }
remedy-sends =
    { $you ->
        [other] { The-move } t’envoyait plutôt dans { the-board }.
       *[mover] { The-move } envoyait plutôt { $other } dans { the-board }.
    }
remedy-wins = { The-move } menait à la victoire.
remedy-safe = { The-move } était sans risque.
remedy-gives-nothing = { The-move } était sans risque : ni grille ni choix libre pour { the-opponent }.
remedy-better = { The-move } valait mieux.
remedy-lasts-longer = { The-move } résistait plus longtemps.

## Hints

hint-line = Indice : { $sentence }
hint-heading = { The-move } : le meilleur coup
hint-heading-win =
    { $turns ->
        [1] { The-move } gagne
       *[other] { The-move } gagne en { $turns } coups
    }
hint-heading-loss = { The-move } résiste encore

## Reviews

review-heading =
    { $grade ->
        [mistake] Coup { $number } sur { $moves } : une erreur
        [blunder] Coup { $number } sur { $moves } : une grosse erreur
       *[other] Coup { $number } sur { $moves }
    }
review-progress = Analyse de la partie… { $percent } %
label-win = gagne
label-draw = nul
label-loss = perd

summary-turned = La partie a basculé au coup { $number }.
summary-overlooked = Au coup { $number }, { the-mover-has } oublié de bloquer { the-opponents-four }.
summary-slipped = Revois le coup { $number }.
summary-flawless =
    { $you ->
        [nobody] Personne n’a fait d’erreur.
       *[mover] Tu n’as fait aucune erreur. Bravo !
    }
summary-foregone = { The-mover-could } forcer la victoire dès le premier coup.
summary-nothing-clear =
    { $you ->
        [nobody] Aucun coup n’est une erreur nette.
       *[mover] Aucun de tes coups n’est une erreur nette.
    }

feat-combination = Au coup { $number }, { the-mover-has } fait { a-combination }. Bravo !
feat-fours =
    { $game ->
        [five] { The-mover-has } enchaîné les quatre, { $count } de suite, sans laisser le temps de riposter. Bravo !
       *[other] { The-mover-has } enchaîné { $count } menaces, sans laisser le temps de riposter. Bravo !
    }
feat-open-three = Au coup { $number }, { the-mover-has } fait { an-open-three } et su en profiter. Bravo !
feat-left-no-safe-cell =
    { $you ->
        [mover] Tu n’as laissé aucune case sûre à { $other }. Bravo !
        [other] { $mover } ne t’a laissé aucune case sûre. Bien joué !
       *[nobody] { $mover } n’a laissé aucune case sûre à { $other }. Bravo !
    }
feat-trap = { The-mover-has } visé le pion qui allait s’effacer. Bravo !
feat-cornered = Au coup { $number }, { the-mover-has } fermé toute issue : chaque réponse perdait. Bravo !
feat-boards = { The-mover-has } aligné trois grilles sur { the-line }. Bravo !
feat-defended =
    { $count ->
        [one] { The-mover-has } bloqué une menace, puis saisi { movers-f } chance. Bravo !
       *[other] { The-mover-has } bloqué { $count } menaces, puis saisi { movers-f } chance. Bravo !
    }
feat-spotted = { The-mover-has } construit une ligne et vu la case qui la terminait. Bravo !
feat-stayed-safe = { The-mover-has } tenu sans faire de ligne, jusqu’à la faute adverse. Bravo !

## A second try at a mistake

attempt-works = Oui !
attempt-fails = Pas celle-là.
attempt-misses-win = Il y a une victoire à saisir, et ce coup la laisse filer.
attempt-misses-better = Il y a un meilleur coup à trouver.

## The console. Scripts find a result by its words, "X wins", "O wins" and "draw", so a plain game

console-title = { $title } : { $mode }
console-title-match = { $title } : { $mode }, { best-of-short } (X { $x }, O { $o })
console-title-practice = { $title } : { $mode }, entraînement
console-score = X ({ $x }) { $x_wins } | égalités { $ties } | O ({ $o }) { $o_wins }
console-welcome = Tape help pour voir les commandes.
console-welcome-friends = Tape help pour les commandes, ou opponent easy pour défier l’ordinateur.
console-goodbye = Merci d’avoir joué. À bientôt !
console-resume = Pour reprendre cette partie, lance :
console-failure = erreur : lecture ou écriture impossible : { $cause }

console-turn = À { $mark } de jouer ({ $player })
console-turn-in-board = À { $mark } de jouer ({ $player }), dans la grille { $board }
console-turn-fading = À { $mark } de jouer ({ $player }) ; le pion en { $cell } va s’effacer
console-win = { $mark } a gagné !
console-draw = Match nul.
console-made-line = { $mark } a fait une ligne.
console-marks-left =
    { $marks ->
        [one] Dernier coup avant l’égalité.
       *[other] Encore { $marks } coups avant l’égalité.
    }
console-computer-played = { $mark } joue en { $cell }.
console-match-won =
    { $you ->
        [yes] Tu remportes le match { $won } à { $lost }.
       *[no] { $player } remporte le match { $won } à { $lost }.
    }

console-ask-digit = { $mark }, choisis une case (1-9) :
console-ask-in-board = { $mark }, choisis une case de la grille { $board } (1-9) :
console-ask-board-and-cell = { $mark }, choisis une grille et une case (par exemple 53) :
console-ask-coordinates = { $mark }, choisis une case (par exemple c3) :
console-ask-again = On rejoue ? (O/N)
console-ask-more = Appuie sur Entrée pour la suite, ou tape une commande :
console-ask-back = Appuie sur Entrée pour voir la partie, ou tape une commande :
console-yes-or-no = Réponds par O (oui) ou N (non).
console-yes-answers = o oui
console-no-answers = n non

console-commands =
    undo, redo     annuler un tour, ou le rétablir
    hint           le meilleur coup, et pourquoi
    review         où la partie a basculé, et pourquoi
    review N       la grille au coup N ; next et previous mènent aux erreurs
    try COUP       en analyse, voir si un autre coup valait mieux
    from N         s’entraîner à partir du coup N, sans toucher au score
    new            commencer une nouvelle partie
    mode NOM       classic, ultimate, vanishing, misere, gomoku, gomoku exact,
    {"               "}renju, ou custom avec taille et ligne, comme mode custom 7 4
    opponent QUI   friend, 1-20, easy, medium, hard, expert ; ou x QUI, o QUI
    name x TEXTE   nommer une personne ; de même, name o TEXTE
    best of N      lancer un match en N manches ; best of 0 l’arrête
    reset          remettre le score à zéro
    quit           quitter, avec une commande pour reprendre la partie

console-score-reset = Le score est remis à zéro.
console-way-back = Tape undo pour revenir à la partie précédente.
console-which-mode = Tape mode : classic, ultimate, vanishing, misere, gomoku [exact], renju, custom
console-which-shape = Tape mode custom, une taille de { $least } à { $size }, et une ligne de { $least } à { $line } qui y tienne.
console-which-opponent = Tape opponent, puis friend, easy, medium, hard, expert ou 1 à 20.
console-which-person = Tape name x ou name o, puis le nom.
console-which-length = Tape best of et un nombre de 1 à { $most }, ou 0 pour jouer sans match.
console-computer-has-no-name = Seule une personne peut recevoir un nom.

console-no-hint = Il n’y a aucun coup à conseiller.
console-offer-review = Tape review pour analyser la partie.
console-nothing-to-review = Il n’y a encore aucun coup à analyser.
console-which-move = Donne un numéro de coup de 1 à { $moves }.
console-no-more-mistakes = Il n’y a pas d’autre erreur dans ce sens.
console-review-first = Tape review N pour choisir un coup, puis essaies-en un autre.
console-practice = C’est un entraînement : ni le résultat ni le score ne changent.
console-review-commands = Tape review N (voir le coup N), next (une erreur) ou from N (s’entraîner).
console-move-commands = Tape try et un coup pour faire mieux ; sinon next, previous ou from { $number }.
console-review-entry =
    { $grade ->
        [mistake] { $mark } { $cell }, une erreur. { $remark }
        [blunder] { $mark } { $cell }, une grosse erreur. { $remark }
       *[other] { $mark } { $cell } : { $remark }
    }
console-played = { $mark } a joué en { $cell }. Chances de X après ce coup : { $percent } %.
console-better = Mieux (*) : { $cells }.
console-variation = Suite possible : { $moves }.
console-letters = Où mène chaque case : V victoire, N nul, D défaite.
console-letter-win = V
console-letter-draw = N
console-letter-loss = D
console-second-try = Coup { $number }, nouvel essai
console-named = { $mark } s’appelle maintenant { $player }.

## Flags

flag-bad-best-of = --best-of doit aller de 1 à { $most }

## Moves that cannot be played

# How each of the next message’s variants begins.
the-listed-move = le coup { $place }, « { $text } »,
list-refused =
    { $cause ->
        [no-digit] { the-listed-move } n’est pas un chiffre de 1 à 9
        [no-board-and-cell] { the-listed-move } n’est pas une grille et une case, de 1 à 9, comme 53
        [no-coordinates] { the-listed-move } n’est pas une case de a1 à { $last }
        [taken] { the-listed-move } vise une case déjà prise
        [wrong-board] { the-listed-move } est hors de la grille { $board }, où il faut jouer
        [closed-board] { the-listed-move } est dans la grille { $board }, qui est fermée
        [overline] { the-listed-move } est interdit à Noir : il fait une ligne trop longue, de six pions ou plus
        [double-four] { the-listed-move } est interdit à Noir : il fait un double quatre
        [double-three] { the-listed-move } est interdit à Noir : il fait un double trois
        [game-over] { the-listed-move } arrive trop tard : la partie est finie
        [out-of-turn] { the-listed-move } n’a pas le bon pion : c’est à { $mark } de jouer
        [misnumbered] { the-listed-move } n’a pas le bon numéro : un coup manque ou se répète
        [no-move] { the-listed-move } est un numéro ou un pion sans coup à sa suite
        [half] { the-listed-move } peut être une grille ou une case : écris les deux, comme 53
        [row-or-number] { the-listed-move } peut être un coup numéroté, ou une rangée et une colonne : n’écris que les cases, de 1 à 9
        [cell-or-number] { the-listed-move } peut être une case ou un numéro : écris a3 pour la case, ou 1. pour le numéro
        [aside] { the-listed-move } n’a pas les mêmes parenthèses que le premier : retire les remarques et les parenthèses
       *[other] { the-listed-move } est illisible
    }

move-refused =
    { $cause ->
        [no-digit] Il faut un chiffre de 1 à 9.
        [no-board-and-cell] Il faut une grille et une case, de 1 à 9, comme 53.
        [no-coordinates] Il faut une case de a1 à { $last }.
        [taken] Cette case est déjà prise.
        [wrong-board] Il faut jouer dans la grille { $board }.
        [closed-board] La grille { $board } est fermée.
        [overline] Noir n’a pas le droit d’aligner six pions ou plus.
        [double-four] Noir n’a pas le droit de faire un double quatre.
        [double-three] Noir n’a pas le droit de faire un double trois.
        [game-over] Trop tard : la partie est finie.
        [out-of-turn] Ce n’est pas le bon pion : c’est à { $mark } de jouer.
        [no-move] Il manque la case.
        [half] Tu as le choix de la grille : donne la grille, puis la case, comme 53.
        [row-or-number] Il faut un seul chiffre de 1 à 9, pas une rangée et une colonne.
        [several-digits] Il faut un seul chiffre de 1 à 9 : un coup à la fois.
        [several] Cela fait plusieurs coups : donnes-en un à la fois.
       *[other] Cela ne ressemble pas à un coup.
    }
prompt-try-again = Réessaie.
prompt-try-again-or-help = Réessaie, ou tape help.

line-too-long = la ligne dépasse 64 Kio
line-utf-16 = le texte est en UTF-16 ; enregistre-le en UTF-8
prompt-too-long = Lecture impossible : la ligne dépasse 64 Kio.
prompt-utf-16 = Lecture impossible : le texte est en UTF-16 ; enregistre-le en UTF-8.

## The window cannot open, or stops

failure-no-display =
    Tic-Tac-Toe ne peut pas ouvrir sa fenêtre : aucun écran n’a été trouvé.
    { failure-advice }
failure-no-opengl =
    Tic-Tac-Toe ne peut pas ouvrir sa fenêtre : OpenGL n’est pas disponible.
    { failure-advice }
failure-no-library =
    Tic-Tac-Toe ne peut pas ouvrir sa fenêtre : il manque la bibliothèque système { $library }.
    { failure-advice }
failure-advice = Il faut un bureau avec OpenGL. Pour jouer dans un terminal, lance tictactoe-console.
failure-crash =
    Tic-Tac-Toe s’est arrêté à cause d’une erreur : { $fault }.
    Relance-le pour reprendre.

## While nothing is being saved. $file is the name of a file or folder.

not-saving-newer = Jeu sans sauvegarde : le fichier vient d’une version plus récente.
not-saving-another-window = Jeu sans sauvegarde : une autre fenêtre utilise le fichier.
not-saving-no-home = Jeu sans sauvegarde : il n’y a pas de dossier personnel.
not-saving-damaged = Jeu sans sauvegarde : le fichier est abîmé.
not-saving-file =
    { $cause ->
        [full] Jeu sans sauvegarde : le disque est plein.
        [read-only] Jeu sans sauvegarde : le disque est en lecture seule.
        [denied] Jeu sans sauvegarde : l’accès à { $file } est refusé.
        [file-in-the-way] Jeu sans sauvegarde : un fichier fait obstacle à { $file }.
        [not-a-file] Jeu sans sauvegarde : { $file } n’est pas un fichier ordinaire.
        [missing] Jeu sans sauvegarde : impossible de trouver ou de créer { $file }.
       *[other] Jeu sans sauvegarde : erreur de disque sur { $file }.
    }
saving-again = La sauvegarde fonctionne à nouveau, et tout est enregistré.

## Quitting while nothing is being saved

quit-title = Quitter sans enregistrer ?
quit-loses = Ce que tu as fait depuis le dernier enregistrement sera perdu.
quit-anyway = Quitter quand même
quit-stay = Continuer à jouer
quit-lost = Tes derniers coups n’ont pas pu être enregistrés.

## A damaged save. $file is a whole path, so no full stop follows it.

save-restored = La sauvegarde était perdue ou abîmée : sa dernière copie intacte a été chargée.
save-damaged = Une sauvegarde n’a pas pu être lue en entier. Elle est gardée sous { $file }
save-bad-rows = Certaines données enregistrées n’ont pas de sens et sont ignorées.

## When the kept games cannot be listed

games-newer = Les parties viennent d’une version plus récente.
games-no-home = Il n’y a pas de dossier personnel où chercher les parties.
games-unreadable =
    { $cause ->
        [denied] Il manque des parties : l’accès à { $file } est refusé.
        [not-a-file] Il manque des parties : { $file } n’est pas un fichier ordinaire.
       *[other] Il manque des parties : impossible de lire { $file }.
    }

## Names

name-empty = Un nom doit avoir au moins un caractère.
name-too-long = Un nom peut avoir jusqu’à { $most } caractères.
name-taken = Un autre joueur porte déjà ce nom.

## The list of players

players = Joueurs
players-about = Chaque joueur a ses scores, ses leçons et ses erreurs.
players-playing = C’est { $name } qui joue
players-guest-playing = Tu joues en invité
players-new = Nouveau joueur
players-rename = Renommer
players-delete-again = Appuie encore pour supprimer { $name }, avec ses leçons et ses parties contre l’ordinateur.

## Pasting a game. $one and $other are the names of modes.

paste-bad-move = Impossible de coller : { $reason }.
paste-empty = Il n’y a pas de texte à coller.
paste-not-a-game = Ce n’est pas une partie. Colle une partie copiée, ou des coups comme { $example }.
paste-unknown-word = Impossible d’ouvrir cette partie : « { $word } » est inconnu.
paste-bad-shape = Impossible d’ouvrir cette partie : aucune grille sur mesure n’a cette taille et cette ligne.
paste-ambiguous = Ces coups conviennent aux modes { $one } et { $other }. Choisis le mode, puis colle à nouveau.

## What --help prints. Flags, keywords such as gomoku, and N stay as they are. No full stop ends a line.

usage-heading = Utilisation :
usage-commands = Commandes :
usage-arguments = Arguments :
usage-options = Options :
usage-default = [par défaut : { $value }]
usage-values = [valeurs possibles : { $values }]

usage-window = Le morpion dans une fenêtre, contre l’ordinateur ou un ami, ici ou en ligne
usage-window-resumes = Si aucune option ne décrit une partie, la partie enregistrée reprend.
usage-console = Le morpion dans un terminal, contre l’ordinateur ou un ami, ici ou en ligne
usage-analyze = Répondre par une ligne de JSON à chaque liste de coups lue sur l’entrée standard
usage-review = Noter les coups de chaque partie lue sur l’entrée standard, en une ligne de JSON
usage-games = Afficher en une ligne de JSON chaque partie gardée par la fenêtre
usage-players = Afficher en une ligne de JSON les scores et les acquis de chaque joueur
usage-gomocup = Servir de moteur à Piskvork ou à un autre gestionnaire Gomocup
usage-puzzles = Afficher en une ligne de JSON chaque défi intégré
usage-puzzle = Résoudre des défis dans le terminal
usage-help-command = Afficher cette aide, ou celle d’une commande
usage-help = Afficher l’aide
usage-version = Afficher la version

usage-mode = Le mode de jeu
usage-rule = Au gomoku : cinq pions alignés ou plus, exactement cinq, ou renju
usage-size = Nombre de cases par côté d’une grille sur mesure, de { $least } à { $most }
usage-line = Nombre de pions à aligner sur une grille sur mesure, de { $least } à { $most } sans dépasser la taille
usage-seat = Qui joue { $mark }
usage-name = Le nom de la personne qui joue { $mark }, en { $most } caractères au plus
usage-best-of = Jouer un match en N manches : il faut en gagner plus de la moitié
usage-first = Qui commence
usage-moves = Partir de la position obtenue après ces coups, par exemple "5 1 9"
usage-seed = Rendre les choix de l’ordinateur reproductibles
usage-language = La langue du jeu
usage-theme = Couleurs et style ; system est clair ou sombre, selon le bureau
usage-data-dir = Enregistrer ici, plutôt que dans le dossier habituel
usage-log = Écrire chaque coup et chaque résultat sur la sortie standard
usage-screen-reader = Fonctionner avec un lecteur d’écran, même si aucun n’est détecté
usage-first-of-list = Qui joue le premier coup de chaque liste
usage-level = Le niveau dont analyze donne le coup
usage-think-ms = Temps de réflexion en millisecondes par ligne, ou par coup avec review ; 0 applique seulement les règles
usage-nodes = Explorer ce nombre de positions, au lieu de limiter le temps ; avec --seed, le résultat est toujours le même
usage-games-dir = Chercher ici, plutôt que dans le dossier habituel
usage-convert = Lire un fichier de parties, SGF ou .psq, et afficher ses parties
usage-convert-file = Le fichier, ou - pour l’entrée standard
usage-file = Un fichier de parties à ouvrir
usage-to = Le format de sortie
usage-rule-of-record = La règle d’une partie qui n’en indique pas
usage-clock = Minutes par camp et secondes ajoutées par coup, comme 5+3
usage-lines = Donner aussi les N meilleurs coups, jusqu’à { $most }
usage-progress = Afficher ces coups chaque fois que la recherche s’approfondit
usage-puzzle-name = Par où commencer : today, un mode comme ultimate, ou un identifiant comme ultimate-17

flag-error = erreur : { $cause }
flag-before-command = seul --language peut précéder une commande : place les autres options après elle

## The launcher and the software centre. The window's own title is not translated.

launcher-name = Morpion
launcher-generic-name = Jeu de plateau
launcher-comment = Joue au morpion à deux ou contre l’ordinateur
launcher-keywords = morpion;croix;ronds;oxo;gomoku;renju;en ligne;online;ultime;tic-tac-toe;tictactoe;
launcher-summary = Le morpion, avec un coach qui explique
launcher-about-coach = Joue au morpion à deux, sur place ou en ligne, ou contre l’ordinateur, qui a vingt niveaux et trouve le tien. En ligne, un court code suffit, sans compte. Un coach te donne des indices, t’explique pourquoi un coup est bon et analyse tes parties. Des leçons et des défis t’apprennent chaque mode.
launcher-about-modes = En plus du jeu classique, découvre les modes Ultime, Éphémère, Misère, Gomoku et Renju, et des grilles sur mesure. Chaque coup est enregistré : tu reprends ta partie là où tu l’as laissée.

### Spanish. Model-made; corrections are welcome: see docs/languages.md.
### For Spain and Latin America alike: tú, no vosotros, and "la máquina" for the computer.
### mark ficha, cell casilla, board tablero, move jugada, game partida, match serie, puzzle reto,
### in a row en línea, block bloquear, threat amenaza, fork doble amenaza, hint pista, review repaso.
### Gomoku: cinco, cuatro, cuatro abierto, tres abierto, doble tres, cuatro-tres.
### Strategy: a board matters le importa (a O), poison board tablero envenenado, safe cell casilla segura,
### free choice elección libre, initiative iniciativa, forcing move jugada forzante,
### open two dos abierto (doses abiertos), shape forma.
### Renju: las negras, las blancas, forbidden point casilla prohibida, overline sobrelínea, doble cuatro.
### Stone piedra, clock reloj, resign rendirse, variation variante, Explore Explorar, game record registro,
### level nivel, rated puntuada, online online. Where a colour stands for a player's name it takes a
### singular verb, so it is Negro or Blanco.

language-name = Español
language-name-in-english = Spanish

## Modes

mode-classic = Clásico
mode-ultimate = Ultimate
mode-vanishing = Fugaz
mode-misere = Inverso
mode-gomoku = Gomoku
mode-renju = Renju
mode-custom = A medida

rule-classic = Gana quien hace tres en línea.
rule-ultimate = Tu casilla decide en qué tablero juega tu rival.
rule-vanishing = Tienes tres fichas: la cuarta borra la más antigua.
rule-misere = Pierde quien hace tres en línea: ¡que sea tu rival!
rule-gomoku = Gana quien hace cinco o más en línea.
rule-gomoku-exact = Gana quien hace justo cinco en línea.
rule-renju = Gana el cinco en línea. Las negras empiezan y no pueden hacer seis, doble cuatro ni doble tres.
rule-custom = Gana quien hace { $line } o más en línea.
rule-custom-full = Gana quien hace { $line } en línea.

rules-classic = En tu turno, marca una casilla libre. Gana quien hace tres en línea: en fila, columna o diagonal. Si el tablero se llena sin ninguna línea, hay empate.
rules-ultimate = Gana tres tableros pequeños en línea. Tu casilla manda a tu rival al tablero de la misma posición; si ya está ganado o lleno, elige cualquiera abierto. Un tablero empatado no es de nadie.
rules-vanishing = En tu turno, marca una casilla libre. Al poner la cuarta ficha, la más antigua desaparece; solo entonces cuenta el tres en línea. Tras { $limit } fichas, hay empate.
rules-misere = En tu turno, marca una casilla libre. Pierde quien hace tres en línea: en fila, columna o diagonal. Si el tablero se llena sin ninguna línea, hay empate.
rules-gomoku = En tu turno, marca una casilla libre. Gana quien hace cinco o más en línea: en fila, columna o diagonal. Si el tablero se llena sin ninguna línea, hay empate.
rules-gomoku-exact = En tu turno, marca una casilla libre. Gana quien hace justo cinco en línea: en fila, columna o diagonal. Seis o más no valen. Si el tablero se llena sin ningún cinco, hay empate.
rules-renju = Gana el cinco en línea. Quien empieza lleva negras y necesita justo cinco. Salvo que haga cinco, no puede hacer seis, dos cuatros ni dos treses abiertos: el tablero lo señala. Las blancas, sin límites, ganan también con seis.
rules-custom = En tu turno, marca una casilla libre. Gana quien hace { $line } o más en línea: en fila, columna o diagonal. Si el tablero se llena sin ninguna línea, hay empate.
rules-custom-full = En tu turno, marca una casilla libre. Gana quien hace { $line } en línea: en fila, columna o diagonal. Si el tablero se llena sin ninguna línea, hay empate.

## Players

level-easy = Novato
level-medium = Normal
level-hard = Avanzado
level-expert = Experto
player-you = Tú
player-x = Jugador 1
player-o = Jugador 2

## The nine small boards of Ultimate

# With no article, so that it can follow "el" or "al".
board-name =
    { $board ->
        [top-left] tablero superior izquierdo
        [top] tablero superior
        [top-right] tablero superior derecho
        [left] tablero izquierdo
       *[centre] tablero central
        [right] tablero derecho
        [bottom-left] tablero inferior izquierdo
        [bottom] tablero inferior
        [bottom-right] tablero inferior derecho
    }
the-board = el { board-name }
to-the-board = al { board-name }

## Said by both programs

nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.
computers-paused = Las máquinas esperan a que rehagas o empieces otra partida.

## Flags

flag-shape-needs-custom = --size y --line requieren --mode custom
flag-rule-needs-gomoku = --rule requiere --mode gomoku
flag-auto-needs-person = auto se ajusta al nivel de una persona, así que el otro lado debe ser human
flag-auto-in-console = auto es para la ventana, que guarda tus resultados. Indica un nivel de 1 a 20
flag-bad-shape = ese tablero a medida no existe: el tamaño va de { $least } a { $size }, y la línea, de { $least } a { $line }, sin superar el tamaño

## The window: around the board

menu = Menú
undo = Deshacer
redo = Rehacer
hint-button = Pista
review = Repasar
new-game = Nuevo juego
play-again = Otra vez
next-game = Siguiente
rematch = Revancha
step-up = Reta a { $level }
play-the-computer = Reta a la máquina
back = Volver
done = Listo
draws =
    { $count ->
        [one] empate
       *[other] empates
    }

status-your-move =
    { $board ->
       *[none] Te toca
        [any] Te toca: elige tablero
        [top-left] Te toca: arriba a la izquierda
        [top] Te toca: tablero superior
        [top-right] Te toca: arriba a la derecha
        [left] Te toca: tablero izquierdo
        [centre] Te toca: tablero central
        [right] Te toca: tablero derecho
        [bottom-left] Te toca: abajo a la izquierda
        [bottom] Te toca: tablero inferior
        [bottom-right] Te toca: abajo a la derecha
    }
status-to-move =
    { $board ->
       *[none] Juega { $player }
        [any] Juega { $player }: elige tablero
        [top-left] Juega { $player }: arriba a la izquierda
        [top] Juega { $player }: tablero superior
        [top-right] Juega { $player }: arriba a la derecha
        [left] Juega { $player }: tablero izquierdo
        [centre] Juega { $player }: tablero central
        [right] Juega { $player }: tablero derecho
        [bottom-left] Juega { $player }: abajo a la izquierda
        [bottom] Juega { $player }: tablero inferior
        [bottom-right] Juega { $player }: abajo a la derecha
    }
status-thinking = { $level } está pensando
status-paused = En pausa
status-draw = Empate
status-you-win =
    { $how ->
       *[made] ¡Ganaste!
        [given] La máquina hizo línea. ¡Ganaste!
        [match] ¡Ganaste la serie!
    }
status-you-lose =
    { $how ->
       *[made] Esta vez ganó la máquina
        [given] Hiciste línea: ganó la máquina
        [match] La máquina ganó la serie
    }
status-wins =
    { $how ->
       *[made] ¡Gana { $winner }!
        [given] { $loser } hizo línea. ¡Gana { $winner }!
        [match] ¡{ $winner } gana la serie!
    }
status-line = Podría seguir así: { $step } de { $steps }
line-show = Paso a paso
line-next = ¿Y luego?
line-rewind = Al inicio

best-of-short = al mejor de { $games }
way-back = Tu partida en modo { $mode } queda guardada. Recupérala con Deshacer.
practice = Es una práctica: no cambia el resultado ni el marcador.
unsaved = No se está guardando nada. Mira por qué en Ajustes.
copied = Partida copiada en una línea de texto, para guardarla o enviarla.
pasted-same = Esa partida ya está en el tablero.
nothing-to-review = Aún no hay nada que repasar.
name-field = Tu nombre
name-prompt = Escribe un nombre y pulsa Enter.
name-prompt-known = Escribe un nombre o elige uno con la flecha abajo, y pulsa Enter.
move-field = Tu jugada
move-prompt-cell = Escribe el número de una casilla y pulsa Enter.
move-prompt-board = Escribe el número del tablero y el de la casilla, y pulsa Enter.
move-prompt-letters = Escribe una letra y un número, como { $example }, y pulsa Enter.

refused-taken = Esa casilla está ocupada. Elige otra.
refused-fading = Esa ficha no se va hasta después de esta jugada.
refused-wrong-board = Ahora hay que jugar en { the-board }.
refused-closed-board = Ese tablero está cerrado. Elige uno abierto.
board-picked = Elige casilla en { the-board }, o cámbialo con Esc.
finding-hint = Buscando la mejor jugada...
marks-left =
    { $count ->
        [1] Última ficha antes del empate.
       *[other] Quedan { $count } fichas para el empate.
    }

cell-empty = { $cell }, vacía
cell-marked = { $cell }, { $mark }

## What only a screen reader says

reader-small-cell = la casilla { $number } del { board-name }
reader-board = Tablero del modo { $mode }
reader-and = { $first }, { $second }
reader-stop = { $text }.

reader-cell-barred = no disponible ahora
reader-cell-forbidden =
    { $cause ->
        [overline] prohibida para { $mark }: seis en línea
        [double-four] prohibida para { $mark }: dos cuatros
       *[double-three] prohibida para { $mark }: dos treses abiertos
    }
reader-cell-board-won = tablero ganado por { $mark }
reader-cell-board-drawn = tablero empatado
reader-cell-fading = a punto de desaparecer
reader-cell-last = última jugada
reader-cell-line = en la línea completada
reader-cell-highlighted = resaltada
reader-cell-hint = señalada
reader-cell-best = sugerida
reader-cell-better = una jugada mejor
reader-cell-played = la jugada que se hizo
reader-cell-mistake = el error
reader-cell-ghost = { $mark } podría jugar aquí
reader-cell-step = jugada { $number } de la posible continuación, de { $mark }
reader-cell-threat = { $mark } amenaza con jugar aquí

reader-placed = { $mark } en { $cell }.
reader-removed = { $mark } ya no está en { $cell }.
reader-fading = Va a desaparecer la ficha de { $mark } en { $cell }.
reader-board-won = { $mark } gana { the-board }.
reader-board-drawn = Empate en { the-board }.
reader-board-empty = El tablero está vacío.
reader-board-lit = Está iluminado { the-board }.
reader-last-move = Última jugada: { $mark } en { $cell }.
reader-line = La línea va desde { $first } hasta { $last }.
reader-played = { $mark } jugó en { $cell }.
reader-hint = Casilla señalada: { $cell }.
reader-best = Casilla sugerida: { $cell }.
reader-ghost = { $mark } podría jugar en { $cell }.
reader-threat = { $mark } amenaza con jugar en { $cell }.

reader-player =
    { $points ->
        [one] { $name }, { $mark }, { $points } punto
       *[other] { $name }, { $mark }, { $points } puntos
    }
reader-player-in-match =
    { $goal ->
        [one] { $name }, { $mark }, { $points } de { $goal } punto
       *[other] { $name }, { $mark }, { $points } de { $goal } puntos
    }
reader-rename = Cambia el nombre
reader-choose-game = Permite elegir juego y rival
reader-tally = { $name }: { $figure }
reader-modes = Modo
reader-previous-mistake = Error anterior
reader-next-mistake = Error siguiente
reader-chance = Posibilidades de X: { $percent }%
reader-puzzle = Reto { $number }
reader-puzzle-solved = Reto { $number }, resuelto

## The window: review

moves = Jugadas
move-entry = Jugada { $number }: { $mark } en { $cell }
review-previous = Anterior
review-next = Siguiente
review-mistake = Error
review-graph = Quién iba ganando
find-better = Mejorar
play-on = Retomar
retry-title = Busca algo mejor para { $mark }
retry-prompt = Prueba otra casilla.
retry-greedy = Ganar un tablero no compensaba.
retry-judging = A ver...
retry-found = ¡La encontraste!
retry-cleared = Mirándola mejor, esta jugada no fue un error.
retry-no-mistake = Al final no fue un error
try-again = Reintentar
back-to-review = Repaso
show-better = Muéstrame
retry-shown = Una jugada mejor para { $mark }
better-too = Un marco verde señala otra buena jugada.
retry-next = Siguiente
retry-place = Error { $place } de { $count }

## The window: the summary that a review opens on.

headline-you-won = Ganaste a { $level }
headline-you-lost = Perdiste con { $level }
headline-won = { $winner } ganó
headline-you-drew = Empataste con { $level }
headline-drawn = { $x } contra { $o }: empate
headline-so-far = La partida hasta ahora
count-good =
    { $count ->
        [one] buena jugada
       *[other] buenas jugadas
    }
count-mistakes =
    { $count ->
        [one] error
       *[other] errores
    }
count-blunders =
    { $count ->
        [one] error grave
       *[other] errores graves
    }
card-your-best = Tu mejor momento
card-best = El mejor momento de { $player }
card-turned = Momento decisivo
card-others = Para echar un vistazo
card-move = Jugada { $number }. { $sentence }
card-one-move = Jugada { $number }
card-moves = Jugadas { $list } y { $last }
review-closer = Mirando más a fondo...
every-move = Jugadas
try-your-mistakes =
    { $count ->
        [0] Corrige tus errores
        [1] Corrige tu error
       *[other] Corrige tus { $count } errores
    }
try-the-mistakes =
    { $count ->
        [0] Corregir errores
        [1] Corregir el error
       *[other] Corregir { $count } errores
    }

## The window: the games that are kept

tab-games = Partidas
totals = Totales
totals-all = Todos
total-games =
    { $count ->
        [one] partida
       *[other] partidas
    }
total-won = ganadas a la IA
total-streak = mejor racha
total-beaten = nivel vencido
games-unfinished = Sin terminar
games-finished = Terminadas
games-none = Aquí se guardan todas tus partidas.
list-newer = Recientes
list-older = Antiguas
game-with-level = { $mode } contra { $level }
game-with-friend = { $mode } entre amigos
game-between = { $mode }: { $x } contra { $o }
game-next-of-match = serie, entre dos partidas
game-undone =
    { $moves ->
        [one] { $moves } jugada deshecha
       *[other] { $moves } jugadas deshechas
    }
# A number of moves, with its noun.
moves-counted =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
game-your-move =
    { $kind ->
        [practice] práctica, { moves-counted }
       *[game] te toca, { moves-counted }
    }
game-under-way =
    { $kind ->
        [practice] práctica, { moves-counted }
       *[game] { moves-counted }
    }
game-drawn =
    { $kind ->
        [practice] práctica, empate
       *[game] empate
    }
game-you-won =
    { $kind ->
        [practice] práctica, ganaste
       *[game] ganaste en { moves-counted }
    }
game-you-lost =
    { $kind ->
        [practice] práctica, perdiste
       *[game] perdiste en { moves-counted }
    }
game-won-by =
    { $kind ->
        [practice] práctica, ganó { $winner }
       *[game] ganó { $winner }
    }
date-today = Hoy
date-yesterday = Ayer
date-day = { $day } { month }
date-month = { month } { $year }
month =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
copy = Copiar
copied-short = copiada como texto
paste = Pegar partida
delete = Borrar
delete-confirm = Sí, borrarla
delete-again = pulsa otra vez para borrar

## The window: choosing a game

tab-play = Jugar
play = Jugar
continue = Continuar
tagline-continue = seguir, jugada { $number }
tagline-classic = tres en línea
tagline-ultimate = 9 tableros en uno
tagline-vanishing = solo tres fichas
tagline-misere = hacer línea pierde
tagline-gomoku = y renju
tagline-renju = cinco en 15×15
tagline-custom = elige tamaño y línea
rule = Regla
rule-freestyle = Cinco o más
rule-exact = Justo cinco
board-size = { $size }×{ $size }
board-smaller = Tablero más pequeño
board-larger = Tablero más grande
line-length = { $line } en línea
line-shorter = Línea más corta
line-longer = Línea más larga
opponent = Rival
opponent-friend = Amigo
opponent-here = Amigo aquí
opponent-computer = La máquina
match-one = Una partida
match-and-sides = { $length }. { $sides }
tagline-level = tu nivel: { $number }
match = Serie
match-none = Sin serie
best-of = Mejor de { $games }
sides-computer =
    { $first ->
       *[alternate] Juegas con { $mark }; se empieza por turnos
        [x] Juegas con { $mark }; siempre empieza X
        [o] Juegas con { $mark }; siempre empieza O
    }
sides-stones =
    { $colour ->
        [black] Juegas con negras
        [white] Juegas con blancas
       *[alternate] Los colores se alternan
    }
sides-friends =
    { $first ->
       *[alternate] Se empieza por turnos
        [x] Siempre empieza X
        [o] Siempre empieza O
    }
sides-watching =
    { $first ->
       *[alternate] Tú miras; empiezan por turnos
        [x] Tú miras; siempre empieza X
        [o] Tú miras; siempre empieza O
    }
side = Juegas con
side-watch = Solo mirar
first = Empieza
first-alternate = Por turnos

## The window: levels and the Progress tab

level = Nivel
level-number = Nivel { $number }
level-match = A mi nivel
level-even = Una partida igualada
level-finding = Se adapta a tu juego
level-yours = Tu nivel: { $number }
level-placing = Buscando tu nivel: partida { $game } de { $games }
level-reached = ¡Nuevo nivel: { $number }!
level-unbeaten = Invicto ante Experto
level-now-unbeaten = ¡Invicto ante Experto: la cima!
level-unrated =
    { $why ->
        [set-up] No puntúa: posición preparada
       *[helped] No puntúa: usaste pista o deshacer
    }
reader-level = Nivel { $number }, al { $percent }% del camino al nivel { $next }
reader-level-graph = Tu nivel con el tiempo: de { $first } a { $last }
tab-progress = Progreso
progress-empty-title = Mira cómo mejoras
progress-empty = Juega contra la máquina y aquí verás tu nivel en cada modo, cómo sube y el error que más te conviene trabajar.
progress-custom = { $size }×{ $size }, { $line } en línea
progress-up = Nivel { $number }, +{ $gain } últimamente
progress-decimal = { $whole },{ $tenths }
progress-change = { $earlier } a { $lately }
progress-mistakes = errores por partida
progress-puzzles =
    { $count ->
        [one] reto resuelto
       *[other] retos resueltos
    }
progress-games =
    { $count ->
        [one] partida puntuada
       *[other] partidas puntuadas
    }
progress-looking = Repasando tus últimas partidas...
progress-habit-games =
    { $games ->
        [1] En tu última partida
       *[other] En { $count } de tus últimas { $games } partidas
    }
progress-practise = Practicar
progress-play = Reta al nivel { $number }
progress-habit =
    { $theme ->
        [block] Dejas una línea sin bloquear
        [fork] No ves una doble amenaza
        [open-three] Respondes mal a un tres abierto
        [four-three] Permites un cuatro-tres
        [double-three] Permites un doble tres
        [forcing-moves] No eliges la amenaza adecuada
        [initiative] Dejas que el rival ataque primero
        [shape] Tus jugadas construyen poco
        [forbidden-points] Te atrapan en casillas prohibidas
        [boards-that-matter] No ves qué tableros importan
        [poison-boards] Mandas al rival a tableros envenenados
        [safe-cells] Te quedas sin casillas seguras
        [free-choice] Das al rival elección libre
        [trap] Olvidas qué ficha se va ahora
       *[finish] No ves una victoria en una jugada
    }

## The window: the clock, stones, Explore and game records

clock = Reloj: minutos + segundos por jugada
clock-pause = Pausa
match-with-clock = { $length }, { $clock }
status-your-time-is-up = Se acabó tu tiempo
status-wins-on-time = Victoria por tiempo: { $winner }
status-wins-by-resigning = { $loser } se rinde. ¡Gana { $winner }!
game-won-on-time = por tiempo: { $winner }
game-explored = solo variantes
stones = Piedras negras y blancas
stones-always = Y gomoku
stones-numbers = Números de jugada
side-black = Negro
side-white = Blanco
explore = Explorar
explore-variation = Variante
explore-more = Más
explore-status =
    { $line ->
        [variation] Variante, jugada { $number }: { $side }
       *[game] Jugada { $number }: juega { $side }
    }
explore-engine = Mejores jugadas
explore-engine-off = Mejores jugadas ocultas. H las muestra.
explore-line = { $percent }%: { $moves }
explore-promote = Poner primero
explore-promoted = Ahora esta variante es la primera.
explore-delete = Borrar desde aquí
explore-share = Guardar o enviar
explore-save-record = Guardar SGF
explore-save-picture = Guardar imagen
explore-play-on = Juegas con { $side } desde esta posición. Es una práctica: no cambia el marcador ni tu nivel.
record-open = Abrir archivo
record-which-rule = ¿Qué regla?
record-rule-why = El registro no la indica, y el resultado depende de ella.
record-which-game = ¿Qué partida?
record-saved = Guardado como { $file }
record-not-saved = No se eligió archivo, así que no se guardó nada.
record-unwritable = No se puede escribir el archivo: { $cause }
record-unreadable = No se puede leer el archivo: { $cause }
record-refused =
    { $line ->
        [0] { $format }: { $cause }
       *[other] { $format }, línea { $line }: { $cause }
    }
record-too-large = El archivo supera { $most } MiB.
record-too-many-games = Tiene más de { $most } partidas.
record-too-deep = Hay más de { $most } niveles de variantes anidadas.
record-too-many-moves = Una partida admite hasta { $most } jugadas con sus variantes.
record-no-game = Eso no es un registro de partida. Se leen SGF, .psq y jugadas bajo etiquetas PGN.
record-unexpected = «{ $text }» no corresponde aquí.
record-cut-short = Termina sin cerrar un paréntesis o corchete.
record-other-game = Es un registro de otro juego: { $game }.
record-board = Este juego no tiene ese tablero: { $board }.
record-rule-needed = No indica la regla, y el resultado depende de ella. Indícala con --rule.
record-out-of-turn = La jugada { $number } es del color equivocado.
record-set-up = No se puede llegar a esa posición jugando por turnos.
record-not-for-psq = .psq solo admite cinco en línea, no el modo { $mode }.

## The window: settings

settings = Ajustes
language = Idioma
language-system = El del sistema
language-no-font = { $language }: sin fuente
language-needs-font = Para usar un idioma que dice «sin fuente», instala una fuente que tenga sus letras, como Noto Sans, y vuelve a abrir el juego.
text-size = Tamaño del texto
text-percent = { $percent }%
text-smaller = Texto más pequeño
text-larger = Texto más grande
screen-reader = Lector de pantalla
theme = Tema
theme-system = Auto
theme-light = Claro
theme-dark = Oscuro
theme-contrast = Contraste
theme-turbo = Turbo C
numbers = Números de casilla
numbers-reading = 1 2 3 arriba
numbers-keypad = 7 8 9 arriba
numbers-hidden = Ocultos
sound = Sonido
reduced-motion = Menos animaciones
on = Sí
off = No
reset-score = Borrar este marcador
reset-score-confirm = Sí, borrarlo
reset-scores = Borrar marcadores
reset-scores-confirm = Sí, borrarlos todos
resign-confirm = Sí, me rindo

## The window: help. A `key-` is what is printed on a key, and a `keys-` is what it does.

help = Reglas y teclas
help-title = Reglas: { $mode }
help-keys = Teclas
key-control = Ctrl
key-digits = 1 a 9
key-arrows = Flechas
key-roam = Mayús+Flechas
key-undo = U, Mayús+U
key-pages = RePág, AvPág
key-focus = Tab, Esc
keys-digits-cell = jugar en esa casilla
keys-digits-board = elegir tablero y luego casilla
keys-digits-typed = empezar a escribir una jugada
keys-type = escribir una jugada
keys-mistakes = ir a los errores, al repasar
keys-clipboard = copiar o pegar una partida
keys-arrows = moverse; Enter o Espacio juega
keys-roam = recorrer todo el tablero
keys-new-game = partida nueva
keys-tabs = jugar, aprender, partidas, progreso
keys-undo = deshacer, rehacer
keys-coach = pista, repaso
keys-explore = explorar, abrir un archivo
keys-settings = ajustes, esta ayuda
keys-focus = botón siguiente, cerrar
keys-text-size = texto mayor, menor, normal
keys-full-screen = pantalla completa
keys-quit = salir

## Online play, in both programs. $server is a server's name, such as ntfy.sh.
## It is "online", since "en línea" means in a row here.

online-invitation = ¡Juega conmigo en el modo «{ $mode }»! Necesitamos { $title }, un juego gratis para computadora, sin cuenta. Pídemelo si no lo tienes. Elige «Jugar online con un amigo» y pega todo este mensaje o escribe el código:
online-privacy = Sin cuenta. Las jugadas viajan cifradas por { $server }, que ve tu dirección IP y cuándo juegas, pero no nombres ni jugadas.
online-other-server = Esta invitación usa otro servidor, { $server }. Vería tu dirección IP y cuándo juegas, pero no nombres ni jugadas.
online-connecting = Conectando con { $server }...
online-sending = Enviando...
online-sent = Enviado
online-unreachable = Sin conexión con { $server }. Reintentando.
online-bad-certificate = Nada enviado a { $server }: certificado no verificable.
online-bad-reply = { $server } no responde como un servidor ntfy.
online-busy = { $server } está ocupado. Reintentando.
online-daily-limit = Se agotaron los mensajes de hoy en { $server }.
online-refused = { $server } rechaza esta partida (error { $status }).
online-illegal-move = El juego de tu amigo envió una jugada que rompe las reglas. Se ignoró.
online-out-of-turn = El juego de tu amigo envió una jugada fuera de turno. Se ignoró.
online-rewritten = El juego de tu amigo cambió una jugada anterior. Se ignoró el cambio.
online-newer-version = Tu amigo tiene una versión más nueva del juego. Actualiza la tuya para seguir.
online-seat-taken = Otra persona se unió antes a esta partida.
online-no-answer = Aún no hay respuesta. Revisa el código y pide a tu amigo que abra el juego.
online-no-code = Ahí no hay ningún código. Un código tiene doce letras y números.
online-mistyped = Ese código tiene un error. Revisa cada letra y cada número.
online-invitation-bad-server = El servidor de esa invitación no es una dirección web.
online-bad-server = Esa no es la dirección de un servidor. Escribe una como https://ntfy.example.org
flag-online-computer = --host y --join son para dos personas, así que --x y --o no pueden ser niveles
flag-online-over = --host requiere una partida que no haya terminado
usage-host = Invita a un amigo a jugar esta partida online. Juegas con X
usage-join = Únete a la partida online de un amigo, con su código o toda su invitación. Juegas con O
usage-server = El servidor ntfy de las partidas online. Tiene prioridad sobre la variable TICTACTOE_SERVER
usage-seat-token = Con --join: sigue con tu lado de una partida online. El juego te muestra esta opción

## Online play in the window. $player is the friend's name, or opponent-friend.

play-online = Jugar online con un amigo
opponent-online = Amigo online
online-send-code = Envía este código a tu amigo
online-copy = Copiar invitación
online-copied = Invitación copiada
online-hosting = { $mode }. Esperando a que se una tu amigo.
online-or = o
online-type-code = Escribe o pega el código de tu amigo
online-code = Código
online-join = Unirse
online-paste = Pegar
online-own-code = Ese es tu propio código. Envíaselo a tu amigo.
online-use-server = Usarlo y unirse
online-go-to-board = Ir al tablero
online-invite = Invitar
online-resign = Rendirse
online-ask-resign = ¿Te rindes en esta partida?
online-ask-take-back = ¿Puede { $player } deshacer su jugada?
online-status-asked = Pediste deshacer tu jugada
online-status-waiting = Esperando a que se una tu amigo
online-status-seat-taken = Esta partida ya tiene dos jugadores
status-resigned = { $loser } se rindió. ¡Ganaste!
status-you-resigned = Te rendiste
online-play-on = Seguir
online-decline = No
online-grant = Permitir
online-declined = { $player } prefiere seguir jugando.
online-not-joined = Tu amigo aún no se ha unido. El código es { $code }.
online-rematch-offered = Propusiste otra partida.
online-mode-offered = Has propuesto una partida en el modo { $mode }.
online-mode-chosen = { $player } eligió el modo { $mode }.
online-wants-rematch = { $player } quiere otra partida.
online-wants-mode = { $player } quiere jugar en modo { $mode }.
online-accept = Aceptar
online-sent-may-close = Enviado. Puedes cerrar el juego y seguir más tarde.
online-give-name = Ya hay conexión. Haz clic en tu tarjeta para poner tu nombre.
online-someone-else = Otra persona
online-offer-game = proponer una partida
online-your-move-elsewhere = Te toca en tu otra partida: { $mode } contra { $player }.
online-ended-elsewhere = Terminó tu otra partida: { $mode } contra { $player }.
online-taken-back = Se deshizo la jugada.
online-no-coach = Las pistas y el repaso esperan a que termine la partida online.
online-no-take-back = Ahora no puedes pedir deshacer una jugada.
online-by-message = Puedes jugar por cualquier chat.
online-copy-move = Copiar
online-copied-move = Copiado. Envíaselo a tu amigo para que lo pegue en el juego.
online-not-friends-move = No se pudo pegar: añade una jugada que no le corresponde a tu amigo.
keys-resign = rendirse, parar el reloj
game-online = { $mode } online
game-online-with = { $mode } online contra { $player }
game-not-joined = aún no se ha unido nadie
game-seat-taken = otra persona se unió antes
game-friends-move = le toca, { moves-counted }
game-rematch-offered = te proponen otra partida
game-you-resigned = te rendiste
game-resigned = { $loser } se rindió
server-title = Servidor de juego
server-about = Las nuevas partidas online pasan por este servidor ntfy. Cualquiera puede montar uno, y tus invitaciones lo indicarán.
server-field = Dirección
server-default = Usar { $server }
server-overridden = Hasta que se cierre, el juego usa { $server }, con el que se inició.

## Online play in the console

console-online-invite = Envía a tu amigo esta invitación, o solo el código del final:
console-online-ask-server = ¿Conectar con ese servidor? (S/N)
console-online-not-contacted = No se hizo ninguna conexión.
console-online-welcome = Juegas con { $mark }. Escribe help para ver los comandos.
console-online-joined = Tu amigo se ha unido.
console-online-wait-join = Esperando a que se una tu amigo. Ctrl+C para salir.
console-online-wait-move = Esperando la jugada de tu amigo. Ctrl+C para salir.
console-online-wait-take-back = Pediste deshacer tu jugada. Esperando la respuesta. Ctrl+C para salir.
console-online-wait-rematch = Propusiste otra partida. Esperando la respuesta. Ctrl+C para salir.
console-online-ask-take-back = Tu amigo pide deshacer su última jugada. ¿Lo permites? (S/N)
console-online-declined = Tu amigo no aceptó deshacer la jugada.
console-online-no-take-back = Ahora no puedes pedir deshacer una jugada.
console-online-resigned = { $mark } se rindió.
console-online-no-resigning = Solo puedes rendirte durante una partida.
console-online-rematch-offered = Tu amigo propone otra partida.
console-online-mode-offered = Tu amigo propone una partida en modo { $mode }.
console-online-no-coach = Las pistas y el repaso esperan a que termine la partida.
console-online-fixed = Eso cambiaría la partida que compartes con tu amigo. Escribe quit para salir.
console-online-own-name = Solo puedes cambiar tu propio nombre: escribe name y luego el nombre.
console-online-send-line = Para seguir sin el servidor, envía a tu amigo esta línea de texto:
console-online-ask-paste = Si tu amigo te envía su jugada como una línea de texto, pégala aquí:
console-online-kept = Queda guardado para tu turno.
console-online-wrong-paste = Ese texto no es esta partida con la siguiente jugada de tu amigo.
console-online-old-paste = Ese texto no trae ninguna jugada nueva.
console-online-unsent = Puede que tu última jugada o respuesta no haya llegado al servidor. Se enviará cuando continúes la partida.
console-online-commands =
    undo           pide a tu amigo que te deje deshacer tu última jugada
    resign         te rindes en esta partida
    name TEXTO     cambia tu nombre
    review         tras la partida: dónde dio un giro, y por qué
    quit           sale, y te da un comando para continuar la partida
    Ctrl+C         lo mismo, y también funciona en el turno de tu amigo
flag-bad-seat = --seat está incompleto. Copia todo el comando que mostró el juego
flag-other-seat = --seat no es de la misma partida que el código que sigue a --join

## The Learn tab

tab-learn = Aprender
learn-continue = Continuar
learn-start = Empezar
learn-offer = Enséñame
daily = Reto del día
daily-task = { $mode }: gana en { $turns }
daily-solved = resuelto
daily-heading = Reto del día: { $mode }
mistakes = Tus errores
mistakes-waiting =
    { $count ->
        [0] nada que corregir
       *[other] { $count } por corregir
    }
mistakes-looking = buscando...
mistakes-none = Si una jugada te hace perder o deja escapar una victoria, aparecerá aquí como reto.
mistake-heading =
    { $count ->
        [one] Tus errores: { $mode }, queda { $count }
       *[other] Tus errores: { $mode }, quedan { $count }
    }
mistake-setting = En esta partida jugabas con { $mark }. Busca una jugada mejor que la que hiciste.

course-start = Empieza: { $title }
course-next = Sigue: { $title }
course-next-puzzle = Sigue: reto { $number }
course-done =
    { $mode ->
        [classic] Listo: ya sabes cómo no perder
       *[other] Listo: todas las lecciones y retos
    }
course-lessons = Lecciones
course-puzzles = Retos
course-puzzle = Siguiente reto
course-theme-done = { $done } de { $count }
course-lessons-done = { $done } de { $count } lecciones
course-puzzles-done = { $done } de { $count } retos
lesson-numbered = { $number }. { $title }
lesson-finished = hecha
lesson-next = la siguiente
lesson-length =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }

## A lesson or a puzzle. In a lesson the learner is always X; elsewhere $other is the computer's mark.

lesson-heading = { $mode }, lección { $number } de { $count }: { $title }
lesson-progress = Paso { $step } de { $steps }
puzzle-theme =
    { $theme ->
       *[finish] Completar la línea
        [block] El bloqueo
        [fork] Doble amenaza
        [open-three] El tres abierto
        [four-three] El cuatro-tres
        [double-three] El doble tres
        [forcing-moves] Jugadas forzantes
        [initiative] La iniciativa
        [shape] Buena forma
        [forbidden-points] Casillas prohibidas
        [boards-that-matter] Tableros clave
        [poison-boards] Tableros envenenados
        [safe-cells] Casillas seguras
        [free-choice] Elección libre
        [trap] Trampas
    }
puzzle-heading = { $name }, reto { $number } de { $count }
puzzle-setting = Juegas con { $mark }. { $rule }
puzzle-setting-black = Juegas con { $mark }, las negras: no puedes hacer seis, dos cuatros ni dos treses abiertos.
puzzle-setting-white = Juegas con { $mark }, las blancas. { $other } no puede hacer seis, dos cuatros ni dos treses abiertos.
exercise-solved = ¡Resuelto!
exercise-lesson-done = ¡Lección superada!
exercise-next = Siguiente
exercise-skip = Saltar
exercise-next-lesson = Otra lección
exercise-to-puzzles = Probar un reto
exercise-show-cell = Muéstrame
exercise-cell-shown = Juega en la casilla señalada.
exercise-cell-named = Juega en { $cell }.
exercise-wins-slowly = Así ganarías más tarde, pero hay una forma más rápida.
exercise-no-hint = Aquí no sirve ninguna jugada. Pasa al siguiente.

task-win =
    { $turns ->
        [one] Gana en una jugada
       *[other] Gana en { $turns } jugadas
    }
task-save = Busca una jugada segura
task-best = Busca la jugada fuerte
task-hold = Sigue jugando sin perder
task-make =
    { $kind ->
        [takes-board] Gana un tablero pequeño
        [threatens] Haz un cuatro
        [open-three] Haz un tres abierto
        [four-three] Haz un cuatro y un tres
        [forbidden-block] Haz un cuatro imparable
       *[forks]
            { $game ->
                [five] Haz un cuatro abierto
               *[other] Haz una doble amenaza
            }
    }
task-explore = Juega en el tablero iluminado
task-send = Manda a { $other } { to-the-board }
task-give-nothing = No regales ningún tablero

why-sends =
    { $board ->
        [top-left] La casilla superior izquierda manda a { $other } al tablero superior izquierdo.
        [top] La casilla superior manda a { $other } al tablero superior.
        [top-right] La casilla superior derecha manda a { $other } al tablero superior derecho.
        [left] La casilla izquierda manda a { $other } al tablero izquierdo.
       *[centre] La casilla central manda a { $other } al tablero central.
        [right] La casilla derecha manda a { $other } al tablero derecho.
        [bottom-left] La casilla inferior izquierda manda a { $other } al tablero inferior izquierdo.
        [bottom] La casilla inferior manda a { $other } al tablero inferior.
        [bottom-right] La casilla inferior derecha manda a { $other } al tablero inferior derecho.
    }
why-gives-nothing = Ahora { $other } no puede ganar ningún tablero.
why-gives-board = Así { $other } puede ganar un tablero.
why-repeats = Esa es la jugada que hiciste en la partida.
why-held = Empate: no caíste en ninguna trampa de { $other }.
why-loses = Ahora { $other } puede forzar la victoria.
why-no-win =
    { $turns ->
        [one]
            { $mode ->
                [vanishing] Tu ficha pálida desapareció, y no hay línea.
                [misere] A { $other } aún le queda una casilla segura.
                [ultimate] Así no haces una línea de tres tableros.
               *[other] Así no completas ninguna línea.
            }
       *[other] { $other } puede responder así, y ya no ganas a tiempo.
    }
why-not-made =
    { $kind ->
        [takes-board] Para ganar un tablero, haz tres en línea dentro de él.
        [threatens] A un cuatro le falta una ficha para ser cinco en línea.
        [open-three] Un tres abierto son tres fichas con espacio a ambos lados.
        [four-three] Una misma ficha debe hacer un cuatro en una línea y un tres abierto en otra.
        [forbidden-block] La casilla que le falta a tu cuatro debe ser una casilla prohibida.
       *[forks]
            { $game ->
                [five] Un cuatro abierto son cuatro en línea con los dos extremos libres.
               *[other] Necesitas dos líneas a las que solo les falte una ficha.
            }
    }

## The first hint, which never names a cell

idea-complete = Busca una línea tuya a la que solo le falte una ficha.
idea-block = A { $other } le falta una sola ficha para hacer línea. ¿Dónde?
idea-fork = Busca una jugada que te dé dos formas de ganar.
idea-threaten =
    { $game ->
        [five] Haz un cuatro: { $other } tendrá que bloquear donde tú quieras.
       *[other] Crea una amenaza: { $other } tendrá que bloquear donde tú quieras.
    }
idea-four-three = Mira dónde se cruzan dos líneas tuyas: una ficha puede obligar a bloquear una y abrir la otra.
idea-double-three = Mira dónde se cruzan dos líneas tuyas: con una ficha, las dos se vuelven peligrosas.
idea-open-three = Empieza con una línea abierta por los dos lados.
idea-block-three = { $other } tiene una línea abierta por los dos lados. Bloquéala, y elige bien el lado.
idea-prevent = ¿Dónde le gustaría jugar a { $other }? Córtale el paso, o ataca para que no tenga tiempo.
idea-prepare = Aún no hace falta amenazar. Prepara dos amenazas.
idea-trap-black = { $other } no puede jugar en una casilla prohibida. Apunta a una con un cuatro, aunque aún no exista.
idea-escape-trap = { $other } puede apuntar con un cuatro a una casilla donde tienes prohibido bloquear. Evítalo a tiempo.
idea-match-the-board = Cada tablero pequeño es un mapa del grande. Busca el tablero en ese mapa y juega ahí.
idea-last-board = Tienes dos tableros en línea. Gana el tercero.
idea-take-board = Hay un tablero pequeño que se gana con una ficha.
idea-make-poison = Haz dos en línea en un tablero que te importe.
idea-cure-poison = { $other } tiene dos en línea. Bloquéalas y ese tablero dejará de estar envenenado.
idea-give-board = Deja que { $other } gane un tablero que no importe.
idea-deny-free-choice = Si mandas a { $other } a un tablero cerrado, jugará donde quiera. Busca una casilla que lo evite.
idea-give-least = Toda jugada cede un tablero a { $other }. ¿Cuál importa menos?
idea-free-harmlessly = La elección libre vale poco mientras { $other } no pueda ganar ningún tablero.
idea-corner = Manda a { $other } adonde, juegue lo que juegue, te mande a un buen lugar.
idea-steer-clear = Mira adónde manda a { $other } cada casilla, y qué podría ganar allí.
idea-take-their-cell = Busca la única casilla segura para { $other }, y ocúpala.
idea-keep-safe-cells = Gasta una casilla segura para { $other }, y guarda las que solo son seguras para ti.
idea-look-ahead = Antes de elegir casilla, piensa cuál sería la mejor respuesta de { $other }.
idea-trap = Alinea tus fichas con la de { $other } que va a desaparecer.
idea-watch-the-oldest = Piensa qué fichas van a desaparecer y qué líneas se abrirán.

## The lessons

lesson-title =
    { $lesson ->
       *[classic-win] Tres en línea
        [classic-block] El bloqueo
        [classic-fork] La doble amenaza
        [classic-stop-fork] Evitar la doble amenaza
        [classic-openings] Las primeras jugadas
        [classic-never-lose] No vuelvas a perder
        [ultimate-sending] Tu casilla manda
        [ultimate-winning] Tableros en línea
        [ultimate-care] Adónde no mandar
        [ultimate-free] Elección libre
        [ultimate-giving] Ceder un tablero
        [ultimate-matter] Tableros que importan
        [ultimate-poison] Tableros envenenados
        [ultimate-safe] Casillas seguras
        [ultimate-choice] Lo que vale elegir
        [gomoku-five] Cinco en línea
        [gomoku-fours] El cuatro
        [gomoku-threes] El tres abierto
        [gomoku-four-three] El cuatro-tres
        [gomoku-chain] Cadena de cuatros
        [gomoku-initiative] La iniciativa
        [gomoku-shape] Construir una forma
        [gomoku-patience] No gastes amenazas
        [renju-forbidden] Jugadas prohibidas
        [renju-trap] Atrapar a las negras
        [vanishing-oldest] La más antigua se va
        [vanishing-trap] La trampa
        [misere-line] Hacer línea pierde
        [misere-mirror] El espejo
    }

lesson-step =
    { $step ->
       *[win-row] Eres X y ganas con tres en línea. Completa la fila de arriba.
        [win-column] Una línea también puede ir de arriba abajo.
        [win-diagonal] Y también de esquina a esquina.
        [win-gap] La ficha que falta puede ser la del medio.
        [block-row] O tiene dos en línea: es una amenaza. Bloquéala antes de que haga tres.
        [block-gap] Dos fichas con un hueco en medio también son una amenaza.
        [block-diagonal] Antes de jugar, revisa cada línea de O, incluso las diagonales.
        [win-first] Hay una amenaza de O, pero también una tuya. Si puedes ganar, no bloquees.
        [fork] Una doble amenaza es una jugada que te da dos líneas de dos. Búscala.
        [fork-and-win] Haz una doble amenaza: cuando O bloquee una línea, ganarás con la otra.
        [fork-by-block] A veces, al bloquear creas una doble amenaza.
        [fork-by-force] Obliga a O a bloquear, y luego haz una doble amenaza.
        [stop-fork] O busca una doble amenaza donde se cruzan sus líneas. Ocupa antes esa casilla.
        [stop-fork-again] Busca la casilla que le daría a O dos líneas de dos, y ocúpala.
        [stop-two-forks] Las dos esquinas libres le dan a O una doble amenaza. Oblígalo a bloquear en un lateral.
        [stop-with-care] O tiene listas varias dobles amenazas. Ataca de modo que, al bloquear, no logre ninguna.
        [answer-centre] Si O empieza en el centro, ocupa una esquina.
        [answer-corner] Si O empieza en una esquina, solo el centro es seguro.
        [answer-side] Si O empieza en un lateral, el centro también es seguro.
        [punish-opening] Empezaste en una esquina y O dejó libre el centro. Ocúpalo y busca la doble amenaza.
        [hold-centre] En cada turno: ¿puedo ganar? ¿Debo bloquear? ¿Tengo doble amenaza? ¿Y O?
        [hold-corner] Si a todo respondes que no, ve al centro; si está ocupado, a una esquina.
        [hold-side] Una más: ganar, bloquear, doble amenaza, evitar la suya, centro, esquina.
        [nine-boards] Eres X y hay nueve tableros. Juega en una casilla libre del iluminado y mira adónde manda a O.
        [you-are-sent] O jugó en la casilla derecha, así que te toca en el tablero derecho.
        [send-corner] Tu casilla decide el tablero de O. En el iluminado, ¿cuál está arriba a la izquierda?
        [send-side] Eliges otra vez. El lugar de la casilla es el lugar del tablero.
        [take-board] Con tres en línea en un tablero pequeño, lo ganas.
        [take-second] El tablero que ganas se convierte en una X grande. Gana el de al lado.
        [take-third] Tres fichas grandes en línea ganan la partida. Gana el tercer tablero.
        [take-last] Las líneas de tableros también van en diagonal.
        [look-ahead] Busca los tableros donde O tiene dos en línea, y no lo mandes allí.
        [look-again] Antes de elegir casilla, mira a qué tablero manda a O.
        [keep-them-out] A O solo le falta un tablero para hacer línea. No lo dejes entrar.
        [free-choice] O jugó en una casilla central, pero el tablero central está cerrado. Elige cualquiera iluminado.
        [free-win] Vuelves a elegir tablero. ¿Con cuál ganas la partida?
        [free-for-them] Si mandas a O a un tablero cerrado, jugará donde quiera. ¡Cuidado!
        [free-loses] Si dejas elegir a O, ganará el último tablero de una línea.
        [give-to-save] Aquí toda jugada le da un tablero a O. Cede uno que no complete su línea.
        [no-way-out] Manda a O a un tablero donde toda jugada te lleve al que necesitas.
        [give-to-win] Cédele un tablero a O si todas sus jugadas allí te abren el camino.
        [matters] Un tablero te importa si está en una línea que aún puedes completar. Gana uno que te importe.
        [give-the-idle] Aquí toda casilla le da un tablero a O. Cede el que ya no le importa.
        [second-board] Otra vez debes ceder un tablero. No cedas uno que le dé a O dos fichas grandes en línea.
        [matters-least] Manda a O al tablero que está en menos líneas abiertas, sumando las tuyas y las suyas.
        [poison] Un tablero está envenenado si O lo gana con una ficha. Busca la casilla que no lo manda a ninguno.
        [make-poison] Haz dos en línea en un tablero que te importe. Así queda envenenado para O.
        [cure-poison] Este tablero le importa a O. Bloquea sus dos en línea y dejará de estar envenenado.
        [safe-cell] Una casilla segura no le da a O ni un tablero envenenado ni elección libre. Busca una.
        [no-safe-cell] Las casillas seguras se acaban. Manda a O a un tablero donde no le quede ninguna.
        [keep-a-safe-cell] Mira una jugada más allá. No dejes que O te mande a un tablero sin casillas seguras.
        [choose-what-matters] Con elección libre, ve adonde más importa. Gana el tablero que está en más líneas.
        [choice-defends] A O le falta un tablero, y lo gana con una ficha. Usa tu elección libre para bloquear allí.
        [choice-costs] La elección libre le abre a O todo tablero envenenado. Aquí cuesta más que el que ganarías.
        [five-row] Eres X y ganas con cinco en línea. Completa tu fila.
        [five-diagonal] Valen filas, columnas y diagonales.
        [five-gap] La quinta ficha puede ir en un hueco.
        [block-four] A O le falta una ficha para el cinco: eso es un cuatro. Bloquéalo.
        [four] Un cuatro obliga a O a bloquear ya. Convierte tu tres en un cuatro.
        [open-four] Un cuatro con los dos extremos libres es imparable.
        [open-four-gap] Haz un cuatro abierto y gana por el lado que O deje libre.
        [open-three] Un tres con espacio a ambos lados amenaza un cuatro abierto, así que O debe responder.
        [block-three] O tiene un tres abierto. Bloquéalo ya: después será tarde.
        [block-split-three] Un tres con un hueco es igual de peligroso.
        [double-three] Haz un doble tres: dos treses abiertos con una ficha. Solo se puede bloquear uno.
        [four-three] Busca dónde se cruzan tus líneas. Mientras O bloquea el cuatro, el tres sigue abierto.
        [four-three-and-win] Haz un cuatro y un tres abierto a la vez, y sigue hasta el cinco.
        [stop-four-three] Ahora O está a punto de hacer un cuatro-tres. Busca dónde y adelántate.
        [four-comes-first] O tiene un tres abierto, pero un cuatro es más urgente. Sigue haciendo cuatros.
        [chain] Cada cuatro te regala una jugada. Úsala para crear el siguiente.
        [chain-again] Planea toda la cadena antes de empezar: si dejas de amenazar, gana O.
        [forcing-move] Un cuatro o un tres abierto es una jugada forzante: O debe responder. Haz una antes que O.
        [three-left-open] El tres abierto de O llegó primero, así que el tuyo llegaría tarde. No dejes abierto el suyo.
        [take-initiative] Hacer amenazas que exigen respuesta es tener la iniciativa. Tómala: bloquea con un tres abierto.
        [keep-initiative] Mantén la iniciativa. Haz solo jugadas forzantes, hasta llegar a cinco.
        [open-two] Dos fichas en línea con espacio son un dos abierto. Bloquea el de O y haz a la vez el tuyo.
        [shape] Los doses abiertos que se cruzan son buena forma. Bloquea el tres con una ficha que haga dos.
        [spoil-shape] Dos doses abiertos de O se cruzan. Rompe esa forma: ocupa la casilla donde se juntan.
        [three-and-two] Construye mientras atacas. Haz un tres abierto con una ficha que haga también un dos abierto.
        [block-lands] Antes de forzar, mira dónde bloqueará O. Haz el cuatro cuyo bloqueo no le ayude.
        [keep-the-four] Guarda el cuatro: ahora sería un desperdicio. Haz un tres abierto, y luego cuatro y tres.
        [four-saves] O tiene dos treses abiertos. El cuatro que guardaste te salva: bloquea uno con él.
        [no-double-three] Empezaste, así que llevas negras: no puedes hacer dos treses abiertos (casilla señalada). Haz solo uno.
        [no-double-four] Las negras tampoco pueden hacer dos cuatros a la vez. Haz solo uno.
        [no-overline] Las negras no pueden hacer seis en línea. Haz justo cinco.
        [five-is-allowed] Una jugada que hace cinco siempre vale, haga lo que haga además.
        [black-four-three] Un cuatro y un tres abierto a la vez sí valen: así ganan las negras.
        [white-is-free] Ahora empezó O y llevas blancas. No tienen nada prohibido, y ganan también con seis en línea.
        [trap-four] Las negras no pueden ni bloquear en la casilla señalada. Haz un cuatro al que solo le falte esa.
        [trap-and-win] Aquí la casilla señalada daría dos cuatros a las negras. Apunta a ella y gana.
        [make-forbidden] Aún no hay nada prohibido. Fuerza un bloqueo que cree una casilla prohibida, y apunta a ella.
        [escape-trap] Vuelves a llevar negras. Las blancas van a apuntar con un cuatro a tu casilla prohibida. Evítalo.
        [three-stay] Solo conservas tres fichas. La pálida desaparece cuando juegas, así que no te sirve.
        [newest-two] Para hacer línea solo cuentan tus dos últimas fichas.
        [real-threat] La ficha más antigua de O, abajo a la izquierda, va a desaparecer. Bloquea la amenaza real.
        [trap] La ficha de O de arriba a la derecha se va, y O no puede volver ahí enseguida. Apunta a ella.
        [trap-again] Ahora la más antigua de O está abajo a la izquierda. Alinea dos fichas con ella.
        [trap-by-force] Primero se va la ficha de O de abajo a la izquierda; luego, la central. Prepara una línea por el centro.
        [line-loses] Aquí pierde quien hace tres en línea. Juega donde no hagas línea.
        [last-safe-cell] A O le queda una sola casilla que no hace línea. Ocúpala y perderá.
        [count-safe-cells] Ocupa las casillas seguras para O, y guarda las que solo son seguras para ti.
        [start-centre] Si empiezas tú, solo el centro es seguro, aunque parezca raro.
        [mirror] Ahora imita a O: juega siempre en la casilla opuesta a su última ficha.
        [mirror-again] Imita cada jugada: así O haría línea antes que tú.
    }

## Puzzles in the console

console-puzzle-title = { $heading } ({ $id })
console-puzzle-welcome = Escribe una jugada, o hint (pista), skip (saltar) o quit (salir).
console-puzzle-reply = { $mark } jugaría en { $cell }.
console-puzzle-again = Prueba otra vez.
console-puzzle-ask-next = ¿Otro reto? (S/N)
console-puzzle-retired = el reto { $name } se ha retirado: una búsqueda más larga refutó una de sus soluciones. El comando puzzles muestra los actuales.
console-puzzle-last = Ese era el último de estos retos.
console-puzzle-unknown = no hay ningún reto llamado «{ $name }». Indica today, un modo como ultimate o un código como ultimate-17; el comando puzzles los muestra todos.

## The coach: who and what a sentence is about

# Every variant is feminine singular. Verbs and pronouns change with the reader, so each
# sentence selects on $you itself.
The-move =
    { $subject ->
        [played]
            { $you ->
                [mover] Tu jugada
               *[nobody] La jugada de { $mover }
            }
        [it] Esa jugada
        [marked] La casilla señalada
        [ticked] La casilla sugerida
        [number] La casilla { $cell }
        [place]
            { $place ->
                [top-left] La esquina superior izquierda
                [top] La casilla superior
                [top-right] La esquina superior derecha
                [left] La casilla izquierda
               *[centre] La casilla central
                [right] La casilla derecha
                [bottom-left] La esquina inferior izquierda
                [bottom] La casilla inferior
                [bottom-right] La esquina inferior derecha
            }
       *[name] { $cell }
    }
# "Tablero" is understood: every sentence has said it already.
the-second-board =
    { $second ->
        [top-left] el superior izquierdo
        [top] el superior
        [top-right] el superior derecho
        [left] el de la izquierda
       *[centre] el central
        [right] el de la derecha
        [bottom-left] el inferior izquierdo
        [bottom] el inferior
        [bottom-right] el inferior derecho
    }
the-line =
    { $line ->
        [row] la fila
        [column] la columna
       *[diagonal] la diagonal
        [top-row] la fila superior
        [middle-row] la fila central
        [bottom-row] la fila inferior
        [left-column] la columna izquierda
        [middle-column] la columna central
        [right-column] la columna derecha
    }
a-combination =
    { $combination ->
        [open-four]
            { $game ->
                [five] un cuatro abierto
               *[other] una línea que gana por ambos lados
            }
        [four-three]
            { $game ->
                [five] un cuatro y un tres abierto a la vez
               *[other] una amenaza y una línea abierta a la vez
            }
        [double-three]
            { $game ->
                [five] un doble tres abierto
               *[other] dos líneas abiertas a la vez
            }
        [forbidden-block] un cuatro cuyo bloqueo está prohibido
       *[fork]
            { $game ->
                [five] dos cuatros a la vez
               *[other] una doble amenaza
            }
    }
a-four =
    { $game ->
        [five] un cuatro
       *[other] una amenaza
    }
an-open-three =
    { $game ->
        [five] un tres abierto
       *[other] una línea abierta
    }
the-opponents-four =
    { $game ->
        [five]
            { $you ->
                [other] tu cuatro
               *[nobody] el cuatro de { $other }
            }
       *[other]
            { $you ->
                [other] tu línea
               *[nobody] la línea de { $other }
            }
    }
the-opponents-three =
    { $game ->
        [five]
            { $you ->
                [other] tu tres abierto
               *[nobody] el tres abierto de { $other }
            }
       *[other]
            { $you ->
                [other] tu línea abierta
               *[nobody] la línea abierta de { $other }
            }
    }
# A verb with its people: "te" stands before it, and a name after it.
sends-the-opponent =
    { $you ->
        [other] te manda
       *[nobody] manda a { $other }
    }
lets-the-opponent =
    { $you ->
        [other] te deja
       *[nobody] le deja a { $other }
    }
forces-the-opponent =
    { $you ->
        [other] te obliga
       *[nobody] obliga a { $other }
    }
The-mover-sent-the-opponent =
    { $you ->
        [mover] Mandaste a { $other }
        [other] { $mover } te mandó
       *[nobody] { $mover } mandó a { $other }
    }
The-mover-let-the-opponent =
    { $you ->
        [mover] Le permitiste a { $other }
        [other] { $mover } te permitió
       *[nobody] { $mover } le permitió a { $other }
    }
The-mover-made =
    { $you ->
        [mover] Hiciste
       *[nobody] { $mover } hizo
    }
the-mover-made =
    { $you ->
        [mover] hiciste
       *[nobody] { $mover } hizo
    }
two-sentences = { $first } { $second }

## What a move does, where a line wins

does-complete =
    { $game ->
        [five] { The-move } hace cinco en línea.
       *[other] { The-move } completa { the-line }.
    }
does-fork =
    { $game ->
        [five]
            { $you ->
                [other] { The-move } hace dos cuatros a la vez: solo puedes bloquear uno.
               *[nobody] { The-move } hace dos cuatros a la vez: { $other } solo puede bloquear uno.
            }
       *[other]
            { $you ->
                [other] { The-move } crea una doble amenaza: solo puedes bloquear una de las dos.
               *[nobody] { The-move } crea una doble amenaza: { $other } solo puede bloquear una de las dos.
            }
    }
does-open-four =
    { $game ->
        [five]
            { $you ->
                [other] { The-move } hace un cuatro abierto: no puedes bloquear los dos extremos.
               *[nobody] { The-move } hace un cuatro abierto: { $other } no puede bloquear los dos extremos.
            }
       *[other]
            { $you ->
                [other] { The-move } amenaza con ganar por los dos lados: solo puedes bloquear uno.
               *[nobody] { The-move } amenaza con ganar por los dos lados: { $other } solo puede bloquear uno.
            }
    }
does-forbidden-block =
    { $you ->
        [other] { The-move } hace un cuatro que no puedes bloquear: esa casilla está prohibida.
       *[nobody] { The-move } hace un cuatro que { $other } no puede bloquear: esa casilla está prohibida.
    }
does-four-three =
    { $you ->
        [other] { The-move } crea { a-four }, que debes bloquear, y además { an-open-three }.
       *[nobody] { The-move } crea { a-four }, que { $other } debe bloquear, y además { an-open-three }.
    }
does-double-three = { The-move } crea { a-combination }, y un solo bloqueo no basta.
does-block =
    { $game ->
        [five] { The-move } bloquea { the-opponents-four }, a una sola ficha del cinco.
       *[other] { The-move } bloquea { the-opponents-four }.
    }
does-block-and-threaten = { The-move } bloquea { the-opponents-four } y contraataca con { a-four }.
does-block-one =
    { $you ->
        [other] { The-move } bloquea una amenaza, pero aún puedes ganar en otra casilla.
       *[nobody] { The-move } bloquea una amenaza, pero { $other } aún puede ganar en otra casilla.
    }
does-cannot-block =
    { $you ->
        [mover] No puedes bloquear { the-opponents-four }: esa casilla está prohibida.
       *[nobody] { $mover } no puede bloquear { the-opponents-four }: esa casilla está prohibida.
    }
does-threaten =
    { $game ->
        [five] { The-move } hace un cuatro en { the-line } y { forces-the-opponent } a bloquear ya.
       *[other] { The-move } amenaza con completar { the-line } y { forces-the-opponent } a bloquear.
    }
does-threaten-first =
    { $you ->
        [other] { The-move } ataca, así que debes bloquear en vez de hacer una doble amenaza.
       *[nobody] { The-move } ataca, así que { $other } debe bloquear en vez de hacer una doble amenaza.
    }
does-block-three =
    { $game ->
        [five] { The-move } bloquea { the-opponents-three } antes de que sea un cuatro abierto.
       *[other] { The-move } bloquea { the-opponents-three } antes de que pueda ganar por ambos lados.
    }
does-block-three-with-three =
    { $game ->
        [five] { The-move } bloquea { the-opponents-three } y crea uno propio.
       *[other] { The-move } bloquea { the-opponents-three } y crea una propia.
    }
does-block-one-three =
    { $game ->
        [five]
            { $you ->
                [other] { The-move } bloquea un tres abierto, pero aún te queda otro.
               *[nobody] { The-move } bloquea un tres abierto, pero a { $other } aún le queda otro.
            }
       *[other]
            { $you ->
                [other] { The-move } bloquea una línea abierta, pero aún te queda otra.
               *[nobody] { The-move } bloquea una línea abierta, pero a { $other } aún le queda otra.
            }
    }
does-open-three =
    { $game ->
        [five] { The-move } hace un tres abierto en { the-line } y { forces-the-opponent } a responder.
       *[other] { The-move } abre una línea: otra ficha en { the-line } daría dos formas de ganar.
    }
does-prevent =
    { $you ->
        [other] { The-move } te impide hacer { a-combination }.
       *[nobody] { The-move } le impide a { $other } hacer { a-combination }.
    }
does-prepare = { The-move } prepara { a-combination }.
does-build-up-to = { The-move } inicia un ataque que lleva a { a-combination }.
does-start-fours =
    { $game ->
        [five] { The-move } inicia una cadena de cuatros que obligan a bloquear, hasta hacer cinco.
       *[other] { The-move } inicia una cadena de amenazas que obligan a bloquear, hasta hacer línea.
    }
does-build-and-hinder =
    { $you ->
        [other] { The-move } hace dos cosas: empieza una línea propia y te quita espacio.
       *[nobody] { The-move } hace dos cosas: empieza una línea propia y le quita espacio a { $other }.
    }
does-build-lines =
    { $lines ->
        [2] { The-move } refuerza dos líneas propias a la vez, y ambas pueden crecer.
       *[other] { The-move } refuerza { $lines } líneas propias a la vez, y todas pueden crecer.
    }
does-build =
    { $marks ->
        [2] { The-move } junta dos fichas en { the-line }, con espacio para completar la línea.
        [3] { The-move } junta tres fichas en { the-line }, con espacio para completar la línea.
       *[other] { The-move } junta { $marks } fichas en { the-line }, con espacio para completar la línea.
    }
does-hinder =
    { $marks ->
        [1]
            { $you ->
                [other] { The-move } le quita espacio a tu ficha antes de que avance por { the-line }.
               *[nobody] { The-move } le quita espacio a la ficha de { $other } antes de que avance por { the-line }.
            }
        [2]
            { $you ->
                [other] { The-move } les corta el paso a tus dos fichas en { the-line }.
               *[nobody] { The-move } les corta el paso a las dos fichas de { $other } en { the-line }.
            }
       *[other]
            { $you ->
                [other] { The-move } les corta el paso a tus { $marks } fichas en { the-line }.
               *[nobody] { The-move } les corta el paso a las { $marks } fichas de { $other } en { the-line }.
            }
    }
does-take-centre =
    { $subject ->
        [place] Por la casilla central pasan más líneas que por ninguna otra.
       *[other] { The-move } ocupa el centro, por donde pasan más líneas.
    }
does-take-corner =
    { $subject ->
        [place] { The-move } está en tres líneas. Un lateral, solo en dos.
       *[other] { The-move } ocupa una esquina, que está en tres líneas. Un lateral, solo en dos.
    }
does-have-room =
    { $lines ->
        [one] { The-move } empieza una línea que aún no está bloqueada.
       *[other] { The-move } abre camino, con espacio para una línea en { $lines } direcciones.
    }
does-wait =
    { $you ->
        [mover] { The-move } solo sirve para esperar: por ahí no puede pasar ninguna línea tuya.
       *[nobody] { The-move } solo sirve para esperar: por ahí no puede pasar ninguna línea de { $mover }.
    }
does-last-cell = { The-move } termina la partida sin que nadie haga línea.

## What a move does in misère

does-make-line = { The-move } hace línea, y por eso pierde.
does-no-safe-cell = { The-move } hace línea, como cualquier otra: ya no hay casillas seguras.
does-leave-no-safe-cell =
    { $you ->
        [other] { The-move } te deja sin casillas seguras: todas las que quedan hacen línea.
       *[nobody] { The-move } deja a { $other } sin casillas seguras: todas las que quedan hacen línea.
    }
does-only-safe-cell =
    { $you ->
        [mover] { The-move } es tu única opción segura: cualquier otra hace línea.
       *[nobody] { The-move } es la única opción segura: cualquier otra hace línea.
    }
does-start-mirror =
    { $you ->
        [other] { The-move } ocupa el centro. Después, la casilla opuesta a tu última ficha siempre es segura.
       *[nobody] { The-move } ocupa el centro. Después, la casilla opuesta a la última de { $other } siempre es segura.
    }
does-mirror =
    { $you ->
        [other] { The-move } refleja tu ficha al otro lado del centro, y eso siempre es seguro.
       *[nobody] { The-move } refleja la ficha de { $other } al otro lado del centro, y eso siempre es seguro.
    }
does-keep-safe-cells =
    { $you ->
        [mover] { The-move } no hace línea. Casillas seguras: { $own } para ti y { $theirs } para { $other }.
        [other] { The-move } no hace línea. Casillas seguras: { $own } para { $mover } y { $theirs } para ti.
       *[nobody] { The-move } no hace línea. Casillas seguras: { $own } para { $mover } y { $theirs } para { $other }.
    }

## What a move does in vanishing

does-trap =
    { $you ->
        [other] { The-move } se alinea con la ficha tuya que va a desaparecer: no hay bloqueo posible.
       *[nobody] { The-move } se alinea con la ficha de { $other } que va a desaparecer: no hay bloqueo posible.
    }
does-prepare-trap =
    { $you ->
        [other] { The-move } tiende una trampa: tu bloqueo desaparecerá justo cuando haga falta.
       *[nobody] { The-move } tiende una trampa: el bloqueo de { $other } desaparecerá justo cuando haga falta.
    }
does-force-into-trap = { The-move } obliga a bloquear, y pronto un bloqueo desaparecerá justo cuando haga falta.
does-ignore-fading-line =
    { $you ->
        [other] { The-move } no bloquea, ni hace falta: de tus dos fichas en línea, una se va.
       *[nobody] { The-move } no bloquea, ni hace falta: de las dos fichas en línea de { $other }, una se va.
    }
does-uncover =
    { $you ->
        [mover] { The-move } borra tu ficha más antigua, que bloqueaba { the-opponents-four }.
       *[nobody] { The-move } borra su ficha más antigua, que bloqueaba { the-opponents-four }.
    }

## What a move does in Ultimate

does-complete-boards = { The-move } gana el último tablero de { the-line }, y con él la partida.
does-head-for = { The-move } inicia un ataque imparable por { the-line }.
does-corner = { The-move } solo { lets-the-opponent } respuestas que abren el último tablero de una línea.
does-squeeze = { The-move } { sends-the-opponent } { to-the-board }, donde no hay casilla segura.
does-take =
    { $lines ->
        [0]
            { $you ->
                [mover] { The-move } gana { the-board }, aunque ya no te importa.
               *[nobody] { The-move } gana { the-board }, aunque ya no le importa a { $mover }.
            }
        [one]
            { $you ->
                [mover] { The-move } gana { the-board }, que está en una línea que aún puedes completar.
               *[nobody] { The-move } gana { the-board }, que está en una línea que { $mover } aún puede completar.
            }
       *[other]
            { $you ->
                [mover] { The-move } gana { the-board }, que está en { $lines } líneas que aún puedes completar.
               *[nobody] { The-move } gana { the-board }, que está en { $lines } líneas que { $mover } aún puede completar.
            }
    }
does-take-second =
    { $you ->
        [mover] { The-move } gana { the-board }. Ahora puedes ganar la partida con { the-second-board }.
       *[nobody] { The-move } gana { the-board }. Ahora { $mover } puede ganar la partida con { the-second-board }.
    }
does-take-needed =
    { $you ->
        [other] { The-move } gana { the-board }, que necesitabas para { the-line }.
       *[nobody] { The-move } gana { the-board }, que { $other } necesitaba para { the-line }.
    }
does-take-but-free = { The-move } gana { the-board }, pero { lets-the-opponent } elegir tablero.
does-trade =
    { $stake ->
        [second]
            { $you ->
                [other] { The-move } gana un tablero, pero te cede { the-second-board }, tu segundo en { the-line }.
               *[nobody] { The-move } gana un tablero, pero le cede a { $other } { the-second-board }, su segundo en { the-line }.
            }
       *[other] { The-move } hace un cambio: gana { the-board } y cede { the-second-board }.
    }
does-save =
    { $stake ->
        [last]
            { $you ->
                [other] { The-move } defiende { the-board }, el último que necesitabas para { the-line }.
               *[nobody] { The-move } defiende { the-board }, el último que { $other } necesitaba para { the-line }.
            }
        [second]
            { $you ->
                [other] { The-move } defiende { the-board }, que querías para { the-line }.
               *[nobody] { The-move } defiende { the-board }, que { $other } quería para { the-line }.
            }
       *[other]
            { $you ->
                [other] { The-move } bloquea tu dos en línea en { the-board }.
               *[nobody] { The-move } bloquea el dos en línea de { $other } en { the-board }.
            }
    }
does-give =
    { $stake ->
        [last]
            { $you ->
                [other] { The-move } te cede { the-board }, el que te falta para { the-line }.
               *[nobody] { The-move } le cede a { $other } { the-board }, el que le falta para { the-line }.
            }
        [second]
            { $you ->
                [other] { The-move } te cede { the-board }, tu segundo en { the-line }.
               *[nobody] { The-move } le cede a { $other } { the-board }, su segundo en { the-line }.
            }
        [nothing]
            { $you ->
                [other] { The-move } solo cede { the-board }, que ya no te importa.
               *[nobody] { The-move } solo cede { the-board }, que ya no le importa a { $other }.
            }
       *[first] { The-move } { lets-the-opponent } ganar { the-board }.
    }
does-sacrifice =
    { $lines ->
        [one]
            { $you ->
                [other] { The-move } cede { the-board }, que solo está en una de tus líneas.
               *[nobody] { The-move } cede { the-board }, que solo está en una línea de { $other }.
            }
       *[other] { The-move } cede { the-board }, y aun así es buena.
    }
does-must-give = { The-move } cede { the-board }, pero aquí todas las jugadas ceden alguno.
does-bait =
    { $you ->
        [mover] { The-move } ofrece un cambio: si { $other } gana { the-board }, tú puedes ganar otro.
        [other] { The-move } ofrece un cambio: si ganas { the-board }, { $mover } puede ganar otro.
       *[nobody] { The-move } ofrece un cambio: si { $other } gana { the-board }, { $mover } puede ganar otro.
    }
does-save-but-give = { The-move } defiende { the-board }, pero { lets-the-opponent } ganar { the-second-board }.
does-offer =
    { $you ->
        [other] { The-move } te ofrece { the-board }, pero la mejor respuesta es no tomarlo.
       *[nobody] { The-move } le ofrece a { $other } { the-board }, pero la mejor respuesta es no tomarlo.
    }
does-decoy =
    { $you ->
        [mover] { The-move } deja { the-board } como cebo: si { $other } lo toma, ganas en el acto.
        [other] { The-move } deja { the-board } como cebo: si lo tomas, { $mover } gana en el acto.
       *[nobody] { The-move } deja { the-board } como cebo: si { $other } lo toma, { $mover } gana en el acto.
    }
does-free = { The-move } { sends-the-opponent } a un tablero cerrado, lo que da elección libre.
does-free-harmlessly = { The-move } { lets-the-opponent } elegir tablero, pero ahora no se puede ganar ninguno.
does-threaten-game = { The-move } amenaza con ganar { the-board }, el que falta para { the-line }.
does-threaten-board =
    { $stake ->
        [second] { The-move } amenaza con ganar { the-board }, el segundo en { the-line }.
       *[other]
            { $you ->
                [mover] { The-move } amenaza con ganar { the-board }: mandarte ahí es regalarlo.
               *[nobody] { The-move } amenaza con ganar { the-board }: mandar a { $mover } ahí es regalarlo.
            }
    }
does-shut-out =
    { $lines ->
        [one]
            { $you ->
                [other] { The-move } te impide ganar { the-board }, y te corta una línea de tableros.
               *[nobody] { The-move } le impide a { $other } ganar { the-board }, y le corta una línea de tableros.
            }
       *[other]
            { $you ->
                [other] { The-move } te impide ganar { the-board }, y te corta { $lines } líneas de tableros.
               *[nobody] { The-move } le impide a { $other } ganar { the-board }, y le corta { $lines } líneas de tableros.
            }
    }
does-claim-centre = { The-move } empieza una línea en el tablero central, el que más importa: está en cuatro líneas.
does-threaten-but-give = { The-move } amenaza { the-board }, a costa de ceder { the-second-board }.
does-only-safe-board =
    { $you ->
        [other] { The-move } es la única segura: las demás te dan un tablero o elección libre.
       *[nobody] { The-move } es la única segura: las demás le dan a { $other } un tablero o elección libre.
    }
does-steer-clear =
    { $stake ->
        [last]
            { $you ->
                [other] { The-move } te cierra el paso { to-the-board }, el que te falta para { the-line }.
               *[nobody] { The-move } le cierra a { $other } el paso { to-the-board }, el que le falta para { the-line }.
            }
       *[other]
            { $you ->
                [other] { The-move } te aleja del { board-name }, envenenado: se gana con una ficha.
               *[nobody] { The-move } aleja a { $other } del { board-name }, envenenado: se gana con una ficha.
            }
    }
does-send-to-useless =
    { $you ->
        [other] { The-move } { sends-the-opponent } { to-the-board }, que ya no te importa.
       *[nobody] { The-move } { sends-the-opponent } { to-the-board }, que ya no le importa.
    }
does-send-to-empty = { The-move } es segura: { sends-the-opponent } { to-the-board }, que sigue vacío.
does-send-to-barren =
    { $you ->
        [other] { The-move } { sends-the-opponent } { to-the-board }, donde no puedes hacer dos en línea.
       *[nobody] { The-move } { sends-the-opponent } { to-the-board }, donde no puede hacer dos en línea.
    }
does-gain-foothold = { The-move } empieza una línea en { the-board } sin regalar nada.
does-send =
    { $you ->
        [other] { The-move } { sends-the-opponent } { to-the-board }, que aún no puedes ganar.
       *[nobody] { The-move } { sends-the-opponent } { to-the-board }, que aún no puede ganar.
    }

## How the game will end

forecast-win =
    { $game ->
        [misere]
            { $you ->
                [other] Te quedarás antes sin casillas seguras.
               *[nobody] { $other } se quedará antes sin casillas seguras.
            }
       *[other]
            { $you ->
                [mover] Puedes ganar en { turns-counted }.
               *[nobody] { $mover } puede ganar en { turns-counted }.
            }
    }
# A number of moves, with its noun.
turns-counted =
    { $turns ->
        [one] una jugada
       *[other] { $turns } jugadas
    }
forecast-win-anyway =
    { $you ->
        [mover] Aun así, puedes ganar en { turns-counted }.
       *[nobody] Aun así, { $mover } puede ganar en { turns-counted }.
    }
forecast-loss =
    { $you ->
        [other] Aun así, puedes forzar la victoria.
       *[nobody] Aun así, { $other } puede forzar la victoria.
    }

## What is wrong with a move

fault-left-line =
    { $you ->
        [mover] No bloqueaste { the-opponents-four }, que se completa con una ficha más.
       *[nobody] { $mover } no bloqueó { the-opponents-four }, que se completa con una ficha más.
    }
fault-left-three =
    { $game ->
        [five]
            { $you ->
                [mover] Dejaste crecer { the-opponents-three }, que pasa a ser un cuatro abierto.
               *[nobody] { $mover } dejó crecer { the-opponents-three }, que pasa a ser un cuatro abierto.
            }
       *[other]
            { $you ->
                [mover] Dejaste crecer { the-opponents-three }, que ahora gana por ambos lados.
               *[nobody] { $mover } dejó crecer { the-opponents-three }, que ahora gana por ambos lados.
            }
    }
fault-left-two =
    { $you ->
        [mover] Dejaste libre el dos abierto de { $other } en { the-line }: puede pasar a tres abierto.
        [other] { $mover } dejó libre tu dos abierto en { the-line }: puede pasar a tres abierto.
       *[nobody] { $mover } dejó libre el dos abierto de { $other } en { the-line }: puede pasar a tres abierto.
    }
fault-left-attack =
    { $you ->
        [mover] No bloqueaste las fichas de { $other } en { the-line }, y llevan a una victoria forzada.
        [other] { $mover } no bloqueó tus fichas en { the-line }, y llevan a una victoria forzada.
       *[nobody] { $mover } no bloqueó las fichas de { $other } en { the-line }, y llevan a una victoria forzada.
    }
fault-blocked-loosely =
    { $you ->
        [mover] Bloqueaste mal las fichas de { $other } en { the-line }, y llevan a una victoria forzada.
        [other] { $mover } bloqueó mal tus fichas en { the-line }, y llevan a una victoria forzada.
       *[nobody] { $mover } bloqueó mal las fichas de { $other } en { the-line }, y llevan a una victoria forzada.
    }
fault-allowed = { The-mover-let-the-opponent } hacer { a-combination }.
fault-provoked =
    { $you ->
        [mover] Al bloquear tu amenaza, { $other } consigue { a-combination }.
        [other] Al bloquear la amenaza de { $mover }, consigues { a-combination }.
       *[nobody] Al bloquear la amenaza de { $mover }, { $other } consigue { a-combination }.
    }
fault-allowed-later =
    { $you ->
        [other] Ahora puedes forzar la victoria, mediante { a-combination }.
       *[nobody] Ahora { $other } puede forzar la victoria, mediante { a-combination }.
    }
fault-allowed-fours =
    { $game ->
        [five] { The-mover-let-the-opponent } ganar con un cuatro tras otro, siempre obligando a bloquear.
       *[other] { The-mover-let-the-opponent } ganar con una amenaza tras otra, siempre obligando a bloquear.
    }
fault-allowed-winning-four =
    { $you ->
        [other] Ahora puedes hacer un cuatro en { the-line } y seguir de amenaza en amenaza hasta ganar.
       *[nobody] Ahora { $other } puede hacer un cuatro en { the-line } y seguir de amenaza en amenaza hasta ganar.
    }
fault-allowed-winning-three =
    { $you ->
        [other] Ahora puedes hacer un tres abierto en { the-line }, que inicia una victoria forzada.
       *[nobody] Ahora { $other } puede hacer un tres abierto en { the-line }, que inicia una victoria forzada.
    }
fault-allowed-win = { The-mover-let-the-opponent } iniciar una cadena de amenazas que gana en { turns-counted }.
fault-blocked-wrong-side =
    { $you ->
        [mover] Bloqueaste { the-opponents-three } por donde no era, y el ataque continúa.
       *[nobody] { $mover } bloqueó { the-opponents-three } por donde no era, y el ataque continúa.
    }
fault-wrong-threat = { The-mover-made } la amenaza equivocada: la mejor también da juego tras el bloqueo.
fault-only-blocked =
    { $you ->
        [mover] Bloqueaste { the-opponents-three }, pero esa ficha podía hacer más.
       *[nobody] { $mover } bloqueó { the-opponents-three }, pero esa ficha podía hacer más.
    }
fault-wasted-threat =
    { $you ->
        [mover] Gastaste { a-four } antes de tiempo: se bloquea fácilmente y ya no sirve.
       *[nobody] { $mover } gastó { a-four } antes de tiempo: se bloquea fácilmente y ya no sirve.
    }
fault-wasted-three = { The-mover-made } { an-open-three } antes de tiempo: tras el bloqueo, no sigue ninguna amenaza.
fault-early-three =
    { $you ->
        [mover] Gastaste { an-open-three } antes de tiempo: se bloquea y ya no sirve.
       *[nobody] { $mover } gastó { an-open-three } antes de tiempo: se bloquea y ya no sirve.
    }
fault-block-attacks =
    { $you ->
        [mover] { $other } debe bloquear tu amenaza, y esa misma ficha crea otra en respuesta.
        [other] Debes bloquear la amenaza de { $mover }, y esa misma ficha crea otra en respuesta.
       *[nobody] { $other } debe bloquear la amenaza de { $mover }, y esa misma ficha crea otra en respuesta.
    }
fault-block-builds =
    { $you ->
        [mover] { $other } debe bloquear tu tres abierto, y esa misma ficha hace un dos abierto.
        [other] Debes bloquear el tres abierto de { $mover }, y esa misma ficha hace un dos abierto.
       *[nobody] { $other } debe bloquear el tres abierto de { $mover }, y esa misma ficha hace un dos abierto.
    }
fault-allowed-three = { The-mover-let-the-opponent } tomar la iniciativa, con { an-open-three } en { the-line }.
fault-allowed-preparation =
    { $you ->
        [mover] Le diste tiempo a { $other } para preparar { a-combination }.
        [other] { $mover } te dio tiempo para preparar { a-combination }.
       *[nobody] { $mover } le dio tiempo a { $other } para preparar { a-combination }.
    }
fault-waited =
    { $you ->
        [mover] Esperaste, y le diste tiempo a { $other } para bloquear tu dos abierto.
        [other] { $mover } esperó, y te dio tiempo para bloquear su dos abierto.
       *[nobody] { $mover } esperó, y le dio tiempo a { $other } para bloquear su dos abierto.
    }
fault-gave-up-initiative =
    { $you ->
        [mover] Cediste la iniciativa con una jugada que no es forzante.
       *[nobody] { $mover } cedió la iniciativa con una jugada que no es forzante.
    }
fault-needless-defence =
    { $you ->
        [mover] Defendiste cuando { $other } no tenía ni un cuatro ni un tres abierto.
        [other] { $mover } defendió cuando no tenías ni un cuatro ni un tres abierto.
       *[nobody] { $mover } defendió cuando { $other } no tenía ni un cuatro ni un tres abierto.
    }
fault-strayed =
    { $you ->
        [mover] Jugaste demasiado lejos de las demás fichas: ahí ni se ataca ni se bloquea.
       *[nobody] { $mover } jugó demasiado lejos de las demás fichas: ahí ni se ataca ni se bloquea.
    }
fault-weak-shape =
    { $twos ->
        [0]
            { $you ->
                [mover] No hiciste ningún dos abierto: un par con sitio para ser un tres abierto.
               *[nobody] { $mover } no hizo ningún dos abierto: un par con sitio para ser un tres abierto.
            }
        [one] { The-mover-made } solo un dos abierto, y una ficha podía hacer más.
       *[other] { The-mover-made } { $twos } doses abiertos, y una ficha podía hacer más.
    }
fault-narrow-two = { The-mover-made } un dos abierto con pocas formas de pasar a tres abierto.
fault-builds-less =
    { $you ->
        [mover] Reforzaste menos líneas propias de las que permitía una sola ficha.
       *[nobody] { $mover } reforzó menos líneas propias de las que permitía una sola ficha.
    }
fault-closed-three = { The-mover-made } un tres en { the-line } que no es abierto: no es una jugada forzante.
fault-left-key-cell = { The-mover-let-the-opponent } ocupar la casilla clave, donde se cruzan varias líneas.
fault-few-lines =
    { $lines ->
        [0]
            { $you ->
                [mover] No reforzaste ni cortaste ninguna línea.
               *[nobody] { $mover } no reforzó ni cortó ninguna línea.
            }
        [one]
            { $you ->
                [mover] Reforzaste o cortaste solo una línea. Busca una casilla donde se crucen varias.
               *[nobody] { $mover } reforzó o cortó solo una línea. Busca una casilla donde se crucen varias.
            }
       *[other]
            { $you ->
                [mover] Reforzaste o cortaste { $lines } líneas. Busca una casilla donde se crucen más.
               *[nobody] { $mover } reforzó o cortó { $lines } líneas. Busca una casilla donde se crucen más.
            }
    }
fault-allowed-shape =
    { $twos ->
        [one] { The-mover-let-the-opponent } hacer un dos abierto.
       *[other] { The-mover-let-the-opponent } hacer varios doses abiertos con una ficha.
    }
fault-made-line = { The-mover-made } línea cuando aún quedaba una casilla segura.
fault-runs-out =
    { $you ->
        [mover] Ahora { $other } puede agotar tus casillas seguras hasta que tengas que hacer línea.
        [other] Ahora puedes agotar las casillas seguras de { $mover } hasta que tenga que hacer línea.
       *[nobody] Ahora { $other } puede agotar las casillas seguras de { $mover } hasta que tenga que hacer línea.
    }
fault-blocked-fading-line =
    { $you ->
        [mover] Bloqueaste una línea que iba a desaparecer, y perdiste un turno.
       *[nobody] { $mover } bloqueó una línea que iba a desaparecer, y perdió un turno.
    }
fault-block-will-vanish =
    { $you ->
        [mover] Ahora { $other } puede apuntar a tu ficha más antigua y ganar cuando desaparezca.
        [other] Ahora puedes apuntar a la ficha más antigua de { $mover } y ganar cuando desaparezca.
       *[nobody] Ahora { $other } puede apuntar a la ficha más antigua de { $mover } y ganar cuando desaparezca.
    }
fault-sent-to-win =
    { $stake ->
        [last]
            { $you ->
                [other] { The-mover-sent-the-opponent } { to-the-board }, el que te falta para { the-line }.
               *[nobody] { The-mover-sent-the-opponent } { to-the-board }, el que le falta para { the-line }.
            }
        [second]
            { $you ->
                [other] { The-mover-sent-the-opponent } a ganar { the-board }, tu segundo tablero en { the-line }.
               *[nobody] { The-mover-sent-the-opponent } a ganar { the-board }, su segundo tablero en { the-line }.
            }
       *[other]
            { $you ->
                [other] { The-mover-sent-the-opponent } { to-the-board }, envenenado: allí puedes hacer tres en línea.
               *[nobody] { The-mover-sent-the-opponent } { to-the-board }, envenenado: allí puede hacer tres en línea.
            }
    }
fault-freed-to-win =
    { $stake ->
        [last]
            { $you ->
                [mover] Mandaste a { $other } a un tablero cerrado: puede elegir, y vencer con { the-board }.
                [other] { $mover } te mandó a un tablero cerrado: puedes elegir, y vencer con { the-board }.
               *[nobody] { $mover } mandó a { $other } a un tablero cerrado: puede elegir, y vencer con { the-board }.
            }
       *[other]
            { $you ->
                [mover] Mandaste a { $other } a un tablero cerrado: puede elegir, y ganar { the-board }.
                [other] { $mover } te mandó a un tablero cerrado: puedes elegir, y ganar { the-board }.
               *[nobody] { $mover } mandó a { $other } a un tablero cerrado: puede elegir, y ganar { the-board }.
            }
    }
fault-freed =
    { $you ->
        [mover] Mandaste a { $other } a un tablero cerrado: puede elegir la mejor casilla de todas.
        [other] { $mover } te mandó a un tablero cerrado: puedes elegir la mejor casilla de todas.
       *[nobody] { $mover } mandó a { $other } a un tablero cerrado: puede elegir la mejor casilla de todas.
    }
fault-allowed-boards =
    { $turns ->
        [2]
            { $you ->
                [mover] Tras una buena respuesta, todas tus jugadas regalan el último tablero de una línea.
               *[nobody] Tras una buena respuesta, todas las jugadas de { $mover } regalan el último tablero de una línea.
            }
       *[other] { The-mover-let-the-opponent } forzar la victoria en { turns-counted }, por { the-line }.
    }
fault-loses-board =
    { $stake ->
        [last]
            { $you ->
                [other] Ahora puedes llegar a ganar { the-board }, el que te falta para { the-line }.
               *[nobody] Ahora { $other } puede llegar a ganar { the-board }, el que le falta para { the-line }.
            }
        [second]
            { $you ->
                [other] Ahora puedes llegar a ganar { the-board }, tu segundo en { the-line }.
               *[nobody] Ahora { $other } puede llegar a ganar { the-board }, su segundo en { the-line }.
            }
       *[other]
            { $you ->
                [other] Ahora puedes ganar { the-board } en pocas jugadas.
               *[nobody] Ahora { $other } puede ganar { the-board } en pocas jugadas.
            }
    }
fault-left-board =
    { $stake ->
        [second]
            { $you ->
                [mover] Dejaste pasar { the-board }, tu segundo en { the-line }.
               *[nobody] { $mover } dejó pasar { the-board }, su segundo en { the-line }.
            }
       *[other]
            { $you ->
                [mover] Dejaste pasar { the-board }, que se ganaba con una ficha.
               *[nobody] { $mover } dejó pasar { the-board }, que se ganaba con una ficha.
            }
    }
fault-missed-board =
    { $you ->
        [mover] Podías haber ganado { the-board } en pocas jugadas.
       *[nobody] { $mover } podía haber ganado { the-board } en pocas jugadas.
    }
fault-cramped =
    { $you ->
        [mover] Ahora { $other } puede mandarte { to-the-board }, donde no hay casilla segura.
        [other] Ahora puedes mandar a { $mover } { to-the-board }, donde no hay casilla segura.
       *[nobody] Ahora { $other } puede mandar a { $mover } { to-the-board }, donde no hay casilla segura.
    }
fault-cramped-soon =
    { $you ->
        [mover] En { turns-counted }, { $other } puede mandarte { to-the-board }, ya sin casillas seguras.
        [other] En { turns-counted }, puedes mandar a { $mover } { to-the-board }, ya sin casillas seguras.
       *[nobody] En { turns-counted }, { $other } puede mandar a { $mover } { to-the-board }, ya sin casillas seguras.
    }
fault-few-safe-cells =
    { $cells ->
        [one]
            { $you ->
                [mover] Ahora { $other } puede mandarte { to-the-board }, con solo una casilla segura.
                [other] Ahora puedes mandar a { $mover } { to-the-board }, con solo una casilla segura.
               *[nobody] Ahora { $other } puede mandar a { $mover } { to-the-board }, con solo una casilla segura.
            }
       *[other]
            { $you ->
                [mover] Ahora { $other } puede mandarte { to-the-board }, con solo { $cells } casillas seguras.
                [other] Ahora puedes mandar a { $mover } { to-the-board }, con solo { $cells } casillas seguras.
               *[nobody] Ahora { $other } puede mandar a { $mover } { to-the-board }, con solo { $cells } casillas seguras.
            }
    }
fault-left-safe-cell =
    { $you ->
        [mover] Le dejaste a { $other } una casilla segura, pudiendo no dejar ninguna.
        [other] { $mover } te dejó una casilla segura, pudiendo no dejar ninguna.
       *[nobody] { $mover } le dejó a { $other } una casilla segura, pudiendo no dejar ninguna.
    }
fault-missed-cramp =
    { $you ->
        [mover] Podías haber dejado a { $other } sin casillas seguras.
        [other] { $mover } podía haberte dejado sin casillas seguras.
       *[nobody] { $mover } podía haber dejado a { $other } sin casillas seguras.
    }
fault-sent-to-block =
    { $you ->
        [mover] { The-mover-sent-the-opponent } { to-the-board }, donde puede bloquear tu dos en línea.
        [other] { The-mover-sent-the-opponent } { to-the-board }, donde puedes bloquear su dos en línea.
       *[nobody] { The-mover-sent-the-opponent } { to-the-board }, donde puede bloquear el dos en línea de { $mover }.
    }
fault-sent-to-threaten =
    { $stake ->
        [last] { The-mover-let-the-opponent } hacer dos en línea en { the-board }, el que falta para { the-line }.
        [second] { The-mover-let-the-opponent } hacer dos en línea en { the-board }, que importa para { the-line }.
       *[other] { The-mover-sent-the-opponent } { to-the-board }, que quedará envenenado con dos en línea.
    }
fault-left-poison =
    { $you ->
        [mover] No bloqueaste el dos en línea del { board-name }, que sigue envenenado.
       *[nobody] { $mover } no bloqueó el dos en línea del { board-name }, que sigue envenenado.
    }
fault-missed-poison =
    { $you ->
        [mover] Dejaste pasar un dos en línea en un tablero que te importa.
       *[nobody] { $mover } dejó pasar un dos en línea en un tablero que le importa.
    }
fault-sent-to-key-board =
    { $stake ->
        [last] { The-mover-let-the-opponent } jugar en { the-board }, el que falta para { the-line }.
        [second] { The-mover-let-the-opponent } jugar en { the-board }, que sería el segundo en { the-line }.
       *[other]
            { $you ->
                [other] { The-mover-sent-the-opponent } { to-the-board }, que está en { $lines } de tus líneas.
               *[nobody] { The-mover-sent-the-opponent } { to-the-board }, que está en { $lines } de sus líneas.
            }
    }
fault-took-minor-board =
    { $lines ->
        [0]
            { $you ->
                [mover] Gastaste una jugada en { the-board }, que ya no te importa.
               *[nobody] { $mover } gastó una jugada en { the-board }, que ya no le importa.
            }
       *[other]
            { $you ->
                [mover] Gastaste una jugada en { the-board }, que solo está en una de tus líneas.
               *[nobody] { $mover } gastó una jugada en { the-board }, que solo está en una de sus líneas.
            }
    }

missed-win =
    { $turns ->
        [one]
            { $you ->
                [mover] Podías haber ganado en el acto.
               *[nobody] { $mover } podía haber ganado en el acto.
            }
       *[other]
            { $you ->
                [mover] Dejaste escapar una victoria en { $turns } jugadas.
               *[nobody] { $mover } dejó escapar una victoria en { $turns } jugadas.
            }
    }
missed-fork =
    { $game ->
        [five]
            { $you ->
                [mover] Dejaste escapar una victoria en 2 jugadas.
               *[nobody] { $mover } dejó escapar una victoria en 2 jugadas.
            }
       *[other]
            { $you ->
                [mover] Dejaste escapar una doble amenaza.
               *[nobody] { $mover } dejó escapar una doble amenaza.
            }
    }
missed-stronger =
    { $you ->
        [mover] Tenías una jugada más fuerte.
       *[nobody] { $mover } tenía una jugada más fuerte.
    }
missed-better = { The-move } era más fuerte.
missed-lucky-escape =
    { $you ->
        [other] Te salvaste por poco.
       *[nobody] Esta vez, { $other } se salvó por poco.
    }
missed-in-your-favour =
    { $you ->
        [mover] Dejaste pasar una jugada más fuerte, y eso ayudó a { $other }.
        [other] { $mover } dejó pasar una jugada más fuerte, y eso te ayudó.
       *[nobody] { $mover } dejó pasar una jugada más fuerte, y eso ayudó a { $other }.
    }

## The better move, which is $subject

remedy-blocks = { The-move } bloqueaba la amenaza.
remedy-blocks-three = { The-move } bloqueaba enseguida { the-opponents-three }.
remedy-blocks-elsewhere = { The-move } era el sitio para bloquear { the-opponents-three }.
remedy-blocks-and-builds = { The-move } bloqueaba el tres abierto y reforzaba una línea propia.
remedy-blocks-and-cuts =
    { $you ->
        [other] { The-move } bloqueaba el tres abierto y cortaba otra línea tuya.
       *[nobody] { The-move } bloqueaba el tres abierto y cortaba otra línea de { $other }.
    }
remedy-cuts-attack =
    { $you ->
        [other] { The-move } bloqueaba tus fichas en { the-line }, antes de que atacaran.
       *[nobody] { The-move } bloqueaba las fichas de { $other } en { the-line }, antes de que atacaran.
    }
remedy-takes-crossing =
    { $you ->
        [other] { The-move } ocupaba el cruce de tus líneas.
       *[nobody] { The-move } ocupaba el cruce de las líneas de { $other }.
    }
remedy-blocks-two =
    { $you ->
        [other] { The-move } bloqueaba tu dos abierto.
       *[nobody] { The-move } bloqueaba el dos abierto de { $other }.
    }
remedy-blocks-and-makes-two =
    { $you ->
        [other] { The-move } bloqueaba tu dos abierto y hacía uno propio.
       *[nobody] { The-move } bloqueaba el dos abierto de { $other } y hacía uno propio.
    }
remedy-cuts-and-makes-two =
    { $you ->
        [other] { The-move } bloqueaba tus fichas y hacía un dos abierto propio.
       *[nobody] { The-move } bloqueaba las fichas de { $other } y hacía un dos abierto propio.
    }
remedy-makes-wider-two = { The-move } hacía un dos abierto con más formas de crecer.
remedy-makes-four = { The-move } atacaba primero, con { a-four }.
remedy-four-first = { The-move } forzaba un bloqueo con { a-four }, y daba tiempo a defender.
remedy-makes-three = { The-move } atacaba primero, con { an-open-three } en { the-line }.
remedy-keeps-attacking = { The-move } atacaba, con otra amenaza después.
remedy-attacks-and-builds = { The-move } también amenazaba, y además hacía un dos abierto para después.
remedy-counters = { The-move } alineaba tres fichas, para responder al ataque con un cuatro.
remedy-prepares = { The-move } preparaba { a-combination }.
remedy-makes-twos =
    { $twos ->
        [one] { The-move } hacía un dos abierto, para atacar después.
       *[other] { The-move } hacía varios doses abiertos a la vez, para atacar después.
    }
remedy-builds =
    { $you ->
        [mover] { The-move } reforzaba tus líneas.
       *[nobody] { The-move } reforzaba las líneas de { $mover }.
    }
remedy-hinders =
    { $you ->
        [other] { The-move } cortaba tus líneas.
       *[nobody] { The-move } cortaba las líneas de { $other }.
    }
remedy-builds-and-hinders =
    { $you ->
        [other] { The-move } reforzaba líneas propias y cortaba las tuyas.
       *[nobody] { The-move } reforzaba líneas propias y cortaba las de { $other }.
    }
remedy-takes = { The-move } ganaba { the-board }.
remedy-takes-soon = { The-move } llevaba a ganar { the-board }.
remedy-saves =
    { $you ->
        [other] { The-move } bloqueaba tu dos en línea.
       *[nobody] { The-move } bloqueaba el dos en línea de { $other }.
    }
remedy-poisons =
    { $you ->
        [mover] { The-move } hacía dos en línea en { the-board }: { $other } no podía mandarte allí sin riesgo.
        [other] { The-move } hacía dos en línea en { the-board }: no podías mandar allí a { $mover } sin riesgo.
       *[nobody] { The-move } hacía dos en línea en { the-board }: { $other } no podía mandar allí a { $mover } sin riesgo.
    }
remedy-cramps =
    { $you ->
        [other] { The-move } te mandaba { to-the-board }, sin casillas seguras.
       *[nobody] { The-move } mandaba a { $other } { to-the-board }, sin casillas seguras.
    }
remedy-cramps-soon =
    { $you ->
        [other] { The-move } pronto te dejaba sin casillas seguras en { the-board }.
       *[nobody] { The-move } pronto dejaba a { $other } sin casillas seguras en { the-board }.
    }
remedy-keeps-safe-cells =
    { $you ->
        [mover] { The-move } llevaba { to-the-board } y te dejaba una casilla segura tras la respuesta.
       *[nobody] { The-move } llevaba { to-the-board } y le dejaba a { $mover } una casilla segura tras la respuesta.
    }
remedy-gives =
    { $lines ->
        [0]
            { $you ->
                [other] { The-move } cedía { the-board }, que ya no te importa.
               *[nobody] { The-move } cedía { the-board }, que ya no le importa a { $other }.
            }
       *[other] { The-move } cedía { the-board } en su lugar.
    }
remedy-frees = { The-move } daba elección libre, un mal menor.
remedy-sends-to-lesser =
    { $lines ->
        [0]
            { $you ->
                [other] { The-move } te mandaba { to-the-board }, que no está en ninguna línea tuya.
               *[nobody] { The-move } mandaba a { $other } { to-the-board }, que no está en ninguna línea suya.
            }
       *[other]
            { $you ->
                [other] { The-move } te mandaba { to-the-board }, que te importa menos.
               *[nobody] { The-move } mandaba a { $other } { to-the-board }, que le importa menos.
            }
    }
remedy-sends =
    { $you ->
        [other] { The-move } te mandaba { to-the-board }.
       *[nobody] { The-move } mandaba a { $other } { to-the-board }.
    }
remedy-wins = { The-move } llevaba a la victoria.
remedy-safe = { The-move } era segura.
remedy-gives-nothing =
    { $you ->
        [other] { The-move } era segura: no te daba ni tablero ni elección libre.
       *[nobody] { The-move } era segura: no le daba a { $other } ni tablero ni elección libre.
    }
remedy-better = { The-move } era mejor.
remedy-lasts-longer = { The-move } resistía más.

## Hints

hint-line = Pista: { $sentence }
hint-heading = { The-move } es la mejor
hint-heading-win =
    { $turns ->
        [1] { The-move } gana
        [2] { The-move } gana en dos
        [3] { The-move } gana en tres
        [4] { The-move } gana en cuatro
       *[other] { The-move } gana en { $turns }
    }
hint-heading-loss = { The-move } resiste

## Reviews

review-heading =
    { $grade ->
        [mistake] Jugada { $number } de { $moves }: error
        [blunder] Jugada { $number } de { $moves }: error grave
       *[other] Jugada { $number } de { $moves }
    }
review-progress = Repasando la partida... { $percent }%
label-win = gana
label-draw = empata
label-loss = pierde

summary-turned = La partida dio un giro en la jugada { $number }.
summary-overlooked =
    { $you ->
        [mover] En la jugada { $number }, no bloqueaste { the-opponents-four }.
       *[nobody] En la jugada { $number }, { $mover } no bloqueó { the-opponents-four }.
    }
summary-slipped = Vuelve a mirar la jugada { $number }.
summary-flawless =
    { $you ->
        [nobody] Nadie cometió errores.
       *[mover] No cometiste errores. ¡Bien jugado!
    }
summary-foregone =
    { $you ->
        [mover] Podías forzar la victoria desde la primera jugada.
       *[nobody] { $mover } podía forzar la victoria desde la primera jugada.
    }
summary-nothing-clear =
    { $you ->
        [nobody] Ninguna jugada fue un error claro.
       *[mover] Ninguna de tus jugadas fue un error claro.
    }

feat-combination = En la jugada { $number }, { the-mover-made } { a-combination }. ¡Bien jugado!
feat-fours =
    { $game ->
        [five]
            { $you ->
                [other] { The-mover-made } { $count } cuatros seguidos, sin darte tiempo para atacar. ¡Bien jugado!
               *[nobody] { The-mover-made } { $count } cuatros seguidos, sin darle tiempo a { $other } para atacar. ¡Bien jugado!
            }
       *[other]
            { $you ->
                [other] { The-mover-made } { $count } amenazas seguidas, sin darte tiempo para atacar. ¡Bien jugado!
               *[nobody] { The-mover-made } { $count } amenazas seguidas, sin darle tiempo a { $other } para atacar. ¡Bien jugado!
            }
    }
feat-open-three =
    { $you ->
        [mover] En la jugada { $number }, { the-mover-made } { an-open-three } y le sacaste partido. ¡Bien jugado!
       *[nobody] En la jugada { $number }, { the-mover-made } { an-open-three } y le sacó partido. ¡Bien jugado!
    }
feat-left-no-safe-cell =
    { $you ->
        [mover] Dejaste a { $other } sin casillas seguras. ¡Bien jugado!
        [other] { $mover } te dejó sin casillas seguras. ¡Bien jugado!
       *[nobody] { $mover } dejó a { $other } sin casillas seguras. ¡Bien jugado!
    }
feat-trap =
    { $you ->
        [mover] Apuntaste a la ficha que iba a desaparecer. ¡Bien jugado!
       *[nobody] { $mover } apuntó a la ficha que iba a desaparecer. ¡Bien jugado!
    }
feat-cornered =
    { $you ->
        [mover] En la jugada { $number }, dejaste a { $other } sin salida: toda respuesta perdía. ¡Bien jugado!
        [other] En la jugada { $number }, { $mover } te dejó sin salida: toda respuesta perdía. ¡Bien jugado!
       *[nobody] En la jugada { $number }, { $mover } dejó a { $other } sin salida: toda respuesta perdía. ¡Bien jugado!
    }
feat-boards =
    { $you ->
        [mover] Alineaste tres tableros en { the-line }. ¡Bien jugado!
       *[nobody] { $mover } alineó tres tableros en { the-line }. ¡Bien jugado!
    }
feat-defended =
    { $count ->
        [one]
            { $you ->
                [mover] Bloqueaste la amenaza de { $other } y aprovechaste tu oportunidad. ¡Bien jugado!
                [other] { $mover } bloqueó tu amenaza y aprovechó su oportunidad. ¡Bien jugado!
               *[nobody] { $mover } bloqueó la amenaza de { $other } y aprovechó su oportunidad. ¡Bien jugado!
            }
       *[other]
            { $you ->
                [mover] Bloqueaste { $count } amenazas y aprovechaste tu oportunidad. ¡Bien jugado!
               *[nobody] { $mover } bloqueó { $count } amenazas y aprovechó su oportunidad. ¡Bien jugado!
            }
    }
feat-spotted =
    { $you ->
        [mover] Formaste una línea y viste la casilla que la completaba. ¡Bien jugado!
       *[nobody] { $mover } formó una línea y vio la casilla que la completaba. ¡Bien jugado!
    }
feat-stayed-safe =
    { $you ->
        [mover] Evitaste todas las líneas hasta que { $other } hizo una. ¡Bien jugado!
        [other] { $mover } evitó todas las líneas hasta que tú hiciste una. ¡Bien jugado!
       *[nobody] { $mover } evitó todas las líneas hasta que { $other } hizo una. ¡Bien jugado!
    }

## A second try at a mistake

attempt-works = ¡Sí!
attempt-fails = Esa no.
attempt-misses-win = Aquí se puede ganar, y así se te escapa.
attempt-misses-better = Hay una jugada más fuerte. Búscala.

## The console

console-title = { $title }: { $mode }
console-title-match = { $title }: { $mode }, al mejor de { $games } (X { $x }, O { $o })
console-title-practice = { $title }: { $mode }, práctica
console-score = X ({ $x }) { $x_wins } | tablas { $ties } | O ({ $o }) { $o_wins }
console-welcome = Escribe help para ver los comandos.
console-welcome-friends = Escribe help para ver los comandos, u opponent easy para retar a la máquina.
console-goodbye = Gracias por jugar. ¡Hasta pronto!
console-resume = Para continuar esta partida, ejecuta:
console-failure = error: no se puede leer o escribir: { $cause }

console-turn = Turno de { $mark } ({ $player })
console-turn-in-board = Turno de { $mark } ({ $player }), en el tablero { $board }
console-turn-fading = Turno de { $mark } ({ $player }); va a desaparecer la ficha de la casilla { $cell }
console-win = ¡Gana { $mark }!
console-draw = Empate.
console-made-line = { $mark } hizo línea.
console-marks-left =
    { $marks ->
        [one] Última ficha antes de quedar en tablas.
       *[other] Faltan { $marks } fichas para quedar en tablas.
    }
console-computer-played = { $mark } juega en { $cell }.
console-match-won =
    { $you ->
        [yes] Te llevas la serie por { $won } a { $lost }.
       *[no] { $player } se lleva la serie por { $won } a { $lost }.
    }

console-ask-digit = { $mark }, elige una casilla (1-9):
console-ask-in-board = { $mark }, elige una casilla del tablero { $board } (1-9):
console-ask-board-and-cell = { $mark }, elige tablero y casilla (por ejemplo, 53):
console-ask-coordinates = { $mark }, elige una casilla (por ejemplo, c3):
console-ask-again = ¿Otra partida? (S/N)
console-ask-more = Pulsa Enter para ver más, o escribe un comando:
console-ask-back = Pulsa Enter para ver la partida, o escribe un comando:
console-yes-or-no = Responde S (sí) o N (no).
console-yes-answers = s sí si
console-no-answers = n no

console-commands =
    undo, redo     deshace un turno, o lo rehace
    hint           la mejor jugada, y por qué
    review         dónde dio un giro la partida, y por qué
    review N       el tablero en la jugada N; next y previous van a los errores
    try JUGADA     en un repaso, comprueba si otra jugada era mejor
    from N         practica desde la jugada N; el marcador no cambia
    new            empieza una partida nueva
    mode NOMBRE    classic, ultimate, vanishing, misere, gomoku, gomoku exact,
    {"               "}renju o custom con tamaño y línea, como en mode custom 7 4
    opponent QUIÉN friend (amigo), 1-20, easy, medium, hard, expert;
    {"               "}x QUIÉN y o QUIÉN deciden quién juega con cada ficha
    name x TEXTO   pone nombre a una persona; también name o TEXTO
    best of N      empieza una serie; best of 0 la termina
    reset          pone el marcador a cero
    quit           sale, y te da un comando para continuar la partida

console-score-reset = El marcador vuelve a cero.
console-way-back = Escribe undo para volver a la partida anterior.
console-which-mode = Usa mode: classic, ultimate, vanishing, misere, gomoku [exact], renju o custom.
console-which-shape = Escribe mode custom, un tamaño de { $least } a { $size } y una línea de { $least } a { $line } que quepa.
console-which-opponent = Escribe opponent y luego friend, easy, medium, hard, expert o de 1 a 20.
console-which-person = Escribe «name x» o «name o», y luego el nombre.
console-which-length = Escribe best of y un número de 1 a { $most }, o 0 para jugar sin serie.
console-computer-has-no-name = Solo se puede poner nombre a una persona.

console-no-hint = No hay ninguna jugada que sugerir.
console-offer-review = Escribe review para repasar la partida.
console-nothing-to-review = Aún no hay jugadas que repasar.
console-which-move = Indica un número de jugada de 1 a { $moves }.
console-no-more-mistakes = No hay más errores en esa dirección.
console-review-first = Escribe review N para elegir una jugada, y luego prueba otra.
console-practice = Es una práctica: el resultado y el marcador no cambian.
console-review-commands = Escribe review N (ver la jugada N), next (ir a un error) o from N (practicar).
console-move-commands = Escribe try y una jugada para buscar otra mejor; next, previous o from { $number }.
console-review-entry =
    { $grade ->
        [mistake] { $mark } { $cell }, error. { $remark }
        [blunder] { $mark } { $cell }, error grave. { $remark }
       *[other] { $mark } { $cell }: { $remark }
    }
console-played = { $mark } jugó en { $cell }. Posibilidades de X después: { $percent }%.
console-better = Mejor (*): { $cells }.
console-variation = Podría seguir así: { $moves }.
console-letters = A qué lleva cada casilla: G ganar, E empatar, P perder.
console-letter-win = G
console-letter-draw = E
console-letter-loss = P
console-second-try = Jugada { $number }, nuevo intento
console-named = { $mark } ahora se llama { $player }.

## Flags

flag-bad-best-of = --best-of debe estar entre 1 y { $most }

## Moves that cannot be played

list-refused =
    { $cause ->
        [no-digit] la jugada { $place }, «{ $text }», no es un número de 1 a 9
        [no-board-and-cell] la jugada { $place }, «{ $text }», no es un tablero y una casilla, ambos de 1 a 9, como 53
        [no-coordinates] la jugada { $place }, «{ $text }», no es una casilla de a1 a { $last }
        [taken] la jugada { $place }, «{ $text }», cae en una casilla ocupada
        [wrong-board] la jugada { $place }, «{ $text }», cae fuera del tablero { $board }, donde hay que jugar
        [closed-board] la jugada { $place }, «{ $text }», cae en el tablero { $board }, que está cerrado
        [overline] la jugada { $place }, «{ $text }», está prohibida para las negras: hace una sobrelínea, seis o más en línea
        [double-four] la jugada { $place }, «{ $text }», está prohibida para las negras: hace un doble cuatro
        [double-three] la jugada { $place }, «{ $text }», está prohibida para las negras: hace un doble tres
        [game-over] la jugada { $place }, «{ $text }», llega tarde: la partida ya terminó
        [out-of-turn] la jugada { $place }, «{ $text }», tiene la ficha equivocada: le toca a { $mark }
        [misnumbered] la jugada { $place }, «{ $text }», tiene el número equivocado: falta o se repite una jugada
        [no-move] la jugada { $place }, «{ $text }», es un número de jugada o una ficha, sin casilla después
        [half] la jugada { $place }, «{ $text }», puede ser un tablero o una casilla: escribe los dos, como 53
        [row-or-number] la jugada { $place }, «{ $text }», puede ser una jugada numerada o una fila y una columna: escribe solo las casillas, de 1 a 9
        [cell-or-number] la jugada { $place }, «{ $text }», puede ser una casilla o un número de jugada: escribe a3 para la casilla, o 1. para el número
        [aside] la jugada { $place }, «{ $text }», no usa los paréntesis como la primera: quita los comentarios y los paréntesis
       *[other] la jugada { $place }, «{ $text }», no se entiende
    }

move-refused =
    { $cause ->
        [no-digit] Eso no es un número de 1 a 9.
        [no-board-and-cell] Eso no es un tablero y una casilla, ambos de 1 a 9, como 53.
        [no-coordinates] Eso no es una casilla de a1 a { $last }.
        [taken] Esa casilla ya está ocupada.
        [wrong-board] Eso cae fuera del tablero { $board }, donde hay que jugar.
        [closed-board] Eso cae en el tablero { $board }, que está cerrado.
        [overline] Las negras no pueden hacer seis o más en línea.
        [double-four] Las negras no pueden hacer dos cuatros a la vez.
        [double-three] Las negras no pueden hacer dos treses abiertos a la vez.
        [game-over] Demasiado tarde: la partida ya terminó.
        [out-of-turn] Ficha equivocada: le toca a { $mark }.
        [no-move] Ahí no hay ninguna casilla.
        [half] Puedes elegir tablero: escribe el tablero y luego la casilla, como 53.
        [row-or-number] Cada casilla tiene un solo número, de 1 a 9, no fila y columna.
        [several-digits] Escribe las jugadas de una en una, con un solo número de 1 a 9.
        [several] Eso es más de una jugada: escríbelas de una en una.
       *[other] Eso no parece una jugada.
    }
prompt-try-again = Prueba otra vez.
prompt-try-again-or-help = Prueba otra vez, o escribe help.

line-too-long = la línea supera los 64 KiB
line-utf-16 = el texto está en UTF-16; guárdalo como UTF-8
prompt-too-long = No se pudo leer: la línea supera los 64 KiB.
prompt-utf-16 = No se pudo leer: el texto está en UTF-16; guárdalo como UTF-8.

## The window cannot open, or stops

failure-no-display =
    Tic-Tac-Toe no puede abrir su ventana: no se encontró ninguna pantalla.
    { failure-advice }
failure-no-opengl =
    Tic-Tac-Toe no puede abrir su ventana: OpenGL no está disponible.
    { failure-advice }
failure-no-library =
    Tic-Tac-Toe no puede abrir su ventana: falta la biblioteca del sistema { $library }.
    { failure-advice }
failure-advice = Necesita un escritorio con OpenGL. Para jugar en una terminal, ejecuta tictactoe-console.
failure-crash =
    Tic-Tac-Toe se detuvo por un error: { $fault }.
    Vuelve a abrirlo para continuar.

## While nothing is being saved. $file is the name of a file or folder.

not-saving-newer = Juegas sin guardar: el archivo de guardado es de una versión más nueva.
not-saving-another-window = Juegas sin guardar: otra ventana está usando el archivo de guardado.
not-saving-no-home = Juegas sin guardar: no hay carpeta personal.
not-saving-damaged = Juegas sin guardar: el archivo de guardado está dañado.
not-saving-file =
    { $cause ->
        [full] Juegas sin guardar: el disco está lleno.
        [read-only] Juegas sin guardar: el disco es de solo lectura.
        [denied] Juegas sin guardar: no hay permiso para usar { $file }.
        [file-in-the-way] Juegas sin guardar: un archivo impide crear { $file }.
        [not-a-file] Juegas sin guardar: { $file } no es un archivo normal.
        [missing] Juegas sin guardar: no se puede encontrar ni crear { $file }.
       *[other] Juegas sin guardar: el disco falló con { $file }.
    }
saving-again = Ya se puede guardar otra vez, y todo está guardado.

## Quitting while nothing is being saved

quit-title = ¿Salir sin guardar?
quit-loses = Se perderá lo que has hecho desde que dejó de guardarse.
quit-anyway = Salir igualmente
quit-stay = Seguir jugando
quit-lost = No se pudieron guardar tus últimas jugadas.

## A damaged save. $file is a whole path, so no full stop follows it.

save-restored = El archivo de guardado se perdió o se dañó, así que se cargó su última copia completa.
save-damaged = Un archivo de guardado no se pudo leer entero. Se conserva como { $file }
save-bad-rows = Algunos datos guardados no tenían sentido y se omiten.

## When the kept games cannot be listed

games-newer = Las partidas se guardaron con una versión más nueva.
games-no-home = No hay carpeta personal donde buscar partidas.
games-unreadable =
    { $cause ->
        [denied] No se pueden mostrar algunas partidas: no hay permiso para leer { $file }.
        [not-a-file] No se pueden mostrar algunas partidas: { $file } no es un archivo normal.
       *[other] No se pueden mostrar algunas partidas: no se pudo leer { $file }.
    }

## Names

name-empty = El nombre necesita al menos un carácter.
name-too-long = El nombre puede tener hasta { $most } caracteres.
name-taken = Otro jugador ya tiene ese nombre.

## The list of players

players = Jugadores
players-about = Cada jugador tiene sus propios marcadores, lecciones y errores.
players-playing = Juegas como { $name }
players-guest-playing = Juegas como invitado
players-new = Nuevo jugador
players-rename = Cambiar el nombre
players-delete-again = Pulsa otra vez para borrar a { $name }, con sus lecciones y sus partidas contra la máquina.

## Pasting a game. $one and $other are the names of modes.

paste-bad-move = No se pudo pegar: { $reason }.
paste-empty = No hay texto que pegar.
paste-not-a-game = Eso no es una partida. Pega una partida copiada, o jugadas como { $example }.
paste-unknown-word = No se puede abrir esa partida: no se entiende «{ $word }».
paste-bad-shape = No se puede abrir esa partida: no hay tablero a medida con ese tamaño y esa línea.
paste-ambiguous = Esas jugadas valen tanto para { $one } como para { $other }. Elige el modo y vuelve a pegarlas.

## What --help prints

usage-heading = Uso:
usage-commands = Comandos:
usage-arguments = Argumentos:
usage-options = Opciones:
usage-default = [por defecto: { $value }]
usage-values = [valores posibles: { $values }]

usage-window = Tres en raya en una ventana, contra la máquina o con un amigo, aquí u online
usage-window-resumes = Si ninguna opción describe una partida, continúa la que estaba guardada.
usage-console = Tres en raya en la terminal, contra la máquina o con un amigo, aquí u online
usage-analyze = Responde a cada lista de jugadas de la entrada estándar con una línea de JSON
usage-review = Responde a cada partida de la entrada estándar con una línea de JSON que evalúa sus jugadas
usage-games = Muestra cada partida guardada por la ventana como una línea de JSON
usage-players = Muestra los marcadores y el aprendizaje de cada jugador como una línea de JSON
usage-gomocup = Juega como motor para Piskvork u otro gestor de Gomocup
usage-puzzles = Muestra cada reto del juego como una línea de JSON
usage-puzzle = Resuelve retos en la terminal
usage-help-command = Muestra esta ayuda, o la de un comando
usage-help = Muestra la ayuda
usage-version = Muestra la versión

usage-mode = Modo de juego
usage-rule = En gomoku: cinco o más en línea, justo cinco o renju
usage-size = Casillas por lado de un tablero a medida, de { $least } a { $most }
usage-line = Fichas en línea para ganar en un tablero a medida, de { $least } a { $most }, sin superar el tamaño
usage-seat = Quién juega con { $mark }
usage-name = Nombre de quien juega con { $mark }, de hasta { $most } caracteres
usage-best-of = Juega una serie: se la lleva quien gane más de la mitad de N partidas
usage-first = Quién empieza
usage-moves = Empieza en la posición que dejan estas jugadas, como "5 1 9"
usage-seed = Hace reproducibles las decisiones de la máquina
usage-language = Idioma del juego
usage-theme = Colores y estilo; system es claro u oscuro, según el escritorio
usage-data-dir = Guarda aquí, en vez de en la carpeta habitual
usage-log = Escribe cada jugada y resultado en la salida estándar
usage-screen-reader = Funciona con lector de pantalla aunque no se detecte ninguno
usage-first-of-list = Quién hace la primera jugada de cada lista
usage-level = Nivel cuya jugada indica analyze
usage-think-ms = Milisegundos para pensar cada línea o, en un repaso, cada jugada; con 0 solo se aplican las reglas
usage-nodes = Examina este número de posiciones, sin mirar el reloj; con --seed, el resultado es siempre el mismo
usage-games-dir = Busca aquí, en vez de en la carpeta habitual
usage-convert = Lee un registro, como SGF o .psq, e imprime sus partidas
usage-convert-file = El registro, o - para la entrada estándar
usage-file = Un registro de partida que abrir
usage-to = El formato de salida
usage-rule-of-record = La regla de una partida que no la indique
usage-clock = Minutos por lado y segundos añadidos por jugada, como 5+3
usage-lines = Da también las N mejores jugadas, hasta { $most }
usage-progress = Muestra esas jugadas cada vez que la búsqueda profundiza
usage-puzzle-name = Por dónde empezar: today, un modo como ultimate o un código como ultimate-17

flag-error = error: { $cause }
flag-before-command = solo --language puede ir antes de un comando: pon las demás opciones después

## The launcher and the software centre. The window's own title is not translated.

launcher-name = Tres en raya
launcher-generic-name = Juego de mesa
launcher-comment = Juega al tres en raya con amigos o contra la máquina
launcher-keywords = tres en raya;tres en línea;gato;tateti;triqui;totito;la vieja;gomoku;renju;online;ultimate;tictactoe;
launcher-summary = Tres en raya con un entrenador que explica
launcher-about-coach = Juega al tres en raya con alguien a tu lado, online o contra la máquina, que tiene veinte niveles y encuentra el tuyo. Para jugar online basta un código corto, sin cuenta. Un entrenador te da pistas, te explica por qué una jugada es buena y repasa tus partidas. Aprende cada modo con lecciones y retos.
launcher-about-modes = Además del juego clásico, hay Ultimate, Fugaz, Inverso, Gomoku, Renju y tableros a tu medida. Cada jugada se guarda, así que la partida continúa donde la dejaste.

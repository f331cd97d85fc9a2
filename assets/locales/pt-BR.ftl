### Brazilian Portuguese. Model-made; corrections are welcome: see docs/languages.md.
### The reader is você, which takes the same verbs as a name.
### mark peça, cell casa, board tabuleiro, move jogada, game partida, match série, puzzle desafio,
### in a row em linha, row fileira, block bloquear, threat ameaça, fork ameaça dupla, hint dica,
### review análise. Gomoku: cinco, quatro, quatro aberto, três aberto, três duplo, quatro-três.
### Strategy: a board matters importa (para o O), poison board tabuleiro envenenado, safe cell casa segura,
### free choice escolha livre, initiative iniciativa, forcing move jogada forçante,
### open two dois aberto (dois abertos), shape forma.
### Renju: as pretas, as brancas, forbidden point casa proibida, overline linha longa, quatro duplo.
### Stone pedra, clock relógio, resign desistir, variation variante, Explore Explorar, game record registro,
### level nível, rated avaliada. Where a colour stands for a player's name it takes a singular verb, so it
### is Preto or Branco.

language-name = Português (Brasil)
language-name-in-english = Brazilian Portuguese

## Modes

mode-classic = Clássico
mode-ultimate = Ultimate
mode-vanishing = Some-some
mode-misere = Invertido
mode-gomoku = Gomoku
mode-renju = Renju
mode-custom = Sob medida

rule-classic = Vence quem faz três em linha.
rule-ultimate = A casa que você escolhe decide o tabuleiro do adversário.
rule-vanishing = Você tem três peças: a quarta apaga a mais antiga.
rule-misere = Perde quem faz três em linha: deixe para o adversário!
rule-gomoku = Vence quem faz cinco ou mais em linha.
rule-gomoku-exact = Vence quem faz exatamente cinco em linha.
rule-renju = Cinco em linha vence. As pretas começam e não podem fazer seis, quatro duplo nem três duplo.
rule-custom = Vence quem faz { $line } ou mais em linha.
rule-custom-full = Vence quem faz { $line } em linha.

rules-classic = Na sua vez, marque uma casa livre. Vence quem faz três em linha, na horizontal, vertical ou diagonal. Se o tabuleiro encher sem nenhuma linha, dá velha.
rules-ultimate = Ganhe três tabuleiros pequenos em linha. A casa escolhida manda o adversário para o tabuleiro da mesma posição; se ele já tem dono ou está cheio, vale qualquer um aberto. Tabuleiro empatado não é de ninguém.
rules-vanishing = Na sua vez, marque uma casa livre. Quando você põe a quarta peça, a mais antiga some; só depois disso três em linha vencem. Após { $limit } peças, dá empate.
rules-misere = Na sua vez, marque uma casa livre. Perde quem faz três em linha, na horizontal, vertical ou diagonal. Se o tabuleiro encher sem nenhuma linha, dá velha.
rules-gomoku = Na sua vez, marque uma casa livre. Vence quem faz cinco ou mais em linha, na horizontal, vertical ou diagonal. Se o tabuleiro encher sem nenhuma linha, dá empate.
rules-gomoku-exact = Na sua vez, marque uma casa livre. Vence quem faz exatamente cinco em linha, na horizontal, vertical ou diagonal: seis ou mais não valem. Se o tabuleiro encher sem nenhum cinco, dá empate.
rules-renju = Cinco em linha vence. Quem começa joga de pretas e precisa de cinco exatos. Fora isso, não pode fazer seis em linha, dois quatros nem dois três abertos, e o tabuleiro marca onde. As brancas podem tudo, e vencem também com seis.
rules-custom = Na sua vez, marque uma casa livre. Vence quem faz { $line } ou mais em linha, na horizontal, vertical ou diagonal. Se o tabuleiro encher sem nenhuma linha, dá empate.
rules-custom-full = Na sua vez, marque uma casa livre. Vence quem faz { $line } em linha, na horizontal, vertical ou diagonal. Se o tabuleiro encher sem nenhuma linha, dá empate.

## Players

level-easy = Novato
level-medium = Normal
level-hard = Avançado
level-expert = Mestre
player-you = Você
player-x = Jogador 1
player-o = Jogador 2

## The nine small boards of Ultimate

# With no article, so that it can follow "o", "no" or "ao".
board-name =
    { $board ->
        [top-left] tabuleiro superior esquerdo
        [top] tabuleiro de cima
        [top-right] tabuleiro superior direito
        [left] tabuleiro da esquerda
       *[centre] tabuleiro central
        [right] tabuleiro da direita
        [bottom-left] tabuleiro inferior esquerdo
        [bottom] tabuleiro de baixo
        [bottom-right] tabuleiro inferior direito
    }
the-board = o { board-name }
in-the-board = no { board-name }
to-the-board = ao { board-name }

## Said by both programs

nothing-to-undo = Não há nada para desfazer.
nothing-to-redo = Não há nada para refazer.
computers-paused = Os computadores esperam você refazer ou começar outra partida.

## Flags

flag-shape-needs-custom = --size e --line exigem --mode custom
flag-rule-needs-gomoku = --rule exige --mode gomoku
flag-auto-needs-person = auto acompanha o nível de uma pessoa, então o outro lado deve ser human
flag-auto-in-console = auto é para a janela, que guarda seus resultados. Informe um nível de 1 a 20
flag-bad-shape = esse tabuleiro sob medida não existe: o tamanho vai de { $least } a { $size }, e a linha, de { $least } a { $line }, sem passar do tamanho

## The window: around the board

menu = Menu
undo = Desfazer
redo = Refazer
hint-button = Dica
review = Analisar
new-game = Novo jogo
play-again = De novo
next-game = Próxima
rematch = Revanche
step-up = Encare o { $level }
play-the-computer = Desafie o computador
back = Voltar
done = Pronto
draws =
    { $count ->
        [0] empates
        [one] empate
       *[other] empates
    }

status-your-move =
    { $board ->
       *[none] Sua vez
        [any] Sua vez: escolha o tabuleiro
        [top-left] Sua vez: em cima, à esquerda
        [top] Sua vez: tabuleiro de cima
        [top-right] Sua vez: em cima, à direita
        [left] Sua vez: tabuleiro da esquerda
        [centre] Sua vez: tabuleiro central
        [right] Sua vez: tabuleiro da direita
        [bottom-left] Sua vez: embaixo, à esquerda
        [bottom] Sua vez: tabuleiro de baixo
        [bottom-right] Sua vez: embaixo, à direita
    }
status-to-move =
    { $board ->
       *[none] Vez de { $player }
        [any] Vez de { $player }: escolha livre
        [top-left] Vez de { $player }: em cima, à esquerda
        [top] Vez de { $player }: tabuleiro de cima
        [top-right] Vez de { $player }: em cima, à direita
        [left] Vez de { $player }: tabuleiro da esquerda
        [centre] Vez de { $player }: tabuleiro central
        [right] Vez de { $player }: tabuleiro da direita
        [bottom-left] Vez de { $player }: embaixo, à esquerda
        [bottom] Vez de { $player }: tabuleiro de baixo
        [bottom-right] Vez de { $player }: embaixo, à direita
    }
status-thinking = { $level } está pensando
status-paused = Em pausa
status-draw = Deu velha!
status-you-win =
    { $how ->
       *[made] Você venceu!
        [given] O computador fez linha. Você venceu!
        [match] Você venceu a série!
    }
status-you-lose =
    { $how ->
       *[made] O computador levou esta
        [given] Você fez linha, e o computador venceu
        [match] O computador venceu a série
    }
status-wins =
    { $how ->
       *[made] { $winner } venceu!
        [given] { $loser } fez linha. { $winner } venceu!
        [match] { $winner } venceu a série!
    }
status-line = Poderia seguir assim: { $step } de { $steps }
line-show = Passo a passo
line-next = E depois?
line-rewind = Ao início

best-of-short = melhor de { $games }
way-back = Sua partida no modo { $mode } está guardada. Volte a ela com Desfazer.
practice = É só um treino: não muda o resultado nem o placar.
unsaved = Nada está sendo salvo. Veja o motivo em Ajustes.
copied = Partida copiada em uma linha de texto, para guardar ou enviar.
pasted-same = Essa partida já está no tabuleiro.
nothing-to-review = Ainda não há nada para analisar.
name-field = Seu nome
name-prompt = Digite um nome e aperte Enter.
name-prompt-known = Digite um nome ou escolha um com a seta para baixo, e aperte Enter.
move-field = Sua jogada
move-prompt-cell = Digite o número de uma casa e aperte Enter.
move-prompt-board = Digite o número do tabuleiro e o da casa, e aperte Enter.
move-prompt-letters = Digite uma letra e um número, como { $example }, e aperte Enter.

refused-taken = Essa casa está ocupada. Escolha outra.
refused-fading = Essa peça só some depois desta jogada.
refused-wrong-board = Agora é preciso jogar { in-the-board }.
refused-closed-board = Esse tabuleiro está fechado. Escolha um aberto.
board-picked = Agora uma casa { in-the-board }, ou Esc para trocar.
finding-hint = Procurando a melhor jogada...
marks-left =
    { $count ->
        [1] Última peça antes do empate.
       *[other] Faltam { $count } peças para o empate.
    }

cell-empty = { $cell }, vazia
cell-marked = { $cell }, { $mark }

## What only a screen reader says

# It has an article, so no sentence puts "em", "de" or "a" before $cell.
reader-small-cell = a casa { $number } do { board-name }
reader-board = Tabuleiro do modo { $mode }
reader-and = { $first }, { $second }
reader-stop = { $text }.

reader-cell-barred = indisponível agora
reader-cell-forbidden =
    { $cause ->
        [overline] proibida para o { $mark }: seis em linha
        [double-four] proibida para o { $mark }: quatro duplo
       *[double-three] proibida para o { $mark }: três duplo
    }
reader-cell-board-won = tabuleiro ganho pelo { $mark }
reader-cell-board-drawn = tabuleiro empatado
reader-cell-fading = é a próxima a sumir
reader-cell-last = última jogada
reader-cell-line = na linha formada
reader-cell-highlighted = realçada
reader-cell-hint = destacada
reader-cell-best = sugerida
reader-cell-better = uma jogada melhor
reader-cell-played = a jogada feita
reader-cell-mistake = o erro
reader-cell-ghost = o { $mark } poderia jogar aqui
reader-cell-step = jogada { $number } da possível continuação, do { $mark }
reader-cell-threat = o { $mark } ameaça jogar aqui

reader-placed = O jogador { $mark } ocupa { $cell }.
reader-removed = O jogador { $mark } não ocupa mais { $cell }.
reader-fading = Vai sumir o { $mark } que ocupa { $cell }.
reader-board-won = O jogador { $mark } ganha { the-board }.
reader-board-drawn = Deu velha { in-the-board }.
reader-board-empty = O tabuleiro está vazio.
reader-board-lit = Está aceso { the-board }.
reader-last-move = Na última jogada, o { $mark } ocupou { $cell }.
reader-line = As pontas da linha são { $first } e { $last }.
reader-played = O jogador { $mark } ocupou { $cell }.
reader-hint = Casa destacada: { $cell }.
reader-best = Casa sugerida: { $cell }.
reader-ghost = O jogador { $mark } poderia ocupar { $cell }.
reader-threat = O jogador { $mark } ameaça ocupar { $cell }.

reader-player =
    { $points ->
        [0] { $name }, { $mark }, { $points } pontos
        [one] { $name }, { $mark }, { $points } ponto
       *[other] { $name }, { $mark }, { $points } pontos
    }
reader-player-in-match =
    { $goal ->
        [one] { $name }, { $mark }, { $points } de { $goal } ponto
       *[other] { $name }, { $mark }, { $points } de { $goal } pontos
    }
reader-rename = Muda o nome
reader-choose-game = Escolhe o jogo e o adversário
reader-tally = { $name }: { $figure }
reader-modes = Modo
reader-previous-mistake = Erro anterior
reader-next-mistake = Próximo erro
reader-chance = Chance do X: { $percent }%
reader-puzzle = Desafio { $number }
reader-puzzle-solved = Desafio { $number }, resolvido

## The window: review

moves = Jogadas
move-entry = Jogada { $number }: { $mark } em { $cell }
review-previous = Anterior
review-next = Próxima
review-mistake = Erro
review-graph = Quem estava na frente
find-better = Melhorar
play-on = Jogar daqui
retry-title = Ache algo melhor para { $mark }
retry-prompt = Tente outra casa.
retry-greedy = Ganhar um tabuleiro não compensava.
retry-judging = Vamos ver...
retry-found = Você achou!
retry-cleared = Olhando melhor, esta jogada não foi um erro.
retry-no-mistake = No fim, não foi erro
try-again = Outra vez
back-to-review = Análise
show-better = Mostrar
retry-shown = Uma jogada melhor para { $mark }
better-too = Uma moldura verde marca outra boa jogada.
retry-next = Próximo
retry-place = Erro { $place } de { $count }

## The window: the summary that a review opens on.

headline-you-won = Você venceu { $level }
headline-you-lost = Você perdeu para { $level }
headline-won = { $winner } venceu
headline-you-drew = Você empatou com { $level }
headline-drawn = { $x } e { $o } empataram
headline-so-far = A partida até aqui
count-good =
    { $count ->
        [0] boas jogadas
        [one] boa jogada
       *[other] boas jogadas
    }
count-mistakes =
    { $count ->
        [0] erros
        [one] erro
       *[other] erros
    }
count-blunders =
    { $count ->
        [0] erros graves
        [one] erro grave
       *[other] erros graves
    }
card-your-best = Seu melhor momento
card-best = O melhor momento de { $player }
card-turned = Onde a partida virou
card-others = Vale rever
card-move = Jogada { $number }. { $sentence }
card-one-move = Jogada { $number }
card-moves = Jogadas { $list } e { $last }
review-closer = Olhando mais de perto...
every-move = Jogadas
try-your-mistakes =
    { $count ->
        [0] Corrija seus erros
        [1] Corrija seu erro
       *[other] Corrija seus { $count } erros
    }
try-the-mistakes =
    { $count ->
        [0] Corrigir os erros
        [1] Corrigir o erro
       *[other] Corrigir os { $count } erros
    }

## The window: the games that are kept

tab-games = Partidas
totals = Totais
totals-all = Todos
total-games =
    { $count ->
        [0] partidas
        [one] partida
       *[other] partidas
    }
total-won = vitórias vs. PC
total-streak = maior sequência
total-beaten = nível vencido
games-unfinished = Em andamento
games-finished = Terminadas
games-none = Todas as suas partidas ficam guardadas aqui.
list-newer = Recentes
list-older = Antigas
game-with-level = { $mode } contra { $level }
game-with-friend = { $mode } entre amigos
game-between = { $mode }: { $x } contra { $o }
game-next-of-match = série, entre duas partidas
game-undone =
    { $moves ->
        [one] { $moves } jogada desfeita
       *[other] { $moves } jogadas desfeitas
    }
# A number of moves, with its noun.
moves-counted =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
game-your-move =
    { $kind ->
        [practice] treino, { moves-counted }
       *[game] sua vez, { moves-counted }
    }
game-under-way =
    { $kind ->
        [practice] treino, { moves-counted }
       *[game] { moves-counted }
    }
game-drawn =
    { $kind ->
        [practice] treino, empate
       *[game] empate
    }
game-you-won =
    { $kind ->
        [practice] treino, você venceu
       *[game] vitória em { moves-counted }
    }
game-you-lost =
    { $kind ->
        [practice] treino, você perdeu
       *[game] derrota em { moves-counted }
    }
game-won-by =
    { $kind ->
        [practice] treino, { $winner } venceu
       *[game] { $winner } venceu
    }
date-today = Hoje
date-yesterday = Ontem
date-day = { $day } { month }
date-month = { month } { $year }
month =
    { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
copy = Copiar
copied-short = copiada como texto
paste = Colar partida
delete = Apagar
delete-confirm = Sim, apagar
delete-again = aperte de novo para apagar

## The window: choosing a game

tab-play = Jogar
play = Jogar
continue = Continuar
tagline-continue = continuar, jogada { $number }
tagline-classic = três em linha
tagline-ultimate = 9 tabuleiros em um
tagline-vanishing = só ficam três peças
tagline-misere = quem faz linha perde
tagline-gomoku = e renju
tagline-renju = cinco em 15×15
tagline-custom = do seu jeito
rule = Regra
rule-freestyle = Cinco ou mais
rule-exact = Cinco exatos
board-size = { $size }×{ $size }
board-smaller = Tabuleiro menor
board-larger = Tabuleiro maior
line-length = { $line } em linha
line-shorter = Linha mais curta
line-longer = Linha mais longa
opponent = Adversário
opponent-friend = Amigo
opponent-here = Amigo aqui
opponent-computer = Computador
match-one = Uma partida
match-and-sides = { $length }. { $sides }
tagline-level = seu nível: { $number }
match = Série
match-none = Sem série
best-of = Melhor de { $games }
sides-computer =
    { $first ->
       *[alternate] Você é { $mark }, e cada um começa uma vez
        [x] Você é { $mark }, e o X sempre começa
        [o] Você é { $mark }, e o O sempre começa
    }
sides-stones =
    { $colour ->
        [black] Você joga com as pretas
        [white] Você joga com as brancas
       *[alternate] As cores se alternam
    }
sides-friends =
    { $first ->
       *[alternate] Cada um começa uma vez
        [x] Quem começa é sempre o X
        [o] Quem começa é sempre o O
    }
sides-watching =
    { $first ->
       *[alternate] Você assiste, e cada um começa uma vez
        [x] Você assiste, e o X sempre começa
        [o] Você assiste, e o O sempre começa
    }
side = Você joga com
side-watch = Só assistir
first = Quem começa
first-alternate = Revezar

## The window: levels and the Progress tab

level = Nível
level-number = Nível { $number }
level-match = No meu nível
level-even = Uma partida equilibrada
level-finding = Ele se adapta a você
level-yours = Seu nível: { $number }
level-placing = Descobrindo seu nível: partida { $game } de { $games }
level-reached = Novo nível: { $number }!
level-unbeaten = Invicto contra o Mestre
level-now-unbeaten = Invicto contra o Mestre: o topo!
level-unrated =
    { $why ->
        [set-up] Não conta: posição montada
       *[helped] Não conta: usou dica ou desfazer
    }
reader-level = Nível { $number }, { $percent }% do caminho até o nível { $next }
reader-level-graph = Seu nível ao longo do tempo: de { $first } a { $last }
tab-progress = Progresso
progress-empty-title = Veja sua evolução
progress-empty = Jogue contra o computador e você verá aqui seu nível em cada modo, como ele sobe e o erro que mais vale a pena treinar.
progress-custom = { $size }×{ $size }, { $line } em linha
progress-up = Nível { $number }, +{ $gain } recentemente
progress-decimal = { $whole },{ $tenths }
progress-change = { $earlier } a { $lately }
progress-mistakes = erros por partida
progress-puzzles =
    { $count ->
        [0] desafios resolvidos
        [one] desafio resolvido
       *[other] desafios resolvidos
    }
progress-games =
    { $count ->
        [0] partidas avaliadas
        [one] partida avaliada
       *[other] partidas avaliadas
    }
progress-looking = Analisando suas últimas partidas...
progress-habit-games =
    { $games ->
        [1] Na sua última partida
       *[other] Em { $count } das últimas { $games } partidas
    }
progress-practise = Treinar
progress-play = Encare o nível { $number }
progress-habit =
    { $theme ->
        [block] Você deixa uma linha sem bloqueio
        [fork] Você não vê uma ameaça dupla
        [open-three] Você responde mal a um três aberto
        [four-three] Você permite um quatro-três
        [double-three] Você permite um três duplo
        [forcing-moves] Você não escolhe a ameaça certa
        [initiative] Você deixa o adversário atacar primeiro
        [shape] Suas jogadas constroem pouco
        [forbidden-points] Você cai em armadilhas de casa proibida
        [boards-that-matter] Você não vê quais tabuleiros importam
        [poison-boards] Você manda o rival a tabuleiros envenenados
        [safe-cells] Você fica sem casas seguras
        [free-choice] Você dá escolha livre ao adversário
        [trap] Você esquece qual peça vai sumir
       *[finish] Você não vê a vitória em uma jogada
    }

## The window: the clock, stones, Explore and game records

clock = Relógio: minutos + segundos por jogada
clock-pause = Pausar
match-with-clock = { $length }, { $clock }
status-your-time-is-up = Seu tempo acabou
status-wins-on-time = Tempo esgotado. Vitória: { $winner }
status-wins-by-resigning = { $loser } desistiu. { $winner } vence!
game-won-on-time = por tempo: { $winner }
game-explored = só variantes
stones = Pedras pretas e brancas
stones-always = E gomoku
stones-numbers = Números das jogadas
side-black = Preto
side-white = Branco
explore = Explorar
explore-variation = Variante
explore-more = Mais
explore-status =
    { $line ->
        [variation] Variante, jogada { $number }: { $side }
       *[game] Jogada { $number }: vez do { $side }
    }
explore-engine = Melhores jogadas
explore-engine-off = Melhores jogadas ocultas. H as mostra.
explore-line = { $percent }%: { $moves }
explore-promote = Pôr na frente
explore-promoted = Esta variante agora vem primeiro.
explore-delete = Apagar daqui
explore-share = Guardar ou enviar
explore-save-record = Salvar SGF
explore-save-picture = Salvar imagem
explore-play-on = Você joga com o { $side } a partir desta posição. É só um treino: não muda o placar nem o nível.
record-open = Abrir arquivo
record-which-rule = Qual regra?
record-rule-why = O registro não diz, e o resultado depende dela.
record-which-game = Qual partida?
record-saved = Salvo como { $file }
record-not-saved = Nenhum arquivo escolhido, então nada foi salvo.
record-unwritable = Não foi possível gravar o arquivo: { $cause }
record-unreadable = Não foi possível ler o arquivo: { $cause }
record-refused =
    { $line ->
        [0] { $format }: { $cause }
       *[other] { $format }, linha { $line }: { $cause }
    }
record-too-large = O arquivo passa de { $most } MiB.
record-too-many-games = Há mais de { $most } partidas.
record-too-deep = Há mais de { $most } níveis de variantes aninhadas.
record-too-many-moves = Uma partida comporta até { $most } jogadas com as variantes.
record-no-game = Isso não é um registro de partida. São lidos SGF, .psq e jogadas sob tags PGN.
record-unexpected = "{ $text }" não cabe aqui.
record-cut-short = Termina sem fechar um parêntese ou colchete.
record-other-game = É um registro de outro jogo: { $game }.
record-board = Este jogo não tem esse tabuleiro: { $board }.
record-rule-needed = Não informa a regra, e o resultado depende dela. Informe-a com --rule.
record-out-of-turn = A jogada { $number } é da cor errada.
record-set-up = Não dá para chegar a essa posição com jogadas alternadas.
record-not-for-psq = .psq só guarda cinco em linha, e não o modo { $mode }.

## The window: settings

settings = Ajustes
language = Idioma
language-system = Igual ao sistema
language-no-font = { $language }: sem fonte
language-needs-font = Para usar um idioma marcado com “sem fonte”, instale uma fonte que tenha as letras dele, como a Noto Sans, e abra o jogo de novo.
text-size = Tamanho do texto
text-percent = { $percent }%
text-smaller = Texto menor
text-larger = Texto maior
screen-reader = Leitor de tela
theme = Tema
theme-system = Auto
theme-light = Claro
theme-dark = Escuro
theme-contrast = Contraste
theme-turbo = Turbo C
numbers = Números das casas
numbers-reading = 1 2 3 em cima
numbers-keypad = 7 8 9 em cima
numbers-hidden = Ocultos
sound = Som
reduced-motion = Menos animações
on = Sim
off = Não
reset-score = Zerar este placar
reset-score-confirm = Sim, zerar
reset-scores = Zerar os placares
reset-scores-confirm = Sim, zerar todos
resign-confirm = Sim, desistir

## The window: help. A `key-` is what is printed on a key, and a `keys-` is what it does.

help = Regras e teclas
help-title = Regras: { $mode }
help-keys = Teclas
key-control = Ctrl
key-digits = 1 a 9
key-arrows = Setas
key-roam = Shift+Setas
key-undo = U, Shift+U
key-pages = PgUp, PgDn
key-focus = Tab, Esc
keys-digits-cell = jogar na casa com esse número
keys-digits-board = escolher o tabuleiro e a casa
keys-digits-typed = começar a digitar uma jogada
keys-type = digitar uma jogada
keys-mistakes = ir aos erros, na análise
keys-clipboard = copiar ou colar uma partida
keys-arrows = mover; Enter ou Espaço joga
keys-roam = percorrer o tabuleiro todo
keys-new-game = novo jogo
keys-tabs = jogar, aprender, partidas, progresso
keys-undo = desfazer, refazer
keys-coach = dica, análise
keys-explore = explorar, abrir um arquivo
keys-settings = ajustes, esta ajuda
keys-focus = próximo botão, fechar
keys-text-size = texto maior, menor, normal
keys-full-screen = tela cheia
keys-quit = sair

## Online play, in both programs. $server is a server's name, such as ntfy.sh.

online-invitation = Jogue comigo no modo { $mode }! Precisamos do { $title }, um jogo grátis para computador, sem conta. Se você não tiver, é só me pedir. Escolha “Jogar online com um amigo” e cole esta mensagem inteira ou digite o código:
online-privacy = Sem conta. As jogadas passam criptografadas por { $server }, que vê seu endereço IP e quando você joga, mas não nomes nem jogadas.
online-other-server = Este convite usa outro servidor, { $server }. Ele veria seu endereço IP e quando você joga, mas não nomes nem jogadas.
online-connecting = Conectando a { $server }...
online-sending = Enviando...
online-sent = Enviado
online-unreachable = Sem conexão com { $server }. Ainda tentando.
online-bad-certificate = Nada foi enviado a { $server }: certificado não verificável.
online-bad-reply = { $server } não responde como um servidor ntfy.
online-busy = { $server } está ocupado. Ainda tentando.
online-daily-limit = O limite de mensagens de hoje em { $server } foi atingido.
online-refused = { $server } recusa esta partida (erro { $status }).
online-illegal-move = O jogo do seu amigo enviou uma jogada contra as regras. Ela foi ignorada.
online-out-of-turn = O jogo do seu amigo enviou uma jogada fora da vez. Ela foi ignorada.
online-rewritten = O jogo do seu amigo mudou uma jogada anterior. A mudança foi ignorada.
online-newer-version = Seu amigo tem uma versão mais nova do jogo. Atualize a sua para continuar.
online-seat-taken = Outra pessoa entrou nesta partida antes.
online-no-answer = Ainda sem resposta. Confira o código e peça ao seu amigo para abrir o jogo.
online-no-code = Não há nenhum código aí. Um código tem doze letras e números.
online-mistyped = Esse código tem um erro. Confira cada letra e cada número.
online-invitation-bad-server = O servidor desse convite não é um endereço da web.
online-bad-server = Isso não é um endereço de servidor. Informe um como https://ntfy.example.org
flag-online-computer = --host e --join são para duas pessoas, então --x e --o não podem ser níveis
flag-online-over = --host exige uma partida que não tenha terminado
usage-host = Convida um amigo para jogar esta partida online. Você joga com o X
usage-join = Entra na partida online de um amigo, pelo código ou pelo convite inteiro. Você joga com o O
usage-server = O servidor ntfy das partidas online. Tem prioridade sobre a variável TICTACTOE_SERVER
usage-seat-token = Com --join: continua do seu lado de uma partida online. O jogo mostra esta opção para você

## Online play in the window. $player is the friend's name, or opponent-friend.

play-online = Jogar online com um amigo
opponent-online = Amigo online
online-send-code = Envie este código ao seu amigo
online-copy = Copiar convite
online-copied = Convite copiado
online-hosting = { $mode }. Esperando seu amigo entrar.
online-or = ou
online-type-code = Digite ou cole o código do seu amigo
online-code = Código
online-join = Entrar
online-paste = Colar
online-own-code = Esse é o seu próprio código. Envie ao seu amigo.
online-use-server = Entrar por ele
online-go-to-board = Ir ao tabuleiro
online-invite = Convidar
online-resign = Desistir
online-ask-resign = Desistir desta partida?
online-ask-take-back = Deixar { $player } desfazer a jogada?
online-status-asked = Você pediu para desfazer a jogada
online-status-waiting = Esperando seu amigo entrar
online-status-seat-taken = Esta partida já tem dois jogadores
status-resigned = { $loser } desistiu. Você venceu!
status-you-resigned = Você desistiu
online-play-on = Continuar
online-decline = Não
online-grant = Deixar
online-declined = { $player } prefere continuar jogando.
online-not-joined = Seu amigo ainda não entrou. O código é { $code }.
online-rematch-offered = Você propôs outra partida.
online-mode-offered = Você propôs uma partida no modo { $mode }.
online-mode-chosen = { $player } escolheu o modo { $mode }.
online-wants-rematch = { $player } quer outra partida.
online-wants-mode = { $player } quer jogar no modo { $mode }.
online-accept = Aceitar
online-sent-may-close = Enviado. Você pode fechar o jogo e continuar depois.
online-give-name = Vocês estão conectados. Clique no seu cartão para pôr seu nome.
online-someone-else = Outra pessoa
online-offer-game = propor uma partida
online-your-move-elsewhere = Sua vez na outra partida: { $mode } contra { $player }.
online-ended-elsewhere = A outra partida terminou: { $mode } contra { $player }.
online-taken-back = A jogada foi desfeita.
online-no-coach = As dicas e a análise ficam para o fim da partida online.
online-no-take-back = Agora não dá para pedir para desfazer uma jogada.
online-by-message = Dá para jogar por qualquer chat.
online-copy-move = Copiar
online-copied-move = Copiado. Envie ao seu amigo, para ele colar no jogo.
online-not-friends-move = Não foi possível colar: isso acrescenta uma jogada que não cabe ao seu amigo.
keys-resign = desistir, pausar o relógio
game-online = { $mode } online
game-online-with = { $mode } online contra { $player }
game-not-joined = ninguém entrou ainda
game-seat-taken = outra pessoa entrou antes
game-friends-move = vez do amigo, { moves-counted }
game-rematch-offered = outra partida foi proposta
game-you-resigned = você desistiu
game-resigned = { $loser } desistiu
server-title = Servidor online
server-about = As novas partidas online passam por este servidor ntfy. Qualquer pessoa pode ter um, e seus convites vão indicá-lo.
server-field = Endereço
server-default = Usar { $server }
server-overridden = Até ser fechado, o jogo usa { $server }, com o qual foi aberto.

## Online play in the console

console-online-invite = Envie ao seu amigo este convite, ou só o código no final dele:
console-online-ask-server = Conectar a esse servidor? (S/N)
console-online-not-contacted = Nenhuma conexão foi feita.
console-online-welcome = Você joga com o { $mark }. Digite help para ver os comandos.
console-online-joined = Seu amigo entrou.
console-online-wait-join = Esperando seu amigo entrar. Ctrl+C para sair.
console-online-wait-move = Esperando a jogada do seu amigo. Ctrl+C para sair.
console-online-wait-take-back = Você pediu para desfazer a jogada. Esperando a resposta. Ctrl+C para sair.
console-online-wait-rematch = Você propôs outra partida. Esperando a resposta. Ctrl+C para sair.
console-online-ask-take-back = Seu amigo pede para desfazer a última jogada dele. Você deixa? (S/N)
console-online-declined = Seu amigo não deixou desfazer a jogada.
console-online-no-take-back = Agora não dá para pedir para desfazer uma jogada.
console-online-resigned = O jogador { $mark } desistiu.
console-online-no-resigning = Só dá para desistir durante uma partida.
console-online-rematch-offered = Seu amigo propõe outra partida.
console-online-mode-offered = Seu amigo propõe uma partida no modo { $mode }.
console-online-no-coach = As dicas e a análise ficam para o fim da partida.
console-online-fixed = Isso mudaria a partida, que também é do seu amigo. Digite quit para sair dela.
console-online-own-name = Você só pode mudar o seu próprio nome: digite name e depois o nome.
console-online-send-line = Para continuar sem o servidor, envie ao seu amigo esta linha de texto:
console-online-ask-paste = Se o seu amigo enviar a jogada como uma linha de texto, cole aqui:
console-online-kept = Isso fica guardado para a sua vez.
console-online-wrong-paste = Esse texto não é esta partida com a próxima jogada do seu amigo.
console-online-old-paste = Esse texto não traz nenhuma jogada nova.
console-online-unsent = Sua última jogada ou resposta pode não ter chegado ao servidor. Ela será enviada quando você continuar a partida.
console-online-commands =
    undo           pede ao seu amigo para deixar você desfazer sua última jogada
    resign         desiste desta partida
    name TEXTO     muda o seu nome
    review         depois da partida: onde ela virou, e por quê
    quit           sai, e mostra um comando para continuar a partida
    Ctrl+C         o mesmo, e funciona também na vez do seu amigo
flag-bad-seat = --seat está incompleto. Copie todo o comando que o jogo mostrou
flag-other-seat = --seat não é da mesma partida que o código depois de --join

## The Learn tab

tab-learn = Aprender
learn-continue = Continuar
learn-start = Começar
learn-offer = Me ensine
daily = Desafio do dia
daily-task = { $mode }: vença em { $turns }
daily-solved = resolvido
daily-heading = Desafio do dia: { $mode }
mistakes = Seus erros
mistakes-waiting =
    { $count ->
        [0] nada para corrigir
       *[other] { $count } para corrigir
    }
mistakes-looking = procurando...
mistakes-none = Se uma jogada custa a partida ou deixa a vitória escapar, ela volta aqui como desafio.
mistake-heading =
    { $count ->
        [one] Seus erros: { $mode }, falta { $count }
       *[other] Seus erros: { $mode }, faltam { $count }
    }
mistake-setting = Nesta partida você era { $mark }. Ache uma jogada melhor do que a que você fez.

course-start = Comece: { $title }
course-next = A seguir: { $title }
course-next-puzzle = A seguir: desafio { $number }
course-done =
    { $mode ->
        [classic] Pronto: você já sabe não perder
       *[other] Pronto: todas as lições e desafios
    }
course-lessons = Lições
course-puzzles = Desafios
course-puzzle = Próximo desafio
course-theme-done = { $done } de { $count }
course-lessons-done = { $done } de { $count } lições
course-puzzles-done = { $done } de { $count } desafios
lesson-numbered = { $number }. { $title }
lesson-finished = feita
lesson-next = a próxima
lesson-length =
    { $count ->
        [one] { $count } passo
       *[other] { $count } passos
    }

## A lesson or a puzzle. In a lesson the learner is always X; elsewhere $other is the computer's mark.

lesson-heading = { $mode }, lição { $number } de { $count }: { $title }
lesson-progress = Passo { $step } de { $steps }
puzzle-theme =
    { $theme ->
       *[finish] Fechar a linha
        [block] O bloqueio
        [fork] Ameaça dupla
        [open-three] O três aberto
        [four-three] O quatro-três
        [double-three] O três duplo
        [forcing-moves] Jogadas forçantes
        [initiative] A iniciativa
        [shape] Boa forma
        [forbidden-points] Casas proibidas
        [boards-that-matter] Tabuleiros-chave
        [poison-boards] Tabuleiros envenenados
        [safe-cells] Casas seguras
        [free-choice] Escolha livre
        [trap] Armadilhas
    }
puzzle-heading = { $name }, desafio { $number } de { $count }
puzzle-setting = Você é { $mark }. { $rule }
puzzle-setting-black = Você é { $mark }, de pretas: não pode fazer seis, quatro duplo nem três duplo.
puzzle-setting-white = Você é { $mark }, de brancas, e o { $other } não pode fazer seis, quatro duplo nem três duplo.
exercise-solved = Resolvido!
exercise-lesson-done = Lição concluída!
exercise-next = Próximo
exercise-skip = Pular
exercise-next-lesson = Próxima lição
exercise-to-puzzles = Ir aos desafios
exercise-show-cell = Mostrar
exercise-cell-shown = Jogue na casa destacada.
exercise-cell-named = Jogue em { $cell }.
exercise-wins-slowly = Assim você venceria no fim, mas há um jeito mais rápido.
exercise-no-hint = Nenhuma jogada funciona aqui. Pule este.

task-win =
    { $turns ->
        [one] Vença em uma jogada
       *[other] Vença em { $turns } jogadas
    }
task-save = Ache uma jogada segura
task-best = Ache a jogada forte
task-hold = Continue, sem perder
task-make =
    { $kind ->
        [takes-board] Ganhe um tabuleiro pequeno
        [threatens] Faça um quatro
        [open-three] Faça um três aberto
        [four-three] Faça um quatro e um três
        [forbidden-block] Faça um quatro sem defesa
       *[forks]
            { $game ->
                [five] Faça um quatro aberto
               *[other] Faça uma ameaça dupla
            }
    }
task-explore = Jogue no tabuleiro aceso
task-send = Mande o { $other } { to-the-board }
task-give-nothing = Não entregue nenhum tabuleiro

why-sends =
    { $board ->
        [top-left] A casa superior esquerda manda o { $other } ao tabuleiro superior esquerdo.
        [top] A casa de cima manda o { $other } ao tabuleiro de cima.
        [top-right] A casa superior direita manda o { $other } ao tabuleiro superior direito.
        [left] A casa da esquerda manda o { $other } ao tabuleiro da esquerda.
       *[centre] A casa central manda o { $other } ao tabuleiro central.
        [right] A casa da direita manda o { $other } ao tabuleiro da direita.
        [bottom-left] A casa inferior esquerda manda o { $other } ao tabuleiro inferior esquerdo.
        [bottom] A casa de baixo manda o { $other } ao tabuleiro de baixo.
        [bottom-right] A casa inferior direita manda o { $other } ao tabuleiro inferior direito.
    }
why-gives-nothing = Agora o { $other } não consegue ganhar nenhum tabuleiro.
why-gives-board = Assim o { $other } pode ganhar um tabuleiro.
why-repeats = Essa é a jogada que você fez na partida.
why-held = Deu velha: você não caiu em nenhuma armadilha do { $other }.
why-loses = Agora o { $other } pode forçar a vitória.
why-no-win =
    { $turns ->
        [one]
            { $mode ->
                [vanishing] Sua peça clarinha sumiu, e não há linha.
                [misere] Ainda sobra uma casa segura para o { $other }.
                [ultimate] Isso não faz uma linha de três tabuleiros.
               *[other] Isso não completa nenhuma linha.
            }
       *[other] Se o { $other } responder assim, você não vence a tempo.
    }
why-not-made =
    { $kind ->
        [takes-board] Para ganhar um tabuleiro, faça três em linha dentro dele.
        [threatens] Um quatro fica a uma peça de virar cinco em linha.
        [open-three] Um três aberto tem três peças e espaço nas duas pontas.
        [four-three] A mesma peça deve fazer um quatro numa linha e um três aberto em outra.
        [forbidden-block] A casa que falta ao seu quatro precisa ser uma casa proibida.
       *[forks]
            { $game ->
                [five] Um quatro aberto tem quatro em linha e as duas pontas livres.
               *[other] Você precisa de duas linhas em que só falte uma peça.
            }
    }

## The first hint, which never names a cell

idea-complete = Ache uma linha sua em que só falte uma peça.
idea-block = Falta só uma peça para o { $other } fazer linha. Onde?
idea-fork = Ache uma jogada que dê a você dois jeitos de vencer.
idea-threaten =
    { $game ->
        [five] Faça um quatro: o { $other } vai ter que bloquear onde você quiser.
       *[other] Faça uma ameaça: o { $other } vai ter que bloquear onde você quiser.
    }
idea-four-three = Veja onde duas linhas suas se cruzam: uma peça pode forçar o bloqueio de uma e abrir a outra.
idea-double-three = Veja onde duas linhas suas se cruzam: com uma peça, as duas ficam perigosas.
idea-open-three = Comece com uma linha aberta nas duas pontas.
idea-block-three = Há uma linha do { $other } aberta nas duas pontas. Bloqueie, e escolha bem a ponta.
idea-prevent = Onde o { $other } mais quer jogar? Entre no caminho, ou ataque para não dar tempo a ele.
idea-prepare = Ainda não precisa ameaçar. Prepare duas ameaças.
idea-trap-black = Em casa proibida o { $other } não pode jogar. Mire um quatro em uma delas, mesmo que ainda não exista.
idea-escape-trap = Cuidado: o { $other } pode mirar um quatro numa casa onde você não pode bloquear. Impeça a tempo.
idea-match-the-board = Cada tabuleiro pequeno é um mapa do grande. Ache o tabuleiro nesse mapa e jogue ali.
idea-last-board = Você tem dois tabuleiros em linha. Ganhe o terceiro.
idea-take-board = Dá para ganhar um tabuleiro pequeno com uma só peça.
idea-make-poison = Faça dois em linha num tabuleiro que importa para você.
idea-cure-poison = Há um dois em linha do { $other }. Bloqueie, e esse tabuleiro deixa de ser envenenado.
idea-give-board = Deixe o { $other } ganhar um tabuleiro sem importância.
idea-deny-free-choice = Se você mandar o { $other } a um tabuleiro fechado, ele joga onde quiser. Ache uma casa que evite isso.
idea-give-least = Toda jogada cede um tabuleiro ao { $other }. Qual importa menos?
idea-free-harmlessly = A escolha livre vale pouco enquanto o { $other } não tem tabuleiro para ganhar.
idea-corner = Mande o { $other } para onde toda jogada leve você a um bom lugar.
idea-steer-clear = Veja para onde cada casa manda o { $other }, e o que ele pode ganhar lá.
idea-take-their-cell = Ache a única casa segura para o { $other } e fique com ela.
idea-keep-safe-cells = Gaste uma casa segura para o { $other }, e guarde as que só são seguras para você.
idea-look-ahead = Antes de escolher a casa, pense na melhor resposta do { $other }.
idea-trap = Alinhe suas peças com a peça do { $other } que vai sumir.
idea-watch-the-oldest = Pense em quais peças vão sumir e quais linhas vão se abrir.

## The lessons

lesson-title =
    { $lesson ->
       *[classic-win] Três em linha
        [classic-block] O bloqueio
        [classic-fork] A ameaça dupla
        [classic-stop-fork] Evite a ameaça dupla
        [classic-openings] As primeiras jogadas
        [classic-never-lose] Nunca mais perca
        [ultimate-sending] A casa dá o destino
        [ultimate-winning] Tabuleiros em linha
        [ultimate-care] Para onde não mandar
        [ultimate-free] Escolha livre
        [ultimate-giving] Ceder um tabuleiro
        [ultimate-matter] Tabuleiros que importam
        [ultimate-poison] Tabuleiros envenenados
        [ultimate-safe] Casas seguras
        [ultimate-choice] Quanto vale escolher
        [gomoku-five] Cinco em linha
        [gomoku-fours] O quatro
        [gomoku-threes] O três aberto
        [gomoku-four-three] O quatro-três
        [gomoku-chain] Sequência de quatros
        [gomoku-initiative] A iniciativa
        [gomoku-shape] Construir uma forma
        [gomoku-patience] Não gaste ameaças
        [renju-forbidden] Jogadas proibidas
        [renju-trap] Encurralar as pretas
        [vanishing-oldest] A mais antiga some
        [vanishing-trap] A armadilha
        [misere-line] Quem faz linha perde
        [misere-mirror] O espelho
    }

# The mark O takes an article, and never starts a sentence: it would read as the article itself.
lesson-step =
    { $step ->
       *[win-row] Você é X, e vence com três em linha. Complete a fileira de cima.
        [win-column] A linha também pode ir de cima para baixo.
        [win-diagonal] E também pode ir de um canto ao outro.
        [win-gap] A peça que falta pode ser a do meio.
        [block-row] Duas peças do O em linha são uma ameaça. Bloqueie antes da terceira.
        [block-gap] Duas peças com um espaço no meio também são uma ameaça.
        [block-diagonal] Antes de jogar, confira todas as linhas do O, até as diagonais.
        [win-first] Há uma ameaça do O, mas você também tem uma. Se dá para vencer, não bloqueie.
        [fork] Ameaça dupla é uma peça que dá a você duas linhas de dois. Ache uma.
        [fork-and-win] Faça uma ameaça dupla: o O bloqueia uma linha, e você vence na outra.
        [fork-by-block] Às vezes, o bloqueio já cria uma ameaça dupla.
        [fork-by-force] Obrigue o O a bloquear, e depois faça uma ameaça dupla.
        [stop-fork] Onde duas linhas do O se cruzam, ele pode fazer ameaça dupla. Pegue essa casa antes.
        [stop-fork-again] Ache a casa que daria ao O duas linhas de dois e fique com ela.
        [stop-two-forks] Os dois cantos livres dão ameaça dupla ao O. Ataque para ele ter que bloquear numa lateral.
        [stop-with-care] Agora o O tem várias ameaças duplas prontas. Ataque sem que ele faça uma ao bloquear.
        [answer-centre] Se o O começar no centro, pegue um canto.
        [answer-corner] Se o O começar num canto, só o centro é seguro.
        [answer-side] Se o O começar numa lateral, o centro também é seguro.
        [punish-opening] Você abriu no canto, e o O deixou o centro livre. Pegue o centro e busque a ameaça dupla.
        [hold-centre] Pense sempre: posso vencer? Devo bloquear? Tenho ameaça dupla? E o O?
        [hold-corner] Se a resposta for sempre não, pegue o centro; se não der, um canto.
        [hold-side] Mais uma: vencer, bloquear, ameaça dupla, evitar a dele, centro, canto.
        [nine-boards] Você é X, e há nove tabuleiros. Jogue numa casa livre do que está aceso e veja para onde vai o O.
        [you-are-sent] Como o O jogou na casa da direita, você joga no tabuleiro da direita.
        [send-corner] A casa escolhida decide o tabuleiro do O. No aceso, qual fica em cima, à esquerda?
        [send-side] Escolha de novo. O lugar da casa é o lugar do tabuleiro.
        [take-board] Três em linha num tabuleiro pequeno ganham esse tabuleiro.
        [take-second] O tabuleiro que você ganha vira um X grande. Ganhe o do lado.
        [take-third] Três peças grandes em linha vencem a partida. Ganhe o terceiro tabuleiro.
        [take-last] As linhas de tabuleiros também valem na diagonal.
        [look-ahead] Ache os tabuleiros em que o O tem dois em linha, e não o mande para lá.
        [look-again] Antes de escolher a casa, veja para qual tabuleiro ela manda o O.
        [keep-them-out] Falta só um tabuleiro para o O fazer linha. Não o deixe entrar lá.
        [free-choice] Como o O jogou numa casa central e o tabuleiro central está fechado, vale qualquer um aceso.
        [free-win] Escolha livre de novo. Qual tabuleiro vence a partida?
        [free-for-them] Se você mandar o O a um tabuleiro fechado, ele joga onde quiser. Cuidado!
        [free-loses] Se puder escolher, o O ganha o último tabuleiro de uma linha.
        [give-to-save] Aqui toda jogada dá um tabuleiro ao O. Ceda um que não complete a linha dele.
        [no-way-out] Mande o O a um tabuleiro onde toda jogada leve você ao que está faltando.
        [give-to-win] Ceda um tabuleiro ao O, se toda jogada dele ali abrir caminho para você.
        [matters] Um tabuleiro importa se está numa linha que você ainda pode completar. Ganhe um que importe.
        [give-the-idle] Aqui toda casa dá um tabuleiro ao O. Ceda o que já não importa para ele.
        [second-board] De novo é preciso ceder um tabuleiro. Não ceda um que dê ao O duas peças grandes em linha.
        [matters-least] Mande o O ao tabuleiro que está em menos linhas abertas, somando as suas e as dele.
        [poison] Tabuleiro envenenado é o que o O ganha com uma peça. Ache a casa que não o manda a nenhum.
        [make-poison] Faça dois em linha num tabuleiro que importa para você. Assim ele fica envenenado para o O.
        [cure-poison] Este tabuleiro importa para o O. Bloqueie os dois em linha, e ele deixa de ser envenenado.
        [safe-cell] Uma casa segura não dá ao O nem tabuleiro envenenado nem escolha livre. Ache uma.
        [no-safe-cell] As casas seguras acabam. Mande o O a um tabuleiro onde ele não tenha mais nenhuma.
        [keep-a-safe-cell] Olhe uma jogada adiante. Não deixe o O mandar você a um tabuleiro sem casa segura.
        [choose-what-matters] Com escolha livre, vá aonde mais importa. Ganhe o tabuleiro que está em mais linhas.
        [choice-defends] Falta um tabuleiro ao O, e ele o ganha com uma peça. Use a escolha livre para bloquear lá.
        [choice-costs] A escolha livre abre ao O todo tabuleiro envenenado. Aqui custa mais do que o que você ganharia.
        [five-row] Você é X, e vence com cinco em linha. Complete sua fileira.
        [five-diagonal] Vale na horizontal, vertical e diagonal.
        [five-gap] A quinta peça pode entrar no meio.
        [block-four] Falta uma peça para o O fazer cinco: isso é um quatro. Bloqueie.
        [four] Um quatro obriga o O a bloquear na hora. Faça seu três virar quatro.
        [open-four] Ninguém segura um quatro com as duas pontas livres.
        [open-four-gap] Faça um quatro aberto e vença na ponta que o O deixar.
        [open-three] Um três livre nas duas pontas pode virar quatro aberto, e o O precisa responder.
        [block-three] Há um três aberto do O. Bloqueie já: depois será tarde.
        [block-split-three] Um três com um espaço no meio é igualmente perigoso.
        [double-three] Faça um três duplo: dois três abertos com uma peça. Só dá para bloquear um.
        [four-three] Ache onde suas linhas se cruzam. Enquanto o O bloqueia o quatro, o três segue aberto.
        [four-three-and-win] Faça um quatro e um três aberto de uma vez, e siga até o cinco.
        [stop-four-three] Agora é o O que vai fazer um quatro-três. Descubra onde e chegue antes.
        [four-comes-first] Há um três aberto do O, mas um quatro é mais urgente. Continue fazendo quatros.
        [chain] Cada quatro dá uma jogada de graça. Use um para montar o próximo.
        [chain-again] Planeje toda a sequência antes: se você parar de ameaçar, o O vence.
        [forcing-move] Um quatro ou um três aberto é uma jogada forçante: o O precisa responder. Faça uma antes dele.
        [three-left-open] O três aberto do O veio primeiro, então o seu chegaria tarde. Não deixe o dele aberto.
        [take-initiative] Fazer ameaças que exigem resposta é ter a iniciativa. Tome-a: bloqueie com um três aberto.
        [keep-initiative] Mantenha a iniciativa. Faça só jogadas forçantes, até chegar a cinco.
        [open-two] Duas peças em linha com espaço são um dois aberto. Bloqueie o do O e faça o seu de uma vez.
        [shape] Um dois aberto que cruza outro é boa forma. Bloqueie o três com uma peça que faça um par deles.
        [spoil-shape] Um dois aberto do O cruza com outro. Estrague essa forma: pegue a casa do cruzamento.
        [three-and-two] Construa enquanto ataca. Faça um três aberto com uma peça que também faça um dois aberto.
        [block-lands] Antes de forçar, veja onde o O vai bloquear. Faça o quatro cujo bloqueio não o ajuda.
        [keep-the-four] Guarde o quatro: agora seria desperdício. Faça um três aberto, e depois quatro e três.
        [four-saves] Agora o O tem um três duplo. A salvação é o quatro guardado: bloqueie uma das linhas com ele.
        [no-double-three] Você começou, então joga de pretas: dois três abertos são proibidos (casa marcada). Faça só um.
        [no-double-four] As pretas também não podem fazer dois quatros de uma vez. Faça só um.
        [no-overline] As pretas não podem fazer seis em linha. Faça exatamente cinco.
        [five-is-allowed] Uma jogada que faz cinco sempre vale, não importa o que mais ela faça.
        [black-four-three] Fazer um quatro e um três aberto de uma vez vale: é assim que as pretas vencem.
        [white-is-free] Agora o O começou, e você joga de brancas. Para elas nada é proibido, e seis em linha vence.
        [trap-four] As pretas não podem nem bloquear na casa marcada. Faça um quatro em que só falte essa casa.
        [trap-and-win] Aqui a casa marcada daria dois quatros às pretas. Mire nela e vença.
        [make-forbidden] Nada é proibido ainda. Force as pretas a um bloqueio que crie uma casa proibida, e mire nela.
        [escape-trap] Você joga de pretas de novo, e as brancas vão mirar um quatro na sua casa proibida. Impeça.
        [three-stay] Você só fica com três peças. A clarinha some quando você joga, então não ajuda.
        [newest-two] Só suas duas últimas peças contam para a linha.
        [real-threat] A peça mais antiga do O, embaixo à esquerda, vai sumir. Bloqueie a ameaça de verdade.
        [trap] A peça do O em cima à direita vai sumir, e ele não pode voltar ali na hora. Mire nela.
        [trap-again] Agora a mais antiga do O está embaixo à esquerda. Alinhe duas peças com ela.
        [trap-by-force] Primeiro some a peça do O embaixo à esquerda; depois, a do centro. Prepare uma linha pelo centro.
        [line-loses] Aqui, quem faz três em linha perde. Jogue onde não forme linha.
        [last-safe-cell] Só resta ao O uma casa que não faz linha. Fique com ela, e ele perde.
        [count-safe-cells] Pegue as casas seguras para o O, e guarde as que só são seguras para você.
        [start-centre] Parece estranho, mas, quando você começa, só o centro é seguro.
        [mirror] Agora imite o O: jogue sempre na casa oposta à última peça dele.
        [mirror-again] Espelhe cada jogada: assim o O faria linha antes de você.
    }

## Puzzles in the console

console-puzzle-title = { $heading } ({ $id })
console-puzzle-welcome = Digite uma jogada, ou hint (dica), skip (pular) ou quit (sair).
console-puzzle-reply = A resposta do { $mark } seria { $cell }.
console-puzzle-again = Tente de novo.
console-puzzle-ask-next = Outro desafio? (S/N)
console-puzzle-retired = o desafio { $name } foi retirado: uma busca mais longa refutou uma das soluções dele. O comando puzzles lista os atuais.
console-puzzle-last = Esse foi o último destes desafios.
console-puzzle-unknown = não existe desafio chamado "{ $name }". Informe today, um modo como ultimate ou um código como ultimate-17; o comando puzzles lista todos.

## The coach: who and what a sentence is about

# Every variant is feminine singular.
The-move =
    { $subject ->
        [played]
            { $you ->
                [mover] Sua jogada
               *[nobody] A jogada { of-the-mover }
            }
        [it] Essa jogada
        [marked] A casa destacada
        [ticked] A casa sugerida
        [number] A casa { $cell }
        [place]
            { $place ->
                [top-left] A casa superior esquerda
                [top] A casa de cima
                [top-right] A casa superior direita
                [left] A casa da esquerda
               *[centre] A casa do meio
                [right] A casa da direita
                [bottom-left] A casa inferior esquerda
                [bottom] A casa de baixo
                [bottom-right] A casa inferior direita
            }
       *[name] { $cell }
    }
# A mark takes an article, and a name does not: a bare O would read as the article itself.
The-mover =
    { $you ->
        [mover] Você
       *[nobody]
            { $mover ->
                [X] O jogador X
                [O] O jogador O
               *[name] { $mover }
            }
    }
the-mover =
    { $you ->
        [mover] você
       *[nobody]
            { $mover ->
                [X] o X
                [O] o O
               *[name] { $mover }
            }
    }
The-opponent =
    { $you ->
        [other] Você
       *[nobody]
            { $other ->
                [X] O jogador X
                [O] O jogador O
               *[name] { $other }
            }
    }
the-opponent =
    { $you ->
        [other] você
       *[nobody]
            { $other ->
                [X] o X
                [O] o O
               *[name] { $other }
            }
    }
# Never the reader: each sentence has its own "seu" or "sua".
of-the-mover =
    { $mover ->
        [X] do X
        [O] do O
       *[name] de { $mover }
    }
of-the-opponent =
    { $other ->
        [X] do X
        [O] do O
       *[name] de { $other }
    }
# "Tabuleiro" is understood: every sentence has said it already.
the-second-board =
    { $second ->
        [top-left] o superior esquerdo
        [top] o de cima
        [top-right] o superior direito
        [left] o da esquerda
       *[centre] o central
        [right] o da direita
        [bottom-left] o inferior esquerdo
        [bottom] o de baixo
        [bottom-right] o inferior direito
    }
# Feminine, with no article, so that it can follow "a", "na", "da" or "pela".
line-name =
    { $line ->
        [row] fileira
        [column] coluna
       *[diagonal] diagonal
        [top-row] fileira de cima
        [middle-row] fileira do meio
        [bottom-row] fileira de baixo
        [left-column] coluna da esquerda
        [middle-column] coluna do meio
        [right-column] coluna da direita
    }
a-combination =
    { $combination ->
        [open-four]
            { $game ->
                [five] um quatro aberto
               *[other] uma linha que vence nas duas pontas
            }
        [four-three]
            { $game ->
                [five] um quatro e um três aberto de uma vez
               *[other] uma ameaça e uma linha aberta de uma vez
            }
        [double-three]
            { $game ->
                [five] um três duplo
               *[other] duas linhas abertas de uma vez
            }
        [forbidden-block] um quatro cujo bloqueio é proibido
       *[fork]
            { $game ->
                [five] dois quatros de uma vez
               *[other] uma ameaça dupla
            }
    }
a-four =
    { $game ->
        [five] um quatro
       *[other] uma ameaça
    }
an-open-three =
    { $game ->
        [five] um três aberto
       *[other] uma linha aberta
    }
the-opponents-four =
    { $game ->
        [five]
            { $you ->
                [other] o seu quatro
               *[nobody] o quatro { of-the-opponent }
            }
       *[other]
            { $you ->
                [other] a sua linha
               *[nobody] a linha { of-the-opponent }
            }
    }
the-opponents-three =
    { $game ->
        [five]
            { $you ->
                [other] o seu três aberto
               *[nobody] o três aberto { of-the-opponent }
            }
       *[other]
            { $you ->
                [other] a sua linha aberta
               *[nobody] a linha aberta { of-the-opponent }
            }
    }
two-sentences = { $first } { $second }

## What a move does, where a line wins

does-complete =
    { $game ->
        [five] { The-move } faz cinco em linha.
       *[other] { The-move } completa a { line-name }.
    }
does-fork =
    { $game ->
        [five] { The-move } faz dois quatros de uma vez, e { the-opponent } só consegue bloquear um.
       *[other] { The-move } cria uma ameaça dupla, e { the-opponent } só consegue bloquear uma das duas.
    }
does-open-four =
    { $game ->
        [five] { The-move } faz um quatro aberto, e { the-opponent } não tem como bloquear as duas pontas.
       *[other] { The-move } ameaça vencer nas duas pontas, e { the-opponent } só consegue bloquear uma.
    }
does-forbidden-block = { The-move } faz um quatro, e { the-opponent } não pode bloquear: a casa é proibida.
does-four-three = { The-move } cria { a-four }, que { the-opponent } precisa bloquear, e ainda { an-open-three }.
does-double-three = { The-move } cria { a-combination }, e um bloqueio só não basta.
does-block =
    { $game ->
        [five] { The-move } bloqueia { the-opponents-four }, a uma só peça do cinco.
       *[other] { The-move } bloqueia { the-opponents-four }.
    }
does-block-and-threaten = { The-move } bloqueia { the-opponents-four } e contra-ataca com { a-four }.
does-block-one = { The-move } bloqueia uma ameaça, mas { the-opponent } ainda pode vencer em outra casa.
does-cannot-block = { The-mover } não pode bloquear { the-opponents-four }: a casa é proibida.
does-threaten =
    { $game ->
        [five] { The-move } faz um quatro na { line-name } e obriga { the-opponent } a bloquear na hora.
       *[other] { The-move } ameaça completar a { line-name } e obriga { the-opponent } a bloquear.
    }
does-threaten-first = { The-move } ataca, e { the-opponent } precisa bloquear em vez de fazer uma ameaça dupla.
does-block-three =
    { $game ->
        [five] { The-move } bloqueia { the-opponents-three } antes que vire um quatro aberto.
       *[other] { The-move } bloqueia { the-opponents-three } antes que ameace nas duas pontas.
    }
does-block-three-with-three =
    { $game ->
        [five] { The-move } bloqueia { the-opponents-three } e responde com outro.
       *[other] { The-move } bloqueia { the-opponents-three } e responde com outra.
    }
does-block-one-three =
    { $game ->
        [five] { The-move } bloqueia um três aberto, mas { the-opponent } ainda tem outro.
       *[other] { The-move } bloqueia uma linha aberta, mas { the-opponent } ainda tem outra.
    }
does-open-three =
    { $game ->
        [five] { The-move } faz um três aberto na { line-name }, e { the-opponent } precisa responder.
       *[other] { The-move } abre uma linha: mais uma peça na { line-name } daria dois jeitos de vencer.
    }
does-prevent = { The-move } impede { the-opponent } de fazer { a-combination }.
does-prepare = { The-move } prepara { a-combination }.
does-build-up-to = { The-move } começa um ataque que leva a { a-combination }.
does-start-fours =
    { $game ->
        [five] { The-move } começa uma sequência de quatros, sempre forçando o bloqueio, até o cinco.
       *[other] { The-move } começa uma sequência de ameaças, sempre forçando o bloqueio, até fechar a linha.
    }
does-build-and-hinder = { The-move } faz duas coisas: começa uma linha e deixa { the-opponent } com menos espaço.
does-build-lines =
    { $lines ->
        [2] { The-move } reforça duas linhas de uma vez, e as duas têm espaço para crescer.
       *[other] { The-move } reforça { $lines } linhas de uma vez, todas com espaço para crescer.
    }
does-build =
    { $marks ->
        [2] { The-move } junta duas peças na { line-name }, com espaço para completar a linha.
        [3] { The-move } junta três peças na { line-name }, com espaço para completar a linha.
       *[other] { The-move } junta { $marks } peças na { line-name }, com espaço para completar a linha.
    }
does-hinder =
    { $marks ->
        [1]
            { $you ->
                [other] { The-move } tira espaço da sua peça antes que ela avance pela { line-name }.
               *[nobody] { The-move } tira espaço da peça { of-the-opponent } antes que ela avance pela { line-name }.
            }
        [2]
            { $you ->
                [other] { The-move } corta o caminho das suas duas peças na { line-name }.
               *[nobody] { The-move } corta o caminho das duas peças { of-the-opponent } na { line-name }.
            }
       *[other]
            { $you ->
                [other] { The-move } corta o caminho das suas { $marks } peças na { line-name }.
               *[nobody] { The-move } corta o caminho das { $marks } peças { of-the-opponent } na { line-name }.
            }
    }
does-take-centre =
    { $subject ->
        [place] Pela casa do meio passam mais linhas do que por qualquer outra.
       *[other] { The-move } ocupa o centro, por onde passam mais linhas.
    }
does-take-corner = { The-move } ocupa um canto, por onde passam três linhas. Pela lateral passam só duas.
does-have-room =
    { $lines ->
        [one] { The-move } começa uma linha que ainda não está bloqueada.
        [2] { The-move } abre caminho, com espaço para uma linha em duas direções.
       *[other] { The-move } abre caminho, com espaço para uma linha em { $lines } direções.
    }
does-wait =
    { $you ->
        [mover] { The-move } só serve para esperar: nenhuma linha sua pode passar por ali.
       *[nobody] { The-move } só serve para esperar: nenhuma linha { of-the-mover } pode passar por ali.
    }
does-last-cell = { The-move } encerra a partida sem linha para ninguém.

## What a move does in misère

does-make-line = { The-move } faz linha, e por isso perde.
does-no-safe-cell = { The-move } faz linha, como qualquer outra faria: não há mais casa segura.
does-leave-no-safe-cell = { The-move } deixa { the-opponent } sem casa segura: todas as que sobram fazem linha.
does-only-safe-cell =
    { $you ->
        [mover] { The-move } é sua única opção segura: qualquer outra faz linha.
       *[nobody] { The-move } é a única opção segura: qualquer outra faz linha.
    }
does-start-mirror =
    { $you ->
        [other] { The-move } ocupa o centro. Daí em diante, a casa oposta à sua última peça é sempre segura.
       *[nobody] { The-move } ocupa o centro. Daí em diante, a casa oposta à última peça { of-the-opponent } é sempre segura.
    }
does-mirror =
    { $you ->
        [other] { The-move } espelha a sua peça do outro lado do centro, o que é sempre seguro.
       *[nobody] { The-move } espelha a peça { of-the-opponent } do outro lado do centro, o que é sempre seguro.
    }
does-keep-safe-cells = { The-move } não faz linha. Casas seguras: { $own } para { the-mover } e { $theirs } para { the-opponent }.

## What a move does in vanishing

does-trap =
    { $you ->
        [other] { The-move } se alinha com a sua peça que vai sumir, então não dá para bloquear.
       *[nobody] { The-move } se alinha com a peça { of-the-opponent } que vai sumir, então não dá para bloquear.
    }
does-prepare-trap =
    { $you ->
        [other] { The-move } monta uma armadilha: o seu bloqueio vai sumir bem na hora H.
       *[nobody] { The-move } monta uma armadilha: o bloqueio { of-the-opponent } vai sumir bem na hora H.
    }
does-force-into-trap = { The-move } força um bloqueio, e logo um bloqueio vai sumir bem na hora H.
does-ignore-fading-line =
    { $you ->
        [other] { The-move } não bloqueia, nem precisa: uma das suas duas peças em linha vai sumir.
       *[nobody] { The-move } não bloqueia, nem precisa: uma das duas peças { of-the-opponent } em linha vai sumir.
    }
does-uncover =
    { $you ->
        [mover] { The-move } faz sumir sua peça mais antiga, que bloqueava { the-opponents-four }.
       *[nobody] { The-move } faz sumir a peça mais antiga, que bloqueava { the-opponents-four }.
    }

## What a move does in Ultimate

does-complete-boards = { The-move } ganha o último tabuleiro da { line-name } e vence a partida.
does-head-for = { The-move } começa um ataque sem defesa pela { line-name }.
does-corner = { The-move } deixa { the-opponent } só com respostas que abrem o último tabuleiro de uma linha.
does-squeeze = { The-move } manda { the-opponent } { to-the-board }, onde nenhuma casa é segura.
does-take =
    { $lines ->
        [0] { The-move } ganha { the-board }, mas ele já não importa para { the-mover }.
        [one] { The-move } ganha { the-board }, que está em uma linha que { the-mover } ainda pode fechar.
       *[other] { The-move } ganha { the-board }, que está em { $lines } linhas que { the-mover } ainda pode fechar.
    }
does-take-second = { The-move } ganha { the-board }. Agora { the-mover } pode vencer a partida com { the-second-board }.
does-take-needed = { The-move } ganha { the-board }, de que { the-opponent } precisava para a { line-name }.
does-take-but-free = { The-move } ganha { the-board }, mas deixa { the-opponent } escolher onde jogar.
does-trade =
    { $stake ->
        [second] { The-move } ganha um tabuleiro, mas cede { the-second-board }, e { the-opponent } fica com dois na { line-name }.
       *[other] { The-move } faz uma troca: ganha { the-board } e cede { the-second-board }.
    }
does-save =
    { $stake ->
        [last] { The-move } defende { the-board }, que faltava para { the-opponent } fechar a { line-name }.
        [second] { The-move } defende { the-board }, que { the-opponent } queria para a { line-name }.
       *[other]
            { $you ->
                [other] { The-move } bloqueia o seu dois em linha { in-the-board }.
               *[nobody] { The-move } bloqueia o dois em linha { of-the-opponent } { in-the-board }.
            }
    }
does-give =
    { $stake ->
        [last] { The-move } deixa { the-opponent } ganhar { the-board }, o último que falta na { line-name }.
        [second] { The-move } deixa { the-opponent } ganhar { the-board } e ficar com dois na { line-name }.
        [nothing] { The-move } só cede { the-board }, que já não importa para { the-opponent }.
       *[first] { The-move } deixa { the-opponent } ganhar { the-board }.
    }
does-sacrifice =
    { $lines ->
        [one]
            { $you ->
                [other] { The-move } cede { the-board }, que só está em uma linha sua.
               *[nobody] { The-move } cede { the-board }, que só está em uma linha { of-the-opponent }.
            }
       *[other] { The-move } cede { the-board }, e mesmo assim é boa.
    }
does-must-give = { The-move } cede { the-board }, mas aqui toda jogada cede algum.
does-bait = { The-move } oferece uma troca: se { the-opponent } ganhar { the-board }, { the-mover } pode ganhar outro.
does-save-but-give = { The-move } defende { the-board }, mas deixa { the-opponent } ganhar { the-second-board }.
does-offer = { The-move } oferece { the-board } para { the-opponent }, mas a melhor resposta é recusar.
does-decoy = { The-move } deixa { the-board } como isca: se { the-opponent } pegar, { the-mover } vence na hora.
does-free = { The-move } manda { the-opponent } a um tabuleiro fechado, o que dá escolha livre.
does-free-harmlessly = { The-move } deixa { the-opponent } escolher onde jogar, mas não há tabuleiro para ganhar agora.
does-threaten-game = { The-move } ameaça ganhar { the-board }, o último que falta na { line-name }.
does-threaten-board =
    { $stake ->
        [second] { The-move } ameaça ganhar { the-board }, que seria o segundo na { line-name }.
       *[other] { The-move } ameaça ganhar { the-board }: mandar { the-mover } para lá é entregá-lo.
    }
does-shut-out =
    { $lines ->
        [one] { The-move } impede { the-opponent } de ganhar { the-board }: uma linha de tabuleiros a menos.
       *[other] { The-move } impede { the-opponent } de ganhar { the-board }: { $lines } linhas de tabuleiros a menos.
    }
does-claim-centre = { The-move } começa uma linha no tabuleiro central, o que mais importa: ele está em quatro linhas.
does-threaten-but-give = { The-move } ameaça { the-board }, mas em troca cede { the-second-board }.
does-only-safe-board = { The-move } é a única segura: as outras dão um tabuleiro ou escolha livre para { the-opponent }.
does-steer-clear =
    { $stake ->
        [last] { The-move } deixa { the-opponent } fora do { board-name }, o último que falta na { line-name }.
       *[other] { The-move } deixa { the-opponent } fora do { board-name }, envenenado: basta uma peça ali.
    }
does-send-to-useless = { The-move } manda { the-opponent } { to-the-board }, que já não importa para { the-opponent }.
does-send-to-empty = { The-move } é segura: manda { the-opponent } { to-the-board }, que ainda está vazio.
does-send-to-barren = { The-move } manda { the-opponent } { to-the-board }, onde não dá para fazer dois em linha.
does-gain-foothold = { The-move } começa uma linha { in-the-board } sem entregar nada.
does-send = { The-move } manda { the-opponent } { to-the-board }, que ainda não dá para ganhar.

## How the game will end

forecast-win =
    { $game ->
        [misere] { The-opponent } vai ficar sem casas seguras primeiro.
       *[other] { The-mover } pode vencer em { turns-counted }.
    }
# A number of moves, with its noun.
turns-counted =
    { $turns ->
        [one] uma jogada
       *[other] { $turns } jogadas
    }
forecast-win-anyway = { The-mover } ainda pode vencer em { turns-counted }.
forecast-loss = Mesmo assim, { the-opponent } pode forçar a vitória.

## What is wrong with a move

fault-left-line = { The-mover } não bloqueou { the-opponents-four }, que se completa com mais uma peça.
fault-left-three =
    { $game ->
        [five] { The-mover } deixou { the-opponents-three } virar um quatro aberto.
       *[other] { The-mover } deixou { the-opponents-three } crescer até vencer nas duas pontas.
    }
fault-left-two =
    { $you ->
        [other] { The-mover } deixou o seu dois aberto na { line-name } livre para virar um três aberto.
       *[nobody] { The-mover } deixou o dois aberto { of-the-opponent } na { line-name } livre para virar um três aberto.
    }
fault-left-attack =
    { $you ->
        [other] { The-mover } não bloqueou as suas peças na { line-name }, e elas levam a uma vitória forçada.
       *[nobody] { The-mover } não bloqueou as peças { of-the-opponent } na { line-name }, e elas levam a uma vitória forçada.
    }
fault-blocked-loosely =
    { $you ->
        [other] { The-mover } bloqueou mal as suas peças na { line-name }, e elas levam a uma vitória forçada.
       *[nobody] { The-mover } bloqueou mal as peças { of-the-opponent } na { line-name }, e elas levam a uma vitória forçada.
    }
fault-allowed = { The-mover } deixou { the-opponent } fazer { a-combination }.
fault-provoked =
    { $you ->
        [mover] Ao bloquear a sua ameaça, { the-opponent } consegue { a-combination }.
       *[nobody] Ao bloquear a ameaça { of-the-mover }, { the-opponent } consegue { a-combination }.
    }
fault-allowed-later = Agora { the-opponent } pode forçar a vitória, com { a-combination }.
fault-allowed-fours =
    { $game ->
        [five] { The-mover } deixou { the-opponent } vencer com um quatro atrás do outro, sempre forçando o bloqueio.
       *[other] { The-mover } deixou { the-opponent } vencer com uma ameaça atrás da outra, sempre forçando o bloqueio.
    }
fault-allowed-winning-four = Agora { the-opponent } pode fazer um quatro na { line-name } e seguir de ameaça em ameaça até vencer.
fault-allowed-winning-three = Agora { the-opponent } pode fazer um três aberto na { line-name }, que inicia uma vitória forçada.
fault-allowed-win = { The-mover } deixou { the-opponent } começar uma sequência de ameaças que vence em { turns-counted }.
fault-blocked-wrong-side = { The-mover } bloqueou { the-opponents-three } no lugar errado, e o ataque continua.
fault-wrong-threat = { The-mover } fez a ameaça errada: a melhor ainda rende algo depois do bloqueio.
fault-only-blocked = { The-mover } bloqueou { the-opponents-three }, mas a mesma peça podia fazer mais.
fault-wasted-threat = { The-mover } gastou { a-four } cedo demais: é fácil de bloquear, e depois não serve mais.
fault-wasted-three = { The-mover } fez { an-open-three } cedo demais: depois do bloqueio, não vem outra ameaça.
fault-early-three = { The-mover } gastou { an-open-three } cedo demais: depois do bloqueio, não serve mais.
fault-block-attacks =
    { $you ->
        [mover] { The-opponent } precisa bloquear a sua ameaça, e essa mesma peça cria outra em resposta.
       *[nobody] { The-opponent } precisa bloquear a ameaça { of-the-mover }, e essa mesma peça cria outra em resposta.
    }
fault-block-builds =
    { $you ->
        [mover] { The-opponent } precisa bloquear o seu três aberto, e essa mesma peça faz um dois aberto.
       *[nobody] { The-opponent } precisa bloquear o três aberto { of-the-mover }, e essa mesma peça faz um dois aberto.
    }
fault-allowed-three = { The-mover } deixou { the-opponent } tomar a iniciativa, com { an-open-three } na { line-name }.
fault-allowed-preparation = { The-mover } deu tempo para { the-opponent } preparar { a-combination }.
fault-waited =
    { $you ->
        [mover] { The-mover } esperou e deu tempo para { the-opponent } bloquear o seu dois aberto.
       *[nobody] { The-mover } esperou e deu tempo para { the-opponent } bloquear o dois aberto.
    }
fault-gave-up-initiative = { The-mover } cedeu a iniciativa com uma jogada que não é forçante.
fault-needless-defence = { The-mover } defendeu quando { the-opponent } não tinha quatro nem três aberto.
fault-strayed = { The-mover } jogou longe demais das outras peças: dali não dá para atacar nem bloquear.
fault-weak-shape =
    { $twos ->
        [0] { The-mover } não fez nenhum dois aberto: um par com espaço para virar um três aberto.
        [one] { The-mover } fez só um dois aberto, e uma peça podia fazer mais.
       *[other] { The-mover } fez { $twos } dois abertos, e uma peça podia fazer mais.
    }
fault-narrow-two = { The-mover } fez um dois aberto com poucas formas de virar um três aberto.
fault-builds-less = { The-mover } reforçou menos linhas próprias do que uma só peça permitia.
fault-closed-three = { The-mover } fez um três na { line-name } que não é aberto: não é uma jogada forçante.
fault-left-key-cell = { The-mover } deixou para { the-opponent } a casa-chave, onde várias linhas se cruzam.
fault-few-lines =
    { $lines ->
        [0] { The-mover } não reforçou nem cortou nenhuma linha.
        [one] { The-mover } reforçou ou cortou só uma linha. Procure uma casa onde várias se cruzem.
       *[other] { The-mover } reforçou ou cortou { $lines } linhas. Procure uma casa onde mais linhas se cruzem.
    }
fault-allowed-shape =
    { $twos ->
        [one] { The-mover } deixou { the-opponent } fazer um dois aberto.
       *[other] { The-mover } deixou { the-opponent } fazer vários dois abertos com uma só peça.
    }
fault-made-line = { The-mover } fez linha quando ainda havia uma casa segura.
fault-runs-out =
    { $you ->
        [mover] Agora { the-opponent } pode esgotar as suas casas seguras, até { the-mover } ter que fazer linha.
       *[nobody] Agora { the-opponent } pode esgotar as casas seguras { of-the-mover }, que vai ter que fazer linha.
    }
fault-blocked-fading-line = { The-mover } bloqueou uma linha que já ia sumir e perdeu uma jogada.
fault-block-will-vanish =
    { $you ->
        [mover] Agora { the-opponent } pode mirar na sua peça mais antiga e vencer quando ela sumir.
       *[nobody] Agora { the-opponent } pode mirar na peça mais antiga { of-the-mover } e vencer quando ela sumir.
    }
fault-sent-to-win =
    { $stake ->
        [last] { The-mover } mandou { the-opponent } { to-the-board }, o último que falta na { line-name }.
        [second] { The-mover } deixou { the-opponent } ganhar { the-board } e ficar com dois tabuleiros na { line-name }.
       *[other] { The-mover } mandou { the-opponent } { to-the-board }, envenenado: ali { the-opponent } pode fazer três em linha.
    }
fault-freed-to-win =
    { $stake ->
        [last] { The-mover } mandou { the-opponent } a um tabuleiro fechado: a escolha livre permite vencer com { the-board }.
       *[other] { The-mover } mandou { the-opponent } a um tabuleiro fechado: a escolha livre permite ganhar { the-board }.
    }
fault-freed = { The-mover } mandou { the-opponent } a um tabuleiro fechado: a escolha livre permite pegar a melhor casa.
fault-allowed-boards =
    { $turns ->
        [2]
            { $you ->
                [mover] Depois de uma boa resposta, toda jogada sua entrega o último tabuleiro de uma linha.
               *[nobody] Depois de uma boa resposta, toda jogada { of-the-mover } entrega o último tabuleiro de uma linha.
            }
       *[other] { The-mover } deixou { the-opponent } forçar a vitória em { turns-counted }, pela { line-name }.
    }
fault-loses-board =
    { $stake ->
        [last] Agora { the-opponent } pode chegar a ganhar { the-board }, o último que falta na { line-name }.
        [second] Agora { the-opponent } pode chegar a ganhar { the-board } e ter dois na { line-name }.
       *[other] Agora { the-opponent } pode ganhar { the-board } em poucas jogadas.
    }
fault-left-board =
    { $stake ->
        [second] { The-mover } deixou passar { the-board }, o segundo na { line-name }.
       *[other] { The-mover } deixou passar { the-board }, que se ganhava com uma peça.
    }
fault-missed-board = { The-mover } podia ter ganhado { the-board } em poucas jogadas.
fault-cramped = Agora { the-opponent } pode mandar { the-mover } { to-the-board }, onde nenhuma casa é segura.
fault-cramped-soon = Em { turns-counted }, { the-opponent } pode mandar { the-mover } { to-the-board }, já sem casa segura.
fault-few-safe-cells =
    { $cells ->
        [one] Agora { the-opponent } pode mandar { the-mover } { to-the-board }, com só uma casa segura.
       *[other] Agora { the-opponent } pode mandar { the-mover } { to-the-board }, com só { $cells } casas seguras.
    }
fault-left-safe-cell = { The-mover } deixou uma casa segura para { the-opponent }, e dava para não deixar nenhuma.
fault-missed-cramp = { The-mover } podia ter deixado { the-opponent } sem casas seguras.
fault-sent-to-block =
    { $you ->
        [mover] { The-mover } mandou { the-opponent } { to-the-board }, onde uma peça bloqueia o seu dois em linha.
       *[nobody] { The-mover } mandou { the-opponent } { to-the-board }, onde uma peça bloqueia o dois em linha { of-the-mover }.
    }
fault-sent-to-threaten =
    { $stake ->
        [last] { The-mover } deixou { the-opponent } fazer dois em linha { in-the-board }, o último que falta na { line-name }.
        [second] { The-mover } deixou { the-opponent } fazer dois em linha { in-the-board }, que importa para a { line-name }.
       *[other] { The-mover } mandou { the-opponent } { to-the-board }, que ficará envenenado com dois em linha.
    }
fault-left-poison = { The-mover } não bloqueou o dois em linha { in-the-board }, que segue envenenado.
fault-missed-poison = { The-mover } deixou passar um dois em linha num tabuleiro que importa para { the-mover }.
fault-sent-to-key-board =
    { $stake ->
        [last] { The-mover } deixou { the-opponent } jogar { in-the-board }, o último que falta na { line-name }.
        [second] { The-mover } deixou { the-opponent } jogar { in-the-board }, que seria o segundo na { line-name }.
       *[other]
            { $you ->
                [other] { The-mover } mandou { the-opponent } { to-the-board }, que está em { $lines } linhas suas.
               *[nobody] { The-mover } mandou { the-opponent } { to-the-board }, que está em { $lines } linhas { of-the-opponent }.
            }
    }
fault-took-minor-board =
    { $lines ->
        [0] { The-mover } gastou uma jogada { in-the-board }, que já não importa para { the-mover }.
       *[other]
            { $you ->
                [mover] { The-mover } gastou uma jogada { in-the-board }, que só está em uma linha sua.
               *[nobody] { The-mover } gastou uma jogada { in-the-board }, que só está em uma linha { of-the-mover }.
            }
    }

missed-win =
    { $turns ->
        [one] { The-mover } podia ter vencido na hora.
       *[other] { The-mover } deixou escapar uma vitória em { $turns } jogadas.
    }
missed-fork =
    { $game ->
        [five] { The-mover } deixou escapar uma vitória em 2 jogadas.
       *[other] { The-mover } deixou escapar uma ameaça dupla.
    }
missed-stronger = { The-mover } tinha uma jogada mais forte.
missed-better = { The-move } era mais forte.
missed-lucky-escape = { The-opponent } escapou por pouco.
missed-in-your-favour = { The-mover } deixou passar uma jogada mais forte, e isso ajudou { the-opponent }.

## The better move, which is $subject

remedy-blocks = { The-move } bloqueava a ameaça.
remedy-blocks-three = { The-move } bloqueava na hora { the-opponents-three }.
remedy-blocks-elsewhere = { The-move } era o lugar certo para bloquear { the-opponents-three }.
remedy-blocks-and-builds = { The-move } bloqueava o três aberto e ainda reforçava uma linha.
remedy-blocks-and-cuts =
    { $you ->
        [other] { The-move } bloqueava o três aberto e ainda cortava outra linha sua.
       *[nobody] { The-move } bloqueava o três aberto e ainda cortava outra linha { of-the-opponent }.
    }
remedy-cuts-attack =
    { $you ->
        [other] { The-move } bloqueava as suas peças na { line-name }, antes que atacassem.
       *[nobody] { The-move } bloqueava as peças { of-the-opponent } na { line-name }, antes que atacassem.
    }
remedy-takes-crossing =
    { $you ->
        [other] { The-move } ocupava o cruzamento das suas linhas.
       *[nobody] { The-move } ocupava o cruzamento das linhas { of-the-opponent }.
    }
remedy-blocks-two =
    { $you ->
        [other] { The-move } bloqueava o seu dois aberto.
       *[nobody] { The-move } bloqueava o dois aberto { of-the-opponent }.
    }
remedy-blocks-and-makes-two =
    { $you ->
        [other] { The-move } bloqueava o seu dois aberto e fazia um para { the-mover }.
       *[nobody] { The-move } bloqueava o dois aberto { of-the-opponent } e fazia um para { the-mover }.
    }
remedy-cuts-and-makes-two =
    { $you ->
        [other] { The-move } bloqueava as suas peças e fazia um dois aberto para { the-mover }.
       *[nobody] { The-move } bloqueava as peças { of-the-opponent } e fazia um dois aberto para { the-mover }.
    }
remedy-makes-wider-two = { The-move } fazia um dois aberto com mais formas de crescer.
remedy-makes-four = { The-move } atacava primeiro, com { a-four }.
remedy-four-first = { The-move } forçava um bloqueio com { a-four }, dando tempo para defender.
remedy-makes-three = { The-move } atacava primeiro, com { an-open-three } na { line-name }.
remedy-keeps-attacking = { The-move } atacava, com outra ameaça em seguida.
remedy-attacks-and-builds = { The-move } também ameaçava, e ainda fazia um dois aberto para depois.
remedy-counters = { The-move } alinhava três peças, para responder ao ataque com um quatro.
remedy-prepares = { The-move } preparava { a-combination }.
remedy-makes-twos =
    { $twos ->
        [one] { The-move } fazia um dois aberto, para atacar depois.
       *[other] { The-move } fazia vários dois abertos de uma vez, para atacar depois.
    }
remedy-builds =
    { $you ->
        [mover] { The-move } reforçava as suas linhas.
       *[nobody] { The-move } reforçava as linhas { of-the-mover }.
    }
remedy-hinders =
    { $you ->
        [other] { The-move } cortava as suas linhas.
       *[nobody] { The-move } cortava as linhas { of-the-opponent }.
    }
remedy-builds-and-hinders =
    { $you ->
        [mover] { The-move } reforçava as suas linhas e cortava as { of-the-opponent }.
        [other] { The-move } reforçava as linhas { of-the-mover } e cortava as suas.
       *[nobody] { The-move } reforçava as linhas { of-the-mover } e cortava as { of-the-opponent }.
    }
remedy-takes = { The-move } ganhava { the-board }.
remedy-takes-soon = { The-move } levava a ganhar { the-board }.
remedy-saves =
    { $you ->
        [other] { The-move } bloqueava o seu dois em linha.
       *[nobody] { The-move } bloqueava o dois em linha { of-the-opponent }.
    }
remedy-poisons = { The-move } fazia dois em linha { in-the-board }: { the-opponent } não podia mandar { the-mover } para lá sem risco.
remedy-cramps = { The-move } mandava { the-opponent } { to-the-board }, sem casa segura.
remedy-cramps-soon = { The-move } logo deixava { the-opponent } sem casa segura { in-the-board }.
remedy-keeps-safe-cells = { The-move } levava { to-the-board } e deixava uma casa segura para { the-mover } após a resposta.
remedy-gives =
    { $lines ->
        [0] { The-move } cedia { the-board }, que já não importa para { the-opponent }.
       *[other] { The-move } cedia { the-board } em vez disso.
    }
remedy-frees = { The-move } dava escolha livre, um mal menor.
remedy-sends-to-lesser =
    { $lines ->
        [0]
            { $you ->
                [other] { The-move } levava { to-the-board }, que não está em nenhuma linha sua.
               *[nobody] { The-move } levava { to-the-board }, que não está em nenhuma linha { of-the-opponent }.
            }
       *[other] { The-move } levava { to-the-board }, que importa menos para { the-opponent }.
    }
remedy-sends = { The-move } mandava { the-opponent } { to-the-board }.
remedy-wins = { The-move } levava à vitória.
remedy-safe = { The-move } era segura.
remedy-gives-nothing = { The-move } era segura: nem tabuleiro, nem escolha livre para { the-opponent }.
remedy-better = { The-move } era melhor.
remedy-lasts-longer = { The-move } resistia mais.

## Hints

hint-line = Dica: { $sentence }
hint-heading = { The-move } é a melhor
hint-heading-win =
    { $turns ->
        [1] { The-move } vence
        [2] { The-move } vence em duas
        [3] { The-move } vence em três
        [4] { The-move } vence em quatro
       *[other] { The-move } vence em { $turns }
    }
hint-heading-loss = { The-move } resiste

## Reviews

review-heading =
    { $grade ->
        [mistake] Jogada { $number } de { $moves }: erro
        [blunder] Jogada { $number } de { $moves }: erro grave
       *[other] Jogada { $number } de { $moves }
    }
review-progress = Analisando a partida... { $percent }%
label-win = vence
label-draw = empata
label-loss = perde

summary-turned = A partida virou na jogada { $number }.
summary-overlooked = Na jogada { $number }, { the-mover } não bloqueou { the-opponents-four }.
summary-slipped = Veja de novo a jogada { $number }.
summary-flawless =
    { $you ->
        [nobody] Ninguém errou.
       *[mover] Você não errou nenhuma. Mandou bem!
    }
summary-foregone = { The-mover } podia forçar a vitória desde a primeira jogada.
summary-nothing-clear =
    { $you ->
        [nobody] Nenhuma jogada foi um erro claro.
       *[mover] Nenhuma jogada sua foi um erro claro.
    }

feat-combination = Na jogada { $number }, { the-mover } fez { a-combination }. Mandou bem!
feat-fours =
    { $game ->
        [five] { The-mover } fez { $count } quatros seguidos e deixou { the-opponent } sem tempo de atacar. Mandou bem!
       *[other] { The-mover } fez { $count } ameaças seguidas e deixou { the-opponent } sem tempo de atacar. Mandou bem!
    }
feat-open-three = Na jogada { $number }, { the-mover } fez { an-open-three } e foi até o fim. Mandou bem!
feat-left-no-safe-cell = { The-mover } deixou { the-opponent } sem casa segura. Mandou bem!
feat-trap = { The-mover } mirou na peça que ia sumir. Mandou bem!
feat-cornered = Na jogada { $number }, { the-mover } deixou { the-opponent } sem saída: toda resposta perdia. Mandou bem!
feat-boards = { The-mover } alinhou três tabuleiros na { line-name }. Mandou bem!
feat-defended =
    { $count ->
        [one]
            { $you ->
                [other] { The-mover } bloqueou a sua ameaça e aproveitou a chance. Mandou bem!
               *[nobody] { The-mover } bloqueou a ameaça { of-the-opponent } e aproveitou a chance. Mandou bem!
            }
       *[other] { The-mover } bloqueou { $count } ameaças e aproveitou a chance. Mandou bem!
    }
feat-spotted = { The-mover } montou uma linha e enxergou a casa que faltava. Mandou bem!
feat-stayed-safe = { The-mover } fugiu de todas as linhas até { the-opponent } fazer uma. Mandou bem!

## A second try at a mistake

attempt-works = Isso!
attempt-fails = Não é essa.
attempt-misses-win = Dá para vencer aqui, e assim a vitória escapa.
attempt-misses-better = Existe uma jogada mais forte. Procure!

## The console

console-title = { $title }: { $mode }
console-title-match = { $title }: { $mode }, melhor de { $games } (X { $x }, O { $o })
console-title-practice = { $title }: { $mode }, treino
console-score = X ({ $x }) { $x_wins } | empates { $ties } | O ({ $o }) { $o_wins }
console-welcome = Digite help para ver os comandos.
console-welcome-friends = Digite help para ver os comandos, ou opponent easy para enfrentar o computador.
console-goodbye = Valeu pelo jogo. Até mais!
console-resume = Para continuar esta partida, execute:
console-failure = erro: não foi possível ler ou gravar: { $cause }

console-turn = Vez do { $mark } ({ $player })
console-turn-in-board = Vez do { $mark } ({ $player }), no tabuleiro { $board }
console-turn-fading = Vez do { $mark } ({ $player }); a peça da casa { $cell } vai sumir
console-win = Vitória do { $mark }!
console-draw = Deu velha.
console-made-line = Quem fez linha foi o { $mark }.
console-marks-left =
    { $marks ->
        [one] Última peça antes do empate.
       *[other] Faltam { $marks } peças para o empate.
    }
console-computer-played = Jogada do { $mark }: { $cell }.
console-match-won =
    { $you ->
        [yes] Você levou a série por { $won } a { $lost }.
       *[no] { $player } levou a série por { $won } a { $lost }.
    }

console-ask-digit = { $mark }, escolha uma casa (1-9):
console-ask-in-board = { $mark }, escolha uma casa no tabuleiro { $board } (1-9):
console-ask-board-and-cell = { $mark }, escolha o tabuleiro e a casa (por exemplo, 53):
console-ask-coordinates = { $mark }, escolha uma casa (por exemplo, c3):
console-ask-again = Jogar de novo? (S/N)
console-ask-more = Aperte Enter para ver mais, ou digite um comando:
console-ask-back = Aperte Enter para ver a partida, ou digite um comando:
console-yes-or-no = Responda S (sim) ou N (não).
console-yes-answers = s sim
console-no-answers = n não nao

console-commands =
    undo, redo     desfaz uma jogada, ou refaz
    hint           a melhor jogada, e por quê
    review         onde a partida virou, e por quê
    review N       o tabuleiro na jogada N; next e previous vão aos erros
    try JOGADA     na análise, mostra se outra jogada era melhor
    from N         treina a partir da jogada N; o placar não muda
    new            começa uma nova partida
    mode NOME      classic, ultimate, vanishing, misere, gomoku, gomoku exact,
    {"               "}renju ou custom com tamanho e linha, como em mode custom 7 4
    opponent QUEM  friend (amigo), 1-20, easy, medium, hard, expert;
    {"               "}x QUEM e o QUEM definem quem joga com cada peça
    name x TEXTO   dá nome a uma pessoa; também name o TEXTO
    best of N      começa uma série; best of 0 encerra
    reset          zera o placar
    quit           sai, e mostra um comando para continuar a partida

console-score-reset = O placar foi zerado.
console-way-back = Digite undo para voltar à partida anterior.
console-which-mode = Use mode: classic, ultimate, vanishing, misere, gomoku [exact], renju, custom.
console-which-shape = Digite mode custom, um tamanho de { $least } a { $size } e uma linha de { $least } a { $line } que caiba.
console-which-opponent = Digite opponent e depois friend, easy, medium, hard, expert ou de 1 a 20.
console-which-person = Digite "name x" ou "name o", e depois o nome.
console-which-length = Digite best of e um número de 1 a { $most }, ou 0 para jogar sem série.
console-computer-has-no-name = Só dá para pôr nome em uma pessoa.

console-no-hint = Não há jogada para sugerir.
console-offer-review = Digite review para analisar a partida.
console-nothing-to-review = Ainda não há jogada para analisar.
console-which-move = Informe um número de jogada de 1 a { $moves }.
console-no-more-mistakes = Não há mais erros nessa direção.
console-review-first = Digite review N para escolher uma jogada, e depois tente outra.
console-practice = É só um treino: o resultado e o placar não mudam.
console-review-commands = Digite review N (ver a jogada N), next (ir a um erro) ou from N (treinar).
console-move-commands = Digite try e uma jogada para buscar outra melhor; next, previous ou from { $number }.
console-review-entry =
    { $grade ->
        [mistake] { $mark } { $cell }, erro. { $remark }
        [blunder] { $mark } { $cell }, erro grave. { $remark }
       *[other] { $mark } { $cell }: { $remark }
    }
console-played = Jogada do { $mark }: { $cell }. Chance do X depois dela: { $percent }%.
console-better = Melhor (*): { $cells }.
console-variation = Poderia seguir assim: { $moves }.
console-letters = A que leva cada casa: V vitória, E empate, D derrota.
console-letter-win = V
console-letter-draw = E
console-letter-loss = D
console-second-try = Jogada { $number }, nova tentativa
console-named = Agora o { $mark } se chama { $player }.

## Flags

flag-bad-best-of = --best-of deve ser de 1 a { $most }

## Moves that cannot be played

list-refused =
    { $cause ->
        [no-digit] a jogada { $place }, '{ $text }', não é um número de 1 a 9
        [no-board-and-cell] a jogada { $place }, '{ $text }', não é um tabuleiro e uma casa, ambos de 1 a 9, como 53
        [no-coordinates] a jogada { $place }, '{ $text }', não é uma casa de a1 a { $last }
        [taken] a jogada { $place }, '{ $text }', cai em uma casa ocupada
        [wrong-board] a jogada { $place }, '{ $text }', cai fora do tabuleiro { $board }, onde é preciso jogar
        [closed-board] a jogada { $place }, '{ $text }', cai no tabuleiro { $board }, que está fechado
        [overline] a jogada { $place }, '{ $text }', é proibida para as pretas: faz uma linha longa, de seis ou mais
        [double-four] a jogada { $place }, '{ $text }', é proibida para as pretas: faz um quatro duplo
        [double-three] a jogada { $place }, '{ $text }', é proibida para as pretas: faz um três duplo
        [game-over] a jogada { $place }, '{ $text }', veio tarde demais: a partida já acabou
        [out-of-turn] a jogada { $place }, '{ $text }', tem a peça errada: é a vez do { $mark }
        [misnumbered] a jogada { $place }, '{ $text }', tem o número errado: há uma jogada faltando ou repetida
        [no-move] a jogada { $place }, '{ $text }', é um número de jogada ou uma peça, sem casa depois
        [half] a jogada { $place }, '{ $text }', pode ser um tabuleiro ou uma casa: escreva os dois, como 53
        [row-or-number] a jogada { $place }, '{ $text }', pode ser uma jogada numerada ou uma fileira e uma coluna: escreva só as casas, de 1 a 9
        [cell-or-number] a jogada { $place }, '{ $text }', pode ser uma casa ou um número de jogada: escreva a3 para a casa, ou 1. para o número
        [aside] a jogada { $place }, '{ $text }', não usa os parênteses como a primeira: tire os comentários e os parênteses
       *[other] a jogada { $place }, '{ $text }', não pôde ser lida
    }

move-refused =
    { $cause ->
        [no-digit] Isso não é um número de 1 a 9.
        [no-board-and-cell] Isso não é um tabuleiro e uma casa, ambos de 1 a 9, como 53.
        [no-coordinates] Isso não é uma casa de a1 a { $last }.
        [taken] Essa casa já está ocupada.
        [wrong-board] Isso fica fora do tabuleiro { $board }, onde é preciso jogar.
        [closed-board] Isso fica no tabuleiro { $board }, que está fechado.
        [overline] As pretas não podem fazer seis ou mais em linha.
        [double-four] As pretas não podem fazer um quatro duplo.
        [double-three] As pretas não podem fazer um três duplo.
        [game-over] Tarde demais: a partida já acabou.
        [out-of-turn] Peça errada: é a vez do { $mark }.
        [no-move] Faltou dizer a casa.
        [half] A escolha é livre: digite o tabuleiro e depois a casa, como 53.
        [row-or-number] Cada casa tem um só número, de 1 a 9, e não fileira e coluna.
        [several-digits] Digite uma jogada por vez, com um só número de 1 a 9.
        [several] Isso é mais de uma jogada: digite uma por vez.
       *[other] Isso não parece uma jogada.
    }
prompt-try-again = Tente de novo.
prompt-try-again-or-help = Tente de novo, ou digite help.

line-too-long = a linha passa de 64 KiB
line-utf-16 = o texto está em UTF-16; salve como UTF-8
prompt-too-long = Não foi possível ler: a linha passa de 64 KiB.
prompt-utf-16 = Não foi possível ler: o texto está em UTF-16; salve como UTF-8.

## The window cannot open, or stops

failure-no-display =
    O Tic-Tac-Toe não consegue abrir a janela: nenhuma tela foi encontrada.
    { failure-advice }
failure-no-opengl =
    O Tic-Tac-Toe não consegue abrir a janela: o OpenGL não está disponível.
    { failure-advice }
failure-no-library =
    O Tic-Tac-Toe não consegue abrir a janela: falta a biblioteca do sistema { $library }.
    { failure-advice }
failure-advice = É preciso um ambiente gráfico com OpenGL. Para jogar no terminal, execute tictactoe-console.
failure-crash =
    O Tic-Tac-Toe parou por causa de uma falha: { $fault }.
    Abra o jogo de novo para continuar.

## While nothing is being saved. $file is the name of a file or folder.

not-saving-newer = Jogando sem salvar: o arquivo salvo é de uma versão mais nova.
not-saving-another-window = Jogando sem salvar: outra janela está usando o arquivo salvo.
not-saving-no-home = Jogando sem salvar: não há pasta pessoal.
not-saving-damaged = Jogando sem salvar: o arquivo salvo está danificado.
not-saving-file =
    { $cause ->
        [full] Jogando sem salvar: o disco está cheio.
        [read-only] Jogando sem salvar: o disco é somente leitura.
        [denied] Jogando sem salvar: não há permissão para usar { $file }.
        [file-in-the-way] Jogando sem salvar: um arquivo impede a criação de { $file }.
        [not-a-file] Jogando sem salvar: { $file } não é um arquivo comum.
        [missing] Jogando sem salvar: não foi possível achar nem criar { $file }.
       *[other] Jogando sem salvar: o disco falhou em { $file }.
    }
saving-again = O jogo voltou a salvar, e está tudo guardado.

## Quitting while nothing is being saved

quit-title = Sair sem salvar?
quit-loses = O que você fez desde que o jogo parou de salvar será perdido.
quit-anyway = Sair assim mesmo
quit-stay = Continuar jogando
quit-lost = Não foi possível salvar suas últimas jogadas.

## A damaged save. $file is a whole path, so no full stop follows it.

save-restored = O arquivo salvo sumiu ou foi danificado, então a última cópia inteira foi carregada.
save-damaged = Não foi possível ler um arquivo salvo por inteiro. Ele foi guardado como { $file }
save-bad-rows = Alguns dados salvos não faziam sentido e ficaram de fora.

## When the kept games cannot be listed

games-newer = As partidas foram salvas por uma versão mais nova.
games-no-home = Não há pasta pessoal onde procurar partidas.
games-unreadable =
    { $cause ->
        [denied] Algumas partidas não podem ser exibidas: não há permissão para ler { $file }.
        [not-a-file] Algumas partidas não podem ser exibidas: { $file } não é um arquivo comum.
       *[other] Algumas partidas não podem ser exibidas: não foi possível ler { $file }.
    }

## Names

name-empty = O nome precisa de pelo menos um caractere.
name-too-long = O nome pode ter até { $most } caracteres.
name-taken = Outro jogador já tem esse nome.

## The list of players

players = Jogadores
players-about = Cada jogador tem seus próprios placares, lições e erros.
players-playing = Jogando como { $name }
players-guest-playing = Jogando como visitante
players-new = Novo jogador
players-rename = Renomear
players-delete-again = Aperte de novo para apagar { $name }, com suas lições e suas partidas contra o computador.

## Pasting a game. $one and $other are the names of modes.

paste-bad-move = Não foi possível colar: { $reason }.
paste-empty = Não há texto para colar.
paste-not-a-game = Isso não é uma partida. Cole uma partida copiada, ou jogadas como { $example }.
paste-unknown-word = Não dá para abrir essa partida: o termo "{ $word }" é desconhecido.
paste-bad-shape = Não dá para abrir essa partida: não há tabuleiro sob medida com esse tamanho e essa linha.
paste-ambiguous = Essas jogadas servem tanto para { $one } quanto para { $other }. Escolha o modo e cole de novo.

## What --help prints

usage-heading = Uso:
usage-commands = Comandos:
usage-arguments = Argumentos:
usage-options = Opções:
usage-default = [padrão: { $value }]
usage-values = [valores possíveis: { $values }]

usage-window = Jogo da velha em uma janela, contra o computador ou um amigo, aqui ou online
usage-window-resumes = Se nenhuma opção descrever uma partida, a partida salva é retomada.
usage-console = Jogo da velha no terminal, contra o computador ou um amigo, aqui ou online
usage-analyze = Responde a cada lista de jogadas da entrada padrão com uma linha de JSON
usage-review = Responde a cada partida da entrada padrão com uma linha de JSON que avalia as jogadas
usage-games = Mostra cada partida guardada pela janela como uma linha de JSON
usage-players = Mostra os placares e o aprendizado de cada jogador como uma linha de JSON
usage-gomocup = Joga como motor para o Piskvork ou outro gerenciador da Gomocup
usage-puzzles = Mostra cada desafio do jogo como uma linha de JSON
usage-puzzle = Abre os desafios no terminal
usage-help-command = Mostra esta ajuda, ou a de um comando
usage-help = Mostra a ajuda
usage-version = Mostra a versão

usage-mode = Modo de jogo
usage-rule = No gomoku: cinco ou mais em linha, cinco exatos ou renju
usage-size = Casas em cada lado de um tabuleiro sob medida, de { $least } a { $most }
usage-line = Peças em linha para vencer em um tabuleiro sob medida, de { $least } a { $most }, sem passar do tamanho
usage-seat = Quem joga com o { $mark }
usage-name = Nome de quem joga com o { $mark }, com até { $most } caracteres
usage-best-of = Inicia uma série: leva quem vencer mais da metade de N partidas
usage-first = Quem começa
usage-moves = Começa da posição após estas jogadas, como "5 1 9"
usage-seed = Permite reproduzir as escolhas do computador
usage-language = Idioma do jogo
usage-theme = Cores e estilo; system é claro ou escuro, conforme o sistema
usage-data-dir = Salva aqui, e não na pasta de sempre
usage-log = Escreve cada jogada e resultado na saída padrão
usage-screen-reader = Funciona com leitor de tela, mesmo que nenhum seja detectado
usage-first-of-list = Quem faz a primeira jogada de cada lista
usage-level = Nível cuja jogada o analyze informa
usage-think-ms = Milissegundos para pensar em cada linha ou, no review, em cada jogada; 0 só aplica as regras
usage-nodes = Examina este número de posições, em vez de seguir o relógio; com --seed, o resultado é sempre o mesmo
usage-games-dir = Procura aqui, e não na pasta de sempre
usage-convert = Lê um registro, como SGF ou .psq, e imprime suas partidas
usage-convert-file = O registro, ou - para a entrada padrão
usage-file = Um registro de partida para abrir
usage-to = O formato de saída
usage-rule-of-record = A regra de uma partida que não a informe
usage-clock = Minutos por lado e segundos somados por jogada, como 5+3
usage-lines = Mostra também as N melhores jogadas, até { $most }
usage-progress = Mostra essas jogadas sempre que a busca se aprofunda
usage-puzzle-name = Por onde começar: today, um modo como ultimate ou um código como ultimate-17

flag-error = erro: { $cause }
flag-before-command = só --language pode vir antes de um comando: ponha as outras opções depois dele

## The launcher and the software centre. The window's own title is not translated.

launcher-name = Jogo da Velha
launcher-generic-name = Jogo de tabuleiro
launcher-comment = Jogo da velha com amigos ou contra o computador
launcher-keywords = jogo da velha;velha;jogo do galo;cinco em linha;gomoku;renju;online;ultimate;tictactoe;
launcher-summary = Jogo da velha com um treinador que explica
launcher-about-coach = Dispute o jogo da velha com alguém ao seu lado, online ou contra o computador, que tem vinte níveis e encontra o seu. Para jogar online basta um código curto, sem conta. Um treinador dá dicas, mostra por que uma jogada é boa e analisa suas partidas. Lições e desafios ensinam cada modo.
launcher-about-modes = Além do jogo clássico, há Ultimate, Some-some, Invertido, Gomoku, Renju e tabuleiros do tamanho que você quiser. Toda jogada é salva, e a partida continua de onde você parou.

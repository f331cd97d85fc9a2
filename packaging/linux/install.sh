#!/usr/bin/env bash
# Adds the game in this folder to one user's applications menu. --remove takes it out again.

set -euo pipefail
cd "$(dirname "$0")"

bin=$HOME/.local/bin
data=${XDG_DATA_HOME:-$HOME/.local/share}

case ${1:-} in
"")
    mkdir -p "$bin" "$data"
    install tictactoe tictactoe-console "$bin"
    cp -R share/. "$data"
    # A desktop's PATH may lack ~/.local/bin, so the entry gives the whole path.
    entry=$(<share/applications/tictactoe.desktop)
    printf '%s\n' "${entry/\/usr\/games\/tictactoe/\""$bin"/tictactoe\"}" >"$data/applications/tictactoe.desktop"
    echo "Tic-Tac-Toe is in your applications menu."
    ;;
--remove)
    rm -f "$bin/tictactoe" "$bin/tictactoe-console"
    (cd share && find . -type f) | while read -r file; do rm -f "$data/$file"; done
    echo "Tic-Tac-Toe is removed. Your saved game is still in $data/tictactoe."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

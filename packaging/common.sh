# What the three packaging scripts share. Sourcing it moves to the repository root.
# shellcheck shell=bash

set -euo pipefail
umask 022
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck disable=SC2034
programs=(tictactoe tictactoe-console)
version=$(sed -n '/^version = /{s/.*"\(.*\)".*/\1/p;q;}' Cargo.toml)
# AppStream and macOS insist on a domain name. The project has none, so this is a reserved one.
app_id=org.example.tictactoe
target_dir=${CARGO_TARGET_DIR:-target}
# Cargo has target/dist for its profile of that name.
packages=$target_dir/packages
# Dating a package by its last commit keeps the clock out of it.
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
# Less inlining makes the window 5% smaller. The searches mark what they need inlined, and lose no speed.
export RUSTFLAGS="${RUSTFLAGS:-} -Cllvm-args=-inlinedefault-threshold=75 -Cllvm-args=-inlinehint-threshold=200"
# Windows installs Python without the 3.
if python3 -c '' 2>/dev/null; then python=python3; else python=python; fi

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# need TOOL...: stops, naming every tool that is missing.
need() {
    local tool missing=""
    for tool; do
        command -v "$tool" >/dev/null || missing+=" $tool"
    done
    [[ -z $missing ]] || fail "please install:$missing"
}

host_target() {
    rustc -vV | sed -n 's/^host: //p'
}

# Sets $stage to a scratch folder that goes when the script ends.
make_stage() {
    mkdir -p "$packages"
    stage=$(mktemp -d)
    trap 'rm -rf "$stage"' EXIT
}

# fill TEMPLATE [NAME=VALUE...]: prints it with @VERSION@, @ID@ and each @NAME@ filled in.
fill() {
    local pair edits=(-e "s|@VERSION@|$version|g" -e "s|@ID@|$app_id|g")
    for pair in "${@:2}"; do
        edits+=(-e "s|@${pair%%=*}@|${pair#*=}|g")
    done
    sed "${edits[@]}" "$1"
}

# translate FORMAT: copies its input, with the launcher's messages in every language.
translate() {
    "$python" packaging/translate.py "$1"
}

# add_licences FOLDER TARGET...: the game's licence, and the notices of all that is built into it.
add_licences() {
    cp LICENSE "$1/LICENSE.txt"
    "$python" packaging/notices.py "${@:2}" >"$1/NOTICES.txt"
}

# What the checks share. Sourcing it moves to the repository root.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# apt_install PACKAGE...: does nothing if they are all there.
apt_install() {
    local as_root=()
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | sort -u) != installed ]] || return 0
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "$@"
}

# use_conda_rust VERSION [PACKAGE...]: puts conda-forge's Rust first on the PATH. It is for machines
# that reach conda-forge but not rustup's server.
use_conda_rust() {
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe/rust-$1
    if [[ ! -e $prefix/complete ]]; then
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "rust=$1" "${@:2}"
        touch "$prefix/complete"
    fi
    PATH=$prefix/bin:$PATH
}

# use_conda_program NAME VERSION: puts conda-forge's build first on the PATH, without the programs
# that come with it.
use_conda_program() {
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe/$1-$2
    if [[ ! -e $prefix/alone/$1 ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "micromamba is needed, to install $1 $2 from conda-forge" >&2
            return 1
        fi
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$1=$2"
        mkdir -p "$prefix/alone"
        ln -sf "../bin/$1" "$prefix/alone/$1"
    fi
    PATH=$prefix/alone:$PATH
}

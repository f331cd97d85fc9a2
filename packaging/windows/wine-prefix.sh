#!/usr/bin/env bash
# Makes a Wine prefix in which to try the Windows programs. Nothing made here is shipped.

[[ $# == 1 ]] || { echo "usage: $0 FOLDER" >&2; exit 2; }
WINEPREFIX=$(realpath -m "$1")
export WINEPREFIX
# shellcheck source=packaging/common.sh
source "$(dirname "$0")/../common.sh"
need wine x86_64-w64-mingw32-gcc

# No offers to download .NET or a browser, and no entries in the real desktop's menus.
WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe=d" WINEDEBUG=-all wine wineboot --init

# Rust's standard library takes its random numbers from a DLL that Wine 8 lacks.
dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[[ -e $dll ]] || x86_64-w64-mingw32-gcc -shared -o "$dll" -x c - -ladvapi32 <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
C

#!/usr/bin/env bash
# Makes a zip for Windows in target/packages: on Windows under Git Bash, or elsewhere with MinGW-w64.

# shellcheck source=packaging/common.sh
source "$(dirname "$0")/common.sh"
need cargo rustc "$python"

target=$(host_target)
if [[ $target == *-windows-msvc ]]; then
    # The programs would otherwise need the DLL of Microsoft's C runtime.
    export RUSTFLAGS="${RUSTFLAGS:-} -Ctarget-feature=+crt-static"
elif [[ $target != *-windows-* ]]; then
    target=x86_64-pc-windows-gnu
    need x86_64-w64-mingw32-gcc x86_64-w64-mingw32-windres
fi

cargo build --profile dist --locked --target "$target"
make_stage
name=tictactoe-$version-windows-${target%%-*}
mkdir "$stage/$name"
for program in "${programs[@]}"; do
    exe=$target_dir/$target/dist/$program.exe
    # build.rs only warns without a resource compiler. The name is in UTF-16, hence the tr.
    grep -qa VS_VERSION_INFO <(tr -d '\0' <"$exe") ||
        fail "$exe has no icon or version: please install rc.exe (Windows SDK) or windres"
    cp "$exe" "$stage/$name"
done
fill packaging/windows/README.txt >"$stage/$name/README.txt"
add_licences "$stage/$name" "$target"
"$python" -m zipfile --create "$packages/$name.zip" "$stage/$name"
echo "$packages/$name.zip"

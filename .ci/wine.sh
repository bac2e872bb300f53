# Sourced by .ci/windows, after desktop.sh: a compiler for Windows, and a fresh Wine to run its programs in.

target=x86_64-pc-windows-gnu
cache=${PAKLI_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/pakli-windows}

# Unoptimised, which is many times quicker to build.
cargo_for_windows() (
    export CARGO_TARGET_DIR=$cache/target CARGO_PROFILE_DEV_OPT_LEVEL=0
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=$wine
    if [ ! -d "$cache/rust" ] && rustup target add $target; then
        exec cargo "$1" --locked --target $target "${@:2}"
    fi
    # Where rustup cannot add the target, the standard library is built from conda-forge's copy of its source.
    local rust=$cache/rust object
    [ -d "$rust" ] || micromamba create -q -y -p "$rust" -c conda-forge rust=1.95.0 rust-src=1.95.0
    export RUSTC=$rust/bin/rustc RUSTC_BOOTSTRAP=1 CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=/usr/bin/gcc
    mkdir -p "$rust/lib/rustlib/$target/lib"
    for object in rsbegin rsend; do
        "$RUSTC" --target $target --emit obj -o "$rust/lib/rustlib/$target/lib/$object.o" \
            "$rust/lib/rustlib/src/rust/library/rtstartup/$object.rs"
    done
    exec "$rust/bin/cargo" "$1" --locked --target $target -Zbuild-std "${@:2}"
)

wine=/usr/lib/wine/wine64
wineserver=/usr/lib/wine/wineserver
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe=d"
# Wine spells file names by the locale.
export LANG=C.UTF-8
trap '$wineserver -k || true; kill $display_pid; wait; rm -rf "$scratch"' EXIT

set_up_wine() {
    $wine wineboot --init 2>/dev/null
    # Rust's standard library needs this one function of Windows 10, which Wine 8 lacks.
    local dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -e "$dll" ] || x86_64-w64-mingw32-gcc -shared -o "$dll" -x c - -ladvapi32 <<'C'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
C
}

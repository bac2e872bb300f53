# Sourced by the scripts that drive the real window. It gives them a display and a saves folder of
# their own. The programs are those in PAKLI_BIN, or else the ones that `cargo test` has built.

bin=${PAKLI_BIN:-${CARGO_TARGET_DIR:-target}/debug}
scratch=$(mktemp -d)
export PAKLI_SAVES=$scratch/saves LANG=C
unset WAYLAND_DISPLAY LANGUAGE LC_ALL LC_MESSAGES

Xvfb -displayfd 3 -screen 0 1440x900x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
display_pid=$!
pakli_pid=
trap 'kill $pakli_pid $display_pid 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

# Runs a command until it succeeds, for a minute at most.
eventually() {
    for _ in $(seq 300); do
        "$@" && return
        sleep 0.2
    done
    echo "never came true: $*" >&2
    return 1
}

eventually test -s "$scratch/display"
export DISPLAY=:$(cat "$scratch/display")

start_pakli() {
    # A script's background jobs would ignore SIGINT.
    env --default-signal "$bin/pakli" "$@" &
    pakli_pid=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Pakli$')
    # Without a window manager, keys are lost unless the focus is given by hand.
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window" sleep 2
}

quit_pakli() {
    xdotool key ctrl+q
    wait_for_pakli
}

wait_for_pakli() {
    timeout 60 tail --pid="$pakli_pid" -f /dev/null
    wait "$pakli_pid"
    pakli_pid=
}

# Presses at the first point and moves to the second, without letting go.
carry() {
    xdotool mousemove "$1" "$2" sleep 0.4 mousedown 1 sleep 0.4 \
        mousemove $(($1 + 15)) $(($2 - 15)) sleep 0.4 mousemove "$3" "$4" sleep 0.6
}

# What the tests of editing share. In each frame their games print "EDITION FRAME PRESSES NUMBER": which code it is, how
# often a key has been pressed, and a random number.
# shellcheck shell=bash
# shellcheck source=tests/lua/player.sh
source "$COPRA_SOURCE/tests/lua/player.sh"
# shellcheck source=tests/support/desktop.sh
source "$COPRA_SOURCE/tests/support/desktop.sh"

mkdir temporary
export TMPDIR=$PWD/temporary

launch() {
    env --default-signal=INT "$copra" run "$@" >>frames.txt 2>>heard.txt &
    command=$!
}

# shows TITLE: waits for a new window of that title to be the only one, and to have the keys.
shows() {
    eventually is_replaced "$1"
    eventually activate
}

is_replaced() {
    find_window "$1" && [[ $window =~ ^[0-9]+$ && $(xprop -root _NET_CLIENT_LIST) != *,* ]] &&
        [[ $(xdotool getwindowpid "$window") != "${old_process:-}" ]] && old_process=$(xdotool getwindowpid "$window")
}

hears() {
    eventually grep -qF -- "$1" heard.txt
}

# has_printed EDITION PRESSES
has_printed() {
    grep -q "^$1 [0-9]* $2 " frames.txt
}

# press EDITION PRESSES: the game is the player's, and has then had that many.
press() {
    # A first window comes before the first frame, in which no scene is running yet.
    eventually grep -q "^$1 " frames.txt
    xdotool key space
    eventually has_printed "$1" "$2"
}

history_of() {
    sed -n "s/^$1 //p" frames.txt
}

has_caught_up() {
    history_of "$1" >before.txt
    history_of "$2" | sed -n "1,$(wc -l <before.txt)p" | cmp - before.txt
}

# expect_same_run OLD NEW: the new code has been through every frame of the old, with the same state.
expect_same_run() {
    eventually has_caught_up "$1" "$2"
    [[ -s before.txt ]] || fail "edition $1 has printed nothing"
}

place() {
    xdotool getwindowgeometry "$window" | sed 1d
}

# expect_end STATUS: and nothing is left behind.
expect_end() {
    local status=0
    wait "$command" || status=$?
    expect_equal "the status, after $(cat heard.txt)," "$status" "$1"
    expect_equal "what is left of the run's files" "$(ls -A temporary)" ""
    ! kill -0 "$old_process" 2>/dev/null || fail "the game is still running"
}

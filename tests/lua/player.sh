# What the tests of the player share. Each starts in an empty folder, which also holds the user's saves.
# shellcheck shell=bash
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"

copra=$COPRA_BIN/copra
rm -rf fresh
mkdir fresh
cd fresh
export XDG_DATA_HOME=$PWD/saves SDL_AUDIO_DRIVER=dummy

# put FILE [TEXT]: the text, or else stdin.
put() {
    mkdir -p "$(dirname "$1")"
    if (($# > 1)); then printf '%s\n' "$2"; else cat; fi >"$1"
}

# expect_output STATUS TEXT ARGUMENTS...: all that copra run prints.
expect_output() {
    expect_status "$1" "$copra" run "${@:3}"
    expect_equal "the output of copra run ${*:3}" "$(tr -d '\r' <output.txt)" "$2"
}

# expect_failure TEXT ARGUMENTS...
expect_failure() {
    expect_status 1 "$copra" run "${@:2}" --no-render --frames 30
    expect_in output.txt "$1"
}

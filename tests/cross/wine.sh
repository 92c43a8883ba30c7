# What the tests of whole programs under Wine share. A game's output goes to heard.txt.
# shellcheck shell=bash
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"
trap 'jobs -p | xargs -r kill 2>/dev/null || true' EXIT

# No one code page has both of these scripts.
folder="Zoë 游戏"
export SDL_AUDIO_DRIVER=dummy
rm -rf "$folder"
mkdir "$folder"
: >heard.txt
# The file that wait_for_frames watches.
recording=

eventually() {
    for _ in {1..1200}; do
        if "$@" >/dev/null 2>&1; then
            return
        fi
        sleep 0.05
    done
    fail "never true: $*; the game printed: $(cat heard.txt)"
}

has_focus() {
    window=$(xdotool search --onlyvisible --name "^$1") && xdotool windowactivate "$window" &&
        [[ $(xdotool getwindowfocus getwindowname) == "$1"* ]]
}

has_grown() {
    (($(stat -c %s "$recording") >= $1))
}

# A frame adds five bytes to the file, or a few more if its step is uneven.
wait_for_frames() {
    eventually has_grown $(($(stat -c %s "$recording") + 8 * $1))
}

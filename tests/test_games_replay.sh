#!/usr/bin/env bash
# Each game is played in a real window with real key presses, and its recording replays in each loop. With
# COPRA_OTHER_BIN, the programs of a build by another compiler replay it too.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"
# shellcheck source=tests/support/desktop.sh
source "$(dirname "$0")/support/desktop.sh"

export SDL_AUDIO_DRIVER=dummy XDG_DATA_HOME=$PWD/home
declare -A titles=([shooter]=Starwake [platformer]="Coco Hop" [puzzle]="Pearl Bay" [orders]=Orders)
rm -rf home

has_grown() {
    (($(stat -c %s "$game.replay") >= $1))
}

# A frame adds five bytes to the file, or a few more if its step is uneven.
wait_for_frames() {
    eventually has_grown $(($(stat -c %s "$game.replay") + 8 * $1))
}

hold() {
    xdotool keydown "$1"
    wait_for_frames "$2"
    xdotool keyup "$1"
}

# choose_command FOLDER: sets `command` to what starts the game with the programs there.
choose_command() {
    command=("$1/$game")
    if [[ $game == orders ]]; then
        command=("$1/copra" run "$COPRA_SOURCE/tests/lua/orders")
    fi
}

play() {
    choose_command "$COPRA_BIN"
    : >"$game.replay"
    "${command[@]}" --strict --size 320x180 --record "$game.replay" --stats-json played.json >heard.txt 2>&1 &
    local process=$! key
    eventually find_window "${titles[$game]}"
    eventually activate
    wait_for_frames 40
    # From the title into the game, through any menu on the way, and then about.
    for key in Return Return Return Right space Left Up space Down; do
        hold "$key" 4
        wait_for_frames 20
    done
    xdotool key alt+F4
    wait "$process" || fail "$game ended with status $?: $(cat heard.txt)"
}

# expect_same FOLDER LOOP
expect_same() {
    choose_command "$1"
    expect_status 0 "${command[@]}" --strict --no-render --replay "$game.replay" --loop "$2" --stats-json again.json
    expect_equal "what $game said in a replay" "$(cat output.txt)" ""
    for figure in frames draw_hash; do
        expect_equal "the $figure of $1/$game in the $2 loop" "$(stat_of again.json $figure)" \
            "$(stat_of played.json $figure)"
    done
}

for game in shooter platformer puzzle orders; do
    play
    for loop in single lockstep pipelined; do
        expect_same "$COPRA_BIN" $loop
    done
    if [[ -n ${COPRA_OTHER_BIN:-} ]]; then
        expect_same "$COPRA_OTHER_BIN" single
    fi
done

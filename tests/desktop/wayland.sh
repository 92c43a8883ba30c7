#!/usr/bin/env bash
# Plays games under Weston. It runs in a window on an X server, so that xdotool is its keyboard and mouse.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"
# shellcheck source=tests/support/desktop.sh
source "$COPRA_SOURCE/tests/support/desktop.sh"

weston --backend=x11-backend.so --use-pixman --width=640 --height=360 --idle-time=0 \
    --socket=weston --no-config 2>weston.txt &
eventually test -S "$XDG_RUNTIME_DIR/weston"
eventually grep -q "window id" weston.txt
window=$(sed -n 's/.*window id //p' weston.txt)
eventually activate
"$COPRA_BIN/hiding_relay" "$XDG_RUNTIME_DIR/relay" "$XDG_RUNTIME_DIR/weston" &
eventually test -S "$XDG_RUNTIME_DIR/relay"
export SDL_VIDEO_DRIVER=wayland SDL_AUDIO_DRIVER=dummy

hears() {
    eventually grep -qx -- "$1" heard.txt
}

# launch SOCKET PROGRAM FLAG...
launch() {
    : >heard.txt
    : >played.replay
    env -u DISPLAY WAYLAND_DISPLAY="$1" "$COPRA_BIN/$2" --strict --record played.replay --stats-json played.json \
        "${@:3}" >>heard.txt 2>&1 &
    game=$!
}

has_grown() {
    (($(stat -c %s played.replay) >= $1))
}

# A frame adds five bytes to the recording, or a few more if its step is uneven.
wait_for_frames() {
    eventually has_grown $(($(stat -c %s played.replay) + 8 * $1))
}

# end_and_replay PROGRAM
end_and_replay() {
    kill -TERM "$game"
    wait "$game" || fail "$1 ended with status $?: $(cat heard.txt)"
    expect_status 0 "$COPRA_BIN/$1" --strict --no-render --replay played.replay --stats-json again.json
    expect_equal "the replay's hash" "$(stat_of again.json draw_hash)" "$(stat_of played.json draw_hash)"
}

# Keys that come before Weston has shown the window go nowhere.
takes_keys() {
    xdotool key z
    grep -q "key 29 ended" heard.txt
}

# click X Y BUTTON: Weston knows where the pointer is only once it has seen it come in.
click() {
    xdotool mousemove 799 599 mousemove --window "$window" $(($1 + 1)) "$2" mousemove --window "$window" "$1" "$2" click "$3"
}

input_arrives() {
    launch weston probe --lose-context-at 3
    eventually takes_keys
    hears "size 320x180"
    xdotool key f
    hears "size 640x360"
    wait_for_frames 10
    xdotool key shift+a
    hears "key 4 began 1"
    click 200 100 1
    xdotool click 5
    hears "button 0 ended 100,50"
    hears "wheel 1"
    xdotool key t
    wait_for_frames 10
    xdotool type Q
    hears "text Q"
    end_and_replay probe
}

# The other window is small, but may be anywhere.
comes_back() {
    click 400 250 1
    click 200 150 1
    grep -q resume heard.txt
}

a_hidden_game_is_suspended_until_it_is_shown() {
    launch relay probe --size 640x360 --loop "$1"
    eventually takes_keys
    : >heard.txt
    WAYLAND_DISPLAY=weston "$COPRA_BIN/tone" &
    local other=$!
    hears "suspend .*"
    grep -q resume heard.txt && fail "it resumed while it was hidden"
    eventually comes_back
    xdotool key b
    hears "key 5 ended 0"
    kill -TERM "$other"
    wait "$other"
    end_and_replay probe
}

the_shooter_is_played() {
    launch weston shooter --size 480x270 --screenshot shooter.png
    wait_for_frames 60
    for key in Return Return Return Right space Left Up space; do
        xdotool keydown "$key"
        wait_for_frames 6
        xdotool keyup "$key"
        wait_for_frames 20
    done
    end_and_replay shooter
}

WAYLAND_DISPLAY=weston "$COPRA_BIN/test_gpu_resets" wayland
input_arrives
for loop in single lockstep pipelined; do
    a_hidden_game_is_suspended_until_it_is_shown "$loop"
done
the_shooter_is_played

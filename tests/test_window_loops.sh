#!/usr/bin/env bash
# Drives a real window in each loop, on an X server of its own: keys, text, a click, a resize, fullscreen, minimising
# and a close. Then HiDPI.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"
# shellcheck source=tests/support/desktop.sh
source "$(dirname "$0")/support/desktop.sh"

hears() {
    eventually grep -qx -- "$1" heard.txt
}

launch() {
    : >heard.txt
    "$COPRA_BIN/probe" --strict "$@" >>heard.txt 2>&1 &
    game=$!
    hears "start .*"
    eventually find_window probe
    eventually activate
}

close_window() {
    xdotool key alt+F4
    hears "destroy .*"
    wait "$game" || fail "the game ended with status $?: $(cat heard.txt)"
}

for loop in single lockstep pipelined; do
    launch --loop "$loop" --screenshot "$loop.png" --lose-context-at 3
    xdotool key shift+a
    hears "key 4 began 1"
    hears "key 4 ended ."
    xdotool key t
    eventually xdotool search --name '^probe typing$'
    xdotool type "Q"
    hears "text Q"

    xdotool mousemove --window "$window" 100 50 click 1 click 5
    hears "button 0 began 100,50"
    hears "button 0 ended 100,50"
    hears "wheel 1"

    # Twice the design's width, with bars of 60 pixels above and below.
    xdotool windowmove "$window" 20 40 windowsize "$window" 640 480
    hears "size 640x480"
    xdotool mousemove --window "$window" 320 100 click 3
    hears "button 1 ended 160,20"

    xdotool key f
    hears "size 800x600"
    : >heard.txt
    xdotool key f
    hears "size 640x480"

    xdotool keydown w
    hears "key 26 began 0"
    xdotool windowminimize "$window"
    hears "suspend .*"
    hears "key 26 ended 0"
    xdotool keyup w
    eventually activate
    hears "resume .*"
    close_window
    test -s "$loop.png"
done

# A signal ends a suspended game too, with no further frame.
launch --loop pipelined
xdotool windowminimize "$window"
hears "suspend .*"
kill -TERM "$game"
hears "destroy .*"
wait "$game"

# At twice the density, the window is twice as many pixels and a click still lands on the same place in the game.
SDL_VIDEO_X11_SCALING_FACTOR=2 launch
hears "size 640x360"
xdotool mousemove --window "$window" 200 100 click 1
hears "button 0 ended 100,50"
close_window

#!/usr/bin/env bash
# Drives a real window in each loop, on an X server of its own: keys, text, a click, a resize, fullscreen, minimising
# and a close. Then HiDPI.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait' EXIT

# eventually COMMAND...
eventually() {
    for _ in {1..600}; do
        if "$@" >/dev/null 2>&1; then
            return
        fi
        sleep 0.05
    done
    fail "never true: $*; the game printed: $(cat heard.txt)"
}

hears() {
    eventually grep -qx -- "$1" heard.txt
}

window_manager_is_up() {
    xprop -root _NET_SUPPORTING_WM_CHECK | grep -q "window id"
}

find_window() {
    window=$(xdotool search --onlyvisible --name '^probe')
}

# The window manager takes its time, and drops a request that comes too soon.
activate() {
    xdotool windowactivate "$window"
    [[ $(xdotool getwindowfocus) == "$window" ]]
}

launch() {
    : >heard.txt
    "$COPRA_BIN/probe" --strict "$@" >>heard.txt 2>&1 &
    game=$!
    hears "start .*"
    eventually find_window
    eventually activate
}

close_window() {
    xdotool key alt+F4
    hears "destroy .*"
    wait "$game" || fail "the game ended with status $?: $(cat heard.txt)"
}

: >heard.txt
: >display.txt
Xvfb -displayfd 3 -screen 0 800x600x24 -nolisten tcp -noreset 3>display.txt 2>xvfb.txt &
eventually test -s display.txt
DISPLAY=:$(cat display.txt)
# In a UTF-8 locale SDL gives the title a type that xdotool cannot search.
export DISPLAY SDL_VIDEO_DRIVER=x11 LC_ALL=C
cat >openbox.xml <<'XML'
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <theme><animateIconify>no</animateIconify></theme>
</openbox_config>
XML
XDG_CACHE_HOME=$PWD openbox --sm-disable --config-file "$PWD/openbox.xml" 2>openbox.txt &
eventually window_manager_is_up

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

# An X server and a window manager of the test's own, for tests that drive a real window. A game's output goes to
# heard.txt.
# shellcheck shell=bash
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

window_manager_is_up() {
    xprop -root _NET_SUPPORTING_WM_CHECK | grep -q "window id"
}

# find_window TITLE
find_window() {
    window=$(xdotool search --onlyvisible --name "^$1")
}

# The window manager takes its time, and drops a request that comes too soon.
activate() {
    xdotool windowactivate "$window"
    [[ $(xdotool getwindowfocus) == "$window" ]]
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

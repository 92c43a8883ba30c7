#!/usr/bin/env bash
# Types into a real window on French, German, Russian and Dvorak layouts, and replays that with no keyboard at all.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/../support/common.sh"
# shellcheck source=tests/support/desktop.sh
source "$(dirname "$0")/../support/desktop.sh"

# X's key codes, by what a US keyboard has in each place. The game prints USB's: C is 6, V 25, W 26, Y 28 and Z 29.
ctrl=37 alt_gr=108 q=24 w=25 y=29 a=38 z=52 c=54 v=55 period=60

# hears LINE: since the last `press` or `use_layout`.
hears() {
    eventually heard_since "$1"
}

heard_since() {
    tail -n "+$((seen + 1))" heard.txt | grep -qxF -- "$1"
}

press() {
    seen=$(wc -l <heard.txt)
    xdotool key "$@"
}

# X tells a window of a new layout at once or with the next key, which here is Shift.
use_layout() {
    seen=$(wc -l <heard.txt)
    setxkbmap "$@"
    xdotool key 50
}

# The server gives xdotool's keyboard a layout of its own when that is first used.
xdotool key 50
setxkbmap fr
seen=0
"$COPRA_BIN/typist" --strict --record typed.replay >>heard.txt 2>&1 &
game=$!
hears "start Z Q W M 2 Accent key"
eventually find_window typist
eventually activate
press $q $w
hears "field 'az'"
press $ctrl+$z
hears "shortcut 29 means 26"
press $ctrl+$w
hears "shortcut 26 means 29"
hears "field ''"

use_layout de
hears "names W A Y Ö 2 Ü"
press $alt_gr+$q
hears "field '@'"
press $ctrl+$y
hears "shortcut 28 means 29"
hears "field ''"

use_layout ru
hears "names W A Z ; 2 ["
press $q $ctrl+$a $ctrl+$c $ctrl+$v $ctrl+$v
hears "shortcut 6 means 6"
hears "field 'йй'"

use_layout us -variant dvorak
hears "names , A ; S 2 /"
press $ctrl+$period
hears "field 'ййй'"

xdotool key alt+F4
wait "$game" || fail "the game ended with status $?: $(cat heard.txt)"
expect_status 0 "$COPRA_BIN/typist" --no-render --replay typed.replay
expect_equal "what the replay hears" "$(cat output.txt)" "$(cat heard.txt)"

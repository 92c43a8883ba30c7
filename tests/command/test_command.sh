#!/usr/bin/env bash
# What copra info prints and copra render draws, and what they say to a mistake.
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

expect_status 0 "$copra" --help
expect_in output.txt "copra render FILE -o OUT.png"
expect_status 0 "$copra" --version
grep -qE '^copra [0-9]+\.[0-9]+\.[0-9]+$' output.txt

expect_info clean/Art/trimmed.png . '{"kind":"image","width":6,"height":8}'
expect_info clean/level.tmx '[.kind, .columns, .canvas, [.layers[] | .name, .tile_count]]' \
    '["map",2,[0,0,8,8],["Ground",3,"Roof",1,"Things",null]]'
expect_info clean/level.tmx '[.properties[] | .name, .value]' \
    '["Zoë \"游戏\" \\","a\tb\nc","gravity",9.81,"next","../next.tmx"]'
expect_info clean/level.tmx '.layers[2].objects[0] | [.name, .position]' '["door",[1.5,2.25]]'
expect_info clean/sheet.xml '.frames[0] | [.name, .source, .size, .trim]' '["trimmed",[4,0,4,4],[6,8],[1,3,4,4]]'
expect_info clean/sheet.json '.animations[0] | [.name, .frames, .durations]' '["blink",[0,1],[0.25,0.25]]'
expect_info clean/font.fnt '[.kind, .family, .line_height, .characters, .kerning_pairs]' '["font","Zoë",4,2,1]'
expect_info clean/sparks.pex '[.kind, .max_particles, .rate, .speed.value]' '["emitter",20,8,40.5]'

# Swapping two tiles changes nothing but the hash.
sed 's/^1,2,/2,1,/' clean/level.tmx >clean/swapped.tmx
expect_equal "what differs" "$(diff <("$copra" info clean/level.tmx) <("$copra" info clean/swapped.tmx) |
    awk '/^>/ {print $2}')" '"tiles_hash":'

# expect_picture IMAGE ARGUMENTS...: the render is that of the loose image.
expect_picture() {
    local image=$1
    shift
    [[ -e loose-$image ]] || expect_status 0 "$copra" render "clean/Art/$image" -o "loose-$image"
    expect_status 0 "$copra" render "$@" -o drawn.png
    cmp -s drawn.png "loose-$image" || fail "copra render $* does not give $image"
}

rm -f loose-*.png
expect_picture tiles.png clean/level.tmx --hide-layer roof --hide-layer=Things
expect_picture green.png clean/level.tmj
expect_picture blue.png clean/level.tmj --time 0.75
expect_picture trimmed.png clean/sheet.xml --frame trimmed
expect_picture trimmed.png clean/sheet.plist --frame Zoë
expect_picture green.png clean/sheet.json --animation blink --time 0.2
expect_picture blue.png clean/sheet.json --animation blink --time 0.3
expect_equal "the size of an image" "$(size_of loose-trimmed.png)" 6x8
knight=$COPRA_SOURCE/examples/gallery/assets/aseprite/knight.aseprite
expect_status 0 "$copra" render "$knight" --frame 10 -o armed.png
expect_status 0 "$copra" render "$knight" --frame 10 --hide-layer sword -o drawn.png
expect_equal "the size of an Aseprite frame" "$(size_of drawn.png)" 176x144
cmp -s drawn.png armed.png && fail "the sword is not left out"
cmp -s loose-green.png loose-blue.png && fail "green and blue are drawn alike"

expect_status 0 "$copra" render clean/level.tmx -o drawn.png --hide-layer Cellar
expect_equal "the warning" "$(cat output.txt)" 'copra: warning: "clean/level.tmx" has no layer "Cellar" to hide'
cmp -s drawn.png loose-tiles.png && fail "the roof is not drawn"

# Three letters of 4 pixels, less one of kerning, and a margin of a quarter of the size.
expect_status 0 "$copra" render clean/font.fnt --text ABA -o drawn.png
expect_equal "the size of the text" "$(size_of drawn.png)" 13x6

# The first particle flies right at 40.5 pixels a second, and is born within an eighth of a second.
expect_status 0 "$copra" render clean/sparks.pex -o usual.png
expect_status 0 "$copra" render clean/sparks.pex --time 1 -o drawn.png
cmp usual.png drawn.png
expect_status 0 "$copra" render clean/sparks.pex --time 2 -o drawn.png
short=$(size_of usual.png) long=$(size_of drawn.png)
((${short%x*} >= 36 && ${short%x*} <= 48)) || fail "a second of sparks is $short"
((${long%x*} - ${short%x*} >= 40 && ${long%x*} - ${short%x*} <= 41)) || fail "two seconds of sparks are $long"

expect_status 0 "$copra" view clean/sheet.json --headless --frames=3 --size 320x180 --strict --screenshot drawn.png
expect_equal "the size of the view" "$(size_of drawn.png)" 320x180

expect_refusal 2 "say new, run or bundle and a folder, or shrink, view, info or render"
expect_refusal 2 'no command "draw"' draw clean/level.tmx
expect_refusal 2 "info needs a file" info
expect_refusal 2 "give one file" info a b
expect_refusal 2 "-o OUT.png" render clean/level.tmx
expect_refusal 2 "-o needs a value" render clean/level.tmx -o
expect_refusal 2 'no option "--colour"' render clean/level.tmx --colour
expect_refusal 2 '--text is not an option of "info"' info clean/level.tmx --text a
for time in 1,5 -1 nan 1e9 ""; do
    expect_refusal 2 "--time needs a number" render clean/level.tmx -o drawn.png --time "$time"
done

rm -f none.png
expect_refusal 1 '"-absent.tmx": No such file' info -- -absent.tmx
expect_refusal 1 '"absent.tmx": No such file' view absent.tmx
expect_refusal 1 "it is a folder" info clean
expect_refusal 1 '"a?[2J.png"' info $'a\e[2J.png'
expect_refusal 1 'has no frame "hero"' render clean/sheet.xml --frame hero -o none.png
expect_refusal 1 'has no animation "run"' render clean/sheet.xml --animation run -o none.png
expect_refusal 1 "--text is for a font" render clean/sheet.xml --text a -o none.png
expect_refusal 1 'cannot write "nowhere/none.png"' render clean/sheet.xml -o nowhere/none.png
sed 's/tilewidth="4"/tilewidth="9000"/' clean/level.tmx >clean/wide.tmx
expect_refusal 1 "would be 18000 by 8 pixels" render clean/wide.tmx -o none.png
[[ ! -e none.png ]] || fail "a render that failed wrote a picture"
if [[ -w /dev/full ]]; then
    expect_status 1 bash -c "'$copra' info clean/level.tmx >/dev/full"
fi

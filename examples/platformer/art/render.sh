#!/usr/bin/env bash
# Renders the SVG sources in this folder to ../assets/images. The results are committed, so only a change to the art
# needs this, and rsvg-convert (Debian: librsvg2-bin). The levels and their tilesets are edited in Tiled.
set -euo pipefail
cd "$(dirname "$0")"
out=../assets/images

# usage: describe NAME ANIMATION...   Writes NAME.json, as Aseprite would, for a picture of 8 columns of 96 pixels.
# An animation is its name, and then CELL:MILLISECONDS for each frame.
describe() {
    local name=$1 frames='' tags='' count=0 animation words frame cell
    shift
    for animation in "$@"; do
        read -ra words <<<"$animation"
        tags+=$(printf '\n  {"name": "%s", "from": %d, "to": %d},' "${words[0]}" $count $((count + ${#words[@]} - 2)))
        for frame in "${!words[@]}"; do
            ((frame > 0)) || continue
            cell=${words[frame]%:*}
            frames+=$(printf '\n  {"filename": "%s_%d", "frame": {"x": %d, "y": %d, "w": 96, "h": 96}, "duration": %d},' \
                "${words[0]}" $((frame - 1)) $((cell % 8 * 96)) $(((cell - cell % 8) * 12)) "${words[frame]#*:}")
            count=$((count + 1))
        done
    done
    printf '{"frames": [%s],\n "meta": {"image": "%s.png", "frameTags": [%s]}}\n' "${frames%,}" "$name" "${tags%,}" \
        >"$out/$name.json"
}

for theme in beach cliffs volcano; do
    mkdir -p "$out/$theme"
    for picture in tiles palm sun clouds far near; do
        rsvg-convert --stylesheet "$theme.css" "$picture.svg" --output "$out/$theme/$picture.png"
    done
done
for picture in things raft seesaw pause; do
    rsvg-convert "$picture.svg" --output "$out/$picture.png"
done
rsvg-convert logo.svg --output "$out/logo@2x.png"
rsvg-convert hero.svg --output "$out/coco.png"
rsvg-convert --stylesheet kiki.css hero.svg --output "$out/kiki.png"

for hero in coco kiki; do
    describe "$hero" 'idle 8:450 9:450 8:450 9:450 8:250 10:120' 'run 0:60 1:50 2:50 3:60 4:60 5:50 6:50 7:60' \
        'jump 11:100' 'fall 12:100' 'hurt 13:100' 'cheer 14:220 15:220'
done
describe things 'coin 0:260 1:80 2:70 3:60 2:70 1:80' 'heart 4:100' 'lost_heart 5:100' 'star 6:100' \
    'crab 8:110 9:110 10:110 9:110' 'bee 11:50 12:50' 'ember 13:110 14:110' 'flag 17:130 18:130 19:130' \
    'spring 21:50 22:110 21:70 20:100'

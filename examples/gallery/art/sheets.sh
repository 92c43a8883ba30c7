#!/usr/bin/env bash
# Packs Coco's walk and a panel into ../assets/sheets, as a packer would: trimmed, with every other frame on its side.
# It needs ImageMagick and rsvg-convert.
set -euo pipefail
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir -p ../assets/sheets

rsvg-convert walk.svg | convert - -crop 128x128 +repage "$work/walk_%d.png"
rsvg-convert sheets/panel.svg --output "$work/panel.png"

x=0
pieces=()
{
    echo '{"frames": {'
    for i in 0 1 2 3 4 5; do
        piece=$work/walk_$i.png
        read -r width height left top < <(convert "$piece" -trim -format '%w %h %X %Y\n' info:)
        rotated=false
        ((i % 2 == 0)) || rotated=true
        convert "$piece" -trim +repage -rotate $((i % 2 * 90)) "$piece"
        printf '  "walk_%d.png": {"frame": {"x": %d, "y": 0, "w": %d, "h": %d}, "rotated": %s, "trimmed": true,\n' \
            "$i" "$x" "$width" "$height" "$rotated"
        printf '    "spriteSourceSize": {"x": %d, "y": %d, "w": %d, "h": %d}, "sourceSize": {"w": 128, "h": 128},\n' \
            "$left" "$top" "$width" "$height"
        echo '    "pivot": {"x": 0.5, "y": 0.95}},'
        x=$((x + (i % 2 ? height : width)))
        pieces+=("$piece")
    done
    printf '  "panel.png": {"frame": {"x": %d, "y": 0, "w": 72, "h": 72},\n' "$x"
    echo '    "borders": {"left": 24, "top": 24, "right": 24, "bottom": 24}}},'
    echo ' "animations": {"walk": ["walk_0.png", "walk_1.png", "walk_2.png", "walk_3.png", "walk_4.png", "walk_5.png"]},'
    echo ' "meta": {"image": "coco.png", "scale": "1"}}'
} >../assets/sheets/coco.json
convert "${pieces[@]}" "$work/panel.png" -background none +append +repage -strip PNG32:../assets/sheets/coco.png

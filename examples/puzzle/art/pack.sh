#!/usr/bin/env bash
# Packs the SVGs in this folder into the game's sprite sheet, at one and at two pixels a unit. The sheets are
# committed, so only a change to the art needs this, rsvg-convert and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")"

readonly sheet_width=1024 gap=2
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Prints "HEIGHT WIDTH NAME" for each picture, tallest first.
measure() {
    for source in *.svg; do
        sed -nE "1s/.* width=\"([0-9]+)\" height=\"([0-9]+)\".*/\2 \1 ${source%.svg}/p" "$source"
    done | LC_ALL=C sort -k1,1nr -k3
}

# usage: pack NAME SCALE   Lays the pictures on shelves, and describes them as Starling's XML does.
pack() {
    local sheet=$1 scale=$2 x=0 y=0 bottom=0 layers=() height width name
    {
        echo "<TextureAtlas imagePath=\"$sheet.png\">"
        while read -r height width name; do
            if ((x + width > sheet_width)); then
                x=0 y=$((bottom + gap))
            fi
            rsvg-convert --zoom "$scale" "$name.svg" --output "$work/$name.png"
            layers+=("$work/$name.png" -geometry "+$((x * scale))+$((y * scale))" -composite)
            printf '  <SubTexture name="%s" x="%d" y="%d" width="%d" height="%d"/>\n' \
                "$name" $((x * scale)) $((y * scale)) $((width * scale)) $((height * scale))
            x=$((x + width + gap)) bottom=$((y + height > bottom ? y + height : bottom))
        done < <(measure)
        echo "</TextureAtlas>"
    } >"../assets/$sheet.xml"
    convert -size "$((sheet_width * scale))x$((bottom * scale))" xc:none "${layers[@]}" \
        -depth 8 -strip "PNG32:../assets/$sheet.png"
}

pack sheet 1
pack sheet@2x 2

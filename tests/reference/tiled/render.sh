#!/usr/bin/env bash
# Draws the tiles, and then has Tiled draw each map in maps/ for test_map_references to compare with. The results are
# committed, so only a change to the maps needs this, with ImageMagick and Tiled 1.8 (Debian's imagemagick and tiled).
set -euo pipefail
cd "$(dirname "$0")"
export QT_QPA_PLATFORM=offscreen

# tile WIDTH HEIGHT COLOUR: a picture that looks different under every flip and turn, with one corner cut off.
tile() {
    convert -size "$1x$2" "xc:$3" +antialias -fill white -draw "rectangle 1,1 $(($1 / 2)),3" \
        -fill black -draw "rectangle 1,4 3,$(($2 / 2))" -fill '#ff00ff' -draw "rectangle $(($1 - 4)),$(($2 - 3)) $1,$2" miff:-
}

# sheet NAME WIDTH HEIGHT OPTIONS...: four such tiles, two by two.
sheet() {
    for color in '#d04030' '#30a050' '#3060d0' '#e0b020'; do
        tile "$2" "$3" "$color"
    done | convert - \( -clone 0,1 +append \) \( -clone 2,3 +append \) -delete 0-3 -append "${@:4}" -strip "PNG32:maps/$1"
}

sheet square.png 16 16 -transparent '#ff00ff'
sheet tall.png 22 30 -transparent '#ff00ff'
sheet large.png 96 80 -transparent '#ff00ff'
sheet keyed.png 16 16
sheet odd.png 15 11

printf 'map\treference\n' >REFERENCES.tsv
for map in maps/*.tmx maps/*.tmj; do
    picture=pictures/$(basename "$map").png
    if grep -q template= "$map"; then
        # tmxrasterizer 1.8 cannot read templates, so the editor first writes them into a copy of the map.
        tiled --detach-templates --export-map tmx "$map" maps/detached.xml
        tmxrasterizer --no-smoothing maps/detached.xml "$picture"
        rm maps/detached.xml
    else
        tmxrasterizer --no-smoothing "$map" "$picture"
    fi
    mogrify -strip "$picture"
    printf '%s\t%s\n' "$map" "$picture" >>REFERENCES.tsv
done

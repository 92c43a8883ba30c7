#!/usr/bin/env bash
# Renders the SVG sources in this folder to the pictures that the examples load. Run it after changing one, and commit
# both. It needs rsvg-convert (Debian: librsvg2-bin) and ImageMagick; the build does not.
#
# What is named "@2x" has two pixels to a design unit, so that it stays sharp in a full-screen window.
set -euo pipefail
cd "$(dirname "$0")"
assets=../assets
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# usage: pack NAME WIDTH PNG...   Writes a sheet in TexturePacker's JSON: trimmed frames, on shelves, the tallest first.
# Frames that are called word_0, word_1 and so on also make the animation "word".
pack() {
    local name=$1 width=$2
    shift 2
    local x=0 y=0 shelf=0 layers=() frames=() file w h left top full_w full_h
    while read -r h w left top full_w full_h file; do
        if ((x + w > width)); then
            x=0 y=$((y + shelf + 2)) shelf=0
        fi
        layers+=('(' "$file" -crop "${w}x$h+$left+$top" +repage ')' -geometry "+$x+$y" -composite)
        frames+=("$(printf '    "%s": {"frame": {"x": %d, "y": %d, "w": %d, "h": %d}, "rotated": false, "trimmed": true,
      "spriteSourceSize": {"x": %d, "y": %d, "w": %d, "h": %d}, "sourceSize": {"w": %d, "h": %d}}' \
            "$(basename "$file" .png)" "$x" "$y" "$w" "$h" "$left" "$top" "$w" "$h" "$full_w" "$full_h")")
        x=$((x + w + 2)) shelf=$((h > shelf ? h : shelf))
    done < <(for file; do
        convert "$file" -alpha extract -bordercolor black -border 1 -format "%@ %w %h $file\n" info:
    done | awk '{ split($1, box, /[x+]/); print box[2], box[1], box[3] - 1, box[4] - 1, $2 - 2, $3 - 2, $4 }' |
        LC_ALL=C sort -k1,1nr -k7)

    convert -size "${width}x$((y + shelf))" xc:none "${layers[@]}" -depth 8 -strip "PNG32:$assets/$name.png"
    {
        printf '{\n  "frames": {\n'
        printf '%s,\n' "${frames[@]}" | sed '$s/,$//'
        printf '  },\n  "animations": {\n'
        basename -s .png "$@" | awk -F_ '
            NF == 2 { list[$1] = list[$1] (list[$1] ? ", " : "") "\"" $0 "\"" }
            END { for (word in list) printf "    \"%s\": [%s],\n", word, list[word] }' | LC_ALL=C sort | sed '$s/,$//'
        printf '  },\n  "meta": {"image": "%s.png", "size": {"w": %d, "h": %d}, "scale": "2"}\n}\n' \
            "$name" "$width" $((y + shelf))
    } >"$assets/$name.json"
}

# usage: stars NAME SIDE COUNT RADIUS   A square of stars that repeats, with none on its edges.
stars() {
    LC_ALL=C awk -v side="$2" -v count="$3" -v radius="$4" '
        function chance() { seed = seed * 16807 % 2147483647; return seed / 2147483647 }
        BEGIN {
            seed = side * count
            split("#ffffff #bfe4ff #ffd9f0 #d4c8ff", colors)
            printf "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\">\n", side, side
            for (i = 0; i < count; i++) {
                x = 12 + (side - 24) * chance(); y = 12 + (side - 24) * chance(); r = radius * (0.5 + chance() / 2)
                printf "<g transform=\"translate(%.1f %.1f) scale(%.2f)\" fill=\"%s\" opacity=\"%.2f\">", x, y, r,
                    colors[i % 4 + 1], 0.45 + 0.55 * chance()
                print "<circle r=\"1\"/><circle r=\"2.2\" opacity=\".12\"/>"
                if (r > 1.75) print "<path d=\"M0-5.5Q0 0 5.5 0Q0 0 0 5.5Q0 0-5.5 0Q0 0 0-5.5Z\"/>"
                print "</g>"
            }
            print "</svg>"
        }' | rsvg-convert --width $((2 * $2)) --output "$assets/$1@2x.png"
}

# usage: nebula SECTOR SED_SCRIPT   Recolours the nebula, and fades its overhang into its left edge so that it repeats.
nebula() {
    sed "$2" nebula.svg | rsvg-convert | convert - \
        '(' +clone -crop 160x540+1280+0 +repage '(' -size 540x160 gradient: -rotate -90 ')' \
        -alpha off -compose CopyOpacity -composite ')' -compose Over -composite -crop 1280x540+0+0 \
        -sampling-factor 1x1 -quality 92 -strip "$assets/nebula-$1.jpg"
}

for source in sprites/*.svg; do
    rsvg-convert "$source" --output "$work/$(basename "$source" .svg).png"
done
for frame in 0 1 2 3; do
    sed "s/seed=\"0\"/seed=\"$((frame + 1))\"/" flame.svg | rsvg-convert --output "$work/flame_$frame.png"
done
pack sprites@2x 1024 "$work"/*.png

stars far-stars 620 70 1.1
stars near-stars 900 30 2

nebula 1 ''
nebula 2 's/ff5c9e/5cffc8/; s/b02a9e/14a09a/; s/5a1a9e/0c4a8e/; s/7a45f0/2a6ad8/; s/2fd6e8/7a8cff/; s/0a0828/050e26/'
nebula 3 's/ff5c9e/ffb04c/; s/b02a9e/d0482a/; s/7a45f0/b02a6a/; s/2fd6e8/ff6a5c/; s/1668c8/8a1c7e/; s/0a0828/140620/'

rsvg-convert planet.svg --output "$assets/planet.png"
rsvg-convert logo.svg --output "$assets/logo@2x.png"
rsvg-convert hero.svg --output ../../hello/hero.png

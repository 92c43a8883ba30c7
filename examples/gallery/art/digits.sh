#!/usr/bin/env bash
# Draws the text example's bitmap font: ten digits of seven segments each, and their BMFont file.
set -euo pipefail
folder=$(dirname "$0")/../assets/text
# Top, upper right, lower right, bottom, lower left, upper left, middle.
strokes=("14 8h20" "39 13v18" "39 41v18" "14 64h20" "9 41v18" "9 13v18" "14 36h20")
digits=(012345 12 01346 01236 1256 02356 023456 012 0123456 012356)

{
    echo '<svg xmlns="http://www.w3.org/2000/svg" width="480" height="72" stroke-width="7" stroke-linecap="round">'
    for digit in "${!digits[@]}"; do
        for segment in "${!strokes[@]}"; do
            [[ ${digits[digit]} == *$segment* ]] && opacity=1 || opacity=0.1
            echo "<path transform='translate($((digit * 48)))' d='M${strokes[segment]}' stroke='white' opacity='$opacity'/>"
        done
    done
    echo '</svg>'
} | rsvg-convert -o "$folder/digits.png"

{
    echo 'info face="Digits" size=72 smooth=1'
    echo 'common lineHeight=72 base=68 scaleW=480 scaleH=72 pages=1'
    echo 'page id=0 file="digits.png"'
    echo 'chars count=10'
    for digit in "${!digits[@]}"; do
        echo "char id=$((48 + digit)) x=$((digit * 48)) y=0 width=48 height=72 xoffset=0 yoffset=0 xadvance=48 page=0"
    done
} >"$folder/digits.fnt"

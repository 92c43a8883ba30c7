#!/usr/bin/env bash
# Draws the pictures of the files example, and packs its two archives. It needs rsvg-convert and zip.
set -euo pipefail
assets=$(realpath "$(dirname "$0")/../assets")/files
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$assets" "$work/gems" "$work/files"
cd "$work"

# gem NAME COLOUR OUTLINE: the table is the outline again, smaller and lighter.
gem() {
    rsvg-convert -o "gems/$1.png" <<SVG
<svg xmlns="http://www.w3.org/2000/svg" width="88" height="88" viewBox="-50 -50 100 100" stroke-linejoin="round">
  <clipPath id="gem"><polygon points="$3"/></clipPath>
  <polygon points="$3" fill="$2" stroke="$2" stroke-width="3"/>
  <path d="M-50 50 50-50V50z" fill="#141928" opacity=".25" clip-path="url(#gem)"/>
  <polygon points="$3" fill="$2" transform="scale(.58)"/>
  <polygon points="$3" fill="#fff" opacity=".4" transform="scale(.58)"/>
  <path d="M-16-32l3 9 9 3-9 3-3 9-3-9-9-3 9-3z" fill="#fff"/>
</svg>
SVG
}

# island FILE SKY SEA SAND LEAVES LIGHT DENSITY
island() {
    rsvg-convert --zoom "$7" -o "$1" <<SVG
<svg xmlns="http://www.w3.org/2000/svg" width="336" height="280" stroke-linecap="round">
  <clipPath id="card"><rect width="336" height="280" rx="12"/></clipPath>
  <g clip-path="url(#card)">
    <rect width="336" height="280" fill="$2"/>
    <circle cx="268" cy="64" r="30" fill="$6"/>
    <rect y="190" width="336" height="90" fill="$3"/>
    <path d="M244 212h48M254 228h28M262 244h12" stroke="$6" stroke-width="5" opacity=".7"/>
    <path d="M40 226q90-78 180 0z" fill="$4"/>
    <path d="M126 196q-4-56 16-100" fill="none" stroke="#7a5236" stroke-width="11"/>
    <path d="M142 96q-44-28-76 14 40-18 76-14zq44-26 74 18-38-20-74-18zq-18-44-58-38 36 12 58 38zq22-44 62-34-38 8-62 34z"
          fill="$5" stroke="$5" stroke-width="6" stroke-linejoin="round"/>
  </g>
</svg>
SVG
}

brilliant="-26,-36 26,-36 45,-10 0,43 -45,-10"
baguette="-20,-44 20,-44 33,-30 33,30 20,44 -20,44 -33,30 -33,-30"
hexagon="0,-45 39,-22 39,22 0,45 -39,22 -39,-22"
trillion="-8,-42 8,-42 45,26 37,38 -37,38 -45,26"
gem amber "#ff9f43" "$hexagon"
gem amethyst "#a678f0" "$brilliant"
gem citrine "#ffc857" "$trillion"
gem emerald "#2fc27e" "$baguette"
gem garnet "#d1475f" "$trillion"
gem jade "#4fd6b8" "$hexagon"
gem peridot "#a8d94f" "$brilliant"
gem quartz "#f5a9cb" "$baguette"
gem ruby "#ff5a5f" "$brilliant"
gem sapphire "#4f86f7" "$baguette"
rm -f "$assets/gems.zip"
zip -qrX "$assets/gems.zip" gems

island "$assets/island.png" "#9fd4ff" "#3f9fe0" "#ffe0a0" "#2fae74" "#ffc857" 1
echo "Noon on Coco's island." >"$assets/island.txt"
island files/island.png "#1b2150" "#16306a" "#8c86a8" "#1f6a6a" "#fff4e0" 2
echo "Midnight, from night.zip." >files/island.txt
rm -f "$assets/night.zip"
zip -qrX "$assets/night.zip" files

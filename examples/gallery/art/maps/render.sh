#!/usr/bin/env bash
# Renders each SVG here to a PNG in ../../assets/maps, with rsvg-convert. The maps there are edited in Tiled.
set -euo pipefail
cd "$(dirname "$0")"

for source in *.svg; do
    rsvg-convert "$source" --output "../../assets/maps/${source%.svg}.png"
done

#!/usr/bin/env bash
# Renders the art of the backdrops example. It needs rsvg-convert (Debian's librsvg2-bin).
set -euo pipefail
cd "$(dirname "$0")"

for source in *.svg; do
    rsvg-convert "$source" --output "../../assets/backdrops/${source%.svg}.png"
done

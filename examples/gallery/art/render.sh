#!/usr/bin/env bash
# Renders each SVG here to a PNG in ../assets. The PNGs are committed, so only a change to the art needs this, and
# rsvg-convert (Debian's librsvg2-bin).
set -euo pipefail
cd "$(dirname "$0")"

for source in *.svg; do
    rsvg-convert "$source" --output "../assets/${source%.svg}.png"
done

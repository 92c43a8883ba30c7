#!/usr/bin/env bash
# Renders the SVG sources in this folder to the PNGs that the examples load. Run it after changing one, and commit
# both. It needs rsvg-convert (Debian: librsvg2-bin); the build does not.
#
# Ships and lights have about two pixels to a design unit, so that they stay sharp in a full-screen window.
set -euo pipefail
cd "$(dirname "$0")"

for source in *.svg; do
    case $source in
    hero.svg) folder=../../hello ;;
    *) folder=../assets ;;
    esac
    rsvg-convert "$source" --output "$folder/${source%.svg}.png"
done

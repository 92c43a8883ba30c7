#!/usr/bin/env bash
# What scripts/test-packages runs inside its bare root, where /tmp holds the two packages and nothing else of Copra's.
set -Eeuo pipefail
trap 'echo "FAILED: line $LINENO: $BASH_COMMAND" >&2; tail -n 30 /tmp/log >&2' ERR
[[ $0 == /tmp/in_bare_root.sh ]] || {
    echo "This installs and removes packages, and is only for scripts/test-packages to run." >&2
    exit 2
}
cd /

quietly() {
    "$@" >/tmp/log 2>&1
}

as_user() {
    quietly runuser -u player -- "$@"
}

# play NAME GAME: it must draw its picture, its hero, its five starfish and some text, with no error.
play() {
    as_user "$2" --headless --frames 60 --strict --stats-json "/tmp/$1.json" --screenshot "/tmp/$1.png"
    (($(sed -n 's/^ *"sprites": \([0-9]*\).*/\1/p' "/tmp/$1.json") > 7))
}

# start_game NAME COMMAND
start_game() {
    local game=/home/player/$1
    as_user "$2" new "$game"
    as_user cmake -S "$game" -B "$game/build"
    as_user cmake --build "$game/build"
    play "$1" "$game/build/game"
}

# bundle_lua_game COMMAND FOLDER: with no other program on its PATH.
bundle_lua_game() {
    local platform
    as_user "$1" new --lua "/home/player/Sea Quest"
    for platform in linux windows web; do
        as_user env PATH=/nowhere "$1" bundle "/home/player/Sea Quest" --for $platform -o "$2/$platform"
        grep -q PUC-Rio "$2/$platform/licenses/Lua.txt"
    done
    rm -r "/home/player/Sea Quest"
}

useradd --create-home player
install -d -o player /home/shipper
printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
chmod +x /usr/sbin/policy-rc.d
quietly apt-get update
apt-mark showmanual >/tmp/bare_packages

echo "== The .deb, with only what it depends on"
quietly apt-get install -y --no-install-recommends /tmp/copra_*.deb
as_user copra new /home/player/first
as_user copra render /home/player/first/assets/hero@2x.png -o /home/player/hero.png
bundle_lua_game /usr/bin/copra /home/player/bundles
play lua-deb "/home/player/bundles/linux/Sea Quest"
# SDL names more libraries than a game uses: these are for Vulkan, older GL, tray icons, older udev and Steam.
grep -aoE 'lib[A-Za-z0-9_-]+\.so\.[0-9]+' /usr/lib/*/copra/libSDL3.so.0 | sort -u |
    grep -vE '^lib(SDL3|vulkan|OpenGL|GLES_CM|GLESv1_CM|g[dt]k-3|.*appindicator3)\.so|^libudev\.so\.0' >/tmp/loaded
ldconfig -p >/tmp/present
while read -r name; do
    echo "SDL loads $name, which the .deb does not bring" >/tmp/log
    grep -qF "$name" /tmp/present
done </tmp/loaded

echo "== The starter against the .deb, with what it recommends"
quietly apt-get satisfy -y --no-install-recommends "$(dpkg-deb --field /tmp/copra_*.deb Recommends)"
[[ ! -e /usr/include/png.h && ! -e /usr/include/zlib.h ]]
start_game deb copra
# shellcheck disable=SC2016 # The inner shell expands it.
as_user sh -c 'cd /home/player/deb && cc main.c $(pkg-config --cflags --libs copra) -o by_hand'
play pkg-config /home/player/deb/by_hand
# As a fellow developer would have it: cloned, with no local.cmake. This path leads CMake through the link /lib.
rm -r /home/player/deb/{local.cmake,build}
as_user env PATH=/bin:/usr/bin cmake -S /home/player/deb -B /home/player/deb/build
as_user cmake --build /home/player/deb/build

echo "== Removing the .deb leaves nothing"
quietly dpkg --purge copra
find /usr /etc -iname '*copra*' >/tmp/log
[[ ! -s /tmp/log ]]

echo "== The starter against the .tar.gz"
prefix="/opt/l'été 游戏 (1)"
mkdir -p "$prefix"
tar -xf /tmp/copra-*.tar.gz -C "$prefix" --strip-components=1
quietly apt-get satisfy -y --no-install-recommends "$(sed -n "s/^ *apt satisfy '\(.*\)'/\1/p" "$prefix/README.txt")"
start_game "tar ball" "$prefix/bin/copra"
bundle_lua_game "$prefix/bin/copra" /home/shipper/bundles

echo "== Its bundles, with only GL left"
mv "/home/player/tar ball/build/bundle/game" /opt/shipped
find /opt/shipped -name "*jbig*" -o -name Lua.txt >/tmp/log
[[ ! -s /tmp/log ]]
rm -rf "$prefix" /home/player/*
apt-mark showmanual | grep -vxFf /tmp/bare_packages | quietly xargs apt-mark auto
quietly apt-get install -y --no-install-recommends libegl1 libgles2 libgl1
quietly apt-get autoremove -y --purge -o APT::AutoRemove::RecommendsImportant=false -o APT::AutoRemove::SuggestsImportant=false
ldconfig -p | grep -E 'harfbuzz|vorbis|freetype' >/tmp/log || true
[[ ! -s /tmp/log ]]
play bundle /opt/shipped/game
play lua-bundle "/home/shipper/bundles/linux/Sea Quest"

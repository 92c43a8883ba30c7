#!/usr/bin/env bash
# The bundler's check names each file that needs a format which is left out, wherever it hides, and no other.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"
files=$COPRA_SOURCE/tests/formats/files
sounds=$COPRA_SOURCE/tests/sounds
rm -rf fresh
mkdir fresh
cd fresh
assets="$PWD/assets [1]"

start_again() {
    rm -rf "$assets"
    mkdir "$assets"
}

# check STATUS FORMATS: runs the check for a Copra that has those formats, and leaves "NAME FORMAT" lines in found.txt.
check() {
    printf '%s\n' "cmake_minimum_required(VERSION 3.22)" "set(assets [=[$assets]=])" "set(work [=[$PWD/work]=])" \
        "set(formats \"$2\")" "include([=[$COPRA_SOURCE/cmake/bundle/check_formats.cmake]=])" >check.cmake
    expect_status "$1" cmake -P check.cmake
    sed -n 's|^ *.*/assets \[1\]/\(.*\) needs \([A-Z0-9]*\), which this Copra was built without.$|\1 \2|p' output.txt |
        LC_ALL=C sort >found.txt
}

# expect_found LINE...
expect_found() {
    check 1 ""
    expect_equal "what was found" "$(cat found.txt)" "$(printf '%s\n' "$@" | LC_ALL=C sort)"
}

# pack ARCHIVE FILE...
pack() {
    (cd "$(dirname "$2")" && cmake -E tar cf "$1" --format=zip "${@:3}" "$(basename "$2")")
}

# plist NAME: an emitter that names that file, and has the input as its picture.
plist() {
    printf '<plist><dict>\n<key>textureFileName</key>\n<string>%s</string>\n' "$1"
    printf '<key>textureImageData</key>\n\t<string>%s</string></dict></plist>' "$(base64)"
}

files_are_known_by_their_contents() {
    start_again
    cp "$files/lossy.webp" "$assets/hero.png"
    cp "$files/picture.png" "$assets/fake.webp"
    cp "$files"/{lzw,webp,zstd}.tif "$files/zstd.tmx" "$sounds"/{tone.ogg,tone.flac,stereo.mp3} "$assets"
    { head -c 501 /dev/zero && cat "$sounds/tone.mp3"; } >"$assets/padded"
    { printf 'ID3\3\0\0\0\0\1\0' && head -c 128 /dev/zero && cat "$sounds/tone.flac"; } >"$assets/tagged.mp3"
    mkdir "$assets/deep"
    # shellcheck disable=SC2016 # The dollar is part of the name.
    local odd='deep/a;b [ %3B ${x} é'
    cp "$sounds/tone.mp3" "$assets/$odd"
    iconv -t UTF-16 "$files/zstd.tmx" >"$assets/wide.tmx"
    echo "Plain text, and KLUv/ in it" | iconv -t UTF-16 >"$assets/wide.txt"
    printf '\377\377\377\377' >"$assets/level.bin"
    head -c 100000 /dev/zero >"$assets/zeros.bin"
    touch "$assets/empty"
    ln -s nowhere "$assets/broken"
    expect_found "hero.png WEBP" "lzw.tif TIFF" "webp.tif TIFF" "webp.tif WEBP" "zstd.tif TIFF" "zstd.tif ZSTD" \
        "zstd.tmx ZSTD" "wide.tmx ZSTD" "tone.flac FLAC" "stereo.mp3 MP3" "padded MP3" "tagged.mp3 FLAC" "$odd MP3"

    check 1 "FLAC;MP3;TIFF;ZSTD"
    expect_equal "what needs WebP" "$(cat found.txt)" $'hero.png WEBP\nwebp.tif WEBP'
    check 0 "FLAC;MP3;TIFF;WEBP;ZSTD"
}

projects_are_known_by_their_contents() {
    start_again
    cp "$COPRA_SOURCE/tests/model/files/rooms.ldtk" "$assets/rooms.json"
    cp "$COPRA_SOURCE/tests/model/files/maps.world" "$assets"
    expect_found "rooms.json LDTK"
}

opus_and_modules_are_known_by_their_contents() {
    start_again
    cp "$sounds"/{tone.ogg,held.mod,held.s3m,held.xm,held.it} "$assets"
    cp "$sounds/stereo.opus" "$assets/theme.ogg"
    printf '%1080sM.K. wrote this' '' >"$assets/credits.txt"
    expect_found "theme.ogg OPUS" "held.mod TRACKER" "held.s3m TRACKER" "held.xm TRACKER" "held.it TRACKER"
    check 1 "TRACKER"
    check 0 "OPUS;TRACKER"
}

flipbooks_are_found_whatever_their_first_bytes() {
    start_again
    cp "$files/interlaced.gif" "$files/picture.aseprite" "$assets"
    # The file's size comes first, and here it looks like the start of JSON.
    { printf '{' && tail -c +2 "$files/picture.aseprite"; } >"$assets/brace.ase"
    printf '<tileset><image><data encoding="base64">%s</data></image></tileset>' "$(base64 "$files/interlaced.gif")" \
        >"$assets/inside.tsx"
    gzip <"$files/interlaced.gif" | plist "" >"$assets/sparks.plist"
    expect_found "interlaced.gif GIF" "picture.aseprite ASEPRITE" "brace.ase ASEPRITE" "inside.tsx GIF" "sparks.plist GIF"
}

pictures_are_found_inside_maps_and_emitters() {
    start_again
    printf '<tileset><image><data encoding="base64">\n  %s</data></image></tileset>' "$(base64 "$files/lossy.webp")" \
        >"$assets/inside.tsx"
    printf '{"layers":[{"data":"KLUv\\/SAQgQAAAQAAAAAAAAAEAAAAAgAAgA=="}]}' >"$assets/escaped.tmj"
    printf '{"sound":"%s"}' "$(base64 -w0 "$COPRA_SOURCE"/tools/copra/starter/assets/*.wav)" >"$assets/riff.json"
    # These have a name in their header, a code of their own, the fixed code, and no code.
    gzip -c "$files/lzw.tif" | plist gone.tif >"$assets/named.plist"
    cat "$files/lzw.tif" "$COPRA_SOURCE/LICENSE" "$COPRA_SOURCE/README.md" | gzip | plist "" >"$assets/coded.plist"
    gzip <"$files/lossless.webp" | plist "" >"$assets/fixed.plist"
    cat "$files/lossless.webp" "$COPRA_SOURCE/docs/images/shooter.png" | gzip | plist "" >"$assets/stored.plist"
    gzip <"$files/picture.png" | plist "" >"$assets/png.plist"
    plist "" <"$files/lzw.tif" >"$assets/plain.plist"
    cp "$files/picture.png" "$assets"
    gzip <"$files/lzw.tif" | plist picture.png >"$assets/unused.plist"
    printf '<particleEmitterConfig><texture name="a.png" data="%s"/></particleEmitterConfig>' \
        "$(gzip <"$files/lzw.tif" | base64 -w0)" >"$assets/sparks.pex"
    { printf 'bplist00_\20\20textureImageDataO\21\4\0' && gzip <"$files/lzw.tif"; } >"$assets/data.plist"
    { printf 'bplist00_\20\20textureImageData_\21\4\0' && gzip <"$files/lzw.tif" | base64 -w0; } >"$assets/text.plist"
    expect_found "inside.tsx WEBP" "escaped.tmj ZSTD" "named.plist TIFF" "coded.plist TIFF" "fixed.plist WEBP" \
        "stored.plist WEBP" "plain.plist TIFF" "sparks.pex TIFF" "data.plist TIFF" "text.plist TIFF"
}

archives_are_looked_into() {
    start_again
    pack "$PWD/inner.zip" "$sounds/tone.flac" tone.ogg
    pack "$assets/music.pak" "$PWD/inner.zip"
    pack "$PWD/maps.zip" "$files/zstd.tmx"
    cat "$COPRA_SOURCE/LICENSE" maps.zip >"$assets/appended"
    expect_found "music.pak/inner.zip/tone.flac FLAC" "appended/zstd.tmx ZSTD"
    pack "$assets/music.pak" "$sounds/tone.mp3"
    expect_found "music.pak/tone.mp3 MP3" "appended/zstd.tmx ZSTD"
}

an_archive_that_leads_out_of_its_folder_is_not_unpacked() {
    start_again
    mkdir -p source/AA
    cp "$sounds/tone.mp3" source/AA
    (cd source && cmake -E tar cf ../plain.zip --format=zip AA/tone.mp3)
    LC_ALL=C sed 's|AA/tone|../tone|g' plain.zip >"$assets/up.zip"
    LC_ALL=C sed 's|AA/tone|/AAtone|g' plain.zip >"$assets/root.zip"
    check 0 ""
    expect_equal "the warnings" "$(grep -c "cannot look inside" output.txt)" 2
    expect_equal "what was unpacked" "$(find work -name '*.mp3')" ""
}

files_are_known_by_their_contents
projects_are_known_by_their_contents
opus_and_modules_are_known_by_their_contents
flipbooks_are_found_whatever_their_first_bytes
pictures_are_found_inside_maps_and_emitters
archives_are_looked_into
an_archive_that_leads_out_of_its_folder_is_not_unpacked

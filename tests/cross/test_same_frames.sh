#!/usr/bin/env bash
# What the programs in COPRA_HOST_BIN record on this machine replays on the other system, with every frame the same.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"
host=${COPRA_HOST_BIN:?set it to the programs of a build for this machine}

# The recording gets the fonts that the other system would choose: this machine's under Wine, and none on Arm.
fonts=${WINEPREFIX:+$COPRA_SOURCE/tests/cross/fonts-of-wine.conf}
echo "<fontconfig><cachedir>$PWD</cachedir>${fonts:+<include>$fonts</include>}</fontconfig>" >fonts.conf

same=0
different=()

# compare PROGRAM FRAMES ARGUMENT...
compare() {
    rm -f here.json there.json
    FONTCONFIG_FILE=$PWD/fonts.conf expect_status 0 "$host/$1" "${@:3}" \
        --no-render --frames "$2" --seed 5 --record here.replay --stats-json here.json
    if "$COPRA_BIN/$1" "${@:3}" --no-render --replay here.replay --stats-json there.json >output.txt 2>&1 &&
        [[ $(stat_of there.json draw_hash) == "$(stat_of here.json draw_hash)" ]]; then
        same=$((same + 1))
    else
        different+=("$1 ${*:3}: $(tail -n 1 output.txt)")
    fi
}

for game in shooter platformer puzzle; do
    compare $game 1800
done
compare copra 600 run "$COPRA_SOURCE/tests/lua/orders"
# The example of text has scripts for which each system may choose another font.
for example in $("$host/gallery" --list | grep -vx text); do
    compare gallery 200 --example "$example"
done

for sample in "$COPRA_SOURCE"/tests/replays/*.replay; do
    expect_status 0 "$COPRA_BIN/diary" --no-render --replay "$sample"
    expect_in output.txt "$(cat "${sample%.replay}.txt")"
done

echo "$same recordings replay with the same frames"
((${#different[@]} == 0)) || fail "$(printf '\n%s' "${different[@]}")"

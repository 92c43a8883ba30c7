#!/usr/bin/env bash
# Plain C, the machine's own lanes, AVX2 and NEON all give the same bits. The last two run where they can.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"
src=$COPRA_SOURCE/src

sources=("$COPRA_SOURCE/tests/programs/lanes.c" "$src"/motion/easing.c "$src"/assets/resources.c
    "$src"/physics/{solver/contact_lanes,joints/hinge_lanes}.c
    "$src"/base/{array,core,hash_table,maths,memory,sort}.c
    "$src"/scene/{columns,extra,family,interpolation,kernels,key,names,queue,still,store,sweep,transform,vacancies}.c)

# build_and_run NAME COMPILER RUNNER FLAG...
build_and_run() {
    "$2" -std=c11 -O2 -ffp-contract=off -ffunction-sections -Wl,--gc-sections "${@:4}" -I"$COPRA_SOURCE/include" \
        -I"$src" -o "$1" "${sources[@]}" -lm
    "$3" "./$1" >"$1.txt" || fail "$1 eases differently in lanes"
    echo "$1: $(cat "$1.txt")"
    cmp plain.txt "$1.txt"
}

build_and_run plain cc env -DCOP_NO_SIMD
build_and_run native cc env
if grep -qsw avx2 /proc/cpuinfo; then
    build_and_run avx2 cc env -mavx2 -DCOP_HAS_AVX2_FILES "$src"/scene/{kernels,sweep_tree}_avx2.c \
        "$src"/physics/{solver/contact_lanes,joints/hinge_lanes}_avx2.c
else
    echo "avx2: skipped, as this processor lacks it"
fi
if command -v aarch64-linux-gnu-gcc >/dev/null && command -v qemu-aarch64 >/dev/null; then
    build_and_run neon aarch64-linux-gnu-gcc qemu-aarch64 -static
elif [[ -n ${COPRA_NEEDS_NEON:-} ]]; then
    fail "NEON cannot be run without gcc-aarch64-linux-gnu and qemu-user"
else
    echo "neon: skipped, as it needs gcc-aarch64-linux-gnu and qemu-user"
fi

#!/usr/bin/env bash
# Particles give the same draw lists with and without AVX2, and other ones from another seed.
# shellcheck source=tests/support/common.sh
source "$(dirname "$0")/support/common.sh"

hash_of() {
    "$COPRA_BIN/gallery" --example particles --no-render --strict --frames 120 --seed "$1" --stats-json stats.json
    stat_of stats.json draw_hash
}

widest=$(hash_of 1)
expect_equal "the hash without AVX2" "$(SDL_CPU_FEATURE_MASK=-avx2 hash_of 1)" "$widest"
[[ $(hash_of 2) != "$widest" ]] || fail "the seed changes nothing"

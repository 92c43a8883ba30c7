# What the scripts that test another system share.
# shellcheck shell=bash
# shellcheck source=scripts/apt.sh
source "$(dirname "${BASH_SOURCE[0]}")/apt.sh"

# Installs those packages, and builds the games for this machine, whose recordings the other system must replay.
prepare() {
    scripts/setup build
    if has_apt; then
        install_packages "$@"
    fi
    [[ -e build/release/build.ninja ]] || cmake --preset release
    cmake --build build/release --target copra_command diary gallery platformer puzzle shooter
    export COPRA_HOST_BIN=$PWD/build/release/bin
}

# cross_build FOLDER TOOLCHAIN OPTION...
cross_build() {
    [[ -e $1/build.ninja ]] || cmake -S . -B "$1" -G Ninja --toolchain "$PWD/$2" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE=-O2 -DCOPRA_WERROR=ON -DCOPRA_BENCH=OFF "${@:3}"
    cmake --build "$1"
}

# run_tests FOLDER CTEST_OPTION...
run_tests() {
    local status=0
    ctest --test-dir "$1" --output-on-failure --no-tests=error --parallel 2 --timeout 900 "${@:2}" || status=$?
    echo "What was skipped, and how often:"
    tr -d '\r' <"$1/Testing/Temporary/LastTest.log" | sed -n 's/^\(.*: \)\{0,1\}skipped[:,] //p' | sort | uniq -c
    return $status
}

# Finding or installing Emscripten, for the scripts beside this one.
# shellcheck shell=bash
# shellcheck source=scripts/fetch.sh
source "$(dirname "${BASH_SOURCE[0]}")/fetch.sh"

emscripten_version=3.1.58
deps=$(realpath -m "${COPRA_DEPS_DIR:-.deps}")

from_conda() {
    echo "Getting Emscripten $emscripten_version from conda-forge, which is about 450 MB"
    quietly micromamba create -y -p "$prefix" --override-channels -c conda-forge "emscripten=$emscripten_version"
}

# Puts Emscripten on PATH, unless it is there. Debian 12's own is too old for SDL 3.
use_emscripten() {
    if command -v emcc >/dev/null; then
        return
    fi
    if [[ ! -e $deps/emscripten/complete ]] && ! command -v micromamba >/dev/null; then
        echo "The web build needs Emscripten $emscripten_version or later. Put its emcc on PATH, or else micromamba," \
            "which this script then installs it with. See docs/web.md." >&2
        exit 1
    fi
    (claim_folder "$deps/emscripten" && try_routes conda)
    # Last, so that its node, python and clang do not hide the system's.
    export PATH=$PATH:$deps/emscripten/bin EMSDK_PYTHON=$deps/emscripten/bin/python3
}

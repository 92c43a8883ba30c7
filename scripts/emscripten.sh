# Finding or installing Emscripten, for the scripts beside this one.
# shellcheck shell=bash
# shellcheck source=scripts/fetch.sh
source "$(dirname "${BASH_SOURCE[0]}")/fetch.sh"

conda_list=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../cmake/conda/emscripten.txt")
emscripten_version=$(awk '$1 == "emscripten" {print $2}' "$conda_list")
deps=$(realpath -m "${COPRA_DEPS_DIR:-.deps}")

from_conda() {
    echo "Getting Emscripten $emscripten_version from conda-forge, which is about 450 MB"
    install_from_conda "$conda_list"
}

# Puts Emscripten on PATH, unless it is there. Debian 12's own is too old for SDL 3.
use_emscripten() {
    if command -v emcc >/dev/null; then
        return
    fi
    if has_conda; then
        (claim_folder "$deps/emscripten" "$(cksum <"$conda_list")" && try_routes conda)
    elif [[ ! -e $deps/emscripten/complete ]]; then
        echo "The web build needs Emscripten $emscripten_version or later. Put its emcc on PATH. On x86-64 Linux," \
            "micromamba will do, which this script then installs it with. See docs/web.md." >&2
        exit 1
    fi
    # Last, so that its node, python and clang do not hide the system's.
    export PATH=$PATH:$deps/emscripten/bin EMSDK_PYTHON=$deps/emscripten/bin/python3
}

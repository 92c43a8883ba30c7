# Finding or installing what drives a browser, for the scripts beside this one.
# shellcheck shell=bash
# shellcheck source=scripts/emscripten.sh
source "$(dirname "${BASH_SOURCE[0]}")/emscripten.sh"

# Sets COPRA_CHROMIUM, and puts Emscripten and a Node.js that can drive it on PATH.
use_chromium() {
    use_emscripten
    # Debian 12's Node.js is too old for Playwright, and conda-forge's Emscripten brings a newer one.
    if [[ -x $deps/emscripten/bin/npm ]] && ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; then
        PATH=$deps/emscripten/bin:$PATH
    fi
    if [[ -z ${COPRA_CHROMIUM:-} ]] && ! command -v chromium >/dev/null && has_apt; then
        install_packages chromium
    fi
    COPRA_CHROMIUM=${COPRA_CHROMIUM:-$(command -v chromium)} || {
        echo "The tests need Chromium. Put it on PATH as chromium, or set COPRA_CHROMIUM." >&2
        exit 1
    }
    export COPRA_CHROMIUM
}

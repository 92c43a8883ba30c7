# The builds for the web and for Windows that players, packages and the examples' site come from. Each function installs
# what it needs, and configures its folder.
# shellcheck shell=bash
# shellcheck source=scripts/emscripten.sh
source "$(dirname "${BASH_SOURCE[0]}")/emscripten.sh"

web_build=build/emscripten
windows_build=build/package-windows

configure_for_web() {
    if has_apt; then
        install_packages cmake ninja-build libharfbuzz-bin pngquant fonts-noto-core fonts-wqy-microhei
    fi
    use_emscripten
    if [[ ! -e $web_build/build.ninja ]]; then
        emcmake cmake -S . -B $web_build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCOPRA_DEPS_DIR="$deps" -DCOPRA_WERROR=ON \
            -DCOPRA_TESTS=OFF -DCOPRA_BENCH=OFF -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    fi
}

configure_for_windows() {
    if has_apt; then
        install_packages cmake ninja-build gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32
    fi
    cmake -S . -B $windows_build -G Ninja --toolchain "$PWD/cmake/windows/mingw.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG \"-ffile-prefix-map=$PWD=.\"" -DCOPRA_WITHOUT="${COPRA_WITHOUT:-}" \
        -DCOPRA_DEPS_DIR="$deps" -DCOPRA_TESTS=OFF -DCOPRA_EXAMPLES=OFF -DCOPRA_BENCH=OFF
}

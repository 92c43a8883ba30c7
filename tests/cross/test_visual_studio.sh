#!/usr/bin/env bash
# The installed SDK, used through its CMake files as Visual Studio would use it. clang-cl and lld-link stand in for
# Microsoft's tools, and msvc/ for its C runtime.
# shellcheck source=tests/support/common.sh
source "$COPRA_SOURCE/tests/support/common.sh"
here=$COPRA_SOURCE/tests/cross/msvc
export SDL_AUDIO_DRIVER=dummy LIB=$PWD/fresh/runtime
PATH=$(llvm-config --bindir):$PATH
rm -rf fresh
mkdir -p "$LIB"
cd fresh
sdk="$PWD/Copra SDK"

# import_from DLL FUNCTION...
import_from() {
    printf '%s\n' EXPORTS "${@:2}" >imports.def
    llvm-dlltool -m i386:x86-64 -D "$1.dll" -d imports.def -l "$LIB/$1.lib"
}

make_runtime() {
    import_from ucrtbase _configure_narrow_argv __p___argc __p___argv exit free malloc memcpy memset realloc strcmp
    import_from ntdll __chkstk
    clang-cl /c /GS- /Zl -w /Fostart.obj -- "$here/start.cpp"
    llvm-lib "/out:$LIB/libcmt.lib" start.obj
    llvm-lib "/out:$LIB/oldnames.lib" /llvmlibempty
}

# build FOLDER: with a generator that has several configurations, as Visual Studio's has.
build() {
    expect_status 0 cmake -S "$1" -B "$1/build" -G "Ninja Multi-Config" -DCMAKE_PREFIX_PATH="$sdk" \
        --toolchain "$here/toolchain.cmake"
    expect_status 0 cmake --build "$1/build" --config Release
}

a_new_game_is_built_bundled_and_draws_the_same_frames() {
    expect_status 0 wine "$sdk/bin/copra.exe" new game
    build game
    mv game/build/bundle/game shipped
    expect_equal "the bundle" "$(cd shipped && echo *)" "assets copra.dll game.exe licenses"
    llvm-readobj --file-headers shipped/game.exe >headers.txt
    expect_in headers.txt IMAGE_SUBSYSTEM_WINDOWS_GUI
    grep -qa activeCodePage shipped/game.exe || fail "the game has no manifest"
    expect_status 0 wine shipped/game.exe --help
    expect_in output.txt "--screenshot"

    expect_status 0 wine shipped/game.exe --strict --headless --frames 60 --seed 1 --size 480x270 --record game.replay \
        --screenshot game.png --stats-json msvc.json
    (($(stat_of msvc.json sprites) > 7)) || fail "the game draws next to nothing"
    x86_64-w64-mingw32-gcc -I"$sdk/include" game/main.c -L"$sdk/lib" -lcopra -o shipped/mingw.exe
    expect_status 0 wine shipped/mingw.exe --strict --no-render --replay game.replay --stats-json mingw.json
    expect_equal "the hash of MinGW's build" "$(stat_of mingw.json draw_hash)" "$(stat_of msvc.json draw_hash)"
}

# It links every function, and has each struct's size under this compiler checked against MinGW's.
write_every_name() {
    echo '#include <copra/copra.h>'
    echo 'void (*const every_function[])(void) = {'
    x86_64-w64-mingw32-gcc -E -P -DCOP_BUILDING_SHARED -I"$sdk/include" "$sdk/include/copra/copra.h" >declarations.txt
    tr '\n' ' ' <declarations.txt | grep -oP 'dllexport\)\)[^;{]*?\b\Kcop_\w+(?=\()' | sed 's/.*/(void (*)(void))&,/'
    echo '};'
    grep -oP '\} \Kcop_\w+(?=;)' declarations.txt | sed 's/.*/const int size_of_& = sizeof(&);/' >sizes.c
    x86_64-w64-mingw32-gcc -S -I"$sdk/include" -include copra/copra.h sizes.c -o - |
        awk '/^size_of_/ {name = substr($1, 9, length($1) - 9)}
            $1 == ".long" {printf "_Static_assert(sizeof(%s) == %d, \"\");\n", name, $2}'
}

every_kind_of_call_arrives() {
    mkdir calls
    write_every_name >calls/names.c
    (($(grep -c 'void))cop_' calls/names.c) > 700 && $(grep -c _Static_assert calls/names.c) > 150)) ||
        fail "too few names were found in the headers"
    printf '%s\n' "cmake_minimum_required(VERSION 3.22)" "project(calls C CXX)" "find_package(copra 2.0 REQUIRED)" \
        "set(CMAKE_C_STANDARD 11)" "set(CMAKE_CXX_STANDARD 17)" "set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreaded)" \
        "add_executable(calls names.c [[$here/calls.cpp]])" "target_link_libraries(calls copra::copra)" \
        "target_compile_options(calls PRIVATE -Wpedantic -Wgnu)" >calls/CMakeLists.txt
    build calls
    cp "$sdk/bin/copra.dll" calls/build/Release
    expect_status 0 wine calls/build/Release/calls.exe
}

a_game_that_needs_the_redistributable_is_told() {
    import_from vcruntime140 memchr
    printf '%s\n' 'void *memchr(const void *, int, size_t);' 'void *(*volatile from_the_runtime)() = memchr;' >>game/main.c
    echo 'target_link_libraries(game PRIVATE vcruntime140)' >>game/CMakeLists.txt
    build game
    expect_in output.txt "Players of game.exe will need Microsoft's Visual C++ Redistributable"
}

# It makes macros of words such as "near" and "small".
the_headers_can_follow_windows_h() {
    printf '#include <%s>\n' windows.h copra/copra.h >both.txt
    x86_64-w64-mingw32-gcc -fsyntax-only -Werror -I"$sdk/include" -x c both.txt
    x86_64-w64-mingw32-g++ -fsyntax-only -Werror -I"$sdk/include" -x c++ both.txt
}

expect_status 0 cmake --install "$COPRA_BUILD" --prefix "$PWD/installed"
mv installed "$sdk"
make_runtime
the_headers_can_follow_windows_h
every_kind_of_call_arrives
a_new_game_is_built_bundled_and_draws_the_same_frames
a_game_that_needs_the_redistributable_is_told

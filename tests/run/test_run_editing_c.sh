#!/usr/bin/env bash
# A game in C is edited while it runs in a window.
# shellcheck source=tests/run/editing.sh
source "$(dirname "$0")/editing.sh"

put game/CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 3.22)
project(quest LANGUAGES C)
find_package(copra CONFIG REQUIRED)
file(GLOB sources *.c)
add_executable(quest ${sources} ../shared/rules.c)
target_link_libraries(quest PRIVATE copra::copra)
file(COPY assets DESTINATION .)
CMAKE
put game/main.c <<'C'
#include <copra/copra.h>
#include <stdio.h>

const char *edition(int presses);
static int frame, presses;

static void update(cop_node scene, float seconds, void *user) {
    cop_engine engine = cop_node_engine(scene);
    presses += cop_key_was_pressed(engine, COP_KEY_SPACE);
    const char *name = edition(presses);
    if (!name) {
        cop_engine_fail(engine, "it has no edition");
        return;
    }
    printf("%s %d %d %d\n", name, ++frame, presses, (int)cop_random_int(engine, 1, 1000000));
}

static void hear(cop_node scene, const char *path, void *user) {
    puts("reloaded");
}

static void ignore(cop_engine engine, const char *message, void *user) {
}

static void start(cop_engine engine, void *user) {
    cop_node scene = cop_scene_create(engine);
    cop_sprite_create(scene, &(cop_sprite_def){.image = "hero.png"});
    cop_cache_listen(scene, hear, NULL, NULL);
    cop_schedule_update(scene, &(cop_update_def){.fn = update});
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    const cop_engine_def def = {"Quest", "assets", {200, 120}, .on_start = start, .on_error = ignore};
    return cop_app_run(&def, argc, argv);
}
C
mkdir game/assets
cp "$COPRA_SOURCE/examples/hello/hero.png" game/assets

# save EDITION [STATEMENT]: in place, and outside the project.
save() {
    put shared/rules.c "const char *edition(int presses) {
    ${2:-}
    return \"$1\";
}"
}

save one
launch game
shows Quest
press one 1
where=$(place)
save two
shows Quest
expect_same_run one two
expect_equal "the window's place" "$(place)" "$where"
press two 2

cp "$COPRA_SOURCE/tools/copra/starter/icon.png" game/assets/hero.png
eventually grep -qx reloaded frames.txt
expect_equal "the starts of edition two" "$(grep -c '^two 1 ' frames.txt)" 1

# A build error keeps the run. A new file mends this one.
save three "extern int lives; lives++;"
shows "Build error in game"
hears "undefined reference"
xdotool key F5 # There is no program to start, so it does nothing.
put game/lives.c "int lives;"
shows Quest
expect_same_run two three

# So does a failure, whose words are shown even though the game has an on_error.
save none "if (presses == 2) return 0;"
shows "Error in game"
hears "the game failed: it has no edition"

# So does a crash in play, which names its line. From there the player can go back.
save four "if (presses == 3) *(volatile int *)0 = 1;"
shows Quest
xdotool key space
shows "Crash in game"
hears "shared/rules.c:2: The game crashed with a segmentation fault"
hears "    main.c:10: in update"
cp frames.txt crashed.txt
: >frames.txt
xdotool key Shift+F10
shows Quest
expect_equal "the frame before the crash" "$(tail -n 1 frames.txt)" "$(tail -n 1 crashed.txt)"
expect_status 139 "$copra" run game --no-render --replay game/.copra-run/last.replay
cp game/.copra-run/last.replay crash.replay

# A file that is replaced by an older one is built too.
put older.c 'const char *edition(int presses) { return "five"; }'
touch -d yesterday older.c
mv older.c shared/rules.c
shows Quest
expect_same_run four five

# The game still stands just before that press, and closing its window does not run into it.
save six "if (presses == 3) *(volatile int *)0 = 1;"
shows Quest
xdotool key alt+F4
expect_end 0

# A player's crash does not happen once it is mended, and the game goes on from there.
launch game --replay crash.replay --seek 1000000
shows "Crash in game"
save mended
shows Quest
press mended 4
xdotool key alt+F4
expect_end 0

# A save stops a build that is under way, and so does Ctrl+C.
cat >>game/CMakeLists.txt <<'CMAKE'
add_custom_target(slow sh -c "echo $$ >>${CMAKE_SOURCE_DIR}/../slow.txt; exec sleep 100" VERBATIM)
add_dependencies(quest slow)
CMAKE
has_begun() {
    (($(wc -l <slow.txt) == $1))
}
has_stopped() {
    [[ $(ps -o stat= -p "$(sed -n "$1p" slow.txt)") != [RS]* ]]
}
launch game
eventually has_begun 1
save seven
eventually has_begun 2
eventually has_stopped 1
kill -INT "$command"
expect_end 1
eventually has_stopped 2

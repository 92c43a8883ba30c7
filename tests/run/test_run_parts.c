/* What "copra run" takes for a saved source, and what it makes of a failure's output. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* It needs the headers above. */
#include <cmocka.h>

#include "disk.h"
#include "platform/threads.h"
#include "run/report.h"
#include "run/watch.h"

static cop_core core;
static char folder[64];
static watch *sources;

static const char *path_of(const char *name) {
    static char paths[2][PATH_SIZE];
    static int next;
    next = !next;
    assert_true(join_path(paths[next], folder, name));
    return paths[next];
}

static void put(const char *name, const char *text) {
    FILE *file = fopen(path_of(name), "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static void move(const char *from, const char *to) {
    remove(path_of(to));
    assert_int_equal(rename(path_of(from), path_of(to)), 0);
}

static changes next_changes(void) {
    int64_t deadline = cop_clock_now() + 30 * COP_NANOSECONDS_PER_SECOND;
    changes found = {0};
    while (!found.saved && cop_clock_now() < deadline) {
        cop_clock_sleep_until(cop_clock_now() + COP_NANOSECONDS_PER_SECOND / 500);
        found = watch_poll(sources);
    }
    assert_true(found.saved);
    return found;
}

static void expect_changes(bool differ, bool needs_cmake) {
    changes found = next_changes();
    assert_int_equal(found.differ, differ);
    assert_int_equal(found.needs_cmake, needs_cmake);
}

static int open_project(void **state) {
    (void)state;
    core.allocator = cop_default_allocator();
    snprintf(folder, sizeof folder, "project %llx", (unsigned long long)cop_clock_seed());
    make_folder(folder);
    make_folder(path_of("src"));
    put("src/main.c", "one");
    put("src/hero.h", "one");
    put("CMakeLists.txt", "one");
    sources = watch_create(&core, true);
    watch_add_folder(sources, folder);
    return 0;
}

static int close_project(void **state) {
    (void)state;
    watch_destroy(sources);
    return 0;
}

static void each_way_of_saving_is_one_change(void **state) {
    (void)state;
    /* In place, with the same size, and within one tick of the disk's clock. */
    put("src/main.c", "two");
    expect_changes(true, false);

    put("src/main.c.tmp", "three");
    move("src/main.c.tmp", "src/main.c");
    expect_changes(true, false);

    move("src/main.c", "src/main.c~");
    assert_false(watch_poll(sources).saved);
    put("src/main.c", "four");
    put("src/hero.h", "four");
    expect_changes(true, false);

    /* Nothing is left over from the saves above. */
    put("src/main.c", "");
    assert_false(watch_poll(sources).saved);
    put("src/main.c", "four");
    expect_changes(false, false);
}

static void files_that_come_and_go_need_cmake(void **state) {
    (void)state;
    make_folder(path_of("src/enemies"));
    put("src/enemies/bat.cpp", "one");
    expect_changes(true, true);
    move("src/enemies", "src/foes");
    expect_changes(true, true);
    put("src/foes/bat.cpp", "two");
    expect_changes(true, false);
    remove(path_of("src/hero.h"));
    expect_changes(true, true);
    put("CMakeLists.txt", "two");
    expect_changes(true, true);
}

static void only_sources_count(void **state) {
    (void)state;
    static const char *const folders[] = {".git", "out", "out/CMakeFiles", "shipped"};
    static const char *const files[] = {
        ".git/hook.c",  "out/config.h", "shipped/.copra-bundle", "shipped/a.lua",    "src/.main.c.swp", "src/.#main.c",
        "src/#main.c#", "src/main.c~",  "src/main.c.orig",       "src/flycheck_a.c", "hero.png",        "version.h"};
    char real[PATH_SIZE];
    char generated[PATH_SIZE];
    assert_true(resolve_path(folder, real) && join_path(generated, real, "version.h"));
    watch_ignore_file(sources, generated);
    for (size_t i = 0; i < COP_COUNT_OF(folders); i++) {
        make_folder(path_of(folders[i]));
    }
    for (size_t i = 0; i < COP_COUNT_OF(files); i++) {
        put(files[i], "one");
    }
    put("src/main.c", "two");
    expect_changes(true, false);
}

static report shown;

static void expect_build_error(const char *output, const char *message, const char *rest) {
    report_build(&shown, "/my game", output);
    assert_string_equal(shown.message, message);
    assert_string_equal(shown.output, rest);
}

static void a_build_is_known_by_its_first_error(void **state) {
    (void)state;
    expect_build_error("[1/2] Building C object a.c.o\nFAILED: a.c.o\n/usr/bin/cc -c a.c\n"
                       "/my game/a.c:2:1: warning: unused: error\n"
                       "\x1B[01m\x1B[K/my game/src/a.c:51:11:\x1B[m\x1B[K error: no member '%s'\r\n"
                       "   51 |     self->x++;\n      |           ^\n/my game/a.c:9:1: note: here\n"
                       "ninja: build stopped: subcommand failed.\n",
                       "src/a.c:51: no member '%s'", "a.c:9:1: note: here");
    expect_build_error("/my game/a.c:1:10: fatal error: b.h: No such file\nmake[2]: *** [a.o] Error 1\n",
                       "a.c:1: b.h: No such file", "");
    expect_build_error("  C:\\Games (old)\\a.c(12,5): error C2065: 'x': undeclared\r\n",
                       "C:\\Games (old)\\a.c:12: error C2065: 'x': undeclared", "");
    expect_build_error(
        "/usr/bin/ld: a.c.o: in function `f':\n/usr/bin/ld: /my game/a.c:7: undefined reference to `g'\n",
        "a.c:7: undefined reference to `g'", "");
    expect_build_error("-- Configuring done\nCMake Error at CMakeLists.txt:35 (add_executable):\n"
                       "  Cannot find source\n  file:\n\n    more.c\n\n  Tried others\n",
                       "CMakeLists.txt:35: Cannot find source file: more.c", "  Tried others");
    expect_build_error("[1/1] Packing\nthe atlas is full\n", "The build failed", "the atlas is full");
}

static void a_game_is_known_by_its_last_words(void **state) {
    (void)state;
    cop_run_news news = {COP_RUN_FAILED, 1, 12,
                         "copra: earlier\ncopra: the game failed: a.lua:3: two\nlines\n    a.lua:3: in f\n"
                         "copra: (part 2)\n    b.lua:9: in g\ncopra: later\n    no call\n"};
    report_game(&shown, "/my game", &news);
    assert_string_equal(shown.message, "a.lua:3: two\nlines");
    assert_string_equal(shown.calls, "a.lua:3: in f\nb.lua:9: in g");
    assert_string_equal(shown.moment, "frame 12");

    news.errors = "copra: a.lua:8: the game failed: no level\n\n======\n==7==ERROR: LeakSanitizer: leaks\n";
    report_game(&shown, "/my game", &news);
    assert_string_equal(shown.message, "a.lua:8: no level");

    news.errors = "==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x60\n"
                  "    #0 0x55 in hit /my game/a.c:4\n\nfreed by thread T0 here:\n    #0 0x56 in die /my game/a.c:9\n"
                  "SUMMARY: AddressSanitizer: heap-use-after-free /my game/a.c:4 in hit\n";
    report_game(&shown, "/my game", &news);
    assert_string_equal(shown.message,
                        "a.c:4: The game crashed with a report from AddressSanitizer: heap-use-after-free");
    assert_string_equal(shown.calls, "a.c:4: in hit");
    assert_non_null(strstr(shown.output, "freed by thread T0 here:\n    #0 0x56 in die a.c:9"));

    news = (cop_run_news){COP_RUN_FAILED, 5, 0, "no level\n"};
    report_game(&shown, "/my game", &news);
    assert_string_equal(shown.message, "The game ended with status 5");
    assert_string_equal(shown.output, "no level");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(each_way_of_saving_is_one_change, open_project, close_project),
        cmocka_unit_test_setup_teardown(files_that_come_and_go_need_cmake, open_project, close_project),
        cmocka_unit_test_setup_teardown(only_sources_count, open_project, close_project),
        cmocka_unit_test(a_build_is_known_by_its_first_error),
        cmocka_unit_test(a_game_is_known_by_its_last_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Small files for the tests of sheets and emitters. */
#ifndef TESTS_SHEET_FILES_H
#define TESTS_SHEET_FILES_H

#include <stdio.h>
#include <string.h>

#include "support/picture.h"

#define MAGENTA RGB(255, 0, 255)
#define PLIST(body) "<?xml version=\"1.0\"?>\n<plist version=\"1.0\"><dict>" body "</dict></plist>"
#define KEY(key, value) "<key>" key "</key>" value
#define STRING(key, text) KEY(key, "<string>" text "</string>")
#define REAL(key, number) KEY(key, "<real>" #number "</real>")
#define DICT(key, body) KEY(key, "<dict>" body "</dict>")
#define ARRAY(key, body) KEY(key, "<array>" body "</array>")

/* The loose picture is 16 by 12, and what trimming keeps is 8 by 6, at (3, 2). Packers put that at (2, 1). */
enum { LOOSE_WIDTH = 16, LOOSE_HEIGHT = 12, KEPT_X = 3, KEPT_Y = 2, KEPT_WIDTH = 8, KEPT_HEIGHT = 6, PAGE_SIZE = 12 };

static inline void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

/* JSON, with apostrophes for its quotes. */
static inline void write_json(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    for (; *text; text++) {
        fputc(*text == '\'' ? '"' : *text, file);
    }
    fclose(file);
}

static inline cop_color kept_pixel(int x, int y) {
    return RGB((uint8_t)(30 + 30 * x), (uint8_t)(40 + 40 * y), 60);
}

static inline void write_loose_png(const char *path) {
    cop_color pixels[LOOSE_HEIGHT][LOOSE_WIDTH] = {0};
    for (int i = 0; i < KEPT_WIDTH * KEPT_HEIGHT; i++) {
        pixels[KEPT_Y + i / KEPT_WIDTH][KEPT_X + i % KEPT_WIDTH] = kept_pixel(i % KEPT_WIDTH, i / KEPT_WIDTH);
    }
    write_png(path, LOOSE_WIDTH, LOOSE_HEIGHT, &pixels[0][0]);
}

/* The kept pixels on magenta, after that many quarter turns clockwise. */
static inline void write_page(const char *path, int turns) {
    cop_color pixels[PAGE_SIZE * PAGE_SIZE];
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = MAGENTA;
    }
    for (int i = 0; i < KEPT_WIDTH * KEPT_HEIGHT; i++) {
        int x = i % KEPT_WIDTH;
        int y = i / KEPT_WIDTH;
        for (int turn = 0; turn < turns; turn++) {
            int turned_x = (turn % 2 ? KEPT_WIDTH : KEPT_HEIGHT) - 1 - y;
            y = x;
            x = turned_x;
        }
        pixels[(1 + y) * PAGE_SIZE + 2 + x] = kept_pixel(i % KEPT_WIDTH, i / KEPT_WIDTH);
    }
    write_png(path, PAGE_SIZE, PAGE_SIZE, pixels);
}

static inline cop_sheet load_sheet(const char *path) {
    cop_sheet sheet = cop_sheet_load(engine, path);
    if (COP_IS_NULL(sheet)) {
        fail_msg("%s", cop_engine_last_error(engine));
    }
    return sheet;
}

static inline void assert_upright(const char *path, const char *frame) {
    cop_node_destroy_children(scene);
    cop_sprite_def def = {.sheet = load_sheet(path), .frame = frame, .anchor = COP_ANCHOR_TOP_LEFT};
    assert_vec2(cop_node_size(cop_sprite_create(scene, &def)), LOOSE_WIDTH, LOOSE_HEIGHT);
    snap();
    for (int y = 0; y <= LOOSE_HEIGHT; y++) {
        for (int x = 0; x <= LOOSE_WIDTH; x++) {
            bool kept = x >= KEPT_X && x < KEPT_X + KEPT_WIDTH && y >= KEPT_Y && y < KEPT_Y + KEPT_HEIGHT;
            assert_pixel(x, y, kept ? kept_pixel(x - KEPT_X, y - KEPT_Y) : BLACK);
        }
    }
}

#define PACKED_FRAME                                                   \
    "'frame':{'x':2,'y':1,'w':8,'h':6},'rotated':true,'trimmed':true," \
    "'spriteSourceSize':{'x':3,'y':2,'w':8,'h':6},'sourceSize':{'w':16,'h':12}"

/* Runs `work` with each of its allocations failing in turn, until none does. Returns how many that took. */
static inline int fail_each_allocation(void (*work)(void)) {
    for (int failing = 1;; failing++) {
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + failing;
        work();
        bool reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        frames(1);
        int errors = take_errors();
        if (!reached) {
            assert_int_equal(errors, 0);
            return failing;
        }
    }
}

#endif

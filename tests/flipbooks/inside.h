/* Reads a file as a sheet with no engine, and gives the exact pixels of its frames. */
#ifndef TESTS_FLIPBOOKS_INSIDE_H
#define TESTS_FLIPBOOKS_INSIDE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
/* cmocka.h needs the four above. */
#include <cmocka.h>
#include <string.h>

#include "formats/sheet/sheet.h"
#include "writers.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE(name) cmocka_unit_test_teardown(name, forget_sheet)
#define RGBA(r, g, b, a) ((cop_color){r, g, b, a})

static cop_core core;
static cop_reading reading;
static cop_sheet_data sheet;

static inline int forget_sheet(void **state) {
    (void)state;
    core.allocator = cop_default_allocator();
    cop_sheet_data_free(&core, &sheet);
    cop_reading_end(&reading);
    reading = cop_reading_begin(&core, (cop_source){0});
    return 0;
}

static inline bool read_bytes(const uint8_t *bytes, size_t size, cop_sheet_def def) {
    forget_sheet(NULL);
    def.file = "file";
    return cop_sheet_read_def(&reading, &def, &(cop_file){def.file, bytes, size}, &sheet);
}

static inline void read_with(cop_sheet_def def) {
    if (!read_bytes(written.bytes, written.size, def)) {
        fail_msg("%s", reading.cause.text);
    }
}

static inline void read_written(void) {
    read_with((cop_sheet_def){0});
}

static inline void assert_cause(const char *part) {
    if (!reading.failed || !strstr(reading.cause.text, part)) {
        fail_msg("the cause is [%s], and should hold [%s]", reading.cause.text, part);
    }
}

static inline void assert_refused(const char *part) {
    assert_false(read_bytes(written.bytes, written.size, (cop_sheet_def){0}));
    assert_cause(part);
}

static inline cop_color color_at(int frame, int x, int y) {
    const cop_sheet_frame *info = &sheet.frames.items[frame].info;
    const cop_bitmap *page = &sheet.pages.items[info->page].bitmap;
    x -= (int)info->trim.x;
    y -= (int)info->trim.y;
    bool inside = x >= 0 && y >= 0 && x < (int)info->trim.width && y < (int)info->trim.height;
    return inside ? page->pixels[(y + (int)info->source.y) * page->width + x + (int)info->source.x] : (cop_color){0};
}

static inline int distance_between(cop_color a, cop_color b) {
    const int differences[] = {a.r - b.r, a.g - b.g, a.b - b.b, a.a - b.a};
    int most = 0;
    for (size_t i = 0; (a.a > 0 || b.a > 0) && i < COP_COUNT_OF(differences); i++) {
        most = COP_MAX(most, COP_MAX(differences[i], -differences[i]));
    }
    return most;
}

#define assert_color(actual, expected, tolerance) check_color(actual, expected, tolerance, __LINE__)
static inline void check_color(cop_color a, cop_color b, int tolerance, int line) {
    if (distance_between(a, b) > tolerance) {
        fail_msg("line %d: the colour is %d %d %d %d, and not %d %d %d %d", line, a.r, a.g, a.b, a.a, b.r, b.g, b.b,
                 b.a);
    }
}

/* In the order of LETTERS. */
#define LETTERS ".rgbw"
static const cop_color colors[] = {{0}, {255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 255}};

/* A small frame as a letter for each pixel, or '?', with a space between its rows. */
static inline const char *picture(int frame) {
    static char text[256];
    char *to = text;
    cop_vec2 size = sheet.frames.items[frame].info.size;
    for (int y = 0; y < (int)size.y; y++) {
        for (int x = 0; x < (int)size.x; x++) {
            size_t i = 0;
            while (i < COP_COUNT_OF(colors) && distance_between(color_at(frame, x, y), colors[i]) > 0) {
                i++;
            }
            *to++ = (LETTERS "?")[i];
        }
        *to++ = y + 1 < (int)size.y ? ' ' : '\0';
    }
    return text;
}

#endif

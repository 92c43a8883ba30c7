/* Finds and writes fonts, and reads labels back. */
#include "support/fonts.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

cop_font installed_font(const char *path) {
    if (access(path, R_OK) != 0) {
        print_message("skipped: %s is not installed\n", path);
        skip();
    }
    return cop_font_create(engine, &(cop_font_def){.file = path, .no_system_fallback = true});
}

void write_font_file(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

cop_font block_font(void) {
    cop_color page[64];
    for (size_t i = 0; i < COUNT_OF(page); i++) {
        page[i] = WHITE;
    }
    write_png("blocks.png", 8, 8, page);
    char text[4096] = "info face=Blocks size=10\ncommon lineHeight=12 base=10\npage id=0 file=blocks.png\n"
                      "char id=32 x=0 y=0 width=0 height=0 xadvance=5\n"
                      "char id=45 x=0 y=0 width=3 height=1 yoffset=6 xadvance=4\n"
                      "char id=46 x=0 y=0 width=1 height=1 yoffset=9 xadvance=2\n";
    for (int letter = 'a'; letter <= 'z'; letter++) {
        snprintf(text + strlen(text), sizeof text - strlen(text),
                 "char id=%d x=0 y=0 width=8 height=8 xoffset=1 yoffset=2 xadvance=10\n", letter);
    }
    write_font_file("blocks.fnt", text, strlen(text));
    return cop_font_create(engine, &(cop_font_def){.file = "blocks.fnt", .no_system_fallback = true});
}

cop_node add_label(cop_label_def def) {
    def.anchor = COP_ANCHOR_TOP_LEFT;
    return cop_label_create(scene, &def);
}

const char *lines_of(cop_node label) {
    static char lines[2048];
    const char *text = cop_label_text(label);
    assert_in_range(strlen(text), 0, sizeof lines / 2 - 1);
    char *next = lines;
    for (size_t i = 0; text[i]; i++) {
        if (i > 0 && cop_label_caret(label, i).y != cop_label_caret(label, i - 1).y) {
            *next++ = '|';
        }
        *next++ = text[i];
    }
    *next = '\0';
    return lines;
}

static bool has_ink(cop_color color) {
    return color.r > 0 || color.g > 0 || color.b > 0;
}

cop_rect ink_bounds(void) {
    cop_vec2 size = cop_window_pixel_size(engine);
    cop_rect bounds = {0};
    for (int y = 0; y < (int)size.y; y++) {
        for (int x = 0; x < (int)size.x; x++) {
            if (has_ink(pixel(x, y))) {
                cop_rect dot = {(float)x, (float)y, 1, 1};
                bounds = bounds.width > 0 ? cop_rect_union(bounds, dot) : dot;
            }
        }
    }
    return bounds;
}

int grey_pixels(void) {
    cop_vec2 size = cop_window_pixel_size(engine);
    int count = 0;
    for (int y = 0; y < (int)size.y; y++) {
        for (int x = 0; x < (int)size.x; x++) {
            count += pixel(x, y).r > 2 && pixel(x, y).r < 253;
        }
    }
    return count;
}

void check_box(cop_rect actual, cop_rect expected, const char *what, const char *file, int line) {
    check_vec2(V(actual.x, actual.y), V(expected.x, expected.y), what, file, line);
    check_vec2(V(actual.width, actual.height), V(expected.width, expected.height), what, file, line);
}

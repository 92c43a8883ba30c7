/* Any bytes as a label's markup: laid out, drawn and edited. The first byte chooses the label's settings. */

#include "base/numbers.h"
#include "harness.h"
#include "platform/files.h"

#define OUTLINE_FONT "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"

enum { LONGEST_TEXT = 400, MOST_RECTS = 4 };
enum { OUTLINE = 1, WRAPPED = 2, NARROW = 4, TWO_LINES = 8, RIGHT_TO_LEFT = 16, SPACED = 32, REVEALED = 64 };

/* It has Arabic, Hebrew, ligatures and marks. Where it is not installed, the built-in font must do. */
static cop_font choose_font(bool outline) {
    static cop_bytes file;
    cop_core heap = {.allocator = cop_default_allocator()};
    if (!outline || (file.count == 0 && !cop_file_read(&heap, OUTLINE_FONT, &file, &(cop_cause){""}))) {
        return cop_font_built_in(engine);
    }
    mount_file("font.ttf", file.items, file.count);
    return cop_font_create(engine, &(cop_font_def){.file = "font.ttf", .no_system_fallback = true});
}

static void step_through(const char *text) {
    size_t length = strlen(text);
    for (size_t at = 0; at <= length; at += 1 + at / 16) {
        size_t ahead[] = {cop_text_next_grapheme(text, at), cop_text_next_word(text, at)};
        size_t behind[] = {cop_text_previous_grapheme(text, at), cop_text_previous_word(text, at)};
        for (size_t i = 0; i < COP_COUNT_OF(ahead); i++) {
            CHECK(ahead[i] <= length && (ahead[i] > at || at == length));
            CHECK(behind[i] < at || behind[i] == 0);
        }
    }
}

static void place_carets(cop_node label) {
    size_t length = strlen(cop_label_text(label));
    for (size_t at = 0; at <= length + 1; at += 1 + at / 16) {
        cop_rect caret = cop_label_caret(label, at);
        CHECK(cop_rect_is_finite(caret));
        CHECK(cop_label_offset_at(label, (cop_vec2){caret.x + 1, caret.y + 1}) <= length);
        cop_label_range_rects(label, at / 2, at, (cop_rect[MOST_RECTS]){0}, MOST_RECTS);
    }
}

static void run(uint8_t *bytes, size_t size) {
    unsigned choices = bytes[0];
    char *text = (char *)bytes + (size > 0);
    bytes[COP_MIN(size, LONGEST_TEXT)] = 0;
    cop_label_def def = {
        .markup = text,
        .font = choose_font(choices & OUTLINE),
        .font_size = 10,
        .align = (cop_align)(choices % (COP_ALIGN_END + 1)),
        .position = {160, 90},
        .wrap_width = (float)((choices & WRAPPED ? 80 : 0) + (choices & NARROW ? 3 : 0)),
        .max_lines = choices & TWO_LINES ? 2 : 0,
        .direction = choices & RIGHT_TO_LEFT ? COP_TEXT_DIRECTION_RIGHT_TO_LEFT : COP_TEXT_DIRECTION_AUTO,
        .letter_spacing = choices & SPACED ? 1.0f : 0,
        .reveal_rate = choices & REVEALED ? 4.0f : 0,
    };
    cop_node label = cop_label_create(scene, &def);
    if (!explained(!COP_IS_NULL(label))) {
        return;
    }
    CHECK(cop_vec2_is_finite(cop_label_metrics(label).size));
    play();
    place_carets(label);
    step_through(text);
    CHECK(cop_label_set_text(label, text + strlen(text) / 2));
    cop_engine_step(engine, FRAME);
}

const fuzz_target target = {run, 16 * MEGABYTE};

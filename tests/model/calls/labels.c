/* Calls on fonts and labels. */
#include <stdarg.h>

#include "table.h"

static cop_text_span *spans(size_t count) {
    cop_text_span *list = ROOM(cop_text_span, count);
    for (size_t i = 0; list && i < count; i++) {
        list[i] = (cop_text_span){position_in(4), position_in(12) | 4, color()};
    }
    return list;
}

static const char *language(void) {
    return word("en|ja|zh-TW|ar|de");
}

const cop_label_def *label_def(void) {
    size_t span_count = RARE(2);
    bool marked_up = one_in(4);
    cop_label_def def = {
        ANCHORED,
        BLENDED,
        .text = !marked_up || odd() ? any_text() : NULL,
        .markup = marked_up ? any_text() : NULL,
        .font_size = coin() ? number(4, 30) : 0,
        .align = RARE(ENUM(COP_ALIGN_END)),
        .font_file = SELDOM(path_of(COP_FILE_FONT)),
        .font = RARE_PICK(cop_font, FONT),
        .spans = span_count ? spans(span_count) : NULL,
        .span_count = span_count,
        .color = rare_color(),
        .wrap_width = RARE(number(5, 90)),
        .max_lines = RARE(integer(1, 3)),
        .line_spacing = RARE(number(0.5f, 2)),
        .letter_spacing = RARE(number(-1, 3)),
        .language = SELDOM(language()),
        .direction = RARE(ENUM(COP_TEXT_DIRECTION_RIGHT_TO_LEFT)),
        .outline_width = RARE(number(0, 3)),
        .outline_color = rare_color(),
        .shadow_offset = rare_vector(-3, 3),
        .shadow_color = rare_color(),
        .reveal_rate = RARE(length()),
    };
    return COPY_OF_DEF(def);
}

/* The system's fonts take long to find, so they are seldom asked for. */
static void make_font(void) {
    const cop_font fallbacks[] = {PICK(cop_font, FONT), PICK(cop_font, FONT)};
    const cop_font_variation axes[] = {{word("wght|wght|opsz"), number(100, 900)}, {word("wdth"), number(60, 160)}};
    bool installed = one_in(100);
    const cop_font_def *def =
        DEF(cop_font_def, .file = installed ? NULL : path_of(COP_FILE_FONT),
            .family = installed || odd() ? word("serif|monospace|Nonesuch") : NULL, .face_index = SELDOM(integer(0, 1)),
            .bold = one_in(4), .italic = one_in(4), .pixelated = one_in(4), .distance_range = SELDOM(number(1, 8)),
            .fallbacks = odd() ? NULL : fallbacks, .fallback_count = (size_t)RARE(between(1, 2)),
            .no_system_fallback = !one_in(50), .instance = SELDOM(word("Bold|Thin|Nonesuch")),
            .axes = odd() ? NULL : axes, .axis_count = (size_t)RARE(between(1, 2)));
    keep(FONT, cop_font_create(any_engine(), def).id);
}

static void describe_font(void) {
    cop_font_info info = cop_font_describe(PICK(cop_font, FONT));
    REQUIRE(info.format && info.family && info.style, "a string is null");
    SEE(info.family);
    SEE(info.line_height);
    for (size_t i = 0; i < info.axis_count; i++) {
        const cop_font_axis *axis = &info.axes[i];
        REQUIRE(axis->value >= axis->min && axis->value <= axis->max, "an axis is out of its range");
        SEE(axis->tag);
    }
}

static COP_PRINTF(1, 2) void print_with_list(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    SEE(cop_label_vprintf(node_of(LABEL), format, arguments));
    va_end(arguments);
}

static void measure(void) {
    cop_text_metrics metrics =
        coin() ? cop_label_metrics(node_of(LABEL)) : cop_label_measure(any_engine(), label_def());
    SEE(metrics.size);
    SEE(metrics.longest_line);
    SEE(metrics.line_height);
    SEE(metrics.baseline);
}

static void list_range(void) {
    size_t capacity = (size_t)between(0, 3);
    cop_rect *rects = ROOM(cop_rect, capacity);
    SEE(cop_label_range_rects(node_of(LABEL), position_in(8), position_in(40), rects, capacity));
    see_floats(rects, rects ? capacity * sizeof *rects : 0);
}

/* A label's own text is the argument that a setter is most likely to free too soon. */
static void set_own_text(void) {
    cop_node label = node_of(LABEL);
    const char *text = cop_label_text(label);
    SEE((coin() ? cop_label_set_text : cop_label_set_markup)(label, *text ? text + 1 : text));
}

static void copy_font(void) {
    cop_font font = cop_label_font(node_of(LABEL));
    REQUIRE(COP_IS_NULL(font) || cop_font_is_alive(font), "a label gave a stale font");
    SEE(cop_label_set_font(node_of(LABEL), font));
}

void call_labels(void) {
    KEEP(1, FONT, cop_font_load, any_engine(), path_of(COP_FILE_FONT));
    TRY_FOR(2, FONT, make_font);
    KEEP(1, FONT, cop_font_built_in, any_engine());
    DO(2, cop_font_release, PICK(cop_font, FONT));
    GET(1, cop_font_is_alive, PICK(cop_font, FONT));
    GET(1, cop_font_set_default, any_engine(), PICK(cop_font, FONT));
    DO(1, cop_font_default, any_engine());
    TRY(1, describe_font);
    GET(1, cop_font_has_character, PICK(cop_font, FONT), (uint32_t)integer(60, 70));
    MAKE(6, LABEL, cop_label_create, label_def());
    GET(3, cop_label_set_text, node_of(LABEL), any_text());
    TRY(1, set_own_text);
    GET(1, cop_label_printf, node_of(LABEL), "%d %f", integer(0, 999), (double)length());
    DO(1, print_with_list, "%*d", between(0, 400), integer(0, 999));
    GET(1, cop_label_set_markup, node_of(LABEL), any_text());
    GET(1, cop_label_set_spans, node_of(LABEL), spans(2), 2);
    GET(1, cop_label_text, node_of(LABEL));
    GET(1, cop_label_set_font, node_of(LABEL), PICK(cop_font, FONT));
    GET(1, cop_label_set_font_size, node_of(LABEL), number(4, 30));
    GET(1, cop_label_font_size, node_of(LABEL));
    GET(1, cop_label_set_color, node_of(LABEL), color());
    GET(1, cop_label_color, node_of(LABEL));
    GET(1, cop_label_align, node_of(LABEL));
    GET(1, cop_label_wrap_width, node_of(LABEL));
    GET(1, cop_label_max_lines, node_of(LABEL));
    GET(1, cop_label_line_spacing, node_of(LABEL));
    GET(1, cop_label_letter_spacing, node_of(LABEL));
    GET(1, cop_label_language, node_of(LABEL));
    GET(1, cop_label_direction, node_of(LABEL));
    GET(1, cop_label_outline_width, node_of(LABEL));
    GET(1, cop_label_outline_color, node_of(LABEL));
    GET(1, cop_label_shadow_offset, node_of(LABEL));
    GET(1, cop_label_shadow_color, node_of(LABEL));
    GET(1, cop_label_reveal_rate, node_of(LABEL));
    GET(1, cop_label_spans, node_of(LABEL), ROOM(cop_text_span, 3), 3);
    TRY(2, copy_font);
    GET(1, cop_label_set_align, node_of(LABEL), ENUM(COP_ALIGN_END));
    GET(1, cop_label_set_wrap_width, node_of(LABEL), number(0, 90));
    GET(1, cop_label_set_max_lines, node_of(LABEL), integer(0, 3));
    GET(1, cop_label_set_line_spacing, node_of(LABEL), number(0.5f, 2));
    GET(1, cop_label_set_letter_spacing, node_of(LABEL), number(-1, 3));
    GET(1, cop_label_set_language, node_of(LABEL), language());
    GET(1, cop_label_set_direction, node_of(LABEL), ENUM(COP_TEXT_DIRECTION_RIGHT_TO_LEFT));
    GET(1, cop_label_set_outline, node_of(LABEL), number(0, 3), color());
    GET(1, cop_label_set_shadow, node_of(LABEL), vector(-3, 3), color());
    GET(1, cop_label_reveal, node_of(LABEL), length());
    GET(1, cop_label_set_revealed, node_of(LABEL), integer(-1, 9));
    GET(1, cop_label_revealed, node_of(LABEL));
    GET(1, cop_label_is_revealing, node_of(LABEL));
    TRY(2, measure);
    GET(1, cop_label_caret, node_of(LABEL), position_in(30));
    GET(1, cop_label_offset_at, node_of(LABEL), offset());
    TRY(1, list_range);
    GET(1, cop_text_next_grapheme, any_text(), position_in(30));
    GET(1, cop_text_previous_grapheme, any_text(), position_in(30));
    GET(1, cop_text_next_word, any_text(), position_in(30));
    GET(1, cop_text_previous_word, any_text(), position_in(30));
}

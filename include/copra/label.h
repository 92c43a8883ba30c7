/** @file
 *  Labels: text in any script, shaped, wrapped and drawn sharp at any scale.
 *
 *  Text is UTF-8, and bytes that are not show as a replacement mark. An *offset* counts bytes of cop_label_text(). A
 *  *grapheme* is what a reader takes for one character: a letter with its accents, or a whole emoji. */
#ifndef COPRA_LABEL_H
#define COPRA_LABEL_H

#include <stdarg.h>

#include "font.h"
#include "node.h"

COP_BEGIN_C

/** How the lines of a text line up in its box. The anchor places the box as a whole. */
typedef enum cop_align {
    COP_ALIGN_START, /**< Left for a paragraph that runs left to right, and otherwise right. */
    /** These hold whichever way the paragraph runs. */
    COP_ALIGN_LEFT,
    COP_ALIGN_CENTER,
    COP_ALIGN_RIGHT,
    COP_ALIGN_END, /**< The side that it is read towards. */
} cop_align;

/** Which way a paragraph runs. Words of the other direction still run their own way inside it. */
typedef enum cop_text_direction {
    COP_TEXT_DIRECTION_AUTO,          /**< That of its first letter. */
    COP_TEXT_DIRECTION_LEFT_TO_RIGHT, /**< As English. */
    COP_TEXT_DIRECTION_RIGHT_TO_LEFT, /**< As Arabic and Hebrew. */
} cop_text_direction;

/** A colour for the graphemes that start from offset `start` up to `end`. Of two spans, the later wins. */
typedef struct cop_text_span {
    size_t start, end; /**< In bytes. `end` is the first that is left out. */
    cop_color color;   /**< As in a def. */
} cop_text_span;

/** All that it points to is copied. Lengths are in the label's own units. The fields from `position` to `blend` are as
 *  in cop_sprite_def and cop_node_def. */
typedef struct cop_label_def {
    const char *text; /**< Shown as it is. A newline starts a paragraph. */
    float font_size;  /**< The em, as in CSS. Default: 24, or a BMFont's own size. */
    cop_align align;
    cop_vec2 position, scale;
    float rotation;
    int32_t z;
    cop_color tint;
    cop_anchor anchor;
    const char *name;
    bool hidden;
    cop_blend blend;

    const char *font_file; /**< As for cop_font_load(). It stays cached. */
    cop_font font;         /**< In place of `font_file`. With neither, the engine's default font. */
    /** In place of `text`: text in which `[color=#ff8000]` or `[color=#ff800080]` colours all up to its `[/color]`, and
     *  `[[` is one bracket. Whatever else is in brackets is shown as it is. */
    const char *markup;
    const cop_text_span *spans; /**< For `text`. */
    size_t span_count;
    cop_color color; /**< Of the letters outside any span. Default: white. The tint multiplies this and all others. */

    float wrap_width;     /**< The width of the box, at which lines wrap. Default: that of the longest paragraph. */
    int32_t max_lines;    /**< Text that needs more ends in an ellipsis. Default: no limit. */
    float line_spacing;   /**< Times the font's line height. Default: 1. */
    float letter_spacing; /**< Added after each grapheme, but not in scripts whose letters join. */
    const char *language; /**< A BCP 47 tag, such as "ja" or "zh-TW". It picks glyphs, breaks and system fonts. */
    cop_text_direction direction;

    float outline_width;     /**< It lies outside the letters. Default: none. */
    cop_color outline_color; /**< Default: black. */
    cop_vec2 shadow_offset;  /**< There is a shadow unless this is zero. */
    cop_color shadow_color;  /**< Default: black at 60%. */

    float reveal_rate; /**< As for cop_label_reveal(). Default: show all at once. */
} cop_label_def;

/** A label's size follows its text, and cannot be set. If its font file cannot be loaded, the error is reported and
 *  the label is made in the default font. */
COP_API cop_node cop_label_create(cop_node parent, const cop_label_def *def);

/** @name The text
 *  New text has no spans but those of its markup. It is shown whole, or revealed afresh if the label has a reveal
 *  rate. Setting the text that a label has already costs little, and does not start the reveal again.
 *  @{ */
/** Shows it as it is, brackets and all. Null is the empty text. */
COP_API bool cop_label_set_text(cop_node node, const char *text);
/** These set the text as printf would write it in the "C" locale. The result is not read as markup. */
COP_API bool cop_label_printf(cop_node node, const char *format, ...) COP_PRINTF(2, 3);
COP_API bool cop_label_vprintf(cop_node node, const char *format, va_list arguments) COP_PRINTF(2, 0);
/** See cop_label_def::markup. */
COP_API bool cop_label_set_markup(cop_node node, const char *markup);
/** Replaces the spans of the text that it has now. They are copied. */
COP_API bool cop_label_set_spans(cop_node node, const cop_text_span *spans, size_t count);
/** Those that were set, or that its markup made. Returns how many there are, and writes up to `capacity` of them. */
COP_API size_t cop_label_spans(cop_node node, cop_text_span *spans, size_t capacity);
/** The text, without any markup. It lasts until the label is changed or dies. */
COP_API const char *cop_label_text(cop_node node);
/** @} */

/** @name The look
 *  A call that fails changes nothing.
 *  @{ */
/** A null `font` is the engine's default. */
COP_API bool cop_label_set_font(cop_node node, cop_font font);
/** The handle that was given, or null for the default font. If it came from a `font_file` or an earlier default, or
 * that handle has been released, it is the font's own, which is good while anything uses the font. There is no need to
 * release it. */
COP_API cop_font cop_label_font(cop_node node);
/** These change the fields of those names in cop_label_def, but take colours literally. */
COP_API bool cop_label_set_font_size(cop_node node, float size);
COP_API float cop_label_font_size(cop_node node);
COP_API bool cop_label_set_color(cop_node node, cop_color color);
COP_API cop_color cop_label_color(cop_node node);
COP_API bool cop_label_set_align(cop_node node, cop_align align);
COP_API cop_align cop_label_align(cop_node node);
COP_API bool cop_label_set_wrap_width(cop_node node, float width);
COP_API float cop_label_wrap_width(cop_node node);
COP_API bool cop_label_set_max_lines(cop_node node, int32_t lines);
COP_API int32_t cop_label_max_lines(cop_node node);
COP_API bool cop_label_set_line_spacing(cop_node node, float spacing);
COP_API float cop_label_line_spacing(cop_node node);
COP_API bool cop_label_set_letter_spacing(cop_node node, float spacing);
COP_API float cop_label_letter_spacing(cop_node node);
COP_API bool cop_label_set_direction(cop_node node, cop_text_direction direction);
COP_API cop_text_direction cop_label_direction(cop_node node);
COP_API bool cop_label_set_outline(cop_node node, float width, cop_color color);
COP_API bool cop_label_set_shadow(cop_node node, cop_vec2 offset, cop_color color);
COP_API bool cop_label_set_language(cop_node node, const char *language);
/** The tag, or "". It lasts until it is changed or the label dies. */
COP_API const char *cop_label_language(cop_node node);
/** These read what cop_label_set_outline() sets. */
COP_API float cop_label_outline_width(cop_node node);
COP_API cop_color cop_label_outline_color(cop_node node);
/** These read what cop_label_set_shadow() sets. */
COP_API cop_vec2 cop_label_shadow_offset(cop_node node);
COP_API cop_color cop_label_shadow_color(cop_node node);
/** @} */

/** @name The typewriter
 *  The text is laid out whole, so no word jumps to the next line as it appears.
 *  @{ */
/** Hides the text, and shows `rate` more graphemes each second of the label's time. Each new text is revealed
 *  likewise. A rate of 0 ends that, and shows all. */
COP_API bool cop_label_reveal(cop_node node, float rate);
/** The rate that it was last given. */
COP_API float cop_label_reveal_rate(cop_node node);
/** Shows the first `count` graphemes, or all if it is negative. A reveal goes on from there. */
COP_API bool cop_label_set_revealed(cop_node node, int32_t count);
/** How many graphemes are shown. */
COP_API int32_t cop_label_revealed(cop_node node);
/** Whether any are still hidden. */
COP_API bool cop_label_is_revealing(cop_node node);
/** @} */

/** Outlines and shadows are not counted. */
typedef struct cop_text_metrics {
    cop_vec2 size;                      /**< Of the label's box. */
    float longest_line;                 /**< Its width. */
    float line_height;                  /**< From one baseline to the next. */
    float baseline;                     /**< The first, from the top of the box. */
    int32_t line_count, grapheme_count; /**< After wrapping, and in the whole text. */
    bool truncated;                     /**< `max_lines` cut it short. */
    bool right_to_left;                 /**< Of the first paragraph. */
} cop_text_metrics;
/** They are up to date straight after any change. */
COP_API cop_text_metrics cop_label_metrics(cop_node node);
/** The metrics that a label made from `def` would have. */
COP_API cop_text_metrics cop_label_measure(cop_engine engine, const cop_label_def *def);

/** @name For editing
 *  Points and rectangles are in the label's own space, whose origin is its anchor. An offset inside a grapheme counts
 *  as its start, and one past the end as the end.
 *  @{ */
/** Where the caret goes before that offset: a rectangle of no width, as high as a line. */
COP_API cop_rect cop_label_caret(cop_node node, size_t offset);
/** The offset whose caret is nearest to `point`. */
COP_API size_t cop_label_offset_at(cop_node node, cop_vec2 point);
/** What to highlight between two offsets: a rectangle for each line, or several where directions mix. Returns how
 *  many there are, and writes up to `capacity` of them. */
COP_API size_t cop_label_range_rects(cop_node node, size_t start, size_t end, cop_rect *rects, size_t capacity);

/** These step through any text, in the order of its bytes, and stop at its ends. Null is the empty text. */
COP_API size_t cop_text_next_grapheme(const char *text, size_t offset);
COP_API size_t cop_text_previous_grapheme(const char *text, size_t offset);
/** The first end of a word after `offset`. Each ideograph is a word. */
COP_API size_t cop_text_next_word(const char *text, size_t offset);
/** The last start of a word before `offset`. */
COP_API size_t cop_text_previous_word(const char *text, size_t offset);
/** @} */

/** These draw what a label made from `def` would show, with the text that printf would write in the "C" locale in place
 *  of its `text` and `markup`. See cop_draw_label(). */
COP_API void cop_draw_printf(cop_canvas canvas, const cop_label_def *def, const char *format, ...) COP_PRINTF(3, 4);
COP_API void cop_draw_vprintf(cop_canvas canvas, const cop_label_def *def, const char *format, va_list arguments)
    COP_PRINTF(3, 0);

COP_END_C
#endif

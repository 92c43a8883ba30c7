/* Breaks paragraphs into lines. A paragraph is shaped whole for an estimate of each grapheme's width. Each line is then
 * shaped alone, since kerning and ligatures differ at its ends, and is shortened if it turns out too wide. */
#include <math.h>

#include "text/segments.h"
#include "text/typesetter.h"

/* In ems: how far an estimate may be over the limit for the line to be tried, and how far the line itself. */
#define ESTIMATE_SLACK 0.25f
#define ROUNDING_SLACK 0.001f

enum { PATIENT_TRIES = 8 };

typedef enum ending { PLAIN, HYPHEN, ELLIPSIS } ending;

static uint32_t without_trailing_spaces(const cop_typesetter *setter, uint32_t first, uint32_t end) {
    while (end > first && cop_is_breaking_space(cop_unit_character(setter, end - 1))) {
        end--;
    }
    return end;
}

/* Its glyphs are shown and coloured with the grapheme `last`. */
static float add_suffix(cop_typesetter *setter, ending how, int8_t level, uint32_t last, float x) {
    if (how == PLAIN) {
        return x;
    }
    uint32_t first_glyph = setter->glyphs.count;
    cop_paragraph suffix = cop_typesetter_make_suffix(setter, how == ELLIPSIS, level);
    x = cop_typesetter_shape(setter, suffix.first, suffix.end, x);
    for (uint32_t i = first_glyph; i < setter->glyphs.count; i++) {
        setter->glyphs.items[i].grapheme = last;
    }
    return x;
}

/* Sets the line's graphemes up to `end` afresh. */
static void set_line(cop_typesetter *setter, cop_line *line, uint32_t end, ending how) {
    uint32_t last = end > line->first_grapheme ? end - 1 : end;
    setter->glyphs.count = line->first_glyph;
    float x = line->right_to_left ? add_suffix(setter, how, 1, last, 0) : 0;
    x = cop_typesetter_shape(setter, line->first_grapheme, end, x);
    line->width = line->right_to_left ? x : add_suffix(setter, how, 0, last, x);
    line->glyph_end = setter->glyphs.count;
    line->grapheme_end = end;
}

/* Those from the last that was set up to `end` take no room: spaces that hang, the newline, and what was cut off. The
 * caret before them is just after that last one, whichever way it runs. */
static void add_line(cop_typesetter *setter, cop_line line, uint32_t end) {
    cop_placed_grapheme *graphemes = setter->graphemes.items;
    float x = 0;
    if (line.grapheme_end > line.first_grapheme) {
        const cop_placed_grapheme *last = &graphemes[line.grapheme_end - 1];
        x = last->right_to_left ? last->x : last->x + last->width;
    }
    for (; line.grapheme_end < end; line.grapheme_end++) {
        graphemes[line.grapheme_end] = (cop_placed_grapheme){graphemes[line.grapheme_end].offset, x};
    }
    setter->starved |= !cop_array_push(setter->core, &setter->lines, line);
}

static bool fits(const cop_typesetter *setter, float width) {
    const cop_text_style *style = setter->style;
    return style->wrap_width == 0 || width <= style->wrap_width + ROUNDING_SLACK * style->size;
}

/* Where the line after one from `first` would start: at the last break that is estimated to fit `*room`, or with
 * `anywhere` or no such break, at the last grapheme. It leaves in `*room` what a shorter line may have. */
static uint32_t estimate_end(const cop_typesetter *setter, uint32_t first, uint32_t end, bool anywhere, float *room) {
    const cop_unit *units = setter->units.items;
    uint32_t found = first;
    bool found_break = false;
    float found_width = 0;
    float width = 0;
    float inked = 0;
    for (uint32_t i = first; i < end; i++) {
        width += units[i].estimate;
        inked = cop_is_breaking_space(cop_unit_character(setter, i)) ? inked : width;
        if (inked > *room) {
            break;
        }
        bool is_break = i + 1 == end || (!anywhere && units[i + 1].may_break);
        if (is_break || !found_break) {
            found = i + 1;
            found_width = inked;
            found_break = is_break;
        }
    }
    *room = nextafterf(found_width, -INFINITY);
    return found;
}

/* Sets as much as fits, and gives where the next line starts. A line that is not cut off has at least one grapheme. */
static uint32_t fill_line(cop_typesetter *setter, cop_line *line, uint32_t paragraph_end, bool cut_off) {
    uint32_t first = line->first_grapheme;
    float room = setter->style->wrap_width + ESTIMATE_SLACK * setter->style->size;
    float retreat = 0;
    for (int tries = 1;; tries++) {
        uint32_t next = estimate_end(setter, first, paragraph_end, cut_off, &room);
        bool shortest = next == first;
        if (shortest && !cut_off) {
            do {
                next++;
            } while (next < paragraph_end && cop_is_breaking_space(cop_unit_character(setter, next)));
        }
        uint32_t end = without_trailing_spaces(setter, first, next);
        bool hyphen = next < paragraph_end && end > first && cop_unit_character(setter, end - 1) == COP_SOFT_HYPHEN;
        ending how = hyphen ? HYPHEN : PLAIN;
        set_line(setter, line, end, cut_off ? ELLIPSIS : how);
        if (shortest || fits(setter, line->width) || setter->starved) {
            return next;
        }
        /* Where the estimates are far out, going back one break at a time would set a long line over and over. */
        if (tries >= PATIENT_TRIES) {
            retreat = fmaxf(2 * retreat, line->width - setter->style->wrap_width);
            room -= retreat;
        }
    }
}

static bool is_last_line(const cop_typesetter *setter) {
    return setter->style->max_lines > 0 && setter->lines.count + 1 >= (uint32_t)setter->style->max_lines;
}

/* Returns whether the text was cut off in it. */
static bool set_paragraph(cop_typesetter *setter, const cop_paragraph *paragraph) {
    uint32_t text_end = setter->graphemes.count - 1;
    bool more_follows = paragraph->end + 1 < text_end;
    cop_line line = {setter->glyphs.count, .first_grapheme = paragraph->first, .right_to_left = paragraph->level % 2};
    set_line(setter, &line, paragraph->end, is_last_line(setter) && more_follows ? ELLIPSIS : PLAIN);
    uint32_t next = paragraph->end;
    bool wraps = !fits(setter, line.width) && paragraph->end > paragraph->first;
    if (wraps) {
        for (uint32_t i = paragraph->first; i < paragraph->end; i++) {
            setter->units.items[i].estimate = setter->graphemes.items[i].width;
        }
        cop_typesetter_find_breaks(setter, paragraph);
        next = fill_line(setter, &line, paragraph->end, false);
    }
    while (next < paragraph->end && !is_last_line(setter) && !setter->starved) {
        add_line(setter, line, next);
        line.first_glyph = setter->glyphs.count;
        line.first_grapheme = next;
        next = fill_line(setter, &line, paragraph->end, false);
    }
    bool last = is_last_line(setter);
    bool cut_off = last && (next < paragraph->end || more_follows);
    if (cut_off && wraps) {
        fill_line(setter, &line, paragraph->end, true);
    }
    add_line(setter, line, (last ? text_end : paragraph->end) + 1);
    return cut_off;
}

static float share_before(cop_align align, bool right_to_left) {
    switch (align) {
    case COP_ALIGN_START: return right_to_left ? 1.0f : 0.0f;
    case COP_ALIGN_END: return right_to_left ? 0.0f : 1.0f;
    case COP_ALIGN_CENTER: return 0.5f;
    default: return align == COP_ALIGN_RIGHT ? 1.0f : 0.0f;
    }
}

static void measure(cop_layout *layout, const cop_text_style *style) {
    const cop_font_info *font = &cop_font_data_of(style->font)->face.info;
    cop_text_metrics *metrics = &layout->metrics;
    float scale = style->size / font->size;
    layout->natural_line_height = font->line_height * scale;
    metrics->line_height = layout->natural_line_height * style->line_spacing;
    metrics->baseline = (font->line_height + font->ascent - font->descent) / 2 * scale;
    metrics->right_to_left = layout->lines[0].right_to_left;
    for (int32_t i = 0; i < metrics->line_count; i++) {
        metrics->longest_line = fmaxf(metrics->longest_line, layout->lines[i].width);
    }
    metrics->size.x = style->wrap_width > 0 ? style->wrap_width : metrics->longest_line;
    metrics->size.y = layout->natural_line_height + metrics->line_height * (float)(metrics->line_count - 1);
    for (cop_line *line = layout->lines; line < layout->lines + metrics->line_count; line++) {
        line->x = (metrics->size.x - line->width) * share_before(style->align, line->right_to_left);
        for (uint32_t i = line->first_glyph; i < line->glyph_end; i++) {
            const cop_placed_glyph *glyph = &layout->glyphs[i];
            float astray = COP_MAX(fabsf(glyph->pen.y), COP_MAX(-glyph->pen.x, glyph->pen.x - line->width));
            layout->reach = COP_MAX(layout->reach, astray + glyph->face->reach * style->size);
        }
    }
}

bool cop_layout_make(cop_typesetter *setter, const char *text, const cop_text_style *style, cop_layout *layout) {
    setter->style = style;
    setter->glyphs.count = setter->lines.count = 0;
    setter->starved = !cop_typesetter_divide(setter, text);
    bool truncated = false;
    for (uint32_t first = 0; !setter->starved && first < setter->graphemes.count;) {
        cop_paragraph paragraph = cop_typesetter_analyse(setter, first);
        truncated = set_paragraph(setter, &paragraph);
        first = setter->starved ? first : setter->lines.items[setter->lines.count - 1].grapheme_end;
    }
    if (setter->starved) {
        return false;
    }
    *layout = (cop_layout){
        .metrics = {.line_count = (int32_t)setter->lines.count,
                    .grapheme_count = (int32_t)setter->graphemes.count - 1,
                    .truncated = truncated},
        .glyph_count = setter->glyphs.count,
        .glyphs = setter->glyphs.items,
        .lines = setter->lines.items,
        .graphemes = setter->graphemes.items,
    };
    measure(layout, style);
    return true;
}

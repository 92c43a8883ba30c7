/* Between offsets in the text and places in its layout. */
#include <math.h>

#include "text/layout.h"

/* In units: graphemes that are nearer than this touch. */
#define SEAM 0.01f

uint32_t cop_layout_grapheme_at(const cop_layout *layout, size_t offset) {
    uint32_t index = 0;
    for (uint32_t count = (uint32_t)layout->metrics.grapheme_count + 1; count > 1; count -= count / 2) {
        index += layout->graphemes[index + count / 2].offset <= offset ? count / 2 : 0;
    }
    return index;
}

static const cop_line *line_of(const cop_layout *layout, uint32_t grapheme) {
    const cop_line *line = layout->lines;
    for (int32_t count = layout->metrics.line_count; count > 1; count -= count / 2) {
        line += line[count / 2].first_grapheme <= grapheme ? count / 2 : 0;
    }
    return line;
}

static cop_rect rect_on(const cop_layout *layout, const cop_line *line, float x, float width) {
    return (cop_rect){line->x + x, (float)(line - layout->lines) * layout->metrics.line_height, width,
                      layout->natural_line_height};
}

static float leading_edge(const cop_placed_grapheme *grapheme) {
    return grapheme->right_to_left ? grapheme->x + grapheme->width : grapheme->x;
}

cop_rect cop_layout_caret(const cop_layout *layout, size_t offset) {
    uint32_t index = cop_layout_grapheme_at(layout, offset);
    return rect_on(layout, line_of(layout, index), leading_edge(&layout->graphemes[index]), 0);
}

size_t cop_layout_offset_at(const cop_layout *layout, cop_vec2 point) {
    const cop_text_metrics *metrics = &layout->metrics;
    float row = roundf((point.y - layout->natural_line_height / 2) / metrics->line_height);
    const cop_line *line = &layout->lines[(int32_t)fminf(fmaxf(row, 0), (float)(metrics->line_count - 1))];
    float x = fminf(fmaxf(point.x - line->x, 0), line->width);
    const cop_placed_grapheme *nearest = &layout->graphemes[line->first_grapheme];
    for (const cop_placed_grapheme *next = nearest; next < layout->graphemes + line->grapheme_end; next++) {
        if (fabsf(leading_edge(next) - x) < fabsf(leading_edge(nearest) - x)) {
            nearest = next;
        }
    }
    return nearest->offset;
}

typedef struct rect_list {
    cop_rect *rects;
    size_t capacity, count;
    cop_rect last;
} rect_list;

static void add_rect(rect_list *list, cop_rect rect) {
    cop_rect last = list->last;
    if (list->count > 0 && last.y == rect.y && rect.x <= last.x + last.width + SEAM &&
        last.x <= rect.x + rect.width + SEAM) {
        float right = fmaxf(last.x + last.width, rect.x + rect.width);
        rect.x = fminf(last.x, rect.x);
        rect.width = right - rect.x;
    } else {
        list->count++;
    }
    list->last = rect;
    if (list->count <= list->capacity) {
        list->rects[list->count - 1] = rect;
    }
}

/* A whole line is one rectangle, however its directions mix. */
static void add_line_rects(const cop_layout *layout, const cop_line *line, uint32_t first, uint32_t end,
                           rect_list *list) {
    if (first <= line->first_grapheme && end + 1 >= line->grapheme_end &&
        (end >= line->grapheme_end || layout->graphemes[end].width == 0) && line->width > 0) {
        add_rect(list, rect_on(layout, line, 0, line->width));
        return;
    }
    for (uint32_t i = COP_MAX(first, line->first_grapheme); i < COP_MIN(end, line->grapheme_end); i++) {
        if (layout->graphemes[i].width > 0) {
            add_rect(list, rect_on(layout, line, layout->graphemes[i].x, layout->graphemes[i].width));
        }
    }
}

size_t cop_layout_range_rects(const cop_layout *layout, size_t start, size_t end, cop_rect *rects, size_t capacity) {
    uint32_t first = cop_layout_grapheme_at(layout, COP_MIN(start, end));
    uint32_t last = cop_layout_grapheme_at(layout, COP_MAX(start, end));
    rect_list list = {rects, capacity};
    for (const cop_line *line = line_of(layout, first); first < last && line <= line_of(layout, last - 1); line++) {
        add_line_rects(layout, line, first, last, &list);
    }
    return list.count;
}

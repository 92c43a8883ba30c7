/* Lists that scroll by whole rows. Only the rows that show are ever looked at. */
#include "inspector/parts.h"

enum { BAR_WIDTH = 4, BAR_REACH = 10, SHORTEST_THUMB = 20 };

static uint32_t last_first(const cop_pane_scroller *scroller) {
    uint32_t room = COP_MAX(scroller->room, 1);
    return scroller->count > room ? scroller->count - room : 0;
}

static float thumb_height(const cop_pane_scroller *scroller) {
    return fmaxf(scroller->area.height * (float)scroller->room / (float)scroller->count, SHORTEST_THUMB);
}

void cop_scroller_scroll(cop_pane_scroller *scroller, int64_t rows) {
    int64_t first = COP_MAX(scroller->first + rows, 0);
    scroller->first = (uint32_t)COP_MIN(first, (int64_t)last_first(scroller));
}

void cop_scroller_choose(cop_pane_scroller *scroller, int64_t row) {
    if (scroller->count == 0) {
        return;
    }
    uint32_t room = COP_MAX(scroller->room, 1);
    scroller->chosen = (uint32_t)COP_MIN(COP_MAX(row, 0), (int64_t)scroller->count - 1);
    scroller->first = COP_MIN(scroller->first, scroller->chosen);
    if (scroller->chosen >= scroller->first + room) {
        scroller->first = scroller->chosen + 1 - room;
    }
}

uint32_t cop_scroller_row_at(const cop_pane_scroller *scroller, cop_vec2 point) {
    if (!cop_rect_contains(scroller->area, point)) {
        return COP_NO_ROW;
    }
    uint32_t row = scroller->first + (uint32_t)((point.y - scroller->area.y) / scroller->row_height);
    return row < scroller->count ? row : COP_NO_ROW;
}

bool cop_scroller_bar_is_at(const cop_pane_scroller *scroller, cop_vec2 point) {
    return last_first(scroller) > 0 && cop_rect_contains(scroller->area, point) &&
           point.x >= scroller->area.x + scroller->area.width - BAR_REACH;
}

void cop_scroller_drag(cop_pane_scroller *scroller, float y) {
    if (last_first(scroller) > 0) {
        float thumb = thumb_height(scroller);
        float share = cop_clamp_unit((y - scroller->area.y - thumb / 2) / fmaxf(scroller->area.height - thumb, 1));
        scroller->first = (uint32_t)round((double)share * last_first(scroller));
    }
}

uint32_t cop_scroller_begin(cop_inspector *self, cop_pane_scroller *scroller, cop_rect area, uint32_t count) {
    scroller->area = area;
    scroller->count = count;
    scroller->room = (uint32_t)(area.height / scroller->row_height);
    cop_scroller_scroll(scroller, 0);
    cop_paint_within(&self->brush, area);
    return COP_MIN(scroller->first + scroller->room + 1, count);
}

cop_text_room cop_scroller_paint_row(cop_inspector *self, const cop_pane_scroller *scroller, uint32_t row) {
    cop_rect area = scroller->area;
    cop_rect box = {area.x, area.y + (float)(row - scroller->first) * scroller->row_height, area.width,
                    scroller->row_height};
    if (row == scroller->chosen) {
        cop_paint_box(&self->brush, box, COP_INK_CHOSEN);
    } else if (row == cop_scroller_row_at(scroller, self->pointer)) {
        cop_paint_box(&self->brush, box, COP_INK_RAISED);
    }
    return cop_inspector_row(area, box.y);
}

void cop_scroller_end(cop_inspector *self, const cop_pane_scroller *scroller) {
    if (last_first(scroller) > 0) {
        cop_rect area = scroller->area;
        float thumb = thumb_height(scroller);
        float y = area.y + (area.height - thumb) * (float)scroller->first / (float)last_first(scroller);
        bool lit = self->dragged == scroller || cop_scroller_bar_is_at(scroller, self->pointer);
        cop_paint_box(&self->brush, (cop_rect){area.x + area.width - BAR_WIDTH - 2, y, BAR_WIDTH, thumb},
                      lit ? COP_INK_BLUE : cop_ink_faded(COP_INK_DIM, 120));
    }
    cop_paint_within(&self->brush, self->area);
}

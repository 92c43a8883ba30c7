/* How long each phase of the latest frames took: a graph for each side, and a table. */
#include "inspector/parts.h"

enum { GRAPH_HEIGHT = 96, GRAPH_GAP = 6, COLUMN_WIDTH = 58, CHIP = 8 };

static const cop_color colors[COP_LAPS] = {
    {255, 214, 102, 255}, {255, 150, 90, 255},  {240, 110, 140, 255}, {126, 217, 150, 255}, {72, 196, 196, 255},
    {190, 150, 255, 255}, {100, 168, 255, 255}, {170, 178, 196, 255}, {255, 214, 102, 255}, {100, 168, 255, 255},
    {240, 110, 140, 255}, {110, 124, 156, 255}, {56, 61, 76, 255},    {56, 61, 76, 255},
};

/* Of a finished frame: 0 is the latest. */
static const float *frame_at(const cop_lap_history *history, uint32_t age) {
    enum { RING = COP_COUNT_OF(history->milliseconds) };
    return history->milliseconds[(history->current + RING - 1 - age) % RING];
}

typedef struct summary {
    float latest, mean, most;
} summary;

/* Of the laps from `first` up to `end`, together. */
static summary summarise(const cop_lap_history *history, int first, int end) {
    summary all = {0};
    for (uint32_t age = history->count; age-- > 0;) {
        all.latest = 0;
        for (int lap = first; lap < end; lap++) {
            all.latest += frame_at(history, age)[lap];
        }
        all.mean += all.latest / (float)history->count;
        all.most = fmaxf(all.most, all.latest);
    }
    return all;
}

/* 1, 2 or 5 times a power of ten. */
static float round_up(float milliseconds) {
    float power = 0.1f;
    while (power * 5 < milliseconds) {
        power *= 10;
    }
    return power * (milliseconds <= power ? 1.0f : milliseconds <= 2 * power ? 2.0f : 5.0f);
}

static void paint_graph(cop_inspector *self, cop_rect *area, const char *title, int first, int end) {
    cop_inspector_brush *brush = &self->brush;
    summary all = summarise(&self->history, first, end);
    /* One slow frame must not flatten all the others. */
    float top = round_up(fminf(all.most, 4 * all.mean));
    cop_text_room room = cop_inspector_row(*area, cop_inspector_cut(area, COP_ROW_HEIGHT).y);
    cop_rect box = cop_inspector_cut(area, fminf(GRAPH_HEIGHT, area->height / 6));
    box.x = room.left;
    box.width = room.right - room.left;
    cop_inspector_cut(area, GRAPH_GAP);
    cop_paint_text(brush, &room, COP_INK_BLUE, "%s", title);
    cop_paint_text(brush, &room, COP_INK_TEXT, "%.2f ms", (double)all.mean);
    cop_paint_text_right(brush, &room, COP_INK_DIM, "0 to %g ms", (double)top);
    cop_paint_box(brush, box, COP_INK_GROUND);
    cop_paint_box(brush, (cop_rect){box.x, box.y + box.height / 2, box.width, 1}, COP_INK_RAISED);
    float width = box.width / COP_HISTORY;
    for (uint32_t age = 0; age < self->history.count; age++) {
        cop_rect bar = {box.x + box.width - (float)(age + 1) * width, box.y + box.height, width, 0};
        for (int lap = first; lap < end; lap++) {
            bar.height = fminf(frame_at(&self->history, age)[lap] / top * box.height, bar.y - box.y);
            bar.y -= bar.height;
            cop_paint_box(brush, bar, colors[lap]);
        }
    }
}

static cop_text_room column(cop_text_room row, int from_right) {
    float right = row.right - (float)(from_right * COLUMN_WIDTH);
    return (cop_text_room){right - COLUMN_WIDTH, right, row.y};
}

static void paint_lap(cop_inspector *self, cop_text_room row, int lap) {
    summary all = summarise(&self->history, lap, lap + 1);
    const float figures[] = {all.latest, all.mean, all.most};
    if (lap == 0 || lap == COP_GAME_LAPS) {
        cop_paint_box(&self->brush, (cop_rect){row.left, row.y, row.right - row.left, 1}, COP_INK_RULE);
    }
    cop_paint_box(&self->brush, (cop_rect){row.left, row.y + 5, CHIP, CHIP}, colors[lap]);
    row.left += 2 * CHIP;
    cop_paint_text(&self->brush, &row, lap < COP_LAP_WAIT ? COP_INK_TEXT : COP_INK_DIM, "%s",
                   cop_lap_name((cop_lap)lap));
    for (int i = 0; i < 3; i++) {
        cop_text_room cell = column(row, 2 - i);
        cop_paint_text_right(&self->brush, &cell, i == 1 && lap < COP_LAP_WAIT ? COP_INK_TEXT : COP_INK_DIM, "%.2f",
                             (double)figures[i]);
    }
}

void cop_times_paint(cop_inspector *self, cop_rect area) {
    static const char *const headings[] = {"last", "mean", "most"};
    cop_pane_scroller *scroller = &self->scrollers[COP_INSPECTOR_TIME];
    paint_graph(self, &area, "Game side", 0, COP_GAME_LAPS);
    paint_graph(self, &area, "Platform side", COP_GAME_LAPS, COP_LAP_WAIT);

    cop_text_room row = cop_inspector_row(area, cop_inspector_cut(&area, COP_ROW_HEIGHT).y);
    cop_paint_text(&self->brush, &row, COP_INK_DIM, "ms, at %.1f fps", (double)self->director->timing.frame_rate);
    for (int i = 0; i < 3; i++) {
        cop_text_room cell = column(row, 2 - i);
        cop_paint_text_right(&self->brush, &cell, COP_INK_DIM, "%s", headings[i]);
    }
    uint32_t end = cop_scroller_begin(self, scroller, area, COP_LAPS);
    for (uint32_t lap = scroller->first; lap < end; lap++) {
        paint_lap(self, cop_scroller_paint_row(self, scroller, lap), (int)lap);
    }
    cop_scroller_end(self, scroller);
}

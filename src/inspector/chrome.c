/* The window's layout, and what lies around every panel: the buttons, the tabs and the hints. */
#include <inttypes.h>

#include "inspector/parts.h"

enum { PANEL_WIDTH = 360, BAR_HEIGHT = 36, TAB_HEIGHT = 28, BUTTON_WIDTH = 62, BUTTON_HEIGHT = 24, GAP = 6 };
enum { OFFER_HEIGHT = 22 };

#define MAX_SCALE 4.0f
#define TREE_SHARE 0.46f

cop_text_room cop_inspector_row(cop_rect area, float y) {
    return (cop_text_room){area.x + COP_PADDING, area.x + area.width - COP_PADDING, y};
}

cop_rect cop_inspector_cut(cop_rect *area, float height) {
    cop_rect top = {area->x, area->y, area->width, cop_clamp(height, 0, area->height)};
    area->y += top.height;
    area->height -= top.height;
    return top;
}

static cop_vec2 game_size(const cop_inspector *self) {
    return (cop_vec2){(float)COP_MAX(self->director->surface.width, 1),
                      (float)COP_MAX(self->director->surface.height, 1)};
}

cop_transform cop_inspector_from_game(const cop_inspector *self) {
    cop_rect picture = self->picture;
    cop_vec2 size = game_size(self);
    return (cop_transform){picture.width / size.x, 0, 0, picture.height / size.y, picture.x, picture.y};
}

void cop_inspector_paint_within_game(cop_inspector *self, cop_pixel_rect pixels) {
    cop_paint_within(&self->brush, cop_transform_rect(cop_inspector_from_game(self), cop_rect_from_pixels(pixels)));
}

/* The picture shrinks to make room, so that nothing of it is hidden. In a narrow window the panel lies over it. Returns
 * the width that the picture may take. */
static float lay_out(cop_inspector *self, float scale) {
    float bar = cop_inspector_timeline(self) ? roundf(COP_TIMELINE_HEIGHT * scale) : 0;
    cop_vec2 window = {(float)self->window->width, fmaxf((float)self->window->height - bar, 1)};
    float panel = fminf(roundf(PANEL_WIDTH * scale), window.x);
    float room = window.x >= 1.75f * panel ? window.x - panel : window.x;
    cop_vec2 size = game_size(self);
    size = cop_vec2_scale(size, fminf(room / size.x, window.y / size.y));
    cop_pixel_rect *picture = &self->overlay.picture;
    picture->width = COP_MAX((int32_t)roundf(size.x), 1);
    picture->height = COP_MAX((int32_t)roundf(size.y), 1);
    picture->x = ((int32_t)room - picture->width) / 2;
    picture->y = ((int32_t)window.y - picture->height) / 2;

    cop_transform to_points = {1 / scale, 0, 0, 1 / scale, 0, 0};
    self->picture = cop_transform_rect(to_points, cop_rect_from_pixels(*picture));
    self->area = cop_transform_rect(to_points, (cop_rect){window.x - panel, 0, panel, window.y});
    for (int i = 0; i < COP_SCROLLERS; i++) {
        self->scrollers[i].area = (cop_rect){0};
    }
    return room / scale;
}

/* The window that tells of a failure counts frames of its own. */
static uint64_t shown_frame(const cop_inspector *self) {
    const cop_timeline *timeline = cop_inspector_timeline(self);
    return timeline && timeline->failed ? timeline->frame : self->director->stats.frames;
}

static void paint_bar(cop_inspector *self, cop_rect bar) {
    const char *labels[] = {self->paused ? "Resume" : "Pause", "Step", "Pick"};
    const bool lit[] = {self->paused, false, self->picking};
    cop_text_room room = cop_inspector_row(bar, bar.y + (BAR_HEIGHT - COP_ROW_HEIGHT) / 2.0f);
    cop_paint_box(&self->brush, bar, COP_INK_RAISED);
    for (size_t i = 0; i < COP_COUNT_OF(labels); i++) {
        cop_rect box = {room.left, bar.y + (BAR_HEIGHT - BUTTON_HEIGHT) / 2.0f, BUTTON_WIDTH, BUTTON_HEIGHT};
        cop_color ground = cop_rect_contains(box, self->pointer) ? COP_INK_CHOSEN : COP_INK_RULE;
        cop_paint_box(&self->brush, box, lit[i] ? COP_INK_AMBER : ground);
        cop_paint_label(&self->brush, box, lit[i] ? COP_INK_GROUND : COP_INK_TEXT, labels[i]);
        self->buttons[COP_BUTTON_PAUSE + i] = box;
        room.left += BUTTON_WIDTH + GAP;
    }
    cop_paint_text_right(&self->brush, &room, self->paused ? COP_INK_AMBER : COP_INK_DIM, "frame %" PRIu64,
                         shown_frame(self));
}

static void paint_tabs(cop_inspector *self, cop_rect strip) {
    static const char *const labels[COP_PANELS] = {"Nodes", "Time", "Batches", "Textures"};
    float width = strip.width / COP_PANELS;
    cop_paint_box(&self->brush, strip, COP_INK_RAISED);
    for (int i = 0; i < COP_PANELS; i++) {
        cop_rect box = {strip.x + (float)i * width, strip.y, width, strip.height};
        bool current = i == (int)self->panel;
        if (current) {
            cop_paint_box(&self->brush, box, COP_INK_PANEL);
            cop_paint_box(&self->brush, (cop_rect){box.x, box.y, box.width, 2}, COP_INK_BLUE);
        }
        cop_paint_label(&self->brush, box,
                        current || cop_rect_contains(box, self->pointer) ? COP_INK_TEXT : COP_INK_DIM, labels[i]);
        self->buttons[i] = box;
    }
}

static void paint_hints(cop_inspector *self, cop_rect strip) {
    static const char *const playing[] = {"F6", "keys", "F7",  "panel", "F8", "pause",
                                          "F9", "pick", "F10", "step",  NULL};
    static const char *const typing[] = {"Arrows", "move", "Tab", "panel", "Space", "pause",
                                         "F10",    "step", "L",   "log",   NULL};
    bool has_keyboard = cop_inspector_has_keyboard(self);
    cop_text_room room = cop_inspector_row(strip, strip.y + 3);
    cop_paint_box(&self->brush, strip, COP_INK_RAISED);
    cop_paint_keys(&self->brush, &room, has_keyboard ? COP_INK_AMBER : COP_INK_BLUE, has_keyboard ? typing : playing);
}

static void paint_panel(cop_inspector *self, cop_rect area) {
    switch (self->panel) {
    case COP_INSPECTOR_NODES:
        cop_tree_view_paint(
            self, cop_inspector_cut(&area, floorf(area.height * TREE_SHARE / COP_ROW_HEIGHT) * COP_ROW_HEIGHT));
        cop_details_paint(self, area);
        break;
    case COP_INSPECTOR_TIME: cop_times_paint(self, area); break;
    case COP_INSPECTOR_BATCHES: cop_batches_paint(self, area); break;
    case COP_INSPECTOR_TEXTURES: cop_texture_rows_paint(self, area); break;
    }
}

static void paint_over_game(cop_inspector *self, const cop_draw_list *list, cop_node pointed_at) {
    if (self->panel == COP_INSPECTOR_BATCHES) {
        cop_batches_outline(self, list);
    }
    if (pointed_at.id != self->selected.id) {
        cop_inspector_outline(self, pointed_at, COP_INK_BLUE);
    }
    if (self->panel == COP_INSPECTOR_NODES) {
        cop_inspector_outline(self, self->selected, COP_INK_AMBER);
    }
}

static void paint_side(cop_inspector *self) {
    cop_inspector_brush *brush = &self->brush;
    bool offers_timeline = !COP_IS_WEB && !cop_inspector_timeline(self);
    bool logging = brush->logging;
    cop_rect rest = self->area;
    brush->logging = false;
    cop_paint_within(brush, rest);
    cop_paint_box(brush, rest, COP_INK_PANEL);
    paint_bar(self, cop_inspector_cut(&rest, BAR_HEIGHT));
    paint_tabs(self, cop_inspector_cut(&rest, TAB_HEIGHT));
    cop_inspector_cut(&rest, GAP);
    if (logging) {
        cop_notice(self->core, "frame %" PRIu64 "%s", shown_frame(self), self->paused ? ", paused" : "");
    }
    brush->logging = logging;
    int beneath = COP_ROW_HEIGHT + GAP + (offers_timeline ? OFFER_HEIGHT : 0);
    paint_panel(self, cop_inspector_cut(&rest, rest.height - (float)beneath));
    cop_brush_end(brush);
    if (offers_timeline) {
        cop_text_room room = cop_inspector_row(rest, cop_inspector_cut(&rest, OFFER_HEIGHT).y + 2);
        cop_paint_text(brush, &room, cop_ink_faded(COP_INK_DIM, 190),
                       "For a timeline, start with copra run or --inspect");
    }
    paint_hints(self, rest);
    cop_paint_box(brush, (cop_rect){self->area.x, 0, 1, self->area.height}, COP_INK_RULE);
}

/* Returns the whole window. */
static cop_rect begin(cop_inspector *self) {
    float scale = cop_clamp(self->window->density, 1, MAX_SCALE);
    cop_brush_begin(&self->brush, self->window->width, self->window->height, scale);
    return (cop_rect){0, 0, (float)self->window->width / scale, (float)self->window->height / scale};
}

void cop_inspector_paint_all(cop_inspector *self, const cop_draw_list *list) {
    bool logging = self->brush.logging;
    uint32_t row = cop_scroller_row_at(&self->scrollers[COP_INSPECTOR_NODES], self->pointer);
    cop_rect rest = begin(self);
    float stage_width = lay_out(self, self->brush.scale);
    if (cop_inspector_timeline(self)) {
        cop_tree_view_find_again(self);
    }
    paint_over_game(self, list, row < self->tree.rows.count ? self->tree.rows.items[row].node : self->hovered);
    paint_side(self);
    if (cop_inspector_timeline(self)) {
        cop_rect stage = {0, 0, stage_width, cop_inspector_cut(&rest, self->area.height).height};
        self->brush.logging = logging;
        cop_banner_paint(self, stage);
        cop_timeline_bar_paint(self, rest);
        cop_timeline_bar_explain(self);
        cop_brush_end(&self->brush);
    }
}

void cop_inspector_paint_closed(cop_inspector *self) {
    self->overlay.picture = (cop_pixel_rect){0, 0, self->window->width, self->window->height};
    self->brush.logging = false;
    cop_banner_paint(self, begin(self));
}

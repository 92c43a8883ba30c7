/* The bar along the bottom: the track, and beneath it the buttons, the frame and the time. */
#include <inttypes.h>

#include "base/format.h"
#include "inspector/parts.h"

enum { TRACK_HEIGHT = 33, BUTTON_WIDTH = 26, BUTTON_HEIGHT = 24, BUTTON_GAP = 2, GAP = 10, TAKE_OVER_WIDTH = 76 };
enum { TIME_SIZE = 32, ICON_ARROW = 5 };

static const struct {
    const char *name, *key;
} travels[COP_TRAVELS] = {
    [COP_TRAVEL_START] = {"Go to the start", "Shift+P"},
    [COP_TRAVEL_PREVIOUS_MARK] = {"Previous mark", "P"},
    [COP_TRAVEL_STEP_BACK] = {"Step back", "Shift+F10"},
    [COP_TRAVEL_PLAY] = {"Play or pause", "F8"},
    [COP_TRAVEL_STEP] = {"Step", "F10"},
    [COP_TRAVEL_NEXT_MARK] = {"Next mark", "N"},
    [COP_TRAVEL_END] = {"Go to the end", "Shift+N"},
    [COP_TRAVEL_TYPE_FRAME] = {"Type a frame's number", "G"},
    [COP_TRAVEL_TAKE_OVER] = {"Play from here, and drop the later frames", "T"},
};

static void paint_stroke(cop_inspector_brush *brush, float x, float y, float width, cop_color color) {
    cop_paint_box(brush, (cop_rect){x - width / 2, y - ICON_ARROW, width, 2 * ICON_ARROW - 1}, color);
}

/* Those on the left of the play button mirror those on its right. */
static void paint_icon(cop_inspector *self, cop_travel travel, cop_vec2 middle, cop_color color) {
    cop_inspector_brush *brush = &self->brush;
    float side = travel < COP_TRAVEL_PLAY ? -1 : 1;
    cop_arrow_way way = travel < COP_TRAVEL_PLAY ? COP_ARROW_LEFT : COP_ARROW_RIGHT;
    float x = middle.x;
    float y = middle.y;
    if (travel == COP_TRAVEL_START || travel == COP_TRAVEL_END) {
        cop_paint_arrow(brush, (cop_vec2){x - 4 * side, y}, ICON_ARROW, way, color);
        cop_paint_arrow(brush, (cop_vec2){x + side, y}, ICON_ARROW, way, color);
        paint_stroke(brush, x + 5 * side, y, 2, color);
    } else if (travel == COP_TRAVEL_PREVIOUS_MARK || travel == COP_TRAVEL_NEXT_MARK) {
        cop_paint_arrow(brush, (cop_vec2){x - 5 * side, y}, ICON_ARROW, way, color);
        cop_paint_box(brush, (cop_rect){x + 4 * side - 3, y - ICON_ARROW, 1, 2 * ICON_ARROW - 1}, color);
        cop_paint_box(brush, (cop_rect){x + 4 * side - 2, y - ICON_ARROW, 5, 4}, color);
    } else if (travel != COP_TRAVEL_PLAY) {
        paint_stroke(brush, x - 3 * side, y, 2, color);
        cop_paint_arrow(brush, (cop_vec2){x + 2 * side, y}, ICON_ARROW, way, color);
    } else if (self->paused || self->timeline->loop == COP_LOOP_PLAYED) {
        cop_paint_arrow(brush, middle, ICON_ARROW + 2, way, color);
    } else {
        paint_stroke(brush, x - 2.5f, y, 3, color);
        paint_stroke(brush, x + 2.5f, y, 3, color);
    }
}

static cop_rect box_in_row(const cop_text_room *room, float x, float width) {
    return (cop_rect){x, room->y - (BUTTON_HEIGHT - COP_ROW_HEIGHT) / 2.0f, width, BUTTON_HEIGHT};
}

/* Returns the colour for what goes on it. */
static cop_color paint_button(cop_inspector *self, cop_travel travel, cop_rect box, bool lit) {
    bool possible = cop_travel_is_possible(self, travel);
    cop_color ground = possible && cop_rect_contains(box, self->pointer) ? COP_INK_CHOSEN : COP_INK_RULE;
    self->timeline_view.buttons[travel] = box;
    if (!possible) {
        cop_paint_box(&self->brush, box, cop_ink_faded(ground, 110));
        return cop_ink_faded(COP_INK_DIM, 110);
    }
    cop_paint_box(&self->brush, box, lit ? COP_INK_AMBER : ground);
    return lit ? COP_INK_GROUND : COP_INK_TEXT;
}

static void paint_transport(cop_inspector *self, cop_text_room *room) {
    for (int travel = 0; travel <= COP_TRAVEL_END && room->left + BUTTON_WIDTH <= room->right; travel++) {
        cop_rect box = box_in_row(room, room->left, BUTTON_WIDTH);
        cop_color color = paint_button(self, (cop_travel)travel, box, travel == COP_TRAVEL_PLAY && self->paused);
        paint_icon(self, (cop_travel)travel, (cop_vec2){box.x + box.width / 2, box.y + box.height / 2}, color);
        room->left += BUTTON_WIDTH + BUTTON_GAP;
    }
    room->left += GAP - BUTTON_GAP;
}

static void paint_who_plays(cop_inspector *self, cop_text_room *room) {
    const cop_timeline *timeline = self->timeline;
    cop_rect box = box_in_row(room, room->right - TAKE_OVER_WIDTH, TAKE_OVER_WIDTH);
    if (timeline->failed) {
        cop_paint_label(&self->brush, box, COP_INK_RED, "Failed");
    } else if (timeline->live) {
        cop_paint_label(&self->brush, box, COP_INK_GREEN, "Live");
    } else {
        cop_paint_label(&self->brush, box, paint_button(self, COP_TRAVEL_TAKE_OVER, box, false), "Take over");
    }
    room->right = box.x - GAP;
}

static void paint_frame_field(cop_inspector *self, cop_text_room *room) {
    cop_inspector_brush *brush = &self->brush;
    cop_timeline_view *view = &self->timeline_view;
    char number[TIME_SIZE];
    int digits = cop_format(number, sizeof number, "%" PRIu64, self->timeline->length);
    digits = COP_MAX(digits, view->typing ? (int)strlen(view->digits) : 0);
    cop_rect box = box_in_row(room, room->left, (float)COP_MAX(digits, 5) * cop_brush_measure(brush, "0") + GAP + 2);
    if (box.x + box.width > room->right + GAP) {
        return;
    }
    cop_text_room inside = {box.x + GAP / 2.0f, box.x + box.width - GAP / 2.0f, room->y};
    view->buttons[COP_TRAVEL_TYPE_FRAME] = box;
    cop_paint_box(brush, box, view->typing ? COP_INK_AMBER : COP_INK_RULE);
    cop_paint_box(brush, cop_rect_grow(box, -1), COP_INK_GROUND);
    if (view->typing) {
        cop_paint_box(brush, (cop_rect){inside.right, room->y + 2, 1, COP_ROW_HEIGHT - 4}, COP_INK_AMBER);
        cop_paint_text_right(brush, &inside, COP_INK_AMBER, "%s", view->digits);
    } else {
        cop_paint_text_right(brush, &inside, COP_INK_TEXT, "%" PRIu64, self->timeline->frame);
    }
    room->left += box.width + GAP / 2.0f;
}

static const char *format_time(char text[TIME_SIZE], double seconds) {
    int64_t hundredths = llround(seconds * 100);
    cop_format(text, TIME_SIZE, "%" PRId64 ":%02d.%02d", hundredths / 6000, (int)(hundredths / 100 % 60),
               (int)(hundredths % 100));
    return text;
}

/* Half of a number is worse than none. */
static void paint_figure(cop_inspector *self, cop_text_room *room, cop_color color, const char *text) {
    if (cop_brush_measure(&self->brush, text) <= room->right - room->left) {
        cop_paint_text(&self->brush, room, color, "%s", text);
    } else {
        room->left = room->right;
    }
}

static void paint_figures(cop_inspector *self, cop_text_room *room) {
    char text[2 * TIME_SIZE];
    char time[TIME_SIZE];
    cop_format(text, sizeof text, "of %" PRIu64, self->timeline->length);
    paint_figure(self, room, COP_INK_DIM, text);
    /* The window that tells of a failure has not played the run, and does not know the time of its frame. */
    if (self->timeline->failed) {
        return;
    }
    room->left += GAP;
    paint_figure(self, room, COP_INK_TEXT, format_time(time, self->timeline->seconds));
    cop_format(text, sizeof text, "of %s", format_time(time, self->timeline->total_seconds));
    paint_figure(self, room, COP_INK_DIM, text);
}

static void paint_hints(cop_inspector *self, cop_text_room room) {
    const char *keys[16] = {"Shift+F10", "step back"};
    size_t count = 2;
    static const char *const typing[] = {"Enter", "go", "Esc", "cancel", NULL};
    static const char *const moving[] = {"P, N", "marks", "G", "go to frame"};
    static const char *const editing[] = {"F4", "loop", "F5", "start afresh"};
    bool has_keyboard = cop_inspector_has_keyboard(self);
    for (size_t i = 0; has_keyboard && i < COP_COUNT_OF(moving); i++) {
        keys[count++] = moving[i];
    }
    for (size_t i = 0; self->timeline->editing && i < COP_COUNT_OF(editing); i++) {
        keys[count++] = editing[i];
    }
    const char *const *shown = self->timeline_view.typing ? typing : keys;
    room.left = fmaxf(room.left + GAP, room.right - GAP - cop_brush_measure_keys(&self->brush, shown));
    cop_paint_keys(&self->brush, &room, has_keyboard ? COP_INK_AMBER : COP_INK_BLUE, shown);
}

void cop_timeline_bar_paint(cop_inspector *self, cop_rect area) {
    cop_inspector_brush *brush = &self->brush;
    cop_timeline_view *view = &self->timeline_view;
    view->area = area;
    memset(view->buttons, 0, sizeof view->buttons);
    cop_paint_within(brush, area);
    cop_paint_box(brush, area, COP_INK_RAISED);
    cop_paint_box(brush, (cop_rect){area.x, area.y, area.width, 1}, COP_INK_RULE);
    cop_track_paint(self, cop_inspector_cut(&area, TRACK_HEIGHT));

    cop_text_room room = cop_inspector_row(area, area.y + 4);
    paint_who_plays(self, &room);
    paint_transport(self, &room);
    paint_frame_field(self, &room);
    paint_figures(self, &room);
    paint_hints(self, room);
}

void cop_timeline_bar_explain(cop_inspector *self) {
    const cop_timeline_view *view = &self->timeline_view;
    if (cop_track_is_pointed_at(self)) {
        cop_track_explain(self, self->pointer.x);
        return;
    }
    for (int travel = 0; travel < COP_TRAVELS && !view->typing; travel++) {
        cop_rect box = view->buttons[travel];
        if (cop_rect_contains(box, self->pointer)) {
            cop_card card = {.color = COP_INK_TEXT, .keys = {travels[travel].key, ""}};
            cop_format(card.title, sizeof card.title, "%s", travels[travel].name);
            cop_card_paint(self, &card, (cop_rect){0, 0, view->area.width, view->area.y}, box.x + box.width / 2);
        }
    }
}

/* The timeline's track: where each frame lies along it, the playhead, the loop and the marks. */
#include <inttypes.h>

#include "base/format.h"
#include "inspector/parts.h"

/* Heights are from the top of the track's area. */
enum { END_MARGIN = 14, SIGN_MIDDLE = 10, LINE_MIDDLE = 23, MARK_SPACING = 14, SNAP_REACH = 5 };

static float line_width(const cop_inspector *self) {
    return fmaxf(self->timeline_view.track.width - 2 * END_MARGIN, 1);
}

/* Frame 1 is at the left end, and the last at the right. */
static float x_of(const cop_inspector *self, uint64_t frame) {
    uint64_t length = COP_MAX(self->timeline->length, 2);
    double share = (double)(COP_MIN(COP_MAX(frame, 1), length) - 1) / (double)(length - 1);
    return self->timeline_view.track.x + END_MARGIN + roundf((float)share * line_width(self));
}

static void join(cop_mark_group *group, const cop_mark *mark) {
    static const int gravity[] = {[COP_MARK_SCENE] = 0, [COP_MARK_ERROR] = 1, [COP_MARK_DIFFERENCE] = 2};
    if (!group->chief || gravity[mark->kind] > gravity[group->chief->kind]) {
        group->chief = mark;
    }
    if (!group->error && mark->kind == COP_MARK_ERROR) {
        group->error = mark;
    }
    group->count++;
}

/* The group that begins with that mark. */
static cop_mark_group group_from(const cop_inspector *self, uint32_t first) {
    const cop_marks *marks = &self->timeline->marks;
    cop_mark_group group = {0};
    join(&group, &marks->items[first]);
    for (uint32_t i = first + 1;
         i < marks->count && x_of(self, marks->items[i].frame) - x_of(self, group.chief->frame) < MARK_SPACING; i++) {
        join(&group, &marks->items[i]);
    }
    return group;
}

static cop_mark_group group_near(const cop_inspector *self, float x) {
    cop_mark_group group = {0};
    for (uint32_t i = 0; i < self->timeline->marks.count; i += group.count) {
        group = group_from(self, i);
        if (fabsf(x_of(self, group.chief->frame) - x) <= SNAP_REACH) {
            return group;
        }
    }
    return (cop_mark_group){0};
}

cop_mark_group cop_marks_at(const cop_marks *marks, uint64_t frame) {
    cop_mark_group group = {0};
    for (uint32_t i = 0; i < marks->count; i++) {
        if (cop_mark_frame(&marks->items[i]) == frame) {
            join(&group, &marks->items[i]);
        }
    }
    return group;
}

uint64_t cop_track_frame_at(const cop_inspector *self, float x) {
    cop_mark_group near = group_near(self, x);
    if (near.chief) {
        return cop_mark_frame(near.chief);
    }
    float share = cop_clamp_unit((x - self->timeline_view.track.x - END_MARGIN) / line_width(self));
    uint64_t length = COP_MAX(self->timeline->length, 1);
    return 1 + (uint64_t)llround((double)share * (double)(length - 1));
}

static cop_color color_of(cop_mark_kind kind) {
    return kind == COP_MARK_ERROR ? COP_INK_RED : kind == COP_MARK_DIFFERENCE ? COP_INK_AMBER : COP_INK_DIM;
}

cop_card cop_marks_describe(cop_mark_group group) {
    static const char *const titles[] = {
        [COP_MARK_ERROR] = "Error", [COP_MARK_SCENE] = "New scene", [COP_MARK_DIFFERENCE] = "First difference"};
    cop_card card = {.color = color_of(group.chief->kind)};
    cop_format(card.title, sizeof card.title, "%s in frame %" PRIu64, titles[group.chief->kind],
               cop_mark_frame(group.chief));
    /* An error in the frame of the first difference is likely to be its cause, and could be read nowhere else. */
    bool adds_error = group.error && group.error != group.chief && group.error->frame == group.chief->frame;
    cop_format(card.text, sizeof card.text, "%s%s%s", group.chief->text, adds_error ? "\nError: " : "",
               adds_error ? group.error->text : "");
    uint32_t others = group.count - 1 - adds_error;
    if (others > 0) {
        cop_format(card.footer, sizeof card.footer, "and %u more mark%s", (unsigned)others, cop_plural(others));
    }
    return card;
}

void cop_track_explain(cop_inspector *self, float x) {
    cop_rect track = self->timeline_view.track;
    cop_mark_group near = group_near(self, x);
    cop_card card = {.color = COP_INK_TEXT};
    if (near.chief) {
        card = cop_marks_describe(near);
    } else {
        cop_format(card.title, sizeof card.title, "Frame %" PRIu64, cop_track_frame_at(self, x));
    }
    cop_card_paint(self, &card, (cop_rect){track.x, 0, track.width, track.y}, x);
}

/* Each kind has its own shape: a cross, a flag, and the sign for "not equal". */
static void paint_sign(cop_inspector_brush *brush, cop_mark_kind kind, cop_vec2 middle, cop_color color) {
    float x = middle.x;
    float y = middle.y;
    if (kind == COP_MARK_ERROR) {
        cop_paint_line(brush, (cop_vec2){x - 3, y - 3}, (cop_vec2){x + 3, y + 3}, 2, color);
        cop_paint_line(brush, (cop_vec2){x - 3, y + 3}, (cop_vec2){x + 3, y - 3}, 2, color);
    } else if (kind == COP_MARK_SCENE) {
        cop_paint_box(brush, (cop_rect){x - 1, y - 5, 1, 10}, color);
        cop_paint_box(brush, (cop_rect){x, y - 5, 6, 5}, color);
    } else {
        cop_paint_box(brush, (cop_rect){x - 5, y - 3, 10, 2}, color);
        cop_paint_box(brush, (cop_rect){x - 5, y + 1, 10, 2}, color);
        cop_paint_line(brush, (cop_vec2){x - 2, y + 5}, (cop_vec2){x + 2, y - 5}, 1, color);
    }
}

/* A group has one sign, and a tick for each point of the track at which it has a mark. */
static void paint_marks(cop_inspector *self, float top) {
    const cop_marks *marks = &self->timeline->marks;
    cop_mark_group group = {0};
    for (uint32_t first = 0; first < marks->count; first += group.count) {
        group = group_from(self, first);
        float ticked = -1;
        for (uint32_t i = first; i < first + group.count; i++) {
            float x = x_of(self, marks->items[i].frame);
            if (x != ticked) {
                cop_paint_box(&self->brush, (cop_rect){x - 1, top + LINE_MIDDLE - 7, 1, 4},
                              color_of(marks->items[i].kind));
            }
            ticked = x;
        }
        paint_sign(&self->brush, group.chief->kind, (cop_vec2){x_of(self, group.chief->frame), top + SIGN_MIDDLE},
                   color_of(group.chief->kind));
    }
}

static void paint_span(cop_inspector *self, uint64_t from, uint64_t to, float y, float height, cop_color color) {
    float left = x_of(self, from);
    cop_paint_box(&self->brush, (cop_rect){left, y - height / 2, x_of(self, to) - left, height}, color);
}

static void paint_loop(cop_inspector *self, float y) {
    const cop_timeline *timeline = self->timeline;
    bool has_end = timeline->loop != COP_LOOP_BEGUN;
    uint64_t end = has_end ? timeline->loop_end : timeline->frame;
    paint_span(self, timeline->loop_start, end, y, 14, cop_ink_faded(COP_INK_GREEN, 70));
    cop_paint_box(&self->brush, (cop_rect){x_of(self, timeline->loop_start) - 2, y - 7, 2, 14}, COP_INK_GREEN);
    if (has_end) {
        cop_paint_box(&self->brush, (cop_rect){x_of(self, end), y - 7, 2, 14}, COP_INK_GREEN);
    }
}

/* A hollow one shows where the playhead is to go. */
static void paint_head(cop_inspector *self, uint64_t frame, float y, bool hollow, cop_color color) {
    cop_rect box = {x_of(self, frame) - 3, y - 6, 5, 12};
    cop_paint_box(&self->brush, cop_rect_grow(box, 1), COP_INK_RAISED);
    cop_paint_box(&self->brush, box, color);
    if (hollow) {
        cop_paint_box(&self->brush, cop_rect_grow(box, -1), COP_INK_GROUND);
    }
}

void cop_track_paint(cop_inspector *self, cop_rect area) {
    const cop_timeline *timeline = self->timeline;
    cop_timeline_view *view = &self->timeline_view;
    float y = area.y + LINE_MIDDLE;
    view->track = area;
    if (timeline->loop != COP_LOOP_UNMARKED) {
        paint_loop(self, y);
    }
    paint_span(self, 0, UINT64_MAX, y, 2, cop_ink_faded(COP_INK_DIM, 150));
    paint_span(self, 0, timeline->frame, y, 6, COP_INK_BLUE);
    paint_marks(self, area.y);
    if (timeline->work == COP_WORK_SEEKING) {
        paint_head(self, timeline->target, y, true, COP_INK_AMBER);
    }
    paint_head(self, timeline->frame, y, false, self->paused ? COP_INK_AMBER : COP_INK_TEXT);
    if (cop_track_is_pointed_at(self)) {
        paint_head(self, cop_track_frame_at(self, self->pointer.x), y, true, COP_INK_TEXT);
    }
}

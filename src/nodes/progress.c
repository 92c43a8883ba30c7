/* Progress bars and sweeps, as nodes and on a canvas. */
#include <copra/progress.h>

#include "nodes/shapes/drawn.h"

#define WHOLE ((cop_rect){0, 0, 1, 1})

typedef struct progress {
    cop_drawn drawn;
    cop_progress_type type;
    float value, start_angle;
} progress;

/* As fractions of the box. */
static cop_rect bar_part(cop_progress_type type, float value) {
    float rest = 1 - value;
    const cop_rect parts[] = {
        [COP_PROGRESS_RIGHT] = {0, 0, value, 1},
        [COP_PROGRESS_LEFT] = {rest, 0, value, 1},
        [COP_PROGRESS_UP] = {0, rest, 1, value},
        [COP_PROGRESS_DOWN] = {0, 0, 1, value},
        [COP_PROGRESS_LEFT_AND_RIGHT] = {rest / 2, 0, value, 1},
        [COP_PROGRESS_UP_AND_DOWN] = {0, rest / 2, 1, value},
        [COP_PROGRESS_OUTWARD] = {rest / 2, rest / 2, value, value},
    };
    return type < COP_PROGRESS_CLOCKWISE ? parts[type] : WHOLE;
}

/* A quad shares the sprites' batch, but it can show only whole texels. */
static void queue_bar(const cop_ink *ink, const progress *self, cop_rect box) {
    cop_rect part = bar_part(self->type, self->value);
    cop_rect shown = {box.x + part.x * box.width, box.y + part.y * box.height, part.width * box.width,
                      part.height * box.height};
    if (self->drawn.swatch.image) {
        cop_facet facet = cop_facet_of_box(shown, part);
        cop_ink_polygon(ink, facet.corners, facet.count);
    } else {
        cop_queue_image(ink->queue, ink->pen, shown, ink->queue->images->white);
    }
}

/* Queues what is on the `inward` side of a line through the middle, fading out over a pixel. */
static void queue_soft_edged(const cop_ink *ink, cop_facet facet, cop_vec2 middle, cop_vec2 inward) {
    cop_transform t = cop_transform_combine(&ink->queue->to_pixels, &ink->pen->transform);
    float pixel = cop_length(cop_mapped_way(&t, cop_left_of(inward))) / fabsf(t.a * t.d - t.b * t.c);
    if (!isfinite(pixel)) {
        return;
    }
    float level = cop_dot(middle, inward);
    cop_facet edge = cop_facet_split(&facet, inward, level + pixel / 2);
    cop_facet_split(&edge, inward, level - pixel / 2);
    for (uint32_t i = 0; i < edge.count; i++) {
        cop_dab *corner = &edge.corners[i];
        corner->color = cop_color_faded(COP_WHITE, 0.5f + (cop_dot(corner->position, inward) - level) / pixel);
    }
    cop_ink_polygon(ink, facet.corners, facet.count);
    cop_ink_polygon(ink, edge.corners, edge.count);
}

/* Keeps what lies within half a turn clockwise of an angle, and returns the rest. */
static cop_facet split_at(cop_facet *facet, cop_vec2 middle, float angle) {
    cop_vec2 normal = cop_cos_sin(angle + 90);
    return cop_facet_split(facet, normal, cop_dot(middle, normal));
}

/* Each half of the sweep is cut in two again, so that an edge is soft only on its own side of the middle. */
static void queue_sweep(const cop_ink *ink, const progress *self, cop_rect box) {
    float sweep = 360 * self->value;
    float start = fmodf(self->start_angle, 360) - 90 - (self->type == COP_PROGRESS_CLOCKWISE ? 0 : sweep);
    float end = start + sweep;
    cop_vec2 middle = cop_rect_center(box);
    cop_facet later = cop_facet_of_box(box, WHOLE);
    cop_facet earlier = split_at(&later, middle, start + sweep / 2);
    if (sweep > 180) {
        cop_facet first = split_at(&earlier, middle, start + 90);
        cop_facet third = split_at(&later, middle, end - 90);
        cop_ink_polygon(ink, earlier.corners, earlier.count);
        cop_ink_polygon(ink, third.corners, third.count);
        earlier = first;
    } else {
        earlier = split_at(&earlier, middle, start + 90);
        split_at(&later, middle, end - 90);
    }
    queue_soft_edged(ink, earlier, middle, cop_cos_sin(start + 90));
    queue_soft_edged(ink, later, middle, cop_cos_sin(end - 90));
}

static void queue_progress(cop_queue *queue, const cop_pen *pen, const progress *self, cop_rect box) {
    cop_instance quad = cop_instance_make(&pen->transform, box);
    if (self->value == 0 || !cop_queue_sees(queue, &quad)) {
        return;
    }
    cop_pen snapped = cop_queue_snap_pen(queue, pen, self->drawn.swatch.image, (cop_vec2){box.x, box.y});
    cop_ink ink = cop_ink_make(queue, &snapped, &self->drawn.swatch);
    if (self->type < COP_PROGRESS_CLOCKWISE || self->value == 1) {
        queue_bar(&ink, self, box);
    } else {
        queue_sweep(&ink, self, box);
    }
}

static void draw(cop_node node, cop_canvas canvas, void *user) {
    cop_walker *walker = cop_canvas_require(canvas, "progress");
    cop_spot spot;
    if (walker && cop_node_locate(node, &spot)) {
        queue_progress(&walker->queue, &walker->pen, user, cop_spot_box(spot));
    }
}

static void set_frame(cop_node node, const cop_frame *frame, void *user) {
    (void)user;
    cop_progress_set_frame(node, frame);
}

static const cop_node_kind progress_kind = {.draw = draw, .set_frame = set_frame, .bounded = true};

static bool progress_from_def(cop_store *store, const cop_progress_def *def, const char *call, progress *self) {
    *self = (progress){{store, sizeof *self}, def->type, cop_clamp_unit(def->value), def->start_angle};
    if ((unsigned)def->type > COP_PROGRESS_COUNTERCLOCKWISE) {
        return cop_error(store->core, call, "%d is not a cop_progress_type", (int)def->type);
    }
    if (!isfinite(def->value) || !isfinite(def->start_angle)) {
        return cop_error(store->core, call, "the value or the angle is not finite");
    }
    cop_swatch_find(store->images, &COP_FRAME_OF(def), call, &self->drawn.swatch);
    return true;
}

cop_node cop_progress_create(cop_node parent, const cop_progress_def *def) {
    static const cop_progress_def defaults;
    def = def ? def : &defaults;
    cop_store *store = cop_drawn_check(parent, def->blend, __func__);
    progress made;
    cop_spot spot;
    if (!store || !progress_from_def(store, def, __func__, &made) ||
        !cop_drawn_create(parent, &COP_NODE_DEF_OF(def, cop_swatch_size(&made.drawn.swatch, def->size)), def->blend,
                          COP_NODE_TYPE_PROGRESS, &progress_kind, &made.drawn, __func__, &spot)) {
        return (cop_node){0};
    }
    return cop_store_handle(store, spot.index);
}

void cop_draw_progress(cop_canvas canvas, const cop_progress_def *def) {
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    progress made;
    cop_pen pen;
    cop_rect box;
    if (walker && def && progress_from_def(walker->store, def, __func__, &made) &&
        cop_canvas_arrange(walker, &COP_NODE_DEF_OF(def, cop_swatch_size(&made.drawn.swatch, def->size)), def->blend,
                           __func__, &pen, &box)) {
        queue_progress(&walker->queue, &pen, &made, box);
    }
}

static void set_value(cop_node node, float value, const char *call) {
    cop_spot spot;
    progress *self = cop_drawn_require(node, COP_NODE_TYPE_PROGRESS, call, &spot);
    if (self && !isfinite(value)) {
        cop_error(spot.store->core, call, "the value is not finite");
    } else if (self && self->value != cop_clamp_unit(value)) {
        self->value = cop_clamp_unit(value);
        cop_spot_redraw(spot);
    }
}

void cop_progress_set_value(cop_node node, float value) {
    set_value(node, value, __func__);
}

float cop_progress_value(cop_node node) {
    cop_spot spot;
    const progress *self = cop_drawn_require(node, COP_NODE_TYPE_PROGRESS, __func__, &spot);
    return self ? self->value : 0;
}

bool cop_progress_set_frame(cop_node node, const cop_frame *frame) {
    return cop_drawn_set_frame(node, COP_NODE_TYPE_PROGRESS, frame, __func__);
}

cop_frame cop_progress_frame(cop_node node) {
    return cop_drawn_frame(node, COP_NODE_TYPE_PROGRESS, __func__);
}

static void tween(cop_node node, float value, void *user) {
    (void)user;
    set_value(node, value, "cop_progress_from_to");
}

cop_step cop_progress_from_to(float seconds, float from, float to) {
    return cop_tween(seconds, from, to, tween, NULL);
}

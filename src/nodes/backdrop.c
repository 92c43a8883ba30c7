/* Backdrops. All that depends on the camera is worked out as it is drawn, so each camera sees its own. */
#include <copra/backdrop.h>

#include "nodes/shapes/drawn.h"

#include "scene/properties.h"

/* Past this many copies in view, they are drawn at twice the size, as often as it takes. */
enum { MOST_COPIES = 16384, MOST_DOUBLINGS = 64 };

typedef struct backdrop {
    cop_drawn drawn;
    cop_color color;
    cop_gradient_stop stops[COP_MAX_GRADIENT_STOPS];
    size_t stop_count;
    float angle;
    cop_tiling tiling;
    cop_vec2 spacing, parallax, velocity;
    double scrolled[2];
} backdrop;

/* The copies along one axis of the node's space. */
typedef struct lane {
    double origin, size, pitch; /* Where some copy starts, its length, and the way from it to the next. */
    double low, high;           /* What is in view. */
    bool repeats;
    double first, count; /* Of those in view: where the first starts, and how many there are. */
} lane;

static void queue_color(cop_queue *queue, cop_pen pen, cop_color color) {
    pen.transform = COP_IDENTITY;
    pen.color = cop_color_multiply(pen.color, cop_color_premultiply(color));
    cop_queue_image(queue, &pen, cop_rect_grow(queue->view, queue->view.width / 16), queue->images->white);
}

static void queue_band(const cop_ink *ink, cop_facet *band, cop_vec2 slope, float level,
                       const cop_gradient_stop ends[2]) {
    float length = ends[1].at - ends[0].at;
    cop_color from = cop_color_premultiply(ends[0].color);
    cop_color to = cop_color_premultiply(ends[1].color);
    for (uint32_t i = 0; i < band->count; i++) {
        float share = length > 0 ? (cop_dot(band->corners[i].position, slope) - level - ends[0].at) / length : 0;
        band->corners[i].color = cop_color_mix(from, to, cop_clamp_unit(share));
    }
    cop_ink_polygon(ink, band->corners, band->count);
}

/* It is laid out in pixels, and cut into a band between each two stops. */
static void queue_gradient(cop_queue *queue, cop_pen pen, const backdrop *self) {
    cop_transform t = cop_transform_combine(&queue->to_pixels, &pen.transform);
    cop_transform from_pixels;
    if (!cop_transform_invert(t, &from_pixels) || !cop_transform_invert(queue->to_pixels, &pen.transform)) {
        return;
    }
    cop_rect whole = cop_rect_from_pixels(queue->current.whole);
    cop_rect clip = cop_rect_from_pixels(queue->current.pass.clip);
    cop_vec2 way = cop_cos_sin(self->angle);
    cop_vec2 slope = {from_pixels.a * way.x + from_pixels.b * way.y, from_pixels.c * way.x + from_pixels.d * way.y};
    slope = cop_times(slope, 1 / (fabsf(slope.x) * whole.width + fabsf(slope.y) * whole.height));
    float level = cop_dot(cop_rect_center(whole), slope) - 0.5f;
    if (!isfinite(level)) {
        return;
    }
    cop_ink ink = cop_ink_make(queue, &pen, &(cop_swatch){0});
    cop_facet rest = cop_facet_of_box(cop_rect_grow(clip, 2), (cop_rect){0});
    cop_gradient_stop ends[2] = {self->stops[0], self->stops[0]};
    for (size_t i = 0; i < self->stop_count; i++) {
        ends[1] = self->stops[i];
        cop_facet band = cop_facet_split(&rest, slope, level + ends[1].at);
        queue_band(&ink, &band, slope, level, ends);
        ends[0] = ends[1];
    }
    queue_band(&ink, &rest, slope, level, ends);
}

static void count_copies(lane *along) {
    along->first = along->origin;
    along->count = along->origin < along->high && along->origin + along->size > along->low;
    if (along->repeats) {
        along->first += floor((along->low - along->origin) / along->pitch) * along->pitch;
        along->count = ceil((along->high - along->first) / along->pitch);
    }
}

static void double_copies(lane *along) {
    if (along->repeats) {
        along->size *= 2;
        along->pitch *= 2;
        count_copies(along);
    }
}

/* With no spacing, one copy's end is the very same number as the next one's start, so there is no seam. */
static cop_vec2 span_of(const lane *along, int32_t copy) {
    return (cop_vec2){(float)(along->first + copy * along->pitch),
                      (float)(along->first + (copy + 1) * along->pitch - (along->pitch - along->size))};
}

static void queue_copies(const cop_ink *ink, lane x, lane y) {
    for (int i = 0; i < MOST_DOUBLINGS && x.count * y.count > MOST_COPIES; i++) {
        double_copies(&x);
        double_copies(&y);
    }
    if (!(x.count * y.count >= 1 && x.count * y.count <= MOST_COPIES)) {
        return;
    }
    for (int32_t row = 0; row < (int32_t)y.count; row++) {
        cop_vec2 down = span_of(&y, row);
        for (int32_t column = 0; column < (int32_t)x.count; column++) {
            cop_vec2 across = span_of(&x, column);
            const cop_dab corners[] = {{{across.x, down.x}, {0, 0}, COP_WHITE},
                                       {{across.y, down.x}, {1, 0}, COP_WHITE},
                                       {{across.y, down.y}, {1, 1}, COP_WHITE},
                                       {{across.x, down.y}, {0, 1}, COP_WHITE}};
            cop_ink_polygon(ink, corners, 4);
        }
    }
}

static void queue_picture(cop_queue *queue, const cop_pen *pen, const backdrop *self, cop_spot spot) {
    cop_rect box = cop_transform_rect(COP_IDENTITY, cop_spot_box(spot));
    cop_transform from_world;
    if (box.width == 0 || box.height == 0 || !cop_transform_invert(pen->transform, &from_world)) {
        return;
    }
    cop_rect view = cop_transform_rect(from_world, cop_rect_grow(queue->view, 1 / queue->pixels_per_unit));
    lane x = {
        (double)box.x + self->scrolled[0],           box.width,
        (double)box.width + (double)self->spacing.x, view.x,
        (double)view.x + (double)view.width,         self->tiling == COP_TILING_BOTH || self->tiling == COP_TILING_X};
    lane y = {(double)box.y + self->scrolled[1],
              box.height,
              (double)box.height + (double)self->spacing.y,
              view.y,
              (double)view.y + (double)view.height,
              self->tiling == COP_TILING_BOTH || self->tiling == COP_TILING_Y};
    count_copies(&x);
    count_copies(&y);
    cop_pen snapped =
        cop_queue_snap_pen(queue, pen, self->drawn.swatch.image, (cop_vec2){(float)x.first, (float)y.first});
    cop_ink ink = cop_ink_make(queue, &snapped, &self->drawn.swatch);
    if (ink.wraps && x.repeats && y.repeats && x.pitch == x.size && y.pitch == y.size) {
        cop_rect uv = {(float)((x.low - x.first) / x.size), (float)((y.low - y.first) / y.size), view.width / box.width,
                       view.height / box.height};
        cop_facet all = cop_facet_of_box(view, uv);
        cop_ink_polygon(&ink, all.corners, all.count);
    } else {
        /* A copy's edge must not be filtered with its opposite one. */
        ink.needs |= COP_NEEDS_CLAMP;
        queue_copies(&ink, x, y);
    }
}

static void draw(cop_node node, cop_canvas canvas, void *user) {
    cop_walker *walker = cop_canvas_require(canvas, "backdrop");
    const backdrop *self = user;
    cop_spot spot;
    if (!walker || !cop_node_locate(node, &spot)) {
        return;
    }
    queue_color(&walker->queue, walker->pen, self->color);
    if (self->stop_count > 0) {
        queue_gradient(&walker->queue, walker->pen, self);
    }
    if (self->drawn.swatch.image) {
        queue_picture(&walker->queue, &walker->pen, self, spot);
    }
}

static void set_frame(cop_node node, const cop_frame *frame, void *user) {
    (void)user;
    cop_backdrop_set_frame(node, frame);
}

static const cop_node_kind backdrop_kind = {.draw = draw, .set_frame = set_frame, .bounded = true};

static void tick(cop_node node, float seconds, void *user) {
    backdrop *self = user;
    self->scrolled[0] += (double)self->velocity.x * (double)seconds;
    self->scrolled[1] += (double)self->velocity.y * (double)seconds;
    if (seconds > 0 && (self->velocity.x != 0 || self->velocity.y != 0)) {
        cop_node_redraw(node);
    }
}

static bool store_gradient(backdrop *self, const cop_gradient *gradient, const char *call) {
    cop_core *core = self->drawn.store->core;
    size_t count = gradient->stop_count;
    if (count > COP_MAX_GRADIENT_STOPS) {
        return cop_error(core, call, "a gradient can have %d stops", COP_MAX_GRADIENT_STOPS);
    }
    if ((count > 0 && !gradient->stops) || !isfinite(gradient->angle)) {
        return cop_error(core, call, "the gradient's stops are null, or its angle is not finite");
    }
    float last = 0;
    for (size_t i = 0; i < count; i++) {
        if (!(gradient->stops[i].at >= last && gradient->stops[i].at <= 1)) {
            return cop_error(core, call, "stop %d is out of order; stops rise from 0 to 1", (int)i);
        }
        last = gradient->stops[i].at;
    }
    for (size_t i = 0; i < count; i++) {
        float at = last > 0 || i == 0 ? gradient->stops[i].at : (float)i / (float)(count - 1);
        self->stops[i] = (cop_gradient_stop){at, gradient->stops[i].color};
    }
    self->stop_count = count;
    self->angle = gradient->angle;
    return true;
}

static bool check_def(cop_core *core, const cop_backdrop_def *def, const char *call) {
    if ((unsigned)def->tiling > COP_TILING_NONE) {
        return cop_error(core, call, "%d is not a cop_tiling", (int)def->tiling);
    }
    if (!cop_vec2_is_finite(def->spacing) || def->spacing.x < 0 || def->spacing.y < 0) {
        return cop_error(core, call, "the spacing is negative or not finite");
    }
    return (cop_vec2_is_finite(def->parallax) && cop_vec2_is_finite(def->velocity)) ||
           cop_error(core, call, "the parallax or the velocity is not finite");
}

/* A colour or a gradient looks the same from anywhere, so with no picture its children stay with the world. */
static void apply_parallax(const backdrop *self, cop_spot spot) {
    cop_spot_set_parallax(spot, self->drawn.swatch.image ? self->parallax : (cop_vec2){1, 1},
                          cop_times(spot.store->core->def.design_size, 0.5f), true);
}

cop_node cop_backdrop_create(cop_node parent, const cop_backdrop_def *def) {
    static const cop_backdrop_def defaults;
    def = def ? def : &defaults;
    cop_store *store = cop_drawn_check(parent, def->blend, __func__);
    backdrop made = {
        .drawn = {store, sizeof made},
        .tiling = def->tiling,
        .spacing = def->spacing,
        .parallax = def->parallax,
        .velocity = def->velocity,
    };
    if (!store || !check_def(store->core, def, __func__) || !store_gradient(&made, &def->gradient, __func__)) {
        return (cop_node){0};
    }
    cop_swatch *swatch = &made.drawn.swatch;
    cop_swatch_find(store->images, &COP_FRAME_OF(def), __func__, swatch);
    made.color = cop_color_from_def(def->color, swatch->image || made.stop_count > 0 ? (cop_color){0} : COP_WHITE);
    cop_spot spot;
    backdrop *self = cop_drawn_create(parent, &COP_NODE_DEF_OF(def, cop_swatch_size(swatch, def->size)), def->blend,
                                      COP_NODE_TYPE_BACKDROP, &backdrop_kind, &made.drawn, __func__, &spot);
    if (!self) {
        return (cop_node){0};
    }
    apply_parallax(self, spot);
    return cop_drawn_run_everywhere(spot, tick, __func__);
}

/* Null, with an error for `call`, unless it is a backdrop and `value` is finite. */
static backdrop *change(cop_node node, cop_vec2 value, const char *call) {
    cop_spot spot;
    backdrop *self = cop_drawn_require(node, COP_NODE_TYPE_BACKDROP, call, &spot);
    if (!self || !(cop_vec2_is_finite(value) || cop_error(spot.store->core, call, "the value is not finite"))) {
        return NULL;
    }
    cop_spot_redraw(spot);
    return self;
}

void cop_backdrop_set_color(cop_node node, cop_color color) {
    backdrop *self = change(node, (cop_vec2){0}, __func__);
    if (self) {
        self->color = color;
    }
}

cop_color cop_backdrop_color(cop_node node) {
    cop_spot spot;
    const backdrop *self = cop_drawn_require(node, COP_NODE_TYPE_BACKDROP, __func__, &spot);
    return self ? self->color : (cop_color){0};
}

bool cop_backdrop_set_gradient(cop_node node, const cop_gradient *gradient) {
    backdrop *self = change(node, (cop_vec2){0}, __func__);
    return self && store_gradient(self, gradient ? gradient : &(cop_gradient){0}, __func__);
}

cop_gradient cop_backdrop_gradient(cop_node node) {
    cop_spot spot;
    const backdrop *self = cop_drawn_require(node, COP_NODE_TYPE_BACKDROP, __func__, &spot);
    return self ? (cop_gradient){self->stops, self->stop_count, self->angle} : (cop_gradient){0};
}

bool cop_backdrop_set_frame(cop_node node, const cop_frame *frame) {
    bool good = cop_drawn_set_frame(node, COP_NODE_TYPE_BACKDROP, frame, __func__);
    cop_spot spot;
    if (cop_node_locate(node, &spot) && cop_spot_type(spot) == COP_NODE_TYPE_BACKDROP) {
        const backdrop *self = cop_spot_custom(spot);
        cop_spot_set_size(spot, cop_swatch_size(&self->drawn.swatch, cop_spot_size(spot)));
        apply_parallax(self, spot);
    }
    return good;
}

cop_frame cop_backdrop_frame(cop_node node) {
    return cop_drawn_frame(node, COP_NODE_TYPE_BACKDROP, __func__);
}

void cop_backdrop_set_parallax(cop_node node, cop_vec2 parallax) {
    backdrop *self = change(node, parallax, __func__);
    cop_spot spot;
    if (self && cop_node_locate(node, &spot)) {
        self->parallax = parallax;
        apply_parallax(self, spot);
    }
}

cop_vec2 cop_backdrop_parallax(cop_node node) {
    cop_spot spot;
    const backdrop *self = cop_drawn_require(node, COP_NODE_TYPE_BACKDROP, __func__, &spot);
    return self ? self->parallax : (cop_vec2){0};
}

void cop_backdrop_set_velocity(cop_node node, cop_vec2 velocity) {
    backdrop *self = change(node, velocity, __func__);
    if (self) {
        self->velocity = velocity;
    }
}

cop_vec2 cop_backdrop_velocity(cop_node node) {
    cop_spot spot;
    const backdrop *self = cop_drawn_require(node, COP_NODE_TYPE_BACKDROP, __func__, &spot);
    return self ? self->velocity : (cop_vec2){0};
}

void cop_backdrop_scroll(cop_node node, cop_vec2 distance) {
    backdrop *self = change(node, distance, __func__);
    if (self) {
        self->scrolled[0] += (double)distance.x;
        self->scrolled[1] += (double)distance.y;
    }
}

/* Motion streaks. A streak notes where its node was and when. Its width, its colour and the place of its tail follow
 * from age alone, so the frame rate decides only how finely a curve is followed. */
#include <copra/streak.h>

#include "nodes/shapes/drawn.h"
#include "scene/camera.h"

enum { SAMPLES = 128, DEFAULT_WIDTH = 8 };
#define DEFAULT_LIFETIME 0.5f

typedef struct sample {
    cop_vec2 point;
    float age; /* In lifetimes. */
} sample;

typedef struct streak {
    cop_drawn drawn;
    cop_node follow;
    cop_vec2 offset;
    float width, lifetime, taper;
    cop_color head_color, tail_color;
    bool fades;
    bool stopped; /* `follow` then only says which space the ribbon lies in. */
    uint32_t count;
    sample samples[SAMPLES]; /* The newest first. Only the last can be older than its lifetime. */
} streak;

/* A line across the ribbon. */
typedef struct rib {
    cop_dab edges[4]; /* From left to right. The outer two are the fringe's. */
} rib;

static bool is_a_world(const cop_store *store, uint32_t index) {
    return index == COP_TOP_NODE || (cop_spot_flags(cop_store_spot(store, index)) & COP_FLAG_CAMERA);
}

/* The node in whose space the ribbon lies. */
static cop_spot ground_of(cop_spot spot, cop_node follow) {
    cop_store *store = spot.store;
    uint32_t ground = cop_spot_parent(spot).index;
    for (uint32_t above = ground; !is_a_world(store, above); above = cop_store_parent(store, above)) {
        if (COP_SAME(cop_store_handle(store, above), follow)) {
            ground = cop_store_parent(store, above);
        }
    }
    return cop_store_spot(store, ground);
}

static cop_transform ground_to_world(cop_spot ground) {
    return is_a_world(ground.store, ground.index) ? COP_IDENTITY : cop_spot_world_transform(ground, true);
}

/* How far from its place in the world a node is seen, through the first camera that shows it. */
static cop_vec2 parallax_of(cop_spot spot) {
    if (is_a_world(spot.store, spot.index)) {
        return (cop_vec2){0, 0};
    }
    cop_sight sight = cop_store_first_sight(spot.store, spot.index);
    return cop_spot_total_parallax_shift(spot, &sight);
}

static bool find_head(const streak *self, cop_spot ground, cop_vec2 *head) {
    cop_spot followed;
    cop_transform from_world;
    if (self->stopped || !cop_node_locate(self->follow, &followed) ||
        !cop_transform_invert(ground_to_world(ground), &from_world)) {
        return false;
    }
    cop_vec2 in_world = cop_transform_point(cop_spot_world_transform(followed, true), self->offset);
    cop_vec2 shift = cop_minus(parallax_of(followed), parallax_of(ground));
    *head = cop_transform_point(from_world, cop_vec2_add(in_world, shift));
    return cop_vec2_is_finite(*head);
}

static bool has_length(const streak *self) {
    for (uint32_t i = 1; i < self->count; i++) {
        if (self->samples[i].point.x != self->samples[0].point.x ||
            self->samples[i].point.y != self->samples[0].point.y) {
            return true;
        }
    }
    return false;
}

static void tick(cop_node node, float seconds, void *user) {
    streak *self = user;
    sample *samples = self->samples;
    cop_spot spot;
    if (!cop_node_locate(node, &spot)) {
        return;
    }
    if (seconds > 0 && has_length(self)) {
        cop_spot_redraw(spot);
    }
    float older = COP_MIN(seconds / self->lifetime, 1e6f);
    for (uint32_t i = 0; i < self->count; i++) {
        samples[i].age += older;
        self->count = samples[i].age >= 1 ? i + 1 : self->count;
    }
    cop_vec2 head;
    if (!find_head(self, ground_of(spot, self->follow), &head)) {
        return;
    }
    /* At a high frame rate the head moves on, until it is far enough from the next that a lifetime's samples fit. */
    if (self->count < 2 || samples[1].age - samples[0].age >= 1.0f / (SAMPLES - 3)) {
        self->count = COP_MIN(self->count + 1, SAMPLES);
        memmove(samples + 1, samples, (self->count - 1) * sizeof *samples);
    }
    /* The node that it follows may be unseen, and then wakes no idle engine itself. */
    if (self->count > 1 && (head.x != samples[0].point.x || head.y != samples[0].point.y)) {
        cop_spot_redraw(spot);
    }
    samples[0] = (sample){head, 0};
}

/* The samples as they are drawn: from where the node is drawn now, to exactly one lifetime ago. */
static uint32_t trace(const streak *self, cop_spot ground, sample *line) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < self->count; i++) {
        sample next = self->samples[i];
        cop_vec2 head;
        if (i == 0 && find_head(self, ground, &head)) {
            next.point = head;
        }
        if (next.age >= 1 && count == 0) {
            break;
        }
        if (next.age > 1) {
            sample last = line[count - 1];
            next = (sample){cop_vec2_lerp(last.point, next.point, (1 - last.age) / (next.age - last.age)), 1};
        }
        line[count++] = next;
    }
    return count;
}

/* `across` is at least 1 long, and longer at a bend. `pixel` is the size of one in the ribbon's space. */
static rib rib_at(const streak *self, sample at, cop_vec2 across, float pixel) {
    float half = self->width * (1 - self->taper * at.age) / 2;
    cop_color color = cop_color_premultiply(cop_color_mix(self->head_color, self->tail_color, at.age));
    color = self->fades ? cop_color_faded(color, 1 - at.age) : color;
    if (2 * half < pixel) {
        color = cop_color_faded(color, 2 * half / pixel);
        half = pixel / 2;
    }
    const float places[] = {-half - pixel / 2, -half + pixel / 2, half - pixel / 2, half + pixel / 2};
    rib made;
    for (int i = 0; i < 4; i++) {
        made.edges[i] = (cop_dab){cop_along(at.point, across, places[i]),
                                  {1 - at.age, 0.5f + places[i] / (2 * half)},
                                  i == 0 || i == 3 ? (cop_color){0} : color};
    }
    return made;
}

/* Two segments share a mitred rib, unless the ribbon doubles back. */
static cop_vec2 across_at(cop_vec2 way, cop_vec2 neighbour) {
    float cosine = cop_dot(way, neighbour);
    return cop_left_of(cosine > 0 ? cop_times(cop_along(way, neighbour, 1), 1 / (1 + cosine)) : way);
}

static cop_vec2 way_of(const sample *line, uint32_t segment) {
    return cop_vec2_normalize(cop_minus(line[segment + 1].point, line[segment].point));
}

static void draw(cop_node node, cop_canvas canvas, void *user) {
    cop_walker *walker = cop_canvas_require(canvas, "streak");
    const streak *self = user;
    cop_spot spot;
    cop_transform from_world;
    if (!walker || !cop_node_locate(node, &spot) ||
        !cop_transform_invert(cop_spot_world_transform(spot, true), &from_world)) {
        return;
    }
    /* The pen's world is another one, if the streak is being drawn into a render target. */
    cop_spot ground = ground_of(spot, self->follow);
    cop_pen pen = walker->pen;
    pen.transform = cop_sight_undo_nudge(&walker->queue.current.sight, spot, ground.index, pen.transform);
    pen.transform = cop_transform_multiply(cop_transform_multiply(pen.transform, from_world), ground_to_world(ground));
    cop_transform t = cop_transform_combine(&walker->queue.to_pixels, &pen.transform);
    float pixel = 1 / sqrtf(fabsf(t.a * t.d - t.b * t.c));
    sample line[SAMPLES];
    uint32_t count = isfinite(pixel) ? trace(self, ground, line) : 0;
    cop_ink ink = cop_ink_make(&walker->queue, &pen, &self->drawn.swatch);
    /* From the tail, so that the newer part lies on top. */
    for (uint32_t i = COP_MAX(count, 1) - 1; i-- > 0;) {
        cop_vec2 way = way_of(line, i);
        cop_rect bounds =
            cop_rect_grow(cop_bounds_of((cop_vec2[]){line[i].point, line[i + 1].point}, 2), self->width + pixel);
        if (cop_dot(way, way) == 0 ||
            !cop_rect_overlaps(cop_transform_rect(pen.transform, bounds), walker->queue.view)) {
            continue;
        }
        rib newer = rib_at(self, line[i], across_at(way, i > 0 ? way_of(line, i - 1) : way), pixel);
        rib older = rib_at(self, line[i + 1], across_at(way, i + 2 < count ? way_of(line, i + 1) : way), pixel);
        for (int j = 0; j < 3; j++) {
            cop_ink_polygon(&ink, (cop_dab[]){newer.edges[j], newer.edges[j + 1], older.edges[j + 1], older.edges[j]},
                            4);
        }
    }
}

static const cop_node_kind streak_kind = {.draw = draw, .bounded = true};

static bool check_follow(cop_store *store, cop_node follow, const char *call) {
    cop_spot spot;
    return COP_IS_NULL(follow) || (cop_node_locate(follow, &spot) && spot.store == store) ||
           cop_error_stale_for(store->core, follow.id, call, "node to follow");
}

static bool check_def(cop_store *store, const cop_streak_def *def, const char *call) {
    if (!(def->width >= 0 && def->lifetime >= 0) || !isfinite(def->width + def->lifetime)) {
        return cop_error(store->core, call, "the width or the lifetime is negative or not finite");
    }
    if (!(def->taper >= 0 && def->taper <= 1)) {
        return cop_error(store->core, call, "the taper is not from 0 to 1");
    }
    if (!cop_vec2_is_finite(def->offset)) {
        return cop_error(store->core, call, "the offset is not finite");
    }
    return check_follow(store, def->follow, call);
}

cop_node cop_streak_create(cop_node parent, const cop_streak_def *def) {
    static const cop_streak_def defaults;
    def = def ? def : &defaults;
    cop_store *store = cop_drawn_check(parent, def->blend, __func__);
    if (!store || !check_def(store, def, __func__)) {
        return (cop_node){0};
    }
    cop_color color = cop_color_from_def(def->color, COP_WHITE);
    streak made = {
        .drawn = {store, sizeof made},
        .follow = COP_IS_NULL(def->follow) ? parent : def->follow,
        .offset = def->offset,
        .width = cop_or(def->width, DEFAULT_WIDTH),
        .lifetime = cop_or(def->lifetime, DEFAULT_LIFETIME),
        .taper = def->taper,
        .head_color = color,
        .tail_color = cop_color_from_def(def->tail_color, color),
        .fades = !def->no_fade,
    };
    cop_swatch_find(store->images, &COP_FRAME_OF(def), __func__, &made.drawn.swatch);
    cop_node_def placed = {.z = def->z, .name = def->name, .hidden = def->hidden};
    cop_spot spot;
    streak *self =
        cop_drawn_create(parent, &placed, def->blend, COP_NODE_TYPE_STREAK, &streak_kind, &made.drawn, __func__, &spot);
    return self ? cop_drawn_run_everywhere(spot, tick, __func__) : (cop_node){0};
}

static streak *change(cop_node node, const char *call) {
    cop_spot spot;
    streak *self = cop_drawn_require(node, COP_NODE_TYPE_STREAK, call, &spot);
    if (self) {
        cop_spot_redraw(spot);
    }
    return self;
}

void cop_streak_follow(cop_node node, cop_node follow) {
    streak *self = change(node, __func__);
    if (self && check_follow(self->drawn.store, follow, __func__)) {
        self->stopped = COP_IS_NULL(follow);
        if (!self->stopped) {
            self->follow = follow;
            self->count = 0;
        }
    }
}

cop_node cop_streak_followed(cop_node node) {
    cop_spot spot;
    const streak *self = cop_drawn_require(node, COP_NODE_TYPE_STREAK, __func__, &spot);
    return self && !self->stopped && cop_node_is_alive(self->follow) ? self->follow : (cop_node){0};
}

void cop_streak_reset(cop_node node) {
    streak *self = change(node, __func__);
    if (self) {
        self->count = 0;
    }
}

void cop_streak_set_width(cop_node node, float width) {
    streak *self = change(node, __func__);
    if (self && !(width >= 0 && isfinite(width))) {
        cop_error(self->drawn.store->core, __func__, "the width is negative or not finite");
    } else if (self) {
        self->width = width;
    }
}

float cop_streak_width(cop_node node) {
    cop_spot spot;
    const streak *self = cop_drawn_require(node, COP_NODE_TYPE_STREAK, __func__, &spot);
    return self ? self->width : 0;
}

void cop_streak_set_colors(cop_node node, cop_color head, cop_color tail) {
    streak *self = change(node, __func__);
    if (self) {
        self->head_color = head;
        self->tail_color = tail;
    }
}

cop_color cop_streak_head_color(cop_node node) {
    cop_spot spot;
    const streak *self = cop_drawn_require(node, COP_NODE_TYPE_STREAK, __func__, &spot);
    return self ? self->head_color : (cop_color){0};
}

cop_color cop_streak_tail_color(cop_node node) {
    cop_spot spot;
    const streak *self = cop_drawn_require(node, COP_NODE_TYPE_STREAK, __func__, &spot);
    return self ? self->tail_color : (cop_color){0};
}

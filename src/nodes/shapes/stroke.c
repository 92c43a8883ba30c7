/* Strokes an outline as a row of ribs, each from the stroke's left edge to its right. Neighbours share their ribs, so
 * nothing is painted twice at a join.
 *
 * On the surface the nib is an ellipse, if the shape is squashed or skewed. Ribs are worked out in the space where it
 * is a circle of radius 1. */
#include "nodes/shapes/brush.h"

/* In pixels. Round ends of the thinnest strokes are a little smaller than their fringe. */
#define SLACK 0.25f
/* The chords that all of a stroke's round joins share, beyond the fewest that each must have. */
#define JOIN_BUDGET 65536.0f

typedef struct rib {
    cop_vec2 left, right;
    float cover;
} rib;

typedef struct segment {
    cop_vec2 way;
    float length, cover;
} segment;

typedef struct stroker {
    cop_scratch *scratch;
    const cop_paint *paint;
    cop_transform nib;      /* To pixels. It is at least a pixel across. */
    cop_transform true_nib; /* Where this is thinner, the stroke is fainter. */
    cop_vec2 radii;         /* The nib's longest and shortest. */
    cop_vec2 turn;          /* One step round it. */
    rib *ribs;
    uint32_t count, capacity;
    float turning; /* At least the radians that it has turned through, either way. */
    bool turns_left, turns_right;
    bool tangled; /* The inner side of some join has no room. */
} stroker;

/* The same ellipse, with neither radius under half a pixel. */
static cop_transform widened(const cop_transform *nib, cop_vec2 radii) {
    float across = nib->a * nib->a + nib->c * nib->c;
    float down = nib->b * nib->b + nib->d * nib->d;
    float both = nib->a * nib->b + nib->c * nib->d;
    float square = radii.x * radii.x;
    cop_vec2 axis = across >= down ? (cop_vec2){square - down, both} : (cop_vec2){both, square - across};
    float length = cop_length(axis);
    axis = length > square * 1e-5f ? cop_times(axis, 1 / length) : (cop_vec2){1, 0};
    float major = COP_MAX(radii.x, 0.5f);
    float minor = COP_MAX(radii.y, 0.5f);
    return (cop_transform){axis.x * major, axis.y * major, -axis.y * minor, axis.x * minor};
}

static float extent(const cop_transform *nib, cop_vec2 way) {
    return cop_length((cop_vec2){nib->a * way.x + nib->b * way.y, nib->c * way.x + nib->d * way.y});
}

static segment segment_along(const stroker *self, cop_vec2 pixels) {
    const cop_transform *nib = &self->nib;
    cop_vec2 edge = {(nib->a * pixels.x + nib->b * pixels.y) / (self->radii.x * self->radii.x),
                     (nib->c * pixels.x + nib->d * pixels.y) / (self->radii.y * self->radii.y)};
    float length = cop_length(edge);
    cop_vec2 normal = cop_left_of(pixels);
    float cover = self->radii.y > 0.5f ? 1 : extent(&self->true_nib, normal) / extent(nib, normal);
    return (segment){cop_times(edge, 1 / length), length, cover};
}

static void add_rib(stroker *self, cop_vec2 point, cop_vec2 left, cop_vec2 right, float cover) {
    if (self->count == self->capacity) {
        self->scratch->ran_out = true;
        return;
    }
    self->ribs[self->count++] = (rib){cop_along(point, cop_mapped_way(&self->nib, left), 1),
                                      cop_along(point, cop_mapped_way(&self->nib, right), 1), cover};
}

/* `end` is -1 at the start of the stroke, and 1 at its end. */
static void add_cap(stroker *self, cop_vec2 point, segment line, float end) {
    cop_vec2 left = cop_left_of(line.way);
    int steps = self->paint->cap == COP_CAP_ROUND ? (int)ceilf(cop_chords_for(self->radii.x) / 4) : 0;
    for (int i = 0; i <= steps; i++) {
        cop_vec2 at = {1, self->paint->cap == COP_CAP_SQUARE ? 1 : 0};
        if (steps > 0) {
            at = cop_cos_sin(90 * (float)(end > 0 ? i : steps - i) / (float)steps);
        }
        cop_vec2 middle = cop_times(line.way, end * at.y);
        add_rib(self, point, cop_along(middle, left, at.x), cop_along(middle, left, -at.x), line.cover);
    }
}

typedef struct corner {
    cop_vec2 point;
    float side; /* 1 if the outer side is the left, or -1. */
    float cover;
} corner;

static void add_corner_rib(stroker *self, const corner *at, cop_vec2 outer, cop_vec2 inner) {
    add_rib(self, at->point, at->side > 0 ? outer : inner, at->side > 0 ? inner : outer, at->cover);
}

static void add_join(stroker *self, cop_vec2 point, segment before, segment after) {
    float sine = cop_cross(before.way, after.way);
    float straightness = 1 + cop_dot(before.way, after.way);
    corner at = {point, sine >= 0 ? 1 : -1, (before.cover + after.cover) / 2};
    cop_vec2 from = cop_times(cop_left_of(before.way), at.side);
    cop_vec2 to = cop_times(cop_left_of(after.way), at.side);
    bool doubles_back = straightness < 1e-3f;
    cop_vec2 miter = doubles_back ? (cop_vec2){0} : cop_times(cop_along(from, to, 1), 1 / straightness);
    float reach = doubles_back ? INFINITY : fabsf(sine) / straightness;
    bool fits = 2 * reach <= COP_MIN(before.length, after.length);
    bool pointed = self->paint->join == COP_JOIN_MITER && straightness * COP_MITER_LIMIT * COP_MITER_LIMIT >= 2;
    pointed |= reach * reach * self->radii.x < COP_FLATNESS;

    self->turning += 2 * reach;
    self->turns_right |= sine > 1e-3f;
    self->turns_left |= sine < -1e-3f;
    self->tangled |= !fits;
    /* With no room, the inner edge goes by way of the point, so that each segment is wound round whole. */
    cop_vec2 inner = fits ? cop_times(miter, -1) : (cop_vec2){0};
    if (!fits) {
        add_corner_rib(self, &at, from, cop_times(from, -1));
    }
    add_corner_rib(self, &at, pointed ? miter : from, inner);
    if (!pointed && self->paint->join == COP_JOIN_ROUND) {
        cop_vec2 turn = {self->turn.x, self->turn.y * at.side};
        while (cop_dot(from, to) < 0 || at.side * cop_cross(from, to) > 1.3f * self->turn.y) {
            from = cop_turned(from, turn);
            add_corner_rib(self, &at, from, inner);
        }
    }
    if (!pointed) {
        add_corner_rib(self, &at, to, inner);
    }
    if (!fits) {
        add_corner_rib(self, &at, to, cop_times(to, -1));
    }
}

static void add_ribs(stroker *self, const cop_outline *outline) {
    const cop_vec2 *points = outline->points;
    uint32_t last = outline->count - 1;
    if (outline->closed) {
        segment before = segment_along(self, cop_minus(points[0], points[last]));
        for (uint32_t i = 0; i <= last; i++) {
            segment after = segment_along(self, cop_minus(points[i < last ? i + 1 : 0], points[i]));
            add_join(self, points[i], before, after);
            before = after;
        }
        return;
    }
    segment before = segment_along(self, last > 0 ? cop_minus(points[1], points[0]) : (cop_vec2){1, 0});
    bool has_ways = last > 0 && cop_length(outline->first_way) > 0 && cop_length(outline->last_way) > 0;
    add_cap(self, points[0], has_ways ? segment_along(self, outline->first_way) : before, -1);
    for (uint32_t i = 1; i < last; i++) {
        segment after = segment_along(self, cop_minus(points[i + 1], points[i]));
        add_join(self, points[i], before, after);
        before = after;
    }
    add_cap(self, points[last], has_ways ? segment_along(self, outline->last_way) : before, 1);
}

/* Short of half a turn, or once round a convex loop, a stroke cannot come back to itself. */
static bool may_show_overlap(const stroker *self, const cop_brush *brush, bool closed) {
    if (brush->color.a == 255 && brush->pen->blend == COP_BLEND_NORMAL) {
        return false;
    }
    return closed ? (self->turns_left && self->turns_right) || self->turning > 12 : self->turning > 3;
}

/* `edge` goes up the left side and back down the right. */
static bool stroke_with_triangles(cop_brush *brush, const stroker *self, const cop_vec2 *edge, bool closed) {
    uint32_t total = 2 * self->count;
    uint32_t loop = closed ? self->count : total;
    cop_fringe *fringe = cop_scratch_take(&brush->scratch, total, sizeof *fringe);
    if (!fringe || !cop_fringe_make(edge, loop, SLACK, fringe) ||
        (closed && !cop_fringe_make(edge + loop, loop, SLACK, fringe + loop))) {
        return false;
    }
    cop_triangle_room room = cop_queue_reserve_triangles(brush->queue, 2 * total, 9 * total);
    if (!room.vertices) {
        return true;
    }
    for (uint32_t i = 0; i < total; i++) {
        room.vertices[i] = cop_brush_vertex(brush, fringe[i].inner, self->ribs[COP_MIN(i, total - 1 - i)].cover);
    }
    for (uint32_t i = closed ? 0 : 1; i < self->count; i++) {
        uint32_t before = (i > 0 ? i : self->count) - 1;
        cop_room_add_triangle(&room, before, i, total - 1 - i);
        cop_room_add_triangle(&room, before, total - 1 - i, total - 1 - before);
    }
    for (uint32_t first = 0; first < total; first += loop) {
        cop_fringe_write(brush, fringe + first, first, total + first, loop, &room);
    }
    cop_brush_commit(brush, &room, 2 * total);
    return true;
}

void cop_brush_stroke(cop_brush *brush, cop_outline *outline, const cop_paint *paint) {
    const cop_transform *t = &brush->to_pixels;
    float half = paint->width / 2;
    stroker self = {&brush->scratch, paint, .true_nib = {t->a * half, t->b * half, t->c * half, t->d * half}};
    cop_vec2 radii = cop_stretches(&self.true_nib);
    self.nib = widened(&self.true_nib, radii);
    self.radii = (cop_vec2){COP_MAX(radii.x, 0.5f), COP_MAX(radii.y, 0.5f)};
    float chords = COP_MIN(cop_chords_for(self.radii.x), 8 + JOIN_BUDGET / (float)(outline->count + 1));
    self.turn = paint->join == COP_JOIN_ROUND ? cop_cos_sin(270 / chords) : (cop_vec2){0};
    self.ribs = cop_scratch_take(&brush->scratch, 0, sizeof *self.ribs);
    self.capacity = (uint32_t)COP_MIN(brush->scratch.left / sizeof *self.ribs, UINT32_MAX / 32);
    outline->closed &= outline->count > 1;
    if (!self.ribs || outline->count == 0 || (outline->count == 1 && paint->cap == COP_CAP_BUTT)) {
        return;
    }
    add_ribs(&self, outline);
    cop_scratch_take(&brush->scratch, self.count, sizeof *self.ribs);
    cop_vec2 *edge = cop_scratch_take(&brush->scratch, 2 * (size_t)self.count, sizeof *edge);
    if (!edge) {
        return;
    }
    float covers = 0;
    for (uint32_t i = 0; i < self.count; i++) {
        edge[i] = self.ribs[i].left;
        edge[2 * self.count - 1 - i] = self.ribs[i].right;
        covers += self.ribs[i].cover;
    }
    bool closed = outline->closed;
    if (brush->prefers_quads || self.tangled || may_show_overlap(&self, brush, closed) ||
        !stroke_with_triangles(brush, &self, edge, closed)) {
        cop_brush_scan(brush, edge, closed ? self.count : 2 * self.count, closed ? 2 : 1, covers / (float)self.count);
    }
}

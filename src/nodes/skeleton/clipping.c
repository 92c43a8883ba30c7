/* A clipping polygon is split into convex pieces, and each triangle is cut along the sides of those that it overlaps.
 */
#include "nodes/skeleton/clipping.h"

#include "nodes/shapes/vectors.h"

/* Each cut adds at most one corner to a convex polygon. */
enum { MOST_CORNERS = 3 + 4 + COP_CLIP_PIECE_CORNERS };

typedef struct facet {
    cop_cut_corner corners[MOST_CORNERS];
    uint32_t count;
} facet;

static void add_piece(cop_clipper *clipper, const cop_polygon *polygon, int32_t first, int32_t length) {
    cop_clip_piece *piece = &clipper->pieces[clipper->piece_count++];
    piece->count = (uint32_t)length;
    piece->low = piece->high = cop_polygon_point(polygon, first);
    for (int32_t i = 0; i < length; i++) {
        cop_vec2 point = cop_polygon_point(polygon, first + i);
        piece->corners[i] = cop_polygon_index(polygon, first + i);
        piece->low = (cop_vec2){fminf(piece->low.x, point.x), fminf(piece->low.y, point.y)};
        piece->high = (cop_vec2){fmaxf(piece->high.x, point.x), fmaxf(piece->high.y, point.y)};
    }
}

void cop_clipper_split(cop_clipper *clipper, uint32_t count) {
    cop_polygon left;
    cop_polygon_start(&left, clipper->points, (int32_t)count);
    clipper->piece_count = 0;
    /* Where it crosses or touches itself there may be no ear. Any corner that turns the right way will then do. */
    for (bool has_ears = true; left.count > 2;) {
        int32_t first = 0;
        int32_t length = 0;
        while (has_ears && (length = cop_polygon_ear(&left, first, COP_CLIP_PIECE_CORNERS)) < 3) {
            has_ears = ++first < left.count;
        }
        first = has_ears ? first : 0;
        length = has_ears ? length : 3;
        /* A piece with no area has sides that would keep everything. */
        if (length > 3 || cop_corner_turn(cop_polygon_point(&left, first), cop_polygon_point(&left, first + 1),
                                          cop_polygon_point(&left, first + 2)) > 0) {
            add_piece(clipper, &left, first, length);
        }
        cop_polygon_cut(&left, first, length);
    }
}

static void add_corner(facet *self, cop_cut_corner corner) {
    if (self->count < MOST_CORNERS) {
        self->corners[self->count++] = corner;
    }
}

/* Keeps what lies clockwise of the line from `from` along `way`. */
static void cut(facet *self, bool by_texel, cop_vec2 from, cop_vec2 way) {
    float sides[MOST_CORNERS];
    bool all_kept = true;
    for (uint32_t i = 0; i < self->count; i++) {
        sides[i] = cop_cross(way, cop_minus(by_texel ? self->corners[i].texel : self->corners[i].position, from));
        all_kept &= sides[i] >= 0;
    }
    if (all_kept) {
        return;
    }
    const facet whole = *self;
    self->count = 0;
    for (uint32_t i = 0; i < whole.count; i++) {
        uint32_t next = i + 1 < whole.count ? i + 1 : 0;
        if (sides[i] >= 0) {
            add_corner(self, whole.corners[i]);
        }
        if ((sides[i] >= 0) != (sides[next] >= 0)) {
            /* Always from the kept end, so that a neighbour cuts the side that they share at the very same point. */
            uint32_t kept = sides[i] >= 0 ? i : next;
            uint32_t lost = sides[i] >= 0 ? next : i;
            float t = sides[kept] / (sides[kept] - sides[lost]);
            add_corner(self,
                       (cop_cut_corner){cop_vec2_lerp(whole.corners[kept].position, whole.corners[lost].position, t),
                                        cop_vec2_lerp(whole.corners[kept].texel, whole.corners[lost].texel, t)});
        }
    }
}

static void queue_facet(const cop_cutting *cutting, const facet *self) {
    if (self->count < 3) {
        return;
    }
    cop_triangle_room room = cop_queue_reserve_triangles(cutting->queue, self->count, 3 * self->count);
    if (!room.vertices) {
        return;
    }
    for (uint32_t i = 0; i < self->count; i++) {
        room.vertices[i] = cutting->model;
        room.vertices[i].position = self->corners[i].position;
        room.vertices[i].texel = self->corners[i].texel;
    }
    cop_room_add_fan(&room, 0, self->count);
    cop_queue_commit_triangles(cutting->queue, &room, self->count, cutting->material, cutting->needs,
                               cutting->global_z);
}

static void queue_within(const cop_cutting *cutting, const cop_clip_piece *piece, facet self) {
    const cop_vec2 *points = cutting->clipper->points;
    for (uint32_t i = 0; i < piece->count && self.count > 0; i++) {
        cop_vec2 from = points[piece->corners[i]];
        cut(&self, false, from, cop_minus(points[piece->corners[i + 1 < piece->count ? i + 1 : 0]], from));
    }
    queue_facet(cutting, &self);
}

void cop_cutting_queue(const cop_cutting *cutting, const cop_cut_corner corners[3]) {
    facet self = {{corners[0], corners[1], corners[2]}, 3};
    if (cutting->trims) {
        const cop_look *look = &cutting->model.look;
        cop_vec2 low = {COP_MIN(look->left, look->right), COP_MIN(look->top, look->bottom)};
        cop_vec2 high = {COP_MAX(look->left, look->right), COP_MAX(look->top, look->bottom)};
        cut(&self, true, low, (cop_vec2){1, 0});
        cut(&self, true, high, (cop_vec2){0, 1});
        cut(&self, true, high, (cop_vec2){-1, 0});
        cut(&self, true, low, (cop_vec2){0, -1});
    }
    if (!cutting->clipper) {
        queue_facet(cutting, &self);
        return;
    }
    cop_rect box = cop_bounds_of((cop_vec2[]){corners[0].position, corners[1].position, corners[2].position}, 3);
    for (uint32_t i = 0; i < cutting->clipper->piece_count; i++) {
        const cop_clip_piece *piece = &cutting->clipper->pieces[i];
        if (box.x < piece->high.x && box.y < piece->high.y && box.x + box.width > piece->low.x &&
            box.y + box.height > piece->low.y) {
            queue_within(cutting, piece, self);
        }
    }
}

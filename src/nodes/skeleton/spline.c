/* Measures a path by chords, as Spine does, so that bones lie where the artist saw them. */
#include "nodes/skeleton/spline.h"

#include "nodes/skeleton/pose_parts.h"

/* Each curve counts as being as long as this many chords. Poses recorded from Spine fit no other pair of numbers. */
enum { ROUGH_CHORDS = 4 };

typedef struct curve {
    cop_vec2 corners[4];
} curve;

/* From a knot, by its handle and the next knot's, to that knot. */
static curve curve_of(const cop_spline *spline, uint32_t index) {
    const cop_vec2 *from = spline->vertices + 3 * (size_t)index;
    const cop_vec2 *to = 3 * (index + 1) < spline->path->vertex_count ? from + 3 : spline->vertices;
    return (curve){{from[1], from[2], to[0], to[1]}};
}

static cop_vec2 between(cop_vec2 from, cop_vec2 to, float t) {
    return (cop_vec2){from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t};
}

/* By de Casteljau's construction, whose last line is the tangent. */
static inline cop_spline_point point_on(const curve *self, float t) {
    cop_vec2 middle = between(self->corners[1], self->corners[2], t);
    cop_vec2 before = between(between(self->corners[0], self->corners[1], t), middle, t);
    cop_vec2 after = between(middle, between(self->corners[2], self->corners[3], t), t);
    return (cop_spline_point){between(before, after, t), cop_difference(after, before)};
}

/* Gives the length so far at the end of each chord, and returns the last. */
static float measure(const curve *self, int chords, float *ends) {
    cop_vec2 from = self->corners[0];
    float length = 0;
    for (int i = 0; i < chords; i++) {
        cop_vec2 to = point_on(self, (float)(i + 1) / (float)chords).position;
        length += cop_length(cop_difference(to, from));
        ends[i] = length;
        from = to;
    }
    return length;
}

cop_spline cop_spline_make(const cop_spine_attachment *path, const cop_vec2 *vertices, float *room) {
    cop_spline spline = {
        .path = path,
        .vertices = vertices,
        .ends = path->constant_speed ? room : path->lengths,
        .curve_count = path->vertex_count / 3 - !path->closed,
        .measured = -1,
    };
    float length = 0;
    for (uint32_t i = 0; path->constant_speed && i < spline.curve_count; i++) {
        float unused[ROUGH_CHORDS];
        curve piece = curve_of(&spline, i);
        length += measure(&piece, ROUGH_CHORDS, unused);
        room[i] = length;
    }
    spline.length = spline.ends[spline.curve_count - 1];
    return spline;
}

/* Finds the stretch that `distance` falls in, and gives how far through that it is, from 0 to 1. */
static float locate(const float *ends, uint32_t count, float distance, uint32_t *index) {
    uint32_t low = 0;
    for (uint32_t high = count - 1; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (ends[middle] < distance) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    float start = low > 0 ? ends[low - 1] : 0;
    *index = low;
    return ends[low] > start ? (distance - start) / (ends[low] - start) : 0;
}

/* The line through an end's knot and its outer handle goes on from it. */
static cop_spline_point beyond(cop_vec2 knot, cop_vec2 direction, float distance) {
    direction = cop_vec2_normalize(direction);
    return (cop_spline_point){{knot.x + direction.x * distance, knot.y + direction.y * distance}, direction};
}

/* Where a handle lies on its knot, the curve leaves towards the next corner that does not. */
static cop_vec2 direction_at_end(const curve *self, bool at_start) {
    cop_vec2 direction = {0};
    for (int i = 1; i < 4 && cop_length(direction) <= COP_POSE_TINY; i++) {
        direction = at_start ? cop_difference(self->corners[i], self->corners[0])
                             : cop_difference(self->corners[3], self->corners[3 - i]);
    }
    return direction;
}

cop_spline_point cop_spline_at(cop_spline *spline, float distance) {
    if (spline->path->closed) {
        distance = spline->length > 0 ? distance - floorf(distance / spline->length) * spline->length : 0;
    } else if (distance < 0 || distance > spline->length) {
        bool at_start = distance < 0;
        curve end = curve_of(spline, at_start ? 0 : spline->curve_count - 1);
        return beyond(end.corners[at_start ? 0 : 3], direction_at_end(&end, at_start),
                      at_start ? distance : distance - spline->length);
    }
    uint32_t index;
    float t = locate(spline->ends, spline->curve_count, distance, &index);
    curve piece = curve_of(spline, index);
    if (spline->path->constant_speed) {
        if (spline->measured != (int32_t)index) {
            spline->measured = (int32_t)index;
            measure(&piece, COP_SPLINE_CHORDS, spline->chord_ends);
        }
        uint32_t chord;
        float part =
            locate(spline->chord_ends, COP_SPLINE_CHORDS, t * spline->chord_ends[COP_SPLINE_CHORDS - 1], &chord);
        t = ((float)chord + part) / COP_SPLINE_CHORDS;
    }
    cop_spline_point point = point_on(&piece, t);
    if (cop_length(point.direction) <= COP_POSE_TINY) {
        point.direction = direction_at_end(&piece, t < 0.5f);
    }
    return point;
}

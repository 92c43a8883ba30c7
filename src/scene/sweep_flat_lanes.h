/* The sweep's flat loop, with one sibling in each lane. It writes those that have no children, and passes over any that
 * are out of view. It is compiled once for each width of lanes. Only `scene` may use it. */
#ifndef COP_SCENE_SWEEP_FLAT_LANES_H
#define COP_SCENE_SWEEP_FLAT_LANES_H

#include "base/simd.h"
#include "scene/sweep.h"

typedef struct points {
    cop_lanes x, y;
} points;

typedef struct quads {
    points across, down, origin;
} quads;

/* A transform to the world, for each lane. */
typedef struct spaces {
    points x_axis, y_axis, origin;
} spaces;

/* The nodes in the lanes. Those that were made together lie side by side, and are quicker to load. */
typedef struct siblings {
    const uint32_t *indices;
    bool adjacent;
    size_t first;          /* These two are for those that are adjacent. */
    const cop_quad *quads; /* Of the first. */
} siblings;

static COP_INLINE siblings adjacent_from(const cop_sweep *sweep, uint32_t first) {
    return (siblings){.adjacent = true, .first = first, .quads = &sweep->quads[first]};
}

static COP_INLINE const cop_quad *quad_in(siblings nodes, size_t lane, const cop_quad *column) {
    return nodes.adjacent ? &nodes.quads[lane] : &column[nodes.indices[lane]];
}

/* The first four floats of each node's item, in `values`. Columns have room for this to read past a short item. */
static COP_INLINE void gather(const uint32_t *indices, const void *column, size_t size, cop_lanes values[COP_GROUP]) {
    const char *items = column;
    COP_UNROLL
    for (size_t i = 0; i < COP_GROUP; i++) {
        values[i] = cop_lanes_load_two(items + indices[i] * size, items + indices[i + COP_LANES - COP_GROUP] * size);
    }
    cop_lanes_transpose(values);
}

static COP_INLINE cop_lanes gather_keys(siblings nodes, const uint32_t *column) {
    if (nodes.adjacent) {
        return cop_lanes_load(&column[nodes.first]);
    }
    cop_lanes rows[COP_GROUP];
    gather(nodes.indices, column, sizeof *column, rows);
    return rows[0];
}

static COP_INLINE points gather_points(siblings nodes, const cop_vec2 *column) {
    if (nodes.adjacent) {
        cop_lanes first_two = cop_lanes_load_groups(&column[nodes.first], COP_GROUP * sizeof *column);
        cop_lanes last_two = cop_lanes_load_groups(&column[nodes.first + 2], COP_GROUP * sizeof *column);
        return (points){cop_lanes_evens(first_two, last_two), cop_lanes_odds(first_two, last_two)};
    }
    cop_lanes rows[COP_GROUP];
    gather(nodes.indices, column, sizeof *column, rows);
    return (points){rows[0], rows[1]};
}

static COP_INLINE points splat_point(float x, float y) {
    return (points){cop_lanes_splat(x), cop_lanes_splat(y)};
}

static COP_INLINE points scale_points(points point, cop_lanes factor) {
    return (points){cop_lanes_mul(point.x, factor), cop_lanes_mul(point.y, factor)};
}

static COP_INLINE points add_points(points a, points b) {
    return (points){cop_lanes_add(a.x, b.x), cop_lanes_add(a.y, b.y)};
}

static COP_INLINE points subtract_points(points a, points b) {
    return (points){cop_lanes_sub(a.x, b.x), cop_lanes_sub(a.y, b.y)};
}

static COP_INLINE points points_in(const spaces *s, points at) {
    return add_points(add_points(scale_points(s->x_axis, at.x), scale_points(s->y_axis, at.y)), s->origin);
}

/* A bit for each lane whose key has that one bit. */
static COP_INLINE unsigned lanes_with(cop_lanes keys, uint32_t bit) {
    return cop_lanes_signs(cop_lanes_shift_left(keys, 31 - (int)cop_lowest_bit(bit)));
}

static COP_INLINE cop_lanes have_bits(cop_lanes keys, uint32_t mask, uint32_t bits) {
    return cop_lanes_same_bits(cop_lanes_and(keys, cop_lanes_splat_bits(mask)), cop_lanes_splat_bits(bits));
}

/* Takes `yes` in the lanes whose key has the bit. */
static COP_INLINE points choose_points(cop_lanes keys, uint32_t bit, points yes, points no) {
    cop_lanes mask = have_bits(keys, bit, bit);
    return (points){cop_lanes_select(mask, yes.x, no.x), cop_lanes_select(mask, yes.y, no.y)};
}

static COP_INLINE quads place_siblings(const cop_sweep *sweep, siblings nodes, cop_lanes keys, const spaces *above) {
    points position = gather_points(nodes, sweep->positions);
    if (lanes_with(keys, COP_KEY_LAGS)) {
        points lag = scale_points(gather_points(nodes, sweep->store->columns.position_lag),
                                  cop_lanes_splat(sweep->store->lag_share));
        position = choose_points(keys, COP_KEY_LAGS, add_points(position, lag), position);
    }
    cop_lanes box[COP_GROUP];
    COP_UNROLL
    for (size_t i = 0; i < COP_GROUP; i++) {
        box[i] = cop_lanes_load_two(&quad_in(nodes, i, sweep->quads)->box,
                                    &quad_in(nodes, i + COP_LANES - COP_GROUP, sweep->quads)->box);
    }
    cop_lanes_transpose(box);
    points corner = {box[0], box[1]};
    unsigned warped = lanes_with(keys, COP_KEY_WARPED);
    if (!warped) {
        return (quads){scale_points(above->x_axis, box[2]), scale_points(above->y_axis, box[3]),
                       points_in(above, add_points(corner, position))};
    }
    points turn = gather_points(nodes, sweep->turns);
    points scale = gather_points(nodes, sweep->scales);
    points x_axis = add_points(scale_points(above->x_axis, turn.x), scale_points(above->y_axis, turn.y));
    points y_axis = subtract_points(scale_points(above->y_axis, turn.x), scale_points(above->x_axis, turn.y));
    spaces own = {scale_points(x_axis, scale.x), scale_points(y_axis, scale.y), points_in(above, position)};
    if (warped != COP_ALL_LANES) {
        own.x_axis = choose_points(keys, COP_KEY_WARPED, own.x_axis, above->x_axis);
        own.y_axis = choose_points(keys, COP_KEY_WARPED, own.y_axis, above->y_axis);
        own.origin = choose_points(keys, COP_KEY_WARPED, own.origin, above->origin);
        corner = choose_points(keys, COP_KEY_WARPED, corner, add_points(corner, position));
    }
    return (quads){scale_points(own.x_axis, box[2]), scale_points(own.y_axis, box[3]), points_in(&own, corner)};
}

/* Two spans overlap if their middles are nearer than half their lengths together. This compares twice that. A quad that
 * is not finite is never seen. */
static COP_INLINE cop_lanes spans_overlap(cop_lanes origin, cop_lanes across, cop_lanes down, cop_lanes view_ends,
                                          cop_lanes view_size) {
    cop_lanes ends = cop_lanes_add(cop_lanes_add(origin, origin), cop_lanes_add(across, down));
    cop_lanes size = cop_lanes_add(cop_lanes_abs(across), cop_lanes_abs(down));
    return cop_lanes_less(cop_lanes_abs(cop_lanes_sub(ends, view_ends)), cop_lanes_add(size, view_size));
}

static COP_INLINE unsigned lanes_seen(const quads *q, points view_ends, points view_size) {
    return cop_lanes_signs(cop_lanes_and(spans_overlap(q->origin.x, q->across.x, q->down.x, view_ends.x, view_size.x),
                                         spans_overlap(q->origin.y, q->across.y, q->down.y, view_ends.y, view_size.y)));
}

/* Writes every lane, and keeps those that are wanted by stepping past them: a branch here could not be predicted. */
static COP_INLINE cop_instance *write_siblings(cop_instance *out, const quads *q, siblings nodes,
                                               const cop_quad *column, unsigned wanted) {
    cop_lanes edges[COP_GROUP] = {q->across.x, q->across.y, q->down.x, q->down.y};
    cop_lanes_transpose(edges);
    cop_lanes origins[2] = {cop_lanes_zip_low(q->origin.x, q->origin.y), cop_lanes_zip_high(q->origin.x, q->origin.y)};
    COP_UNROLL
    for (unsigned lane = 0; lane < COP_LANES; lane++) {
        unsigned group = lane / COP_GROUP;
        unsigned within = lane % COP_GROUP;
        cop_lanes_store_group(&out->across, edges[within], group);
        if (within % 2 == 0) {
            cop_lanes_store_low(&out->origin, origins[within / 2], group);
        } else {
            cop_lanes_store_high(&out->origin, origins[within / 2], group);
        }
        out->look = quad_in(nodes, lane, column)->look;
        out += wanted >> lane & 1;
    }
    return out;
}

/* What the loop keeps in registers. */
typedef struct flat_sweep {
    spaces above;
    points view_ends, view_size;
    cop_lanes run_mask, run_key;
    const cop_sweep *sweep;
    cop_instance *out, *end;
} flat_sweep;

/* For the top visit's entries. */
static COP_INLINE flat_sweep begin_flat(const cop_sweep *sweep, const cop_transform *t, cop_instance *out) {
    return (flat_sweep){
        .above = {splat_point(t->a, t->b), splat_point(t->c, t->d), splat_point(t->tx, t->ty)},
        .view_ends = splat_point(sweep->view_ends.x, sweep->view_ends.y),
        .view_size = splat_point(sweep->view_size.x, sweep->view_size.y),
        .run_mask = cop_lanes_splat_bits(sweep->mask & ~(uint32_t)(COP_KEY_WARPED | COP_KEY_LAGS)),
        .run_key = cop_lanes_splat_bits(sweep->key),
        .sweep = sweep,
        .out = out,
        .end = sweep->end,
    };
}

static COP_INLINE void tint_quads(cop_instance *quad, const cop_instance *end, const cop_color *color) {
    for (; !COP_LIKELY(cop_color_is_white(*color)) && quad != end; quad++) {
        quad->look.color = cop_color_multiply(quad->look.color, *color);
    }
}

/* Takes the first `count` lanes. Returns how many of them it has dealt with, which is fewer if one needs more. */
static COP_INLINE unsigned sweep_siblings(flat_sweep *flat, siblings nodes, unsigned count) {
    const cop_sweep *sweep = flat->sweep;
    cop_lanes keys = gather_keys(nodes, sweep->keys);
    quads q = place_siblings(sweep, nodes, keys, &flat->above);
    unsigned seen = lanes_seen(&q, flat->view_ends, flat->view_size);
    unsigned plain = cop_lanes_signs(cop_lanes_same_bits(cop_lanes_and(keys, flat->run_mask), flat->run_key));
    if (!COP_LIKELY(flat->end - flat->out >= COP_LANES)) {
        plain = 0;
    }
    unsigned wanted = seen & plain;
    if (COP_LIKELY(wanted == COP_ALL_LANES && count == COP_LANES)) {
        flat->out = write_siblings(flat->out, &q, nodes, sweep->quads, COP_ALL_LANES);
        return COP_LANES;
    }
    unsigned shown = cop_lanes_signs(have_bits(keys, COP_KEY_SKIPPED, 0));
    unsigned stops = (seen | lanes_with(keys, COP_KEY_UNBOUNDED)) & shown & ~plain;
    unsigned done = cop_lowest_bit(stops | 1U << count);
    wanted &= (1U << done) - 1;
    if (wanted) {
        flat->out = write_siblings(flat->out, &q, nodes, sweep->quads, wanted);
    }
    return done;
}

static COP_INLINE unsigned lanes_matching(const uint32_t *entries, cop_lanes indices) {
    return cop_lanes_signs(cop_lanes_same_bits(cop_lanes_load(entries), indices));
}

/* For memory that the loop goes through in order, `size` bytes a block. Processors stop fetching ahead by themselves at
 * the end of each page. */
static COP_INLINE void prefetch_ahead(const void *now, size_t size) {
    enum { BLOCKS_AHEAD = 8 };
    COP_UNROLL
    for (size_t offset = 0; offset < size; offset += COP_CACHE_LINE) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie past the array's end, where no pointer may point. */
        COP_PREFETCH((const void *)((uintptr_t)now + BLOCKS_AHEAD * size + offset));
    }
}

/* These two go on for as long as the entries are of their sort, and begin at `last` at the latest. They return false at
 * one that needs more. Stepping by a constant lets the next block start before this one is known to be done. */

static COP_INLINE bool sweep_adjacent(flat_sweep *flat, const uint32_t **next, const uint32_t *last) {
    siblings nodes = adjacent_from(flat->sweep, **next);
    for (; *next <= last && lanes_matching(*next, cop_lanes_count_from((uint32_t)nodes.first)) == COP_ALL_LANES;
         *next += COP_LANES) {
        prefetch_ahead(flat->out, COP_LANES * sizeof *flat->out);
        prefetch_ahead(nodes.quads, COP_LANES * sizeof *nodes.quads);
        unsigned done = sweep_siblings(flat, nodes, COP_LANES);
        if (!COP_LIKELY(done == COP_LANES)) {
            *next += done;
            return false;
        }
        nodes.first += COP_LANES;
        nodes.quads += COP_LANES;
    }
    return true;
}

static COP_INLINE bool sweep_scattered(flat_sweep *flat, const uint32_t **next, const uint32_t *last) {
    enum { AHEAD = 24 };
    for (; *next <= last && lanes_matching(*next, cop_lanes_count_from(**next)) != COP_ALL_LANES; *next += COP_LANES) {
        if (last - *next >= AHEAD) {
            COP_UNROLL
            for (size_t lane = 0; lane < COP_LANES; lane++) {
                COP_PREFETCH(&flat->sweep->quads[(*next)[AHEAD + lane]].look);
                COP_PREFETCH(&flat->sweep->positions[(*next)[AHEAD + lane]]);
            }
        }
        unsigned done = sweep_siblings(flat, (siblings){.indices = *next}, COP_LANES);
        if (!COP_LIKELY(done == COP_LANES)) {
            *next += done;
            return false;
        }
    }
    return true;
}

/* Goes through the top visit's entries, until one needs more or too few are left before `stop`. */
static inline void sweep_flat(cop_sweep *sweep, const uint32_t *stop) {
    const uint32_t *next = sweep->visit->next;
    flat_sweep flat = begin_flat(sweep, &sweep->visit->pen.transform, sweep->out);
    for (bool going = true; going && stop - next >= COP_LANES;) {
        going = sweep_adjacent(&flat, &next, stop - COP_LANES) && sweep_scattered(&flat, &next, stop - COP_LANES);
    }
    tint_quads(sweep->out, flat.out, &sweep->visit->pen.color);
    sweep->out = flat.out;
    sweep->visit->next = next;
}

#endif

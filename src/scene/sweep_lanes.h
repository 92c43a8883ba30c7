/* The sweep, with one row in each lane. It is compiled once for each width of lanes.
 *
 * A block with no rotation takes a shorter way to the same bits, so it does not matter where the blocks fall. */
#ifndef COP_SCENE_SWEEP_LANES_H
#define COP_SCENE_SWEEP_LANES_H

#include "base/simd.h"
#include "scene/sweep.h"

typedef struct points {
    cop_lanes x, y;
} points;

typedef struct quads {
    points across, down, origin;
} quads;

typedef struct constants {
    points x_axis, y_axis, offset;
    points view_ends, view_size; /* The sum of the view's two edges, and the distance between them. */
    cop_lanes material;
} constants;

/* Adding zero turns -0 into 0, which is all that the two ways could differ by. */
static COP_INLINE points splat_point(float x, float y) {
    return (points){cop_lanes_splat(x + 0.0f), cop_lanes_splat(y + 0.0f)};
}

static COP_INLINE points scale_point(points point, cop_lanes factor) {
    return (points){cop_lanes_mul(point.x, factor), cop_lanes_mul(point.y, factor)};
}

static COP_INLINE points add_points(points a, points b) {
    return (points){cop_lanes_add(a.x, b.x), cop_lanes_add(a.y, b.y)};
}

static COP_INLINE points along_axes(points x_axis, cop_lanes x, points y_axis, cop_lanes y) {
    return add_points(scale_point(x_axis, x), scale_point(y_axis, y));
}

static COP_INLINE bool all_zero(cop_lanes values) {
    return cop_lanes_signs(cop_lanes_same_bits(values, cop_lanes_splat(0))) == COP_ALL_LANES;
}

static COP_INLINE quads place_quads(const cop_family *family, size_t row, const constants *k) {
    cop_lanes box[COP_GROUP];
    COP_UNROLL
    for (size_t i = 0; i < COP_GROUP; i++) {
        box[i] = cop_lanes_load_groups(&family->quad[row + i].box, COP_GROUP * sizeof(cop_quad));
    }
    cop_lanes_transpose(box);
    cop_lanes first_two = cop_lanes_load_groups(&family->position[row], COP_GROUP * sizeof(cop_vec2));
    cop_lanes last_two = cop_lanes_load_groups(&family->position[row + 2], COP_GROUP * sizeof(cop_vec2));
    points position = {cop_lanes_evens(first_two, last_two), cop_lanes_odds(first_two, last_two)};
    cop_lanes rotation = cop_lanes_load(&family->rotation[row]);

    points x_axis = k->x_axis;
    points y_axis = k->y_axis;
    points corner = {box[0], box[1]};
    if (!all_zero(rotation)) {
        cop_lanes sine;
        cop_lanes cosine;
        cop_lanes_sin_cos(rotation, &sine, &cosine);
        cop_lanes minus_sine = cop_lanes_sub(cop_lanes_splat(0), sine);
        x_axis = along_axes(k->x_axis, cosine, k->y_axis, sine);
        y_axis = along_axes(k->x_axis, minus_sine, k->y_axis, cosine);
        corner = along_axes((points){cosine, sine}, corner.x, (points){minus_sine, cosine}, corner.y);
    }
    corner = add_points(corner, position);
    return (quads){
        .across = scale_point(x_axis, box[2]),
        .down = scale_point(y_axis, box[3]),
        .origin = add_points(along_axes(k->x_axis, corner.x, k->y_axis, corner.y), k->offset),
    };
}

/* Two spans overlap if their middles are nearer than half their lengths together. This compares twice that. */
static COP_INLINE cop_lanes spans_overlap(cop_lanes origin, cop_lanes across, cop_lanes down, cop_lanes view_ends,
                                          cop_lanes view_size) {
    cop_lanes ends = cop_lanes_add(cop_lanes_add(origin, origin), cop_lanes_add(across, down));
    cop_lanes size = cop_lanes_add(cop_lanes_abs(across), cop_lanes_abs(down));
    return cop_lanes_less(cop_lanes_abs(cop_lanes_sub(ends, view_ends)), cop_lanes_add(size, view_size));
}

static COP_INLINE unsigned lanes_in_view(const quads *q, const constants *k) {
    return cop_lanes_signs(
        cop_lanes_and(spans_overlap(q->origin.x, q->across.x, q->down.x, k->view_ends.x, k->view_size.x),
                      spans_overlap(q->origin.y, q->across.y, q->down.y, k->view_ends.y, k->view_size.y)));
}

static COP_INLINE unsigned lanes_with_key(cop_lanes keys, cop_lanes key) {
    return cop_lanes_signs(cop_lanes_same_bits(keys, key));
}

/* Writes every lane, and keeps those that are wanted by stepping past them: a branch here could not be predicted. */
static COP_INLINE cop_instance *write_lanes(cop_instance *out, const quads *q, const cop_quad *rows, unsigned wanted) {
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
        out->look = rows[lane].look;
        out += wanted >> lane & 1;
    }
    return out;
}

static unsigned lowest_lane(unsigned lanes) {
    unsigned lane = 0;
    while (!(lanes >> lane & 1)) {
        lane++;
    }
    return lane;
}

static inline void sweep_rows(cop_sweep *sweep) {
    const cop_family family = *sweep->family; /* A copy that the stores below cannot alias. */
    cop_transform t = sweep->transform;
    cop_rect view = sweep->view;
    const constants k = {
        .x_axis = splat_point(t.a, t.b),
        .y_axis = splat_point(t.c, t.d),
        .offset = splat_point(t.tx, t.ty),
        .view_ends = splat_point(2 * view.x + view.width, 2 * view.y + view.height),
        .view_size = splat_point(view.width, view.height),
        .material = cop_lanes_splat_bits(sweep->material),
    };
    cop_instance *out = sweep->out;
    uint32_t end = sweep->end;
    for (size_t row = sweep->row; row < end; row += COP_LANES) {
        quads placed = place_quads(&family, row, &k);
        cop_lanes keys = cop_lanes_load(&family.key[row]);
        unsigned in_view = lanes_in_view(&placed, &k);
        unsigned plain = lanes_with_key(keys, k.material);
        unsigned wanted = in_view & plain;
        if (wanted == COP_ALL_LANES && end - row >= COP_LANES) {
            out = write_lanes(out, &placed, &family.quad[row], COP_ALL_LANES);
            continue;
        }
        unsigned stops = end - row < COP_LANES ? 1U << (end - row) : 0;
        stops |= in_view & ~plain & ~lanes_with_key(keys, cop_lanes_splat_bits(COP_ROW_SKIP));
        stops |= lanes_with_key(keys, cop_lanes_splat_bits(COP_ROW_VISIT));
        if (stops) {
            end = (uint32_t)row + lowest_lane(stops);
            wanted &= (1U << lowest_lane(stops)) - 1;
        }
        if (wanted) {
            out = write_lanes(out, &placed, &family.quad[row], wanted);
        }
    }
    sweep->row = end;
    sweep->out = out;
}

#endif

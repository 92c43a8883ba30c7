/* Works on four rows at a time, one in each lane. */
#include "scene/sweep.h"

#include "base/simd.h"

typedef struct point4 {
    cop_f4 x, y;
} point4;

typedef struct quad4 {
    point4 across, down, origin;
} quad4;

typedef struct constants {
    point4 x_axis, y_axis, offset;
    point4 view_ends, view_size; /* The sum of the view's two edges, and the distance between them. */
    cop_f4 material;
} constants;

static COP_INLINE point4 splat_point(float x, float y) {
    return (point4){cop_f4_splat(x), cop_f4_splat(y)};
}

static COP_INLINE point4 scale_point(point4 point, cop_f4 factor) {
    return (point4){cop_f4_mul(point.x, factor), cop_f4_mul(point.y, factor)};
}

static COP_INLINE point4 add_points(point4 a, point4 b) {
    return (point4){cop_f4_add(a.x, b.x), cop_f4_add(a.y, b.y)};
}

static COP_INLINE point4 along_axes(point4 x_axis, cop_f4 x, point4 y_axis, cop_f4 y) {
    return add_points(scale_point(x_axis, x), scale_point(y_axis, y));
}

static COP_INLINE bool all_zero(cop_f4 values) {
    return cop_f4_signs(cop_f4_same_bits(values, cop_f4_splat(0))) == COP_ALL_LANES;
}

static COP_INLINE quad4 place_quads(const cop_family *family, uint32_t row, const constants *k) {
    cop_f4 box[COP_LANES];
    for (unsigned lane = 0; lane < COP_LANES; lane++) {
        box[lane] = cop_f4_load(&family->quad[row + lane].box);
    }
    cop_f4_transpose(box);
    cop_f4 first_two = cop_f4_load(&family->position[row]);
    cop_f4 last_two = cop_f4_load(&family->position[row + 2]);
    point4 position = {cop_f4_evens(first_two, last_two), cop_f4_odds(first_two, last_two)};
    cop_f4 rotation = cop_f4_load(&family->rotation[row]);

    point4 x_axis = k->x_axis;
    point4 y_axis = k->y_axis;
    point4 corner = {box[0], box[1]};
    if (!all_zero(rotation)) {
        cop_f4 sine;
        cop_f4 cosine;
        cop_f4_sin_cos(rotation, &sine, &cosine);
        cop_f4 minus_sine = cop_f4_sub(cop_f4_splat(0), sine);
        x_axis = along_axes(k->x_axis, cosine, k->y_axis, sine);
        y_axis = along_axes(k->x_axis, minus_sine, k->y_axis, cosine);
        corner = along_axes((point4){cosine, sine}, corner.x, (point4){minus_sine, cosine}, corner.y);
    }
    corner = add_points(corner, position);
    return (quad4){
        .across = scale_point(x_axis, box[2]),
        .down = scale_point(y_axis, box[3]),
        .origin = add_points(along_axes(k->x_axis, corner.x, k->y_axis, corner.y), k->offset),
    };
}

/* Two spans overlap if their middles are nearer than half their lengths together. This compares twice that. */
static COP_INLINE cop_f4 spans_overlap(cop_f4 origin, cop_f4 across, cop_f4 down, cop_f4 view_ends, cop_f4 view_size) {
    cop_f4 ends = cop_f4_add(cop_f4_add(origin, origin), cop_f4_add(across, down));
    cop_f4 size = cop_f4_add(cop_f4_abs(across), cop_f4_abs(down));
    return cop_f4_less(cop_f4_abs(cop_f4_sub(ends, view_ends)), cop_f4_add(size, view_size));
}

static COP_INLINE unsigned lanes_in_view(const quad4 *q, const constants *k) {
    return cop_f4_signs(cop_f4_and(spans_overlap(q->origin.x, q->across.x, q->down.x, k->view_ends.x, k->view_size.x),
                                   spans_overlap(q->origin.y, q->across.y, q->down.y, k->view_ends.y, k->view_size.y)));
}

static COP_INLINE unsigned lanes_with_key(cop_f4 keys, cop_f4 key) {
    return cop_f4_signs(cop_f4_same_bits(keys, key));
}

/* Writes every lane, and keeps those that are wanted by stepping past them: a branch here could not be predicted. */
static COP_INLINE cop_instance *write_lanes(cop_instance *out, const quad4 *q, const cop_quad *quads, unsigned wanted) {
    cop_f4 edges[COP_LANES] = {q->across.x, q->across.y, q->down.x, q->down.y};
    cop_f4_transpose(edges);
    cop_f4 origins[2] = {cop_f4_zip_low(q->origin.x, q->origin.y), cop_f4_zip_high(q->origin.x, q->origin.y)};
    COP_UNROLL
    for (unsigned lane = 0; lane < COP_LANES; lane++) {
        cop_f4_store(&out->across, edges[lane]);
        if (lane % 2 == 0) {
            cop_f4_store_low(&out->origin, origins[lane / 2]);
        } else {
            cop_f4_store_high(&out->origin, origins[lane / 2]);
        }
        out->look = quads[lane].look;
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

void cop_sweep_rows(cop_sweep *sweep) {
    const cop_family family = *sweep->family; /* A copy that the stores below cannot alias. */
    cop_transform t = sweep->transform;
    cop_rect view = sweep->view;
    const constants k = {
        .x_axis = splat_point(t.a, t.b),
        .y_axis = splat_point(t.c, t.d),
        .offset = splat_point(t.tx, t.ty),
        .view_ends = splat_point(2 * view.x + view.width, 2 * view.y + view.height),
        .view_size = splat_point(view.width, view.height),
        .material = cop_f4_splat_bits(sweep->material),
    };
    cop_instance *out = sweep->out;
    uint32_t end = sweep->end;
    for (uint32_t row = sweep->row; row < end; row += COP_LANES) {
        quad4 quads = place_quads(&family, row, &k);
        cop_f4 keys = cop_f4_load(&family.key[row]);
        unsigned in_view = lanes_in_view(&quads, &k);
        unsigned plain = lanes_with_key(keys, k.material);
        unsigned wanted = in_view & plain;
        unsigned stops = end - row < COP_LANES ? 1U << (end - row) : 0;
        if (plain != COP_ALL_LANES) {
            stops |= in_view & ~plain & ~lanes_with_key(keys, cop_f4_splat_bits(COP_ROW_SKIP));
            stops |= lanes_with_key(keys, cop_f4_splat_bits(COP_ROW_VISIT));
        }
        if (stops) {
            end = row + lowest_lane(stops);
            wanted &= (1U << lowest_lane(stops)) - 1;
        }
        if (wanted) {
            out = write_lanes(out, &quads, &family.quad[row], wanted);
        }
    }
    sweep->row = end;
    sweep->out = out;
}

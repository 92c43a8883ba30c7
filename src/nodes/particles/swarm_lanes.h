/* Moving and drawing a swarm, with one particle in each lane. It is compiled once for each width of lanes. */
#ifndef COP_NODES_PARTICLES_SWARM_LANES_H
#define COP_NODES_PARTICLES_SWARM_LANES_H

#include "base/numbers.h"
#include "base/simd.h"
#include "nodes/particles/swarm.h"

/* As a share of it. A little short, so that the rounding of a sum of steps does not add a frame. */
#define END_OF_LIFE 0.99999f

typedef struct points {
    cop_lanes x, y;
} points;

/* Where a set of lanes starts in the first column. */
typedef struct cursor {
    float *at;
    size_t stride;
} cursor;

static COP_INLINE cop_lanes load(cursor row, size_t column) {
    return cop_lanes_load(row.at + column * row.stride);
}

static COP_INLINE points load_points(cursor row, size_t column) {
    return (points){load(row, column), load(row, column + 1)};
}

static COP_INLINE void store_points(cursor row, size_t column, points values) {
    cop_lanes_store(row.at + column * row.stride, values.x);
    cop_lanes_store(row.at + (column + 1) * row.stride, values.y);
}

static COP_INLINE points splat_point(float x, float y) {
    return (points){cop_lanes_splat(x), cop_lanes_splat(y)};
}

static COP_INLINE points scale_point(points point, cop_lanes factor) {
    return (points){cop_lanes_mul(point.x, factor), cop_lanes_mul(point.y, factor)};
}

static COP_INLINE points add_scaled(points to, points point, cop_lanes factor) {
    return (points){cop_lanes_mul_add(point.x, factor, to.x), cop_lanes_mul_add(point.y, factor, to.y)};
}

/* A quarter turn clockwise. */
static COP_INLINE points perpendicular(points point) {
    return (points){cop_lanes_sub(cop_lanes_splat(0), point.y), point.x};
}

static COP_INLINE points rotate(points point, cop_lanes degrees) {
    cop_lanes sine;
    cop_lanes cosine;
    cop_lanes_sin_cos(degrees, &sine, &cosine);
    return add_scaled(scale_point(point, cosine), perpendicular(point), sine);
}

static COP_INLINE cop_lanes least(cop_lanes a, cop_lanes b) {
    return cop_lanes_select(cop_lanes_less(a, b), a, b);
}

/* The zero vector stays zero. Square roots and division round alike everywhere, and compilers make lanes of this. */
static COP_INLINE points normalize(points point) {
    float squares[COP_LANES];
    cop_lanes_store(squares,
                    cop_lanes_mul_add(point.x, point.x, cop_lanes_mul_add(point.y, point.y, cop_lanes_splat(1e-20f))));
    for (size_t lane = 0; lane < COP_LANES; lane++) {
        squares[lane] = 1 / sqrtf(squares[lane]);
    }
    return scale_point(point, cop_lanes_load(squares));
}

/* A bit for each lane that is before the end, `left` particles on, and whose life is not over. */
static COP_INLINE unsigned living_lanes(cop_lanes progress, size_t left) {
    unsigned living = cop_lanes_signs(cop_lanes_less(progress, cop_lanes_splat(END_OF_LIFE)));
    return left < COP_LANES ? living & ((1U << left) - 1) : living;
}

static COP_INLINE unsigned count_lanes(unsigned lanes) {
    lanes -= lanes >> 1 & 0x55;
    lanes = (lanes & 0x33) + (lanes >> 2 & 0x33);
    return (lanes + (lanes >> 4)) & 0x0F;
}

/* (1 - e^-z) / z, for z from 0 to 1. */
static COP_INLINE cop_lanes drag_share(cop_lanes z) {
    cop_lanes sum = cop_lanes_mul_add(z, cop_lanes_splat(-1.0f / 24), cop_lanes_splat(1.0f / 6));
    sum = cop_lanes_mul_add(z, sum, cop_lanes_splat(-0.5f));
    return cop_lanes_mul_add(z, sum, cop_lanes_splat(1));
}

/* Half the move, the whole change of velocity, and the other half. For gravity alone that is exact at any step. */
static inline uint32_t move_particles(cop_swarm *swarm, uint32_t first, const cop_forces *forces) {
    const cop_swarm copy = *swarm; /* One that the stores below cannot alias. */
    const cop_lanes step = cop_lanes_splat(forces->seconds);
    const points gravity = splat_point(forces->gravity.x, forces->gravity.y);
    const bool dragged = forces->drag > 0 && forces->seconds > 0;
    const float drag = dragged ? fminf(forces->drag, 1 / forces->seconds) : 0;
    uint32_t live = 0;
    for (size_t i = first; i < copy.count; i += COP_LANES) {
        cursor row = {copy.block + i, copy.stride};
        cop_lanes age = cop_lanes_add(load(row, COP_COLUMN_AGE), step);
        cop_lanes seconds = least(age, step);
        cop_lanes half = cop_lanes_mul(seconds, cop_lanes_splat(0.5f));
        points velocity = load_points(row, COP_COLUMN_VELOCITY_X);
        points position = add_scaled(load_points(row, COP_COLUMN_X), velocity, half);
        points pull = gravity;
        if (copy.pulled) {
            points outward = normalize(position);
            pull = add_scaled(pull, outward, load(row, COP_COLUMN_RADIAL));
            pull = add_scaled(pull, perpendicular(outward), load(row, COP_COLUMN_TANGENTIAL));
        }
        if (dragged) {
            pull = add_scaled(pull, velocity, cop_lanes_splat(-drag));
            pull = scale_point(pull, drag_share(cop_lanes_mul(seconds, cop_lanes_splat(drag))));
        }
        velocity = add_scaled(velocity, pull, seconds);
        store_points(row, COP_COLUMN_X, add_scaled(position, velocity, half));
        store_points(row, COP_COLUMN_VELOCITY_X, velocity);
        cop_lanes_store(row.at + COP_COLUMN_AGE * row.stride, age);
        live += count_lanes(living_lanes(cop_lanes_mul(age, load(row, COP_COLUMN_PACE)), copy.count - i));
    }
    return live;
}

typedef struct quads {
    points across, down, origin;
} quads;

/* What is the same for every particle. */
typedef struct setting {
    points x_axis, y_axis, offset;
    points corner; /* Of the image's pixels, from the middle of a quad of size 1. */
    points extent;
    points view_ends, view_size; /* The sum of the view's two edges, and the distance between them. */
    cop_lanes tint[4], fade_rate, fade_start;
    cop_lanes texels[2], flash;
    bool orbits, aligned, turned;
} setting;

static inline setting make_setting(const cop_swarm *swarm, const cop_swarm_view *view) {
    cop_transform t = view->transform;
    cop_look look = view->look;
    uint32_t texels[2];
    memcpy(texels, &look, sizeof texels);
    bool fades = view->fade_in > 1e-6f;
    return (setting){
        .x_axis = splat_point(t.a, t.b),
        .y_axis = splat_point(t.c, t.d),
        .offset = splat_point(t.tx, t.ty),
        .corner = splat_point(view->trim.x - 0.5f, (view->trim.y - 0.5f) * view->aspect),
        .extent = splat_point(view->trim.width, view->trim.height * view->aspect),
        .view_ends = splat_point(2 * view->view.x + view->view.width, 2 * view->view.y + view->view.height),
        .view_size = splat_point(view->view.width, view->view.height),
        .tint = {cop_lanes_splat(look.color.r), cop_lanes_splat(look.color.g), cop_lanes_splat(look.color.b),
                 cop_lanes_splat(look.color.a)},
        .fade_rate = cop_lanes_splat(fades ? 1 / view->fade_in : 0),
        .fade_start = cop_lanes_splat(fades ? 0 : 1),
        .texels = {cop_lanes_splat_bits(texels[0]), cop_lanes_splat_bits(texels[1])},
        .flash = cop_lanes_splat_bits(cop_color_bits(look.flash)),
        .orbits = view->orbits,
        .aligned = view->aligned && !view->orbits,
        .turned = swarm->turned,
    };
}

static COP_INLINE cop_lanes blend_over_life(cursor row, size_t start, size_t change, cop_lanes progress) {
    return cop_lanes_mul_add(load(row, change), progress, load(row, start));
}

static COP_INLINE points along_axes(const setting *k, points point) {
    return add_scaled(scale_point(k->x_axis, point.x), k->y_axis, point.y);
}

static COP_INLINE quads place_quads(cursor row, cop_lanes progress, const setting *k) {
    points axis = load_points(row, COP_COLUMN_AXIS_X);
    points offset = load_points(row, COP_COLUMN_X);
    if (k->orbits) {
        offset = scale_point(rotate(axis, offset.x), offset.y);
    }
    if (k->aligned) {
        /* A particle at rest points along the emitter's axis. */
        axis = normalize(add_scaled(load_points(row, COP_COLUMN_VELOCITY_X), axis, cop_lanes_splat(1e-4f)));
    }
    if (k->turned) {
        axis = rotate(axis, blend_over_life(row, COP_COLUMN_TURN, COP_COLUMN_TURN_CHANGE, progress));
    }
    axis = scale_point(axis, blend_over_life(row, COP_COLUMN_SIZE, COP_COLUMN_SIZE_CHANGE, progress));
    points home = load_points(row, COP_COLUMN_HOME_X);
    points middle = add_scaled(k->offset, k->x_axis, cop_lanes_add(home.x, offset.x));
    middle = add_scaled(middle, k->y_axis, cop_lanes_add(home.y, offset.y));
    points across = along_axes(k, axis);
    points down = along_axes(k, perpendicular(axis));
    return (quads){scale_point(across, k->extent.x), scale_point(down, k->extent.y),
                   add_scaled(add_scaled(middle, across, k->corner.x), down, k->corner.y)};
}

/* Two spans overlap if their middles are nearer than half their lengths together. This compares twice that. */
static COP_INLINE cop_lanes spans_overlap(cop_lanes origin, cop_lanes across, cop_lanes down, cop_lanes view_ends,
                                          cop_lanes view_size) {
    cop_lanes ends = cop_lanes_add(cop_lanes_add(origin, origin), cop_lanes_add(across, down));
    cop_lanes size = cop_lanes_add(cop_lanes_abs(across), cop_lanes_abs(down));
    return cop_lanes_less(cop_lanes_abs(cop_lanes_sub(ends, view_ends)), cop_lanes_add(size, view_size));
}

/* Adding 1.5 * 2^23 rounds to a whole number, and leaves that number in the low bits. */
static COP_INLINE cop_lanes to_byte(cop_lanes share, cop_lanes most) {
    return cop_lanes_mul_add(share, most, cop_lanes_splat(12582912.0f));
}

/* Premultiplied, as the bits of a cop_color. */
static COP_INLINE cop_lanes pack_colors(cursor row, cop_lanes progress, const setting *k) {
    cop_lanes appeared = least(cop_lanes_mul_add(progress, k->fade_rate, k->fade_start), cop_lanes_splat(1));
    cop_lanes opacity =
        cop_lanes_mul(blend_over_life(row, COP_COLUMN_RED + 3, COP_COLUMN_RED_CHANGE + 3, progress), appeared);
    cop_lanes bytes[3];
    COP_UNROLL
    for (size_t i = 0; i < COP_COUNT_OF(bytes); i++) {
        cop_lanes level = blend_over_life(row, COP_COLUMN_RED + i, COP_COLUMN_RED_CHANGE + i, progress);
        bytes[i] = to_byte(cop_lanes_mul(level, opacity), k->tint[i]);
    }
    cop_lanes low = cop_lanes_xor(bytes[0], cop_lanes_shift_left(bytes[1], 8));
    cop_lanes high =
        cop_lanes_xor(cop_lanes_shift_left(bytes[2], 16), cop_lanes_shift_left(to_byte(opacity, k->tint[3]), 24));
    return cop_lanes_xor(cop_lanes_and(low, cop_lanes_splat_bits(0xFFFF)), high);
}

/* Writes every lane, and keeps those that are wanted by stepping past them: a branch here could not be predicted. */
static COP_INLINE cop_instance *write_lanes(cop_instance *out, const quads *q, cop_lanes colors, const setting *k,
                                            unsigned wanted) {
    cop_lanes edges[COP_GROUP] = {q->across.x, q->across.y, q->down.x, q->down.y};
    cop_lanes middles[COP_GROUP] = {q->origin.x, q->origin.y, k->texels[0], k->texels[1]};
    cop_lanes ends[2] = {cop_lanes_zip_low(colors, k->flash), cop_lanes_zip_high(colors, k->flash)};
    cop_lanes_transpose(edges);
    cop_lanes_transpose(middles);
    COP_UNROLL
    for (unsigned lane = 0; lane < COP_LANES; lane++) {
        unsigned group = lane / COP_GROUP;
        unsigned within = lane % COP_GROUP;
        char *bytes = (char *)out;
        cop_lanes_store_group(bytes, edges[within], group);
        cop_lanes_store_group(bytes + offsetof(cop_instance, origin), middles[within], group);
        if (within % 2 == 0) {
            cop_lanes_store_low(bytes + offsetof(cop_instance, look.color), ends[within / 2], group);
        } else {
            cop_lanes_store_high(bytes + offsetof(cop_instance, look.color), ends[within / 2], group);
        }
        out += wanted >> lane & 1;
    }
    return out;
}

static inline uint32_t write_particles(const cop_swarm *swarm, uint32_t first, uint32_t end, const cop_swarm_view *view,
                                       cop_instance *out) {
    const cop_swarm copy = *swarm;
    const setting k = make_setting(swarm, view);
    const cop_instance *start = out;
    for (size_t i = first; i < end; i += COP_LANES) {
        cursor row = {copy.block + i, copy.stride};
        cop_lanes progress = cop_lanes_mul(load(row, COP_COLUMN_AGE), load(row, COP_COLUMN_PACE));
        unsigned wanted = living_lanes(progress, end - i);
        if (!wanted) {
            continue;
        }
        quads q = place_quads(row, progress, &k);
        wanted &= cop_lanes_signs(
            cop_lanes_and(spans_overlap(q.origin.x, q.across.x, q.down.x, k.view_ends.x, k.view_size.x),
                          spans_overlap(q.origin.y, q.across.y, q.down.y, k.view_ends.y, k.view_size.y)));
        if (wanted) {
            out = write_lanes(out, &q, pack_colors(row, progress, &k), &k, wanted);
        }
    }
    return (uint32_t)(out - start);
}

#endif

/* The sweep's tree loop. Four lanes hold two vectors of one node. It is compiled once for each set of instructions.
 * Only `scene` may use it. */
#ifndef COP_SCENE_SWEEP_TREE_LANES_H
#define COP_SCENE_SWEEP_TREE_LANES_H

#include "base/simd.h"
#include "scene/key.h"
#include "scene/still.h"
#include "scene/sweep_flat_lanes.h"

_Static_assert(COP_LANES == 4, "two vectors fill the lanes");

/* A transform to the world. */
typedef struct space {
    cop_lanes axes;   /* The x axis, and then the y axis. */
    cop_lanes origin; /* Twice. */
} space;

typedef struct placed_quad {
    cop_lanes edges;  /* Across, and then down. */
    cop_lanes origin; /* Twice. */
} placed_quad;

/* What the loop keeps in registers. The first three are the top visit's. */
typedef struct tree_sweep {
    space above;
    const uint32_t *next, *stop;
    cop_visit *visit;
    cop_instance *out;
    cop_lanes view_ends, view_size;
    cop_sweep *sweep;
} tree_sweep;

static COP_INLINE space load_space(const cop_transform *t) {
    return (space){cop_lanes_load(t), cop_lanes_splat_pair(&t->tx)};
}

static COP_INLINE void store_space(cop_transform *t, space s) {
    cop_lanes_store(t, s.axes);
    cop_lanes_store_low(&t->tx, s.origin, 0);
}

/* The point is in the first two lanes. */
static COP_INLINE cop_lanes point_in(space s, cop_lanes point) {
    cop_lanes parts = cop_lanes_mul(s.axes, cop_lanes_zip_low(point, point));
    return cop_lanes_add(cop_lanes_add(parts, cop_lanes_swap(parts)), s.origin);
}

static COP_INLINE cop_lanes drawn_position(const tree_sweep *s, size_t index, uint32_t key) {
    cop_lanes position = cop_lanes_splat_pair(&s->sweep->positions[index]);
    if (COP_LIKELY(!(key & COP_KEY_LAGS))) {
        return position;
    }
    cop_lanes lag = cop_lanes_splat_pair(&s->sweep->store->columns.position_lag[index]);
    return cop_lanes_add(position, cop_lanes_mul(lag, cop_lanes_splat(s->sweep->store->lag_share)));
}

/* The space of a node that is rotated or scaled. */
static COP_INLINE space warp(const tree_sweep *s, size_t index, cop_lanes position) {
    static const float signs[] = {0.0f, 0.0f, -0.0f, -0.0f};
    const cop_vec2 *turn = &s->sweep->turns[index];
    cop_lanes scale = cop_lanes_splat_pair(&s->sweep->scales[index]);
    cop_lanes quarter_turned = cop_lanes_xor(cop_lanes_swap(s->above.axes), cop_lanes_load(signs));
    cop_lanes turned = cop_lanes_add(cop_lanes_mul(s->above.axes, cop_lanes_splat(turn->x)),
                                     cop_lanes_mul(quarter_turned, cop_lanes_splat(turn->y)));
    return (space){cop_lanes_mul(turned, cop_lanes_zip_low(scale, scale)), point_in(s->above, position)};
}

static COP_INLINE placed_quad place_box(space s, cop_lanes corner, cop_lanes box) {
    return (placed_quad){cop_lanes_mul(s.axes, cop_lanes_zip_high(box, box)), point_in(s, corner)};
}

/* As spans_overlap in the flat loop. */
static COP_INLINE bool is_seen(const tree_sweep *s, placed_quad quad) {
    cop_lanes lengths = cop_lanes_abs(quad.edges);
    cop_lanes ends =
        cop_lanes_add(cop_lanes_add(quad.origin, quad.origin), cop_lanes_add(quad.edges, cop_lanes_swap(quad.edges)));
    cop_lanes size = cop_lanes_add(cop_lanes_add(lengths, cop_lanes_swap(lengths)), s->view_size);
    return cop_lanes_signs(cop_lanes_less(cop_lanes_abs(cop_lanes_sub(ends, s->view_ends)), size)) == COP_ALL_LANES;
}

/* `fits` says that its key is known to be the run's. */
static COP_INLINE bool joins_run(const tree_sweep *s, size_t index, bool fits) {
    cop_sweep *sweep = s->sweep;
    if (COP_LIKELY(s->out != sweep->end &&
                   (fits || (sweep->keys[index] & sweep->mask & ~(uint32_t)COP_KEY_CATEGORY) == sweep->key))) {
        return true;
    }
    sweep->wanted = sweep->keys[index];
    return false;
}

/* Whether the top visit's colour changes those beneath it. */
static COP_INLINE bool is_tinted(const tree_sweep *s) {
    return !COP_LIKELY(cop_color_is_white(s->visit->pen.color));
}

static COP_INLINE uint32_t color_of(const tree_sweep *s, const cop_look *look) {
    uint32_t own = cop_color_bits(look->color);
    return is_tinted(s) ? cop_color_bits_multiply(own, cop_color_bits(s->visit->pen.color)) : own;
}

static COP_INLINE void write_quad(tree_sweep *s, placed_quad quad, const cop_look *look) {
    cop_lanes_store(&s->out->across, quad.edges);
    cop_lanes_store_low(&s->out->origin, quad.origin, 0);
    s->out->look = *look;
    s->out++;
}

/* Writes the picture of the top visit's owner. */
static COP_INLINE void write_owner(tree_sweep *s, size_t index, uint32_t key) {
    const cop_quad *quad = &s->sweep->quads[index];
    cop_lanes box = cop_lanes_load(&quad->box);
    if (!(key & COP_KEY_UNBOUNDED)) {
        cop_rect picture = cop_key_picture_box(cop_store_spot(s->sweep->store, (uint32_t)index));
        box = cop_lanes_load((const float[]){picture.x, picture.y, picture.width, picture.height});
    }
    placed_quad placed = place_box(s->above, box, box);
    if (is_seen(s, placed)) {
        write_quad(s, placed, &quad->look);
        s->out[-1].look.color = s->visit->pen.color;
    }
}

/* Siblings with children of their own come in crowds, and once sorted they are far apart in memory. Their children
 * usually lie just after them. */
static COP_INLINE void prefetch_siblings(const tree_sweep *s) {
    enum { AHEAD = 6, FAR_AHEAD = 12 };
    if (s->visit->end - s->next > FAR_AHEAD) {
        /* A y-sort's entry for a piece is no index. */
        uint32_t last = s->sweep->store->columns.count - 1;
        size_t later = COP_MIN(s->next[FAR_AHEAD], last);
        const char *quad = (const char *)&s->sweep->quads[later];
        const cop_family *sooner = s->sweep->families[COP_MIN(s->next[AHEAD], last)];
        COP_PREFETCH(&s->sweep->families[later]);
        COP_PREFETCH(&s->sweep->changed_at[later]);
        COP_PREFETCH(&s->sweep->keys[later]);
        COP_PREFETCH(&s->sweep->keys[later] + COP_COLUMN_SLACK);
        COP_PREFETCH(&s->sweep->positions[later]);
        COP_PREFETCH(&s->sweep->positions[later] + COP_COLUMN_SLACK);
        COP_PREFETCH(quad);
        COP_PREFETCH(quad + COP_CACHE_LINE);
        COP_PREFETCH(quad + COP_CACHE_LINE + COP_CACHE_LINE);
        if (sooner) {
            COP_PREFETCH(sooner);
            COP_PREFETCH(sooner->children + 1);
        }
    }
}

/* Steps past a parent, whose space is `own`, and begins a plain visit of it. */
static COP_INLINE void enter(tree_sweep *s, size_t index, uint32_t key, space own, const cop_family *family,
                             bool has_picture) {
    uint32_t color = color_of(s, &s->sweep->quads[index].look);
    /* A last child takes the place of a visit that has nothing more to do. */
    if (++s->next != s->stop || s->visit->type != COP_VISIT_PLAIN) {
        prefetch_siblings(s);
        s->visit->next = s->next;
        s->visit++;
        s->visit->type = COP_VISIT_PLAIN;
    }
    cop_visit *visit = s->visit;
    s->above = own;
    s->next = family->children;
    s->stop = family->children + family->count;
    store_space(&visit->pen.transform, own);
    memcpy(&visit->pen.color, &color, sizeof color);
    visit->owner = (uint32_t)index;
    visit->end = s->stop;
    if (has_picture && COP_LIKELY(!(family->flags & COP_FAMILY_BEHIND))) {
        write_owner(s, index, key);
    } else if (has_picture) {
        visit->type = COP_VISIT_PLAIN_BEHIND;
        s->stop = s->next + cop_family_front(family, s->sweep->store->columns.rank);
    }
    visit->stop = s->stop;
}

static COP_INLINE void resume(tree_sweep *s) {
    s->above = load_space(&s->visit->pen.transform);
    s->next = s->visit->next;
    s->stop = s->visit->stop;
}

/* In a mixed y-sort: takes up the space of the next entry, as far as the first that has another. Returns false if the
 * entry is not for the sweep. */
static COP_INLINE bool take_up_space(tree_sweep *s) {
    const cop_y_sort *sort = s->sweep->sort;
    cop_visit *visit = s->visit;
    if (visit->type != COP_VISIT_Y_MIXED || s->next == visit->end || (cop_y_sort_tag(sort, s->next) & COP_Y_TAG_TYPE)) {
        return false;
    }
    uint32_t tag = cop_y_sort_tag(sort, s->next);
    do {
        s->stop++;
    } while (s->stop != visit->end && cop_y_sort_tag(sort, s->stop) == tag);
    const cop_pen *pen = &sort->spaces.items[tag].pen;
    s->above = load_space(&pen->transform);
    store_space(&visit->pen.transform, s->above);
    visit->pen.color = pen->color;
    visit->stop = s->stop;
    return true;
}

enum { GO_ON = -1 };

/* These return an event, or GO_ON. */

static COP_INLINE int pass_stop(tree_sweep *s) {
    cop_visit *visit = s->visit;
    if (COP_LIKELY(visit->type == COP_VISIT_PLAIN)) {
        s->visit--;
        resume(s);
        return GO_ON;
    }
    if (visit->type != COP_VISIT_PLAIN_BEHIND) {
        return take_up_space(s) ? GO_ON : COP_SWEEP_STOP;
    }
    uint32_t key = s->sweep->keys[visit->owner];
    if (cop_key_material(key)) {
        if (!joins_run(s, visit->owner, false)) {
            return COP_SWEEP_RUN;
        }
        write_owner(s, visit->owner, key);
    }
    visit->type = COP_VISIT_PLAIN;
    visit->stop = visit->end;
    s->stop = visit->end;
    return GO_ON;
}

/* After a node that was not entered. Trying the flat loop only at every eighth keeps it from being tried in vain often.
 */
static COP_INLINE int pass_nodes(tree_sweep *s, unsigned count) {
    s->next += count;
    ptrdiff_t left = s->stop - s->next;
    return COP_LIKELY(left < COP_MOST_LANES) || left % COP_MOST_LANES != 0 ? GO_ON : COP_SWEEP_FLAT;
}

/* If it `fits`, the node has the run's material, and `key` need hold only the bits of its category. */
static COP_INLINE int sweep_node(tree_sweep *s, size_t index, uint32_t key, bool fits) {
    if (!COP_LIKELY(!(key & COP_KEY_SKIPPED))) {
        return pass_nodes(s, 1);
    }
    const cop_quad *quad = &s->sweep->quads[index];
    cop_lanes position = drawn_position(s, index, key);
    cop_lanes box = cop_lanes_load(&quad->box);
    space own = key & COP_KEY_WARPED ? warp(s, index, position) : s->above;
    if (!(key & COP_KEY_UNBOUNDED)) {
        placed_quad placed = place_box(own, key & COP_KEY_WARPED ? box : cop_lanes_add(box, position), box);
        if (!is_seen(s, placed)) {
            return pass_nodes(s, 1);
        }
        if (COP_LIKELY(!(key & (COP_KEY_PARENT | COP_KEY_SPECIAL)))) {
            if (!joins_run(s, index, fits)) {
                return COP_SWEEP_RUN;
            }
            write_quad(s, placed, &quad->look);
            if (is_tinted(s)) {
                s->out[-1].look.color = cop_color_from_bits(color_of(s, &quad->look));
            }
            return pass_nodes(s, 1);
        }
    }
    if (!COP_LIKELY(!(key & COP_KEY_SPECIAL) && s->visit != s->sweep->last_visit)) {
        return COP_SWEEP_SPECIAL;
    }
    const cop_family *family = s->sweep->families[index];
    if (!COP_LIKELY(cop_family_is_prepared(family, s->sweep->epoch - s->sweep->changed_at[index]))) {
        return COP_SWEEP_FAMILY;
    }
    bool has_picture = fits || cop_key_material(key);
    if (has_picture && !joins_run(s, index, fits)) {
        return COP_SWEEP_RUN;
    }
    if (!(key & COP_KEY_WARPED)) {
        own.origin = point_in(s->above, position);
    }
    enter(s, index, key, own, family, has_picture);
    return GO_ON;
}

/* A few sprites that were made together, as the parts of a unit are, take less time in the flat loop's lanes than one
 * by one. Returns how many it has dealt with, which may be none. */
static COP_INLINE unsigned sweep_few(tree_sweep *s) {
    enum { FEWEST = 3 };
    size_t left = (size_t)(s->stop - s->next);
    if (left < FEWEST || left >= COP_MOST_LANES) {
        return 0;
    }
    unsigned count = cop_lowest_bit(~lanes_matching(s->next, cop_lanes_count_from(*s->next)) | 1U << left);
    if (count < FEWEST) {
        return 0;
    }
    flat_sweep flat = begin_flat(s->sweep, &s->visit->pen.transform, s->out);
    count = sweep_siblings(&flat, adjacent_from(s->sweep, *s->next), count);
    tint_quads(s->out, flat.out, &s->visit->pen.color);
    s->out = flat.out;
    return count;
}

/* The sorts of sprite that there are most of each get a copy of sweep_node, with the tests of their keys left out. */
static COP_INLINE int sweep_next(tree_sweep *s) {
    enum { TURNED_PARENT = COP_KEY_PARENT | COP_KEY_UNBOUNDED | COP_KEY_WARPED };
    size_t index = *s->next;
    uint32_t key = s->sweep->keys[index];
    uint32_t differences = (key & s->sweep->mask) ^ s->sweep->key;
    if (differences == 0) {
        unsigned count = sweep_few(s);
        return count > 0 ? pass_nodes(s, count) : sweep_node(s, index, 0, true);
    }
    if (differences == COP_KEY_WARPED) {
        return sweep_node(s, index, COP_KEY_WARPED, true);
    }
    return differences == TURNED_PARENT ? sweep_node(s, index, TURNED_PARENT, true) : sweep_node(s, index, key, false);
}

static inline int sweep_tree(cop_sweep *sweep) {
    tree_sweep s = {
        .visit = sweep->visit,
        .out = sweep->out,
        .view_ends = cop_lanes_splat_pair(&sweep->view_ends),
        .view_size = cop_lanes_splat_pair(&sweep->view_size),
        .sweep = sweep,
    };
    resume(&s);
    int event = GO_ON;
    while (event == GO_ON) {
        event = s.next == s.stop ? pass_stop(&s) : sweep_next(&s);
    }
    s.visit->next = s.next;
    sweep->visit = s.visit;
    sweep->out = s.out;
    return event;
}

#endif

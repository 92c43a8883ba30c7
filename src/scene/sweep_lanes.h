/* The sweep. It is compiled once for each set of instructions.
 *
 * It takes one node at a time, so the shape of the tree and the order of the nodes in memory do not matter to it. A
 * vector fills four lanes as x, y, -x, -y. One comparison then tests a quad against all four edges of the view. */
#ifndef COP_SCENE_SWEEP_LANES_H
#define COP_SCENE_SWEEP_LANES_H

#include "base/simd.h"
#include "scene/key.h"
#include "scene/still.h"
#include "scene/sweep.h"

_Static_assert(COP_LANES == 4, "a vector fills the lanes");

/* A transform to the world. */
typedef struct space {
    cop_lanes x_axis, y_axis, origin;
} space;

typedef struct placed_quad {
    cop_lanes across, down, origin;
} placed_quad;

/* Quads of one material, which are written straight into the draw list. */
typedef struct quad_run {
    cop_queue *queue;
    const cop_pen *pen; /* For the global z and the layers, which the sweep never changes. */
    cop_instance *first, *end;
    uint32_t key; /* The bits that the quads share with their batch, or 0 if there is no run. */
} quad_run;

#define NEEDS_BITS ((uint32_t)(COP_KEY_FLASH | COP_KEY_CLAMP))
#define BATCH_BITS (NEEDS_BITS | UINT32_MAX << COP_KEY_MATERIAL_SHIFT)

static COP_INLINE space load_space(const cop_transform *t) {
    cop_lanes signs = cop_lanes_load((const float[]){0.0f, 0.0f, -0.0f, -0.0f});
    cop_lanes axes = cop_lanes_load(&t->a);
    cop_lanes last = cop_lanes_load(&t->c);
    return (space){cop_lanes_xor(cop_lanes_lows(axes, axes), signs), cop_lanes_xor(cop_lanes_highs(axes, axes), signs),
                   cop_lanes_xor(cop_lanes_highs(last, last), signs)};
}

static COP_INLINE cop_lanes times(cop_lanes vector, float factor) {
    return cop_lanes_mul(vector, cop_lanes_splat(factor));
}

static COP_INLINE cop_lanes point_in(const space *s, cop_lanes x, cop_lanes y) {
    return cop_lanes_add(cop_lanes_add(cop_lanes_mul(s->x_axis, x), cop_lanes_mul(s->y_axis, y)), s->origin);
}

/* A node's space, from its parent's. */
static COP_INLINE space place_node(const cop_store *store, const cop_columns *columns, const space *above, size_t index,
                                   uint32_t key) {
    cop_lanes x = cop_lanes_splat(columns->position[index].x);
    cop_lanes y = cop_lanes_splat(columns->position[index].y);
    if (key & COP_KEY_LAGS) {
        const cop_vec2 *lag = &store->columns.position_lag[index];
        x = cop_lanes_add(x, times(cop_lanes_splat(lag->x), store->lag_share));
        y = cop_lanes_add(y, times(cop_lanes_splat(lag->y), store->lag_share));
    }
    space own = {above->x_axis, above->y_axis, point_in(above, x, y)};
    if (key & COP_KEY_WARPED) {
        const cop_vec2 *turn = &columns->turn[index];
        const cop_vec2 *scale = &columns->scale[index];
        own.x_axis = times(cop_lanes_add(times(above->x_axis, turn->x), times(above->y_axis, turn->y)), scale->x);
        own.y_axis = times(cop_lanes_sub(times(above->y_axis, turn->x), times(above->x_axis, turn->y)), scale->y);
    }
    return own;
}

static COP_INLINE placed_quad place_box(const space *s, const cop_rect *box) {
    return (placed_quad){times(s->x_axis, box->width), times(s->y_axis, box->height),
                         point_in(s, cop_lanes_splat(box->x), cop_lanes_splat(box->y))};
}

/* The quad must reach past the view's left, top, right and bottom edge, going inwards. `view` holds twice each of
 * those, as an edge plus its own length is twice its reach forwards. A quad that is not finite is never seen. */
static COP_INLINE bool is_seen(const placed_quad *quad, cop_lanes view) {
    cop_lanes across = cop_lanes_add(quad->across, cop_lanes_abs(quad->across));
    cop_lanes down = cop_lanes_add(quad->down, cop_lanes_abs(quad->down));
    cop_lanes reach = cop_lanes_add(cop_lanes_add(across, down), cop_lanes_add(quad->origin, quad->origin));
    return cop_lanes_signs(cop_lanes_less(view, reach)) == COP_ALL_LANES;
}

static void end_run(const quad_run *run, const cop_instance *out) {
    if (out != run->first) {
        cop_queue_commit(run->queue, (uint32_t)(out - run->first), cop_key_material(run->key), cop_key_needs(run->key),
                         run->pen->global_z);
    }
}

/* Makes room for a quad with that key, and returns where it goes. Null if it is not to be drawn. */
COP_COLD static cop_instance *start_run(quad_run *run, const cop_instance *out, uint32_t key) {
    end_run(run, out);
    run->key = cop_key_material(run->key) == cop_key_material(key) ? run->key | (key & NEEDS_BITS) : key & BATCH_BITS;
    run->first = run->pen->unseen ? NULL : cop_queue_reserve(run->queue, 1);
    run->end = run->first ? run->queue->list->instances.items + run->queue->list->instances.capacity : NULL;
    return run->first;
}

static COP_INLINE cop_instance *write_quad(quad_run *run, cop_instance *out, const placed_quad *quad,
                                           const cop_look *look, uint32_t key, cop_color color) {
    /* A quad joins the run if it has the same material, and needs nothing more. */
    if (!COP_LIKELY(out != run->end && ((key & BATCH_BITS) | (run->key & NEEDS_BITS)) == run->key)) {
        out = start_run(run, out, key);
        if (!out) {
            return NULL;
        }
    }
    cop_lanes_store(&out->across, cop_lanes_lows(quad->across, quad->down));
    cop_lanes_store_low(&out->origin, quad->origin, 0);
    out->look = *look;
    if (!COP_LIKELY(cop_color_is_white(color))) {
        out->look.color = cop_color_multiply(look->color, color);
    }
    return out + 1;
}

/* Writes a parent's own picture. `color` is that of the node above it. */
static COP_INLINE cop_instance *write_owner(cop_store *store, quad_run *run, cop_instance *out, const space *own,
                                            uint32_t index, cop_color color, cop_lanes view) {
    uint32_t key = store->columns.key[index];
    const cop_quad *quad = &store->columns.quad[index];
    if (!cop_key_material(key)) {
        return out;
    }
    cop_rect box = key & COP_KEY_UNBOUNDED ? quad->box : cop_key_picture_box(cop_store_spot(store, index));
    placed_quad placed = place_box(own, &box);
    return is_seen(&placed, view) ? write_quad(run, out, &placed, &quad->look, key, color) : out;
}

static COP_INLINE const uint32_t *entries_of(const cop_visit *visit, const cop_columns *columns,
                                             const cop_y_sort *sort) {
    return visit->type >= COP_VISIT_Y_SORTED ? sort->entries.items : columns->family[visit->owner]->children;
}

static inline uint32_t sweep(cop_store *store, cop_queue *queue, cop_visits *visits, const cop_y_sort *sort) {
    const cop_columns *columns = &store->columns;
    const cop_rect *edges = &queue->view;
    const cop_lanes view = cop_lanes_load(
        (const float[]){2 * edges->x, 2 * edges->y, -2 * (edges->x + edges->width), -2 * (edges->y + edges->height)});
    cop_visit *visit = &visits->items[visits->count - 1];
    const cop_visit *last_visit = &visits->items[visits->capacity - 1];
    quad_run run = {queue, &visit->pen};
    cop_instance *out = NULL;
    uint32_t found = COP_NO_NODE;

    space above = load_space(&visit->pen.transform);
    cop_color color = visit->pen.color;
    const uint32_t *entries = entries_of(visit, columns, sort);
    uint32_t next = visit->next;
    for (;;) {
        if (next == visit->stop) {
            if (visit->type != COP_VISIT_PLAIN) {
                break;
            }
            if (visit->owner_is_due) {
                visit->owner_is_due = false;
                visit->stop = visit->end;
                out = write_owner(store, &run, out, &above, visit->owner, visit->color_above, view);
                continue;
            }
            if (!COP_LIKELY(!cop_still_is_due(columns->family[visit->owner], store->epoch))) {
                cop_still_measure(store, visit->owner);
            }
            visit--;
            above = load_space(&visit->pen.transform);
            color = visit->pen.color;
            entries = entries_of(visit, columns, sort);
            next = visit->next;
            continue;
        }
        uint32_t index = entries[next++];
        if (!COP_LIKELY(visit->type != COP_VISIT_Y_MIXED)) {
            uint32_t tag = sort->tags.items[next - 1];
            if (tag & COP_Y_TAG_TYPE) {
                found = index;
                break;
            }
            above = load_space(&sort->spaces.items[tag].pen.transform);
            color = sort->spaces.items[tag].pen.color;
        }
        uint32_t key = columns->key[index];
        if (key & COP_KEY_SKIPPED) {
            continue;
        }
        const cop_quad *quad = &columns->quad[index];
        space own = place_node(store, columns, &above, index, key);
        if (!(key & COP_KEY_UNBOUNDED)) {
            placed_quad placed = place_box(&own, &quad->box);
            if (!is_seen(&placed, view)) {
                continue;
            }
            if (COP_LIKELY(!(key & (COP_KEY_PARENT | COP_KEY_SPECIAL)))) {
                out = write_quad(&run, out, &placed, &quad->look, key, color);
                continue;
            }
        }
        if (!COP_LIKELY(!(key & COP_KEY_SPECIAL) && visit != last_visit)) {
            found = index;
            break;
        }
        const cop_family *family = columns->family[index];
        if (!COP_LIKELY(!(family->flags & COP_FAMILY_UNTIDY))) {
            visits->count = (uint32_t)(visit - visits->items) + 1;
            cop_family_tidy(store, index);
        }
        uint32_t front = cop_key_material(key) ? cop_family_front(family, columns->rank) : 0;
        if (front == 0) {
            out = write_owner(store, &run, out, &own, index, color, view);
        }
        visit->next = next;
        visit++;
        visit->color_above = color;
        above = own;
        color = cop_color_multiply(color, quad->look.color);
        entries = family->children;
        next = 0;
        cop_lanes_store(&visit->pen.transform.a, cop_lanes_lows(own.x_axis, own.y_axis));
        cop_lanes_store_low(&visit->pen.transform.tx, own.origin, 0);
        visit->pen.color = color;
        visit->pen.global_z = visit[-1].pen.global_z;
        visit->pen.unseen = visit[-1].pen.unseen;
        visit->owner = index;
        visit->end = family->count;
        visit->stop = front ? front : family->count;
        visit->type = COP_VISIT_PLAIN;
        visit->owner_is_due = front > 0;
    }
    visit->next = next;
    visits->count = (uint32_t)(visit - visits->items) + 1;
    end_run(&run, out);
    return found;
}

#endif

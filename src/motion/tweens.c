/* Most actions spend most of their time in one move, turn, scale, fade or delay. Such a step is parked as a row, and a
 * plain loop for each property moves all of them on. */
#include "motion/tweens.h"

#include "motion/easing.h"
#include "motion/timeline.h"
#include "scene/properties.h"

typedef void (*apply_fn)(cop_spot spot, cop_tween_row *row, float eased);

static COP_INLINE void apply_position(cop_spot spot, cop_tween_row *row, float eased) {
    cop_vec2 now = spot.family->position[spot.row];
    cop_vec2 base = {row->base.x + (now.x - row->last.x), row->base.y + (now.y - row->last.y)};
    cop_vec2 next = {base.x + row->way.x * eased, base.y + row->way.y * eased};
    row->base = base;
    row->last = next;
    cop_spot_set_position(spot, next);
}

static COP_INLINE void apply_rotation(cop_spot spot, cop_tween_row *row, float eased) {
    row->base.x += spot.family->rotation[spot.row] - row->last.x;
    row->last.x = row->base.x + row->way.x * eased;
    cop_spot_set_rotation(spot, row->last.x);
}

static COP_INLINE void apply_scale(cop_spot spot, cop_tween_row *row, float eased) {
    cop_spot_set_scale(spot, (cop_vec2){row->base.x + row->way.x * eased, row->base.y + row->way.y * eased});
}

static COP_INLINE void apply_opacity(cop_spot spot, cop_tween_row *row, float eased) {
    cop_spot_set_opacity(spot, row->base.x + row->way.x * eased);
}

/* Always inlined, so that each pool gets a loop of its own with `apply` inside it. */
static COP_INLINE void advance_pool(cop_actions *actions, cop_property property, apply_fn apply) {
    cop_pool *pool = &actions->pools[property];
    cop_store *store = actions->store;
    const cop_slot *slots = store->slots.items;
    cop_tween_row *rows = pool->rows.items;
    uint32_t count = pool->rows.count;
    cop_ticks now = actions->now;
    for (uint32_t i = 0; i < count; i++) {
        cop_tween_row *row = &rows[i];
        float progress = (float)(now - row->start) * row->rate;
        if (!COP_LIKELY(progress < row->limit)) {
            COP_PREFETCH(pool->runs.items[i]);
            actions->work.items[actions->work.count++].object = pool->runs.items[i];
        } else if (apply) {
            if (row->easing != COP_EASE_LINEAR) {
                progress = cop_ease_value((cop_easing)row->easing, 0, progress);
            }
            cop_slot slot = slots[row->node];
            apply((cop_spot){store, slot.family, slot.row, row->node}, row, progress);
        }
    }
}

void cop_tweens_advance(cop_actions *actions) {
    advance_pool(actions, COP_PROPERTY_POSITION, apply_position);
    advance_pool(actions, COP_PROPERTY_ROTATION, apply_rotation);
    advance_pool(actions, COP_PROPERTY_SCALE, apply_scale);
    advance_pool(actions, COP_PROPERTY_OPACITY, apply_opacity);
    advance_pool(actions, COP_PROPERTY_NONE, NULL);
}

/* The one running step, if there are only sequences above it, and when it began. */
static cop_op *find_lone_leaf(cop_run *run, cop_ticks *start) {
    cop_op *op = run->ops;
    *start = 0;
    while (op->verb == COP_VERB_SEQUENCE && op->phase == COP_OP_RUNNING && op->group.cursor != COP_NO_OP) {
        *start += op->group.lap_start;
        op = &run->ops[op->group.cursor];
        *start += op->offset;
    }
    return !cop_op_is_group(op) && op->phase == COP_OP_RUNNING && op->duration > 0 ? op : NULL;
}

/* Fills in what the step does, and returns its pool, or COP_POOL_COUNT. */
static cop_property describe(cop_spot spot, const cop_op *op, cop_tween_row *row) {
    if (op->verb == COP_VERB_DELAY) {
        return COP_PROPERTY_NONE;
    }
    if (op->leaf.target.id || op->curve) {
        return COP_POOL_COUNT;
    }
    if (!cop_leaf_has_claim(spot, op)) {
        return COP_PROPERTY_NONE;
    }
    if (op->verb == COP_VERB_MOVE || op->verb == COP_VERB_ROTATE) {
        row->way = cop_leaf_way(op, op->backwards ? -1.0f : 1.0f);
        row->base = op->leaf.base;
        row->last = op->leaf.last;
    } else if (op->verb == COP_VERB_SCALE || op->verb == COP_VERB_FADE) {
        row->base = (cop_vec2){op->leaf.from[0], op->leaf.from[1]};
        row->way = (cop_vec2){op->leaf.to[0] - row->base.x, op->leaf.to[1] - row->base.y};
    } else {
        return COP_POOL_COUNT;
    }
    row->easing = op->backwards ? cop_easing_mirror((cop_easing)op->easing) : op->easing;
    return cop_leaf_property(op);
}

void cop_tweens_give_up_row(cop_actions *actions, cop_run *run) {
    if (!run->in_pool) {
        return;
    }
    cop_pool *pool = &actions->pools[run->pool];
    pool->rows.items[run->row] = pool->rows.items[--pool->rows.count];
    pool->runs.items[run->row] = pool->runs.items[--pool->runs.count];
    pool->runs.items[run->row]->row = run->row;
    run->in_pool = false;
}

static bool take_row(cop_actions *actions, cop_run *run, cop_property property) {
    cop_pool *pool = &actions->pools[property];
    if (run->in_pool) {
        return true;
    }
    if (!cop_array_reserve(actions->core, &pool->rows, pool->rows.count + 1) ||
        !cop_array_push(actions->core, &pool->runs, run)) {
        return false;
    }
    run->row = pool->rows.count++;
    run->pool = (uint8_t)property;
    run->in_pool = true;
    return true;
}

bool cop_tweens_park(cop_actions *actions, cop_run *run) {
    cop_ticks start = 0;
    cop_op *op = run->speed == 1 && !run->real_time && !run->node_real_time ? find_lone_leaf(run, &start) : NULL;
    cop_tween_row row = {.node = cop_id_index(run->node.id)};
    cop_property property = op ? describe(cop_store_spot(actions->store, row.node), op, &row) : COP_POOL_COUNT;
    if (property != run->pool) {
        cop_tweens_give_up_row(actions, run);
    }
    if (!op || property == COP_POOL_COUNT || !take_row(actions, run, property)) {
        return false;
    }
    run->parked = true;
    run->leaf = (uint16_t)(op - run->ops);
    run->elapsed = actions->now - run->elapsed;
    row.start = run->elapsed + start;
    row.rate = 1 / (float)op->duration;
    /* A run that is due too soon only parks again, so this errs on that side. */
    row.limit = 1 - (float)cop_run_slack(run, start + op->duration) * row.rate - 1e-6f;
    actions->pools[property].rows.items[run->row] = row;
    return true;
}

void cop_tweens_unpark(cop_actions *actions, cop_run *run) {
    const cop_tween_row *row = &actions->pools[run->pool].rows.items[run->row];
    cop_op *op = &run->ops[run->leaf];
    if (run->pool <= COP_PROPERTY_ROTATION) {
        op->leaf.base = row->base;
        op->leaf.last = row->last;
    }
    op->leaf.progress = NAN;
    run->parked = false;
    run->elapsed = (run->due ? actions->before : actions->now) - run->elapsed;
    if (!run->due) {
        run->frame = actions->tweened_frame;
    }
}

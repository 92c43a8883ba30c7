/* Moves runs into the pools of tweens, and out again. */
#include "motion/easing.h"
#include "motion/timeline.h"
#include "motion/tweens.h"

/* One row, taken out of its block. */
typedef struct tween {
    double start;
    float rate, limit;
    uint8_t easing;
    cop_node node;
    bool waiting;
    cop_vec2 values[COP_TWEEN_VALUES];
} tween;

static tween read_row(cop_actions *actions, cop_property property, uint32_t row) {
    cop_tween_block *block = &actions->pools[property].blocks.items[row / COP_LANES];
    size_t lane = row % COP_LANES;
    tween taken = {block->start[lane], block->rate[lane], block->limit[lane], block->easing[lane], block->node[lane]};
    taken.waiting = block->waiting >> lane & 1;
    for (size_t i = 0; i < COP_TWEEN_VALUES; i++) {
        const float *value = cop_tween_value(block, property, i, lane);
        taken.values[i] = (cop_vec2){value[0], cop_tween_floats(property) == 2 ? value[1] : 0};
    }
    return taken;
}

static void write_row(cop_actions *actions, cop_property property, uint32_t row, const tween *given) {
    cop_tween_block *block = &actions->pools[property].blocks.items[row / COP_LANES];
    size_t lane = row % COP_LANES;
    block->start[lane] = given->start;
    block->rate[lane] = given->rate;
    block->limit[lane] = given->limit;
    block->easing[lane] = given->easing;
    block->node[lane] = given->node;
    block->waiting = (uint8_t)((block->waiting & ~(1U << lane)) | (unsigned)given->waiting << lane);
    for (size_t i = 0; i < COP_TWEEN_VALUES; i++) {
        float *value = cop_tween_value(block, property, i, lane);
        value[cop_tween_floats(property) - 1] = given->values[i].y;
        value[0] = given->values[i].x;
    }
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

static cop_vec2 way_of(const cop_op *op) {
    return cop_leaf_way(op, op->backwards ? -1.0f : 1.0f);
}

static uint8_t easing_of(const cop_op *op) {
    return op->backwards ? (uint8_t)cop_easing_mirror((cop_easing)op->easing) : op->easing;
}

/* Fills in what the step does, and returns its pool, or COP_POOL_COUNT. */
static cop_property describe(cop_spot spot, const cop_op *op, tween *row) {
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
        row->values[COP_TWEEN_WAY] = way_of(op);
        row->values[COP_TWEEN_BASE] = op->leaf.base;
        row->values[COP_TWEEN_LAST] = op->leaf.last;
    } else if (op->verb == COP_VERB_SCALE || op->verb == COP_VERB_FADE) {
        row->values[COP_TWEEN_BASE] = (cop_vec2){op->leaf.from[0], op->leaf.from[1]};
        row->values[COP_TWEEN_WAY] =
            (cop_vec2){op->leaf.to[0] - row->values[COP_TWEEN_BASE].x, op->leaf.to[1] - row->values[COP_TWEEN_BASE].y};
    } else {
        return COP_POOL_COUNT;
    }
    row->easing = easing_of(op);
    return cop_leaf_property(op);
}

void cop_tweens_give_up_row(cop_actions *actions, cop_run *run) {
    if (!run->in_pool) {
        return;
    }
    cop_pool *pool = &actions->pools[run->pool];
    uint32_t last = --pool->ends.count;
    tween moved = read_row(actions, run->pool, last);
    write_row(actions, run->pool, run->row, &moved);
    write_row(actions, run->pool, last, &(tween){0});
    pool->ends.items[run->row] = pool->ends.items[last];
    pool->ends.items[run->row].run->row = run->row;
    run->in_pool = false;
}

static bool take_row(cop_actions *actions, cop_run *run, cop_property property) {
    cop_pool *pool = &actions->pools[property];
    if (run->in_pool) {
        return true;
    }
    bool has_lane = pool->ends.count < pool->blocks.count * COP_LANES;
    if ((!has_lane && !cop_array_push(actions->core, &pool->blocks, (cop_tween_block){0})) ||
        !cop_array_push(actions->core, &pool->ends, (cop_tween_end){0})) {
        return false;
    }
    run->row = pool->ends.count - 1;
    run->pool = (uint8_t)property;
    run->in_pool = true;
    return true;
}

/* If the whole action is an endless loop of one or two plain moves or turns: the step that follows `op`. */
static const cop_op *find_other_of_pair(const cop_run *run, const cop_op *op) {
    enum { MOST_OPS = 4 };
    if (run->op_count > MOST_OPS || run->ops[0].verb != COP_VERB_SEQUENCE || run->ops[0].group.laps != COP_ENDLESS ||
        (op->verb != COP_VERB_MOVE && op->verb != COP_VERB_ROTATE)) {
        return NULL;
    }
    const cop_op *other = op;
    for (const cop_op *each = &run->ops[1]; each < &run->ops[run->op_count]; each++) {
        if (each->verb == COP_VERB_SEQUENCE && each->group.laps == 1 && each->duration > 0) {
            continue;
        }
        if (each->verb != op->verb || each->absolute || each->curve || each->leaf.target.id || each->duration == 0 ||
            (each != op && other != op)) {
            return NULL;
        }
        other = each != op ? each : other;
    }
    return run->ops[0].group.length < COP_TICKS_NEVER ? other : NULL;
}

static cop_tween_end describe_end(cop_run *run, const cop_op *op, cop_ticks start) {
    const cop_op *other = find_other_of_pair(run, op);
    if (!other) {
        return (cop_tween_end){.run = run};
    }
    return (cop_tween_end){run, start, op->duration, other->duration, way_of(other), easing_of(other)};
}

/* Points the tree of an endless pair at the step that began at `time`, which its row may have gone on to. */
static cop_op *seek_pair(cop_run *run, cop_ticks time) {
    cop_op *op = run->ops;
    while (cop_op_is_group(op)) {
        op->phase = COP_OP_RUNNING;
        op->group.lap = 0;
        op->group.lap_start = time - time % op->group.length;
        time %= op->group.length;
        uint16_t child = op->group.first;
        for (; run->ops[child].offset + run->ops[child].duration <= time; child = run->ops[child].sibling) {
            run->ops[child].phase = COP_OP_DONE;
        }
        op->group.cursor = child;
        op = &run->ops[child];
        time -= op->offset;
    }
    op->phase = COP_OP_RUNNING;
    return op;
}

bool cop_tweens_park(cop_actions *actions, cop_run *run) {
    cop_ticks start = 0;
    cop_op *op = run->speed == 1 && !run->real_time && !run->node_real_time ? find_lone_leaf(run, &start) : NULL;
    tween row = {.node = run->node};
    cop_property property =
        op ? describe(cop_store_spot(actions->store, cop_id_index(row.node.id)), op, &row) : COP_POOL_COUNT;
    row.waiting = property == COP_PROPERTY_NONE;
    property = row.waiting && run->in_pool ? (cop_property)run->pool : property;
    if (property != run->pool) {
        cop_tweens_give_up_row(actions, run);
    }
    if (!op || property == COP_POOL_COUNT || !take_row(actions, run, property)) {
        return false;
    }
    run->parked = true;
    run->leaf = (uint16_t)(op - run->ops);
    run->elapsed = actions->now - run->elapsed;
    row.start = (double)(run->elapsed + start);
    row.rate = 1 / (float)op->duration;
    row.limit = cop_tween_limit(op->duration, cop_run_slack(run, start + op->duration));
    actions->pools[property].ends.items[run->row] = describe_end(run, op, run->elapsed + start);
    write_row(actions, property, run->row, &row);
    return true;
}

void cop_tweens_unpark(cop_actions *actions, cop_run *run) {
    const cop_tween_end *end = &actions->pools[run->pool].ends.items[run->row];
    cop_op *op = end->other_duration > 0 ? seek_pair(run, end->start - run->elapsed) : &run->ops[run->leaf];
    tween row = read_row(actions, run->pool, run->row);
    if (run->pool <= COP_PROPERTY_ROTATION && !row.waiting) {
        op->leaf.base = row.values[COP_TWEEN_BASE];
        op->leaf.last = row.values[COP_TWEEN_LAST];
    }
    op->leaf.progress = NAN;
    run->parked = false;
    run->elapsed = (run->due ? actions->before : actions->now) - run->elapsed;
    if (!run->due) {
        run->frame = actions->tweened_frame;
    }
}

/* Most actions spend most of their time in one move, turn, scale, fade or delay. Such a step is parked as a row in the
 * pool for its property, and one loop moves a whole pool on, a block of rows at a time. */
#include "motion/tweens.h"

#include "motion/easing.h"
#include "motion/easing_lanes.h"
#include "scene/properties.h"

static COP_INLINE void apply_lane(cop_store *store, cop_tween_block *block, cop_property property, size_t lane,
                                  float eased) {
    cop_spot spot = cop_store_spot(store, cop_id_index(block->node[lane].id));
    const float *way = cop_tween_value(block, property, COP_TWEEN_WAY, lane);
    float *base = cop_tween_value(block, property, COP_TWEEN_BASE, lane);
    float *last = cop_tween_value(block, property, COP_TWEEN_LAST, lane);
    if (property == COP_PROPERTY_POSITION) {
        base[0] += cop_spot_position(spot).x - last[0];
        base[1] += cop_spot_position(spot).y - last[1];
    } else if (property == COP_PROPERTY_ROTATION) {
        base[0] += cop_spot_rotation(spot) - last[0];
    }
    for (size_t i = 0; i < cop_tween_floats(property); i++) {
        last[i] = way[i] * eased + base[i];
    }
    switch (property) {
    case COP_PROPERTY_POSITION: cop_spot_set_position(spot, (cop_vec2){last[0], last[1]}); break;
    case COP_PROPERTY_ROTATION: cop_spot_set_rotation(spot, last[0]); break;
    case COP_PROPERTY_SCALE: cop_spot_set_scale(spot, (cop_vec2){last[0], last[1]}); break;
    default: cop_spot_set_opacity(spot, last[0]); break;
    }
}

static COP_INLINE cop_lanes ease_block(const cop_tween_block *block, cop_lanes progress) {
    static const uint8_t linear[COP_LANES];
    return memcmp(block->easing, linear, sizeof linear) == 0 ? progress : cop_ease_lanes(block->easing, progress);
}

/* Goes on to the other step of an endless pair, if this one is over. Returns false if that would be over too. */
static COP_INLINE bool turn_over(cop_actions *actions, cop_tween_block *block, cop_property property, size_t lane,
                                 cop_tween_end *end) {
    cop_ticks slack = cop_ticks_slack(end->duration + end->other_duration);
    cop_ticks beyond = actions->now + slack - (end->start + end->duration);
    if (beyond < 0 || beyond >= end->other_duration) {
        return beyond < 0;
    }
    apply_lane(actions->store, block, property, lane, 1);
    float *way = cop_tween_value(block, property, COP_TWEEN_WAY, lane);
    size_t size = cop_tween_floats(property) * sizeof(float);
    cop_tween_end next = {end->run, end->start + end->duration, end->other_duration, end->duration,
                          .other_easing = block->easing[lane]};
    memcpy(&next.other_way, way, size);
    memcpy(way, &end->other_way, size);
    memcpy(cop_tween_value(block, property, COP_TWEEN_BASE, lane),
           cop_tween_value(block, property, COP_TWEEN_LAST, lane), size);
    block->easing[lane] = end->other_easing;
    block->start[lane] = (double)next.start;
    block->rate[lane] = 1 / (float)next.duration;
    block->limit[lane] = cop_tween_limit(next.duration, slack);
    *end = next;
    return true;
}

/* Deals with the rows that have been noted on the work list from `first` on, and leaves there the runs that are due.
 * They are far apart in memory, and in a loop of their own the waits for them overlap. */
static COP_INLINE void finish_rows(cop_actions *actions, cop_property property, uint32_t first) {
    const cop_pool *pool = &actions->pools[property];
    cop_sort_item *work = actions->work.items;
    uint32_t count = actions->work.count;
    actions->work.count = first;
    for (uint32_t i = first; i < count; i++) {
        COP_PREFETCH(&pool->ends.items[work[i].index]);
    }
    for (uint32_t i = first; i < count; i++) {
        cop_tween_end *end = &pool->ends.items[work[i].index];
        cop_tween_block *block = &pool->blocks.items[work[i].index / COP_LANES];
        size_t lane = work[i].index % COP_LANES;
        if (property <= COP_PROPERTY_ROTATION && end->other_duration > 0 &&
            turn_over(actions, block, property, lane, end)) {
            float progress = cop_clamp_unit((float)(actions->now - end->start) * block->rate[lane]);
            apply_lane(actions->store, block, property, lane,
                       cop_ease_value((cop_easing)block->easing[lane], 0, progress));
        } else {
            work[actions->work.count++].object = end->run;
        }
    }
}

/* Always inlined, so that each pool gets a loop of its own. */
static COP_INLINE void advance_pool(cop_actions *actions, cop_property property) {
    cop_store *store = actions->store;
    double now = (double)actions->now;
    cop_tween_block *block = actions->pools[property].blocks.items;
    uint32_t count = actions->pools[property].ends.count;
    uint32_t first_noted = actions->work.count;
    for (uint32_t first = 0; first < count; first += COP_LANES, block++) {
        cop_lanes progress = cop_lanes_mul(cop_lanes_since(now, block->start), cop_lanes_load(block->rate));
        /* A lane that is not in use has a limit of zero. */
        unsigned going = cop_lanes_signs(cop_lanes_less(progress, cop_lanes_load(block->limit)));
        if (going == COP_ALL_LANES && block->waiting == COP_ALL_LANES) {
            continue;
        }
        cop_lanes eased = ease_block(block, progress);
        float shares[COP_LANES];
        cop_lanes_store(shares, eased);
        for (uint32_t lane = 0; lane < COP_LANES && first + lane < count; lane++) {
            if (!(going >> lane & 1)) {
                actions->work.items[actions->work.count++].index = first + lane;
            } else if (property != COP_PROPERTY_NONE && !(block->waiting >> lane & 1)) {
                apply_lane(store, block, property, lane, shares[lane]);
            }
        }
    }
    finish_rows(actions, property, first_noted);
}

void cop_tweens_advance(cop_actions *actions) {
    advance_pool(actions, COP_PROPERTY_POSITION);
    advance_pool(actions, COP_PROPERTY_ROTATION);
    advance_pool(actions, COP_PROPERTY_SCALE);
    advance_pool(actions, COP_PROPERTY_OPACITY);
    advance_pool(actions, COP_PROPERTY_NONE);
}

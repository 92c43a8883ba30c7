/* The flush, a block of neighbouring nodes at a time. It is compiled once for each width of lanes.
 *
 * What is cheap is worked out again for the whole block, changed or not. Those loops have a fixed length and no
 * branches, so that the compiler runs them in lanes too. Only `scene` may use it. */
#ifndef COP_SCENE_FLUSH_LANES_H
#define COP_SCENE_FLUSH_LANES_H

#include "base/simd.h"
#include "scene/extra.h"
#include "scene/key.h"
#include "scene/still.h"

enum {
    TURN_CHANGES = COP_CHANGE_ROTATION | COP_CHANGE_TURN_LAG,
    KEY_CHANGES = COP_CHANGE_SKEW | COP_CHANGE_BOX | COP_CHANGE_LOOKS | COP_CHANGE_FLAGS | COP_CHANGE_PARENT |
                  COP_CHANGE_CHILDREN,
};

/* A bit for each node of the block that has one of those changes. */
static COP_INLINE unsigned nodes_with(const uint16_t *changes, unsigned wanted) {
    uint16_t nodes = 0;
    for (size_t i = 0; i < COP_NODE_BLOCK; i++) {
        nodes |= (uint16_t)(cop_block_bits[i] & -((changes[i] & (uint16_t)wanted) != 0));
    }
    return nodes;
}

static COP_INLINE void update_turns(const cop_store *store, size_t first) {
    const cop_columns *columns = &store->columns;
    for (size_t index = first; index < first + COP_NODE_BLOCK; index += COP_LANES) {
        cop_lanes degrees = cop_lanes_load(&columns->rotation[index]);
        if (columns->rotation_lag) {
            cop_lanes lag = cop_lanes_load(&columns->rotation_lag[index]);
            degrees = cop_lanes_mul_add(lag, cop_lanes_splat(store->lag_share), degrees);
        }
        cop_lanes sine;
        cop_lanes cosine;
        cop_lanes_sin_cos(degrees, &sine, &cosine);
        COP_UNROLL
        for (unsigned group = 0; group < COP_LANES / COP_GROUP; group++) {
            cop_vec2 *turns = &columns->turn[index + (size_t)group * COP_GROUP];
            cop_lanes_store_group(&turns[0], cop_lanes_zip_low(cosine, sine), group);
            cop_lanes_store_group(&turns[2], cop_lanes_zip_high(cosine, sine), group);
        }
    }
}

static COP_INLINE void update_warps(uint32_t *restrict keys, const cop_vec2 *restrict turns,
                                    const cop_vec2 *restrict scales) {
    for (size_t i = 0; i < COP_NODE_BLOCK; i++) {
        uint32_t warped = (turns[i].x != 1) | (turns[i].y != 0) | (scales[i].x != 1) | (scales[i].y != 1);
        keys[i] = (keys[i] & ~(uint32_t)COP_KEY_WARPED) | warped * COP_KEY_WARPED;
    }
}

/* Premultiplies each tint, as cop_color_premultiply does, but two channels at a time. */
static COP_INLINE void update_colors(const cop_columns *columns, size_t first) {
    const uint32_t pair = 0x00FF00FF;
    const float *restrict opacities = &columns->opacity[first];
    uint32_t keys[COP_NODE_BLOCK];
    uint32_t colors[COP_NODE_BLOCK];
    memcpy(keys, &columns->key[first], sizeof keys);
    memcpy(colors, &columns->tint[first], sizeof colors);
    for (size_t i = 0; i < COP_NODE_BLOCK; i++) {
        int32_t own = colors[i] >> 24 > COP_FADED_OUT ? (int32_t)(colors[i] >> 24) : 0;
        uint32_t alpha = (uint32_t)(int32_t)((float)own * opacities[i] + 0.5f);
        uint32_t red_blue = (colors[i] & pair) * alpha + 0x00800080;
        uint32_t green = (colors[i] >> 8 & 0xFF) * alpha + 0x80;
        red_blue = (red_blue + (red_blue >> 8 & pair)) >> 8 & pair;
        colors[i] = red_blue | ((green + (green >> 8)) & 0xFF00) | alpha << 24;
        keys[i] = (keys[i] & ~(uint32_t)COP_KEY_TRANSPARENT) | (uint32_t)(alpha == 0) * COP_KEY_TRANSPARENT;
    }
    memcpy(&columns->key[first], keys, sizeof keys);
    cop_quad *quads = &columns->quad[first];
    COP_UNROLL
    for (size_t i = 0; i < COP_NODE_BLOCK; i++) {
        memcpy(&quads[i].look.color, &colors[i], sizeof colors[i]);
    }
}

/* A camera's effects and its children, which are its HUD, are drawn although the walk never reaches the camera. */
static bool is_running_camera(cop_spot spot) {
    return (cop_spot_flags(spot) & COP_FLAG_CAMERA) && cop_spot_stage(spot) != COP_STAGE_OUT &&
           !(cop_spot_state(spot) & COP_STATE_UNSEEN);
}

/* For an owner that is hidden, or whose family may have been measured. Returns whether the change goes further up. */
static COP_NO_INLINE bool pass_hidden_or_still(cop_store *store, uint32_t owner) {
    if (store->columns.family[owner]->flags & COP_FAMILY_STILL) {
        cop_still_forget(store, owner);
    }
    bool is_hidden = store->columns.key[owner] & COP_KEY_SKIPPED;
    if (is_hidden && (owner == COP_TOP_NODE || is_running_camera(cop_store_spot(store, owner)))) {
        cop_request_redraw(store->core);
    }
    return !is_hidden;
}

/* Something beneath `owner` has changed. That goes up the tree, once in an epoch, until it meets a hidden node or
 * reaches the screen. */
static COP_INLINE void pass_up(cop_store *store, size_t owner) {
    const cop_columns *columns = &store->columns;
    const uint32_t epoch = store->epoch;
    for (uint32_t age; (age = epoch - columns->changed_at[owner]) > 0; owner = columns->parent[owner]) {
        columns->changed_at[owner] = epoch;
        if (!COP_LIKELY(age <= COP_STILL_FRAMES && !(columns->key[owner] & COP_KEY_SKIPPED)) &&
            !pass_hidden_or_still(store, (uint32_t)owner)) {
            return;
        }
    }
}

static COP_INLINE void update_keys(cop_store *store, uint32_t first, const uint16_t *changes) {
    for (unsigned nodes = nodes_with(changes, KEY_CHANGES); nodes; nodes &= nodes - 1) {
        uint32_t index = first + cop_lowest_bit(nodes);
        bool was_drawn = !(store->columns.key[index] & COP_KEY_SKIPPED);
        cop_key_update(store, index);
        if (!was_drawn && is_running_camera(cop_store_spot(store, index))) {
            cop_request_redraw(store->core);
        }
        if (changes[index - first] & COP_CHANGE_CHILDREN) {
            /* A y-sorting node that has lost its mask joins the sort outside it. */
            store->order_changes += (store->columns.key[index] & COP_KEY_Y_SORTS) != 0;
            pass_up(store, index);
            /* A plain node counts as hidden while it has no children. So the change may have stopped at it: just now if
             * its last child has gone, or earlier in this epoch if its first has come. */
            if (was_drawn || !(store->columns.key[index] & COP_KEY_SKIPPED)) {
                pass_up(store, cop_store_parent(store, index));
            }
        }
    }
}

static COP_INLINE bool are_siblings(const uint32_t *parents) {
    cop_lanes same = cop_lanes_splat_bits(UINT32_MAX);
    COP_UNROLL
    for (size_t i = 0; i < COP_NODE_BLOCK; i += COP_LANES) {
        same = cop_lanes_and(same, cop_lanes_same_bits(cop_lanes_load(&parents[i]), cop_lanes_splat_bits(parents[0])));
    }
    return cop_lanes_signs(same) == COP_ALL_LANES;
}

/* Returns whether the parent sorts by y. */
static COP_INLINE bool tell_parent(cop_store *store, uint32_t parent) {
    pass_up(store, parent);
    return store->columns.key[parent] & COP_KEY_Y_SORTS;
}

static COP_INLINE bool tell_parents(cop_store *store, uint32_t first, const uint16_t *changes) {
    const uint32_t *parents = &store->columns.parent[first];
    bool reordered = false;
    for (unsigned nodes = nodes_with(changes, ~(unsigned)COP_CHANGE_CHILDREN); nodes; nodes &= nodes - 1) {
        reordered |= tell_parent(store, parents[cop_lowest_bit(nodes)]);
    }
    return reordered;
}

static COP_INLINE bool is_any_followed(const uint32_t *keys) {
    cop_lanes none = cop_lanes_splat_bits(UINT32_MAX);
    COP_UNROLL
    for (size_t i = 0; i < COP_NODE_BLOCK; i += COP_LANES) {
        cop_lanes followed = cop_lanes_and(cop_lanes_load(&keys[i]), cop_lanes_splat_bits(COP_KEY_FOLLOWED));
        none = cop_lanes_and(none, cop_lanes_same_bits(followed, cop_lanes_splat_bits(0)));
    }
    return cop_lanes_signs(none) != COP_ALL_LANES;
}

static COP_INLINE unsigned all_changes(const uint16_t *changes) {
    uint64_t words[COP_NODE_BLOCK * sizeof *changes / sizeof(uint64_t)];
    uint64_t all = 0;
    COP_UNROLL
    for (size_t i = 0; i < COP_COUNT_OF(words); i++) {
        memcpy(&words[i], (const char *)changes + i * sizeof *words, sizeof *words);
        all |= words[i];
    }
    all |= all >> 32;
    return (uint16_t)(all | all >> 16);
}

static COP_INLINE void tell_followers(cop_store *store, uint32_t first, const uint16_t *changes) {
    const uint32_t *keys = &store->columns.key[first];
    unsigned followed = 0;
    for (unsigned nodes = nodes_with(changes, UINT16_MAX); nodes; nodes &= nodes - 1) {
        uint32_t i = cop_lowest_bit(nodes);
        if (keys[i] & COP_KEY_FOLLOWED) {
            const cop_extra *extra = store->columns.record[first + i].extra;
            COP_PREFETCH(extra->attachments);
            COP_PREFETCH(&extra->first_followed);
            followed |= 1U << i;
        }
    }
    for (; followed; followed &= followed - 1) {
        cop_followed_notify(store, first + cop_lowest_bit(followed));
    }
}

static COP_INLINE void refresh_block(cop_store *store, uint32_t first, unsigned all) {
    cop_columns *columns = &store->columns;
    if (all & TURN_CHANGES) {
        update_turns(store, first);
    }
    if (all & (TURN_CHANGES | COP_CHANGE_SCALE)) {
        update_warps(&columns->key[first], &columns->turn[first], &columns->scale[first]);
    }
    if (all & COP_CHANGE_COLOR) {
        update_colors(columns, first);
    }
    if (all & KEY_CHANGES) {
        update_keys(store, first, &columns->changes[first]);
    }
}

static COP_INLINE void clear_block(cop_columns *columns, size_t block) {
    memset(&columns->changes[block * COP_NODE_BLOCK], 0, COP_NODE_BLOCK * sizeof *columns->changes);
    columns->block_changed[block] = false;
}

static inline void flush(cop_store *store) {
    cop_columns *columns = &store->columns;
    uint32_t *blocks = columns->changed_blocks;
    uint32_t followed_count = 0;
    bool reordered = false;
    for (uint32_t listed = 0, count = columns->changed_block_count; listed < count; listed++) {
        uint32_t block = blocks[listed];
        uint32_t first = block * COP_NODE_BLOCK;
        unsigned all = all_changes(&columns->changes[first]);
        if (all & ~(unsigned)COP_CHANGE_POSITION) {
            refresh_block(store, first, all);
        }
        uint32_t parent = all & COP_CHANGE_PARENT ? 0 : columns->block_parent[block];
        bool is_followed = !parent && is_any_followed(&columns->key[first]);
        if (!parent) {
            parent = !is_followed && are_siblings(&columns->parent[first]) ? columns->parent[first] : 0;
            columns->block_parent[block] = parent;
        }
        if (all & ~(unsigned)COP_CHANGE_CHILDREN) {
            reordered |= parent ? tell_parent(store, parent) : tell_parents(store, first, &columns->changes[first]);
        }
        if (is_followed) {
            blocks[followed_count++] = block;
        } else {
            clear_block(columns, block);
        }
    }
    store->order_changes += reordered;
    for (uint32_t listed = 0; listed < followed_count; listed++) {
        tell_followers(store, blocks[listed] * COP_NODE_BLOCK,
                       &columns->changes[(size_t)blocks[listed] * COP_NODE_BLOCK]);
    }
    for (uint32_t listed = 0; listed < followed_count; listed++) {
        clear_block(columns, blocks[listed]);
    }
    columns->changed_block_count = 0;
}

#endif

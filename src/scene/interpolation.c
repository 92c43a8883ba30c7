/* Keeps how far each interpolated node moved in the last fixed step. It is drawn that far back, less and less as the
 * next step nears. Keeping the difference, and not the old pose, lets other changes show at once.
 *
 * The work goes a block of neighbouring nodes at a time, in loops that the compiler can run in lanes. A node that is
 * not interpolated has no lag, except during a step, when no lag is used. */
#include "scene/interpolation.h"

#include "scene/properties.h"

static uint16_t lag_changes(const cop_lag_block *block) {
    return block->turning ? COP_CHANGE_LAG | COP_CHANGE_TURN_LAG : COP_CHANGE_LAG;
}

/* Notes a change for each node of the block that trails. */
static COP_INLINE void note_lag(cop_columns *columns, uint32_t number) {
    uint16_t *changes = &columns->changes[(size_t)number * COP_NODE_BLOCK];
    uint16_t nodes = columns->lag_block[number].trailing;
    uint16_t change = lag_changes(&columns->lag_block[number]);
    if (nodes) {
        for (size_t i = 0; i < COP_NODE_BLOCK; i++) {
            changes[i] |= (uint16_t)(change & -((nodes & cop_block_bits[i]) != 0));
        }
        cop_columns_note_block(columns, number);
    }
}

static void catch_up(cop_spot spot) {
    cop_columns *columns = &spot.store->columns;
    cop_lag_block *block = &columns->lag_block[spot.index / COP_NODE_BLOCK];
    uint16_t bit = cop_block_bits[spot.index % COP_NODE_BLOCK];
    bool in_step = spot.store->in_fixed_step;
    columns->position_lag[spot.index] = in_step ? cop_spot_position(spot) : (cop_vec2){0, 0};
    columns->rotation_lag[spot.index] = in_step ? cop_spot_rotation(spot) : 0;
    if (block->trailing & bit) {
        block->trailing &= (uint16_t)~bit;
        cop_spot_changed(spot, lag_changes(block));
    }
}

void cop_interpolation_forget(cop_spot spot) {
    catch_up(spot);
    spot.store->columns.lag_block[spot.index / COP_NODE_BLOCK].interpolated &=
        (uint16_t)~cop_block_bits[spot.index % COP_NODE_BLOCK];
}

static bool remember(cop_spot spot) {
    cop_columns *columns = &spot.store->columns;
    if (!columns->lag_block && !cop_columns_add_set(spot.store->core, columns, COP_COLUMNS_LAG)) {
        return false;
    }
    cop_lag_block *block = &columns->lag_block[spot.index / COP_NODE_BLOCK];
    if (!block->listed) {
        block->listed = true;
        columns->lag_blocks[columns->lag_block_count++] = spot.index / COP_NODE_BLOCK;
    }
    block->interpolated |= cop_block_bits[spot.index % COP_NODE_BLOCK];
    catch_up(spot);
    return true;
}

void cop_node_set_interpolated(cop_node node, bool interpolated) {
    cop_spot spot;
    if (!cop_node_require(node, __func__, &spot) ||
        interpolated == ((cop_spot_flags(spot) & COP_FLAG_INTERPOLATED) != 0)) {
        return;
    }
    if (!interpolated) {
        cop_interpolation_forget(spot);
    } else if (!remember(spot)) {
        cop_error_memory(spot.store->core, __func__);
        return;
    }
    cop_spot_set_flags(spot, COP_FLAG_INTERPOLATED, interpolated);
}

bool cop_node_is_interpolated(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) && (cop_spot_flags(spot) & COP_FLAG_INTERPOLATED);
}

void cop_node_reset_interpolation(cop_node node) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot) && (cop_spot_flags(spot) & COP_FLAG_INTERPOLATED)) {
        catch_up(spot);
    }
}

void cop_interpolation_begin_step(cop_store *store) {
    cop_columns *columns = &store->columns;
    uint32_t kept = 0;
    for (uint32_t listed = 0; listed < columns->lag_block_count; listed++) {
        uint32_t number = columns->lag_blocks[listed];
        cop_lag_block *block = &columns->lag_block[number];
        size_t first = (size_t)number * COP_NODE_BLOCK;
        block->listed = block->interpolated != 0;
        if (block->listed) {
            columns->lag_blocks[kept++] = number;
            note_lag(columns, number);
            block->trailing = 0;
            memcpy(&columns->position_lag[first], &columns->position[first], COP_NODE_BLOCK * sizeof(cop_vec2));
            memcpy(&columns->rotation_lag[first], &columns->rotation[first], COP_NODE_BLOCK * sizeof(float));
        }
    }
    columns->lag_block_count = kept;
    store->in_fixed_step = true;
    store->lag_share = 0;
}

/* Turns the values that a step began with into lags. */
static COP_INLINE void take_differences(cop_vec2 *restrict position_lags, float *restrict rotation_lags,
                                        const cop_vec2 *restrict positions, const float *restrict rotations,
                                        cop_lag_block *block) {
    uint32_t turned_far = 0;
    for (size_t i = 0; i < COP_NODE_BLOCK; i++) {
        position_lags[i].x -= positions[i].x;
        position_lags[i].y -= positions[i].y;
        rotation_lags[i] -= rotations[i];
        turned_far |= fabsf(rotation_lags[i]) > 180;
    }
    for (size_t i = 0; turned_far && i < COP_NODE_BLOCK; i++) {
        rotation_lags[i] = cop_angle_between(0, rotation_lags[i]);
    }
    for (unsigned others = (uint16_t)~block->interpolated; others; others &= others - 1) {
        position_lags[cop_lowest_bit(others)] = (cop_vec2){0, 0};
        rotation_lags[cop_lowest_bit(others)] = 0;
    }
    uint32_t trailing = 0;
    uint32_t turning = 0;
    for (size_t i = 0; i < COP_NODE_BLOCK; i++) {
        uint32_t trails = (position_lags[i].x != 0) | (position_lags[i].y != 0) | (rotation_lags[i] != 0);
        trailing |= cop_block_bits[i] & -trails;
        turning |= rotation_lags[i] != 0;
    }
    block->trailing = (uint16_t)trailing;
    block->turning = turning;
}

void cop_interpolation_end_step(cop_store *store) {
    cop_columns *columns = &store->columns;
    for (uint32_t listed = 0; listed < columns->lag_block_count; listed++) {
        cop_lag_block *block = &columns->lag_block[columns->lag_blocks[listed]];
        size_t first = (size_t)columns->lag_blocks[listed] * COP_NODE_BLOCK;
        take_differences(&columns->position_lag[first], &columns->rotation_lag[first], &columns->position[first],
                         &columns->rotation[first], block);
    }
    store->in_fixed_step = false;
}

void cop_interpolation_set_fraction(cop_store *store, float fraction) {
    cop_columns *columns = &store->columns;
    if (store->lag_share == 1 - fraction) {
        return;
    }
    store->lag_share = 1 - fraction;
    for (uint32_t listed = 0; listed < columns->lag_block_count; listed++) {
        note_lag(columns, columns->lag_blocks[listed]);
    }
}

/* Reads and sets one property of COP_LANES nodes at once, whose indices are consecutive. Some of them may have died.
 *
 * The values of a position or a scale are x and y in turn, and so fill two sets of lanes. */
#ifndef COP_SCENE_PROPERTY_LANES_H
#define COP_SCENE_PROPERTY_LANES_H

#include "base/simd.h"
#include "scene/spot.h"

typedef enum cop_lane_property {
    COP_LANES_POSITION,
    COP_LANES_ROTATION,
    COP_LANES_SCALE,
    COP_LANES_OPACITY,
} cop_lane_property;

/* For `scene` alone. */
static COP_INLINE float *cop_spots_column(cop_spot first, cop_lane_property property) {
    const cop_columns *columns = &first.store->columns;
    switch (property) {
    case COP_LANES_POSITION: return (float *)&columns->position[first.index];
    case COP_LANES_ROTATION: return &columns->rotation[first.index];
    case COP_LANES_SCALE: return (float *)&columns->scale[first.index];
    default: return &columns->opacity[first.index];
    }
}

/* For `scene` alone: as cop_spot_changed, for each node whose bit is set in `which`. */
static COP_INLINE void cop_spots_changed(cop_spot first, unsigned which, unsigned change) {
    cop_columns *columns = &first.store->columns;
    /* The changes of four nodes are one word. */
    static const uint16_t ones[1 << COP_GROUP][COP_GROUP] = {
        {0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 0}, {1, 0, 1, 0}, {0, 1, 1, 0}, {1, 1, 1, 0},
        {0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}, {1, 1, 0, 1}, {0, 0, 1, 1}, {1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 1, 1},
    };
    uint16_t *changes = &columns->changes[first.index];
    COP_UNROLL
    for (size_t i = 0; i < COP_LANES; i += COP_GROUP) {
        uint64_t noted;
        uint64_t wanted;
        memcpy(&noted, &changes[i], sizeof noted);
        memcpy(&wanted, ones[(which >> i) % COP_COUNT_OF(ones)], sizeof wanted);
        noted |= wanted * change;
        memcpy(&changes[i], &noted, sizeof noted);
    }
    cop_columns_note_block(columns, first.index / COP_NODE_BLOCK);
    cop_columns_note_block(columns, (first.index + COP_LANES - 1) / COP_NODE_BLOCK);
}

/* For one node whose property is about to be read and set. */
static COP_INLINE void cop_spot_prefetch(cop_spot spot, cop_lane_property property) {
    COP_PREFETCH(cop_spots_column(spot, property));
    COP_PREFETCH(&spot.store->columns.changes[spot.index]);
}

/* For a node whose kind or attachments are about to be read. The second reads what the first fetches. */
static COP_INLINE void cop_spot_prefetch_record(cop_spot spot) {
    COP_PREFETCH(&cop_record_of(spot)->kind);
    COP_PREFETCH(&cop_record_of(spot)->extra);
    COP_PREFETCH(&spot.store->columns.generation[spot.index]);
}

static COP_INLINE void cop_spot_prefetch_extra(cop_spot spot) {
    const cop_extra *extra = cop_record_of(spot)->extra;
    if (extra) {
        COP_PREFETCH(&extra->custom);
    }
}

/* `part` is 0, or for the second half of a position or a scale 1. */
static COP_INLINE cop_lanes cop_spots_get(cop_spot first, cop_lane_property property, size_t part) {
    return cop_lanes_load(cop_spots_column(first, property) + part * COP_LANES);
}

/* Sets the property of the living nodes whose bits are set in `which`. The others' values must be as cop_spots_get gave
 * them. Returns false, and changes nothing, if any value is one that a single setter would refuse or rework. */
static COP_INLINE bool cop_spots_set(cop_spot first, cop_lane_property property, const cop_lanes *values,
                                     unsigned which) {
    static const uint16_t changes[] = {COP_CHANGE_POSITION, COP_CHANGE_ROTATION, COP_CHANGE_SCALE, COP_CHANGE_COLOR};
    bool pairs = property == COP_LANES_POSITION || property == COP_LANES_SCALE;
    if (!cop_lanes_are_within(values[0], values[pairs],
                              property == COP_LANES_ROTATION ? COP_MAX_QUICK_DEGREES : INFINITY)) {
        return false;
    }
    float *column = cop_spots_column(first, property);
    bool is_unit = property == COP_LANES_OPACITY;
    cop_lanes_store(column, is_unit ? cop_lanes_clamp(values[0], cop_lanes_splat(0), cop_lanes_splat(1)) : values[0]);
    if (pairs) {
        cop_lanes_store(column + COP_LANES, values[1]);
    }
    cop_spots_changed(first, which, changes[property]);
    return true;
}

#endif

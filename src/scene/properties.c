/* The public setters and getters of a node's placement, order and looks. */
#include "scene/properties.h"

/* The setters that games call most say what was wrong out of line, and so need no stack frame. */
COP_COLD static void refuse(cop_node node, const char *call, const char *what) {
    cop_spot spot;
    if (cop_node_require(node, call, &spot)) {
        cop_error(spot.store->core, call, "the %s is not finite", what);
    }
}

static const cop_record *record_of(cop_node node, const char *call) {
    static const cop_record nothing = {.flags = COP_FLAG_HIDDEN};
    cop_spot spot;
    return cop_node_require(node, call, &spot) ? cop_spot_record(spot) : &nothing;
}

void cop_node_set_position(cop_node node, cop_vec2 position) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot) || !cop_spot_set_position(spot, position)) {
        refuse(node, __func__, "position");
    }
}

cop_vec2 cop_node_position(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? spot.family->position[spot.row] : (cop_vec2){0, 0};
}

void cop_node_set_rotation(cop_node node, float degrees) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot) || !cop_spot_set_rotation(spot, degrees)) {
        refuse(node, __func__, "rotation");
    }
}

float cop_node_rotation(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? spot.family->rotation[spot.row] : 0;
}

void cop_node_set_scale(cop_node node, cop_vec2 scale) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot) || !cop_spot_set_scale(spot, scale)) {
        refuse(node, __func__, "scale");
    }
}

cop_vec2 cop_node_scale(cop_node node) {
    return record_of(node, __func__)->scale;
}

bool cop_spot_set_skew(cop_spot spot, cop_vec2 degrees) {
    cop_extra *extra = cop_vec2_is_finite(degrees) ? cop_store_extra(spot.store, spot.index) : NULL;
    if (extra) {
        extra->skew = degrees;
        cop_record_set_flags(cop_spot_record(spot), COP_FLAG_SKEWED, degrees.x != 0 || degrees.y != 0);
        cop_spot_refresh(spot);
    }
    return extra != NULL;
}

cop_vec2 cop_spot_skew(cop_spot spot) {
    const cop_extra *extra = cop_spot_record(spot)->extra;
    return extra ? extra->skew : (cop_vec2){0, 0};
}

void cop_node_set_skew(cop_node node, cop_vec2 degrees) {
    cop_spot spot;
    if (cop_node_require_extra(node, __func__, &spot) && !cop_spot_set_skew(spot, degrees)) {
        refuse(node, __func__, "skew");
    }
}

cop_vec2 cop_node_skew(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_skew(spot) : (cop_vec2){0, 0};
}

void cop_node_set_anchor(cop_node node, cop_vec2 anchor) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot) || !cop_spot_set_shape(spot, &cop_spot_record(spot)->anchor, anchor)) {
        refuse(node, __func__, "anchor");
    } else {
        cop_record_set_flags(cop_spot_record(spot), COP_FLAG_PIVOTED, false);
    }
}

cop_vec2 cop_node_anchor(cop_node node) {
    return record_of(node, __func__)->anchor;
}

void cop_node_set_size(cop_node node, cop_vec2 size) {
    cop_spot spot;
    if (cop_node_locate(node, &spot) && (cop_spot_record(spot)->flags & COP_FLAG_OWN_SIZE)) {
        cop_error(spot.store->core, __func__, "a %s's size follows what it shows; scale it instead",
                  cop_spot_record(spot)->kind->name);
        return;
    }
    if (!cop_node_locate(node, &spot) || !cop_spot_set_shape(spot, &cop_spot_record(spot)->size, size)) {
        refuse(node, __func__, "size");
        return;
    }
    cop_spot_record(spot)->flags |= COP_FLAG_FIXED_SIZE;
}

cop_vec2 cop_node_size(cop_node node) {
    return record_of(node, __func__)->size;
}

void cop_node_set_z(cop_node node, int32_t z) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot) && !cop_spot_set_z(spot, z)) {
        cop_error(spot.store->core, __func__, "a scene on the stack, or one of the engine's own nodes, has no z");
    }
}

int32_t cop_node_z(cop_node node) {
    cop_spot spot;
    bool has_z = cop_node_require(node, __func__, &spot) && spot.family->owner != COP_TOP_NODE;
    return has_z ? cop_order_z(spot.family->order[spot.row]) : 0;
}

static void switch_global_z(cop_spot spot, bool own) {
    cop_record_set_flags(cop_spot_record(spot), COP_FLAG_GLOBAL_Z, own);
    cop_spot_refresh(spot);
    spot.store->order_version++;
}

void cop_node_set_global_z(cop_node node, float z) {
    cop_spot spot;
    cop_extra *extra = cop_node_require_extra(node, __func__, &spot);
    if (extra && !isfinite(z)) {
        refuse(node, __func__, "global z");
    } else if (extra) {
        extra->global_z = z;
        switch_global_z(spot, true);
    }
}

void cop_node_clear_global_z(cop_node node) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot)) {
        switch_global_z(spot, false);
    }
}

void cop_spot_set_visible(cop_spot spot, bool visible) {
    cop_record *record = cop_spot_record(spot);
    if (visible == ((record->flags & COP_FLAG_HIDDEN) != 0)) {
        record->flags ^= COP_FLAG_HIDDEN;
        cop_spot_refresh(spot);
    }
}

void cop_node_set_visible(cop_node node, bool visible) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot)) {
        cop_spot_set_visible(spot, visible);
    }
}

bool cop_node_is_visible(cop_node node) {
    return !(record_of(node, __func__)->flags & COP_FLAG_HIDDEN);
}

void cop_node_set_opacity(cop_node node, float opacity) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot) || !cop_spot_set_opacity(spot, opacity)) {
        refuse(node, __func__, "opacity");
    }
}

float cop_node_opacity(cop_node node) {
    return record_of(node, __func__)->opacity;
}

void cop_node_set_tint(cop_node node, cop_color tint) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot)) {
        cop_spot_set_tint(spot, tint);
    }
}

cop_color cop_node_tint(cop_node node) {
    return record_of(node, __func__)->tint;
}

void cop_spot_set_flash(cop_spot spot, cop_color flash) {
    spot.family->quad[spot.row].look.flash = flash;
    cop_spot_refresh(spot);
}

void cop_node_set_flash_color(cop_node node, cop_color flash) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot)) {
        cop_spot_set_flash(spot, flash);
    }
}

cop_color cop_node_flash_color(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? spot.family->quad[spot.row].look.flash : (cop_color){0};
}

bool cop_blend_check(cop_core *core, cop_blend blend, const char *call) {
    return (unsigned)blend < COP_BLEND_COUNT || cop_error(core, call, "%d is not a cop_blend", (int)blend);
}

void cop_node_set_blend(cop_node node, cop_blend blend) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot) && cop_blend_check(spot.store->core, blend, __func__)) {
        cop_spot_record(spot)->blend = (uint8_t)blend;
        cop_spot_refresh(spot);
    }
}

cop_blend cop_node_blend(cop_node node) {
    return (cop_blend)record_of(node, __func__)->blend;
}

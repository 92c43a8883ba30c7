/* The public setters and getters of a node's placement, order and looks. */
#include "scene/properties.h"

#include "scene/extra.h"
#include "scene/family.h"

/* The setters that games call most say what was wrong out of line, and so need no stack frame. */
COP_COLD static void refuse(cop_node node, const char *call, const char *what) {
    cop_spot spot;
    if (cop_node_require(node, call, &spot)) {
        cop_error(spot.store->core, call, "the %s is not finite", what);
    }
}

void cop_node_set_position(cop_node node, cop_vec2 position) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot) || !cop_spot_set_position(spot, position)) {
        refuse(node, __func__, "position");
    }
}

cop_vec2 cop_node_position(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_position(spot) : (cop_vec2){0, 0};
}

COP_COLD static void set_odd_rotation(cop_node node, float degrees, const char *call) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot) || !cop_spot_set_rotation(spot, degrees)) {
        refuse(node, call, "rotation");
    }
}

void cop_node_set_rotation(cop_node node, float degrees) {
    cop_spot spot;
    if (COP_LIKELY(fabsf(degrees) <= COP_MAX_QUICK_DEGREES) && cop_node_locate(node, &spot)) {
        cop_spot_set_rotation(spot, degrees);
    } else {
        set_odd_rotation(node, degrees, __func__);
    }
}

float cop_node_rotation(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_rotation(spot) : 0;
}

void cop_node_set_scale(cop_node node, cop_vec2 scale) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot) || !cop_spot_set_scale(spot, scale)) {
        refuse(node, __func__, "scale");
    }
}

cop_vec2 cop_node_scale(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_scale(spot) : (cop_vec2){0, 0};
}

bool cop_spot_set_skew(cop_spot spot, cop_vec2 degrees) {
    cop_extra *extra = cop_vec2_is_finite(degrees) ? cop_extra_obtain(spot) : NULL;
    if (extra) {
        extra->skew = degrees;
        cop_spot_set_flags(spot, COP_FLAG_SKEWED, degrees.x != 0 || degrees.y != 0);
        cop_spot_changed(spot, COP_CHANGE_SKEW);
    }
    return extra != NULL;
}

void cop_spot_set_magnification(cop_spot spot, cop_magnification magnification) {
    cop_magnification before = cop_spot_magnification(spot);
    if (magnification.zoom != before.zoom || magnification.shift.x != before.shift.x ||
        magnification.shift.y != before.shift.y) {
        cop_record_of(spot)->extra->magnification = magnification;
        cop_spot_set_flags(spot, COP_FLAG_MAGNIFIED,
                           magnification.zoom != 1 || magnification.shift.x != 0 || magnification.shift.y != 0);
        cop_spot_changed(spot, COP_CHANGE_POSITION | COP_CHANGE_SCALE);
    }
}

void cop_node_set_skew(cop_node node, cop_vec2 degrees) {
    cop_spot spot;
    if (cop_extra_require(node, __func__, &spot) && !cop_spot_set_skew(spot, degrees)) {
        refuse(node, __func__, "skew");
    }
}

cop_vec2 cop_node_skew(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_skew(spot) : (cop_vec2){0, 0};
}

void cop_node_set_anchor(cop_node node, cop_vec2 anchor) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot) || !cop_spot_set_anchor(spot, anchor)) {
        refuse(node, __func__, "anchor");
    } else {
        cop_spot_set_flags(spot, COP_FLAG_PIVOTED, false);
    }
}

cop_vec2 cop_node_anchor(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_anchor(spot) : (cop_vec2){0, 0};
}

void cop_node_set_size(cop_node node, cop_vec2 size) {
    cop_spot spot;
    if (cop_node_locate(node, &spot) && (cop_spot_flags(spot) & COP_FLAG_OWN_SIZE)) {
        cop_error(spot.store->core, __func__, "a %s's size follows what it shows; scale it instead",
                  cop_spot_type_name(spot));
        return;
    }
    if (!cop_node_locate(node, &spot) || !cop_spot_set_size(spot, size)) {
        refuse(node, __func__, "size");
        return;
    }
    cop_spot_set_flags(spot, COP_FLAG_FIXED_SIZE, true);
}

cop_vec2 cop_node_size(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_size(spot) : (cop_vec2){0, 0};
}

void cop_spot_set_layer_z(cop_spot spot, int32_t z) {
    spot.store->order_changes++;
    cop_family_arrive(spot.store, COP_TOP_NODE, spot.index, z, true, false);
}

static COP_INLINE bool set_z(cop_spot spot, int32_t z) {
    if (!COP_LIKELY(!cop_spot_is_layer(spot))) {
        return false;
    }
    bool differs = cop_spot_z(spot) != z;
    spot.store->order_changes += differs;
    cop_family_arrive(spot.store, cop_spot_parent(spot).index, spot.index, z, differs, false);
    return true;
}

bool cop_spot_set_z(cop_spot spot, int32_t z) {
    return set_z(spot, z);
}

COP_COLD static void refuse_z(cop_node node, const char *call) {
    cop_spot spot;
    if (cop_node_require(node, call, &spot)) {
        cop_error(spot.store->core, call, "a scene on the stack, or one of the engine's own nodes, has no z");
    }
}

void cop_node_set_z(cop_node node, int32_t z) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot) || !set_z(spot, z)) {
        refuse_z(node, __func__);
    }
}

int32_t cop_node_z(cop_node node) {
    cop_spot spot;
    bool has_z = cop_node_require(node, __func__, &spot) && !cop_spot_is_layer(spot);
    return has_z ? cop_spot_z(spot) : 0;
}

static void switch_global_z(cop_spot spot, bool own) {
    cop_spot_set_flags(spot, COP_FLAG_GLOBAL_Z, own);
    cop_spot_redraw(spot);
    spot.store->order_changes++;
}

void cop_node_set_global_z(cop_node node, float z) {
    cop_spot spot;
    cop_extra *extra = cop_extra_require(node, __func__, &spot);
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

void cop_spot_set_y_sorting(cop_spot spot, bool sorting) {
    spot.store->order_changes += sorting != ((cop_spot_flags(spot) & COP_FLAG_Y_SORTING) != 0);
    cop_spot_set_flags(spot, COP_FLAG_Y_SORTING, sorting);
}

void cop_node_set_y_sorting(cop_node node, bool sorting) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot)) {
        cop_spot_set_y_sorting(spot, sorting);
    }
}

bool cop_node_is_y_sorting(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) && (cop_spot_flags(spot) & COP_FLAG_Y_SORTING);
}

bool cop_spot_set_y_sort_offset(cop_spot spot, float offset) {
    cop_columns *columns = &spot.store->columns;
    if (offset == cop_spot_y_sort_offset(spot)) {
        return true;
    }
    if (!isfinite(offset) ||
        (!columns->y_sort_offset && !cop_columns_add_set(spot.store->core, columns, COP_COLUMNS_Y_SORT))) {
        return false;
    }
    columns->y_sort_offset[spot.index] = offset;
    cop_spot_redraw(spot);
    return true;
}

void cop_node_set_y_sort_offset(cop_node node, float offset) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot) || !isfinite(offset)) {
        refuse(node, __func__, "offset");
    } else if (!cop_spot_set_y_sort_offset(spot, offset)) {
        cop_error_memory(spot.store->core, __func__);
    }
}

float cop_node_y_sort_offset(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_y_sort_offset(spot) : 0;
}

void cop_node_set_visible(cop_node node, bool visible) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot)) {
        cop_spot_set_visible(spot, visible);
    }
}

bool cop_node_is_visible(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) && !(cop_spot_flags(spot) & COP_FLAG_HIDDEN);
}

void cop_node_set_opacity(cop_node node, float opacity) {
    cop_spot spot;
    if (!cop_node_locate(node, &spot) || !cop_spot_set_opacity(spot, opacity)) {
        refuse(node, __func__, "opacity");
    }
}

float cop_node_opacity(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_opacity(spot) : 0;
}

void cop_node_set_tint(cop_node node, cop_color tint) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot)) {
        cop_spot_set_tint(spot, tint);
    }
}

cop_color cop_node_tint(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_tint(spot) : (cop_color){0};
}

void cop_node_set_flash_color(cop_node node, cop_color flash) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot)) {
        flash.a = flash.a > COP_FADED_OUT ? flash.a : 0;
        cop_spot_set_flash(spot, flash);
    }
}

cop_color cop_node_flash_color(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_flash(spot) : (cop_color){0};
}

void cop_node_set_blend(cop_node node, cop_blend blend) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot) && cop_blend_check(spot.store->core, blend, __func__)) {
        cop_spot_set_blend(spot, blend);
    }
}

cop_blend cop_node_blend(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_blend(spot) : COP_BLEND_NORMAL;
}

bool cop_spot_set_custom(cop_spot spot, cop_owned custom) {
    cop_extra *extra = cop_extra_obtain(spot);
    if (extra) {
        extra->custom = custom;
    }
    return extra != NULL;
}

void cop_spot_set_overhang(cop_spot spot, float overhang) {
    cop_record_of(spot)->extra->overhang = overhang;
    cop_spot_redraw(spot);
}

/* Changes a living node. Each setter notes its change for cop_store_flush. Those that return false do so for a bad
 * value or a lack of memory, and change nothing then. None reports an error or runs the game's code. */
#ifndef COP_SCENE_PROPERTIES_H
#define COP_SCENE_PROPERTIES_H

#include "scene/transform.h"

static COP_INLINE bool cop_spot_set_position(cop_spot spot, cop_vec2 position) {
    if (!COP_LIKELY(cop_vec2_is_finite(position))) {
        return false;
    }
    spot.store->columns.position[spot.index] = position;
    cop_spot_changed(spot, COP_CHANGE_POSITION);
    return true;
}

static COP_INLINE bool cop_spot_set_rotation(cop_spot spot, float degrees) {
    if (!COP_LIKELY(fabsf(degrees) <= COP_MAX_QUICK_DEGREES) && !isfinite(degrees)) {
        return false;
    }
    spot.store->columns.rotation[spot.index] = cop_tame_rotation(degrees);
    cop_spot_changed(spot, COP_CHANGE_ROTATION);
    return true;
}

/* Sets a property only if that changes it, so that a game which sets the same value in each frame can still idle. */
static COP_INLINE bool cop_spot_set_pair(cop_spot spot, cop_vec2 *property, cop_vec2 value, unsigned change) {
    if (!COP_LIKELY(cop_vec2_is_finite(value))) {
        return false;
    }
    if (property->x != value.x || property->y != value.y) {
        *property = value;
        cop_spot_changed(spot, change);
    }
    return true;
}

static COP_INLINE bool cop_spot_set_scale(cop_spot spot, cop_vec2 scale) {
    return cop_spot_set_pair(spot, &spot.store->columns.scale[spot.index], scale, COP_CHANGE_SCALE);
}

static inline bool cop_spot_set_anchor(cop_spot spot, cop_vec2 anchor) {
    return cop_spot_set_pair(spot, &cop_record_of(spot)->anchor, anchor, COP_CHANGE_BOX);
}

static inline bool cop_spot_set_size(cop_spot spot, cop_vec2 size) {
    return cop_spot_set_pair(spot, &cop_record_of(spot)->size, size, COP_CHANGE_BOX);
}

static COP_INLINE bool cop_spot_set_opacity(cop_spot spot, float opacity) {
    if (!COP_LIKELY(isfinite(opacity))) {
        return false;
    }
    spot.store->columns.opacity[spot.index] = cop_clamp_unit(opacity);
    cop_spot_changed(spot, COP_CHANGE_COLOR);
    return true;
}

static inline bool cop_spot_set_tint(cop_spot spot, cop_color tint) {
    spot.store->columns.tint[spot.index] = tint;
    cop_spot_changed(spot, COP_CHANGE_COLOR);
    return true;
}

static inline void cop_spot_set_flash(cop_spot spot, cop_color flash) {
    spot.store->columns.quad[spot.index].look.flash = flash;
    cop_spot_redraw(spot);
}

static inline void cop_spot_set_blend(cop_spot spot, cop_blend blend) {
    cop_record_of(spot)->blend = (uint8_t)blend;
    cop_spot_redraw(spot);
}

/* Switches flags on or off. Call cop_stage_update afterwards for those that the node's state follows from. */
static inline void cop_spot_set_flags(cop_spot spot, unsigned flags, bool on) {
    cop_record *record = cop_record_of(spot);
    uint32_t wanted = on ? record->flags | flags : record->flags & ~flags;
    if (wanted != record->flags) {
        record->flags = wanted;
        cop_spot_changed(spot, COP_CHANGE_FLAGS);
    }
}

static inline void cop_spot_set_visible(cop_spot spot, bool visible) {
    cop_spot_set_flags(spot, COP_FLAG_HIDDEN, !visible);
}

/* Only for a node that the game has not been given yet. */
static inline void cop_spot_set_type(cop_spot spot, cop_node_type type) {
    cop_record_of(spot)->type = (uint8_t)type;
}

/* Sets COP_FLAG_BY_HANDLE, which changes nothing that is drawn. */
static COP_INLINE void cop_spot_set_by_handle(cop_spot spot, bool by_handle) {
    cop_record *record = cop_record_of(spot);
    record->flags = by_handle ? record->flags | COP_FLAG_BY_HANDLE : record->flags & ~(unsigned)COP_FLAG_BY_HANDLE;
}

static inline void cop_spot_set_kind(cop_spot spot, const cop_node_kind *kind) {
    cop_record_of(spot)->kind = kind;
    cop_spot_redraw(spot);
}

/* Makes the node draw its box as a quad, and holds the image. Of `texels`, only the four edges count. `is_part` says
 * that they are less than the whole image. */
static COP_INLINE void cop_spot_set_image(cop_spot spot, cop_image *image, cop_look texels, bool is_part) {
    cop_record *record = cop_record_of(spot);
    cop_look *look = &spot.store->columns.quad[spot.index].look;
    cop_image_hold(image);
    cop_image_let_go(spot.store->images, record->image);
    record->image = image;
    record->flags = is_part ? record->flags | COP_FLAG_PART : record->flags & ~(unsigned)COP_FLAG_PART;
    look->left = texels.left;
    look->top = texels.top;
    look->right = texels.right;
    look->bottom = texels.bottom;
    cop_spot_redraw(spot);
}

/* Fails for a layer, whose z is its place in the stack. */
bool cop_spot_set_z(cop_spot spot, int32_t z);
/* Puts a layer last among those of that z. */
void cop_spot_set_layer_z(cop_spot spot, int32_t z);
bool cop_spot_set_skew(cop_spot spot, cop_vec2 degrees);
/* For a node that has an attachment, so it needs no memory. */
void cop_spot_set_magnification(cop_spot spot, cop_magnification magnification);
bool cop_spot_set_name(cop_spot spot, const char *name);
void cop_spot_set_y_sorting(cop_spot spot, bool sorting);
bool cop_spot_set_y_sort_offset(cop_spot spot, float offset);
/* Gives its kind's data to a node that has none. It is dropped at the end of the frame in which the node dies. */
bool cop_spot_set_custom(cop_spot spot, cop_owned custom);
/* For a node with such data and a bounded kind: how far it draws outside its box. It also asks for a redraw. */
void cop_spot_set_overhang(cop_spot spot, float overhang);

/* Makes room, so that making a node interpolated cannot fail. */
static inline bool cop_store_reserve_interpolation(cop_store *store) {
    return cop_columns_add_set(store->core, &store->columns, COP_COLUMNS_LAG);
}

/* Reports an error for `call` if `blend` is none of the modes. */
static inline bool cop_blend_check(cop_core *core, cop_blend blend, const char *call) {
    return (unsigned)blend < COP_BLEND_COUNT || cop_error(core, call, "%d is not a cop_blend", (int)blend);
}

#endif

/* Sorts nodes into those that the sweep can draw and those that it cannot, and boxes them for culling. */
#include "scene/key.h"

#include "scene/family.h"
#include "scene/style.h"

enum {
    HIDING_FLAGS = COP_FLAG_HIDDEN | COP_FLAG_DISABLED | COP_FLAG_CAMERA | COP_FLAG_COVERED | COP_FLAG_OFF_SCREEN,
    SPECIAL_FLAGS = COP_FLAG_SKEWED | COP_FLAG_GLOBAL_Z | COP_FLAG_STYLED | COP_FLAG_MASK | COP_FLAG_PARALLAX |
                    COP_FLAG_STEADIED | COP_FLAG_MAGNIFIED | COP_FLAG_UNLIT,
    KEPT_BITS = COP_KEY_TRANSPARENT | COP_KEY_WARPED | COP_KEY_FOLLOWED,
};

static bool may_draw_anywhere(cop_spot spot) {
    const cop_style *style = cop_spot_style(spot);
    return (cop_spot_kind(spot)->draw && !cop_spot_kind(spot)->bounded) || (style && style->effect_count > 0) ||
           (cop_spot_flags(spot) & (COP_FLAG_PARALLAX | COP_FLAG_MAGNIFIED));
}

/* A skew would have to be worked into the children's bounds too, and is too rare for that. */
static bool can_bound_children(cop_spot spot) {
    return !may_draw_anywhere(spot) && !(cop_spot_flags(spot) & COP_FLAG_SKEWED);
}

static bool draws(cop_spot spot) {
    return cop_spot_image(spot) || cop_spot_kind(spot)->draw;
}

/* All that the node draws itself, with no negative size. */
static cop_rect own_bounds(cop_spot spot) {
    const cop_extra *extra = cop_record_of(spot)->extra;
    cop_transform skew = cop_spot_flags(spot) & COP_FLAG_SKEWED ? cop_skew_transform(extra->skew) : COP_IDENTITY;
    cop_rect box = cop_transform_rect(COP_IDENTITY, cop_spot_box(spot));
    return cop_transform_rect(skew, cop_rect_grow(box, extra ? extra->overhang : 0));
}

static COP_INLINE uint32_t picture_bits(cop_spot spot) {
    cop_material material = cop_material_make(cop_spot_image(spot)->texture, cop_spot_blend(spot));
    if (!COP_LIKELY(material <= UINT32_MAX >> COP_KEY_MATERIAL_SHIFT)) {
        return COP_KEY_SPECIAL;
    }
    return material << COP_KEY_MATERIAL_SHIFT | (cop_spot_flash(spot).a ? COP_KEY_FLASH : 0) |
           (cop_spot_flags(spot) & COP_FLAG_PART ? COP_KEY_CLAMP : 0);
}

/* Returns the bits that come of having children. Bounds that it had stay, grown to hold what it now draws itself. */
static uint32_t update_parent(cop_spot spot, cop_family *family, uint32_t old_key, cop_rect *box) {
    bool y_sorted = cop_spot_flags(spot) & COP_FLAG_Y_SORTING;
    bool had_bounds = (family->flags & COP_FAMILY_MEASURED) && !(old_key & COP_KEY_UNBOUNDED);
    uint32_t key = COP_KEY_PARENT | (y_sorted ? COP_KEY_Y_SORTS : 0) |
                   (y_sorted || (family->flags & COP_FAMILY_KEEPABLE) ? COP_KEY_SPECIAL : 0);
    if (had_bounds && can_bound_children(spot)) {
        *box = draws(spot) ? cop_rect_union(*box, own_bounds(spot)) : *box;
        return key;
    }
    if (cop_spot_image(spot)) {
        *box = cop_key_picture_box(spot);
    }
    if (can_bound_children(spot)) {
        /* Have it measured again: a skew or an effect that ruled out bounds may have been removed. */
        family->flags &= (uint16_t)~COP_FAMILY_MEASURED;
    }
    return key | COP_KEY_UNBOUNDED;
}

static COP_NO_INLINE void update_any(cop_store *store, uint32_t index) {
    cop_spot spot = {store, index};
    unsigned flags = cop_spot_flags(spot);
    cop_family *family = cop_family_of(store, index);
    cop_rect *box = &store->columns.quad[index].box;
    uint32_t old_key = store->columns.key[index];
    uint32_t key = old_key & KEPT_BITS;
    store->sorts_by_parallax |= (flags & COP_FLAG_PARALLAX) && (flags & COP_FLAG_Y_SORTING);
    key |= flags & HIDING_FLAGS ? COP_KEY_HIDDEN : 0;
    key |= flags & SPECIAL_FLAGS ? COP_KEY_SPECIAL : 0;
    key |= flags & COP_FLAG_INTERPOLATED ? COP_KEY_LAGS : 0;
    if (cop_spot_image(spot)) {
        key |= picture_bits(spot);
    } else if (cop_spot_kind(spot)->draw) {
        key |= COP_KEY_SPECIAL;
    } else if (!family) {
        key |= COP_KEY_HIDDEN;
    }
    if (family) {
        key |= update_parent(spot, family, old_key, box);
    } else if (key & COP_KEY_SPECIAL) {
        key |= may_draw_anywhere(spot) ? COP_KEY_UNBOUNDED : 0;
        *box = own_bounds(spot);
    } else if (cop_spot_image(spot)) {
        *box = cop_key_picture_box(spot);
    }
    store->columns.key[index] = key;
}

void cop_key_update(cop_store *store, uint32_t index) {
    cop_spot spot = {store, index};
    /* Sprites are made, and change their frames, by the thousand. */
    uint32_t bits = cop_spot_image(spot) ? picture_bits(spot) : COP_KEY_SPECIAL;
    if (bits == COP_KEY_SPECIAL || store->columns.family[index] ||
        (cop_spot_flags(spot) & (HIDING_FLAGS | SPECIAL_FLAGS | COP_FLAG_INTERPOLATED))) {
        update_any(store, index);
        return;
    }
    store->columns.key[index] = (store->columns.key[index] & KEPT_BITS) | bits;
    store->columns.quad[index].box = cop_key_picture_box(spot);
}

bool cop_key_bound(cop_store *store, uint32_t index, const cop_rect *children) {
    cop_spot spot = {store, index};
    if (!can_bound_children(spot)) {
        return false;
    }
    store->columns.quad[index].box = children ? *children : own_bounds(spot);
    store->columns.key[index] &= ~(uint32_t)COP_KEY_UNBOUNDED;
    cop_key_update(store, index);
    return true;
}

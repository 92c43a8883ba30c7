/* Reads the kinds' own data directly, as their public getters may bring a cache up to date. */
#include "inspector/caption.h"

#include "nodes/label_parts.h"
#include "scene/camera.h"

const char *cop_caption_kind(cop_spot spot) {
    const cop_store *store = spot.store;
    cop_spot parent = cop_spot_parent(spot);
    if (spot.index == cop_id_index(store->root.id)) {
        return "root";
    }
    if (cop_spot_flags(spot) & COP_FLAG_BUILT_IN) {
        return spot.index == cop_id_index(store->pool.id) ? "autorelease pool" : "notifications";
    }
    if ((cop_spot_flags(parent) & COP_FLAG_CAMERA) &&
        ((const cop_camera *)cop_spot_custom(parent))->hud.id == cop_spot_handle(spot).id) {
        return "HUD";
    }
    return cop_spot_type_name(spot);
}

const char *cop_caption_text(cop_spot spot) {
    bool is_label = cop_spot_type(spot) == COP_NODE_TYPE_LABEL;
    return is_label ? ((const cop_label *)cop_spot_custom(spot))->block.content.text : NULL;
}

/* Reads the kinds' own data directly, as their public getters may bring a cache up to date. */
#include "inspector/caption.h"

#include "nodes/label_parts.h"
#include "scene/camera.h"

const char *cop_caption_kind(cop_spot spot) {
    const cop_store *store = spot.store;
    const cop_record *record = cop_spot_record(spot);
    const cop_record *parent = &store->records.items[spot.family->owner];
    if (spot.index == cop_id_index(store->root.id)) {
        return "root";
    }
    if (record->flags & COP_FLAG_BUILT_IN) {
        return spot.index == cop_id_index(store->pool.id) ? "autorelease pool" : "notifications";
    }
    if ((parent->flags & COP_FLAG_CAMERA) &&
        ((const cop_camera *)parent->extra->custom.user)->hud.id == spot.family->node[spot.row].id) {
        return "HUD";
    }
    if (record->flags & COP_FLAG_OVERLAY) {
        return "overlay";
    }
    return record->kind->name ? record->kind->name : "node";
}

/* A kind of the game's own may have that name too, but cannot have the flag. */
const char *cop_caption_text(const cop_record *record) {
    bool is_label = (record->flags & COP_FLAG_OWN_SIZE) && strcmp(record->kind->name, "label") == 0;
    return is_label ? ((const cop_label *)record->extra->custom.user)->block.content.text : NULL;
}

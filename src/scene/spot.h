/* Reads a living node. With the setters of properties.h, this is how other folders reach nodes, so they need not know
 * how those lie in memory. Nothing here reports an error or runs the game's code. */
#ifndef COP_SCENE_SPOT_H
#define COP_SCENE_SPOT_H

#include "scene/store.h"

/* For `scene` alone. */
static inline cop_record *cop_record_of(cop_spot spot) {
    return &spot.store->columns.record[spot.index];
}

/* Notes that something about the node has changed: some COP_CHANGE_ bits. The setters do this themselves. */
static COP_INLINE void cop_spot_changed(cop_spot spot, unsigned changes) {
    cop_columns_note(&spot.store->columns, spot.index, changes);
}

/* For a kind whose own data has changed, so that the node looks different. */
static inline void cop_spot_redraw(cop_spot spot) {
    cop_spot_changed(spot, COP_CHANGE_LOOKS);
}

/* The same by handle. It does nothing for a node that has died. */
static inline void cop_node_redraw(cop_node node) {
    cop_spot spot;
    if (cop_node_locate(node, &spot)) {
        cop_spot_redraw(spot);
    }
}

static inline cop_node cop_spot_handle(cop_spot spot) {
    return cop_store_handle(spot.store, spot.index);
}

/* A layer's parent is the top node, which has default properties. */
static inline cop_spot cop_spot_parent(cop_spot spot) {
    return (cop_spot){spot.store, cop_store_parent(spot.store, spot.index)};
}

static inline bool cop_spot_is_layer(cop_spot spot) {
    return cop_store_parent(spot.store, spot.index) == COP_TOP_NODE;
}

static inline cop_vec2 cop_spot_position(cop_spot spot) {
    return spot.store->columns.position[spot.index];
}

static inline float cop_spot_rotation(cop_spot spot) {
    return spot.store->columns.rotation[spot.index];
}

static inline cop_vec2 cop_spot_scale(cop_spot spot) {
    return spot.store->columns.scale[spot.index];
}

static inline cop_vec2 cop_spot_skew(cop_spot spot) {
    const cop_extra *extra = cop_record_of(spot)->extra;
    return extra ? extra->skew : (cop_vec2){0, 0};
}

static inline cop_magnification cop_spot_magnification(cop_spot spot) {
    const cop_record *record = cop_record_of(spot);
    return record->flags & COP_FLAG_MAGNIFIED ? record->extra->magnification : (cop_magnification){.zoom = 1};
}

static inline cop_vec2 cop_spot_anchor(cop_spot spot) {
    return cop_record_of(spot)->anchor;
}

static inline cop_vec2 cop_spot_size(cop_spot spot) {
    return cop_record_of(spot)->size;
}

static inline cop_rect cop_anchored_box(cop_vec2 anchor, cop_vec2 size) {
    return (cop_rect){-anchor.x * size.x, -anchor.y * size.y, size.x, size.y};
}

/* The node's own box in its own space. */
static inline cop_rect cop_spot_box(cop_spot spot) {
    return cop_anchored_box(cop_spot_anchor(spot), cop_spot_size(spot));
}

static inline int32_t cop_spot_z(cop_spot spot) {
    return spot.store->columns.rank[spot.index].z;
}

/* For a node that has COP_FLAG_GLOBAL_Z. */
static inline float cop_spot_own_global_z(cop_spot spot) {
    return cop_record_of(spot)->extra->global_z;
}

static inline float cop_spot_y_sort_offset(cop_spot spot) {
    const float *offsets = spot.store->columns.y_sort_offset;
    return offsets ? offsets[spot.index] : 0;
}

static inline float cop_spot_opacity(cop_spot spot) {
    return spot.store->columns.opacity[spot.index];
}

static inline cop_color cop_spot_tint(cop_spot spot) {
    return spot.store->columns.tint[spot.index];
}

static inline cop_color cop_spot_flash(cop_spot spot) {
    return spot.store->columns.quad[spot.index].look.flash;
}

static inline cop_blend cop_spot_blend(cop_spot spot) {
    return (cop_blend)cop_record_of(spot)->blend;
}

/* Null unless it is a sprite or a rectangle. */
static inline cop_image *cop_spot_image(cop_spot spot) {
    return cop_record_of(spot)->image;
}

/* Only the texels count: the part of its image's texture that it shows. */
static inline cop_look cop_spot_texels(cop_spot spot) {
    return spot.store->columns.quad[spot.index].look;
}

static inline unsigned cop_spot_flags(cop_spot spot) {
    return cop_record_of(spot)->flags;
}

/* COP_STATE_ bits. */
static inline unsigned cop_spot_state(cop_spot spot) {
    return cop_record_of(spot)->state;
}

static inline cop_stage cop_spot_stage(cop_spot spot) {
    return (cop_stage)cop_record_of(spot)->stage;
}

static inline bool cop_spot_is_updating(cop_spot spot) {
    return cop_spot_stage(spot) != COP_STAGE_OUT && !(cop_spot_state(spot) & (COP_STATE_PAUSED | COP_STATE_FROZEN));
}

/* A layer, or a camera's HUD: nothing above it moves it. */
static inline bool cop_spot_is_top_of_world(cop_spot spot) {
    return cop_spot_is_layer(spot) || (cop_spot_flags(cop_spot_parent(spot)) & COP_FLAG_CAMERA);
}

static inline const cop_node_kind *cop_spot_kind(cop_spot spot) {
    return cop_record_of(spot)->kind;
}

static inline cop_node_type cop_spot_type(cop_spot spot) {
    return (cop_node_type)cop_record_of(spot)->type;
}

/* What messages and the inspector call it. Only a kind of the game's own has a name of its own. */
const char *cop_spot_type_name(cop_spot spot);
/* Reports that `call` is for a `wanted`, and returns false. */
bool cop_spot_refuse_type(cop_spot spot, const char *call, const char *wanted);

/* The data of its kind, or null. */
static inline void *cop_spot_custom(cop_spot spot) {
    const cop_extra *extra = cop_record_of(spot)->extra;
    return extra ? extra->custom.user : NULL;
}

/* Null if it has none. */
const char *cop_spot_name(cop_spot spot);

/* Null if it has none. */
static inline void *cop_spot_attachment(cop_spot spot, cop_attachment which) {
    const cop_extra *extra = cop_record_of(spot)->extra;
    return extra ? extra->attachments[which] : NULL;
}

/* Sets an attachment, or with null takes it away. Returns false if memory ran out, which cannot happen when an
 * attachment is replaced or taken away. Changes that were made before this call may still reach the hooks. */
bool cop_spot_attach(cop_spot spot, cop_attachment which, void *attachment);

/* How much of their lag interpolated nodes are drawn with. */
static inline float cop_store_lag_share(const cop_store *store) {
    return store->lag_share;
}

/* Where in `box` an image's pixels go: a sheet's frame may have had its margins trimmed off. */
static inline cop_rect cop_trim_box(cop_rect box, const cop_image *image, const cop_look *look) {
    cop_rect trim = image->trim;
    if (COP_LIKELY(trim.width == 1 && trim.height == 1)) {
        return box;
    }
    float x = look->left > look->right ? 1 - trim.x - trim.width : trim.x;
    float y = look->top > look->bottom ? 1 - trim.y - trim.height : trim.y;
    return (cop_rect){box.x + x * box.width, box.y + y * box.height, trim.width * box.width, trim.height * box.height};
}

#endif

/* Adds, moves and removes nodes in the store, and keeps their rows in step with their records. Nothing here runs the
 * game's code, but for the drops in cop_store_reclaim. */
#include "scene/store.h"

#include "scene/stage.h"
#include "scene/style.h"
#include "scene/transform.h"

static const cop_node_kind plain_kind = {.name = "node"};

void cop_family_mark_changed(cop_store *store, cop_family *family) {
    while (family && !family->changed) {
        family->changed = true;
        family->measured = false;
        family->bounded = false;
        if (family->owner == COP_NO_NODE) {
            return;
        }
        cop_slot owner = store->slots.items[family->owner];
        family = owner.family;
        if (family && family->key[owner.row] == COP_ROW_BOUNDED) {
            family->key[owner.row] = COP_ROW_VISIT;
        }
    }
}

static cop_rect scaled(cop_rect box, cop_vec2 scale) {
    return (cop_rect){box.x * scale.x, box.y * scale.y, box.width * scale.x, box.height * scale.y};
}

/* For a node that is more than one plain quad: its key, and a box around all that it draws. */
static uint32_t bound(const cop_record *record, cop_rect *box) {
    const cop_family *children = record->children && record->children->live > 0 ? record->children : NULL;
    bool draws = record->image || record->kind->draw;
    if (!draws && !children) {
        return COP_ROW_SKIP;
    }
    const cop_style *style = cop_record_style(record);
    if ((record->flags & COP_FLAG_INTERPOLATED) || (style && style->effect_count > 0) ||
        (record->kind->draw && !record->kind->bounded) || (children && !children->bounded)) {
        return COP_ROW_VISIT;
    }
    cop_rect all = cop_transform_rect(COP_IDENTITY, cop_record_box(record));
    if (record->extra) {
        all = cop_rect_grow(all, record->extra->overhang);
    }
    if (children) {
        all = draws ? cop_rect_union(all, children->bounds) : children->bounds;
    }
    if (record->flags & COP_FLAG_SKEWED) {
        all = cop_transform_rect(cop_skew_transform(record->extra->skew), all);
    }
    *box = scaled(all, record->scale);
    return COP_ROW_BOUNDED;
}

void cop_spot_update_row(cop_spot spot) {
    enum { SPECIAL = COP_FLAG_SKEWED | COP_FLAG_GLOBAL_Z | COP_FLAG_INTERPOLATED | COP_FLAG_STYLED | COP_FLAG_MASK };
    const cop_record *record = cop_spot_record(spot);
    cop_quad *quad = &spot.family->quad[spot.row];
    uint32_t *key = &spot.family->key[spot.row];

    cop_color color = record->tint;
    if (record->opacity < 1 || color.a < 255) {
        color.a = (uint8_t)((float)color.a * record->opacity + 0.5f);
        color = cop_color_premultiply(color);
    }
    quad->look.color = color;

    if ((record->flags & (COP_FLAG_HIDDEN | COP_FLAG_DISABLED | COP_FLAG_CAMERA)) || color.a == 0) {
        *key = COP_ROW_SKIP;
    } else if (record->image && !(record->flags & SPECIAL) && !(record->children && record->children->live > 0)) {
        *key = cop_material_make(record->image->texture, (cop_blend)record->blend);
        quad->box = scaled(cop_trim_box(cop_record_box(record), record->image, &quad->look), record->scale);
        spot.family->needs |= quad->look.flash.a ? COP_NEEDS_FLASH : 0;
        spot.family->needs |= record->flags & COP_FLAG_PART ? COP_NEEDS_CLAMP : 0;
    } else {
        *key = bound(record, &quad->box);
    }
}

/* A node's key depends on whether it has children. */
static void note_child_count(cop_store *store, cop_family *family) {
    cop_family_touch(store, family);
    if (family->live <= 1 && family->owner != COP_TOP_NODE) {
        cop_spot_refresh(cop_store_spot(store, family->owner));
    }
}

static cop_family *family_with_room(cop_store *store, uint32_t parent) {
    cop_record *record = &store->records.items[parent];
    if (!record->children) {
        record->children = cop_family_create(store, parent);
    }
    return record->children && cop_family_reserve(store, record->children) ? record->children : NULL;
}

static uint32_t claim_slot(cop_store *store) {
    uint32_t index = store->first_free;
    if (index != COP_NO_NODE) {
        store->first_free = store->slots.items[index].row;
    } else {
        index = store->slots.count;
        if (index == COP_INDEX_LIMIT || !cop_array_reserve(store->core, &store->slots, index + 1) ||
            !cop_array_reserve(store->core, &store->records, index + 1)) {
            return COP_NO_NODE;
        }
        store->slots.count++;
        store->records.count++;
    }
    store->slots.items[index] = (cop_slot){.generation = cop_next_generation(store->core)};
    store->records.items[index] = (cop_record){
        .scale = {1, 1},
        .anchor = {0.5f, 0.5f},
        .opacity = 1,
        .tint = COP_WHITE,
        .kind = &plain_kind,
    };
    store->live++;
    return index;
}

bool cop_store_add(cop_store *store, uint32_t parent, int32_t z, cop_spot *spot) {
    cop_family *family = family_with_room(store, parent);
    uint32_t index = family ? claim_slot(store) : COP_NO_NODE;
    if (index == COP_NO_NODE) {
        return false;
    }
    uint32_t row = cop_family_append(store, family, index, z);
    family->position[row] = (cop_vec2){0, 0};
    family->rotation[row] = 0;
    family->quad[row] = (cop_quad){0};
    family->key[row] = COP_ROW_SKIP;
    note_child_count(store, family);

    cop_record *record = &store->records.items[index];
    record->state = cop_inherited_state(&store->records.items[parent]);
    record->stage = store->records.items[parent].stage;
    *spot = (cop_spot){store, family, row, index};
    return true;
}

bool cop_store_move(cop_store *store, uint32_t index, uint32_t parent) {
    cop_family *to = family_with_room(store, parent);
    if (!to) {
        return false;
    }
    cop_spot from = cop_store_spot(store, index);
    uint32_t row = cop_family_append(store, to, index, cop_order_z(from.family->order[from.row]));
    to->position[row] = from.family->position[from.row];
    to->rotation[row] = from.family->rotation[from.row];
    to->quad[row] = from.family->quad[from.row];
    cop_family_remove(from.family, from.row);
    cop_spot_update_row(cop_store_spot(store, index));
    note_child_count(store, from.family);
    note_child_count(store, to);
    store->order_version++;
    return true;
}

static void bury(cop_store *store, cop_extra *extra) {
    for (int i = 0; i < COP_ATTACHMENT_COUNT; i++) {
        if (extra->attachments[i]) {
            store->hooks[i].died(store->hooks[i].module, extra->attachments[i]);
        }
    }
    *(store->last_dead ? &store->last_dead->next_dead : &store->first_dead) = extra;
    store->last_dead = extra;
}

static void remove_leaf(cop_store *store, uint32_t index, const char *fate) {
    cop_slot *slot = &store->slots.items[index];
    cop_record *record = &store->records.items[index];
    if (record->extra) {
        bury(store, record->extra);
    }
    if (record->children && record->children->pins > 0) {
        record->children->owner = COP_NO_NODE; /* The walk frees it on its way out. */
    } else if (record->children) {
        cop_family_destroy(store, record->children);
    }
    cop_image_let_go(store->images, record->image);
    cop_family_remove(slot->family, slot->row);
    cop_record_fate(&store->core->errors, slot->generation, fate);
    *slot = (cop_slot){.row = store->first_free};
    store->first_free = index;
    store->live--;
}

static uint32_t first_child(const cop_store *store, uint32_t index) {
    cop_family *children = store->records.items[index].children;
    return children && children->live > 0 ? cop_family_index(children, cop_family_next_live(children, 0)) : COP_NO_NODE;
}

void cop_store_remove(cop_store *store, uint32_t index, const char *fate) {
    uint32_t current = index;
    for (;;) {
        uint32_t child = first_child(store, current);
        if (child != COP_NO_NODE) {
            current = child;
        } else if (current != index) {
            uint32_t parent = cop_store_parent(store, current);
            remove_leaf(store, current, "died with a node above it");
            current = parent;
        } else {
            break;
        }
    }
    cop_family *family = store->slots.items[index].family;
    remove_leaf(store, index, fate);
    note_child_count(store, family);
}

void cop_store_remove_children(cop_store *store, uint32_t index) {
    for (uint32_t child = first_child(store, index); child != COP_NO_NODE; child = first_child(store, index)) {
        cop_store_remove(store, child, COP_FATE_PURGED);
    }
}

uint32_t cop_store_next(const cop_store *store, uint32_t root, uint32_t index) {
    uint32_t child = first_child(store, index);
    if (child != COP_NO_NODE) {
        return child;
    }
    while (index != root) {
        cop_slot slot = store->slots.items[index];
        uint32_t row = cop_family_next_live(slot.family, slot.row + 1);
        if (row < slot.family->count) {
            return cop_family_index(slot.family, row);
        }
        index = slot.family->owner;
    }
    return COP_NO_NODE;
}

cop_extra *cop_store_extra(cop_store *store, uint32_t index) {
    cop_record *record = &store->records.items[index];
    if (!record->extra) {
        record->extra = cop_take(store->core, sizeof *record->extra);
    }
    return record->extra;
}

cop_extra *cop_node_require_extra(cop_node node, const char *call, cop_spot *spot) {
    if (!cop_node_require(node, call, spot)) {
        return NULL;
    }
    cop_extra *extra = cop_store_extra(spot->store, spot->index);
    if (!extra) {
        cop_error_memory(spot->store->core, call);
    }
    return extra;
}

bool cop_node_require_kind(cop_node node, const cop_node_kind *kind, const char *call, cop_spot *spot) {
    if (!cop_node_require(node, call, spot)) {
        return false;
    }
    const cop_node_kind *actual = cop_spot_record(*spot)->kind;
    return actual == kind || cop_error(spot->store->core, call, "the node's kind is \"%s\", and this call is for a %s",
                                       actual->name ? actual->name : "", kind->name);
}

static void free_extra(cop_core *core, cop_extra *extra) {
    while (extra->watchers) {
        cop_watcher *watcher = extra->watchers;
        extra->watchers = watcher->next;
        cop_drop_now(watcher->owned);
        cop_give_back(core, watcher, sizeof *watcher);
    }
    cop_drop_now(extra->custom);
    cop_drop_now(extra->state);
    cop_give_back(core, extra->state.user, extra->state_size);
    cop_style_free(core, extra->style);
    cop_give_back_string(core, extra->name);
    cop_give_back(core, extra, sizeof *extra);
}

bool cop_store_reclaim(cop_store *store) {
    cop_extra *extra = store->first_dead;
    bool any = extra != NULL;
    store->first_dead = NULL;
    store->last_dead = NULL;
    while (extra) {
        cop_extra *next = extra->next_dead;
        free_extra(store->core, extra);
        extra = next;
    }
    return any;
}

static uint16_t moved_texel(uint16_t texel, bool part, int32_t old_start, int32_t start, int32_t length) {
    int32_t whole = texel > old_start ? length : 0;
    return (uint16_t)(start + (part ? COP_MIN(texel - old_start, length) : whole));
}

/* After a reload, which is rare enough to look at every node. */
static void follow_image(void *user, cop_image *image, const cop_image *before) {
    cop_store *store = user;
    for (uint32_t index = 0; index < store->slots.count; index++) {
        cop_record *record = &store->records.items[index];
        if (!store->slots.items[index].family || record->image != image) {
            continue;
        }
        cop_spot spot = cop_store_spot(store, index);
        cop_look *look = &spot.family->quad[spot.row].look;
        bool part = record->flags & COP_FLAG_PART;
        look->left = moved_texel(look->left, part, before->x, image->x, image->width);
        look->right = moved_texel(look->right, part, before->x, image->x, image->width);
        look->top = moved_texel(look->top, part, before->y, image->y, image->height);
        look->bottom = moved_texel(look->bottom, part, before->y, image->y, image->height);
        record->size = record->flags & (COP_FLAG_PART | COP_FLAG_FIXED_SIZE) ? record->size : image->size;
        if (record->flags & COP_FLAG_PIVOTED) {
            record->anchor = cop_image_anchor(image);
        }
        cop_spot_refresh(spot);
    }
    store->core->must_draw = true;
}

static bool add_layer(cop_store *store, int32_t z, cop_stage stage, cop_node *node) {
    cop_spot spot;
    if (!cop_store_add(store, COP_TOP_NODE, z, &spot)) {
        return false;
    }
    cop_spot_record(spot)->flags = COP_FLAG_BUILT_IN;
    cop_spot_record(spot)->stage = (uint8_t)stage;
    cop_spot_refresh(spot);
    *node = cop_store_handle(store, spot.index);
    return true;
}

cop_store *cop_store_create(cop_core *core, cop_images *images) {
    cop_store *store = cop_allocate(core, sizeof *store);
    if (!store) {
        return NULL;
    }
    *store = (cop_store){.core = core, .images = images, .sweep_rows = cop_sweep_choose(), .first_free = COP_NO_NODE};
    if (claim_slot(store) != COP_TOP_NODE || !add_layer(store, -2, COP_STAGE_SETTLED, &store->root) ||
        !add_layer(store, -1, COP_STAGE_OUT, &store->pool) ||
        !add_layer(store, INT32_MAX, COP_STAGE_SETTLED, &store->notifications)) {
        cop_store_destroy(store);
        return NULL;
    }
    images->moved = follow_image;
    images->moved_user = store;
    cop_core_set_module(core, COP_MODULE_SCENE, store);
    return store;
}

void cop_store_destroy(cop_store *store) {
    cop_core *core = store->core;
    cop_family *layers = store->records.count > 0 ? store->records.items[COP_TOP_NODE].children : NULL;
    if (layers) {
        cop_store_remove_children(store, COP_TOP_NODE);
        cop_family_destroy(store, layers);
    }
    cop_array_free(core, &store->slots);
    cop_array_free(core, &store->records);
    cop_array_free(core, &store->cameras);
    cop_array_free(core, &store->watched);
    cop_array_free(core, &store->interpolated);
    cop_array_free(core, &store->sort_items);
    cop_array_free(core, &store->sort_sources);
    cop_free(core, store, sizeof *store);
    cop_core_set_module(core, COP_MODULE_SCENE, NULL);
}

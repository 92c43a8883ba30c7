/* Adds, moves and removes nodes. Nothing here runs the game's code. */
#include "scene/store.h"

#include "scene/extra.h"
#include "scene/family.h"
#include "scene/interpolation.h"
#include "scene/properties.h"
#include "scene/stage.h"
#include "scene/visit.h"

static const cop_node_kind plain_kind;

static bool has_fresh_index(const cop_columns *columns) {
    return columns->count + COP_COLUMN_SLACK < columns->capacity && columns->count < COP_INDEX_LIMIT;
}

COP_COLD static bool grow(cop_store *store) {
    cop_columns *columns = &store->columns;
    return columns->count < COP_INDEX_LIMIT &&
           cop_vacancies_reserve(store->core, &store->vacancies, cop_columns_grown_capacity(columns)) &&
           cop_columns_grow(store->core, columns);
}

/* Returns a node with default properties and no parent, or COP_NO_NODE. Fresh indices go first: the more vacancies
 * there are, the nearer they lie to each other. */
static COP_INLINE uint32_t claim_index(cop_store *store) {
    cop_columns *columns = &store->columns;
    bool is_fresh = has_fresh_index(columns) || store->vacancies.count == 0;
    if (is_fresh && !has_fresh_index(columns) && !grow(store)) {
        return COP_NO_NODE;
    }
    uint32_t index = is_fresh ? columns->count++ : cop_vacancies_take(&store->vacancies);
    columns->position[index] = (cop_vec2){0, 0};
    columns->rotation[index] = 0;
    columns->scale[index] = (cop_vec2){1, 1};
    columns->opacity[index] = 1;
    columns->tint[index] = COP_WHITE;
    columns->record[index] = (cop_record){.anchor = {0.5f, 0.5f}, .kind = &plain_kind};
    columns->key[index] = COP_KEY_HIDDEN;
    columns->quad[index] = (cop_quad){.look.color = COP_WHITE};
    columns->turn[index] = (cop_vec2){1, 0};
    if (columns->y_sort_offset) {
        columns->y_sort_offset[index] = 0;
    }
    store->live++;
    return index;
}

bool cop_store_add(cop_store *store, uint32_t parent, int32_t z, cop_spot *spot) {
    uint32_t index = cop_family_reserve(store, parent) ? claim_index(store) : COP_NO_NODE;
    if (index == COP_NO_NODE) {
        return false;
    }
    *spot = (cop_spot){store, index};
    store->columns.generation[index] = cop_next_generation(store->core);
    cop_family_append(store, parent, index, z);
    cop_record_of(*spot)->state = cop_inherited_state(cop_store_spot(store, parent));
    cop_record_of(*spot)->stage = store->columns.record[parent].stage;
    cop_spot_changed(*spot, COP_CHANGE_PARENT);
    return true;
}

bool cop_store_move(cop_store *store, uint32_t index, uint32_t parent) {
    bool is_followed = store->columns.key[index] & COP_KEY_FOLLOWED;
    if (!cop_family_reserve(store, parent) || (is_followed && !cop_followed_reserve(store, parent))) {
        return false;
    }
    if (is_followed) {
        cop_followed_unlink(store, index);
    }
    cop_family_remove(store, index);
    cop_family_append(store, parent, index, store->columns.rank[index].z);
    if (is_followed) {
        cop_followed_link(store, index);
    }
    cop_columns_note(&store->columns, index, COP_CHANGE_PARENT);
    store->order_changes++;
    return true;
}

static void free_index(cop_store *store, uint32_t index) {
    if (store->columns.family[index]) {
        cop_family_free(store, index);
    }
    cop_vacancies_add(&store->vacancies, index);
}

static void remove_leaf(cop_store *store, uint32_t index, const char *fate) {
    cop_columns *columns = &store->columns;
    const cop_record *record = &columns->record[index];
    if (record->extra) {
        cop_extra_bury(cop_store_spot(store, index));
    }
    if (record->flags & COP_FLAG_INTERPOLATED) {
        cop_interpolation_forget(cop_store_spot(store, index));
    }
    cop_image_let_go(store->images, record->image);
    cop_family_remove(store, index);
    cop_record_fate(&store->core->errors, columns->generation[index], fate);
    columns->generation[index] = 0;
    columns->changes[index] = 0;
    columns->key[index] = COP_KEY_HIDDEN;
    store->live--;
    if (store->walk_stack) {
        if (columns->family[index]) {
            columns->family[index]->flags = 0;
        }
        columns->parent[index] = store->first_retired;
        store->first_retired = index;
    } else {
        free_index(store, index);
    }
}

void cop_store_end_walk(cop_store *store) {
    store->walk_stack = NULL;
    while (store->first_retired != COP_NO_NODE) {
        uint32_t index = store->first_retired;
        store->first_retired = store->columns.parent[index];
        free_index(store, index);
    }
}

/* In the order in which they lie, which may be untidy. */
static uint32_t child_from(const cop_store *store, uint32_t owner, uint32_t place) {
    cop_family *family = cop_family_of(store, owner);
    place = family ? cop_family_next_live(family, place) : 0;
    return family && place < family->count ? family->children[place] : COP_NO_NODE;
}

void cop_store_remove(cop_store *store, uint32_t index, const char *fate) {
    uint32_t current = index;
    while (store->columns.family[index]) {
        uint32_t child = child_from(store, current, 0);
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
    remove_leaf(store, index, fate);
}

void cop_store_remove_children(cop_store *store, uint32_t index) {
    for (uint32_t child = child_from(store, index, 0); child != COP_NO_NODE; child = child_from(store, index, 0)) {
        cop_store_remove(store, child, COP_FATE_PURGED);
    }
}

uint32_t cop_store_peek_child(const cop_store *store, uint32_t index) {
    return child_from(store, index, 0);
}

uint32_t cop_store_first_child(cop_store *store, uint32_t index) {
    cop_family_tidy(store, index);
    return child_from(store, index, 0);
}

uint32_t cop_store_next_sibling(const cop_store *store, uint32_t index) {
    return child_from(store, cop_store_parent(store, index), store->columns.rank[index].place + 1);
}

uint32_t cop_store_next(const cop_store *store, uint32_t root, uint32_t index) {
    uint32_t next = child_from(store, index, 0);
    for (; next == COP_NO_NODE && index != root; index = cop_store_parent(store, index)) {
        next = cop_store_next_sibling(store, index);
    }
    return next;
}

uint32_t cop_store_child_count(const cop_store *store, uint32_t index) {
    const cop_family *family = store->columns.family[index];
    return family ? family->live : 0;
}

/* `scale` is how many texels the new image has for each of the old one's. */
static uint16_t moved_texel(uint16_t texel, bool part, float scale, int32_t old_start, int32_t start, int32_t length) {
    int32_t whole = texel > old_start ? length : 0;
    return (uint16_t)(start + (part ? COP_MIN((int32_t)roundf((float)(texel - old_start) * scale), length) : whole));
}

/* After a reload, which is rare enough to look at every node. */
static void follow_image(void *user, cop_image *image, const cop_image *before) {
    cop_store *store = user;
    for (uint32_t index = 0; index < store->columns.count; index++) {
        cop_record *record = &store->columns.record[index];
        if (!store->columns.generation[index] || record->image != image) {
            continue;
        }
        cop_look *look = &store->columns.quad[index].look;
        bool part = record->flags & COP_FLAG_PART;
        float scale = image->density / before->density;
        look->left = moved_texel(look->left, part, scale, before->x, image->x, image->width);
        look->right = moved_texel(look->right, part, scale, before->x, image->x, image->width);
        look->top = moved_texel(look->top, part, scale, before->y, image->y, image->height);
        look->bottom = moved_texel(look->bottom, part, scale, before->y, image->y, image->height);
        record->size = record->flags & (COP_FLAG_PART | COP_FLAG_FIXED_SIZE) ? record->size : image->size;
        if (record->flags & COP_FLAG_PIVOTED) {
            record->anchor = cop_image_anchor(image);
        }
        cop_columns_note(&store->columns, index, COP_CHANGE_BOX | COP_CHANGE_LOOKS);
    }
    cop_request_redraw(store->core);
}

static bool add_layer(cop_store *store, int32_t z, cop_stage stage, unsigned flags, cop_node *node) {
    cop_spot spot;
    if (!cop_store_add(store, COP_TOP_NODE, z, &spot)) {
        return false;
    }
    cop_spot_set_flags(spot, COP_FLAG_BUILT_IN | flags, true);
    cop_record_of(spot)->stage = (uint8_t)stage;
    *node = cop_spot_handle(spot);
    return true;
}

cop_store *cop_store_create(cop_core *core, cop_images *images) {
    cop_store *store = cop_allocate(core, sizeof *store);
    if (!store) {
        return NULL;
    }
    *store = (cop_store){
        .core = core,
        .images = images,
        .kernels = cop_kernels_choose(),
        .first_retired = COP_NO_NODE,
    };
    if (claim_index(store) != COP_TOP_NODE ||
        !add_layer(store, -2, COP_STAGE_SETTLED, COP_FLAG_OFF_SCREEN, &store->root) ||
        !add_layer(store, -1, COP_STAGE_OUT, COP_FLAG_OFF_SCREEN, &store->pool) ||
        !add_layer(store, INT32_MAX, COP_STAGE_SETTLED, 0, &store->notifications)) {
        cop_store_destroy(store);
        return NULL;
    }
    store->columns.record[COP_TOP_NODE].flags = COP_FLAG_OFF_SCREEN;
    images->moved = follow_image;
    images->moved_user = store;
    cop_core_set_module(core, COP_MODULE_SCENE, store);
    return store;
}

void cop_store_destroy(cop_store *store) {
    cop_core *core = store->core;
    if (store->columns.count > 0) {
        cop_store_remove_children(store, COP_TOP_NODE);
        cop_family_free(store, COP_TOP_NODE);
    }
    cop_vacancies_free(core, &store->vacancies);
    cop_columns_free(core, &store->columns);
    cop_array_free(core, &store->cameras);
    cop_hash_table_free(core, &store->names);
    cop_array_free(core, &store->watched_nodes);
    cop_array_free(core, &store->sort_room);
    cop_free(core, store, sizeof *store);
    cop_core_set_module(core, COP_MODULE_SCENE, NULL);
}

/* Gives each layer's node its z and its y-sort switch.
 *
 * A y-sort goes by z first, and z adds up through nested nodes. So the layers that sort get a z that adds up to 0,
 * where the game's sprites are. The others count up to -1 as far as the last layer that sorts, and from 1 after it.
 * Every node between the tilemap and a layer that sorts gets the switch, and is called open here.
 *
 * A node is set only when what is wanted for it changes, so that the game's own changes last. */
#include "nodes/map/tilemap.h"
#include "scene/properties.h"

/* For a layer that is alive. */
static cop_spot spot_of(const cop_layer *layer) {
    return cop_store_spot(cop_module_of(layer->node.id, COP_MODULE_SCENE), cop_id_index(layer->node.id));
}

/* The layer that this one's node is a child of, or null. */
static cop_layer *parent_of(const cop_layer *layer) {
    cop_layer *parent = cop_layer_of(cop_spot_parent(spot_of(layer)));
    return parent && parent->tilemap == layer->tilemap ? parent : NULL;
}

static bool is_child_of_tilemap(const cop_layer *layer) {
    return COP_SAME(cop_spot_handle(cop_spot_parent(spot_of(layer))), layer->tilemap->node);
}

/* Layers come here newest first, so of two with one z the older ends up before the newer. */
static void insert(cop_layer **link, cop_layer *layer) {
    while (*link && (*link)->order.plain_z < layer->order.plain_z) {
        link = &(*link)->place.next_sibling;
    }
    layer->place.next_sibling = *link;
    *link = layer;
}

/* Links the living layers into a tree, in the order that they have with no sorting. Returns the tilemap's first child.
 */
static cop_layer *link_layers(const cop_tilemap *tilemap) {
    cop_layer *first = NULL;
    for (cop_layer *layer = tilemap->layers; layer; layer = layer->next) {
        layer->place = (cop_layer_place){.was_open = layer->order.given_switch};
    }
    for (cop_layer *layer = tilemap->layers; layer; layer = layer->next) {
        if (!cop_node_is_alive(layer->node)) {
            continue;
        }
        layer->place.parent = parent_of(layer);
        if (layer->place.parent) {
            insert(&layer->place.parent->place.first_child, layer);
        } else if (is_child_of_tilemap(layer)) {
            insert(&first, layer);
        }
    }
    return first;
}

/* Goes through the tree from back to front, with each layer before those in it. */
static cop_layer *next_layer(const cop_layer *layer) {
    if (layer->place.first_child) {
        return layer->place.first_child;
    }
    while (layer && !layer->place.next_sibling) {
        layer = layer->place.parent;
    }
    return layer ? layer->place.next_sibling : NULL;
}

static bool has_left_the_file(const cop_layer *layer) {
    return !layer->added && layer->data == &layer->own;
}

/* Works out which layers sort and which are open. Returns whether any sorts, and in `last` the one furthest in front.
 */
static bool find_sorting(cop_layer *first, const cop_layer **last) {
    bool any = false;
    for (cop_layer *layer = first; layer; layer = next_layer(layer)) {
        const cop_layer *parent = layer->place.parent;
        cop_layer_choice choice = layer->order.choice;
        layer->order.sorts = choice == COP_LAYER_AS_PARENT ? parent && parent->order.sorts : choice == COP_LAYER_SORTS;
        if (!layer->order.sorts) {
            continue;
        }
        any = true;
        *last = has_left_the_file(layer) ? *last : layer;
        for (cop_layer *above = layer; above && !above->place.open; above = above->place.parent) {
            above->place.open = true;
        }
    }
    return any;
}

static bool belongs_at_zero(const cop_layer *layer) {
    return layer->order.sorts || (layer->place.open && layer->data->info->type == COP_MAP_LAYER_GROUP);
}

/* Whether it is one of those that are counted up to -1 or from 1. The rest keep the z that they have with no sorting.
 */
static bool is_counted(const cop_layer *layer) {
    bool has_own_z = layer->added && layer->order.plain_z != 0;
    return !belongs_at_zero(layer) && !has_own_z && !has_left_the_file(layer) &&
           (!layer->place.parent || layer->place.parent->place.open);
}

static void give(cop_layer *layer, int32_t z) {
    if (layer->order.given_z != z) {
        layer->order.given_z = z;
        cop_spot_set_z(spot_of(layer), z);
    }
    if (layer->order.given_switch != layer->place.open) {
        layer->order.given_switch = layer->place.open;
        cop_spot_set_y_sorting(spot_of(layer), layer->place.open);
    }
}

/* Arranges `first`, the siblings after it, and all that is in them. Returns whether any of those sorts. */
static bool arrange(cop_layer *first) {
    const cop_layer *last = NULL;
    bool any = find_sorting(first, &last);
    int32_t next_z = 0;
    for (const cop_layer *layer = first; layer != last; layer = next_layer(layer)) {
        next_z -= is_counted(layer);
    }
    for (cop_layer *layer = first; layer; layer = next_layer(layer)) {
        int64_t inherited = layer->place.parent ? layer->place.parent->place.total_z : 0;
        layer->place.total_z = inherited + layer->order.plain_z;
        if (belongs_at_zero(layer)) {
            layer->place.total_z = 0;
        } else if (any && is_counted(layer)) {
            next_z += next_z == 0;
            layer->place.total_z = next_z++;
        }
        give(layer, (int32_t)COP_MAX(COP_MIN(layer->place.total_z - inherited, INT32_MAX), INT32_MIN));
    }
    return any;
}

/* For a node at z 0: a new z puts it after its siblings there. */
static void put_last(cop_spot spot) {
    cop_spot_set_z(spot, 1);
    cop_spot_set_z(spot, 0);
}

/* Settles the order at equal y: the layers as in Tiled, and over them the game's nodes, whichever was made first. */
static void break_ties(cop_tilemap *tilemap, const cop_layer *first, cop_spot parent) {
    cop_store *store = parent.store;
    if (!cop_array_reserve(tilemap->core, &tilemap->scratch, cop_store_child_count(store, parent.index))) {
        tilemap->core->starved = true;
        return;
    }
    uint32_t count = 0;
    for (uint32_t child = cop_store_first_child(store, parent.index); child != COP_NO_NODE;
         child = cop_store_next_sibling(store, child)) {
        cop_spot spot = cop_store_spot(store, child);
        const cop_layer *layer = cop_layer_of(spot);
        if (cop_spot_z(spot) == 0 && !(layer && layer->tilemap == tilemap)) {
            tilemap->scratch.items[count++].index = child;
        }
    }
    for (const cop_layer *layer = first; layer; layer = layer->place.next_sibling) {
        if (cop_spot_z(spot_of(layer)) == 0) {
            put_last(spot_of(layer));
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        put_last(cop_store_spot(store, tilemap->scratch.items[i].index));
    }
}

void cop_layers_order(cop_tilemap *tilemap) {
    cop_layer *first = link_layers(tilemap);
    bool sorts = arrange(first);
    bool was_sorting = tilemap->given_switch;
    cop_spot spot;
    if (cop_node_locate(tilemap->node, &spot)) {
        if (tilemap->given_switch != sorts) {
            tilemap->given_switch = sorts;
            cop_spot_set_y_sorting(spot, sorts);
        }
        if (sorts || was_sorting) {
            break_ties(tilemap, first, spot);
        }
    }
    for (cop_layer *layer = tilemap->layers; layer; layer = layer->next) {
        /* The game has moved it out of the tilemap, so it is arranged alone. */
        if (cop_node_is_alive(layer->node) && !layer->place.parent && !is_child_of_tilemap(layer)) {
            arrange(layer);
        }
    }
    for (const cop_layer *layer = tilemap->layers; layer; layer = layer->next) {
        if ((layer->place.open || layer->place.was_open) && layer->place.first_child) {
            break_ties(tilemap, layer->place.first_child, spot_of(layer));
        }
    }
}

static cop_layer *require_layer(cop_node node, const char *call) {
    cop_spot spot;
    if (!cop_node_require(node, call, &spot)) {
        return NULL;
    }
    cop_layer *layer = cop_layer_of(spot);
    if (!layer) {
        cop_spot_refuse_type(spot, call, "layer; find one by its name with cop_node_find");
    }
    return layer;
}

void cop_tilemap_set_y_sorting(cop_node layer, bool sorting) {
    cop_layer *self = require_layer(layer, __func__);
    cop_layer_choice choice = sorting ? COP_LAYER_SORTS : COP_LAYER_DOES_NOT_SORT;
    if (self && self->order.choice != choice) {
        self->order.choice = choice;
        cop_layers_order(self->tilemap);
    }
}

bool cop_tilemap_is_y_sorting(cop_node layer) {
    const cop_layer *self = require_layer(layer, __func__);
    return self && self->order.sorts;
}

/* Reads and changes an IntGrid by its values, and keeps the roles that the game gives them. */
#include "nodes/map/values.h"

#include "base/scan.h"
#include "formats/map/builder.h"

int32_t cop_layer_value_of(const cop_layer *layer, cop_tile tile) {
    const cop_stamp *stamp = layer->data->values ? cop_map_stamp(cop_layer_map(layer), tile) : NULL;
    bool is_own = stamp && stamp->tile->tileset->first_tile == layer->data->values->info.first_tile;
    return is_own ? (int32_t)stamp->tile->id : 0;
}

static cop_layer_role *find_role(const cop_layer *layer, int32_t value) {
    for (uint32_t i = 0; i < layer->roles.count; i++) {
        if (layer->roles.items[i].value == value) {
            return &layer->roles.items[i];
        }
    }
    return NULL;
}

static cop_value_role role_by_name(const char *name, cop_value_role otherwise) {
    if (cop_same_word(name, "one_way")) {
        return COP_VALUE_ROLE_ONE_WAY;
    }
    return cop_same_word(name, "sensor") ? COP_VALUE_ROLE_SENSOR : otherwise;
}

cop_value_role cop_layer_role_of(const cop_layer *layer, cop_tile tile) {
    int32_t value = cop_layer_value_of(layer, tile);
    const cop_layer_role *given = find_role(layer, value);
    if (given || value == 0) {
        return given ? (cop_value_role)given->role : COP_VALUE_ROLE_SOLID;
    }
    const cop_map_tile *described = cop_map_stamp(cop_layer_map(layer), tile)->tile;
    const char *group = cop_map_property_text(described->properties, "group", "");
    return role_by_name(described->class_name, role_by_name(group, COP_VALUE_ROLE_SOLID));
}

static cop_layer *require_grid(cop_node node, const char *call) {
    cop_layer *layer = cop_tile_layer_require(node, call);
    if (layer && !layer->data->values) {
        cop_error(layer->tilemap->core, call, "the layer \"%s\" is not an IntGrid", layer->data->info->name);
        return NULL;
    }
    return layer;
}

/* 0, after an error, if there is none. */
static cop_tile require_tile(const cop_layer *layer, int32_t value, const char *call) {
    const cop_stamp *stamp = cop_tileset_stamp(layer->data->values, (uint32_t)value);
    if (!stamp) {
        cop_error(layer->tilemap->core, call, "the IntGrid \"%s\" has no value %d", layer->data->info->name,
                  (int)value);
    }
    return stamp ? stamp->tile->tile : 0;
}

int32_t cop_tilemap_value(cop_node layer, cop_cell cell) {
    const cop_layer *self = require_grid(layer, __func__);
    return self ? cop_layer_value_of(self, cop_tilemap_tile(layer, cell)) : 0;
}

bool cop_tilemap_set_value(cop_node layer, cop_cell cell, int32_t value) {
    const cop_layer *self = require_grid(layer, __func__);
    cop_tile tile = self && value != 0 ? require_tile(self, value, __func__) : 0;
    return self && (tile || value == 0) && cop_layer_fill(layer, (cop_cell_rect){cell.x, cell.y, 1, 1}, tile, __func__);
}

int32_t cop_tilemap_find_value(cop_node layer, const char *name) {
    const cop_layer *self = require_grid(layer, __func__);
    if (!self) {
        return 0;
    }
    const cop_map_layer *info = self->data->info;
    for (size_t i = 0; name && name[0] && i < info->value_count; i++) {
        if (strcmp(info->values[i].class_name, name) == 0) {
            return (int32_t)info->values[i].id;
        }
    }
    cop_error(self->tilemap->core, __func__, "the IntGrid \"%s\" has no value called \"%.60s\"", info->name,
              name ? name : "");
    return 0;
}

bool cop_tilemap_set_value_role(cop_node layer, int32_t value, cop_value_role role) {
    cop_layer *self = require_grid(layer, __func__);
    cop_tile tile = self ? require_tile(self, value, __func__) : 0;
    if (!tile) {
        return false;
    }
    cop_core *core = self->tilemap->core;
    if ((unsigned)role > COP_VALUE_ROLE_NONE) {
        return cop_error(core, __func__, "%d is not a cop_value_role", (int)role);
    }
    bool changes = cop_layer_role_of(self, tile) != role;
    cop_layer_role fresh = {value, (uint8_t)role};
    cop_layer_role *given = find_role(self, value);
    if (given) {
        *given = fresh;
    } else if (!cop_array_push(core, &self->roles, fresh)) {
        return cop_error_memory(core, __func__);
    }
    if (changes) {
        cop_layer_changed(self, NULL);
    }
    return true;
}

cop_value_role cop_tilemap_value_role(cop_node layer, int32_t value) {
    const cop_layer *self = require_grid(layer, __func__);
    cop_tile tile = self ? require_tile(self, value, __func__) : 0;
    return tile ? cop_layer_role_of(self, tile) : COP_VALUE_ROLE_SOLID;
}

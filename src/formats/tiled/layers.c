/* Reads a map's tree of layers into a list. */
#include "formats/tiled/project.h"

/* In the order of cop_map_layer_type, and of cop_blend. */
#define XML_KINDS "layer, objectgroup, imagelayer, group"
#define JSON_KINDS "tilelayer, objectgroup, imagelayer, group"
#define BLEND_MODES "normal, add, multiply, screen"

/* Goes through the layers, with each group before what is in it. */
typedef struct tour {
    const cop_value *open[COP_MAX_MAP_NESTING + 1]; /* The current layer, after the groups that it is in. */
    int depth;
} tour;

/* -1 for what is no layer, or one of a kind that is not known. */
static int kind_of(const cop_value *value) {
    if (cop_tiled_is_xml(value)) {
        return value->type == COP_VALUE_OBJECT ? cop_tiled_word_index(value->name, XML_KINDS) : -1;
    }
    const cop_value *type = cop_value_require(cop_value_expect(value, COP_VALUE_OBJECT), "type");
    return cop_tiled_word_index(cop_value_text(type, ""), JSON_KINDS);
}

static const cop_value *layer_from(const cop_value *value) {
    while (value && kind_of(value) < 0) {
        value = value->next;
    }
    return value;
}

static const cop_value *first_layer_in(const cop_value *owner) {
    return layer_from(cop_tiled_is_xml(owner) ? owner->first : cop_tiled_first(owner, "", "layers"));
}

static void advance(tour *self) {
    const cop_value *layer = self->open[self->depth];
    const cop_value *inner = kind_of(layer) == COP_MAP_LAYER_GROUP ? first_layer_in(layer) : NULL;
    if (inner && self->depth < COP_MAX_MAP_NESTING) {
        self->open[++self->depth] = inner;
        return;
    }
    if (inner) {
        cop_value_fail(layer, "groups nest deeper than the limit of %d", COP_MAX_MAP_NESTING);
    }
    while (!(self->open[self->depth] = layer_from(self->open[self->depth]->next)) && self->depth > 0) {
        self->depth--;
    }
}

static void read_common(cop_map_builder *parser, const cop_value *value, cop_map_layer *info) {
    info->type = (cop_map_layer_type)kind_of(value);
    info->id = (uint32_t)cop_get_int(value, "id", 0, INT32_MAX, 0);
    info->name = cop_builder_text(parser, value, "name", "");
    info->class_name = cop_builder_text(parser, value, "class", "");
    /* Before they had offsets, image layers had positions in pixels. */
    if (info->type == COP_MAP_LAYER_IMAGE) {
        info->offset = cop_map_vec2(value, "x", "y", info->offset);
    }
    info->offset = cop_map_vec2(value, "offsetx", "offsety", info->offset);
    info->parallax = cop_map_vec2(value, "parallaxx", "parallaxy", (cop_vec2){1, 1});
    info->opacity = cop_clamp_unit(cop_map_float(value, "opacity", 1));
    info->tint = cop_map_color(cop_value_get(value, "tintcolor"), COP_WHITE);
    int blend = cop_tiled_word_index(cop_get_text(value, "mode", ""), BLEND_MODES);
    info->blend = blend < 0 ? COP_BLEND_NORMAL : (cop_blend)blend;
    info->hidden = !cop_get_bool(value, "visible", true);
    info->image = "";
    info->cell_width = parser->map->info.cell_width;
    info->cell_height = parser->map->info.cell_height;
    info->properties = cop_tiled_properties(parser, value);
    info->properties.inherited = cop_tiled_defaults(parser, info->class_name, COP_CLASS_OF_LAYER);
}

static void read_content(cop_map_builder *parser, const cop_value *value, cop_map_layer *info, cop_layer_data *layer) {
    if (info->type == COP_MAP_LAYER_TILE) {
        cop_tiled_read_cells(parser, value, info, layer);
    } else if (info->type == COP_MAP_LAYER_OBJECT) {
        info->sorts_objects = cop_tiled_choice(value, "draworder", "topdown, index") == 0;
        info->objects =
            cop_tiled_objects(parser, value, cop_map_grid_projection(&parser->map->grid), false, &info->object_count);
    } else if (info->type == COP_MAP_LAYER_IMAGE) {
        info->repeat_x = cop_get_bool(value, "repeatx", false);
        info->repeat_y = cop_get_bool(value, "repeaty", false);
        layer->image = cop_tiled_image_of(parser, value, info->repeat_x, info->repeat_y);
        if (layer->image) {
            info->image = layer->image->path;
            info->image_size = layer->image->size;
        }
    }
}

size_t cop_tiled_count_layers(cop_map_builder *parser, const cop_value *root) {
    size_t count = 0;
    for (tour at = {{first_layer_in(root)}, 0}; at.open[at.depth] && !parser->reading->failed; advance(&at)) {
        if (++count > COP_MAX_MAP_LAYERS) {
            cop_value_fail(at.open[at.depth], "the map has more than the limit of %d layers", COP_MAX_MAP_LAYERS);
        } else if (kind_of(at.open[at.depth]) == COP_MAP_LAYER_TILE) {
            cop_tiled_count_cells(parser, at.open[at.depth]);
        }
    }
    return count;
}

void cop_tiled_read_layers(cop_map_builder *parser, const cop_value *root, size_t count) {
    cop_map_data *map = parser->map;
    cop_map_layer *infos = cop_reading_keep(parser->reading, count, sizeof *infos);
    map->info.layers = infos;
    map->layers = cop_reading_keep(parser->reading, count, sizeof *map->layers);
    const cop_layer_data top = {0};
    const cop_layer_data *groups[COP_MAX_MAP_NESTING + 2] = {&top};
    for (tour at = {{first_layer_in(root)}, 0}; at.open[at.depth] && !parser->reading->failed; advance(&at)) {
        const cop_value *value = at.open[at.depth];
        const cop_layer_data *group = groups[at.depth];
        cop_map_layer *info = &infos[map->info.layer_count];
        cop_layer_data *layer = &map->layers[map->info.layer_count++];
        groups[at.depth + 1] = layer;
        info->group = group->info;
        read_common(parser, value, info);
        *layer = (cop_layer_data){info, value->line, cop_vec2_add(group->offset, info->offset)};
        layer->map = map;
        read_content(parser, value, info, layer);
    }
}

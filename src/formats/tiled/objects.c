/* Reads objects and their templates, and places them. */
#include "base/scan.h"
#include "formats/tiled/project.h"

/* Tells templates from images among the memos. */
enum { TEMPLATE_OF_OBJECT = 1 << 4, TEMPLATE_OF_SHAPE = 1 << 5 };
enum { DEFAULT_FONT_SIZE = 16, MAX_FONT_SIZE = 1024 };

static const cop_map_object plain_object = {.name = "", .class_name = "", .template_path = "", .opacity = 1, .iid = ""};

static bool scan_point(const char **text, cop_vec2 *point) {
    double x;
    double y;
    if (!cop_scan_number(text, &x) || **text != ',') {
        return false;
    }
    *text = cop_skip_spaces(*text + 1);
    if (!cop_scan_number(text, &y) || fmax(fabs(x), fabs(y)) > COP_MAX_MAP_NUMBER) {
        return false;
    }
    *point = (cop_vec2){(float)x, (float)y};
    *text = cop_skip_spaces(*text);
    return true;
}

static void read_xml_points(cop_map_builder *parser, const cop_value *shape, cop_map_object *object) {
    const char *text = cop_skip_spaces(cop_get_text(shape, "points", ""));
    size_t commas = 0;
    for (const char *c = text; *c; c++) {
        commas += *c == ',';
    }
    cop_vec2 *points = cop_reading_keep(parser->reading, commas, sizeof *points);
    object->points = points;
    for (; points && *text; object->point_count++) {
        if (!scan_point(&text, &points[object->point_count])) {
            cop_value_fail(shape, "\"points\" should be pairs of numbers, as in \"0,0 16,8\"");
            return;
        }
    }
}

static void read_points(cop_map_builder *parser, const cop_value *value, const char *name, cop_map_object *object) {
    object->point_count = 0;
    if (cop_tiled_is_xml(value)) {
        read_xml_points(parser, cop_value_get(value, name), object);
        return;
    }
    const cop_value *first = cop_tiled_first(value, "", name);
    cop_vec2 *points = cop_reading_keep(parser->reading, cop_tiled_count(first), sizeof *points);
    object->points = points;
    COP_TILED_EACH(point, points ? first : NULL) {
        points[object->point_count++] = cop_map_vec2(point, "x", "y", (cop_vec2){0, 0});
    }
}

static const cop_map_text *read_text(cop_map_builder *parser, const cop_value *value) {
    enum { JUSTIFY = 3 };
    cop_map_text *text = cop_reading_keep(parser->reading, 1, sizeof *text);
    if (!text) {
        return NULL;
    }
    int column = cop_tiled_choice(value, "halign", "left, center, right, justify");
    int row = cop_tiled_choice(value, "valign", "top, center, bottom");
    text->text = cop_tiled_is_xml(value) ? cop_reading_keep_string(parser->reading, cop_value_text(value, ""))
                                         : cop_builder_text(parser, value, "text", "");
    text->font_family = cop_builder_text(parser, value, "fontfamily", "sans-serif");
    text->font_size = (float)cop_get_int(value, "pixelsize", 1, MAX_FONT_SIZE, DEFAULT_FONT_SIZE);
    text->color = cop_map_color(cop_value_get(value, "color"), COP_BLACK);
    text->align = (cop_anchor)(COP_ANCHOR_TOP_LEFT + 3 * row + column % JUSTIFY);
    text->justify = column == JUSTIFY;
    text->wrap = cop_get_bool(value, "wrap", false);
    text->bold = cop_get_bool(value, "bold", false);
    text->italic = cop_get_bool(value, "italic", false);
    text->underline = cop_get_bool(value, "underline", false);
    text->strikeout = cop_get_bool(value, "strikeout", false);
    return text;
}

static void read_shape(cop_map_builder *parser, const cop_value *value, cop_map_object *object) {
    static const char *const names[] = {
        [COP_MAP_SHAPE_ELLIPSE] = "ellipse", [COP_MAP_SHAPE_CAPSULE] = "capsule",   [COP_MAP_SHAPE_POINT] = "point",
        [COP_MAP_SHAPE_POLYGON] = "polygon", [COP_MAP_SHAPE_POLYLINE] = "polyline", [COP_MAP_SHAPE_TEXT] = "text",
    };
    for (size_t shape = 0; shape < COP_COUNT_OF(names); shape++) {
        const cop_value *given = names[shape] ? cop_value_get(value, names[shape]) : NULL;
        if (!given || (given->type == COP_VALUE_BOOL && given->number == 0)) {
            continue;
        }
        object->shape = (cop_map_shape)shape;
        object->text = shape == COP_MAP_SHAPE_TEXT ? read_text(parser, given) : NULL;
        object->points = NULL;
        object->point_count = 0;
        if (shape == COP_MAP_SHAPE_POLYGON || shape == COP_MAP_SHAPE_POLYLINE) {
            read_points(parser, value, names[shape], object);
        }
    }
}

/* `object` starts as its template, and keeps what the value does not give. */
static void read_fields(cop_map_builder *parser, const cop_value *value, cop_map_object *object) {
    object->id = (uint32_t)cop_get_int(value, "id", 0, INT32_MAX, 0);
    object->name = cop_builder_text(parser, value, "name", object->name);
    object->class_name = cop_tiled_class(parser, value, object->class_name);
    object->file_position = cop_map_vec2(value, "x", "y", (cop_vec2){0, 0});
    cop_vec2 size = cop_map_vec2(value, "width", "height", (cop_vec2){0, 0});
    object->size = (cop_vec2){cop_or(size.x, object->size.x), cop_or(size.y, object->size.y)};
    object->rotation = cop_map_float(value, "rotation", object->rotation);
    object->opacity = cop_clamp_unit(cop_map_float(value, "opacity", object->opacity));
    object->hidden = !cop_get_bool(value, "visible", !object->hidden);
    object->tile = (cop_tile)cop_value_integer(cop_value_get(value, "gid"), INT32_MIN, UINT32_MAX, object->tile);
    object->properties = cop_tiled_properties(parser, value);
    read_shape(parser, value, object);
}

/* A template numbers its tile in a tileset of its own, which the map need not have. */
static cop_tile renumber(cop_map_builder *parser, const cop_value *root, cop_tile tile) {
    const cop_value *named = cop_value_require(root, "tileset");
    const char *path = cop_tiled_path(parser, cop_value_require(named, "source"));
    cop_tile first_tile = (cop_tile)cop_get_int(named, "firstgid", 1, (int32_t)(tile & COP_TILE_NUMBER), 1);
    const cop_tileset_data *tileset = NULL;
    for (uint32_t i = 0; !tileset && i < parser->tilesets.count; i++) {
        tileset = strcmp(parser->tilesets.items[i]->info.path, path) == 0 ? parser->tilesets.items[i] : NULL;
    }
    if (!tileset && !parser->reading->failed && !(tileset = cop_tiled_load_tileset(parser, path, 0))) {
        cop_reading_blame(parser->reading, named->document->path, named->line);
    }
    return tileset ? (tile & ~COP_TILE_NUMBER) | ((tile - first_tile + tileset->info.first_tile) & COP_TILE_NUMBER) : 0;
}

/* A template cannot have a template, and a collision shape's has no tile. So no chain of files comes round again. */
static const cop_map_object *template_of(cop_map_builder *parser, const cop_value *value, bool collision) {
    const cop_value *named = cop_value_get(value, "template");
    const char *path = cop_tiled_path(parser, named);
    void **known = path[0] ? cop_builder_memo(parser, path, collision ? TEMPLATE_OF_SHAPE : TEMPLATE_OF_OBJECT) : NULL;
    if (!known || *known || parser->reading->failed) {
        return known && *known ? *known : &plain_object;
    }
    const cop_value *root = cop_tiled_root(cop_document_read(parser->reading, path), "template");
    const cop_value *body = cop_value_require(root, "object");
    if (cop_value_get(body, "template")) {
        cop_value_fail(body, "a template's object cannot have a template of its own");
    }
    cop_map_object *model = cop_reading_scratch(parser->reading, 1, sizeof *model);
    if (model) {
        *model = plain_object;
        model->template_path = cop_reading_keep_string(parser->reading, path);
        read_fields(parser, body, model);
        model->tile = (model->tile & COP_TILE_NUMBER) && !collision ? renumber(parser, root, model->tile) : 0;
    }
    cop_reading_blame(parser->reading, named->document->path, named->line);
    *known = model;
    return model ? model : &plain_object;
}

/* The properties of a template or a tile, as a level that leads on to `next`. */
static const cop_map_properties *level_before(cop_map_builder *parser, cop_map_properties own,
                                              const cop_map_properties *next) {
    cop_map_properties *level = own.count > 0 ? cop_reading_keep(parser->reading, 1, sizeof *level) : NULL;
    if (level) {
        *level = (cop_map_properties){own.items, own.count, next};
    }
    return level ? level : next;
}

/* As in Tiled, an object whose class is not its tile's gets the tile's own properties, but not that class's defaults.
 */
static void inherit(cop_map_builder *parser, cop_map_object *object, const cop_map_object *model,
                    const cop_map_tile *tile) {
    if (tile && object->class_name[0] == '\0') {
        object->class_name = tile->class_name;
    }
    const cop_map_properties *next = cop_tiled_defaults(parser, object->class_name, COP_CLASS_OF_OBJECT);
    if (tile && !next && strcmp(object->class_name, tile->class_name) == 0) {
        next = tile->properties.inherited;
    }
    if (tile) {
        next = level_before(parser, tile->properties, next);
    }
    object->properties.inherited = level_before(parser, model->properties, next);
}

/* From the object's box to its position. The box goes where the tileset's offset puts the picture. */
static cop_transform align_tile(const cop_map_grid *grid, const cop_map_tile *tile, cop_map_object *object) {
    object->size = (cop_vec2){cop_or(object->size.x, tile->source.width), cop_or(object->size.y, tile->source.height)};
    int column = (int)(tile->tileset->object_anchor - COP_ANCHOR_TOP_LEFT) % 3;
    int row = (int)(tile->tileset->object_anchor - COP_ANCHOR_TOP_LEFT) / 3;
    object->pivot = (cop_vec2){(float)column / 2, (float)row / 2};
    cop_transform box = {1, 0, 0, 1, -object->size.x * (float)column / 2, -object->size.y * (float)row / 2};
    object->tile_transform = cop_transform_multiply(box, cop_map_tile_in_box(grid, tile, object->tile, object->size));
    box.tx += tile->tileset->offset.x * object->size.x / tile->source.width;
    box.ty += tile->tileset->offset.y * object->size.y / tile->source.height;
    return box;
}

/* Shapes lie on the ground of an isometric or oblique map, but tiles and text stand upright. */
static void place(const cop_map_grid *grid, const cop_map_tile *tile, cop_transform projection,
                  cop_map_object *object) {
    object->position = cop_transform_point(projection, object->file_position);
    cop_vec2 turn = cop_cos_sin(object->rotation);
    cop_transform placed = {turn.x, turn.y, -turn.y, turn.x, object->position.x, object->position.y};
    cop_transform own = COP_IDENTITY;
    object->tile_transform = COP_IDENTITY;
    if (tile) {
        own = align_tile(grid, tile, object);
    } else if (object->shape != COP_MAP_SHAPE_TEXT && object->shape != COP_MAP_SHAPE_TILE) {
        own = (cop_transform){projection.a, projection.b, projection.c, projection.d, 0, 0};
    }
    object->transform = cop_transform_multiply(placed, own);
    object->tile_transform = cop_transform_multiply(placed, object->tile_transform);
}

static void read_object(cop_map_builder *parser, const cop_value *value, cop_transform projection, bool collision,
                        cop_map_object *object) {
    const cop_map_object *model = template_of(parser, value, collision);
    *object = *model;
    read_fields(parser, value, object);
    object->tile = (object->tile & COP_TILE_NUMBER) && !collision ? object->tile : 0;
    const cop_map_tile *tile = object->tile ? cop_builder_find_tile(parser, object->tile) : NULL;
    if (object->tile) {
        object->shape = COP_MAP_SHAPE_TILE;
        object->text = NULL;
    }
    if (object->tile && !tile) {
        cop_builder_require_tileset(parser, object->tile);
    }
    if (object->tile && !tile && !parser->reading->failed) {
        cop_value_fail(value, "the object has the tile %u, which is in no tileset", object->tile & COP_TILE_NUMBER);
        cop_builder_forgive(parser);
    }
    inherit(parser, object, model, tile);
    place(&parser->map->grid, tile, projection, object);
}

const cop_map_object *cop_tiled_objects(cop_map_builder *parser, const cop_value *owner, cop_transform projection,
                                        bool collision, size_t *count) {
    const cop_value *first = cop_tiled_first(owner, "object", "objects");
    size_t wanted = cop_tiled_count(first);
    parser->objects += wanted;
    if (parser->objects > COP_MAX_MAP_OBJECTS) {
        cop_value_fail(owner, "the map has more than the limit of %d objects", COP_MAX_MAP_OBJECTS);
    }
    cop_map_object *objects =
        first && !parser->reading->failed ? cop_reading_keep(parser->reading, wanted, sizeof *objects) : NULL;
    *count = 0;
    COP_TILED_EACH(value, objects ? first : NULL) {
        read_object(parser, value, projection, collision, &objects[(*count)++]);
    }
    return objects;
}

/* Turns the fields of an entity or a level into properties. A point, a tile and a reference each become a class. */
#include "base/format.h"
#include "formats/ldtk/parser.h"

enum { NUMBER_SIZE = 32 };

typedef struct field_reader {
    cop_ldtk_parser *parser;
    cop_reading *reading;
    int32_t grid_size;
    const char *type;      /* LDtk's name for it, or for its items. */
    const char *enum_name; /* Or "". */
} field_reader;

static cop_map_property text_property(cop_reading *reading, const char *name, cop_map_property_type type,
                                      const char *text) {
    return (cop_map_property){name, type, "", cop_reading_keep_string(reading, text)};
}

static cop_map_property number_property(cop_reading *reading, const char *name, cop_map_property_type type,
                                        double number) {
    char text[NUMBER_SIZE];
    cop_format(text, sizeof text, "%.15g", number);
    cop_map_property property = text_property(reading, name, type, text);
    property.number = number;
    return property;
}

cop_map_property cop_ldtk_plain_property(cop_ldtk_parser *parser, const char *name, const cop_value *value) {
    cop_map_property property =
        text_property(parser->base.reading, name, COP_MAP_PROPERTY_TEXT, cop_value_text(value, ""));
    if (value->type == COP_VALUE_BOOL) {
        property.type = COP_MAP_PROPERTY_BOOL;
    } else if (value->type == COP_VALUE_NUMBER) {
        property.type = value->number == floor(value->number) ? COP_MAP_PROPERTY_INT : COP_MAP_PROPERTY_FLOAT;
    }
    property.number = property.type == COP_MAP_PROPERTY_TEXT ? 0 : value->number;
    return property;
}

static cop_map_property class_property(cop_reading *reading, const char *class_name, const cop_map_property *members,
                                       size_t count) {
    cop_map_property *items = cop_reading_keep(reading, count, sizeof *items);
    if (items) {
        memcpy(items, members, count * sizeof *items);
    }
    return (cop_map_property){"", COP_MAP_PROPERTY_CLASS, class_name, "", .members = {items, items ? count : 0}};
}

static double in_units(const field_reader *self, double pixels) {
    return pixels / (double)self->parser->world->mount_density;
}

/* A side of a tile's rectangle, which is whole unless the project is in a dense mount. */
static cop_map_property side_property(const field_reader *self, const char *name, float pixels) {
    double units = in_units(self, (double)pixels);
    return number_property(self->reading, name, units == floor(units) ? COP_MAP_PROPERTY_INT : COP_MAP_PROPERTY_FLOAT,
                           units);
}

static cop_map_property read_point(const field_reader *self, const cop_value *value) {
    double column = cop_ldtk_require_int(value, "cx", -COP_MAX_CELL, COP_MAX_CELL);
    double row = cop_ldtk_require_int(value, "cy", -COP_MAX_CELL, COP_MAX_CELL);
    const cop_map_property members[] = {
        number_property(self->reading, "x", COP_MAP_PROPERTY_FLOAT, in_units(self, (column + 0.5) * self->grid_size)),
        number_property(self->reading, "y", COP_MAP_PROPERTY_FLOAT, in_units(self, (row + 0.5) * self->grid_size)),
        number_property(self->reading, "column", COP_MAP_PROPERTY_INT, column),
        number_property(self->reading, "row", COP_MAP_PROPERTY_INT, row),
    };
    return class_property(self->reading, "Point", members, COP_COUNT_OF(members));
}

static cop_map_property read_tile(const field_reader *self, const cop_value *value) {
    const cop_value *tileset = cop_ldtk_definition(self->parser, "tilesets", cop_value_require(value, "tilesetUid"));
    const char *image = cop_ldtk_path(self->parser, cop_value_get(tileset, "relPath"));
    cop_rect source = cop_ldtk_source(value);
    const cop_map_property members[] = {
        text_property(self->reading, "image", COP_MAP_PROPERTY_FILE, image),
        side_property(self, "x", source.x),
        side_property(self, "y", source.y),
        side_property(self, "width", source.width),
        side_property(self, "height", source.height),
    };
    return class_property(self->reading, "Tile", members, COP_COUNT_OF(members));
}

static cop_map_property read_reference(const field_reader *self, const cop_value *value) {
    const char *iid = cop_value_text(cop_value_require(value, "entityIid"), "");
    const cop_map_level *level = cop_ldtk_level_by_iid(self->parser->world, cop_get_text(value, "levelIid", ""));
    const cop_map_property members[] = {
        text_property(self->reading, "iid", COP_MAP_PROPERTY_TEXT, iid),
        text_property(self->reading, "level", COP_MAP_PROPERTY_TEXT, level ? level->name : ""),
    };
    return class_property(self->reading, "EntityRef", members, COP_COUNT_OF(members));
}

static bool has_type(const field_reader *self, const char *type) {
    return strcmp(self->type, type) == 0;
}

static cop_map_property_type number_type(const field_reader *self) {
    return has_type(self, "Int") ? COP_MAP_PROPERTY_INT : COP_MAP_PROPERTY_FLOAT;
}

/* It has no name yet. A null, which only an array gives here, is empty text, so that the others keep their places. */
static cop_map_property read_item(const field_reader *self, const cop_value *value) {
    if (value->type == COP_VALUE_NULL) {
        return text_property(self->reading, "", COP_MAP_PROPERTY_TEXT, "");
    }
    if (has_type(self, "Point")) {
        return read_point(self, cop_value_expect(value, COP_VALUE_OBJECT));
    }
    if (has_type(self, "Tile")) {
        return read_tile(self, cop_value_expect(value, COP_VALUE_OBJECT));
    }
    if (has_type(self, "EntityRef")) {
        return read_reference(self, cop_value_expect(value, COP_VALUE_OBJECT));
    }
    if (has_type(self, "FilePath")) {
        return text_property(self->reading, "", COP_MAP_PROPERTY_FILE, cop_ldtk_path(self->parser, value));
    }
    if (has_type(self, "Int") || has_type(self, "Float")) {
        return number_property(self->reading, "", number_type(self), cop_value_number(value, 0));
    }
    cop_map_property property = cop_ldtk_plain_property(self->parser, "", value);
    property.custom_type = self->enum_name;
    if (has_type(self, "Color")) {
        property.type = COP_MAP_PROPERTY_COLOR;
        property.color = cop_map_color(value, (cop_color){0});
    }
    return property;
}

static cop_map_property read_array(const field_reader *self, const cop_value *array) {
    bool of_numbers = array->type == COP_VALUE_NUMBERS;
    bool is_list = of_numbers || cop_value_expect(array, COP_VALUE_ARRAY);
    cop_map_property *items = is_list ? cop_reading_keep(self->reading, array->count, sizeof *items) : NULL;
    size_t count = 0;
    for (; items && of_numbers && count < array->count; count++) {
        items[count] = number_property(self->reading, "", number_type(self), array->numbers[count]);
    }
    COP_FOR_CHILDREN(item, items ? array : NULL) {
        items[count++] = read_item(self, item);
    }
    return (cop_map_property){"", COP_MAP_PROPERTY_LIST, "", "", .members = {items, count}};
}

/* A type is such as "Int", "LocalEnum.Item" or "Array<Point>". */
static cop_map_property read_field(field_reader *self, const cop_value *field, const cop_value *value) {
    const char *written = cop_value_text(cop_value_require(field, "__type"), "");
    bool is_array = strncmp(written, "Array<", strlen("Array<")) == 0;
    written += is_array ? strlen("Array<") : 0;
    size_t length = strcspn(written, ">");
    char *type = cop_reading_scratch(self->reading, length + 1, 1);
    self->type = type ? memcpy(type, written, length) : "";
    const char *dot = strchr(self->type, '.');
    self->enum_name = dot ? cop_reading_keep_string(self->reading, dot + 1) : "";
    cop_map_property property = is_array ? read_array(self, value) : read_item(self, value);
    property.name = cop_builder_text(&self->parser->base, field, "__identifier", "");
    return property;
}

cop_map_properties cop_ldtk_fields(cop_ldtk_parser *parser, const cop_value *owner, int32_t grid_size) {
    field_reader self = {parser, parser->base.reading, grid_size};
    const cop_value *fields = cop_ldtk_list(owner, "fieldInstances");
    cop_map_property *items =
        cop_value_first(fields) ? cop_reading_keep(self.reading, fields->count, sizeof *items) : NULL;
    size_t count = 0;
    COP_LDTK_EACH(field, fields) {
        const cop_value *value = cop_value_get(field, "__value");
        if (value && items) {
            items[count++] = read_field(&self, field, value);
        }
    }
    return (cop_map_properties){items, count, NULL};
}

/* Reads custom properties. Classes and lists nest, so it recurses, COP_MAX_MAP_NESTING deep at most. */
#include "formats/tiled/parser.h"

/* In the order of cop_map_property_type. */
#define TYPE_NAMES "string, int, float, bool, color, file, object, class, list"

/* NOLINTBEGIN(misc-no-recursion) */
static cop_map_properties read_list(cop_tiled_parser *parser, const cop_value *first, int depth);
static cop_map_properties read_dictionary(cop_tiled_parser *parser, const cop_value *values, const cop_value *types,
                                          int depth);

/* A type that is not known is read as text. JSON names no types for the members of a class. */
static cop_map_property_type type_of(const char *name, const cop_value *value) {
    int index = cop_tiled_word_index(name, TYPE_NAMES);
    if (index >= 0 || !value || cop_tiled_is_xml(value)) {
        return (cop_map_property_type)COP_MAX(index, 0);
    }
    switch (value->type) {
    case COP_VALUE_BOOL: return COP_MAP_PROPERTY_BOOL;
    case COP_VALUE_NUMBER: return value->number == floor(value->number) ? COP_MAP_PROPERTY_INT : COP_MAP_PROPERTY_FLOAT;
    case COP_VALUE_OBJECT: return COP_MAP_PROPERTY_CLASS;
    case COP_VALUE_ARRAY: return COP_MAP_PROPERTY_LIST;
    default: return COP_MAP_PROPERTY_TEXT;
    }
}

static void read_plain_value(cop_tiled_parser *parser, const cop_value *value, cop_map_property *property) {
    const char *text =
        property->type == COP_MAP_PROPERTY_FILE ? cop_tiled_path(parser, value) : cop_value_text(value, "");
    if (property->type == COP_MAP_PROPERTY_BOOL) {
        property->number = text[0] && cop_value_bool(value, false);
        text = property->number != 0 ? "true" : "false";
    } else if (property->type == COP_MAP_PROPERTY_COLOR) {
        property->color = cop_tiled_color(value, (cop_color){0});
    } else if (property->type != COP_MAP_PROPERTY_TEXT && property->type != COP_MAP_PROPERTY_FILE && text[0]) {
        property->number = cop_value_number(value, 0);
    }
    property->text = cop_reading_keep_string(parser->reading, text);
}

/* `value` is the JSON value, or the XML attribute or element that holds it. */
static cop_map_property read_property(cop_tiled_parser *parser, const char *name, const char *type,
                                      const cop_value *value, int depth) {
    cop_map_property property = {cop_reading_keep_string(parser->reading, name), type_of(type, value), "", ""};
    if (property.type != COP_MAP_PROPERTY_CLASS && property.type != COP_MAP_PROPERTY_LIST) {
        read_plain_value(parser, value, &property);
    } else if (depth == COP_MAX_MAP_NESTING) {
        cop_value_fail(value, "properties nest deeper than the limit of %d", COP_MAX_MAP_NESTING);
    } else if (cop_tiled_is_xml(value)) {
        const cop_value *first = property.type == COP_MAP_PROPERTY_LIST
                                     ? cop_tiled_first(value, "item", "")
                                     : cop_tiled_first(cop_value_get(value, "properties"), "property", "");
        property.members = read_list(parser, first, depth + 1);
    } else if (property.type == COP_MAP_PROPERTY_LIST) {
        const cop_value *first = cop_value_first(cop_value_expect(value, COP_VALUE_ARRAY));
        property.members = read_list(parser, cop_value_expect(first, COP_VALUE_OBJECT), depth + 1);
    } else {
        property.members = read_dictionary(parser, cop_value_expect(value, COP_VALUE_OBJECT), NULL, depth + 1);
    }
    return property;
}

static cop_map_properties read_list(cop_tiled_parser *parser, const cop_value *first, int depth) {
    cop_map_property *items = first ? cop_reading_keep(parser->reading, cop_tiled_count(first), sizeof *items) : NULL;
    size_t count = 0;
    COP_TILED_EACH(item, items ? first : NULL) {
        const cop_value *value = cop_value_get(item, "value");
        value = !value && cop_tiled_is_xml(item) ? item : value;
        const char *name = cop_get_text(item, "name", "");
        items[count] = read_property(parser, name, cop_get_text(item, "type", ""), value, depth);
        items[count++].custom_type = cop_tiled_text(parser, item, "propertytype", "");
    }
    return (cop_map_properties){items, count, NULL};
}

static cop_map_properties read_dictionary(cop_tiled_parser *parser, const cop_value *values, const cop_value *types,
                                          int depth) {
    cop_map_property *items =
        cop_value_first(values) ? cop_reading_keep(parser->reading, values->count, sizeof *items) : NULL;
    size_t count = 0;
    cop_tiled_index index = cop_tiled_index_make(parser, types);
    COP_FOR_CHILDREN(value, items ? values : NULL) {
        const cop_value *type = cop_tiled_index_get(index, value->name);
        const cop_value *given = value->type == COP_VALUE_NULL ? NULL : value;
        items[count++] = read_property(parser, cop_value_name(value), cop_value_text(type, ""), given, depth);
    }
    return (cop_map_properties){items, count, NULL};
}
/* NOLINTEND(misc-no-recursion) */

cop_map_properties cop_tiled_old_properties(cop_tiled_parser *parser, const cop_value *values, const cop_value *types) {
    return read_dictionary(parser, cop_value_expect(values, COP_VALUE_OBJECT), types, 0);
}

cop_map_properties cop_tiled_properties(cop_tiled_parser *parser, const cop_value *owner) {
    const cop_value *properties = cop_value_get(owner, "properties");
    if (properties && !cop_tiled_is_xml(owner) && properties->type == COP_VALUE_OBJECT) {
        return read_dictionary(parser, properties, cop_value_get(owner, "propertytypes"), 0);
    }
    return read_list(parser, cop_tiled_first(cop_tiled_is_xml(owner) ? properties : owner, "property", "properties"),
                     0);
}

/* Reads custom properties, and the defaults of a project's classes. Classes and lists nest, so it recurses,
 * COP_MAX_MAP_NESTING deep at most. */
#include "formats/tiled/project.h"

/* In the order of cop_map_property_type. */
#define TYPE_NAMES "string, int, float, bool, color, file, object, class, list"

/* NOLINTBEGIN(misc-no-recursion) */
static cop_map_properties read_list(cop_map_builder *parser, const cop_value *first, int depth);
static cop_map_properties read_dictionary(cop_map_builder *parser, const cop_value *values, const cop_value *types,
                                          const cop_project_class *definition, int depth);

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

/* The class may have been changed since the map was saved, so a value that no longer suits keeps its own type. */
static void take_declared_type(const cop_project_class *definition, const cop_value *value,
                               cop_map_property *property) {
    int32_t index = cop_names_find(&definition->members, property->name, strlen(property->name));
    if (index < 0) {
        return;
    }
    const cop_map_property *member = &definition->defaults->items[index];
    bool suits = !value || property->type == member->type;
    if (value && property->type == COP_MAP_PROPERTY_INT) {
        suits |= member->type == COP_MAP_PROPERTY_FLOAT || member->type == COP_MAP_PROPERTY_OBJECT;
    } else if (value && property->type == COP_MAP_PROPERTY_TEXT) {
        cop_color color;
        bool is_color = value->text[0] == '\0' || cop_map_parse_color(value->text, &color);
        suits |= member->type == COP_MAP_PROPERTY_FILE || (member->type == COP_MAP_PROPERTY_COLOR && is_color);
    }
    if (suits) {
        property->type = member->type;
        property->custom_type = member->custom_type;
    }
}

static void keep_defaults(cop_map_builder *parser, cop_project_class *definition, cop_map_properties defaults) {
    if (definition->size > COP_MAX_CLASS_MEMBERS || definition->height > COP_MAX_MAP_NESTING) {
        cop_value_fail(definition->value,
                       "with the classes in it, \"%.60s\" is past the limit of %d members, or of %d for their nesting",
                       cop_get_text(definition->value, "name", ""), COP_MAX_CLASS_MEMBERS, COP_MAX_MAP_NESTING);
    }
    definition->defaults = cop_reading_keep(parser->reading, 1, sizeof *definition->defaults);
    if (definition->defaults) {
        *definition->defaults = defaults;
    }
    for (size_t i = 0; i < defaults.count && !parser->reading->failed; i++) {
        const char *name = defaults.items[i].name;
        if (!cop_names_add(parser->reading->core, &definition->members, name, strlen(name), (int32_t)i)) {
            cop_reading_fail_memory(parser->reading);
        }
    }
}

static void read_plain_value(cop_map_builder *parser, const cop_value *value, cop_map_property *property) {
    const char *text =
        property->type == COP_MAP_PROPERTY_FILE ? cop_tiled_path(parser, value) : cop_value_text(value, "");
    if (property->type == COP_MAP_PROPERTY_BOOL) {
        property->number = text[0] && cop_value_bool(value, false);
        text = property->number != 0 ? "true" : "false";
    } else if (property->type == COP_MAP_PROPERTY_COLOR) {
        property->color = cop_map_color(value, (cop_color){0});
    } else if (property->type != COP_MAP_PROPERTY_TEXT && property->type != COP_MAP_PROPERTY_FILE && text[0]) {
        property->number = cop_value_number(value, 0);
    }
    property->text = cop_reading_keep_string(parser->reading, text);
}

static void read_members(cop_map_builder *parser, const cop_value *value, cop_map_property *property, int depth) {
    cop_project_class *definition = cop_tiled_find_class(parser, property->custom_type, COP_CLASS_OF_PROPERTY);
    if (definition) {
        cop_tiled_read_class(parser, definition, depth);
        parser->project->size += definition->size;
        parser->project->deepest = COP_MAX(parser->project->deepest, depth + definition->height);
    }
    if (cop_tiled_is_xml(value)) {
        property->members =
            read_list(parser, cop_tiled_first(cop_value_get(value, "properties"), "property", ""), depth);
    } else {
        property->members = read_dictionary(parser, cop_value_expect(value, COP_VALUE_OBJECT), NULL, definition, depth);
    }
    property->members.inherited =
        cop_tiled_defaults(parser, definition ? property->custom_type : "", COP_CLASS_OF_PROPERTY);
}

/* `property` comes with its names and its type. `value` is the JSON value, or the XML attribute or element that holds
 * it, and may be null. `holder` is where a failure is. */
static void read_value(cop_map_builder *parser, const cop_value *holder, const cop_value *value,
                       cop_map_property *property, int depth) {
    bool nests = property->type == COP_MAP_PROPERTY_CLASS || property->type == COP_MAP_PROPERTY_LIST;
    if (parser->project) {
        parser->project->size++;
        parser->project->deepest = COP_MAX(parser->project->deepest, depth + nests);
    }
    if (!nests) {
        read_plain_value(parser, value, property);
    } else if (depth == COP_MAX_MAP_NESTING) {
        cop_value_fail(holder, "properties nest deeper than the limit of %d", COP_MAX_MAP_NESTING);
    } else if (property->type == COP_MAP_PROPERTY_CLASS) {
        read_members(parser, value, property, depth + 1);
    } else if (cop_tiled_is_xml(value)) {
        property->members = read_list(parser, cop_tiled_first(value, "item", ""), depth + 1);
    } else {
        const cop_value *first = cop_value_first(cop_value_expect(value, COP_VALUE_ARRAY));
        property->members = read_list(parser, cop_value_expect(first, COP_VALUE_OBJECT), depth + 1);
    }
}

/* A project has a capital in "propertyType", and a file of object types in XML calls a value its "default". */
static cop_map_properties read_list(cop_map_builder *parser, const cop_value *first, int depth) {
    cop_map_property *items = first ? cop_reading_keep(parser->reading, cop_tiled_count(first), sizeof *items) : NULL;
    size_t count = 0;
    COP_TILED_EACH(item, items ? first : NULL) {
        const cop_value *value = cop_value_get(item, "value");
        value = value ? value : cop_value_get(item, "default");
        value = !value && cop_tiled_is_xml(item) ? item : value;
        items[count] = (cop_map_property){
            cop_builder_text(parser, item, "name", ""), type_of(cop_get_text(item, "type", ""), value),
            cop_builder_text(parser, item, "propertytype", cop_builder_text(parser, item, "propertyType", "")), ""};
        read_value(parser, item, value, &items[count++], depth);
    }
    return (cop_map_properties){items, count, NULL};
}

/* `types` and `definition` may be null. */
static cop_map_properties read_dictionary(cop_map_builder *parser, const cop_value *values, const cop_value *types,
                                          const cop_project_class *definition, int depth) {
    cop_map_property *items =
        cop_value_first(values) ? cop_reading_keep(parser->reading, values->count, sizeof *items) : NULL;
    if (!items) {
        return (cop_map_properties){0};
    }
    size_t count = 0;
    cop_tiled_index index = cop_tiled_index_make(parser, types);
    COP_FOR_CHILDREN(value, values) {
        const cop_value *type = cop_tiled_index_get(index, value->name);
        const cop_value *given = value->type == COP_VALUE_NULL ? NULL : value;
        cop_map_property *property = &items[count++];
        *property = (cop_map_property){cop_reading_keep_string(parser->reading, cop_value_name(value)),
                                       type_of(cop_value_text(type, ""), given), "", ""};
        if (definition && !parser->reading->failed) {
            take_declared_type(definition, given, property);
        }
        read_value(parser, value, given, property, depth);
    }
    return (cop_map_properties){items, count, NULL};
}

void cop_tiled_read_class(cop_map_builder *parser, cop_project_class *definition, int depth) {
    const cop_value *value = definition->value;
    const char *name = cop_get_text(value, "name", "");
    if (definition->is_being_read) {
        cop_value_fail(value, "the class \"%.60s\" has itself among its members", name);
    }
    if (definition->defaults || parser->reading->failed) {
        return;
    }
    cop_tiled_project *project = parser->project;
    size_t outer_size = project->size;
    int outer_deepest = project->deepest;
    project->size = 0;
    project->deepest = depth;
    definition->is_being_read = true;
    const char *key = cop_value_get(value, "members") ? "members" : "properties";
    cop_map_properties defaults = read_list(parser, cop_tiled_first(value, "property", key), depth);
    definition->is_being_read = false;
    definition->size = project->size;
    definition->height = project->deepest - depth;
    project->size = outer_size;
    project->deepest = outer_deepest;
    keep_defaults(parser, definition, defaults);
}
/* NOLINTEND(misc-no-recursion) */

cop_map_properties cop_tiled_old_properties(cop_map_builder *parser, const cop_value *values, const cop_value *types) {
    return read_dictionary(parser, cop_value_expect(values, COP_VALUE_OBJECT), types, NULL, 0);
}

cop_map_properties cop_tiled_properties(cop_map_builder *parser, const cop_value *owner) {
    const cop_value *properties = cop_value_get(owner, "properties");
    if (properties && !cop_tiled_is_xml(owner) && properties->type == COP_VALUE_OBJECT) {
        return read_dictionary(parser, properties, cop_value_get(owner, "propertytypes"), NULL, 0);
    }
    return read_list(parser, cop_tiled_first(cop_tiled_is_xml(owner) ? properties : owner, "property", "properties"),
                     0);
}

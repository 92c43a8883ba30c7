/* What can be worked out from a description alone: the values of properties, and the outlines of objects. */
#include <float.h>

#include "base/scan.h"
#include "formats/map/map.h"

enum { CIRCLE_POINTS = 24, CAPSULE_POINTS = CIRCLE_POINTS + 2 };

static const cop_map_property *find_own(const cop_map_properties *properties, const char *name, size_t length) {
    for (size_t i = 0; i < properties->count; i++) {
        const cop_map_property *property = &properties->items[i];
        if (strncmp(property->name, name, length) == 0 && property->name[length] == '\0') {
            return property;
        }
    }
    return NULL;
}

/* A member that a class's value does not have is its default. */
static const cop_map_property *find_member(const cop_map_properties *members, const char *name, size_t length) {
    const cop_map_property *found = find_own(members, name, length);
    return found || !members->inherited ? found : find_own(members->inherited, name, length);
}

/* A name may have dots of its own, so each level first tries all that is left. */
static const cop_map_property *find_path(const cop_map_properties *properties, const char *name) {
    for (;;) {
        const cop_map_property *whole = find_member(properties, name, strlen(name));
        const char *dot = whole ? NULL : strchr(name, '.');
        const cop_map_property *holder = dot ? find_member(properties, name, (size_t)(dot - name)) : NULL;
        if (!holder) {
            return whole;
        }
        properties = &holder->members;
        name = dot + 1;
    }
}

static const cop_map_property *find(cop_map_properties properties, const char *name, const char *call) {
    if (!name) {
        cop_error(NULL, call, "the name is null");
        return NULL;
    }
    const cop_map_property *found = NULL;
    for (const cop_map_properties *level = &properties; level && !found; level = level->inherited) {
        found = find_path(&(cop_map_properties){level->items, level->count, NULL}, name);
    }
    return found;
}

const cop_map_property *cop_map_property_find(cop_map_properties properties, const char *name) {
    return find(properties, name, __func__);
}

const char *cop_map_property_text(cop_map_properties properties, const char *name, const char *fallback) {
    const cop_map_property *found = find(properties, name, __func__);
    return found && found->type != COP_MAP_PROPERTY_CLASS && found->type != COP_MAP_PROPERTY_LIST ? found->text
                                                                                                  : fallback;
}

static bool read_number(const cop_map_property *property, double *number) {
    if (!property) {
        return false;
    }
    *number = property->number;
    switch (property->type) {
    case COP_MAP_PROPERTY_INT:
    case COP_MAP_PROPERTY_FLOAT:
    case COP_MAP_PROPERTY_BOOL:
    case COP_MAP_PROPERTY_OBJECT: return true;
    default: return property->type == COP_MAP_PROPERTY_TEXT && cop_parse_number(property->text, number);
    }
}

int32_t cop_map_property_int(cop_map_properties properties, const char *name, int32_t fallback) {
    double number;
    bool read = read_number(find(properties, name, __func__), &number);
    return read && number >= INT32_MIN && number <= INT32_MAX ? (int32_t)number : fallback;
}

float cop_map_property_float(cop_map_properties properties, const char *name, float fallback) {
    double number;
    bool read = read_number(find(properties, name, __func__), &number);
    return read && fabs(number) <= (double)FLT_MAX ? (float)number : fallback;
}

bool cop_map_property_bool(cop_map_properties properties, const char *name, bool fallback) {
    const cop_map_property *found = find(properties, name, __func__);
    double number;
    if (read_number(found, &number)) {
        return number != 0;
    }
    if (found && (cop_same_word(found->text, "true") || cop_same_word(found->text, "false"))) {
        return cop_same_word(found->text, "true");
    }
    return fallback;
}

cop_color cop_map_property_color(cop_map_properties properties, const char *name, cop_color fallback) {
    const cop_map_property *found = find(properties, name, __func__);
    bool suits = found && (found->type == COP_MAP_PROPERTY_COLOR || found->type == COP_MAP_PROPERTY_TEXT);
    cop_color color;
    return suits && cop_map_parse_color(found->text, &color) ? cop_color_to_def(color) : fallback;
}

static size_t outline_length(const cop_map_object *object) {
    switch (object->shape) {
    case COP_MAP_SHAPE_ELLIPSE: return CIRCLE_POINTS;
    case COP_MAP_SHAPE_CAPSULE: return CAPSULE_POINTS;
    case COP_MAP_SHAPE_POINT: return 1;
    case COP_MAP_SHAPE_POLYGON:
    case COP_MAP_SHAPE_POLYLINE: return object->point_count;
    default: return 4;
    }
}

/* Half a circle at the right or the bottom, and then the other half. */
static cop_vec2 capsule_point(cop_vec2 size, size_t index) {
    bool far_end = index < CAPSULE_POINTS / 2;
    float radius = fminf(size.x, size.y) / 2;
    float degrees = (float)(far_end ? index : index - 1) * 360 / CIRCLE_POINTS - (size.x > size.y ? 90.0f : 0.0f);
    cop_vec2 center = far_end ? (cop_vec2){size.x - radius, size.y - radius} : (cop_vec2){radius, radius};
    return cop_vec2_add(center, cop_vec2_scale(cop_cos_sin(degrees), radius));
}

static cop_vec2 outline_point(const cop_map_object *object, size_t index) {
    cop_vec2 size = object->size;
    switch (object->shape) {
    case COP_MAP_SHAPE_ELLIPSE: {
        cop_vec2 round = cop_cos_sin((float)index * 360 / CIRCLE_POINTS);
        return (cop_vec2){size.x / 2 * (1 + round.x), size.y / 2 * (1 + round.y)};
    }
    case COP_MAP_SHAPE_CAPSULE: return capsule_point(size, index);
    case COP_MAP_SHAPE_POLYGON:
    case COP_MAP_SHAPE_POLYLINE: return object->points[index];
    default: return (cop_vec2){index == 1 || index == 2 ? size.x : 0, index >= 2 ? size.y : 0};
    }
}

size_t cop_map_object_outline(const cop_map_object *object, cop_vec2 *points, size_t capacity) {
    if (!object || (!points && capacity > 0)) {
        cop_error(NULL, __func__, "the object or the room for its points is null");
        return 0;
    }
    size_t count = outline_length(object);
    for (size_t i = 0; i < COP_MIN(count, capacity); i++) {
        points[i] = cop_transform_point(object->transform, outline_point(object, i));
    }
    return count;
}

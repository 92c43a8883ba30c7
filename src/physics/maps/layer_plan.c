/* Goes through a layer's tiles or objects, and sorts their shapes by role. */
#include "physics/maps/layer_plan.h"

#include <copra/map.h>

enum { MAX_CELLS = 1 << 24 };

typedef struct planner {
    cop_layer_plan *plan;
    cop_node layer;
    const cop_map_source *source;
    cop_map_role role; /* The layer's. */
    cop_collider_outline outlines[COP_ROLES];
    COP_ARRAY(cop_vec2) points;
    cop_tile last_tile; /* With its role if it fills its cell, which saves most look-ups of properties. */
    cop_map_role last_role;
    bool starved;
} planner;

static bool is_marked(const char *class_name, cop_map_properties properties, const char *word, bool inherited) {
    return cop_map_property_bool(properties, word, inherited || strcmp(class_name, word) == 0);
}

static cop_map_role role_of(const char *class_name, cop_map_properties properties, cop_map_role inherited) {
    if (!cop_map_property_bool(properties, "solid", inherited != COP_ROLE_NONE) &&
        !is_marked(class_name, properties, "sensor", false)) {
        return COP_ROLE_NONE;
    }
    if (is_marked(class_name, properties, "sensor", inherited == COP_ROLE_SENSOR)) {
        return COP_ROLE_SENSOR;
    }
    return is_marked(class_name, properties, "one_way", inherited == COP_ROLE_ONE_WAY) ? COP_ROLE_ONE_WAY
                                                                                       : COP_ROLE_SOLID;
}

static void add_line(cop_parts *parts, const cop_vec2 *points, size_t count, bool loop) {
    cop_collider_def chain = {.type = COP_COLLIDER_CHAIN, .points = points, .point_count = count, .closed = loop};
    cop_parts_add_def(parts, &chain, (cop_rect){0});
}

/* `own` is the planned of an object that has one, or null. A polygon that cannot be filled is left hollow. */
static void add_points(planner *s, const cop_vec2 *points, size_t count, bool closed, cop_map_role role,
                       cop_planned_collider *own) {
    for (size_t i = 0; i < count; i++) {
        role = cop_is_in_reach(points[i]) ? role : COP_ROLE_NONE;
    }
    if (role == COP_ROLE_NONE || count < 2) {
        return;
    }
    cop_parts *parts = own ? &own->parts : &s->plan->colliders.items[role].parts;
    if (closed && !own && role != COP_ROLE_SENSOR) {
        cop_outline_add_polygon(&s->outlines[role], points, count);
    } else if (!closed || count > COP_MAX_POLYGON_POINTS || cop_parts_add_polygon(parts, points, (int32_t)count)) {
        add_line(parts, points, count, closed);
    }
}

static void add_shape(planner *s, const cop_map_object *shape, cop_transform place, cop_map_role role,
                      cop_planned_collider *own) {
    size_t count = shape->shape == COP_MAP_SHAPE_TEXT ? 0 : cop_map_object_outline(shape, NULL, 0);
    if (!cop_array_reserve(s->plan->core, &s->points, count)) {
        s->starved = true;
        return;
    }
    cop_map_object_outline(shape, s->points.items, count);
    for (size_t i = 0; i < count; i++) {
        s->points.items[i] = cop_transform_point(place, s->points.items[i]);
    }
    add_points(s, s->points.items, count, shape->shape != COP_MAP_SHAPE_POLYLINE, role, own);
}

static bool uses_shapes(const planner *s, const cop_map_tile *tile) {
    return s->source->tiles == COP_TILE_COLLISION_SHAPES ||
           (s->source->tiles == COP_TILE_COLLISION_AUTO && tile->shape_count > 0);
}

static void add_tile_shapes(planner *s, const cop_map_tile *tile, cop_transform place, cop_map_role role,
                            cop_planned_collider *own) {
    for (size_t i = 0; i < tile->shape_count; i++) {
        const cop_map_object *shape = &tile->shapes[i];
        add_shape(s, shape, place, role_of(shape->class_name, shape->properties, role), own);
    }
}

/* The role of a tile that fills its cell. Any other has none. */
static cop_map_role whole_role(planner *s, cop_cell cell) {
    cop_tile number = cop_tilemap_tile(s->layer, cell) & COP_TILE_NUMBER;
    if (number != 0 && number != s->last_tile) {
        const cop_map_tile *tile = cop_tilemap_describe_tile(s->layer, cell);
        s->last_tile = number;
        s->last_role =
            tile && !uses_shapes(s, tile) ? role_of(tile->class_name, tile->properties, s->role) : COP_ROLE_NONE;
    }
    return number != 0 ? s->last_role : COP_ROLE_NONE;
}

/* On a square grid, a side that the next cell would cancel is left out at once. */
static void add_whole_cell(planner *s, cop_cell cell, cop_map_role role, bool square) {
    static const cop_cell beyond[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    cop_vec2 corners[6];
    if (!square || role == COP_ROLE_SENSOR) {
        add_points(s, corners, cop_tilemap_cell_outline(s->layer, cell, corners), true, role, NULL);
        return;
    }
    for (int i = 0; i < 4; i++) {
        if (whole_role(s, (cop_cell){cell.x + beyond[i].x, cell.y + beyond[i].y}) != role) {
            cop_tilemap_cell_outline(s->layer, cell, corners);
            cop_outline_add_side(&s->outlines[role], corners[i], corners[(i + 1) % 4]);
        }
    }
}

static const char *plan_tiles(planner *s, bool square) {
    cop_cell_rect cells = cop_tilemap_cells(s->layer);
    if ((int64_t)cells.width * cells.height > MAX_CELLS) {
        return "the layer spans more than 16777216 cells; split it into several";
    }
    for (int32_t i = 0; i < 4; i++) {
        cop_cell corner = {cells.x + (i & 1 ? cells.width : -1), cells.y + (i & 2 ? cells.height : -1)};
        if (!cop_is_in_reach(cop_tilemap_cell_center(s->layer, corner))) {
            return "the layer reaches farther than 1e7 from its origin";
        }
    }
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            cop_cell cell = {x, y};
            cop_map_role role = whole_role(s, cell);
            const cop_map_tile *tile = role == COP_ROLE_NONE ? cop_tilemap_describe_tile(s->layer, cell) : NULL;
            if (role != COP_ROLE_NONE) {
                add_whole_cell(s, cell, role, square);
            } else if (tile && uses_shapes(s, tile)) {
                role = role_of(tile->class_name, tile->properties, s->role);
                add_tile_shapes(s, tile, cop_tilemap_tile_transform(s->layer, cell), role, NULL);
            }
        }
    }
    return NULL;
}

static void plan_object(planner *s, const cop_map_object *object, cop_map map) {
    cop_layer_plan *plan = s->plan;
    cop_map_role role = role_of(object->class_name, object->properties, s->role);
    cop_planned_collider planned = {.parts = {.core = plan->core}, .role = role, .object_id = object->id};
    cop_planned_collider *own = object->id != 0 && (role == COP_ROLE_SENSOR || object->name[0]) ? &planned : NULL;
    const cop_map_tile *tile = object->shape == COP_MAP_SHAPE_TILE ? cop_map_describe_tile(map, object->tile) : NULL;
    if (tile && uses_shapes(s, tile)) {
        add_tile_shapes(s, tile, object->tile_transform, role, own);
    } else {
        add_shape(s, object, COP_IDENTITY, role, own);
    }
    s->starved |= planned.parts.starved;
    if (planned.parts.count > 0 && !cop_array_push(plan->core, &plan->colliders, planned)) {
        s->starved = true;
        cop_parts_free(&planned.parts);
    }
}

const char *cop_layer_plan_make(cop_layer_plan *plan, cop_node layer, const cop_map_source *source) {
    cop_core *core = plan->core;
    if (!cop_array_reserve(core, &plan->colliders, COP_ROLES)) {
        return "out of memory";
    }
    const cop_map_layer *info = cop_tilemap_describe_layer(layer);
    cop_map_role asked = source->one_way ? COP_ROLE_ONE_WAY : COP_ROLE_SOLID;
    planner s = {.plan = plan, .layer = layer, .source = source};
    s.role = role_of(info->class_name, info->properties, source->sensor ? COP_ROLE_SENSOR : asked);
    for (int role = 0; role < COP_ROLES; role++) {
        plan->colliders.items[plan->colliders.count++] =
            (cop_planned_collider){.parts = {.core = core}, .role = (cop_map_role)role};
        s.outlines[role].core = core;
    }
    const char *fault =
        source->has_tiles ? plan_tiles(&s, cop_map_describe(source->map)->orientation == COP_MAP_ORTHOGONAL) : NULL;
    for (size_t i = 0; i < info->object_count; i++) {
        plan_object(&s, &info->objects[i], source->map);
    }
    for (int role = 0; role < COP_ROLES; role++) {
        cop_parts *parts = &plan->colliders.items[role].parts;
        cop_outline_finish(&s.outlines[role], role == COP_ROLE_ONE_WAY, parts);
        s.starved |= parts->starved;
    }
    cop_array_free(core, &s.points);
    return s.starved ? "out of memory" : fault;
}

void cop_layer_plan_free(cop_layer_plan *plan) {
    for (uint32_t i = 0; i < plan->colliders.count; i++) {
        cop_parts_free(&plan->colliders.items[i].parts);
    }
    cop_array_free(plan->core, &plan->colliders);
}

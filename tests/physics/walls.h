/* What the tests of walls and of changing tiles share. */
#ifndef TESTS_PHYSICS_WALLS_H
#define TESTS_PHYSICS_WALLS_H

#include "tiles.h"

enum { SIDE = 40 };

static const cop_physics_filter with_sensors = {.sensors = true};

static inline cop_node open_layer(const char *grid, int size) {
    open_earth();
    return make_layer(stage, grid, size, "");
}

static inline cop_node put_hero(const char *name, cop_vec2 position) {
    return put(name, position, V(12, 12), (cop_body_def){.fixed_rotation = true});
}

static inline int kinds_found(cop_physics in, cop_vec2 point) {
    cop_physics_hit hits[3];
    size_t count = cop_physics_query_point(in, point, &with_sensors, hits, 3);
    int kinds = 0;
    for (size_t i = 0; i < count; i++) {
        kinds |= cop_collider_is_sensor(hits[i].collider) ? IN_WATER : IN_SOLID;
    }
    return kinds;
}

static inline cop_vec2 any_point(cop_node layer) {
    cop_vec2 center = cop_tilemap_cell_center(layer, (cop_cell){dice(0, SIDE - 1), dice(0, SIDE - 1)});
    return cop_vec2_add(center, V(roll(-8, 8), roll(-8, 8)));
}

static inline void edit(cop_node layer, bool plain) {
    int side = dice(0, 3) ? 1 : dice(2, 9);
    cop_tile tile = plain ? SOLID : any_tile();
    fill(layer, dice(0, SIDE - side), dice(0, SIDE - side), side, side, dice(0, 2) ? tile : 0);
}

#endif

/* The growth table's rows for the colliders and hitboxes of maps. The map grows with the count, so a ratio of 10 shows
 * that an operation costs the same on a map of any size. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "growth.h"

/* Each item has a plot of the map to itself: a ledge of rock with air above it. */
enum { TILE = 16, PLOT = 8, ROCK = 1 };

static int32_t plots_across(const trial *t) {
    return (int32_t)ceil(sqrt(t->count));
}

/* The tile on top of the item's ledge. */
static cop_cell top_of(const trial *t, const item *it) {
    int32_t index = (int32_t)(it - t->items);
    return (cop_cell){index % plots_across(t) * PLOT + 3, index / plots_across(t) * PLOT + 3};
}

static cop_vec2 above(const trial *t, const item *it) {
    cop_cell top = top_of(t, it);
    return (cop_vec2){((float)top.x + 0.5f) * TILE, ((float)top.y - 0.5f) * TILE};
}

static cop_node layer_of(const trial *t) {
    return t->items[0].host;
}

static cop_node make_layer(const trial *t) {
    char path[] = "/tmp/copra-bench-XXXXXX";
    int file = mkstemp(path);
    if (file < 0 || close(file) != 0 || !write_images(0, 1, path)) {
        exit(EXIT_FAILURE);
    }
    int32_t side = plots_across(t) * PLOT;
    cop_map map = cop_map_create(
        t->engine,
        &(cop_map_def){.image = path, .tile_width = TILE, .tile_height = TILE, .columns = side, .rows = side});
    remove(path);
    cop_node tilemap = cop_tilemap_create(t->root, &(cop_tilemap_def){.map = map, .hidden = true});
    cop_map_release(map);
    return cop_node_find(tilemap, "tiles");
}

static void make_plot(trial *t, int i) {
    if (i == 0) {
        cop_physics_create(t->root, &(cop_physics_def){.gravity = {0, 981}});
        t->items[0].host = make_layer(t);
    }
    cop_cell top = top_of(t, &t->items[i]);
    cop_tilemap_fill(layer_of(t), (cop_cell_rect){top.x - 2, top.y, PLOT - 1, 4}, ROCK);
}

static void add_colliders(trial *t, int i) {
    if (i == t->count - 1) {
        cop_tilemap_add_colliders(layer_of(t), NULL);
    }
}

static void make_colliders(trial *t, int i) {
    make_plot(t, i);
    add_colliders(t, i);
}

/* A few bodies stand on the map, as many on any. */
static void make_peopled(trial *t, int i) {
    make_colliders(t, i);
    if (i < FEW) {
        cop_body_add(cop_node_create(t->root, &(cop_node_def){.position = above(t, scattered(t, i)), .size = {12, 12}}),
                     NULL);
    }
}

static void dig(trial *t, int i) {
    cop_tilemap_set_tile(layer_of(t), top_of(t, scattered(t, i)), 0);
}

static void cast_ray(trial *t, int i) {
    cop_vec2 from = above(t, scattered(t, i));
    cop_physics_cast_ray(cop_physics_of(t->root), from, (cop_vec2){from.x, from.y + 3 * TILE}, NULL, NULL);
}

static void dig_and_cast(trial *t, int i) {
    dig(t, i);
    cast_ray(t, i);
}

static void dig_and_step(trial *t, int i) {
    dig(t, i);
    cop_engine_step(t->engine, FRAME_SECONDS);
}

static void fill_and_cast(trial *t, int i) {
    cop_cell top = top_of(t, scattered(t, i));
    cop_tilemap_fill(layer_of(t), (cop_cell_rect){top.x, top.y - 2, 3, 3}, ROCK);
    cast_ray(t, i);
}

static void query_inside(trial *t, int i) {
    cop_vec2 from = above(t, scattered(t, i));
    cop_physics_hit hit;
    cop_physics_query_point(cop_physics_of(t->root), (cop_vec2){from.x, from.y + 2 * TILE}, NULL, &hit, 1);
}

static void make_hitboxes(trial *t, int i) {
    make_plot(t, i);
    if (i == 0) {
        cop_tilemap_add_hitboxes(layer_of(t), NULL);
    }
    t->items[i].node = cop_node_create(t->root, &(cop_node_def){.position = above(t, &t->items[i]), .size = {12, 12}});
    cop_hitbox_add(t->items[i].node, NULL);
}

static void slide(trial *t, int i) {
    cop_hitbox_move(scattered(t, i)->node, (cop_vec2){20, 20}, NULL, 0);
}

static void dig_and_slide(trial *t, int i) {
    dig(t, i);
    slide(t, i);
}

const row map_rows[] = {
    {"add colliders", PILED, make_plot, add_colliders},
    {"set a tile and cast a ray in turn", PILED, make_colliders, dig_and_cast},
    {"set a tile in each frame", PILED, make_peopled, dig_and_step},
    {"set many tiles in one frame", PILED, make_peopled, dig},
    {"fill and cast a ray in turn", PILED, make_colliders, fill_and_cast},
    {"query a point inside a wall", PILED, make_colliders, query_inside},
    {"slide a hitbox along tiles", PILED, make_hitboxes, slide},
    {"set a tile and slide a hitbox in turn", PILED, make_hitboxes, dig_and_slide},
    {0},
};

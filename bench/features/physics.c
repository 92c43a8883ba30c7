/* What bodies, hitboxes, map colliders and paths cost, in CPU time. Hitboxes are measured at two counts and one
 * density: were every pair tested, the time for each would grow tenfold with the count. */
#include <copra/copra.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "../workload.h"

enum { FRAMES = 60, MAP_SIDE = 256, TILE = 16 };

static cop_engine engine;
static cop_node scene;

static void start(void) {
    cop_engine_destroy(engine);
    engine = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .strict = true});
    scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
}

static double frame_ms(int frames) {
    double began = thread_seconds();
    for (int i = 0; i < frames; i++) {
        if (!cop_engine_step(engine, 1.0 / 60)) {
            exit(EXIT_FAILURE);
        }
    }
    return (thread_seconds() - began) * 1000 / frames;
}

/* Boxes and balls in a trough, ten deep, none of them asleep. */
static void time_pile(int count) {
    start();
    cop_physics world = cop_physics_create(scene, &(cop_physics_def){.gravity = {0, 981}, .no_sleep = true});
    int columns = count / 10;
    float width = 22 * (float)columns;
    const cop_vec2 trough[] = {{-12, -1000}, {-12, 0}, {width, 0}, {width, -1000}};
    cop_body_add(cop_node_create(scene, NULL),
                 &(cop_body_def){.type = COP_BODY_STATIC,
                                 .collider = {.type = COP_COLLIDER_CHAIN, .points = trough, .point_count = 4}});
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        cop_vec2 position = {22 * (float)(i % columns) + cop_random_float(engine, 0, 2), -12 - 22 * (float)row};
        cop_node node = cop_rectangle_create(scene, &(cop_rectangle_def){.position = position, .size = {20, 20}});
        cop_body_add(node, &(cop_body_def){.collider.type = i % 3 ? COP_COLLIDER_BOX : COP_COLLIDER_CIRCLE});
    }
    frame_ms(2 * FRAMES);
    printf("pile_%d_ms %.3f\n", count, frame_ms(FRAMES));
    double began = thread_seconds();
    for (int i = 0; i < count; i++) {
        float x = cop_random_float(engine, 0, width);
        cop_physics_cast_ray(world, (cop_vec2){x, -400}, (cop_vec2){x + 100, 0}, NULL, NULL);
    }
    printf("ray_%d_ns %.0f\n", count, (thread_seconds() - began) * 1e9 / count);
}

static void count_pair(cop_node node, const cop_hitbox_hit *hit, void *user) {
    (void)node, (void)hit;
    ++*(size_t *)user;
}

typedef enum pattern { ASK_EACH, ASK_FOR_PAIRS, MOVE_AND_SLIDE, SET_THEN_ASK } pattern;

static size_t run_pattern(pattern chosen, const cop_node *nodes, const cop_vec2 *velocities, int count) {
    size_t found = 0;
    for (int i = 0; i < count; i++) {
        if (chosen == MOVE_AND_SLIDE) {
            found += cop_hitbox_move(nodes[i], velocities[i], NULL, 0);
        } else {
            cop_node_set_position(nodes[i], cop_vec2_add(cop_node_position(nodes[i]), velocities[i]));
            found += chosen == SET_THEN_ASK ? cop_hitbox_overlaps(nodes[i], NULL, 0) : 0;
        }
    }
    for (int i = 0; i < count && chosen == ASK_EACH; i++) {
        found += cop_hitbox_overlaps(nodes[i], NULL, 0);
    }
    if (chosen == ASK_FOR_PAIRS) {
        cop_hitboxes_each_overlap(scene, COP_ALL_LAYERS, COP_ALL_LAYERS, count_pair, &found);
    }
    return found;
}

/* All of them move in every frame. The figure is for one hitbox in one frame. */
static void time_hitboxes(pattern chosen, const char *name, int count) {
    start();
    cop_node *nodes = allocate((size_t)count, sizeof *nodes);
    cop_vec2 *velocities = allocate((size_t)count, sizeof *velocities);
    float side = 50 * sqrtf((float)count);
    for (int i = 0; i < count; i++) {
        nodes[i] = cop_node_create(scene, &(cop_node_def){.position = random_point(side, side), .size = {16, 16}});
        velocities[i] = cop_vec2_subtract(random_point(4, 4), (cop_vec2){2, 2});
        cop_hitbox_add(nodes[i], &(cop_hitbox_def){.type = i % 2 ? COP_HITBOX_BOX : COP_HITBOX_CIRCLE});
    }
    frame_ms(1);
    size_t found = 0;
    double began = thread_seconds();
    for (int i = 0; i < FRAMES; i++) {
        found += run_pattern(chosen, nodes, velocities, count);
        frame_ms(1);
    }
    printf("hitbox_%s_%d_ns %.0f\n", name, count, (thread_seconds() - began) * 1e9 / FRAMES / count);
    free(nodes);
    free(velocities);
    if (found == 0) {
        fputs("physics: no hitbox met another\n", stderr);
        exit(EXIT_FAILURE);
    }
}

/* A quarter of it is covered by blocks of 4 by 4, with a clear way round the edge. */
static cop_node make_map(int32_t side) {
    start();
    cop_physics_create(scene, NULL);
    char path[] = "/tmp/copra-bench-XXXXXX";
    int file = mkstemp(path);
    if (file < 0 || close(file) != 0 || !write_images(0, 1, path)) {
        exit(EXIT_FAILURE);
    }
    cop_map map = cop_map_create(
        engine, &(cop_map_def){.image = path, .tile_width = TILE, .tile_height = TILE, .columns = side, .rows = side});
    remove(path);
    cop_node layer = cop_node_find(cop_tilemap_create(scene, &(cop_tilemap_def){.map = map}), "tiles");
    for (int i = 0; i < side * side / 56; i++) {
        cop_cell_rect block = {1 + (int32_t)random_below((uint32_t)side - 5),
                               1 + (int32_t)random_below((uint32_t)side - 5), 4, 4};
        cop_tilemap_fill(layer, block, 1);
    }
    return layer;
}

static void time_map(void) {
    cop_node layer = make_map(MAP_SIDE);
    double began = thread_seconds();
    cop_tilemap_add_colliders(layer, NULL);
    double built = thread_seconds();
    cop_path_result way =
        cop_tilemap_find_path(layer, &(cop_path_def){.to = {MAP_SIDE - 1, MAP_SIDE - 1}, .diagonals = true}, NULL, 0);
    printf("map_colliders_ms %.2f\npath_ms %.2f\npath_cells %d\n", (built - began) * 1000,
           (thread_seconds() - built) * 1000, (int)way.searched);
    if (way.status != COP_PATH_FOUND) {
        exit(EXIT_FAILURE);
    }
}

static cop_vec2 anywhere(int32_t side) {
    return (cop_vec2){(float)random_below((uint32_t)side * TILE), (float)random_below((uint32_t)side * TILE)};
}

/* In microseconds each, at places all over the map. */
static void time_tiles(int32_t side) {
    enum { COUNT = 2000 };
    cop_node layer = make_map(side);
    cop_tilemap_add_colliders(layer, NULL);
    cop_tilemap_add_hitboxes(layer, NULL);
    cop_node mover = cop_node_create(scene, &(cop_node_def){.size = {12, 12}});
    cop_hitbox_add(mover, &(cop_hitbox_def){.layers = 2});
    double began = thread_seconds();
    for (int i = 0; i < COUNT; i++) {
        cop_cell cell = cop_tilemap_cell_at(layer, anywhere(side));
        cop_tilemap_set_tile(layer, cell, !cop_tilemap_tile(layer, cell));
        cop_tilemap_update_colliders(layer);
    }
    double changed = thread_seconds();
    for (int i = 0; i < COUNT; i++) {
        cop_node_set_position(mover, anywhere(side));
        cop_hitbox_move(mover, (cop_vec2){5, 5}, NULL, 0);
    }
    double moved = thread_seconds();
    for (int i = 0; i < COUNT; i++) {
        cop_vec2 from = anywhere(side);
        cop_hitboxes_cast_ray(scene, from, (cop_vec2){from.x + 300, from.y + 100}, 1, NULL);
    }
    printf("map_%d_set_tile_us %.1f\n", (int)side, (changed - began) * 1e6 / COUNT);
    printf("map_%d_hitbox_move_us %.1f\n", (int)side, (moved - changed) * 1e6 / COUNT);
    printf("map_%d_hitbox_ray_us %.1f\n", (int)side, (thread_seconds() - moved) * 1e6 / COUNT);
}

int main(void) {
    time_pile(1000);
    time_pile(4000);
    for (int count = 1000; count <= 10000; count *= 10) {
        time_hitboxes(ASK_EACH, "query", count);
        time_hitboxes(ASK_FOR_PAIRS, "pairs", count);
        time_hitboxes(MOVE_AND_SLIDE, "move", count);
        time_hitboxes(SET_THEN_ASK, "set_then_query", count);
    }
    time_map();
    time_tiles(MAP_SIDE);
    time_tiles(8 * MAP_SIDE);
    cop_engine_destroy(engine);
    return EXIT_SUCCESS;
}

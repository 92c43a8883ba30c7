/* Scrolls a square map of two layers, and prints its figures, a name and a number a line. The path and the picture are
 * the same for any size, so the time of a frame should be too.
 *
 * usage: bench_map CELLS SECONDS [sprites | sorted] [the standard flags]
 *
 *   sprites   show the same tiles as a sprite each, for comparison
 *   sorted    sort the upper layer by y, with tall tiles, and with a crowd of sprites among them */
#include <copra/copra.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../workload.h"

/* Large enough that the smallest map fills the screen. */
enum { TILE = 32, SHEET_COLUMNS = 8, SHEET_SIZE = TILE * SHEET_COLUMNS, FEWEST_CELLS = 64, MOST_CELLS = 8192 };
enum { CROWD = 1000 };

typedef struct run {
    int32_t cells;
    bool sprites, sorted;
    stopwatch watch;
    cop_node world;
} run;

static cop_map make_map(cop_engine engine, int32_t cells, char *path) {
    static cop_color pixels[SHEET_SIZE * SHEET_SIZE];
    for (int i = 0; i < SHEET_SIZE * SHEET_SIZE; i++) {
        pixels[i] = (cop_color){(uint8_t)(i % SHEET_SIZE), (uint8_t)(i / SHEET_SIZE), 128, 255};
    }
    png_image image = {.version = PNG_IMAGE_VERSION, .width = SHEET_SIZE, .height = SHEET_SIZE};
    image.format = PNG_FORMAT_RGBA;
    int file = mkstemp(path);
    if (file < 0 || close(file) != 0 || !png_image_write_to_file(&image, path, 0, pixels, 0, NULL)) {
        fprintf(stderr, "cannot write %s\n", path);
        exit(EXIT_FAILURE);
    }
    return cop_map_create(
        engine,
        &(cop_map_def){.image = path, .tile_width = TILE, .tile_height = TILE, .columns = cells, .rows = cells});
}

static void put(const run *self, cop_node layer, cop_cell cell, cop_tile tile) {
    if (!self->sprites) {
        cop_tilemap_set_tile(layer, cell, tile);
        return;
    }
    const cop_map_tile *info = cop_map_describe_tile(cop_tilemap_map(layer), tile);
    cop_sprite_create(layer, &(cop_sprite_def){.image = info->image,
                                               .source = info->source,
                                               .position = cop_tilemap_cell_center(layer, cell)});
}

/* The crowd stands around the middle of the map, where the view circles. */
static void add_crowd(const run *self, cop_node details) {
    cop_engine engine = cop_node_engine(details);
    const cop_map_tile *look = cop_map_describe_tile(cop_tilemap_map(details), 1);
    float middle = (float)(self->cells * TILE) / 2;
    cop_rect area = {middle - SCREEN_WIDTH / 2.0f, middle - SCREEN_HEIGHT / 2.0f, SCREEN_WIDTH, SCREEN_HEIGHT};
    cop_tilemap_set_y_sorting(details, true);
    for (cop_tile tile = 1; tile <= SHEET_COLUMNS * SHEET_COLUMNS; tile++) {
        cop_tilemap_set_y_sort_offset(details, tile, (float)(tile % 3 * TILE));
    }
    for (int i = 0; i < CROWD; i++) {
        cop_sprite_create(self->world, &(cop_sprite_def){.image = look->image,
                                                         .source = look->source,
                                                         .position = cop_random_point(engine, area)});
    }
}

static void update(cop_node node, float seconds, void *user) {
    (void)seconds;
    run *self = user;
    cop_engine engine = cop_node_engine(node);
    if (stopwatch_tick(&self->watch)) {
        cop_stats stats = cop_engine_stats(engine);
        printf("draw_calls %u\nsprites %u\n", (unsigned)stats.draw_calls, (unsigned)stats.sprites);
        cop_engine_quit(engine);
    }
    float middle = (float)(self->cells * TILE) / 2;
    cop_vec2 around = cop_vec2_scale(cop_vec2_from_angle((float)(self->watch.frame % 360)), 300);
    cop_node_set_position(
        self->world, (cop_vec2){SCREEN_WIDTH / 2.0f - middle + around.x, SCREEN_HEIGHT / 2.0f - middle + around.y});
}

static void start(cop_engine engine, void *user) {
    run *self = user;
    char path[] = "/tmp/copra-tiles-XXXXXX";
    cop_node scene = cop_scene_create(engine);
    self->world = cop_tilemap_create(scene, &(cop_tilemap_def){.map = make_map(engine, self->cells, path)});
    cop_node ground = cop_node_find(self->world, "tiles");
    cop_node details = cop_tilemap_add_layer(self->world, NULL);
    for (int32_t y = 0; y < self->cells; y++) {
        for (int32_t x = 0; x < self->cells; x++) {
            cop_tile tile = (cop_tile)(1 + (x * 5 + y * 11) % (SHEET_COLUMNS * SHEET_COLUMNS));
            put(self, ground, (cop_cell){x, y}, tile);
            if (tile % 4 == 0) {
                put(self, details, (cop_cell){x, y}, tile - 1);
            }
        }
    }
    if (self->sorted) {
        add_crowd(self, details);
    }
    remove(path);
    cop_schedule_update(scene, &(cop_update_def){.fn = update, .user = self});
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    long cells = argc >= 3 ? strtol(argv[1], NULL, 10) : 0;
    if (cells < FEWEST_CELLS || cells > MOST_CELLS) {
        fputs("usage: bench_map CELLS SECONDS [sprites | sorted] [the standard flags], with CELLS from 64 to 8192\n",
              stderr);
        return EXIT_FAILURE;
    }
    const char *way = argc > 3 ? argv[3] : "";
    run self = {
        (int32_t)cells, strcmp(way, "sprites") == 0, strcmp(way, "sorted") == 0, {.seconds = strtod(argv[2], NULL)}};
    cop_engine_def def = {
        .design_size = {SCREEN_WIDTH, SCREEN_HEIGHT},
        .display = COP_DISPLAY_OFFSCREEN,
        .on_start = start,
        .user = &self,
        .strict = true,
    };
    return cop_app_run(&def, argc, argv);
}

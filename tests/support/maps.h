/* Small maps for tests to write. In their text ' stands for ", to keep them readable. */
#ifndef TESTS_MAPS_H
#define TESTS_MAPS_H

#include <stdio.h>
#include <string.h>

#include "support/picture.h"

#define CELL(x, y) ((cop_cell){x, y})
/* Four tiles of 8 by 8 in a row: red, green, red and blue. */
#define SHEET "<image source='sheet.png' width='32' height='8'/>"
#define TILESET(inside) "<tileset firstgid='1' name='sheet' tilewidth='8' tileheight='8'>" SHEET inside "</tileset>"
#define MAP(attributes, inside) "<map width='2' height='2' tilewidth='8' tileheight='8' " attributes ">" inside "</map>"
#define LAYER(attributes, csv) "<layer " attributes "><data encoding='csv'>" csv "</data></layer>"
#define JSON_SHEET "'firstgid':1,'image':'sheet.png','tilewidth':8,'tileheight':8"
#define JSON_MAP(inside) "{'width':2,'height':2,'tilewidth':8,'tileheight':8," inside "}"

static inline void write_map_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    for (; *text; text++) {
        fputc(*text == '\'' ? '"' : *text, file);
    }
    fclose(file);
}

static inline void write_map_sheet(const char *path) {
    const cop_color colors[] = {RED, GREEN, RED, BLUE};
    cop_color pixels[32 * 8];
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = colors[i % 32 / 8];
    }
    write_png(path, 32, 8, pixels);
}

/* Each gets a file of its own, as maps are cached by their paths. */
static inline cop_map load_map_text(const char *text) {
    static int count;
    char path[32];
    snprintf(path, sizeof path, "map%d.txt", count++);
    write_map_sheet("sheet.png");
    write_map_file(path, text);
    cop_map map = cop_map_load(engine, path);
    remove(path);
    return map;
}

static inline cop_node show_map_text(const char *text) {
    return cop_tilemap_create(scene, &(cop_tilemap_def){.map = load_map_text(text)});
}

/* The one layer of a generated map on the sheet above. */
static inline cop_node generate_layer(cop_map_def def) {
    write_map_sheet("sheet.png");
    def.image = "sheet.png";
    def.tile_width = def.tile_height = 8;
    cop_map map = cop_map_create(engine, &def);
    cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.map = map});
    cop_map_release(map);
    return cop_node_find(tilemap, "tiles");
}

/* Each orientation, on each axis and index. */
enum { GRID_KINDS = 10 };
static inline cop_map_def grid_kind(int kind) {
    cop_map_orientation staggered = kind < 6 ? COP_MAP_STAGGERED : COP_MAP_HEXAGONAL;
    return (cop_map_def){.orientation = kind < 2 ? (cop_map_orientation)kind : staggered,
                         .stagger_x = kind & 1,
                         .stagger_even = kind & 2,
                         .cell_width = 12,
                         .cell_height = 8};
}

#endif

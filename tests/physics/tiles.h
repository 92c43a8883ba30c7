/* A tileset with a tile of each kind, and maps of it, for the tests of colliders and hitboxes. */
#ifndef TESTS_PHYSICS_TILES_H
#define TESTS_PHYSICS_TILES_H

#include <stdio.h>

#include "rig.h"
#include "support/picture.h"

/* BOXED has a shape that is just its cell. CROSS has two that overlap, and BEAM reaches a cell out on either side. */
enum { SOLID = 1, SLOPE, LEDGE, WATER, GRASS, HALF, ROAD, SWAMP, BOXED, CROSS, BEAM, NOTCH, ROPE };

static const char *const grids[] = {
    "orientation='orthogonal'",
    "orientation='isometric'",
    "orientation='staggered' staggeraxis='y' staggerindex='odd'",
    "orientation='staggered' staggeraxis='x' staggerindex='even'",
    "orientation='hexagonal' hexsidelength='8' staggeraxis='y' staggerindex='even'",
    "orientation='hexagonal' hexsidelength='8' staggeraxis='x' staggerindex='odd'",
    "orientation='oblique' skewx='-6'",
    "orientation='oblique' skewx='5' skewy='-3'",
};

/* It is `size` by `size` cells of 16 pixels. */
static inline void write_map(const char *path, const char *grid, int size, const char *layers) {
    static const char tileset[] =
        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='16' columns='16'>"
        "<image source='tiles.png' width='256' height='16'/>"
        "<tile id='0'><properties><property name='cost' type='int' value='0'/></properties></tile>"
        "<tile id='1'><objectgroup><object id='1' x='0' y='16'><polygon points='0,0 16,-16 16,0'/></object>"
        "</objectgroup></tile>"
        "<tile id='2' type='one_way'/>"
        "<tile id='3'><properties><property name='sensor' type='bool' value='true'/></properties></tile>"
        "<tile id='4'><properties><property name='solid' type='bool' value='false'/></properties></tile>"
        "<tile id='5'><objectgroup><object id='1' x='0' y='0' width='16' height='8'/></objectgroup></tile>"
        "<tile id='6'><properties><property name='cost' type='float' value='0.5'/></properties></tile>"
        "<tile id='7'><properties><property name='cost' type='float' value='4'/></properties></tile>"
        "<tile id='8'><objectgroup><object id='1' x='0' y='0' width='16' height='16'/></objectgroup></tile>"
        "<tile id='9'><objectgroup><object id='1' x='0' y='5' width='16' height='6'/>"
        "<object id='2' x='5' y='0' width='6' height='16'/></objectgroup></tile>"
        "<tile id='10'><objectgroup><object id='1' x='-16' y='3' width='48' height='4'/></objectgroup></tile>"
        "<tile id='11'><objectgroup><object id='1' x='0' y='0'><polygon points='0,0 8,8 16,0 16,16 0,16'/></object>"
        "</objectgroup></tile>"
        "<tile id='12'><objectgroup><object id='1' x='0' y='8'><polyline points='0,0 16,0'/></object>"
        "</objectgroup></tile></tileset>";
    static cop_color pixels[256 * 16];
    write_png("tiles.png", 256, 16, pixels);
    FILE *file = fopen(path, "w");
    fprintf(file, "<map %s width='%d' height='%d' tilewidth='16' tileheight='16'>%s%s</map>", grid, size, size, tileset,
            layers);
    fclose(file);
}

/* An empty tile layer, in a tilemap of its own that also has those layers. */
static inline cop_node make_layer(cop_node parent, const char *grid, int size, const char *layers) {
    static int made;
    char path[32];
    snprintf(path, sizeof path, "map%d.tmx", made++);
    write_map(path, grid, size, layers);
    return cop_tilemap_add_layer(cop_tilemap_create(parent, &(cop_tilemap_def){.file = path}), NULL);
}

static inline void fill(cop_node layer, int x, int y, int width, int height, cop_tile tile) {
    assert_true(cop_tilemap_fill(layer, (cop_cell_rect){x, y, width, height}, tile));
}

/* Of any kind but a line, with any flips. */
static inline cop_tile any_tile(void) {
    static const cop_tile tiles[] = {SOLID, SOLID, SOLID, BOXED, SLOPE, LEDGE, WATER, GRASS, HALF, CROSS, BEAM, NOTCH};
    return tiles[dice(0, COUNT_OF(tiles) - 1)] | (cop_tile)dice(0, 7) << 29;
}

static inline bool is_in_polygon(const cop_vec2 *points, size_t count, cop_vec2 point) {
    bool inside = false;
    for (size_t i = 0; i < count; i++) {
        cop_vec2 a = points[i];
        cop_vec2 b = points[(i + 1) % count];
        inside ^= (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y);
    }
    return inside;
}

/* By the map's own description of the cell's tile. The point is in the layer's space. */
static inline bool tile_covers(cop_node layer, cop_cell cell, cop_vec2 point) {
    const cop_map_tile *tile = cop_tilemap_describe_tile(layer, cell);
    cop_vec2 points[8];
    if (!tile || tile->tile == GRASS) {
        return false;
    }
    bool covers = tile->shape_count == 0 && is_in_polygon(points, cop_tilemap_cell_outline(layer, cell, points), point);
    for (size_t i = 0; i < tile->shape_count; i++) {
        size_t count = cop_map_object_outline(&tile->shapes[i], points, COUNT_OF(points));
        for (size_t j = 0; j < count; j++) {
            points[j] = cop_transform_point(cop_tilemap_tile_transform(layer, cell), points[j]);
        }
        covers |= is_in_polygon(points, count, point);
    }
    return covers;
}

enum { IN_SOLID = 1, IN_LEDGE = 2, IN_WATER = 4 };

static inline int kinds_at(cop_node layer, cop_vec2 point) {
    enum { REACH = 5 };
    cop_cell middle = cop_tilemap_cell_at(layer, point);
    int kinds = 0;
    for (cop_cell cell = {0, middle.y - REACH}; cell.y <= middle.y + REACH; cell.y++) {
        for (cell.x = middle.x - REACH; cell.x <= middle.x + REACH; cell.x++) {
            cop_tile tile = cop_tilemap_tile(layer, cell) & COP_TILE_NUMBER;
            if (tile && tile_covers(layer, cell, point)) {
                kinds |= tile == LEDGE ? IN_LEDGE : (tile == WATER ? IN_WATER : IN_SOLID);
            }
        }
    }
    return kinds;
}

/* The same, or -1 so near a side that the rounding of corners could matter. */
static inline int clear_kinds_at(cop_node layer, cop_vec2 point) {
    int kinds = kinds_at(layer, point);
    for (int i = 0; i < 4; i++) {
        if (kinds_at(layer, cop_vec2_add(point, cop_vec2_rotate(V(0.2f, 0), 10 + 90 * (float)i))) != kinds) {
            return -1;
        }
    }
    return kinds;
}

#endif

/* Small LDtk projects for tests to write. In their text ' stands for ". */
#ifndef TESTS_LDTK_PROJECTS_H
#define TESTS_LDTK_PROJECTS_H

#include <stdlib.h>

#include "support/disk.h"
#include "support/maps.h"

#define YELLOW RGB(255, 255, 0)
/* The tiles of sheet.png, which are 8 by 8 and in one row. The last is white in its top left quarter, else yellow. */
enum { RED_TILE = 1, GREEN_TILE, BLUE_TILE, MARKED_TILE };
#define IS_RED "'src':[0,0]"
#define IS_GREEN "'src':[8,0]"
#define IS_BLUE "'src':[16,0]"
#define IS_MARKED "'src':[24,0]"

/* From 2 to 16 items, with commas between them. */
#define LIST(...)                                                                                                 \
    PICK_JOIN(__VA_ARGS__, JOIN_16, JOIN_15, JOIN_14, JOIN_13, JOIN_12, JOIN_11, JOIN_10, JOIN_9, JOIN_8, JOIN_7, \
              JOIN_6, JOIN_5, JOIN_4, JOIN_3, JOIN_2, )                                                           \
    (__VA_ARGS__)
#define PICK_JOIN(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, name, ...) name
#define JOIN_2(a, b) a "," b
#define JOIN_3(a, ...) a "," JOIN_2(__VA_ARGS__)
#define JOIN_4(a, ...) a "," JOIN_3(__VA_ARGS__)
#define JOIN_5(a, ...) a "," JOIN_4(__VA_ARGS__)
#define JOIN_6(a, ...) a "," JOIN_5(__VA_ARGS__)
#define JOIN_7(a, ...) a "," JOIN_6(__VA_ARGS__)
#define JOIN_8(a, ...) a "," JOIN_7(__VA_ARGS__)
#define JOIN_9(a, ...) a "," JOIN_8(__VA_ARGS__)
#define JOIN_10(a, ...) a "," JOIN_9(__VA_ARGS__)
#define JOIN_11(a, ...) a "," JOIN_10(__VA_ARGS__)
#define JOIN_12(a, ...) a "," JOIN_11(__VA_ARGS__)
#define JOIN_13(a, ...) a "," JOIN_12(__VA_ARGS__)
#define JOIN_14(a, ...) a "," JOIN_13(__VA_ARGS__)
#define JOIN_15(a, ...) a "," JOIN_14(__VA_ARGS__)
#define JOIN_16(a, ...) a "," JOIN_15(__VA_ARGS__)

#define SHEET_WITH(more) \
    "{'uid':1,'identifier':'Sheet','relPath':'sheet.png','pxWid':32,'pxHei':8,'tileGridSize':8" more "}"
#define WALLS_DEFINITION                                                                                          \
    "{'uid':2,'intGridValuesGroups':[{'uid':1,'identifier':'Sensor'}],'intGridValues':[{'value':4,'identifier':'" \
    "water',"                                                                                                     \
    "'groupUid':1},{'value':1,'identifier':'wall','color':'#102030'},{'value':2,'identifier':'ladder'},"          \
    "{'value':3,'identifier':'one_way'}]}"
#define PROJECT_WITH(top, tilesets, layers, entities)                                                \
    "{'jsonVersion':'1.5.3','defaultGridSize':8,'defs':{'tilesets':[" tilesets "],'layers':[" layers \
    "],'entities':[" entities "]}," top "}"
#define PROJECT(levels) PROJECT_WITH("'levels':[" levels "]", SHEET_WITH(""), WALLS_DEFINITION, "")

/* Of two keys with one name the first counts, so `more` can change what these say.
 *
 * A level is 32 by 16 pixels. Its layers are from front to back. */
#define LEVEL(name, more, layers) \
    "{'identifier':'" name "','iid':'iid-" name "'," more "'pxWid':32,'pxHei':16,'layerInstances':[" layers "]}"
#define LAYER_OF(name, type, uid, more)                                           \
    "{'__identifier':'" name "','__type':'" type "','layerDefUid':" #uid "," more \
    ",'__gridSize':8,'__cWid':4,'__cHei':2,'__tilesetDefUid':1}"
#define TILES(name, more, tiles) LAYER_OF(name, "Tiles", 3, more "'gridTiles':[" tiles "]")
#define WALLS(values, tiles) LAYER_OF("Walls", "IntGrid", 2, "'intGridCsv':[" values "],'autoLayerTiles':[" tiles "]")
#define ENTITIES(entities) LAYER_OF("Entities", "Entities", 4, "'entityInstances':[" entities "]")
#define AT(x, y, more) "{'px':[" #x "," #y "]," more "}"
#define ENTITY(name, more) \
    "{'__identifier':'" name "','iid':'iid-" name "'," more "'px':[0,0],'__pivot':[0,0],'width':8,'height':8}"
#define FIELD(name, type, value) "{'__identifier':'" name "','__type':'" type "','__value':" value "}"

static inline void write_project(const char *path, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = memcpy(malloc(size), text, size);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    put_text(path, copy);
    free(copy);
}

static inline void write_sheet(void) {
    const cop_color colors[] = {RED, GREEN, BLUE, YELLOW};
    cop_color pixels[32 * 8];
    for (int i = 0; i < 32 * 8; i++) {
        pixels[i] = i % 32 >= 24 && i % 32 < 28 && i / 32 < 4 ? WHITE : colors[i % 32 / 8];
    }
    write_png("sheet.png", 32, 8, pixels);
}

/* The tilemap of its first level. Each gets a file of its own, as projects are cached by their paths. */
static inline cop_node show_project(const char *text) {
    static int count;
    char path[32];
    snprintf(path, sizeof path, "project%d.ldtk", count++);
    write_sheet();
    write_project(path, text);
    return cop_tilemap_create(scene, &(cop_tilemap_def){.file = path});
}

#endif

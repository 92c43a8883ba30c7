/* Maps: a level from Tiled, which Coco walks by reading its tiles, and four that are made in code. */
#include <math.h>

#include "../gallery.h"

enum { COCO_RADIUS = 22, CLIMB_SPEED = 260, LOOK_AHEAD = 24 };
enum { WATER = 1, GRASS, HILL };

typedef struct walker {
    cop_node tilemap;
    float speed;
} walker;

/* The top of the highest tile in the column at `x`. */
static float ground_level(cop_node ground, float x) {
    cop_cell cell = cop_tilemap_cell_at(ground, (cop_vec2){x, 0});
    while (cell.y < cop_tilemap_cells(ground).height && !cop_tilemap_tile(ground, cell)) {
        cell.y++;
    }
    return cop_tilemap_tile_transform(ground, cell).ty;
}

/* Coins that Coco has passed are gone, until she turns back. */
static void collect_coins(cop_node tilemap, float x) {
    const cop_map_layer *coins = cop_map_find_layer(cop_tilemap_map(tilemap), "coins");
    for (size_t i = 0; i < coins->object_count; i++) {
        cop_tilemap_set_object_visible(tilemap, coins->objects[i].id, coins->objects[i].position.x > x);
    }
}

static void walk(cop_node coco, float seconds, void *user) {
    (void)user;
    walker *self = cop_node_state(coco);
    cop_node ground = cop_node_find(self->tilemap, "ground");
    float width = cop_map_describe(cop_tilemap_map(self->tilemap))->bounds.width;
    cop_vec2 at = cop_node_position(coco);
    if (self->speed > 0 ? at.x > width - 2 * LOOK_AHEAD : at.x < 2 * LOOK_AHEAD) {
        self->speed = -self->speed;
    }
    at.x += self->speed * seconds;
    float level = fminf(ground_level(ground, at.x - LOOK_AHEAD), ground_level(ground, at.x + LOOK_AHEAD));
    at.y = cop_approach(at.y, level - COCO_RADIUS, CLIMB_SPEED * seconds);
    cop_node_set_position(coco, at);
    cop_node_set_rotation(coco, cop_degrees(at.x / COCO_RADIUS));
    collect_coins(self->tilemap, at.x);

    float scroll = cop_clamp(at.x - SCREEN_WIDTH / 2.0f, 0, width - SCREEN_WIDTH);
    cop_node_set_position(self->tilemap, (cop_vec2){-scroll, cop_node_position(self->tilemap).y});
}

static void add_level(cop_node scene) {
    /* A wide screen would show past the level's ends. */
    cop_node window =
        cop_node_create(scene, &(cop_node_def){.size = cop_node_size(scene), .anchor = COP_ANCHOR_TOP_LEFT});
    cop_node_set_clipping(window, true);
    cop_node tilemap =
        cop_tilemap_create(window, &(cop_tilemap_def){.file = "maps/shore.tmx", .position = {0, HEADER_HEIGHT + GAP}});
    const cop_map_object *start = cop_map_find_object(cop_tilemap_map(tilemap), "start");
    if (!start) {
        return;
    }
    /* As a child of this layer, she passes in front of the palms and behind the bushes. */
    cop_node coco = add_coco(cop_node_find(tilemap, "actors"), start->position, 0.4f);
    walker *self = cop_node_add_state(coco, sizeof *self, NULL);
    if (self) {
        /* Her speed is the default of the object's class, which is in maps/gallery.tiled-project. */
        *self = (walker){tilemap, cop_map_property_float(start->properties, "speed", 100)};
        cop_schedule_update(coco, &(cop_update_def){.fn = walk});
    }
}

static void draw_cursor(cop_node cursor, cop_canvas canvas, void *user) {
    (void)user;
    cop_node layer = cop_node_parent(cursor);
    cop_vec2 pointer = cop_screen_to_world(layer, cop_pointer_position(cop_node_engine(cursor)));
    cop_cell cell = cop_tilemap_cell_from_world(layer, pointer);
    cop_vec2 corners[6];
    size_t count = cop_tilemap_tile(layer, cell) ? cop_tilemap_cell_outline(layer, cell, corners) : 0;
    cop_draw_polygon(canvas, corners, count, &(cop_paint){.stroke = CREAM, .width = 3});
}

static const cop_node_kind cursor_kind = {.name = "cursor", .draw = draw_cursor};

/* A hill, with grass on whatever water is beside it. */
static void raise_hill(cop_node layer, cop_cell cell) {
    cop_cell around[8];
    size_t count = cop_tilemap_neighbors(layer, cell, true, around);
    for (size_t i = 0; i < count; i++) {
        if (cop_tilemap_tile(layer, around[i]) == WATER) {
            cop_tilemap_set_tile(layer, around[i], GRASS);
        }
    }
    cop_tilemap_set_tile(layer, cell, HILL);
}

static void edit(cop_node panel, const cop_event *event, void *user) {
    (void)user;
    cop_node layer = cop_node_find(panel, "tiles");
    cop_cell cell = cop_tilemap_cell_from_world(layer, event->gesture.position);
    if (cop_tilemap_tile(layer, cell)) {
        raise_hill(layer, cell);
    }
}

static void add_sea(cop_node scene, size_t column, const char *caption, const cop_map_def *def) {
    cop_node panel = add_panel(scene, grid_cell(4, 2, 4 + column), caption);
    cop_map map = cop_map_create(cop_node_engine(scene), def);
    if (COP_IS_NULL(map)) {
        return;
    }
    cop_vec2 middle = cop_rect_center(cop_map_describe(map)->bounds);
    cop_node tilemap =
        cop_tilemap_create(panel, &(cop_tilemap_def){.map = map, .position = {-middle.x, 18 - middle.y}});
    cop_map_release(map);

    cop_node layer = cop_node_find(tilemap, "tiles");
    cop_tilemap_fill(layer, cop_tilemap_cells(layer), WATER);
    raise_hill(layer, (cop_cell){def->columns / 4, def->rows / 3});
    raise_hill(layer, (cop_cell){def->columns * 3 / 4, def->rows * 2 / 3});
    cop_node_create_custom(layer, NULL, &cursor_kind, NULL, NULL);
    cop_listen(panel, &(cop_listener_def){.type = COP_EVENT_TAP, .fn = edit, .hit_test = true});
}

static void build(cop_node scene) {
    add_level(scene);
    add_view(scene, grid_cell(1, 2, 0));

    cop_map_def diamonds = {.image = "maps/diamonds.png", .tile_width = 48, .tile_height = 36, .cell_height = 24};
    diamonds.orientation = COP_MAP_ISOMETRIC;
    diamonds.columns = 6;
    diamonds.rows = 5;
    add_sea(scene, 0, "Isometric", &diamonds);

    diamonds.orientation = COP_MAP_STAGGERED;
    diamonds.columns = 5;
    diamonds.rows = 14;
    add_sea(scene, 1, "Staggered", &diamonds);

    cop_map_def hexagons = {.image = "maps/hexagons.png", .tile_width = 40, .tile_height = 44, .columns = 6, .rows = 6};
    hexagons.orientation = COP_MAP_HEXAGONAL;
    add_sea(scene, 2, "Hexagonal", &hexagons);

    cop_map_def slants = {.image = "maps/slants.png", .tile_width = 42, .tile_height = 32, .columns = 6, .rows = 8};
    slants.orientation = COP_MAP_OBLIQUE;
    slants.cell_width = 30;
    slants.cell_height = 20;
    slants.skew_x = -12;
    add_sea(scene, 3, "Oblique", &slants);
}

const example maps_example = {
    .name = "maps",
    .place = 24,
    .title = "Maps",
    .summary = "Levels from Tiled, and\nmaps made in code",
    .hint = "Above, a Tiled map with parallax and animation. Below, tap a cell to raise a hill.",
    .build = build,
};

/* Y-sorting: characters pass behind and in front of a map's trees and houses. All that this takes is in the map, where
 * a group of layers has the property "cop_y_sort", and the upper tiles of tall things have a "cop_y_sort_offset".
 * The tiles' collision shapes are the walls, with no physics world. */
#include "../gallery.h"

enum { SHEET_COLUMNS = 3, FRAME_COUNT = 6, FRAME_SIZE = 128 }; /* Of walk.png. */
enum { COCO_SPEED = 190, STROLL_SPEED = 70, MAX_CORNERS = 16 };

typedef struct stroll {
    cop_vec2 corners[MAX_CORNERS];
    size_t count, next;
} stroll;

/* Its position is at its feet. As a child of the tilemap, it sorts with the tiles. */
static cop_node add_walker(cop_node tilemap, cop_vec2 position, float scale, cop_color tint) {
    cop_frame frames[FRAME_COUNT];
    for (int i = 0; i < FRAME_COUNT; i++) {
        int x = i % SHEET_COLUMNS * FRAME_SIZE;
        int y = i / SHEET_COLUMNS * FRAME_SIZE;
        frames[i] = (cop_frame){.source = {(float)x, (float)y, FRAME_SIZE, FRAME_SIZE}};
    }
    cop_node walker = cop_sprite_create(tilemap, &(cop_sprite_def){.image = "walk.png",
                                                                   .source = frames[0].source,
                                                                   .position = position,
                                                                   .scale = {scale, scale},
                                                                   .anchor = COP_ANCHOR_BOTTOM,
                                                                   .tint = tint});
    COP_RUN_ACTION(walker, COP_FOREVER(cop_animate(0.09f, frames, FRAME_COUNT)));
    return walker;
}

static void face(cop_node walker, cop_vec2 way) {
    if (way.x != 0) {
        cop_sprite_set_flip(walker, way.x < 0, false);
    }
}

static void follow_corners(cop_node walker, float seconds, void *user) {
    (void)user;
    stroll *self = cop_node_state(walker);
    cop_vec2 at = cop_node_position(walker);
    cop_vec2 way = cop_vec2_subtract(self->corners[self->next], at);
    if (cop_vec2_length(way) <= STROLL_SPEED * seconds) {
        self->next = (self->next + 1) % self->count;
    }
    face(walker, way);
    cop_node_set_position(walker, cop_vec2_add(at, cop_vec2_scale(cop_vec2_normalize(way), STROLL_SPEED * seconds)));
}

/* One who walks round and round a polygon of the map. */
static void add_villager(cop_node tilemap, const cop_map_object *route, cop_color tint) {
    cop_node walker = add_walker(tilemap, route->position, 0.44f, tint);
    stroll *self = cop_node_add_state(walker, sizeof *self, NULL);
    size_t count = self ? cop_map_object_outline(route, self->corners, MAX_CORNERS) : 0;
    if (count > 0) {
        self->count = count < MAX_CORNERS ? count : MAX_CORNERS;
        cop_schedule_update(walker, &(cop_update_def){.fn = follow_corners});
    }
}

/* Only the tiles with shapes from Tiled's collision editor are in the way: a tree's trunk, but not its crown. */
static void add_walls(cop_node tilemap) {
    static const char *const layers[] = {"paths", "trees", "more trees", "barrels"};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        cop_tilemap_add_hitboxes(cop_node_find(tilemap, layers[i]),
                                 &(cop_map_hitboxes_def){.tiles = COP_TILE_COLLISION_SHAPES});
    }
}

static cop_vec2 wanted_way(cop_node coco) {
    cop_engine engine = cop_node_engine(coco);
    if (cop_pointer_is_down(engine, COP_POINTER_LEFT) && !cop_ui_took_pointer(engine)) {
        cop_vec2 pointer = cop_screen_to_world(coco, cop_pointer_position(engine));
        cop_vec2 goal = cop_node_from_world(cop_node_parent(coco), pointer);
        cop_vec2 way = cop_vec2_subtract(goal, cop_node_position(coco));
        return cop_vec2_length(way) > GAP ? way : (cop_vec2){0, 0};
    }
    return (cop_vec2){(float)(cop_key_is_down(engine, COP_KEY_RIGHT) - cop_key_is_down(engine, COP_KEY_LEFT)),
                      (float)(cop_key_is_down(engine, COP_KEY_DOWN) - cop_key_is_down(engine, COP_KEY_UP))};
}

static void steer(cop_node coco, float seconds, void *user) {
    (void)user;
    cop_rect bounds = cop_map_describe(cop_tilemap_map(cop_node_parent(coco)))->bounds;
    cop_vec2 stride = cop_vec2_scale(cop_vec2_normalize(wanted_way(coco)), COCO_SPEED * seconds);
    face(coco, stride);
    cop_hitbox_move(coco, stride, NULL, 0);
    cop_node_set_position(coco, cop_rect_clamp(bounds, cop_node_position(coco)));
}

static void toggle_outlines(cop_node button, void *user) {
    (void)user;
    cop_node outlines = cop_node_find(cop_director_scene(cop_node_engine(button)), "outlines");
    cop_node_set_visible(outlines, !cop_node_is_visible(outlines));
}

static void build(cop_node scene) {
    cop_node tilemap = cop_tilemap_create(
        scene, &(cop_tilemap_def){.file = "maps/village.tmx", .position = {MARGIN, HEADER_HEIGHT + 8}});
    const cop_map_layer *walks = cop_map_find_layer(cop_tilemap_map(tilemap), "walks");
    for (size_t i = 0; walks && i < walks->object_count; i++) {
        add_villager(tilemap, &walks->objects[i], cop_color_lerp(CREAM, accent(i + 1), 0.45f));
    }
    add_walls(tilemap);
    add_view(scene, grid_cell(2, 1, 0));
    add_view(scene, grid_cell(2, 1, 1));
    cop_node coco = add_walker(tilemap, (cop_vec2){560, 340}, 0.52f, (cop_color){0});
    cop_hitbox_add(coco,
                   &(cop_hitbox_def){.type = COP_HITBOX_CIRCLE, .radius = 24, .offset = {0, -12}}); /* Her feet. */
    cop_schedule_update(coco, &(cop_update_def){.fn = steer});
    cop_node_set_name(coco, "coco");

    cop_node outlines = cop_hitboxes_create_debug_node(tilemap);
    cop_node_set_name(outlines, "outlines");
    cop_node_set_visible(outlines, false);
    add_tool(scene, &(tool_def){"Hitboxes", COP_KEY_H, toggle_outlines});
}

const example village_example = {
    .name = "village",
    .place = 26,
    .title = "Y-sorting",
    .summary = "Behind and in front of\na map's trees and houses",
    .hint = "Walk round the trees with the arrow keys, or hold the mouse button or a finger down.",
    .build = build,
};

/* Aseprite's own files, with nothing exported: tags, layers, slices and a tileset. And a GIF. */
#include "../gallery.h"

#define KNIGHT "aseprite/knight.aseprite"

/* As castle.aseprite numbers them. */
enum { GRASS = 1, EARTH, WALL };

static float column_x(size_t column) {
    return -180 + 190 * (float)column;
}

static void show_tags(cop_node panel) {
    const char *const tags[] = {"idle", "walk", "attack"};
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        cop_sprite_create(panel,
                          &(cop_sprite_def){.sheet_file = KNIGHT, .animation = tags[i], .position = {column_x(i), 10}});
        add_note(panel, (cop_vec2){column_x(i) - 16, 116}, tags[i]);
    }
}

static void show_layers(cop_node panel) {
    const char *const gear[] = {"gear"};
    const char *const sketch[] = {"body", "guides"};
    const cop_sheet_def choices[] = {
        {.file = KNIGHT, .hidden_layers = gear, .hidden_layer_count = COUNT_OF(gear)},
        {.file = KNIGHT, .only_layers = gear, .only_layer_count = COUNT_OF(gear)},
        {.file = KNIGHT, .only_layers = sketch, .only_layer_count = COUNT_OF(sketch)},
    };
    const char *const notes[] = {"without the gear", "only the gear", "with the hidden guides"};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        cop_sheet sheet = cop_sheet_create(cop_node_engine(panel), &choices[i]);
        cop_sprite_create(panel,
                          &(cop_sprite_def){.sheet = sheet, .animation = "attack", .position = {column_x(i), 10}});
        cop_sheet_release(sheet);
        add_note(panel, (cop_vec2){column_x(i) - 16, 116}, notes[i]);
    }
}

/* A slice is measured from the frame's top left corner, which is where this knight has its anchor. */
static void follow_slice(cop_node knight, int32_t place, void *user) {
    (void)place;
    (void)user;
    cop_sheet sheet = cop_sheet_load(cop_node_engine(knight), KNIGHT);
    int32_t slice = cop_sheet_find_slice(sheet, "hit", cop_sheet_find_frame(sheet, cop_sprite_frame_name(knight)));
    cop_rect bounds = slice >= 0 ? cop_sheet_slice_at(sheet, slice).bounds : (cop_rect){0};
    cop_sheet_release(sheet);

    cop_node marker = cop_node_find(knight, "marker");
    cop_node_set_visible(marker, bounds.width > 0);
    cop_node_set_position(marker, (cop_vec2){bounds.x, bounds.y});
    cop_node_set_size(marker, (cop_vec2){bounds.width, bounds.height});
}

static void show_slice(cop_node panel) {
    cop_sprite_def def = {.sheet_file = KNIGHT, .position = {-88, -62}, .anchor = COP_ANCHOR_TOP_LEFT};
    cop_node knight = cop_sprite_create(panel, &def);
    cop_shape_create(knight, &(cop_shape_def){.type = COP_SHAPE_RECTANGLE,
                                              .paint = {.stroke = CORAL, .width = 3},
                                              .size = {1, 1},
                                              .anchor = COP_ANCHOR_TOP_LEFT,
                                              .name = "marker",
                                              .hidden = true});
    cop_sprite_play_with(knight,
                         &(cop_sprite_play_def){.animation = "attack", .on_frame = follow_slice, COP_PLAY_SPEED(0.3f)});
    add_note(panel, (cop_vec2){0, 116}, "the slice \"hit\" says where the blow lands, frame by frame");
}

static void show_castle(cop_node panel) {
    cop_map map = cop_map_create(cop_node_engine(panel), &(cop_map_def){.tileset = "aseprite/castle.aseprite"});
    cop_node castle = cop_tilemap_create(panel, &(cop_tilemap_def){.map = map, .position = {-256, -94}});
    cop_map_release(map);
    cop_node tiles = cop_node_find(castle, "tiles");
    cop_tilemap_fill(tiles, (cop_cell_rect){0, 0, 16, 4}, WALL);
    cop_tilemap_fill(tiles, (cop_cell_rect){0, 4, 16, 1}, GRASS);
    cop_tilemap_fill(tiles, (cop_cell_rect){0, 5, 16, 1}, EARTH);

    for (int i = 0; i < 2; i++) {
        cop_sprite_def torch = {.sheet_file = "aseprite/torch.gif", .position = {96 + 320 * (float)i, 52}};
        cop_sprite_play(cop_sprite_create(castle, &torch), NULL);
    }
    cop_sprite_create(castle, &(cop_sprite_def){.sheet_file = KNIGHT, .animation = "idle", .position = {264, 68}});
    add_note(panel, (cop_vec2){0, 116}, "a tileset from an .aseprite file, and torches from a GIF");
}

static void build(cop_node scene) {
    show_tags(add_panel(scene, grid_cell(2, 2, 0), "Tags"));
    show_layers(add_panel(scene, grid_cell(2, 2, 1), "Layers"));
    show_slice(add_panel(scene, grid_cell(2, 2, 2), "Slices"));
    show_castle(add_panel(scene, grid_cell(2, 2, 3), "Tiles and GIFs"));
}

const example aseprite_example = {
    .name = "aseprite",
    .place = 23,
    .title = "Aseprite files",
    .summary = "Tags, layers and tiles,\nwith nothing exported",
    .hint = "Every knight here comes from the one file that the artist saves.",
    .build = build,
};

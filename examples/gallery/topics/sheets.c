/* Sprite sheets: a packer's frames, animations and their callbacks, and nine-slices. */
#include "../gallery.h"

#define SHEET "sheets/coco.json"

static float column_x(size_t column) {
    return -190 + 190 * (float)column;
}

static void show_frames(cop_node panel) {
    cop_sprite_create(panel,
                      &(cop_sprite_def){.image = "sheets/coco.png", .position = {0, -46}, .scale = {0.7f, 0.7f}});
    for (int i = 0; i < 6; i++) {
        const char *const names[] = {"walk_0", "walk_1", "walk_2", "walk_3", "walk_4", "walk_5"};
        /* The sheet puts each frame's pivot at the feet. */
        cop_sprite_def def = {
            .sheet_file = SHEET, .frame = names[i], .position = {-215 + 86 * (float)i, 90}, .scale = {0.7f, 0.7f}};
        cop_sprite_create(panel, &def);
    }
    add_note(panel, (cop_vec2){0, 116}, "the page as it was packed, and its frames as they are shown");
}

static void show_orders(cop_node panel) {
    const cop_sprite_play_def plays[] = {
        {.animation = "walk"},
        {.animation = "walk", .order = COP_PLAY_ORDER_PING_PONG},
        {.animation = "walk", .order = COP_PLAY_ORDER_REVERSE, COP_PLAY_SPEED(2)},
    };
    const char *const notes[] = {"forward", "ping-pong", "reverse, at speed 2"};
    for (size_t i = 0; i < COUNT_OF(plays); i++) {
        cop_node coco = cop_sprite_create(panel, &(cop_sprite_def){.sheet_file = SHEET, .position = {column_x(i), 66}});
        cop_sprite_play_with(coco, &plays[i]);
        add_note(panel, (cop_vec2){column_x(i), 116}, notes[i]);
    }
}

static void leave_footprint(cop_node coco, int32_t place, void *user) {
    (void)user;
    if (place % 3 == 0) {
        cop_vec2 beneath = cop_vec2_add(cop_node_position(coco), (cop_vec2){0, 10});
        cop_node print = add_disc(cop_node_parent(coco), beneath, 10, GOLD);
        COP_RUN_ACTION(print, cop_fade_to(2, 0), cop_destroy_self());
    }
}

/* Four laps of the animation take Coco across, and then the same again the other way. */
static void turn_and_walk(cop_node coco, void *user) {
    (void)user;
    bool going_left = cop_node_position(coco).x > 0;
    cop_sprite_set_flip(coco, going_left, false);
    COP_RUN_ACTION(coco, cop_move_by(2.4f, (cop_vec2){going_left ? -400 : 400, 0}));
    cop_sprite_play_def play = {
        .animation = "walk", .loops = 4, .on_frame = leave_footprint, .on_finish = turn_and_walk};
    cop_sprite_play_with(coco, &play);
}

static void show_callbacks(cop_node panel) {
    turn_and_walk(cop_sprite_create(panel, &(cop_sprite_def){.sheet_file = SHEET, .position = {-200, 66}}), NULL);
    add_note(panel, (cop_vec2){0, 116}, "on_frame leaves the footprints, and on_finish turns round");
}

static void breathe(cop_node box, float seconds, void *user) {
    (void)seconds;
    (void)user;
    float angle = 60 * (float)cop_time_now(cop_node_engine(box));
    cop_node_set_size(box, (cop_vec2){125 + 45 * cop_sin(angle), 125 - 45 * cop_cos(1.5f * angle)});
}

static void show_nine_slices(cop_node panel) {
    const cop_slice_fill fills[] = {COP_SLICE_STRETCH, COP_SLICE_TILE, COP_SLICE_TILE_WHOLE};
    const char *const notes[] = {"stretched", "tiled", "whole tiles"};
    for (size_t i = 0; i < COUNT_OF(fills); i++) {
        cop_nine_slice_def def = {
            .sheet_file = SHEET, .frame = "panel", .fill = fills[i], .position = {column_x(i), 4}};
        cop_schedule_update(cop_nine_slice_create(panel, &def), &(cop_update_def){.fn = breathe});
        add_note(panel, (cop_vec2){column_x(i), 116}, notes[i]);
    }
}

static void build(cop_node scene) {
    show_frames(add_panel(scene, grid_cell(2, 2, 0), "Frames"));
    show_orders(add_panel(scene, grid_cell(2, 2, 1), "Animations"));
    show_callbacks(add_panel(scene, grid_cell(2, 2, 2), "Callbacks"));
    show_nine_slices(add_panel(scene, grid_cell(2, 2, 3), "Nine-slices"));
}

const example sheets_example = {
    .name = "sheets",
    .place = 22,
    .title = "Sprite sheets",
    .summary = "Packed frames, animations\nand nine-slices",
    .hint = "Everything here comes from one trimmed and rotated sheet.",
    .build = build,
};

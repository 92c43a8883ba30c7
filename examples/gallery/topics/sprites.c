/* Sprites: flips, parts of an image, blend modes and frame animation. */
#include "../gallery.h"

enum { SHEET_COLUMNS = 3, FRAME_COUNT = 6, FRAME_SIZE = 128 }; /* Of walk.png. */

static float column_x(size_t column) {
    return -210 + 140 * (float)column;
}

static void show_flips(cop_node panel) {
    const char *const names[] = {"as drawn", "flip_x", "flip_y", "both"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        cop_sprite_def def = {.image = "coco.png", .position = {column_x(i), 0}, .flip_x = i % 2, .flip_y = i >= 2};
        cop_sprite_create(panel, &def);
        add_note(panel, (cop_vec2){column_x(i), 112}, names[i]);
    }
}

static void show_parts(cop_node panel) {
    cop_sprite_create(panel, &(cop_sprite_def){.image = "coco.png", .position = {-140, 0}});
    add_note(panel, (cop_vec2){-140, 112}, "the whole image");

    const float half = 64;
    const cop_vec2 corners[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        cop_vec2 outward = {corners[i].x - 0.5f, corners[i].y - 0.5f};
        cop_sprite_def def = {
            .image = "coco.png",
            .source = {corners[i].x * half, corners[i].y * half, half, half},
            .position = {140 + outward.x * half, outward.y * half},
        };
        cop_step part = cop_ease(COP_EASE_IN_OUT_CUBIC, cop_move_by(1.2f, cop_vec2_scale(outward, 36)));
        COP_RUN_ACTION(cop_sprite_create(panel, &def), COP_FOREVER(COP_THERE_AND_BACK(part)));
    }
    add_note(panel, (cop_vec2){140, 112}, "four source rectangles");
}

static void show_blends(cop_node panel) {
    const cop_blend blends[] = {COP_BLEND_NORMAL, COP_BLEND_ADD, COP_BLEND_MULTIPLY, COP_BLEND_SCREEN};
    const char *const names[] = {"normal", "add", "multiply", "screen"};
    for (size_t i = 0; i < COUNT_OF(blends); i++) {
        add_box(panel, (cop_vec2){column_x(i), 26}, (cop_vec2){112, 88}, cop_color_lerp(SLATE, SKY, 0.3f));
        cop_sprite_def def = {.image = "disc.png", .position = {column_x(i), -34}, .tint = CORAL, .blend = blends[i]};
        cop_step dip = cop_ease(COP_EASE_IN_OUT_SINE, cop_move_by(2, (cop_vec2){0, 44}));
        COP_RUN_ACTION(cop_sprite_create(panel, &def), COP_FOREVER(COP_THERE_AND_BACK(dip)));
        add_note(panel, (cop_vec2){column_x(i), 112}, names[i]);
    }
}

static void show_animation(cop_node panel) {
    cop_sprite_create(panel, &(cop_sprite_def){.image = "walk.png", .position = {-140, 4}, .scale = {0.6f, 0.6f}});
    add_note(panel, (cop_vec2){-140, 112}, "one sheet");

    /* A frame that names no image keeps the sprite's own. */
    cop_frame frames[FRAME_COUNT];
    for (int i = 0; i < FRAME_COUNT; i++) {
        int x = i % SHEET_COLUMNS * FRAME_SIZE;
        int y = i / SHEET_COLUMNS * FRAME_SIZE;
        frames[i] = (cop_frame){.source = {(float)x, (float)y, FRAME_SIZE, FRAME_SIZE}};
    }
    cop_node walker = cop_sprite_create(
        panel, &(cop_sprite_def){.image = "walk.png", .source = frames[0].source, .position = {80, 4}});
    COP_RUN_ACTION(walker, COP_FOREVER(cop_animate(0.09f, frames, FRAME_COUNT)));
    COP_RUN_ACTION(walker, COP_FOREVER(cop_move_by(2, (cop_vec2){140, 0}), cop_flip(true, false),
                                       cop_move_by(2, (cop_vec2){-140, 0}), cop_flip(false, false)));
    add_note(panel, (cop_vec2){140, 112}, "its six frames in turn");
}

static void build(cop_node scene) {
    show_flips(add_panel(scene, grid_cell(2, 2, 0), "Flips"));
    show_parts(add_panel(scene, grid_cell(2, 2, 1), "Parts of an image"));
    show_blends(add_panel(scene, grid_cell(2, 2, 2), "Blend modes"));
    show_animation(add_panel(scene, grid_cell(2, 2, 3), "Frame animation"));
}

const example sprites_example = {
    .name = "sprites",
    .place = 20,
    .title = "Sprites",
    .summary = "Flips, parts, blending\nand frame animation",
    .hint = "A sprite shows an image, or any part of one.",
    .build = build,
};

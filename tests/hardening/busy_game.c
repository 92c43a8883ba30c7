/* It carries on whatever fails, as a game that checks nothing would. */
#include "busy_game.h"

#include <stdio.h>
#include <stdlib.h>

#define SCREEN ((cop_rect){0, 0, 160, 90})

static const char *const files[] = {"coco.png", "sheets/coco.json", "particles/starfall.pex", "text/digits.fnt",
                                    "sound/coin.ogg"};

static void *resize(void *block, size_t old_size, size_t new_size, void *user) {
    busy_game *game = user;
    if (new_size > 0 && ++game->requests == game->failing_request) {
        return NULL;
    }
    game->bytes += (long)new_size - (long)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

static void on_error(cop_engine engine, const char *message, void *user) {
    (void)engine;
    busy_game *game = user;
    snprintf(game->last_error, sizeof game->last_error, "%s", message);
    game->errors++;
}

static void on_loaded(cop_node owner, const cop_load_progress *progress, void *user) {
    (void)owner, (void)progress;
    ((busy_game *)user)->loads++;
}

static void on_sound_finished(cop_engine engine, cop_voice voice, void *user) {
    (void)engine, (void)voice;
    ((busy_game *)user)->sounds++;
}

static void on_pixels(cop_node owner, const cop_pixels *pixels, void *user) {
    (void)owner, (void)pixels;
    ((busy_game *)user)->pixels++;
}

static void count_up(cop_node label, float seconds, void *user) {
    (void)seconds;
    const busy_game *game = user;
    unsigned letter = 0x100 + (unsigned)(game->frames / 5 % (game->many_glyphs ? 331 : 80));
    cop_label_printf(label, "%ld %c%c", game->frames, (char)(0xC0 | letter >> 6), (char)(0x80 | (letter & 0x3F)));
}

static void add_map(cop_node scene) {
    cop_engine engine = cop_node_engine(scene);
    cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.file = "maps/shore.tmx"});
    cop_node layer = cop_tilemap_add_layer(tilemap, NULL);
    cop_tilemap_fill(layer, (cop_cell_rect){0, cop_random_int(engine, 0, 3), 8, 1}, 1);
    cop_tilemap_add_colliders(layer, NULL);
    cop_tilemap_find_path(layer, &(cop_path_def){.from = {0, 5}, .to = {4, 6}}, NULL, 0);
}

static cop_node add_hero(cop_node scene) {
    cop_vec2 place = cop_random_point(cop_node_engine(scene), SCREEN);
    cop_node hero = cop_sprite_create(
        scene,
        &(cop_sprite_def){.sheet_file = files[1], .animation = "walk", .position = place, .scale = {0.3f, 0.3f}});
    COP_RUN_ACTION(hero, COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_OUT_BACK, cop_move_by(0.2f, place)))));
    cop_emitter_create(hero, &(cop_emitter_def){.file = files[2]});
    return hero;
}

static void add_bodies(cop_node scene) {
    cop_node last = {0};
    for (int i = 0; i < 3; i++) {
        cop_vec2 place = cop_random_point(cop_node_engine(scene), (cop_rect){40, 0, 20, 20});
        cop_node crate = cop_rectangle_create(scene, &(cop_rectangle_def){.position = place, .size = {16, 16}});
        cop_body_add(crate, NULL);
        cop_hitbox_add(crate, NULL);
        last = crate;
    }
    cop_hitbox_overlaps(last, NULL, 0);
}

static void add_widgets(cop_node hud) {
    cop_menu_item items[] = {{.text = "Play"}, {.text = "Quit"}};
    cop_node menu = cop_menu_create(hud, &(cop_menu_def){items, 2, .position = {80, 45}});
    cop_slider_create(menu, &(cop_slider_def){.text = "Volume"});
    cop_input_inject(cop_node_engine(hud), &(cop_event){.type = COP_EVENT_KEY, .key.code = COP_KEY_DOWN});
    cop_input_inject(cop_node_engine(hud), &(cop_event){COP_EVENT_KEY, COP_PHASE_ENDED, .key.code = COP_KEY_DOWN});
}

static void add_text(cop_node hud, busy_game *game) {
    cop_label_def def = {.font_size = (float)(10 + game->scenes % (game->many_glyphs ? 47 : 5)),
                         .position = {80, 20},
                         .outline_width = 1};
    cop_schedule_update(cop_label_create(hud, &def), &(cop_update_def){.fn = count_up, .user = game});
    cop_label_create(hud, &(cop_label_def){.text = "123", .font_file = files[3], .position = {80, 60}});
}

static void add_effects(cop_node scene, busy_game *game) {
    cop_engine engine = cop_node_engine(scene);
    cop_texture target = cop_target_create(engine, &(cop_target_def){(int32_t)(8 + game->scenes % 9), 8});
    cop_node window = cop_sprite_create(scene, &(cop_sprite_def){.texture = target, .position = {20, 20}});
    cop_shape_def disc = {.type = COP_SHAPE_ELLIPSE, .size = {8, 8}, .paint.fill = {255, 255, 255, 255}};
    cop_node mask = cop_shape_create(window, &disc);
    cop_node_set_mask(window, mask, COP_MASK_INSIDE);
    cop_target_draw(target, &(cop_target_draw_def){.node = mask});
    cop_pixels_request(cop_engine_root(engine),
                       &(cop_pixels_request_def){.texture = target, .fn = on_pixels, .user = game});
    cop_texture_release(target);
    if (game->scenes % 8 == 0) {
        cop_shader waves = cop_effect_create(engine, COP_EFFECT_WAVES);
        cop_node_add_effect(window, waves);
        cop_shader_release(waves);
    }
}

static void change_scene(cop_engine engine, busy_game *game) {
    cop_node scene = cop_scene_create(engine);
    cop_transition_def transition = {.type = (cop_transition_type)(game->scenes % (COP_TRANSITION_PAGE_TURN_BACK + 1)),
                                     .duration = 0.05f};
    cop_director_replace(engine, scene, &transition);
    cop_physics_create(scene, &(cop_physics_def){.gravity = {0, 981}});
    add_bodies(scene);
    if (game->scenes % 4 == 0) {
        add_map(scene);
    }
    cop_node camera =
        cop_camera_create(scene, &(cop_camera_def){.follow = add_hero(scene), .smoothing.half_life = 0.1f});
    cop_camera_shake(camera, 4, 0.2f);
    add_text(cop_camera_hud(camera), game);
    add_widgets(cop_camera_hud(camera));
    add_effects(scene, game);
    cop_sound_play_with(
        engine, &(cop_sound_play_def){.file = files[4], .pitch = 8, .on_finish = on_sound_finished, .user = game});
    cop_storage_set_int(engine, "scenes", game->scenes);
    cop_save_write(engine, "game", 1, &game->frames, sizeof game->frames);
    game->scenes++;
}

static void update(cop_node root, float seconds, void *user) {
    (void)seconds;
    busy_game *game = user;
    cop_engine engine = cop_node_engine(root);
    long phase = game->frames++ % game->frames_a_scene;
    if (phase == 0) {
        change_scene(engine, game);
    } else if (phase == game->frames_a_scene / 2) {
        cop_cache_purge(engine);
        cop_load_start(root,
                       &(cop_load_def){files, sizeof files / sizeof files[0], .on_finish = on_loaded, .user = game});
    }
}

static void start(cop_engine engine, void *user) {
    const busy_game *game = user;
    if (!game->real_font) {
        cop_font_set_default(engine, cop_font_built_in(engine));
    }
    cop_control_define(engine, &(cop_control_def){.name = "duck", .keys = {COP_KEY_DOWN}});
    cop_schedule_update(cop_engine_root(engine), &(cop_update_def){.fn = update, .user = user});
}

cop_engine_def busy_game_def(busy_game *game) {
    return (cop_engine_def){
        .assets = GALLERY_ASSETS,
        .design_size = {SCREEN.width, SCREEN.height},
        .display = COP_DISPLAY_NONE,
        .on_start = start,
        .on_error = on_error,
        .user = game,
        .allocator = {resize, game},
    };
}

/* The last screen: the heroes dance on the beach, under the stars that they found. */
#include "effects.h"
#include "game.h"
#include "hero.h"
#include "hud.h"

static void throw_confetti(cop_node scene, float seconds, void *user) {
    (void)seconds;
    const level *beach = user;
    cop_rect view = cop_camera_view_bounds(beach->heroes[0]->camera);
    effect_confetti(beach->things, cop_random_point(cop_node_engine(scene), cop_rect_grow(view, -view.height / 4)));
}

static void add_stars(cop_node column, int count) {
    cop_node row = cop_row_create(column, &(cop_layout_def){.gap = 16, .justify = COP_PLACE_CENTER});
    for (int i = 0; i < count; i++) {
        cop_node star = cop_sprite_create(row, &(cop_sprite_def){.sheet_file = THINGS_SHEET, .frame = "star_0"});
        effect_twinkle(star);
        cop_node_set_scale(star, (cop_vec2){0, 0});
        COP_RUN_ACTION(star, cop_delay(0.6f + 0.3f * (float)i),
                       cop_ease(COP_EASE_OUT_ELASTIC, cop_scale_to(0.9f, (cop_vec2){1.15f, 1.15f})));
    }
}

static void add_words(cop_node hud, trip whole) {
    cop_node column = cop_column_create(hud, &(cop_layout_def){.align = COP_PLACE_CENTER});
    cop_node_pin(column, &(cop_pin_def){.at = COP_ANCHOR_TOP, .margin = 36});
    add_stars(column, LEVEL_COUNT);
    caption_create(column, "The stars are home!", 64);
    cop_label_printf(hud_add_counter(cop_row_create(column, NULL), 32), "%d of %d, in %.1f s", whole.coins,
                     whole.coins_to_find, (double)whole.seconds);

    cop_node button =
        cop_button_create(hud, &(cop_button_def){"Back to the title", .style = COP_BUTTON_PRIMARY,
                                                 .on_press = go_to_title, .name = "title", .focused = true});
    cop_node_pin(button, &(cop_pin_def){.at = COP_ANCHOR_BOTTOM, .margin = 28});
}

cop_node ending_create(cop_engine engine, trip whole) {
    cop_node scene = cop_scene_create(engine);
    cop_node_set_name(scene, "ending");
    level *beach = level_create(scene, 0, 1);
    if (!beach) {
        return scene;
    }
    for (cop_node coin; !COP_IS_NULL(coin = cop_node_find(beach->things, "coin"));) {
        cop_node_destroy(coin);
    }
    beach->finished = true; /* In a finished level, heroes cheer. */
    hero *coco = beach->heroes[0];
    cop_vec2 stage = {beach->checkpoint.x + 230, beach->checkpoint.y};
    cop_body_teleport(coco->node, (cop_vec2){stage.x - 42, stage.y});
    cop_camera_follow(coco->camera, (cop_node){0});
    cop_node_set_position(coco->camera, (cop_vec2){stage.x, stage.y - 100});
    cop_node kiki = cop_sprite_create(
        coco->node,
        &(cop_sprite_def){.sheet_file = hero_sheets[1], .animation = "cheer", .position = {84, 1}, .flip_x = true});
    COP_RUN_ACTION(kiki, COP_FOREVER(cop_jump_by(0.44f, (cop_vec2){0, 0}, 30, 1)));
    cop_camera_set_zoom(coco->camera, 1.5f);

    add_words(cop_camera_hud(coco->camera), whole);
    level_play_music(beach);
    cop_schedule_timer(scene, &(cop_timer_def){.fn = throw_confetti, .user = beach, .interval = 0.9f});
    return scene;
}

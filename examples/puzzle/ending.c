/* The screen after the last level. */
#include "game.h"
#include "sea.h"
#include "stage.h"

enum { DANCERS = 12 };

/* The ring turns one way and each piece the other, so that they stay upright. */
static void add_dance(cop_node parent) {
    const float seconds = 30;
    cop_node ring = cop_node_create(parent, NULL);
    COP_RUN_ACTION(ring, COP_FOREVER(cop_rotate_by(seconds, 360)));
    for (int i = 0; i < DANCERS; i++) {
        cop_vec2 place = cop_vec2_scale(cop_vec2_from_angle(360.0f * (float)i / DANCERS), 255);
        cop_node dancer = piece_create(ring, (piece){(kind)(STARFISH + i % (PEARL - STARFISH)), NO_POWER}, place);
        COP_RUN_ACTION(dancer, COP_FOREVER(cop_rotate_by(seconds, -360)));
        pop_in(dancer, 0.4f + 0.08f * (float)i);
    }
}

static void compose(cop_node page, stage_shape shape) {
    cop_engine engine = cop_node_engine(page);
    cop_node treasure = cop_node_create(
        page, &(cop_node_def){.position = stage_place(shape, (cop_vec2){-295, -10}, (cop_vec2){0, -240})});
    clam_create(treasure, (cop_vec2){0}, 1.4f);
    add_dance(treasure);
    cop_emitter_create(treasure, &(cop_emitter_def){.preset = COP_PARTICLE_PRESET_SPARKLE, .scale = {2, 2}});

    int stars = 0;
    for (int index = 0; index < LEVELS; index++) {
        stars += game_record(engine, index).stars;
    }
    cop_node panel =
        cop_panel_create(page, &(cop_panel_def){.padding = 32,
                                                .gap = 20,
                                                .on_cancel = go_to_title,
                                                .position = stage_place(shape, (cop_vec2){320, 0}, (cop_vec2){0, 320}),
                                                .size.x = 540});
    cop_text_block_create(panel, &(cop_text_block_def){text_of(engine, TEXT_ENDING), COP_TEXT_ROLE_HEADING,
                                                       COP_ALIGN_CENTER, GOLD, .name = "ending"});
    cop_text_block_create(panel,
                          &(cop_text_block_def){text_of(engine, TEXT_THANKS), COP_TEXT_ROLE_BODY, COP_ALIGN_CENTER});
    cop_node total = cop_row_create(panel, &(cop_layout_def){.justify = COP_PLACE_CENTER});
    cop_sprite_create(total, &(cop_sprite_def){.sheet_file = SHEET, .frame = "star", .size = {64, 64}});
    cop_label_printf(cop_label_create(total, &(cop_label_def){.font_size = 48, .name = "total"}), "%d/%d", stars,
                     LEVELS * MAX_STARS);
    cop_button_create(panel, &(cop_button_def){.text = text_of(engine, TEXT_NEXT),
                                               .style = COP_BUTTON_PRIMARY,
                                               .on_press = go_to_title,
                                               .name = "next",
                                               .focused = true});
}

cop_node ending_create(cop_engine engine) {
    cop_node scene = sea_scene_create(engine, 0);
    stage_create(scene, compose);
    cop_sound_play(engine, "win.ogg");
    return scene;
}

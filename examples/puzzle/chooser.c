/* The screen on which a level is chosen: a card for each, with its stars. */
#include <stdio.h>

#include "game.h"
#include "sea.h"
#include "stage.h"

static void start_level(cop_node card, void *user) {
    const level *chosen = user;
    game_show(play_create(cop_node_engine(card), (int)(chosen - levels)), COP_TRANSITION_IRIS_OPEN);
}

/* A small picture of the level's board. */
static void add_plan(cop_node card, const level *plan) {
    const float size = 13;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            char mark = plan->rows[row][column];
            if (mark != ' ') {
                cop_vec2 place = {size * ((float)column - 3.5f), size * ((float)row - 3.5f) - 44};
                cop_rectangle_create(card, &(cop_rectangle_def){.size = {size - 2, size - 2},
                                                                .position = place,
                                                                .tint = mark == 's' ? GOLD : FOAM});
            }
        }
    }
}

static void add_card(cop_node cards, int index) {
    cop_engine engine = cop_node_engine(cards);
    bool unlocked = game_is_unlocked(engine, index);
    char name[24];
    snprintf(name, sizeof name, "level %d", index + 1);
    /* The last card that asks for the focus keeps it. */
    cop_node card = cop_button_create(cards, &(cop_button_def){.on_press = start_level,
                                                               .user = (void *)&levels[index],
                                                               .size = {300, 230},
                                                               .name = name,
                                                               .disabled = !unlocked,
                                                               .focused = unlocked});
    if (unlocked) {
        add_plan(card, &levels[index]);
    } else {
        picture_create(card, "lock", (cop_vec2){0, -48}, 1.4f);
    }
    cop_text_block_create(
        card, &(cop_text_block_def){.text = text_of(engine, (text_id)(TEXT_LEVEL_1 + index)), .position = {0, 35}});
    cop_node_set_position(stars_create(card, game_record(engine, index).stars, 46), (cop_vec2){0, 81});
    pop_in(card, 0.15f + 0.05f * (float)index);
}

static void compose(cop_node page, stage_shape shape) {
    cop_engine engine = cop_node_engine(page);
    cop_node column = cop_menu_create(page, &(cop_menu_def){.gap = shape.tall ? 40 : 18, .on_cancel = go_to_title});
    banner_create(column, text_of(engine, TEXT_LEVELS), (cop_vec2){0}, 56, WHITE);
    cop_node cards = cop_grid_create(column, &(cop_layout_def){.gap = 22, .columns = shape.tall ? 2 : 3});
    for (int index = 0; index < LEVELS; index++) {
        add_card(cards, index);
    }
    cop_node back = cop_button_create(
        column,
        &(cop_button_def){.text = text_of(engine, TEXT_BACK), .on_press = go_to_title, .size.x = 300, .name = "back"});
    cop_node_set_layout_item(back, &(cop_layout_item_def){.align = COP_PLACE_CENTER});
}

cop_node chooser_create(cop_engine engine) {
    cop_node scene = sea_scene_create(engine, 0.2f);
    stage_create(scene, compose);
    return scene;
}

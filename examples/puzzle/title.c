/* The title screen, on which the game plays itself. */
#include "game.h"
#include "grid.h"
#include "sea.h"
#include "stage.h"

static void play_a_move(cop_node grid, float seconds, void *user) {
    (void)seconds, (void)user;
    if (grid_is_ready(grid)) {
        grid_swap(grid, board_best_swap(grid_board(grid)));
    }
}

static void quit(cop_node button, void *user) {
    (void)user;
    cop_engine_quit(cop_node_engine(button));
}

static void compose(cop_node page, stage_shape shape) {
    cop_engine engine = cop_node_engine(page);
    cop_node grid = cop_node_find(cop_node_parent(page), "grid");
    float scale = shape.tall ? 0.68f : 0.92f;
    cop_node_set_position(grid, stage_place(shape, (cop_vec2){265, 0}, (cop_vec2){0, -36}));
    cop_node_set_scale(grid, (cop_vec2){scale, scale});

    cop_node logo = cop_node_create(
        page, &(cop_node_def){.position = stage_place(shape, (cop_vec2){-330, -95}, (cop_vec2){0, -362})});
    clam_create(logo, (cop_vec2){0, -140}, 0.9f);
    banner_create(logo, text_of(engine, TEXT_NAME), (cop_vec2){0, 16}, 92, WHITE);

    const cop_menu_item items[] = {
        {text_of(engine, TEXT_PLAY), go_to_chooser, COP_BUTTON_PRIMARY, "play", .focused = true},
        {text_of(engine, TEXT_OPTIONS), go_to_options, .name = "options"},
        {text_of(engine, TEXT_QUIT), quit, .name = "quit"},
    };
    cop_node menu =
        cop_menu_create(page, &(cop_menu_def){.items = items,
                                              .item_count = COUNT_OF(items),
                                              .position = stage_place(shape, (cop_vec2){-330, 168}, (cop_vec2){0, 445}),
                                              .size.x = 340});
    language_chooser_create(menu, NULL);
}

cop_node title_create(cop_engine engine) {
    cop_node scene = sea_scene_create(engine, 0);
    cop_node grid = grid_create(stage_create(scene, compose), &demonstration, true);
    cop_schedule_timer(grid, &(cop_timer_def){.fn = play_a_move, .interval = 0.9f});
    return scene;
}

/* The two menus that lie over a level: the pause, and the results. */
#include "game.h"
#include "hud.h"

static const cop_transition_def fade = {.duration = 0.15f};

static void resume(cop_node node, void *user) {
    (void)user;
    if (cop_node_is_in_top_scene(node)) {
        cop_director_pop(cop_node_engine(node), &fade);
    }
}

static void set_off(cop_node button, void *user) {
    go_on_trip(cop_node_engine(button), *(const trip *)user);
}

/* Pushes an overlay with a panel in the middle, and returns the panel. The overlay's state is a copy of `next`. */
static cop_node open_panel(cop_engine engine, const char *name, const cop_overlay_def *def, trip next) {
    cop_node overlay = cop_overlay_create(engine, def);
    cop_node_set_name(overlay, name);
    *(trip *)cop_node_add_state(overlay, sizeof next, NULL) = next;
    cop_backdrop_create(overlay, &(cop_backdrop_def){.color = cop_node_theme(overlay).scrim});
    cop_node panel = cop_panel_create(overlay, &(cop_panel_def){.size = {440, 0}});
    cop_node_set_scale(panel, (cop_vec2){0.8f, 0.8f});
    cop_node_pin(panel, NULL);
    COP_RUN_ACTION(panel, cop_ease(COP_EASE_OUT_BACK, cop_scale_to(0.3f, (cop_vec2){1, 1})));
    cop_director_push(engine, overlay, &fade);
    return panel;
}

void pause_open(cop_engine engine, trip again) {
    static const cop_menu_item items[] = {
        {"Carry on", resume, COP_BUTTON_PRIMARY},
        {"Start the level again", set_off},
        {"Options", open_options},
        {"Back to the title", go_to_title},
    };
    cop_node panel = open_panel(engine, "pause", NULL, again);
    cop_node overlay = cop_node_parent(panel);
    cop_text_block_create(panel, &(cop_text_block_def){"Paused", COP_TEXT_ROLE_TITLE, COP_ALIGN_CENTER});
    cop_menu_create(panel, &(cop_menu_def){items, 4, .on_cancel = resume, .user = cop_node_state(overlay)});
    cop_control_listen(overlay, &(cop_control_listener_def){.name = "pause", .on_press = resume});
}

void results_open(const level *finished, trip onward) {
    static const cop_menu_item items[] = {{"Onward", set_off, COP_BUTTON_PRIMARY, "onward"},
                                          {"Back to the title", go_to_title}};
    cop_engine engine = cop_node_engine(finished->tilemap);
    cop_node panel = open_panel(engine, "results", &(cop_overlay_def){.update_beneath = true}, onward);

    cop_node star =
        cop_sprite_create(panel, &(cop_sprite_def){.sheet_file = THINGS_SHEET, .frame = "star_0", .rotation = -10});
    COP_RUN_ACTION(star, COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_OUT_SINE, cop_rotate_by(0.7f, 20)))));
    cop_text_block_create(panel,
                          &(cop_text_block_def){levels[finished->index].name, COP_TEXT_ROLE_TITLE, COP_ALIGN_CENTER});

    cop_node row = cop_row_create(panel, &(cop_layout_def){.gap = 6, .justify = COP_PLACE_CENTER});
    cop_label_printf(hud_add_counter(row, 30), "%d of %d, in %.1f s", level_coins(finished), finished->coins_to_find,
                     (double)finished->seconds);
    cop_menu_create(panel, &(cop_menu_def){items, 2, .user = cop_node_state(cop_node_parent(panel))});
}

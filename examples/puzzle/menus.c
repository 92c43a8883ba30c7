/* The overlays of a level: its pause and its result. */
#include "effects.h"
#include "game.h"
#include "stage.h"

/* An overlay's state. */
typedef struct menu {
    int index;
    record result;
} menu;

static cop_node open_menu(cop_engine engine, compose_fn compose, menu about) {
    cop_node overlay = overlay_open(engine, compose);
    menu *self = cop_node_add_state(overlay, sizeof *self, NULL);
    *self = about;
    return overlay;
}

static const menu *menu_of(cop_node node) {
    return cop_node_state(cop_node_scene(node));
}

static cop_node add_panel(cop_node page, text_id title) {
    cop_node panel = cop_panel_create(page, &(cop_panel_def){.padding = 32, .gap = 20, .size.x = 500});
    banner_create(panel, text_of(cop_node_engine(page), title), (cop_vec2){0}, 52, WHITE);
    return panel;
}

static void retry(cop_node button, void *user) {
    (void)user;
    const menu *self = menu_of(button);
    game_show(play_create(cop_node_engine(button), self->index), COP_TRANSITION_IRIS_OPEN);
}

static void go_on(cop_node button, void *user) {
    (void)user;
    const menu *self = menu_of(button);
    cop_engine engine = cop_node_engine(button);
    game_show(self->index + 1 < LEVELS ? play_create(engine, self->index + 1) : ending_create(engine),
              COP_TRANSITION_IRIS_OPEN);
}

static void compose_pause(cop_node page, stage_shape shape) {
    (void)shape;
    cop_engine engine = cop_node_engine(page);
    const cop_menu_item items[] = {
        {text_of(engine, TEXT_RESUME), overlay_close, COP_BUTTON_PRIMARY, "resume", .focused = true},
        {text_of(engine, TEXT_RETRY), retry, .name = "retry"},
        {text_of(engine, TEXT_OPTIONS), go_to_options, .name = "options"},
        {text_of(engine, TEXT_LEVELS), go_to_chooser, .name = "levels"},
    };
    cop_menu_create(add_panel(page, TEXT_PAUSED),
                    &(cop_menu_def){.items = items, .item_count = COUNT_OF(items), .on_cancel = overlay_close});
}

void pause_open(cop_engine engine, int index) {
    cop_control_listen(open_menu(engine, compose_pause, (menu){.index = index}),
                       &(cop_control_listener_def){"pause", overlay_close});
}

static void chime(cop_node star, void *user) {
    const float *pitch = user;
    effect_sparkle(star, (cop_vec2){0});
    cop_sound_play_with(cop_node_engine(star), &(cop_sound_play_def){.file = "star.ogg", .pitch = *pitch});
}

/* The stars that were earned land in their places, one after another. */
static void award_stars(cop_node places, int earned) {
    static const float pitches[MAX_STARS] = {1, 9 / 8.0f, 4 / 3.0f};
    int i = 0;
    for (cop_children it = cop_node_children(places); i < earned && cop_children_next(&it); i++) {
        cop_node star = picture_create(it.node, "star", (cop_vec2){0}, 2.5f);
        cop_node_set_opacity(star, 0);
        COP_RUN_ACTION(star, cop_delay(0.3f + 0.35f * (float)i),
                       COP_TOGETHER(cop_fade_in(0.15f), grow_to(0.25f, 1, COP_EASE_IN_QUAD)),
                       cop_call(chime, (void *)&pitches[i]), cop_flash(0.3f, WHITE));
    }
}

static void add_line(cop_node column, text_id text, int number) {
    cop_node row = cop_row_create(column, &(cop_layout_def){.justify = COP_PLACE_STRETCH});
    cop_text_block_create(row, &(cop_text_block_def){.text = text_of(cop_node_engine(column), text), .color = FOAM});
    cop_widget_printf(cop_text_block_create(row, &(cop_text_block_def){.color = GOLD}), "%d", number);
}

static void compose_result(cop_node page, stage_shape shape) {
    (void)shape;
    const menu *self = menu_of(page);
    cop_engine engine = cop_node_engine(page);
    bool won = self->result.stars > 0;
    cop_node panel = add_panel(page, won ? TEXT_WON : TEXT_LOST);
    award_stars(stars_create(panel, 0, 120), self->result.stars);
    cop_node lines = cop_column_create(panel, &(cop_layout_def){.gap = 4});
    add_line(lines, TEXT_SCORE, self->result.score);
    add_line(lines, TEXT_BEST, game_record(engine, self->index).score);
    const cop_menu_item items[] = {
        {text_of(engine, TEXT_NEXT), go_on, COP_BUTTON_PRIMARY, "next", .focused = true},
        {text_of(engine, TEXT_RETRY), retry, won ? COP_BUTTON_NORMAL : COP_BUTTON_PRIMARY, "retry", .focused = !won},
        {text_of(engine, TEXT_LEVELS), go_to_chooser, .name = "levels"},
    };
    size_t first = won ? 0 : 1;
    cop_menu_create(
        panel,
        &(cop_menu_def){.items = items + first, .item_count = COUNT_OF(items) - first, .on_cancel = go_to_chooser});
}

void result_open(cop_engine engine, int index, record result) {
    cop_sound_play(engine, result.stars > 0 ? "win.ogg" : "lose.ogg");
    open_menu(engine, compose_result, (menu){index, result});
}

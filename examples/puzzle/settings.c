/* The games' common options screen with a choice of language, and a page on which the controls are rebound. */
#include "common/options.h"
#include "game.h"
#include "stage.h"

/* What is printed on a key or a button is the same in every language. Null asks for the engine's name for it. */
static const char *name_of(cop_binding binding, void *space) {
    switch (binding) {
    case COP_KEY_SPACE: return space;
    case COP_KEY_LEFT:
    case COP_BIND_DPAD_LEFT: return "←";
    case COP_KEY_RIGHT:
    case COP_BIND_DPAD_RIGHT: return "→";
    case COP_KEY_UP:
    case COP_BIND_DPAD_UP: return "↑";
    case COP_KEY_DOWN:
    case COP_BIND_DPAD_DOWN: return "↓";
    case COP_BIND_SOUTH: return "A";
    case COP_BIND_EAST: return "B";
    case COP_BIND_WEST: return "X";
    case COP_BIND_NORTH: return "Y";
    default: return NULL;
    }
}

static void reset_controls(cop_node button, void *user) {
    (void)user;
    cop_controls_reset(cop_node_engine(button));
}

static void compose_controls(cop_node page, stage_shape shape) {
    (void)shape;
    cop_engine engine = cop_node_engine(page);
    cop_node panel = cop_panel_create(page, &(cop_panel_def){.gap = 20, .on_cancel = overlay_close, .size.x = 680});
    cop_node table = cop_grid_create(panel, &(cop_layout_def){.columns = 3, .gap = 8});
    cop_node_set_theme(table, &(cop_theme){.font_size = 25, .height = 56});
    cop_text_block_create(table, &(cop_text_block_def){text_of(engine, TEXT_CONTROLS), .color = GOLD});
    cop_text_block_create(
        table, &(cop_text_block_def){text_of(engine, TEXT_KEYBOARD), .align = COP_ALIGN_CENTER, .color = FOAM});
    cop_text_block_create(
        table, &(cop_text_block_def){text_of(engine, TEXT_GAMEPAD), .align = COP_ALIGN_CENTER, .color = FOAM});
    for (size_t i = 0; i < cop_controls_count(engine); i++) {
        cop_text_block_create(table, &(cop_text_block_def){.text = text_of(engine, (text_id)(TEXT_LEFT + i))});
        cop_binding_button_def button = {.control = cop_controls_name(engine, i),
                                         .prompt = text_of(engine, TEXT_PROMPT),
                                         .name_of = name_of,
                                         .user = (void *)text_of(engine, TEXT_SPACE),
                                         .size.x = 210,
                                         .name = cop_controls_name(engine, i)};
        cop_binding_button_create(table, &button);
        button.device = COP_DEVICE_GAMEPAD;
        cop_binding_button_create(table, &button);
    }
    cop_node buttons = cop_row_create(panel, &(cop_layout_def){.justify = COP_PLACE_END});
    cop_button_create(
        buttons, &(cop_button_def){.text = text_of(engine, TEXT_RESET), .on_press = reset_controls, .name = "reset"});
    cop_button_create(buttons, &(cop_button_def){.text = text_of(engine, TEXT_BACK),
                                                 .style = COP_BUTTON_PRIMARY,
                                                 .on_press = overlay_close,
                                                 .name = "back"});
    cop_widget_focus(table);
}

static void go_to_controls(cop_node button, void *user) {
    (void)user;
    overlay_open(cop_node_engine(button), compose_controls);
}

static options_def options_for(cop_engine engine);

static void rebuild(cop_node column, const cop_event *event, void *user) {
    (void)column, (void)user;
    const options_def def = options_for(event->engine);
    options_rebuild(event->engine, &def);
}

static void add_rows(cop_node column, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(column);
    language_chooser_create(column, text_of(engine, TEXT_LANGUAGE));
    cop_button_create(column, &(cop_button_def){.text = text_of(engine, TEXT_CONTROLS),
                                                .on_press = go_to_controls,
                                                .name = "controls",
                                                .hidden = !options_offer_bindings(engine)});
    cop_node_set_layout_item(column, &(cop_layout_item_def){.grow = 1, .min_size.x = 560});
    cop_listen(column, &(cop_listener_def){COP_EVENT_CUSTOM, LANGUAGE_CHANGED, rebuild});
}

static options_def options_for(cop_engine engine) {
    return (options_def){
        .texts = {.title = text_of(engine, TEXT_OPTIONS),
                  .music = text_of(engine, TEXT_MUSIC),
                  .effects = text_of(engine, TEXT_EFFECTS),
                  .fullscreen = text_of(engine, TEXT_FULLSCREEN),
                  .back = text_of(engine, TEXT_BACK)},
        .add_rows = add_rows,
    };
}

void go_to_options(cop_node button, void *user) {
    (void)user;
    const options_def def = options_for(cop_node_engine(button));
    options_open(cop_node_engine(button), &def);
}

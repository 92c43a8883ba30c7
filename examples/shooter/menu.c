/* A menu is an overlay: the director keeps input from the screen beneath it, and holds that screen still. */
#include "menu.h"

#include "controls.h"

#define FADE_SECONDS 0.15f
#define BUTTON_SIZE ((cop_vec2){341, 64})
#define FIRST_BUTTON_Y 400.0f
#define BUTTON_SPACING 78.0f

enum { TAG_HIGHLIGHT = 1 };

typedef struct menu {
    menu_def def;
    cop_node buttons[MENU_ITEMS];
    int selected;
} menu;

static void select_item(menu *self, int index) {
    self->selected = index;
    for (int i = 0; i < MENU_ITEMS; i++) {
        float scale = i == index ? 1.08f : 1;
        cop_action_run_with(self->buttons[i], &(cop_action_def){.tag = TAG_HIGHLIGHT},
                            COP_STEPS(COP_TOGETHER(cop_scale_to(0.1f, (cop_vec2){scale, scale}),
                                                   cop_fade_to(0.1f, i == index ? 1 : 0.45f))));
    }
}

static void on_command(cop_node overlay, const cop_event *event, void *user) {
    (void)user;
    menu *self = cop_node_state(overlay);
    if (!game_is_on_top(overlay)) {
        return;
    }
    switch (controls_command(event)) {
    case COMMAND_UP: select_item(self, 0); break;
    case COMMAND_DOWN: select_item(self, MENU_ITEMS - 1); break;
    case COMMAND_CONFIRM: self->def.items[self->selected].choose(event->engine); break;
    case COMMAND_PAUSE: self->def.escape(event->engine); break;
    case COMMAND_NONE: break;
    }
}

/* The mouse selects a button by coming over it, and a tap chooses it. */
static void on_pointer(cop_node button, const cop_event *event, void *user) {
    menu *self = user;
    for (int i = 0; i < MENU_ITEMS; i++) {
        if (COP_SAME(button, self->buttons[i])) {
            select_item(self, i);
        }
    }
    if (event->type == COP_EVENT_TAP && game_is_on_top(button)) {
        self->def.items[self->selected].choose(event->engine);
    }
}

static cop_node add_button(cop_node overlay, menu *self, int index) {
    cop_vec2 position = {CENTER_X, FIRST_BUTTON_Y + BUTTON_SPACING * (float)index};
    cop_node button =
        cop_sprite_create(overlay, &(cop_sprite_def){.image = "button.png", .position = position, .size = BUTTON_SIZE});
    const char *text = self->def.items[index].text;
    cop_label_create(button, &(cop_label_def){.text = text, .name = text, .font_size = 30});
    cop_listen(button, &(cop_listener_def){.type = COP_EVENT_HOVER, .fn = on_pointer, .user = self, .hit_test = true});
    cop_listen(button, &(cop_listener_def){.type = COP_EVENT_TAP, .fn = on_pointer, .user = self, .hit_test = true});
    return button;
}

cop_node menu_open(cop_engine engine, const menu_def *def) {
    cop_node overlay = cop_overlay_create(engine, &(cop_overlay_def){.update_beneath = def->update_beneath});
    menu *self = cop_node_add_state(overlay, sizeof *self, NULL);
    self->def = *def;

    cop_rectangle_create(overlay, &(cop_rectangle_def){.size = {SCREEN_WIDTH, SCREEN_HEIGHT},
                                                       .anchor = COP_ANCHOR_TOP_LEFT,
                                                       .tint = cop_color_with_alpha(NIGHT, 0.68f)});
    cop_label_create(overlay, &(cop_label_def){.text = def->heading,
                                               .name = "heading",
                                               .position = {CENTER_X, 240},
                                               .font_size = 96,
                                               .tint = cop_color_hex(def->color)});
    cop_node detail = cop_label_create(
        overlay, &(cop_label_def){.name = "detail", .position = {CENTER_X, 316}, .font_size = 32, .tint = GOLD});
    for (int i = 0; i < MENU_ITEMS; i++) {
        self->buttons[i] = add_button(overlay, self, i);
    }
    select_item(self, 0);
    controls_listen(overlay, on_command);
    cop_director_push(engine, overlay, &(cop_transition_def){.seconds = FADE_SECONDS});
    return detail;
}

void menu_close(cop_engine engine) {
    cop_director_pop(engine, &(cop_transition_def){.seconds = FADE_SECONDS});
}

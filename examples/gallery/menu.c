/* The menu of cards, and the way into and out of an example. */
#include "gallery.h"

enum { COLUMNS = 4, VISIBLE_ROWS = 3, SCROLL_TAG = 1 };

#define FADE ((cop_transition_def){.duration = 0.25f, .color = NIGHT})

typedef struct menu {
    const example *const *examples;
    int count, selected;
    int top_row;
    cop_node sheet;  /* Holds the cards, and scrolls. */
    cop_node cursor; /* Lies behind the selected card. */
} menu;

static cop_node add_header(cop_node scene, const char *title, const char *hint) {
    cop_node header = cop_node_create(scene, &(cop_node_def){.z = 1});
    cop_label_def line = {.text = title, .font_size = 40, .position = {MARGIN, 42}, .anchor = COP_ANCHOR_LEFT};
    line.tint = CREAM;
    cop_label_create(header, &line);
    line = (cop_label_def){.text = hint, .font_size = 20, .position = {MARGIN, 82}, .anchor = COP_ANCHOR_LEFT};
    line.tint = MIST;
    cop_label_create(header, &line);
    return header;
}

void return_to_menu(cop_engine engine) {
    cop_director_pop_to_root(engine, &FADE);
}

static void go_back(cop_node button, void *user) {
    (void)user;
    return_to_menu(cop_node_engine(button));
}

cop_node create_example_scene(cop_engine engine, const example *shown) {
    cop_node scene = cop_scene_create(engine);
    cop_node header = add_header(scene, shown->title, shown->hint);
    add_button(header, &(button_def){.text = "Esc  Back", .position = {1152, 42}, .fn = go_back});
    return scene;
}

void open_example(cop_engine engine, const example *shown, const cop_transition_def *transition) {
    cop_node scene = create_example_scene(engine, shown);
    shown->build(scene);
    cop_director_push(engine, scene, transition);
}

static cop_rect card_area(int index) {
    return grid_cell(COLUMNS, VISIBLE_ROWS, (size_t)index);
}

static void select_card(menu *self, int index) {
    if (index < 0 || index >= self->count) {
        return;
    }
    self->selected = index;
    cop_node_set_position(self->cursor, cop_rect_center(card_area(index)));
    cop_node_set_tint(self->cursor, accent((size_t)index + (size_t)index / COLUMNS));

    int row = index / COLUMNS;
    if (row < self->top_row || row >= self->top_row + VISIBLE_ROWS) {
        self->top_row = row < self->top_row ? row : row - VISIBLE_ROWS + 1;
        cop_vec2 goal = {0, HEADER_HEIGHT - card_area(self->top_row * COLUMNS).y};
        cop_action_run_with(self->sheet, &(cop_action_def){.tag = SCROLL_TAG},
                            COP_STEPS(cop_ease(COP_EASE_OUT_CUBIC, cop_move_to(0.25f, goal))));
    }
}

static void move_by_rows(menu *self, int rows) {
    int index = self->selected + rows * COLUMNS;
    /* The last row may be short. */
    bool in_last_row = index / COLUMNS == (self->count - 1) / COLUMNS;
    select_card(self, in_last_row && index >= self->count ? self->count - 1 : index);
}

static void on_key(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    menu *self = user;
    if (event->phase > COP_PHASE_CHANGED) {
        return;
    }
    switch (event->key.code) {
    case COP_KEY_LEFT: select_card(self, self->selected - 1); break;
    case COP_KEY_RIGHT: select_card(self, self->selected + 1); break;
    case COP_KEY_UP: move_by_rows(self, -1); break;
    case COP_KEY_DOWN: move_by_rows(self, 1); break;
    case COP_KEY_ENTER:
    case COP_KEY_SPACE:
        /* A second press in the same frame must not open it twice. */
        if (cop_director_scene_count(event->engine) == 1) {
            open_example(event->engine, self->examples[self->selected], &FADE);
        }
        break;
    default: break;
    }
}

static void on_wheel(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    if (event->pointer.delta.y != 0) {
        move_by_rows(user, event->pointer.delta.y > 0 ? 1 : -1);
    }
}

/* Selects the card at a point in the world, and returns whether there is one. */
static bool select_at(menu *self, cop_vec2 point) {
    for (int i = 0; i < self->count && point.y >= HEADER_HEIGHT; i++) {
        if (cop_rect_contains(card_area(i), cop_node_from_world(self->sheet, point))) {
            select_card(self, i);
            return true;
        }
    }
    return false;
}

static void on_hover(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    /* Only a mouse that moves: one at rest leaves the choice to the keys. */
    if (event->phase == COP_PHASE_CHANGED) {
        select_at(user, event->pointer.position);
    }
}

static void on_tap(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    menu *self = user;
    if (cop_director_scene_count(event->engine) == 1 && select_at(self, event->gesture.position)) {
        open_example(event->engine, self->examples[self->selected], &FADE);
    }
}

static void add_card(const menu *self, int index) {
    const example *shown = self->examples[index];
    cop_rect area = card_area(index);
    cop_color color = accent((size_t)index + (size_t)index / COLUMNS);
    cop_node card = add_panel(self->sheet, area, "");
    float left = 24 - area.width / 2;

    add_disc(card, (cop_vec2){left + 22, -42}, 44, color);
    cop_node number = cop_label_create(card, &(cop_label_def){.position = {left + 22, -41}, .tint = NIGHT});
    cop_label_printf(number, "%d", index + 1);
    cop_label_create(card, &(cop_label_def){.text = shown->title,
                                            .font_size = 32,
                                            .position = {left + 58, -41},
                                            .anchor = COP_ANCHOR_LEFT,
                                            .tint = CREAM});
    cop_label_create(card, &(cop_label_def){.text = shown->summary,
                                            .font_size = 20,
                                            .position = {left, 12},
                                            .anchor = COP_ANCHOR_TOP_LEFT,
                                            .tint = MIST});
}

cop_node create_menu(cop_engine engine, const example *const *examples, size_t count) {
    cop_node scene = cop_scene_create(engine);
    menu *self = cop_node_add_state(scene, sizeof *self, NULL);
    if (!self) {
        return scene;
    }
    *self = (menu){.examples = examples, .count = (int)count, .sheet = cop_node_create(scene, NULL)};
    cop_rect outline = cop_rect_grow(card_area(0), 3);
    self->cursor = add_box(self->sheet, (cop_vec2){0, 0}, (cop_vec2){outline.width, outline.height}, CREAM);
    for (int i = 0; i < self->count; i++) {
        add_card(self, i);
    }
    select_card(self, 0);

    /* The cards scroll out of sight beneath this. */
    cop_rectangle_create(
        scene,
        &(cop_rectangle_def){.size = {SCREEN_WIDTH, HEADER_HEIGHT - 6}, .anchor = COP_ANCHOR_TOP_LEFT, .tint = NIGHT});
    cop_node header = add_header(scene, "Copra gallery", "Click an example, or use the arrow keys and Enter.");
    cop_node coco = add_coco(header, (cop_vec2){1196, 62}, 0.65f);
    cop_sprite_set_flip(coco, true, false);
    COP_RUN_ACTION(coco, COP_FOREVER(cop_delay(2), cop_jump_by(0.6f, (cop_vec2){0, 0}, 14, 2)));

    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = on_key, .user = self});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_WHEEL, .fn = on_wheel, .user = self});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_HOVER, .fn = on_hover, .user = self});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_TAP, .fn = on_tap, .user = self});
    return scene;
}

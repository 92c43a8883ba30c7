/* A tap and the cursor both pick a piece up, and a neighbour of that is then swapped with it. A drag pulls a piece
 * towards a neighbour, and swaps them once it has gone far enough, or if it ends as a swipe. */
#include "hand.h"

#include "grid.h"

#define DRAG_DISTANCE (0.5f * CELL_SIZE)
#define SECONDS_TO_HINT 6.0f

enum { WAYS = 4, REPEAT_TAG = 1 };

static const cop_control_def controls[] = {
    [COP_DIRECTION_LEFT] = {"left", {COP_KEY_LEFT, COP_KEY_A}, {COP_BIND_DPAD_LEFT, COP_BIND_LEFT_STICK_LEFT}},
    [COP_DIRECTION_RIGHT] = {"right", {COP_KEY_RIGHT, COP_KEY_D}, {COP_BIND_DPAD_RIGHT, COP_BIND_LEFT_STICK_RIGHT}},
    [COP_DIRECTION_UP] = {"up", {COP_KEY_UP, COP_KEY_W}, {COP_BIND_DPAD_UP, COP_BIND_LEFT_STICK_UP}},
    [COP_DIRECTION_DOWN] = {"down", {COP_KEY_DOWN, COP_KEY_S}, {COP_BIND_DPAD_DOWN, COP_BIND_LEFT_STICK_DOWN}},
    {"pick", {COP_KEY_SPACE, COP_KEY_ENTER}, {COP_BIND_SOUTH}},
    {"hint", {COP_KEY_H}, {COP_BIND_NORTH}},
    {"pause", {COP_KEY_P, COP_KEY_ESCAPE}, {COP_BIND_START}},
};

static const cop_vec2 steps[WAYS] = {
    [COP_DIRECTION_LEFT] = {-1, 0},
    [COP_DIRECTION_RIGHT] = {1, 0},
    [COP_DIRECTION_UP] = {0, -1},
    [COP_DIRECTION_DOWN] = {0, 1},
};

typedef struct hand {
    cop_node grid, cursor, glow;
    int at, picked, dragged; /* Cells. */
    float idle_seconds;
} hand;

static int neighbor_of(int cell, cop_direction way) {
    return cell_beside(cell, (int)steps[way].x, (int)steps[way].y);
}

static bool is_open(const hand *self, int cell) {
    return set_has(grid_board(self->grid)->open, cell);
}

static void pick(hand *self, int cell) {
    self->picked = cell;
    self->idle_seconds = 0;
    cop_node_set_visible(self->glow, cell != NO_CELL);
    if (cell != NO_CELL) {
        cop_node_set_position(self->glow, grid_place_of(cell));
        cop_sound_play(cop_node_engine(self->grid), "pick.ogg");
    }
}

/* Lets go of the dragged piece, which is swapped with `other` if that is a cell. */
static void let_go(hand *self, int other) {
    if (self->dragged != NO_CELL) {
        grid_pull(self->grid, self->dragged, (cop_vec2){0});
        grid_swap(self->grid, (swap){self->dragged, other});
        self->dragged = NO_CELL;
    }
}

static void choose(hand *self, int cell) {
    if (!grid_is_ready(self->grid)) {
        return;
    }
    let_go(self, NO_CELL);
    if (cells_touch(self->picked, cell)) {
        grid_swap(self->grid, (swap){self->picked, cell});
        pick(self, NO_CELL);
    } else {
        pick(self, cell == self->picked ? NO_CELL : cell);
    }
}

static void tap(cop_node node, const cop_event *event, void *user) {
    (void)node;
    hand *self = user;
    cop_node_set_visible(self->cursor, false);
    choose(self, grid_cell_at(self->grid, event->gesture.position));
}

static void swipe(cop_node node, const cop_event *event, void *user) {
    (void)node;
    hand *self = user;
    let_go(self, neighbor_of(self->dragged, event->gesture.direction));
}

static void drag(cop_node node, const cop_event *event, void *user) {
    hand *self = user;
    const cop_gesture *gesture = &event->gesture;
    if (event->phase == COP_PHASE_BEGAN && grid_is_ready(self->grid)) {
        self->dragged = grid_cell_at(self->grid, gesture->start);
        cop_node_set_visible(self->cursor, false);
    }
    if (self->dragged == NO_CELL) {
        return;
    }
    pick(self, NO_CELL);
    cop_vec2 pull =
        cop_vec2_subtract(cop_node_from_world(node, gesture->position), cop_node_from_world(node, gesture->start));
    float distance = cop_vec2_dot(pull, steps[gesture->direction]);
    if (event->phase == COP_PHASE_ENDED || event->phase == COP_PHASE_CANCELLED) {
        let_go(self, NO_CELL);
    } else if (distance >= DRAG_DISTANCE) {
        let_go(self, neighbor_of(self->dragged, gesture->direction));
    } else {
        grid_pull(self->grid, self->dragged, cop_vec2_scale(steps[gesture->direction], distance));
    }
}

/* The first press only shows where the cursor is. */
static bool reveal_cursor(const hand *self) {
    bool hidden = !cop_node_is_visible(self->cursor);
    cop_node_set_visible(self->cursor, true);
    return hidden;
}

/* The cursor jumps over holes. A piece that is picked up goes with it. */
static void move_cursor(hand *self, cop_direction way) {
    int next = neighbor_of(self->at, way);
    if (self->picked == self->at && is_open(self, next)) {
        choose(self, next);
    }
    while (next != NO_CELL && !is_open(self, next)) {
        next = neighbor_of(next, way);
    }
    if (next != NO_CELL) {
        self->at = next;
        pick(self, NO_CELL);
        COP_RUN_ACTION(self->cursor, cop_ease(COP_EASE_OUT_QUAD, cop_move_to(0.08f, grid_place_of(next))));
    }
}

static cop_direction way_of(const cop_control_def *control) {
    return (cop_direction)(control - controls);
}

static void repeat_way(cop_node node, void *user) {
    const cop_control_def *control = user;
    if (cop_control_is_down(cop_node_engine(node), control->name)) {
        move_cursor(cop_node_state(node), way_of(control));
    } else {
        cop_node_stop_action(node, REPEAT_TAG);
    }
}

static void press_way(cop_node node, void *user) {
    hand *self = cop_node_state(node);
    if (!reveal_cursor(self)) {
        move_cursor(self, way_of(user));
    }
    COP_RUN_TAGGED(node, REPEAT_TAG, cop_delay(0.2f), COP_FOREVER(cop_delay(0.1f), cop_call(repeat_way, user)));
}

static void press_pick(cop_node node, void *user) {
    (void)node;
    hand *self = user;
    if (!reveal_cursor(self)) {
        choose(self, self->at);
    }
}

static void press_hint(cop_node node, void *user) {
    (void)user;
    hand_show_hint(node);
}

void hand_show_hint(cop_node node) {
    hand *self = cop_node_state(node);
    self->idle_seconds = 0;
    grid_suggest(self->grid, board_best_swap(grid_board(self->grid)));
}

static void wait_to_hint(cop_node node, float seconds, void *user) {
    hand *self = user;
    self->idle_seconds = grid_is_ready(self->grid) ? self->idle_seconds + seconds : 0;
    if (self->idle_seconds >= SECONDS_TO_HINT) {
        hand_show_hint(node);
    }
}

void hand_define_controls(cop_engine engine) {
    for (size_t i = 0; i < COUNT_OF(controls); i++) {
        cop_control_define(engine, &controls[i]);
    }
}

cop_node hand_create(cop_node grid) {
    cop_node node = cop_node_create(grid, &(cop_node_def){.size = {GRID_SIZE, GRID_SIZE}, .z = 3});
    hand *self = cop_node_add_state(node, sizeof *self, NULL);
    *self = (hand){.grid = grid, .at = cell_at(2, 2), .picked = NO_CELL, .dragged = NO_CELL};
    self->glow = cop_sprite_create(
        grid, &(cop_sprite_def){.sheet_file = SHEET, .frame = "tile", .tint = GOLD, .name = "picked", .hidden = true});
    self->cursor = cop_sprite_create(node, &(cop_sprite_def){.sheet_file = SHEET,
                                                             .frame = "cursor",
                                                             .position = grid_place_of(self->at),
                                                             .name = "cursor",
                                                             .hidden = !cop_ui_focus_is_shown(cop_node_engine(grid))});
    COP_RUN_ACTION(self->glow, COP_FOREVER(COP_THERE_AND_BACK(cop_fade_to(0.4f, 0.6f))));
    COP_RUN_ACTION(self->cursor, COP_FOREVER(COP_THERE_AND_BACK(grow_to(0.5f, 0.93f, COP_EASE_IN_OUT_SINE))));

    /* A swipe is also a drag, and must be heard before that ends. */
    cop_listen(node, &(cop_listener_def){.type = COP_EVENT_SWIPE, .fn = swipe, .user = self, .hit_test = true});
    cop_listen(node, &(cop_listener_def){.type = COP_EVENT_DRAG, .fn = drag, .user = self, .hit_test = true});
    cop_listen(node, &(cop_listener_def){.type = COP_EVENT_TAP, .fn = tap, .user = self, .hit_test = true});
    for (size_t i = 0; i < WAYS; i++) {
        cop_control_listen(node,
                           &(cop_control_listener_def){controls[i].name, press_way, .user = (void *)&controls[i]});
    }
    cop_control_listen(node, &(cop_control_listener_def){"pick", press_pick, .user = self});
    cop_control_listen(node, &(cop_control_listener_def){"hint", press_hint});
    cop_schedule_update(node, &(cop_update_def){.fn = wait_to_hint, .user = self});
    return node;
}

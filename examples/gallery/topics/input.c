/* Each device: keys and the gamepad by polling, and text, pointers, hover and the wheel by listening. */
#include <stdio.h>
#include <string.h>

#include "../gallery.h"

enum { WALK_SPEED = 260, TEXT_CAPACITY = 64, STICK_REACH = 50 };

static void walk(cop_node coco, float seconds, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(coco);
    cop_vec2 way = {(float)(cop_key_is_down(engine, COP_KEY_RIGHT) - cop_key_is_down(engine, COP_KEY_LEFT)),
                    (float)(cop_key_is_down(engine, COP_KEY_DOWN) - cop_key_is_down(engine, COP_KEY_UP))};
    cop_vec2 step = cop_vec2_scale(cop_vec2_normalize(way), WALK_SPEED * seconds);
    cop_rect pen = {-150, -55, 300, 110};
    cop_node_set_position(coco, cop_rect_clamp(pen, cop_vec2_add(cop_node_position(coco), step)));
}

static void drag(cop_node coco, const cop_event *event, void *user) {
    (void)user;
    cop_node_set_position(coco, cop_vec2_add(cop_node_position(coco), event->gesture.delta));
}

/* Text events give what was typed, in any layout. Editing keys still come as keys. */
static void edit(cop_node label, const cop_event *event, void *user) {
    (void)user;
    char text[TEXT_CAPACITY];
    size_t length = (size_t)snprintf(text, sizeof text, "%s", cop_label_text(label));
    if (event->type == COP_EVENT_TEXT && length + strlen(event->text.utf8) < sizeof text) {
        cop_label_printf(label, "%s%s", text, event->text.utf8);
    } else if (event->key.code == COP_KEY_BACKSPACE && event->phase <= COP_PHASE_CHANGED) {
        cop_label_printf(label, "%.*s", (int)cop_text_previous_grapheme(text, length), text);
    }
}

/* Text input brings up a phone's keyboard, so it waits to be asked for, and ends with a touch elsewhere. */
static void switch_text_input(cop_node field, const cop_event *event, void *user) {
    (void)user;
    bool is_touch = event->type == COP_EVENT_POINTER;
    if (is_touch ? cop_node_hit_test(field, event->pointer.position) : event->key.code == COP_KEY_ENTER) {
        cop_rect box = cop_node_world_bounds(field);
        cop_vec2 first = cop_screen_from_world(field, (cop_vec2){box.x, box.y});
        cop_vec2 last = cop_screen_from_world(field, (cop_vec2){box.x + box.width, box.y + box.height});
        cop_text_input_start(event->engine, (cop_rect){first.x, first.y, last.x - first.x, last.y - first.y});
        cop_node_set_tint(field, SLATE);
    } else if (is_touch) {
        cop_text_input_stop(event->engine);
        cop_node_set_tint(field, NIGHT);
    }
}

static void stop_text_input(cop_node field, cop_node_event event, void *user) {
    (void)user;
    if (event == COP_NODE_EXIT) {
        cop_text_input_stop(cop_node_engine(field));
    }
}

static void paint(cop_node paper, const cop_event *event, void *user) {
    (void)user;
    /* Without a claim, the listener would hear only the press. */
    cop_event_claim(event);
    if (cop_node_hit_test(paper, event->pointer.position)) {
        cop_color color = accent((size_t)event->pointer.id + event->pointer.button);
        cop_node blot = add_disc(paper, cop_node_from_world(paper, event->pointer.position), 24, color);
        COP_RUN_ACTION(blot, cop_delay(1), cop_scale_to(1, (cop_vec2){0, 0}), cop_destroy_self());
    }
}

static void light_up(cop_node tile, const cop_event *event, void *user) {
    (void)user;
    COP_RUN_ACTION(tile, event->phase == COP_PHASE_ENDED ? cop_tint_to(0.6f, SLATE) : cop_tint_to(0, GOLD));
}

/* A finger cannot hover, so a game must give it another way. */
static void blink(cop_node tile, const cop_event *event, void *user) {
    (void)event, (void)user;
    COP_RUN_ACTION(tile, cop_flash(0.6f, GOLD));
}

/* Nor has it a wheel. */
static void turn(cop_node panel, const cop_event *event, void *user) {
    (void)user;
    float degrees = event->type == COP_EVENT_WHEEL ? 24 * event->pointer.delta.y : event->gesture.delta.y;
    COP_RUN_ACTION(cop_node_find(panel, "star"), cop_ease(COP_EASE_OUT_CUBIC, cop_rotate_by(0.3f, degrees)));
}

static void follow_stick(cop_node knob, float seconds, void *user) {
    (void)seconds, (void)user;
    cop_engine engine = cop_node_engine(knob);
    cop_vec2 tilt = {cop_gamepad_axis(engine, 0, COP_AXIS_LEFT_X), cop_gamepad_axis(engine, 0, COP_AXIS_LEFT_Y)};
    cop_node_set_position(knob, cop_vec2_scale(tilt, STICK_REACH));
    cop_color color = cop_gamepad_is_down(engine, 0, COP_GAMEPAD_SOUTH) ? CORAL : TEAL;
    cop_node_set_tint(knob, cop_gamepad_is_connected(engine, 0) ? color : SLATE);
}

static cop_node add_device(cop_node scene, size_t cell, const char *caption, const char *note) {
    cop_node panel = add_panel(scene, grid_cell(3, 2, cell), caption);
    add_note(panel, (cop_vec2){0, 112}, note);
    return panel;
}

static void add_typing(cop_node panel) {
    cop_node field = add_box(panel, (cop_vec2){0, 0}, (cop_vec2){352, 76}, NIGHT);
    cop_listen(field, &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = switch_text_input});
    cop_listen(field, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = switch_text_input});
    cop_node_watch(field, stop_text_input, NULL, NULL);
    cop_node label = cop_label_create(panel, &(cop_label_def){.text = "Hello",
                                                              .wrap_width = 330,
                                                              .max_lines = 2,
                                                              .align = COP_ALIGN_CENTER,
                                                              .color = GOLD,
                                                              .name = "typed"});
    cop_listen(label, &(cop_listener_def){.type = COP_EVENT_TEXT, .fn = edit});
    cop_listen(label, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = edit});
    add_note(panel, (cop_vec2){0, 64}, "A box is a character that no font here has.");
}

static void build(cop_node scene) {
    const cop_vec2 middle = {0, 0};
    cop_node panel = add_device(scene, 0, "Keys", "the arrow keys move Coco, as does a drag");
    cop_node coco = add_coco(panel, middle, 0.65f);
    cop_schedule_update(coco, &(cop_update_def){.fn = walk});
    cop_listen(coco, &(cop_listener_def){.type = COP_EVENT_DRAG, .fn = drag, .hit_test = true});

    add_typing(add_device(scene, 1, "Text", "tap it or press Enter, and then type"));

    panel = add_device(scene, 2, "Pointers", "paint with any button or finger");
    add_box(panel, middle, (cop_vec2){352, 170}, NIGHT);
    cop_node paper = cop_node_create(panel, &(cop_node_def){.size = {328, 146}});
    cop_listen(paper, &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = paint, .hit_test = true});

    panel = add_device(scene, 3, "Hover", "pass the mouse over the tiles, or tap them");
    for (int row = -1; row <= 1; row++) {
        for (int column = -2; column <= 2; column++) {
            cop_node tile = add_box(panel, (cop_vec2){58 * (float)column, 58 * (float)row}, (cop_vec2){50, 50}, SLATE);
            cop_listen(tile, &(cop_listener_def){.type = COP_EVENT_HOVER, .fn = light_up, .hit_test = true});
            cop_listen(tile, &(cop_listener_def){.type = COP_EVENT_TAP, .fn = blink, .hit_test = true});
        }
    }

    panel = add_device(scene, 4, "Wheel", "scroll, or drag, to turn the star");
    cop_sprite_create(panel, &(cop_sprite_def){.image = "star.png", .tint = CORAL, .name = "star"});
    cop_listen(panel, &(cop_listener_def){.type = COP_EVENT_WHEEL, .fn = turn});
    cop_listen(panel, &(cop_listener_def){.type = COP_EVENT_DRAG, .fn = turn, .hit_test = true});

    panel = add_device(scene, 5, "Gamepad", "with one: the left stick and the south button");
    cop_sprite_create(panel, &(cop_sprite_def){.image = "ring.png", .tint = SLATE});
    cop_schedule_update(add_disc(panel, middle, 56, SLATE), &(cop_update_def){.fn = follow_stick});
}

const example input_example = {
    .name = "input",
    .place = 80,
    .title = "Input",
    .summary = "Keys, text, pointers,\nwheel and gamepad",
    .hint = "Poll a device for its state, or listen for its events.",
    .build = build,
};

/* Each device: keys and the gamepad by polling, and text, pointers, hover and the wheel by listening. */
#include <stdio.h>
#include <string.h>

#include "../gallery.h"

enum { WALK_SPEED = 260, TEXT_CAPACITY = 20, STICK_REACH = 50 };

static void walk(cop_node coco, float seconds, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(coco);
    cop_vec2 way = {(float)(cop_key_is_down(engine, COP_KEY_RIGHT) - cop_key_is_down(engine, COP_KEY_LEFT)),
                    (float)(cop_key_is_down(engine, COP_KEY_DOWN) - cop_key_is_down(engine, COP_KEY_UP))};
    cop_vec2 step = cop_vec2_scale(cop_vec2_normalize(way), WALK_SPEED * seconds);
    cop_rect pen = {-150, -55, 300, 110};
    cop_node_set_position(coco, cop_rect_clamp(pen, cop_vec2_add(cop_node_position(coco), step)));
}

/* Text events give what was typed, in any layout. Editing keys still come as keys. */
static void edit(cop_node label, const cop_event *event, void *user) {
    (void)user;
    char text[TEXT_CAPACITY];
    size_t length = (size_t)snprintf(text, sizeof text, "%s", cop_label_text(label));
    if (event->type == COP_EVENT_TEXT && length + strlen(event->text.utf8) < sizeof text) {
        cop_label_printf(label, "%s%s", text, event->text.utf8);
    } else if (event->key.code == COP_KEY_BACKSPACE && event->phase <= COP_PHASE_CHANGED) {
        while (length > 0 && (text[--length] & 0xc0) == 0x80) {
            /* Back over a whole UTF-8 character. */
        }
        cop_label_printf(label, "%.*s", (int)length, text);
    }
}

static void switch_text_input(cop_node field, cop_node_event event, void *user) {
    (void)user;
    if (event == COP_NODE_ENTER) {
        cop_text_input_start(cop_node_engine(field), cop_node_world_bounds(field));
    } else if (event == COP_NODE_EXIT) {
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

static void turn(cop_node star, const cop_event *event, void *user) {
    (void)user;
    COP_RUN_ACTION(star, cop_ease(COP_EASE_OUT_CUBIC, cop_rotate_by(0.3f, 24 * event->pointer.delta.y)));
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

static void build(cop_node scene) {
    const cop_vec2 middle = {0, 0};
    cop_node panel = add_device(scene, 0, "Keys", "the arrow keys move Coco");
    cop_schedule_update(add_coco(panel, middle, 0.65f), &(cop_update_def){.fn = walk});

    panel = add_device(scene, 1, "Text", "type, and Backspace");
    cop_node_watch(add_box(panel, middle, (cop_vec2){352, 60}, NIGHT), switch_text_input, NULL, NULL);
    cop_node label = cop_label_create(panel, &(cop_label_def){.text = "Hello", .tint = GOLD});
    cop_listen(label, &(cop_listener_def){.type = COP_EVENT_TEXT, .fn = edit});
    cop_listen(label, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = edit});

    panel = add_device(scene, 2, "Pointers", "paint with any button or finger");
    add_box(panel, middle, (cop_vec2){352, 170}, NIGHT);
    cop_node paper = cop_node_create(panel, &(cop_node_def){.size = {328, 146}});
    cop_listen(paper, &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = paint, .hit_test = true});

    panel = add_device(scene, 3, "Hover", "pass the mouse over the tiles");
    for (int row = -1; row <= 1; row++) {
        for (int column = -2; column <= 2; column++) {
            cop_node tile = add_box(panel, (cop_vec2){58 * (float)column, 58 * (float)row}, (cop_vec2){50, 50}, SLATE);
            cop_listen(tile, &(cop_listener_def){.type = COP_EVENT_HOVER, .fn = light_up, .hit_test = true});
        }
    }

    panel = add_device(scene, 4, "Wheel", "scroll to turn the star");
    cop_node star = cop_sprite_create(panel, &(cop_sprite_def){.image = "star.png", .tint = CORAL});
    cop_listen(star, &(cop_listener_def){.type = COP_EVENT_WHEEL, .fn = turn});

    panel = add_device(scene, 5, "Gamepad", "left stick and south button");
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

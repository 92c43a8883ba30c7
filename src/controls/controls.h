/* The controls service: the state that this folder's files share.
 *
 * A control changes only while a frame's signals are handled, so that every update of that frame sees the same presses.
 * What happens later sends a signal to the next frame, by cop_controls_refresh_later. */
#ifndef COP_CONTROLS_CONTROLS_H
#define COP_CONTROLS_CONTROLS_H

#include <copra/controls.h>

#include "base/utf8.h"
#include "input/input.h"

enum {
    COP_BOUND_DEVICES = COP_DEVICE_GAMEPAD + 1,
    COP_CONTROL_NAME_SIZE = 64,
    COP_KEYBOARD_BINDINGS = COP_BIND_MOUSE_FORWARD + 1,
    COP_PAD_BINDINGS = COP_BIND_RIGHT_TRIGGER + 1 - COP_BIND_SOUTH,
};

#define COP_PRESS_POINT 0.5f
#define COP_RELEASE_POINT 0.4f

typedef struct cop_control_edge {
    uint64_t frame; /* The last in which it happened, plus 1. */
    int waiting;    /* How many no fixed step has seen yet. */
} cop_control_edge;

typedef struct cop_bindings {
    cop_binding slots[COP_BOUND_DEVICES][COP_BINDING_SLOTS];
} cop_bindings;

/* It never moves, and lasts as long as the engine. */
typedef struct cop_control {
    char name[COP_CONTROL_NAME_SIZE];
    uint64_t hash;
    int32_t index, player, group;
    float dead_zone;
    cop_bindings bindings, defaults;
    uint32_t buttons[COP_BOUND_DEVICES][COP_BINDING_SLOTS]; /* How many binding buttons show each slot. */
    float travel;                                           /* From 0 to 1, before the dead zone. */
    bool down;
    cop_control_edge press, release;
    struct {
        cop_node driver;
        float value;
        bool sent; /* It is not, while the driver takes no input. */
    } order;       /* As the calls so far leave it. The next two follow in the next frame. */
    bool driven;
    float driven_value;
} cop_control;

typedef enum cop_arm { COP_ARM_LEFT, COP_ARM_RIGHT, COP_ARM_UP, COP_ARM_DOWN, COP_ARMS } cop_arm;

typedef struct cop_controls cop_controls;

/* An on-screen control. A button has only its first arm. */
typedef struct cop_touch_control {
    cop_controls *controls;
    struct cop_touch_control *next;
    cop_node node;
    cop_node_type type;
    const cop_control *fed[COP_ARMS];
    float travel[COP_ARMS];
    float radius, given_radius;
    bool floats, no_diagonals, touch_only, held;
    int32_t pointer;
    cop_vec2 base; /* From the middle of the box. */
    cop_vec2 push; /* From the base, at most 1 long. */
    char *text;
} cop_touch_control;

/* What the defs of a stick, a pad and a button come to. */
typedef struct cop_touch_plan {
    cop_touch_control touch;
    const char *fed[COP_ARMS];
    const char *text;
    cop_node_def node;
} cop_touch_plan;

typedef struct cop_binding_capture {
    cop_control *control; /* Null if there is no capture. */
    cop_device device;
    int32_t slot;
    cop_node owner;
    cop_control_capture_fn fn, on_refuse;
    cop_owned owned;
} cop_binding_capture;

struct cop_controls {
    cop_core *core;
    cop_input *input;
    COP_ARRAY(cop_control *) all;
    cop_touch_control *on_screen;
    /* By binding: what is held, of the presses that no listener stopped. */
    bool keys[COP_KEYBOARD_BINDINGS];
    float pads[COP_MAX_GAMEPADS][COP_PAD_BINDINGS];
    bool pushed[COP_MAX_GAMEPADS][COP_PAD_BINDINGS]; /* Past the press point, stopped or not. */
    int32_t gamepad_of[COP_MAX_GAMEPADS];            /* By player, less 1. */
    cop_device last_device;
    cop_binding_capture capture;
    cop_binding muted; /* What ended the last capture, until it is let go. */
    size_t listeners;  /* How many of those for devices have been made. */
    bool remembers;
    uint32_t layout_changes;                           /* Those that the game has been told of. */
    char key_names[COP_LAYOUT_KEYS][COP_UTF8_MAX + 1]; /* What cop_binding_name() returns for other layouts. */
};

/* These report an error for `call` if they fail. */
cop_controls *cop_controls_require(cop_engine engine, const char *call);
cop_controls *cop_controls_require_for(cop_node node, const char *call);
cop_control *cop_control_require(cop_controls *controls, const char *name, const char *call);
bool cop_controls_listen_to_devices(cop_controls *controls);
bool cop_binding_slot_check(cop_controls *controls, cop_device device, int32_t slot, const char *call);

cop_control *cop_control_find(const cop_controls *controls, const char *name);
/* Works every control out again, and tells listeners. Only while signals are handled. */
void cop_controls_refresh(cop_controls *controls);
void cop_controls_refresh_later(cop_controls *controls);
/* Tells the control's listeners of a press or a release. */
void cop_control_announce(cop_controls *controls, const cop_control *control, bool down);
/* A signal that cop_control_drive or cop_controls_refresh_later sent. */
void cop_controls_receive(cop_controls *controls, const cop_signal *signal);
/* Lets go for the drivers that no longer run, and rests those that take no input. */
void cop_controls_check_drivers(cop_controls *controls);

/* COP_DEVICE_TOUCH for a number that is no binding, 0 included. */
cop_device cop_binding_device(cop_binding binding);
/* Its name on the US layout. */
const char *cop_binding_us_name(cop_binding binding);
/* Takes the control's bindings from storage, if they are kept there. */
void cop_control_recall(cop_controls *controls, cop_control *control);
/* After a change of bindings: stores them if they are kept there, and tells the game. */
bool cop_controls_publish(cop_controls *controls);

/* Ends the capture with a press, which is 0 for a finger, unless that cannot be bound. */
void cop_capture_offer(cop_controls *controls, cop_binding pressed);
void cop_capture_cancel(cop_controls *controls);

/* The node's custom data is its cop_touch_control. It reports its errors for `call`. */
cop_node cop_touch_control_make(cop_node parent, cop_touch_plan made, const char *call);
/* Gives it that many times the radius of its def, in the same box. */
void cop_touch_control_magnify(cop_touch_control *touch, float zoom);
/* Shows or hides the on-screen controls that are for touch only. */
void cop_touch_controls_follow_device(cop_controls *controls);
/* Lets go of those that have been hidden or destroyed while they were held. */
void cop_touch_controls_check(cop_controls *controls);
cop_vec2 cop_touch_control_middle(const cop_touch_control *touch);
void cop_touch_control_draw(cop_node node, cop_canvas canvas, void *user);

#endif

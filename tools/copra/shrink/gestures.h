/* Tells which key, button, stick or the like an event comes from, and which events belong together. */
#ifndef COMMAND_SHRINK_GESTURES_H
#define COMMAND_SHRINK_GESTURES_H

#include "input/polled.h"
#include "shrink/input_log.h"

/* Those of one device lie together, so that a run of them can be removed at once. */
enum {
    SOURCE_KEYS = 0,
    SOURCE_FINGERS = SOURCE_KEYS + COP_KEY_LIMIT,
    SOURCE_MOUSE_BUTTONS = SOURCE_FINGERS + COP_MOUSE_ID,
    SOURCE_GAMEPADS = SOURCE_MOUSE_BUTTONS + COP_POINTER_BUTTONS,
    SOURCES_A_GAMEPAD = 1 + COP_GAMEPAD_BUTTONS + COP_GAMEPAD_AXES,
    SOURCE_FOCUS = SOURCE_GAMEPADS + COP_MAX_GAMEPADS * SOURCES_A_GAMEPAD,
    SOURCE_SUSPENSION,
    SOURCE_SURFACE,
    SOURCE_STEP,
    SOURCE_SERVICES,
    SOURCE_OTHER_TYPES = SOURCE_SERVICES + COP_MODULE_COUNT,
    SOURCE_COUNT = SOURCE_OTHER_TYPES + COP_SIGNAL_TYPES,
};

/* The mouse's moves are a source of their own. */
uint32_t event_source(const log_event *event);
/* Sets the roles and the gestures' numbers, and drops what a gamepad sends while it is not there. Each cut needs it. */
void find_gestures(input_log *log);

#endif

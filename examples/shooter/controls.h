/* Turns the keyboard, pointers and gamepads into what the player means by them. */
#ifndef SHOOTER_CONTROLS_H
#define SHOOTER_CONTROLS_H

#include "game.h"

/* What a pilot wants of the ship in this frame. */
typedef struct steering {
    cop_vec2 thrust; /* At most 1 long. */
    bool fire;
} steering;

typedef enum command {
    COMMAND_NONE,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_CONFIRM,
    COMMAND_PAUSE,
} command;

/* Polls every device. A pointer that is held down draws the ship to it, and fires. */
steering controls_steer(cop_engine engine, cop_vec2 ship);
/* Thrust that flies to `goal` and slows on the way in. */
cop_vec2 thrust_towards(cop_vec2 ship, cop_vec2 goal);

/* Sends `fn` every event that may be a command. */
void controls_listen(cop_node owner, cop_event_fn fn);
command controls_command(const cop_event *event);

#endif

/* No scene hears input during a transition. One press of Back is kept, for the scene that arrives. */
#ifndef COP_INPUT_KEPT_BACK_H
#define COP_INPUT_KEPT_BACK_H

#include "input/listeners.h"

/* A zeroed one is ready. */
typedef struct cop_kept_back {
    bool in_transition; /* The director sets this before a frame's signals. */
    bool waiting, delivering;
    cop_event press;
    uint32_t generation; /* The engine's, when the press was made. */
} cop_kept_back;

/* As cop_dispatch(), for a key or a gamepad's button. It keeps a press of Back that nothing has stopped. */
void cop_kept_back_dispatch(cop_input *input, const cop_event *event);
/* Gives the waiting press to the widget kit, and to the listeners that were deaf to it. */
void cop_kept_back_deliver(cop_input *input);
/* Whether the event in hand is the kept press, and `node` was made after it: a dialog that it has opened, perhaps. */
bool cop_kept_back_predates(const cop_input *input, cop_node node);

#endif

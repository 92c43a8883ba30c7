/* Recognises gestures. Each gesture listener follows the pointers that reach it, with a recognizer of its own. */
#ifndef COP_INPUT_GESTURES_H
#define COP_INPUT_GESTURES_H

#include "input/listeners.h"

/* Gives a gesture listener one change of one track. Returns its answer, if that made an event. */
cop_delivery cop_gesture_feed(cop_input *input, cop_listener_data *listener, unsigned track, cop_phase phase);
/* Begins the holds whose time has come. */
void cop_gestures_pass_time(cop_input *input);

#endif

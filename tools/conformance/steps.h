/* Turns a tree of cocos2d-x actions into Copra's flat steps. */
#ifndef CONFORMANCE_STEPS_H
#define CONFORMANCE_STEPS_H

#include "json.h"

/* An Animate shows the pixels of a one-row image in turn, so a frame's number is the x of its source. */
enum { MOST_FRAMES = 256 };

/* Where each Call adds [tick, label]. */
typedef struct call_log {
    cJSON *calls;
    int32_t tick;
} call_log;

/* Between y up and y down. */
cop_vec2 flip_y(cop_vec2 point);
cop_color color_at(trial *t, const cJSON *object, const char *key);
cop_action start_action(trial *t, cop_node node, const cJSON *action, call_log *log);

#endif

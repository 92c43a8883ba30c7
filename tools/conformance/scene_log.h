/* Compares two logs of a director's callbacks. */
#ifndef CONFORMANCE_SCENE_LOG_H
#define CONFORMANCE_SCENE_LOG_H

#include "json.h"

/* Entries are "<frame> <what>". They must be the same and in the same order, but for these, which need only be in the
 * right frame, and as often: `destroy`, `render`, and the `cleanup` of a node that was not running.
 *
 * `let_go` has a member for each node that the data may show ending inside a call, and so one frame before Copra
 * applies the change: true if it was not running, and false if it was a child that the call removed. */
void expect_scene_log(trial *t, const cJSON *actual, const cJSON *expected, const cJSON *let_go);

#endif

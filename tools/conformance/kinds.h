/* The kinds of data, each with a function that runs one case of it. */
#ifndef CONFORMANCE_KINDS_H
#define CONFORMANCE_KINDS_H

#include "json.h"

/* cocos2d-x. */
void run_actions(trial *t, const cJSON *input, const cJSON *output);
void run_draw(trial *t, const cJSON *input, const cJSON *output);
void run_easing(trial *t, const cJSON *input, const cJSON *output);
void run_events(trial *t, const cJSON *input, const cJSON *output);
void run_scenes(trial *t, const cJSON *input, const cJSON *output);
void run_scheduler(trial *t, const cJSON *input, const cJSON *output);
void run_transforms(trial *t, const cJSON *input, const cJSON *output);
/* The curve of an object with a cocos2d-x class name in `curve`, and its parameter. */
cop_curve read_cocos_curve(trial *t, const cJSON *object);

/* AndEngine. `function` is a member of the file's `functions`. Returns false for a bug with no known right values. */
bool run_ease_function(trial *t, const cJSON *file, const cJSON *function);
void run_fixed_step(trial *t, const cJSON *data);
void run_camera(trial *t, const cJSON *data);
void run_camera_touch(trial *t, const cJSON *data);
void run_resolution(trial *t, const cJSON *data);

#endif

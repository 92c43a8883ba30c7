/* The scene stack. Requests edit a plan at once, and once a frame the scenes are brought into line with it. */
#ifndef COP_DIRECTOR_STACK_H
#define COP_DIRECTOR_STACK_H

#include <copra/director.h>

#include "assets/shaders.h"
#include "base/ticks.h"
#include "scene/spot.h"

typedef enum cop_role { COP_ROLE_NONE, COP_ROLE_STAYING, COP_ROLE_LEAVING, COP_ROLE_ARRIVING } cop_role;

/* A scene's own data. It stays in memory until the end of the frame in which the scene dies. */
typedef struct cop_scene {
    cop_core *core;
    cop_node node;
    bool is_overlay;
    cop_overlay_def overlay;
    bool planned, held;
    cop_role role;
    unsigned blocks; /* The node flags that the overlays above it ask for. */
    uint32_t level;
} cop_scene;

typedef COP_ARRAY(cop_scene *) cop_scenes;

typedef struct cop_transition {
    bool active;
    cop_transition_def def;
    cop_shader_data *shader; /* The def's, which it holds. */
    cop_ticks elapsed, duration;
} cop_transition;

typedef struct cop_stack {
    cop_store *store;
    cop_scenes plan;
    cop_scenes held; /* The layers: all that are planned, and those that have yet to leave. Back to front. */
    bool changed;    /* The plan has, since it was applied. */
    bool emptied;    /* By a request. */
    bool closed;
    cop_transition requested, transition;
} cop_stack;

/* Lets go of its shader too. */
void cop_transition_end(cop_transition *transition);

/* Takes destroyed scenes out of the plan. */
void cop_stack_prune_plan(cop_stack *stack);
/* Takes them out of `held` too, which must not be done while anything goes through it. */
void cop_stack_forget_dead(cop_stack *stack);

/* Advances the transition, and applies the plan. Returns whether what is shown may have changed. */
bool cop_stack_apply(cop_stack *stack, cop_ticks step);
/* Destroys the scenes, from the front. Any later request fails, silently. */
void cop_stack_close(cop_stack *stack);
/* Whether the last scene has been popped, and has left. */
bool cop_stack_is_done(const cop_stack *stack);
void cop_stack_free(cop_stack *stack);

#endif

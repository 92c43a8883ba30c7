/* A swarm: one emitter's particles, in columns, oldest first.
 *
 * A particle that dies stays as a hole, which moving and drawing pass over, until there are enough to be worth closing.
 * So the order of drawing never changes. */
#ifndef COP_NODES_PARTICLES_SWARM_H
#define COP_NODES_PARTICLES_SWARM_H

#include <copra/particles.h>

#include "frame/draw_list.h"

/* A _CHANGE is over the whole life. In radius motion, X is the angle, Y the radius, and the velocity their rates. */
typedef enum cop_column {
    COP_COLUMN_AGE,  /* Negative until the first move, by how far into that step it is born. */
    COP_COLUMN_PACE, /* One over its life. */
    COP_COLUMN_X,    /* From its home. */
    COP_COLUMN_Y,
    COP_COLUMN_VELOCITY_X,
    COP_COLUMN_VELOCITY_Y,
    COP_COLUMN_RADIAL,
    COP_COLUMN_TANGENTIAL,
    COP_COLUMN_HOME_X, /* Where the emitter was at its birth. */
    COP_COLUMN_HOME_Y,
    COP_COLUMN_AXIS_X, /* The emitter's x axis then, at length 1. */
    COP_COLUMN_AXIS_Y,
    COP_COLUMN_SIZE,
    COP_COLUMN_SIZE_CHANGE,
    COP_COLUMN_TURN,
    COP_COLUMN_TURN_CHANGE,
    COP_COLUMN_RED, /* Then green, blue and opacity, from 0 to 1. */
    COP_COLUMN_RED_CHANGE = COP_COLUMN_RED + 4,
    COP_SWARM_COLUMNS = COP_COLUMN_RED_CHANGE + 4,
} cop_column;

/* A zeroed one is empty. */
typedef struct cop_swarm {
    float *block;
    uint32_t stride; /* From one column to the next. There is room after each for a whole set of lanes. */
    uint32_t capacity, count, live;
    bool pulled; /* Some particle has a radial or tangential acceleration. */
    bool turned; /* Some particle is rotated. */
} cop_swarm;

static inline float *cop_swarm_column(const cop_swarm *swarm, size_t column) {
    return swarm->block + column * swarm->stride;
}

/* Makes room for that many more after `count`. Returns false if memory ran out. */
bool cop_swarm_reserve(cop_core *core, cop_swarm *swarm, uint32_t more);
void cop_swarm_clear(cop_swarm *swarm);
void cop_swarm_free(cop_core *core, cop_swarm *swarm);

/* Adds a particle, for which there is room, born `delay` seconds into the next move from an emitter that is at `place`
 * in the particles' space. One that draws no life is not added. */
void cop_swarm_add(cop_swarm *swarm, const cop_particle_settings *settings, const cop_transform *place, float delay,
                   uint64_t *random);

typedef struct cop_forces {
    float seconds;
    cop_vec2 gravity;
    float drag;
} cop_forces;

typedef struct cop_swarm_view {
    cop_transform transform; /* From the particles' space. */
    cop_rect view;
    cop_look look; /* Its colour multiplies each particle's. */
    cop_rect trim; /* As the image's. */
    float aspect, fade_in;
    bool orbits, aligned;
} cop_swarm_view;

typedef struct cop_swarm_loops {
    /* Moves the particles from `first` on, and returns how many of those still live. */
    uint32_t (*move)(cop_swarm *swarm, uint32_t first, const cop_forces *forces);
    /* Writes an instance for each living particle from `first` up to `end` that is in view, and returns how many. `out`
     * has room for one more than there are. */
    uint32_t (*write)(const cop_swarm *swarm, uint32_t first, uint32_t end, const cop_swarm_view *view,
                      cop_instance *out);
} cop_swarm_loops;

/* The quickest that this processor can run. All give the same bits. */
cop_swarm_loops cop_swarm_choose_loops(void);
cop_swarm_loops cop_swarm_loops_avx2(void);

#endif

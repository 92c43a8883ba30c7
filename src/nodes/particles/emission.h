/* An emission: a swarm, and the timetable by which it is fed. It knows nothing of nodes. */
#ifndef COP_NODES_PARTICLES_EMISSION_H
#define COP_NODES_PARTICLES_EMISSION_H

#include "base/ticks.h"
#include "nodes/particles/swarm.h"

typedef struct cop_emission {
    cop_core *core;
    cop_particle_settings settings;
    cop_swarm swarm;
    cop_swarm_loops loops;
    uint64_t random;
    bool emitting;
    cop_ticks elapsed;    /* Since it started. */
    cop_ticks last_burst; /* When that was, or -1. */
    double credit;        /* The part of a particle that the rate has earned. */
    cop_transform place;  /* The emitter's, in the particles' space, when time last passed. */
    bool placed;
} cop_emission;

/* Each of these that can fail does so only for lack of memory, and leaves the emission whole. */

/* Makes room for as many as the settings should need, so that a steady frame asks for none. */
bool cop_emission_prepare(cop_emission *emission, const cop_particle_settings *settings);
void cop_emission_start(cop_emission *emission);
/* The emitter goes evenly from where it last was to `place`. */
bool cop_emission_advance(cop_emission *emission, cop_ticks time, cop_transform place);
bool cop_emission_burst(cop_emission *emission, uint32_t count, cop_transform place);

#endif

/* A player made of code. It knows no level: it looks ahead with rays, and asks only for what a key could. */
#ifndef PLATFORMER_PILOT_H
#define PLATFORMER_PILOT_H

#include "hero.h"

/* A zeroed one is ready. */
typedef struct pilot {
    cop_node target; /* What it means to land on, if it is in the air. */
    cop_vec2 spot;   /* Where on that, in the target's own space. */
    bool jumping;
} pilot;

/* Call it once in each fixed step. */
hero_intent pilot_decide(pilot *self, const hero *flown);

#endif

/* The water behind every screen. */
#ifndef PUZZLE_SEA_H
#define PUZZLE_SEA_H

#include "look.h"

/* Makes a scene that is filled with it. `depth` goes from 0, in the sunlit shallows, to 1. */
cop_node sea_scene_create(cop_engine engine, float depth);

/* An open clam with a pearl in it. */
cop_node clam_create(cop_node parent, cop_vec2 position, float scale);

#endif

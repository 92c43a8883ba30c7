/* The characters' part in a step of the world. None of this runs the game's code. */
#ifndef COP_PHYSICS_CHARACTER_STEPS_H
#define COP_PHYSICS_CHARACTER_STEPS_H

#include <stdbool.h>

typedef struct cop_body cop_body;
typedef struct cop_character cop_character;
typedef struct cop_world_data cop_world_data;

/* Once the kinematic bodies have their velocities: moves and steers those that walk in this step, and has `plan` give
 * each its path again. Returns the first of them. */
cop_character *cop_characters_begin_step(cop_world_data *world, void (*plan)(cop_body *));
/* Straight after the solver: takes away the forces that the call above has applied. */
void cop_characters_let_go(cop_character *first);
/* Once all bodies have moved. */
void cop_characters_end_step(cop_character *first);

/* Whether the character rides kinematic ground that travels because a node above both has moved. That move then
 * reaches it through the ground, and must not teleport it as well. */
bool cop_character_rides_parent(const cop_character *character);

/* Frees the body's character, if it has one. */
void cop_character_end(cop_body *body);

#endif

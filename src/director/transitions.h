/* How each kind of transition looks. */
#ifndef COP_DIRECTOR_TRANSITIONS_H
#define COP_DIRECTOR_TRANSITIONS_H

#include "director/director.h"
#include "scene/group.h"

/* What is wrong with the def, its shader's handle aside, or null. */
const char *cop_transition_problem(const cop_transition_def *def);
/* Draws the scenes that leave and those that arrive, as the running transition has them now. The
 * current view is that of screen space, and the scenes that stay beneath have been drawn. */
void cop_transition_draw(cop_director *director);

/* The rest is what it may call, in render.c. */

bool cop_director_has_role(const cop_director *director, cop_role role);
/* Whether a scene stays beneath those that come and go. */
bool cop_director_has_scenery(const cop_director *director);
/* Whether the background is what lies behind the scenes of that role. */
bool cop_director_has_ground(const cop_director *director, cop_role role);
/* Draws the scenes of that role into the current view, which is screen space's or that shifted by whole pixels. `color`
 * is premultiplied, and multiplies theirs. */
void cop_director_paint(cop_director *director, cop_role role, cop_color color);
/* Draws them into a picture of the screen, which the caller releases. It has the background too, unless the scenes lie
 * over others that stay. */
cop_group cop_director_take_picture(cop_director *director, cop_role role);

#endif

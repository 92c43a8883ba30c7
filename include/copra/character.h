/** @file
 *  What a character that cop_body_walk() moves can stand on, step over and slip past.
 *
 *  Distances are in the physics world's space. Their defaults follow the size of the body's solid colliders, until they
 *  are set. */
#ifndef COPRA_CHARACTER_H
#define COPRA_CHARACTER_H

#include "types.h"

COP_BEGIN_C

/** The steepest ground that the body stands on, from 0 to 85 degrees. It slides down anything steeper. Default: 50. */
COP_API void cop_body_set_slope_limit(cop_node node, float degrees);
COP_API float cop_body_slope_limit(cop_node node);
/** The highest edge that it walks up, or down without leaving the ground. 0 is none. Default: a fifth of its height. */
COP_API void cop_body_set_step_height(cop_node node, float height);
COP_API float cop_body_step_height(cop_node node);
/** How far it is moved aside when a jump clips the corner of a ceiling. 0 is never. Default: a quarter of its width. */
COP_API void cop_body_set_corner_slip(cop_node node, float distance);
COP_API float cop_body_corner_slip(cop_node node);

COP_END_C
#endif

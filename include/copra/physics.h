/** @file
 *  Physics. */
#ifndef COPRA_PHYSICS_H
#define COPRA_PHYSICS_H

#include "types.h"

#endif

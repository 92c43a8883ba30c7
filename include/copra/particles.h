/** @file
 *  Particles. */
#ifndef COPRA_PARTICLES_H
#define COPRA_PARTICLES_H

#include "types.h"

#endif

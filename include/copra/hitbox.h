/** @file
 *  Hitboxes. */
#ifndef COPRA_HITBOX_H
#define COPRA_HITBOX_H

#include "types.h"

#endif

/** @file
 *  Sound. */
#ifndef COPRA_SOUND_H
#define COPRA_SOUND_H

#include "types.h"

#endif

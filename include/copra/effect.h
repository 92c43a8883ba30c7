/** @file
 *  Effects. */
#ifndef COPRA_EFFECT_H
#define COPRA_EFFECT_H

#include "types.h"

#endif

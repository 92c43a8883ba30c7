/** @file
 *  Shapes. */
#ifndef COPRA_SHAPE_H
#define COPRA_SHAPE_H

#include "types.h"

#endif

/** @file
 *  Tiled maps. */
#ifndef COPRA_MAP_H
#define COPRA_MAP_H

#include "types.h"

#endif

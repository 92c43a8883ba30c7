/** @file
 *  Backgrounds. */
#ifndef COPRA_BACKDROP_H
#define COPRA_BACKDROP_H

#include "types.h"

#endif

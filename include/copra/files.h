/** @file
 *  Where files are found, and loading them in the background. */
#ifndef COPRA_FILES_H
#define COPRA_FILES_H

#include "types.h"

COP_BEGIN_C

/** What a def names by path stays cached when its last user goes, so that the next bullet does not read its image
 *  again. This frees the images, sheets, maps, fonts, emitters and sounds that nothing uses now. */
COP_API void cop_cache_purge(cop_engine engine);

COP_END_C
#endif

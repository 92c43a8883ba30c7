/** @file
 *  Fonts. */
#ifndef COPRA_FONT_H
#define COPRA_FONT_H

#include "types.h"

#endif

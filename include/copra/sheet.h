/** @file
 *  Sprite sheets. */
#ifndef COPRA_SHEET_H
#define COPRA_SHEET_H

#include "types.h"

#endif

/** @file
 *  Saved data. */
#ifndef COPRA_STORAGE_H
#define COPRA_STORAGE_H

#include "types.h"

#endif

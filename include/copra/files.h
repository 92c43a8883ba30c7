/** @file
 *  Where files are found, and loading them in the background. */
#ifndef COPRA_FILES_H
#define COPRA_FILES_H

#include "types.h"

#endif

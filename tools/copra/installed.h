/* Finds what came with the command, whether it is installed, unpacked or in a build folder. */
#ifndef COMMAND_INSTALLED_H
#define COMMAND_INSTALLED_H

#include "disk.h"

/* The folder of that name beside the library, such as "cmake/copra". If there is none, it gives "" and false. */
bool find_installed(const char *name, char found[PATH_SIZE]);

#endif

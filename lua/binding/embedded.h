/* Files that cmake/embed.cmake has compiled in. */
#ifndef LUA_BINDING_EMBEDDED_H
#define LUA_BINDING_EMBEDDED_H

#include <stddef.h>

typedef struct embedded_file {
    const char *name; /* Its path in the folder. */
    const unsigned char *bytes;
    size_t size;
} embedded_file;

typedef struct embedded_folder {
    const embedded_file *files; /* In order of their names. */
    size_t count;
} embedded_folder;

/* The part of the module that is written in Lua. */
extern const embedded_folder binding_prelude;

#endif

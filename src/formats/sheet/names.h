/* A table from names to indices. It borrows the names. */
#ifndef COP_FORMATS_SHEET_NAMES_H
#define COP_FORMATS_SHEET_NAMES_H

#include "base/core.h"

typedef struct cop_name {
    const char *text; /* Null while the slot is free. */
    uint32_t length;
    int32_t index;
} cop_name;

/* A zeroed one is empty. */
typedef struct cop_names {
    cop_name *slots;
    uint32_t count, capacity;
} cop_names;

/* -1 if it is not there. */
int32_t cop_names_find(const cop_names *names, const char *text, size_t length);
/* A name that is there already keeps its index. Returns false if memory ran out. */
bool cop_names_add(const cop_core *core, cop_names *names, const char *text, size_t length, int32_t index);
void cop_names_free(const cop_core *core, cop_names *names);

/* The length of the name without the extension of an image file. */
size_t cop_name_stem(const char *name);

/* A name such as "walk_07.png", taken apart. */
typedef struct cop_numbered_name {
    size_t base;    /* The length of "walk". */
    size_t digits;  /* Where "07" starts. */
    int32_t number; /* -1 if there is none. */
} cop_numbered_name;

cop_numbered_name cop_name_split(const char *name);

#endif

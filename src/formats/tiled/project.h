/* The classes of a map's project. Tiled saves only the members that differ from their class's defaults, and the rest
 * are here. The project is looked for when the map first names a class. */
#ifndef COP_FORMATS_TILED_PROJECT_H
#define COP_FORMATS_TILED_PROJECT_H

#include "formats/sheet/names.h"
#include "formats/tiled/parser.h"

/* In one class, with those of the classes inside it. */
enum { COP_MAX_CLASS_MEMBERS = 1 << 14 };

/* What a class can be given to. */
typedef enum cop_class_use {
    COP_CLASS_OF_PROPERTY,
    COP_CLASS_OF_MAP,
    COP_CLASS_OF_LAYER,
    COP_CLASS_OF_OBJECT,
    COP_CLASS_OF_TILE,
    COP_CLASS_OF_TILESET,
    COP_CLASS_USES,
} cop_class_use;

typedef struct cop_project_class {
    const cop_value *value;
    cop_map_properties *defaults; /* Kept. Null until they have been read. */
    cop_names members;            /* Their places among the defaults. */
    size_t size;                  /* How many members it has, at every depth. */
    int height;                   /* How deeply they nest. */
    bool is_being_read;
} cop_project_class;

typedef struct cop_tiled_project {
    cop_project_class *classes;
    size_t class_count;
    cop_names names[COP_CLASS_USES]; /* Two classes may have one name, if their uses differ. */
    size_t size;                     /* These two are counted for the class that is being read. */
    int deepest;
} cop_tiled_project;

/* project.c. The first two give null, and no failure, if there is no such class. */

cop_project_class *cop_tiled_find_class(cop_map_builder *parser, const char *name, cop_class_use use);
const cop_map_properties *cop_tiled_defaults(cop_map_builder *parser, const char *name, cop_class_use use);
/* Frees what is not in the reading's arenas, and leaves the project with no classes. */
void cop_tiled_forget_classes(cop_map_builder *parser);

/* properties.c */

/* Reads its defaults, unless that has been done. `depth` is how deeply properties nest already. */
void cop_tiled_read_class(cop_map_builder *parser, cop_project_class *definition, int depth);

#endif

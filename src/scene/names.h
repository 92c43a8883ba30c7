/* The names of nodes. Nodes that have the same name share it, and it lists them. Only `scene` may use the names in this
 * file. */
#ifndef COP_SCENE_NAMES_H
#define COP_SCENE_NAMES_H

#include "scene/store.h"

/* A node comes off its name's list as it dies, but holds the name until its extra is freed. Both take an extra that has
 * no name too. */
void cop_name_unlist(cop_store *store, const cop_extra *extra);
void cop_name_let_go(cop_store *store, const cop_extra *extra);

#endif

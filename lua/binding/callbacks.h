/* Lua functions as the engine's callbacks.
 *
 * The callbacks of one def share one `user`. That is a *site*: a userdata that holds their functions, and that the
 * registry keeps until the engine drops it. */
#ifndef LUA_BINDING_CALLBACKS_H
#define LUA_BINDING_CALLBACKS_H

#include "binding/reader.h"

typedef struct site {
    binding *binding;
    struct site *next; /* Of the same call. */
    bool is_dropped_by_engine;
    int reference;
    cop_node made;      /* By the call: the menu or the dialog that the functions of a list of items belong to. */
    cop_node last_node; /* The first argument of the last callback, and its value. */
    struct object *last_object;
} site;

/* The site of the struct that is being read, which gets it as its `user`. */
site *site_of_scope(reader *self, callback_scope *scope);
/* Call it when all has been read, just before the engine is. */
void sites_commit(reader *self);

/* For the generated trampolines. Neither raises an error. */
void callback_invoke(void *user, int slot, const api_callback *callback, void *arguments);
void callback_invoke_item(void *user, int slot, const api_callback *callback, void *arguments);

#endif

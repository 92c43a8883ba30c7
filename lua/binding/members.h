/* The methods and properties of objects, and the namespaces. */
#ifndef LUA_BINDING_MEMBERS_H
#define LUA_BINDING_MEMBERS_H

#include "binding/state.h"

/* Makes each class's metatable. Pushes a table of their methods, by class, to which the prelude adds. */
void classes_open(lua_State *lua);
/* Pushes `cop`, with the other namespaces in it. Until they are sealed, they are plain tables. */
void namespaces_open(lua_State *lua);
/* Gives them their properties. `cop` is at that index. */
void namespaces_seal(lua_State *lua, int cop);

/* Puts a class's members into the tables at those indices. */
void add_members(lua_State *lua, const api_class *class, int methods, int properties);

/* For __index and __newindex, with the stack as those get it. */
int get_property(lua_State *lua, const api_property *property);
int set_property(lua_State *lua, const api_property *property);

bool is_node_property(const char *name);

/* The message of an error is on top of the stack. If `thread` has called what is no method of an object, adds why. */
void explain_failed_method(lua_State *lua, lua_State *thread);

#endif

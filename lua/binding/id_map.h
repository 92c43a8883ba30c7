/* A hash table from handles' ids to small keys.
 *
 * A Lua table would not do. When that grows depends on how its keys collide, the collector goes by what is allocated,
 * and a replay need not have the ids of its recording. This one grows by its count alone. */
#ifndef LUA_BINDING_ID_MAP_H
#define LUA_BINDING_ID_MAP_H

#include <lua.h>
#include <stdint.h>

typedef struct id_entry {
    uint64_t id; /* 0 in a free one. */
    int64_t key;
} id_entry;

/* All zero is empty. The entries are a userdata in the registry. */
typedef struct id_map {
    id_entry *entries;
    uint32_t capacity, count;
} id_map;

/* 0 if it has none. */
int64_t id_map_find(const id_map *self, uint64_t id);
/* Makes room for one more, or raises an error. */
void id_map_reserve(id_map *self, lua_State *lua);
void id_map_set(id_map *self, uint64_t id, int64_t key);
void id_map_remove(id_map *self, uint64_t id);

#endif

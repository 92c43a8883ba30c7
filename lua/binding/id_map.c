/* Open addressing, with linear probing. */
#include "binding/id_map.h"

#include <string.h>

enum { FIRST_CAPACITY = 64 };

static uint32_t home_of(const id_map *self, uint64_t id) {
    return (uint32_t)(id * UINT64_C(0x9E3779B97F4A7C15) >> 32) & (self->capacity - 1);
}

/* Where it is, or the free entry where it would go. */
static uint32_t place_of(const id_map *self, uint64_t id) {
    uint32_t place = home_of(self, id);
    while (self->entries[place].id != id && self->entries[place].id != 0) {
        place = (place + 1) & (self->capacity - 1);
    }
    return place;
}

int64_t id_map_find(const id_map *self, uint64_t id) {
    return self->entries ? self->entries[place_of(self, id)].key : 0;
}

void id_map_reserve(id_map *self, lua_State *lua) {
    if (self->count < self->capacity / 2) {
        return;
    }
    id_map larger = {.capacity = self->entries ? 2 * self->capacity : FIRST_CAPACITY};
    size_t size = larger.capacity * sizeof(id_entry);
    larger.entries = memset(lua_newuserdatauv(lua, size, 0), 0, size);
    for (uint32_t i = 0; self->entries && i < self->capacity; i++) {
        if (self->entries[i].id != 0) {
            id_map_set(&larger, self->entries[i].id, self->entries[i].key);
        }
    }
    lua_setfield(lua, LUA_REGISTRYINDEX, "copra.ids");
    *self = larger;
}

void id_map_set(id_map *self, uint64_t id, int64_t key) {
    id_entry *entry = &self->entries[place_of(self, id)];
    self->count += entry->id == 0;
    *entry = (id_entry){id, key};
}

void id_map_remove(id_map *self, uint64_t id) {
    uint32_t mask = self->capacity - 1;
    uint32_t hole = place_of(self, id);
    self->count -= self->entries[hole].id != 0;
    /* An entry that had to pass over the hole moves back into it. */
    for (uint32_t next = (hole + 1) & mask; self->entries[hole].id != 0 && self->entries[next].id != 0;
         next = (next + 1) & mask) {
        if (((next - home_of(self, self->entries[next].id)) & mask) >= ((next - hole) & mask)) {
            self->entries[hole] = self->entries[next];
            hole = next;
        }
    }
    self->entries[hole] = (id_entry){0};
}

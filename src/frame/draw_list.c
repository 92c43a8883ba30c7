/* Clears, frees and hashes draw lists. */
#include "frame/draw_list.h"

#include "base/hash.h"

/* A level's images pass through here once, and should not take their room for ever. */
enum { MAX_KEPT_BYTES = 1 << 18 };

void cop_draw_list_clear(const cop_core *core, cop_draw_list *list) {
    if (list->resources.bytes.capacity > MAX_KEPT_BYTES) {
        cop_array_free(core, &list->resources.bytes);
    }
    list->resources.bytes.count = 0;
    list->resources.list.count = 0;
    list->instances.count = 0;
    list->batches.count = 0;
    list->passes.count = 0;
    list->hashed.instances = 0;
    list->hashed.batches = 0;
    list->hashed.passes = 0;
    list->requests.wanted = 0;
}

void cop_draw_list_free(const cop_core *core, cop_draw_list *list) {
    cop_array_free(core, &list->resources.list);
    cop_array_free(core, &list->resources.bytes);
    cop_array_free(core, &list->instances);
    cop_array_free(core, &list->batches);
    cop_array_free(core, &list->passes);
}

uint64_t cop_draw_list_hash(const cop_draw_list *list, uint64_t hash) {
    const cop_resource_commands *resources = &list->resources;
    hash = cop_hash_bytes(hash, resources->list.items, resources->list.count * sizeof(cop_resource_command));
    hash = cop_hash_bytes(hash, resources->bytes.items, resources->bytes.count);
    hash = cop_hash_bytes(hash, list->instances.items, list->hashed.instances * sizeof(cop_instance));
    hash = cop_hash_bytes(hash, list->batches.items, list->hashed.batches * sizeof(cop_batch));
    return cop_hash_bytes(hash, list->passes.items, list->hashed.passes * sizeof(cop_pass));
}

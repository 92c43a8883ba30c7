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
    list->vertices.count = 0;
    list->indices.count = 0;
    list->shadings.count = 0;
    list->lightings.count = 0;
    list->numbers.count = 0;
    list->reads.count = 0;
    list->batches.count = 0;
    list->passes.count = 0;
    memset(&list->hashed, 0, sizeof list->hashed);
    list->requests.wanted = 0;
}

void cop_draw_list_free(const cop_core *core, cop_draw_list *list) {
    cop_array_free(core, &list->resources.list);
    cop_array_free(core, &list->resources.bytes);
    cop_array_free(core, &list->instances);
    cop_array_free(core, &list->vertices);
    cop_array_free(core, &list->indices);
    cop_array_free(core, &list->shadings);
    cop_array_free(core, &list->lightings);
    cop_array_free(core, &list->numbers);
    cop_array_free(core, &list->reads);
    cop_array_free(core, &list->batches);
    cop_array_free(core, &list->passes);
    cop_array_free(core, &list->copied);
}

void cop_draw_list_swap_drawing(cop_draw_list *a, cop_draw_list *b) {
    enum { FIRST = offsetof(cop_draw_list, width), SIZE = offsetof(cop_draw_list, reads) - FIRST };
    uint8_t held[SIZE];
    memcpy(held, (uint8_t *)a + FIRST, SIZE);
    memmove((uint8_t *)a + FIRST, (uint8_t *)b + FIRST, SIZE);
    memcpy((uint8_t *)b + FIRST, held, SIZE);
}

bool cop_draw_list_draws_surface(const cop_draw_list *list) {
    for (uint32_t i = list->passes.count; i-- > 0;) {
        if (list->passes.items[i].target == 0) {
            return true;
        }
    }
    return false;
}

void cop_draw_list_mark_hashed(cop_draw_list *list) {
    list->hashed.instances = list->instances.count;
    list->hashed.vertices = list->vertices.count;
    list->hashed.indices = list->indices.count;
    list->hashed.shadings = list->shadings.count;
    list->hashed.lightings = list->lightings.count;
    list->hashed.numbers = list->numbers.count;
    list->hashed.batches = list->batches.count;
    list->hashed.passes = list->passes.count;
}

static uint64_t hash_resources(const cop_resource_commands *resources, uint64_t hash) {
    hash = cop_hash_bulk(hash, resources->list.items, resources->list.count * sizeof(cop_resource_command));
    for (uint32_t i = 0; i < resources->list.count; i++) {
        const cop_resource_command *command = &resources->list.items[i];
        bool named = command->verb == COP_RESOURCE_WRITE_TEXTURE && command->options != 0;
        if (command->size > 0 && !named) {
            hash = cop_hash_bulk(hash, resources->bytes.items + command->offset, command->size);
        }
    }
    return hash;
}

uint64_t cop_draw_list_hash(const cop_draw_list *list, uint64_t hash) {
    hash = hash_resources(&list->resources, hash);
    hash = cop_hash_bulk(hash, list->instances.items, list->hashed.instances * sizeof(cop_instance));
    hash = cop_hash_bulk(hash, list->vertices.items, list->hashed.vertices * sizeof(cop_vertex));
    hash = cop_hash_bulk(hash, list->indices.items, list->hashed.indices * sizeof(uint32_t));
    hash = cop_hash_bulk(hash, list->shadings.items, list->hashed.shadings * sizeof(cop_shading));
    hash = cop_hash_bulk(hash, list->lightings.items, list->hashed.lightings * sizeof(cop_lighting));
    hash = cop_hash_bulk(hash, list->numbers.items, list->hashed.numbers * sizeof(float));
    hash = cop_hash_bulk(hash, list->batches.items, list->hashed.batches * sizeof(cop_batch));
    return cop_hash_bulk(hash, list->passes.items, list->hashed.passes * sizeof(cop_pass));
}

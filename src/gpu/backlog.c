/* Keeps skipped lists, and finds the passes that matter by going backwards through them. */
#include "gpu/backlog.h"

#include <string.h>

/* Half of the limits is how far ahead a pass can see: a target that is cleared less often than that is drawn. */
enum { LEAST_LISTS = 4, MOST_LISTS = 256, MOST_BYTES = 64 << 20 };

static size_t bytes_in(const cop_draw_list *list) {
    return list->resources.bytes.count + list->instances.count * sizeof(cop_instance) +
           list->vertices.count * sizeof(cop_vertex) + list->indices.count * sizeof(uint32_t) +
           list->numbers.count * sizeof(float) + list->batches.count * sizeof(cop_batch);
}

bool cop_backlog_add(const cop_core *core, cop_backlog *backlog, cop_draw_list *list) {
    if (backlog->waiting == backlog->lists.count && !cop_array_push(core, &backlog->lists, (cop_draw_list){0})) {
        return false;
    }
    backlog->bytes += bytes_in(list);
    cop_draw_list_swap_drawing(&backlog->lists.items[backlog->waiting++], list);
    return true;
}

static bool is_full(const cop_backlog *backlog) {
    return backlog->waiting >= MOST_LISTS || (backlog->waiting > 1 && backlog->bytes >= MOST_BYTES);
}

bool cop_backlog_is_due(const cop_backlog *backlog) {
    return backlog->waiting >= COP_MAX(2 * backlog->pruned, LEAST_LISTS) || is_full(backlog);
}

static bool outlasts_frame(uint32_t options) {
    return !(options & COP_TEXTURE_SCRATCH);
}

/* A number that is not in the table is of a texture that could not be made. */
static void set_needed(cop_backlog *backlog, uint32_t texture, bool needed) {
    if (texture < backlog->needed.count) {
        backlog->needed.items[texture] = needed;
    }
}

static bool note_texture(const cop_core *core, cop_backlog *backlog, uint32_t texture, uint32_t options) {
    while (backlog->needed.count <= texture) {
        if (!cop_array_push(core, &backlog->needed, false)) {
            return false;
        }
    }
    backlog->needed.items[texture] = outlasts_frame(options);
    return true;
}

/* Fills the table as it stands after the newest list. Returns false if memory runs out. */
static bool list_textures(const cop_core *core, cop_backlog *backlog, const cop_gpu_textures *textures) {
    bool all = true;
    backlog->needed.count = 0;
    for (uint32_t i = 0; i < textures->count; i++) {
        all &= note_texture(core, backlog, i, textures->items[i].options);
    }
    for (uint32_t i = 0; i < backlog->waiting; i++) {
        const cop_resource_commands *resources = &backlog->lists.items[i].resources;
        for (uint32_t j = 0; j < resources->list.count; j++) {
            const cop_resource_command *command = &resources->list.items[j];
            if (command->verb == COP_RESOURCE_MAKE_TEXTURE) {
                all &= note_texture(core, backlog, command->number, command->options);
            }
        }
    }
    return all;
}

/* Steps back over a pass that is drawn. Any clear starts a texture's picture afresh, whatever its area. */
static void note_pass(cop_backlog *backlog, const cop_draw_list *list, const cop_pass *pass) {
    if (pass->clears) {
        set_needed(backlog, pass->target, false);
    }
    for (uint32_t i = 0; i < pass->batch_count; i++) {
        const cop_batch *batch = &list->batches.items[pass->first_batch + i];
        set_needed(backlog, cop_material_texture(batch->material), true);
        for (int buffer = 0; batch->lighting && buffer < COP_LIGHT_BUFFERS; buffer++) {
            set_needed(backlog, list->lightings.items[batch->lighting - 1].buffers[buffer], true);
        }
        if (batch->shading) {
            const cop_shading *shading = &list->shadings.items[batch->shading - 1];
            set_needed(backlog, shading->next, true);
            for (int unit = 0; unit < COP_MAX_SHADER_TEXTURES; unit++) {
                set_needed(backlog, shading->textures[unit], true);
            }
        }
    }
}

static void prune_list(cop_backlog *backlog, cop_draw_list *list, bool surface_needed) {
    for (uint32_t i = 0; i < list->resources.list.count; i++) {
        if (list->resources.list.items[i].verb == COP_RESOURCE_DELETE_TEXTURE) {
            set_needed(backlog, list->resources.list.items[i].number, false);
        }
    }
    /* The passes that stay gather at the end. */
    cop_pass *passes = list->passes.items;
    uint32_t first = list->passes.count;
    for (uint32_t i = list->passes.count; i-- > 0;) {
        uint32_t target = passes[i].target;
        if (target ? target < backlog->needed.count && backlog->needed.items[target] : surface_needed) {
            note_pass(backlog, list, &passes[i]);
            passes[--first] = passes[i];
        }
    }
    list->passes.count -= first;
    if (first > 0) {
        memmove(passes, passes + first, list->passes.count * sizeof *passes);
    }
}

void cop_backlog_prune(const cop_core *core, cop_backlog *backlog, const cop_gpu_textures *textures,
                       const cop_draw_list *next) {
    backlog->pruned = backlog->waiting;
    if (!list_textures(core, backlog, textures)) {
        return;
    }
    for (uint32_t i = next ? next->passes.count : 0; i-- > 0;) {
        note_pass(backlog, next, &next->passes.items[i]);
    }
    /* A list that draws on the surface at all covers the whole of it. */
    bool surface_needed = !(next && cop_draw_list_draws_surface(next));
    for (uint32_t i = backlog->waiting; i-- > 0;) {
        cop_draw_list *list = &backlog->lists.items[i];
        prune_list(backlog, list, surface_needed);
        surface_needed = surface_needed && !cop_draw_list_draws_surface(list);
    }
}

uint32_t cop_backlog_ready(const cop_backlog *backlog) {
    uint32_t count = is_full(backlog) ? backlog->waiting / 2 : 0;
    while (count < backlog->waiting && backlog->lists.items[count].passes.count == 0) {
        count++;
    }
    return count;
}

void cop_backlog_remove(const cop_core *core, cop_backlog *backlog, uint32_t count) {
    cop_draw_list *lists = backlog->lists.items;
    for (uint32_t i = 0; i < count; i++) {
        cop_draw_list_clear(core, &lists[i]);
    }
    backlog->waiting -= count;
    backlog->pruned = backlog->waiting;
    backlog->bytes = 0;
    for (uint32_t i = 0; i < backlog->waiting; i++) {
        backlog->bytes += bytes_in(&lists[count + i]);
        cop_draw_list_swap_drawing(&lists[i], &lists[count + i]);
    }
}

void cop_backlog_free(const cop_core *core, cop_backlog *backlog) {
    for (uint32_t i = 0; i < backlog->lists.count; i++) {
        cop_draw_list_free(core, &backlog->lists.items[i]);
    }
    cop_array_free(core, &backlog->lists);
    cop_array_free(core, &backlog->needed);
    *backlog = (cop_backlog){0};
}

/* Queues resource commands, and reuses a number only once the list that deletes it has been closed. */
#include "assets/resources.h"

#include <string.h>

/* Returns the room for the command's `size` bytes, or null. */
static void *add(cop_resources *resources, cop_resource_command command, size_t size) {
    cop_resource_commands *pending = &resources->pending;
    if (!cop_array_reserve(resources->core, &pending->list, pending->list.count + 1)) {
        return NULL;
    }
    command.offset = pending->bytes.count;
    command.size = (uint32_t)size;
    void *room = cop_bytes_extend(resources->core, &pending->bytes, size);
    if (room) {
        pending->list.items[pending->list.count++] = command;
    }
    return room;
}

static uint32_t next_number(const cop_numbers *numbers) {
    return numbers->spare.count ? numbers->spare.items[numbers->spare.count - 1] : numbers->highest + 1;
}

static uint32_t take_number(cop_numbers *numbers) {
    return numbers->spare.count ? numbers->spare.items[--numbers->spare.count] : ++numbers->highest;
}

uint32_t cop_resources_make_texture(cop_resources *resources, int32_t width, int32_t height, uint32_t options) {
    cop_resource_command command = {
        .verb = COP_RESOURCE_MAKE_TEXTURE,
        .number = next_number(&resources->textures),
        .options = options,
        .area = {0, 0, width, height},
    };
    return add(resources, command, 0) ? take_number(&resources->textures) : 0;
}

bool cop_resources_grow_texture(cop_resources *resources, uint32_t texture, int32_t height) {
    cop_resource_command command = {.verb = COP_RESOURCE_GROW_TEXTURE, .number = texture, .area.height = height};
    return add(resources, command, 0) != NULL;
}

cop_color *cop_resources_write_texture(cop_resources *resources, uint32_t texture, cop_pixel_rect area) {
    cop_resource_command command = {.verb = COP_RESOURCE_WRITE_TEXTURE, .number = texture, .area = area};
    return add(resources, command, (size_t)area.width * (size_t)area.height * sizeof(cop_color));
}

void cop_resources_name_last_write(cop_resources *resources, uint32_t name) {
    resources->pending.list.items[resources->pending.list.count - 1].options = name ? name : 1;
}

uint32_t cop_resources_make_buffer(cop_resources *resources, const cop_instance *instances, uint32_t count) {
    cop_resource_command command = {.verb = COP_RESOURCE_MAKE_BUFFER, .number = next_number(&resources->buffers)};
    void *room = add(resources, command, count * sizeof *instances);
    if (!room) {
        return 0;
    }
    memcpy(room, instances, count * sizeof *instances);
    return take_number(&resources->buffers);
}

bool cop_resources_copy_texture(cop_resources *resources, uint32_t to, uint32_t from, cop_pixel_rect area) {
    return add(resources, (cop_resource_command){COP_RESOURCE_COPY_TEXTURE, to, from, area}, 0) != NULL;
}

bool cop_resources_set_normals(cop_resources *resources, uint32_t texture, uint32_t twin) {
    return add(resources, (cop_resource_command){COP_RESOURCE_SET_NORMALS, texture, twin}, 0) != NULL;
}

uint32_t cop_resources_make_shader(cop_resources *resources, const cop_shader_layout *layout, const char *source,
                                   uint32_t before) {
    cop_resource_command command = {
        .verb = COP_RESOURCE_MAKE_SHADER, .number = next_number(&resources->shaders), .options = before};
    uint8_t *room = add(resources, command, sizeof *layout + strlen(source) + 1);
    if (!room) {
        return 0;
    }
    memcpy(room, layout, sizeof *layout);
    memcpy(room + sizeof *layout, source, strlen(source) + 1);
    return take_number(&resources->shaders);
}

/* A resource whose deletion cannot be queued stays until the engine goes. */
void cop_resources_delete_texture(cop_resources *resources, uint32_t texture) {
    add(resources, (cop_resource_command){.verb = COP_RESOURCE_DELETE_TEXTURE, .number = texture}, 0);
}

void cop_resources_delete_buffer(cop_resources *resources, uint32_t buffer) {
    add(resources, (cop_resource_command){.verb = COP_RESOURCE_DELETE_BUFFER, .number = buffer}, 0);
}

void cop_resources_delete_shader(cop_resources *resources, uint32_t shader) {
    add(resources, (cop_resource_command){.verb = COP_RESOURCE_DELETE_SHADER, .number = shader}, 0);
}

void cop_resources_flush(cop_resources *resources, cop_draw_list *list) {
    if (resources->pending.list.count == 0) {
        return;
    }
    for (uint32_t i = 0; i < resources->pending.list.count; i++) {
        const cop_resource_command *command = &resources->pending.list.items[i];
        if (command->verb == COP_RESOURCE_DELETE_TEXTURE) {
            (void)cop_array_push(resources->core, &resources->textures.spare, command->number);
        } else if (command->verb == COP_RESOURCE_DELETE_BUFFER) {
            (void)cop_array_push(resources->core, &resources->buffers.spare, command->number);
        } else if (command->verb == COP_RESOURCE_DELETE_SHADER) {
            (void)cop_array_push(resources->core, &resources->shaders.spare, command->number);
        }
    }
    cop_resource_commands empty = list->resources;
    list->resources = resources->pending;
    resources->pending = empty;
}

void cop_resources_free(cop_resources *resources) {
    cop_array_free(resources->core, &resources->pending.list);
    cop_array_free(resources->core, &resources->pending.bytes);
    cop_array_free(resources->core, &resources->textures.spare);
    cop_array_free(resources->core, &resources->buffers.spare);
    cop_array_free(resources->core, &resources->shaders.spare);
}

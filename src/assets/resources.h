/* Numbers for GPU resources, and the commands about them that wait for the next draw list. */
#ifndef COP_ASSETS_RESOURCES_H
#define COP_ASSETS_RESOURCES_H

#include "frame/draw_list.h"

typedef struct cop_numbers {
    COP_ARRAY(uint32_t) spare;
    uint32_t highest;
} cop_numbers;

typedef struct cop_resources {
    cop_core *core;
    cop_resource_commands pending;
    cop_numbers textures, buffers, shaders;
} cop_resources;

/* Returns the texture's number, or 0 if memory ran out. */
uint32_t cop_resources_make_texture(cop_resources *resources, int32_t width, int32_t height, uint32_t options);
bool cop_resources_grow_texture(cop_resources *resources, uint32_t texture, int32_t height);
/* Returns the room for the area's premultiplied pixels, to be filled at once, or null. */
cop_color *cop_resources_write_texture(cop_resources *resources, uint32_t texture, cop_pixel_rect area);
/* Has the draw hash take `name` in place of the pixels of the write that was queued last. For pixels that may differ
 * between machines though they show the same thing, as a glyph's do. */
void cop_resources_name_last_write(cop_resources *resources, uint32_t name);
bool cop_resources_copy_texture(cop_resources *resources, uint32_t to, uint32_t from, cop_pixel_rect area);
/* `twin` may be 0. */
bool cop_resources_set_normals(cop_resources *resources, uint32_t texture, uint32_t twin);
void cop_resources_delete_texture(cop_resources *resources, uint32_t texture);

/* Copies the instances. Returns the buffer's number, or 0. */
uint32_t cop_resources_make_buffer(cop_resources *resources, const cop_instance *instances, uint32_t count);
void cop_resources_delete_buffer(cop_resources *resources, uint32_t buffer);

/* Returns the shader's number, or 0. If the driver refuses the source, the shader `before` stands in, unless that is 0.
 */
uint32_t cop_resources_make_shader(cop_resources *resources, const cop_shader_layout *layout, const char *source,
                                   uint32_t before);
void cop_resources_delete_shader(cop_resources *resources, uint32_t shader);

/* Hands the pending commands to a list that has none. */
void cop_resources_flush(cop_resources *resources, cop_draw_list *list);
void cop_resources_free(cop_resources *resources);

#endif

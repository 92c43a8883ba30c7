/* Keeps the spare textures. Each has the size of the target that it stands in for, so a group that changes size from
 * frame to frame does not need a new one. */
#include "scene/group.h"

enum { KEPT_FRAMES = 120 };

static void delete_unused(cop_queue *queue, uint64_t frames) {
    for (uint32_t i = queue->spares.count; i-- > 0;) {
        const cop_spare *spare = &queue->spares.items[i];
        if (queue->frame - spare->used > frames) {
            cop_resources_delete_texture(&queue->images->resources, spare->texture);
            queue->spares.items[i] = queue->spares.items[--queue->spares.count];
        }
    }
}

void cop_groups_tidy(cop_queue *queue) {
    delete_unused(queue, KEPT_FRAMES);
}

uint32_t cop_spare_claim(cop_queue *queue, int32_t width, int32_t height, uint32_t options) {
    for (uint32_t i = 0; i < queue->spares.count; i++) {
        cop_spare *spare = &queue->spares.items[i];
        if (!spare->busy && spare->width == width && spare->height == height && spare->options == options) {
            spare->busy = true;
            spare->used = queue->frame;
            return spare->texture;
        }
    }
    /* Or a window that is being resized would leave one of every size behind. */
    delete_unused(queue, 1);
    uint32_t texture = cop_array_reserve(queue->core, &queue->spares, queue->spares.count + 1)
                           ? cop_resources_make_texture(&queue->images->resources, width, height,
                                                        options | COP_TEXTURE_TARGET | COP_TEXTURE_SCRATCH)
                           : 0;
    if (texture) {
        queue->spares.items[queue->spares.count++] = (cop_spare){texture, options, width, height, queue->frame, true};
    }
    queue->core->starved |= !texture;
    return texture;
}

void cop_spare_release(cop_queue *queue, uint32_t texture) {
    for (uint32_t i = 0; i < queue->spares.count; i++) {
        queue->spares.items[i].busy &= queue->spares.items[i].texture != texture;
    }
}

void cop_group_release(cop_queue *queue, const cop_group *group) {
    cop_spare_release(queue, group->texture);
}

cop_group cop_group_begin(cop_queue *queue, cop_pixel_rect area, cop_color color, float global_z) {
    cop_view view = queue->current;
    cop_group group = {cop_spare_claim(queue, view.width, view.height, 0), area, area, queue->view_index,
                       queue->view_index};
    if (group.texture) {
        group.inner.x = COP_MAX(COP_MIN(area.x, view.width - area.width), 0);
        group.inner.y = COP_MAX(COP_MIN(area.y, view.height - area.height), 0);
        cop_view_shift(&view, group.inner.x - area.x, group.inner.y - area.y);
        view.pass.clip = group.inner;
        view.pass.target = group.texture;
        group.view = cop_queue_add_view(queue, view);
        cop_queue_clear(queue, color, global_z);
    }
    group.first_command = queue->commands.count;
    return group;
}

void cop_group_end(cop_queue *queue, const cop_group *group, float global_z) {
    cop_queue_bind_commands(queue, group->first_command, global_z);
    cop_queue_use_view(queue, group->outer_view);
}

cop_look cop_group_look(const cop_group *group) {
    cop_pixel_rect inner = group->inner;
    return (cop_look){(uint16_t)inner.x, (uint16_t)inner.y, (uint16_t)(inner.x + inner.width),
                      (uint16_t)(inner.y + inner.height), COP_WHITE};
}

void cop_group_draw(cop_queue *queue, const cop_group *group, const cop_pen *pen) {
    if (!group->texture) {
        return;
    }
    uint32_t before = queue->view_index;
    cop_view in_pixels = queue->current;
    cop_pen plain = *pen;
    in_pixels.pass.view = COP_IDENTITY;
    plain.transform = COP_IDENTITY;
    cop_queue_add_view(queue, in_pixels);
    cop_queue_quad(queue, &plain, cop_rect_from_pixels(group->area), group->texture, cop_group_look(group), 0);
    cop_queue_use_view(queue, before);
}

/* Makes and deletes the twins of textures. */
#include "assets/twins.h"

#include <string.h>

/* Null for an image that is alone on its texture. */
static cop_atlas_page *page_of(cop_images *images, const cop_image *image) {
    return image->cell.width > 0 ? cop_atlas_find_page(&images->atlas, image->texture) : NULL;
}

static uint32_t make_twin(cop_images *images, const cop_image *image, int32_t width, int32_t height) {
    uint32_t options = image->options & ~(uint32_t)COP_IMAGE_ALONE;
    uint32_t twin = cop_resources_make_texture(&images->resources, width, height, options);
    if (twin && !cop_resources_set_normals(&images->resources, image->texture, twin)) {
        cop_resources_delete_texture(&images->resources, twin);
        return 0;
    }
    images->normal_maps += twin != 0;
    return twin;
}

static void delete_twin(cop_images *images, uint32_t twin) {
    cop_resources_delete_texture(&images->resources, twin);
    images->normal_maps--;
}

bool cop_twin_claim(cop_images *images, cop_image *image) {
    cop_atlas_page *page = page_of(images, image);
    if (page && !page->twin.texture) {
        page->twin.texture = make_twin(images, image, COP_ATLAS_PAGE_SIZE, page->height);
    }
    image->normals = page ? page->twin.texture : make_twin(images, image, image->width, image->height);
    if (page && image->normals) {
        page->twin.users++;
    }
    return image->normals != 0;
}

void cop_twin_release(cop_images *images, const cop_image *image) {
    cop_atlas_page *page = page_of(images, image);
    if (!page && image->normals) {
        delete_twin(images, image->normals);
    }
    if (!page || !page->twin.texture) {
        return;
    }
    page->twin.users -= image->normals != 0;
    page->twin.has_leftovers |= image->normals != 0;
    /* A page that stays must be told, or it would take the next texture of that number for its twin. */
    if (page->twin.users == 0 &&
        (page->cells == 1 || cop_resources_set_normals(&images->resources, page->texture, 0))) {
        delete_twin(images, page->twin.texture);
        page->twin = (cop_atlas_twin){0};
    }
}

bool cop_twin_flatten(cop_images *images, const cop_image *image, cop_pixel_rect area) {
    const cop_atlas_page *page = images->normal_maps > 0 ? page_of(images, image) : NULL;
    if (!page || !page->twin.has_leftovers) {
        return true;
    }
    cop_color *room = cop_resources_write_texture(&images->resources, page->twin.texture, area);
    if (room) {
        memset(room, 0, (size_t)area.width * (size_t)area.height * sizeof *room);
    }
    return room != NULL;
}

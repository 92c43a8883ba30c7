/* Puts images on textures, and frees them. */
#include "assets/images.h"

#include "assets/cache.h"
#include "assets/twins.h"
#include "base/hash.h"
#include "base/numbers.h"

enum { PLACEHOLDER_SIZE = 32, PLACEHOLDER_SQUARE = 8 };

static void premultiply_row(cop_color *to, const cop_color *from, int32_t width) {
    const uint32_t solid = cop_color_bits(COP_BLACK);
    for (int32_t x = 0; x < width; x++) {
        uint32_t bits = cop_color_bits(from[x]);
        /* Nearly all the pixels of most images are opaque or transparent. */
        if ((bits & solid) != solid) {
            bits = bits & solid ? cop_color_bits(cop_pixel_premultiply(from[x])) : 0;
        }
        to[x] = cop_color_from_bits(bits);
    }
}

/* A normal is a direction, so it is never weakened by alpha. Where the map has none, it is flat. */
static void copy_normals_row(cop_color *to, const cop_color *from, int32_t width) {
    for (int32_t x = 0; x < width; x++) {
        to[x] = from[x].a ? (cop_color){from[x].r, from[x].g, from[x].b, 255} : (cop_color){0};
    }
}

typedef void copy_row_fn(cop_color *to, const cop_color *from, int32_t width);

/* `area` has a border of 0 or 1 round the pixels. That repeats their edge, so that filtering there never meets a
 * neighbour in the atlas. */
static bool write_area(cop_images *images, uint32_t texture, cop_pixel_rect area, int32_t border,
                       const cop_color *pixels, copy_row_fn *copy_row) {
    cop_color *to = cop_resources_write_texture(&images->resources, texture, area);
    if (!to) {
        return false;
    }
    int32_t width = area.width - 2 * border;
    int32_t height = area.height - 2 * border;
    for (int32_t y = -border; y < height + border; y++) {
        copy_row(to + border, pixels + (size_t)COP_MIN(COP_MAX(y, 0), height - 1) * (size_t)width, width);
        if (border) {
            to[0] = to[1];
            to[area.width - 1] = to[area.width - 2];
        }
        to += area.width;
    }
    return true;
}

static bool place(cop_images *images, cop_image *image, const cop_bitmap *bitmap) {
    bool alone = (image->options & (COP_IMAGE_ALONE | COP_TEXTURE_MIPMAPS)) ||
                 COP_MAX(bitmap->width, bitmap->height) > COP_ATLAS_MAX_IMAGE_SIZE;
    uint32_t options = image->options & ~(uint32_t)COP_IMAGE_ALONE;
    int32_t border = alone ? 0 : 1;
    int32_t width = bitmap->width + 2 * border;
    int32_t height = bitmap->height + 2 * border;
    image->texture = alone ? cop_resources_make_texture(&images->resources, width, height, options)
                           : cop_atlas_claim(&images->atlas, &images->resources, width, height, options, &image->cell);
    if (!image->texture) {
        return false;
    }
    image->x = image->cell.x + border;
    image->y = image->cell.y + border;
    cop_pixel_rect area = {image->cell.x, image->cell.y, width, height};
    bool twin_ready = bitmap->normals
                          ? cop_twin_claim(images, image) &&
                                write_area(images, image->normals, area, border, bitmap->normals, copy_normals_row)
                          : cop_twin_flatten(images, image, area);
    /* The colours go last, for cop_resources_name_last_write. */
    return twin_ready && write_area(images, image->texture, area, border, bitmap->pixels, premultiply_row);
}

cop_image *cop_images_add(cop_images *images, const cop_bitmap *bitmap, uint32_t options) {
    cop_image *image = cop_take(images->core, sizeof *image);
    if (!image) {
        return NULL;
    }
    *image = (cop_image){
        .width = bitmap->width,
        .height = bitmap->height,
        .options = options,
        .size = {(float)bitmap->width, (float)bitmap->height},
        .trim = {0, 0, 1, 1},
        .density = 1,
    };
    images->count++;
    cop_images_recheck(images, image);
    return place(images, image, bitmap) ? image : NULL;
}

cop_image *cop_images_share(cop_images *images, const cop_bitmap *bitmap, uint32_t options) {
    size_t size = (size_t)bitmap->width * (size_t)bitmap->height * sizeof *bitmap->pixels;
    uint64_t hash = cop_hash_bytes((uint64_t)bitmap->width, bitmap->pixels, size);
    hash = bitmap->normals ? cop_hash_bytes(hash, bitmap->normals, size) : hash;
    cop_image *image = cop_hash_table_find(&images->shared, hash);
    while (image && image->options != options) {
        image = cop_hash_table_find_next(&image->link);
    }
    if (image) {
        return image;
    }
    image = cop_images_add(images, bitmap, options);
    if (!image || !cop_hash_table_add(images->core, &images->shared, &image->link, hash)) {
        return NULL;
    }
    image->shared = true;
    return image;
}

cop_image *cop_images_stand_alone(cop_images *images, cop_image *image) {
    if (image->cell.width == 0) {
        return image;
    }
    if (!image->copy) {
        cop_image *copy = cop_images_add_blank(images, image->width, image->height, image->options);
        cop_pixel_rect area = {image->x, image->y, image->width, image->height};
        if (copy && cop_resources_copy_texture(&images->resources, copy->texture, image->texture, area)) {
            cop_image_hold(copy);
            image->copy = copy;
        }
    }
    return image->copy;
}

void cop_image_tell_owner(const cop_image *image) {
    if (image->holders > 1) {
        cop_asset_hold(image->owner);
    } else {
        cop_asset_let_go(image->owner);
    }
}

void cop_image_disown(cop_images *images, cop_image *image) {
    if (!image) {
        return;
    }
    if (image->holders > 1) {
        cop_asset_let_go(image->owner);
    }
    image->owner = NULL;
    image->path = NULL;
    cop_image_let_go(images, image);
}

/* All but what ties an image to its holders. */
static void take_content(cop_image *image, cop_image from) {
    from.holders = image->holders;
    from.options = image->options;
    from.shared = image->shared;
    from.kept = image->kept;
    from.pending = image->pending;
    from.path = image->path;
    from.handle = image->handle;
    from.owner = image->owner;
    from.link = image->link;
    from.next_pending = image->next_pending;
    *image = from;
}

void cop_images_exchange(cop_images *images, cop_image *image, cop_image *fresh) {
    cop_image before = *image;
    take_content(image, *fresh);
    take_content(fresh, before);
    images->exchanges++;
    images->moved(images->moved_user, image, &before);
}

void cop_images_recheck(cop_images *images, cop_image *image) {
    if (!image->pending) {
        image->pending = true;
        image->next_pending = images->pending;
        images->pending = image;
    }
}

static void free_image(cop_images *images, cop_image *image) {
    if (image->shared) {
        cop_hash_table_remove(&images->shared, &image->link);
    }
    cop_image_let_go(images, image->copy);
    cop_twin_release(images, image);
    if (image->cell.width > 0) {
        cop_atlas_release(&images->atlas, &images->resources, image->texture, image->cell);
    } else if (image->texture) {
        cop_resources_delete_texture(&images->resources, image->texture);
    }
    images->count--;
    cop_give_back(images->core, image, sizeof *image);
}

void cop_images_reclaim(cop_images *images) {
    cop_cache_reclaim(images->core);
    while (images->pending) {
        cop_image *image = images->pending;
        images->pending = image->next_pending;
        image->pending = false;
        if (image->holders == 0 && !image->kept) {
            free_image(images, image);
        }
    }
}

static bool add_built_in(cop_images *images, cop_image **image, int32_t size, cop_color *pixels) {
    *image = cop_images_add(images, &(cop_bitmap){size, size, pixels}, images->default_options);
    if (*image) {
        cop_image_hold(*image);
    }
    return *image != NULL;
}

static bool add_built_ins(cop_images *images) {
    cop_color checks[PLACEHOLDER_SIZE * PLACEHOLDER_SIZE];
    for (size_t i = 0; i < COP_COUNT_OF(checks); i++) {
        bool dark = (i % PLACEHOLDER_SIZE / PLACEHOLDER_SQUARE + i / PLACEHOLDER_SIZE / PLACEHOLDER_SQUARE) % 2;
        checks[i] = dark ? (cop_color){96, 0, 96, 255} : (cop_color){255, 0, 255, 255};
    }
    return add_built_in(images, &images->white, 1, &COP_WHITE) &&
           add_built_in(images, &images->placeholder, PLACEHOLDER_SIZE, checks);
}

cop_images *cop_images_create(cop_core *core, const cop_engine_def *def) {
    cop_images *images = cop_allocate(core, sizeof *images);
    if (!images) {
        return NULL;
    }
    *images = (cop_images){
        .core = core,
        .resources.core = core,
        .default_options = def->filter == COP_FILTER_NEAREST ? COP_TEXTURE_NEAREST : 0,
    };
    if (!add_built_ins(images)) {
        cop_images_destroy(images);
        return NULL;
    }
    cop_core_set_module(core, COP_MODULE_IMAGES, images);
    return images;
}

void cop_images_release_handles(cop_images *images) {
    for (uint32_t i = 0; i < images->handles.slots.count; i++) {
        cop_image_let_go(images, images->handles.slots.items[i].object);
    }
    cop_table_free(images->core, &images->handles);
}

void cop_images_destroy(cop_images *images) {
    cop_core *core = images->core;
    cop_images_release_handles(images);
    cop_image_let_go(images, images->white);
    cop_image_let_go(images, images->placeholder);
    for (cop_hash_link *link = cop_hash_table_free(core, &images->shared); link; link = link->next) {
        cop_image *image = (cop_image *)link;
        image->shared = image->kept = false;
        cop_images_recheck(images, image);
    }
    cop_images_reclaim(images);

    cop_atlas_free(core, &images->atlas);
    cop_resources_free(&images->resources);
    cop_free(core, images, sizeof *images);
    cop_core_set_module(core, COP_MODULE_IMAGES, NULL);
}

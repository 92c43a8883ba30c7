/* Puts images on textures, caches them by path, and frees them. */
#include "assets/images.h"

#include <copra/files.h>

#include "assets/asset.h"
#include "assets/files.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "formats/paths.h"

enum { FIRST_BUCKETS = 64, PLACEHOLDER_SIZE = 32, PLACEHOLDER_SQUARE = 8 };

/* The border repeats the edge, so that filtering there never meets a neighbour in the atlas. */
static void copy_premultiplied(cop_color *to, const cop_bitmap *bitmap, int32_t border) {
    for (int32_t y = -border; y < bitmap->height + border; y++) {
        const cop_color *row =
            bitmap->pixels + (size_t)COP_MIN(COP_MAX(y, 0), bitmap->height - 1) * (size_t)bitmap->width;
        for (int32_t x = -border; x < bitmap->width + border; x++) {
            *to++ = cop_color_premultiply(row[COP_MIN(COP_MAX(x, 0), bitmap->width - 1)]);
        }
    }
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
    cop_color *room = cop_resources_write_texture(&images->resources, image->texture, area);
    if (room) {
        copy_premultiplied(room, bitmap, border);
    }
    return room != NULL;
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
    cop_images_doubt(images, image);
    return place(images, image, bitmap) ? image : NULL;
}

static cop_image **bucket_of(const cop_images *images, uint64_t hash) {
    return &images->buckets[hash & (images->bucket_count - 1)];
}

static void link_into_bucket(cop_images *images, cop_image *image) {
    cop_image **bucket = bucket_of(images, image->hash);
    image->next_in_bucket = *bucket;
    *bucket = image;
}

static bool set_bucket_count(cop_images *images, uint32_t count) {
    cop_image **old_buckets = images->buckets;
    uint32_t old_count = images->bucket_count;
    void *buckets = cop_allocate_zeroed(images->core, count * sizeof(cop_image *));
    if (!buckets) {
        return false;
    }
    images->buckets = (cop_image **)buckets;
    images->bucket_count = count;
    for (uint32_t i = 0; i < old_count; i++) {
        while (old_buckets[i]) {
            cop_image *image = old_buckets[i];
            old_buckets[i] = image->next_in_bucket;
            link_into_bucket(images, image);
        }
    }
    cop_free(images->core, (void *)old_buckets, old_count * sizeof(cop_image *));
    return true;
}

static void add_to_cache(cop_images *images, cop_image *image, uint64_t hash) {
    if (images->count > images->bucket_count) {
        set_bucket_count(images, images->bucket_count * 2);
    }
    image->hash = hash;
    link_into_bucket(images, image);
}

cop_image *cop_images_share(cop_images *images, const cop_bitmap *bitmap, uint32_t options) {
    size_t size = (size_t)bitmap->width * (size_t)bitmap->height * sizeof *bitmap->pixels;
    uint64_t hash = cop_hash_bytes((uint64_t)bitmap->width, bitmap->pixels, size);
    for (cop_image *image = *bucket_of(images, hash); image; image = image->next_in_bucket) {
        if (image->hash == hash && image->options == options && image->shared) {
            return image;
        }
    }
    cop_image *image = cop_images_add(images, bitmap, options);
    if (image) {
        image->shared = true;
        add_to_cache(images, image, hash);
    }
    return image;
}

cop_image *cop_images_find(const cop_images *images, const char *path, uint32_t options) {
    uint64_t hash = cop_hash_string(path);
    for (cop_image *image = *bucket_of(images, hash); image; image = image->next_in_bucket) {
        if (image->hash == hash && image->options == options && image->path && strcmp(image->path, path) == 0) {
            return image;
        }
    }
    return NULL;
}

static cop_image *add_from_reading(cop_images *images, uint32_t options, cop_reading *reading,
                                   const cop_bitmap *bitmap) {
    cop_image *image = reading->failed ? NULL : cop_images_add(images, bitmap, options);
    if (!image) {
        cop_reading_fail_memory(reading);
        return NULL;
    }
    image->density = reading->density;
    image->size = (cop_vec2){image->size.x / image->density, image->size.y / image->density};
    return image;
}

cop_image *cop_images_adopt(cop_images *images, const char *path, uint32_t options, cop_reading *reading,
                            const cop_bitmap *bitmap) {
    cop_image *image = add_from_reading(images, options, reading, bitmap);
    char *own_path = image ? cop_take_string(images->core, path) : NULL;
    if (!own_path || !cop_watch_set(images->core, &image->watch, reading)) {
        cop_give_back_string(images->core, own_path);
        cop_reading_fail_memory(reading);
        return NULL;
    }
    image->path = own_path;
    image->watch.image = image;
    cop_watch_begin(images->core, &image->watch);
    add_to_cache(images, image, cop_hash_string(path));
    return image;
}

static cop_reading read_image(cop_core *core, const char *path, cop_bitmap *bitmap) {
    cop_reading reading = cop_reading_begin(core, cop_files_source(core));
    cop_file file;
    if (cop_files_open(core, &reading, path, true, &file)) {
        cop_reading_decode(&reading, &file, bitmap);
    }
    return reading;
}

static cop_image *load_by_tidy_path(cop_images *images, const char *given, uint32_t options, cop_cause *cause) {
    char tidy[COP_PATH_SIZE];
    const char *path = cop_path_copy_tidy(tidy, sizeof tidy, given) ? tidy : given;
    cop_image *image = cop_images_find(images, path, options);
    if (!image) {
        cop_bitmap bitmap = {0};
        cop_reading reading = read_image(images->core, path, &bitmap);
        image = cop_images_adopt(images, path, options, &reading, &bitmap);
        *cause = reading.cause;
        cop_reading_end(&reading);
    }
    return image;
}

cop_image *cop_images_load(cop_images *images, const char *path, uint32_t options, cop_cause *cause) {
    /* Most paths are tidy as they come, and a game may name one for every bullet. */
    cop_image *image = cop_images_find(images, path, options);
    return image ? image : load_by_tidy_path(images, path, options, cause);
}

bool cop_images_reload(cop_images *images, cop_image *image, cop_cause *cause) {
    cop_bitmap bitmap = {0};
    cop_reading reading = read_image(images->core, image->path, &bitmap);
    if (!cop_watch_set(images->core, &image->watch, &reading)) {
        cop_reading_fail_memory(&reading);
    }
    cop_image *fresh = add_from_reading(images, image->options, &reading, &bitmap);
    if (fresh) {
        cop_images_exchange(images, image, fresh);
    }
    *cause = reading.cause;
    cop_reading_end(&reading);
    return fresh != NULL;
}

/* All but what ties an image to its holders and to the cache. */
static void take_content(cop_image *image, cop_image from) {
    from.holders = image->holders;
    from.options = image->options;
    from.shared = image->shared;
    from.kept = image->kept;
    from.doubtful = image->doubtful;
    from.path = image->path;
    from.hash = image->hash;
    from.watch = image->watch;
    from.next_in_bucket = image->next_in_bucket;
    from.next_doubtful = image->next_doubtful;
    *image = from;
}

void cop_images_exchange(cop_images *images, cop_image *image, cop_image *fresh) {
    cop_image before = *image;
    take_content(image, *fresh);
    take_content(fresh, before);
    images->moved(images->moved_user, image, &before);
}

void cop_images_doubt(cop_images *images, cop_image *image) {
    if (!image->doubtful) {
        image->doubtful = true;
        image->next_doubtful = images->doubtful;
        images->doubtful = image;
    }
}

static void free_image(cop_images *images, cop_image *image) {
    if (image->path) {
        cop_watch_end(images->core, &image->watch);
    }
    if (image->path || image->shared) {
        cop_image **link = bucket_of(images, image->hash);
        while (*link != image) {
            link = &(*link)->next_in_bucket;
        }
        *link = image->next_in_bucket;
        cop_give_back_string(images->core, image->path);
    }
    if (image->cell.width > 0) {
        cop_atlas_release(&images->atlas, &images->resources, image->texture, image->cell);
    } else if (image->texture) {
        cop_resources_delete_texture(&images->resources, image->texture);
    }
    images->count--;
    cop_give_back(images->core, image, sizeof *image);
}

void cop_images_reclaim(cop_images *images) {
    while (images->doubtful) {
        cop_image *image = images->doubtful;
        images->doubtful = image->next_doubtful;
        image->doubtful = false;
        if (image->holders == 0 && !image->kept) {
            free_image(images, image);
        }
    }
}

static void purge(cop_images *images) {
    for (uint32_t i = 0; i < images->bucket_count; i++) {
        for (cop_image *image = images->buckets[i]; image; image = image->next_in_bucket) {
            if (image->holders == 0) {
                image->kept = false;
                cop_images_doubt(images, image);
            }
        }
    }
}

void cop_cache_purge(cop_engine engine) {
    cop_images *images = cop_module_find(engine, COP_MODULE_IMAGES, __func__);
    if (images) {
        cop_assets_purge(images->core);
        purge(images);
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
    if (!set_bucket_count(images, FIRST_BUCKETS) || !add_built_ins(images)) {
        cop_images_destroy(images);
        return NULL;
    }
    cop_core_set_module(core, COP_MODULE_IMAGES, images);
    return images;
}

void cop_images_destroy(cop_images *images) {
    cop_core *core = images->core;
    for (uint32_t i = 0; i < images->handles.slots.count; i++) {
        cop_image_let_go(images, images->handles.slots.items[i].object);
    }
    cop_image_let_go(images, images->white);
    cop_image_let_go(images, images->placeholder);
    purge(images);
    cop_images_reclaim(images);

    cop_table_free(core, &images->handles);
    cop_atlas_free(core, &images->atlas);
    cop_resources_free(&images->resources);
    cop_free(core, (void *)images->buckets, images->bucket_count * sizeof(cop_image *));
    cop_free(core, images, sizeof *images);
    cop_core_set_module(core, COP_MODULE_IMAGES, NULL);
}

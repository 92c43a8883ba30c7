/* The image kind of asset: one file, and the image that it gives. */
#include "assets/cache.h"

typedef struct image_file {
    cop_bitmap bitmap; /* The reading's. */
    cop_image *image;
} image_file;

static bool read_image(cop_reading *reading, const cop_file *file, void *data) {
    return cop_reading_decode(reading, file, &((image_file *)data)->bitmap);
}

static bool install(cop_content *content, cop_reading *reading) {
    image_file *file = content->data;
    cop_images *images = cop_images_of(content->core);
    cop_image *image = cop_images_add(images, &file->bitmap, content->asset->options ^ images->default_options);
    if (!image) {
        return cop_reading_fail_memory(reading);
    }
    image->density = reading->density;
    image->size = (cop_vec2){image->size.x / image->density, image->size.y / image->density};
    image->path = content->asset->path;
    file->image = image;
    cop_image_hold(image);
    cop_content_own_image(content, image);
    return true;
}

static void free_image(const cop_core *core, void *data) {
    cop_image_disown(cop_images_of(core), ((image_file *)data)->image);
}

/* The image that nodes hold gets the new pixels, and moves to the new content. */
static void reloaded(cop_asset *asset, const cop_content *old) {
    image_file *now = asset->content->data;
    image_file *before = old->data;
    cop_image *held = before->image;
    cop_images_exchange(cop_images_of(old->core), held, now->image);
    before->image = now->image;
    now->image = held;
}

/* Only the pixels are kept, and they are counted with the image. */
static uint64_t weigh(const void *data) {
    (void)data;
    return 0;
}

const cop_asset_kind cop_image_kind = {
    .noun = "image",
    .size = sizeof(image_file),
    .has_variants = true,
    .read = read_image,
    .install = install,
    .free = free_image,
    .reloaded = reloaded,
    .weigh = weigh,
};

cop_image *cop_images_load(cop_images *images, const char *path, uint32_t options, bool keep, cop_cause *cause) {
    /* A key's options are those that differ from the engine's own. */
    cop_asset_key key = {&cop_image_kind, path, options ^ images->default_options};
    cop_asset *asset = cop_asset_load(images->core, key, cause);
    if (!asset) {
        return NULL;
    }
    asset->kept |= keep;
    return ((image_file *)asset->content->data)->image;
}

const char *cop_images_path_of(const cop_images *images, uint32_t texture) {
    const cop_cache *cache = cop_cache_of(images->core);
    for (const cop_watch *watch = cache ? cache->watches.first : NULL; watch; watch = watch->next) {
        const cop_asset *asset = watch->asset;
        if (asset->kind == &cop_image_kind && ((image_file *)asset->content->data)->image->texture == texture) {
            return asset->path;
        }
    }
    return NULL;
}

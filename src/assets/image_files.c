/* The image kind of asset: one file, and the image that it gives. */
#include "assets/cache.h"
#include "assets/files.h"
#include "assets/sheet.h"
#include "formats/paths.h"

typedef struct image_file {
    cop_bitmap bitmap; /* The reading's. */
    cop_image *image;
} image_file;

/* With no file, it leaves the bitmap empty, for a stand-in. */
static bool read_image(cop_reading *reading, const cop_file *file, void *data) {
    return !file || cop_reading_decode(reading, file, &((image_file *)data)->bitmap);
}

static cop_image *copy_placeholder(cop_images *images) {
    const cop_image *from = images->placeholder;
    cop_image *copy = cop_images_add_blank(images, from->width, from->height, from->options);
    cop_pixel_rect area = {from->x, from->y, from->width, from->height};
    return copy && cop_resources_copy_texture(&images->resources, copy->texture, from->texture, area) ? copy : NULL;
}

static bool install(cop_content *content, cop_reading *reading) {
    image_file *file = content->data;
    cop_images *images = cop_images_of(content->core);
    uint32_t options = content->asset->options ^ images->default_options;
    cop_image *image = file->bitmap.pixels ? cop_images_add(images, &file->bitmap, options) : copy_placeholder(images);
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

/* A kind of its own, so that a load of the path does not find it, and goes on failing. */
static const cop_asset_kind stand_in_kind = {
    "image", sizeof(image_file), true, read_image, install, free_image, reloaded, .weigh = weigh,
};

/* The file is tried again, so that the watch starts from the very version that failed. */
static cop_asset *make_stand_in(cop_core *core, const char *path) {
    cop_reading reading = cop_reading_begin(core, cop_files_source(core));
    cop_file file;
    bool opened = cop_files_open(core, &reading, path, true, &file);
    cop_content *content = opened ? cop_content_read(core, &stand_in_kind, &reading, &file) : NULL;
    if (reading.failed) {
        reading.failed = false;
        reading.density = 1;
        content = cop_content_read(core, &stand_in_kind, &reading, NULL);
    }
    cop_asset *asset = cop_asset_adopt(content, &reading, path, NULL);
    cop_reading_end(&reading);
    return asset;
}

cop_image *cop_frame_placeholder(cop_images *images, const cop_frame *frame) {
    char path[COP_PATH_SIZE];
    bool whole_file = frame->image && !frame->texture.id && !frame->sheet_file && !frame->sheet.id && !frame->frame &&
                      frame->source.width == 0 && frame->source.height == 0;
    if (!images->core->def.hot_reload || !whole_file || !cop_path_copy_tidy(path, sizeof path, frame->image)) {
        return images->placeholder;
    }
    cop_asset *asset = cop_cache_find(images->core, (cop_asset_key){&stand_in_kind, path});
    asset = asset ? asset : make_stand_in(images->core, path);
    return asset ? ((image_file *)asset->content->data)->image : images->placeholder;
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

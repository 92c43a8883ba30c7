/* Texture handles: the game's counts on images. */
#include "assets/images.h"

static cop_image *image_of(cop_texture texture) {
    const cop_images *images = cop_module_of(texture.id, COP_MODULE_IMAGES);
    return images ? cop_table_get(&images->handles, texture.id) : NULL;
}

cop_texture cop_images_make_handle(cop_images *images, cop_image *image) {
    cop_texture texture = {cop_table_add(images->core, &images->handles, image)};
    if (texture.id) {
        cop_image_hold(image);
        image->handle = cop_texture_is_alive(image->handle) ? image->handle : texture;
    }
    return texture;
}

cop_image *cop_images_resolve(cop_images *images, const char *path, cop_texture texture, const char *call) {
    if ((path != NULL) == (texture.id != 0)) {
        cop_error(images->core, call, "give %s `image` %s `texture`", path ? "only one of" : "an",
                  path ? "and" : "or a");
        return NULL;
    }
    if (path) {
        cop_cause cause;
        cop_image *image = cop_images_load(images, path, images->default_options, true, &cause);
        if (!image) {
            cop_error(images->core, call, "%s", cause.text);
        }
        return image;
    }
    if (cop_core_of(texture.id) != images->core) {
        cop_error(images->core, call, "the texture belongs to another engine");
        return NULL;
    }
    cop_image *image = cop_table_get(&images->handles, texture.id);
    if (!image) {
        cop_error_stale(texture.id, call, "texture");
    }
    return image;
}

static cop_image *make_image(cop_images *images, const cop_texture_def *def, cop_cause *cause) {
    if (!def || (def->image != NULL) == (def->pixels != NULL)) {
        cop_cause_set(cause, "give either a path or pixels");
        return NULL;
    }
    if (def->image && def->normals) {
        cop_cause_set(cause, "`normals` go with `pixels`; for an image's file, set the engine's `normal_map_suffix`");
        return NULL;
    }
    uint32_t options = def->filter == COP_FILTER_NEAREST ? COP_TEXTURE_NEAREST : 0;
    options = def->filter == COP_FILTER_DEFAULT ? images->default_options : options;
    options |= def->no_atlas ? COP_IMAGE_ALONE : 0;
    options |= def->repeat ? COP_TEXTURE_REPEAT | COP_IMAGE_ALONE : 0;
    options |= def->mipmaps ? COP_TEXTURE_MIPMAPS : 0;
    if (def->image) {
        return cop_images_load(images, def->image, options, false, cause);
    }
    if (!cop_bitmap_check_size(def->width, def->height, cause)) {
        return NULL;
    }
    cop_cause_set(cause, "out of memory");
    cop_bitmap bitmap = {def->width, def->height, (cop_color *)def->pixels, (cop_color *)def->normals};
    return cop_images_add(images, &bitmap, options);
}

static cop_texture create(cop_engine engine, const cop_texture_def *def, const char *call) {
    cop_images *images = cop_module_find(engine, COP_MODULE_IMAGES, call);
    cop_texture texture = {0};
    if (!images) {
        return texture;
    }
    cop_cause cause;
    cop_image *image = make_image(images, def, &cause);
    if (image) {
        texture = cop_images_make_handle(images, image);
    }
    if (!texture.id) {
        cop_error(images->core, call, "%s", image ? "out of memory" : cause.text);
    }
    return texture;
}

cop_texture cop_texture_create(cop_engine engine, const cop_texture_def *def) {
    return create(engine, def, __func__);
}

cop_texture cop_texture_load(cop_engine engine, const char *path) {
    return create(engine, &(cop_texture_def){.image = path}, __func__);
}

void cop_texture_release(cop_texture texture) {
    cop_image *image = image_of(texture);
    if (image) {
        cop_images *images = cop_module_of(texture.id, COP_MODULE_IMAGES);
        cop_table_remove(images->core, &images->handles, texture.id, "has been released");
        cop_image_let_go(images, image);
    }
}

bool cop_texture_is_alive(cop_texture texture) {
    return image_of(texture) != NULL;
}

cop_vec2 cop_texture_size(cop_texture texture) {
    const cop_image *image = image_of(texture);
    if (!image) {
        cop_error_stale(texture.id, __func__, "texture");
        return (cop_vec2){0, 0};
    }
    return image->size;
}

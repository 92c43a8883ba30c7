/* Images: counted pixels on some GL texture. Texture handles, nodes and clips each hold a count. */
#ifndef COP_ASSETS_IMAGES_H
#define COP_ASSETS_IMAGES_H

#include <copra/particles.h>
#include <copra/texture.h>

#include "assets/atlas.h"
#include "base/hash_table.h"
#include "base/table.h"
#include "formats/reading.h"

/* Beside the COP_TEXTURE_ options. */
enum { COP_IMAGE_ALONE = 1 << 8 };

typedef struct cop_asset cop_asset;

typedef struct cop_image {
    cop_hash_link link;
    uint32_t holders;
    uint32_t texture;
    uint32_t normals; /* If it has a normal map, the twin of its texture, which has that in the same place. Else 0. */
    int32_t x, y, width, height; /* On the texture. */
    cop_pixel_rect cell;         /* In the atlas, or all zero. */
    uint32_t options;
    cop_vec2 size;  /* In units: that of a sprite which shows all of it, trimmed margins included. */
    cop_rect trim;  /* Where its pixels lie in that size, as fractions of it. */
    float density;  /* Pixels a unit. */
    cop_vec2 pivot; /* The anchor that a sheet gives it, if `has_pivot`. */
    bool has_pivot;
    float insets[4];        /* A nine-slice's left, top, right and bottom, in units of its size, or zeros. */
    bool shared;            /* It can be found by the hash of its pixels. */
    bool kept;              /* A shared one of the engine's own, which stays even with no holder. */
    bool pending;           /* It is on the list for the end of the frame. */
    cop_asset *owner;       /* If it has one, that is its first holder, and any others hold the owner too. */
    const char *path;       /* If it is all of a file. It is the owner's. */
    struct cop_image *copy; /* See cop_images_stand_alone. It is held. */
    /* One of its handles, which may be stale. Sprites have no room for their own, so it is the last that one was given.
     */
    cop_texture handle;
    struct cop_image *next_pending;
} cop_image;

typedef struct cop_images {
    cop_core *core;
    cop_resources resources;
    cop_atlas atlas;
    cop_table handles;
    uint32_t default_options;
    cop_hash_table shared;
    uint32_t count;
    uint32_t normal_maps; /* How many textures have a twin for normals. */
    uint32_t exchanges;   /* Goes up with each cop_images_exchange. */
    cop_image *pending;
    cop_image *white, *placeholder;
    cop_image
        *particle_pictures[COP_PARTICLE_PICTURE_BUBBLE + 1]; /* Each is null until it is first used, and then kept. */
    /* Told when an image's pixels have moved, with the image as it was. */
    void (*moved)(void *user, cop_image *image, const cop_image *before);
    void *moved_user;
} cop_images;

static inline cop_images *cop_images_of(const cop_core *core) {
    return cop_module_of(core->engine.id, COP_MODULE_IMAGES);
}

cop_images *cop_images_create(cop_core *core, const cop_engine_def *def);
/* Every other holder has let go. */
void cop_images_destroy(cop_images *images);
/* Frees the assets and the images that are no longer wanted. Only once the draw list is closed, as it may show them. */
void cop_images_reclaim(cop_images *images);

/* These three give an image with no holder yet, which lives until the next reclaim, or null. */
cop_image *cop_images_add(cop_images *images, const cop_bitmap *bitmap, uint32_t options);
cop_image *cop_images_share(cop_images *images, const cop_bitmap *bitmap, uint32_t options);
/* With `keep`, it stays cached when nothing holds it. */
cop_image *cop_images_load(cop_images *images, const char *path, uint32_t options, bool keep, cop_cause *cause);
/* The path of an image that lies on that texture, or null. It looks at every asset. */
const char *cop_images_path_of(const cop_images *images, uint32_t texture);
/* Exchanges the pixels and the geometry of two images, so that all who hold `image` show what `fresh` was. Nothing may
 * show `fresh` yet. */
void cop_images_exchange(cop_images *images, cop_image *image, cop_image *fresh);
/* The same, transparent, on a texture of its own. In blank.c. */
cop_image *cop_images_add_blank(cop_images *images, int32_t width, int32_t height, uint32_t options);
/* The image itself if it has a texture of its own, and otherwise a copy that does. Null if memory ran out. */
cop_image *cop_images_stand_alone(cop_images *images, cop_image *image);
/* Has the next reclaim look at the image. */
void cop_images_recheck(cop_images *images, cop_image *image);

/* The image that a def names by `path` or by `texture`. Reports an error for `call` if there is none. */
cop_image *cop_images_resolve(cop_images *images, const char *path, cop_texture texture, const char *call);
/* Null if memory ran out. */
cop_texture cop_images_make_handle(cop_images *images, cop_image *image);
/* At the engine's end. */
void cop_images_release_handles(cop_images *images);

/* The anchor of a node that shows the image, unless the game chose one. */
static inline cop_vec2 cop_image_anchor(const cop_image *image) {
    return image->has_pivot ? image->pivot : (cop_vec2){0.5f, 0.5f};
}

/* For the two functions below: an image with an owner has got its second holder, or has lost it. */
void cop_image_tell_owner(const cop_image *image);

static inline void cop_image_hold(cop_image *image) {
    if (++image->holders == 2 && image->owner) {
        cop_image_tell_owner(image);
    }
}

static inline void cop_image_let_go(cop_images *images, cop_image *image) {
    if (!image || --image->holders > 1) {
        return;
    }
    if (image->holders == 0) {
        cop_images_recheck(images, image);
    } else if (image->owner) {
        cop_image_tell_owner(image);
    }
}

/* How its owner lets go of an image, which may be null. */
void cop_image_disown(cop_images *images, cop_image *image);

#endif

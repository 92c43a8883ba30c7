/* Images: counted pixels on some GL texture. Texture handles, nodes and clips each hold a count. */
#ifndef COP_ASSETS_IMAGES_H
#define COP_ASSETS_IMAGES_H

#include <copra/texture.h>

#include "assets/atlas.h"
#include "assets/watch.h"
#include "base/table.h"
#include "formats/reading.h"

/* Beside the COP_TEXTURE_ options. */
enum { COP_IMAGE_ALONE = 1 << 8 };

typedef struct cop_image {
    uint32_t holders;
    uint32_t texture;
    int32_t x, y, width, height; /* On the texture. */
    cop_pixel_rect cell;         /* In the atlas, or all zero. */
    uint32_t options;
    cop_vec2 size;  /* In units: that of a sprite which shows all of it, trimmed margins included. */
    cop_rect trim;  /* Where its pixels lie in that size, as fractions of it. */
    float density;  /* Pixels a unit. */
    cop_vec2 pivot; /* The anchor that a sheet gives it, if `has_pivot`. */
    bool has_pivot;
    float insets[4]; /* A nine-slice's left, top, right and bottom, in units of its size, or zeros. */
    bool shared;     /* It is in the cache by the hash of its pixels. */
    bool kept;       /* Cached even with no holder, until a purge. */
    bool doubtful;   /* It is on the list for the end of the frame. */
    char *path;      /* Null unless it is in the cache. */
    uint64_t hash;
    cop_watch watch; /* If it has a path. */
    struct cop_image *next_in_bucket, *next_doubtful;
} cop_image;

typedef struct cop_images {
    cop_core *core;
    cop_resources resources;
    cop_atlas atlas;
    cop_table handles;
    uint32_t default_options;
    cop_image **buckets;
    uint32_t bucket_count, count;
    cop_image *doubtful;
    cop_watches watches; /* Those of assets too, as the images outlast every service. */
    cop_image *white, *placeholder;
    /* Told when an image's pixels have moved, with the image as it was. */
    void (*moved)(void *user, cop_image *image, const cop_image *before);
    void *moved_user;
} cop_images;

cop_images *cop_images_create(cop_core *core, const cop_engine_def *def);
/* Every other holder has let go. */
void cop_images_destroy(cop_images *images);
/* Frees the images that have lost their last holder. Only once the draw list is closed, as it may show them. */
void cop_images_reclaim(cop_images *images);

/* These three give an image with no holder yet, which lives until the next reclaim, or null. */
cop_image *cop_images_add(cop_images *images, const cop_bitmap *bitmap, uint32_t options);
cop_image *cop_images_share(cop_images *images, const cop_bitmap *bitmap, uint32_t options);
cop_image *cop_images_load(cop_images *images, const char *path, uint32_t options, cop_cause *cause);
/* The two halves of a load, for one in the background. `path` is tidy. The first gives null if it is not cached, and
 * the second once it has failed the reading. */
cop_image *cop_images_find(const cop_images *images, const char *path, uint32_t options);
cop_image *cop_images_adopt(cop_images *images, const char *path, uint32_t options, cop_reading *reading,
                            const cop_bitmap *bitmap);
/* For an image that has a path. If this fails it stays as it was. */
bool cop_images_reload(cop_images *images, cop_image *image, cop_cause *cause);
/* Exchanges the pixels and the geometry of two images, so that all who hold `image` show what `fresh` was. Nothing may
 * show `fresh` yet. */
void cop_images_exchange(cop_images *images, cop_image *image, cop_image *fresh);
/* The same, transparent, on a texture of its own. In blank.c. */
cop_image *cop_images_add_blank(cop_images *images, int32_t width, int32_t height, uint32_t options);
/* Has the next reclaim look at the image. */
void cop_images_doubt(cop_images *images, cop_image *image);

/* The image that a def names by `path` or by `texture`. Reports an error for `call` if there is none. */
cop_image *cop_images_resolve(cop_images *images, const char *path, cop_texture texture, const char *call);
/* Null if memory ran out. */
cop_texture cop_images_make_handle(cop_images *images, cop_image *image);

/* The anchor of a node that shows the image, unless the game chose one. */
static inline cop_vec2 cop_image_anchor(const cop_image *image) {
    return image->has_pivot ? image->pivot : (cop_vec2){0.5f, 0.5f};
}

static inline void cop_image_hold(cop_image *image) {
    image->holders++;
}

static inline void cop_image_let_go(cop_images *images, cop_image *image) {
    if (image && --image->holders == 0) {
        cop_images_doubt(images, image);
    }
}

#endif

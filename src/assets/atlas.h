/* The automatic atlas: finds room for small images on shared textures. */
#ifndef COP_ASSETS_ATLAS_H
#define COP_ASSETS_ATLAS_H

#include "assets/resources.h"

/* A page is the largest texture that every OpenGL ES 3.0 driver has. */
enum { COP_ATLAS_PAGE_SIZE = 2048, COP_ATLAS_MAX_IMAGE_SIZE = 512 };

/* The texture that holds the normal maps of a page's images. It grows with the page, and twins.c does the rest. */
typedef struct cop_atlas_twin {
    uint32_t texture;   /* 0 if there is none. */
    uint32_t users;     /* Images. */
    bool has_leftovers; /* Some image has gone, and its normals are still there. */
} cop_atlas_twin;

typedef struct cop_atlas_page {
    uint32_t texture, options;
    int32_t height;                 /* It starts low and doubles. */
    int32_t filled;                 /* How far down the shelves reach. */
    uint32_t cells;                 /* In use. */
    COP_ARRAY(cop_pixel_rect) gaps; /* The free stretches of the shelves. */
    cop_atlas_twin twin;
} cop_atlas_page;

typedef COP_ARRAY(cop_atlas_page) cop_atlas;

/* Finds a cell of at least that size on a page with those texture options. Returns the page's texture, or 0. */
uint32_t cop_atlas_claim(cop_atlas *atlas, cop_resources *resources, int32_t width, int32_t height, uint32_t options,
                         cop_pixel_rect *cell);
/* Null if that texture is no page. */
cop_atlas_page *cop_atlas_find_page(const cop_atlas *atlas, uint32_t texture);
void cop_atlas_release(cop_atlas *atlas, cop_resources *resources, uint32_t texture, cop_pixel_rect cell);
void cop_atlas_free(const cop_core *core, cop_atlas *atlas);

#endif

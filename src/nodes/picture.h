/* A picture: a part of an image. */
#ifndef COP_NODES_PICTURE_H
#define COP_NODES_PICTURE_H

#include "assets/images.h"

typedef struct cop_picture {
    cop_image *image;
    cop_pixel_rect source;
} cop_picture;

static inline cop_picture cop_picture_whole(cop_image *image) {
    return (cop_picture){image, {0, 0, image->width, image->height}};
}

static inline bool cop_picture_is_part(const cop_picture *picture) {
    return picture->source.width < picture->image->width || picture->source.height < picture->image->height;
}

static inline cop_vec2 cop_picture_size(const cop_picture *picture) {
    return (cop_vec2){(float)picture->source.width, (float)picture->source.height};
}

static inline void cop_picture_set_texels(const cop_picture *picture, bool flip_x, bool flip_y, cop_look *look) {
    int32_t left = picture->image->x + picture->source.x;
    int32_t top = picture->image->y + picture->source.y;
    int32_t right = left + picture->source.width;
    int32_t bottom = top + picture->source.height;
    look->left = (uint16_t)(flip_x ? right : left);
    look->right = (uint16_t)(flip_x ? left : right);
    look->top = (uint16_t)(flip_y ? bottom : top);
    look->bottom = (uint16_t)(flip_y ? top : bottom);
}

/* An all-zero `source` is the whole image. Reports an error for `call` if it does not lie inside the image. */
bool cop_picture_cut(cop_core *core, cop_image *image, cop_rect source, const char *call, cop_picture *picture);

#endif

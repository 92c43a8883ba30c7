/* A picture: a part of an image. */
#ifndef COP_NODES_PICTURE_H
#define COP_NODES_PICTURE_H

#include "assets/sheet.h"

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

/* In units. */
static inline cop_vec2 cop_picture_size(const cop_picture *picture) {
    float density = picture->image->density;
    return cop_picture_is_part(picture)
               ? (cop_vec2){(float)picture->source.width / density, (float)picture->source.height / density}
               : picture->image->size;
}

/* Moves a box that was placed by a def's anchor, if that is the default, so that the pivot is at the origin. */
static inline cop_rect cop_picture_place(const cop_picture *picture, cop_anchor anchor, cop_rect box) {
    cop_vec2 pivot = picture->image->pivot;
    return anchor == COP_ANCHOR_DEFAULT && picture->image->has_pivot
               ? (cop_rect){-pivot.x * box.width, -pivot.y * box.height, box.width, box.height}
               : box;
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

/* `source` is in units, and all zero for the whole image. Returns false if that part cannot be shown. */
bool cop_picture_fit(cop_image *image, cop_rect source, cop_picture *picture);
/* The same, with an error for `call`. */
bool cop_picture_cut(cop_core *core, cop_image *image, cop_rect source, const char *call, cop_picture *picture);
/* The picture that a frame names, or after an error for `call`, the placeholder. `found` says where it came from. */
cop_picture cop_picture_or_placeholder(cop_images *images, const cop_frame *frame, const char *call,
                                       cop_found_frame *found);

/* How the game named a picture, so that it can be told again. It holds nothing. */
typedef struct cop_naming {
    cop_texture texture;
    cop_sheet sheet;
    int32_t index; /* Of the sheet's frame. */
} cop_naming;

static inline cop_naming cop_naming_of(const cop_frame *frame, const cop_found_frame *found) {
    return (cop_naming){frame->texture, frame->sheet, found->index};
}

/* A frame that shows that part of the image again, named in the same way if it can be. All zero for a null image. */
cop_frame cop_picture_frame(const cop_image *image, cop_rect source, cop_naming naming);

/* The fields of a def that name its picture, as a cop_frame. */
#define COP_FRAME_OF(def) \
    ((cop_frame){(def)->image, (def)->texture, (def)->source, 0, (def)->sheet_file, (def)->sheet, (def)->frame})

#endif

/* Images that start with no pixels of their own: render targets, and copies. */
#include "assets/images.h"

cop_image *cop_images_add_blank(cop_images *images, int32_t width, int32_t height, uint32_t options) {
    cop_image *image = cop_take(images->core, sizeof *image);
    if (!image) {
        return NULL;
    }
    *image = (cop_image){
        .texture = cop_resources_make_texture(&images->resources, width, height, options & ~(uint32_t)COP_IMAGE_ALONE),
        .width = width,
        .height = height,
        .options = options | COP_IMAGE_ALONE,
        .size = {(float)width, (float)height},
        .trim = {0, 0, 1, 1},
        .density = 1,
    };
    images->count++;
    cop_images_recheck(images, image);
    return image->texture ? image : NULL;
}

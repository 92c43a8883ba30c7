/* Checks the part of an image that a def asks for. */
#include "nodes/picture.h"

#include <math.h>

bool cop_picture_cut(cop_core *core, cop_image *image, cop_rect source, const char *call, cop_picture *picture) {
    *picture = cop_picture_whole(image);
    if (source.x == 0 && source.y == 0 && source.width == 0 && source.height == 0) {
        return true;
    }
    cop_rect whole = {roundf(source.x), roundf(source.y), roundf(source.width), roundf(source.height)};
    if (!(whole.x >= 0 && whole.y >= 0 && whole.width >= 1 && whole.height >= 1 &&
          whole.x + whole.width <= (float)image->width && whole.y + whole.height <= (float)image->height)) {
        return cop_error(core, call, "the source (%g, %g, %g by %g) does not lie inside %s, which is %d by %d",
                         (double)source.x, (double)source.y, (double)source.width, (double)source.height,
                         image->path ? image->path : "the texture", (int)image->width, (int)image->height);
    }
    picture->source = (cop_pixel_rect){(int32_t)whole.x, (int32_t)whole.y, (int32_t)whole.width, (int32_t)whole.height};
    return true;
}

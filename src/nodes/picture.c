/* Checks the part of an image that a def asks for. */
#include "nodes/picture.h"

#include <math.h>

static bool is_trimmed(const cop_image *image) {
    return image->trim.width != 1 || image->trim.height != 1;
}

bool cop_picture_fit(cop_image *image, cop_rect source, cop_picture *picture) {
    *picture = cop_picture_whole(image);
    bool zero = source.width == 0 && source.height == 0;
    if (source.x == 0 && source.y == 0 && (zero || (source.width == image->size.x && source.height == image->size.y))) {
        return true;
    }
    float density = image->density;
    cop_rect whole = {roundf(source.x * density), roundf(source.y * density), roundf(source.width * density),
                      roundf(source.height * density)};
    if (is_trimmed(image) ||
        !(whole.x >= 0 && whole.y >= 0 && whole.width >= 1 && whole.height >= 1 &&
          whole.x + whole.width <= (float)image->width && whole.y + whole.height <= (float)image->height)) {
        return false;
    }
    picture->source = (cop_pixel_rect){(int32_t)whole.x, (int32_t)whole.y, (int32_t)whole.width, (int32_t)whole.height};
    return true;
}

bool cop_picture_cut(cop_core *core, cop_image *image, cop_rect source, const char *call, cop_picture *picture) {
    if (cop_picture_fit(image, source, picture)) {
        return true;
    }
    if (is_trimmed(image)) {
        return cop_error(core, call, "a part of a trimmed frame cannot be shown; pack that frame with no trimming");
    }
    return cop_error(core, call, "the source (%g, %g, %g by %g) does not lie inside %s, which is %g by %g",
                     (double)source.x, (double)source.y, (double)source.width, (double)source.height,
                     image->path ? image->path : "the texture", (double)image->size.x, (double)image->size.y);
}

cop_picture cop_picture_or_placeholder(cop_images *images, const cop_frame *frame, const char *call,
                                       cop_found_frame *found) {
    cop_picture picture;
    *found = cop_frame_resolve(images, frame, NULL, call);
    if (!found->image || !cop_picture_cut(images->core, found->image, frame->source, call, &picture)) {
        picture = cop_picture_whole(found->image ? images->placeholder : cop_frame_placeholder(images, frame));
    }
    return picture;
}

cop_frame cop_picture_frame(const cop_image *image, cop_rect source, cop_naming naming) {
    if (!image) {
        return (cop_frame){0};
    }
    cop_frame frame = {.source = source};
    const cop_asset *owner = image->owner;
    /* What was loaded with options is another picture than the one that its path names. */
    const char *path = owner && owner->shared && owner->options == 0 ? owner->path : NULL;
    bool in_sheet = owner && owner->kind == &cop_sheet_kind;
    if (cop_texture_is_alive(naming.texture)) {
        frame.texture = naming.texture;
    } else if (in_sheet && (path || naming.sheet.id)) {
        bool by_handle = !path || cop_asset_locate(naming.sheet.id, &cop_sheet_kind) == owner;
        frame.sheet = by_handle ? naming.sheet : (cop_sheet){0};
        frame.sheet_file = by_handle ? NULL : path;
        frame.frame = cop_sheet_name_of(owner, image, naming.index);
    } else if (path) {
        frame.image = path;
    } else {
        frame.texture = naming.texture.id ? naming.texture : image->handle;
    }
    return frame;
}

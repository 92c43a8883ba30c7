/* Draws a part of an image so that it fills a box: stretched, or repeated between its borders. */
#include "formats/map/loose.h"
#include "nodes/map/painter.h"

/* Along each axis. More are needed only when each is a few pixels on the screen. */
enum { MAX_COPIES = 256 };

/* Along one axis: a stretch of the painter's space, in the image's pixels, and the texel that it starts with. */
typedef struct span {
    float from, to;
    int32_t texel;
} span;

typedef struct axis {
    double start, length;      /* Of the box, as in a span. */
    double near, far, shift;   /* As in cop_map_fill. */
    double texel, texel_count; /* Of the source. */
    double view_start, view_length;
} axis;

/* The borders, and the copies between them that are in view. Returns how many. */
static int cut(axis along, span spans[MAX_COPIES + 2]) {
    double near = fmin(along.near, floor(along.length / 2));
    double far = fmin(along.far, along.length - near);
    double from = along.start + near;
    double to = along.start + along.length - far;
    double step = along.texel_count - along.near - along.far;
    int count = 0;
    if (near > 0) {
        spans[count++] = (span){(float)along.start, (float)from, (int32_t)along.texel};
    }
    if (far > 0) {
        spans[count++] = (span){(float)to, (float)(to + far), (int32_t)(along.texel + along.texel_count - far)};
    }
    double first = from - along.shift;
    first += fmax(floor((along.view_start - first) / step), 0) * step;
    for (int i = 0; i < MAX_COPIES && first + i * step < fmin(to, along.view_start + along.view_length); i++) {
        double at = first + i * step;
        double start = fmax(at, from);
        spans[count++] =
            (span){(float)start, (float)fmin(at + step, to), (int32_t)(along.texel + along.near + start - at)};
    }
    return count;
}

static cop_texels part_of(const cop_map_image *image, int32_t x, int32_t y, float width, float height) {
    cop_texels texels = image->texels;
    texels.needs = COP_NEEDS_CLAMP;
    texels.left = (uint16_t)(texels.left + x);
    texels.top = (uint16_t)(texels.top + y);
    texels.right = (uint16_t)(texels.left + (int32_t)roundf(width));
    texels.bottom = (uint16_t)(texels.top + (int32_t)roundf(height));
    return texels;
}

static cop_rect in_pixels(cop_rect units, float density) {
    return (cop_rect){units.x * density, units.y * density, units.width * density, units.height * density};
}

static void paint_copies(cop_painter *painter, const cop_map_image *image, const cop_map_fill *fill, cop_vec2 corner,
                         float density) {
    span across[MAX_COPIES + 2];
    span down[MAX_COPIES + 2];
    cop_rect view = in_pixels(painter->view, density);
    cop_rect box = in_pixels((cop_rect){corner.x, corner.y, fill->box.width, fill->box.height}, density);
    int columns = cut((axis){(double)box.x, (double)box.width, (double)fill->near_borders.x,
                             (double)fill->far_borders.x, (double)fill->shift.x, (double)fill->source.x,
                             (double)fill->source.width, (double)view.x, (double)view.width},
                      across);
    int rows = cut((axis){(double)box.y, (double)box.height, (double)fill->near_borders.y, (double)fill->far_borders.y,
                          (double)fill->shift.y, (double)fill->source.y, (double)fill->source.height, (double)view.y,
                          (double)view.height},
                   down);
    for (const span *y = down; y < down + rows; y++) {
        for (const span *x = across; x < across + columns; x++) {
            cop_texels texels = part_of(image, x->texel, y->texel, x->to - x->from, y->to - y->from);
            cop_paint_tile(painter, (cop_vec2){x->from / density, y->from / density},
                           (cop_vec2){x->to / density, y->to / density}, &texels, 0);
        }
    }
}

void cop_paint_fill(cop_painter *painter, const cop_map_image *image, const cop_map_fill *fill, float density) {
    cop_vec2 from = {(float)((double)fill->box.x - painter->anchor.x),
                     (float)((double)fill->box.y - painter->anchor.y)};
    cop_vec2 to = {from.x + fill->box.width, from.y + fill->box.height};
    cop_rect source = fill->source;
    if (image->size.x == 0) {
        cop_paint_tile(painter, from, to, &image->texels, 0);
    } else if (fill->repeats) {
        paint_copies(painter, image, fill, from, density);
    } else {
        cop_texels texels = part_of(image, (int32_t)source.x, (int32_t)source.y, source.width, source.height);
        cop_paint_tile(painter, from, to, &texels, 0);
    }
}

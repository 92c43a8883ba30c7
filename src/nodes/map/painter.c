/* Sets a painter up for one layer in one view, and hands its quads to the queue. */
#include "nodes/map/painter.h"

#include <float.h>

enum { QUADS_AT_ONCE = 256 };
/* In pixels. Unfiltered tiles at exactly half a pixel would go to the pixel before. Tiled takes the one after. */
#define NUDGE (1.0 / 128)

/* The finest power of two in which a float holds every corner near the view, and the rounder can round every part. */
static double grain_for(const cop_painter *painter, const cop_layer *layer) {
    cop_rect view = painter->queue->view;
    const cop_transform *t = &painter->pen.transform;
    cop_rect tile = layer->data->info->type == COP_MAP_LAYER_TILE ? layer->reach : (cop_rect){0};
    float part = fmaxf(fabsf(t->a), fabsf(t->b)) * (painter->view.width / 2 + tile.width + 1) +
                 fmaxf(fabsf(t->c), fabsf(t->d)) * (painter->view.height / 2 + tile.height + 1);
    cop_vec2 middle = cop_rect_center(view);
    int exponent;
    frexpf(fmaxf(fmaxf(fabsf(middle.x), fabsf(middle.y)) + part, 4 * part), &exponent);
    return ldexp(1, exponent - FLT_MANT_DIG);
}

bool cop_painter_begin(cop_painter *painter, cop_queue *queue, const cop_pen *pen, const cop_layer *layer) {
    cop_transform inverse;
    if (pen->color.a == 0 || !cop_transform_invert(pen->transform, &inverse)) {
        return false;
    }
    cop_rect view = cop_transform_rect(inverse, queue->view);
    cop_map_point anchor = {floor((double)view.x + (double)view.width / 2),
                            floor((double)view.y + (double)view.height / 2)};
    if (!cop_rect_is_finite(view)) {
        return false;
    }
    *painter = (cop_painter){queue, *pen, anchor, view};
    painter->view.x = (float)((double)view.x - anchor.x);
    painter->view.y = (float)((double)view.y - anchor.y);
    painter->view = cop_rect_grow(painter->view, 1);
    cop_transform *t = &painter->pen.transform;
    double grain = grain_for(painter, layer);
    painter->rounder = (float)(grain * (3 << (FLT_MANT_DIG - 2)));
    double nudge = queue->core->def.filter == COP_FILTER_NEAREST ? NUDGE / (double)queue->pixels_per_unit : 0;
    t->tx = (float)(grain * round(((double)t->a * anchor.x + (double)t->c * anchor.y + (double)t->tx + nudge) / grain));
    t->ty = (float)(grain * round(((double)t->b * anchor.x + (double)t->d * anchor.y + (double)t->ty + nudge) / grain));
    return true;
}

void cop_painter_flush(cop_painter *painter) {
    if (painter->next != painter->first) {
        uint32_t needs = painter->needs | (painter->pen.flash.a ? COP_NEEDS_FLASH : 0);
        cop_queue_commit(painter->queue, (uint32_t)(painter->next - painter->first),
                         cop_material_make(painter->texture, painter->pen.blend), needs, painter->pen.global_z);
    }
    painter->first = painter->next = painter->end = NULL;
    painter->needs = 0;
}

bool cop_painter_make_room(cop_painter *painter, uint32_t texture) {
    cop_painter_flush(painter);
    painter->texture = texture;
    painter->first = painter->next = cop_queue_reserve(painter->queue, QUADS_AT_ONCE);
    painter->end = painter->first ? painter->first + QUADS_AT_ONCE : NULL;
    return painter->first != NULL;
}

void cop_paint_transformed(cop_painter *painter, const cop_stamp *stamp, cop_transform transform) {
    cop_rect box = cop_map_tile_box(stamp->tile);
    cop_instance quad;
    if (transform.b == 0 && transform.c == 0) {
        quad = cop_painter_quad(painter, (cop_vec2){transform.tx, transform.ty},
                                cop_transform_point(transform, (cop_vec2){box.width, box.height}));
    } else {
        transform = cop_transform_combine(&painter->pen.transform, &transform);
        quad = cop_instance_make(&transform, box);
    }
    cop_paint(painter, quad, &stamp->texels, 0);
}

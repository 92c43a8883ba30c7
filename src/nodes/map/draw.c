/* Draws a layer: its image, its objects, or through draw_tiles.c its tiles. In a y-sort it does so piece by piece. */
#include "formats/map/loose.h"
#include "nodes/map/feet.h"
#include "nodes/map/painter.h"
#include "scene/life.h"
#include "scene/walk.h"

/* Along each axis. More are needed only when each is a few pixels on the screen. */
enum { MAX_REPEATS = 1024 };

typedef struct repeats {
    double start;
    int32_t count;
} repeats;

/* The copies of an image that lie from `from` on for `length`, in the painter's space. */
static repeats repeats_in(double anchor, float from, float length, double size, bool repeat) {
    if (!repeat) {
        return (repeats){-anchor, 1};
    }
    double start = floor((anchor + (double)from) / size) * size - anchor;
    return (repeats){start, COP_MIN(cop_map_floor(((double)(from + length) - start) / size) + 1, MAX_REPEATS)};
}

static void paint_image(cop_painter *painter, const cop_layer_data *data) {
    double density = (double)cop_map_density(data->map);
    cop_map_point size = {data->image->bitmap.width / density, data->image->bitmap.height / density};
    cop_rect view = painter->view;
    if (data->fills) {
        cop_paint_fill(painter, data->image, data->fills, (float)density);
        return;
    }
    if (size.x == 0 || size.y == 0) {
        return;
    }
    repeats across = repeats_in(painter->anchor.x, view.x, view.width, size.x, data->info->repeat_x);
    repeats down = repeats_in(painter->anchor.y, view.y, view.height, size.y, data->info->repeat_y);
    for (int32_t y = 0; y < down.count; y++) {
        for (int32_t x = 0; x < across.count; x++) {
            cop_map_point corner = {across.start + x * size.x, down.start + y * size.y};
            cop_vec2 from = {(float)corner.x, (float)corner.y};
            cop_vec2 to = {(float)(corner.x + size.x), (float)(corner.y + size.y)};
            cop_paint(painter, cop_painter_quad(painter, from, to), &data->image->texels, 0);
        }
    }
}

static cop_transform from_anchor(const cop_painter *painter, cop_transform transform) {
    transform.tx = (float)((double)transform.tx - painter->anchor.x);
    transform.ty = (float)((double)transform.ty - painter->anchor.y);
    return transform;
}

static void paint_tile_object(cop_painter *painter, const cop_layer *layer, const cop_map_object *object) {
    const cop_stamp *stamp = cop_map_stamp(cop_layer_map(layer), object->tile);
    uint64_t change;
    const cop_stamp *shown =
        stamp->frame_count ? cop_stamp_frame_at(stamp, layer->tilemap->milliseconds, &change) : stamp;
    if (!shown) {
        return;
    }
    const cop_map_fill *fill = layer->data->fills ? &layer->data->fills[object - layer->data->info->objects] : NULL;
    if (fill && fill->repeats) {
        cop_paint_fill(painter, stamp->image, fill, cop_map_density(cop_layer_map(layer)));
        return;
    }
    /* A frame of another size fills the same box. */
    cop_transform fit = {stamp->tile->source.width / shown->tile->source.width,   0, 0,
                         stamp->tile->source.height / shown->tile->source.height, 0, 0};
    cop_transform placed = from_anchor(painter, object->tile_transform);
    cop_paint_transformed(painter, shown, cop_transform_combine(&placed, &fit));
}

static void paint_text_object(cop_painter *painter, cop_walker *walker, const cop_map_object *object) {
    static const cop_align aligns[] = {COP_ALIGN_LEFT, COP_ALIGN_CENTER, COP_ALIGN_RIGHT};
    const cop_map_text *text = object->text;
    cop_vec2 anchor = cop_anchor_point(text->align);
    cop_transform placed = from_anchor(painter, object->transform);
    cop_pen before = walker->pen;
    cop_painter_flush(painter);
    walker->pen = painter->pen;
    walker->pen.transform = cop_transform_combine(&painter->pen.transform, &placed);
    if (text->color.a > 0) {
        cop_draw_label(walker->canvas, &(cop_label_def){
                                           .text = text->text,
                                           .font_size = text->font_size,
                                           .align = aligns[(text->align - COP_ANCHOR_TOP_LEFT) % 3],
                                           .position = {anchor.x * object->size.x, anchor.y * object->size.y},
                                           .tint = text->color,
                                           .anchor = text->align,
                                           .blend = painter->pen.blend,
                                           .wrap_width = text->wrap ? fmaxf(object->size.x, 0) : 0,
                                       });
    }
    walker->pen = before;
}

static void paint_object(cop_painter *painter, cop_walker *walker, const cop_layer *layer,
                         const cop_map_object *object) {
    cop_color color = painter->pen.color;
    uint8_t opacity = cop_unit_to_byte(object->opacity);
    painter->pen.color = cop_color_multiply(color, (cop_color){opacity, opacity, opacity, opacity});
    if (object->text) {
        paint_text_object(painter, walker, object);
    } else {
        paint_tile_object(painter, layer, object);
    }
    painter->pen.color = color;
}

/* Paints the objects that are in view, or with a `lister` lists them as pieces, which needs no walker. */
static void visit_objects(cop_painter *painter, cop_walker *walker, const cop_layer *layer, const cop_lister *lister) {
    const cop_layer_data *data = layer->data;
    cop_rect view = painter->view;
    view.x = (float)((double)view.x + painter->anchor.x);
    view.y = (float)((double)view.y + painter->anchor.y);
    /* Text can report an error, and the game's callback could then reload the map. */
    for (uint32_t i = 0; i < data->drawn_count && layer->data == data; i++) {
        if (i % COP_OBJECTS_IN_RUN == 0 && !cop_rect_overlaps(view, data->runs[i / COP_OBJECTS_IN_RUN])) {
            i += COP_OBJECTS_IN_RUN - 1;
            continue;
        }
        const cop_drawn_object *drawn = &data->drawn[i];
        if (!cop_rect_overlaps(view, drawn->bounds) || !cop_layer_shows(layer, drawn->object)) {
            continue;
        }
        if (lister) {
            cop_lister_add(lister, cop_feet_of_object(layer->tilemap, drawn), i);
        } else {
            paint_object(painter, walker, layer, drawn->object);
        }
    }
}

void cop_layer_draw(cop_node node, cop_canvas canvas, void *user) {
    const cop_layer *layer = user;
    cop_walker *walker = cop_canvas_require(canvas, "map layer");
    cop_painter painter;
    (void)node;
    if (!walker || !cop_painter_begin(&painter, &walker->queue, &walker->pen, layer)) {
        return;
    }
    if (layer->data->loose) {
        cop_visit_loose_tiles(&painter, layer, NULL);
    } else if (layer->data->info->type == COP_MAP_LAYER_TILE) {
        cop_visit_tiles(&painter, layer, NULL);
    } else if (layer->data->image) {
        paint_image(&painter, layer->data);
    } else {
        visit_objects(&painter, walker, layer, NULL);
    }
    cop_painter_flush(&painter);
}

void cop_layer_list_pieces(void *user, cop_queue *queue, const cop_pen *pen, cop_y_sort *sort) {
    const cop_layer *layer = user;
    cop_painter painter;
    if (!cop_painter_begin(&painter, queue, pen, layer)) {
        return;
    }
    cop_lister lister = {sort, cop_layer_feet_offset(layer)};
    if (layer->data->loose) {
        cop_visit_loose_tiles(&painter, layer, &lister);
    } else if (layer->data->info->type == COP_MAP_LAYER_TILE) {
        cop_visit_tiles(&painter, layer, &lister);
    } else if (layer->data->image) {
        const cop_vec2 *size = &layer->data->info->image_size;
        cop_lister_add(&lister, (cop_map_point){(double)size->x / 2, (double)size->y}, 0);
    } else {
        visit_objects(&painter, NULL, layer, &lister);
    }
}

/* An object's id is its place among those that its layer draws. The map may have been reloaded since it was listed. */
static void paint_object_pieces(cop_painter *painter, cop_walker *walker, const cop_layer *layer, const uint64_t *ids,
                                uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const cop_layer_data *data = layer->data;
        if (ids[i] < data->drawn_count && cop_layer_shows(layer, data->drawn[ids[i]].object)) {
            paint_object(painter, walker, layer, data->drawn[ids[i]].object);
        }
    }
}

void cop_layer_draw_pieces(cop_node node, cop_canvas canvas, void *user, const uint64_t *ids, uint32_t count) {
    const cop_layer *layer = user;
    cop_walker *walker = cop_canvas_require(canvas, "map layer");
    cop_painter painter;
    (void)node;
    if (!walker || !cop_painter_begin(&painter, &walker->queue, &walker->pen, layer)) {
        return;
    }
    if (layer->data->loose) {
        cop_paint_loose_pieces(&painter, layer, ids, count);
    } else if (layer->data->info->type == COP_MAP_LAYER_TILE) {
        cop_paint_tile_pieces(&painter, layer, ids, count);
    } else if (layer->data->image) {
        paint_image(&painter, layer->data);
    } else {
        paint_object_pieces(&painter, walker, layer, ids, count);
    }
    cop_painter_flush(&painter);
}

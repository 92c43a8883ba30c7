/* Packs pictures onto pages, shelf by shelf. Once the pages are full, each further picture is a group. */
#include "scene/flatten.h"

#include "scene/group.h"

/* A page is as large as the target, so that whatever can be seen of a picture fits, and at least this. */
enum { LEAST_PAGE_SIDE = 1024 };

#define FARTHEST 0x1p24f /* Pixels. */

uint32_t cop_flatten_begin(const cop_queue *queue) {
    return queue->flat_quads.count;
}

void cop_flatten_add(cop_queue *queue, cop_instance quad, uint32_t texture, uint32_t needs, uint8_t level) {
    if (!cop_queue_sees(queue, &quad)) {
        return;
    }
    cop_transform in_world = {quad.across.x, quad.across.y, quad.down.x, quad.down.y, quad.origin.x, quad.origin.y};
    cop_transform t = cop_transform_combine(&queue->to_pixels, &in_world);
    cop_flat_quad flat = {{{t.a, t.b}, {t.c, t.d}, {t.tx, t.ty}, quad.look}, texture, needs, queue->shading};
    flat.opacity = cop_color_premultiply(quad.look.color).a;
    flat.level = level;
    flat.quad.look.color.a = 255;
    queue->core->starved |= !cop_array_push(queue->core, &queue->flat_quads, flat);
}

static int32_t whole_pixels(float place) {
    return (int32_t)(place > -FARTHEST ? fminf(place, FARTHEST) : -FARTHEST);
}

static cop_pixel_rect bounds_of(const cop_flat_quad *quads, uint32_t count) {
    cop_vec2 low = {INFINITY, INFINITY};
    cop_vec2 high = {-INFINITY, -INFINITY};
    for (uint32_t i = 0; i < count; i++) {
        const cop_instance *quad = &quads[i].quad;
        low.x = COP_MIN(low.x, quad->origin.x + COP_MIN(quad->across.x, 0) + COP_MIN(quad->down.x, 0));
        low.y = COP_MIN(low.y, quad->origin.y + COP_MIN(quad->across.y, 0) + COP_MIN(quad->down.y, 0));
        high.x = COP_MAX(high.x, quad->origin.x + COP_MAX(quad->across.x, 0) + COP_MAX(quad->down.x, 0));
        high.y = COP_MAX(high.y, quad->origin.y + COP_MAX(quad->across.y, 0) + COP_MAX(quad->down.y, 0));
    }
    int32_t x = whole_pixels(floorf(low.x));
    int32_t y = whole_pixels(floorf(low.y));
    return (cop_pixel_rect){x, y, whole_pixels(ceilf(high.x)) - x, whole_pixels(ceilf(high.y)) - y};
}

/* Divides the quads' opacities by the highest, and returns that, for the finished picture to be drawn with. Quads of
 * different opacities cannot share a batch, so this lets most labels share one. */
static uint8_t take_opacity(cop_flat_quad *quads, uint32_t count) {
    uint8_t most = 0;
    for (uint32_t i = 0; i < count; i++) {
        most = COP_MAX(most, quads[i].opacity);
    }
    for (uint32_t i = 0; most > 0 && most < 255 && i < count; i++) {
        quads[i].opacity = (uint8_t)((quads[i].opacity * 255 + most / 2) / most);
    }
    return most;
}

/* Sets the position of `cell`, if the page has room for its size. */
static bool place_on_page(cop_flat_page *page, cop_pixel_rect *cell) {
    bool on_last_shelf = page->shelf_end + cell->width <= page->width;
    cell->x = on_last_shelf ? page->shelf_end : 0;
    cell->y = on_last_shelf ? page->shelf_top : page->used_height;
    if (cell->y + cell->height > page->height) {
        return false;
    }
    page->shelf_end = cell->x + cell->width;
    page->shelf_top = cell->y;
    page->used_width = COP_MAX(page->used_width, page->shelf_end);
    page->used_height = COP_MAX(page->used_height, cell->y + cell->height);
    return true;
}

/* The last page or a new one, or null. */
static const cop_flat_page *place(cop_queue *queue, int32_t page_width, int32_t page_height, cop_pixel_rect *cell) {
    cop_flat_page *page = queue->flat_page_count > 0 ? &queue->flat_pages[queue->flat_page_count - 1] : NULL;
    if (page && page->width == page_width && page->height == page_height && place_on_page(page, cell)) {
        return page;
    }
    /* Pages are filled before any waiting group is drawn, so the two must not share a spare. Groups never ask for this
     * filter, which keeps them apart. */
    uint32_t texture = queue->flat_page_count < COP_MAX_FLAT_PAGES
                           ? cop_spare_claim(queue, page_width, page_height, COP_TEXTURE_NEAREST)
                           : 0;
    if (!texture) {
        return NULL;
    }
    page = &queue->flat_pages[queue->flat_page_count++];
    *page = (cop_flat_page){texture, page_width, page_height};
    place_on_page(page, cell);
    return page;
}

static void queue_quad(cop_queue *queue, const cop_flat_quad *flat, float global_z) {
    cop_instance *room = cop_queue_reserve(queue, 1);
    if (room) {
        *room = flat->quad;
        queue->shading = flat->shading;
        cop_queue_batch(queue,
                        (cop_batch){cop_material_make(flat->texture, COP_BLEND_REPLACE), flat->needs, 0,
                                    queue->list->instances.count, 1, COP_IDENTITY,
                                    (cop_color){flat->opacity, flat->opacity, flat->opacity, flat->opacity}},
                        global_z);
        queue->shading = 0;
    }
}

static void draw_as_group(cop_queue *queue, uint32_t begun, cop_pixel_rect seen, const cop_pen *pen) {
    cop_group group = cop_group_begin(queue, seen, (cop_color){0}, pen->global_z);
    cop_view in_pixels = queue->current;
    in_pixels.pass.view = COP_IDENTITY;
    cop_queue_add_view(queue, in_pixels);
    for (uint32_t i = begun; i < queue->flat_quads.count; i++) {
        queue_quad(queue, &queue->flat_quads.items[i], pen->global_z);
    }
    queue->flat_quads.count = begun;
    cop_group_end(queue, &group, pen->global_z);
    cop_group_draw(queue, &group, pen);
    cop_group_release(queue, &group);
}

/* The pen's transform is from pixels to the world, so that the picture needs no view of its own. */
static void draw_from_page(cop_queue *queue, uint32_t begun, cop_pixel_rect bounds, const cop_pen *pen) {
    cop_pixel_rect seen = cop_pixel_rect_intersection(bounds, queue->current.pass.clip);
    int32_t page_width = COP_MAX(queue->current.width, LEAST_PAGE_SIDE);
    int32_t page_height = COP_MAX(queue->current.height, LEAST_PAGE_SIDE);
    /* A picture that is larger than a page starts where it comes into view, and the page's edges cut off the rest. */
    int32_t left = bounds.width > page_width ? seen.x : bounds.x;
    int32_t top = bounds.height > page_height ? seen.y : bounds.y;
    cop_pixel_rect cell = {0, 0, COP_MIN(bounds.width, page_width), COP_MIN(bounds.height, page_height)};
    const cop_flat_page *page = place(queue, page_width, page_height, &cell);
    if (!page) {
        draw_as_group(queue, begun, seen, pen);
        return;
    }
    for (uint32_t i = begun; i < queue->flat_quads.count; i++) {
        cop_flat_quad *flat = &queue->flat_quads.items[i];
        flat->quad.origin.x += (float)(cell.x - left);
        flat->quad.origin.y += (float)(cell.y - top);
        flat->page = (uint8_t)(page - queue->flat_pages);
    }
    int32_t x = seen.x + cell.x - left;
    int32_t y = seen.y + cell.y - top;
    cop_look look = {(uint16_t)x, (uint16_t)y, (uint16_t)(x + seen.width), (uint16_t)(y + seen.height)};
    cop_queue_quad(queue, pen, cop_rect_from_pixels(seen), page->texture, look, 0);
}

void cop_flatten_end(cop_queue *queue, uint32_t begun, const cop_pen *pen) {
    uint32_t count = queue->flat_quads.count - begun;
    if (count == 0) {
        return;
    }
    cop_flat_quad *quads = queue->flat_quads.items + begun;
    cop_pixel_rect bounds = bounds_of(quads, count);
    uint8_t opacity = take_opacity(quads, count);
    cop_pen whole = *pen;
    whole.color = cop_color_multiply(pen->color, (cop_color){opacity, opacity, opacity, opacity});
    if (whole.color.a == 0 || cop_pixel_rect_intersection(bounds, queue->current.pass.clip).width == 0 ||
        !cop_transform_invert(queue->to_pixels, &whole.transform)) {
        queue->flat_quads.count = begun;
        return;
    }
    uint32_t shading = queue->shading;
    queue->shading = 0;
    draw_from_page(queue, begun, bounds, &whole);
    queue->shading = shading;
}

static void begin_page(cop_queue *queue, const cop_flat_page *page) {
    cop_pixel_rect used = {0, 0, page->used_width, page->used_height};
    cop_queue_add_view(queue, (cop_view){{COP_IDENTITY, used, .target = page->texture}, page->width, page->height});
    cop_queue_clear(queue, (cop_color){0}, 0);
}

/* By page, and then by level. The sort is stable, so each picture keeps its own order. */
static void queue_sorted(cop_queue *queue) {
    const cop_flat_quad *quads = queue->flat_quads.items;
    cop_sort_item *order = queue->sort_items.items;
    for (uint32_t i = 0; i < queue->flat_quads.count; i++) {
        order[i] = (cop_sort_item){(uint64_t)quads[i].page << 8 | quads[i].level, {i}};
    }
    cop_sort(order, queue->flat_quads.count);
    for (uint32_t i = 0; i < queue->flat_quads.count; i++) {
        const cop_flat_quad *flat = &quads[order[i].index];
        if (i == 0 || flat->page != quads[order[i - 1].index].page) {
            begin_page(queue, &queue->flat_pages[flat->page]);
        }
        queue_quad(queue, flat, 0);
    }
}

void cop_flatten_queue_pages(cop_queue *queue) {
    uint32_t view = queue->view_index;
    uint32_t shading = queue->shading;
    if (cop_array_reserve(queue->core, &queue->sort_items, 2 * (size_t)queue->flat_quads.count)) {
        queue_sorted(queue);
    } else {
        queue->core->starved = true;
    }
    for (uint32_t i = 0; i < queue->flat_page_count; i++) {
        cop_spare_release(queue, queue->flat_pages[i].texture);
    }
    queue->flat_page_count = 0;
    queue->flat_quads.count = 0;
    queue->shading = shading;
    cop_queue_use_view(queue, view);
}

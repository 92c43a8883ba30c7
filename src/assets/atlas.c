/* Packs cells on shelves. A freed cell joins the gaps beside it, a shelf that empties can be cut to other heights, and
 * a page that empties is deleted. */
#include "assets/atlas.h"

enum { FIRST_PAGE_HEIGHT = 128, SHELF_GRAIN = 8 };

/* The lowest gap that fits, of those no higher than `highest`. */
static cop_pixel_rect *find_gap(cop_atlas_page *page, int32_t width, int32_t height, int32_t highest) {
    cop_pixel_rect *best = NULL;
    for (uint32_t i = 0; i < page->gaps.count; i++) {
        cop_pixel_rect *gap = &page->gaps.items[i];
        if (gap->width >= width && gap->height >= height && gap->height <= highest) {
            best = gap;
            highest = gap->height - 1;
        }
    }
    return best;
}

static cop_pixel_rect *add_shelf(cop_atlas_page *page, cop_resources *resources, int32_t height) {
    if (page->filled + height > COP_ATLAS_PAGE_SIZE) {
        return NULL;
    }
    while (page->height < page->filled + height) {
        if (!cop_resources_grow_texture(resources, page->texture, page->height * 2) ||
            (page->twin.texture && !cop_resources_grow_texture(resources, page->twin.texture, page->height * 2))) {
            return NULL;
        }
        page->height *= 2;
    }
    if (!cop_array_push(resources->core, &page->gaps, (cop_pixel_rect){0, page->filled, COP_ATLAS_PAGE_SIZE, height})) {
        return NULL;
    }
    page->filled += height;
    return &page->gaps.items[page->gaps.count - 1];
}

static bool is_empty_shelf(const cop_pixel_rect *gap) {
    return gap->width == COP_ATLAS_PAGE_SIZE;
}

/* Makes a shelf of the top of the lowest empty one that is higher. */
static cop_pixel_rect *split_shelf(cop_atlas_page *page, const cop_core *core, int32_t height) {
    if (!cop_array_reserve(core, &page->gaps, page->gaps.count + 1)) {
        return NULL;
    }
    cop_pixel_rect *empty = find_gap(page, COP_ATLAS_PAGE_SIZE, height + 1, COP_ATLAS_PAGE_SIZE);
    if (empty) {
        page->gaps.items[page->gaps.count++] =
            (cop_pixel_rect){0, empty->y + height, empty->width, empty->height - height};
        empty->height = height;
    }
    return empty;
}

static bool claim_on_page(cop_atlas_page *page, cop_resources *resources, int32_t width, int32_t height,
                          cop_pixel_rect *cell) {
    int32_t shelf_height = (height + SHELF_GRAIN - 1) / SHELF_GRAIN * SHELF_GRAIN;
    cop_pixel_rect *gap = find_gap(page, width, height, shelf_height + shelf_height / 2);
    gap = gap ? gap : split_shelf(page, resources->core, shelf_height);
    gap = gap ? gap : add_shelf(page, resources, shelf_height);
    gap = gap ? gap : find_gap(page, width, height, COP_ATLAS_PAGE_SIZE);
    if (!gap) {
        return false;
    }
    *cell = (cop_pixel_rect){gap->x, gap->y, width, gap->height};
    gap->x += width;
    gap->width -= width;
    if (gap->width == 0) {
        *gap = page->gaps.items[--page->gaps.count];
    }
    page->cells++;
    return true;
}

uint32_t cop_atlas_claim(cop_atlas *atlas, cop_resources *resources, int32_t width, int32_t height, uint32_t options,
                         cop_pixel_rect *cell) {
    for (uint32_t i = 0; i < atlas->count; i++) {
        cop_atlas_page *page = &atlas->items[i];
        if (page->options == options && claim_on_page(page, resources, width, height, cell)) {
            return page->texture;
        }
    }
    if (!cop_array_reserve(resources->core, atlas, atlas->count + 1)) {
        return 0;
    }
    uint32_t texture = cop_resources_make_texture(resources, COP_ATLAS_PAGE_SIZE, FIRST_PAGE_HEIGHT, options);
    if (!texture) {
        return 0;
    }
    cop_atlas_page *page = &atlas->items[atlas->count++];
    *page = (cop_atlas_page){.texture = texture, .options = options, .height = FIRST_PAGE_HEIGHT};
    return claim_on_page(page, resources, width, height, cell) ? texture : 0;
}

static void add_gap(const cop_core *core, cop_atlas_page *page, cop_pixel_rect freed) {
    for (uint32_t i = page->gaps.count; i-- > 0;) {
        cop_pixel_rect gap = page->gaps.items[i];
        if (gap.y == freed.y && (gap.x + gap.width == freed.x || freed.x + freed.width == gap.x)) {
            freed.x = COP_MIN(freed.x, gap.x);
            freed.width += gap.width;
            page->gaps.items[i] = page->gaps.items[--page->gaps.count];
        }
    }
    for (uint32_t i = page->gaps.count; is_empty_shelf(&freed) && i-- > 0;) {
        cop_pixel_rect gap = page->gaps.items[i];
        if (is_empty_shelf(&gap) && (gap.y + gap.height == freed.y || freed.y + freed.height == gap.y)) {
            freed.y = COP_MIN(freed.y, gap.y);
            freed.height += gap.height;
            page->gaps.items[i] = page->gaps.items[--page->gaps.count];
        }
    }
    if (is_empty_shelf(&freed) && freed.y + freed.height == page->filled) {
        page->filled = freed.y;
    } else {
        (void)cop_array_push(core, &page->gaps, freed);
    }
}

cop_atlas_page *cop_atlas_find_page(const cop_atlas *atlas, uint32_t texture) {
    for (uint32_t i = 0; i < atlas->count; i++) {
        if (atlas->items[i].texture == texture) {
            return &atlas->items[i];
        }
    }
    return NULL;
}

void cop_atlas_release(cop_atlas *atlas, cop_resources *resources, uint32_t texture, cop_pixel_rect cell) {
    cop_atlas_page *page = cop_atlas_find_page(atlas, texture);
    if (--page->cells > 0) {
        add_gap(resources->core, page, cell);
        return;
    }
    cop_resources_delete_texture(resources, texture);
    cop_array_free(resources->core, &page->gaps);
    *page = atlas->items[--atlas->count];
}

void cop_atlas_free(const cop_core *core, cop_atlas *atlas) {
    for (uint32_t i = 0; i < atlas->count; i++) {
        cop_array_free(core, &atlas->items[i].gaps);
    }
    cop_array_free(core, atlas);
}

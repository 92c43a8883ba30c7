/* Cuts a sheet's frames out of its pages, upright, into images. */
#include <float.h>

#include "assets/sheet.h"
#include "base/numbers.h"
#include "formats/sheet/polygons.h"

/* All that an image is made from. */
typedef struct likeness {
    cop_rect source, trim;
    cop_vec2 size, pivot;
    cop_insets insets;
    int32_t page, rotation, has_pivot;
    uint32_t polygon; /* 0 for a rectangle. No two polygons are taken to be alike. */
} likeness;

/* The transparent pixels that a frame gets back, on each side where some were trimmed. With them, filtering at its
 * edges gives what it would in the loose image. */
typedef struct rim {
    int32_t left, top, width, height; /* The size is the image's. */
} rim;

static likeness likeness_of(const cop_sheet_data *sheet, uint32_t index) {
    const cop_sheet_frame *frame = &sheet->frames.items[index].info;
    uint32_t polygon = sheet->frames.items[index].triangle_count > 0 ? index + 1 : 0;
    return (likeness){frame->source, frame->trim,     frame->size,      frame->pivot, frame->insets,
                      frame->page,   frame->rotation, frame->has_pivot, polygon};
}

static rim rim_of(const cop_sheet_frame *frame) {
    cop_rect trim = frame->trim;
    int32_t left = trim.x >= 1 && trim.width + 2 <= COP_MAX_IMAGE_SIZE;
    int32_t top = trim.y >= 1 && trim.height + 2 <= COP_MAX_IMAGE_SIZE;
    int32_t right = frame->size.x - trim.x - trim.width >= 1 && trim.width + 2 <= COP_MAX_IMAGE_SIZE;
    int32_t bottom = frame->size.y - trim.y - trim.height >= 1 && trim.height + 2 <= COP_MAX_IMAGE_SIZE;
    return (rim){left, top, COP_MAX(left + (int32_t)trim.width + right, 1),
                 COP_MAX(top + (int32_t)trim.height + bottom, 1)};
}

/* Premultiplying the result gives the same pixel back. */
static cop_color unpremultiply(cop_color color) {
    unsigned alpha = COP_MAX(color.a, 1U);
    return (cop_color){(uint8_t)COP_MIN((color.r * 255U + alpha / 2) / alpha, 255U),
                       (uint8_t)COP_MIN((color.g * 255U + alpha / 2) / alpha, 255U),
                       (uint8_t)COP_MIN((color.b * 255U + alpha / 2) / alpha, 255U), color.a};
}

/* Copies the upright pixels of row `y`. */
static void copy_row(const cop_page_data *page, const cop_sheet_frame *frame, ptrdiff_t y, cop_color *row) {
    ptrdiff_t stride = page->bitmap.width;
    ptrdiff_t right = (ptrdiff_t)frame->source.width - 1;
    ptrdiff_t bottom = ((ptrdiff_t)frame->source.height - 1) * stride;
    /* For each quarter turn: where the top left pixel went, and the steps along a row and down a column. */
    const ptrdiff_t turns[4][3] = {
        {0, 1, stride}, {right, stride, -1}, {right + bottom, -1, -stride}, {bottom, -stride, 1}};
    const ptrdiff_t *turn = turns[frame->rotation / 90];
    ptrdiff_t first = (ptrdiff_t)frame->source.y * stride + (ptrdiff_t)frame->source.x + turn[0];
    for (ptrdiff_t x = 0; x < (ptrdiff_t)frame->trim.width; x++) {
        cop_color color = page->bitmap.pixels[first + x * turn[1] + y * turn[2]];
        row[x] = page->info.premultiplied ? unpremultiply(color) : color;
    }
}

/* `kept` is the mask of a polygon, or null for a rectangle. */
static void copy_upright(const cop_page_data *page, const cop_sheet_frame *frame, rim edge, const bool *kept,
                         cop_color *pixels) {
    ptrdiff_t width = (ptrdiff_t)frame->trim.width;
    memset(pixels, 0, (size_t)edge.width * (size_t)edge.height * sizeof *pixels);
    for (ptrdiff_t y = 0; y < (ptrdiff_t)frame->trim.height; y++) {
        cop_color *row = pixels + (edge.top + y) * edge.width + edge.left;
        copy_row(page, frame, y, row);
        for (ptrdiff_t x = 0; kept && x < width; x++) {
            row[x] = kept[y * width + x] ? row[x] : (cop_color){0};
        }
    }
}

/* Packers turn the pixels of a normal map and leave its vectors alone, so it is cut just as the colours are. It lies
 * behind them. */
static void cut_normals(const cop_page_data *page, const cop_sheet_frame *frame, rim edge, const bool *kept,
                        cop_bitmap *cut) {
    cop_page_data normal_page = *page;
    normal_page.bitmap.pixels = page->bitmap.normals;
    cut->normals = cut->pixels + (ptrdiff_t)edge.width * edge.height;
    copy_upright(&normal_page, frame, edge, kept, cut->normals);
}

static void set_geometry(cop_image *image, const cop_sheet_frame *frame, rim edge, float density) {
    cop_vec2 size = {fmaxf(frame->size.x, 1), fmaxf(frame->size.y, 1)};
    image->density = density;
    image->size = (cop_vec2){size.x / density, size.y / density};
    image->trim = (cop_rect){(frame->trim.x - (float)edge.left) / size.x, (frame->trim.y - (float)edge.top) / size.y,
                             (float)edge.width / size.x, (float)edge.height / size.y};
    /* A trim of the full size is taken to mean none, but this one has been moved. */
    if (image->trim.width == 1 && image->trim.height == 1 && (image->trim.x != 0 || image->trim.y != 0)) {
        image->trim.width -= FLT_EPSILON;
    }
    image->has_pivot = frame->has_pivot;
    image->pivot = frame->pivot;
    const float insets[] = {frame->insets.left, frame->insets.top, frame->insets.right, frame->insets.bottom};
    for (size_t i = 0; i < COP_COUNT_OF(insets); i++) {
        image->insets[i] = insets[i] / density;
    }
}

/* For each frame, the first that is just like it. With hot reload none is, as any of them may yet change alone. */
static uint32_t *find_originals(cop_reading *reading, const cop_sheet_data *sheet) {
    uint32_t count = sheet->frames.count;
    uint32_t *originals = cop_reading_scratch(reading, count, sizeof *originals);
    likeness *looks = cop_reading_scratch(reading, count, sizeof *looks);
    cop_names seen = {0};
    for (uint32_t i = 0; originals && looks && !reading->failed && i < count; i++) {
        looks[i] = likeness_of(sheet, i);
        const char *key = (const char *)&looks[i];
        if (!cop_names_add(reading->core, &seen, key, sizeof *looks, (int32_t)i)) {
            cop_reading_fail_memory(reading);
        }
        originals[i] = reading->core->def.hot_reload ? i : (uint32_t)cop_names_find(&seen, key, sizeof *looks);
    }
    cop_names_free(reading->core, &seen);
    return reading->failed ? NULL : originals;
}

static bool refuse_pixels(cop_reading *reading) {
    return cop_reading_fail(reading, reading->paths.items[0], 0,
                            "its frames have more than the limit of %d pixels in all", COP_MAX_SHEET_PIXELS);
}

/* Room for the largest frame and its normals, once the total is known to be within the limit. */
static cop_color *make_room(cop_reading *reading, const cop_sheet_data *sheet, const uint32_t *originals) {
    size_t total = 0;
    size_t largest = 1;
    bool has_normals = false;
    for (uint32_t i = 0; i < sheet->frames.count && total <= COP_MAX_SHEET_PIXELS; i++) {
        rim edge = rim_of(&sheet->frames.items[i].info);
        size_t pixels = originals[i] == i ? (size_t)edge.width * (size_t)edge.height : 0;
        total += pixels;
        largest = COP_MAX(largest, pixels);
        has_normals |= sheet->pages.items[sheet->frames.items[i].info.page].bitmap.normals != NULL;
    }
    if (total > COP_MAX_SHEET_PIXELS) {
        refuse_pixels(reading);
        return NULL;
    }
    return cop_reading_scratch(reading, has_normals ? 2 * largest : largest, sizeof(cop_color));
}

bool cop_sheet_cut_frames(cop_content *content, cop_reading *reading) {
    cop_sheet_data *sheet = content->data;
    cop_images *images = cop_module_of(content->core->engine.id, COP_MODULE_IMAGES);
    const uint32_t *originals = find_originals(reading, sheet);
    cop_color *pixels = originals ? make_room(reading, sheet, originals) : NULL;
    cop_polygon_cutter cutter = {reading, sheet, 4 * (ptrdiff_t)COP_MAX_SHEET_PIXELS};
    for (uint32_t i = 0; pixels && i < sheet->frames.count; i++) {
        cop_frame_data *frame = &sheet->frames.items[i];
        frame->original = originals[i];
        if (frame->original != i) {
            frame->image = sheet->frames.items[frame->original].image;
            continue;
        }
        const cop_page_data *page = &sheet->pages.items[frame->info.page];
        rim edge = rim_of(&frame->info);
        if (frame->triangle_count > 0 && !cop_polygon_mask(&cutter, frame)) {
            return refuse_pixels(reading);
        }
        const bool *kept = frame->triangle_count > 0 ? cutter.kept : NULL;
        copy_upright(page, &frame->info, edge, kept, pixels);
        cop_bitmap cut = {edge.width, edge.height, pixels};
        if (page->bitmap.normals) {
            cut_normals(page, &frame->info, edge, kept, &cut);
        }
        frame->image = cop_images_add(images, &cut, images->default_options);
        if (!frame->image) {
            return cop_reading_fail_memory(reading);
        }
        set_geometry(frame->image, &frame->info, edge, page->info.density);
        cop_image_hold(frame->image);
    }
    return pixels != NULL;
}

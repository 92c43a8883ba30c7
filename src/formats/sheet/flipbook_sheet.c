/* Reads a flipbook as a sheet, with the flipbook beside it that holds its frames' normals. */
#include <string.h>

#include "base/numbers.h"
#include "formats/flipbook.h"
#include "formats/sheet/builder.h"

static bool read_frames(cop_sheet_builder *builder, const cop_file *file) {
    const cop_flipbook_decoder *decoder = cop_flipbook_require_decoder(builder->reading, file);
    return decoder && decoder->read_sheet(builder, file);
}

/* Copies what a frame has in `area` of the canvas. The two were trimmed each to its own art. */
static void copy_area(const cop_sheet_data *sheet, int32_t index, cop_rect area, cop_color *to) {
    const cop_sheet_frame *frame = &sheet->frames.items[index].info;
    const cop_bitmap *page = &sheet->pages.items[frame->page].bitmap;
    cop_rect both = cop_rect_intersection(area, frame->trim);
    for (ptrdiff_t y = (ptrdiff_t)both.y; both.width > 0 && y < (ptrdiff_t)(both.y + both.height); y++) {
        memcpy(to + (y - (ptrdiff_t)area.y) * (ptrdiff_t)area.width + (ptrdiff_t)(both.x - area.x),
               page->pixels + (y - (ptrdiff_t)frame->trim.y) * page->width + (ptrdiff_t)(both.x - frame->trim.x),
               (size_t)both.width * sizeof *to);
    }
}

/* Frames that are alike in all of this can share a page. */
typedef struct pairing {
    int32_t page, normal_page;
    int32_t x, y; /* From the one to the other. */
} pairing;

/* Gives the frame's page its normals. If it has those of a frame that only looks the same, the frame gets a copy. */
static bool cut_normals(const cop_sheet_builder *builder, const cop_sheet_data *normals, int32_t index) {
    cop_reading *reading = builder->reading;
    cop_sheet_data *sheet = builder->sheet;
    cop_sheet_frame *frame = &sheet->frames.items[index].info;
    cop_page_data page = sheet->pages.items[frame->page];
    size_t pixels = (size_t)page.bitmap.width * (size_t)page.bitmap.height;
    if (pixels == 0) {
        return true;
    }
    if (page.bitmap.normals) {
        if (!cop_array_push(reading->core, &sheet->pages, page)) {
            return cop_reading_fail_memory(reading);
        }
        frame->page = (int32_t)sheet->pages.count - 1;
    }
    cop_color *cut =
        cop_reading_count_pixels(reading, pixels) ? cop_reading_scratch(reading, pixels, sizeof *cut) : NULL;
    if (cut) {
        copy_area(normals, index, frame->trim, cut);
        sheet->pages.items[frame->page].bitmap.normals = cut;
    }
    return cut != NULL;
}

static bool take_normals(const cop_sheet_builder *builder, const cop_sheet_data *normals, const char *path) {
    const cop_sheet_data *sheet = builder->sheet;
    int32_t count = cop_sheet_frame_count(sheet);
    cop_vec2 size = sheet->frames.items[0].info.size;
    cop_vec2 other = normals->frames.items[0].info.size;
    if (cop_sheet_frame_count(normals) != count || other.x != size.x || other.y != size.y) {
        return cop_reading_fail(builder->reading, path, 0,
                                "as the normal map of \"%.200s\" it must have %d frames of %g by %g pixels",
                                builder->path, (int)count, (double)size.x, (double)size.y);
    }
    cop_reading *reading = builder->reading;
    pairing *pairings = cop_reading_scratch(reading, (size_t)count, sizeof *pairings);
    cop_names pages = {0};
    for (int32_t i = 0; pairings && i < count && !reading->failed; i++) {
        cop_sheet_frame *frame = &sheet->frames.items[i].info;
        const cop_sheet_frame *normal = &normals->frames.items[i].info;
        pairings[i] = (pairing){frame->page, normal->page, (int32_t)(normal->trim.x - frame->trim.x),
                                (int32_t)(normal->trim.y - frame->trim.y)};
        const char *key = (const char *)&pairings[i];
        int32_t known = cop_names_find(&pages, key, sizeof *pairings);
        if (known >= 0) {
            frame->page = known;
        } else if (cut_normals(builder, normals, i) &&
                   !cop_names_add(reading->core, &pages, key, sizeof *pairings, frame->page)) {
            cop_reading_fail_memory(reading);
        }
    }
    cop_names_free(reading->core, &pages);
    return !reading->failed;
}

bool cop_sheet_read_flipbook(cop_sheet_builder *builder, const cop_file *file) {
    cop_reading *reading = builder->reading;
    const char *path = read_frames(builder, file) ? cop_reading_normal_map_path(reading, file) : NULL;
    cop_file normal_file;
    /* A plain image of that name belongs to a sheet that was exported from this file. */
    if (path && cop_reading_file(reading, path, &normal_file) && cop_is_flipbook(&normal_file)) {
        cop_sheet_data normals = {0};
        if (read_frames(&(cop_sheet_builder){reading, &normals, path, builder->density, builder->def}, &normal_file)) {
            take_normals(builder, &normals, path);
        }
        cop_sheet_data_free(reading->core, &normals);
    }
    return !reading->failed;
}

/* Trims a flipbook's frames, and finds those that are alike. */
#include "formats/sheet/flipbook_frames.h"

#include <string.h>

#include "base/format.h"

/* Equal pictures have equal bytes. */
typedef struct picture {
    int32_t width, height;
    cop_color pixels[];
} picture;

typedef struct shown_area {
    int32_t x, y, width, height;
} shown_area;

static shown_area find_shown_area(const cop_bitmap *part) {
    int32_t left = part->width;
    int32_t top = part->height;
    int32_t right = 0;
    int32_t bottom = 0;
    for (int32_t y = 0; y < part->height; y++) {
        const cop_color *row = part->pixels + (ptrdiff_t)y * part->width;
        int32_t first = 0;
        int32_t end = part->width;
        while (first < end && row[first].a == 0) {
            first++;
        }
        while (first < end && row[end - 1].a == 0) {
            end--;
        }
        if (first < end) {
            left = COP_MIN(left, first);
            top = COP_MIN(top, y);
            right = COP_MAX(right, end);
            bottom = y + 1;
        }
    }
    return left < right ? (shown_area){left, top, right - left, bottom - top} : (shown_area){0};
}

static bool take_picture(cop_flipbook_frames *frames, const cop_bitmap *part, shown_area area) {
    cop_reading *reading = frames->builder->reading;
    size_t row_size = (size_t)area.width * sizeof(cop_color);
    frames->picture.count = 0;
    picture *taken =
        (void *)cop_bytes_extend(reading->core, &frames->picture, sizeof *taken + row_size * (size_t)area.height);
    if (!taken) {
        return cop_reading_fail_memory(reading);
    }
    taken->width = area.width;
    taken->height = area.height;
    for (ptrdiff_t y = 0; y < area.height; y++) {
        memcpy(taken->pixels + y * area.width, part->pixels + (area.y + y) * part->width + area.x, row_size);
    }
    return true;
}

static bool add_page(cop_flipbook_frames *frames) {
    cop_sheet_builder *builder = frames->builder;
    cop_reading *reading = builder->reading;
    size_t size = frames->picture.count;
    size_t pixels = (size - sizeof(picture)) / sizeof(cop_color);
    frames->pixels += pixels;
    if (frames->pixels > COP_MAX_SHEET_PIXELS) {
        return cop_reading_fail(reading, builder->path, 0, "its frames have more than the limit of %d pixels in all",
                                COP_MAX_SHEET_PIXELS);
    }
    picture *copy = cop_reading_count_pixels(reading, pixels) ? cop_reading_scratch(reading, size, 1) : NULL;
    if (!copy) {
        return false;
    }
    memcpy(copy, frames->picture.items, size);
    frames->path = frames->path ? frames->path : cop_reading_keep_string(reading, builder->path);
    cop_page_data page = {
        .info = {frames->path, {(float)copy->width, (float)copy->height}, builder->density},
        .bitmap = {copy->width, copy->height, copy->pixels},
    };
    int32_t index = (int32_t)builder->sheet->pages.count;
    return (cop_array_push(reading->core, &builder->sheet->pages, page) &&
            cop_names_add(reading->core, &frames->pages, (const char *)copy, size, index)) ||
           cop_reading_fail_memory(reading);
}

static bool add_frame(const cop_flipbook_frames *frames, int32_t page, cop_rect trim, float seconds) {
    char name[16];
    cop_format(name, sizeof name, "%u", (unsigned)frames->builder->sheet->frames.count);
    cop_sheet_frame frame = {.name = name, .size = frames->canvas_size, .trim = trim, .duration = seconds};
    return cop_sheet_add_frame_on(frames->builder, page, frame, 0);
}

bool cop_flipbook_add_frame(cop_flipbook_frames *frames, const cop_bitmap *part, int32_t x, int32_t y, float seconds) {
    shown_area area = find_shown_area(part);
    if (!take_picture(frames, part, area)) {
        return false;
    }
    int32_t page = cop_names_find(&frames->pages, (const char *)frames->picture.items, frames->picture.count);
    if (page < 0 && !add_page(frames)) {
        return false;
    }
    cop_rect trim = {(float)(x + area.x), (float)(y + area.y), (float)area.width, (float)area.height};
    return add_frame(frames, page >= 0 ? page : (int32_t)frames->builder->sheet->pages.count - 1,
                     area.width > 0 ? trim : (cop_rect){0}, seconds);
}

bool cop_flipbook_repeat_frame(cop_flipbook_frames *frames, float seconds) {
    const cop_sheet_data *sheet = frames->builder->sheet;
    const cop_sheet_frame *last = &sheet->frames.items[sheet->frames.count - 1].info;
    return add_frame(frames, last->page, last->trim, seconds);
}

void cop_flipbook_frames_free(cop_flipbook_frames *frames) {
    cop_names_free(frames->builder->reading->core, &frames->pages);
    cop_array_free(frames->builder->reading->core, &frames->picture);
}

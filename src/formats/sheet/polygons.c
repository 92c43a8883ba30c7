/* A frame keeps each pixel whose centre its triangles cover. It also keeps one that they only cut into, as its soft
 * edge may lie there, unless another frame reaches that pixel too. */
#include "formats/sheet/polygons.h"

#include <float.h>

#include "base/hash.h"
#include "base/numbers.h"

enum { SHARED = 1 };

/* Some pixels of one upright row of a frame: from `left` to before `end`. */
typedef struct span {
    ptrdiff_t left, end;
} span;

/* Sprites that the packer found to be identical have one polygon, and so one mark. */
static uint32_t mark_of(const cop_frame_data *frame) {
    uint64_t hash = cop_hash_bytes(0, &frame->info.source, sizeof frame->info.source);
    if (frame->triangle_count > 0) {
        hash = cop_hash_bytes(hash, frame->triangles, 3 * (size_t)frame->triangle_count * sizeof *frame->triangles);
    }
    return (uint32_t)hash | (SHARED << 1);
}

/* The least and the greatest x, as x and y, of a triangle's part between two heights. The first is the greater if it
 * has none there. */
static cop_vec2 cross_triangle(const cop_vec2 corners[3], float from, float to) {
    cop_vec2 range = {FLT_MAX, -FLT_MAX};
    for (int i = 0; i < 3; i++) {
        /* From the top down, so that two triangles agree on the side that they share. */
        bool falls = corners[i].y < corners[(i + 1) % 3].y;
        cop_vec2 top = corners[falls ? i : (i + 1) % 3];
        cop_vec2 bottom = corners[falls ? (i + 1) % 3 : i];
        if (top.y <= to && from <= bottom.y && top.y < bottom.y) {
            float upper = top.x + (fmaxf(from, top.y) - top.y) * (bottom.x - top.x) / (bottom.y - top.y);
            float lower = top.x + (fminf(to, bottom.y) - top.y) * (bottom.x - top.x) / (bottom.y - top.y);
            range = (cop_vec2){fminf(range.x, fminf(upper, lower)), fmaxf(range.y, fmaxf(upper, lower))};
        }
    }
    return range;
}

static ptrdiff_t within(float place, float length) {
    return (ptrdiff_t)cop_clamp(place, 0, length);
}

static span reached_in_row(const cop_vec2 corners[3], ptrdiff_t y, float width) {
    cop_vec2 range = cross_triangle(corners, (float)y, (float)y + 1);
    return (span){within(floorf(range.x), width), within(ceilf(range.y), width)};
}

static span covered_in_row(const cop_vec2 corners[3], ptrdiff_t y, float width) {
    cop_vec2 range = cross_triangle(corners, (float)y + 0.5f, (float)y + 0.5f);
    return (span){within(ceilf(range.x - 0.5f), width), within(floorf(range.y + 0.5f), width)};
}

/* A polygon is either upright, or turned a quarter clockwise. */
static uint32_t *claim_at(const cop_polygon_cutter *self, const cop_sheet_frame *frame, ptrdiff_t x, ptrdiff_t y) {
    ptrdiff_t across = frame->rotation == 0 ? x : (ptrdiff_t)frame->source.width - 1 - y;
    ptrdiff_t down = frame->rotation == 0 ? y : x;
    return &self->claims[((ptrdiff_t)frame->source.y + down) * self->page->bitmap.width + (ptrdiff_t)frame->source.x +
                         across];
}

static void claim(uint32_t *pixel, uint32_t mark) {
    *pixel = *pixel == 0 || *pixel == mark ? mark : SHARED;
}

typedef enum pass { CLAIMING, KEEPING } pass;

static void scan_triangles(cop_polygon_cutter *self, const cop_frame_data *frame, pass task) {
    cop_rect trim = frame->info.trim;
    uint32_t mark = mark_of(frame);
    for (size_t i = 0; i < frame->triangle_count && self->budget >= 0; i++) {
        const cop_vec2 *corners = &frame->triangles[3 * i];
        ptrdiff_t y = within(fminf(corners[0].y, fminf(corners[1].y, corners[2].y)), trim.height);
        for (; y < within(ceilf(fmaxf(corners[0].y, fmaxf(corners[1].y, corners[2].y))), trim.height); y++) {
            span reached = reached_in_row(corners, y, trim.width);
            span covered = covered_in_row(corners, y, trim.width);
            for (ptrdiff_t x = reached.left; x < reached.end; x++) {
                uint32_t *pixel = claim_at(self, &frame->info, x, y);
                if (task == CLAIMING) {
                    claim(pixel, mark);
                } else if (*pixel == mark || (x >= covered.left && x < covered.end)) {
                    self->kept[y * (ptrdiff_t)trim.width + x] = true;
                }
            }
            self->budget -= 1 + COP_MAX(reached.end - reached.left, 0);
        }
    }
}

static void claim_rectangle(cop_polygon_cutter *self, const cop_frame_data *frame) {
    cop_rect source = frame->info.source;
    uint32_t mark = mark_of(frame);
    for (ptrdiff_t y = (ptrdiff_t)source.y; y < (ptrdiff_t)(source.y + source.height); y++) {
        for (ptrdiff_t x = (ptrdiff_t)source.x; x < (ptrdiff_t)(source.x + source.width); x++) {
            claim(&self->claims[y * self->page->bitmap.width + x], mark);
        }
        self->budget -= 1 + (ptrdiff_t)source.width;
    }
}

static size_t area_of(const cop_page_data *page) {
    return (size_t)page->bitmap.width * (size_t)page->bitmap.height;
}

static bool make_room(cop_polygon_cutter *self) {
    size_t largest_page = 0;
    size_t largest_frame = 0;
    for (uint32_t i = 0; i < self->sheet->frames.count; i++) {
        const cop_frame_data *frame = &self->sheet->frames.items[i];
        if (frame->triangle_count > 0) {
            largest_page = COP_MAX(largest_page, area_of(&self->sheet->pages.items[frame->info.page]));
            largest_frame = COP_MAX(largest_frame, (size_t)frame->info.trim.width * (size_t)frame->info.trim.height);
        }
    }
    self->claims = cop_reading_scratch(self->reading, largest_page, sizeof *self->claims);
    self->kept = cop_reading_scratch(self->reading, largest_frame + 1, sizeof *self->kept);
    return !self->reading->failed;
}

static void claim_page(cop_polygon_cutter *self, int32_t page) {
    self->page = &self->sheet->pages.items[page];
    memset(self->claims, 0, area_of(self->page) * sizeof *self->claims);
    for (uint32_t i = 0; i < self->sheet->frames.count && self->budget >= 0; i++) {
        const cop_frame_data *frame = &self->sheet->frames.items[i];
        if (frame->info.page == page && frame->triangle_count > 0) {
            scan_triangles(self, frame, CLAIMING);
        } else if (frame->info.page == page) {
            claim_rectangle(self, frame);
        }
    }
}

bool cop_polygon_mask(cop_polygon_cutter *self, const cop_frame_data *frame) {
    if (!self->claims && !make_room(self)) {
        return false;
    }
    if (self->page != &self->sheet->pages.items[frame->info.page]) {
        claim_page(self, frame->info.page);
    }
    memset(self->kept, 0, (size_t)frame->info.trim.width * (size_t)frame->info.trim.height * sizeof *self->kept);
    scan_triangles(self, frame, KEEPING);
    return self->budget >= 0;
}

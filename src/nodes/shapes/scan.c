/* Fills any outline by the share of each pixel that it covers, a row at a time. Each edge adds to the cells that it
 * crosses how much the cover changes there, so a running sum along the row gives the cover itself. */
#include "nodes/shapes/brush.h"

enum {
    BLOCK = 8,      /* Cells that are skipped together if no edge has touched them. */
    SPECK = 12 * 12 /* So few pixels are not worth a switch from triangles to quads. */
};

typedef struct edge {
    double x, slope; /* At its top. It may start a long way out of view. */
    float top, bottom;
    float winding;
} edge;

typedef struct scanner {
    const cop_brush *brush;
    cop_pixel_rect area;
    float cover;
    bool as_triangles;
    cop_look look; /* Of a whole pixel. */
    float *cells;
    bool *touched;
    edge *edges;
    cop_sort_item *order; /* By top. Those before `active` are the current row's, and those from `waiting` are later. */
    uint32_t count, active, waiting;
} scanner;

static void queue_triangles(const scanner *self, cop_rect run, float cover) {
    cop_triangle_room room = cop_queue_reserve_triangles(self->brush->queue, 4, 6);
    if (room.vertices) {
        room.vertices[0] = cop_brush_vertex(self->brush, (cop_vec2){run.x, run.y}, cover);
        room.vertices[1] = cop_brush_vertex(self->brush, (cop_vec2){run.x + run.width, run.y}, cover);
        room.vertices[2] = cop_brush_vertex(self->brush, (cop_vec2){run.x + run.width, run.y + run.height}, cover);
        room.vertices[3] = cop_brush_vertex(self->brush, (cop_vec2){run.x, run.y + run.height}, cover);
        cop_room_add_fan(&room, 0, 4);
        cop_brush_commit(self->brush, &room, 4);
    }
}

/* Writes a quad at `out`, if that is what it takes, and returns the place for the next. */
static COP_INLINE cop_instance *queue_run(const scanner *self, cop_pixel_rect pixels, uint8_t level,
                                          cop_instance *out) {
    if (level == 0 || pixels.width <= 0) {
        return out;
    }
    pixels.x += self->area.x;
    if (self->as_triangles) {
        queue_triangles(self, cop_rect_from_pixels(pixels), self->cover * (float)level / 255);
        return out;
    }
    *out = cop_instance_make(&self->brush->to_world, cop_rect_from_pixels(pixels));
    out->look = self->look;
    out->look.color = cop_color_multiply(self->look.color, (cop_color){level, level, level, level});
    return out + 1;
}

/* Queues the cells as `height` rows, and empties them. */
static void queue_rows(const scanner *self, int32_t y, int32_t height) {
    int32_t width = self->area.width;
    cop_queue *queue = self->brush->queue;
    cop_instance *room = cop_queue_reserve(queue, (uint32_t)width);
    if (!room) {
        return;
    }
    cop_instance *out = room;
    int32_t start = 0;
    uint8_t level = 0;
    float sum = 0;
    for (int32_t block = 0; block * BLOCK <= width; block++) {
        if (!self->touched[block]) {
            continue;
        }
        self->touched[block] = false;
        for (int32_t x = block * BLOCK; x < (block + 1) * BLOCK; x++) {
            if (self->cells[x] == 0) {
                continue;
            }
            sum += self->cells[x];
            self->cells[x] = 0;
            uint8_t next = cop_unit_to_byte(fabsf(sum));
            if (next != level && x < width) {
                out = queue_run(self, (cop_pixel_rect){start, y, x - start, height}, level, out);
                start = x;
                level = next;
            }
        }
    }
    out = queue_run(self, (cop_pixel_rect){start, y, width - start, height}, level, out);
    const cop_pen *pen = self->brush->pen;
    cop_queue_commit(queue, (uint32_t)(out - room), cop_material_make(queue->images->white->texture, pen->blend),
                     pen->flash.a ? COP_NEEDS_FLASH : 0, pen->global_z);
}

/* A piece of an edge that lies in one cell, around `x`. */
static void add_piece(const scanner *self, float x, float height) {
    int32_t cell = (int32_t)x;
    float beyond = height * (x - (float)cell);
    self->cells[cell] += height - beyond;
    self->cells[cell + 1] += beyond;
    self->touched[cell / BLOCK] = self->touched[(cell + 1) / BLOCK] = true;
}

static void add_edge(const scanner *self, const edge *line, float y) {
    float top = COP_MAX(line->top, y);
    float bottom = COP_MIN(line->bottom, y + 1);
    float from = (float)(line->x + line->slope * ((double)top - (double)line->top));
    float to = (float)(line->x + line->slope * ((double)bottom - (double)line->top));
    float left = COP_MIN(from, to);
    float right = COP_MAX(from, to);
    float height = (bottom - top) * line->winding;
    float width = (float)self->area.width;
    if (left >= width) {
        return;
    }
    if (right <= 0 || right - left < COP_SAME_POINT) {
        add_piece(self, COP_MAX(left, 0), height);
        return;
    }
    float rise = height / (right - left);
    if (left < 0) {
        add_piece(self, 0, rise * -left);
        left = 0;
    }
    right = COP_MIN(right, width);
    while (left < right) {
        float end = COP_MIN((float)((int32_t)left + 1), right);
        add_piece(self, (left + end) / 2, rise * (end - left));
        left = end;
    }
}

/* Adds up a row. Returns the next row that may differ from it: beside upright edges, that is a long way down. */
static int32_t add_row(scanner *self, int32_t row) {
    float y = (float)row;
    float same_until = (float)(self->area.y + self->area.height);
    while (self->waiting < self->count && self->edges[self->order[self->waiting].index].top < y + 1) {
        self->order[self->active++] = self->order[self->waiting++];
    }
    if (self->waiting < self->count) {
        same_until = COP_MIN(same_until, self->edges[self->order[self->waiting].index].top);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < self->active; i++) {
        const edge *line = &self->edges[self->order[i].index];
        if (line->bottom > y) {
            add_edge(self, line, y);
            same_until = line->slope == 0 && line->top <= y ? COP_MIN(same_until, line->bottom) : y;
            self->order[kept++] = self->order[i];
        }
    }
    self->active = kept;
    return COP_MAX((int32_t)same_until, row + 1);
}

static void list_edge(scanner *self, cop_vec2 from, cop_vec2 to) {
    cop_vec2 top = from.y < to.y ? from : to;
    cop_vec2 bottom = from.y < to.y ? to : from;
    cop_rect area = cop_rect_from_pixels(self->area);
    if (top.y < bottom.y && bottom.y > area.y && top.y < area.y + area.height &&
        COP_MIN(top.x, bottom.x) < area.x + area.width) {
        double slope = ((double)bottom.x - (double)top.x) / ((double)bottom.y - (double)top.y);
        self->edges[self->count] = (edge){(double)top.x - self->area.x, slope, top.y, bottom.y, from.y < to.y ? 1 : -1};
        self->order[self->count] = (cop_sort_item){(uint32_t)COP_MAX(top.y, area.y), {self->count}};
        self->count++;
    }
}

static cop_pixel_rect area_in_view(const cop_queue *queue, cop_rect bounds) {
    cop_rect clip = cop_rect_from_pixels(queue->current.pass.clip);
    float left = floorf(COP_MAX(bounds.x, clip.x));
    float top = floorf(COP_MAX(bounds.y, clip.y));
    float right = ceilf(COP_MIN(bounds.x + bounds.width, clip.x + clip.width));
    float bottom = ceilf(COP_MIN(bounds.y + bounds.height, clip.y + clip.height));
    return left < right && top < bottom
               ? (cop_pixel_rect){(int32_t)left, (int32_t)top, (int32_t)(right - left), (int32_t)(bottom - top)}
               : (cop_pixel_rect){0};
}

void cop_brush_scan(cop_brush *brush, const cop_vec2 *points, uint32_t count, uint32_t loops, float cover) {
    size_t total = (size_t)count * loops;
    scanner self = {brush, area_in_view(brush->queue, cop_bounds_of(points, total)), cover};
    size_t blocks = (size_t)self.area.width / BLOCK + 2;
    self.as_triangles = brush->graded || (!brush->prefers_quads && self.area.width * self.area.height <= SPECK);
    self.look = cop_brush_vertex(brush, (cop_vec2){0}, cover).look;
    self.cells = cop_scratch_take(&brush->scratch, blocks * BLOCK, sizeof *self.cells);
    self.touched = cop_scratch_take(&brush->scratch, blocks, sizeof *self.touched);
    self.edges = cop_scratch_take(&brush->scratch, total, sizeof *self.edges);
    self.order = cop_scratch_take(&brush->scratch, 2 * total, sizeof *self.order);
    if (brush->scratch.ran_out || self.area.width == 0) {
        return;
    }
    memset(self.cells, 0, blocks * BLOCK * sizeof *self.cells);
    memset(self.touched, 0, blocks * sizeof *self.touched);
    for (const cop_vec2 *loop = points; loop < points + total; loop += count) {
        for (uint32_t i = 0; i < count; i++) {
            list_edge(&self, loop[i], loop[i + 1 < count ? i + 1 : 0]);
        }
    }
    cop_sort(self.order, self.count);
    for (int32_t row = self.area.y; row < self.area.y + self.area.height && !brush->queue->core->starved;) {
        int32_t next = add_row(&self, row);
        queue_rows(&self, row, next - row);
        row = next;
    }
}

/* What fills and strokes share: working memory, colours, and the fringe. */
#include "nodes/shapes/brush.h"

/* One plus the cosine of the sharpest turn that a fringe can follow, which leaves a corner of 11 degrees. */
#define SHARPEST 0.02f

void *cop_scratch_take(cop_scratch *scratch, size_t count, size_t size) {
    size_t bytes = (count * size + 7) & ~(size_t)7;
    scratch->ran_out |= bytes > scratch->left;
    if (scratch->ran_out) {
        return NULL;
    }
    scratch->next += bytes;
    scratch->left -= bytes;
    return scratch->next - bytes;
}

cop_vertex cop_brush_vertex(const cop_brush *brush, cop_vec2 pixel, float cover) {
    const cop_image *white = brush->queue->images->white;
    cop_color color = brush->color;
    if (brush->graded) {
        color = cop_color_mix(color, brush->color_to, cop_clamp_unit(cop_dot(pixel, brush->slope) - brush->level));
    }
    if (cover < 1) {
        uint8_t share = cop_unit_to_byte(cover);
        color = cop_color_multiply(color, (cop_color){share, share, share, share});
    }
    return (cop_vertex){
        cop_mapped(&brush->to_world, pixel),
        {(float)white->x + (float)white->width / 2, (float)white->y + (float)white->height / 2},
        {(uint16_t)white->x, (uint16_t)white->y, (uint16_t)(white->x + white->width),
         (uint16_t)(white->y + white->height), color, brush->pen->flash},
    };
}

void cop_brush_commit(const cop_brush *brush, const cop_triangle_room *room, uint32_t vertex_count) {
    const cop_pen *pen = brush->pen;
    cop_queue_commit_triangles(brush->queue, room, vertex_count,
                               cop_material_make(brush->queue->images->white->texture, pen->blend),
                               pen->flash.a ? COP_NEEDS_FLASH : 0, pen->global_z);
}

/* The direction of the edge that leaves a point, or false if it has no length. */
static bool way_from(const cop_vec2 *loop, uint32_t count, uint32_t i, cop_vec2 *way) {
    cop_vec2 edge = cop_minus(loop[i + 1 < count ? i + 1 : 0], loop[i]);
    float length = cop_length(edge);
    if (length < COP_SAME_POINT / 2) {
        return false;
    }
    *way = cop_times(edge, 1 / length);
    return true;
}

bool cop_fringe_make(const cop_vec2 *loop, uint32_t count, float slack, cop_fringe *fringe) {
    cop_vec2 before = {0};
    uint32_t last = count;
    while (last > 0 && !way_from(loop, count, last - 1, &before)) {
        last--;
    }
    uint32_t done = 0;
    for (uint32_t i = 0; i < last; i++) {
        cop_vec2 after;
        if (!way_from(loop, count, i, &after)) {
            continue;
        }
        float straightness = 1 + cop_dot(before, after);
        if (straightness < SHARPEST) {
            return false;
        }
        cop_vec2 out = cop_times(cop_left_of(cop_along(before, after, 1)), 0.5f / straightness);
        while (done <= i) {
            fringe[done++] = (cop_fringe){cop_minus(loop[i], out), cop_along(loop[i], out, 1)};
        }
        before = after;
    }
    while (last > 0 && done < count) {
        fringe[done++] = fringe[0];
    }
    for (uint32_t i = 0; i < last; i++) {
        uint32_t next = i + 1 < count ? i + 1 : 0;
        cop_vec2 edge = cop_minus(loop[next], loop[i]);
        float least = COP_MIN(cop_dot(edge, cop_minus(fringe[next].inner, fringe[i].inner)),
                              cop_dot(edge, cop_minus(fringe[next].outer, fringe[i].outer)));
        if (least < 0 && least < -slack * cop_length(edge)) {
            return false;
        }
    }
    return last > 0;
}

void cop_fringe_write(const cop_brush *brush, const cop_fringe *fringe, uint32_t inner, uint32_t outer, uint32_t count,
                      cop_triangle_room *room) {
    cop_vertex *faded = room->vertices + outer;
    for (uint32_t i = 0; i < count; i++) {
        faded[i] = room->vertices[inner];
        faded[i].position = cop_mapped(&brush->to_world, fringe[i].outer);
        faded[i].look.color = (cop_color){0};
    }
    for (uint32_t i = 0, before = count - 1; i < count; before = i++) {
        if (faded[i].position.x != faded[before].position.x || faded[i].position.y != faded[before].position.y) {
            cop_room_add_triangle(room, inner + before, outer + before, outer + i);
            cop_room_add_triangle(room, inner + before, outer + i, inner + i);
        }
    }
}

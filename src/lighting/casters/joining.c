/* Joins edges that follow each other in a straight line, as those of a wall that crosses chunks do. The blurred end of
 * a shadow from the sun is rounded at each end of its edge, and would show a bump where two meet. */
#include "lighting/casters/casters.h"

/* Ends meet if they are the same to this many steps a pixel, and edges are in line if the sine of their angle is less
 * than this. */
#define STEPS 16.0f
#define STRAIGHT 1e-3f

static uint64_t key_of(cop_vec2 point) {
    return (uint64_t)cop_sort_key_float(floorf(point.x * STEPS + 0.5f)) << 32 |
           cop_sort_key_float(floorf(point.y * STEPS + 0.5f));
}

/* The one that goes straight on from that quad's edge, or null. `starts` are in order, and point to quads. */
static cop_shadow_quad *find_sequel(const cop_shadow_quad *quad, const cop_sort_item *starts, uint32_t count) {
    uint64_t key = key_of(quad->to);
    uint32_t low = 0;
    for (uint32_t high = count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        low = starts[middle].key < key ? middle + 1 : low;
        high = starts[middle].key < key ? high : middle;
    }
    cop_vec2 way = cop_minus(quad->to, quad->from);
    for (; low < count && starts[low].key == key; low++) {
        cop_shadow_quad *next = starts[low].object;
        cop_vec2 next_way = cop_minus(next->to, next->from);
        if (next != quad && fabsf(cop_cross(way, next_way)) < STRAIGHT * cop_dot(way, next_way)) {
            return next;
        }
    }
    return NULL;
}

uint32_t cop_shadow_quads_join(cop_shadow_quad *quads, uint32_t count, cop_sort_item *scratch) {
    for (uint32_t i = 0; i < count; i++) {
        scratch[i] = (cop_sort_item){.key = key_of(quads[i].from), .object = &quads[i]};
    }
    cop_sort(scratch, count);
    /* One that has been joined to another is left with no length. */
    for (uint32_t i = 0; i < count; i++) {
        for (cop_shadow_quad *next; (next = find_sequel(&quads[i], scratch, count));) {
            quads[i].to = next->to;
            next->to = next->from;
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (quads[i].from.x != quads[i].to.x || quads[i].from.y != quads[i].to.y) {
            quads[kept++] = quads[i];
        }
    }
    return kept;
}

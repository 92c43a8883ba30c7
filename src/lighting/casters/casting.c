/* Writes a quad for each edge that may hide a part of a lamp from its area, and adds the pass that draws them. */
#include "lighting/casters/casters.h"
#include "scene/group.h"

enum { QUAD_NUMBERS = sizeof(cop_shadow_quad) / sizeof(float) };

/* In pixels. A longer shadow from the sun would lose its precision. */
#define LONGEST_SHADOW 1e6f
/* The blur at its end reaches on for at most this many times its softness. */
#define END_BLUR 2.5f
/* In pixels. A lamp that has shrunk to touch an edge must not be rounded to behind it, which the shader cannot draw. */
#define GRAZING (1.0f / 32)

/* One lamp's shadows, on their way into its cell. */
typedef struct casting {
    cop_draw_list *list;
    cop_shadow_quad quad; /* All but its edge. */
    cop_vec2 to_cell;     /* From the view's pixels to the atlas's. */
    cop_extent area;      /* The lamp's. */
    cop_extent box;       /* An edge outside it shades none of that. */
    int32_t channel;
    bool is_sun;
    cop_vec2 source; /* The lamp's centre, or the sun's direction. */
    float radius;    /* Of the lamp, or the sine of the angle by which the sun's light spreads. */
} casting;

static bool reserve_quads(cop_core *core, cop_draw_list *list, uint32_t count) {
    if (!cop_array_reserve(core, &list->numbers, list->numbers.count + (size_t)count * QUAD_NUMBERS)) {
        core->starved = true;
        return false;
    }
    return true;
}

/* The edge is in the view's pixels. */
static COP_INLINE void write_quad(float *numbers, const cop_shadow_quad *model, cop_side edge, cop_vec2 to_cell) {
    memcpy(numbers, model, sizeof *model);
    numbers[0] = edge.from.x + to_cell.x;
    numbers[1] = edge.from.y + to_cell.y;
    numbers[2] = edge.to.x + to_cell.x;
    numbers[3] = edge.to.y + to_cell.y;
}

/* Whether any of the lamp's light would leave the caster through the edge. */
static COP_INLINE bool is_behind(const casting *self, cop_side edge) {
    cop_vec2 way = cop_minus(edge.to, edge.from);
    float depth = self->is_sun ? cop_cross(self->source, way) : cop_cross(way, cop_minus(self->source, edge.from));
    return depth * fabsf(depth) > -self->radius * self->radius * cop_dot(way, way);
}

static COP_INLINE bool meets_box(const casting *self, cop_side edge) {
    return cop_extents_meet(cop_extent_add((cop_extent){edge.from, edge.from}, edge.to), self->box);
}

/* Every edge is written, and only those that count are kept: a branch would be wrong half of the time. */
static COP_INLINE void add_run(const casting *restrict self, const cop_placed_caster *restrict placed,
                               const cop_side *restrict edges, uint32_t count, bool may_miss_box) {
    float *restrict numbers = self->list->numbers.items;
    uint32_t end = self->list->numbers.count;
    for (uint32_t i = 0; i < count; i++) {
        cop_side edge = cop_placed_edge(placed, &edges[i]);
        write_quad(numbers + end, &self->quad, edge, self->to_cell);
        unsigned kept = is_behind(self, edge);
        if (may_miss_box) {
            kept &= meets_box(self, edge);
        }
        end += kept * QUAD_NUMBERS;
    }
    self->list->numbers.count = end;
}

static void add_edges(cop_core *core, const casting *self, const cop_near_silhouette *obstacle) {
    const cop_sides *edges = &obstacle->silhouette->edges;
    /* A small caster that is near at all is not worth looking into. */
    if (edges->all.count <= COP_SIDES_IN_RUN) {
        if (reserve_quads(core, self->list, edges->all.count)) {
            add_run(self, obstacle->placed, edges->all.items, edges->all.count, false);
        }
        return;
    }
    cop_extent own = cop_extent_mapped(&obstacle->placed->from_pixels, self->box);
    for (uint32_t i = 0; (i = cop_sides_next(edges, own, i)) < edges->all.count; i += COP_SIDES_IN_RUN) {
        uint32_t count = COP_MIN(COP_SIDES_IN_RUN, edges->all.count - i);
        if (reserve_quads(core, self->list, count)) {
            add_run(self, obstacle->placed, edges->all.items + i, count, true);
        }
    }
}

/* In place of add_edges, for an obstacle that has neighbours. */
static void add_open_edges(cop_scenery *scenery, const casting *self, const cop_near_silhouette *obstacle) {
    const cop_sides *edges = &obstacle->silhouette->edges;
    cop_extent own = cop_extent_mapped(&obstacle->placed->from_pixels, self->box);
    for (uint32_t i = 0; (i = cop_sides_next(edges, own, i)) < edges->all.count; i++) {
        cop_side edge = cop_placed_edge(obstacle->placed, &edges->all.items[i]);
        if (!is_behind(self, edge) || !meets_box(self, edge)) {
            continue;
        }
        cop_seams_cut(scenery, edge);
        cop_vec2 way = cop_minus(edge.to, edge.from);
        for (uint32_t n = 0; n < scenery->pieces.count && reserve_quads(scenery->core, self->list, 1); n++) {
            cop_edge_piece piece = scenery->pieces.items[n];
            /* Each end is measured from its own, so that one which is not cut stays exactly where it was. */
            cop_side open = {cop_along(edge.from, way, piece.start), cop_along(edge.to, way, piece.end - 1)};
            write_quad(self->list->numbers.items + self->list->numbers.count, &self->quad, open, self->to_cell);
            self->list->numbers.count += QUAD_NUMBERS;
        }
    }
}

static void add_body(cop_core *core, const casting *self, const cop_near_silhouette *obstacle) {
    const cop_sides *fills = &obstacle->silhouette->fills;
    cop_extent own = cop_extent_mapped(&obstacle->placed->from_pixels, self->area);
    cop_shadow_quad quad = self->quad;
    quad.kind = (float)(COP_SHADOW_OF_BODY * COP_SHADOW_CHANNELS + self->channel);
    for (uint32_t i = 0; (i = cop_sides_next(fills, own, i)) < fills->all.count; i++) {
        cop_side edge = cop_placed_edge(obstacle->placed, &fills->all.items[i]);
        cop_vec2 apex = cop_mapped(&obstacle->placed->to_pixels, fills->all.items[i].apex);
        cop_extent box = cop_extent_add(cop_extent_add((cop_extent){apex, apex}, edge.from), edge.to);
        if (cop_extents_meet(box, self->area) && reserve_quads(core, self->list, 1)) {
            quad.source = cop_along(apex, self->to_cell, 1);
            write_quad(self->list->numbers.items + self->list->numbers.count, &quad, edge, self->to_cell);
            self->list->numbers.count += QUAD_NUMBERS;
        }
    }
}

static void add_obstacles(cop_casters *casters, const casting *self) {
    const cop_near_silhouette *near = casters->scenery.near.items;
    uint32_t first = self->list->numbers.count;
    bool any_bodies = false;
    for (uint32_t i = 0; i < casters->scenery.near.count; i++) {
        uint32_t own_first = self->list->numbers.count;
        if (near[i].placed->caster->layer && cop_seams_find_neighbors(&casters->scenery, &near[i])) {
            add_open_edges(&casters->scenery, self, &near[i]);
        } else {
            add_edges(casters->core, self, &near[i]);
        }
        if (near[i].placed->spared_texture) {
            cop_sparing_take(casters, own_first, near[i].placed, self->to_cell);
        }
        any_bodies |= near[i].placed->shades_itself;
    }
    uint32_t count = (self->list->numbers.count - first) / QUAD_NUMBERS;
    if (self->is_sun && self->radius > 0 && count > 1) {
        if (cop_array_reserve(casters->core, &casters->sorted, 2 * (size_t)count)) {
            count = cop_shadow_quads_join((cop_shadow_quad *)(self->list->numbers.items + first), count,
                                          casters->sorted.items);
            self->list->numbers.count = first + count * QUAD_NUMBERS;
        } else {
            casters->core->starved = true;
        }
    }
    for (uint32_t i = 0; any_bodies && i < casters->scenery.near.count; i++) {
        if (near[i].placed->shades_itself) {
            add_body(casters->core, self, &near[i]);
        }
    }
}

static void aim_sun(cop_scenery *scenery, const cop_lamp *lamp, casting *self) {
    float length = COP_MAX(COP_MIN(lamp->shadow_length, LONGEST_SHADOW), 1.0f / 64);
    float softness = COP_MIN(lamp->shadow_softness, length);
    cop_vec2 back = cop_times(lamp->direction, -(length + END_BLUR * (softness + 2)));
    self->is_sun = true;
    self->source = lamp->direction;
    self->radius = softness / length;
    self->box = cop_extent_add(self->area, cop_along(self->area.low, back, 1));
    self->box =
        cop_extent_grow(cop_extent_add(self->box, cop_along(self->area.high, back, 1)), (1 + END_BLUR) * softness + 2);
    self->quad.source = cop_times(lamp->direction, length);
    self->quad.softness = softness;
    self->quad.kind = (float)(COP_SHADOW_FROM_SUN * COP_SHADOW_CHANNELS + self->channel);
    cop_scenery_gather(scenery, self->box, lamp->layer_mask);
}

static void aim_lamp(cop_scenery *scenery, const cop_lamp *lamp, casting *self) {
    cop_lamp_source source = cop_lamp_source_find(scenery, lamp);
    cop_extent ball = cop_extent_around(source.center, source.radius + 1);
    self->source = source.center;
    self->radius = COP_MAX(source.radius - GRAZING, 0);
    self->box = cop_extent_add(cop_extent_add(self->area, ball.low), ball.high);
    self->quad.source = cop_along(source.center, self->to_cell, 1);
    self->quad.softness = source.radius;
    self->quad.kind = (float)(COP_SHADOW_FROM_POINT * COP_SHADOW_CHANNELS + self->channel);
}

static void empty_atlas(cop_casters *casters) {
    casters->cells = (cop_shadow_cells){casters->queue->current.width, casters->queue->current.height};
    casters->quad_count = 0;
    casters->sparing.count = 0;
    casters->batches.count = 0;
}

static bool cast(cop_shadows *shadows, const cop_lamp *lamp, cop_light_quad *quad) {
    cop_casters *casters = (cop_casters *)shadows;
    cop_draw_list *list = casters->queue->list;
    cop_shadow_cell cell;
    if (!cop_shadow_cells_find(&casters->cells, lamp->area.width, lamp->area.height, &cell)) {
        return false;
    }
    cop_rect room = cop_rect_from_pixels(cell.area);
    casting self = {
        .list = list,
        .quad = {.low = {room.x, room.y}, .high = {room.x + room.width, room.y + room.height}},
        .to_cell = {(float)(cell.area.x - lamp->area.x), (float)(cell.area.y - lamp->area.y)},
        .area = cop_extent_grow(cop_lamp_extent(lamp), 1),
        .channel = cell.channel,
    };
    (lamp->type == COP_LIGHT_DIRECTIONAL ? aim_sun : aim_lamp)(&casters->scenery, lamp, &self);
    uint32_t first = list->numbers.count;
    uint32_t first_sparing = casters->sparing.count;
    add_obstacles(casters, &self);
    bool any = list->numbers.count > first || casters->sparing.count > first_sparing;
    if (any && !casters->atlas) {
        casters->atlas = cop_spare_claim(casters->queue, casters->cells.width, casters->cells.height, 0);
    }
    if (!casters->atlas) {
        empty_atlas(casters);
    }
    if (!any || !casters->atlas) {
        list->numbers.count = first;
        return true;
    }
    casters->first_number = casters->quad_count > 0 ? casters->first_number : first;
    casters->quad_count += (list->numbers.count - first) / QUAD_NUMBERS;
    cop_shadow_cells_take(&casters->cells, &cell);
    quad->shadow_offset = self.to_cell;
    quad->shadow_channel[cell.channel] = 1;
    return true;
}

static uint32_t draw(cop_shadows *shadows) {
    cop_casters *casters = (cop_casters *)shadows;
    if (casters->quad_count == 0 && casters->sparing.count == 0) {
        return 0;
    }
    cop_pass pass = {
        .clip = {0, 0, casters->cells.used_width, casters->cells.used_height}, .clears = 1, .target = casters->atlas};
    cop_batch batch = {cop_material_make(casters->queue->images->white->texture, COP_BLEND_SUM), COP_NEEDS_SHADOWS,
                       .first = casters->first_number, .count = casters->quad_count};
    cop_sparing_write(casters);
    casters->core->starved |= batch.count > 0 && !cop_array_push(casters->core, &casters->batches, batch);
    cop_queue_add_pass(casters->queue, pass, casters->batches.items, casters->batches.count);
    empty_atlas(casters);
    return casters->atlas;
}

static bool begin(cop_shadows *shadows, cop_queue *queue, cop_spot root) {
    cop_casters *casters = (cop_casters *)shadows;
    casters->queue = queue;
    empty_atlas(casters);
    cop_store_flush(root.store);
    return cop_scenery_begin(&casters->scenery, &casters->all, queue, root);
}

static void end(cop_shadows *shadows) {
    cop_casters *casters = (cop_casters *)shadows;
    cop_spare_release(casters->queue, casters->atlas);
    casters->atlas = 0;
}

const cop_shadows cop_casting = {begin, cast, draw, end};

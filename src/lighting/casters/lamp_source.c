/* Decides where a lamp's shadows are cast from, when it is in a caster or near one. A lamp in a wall is taken out at
 * the nearest side, and any other caster that it is in lets it through. A soft lamp is then eased away from the edges
 * that its ball would overlap, and shrinks to fit the room that it has. Only its shadows move, and not its glow. */
#include "lighting/casters/scenery.h"

/* All in pixels. A lamp that is this near an edge is on it, and is put twice as far outside. */
#define TOUCHING (1.0f / 16)
/* How much nearer a way out seems if it is in the preferred direction, and how much farther if it is out of the map. */
#define PREFERENCE 0.25f
#define OFF_THE_MAP 1.0f
#define FIRST_SEARCH 32.0f
#define LAST_SEARCH 2048.0f
#define BLOCK_TOLERANCE 0.5f
/* A caster that is more than this many times as long as it is wide is a wall. */
#define WALL_LENGTH 4.0f

/* Each takes the lamp half of the way that is left. */
enum { EASING_STEPS = 4 };

/* The point of the edge that is nearest to `point`, and at least `inset` from its ends. */
static cop_vec2 nearest_on(cop_side edge, cop_vec2 point, float inset) {
    cop_vec2 way = cop_minus(edge.to, edge.from);
    float length = cop_length(way);
    inset = COP_MIN(inset, length / 2);
    float along = cop_dot(cop_minus(point, edge.from), way) / length;
    return cop_along(edge.from, way, COP_MAX(inset, COP_MIN(along, length - inset)) / length);
}

static cop_vec2 normal_of(cop_side edge) {
    return cop_vec2_normalize(cop_left_of(cop_minus(edge.to, edge.from)));
}

/* Whether its bounds come that near. */
static inline bool is_within(const cop_near_silhouette *obstacle, cop_vec2 point, float reach) {
    cop_extent box = obstacle->placed->bounds;
    cop_vec2 past_low = {COP_MAX(point.x, box.low.x), COP_MAX(point.y, box.low.y)};
    cop_vec2 away = {COP_MIN(past_low.x, box.high.x) - point.x, COP_MIN(past_low.y, box.high.y) - point.y};
    return cop_dot(away, away) <= reach * reach;
}

/* Adds the obstacle's edges that come within `reach` of the point to the scenery's. */
static void add_edges_near(cop_scenery *scenery, const cop_near_silhouette *obstacle, cop_vec2 point, float reach) {
    const cop_sides *edges = &obstacle->silhouette->edges;
    cop_extent box = cop_extent_mapped(&obstacle->placed->from_pixels, cop_extent_around(point, reach));
    for (uint32_t i = 0; (i = cop_sides_next(edges, box, i)) < edges->all.count; i++) {
        cop_side edge = cop_placed_edge(obstacle->placed, &edges->all.items[i]);
        cop_vec2 away = cop_minus(point, nearest_on(edge, point, 0));
        if (cop_dot(away, away) < reach * reach && !cop_array_push(scenery->core, &scenery->edges, edge)) {
            scenery->core->starved = true;
        }
    }
}

static void find_edges_near(cop_scenery *scenery, cop_vec2 point, float reach) {
    scenery->edges.count = 0;
    for (uint32_t i = 0; i < scenery->near.count; i++) {
        if (is_within(&scenery->near.items[i], point, reach)) {
            add_edges_near(scenery, &scenery->near.items[i], point, reach);
        }
    }
}

/* Whether the point is in the obstacle, or on its edge. */
static bool holds(cop_scenery *scenery, const cop_near_silhouette *obstacle, cop_vec2 point) {
    uint32_t count = scenery->edges.count;
    add_edges_near(scenery, obstacle, point, TOUCHING);
    bool touches = scenery->edges.count > count;
    scenery->edges.count = count;
    cop_vec2 own = cop_mapped(&obstacle->placed->from_pixels, point);
    return touches || (obstacle->placed->caster->layer ? cop_silhouette_fills
                                                       : cop_silhouette_encloses)(obstacle->silhouette, own);
}

/* In pixels: how far the lamp shines at most, or for a picture, its size. */
static float reach_of(const cop_lamp *lamp) {
    const float *axes = lamp->quad.axes;
    return 1 / cop_stretches(&(cop_transform){axes[0], axes[1], axes[2], axes[3], 0, 0}).y;
}

static bool carries(cop_spot caster, cop_spot light) {
    while (light.index != caster.index && !cop_spot_is_layer(light)) {
        light = cop_spot_parent(light);
    }
    return light.index == caster.index;
}

/* Whether a caster of the same size lies just beside it, as in a wall that is built of blocks. */
static bool has_twin(const cop_scenery *scenery, const cop_placed_caster *block) {
    cop_extent own = block->caster->silhouette.bounds;
    cop_vec2 size = cop_minus(own.high, own.low);
    const cop_vec2 steps[] = {{size.x, 0}, {-size.x, 0}, {0, size.y}, {0, -size.y}};
    for (size_t way = 0; way < COP_COUNT_OF(steps); way++) {
        cop_vec2 step = cop_mapped_way(&block->to_pixels, steps[way]);
        cop_vec2 low = cop_along(block->bounds.low, step, 1);
        cop_vec2 high = cop_along(block->bounds.high, step, 1);
        for (uint32_t i = 0; i < scenery->near.count; i++) {
            const cop_placed_caster *other = scenery->near.items[i].placed;
            if (other != block && cop_length(cop_minus(other->bounds.low, low)) < BLOCK_TOLERANCE &&
                cop_length(cop_minus(other->bounds.high, high)) < BLOCK_TOLERANCE) {
                return true;
            }
        }
    }
    return false;
}

static bool is_wall(const cop_scenery *scenery, const cop_placed_caster *placed, const cop_lamp *lamp) {
    if (placed->caster->layer) {
        return true;
    }
    cop_vec2 size = cop_minus(placed->caster->silhouette.bounds.high, placed->caster->silhouette.bounds.low);
    float width = cop_length(cop_mapped_way(&placed->to_pixels, (cop_vec2){size.x, 0}));
    float height = cop_length(cop_mapped_way(&placed->to_pixels, (cop_vec2){0, size.y}));
    if (placed->caster->is_sparse || width > WALL_LENGTH * height || height > WALL_LENGTH * width) {
        return true;
    }
    return !carries(placed->caster->spot, lamp->spot) &&
           (COP_MAX(width, height) > reach_of(lamp) || has_twin(scenery, placed));
}

/* Null if the point is in no wall. */
static const cop_placed_caster *wall_at(cop_scenery *scenery, const cop_lamp *lamp, cop_vec2 point) {
    for (uint32_t i = 0; i < scenery->near.count; i++) {
        const cop_near_silhouette *obstacle = &scenery->near.items[i];
        if (is_within(obstacle, point, TOUCHING) && holds(scenery, obstacle, point) &&
            is_wall(scenery, obstacle->placed, lamp)) {
            return obstacle->placed;
        }
    }
    return NULL;
}

/* It settles a tie between the sides of a wall. Games that look down from above show the lower side. */
static cop_vec2 preferred_way(const cop_scenery *scenery, const cop_lamp *lamp) {
    return lamp->type == COP_LIGHT_SPOT ? lamp->direction
                                        : cop_vec2_normalize(cop_mapped_way(&scenery->to_pixels, (cop_vec2){1, 2}));
}

static bool is_off_the_map(const cop_placed_caster *wall, cop_vec2 point, cop_vec2 normal) {
    if (!wall->caster->layer) {
        return false;
    }
    cop_vec2 own = cop_along(cop_mapped(&wall->from_pixels, point),
                             cop_vec2_normalize(cop_mapped_way(&wall->from_pixels, normal)), 2);
    return !cop_extents_meet(cop_layer_caster_bounds(wall->caster->layer), (cop_extent){own, own});
}

/* Looks among the edges within `reach`, and returns whether any leads into the open. */
static bool find_way_out(cop_scenery *scenery, const cop_lamp *lamp, const cop_placed_caster *wall, float reach,
                         cop_vec2 *way_out) {
    cop_vec2 preferred = preferred_way(scenery, lamp);
    float least = reach - PREFERENCE;
    bool found = false;
    cop_scenery_gather(scenery, cop_extent_around(lamp->position, reach + 1), lamp->layer_mask);
    find_edges_near(scenery, lamp->position, reach);
    for (uint32_t i = 0; i < scenery->edges.count; i++) {
        cop_side edge = scenery->edges.items[i];
        cop_vec2 normal = normal_of(edge);
        cop_vec2 point = cop_along(nearest_on(edge, lamp->position, 2 * TOUCHING), normal, 2 * TOUCHING);
        float cost = cop_length(cop_minus(point, lamp->position)) - PREFERENCE * cop_dot(normal, preferred);
        cost += cost < least && is_off_the_map(wall, point, normal) ? OFF_THE_MAP : 0;
        if (cost < least && !wall_at(scenery, lamp, point)) {
            least = cost;
            *way_out = point;
            found = true;
        }
    }
    return found;
}

/* A lamp that is too deep to shine out stays where it is. */
static cop_vec2 leave_wall(cop_scenery *scenery, const cop_lamp *lamp, const cop_placed_caster *wall) {
    cop_vec2 center = lamp->position;
    float most = COP_MIN(reach_of(lamp), LAST_SEARCH);
    float reach = FIRST_SEARCH;
    while (!find_way_out(scenery, lamp, wall, reach, &center) && reach < most) {
        reach *= 2;
    }
    return center;
}

static void drop_casters_around(cop_scenery *scenery, const cop_lamp *lamp, cop_vec2 center) {
    for (uint32_t i = scenery->near.count; i-- > 0;) {
        const cop_near_silhouette *obstacle = &scenery->near.items[i];
        if (is_within(obstacle, center, TOUCHING) && holds(scenery, obstacle, center) &&
            !is_wall(scenery, obstacle->placed, lamp)) {
            scenery->near.items[i] = scenery->near.items[--scenery->near.count];
        }
    }
}

/* Each edge pushes along its normal, and only the hardest push in each direction counts, so an edge that is cut in two
 * pushes as the whole would. The step changes smoothly as the lamp moves, and never crosses an edge. */
static cop_vec2 easing_step(const cop_scenery *scenery, cop_lamp_source source) {
    cop_extent pushes = {{0, 0}, {0, 0}};
    for (uint32_t i = 0; i < scenery->edges.count; i++) {
        cop_side edge = scenery->edges.items[i];
        cop_vec2 away = cop_minus(source.center, nearest_on(edge, source.center, 0));
        cop_vec2 normal = normal_of(edge);
        float distance = cop_length(away);
        if (distance > 0 && distance < source.radius && cop_dot(away, normal) > 0) {
            pushes = cop_extent_add(pushes, cop_times(normal, (source.radius / distance - 1) * cop_dot(away, normal)));
        }
    }
    cop_vec2 step = cop_times(cop_along(pushes.low, pushes.high, 1), 0.5f);
    float share = 1;
    for (uint32_t i = 0; i < scenery->edges.count; i++) {
        cop_vec2 away = cop_minus(source.center, nearest_on(scenery->edges.items[i], source.center, 0));
        float closing = -2 * cop_dot(step, away);
        share = closing * share > cop_dot(away, away) ? cop_dot(away, away) / closing : share;
    }
    return cop_times(step, share);
}

static cop_lamp_source ease(cop_scenery *scenery, cop_lamp_source source) {
    find_edges_near(scenery, source.center, source.radius);
    if (scenery->edges.count == 0) {
        return source;
    }
    cop_vec2 start = source.center;
    find_edges_near(scenery, start, 2 * source.radius);
    for (int i = 0; i < EASING_STEPS; i++) {
        source.center = cop_along(source.center, easing_step(scenery, source), 1);
    }
    /* It must keep within the circle whose edges are known. */
    source.radius = COP_MIN(source.radius, 2 * source.radius - cop_length(cop_minus(source.center, start)));
    for (uint32_t i = 0; i < scenery->edges.count; i++) {
        float room = cop_length(cop_minus(source.center, nearest_on(scenery->edges.items[i], source.center, 0)));
        source.radius = COP_MIN(source.radius, room);
    }
    source.radius = COP_MAX(source.radius, 0);
    return source;
}

/* The corners of a round light's area are dark anyway. */
static void drop_casters_beyond(cop_scenery *scenery, cop_vec2 point, float reach) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < scenery->near.count; i++) {
        cop_near_silhouette obstacle = scenery->near.items[i];
        scenery->near.items[kept] = obstacle;
        kept += is_within(&obstacle, point, reach);
    }
    scenery->near.count = kept;
}

static void gather_between(cop_scenery *scenery, const cop_lamp *lamp, cop_lamp_source source) {
    cop_extent ball = cop_extent_around(source.center, 2 * source.radius);
    cop_extent box = cop_extent_add(cop_extent_add(cop_lamp_extent(lamp), ball.low), ball.high);
    cop_scenery_gather(scenery, cop_extent_grow(box, 1), lamp->layer_mask);
    if (lamp->type != COP_LIGHT_TEXTURED) {
        float ball_reach = cop_length(cop_minus(source.center, lamp->position)) + 2 * source.radius;
        drop_casters_beyond(scenery, lamp->position, COP_MAX(reach_of(lamp), ball_reach) + 1);
    }
}

cop_lamp_source cop_lamp_source_find(cop_scenery *scenery, const cop_lamp *lamp) {
    cop_lamp_source source = {lamp->position, COP_MIN(lamp->shadow_softness, reach_of(lamp))};
    gather_between(scenery, lamp, source);
    const cop_placed_caster *wall = wall_at(scenery, lamp, source.center);
    if (wall) {
        source.center = leave_wall(scenery, lamp, wall);
        gather_between(scenery, lamp, source);
    }
    drop_casters_around(scenery, lamp, source.center);
    return source.radius > 0 ? ease(scenery, source) : source;
}

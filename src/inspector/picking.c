/* Between the window and the nodes, through the cameras: what lies under a point, and where a node is seen. */
#include "inspector/parts.h"
#include "scene/camera.h"
#include "scene/style.h"
#include "scene/transform.h"
#include "scene/tree.h"

/* Testing a node takes as long as it is deep. */
enum { MAX_PICK_DEPTH = 64, CROSS = 5 };

typedef struct candidate {
    cop_standing standing; /* Its index is COP_TOP_NODE for none. */
    bool draws;
} candidate;

typedef struct search {
    cop_store *store;
    cop_vec2 point; /* In screen space. */
    candidate limit, front, next;
} search;

static bool draws(cop_spot spot) {
    return (cop_spot_image(spot) || cop_spot_kind(spot)->draw) && !cop_spot_is_mask(spot);
}

/* A box with nothing in it comes after all that can be seen. */
static bool comes_before(const cop_store *store, candidate a, candidate b) {
    if (b.standing.index == COP_TOP_NODE) {
        return true;
    }
    return a.draws != b.draws ? a.draws : cop_store_is_in_front(store, a.standing, b.standing);
}

static bool find_candidate(const search *hunt, uint32_t index, candidate *found) {
    cop_spot spot = cop_store_spot(hunt->store, index);
    cop_transform to_world;
    /* A HUD's own box lies over everything, and would only be in the way. */
    bool is_hud = !draws(spot) && (cop_spot_flags(cop_spot_parent(spot)) & COP_FLAG_CAMERA);
    if (is_hud || cop_spot_size(spot).x == 0 || cop_spot_size(spot).y == 0 ||
        !cop_store_screen_to_world(hunt->store, index, hunt->point, &to_world) ||
        !cop_spot_hit_test(spot, cop_transform_point(to_world, hunt->point))) {
        return false;
    }
    *found = (candidate){cop_store_standing(hunt->store, index), draws(spot)};
    return found->standing.in_hud || found->standing.layer != cop_id_index(hunt->store->root.id);
}

static void consider(search *hunt, uint32_t index) {
    candidate found;
    if (!find_candidate(hunt, index, &found)) {
        return;
    }
    if (comes_before(hunt->store, found, hunt->front)) {
        hunt->front = found;
    }
    if (hunt->limit.standing.index != COP_TOP_NODE && comes_before(hunt->store, hunt->limit, found) &&
        comes_before(hunt->store, found, hunt->next)) {
        hunt->next = found;
    }
}

static bool shows(cop_spot spot) {
    return cop_spot_stage(spot) != COP_STAGE_OUT && !(cop_spot_flags(spot) & COP_FLAG_HIDDEN) &&
           !(cop_spot_state(spot) & COP_STATE_UNSEEN) && cop_spot_opacity(spot) > 0;
}

/* It recurses at most MAX_PICK_DEPTH deep. */
static void search_beneath(search *hunt, uint32_t parent, int depth) { /* NOLINT(misc-no-recursion) */
    cop_store *store = hunt->store;
    uint32_t index = depth < MAX_PICK_DEPTH ? cop_store_peek_child(store, parent) : COP_NO_NODE;
    for (; index != COP_NO_NODE; index = cop_store_next_sibling(store, index)) {
        if (shows(cop_store_spot(store, index))) {
            consider(hunt, index);
            search_beneath(hunt, index, depth + 1);
        }
    }
}

cop_node cop_inspector_pick(const cop_inspector *self, cop_vec2 point, cop_node behind) {
    cop_transform to_game;
    cop_spot spot;
    if (!cop_rect_contains(self->picture, point) || !cop_transform_invert(cop_inspector_from_game(self), &to_game)) {
        return (cop_node){0};
    }
    search hunt = {self->store,
                   cop_transform_point(self->store->viewport.to_screen, cop_transform_point(to_game, point))};
    candidate limit;
    if (cop_store_locate(self->store, behind, &spot) && find_candidate(&hunt, spot.index, &limit)) {
        hunt.limit = limit;
    }
    search_beneath(&hunt, COP_TOP_NODE, 0);
    uint32_t index = (hunt.next.standing.index != COP_TOP_NODE ? hunt.next : hunt.front).standing.index;
    return index == COP_TOP_NODE ? (cop_node){0} : cop_store_handle(self->store, index);
}

static void outline_in(cop_inspector *self, cop_spot spot, cop_transform to_screen, const cop_sight *sight,
                       cop_pixel_rect clip, cop_color color) {
    cop_inspector_brush *brush = &self->brush;
    cop_transform to_points = cop_transform_multiply(cop_inspector_from_game(self), self->store->viewport.to_pixels);
    cop_transform t =
        cop_transform_multiply(to_points, cop_transform_multiply(to_screen, cop_spot_seen_transform(spot, sight)));
    cop_instance box = cop_instance_make(&t, cop_spot_box(spot));
    cop_inspector_paint_within_game(self, clip);
    /* Dark beneath light shows on any picture. */
    for (int coat = 0; coat < 2; coat++) {
        float width = coat == 0 ? 3 : 1;
        cop_color ink = coat == 0 ? cop_ink_faded(COP_INK_GROUND, 170) : color;
        cop_paint_outline(brush, &box, width + 1, ink);
        cop_paint_line(brush, (cop_vec2){t.tx - CROSS, t.ty}, (cop_vec2){t.tx + CROSS, t.ty}, width, ink);
        cop_paint_line(brush, (cop_vec2){t.tx, t.ty - CROSS}, (cop_vec2){t.tx, t.ty + CROSS}, width, ink);
    }
}

void cop_inspector_outline(cop_inspector *self, cop_node node, cop_color color) {
    cop_store *store = self->store;
    cop_spot spot;
    if (!cop_store_locate(store, node, &spot) || cop_spot_stage(spot) == COP_STAGE_OUT) {
        return;
    }
    cop_sight plain = cop_plain_sight(store->core);
    uint32_t world = cop_store_world_of(store, spot.index);
    if (cop_spot_flags(cop_store_spot(store, world)) & COP_FLAG_CAMERA) {
        const cop_shot *shot = &((const cop_camera *)cop_spot_custom(cop_store_spot(store, world)))->shot;
        outline_in(self, spot, (cop_transform){1, 0, 0, 1, shot->area.x, shot->area.y}, &plain, shot->pixels, color);
        return;
    }
    uint32_t source = cop_cameras_source(store, world);
    if (source == COP_NO_NODE) {
        outline_in(self, spot, COP_IDENTITY, &plain, store->viewport.area, color);
        return;
    }
    for (uint32_t i = 0; i < store->cameras.count; i++) {
        const cop_camera *camera = store->cameras.items[i];
        if (cop_camera_is_on(camera, source) && (cop_store_layers(store, spot.index) & cop_camera_layers(camera))) {
            outline_in(self, spot, camera->shot.to_screen, &camera->shot.sight, camera->shot.pixels, color);
        }
    }
}

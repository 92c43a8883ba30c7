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

static bool draws(const cop_record *record) {
    return (record->image || record->kind->draw) && !(record->flags & COP_FLAG_MASK);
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
    const cop_record *record = cop_spot_record(spot);
    cop_transform to_world;
    /* A HUD's own box lies over everything, and would only be in the way. */
    bool is_hud = !draws(record) && (hunt->store->records.items[spot.family->owner].flags & COP_FLAG_CAMERA);
    if (is_hud || record->size.x == 0 || record->size.y == 0 ||
        !cop_store_screen_to_world(hunt->store, index, hunt->point, &to_world) ||
        !cop_spot_hit_test(spot, cop_transform_point(to_world, hunt->point))) {
        return false;
    }
    *found = (candidate){cop_store_standing(hunt->store, index), draws(record)};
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

static bool shows(const cop_record *record) {
    return record->stage != COP_STAGE_OUT && !(record->flags & COP_FLAG_HIDDEN) &&
           !(record->state & COP_STATE_UNSEEN) && record->opacity > 0;
}

/* It recurses at most MAX_PICK_DEPTH deep. */
static void search_family(search *hunt, const cop_family *family, int depth) { /* NOLINT(misc-no-recursion) */
    for (uint32_t row = 0; family && depth < MAX_PICK_DEPTH && row < family->count; row++) {
        uint32_t index = cop_family_index(family, row);
        if (!cop_family_is_hole(family, row) && shows(&hunt->store->records.items[index])) {
            consider(hunt, index);
            search_family(hunt, hunt->store->records.items[index].children, depth + 1);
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
    search_family(&hunt, self->store->records.items[COP_TOP_NODE].children, 0);
    uint32_t index = (hunt.next.standing.index != COP_TOP_NODE ? hunt.next : hunt.front).standing.index;
    return index == COP_TOP_NODE ? (cop_node){0} : cop_store_handle(self->store, index);
}

static void outline_in(cop_inspector *self, cop_spot spot, cop_transform to_screen, cop_pixel_rect clip,
                       cop_color color) {
    cop_inspector_brush *brush = &self->brush;
    cop_transform to_points = cop_transform_multiply(cop_inspector_from_game(self), self->store->viewport.to_pixels);
    cop_transform t =
        cop_transform_multiply(to_points, cop_transform_multiply(to_screen, cop_spot_world_transform(spot, true)));
    cop_instance box = cop_instance_make(&t, cop_record_box(cop_spot_record(spot)));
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
    if (!cop_store_locate(store, node, &spot) || cop_spot_record(spot)->stage == COP_STAGE_OUT) {
        return;
    }
    uint32_t world = cop_store_world_of(store, spot.index);
    if (store->records.items[world].flags & COP_FLAG_CAMERA) {
        const cop_shot *shot = &((const cop_camera *)store->records.items[world].extra->custom.user)->shot;
        outline_in(self, spot, (cop_transform){1, 0, 0, 1, shot->area.x, shot->area.y}, shot->pixels, color);
        return;
    }
    uint32_t source = cop_cameras_source(store, world);
    if (source == COP_NO_NODE) {
        outline_in(self, spot, COP_IDENTITY, store->viewport.area, color);
        return;
    }
    for (uint32_t i = 0; i < store->cameras.count; i++) {
        const cop_camera *camera = store->cameras.items[i];
        if (cop_camera_is_on(camera, source) && (cop_store_layers(store, spot.index) & cop_camera_layers(camera))) {
            outline_in(self, spot, camera->shot.to_screen, camera->shot.pixels, color);
        }
    }
}

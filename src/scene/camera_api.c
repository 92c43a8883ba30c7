/* The public calls about cameras and the screen. */
#include "base/random.h"
#include "scene/camera.h"
#include "scene/life.h"
#include "scene/properties.h"

static const cop_viewport *require_viewport(cop_engine engine, const char *call) {
    static const cop_viewport none = {.to_pixels = {1, 0, 0, 1, 0, 0}};
    const cop_store *store = cop_module_find(engine, COP_MODULE_SCENE, call);
    return store ? &store->viewport : &none;
}

cop_rect cop_screen_bounds(cop_engine engine) {
    return require_viewport(engine, __func__)->bounds;
}

cop_rect cop_screen_safe_bounds(cop_engine engine) {
    return require_viewport(engine, __func__)->safe;
}

cop_transform cop_screen_transform(cop_engine engine) {
    return require_viewport(engine, __func__)->to_pixels;
}

cop_vec2 cop_screen_to_world(cop_node node, cop_vec2 point) {
    cop_spot spot;
    cop_transform to_world = {0};
    if (cop_node_require(node, __func__, &spot)) {
        cop_store_screen_to_world(spot.store, spot.index, point, &to_world);
    }
    return cop_finite_vec2(cop_transform_point(to_world, point));
}

cop_vec2 cop_screen_from_world(cop_node node, cop_vec2 point) {
    cop_spot spot;
    cop_transform to_world;
    cop_transform to_screen = {0};
    if (cop_node_require(node, __func__, &spot)) {
        cop_store_screen_to_world(spot.store, spot.index, (cop_vec2){NAN, NAN}, &to_world);
        cop_transform_invert(to_world, &to_screen);
    }
    return cop_finite_vec2(cop_transform_point(to_screen, point));
}

static bool is_size(float value) {
    return isfinite(value) && value >= 0;
}

static const char *def_problem(const cop_camera_def *def, const cop_core *core) {
    const float slack = 1.0001f;
    cop_rect part = def->viewport;
    const cop_smoothing *smoothing = &def->smoothing;
    if (!is_size(def->zoom)) {
        return "the zoom is negative or not finite";
    }
    if (!(part.x >= 0 && part.y >= 0 && part.width >= 0 && part.height >= 0 && part.x + part.width <= slack &&
          part.y + part.height <= slack)) {
        return "the viewport is in fractions of the screen, and must lie from 0 to 1";
    }
    if (!cop_rect_is_finite(def->bounds) || def->bounds.width < 0 || def->bounds.height < 0) {
        return "the bounds are not finite, or their size is negative";
    }
    if (!cop_vec2_is_finite(def->offset) || !is_size(def->dead_zone.x) || !is_size(def->dead_zone.y)) {
        return "the offset or the dead zone is not finite, or the dead zone is negative";
    }
    if (!is_size(def->view_size.x) || !is_size(def->view_size.y)) {
        return "the view's size is negative or not finite";
    }
    if (!is_size(smoothing->half_life) || !is_size(smoothing->max_speed.x) || !is_size(smoothing->max_speed.y) ||
        !is_size(smoothing->max_zoom_speed)) {
        return "a number of the smoothing is negative or not finite";
    }
    return def->follow.id && (cop_core_of(def->follow.id) != core || !cop_node_is_alive(def->follow))
               ? "the node to follow is dead, or belongs to another engine"
               : NULL;
}

static void drop(void *user) {
    cop_camera *camera = user;
    cop_store *store = camera->store;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < store->cameras.count; i++) {
        if (store->cameras.items[i] != camera) {
            store->cameras.items[kept++] = store->cameras.items[i];
        }
    }
    store->cameras.count = kept;
    cop_request_redraw(store->core);
    cop_give_back(store->core, camera, sizeof *camera);
}

cop_node cop_camera_create(cop_node parent, const cop_camera_def *def) {
    cop_camera_def given = def ? *def : (cop_camera_def){0};
    cop_spot spot;
    if (!cop_node_locate(parent, &spot)) {
        cop_error_stale(parent.id, __func__, "parent");
        return (cop_node){0};
    }
    cop_store *store = spot.store;
    const char *problem = def_problem(&given, store->core);
    cop_camera *camera = !problem && cop_array_reserve(store->core, &store->cameras, store->cameras.count + 1)
                             ? cop_take(store->core, sizeof *camera)
                             : NULL;
    if (!camera) {
        cop_error(store->core, __func__, "%s", problem ? problem : "out of memory");
        return (cop_node){0};
    }
    cop_node_def placement = {given.position, {given.zoom, given.zoom}, given.rotation,
                              given.z,        .name = given.name,       .hidden = given.hidden};
    if (given.position.x == 0 && given.position.y == 0 &&
        (cop_spot_flags(spot) & (COP_FLAG_SCENE | COP_FLAG_BUILT_IN))) {
        placement.position = cop_vec2_scale(store->core->def.design_size, 0.5f);
    }
    given.name = NULL;
    *camera = (cop_camera){.store = store, .def = given};
    cop_node node =
        cop_node_make_custom(parent, &placement, COP_NODE_TYPE_CAMERA, NULL, (cop_owned){camera, drop}, __func__);
    if (cop_store_locate(store, node, &spot)) {
        camera->node = node;
        store->cameras.items[store->cameras.count++] = camera;
        cop_spot_set_flags(spot, COP_FLAG_CAMERA, true);
    }
    return node;
}

static cop_camera *require_camera(cop_node node, const char *call, cop_spot *spot) {
    return cop_node_require_type(node, COP_NODE_TYPE_CAMERA, call, spot) ? cop_spot_custom(*spot) : NULL;
}

/* A setter changes a copy of the def, and commits that if it is good. */
typedef struct change {
    cop_camera *camera;
    cop_camera_def def;
    const char *call;
} change;

static change begin_change(cop_node node, const char *call) {
    cop_spot spot;
    change begun = {require_camera(node, call, &spot), .call = call};
    if (begun.camera) {
        begun.def = begun.camera->def;
        begun.def.follow = cop_node_is_alive(begun.def.follow) ? begun.def.follow : (cop_node){0};
    }
    return begun;
}

static void commit(const change *made) {
    cop_core *core = made->camera ? made->camera->store->core : NULL;
    const char *problem = core ? def_problem(&made->def, core) : NULL;
    if (problem) {
        cop_error(core, made->call, "%s", problem);
    } else if (core) {
        if (made->def.layer_mask != made->camera->def.layer_mask) {
            cop_request_redraw(core);
        }
        made->camera->def = made->def;
    }
}

void cop_camera_set_viewport(cop_node camera, cop_rect viewport) {
    change made = begin_change(camera, __func__);
    made.def.viewport = viewport;
    commit(&made);
}

cop_rect cop_camera_viewport(cop_node camera) {
    cop_spot spot;
    const cop_camera *self = require_camera(camera, __func__, &spot);
    return self ? self->def.viewport : (cop_rect){0};
}

void cop_camera_set_view_size(cop_node camera, cop_vec2 size) {
    change made = begin_change(camera, __func__);
    made.def.view_size = size;
    commit(&made);
}

cop_vec2 cop_camera_view_size(cop_node camera) {
    cop_spot spot;
    const cop_camera *self = require_camera(camera, __func__, &spot);
    return self ? self->def.view_size : (cop_vec2){0};
}

void cop_camera_set_bounds(cop_node camera, cop_rect bounds) {
    change made = begin_change(camera, __func__);
    made.def.bounds = bounds;
    commit(&made);
}

cop_rect cop_camera_bounds(cop_node camera) {
    cop_spot spot;
    const cop_camera *self = require_camera(camera, __func__, &spot);
    return self ? self->def.bounds : (cop_rect){0};
}

void cop_camera_follow(cop_node camera, cop_node node) {
    change made = begin_change(camera, __func__);
    made.def.follow = node;
    commit(&made);
}

cop_node cop_camera_followed(cop_node camera) {
    cop_spot spot;
    const cop_camera *self = require_camera(camera, __func__, &spot);
    return self && cop_node_is_alive(self->def.follow) ? self->def.follow : (cop_node){0};
}

void cop_camera_set_offset(cop_node camera, cop_vec2 offset) {
    change made = begin_change(camera, __func__);
    made.def.offset = offset;
    commit(&made);
}

cop_vec2 cop_camera_offset(cop_node camera) {
    cop_spot spot;
    const cop_camera *self = require_camera(camera, __func__, &spot);
    return self ? self->def.offset : (cop_vec2){0};
}

void cop_camera_set_dead_zone(cop_node camera, cop_vec2 size) {
    change made = begin_change(camera, __func__);
    made.def.dead_zone = size;
    commit(&made);
}

cop_vec2 cop_camera_dead_zone(cop_node camera) {
    cop_spot spot;
    const cop_camera *self = require_camera(camera, __func__, &spot);
    return self ? self->def.dead_zone : (cop_vec2){0};
}

void cop_camera_set_smoothing(cop_node camera, cop_smoothing smoothing) {
    change made = begin_change(camera, __func__);
    made.def.smoothing = smoothing;
    commit(&made);
}

cop_smoothing cop_camera_smoothing(cop_node camera) {
    cop_spot spot;
    const cop_camera *self = require_camera(camera, __func__, &spot);
    return self ? self->def.smoothing : (cop_smoothing){0};
}

void cop_camera_set_layer_mask(cop_node camera, uint32_t layer_mask) {
    change made = begin_change(camera, __func__);
    made.def.layer_mask = layer_mask;
    commit(&made);
}

uint32_t cop_camera_layer_mask(cop_node camera) {
    cop_spot spot;
    const cop_camera *self = require_camera(camera, __func__, &spot);
    return self ? self->def.layer_mask : 0;
}

void cop_camera_set_zoom(cop_node camera, float zoom) {
    cop_spot spot;
    if (require_camera(camera, __func__, &spot) && !(zoom > 0 && cop_spot_set_scale(spot, (cop_vec2){zoom, zoom}))) {
        cop_error(spot.store->core, __func__, "the zoom must be finite and above zero");
    }
}

float cop_camera_zoom(cop_node camera) {
    cop_spot spot;
    return require_camera(camera, __func__, &spot) ? cop_node_scale(camera).x : 1;
}

void cop_camera_reset_smoothing(cop_node camera) {
    cop_spot spot;
    cop_camera *self = require_camera(camera, __func__, &spot);
    if (self) {
        self->placed = false;
    }
}

void cop_camera_shake(cop_node camera, float distance, float seconds) {
    cop_spot spot;
    cop_camera *self = require_camera(camera, __func__, &spot);
    if (self && (!is_size(distance) || !is_size(seconds))) {
        cop_error(spot.store->core, __func__, "the distance or the time is negative or not finite");
    } else if (self && (distance == 0 || distance >= cop_camera_shake_left(self))) {
        self->shake.distance = distance;
        self->shake.seconds = seconds;
        self->shake.elapsed = 0;
        for (size_t i = 0; i < COP_COUNT_OF(self->shake.phases); i++) {
            self->shake.phases[i] = cop_random_unit(&spot.store->core->cosmetic.shakes);
        }
    }
}

static cop_shot shot_of(cop_node camera, const char *call) {
    cop_spot spot;
    const cop_camera *self = require_camera(camera, call, &spot);
    return self ? cop_camera_aim(self, spot, 0) : (cop_shot){0};
}

cop_node cop_camera_hud(cop_node camera) {
    cop_spot spot;
    cop_camera *self = require_camera(camera, __func__, &spot);
    if (self && !cop_node_is_alive(self->hud)) {
        cop_rect area = cop_camera_aim(self, spot, 0).area;
        cop_node_def def = {.size = {area.width, area.height}, .anchor = COP_ANCHOR_TOP_LEFT};
        self->hud = cop_node_create(camera, &def);
    }
    return self ? self->hud : (cop_node){0};
}

cop_vec2 cop_camera_view_center(cop_node camera) {
    return cop_finite_vec2(shot_of(camera, __func__).center);
}

float cop_camera_view_scale(cop_node camera) {
    return cop_finite(shot_of(camera, __func__).zoom);
}

cop_rect cop_camera_screen_bounds(cop_node camera) {
    return cop_finite_rect(shot_of(camera, __func__).area);
}

static cop_transform to_world_of(const cop_shot *shot) {
    cop_transform to_world = {0};
    cop_transform_invert(shot->to_screen, &to_world);
    return to_world;
}

cop_rect cop_camera_view_bounds(cop_node camera) {
    cop_shot shot = shot_of(camera, __func__);
    return cop_finite_rect(cop_transform_rect(to_world_of(&shot), shot.area));
}

cop_vec2 cop_camera_to_world(cop_node camera, cop_vec2 screen_point) {
    cop_shot shot = shot_of(camera, __func__);
    return cop_finite_vec2(cop_transform_point(to_world_of(&shot), screen_point));
}

cop_vec2 cop_camera_from_world(cop_node camera, cop_vec2 world_point) {
    return cop_finite_vec2(cop_transform_point(shot_of(camera, __func__).to_screen, world_point));
}

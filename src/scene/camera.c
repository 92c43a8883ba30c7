/* Moves cameras, and finds the one through which a node is seen. */
#include "scene/camera.h"

#include <float.h>

#include "scene/properties.h"
#include "scene/style.h"

#define MIN_ZOOM 1e-6f
#define MAX_ZOOM 1e6f

/* It is rounded down, but not for the error in a sum such as 0.15 + 0.65, so viewports that meet leave no gap. */
static int32_t edge_at(float share, int32_t length) {
    return (int32_t)((share + 2 * FLT_EPSILON) * (float)length);
}

/* None comes to less than a pixel. */
static cop_pixel_rect share_of(cop_pixel_rect whole, cop_rect part) {
    if (part.width == 0 && part.height == 0) {
        return whole;
    }
    int32_t x = edge_at(part.x, whole.width);
    int32_t y = edge_at(part.y, whole.height);
    int32_t right = edge_at(part.x + part.width, whole.width);
    int32_t bottom = edge_at(part.y + part.height, whole.height);
    return cop_pixel_rect_intersection(
        (cop_pixel_rect){whole.x + x, whole.y + y, COP_MAX(right - x, 1), COP_MAX(bottom - y, 1)}, whole);
}

static float zoom_to_fit(cop_vec2 size, cop_rect area) {
    if (size.x == 0 && size.y == 0) {
        return 1;
    }
    float across = size.x > 0 ? area.width / size.x : MAX_ZOOM;
    float down = size.y > 0 ? area.height / size.y : MAX_ZOOM;
    return cop_clamp(fminf(across, down), MIN_ZOOM, MAX_ZOOM);
}

static float keep_within(float center, float half, float start, float length) {
    return 2 * half >= length ? start + length / 2 : cop_clamp(center, start + half, start + length - half);
}

/* The middle of the screen is taken as that of the design size, so that a camera which has not moved shows just what no
 * camera would. This is the way from the true middle to that one: up to half a pixel. */
static cop_vec2 off_middle(const cop_store *store) {
    return cop_vec2_subtract(cop_vec2_scale(store->core->def.design_size, 0.5f),
                             cop_rect_center(store->viewport.bounds));
}

cop_vec2 cop_camera_keep_in_bounds(const cop_camera *camera, cop_vec2 center, cop_rect area, float zoom,
                                   cop_vec2 turn) {
    cop_rect bounds = camera->def.bounds;
    if (bounds.width == 0 && bounds.height == 0) {
        return center;
    }
    cop_vec2 off = cop_vec2_scale(off_middle(camera->store), 1 / zoom);
    bounds.x += turn.x * off.x - turn.y * off.y;
    bounds.y += turn.y * off.x + turn.x * off.y;
    float half_width = (fabsf(turn.x) * area.width + fabsf(turn.y) * area.height) / zoom / 2;
    float half_height = (fabsf(turn.y) * area.width + fabsf(turn.x) * area.height) / zoom / 2;
    return (cop_vec2){keep_within(center.x, half_width, bounds.x, bounds.width),
                      keep_within(center.y, half_height, bounds.y, bounds.height)};
}

static cop_vec2 drawn_position(cop_spot spot) {
    cop_transform to_world = cop_spot_world_transform(spot, true);
    return (cop_vec2){to_world.tx, to_world.ty};
}

static cop_vec2 chase(const cop_camera *camera, cop_vec2 goal) {
    cop_spot followed;
    if (!cop_store_locate(camera->store, camera->def.follow, &followed)) {
        return goal;
    }
    cop_vec2 point = cop_vec2_add(drawn_position(followed), camera->def.offset);
    cop_vec2 slack = cop_vec2_scale(camera->def.dead_zone, camera->placed ? 0.5f : 0);
    return cop_rect_clamp((cop_rect){point.x - slack.x, point.y - slack.y, 2 * slack.x, 2 * slack.y}, goal);
}

static float catch_up(float from, float to, float seconds, float half_life, float max_speed) {
    float next = half_life > 0 ? to + (from - to) * cop_exp2(-seconds / half_life) : to;
    /* Rounding can stop it just short, and it must come to rest on the goal. */
    next = next == from && seconds > 0 && fabsf(to - from) < 1e-2f ? to : next;
    return max_speed > 0 ? cop_approach(from, next, max_speed * seconds) : next;
}

/* Two waves on each axis, at rates that never line up, so it is smooth and the same at any frame rate. */
static cop_vec2 shake_offset(const cop_camera *camera) {
    static const float hertz[] = {13.1f, 21.7f, 11.3f, 19.3f};
    if (camera->shake.elapsed >= camera->shake.seconds) {
        return (cop_vec2){0, 0};
    }
    float waves[4];
    for (int i = 0; i < 4; i++) {
        waves[i] = cop_sin(360 * (camera->shake.phases[i] + hertz[i] * camera->shake.elapsed));
    }
    float reach = cop_camera_shake_left(camera);
    return (cop_vec2){reach * (0.65f * waves[0] + 0.35f * waves[1]), reach * (0.65f * waves[2] + 0.35f * waves[3])};
}

static cop_transform project(const cop_camera *camera, const cop_shot *shot, cop_vec2 turn) {
    const cop_viewport *viewport = &camera->store->viewport;
    cop_vec2 middle = cop_vec2_subtract(cop_rect_center(shot->area), cop_rect_center(viewport->bounds));
    middle = cop_vec2_add(middle, cop_vec2_scale(camera->store->core->def.design_size, 0.5f));
    middle = cop_vec2_add(middle, shake_offset(camera));
    cop_transform t = {turn.x * shot->zoom, -turn.y * shot->zoom, turn.y * shot->zoom, turn.x * shot->zoom, 0, 0};
    cop_vec2 origin = cop_vec2_subtract(middle, cop_transform_point(t, shot->center));
    t.tx = origin.x;
    t.ty = origin.y;
    return t;
}

cop_shot cop_camera_aim(const cop_camera *camera, cop_spot spot, float seconds) {
    const cop_camera_def *def = &camera->def;
    const cop_viewport *viewport = &camera->store->viewport;
    cop_vec2 turn = cop_cos_sin(cop_spot_rotation(spot));
    cop_shot shot = {.pixels = share_of(viewport->area, def->viewport)};
    shot.area = cop_viewport_unproject(viewport, shot.pixels);
    shot.zoom = cop_clamp(cop_spot_scale(spot).x * zoom_to_fit(def->view_size, shot.area), MIN_ZOOM, MAX_ZOOM);
    shot.goal = cop_camera_keep_in_bounds(camera, chase(camera, drawn_position(spot)), shot.area, shot.zoom, turn);
    shot.goal = cop_vec2_is_finite(shot.goal) ? shot.goal : camera->shot.goal;
    shot.center = shot.goal;
    if (camera->placed) {
        const cop_smoothing *smoothing = &def->smoothing;
        cop_vec2 from = camera->shot.center;
        /* A window that changes shape is no movement of the camera, so it is not smoothed. */
        float refit = zoom_to_fit(def->view_size, shot.area) / zoom_to_fit(def->view_size, camera->shot.area);
        float zoom = cop_clamp(camera->shot.zoom * refit, MIN_ZOOM, MAX_ZOOM);
        shot.zoom = catch_up(zoom, shot.zoom, seconds, smoothing->half_life, smoothing->max_zoom_speed);
        shot.center.x = catch_up(from.x, shot.goal.x, seconds, smoothing->half_life, smoothing->max_speed.x);
        shot.center.y = catch_up(from.y, shot.goal.y, seconds, smoothing->half_life, smoothing->max_speed.y);
        shot.center = cop_vec2_is_finite(shot.center) ? shot.center : shot.goal;
        shot.center = cop_camera_keep_in_bounds(camera, shot.center, shot.area, shot.zoom, turn);
    }
    shot.to_screen = project(camera, &shot, turn);
    shot.sight.focus = shot.center;
    if (def->snap) {
        cop_camera_snap(camera, spot, turn, &shot);
    }
    return shot;
}

/* The chase and the bounds move the node itself, so that the game goes on from where the camera is. One that rides on
 * another node keeps its place on that, or each brush with the bounds would push it further off. */
static void move_to_goal(const cop_camera *camera, cop_spot spot) {
    cop_vec2 goal = camera->shot.goal;
    cop_vec2 now = drawn_position(spot);
    bool rides = cop_spot_parent(spot).index != camera->layer && !cop_node_is_alive(camera->def.follow);
    cop_transform from_world;
    if (!rides && (now.x != goal.x || now.y != goal.y) &&
        cop_transform_invert(cop_spot_world_transform(cop_spot_parent(spot), true), &from_world)) {
        cop_spot_set_position(spot, cop_transform_point(from_world, goal));
    }
}

static bool is_switched_on(const cop_store *store, uint32_t index, uint32_t *layer) {
    bool on = store->columns.record[index].stage != COP_STAGE_OUT;
    for (; index != COP_TOP_NODE; index = cop_store_parent(store, index)) {
        on &= !(store->columns.record[index].flags & (COP_FLAG_HIDDEN | COP_FLAG_DISABLED));
        *layer = index;
    }
    return on;
}

static void advance(cop_camera *camera, float real_seconds, float scaled_seconds) {
    cop_spot spot;
    cop_spot hud;
    cop_camera before = *camera;
    bool alive = cop_store_locate(camera->store, camera->node, &spot);
    camera->active = alive && is_switched_on(camera->store, spot.index, &camera->layer);
    if (camera->active != before.active) {
        cop_request_redraw(camera->store->core);
    }
    if (!camera->active) {
        return;
    }
    float seconds = cop_spot_state(spot) & COP_STATE_REAL_TIME ? real_seconds : scaled_seconds;
    seconds = cop_spot_is_updating(spot) ? seconds : 0;
    camera->shake.elapsed = fminf(camera->shake.elapsed + seconds, camera->shake.seconds);
    camera->shot = cop_camera_aim(camera, spot, seconds);
    camera->placed = true;
    if (camera->shot.sight.steadied) {
        cop_spot_set_flags(cop_store_spot(camera->store, camera->shot.sight.steadied), COP_FLAG_STEADIED, true);
    }
    camera->def.z = cop_spot_z(spot);
    move_to_goal(camera, spot);
    if (cop_store_locate(camera->store, camera->hud, &hud)) {
        cop_spot_set_size(hud, (cop_vec2){camera->shot.area.width, camera->shot.area.height});
    }
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison, cert-*): a changed bit is a changed draw list. */
    bool moved = memcmp(&before.shot, &camera->shot, sizeof before.shot) != 0 || before.def.z != camera->def.z;
    camera->store->order_changes += moved && camera->store->sorts_by_parallax;
    if (moved && !(cop_spot_state(spot) & COP_STATE_UNSEEN)) {
        cop_request_redraw(camera->store->core);
    }
}

void cop_cameras_advance(cop_store *store, float real_seconds, float scaled_seconds) {
    cop_camera **cameras = store->cameras.items;
    for (uint32_t i = 0; i < store->cameras.count; i++) {
        cop_camera *camera = cameras[i];
        advance(camera, real_seconds, scaled_seconds);
        uint32_t to = i;
        for (; to > 0 && cameras[to - 1]->def.z > camera->def.z; to--) {
            cameras[to] = cameras[to - 1];
        }
        cameras[to] = camera;
    }
}

static bool has_camera(const cop_store *store, uint32_t layer) {
    for (uint32_t i = 0; i < store->cameras.count; i++) {
        if (cop_camera_is_on(store->cameras.items[i], layer)) {
            return true;
        }
    }
    return false;
}

uint32_t cop_cameras_source(const cop_store *store, uint32_t layer) {
    uint32_t root = cop_id_index(store->root.id);
    if (has_camera(store, layer)) {
        return layer;
    }
    return cop_store_is_plain_scene(store, layer) && has_camera(store, root) ? root : COP_NO_NODE;
}

uint32_t cop_store_world_of(const cop_store *store, uint32_t index) {
    for (uint32_t parent = cop_store_parent(store, index); parent != COP_TOP_NODE;) {
        index = parent;
        parent = store->columns.record[index].flags & COP_FLAG_CAMERA ? COP_TOP_NODE : cop_store_parent(store, index);
    }
    return index;
}

/* cop_store_screen_to_world, but for parallax. */
static bool find_view(const cop_store *store, uint32_t index, cop_vec2 point, cop_transform *to_world,
                      cop_sight *sight) {
    *to_world = COP_IDENTITY;
    *sight = cop_plain_sight(store->core);
    uint32_t world = store->cameras.count > 0 ? cop_store_world_of(store, index) : COP_NO_NODE;
    if (world != COP_NO_NODE && (store->columns.record[world].flags & COP_FLAG_CAMERA)) {
        const cop_camera *camera = store->columns.record[world].extra->custom.user;
        to_world->tx = -camera->shot.area.x;
        to_world->ty = -camera->shot.area.y;
        return camera->active && cop_rect_contains(camera->shot.area, point);
    }
    uint32_t source = world == COP_NO_NODE ? world : cop_cameras_source(store, world);
    if (source == COP_NO_NODE) {
        return cop_rect_contains(store->viewport.bounds, point);
    }
    uint32_t layers = cop_store_layers(store, index);
    for (uint32_t i = store->cameras.count; i-- > 0;) {
        const cop_camera *camera = store->cameras.items[i];
        if (!cop_camera_is_on(camera, source)) {
            continue;
        }
        bool under = cop_rect_contains(camera->shot.area, point);
        if (layers & cop_camera_layers(camera)) {
            cop_transform_invert(camera->shot.to_screen, to_world);
            *sight = camera->shot.sight;
            if (under) {
                return true;
            }
        } else if (under && cop_color_from_def(camera->def.background, (cop_color){0}).a == 255) {
            point = (cop_vec2){NAN, NAN}; /* Its background hides the cameras behind it. */
        }
    }
    return false;
}

bool cop_store_screen_to_world(const cop_store *store, uint32_t index, cop_vec2 point, cop_transform *to_world) {
    cop_sight sight;
    bool shown = find_view(store, index, point, to_world, &sight);
    cop_vec2 shift = cop_spot_total_parallax_shift(cop_store_spot(store, index), &sight);
    to_world->tx -= shift.x;
    to_world->ty -= shift.y;
    return shown;
}

cop_sight cop_store_first_sight(const cop_store *store, uint32_t index) {
    cop_transform to_world;
    cop_sight sight;
    find_view(store, index, (cop_vec2){NAN, NAN}, &to_world, &sight);
    return sight;
}

/* AndEngine's cameras, touches through a camera, and resolution policies. */
#include <math.h>
#include <string.h>

#include "kinds.h"

static cop_rect rect_at(trial *t, const cJSON *data, const char *key) {
    float values[4] = {0};
    floats_at(t, data, key, values, COUNT_OF(values));
    return (cop_rect){values[0], values[1], values[2], values[3]};
}

static void expect_numbers(trial *t, const char *what, const float *actual, const float *expected, size_t count) {
    cJSON *right = new_numbers(expected, count);
    expect(t, what, new_numbers(actual, count), right, t->tolerance);
    cJSON_Delete(right);
}

typedef struct rig {
    trial *t;
    cop_node scene, camera, chased;
    cop_rect start, bounds;
    cop_vec2 first_surface;
    bool smooth;
    cop_vec2 recorded_center, recorded_goal;
    cop_vec2 lost; /* Of offsets that AndEngine's smooth camera forgot. */
} rig;

static cop_vec2 point_of(const rig *r, const cJSON *op) {
    return vec2_at(r->t, op, "args");
}

static float number_of(const rig *r, const cJSON *op) {
    float value = 0;
    floats_at(r->t, op, "args", &value, 1);
    return value;
}

static void set_bounds(void *world, const cJSON *op) {
    rig *r = world;
    cop_rect corners = rect_at(r->t, op, "args");
    r->bounds = (cop_rect){corners.x, corners.y, corners.width - corners.x, corners.height - corners.y};
    cop_camera_set_bounds(r->camera, r->bounds);
}

static void set_center(void *world, const cJSON *op) {
    rig *r = world;
    r->recorded_goal = point_of(r, op);
    r->lost = (cop_vec2){0, 0};
    cop_node_set_position(r->camera, r->recorded_goal);
}

static void offset_center(void *world, const cJSON *op) {
    rig *r = world;
    if (r->smooth) {
        r->lost = cop_vec2_add(r->lost, cop_vec2_subtract(r->recorded_goal, r->recorded_center));
        r->recorded_goal = cop_vec2_add(r->recorded_center, point_of(r, op));
    }
    cop_node_set_position(r->camera, cop_vec2_add(cop_node_position(r->camera), point_of(r, op)));
}

static void set_zoom(void *world, const cJSON *op) {
    const rig *r = world;
    cop_camera_set_zoom(r->camera, number_of(r, op));
}

static void set_center_direct(void *world, const cJSON *op) {
    set_center(world, op);
    cop_camera_reset_smoothing(((rig *)world)->camera);
}

static void set_zoom_direct(void *world, const cJSON *op) {
    set_zoom(world, op);
    cop_camera_reset_smoothing(((rig *)world)->camera);
}

static void chase_point(void *world, const cJSON *op) {
    rig *r = world;
    r->chased = COP_IS_NULL(r->chased) ? cop_node_create(r->scene, NULL) : r->chased;
    cop_node_set_position(r->chased, point_of(r, op));
}

/* Every other step is followed by a frame of no time, which must not chase. */
static void update(void *world, const cJSON *op) {
    const rig *r = world;
    cop_camera_follow(r->camera, r->chased);
    run_frame(r->t, number_of(r, op));
    cop_camera_follow(r->camera, (cop_node){0});
}

static void surface_resize(void *world, const cJSON *op) {
    rig *r = world;
    cop_vec2 size = point_of(r, op);
    r->first_surface = r->first_surface.x > 0 ? r->first_surface : size;
    cop_window_set_size(r->t->engine, (cop_vec2){size.x * r->start.width / r->first_surface.x,
                                                 size.y * r->start.height / r->first_surface.y});
    run_frame(r->t, 0);
}

static const operation operations[] = {
    {"set_bounds", "op args out", set_bounds},
    {"set_center", "op args out", set_center},
    {"offset_center", "op args out", offset_center},
    {"set_zoom", "op args out", set_zoom},
    {"set_center_direct", "op args out", set_center_direct},
    {"set_zoom_direct", "op args out", set_zoom_direct},
    {"chase_point", "op args out", chase_point},
    {"update", "op args out", update},
    {"surface_resize", "op args out", surface_resize},
    {0},
};

/* How far a span must move to lie inside the bounds, or to be centred on them. */
static float shift_into(float low, float high, float start, float length) {
    if (high - low >= length) {
        return start + length / 2 - (low + high) / 2;
    }
    return fmaxf(start - low, 0) + fminf(start + length - high, 0);
}

enum { CENTER_X, CENTER_Y, ZOOM, LEFT, TOP, RIGHT, BOTTOM, STATE_SIZE };

/* Puts right the two marked bugs: new bounds apply at once, and offsets add up. */
static void correct(const rig *r, float state[STATE_SIZE]) {
    bool arrived = state[CENTER_X] == r->recorded_goal.x && state[CENTER_Y] == r->recorded_goal.y;
    cop_vec2 shift = arrived ? r->lost : (cop_vec2){0, 0};
    if (r->bounds.width > 0) {
        shift.x += shift_into(state[LEFT] + shift.x, state[RIGHT] + shift.x, r->bounds.x, r->bounds.width);
        shift.y += shift_into(state[TOP] + shift.y, state[BOTTOM] + shift.y, r->bounds.y, r->bounds.height);
    }
    const float shifts[STATE_SIZE] = {shift.x, shift.y, 0, shift.x, shift.y, shift.x, shift.y};
    for (int i = 0; i < STATE_SIZE; i++) {
        state[i] += shifts[i];
    }
}

void run_camera(trial *t, const cJSON *data) {
    static const char *const kinds[] = {"bound", "zoom", "smooth"};
    allow_fields(t, data, "name camera rect_xywh max_vx_vy_vzoom bug steps");
    rig r = {.t = t, .start = rect_at(t, data, "rect_xywh"), .smooth = choice_at(t, data, "camera", kinds, 3) == 2};
    float speeds[3] = {0};
    if (r.smooth) {
        floats_at(t, data, "max_vx_vy_vzoom", speeds, COUNT_OF(speeds));
    }
    const cJSON *steps = array_at(t, data, "steps");
    check_operations(t, operations, steps);
    open_engine(t, (cop_engine_def){.design_size = {r.start.width, r.start.height}, .fit = COP_FIT_NONE});
    r.scene = open_scene(t);
    r.camera = cop_camera_create(r.scene, &(cop_camera_def){.smoothing = {0, {speeds[0], speeds[1]}, speeds[2]}});
    r.recorded_center = cop_rect_center(r.start);
    r.recorded_goal = r.recorded_center;
    cop_node_set_position(r.camera, r.recorded_center);
    run_frame(t, 0);
    bool bounds_are_new = false;
    EACH(t, step, steps) {
        float expected[STATE_SIZE] = {0};
        const char *op = text_at(t, step, "op");
        run_operation(t, operations, step, &r);
        run_frame(t, 0);
        floats_at(t, step, "out", expected, STATE_SIZE);
        r.recorded_center = (cop_vec2){expected[CENTER_X], expected[CENTER_Y]};
        bounds_are_new = same_text(op, "set_bounds") || (bounds_are_new && same_text(op, "update"));
        if (bounds_are_new || field(data, "bug")) {
            correct(&r, expected);
        }
        cop_vec2 center = cop_camera_view_center(r.camera);
        cop_rect view = cop_camera_view_bounds(r.camera);
        float actual[] = {center.x,
                          center.y,
                          cop_camera_view_scale(r.camera),
                          view.x,
                          view.y,
                          view.x + view.width,
                          view.y + view.height};
        expect_numbers(t, op, actual, expected, STATE_SIZE);
    }
    close_engine(t);
}

static void note_position(cop_node owner, const cop_event *event, void *user) {
    (void)owner;
    *(cop_vec2 *)user = event->pointer.position;
}

/* AndEngine turns the world, and not the camera. Its `scene` is wrong whenever that is turned, and its `hud` too if the
 * surface is stretched. */
void run_camera_touch(trial *t, const cJSON *data) {
    allow_fields(t, data, "surface rect_xywh zoom rotation_deg pixel scene hud scene_after_empty_hud drawn_there bug");
    cop_rect rect = rect_at(t, data, "rect_xywh");
    cop_vec2 surface = vec2_at(t, data, "surface");
    cop_vec2 pixel = vec2_at(t, data, "pixel");
    const char *bug = field(data, "bug") ? text_at(t, data, "bug") : "";
    open_engine(
        t, (cop_engine_def){.design_size = {rect.width, rect.height}, .window_size = surface, .fit = COP_FIT_STRETCH});
    cop_node scene = open_scene(t);
    cop_node camera =
        cop_camera_create(cop_engine_root(t->engine), &(cop_camera_def){.zoom = float_at(t, data, "zoom")});
    cop_node_set_position(camera, cop_rect_center(rect));
    cop_node_set_rotation(camera, -float_at(t, data, "rotation_deg"));
    cop_vec2 in_scene = {NAN, NAN};
    cop_vec2 in_hud = {NAN, NAN};
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = note_position, .user = &in_scene});
    cop_listen(cop_camera_hud(camera),
               &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = note_position, .user = &in_hud});
    run_frame(t, 0);

    cop_transform to_screen = {0};
    cop_transform_invert(cop_screen_transform(t->engine), &to_screen);
    cop_input_inject(
        t->engine, &(cop_event){.type = COP_EVENT_POINTER, .pointer.position = cop_transform_point(to_screen, pixel)});
    run_frame(t, 0);
    close_engine(t);

    expect(t, "drawn_there", new_vec2(in_scene), field(data, "drawn_there"), t->tolerance);
    if (bug[0] == '\0') {
        expect(t, "scene", new_vec2(in_scene), field(data, "scene"), t->tolerance);
    }
    if (strstr(bug, "scene_after_empty_hud")) {
        float right[] = {pixel.x * rect.width / surface.x, pixel.y * rect.height / surface.y};
        expect_numbers(t, "hud", (float[]){in_hud.x, in_hud.y}, right, COUNT_OF(right));
    } else {
        expect(t, "hud", new_vec2(in_hud), field(data, "hud"), t->tolerance);
        expect(t, "scene_after_empty_hud", new_vec2(in_scene), field(data, "scene_after_empty_hud"), t->tolerance);
    }
}

/* `relative` is a camera's viewport on a stretched screen. */
void run_resolution(trial *t, const cJSON *data) {
    enum { FILL, RELATIVE, FIXED, RATIO };
    static const char *const policies[] = {"fill", "relative", "fixed", "ratio"};
    static const cop_fit fits[] = {COP_FIT_STRETCH, COP_FIT_STRETCH, COP_FIT_FIXED_SIZE, COP_FIT_LETTERBOX};
    allow_fields(t, data, "policy params screen view quirk bug");
    size_t policy = choice_at(t, data, "policy", policies, COUNT_OF(policies));
    cop_vec2 params = policy == FILL ? (cop_vec2){1, 1} : vec2_at(t, data, "params");
    cop_vec2 design = policy >= FIXED ? params : (cop_vec2){800, 480};
    open_engine(
        t, (cop_engine_def){.design_size = design, .window_size = vec2_at(t, data, "screen"), .fit = fits[policy]});
    cop_rect shown = {0, 0, design.x, design.y};
    if (policy <= RELATIVE && !t->broken) {
        shown = cop_camera_screen_bounds(
            cop_camera_create(open_scene(t), &(cop_camera_def){.viewport = {0, 0, params.x, params.y}}));
    }
    cop_rect pixels = t->broken ? shown : cop_transform_rect(cop_screen_transform(t->engine), shown);
    close_engine(t);
    /* The marked bug is a view of no size. */
    cop_vec2 view = vec2_at(t, data, "view");
    float least = field(data, "bug") ? 1 : 0;
    t->tolerance = (tolerance){.absolute = 1e-3}; /* For the way to screen space and back. */
    expect_numbers(t, "view", (float[]){pixels.width, pixels.height},
                   (float[]){fmaxf(view.x, least), fmaxf(view.y, least)}, 2);
}

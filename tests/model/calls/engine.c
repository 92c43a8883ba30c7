/* Calls on the engine, the window, the director, cameras and tasks. */
#include "table.h"

/* Most of these would end the round, so they mostly take the other engine, and only late. */
static void end_engine(void) {
    if (!one_in(12)) {
        return;
    }
    cop_engine engine = one_in(3) ? now.engine : now.other;
    switch (between(0, 3)) {
    case 0: cop_engine_quit(engine); break;
    case 1: cop_engine_fail(engine, any_text()); break;
    default: cop_engine_destroy(engine); break;
    }
}

static void read_pixels(void) {
    size_t count = coin() ? 48 * 48 : 10;
    cop_engine_read_pixels(any_engine(), ROOM(cop_color, count), count);
}

static void set_window_size(void) {
    cop_vec2 size = {number(1, 48), (float)side(48)};
    size.x = size.x > 48 && size.x <= COP_MAX_IMAGE_SIZE ? 48 : size.x;
    cop_window_set_size(any_engine(), size);
}

static void draw_from_stream(void) {
    cop_random_stream stream = cop_random_stream_named(any_engine(), any_name());
    SEE(cop_random_stream_float(or_null(&stream), length(), length()));
    SEE(cop_random_stream_int(or_null(&stream), integer(0, 9), integer(0, 9)));
    SEE(cop_random_stream_chance(or_null(&stream), share()));
    SEE(cop_random_stream_point(or_null(&stream), area()));
}

/* Under cop_app_run(), an engine that is stopped waits for ever. */
static void stop_director(void) {
    cop_director_set_stopped(any_engine(), now.hosted && one_in(3));
}

void call_engine(void) {
    TRY(1, end_engine);
    DO(2, step_engine, one_in(4) ? any_engine() : now.other, long_number(0, 0.1));
    TRY(1, read_pixels);
    DO(1, cop_engine_save_screenshot, any_engine(), path_to_write());
    GET(1, cop_engine_is_alive, any_engine());
    GET(1, cop_engine_is_quitting, any_engine());
    DO(1, cop_engine_user, any_engine());
    FIND(1, NODE, cop_engine_root, any_engine());
    GET(4, cop_engine_post, any_engine(), FN(on_engine), new_ticket(NO_OWNER), on_drop);
    DO(1, cop_engine_report_error, any_engine(), any_text());
    GET(1, cop_engine_last_error, any_engine());
    GET(1, cop_engine_crash_replay, any_engine());
    DO(1, cop_engine_keep_replay, any_engine());
    DO(1, cop_engine_stats, any_engine());
    DO(1, cop_engine_timing, any_engine());
    GET(1, cop_engine_design_size, any_engine());
    DO(1, cop_window_set_fit, any_engine(), ENUM(COP_FIT_NONE));
    GET(1, cop_window_fit, any_engine());
    GET(1, cop_window_title, any_engine());
    GET(1, cop_window_has_vsync, any_engine());
    GET(1, cop_window_max_frame_rate, any_engine());
    GET(1, cop_window_pixel_size, any_engine());
    GET(1, cop_window_density, any_engine());
    GET(1, cop_window_size, any_engine());
    GET(1, cop_window_has_focus, any_engine());
    GET(1, cop_window_poll_close, any_engine());
    GET(1, cop_window_is_fullscreen, any_engine());
    GET(1, cop_window_is_touch_screen, any_engine());
    DO(1, cop_window_set_fullscreen, any_engine(), coin());
    TRY(1, set_window_size);
    DO(1, cop_window_set_title, any_engine(), any_text());
    GET(1, cop_window_set_query, any_engine(), any_text(), any_text());
    GET(1, cop_window_push_query, any_engine(), any_text(), any_text());
    DO(1, cop_window_set_vsync, any_engine(), coin());
    DO(1, cop_window_set_max_frame_rate, any_engine(), number(0, 200));
    DO(1, cop_random_seed, any_engine(), roll());
    GET(1, cop_random_float, any_engine(), length(), length());
    GET(1, cop_random_int, any_engine(), integer(0, 9), integer(0, 9));
    GET(1, cop_random_chance, any_engine(), share());
    GET(1, cop_random_point, any_engine(), area());
    TRY(1, draw_from_stream);
    DO(2, cop_inspector_open, any_engine(), ENUM(COP_INSPECTOR_TEXTURES));
    DO(1, cop_inspector_close, any_engine());
    DO(2, cop_inspector_select, any_node());
    DO(1, cop_inspector_set_paused, any_engine(), one_in(3));
}

static const cop_transition_def *transition(void) {
    cop_transition_def *def = borrow(sizeof *def);
    *def = (cop_transition_def){
        .type = ENUM(COP_TRANSITION_PAGE_TURN_BACK),
        .duration = duration(),
        .direction = ENUM(COP_DIRECTION_DOWN_RIGHT),
        .easing = RARE(ENUM(COP_EASE_IN_OUT_BOUNCE)),
        .color = rare_color(),
        .shader = {SELDOM(pick(SHADER))},
        .pieces = RARE(integer(1, 12)),
        .softness = RARE(length()),
        .offset = rare_vector(-30, 30),
    };
    return one_in(4) ? NULL : def;
}

static cop_node scene_to_show(void) {
    if (one_in(3)) {
        return node_of(SCENE);
    }
    cop_node scene = coin()
                         ? cop_scene_create(any_engine())
                         : cop_overlay_create(any_engine(), DEF(cop_overlay_def, .hide_beneath = one_in(4),
                                                                .update_beneath = !one_in(4), .input_beneath = coin()));
    adopt(SCENE, scene);
    return scene;
}

void call_director(void) {
    FIND(1, SCENE, cop_scene_create, any_engine());
    FIND(1, SCENE, cop_overlay_create, any_engine(),
         DEF(cop_overlay_def, .hide_beneath = coin(), .update_beneath = coin(), .input_beneath = coin()));
    GET(2, cop_director_push, any_engine(), scene_to_show(), transition());
    GET(1, cop_director_replace, any_engine(), scene_to_show(), transition());
    GET(1, cop_director_replace_scene, any_engine(), node_of(SCENE), scene_to_show(), transition());
    GET(1, cop_director_pop, any_engine(), transition());
    GET(2, cop_director_pop_to_root, any_engine(), transition());
    GET(1, cop_director_pop_to_level, any_engine(), integer(1, 3), transition());
    FIND(2, SCENE, cop_director_scene, any_engine());
    FIND(1, SCENE, cop_director_find_scene, any_engine(), any_name());
    GET(1, cop_director_scene_count, any_engine());
    GET(1, cop_node_is_in_top_scene, any_node());
    GET(1, cop_director_is_in_transition, any_engine());
    FIND(2, NODE, cop_director_notification_node, any_engine());
    DO(2, cop_director_set_paused, any_engine(), one_in(6));
    GET(1, cop_director_is_paused, any_engine());
    TRY(1, stop_director);
    GET(1, cop_director_is_stopped, any_engine());
    DO(1, cop_director_set_background, any_engine(), color());
    GET(1, cop_director_background, any_engine());
    GET(1, cop_director_is_stats_visible, any_engine());
    DO(1, cop_director_set_stats_visible, any_engine(), one_in(4));
}

static cop_smoothing smoothing(void) {
    return (cop_smoothing){RARE(duration()), rare_vector(0, 100), RARE(share())};
}

static cop_rect viewport(void) {
    return (cop_rect){number(0, 0.5f), number(0, 0.5f), number(0.1f, 0.5f), number(0.1f, 0.5f)};
}

static const cop_camera_def *camera_def(void) {
    cop_camera_def *def = borrow(sizeof *def);
    *def = (cop_camera_def){
        ORDERED,
        .position = PLACE.position,
        .zoom = RARE(number(0.3f, 3)),
        .rotation = RARE(angle()),
        .viewport = coin() ? viewport() : (cop_rect){0},
        .bounds = one_in(4) ? area() : (cop_rect){0},
        .follow = RARE_PICK(cop_node, NODE),
        .offset = rare_vector(-9, 9),
        .dead_zone = rare_vector(0, 20),
        .smoothing = smoothing(),
        .layer_mask = RARE(bits()),
        .snap = coin(),
        .view_size = rare_vector(0, 99),
        .background = rare_color(),
    };
    return def_or_null(def);
}

void call_cameras(void) {
    GET(1, cop_screen_bounds, any_engine());
    GET(1, cop_screen_safe_bounds, any_engine());
    GET(1, cop_screen_transform, any_engine());
    GET(1, cop_screen_to_world, any_node(), point());
    GET(1, cop_screen_from_world, any_node(), point());
    MAKE(1, CAMERA, cop_camera_create, camera_def());
    FIND(2, NODE, cop_camera_hud, node_of(CAMERA));
    DO(1, cop_camera_set_zoom, loosened(node_of(CAMERA)), number(0.3f, 3));
    DO(1, cop_camera_set_viewport, node_of(CAMERA), viewport());
    DO(1, cop_camera_set_bounds, node_of(CAMERA), coin() ? area() : (cop_rect){0});
    DO(1, cop_camera_follow, node_of(CAMERA), any_node());
    DO(1, cop_camera_set_view_size, node_of(CAMERA), rare_vector(0, 99));
    DO(1, cop_camera_set_offset, node_of(CAMERA), offset());
    GET(1, cop_camera_viewport, node_of(CAMERA));
    GET(1, cop_camera_view_size, node_of(CAMERA));
    GET(1, cop_camera_bounds, node_of(CAMERA));
    GET(1, cop_camera_offset, node_of(CAMERA));
    GET(1, cop_camera_dead_zone, node_of(CAMERA));
    GET(1, cop_camera_layer_mask, node_of(CAMERA));
    DO(1, cop_camera_smoothing, node_of(CAMERA));
    DO(1, cop_camera_followed, node_of(CAMERA));
    DO(1, cop_camera_set_dead_zone, node_of(CAMERA), extent());
    DO(1, cop_camera_set_smoothing, node_of(CAMERA), smoothing());
    DO(1, cop_camera_set_layer_mask, node_of(CAMERA), bits());
    DO(1, cop_camera_reset_smoothing, node_of(CAMERA));
    DO(1, cop_camera_shake, node_of(CAMERA), length(), duration());
    GET(1, cop_camera_view_center, node_of(CAMERA));
    GET(1, cop_camera_view_scale, node_of(CAMERA));
    GET(1, cop_camera_zoom, node_of(CAMERA));
    GET(1, cop_camera_view_bounds, node_of(CAMERA));
    GET(1, cop_camera_screen_bounds, node_of(CAMERA));
    GET(1, cop_camera_to_world, node_of(CAMERA), point());
    GET(1, cop_camera_from_world, node_of(CAMERA), point());
}

static void schedule_update(void) {
    cop_node owner = any_node();
    const cop_update_def *def =
        DEF(cop_update_def, .fn = FN(on_tick), OWNED(owner), .priority = RARE(integer(-2, 2)), .real_time = one_in(8));
    keep(TASK, (coin() ? cop_schedule_update : cop_schedule_fixed_update)(owner, def).id);
}

static void schedule_timer(void) {
    cop_node owner = any_node();
    const cop_timer_def *def = DEF(cop_timer_def, .fn = FN(on_tick), OWNED(owner), .interval = duration(),
                                   .delay = RARE(duration()), .times = integer(0, 3), .real_time = one_in(8));
    keep(TASK, cop_schedule_timer(owner, def).id);
}

static void schedule_draw(void) {
    cop_node owner = any_node();
    keep(TASK,
         cop_schedule_draw(owner, DEF(cop_draw_handler_def, .fn = FN(on_draw), OWNED(owner), .above = coin())).id);
}

static void cancel_task(void) {
    cop_task task = PICK(cop_task, TASK);
    cop_task_cancel((cop_task){cop_task_is_alive(task) ? removed(task.id) : task.id});
    REQUIRE(!cop_task_is_alive(task), "the task is still alive");
}

void call_tasks(void) {
    TRY_FOR(4, TASK, schedule_update);
    TRY_FOR(4, TASK, schedule_timer);
    TRY_FOR(4, TASK, schedule_draw);
    TRY(4, cancel_task);
    GET(1, cop_task_is_alive, PICK(cop_task, TASK));
    DO(2, cop_task_set_paused, PICK(cop_task, TASK), one_in(3));
    GET(1, cop_task_is_paused, PICK(cop_task, TASK));
    DO(2, cop_task_set_priority, PICK(cop_task, TASK), integer(-2, 2));
    GET(1, cop_task_priority, PICK(cop_task, TASK));
    DO(2, cop_node_cancel_tasks, any_node());
    DO(1, cop_time_set_scale, any_engine(), coin() ? 1 : number(0, 4));
    GET(1, cop_time_scale, any_engine());
    GET(1, cop_time_now, any_engine());
    GET(1, cop_time_real, any_engine());
    GET(1, cop_time_fixed_fraction, any_engine());
}

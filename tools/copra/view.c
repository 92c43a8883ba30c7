/* copra view: a window with the subject on a stage that can be dragged and zoomed, above a bar of text. */
#include <math.h>

#include "subject.h"

#define GROUND ((cop_color){0x24, 0x28, 0x32, 0xff})
#define BAR ((cop_color){0x14, 0x17, 0x1e, 0xff})
#define INK ((cop_color){0xe8, 0xec, 0xf4, 0xff})
#define FAINT_INK ((cop_color){0x8e, 0x98, 0xac, 0xff})
#define ALARM ((cop_color){0xff, 0x8a, 0x7a, 0xff})
#define CENTER ((cop_vec2){WIDTH / 2.0f, (HEIGHT - BAR_HEIGHT) / 2.0f})

#define MIN_ZOOM (1.0f / 64)
#define MAX_ZOOM 64.0f
#define MAX_FITTED_ZOOM 8.0f
#define ZOOM_STEP 1.25f

enum { WIDTH = 1280, HEIGHT = 720, BAR_HEIGHT = 36, MARGIN = 16, PAN_STEP = 64, FONT_SIZE = 15 };

typedef struct viewer {
    const options *chosen;
    subject self;
    cop_node stage, status, alarm;
    cop_rect canvas;
    float pinch; /* The scale of the pinch so far. */
} viewer;

static float zoom_of(const viewer *view) {
    return cop_node_scale(view->stage).x;
}

/* The point of the stage that is under `fixed` stays there. */
static void zoom_about(const viewer *view, cop_vec2 fixed, float zoom) {
    cop_vec2 point = cop_node_from_world(view->stage, fixed);
    zoom = cop_clamp(zoom, MIN_ZOOM, MAX_ZOOM);
    cop_node_set_scale(view->stage, (cop_vec2){zoom, zoom});
    cop_node_set_position(view->stage, cop_vec2_subtract(fixed, cop_vec2_scale(point, zoom)));
    cop_label_printf(view->status, "%s, %.0f by %.0f, at %.0f%%", view->self.handler->noun, view->canvas.width,
                     view->canvas.height, zoom * 100);
}

static void pan(const viewer *view, cop_vec2 by) {
    cop_node_set_position(view->stage, cop_vec2_add(cop_node_position(view->stage), by));
}

/* What is small is enlarged by a whole number, so that its pixels stay square. */
static void fit(const viewer *view) {
    float zoom = fminf((WIDTH - 2 * MARGIN) / fmaxf(view->canvas.width, 1),
                       (HEIGHT - BAR_HEIGHT - 2 * MARGIN) / fmaxf(view->canvas.height, 1));
    zoom_about(view, CENTER, zoom > 1 ? fminf(floorf(zoom), MAX_FITTED_ZOOM) : zoom);
    cop_vec2 corner = cop_vec2_subtract(CENTER, cop_vec2_scale(cop_rect_center(view->canvas), zoom_of(view)));
    cop_node_set_position(view->stage, (cop_vec2){roundf(corner.x), roundf(corner.y)});
}

static void set_alarm(const viewer *view, const char *message) {
    cop_node label = cop_node_find(view->alarm, "text");
    cop_label_set_text(label, message);
    cop_node_set_size(cop_node_find(view->alarm, "ground"), (cop_vec2){WIDTH, cop_node_size(label).y + 2 * MARGIN});
    cop_node_set_visible(view->alarm, message[0] != '\0');
}

static void show_error(cop_engine engine, const char *message, void *user) {
    const viewer *view = user;
    print_engine_error(engine, message, NULL);
    if (cop_node_is_alive(view->alarm)) {
        set_alarm(view, without_call(message));
    }
}

static void restage(viewer *view) {
    cop_node_destroy_children(view->stage);
    set_alarm(view, "");
    subject_stage(&view->self, view->stage, &view->canvas);
    zoom_about(view, CENTER, zoom_of(view));
}

static void on_reload(cop_node scene, const char *path, void *user) {
    (void)scene, (void)path;
    restage(user);
}

static void on_key(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    viewer *view = user;
    cop_key key = event->phase <= COP_PHASE_CHANGED ? event->key.code : COP_KEY_NONE;
    pan(view, (cop_vec2){(float)(PAN_STEP * ((key == COP_KEY_LEFT) - (key == COP_KEY_RIGHT))),
                         (float)(PAN_STEP * ((key == COP_KEY_UP) - (key == COP_KEY_DOWN)))});
    if (key == COP_KEY_EQUALS || key == COP_KEY_KEYPAD_PLUS) {
        zoom_about(view, CENTER, zoom_of(view) * ZOOM_STEP);
    } else if (key == COP_KEY_MINUS || key == COP_KEY_KEYPAD_MINUS) {
        zoom_about(view, CENTER, zoom_of(view) / ZOOM_STEP);
    } else if (key == COP_KEY_1) {
        zoom_about(view, CENTER, 1);
    } else if (key == COP_KEY_F) {
        fit(view);
    } else if (key == COP_KEY_R) {
        cop_cache_reload(event->engine, view->chosen->file);
    } else if (key == COP_KEY_SPACE) {
        restage(view);
    } else if (key == COP_KEY_ESCAPE) {
        cop_engine_quit(event->engine);
    }
}

static void on_drag(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    pan(user, event->gesture.delta);
}

static void on_wheel(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    zoom_about(user, event->pointer.position, zoom_of(user) * powf(ZOOM_STEP, -event->pointer.delta.y));
}

static void on_pinch(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    viewer *view = user;
    float before = event->phase == COP_PHASE_BEGAN ? 1 : view->pinch;
    view->pinch = fmaxf(event->gesture.scale, MIN_ZOOM);
    zoom_about(view, event->gesture.position, zoom_of(view) * view->pinch / before);
}

static void add_bar(viewer *view, cop_node scene) {
    const float middle = HEIGHT - BAR_HEIGHT / 2.0f;
    cop_rectangle_create(
        scene, &(cop_rectangle_def){{WIDTH, BAR_HEIGHT}, {0, middle}, .tint = BAR, .anchor = COP_ANCHOR_LEFT});
    cop_label_def def = {.font_size = FONT_SIZE, .position = {MARGIN, middle}, .tint = INK, .anchor = COP_ANCHOR_LEFT};
    view->status = cop_label_create(scene, &def);
    def.text = "drag: pan    wheel: zoom    F: fit    1: full size    R: reload    Space: restart    Esc: quit";
    def.position.x = WIDTH - MARGIN;
    def.anchor = COP_ANCHOR_RIGHT;
    def.tint = FAINT_INK;
    cop_label_create(scene, &def);
}

static void add_alarm(viewer *view, cop_node scene) {
    cop_node alarm = cop_node_create(scene, NULL);
    cop_rectangle_create(alarm, &(cop_rectangle_def){.tint = BAR, .anchor = COP_ANCHOR_TOP_LEFT, .name = "ground"});
    cop_label_create(alarm, &(cop_label_def){.font_size = FONT_SIZE,
                                             .position = {MARGIN, MARGIN},
                                             .tint = ALARM,
                                             .anchor = COP_ANCHOR_TOP_LEFT,
                                             .name = "text",
                                             .wrap_width = WIDTH - 2 * MARGIN});
    view->alarm = alarm;
}

static void start(cop_engine engine, void *user) {
    viewer *view = user;
    if (!subject_load(&view->self, engine, view->chosen)) {
        cop_engine_fail(engine, "the file changed as it was being opened");
        return;
    }
    cop_node scene = cop_scene_create(engine);
    view->stage = cop_node_create(scene, NULL);
    add_bar(view, scene);
    add_alarm(view, scene);
    restage(view);
    fit(view);

    cop_cache_listen(scene, on_reload, view, NULL);
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = on_key, .user = view});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_DRAG, .fn = on_drag, .user = view});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_WHEEL, .fn = on_wheel, .user = view});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_PINCH, .fn = on_pinch, .user = view});
    cop_director_push(engine, scene, NULL);
}

int run_view(const options *chosen) {
    viewer view = {.chosen = chosen};
    cop_engine_def def = {
        .title = chosen->file,
        .design_size = {WIDTH, HEIGHT},
        .background = GROUND,
        .on_start = start,
        .user = &view,
        .on_error = show_error,
        .idle = true,
        .filter = COP_FILTER_NEAREST,
        .hot_reload = true,
    };
    /* A bad file gets its message without a window flashing up, and also where none can be opened. */
    if (!subject_rehearse(chosen, &view.canvas)) {
        return STATUS_FAILED;
    }
    return cop_app_run(&def, chosen->engine_argument_count, chosen->engine_arguments);
}

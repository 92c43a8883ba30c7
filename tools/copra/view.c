/* copra view: a window with the subject on a stage that can be dragged and zoomed, above a bar of text. */
#include <math.h>
#include <string.h>

#include "subject.h"

#define GROUND ((cop_color){0x24, 0x28, 0x32, 0xff})
#define BAR ((cop_color){0x14, 0x17, 0x1e, 0xff})
#define INK ((cop_color){0xe8, 0xec, 0xf4, 0xff})
#define FAINT_INK ((cop_color){0x8e, 0x98, 0xac, 0xff})
#define ALARM ((cop_color){0xff, 0x8a, 0x7a, 0xff})

#define HINTS "drag: pan    wheel: zoom    F: fit    1: full size    R: reload    Space: restart    Esc: quit"
#define WORLD_HINTS "N, P: level    " HINTS
#define SKELETON_HINTS "N, P: animation    S: skin    " HINTS

#define MIN_ZOOM (1.0f / 64)
#define MAX_ZOOM 64.0f
#define MAX_FITTED_ZOOM 8.0f
#define ZOOM_STEP 1.25f

enum { BAR_HEIGHT = 36, STATUS_WIDTH = 280, MARGIN = 16, PAN_STEP = 64, FONT_SIZE = 15 };

typedef struct viewer {
    const options *chosen;
    subject self;
    cop_node stage, bar, status, hints, alarm_ground, alarm;
    cop_rect area; /* Of the screen, above the bar. */
    cop_rect canvas;
    uint64_t alarm_frame; /* Of the latest error. */
    float pinch;          /* The scale of the pinch so far. */
} viewer;

static float zoom_of(const viewer *view) {
    return cop_node_scale(view->stage).x;
}

static bool shows_skeleton(const viewer *view) {
    return view->self.handler == &skeleton_handler;
}

/* The point of the stage that is under `fixed` stays there. */
static void zoom_about(const viewer *view, cop_vec2 fixed, float zoom) {
    cop_vec2 point = cop_node_from_world(view->stage, fixed);
    zoom = cop_clamp(zoom, MIN_ZOOM, MAX_ZOOM);
    cop_node_set_scale(view->stage, (cop_vec2){zoom, zoom});
    cop_node_set_position(view->stage, cop_vec2_subtract(fixed, cop_vec2_scale(point, zoom)));
    cop_label_printf(view->status, "%s, %.0f by %.0f, at %.0f%%",
                     view->self.level[0] ? view->self.level : view->self.handler->noun, view->canvas.width,
                     view->canvas.height, zoom * 100);
    if (shows_skeleton(view)) {
        const subject *self = &view->self;
        cop_label_printf(view->status, "%s%s%s, at %.0f%%", self->animation[0] ? self->animation : "setup pose",
                         self->skin[0] ? " in " : "", self->skin, zoom * 100);
    }
}

static void pan(const viewer *view, cop_vec2 by) {
    cop_node_set_position(view->stage, cop_vec2_add(cop_node_position(view->stage), by));
}

/* What is small is enlarged by a whole number, so that its pixels stay square. */
static void fit(const viewer *view) {
    float zoom = fminf((view->area.width - 2 * MARGIN) / fmaxf(view->canvas.width, 1),
                       (view->area.height - 2 * MARGIN) / fmaxf(view->canvas.height, 1));
    zoom_about(view, cop_rect_center(view->area), zoom > 1 ? fminf(floorf(zoom), MAX_FITTED_ZOOM) : zoom);
    cop_vec2 corner =
        cop_vec2_subtract(cop_rect_center(view->area), cop_vec2_scale(cop_rect_center(view->canvas), zoom_of(view)));
    cop_node_set_position(view->stage, (cop_vec2){roundf(corner.x), roundf(corner.y)});
}

static void lay_out(viewer *view) {
    cop_rect screen = cop_screen_bounds(view->self.engine);
    view->area = (cop_rect){screen.x, screen.y, screen.width, screen.height - BAR_HEIGHT};
    float middle = screen.y + screen.height - BAR_HEIGHT / 2.0f;
    cop_node_set_position(view->bar, (cop_vec2){screen.x, middle});
    cop_node_set_size(view->bar, (cop_vec2){screen.width, BAR_HEIGHT});
    cop_node_set_position(view->status, (cop_vec2){screen.x + MARGIN, middle});
    cop_node_set_position(view->hints, (cop_vec2){screen.x + screen.width - MARGIN, middle});
    cop_node_set_visible(view->hints, screen.width > cop_node_size(view->hints).x + STATUS_WIDTH);

    cop_label_set_wrap_width(view->alarm, fmaxf(screen.width - 2 * MARGIN, FONT_SIZE));
    cop_node_set_position(view->alarm, (cop_vec2){screen.x + MARGIN, screen.y + MARGIN});
    cop_node_set_position(view->alarm_ground, (cop_vec2){screen.x, screen.y});
    cop_node_set_size(view->alarm_ground, (cop_vec2){screen.width, cop_node_size(view->alarm).y + 2 * MARGIN});
    cop_node_set_visible(view->alarm_ground, cop_label_text(view->alarm)[0] != '\0');
}

static void set_alarm(viewer *view, const char *message) {
    cop_label_set_text(view->alarm, message);
    lay_out(view);
}

static void show_error(cop_engine engine, const char *message, void *user) {
    viewer *view = user;
    print_engine_error(engine, message, NULL);
    if (cop_node_is_alive(view->alarm)) {
        view->alarm_frame = cop_engine_stats(engine).frames;
        set_alarm(view, without_call(message));
    }
}

static void restage(viewer *view) {
    cop_node_destroy_children(view->stage);
    set_alarm(view, "");
    subject_stage(&view->self, view->stage, &view->canvas);
    zoom_about(view, cop_rect_center(view->area), zoom_of(view));
}

static void on_reload(cop_node scene, const char *path, void *user) {
    (void)scene;
    viewer *view = user;
    /* A world's levels are reloaded one by one after it, and their tilemaps follow by themselves. */
    if (COP_IS_NULL(view->self.world) || strcmp(path, cop_map_world_describe(view->self.world)->path) == 0) {
        restage(view);
    } else if (view->alarm_frame != cop_engine_stats(view->self.engine).frames) {
        set_alarm(view, "");
    }
}

static void on_lifecycle(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    if (event->lifecycle == COP_LIFECYCLE_SURFACE_CHANGED) {
        lay_out(user);
    }
}

static void on_key(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    viewer *view = user;
    cop_key key = event->phase <= COP_PHASE_CHANGED ? event->key.code : COP_KEY_NONE;
    pan(view, (cop_vec2){(float)(PAN_STEP * ((key == COP_KEY_LEFT) - (key == COP_KEY_RIGHT))),
                         (float)(PAN_STEP * ((key == COP_KEY_UP) - (key == COP_KEY_DOWN)))});
    if (key == COP_KEY_EQUALS || key == COP_KEY_KEYPAD_PLUS) {
        zoom_about(view, cop_rect_center(view->area), zoom_of(view) * ZOOM_STEP);
    } else if (key == COP_KEY_MINUS || key == COP_KEY_KEYPAD_MINUS) {
        zoom_about(view, cop_rect_center(view->area), zoom_of(view) / ZOOM_STEP);
    } else if (key == COP_KEY_1) {
        zoom_about(view, cop_rect_center(view->area), 1);
    } else if (key == COP_KEY_F) {
        fit(view);
    } else if (key == COP_KEY_R) {
        cop_cache_reload(event->engine, view->chosen->file);
    } else if (key == COP_KEY_SPACE) {
        restage(view);
    } else if ((key == COP_KEY_N || key == COP_KEY_P) && !COP_IS_NULL(view->self.world)) {
        step_through_levels(&view->self, key == COP_KEY_N ? 1 : -1);
        restage(view);
        fit(view);
    } else if (key == COP_KEY_ESCAPE) {
        cop_engine_quit(event->engine);
    } else if (key == COP_KEY_S && shows_skeleton(view)) {
        step_through_skins(&view->self);
        restage(view);
    } else if ((key == COP_KEY_N || key == COP_KEY_P) && shows_skeleton(view)) {
        step_through_animations(&view->self, key == COP_KEY_N ? 1 : -1);
        restage(view);
        fit(view);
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

static cop_node add_text(cop_node scene, const char *text, cop_color color, cop_anchor anchor) {
    return cop_label_create(scene, &(cop_label_def){text, FONT_SIZE, .tint = color, .anchor = anchor});
}

static void add_furniture(viewer *view, cop_node scene) {
    view->bar = cop_rectangle_create(scene, &(cop_rectangle_def){.tint = BAR, .anchor = COP_ANCHOR_LEFT});
    view->status = add_text(scene, "", INK, COP_ANCHOR_LEFT);
    view->hints = add_text(scene, HINTS, FAINT_INK, COP_ANCHOR_RIGHT);
    view->alarm_ground = cop_rectangle_create(scene, &(cop_rectangle_def){.tint = BAR, .anchor = COP_ANCHOR_TOP_LEFT});
    view->alarm = add_text(scene, "", ALARM, COP_ANCHOR_TOP_LEFT);
    if (shows_skeleton(view)) {
        cop_label_set_text(view->hints, SKELETON_HINTS);
    } else if (!COP_IS_NULL(view->self.world)) {
        cop_label_set_text(view->hints, WORLD_HINTS);
    }
}

static void start(cop_engine engine, void *user) {
    viewer *view = user;
    if (!subject_load(&view->self, engine, view->chosen)) {
        cop_engine_fail(engine, "the file changed as it was being opened");
        return;
    }
    cop_node scene = cop_scene_create(engine);
    view->stage = cop_node_create(scene, NULL);
    add_furniture(view, scene);
    restage(view);
    fit(view);

    cop_cache_listen(scene, on_reload, view, NULL);
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = on_lifecycle, .user = view});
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
        .background = GROUND,
        .on_start = start,
        .user = &view,
        .on_error = show_error,
        .idle = true,
        .hot_reload = true,
        .fit = COP_FIT_NONE,
        .inspector = true,
    };
    /* A bad file gets its message without a window flashing up, and also where none can be opened. */
    if (!subject_rehearse(chosen, &view.canvas, &def.filter)) {
        return STATUS_FAILED;
    }
    return cop_app_run(&def, chosen->engine_argument_count, chosen->engine_arguments);
}

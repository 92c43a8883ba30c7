/* The frame round an example: its title, the way back and its tools, and between those the stage that it is shown on.
 *
 * The frame lies in the notification node, over every scene. So its buttons work during a transition too, when no scene
 * takes input. */
#include <stdio.h>
#include <string.h>

#include "gallery.h"

enum { MAX_VIEWS = 12, CHOOSER_WIDTH = 140 };

/* Where all of an example would be smaller than this, it opens on its first view. */
#define LEAST_READABLE_ZOOM 0.4f

typedef struct frame {
    const example *shown;
    cop_node stage, chooser, tools;
    cop_rect views[1 + MAX_VIEWS]; /* The first is the whole example. */
} frame;

static cop_node find_frame(cop_engine engine) {
    return cop_node_find(cop_director_notification_node(engine), "frame");
}

static frame *frame_of(cop_engine engine) {
    cop_node node = find_frame(engine);
    return COP_IS_NULL(node) ? NULL : cop_node_state(node);
}

const example *framed_example(cop_engine engine) {
    const frame *self = frame_of(engine);
    return self ? self->shown : NULL;
}

cop_node stage_camera(cop_node node) {
    return cop_node_find(cop_node_scene(node), "stage camera");
}

cop_node stage_hud(cop_node node) {
    return cop_camera_hud(stage_camera(node));
}

void set_viewport(cop_node camera, cop_rect area) {
    cop_rect screen = cop_screen_bounds(cop_node_engine(camera));
    area = cop_rect_intersection(area, screen);
    if (area.width >= 1 && area.height >= 1) {
        cop_camera_set_viewport(camera,
                                (cop_rect){(area.x - screen.x) / screen.width, (area.y - screen.y) / screen.height,
                                           area.width / screen.width, area.height / screen.height});
    }
}

static void aim(cop_node camera, float seconds, void *user) {
    (void)seconds, (void)user;
    cop_engine engine = cop_node_engine(camera);
    const frame *self = frame_of(engine);
    if (!self) {
        return;
    }
    cop_rect view = self->views[is_compact(engine) ? cop_chooser_selected(self->chooser) : 0];
    cop_layout_update(engine);
    set_viewport(camera, cop_node_world_bounds(self->stage));
    cop_camera_set_view_size(camera, (cop_vec2){view.width, view.height});
    cop_node_set_position(camera, cop_rect_center(view));
}

cop_node create_example_scene(cop_engine engine) {
    cop_node scene = cop_scene_create(engine);
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.z = 1, .name = "stage camera"});
    cop_schedule_update(camera, &(cop_update_def){.fn = aim, .real_time = true});
    aim(camera, 0, NULL);
    return scene;
}

static void show_if_compact(cop_node chooser, bool compact) {
    cop_node_set_visible(chooser, compact);
}

void offer_views(cop_node scene) {
    frame *self = frame_of(cop_node_engine(scene));
    cop_node camera = stage_camera(scene);
    if (!self || COP_IS_NULL(camera)) {
        return;
    }
    size_t count = 0;
    for (cop_children it = cop_node_children(scene); count < MAX_VIEWS && cop_children_next(&it);) {
        if (strcmp(cop_node_name(it.node), "view") == 0) {
            self->views[++count] = cop_node_world_bounds(it.node);
        }
    }
    char texts[1 + MAX_VIEWS][16] = {"All"};
    const char *options[1 + MAX_VIEWS] = {texts[0]};
    for (size_t i = 1; i <= count; i++) {
        snprintf(texts[i], sizeof texts[i], "%d of %d", (int)i, (int)count);
        options[i] = texts[i];
    }
    if (count > 1) {
        cop_chooser_set_options(self->chooser, options, 1 + count);
        adapt_to_size(self->chooser, show_if_compact);
        cop_chooser_set_selected(self->chooser, cop_camera_view_scale(camera) < LEAST_READABLE_ZOOM ? 1 : 0);
    }
    aim(camera, 0, NULL);
}

static void hear_shortcut(cop_node button, const cop_event *event, void *user) {
    const cop_key *key = user;
    if (event->phase == COP_PHASE_BEGAN && event->key.code == *key && !event->key.shortcut) {
        cop_widget_press(button);
    }
}

cop_node add_tool(cop_node scene, const tool_def *def) {
    cop_engine engine = cop_node_engine(scene);
    const frame *self = frame_of(engine);
    if (!self) {
        return (cop_node){0};
    }
    cop_node_set_visible(self->tools, true);
    cop_node button = cop_button_create(
        self->tools, &(cop_button_def){def->text, .on_press = def->fn, .user = def->user, .name = def->text});
    cop_key *key = def->key == COP_KEY_NONE ? NULL : cop_node_add_state(button, sizeof *key, NULL);
    if (key) {
        *key = def->key;
        cop_listen(button, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = hear_shortcut, .user = key});
    }
    if (key && !cop_window_is_touch_screen(engine)) {
        cop_widget_printf(button, "%s (%s)", def->text, cop_binding_name(engine, (cop_binding)*key));
    }
    return button;
}

/* Until Tab or a gamepad's button asks for the tools, the arrows and Space are the example's. */
static void focus_tools(cop_node tools, const cop_event *event, void *user) {
    (void)user;
    bool asks = event->type == COP_EVENT_GAMEPAD_BUTTON || event->key.code == COP_KEY_TAB;
    if (asks && event->phase == COP_PHASE_BEGAN && cop_node_is_visible(tools) && cop_widget_is_enabled(tools)) {
        cop_widget_focus(tools);
    }
}

static void choose_tool_size(cop_node tools, bool compact) {
    cop_node_set_theme(tools, &(cop_theme){.font_size = compact ? 16 : 18, .gap = 8});
}

static void hear_back(cop_node button, const cop_event *event, void *user) {
    (void)event;
    return_to_menu(button, user);
}

void open_frame(cop_engine engine, const example *shown, bool fades) {
    static const char *const whole[] = {"All"};
    cop_node node = cop_node_create(cop_director_notification_node(engine), &(cop_node_def){.name = "frame"});
    frame *self = cop_node_add_state(node, sizeof *self, NULL);
    if (!self) {
        cop_node_destroy(node);
        return;
    }
    self->shown = shown;
    self->views[0] = shown->area.width > 0 ? shown->area : grid_cell(1, 1, 0);
    cop_node_set_real_time(node, true);
    if (fades) {
        cop_node_set_opacity(node, 0);
        COP_RUN_ACTION(node, cop_delay(FADE_SECONDS / 2), cop_fade_in(FADE_SECONDS / 2));
    }

    cop_node column = add_screen(node, shown->title, shown->hint);
    cop_node row = cop_node_find(column, "title row");
    self->chooser = cop_chooser_create(row, &(cop_chooser_def){NULL, whole, COUNT_OF(whole), .size.x = CHOOSER_WIDTH,
                                                               .name = "views", .hidden = true});
    cop_node back = cop_button_create(row, &(cop_button_def){"Back", .on_press = return_to_menu, .name = "back"});
    /* A dialog on the stage shuts out every other widget, but not a listener. */
    cop_listen(back, &(cop_listener_def){.type = COP_EVENT_TAP, .fn = hear_back, .hit_test = true});
    cop_widget_set_focusable(row, false);

    self->stage = cop_spacer_create(column);
    self->tools = cop_scroll_view_create(
        column, &(cop_scroll_view_def){.axes = COP_SCROLL_HORIZONTAL, .name = "tools", .hidden = true});
    adapt_to_size(self->tools, choose_tool_size);
    cop_listen(self->tools, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = focus_tools});
    cop_listen(self->tools, &(cop_listener_def){.type = COP_EVENT_GAMEPAD_BUTTON, .fn = focus_tools});
}

/* Its tools point into a scene that is about to die, so they are switched off at once. */
void close_frame(cop_engine engine) {
    cop_node node = find_frame(engine);
    cop_node_set_name(node, "closing frame");
    cop_widget_set_enabled(node, false);
    cop_widget_clear_focus(node);
    cop_node_stop_actions(node);
    COP_RUN_ACTION(node, cop_fade_out(FADE_SECONDS / 2), cop_destroy_self());
}

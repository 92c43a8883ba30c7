/* Making a page anew is simpler than mending each of its texts and places, and takes far less than a frame. */
#include "stage.h"

#include <math.h>

#include "texts.h"

#define LONG_SIDE 1240.0f
#define SHORT_SIDE 720.0f

static const cop_transition_def quick_fade = {.duration = 0.2f};

typedef struct stage {
    compose_fn compose;
    cop_node page;
    bool tall;
} stage;

cop_vec2 stage_place(stage_shape shape, cop_vec2 wide, cop_vec2 tall) {
    return shape.tall ? tall : (cop_vec2){shape.mirrored ? -wide.x : wide.x, wide.y};
}

/* The focus goes to the widget of the new page that has the same name as the one which had it in the old. */
static void turn_page(cop_node node, stage *self) {
    cop_node old_page = self->page;
    cop_node focus = cop_ui_focused_widget(cop_node_engine(node));
    bool mirrored = cop_node_theme(node).direction == COP_TEXT_DIRECTION_RIGHT_TO_LEFT;
    self->page = cop_node_create(node, &(cop_node_def){.z = 1});
    self->compose(self->page, (stage_shape){self->tall, mirrored});
    if (COP_IS_NULL(old_page)) {
        return;
    }
    if (!COP_IS_NULL(focus) && COP_SAME(cop_node_scene(focus), cop_node_scene(old_page))) {
        cop_node same = cop_node_find(self->page, cop_node_name(focus));
        cop_widget_focus(COP_IS_NULL(same) ? self->page : same);
    }
    cop_node_destroy(old_page);
}

static void fit(cop_node node, stage *self) {
    cop_rect room = cop_screen_safe_bounds(cop_node_engine(node));
    bool tall = room.height > room.width;
    float scale = fminf(fmaxf(room.width, room.height) / LONG_SIDE, fminf(room.width, room.height) / SHORT_SIDE);
    cop_node_set_position(node, cop_rect_center(room));
    cop_node_set_scale(node, (cop_vec2){scale, scale});
    if (tall != self->tall || COP_IS_NULL(self->page)) {
        self->tall = tall;
        turn_page(node, self);
    }
}

static void follow_window(cop_node node, const cop_event *event, void *user) {
    if (event->lifecycle == COP_LIFECYCLE_SURFACE_CHANGED) {
        fit(node, user);
    }
}

static void follow_language(cop_node node, const cop_event *event, void *user) {
    (void)event;
    turn_page(node, user);
}

static void enter(cop_node node, cop_node_event event, void *user) {
    if (event == COP_NODE_ENTER) {
        fit(node, user);
    }
}

cop_node stage_create(cop_node scene, compose_fn compose) {
    cop_node node = cop_node_create(scene, &(cop_node_def){.name = "stage"});
    stage *self = cop_node_add_state(node, sizeof *self, NULL);
    self->compose = compose;
    cop_node_watch(node, enter, self, NULL);
    cop_listen(node, &(cop_listener_def){.type = COP_EVENT_LIFECYCLE, .fn = follow_window, .user = self});
    cop_listen(node, &(cop_listener_def){
                         .type = COP_EVENT_CUSTOM, .name = LANGUAGE_CHANGED, .fn = follow_language, .user = self});
    return node;
}

cop_node overlay_open(cop_engine engine, compose_fn compose) {
    cop_node overlay = cop_overlay_create(engine, NULL);
    cop_backdrop_create(overlay, &(cop_backdrop_def){.color = game_theme.scrim});
    stage_create(overlay, compose);
    cop_director_push(engine, overlay, &quick_fade);
    return overlay;
}

void overlay_close(cop_node node, void *user) {
    (void)user;
    if (cop_node_is_in_top_scene(node)) {
        cop_director_pop(cop_node_engine(node), &quick_fade);
    }
}

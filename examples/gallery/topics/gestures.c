/* The six gestures. Each panel listens for one within its own box, and has Coco act it out. */
#include "../gallery.h"

enum { POSE_TAG = 1 };

static cop_node coco_of(cop_node panel) {
    return cop_node_find(panel, "coco");
}

static bool is_over(const cop_event *event) {
    return event->phase == COP_PHASE_ENDED || event->phase == COP_PHASE_CANCELLED;
}

static void spring_back(cop_node coco) {
    cop_action_run_with(coco, &(cop_action_def){.tag = POSE_TAG},
                        COP_STEPS(COP_EASED(COP_EASE_OUT_BACK, COP_TOGETHER(cop_move_to(0.4f, (cop_vec2){0, 0}),
                                                                            cop_scale_to(0.4f, (cop_vec2){1, 1}),
                                                                            cop_rotate_to(0.4f, 0)))));
}

static void on_tap(cop_node panel, const cop_event *event, void *user) {
    (void)event, (void)user;
    COP_RUN_ACTION(coco_of(panel), cop_jump_by(0.4f, (cop_vec2){0, 0}, 40, 1));
}

static void on_double_tap(cop_node panel, const cop_event *event, void *user) {
    (void)event, (void)user;
    COP_RUN_ACTION(coco_of(panel), cop_ease(COP_EASE_OUT_CUBIC, cop_rotate_by(0.7f, 360)));
}

static void on_hold(cop_node panel, const cop_event *event, void *user) {
    (void)user;
    if (is_over(event)) {
        spring_back(coco_of(panel));
    } else {
        cop_action_run_with(coco_of(panel), &(cop_action_def){.tag = POSE_TAG},
                            COP_STEPS(cop_ease(COP_EASE_OUT_ELASTIC, cop_scale_to(0.8f, (cop_vec2){1.4f, 1.4f}))));
    }
}

static void on_drag(cop_node panel, const cop_event *event, void *user) {
    (void)user;
    cop_node coco = coco_of(panel);
    cop_node_stop_action(coco, POSE_TAG);
    cop_node_set_position(coco, cop_vec2_add(cop_node_position(coco), event->gesture.delta));
    if (is_over(event)) {
        spring_back(coco);
    }
}

static void on_swipe(cop_node panel, const cop_event *event, void *user) {
    (void)user;
    static const cop_vec2 ways[] = {
        [COP_DIRECTION_LEFT] = {-120, 0},
        [COP_DIRECTION_RIGHT] = {120, 0},
        [COP_DIRECTION_UP] = {0, -60},
        [COP_DIRECTION_DOWN] = {0, 60},
    };
    cop_step dash = cop_ease(COP_EASE_OUT_CUBIC, cop_move_by(0.3f, ways[event->gesture.direction]));
    COP_RUN_ACTION(coco_of(panel), COP_THERE_AND_BACK(dash));
}

static void on_pinch(cop_node panel, const cop_event *event, void *user) {
    (void)user;
    cop_node coco = coco_of(panel);
    cop_node_stop_action(coco, POSE_TAG);
    cop_node_set_scale(coco, (cop_vec2){event->gesture.scale, event->gesture.scale});
    cop_node_set_rotation(coco, event->gesture.rotation);
    if (is_over(event)) {
        spring_back(coco);
    }
}

static const struct {
    const char *caption, *note;
    cop_event_type type;
    cop_event_fn fn;
} gestures[] = {
    {"Tap", "press and let go", COP_EVENT_TAP, on_tap},
    {"Double tap", "twice, quickly", COP_EVENT_DOUBLE_TAP, on_double_tap},
    {"Hold", "press for half a second", COP_EVENT_HOLD, on_hold},
    {"Drag", "press and move", COP_EVENT_DRAG, on_drag},
    {"Swipe", "let go while moving fast", COP_EVENT_SWIPE, on_swipe},
    {"Pinch", "two fingers on a touch screen", COP_EVENT_PINCH, on_pinch},
};

static void build(cop_node scene) {
    for (size_t i = 0; i < COUNT_OF(gestures); i++) {
        cop_node panel = add_panel(scene, grid_cell(3, 2, i), gestures[i].caption);
        add_note(panel, (cop_vec2){0, 112}, gestures[i].note);
        cop_sprite_create(panel, &(cop_sprite_def){.image = "ring.png", .tint = accent(i)});
        cop_node coco = cop_sprite_create(panel, &(cop_sprite_def){.image = "coco.png", .name = "coco"});
        /* Over the other panels too, when it is dragged there. */
        cop_node_set_global_z(coco, 1);
        cop_listen(panel, &(cop_listener_def){.type = gestures[i].type, .fn = gestures[i].fn, .hit_test = true});
    }
}

const example gestures_example = {
    .name = "gestures",
    .place = 90,
    .title = "Gestures",
    .summary = "Tap, hold, drag,\nswipe and pinch",
    .hint = "Try each gesture in its own panel, with the mouse or a finger.",
    .build = build,
};

/* The stack of scenes: push, replace and pop, with transitions, and an overlay. */
#include "../gallery.h"

enum { MOST_SCENES = 6 }; /* As many as the diagram has room for. */

extern const example scenes_example;
static void furnish(cop_node scene, int32_t level, size_t number);

typedef struct room {
    int32_t level; /* Its place on the stack, where the menu is 1. */
    size_t number;
} room;

static cop_node create_room(cop_engine engine, int32_t level, size_t number) {
    cop_node scene = create_example_scene(engine, &scenes_example);
    furnish(scene, level, number);
    return scene;
}

static cop_transition_def slide(cop_direction direction) {
    return (cop_transition_def){.type = COP_TRANSITION_SLIDE, .direction = direction, .easing = COP_EASE_IN_OUT_CUBIC};
}

/* A request edits the stack at once, so a second press in the same frame would act on some other scene. */
static void push(cop_node button, void *user) {
    const room *here = user;
    cop_engine engine = cop_node_engine(button);
    cop_transition_def transition = slide(COP_DIRECTION_LEFT);
    if (cop_node_is_in_top_scene(button)) {
        cop_director_push(engine, create_room(engine, here->level + 1, here->number + 1), &transition);
    }
}

static void replace(cop_node button, void *user) {
    const room *here = user;
    cop_engine engine = cop_node_engine(button);
    cop_transition_def fade = {.type = COP_TRANSITION_FADE, .duration = 0.8f, .color = NIGHT};
    if (cop_node_is_in_top_scene(button)) {
        cop_director_replace(engine, create_room(engine, here->level, here->number + 1), &fade);
    }
}

static void pop(cop_node button, void *user) {
    (void)user;
    cop_transition_def transition = slide(COP_DIRECTION_RIGHT);
    if (cop_node_is_in_top_scene(button)) {
        cop_director_pop(cop_node_engine(button), &transition);
    }
}

static void close_overlay(cop_node button, void *user) {
    (void)user;
    if (cop_node_is_in_top_scene(button)) {
        cop_director_pop(cop_node_engine(button), &(cop_transition_def){.duration = 0.2f});
    }
}

static void open_overlay(cop_node button, void *user) {
    (void)user;
    if (!cop_node_is_in_top_scene(button)) {
        return;
    }
    cop_engine engine = cop_node_engine(button);
    cop_node overlay = cop_overlay_create(engine, NULL);
    cop_rectangle_create(overlay, &(cop_rectangle_def){.size = cop_node_size(overlay),
                                                       .anchor = COP_ANCHOR_TOP_LEFT,
                                                       .tint = cop_color_with_alpha(NIGHT, 0.75f)});
    const cop_rect area = {410, 260, 460, 200};
    add_box(overlay, cop_rect_center(area), (cop_vec2){area.width + 6, area.height + 6}, SKY);
    cop_node panel = add_panel(overlay, area, "An overlay");
    add_note(panel, (cop_vec2){0, -14}, "The scene beneath is drawn, but stands still.");
    add_button(panel, &(button_def){"4  Close", {0, 50}, COP_KEY_4, close_overlay});
    cop_director_push(engine, overlay, &(cop_transition_def){.duration = 0.2f});
}

static void add_diagram(cop_node panel, const room *here) {
    for (int32_t level = 1; level <= MOST_SCENES; level++) {
        cop_label_def label = {.position = {0, 310 - 82 * (float)level}, .tint = MIST};
        cop_color color = NIGHT;
        if (level < here->level) {
            label.text = level == 1 ? "the menu, waiting" : "a scene, waiting";
            color = SLATE;
        } else if (level == here->level) {
            label.text = "this scene";
            label.tint = NIGHT;
            color = accent(here->number);
        }
        add_box(panel, label.position, (cop_vec2){340, 70}, color);
        cop_label_create(panel, &label);
    }
}

static void furnish(cop_node scene, int32_t level, size_t number) {
    room *here = cop_node_add_state(scene, sizeof *here, NULL);
    if (!here) {
        return;
    }
    *here = (room){level, number};
    add_diagram(add_panel(scene, grid_cell(3, 1, 2), "The stack"), here);

    cop_node panel = add_panel(scene, cop_rect_union(grid_cell(3, 1, 0), grid_cell(3, 1, 1)), "");
    cop_label_def title = {.font_size = 80, .position = {0, -170}, .tint = accent(number)};
    cop_label_printf(cop_label_create(panel, &title), "Scene %zu", number);
    COP_RUN_ACTION(add_coco(panel, (cop_vec2){-280, 92}, 1),
                   COP_FOREVER(cop_jump_by(3, (cop_vec2){560, 0}, 90, 4), cop_flip(true, false),
                               cop_jump_by(3, (cop_vec2){-560, 0}, 90, 4), cop_flip(false, false)));
    add_box(panel, (cop_vec2){0, 160}, (cop_vec2){752, 24}, accent(number));

    if (level < MOST_SCENES) {
        add_button(panel, &(button_def){"1  Push", {-288, 232}, COP_KEY_1, push, here});
    }
    add_button(panel, &(button_def){"2  Replace", {-96, 232}, COP_KEY_2, replace, here});
    add_button(panel, &(button_def){"3  Pop", {96, 232}, COP_KEY_3, pop});
    add_button(panel, &(button_def){"4  Overlay", {288, 232}, COP_KEY_4, open_overlay});
}

static void build(cop_node scene) {
    furnish(scene, cop_director_scene_count(cop_node_engine(scene)) + 1, 1);
}

const example scenes_example = {
    .name = "scenes",
    .place = 110,
    .title = "Scenes",
    .summary = "The stack, overlays\nand transitions",
    .hint = "Push and pop slide, and replace fades. A scene that waits goes on where it stopped.",
    .build = build,
};

/* The stack of scenes: push, replace and pop, with transitions, and an overlay. */
#include "../gallery.h"

enum { MOST_SCENES = 6 }; /* As many as the diagram has room for. */

static void furnish(cop_node scene, int32_t level, size_t number);

typedef struct room {
    int32_t level; /* Its place on the stack, where the menu is 1. */
    size_t number;
} room;

#define OVERLAY_FADE ((cop_transition_def){.duration = 0.2f})

static cop_node create_room(cop_engine engine, int32_t level, size_t number) {
    cop_node scene = create_example_scene(engine);
    furnish(scene, level, number);
    return scene;
}

static cop_transition_def slide(cop_direction direction) {
    return (cop_transition_def){
        .type = COP_TRANSITION_SLIDE, .direction = direction, .easing = COP_EASE_IN_OUT_CUBIC, .color = NIGHT};
}

/* Returns whether there was one. */
static bool close_overlay(cop_engine engine) {
    return !COP_IS_NULL(cop_director_find_scene(engine, "overlay")) && cop_director_pop(engine, &OVERLAY_FADE);
}

/* A request edits the stack at once. So this is the right room, even if it has only just been asked for. */
static room top_room(cop_engine engine) {
    close_overlay(engine);
    const room *here = cop_node_state(cop_director_scene(engine));
    return here ? *here : (room){0};
}

static void push(cop_node button, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(button);
    room here = top_room(engine);
    cop_transition_def transition = slide(COP_DIRECTION_LEFT);
    if (here.level < MOST_SCENES) {
        cop_director_push(engine, create_room(engine, here.level + 1, here.number + 1), &transition);
    } else {
        announce(cop_director_scene(engine), "No more room");
    }
}

static void replace(cop_node button, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(button);
    room here = top_room(engine);
    cop_transition_def fade = {.type = COP_TRANSITION_FADE, .duration = 0.8f, .color = NIGHT};
    cop_director_replace(engine, create_room(engine, here.level, here.number + 1), &fade);
}

static void pop(cop_node button, void *user) {
    cop_engine engine = cop_node_engine(button);
    cop_transition_def transition = slide(COP_DIRECTION_RIGHT);
    if (close_overlay(engine)) {
        return;
    }
    if (cop_director_scene_count(engine) > 2) {
        cop_director_pop(engine, &transition);
    } else {
        return_to_menu(button, user);
    }
}

/* Two taps can arrive in one frame, and the second must not pop the room. */
static void dismiss(cop_node button, void *user) {
    (void)user;
    close_overlay(cop_node_engine(button));
}

static void toggle_overlay(cop_node button, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(button);
    if (close_overlay(engine)) {
        return;
    }
    cop_node overlay = cop_overlay_create(engine, NULL);
    cop_node_set_name(overlay, "overlay");
    cop_backdrop_create(overlay, &(cop_backdrop_def){.color = cop_color_with_alpha(NIGHT, 0.75f)});
    cop_node panel = cop_panel_create(overlay, &(cop_panel_def){.title = "An overlay"});
    cop_node_pin(panel, &(cop_pin_def){.margin = GAP});
    cop_text_block_create(panel, &(cop_text_block_def){"The scene beneath is drawn, but stands still."});
    cop_button_create(panel, &(cop_button_def){"Close", .on_press = dismiss});
    cop_director_push(engine, overlay, &OVERLAY_FADE);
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

    cop_node panel = add_panel(scene, cop_rect_union(grid_cell(3, 1, 0), grid_cell(3, 1, 1)), "");
    cop_label_def title = {.font_size = 80, .position = {0, -170}, .tint = accent(number)};
    cop_label_printf(cop_label_create(panel, &title), "Scene %zu", number);
    COP_RUN_ACTION(add_coco(panel, (cop_vec2){-280, 132}, 1),
                   COP_FOREVER(cop_jump_by(3, (cop_vec2){560, 0}, 90, 4), cop_flip(true, false),
                               cop_jump_by(3, (cop_vec2){-560, 0}, 90, 4), cop_flip(false, false)));
    add_box(panel, (cop_vec2){0, 200}, (cop_vec2){752, 24}, accent(number));

    add_diagram(add_panel(scene, grid_cell(3, 1, 2), "The stack"), here);
}

static void build(cop_node scene) {
    furnish(scene, cop_director_scene_count(cop_node_engine(scene)) + 1, 1);
    add_tool(scene, &(tool_def){"Push", COP_KEY_1, push});
    add_tool(scene, &(tool_def){"Replace", COP_KEY_2, replace});
    add_tool(scene, &(tool_def){"Pop", COP_KEY_3, pop});
    add_tool(scene, &(tool_def){"Overlay", COP_KEY_4, toggle_overlay});
}

const example scenes_example = {
    .name = "scenes",
    .place = 110,
    .title = "Scenes",
    .summary = "The stack, overlays\nand transitions",
    .hint = "Push and pop slide, and replace fades. A scene that waits goes on where it stopped.",
    .build = build,
};

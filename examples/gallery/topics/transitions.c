/* Every kind of transition, and one that is a shader. It plays through them unless the visitor picks one. */
#include "../gallery.h"

#define SECONDS 1.2f
#define PAUSE 0.8f
#define PAUSE_FOR_VISITOR 6.0f

typedef struct choice {
    const char *name;
    cop_transition_def def;
    const char *shader;
} choice;

static const char burn[] = "vec4 shade(vec2 uv) {\n"
                           "    vec2 p = uv * cop_size / cop_size.y * 7.0;\n"
                           "    p += 0.6 * sin(1.7 * p.yx) + 0.2 * sin(4.3 * p.yx + 1.0);\n"
                           "    float fuel = 0.2 + 0.6 * uv.x + 0.2 * sin(p.x) * sin(p.y);\n"
                           "    float left = fuel - mix(-0.1, 1.01, cop_progress);\n"
                           "    float heat = 1.0 - smoothstep(0.0, 0.06, left);\n"
                           "    vec4 old = mix(cop_sample(uv), vec4(1.0, heat * 0.8, 0.2, 1.0), heat);\n"
                           "    return mix(cop_sample_next(uv), old, smoothstep(-0.004, 0.0, left));\n"
                           "}\n";

static const choice choices[] = {
    {"Fade", .def = {COP_TRANSITION_FADE}},
    {"Cross-fade", .def = {COP_TRANSITION_CROSS_FADE}},
    {"Slide", .def = {COP_TRANSITION_SLIDE, .easing = COP_EASE_IN_OUT_BACK}},
    {"Move in", .def = {COP_TRANSITION_MOVE_IN, .easing = COP_EASE_OUT_BOUNCE}},
    {"Move out", .def = {COP_TRANSITION_MOVE_OUT, .easing = COP_EASE_IN_OUT_CUBIC}},
    {"Flip", .def = {COP_TRANSITION_FLIP, .easing = COP_EASE_IN_OUT_SINE}},
    {"Zoom-flip", .def = {COP_TRANSITION_ZOOM_FLIP, .easing = COP_EASE_IN_OUT_SINE}},
    {"Shrink-grow", .def = {COP_TRANSITION_SHRINK_GROW, .easing = COP_EASE_IN_OUT_SINE}},
    {"Rotate-zoom", .def = {COP_TRANSITION_ROTATE_ZOOM, .easing = COP_EASE_IN_OUT_SINE}},
    {"Jump-zoom", .def = {COP_TRANSITION_JUMP_ZOOM}},
    {"Split rows", .def = {COP_TRANSITION_SPLIT_ROWS, .easing = COP_EASE_IN_OUT_QUAD}},
    {"Split columns", .def = {COP_TRANSITION_SPLIT_COLUMNS, .easing = COP_EASE_IN_OUT_QUAD, .pieces = 8}},
    {"Tiles", .def = {COP_TRANSITION_TILES}},
    {"Random tiles", .def = {COP_TRANSITION_RANDOM_TILES}},
    {"Bar wipe", .def = {COP_TRANSITION_BAR_WIPE, .softness = 120}},
    {"Radial wipe", .def = {COP_TRANSITION_RADIAL_WIPE}},
    {"Iris open", .def = {COP_TRANSITION_IRIS_OPEN, .easing = COP_EASE_IN_SINE}},
    {"Iris close", .def = {COP_TRANSITION_IRIS_CLOSE, .easing = COP_EASE_OUT_SINE, .offset = {200, 60}}},
    {"Page turn", .def = {COP_TRANSITION_PAGE_TURN, .easing = COP_EASE_IN_OUT_SINE}},
    {"Page turn back", .def = {COP_TRANSITION_PAGE_TURN_BACK, .easing = COP_EASE_IN_OUT_SINE}},
    {"Your shader", .shader = burn},
};

static const char *const direction_names[] = {"left",    "right",    "up",        "down",
                                              "up left", "up right", "down left", "down right"};

/* What one scene shows. It is that scene's state. */
typedef struct slide {
    size_t choice, direction, number;
} slide;

static void furnish(cop_node scene, slide shown, float wait);

/* A request edits the stack at once, so during a transition this is the slide that is coming in. */
static slide top_slide(cop_engine engine) {
    const slide *shown = cop_node_state(cop_director_scene(engine));
    return shown ? *shown : (slide){0};
}

/* `pause` is how long after the transition the show goes on by itself. */
static void play(cop_engine engine, size_t index, size_t direction, float pause) {
    const choice *chosen = &choices[index];
    cop_transition_def transition = chosen->def;
    transition.duration = SECONDS;
    transition.direction = (cop_direction)direction;
    if (chosen->shader) {
        transition.shader = cop_shader_create(engine, &(cop_shader_def){.source = chosen->shader});
    }
    cop_node scene = create_example_scene(engine);
    furnish(scene, (slide){index, direction, top_slide(engine).number + 1}, SECONDS + pause);
    cop_director_replace(engine, scene, &transition);
    cop_shader_release(transition.shader);
}

static size_t next_direction(slide shown) {
    return (shown.direction + 1) % COUNT_OF(direction_names);
}

static void play_on(cop_node scene, float seconds, void *user) {
    (void)seconds;
    const slide *shown = user;
    size_t next = (shown->choice + 1) % COUNT_OF(choices);
    /* A scene that is on its way out still has its timer. */
    if (cop_node_is_in_top_scene(scene)) {
        play(cop_node_engine(scene), next, next == 0 ? next_direction(*shown) : shown->direction, PAUSE);
    }
}

static void pick(cop_node button, void *user) {
    const choice *chosen = user;
    cop_engine engine = cop_node_engine(button);
    play(engine, (size_t)(chosen - choices), top_slide(engine).direction, PAUSE_FOR_VISITOR);
}

static void turn(cop_node button, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(button);
    slide shown = top_slide(engine);
    play(engine, shown.choice, next_direction(shown), PAUSE_FOR_VISITOR);
}

static void add_poster(cop_node scene, slide shown) {
    cop_color color = accent(shown.number * 3);
    cop_backdrop_create(scene, &(cop_backdrop_def){.color = cop_color_lerp(NIGHT, color, 0.2f)});
    add_box(scene, (cop_vec2){0, 0}, (cop_vec2){760, 568}, color);
    cop_label_def title = {.text = choices[shown.choice].name, .font_size = 80, .position = {0, -190}, .tint = NIGHT};
    cop_node_set_name(cop_label_create(scene, &title), "title");
    cop_node note = cop_label_create(scene, &(cop_label_def){.font_size = 32, .position = {0, -116}, .tint = NIGHT});
    cop_label_printf(note, "Direction: %s", direction_names[shown.direction]);
    add_disc(scene, (cop_vec2){0, 84}, 300, CREAM);
    cop_node coco = add_coco(scene, (cop_vec2){0, 100}, 1.5f);
    cop_sprite_set_flip(coco, shown.number % 2 == 1, false);
    COP_RUN_ACTION(coco, COP_FOREVER(cop_jump_by(0.7f, (cop_vec2){0, 0}, 30, 1)));
}

static void furnish(cop_node scene, slide shown, float wait) {
    slide *kept = cop_node_add_state(scene, sizeof *kept, NULL);
    if (kept) {
        *kept = shown;
        add_poster(scene, shown);
        cop_schedule_timer(scene, &(cop_timer_def){.fn = play_on, .user = kept, .delay = wait, .times = 1});
    }
}

static void build(cop_node scene) {
    furnish(scene, (slide){0}, PAUSE);
    add_tool(scene, &(tool_def){"Next direction", COP_KEY_D, turn});
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        add_tool(scene, &(tool_def){choices[i].name, .fn = pick, .user = (void *)&choices[i]});
    }
}

const example transitions_example = {
    .name = "transitions",
    .place = 112,
    .title = "Transitions",
    .summary = "Flips, wipes, tiles\nand page turns",
    .hint = "Pick one from the row beneath, which scrolls, or watch them all go by.",
    .build = build,
    .area = {-400, -304, 800, 608},
};

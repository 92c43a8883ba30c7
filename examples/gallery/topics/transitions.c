/* Every kind of transition, and one that is a shader. It plays through them unless the visitor picks one. */
#include "../gallery.h"

enum { BUTTON_ROWS = 11 };

#define SECONDS 1.2f
#define PAUSE 0.8f
#define PAUSE_FOR_VISITOR 6.0f

extern const example transitions_example;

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

/* What one scene shows. */
typedef struct slide {
    size_t choice, direction, number;
} slide;

/* What a button or the timer leads to. */
typedef struct cue {
    slide next;
    float pause; /* After the transition, before the show goes on by itself. */
} cue;

static void furnish(cop_node scene, slide shown, float wait);

static void play(cop_node node, void *user) {
    const cue *self = user;
    cop_engine engine = cop_node_engine(node);
    /* A scene that is on its way out still has its timer. */
    if (!cop_node_is_in_top_scene(node)) {
        return;
    }
    const choice *chosen = &choices[self->next.choice];
    cop_transition_def transition = chosen->def;
    transition.duration = SECONDS;
    transition.direction = (cop_direction)self->next.direction;
    if (chosen->shader) {
        transition.shader = cop_shader_create(engine, &(cop_shader_def){.source = chosen->shader});
    }
    cop_node scene = create_example_scene(engine, &transitions_example);
    furnish(scene, self->next, SECONDS + self->pause);
    cop_director_replace(engine, scene, &transition);
    cop_shader_release(transition.shader);
}

static void play_on(cop_node scene, float seconds, void *user) {
    (void)seconds;
    play(scene, user);
}

static void add_poster(cop_node scene, slide shown) {
    cop_color color = accent(shown.number * 3);
    cop_rectangle_create(scene, &(cop_rectangle_def){.size = cop_node_size(scene),
                                                     .z = -1,
                                                     .anchor = COP_ANCHOR_TOP_LEFT,
                                                     .tint = cop_color_lerp(NIGHT, color, 0.2f)});
    const cop_rect area = {440, HEADER_HEIGHT, 800, 568};
    cop_node poster = cop_node_create(scene, &(cop_node_def){.position = cop_rect_center(area)});
    add_box(poster, (cop_vec2){0, 0}, (cop_vec2){area.width, area.height}, color);
    cop_label_def title = {.text = choices[shown.choice].name, .font_size = 80, .position = {0, -190}, .tint = NIGHT};
    cop_label_create(poster, &title);
    cop_node note = cop_label_create(poster, &(cop_label_def){.font_size = 24, .position = {0, -124}, .tint = NIGHT});
    cop_label_printf(note, "Direction: %s", direction_names[shown.direction]);
    add_disc(poster, (cop_vec2){0, 84}, 300, CREAM);
    cop_node coco = add_coco(poster, (cop_vec2){0, 100}, 1.5f);
    cop_sprite_set_flip(coco, shown.number % 2 == 1, false);
    COP_RUN_ACTION(coco, COP_FOREVER(cop_jump_by(0.7f, (cop_vec2){0, 0}, 30, 1)));
}

static void add_cue_button(cop_node scene, size_t place, const char *text, cue *self) {
    size_t column = place / BUTTON_ROWS;
    cop_vec2 position = {MARGIN + 88 + 192 * (float)column, HEADER_HEIGHT + 22 + 52.4f * (float)(place % BUTTON_ROWS)};
    add_button(scene, &(button_def){.text = text, .position = position, .fn = play, .user = self});
}

static void furnish(cop_node scene, slide shown, float wait) {
    struct {
        cue choices[COUNT_OF(choices)], turn, timer;
    } *cues = cop_node_add_state(scene, sizeof *cues, NULL);
    if (!cues) {
        return;
    }
    add_poster(scene, shown);
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        cues->choices[i] = (cue){{i, shown.direction, shown.number + 1}, PAUSE_FOR_VISITOR};
        add_cue_button(scene, i, choices[i].name, &cues->choices[i]);
    }
    size_t turned = (shown.direction + 1) % COUNT_OF(direction_names);
    cues->turn = (cue){{shown.choice, turned, shown.number + 1}, PAUSE_FOR_VISITOR};
    add_cue_button(scene, COUNT_OF(choices), "Next direction", &cues->turn);

    size_t following = (shown.choice + 1) % COUNT_OF(choices);
    cues->timer = (cue){{following, following == 0 ? turned : shown.direction, shown.number + 1}, PAUSE};
    cop_schedule_timer(scene, &(cop_timer_def){.fn = play_on, .user = &cues->timer, .delay = wait, .times = 1});
}

static void build(cop_node scene) {
    furnish(scene, (slide){0}, PAUSE);
}

const example transitions_example = {
    .name = "transitions",
    .place = 112,
    .title = "Transitions",
    .summary = "Flips, wipes, tiles\nand page turns",
    .hint = "Pick one, or watch them all go by.",
    .build = build,
};

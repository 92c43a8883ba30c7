/* Every family of easings, plotted, with dots that real actions move along the curves. */
#include "../gallery.h"

enum { PLOT_WIDTH = 140, PLOT_HEIGHT = 124, PLOT_PIECES = 70, FORM_COUNT = 3 };

typedef struct family {
    const char *name;
    cop_easing forms[FORM_COUNT];
} family;

static const family families[] = {
    {"Linear", {COP_EASE_LINEAR, COP_EASE_LINEAR, COP_EASE_LINEAR}},
    {"Sine", {COP_EASE_IN_SINE, COP_EASE_IN_OUT_SINE, COP_EASE_OUT_SINE}},
    {"Quad", {COP_EASE_IN_QUAD, COP_EASE_IN_OUT_QUAD, COP_EASE_OUT_QUAD}},
    {"Cubic", {COP_EASE_IN_CUBIC, COP_EASE_IN_OUT_CUBIC, COP_EASE_OUT_CUBIC}},
    {"Quart", {COP_EASE_IN_QUART, COP_EASE_IN_OUT_QUART, COP_EASE_OUT_QUART}},
    {"Quint", {COP_EASE_IN_QUINT, COP_EASE_IN_OUT_QUINT, COP_EASE_OUT_QUINT}},
    {"Power", {COP_EASE_IN_POWER, COP_EASE_IN_OUT_POWER, COP_EASE_OUT_POWER}},
    {"Expo", {COP_EASE_IN_EXPO, COP_EASE_IN_OUT_EXPO, COP_EASE_OUT_EXPO}},
    {"Circle", {COP_EASE_IN_CIRCLE, COP_EASE_IN_OUT_CIRCLE, COP_EASE_OUT_CIRCLE}},
    {"Back", {COP_EASE_IN_BACK, COP_EASE_IN_OUT_BACK, COP_EASE_OUT_BACK}},
    {"Elastic", {COP_EASE_IN_ELASTIC, COP_EASE_IN_OUT_ELASTIC, COP_EASE_OUT_ELASTIC}},
    {"Bounce", {COP_EASE_IN_BOUNCE, COP_EASE_IN_OUT_BOUNCE, COP_EASE_OUT_BOUNCE}},
};

static cop_vec2 point_on(cop_easing easing, int piece) {
    float t = (float)piece / PLOT_PIECES;
    return (cop_vec2){t * PLOT_WIDTH, -cop_easing_at(easing, t) * PLOT_HEIGHT};
}

static void draw_plot(cop_node plot, cop_canvas canvas, void *user) {
    (void)plot;
    const family *shown = user;
    cop_draw_rect(canvas, (cop_rect){0, -PLOT_HEIGHT, PLOT_WIDTH, PLOT_HEIGHT}, NIGHT);
    for (size_t form = 0; form < FORM_COUNT; form++) {
        cop_vec2 points[PLOT_PIECES + 1];
        for (int piece = 0; piece <= PLOT_PIECES; piece++) {
            points[piece] = point_on(shown->forms[form], piece);
        }
        cop_draw_polyline(canvas, points, COUNT_OF(points), &(cop_paint){.stroke = accent(form), .width = 2});
    }
}

static const cop_node_kind plot_kind = {.name = "plot", .draw = draw_plot};

/* Moves add up, so a steady move across and an eased move upward trace the curve. */
static void add_dot(cop_node plot, cop_easing easing, cop_color color) {
    cop_step across = cop_move_by(2.5f, (cop_vec2){PLOT_WIDTH, 0});
    cop_step upward = cop_ease(easing, cop_move_by(2.5f, (cop_vec2){0, -PLOT_HEIGHT}));
    COP_RUN_ACTION(add_disc(plot, (cop_vec2){0, 0}, 12, color),
                   COP_FOREVER(COP_TOGETHER(across, upward), cop_delay(0.5f), cop_place((cop_vec2){0, 0})));
}

static void build(cop_node scene) {
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        cop_node panel = add_panel(scene, grid_cell(6, 2, i), families[i].name);
        cop_node_def def = {.position = {-PLOT_WIDTH / 2.0f, PLOT_HEIGHT / 2.0f + 16}};
        cop_node plot = cop_node_create_custom(panel, &def, &plot_kind, (void *)&families[i], NULL);
        for (size_t form = 0; form < FORM_COUNT; form++) {
            add_dot(plot, families[i].forms[form], accent(form));
        }
    }
}

const example easing_example = {
    .name = "easing",
    .place = 50,
    .title = "Easing",
    .summary = "Every family of curves,\nplotted and in motion",
    .hint = "Time runs across and progress upward. In is red, in-out is gold and out is green.",
    .build = build,
};

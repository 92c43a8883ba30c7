/* Drawing by hand: a draw handler, which has no place in the tree, and a kind of node, which has. */
#include "../gallery.h"

enum { BAR_COUNT = 60, DIAL_MARKS = 12, DIAL_RADIUS = 80 };

/* A draw handler works in world space, and this one draws beneath every scene. */
static void draw_waves(cop_node owner, cop_canvas canvas, void *user) {
    (void)user;
    float now = (float)cop_time_now(cop_node_engine(owner));
    cop_rect area = grid_cell(1, 2, 0);
    float pitch = area.width / BAR_COUNT;
    for (int i = 0; i < BAR_COUNT; i++) {
        float along = (float)i / BAR_COUNT;
        float height = 120 + 60 * cop_sin(along * 720 - now * 120) + 35 * cop_sin(along * 1700 + now * 170);
        cop_rect bar = {area.x + pitch * (float)i + 3, area.y + area.height - height, pitch - 6, height};
        cop_draw_rect(canvas, bar, cop_color_lerp(TEAL, SKY, along));
    }
    cop_draw_label(canvas, &(cop_label_def){.text = "A draw handler: sixty bars, and no node for any",
                                            .font_size = 20,
                                            .position = {area.x + 18, area.y + 14},
                                            .anchor = COP_ANCHOR_TOP_LEFT,
                                            .tint = CREAM});
}

/* A kind draws in its node's own space, and the engine applies the node's transform, tint and opacity. */
static void draw_dial(cop_node dial, cop_canvas canvas, void *user) {
    (void)user;
    const cop_vec2 middle = {0, 0};
    const cop_paint thin = {.stroke = CREAM, .width = 3, .cap = COP_CAP_ROUND};
    const cop_paint thick = {.stroke = CREAM, .width = 5, .cap = COP_CAP_ROUND};
    cop_draw_circle(canvas, middle, DIAL_RADIUS, &thick);
    for (int i = 0; i < DIAL_MARKS; i++) {
        cop_vec2 outward = cop_vec2_from_angle(360.0f * (float)i / DIAL_MARKS);
        cop_draw_line(canvas, cop_vec2_scale(outward, i % 3 == 0 ? 56 : 64), cop_vec2_scale(outward, 70), &thin);
    }
    float degrees = (float)cop_time_now(cop_node_engine(dial)) * 90;
    cop_draw_line(canvas, middle, cop_vec2_scale(cop_vec2_from_angle(degrees - 90), 52), &thin);
    cop_draw_line(canvas, middle, cop_vec2_scale(cop_vec2_from_angle(degrees / 12 - 150), 34), &thick);
    cop_draw_circle(canvas, middle, 7, &(cop_paint){.fill = CREAM});
}

/* Not `bounded`, since its hands move while its node's properties stay the same. */
static const cop_node_kind dial_kind = {.name = "dial", .draw = draw_dial};

static cop_node add_dial(cop_node panel, size_t column, const char *note) {
    cop_node_def def = {.position = {-420 + 280 * (float)column, 4}, .tint = accent(column)};
    add_note(panel, (cop_vec2){def.position.x, 112}, note);
    return cop_node_create_custom(panel, &def, &dial_kind, NULL, NULL);
}

static void build(cop_node scene) {
    cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_waves});

    add_view(scene, grid_cell(2, 1, 0));
    add_view(scene, grid_cell(2, 1, 1));
    cop_node panel = add_panel(scene, grid_cell(1, 2, 1), "A kind of node: one draw function, four nodes");
    add_dial(panel, 0, "tinted");
    COP_RUN_ACTION(add_dial(panel, 1, "scaled"),
                   COP_FOREVER(COP_THERE_AND_BACK(cop_scale_to(1.5f, (cop_vec2){0.6f, 0.6f}))));
    COP_RUN_ACTION(add_dial(panel, 2, "skewed"), COP_FOREVER(COP_THERE_AND_BACK(cop_skew_to(1.5f, (cop_vec2){30, 0}))));
    COP_RUN_ACTION(add_dial(panel, 3, "faded"), COP_FOREVER(COP_THERE_AND_BACK(cop_fade_to(1.5f, 0.2f))));
}

const example drawing_example = {
    .name = "drawing",
    .place = 30,
    .title = "Drawing",
    .summary = "Draw handlers, and\nnodes of your own kind",
    .hint = "Anything that a node can show, you can draw by hand.",
    .build = build,
};

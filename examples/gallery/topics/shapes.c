/* Lines, curves and shapes, as nodes. */
#include "../gallery.h"

enum { COLUMNS = 3, ROWS = 2, STAR_POINTS = 10, SPOKES = 24 };

static cop_node add_topic(cop_node scene, size_t index, const char *caption) {
    return add_panel(scene, grid_cell(COLUMNS, ROWS, index), caption);
}

static void add_joins(cop_node panel) {
    static const cop_vec2 zigzag[] = {{-140, 20}, {-95, -20}, {-50, 20}, {0, -20}, {10, 20}, {130, -18}, {90, 20}};
    static const cop_cap caps[] = {COP_CAP_BUTT, COP_CAP_SQUARE, COP_CAP_ROUND};
    static const cop_join joins[] = {COP_JOIN_MITER, COP_JOIN_BEVEL, COP_JOIN_ROUND};
    for (size_t i = 0; i < COUNT_OF(joins); i++) {
        cop_paint paint = {
            .stroke = cop_color_with_alpha(accent(i), 0.7f), .width = 16, .cap = caps[i], .join = joins[i]};
        cop_shape_create(panel, &(cop_shape_def){.type = COP_SHAPE_POLYLINE,
                                                 .paint = paint,
                                                 .points = zigzag,
                                                 .point_count = COUNT_OF(zigzag),
                                                 .position = {0, -52 + 70 * (float)i}});
    }
}

static void add_hairlines(cop_node panel) {
    cop_node wheel = cop_node_create(panel, &(cop_node_def){.position = {0, 18}});
    for (int i = 0; i < SPOKES; i++) {
        cop_shape_create(wheel, &(cop_shape_def){.type = COP_SHAPE_POLYLINE,
                                                 .paint = {.stroke = CREAM, .width = 0.15f * (float)(i + 1)},
                                                 .points = (cop_vec2[]){{24, 0}, {100, 0}},
                                                 .point_count = 2,
                                                 .rotation = 360.0f * (float)i / SPOKES});
    }
    COP_RUN_ACTION(wheel, COP_FOREVER(cop_rotate_by(60, 360)));
}

static void turn_arc(cop_node arc, float sweep, void *user) {
    (void)user;
    cop_shape_set_angles(arc, -90, sweep);
}

static void add_rounds(cop_node panel) {
    cop_shape_create(panel, &(cop_shape_def){.type = COP_SHAPE_ELLIPSE,
                                             .paint = {.fill = SKY, .stroke = CREAM, .width = 4},
                                             .size = {130, 70},
                                             .position = {-100, -34},
                                             .rotation = -15});
    cop_node pie = cop_shape_create(
        panel, &(cop_shape_def){.type = COP_SHAPE_ARC, .paint = {.fill = GOLD}, .radius = 46, .position = {-100, 68}});
    cop_shape_create(panel, &(cop_shape_def){.type = COP_SHAPE_ELLIPSE,
                                             .paint = {.stroke = SLATE, .width = 22},
                                             .radius = 70,
                                             .position = {80, 18}});
    cop_node ring =
        cop_shape_create(panel, &(cop_shape_def){.type = COP_SHAPE_ARC,
                                                 .paint = {.stroke = TEAL, .width = 22, .cap = COP_CAP_ROUND},
                                                 .radius = 70,
                                                 .position = {80, 18}});
    cop_step sweep = cop_tween(2, 20, 340, turn_arc, NULL);
    COP_RUN_ACTION(pie, COP_FOREVER(sweep));
    COP_RUN_ACTION(ring, COP_FOREVER(sweep));
}

static void add_boxes(cop_node panel) {
    const cop_shape_def boxes[] = {
        {.paint = {.fill = CORAL, .fill_to = GOLD}, .size = {150, 70}, .radius = 16, .position = {-88, -30}},
        {.paint = {.stroke = TEAL, .width = 4}, .size = {150, 70}, .radius = 35, .position = {88, -30}},
        {.paint = {.fill = SLATE, .stroke = CREAM, .width = 2},
         .size = {150, 70},
         .corners = {28, 28, 28, 0},
         .position = {-88, 66}},
        {.paint = {.fill = SKY, .fill_to = TEAL, .fill_angle = 90},
         .size = {140, 60},
         .corners = {30, 4, 30, 4},
         .position = {88, 66},
         .rotation = -8},
    };
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        cop_shape_create(panel, &boxes[i]);
    }
}

static void add_stars(cop_node panel) {
    cop_vec2 star[STAR_POINTS];
    cop_vec2 pentagram[STAR_POINTS / 2];
    for (int i = 0; i < STAR_POINTS; i++) {
        star[i] = cop_vec2_scale(cop_vec2_from_angle(36 * (float)i), i % 2 ? 36 : 80);
    }
    for (int i = 0; i < STAR_POINTS / 2; i++) {
        pentagram[i] = star[i * 4 % STAR_POINTS];
    }
    const cop_shape_def stars[] = {
        {COP_SHAPE_POLYGON,
         {.fill = GOLD, .fill_to = CORAL},
         .points = star,
         .point_count = COUNT_OF(star),
         .position = {-90, 18}},
        {COP_SHAPE_POLYGON,
         {.fill = SLATE, .stroke = SKY, .width = 3},
         .points = pentagram,
         .point_count = COUNT_OF(pentagram),
         .position = {90, 18}},
    };
    for (size_t i = 0; i < COUNT_OF(stars); i++) {
        COP_RUN_ACTION(cop_shape_create(panel, &stars[i]), COP_FOREVER(cop_rotate_by(20, 360)));
    }
}

static void add_curves(cop_node panel) {
    static const cop_vec2 heart[] = {{0, -20}, {30, -75}, {105, -15}, {0, 55}, {-105, -15}, {-30, -75}, {0, -20}};
    static const cop_vec2 route[] = {{-10, 90}, {20, -20}, {100, -55}, {160, 10}, {115, 85}, {60, 50}, {95, 5}};
    cop_shape_create(panel,
                     &(cop_shape_def){.type = COP_SHAPE_CUBIC,
                                      .paint = {.fill = CORAL, .stroke = CREAM, .width = 4, .join = COP_JOIN_ROUND},
                                      .points = heart,
                                      .point_count = COUNT_OF(heart),
                                      .closed = true,
                                      .position = {-105, 12}});
    cop_shape_create(panel, &(cop_shape_def){.type = COP_SHAPE_SPLINE,
                                             .paint = {.stroke = TEAL, .width = 5},
                                             .points = route,
                                             .point_count = COUNT_OF(route)});
    for (size_t i = 0; i < COUNT_OF(route); i++) {
        cop_shape_create(
            panel,
            &(cop_shape_def){.type = COP_SHAPE_ELLIPSE, .paint = {.fill = CREAM}, .radius = 6, .position = route[i]});
    }
}

static void build(cop_node scene) {
    add_joins(add_topic(scene, 0, "Caps and joins, translucent"));
    add_hairlines(add_topic(scene, 1, "Thin lines fade"));
    add_rounds(add_topic(scene, 2, "Ellipses and arcs"));
    add_boxes(add_topic(scene, 3, "Rectangles"));
    add_stars(add_topic(scene, 4, "Concave, and crossing itself"));
    add_curves(add_topic(scene, 5, "Curves"));
}

const example shapes_example = {
    .name = "shapes",
    .place = 32,
    .title = "Shapes",
    .summary = "Lines, curves and\npolygons, all smooth",
    .hint = "Edges are one pixel soft at any size of window.",
    .build = build,
};

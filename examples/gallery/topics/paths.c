/* The steps that move a node along something other than one straight line. */
#include "../gallery.h"

#define LAP_SECONDS 2.5f

static const cop_vec2 points[] = {{-150, 80}, {-90, -50}, {-10, 60}, {60, -60}, {150, 10}, {90, 90}};

static void leave_trail(cop_node traveller, float seconds, void *user) {
    (void)seconds, (void)user;
    cop_node mark = add_disc(cop_node_parent(traveller), cop_node_position(traveller), 6, cop_node_tint(traveller));
    COP_RUN_ACTION(mark, cop_ease(COP_EASE_IN_CUBIC, cop_fade_out(LAP_SECONDS * 1.2f)), cop_destroy_self());
}

/* Makes a panel with a dot on each of `marks`, and returns a star that starts on the first. */
static cop_node add_traveller(cop_node scene, size_t cell, const char *caption, const cop_vec2 *marks, size_t count) {
    cop_node panel = add_panel(scene, grid_cell(3, 2, cell), caption);
    for (size_t i = 0; i < count; i++) {
        add_disc(panel, marks[i], 18, SLATE);
    }
    cop_sprite_def def = {.image = "star.png", .position = marks[0], .size = {34, 34}, .z = 1, .tint = accent(cell)};
    cop_node traveller = cop_sprite_create(panel, &def);
    cop_schedule_timer(traveller, &(cop_timer_def){.fn = leave_trail, .interval = 1.0f / 30});
    return traveller;
}

static void announce_waypoint(cop_node traveller, size_t index, void *user) {
    (void)user;
    cop_node ripple = add_disc(cop_node_parent(traveller), points[index], 34, CREAM);
    COP_RUN_ACTION(ripple, COP_TOGETHER(cop_scale_to(0.5f, (cop_vec2){2, 2}), cop_fade_out(0.5f)), cop_destroy_self());
}

static void build(cop_node scene) {
    const cop_vec2 ends[] = {{-150, 80}, {150, 80}};
    cop_node star = add_traveller(scene, 0, "Jump", ends, COUNT_OF(ends));
    COP_RUN_ACTION(star, COP_FOREVER(cop_place(ends[0]), cop_jump_to(LAP_SECONDS, ends[1], 130, 3)));

    const cop_vec2 hull[] = {{-150, 80}, {-110, -75}, {130, -90}, {150, 80}};
    star = add_traveller(scene, 1, "Bezier", hull, COUNT_OF(hull));
    COP_RUN_ACTION(star, COP_FOREVER(cop_place(hull[0]), cop_bezier_to(LAP_SECONDS, hull[1], hull[2], hull[3])));

    /* Two actions on one node: their moves add up. */
    const cop_vec2 start = {-150, 70};
    star = add_traveller(scene, 2, "Two moves at once", &start, 1);
    COP_RUN_ACTION(star, COP_FOREVER(COP_THERE_AND_BACK(cop_move_by(LAP_SECONDS, (cop_vec2){300, 0}))));
    cop_step rise = cop_ease(COP_EASE_IN_OUT_SINE, cop_move_by(LAP_SECONDS / 5, (cop_vec2){0, -110}));
    COP_RUN_ACTION(star, COP_FOREVER(COP_THERE_AND_BACK(rise)));

    star = add_traveller(scene, 3, "Catmull-Rom spline", points, COUNT_OF(points));
    COP_RUN_ACTION(star, COP_FOREVER(cop_catmull_rom_to(LAP_SECONDS, points, COUNT_OF(points))));

    star = add_traveller(scene, 4, "Cardinal spline, tension 0.6", points, COUNT_OF(points));
    COP_RUN_ACTION(star, COP_FOREVER(cop_cardinal_to(LAP_SECONDS, points, COUNT_OF(points), 0.6f)));

    star = add_traveller(scene, 5, "Waypoints, at a steady speed", points, COUNT_OF(points));
    COP_RUN_ACTION(star, COP_FOREVER(cop_follow_path(LAP_SECONDS, points, COUNT_OF(points), announce_waypoint, NULL)));
}

const example paths_example = {
    .name = "paths",
    .place = 60,
    .title = "Paths",
    .summary = "Jumps, curves, splines\nand waypoints",
    .hint = "Grey dots are the points that a step is given. The trail is where the node went.",
    .build = build,
};

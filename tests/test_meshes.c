/* Meshes, progress and streaks. */
#include <stdio.h>

#include "support/drawing.h"

static const uint16_t two_triangles[] = {0, 1, 2, 0, 2, 3};
static const cop_mesh_vertex square[] = {{{0, 0}, {0, 0}}, {{64, 0}, {1, 0}}, {{64, 64}, {1, 1}}, {{0, 64}, {0, 1}}};
#define SQUARE \
    { square, 4, two_triangles, 6 }

/* One frame of 8 by 8, of which only the 4 by 2 at (2, 4) is kept. */
static const char *write_trimmed_sheet(void) {
    const cop_color pixels[] = {RED, RED, WHITE, WHITE, RED, RED, WHITE, WHITE};
    write_png("trimmed.png", 4, 2, pixels);
    FILE *file = fopen("trimmed.json", "w");
    assert_non_null(file);
    assert_true(fputs("{\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 4, \"h\": 2}, \"trimmed\": true,"
                      "\"spriteSourceSize\": {\"x\": 2, \"y\": 4, \"w\": 4, \"h\": 2},"
                      "\"sourceSize\": {\"w\": 8, \"h\": 8}}}, \"meta\": {\"image\": \"trimmed.png\"}}",
                      file) >= 0);
    assert_int_equal(fclose(file), 0);
    return "trimmed.json";
}

TEST(a_mesh_maps_its_frame_and_blends_its_colours) {
    start_on_black();
    cop_node mesh = cop_mesh_create(scene, &(cop_mesh_def){SQUARE, .texture = quarters(false)});
    snap();
    assert_pixel(31, 31, RED);
    assert_pixel(32, 31, GREEN);
    assert_pixel(0, 63, BLUE);
    assert_true(cop_mesh_set_frame(mesh, &(cop_frame){0}));
    const cop_mesh_vertex clear[] = {{{63, 0}, .color = {255, 0, 0, 0}}, {{63, 64}, .color = {255, 0, 0, 0}}};
    long before = memory.requests;
    assert_true(cop_mesh_set_vertices(mesh, 1, clear, 2));
    assert_int_equal(memory.requests, before);
    snap();
    assert_pixel(31, 10, GREY(128));
    assert_vec2(cop_node_size(mesh), 63, 64);
    assert_true(cop_mesh_set_triangles(mesh, &(cop_triangles){square, 3}));
    snap();
    assert_near(area(), 64 * 64 / 2.0, 32);
}

static void draw_both(cop_node owner UNUSED, cop_canvas canvas, void *user) {
    cop_draw_mesh(canvas, &(cop_mesh_def){SQUARE, .sheet_file = user});
    cop_draw_progress(canvas, &(cop_progress_def){.value = 0.5f, .size = {64, 8}, .anchor = COP_ANCHOR_TOP_LEFT});
}

TEST(a_trimmed_frame_keeps_its_margins) {
    restart_drawing((cop_engine_def){.background = BLACK, .filter = COP_FILTER_NEAREST});
    const char *sheet = write_trimmed_sheet();
    cop_task task = cop_schedule_draw(scene, &(cop_draw_handler_def){.fn = draw_both, .user = TEXT(sheet)});
    snap();
    assert_near(area(), 32 * 16 + 32 * 8, 0.01);
    assert_pixel(16, 32, RED);
    assert_pixel(47, 47, WHITE);
    cop_task_cancel(task);
    const double areas[] = {[COP_PROGRESS_RIGHT] = 8 * 16,
                            [COP_PROGRESS_UP] = 32 * 8,
                            [COP_PROGRESS_DOWN] = 0,
                            [COP_PROGRESS_LEFT] = 8 * 16,
                            [COP_PROGRESS_LEFT_AND_RIGHT] = 24 * 16,
                            [COP_PROGRESS_UP_AND_DOWN] = 32 * 12,
                            [COP_PROGRESS_OUTWARD] = 24 * 12,
                            [COP_PROGRESS_CLOCKWISE] = 128,
                            [COP_PROGRESS_COUNTERCLOCKWISE] = 128};
    for (cop_progress_type type = 0; type < COUNT_OF(areas); type++) {
        cop_node_destroy_children(scene);
        cop_progress_create(
            scene, &(cop_progress_def){type, 0.375f, .sheet_file = sheet, .scale = {8, 8}, .position = {32, 32}});
        snap();
        assert_near(area(), areas[type], 1);
    }
}

TEST(bars_grow_from_their_own_sides) {
    start_on_black();
    const struct {
        int x, y;
        cop_color color;
    } lit[] = {{0, 10, RED}, {63, 10, GREEN}, {10, 63, BLUE}, {40, 0, GREEN}, {32, 63, WHITE}, {0, 32, BLUE}};
    for (cop_progress_type type = 0; type < COUNT_OF(lit); type++) {
        cop_node_destroy_children(scene);
        cop_progress_def def = {type, 0.25f, .texture = quarters(false), .size = {64, 64}, .position = {32, 32}};
        cop_node bar = cop_progress_create(scene, &def);
        snap();
        assert_pixel(lit[type].x, lit[type].y, lit[type].color);
        assert_true(cop_progress_set_frame(bar, &(cop_frame){0}));
        snap();
        assert_near(area(), 64 * 16, 0);
    }
}

TEST(a_sweep_covers_its_share_from_its_start_angle) {
    start_on_black();
    cop_progress_def def = {COP_PROGRESS_CLOCKWISE, .size = {40, 40}, .position = {32, 32}};
    cop_node sweep = cop_progress_create(scene, &def);
    for (int eighths = 0; eighths <= 8; eighths++) {
        cop_progress_set_value(sweep, (float)eighths / 8);
        snap();
        assert_near(area(), 200 * eighths, 1);
    }
    cop_progress_set_value(sweep, 0.001f);
    snap();
    assert_near(area(), 20 * 20 * tan(0.002 * PI) / 2, 1.5);
    assert_pixel(31, 45, BLACK);
    cop_node_destroy(sweep);
    def.type = COP_PROGRESS_COUNTERCLOCKWISE;
    def.start_angle = 90;
    def.value = 0.125f;
    cop_progress_create(scene, &def);
    snap();
    assert_pixel(48, 28, WHITE);
    assert_pixel(48, 32, BLACK);
    assert_pixel(41, 22, GREY(128));
}

TEST(an_action_moves_the_value) {
    cop_node bar = cop_progress_create(scene, &(cop_progress_def){.value = 7});
    assert_near(cop_progress_value(bar), 1, 0);
    COP_RUN_ACTION(bar, cop_progress_from_to(1, 0.8f, 0.4f));
    step(0.25);
    assert_near(cop_progress_value(bar), 0.7, 1e-5);
    step(1);
    assert_near(cop_progress_value(bar), 0.4, 1e-6);
}

/* A node has gone right along y = 32 at 80 units a second, and is at x = 60. */
static cop_node run_streak(cop_streak_def def, int rate, bool as_child) {
    start_on_black();
    cop_node runner = cop_node_create(scene, &(cop_node_def){.position = {-20, 32}});
    def.follow = as_child ? (cop_node){0} : runner;
    cop_node streak = cop_streak_create(as_child ? runner : scene, &def);
    COP_RUN_ACTION(runner, cop_move_by(1, V(80, 0)));
    for (int i = 0; i < rate; i++) {
        step(1.0 / rate);
    }
    snap();
    return streak;
}

TEST(a_streak_is_the_same_at_any_frame_rate) {
    const int rates[] = {7, 30, 144, 600};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        run_streak((cop_streak_def){.color = RED, .tail_color = WHITE, .no_fade = true}, rates[i], i % 2);
        assert_near(area(), 40 * 8, 1);
        assert_pixel(29, 32, RGB(255, 194, 194));
        assert_pixel(19, 32, BLACK);
    }
    run_streak((cop_streak_def){.width = 20, .taper = 0.5f, .no_fade = true}, 60, false);
    assert_near(area(), 40 * 15, 2);
    run_streak((cop_streak_def){.lifetime = 0.25f}, 60, false);
    assert_near(area(), 20 * 8 / 2.0, 1);
}

TEST(a_streak_wears_its_picture_runs_out_and_can_be_reset) {
    cop_node streak = run_streak((cop_streak_def){.no_fade = true}, 60, true);
    cop_streak_follow(streak, (cop_node){0});
    cop_streak_set_width(streak, 4);
    cop_streak_set_colors(streak, RED, RED);
    step(0.25);
    snap();
    assert_near(area(), 20 * 4, 1);
    assert_pixel(50, 32, RED);
    cop_streak_reset(streak);
    snap();
    assert_near(area(), 0, 0);

    cop_node runner = cop_node_create(scene, &(cop_node_def){.position = {10, 32}});
    cop_streak_create(scene, &(cop_streak_def){runner, .texture = quarters(false), .no_fade = true});
    step(0.1);
    cop_node_set_position(runner, V(50, 32));
    step(0.5);
    cop_node_destroy(runner);
    snap();
    assert_pixel(15, 30, RED);
    assert_pixel(45, 30, GREEN);
    assert_pixel(15, 34, BLUE);
    step(0.5);
    snap();
    assert_near(area(), 0, 0);
}

static cop_node make_mesh(void) {
    return cop_mesh_create(scene, &(cop_mesh_def){SQUARE});
}

static cop_node make_progress(void) {
    return cop_progress_create(scene, &(cop_progress_def){COP_PROGRESS_CLOCKWISE, 0.3f, .size = {9, 9}});
}

static cop_node make_streak(void) {
    return cop_streak_create(scene, NULL);
}

TEST(any_allocation_may_fail) {
    fail_each_allocation(make_mesh);
    fail_each_allocation(make_progress);
    fail_each_allocation(make_streak);
}

TEST(bad_values_and_handles_are_refused) {
    cop_node mesh = make_mesh();
    assert_false(cop_mesh_set_triangles(mesh, &(cop_triangles){square, 3, two_triangles, 6}));
    assert_error("index 5 is 3");
    assert_false(cop_mesh_set_triangles(mesh, &(cop_triangles){square, 4}));
    assert_error("no whole triangles");
    assert_false(cop_mesh_set_vertices(mesh, 3, square, 2));
    assert_error("only 4 vertices");
    assert_false(cop_mesh_set_vertices(mesh, 0, &(cop_mesh_vertex){.uv = {NAN, 0}}, 1));
    assert_error("not finite");
    assert_true(cop_node_is_alive(cop_mesh_create(scene, &(cop_mesh_def){.image = "absent.png"})));
    assert_error("absent.png");
    assert_true(COP_IS_NULL(cop_progress_create(scene, &(cop_progress_def){.type = 99})));
    assert_error("cop_progress_type");
    cop_progress_set_value(make_progress(), NAN);
    assert_error("not finite");
    cop_progress_set_value(mesh, 1);
    assert_error("\"mesh\"");
    assert_true(COP_IS_NULL(cop_streak_create(scene, &(cop_streak_def){.taper = 2})));
    assert_error("taper");
    cop_node_destroy(mesh);
    assert_true(COP_IS_NULL(cop_streak_create(scene, &(cop_streak_def){.follow = mesh})));
    assert_error("node to follow");
    assert_true(COP_IS_NULL(cop_mesh_create(mesh, NULL)));
    assert_error("parent");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_mesh_maps_its_frame_and_blends_its_colours),
        CASE(a_trimmed_frame_keeps_its_margins),
        CASE(bars_grow_from_their_own_sides),
        CASE(a_sweep_covers_its_share_from_its_start_angle),
        CASE(an_action_moves_the_value),
        CASE(a_streak_is_the_same_at_any_frame_rate),
        CASE(a_streak_wears_its_picture_runs_out_and_can_be_reset),
        CASE(any_allocation_may_fail),
        CASE(bad_values_and_handles_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

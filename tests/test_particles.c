/* Emitters: when particles are born, how they move and how they look. */
#include <math.h>

#include "sheet_files.h"

/* One particle of size 2 that lives for ten seconds. */
#define ONE .burst = 1, .lifetime = {10, 0}, .start_size = {2, 0}, .keep_size = true
#define SOLID .picture = COP_PARTICLE_PICTURE_SQUARE, .start_opacity = {1, 0}, .end_opacity = {1, 0}

static cop_node emit(cop_particle_settings settings) {
    return cop_emitter_create(scene, &(cop_emitter_def){.settings = &settings, .seed = 7});
}

static void assert_at(cop_node emitter, double x, double y, double tolerance) {
    cop_vec2 middle = cop_rect_center(cop_emitter_world_bounds(emitter));
    assert_near(middle.x, x, tolerance);
    assert_near(middle.y, y, tolerance);
}

static void run(int seconds, int rate) {
    for (int i = 0; i < seconds * rate; i++) {
        step(1.0 / rate);
    }
}

static const int rates[] = {1, 30, 60, 144};

TEST(motion_keeps_to_its_formula_at_any_frame_rate) {
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        cop_node thrown = emit((cop_particle_settings){ONE, .angle = {270, 0}, .speed = {100, 0}, .gravity = {10, 60}});
        cop_node dragged = emit((cop_particle_settings){ONE, .speed = {100, 0}, .drag = 2});
        cop_node pushed =
            emit((cop_particle_settings){ONE, .angle = {90, 0}, .speed = {10, 0}, .radial_acceleration = {20, 0}});
        cop_node circling = emit((cop_particle_settings){ONE, .motion = COP_PARTICLE_MOTION_RADIUS,
                                                         .start_radius = {100, 0}, .orbit_speed = {45, 0}});
        run(2, rates[i]);
        assert_at(thrown, 20, -200 + 120, 0.01);
        assert_at(dragged, 50 * (1 - exp(-4)), 0, 0.05);
        assert_at(pushed, 0, 20 + 40, 0.01);
        assert_at(circling, 0, 80, 0.01);
    }
}

TEST(tangential_acceleration_is_clockwise) {
    cop_node emitter = emit((cop_particle_settings){ONE, .speed = {1000, 0}, .tangential_acceleration = {10, 0}});
    step(1);
    assert_at(emitter, 1000, 5, 0.05);
}

TEST(a_whole_effect_is_the_same_at_any_frame_rate) {
    cop_rect first = {0};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        cop_node emitter = emit(cop_particle_preset_settings(COP_PARTICLE_PRESET_FIRE));
        run(2, rates[i]);
        cop_rect bounds = cop_emitter_world_bounds(emitter);
        first = i == 0 ? bounds : first;
        assert_near(bounds.y, first.y, 0.5);
        assert_near(bounds.width, first.width, 0.5);
        assert_true(bounds.height > 100);
    }
}

TEST(rate_duration_bursts_and_the_limit_give_their_counts) {
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        cop_node stream = emit((cop_particle_settings){.rate = 25, .lifetime = {9, 0}, .duration = 2});
        cop_node steady = emit((cop_particle_settings){.rate = 1000, .lifetime = {0.5f, 0}});
        cop_node bursts =
            emit((cop_particle_settings){.burst = 7, .burst_interval = 0.25f, .duration = 1, .lifetime = {9, 0}});
        cop_node limited = emit((cop_particle_settings){.rate = 1e6f, .max_particles = 13, .lifetime = {9, 0}});
        run(3, rates[i]);
        note("%d %d %d %d", cop_emitter_particle_count(stream), cop_emitter_particle_count(steady),
             cop_emitter_particle_count(bursts), cop_emitter_particle_count(limited));
        assert_log("50 500 28 13");
        assert_false(cop_emitter_is_emitting(stream));
        assert_true(cop_emitter_is_emitting(steady));
        cop_node_destroy_children(scene);
    }
}

TEST(particles_fill_their_shape) {
    restart_drawing((cop_engine_def){0});
    for (cop_emitter_shape shape = COP_EMITTER_POINT; shape <= COP_EMITTER_RECTANGLE; shape++) {
        cop_node emitter = emit((cop_particle_settings){
            .burst = 5000, .start_size = {3, 0}, .shape = shape, .shape_size = {56, 40}, SOLID});
        cop_node_set_position(emitter, V(32, 32));
        snap();
        note("%d%d%d%d", pixel(32, 32).r > 0, pixel(59, 32).r > 0, pixel(58, 50).r > 0, pixel(32, 56).r > 0);
        cop_node_destroy(emitter);
    }
    assert_log("1000 1100 0100 1110");
}

TEST(a_moving_emitter_leaves_an_even_trail) {
    restart_drawing((cop_engine_def){0});
    cop_node emitter =
        emit((cop_particle_settings){.rate = 6, .lifetime = {9, 0}, .start_size = {2, 0}, .keep_size = true, SOLID});
    cop_node_set_position(emitter, V(0, 8));
    step(0);
    cop_node_set_position(emitter, V(60, 8));
    step(1);
    snap();
    for (int x = 0; x < 64; x++) {
        assert_pixel(x, 8, x >= 9 && (x + 1) % 10 < 2 ? WHITE : BLACK);
    }
    cop_emitter_clear(emitter);
    cop_node_set_position(emitter, V(500, 8));
    cop_emitter_break_trail(emitter);
    step(1);
    assert_at(emitter, 500, 8, 0.01);

    cop_emitter_clear(emitter);
    cop_node_set_active(emitter, false);
    step(1);
    cop_node_set_position(emitter, V(900, 8));
    cop_node_set_active(emitter, true);
    step(1);
    assert_at(emitter, 900, 8, 0.01);
}

TEST(particles_stay_with_their_space_and_start_as_the_emitter_is_placed) {
    const float expected[] = {0, 100, 107};
    for (cop_particle_space space = COP_PARTICLE_SPACE_WORLD; space <= COP_PARTICLE_SPACE_LOCAL; space++) {
        cop_node layer = cop_node_create(scene, NULL);
        cop_particle_settings settings = {ONE, .speed = {10, 0}, .space = space};
        cop_node emitter =
            cop_emitter_create(layer, &(cop_emitter_def){.settings = &settings, .rotation = 90, .scale = {3, 3}});
        step(1);
        cop_node_set_position(layer, V(100, 0));
        cop_node_set_position(emitter, V(7, 0));
        assert_at(emitter, expected[space], 30, 0.01);
        assert_near(cop_emitter_world_bounds(emitter).width, 6, 0.01);
    }
}

TEST(size_rotation_and_colour_go_from_start_to_end) {
    restart_drawing((cop_engine_def){0});
    cop_node emitter = emit((cop_particle_settings){.burst = 1,
                                                    .lifetime = {2, 0},
                                                    .start_size = {8, 0},
                                                    .end_size = {40, 0},
                                                    .aspect = 0.5f,
                                                    .end_rotation = {100, 0},
                                                    .spin = {40, 0},
                                                    .start_color = RED,
                                                    .end_color = BLUE,
                                                    .picture = COP_PARTICLE_PICTURE_SQUARE});
    cop_node_set_position(emitter, V(32, 32));
    step(1);
    snap();
    assert_vec2(V(cop_emitter_world_bounds(emitter).width, cop_emitter_world_bounds(emitter).height), 12, 24);
    assert_pixel(32, 42, RGB(64, 0, 64));
    assert_pixel(42, 32, BLACK);
    cop_node_set_tint(emitter, RGB(128, 255, 255));
    cop_node_set_opacity(scene, 0.5f);
    snap();
    assert_pixel(32, 32, RGB(16, 0, 32));
}

TEST(an_aligned_particle_follows_its_velocity) {
    cop_node emitter = emit((cop_particle_settings){ONE, .aspect = 0.25f, .aligned = true, .gravity = {0, 50}});
    step(1);
    assert_vec2(V(cop_emitter_world_bounds(emitter).width, cop_emitter_world_bounds(emitter).height), 0.5f, 2);
}

TEST(particles_share_the_sprites_batch_and_take_a_trimmed_frame) {
    restart_drawing((cop_engine_def){0});
    write_page("packed.png", 1);
    write_json("packed.json", "{'frames':{'a':{" PACKED_FRAME "}}}");
    cop_particle_settings settings = {.burst = 1, SOLID};
    cop_rectangle_create(scene, &(cop_rectangle_def){.size = {2, 2}, .position = {50, 50}});
    cop_emitter_create(scene,
                       &(cop_emitter_def){.settings = &settings, .sheet_file = "packed.json", .position = {8, 6}});
    cop_emitter_create(scene, &(cop_emitter_def){.settings = &settings, .position = {-500, 6}});
    cop_rectangle_create(scene, &(cop_rectangle_def){.size = {2, 2}, .position = {50, 50}});
    snap();
    assert_pixel(KEPT_X, KEPT_Y, kept_pixel(0, 0));
    assert_pixel(KEPT_X + 7, KEPT_Y + 5, kept_pixel(7, 5));
    assert_int_equal(cop_engine_stats(engine).draw_calls, 1);
    assert_int_equal(cop_engine_stats(engine).sprites, 3);
}

TEST(the_dead_are_not_drawn_and_a_steady_emitter_asks_for_no_memory) {
    cop_node emitter = emit((cop_particle_settings){.rate = 3000, .lifetime = {0.5f, 0.4f}});
    frames(120);
    long before = memory.requests;
    for (int i = 0; i < 200; i++) {
        frames(1);
        assert_int_equal(cop_engine_stats(engine).sprites, cop_emitter_particle_count(emitter));
        assert_near(cop_emitter_particle_count(emitter), 1500, 100);
    }
    assert_int_equal(memory.requests, before);
}

static void burst_again(cop_node emitter, void *user) {
    note("finish");
    if ((*(int *)user)++ == 0) {
        cop_emitter_burst(emitter, 1);
    }
}

static void destroy_parent(cop_node emitter, void *user UNUSED) {
    cop_node_destroy(cop_node_parent(emitter));
}

TEST(it_finishes_once_the_last_particle_has_gone) {
    int finishes = 0;
    cop_particle_settings settings = {.rate = 10};
    cop_emitter_def def = {
        .settings = &settings, .stopped = true, .destroy_when_done = true, .on_finish = burst_again, .user = &finishes};
    cop_node emitter = cop_emitter_create(scene, &def);
    step(5);
    cop_emitter_start(emitter);
    step(1);
    cop_emitter_stop(emitter);
    step(0.9);
    assert_log("");
    step(0.1);
    assert_log("finish");
    step(1);
    assert_log("finish");
    assert_false(cop_node_is_alive(emitter));

    def = (cop_emitter_def){.preset = COP_PARTICLE_PRESET_EXPLOSION,
                            .destroy_when_done = true,
                            .on_finish = destroy_parent,
                            .user = TEXT("x"),
                            .drop = note_drop};
    cop_emitter_create(cop_node_create(scene, NULL), &def);
    step(2);
    assert_log("drop:x");
}

TEST(prewarming_and_advancing_run_it_at_once_however_long) {
    cop_particle_settings settings = {.rate = 100, .lifetime = {2, 0}};
    cop_node emitter = cop_emitter_create(scene, &(cop_emitter_def){.settings = &settings, .prewarm = 0.5f});
    assert_int_equal(cop_emitter_particle_count(emitter), 50);
    assert_true(cop_emitter_advance(emitter, 1e30f) && cop_emitter_advance(emitter, 3));
    assert_int_equal(cop_emitter_particle_count(emitter), 200);
    cop_emitter_set_rate(emitter, 0);
    cop_node_set_pause_mode(emitter, COP_PAUSE_ALL);
    step(10);
    assert_int_equal(cop_emitter_particle_count(emitter), 200);
    cop_emitter_advance(emitter, 1);
    assert_int_equal(cop_emitter_particle_count(emitter), 100);
}

TEST(every_preset_shows_and_its_settings_can_be_read_and_set_again) {
    for (cop_particle_preset preset = COP_PARTICLE_PRESET_DEFAULT; preset <= COP_PARTICLE_PRESET_TRAIL; preset++) {
        cop_node changed =
            cop_emitter_create(scene, &(cop_emitter_def){.settings = &(cop_particle_settings){0}, .seed = 1});
        cop_node original = cop_emitter_create(scene, &(cop_emitter_def){.preset = preset, .seed = 1});
        cop_particle_settings settings = cop_emitter_settings(original);
        assert_true(cop_emitter_set_settings(changed, &settings));
        step(0.3);
        cop_rect bounds[] = {cop_emitter_world_bounds(original), cop_emitter_world_bounds(changed)};
        assert_true(bounds[0].width > 10);
        assert_memory_equal(&bounds[0], &bounds[1], sizeof bounds[0]);
    }
}

TEST(bad_defs_and_handles_are_refused) {
    emit((cop_particle_settings){.speed = {0, NAN}});
    assert_error("`speed`");
    emit((cop_particle_settings){.rate = -1});
    assert_error("`rate`");
    emit((cop_particle_settings){.burst = COP_MAX_PARTICLES + 1});
    assert_error("`burst`");
    emit((cop_particle_settings){.shape = (cop_emitter_shape)9});
    assert_error("`shape`");
    cop_emitter_create(
        scene,
        &(cop_emitter_def){.file = "a", .preset = COP_PARTICLE_PRESET_FIRE, .user = TEXT("a"), .drop = note_drop});
    assert_error("only one");
    cop_emitter_create((cop_node){0}, &(cop_emitter_def){.user = TEXT("b"), .drop = note_drop});
    cop_emitter_create(scene, &(cop_emitter_def){.position = {NAN, 0}, .user = TEXT("c"), .drop = note_drop});
    assert_error("position");
    assert_log("drop:a drop:b drop:c");
    assert_int_equal(cop_node_child_count(scene), 0);
    cop_node emitter = cop_emitter_create(scene, NULL);
    assert_false(cop_emitter_advance(emitter, -1));
    assert_error("negative");
    assert_false(cop_emitter_set_settings(emitter, NULL));
    assert_error("null");
    assert_int_equal(cop_emitter_particle_count(scene), 0);
    assert_error("emitter");
    cop_node_destroy(emitter);
    assert_false(cop_emitter_burst(emitter, 1));
    assert_error("destroyed");
}

static void emit_a_little(void) {
    cop_emitter_def def = {
        .preset = COP_PARTICLE_PRESET_SMOKE, .prewarm = 1, .name = "smoke", .user = TEXT("x"), .drop = note_drop};
    cop_node emitter = cop_emitter_create(scene, &def);
    if (cop_node_is_alive(emitter)) {
        cop_emitter_burst(emitter, 500);
        cop_emitter_set_rate(emitter, 2000);
    }
    step(1);
    cop_node_destroy(emitter);
    step(0);
    assert_log("drop:x");
}

TEST(emitting_survives_each_allocation_failing) {
    assert_true(fail_each_allocation(emit_a_little) > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(motion_keeps_to_its_formula_at_any_frame_rate),
        CASE(tangential_acceleration_is_clockwise),
        CASE(a_whole_effect_is_the_same_at_any_frame_rate),
        CASE(rate_duration_bursts_and_the_limit_give_their_counts),
        CASE(particles_fill_their_shape),
        CASE(a_moving_emitter_leaves_an_even_trail),
        CASE(particles_stay_with_their_space_and_start_as_the_emitter_is_placed),
        CASE(size_rotation_and_colour_go_from_start_to_end),
        CASE(an_aligned_particle_follows_its_velocity),
        CASE(particles_share_the_sprites_batch_and_take_a_trimmed_frame),
        CASE(the_dead_are_not_drawn_and_a_steady_emitter_asks_for_no_memory),
        CASE(it_finishes_once_the_last_particle_has_gone),
        CASE(prewarming_and_advancing_run_it_at_once_however_long),
        CASE(every_preset_shows_and_its_settings_can_be_read_and_set_again),
        CASE(bad_defs_and_handles_are_refused),
        CASE(emitting_survives_each_allocation_failing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

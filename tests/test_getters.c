/* What is set can be read back. Pictures, fonts and shaders are in test_getters_shared.c. */
#include "support/getters.h"

#define PINK ((cop_color){255, 100, 150, 40})
#define TEAL ((cop_color){0, 128, 129, 200})

TEST(a_camera_gives_back_its_settings) {
    cop_node hero = cop_node_create(scene, NULL);
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.follow = hero, .offset = {3, 4}});
    assert_reads(cop_camera_offset(camera), {3, 4});
    assert_property(camera, viewport, camera, {0, 0.25f, 0.5f, 0.75f});
    assert_property(camera, view_size, camera, {0, 200});
    assert_property(camera, bounds, camera, {-1, 2, 3000, 4000});
    assert_property(camera, offset, camera, {5, -6});
    assert_property(camera, dead_zone, camera, {7, 8});
    assert_property(camera, smoothing, camera, {0.5f, {9, 10}, 11});
    assert_property(camera, layer_mask, camera, 0x80000002U);
    cop_camera_set_dead_zone(camera, V(-1, 0));
    assert_error("the dead zone is negative");
    assert_reads(cop_camera_dead_zone(camera), {7, 8});
    assert_reads(cop_camera_followed(camera), hero);
    cop_node_destroy(hero);
    assert_reads(cop_camera_followed(camera), {0});
    assert_checks_node(cop_camera_followed);
}

TEST(a_label_gives_back_its_look) {
    cop_node label = cop_label_create(scene, &(cop_label_def){.text = "a", .language = "pt_BR", .reveal_rate = 3});
    assert_reads(cop_label_color(label), {255, 255, 255, 255});
    assert_reads(cop_label_line_spacing(label), 1);
    assert_reads(cop_label_reveal_rate(label), 3);
    assert_string_equal(cop_label_language(label), "pt_BR");
    assert_property(label, color, label, PINK);
    assert_property(label, align, label, COP_ALIGN_END);
    assert_property(label, wrap_width, label, 120);
    assert_property(label, max_lines, label, 2);
    assert_property(label, line_spacing, label, 1.5f);
    assert_property(label, letter_spacing, label, -2);
    assert_property(label, direction, label, COP_TEXT_DIRECTION_RIGHT_TO_LEFT);
    cop_label_set_outline(label, 3, TEAL);
    cop_label_set_shadow(label, V(4, 5), PINK);
    cop_label_reveal(label, 20);
    assert_reads(cop_label_outline_width(label), 3);
    assert_reads(cop_label_outline_color(label), TEAL);
    assert_reads(cop_label_shadow_offset(label), {4, 5});
    assert_reads(cop_label_shadow_color(label), PINK);
    assert_reads(cop_label_reveal_rate(label), 20);
    cop_label_set_language(label, "zh-TW");
    cop_label_set_language(label, cop_label_language(label));
    cop_label_set_language(label, "no such thing");
    assert_error("is not a language tag");
    assert_string_equal(cop_label_language(label), "zh-TW");
    assert_checks_node(cop_label_language);
    assert_checks_node(cop_label_outline_width);
    assert_checks_node(cop_label_outline_color);
    assert_checks_node(cop_label_shadow_offset);
    assert_checks_node(cop_label_shadow_color);
    assert_checks_node(cop_label_reveal_rate);
}

TEST(markup_is_read_as_spans_and_no_more_are_written_than_fit) {
    cop_node label = cop_label_create(scene, &(cop_label_def){.markup = "a[color=#ff0000]bc[/color][color=#0000ff]d"});
    cop_text_span spans[2] = {0};
    assert_reads(cop_label_spans(label, NULL, 0), 2);
    assert_reads(cop_label_spans(label, spans, 1), 2);
    assert_true(spans[0].start == 1 && spans[0].end == 3 && spans[0].color.r == 255 && spans[1].end == 0);
    assert_int_equal(cop_label_spans(label, NULL, 1), 0);
    assert_error("the array is null, but its capacity is not 0");
    assert_checks_subject(cop_label_spans(subject, spans, 2));
}

TEST(a_backdrop_gives_back_colours_that_are_nearly_clear_exactly) {
    cop_node backdrop = cop_backdrop_create(scene, NULL);
    assert_property(backdrop, color, backdrop, PINK);
    assert_property(backdrop, parallax, backdrop, {0.5f, 0.25f});
    cop_backdrop_set_gradient(backdrop, &(cop_gradient){(cop_gradient_stop[]){{0, PINK}, {0, TEAL}, {0}}, 3, 45});
    for (int round = 0; round < 2; round++) {
        cop_gradient read = cop_backdrop_gradient(backdrop);
        assert_true(read.stop_count == 3 && read.angle == 45);
        assert_memory_equal(read.stops, ((cop_gradient_stop[]){{0, PINK}, {0.5f, TEAL}, {1}}), 3 * sizeof *read.stops);
        assert_true(cop_backdrop_set_gradient(backdrop, &read));
    }
    assert_checks_node(cop_backdrop_gradient);
}

TEST(a_shape_gives_back_what_its_type_has) {
    static const cop_vec2 points[] = {{1, 2}, {30, 4}, {5, 60}};
    cop_node box = cop_shape_create(scene, &(cop_shape_def){.size = {40, 40}, .radius = 3});
    cop_node arc = cop_shape_create(scene, &(cop_shape_def){COP_SHAPE_ARC, .radius = 9});
    cop_node line = cop_shape_create(scene, &(cop_shape_def){COP_SHAPE_POLYLINE, .points = points, .point_count = 2});
    assert_reads(cop_shape_corners(box), {3, 3, 3, 3});
    assert_property(shape, corners, box, {1, 2, 3, 4});
    cop_shape_set_angles(arc, 10, -200);
    assert_reads(cop_shape_start_angle(arc), 10);
    assert_reads(cop_shape_sweep(arc), -200);
    cop_shape_set_points(line, points, 3);
    cop_vec2 read[4];
    assert_reads(cop_shape_points(line, read, 4), 3);
    assert_memory_equal(read, points, sizeof points);
    assert_reads(cop_shape_points(box, read, 4), 0);
    cop_shape_corners(arc);
    assert_error("only a COP_SHAPE_RECTANGLE has corners");
    cop_shape_sweep(box);
    assert_error("only a COP_SHAPE_ARC has angles");
    assert_checks_subject(cop_shape_points(subject, read, 4));
    assert_checks_node(cop_shape_start_angle);
}

TEST(a_mesh_can_be_given_its_own_arrays_or_a_part_of_them) {
    const cop_mesh_vertex vertices[] = {{{0, 0}}, {{9, 0}, {1, 0}, PINK}, {{9, 9}}, {{0, 9}, {0, 1}, TEAL}};
    static const uint16_t indices[] = {0, 1, 2, 0, 2, 3};
    cop_node mesh = cop_mesh_create(scene, &(cop_mesh_def){{vertices, 4, indices, 6}});
    cop_triangles own = cop_mesh_triangles(mesh);
    assert_true(cop_mesh_set_triangles(mesh, &own));
    own = cop_mesh_triangles(mesh);
    assert_true(own.vertex_count == 4 && own.index_count == 6);
    assert_memory_equal(own.indices, indices, sizeof indices);
    cop_mesh_vertex read[4];
    assert_reads(cop_mesh_vertices(mesh, 1, read, 4), 3);
    assert_memory_equal(read, &vertices[1], 3 * sizeof *read);
    assert_reads(cop_mesh_vertices(mesh, 5, read, 4), 0);
    assert_true(cop_mesh_set_triangles(mesh, &(cop_triangles){own.vertices + 1, 3}));
    assert_memory_equal(cop_mesh_triangles(mesh).vertices, &vertices[1], 3 * sizeof *read);
    assert_checks_node(cop_mesh_triangles);
    assert_checks_subject(cop_mesh_vertices(subject, 0, read, 4));
}

TEST(streaks_and_emitters_give_back_their_settings) {
    cop_node ship = cop_node_create(scene, NULL);
    cop_node streak = cop_streak_create(ship, NULL);
    assert_reads(cop_streak_width(streak), 8);
    assert_property(streak, width, streak, 0);
    cop_streak_set_colors(streak, PINK, TEAL);
    assert_reads(cop_streak_head_color(streak), PINK);
    assert_reads(cop_streak_tail_color(streak), TEAL);
    assert_reads(cop_streak_followed(streak), ship);
    cop_streak_follow(streak, (cop_node){0});
    assert_reads(cop_streak_followed(streak), {0});
    assert_checks_node(cop_streak_head_color);
    assert_checks_node(cop_streak_tail_color);
    assert_checks_node(cop_streak_followed);
    cop_node emitter = cop_emitter_create(scene, &(cop_emitter_def){0});
    assert_property(emitter, rate, emitter, 12.5f);
}

TEST(any_node_gives_back_its_mask_and_its_place_in_a_layout) {
    cop_node node = cop_node_create(scene, NULL);
    cop_node mask = cop_node_create(node, NULL);
    assert_reads(cop_node_is_pinned(node) || cop_node_is_interpolated(node) || !cop_widget_is_focusable(node), false);
    assert_reads(cop_node_layout_item(node).grow, 0);
    assert_round_trip(cop_node_set_interpolated, cop_node_is_interpolated, node, true);
    assert_round_trip(cop_widget_set_focusable, cop_widget_is_focusable, node, false);
    cop_node_set_mask(node, mask, COP_MASK_OUTSIDE);
    assert_reads(cop_node_mask(node), mask);
    assert_reads(cop_node_mask_side(node), COP_MASK_OUTSIDE);
    cop_node_set_parent(mask, scene);
    assert_reads(cop_node_mask(node), {0});
    cop_node_set_layout_item(node, &(cop_layout_item_def){2, {3, 4}, COP_PLACE_END, true});
    cop_layout_item_def item = cop_node_layout_item(node);
    assert_true(item.grow == 2 && item.min_size.y == 4 && item.align == COP_PLACE_END && item.ignored);
    cop_node_pin(node, &(cop_pin_def){COP_ANCHOR_TOP, COP_PIN_PARENT, .margin = 5});
    cop_pin_def pin = cop_node_pin_of(node);
    assert_true(cop_node_is_pinned(node) && pin.at == COP_ANCHOR_TOP && pin.to == COP_PIN_PARENT && pin.margin == 5);
    cop_node_unpin(node);
    assert_true(!cop_node_is_pinned(node) && cop_node_pin_of(node).margin == 0);
    cop_node_destroy(node);
    assert_false(cop_node_is_interpolated(node) || cop_widget_is_focusable(node) || cop_node_is_pinned(node) ||
                 cop_node_mask(node).id || cop_node_mask_side(node) || cop_node_layout_item(node).ignored ||
                 cop_node_pin_of(node).at);
    assert_int_equal(take_errors(), 7);
}

TEST(many_nodes_are_read_at_once_and_a_stale_one_is_skipped) {
    cop_node nodes[] = {dead_node(), cop_node_create(scene, &(cop_node_def){.scale = {2, 3}, .rotation = 40, .z = 5})};
    cop_node_set_opacity(nodes[1], 0.5f);
    cop_node_set_tint(nodes[1], PINK);
    float rotations[2] = {-1};
    float opacities[2] = {0};
    cop_vec2 scales[2] = {{0}};
    cop_color tints[2] = {{0}};
    int32_t z[2] = {0};
    assert_false(cop_nodes_rotations(nodes, rotations, 2) || cop_nodes_opacities(nodes, opacities, 2) ||
                 cop_nodes_scales(nodes, scales, 2) || cop_nodes_tints(nodes, tints, 2) || cop_nodes_z(nodes, z, 2));
    assert_int_equal(take_errors(), 5);
    assert_true(rotations[0] == -1 && rotations[1] == 40 && opacities[1] == 0.5f && scales[1].y == 3 && z[1] == 5);
    assert_reads(tints[1], PINK);
}

TEST(widgets_give_back_their_settings) {
    cop_node button = cop_button_create(scene, NULL);
    cop_node chooser = cop_chooser_create(scene, NULL);
    assert_round_trip(cop_button_set_style, cop_button_style_of, button, COP_BUTTON_DANGER);
    assert_checks_node(cop_button_style_of);
    cop_chooser_set_options(chooser, (const char *[]){"easy", "", "hard"}, 3);
    const char *options[3];
    assert_reads(cop_chooser_options(chooser, options, 3), 3);
    assert_true(cop_chooser_set_options(chooser, options, 3));
    options[2] = NULL;
    assert_reads(cop_chooser_options(chooser, options, 2), 3);
    assert_string_equal(options[0], "easy");
    assert_string_equal(options[1], "");
    assert_null(options[2]);
    assert_checks_subject(cop_chooser_options(subject, options, 3));
    cop_widget_set_neighbor(button, COP_DIRECTION_UP, chooser);
    assert_reads(cop_widget_neighbor(button, COP_DIRECTION_UP), chooser);
    assert_reads(cop_widget_neighbor(button, COP_DIRECTION_DOWN), {0});
    cop_widget_neighbor(button, (cop_direction)4);
    assert_error("4 is not a cop_direction");
    cop_node_destroy(chooser);
    assert_reads(cop_widget_neighbor(button, COP_DIRECTION_UP), {0});
    assert_checks_subject(cop_widget_neighbor(subject, COP_DIRECTION_UP));
}

TEST(the_engines_settings_start_as_its_def_has_them_and_outlast_the_frame) {
    restart((cop_engine_def){
        .title = "First", .no_vsync = true, .max_frame_rate = 30, .fit = COP_FIT_NONE, .stats_visible = true});
    assert_string_equal(cop_window_title(engine), "First");
    assert_true(!cop_window_has_vsync(engine) && cop_window_max_frame_rate(engine) == 30 &&
                cop_window_fit(engine) == COP_FIT_NONE);
    assert_true(cop_director_is_stats_visible(engine) && !cop_accelerometer_is_enabled(engine));
    assert_reads(cop_director_background(engine), {0, 0, 0, 255});
    assert_int_equal(cop_audio_voice_limit(engine), 64);
    assert_int_equal(cop_controls_assigned_gamepad(engine, 2), 1);
    assert_round_trip(cop_window_set_fit, cop_window_fit, engine, (cop_fit)1);
    assert_round_trip(cop_window_set_vsync, cop_window_has_vsync, engine, true);
    assert_round_trip(cop_window_set_max_frame_rate, cop_window_max_frame_rate, engine, 144);
    assert_round_trip(cop_accelerometer_set_enabled, cop_accelerometer_is_enabled, engine, true);
    assert_round_trip(cop_director_set_background, cop_director_background, engine, PINK);
    assert_round_trip(cop_director_set_stats_visible, cop_director_is_stats_visible, engine, false);
    assert_round_trip(cop_audio_set_voice_limit, cop_audio_voice_limit, engine, 7);
    cop_controls_assign_gamepad(engine, 2, -1);
    assert_int_equal(cop_controls_assigned_gamepad(engine, 2), -1);
    cop_controls_assigned_gamepad(engine, 0);
    assert_error("players go from 1 to");
    cop_window_set_title(engine, "*Second");
    frames(2);
    cop_window_set_title(engine, cop_window_title(engine) + 1);
    frames(2);
    assert_string_equal(cop_window_title(engine), "Second");
    assert_true(cop_window_has_vsync(engine) && cop_accelerometer_is_enabled(engine));
}

TEST(tasks_and_listeners_give_back_their_priorities) {
    cop_node node = cop_node_create(scene, NULL);
    cop_task task = cop_schedule_update(node, &(cop_update_def){.fn = note_tick, .user = TEXT(""), .priority = 4});
    cop_listener listener = cop_listen(node, &(cop_listener_def){.name = "ping", .fn = note_event, .user = TEXT("")});
    assert_reads(cop_task_priority(task), 4);
    assert_round_trip(cop_task_set_priority, cop_task_priority, task, -3);
    assert_round_trip(cop_listener_set_priority, cop_listener_priority, listener, 9);
    cop_node_destroy(node);
    assert_true(cop_task_priority(task) == 0 && cop_listener_priority(listener) == 0);
    assert_int_equal(take_errors(), 2);
}

static cop_node add_body(void) {
    cop_node node = cop_node_create(scene, &(cop_node_def){.size = {10, 10}});
    assert_true(cop_body_add(node, &(cop_body_def){COP_BODY_DYNAMIC}));
    return node;
}

TEST(joints_give_back_their_settings_in_the_games_units) {
    cop_physics_create(scene, NULL);
    cop_node node = add_body();
    cop_node other = add_body();
    cop_joint pivot = cop_pivot_joint_create(node, other, &(cop_pivot_joint_def){0});
    cop_joint slider = cop_prismatic_joint_create(node, other, &(cop_prismatic_joint_def){0});
    cop_joint spring = cop_rotary_spring_joint_create(node, other, &(cop_rotary_spring_joint_def){.angle = 30});
    cop_joint motor = cop_motor_joint_create(node, other, &(cop_motor_joint_def){.speed = 1});
    cop_joint mouse = cop_mouse_joint_create(node, &(cop_mouse_joint_def){.point = {1, 2}});
    assert_reads(cop_joint_target(mouse), {1, 2});
    assert_round_trip(cop_joint_set_target, cop_joint_target, mouse, {30, 40});
    assert_reads(cop_joint_is_limited(pivot), false);
    cop_joint_set_limits(pivot, -33.3f, 71);
    cop_joint_set_limits(slider, -2, 9);
    assert_true(cop_joint_is_limited(pivot) && cop_joint_min_limit(pivot) == -33.3f &&
                cop_joint_max_limit(pivot) == 71);
    cop_joint_remove_limits(slider);
    assert_true(!cop_joint_is_limited(slider) && cop_joint_min_limit(slider) == -2 && cop_joint_max_limit(slider) == 9);
    cop_joint_set_spring(spring, 3, 0.25f);
    assert_true(cop_joint_spring_frequency(spring) == 3 && cop_joint_spring_damping(spring) == 0.25f);
    assert_reads(cop_joint_rest(spring), 30);
    assert_round_trip(cop_joint_set_rest, cop_joint_rest, spring, -12.7f);
    assert_round_trip(cop_joint_set_rest, cop_joint_rest, slider, 4);
    assert_reads(cop_joint_max_force(pivot), 1e14f);
    assert_round_trip(cop_joint_set_max_force, cop_joint_max_force, pivot, 500);
    assert_round_trip(cop_joint_set_max_force, cop_joint_max_force, motor, 600);
    assert_reads(cop_joint_is_coasting(motor), false);
    cop_joint_coast(motor);
    assert_reads(cop_joint_is_coasting(motor), true);
    cop_joint_set_breaking(pivot, &(cop_breaking_def){70, 80});
    assert_true(cop_joint_breaking_force(pivot) == 70 && cop_joint_breaking_torque(pivot) == 80);
    cop_joint_target(pivot);
    cop_joint_min_limit(motor);
    cop_joint_spring_damping(pivot);
    cop_joint_rest(pivot);
    cop_joint_max_force(spring);
    cop_joint_is_coasting(pivot);
    assert_int_equal(take_errors(), 6);
    cop_joint_destroy(pivot);
    cop_joint_breaking_force(pivot);
    assert_error("the joint was destroyed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_camera_gives_back_its_settings),
        CASE(a_label_gives_back_its_look),
        CASE(markup_is_read_as_spans_and_no_more_are_written_than_fit),
        CASE(a_backdrop_gives_back_colours_that_are_nearly_clear_exactly),
        CASE(a_shape_gives_back_what_its_type_has),
        CASE(a_mesh_can_be_given_its_own_arrays_or_a_part_of_them),
        CASE(streaks_and_emitters_give_back_their_settings),
        CASE(any_node_gives_back_its_mask_and_its_place_in_a_layout),
        CASE(many_nodes_are_read_at_once_and_a_stale_one_is_skipped),
        CASE(widgets_give_back_their_settings),
        CASE(the_engines_settings_start_as_its_def_has_them_and_outlast_the_frame),
        CASE(tasks_and_listeners_give_back_their_priorities),
        CASE(joints_give_back_their_settings_in_the_games_units),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Bones' ways of inheriting, and each constraint with each of its options, against hand calculations. */
#include "spine/posing.h"

#define ROOT_HALF 0.70710678

/* Inheriting */

#define HEIR                                     \
    SPINE_4("'bones': [{'name': 'parent', %s}, " \
            "{'name': 'child', 'parent': 'parent', 'x': 10, 'rotation': %d, 'inherit': '%s'}]")

TEST(a_bone_inherits_what_its_mode_says) {
    /* The parent takes x to (0, -2) and y to (-3, 0). */
    const char *mirrored = "'rotation': 90, 'scaleX': 2, 'scaleY': -3";
    const struct {
        const char *mode;
        cop_vec2 x, y;
    } cases[] = {
        {"normal", {0, -2}, {-3, 0}},
        {"onlyTranslation", {1, 0}, {0, 1}},
        {"noRotationOrReflection", {3, 0}, {0, 2}},
        {"noScale", {0, -1}, {-1, 0}},
        {"noScaleOrReflection", {0, -1}, {1, 0}},
    };
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        LOAD_WITH(HEIR, mirrored, 0, cases[i].mode);
        assert_point(point_of("child", 0, 0), 0, -20);
        assert_point(x_axis_of("child"), cases[i].x.x, cases[i].x.y);
        assert_point(y_axis_of("child"), cases[i].y.x, cases[i].y.y);
    }
    /* A squashed parent still bends the direction of a child that takes no scale. */
    LOAD_WITH(HEIR, "'scaleX': 4, 'scaleY': 3", 45, "noScale");
    assert_point(x_axis_of("child"), 0.8, -0.6);
    assert_point(y_axis_of("child"), 0.6, 0.8);
}

TEST(each_shear_turns_its_own_axis) {
    load(SPINE_4("'bones': [{'name': 'bone', 'shearX': 45, 'shearY': -45, 'scaleY': 2}]"));
    assert_point(x_axis_of("bone"), ROOT_HALF, -ROOT_HALF);
    assert_point(y_axis_of("bone"), -2 * ROOT_HALF, 2 * ROOT_HALF);
}

/* IK */

#define POINTER                                                                                              \
    SPINE_4("'bones': [{'name': 'root'}, {'name': 'base', 'parent': 'root', %s}, "                           \
            "{'name': 'arm', 'parent': 'base', 'length': 10, %s}, {'name': 'goal', 'parent': 'root', %s}], " \
            "'ik': [{'name': 'aim', 'bones': ['arm'], 'target': 'goal', %s}]")
#define PLAIN "'color': 'ffffffff'"

TEST(one_bone_points_at_its_target_whatever_it_inherits) {
    static const char *const arms[] = {
        PLAIN,
        "'scaleX': -1",
        "'shearX': 20",
        "'inherit': 'onlyTranslation'",
        "'inherit': 'noRotationOrReflection'",
        "'inherit': 'noScale'",
        "'inherit': 'noScaleOrReflection'",
    };
    for (size_t i = 0; i < COP_COUNT_OF(arms); i++) {
        LOAD_WITH(POINTER, "'rotation': 70, 'scaleX': 2, 'scaleY': -0.5", arms[i], "'x': 30, 'y': 30", PLAIN);
        assert_near(angle_of("arm"), -45);
    }
}

TEST(a_mix_turns_part_of_the_shorter_way) {
    LOAD_WITH(POINTER, PLAIN, "'rotation': 170", "'y': -5", "'mix': 0.25");
    assert_near(angle_of("arm"), 165);
}

TEST(one_bone_is_scaled_only_as_its_options_say) {
    const struct {
        const char *goal, *options;
        float scale_x, scale_y;
    } cases[] = {
        {"'x': 30", PLAIN, 1, 1},
        {"'x': 30", "'compress': true", 1, 1},
        {"'x': 30", "'stretch': true", 3, 1},
        {"'x': 30", "'stretch': true, 'uniform': true", 3, 3},
        {"'x': 30", "'stretch': true, 'mix': 0.5", 2, 1},
        {"'x': 4", "'stretch': true", 1, 1},
        {"'x': 4", "'compress': true", 0.4f, 1},
    };
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        LOAD_WITH(POINTER, PLAIN, PLAIN, cases[i].goal, cases[i].options);
        assert_near(world_of("arm").a, cases[i].scale_x);
        assert_near(world_of("arm").d, cases[i].scale_y);
    }
    LOAD_WITH(POINTER, "'scaleX': 2", "'inherit': 'noScale'", "'x': 30", "'stretch': true");
    assert_point(point_of("arm", 10, 0), 30, 0);
}

TEST(the_game_can_ask_for_the_rotation_towards_a_point) {
    LOAD_WITH(POINTER, "'rotation': 90, 'x': 5", PLAIN, PLAIN, "'mix': 0");
    assert_near(cop_armature_rotation_towards(&armature, &pose, index_in(&data.bone_names, "arm"), (cop_vec2){15, 10}),
                135);
}

/* With a target 50 away, it makes a triangle of 30, 40 and 50. */
#define LEG                                                                                                          \
    SPINE_4(                                                                                                         \
        "'bones': [{'name': 'root'}, {'name': 'hip', 'parent': 'root', %s}, "                                        \
        "{'name': 'thigh', 'parent': 'hip', 'length': 30, %s}, "                                                     \
        "{'name': 'shin', 'parent': 'thigh', 'length': 40, 'x': 30}, {'name': 'goal', 'parent': 'root', 'x': %d}], " \
        "'ik': [{'name': 'leg', 'bones': ['thigh', 'shin'], 'target': 'goal', %s}]")

TEST(two_bones_reach_their_target_and_bend_the_way_that_is_asked) {
    LOAD_WITH(LEG, PLAIN, PLAIN, 50, PLAIN);
    assert_point(point_of("shin", 0, 0), 18, 24);
    assert_point(point_of("shin", 40, 0), 50, 0);
    LOAD_WITH(LEG, PLAIN, PLAIN, 50, "'bendPositive': false");
    assert_point(point_of("shin", 0, 0), 18, -24);
    assert_point(point_of("shin", 40, 0), 50, 0);
    /* The whole limb is mirrored with what it hangs from. */
    LOAD_WITH(LEG, "'scaleY': -1", PLAIN, 50, PLAIN);
    assert_point(point_of("shin", 0, 0), 18, -24);
    LOAD_WITH(LEG, PLAIN, PLAIN, 50, "'mix': 0.5");
    assert_near(angle_of("thigh"), 53.1301 / 2);
    assert_near(angle_of("shin"), 53.1301 / 2 - 45);
}

TEST(two_bones_reach_their_target_however_they_are_scaled) {
    static const char *const shapes[] = {"'scaleX': 1.5", "'scaleY': 0.6",
                                         "'scaleX': -1",  "'scaleY': -1.2",
                                         "'shearY': 20",  "'scaleX': 2, 'scaleY': 2, 'rotation': 200"};
    for (size_t i = 0; i < COP_COUNT_OF(shapes); i++) {
        LOAD_WITH(LEG, shapes[i], PLAIN, 40, PLAIN);
        assert_point(point_of("shin", 40, 0), 40, 0);
        LOAD_WITH(LEG, PLAIN, shapes[i], 40, PLAIN);
        assert_point(point_of("shin", 40, 0), 40, 0);
    }
}

TEST(two_bones_that_cannot_reach_lie_straight_or_folded_unless_they_stretch) {
    LOAD_WITH(LEG, PLAIN, "'rotation': 30", 140, PLAIN);
    assert_point(point_of("shin", 40, 0), 70, 0);
    LOAD_WITH(LEG, PLAIN, PLAIN, 5, PLAIN);
    assert_point(point_of("shin", 40, 0), 10, 0);
    LOAD_WITH(LEG, PLAIN, PLAIN, 140, "'stretch': true");
    assert_point(point_of("shin", 40, 1), 140, 1);
    LOAD_WITH(LEG, PLAIN, PLAIN, 140, "'stretch': true, 'uniform': true");
    assert_point(point_of("shin", 40, 1), 140, 2);
}

TEST(softness_eases_the_last_of_the_reach) {
    /* From 60 to 80, the tip falls behind by (distance - 60)^2 / 40. */
    static const int goals[] = {60, 64, 70, 80, 90};
    static const double tips[] = {60, 63.6, 67.5, 70, 70};
    for (size_t i = 0; i < COP_COUNT_OF(goals); i++) {
        LOAD_WITH(LEG, PLAIN, PLAIN, goals[i], "'softness': 10");
        assert_point(point_of("shin", 40, 0), tips[i], 0);
    }
}

/* Transform constraints */

#define COPIER                                                                                  \
    SPINE_4("'bones': [{'name': 'root'}, {'name': 'base', 'parent': 'root', 'x': 100}, "        \
            "{'name': 'model', 'parent': 'base', %s}, {'name': 'copy', 'parent': 'root', %s}, " \
            "{'name': 'tip', 'parent': 'copy', 'x': 1}], "                                      \
            "'transform': [{'name': 'follow', 'bones': ['copy'], 'target': 'model', %s}]")
#define MODEL "'x': 10, 'y': 20, 'rotation': 90, 'scaleX': 2, 'scaleY': 3"
#define OWN "'x': 4, 'y': 8, 'rotation': 30, 'scaleX': 4"

TEST(a_bone_takes_all_of_its_targets_world_transform_with_the_offsets) {
    LOAD_WITH(COPIER, MODEL ", 'shearY': 45", OWN, PLAIN);
    assert_point(point_of("tip", 0, 0), 110, -22);
    assert_point(y_axis_of("copy"), 3 * ROOT_HALF, -3 * ROOT_HALF);
    LOAD_WITH(COPIER, MODEL, OWN, "'rotation': -90, 'x': 1, 'y': 1, 'scaleX': 1, 'scaleY': 2, 'shearY': 45");
    assert_point(point_of("copy", 0, 0), 107, -22);
    assert_point(x_axis_of("copy"), 3, 0);
    assert_point(y_axis_of("copy"), 5 * ROOT_HALF, 5 * ROOT_HALF);
    LOAD_WITH(COPIER, "'scaleY': -1", PLAIN, "'rotation': 30, 'mixShearY': 0");
    assert_near(angle_of("copy"), 30);
}

TEST(each_mix_works_by_itself) {
    LOAD_WITH(COPIER, MODEL, OWN, "'mixRotate': 0.5, 'mixX': 0.5, 'mixY': 0, 'mixScaleX': 0.25, 'mixScaleY': 0.5");
    assert_near(angle_of("copy"), -60);
    assert_point(point_of("copy", 0, 0), 57, -8);
    assert_near(cop_vec2_length(x_axis_of("copy")), 3.5);
    assert_near(cop_vec2_length(y_axis_of("copy")), 2);
    LOAD_WITH(COPIER, MODEL, OWN, "'mixRotate': 0, 'mixX': -1, 'mixScaleX': 0");
    assert_point(point_of("copy", 0, 0), -102, 4);
    assert_near(cop_vec2_length(y_axis_of("copy")), 1);
}

TEST(local_and_relative_constraints_copy_or_add) {
    const struct {
        const char *options;
        float x, y, angle, scale;
    } cases[] = {
        {"'local': true, 'x': 1", 11, -20, -90, 2},
        {"'local': true, 'relative': true, 'rotation': 5", 14, -28, -125, 8},
        {"'relative': true", 114, -28, -120, 8},
        {"'relative': true, 'mixRotate': 0.5, 'mixX': 0.5, 'mixScaleX': 0.5", 59, -18, -75, 6},
    };
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        LOAD_WITH(COPIER, MODEL, OWN, cases[i].options);
        assert_point(point_of("copy", 0, 0), cases[i].x, cases[i].y);
        assert_near(angle_of("copy"), cases[i].angle);
        assert_near(cop_vec2_length(x_axis_of("copy")), cases[i].scale);
    }
}

/* Path constraints */

/* A straight path of 120 from the origin, upwards, whose handles are at its thirds. */
#define LINE "'vertexCount': 6, 'vertices': [0,-40, 0,0, 0,40, 0,80, 0,120, 0,160], 'lengths': [120, 240]"
/* Clockwise on the screen around a square of 30, with its handles on its sides. */
#define SQUARE                                                                                         \
    "'closed': true, 'vertexCount': 12, 'lengths': [30, 60, 90, 120], 'vertices': [0,-10, 0,0, 10,0, " \
    "20,0, 30,0, 30,-10, 30,-20, 30,-30, 20,-30, 10,-30, 0,-30, 0,-20]"
#define TRAIN                                                                                              \
    SPINE_4("'bones': [{'name': 'root'}, {'name': 'a', 'parent': 'root', 'length': 10, 'x': 8}, "          \
            "{'name': 'b', 'parent': 'a', 'length': 30}, {'name': 'c', 'parent': 'root', 'length': 20}], " \
            "'slots': [{'name': 'rail', 'bone': 'root', 'attachment': 'rail'}], "                          \
            "'skins': [{'name': 'default', 'attachments': {'rail': {'rail': {'type': 'path', %s}}}}], "    \
            "'path': [{'name': 'ride', 'bones': ['a', 'b', 'c'], 'target': 'rail', %s}]")

TEST(bones_are_placed_and_spaced_along_a_path) {
    const struct {
        const char *options;
        float a, b, c;
    } cases[] = {
        {PLAIN, 0, 10, 40},
        {"'position': 0.25, 'spacing': 2", 30, 42, 74},
        {"'positionMode': 'fixed', 'position': 7, 'spacingMode': 'fixed', 'spacing': 5", 7, 12, 17},
        {"'spacingMode': 'percent', 'spacing': 0.25", 0, 30, 60},
        {"'spacingMode': 'proportional', 'spacing': 1", 0, 20, 80},
        {"'position': -0.5, 'spacingMode': 'percent', 'spacing': 1", -60, 60, 180},
    };
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        LOAD_WITH(TRAIN, LINE, cases[i].options);
        assert_point(point_of("a", 0, 0), 0, -cases[i].a);
        assert_point(point_of("b", 0, 0), 0, -cases[i].b);
        assert_point(point_of("c", 1, 0), 0, -cases[i].c - 1);
    }
}

TEST(a_paths_mixes_and_offset_apply) {
    LOAD_WITH(TRAIN, LINE, "'position': 0.5, 'rotation': 30, 'mixRotate': 0.5, 'mixX': 0.25, 'mixY': 0.5");
    assert_point(point_of("a", 0, 0), 6, -30);
    assert_near(angle_of("a"), -60);
}

TEST(only_a_path_of_constant_speed_is_measured) {
    /* With its handles on its knots, a quarter of the way through the curve is 5/32 of the way along. */
#define LAZY "'vertexCount': 6, 'vertices': [0,0, 0,0, 0,0, 32,0, 32,0, 32,0], 'lengths': [32, 64]"
    LOAD_WITH(TRAIN, LAZY ", 'constantSpeed': false", "'position': 0.25");
    assert_point(point_of("a", 0, 0), 5, 0);
    LOAD_WITH(TRAIN, LAZY, "'position': 0.25");
    assert_true(fabsf(world_of("a").tx - 8) < 0.1f);
    LOAD_WITH(TRAIN, LAZY, "'position': -0.25");
    assert_point(point_of("a", 1, 0), -7, 0);
}

TEST(bones_turn_round_a_corner_of_a_closed_path_as_their_mode_says) {
    /* "a" is 6 before the first corner, and "b" is 8 after it: 10 apart. "c" is 14 further on. */
#define AT_CORNER "'position': 1.2, 'spacingMode': 'fixed', 'spacing': 14, 'rotateMode': "
    LOAD_WITH(TRAIN, SQUARE, AT_CORNER "'tangent'");
    assert_point(point_of("a", 10, 0), 34, 0);
    assert_point(point_of("b", 30, 0), 30, 38);
    assert_point(point_of("c", 0, 0), 30, 22);
    LOAD_WITH(TRAIN, SQUARE, AT_CORNER "'chain'");
    assert_point(point_of("a", 10, 0), 30, 8);
    assert_point(point_of("c", 0, 0), 30, 38);
    LOAD_WITH(TRAIN, SQUARE, AT_CORNER "'chainScale'");
    assert_point(point_of("b", 30, 1), 29, 22);
    assert_point(point_of("c", 20, 0), 24, 30);
}

/* Together */

#define TWO_STEPS                                                                                                     \
    SPINE_4(                                                                                                          \
        "'bones': [{'name': 'root'}, {'name': 'arm', 'parent': 'root'}, {'name': 'hand', 'parent': 'arm', %s}, "      \
        "{'name': 'goal', 'parent': 'root', 'x': 10}, {'name': 'spot', 'parent': 'root', 'y': 10, 'rotation': 30}], " \
        "'ik': [{'name': 'aim', 'order': %d, 'bones': ['arm'], 'target': 'goal'}], "                                  \
        "'transform': [{'name': 'move', 'order': 1, 'bones': ['%s'], 'target': 'spot'}]")

TEST(constraints_apply_in_their_order) {
    LOAD_WITH(TWO_STEPS, PLAIN, 0, "goal");
    assert_near(angle_of("hand"), 0);
    LOAD_WITH(TWO_STEPS, PLAIN, 2, "goal");
    assert_near(angle_of("hand"), -90);
    /* The arm is moved in the world, and then turns where it stands. */
    LOAD_WITH(TWO_STEPS, PLAIN, 2, "arm");
    assert_point(point_of("hand", 1, 0), ROOT_HALF, ROOT_HALF - 10);
}

TEST(a_constrained_bone_goes_with_its_parent_when_a_later_constraint_moves_that) {
#define CARRIED                                                                                                      \
    SPINE_4(                                                                                                         \
        "'bones': [{'name': 'root'}, {'name': 'arm', 'parent': 'root', 'scaleX': 2, 'scaleY': -3, 'rotation': 20}, " \
        "{'name': 'hand', 'parent': 'arm', 'inherit': '%s'}, {'name': 'goal', 'parent': 'root', 'x': 100}, "         \
        "{'name': 'spot', 'parent': 'root', 'y': 10, 'rotation': 90, 'scaleX': 2, 'shearY': 45}], "                  \
        "'transform': [{'name': 'first', 'bones': ['hand'], 'target': 'spot'}, {'name': 'second', 'order': 1, "      \
        "'bones': ['arm'], 'target': 'goal', 'mixRotate': 0, 'mixScaleX': 0, 'mixShearY': 0}]")
    static const char *const modes[] = {"normal", "onlyTranslation", "noRotationOrReflection", "noScale",
                                        "noScaleOrReflection"};
    for (size_t i = 0; i < COP_COUNT_OF(modes); i++) {
        LOAD_WITH(CARRIED, modes[i]);
        assert_point(point_of("hand", 1, 0), 100, -12);
        assert_point(y_axis_of("hand"), ROOT_HALF, -ROOT_HALF);
    }
}

TEST(a_skins_bones_and_constraints_are_active_only_while_it_is_worn) {
    load(SPINE_4("'bones': [{'name': 'root'}, {'name': 'arm', 'parent': 'root'}, {'name': 'hat', 'parent': 'root', "
                 "'skin': true}, {'name': 'bobble', 'parent': 'hat', 'skin': true, 'y': 5}], "
                 "'slots': [{'name': 'hat', 'bone': 'hat', 'attachment': 'box'}], "
                 "'ik': [{'name': 'aim', 'skin': true, 'bones': ['arm'], 'target': 'bobble'}], "
                 "'skins': [{'name': 'default', 'attachments': {'hat': {'box': {}}}}, "
                 "{'name': 'hatted', 'bones': ['bobble']}, {'name': 'proud', 'bones': ['bobble'], 'ik': ['aim']}, "
                 "{'name': 'lost', 'ik': ['aim']}]"));
    assert_null(shown_in("hat"));
    wear("hatted");
    assert_non_null(shown_in("hat"));
    assert_near(angle_of("arm"), 0);
    wear("proud");
    assert_near(angle_of("arm"), -90);
    wear("lost");
    assert_near(angle_of("arm"), 0);
}

TEST(bones_of_no_size_leave_every_number_finite) {
    LOAD_WITH(LEG, "'scaleX': 0", "'scaleX': 0, 'scaleY': 0", 0, "'stretch': true, 'softness': 1");
    assert_point(point_of("shin", 40, 0), 0, 0);
    LOAD_WITH(COPIER, "'scaleX': 0", "'scaleY': 0", PLAIN);
    assert_point(point_of("tip", 1, 1), 100, 0);
    LOAD_WITH(TRAIN, "'closed': true, 'vertexCount': 6, 'vertices': [0,0,0,0,0,0,0,0,0,0,0,0], 'lengths': [0, 0]",
              "'rotateMode': 'chain'");
    assert_point(point_of("c", 1, 0), 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_bone_inherits_what_its_mode_says),
        CASE(each_shear_turns_its_own_axis),
        CASE(one_bone_points_at_its_target_whatever_it_inherits),
        CASE(a_mix_turns_part_of_the_shorter_way),
        CASE(one_bone_is_scaled_only_as_its_options_say),
        CASE(the_game_can_ask_for_the_rotation_towards_a_point),
        CASE(two_bones_reach_their_target_and_bend_the_way_that_is_asked),
        CASE(two_bones_reach_their_target_however_they_are_scaled),
        CASE(two_bones_that_cannot_reach_lie_straight_or_folded_unless_they_stretch),
        CASE(softness_eases_the_last_of_the_reach),
        CASE(a_bone_takes_all_of_its_targets_world_transform_with_the_offsets),
        CASE(each_mix_works_by_itself),
        CASE(local_and_relative_constraints_copy_or_add),
        CASE(bones_are_placed_and_spaced_along_a_path),
        CASE(a_paths_mixes_and_offset_apply),
        CASE(only_a_path_of_constant_speed_is_measured),
        CASE(bones_turn_round_a_corner_of_a_closed_path_as_their_mode_says),
        CASE(constraints_apply_in_their_order),
        CASE(a_constrained_bone_goes_with_its_parent_when_a_later_constraint_moves_that),
        CASE(a_skins_bones_and_constraints_are_active_only_while_it_is_worn),
        CASE(bones_of_no_size_leave_every_number_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

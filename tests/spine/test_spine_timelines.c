/* Keys and curves in each version's form, layers and blends, and attachments' vertices, against hand calculations. */
#include "spine/posing.h"

#define ONE_BONE(version)                                                                         \
    SPINE(version, "'bones': [{'name': 'bone', 'x': 100, 'y': 5, 'rotation': 10, 'scaleX': 2}], " \
                   "'animations': {'a': {'bones': {'bone': {%s}}}, 'b': {'bones': {'bone': {%s}}}}")

static float value_of(cop_spine_bone_value value) {
    return pose.values[cop_spine_bone_place(&data, 0, value)];
}

TEST(a_timeline_starts_at_its_first_key_and_holds_its_last) {
    LOAD_WITH(
        ONE_BONE("4.2.1"),
        "'translate': [{'time': 1, 'x': 10}, {'time': 2, 'x': 30, 'y': 8, 'curve': 'stepped'}, {'time': 3, 'x': 70}], "
        "'scalex': [{'value': 3}], 'sheary': [{'time': 4, 'value': 6}]",
        "");
    static const float cases[][3] = {{0.5f, 100, -5},   {1, 110, -5}, {1.25f, 115, -7},
                                     {2.99f, 130, -13}, {3, 170, -5}, {9, 170, -5}};
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        show("a", cases[i][0]);
        assert_point(point_of("bone", 0, 0), cases[i][1], cases[i][2]);
    }
    assert_near(value_of(COP_SPINE_SCALE_X), 6);
    assert_near(value_of(COP_SPINE_SHEAR_Y), -6);
    assert_near(data.animations[0].duration, 4);
    assert_near(data.animations[1].duration, 0);
}

TEST(a_curved_key_is_ten_chords_in_either_form) {
    /* Time goes evenly, and the value is 3t^2 - 2t^3: 0.028 at 0.1, and 0.104 at 0.2. */
    const char *const keys[] = {
        "'translate': [{'curve': [1, 0, 2, 1000, 1, 0, 2, 0]}, {'time': 3, 'x': 1000}]",
        "'translate': [{'curve': 0.33333333, 'c3': 0.66666667}, {'time': 3, 'x': 1000}]",
    };
    for (size_t i = 0; i < 2; i++) {
        LOAD_WITH(ONE_BONE("%s"), i == 0 ? "4.0.64" : "3.8.99", keys[i], "");
        show("a", 0.3f);
        assert_point(point_of("bone", 0, 0), 128, -5);
        show("a", 0.45f);
        assert_point(point_of("bone", 0, 0), 166, -5);
    }
}

TEST(a_curve_may_leave_and_come_back_to_one_value) {
    LOAD_WITH(ONE_BONE("4.1.24"), "'translatex': [{'curve': [1, 8, 2, 8]}, {'time': 3}]", "");
    show("a", 1.5f);
    assert_near(value_of(COP_SPINE_X), 106);
}

TEST(rotation_keys_take_the_shorter_way_only_before_version_4) {
    LOAD_WITH(ONE_BONE("3.8.99"), "'rotate': [{}, {'time': 1, 'angle': 300}]", "");
    show("a", 0.5f);
    assert_near(angle_of("bone"), 20);
    LOAD_WITH(ONE_BONE("4.0.64"), "'rotate': [{}, {'time': 1, 'value': 300}]", "");
    show("a", 0.5f);
    assert_near(angle_of("bone"), -160);
}

TEST(a_layer_replaces_or_adds_and_leaves_the_rest) {
    LOAD_WITH(ONE_BONE("4.2.1"), "'translate': [{'x': 20, 'y': 1}], 'rotate': [{'value': 160}]",
              "'translatex': [{'value': 60}], 'rotate': [{'value': -160}], 'scalex': [{'value': 2}]");
    show("a", 0);
    apply(&pose, layer_of("b", 0));
    assert_point(point_of("bone", 0, 0), 160, -6);
    assert_near(angle_of("bone"), 150);

    show("a", 0);
    cop_pose_layer added = layer_of("b", 0);
    added.adds = true;
    apply(&pose, added);
    assert_point(point_of("bone", 0, 0), 180, -6);
    assert_near(angle_of("bone"), -10);
    assert_near(value_of(COP_SPINE_SCALE_X), 4);
}

static void fade(float time, float weight, float *turns) {
    show("a", time);
    cop_pose_reset(&other);
    apply(&other, layer_of("b", time));
    cop_pose_blend(&pose, &other, &armature, weight, turns);
    cop_armature_update(&armature, &pose);
}

TEST(a_blend_keeps_to_its_way_round_and_flips_at_once) {
    LOAD_WITH(ONE_BONE("4.2.1"), "'translate': [{'x': 20, 'y': 8}]",
              "'translatex': [{'value': 20}], 'rotate': [{'value': 170}, {'time': 1, 'value': 190}], "
              "'scaley': [{'value': -3}]");
    float turn = 0;
    fade(0, 0.25f, &turn);
    assert_point(point_of("bone", 0, 0), 120, -11);
    assert_near(value_of(COP_SPINE_SCALE_Y), -1.5);
    fade(1, 0.5f, &turn);
    assert_near(angle_of("bone"), -105);
    fade(1, 0.5f, NULL);
    assert_near(angle_of("bone"), 75);
}

#define TRIANGLE "'type': 'mesh', 'path': 'box', 'uvs': [0,0, 1,0, 0,1], 'triangles': [0,1,2]"
#define SLOTS(version)                                                                                                \
    SPINE(                                                                                                            \
        version,                                                                                                      \
        "'bones': [{'name': 'root'}, {'name': 'arm', 'parent': 'root', 'x': 100, 'rotation': 90}], "                  \
        "'slots': [{'name': 'face', 'bone': 'root', 'attachment': 'flat', 'dark': '000000'}, "                        \
        "{'name': 'fire', 'bone': 'root', 'attachment': 'spark'}, {'name': 'third', 'bone': 'arm'}], "                \
        "'skins': [{'name': 'default', 'attachments': {'face': {"                                                     \
        "'flat': {" TRIANGLE ", 'vertices': [0,0, 10,0, 0,10]}, "                                                     \
        "'bent': {" TRIANGLE ", 'vertices': [1, 0,1,2,1, 2, 0,8,0,0.75, 1,8,0,0.25, 1, 1,0,10,1]}}, "                 \
        "'fire': {'spark': {'sequence': {'count': 3, 'setup': 1}}}}}, "                                               \
        "{'name': 'twin', 'attachments': {'face': {'flat': {'type': 'linkedmesh', 'name': 'box', 'parent': "          \
        "'flat'}}}}, "                                                                                                \
        "{'name': 'loner', 'attachments': {'face': {'flat': {'type': 'linkedmesh', 'name': 'box', 'parent': 'flat', " \
        "'%s': false}}}}], "                                                                                          \
        "'events': {'step': {'int': 7, 'string': 'left', 'audio': 'step.ogg', 'volume': 0.5}}, "                      \
        "'animations': {'a': {%s}, 'b': {%s}}")
#define LOAD_SLOTS(a, b) LOAD_WITH(SLOTS("4.2.1"), "timelines", a, b)
#define BULGE "[{}, {'time': 1, 'offset': 3, 'vertices': [8, 4]}]"

TEST(colour_keys_change_only_their_own_channels) {
    const struct {
        const char *version, *keys;
        float expected[COP_SPINE_SLOT_VALUES];
    } cases[] = {
        {"3.8.99",
         "'color': [{'color': 'ff000000'}, {'time': 1, 'color': '00ff00ff'}]",
         {0.5f, 0.5f, 0, 0.5f, 0, 0, 0}},
        {"3.8.99", "'twoColor': [{'light': 'ff000033', 'dark': '0033ff'}]", {1, 0, 0, 0.2f, 0, 0.2f, 1}},
        {"4.0.64", "'rgba2': [{'light': 'ff000033', 'dark': '0033ff'}]", {1, 0, 0, 0.2f, 0, 0.2f, 1}},
        {"4.0.64", "'rgb2': [{'light': 'ff0000', 'dark': '0033ff'}]", {1, 0, 0, 1, 0, 0.2f, 1}},
        {"4.0.64", "'rgb': [{'color': '330000'}], 'alpha': [{}, {'time': 1, 'value': 1}]", {0.2f, 0, 0, 0.5f, 0, 0, 0}},
        {"4.0.64",
         "'rgb2': [{'light': '000000', 'dark': '000000', 'curve': [0,0,1,0, 0,0,1,0, 0,0,1,0, 0,1,1,1, 0,0,1,0, "
         "0,0,1,0]}, "
         "{'time': 1, 'light': '000000', 'dark': '000000'}]",
         {0, 0, 0, 1, 0.75f, 0, 0}},
    };
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        char keys[512];
        snprintf(keys, sizeof keys, "'slots': {'face': {%s}}", cases[i].keys);
        LOAD_WITH(SLOTS("%s"), cases[i].version, "deform", keys, "");
        show("a", 0.5f);
        for (uint32_t channel = 0; channel < COP_SPINE_SLOT_VALUES; channel++) {
            assert_near(pose.values[cop_spine_slot_place(&data, 0) + channel], cases[i].expected[channel]);
        }
    }
}

TEST(weighted_vertices_are_deformed_in_each_bones_space) {
    LOAD_SLOTS(
        "'slots': {'face': {'attachment': [{'name': 'bent'}, {'time': 2}]}}, 'attachments': {'default': {'face': "
        "{'bent': {'deform': [{'time': 1, 'offset': 4, 'vertices': [4]}]}}}}",
        "");
    show("a", 0);
    assert_point(vertices_in("face")[0], 1, -2);
    assert_point(vertices_in("face")[1], 31, -2);
    assert_point(vertices_in("face")[2], 90, 0);
    show("a", 1);
    assert_point(vertices_in("face")[1], 31, -3);
    show("a", 2);
    assert_null(shown_in("face"));
}

TEST(a_linked_mesh_follows_the_deforms_of_its_source_unless_it_says_not) {
    const char *const cases[][3] = {
        {"4.0.64", "deform", "'deform': {'default': {'face': {'flat': " BULGE "}}}"},
        {"4.1.24", "timelines", "'attachments': {'default': {'face': {'flat': {'deform': " BULGE "}}}}"},
    };
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        LOAD_WITH(SLOTS("%s"), cases[i][0], cases[i][1], cases[i][2], "");
        wear("twin");
        show("a", 0.25f);
        assert_string_equal(shown_in("face")->name, "box");
        assert_point(vertices_in("face")[1], 10, -2);
        assert_point(vertices_in("face")[2], 1, -10);
        wear("loner");
        show("a", 0.25f);
        assert_point(vertices_in("face")[1], 10, 0);
    }
}

TEST(deforms_layer_and_blend_and_do_not_reach_another_attachment) {
    LOAD_SLOTS("'attachments': {'default': {'face': {'flat': {'deform': " BULGE "}}}}",
               "'slots': {'face': {'attachment': [{'time': 2, 'name': 'bent'}]}}");
    show("a", 1);
    apply(&pose, layer_of("a", 0.5f));
    assert_near(vertices_in("face")[1].y, -4);
    apply(&pose, (cop_pose_layer){&data.animations[0], 0.5f, true});
    assert_near(vertices_in("face")[1].y, -8);
    cop_pose_copy(&other, &pose);
    cop_pose_reset(&pose);
    cop_pose_blend(&pose, &other, &armature, 0.125f, NULL);
    assert_near(vertices_in("face")[1].y, -1);
    fade(1, 0.25f, NULL);
    assert_near(vertices_in("face")[1].y, -6);
    fade(2, 0.25f, NULL);
    assert_point(vertices_in("face")[1], 31, -2);
}

TEST(a_sequence_steps_as_its_mode_says) {
    static const char *const cases[][2] = {
        {"hold", "1111111"},
        {"once", "1222222"},
        {"loop", "1201201"},
        {"pingpong", "1210121"},
        {"onceReverse", "1000000"},
        {"loopReverse", "1021021"},
        {"pingpongReverse", "1012101"},
    };
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        char keys[256];
        snprintf(keys, sizeof keys,
                 "'attachments': {'default': {'fire': {'spark': {'sequence': [{'time': 1, 'mode': '%s', 'index': 1, "
                 "'delay': 0.1}]}}}}",
                 cases[i][0]);
        LOAD_SLOTS(keys, "");
        assert_int_equal(cop_pose_image(&pose, shown_in("fire")), 1);
        for (int step = 0; cases[i][1][step]; step++) {
            show("a", 1 + (float)step / 10);
            assert_int_equal(cop_pose_image(&pose, shown_in("fire")), cases[i][1][step] - '0');
        }
    }
    assert_string_equal(data.atlas.frames.items[shown_in("fire")->frames[2]].info.name, "spark3");
}

TEST(a_draw_order_key_moves_some_slots_and_the_rest_fill_the_gaps) {
    LOAD_SLOTS("'drawOrder': [{'offsets': [{'slot': 'face', 'offset': 2}]}, {'time': 1, 'offsets': [{'slot': 'face', "
               "'offset': 1}, {'slot': 'third', 'offset': -2}]}, {'time': 2}]",
               "");
    static const uint16_t orders[][3] = {{1, 2, 0}, {2, 0, 1}, {0, 1, 2}};
    for (size_t i = 0; i < COP_COUNT_OF(orders); i++) {
        show("a", (float)i);
        assert_memory_equal(pose.order, orders[i], sizeof orders[i]);
    }
}

TEST(each_key_of_an_event_has_its_own_values) {
    LOAD_SLOTS("'events': [{'name': 'step'}, {'time': 1, 'name': 'step', 'string': 'right', 'float': 0.5}, "
               "{'time': 1, 'name': 'step', 'int': 0, 'balance': -1}]",
               "");
    const cop_spine_event *events = data.animations[0].events;
    assert_true(data.animations[0].event_count == 3 && data.animations[1].event_count == 0);
    assert_true(events[0].time == 0 && events[0].integer == 7 && events[0].volume == 0.5f);
    assert_string_equal(events[0].text, "left");
    assert_true(events[1].time == 1 && events[1].number == 0.5f);
    assert_string_equal(events[1].text, "right");
    assert_true(events[2].time == 1 && events[2].integer == 0 && events[2].balance == -1);
    assert_string_equal(events[2].audio, "step.ogg");
}

TEST(constraints_have_keys_in_each_versions_words) {
    const char *const cases[][4] = {
        {"3.8.99", "'rotateMix': 0.25, 'translateMix': 0.5, 'scaleMix': 0.75, 'shearMix': 0", "position", "spacing"},
        {"4.0.64", "'mixRotate': 0.25, 'mixX': 0.5, 'mixScaleX': 0.75, 'mixShearY': 0", "value", "value"},
    };
    static const float expected[][COP_SPINE_CONSTRAINT_VALUES] = {
        {0.5f, 0, 0, 0, 0, 0, 3}, {0.25f, 0.5f, 0.5f, 0.75f, 0.75f, 0}, {0.25f, 0.5f, 0.5f, 1, 1, 1, 0, 7, 8}};
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        LOAD_WITH(SPINE("%s", "'bones': [{'name': 'a'}, {'name': 'b'}], 'slots': [{'name': 's', 'bone': 'b'}], "
                              "'ik': [{'name': 'c', 'bones': ['a'], 'target': 'b'}], "
                              "'transform': [{'name': 'c', 'bones': ['a'], 'target': 'b'}], "
                              "'path': [{'name': 'c', 'bones': ['a'], 'target': 's'}], 'animations': {'a': {"
                              "'ik': {'c': [{'mix': 0.5, 'softness': 3, 'bendPositive': false, 'stretch': true}]}, "
                              "'transform': {'c': [{%s}]}, "
                              "'path': {'c': {'mix': [{%s}], 'position': [{'%s': 7}], 'spacing': [{'%s': 8}]}}}}"),
                  cases[i][0], cases[i][1], cases[i][1], cases[i][2], cases[i][3]);
        show("a", 0);
        assert_memory_equal(&pose.values[cop_spine_constraint_place(&data, 0)], expected, sizeof expected);
        assert_int_equal(pose.switches[cop_spine_constraint_switch(&data, 0)],
                         COP_SPINE_BEND_CLOCKWISE | COP_SPINE_STRETCH);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_timeline_starts_at_its_first_key_and_holds_its_last),
        CASE(a_curved_key_is_ten_chords_in_either_form),
        CASE(a_curve_may_leave_and_come_back_to_one_value),
        CASE(rotation_keys_take_the_shorter_way_only_before_version_4),
        CASE(a_layer_replaces_or_adds_and_leaves_the_rest),
        CASE(a_blend_keeps_to_its_way_round_and_flips_at_once),
        CASE(colour_keys_change_only_their_own_channels),
        CASE(weighted_vertices_are_deformed_in_each_bones_space),
        CASE(a_linked_mesh_follows_the_deforms_of_its_source_unless_it_says_not),
        CASE(deforms_layer_and_blend_and_do_not_reach_another_attachment),
        CASE(a_sequence_steps_as_its_mode_says),
        CASE(a_draw_order_key_moves_some_slots_and_the_rest_fill_the_gaps),
        CASE(each_key_of_an_event_has_its_own_values),
        CASE(constraints_have_keys_in_each_versions_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

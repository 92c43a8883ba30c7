/* What a game does with a rig's parts: skins, slots, bones and picking. */
#include "rigs/doll.h"

#define assert_rect(actual, left, top, across, down)         \
    do {                                                     \
        cop_rect box = (actual);                             \
        assert_vec2(V(box.x, box.y), left, top);             \
        assert_vec2(V(box.width, box.height), across, down); \
    } while (0)

#define CONTROL(rig, ...) assert_true(cop_rig_control_bone(rig, &(cop_bone_control_def){__VA_ARGS__}))

TEST(skins_mix_and_the_later_one_wins) {
    cop_node rig = add_doll((cop_rig_def){0});
    assert_null(cop_rig_skin(rig));
    assert_string_equal(cop_rig_slot_attachment(rig, "hat"), "");
    cop_rig_set_skin(rig, "cap");
    cop_rig_add_skin(rig, "coat");
    cop_rig_add_skin(rig, "crown");
    assert_string_equal(slot_of(rig, "hat").attachment, "crown");
    assert_string_equal(slot_of(rig, "body").attachment, "coat");
    assert_string_equal(cop_rig_slot_attachment(rig, "hat"), "hat");
    cop_rig_remove_skin(rig, "crown");
    assert_string_equal(slot_of(rig, "hat").attachment, "cap");
    assert_true(cop_rig_has_skin(rig, "coat") && !cop_rig_has_skin(rig, "crown"));
    assert_string_equal(cop_rig_skin(rig), "coat");
    assert_false(cop_rig_set_skin(rig, "hood"));
    assert_error("no skin \"hood\"");
    cop_rig_set_skin(rig, NULL);
    assert_string_equal(slot_of(rig, "body").attachment, "body");
}

TEST(a_chosen_attachment_outlasts_the_animations_until_it_is_given_back) {
    cop_node rig = add_doll((cop_rig_def){.animation = "grab"});
    assert_string_equal(cop_rig_slot_attachment(rig, "hand"), "fist");
    cop_rig_set_slot_attachment(rig, "hand", "open");
    frames(2);
    assert_string_equal(cop_rig_slot_attachment(rig, "hand"), "open");
    cop_rig_set_slot_attachment(rig, "hand", "");
    assert_int_equal(slot_of(rig, "hand").type, COP_RIG_ATTACHMENT_NONE);
    assert_false(cop_rig_set_slot_attachment(rig, "hand", "body"));
    assert_error("\"body\"; it has 2, such as \"open\"");
    cop_rig_set_slot_attachment(rig, "hand", NULL);
    assert_string_equal(cop_rig_slot_attachment(rig, "hand"), "fist");
}

TEST(the_box_is_that_of_the_setup_pose_in_its_skin) {
    cop_node rig = add_doll((cop_rig_def){.position = {100, 100}, .animation = "far"});
    assert_rect(cop_node_world_bounds(rig), 96, 96, 16, 8);
    assert_rect(cop_rig_pose_bounds(rig), 96, -4, 16, 8);
    cop_rig_set_skin(rig, "cap");
    cop_rig_set_flip(rig, true, false);
    assert_rect(cop_node_world_bounds(rig), 88, 89, 16, 15);
    assert_bone(rig, "root", 0, 100);
    cop_rig_stop(rig, 0, 0);
    cop_node_set_anchor(rig, V(0, 0));
    assert_bone(rig, "root", 112, 111);
}

static void note_place(cop_node node, cop_canvas canvas UNUSED, void *user UNUSED) {
    note("%g", cop_node_to_world(node, V(0, 0)).x);
}

TEST(a_bones_node_follows_with_no_lag) {
    static const cop_node_kind noting = {.draw = note_place};
    cop_node rig = add_doll((cop_rig_def){AT_ONCE, .position = {100, 0}});
    cop_node hand = cop_rig_bone_node(rig, "hand");
    assert_true(COP_SAME(hand, cop_rig_bone_node(rig, "hand")));
    cop_node_create_custom(hand, NULL, &noting, NULL, NULL);
    cop_rig_play(rig, "slide");
    step(0.5);
    assert_log("115");

    cop_hitbox_add(cop_node_create(hand, &(cop_node_def){.position = {5, 0}, .size = {2, 2}}), NULL);
    cop_rig_play(rig, "bend");
    assert_int_equal(cop_hitboxes_query_point(scene, V(100, -15), UINT32_MAX, NULL, 0), 1);

    cop_node_destroy(hand);
    assert_vec2(cop_node_position(cop_rig_bone_node(rig, "hand")), 0, -10);
}

TEST(a_bones_node_takes_its_mirror_and_its_skew) {
    cop_node rig = add_doll((cop_rig_def){.animation = "warp"});
    cop_node hand = cop_rig_bone_node(rig, "hand");
    for (int flip = 0; flip < 4; flip++) {
        cop_rig_set_flip(rig, flip & 1, flip & 2);
        cop_vec2 in_arm = cop_vec2_add(V(10, 0), cop_vec2_rotate(V(3, 4), -40));
        cop_vec2 expected = cop_vec2_rotate(V(in_arm.x * 2, in_arm.y * -0.5f), -30);
        assert_vec2(cop_node_to_world(hand, V(3, 4)), flip & 1 ? -expected.x : expected.x,
                    flip & 2 ? -expected.y : expected.y);
    }
}

TEST(a_slots_node_follows_its_point) {
    cop_node rig = add_doll((cop_rig_def){0});
    assert_vec2(cop_node_to_world(cop_rig_slot_node(rig, "muzzle"), V(1, 0)), 15, -3);
    cop_vec2 points[3];
    assert_int_equal(cop_rig_slot_points(rig, "muzzle", points, 3), 1);
    assert_vec2(points[0], 15, -2);
    assert_int_equal(cop_rig_slot_points(rig, "box", points, 3), 3);
    assert_vec2(points[2], 10, -10);
    assert_int_equal(cop_rig_slot_points(rig, "flash", points, 3), 0);
}

TEST(an_ik_target_stays_in_the_world_however_the_rig_is_placed) {
    cop_node rig =
        add_doll((cop_rig_def){.position = {100, 100}, .scale = {2, 2}, .rotation = 20, .animation = "grab"});
    cop_node tip = cop_rig_bone_node(rig, "tip");
    cop_rig_move_bone(rig, "goal", V(110, 80));
    assert_bone(rig, "tip", 110, 80);
    cop_rig_set_flip(rig, true, false);
    assert_bone(rig, "tip", 110, 80);
    cop_node_set_position(rig, V(120, 95));
    frames(1);
    assert_vec2(cop_node_to_world(tip, V(0, 0)), 110, 80);
    cop_node_set_scale(rig, V(2, -2));
    assert_bone(rig, "tip", 110, 80);

    CONTROL(rig, "goal", COP_BONE_GOAL_MOVE_TO, {-5, 12}, .in_rig_space = true);
    assert_vec2(cop_node_position(tip), -5, 12);
    cop_rig_free_bone(rig, "goal", 1);
    step(0.5);
    assert_vec2(cop_node_position(tip), -10, 6);
    step(0.5);
    assert_vec2(cop_node_position(tip), -15, 0);
}

TEST(a_bone_aims_within_its_limit_and_after_its_parent) {
    cop_node rig = add_doll((cop_rig_def){.flip_x = true});
    cop_rig_aim_bone(rig, "hand", V(50, 10));
    cop_rig_aim_bone(rig, "arm", V(0, 50));
    assert_bone(rig, "hand", 0, 10);
    assert_bone(rig, "tip", 10, 10);
    cop_rig_free_bone(rig, "hand", 0);
    cop_rig_set_flip(rig, false, false);
    CONTROL(rig, "arm", COP_BONE_GOAL_AIM_AT, {0, 50}, .max_turn = 30);
    assert_near(angle_of(rig, "arm"), 30, 0.01);
    CONTROL(rig, "arm", COP_BONE_GOAL_AIM_AT, {0, 50}, .rotation = -10, COP_BONE_WEIGHT(0.5f));
    assert_near(angle_of(rig, "arm"), 40, 0.01);
    CONTROL(rig, "arm", .rotation = 90, .scale = {2, 0});
    assert_bone(rig, "hand", 0, 20);
    assert_false(cop_rig_aim_bone(rig, "arm", V(NAN, 0)));
    assert_error("not finite");
}

TEST(a_control_fades_in_though_it_is_given_every_frame) {
    cop_node rig = add_doll((cop_rig_def){0});
    for (int i = 0; i < 30; i++) {
        CONTROL(rig, "arm", COP_BONE_GOAL_AIM_AT, {0, 50}, .fade = 1);
        frames(1);
    }
    assert_near(angle_of(rig, "arm"), 45, 0.01);
}

TEST(picking_finds_the_foremost_slot_or_box) {
    cop_node rig = add_doll((cop_rig_def){.position = {100, 100}, .scale = {2, 2}, .flip_x = true, .skin = "crown"});
    assert_string_equal(cop_rig_pick_slot(rig, V(100, 100)), "hat");
    assert_string_equal(cop_rig_pick_slot(rig, V(105, 105)), "body");
    assert_string_equal(cop_rig_pick_slot(rig, V(80, 100)), "hand");
    assert_null(cop_rig_pick_slot(rig, V(88, 100)));
    cop_rig_set_slot_tint(rig, "hat", (cop_color){0});
    assert_string_equal(cop_rig_pick_slot(rig, V(100, 100)), "body");
    assert_string_equal(cop_rig_pick_box(rig, V(72, 92)), "palm");
    assert_null(cop_rig_pick_box(rig, V(68, 88)));
}

TEST(a_skeleton_describes_itself) {
    cop_node rig = add_doll((cop_rig_def){0});
    cop_skeleton skeleton = cop_rig_skeleton(rig);
    cop_skeleton_info info = cop_skeleton_describe(skeleton);
    note("%s %s %d %d %d %d %d %d", info.version, info.atlas, info.page_count, info.bone_count, info.slot_count,
         info.skin_count, info.animation_count, info.event_count);
    cop_skeleton_animation lift = cop_skeleton_animation_at(skeleton, cop_skeleton_find_animation(skeleton, "lift"));
    cop_rig_bone hand = cop_rig_bone_at(rig, 2);
    note("%s %g %s %s", lift.name, lift.duration, cop_skeleton_skin_at(skeleton, 1),
         cop_skeleton_event_at(skeleton, 2));
    note("%s %d %g %g", hand.name, hand.parent, hand.length, hand.transform.tx);
    assert_log("4.2.0 doll.atlas 1 5 6 4 9 3 lift 1 cap step hand 1 10 10");
    assert_rect(slot_of(rig, "hand").bounds, 8, -2, 4, 4);
    assert_int_equal(cop_node_type_of(rig), COP_NODE_TYPE_RIG);
    assert_string_equal(cop_rig_bone_at(rig, 5).name, "");
    assert_error("the index is 5, and the skeleton has 5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(skins_mix_and_the_later_one_wins),
        CASE(a_chosen_attachment_outlasts_the_animations_until_it_is_given_back),
        CASE(the_box_is_that_of_the_setup_pose_in_its_skin),
        CASE(a_bones_node_follows_with_no_lag),
        CASE(a_bones_node_takes_its_mirror_and_its_skew),
        CASE(a_slots_node_follows_its_point),
        CASE(an_ik_target_stays_in_the_world_however_the_rig_is_placed),
        CASE(a_bone_aims_within_its_limit_and_after_its_parent),
        CASE(a_control_fades_in_though_it_is_given_every_frame),
        CASE(picking_finds_the_foremost_slot_or_box),
        CASE(a_skeleton_describes_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Clips: reusable copies of steps, and how long they live. */
#include <math.h>
#include <string.h>

#include "support/support.h"

TEST(nodes_play_one_clip_each_from_its_own_state) {
    cop_clip clip = COP_CLIP(engine, cop_move_to(1, V(100, 0)), cop_move_by(1, V(0, 10)));
    cop_node early = cop_node_create(scene, NULL);
    cop_node late = cop_node_create(scene, &(cop_node_def){.position = {200, 0}});
    COP_RUN_ACTION(early, cop_play(clip));
    step(1);
    COP_RUN_ACTION(late, cop_play(clip));
    step(0.5);
    assert_vec2(cop_node_position(early), 100, 5);
    assert_vec2(cop_node_position(late), 150, 0);
}

TEST(groups_apply_to_a_clip_as_to_one_step) {
    cop_clip clip = COP_CLIP(engine, cop_move_by(1, V(10, 0)), cop_move_by(1, V(0, 10)));
    cop_node node = cop_node_create(scene, NULL);
    COP_RUN_ACTION(node, COP_TOGETHER(COP_REVERSE(cop_play(clip)), cop_ease(COP_EASE_IN_QUAD, cop_play(clip))));
    step(1);
    assert_vec2(cop_node_position(node), 5, -10);
}

TEST(a_clip_knows_its_duration) {
    cop_clip inner = COP_CLIP(engine, COP_TOGETHER(cop_delay(1), cop_delay(3)), COP_REPEAT(4, cop_delay(0.5f)));
    assert_near(cop_clip_duration(inner), 5, 0);
    assert_near(cop_clip_duration(COP_CLIP(engine, COP_SPEED(4, COP_THERE_AND_BACK(cop_play(inner))))), 2.5, 0);
    assert_true(isinf(cop_clip_duration(COP_CLIP(engine, cop_delay(1), COP_FOREVER(cop_play(inner))))));
}

TEST(clips_and_actions_copy_the_arrays_that_they_are_given) {
    cop_vec2 points[] = {{0, 0}, {30, 40}};
    cop_node first = cop_node_create(scene, NULL);
    cop_node second = cop_node_create(scene, NULL);
    cop_clip clip = COP_CLIP(engine, cop_follow_path(1, points, 2, NULL, NULL));
    COP_RUN_ACTION(first, cop_cardinal_to(1, points, 2, 0));
    memset(points, 0, sizeof points);
    COP_RUN_ACTION(second, cop_play(clip));
    step(1);
    assert_vec2(cop_node_position(first), 30, 40);
    assert_vec2(cop_node_position(second), 30, 40);
}

TEST(a_clip_keeps_the_textures_of_its_frames) {
    static const cop_color pixels[6];
    cop_texture small = cop_texture_create(engine, &(cop_texture_def){.pixels = pixels, .width = 1, .height = 1});
    cop_texture wide = cop_texture_create(engine, &(cop_texture_def){.pixels = pixels, .width = 3, .height = 2});
    cop_node sprite = cop_sprite_create(scene, &(cop_sprite_def){.texture = small});
    cop_clip clip = COP_CLIP(engine, cop_animate(1, &(cop_frame){.texture = wide}, 1));
    cop_texture_release(wide);
    frames(3);
    COP_RUN_ACTION(sprite, cop_play(clip));
    frames(1);
    assert_vec2(cop_node_size(sprite), 3, 2);
}

TEST(a_released_clip_is_dropped_when_nothing_plays_it) {
    void *word = TEXT("clip");
    cop_clip inner = cop_clip_create_with(engine, &(cop_clip_def){word, note_drop},
                                          COP_STEPS(cop_delay(1), cop_call(note_call, word)));
    cop_clip outer = COP_CLIP(engine, COP_REPEAT(2, cop_play(inner)));
    assert_true(cop_clip_is_alive(inner));
    cop_clip_release(inner);
    cop_clip_release(inner);
    assert_false(cop_clip_is_alive(inner));
    COP_RUN_ACTION(scene, cop_play(outer));
    cop_clip_release(outer);
    step(1);
    assert_log("clip");
    step(1);
    assert_log("clip drop:clip");
}

TEST(a_clip_that_is_refused_or_never_released_is_dropped_once) {
    assert_true(
        COP_IS_NULL(cop_clip_create_with(engine, &(cop_clip_def){TEXT("a"), note_drop}, COP_STEPS(cop_delay(NAN)))));
    assert_error("NaN");
    assert_true(COP_IS_NULL(cop_clip_create_with(engine, &(cop_clip_def){TEXT("b"), note_drop},
                                                 COP_STEPS(COP_REVERSE(cop_place(V(0, 0)))))));
    assert_error("no opposite");
    cop_clip_create_with(engine, &(cop_clip_def){TEXT("c"), note_drop}, COP_STEPS(cop_delay(1)));
    cop_engine_destroy(engine);
    assert_log("drop:a drop:b drop:c");
}

TEST(a_released_clip_cannot_be_played) {
    cop_clip clip = COP_CLIP(engine, cop_delay(1));
    cop_clip_release(clip);
    assert_true(COP_IS_NULL(COP_RUN_ACTION(scene, cop_play(clip))));
    assert_error("released");
    assert_near(cop_clip_duration(clip), 0, 0);
    assert_error("cop_clip_duration");
}

TEST(clips_within_clips_meet_the_limits) {
    cop_clip clip = COP_CLIP(engine, cop_delay(1));
    for (int depth = 0; depth < COP_MAX_ACTION_DEPTH; depth++) {
        clip = COP_CLIP(engine, cop_play(clip));
    }
    assert_near(cop_clip_duration(clip), 1, 0);
    assert_true(COP_IS_NULL(COP_CLIP(engine, cop_play(clip))));
    assert_error("64 deep");

    clip = COP_CLIP(engine, cop_delay(1));
    for (int doublings = 0; doublings < 15 && !COP_IS_NULL(clip); doublings++) {
        clip = COP_CLIP(engine, cop_play(clip), cop_play(clip));
    }
    assert_error("30000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(nodes_play_one_clip_each_from_its_own_state),
        CASE(groups_apply_to_a_clip_as_to_one_step),
        CASE(a_clip_knows_its_duration),
        CASE(clips_and_actions_copy_the_arrays_that_they_are_given),
        CASE(a_clip_keeps_the_textures_of_its_frames),
        CASE(a_released_clip_is_dropped_when_nothing_plays_it),
        CASE(a_clip_that_is_refused_or_never_released_is_dropped_once),
        CASE(a_released_clip_cannot_be_played),
        CASE(clips_within_clips_meet_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

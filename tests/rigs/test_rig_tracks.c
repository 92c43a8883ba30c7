/* Playing animations on a rig: time, fades, tracks, the queue and callbacks. */
#include "rigs/doll.h"

static void note_loop(cop_node rig UNUSED, void *user UNUSED) {
    note("loop");
}

static void note_finish(cop_node rig UNUSED, void *user UNUSED) {
    note("finish");
}

#define NOTED .on_event = note_rig_event, .on_loop = note_loop, .on_finish = note_finish

TEST(a_new_rig_starts_with_no_fade_and_playing_again_only_goes_on) {
    put_doll();
    cop_node rig = cop_rig_create(scene, &(cop_rig_def){.file = "doll.json"});
    assert_null(cop_rig_animation(rig, 0));
    cop_rig_play(rig, "far");
    assert_bone(rig, "root", 100, 0);
    PLAY(rig, "slide", AT_ONCE);
    for (int i = 0; i < 75; i++) {
        assert_true(cop_rig_play(rig, "slide"));
        frames(1);
    }
    assert_bone(rig, "root", 2.5f, 0);
    assert_near(cop_rig_time(rig, 0), 0.25, 1e-6);
    assert_string_equal(cop_rig_animation(rig, 0), "slide");
    cop_rig_play(rig, "far");
    step(0.1);
    assert_bone(rig, "root", (3.5f + 100) / 2, 0);
}

TEST(what_only_one_of_two_animations_keys_fades_to_and_from_the_setup_pose) {
    cop_node rig = add_doll((cop_rig_def){0});
    PLAY(rig, "far", AT_ONCE);
    cop_rig_play(rig, "lift");
    assert_bone(rig, "root", 100, 0);
    step(0.25);
    assert_bone(rig, "root", 75, -5);
    step(0.75);
    assert_bone(rig, "root", 0, -20);
    cop_rig_stop(rig, 0, 2);
    assert_false(cop_rig_is_playing(rig, 0));
    step(0.5);
    cop_rig_stop(rig, 0, 2);
    step(0.5);
    assert_bone(rig, "root", 0, -10);
    cop_rig_stop(rig, 0, 0);
    assert_bone(rig, "root", 0, 0);
}

TEST(an_interrupted_fade_makes_no_jump) {
    cop_node rig = add_doll((cop_rig_def){0});
    PLAY(rig, "far", AT_ONCE);
    cop_rig_play(rig, "lift");
    step(0.5);
    cop_rig_play(rig, "bend");
    assert_bone(rig, "root", 50, -10);
    step(0.25);
    assert_bone(rig, "root", 100 * 0.25f * 0.75f, -20 * 0.75f * 0.75f);

    /* However fast the game changes its mind, and with the usual fade. */
    cop_vec2 before = cop_rig_bone_position(rig, "root");
    for (int i = 0; i < 60; i++) {
        PLAY(rig, i % 2 ? "far" : "lift", COP_PLAY_FADE(0.2f));
        assert_true(cop_vec2_distance(before, cop_rig_bone_position(rig, "root")) < 5);
        frames(1);
        before = cop_rig_bone_position(rig, "root");
    }
}

TEST(a_fade_turns_the_short_way_and_keeps_to_it) {
    cop_node rig = add_doll((cop_rig_def){0});
    PLAY(rig, "back", AT_ONCE);
    PLAY(rig, "over", COP_PLAY_SPEED(0));
    step(0.5);
    assert_bone(rig, "hand", -10, 0);

    /* From 0 to 170 and on to 210, past where the other way round becomes the shorter. */
    cop_rig_stop(rig, 0, 0);
    cop_rig_play(rig, "over");
    for (int i = 1; i < 10; i++) {
        step(0.1);
        assert_near(cop_angle_between(angle_of(rig, "arm"), -(170 + 4.0f * (float)i) * (float)i / 10), 0, 0.01);
    }
}

/* Each constraint turns the arm to lie along x, while the track below swings it from 170 degrees to 210. */
TEST(a_constraint_that_fades_in_keeps_to_its_way_round) {
    const char *const kinds[][3] = {
        {"ik", "'target':'goal','mix':0", "'mix':1"},
        {"transform", "'target':'goal','mixRotate':0,'mixX':0,'mixScaleX':0,'mixShearY':0",
         "'mixX':0,'mixScaleX':0,'mixShearY':0"},
        {"path", "'target':'rail','mixRotate':0,'mixX':0", "'mixX':0"},
    };
    put_atlas("swing.atlas");
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        bool is_path = strcmp(kinds[kind][0], "path") == 0;
        char text[1024];
        snprintf(text, sizeof text,
                 "'bones':[" DOLL_BONES "],'slots':[{'name':'rail','bone':'root','attachment':'rail'}],"
                 "'skins':[{'name':'default','attachments':{'rail':{'rail':{'type':'path','lengths':[30,60],"
                 "'vertexCount':6,'vertices':[-10,0,0,0,10,0,20,0,30,0,40,0]}}}}],"
                 "'%s':[{'name':'pull','bones':['arm'],%s}],'animations':{"
                 "'over':{'bones':{'arm':{'rotate':[{'value':170},{'time':1,'value':210}]}}},"
                 "'pull':{'%s':{'pull':%s[{%s}]%s}}}",
                 kinds[kind][0], kinds[kind][1], kinds[kind][0], is_path ? "{'mix':" : "", kinds[kind][2],
                 is_path ? "}" : "");
        char path[32];
        snprintf(path, sizeof path, "%s.json", kinds[kind][0]);
        put_skeleton(path, text);
        cop_skeleton skeleton = cop_skeleton_create(engine, &(cop_skeleton_def){path, "swing.atlas"});
        cop_node rig = cop_rig_create(scene, &(cop_rig_def){.skeleton = skeleton});
        cop_skeleton_release(skeleton);
        frames(1);
        PLAY(rig, "over", AT_ONCE);
        PLAY(rig, "pull", .track = 1, COP_PLAY_FADE(1));
        for (int i = 1; i < 10; i++) {
            step(0.1);
            float expected = -(170 + 4.0f * (float)i) * (1 - (float)i / 10);
            assert_near(cop_angle_between(angle_of(rig, "arm"), expected), 0, 0.01);
        }
    }
}

TEST(what_appears_in_a_fade_has_its_own_colour_at_once) {
    cop_node rig = add_doll((cop_rig_def){0});
    cop_rig_play(rig, "fire");
    step(0.25);
    assert_string_equal(cop_rig_slot_attachment(rig, "flash"), "flash");
    assert_int_equal(slot_of(rig, "flash").color.a, 0);
}

TEST(a_track_covers_those_below_by_its_weight_or_adds_to_them) {
    cop_node rig = add_doll((cop_rig_def){AT_ONCE});
    PLAY(rig, "slide");
    PLAY(rig, "lift", 1);
    PLAY(rig, "far", 3);
    step(0.4);
    assert_bone(rig, "root", 100, -20);
    cop_rig_set_weight(rig, 3, 0.25f);
    assert_bone(rig, "root", 4 + 96 * 0.25f, -20);
    PLAY(rig, "far", 3, .additive = true);
    assert_bone(rig, "root", 4 + 25, -20);
    cop_rig_set_weight(rig, 3, -1);
    assert_near(cop_rig_weight(rig, 3), 0, 0);
    assert_bone(rig, "root", 4, -20);
}

TEST(track_0_holds_its_last_pose_and_the_others_fade_out_unless_they_hold) {
    cop_node rig = add_doll((cop_rig_def){0});
    PLAY(rig, "slide", .loops = 1, AT_ONCE);
    PLAY(rig, "lift", 1, .loops = 1, AT_ONCE);
    PLAY(rig, "bend", 2, .loops = 1, AT_ONCE, .hold = true);
    step(1.5);
    assert_bone(rig, "root", 10, -10);
    step(5);
    assert_bone(rig, "hand", 10, -10);
    assert_null(cop_rig_animation(rig, 0));
}

TEST(every_event_comes_once_and_in_order_whatever_the_steps) {
    const int counts[] = {1, 7, 180};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        cop_node rig = add_doll((cop_rig_def){.position = {1e6f, 0}});
        PLAY(rig, "slide", .loops = 2, COP_PLAY_SPEED(0.7f), NOTED);
        for (int frame = 0; frame < counts[i]; frame++) {
            step(3.0 / counts[i]);
        }
        assert_log("start step end loop start step end finish");
    }
}

static void check_step(cop_node rig, const cop_rig_event *event, void *user UNUSED) {
    if (strcmp(event->name, "step") == 0) {
        note("%s %d %g %d %g %s %s %g at %g", event->animation, event->track, event->time, event->integer,
             event->number, event->text, event->audio, event->volume, cop_rig_bone_position(rig, "root").x);
    }
}

TEST(an_event_has_the_artists_values_and_finds_the_rig_posed_for_its_moment) {
    cop_node rig = add_doll((cop_rig_def){.on_event = note_rig_event, .user = TEXT("rig:"), .drop = note_drop});
    PLAY(rig, "slide", 2, AT_ONCE, .on_event = check_step);
    step(0.9);
    assert_log("rig:start slide 2 0.5 7 1.5 left step.ogg 0.5 at 5 rig:step");
    PLAY(rig, "far", 2);
    step(0.5);
    cop_node_destroy(rig);
    frames(1);
    assert_log("drop:rig:");
}

TEST(the_queue_takes_over_as_a_loop_ends_with_no_time_lost) {
    cop_node rig = add_doll((cop_rig_def){AT_ONCE});
    PLAY(rig, "far", NOTED, .queued = true);
    step(1.5);
    assert_log("loop");
    PLAY(rig, "lift", .loops = 1, .queued = true, NOTED, .user = TEXT("lift"), .drop = note_drop);
    for (int i = 0; i < 1000; i++) {
        cop_rig_play(rig, "far");
        PLAY(rig, "slide", .queued = true, NOTED);
    }
    step(1.8);
    assert_log("finish finish start drop:lift");
    assert_bone(rig, "root", 3, 0);

    PLAY(rig, "lift", .queued = true, .user = TEXT("unplayed"), .drop = note_drop);
    cop_rig_play(rig, "far");
    step(3);
    assert_log("drop:unplayed");
    assert_bone(rig, "root", 100, 0);
    while (cop_rig_play_with(rig, &(cop_rig_play_def){"lift", .loops = 1, .queued = true})) {
    }
    assert_error("limit of 256");
}

TEST(speed_pause_seek_and_the_time_scale_all_count) {
    cop_node rig = add_doll((cop_rig_def){AT_ONCE});
    PLAY(rig, "slide", NOTED);
    cop_rig_set_speed(rig, 0, 2);
    cop_time_set_scale(engine, 0.5f);
    step(0.2);
    assert_bone(rig, "root", 2, 0);
    cop_rig_set_paused(rig, 0, true);
    step(1);
    assert_true(cop_rig_is_paused(rig, 0) && !cop_rig_is_playing(rig, 0));
    assert_true(cop_rig_seek(rig, 0, 0.7f));
    assert_bone(rig, "root", 7, 0);
    cop_rig_play(rig, "slide");
    assert_near(cop_rig_speed(rig, 0), 2, 0);
    cop_node_set_pause_mode(rig, COP_PAUSE_ALL);
    step(1);
    cop_node_set_pause_mode(rig, COP_PAUSE_NONE);
    step(0.1);
    assert_bone(rig, "root", 8, 0);
    assert_log("start");
}

static void play_slide(cop_node rig, void *user UNUSED) {
    PLAY(rig, "slide", AT_ONCE);
}

static void play_pose_again(cop_node rig, void *user UNUSED) {
    PLAY(rig, "bend", .loops = 1, .on_finish = play_pose_again);
}

static void destroy_rig(cop_node rig, const cop_rig_event *event, void *user) {
    note_rig_event(rig, event, user);
    cop_node_destroy(rig);
}

static void rewind_rig(cop_node rig, const cop_rig_event *event, void *user UNUSED) {
    note("%s", event->name);
    cop_rig_seek(rig, 0, event->time);
}

TEST(a_callback_may_play_seek_or_destroy) {
    cop_node rig = add_doll((cop_rig_def){0});
    PLAY(rig, "far", .loops = 1, .on_finish = play_slide);
    step(1.25);
    assert_bone(rig, "root", 2.5f, 0);

    /* It has no length, so this would never end. */
    play_pose_again(rig, NULL);
    frames(2);

    PLAY(rig, "slide", .on_event = rewind_rig);
    step(0.75);
    assert_log("start step");
    cop_node_destroy(rig);

    rig = add_doll((cop_rig_def){.on_event = note_rig_event});
    PLAY(rig, "slide", .on_event = destroy_rig, .user = TEXT("own:"), .drop = note_drop);
    PLAY(rig, "slide", 1, NOTED);
    step(5);
    assert_log("own:start drop:own:");
}

TEST(a_mistake_is_named_and_changes_nothing) {
    cop_node rig = add_doll((cop_rig_def){.animation = "far"});
    assert_false(cop_rig_play(rig, "wlak"));
    assert_error("\"doll.json\" has no animation \"wlak\"; it has 9, such as \"slide\"");
    assert_false(cop_rig_play_with(rig, &(cop_rig_play_def){"lift", 16, .user = TEXT("a"), .drop = note_drop}));
    assert_error("from 0 to 15");
    assert_log("drop:a");
    assert_false(cop_rig_play_with(rig, &(cop_rig_play_def){"lift", .given_fade.value = 1}));
    assert_error("COP_PLAY_FADE");
    assert_false(cop_rig_seek(rig, 1, 0));
    assert_error("track 1 has no current animation");
    assert_string_equal(cop_rig_animation(rig, 0), "far");
    assert_false(cop_rig_play(scene, "far"));
    assert_error("this call is for a rig");
    cop_node_destroy(rig);
    cop_rig_stop(rig, 0, 0);
    assert_false(cop_rig_play(rig, "far"));
    assert_error("has been destroyed");
}

TEST(a_steady_game_allocates_nothing) {
    cop_node rig = add_doll((cop_rig_def){COP_PLAY_FADE(0.2f), .position = {50, 50}});
    cop_rectangle_create(cop_rig_slot_node(rig, "hand"), &(cop_rectangle_def){.size = {2, 2}});
    long requests = 0;
    for (int i = 0; i < 400; i++) {
        requests = i == 200 ? memory.requests : requests;
        cop_rig_play(rig, i % 20 < 10 ? "slide" : "lift");
        PLAY(rig, "fire", 1, .loops = 1, COP_PLAY_SPEED(4));
        cop_rig_aim_bone(rig, "hand", V((float)i, 0));
        frames(1);
    }
    assert_int_equal(memory.requests, requests);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_new_rig_starts_with_no_fade_and_playing_again_only_goes_on),
        CASE(what_only_one_of_two_animations_keys_fades_to_and_from_the_setup_pose),
        CASE(an_interrupted_fade_makes_no_jump),
        CASE(a_fade_turns_the_short_way_and_keeps_to_it),
        CASE(a_constraint_that_fades_in_keeps_to_its_way_round),
        CASE(what_appears_in_a_fade_has_its_own_colour_at_once),
        CASE(a_track_covers_those_below_by_its_weight_or_adds_to_them),
        CASE(track_0_holds_its_last_pose_and_the_others_fade_out_unless_they_hold),
        CASE(every_event_comes_once_and_in_order_whatever_the_steps),
        CASE(an_event_has_the_artists_values_and_finds_the_rig_posed_for_its_moment),
        CASE(the_queue_takes_over_as_a_loop_ends_with_no_time_lost),
        CASE(speed_pause_seek_and_the_time_scale_all_count),
        CASE(a_callback_may_play_seek_or_destroy),
        CASE(a_mistake_is_named_and_changes_nothing),
        CASE(a_steady_game_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

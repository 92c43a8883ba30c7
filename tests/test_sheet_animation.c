/* Playing a sheet's animations. */
#include <math.h>

#include "sheet_files.h"

static cop_sheet sheet;
static cop_node sprite;

static void add(cop_animation_def def) {
    cop_sheet_add_animation(sheet, &def);
}

/* Six frames, a tenth of a second each: "walk" is 0 to 2, and "jump" 4 and 5, once. */
static void begin(void) {
    write_page("page.png", 0);
    sheet = cop_sheet_create(engine, &(cop_sheet_def){.image = "page.png", .columns = 6});
    add((cop_animation_def){.name = "walk", .frame_count = 3});
    add((cop_animation_def){.name = "jump", .first = 4, .loops = 1});
    sprite = cop_sprite_create(scene, &(cop_sprite_def){.sheet = sheet});
}

static void note_frame(cop_node node, int32_t place UNUSED, void *user UNUSED) {
    note("%s", cop_sprite_frame_name(node));
}

static void note_loop(cop_node node UNUSED, void *user UNUSED) {
    note("|");
}

static void play_noting(cop_sprite_play_def def) {
    def.on_frame = def.on_frame ? def.on_frame : note_frame;
    def.on_loop = def.on_loop ? def.on_loop : note_loop;
    def.on_finish = def.on_finish ? def.on_finish : note_call;
    def.user = TEXT("end");
    def.drop = note_drop;
    cop_sprite_play_with(sprite, &def);
}

TEST(each_order_shows_its_frames_whatever_the_step) {
    static const char *const expected[] = {"0 1 2 | 0 1 2 | 0 1 2 end drop:end", "2 1 0 | 2 1 0 | 2 1 0 end drop:end",
                                           "0 1 2 | 1 0 | 1 2 end drop:end", "2 1 0 | 1 2 | 1 0 end drop:end"};
    begin();
    for (int i = 0; i < 8; i++) {
        play_noting((cop_sprite_play_def){
            .animation = "walk", .loops = 3, .order = (cop_play_order)(COP_PLAY_ORDER_FORWARD + i / 2)});
        if (i % 2) {
            step(50);
        } else {
            frames(60);
        }
        assert_log(expected[i / 2]);
        assert_false(cop_sprite_is_playing(sprite));
    }
}

TEST(no_time_is_lost_at_any_frame_rate) {
    begin();
    const int rates[] = {7, 60, 144};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        cop_sprite_play_with(sprite, &(cop_sprite_play_def){.animation = "walk", COP_PLAY_SPEED(2), .restart = true});
        for (int frame = 0; frame < 20 * rates[i]; frame++) {
            step(1.0 / rates[i]);
        }
        assert_int_equal(cop_sprite_animation_index(sprite), 400 % 3);
        step(0.049);
        assert_int_equal(cop_sprite_animation_index(sprite), 1);
        step(0.001);
        assert_int_equal(cop_sprite_animation_index(sprite), 2);
    }
}

TEST(a_walk_at_a_speed_of_zero_stands_still) {
    begin();
    cop_sprite_play_with(sprite, &(cop_sprite_play_def){.animation = "walk"});
    step(0.15);
    cop_sprite_play_with(sprite, &(cop_sprite_play_def){.animation = "walk", COP_PLAY_SPEED(0)});
    step(0.1);
    assert_int_equal(cop_sprite_animation_index(sprite), 1);
}

TEST(playing_what_already_plays_does_not_restart_it) {
    begin();
    play_noting((cop_sprite_play_def){.animation = "walk"});
    for (int i = 0; i < 13; i++) {
        assert_true(cop_sprite_play(sprite, "walk"));
        frames(1);
    }
    assert_log("0 1 2");
    cop_sprite_play_with(sprite, &(cop_sprite_play_def){.animation = "walk", COP_PLAY_SPEED(3)});
    assert_log("drop:end");
    assert_int_equal(cop_sprite_animation_index(sprite), 2);
    cop_sprite_play(sprite, "jump");
    assert_string_equal(cop_sprite_frame_name(sprite), "4");
    assert_string_equal(cop_sprite_animation(sprite), "jump");
}

static void walk_next(cop_node node, void *user UNUSED) {
    cop_sprite_play_with(node, &(cop_sprite_play_def){.animation = "walk", COP_PLAY_SPEED(2), .on_frame = note_frame});
}

TEST(an_animation_started_by_on_finish_gets_the_rest_of_the_step) {
    begin();
    play_noting((cop_sprite_play_def){.animation = "jump", .on_finish = walk_next});
    step(0.31);
    assert_log("4 5 0 1 2 drop:end");
}

TEST(pausing_stopping_and_seeking) {
    begin();
    play_noting((cop_sprite_play_def){.animation = "walk"});
    step(0.15);
    cop_sprite_set_paused(sprite, true);
    step(5);
    assert_false(cop_sprite_is_playing(sprite));
    cop_sprite_set_paused(sprite, false);
    cop_node_set_pause_mode(scene, COP_PAUSE_ALL);
    step(5);
    cop_node_set_pause_mode(scene, COP_PAUSE_NONE);
    cop_sprite_set_speed(sprite, 0);
    step(5);
    assert_log("0 1");
    cop_sprite_set_speed(sprite, 1);
    step(0.05);
    assert_true(cop_sprite_seek(sprite, 1));
    step(0.09);
    cop_sprite_stop(sprite);
    step(5);
    assert_log("2 1 drop:end");
    assert_null(cop_sprite_animation(sprite));
    cop_sprite_play(sprite, NULL);
    step(0.55);
    assert_string_equal(cop_sprite_frame_name(sprite), "5");
    cop_sprite_set_frame(sprite, &(cop_frame){.frame = "3"});
    step(1);
    assert_string_equal(cop_sprite_frame_name(sprite), "3");
}

static void destroy_at_one(cop_node node, int32_t place, void *user UNUSED) {
    note("%d", (int)place);
    if (place == 1) {
        cop_sheet_release(sheet);
        cop_node_destroy(node);
    }
}

static void restart_always(cop_node node, int32_t place UNUSED, void *user UNUSED) {
    cop_sprite_play_with(node, &(cop_sprite_play_def){.restart = true, .on_frame = restart_always});
}

static void shorten_walk(cop_node node UNUSED, int32_t place, void *user UNUSED) {
    if (place == 2) {
        add((cop_animation_def){.name = "walk", .first = 5, .frame_rate = 1e30f});
    }
}

TEST(callbacks_may_destroy_restart_or_redefine) {
    begin();
    cop_sprite_play_with(sprite, &(cop_sprite_play_def){.on_frame = restart_always});
    step(1);
    cop_sprite_play_with(sprite, &(cop_sprite_play_def){.animation = "walk", .on_frame = shorten_walk});
    step(1e6);
    assert_string_equal(cop_sprite_frame_name(sprite), "5");
    play_noting((cop_sprite_play_def){.on_frame = destroy_at_one});
    step(9);
    assert_log("0 1 drop:end");
    cop_sprite_stop(sprite);
}

TEST(a_game_defines_animations_by_prefix_or_by_names) {
    write_page("names.png", 0);
    write_text(
        "names.atlas",
        "names.png\nsize:1,1\nrun_10.png\nbounds:0,0,1,1\nrun_9.png\nbounds:0,0,2,1\nrun_left_1.png\nbounds:0,0,3,1\n");
    sheet = cop_sheet_load(engine, "names.atlas");
    add((cop_animation_def){.name = "run", .prefix = "run", .frame_rate = 2, .loops = 1});
    add((cop_animation_def){
        .name = "mix", .frames = (const char *[]){"run_left_1", "run_9"}, .frame_count = 2, .loops = 1});
    add((cop_animation_def){.name = "bad", .prefix = "fly"});
    assert_error("no frame is named \"fly\"");
    add((cop_animation_def){.name = "bad", .first = 2, .frame_count = 2});
    assert_error("range");
    add((cop_animation_def){.name = "bad", .frame_rate = NAN});
    assert_error("frame rate");
    cop_sheet_release(sheet);
    frames(1);

    sprite = cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = "names.atlas", .animation = "run"});
    step(0.49);
    assert_string_equal(cop_sprite_frame_name(sprite), "run_9.png");
    step(9);
    assert_string_equal(cop_sprite_frame_name(sprite), "run_10.png");
    play_noting((cop_sprite_play_def){.animation = "mix"});
    step(1);
    assert_log("run_left_1.png run_9.png end drop:end");
}

TEST(a_refused_play_drops_its_user_and_leaves_the_last_one_playing) {
    begin();
    cop_sprite_play(sprite, "walk");
    play_noting((cop_sprite_play_def){.animation = "swim"});
    assert_error("no animation \"swim\"");
    play_noting((cop_sprite_play_def){COP_PLAY_SPEED(NAN)});
    assert_error("speed");
    play_noting((cop_sprite_play_def){.loops = -2});
    assert_error("loops");
    assert_false(cop_sprite_seek(sprite, 3));
    assert_error("no frame 3");
    assert_string_equal(cop_sprite_animation(sprite), "walk");
    sprite = cop_sprite_create(scene, &(cop_sprite_def){.image = "page.png"});
    play_noting((cop_sprite_play_def){0});
    assert_error("no sheet");
    cop_node_destroy(sprite);
    play_noting((cop_sprite_play_def){0});
    assert_error("destroyed");
    assert_log("drop:end drop:end drop:end drop:end drop:end");
}

TEST(a_playing_sprite_asks_for_no_memory) {
    begin();
    cop_sprite_play(sprite, "walk");
    frames(30);
    long before = memory.requests;
    frames(60);
    assert_int_equal(memory.requests, before);
}

static void play_a_little(void) {
    take_log();
    begin();
    cop_nine_slice_create(scene, &(cop_nine_slice_def){.sheet = sheet});
    COP_RUN_ACTION(sprite, cop_delay(1), cop_animate(1, &(cop_frame){.frame = "1"}, 1));
    cop_sprite_play_with(sprite, &(cop_sprite_play_def){.animation = "jump", .user = TEXT("x"), .drop = note_drop});
    step(0.5);
    assert_log("drop:x");
}

TEST(playing_survives_each_allocation_failing) {
    assert_true(fail_each_allocation(play_a_little) > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(each_order_shows_its_frames_whatever_the_step),
        CASE(no_time_is_lost_at_any_frame_rate),
        CASE(a_walk_at_a_speed_of_zero_stands_still),
        CASE(playing_what_already_plays_does_not_restart_it),
        CASE(an_animation_started_by_on_finish_gets_the_rest_of_the_step),
        CASE(pausing_stopping_and_seeking),
        CASE(callbacks_may_destroy_restart_or_redefine),
        CASE(a_game_defines_animations_by_prefix_or_by_names),
        CASE(a_refused_play_drops_its_user_and_leaves_the_last_one_playing),
        CASE(a_playing_sprite_asks_for_no_memory),
        CASE(playing_survives_each_allocation_failing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

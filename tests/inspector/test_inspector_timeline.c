/* What the inspector asks of a timeline, and what it shows of one. The test plays the app's part. */
#include <stdio.h>

#include "app/app.h"
#include "driver.h"

/* The track runs from 14 to 1013, so in a run of 1,000 frames each has a point. */
enum { WIDE = 1027, TALL = 240, TRACK_LEFT = 13, TRACK_Y = TALL - 41, BUTTONS_Y = TALL - 18 };
#define ON_TRACK(frame) TRACK_LEFT + (frame), TRACK_Y
#define ON_BUTTON(place) 23 + 28 * (place), BUTTONS_Y

static cop_timeline timeline;
static cop_mark marks[5000];

static cop_app *app(void) {
    return cop_module_of(engine.id, COP_MODULE_APP);
}

static void follow(cop_timeline run, cop_engine_def def) {
    def.inspector = true;
    def.background = BLUE;
    def.window_size = def.window_size.x > 0 ? def.window_size : V(WIDE, TALL);
    open_window(def);
    cop_listen(cop_engine_root(engine), &(cop_listener_def){.type = COP_EVENT_KEY, .fn = hear});
    timeline = run;
    timeline.marks.items = marks;
    cop_inspector_follow(app()->inspector, &timeline);
}

static void pause_at(uint64_t frame) {
    follow((cop_timeline){.frame = frame, .length = 1000, .seconds = 8.25, .total_seconds = 61.5}, (cop_engine_def){0});
    cop_inspector_set_paused(engine, true);
    frames(1);
}

static void add_mark(uint64_t frame, cop_mark_kind kind, const char *text) {
    cop_mark *mark = &marks[timeline.marks.count++];
    *mark = (cop_mark){frame, kind};
    snprintf(mark->text, sizeof mark->text, "%s", text);
}

static cop_timeline_request take_request(void) {
    cop_timeline_request request = timeline.request;
    timeline.request = COP_TIMELINE_NOTHING;
    return request;
}

/* Or -1. */
static int64_t take_seek(void) {
    return take_request() == COP_TIMELINE_SEEK ? (int64_t)timeline.wanted_frame : -1;
}

static void press_shifted(cop_key key) {
    press_with(SDL_KMOD_LSHIFT, key);
}

TEST(the_editing_keys_are_the_games_unless_the_run_is_being_edited) {
    follow((cop_timeline){.frame = 500, .length = 500, .seconds = 9, .live = true}, (cop_engine_def){0});
    press(COP_KEY_F4);
    press(COP_KEY_F5);
    press_shifted(COP_KEY_F10);
    assert_int_equal(take_request(), COP_TIMELINE_NOTHING);
    assert_log("F4:began F4:ended F5:began F5:ended F10:began F10:ended");

    timeline.editing = true;
    press(COP_KEY_F4);
    assert_int_equal(take_request(), COP_TIMELINE_MARK_LOOP);
    press_shifted(COP_KEY_F4);
    assert_int_equal(take_request(), COP_TIMELINE_REPEAT_LOOP);
    press(COP_KEY_F5);
    assert_int_equal(take_request(), COP_TIMELINE_START_AFRESH);
    press_shifted(COP_KEY_F10);
    assert_int_equal(take_seek(), 499);
    assert_log("");

    press(COP_KEY_F10);
    press_with(SDL_KMOD_LALT, COP_KEY_F4);
    assert_int_equal(take_request(), COP_TIMELINE_NOTHING);
    assert_log("F10:began F10:ended F4:began F4:ended");
}

TEST(escape_is_taken_only_to_cancel_a_seek) {
    follow((cop_timeline){.frame = 5, .length = 9, .editing = true, .work = COP_WORK_BUILDING}, (cop_engine_def){0});
    press(COP_KEY_ESCAPE);
    assert_int_equal(take_request(), COP_TIMELINE_NOTHING);
    assert_log("Escape:began Escape:ended");
    timeline.work = COP_WORK_SEEKING;
    press(COP_KEY_ESCAPE);
    assert_int_equal(take_request(), COP_TIMELINE_CANCEL);
    assert_log("");
}

TEST(steps_add_up_while_a_seek_is_on_its_way) {
    pause_at(500);
    press_shifted(COP_KEY_F10);
    press_shifted(COP_KEY_F10);
    assert_int_equal(take_seek(), 498);
    timeline.work = COP_WORK_SEEKING;
    timeline.target = 498;
    press_shifted(COP_KEY_F10);
    assert_int_equal(take_seek(), 497);
    uint64_t before = frame_count();
    press(COP_KEY_F10);
    assert_int_equal(take_seek(), 499);
    timeline.target = 1;
    press_shifted(COP_KEY_F10);
    assert_int_equal(take_seek(), -1);

    timeline.work = COP_WORK_NONE;
    press(COP_KEY_F10);
    assert_int_equal(take_seek(), -1);
    assert_int_equal(frame_count(), before + 1);
}

TEST(the_track_seeks_on_release_and_snaps_to_a_near_mark) {
    pause_at(500);
    add_mark(700, COP_MARK_ERROR, "100%s wrong");
    set_button(ON_TRACK(100), true);
    move_mouse(TRACK_LEFT + 250, 20);
    assert_shows("Frame 250");
    assert_int_equal(take_seek(), -1);
    set_button(TRACK_LEFT + 260, 20, false);
    frames(1);
    assert_int_equal(take_seek(), 260);

    click(ON_TRACK(696));
    assert_int_equal(take_seek(), 700);
    assert_shows("Error in frame 700\n100%s wrong\n");
    click(ON_TRACK(690));
    assert_int_equal(take_seek(), 690);
    click(ON_TRACK(-10));
    assert_int_equal(take_seek(), 1);
    click(ON_TRACK(1010));
    assert_int_equal(take_seek(), 1000);

    set_button(ON_TRACK(100), true);
    press(COP_KEY_ESCAPE);
    set_button(ON_TRACK(100), false);
    frames(1);
    assert_int_equal(take_request(), COP_TIMELINE_NOTHING);
}

TEST(buttons_and_keys_go_to_the_ends_and_to_the_marks) {
    static const int64_t by_place[] = {1, 200, 499, -1, -1, 800, 1000};
    pause_at(500);
    add_mark(0, COP_MARK_SCENE, "menu");
    add_mark(200, COP_MARK_SCENE, "level");
    add_mark(500, COP_MARK_ERROR, "here");
    add_mark(800, COP_MARK_DIFFERENCE, "it draws something else");
    assert_shows("Take over  500  of 1000  0:08.25  of 1:01.50");
    assert_shows("Error in frame 500\nhere\n");
    for (int place = 0; place < 7; place++) {
        click(ON_BUTTON(place));
        assert_int_equal(take_seek(), by_place[place]);
    }
    press(COP_KEY_P);
    press(COP_KEY_P);
    press(COP_KEY_P);
    assert_int_equal(take_seek(), 1);
    press(COP_KEY_N);
    press(COP_KEY_N);
    assert_int_equal(take_seek(), 800);
    press_shifted(COP_KEY_N);
    assert_int_equal(take_seek(), 1000);
    press_shifted(COP_KEY_P);
    assert_int_equal(take_seek(), 1);
}

TEST(dense_marks_merge_under_the_gravest) {
    pause_at(900);
    for (uint32_t i = 0; i < 3000; i++) {
        add_mark(100 + i / 300, i == 1500 ? COP_MARK_DIFFERENCE : COP_MARK_ERROR, i == 1500 ? "this one" : "noise");
    }
    click(ON_TRACK(103));
    assert_int_equal(take_seek(), 105);
    assert_shows("First difference in frame 105\nthis one\nand 2999 more marks\n");
    timeline.frame = 105;
    assert_shows("First difference in frame 105\nthis one\nError: noise\nand 298 more marks\n");
}

TEST(a_frame_can_be_typed) {
    static const cop_key keys[] = {COP_KEY_G, COP_KEY_2,         COP_KEY_0,        COP_KEY_X,
                                   COP_KEY_9, COP_KEY_BACKSPACE, COP_KEY_KEYPAD_7, COP_KEY_ENTER};
    pause_at(500);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        press(keys[i]);
    }
    assert_int_equal(take_seek(), 207);
    assert_shows("root\n");

    click(230, BUTTONS_Y);
    for (int i = 0; i < 25; i++) {
        set_key(COP_KEY_9, true);
        set_key(COP_KEY_9, false);
    }
    press(COP_KEY_ENTER);
    assert_int_equal(take_seek(), 1000);
    press(COP_KEY_G);
    press(COP_KEY_5);
    press(COP_KEY_ESCAPE);
    press(COP_KEY_ENTER);
    assert_int_equal(take_seek(), -1);
}

TEST(taking_over_gives_the_keyboard_back) {
    follow((cop_timeline){.frame = 5, .length = 9}, (cop_engine_def){0});
    press(COP_KEY_F12);
    press(COP_KEY_F6);
    click(WIDE - 40, BUTTONS_Y);
    assert_int_equal(take_request(), COP_TIMELINE_TAKE_OVER);
    press(COP_KEY_T);
    assert_int_equal(take_request(), COP_TIMELINE_TAKE_OVER);
    timeline.live = true;
    click(WIDE - 40, BUTTONS_Y);
    press(COP_KEY_T);
    assert_int_equal(take_request(), COP_TIMELINE_NOTHING);
    assert_log("T:began T:ended");
}

TEST(the_window_of_a_failure_keeps_its_keys_and_can_be_left) {
    pause_at(1000);
    timeline.failed = true;
    press(COP_KEY_F8);
    press(COP_KEY_C);
    assert_log("C:began C:ended");
    press_shifted(COP_KEY_F10);
    assert_int_equal(take_seek(), 999);
}

TEST(the_banner_lies_over_the_whole_picture_and_goes_when_the_work_does) {
    for (int idle = 0; idle < 2; idle++) {
        cop_timeline run = {.frame = 600, .length = 600, .seconds = 10, .live = true, .editing = true};
        follow(run, (cop_engine_def){.idle = idle, .window_size = {WIDTH, HEIGHT}});
        cop_listen(cop_engine_root(engine), &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = hear});
        add_box(scene, NULL, V(WIDTH - 10, 10), 20);
        timeline.work = COP_WORK_SEEKING;
        timeline.target = 600;
        snap();
        assert_null(app()->overlay);
        uint64_t clean = picture_hash();

        /* This is in the middle of the progress bar. */
        timeline.slow = true;
        timeline.reached = 200;
        snap();
        snap();
        assert_pixel(WIDTH - 118, HEIGHT - 16, RGB(56, 61, 76));
        timeline.reached = 400;
        snap();
        assert_pixel(WIDTH - 118, HEIGHT - 16, RGB(255, 196, 92));
        assert_pixel(WIDTH - 1, 0, RED);
        click(WIDTH - 118, HEIGHT - 16);
        assert_log("began(602,584) ended(602,584)");

        timeline.work = COP_WORK_NONE;
        snap();
        assert_int_equal(picture_hash(), clean);
    }
}

static void make_squad(int others) {
    for (int i = 0; i < others; i++) {
        cop_node_destroy(cop_node_create(scene, NULL));
    }
    cop_node squad = cop_node_create(scene, &(cop_node_def){.name = "squad"});
    for (int i = 0; i < 40; i++) {
        char name[32];
        snprintf(name, sizeof name, "unit %d", i);
        cop_node_create(squad, &(cop_node_def){.name = name});
    }
}

/* A new process gives out the handles that the last one did, unless the game has changed. */
TEST(the_next_process_shows_what_the_last_one_did) {
    static char before[4096];
    pause_at(500);
    make_squad(0);
    cop_inspector_state blank = cop_inspector_save(app()->inspector);
    cop_inspector_select(cop_node_find(scene, "unit 30"));
    frames(1);
    press(COP_KEY_UP);
    snprintf(before, sizeof before, "%s", read_panel());
    assert_non_null(strstr(before, "node  unit 29\nposition"));
    cop_inspector_state saved = cop_inspector_save(app()->inspector);
    cop_inspector_restore(app()->inspector, &blank);
    assert_lacks("unit");
    cop_inspector_restore(app()->inspector, &saved);
    assert_string_equal(read_panel(), before);

    pause_at(500);
    make_squad(3);
    cop_inspector_restore(app()->inspector, &saved);
    assert_shows("node  unit 29\nposition");
}

TEST(any_state_keys_and_clicks_are_safe_in_any_window) {
    static const cop_key keys[] = {COP_KEY_F7, COP_KEY_F8, COP_KEY_F10, COP_KEY_F12, COP_KEY_G,     COP_KEY_4,
                                   COP_KEY_N,  COP_KEY_P,  COP_KEY_UP,  COP_KEY_L,   COP_KEY_ENTER, COP_KEY_ESCAPE};
    char text[COP_MARK_TEXT_SIZE] = "";
    pause_at(500);
    make_squad(0);
    seed_dice(19);
    for (int i = 0; i < 150; i++) {
        if (i % 10 == 0) {
            cop_inspector_state saved = {true, dice(0, 1), false, (cop_inspector_panel)dice(0, 5), .fold_count = 999};
            saved.selected.id = scene.id + ((uint64_t)dice(0, 99) << 32) + (uint64_t)dice(0, 99);
            saved.folds[0] = saved.selected;
            memset(saved.selected_name, 'x', sizeof saved.selected_name);
            saved.first_rows[dice(0, 4)] = saved.chosen_rows[dice(0, 4)] = (uint32_t)dice(-2, 99);
            cop_inspector_restore(app()->inspector, &saved);
            SDL_SetWindowSize(window, dice(1, 700), dice(1, 200));
        }
        for (size_t at = 0; at + 1 < sizeof text; at++) {
            text[at] = (char)dice(1, 255);
        }
        add_mark((uint64_t)i, (cop_mark_kind)dice(0, 2), text);
        timeline.length = (uint64_t)dice(0, 3) * 100;
        timeline.frame = (uint64_t)dice(0, (int)timeline.length);
        timeline.loop = (cop_loop_state)dice(0, 3);
        timeline.work = (cop_timeline_work)dice(0, 2);
        timeline.editing = timeline.slow = dice(0, 1);
        set_button(dice(0, 700), dice(0, 200), dice(0, 1));
        press(keys[dice(0, COUNT_OF(keys) - 1)]);
        assert_true(take_seek() <= (int64_t)timeline.length);
    }
    take_log();
    assert_int_equal(cop_engine_stats(engine).errors, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_editing_keys_are_the_games_unless_the_run_is_being_edited),
        CASE(escape_is_taken_only_to_cancel_a_seek),
        CASE(steps_add_up_while_a_seek_is_on_its_way),
        CASE(the_track_seeks_on_release_and_snaps_to_a_near_mark),
        CASE(buttons_and_keys_go_to_the_ends_and_to_the_marks),
        CASE(dense_marks_merge_under_the_gravest),
        CASE(a_frame_can_be_typed),
        CASE(taking_over_gives_the_keyboard_back),
        CASE(the_window_of_a_failure_keeps_its_keys_and_can_be_left),
        CASE(the_banner_lies_over_the_whole_picture_and_goes_when_the_work_does),
        CASE(the_next_process_shows_what_the_last_one_did),
        CASE(any_state_keys_and_clicks_are_safe_in_any_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

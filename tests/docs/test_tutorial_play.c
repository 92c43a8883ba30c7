/* Plays the tutorial's finished game by keyboard, from its title to its ending and back. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

int tutorial_main(int argc, char **argv);
int take_def(const cop_engine_def *def, int argc, char **argv);

static cop_engine_def game_def;

/* Stands in for cop_app_run(). */
int take_def(const cop_engine_def *def, int argc UNUSED, char **argv UNUSED) {
    game_def = *def;
    return 0;
}

static void launch(void) {
    tutorial_main(0, NULL);
    game_def.display = COP_DISPLAY_NONE;
    game_def.assets = STARTER_ASSETS;
    game_def.save_folder = "saves";
    restart_bare(game_def);
    frames(70);
}

static void set_key(cop_key key, bool down) {
    if (cop_key_is_down(engine, key) != down) {
        cop_phase phase = down ? COP_PHASE_BEGAN : COP_PHASE_ENDED;
        cop_input_inject(engine, &(cop_event){.type = COP_EVENT_KEY, .phase = phase, .key.code = key});
    }
}

static void tap(cop_key key) {
    set_key(key, true);
    frames(1);
    set_key(key, false);
    frames(1);
}

static cop_node find(const char *name) {
    return cop_node_find(cop_director_scene(engine), name);
}

static float oldest_star_x(void) {
    cop_children stars = cop_node_children(cop_node_parent(find("star")));
    assert_true(cop_children_next(&stars));
    return cop_node_position(stars.node).x;
}

/* Sails under each star until that many are caught. */
static void catch_stars(int count) {
    char goal[32];
    snprintf(goal, sizeof goal, "Caught %d ", count);
    for (int frame = 0; !strstr(cop_label_text(find("score")), goal); frame++) {
        assert_true(frame < 60 * 20);
        float way = COP_IS_NULL(find("star")) ? 0 : oldest_star_x() - cop_node_position(find("boat")).x;
        set_key(COP_KEY_LEFT, way < -10);
        set_key(COP_KEY_RIGHT, way > 10);
        frames(1);
    }
}

/* Keeps to the left edge until the title is back, and returns the score that the game ended on. */
static int give_up(void) {
    int caught = 0;
    set_key(COP_KEY_RIGHT, false);
    set_key(COP_KEY_LEFT, true);
    for (int frame = 0; cop_director_scene_count(engine) > 1; frame++) {
        assert_true(frame < 60 * 20);
        caught = (int)strtol(cop_label_text(find("score")) + strlen("Caught"), NULL, 10);
        frames(1);
    }
    assert_true(cop_director_is_in_transition(engine));
    set_key(COP_KEY_LEFT, false);
    frames(60);
    return caught;
}

static float loudest_in(int count) {
    float loudest = 0;
    float pair[2];
    frames(count);
    while (cop_audio_read(engine, pair, 1) == 1) {
        loudest = fmaxf(loudest, fabsf(pair[0]));
    }
    return loudest;
}

TEST(a_game_ends_and_its_best_score_outlasts_a_worse_game_and_the_program) {
    remove("saves/values.json");
    launch();
    assert_string_equal(cop_label_text(find("best")), "Best 0");
    tap(COP_KEY_ENTER);
    assert_true(cop_director_is_in_transition(engine));
    catch_stars(6);
    int caught = give_up();
    assert_true(caught >= 6);
    char best[32];
    snprintf(best, sizeof best, "Best %d", caught);
    assert_string_equal(cop_label_text(find("best")), best);

    tap(COP_KEY_ENTER);
    assert_int_equal(cop_director_scene_count(engine), 2);
    frames(60);
    assert_true(give_up() < caught);
    launch();
    assert_string_equal(cop_label_text(find("best")), best);
}

TEST(a_best_score_outlasts_a_game_that_is_closed_half_way) {
    remove("saves/values.json");
    launch();
    tap(COP_KEY_ENTER);
    catch_stars(2);
    launch();
    assert_string_equal(cop_label_text(find("best")), "Best 2");
}

TEST(a_finger_steers_and_a_hidden_game_waits_for_the_player) {
    launch();
    tap(COP_KEY_ENTER);
    frames(60);
    cop_node boat = find("boat");
    float start = cop_node_position(boat).x;
    cop_input_inject(engine, &(cop_event){COP_EVENT_POINTER, COP_PHASE_BEGAN, .pointer.position = {150, 400}});
    cop_input_inject(engine, &(cop_event){COP_EVENT_POINTER, COP_PHASE_CHANGED, .pointer.position = {250, 400}});
    frames(10);
    float reached = cop_node_position(boat).x;
    assert_true(reached > start);

    cop_input_inject(engine, &(cop_event){COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_SUSPEND});
    frames(1);
    cop_input_inject(engine, &(cop_event){COP_EVENT_LIFECYCLE, .lifecycle = COP_LIFECYCLE_RESUME});
    frames(60 * 20);
    tap(COP_KEY_ENTER);
    assert_non_null(strstr(cop_label_text(find("score")), "Missed 0"));
    assert_near(cop_node_position(boat).x, reached, 0);
}

TEST(a_catch_is_heard) {
    launch();
    assert_true(cop_audio_capture(engine));
    tap(COP_KEY_ENTER);
    assert_true(loudest_in(60) == 0);
    catch_stars(1);
    assert_true(loudest_in(10) > 0.1f);
}

TEST(the_menu_quits) {
    launch();
    tap(COP_KEY_DOWN);
    set_key(COP_KEY_ENTER, true);
    cop_engine_step(engine, FRAME);
    assert_true(cop_engine_is_quitting(engine));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_game_ends_and_its_best_score_outlasts_a_worse_game_and_the_program),
        CASE(a_best_score_outlasts_a_game_that_is_closed_half_way),
        CASE(a_finger_steers_and_a_hidden_game_waits_for_the_player),
        CASE(a_catch_is_heard),
        CASE(the_menu_quits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

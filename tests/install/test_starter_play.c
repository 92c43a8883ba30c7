/* Plays the game that "copra new" writes. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>
#include <copra/copra.h>

static cop_engine_def starter;
static cop_engine engine;
static cop_node hero, score;

static void frames(int count) {
    for (int i = 0; i < count; i++) {
        assert_true(cop_engine_step(engine, 1 / 60.0));
    }
}

/* In draw order: the lagoon, the starfish, the hero and the score. */
static cop_node child_at(int index) {
    cop_children children = cop_node_children(cop_director_scene(engine));
    for (int i = 0; i <= index; i++) {
        assert_true(cop_children_next(&children));
    }
    return children.node;
}

static int start_game(void **state) {
    (void)state;
    engine = cop_engine_create(&starter);
    frames(1);
    hero = child_at(6);
    score = child_at(7);
    return 0;
}

static int end_game(void **state) {
    (void)state;
    uint64_t errors = cop_engine_stats(engine).errors;
    cop_engine_destroy(engine);
    return errors != 0;
}

static void the_hero_follows_the_controls_and_stays_in_the_water(void **state) {
    (void)state;
    cop_control_drive(hero, "right", 1);
    frames(30);
    assert_in_range(cop_node_position(hero).x, 480 + 80, 480 + 130);
    frames(300);
    assert_int_equal(cop_node_position(hero).x, 870);
    assert_int_equal(cop_node_position(hero).y, 270);
}

static void a_spin_is_one_whole_turn(void **state) {
    (void)state;
    cop_control_drive(hero, "spin", 1);
    frames(10);
    assert_in_range(cop_node_rotation(hero), 1, 359);
    frames(60);
    assert_int_equal((int)(cop_node_rotation(hero) + 0.5f) % 360, 0);
}

static void a_starfish_scores_chimes_and_is_replaced(void **state) {
    (void)state;
    size_t children = cop_node_child_count(cop_director_scene(engine));
    cop_node star = child_at(1);
    assert_string_equal(cop_label_text(score), "Starfish: 0");
    cop_node_set_position(star, cop_node_position(hero));
    frames(1);
    assert_string_equal(cop_label_text(score), "Starfish: 1");
    assert_int_equal(cop_audio_voice_count(engine), 1);
    frames(60);
    assert_false(cop_node_is_alive(star));
    assert_string_equal(cop_label_text(score), "Starfish: 1");
    assert_int_equal(cop_node_child_count(cop_director_scene(engine)), children);
}

/* The build gives this another name, here and in the starter. */
int cop_app_run(const cop_engine_def *def, int argc, char **argv) {
    (void)argc, (void)argv;
    starter = *def;
    starter.assets = STARTER_ASSETS;
    starter.display = COP_DISPLAY_NONE;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_hero_follows_the_controls_and_stays_in_the_water, start_game, end_game),
        cmocka_unit_test_setup_teardown(a_spin_is_one_whole_turn, start_game, end_game),
        cmocka_unit_test_setup_teardown(a_starfish_scores_chimes_and_is_replaced, start_game, end_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

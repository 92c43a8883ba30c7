/* Plays the gallery's pinball table and its car, as whole games that lean on every part of the physics. */
#include "gallery.h"
#undef COUNT_OF
#include "support/support.h"

extern const example car_example, pinball_example;

enum { MINUTE = 3600, FINISH = 16900 };

static void open_game(const example *game) {
    cop_engine_def def = gallery_def(game);
    def.seed = 1;
    restart_bare(def);
    scene = cop_director_scene(engine);
    seed_dice(1);
    frames(1);
}

static void set_key(cop_key key, bool down) {
    if (cop_key_is_down(engine, key) != down) {
        cop_phase phase = down ? COP_PHASE_BEGAN : COP_PHASE_ENDED;
        cop_input_inject(engine, &(cop_event){.type = COP_EVENT_KEY, .phase = phase, .key.code = key});
    }
}

/* The table is 516 wide and 900 high, with a round top. A ball's middle is 15 from any wall's. */
static bool is_on_table(cop_vec2 at) {
    return at.y < 258 ? cop_vec2_distance(at, V(18, 258)) < 250 : at.x > -232 && at.x < 268 && at.y < 900;
}

/* Checks the balls in each frame, and returns how many of them came round to the top of the table. */
static int play_pinball(int count, bool at_random) {
    static const cop_key keys[] = {COP_KEY_LEFT, COP_KEY_RIGHT, COP_KEY_SPACE};
    cop_node balls = cop_node_find(scene, "balls");
    cop_node last_at_top = {0};
    int launched = 0;
    int still_frames = 0;
    for (int frame = 0; frame < count; frame++) {
        for (size_t i = 0; at_random && i < COUNT_OF(keys); i++) {
            if (dice(0, keys[i] == COP_KEY_SPACE ? 40 : 12) == 0) {
                set_key(keys[i], !cop_key_is_down(engine, keys[i]));
            }
        }
        frames(1);
        still_frames++;
        for (cop_children ball = cop_node_children(balls); cop_children_next(&ball);) {
            cop_vec2 at = cop_node_position(ball.node);
            assert_true(is_on_table(at));
            still_frames = cop_vec2_length(cop_body_velocity(ball.node)) > 200 ? 0 : still_frames;
            if (at.y < 100 && !COP_SAME(ball.node, last_at_top)) {
                last_at_top = ball.node;
                launched++;
            }
        }
        assert_true(still_frames < MINUTE / 6);
    }
    return launched;
}

TEST(no_pinball_leaves_the_table_or_sticks) {
    open_game(&pinball_example);
    assert_true(play_pinball(MINUTE / 2, false) >= 1);
    assert_true(play_pinball(MINUTE, true) >= 2);
}

/* The car is made anew when it is rescued. */
static cop_vec2 car_position(void) {
    return cop_node_position(cop_node_find(scene, "chassis"));
}

TEST(the_car_drives_itself_to_the_finish) {
    open_game(&car_example);
    for (int frame = 0; car_position().x < FINISH; frame++) {
        assert_true(frame < MINUTE);
        frames(1);
    }
}

TEST(a_finger_takes_over_the_car_and_the_brake_stops_it) {
    open_game(&car_example);
    cop_node brake = cop_node_find(scene, "brake");
    cop_event touch = {.type = COP_EVENT_POINTER, .phase = COP_PHASE_BEGAN};
    touch.pointer.position = cop_screen_from_world(brake, cop_rect_center(cop_node_world_bounds(brake)));
    cop_input_inject(engine, &touch);
    frames(40);
    assert_true(car_position().x < -30);
    touch.phase = COP_PHASE_ENDED;
    cop_input_inject(engine, &touch);

    cop_node chassis = cop_node_find(scene, "chassis");
    set_key(COP_KEY_RIGHT, true);
    frames(60);
    assert_true(cop_body_velocity(chassis).x > 300);
    set_key(COP_KEY_RIGHT, false);
    set_key(COP_KEY_LEFT, true);
    frames(60);
    assert_true(cop_body_velocity(chassis).x < 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(no_pinball_leaves_the_table_or_sticks),
        CASE(the_car_drives_itself_to_the_finish),
        CASE(a_finger_takes_over_the_car_and_the_brake_stops_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A character runs and jumps at random in a room full of rocks. Give a number to try that many seeds. */
#include <stdlib.h>

#include "walker.h"

enum { ROCKS = 14, TEETH = 40, STEPS = 400, SOLID = 1, OTHER = 2 };

static int first_seed = 1;
static int seeds = 60;

static void put_rock(cop_vec2 at) {
    cop_collider_def rock = {(cop_collider_type)dice(0, 2), .rotation = dice(0, 1) ? roll(0, 90) : 0};
    rock.one_way = dice(0, 5) == 0;
    rock.layers = rock.one_way ? OTHER : SOLID;
    put("rock", at, V(roll(6, 90), roll(6, 60)), (cop_body_def){COP_BODY_STATIC, rock});
}

static void furnish_room(void) {
    cop_vec2 teeth[TEETH];
    float roughness = roll(0, 25);
    for (int i = 0; i < TEETH; i++) {
        teeth[i] = V(-320 + 640 * ((float)i + roll(0, 0.9f)) / TEETH, roll(0, roughness));
    }
    put("floor", V(0, 0), V(0, 0),
        (cop_body_def){COP_BODY_STATIC, {COP_COLLIDER_CHAIN, .points = teeth, .point_count = TEETH}});
    put_block(-400, -900, -290, 100);
    put_block(290, -900, 400, 100);
    for (int i = 0; i < ROCKS; i++) {
        put_rock(V(roll(-290, 290), roll(-130, 20)));
    }
}

/* Whether a rock reaches more than 1.5 into it. */
static bool is_in_a_rock(cop_collider_type shape) {
    const cop_physics_filter solid = {SOLID};
    cop_vec2 at = cop_node_position(walker);
    if (shape == COP_COLLIDER_BOX) {
        return cop_physics_query_box(world, (cop_rect){at.x - 8.5f, at.y - 18.5f, 17, 37}, &solid, NULL, 0) > 0;
    }
    return cop_physics_query_circle(world, V(at.x, at.y + half_height - 10), 8.5f, &solid, NULL, 0) > 0 ||
           cop_physics_query_circle(world, V(at.x, at.y - half_height + 10), 8.5f, &solid, NULL, 0) > 0;
}

static void run_about(int seed, cop_collider_type shape) {
    float highest = feet_y();
    int steps_in_air = 0;
    for (int i = 0; i < STEPS; i++) {
        legs->pace = dice(0, 25) ? legs->pace : roll(50, 400) * (float)dice(-1, 1);
        legs->jump = dice(0, 30) ? legs->jump : roll(200, 500);
        cop_vec2 from = cop_node_position(walker);
        if (cop_body_is_on_ground(walker)) {
            /* It may also run off the end of a ramp, which is at most 50 degrees steep. */
            float ramp = 1.2f * fmaxf(fabsf(legs->pace), fabsf(cop_body_velocity(walker).x));
            float speed = fmaxf(legs->jump, ramp);
            highest = feet_y() - speed * speed / (2 * GRAVITY) - (legs->jump > ramp ? 1 : ramp / 60 + 9);
            steps_in_air = 0;
        }
        frames(1);
        bool flies = !cop_body_is_on_ground(walker);
        const char *fault = is_in_a_rock(shape) || feet_y() > 30 ? "is in the ground"
                            : flies && feet_y() < highest        ? "has gone higher than its jump"
                            : flies && ++steps_in_air > 200      ? "does not land"
                            : fabsf(x_of(walker) - from.x) > 25  ? "has leapt sideways"
                                                                 : NULL;
        if (fault) {
            fail_msg("seed %d, step %d, at (%.2f, %.2f): it %s", seed, i, x_of(walker), feet_y(), fault);
        }
    }
}

TEST(a_character_stays_out_of_rocks_and_always_comes_down) {
    for (int seed = first_seed; seed < first_seed + seeds; seed++) {
        begin_again();
        seed_dice((uint64_t)seed);
        furnish_room();
        cop_collider_type shape = (cop_collider_type)(seed % SHAPES);
        put_walker(shape, V(roll(-250, 250), -350));
        cop_collider_set_layers(cop_body_collider(walker, 0), OTHER);
        legs->effort = dice(0, 1) ? roll(1000, 4000) : 0;
        run_about(seed, shape);
    }
}

int main(int argc, char **argv) {
    seeds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : seeds;
    first_seed = argc > 2 ? (int)strtol(argv[2], NULL, 10) : first_seed;
    const struct CMUnitTest tests[] = {CASE(a_character_stays_out_of_rocks_and_always_comes_down)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

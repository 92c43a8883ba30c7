/* Many joints together: chains, bridges, trusses and ragdolls hold, and none gains energy. */
#include "rig.h"

enum { MOST = 128, LINK = 50, BOX = 50 };
#define LINK_MASS 0.05f

typedef enum link_kind { HINGES, RODS, ROPES } link_kind;

static cop_node bodies[MOST];
static cop_joint joints[2 * MOST];
static float lengths[2 * MOST];
static int body_count, joint_count;

static void begin(cop_physics_def def) {
    cop_node_destroy(stage);
    open_world(def);
    body_count = joint_count = 0;
}

static void begin_on_earth(void) {
    begin((cop_physics_def){.gravity = {0, GRAVITY}, .no_sleep = true});
}

static cop_node add(cop_vec2 position, cop_vec2 size, float mass) {
    return bodies[body_count++] = put("link", position, size, (cop_body_def){.mass = mass, .collider.group = 1});
}

static cop_joint keep(cop_joint joint, float length) {
    assert_true(cop_joint_is_alive(joint));
    lengths[joint_count] = length;
    return joints[joint_count++] = joint;
}

static cop_joint hinge(cop_node node, cop_node other, cop_vec2 anchor) {
    return keep(cop_pivot_joint_create(node, other, &(cop_pivot_joint_def){.anchor = anchor}), 0);
}

static cop_joint tie(cop_node node, cop_node other, bool rope) {
    cop_joint joint = cop_distance_joint_create(node, other, &(cop_distance_joint_def){.rope = rope});
    return keep(joint, cop_joint_length(joint));
}

static double energy(void) {
    double sum = 0;
    for (int i = 0; i < body_count; i++) {
        cop_vec2 velocity = cop_body_velocity(bodies[i]);
        double spin = cop_body_angular_velocity(bodies[i]) * PI / 180;
        double mass = cop_body_mass(bodies[i]);
        sum += mass * (velocity.x * velocity.x + velocity.y * velocity.y) / 2 +
               cop_body_inertia(bodies[i]) * spin * spin / 2 - mass * cop_physics_gravity(world).y * y_of(bodies[i]);
    }
    return sum;
}

static double weight(void) {
    double sum = 0;
    for (int i = 0; i < body_count; i++) {
        sum += cop_body_mass(bodies[i]) * GRAVITY;
    }
    return sum;
}

static float stretch(void) {
    float sum = 0;
    for (int i = 0; i < joint_count; i++) {
        sum += fmaxf(cop_joint_translation(joints[i]) - lengths[i], 0);
    }
    return sum;
}

/* In no frame do the joints' gaps add up to more than that, or is there the energy to lift it all by 5 units. */
static void assert_holds(int frame_count, float most_stretch) {
    double most_energy = energy() + 5 * weight();
    for (int frame = 0; frame < frame_count; frame++) {
        frames(1);
        assert_near(stretch(), 0, most_stretch);
        assert_true(energy() < most_energy);
    }
}

/* From the origin along `way`. Returns the weight at its end. */
static cop_node lay_chain(link_kind kind, int links, float ratio, cop_vec2 way) {
    cop_node last = stage;
    for (int i = 0; i <= links; i++) {
        float reach = ((float)i + (kind == HINGES ? 0.5f : 1)) * LINK;
        cop_vec2 size = kind == HINGES ? V(10 + 40 * way.x, 10 + 40 * way.y) : V(10, 10);
        cop_node link =
            add(V(way.x * reach, way.y * reach), i == links ? V(BOX, BOX) : size, (i == links ? ratio : 1) * LINK_MASS);
        if (kind == HINGES) {
            hinge(link, last, V(-way.x * LINK / 2, -way.y * LINK / 2));
        } else {
            tie(link, last, kind == ROPES);
        }
        last = link;
    }
    return last;
}

TEST(a_hanging_chain_does_not_stretch_and_each_link_bears_what_is_below_it) {
    static const float ratios[] = {1, 100, 1000};
    for (int i = 0; i < 3; i++) {
        begin_on_earth();
        lay_chain(HINGES, 20, ratios[i], V(0, 1));
        assert_holds(120, 0.001f * 20 * LINK);
        for (int link = 0; link <= 20; link++) {
            double below = ((float)(20 - link) + ratios[i]) * LINK_MASS * GRAVITY;
            assert_near(cop_joint_force(joints[link]), below, 0.002 * below);
        }
    }
}

TEST(a_chain_that_is_dropped_from_level_holds) {
    for (link_kind kind = HINGES; kind <= ROPES; kind++) {
        static const struct {
            int links;
            float ratio;
        } cases[] = {{20, 1}, {20, 100}, {100, 1000}};
        for (int i = 0; i < 3; i++) {
            begin_on_earth();
            lay_chain(kind, cases[i].links, cases[i].ratio, V(1, 0));
            assert_holds(240, 0.015f * (float)cases[i].links * LINK);
        }
    }
}

TEST(a_slack_rope_stops_a_falling_weight) {
    begin_on_earth();
    cop_body_set_velocity(lay_chain(ROPES, 20, 1000, V(0, 1)), V(100, -1000));
    assert_holds(240, 0.015f * 20 * LINK);
}

TEST(a_pendulum_keeps_its_period_and_its_swing) {
    for (int on_rod = 0; on_rod < 2; on_rod++) {
        const double angle = 20 * PI / 180;
        const cop_vec2 start = V((float)(200 * sin(angle)), (float)(200 * cos(angle)));
        begin_on_earth();
        cop_node bob = add(start, V(20, 20), 1);
        (void)(on_rod ? tie(bob, stage, false) : hinge(bob, stage, V(-start.x, -start.y)));
        double length = on_rod ? 200 : 200 + cop_body_inertia(bob) / 200;
        double period = 2 * PI * sqrt(length / GRAVITY) * (1 + angle * angle / 16);
        for (int frame = 1; frame <= 1500; frame++) {
            frames(1);
            assert_near(x_of(bob), 200 * sin(angle * cos(2 * PI * frame / 60 / period)), 0.05 * start.x);
        }
    }
}

TEST(a_bridge_bears_a_crate) {
    begin_on_earth();
    cop_node last = stage;
    for (int i = 0; i < 20; i++) {
        cop_node plank = add(V(((float)i + 0.5f) * LINK, 0), V(LINK, 10), LINK_MASS);
        hinge(plank, last, V(-LINK / 2.0f, 0));
        last = plank;
    }
    hinge(last, stage, V(LINK / 2.0f, 0));
    cop_node crate = put("crate", V(510, -100), V(80, 80), (cop_body_def){.mass = 30 * LINK_MASS});
    bodies[body_count++] = crate;
    assert_holds(240, 0.01f * 20 * LINK);
    assert_near(y_of(crate), -45, 10);
    assert_near(cop_body_velocity(crate).y, 0, 3);
}

TEST(a_beam_of_welds_does_not_sag) {
    begin_on_earth();
    cop_node last = stage;
    for (int i = 0; i < 10; i++) {
        cop_node piece = add(V(((float)i + 0.5f) * LINK, 0), V(LINK, 10), i < 9 ? 1 : 100);
        keep(cop_pivot_joint_create(piece, last, &(cop_pivot_joint_def){.anchor = {-25, 0}, .limited = true}), 0);
        last = piece;
    }
    frames(120);
    assert_near(y_of(last), 0, 0.5);
    /* The light pieces' middles are 225 out on average. */
    double moment = (9 * 225 + 100 * 475) * GRAVITY;
    assert_near(cop_joint_torque(joints[0]), moment, 0.01 * moment);
}

/* Its lower chord runs through the even bodies. It rests on a pin and on a roller. */
TEST(a_truss_carries_its_load_as_statics_says) {
    enum { BAYS = 6, HEIGHT = 80 };
    const float load = 1000;
    begin_on_earth();
    cop_joint top_middle = {0};
    for (int i = 0; i <= 2 * BAYS; i++) {
        cop_node node = add(V((float)i * 50, i % 2 ? -HEIGHT : 0), V(8, 8), i == BAYS ? load : 0.1f);
        if (i > 0) {
            tie(node, bodies[i - 1], false);
        }
        if (i > 1) {
            cop_joint chord = tie(node, bodies[i - 2], false);
            top_middle = i == BAYS + 1 ? chord : top_middle;
        }
    }
    hinge(bodies[0], stage, V(0, 0));
    cop_groove_joint_create(bodies[body_count - 1], stage, &(cop_groove_joint_def){.to = {1000, 0}});
    frames(120);
    assert_near(y_of(bodies[BAYS]), 0, 10);
    double thrust = load * GRAVITY / 2 * (BAYS * 50) / HEIGHT;
    assert_near(cop_joint_force(top_middle), thrust, 0.02 * thrust);
}

TEST(a_ring_of_links_holds_a_weight) {
    enum { LINKS = 30 };
    begin_on_earth();
    float radius = LINK / 2.0f / tanf((float)PI / LINKS);
    for (int i = 0; i < LINKS; i++) {
        float angle = 2 * (float)PI * (float)i / LINKS;
        cop_node_set_rotation(add(V(radius * sinf(angle), -radius * cosf(angle)), V(LINK, 10), LINK_MASS),
                              360.0f * (float)i / LINKS);
    }
    for (int i = 0; i < LINKS; i++) {
        hinge(bodies[i], bodies[(i + LINKS - 1) % LINKS], V(-LINK / 2.0f, 0));
    }
    hinge(bodies[0], stage, V(0, 0));
    hinge(add(V(0, radius + 25), V(BOX, BOX), 100 * LINK_MASS), bodies[LINKS / 2], V(0, -25));
    assert_holds(180, 0.01f * LINKS * LINK);
}

TEST(a_wide_net_hangs_together) {
    enum { SIDE = 11 };
    begin_on_earth();
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        cop_node knot = add(V((float)(i % SIDE) * 30, (float)row * 30), V(8, 8), LINK_MASS);
        if (i % SIDE > 0) {
            tie(knot, bodies[i - 1], false);
        }
        (void)(row > 0 ? tie(knot, bodies[i - SIDE], false) : hinge(knot, stage, V(0, 0)));
    }
    cop_body_set_velocity(bodies[body_count - 1], V(500, 0));
    assert_holds(120, 0.01f * 30 * (float)joint_count);
}

/* It is damped, as a hinge has no friction to stop an arm that dangles. */
static void add_ragdoll(cop_vec2 at) {
    static const struct {
        cop_vec2 size, center;
        int parent;
        float anchor_y;
    } parts[] = {
        {{28, 64}, {0, -28}, 0, 0},   {{24, 24}, {0, -72}, 0, 12},   {{10, 34}, {-17, -36}, 0, -14},
        {{9, 34}, {-17, -8}, 2, -14}, {{10, 34}, {17, -36}, 0, -14}, {{9, 34}, {17, -8}, 4, -14},
        {{14, 48}, {-8, 20}, 0, -20}, {{12, 48}, {-8, 60}, 6, -20},  {{14, 48}, {8, 20}, 0, -20},
        {{12, 48}, {8, 60}, 8, -20},
    };
    int first = body_count;
    for (int i = 0; i < 10; i++) {
        cop_body_def def = {.damping = 1,
                            .angular_damping = 5,
                            .collider = {.type = COP_COLLIDER_CAPSULE, .group = 1 + (uint32_t)first}};
        cop_node part = put("part", V(at.x + parts[i].center.x, at.y + parts[i].center.y), parts[i].size, def);
        bodies[body_count++] = part;
        cop_pivot_joint_def joint = {{0, parts[i].anchor_y}, .limited = true, .min_angle = -40, .max_angle = 70};
        if (i > 0) {
            keep(cop_pivot_joint_create(part, bodies[first + parts[i].parent], &joint), 0);
        }
    }
    cop_body_set_velocity(bodies[first], V(roll(-300, 300), 0));
    cop_body_set_angular_velocity(bodies[first], roll(-900, 900));
}

TEST(ragdolls_fall_in_one_piece_keep_their_limits_and_sleep) {
    for (int breakable = 0; breakable < 2; breakable++) {
        seed_dice(1);
        begin((cop_physics_def){.gravity = {0, GRAVITY}});
        put_floor(300);
        for (int i = 0; i < 6; i++) {
            add_ragdoll(V((float)i * 900, 0));
        }
        /* That has them solved as trees. */
        for (int i = 0; i < joint_count && breakable; i++) {
            cop_joint_set_breaking(joints[i], &(cop_breaking_def){.force = 1e9f});
        }
        assert_holds(600, 1.0f * (float)joint_count);
        assert_near(stretch(), 0, 0.05 * joint_count);
        for (int i = 0; i < joint_count; i++) {
            assert_near(cop_joint_angle(joints[i]), 15, 55 + 1);
        }
        for (int i = 0; i < body_count; i++) {
            assert_true(cop_body_is_sleeping(bodies[i]));
        }
    }
}

/* Nothing else holds them, so each pulls the other round with a force of m r w^2. */
TEST(two_loose_bodies_on_a_hinge_report_their_pull_and_keep_their_momentum) {
    begin((cop_physics_def){0});
    cop_node left = add(V(-25, 0), V(50, 10), 2);
    cop_node right = add(V(25, 0), V(50, 10), 2);
    cop_joint joint = hinge(right, left, V(-25, 0));
    for (int i = 0; i < 2; i++) {
        cop_body_set_velocity(bodies[i], V(30, i ? 100 : -100));
        cop_body_set_angular_velocity(bodies[i], (float)(4 * 180 / PI));
    }
    frames(60);
    assert_near(cop_joint_force(joint), 2 * 25 * 4 * 4, 8);
    assert_near(x_of(left) + x_of(right), 60, 0.01);
    assert_near(y_of(left) + y_of(right), 0, 0.01);
}

static cop_vec2 any_point(float reach) {
    float x = roll(-reach, reach);
    return V(x, roll(-reach, reach));
}

/* One that is at rest as it is made, and does no work of its own. */
static cop_joint join_somehow(cop_node node, cop_node other) {
    cop_vec2 anchor = any_point(30);
    cop_vec2 way = any_point(30);
    bool limited = dice(0, 1);
    float low = dice(0, 3) ? roll(-60, 0) : 0;
    float high = low < 0 ? roll(0, 60) : 0;
    float frequency = powf(10, roll(-0.5f, 3));
    float damping = dice(0, 1) ? roll(0, 2) : 0;
    switch (dice(0, 9)) {
    case 0: return cop_distance_joint_create(node, other, &(cop_distance_joint_def){anchor, way, .rope = limited});
    case 1:
        return cop_spring_joint_create(node, other,
                                       &(cop_spring_joint_def){anchor, way, 0, frequency, .damping = damping});

    case 2:
        return cop_prismatic_joint_create(node, other,
                                          &(cop_prismatic_joint_def){anchor, way, true, low, .max_translation = high});

    case 3: return cop_wheel_joint_create(node, other, &(cop_wheel_joint_def){anchor, way, .frequency = frequency});
    case 4: return cop_rotary_spring_joint_create(node, other, &(cop_rotary_spring_joint_def){.frequency = frequency});
    case 5: return cop_ratchet_joint_create(node, other, &(cop_ratchet_joint_def){.tooth = high});
    case 6: return cop_gear_joint_create(node, other, &(cop_gear_joint_def){.ratio = limited ? -2 : 0.5f});
    default:
        return cop_pivot_joint_create(node, other, &(cop_pivot_joint_def){anchor, limited, low, .max_angle = high});
    }
}

static void play_random_graph(uint64_t seed) {
    seed_dice(seed);
    begin((cop_physics_def){.gravity = {0, seed % 2 ? GRAVITY : 0}, .no_sleep = true});
    int count = (int)dice(2, 14);
    for (int i = 0; i < count; i++) {
        cop_vec2 position = any_point(100);
        cop_vec2 size = any_point(20);
        cop_node body = add(position, V(30 + size.x, 30 + size.y), powf(10, roll(-1.5f, 1.5f)));
        cop_body_set_velocity(body, any_point(300));
        for (int extra = dice(0, 2) ? 1 : 2; extra > 0; extra--) {
            int other = (int)dice(0, i) - 1;
            join_somehow(body, other < 0 ? stage : bodies[other]);
        }
    }
    /* Things fall as far as they like, and a sub-step's worth of that is the error of the method. */
    double start = energy();
    for (int frame = 0; frame < 120; frame++) {
        frames(1);
        if (!(energy() < start + 5 * weight())) {
            fail_msg("seed %d gained %g units of height by frame %d", (int)seed, (energy() - start) / weight(), frame);
        }
    }
}

TEST(random_graphs_of_joints_gain_no_energy) {
    for (uint64_t seed = 1; seed <= 100; seed++) {
        play_random_graph(seed);
    }
}

/* Mostly ordinary, and now and then of any size. */
static float any_size(void) {
    return dice(0, 4) ? roll(0, 100) : powf(10, roll(-12, 7));
}

static void change_something(cop_joint joint, cop_node node) {
    float value = any_size();
    switch (dice(0, 15)) {
    case 0: cop_joint_set_speed(joint, value); break;
    case 1: cop_joint_coast(joint); break;
    case 2: cop_joint_set_motor_limit(joint, value * value); break;
    case 3: cop_joint_set_limits(joint, dice(0, 1) ? value : 0, value); break;
    case 4: cop_joint_remove_limits(joint); break;
    case 5: cop_joint_set_spring(joint, dice(0, 3) ? value : 0, any_size()); break;
    case 6: cop_joint_set_rest(joint, value); break;
    case 7: cop_joint_set_length(joint, dice(0, 3) ? value : 0); break;
    case 8: cop_joint_set_max_force(joint, value * value); break;
    case 9: cop_joint_set_breaking(joint, &(cop_breaking_def){.force = value * value}); break;
    case 10: cop_node_set_position(node, V(value, 0)); break;
    case 11: cop_body_set_type(node, (cop_body_type)dice(0, 2)); break;
    case 12: cop_node_set_pause_mode(node, (cop_pause_mode)dice(0, 2)); break;
    case 13: cop_node_set_active(node, dice(0, 3) > 0); break;
    case 14: cop_body_set_fixed_rotation(node, dice(0, 1)); break;
    default: cop_body_set_angular_velocity(node, value); break;
    }
}

static void play_wildly(uint64_t seed, int frame_count) {
    seed_dice(seed);
    begin((cop_physics_def){.gravity = {0, GRAVITY}});
    int count = dice(3, 16);
    for (int i = 0; i < count; i++) {
        cop_vec2 position = any_point(100);
        bodies[i] = cop_node_create(stage, &(cop_node_def){.position = position, .size = {30, 20}});
        cop_body_add(bodies[i], &(cop_body_def){.mass = any_size()});
    }
    for (int i = dice(2, 4 * count); i > 0; i--) {
        int other = dice(-1, count - 1);
        joints[joint_count++] = join_somehow(bodies[dice(0, count - 1)], other < 0 ? stage : bodies[other]);
    }
    for (int frame = 0; frame < frame_count; frame++) {
        cop_joint joint = joints[dice(0, joint_count - 1)];
        change_something(joint, bodies[dice(0, count - 1)]);
        frames(1);
        assert_true(isfinite(cop_joint_force(joint) + cop_joint_angle(joint) + cop_joint_translation(joint)));
        for (int i = 0; i < count; i++) {
            assert_true(isfinite(x_of(bodies[i]) + y_of(bodies[i]) + cop_node_rotation(bodies[i])));
        }
    }
    take_errors();
}

TEST(random_graphs_stay_finite_whatever_is_done_to_them) {
    for (uint64_t seed = 1; seed <= 40; seed++) {
        play_wildly(seed, 60);
    }
}

TEST(any_allocation_may_fail) {
    bool reached = true;
    for (long failing = 1; reached; failing++) {
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + failing;
        play_wildly(3, 4);
        reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        cop_engine_destroy(engine);
        take_errors();
        assert_int_equal(memory.bytes, 0);
    }
}

TEST(joints_that_contradict_each_other_stay_finite) {
    begin_on_earth();
    cop_node end = lay_chain(HINGES, 10, 10, V(0, 1));
    cop_distance_joint_create(end, stage, &(cop_distance_joint_def){.other_anchor = {0, 2000}, .length = 100});
    cop_motor_joint_create(bodies[3], stage, &(cop_motor_joint_def){.speed = 500});
    cop_motor_joint_create(bodies[3], stage, &(cop_motor_joint_def){.speed = -500});
    for (int frame = 0; frame < 300; frame++) {
        frames(1);
        for (int i = 0; i < body_count; i++) {
            assert_near(x_of(bodies[i]), 0, 500);
            assert_near(y_of(bodies[i]), 1000, 1100);
        }
    }
}

TEST(a_chain_comes_after_a_link_that_is_teleported_and_gains_no_speed) {
    begin((cop_physics_def){0});
    cop_node end = lay_chain(HINGES, 10, 1, V(0, 1));
    cop_joint_destroy(joints[0]);
    joints[0] = joints[--joint_count];
    cop_node_set_position(end, V(2000, 0));
    frames(90);
    assert_near(stretch(), 0, 1);
    assert_true(energy() < 5 * weight());
}

TEST(a_chain_holds_as_the_time_scale_jumps) {
    seed_dice(2);
    begin_on_earth();
    cop_body_set_velocity(lay_chain(HINGES, 20, 100, V(0, 1)), V(600, 0));
    for (int i = 0; i < 60; i++) {
        cop_physics_set_time_scale(world, i % 5 ? powf(2, roll(-6, 2)) : 0);
        assert_holds(3, 0.01f * 20 * LINK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_hanging_chain_does_not_stretch_and_each_link_bears_what_is_below_it),
        CASE(a_chain_that_is_dropped_from_level_holds),
        CASE(a_slack_rope_stops_a_falling_weight),
        CASE(a_pendulum_keeps_its_period_and_its_swing),
        CASE(a_bridge_bears_a_crate),
        CASE(a_beam_of_welds_does_not_sag),
        CASE(a_truss_carries_its_load_as_statics_says),
        CASE(a_ring_of_links_holds_a_weight),
        CASE(a_wide_net_hangs_together),
        CASE(ragdolls_fall_in_one_piece_keep_their_limits_and_sleep),
        CASE(two_loose_bodies_on_a_hinge_report_their_pull_and_keep_their_momentum),
        CASE(random_graphs_of_joints_gain_no_energy),
        CASE(random_graphs_stay_finite_whatever_is_done_to_them),
        CASE(any_allocation_may_fail),
        CASE(joints_that_contradict_each_other_stay_finite),
        CASE(a_chain_comes_after_a_link_that_is_teleported_and_gains_no_speed),
        CASE(a_chain_holds_as_the_time_scale_jumps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

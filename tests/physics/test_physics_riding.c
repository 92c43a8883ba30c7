/* Characters ride whatever they stand on. */
#include "support/picture.h"
#include "walker.h"

typedef enum drive { BY_ACTION, BY_POSITION, BY_VELOCITY, BY_PARENT, AS_STATIC, AS_MAP, DRIVES } drive;

static struct {
    drive by;
    cop_vec2 velocity;
    int steps;
} lift;

/* There and back, with a stop between, each for half a second. */
static void move_lift(cop_node node, float seconds, void *user UNUSED) {
    cop_vec2 velocity = cop_vec2_scale(lift.velocity, (const float[]){1, 0, -1, 1, -1}[lift.steps++ / 30 % 5]);
    if (lift.by == BY_VELOCITY) {
        cop_body_set_velocity(node, velocity);
    } else {
        cop_node_set_position(node, cop_vec2_add(cop_node_position(node), cop_vec2_scale(velocity, seconds)));
    }
}

/* Returns the node to move. The top is at y = 0, from x = -100 to 100. */
static cop_node put_lift(drive by) {
    cop_node parent = cop_node_create(stage, NULL);
    if (by == AS_MAP) {
        static cop_color pixels[20 * 20];
        write_png("lift.png", 20, 20, pixels);
        cop_map map = cop_map_create(engine, &(cop_map_def){.image = "lift.png", .tile_width = 20, .tile_height = 20});
        cop_node layer = cop_node_find(cop_tilemap_create(parent, &(cop_tilemap_def){.map = map}), "tiles");
        cop_map_release(map);
        cop_tilemap_fill(layer, (cop_cell_rect){-5, 0, 10, 2}, 1);
        cop_tilemap_add_colliders(layer, NULL);
        return parent;
    }
    cop_node node = cop_node_create(parent, NULL);
    cop_body_add(node, &(cop_body_def){by == AS_STATIC ? COP_BODY_STATIC : COP_BODY_KINEMATIC,
                                       {.size = {200, 10}, .offset = {0, 5}}});
    return by == BY_PARENT ? parent : node;
}

static void ride_lift(drive by, int rate, int priority, float time_scale) {
    begin_again();
    cop_physics_set_time_scale(world, time_scale);
    cop_node moved = put_lift(by);
    put_walker(COP_COLLIDER_BOX, V(20, 0));
    legs->effort = 500;
    lift.by = by;
    lift.velocity = V(300, -420);
    lift.steps = 0;
    if (by == BY_ACTION || (by >= BY_PARENT && priority > 0)) {
        cop_vec2 there = cop_vec2_scale(lift.velocity, 0.5f);
        cop_vec2 back = cop_vec2_scale(lift.velocity, -0.5f);
        COP_RUN_ACTION(moved, cop_move_by(0.5f, there), cop_delay(0.5f), cop_move_by(0.5f, back),
                       cop_move_by(0.5f, there), cop_move_by(0.5f, back));
    } else {
        cop_schedule_fixed_update(moved, &(cop_update_def){.fn = move_lift, .priority = priority});
    }
    for (int i = 0; i < rate * 335 / 100; i++) {
        step(1.0 / rate);
    }
    assert_int_equal(legs->steps_in_air, 0);
    assert_near(x_of(walker) - x_of(moved), 20, 0.1);
    assert_near(feet_y(), y_of(moved), SLOP);
}

TEST(it_rides_a_lift_that_starts_stops_and_turns_back_at_once_however_that_is_moved) {
    for (drive by = 0; by < DRIVES; by++) {
        for (int priority = -1; priority <= 1; priority += 2) {
            ride_lift(by, 24, priority, 1);
            ride_lift(by, 60, priority, priority < 0 ? 0.4f : 2.5f);
            ride_lift(by, 144, priority, 1);
        }
    }
}

static void glide(cop_node node, float seconds, void *user UNUSED) {
    cop_node_set_position(node, cop_vec2_add(cop_node_position(node), cop_vec2_scale(lift.velocity, seconds)));
}

TEST(it_is_carried_once_by_a_parent_that_moves_its_ground_too) {
    static const drive drives[] = {BY_ACTION, BY_PARENT, AS_STATIC};
    static const int rates[] = {30, 60, 144};
    for (int i = 0; i < 9; i++) {
        begin_again();
        cop_node ship = put_lift(drives[i % 3]);
        put_walker(COP_COLLIDER_BOX, V(20, 0));
        cop_node_set_parent(walker, ship);
        legs->effort = 500;
        COP_RUN_ACTION(ship, cop_move_by(2, V(300, -200)));
        int rate = rates[i / 3];
        for (int frame = 0; frame < 5 * rate / 2; frame++) {
            legs->jump = frame == rate / 2 ? 300 : legs->jump;
            cop_node_set_scale(walker, V(frame / 20 % 2 ? -1 : 1, 1));
            step(1.0 / rate);
        }
        assert_near(legs->steps_in_air, 2 * 300 / GRAVITY * 60, 2);
        assert_near(x_of(walker), 20, 0.1);
        assert_near(feet_y(), 0, SLOP);
        cop_node_set_position(ship, V(5000, 0));
        frames(10);
        assert_near(x_of(walker), 20, 0.1);
    }
}

TEST(a_jump_from_a_lift_is_a_full_one_and_comes_down_on_the_same_spot) {
    for (int trial = 0; trial < 6; trial++) {
        begin_again();
        cop_node moved = put_lift(trial < 3 ? BY_POSITION : AS_STATIC);
        put_walker(COP_COLLIDER_BOX, V(20, 0));
        legs->effort = 2000;
        lift.velocity = V(250, (float)(trial % 3 - 1) * 240);
        cop_schedule_fixed_update(moved, &(cop_update_def){.fn = glide});
        frames(10);
        legs->jump = 400;
        float gap = 0;
        for (int i = 0; i < 100; i++) {
            frames(1);
            gap = fmaxf(gap, y_of(moved) - feet_y());
        }
        /* One that goes down takes nothing from the jump, and so drops away from it. */
        float speed = 400 + fmaxf(lift.velocity.y, 0);
        assert_near(gap, speed * speed / (2 * GRAVITY), 5);
        assert_near(x_of(walker) - x_of(moved), 20, 5);
        assert_true(cop_body_is_on_ground(walker));
    }
}

TEST(an_impulse_on_a_rising_lift_is_not_counted_twice) {
    open_earth();
    cop_body_set_velocity(put_lift(BY_VELOCITY), V(0, -600));
    put_walker(COP_COLLIDER_BOX, V(0, 0));
    cop_body_apply_impulse(walker, V(0, -400 * cop_body_mass(walker)));
    frames(6);
    assert_near(cop_body_velocity(walker).y, -1000 + GRAVITY / 10, 1);
}

TEST(steering_or_a_wall_takes_a_platforms_momentum_away) {
    for (int wall = 0; wall < 2; wall++) {
        begin_again();
        cop_node moved = put_lift(BY_VELOCITY);
        put_walker(COP_COLLIDER_BOX, V(0, 0));
        put_block(wall ? 40 : 4000, -100, 5000, -60);
        cop_body_set_velocity(moved, V(300, 0));
        frames(1);
        *legs = (walker_state){.effort = 3000, .jump = 700};
        frames(2);
        assert_near(cop_body_velocity(walker).x, 300, 0.1);
        legs->pace = wall ? 0 : -200;
        frames(12);
        assert_near(cop_body_velocity(walker).x, legs->pace, 0.1);
        legs->pace = 0;
        frames(20);
        assert_near(cop_body_velocity(walker).x, 0, 0.1);
    }
}

TEST(it_keeps_its_spot_on_a_turning_platform) {
    for (cop_collider_type shape = 0; shape < SHAPES; shape++) {
        begin_again();
        cop_node moved = put_lift(BY_VELOCITY);
        put_walker(shape, V(70, 0));
        cop_body_set_angular_velocity(moved, 40);
        frames(60);
        /* A box is left on its upper corner, and the others on their round ends. */
        cop_vec2 foot = shape == COP_COLLIDER_BOX ? V(x_of(walker) - 10, feet_y()) : V(x_of(walker), feet_y() - 10);
        cop_vec2 spot = cop_vec2_rotate(foot, -40);
        assert_near(spot.x, shape == COP_COLLIDER_BOX ? 60 : 70, 0.5);
        assert_near(spot.y, shape == COP_COLLIDER_BOX ? 0 : -10, SLOP);
        assert_int_equal(legs->steps_in_air, 0);
    }
}

TEST(a_belt_carries_it_and_it_walks_on_that) {
    for (int degrees = 0; degrees <= 30; degrees += 30) {
        begin_again();
        cop_node belt = put("belt", V(0, 5), V(2000, 10), (cop_body_def){COP_BODY_STATIC});
        cop_node_set_rotation(belt, (float)degrees);
        put_walker(COP_COLLIDER_BOX, V(0, -10));
        cop_collider_set_material(cop_body_collider(belt, 0), &(cop_physics_material){.surface_speed = 100});
        float carried = 100 * cosf(cop_radians((float)degrees));
        frames(60);
        assert_near(x_of(walker), carried, 0.1);
        legs->pace = -150;
        frames(60);
        assert_near(x_of(walker), 2 * carried - 150, 0.1);
    }
}

TEST(it_rides_a_crate_that_is_shoved_and_stopped) {
    open_earth();
    put_floor(0);
    put_block(200, -20, 300, 0);
    cop_node crate = put_box(V(0, -20), V(80, 40));
    put_walker(COP_COLLIDER_BOX, V(10, -40));
    legs->effort = 500;
    cop_body_set_velocity(crate, V(600, 0));
    frames(60);
    assert_near(x_of(crate), 160, 1);
    assert_near(x_of(walker) - x_of(crate), 10, 0.5);
    assert_int_equal(legs->steps_in_air, 0);
}

TEST(standing_on_a_sloping_boat_does_not_drive_it) {
    static const cop_vec2 wedge[] = {{-100, 0}, {100, -80}, {100, 0}};
    open_earth();
    put_floor(0);
    cop_node boat = put("boat", V(0, 0), V(0, 0),
                        (cop_body_def){.collider = {COP_COLLIDER_POLYGON, .points = wedge, .point_count = 3,
                                                    .material.frictionless = true}});
    put_walker(COP_COLLIDER_BOX, V(0, -44));
    float speed = cop_body_velocity(boat).x;
    float spot = x_of(walker) - x_of(boat);
    frames(180);
    assert_near(cop_body_velocity(boat).x, speed, 1);
    assert_near(x_of(walker) - x_of(boat), spot, 0.5);
}

TEST(it_walks_over_a_see_saw_and_off_its_end) {
    for (cop_collider_type shape = 0; shape < SHAPES; shape++) {
        begin_again();
        put_floor(0);
        cop_node plank = put("plank", V(200, -30), V(240, 4), (cop_body_def){0});
        cop_node_set_rotation(plank, -13.5f);
        cop_pivot_joint_create(plank, stage, NULL);
        put_walker(shape, V(40, 0));
        legs->pace = 100;
        frames(150);
        assert_near(cop_node_rotation(plank), 13.5, 1);
        frames(60);
        assert_near(x_of(walker), 390, 12);
        assert_int_equal(legs->steps_in_air, 0);
    }
}

TEST(it_crosses_a_bridge_of_light_planks_and_rests_on_it) {
    for (cop_collider_type shape = 0; shape < SHAPES; shape++) {
        begin_again();
        put_block(-200, 0, 0, 50);
        put_block(300, 0, 600, 50);
        cop_node last = stage;
        cop_vec2 from = {0, 3};
        for (int i = 1; i <= 10; i++) {
            cop_vec2 to = {30 * (float)i, 3 + 1.2f * (float)(i * (10 - i))};
            cop_vec2 along = cop_vec2_subtract(to, from);
            float length = cop_vec2_length(along);
            cop_node plank = put("plank", cop_vec2_lerp(from, to, 0.5f), V(length, 6), (cop_body_def){0});
            cop_node_set_rotation(plank, cop_vec2_angle(along));
            cop_pivot_joint_create(plank, last, &(cop_pivot_joint_def){.anchor = {-length / 2, 0}});
            if (i == 10) {
                cop_pivot_joint_create(plank, stage, &(cop_pivot_joint_def){.anchor = {length / 2, 0}});
            }
            last = plank;
            from = to;
        }
        put_walker(shape, V(-50, 0));
        *legs = (walker_state){.pace = 200, .effort = 2000};
        frames(50);
        legs->pace = 0;
        frames(240);
        float x = x_of(walker);
        frames(60);
        assert_near(x_of(walker), x, 3);
        legs->pace = 200;
        frames(90);
        assert_near(x_of(walker), x + 290, 25);
        assert_int_equal(legs->steps_in_air, 0);
    }
}

TEST(it_rides_another_character_over_steps_and_through_a_jump) {
    open_earth();
    put_floor(0);
    put_block(100, -6, 200, 0);
    put_block(300, -30, 400, 0);
    put_walker(COP_COLLIDER_BOX, V(0, 0));
    cop_node bearer = walker;
    walker_state *bearers_legs = legs;
    put_walker(COP_COLLIDER_BOX, V(3, -40));
    bearers_legs->pace = 300;
    frames(90);
    assert_near(x_of(bearer), 290, SLOP);
    bearers_legs->pace = -100;
    bearers_legs->jump = 300;
    assert_near(highest_in(45), -40 - 45, 2);
    assert_near(x_of(walker) - x_of(bearer), 3, 0.5);
    assert_near(feet_y(), -40, 2 * SLOP);
    assert_int_equal(legs->steps_in_air, 0);
}

TEST(a_lift_hands_it_to_the_floor_that_it_passes_and_takes_it_back) {
    open_earth();
    put("floor", V(0, 105), V(400, 10), (cop_body_def){COP_BODY_STATIC});
    cop_node moved = put_lift(BY_VELOCITY);
    put_walker(COP_COLLIDER_BOX, V(0, 0));
    cop_body_set_velocity(moved, V(0, 150));
    frames(60);
    assert_near(feet_y(), 100, SLOP);
    cop_body_set_velocity(moved, V(0, -150));
    frames(60);
    assert_near(feet_y(), 0, SLOP);
    assert_int_equal(legs->steps_in_air, 0);
}

TEST(it_steps_from_a_raft_onto_the_bank_that_it_is_being_pressed_against) {
    open_earth();
    put_block(110, -4, 500, -1);
    cop_node moved = put_lift(BY_VELOCITY);
    put_walker(COP_COLLIDER_BOX, V(90, 0));
    legs->effort = 2000;
    cop_body_set_velocity(moved, V(60, 0));
    frames(30);
    assert_near(x_of(walker), 100, SLOP);
    legs->pace = 100;
    frames(30);
    assert_near(feet_y(), -4, SLOP);
    assert_near(x_of(walker), 150, 3);
}

TEST(ground_that_is_destroyed_or_teleported_away_lets_it_fall) {
    for (int trial = 0; trial < 3; trial++) {
        begin_again();
        cop_node moved = put_lift(trial == 2 ? AS_STATIC : BY_VELOCITY);
        put_walker(COP_COLLIDER_BOX, V(0, 0));
        if (trial == 0) {
            cop_node_destroy(moved);
        } else {
            cop_body_teleport(moved, V(500, 0));
        }
        frames(30);
        assert_near(x_of(walker), 0, 0);
        assert_near(feet_y(), GRAVITY / 8, 0.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(it_rides_a_lift_that_starts_stops_and_turns_back_at_once_however_that_is_moved),
        CASE(it_is_carried_once_by_a_parent_that_moves_its_ground_too),
        CASE(a_jump_from_a_lift_is_a_full_one_and_comes_down_on_the_same_spot),
        CASE(an_impulse_on_a_rising_lift_is_not_counted_twice),
        CASE(steering_or_a_wall_takes_a_platforms_momentum_away),
        CASE(it_keeps_its_spot_on_a_turning_platform),
        CASE(a_belt_carries_it_and_it_walks_on_that),
        CASE(it_rides_a_crate_that_is_shoved_and_stopped),
        CASE(standing_on_a_sloping_boat_does_not_drive_it),
        CASE(it_walks_over_a_see_saw_and_off_its_end),
        CASE(it_crosses_a_bridge_of_light_planks_and_rests_on_it),
        CASE(it_rides_another_character_over_steps_and_through_a_jump),
        CASE(a_lift_hands_it_to_the_floor_that_it_passes_and_takes_it_back),
        CASE(it_steps_from_a_raft_onto_the_bank_that_it_is_being_pressed_against),
        CASE(ground_that_is_destroyed_or_teleported_away_lets_it_fall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

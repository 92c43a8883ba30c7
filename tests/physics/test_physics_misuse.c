/* Bad values, failing allocations and random calls. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "rig.h"

static void assert_refused(cop_collider_def collider, const char *part) {
    cop_node node = cop_node_create(stage, NULL);
    assert_false(
        cop_body_add(node, &(cop_body_def){.collider = collider, .contacts = {.user = TEXT("it"), .drop = note_drop}}));
    assert_error(part);
    assert_log("drop:it");
    assert_false(cop_node_has_body(node));
}

static cop_collider_def polygon(const cop_vec2 *points, size_t count) {
    return (cop_collider_def){.type = COP_COLLIDER_POLYGON, .points = points, .point_count = count};
}

TEST(bad_shapes_are_refused_with_their_cause) {
    open_earth();
    assert_refused((cop_collider_def){0}, "no area");
    assert_refused((cop_collider_def){.size = {10, NAN}}, "size and radius");
    assert_refused((cop_collider_def){.size = {1e30f, 1}}, "size and radius");
    assert_refused((cop_collider_def){.size = {1, 1}, .material.bounce = 2}, "bounce");
    assert_refused((cop_collider_def){.size = {1, 1}, .material.density = -1}, "density");
    assert_refused((cop_collider_def){.type = (cop_collider_type)9}, "type");
    assert_refused(polygon(NULL, 3), "null");
    assert_refused(polygon((cop_vec2[]){{0, 0}, {1, 1}}, 2), "from 3 to 256");
    assert_refused(polygon((cop_vec2[]){{0, 0}, {1, 1}, {5, 5}}, 3), "no area");
    assert_refused(polygon((cop_vec2[]){{0, 0}, {9, 9}, {9, 0}, {0, 9}}, 4), "crosses");
    assert_refused(polygon((cop_vec2[]){{0, 0}, {9, 9}, {INFINITY, 0}}, 3), "each point");
    assert_refused(
        (cop_collider_def){.type = COP_COLLIDER_CHAIN, .points = (cop_vec2[]){{1, 1}, {1, 1}}, .point_count = 2},
        "one place");
}

TEST(calls_say_what_is_missing_or_gone) {
    cop_node node = cop_node_create(scene, &(cop_node_def){.size = {10, 10}});
    assert_false(cop_body_add(node, NULL));
    assert_error("cop_physics_create");
    cop_body_set_velocity(node, V(1, 1));
    assert_error("cop_body_add");
    open_earth();
    assert_true(COP_IS_NULL(cop_physics_create(stage, NULL)));
    assert_error("already");
    cop_node box = put_box(V(0, 0), V(10, 10));
    cop_collider collider = cop_body_collider(box, 0);
    assert_true(COP_SAME(cop_physics_of(box), world));
    cop_body_set_velocity(put_floor(9), V(1, 0));
    assert_error("kinematic");
    cop_physics_destroy(world);
    cop_physics_destroy(world);
    assert_false(cop_node_has_body(box));
    cop_collider_set_sensor(collider, true);
    assert_error("ended with its body");
    cop_physics_cast_ray(world, V(0, 0), V(1, 1), NULL, NULL);
    assert_error("was destroyed");
}

enum { THINGS = 24 };
static cop_node things[THINGS];
static cop_joint last_joint;
static uint64_t history;
static int wildness; /* One number in this many is extreme. */

static float number(float usual) {
    static const float extremes[] = {0, 1e-30f, 1e-4f, 1e-3f, 999, 1e7f, -1e7f, 1e14f, 3e38f, NAN, INFINITY, -1};
    return dice(1, wildness) == 1 ? extremes[dice(0, COUNT_OF(extremes) - 1)] : roll(0, usual);
}

static cop_vec2 vector(float usual) {
    float x = number(2 * usual) - usual;
    return V(x, number(2 * usual) - usual);
}

static cop_node any_thing(void) {
    cop_node node = things[dice(0, THINGS - 1)];
    return COP_IS_NULL(node) ? stage : node;
}

static cop_collider_def any_collider(cop_vec2 points[8]) {
    cop_collider_def def = {.type = (cop_collider_type)dice(0, 4)};
    if (def.type >= COP_COLLIDER_POLYGON) {
        def.points = points;
        def.point_count = (size_t)dice(3, 8);
        for (size_t i = 0; i < def.point_count; i++) {
            points[i] = cop_vec2_scale(cop_vec2_from_angle(360.0f * (float)i / (float)def.point_count), number(60));
        }
    }
    def.radius = def.type == COP_COLLIDER_POLYGON || dice(0, 1) ? 0 : number(20);
    def.offset = vector(10);
    def.material.given_friction = (cop_optional){number(1), true};
    def.material.bounce = number(1);
    def.material.density = number(5);
    def.sensor = dice(0, 7) == 0;
    def.one_way = dice(0, 7) == 0;
    return def;
}

static void call_anything(void);

static void meddle(const cop_contact *contact, void *user UNUSED) {
    assert_true(cop_node_has_body(contact->node));
    assert_true(COP_IS_NULL(contact->other) || cop_node_has_body(contact->other));
    assert_true(isfinite(contact->point.x + contact->normal.y) && isfinite(contact->impulse));
    history = history * 31 + (uint64_t)(int64_t)fmodf(contact->point.x * 1024, 1e9f);
    if (dice(0, 3) == 0) {
        call_anything();
    }
}

static void add_thing(void) {
    cop_vec2 points[8];
    cop_node *thing = &things[dice(0, THINGS - 1)];
    cop_node_destroy(*thing);
    cop_node parent = any_thing();
    cop_node_def node = {.position = vector(80)};
    node.size.x = number(60);
    node.size.y = number(60);
    *thing = cop_node_create(dice(0, 5) == 0 && cop_node_is_alive(parent) ? parent : stage, &node);
    cop_body_def def = {.collider = any_collider(points), .contacts = {.on_begin = meddle, .on_end = meddle}};
    def.type = dice(0, 2) ? COP_BODY_DYNAMIC : (cop_body_type)dice(1, 2);
    def.bullet = dice(0, 3) == 0;
    def.fixed_rotation = dice(0, 3) == 0;
    if (!COP_IS_NULL(*thing)) {
        cop_body_add(*thing, &def);
    }
}

static cop_joint add_joint(cop_node a, cop_node b, cop_vec2 v, float n) {
    switch (dice(0, 6)) {
    case 0: return cop_pivot_joint_create(a, b, &(cop_pivot_joint_def){v, dice(0, 1), 0, n, false});
    case 1: return cop_distance_joint_create(a, b, &(cop_distance_joint_def){v, v, n, dice(0, 1), true});
    case 2: return cop_spring_joint_create(a, b, &(cop_spring_joint_def){v, v, n, n, n, false});
    case 3: return cop_groove_joint_create(a, b, &(cop_groove_joint_def){v, v, {n, 0}, false});
    case 4: return cop_motor_joint_create(a, b, &(cop_motor_joint_def){.speed = v.x});
    case 5: return cop_gear_joint_create(a, b, &(cop_gear_joint_def){v.x, false});
    default: return cop_mouse_joint_create(a, &(cop_mouse_joint_def){v, n});
    }
}

static void call_anything(void) {
    cop_vec2 points[8];
    cop_physics_hit hits[2];
    cop_node a = any_thing();
    cop_node b = any_thing();
    cop_vec2 v = vector(100);
    float n = number(50);
    bool own = !COP_SAME(a, stage);
    switch (dice(0, 23)) {
    case 0: cop_body_remove(a); break;
    case 1: cop_node_set_position(a, v); break;
    case 2: cop_node_set_rotation(a, n); break;
    case 3: cop_node_set_scale(a, cop_vec2_scale(v, 0.02f)); break;
    case 4: cop_node_set_parent(own ? a : b, dice(0, 1) ? b : stage); break;
    case 5: cop_node_set_active(a, !own || dice(0, 2)); break;
    case 6: cop_node_set_pause_mode(a, own && dice(0, 2) == 0 ? COP_PAUSE_ALL : COP_PAUSE_NONE); break;
    case 7: cop_body_set_type(a, (cop_body_type)dice(0, 3)); break;
    case 8: cop_body_set_velocity(a, v); break;
    case 9: cop_body_apply_impulse_at(a, v, V(n, 0)); break;
    case 10: cop_body_apply_torque(a, n); break;
    case 11: cop_body_set_mass(a, n); break;
    case 12: cop_body_set_sleeping(a, dice(0, 1)); break;
    case 13: cop_collider_destroy(cop_body_collider(a, 0)); break;
    case 14: cop_collider_create(a, (cop_collider_def[]){any_collider(points)}); break;
    case 15: cop_joint_destroy(last_joint); break;
    case 16: history += cop_physics_cast_circle(world, v, V(0, 0), n, NULL, hits); break;
    case 17: history += cop_physics_query_box(world, (cop_rect){v.x, v.y, n, n}, NULL, hits, 2); break;
    case 18: history += cop_body_is_on_ground(a); break;
    case 19:
    case 20: last_joint = COP_IS_NULL(a) ? last_joint : add_joint(a, b, v, n); break;
    default: add_thing(); break;
    }
}

static uint64_t play(uint64_t seed, int frame_count) {
    seed_dice(seed);
    memset(things, 0, sizeof things);
    last_joint = (cop_joint){0};
    history = 0;
    stage = cop_node_create(scene, NULL);
    world = COP_IS_NULL(stage) ? (cop_physics){0} : cop_physics_create(stage, &(cop_physics_def){.gravity = {0, 100}});
    for (int frame = 0; frame < frame_count && !COP_IS_NULL(world); frame++) {
        for (int i = 0; i < 6; i++) {
            call_anything();
        }
        frames(1);
        for (int i = 0; i < THINGS; i++) {
            cop_vec2 velocity = cop_node_has_body(things[i]) ? cop_body_velocity(things[i]) : V(0, 0);
            assert_true(isfinite(velocity.x) && isfinite(velocity.y));
        }
    }
    cop_node_destroy(stage);
    take_errors();
    return history;
}

/* Should it fail midway, the message is in output.txt. */
TEST(random_calls_never_abort_or_print) {
    fflush(NULL);
    FILE *output = fopen("output.txt", "w");
    int saved[2] = {dup(STDOUT_FILENO), dup(STDERR_FILENO)};
    dup2(fileno(output), STDOUT_FILENO);
    dup2(fileno(output), STDERR_FILENO);
    for (uint64_t seed = 1; seed <= 24; seed++) {
        wildness = seed % 2 ? 8 : 100;
        play(seed, 250);
    }
    fflush(NULL);
    off_t printed = lseek(fileno(output), 0, SEEK_END);
    for (int i = 0; i < 2; i++) {
        dup2(saved[i], STDOUT_FILENO + i);
        close(saved[i]);
    }
    fclose(output);
    assert_int_equal(printed, 0);
}

TEST(results_do_not_depend_on_where_memory_lies) {
    wildness = 1000;
    uint64_t first = play(5, 300);
    assert_int_not_equal(play(6, 300), first);
    /* Its blocks now come from the engine's recycler, in the order in which the last two runs left them. */
    assert_int_equal(play(5, 300), first);
}

TEST(any_allocation_may_fail) {
    wildness = 1000;
    long failing = 1;
    for (bool reached = true; reached; failing++) {
        restart((cop_engine_def){0});
        memory.failing_request = memory.requests + failing;
        play(9, 25);
        reached = memory.requests >= memory.failing_request;
        memory.failing_request = 0;
        cop_engine_destroy(engine);
        take_errors();
        assert_int_equal(memory.bytes, 0);
    }
    assert_true(failing > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(bad_shapes_are_refused_with_their_cause),
        CASE(calls_say_what_is_missing_or_gone),
        CASE(random_calls_never_abort_or_print),
        CASE(results_do_not_depend_on_where_memory_lies),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

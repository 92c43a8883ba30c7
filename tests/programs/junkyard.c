/* Prints a hash of every step of a scene with all that the physics solves in a way of its own: a heap, ragdolls, a
 * bridge, a car, a character and bullets.
 *
 *   junkyard FRAMES_A_SECOND [watched]
 *
 * A watched world also has a debug node, and is queried in every frame. */
#include <copra/copra.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 240, MAX_BODIES = 200 };

static struct {
    cop_node stage, walker, bodies[MAX_BODIES];
    int count, steps;
    uint64_t hash;
} yard;

static cop_node put(float x, float y, cop_vec2 size, cop_body_def def) {
    cop_node node = cop_node_create(yard.stage, &(cop_node_def){.position = {x, y}, .size = size});
    cop_body_add(node, &def);
    yard.bodies[yard.count++] = node;
    return node;
}

static void put_ground(void) {
    static const cop_vec2 points[] = {{-700, -600}, {-700, 0}, {-300, 0}, {-200, -20},
                                      {-100, 5},    {0, 0},    {700, 0},  {700, -600}};
    cop_collider_def chain = {.type = COP_COLLIDER_CHAIN, .points = points, .point_count = 8, .closed = true};
    put(0, 0, (cop_vec2){0, 0}, (cop_body_def){.type = COP_BODY_STATIC, .collider = chain});
}

static void put_heap(void) {
    for (int row = 0; row < 10; row++) {
        for (int i = 0; i < 8; i++) {
            cop_collider_def shape = {.type = (cop_collider_type)((row + i) % 3), .material.bounce = i ? 0 : 0.5f};
            put((float)(100 + 26 * i + 3 * row), (float)(-20 - 30 * row), (cop_vec2){24, 18},
                (cop_body_def){.collider = shape});
        }
    }
    for (int i = 0; i < 3; i++) {
        put(650, (float)(-100 - 60 * i), (cop_vec2){6, 6}, (cop_body_def){.velocity = {-9000, 300}, .bullet = true});
    }
}

/* Returns the last link. */
static cop_node put_links(float x, float y, int count, cop_node from) {
    for (int i = 0; i < count; i++) {
        cop_node link = put(x + 24 * (float)i, y, (cop_vec2){24, 10}, (cop_body_def){.angular_velocity = 90});
        if (!COP_IS_NULL(from)) {
            cop_pivot_joint_create(link, from, &(cop_pivot_joint_def){{-12, 0}, true, -50, 50, false});
        }
        from = link;
    }
    return from;
}

static void put_car(void) {
    cop_node chassis = put(-450, -50, (cop_vec2){120, 20}, (cop_body_def){0});
    for (int i = 0; i < 2; i++) {
        cop_body_def round = {.collider.type = COP_COLLIDER_CIRCLE};
        cop_node wheel = put((float)(-495 + 90 * i), -22, (cop_vec2){36, 36}, round);
        cop_wheel_joint_create(wheel, chassis, &(cop_wheel_joint_def){.speed = 700});
    }
}

static void add_to_hash(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    yard.hash = (yard.hash ^ bits) * 0x100000001B3U + 1;
}

static void fixed_update(cop_node node, float seconds, void *user) {
    (void)node;
    (void)seconds;
    (void)user;
    for (int i = 0; i < yard.count && yard.steps < STEPS; i++) {
        add_to_hash(cop_node_position(yard.bodies[i]).x);
        add_to_hash(cop_node_position(yard.bodies[i]).y);
        add_to_hash(cop_node_rotation(yard.bodies[i]));
    }
    if (cop_body_walk(yard.walker, 200, 2000) && yard.steps % 70 == 69) {
        cop_body_set_velocity(yard.walker, (cop_vec2){200, -400});
    }
    yard.steps++;
}

int main(int count, char **arguments) {
    double rate = count > 1 ? strtod(arguments[1], NULL) : 60;
    bool watched = count > 2;
    cop_engine engine = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE});
    yard.stage = cop_scene_create(engine);
    cop_director_push(engine, yard.stage, NULL);
    cop_engine_step(engine, 0);
    cop_physics world = cop_physics_create(yard.stage, &(cop_physics_def){.gravity = {0, 1000}});
    put_ground();
    put_heap();
    for (int i = 0; i < 8; i++) {
        put_links((float)(60 + 11 * i), (float)(-350 - 25 * i), 6, (cop_node){0});
    }
    cop_pivot_joint_create(put_links(380, -120, 8, yard.stage), yard.stage, NULL);
    put_car();
    yard.walker = put(-330, -30, (cop_vec2){24, 48}, (cop_body_def){.fixed_rotation = true});
    cop_schedule_fixed_update(yard.stage, &(cop_update_def){.fn = fixed_update});
    if (watched) {
        cop_physics_create_debug_node(world);
    }
    while (yard.steps < STEPS && cop_engine_step(engine, 1 / rate)) {
        cop_physics_hit hit;
        if (watched) {
            cop_physics_cast_circle(world, (cop_vec2){-600, -40}, (cop_vec2){600, -40}, 10, NULL, &hit);
            cop_physics_query_box(world, (cop_rect){0, -300, 400, 300}, NULL, &hit, 1);
            cop_body_is_on_ground(yard.walker);
        }
    }
    printf("%016" PRIx64 "\n", yard.hash);
    cop_engine_destroy(engine);
    return yard.steps < STEPS;
}

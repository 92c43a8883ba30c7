/* The tests' world. */
#include "rig.h"

cop_node stage;
cop_physics world;

void open_world(cop_physics_def def) {
    stage = cop_node_create(scene, NULL);
    world = cop_physics_create(stage, &def);
}

void open_earth(void) {
    open_world((cop_physics_def){.gravity = {0, GRAVITY}});
}

cop_node put(const char *name, cop_vec2 position, cop_vec2 size, cop_body_def def) {
    cop_node node = cop_node_create(stage, &(cop_node_def){.position = position, .size = size, .name = name});
    assert_true(cop_body_add(node, &def));
    return node;
}

cop_node put_box(cop_vec2 position, cop_vec2 size) {
    return put("box", position, size, (cop_body_def){0});
}

cop_node put_ball(cop_vec2 position, float radius) {
    return put("ball", position, V(2 * radius, 2 * radius), (cop_body_def){.collider.type = COP_COLLIDER_CIRCLE});
}

cop_node put_floor(float y) {
    return put("floor", V(0, y + 50), V(20000, 100), (cop_body_def){.type = COP_BODY_STATIC});
}

static void note_began(const cop_contact *contact, void *user UNUSED) {
    note("+%s:%s", cop_node_name(contact->node), cop_node_name(contact->other));
}

static void note_ended(const cop_contact *contact, void *user UNUSED) {
    note("-%s:%s", cop_node_name(contact->node), COP_IS_NULL(contact->other) ? "gone" : cop_node_name(contact->other));
}

cop_contact_handler noting(void) {
    return (cop_contact_handler){.on_begin = note_began, .on_end = note_ended};
}

float x_of(cop_node node) {
    return cop_node_position(node).x;
}

float y_of(cop_node node) {
    return cop_node_position(node).y;
}

float roll(float low, float high) {
    return low + (high - low) * (float)dice(0, 1 << 20) / (1 << 20);
}

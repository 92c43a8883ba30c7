/* The growth table's rows for hitboxes and bodies. */
#include "growth.h"

static const cop_vec2 nudge = {1, 0};

static void add(trial *t, int i) {
    cop_hitbox_add(t->items[i].node, NULL);
}

static void make_hitbox(trial *t, int i) {
    make_node(t, i);
    add(t, i);
}

static void query(trial *t, int i) {
    cop_hitboxes_query_circle(t->root, t->items[i].place, 30, COP_ALL_LAYERS, NULL, 0);
}

static void make_and_query(trial *t, int i) {
    make_hitbox(t, i);
    query(t, i);
}

/* As a pool of bullets is made. */
static void make_in_one_place(trial *t, int i) {
    make_hitbox(t, i);
    cop_node_set_position(t->items[i].node, (cop_vec2){-100, -100});
    query(t, i);
}

static void remove_and_query(trial *t, int i) {
    cop_hitbox_remove(scattered(t, i)->node);
    query(t, i);
}

static void destroy_and_query(trial *t, int i) {
    cop_node_destroy(scattered(t, i)->node);
    query(t, i);
}

static void move(trial *t, int i) {
    cop_hitbox_move(t->items[i].node, nudge, NULL, 0);
}

static void fade_and_move(trial *t, int i) {
    cop_node_set_opacity(t->items[i].node, 0.5f);
    move(t, i);
}

static void set_z_and_move(trial *t, int i) {
    cop_node_set_z(t->items[i].node, 1 + (int32_t)random_below(100));
    move(t, i);
}

static void turn_and_move(trial *t, int i) {
    cop_node_set_rotation(t->items[i].node, 10);
    move(t, i);
}

static void set_position(trial *t, int i) {
    cop_node_set_position(t->items[i].node, cop_vec2_add(t->items[i].place, nudge));
}

static void set_position_and_query(trial *t, int i) {
    set_position(t, i);
    query(t, i);
}

static void switch_off_and_query(trial *t, int i) {
    cop_node_set_active(t->items[i].node, false);
    query(t, i);
}

static void cast_hitbox_ray(trial *t, int i) {
    cop_vec2 from = cop_vec2_add(t->items[i].place, (cop_vec2){15, 0});
    cop_hitboxes_cast_ray(t->root, from, cop_vec2_add(from, (cop_vec2){60, 0}), COP_ALL_LAYERS, NULL);
}

/* It overlaps its eight neighbours. */
static void make_overlapping(trial *t, int i) {
    make_node(t, i);
    cop_hitbox_add(t->items[i].node, &(cop_hitbox_def){.size = {40, 40}});
}

static void overlaps(trial *t, int i) {
    cop_hitbox_overlaps(t->items[i].node, NULL, 0);
}

static void ignore(cop_node node, const cop_hitbox_hit *hit, void *user) {
    (void)node;
    (void)hit;
    (void)user;
}

static void each_overlap(trial *t, int i) {
    if (i == 0) {
        cop_hitboxes_each_overlap(t->root, COP_ALL_LAYERS, COP_ALL_LAYERS, ignore, NULL);
    }
}

static void move_root_and_query(trial *t, int i) {
    if (is_one_of_few(t, i)) {
        cop_node_set_position(t->root, cop_vec2_add(cop_node_position(t->root), nudge));
    }
    query(t, i);
}

const row hitbox_rows[] = {
    {"add", SPREAD | PILED, make_node, add},
    {"create and query in turn", SPREAD | PILED, NULL, make_and_query},
    {"create in one place, and query elsewhere", SPREAD | PILED, NULL, make_in_one_place},
    {"remove and query in turn", SPREAD | PILED, make_hitbox, remove_and_query},
    {"destroy and query in turn", SPREAD | PILED, make_hitbox, destroy_and_query},
    {"move", SPREAD | PILED, make_hitbox, move},
    {"set opacity and move", SPREAD | PILED, make_hitbox, fade_and_move},
    {"set z and move", SPREAD | PILED, make_hitbox, set_z_and_move},
    {"turn and move", SPREAD | PILED, make_hitbox, turn_and_move},
    {"set position and query in turn", SPREAD | PILED, make_hitbox, set_position_and_query},
    {"switch off and query in turn", SPREAD | PILED, make_hitbox, switch_off_and_query},
    {"move their parent a few times, and query", SPREAD | PILED, make_hitbox, move_root_and_query},
    {"cast a ray", SPREAD | PILED, make_hitbox, cast_hitbox_ray},
    {"overlaps", SPREAD | PILED, make_overlapping, overlaps},
    {"each overlap", SPREAD | PILED, make_overlapping, each_overlap},
    {0},
};

static void make_body(trial *t, int i) {
    if (i == 0) {
        cop_physics_create(t->root, NULL);
    }
    make_node(t, i);
    cop_body_add(t->items[i].node, &(cop_body_def){.weightless = true});
}

static void cast_ray(trial *t, int i) {
    cop_vec2 from = cop_vec2_add(t->items[i].place, (cop_vec2){15, 0});
    cop_physics_cast_ray(cop_physics_of(t->root), from, cop_vec2_add(from, (cop_vec2){60, 0}), NULL, NULL);
}

static void make_and_cast(trial *t, int i) {
    make_body(t, i);
    cast_ray(t, i);
}

static void destroy_and_cast(trial *t, int i) {
    cop_node_destroy(scattered(t, i)->node);
    cast_ray(t, i);
}

static void set_velocity_and_cast(trial *t, int i) {
    cop_body_set_velocity(t->items[i].node, nudge);
    cast_ray(t, i);
}

static void teleport_and_cast(trial *t, int i) {
    cop_body_teleport(t->items[i].node, cop_vec2_add(t->items[i].place, nudge));
    cast_ray(t, i);
}

static void set_position_and_cast(trial *t, int i) {
    set_position(t, i);
    cast_ray(t, i);
}

static void turn_and_cast(trial *t, int i) {
    cop_node_set_rotation(t->items[i].node, 10);
    cast_ray(t, i);
}

static void fade_and_cast(trial *t, int i) {
    cop_node_set_opacity(t->items[i].node, 0.5f);
    cast_ray(t, i);
}

const row body_rows[] = {
    {"cast a ray", SPREAD | PILED, make_body, cast_ray},
    {"create and cast a ray", SPREAD | PILED, NULL, make_and_cast},
    {"destroy and cast a ray", SPREAD | PILED, make_body, destroy_and_cast},
    {"set velocity and cast a ray", SPREAD | PILED, make_body, set_velocity_and_cast},
    {"teleport and cast a ray", SPREAD | PILED, make_body, teleport_and_cast},
    {"set position and cast a ray", SPREAD | PILED, make_body, set_position_and_cast},
    {"turn and cast a ray", SPREAD | PILED, make_body, turn_and_cast},
    {"set opacity and cast a ray", SPREAD | PILED, make_body, fade_and_cast},
    {0},
};

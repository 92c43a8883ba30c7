/* The engine's side of the physics table: nodes with bodies, default settings but for sleep, and whole frames. */
#include <copra/copra.h>
#include <stdlib.h>

#include "scenes.h"

static cop_engine engine;
static cop_node root, walls;
static cop_node *nodes;

static void add_walls(cop_node stage, const layout *scene) {
    walls = cop_node_create(stage, NULL);
    cop_body_add(walls, &(cop_body_def){.type = scene->turning != 0 ? COP_BODY_KINEMATIC : COP_BODY_STATIC,
                                        .angular_velocity = scene->turning,
                                        .collider.type = COP_COLLIDER_NONE});
    for (size_t i = 0; i < scene->wall_count; i++) {
        cop_collider_create(walls, &(cop_collider_def){.size = scene->walls[i].size,
                                                       .offset = scene->walls[i].center,
                                                       .material = {COP_FRICTION(FRICTION)}});
    }
}

static cop_node add_piece(cop_node stage, const piece *p) {
    static const cop_collider_type types[] = {
        [SHAPE_BOX] = COP_COLLIDER_BOX, [SHAPE_CIRCLE] = COP_COLLIDER_CIRCLE, [SHAPE_CAPSULE] = COP_COLLIDER_CAPSULE};
    cop_node node =
        cop_node_create(stage, &(cop_node_def){.position = p->start.position, .rotation = p->start.rotation});
    cop_body_add(node, &(cop_body_def){.collider = {.type = types[p->shape],
                                                    .size = p->size,
                                                    .radius = p->shape == SHAPE_CIRCLE ? p->size.x / 2 : 0,
                                                    .material = {COP_FRICTION(FRICTION)},
                                                    .group = p->group}});
    return node;
}

void build_scene(const layout *scene) {
    if (COP_IS_NULL(engine)) {
        engine = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .strict = true});
        root = cop_scene_create(engine);
        cop_director_push(engine, root, NULL);
        step_scene();
    }
    cop_node stage = cop_node_create(root, NULL);
    cop_physics_create(stage, &(cop_physics_def){.gravity = {0, GRAVITY}, .no_sleep = true});
    add_walls(stage, scene);
    free(nodes);
    nodes = allocate(scene->piece_count, sizeof *nodes);
    for (size_t i = 0; i < scene->piece_count; i++) {
        nodes[i] = add_piece(stage, &scene->pieces[i]);
    }
    for (size_t i = 0; i < scene->hinge_count; i++) {
        const hinge *h = &scene->hinges[i];
        cop_pivot_joint_create(
            nodes[h->piece], nodes[h->other],
            &(cop_pivot_joint_def){
                .anchor = h->anchor, .limited = true, .min_angle = h->min_angle, .max_angle = h->max_angle});
    }
}

void step_scene(void) {
    if (!cop_engine_step(engine, 1.0 / 60)) {
        exit(EXIT_FAILURE);
    }
}

pose piece_pose(size_t index) {
    return (pose){cop_node_position(nodes[index]), cop_node_rotation(nodes[index])};
}

float walls_rotation(void) {
    return cop_node_rotation(walls);
}

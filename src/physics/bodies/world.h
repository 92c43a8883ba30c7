/* What a physics world is made of.
 *
 * Chipmunk finds where shapes touch, solves contacts and joints, and tests rays, all on structs that are embedded
 * here. Its cpSpace is not used: that allocates without checking, orders some work by address, takes time for the whole
 * space to remove one shape, and moves bodies before it solves their velocities. So none of Chipmunk's allocations,
 * assertions or globals is ever reached.
 *
 *   a body has colliders, and a collider has parts, each of which is one convex shape of Chipmunk's
 *   a pair is two parts that are near each other, and a contact is two colliders that touch, which the game hears of */
#ifndef COP_PHYSICS_WORLD_H
#define COP_PHYSICS_WORLD_H

#include <chipmunk/chipmunk_private.h>
#include <copra/physics.h>

#include "base/dense_set.h"
#include "base/table.h"
#include "physics/bodies/character.h"
#include "physics/box_tree.h"
#include "physics/links.h"
#include "physics/maps/source.h"
#include "physics/vectors.h"
#include "scene/spot.h"

#define COP_REACH ((double)COP_PHYSICS_LIMIT)
#define COP_MAX_SPIN 1000.0        /* Radians a second. */
#define COP_PARTING_SPEED 0.5      /* Metres a second. */
#define COP_STEEPEST_GROUND 0.6427 /* The cosine of 50 degrees. */

typedef struct cop_physics_module cop_physics_module;
typedef struct cop_world_data cop_world_data;
typedef struct cop_body cop_body;
typedef struct cop_collider_data cop_collider_data;
typedef struct cop_joint_data cop_joint_data;

/* What a world and a body both start with. A node's attachment is one of these. */
typedef struct cop_physics_object {
    bool is_world, dead;
    cop_node node;
    cop_physics_module *physics;
    cop_contact_handler handler;
    struct cop_physics_object *next_dead;
} cop_physics_object;

typedef enum cop_part_type {
    COP_PART_CIRCLE,  /* One point. */
    COP_PART_CAPSULE, /* Two. */
    COP_PART_LINK,    /* Of a chain: the point before it, its own two, and the point after. */
    COP_PART_EDGE,    /* The same, but solid only from the left of its way, as the outline of something is. */
    COP_PART_POLYGON, /* Convex, and clockwise. */
} cop_part_type;

typedef struct cop_part {
    cpShape *shape; /* This and `points` lie behind the part, in one block. */
    cop_collider_data *collider;
    cop_body *body;
    struct cop_part *next, *previous;
    cop_link *pairs;
    uint32_t leaf; /* 0 while the body is out of the world. */
    bool moved;    /* It has a new leaf, and may have new neighbours. */
    cop_part_type type;
    double core;        /* The radius of a circle inside it, around its centroid. */
    cop_vec2 onward[2]; /* In the body's space: the ways in which a chain goes on from its ends, or zero. */
    cop_vec2 *points;   /* In the node's space. */
    int32_t point_count;
    float radius;
} cop_part;

struct cop_collider_data {
    cop_body *body;
    cop_collider handle;
    uint64_t serial;
    cop_collider_data *next, *previous;
    cop_part *parts;
    cop_link *contacts;
    cop_physics_material material;
    double grip; /* The square root of its friction. */
    uint32_t layers, mask, group;
    bool sensor, one_way;
    uint64_t listed;    /* The mark of the last query that listed it. */
    uint8_t map_role;   /* Not 0 if it was made from a map. */
    uint32_t object_id; /* Of the one object that it was made from, or 0. */
};

typedef struct cop_stance {
    cpVect position;
    double angle;
} cop_stance;

/* A node's own position and rotation. */
typedef struct cop_pose {
    cop_vec2 position;
    float rotation;
} cop_pose;

struct cop_body {
    cop_physics_object base;
    cpBody solid;
    cop_world_data *world;
    cop_body_type type;
    bool present, paused, awake;
    bool disturbed;   /* Its pairs need testing again. */
    bool reached;     /* By the search for what must stay awake. */
    bool free_flight; /* Nothing but its own forces acts on it in this step. */
    bool led;         /* A kinematic body's node has moved since the last step or frame. */
    bool was_paused;  /* In the last step. */
    bool stepped;     /* It has been through a step since it came into the world. */
    bool fixed_rotation, no_sleep, bullet;
    double rested;        /* Seconds. */
    double extent;        /* About how far it reaches from its centre of mass. */
    double mass, inertia; /* As the game gave them, or 0. */
    cop_vec2 center;      /* Of its mass, in its node's space, if the game gave one. */
    bool has_center;
    double damping, angular_damping, gravity_scale;
    double max_speed, max_spin; /* Its own limits, in units and radians a second, or 0. */
    cop_stance before;          /* Its origin as the last step began. */
    cop_stance own;             /* A kinematic body's velocity, without its node's moves. */
    cop_stance owed;            /* From a kinematic body to its node. */
    cop_stance held;    /* The velocity of one that is paused, or the change of one in free flight, during a step. */
    double owed_time;   /* The game time that those moves took. */
    cop_pose seen;      /* Its node's, when the two last agreed. */
    cpTransform parent; /* From its parent's space to the world's, at the same time. */
    cpTransform seen_shape; /* Its node's scale and skew. */
    double parent_angle;
    cpTransform stretch; /* From its node's space to its own, which has the world's scale. */
    uint32_t index, depth;
    uint64_t serial;
    cop_set_entry in_moved;
    cop_collider_data *colliders, *last_collider;
    cop_link *joints;
    cop_body *next_reached;
    cop_map_source source;
    cop_stride stride;
};

enum { COP_WORLD_SIDE = 2 };

typedef struct cop_contact_data {
    cop_link links[2];
    cop_collider colliders[2]; /* The older is first. It outlives them until it has told of its end. */
    cop_node nodes[2];
    uint64_t serials[2]; /* Of the bodies. */
    uint32_t touching;   /* How many of its pairs are. */
    uint32_t pressing;   /* How many of those are solid. */
    bool told[3];        /* That it began: each body, and the world. */
    bool queued, sensor;
    struct cop_contact_data *next;
    cpVect point, normal; /* The normal is from the first to the second. */
    double impulse, speed;
    uint64_t step; /* The one that those are from. */
} cop_contact_data;

typedef struct cop_pair {
    cop_part *parts[2];
    cop_contact_data *contact; /* Null unless the parts touch. */
    bool solid;
    bool dropped; /* Through a one-way collider, until they part. */
    bool parting; /* As the last step ended. */
    cpVect point;
    double speed; /* At which they were closing as it began. */
    uint32_t index;
    cpCollisionID hint;
    cpArbiter arbiter;
    struct cpContact points[CP_MAX_CONTACTS_PER_ARBITER];
    cop_link links[2];
} cop_pair;

typedef struct cop_contact_queue {
    cop_contact_data *first, *last;
} cop_contact_queue;

struct cop_world_data {
    cop_physics_object base;
    cop_core *core;
    cop_physics handle;
    cop_world_data *next;
    cpVect gravity;
    double meter;
    double slop; /* How deep things rest in each other. */
    double time_scale;
    int32_t iterations;
    bool no_sleep;
    uint64_t steps, born;
    double seconds; /* Of the last step. */
    cpBody background;
    uint32_t part_count;
    cop_box_tree trees[2]; /* Of the dynamic bodies' parts, and of the others'. A leaf's bit is its body's type. */
    COP_ARRAY(cop_body *) bodies;
    cop_dense_set moved; /* The bodies whose nodes the game has changed. It has room for all. */
    COP_ARRAY(cop_pair *) pairs;
    COP_ARRAY(cop_joint_data *) joints;
    COP_ARRAY(cpArbiter *) arbiters;       /* Those of this step. It has room for every pair. */
    COP_ARRAY(cpConstraint *) constraints; /* Likewise. */
    COP_ARRAY(cop_sort_item) sorted;       /* Scratch, with room for twice the bodies. */
    cop_contact_queue news;                /* Contacts that have begun or ended. */
    cop_contact_data *telling;
};

struct cop_physics_module {
    cop_core *core;
    cop_store *store;
    cop_table world_handles, collider_handles, joint_handles;
    cop_world_data *worlds; /* Oldest first. The dead stay until the end of the frame. */
    cop_physics_object *dead;
    uint64_t serial, steps;
};

static inline cop_physics_object *cop_physics_object_at(const cop_store *store, uint32_t index) {
    return cop_spot_attachment(cop_store_spot(store, index), COP_ATTACHMENT_BODY);
}

/* For one that is not dead. */
static inline cop_spot cop_physics_object_spot(const cop_physics_object *object) {
    return cop_store_spot(object->physics->store, cop_id_index(object->node.id));
}

static inline cop_box_tree *cop_body_tree(const cop_body *body) {
    return &body->world->trees[body->type != COP_BODY_DYNAMIC];
}

/* Whether contacts and joints can move it. */
static inline bool cop_body_yields(const cop_body *body) {
    return body->type == COP_BODY_DYNAMIC && !body->paused;
}

static inline cpVect cop_body_origin(const cop_body *body) {
    return cpv(body->solid.transform.tx, body->solid.transform.ty);
}

/* Against the gravity that it feels. */
static inline cpVect cop_body_up(const cop_body *body) {
    cpVect up = cpvmult(body->world->gravity, body->gravity_scale < 0 ? 1 : -1);
    return cpveql(up, cpvzero) ? cpv(0, -1) : cpvnormalize(up);
}

static inline bool cop_is_in_reach(cop_vec2 v) {
    return fabsf(v.x) <= COP_PHYSICS_LIMIT && fabsf(v.y) <= COP_PHYSICS_LIMIT;
}

/* world.c */
cop_world_data *cop_world_require(cop_physics world, const char *call);
/* The world on that node or above it, or null. */
cop_world_data *cop_world_above(const cop_store *store, uint32_t index);
/* Takes it off its node. It is freed, and its handler dropped, at the end of the frame. */
void cop_physics_object_bury(cop_physics_object *object);
/* Reports `fault` for `call`, and drops the handler's `user`. Returns false. */
bool cop_refuse(cop_core *core, const char *call, const char *fault, const cop_contact_handler *handler);

/* follow.c: brings the bodies whose nodes have changed up to date. */
void cop_world_follow_nodes(cop_world_data *world);

/* step.c */
void cop_world_step(cop_world_data *world, double seconds);

/* maps/colliders.c: brings the colliders of tile layers that have changed up to date. */
void cop_world_follow_maps(cop_world_data *world);

/* sweep.c: takes back as much of the step's move as went through or into something. */
void cop_body_sweep(cop_body *body);

#endif

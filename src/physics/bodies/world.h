/* What a physics world is made of.
 *
 * Chipmunk finds where shapes touch, and tests rays, on structs that are embedded here. Its cpSpace is not used: that
 * allocates without checking, and orders some work by address. So none of Chipmunk's allocations, assertions or globals
 * is ever reached.
 *
 *   a body has colliders, and a collider has parts, each of which is one convex shape of Chipmunk's
 *   a pair is two parts that are near each other, and a contact is two colliders that touch, which the game hears of */
#ifndef COP_PHYSICS_WORLD_H
#define COP_PHYSICS_WORLD_H

#include <chipmunk/chipmunk_private.h>
#include <copra/physics.h>

#include "base/dense_set.h"
#include "base/hash_table.h"
#include "base/table.h"
#include "physics/box_tree.h"
#include "physics/characters/steps.h"
#include "physics/joints/joint_set.h"
#include "physics/links.h"
#include "physics/solver/solver.h"
#include "physics/vectors.h"
#include "scene/spot.h"

#define COP_REACH ((double)COP_PHYSICS_LIMIT)
#define COP_MAX_BODY_SPEED 1000.0 /* Metres a second. */
#define COP_MAX_SPIN 1000.0       /* Radians a second. */
#define COP_PARTING_SPEED 0.5     /* Metres a second. */
/* In seconds. Joints mend their errors within a step, which in a much shorter one takes speeds that throw bodies. */
#define COP_SHORTEST_STEP 1e-4

typedef struct cop_physics_module cop_physics_module;
typedef struct cop_collider_data cop_collider_data;
typedef struct cop_joint_data cop_joint_data;
typedef struct cop_map_source cop_map_source;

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
    COP_PART_FILL,    /* The same, inside an outline of edges: see maps/fill.h. */
} cop_part_type;

/* A leaf has the bit of its body's type, and an edge's has this one too. */
enum { COP_LEAF_EDGE = 1 << 3 };

typedef struct cop_part {
    cpBB box;        /* Around all that it covers as it turns in this step, were its body to stay where it starts. */
    cop_vec2 travel; /* Of its body, as planned for this step. */
    bool moving;     /* It has such a plan. */
    /* Two parts for which this is true have a pair just if they may meet and their `paired_box`es overlap. So the
     * broad phase need not search their lists of pairs. It is false for a new part, and after a change of filters. */
    bool paired;
    bool searched;    /* The broad phase has looked for its neighbours since it last joined `seeking`. */
    cpBB paired_box;  /* What `leaf_box` was at that time. */
    cop_link seeking; /* In the world's list of parts that may have new neighbours. */
    cop_body *body;
    cpShape *shape; /* This and `points` lie behind the part, in one block. */
    struct cop_part *next;
    cop_collider_data *collider;
    cpBB leaf_box; /* Its box in the tree. That has a margin, so that a small move changes nothing there. */
    uint32_t leaf; /* 0 while the body is out of the world. */
    cop_part_type type;
    cpVect centroid; /* In the body's space. */
    double core;     /* The radius of a circle inside it, around that. */
    double reach;    /* From there to its farthest corner, not counting its radius. */
    cop_link *pairs;
    struct cop_part *previous;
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
    uint32_t object_id; /* Of the one object that it was made from, or 0. */
};

/* A position and an angle, or the rates at which those change. */
typedef struct cop_stance {
    cpVect position;
    double angle;
} cop_stance;

/* A node's own position and rotation. */
typedef struct cop_pose {
    cop_vec2 position;
    float rotation;
} cop_pose;

/* How a body's centre of mass goes through a step, at an even rate. */
typedef struct cop_path {
    cpVect center, travel;
    double angle, turn;
} cop_path;

struct cop_body {
    cop_physics_object base;
    cop_body_type type;
    uint32_t slot; /* In the solver. */
    bool present;  /* It is in the world: switched on, beneath it, and of a usable scale. */
    bool paused, awake;
    bool disturbed;   /* Its pairs need measuring again. */
    bool moving;      /* It takes part in this step: it is awake, and dynamic or kinematic. */
    bool simulated;   /* It is moving, and dynamic. */
    bool constrained; /* A contact or a joint acted on it in its last step. */
    bool reached;     /* By the search for what must stay awake. */
    bool strayed;     /* From its planned path, so far that it may have hit something. */
    bool as_planned;  /* It has flown freely along the very path that was searched. */
    bool to_sweep;    /* It is in the list for that. */
    bool jolted;      /* The solver has thrown it far off its planned path. */
    bool endangered;  /* It is jolted, or in the way of one that is, and so is swept against dynamic bodies too. */
    bool led;         /* A kinematic body's node has moved since the last step or frame. */
    bool was_paused;  /* In the last step. */
    bool stepped;     /* It has been through a step since it came into the world. */
    bool fixed_rotation, no_sleep, bullet;
    uint64_t changed;    /* The last step that found it disturbed. */
    cop_pair *obstacles; /* During a step: its active pairs with what cannot yield. */
    cop_path path;       /* As planned before the solver, and as taken after it. */
    cpBody solid;
    cop_world_data *world;
    cop_collider_data *colliders, *last_collider;
    double damping, angular_damping, gravity_scale;
    double max_speed, max_spin; /* Its own limits, in units and radians a second, or 0. */
    double core, reach;         /* The least core of its parts, and their greatest reach, as its path was planned. */
    double rested;              /* Seconds. */
    double extent;              /* About how far it reaches from its centre of mass. */
    cop_stance before;          /* Its origin as the last step began. */
    cop_stance owed;            /* How far a kinematic body has yet to go to reach its node. */
    cop_pose seen;              /* Its node's, when the two last agreed. */
    uint32_t depth;
    uint32_t part_size; /* The bytes of its first part that a move writes to, for fetching ahead. */
    double parent_angle;

    /* A step does not read the rest, for most bodies. */
    cpTransform parent;     /* From its parent's space to the world's, when they last agreed. */
    cpTransform seen_shape; /* Its node's scale and skew. */
    cpTransform stretch;    /* From its node's space to its own, which has the world's scale. */
    cop_stance own;         /* A kinematic body's velocity, without its node's moves. */
    double owed_time;       /* The game time that those moves took. */
    double mass, inertia;   /* As the game gave them, or 0. */
    cop_vec2 center;        /* Of its mass, in its node's space, if the game gave one. */
    bool has_center;
    uint32_t index;
    uint64_t serial;
    cop_set_entry in_moved;
    cop_link *joints;
    uint32_t joint_entry; /* Its place among the joints' bodies, if it has one in this step. */
    cop_body *next_reached, *next_to_sweep;
    cop_map_source *source;   /* Null unless it is a map's layer. */
    cop_character *character; /* Null until it is made to walk. */
};

enum { COP_WORLD_SIDE = 2 };

typedef struct cop_contact_data {
    cop_hash_link in_table;
    cop_link links[2];
    cop_collider colliders[2]; /* The older is first. It outlives them until it has told of its end. */
    cop_node nodes[2];
    uint64_t serials[2]; /* Of the bodies. */
    cop_link *pairs;     /* Those of its pairs that touch. */
    bool told[3];        /* That it began: each body, and the world. */
    bool queued;
    struct cop_contact_data *next;
    cpVect point, normal; /* These three are from when it last ended. The normal is from the first to the second. */
    bool sensor;
} cop_contact_data;

/* Most pairs are too far apart to matter in any one step. This is enough to tell, with no look at the pair itself. */
typedef struct cop_pair_entry {
    cop_pair *pair;
    const cop_part *parts[2];
    bool is_new;
    bool is_idle; /* Nothing is to be done about it while the parts' boxes stay apart. */
} cop_pair_entry;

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
    double saved_time; /* Of its own, that was too short to take a step for. */
    bool no_sleep;
    bool has_forces, has_led; /* On some body: see cop_body. */
    uint64_t steps, born, pairs_made;
    double seconds; /* Of the last fixed step, in the game's time. */
    uint32_t part_count;
    cop_box_tree trees[2]; /* Of the dynamic bodies' parts, and of the others'. */
    COP_ARRAY(cop_body *) bodies;
    cop_dense_set moved;    /* The bodies whose nodes the game has changed. It has room for all. */
    cop_link *changed_maps; /* The layers whose colliders are out of date. */
    cop_link *seeking;      /* The parts that have new leaves. */
    COP_ARRAY(cop_pair_entry) pairs;
    cop_link *characters;
    cop_body *to_sweep; /* During a step. */
    cop_joint_set joints;
    cop_solver solver;
    /* These four are of this step, and have room for all. */
    COP_ARRAY(cop_body *) movers;
    COP_ARRAY(cop_pair *) near;      /* Those that need a look. */
    COP_ARRAY(cop_pair *) active;    /* For the solver, which leaves those that may have begun or ceased to touch. */
    COP_ARRAY(cop_pair *) watched;   /* Those that only report, and those that a sweep may be needed for. */
    COP_ARRAY(cop_sort_item) sorted; /* Scratch, with room for twice the bodies. */
    cop_hash_table contacts;         /* By their colliders, as one in a crowd has too many to search. */
    cop_contact_queue news;          /* Contacts that have begun or ended. */
    cop_contact_data *telling;
};

struct cop_physics_module {
    cop_core *core;
    cop_store *store;
    cop_table world_handles, collider_handles, joint_handles;
    cop_world_data *worlds; /* Oldest first. The dead stay until the end of the frame. */
    cop_physics_object *dead;
    uint64_t serial, steps;
    bool leading; /* The nodes' own moves that are being flushed were all made by their bodies. */
};

static inline cop_physics_object *cop_physics_object_at(const cop_store *store, uint32_t index) {
    return cop_spot_attachment(cop_store_spot(store, index), COP_ATTACHMENT_BODY);
}

/* For one that is not dead. */
static inline cop_spot cop_physics_object_spot(const cop_physics_object *object) {
    return cop_store_spot(object->physics->store, cop_id_index(object->node.id));
}

/* Bodies, parts and pairs lie all over memory, so a loop over them asks for each this many turns before it gets there.
 */
enum { COP_AHEAD = 4 };

static inline void cop_prefetch_range(const void *from, size_t size) {
    COP_UNROLL
    for (size_t offset = 0; offset < size + 48; offset += 64) {
        COP_PREFETCH((const char *)from + offset);
    }
}

static inline void cop_body_prefetch(const cop_body *body) {
    cop_prefetch_range(body, offsetof(cop_body, parent));
}

/* Only how it moves. */
static inline void cop_body_prefetch_motion(const cop_body *body) {
    cop_prefetch_range(&body->type, offsetof(cop_body, solid.userData) - offsetof(cop_body, type));
}

/* Whether too little of its time passes in a fixed step for it to take a step in each. */
static inline bool cop_world_is_all_but_frozen(const cop_world_data *world) {
    return world->time_scale < 1 && world->seconds * world->time_scale < COP_SHORTEST_STEP;
}

static inline cop_box_tree *cop_body_tree(const cop_body *body) {
    return &body->world->trees[body->type != COP_BODY_DYNAMIC];
}

/* Whether contacts and joints can move it. */
static inline bool cop_body_yields(const cop_body *body) {
    return body->type == COP_BODY_DYNAMIC && !body->paused;
}

/* Of a dynamic body, by gravity and the game's forces. */
static inline cpVect cop_body_acceleration(const cop_body *body) {
    return cpvadd(cpvmult(body->world->gravity, body->gravity_scale), cpvmult(body->solid.f, body->solid.m_inv));
}

static inline double cop_body_top_speed(const cop_body *body) {
    double most = COP_MAX_BODY_SPEED * body->world->meter;
    return body->max_speed > 0 ? cpfmin(body->max_speed, most) : most;
}

static inline double cop_body_top_spin(const cop_body *body) {
    return body->max_spin > 0 ? cpfmin(body->max_spin, COP_MAX_SPIN) : COP_MAX_SPIN;
}

/* The next step looks for its new neighbours. */
static inline void cop_part_seek_pairs(cop_part *part) {
    part->searched = false;
    if (!part->seeking.back) {
        cop_link_insert(&part->body->world->seeking, &part->seeking, part, NULL);
    }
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

/* step.c: takes a step of `seconds` of the world's own time, for which `game_seconds` pass in the game. */
void cop_world_step(cop_world_data *world, double game_seconds, double seconds);

/* sleep.c */
/* Whether it is asleep, or has rested long enough to be. */
bool cop_body_is_drowsy(const cop_body *body);
/* Marks the bodies that are to be awake as `reached`. */
void cop_world_find_wakeful(cop_world_data *world);

/* maps/colliders.c: brings the colliders of the layers that have changed up to date. Returns a fault, or null. */
const char *cop_world_follow_maps(cop_world_data *world);
/* For any body that is ending. */
void cop_body_leave_map(cop_body *body);

/* sweep.c: takes bodies back out of what they have run into unforeseen. */
void cop_world_sweep(cop_world_data *world);
/* Has that look at the body. */
void cop_body_sweep_later(cop_body *body);

#endif

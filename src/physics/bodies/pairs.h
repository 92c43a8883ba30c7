/* Pairs of parts that are near each other, and the contacts of colliders that the game is told of. */
#ifndef COP_PHYSICS_PAIRS_H
#define COP_PHYSICS_PAIRS_H

#include "physics/bodies/collide.h"
#include "physics/bodies/materials.h"

/* In slops: the widest gap that counts as none. */
#define COP_TOUCHING_SLOPS 0.5

/* A manifold as the solver takes it. Turning both bodies together changes only its normal. */
typedef struct cop_pair_touch {
    cop_vec2 normal;
    float gaps[2];      /* Of each point, or COP_FAR for none. */
    float levers[2][2]; /* For each side and point: the cross product of its way from the centre and the normal. */
    float arms[2];      /* For each side: how far along the normal its surface is from its centre. */
} cop_pair_touch;

/* Two parts that are near each other. The first is the one that reaches farther. */
struct cop_pair {
    cop_part *parts[2];
    cop_body *bodies[2];
    uint32_t index;
    cpCollisionID hint;

    /* The last measure of the parts, in the first body's space. It serves until they have moved a little. */
    cpVect offset; /* Of the second body's centre. */
    double angle;
    cop_pair_touch measured;
    float gap, reach; /* The second part's reach. */
    bool stale;       /* There is no such measure. */
    bool has_points, real;
    bool round; /* Both are, so the measure is in the world's space. */
    bool one_way, sensor;

    bool active;    /* The solver is to keep them apart. */
    bool turns;     /* The second is a ball on a side of the first, which turns fast. */
    bool cuts_path; /* One cannot yield, and stops the other short of its path's end. */
    bool pushed;    /* It had to, in their last step. */
    bool bounced;   /* So they are parting as it ends. */
    bool parting;   /* And that at some speed. */
    bool solid;     /* They touch, and neither is a sensor. */
    bool dropped;   /* Through a one-way collider, until they part. */
    uint8_t color;  /* In the solver, among those of its kind. */
    uint64_t step;  /* The last that looked at them. What follows is from that step. */
    cop_pair_touch touch;
    float least_gap, last_gap;           /* As it began, and as it ended. */
    float time;                          /* At which they were to meet, as a share of it. */
    float speed, bounces[2];             /* At which they met, and at which the points are to part. */
    float impulses[2], friction_impulse; /* Of its last sub-step. */
    float impulse;                       /* Of all of it. */
    float preloads[2];                   /* The parts of `impulses` that its springs bear without giving way. */
    float misplaced;                     /* How much of its overlap the game has made, and no force. */
    cop_mixture mixture;
    cop_pair *next_obstacle;
    cop_contact_data *contact; /* Null unless the parts touch. */

    cop_link links[2], in_contact;
};

static inline void cop_pair_prefetch(const cop_pair *pair) {
    cop_prefetch_range(pair, offsetof(cop_pair, links));
}

/* pairs.c */

/* Makes the pairs of the parts that have new leaves. */
void cop_world_find_pairs(cop_world_data *world);
/* After that: ends the pairs whose leaves have parted, and lists those that may matter in this step as `near`. */
void cop_world_list_near_pairs(cop_world_data *world);
void cop_pair_end(cop_world_data *world, cop_pair *pair);
/* After a change to what it may meet. */
void cop_collider_meet_again(cop_collider_data *collider);

/* foresee.c and settle.c */

/* Before the solver: works out which pairs touch, or are about to. A second call sees to bodies that have woken. */
void cop_world_foresee_touches(cop_world_data *world);
/* Where they touch, as the step has left them. */
cpVect cop_pair_point(const cop_pair *pair);
/* After the bodies have moved: begins and ends their contacts. */
void cop_world_settle_touches(cop_world_data *world);

static inline cop_closing cop_pair_closing_terms(const cop_pair *pair) {
    const cop_path *a = &pair->bodies[0]->path;
    const cop_path *b = &pair->bodies[1]->path;
    return cop_closing_of(a, b, pair->round ? 0 : a->turn, cpvsub(b->center, a->center), (double)pair->reach,
                          cop_widen(pair->touch.normal));
}

/* The most that the pair's gap can close along the bodies' paths. */
static inline double cop_pair_closing(const cop_pair *pair) {
    cop_closing closing = cop_pair_closing_terms(pair);
    return cpfmax(closing.rate + closing.curve, 0);
}

/* The springs know nothing of an overlap that the game has made, or they would throw the bodies apart. */
static inline float cop_pair_sprung_gap(const cop_pair *pair, int point) {
    float gap = pair->touch.gaps[point];
    return COP_MIN(gap + pair->misplaced, COP_MAX(gap, 0));
}

/* contacts.c */

/* Begins or ends the pair's part in a contact. If memory runs out, it goes untold until a later step. */
void cop_pair_set_touching(cop_world_data *world, cop_pair *pair, bool touching);
/* It has no pairs left. */
void cop_collider_leave_contacts(cop_collider_data *collider);
/* As one side sees it. */
cop_contact cop_contact_describe(const cop_contact_data *contact, int side);
/* Calls the handlers. Of all in this header, only this runs the game's code. */
void cop_world_tell(cop_world_data *world);
/* The world has no bodies left. */
void cop_world_free_contacts(cop_world_data *world);

#endif

/* Has the many pieces of a layer behave as one shape. Between two pieces there is a seam, which is no way in or out:
 * nothing may catch on it, slip along it, or be pushed towards it. */
#include "physics/hitboxes/walls.h"

/* Far enough from a line to be clearly on one side of it. */
#define NUDGE (4 * COP_TOUCHING_DEPTH)

enum {
    MAX_PUSHES = 6,     /* Out of one piece after another. */
    MAX_EFFORT = 4096,  /* In pieces, for finding the way out of a thick wall. */
    EFFORT_OF_LOOK = 8, /* For finding any. */
    MAX_LEGS = 4096,    /* That a long way is looked at in. */
    ANY_ROLE = (1 << COP_ROLES) - 1,
};

/* What a look at the pieces that overlap a region finds. */
typedef struct look {
    cop_region region;
    unsigned roles;
    double least_depth;
    cpVect direction; /* Or zero. */
    uint32_t count;
    cop_impact deepest;
    double exit; /* How far in `direction` it is clear of them all. */
    cop_wall_overlap_fn fn;
    void *user;
} look;

static void look_at(void *user, const cop_convex *piece, const cop_wall_name *name) {
    look *self = user;
    if (!(self->roles >> name->role & 1)) {
        return;
    }
    cop_impact impact = {0};
    impact.depth = cop_convex_depth(piece, &self->region, &impact.normal);
    if (impact.depth > self->least_depth) {
        self->deepest = self->count++ == 0 || impact.depth > self->deepest.depth ? impact : self->deepest;
        if (!cpveql(self->direction, cpvzero)) {
            self->exit = cpfmax(self->exit, cop_convex_exit(piece, &self->region, self->direction));
        }
        if (self->fn) {
            self->fn(self->user, name, &impact);
        }
    }
}

static look take_look(cop_walls *walls, look self) {
    cop_walls_each_piece(walls, cop_region_bounds(&self.region), look_at, &self);
    return self;
}

static bool is_covered(cop_walls *walls, cpVect point, unsigned roles) {
    return take_look(walls, (look){{.center = point}, roles, -COP_TOUCHING_DEPTH / 16}).count > 0;
}

/* Whether there is wall on both sides of a line through the point. */
static bool is_enclosed(cop_walls *walls, cpVect point, cpVect heading, unsigned roles) {
    cpVect aside = cpvmult(cpvperp(heading), NUDGE);
    return is_covered(walls, cpvadd(point, aside), roles) && is_covered(walls, cpvsub(point, aside), roles);
}

/* A region with no width only touches the pieces on both sides of a seam. It counts as in the one to its right or
 * below, as a point between two cells does. */
static look look_for_overlaps(cop_walls *walls, look self) {
    self.least_depth = COP_TOUCHING_DEPTH;
    look found = take_look(walls, self);
    cpBB box = cop_region_bounds(&self.region);
    cpVect center = self.region.center;
    if (found.count > 0 || cpfmin(box.r - box.l, box.t - box.b) > NUDGE ||
        !is_enclosed(walls, center, cpv(0.8, 0.6), self.roles) ||
        !is_enclosed(walls, center, cpv(-0.6, 0.8), self.roles)) {
        return found;
    }
    self.region.center = cpvadd(center, cpvmult(cpv(0.57, 0.31), COP_TOUCHING_DEPTH));
    self.least_depth = -COP_TOUCHING_DEPTH / 16;
    return take_look(walls, self);
}

void cop_walls_each_overlap(cop_walls *walls, const cop_region *region, cop_wall_overlap_fn fn, void *user) {
    look_for_overlaps(walls, (look){.region = *region, .roles = ANY_ROLE, .fn = fn, .user = user});
}

static look look_from(cop_walls *walls, const cop_region *region, cpVect way, cpVect direction) {
    look self = {.region = *region, .roles = 1 << COP_ROLE_SOLID, .direction = direction};
    self.region.center = cpvadd(region->center, way);
    return look_for_overlaps(walls, self);
}

/* The piece that it is deepest in is the one whose way out is most likely to be open. This finds the way out of any
 * shallow overlap, in a corner too. */
static bool push_out(cop_walls *walls, const cop_region *region, cpVect *way) {
    *way = cpvzero;
    for (int i = 0; i < MAX_PUSHES; i++) {
        look found = look_from(walls, region, *way, cpvzero);
        if (found.count == 0) {
            return true;
        }
        *way = cpvadd(*way, cpvmult(found.deepest.normal, found.deepest.depth));
    }
    return false;
}

/* It also goes straight through the wall in each of the layer's four directions, always on with the one that is behind.
 */
bool cop_walls_way_out(cop_walls *walls, const cop_region *region, cpVect *way) {
    double shortest = push_out(walls, region, way) ? cpvlength(*way) : HUGE_VAL;
    cpVect down = cpvnormalize(cpv(walls->to_world.c, walls->to_world.d));
    cpVect right = cpvnormalize(cpv(walls->to_world.a, walls->to_world.b));
    const cpVect directions[] = {cpvneg(down), cpvneg(right), right, down};
    double gone[4] = {0};
    for (uint32_t effort = 0; effort < MAX_EFFORT;) {
        int behind = 0;
        for (int i = 1; i < 4; i++) {
            behind = gone[i] < gone[behind] ? i : behind;
        }
        if (gone[behind] + COP_TOUCHING_DEPTH >= shortest) {
            break;
        }
        look found = look_from(walls, region, cpvmult(directions[behind], gone[behind]), directions[behind]);
        if (found.count == 0) {
            *way = cpvmult(directions[behind], gone[behind]);
            return true;
        }
        gone[behind] += cpfmax(found.exit, COP_TOUCHING_DEPTH);
        effort += EFFORT_OF_LOOK + found.count;
    }
    return shortest < HUGE_VAL;
}

typedef struct cast {
    cop_walls *walls;
    cop_region region;
    cpVect motion;
    double length;
    bool is_ray, found;
    cop_impact impact;
    cop_wall_name name;
} cast;

/* Of a stack of one-way tiles only the top holds, so the point just above where the mover lands must be open. */
static bool holds(const cast *self, const cop_convex *piece, const cop_impact *impact) {
    cpVect up = cpvnormalize(cpv(-self->walls->to_world.c, -self->walls->to_world.d));
    if (cpvdot(impact->normal, up) <= COP_ONE_WAY_COSINE) {
        return false;
    }
    cpVect center = cpvadd(self->region.center, cpvmult(self->motion, impact->fraction));
    cpVect nearest = piece->points[0];
    for (uint32_t i = 0; i < piece->count; i++) {
        cpVect point = cpClosetPointOnSegment(center, piece->points[i], piece->points[(i + 1) % piece->count]);
        nearest = cpvdistsq(point, center) < cpvdistsq(nearest, center) ? point : nearest;
    }
    cpVect above = cpvadd(nearest, cpvmult(impact->normal, 2 * NUDGE));
    return piece->count == 2 || !is_covered(self->walls, above, 1 << COP_ROLE_ONE_WAY);
}

/* Where several corners are met at once, each piece gives the side of its own that is least in the way. The one of
 * those that is most in the way is the side of them all. */
static bool is_sooner(const cast *self, const cop_impact *impact) {
    double lead = (self->impact.fraction - impact->fraction) * self->length;
    if (!self->found || fabs(lead) > COP_TOUCHING_DEPTH) {
        return !self->found || lead > 0;
    }
    if (impact->glancing != self->impact.glancing) {
        return self->impact.glancing;
    }
    bool is_corner = impact->glancing && self->region.radius == 0;
    return is_corner ? cpvdot(cpvsub(impact->normal, self->impact.normal), self->motion) < 0 : lead > 0;
}

/* A ray that runs along a seam, or between two corners, goes into no piece. It hits if there is wall on both sides. */
static bool cast_ray_at(const cast *self, const cop_convex *piece, unsigned role, cop_impact *impact) {
    cpVect from = self->region.center;
    cpVect heading = cpvmult(self->motion, 1 / self->length);
    double leaves = 0;
    bool enters = cop_convex_sweep(piece, &self->region, self->motion, impact);
    if ((!enters && !cop_convex_graze(piece, from, self->motion, impact, &leaves)) || !is_sooner(self, impact)) {
        return false;
    }
    double distance = impact->fraction * self->length;
    double within = cpfmin(2 * NUDGE, (leaves * self->length - distance) / 2);
    return (enters || is_enclosed(self->walls, cpvadd(from, cpvmult(heading, distance + within)), heading, role)) &&
           !is_enclosed(self->walls, cpvadd(from, cpvmult(heading, distance - 2 * NUDGE)), heading, role);
}

static void cast_at(void *user, const cop_convex *piece, const cop_wall_name *name) {
    cast *self = user;
    cop_impact impact;
    if (name->role == COP_ROLE_SENSOR || cop_convex_depth(piece, &self->region, &impact.normal) > COP_TOUCHING_DEPTH) {
        return;
    }
    bool hit = self->is_ray ? cast_ray_at(self, piece, 1U << name->role, &impact)
                            : cop_convex_sweep(piece, &self->region, self->motion, &impact) && is_sooner(self, &impact);
    if (hit && (name->role != COP_ROLE_ONE_WAY || holds(self, piece, &impact))) {
        self->found = true;
        self->impact = impact;
        self->name = *name;
    }
}

/* Goes along the part of the way that is over the layer, a few cells at a time, until it has passed a hit. */
static bool run(cast *self, cop_impact *impact, cop_wall_name *name) {
    cop_walls *walls = self->walls;
    const cop_map_grid *grid = cop_layer_shapes_grid(&walls->shapes);
    cpBB box = cop_region_bounds(&self->region);
    cpVect half = cpv((box.r - box.l) / 2, (box.t - box.b) / 2);
    cpBB whole = cop_box_grow(walls->bounds, cpfmax(half.x, half.y));
    cpVect from = self->region.center;
    cpVect to = cpvadd(from, self->motion);
    self->length = cpvlength(self->motion);
    double first = cpBBSegmentQuery(whole, from, to);
    if (self->length == 0 || !(first <= 1)) {
        return false;
    }
    double last = cpfmin(first + (whole.r - whole.l + whole.t - whole.b) / self->length, 1);
    double cell = cpfmax(grid->width, grid->height) * sqrt(fabs(cop_determinant(walls->to_world)));
    double stride = 4 * cpfmax(cell, cpfmax(half.x, half.y));
    int legs = 1 + (int)cpfmin((last - first) * self->length / stride, MAX_LEGS);
    for (int i = 0; i < legs; i++) {
        double start = cpflerp(first, last, (double)i / legs);
        if (self->found && self->impact.fraction < start) {
            break;
        }
        cpBB passed = cop_box_stretch(cpBBOffset(box, cpvmult(self->motion, start)),
                                      cpvmult(self->motion, (last - first) / legs));
        cop_walls_each_piece(walls, passed, cast_at, self);
    }
    *impact = self->impact;
    *name = self->name;
    return self->found;
}

/* One that is in a wall is swept from where it would be if it were pushed out. */
bool cop_walls_sweep(cop_walls *walls, const cop_region *region, cpVect motion, cop_impact *impact,
                     cop_wall_name *name) {
    cpVect way;
    cast self = {.walls = walls, .region = *region, .motion = motion};
    if (!cop_walls_way_out(walls, region, &way)) {
        return false;
    }
    self.region.center = cpvadd(region->center, way);
    if (!run(&self, impact, name)) {
        return false;
    }
    impact->depth = impact->fraction * self.length <= COP_TOUCHING_DEPTH ? cpfmax(cpvdot(way, impact->normal), 0) : 0;
    return true;
}

bool cop_walls_cast_ray(cop_walls *walls, cpVect from, cpVect motion, cop_impact *impact, cop_wall_name *name) {
    return run(&(cast){.walls = walls, .region.center = from, .motion = motion, .is_ray = true}, impact, name);
}

/* What each type of joint constrains: its rows, for where its bodies are in this sub-step. */
#include "physics/joints/trees.h"
#include "physics/solver/solver.h"

/* For each company, a rigid row's softness as a share of its mobility. A little keeps joints that contradict each other
 * finite. */
static const double SOFTNESS[] = {[COP_IN_TREE] = 1e-5, [COP_IN_LOOPS] = 3e-4, [COP_ALONE] = 0.1};
/* What counts as a small error, in metres and in radians. */
#define SMALL_DISTANCE 0.02
#define SMALL_ANGLE 0.05
/* An error of this many times that does not come from the solver. */
#define ASTRAY 5.0
/* How many times a second the rest of an error would be taken away, and the most of it in one sub-step. */
#define GENTLE_RATE 13.4
#define MAX_GENTLE_SHARE 0.2
/* The most radians of its swing that a spring can go through in a sub-step and still swing. */
#define MAX_SPRING_PHASE 2.0

/* A joint whose rows are being made. */
typedef struct row_maker {
    cop_live_joint *live;
    const cop_joint_plan *plan;
    double seconds; /* Of a sub-step. */
    cpVect arms[2];
    cpVect gap; /* From the anchor of side 0 to that of side 1. */
    double angle;
    int count;
} row_maker;

/* A way in which the bodies can move against each other, and how far they have. */
typedef struct freedom {
    double jacobian[COP_ROW_WIDTH];
    double position;
    bool turns;
} freedom;

static freedom turning(const row_maker *maker) {
    return (freedom){{0, 0, -1, 0, 0, 1}, maker->angle, true};
}

static freedom along(const row_maker *maker, cpVect way) {
    return (freedom){{-way.x, -way.y, -cpvcross(maker->arms[0], way), way.x, way.y, cpvcross(maker->arms[1], way)},
                     cpvdot(maker->gap, way),
                     false};
}

static cop_joint_row *add_row(row_maker *maker, const freedom *way, cop_row_role role) {
    cop_live_joint *live = maker->live;
    cop_joint_row *row = &live->rows[maker->count++];
    memcpy(row->jacobian, way->jacobian, sizeof row->jacobian);
    row->turns = way->turns;
    row->softness = cop_row_mobility(row->jacobian, live) * SOFTNESS[live->company];
    row->role = row->softness > 0 ? role : COP_ROW_UNUSED;
    row->bias = row->relaxed_bias = 0;
    row->low = -HUGE_VAL;
    row->high = HUGE_VAL;
    return row;
}

/* The speed at which an error is taken away. A joint with a greatest force does that gently, and as real motion, so
 * that it gathers speed as the force allows and a mouse joint can throw. */
static double correction(const row_maker *maker, double error, bool turns) {
    double gentle = cpfmin(GENTLE_RATE * maker->seconds, MAX_GENTLE_SHARE);
    double small = turns ? SMALL_ANGLE : SMALL_DISTANCE * maker->live->joint->world->meter;
    double first = maker->plan->max_force < HUGE_VAL ? 0 : cpfclamp(error, -small, small);
    maker->live->astray |= first != 0 && fabs(error) > ASTRAY * small;
    return (maker->live->firmness * first + gentle * (error - first)) / maker->seconds;
}

static void hold(row_maker *maker, const freedom *way, double position) {
    cop_joint_row *row = add_row(maker, way, COP_ROW_RIGID);
    row->bias = correction(maker, way->position - position, way->turns);
    row->relaxed_bias = maker->plan->max_force < HUGE_VAL ? row->bias : 0;
}

/* The most speed towards a limit that is `room` away. */
static double approach(const row_maker *maker, double room, bool turns) {
    return room > 0 ? room / maker->seconds : correction(maker, room, turns);
}

/* `side` is 1 to stay above the position, and -1 to stay below. */
static void stop(row_maker *maker, const freedom *way, double position, double side) {
    cop_joint_row *row = add_row(maker, way, COP_ROW_RIGID);
    double room = side * (way->position - position);
    row->bias = side * approach(maker, room, way->turns);
    row->relaxed_bias = room > 0 || maker->plan->max_force < HUGE_VAL ? row->bias : 0;
    *(side > 0 ? &row->low : &row->high) = 0;
}

static void limit(row_maker *maker, const freedom *way, double low, double high) {
    if (low == high) {
        hold(maker, way, low);
    } else {
        stop(maker, way, low, 1);
        stop(maker, way, high, -1);
    }
}

/* A motor that pushed against a limit would bend it, however stiff. So it slows to arrive there, and then holds. */
static void drive(row_maker *maker, const freedom *way, double room_below, double room_above) {
    const cop_joint_plan *plan = maker->plan;
    cop_joint_row *row = add_row(maker, way, COP_ROW_MOTOR);
    double least = -approach(maker, room_below, way->turns);
    double most = approach(maker, room_above, way->turns);
    double speed = cpfclamp(plan->speed, least, most);
    maker->live->stalled = fabs(speed) < fabs(plan->speed) / 2;
    row->bias = -speed;
    row->relaxed_bias = -cpfclamp(plan->speed, cpfmin(least, 0), cpfmax(most, 0));
    row->high = maker->live->motor_limit * maker->seconds;
    row->low = -row->high;
}

/* The force is that of the mean stretch over the last sub-step and the next, which is Newmark's rule. It neither gains
 * nor loses energy, however springs are joined, and the stiffness is raised by just what keeps the frequency true. A
 * spring that is too fast for that takes the force at the end of the sub-step, which brings it to rest. */
static void spring(row_maker *maker, const freedom *way) {
    cop_live_joint *live = maker->live;
    cop_joint_row *row = add_row(maker, way, COP_ROW_SPRING);
    if (row->role == COP_ROW_UNUSED || maker->plan->frequency == 0) {
        row->role = COP_ROW_UNUSED;
        return;
    }
    cop_joint_data *joint = live->joint;
    if (joint->world->joints.moved || isnan(joint->spring_speed)) {
        joint->spring_speed = cop_row_speed(row, live->bodies[0]->velocity, live->bodies[1]->velocity);
    }
    double mobility = cop_row_mobility(row->jacobian, live);
    double mass = live->spring_mass > 0 ? live->spring_mass : 1 / mobility;
    double phase = 2 * CP_PI * maker->plan->frequency * maker->seconds;
    double stiffness = phase * phase;
    double drag = 2 * maker->plan->damping * phase;
    double on_next = stiffness + drag;
    double on_last = 0;
    /* A wheel in the air swings faster than the chassis that its spring is tuned to. */
    if (stiffness * cpfmax(mass * mobility, 1) <= MAX_SPRING_PHASE * MAX_SPRING_PHASE) {
        cpVect half = cop_turn(phase / 2);
        double tuned = half.y > 0 ? 2 * half.y / half.x : phase;
        stiffness = tuned * tuned;
        drag = 2 * maker->plan->damping * tuned;
        /* More than would stop the bodies would turn them round. */
        double early_drag = cpfmin(drag / 2, 1 / (mass * mobility));
        on_next = stiffness / 4 + drag - early_drag;
        on_last = early_drag - stiffness / 4;
    }
    double stretch = way->position - maker->plan->rest;
    row->softness = 1 / (mass * on_next);
    row->bias = (stiffness * stretch / maker->seconds + on_last * joint->spring_speed) / on_next;
}

static void make_pivot(row_maker *maker) {
    freedom x = along(maker, cpv(1, 0));
    freedom y = along(maker, cpv(0, 1));
    hold(maker, &x, 0);
    hold(maker, &y, 0);
    if (maker->plan->limited) {
        freedom angle = turning(maker);
        limit(maker, &angle, maker->plan->low, maker->plan->high);
    }
}

/* A spring that is off centre moves less than its bodies' whole mass, by a share that changes as they turn. A stiffness
 * that followed that at once would pump energy in, so it follows more slowly than the damping takes energy out. */
static void weigh_spring(const row_maker *maker, const freedom *length) {
    cop_live_joint *live = maker->live;
    double *share = &live->joint->spring_share;
    double straight = live->bodies[0]->inverse_mass + live->bodies[1]->inverse_mass;
    double now = straight / cop_row_mobility(length->jacobian, live);
    double pace = cpfmin(maker->plan->damping * maker->plan->frequency * maker->seconds, 1);
    *share = *share > 0 ? cpflerp(*share, now, pace) : now;
    live->spring_mass = *share / straight;
}

/* A rod or a rope is reeled to a new length as real motion, so that what hangs on it has that speed, and swings faster
 * as it comes in. Taken as an error, the change would move it and leave its velocity alone. */
static void make_reeled_line(row_maker *maker, const freedom *length) {
    const cop_joint_plan *plan = maker->plan;
    cop_live_joint *live = maker->live;
    cop_joint_data *joint = live->joint;
    bool begins_step = !joint->world->joints.moved;
    double left = joint->length - plan->high - live->reel_speed * maker->seconds;
    double low = plan->type == COP_JOINT_ROD ? plan->high : cpfmin(plan->low, plan->high);
    if (plan->type == COP_JOINT_ROPE) {
        left = cpfmax(begins_step ? cpfmin(left, length->position - plan->high) : left, 0);
    }
    if (begins_step) {
        live->reel_speed = left * GENTLE_RATE / (1 + GENTLE_RATE * joint->world->solver.seconds);
    }
    joint->length = plan->high + left;
    if (low == plan->high && (low > 0 || plan->type == COP_JOINT_ROD)) {
        hold(maker, length, joint->length);
    } else {
        if (low > 0) {
            stop(maker, length, low, 1);
        }
        stop(maker, length, joint->length, -1);
    }
    live->rows[maker->count - 1].bias += live->reel_speed;
    live->rows[maker->count - 1].relaxed_bias += live->reel_speed;
}

static void make_line(row_maker *maker) {
    const cop_joint_plan *plan = maker->plan;
    double span = cpvlength(maker->gap);
    cpVect way = span > 0 ? cpvmult(maker->gap, 1 / span) : cpv(1, 0);
    freedom length = along(maker, way);
    freedom across = along(maker, cpvperp(way));
    maker->live->span = cpfmax(span, maker->live->joint->world->slop);
    add_row(maker, &across, COP_ROW_STEADIER);
    if (plan->type == COP_JOINT_SPRING) {
        weigh_spring(maker, &length);
        spring(maker, &length);
    } else {
        make_reeled_line(maker, &length);
    }
}

/* A groove, a prismatic joint or a wheel. Side 0 is pushed where the anchor of side 1 is. */
static void make_slider(row_maker *maker) {
    const cop_joint_plan *plan = maker->plan;
    cop_live_joint *live = maker->live;
    cpVect axis = cpvrotate(live->axis, live->bodies[0]->turn);
    maker->arms[0] = cpvadd(maker->arms[0], maker->gap);
    live->levers[0] = cpvlength(maker->arms[0]);
    freedom slide = along(maker, axis);
    freedom across = along(maker, cpvperp(axis));
    freedom angle = turning(maker);
    hold(maker, &across, 0);
    if (plan->type == COP_JOINT_PRISMATIC) {
        hold(maker, &angle, 0);
    }
    if (plan->frequency > 0) {
        spring(maker, &slide);
    }
    if (plan->type == COP_JOINT_GROOVE) {
        limit(maker, &slide, 0, live->travel);
    } else if (plan->limited) {
        limit(maker, &slide, plan->low, plan->high);
    }
    if (plan->driven && plan->type == COP_JOINT_WHEEL) {
        drive(maker, &angle, HUGE_VAL, HUGE_VAL);
    } else if (plan->driven) {
        drive(maker, &slide, plan->limited ? slide.position - plan->low : HUGE_VAL,
              plan->limited ? plan->high - slide.position : HUGE_VAL);
    }
}

static void make_motor(row_maker *maker) {
    const cop_joint_plan *plan = maker->plan;
    const cop_joint_plan *hinge = maker->live->hinge ? &maker->live->hinge->plan : NULL;
    freedom angle = turning(maker);
    double rooms[2] = {HUGE_VAL, HUGE_VAL};
    if (hinge && hinge->limited) {
        bool flipped = hinge->bodies[1] != plan->bodies[1];
        double turned = maker->angle + plan->angles[1] - plan->angles[0];
        double opened = (flipped ? -turned : turned) - (hinge->angles[1] - hinge->angles[0]);
        rooms[flipped] = opened - hinge->low;
        rooms[!flipped] = hinge->high - opened;
    }
    if (plan->driven) {
        drive(maker, &angle, rooms[0], rooms[1]);
    }
}

static void make_gear(row_maker *maker) {
    const cop_joint_plan *plan = maker->plan;
    double driver = maker->live->bodies[0]->turned + (plan->bodies[0] ? plan->bodies[0]->solid.a - plan->angles[0] : 0);
    freedom mesh = {{0, 0, -plan->ratio, 0, 0, 1}, maker->angle + (1 - plan->ratio) * driver, true};
    hold(maker, &mesh, 0);
}

/* The stop follows the last tooth that has passed. It goes back too if a greatest torque has let the ratchet slip. */
static void make_ratchet(row_maker *maker) {
    cop_joint_plan *plan = &maker->live->joint->plan;
    double gone = plan->ratio * maker->angle;
    double passed = plan->tooth > 0 ? floor(gone / plan->tooth) * plan->tooth : gone;
    if (passed > plan->low || (plan->max_force < HUGE_VAL && gone < plan->low - SMALL_ANGLE)) {
        plan->low = passed;
    }
    freedom angle = turning(maker);
    stop(maker, &angle, plan->ratio * plan->low, plan->ratio);
}

void cop_live_joint_make_rows(cop_live_joint *live) {
    const cop_joint_body *a = live->bodies[0];
    const cop_joint_body *b = live->bodies[1];
    row_maker maker = {.live = live,
                       .plan = &live->joint->plan,
                       .seconds = live->joint->world->solver.sub_seconds,
                       .arms = {cpvrotate(live->arms[0], a->turn), cpvrotate(live->arms[1], b->turn)},
                       .angle = live->angle + b->turned - a->turned};
    maker.gap = cpvadd(cpvadd(live->apart, cpvsub(b->shift, a->shift)), cpvsub(maker.arms[1], maker.arms[0]));
    live->astray = false;
    freedom angle = turning(&maker);
    switch (maker.plan->type) {
    case COP_JOINT_PIVOT:
    case COP_JOINT_MOUSE: make_pivot(&maker); break;
    case COP_JOINT_ROD:
    case COP_JOINT_ROPE:
    case COP_JOINT_SPRING: make_line(&maker); break;
    case COP_JOINT_GROOVE:
    case COP_JOINT_PRISMATIC:
    case COP_JOINT_WHEEL: make_slider(&maker); break;
    case COP_JOINT_MOTOR: make_motor(&maker); break;
    case COP_JOINT_GEAR: make_gear(&maker); break;
    case COP_JOINT_ROTARY_SPRING: spring(&maker, &angle); break;
    case COP_JOINT_RATCHET: make_ratchet(&maker); break;
    }
    live->row_count = maker.count;
}

/* It looks through the joints of both bodies at once, as far as the shorter list goes. */
static const cop_joint_data *hinge_beside(const cop_joint_plan *plan) {
    const cop_link *links[2] = {plan->bodies[plan->bodies[0] == NULL]->joints, plan->bodies[1]->joints};
    for (; links[0] && links[1]; links[0] = links[0]->next, links[1] = links[1]->next) {
        for (int side = 0; side < 2; side++) {
            const cop_joint_data *joint = links[side]->pair;
            if (joint->plan.type == COP_JOINT_PIVOT && links[side]->other == plan->bodies[!side]) {
                return joint;
            }
        }
    }
    return NULL;
}

/* The inertia of the two bodies as they turn against each other on a hinge. */
static double inertia_about(const cop_live_joint *live, const cop_joint_plan *hinge) {
    bool flipped = hinge->bodies[1] != live->bodies[1]->body;
    double linear = live->bodies[0]->inverse_mass + live->bodies[1]->inverse_mass;
    double xx = linear;
    double yy = linear;
    double xy = 0;
    double turning = 0;
    cpVect coupling = cpvzero;
    for (int side = 0; side < 2; side++) {
        cpVect lever = cpvperp(cop_joint_arm(hinge, side != flipped));
        double inverse_inertia = live->bodies[side]->inverse_inertia;
        xx += inverse_inertia * lever.x * lever.x;
        yy += inverse_inertia * lever.y * lever.y;
        xy += inverse_inertia * lever.x * lever.y;
        turning += inverse_inertia;
        coupling = cpvadd(coupling, cpvmult(lever, inverse_inertia));
    }
    double held = yy * coupling.x * coupling.x - 2 * xy * coupling.x * coupling.y + xx * coupling.y * coupling.y;
    double mobility = turning - held / (xx * yy - xy * xy);
    return mobility > 0 ? 1 / mobility : 0;
}

/* Fits its spring and its motor to the bodies' masses and other joints. */
static void tune(cop_live_joint *live) {
    const cop_joint_plan *plan = &live->joint->plan;
    cop_joint_body *chassis = live->bodies[0];
    if (plan->type == COP_JOINT_MOTOR) {
        live->hinge = hinge_beside(plan);
    } else if (plan->type == COP_JOINT_ROTARY_SPRING) {
        const cop_joint_data *hinge = hinge_beside(plan);
        live->spring_mass = hinge ? inertia_about(live, &hinge->plan) : 0;
    } else if (plan->type == COP_JOINT_PRISMATIC) {
        live->spring_mass = 1 / (live->bodies[0]->inverse_mass + live->bodies[1]->inverse_mass);
    } else if (plan->type == COP_JOINT_WHEEL) {
        chassis->wheels = chassis->wheels ? chassis->wheels : cop_count_wheels(chassis->body);
        live->spring_mass = cop_wheel_load(plan, chassis->wheels);
    }
    live->motor_limit = cop_joint_motor_strength(plan, chassis->wheels);
}

void cop_live_joint_begin(cop_live_joint *live) {
    cop_joint_data *joint = live->joint;
    const cop_joint_plan *plan = &joint->plan;
    const cop_body *a = plan->bodies[0];
    const cop_body *b = plan->bodies[1];
    for (int side = 0; side < 2; side++) {
        live->arms[side] = cop_joint_arm(plan, side);
        live->levers[side] = cpvlength(live->arms[side]);
    }
    live->apart = cpvsub(b->solid.p, a ? a->solid.p : plan->anchors[0]);
    live->angle = cop_joint_turned(plan);
    cpVect axis = cop_joint_axis(plan);
    live->travel = cpvlength(axis);
    live->axis = live->travel > 0 ? cpvmult(axis, 1 / live->travel) : cpv(1, 0);
    tune(live);
    if (joint->last_step == 0 || joint->last_step + 1 != joint->world->steps) {
        joint->spring_speed = (double)NAN;
    }
    joint->last_step = joint->world->steps;
    cop_live_joint_make_rows(live);
}

/* Solves all the rows of a tree at once.
 *
 * Going from the leaves to the root, each row is solved with all the rows before it holding. That needs only each
 * body's mobility, which the rows that hang from it have lessened. Going back out, each row then answers the impulses
 * of those that came after it. This is Gaussian elimination in an order that fills nothing in.
 *
 * Which limits, ropes and motors are at their bounds is guessed from the last sub-step. If the answer shows that the
 * guess was wrong, the tree is solved again. */
#include "physics/joints/trees.h"

/* After the first of these, rows only go to their bounds and no longer leave them, so the guesses cannot go round. */
enum { FREE_ROUNDS = 8, MAX_ROUNDS = 16 };

static void push(const cop_live_joint *live, cop_joint_row *row, double impulse) {
    row->impulse += impulse;
    for (int side = 0; side < 2; side++) {
        cop_joint_body *body = live->bodies[side];
        const double *jacobian = side ? row->jacobian + COP_FREEDOMS : row->jacobian;
        body->velocity[0] += body->inverse_mass * jacobian[0] * impulse;
        body->velocity[1] += body->inverse_mass * jacobian[1] * impulse;
        body->velocity[COP_SPIN] += body->inverse_inertia * body->steadied * jacobian[COP_SPIN] * impulse;
    }
}

void cop_joint_tree_warm_start(cop_joint_tree *tree) {
    for (uint32_t i = 0; i < tree->joint_count; i++) {
        cop_live_joint *live = &tree->joints[i];
        for (int j = 0; j < live->row_count; j++) {
            cop_joint_row *row = &live->rows[j];
            bool kept = row->role != COP_ROW_UNUSED && row->role != COP_ROW_STEADIER && isfinite(row->impulse);
            double impulse = kept ? cpfclamp(row->impulse, row->low, row->high) : 0;
            row->impulse = row->counted = 0;
            push(live, row, impulse);
        }
        double pull = cpvlength(cop_live_joint_pull(live));
        live->bodies[0]->leverage += pull * live->levers[0];
        live->bodies[1]->leverage += pull * live->levers[1];
    }
}

/* Tension turns a body back into line as a spring would, and a sub-step can follow a spring only up to a stiffness.
 * What is beyond that is taken at the end of the sub-step, which comes to more inertia with no more momentum. */
bool cop_joint_body_steady(cop_joint_body *body, double sub_seconds, bool only_more) {
    double stiffness = body->leverage * sub_seconds * body->inverse_inertia;
    if (stiffness * body->steadied <= (only_more ? 2 : 1)) {
        return false;
    }
    body->velocity[COP_SPIN] /= stiffness * body->steadied;
    body->steadied = 1 / stiffness;
    return true;
}

/* The same for the two ends of a line. Its first row is across it. */
static bool steady_line(cop_live_joint *live, double sub_seconds) {
    cop_joint_row *row = live->rows;
    if (live->row_count == 0 || row->role != COP_ROW_STEADIER) {
        return false;
    }
    double tension = 0;
    for (int i = 1; i < live->row_count; i++) {
        tension += live->rows[i].impulse;
    }
    double stiffness = fabs(tension) * sub_seconds / live->span;
    double mass = 1 / cop_row_mobility(row->jacobian, live);
    if (stiffness <= (row->state == COP_ROW_SOLVED ? 2 * (mass + 1 / row->softness) : 1.01 * mass)) {
        return false;
    }
    row->softness = 1 / (stiffness - mass);
    row->state = COP_ROW_SOLVED;
    return true;
}

/* After a jerk, the tension is far above what the sub-step began with. */
static bool steady_again(cop_joint_tree *tree, double sub_seconds) {
    bool changed = false;
    for (uint32_t i = 0; i < tree->member_count; i++) {
        tree->members[i]->leverage = 0;
    }
    for (uint32_t i = 0; i < tree->joint_count; i++) {
        cop_live_joint *live = &tree->joints[i];
        double pull = cpvlength(cop_live_joint_pull(live));
        live->bodies[0]->leverage += pull * live->levers[0];
        live->bodies[1]->leverage += pull * live->levers[1];
        changed |= steady_line(live, sub_seconds);
    }
    for (uint32_t i = 0; i < tree->member_count; i++) {
        changed |= cop_joint_body_steady(tree->members[i], sub_seconds, true);
    }
    return changed;
}

/* Takes in one row. `mobility` is that of the joint's two bodies together. */
static void factor_row(cop_joint_row *row, double mobility[COP_ROW_WIDTH][COP_ROW_WIDTH]) {
    double response[COP_ROW_WIDTH] = {0};
    for (int i = 0; i < COP_ROW_WIDTH; i++) {
        for (int j = 0; j < COP_ROW_WIDTH; j++) {
            response[j] += mobility[i][j] * row->jacobian[i];
        }
    }
    memcpy(row->response, response, sizeof response);
    row->mass = 1 / (cpfmax(cop_row_speed(row, response, response + COP_FREEDOMS), 0) + row->softness);
    for (int i = 0; i < COP_ROW_WIDTH; i++) {
        double share = response[i] * row->mass;
        for (int j = 0; j < COP_ROW_WIDTH; j++) {
            mobility[i][j] -= share * response[j];
        }
    }
}

static bool joins(const cop_live_joint *live, cop_joint_body *const bodies[2]) {
    return (live->bodies[0] == bodies[0] && live->bodies[1] == bodies[1]) ||
           (live->bodies[0] == bodies[1] && live->bodies[1] == bodies[0]);
}

static void swap_sides(double mobility[COP_ROW_WIDTH][COP_ROW_WIDTH]) {
    for (int i = 0; i < COP_FREEDOMS; i++) {
        for (int j = 0; j < COP_ROW_WIDTH; j++) {
            double *opposite = &mobility[i + COP_FREEDOMS][(j + COP_FREEDOMS) % COP_ROW_WIDTH];
            double own = mobility[i][j];
            mobility[i][j] = *opposite;
            *opposite = own;
        }
    }
}

/* Takes in the joint before `end`, and those before it that join the same two bodies. Returns the first of them. */
static cop_live_joint *factor_pair(const cop_joint_tree *tree, cop_live_joint *end) {
    cop_joint_body *const *bodies = end[-1].bodies;
    double mobility[COP_ROW_WIDTH][COP_ROW_WIDTH] = {{0}};
    for (int i = 0; i < COP_FREEDOMS; i++) {
        memcpy(&mobility[i][0], bodies[0]->mobility[i], sizeof bodies[0]->mobility[i]);
        memcpy(&mobility[i + COP_FREEDOMS][COP_FREEDOMS], bodies[1]->mobility[i], sizeof bodies[1]->mobility[i]);
    }
    while (end > tree->joints && joins(end - 1, bodies)) {
        end--;
        if (end->bodies[0] != bodies[0]) {
            swap_sides(mobility);
        }
        bodies = end->bodies;
        for (int i = end->row_count - 1; i >= 0; i--) {
            if (end->rows[i].state == COP_ROW_SOLVED) {
                factor_row(&end->rows[i], mobility);
            }
        }
    }
    for (int i = 0; i < COP_FREEDOMS; i++) {
        memcpy(bodies[0]->mobility[i], &mobility[i][0], sizeof bodies[0]->mobility[i]);
        memcpy(bodies[1]->mobility[i], &mobility[i + COP_FREEDOMS][COP_FREEDOMS], sizeof bodies[1]->mobility[i]);
    }
    return end;
}

static void factor(cop_joint_tree *tree, cop_joint_front *fronts) {
    for (uint32_t i = 0; i < tree->member_count; i++) {
        cop_joint_body *body = tree->members[i];
        memset(body->mobility, 0, sizeof body->mobility);
        body->mobility[0][0] = body->mobility[1][1] = body->inverse_mass;
        body->mobility[COP_SPIN][COP_SPIN] = body->inverse_inertia * body->steadied;
    }
    if (fronts) {
        cop_loops_factor(tree, fronts);
    } else {
        for (cop_live_joint *end = tree->joints + tree->joint_count; end > tree->joints;) {
            end = factor_pair(tree, end);
        }
    }
    tree->factored = true;
}

static void solve_inwards(const cop_joint_tree *tree, bool relax) {
    for (uint32_t i = tree->joint_count; i-- > 0;) {
        const cop_live_joint *live = &tree->joints[i];
        double *a = cop_trial_velocity(live->bodies[0]);
        double *b = cop_trial_velocity(live->bodies[1]);
        for (int j = live->row_count - 1; j >= 0; j--) {
            cop_joint_row *row = &live->rows[j];
            if (row->state == COP_ROW_SOLVED) {
                double change = row->change = -row->mass * cop_row_excess(row, a, b, relax);
                for (int k = 0; k < COP_FREEDOMS; k++) {
                    a[k] += row->response[k] * change;
                    b[k] += row->response[k + COP_FREEDOMS] * change;
                }
            }
        }
    }
}

static void solve_outwards(const cop_joint_tree *tree) {
    for (uint32_t i = 0; i < tree->joint_count; i++) {
        const cop_live_joint *live = &tree->joints[i];
        const double *a = live->bodies[0]->pushed;
        const double *b = live->bodies[1]->pushed;
        for (int j = 0; j < live->row_count; j++) {
            cop_joint_row *row = &live->rows[j];
            if (row->state == COP_ROW_SOLVED) {
                cop_row_settle(row, live, cop_dot3(row->response, a) + cop_dot3(row->response + COP_FREEDOMS, b));
            }
        }
    }
}

/* `fronts` is null unless it has loops. */
static void solve_once(cop_joint_tree *tree, cop_joint_front *fronts, bool relax) {
    if (!tree->factored) {
        factor(tree, fronts);
    }
    for (uint32_t i = 0; i < tree->member_count; i++) {
        memcpy(tree->members[i]->pushed, tree->members[i]->velocity, sizeof tree->members[i]->pushed);
    }
    if (fronts) {
        cop_loops_solve_inwards(tree, fronts, relax);
    } else {
        solve_inwards(tree, relax);
    }
    for (uint32_t i = 0; i < tree->member_count; i++) {
        memset(tree->members[i]->pushed, 0, sizeof tree->members[i]->pushed);
    }
    if (fronts) {
        cop_loops_solve_outwards(tree, fronts);
    } else {
        solve_outwards(tree);
    }
    for (uint32_t i = 0; i < tree->member_count; i++) {
        cop_joint_body *body = tree->members[i];
        body->velocity[0] += body->inverse_mass * body->pushed[0];
        body->velocity[1] += body->inverse_mass * body->pushed[1];
        body->velocity[COP_SPIN] += body->inverse_inertia * body->steadied * body->pushed[COP_SPIN];
    }
}

static bool release_rows(const cop_live_joint *live, bool relax) {
    bool changed = false;
    for (int i = 0; i < live->row_count; i++) {
        cop_joint_row *row = &live->rows[i];
        if (row->state == COP_ROW_AT_BOUND) {
            double over = cop_row_excess(row, live->bodies[0]->velocity, live->bodies[1]->velocity, relax);
            if (row->impulse <= row->low ? over < 0 : over > 0) {
                row->state = COP_ROW_SOLVED;
                changed = true;
            }
        }
    }
    return changed;
}

static bool bound_rows(const cop_live_joint *live) {
    bool changed = false;
    for (int i = 0; i < live->row_count; i++) {
        cop_joint_row *row = &live->rows[i];
        if (row->impulse < row->low || row->impulse > row->high) {
            double bound = cpfclamp(row->impulse, row->low, row->high);
            push(live, row, bound - row->impulse);
            row->impulse = bound;
            row->state = COP_ROW_AT_BOUND;
            changed = true;
        }
    }
    return changed;
}

/* Scales the joint's angular or linear impulses down to `most`, and holds them there. */
static bool cap_rows(const cop_live_joint *live, bool turns, double most) {
    double load = most < HUGE_VAL ? cop_live_joint_load(live, turns) : 0;
    bool changed = false;
    for (int i = 0; i < live->row_count && load > most; i++) {
        cop_joint_row *row = &live->rows[i];
        if (row->turns == turns) {
            push(live, row, row->impulse * (most / load - 1));
            changed |= row->state == COP_ROW_SOLVED;
            row->state = COP_ROW_HELD;
        }
    }
    return changed;
}

/* A pivot that is too weak must pull against the way in which it slips. The impulse that would have held it points
 * another way, towards where the load is heaviest, and so would drive a ragdoll round its mouse joint like a rocket.
 * The weaker the pivot, the more it is turned from that way to the right one. */
static void aim_pivot(cop_live_joint *live, bool relax) {
    const double *a = live->bodies[0]->velocity;
    const double *b = live->bodies[1]->velocity;
    cop_joint_row *rows = live->rows;
    cpVect slip = cpv(cop_row_excess(&rows[0], a, b, relax), cop_row_excess(&rows[1], a, b, relax));
    cpVect pull = cpv(rows[0].impulse, rows[1].impulse);
    cpVect way = cpvnormalize(cpvlerp(cpvnormalize(pull), cpvneg(cpvnormalize(slip)), live->shortfall));
    cpVect change = cpvsub(cpvmult(way, cpvlength(pull)), pull);
    push(live, &rows[0], change.x);
    push(live, &rows[1], change.y);
    live->shortfall = 0;
}

static bool cap_force(cop_live_joint *live, double sub_seconds, bool relax) {
    const cop_joint_plan *plan = &live->joint->plan;
    double most = plan->max_force * sub_seconds;
    if (live->shortfall > 0) {
        aim_pivot(live, relax);
        return true;
    }
    if (most < HUGE_VAL && (plan->type == COP_JOINT_PIVOT || plan->type == COP_JOINT_MOUSE) &&
        live->rows[0].state == COP_ROW_SOLVED) {
        double load = cop_live_joint_load(live, false);
        live->shortfall = load > most ? 1 - most / load : 0;
    }
    return cap_rows(live, cop_joint_only_turns(plan->type), most);
}

static bool cap_joint(cop_live_joint *live, double sub_seconds, bool relax) {
    const cop_joint_data *joint = live->joint;
    bool changed = cap_force(live, sub_seconds, relax);
    if (joint->breakable) {
        changed |= cap_rows(live, false, joint->strain.left[0]);
        changed |= cap_rows(live, true, joint->strain.left[1]);
    }
    return changed;
}

static void guess_states(cop_joint_tree *tree, cop_live_joint *live, double sub_seconds, bool relax) {
    live->shortfall = 0;
    for (int i = 0; i < live->row_count; i++) {
        cop_joint_row *row = &live->rows[i];
        bool held = row->role == COP_ROW_UNUSED || row->role == COP_ROW_STEADIER || row->low == row->high ||
                    (relax && row->role == COP_ROW_SPRING);
        bool inside = row->impulse > row->low && row->impulse < row->high;
        cop_row_state state = held ? COP_ROW_HELD : (inside ? COP_ROW_SOLVED : COP_ROW_AT_BOUND);
        tree->factored &= state == row->state;
        row->state = state;
    }
    if (!relax && steady_line(live, sub_seconds)) {
        tree->factored = false;
    }
}

void cop_joint_tree_solve(cop_world_data *world, cop_joint_tree *tree, bool relax) {
    double sub_seconds = world->solver.sub_seconds;
    cop_joint_front *fronts = tree->front_width ? &world->joints.fronts.items[tree->first_front] : NULL;
    for (uint32_t i = 0; i < tree->joint_count; i++) {
        guess_states(tree, &tree->joints[i], sub_seconds, relax);
    }
    for (int round = 0; round < MAX_ROUNDS; round++) {
        solve_once(tree, fronts, relax);
        bool changed = false;
        for (uint32_t i = 0; i < tree->joint_count && round < FREE_ROUNDS; i++) {
            changed |= release_rows(&tree->joints[i], relax);
        }
        for (uint32_t i = 0; i < tree->joint_count; i++) {
            changed |= bound_rows(&tree->joints[i]);
            changed |= cap_joint(&tree->joints[i], sub_seconds, relax);
        }
        if (!relax && round < FREE_ROUNDS && tree->joints[0].company != COP_ALONE) {
            changed |= steady_again(tree, sub_seconds);
        }
        if (!changed) {
            return;
        }
        tree->factored = false;
    }
}

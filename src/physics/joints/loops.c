/* Solves a group of joints that has loops, such as a truss or a tank's track, as tree_solver.c does a tree.
 *
 * In a tree, a row bears on later ones through a single body. Here it does so through all the bodies of a front, which
 * sweeps across the group: those with some joints taken in and some still to come. The cost grows as the square of
 * the front's width, so this is for narrow groups. */
#include "physics/joints/trees.h"

enum { FULL_WIDTH = COP_FREEDOMS * COP_MAX_FRONT };

typedef struct front_mobility {
    const cop_joint_body *bodies[COP_MAX_FRONT];
    double matrix[FULL_WIDTH][FULL_WIDTH];
    size_t width; /* In freedoms. */
} front_mobility;

/* Nothing has tied a body that comes into the front to the others yet. */
static void advance(front_mobility *mobility, const cop_joint_front *front) {
    for (size_t first = 0; first < mobility->width; first += COP_FREEDOMS) {
        const cop_joint_body *body = front->bodies[first / COP_FREEDOMS];
        if (body == mobility->bodies[first / COP_FREEDOMS]) {
            continue;
        }
        mobility->bodies[first / COP_FREEDOMS] = body;
        for (size_t i = first; i < first + COP_FREEDOMS; i++) {
            for (size_t j = 0; j < mobility->width; j++) {
                mobility->matrix[i][j] = mobility->matrix[j][i] = 0;
            }
            mobility->matrix[i][i] = body ? body->mobility[i - first][i - first] : 0;
        }
    }
}

static void factor_row(front_mobility *mobility, const cop_live_joint *live, cop_joint_row *row, double *response) {
    size_t width = mobility->width;
    double own = 0;
    memset(response, 0, width * sizeof *response);
    for (uint32_t i = 0; i < COP_ROW_WIDTH; i++) {
        const cop_joint_body *body = live->bodies[i / COP_FREEDOMS];
        const double *column = mobility->matrix[COP_FREEDOMS * body->place + i % COP_FREEDOMS];
        for (size_t j = 0; j < width && body->moves; j++) {
            response[j] += column[j] * row->jacobian[i];
        }
    }
    for (uint32_t i = 0; i < COP_ROW_WIDTH; i++) {
        const cop_joint_body *body = live->bodies[i / COP_FREEDOMS];
        own += body->moves ? response[COP_FREEDOMS * body->place + i % COP_FREEDOMS] * row->jacobian[i] : 0;
    }
    row->mass = 1 / (cpfmax(own, 0) + row->softness);
    for (size_t i = 0; i < width; i++) {
        double share = response[i] * row->mass;
        for (size_t j = 0; j < width; j++) {
            mobility->matrix[i][j] -= share * response[j];
        }
    }
}

void cop_loops_factor(const cop_joint_tree *tree, cop_joint_front *fronts) {
    front_mobility mobility = {.width = (size_t)COP_FREEDOMS * tree->front_width};
    for (uint32_t i = tree->joint_count; i-- > 0;) {
        const cop_live_joint *live = &tree->joints[i];
        advance(&mobility, &fronts[i]);
        for (int j = live->row_count - 1; j >= 0; j--) {
            if (live->rows[j].state == COP_ROW_SOLVED) {
                factor_row(&mobility, live, &live->rows[j], fronts[i].responses[j]);
            }
        }
    }
}

void cop_loops_solve_inwards(const cop_joint_tree *tree, const cop_joint_front *fronts, bool relax) {
    for (uint32_t i = tree->joint_count; i-- > 0;) {
        const cop_live_joint *live = &tree->joints[i];
        for (int j = live->row_count - 1; j >= 0; j--) {
            cop_joint_row *row = &live->rows[j];
            if (row->state != COP_ROW_SOLVED) {
                continue;
            }
            row->change = -row->mass * cop_row_excess(row, cop_trial_velocity(live->bodies[0]),
                                                      cop_trial_velocity(live->bodies[1]), relax);
            const double *response = fronts[i].responses[j];
            for (uint32_t place = 0; place < tree->front_width; place++, response += COP_FREEDOMS) {
                for (int k = 0; k < COP_FREEDOMS && fronts[i].bodies[place]; k++) {
                    fronts[i].bodies[place]->pushed[k] += response[k] * row->change;
                }
            }
        }
    }
}

void cop_loops_solve_outwards(const cop_joint_tree *tree, const cop_joint_front *fronts) {
    for (uint32_t i = 0; i < tree->joint_count; i++) {
        const cop_live_joint *live = &tree->joints[i];
        for (int j = 0; j < live->row_count; j++) {
            cop_joint_row *row = &live->rows[j];
            if (row->state != COP_ROW_SOLVED) {
                continue;
            }
            double later = 0;
            const double *response = fronts[i].responses[j];
            for (uint32_t place = 0; place < tree->front_width; place++, response += COP_FREEDOMS) {
                later += fronts[i].bodies[place] ? cop_dot3(response, fronts[i].bodies[place]->pushed) : 0;
            }
            cop_row_settle(row, live, later);
        }
    }
}

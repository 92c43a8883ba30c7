/* Finds room for neighbours: all start at the best step, and those that find no room give way in turn. */
#include <limits.h>

#include "ui/touch/fitting.h"

/* Each round moves a whole run of trees down a step, so even a crowded screen takes few. */
enum { MAX_ROUNDS = 100 };

/* In points. */
#define ROUNDING 0.5f

static cop_rect bounds_before(cop_fitted_tree *tree) {
    cop_trial ungrown = cop_tree_try(tree, COP_STEP_UNGROWN, NULL);
    return cop_tree_bounds(tree, &ungrown);
}

bool cop_tree_is_out_of_bounds(cop_fitted_tree *tree) {
    cop_rect before = bounds_before(tree);
    cop_rect screen = tree->surroundings.screen;
    bool is_long = before.width > 1.001f * screen.width || before.height > 1.001f * screen.height;
    return is_long || !cop_rect_overlaps(before, cop_rect_grow(screen, fmaxf(screen.width, screen.height)));
}

/* For what sticks out past an edge: the distances from that edge, inwards, that it must stay between. What is hidden
 * stays hidden, and otherwise it goes on sticking out by the same share of its length. */
static cop_interval limits_from_edge(float overhang, float before, float grown, float gap) {
    float share = overhang / before;
    if (share >= 1) {
        return (cop_interval){-INFINITY, -fminf(overhang - before, gap)};
    }
    return share > 0.5f ? (cop_interval){-INFINITY, (1 - share) * grown} : (cop_interval){-share * grown, INFINITY};
}

static cop_interval limits_of(const cop_fitted_tree *tree, const cop_spaced_box *box, int axis) {
    float point = cop_tree_point(tree);
    cop_interval before = box->before[axis];
    cop_interval screen = cop_interval_of(tree->surroundings.screen, axis);
    cop_interval safe = cop_interval_of(tree->surroundings.safe, axis);
    if (tree->role == COP_TREE_OBSTACLE || cop_interval_length(before) > 1.001f * cop_interval_length(screen)) {
        return box->grown[axis];
    }
    float overhang = fmaxf(screen.start - before.start, before.end - screen.end);
    bool sticks_out = overhang > ROUNDING * point;
    if (cop_tree_marks_a_place(tree) || (sticks_out && tree->moving)) {
        return (cop_interval){-INFINITY, INFINITY};
    }
    if (sticks_out) {
        cop_interval in = limits_from_edge(overhang, cop_interval_length(before), cop_interval_length(box->grown[axis]),
                                           COP_TREE_GAP * point);
        return before.start < screen.start ? (cop_interval){screen.start + in.start, screen.start + in.end}
                                           : (cop_interval){screen.end - in.end, screen.end - in.start};
    }
    return (cop_interval){fminf(safe.start + COP_TREE_GAP * point, before.start),
                          fmaxf(safe.end - COP_TREE_GAP * point, before.end)};
}

static cop_spaced_box box_of(cop_fitted_tree *tree) {
    cop_spaced_box box = {.aligned = !tree->ui_node->pinned,
                          .absent = tree->role == COP_TREE_OBSTACLE && tree->step == COP_STEP_UNGROWN};
    cop_rect before = bounds_before(tree);
    cop_rect grown = cop_tree_bounds(tree, &tree->chosen);
    for (int axis = 0; axis < COP_AXES; axis++) {
        box.before[axis] = cop_interval_of(before, axis);
        box.grown[axis] = cop_interval_of(grown, axis);
        box.limits[axis] = limits_of(tree, &box, axis);
    }
    return box;
}

/* Takes the first step from its own on at which it would fit if it were alone. */
static void choose(cop_fitted_tree *tree) {
    tree->chosen = cop_tree_try(tree, tree->step, NULL);
    while (!tree->chosen.fits) {
        tree->step = cop_tree_next_step(tree);
        tree->chosen = cop_tree_try(tree, tree->step, NULL);
    }
}

/* Looks for one tree that can give up all the room that its run lacks, by squeezing, folding or scrolling. */
static bool squeeze_one(cop_fitted_tree **trees, const cop_spaced_box *boxes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        for (int axis = 0; axis < COP_AXES; axis++) {
            float most[COP_AXES] = {cop_interval_length(boxes[i].grown[COP_X]), INFINITY};
            most[axis] = cop_interval_length(boxes[i].grown[axis]) - boxes[i].shortfall[axis];
            if (boxes[i].shortfall[axis] == 0 || most[axis] <= 0 || !cop_tree_is_elastic(trees[i], axis)) {
                continue;
            }
            cop_trial trial = cop_tree_try(trees[i], trees[i]->step, most);
            if (trial.fits) {
                trees[i]->chosen = trial;
                return true;
            }
        }
    }
    return false;
}

static bool can_give_way(const cop_fitted_tree *tree, const cop_spaced_box *box) {
    return tree->step < COP_STEP_UNGROWN && (box->shortfall[COP_X] > 0 || box->shortfall[COP_Y] > 0);
}

/* What was squeezed may now have more room, so all start afresh at their steps. */
static bool step_down(cop_fitted_tree **trees, const cop_spaced_box *boxes, uint32_t count) {
    int least = INT_MAX;
    for (uint32_t i = 0; i < count; i++) {
        least = can_give_way(trees[i], &boxes[i]) ? COP_MIN(least, cop_tree_priority(trees[i])) : least;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (can_give_way(trees[i], &boxes[i]) && cop_tree_priority(trees[i]) == least) {
            trees[i]->step = cop_tree_next_step(trees[i]);
        }
        choose(trees[i]);
    }
    return least != INT_MAX;
}

/* Returns false if no way was found. */
static bool find_room(cop_fitted_tree **trees, cop_spaced_box *boxes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        int first = trees[i]->ui_node->ui->start_over || trees[i]->role == COP_TREE_DISPLAY ? 0 : trees[i]->step;
        trees[i]->step = trees[i]->surroundings.touch_size > 0 ? first : COP_STEP_UNGROWN;
        choose(trees[i]);
    }
    for (int round = 0; round < MAX_ROUNDS; round++) {
        for (uint32_t i = 0; i < count; i++) {
            boxes[i] = box_of(trees[i]);
            if (trees[i]->surroundings.touch_size == 0) {
                memcpy(boxes[i].limits, boxes[i].grown, sizeof boxes[i].limits);
                boxes[i].aligned = false;
            }
        }
        if (cop_space_out(boxes, count, COP_TREE_GAP * cop_tree_point(trees[0]))) {
            return true;
        }
        if (!squeeze_one(trees, boxes, count) && !step_down(trees, boxes, count)) {
            break;
        }
    }
    return false;
}

/* Moves the controls to the front, and returns how many there are. */
static uint32_t put_controls_first(cop_fitted_tree **trees, uint32_t count) {
    uint32_t controls = 0;
    for (uint32_t i = 0; i < count; i++) {
        cop_fitted_tree *tree = trees[i];
        if (tree->role == COP_TREE_CONTROL) {
            trees[i] = trees[controls];
            trees[controls++] = tree;
        }
    }
    return controls;
}

void cop_trees_arrange(cop_fitted_tree **trees, uint32_t count) {
    cop_spaced_box boxes[COP_MAX_SPACED_BOXES];
    uint32_t growing = count <= COP_MAX_SPACED_BOXES ? count : put_controls_first(trees, count);
    bool found = growing > 0 && growing <= COP_MAX_SPACED_BOXES && find_room(trees, boxes, growing);
    for (uint32_t i = 0; i < count; i++) {
        if (found && i < growing) {
            trees[i]->shift = (cop_vec2){boxes[i].shift[COP_X], boxes[i].shift[COP_Y]};
        } else {
            trees[i]->shift = (cop_vec2){0, 0};
            trees[i]->step = COP_STEP_UNGROWN;
            choose(trees[i]);
        }
    }
}

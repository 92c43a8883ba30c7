/* Shares the screen among neighbours: all start at the best step, and those that find no room give way in turn. */
#include <limits.h>

#include "ui/touch/fitting.h"

/* Each round moves a whole run of tenants down a step, so even a crowded screen takes few. */
enum { MAX_ROUNDS = 100 };

/* In points. */
#define ROUNDING 0.5f

static cop_rect bounds_before(cop_tenant *tenant) {
    cop_trial ungrown = cop_tenant_try(tenant, COP_STEP_UNGROWN, NULL);
    return cop_tenant_bounds(tenant, &ungrown);
}

bool cop_tenant_sticks_out(cop_tenant *tenant) {
    cop_rect before = bounds_before(tenant);
    cop_rect screen = cop_rect_grow(tenant->surroundings.screen, ROUNDING * cop_tenant_point(tenant));
    return before.x < screen.x || before.y < screen.y || before.x + before.width > screen.x + screen.width ||
           before.y + before.height > screen.y + screen.height;
}

/* What sticks out by some share of its length goes on doing so, and what is hidden past an edge stays hidden. */
static float grown_overhang(float overhang, float before, float grown) {
    return overhang < before ? overhang * grown / before : overhang - before + grown;
}

static cop_interval limits_of(const cop_tenant *tenant, const cop_spaced_box *box, int axis) {
    float point = cop_tenant_point(tenant);
    cop_interval before = box->before[axis];
    cop_interval screen = cop_interval_of(tenant->surroundings.screen, axis);
    cop_interval safe = cop_interval_of(tenant->surroundings.safe, axis);
    float length = cop_interval_length(box->grown[axis]);
    if (tenant->role == COP_TENANT_OBSTACLE || cop_interval_length(before) > 1.001f * cop_interval_length(screen)) {
        return box->grown[axis];
    }
    if (screen.start - before.start > ROUNDING * point) {
        float start = screen.start - grown_overhang(screen.start - before.start, cop_interval_length(before), length);
        return (cop_interval){start, start + length};
    }
    if (before.end - screen.end > ROUNDING * point) {
        float end = screen.end + grown_overhang(before.end - screen.end, cop_interval_length(before), length);
        return (cop_interval){end - length, end};
    }
    return (cop_interval){fminf(safe.start + COP_TENANT_GAP * point, before.start),
                          fmaxf(safe.end - COP_TENANT_GAP * point, before.end)};
}

static cop_spaced_box box_of(cop_tenant *tenant) {
    cop_spaced_box box = {.aligned = !tenant->ui_node->pinned,
                          .absent = tenant->role == COP_TENANT_OBSTACLE && tenant->step == COP_STEP_UNGROWN};
    cop_rect before = bounds_before(tenant);
    cop_rect grown = cop_tenant_bounds(tenant, &tenant->chosen);
    for (int axis = 0; axis < COP_AXES; axis++) {
        box.before[axis] = cop_interval_of(before, axis);
        box.grown[axis] = cop_interval_of(grown, axis);
        box.limits[axis] = limits_of(tenant, &box, axis);
    }
    return box;
}

/* Takes the first step from its own on at which it would fit if it were alone. */
static void choose(cop_tenant *tenant) {
    tenant->chosen = cop_tenant_try(tenant, tenant->step, NULL);
    while (!tenant->chosen.fits) {
        tenant->step = cop_tenant_next_step(tenant);
        tenant->chosen = cop_tenant_try(tenant, tenant->step, NULL);
    }
}

/* Looks for one tenant that can give up all the room that its run lacks, by squeezing, folding or scrolling. */
static bool squeeze_one(cop_tenant **tenants, const cop_spaced_box *boxes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        for (int axis = 0; axis < COP_AXES; axis++) {
            float most[COP_AXES] = {cop_interval_length(boxes[i].grown[COP_X]), INFINITY};
            most[axis] = cop_interval_length(boxes[i].grown[axis]) - boxes[i].shortfall[axis];
            if (boxes[i].shortfall[axis] == 0 || most[axis] <= 0 || !cop_tenant_is_elastic(tenants[i], axis)) {
                continue;
            }
            cop_trial trial = cop_tenant_try(tenants[i], tenants[i]->step, most);
            if (trial.fits) {
                tenants[i]->chosen = trial;
                return true;
            }
        }
    }
    return false;
}

static bool can_give_way(const cop_tenant *tenant, const cop_spaced_box *box) {
    return tenant->step < COP_STEP_UNGROWN && (box->shortfall[COP_X] > 0 || box->shortfall[COP_Y] > 0);
}

/* What was squeezed may now have more room, so all start afresh at their steps. */
static bool step_down(cop_tenant **tenants, const cop_spaced_box *boxes, uint32_t count) {
    int least = INT_MAX;
    for (uint32_t i = 0; i < count; i++) {
        least = can_give_way(tenants[i], &boxes[i]) ? COP_MIN(least, cop_tenant_stubbornness(tenants[i])) : least;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (can_give_way(tenants[i], &boxes[i]) && cop_tenant_stubbornness(tenants[i]) == least) {
            tenants[i]->step = cop_tenant_next_step(tenants[i]);
        }
        choose(tenants[i]);
    }
    return least != INT_MAX;
}

/* Returns false if no way was found. */
static bool find_room(cop_tenant **tenants, cop_spaced_box *boxes, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        tenants[i]->step = tenants[i]->surroundings.touch_size > 0 ? 0 : COP_STEP_UNGROWN;
        choose(tenants[i]);
    }
    for (int round = 0; round < MAX_ROUNDS; round++) {
        for (uint32_t i = 0; i < count; i++) {
            boxes[i] = box_of(tenants[i]);
            if (tenants[i]->surroundings.touch_size == 0) {
                memcpy(boxes[i].limits, boxes[i].grown, sizeof boxes[i].limits);
                boxes[i].aligned = false;
            }
        }
        if (cop_space_out(boxes, count, COP_TENANT_GAP * cop_tenant_point(tenants[0]))) {
            return true;
        }
        if (!squeeze_one(tenants, boxes, count) && !step_down(tenants, boxes, count)) {
            break;
        }
    }
    return false;
}

/* Moves the controls to the front, and returns how many there are. */
static uint32_t put_controls_first(cop_tenant **tenants, uint32_t count) {
    uint32_t controls = 0;
    for (uint32_t i = 0; i < count; i++) {
        cop_tenant *tenant = tenants[i];
        if (tenant->role == COP_TENANT_CONTROL) {
            tenants[i] = tenants[controls];
            tenants[controls++] = tenant;
        }
    }
    return controls;
}

void cop_tenants_share(cop_tenant **tenants, uint32_t count) {
    cop_spaced_box boxes[COP_MAX_SPACED_BOXES];
    uint32_t growing = count <= COP_MAX_SPACED_BOXES ? count : put_controls_first(tenants, count);
    bool found = growing > 0 && growing <= COP_MAX_SPACED_BOXES && find_room(tenants, boxes, growing);
    for (uint32_t i = 0; i < count; i++) {
        if (found && i < growing) {
            tenants[i]->shift = (cop_vec2){boxes[i].shift[COP_X], boxes[i].shift[COP_Y]};
        } else {
            tenants[i]->shift = (cop_vec2){0, 0};
            tenants[i]->step = COP_STEP_UNGROWN;
            choose(tenants[i]);
        }
    }
}

/* One axis at a time. A pass from each end finds how early and how late each box can lie. Two more push the boxes apart
 * from where they are, one forwards and one backwards, and the answer is half way between those. */
#include "ui/touch/spacing.h"

/* As a share of the gap: what rounding can account for. */
#define ROUNDING 0.005f

/* Boxes that move as one along the axis. */
typedef struct run {
    float low, high, forwards, backwards;
} run;

typedef struct line {
    int axis;
    bool is_second; /* The other axis has been settled. */
    float gap;
    uint32_t count;
    cop_spaced_box *boxes[COP_MAX_SPACED_BOXES];
    run *run_of[COP_MAX_SPACED_BOXES];
    run runs[COP_MAX_SPACED_BOXES];
} line;

/* Negative if they overlap. */
static float distance_between(cop_interval a, cop_interval b) {
    return fmaxf(b.start - a.end, a.start - b.end);
}

static cop_interval moved(const cop_spaced_box *box, int axis) {
    return (cop_interval){box->grown[axis].start + box->shift[axis], box->grown[axis].end + box->shift[axis]};
}

/* How much further on than `a` the later box `b` must move, or minus infinity if they do not meet along this axis. */
static float push_between(const line *self, const cop_spaced_box *a, const cop_spaced_box *b) {
    int axis = self->axis;
    int other = 1 - axis;
    float rounding = ROUNDING * self->gap;
    float had = b->before[axis].start - a->before[axis].end;
    if (had < -rounding) {
        return -INFINITY;
    }
    float across = self->is_second ? distance_between(moved(a, other), moved(b, other))
                                   : distance_between(a->before[other], b->before[other]);
    return across < -rounding ? a->grown[axis].end + fminf(had, self->gap) - b->grown[axis].start : -INFINITY;
}

static float middle_of(const cop_spaced_box *box, int axis) {
    return (box->before[axis].start + box->before[axis].end) / 2;
}

static void line_up(line *self, cop_spaced_box *boxes, uint32_t count) {
    int axis = self->axis;
    for (cop_spaced_box *box = boxes; box < boxes + count; box++) {
        if (box->absent) {
            continue;
        }
        uint32_t at = self->count++;
        for (; at > 0 && middle_of(self->boxes[at - 1], axis) > middle_of(box, axis); at--) {
            self->boxes[at] = self->boxes[at - 1];
        }
        self->boxes[at] = box;
    }
    for (uint32_t i = 0; i < self->count; i++) {
        const cop_spaced_box *box = self->boxes[i];
        self->runs[i] = (run){-INFINITY, INFINITY, -INFINITY, INFINITY};
        bool in_line = i > 0 && box->aligned && self->boxes[i - 1]->aligned &&
                       middle_of(box, axis) - middle_of(self->boxes[i - 1], axis) < ROUNDING * self->gap;
        run *own = in_line ? self->run_of[i - 1] : &self->runs[i];
        own->low = fmaxf(own->low, box->limits[axis].start - box->grown[axis].start);
        own->high = fminf(own->high, box->limits[axis].end - box->grown[axis].end);
        self->run_of[i] = own;
    }
}

/* Narrows each run's range of shifts to what leaves room for the others. Returns false if any has none left. */
static bool find_ranges(line *self) {
    for (uint32_t later = 0; later < self->count; later++) {
        for (uint32_t i = 0; i < later; i++) {
            float push = push_between(self, self->boxes[i], self->boxes[later]);
            self->run_of[later]->low = fmaxf(self->run_of[later]->low, self->run_of[i]->low + push);
        }
    }
    for (uint32_t earlier = self->count; earlier-- > 0;) {
        for (uint32_t i = earlier + 1; i < self->count; i++) {
            float push = push_between(self, self->boxes[earlier], self->boxes[i]);
            self->run_of[earlier]->high = fminf(self->run_of[earlier]->high, self->run_of[i]->high - push);
        }
    }
    bool fits = true;
    for (uint32_t i = 0; i < self->count; i++) {
        float shortfall = self->run_of[i]->low - self->run_of[i]->high;
        if (shortfall > ROUNDING * self->gap) {
            self->boxes[i]->shortfall[self->axis] = shortfall;
            fits = false;
        }
    }
    return fits;
}

static float nearest_to_rest(const run *own) {
    return fminf(fmaxf(0, own->low), own->high);
}

static void push_apart(line *self) {
    for (uint32_t later = 0; later < self->count; later++) {
        run *own = self->run_of[later];
        own->forwards = fmaxf(own->forwards, nearest_to_rest(own));
        for (uint32_t i = 0; i < later; i++) {
            float push = push_between(self, self->boxes[i], self->boxes[later]);
            own->forwards = fmaxf(own->forwards, self->run_of[i]->forwards + push);
        }
    }
    for (uint32_t earlier = self->count; earlier-- > 0;) {
        run *own = self->run_of[earlier];
        own->backwards = fminf(own->backwards, nearest_to_rest(own));
        for (uint32_t i = earlier + 1; i < self->count; i++) {
            float push = push_between(self, self->boxes[earlier], self->boxes[i]);
            own->backwards = fminf(own->backwards, self->run_of[i]->backwards - push);
        }
    }
    for (uint32_t i = 0; i < self->count; i++) {
        self->boxes[i]->shift[self->axis] = (self->run_of[i]->forwards + self->run_of[i]->backwards) / 2;
    }
}

/* The first axis parts the boxes that lay side by side along it, and the second all that still meet. */
static bool try_from(cop_spaced_box *boxes, uint32_t count, float gap, int first) {
    for (uint32_t i = 0; i < count; i++) {
        for (int axis = 0; axis < COP_AXES; axis++) {
            boxes[i].shift[axis] = 0;
            boxes[i].shortfall[axis] = 0;
        }
    }
    for (int turn = 0; turn < COP_AXES; turn++) {
        line self = {.axis = turn == 0 ? first : 1 - first, .is_second = turn > 0, .gap = gap};
        line_up(&self, boxes, count);
        if (!find_ranges(&self)) {
            return false;
        }
        push_apart(&self);
    }
    return true;
}

/* How far the boxes move in all, or infinity if there is no room. */
static float cost_from(cop_spaced_box *boxes, uint32_t count, float gap, int first) {
    float cost = try_from(boxes, count, gap, first) ? 0 : INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        cost += fabsf(boxes[i].shift[COP_X]) + fabsf(boxes[i].shift[COP_Y]);
    }
    return cost;
}

bool cop_space_out(cop_spaced_box *boxes, uint32_t count, float gap) {
    float from_y = cost_from(boxes, count, gap, COP_Y);
    float from_x = cost_from(boxes, count, gap, COP_X);
    return from_y < from_x ? try_from(boxes, count, gap, COP_Y) : isfinite(from_x);
}

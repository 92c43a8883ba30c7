/* The typewriter. A label has a task only while it has something left to reveal. */
#include <copra/scheduler.h>

#include "motion/scheduler.h"
#include "nodes/label_parts.h"

/* Of a grapheme. Steps that add up to a whole number of them must not fall short by their rounding. */
#define TOLERANCE 1e-4

static uint32_t grapheme_count(const cop_label *self) {
    return (uint32_t)self->block.layout.metrics.grapheme_count;
}

static bool has_more(const cop_label *self) {
    return self->reveal_rate > 0 && self->paint.revealed < grapheme_count(self);
}

static void tick(cop_node node, float seconds, void *user) {
    cop_label *self = user;
    cop_spot spot;
    if (has_more(self) && cop_node_locate(node, &spot)) {
        self->reveal_part += (double)seconds * (double)self->reveal_rate;
        double whole = fmin(floor(self->reveal_part + TOLERANCE), grapheme_count(self) - self->paint.revealed);
        if (whole > 0) {
            self->reveal_part -= whole;
            self->paint.revealed += (uint32_t)whole;
            cop_spot_redraw(spot);
        }
    }
    if (!has_more(self)) {
        cop_task_cancel(self->reveal_task);
        self->reveal_task = (cop_task){0};
    }
}

bool cop_label_keep_revealing(cop_label *self, cop_node node, const char *call) {
    if (!has_more(self) || !COP_IS_NULL(self->reveal_task)) {
        return true;
    }
    cop_task task = cop_schedule_own(node, tick, self, call);
    if (!COP_IS_NULL(task)) {
        self->reveal_task = task;
    }
    return !COP_IS_NULL(task);
}

static bool show(cop_label *self, cop_spot spot, uint32_t count, const char *call) {
    self->paint.revealed = count;
    self->reveal_part = 0;
    cop_spot_redraw(spot);
    return cop_label_keep_revealing(self, cop_store_handle(spot.store, spot.index), call);
}

bool cop_label_reveal(cop_node node, float rate) {
    cop_spot spot;
    cop_label *self = cop_label_require(node, __func__, &spot);
    if (!self || !cop_reveal_rate_check(spot.store->core, rate, __func__)) {
        return false;
    }
    self->reveal_rate = rate;
    return show(self, spot, rate > 0 ? 0 : UINT32_MAX, __func__);
}

float cop_label_reveal_rate(cop_node node) {
    const cop_label *self = cop_label_to_read(node, __func__);
    return self ? self->reveal_rate : 0;
}

bool cop_label_set_revealed(cop_node node, int32_t count) {
    cop_spot spot;
    cop_label *self = cop_label_require(node, __func__, &spot);
    return self && show(self, spot, count < 0 ? UINT32_MAX : (uint32_t)count, __func__);
}

int32_t cop_label_revealed(cop_node node) {
    cop_spot spot;
    const cop_label *self = cop_label_require(node, __func__, &spot);
    return self ? (int32_t)COP_MIN(self->paint.revealed, grapheme_count(self)) : 0;
}

bool cop_label_is_revealing(cop_node node) {
    cop_spot spot;
    const cop_label *self = cop_label_require(node, __func__, &spot);
    return self && self->paint.revealed < grapheme_count(self);
}

/* Measures and reverses trees of ops. */
#include "motion/op.h"

static cop_ticks total_of_laps(cop_ticks length, int32_t laps) {
    if (laps == COP_ENDLESS || (laps > 0 && length >= COP_TICKS_NEVER / laps)) {
        return COP_TICKS_NEVER;
    }
    return length * laps;
}

void cop_ops_measure(cop_op *ops, uint16_t index) {
    cop_op *group = &ops[index];
    cop_ticks length = 0;
    for (uint16_t child = group->group.first; child != COP_NO_OP; child = ops[child].sibling) {
        if (group->verb == COP_VERB_SEQUENCE) {
            ops[child].offset = length;
        }
        length = COP_MAX(length, cop_ticks_add(ops[child].offset, ops[child].duration));
    }
    group->group.length = length;
    group->duration = total_of_laps(length, group->group.laps);
}

static const char *reverse_leaf(cop_op *op) {
    const cop_arguments *arguments = &op->leaf.arguments;
    bool has_opposite = op->verb == COP_VERB_FADE && arguments->count == 1;
    if (op->absolute && op->partner == COP_NO_OP && !has_opposite) {
        return "a `to` step, a path or cop_place has no opposite; use a `by` step, or COP_THERE_AND_BACK";
    }
    if (op->verb == COP_VERB_SCALE && !op->absolute && (arguments->values[0] == 0 || arguments->values[1] == 0)) {
        return "scaling by zero has no opposite";
    }
    return NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): COP_MAX_ACTION_DEPTH bounds it. */
const char *cop_ops_reverse(cop_op *ops, uint16_t index) {
    cop_op *op = &ops[index];
    op->backwards = !op->backwards;
    op->returns = false;
    if (!cop_op_is_group(op)) {
        return reverse_leaf(op);
    }
    uint16_t reversed = COP_NO_OP;
    for (uint16_t child = op->group.first; child != COP_NO_OP;) {
        const char *problem = cop_ops_reverse(ops, child);
        if (problem) {
            return problem;
        }
        uint16_t next = ops[child].sibling;
        if (op->verb == COP_VERB_SEQUENCE) {
            ops[child].sibling = reversed;
            reversed = child;
        } else if (op->group.length != COP_TICKS_NEVER) {
            /* What started together now ends together. */
            ops[child].offset = op->group.length - ops[child].duration - ops[child].offset;
        }
        child = next;
    }
    if (op->verb == COP_VERB_SEQUENCE) {
        op->group.first = reversed;
        cop_ops_measure(ops, index);
    }
    return NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): COP_MAX_ACTION_DEPTH bounds it. */
bool cop_ops_open_quietly(const cop_op *ops, uint16_t index) {
    const cop_op *op = &ops[index];
    /* Anything shorter could end within the slack of a boundary, and let a later step begin. */
    if (op->curve || op->duration <= COP_TICKS_PER_SECOND / 1000) {
        return false;
    }
    if (!cop_op_is_group(op)) {
        return op->verb <= COP_VERB_FADE || op->verb == COP_VERB_DELAY;
    }
    for (uint16_t child = op->group.first; child != COP_NO_OP; child = ops[child].sibling) {
        if (!cop_ops_open_quietly(ops, child)) {
            return false;
        }
        if (op->verb == COP_VERB_SEQUENCE) {
            break;
        }
    }
    return op->group.first != COP_NO_OP;
}

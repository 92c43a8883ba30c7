/* Reads a run's place in time, from its tree or from its row in a pool. */
#include "motion/progress.h"

cop_ticks cop_run_elapsed(const cop_actions *actions, const cop_run *run) {
    return run->parked ? actions->now - run->elapsed : run->elapsed;
}

bool cop_run_is_at(const cop_actions *actions, const cop_run *run, uint16_t index) {
    const cop_tween_end *end = run->parked ? &actions->pools[run->pool].ends.items[run->row] : NULL;
    if (!end || end->other_duration == 0) {
        return run->ops[index].phase == COP_OP_RUNNING;
    }
    /* An endless pair takes its turns in the pool, and its tree falls behind. */
    const cop_op *op = run->ops;
    for (cop_ticks time = end->start - run->elapsed; cop_op_is_group(op); time -= op->offset) {
        time %= op->group.length;
        op = &run->ops[op->group.first];
        while (op->offset + op->duration <= time) {
            op = &run->ops[op->sibling];
        }
    }
    return op == &run->ops[index];
}

/* Makes and revokes claims. */
#include "motion/claims.h"

cop_claims *cop_claims_of(cop_spot spot) {
    cop_actor *actor = cop_actor_of(spot);
    if (actor && !actor->claims) {
        actor->claims = cop_take(spot.store->core, sizeof(cop_claims));
    }
    return actor ? actor->claims : NULL;
}

cop_claims *cop_claims_find(cop_spot spot) {
    const cop_actor *actor = cop_spot_attachment(spot, COP_ATTACHMENT_ACTIONS);
    return actor ? actor->claims : NULL;
}

void cop_claims_revoke(cop_actions *actions, cop_claims *claims, cop_property property) {
    if (claims->op[property] == 0) {
        return;
    }
    cop_run *holder = cop_run_at(actions, cop_claims_holder(claims, property));
    cop_op *op = &holder->ops[claims->op[property] - 1];
    op->has_claim = false;
    op->taken_over = true;
    claims->op[property] = 0;
    /* A plain tween's row does not look at its op. */
    if (cop_op_is_plain_tween(op) && op->phase == COP_OP_RUNNING) {
        cop_row_switch(&actions->pools, cop_run_rows(holder)[op->slot], false);
    }
}

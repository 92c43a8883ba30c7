/* Lays the drafts out as ops in the order in which they run, and gives each step its detail or its row. Steps that
 * cannot run at the same time share a row. */
#include "motion/pack.h"

/* NOLINTBEGIN(misc-no-recursion): COP_MAX_ACTION_DEPTH bounds it. */

typedef struct packer {
    cop_draft_op *drafts;
    cop_packed_ops *out;
} packer;

/* What the groups around a draft do to it. */
typedef struct surroundings {
    cop_row_counts taken; /* The rows of the steps that run beside it. */
    uint8_t easing;       /* What a group has handed down to its steps, or COP_EASE_LINEAR. */
    bool eased, rewinds;
} surroundings;

static cop_row_counts pack_draft(packer *p, uint16_t index, const surroundings *around);

static uint8_t easing_of(const cop_draft_op *draft) {
    return draft->backwards ? (uint8_t)cop_easing_mirror((cop_easing)draft->easing) : draft->easing;
}

static cop_op *add_op(packer *p, cop_draft_op *draft) {
    draft->op = (uint16_t)p->out->ops.count++;
    cop_op *op = &p->out->ops.items[draft->op];
    *op = (cop_op){
        .verb = draft->verb,
        .easing = easing_of(draft),
        .absolute = draft->absolute,
        .backwards = draft->backwards,
        .returns = draft->returns,
        .repeated = draft->repeated,
        .duration = draft->duration,
    };
    return op;
}

static void add_detail(packer *p, cop_op *op, cop_detail detail) {
    op->detailed = true;
    op->slot = (uint16_t)p->out->details.count++;
    p->out->details.items[op->slot] = detail;
}

static bool needs_detail(const cop_draft_op *leaf, const surroundings *around) {
    switch (leaf->verb) {
    case COP_VERB_MOVE:
    case COP_VERB_ROTATE:
    case COP_VERB_SCALE:
    case COP_VERB_FADE: return leaf->leaf.target.id || leaf->curve || around->eased;
    case COP_VERB_DELAY: return false;
    case COP_VERB_SET_VISIBLE:
    case COP_VERB_TOGGLE_VISIBLE:
    case COP_VERB_FLIP:
    case COP_VERB_DESTROY:
    case COP_VERB_CALL: return leaf->leaf.target.id;
    default: return true;
    }
}

static cop_row_counts pack_leaf(packer *p, cop_draft_op *leaf, const surroundings *around) {
    const cop_arguments *arguments = &leaf->leaf.arguments;
    cop_row_counts rows = around->taken;
    cop_op *op = add_op(p, leaf);
    op->easing = around->easing == COP_EASE_LINEAR ? op->easing : around->easing;
    p->out->claims_own_node |= cop_op_claims(op) && !leaf->leaf.target.id;
    if (needs_detail(leaf, around)) {
        add_detail(p, op, (cop_detail){*arguments, leaf->leaf.target, leaf->curve});
        if (op->verb <= COP_VERB_BLINK && op->duration > 0) {
            rows.of[COP_POOL_DETAILED]++;
        }
    } else if (op->verb == COP_VERB_CALL) {
        op->call.fn = arguments->call.fn;
        op->call.user = arguments->call.user;
    } else {
        memcpy(op->plain.values, arguments->values, sizeof op->plain.values);
    }
    if (cop_op_is_plain_tween(op)) {
        op->slot = rows.of[cop_verb_property(op->verb)]++;
    }
    return rows;
}

/* Whether the subtree is nothing but changes that last all of `duration` and have no easing. To ease each of them is
 * then the same as to ease their group, and lets them be plain tweens. */
static bool can_take_easing(const cop_draft_op *drafts, uint16_t index, cop_ticks duration) {
    const cop_draft_op *draft = &drafts[index];
    if (draft->duration != duration || draft->easing != COP_EASE_LINEAR || draft->curve) {
        return false;
    }
    if (draft->verb != COP_VERB_TOGETHER) {
        return draft->verb <= COP_VERB_FADE || draft->verb == COP_VERB_DELAY;
    }
    for (uint16_t child = draft->group.first; child != COP_NO_DRAFT; child = drafts[child].sibling) {
        if (!can_take_easing(drafts, child, duration)) {
            return false;
        }
    }
    return true;
}

static cop_row_counts pack_children(packer *p, const cop_draft_op *group, surroundings around) {
    bool at_once = group->verb == COP_VERB_TOGETHER || around.rewinds;
    cop_row_counts most = around.taken;
    for (uint16_t child = group->group.first; child != COP_NO_DRAFT; child = p->drafts[child].sibling) {
        cop_row_counts rows = pack_draft(p, child, &around);
        for (size_t pool = 0; pool < COP_POOL_COUNT; pool++) {
            most.of[pool] = COP_MAX(most.of[pool], rows.of[pool]);
        }
        around.taken = at_once ? most : around.taken;
    }
    return most;
}

static cop_row_counts pack_group(packer *p, cop_draft_op *group, surroundings around) {
    if (group->verb == COP_VERB_EASED && !group->curve &&
        can_take_easing(p->drafts, group->group.first, group->duration)) {
        around.easing = easing_of(group);
        return pack_draft(p, group->group.first, &around);
    }
    cop_op *op = add_op(p, group);
    if (group->curve) {
        add_detail(p, op, (cop_detail){.curve = group->curve});
    }
    if (group->verb == COP_VERB_EASED) {
        around.eased = true;
        around.rewinds |= cop_op_rewinds(op);
    } else if (group->verb == COP_VERB_SEQUENCE) {
        op->sequence.laps = group->group.laps;
        op->instant_laps = group->group.length == 0;
    }
    cop_row_counts rows = pack_children(p, group, around);
    op->size = (uint16_t)(p->out->ops.count - group->op);
    return rows;
}

/* Returns the rows that are taken beside it, and its own. */
static cop_row_counts pack_draft(packer *p, uint16_t index, const surroundings *around) {
    cop_draft_op *draft = &p->drafts[index];
    return cop_draft_is_group(draft) ? pack_group(p, draft, *around) : pack_leaf(p, draft, around);
}

/* NOLINTEND(misc-no-recursion) */

/* Fills in what is known only once every op has its place. An action's rows are in the order of their pools. */
static void link_leaves(const cop_drafts *drafts, cop_packed_ops *packed) {
    uint16_t first_row[COP_POOL_COUNT] = {0};
    for (size_t pool = 1; pool < COP_POOL_COUNT; pool++) {
        first_row[pool] = (uint16_t)(first_row[pool - 1] + packed->rows.of[pool - 1]);
    }
    for (const cop_draft_op *draft = drafts->items; draft < drafts->items + drafts->count; draft++) {
        if (cop_draft_is_group(draft)) {
            continue;
        }
        cop_op *op = &packed->ops.items[draft->op];
        if (draft->partner != COP_NO_DRAFT) {
            op->partner = (int16_t)(drafts->items[draft->partner].op - draft->op);
        }
        if (cop_op_is_plain_tween(op)) {
            op->slot = (uint16_t)(op->slot + first_row[cop_verb_property(op->verb)]);
        }
    }
}

bool cop_pack(const cop_core *core, cop_drafts *drafts, cop_packed_ops *packed) {
    if (!cop_array_reserve(core, &packed->ops, drafts->count) ||
        !cop_array_reserve(core, &packed->details, drafts->count)) {
        return false;
    }
    packed->ops.count = 0;
    packed->details.count = 0;
    packed->claims_own_node = false;
    packed->rows = pack_draft(&(packer){drafts->items, packed}, 0, &(surroundings){.easing = COP_EASE_LINEAR});
    link_leaves(drafts, packed);
    return true;
}

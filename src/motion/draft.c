/* Measures and reverses trees of drafts. */
#include "motion/draft.h"

static cop_ticks total_of_laps(cop_ticks length, int32_t laps) {
    if (laps == COP_ENDLESS || (laps > 0 && length >= COP_TICKS_NEVER / laps)) {
        return COP_TICKS_NEVER;
    }
    return length * laps;
}

void cop_drafts_measure(cop_draft_op *drafts, uint16_t index) {
    cop_draft_op *group = &drafts[index];
    cop_ticks length = 0;
    for (uint16_t child = group->group.first; child != COP_NO_DRAFT; child = drafts[child].sibling) {
        cop_ticks start = group->verb == COP_VERB_SEQUENCE ? length : 0;
        length = COP_MAX(length, cop_ticks_add(start, drafts[child].duration));
    }
    group->group.length = length;
    group->duration = total_of_laps(length, group->group.laps);
}

static const char *reverse_leaf(cop_draft_op *draft) {
    const cop_arguments *arguments = &draft->leaf.arguments;
    bool has_opposite = draft->verb == COP_VERB_FADE && arguments->count == 1;
    if (draft->absolute && draft->partner == COP_NO_DRAFT && !has_opposite) {
        return "a `to` step, a path or cop_place has no opposite; use a `by` step, or COP_THERE_AND_BACK";
    }
    if (draft->verb == COP_VERB_SCALE && !draft->absolute && (arguments->values[0] == 0 || arguments->values[1] == 0)) {
        return "scaling by zero has no opposite";
    }
    return NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): COP_MAX_ACTION_DEPTH bounds it. */
const char *cop_drafts_reverse(cop_draft_op *drafts, uint16_t index) {
    cop_draft_op *draft = &drafts[index];
    draft->backwards = !draft->backwards;
    draft->returns = false;
    if (!cop_draft_is_group(draft)) {
        return reverse_leaf(draft);
    }
    uint16_t reversed = COP_NO_DRAFT;
    for (uint16_t child = draft->group.first; child != COP_NO_DRAFT;) {
        const char *problem = cop_drafts_reverse(drafts, child);
        if (problem) {
            return problem;
        }
        uint16_t next = drafts[child].sibling;
        if (draft->verb == COP_VERB_SEQUENCE) {
            drafts[child].sibling = reversed;
            reversed = child;
        }
        child = next;
    }
    if (draft->verb == COP_VERB_SEQUENCE) {
        draft->group.first = reversed;
    }
    return NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): COP_MAX_ACTION_DEPTH bounds it. */
bool cop_drafts_open_quietly(const cop_draft_op *drafts, uint16_t index) {
    const cop_draft_op *draft = &drafts[index];
    /* Anything shorter could end within the slack of a boundary, and let a later step begin. */
    if (draft->curve || draft->duration <= COP_TICKS_PER_SECOND / 1000) {
        return false;
    }
    if (!cop_draft_is_group(draft)) {
        return draft->verb <= COP_VERB_FADE || draft->verb == COP_VERB_DELAY;
    }
    for (uint16_t child = draft->group.first; child != COP_NO_DRAFT; child = drafts[child].sibling) {
        if (!cop_drafts_open_quietly(drafts, child)) {
            return false;
        }
        if (draft->verb == COP_VERB_SEQUENCE) {
            break;
        }
    }
    return draft->group.first != COP_NO_DRAFT;
}

cop_ticks cop_drafts_span(const cop_drafts *drafts) {
    cop_ticks span = 0;
    for (uint32_t i = 0; i < drafts->count; i++) {
        const cop_draft_op *draft = &drafts->items[i];
        bool endless_group = draft->duration == COP_TICKS_NEVER && cop_draft_is_group(draft);
        cop_ticks length = endless_group ? draft->group.length : draft->duration;
        span = length < COP_TICKS_NEVER ? COP_MAX(span, length) : span;
    }
    return span;
}

/* Turns a flat list of steps into a tree of drafts, by recursive descent. After a failure nothing more is added. */
#include "base/numbers.h"
#include "motion/clip.h"
#include "motion/draft.h"
#include "motion/easing.h"

/* NOLINTBEGIN(misc-no-recursion): COP_MAX_ACTION_DEPTH bounds it. */

#define STRING(number) #number
#define NUMBER(macro) STRING(macro)

typedef struct compiler {
    const cop_core *core;
    cop_drafts *drafts;
    uint32_t steps_read; /* Clips within clips can stand for very many, which need not make any drafts. */
    const char *problem;
} compiler;

/* What the groups around a step do to it. */
typedef struct scope {
    double speed;
    cop_node target;
    unsigned depth;
    bool retraced, repeated;
} scope;

typedef struct range {
    const cop_step *next, *end;
} range;

/* A group whose children are being added. */
typedef struct open_group {
    uint16_t index, last;
} open_group;

static uint16_t compile_item(compiler *c, range *steps, scope around);

static cop_draft_op *draft_at(const compiler *c, uint16_t index) {
    return &c->drafts->items[index];
}

static void fail(compiler *c, const char *problem) {
    c->problem = c->problem ? c->problem : problem;
}

static void fail_for_size(compiler *c) {
    fail(c, "written out, it has more than " NUMBER(COP_MAX_ACTION_STEPS) " steps");
}

static uint16_t add(compiler *c, cop_draft_op draft) {
    if (c->drafts->count > COP_MAX_ACTION_STEPS) {
        fail_for_size(c);
    } else if (!c->problem && !cop_array_push(c->core, c->drafts, draft)) {
        fail(c, "out of memory");
    }
    return c->problem ? COP_NO_DRAFT : (uint16_t)(c->drafts->count - 1);
}

static open_group begin_group(compiler *c, cop_verb verb, int32_t laps) {
    return (open_group){add(c, (cop_draft_op){.verb = (uint8_t)verb, .group.laps = laps}), COP_NO_DRAFT};
}

static void add_child(compiler *c, open_group *group, uint16_t child) {
    if (!c->problem) {
        *(group->last ? &draft_at(c, group->last)->sibling : &draft_at(c, group->index)->group.first) = child;
        group->last = child;
    }
}

static uint16_t end_group(compiler *c, open_group group) {
    if (!c->problem) {
        cop_drafts_measure(c->drafts->items, group.index);
    }
    return group.index;
}

/* Steps past one step or one whole group, and returns what is between the group's markers. */
static range skip_item(range *steps) {
    range inside = {steps->next + 1, steps->next + 1};
    size_t open = 0;
    do {
        unsigned verb = cop_step_unpack(steps->next++).verb;
        open += cop_verb_begins_group(verb);
        open -= verb == COP_VERB_END;
    } while (open > 0);
    inside.end = COP_MAX(inside.next, steps->next - 1);
    return inside;
}

static uint16_t compile_group(compiler *c, cop_verb verb, int32_t laps, range steps, scope around) {
    open_group group = begin_group(c, verb, laps == 0 ? 1 : laps);
    around.repeated |= laps != 1;
    while (laps != 0 && steps.next < steps.end && !c->problem) {
        add_child(c, &group, compile_item(c, &steps, around));
    }
    return end_group(c, group);
}

/* The steps in sequence. One step needs no group around it. */
static uint16_t compile_body(compiler *c, range steps, scope around) {
    range rest = steps;
    if (rest.next < rest.end) {
        skip_item(&rest);
        if (rest.next == rest.end) {
            return compile_item(c, &steps, around);
        }
    }
    return compile_group(c, COP_VERB_SEQUENCE, 1, steps, around);
}

/* A change of tint can be cut short at 0 or 255, so it has to remember its start as a `to` step does. */
static bool remembers_start(const compiler *c, uint16_t first) {
    for (uint32_t i = first; i < c->drafts->count; i++) {
        if (c->drafts->items[i].absolute || c->drafts->items[i].verb == COP_VERB_TINT) {
            return true;
        }
    }
    return false;
}

/* A `to` step remembers one place to go back to, and its first lap starts from another than the rest do. So where it
 * will be retraced, that lap has drafts of its own. */
static uint16_t compile_repeat(compiler *c, int32_t laps, range steps, scope around) {
    if (laps == 1) {
        return compile_body(c, steps, around);
    }
    if (laps == 0 || !around.retraced) {
        return compile_group(c, COP_VERB_SEQUENCE, laps, steps, around);
    }
    open_group group = begin_group(c, COP_VERB_SEQUENCE, laps);
    add_child(c, &group, compile_body(c, steps, around));
    if (!c->problem && remembers_start(c, group.index)) {
        draft_at(c, group.index)->group.laps = 1;
        add_child(c, &group, compile_group(c, COP_VERB_SEQUENCE, laps - 1, steps, around));
    }
    return end_group(c, group);
}

static uint16_t add_leaf(compiler *c, const cop_step_data *step, cop_ticks duration, scope around) {
    return add(c, (cop_draft_op){
                      .verb = step->verb,
                      .absolute = step->absolute,
                      .repeated = around.repeated,
                      .duration = duration,
                      .leaf = {.target = around.target, .arguments = step->arguments},
                  });
}

static uint16_t compile_leaf(compiler *c, const cop_step_data *step, scope around) {
    double seconds = step->seconds;
    if (step->verb == COP_VERB_ANIMATE) {
        seconds *= cop_frames_length(step->arguments.list.items, step->arguments.list.count);
    }
    return add_leaf(c, step, cop_ticks_from_seconds(seconds / around.speed), around);
}

static double leg_length(const cop_vec2 *points, size_t end) {
    double x = end ? (double)points[end].x - (double)points[end - 1].x : 0;
    double y = end ? (double)points[end].y - (double)points[end - 1].y : 0;
    return sqrt(x * x + y * y);
}

/* A move to each point, the first of them instant, and a call after each. */
static uint16_t compile_path(compiler *c, const cop_step_data *path, scope around) {
    const cop_vec2 *points = path->arguments.list.items;
    size_t count = path->arguments.list.count;
    cop_ticks duration = cop_ticks_from_seconds((double)path->seconds / around.speed);
    double whole_way = 0;
    for (size_t i = 0; i < count; i++) {
        whole_way += leg_length(points, i);
    }
    open_group group = begin_group(c, COP_VERB_SEQUENCE, 1);
    double way = 0;
    cop_ticks time = 0;
    for (size_t i = 0; i < count; i++) {
        way += leg_length(points, i);
        cop_ticks arrival = whole_way > 0 ? (cop_ticks)((double)duration * (way / whole_way)) : 0;
        arrival = i + 1 == count ? duration : COP_MIN(arrival, duration);
        cop_step_data move = {COP_VERB_MOVE, .absolute = true, .arguments.values = {points[i].x, points[i].y}};
        add_child(c, &group, add_leaf(c, &move, arrival - time, around));
        time = arrival;
        if (path->arguments.list.fn) {
            cop_step_data call = {COP_VERB_WAYPOINT, .arguments = path->arguments};
            call.arguments.list.items = NULL;
            call.arguments.list.count = i;
            add_child(c, &group, add_leaf(c, &call, 0, around));
        }
    }
    return end_group(c, group);
}

static uint16_t reverse(compiler *c, uint16_t index) {
    if (!c->problem) {
        fail(c, cop_drafts_reverse(c->drafts->items, index));
    }
    return index;
}

static uint16_t shifted(uint16_t index, uint16_t by) {
    return index == COP_NO_DRAFT ? COP_NO_DRAFT : (uint16_t)(index + by);
}

static uint16_t compile_there_and_back(compiler *c, range steps, scope around) {
    open_group group = begin_group(c, COP_VERB_SEQUENCE, 1);
    around.retraced = true;
    around.repeated = false;
    uint16_t there = compile_body(c, steps, around);
    uint16_t size = (uint16_t)(c->drafts->count - there);
    if (!c->problem && draft_at(c, there)->duration == COP_TICKS_NEVER) {
        fail(c, "there is no way back from steps that never end");
    }
    for (uint16_t i = there; i < there + size && !c->problem; i++) {
        cop_draft_op copy = *draft_at(c, i);
        copy.sibling = shifted(copy.sibling, size);
        copy.partner = i;
        if (cop_draft_is_group(&copy)) {
            copy.group.first = shifted(copy.group.first, size);
        }
        add(c, copy);
    }
    add_child(c, &group, there);
    add_child(c, &group, reverse(c, (uint16_t)(there + size)));
    for (uint32_t i = there + size; i < c->drafts->count; i++) {
        c->drafts->items[i].returns = true;
    }
    return end_group(c, group);
}

/* Closes an eased group around its one child. A plain leaf takes the curve itself, and the group's place. */
static uint16_t end_eased(compiler *c, open_group group, uint16_t child, cop_easing easing, const cop_step *curve) {
    add_child(c, &group, child);
    end_group(c, group);
    if (c->problem) {
        return COP_NO_DRAFT;
    }
    const cop_draft_op *inner = draft_at(c, child);
    cop_draft_op *eased = draft_at(c, group.index);
    if (eased->duration == COP_TICKS_NEVER) {
        fail(c, "steps that never end cannot be eased; put the easing inside COP_FOREVER");
    } else if (!cop_draft_is_group(inner) && inner->easing == COP_EASE_LINEAR && !inner->curve && !inner->backwards) {
        *eased = *inner;
        c->drafts->count--;
    }
    eased->easing = (uint8_t)easing;
    eased->curve = curve;
    return group.index;
}

static uint16_t compile_curved(compiler *c, const cop_step *marker, range steps, scope around) {
    cop_curve curve = cop_step_unpack(marker).curve;
    bool plain = cop_curve_is_plain(&curve);
    open_group group = begin_group(c, COP_VERB_EASED, 1);
    uint16_t child = compile_body(c, steps, around);
    return end_eased(c, group, child, plain ? curve.easing : COP_EASE_LINEAR, plain ? NULL : marker);
}

static uint16_t compile_bare_item(compiler *c, const cop_step *first, range inside, scope around) {
    cop_step_data step = cop_step_unpack(first);
    const cop_arguments *arguments = &step.arguments;
    if ((cop_verb_begins_group(step.verb) || step.verb == COP_VERB_PLAY) && ++around.depth > COP_MAX_ACTION_DEPTH) {
        fail(c, "its groups and clips nest more than " NUMBER(COP_MAX_ACTION_DEPTH) " deep");
        return COP_NO_DRAFT;
    }
    switch (step.verb) {
    case COP_VERB_PATH: return compile_path(c, &step, around);
    case COP_VERB_PLAY:
        return compile_body(c, (range){arguments->clip->steps, arguments->clip->steps + arguments->clip->count},
                            around);
    case COP_VERB_SEQUENCE: return compile_repeat(c, arguments->count, inside, around);
    case COP_VERB_FOREVER: return compile_group(c, COP_VERB_SEQUENCE, COP_ENDLESS, inside, around);
    case COP_VERB_TOGETHER: return compile_group(c, COP_VERB_TOGETHER, 1, inside, around);
    case COP_VERB_EASED: return compile_curved(c, first, inside, around);
    case COP_VERB_REVERSE: return reverse(c, compile_body(c, inside, around));
    case COP_VERB_THERE_AND_BACK: return compile_there_and_back(c, inside, around);
    case COP_VERB_SPEED:
        around.speed = fmax(around.speed * (double)arguments->values[0], 1e-100);
        return compile_body(c, inside, around);
    case COP_VERB_ON: around.target.id = arguments->handle; return compile_body(c, inside, around);
    default: return compile_leaf(c, &step, around);
    }
}

static uint16_t compile_item(compiler *c, range *steps, scope around) {
    const cop_step *first = steps->next;
    cop_step_data step = cop_step_unpack(first);
    range inside = skip_item(steps);
    if (++c->steps_read > COP_MAX_ACTION_STEPS) {
        fail_for_size(c);
    }
    open_group groups[COP_MAX_EASINGS];
    for (unsigned i = step.easing_count; i-- > 0;) {
        groups[i] = begin_group(c, COP_VERB_EASED, 1);
    }
    uint16_t index = c->problem ? COP_NO_DRAFT : compile_bare_item(c, first, inside, around);
    for (unsigned i = 0; i < step.easing_count; i++) {
        index = end_eased(c, groups[i], index, (cop_easing)step.easings[i], NULL);
    }
    return index;
}

/* NOLINTEND(misc-no-recursion) */

bool cop_compile(const cop_core *core, const cop_step *steps, size_t count, cop_drafts *drafts, cop_cause *cause) {
    compiler c = {.core = core, .drafts = drafts};
    drafts->count = 0;
    compile_body(&c, (range){steps, count ? steps + count : steps}, (scope){.speed = 1});
    return !c.problem || cop_cause_set(cause, "%s", c.problem);
}

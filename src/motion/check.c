/* Checks a list of steps before anything is made from it. */
#include "base/numbers.h"
#include "motion/clip.h"
#include "motion/easing.h"

static const char *values_problem(const cop_arguments *arguments) {
    for (size_t i = 0; i < COP_COUNT_OF(arguments->values); i++) {
        if (!isfinite(arguments->values[i])) {
            return "a number is NaN or infinite";
        }
    }
    return arguments->count < 0 ? "the count is negative" : NULL;
}

static const char *points_problem(const cop_arguments *arguments) {
    const cop_vec2 *points = arguments->list.items;
    if (!points || arguments->list.count < 2 || arguments->list.count > COP_MAX_ACTION_STEPS) {
        return "it needs from 2 to COP_MAX_ACTION_STEPS points";
    }
    for (size_t i = 0; i < arguments->list.count; i++) {
        if (!cop_vec2_is_finite(points[i])) {
            return "a point is NaN or infinite";
        }
    }
    return NULL;
}

static const char *frames_problem(const cop_arguments *arguments) {
    const cop_frame *frames = arguments->list.items;
    if (!frames || arguments->list.count < 1 || arguments->list.count > COP_MAX_ACTION_STEPS) {
        return "it needs from 1 to COP_MAX_ACTION_STEPS frames";
    }
    for (size_t i = 0; i < arguments->list.count; i++) {
        if (!isfinite(frames[i].length) || frames[i].length < 0 || !cop_rect_is_finite(frames[i].source)) {
            return "a frame's length is negative, or one of its numbers is NaN or infinite";
        }
    }
    return NULL;
}

static const char *tween_problem(const cop_arguments *arguments) {
    if (!cop_vec2_is_finite((cop_vec2){arguments->tween.from, arguments->tween.to})) {
        return "a number is NaN or infinite";
    }
    return arguments->tween.fn ? NULL : "fn is null";
}

static const char *arguments_problem(const cop_core *core, const cop_step_data *step) {
    const cop_arguments *arguments = &step->arguments;
    switch (step->verb) {
    case COP_VERB_SPLINE:
        return isfinite(arguments->list.tension) ? points_problem(arguments) : "the tension is NaN or infinite";
    case COP_VERB_PATH: return points_problem(arguments);
    case COP_VERB_ANIMATE: return frames_problem(arguments);
    case COP_VERB_TWEEN: return tween_problem(arguments);
    case COP_VERB_CALL: return arguments->call.fn ? NULL : "fn is null";
    case COP_VERB_EASED: return cop_curve_problem(&step->curve);
    case COP_VERB_SPEED: return arguments->values[0] > 0 ? values_problem(arguments) : "the speed is not above zero";
    case COP_VERB_PLAY:
        return cop_core_of(arguments->handle) == core && cop_clip_locate((cop_clip){arguments->handle})
                   ? NULL
                   : "the clip is null, released or another engine's";
    case COP_VERB_ON: return cop_core_of(arguments->handle) == core ? NULL : "the target is null or another engine's";
    default: return values_problem(arguments);
    }
}

static const char *step_problem(const cop_core *core, const cop_step_data *step) {
    if (step->verb == COP_VERB_NONE || step->verb == COP_VERB_WAYPOINT || step->verb > COP_VERB_END) {
        return "it was not made by a step function";
    }
    if (!isfinite(step->seconds) || step->seconds < 0) {
        return "the time is negative, NaN or infinite";
    }
    if (step->easing_count > (step->verb == COP_VERB_END ? 0 : COP_MAX_EASINGS)) {
        return "cop_ease is applied to an end, or more than four times";
    }
    for (unsigned i = 0; i < step->easing_count; i++) {
        const char *problem = cop_curve_problem(&(cop_curve){.easing = (cop_easing)step->easings[i]});
        if (problem) {
            return problem;
        }
    }
    return arguments_problem(core, step);
}

static bool points_outside(const cop_step_data *step) {
    return step->verb == COP_VERB_SPLINE || step->verb == COP_VERB_ANIMATE || step->verb == COP_VERB_PLAY ||
           (step->verb == COP_VERB_EASED && !cop_curve_is_plain(&step->curve));
}

bool cop_steps_check(const cop_core *core, const cop_step *steps, size_t count, bool *borrows, cop_cause *cause) {
    if (count > 0 && !steps) {
        return cop_cause_set(cause, "the steps are null");
    }
    if (count > COP_MAX_ACTION_STEPS) {
        return cop_cause_set(cause, "there are %zu steps, and the limit is %d", count, COP_MAX_ACTION_STEPS);
    }
    size_t open = 0;
    *borrows = false;
    for (size_t i = 0; i < count; i++) {
        cop_step_data step = cop_step_unpack(&steps[i]);
        const char *problem = step_problem(core, &step);
        if (!problem && step.verb == COP_VERB_END && open-- == 0) {
            problem = "the groups are unbalanced: this cop_end has no group to end";
        }
        if (problem) {
            return cop_cause_set(cause, "step %zu of %zu: %s", i + 1, count, problem);
        }
        open += cop_verb_begins_group(step.verb);
        *borrows |= points_outside(&step);
    }
    return open == 0 || cop_cause_set(cause, "the groups are unbalanced: %zu of them have no cop_end", open);
}

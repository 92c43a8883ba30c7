/* Begins, moves and ends the bare and the detailed steps. */
#include "motion/leaf.h"

#include "motion/claims.h"
#include "motion/clip.h"
#include "motion/goals.h"
#include "motion/tweens.h"

/* Keeps a moment that is exactly on the edge between two frames or blinks from falling short by a float's rounding. */
#define EDGE_MARGIN 1e-6

static COP_INLINE float ease(const cop_op *op, const cop_step *marker, float progress) {
    if (progress < 0 || progress > 1 || (op->easing == COP_EASE_LINEAR && !marker)) {
        return progress;
    }
    if (!marker) {
        return cop_ease_value((cop_easing)op->easing, 0, progress);
    }
    cop_curve curve = cop_step_unpack(marker).curve;
    float eased = op->backwards ? 1 - cop_curve_at(&curve, 1 - progress) : cop_curve_at(&curve, progress);
    return isfinite(eased) ? eased : progress;
}

float cop_op_ease(const cop_run *run, const cop_op *op, float progress) {
    return ease(op, op->detailed ? cop_run_detail(run, op)->curve : NULL, progress);
}

/* Finds the node that the step works on. Returns false if that is another one, which has died. */
static bool locate_target(const cop_actions *actions, const cop_run *run, const cop_op *op, cop_spot *spot) {
    cop_node target = op->detailed ? cop_run_detail(run, op)->target : (cop_node){0};
    *spot = cop_store_spot(actions->store, run->node);
    return !target.id || cop_store_locate(actions->store, target, spot);
}

static void claim(cop_actions *actions, cop_run *run, cop_spot spot, cop_op *op) {
    cop_claims *claims = cop_run_detail(run, op)->target.id ? cop_claims_of(spot) : run->claims;
    if (!claims) {
        actions->core->starved = true;
        return;
    }
    cop_claims_make(actions, claims, run, op);
    if (op->verb == COP_VERB_BLINK && !claims->blinking) {
        claims->blinking = true;
        claims->visible_before_blink = !(cop_spot_flags(spot) & COP_FLAG_HIDDEN);
    }
}

void cop_leaf_release_claim(cop_actions *actions, const cop_run *run, const cop_op *op) {
    cop_spot spot;
    cop_claims *claims = run->claims;
    if (op->detailed && cop_run_detail(run, op)->target.id) {
        claims = locate_target(actions, run, op, &spot) ? cop_claims_find(spot) : NULL;
    }
    if (claims) {
        claims->op[cop_verb_property(op->verb)] = 0;
    }
}

static void begin_adding(cop_spot spot, cop_op *op, cop_detail *detail) {
    cop_vec2 now = cop_property_get(spot, cop_verb_property(op->verb));
    cop_vec2 from = cop_op_origin(op, now);
    detail->base = now;
    detail->last = now;
    op->full.from[0] = from.x;
    op->full.from[1] = from.y;
}

static void apply_adding(cop_spot spot, const cop_op *op, cop_detail *detail, float eased) {
    const cop_arguments *arguments = &detail->arguments;
    cop_property property = cop_verb_property(op->verb);
    cop_vec2 now = cop_property_get(spot, property);
    detail->base.x += now.x - detail->last.x;
    detail->base.y += now.y - detail->last.y;
    if (eased != 1 || !cop_op_ends_exactly(op, detail->base)) {
        cop_vec2 way = cop_op_way(op, arguments, eased);
        detail->last = (cop_vec2){detail->base.x + way.x, detail->base.y + way.y};
    } else if (op->verb == COP_VERB_SPLINE) {
        detail->last = ((const cop_vec2 *)arguments->list.items)[arguments->list.count - 1];
    } else {
        detail->last = cop_op_exact_end(op, arguments->values);
    }
    cop_property_set(spot, property, detail->last);
}

static void begin_setting(cop_spot spot, cop_op *op, cop_detail *detail) {
    float *from = op->full.from;
    if (op->verb == COP_VERB_TINT) {
        cop_color tint = cop_spot_tint(spot);
        from[0] = tint.r;
        from[1] = tint.g;
        from[2] = tint.b;
    } else {
        cop_vec2 now = cop_property_get(spot, cop_verb_property(op->verb));
        from[0] = now.x;
        from[1] = now.y;
    }
    for (size_t i = 0; i < COP_COUNT_OF(detail->to); i++) {
        detail->to[i] = cop_op_goal(op, detail->arguments.values, i);
    }
}

static COP_INLINE float between(const cop_op *op, const cop_detail *detail, size_t i, float eased) {
    return eased == 1 ? detail->to[i] : op->full.from[i] + (detail->to[i] - op->full.from[i]) * eased;
}

static COP_INLINE uint8_t channel_between(const cop_op *op, const cop_detail *detail, size_t i, float eased) {
    float rounded = between(op, detail, i, eased) + 0.5f;
    rounded = rounded > 0 ? rounded : 0;
    return (uint8_t)(rounded < 255 ? rounded : 255);
}

static void apply_setting(cop_spot spot, const cop_op *op, const cop_detail *detail, float eased) {
    if (op->verb == COP_VERB_TINT) {
        cop_spot_set_tint(spot,
                          (cop_color){channel_between(op, detail, 0, eased), channel_between(op, detail, 1, eased),
                                      channel_between(op, detail, 2, eased), cop_spot_tint(spot).a});
    } else {
        cop_vec2 now = {between(op, detail, 0, eased), between(op, detail, 1, eased)};
        cop_property_set(spot, cop_verb_property(op->verb), now);
    }
}

static void apply_flash(cop_spot spot, const float *color, float eased) {
    uint8_t strength = cop_unit_to_byte(color[3] / 255 * (1 - eased));
    cop_spot_set_flash(spot, (cop_color){(uint8_t)color[0], (uint8_t)color[1], (uint8_t)color[2], strength});
}

static void apply_blink(cop_spot spot, int32_t times, float eased) {
    double blinks = ((double)eased + EDGE_MARGIN) * times;
    if (times > 0 && eased != 1) {
        cop_spot_set_visible(spot, blinks - floor(blinks) >= 0.5);
    }
}

static void end_blink(cop_actions *actions, cop_spot spot) {
    cop_claims *claims = cop_claims_find(spot);
    if (claims && claims->blinking) {
        claims->blinking = false;
        cop_claims_revoke(actions, claims, COP_PROPERTY_VISIBLE);
        cop_spot_set_visible(spot, claims->visible_before_blink);
    }
}

static void change_visible(cop_actions *actions, cop_spot spot, const cop_op *op, const float *values) {
    end_blink(actions, spot);
    bool hidden = cop_spot_flags(spot) & COP_FLAG_HIDDEN;
    bool shows = (values[0] != 0) != op->backwards;
    cop_spot_set_visible(spot, op->verb == COP_VERB_TOGGLE_VISIBLE ? hidden : shows);
}

static void refuse_kind(cop_spot spot, const char *step) {
    cop_error(spot.store->core, step, "a node of the kind \"%s\" cannot do that; use a sprite",
              cop_spot_type_name(spot));
}

static void apply_animation(cop_spot spot, cop_op *op, const cop_arguments *arguments, float eased) {
    const cop_frame *frames = arguments->list.items;
    size_t count = arguments->list.count;
    double length = cop_frames_length(frames, count);
    double left = ((double)eased + EDGE_MARGIN) * length;
    size_t index = op->backwards ? count - 1 : 0;
    for (size_t passed = 1; passed < count && left >= (double)frames[index].length; passed++) {
        left -= (double)frames[index].length;
        index = op->backwards ? index - 1 : index + 1;
    }
    bool is_last = index == (op->backwards ? 0 : count - 1);
    double until_change = ((double)frames[index].length - left) / length - EDGE_MARGIN;
    if (!is_last) {
        op->animation.next_change = (float)((double)eased + until_change);
    }
    const cop_node_kind *kind = cop_spot_kind(spot);
    if (op->animation.shown != index + 1 && kind->set_frame) {
        op->animation.shown = (uint32_t)index + 1;
        kind->set_frame(cop_spot_handle(spot), &frames[index], cop_spot_custom(spot));
    }
}

static void flip(cop_spot spot, const cop_op *op, const float *values) {
    const cop_node_kind *kind = cop_spot_kind(spot);
    if (kind->flip) {
        kind->flip(cop_spot_handle(spot), (values[0] != 0) != op->backwards, (values[1] != 0) != op->backwards,
                   cop_spot_custom(spot));
    } else {
        refuse_kind(spot, "cop_flip");
    }
}

static void begin_detailed(cop_spot spot, cop_op *op, cop_detail *detail) {
    const cop_arguments *arguments = &detail->arguments;
    if (cop_op_adds(op)) {
        begin_adding(spot, op, detail);
    } else if (op->verb <= COP_VERB_FADE) {
        begin_setting(spot, op, detail);
    } else if (op->verb == COP_VERB_WAYPOINT) {
        arguments->list.fn(cop_spot_handle(spot), arguments->list.count, arguments->list.user);
    } else if (op->verb == COP_VERB_ANIMATE && !cop_spot_kind(spot)->set_frame) {
        refuse_kind(spot, "cop_animate");
    }
}

static void call(const cop_run *run, const cop_op *op, cop_node node) {
    if (op->detailed) {
        const cop_arguments *arguments = &cop_run_detail(run, op)->arguments;
        arguments->call.fn(node, arguments->call.user);
    } else {
        op->call.fn(node, op->call.user);
    }
}

void cop_leaf_begin(cop_actions *actions, cop_run *run, cop_op *op) {
    cop_spot spot;
    if (op->detailed) {
        op->full.progress = NAN;
        op->taken_over = false;
    }
    if (op->verb == COP_VERB_ANIMATE) {
        op->animation.shown = 0;
    }
    if (!locate_target(actions, run, op, &spot)) {
        return;
    }
    if (cop_op_claims(op)) {
        claim(actions, run, spot, op);
    }
    switch (op->verb) {
    case COP_VERB_DELAY: break;
    case COP_VERB_SET_VISIBLE:
    case COP_VERB_TOGGLE_VISIBLE: change_visible(actions, spot, op, cop_run_values(run, op)); break;
    case COP_VERB_FLIP: flip(spot, op, cop_run_values(run, op)); break;
    case COP_VERB_DESTROY: cop_node_destroy(cop_spot_handle(spot)); break;
    case COP_VERB_CALL: call(run, op, cop_spot_handle(spot)); break;
    default: begin_detailed(spot, op, cop_run_detail(run, op)); break;
    }
}

static void apply_tween(cop_spot spot, const cop_op *op, const cop_arguments *arguments, float eased) {
    float value = cop_lerp(arguments->tween.from, arguments->tween.to, op->backwards ? 1 - eased : eased);
    arguments->tween.fn(cop_spot_handle(spot), value, arguments->tween.user);
}

static void apply(cop_spot spot, cop_op *op, cop_detail *detail, float eased) {
    if (op->taken_over || (detail->target.id && !cop_store_locate(spot.store, detail->target, &spot))) {
        return;
    }
    switch (op->verb) {
    case COP_VERB_SCALE:
    case COP_VERB_TINT:
    case COP_VERB_FADE: apply_setting(spot, op, detail, eased); break;
    case COP_VERB_FLASH: apply_flash(spot, detail->arguments.values, eased); break;
    case COP_VERB_BLINK: apply_blink(spot, detail->arguments.count, eased); break;
    case COP_VERB_ANIMATE: apply_animation(spot, op, &detail->arguments, eased); break;
    case COP_VERB_TWEEN: apply_tween(spot, op, &detail->arguments, eased); break;
    default: apply_adding(spot, op, detail, eased); break;
    }
}

void cop_leaf_show(cop_spot own, cop_op *op, cop_detail *detail, float progress) {
    if (progress != op->full.progress) {
        op->full.progress = progress;
        apply(own, op, detail, ease(op, detail->curve, progress));
    }
}

void cop_leaf_apply(cop_actions *actions, cop_run *run, cop_op *op, float progress) {
    if (progress == op->full.progress || op->verb > COP_VERB_TWEEN) {
        return;
    }
    op->full.progress = progress;
    if (op->verb == COP_VERB_ANIMATE) {
        op->animation.next_change = 1; /* This stands if the step has been taken over, or its node has died. */
    }
    float eased = cop_op_ease(run, op, progress);
    if (!run->ended) {
        apply(cop_store_spot(actions->store, run->node), op, cop_run_detail(run, op), eased);
    }
}

void cop_leaf_end(cop_actions *actions, const cop_run *run, const cop_op *op) {
    cop_spot spot;
    if ((op->verb != COP_VERB_FLASH && op->verb != COP_VERB_BLINK) || !op->has_claim ||
        !locate_target(actions, run, op, &spot)) {
        return;
    }
    if (op->verb == COP_VERB_FLASH) {
        cop_spot_set_flash(spot, (cop_color){0});
    } else {
        end_blink(actions, spot);
    }
}

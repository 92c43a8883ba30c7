/* What each step does to its node. */
#include "motion/clip.h"
#include "motion/timeline.h"
#include "scene/properties.h"

/* Keeps a moment that is exactly on the edge between two frames or blinks from falling short by a float's rounding. */
#define EDGE_MARGIN 1e-6

cop_property cop_leaf_property(const cop_op *op) {
    switch (op->verb) {
    case COP_VERB_MOVE:
    case COP_VERB_JUMP:
    case COP_VERB_BEZIER:
    case COP_VERB_SPLINE: return COP_PROPERTY_POSITION;
    case COP_VERB_ROTATE: return COP_PROPERTY_ROTATION;
    case COP_VERB_SKEW: return COP_PROPERTY_SKEW;
    case COP_VERB_SCALE: return COP_PROPERTY_SCALE;
    case COP_VERB_TINT: return COP_PROPERTY_TINT;
    case COP_VERB_FADE: return COP_PROPERTY_OPACITY;
    case COP_VERB_FLASH: return COP_PROPERTY_FLASH;
    case COP_VERB_BLINK: return COP_PROPERTY_VISIBLE;
    case COP_VERB_ANIMATE: return COP_PROPERTY_FRAME;
    default: return COP_PROPERTY_NONE;
    }
}

static bool adds(const cop_op *op) {
    return op->verb <= COP_VERB_SKEW;
}

static cop_node target_of(const cop_run *run, const cop_op *op) {
    return op->leaf.target.id ? op->leaf.target : run->node;
}

static cop_actor *existing_actor(cop_spot spot) {
    return cop_spot_attachment(spot, COP_ATTACHMENT_ACTIONS);
}

bool cop_leaf_has_claim(cop_spot spot, const cop_op *op) {
    return op->leaf.claim == 0 || existing_actor(spot)->claims[cop_leaf_property(op)] == op->leaf.claim;
}

/* The claims made so far lapse. */
static uint32_t renew_claim(cop_actor *actor, cop_property property) {
    actor->claims[property] = actor->claims[property] % UINT32_MAX + 1;
    return actor->claims[property];
}

static void claim(cop_actions *actions, cop_spot spot, cop_op *op) {
    cop_property property = cop_leaf_property(op);
    cop_actor *actor = cop_actor_of(spot);
    if (!actor) {
        actions->core->starved = true;
        return;
    }
    op->leaf.claim = renew_claim(actor, property);
    /* A parked step does not look at its claim. */
    for (cop_run *other = actor->first; other; other = other->next) {
        if (other->parked && other->pool == property) {
            cop_run_wake(actions, other);
        }
    }
    if (op->verb == COP_VERB_BLINK && !actor->blinking) {
        actor->blinking = true;
        actor->visible_before_blink = !(cop_spot_flags(spot) & COP_FLAG_HIDDEN);
    }
}

static cop_vec2 read_sum(cop_spot spot, const cop_op *op) {
    switch (op->verb) {
    case COP_VERB_ROTATE: return (cop_vec2){cop_spot_rotation(spot), 0};
    case COP_VERB_SKEW: return cop_spot_skew(spot);
    default: return cop_spot_position(spot);
    }
}

static void write_sum(cop_spot spot, const cop_op *op, cop_vec2 value) {
    switch (op->verb) {
    case COP_VERB_ROTATE: cop_spot_set_rotation(spot, value.x); break;
    case COP_VERB_SKEW: cop_spot_set_skew(spot, value); break;
    default: cop_spot_set_position(spot, value); break;
    }
}

static bool retraces_partner(const cop_op *op) {
    return op->backwards && op->absolute && op->partner != COP_NO_OP;
}

static void begin_adding(const cop_run *run, cop_spot spot, cop_op *op) {
    cop_vec2 now = read_sum(spot, op);
    op->leaf.base = now;
    op->leaf.last = now;
    op->leaf.from[0] = retraces_partner(op) ? run->ops[op->partner].leaf.from[0] : now.x;
    op->leaf.from[1] = retraces_partner(op) ? run->ops[op->partner].leaf.from[1] : now.y;
}

/* Where a `to` step ends if nothing disturbs it. The start plus the way could be out by a rounding. */
static bool find_exact_end(const cop_op *op, cop_vec2 *end) {
    const cop_arguments *arguments = &op->leaf.arguments;
    if (!op->absolute || op->backwards || op->leaf.base.x != op->leaf.from[0] || op->leaf.base.y != op->leaf.from[1]) {
        return false;
    }
    if (op->verb == COP_VERB_SPLINE) {
        *end = ((const cop_vec2 *)arguments->list.items)[arguments->list.count - 1];
    } else if (op->verb == COP_VERB_ROTATE) {
        float reached = op->leaf.from[0] + cop_leaf_way(op, 1).x;
        *end = (cop_vec2){arguments->values[0] + 360 * roundf((reached - arguments->values[0]) / 360), 0};
    } else {
        *end = (cop_vec2){arguments->values[0], arguments->values[1]};
    }
    return true;
}

static void apply_adding(cop_spot spot, cop_op *op, float eased) {
    cop_vec2 now = read_sum(spot, op);
    op->leaf.base.x += now.x - op->leaf.last.x;
    op->leaf.base.y += now.y - op->leaf.last.y;
    if (eased != 1 || !find_exact_end(op, &op->leaf.last)) {
        cop_vec2 way = op->backwards ? cop_vec2_subtract(cop_leaf_way(op, 1 - eased), cop_leaf_way(op, 1))
                                     : cop_leaf_way(op, eased);
        op->leaf.last = (cop_vec2){op->leaf.base.x + way.x, op->leaf.base.y + way.y};
    }
    write_sum(spot, op, op->leaf.last);
}

static float setting_goal(const cop_run *run, const cop_op *op, size_t i) {
    float from = op->leaf.from[i];
    float value = op->leaf.arguments.values[i];
    bool goes_to_start = op->absolute || (op->verb == COP_VERB_TINT && !op->repeated);
    if (retraces_partner(op) || (op->returns && goes_to_start)) {
        return run->ops[op->partner].leaf.from[i];
    }
    if (op->absolute) {
        return op->backwards ? 1 - value : value;
    }
    if (op->verb == COP_VERB_SCALE) {
        return op->backwards ? from / cop_or(value, 1) : from * value;
    }
    return op->backwards ? from - value : from + value;
}

static void begin_setting(const cop_run *run, cop_spot spot, cop_op *op) {
    float *from = op->leaf.from;
    if (op->verb == COP_VERB_TINT) {
        from[0] = cop_spot_tint(spot).r;
        from[1] = cop_spot_tint(spot).g;
        from[2] = cop_spot_tint(spot).b;
    } else {
        from[0] = op->verb == COP_VERB_SCALE ? cop_spot_scale(spot).x : cop_spot_opacity(spot);
        from[1] = cop_spot_scale(spot).y;
    }
    for (size_t i = 0; i < COP_COUNT_OF(op->leaf.to); i++) {
        op->leaf.to[i] = setting_goal(run, op, i);
    }
}

static void apply_setting(cop_spot spot, const cop_op *op, float eased) {
    float now[COP_COUNT_OF(op->leaf.to)];
    for (size_t i = 0; i < COP_COUNT_OF(now); i++) {
        now[i] = cop_lerp(op->leaf.from[i], op->leaf.to[i], eased);
    }
    if (op->verb == COP_VERB_SCALE) {
        cop_spot_set_scale(spot, (cop_vec2){now[0], now[1]});
    } else if (op->verb == COP_VERB_FADE) {
        cop_spot_set_opacity(spot, now[0]);
    } else {
        cop_spot_set_tint(spot, (cop_color){cop_unit_to_byte(now[0] / 255), cop_unit_to_byte(now[1] / 255),
                                            cop_unit_to_byte(now[2] / 255), cop_spot_tint(spot).a});
    }
}

static void apply_flash(cop_spot spot, const cop_op *op, float eased) {
    const float *color = op->leaf.arguments.values;
    uint8_t strength = cop_unit_to_byte(color[3] / 255 * (1 - eased));
    cop_spot_set_flash(spot, (cop_color){(uint8_t)color[0], (uint8_t)color[1], (uint8_t)color[2], strength});
}

static void apply_blink(cop_spot spot, const cop_op *op, float eased) {
    double blinks = ((double)eased + EDGE_MARGIN) * op->leaf.arguments.count;
    if (op->leaf.arguments.count > 0) {
        cop_spot_set_visible(spot, blinks - floor(blinks) >= 0.5);
    }
}

static void end_blink(cop_spot spot) {
    cop_actor *actor = existing_actor(spot);
    if (actor && actor->blinking) {
        actor->blinking = false;
        renew_claim(actor, COP_PROPERTY_VISIBLE);
        cop_spot_set_visible(spot, actor->visible_before_blink);
    }
}

static void change_visible(cop_spot spot, const cop_op *op) {
    end_blink(spot);
    bool hidden = cop_spot_flags(spot) & COP_FLAG_HIDDEN;
    bool shows = (op->leaf.arguments.count != 0) != op->backwards;
    cop_spot_set_visible(spot, op->verb == COP_VERB_TOGGLE_VISIBLE ? hidden : shows);
}

static void refuse_kind(cop_spot spot, const char *step) {
    const char *name = cop_spot_kind(spot)->name;
    cop_error(spot.store->core, step, "a node of the kind \"%s\" cannot do that; use a sprite", name ? name : "");
}

/* `from[0]` is one more than the index of the frame that shows. */
static void apply_animation(cop_spot spot, cop_node node, cop_op *op, float eased) {
    const cop_frame *frames = op->leaf.arguments.list.items;
    size_t count = op->leaf.arguments.list.count;
    double left = ((double)eased + EDGE_MARGIN) * cop_frames_length(frames, count);
    size_t index = op->backwards ? count - 1 : 0;
    for (size_t passed = 1; passed < count && left >= (double)frames[index].length; passed++) {
        left -= (double)frames[index].length;
        index = op->backwards ? index - 1 : index + 1;
    }
    if (op->leaf.from[0] != (float)(index + 1) && cop_spot_kind(spot)->set_frame) {
        op->leaf.from[0] = (float)(index + 1);
        cop_spot_kind(spot)->set_frame(node, &frames[index], cop_spot_custom(spot));
    }
}

static void flip(cop_spot spot, cop_node node, const cop_op *op) {
    const float *values = op->leaf.arguments.values;
    if (cop_spot_kind(spot)->flip) {
        cop_spot_kind(spot)->flip(node, (values[0] != 0) != op->backwards, (values[1] != 0) != op->backwards,
                                  cop_spot_custom(spot));
    } else {
        refuse_kind(spot, "cop_flip");
    }
}

void cop_leaf_begin(cop_actions *actions, cop_run *run, cop_op *op) {
    const cop_arguments *arguments = &op->leaf.arguments;
    cop_node node = target_of(run, op);
    cop_spot spot;
    op->leaf.progress = NAN;
    op->leaf.claim = 0;
    if (!cop_store_locate(actions->store, node, &spot)) {
        return;
    }
    if (adds(op) ? op->absolute : cop_leaf_property(op) != COP_PROPERTY_NONE) {
        claim(actions, spot, op);
    }
    if (adds(op)) {
        begin_adding(run, spot, op);
        return;
    }
    switch (op->verb) {
    case COP_VERB_SCALE:
    case COP_VERB_TINT:
    case COP_VERB_FADE: begin_setting(run, spot, op); break;
    case COP_VERB_ANIMATE:
        op->leaf.from[0] = 0;
        if (!cop_spot_kind(spot)->set_frame) {
            refuse_kind(spot, "cop_animate");
        }
        break;
    case COP_VERB_SET_VISIBLE:
    case COP_VERB_TOGGLE_VISIBLE: change_visible(spot, op); break;
    case COP_VERB_FLIP: flip(spot, node, op); break;
    case COP_VERB_DESTROY: cop_node_destroy(node); break;
    case COP_VERB_CALL: arguments->call.fn(node, arguments->call.user); break;
    case COP_VERB_WAYPOINT: arguments->list.fn(node, arguments->list.count, arguments->list.user); break;
    default: break;
    }
}

static void apply_tween(cop_node node, const cop_op *op, float eased) {
    const cop_arguments *arguments = &op->leaf.arguments;
    float value = cop_lerp(arguments->tween.from, arguments->tween.to, op->backwards ? 1 - eased : eased);
    arguments->tween.fn(node, value, arguments->tween.user);
}

void cop_leaf_apply(cop_actions *actions, cop_run *run, cop_op *op, float progress) {
    if (progress == op->leaf.progress || op->verb == COP_VERB_DELAY || op->verb > COP_VERB_TWEEN) {
        return;
    }
    op->leaf.progress = progress;
    float eased = cop_op_ease(op, progress);
    cop_node node = target_of(run, op);
    cop_spot spot;
    if (run->ended || !cop_store_locate(actions->store, node, &spot) || !cop_leaf_has_claim(spot, op)) {
        return;
    }
    switch (op->verb) {
    case COP_VERB_SCALE:
    case COP_VERB_TINT:
    case COP_VERB_FADE: apply_setting(spot, op, eased); break;
    case COP_VERB_FLASH: apply_flash(spot, op, eased); break;
    case COP_VERB_BLINK: apply_blink(spot, op, eased); break;
    case COP_VERB_ANIMATE: apply_animation(spot, node, op, eased); break;
    case COP_VERB_TWEEN: apply_tween(node, op, eased); break;
    default: apply_adding(spot, op, eased); break;
    }
}

void cop_leaf_end(cop_actions *actions, const cop_run *run, const cop_op *op) {
    cop_spot spot;
    if ((op->verb != COP_VERB_FLASH && op->verb != COP_VERB_BLINK) || op->leaf.claim == 0 ||
        !cop_store_locate(actions->store, target_of(run, op), &spot) || !cop_leaf_has_claim(spot, op)) {
        return;
    }
    if (op->verb == COP_VERB_FLASH) {
        cop_spot_set_flash(spot, (cop_color){0});
    } else {
        end_blink(spot);
    }
}

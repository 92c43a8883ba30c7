/* The step constructors. They only pack their arguments: running the steps checks them. */
#include "base/numbers.h"
#include "motion/step.h"

#define BY false
#define TO true

static cop_step make(cop_verb verb, bool absolute, float seconds, cop_arguments arguments) {
    return cop_step_pack((cop_step_data){(uint8_t)verb, absolute, .seconds = seconds, .arguments = arguments});
}

static cop_step instant(cop_verb verb, cop_arguments arguments) {
    return make(verb, BY, 0, arguments);
}

static cop_arguments nothing(void) {
    return (cop_arguments){.count = 0};
}

static cop_arguments pair(cop_vec2 value) {
    return (cop_arguments){.values = {value.x, value.y}};
}

static cop_arguments jump(cop_vec2 end, float height, int32_t jumps) {
    return (cop_arguments){.values = {end.x, end.y, height}, .count = jumps};
}

static cop_arguments bezier(cop_vec2 control1, cop_vec2 control2, cop_vec2 end) {
    return (cop_arguments){.values = {end.x, end.y, control1.x, control1.y, control2.x, control2.y}};
}

static cop_arguments spline(const cop_vec2 *points, size_t count, float tension) {
    return (cop_arguments){.list = {.items = points, .count = count, .tension = tension}};
}

static cop_arguments channels(cop_color color) {
    return (cop_arguments){.values = {color.r, color.g, color.b, color.a}};
}

cop_step cop_move_to(float seconds, cop_vec2 position) {
    return make(COP_VERB_MOVE, TO, seconds, pair(position));
}

cop_step cop_move_by(float seconds, cop_vec2 offset) {
    return make(COP_VERB_MOVE, BY, seconds, pair(offset));
}

cop_step cop_rotate_to(float seconds, float degrees) {
    return make(COP_VERB_ROTATE, TO, seconds, (cop_arguments){.values = {degrees}});
}

cop_step cop_rotate_by(float seconds, float degrees) {
    return make(COP_VERB_ROTATE, BY, seconds, (cop_arguments){.values = {degrees}});
}

cop_step cop_scale_to(float seconds, cop_vec2 scale) {
    return make(COP_VERB_SCALE, TO, seconds, pair(scale));
}

cop_step cop_scale_by(float seconds, cop_vec2 factor) {
    return make(COP_VERB_SCALE, BY, seconds, pair(factor));
}

cop_step cop_skew_to(float seconds, cop_vec2 degrees) {
    return make(COP_VERB_SKEW, TO, seconds, pair(degrees));
}

cop_step cop_skew_by(float seconds, cop_vec2 degrees) {
    return make(COP_VERB_SKEW, BY, seconds, pair(degrees));
}

cop_step cop_jump_to(float seconds, cop_vec2 position, float height, int32_t jumps) {
    return make(COP_VERB_JUMP, TO, seconds, jump(position, height, jumps));
}

cop_step cop_jump_by(float seconds, cop_vec2 offset, float height, int32_t jumps) {
    return make(COP_VERB_JUMP, BY, seconds, jump(offset, height, jumps));
}

cop_step cop_bezier_to(float seconds, cop_vec2 control1, cop_vec2 control2, cop_vec2 end) {
    return make(COP_VERB_BEZIER, TO, seconds, bezier(control1, control2, end));
}

cop_step cop_bezier_by(float seconds, cop_vec2 control1, cop_vec2 control2, cop_vec2 end) {
    return make(COP_VERB_BEZIER, BY, seconds, bezier(control1, control2, end));
}

cop_step cop_cardinal_to(float seconds, const cop_vec2 *points, size_t count, float tension) {
    return make(COP_VERB_SPLINE, TO, seconds, spline(points, count, tension));
}

cop_step cop_cardinal_by(float seconds, const cop_vec2 *points, size_t count, float tension) {
    return make(COP_VERB_SPLINE, BY, seconds, spline(points, count, tension));
}

cop_step cop_catmull_rom_to(float seconds, const cop_vec2 *points, size_t count) {
    return cop_cardinal_to(seconds, points, count, 0);
}

cop_step cop_catmull_rom_by(float seconds, const cop_vec2 *points, size_t count) {
    return cop_cardinal_by(seconds, points, count, 0);
}

cop_step cop_follow_path(float seconds, const cop_vec2 *points, size_t count, cop_waypoint_fn fn, void *user) {
    return make(COP_VERB_PATH, TO, seconds, (cop_arguments){.list = {points, count, .fn = fn, .user = user}});
}

cop_step cop_tint_to(float seconds, cop_color tint) {
    return make(COP_VERB_TINT, TO, seconds, channels(tint));
}

cop_step cop_tint_by(float seconds, int32_t red, int32_t green, int32_t blue) {
    return make(COP_VERB_TINT, BY, seconds, (cop_arguments){.values = {(float)red, (float)green, (float)blue}});
}

cop_step cop_fade_to(float seconds, float opacity) {
    return make(COP_VERB_FADE, TO, seconds, (cop_arguments){.values = {opacity}});
}

cop_step cop_fade_in(float seconds) {
    return make(COP_VERB_FADE, TO, seconds, (cop_arguments){.values = {1}, .count = 1});
}

cop_step cop_fade_out(float seconds) {
    return make(COP_VERB_FADE, TO, seconds, (cop_arguments){.values = {0}, .count = 1});
}

cop_step cop_flash(float seconds, cop_color color) {
    return make(COP_VERB_FLASH, BY, seconds, channels(cop_color_from_def(color, COP_BLACK)));
}

cop_step cop_blink(float seconds, int32_t times) {
    return make(COP_VERB_BLINK, BY, seconds, (cop_arguments){.count = times});
}

cop_step cop_delay(float seconds) {
    return make(COP_VERB_DELAY, BY, seconds, nothing());
}

cop_step cop_animate(float seconds_per_frame, const cop_frame *frames, size_t count) {
    return make(COP_VERB_ANIMATE, BY, seconds_per_frame, (cop_arguments){.list = {.items = frames, .count = count}});
}

cop_step cop_tween(float seconds, float from, float to, cop_tween_fn fn, void *user) {
    return make(COP_VERB_TWEEN, BY, seconds, (cop_arguments){.tween = {from, to, fn, user}});
}

cop_step cop_show(void) {
    return instant(COP_VERB_SET_VISIBLE, (cop_arguments){.values = {1}});
}

cop_step cop_hide(void) {
    return instant(COP_VERB_SET_VISIBLE, nothing());
}

cop_step cop_toggle_visible(void) {
    return instant(COP_VERB_TOGGLE_VISIBLE, nothing());
}

cop_step cop_place(cop_vec2 position) {
    return cop_move_to(0, position);
}

cop_step cop_flip(bool x, bool y) {
    return instant(COP_VERB_FLIP, (cop_arguments){.values = {x, y}});
}

cop_step cop_destroy_self(void) {
    return instant(COP_VERB_DESTROY, nothing());
}

cop_step cop_call(cop_node_fn fn, void *user) {
    return instant(COP_VERB_CALL, (cop_arguments){.call = {fn, user}});
}

cop_step cop_ease(cop_easing easing, cop_step step) {
    cop_step_data data = cop_step_unpack(&step);
    if (data.easing_count < COP_MAX_EASINGS) {
        data.easings[data.easing_count] = (uint8_t)COP_MIN((unsigned)easing, UINT8_MAX);
    }
    data.easing_count = (uint8_t)(COP_MIN(data.easing_count, COP_MAX_EASINGS) + 1);
    return cop_step_pack(data);
}

cop_step cop_play(cop_clip clip) {
    return instant(COP_VERB_PLAY, (cop_arguments){.handle = clip.id});
}

cop_step cop_begin_sequence(void) {
    return cop_begin_repeat(1);
}

cop_step cop_begin_together(void) {
    return instant(COP_VERB_TOGETHER, nothing());
}

cop_step cop_begin_repeat(int32_t times) {
    return instant(COP_VERB_SEQUENCE, (cop_arguments){.count = times});
}

cop_step cop_begin_forever(void) {
    return instant(COP_VERB_FOREVER, nothing());
}

cop_step cop_begin_eased(cop_easing easing) {
    return cop_begin_curved((cop_curve){.easing = easing});
}

cop_step cop_begin_curved(cop_curve curve) {
    return cop_step_pack((cop_step_data){.verb = COP_VERB_EASED, .curve = curve});
}

cop_step cop_begin_speed(float factor) {
    return instant(COP_VERB_SPEED, (cop_arguments){.values = {factor}});
}

cop_step cop_begin_reverse(void) {
    return instant(COP_VERB_REVERSE, nothing());
}

cop_step cop_begin_there_and_back(void) {
    return instant(COP_VERB_THERE_AND_BACK, nothing());
}

cop_step cop_begin_on(cop_node target) {
    return instant(COP_VERB_ON, (cop_arguments){.handle = target.id});
}

cop_step cop_end(void) {
    return instant(COP_VERB_END, nothing());
}

/** @file
 *  Actions: changes to a node over time.
 *
 *  An action is a flat array of steps, which run in sequence. A group is a begin marker, its steps and an end marker,
 *  so a group macro is a list and not a value; a clip is the reusable value. Steps only borrow: running them, or making
 *  a clip, copies their arrays and strings.
 *
 *  Changes to position, rotation and skew add up, with each other and with what the game sets; a `to` step measures its
 *  way when it starts, and takes over from any earlier `to` step. For other properties the latest step takes over. */
#ifndef COPRA_ACTION_H
#define COPRA_ACTION_H

#include "easing.h"
#include "texture.h"
#include "types.h"

COP_BEGIN_C

/** How deeply groups and clips can nest. */
#define COP_MAX_ACTION_DEPTH 64
/** How many steps an action can have, once its clips, paths and ways back are written out. */
#define COP_MAX_ACTION_STEPS 30000

/** One part of an action: a plain value, which is checked only when it is run. */
typedef struct cop_step {
    uint64_t opaque[8]; /**< The engine's own. */
} cop_step;

/** Gets the eased value in each frame of a cop_tween(). */
typedef void (*cop_tween_fn)(cop_node node, float value, void *user);
/** Hears that the node has reached `points[index]` of a cop_follow_path(). */
typedef void (*cop_waypoint_fn)(cop_node node, size_t index, void *user);

/** @cond */
#define COP_STEP_API COP_API COP_MUST_USE
/** @endcond */

/** @name Steps that take time
 *  @{ */
/** These move in a straight line, in the parent's space. */
COP_STEP_API cop_step cop_move_to(float seconds, cop_vec2 position);
COP_STEP_API cop_step cop_move_by(float seconds, cop_vec2 offset);
/** Turns the shortest way. */
COP_STEP_API cop_step cop_rotate_to(float seconds, float degrees);
/** Turns clockwise, by any number of turns. */
COP_STEP_API cop_step cop_rotate_by(float seconds, float degrees);
/** Each axis goes evenly from what it is when the step starts. */
COP_STEP_API cop_step cop_scale_to(float seconds, cop_vec2 scale);
/** Multiplies the scale. */
COP_STEP_API cop_step cop_scale_by(float seconds, cop_vec2 factor);
/** These change the angles that cop_node_set_skew() sets. */
COP_STEP_API cop_step cop_skew_to(float seconds, cop_vec2 degrees);
COP_STEP_API cop_step cop_skew_by(float seconds, cop_vec2 degrees);
/** These move in `jumps` parabolas, each `height` upward. */
COP_STEP_API cop_step cop_jump_to(float seconds, cop_vec2 position, float height, int32_t jumps);
COP_STEP_API cop_step cop_jump_by(float seconds, cop_vec2 offset, float height, int32_t jumps);
/** These move along a cubic Bézier curve from where the node is. For `by`, each point is an offset from there. */
COP_STEP_API cop_step cop_bezier_to(float seconds, cop_vec2 control1, cop_vec2 control2, cop_vec2 end);
COP_STEP_API cop_step cop_bezier_by(float seconds, cop_vec2 control1, cop_vec2 control2, cop_vec2 end);
/** These move through two or more points, starting on the first, with equal time for each leg. A tension of 0 is a
 *  Catmull-Rom spline and 1 is straight lines. For `by`, each point is an offset from where the node is. */
COP_STEP_API cop_step cop_cardinal_to(float seconds, const cop_vec2 *points, size_t count, float tension);
COP_STEP_API cop_step cop_cardinal_by(float seconds, const cop_vec2 *points, size_t count, float tension);
/** These are cop_cardinal_to() and cop_cardinal_by() with a tension of 0. */
COP_STEP_API cop_step cop_catmull_rom_to(float seconds, const cop_vec2 *points, size_t count);
COP_STEP_API cop_step cop_catmull_rom_by(float seconds, const cop_vec2 *points, size_t count);
/** Moves in straight lines at a steady speed, starting on the first point, and calls `fn`, if given, at each. */
COP_STEP_API cop_step cop_follow_path(float seconds, const cop_vec2 *points, size_t count, cop_waypoint_fn fn,
                                      void *user);
/** Changes the red, green and blue of the tint. Its alpha stays. */
COP_STEP_API cop_step cop_tint_to(float seconds, cop_color tint);
/** Adds to the tint's channels, which stop at 0 and 255. */
COP_STEP_API cop_step cop_tint_by(float seconds, int32_t red, int32_t green, int32_t blue);
/** These take the opacity from what it is to `opacity`, to 1 and to 0. */
COP_STEP_API cop_step cop_fade_to(float seconds, float opacity);
COP_STEP_API cop_step cop_fade_in(float seconds);
COP_STEP_API cop_step cop_fade_out(float seconds);
/** Turns the node to a colour at once and lets that die away. A zero alpha is full strength. */
COP_STEP_API cop_step cop_flash(float seconds, cop_color color);
/** Hides and shows the node `times` times. However it ends, it leaves the node as it found it. A show, hide or
 *  toggle step ends it. */
COP_STEP_API cop_step cop_blink(float seconds, int32_t times);
/** Changes nothing, and takes its time. */
COP_STEP_API cop_step cop_delay(float seconds);
/** Shows each frame in turn, and leaves the last one showing. */
COP_STEP_API cop_step cop_animate(float seconds_per_frame, const cop_frame *frames, size_t count);
/** Passes `fn` a value on its way from `from` to exactly `to`. */
COP_STEP_API cop_step cop_tween(float seconds, float from, float to, cop_tween_fn fn, void *user);
/** @} */

/** @name Instant steps
 *  @{ */
/** These call cop_node_set_visible(), and end any blink. */
COP_STEP_API cop_step cop_show(void);
COP_STEP_API cop_step cop_hide(void);
COP_STEP_API cop_step cop_toggle_visible(void);
/** Sets the position. It has no opposite. */
COP_STEP_API cop_step cop_place(cop_vec2 position);
/** As cop_sprite_set_flip(), for any kind of node that can flip. */
COP_STEP_API cop_step cop_flip(bool x, bool y);
/** As cop_node_destroy(), which ends the node's actions too. */
COP_STEP_API cop_step cop_destroy_self(void);
/** `fn` gets the node that the steps apply to. To have `user` freed, make it cop_action_def::user too. */
COP_STEP_API cop_step cop_call(cop_node_fn fn, void *user);
/** @} */

/** @name Groups
 *  Each but `together` runs its steps in sequence. The macros below write the begin and the end for you. Steps that
 *  never end cannot be eased or retraced.
 *  @{ */
/** One step can take up to four easings in this way. */
COP_STEP_API cop_step cop_ease(cop_easing easing, cop_step step);
/** Runs a clip's steps. The clip may be released once the action has started. */
COP_STEP_API cop_step cop_play(cop_clip clip);
/** For steps that follow each other inside a `together`. */
COP_STEP_API cop_step cop_begin_sequence(void);
/** Lasts as long as its longest step. */
COP_STEP_API cop_step cop_begin_together(void);
/** These run their steps again as soon as they end, with no time lost between laps. */
COP_STEP_API cop_step cop_begin_repeat(int32_t times);
COP_STEP_API cop_step cop_begin_forever(void);
/** Eases the time of all its steps. Where the curve turns back, moves retrace their way but nothing is called twice. */
COP_STEP_API cop_step cop_begin_eased(cop_easing easing);
/** As cop_begin_eased(), for a curve with parameters or of your own. */
COP_STEP_API cop_step cop_begin_curved(cop_curve curve);
/** Runs `factor` times as fast. To change speed on the way, use cop_action_set_speed(). */
COP_STEP_API cop_step cop_begin_speed(float factor);
/** Runs the opposite of its steps, last first. `to` steps have no opposite, and are refused. */
COP_STEP_API cop_step cop_begin_reverse(void);
/** Runs its steps and then retraces them, `to` steps included. */
COP_STEP_API cop_step cop_begin_there_and_back(void);
/** Applies its steps to another node. If that dies, they only take their time. */
COP_STEP_API cop_step cop_begin_on(cop_node target);
/** Closes the latest group that is open. */
COP_STEP_API cop_step cop_end(void);

/** These are the `cop_begin_` call of their name, the steps, and cop_end(). */
#define COP_SEQUENCE(...) cop_begin_sequence(), __VA_ARGS__, cop_end()
#define COP_TOGETHER(...) cop_begin_together(), __VA_ARGS__, cop_end()
#define COP_REPEAT(times, ...) cop_begin_repeat(times), __VA_ARGS__, cop_end()
#define COP_FOREVER(...) cop_begin_forever(), __VA_ARGS__, cop_end()
#define COP_EASED(easing, ...) cop_begin_eased(easing), __VA_ARGS__, cop_end()
#define COP_CURVED(curve, ...) cop_begin_curved(curve), __VA_ARGS__, cop_end()
#define COP_SPEED(factor, ...) cop_begin_speed(factor), __VA_ARGS__, cop_end()
#define COP_REVERSE(...) cop_begin_reverse(), __VA_ARGS__, cop_end()
#define COP_THERE_AND_BACK(...) cop_begin_there_and_back(), __VA_ARGS__, cop_end()
#define COP_ON(target, ...) cop_begin_on(target), __VA_ARGS__, cop_end()
/** @} */

/** @name Running
 *  @{ */

/** How an action runs, for cop_action_run_with(). */
typedef struct cop_action_def {
    int32_t tag;           /**< If not 0, the action replaces the node's running action of that tag. */
    bool real_time;        /**< Ignore the time scale and the director's pause. */
    cop_node_fn on_finish; /**< Runs when the last step ends, but not if the action is stopped. */
    void *user;            /**< For `on_finish`. The action owns it, so its steps may use it too. */
    cop_drop_fn drop;
} cop_action_def;

/** These start an action, which advances while the node is running and not paused. They return null, with an error that
 *  names the step, for unbalanced groups and for numbers that are not finite or out of range. */
COP_API cop_action cop_action_run(cop_node node, const cop_step *steps, size_t count);
COP_API cop_action cop_action_run_with(cop_node node, const cop_action_def *def, const cop_step *steps, size_t count);
/** Leaves the node as it is, but for ending a blink or a flash. */
COP_API void cop_action_stop(cop_action action);
/** False once it has finished or been stopped. */
COP_API bool cop_action_is_alive(cop_action action);
/** Holds this action alone, whatever its node does. */
COP_API void cop_action_set_paused(cop_action action, bool paused);
COP_API bool cop_action_is_paused(cop_action action);
/** Multiplies the action's time, from 0 to 1,000. */
COP_API void cop_action_set_speed(cop_action action, float factor);
COP_API float cop_action_speed(cop_action action);

/** The node's action of that tag, or null. */
COP_API cop_action cop_node_find_action(cop_node node, int32_t tag);
/** These call cop_action_stop() for the node's action of that tag, if it has one, and for all of its actions. */
COP_API void cop_node_stop_action(cop_node node, int32_t tag);
COP_API void cop_node_stop_actions(cop_node node);
/** How many are alive, paused or not. */
COP_API size_t cop_node_action_count(cop_node node);

/** Keeps a checked copy of the steps, for any number of nodes to cop_play(). */
COP_API cop_clip cop_clip_create(cop_engine engine, const cop_step *steps, size_t count);
/** What a clip owns. */
typedef struct cop_clip_def {
    void *user; /**< For its steps to use. It is dropped once the clip is released and nothing plays it. */
    cop_drop_fn drop;
} cop_clip_def;
/** The same, for steps that use a `user` which must be freed. */
COP_API cop_clip cop_clip_create_with(cop_engine engine, const cop_clip_def *def, const cop_step *steps, size_t count);
/** Actions and clips that play it go on. */
COP_API void cop_clip_release(cop_clip clip);
/** False once it is released. Never reports an error. */
COP_API bool cop_clip_is_alive(cop_clip clip);
/** In seconds: infinity if it holds a forever. */
COP_API float cop_clip_duration(cop_clip clip);

#ifdef __cplusplus
#define COP_STEPS(...) \
    { __VA_ARGS__ }
#define COP_RUN_TAGGED(node, action_tag, ...) cop_action_run_with(node, cop_action_def{action_tag}, {__VA_ARGS__})
#else
/** The `steps, count` arguments for a list of steps. Evaluates each once. */
#define COP_STEPS(...) (cop_step[]){__VA_ARGS__}, sizeof((cop_step[]){__VA_ARGS__}) / sizeof(cop_step)
/** Runs steps in the place of the node's running action of that tag: see cop_action_def::tag. */
#define COP_RUN_TAGGED(node, action_tag, ...) \
    cop_action_run_with(node, &(cop_action_def){.tag = (action_tag)}, COP_STEPS(__VA_ARGS__))
#endif
/** These are cop_action_run() and cop_clip_create() for a list of steps. */
#define COP_RUN_ACTION(node, ...) cop_action_run(node, COP_STEPS(__VA_ARGS__))
#define COP_CLIP(engine, ...) cop_clip_create(engine, COP_STEPS(__VA_ARGS__))
/** @} */

#undef COP_STEP_API

COP_END_C
#endif

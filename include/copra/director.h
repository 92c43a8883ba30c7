/** @file
 *  The director: the stack of scenes, and control over the frame. */
#ifndef COPRA_DIRECTOR_H
#define COPRA_DIRECTOR_H

#include "transition.h"

COP_BEGIN_C

/** Makes an empty scene of the design size, under the autorelease pool: push it or retain it before the frame ends. */
COP_API cop_node cop_scene_create(cop_engine engine);

/** What an overlay does to the scenes beneath it. By default they are drawn, but stand still and take no input. */
typedef struct cop_overlay_def {
    bool hide_beneath;   /**< Do not draw them. */
    bool update_beneath; /**< Their actions and tasks go on. */
    bool input_beneath;  /**< They hear input too, after the overlay. */
} cop_overlay_def;
/** Makes a scene that lies over the one beneath it on the stack, which does not exit. */
COP_API cop_node cop_overlay_create(cop_engine engine, const cop_overlay_def *def);

/** @name Scene requests
 *  Requests edit the stack at once and in order. The net change takes effect after the frame's update, with the last
 *  request's transition; null is a plain cut. A scene that leaves the stack returns to the autorelease pool. The
 *  engine quits when a frame's requests leave the stack empty. After on_stop, they and the making of scenes
 *  fail silently.
 *  @{ */
/** Unless the scene is an overlay, the one beneath exits and waits. Fails if it is on the stack already. */
COP_API bool cop_director_push(cop_engine engine, cop_node scene, const cop_transition_def *transition);
/** Replaces the top scene, or pushes if there is none. */
COP_API bool cop_director_replace(cop_engine engine, cop_node scene, const cop_transition_def *transition);
/** Replaces `old_scene`, wherever it is on the stack, together with the overlays that lie on it. */
COP_API bool cop_director_replace_scene(cop_engine engine, cop_node old_scene, cop_node scene,
                                        const cop_transition_def *transition);
/** The scene beneath goes on from where it was. Fails if the stack is empty. */
COP_API bool cop_director_pop(cop_engine engine, const cop_transition_def *transition);
/** Leaves only the bottom scene. */
COP_API bool cop_director_pop_to_root(cop_engine engine, const cop_transition_def *transition);
/** Pops until at most `level` scenes are left. */
COP_API bool cop_director_pop_to_level(cop_engine engine, int32_t level, const cop_transition_def *transition);
/** @} */

/** The top of the stack as the requests so far leave it, or null. */
COP_API cop_node cop_director_scene(cop_engine engine);
/** Whether the node is, or is in, that top scene. Ask before a request, and a second tap cannot make it twice. */
COP_API bool cop_node_is_in_top_scene(cop_node node);
/** The topmost scene of that name on the stack, or null. */
COP_API cop_node cop_director_find_scene(cop_engine engine, const char *name);
/** With overlays, as the requests so far leave the stack. */
COP_API int32_t cop_director_scene_count(cop_engine engine);
/** While it is, no scene takes input. */
COP_API bool cop_director_is_in_transition(cop_engine engine);

/** A node that always runs, is drawn over every scene and gets input first. */
COP_API cop_node cop_director_notification_node(cop_engine engine);

/** While paused, only posted functions and what is marked real-time advance. Input and drawing go on. */
COP_API void cop_director_set_paused(cop_engine engine, bool paused);
COP_API bool cop_director_is_paused(cop_engine engine);
/** While stopped there are no frames: only lifecycle events and posted functions run, so start again from those. */
COP_API void cop_director_set_stopped(cop_engine engine, bool stopped);
COP_API bool cop_director_is_stopped(cop_engine engine);

/** The colour behind every scene, in place of cop_engine_def::background. */
COP_API void cop_director_set_background(cop_engine engine, cop_color color);
COP_API cop_color cop_director_background(cop_engine engine);
/** The overlay of `--stats`: the frame rate, the time a frame, draw calls and sprites. */
COP_API void cop_director_set_stats_visible(cop_engine engine, bool visible);
COP_API bool cop_director_is_stats_visible(cop_engine engine);

COP_END_C
#endif

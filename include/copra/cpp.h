/** @file
 *  Overloads for C++17, which has no compound literals: defs by reference, and steps as a braced list. */
#ifndef COPRA_CPP_H
#define COPRA_CPP_H
#ifdef __cplusplus

#include <initializer_list>

#include "action.h"
#include "director.h"
#include "draw.h"
#include "engine.h"
#include "input.h"
#include "scheduler.h"

/* clang-format off */
#define COP_BY_REFERENCE(result, name, first, def_type) \
    inline result name(first handle, const def_type &def) { return name(handle, &def); }
COP_BY_REFERENCE(cop_node, cop_node_create, cop_node, cop_node_def)
COP_BY_REFERENCE(cop_node, cop_sprite_create, cop_node, cop_sprite_def)
COP_BY_REFERENCE(cop_node, cop_rectangle_create, cop_node, cop_rectangle_def)
COP_BY_REFERENCE(cop_node, cop_label_create, cop_node, cop_label_def)
COP_BY_REFERENCE(cop_node, cop_overlay_create, cop_engine, cop_overlay_def)
COP_BY_REFERENCE(bool, cop_sprite_set_frame, cop_node, cop_frame)
COP_BY_REFERENCE(cop_texture, cop_texture_create, cop_engine, cop_texture_def)
COP_BY_REFERENCE(cop_task, cop_schedule_update, cop_node, cop_update_def)
COP_BY_REFERENCE(cop_task, cop_schedule_fixed_update, cop_node, cop_update_def)
COP_BY_REFERENCE(cop_task, cop_schedule_timer, cop_node, cop_timer_def)
COP_BY_REFERENCE(cop_task, cop_schedule_draw, cop_node, cop_draw_handler_def)
COP_BY_REFERENCE(cop_listener, cop_listen, cop_node, cop_listener_def)
COP_BY_REFERENCE(bool, cop_input_inject, cop_engine, cop_event)
COP_BY_REFERENCE(void, cop_draw_sprite, cop_canvas, cop_sprite_def)
COP_BY_REFERENCE(void, cop_draw_label, cop_canvas, cop_label_def)
COP_BY_REFERENCE(bool, cop_director_pop, cop_engine, cop_transition_def)
COP_BY_REFERENCE(bool, cop_director_pop_to_root, cop_engine, cop_transition_def)
#undef COP_BY_REFERENCE
/* clang-format on */

inline int cop_app_run(const cop_engine_def &def, int argc, char **argv) {
    return cop_app_run(&def, argc, argv);
}
inline cop_engine cop_engine_create(const cop_engine_def &def) {
    return cop_engine_create(&def);
}
inline cop_node cop_node_create_custom(cop_node parent, const cop_node_def &def, const cop_node_kind *kind, void *user,
                                       cop_drop_fn drop) {
    return cop_node_create_custom(parent, &def, kind, user, drop);
}
inline bool cop_director_push(cop_engine engine, cop_node scene, const cop_transition_def &transition) {
    return cop_director_push(engine, scene, &transition);
}
inline bool cop_director_replace(cop_engine engine, cop_node scene, const cop_transition_def &transition) {
    return cop_director_replace(engine, scene, &transition);
}
inline bool cop_director_replace_scene(cop_engine engine, cop_node old_scene, cop_node scene,
                                       const cop_transition_def &transition) {
    return cop_director_replace_scene(engine, old_scene, scene, &transition);
}
inline bool cop_director_pop_to_level(cop_engine engine, int32_t level, const cop_transition_def &transition) {
    return cop_director_pop_to_level(engine, level, &transition);
}
inline cop_action cop_action_run(cop_node node, std::initializer_list<cop_step> steps) {
    return cop_action_run(node, steps.begin(), steps.size());
}
inline cop_action cop_action_run_with(cop_node node, const cop_action_def &def, std::initializer_list<cop_step> steps) {
    return cop_action_run_with(node, &def, steps.begin(), steps.size());
}
inline cop_clip cop_clip_create(cop_engine engine, std::initializer_list<cop_step> steps) {
    return cop_clip_create(engine, steps.begin(), steps.size());
}
inline cop_clip cop_clip_create_with(cop_engine engine, void *user, cop_drop_fn drop,
                                     std::initializer_list<cop_step> steps) {
    return cop_clip_create_with(engine, user, drop, steps.begin(), steps.size());
}

#endif
#endif

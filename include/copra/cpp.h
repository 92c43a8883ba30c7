/** @file
 *  Overloads for C++17: defs by reference, steps as a braced list, and lambdas with captures as callbacks. Each struct
 *  that has callbacks has a twin in `namespace copra`, with the same fields but for `user` and `drop`.
 *
 *  scripts/write-api writes this file. */
#ifndef COPRA_CPP_H
#define COPRA_CPP_H
#ifdef __cplusplus

#include <initializer_list>

#include "copra.h"
#include "cpp_closures.h"

inline cop_action cop_action_run(cop_node node, std::initializer_list<cop_step> steps) {
    return cop_action_run(node, steps.begin(), steps.size());
}
inline cop_action cop_action_run_with(cop_node node, const cop_action_def &def, std::initializer_list<cop_step> steps) {
    return cop_action_run_with(node, &def, steps.begin(), steps.size());
}
inline cop_clip cop_clip_create(cop_engine engine, std::initializer_list<cop_step> steps) {
    return cop_clip_create(engine, steps.begin(), steps.size());
}
inline cop_clip cop_clip_create_with(cop_engine engine, const cop_clip_def &def,
                                     std::initializer_list<cop_step> steps) {
    return cop_clip_create_with(engine, &def, steps.begin(), steps.size());
}
inline bool cop_sprite_play_with(cop_node sprite, const cop_sprite_play_def &def) {
    return cop_sprite_play_with(sprite, &def);
}
inline cop_node cop_backdrop_create(cop_node parent, const cop_backdrop_def &def) {
    return cop_backdrop_create(parent, &def);
}
inline bool cop_backdrop_set_frame(cop_node backdrop, const cop_frame &frame) {
    return cop_backdrop_set_frame(backdrop, &frame);
}
inline bool cop_body_add(cop_node node, const cop_body_def &def) {
    return cop_body_add(node, &def);
}
inline cop_collider cop_collider_create(cop_node node, const cop_collider_def &def) {
    return cop_collider_create(node, &def);
}
inline cop_node cop_camera_create(cop_node parent, const cop_camera_def &def) {
    return cop_camera_create(parent, &def);
}
inline bool cop_control_define(cop_engine engine, const cop_control_def &def) {
    return cop_control_define(engine, &def);
}
inline cop_listener cop_control_listen(cop_node owner, const cop_control_listener_def &def) {
    return cop_control_listen(owner, &def);
}
inline bool cop_control_capture(cop_node owner, const cop_control_capture_def &def) {
    return cop_control_capture(owner, &def);
}
inline cop_node cop_binding_button_create(cop_node parent, const cop_binding_button_def &def) {
    return cop_binding_button_create(parent, &def);
}
inline cop_node cop_touch_stick_create(cop_node parent, const cop_touch_stick_def &def) {
    return cop_touch_stick_create(parent, &def);
}
inline cop_node cop_touch_pad_create(cop_node parent, const cop_touch_pad_def &def) {
    return cop_touch_pad_create(parent, &def);
}
inline cop_node cop_touch_button_create(cop_node parent, const cop_touch_button_def &def) {
    return cop_touch_button_create(parent, &def);
}
inline cop_node cop_overlay_create(cop_engine engine, const cop_overlay_def &def) {
    return cop_overlay_create(engine, &def);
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
inline bool cop_director_pop(cop_engine engine, const cop_transition_def &transition) {
    return cop_director_pop(engine, &transition);
}
inline bool cop_director_pop_to_root(cop_engine engine, const cop_transition_def &transition) {
    return cop_director_pop_to_root(engine, &transition);
}
inline bool cop_director_pop_to_level(cop_engine engine, int32_t level, const cop_transition_def &transition) {
    return cop_director_pop_to_level(engine, level, &transition);
}
inline void cop_draw_sprite(cop_canvas canvas, const cop_sprite_def &def) {
    cop_draw_sprite(canvas, &def);
}
inline void cop_draw_label(cop_canvas canvas, const cop_label_def &def) {
    cop_draw_label(canvas, &def);
}
inline cop_task cop_schedule_draw(cop_node owner, const cop_draw_handler_def &def) {
    return cop_schedule_draw(owner, &def);
}
inline cop_node cop_node_create_custom(cop_node parent, const cop_node_def &def, const cop_node_kind *kind, void *user,
                                       cop_drop_fn drop) {
    return cop_node_create_custom(parent, &def, kind, user, drop);
}
inline int cop_app_run(const cop_engine_def &def, int argc, char **argv) {
    return cop_app_run(&def, argc, argv);
}
inline cop_engine cop_engine_create(const cop_engine_def &def) {
    return cop_engine_create(&def);
}
inline cop_listener cop_listen(cop_node owner, const cop_listener_def &def) {
    return cop_listen(owner, &def);
}
inline cop_mount cop_mount_create(cop_engine engine, const cop_mount_def &def) {
    return cop_mount_create(engine, &def);
}
inline cop_load cop_load_start(cop_node owner, const cop_load_def &def) {
    return cop_load_start(owner, &def);
}
inline cop_font cop_font_create(cop_engine engine, const cop_font_def &def) {
    return cop_font_create(engine, &def);
}
inline bool cop_hitbox_add(cop_node node, const cop_hitbox_def &def) {
    return cop_hitbox_add(node, &def);
}
inline bool cop_tilemap_add_hitboxes(cop_node layer, const cop_map_hitboxes_def &def) {
    return cop_tilemap_add_hitboxes(layer, &def);
}
inline bool cop_input_inject(cop_engine engine, const cop_event &event) {
    return cop_input_inject(engine, &event);
}
inline cop_joint cop_pivot_joint_create(cop_node node, cop_node other, const cop_pivot_joint_def &def) {
    return cop_pivot_joint_create(node, other, &def);
}
inline cop_joint cop_distance_joint_create(cop_node node, cop_node other, const cop_distance_joint_def &def) {
    return cop_distance_joint_create(node, other, &def);
}
inline cop_joint cop_spring_joint_create(cop_node node, cop_node other, const cop_spring_joint_def &def) {
    return cop_spring_joint_create(node, other, &def);
}
inline cop_joint cop_groove_joint_create(cop_node node, cop_node other, const cop_groove_joint_def &def) {
    return cop_groove_joint_create(node, other, &def);
}
inline cop_joint cop_motor_joint_create(cop_node node, cop_node other, const cop_motor_joint_def &def) {
    return cop_motor_joint_create(node, other, &def);
}
inline cop_joint cop_prismatic_joint_create(cop_node node, cop_node other, const cop_prismatic_joint_def &def) {
    return cop_prismatic_joint_create(node, other, &def);
}
inline cop_joint cop_wheel_joint_create(cop_node wheel, cop_node chassis, const cop_wheel_joint_def &def) {
    return cop_wheel_joint_create(wheel, chassis, &def);
}
inline cop_joint cop_rotary_spring_joint_create(cop_node node, cop_node other, const cop_rotary_spring_joint_def &def) {
    return cop_rotary_spring_joint_create(node, other, &def);
}
inline cop_joint cop_ratchet_joint_create(cop_node node, cop_node other, const cop_ratchet_joint_def &def) {
    return cop_ratchet_joint_create(node, other, &def);
}
inline cop_joint cop_gear_joint_create(cop_node node, cop_node other, const cop_gear_joint_def &def) {
    return cop_gear_joint_create(node, other, &def);
}
inline cop_joint cop_mouse_joint_create(cop_node node, const cop_mouse_joint_def &def) {
    return cop_mouse_joint_create(node, &def);
}
inline void cop_joint_set_breaking(cop_joint joint, const cop_breaking_def &def) {
    cop_joint_set_breaking(joint, &def);
}
inline cop_node cop_label_create(cop_node parent, const cop_label_def &def) {
    return cop_label_create(parent, &def);
}
inline cop_text_metrics cop_label_measure(cop_engine engine, const cop_label_def &def) {
    return cop_label_measure(engine, &def);
}
inline void cop_draw_vprintf(cop_canvas canvas, const cop_label_def &def, const char *format, va_list arguments) {
    cop_draw_vprintf(canvas, &def, format, arguments);
}
inline cop_node cop_row_create(cop_node parent, const cop_layout_def &def) {
    return cop_row_create(parent, &def);
}
inline cop_node cop_column_create(cop_node parent, const cop_layout_def &def) {
    return cop_column_create(parent, &def);
}
inline cop_node cop_grid_create(cop_node parent, const cop_layout_def &def) {
    return cop_grid_create(parent, &def);
}
inline bool cop_node_set_layout_item(cop_node node, const cop_layout_item_def &def) {
    return cop_node_set_layout_item(node, &def);
}
inline bool cop_node_pin(cop_node node, const cop_pin_def &def) {
    return cop_node_pin(node, &def);
}
inline cop_node cop_light_create(cop_node parent, const cop_light_def &def) {
    return cop_light_create(parent, &def);
}
inline bool cop_light_set_frame(cop_node light, const cop_frame &frame) {
    return cop_light_set_frame(light, &frame);
}
inline cop_map cop_map_create(cop_engine engine, const cop_map_def &def) {
    return cop_map_create(engine, &def);
}
inline bool cop_tilemap_add_colliders(cop_node layer, const cop_map_colliders_def &def) {
    return cop_tilemap_add_colliders(layer, &def);
}
inline void cop_draw_mesh(cop_canvas canvas, const cop_mesh_def &def) {
    cop_draw_mesh(canvas, &def);
}
inline cop_node cop_mesh_create(cop_node parent, const cop_mesh_def &def) {
    return cop_mesh_create(parent, &def);
}
inline bool cop_mesh_set_frame(cop_node mesh, const cop_frame &frame) {
    return cop_mesh_set_frame(mesh, &frame);
}
inline cop_node cop_nine_slice_create(cop_node parent, const cop_nine_slice_def &def) {
    return cop_nine_slice_create(parent, &def);
}
inline bool cop_nine_slice_set_frame(cop_node node, const cop_frame &frame) {
    return cop_nine_slice_set_frame(node, &frame);
}
inline void cop_draw_nine_slice(cop_canvas canvas, const cop_nine_slice_def &def) {
    cop_draw_nine_slice(canvas, &def);
}
inline cop_node cop_node_create(cop_node parent, const cop_node_def &def) {
    return cop_node_create(parent, &def);
}
inline cop_node cop_emitter_create(cop_node parent, const cop_emitter_def &def) {
    return cop_emitter_create(parent, &def);
}
inline bool cop_emitter_set_settings(cop_node node, const cop_particle_settings &settings) {
    return cop_emitter_set_settings(node, &settings);
}
inline cop_path_result cop_tilemap_find_path(cop_node layer, const cop_path_def &def, cop_cell *cells,
                                             size_t capacity) {
    return cop_tilemap_find_path(layer, &def, cells, capacity);
}
inline cop_physics cop_physics_create(cop_node node, const cop_physics_def &def) {
    return cop_physics_create(node, &def);
}
inline void cop_draw_progress(cop_canvas canvas, const cop_progress_def &def) {
    cop_draw_progress(canvas, &def);
}
inline cop_node cop_progress_create(cop_node parent, const cop_progress_def &def) {
    return cop_progress_create(parent, &def);
}
inline bool cop_progress_set_frame(cop_node progress, const cop_frame &frame) {
    return cop_progress_set_frame(progress, &frame);
}
inline cop_task cop_schedule_update(cop_node owner, const cop_update_def &def) {
    return cop_schedule_update(owner, &def);
}
inline cop_task cop_schedule_fixed_update(cop_node owner, const cop_update_def &def) {
    return cop_schedule_fixed_update(owner, &def);
}
inline cop_task cop_schedule_timer(cop_node owner, const cop_timer_def &def) {
    return cop_schedule_timer(owner, &def);
}
inline cop_node cop_scroll_view_create(cop_node parent, const cop_scroll_view_def &def) {
    return cop_scroll_view_create(parent, &def);
}
inline cop_node cop_list_create(cop_node parent, const cop_list_def &def) {
    return cop_list_create(parent, &def);
}
inline cop_node cop_page_view_create(cop_node parent, const cop_page_view_def &def) {
    return cop_page_view_create(parent, &def);
}
inline cop_shader cop_shader_create(cop_engine engine, const cop_shader_def &def) {
    return cop_shader_create(engine, &def);
}
inline bool cop_shadow_caster_add(cop_node node, const cop_shadow_caster_def &def) {
    return cop_shadow_caster_add(node, &def);
}
inline void cop_draw_line(cop_canvas canvas, cop_vec2 from, cop_vec2 to, const cop_paint &paint) {
    cop_draw_line(canvas, from, to, &paint);
}
inline void cop_draw_polyline(cop_canvas canvas, const cop_vec2 *points, size_t count, const cop_paint &paint) {
    cop_draw_polyline(canvas, points, count, &paint);
}
inline void cop_draw_polygon(cop_canvas canvas, const cop_vec2 *points, size_t count, const cop_paint &paint) {
    cop_draw_polygon(canvas, points, count, &paint);
}
inline void cop_draw_circle(cop_canvas canvas, cop_vec2 center, float radius, const cop_paint &paint) {
    cop_draw_circle(canvas, center, radius, &paint);
}
inline void cop_draw_ellipse(cop_canvas canvas, cop_vec2 center, cop_vec2 radii, const cop_paint &paint) {
    cop_draw_ellipse(canvas, center, radii, &paint);
}
inline void cop_draw_arc(cop_canvas canvas, cop_vec2 center, float radius, float start_angle, float sweep,
                         const cop_paint &paint) {
    cop_draw_arc(canvas, center, radius, start_angle, sweep, &paint);
}
inline void cop_draw_rounded_rect(cop_canvas canvas, cop_rect rect, float radius, const cop_paint &paint) {
    cop_draw_rounded_rect(canvas, rect, radius, &paint);
}
inline void cop_draw_quadratic(cop_canvas canvas, cop_vec2 from, cop_vec2 control, cop_vec2 to,
                               const cop_paint &paint) {
    cop_draw_quadratic(canvas, from, control, to, &paint);
}
inline void cop_draw_cubic(cop_canvas canvas, cop_vec2 from, cop_vec2 first_control, cop_vec2 second_control,
                           cop_vec2 to, const cop_paint &paint) {
    cop_draw_cubic(canvas, from, first_control, second_control, to, &paint);
}
inline void cop_draw_spline(cop_canvas canvas, const cop_vec2 *points, size_t count, const cop_paint &paint) {
    cop_draw_spline(canvas, points, count, &paint);
}
inline void cop_draw_shape(cop_canvas canvas, const cop_shape_def &def) {
    cop_draw_shape(canvas, &def);
}
inline cop_node cop_shape_create(cop_node parent, const cop_shape_def &def) {
    return cop_shape_create(parent, &def);
}
inline bool cop_shape_set_paint(cop_node shape, const cop_paint &paint) {
    return cop_shape_set_paint(shape, &paint);
}
inline cop_sheet cop_sheet_create(cop_engine engine, const cop_sheet_def &def) {
    return cop_sheet_create(engine, &def);
}
inline bool cop_sheet_add_animation(cop_sheet sheet, const cop_animation_def &def) {
    return cop_sheet_add_animation(sheet, &def);
}
inline cop_skeleton cop_skeleton_create(cop_engine engine, const cop_skeleton_def &def) {
    return cop_skeleton_create(engine, &def);
}
inline cop_node cop_rig_create(cop_node parent, const cop_rig_def &def) {
    return cop_rig_create(parent, &def);
}
inline bool cop_rig_play_with(cop_node rig, const cop_rig_play_def &def) {
    return cop_rig_play_with(rig, &def);
}
inline bool cop_rig_control_bone(cop_node rig, const cop_bone_control_def &def) {
    return cop_rig_control_bone(rig, &def);
}
inline cop_sound cop_sound_create(cop_engine engine, const cop_sound_def &def) {
    return cop_sound_create(engine, &def);
}
inline cop_voice cop_sound_play_with(cop_engine engine, const cop_sound_play_def &def) {
    return cop_sound_play_with(engine, &def);
}
inline cop_node cop_sprite_create(cop_node parent, const cop_sprite_def &def) {
    return cop_sprite_create(parent, &def);
}
inline bool cop_sprite_set_frame(cop_node sprite, const cop_frame &frame) {
    return cop_sprite_set_frame(sprite, &frame);
}
inline cop_node cop_rectangle_create(cop_node parent, const cop_rectangle_def &def) {
    return cop_rectangle_create(parent, &def);
}
inline cop_node cop_streak_create(cop_node parent, const cop_streak_def &def) {
    return cop_streak_create(parent, &def);
}
inline cop_texture cop_target_create(cop_engine engine, const cop_target_def &def) {
    return cop_target_create(engine, &def);
}
inline bool cop_target_draw(cop_texture target, const cop_target_draw_def &def) {
    return cop_target_draw(target, &def);
}
inline bool cop_pixels_request(cop_node owner, const cop_pixels_request_def &def) {
    return cop_pixels_request(owner, &def);
}
inline cop_node cop_text_field_create(cop_node parent, const cop_text_field_def &def) {
    return cop_text_field_create(parent, &def);
}
inline cop_texture cop_texture_create(cop_engine engine, const cop_texture_def &def) {
    return cop_texture_create(engine, &def);
}
inline bool cop_ui_set_theme(cop_engine engine, const cop_theme &theme) {
    return cop_ui_set_theme(engine, &theme);
}
inline bool cop_node_set_theme(cop_node node, const cop_theme &theme) {
    return cop_node_set_theme(node, &theme);
}
inline cop_node cop_tilemap_create(cop_node parent, const cop_tilemap_def &def) {
    return cop_tilemap_create(parent, &def);
}
inline cop_node cop_tilemap_add_layer(cop_node node, const cop_node_def &def) {
    return cop_tilemap_add_layer(node, &def);
}
inline cop_node cop_text_block_create(cop_node parent, const cop_text_block_def &def) {
    return cop_text_block_create(parent, &def);
}
inline cop_node cop_panel_create(cop_node parent, const cop_panel_def &def) {
    return cop_panel_create(parent, &def);
}
inline cop_node cop_button_create(cop_node parent, const cop_button_def &def) {
    return cop_button_create(parent, &def);
}
inline bool cop_button_set_icon(cop_node button, const cop_frame &icon) {
    return cop_button_set_icon(button, &icon);
}
inline cop_node cop_toggle_create(cop_node parent, const cop_toggle_def &def) {
    return cop_toggle_create(parent, &def);
}
inline cop_node cop_radio_group_create(cop_node parent, const cop_radio_group_def &def) {
    return cop_radio_group_create(parent, &def);
}
inline cop_node cop_chooser_create(cop_node parent, const cop_chooser_def &def) {
    return cop_chooser_create(parent, &def);
}
inline cop_node cop_slider_create(cop_node parent, const cop_slider_def &def) {
    return cop_slider_create(parent, &def);
}
inline cop_node cop_progress_bar_create(cop_node parent, const cop_progress_bar_def &def) {
    return cop_progress_bar_create(parent, &def);
}
inline cop_node cop_menu_create(cop_node parent, const cop_menu_def &def) {
    return cop_menu_create(parent, &def);
}
inline cop_node cop_dialog_create(cop_node parent, const cop_dialog_def &def) {
    return cop_dialog_create(parent, &def);
}

namespace copra {

struct action_def {
    int32_t tag{};
    bool real_time{};
    copra::function<void(cop_node node)> on_finish{};
};

struct sprite_play_def {
    const char *animation{};
    const char *sheet_file{};
    cop_sheet sheet{};
    cop_optional given_speed{};
    int32_t loops{};
    cop_play_order order{};
    bool restart{};
    copra::function<void(cop_node sprite, int32_t index)> on_frame{};
    copra::function<void(cop_node node)> on_loop{};
    copra::function<void(cop_node node)> on_finish{};
};

struct contact_handler {
    copra::function<void(const cop_contact *contact)> on_begin{};
    copra::function<void(const cop_contact *contact)> on_end{};
};

struct control_listener_def {
    const char *name{};
    copra::function<void(cop_node node)> on_press{};
    copra::function<void(cop_node node)> on_release{};
    int32_t priority{};
};

struct control_capture_def {
    const char *name{};
    cop_device device{};
    int32_t slot{};
    copra::function<void(cop_node owner, cop_binding binding)> fn{};
    copra::function<void(cop_node owner, cop_binding binding)> on_refuse{};
};

struct binding_button_def {
    const char *control{};
    cop_device device{};
    int32_t slot{};
    const char *prompt{};
    copra::function<const char *(cop_binding binding)> name_of{};
    copra::function<void(cop_node node)> on_change{};
    cop_vec2 position{};
    cop_vec2 size{};
    cop_anchor anchor{};
    int32_t z{};
    const char *name{};
    float grow{};
    bool hidden{};
    bool disabled{};
    bool focused{};
    const char *refusal{};
};

struct draw_handler_def {
    copra::function<void(cop_node node, cop_canvas canvas)> fn{};
    bool above{};
};

struct node_kind {
    const char *name{};
    copra::function<void(cop_node node, cop_canvas canvas)> draw{};
    copra::function<void(cop_node node, bool x, bool y)> flip{};
    copra::function<void(cop_node node, const cop_frame *frame)> set_frame{};
    bool bounded{};
};

struct curve {
    cop_easing easing{};
    float amount{};
    float points[4]{};
    copra::function<float(float t)> fn{};
};

struct allocator {
    copra::function<void *(void *block, size_t old_size, size_t new_size)> resize{};
};

struct listener_def {
    cop_event_type type{};
    const char *name{};
    copra::function<void(cop_node owner, const cop_event *event)> fn{};
    int32_t priority{};
    bool hit_test{};
};

struct load_def {
    const char *const *paths{};
    size_t path_count{};
    copra::function<void(cop_node owner, const cop_load_progress *progress)> on_progress{};
    copra::function<void(cop_node owner, const cop_load_progress *progress)> on_finish{};
};

struct breaking_def {
    float force{};
    float torque{};
    copra::function<void(const cop_broken_joint *broken)> on_break{};
};

struct emitter_def {
    const char *file{};
    cop_particle_preset preset{};
    const cop_particle_settings *settings{};
    const char *image{};
    cop_texture texture{};
    const char *sheet_file{};
    cop_sheet sheet{};
    const char *frame{};
    cop_vec2 position{};
    cop_vec2 scale{};
    float rotation{};
    int32_t z{};
    cop_color tint{};
    const char *name{};
    bool hidden{};
    bool stopped{};
    float prewarm{};
    uint64_t seed{};
    bool destroy_when_done{};
    copra::function<void(cop_node node)> on_finish{};
};

struct path_def {
    cop_cell from{};
    cop_cell to{};
    bool diagonals{};
    bool needs_tile{};
    const char *cost_property{};
    copra::function<float(cop_node layer, cop_cell cell)> cost{};
    float min_cost{};
    int32_t max_cells{};
    bool partial{};
    const cop_value_cost *value_costs{};
    size_t value_cost_count{};
};

struct update_def {
    copra::function<void(cop_node node, float seconds)> fn{};
    int32_t priority{};
    bool real_time{};
};

struct timer_def {
    copra::function<void(cop_node node, float seconds)> fn{};
    float interval{};
    float delay{};
    int32_t times{};
    bool real_time{};
};

struct scroll_view_def {
    cop_scroll_axes axes{};
    float padding{};
    float gap{};
    cop_placement align{};
    bool no_bars{};
    copra::function<void(cop_node node)> on_scroll{};
    cop_vec2 position{};
    cop_vec2 size{};
    cop_anchor anchor{};
    int32_t z{};
    const char *name{};
    float grow{};
    bool hidden{};
    bool disabled{};
    bool focused{};
};

struct list_def {
    int32_t count{};
    copra::function<void(cop_node row, int32_t index)> fill_row{};
    copra::function<void(cop_node node)> make_row{};
    float row_height{};
    copra::function<void(cop_node node)> on_change{};
    copra::function<void(cop_node node)> on_press{};
    cop_vec2 position{};
    cop_vec2 size{};
    cop_anchor anchor{};
    int32_t z{};
    const char *name{};
    float grow{};
    bool hidden{};
    bool disabled{};
    bool focused{};
};

struct page_view_def {
    bool no_dots{};
    copra::function<void(cop_node node)> on_change{};
    cop_vec2 position{};
    cop_vec2 size{};
    cop_anchor anchor{};
    int32_t z{};
    const char *name{};
    float grow{};
    bool hidden{};
    bool disabled{};
    bool focused{};
};

struct rig_def {
    const char *file{};
    cop_skeleton skeleton{};
    const char *skin{};
    const char *animation{};
    cop_optional given_fade{};
    cop_vec2 position{};
    cop_vec2 scale{};
    float rotation{};
    int32_t z{};
    cop_color tint{};
    const char *name{};
    bool hidden{};
    bool flip_x{};
    bool flip_y{};
    cop_blend blend{};
    copra::function<void(cop_node rig, const cop_rig_event *event)> on_event{};
};

struct rig_play_def {
    const char *animation{};
    int32_t track{};
    int32_t loops{};
    cop_optional given_speed{};
    cop_optional given_fade{};
    bool queued{};
    bool restart{};
    bool hold{};
    bool additive{};
    copra::function<void(cop_node rig, const cop_rig_event *event)> on_event{};
    copra::function<void(cop_node node)> on_loop{};
    copra::function<void(cop_node node)> on_finish{};
};

struct sound_play_def {
    const char *file{};
    cop_sound sound{};
    cop_optional given_volume{};
    bool silent{};
    float pan{};
    float pitch{};
    float pitch_variance{};
    bool looping{};
    double loop_start{};
    double loop_end{};
    double start{};
    float fade_in{};
    bool paused{};
    int32_t group{};
    int32_t priority{};
    int32_t max_copies{};
    cop_node owner{};
    copra::function<void(cop_engine engine, cop_voice voice)> on_finish{};
};

struct target_draw_def {
    cop_node node{};
    copra::function<void(cop_node node, cop_canvas canvas)> fn{};
    cop_rect view{};
    bool keep{};
    cop_color clear_color{};
};

struct pixels_request_def {
    cop_texture texture{};
    const char *file{};
    copra::function<void(cop_node owner, const cop_pixels *pixels)> fn{};
};

struct text_field_def {
    const char *text{};
    const char *placeholder{};
    const char *label{};
    int32_t max_length{};
    bool password{};
    copra::function<void(cop_node node)> on_change{};
    copra::function<void(cop_node node)> on_submit{};
    cop_vec2 position{};
    cop_vec2 size{};
    cop_anchor anchor{};
    int32_t z{};
    const char *name{};
    float grow{};
    bool hidden{};
    bool disabled{};
    bool focused{};
};

struct panel_def {
    const char *title{};
    float padding{};
    float gap{};
    cop_placement align{};
    cop_placement justify{};
    bool horizontal{};
    copra::function<void(cop_node node)> on_cancel{};
    cop_vec2 position{};
    cop_vec2 size{};
    cop_anchor anchor{};
    int32_t z{};
    const char *name{};
    float grow{};
    bool hidden{};
    bool disabled{};
    bool focused{};
};

struct button_def {
    const char *text{};
    cop_frame icon{};
    float icon_size{};
    bool tint_icon{};
    cop_button_style style{};
    copra::function<void(cop_node node)> on_press{};
    cop_vec2 position{};
    cop_vec2 size{};
    cop_anchor anchor{};
    int32_t z{};
    const char *name{};
    float grow{};
    bool hidden{};
    bool disabled{};
    bool focused{};
};

struct toggle_def {
    const char *text{};
    bool on{};
    bool check_box{};
    copra::function<void(cop_node node)> on_change{};
    cop_vec2 position{};
    cop_vec2 size{};
    cop_anchor anchor{};
    int32_t z{};
    const char *name{};
    float grow{};
    bool hidden{};
    bool disabled{};
    bool focused{};
};

struct radio_group_def {
    const char *const *options{};
    size_t option_count{};
    int32_t selected{};
    bool horizontal{};
    copra::function<void(cop_node node)> on_change{};
    cop_vec2 position{};
    cop_vec2 size{};
    cop_anchor anchor{};
    int32_t z{};
    const char *name{};
    float grow{};
    bool hidden{};
    bool disabled{};
    bool focused{};
};

struct chooser_def {
    const char *text{};
    const char *const *options{};
    size_t option_count{};
    int32_t selected{};
    copra::function<void(cop_node node)> on_change{};
    cop_vec2 position{};
    cop_vec2 size{};
    cop_anchor anchor{};
    int32_t z{};
    const char *name{};
    float grow{};
    bool hidden{};
    bool disabled{};
    bool focused{};
};

struct slider_def {
    const char *text{};
    float value{};
    float min{};
    float max{};
    float step{};
    bool vertical{};
    bool show_value{};
    copra::function<void(cop_node node)> on_change{};
    copra::function<void(cop_node node)> on_release{};
    cop_vec2 position{};
    cop_vec2 size{};
    cop_anchor anchor{};
    int32_t z{};
    const char *name{};
    float grow{};
    bool hidden{};
    bool disabled{};
    bool focused{};
};

struct menu_item {
    const char *text{};
    copra::function<void(cop_node node)> on_press{};
    cop_button_style style{};
    const char *name{};
    bool disabled{};
    bool focused{};
};

struct body_def {
    cop_body_type type{};
    cop_collider_def collider{};
    cop_vec2 velocity{};
    float angular_velocity{};
    float mass{};
    float damping{};
    float angular_damping{};
    cop_optional given_gravity_scale{};
    bool weightless{};
    bool fixed_rotation{};
    bool no_sleep{};
    bool bullet{};
    copra::contact_handler contacts{};
    float inertia{};
    cop_optional given_center_x{};
    cop_optional given_center_y{};
    float max_speed{};
    float max_angular_speed{};
};

struct engine_def {
    const char *title{};
    const char *assets{};
    cop_vec2 design_size{};
    cop_color background{};
    cop_loop loop{};
    cop_display display{};
    copra::function<void(cop_engine engine)> on_start{};
    copra::function<void(cop_engine engine)> on_stop{};
    copra::function<void(cop_engine engine, const char *message)> on_error{};
    cop_vec2 window_size{};
    bool fullscreen{};
    bool no_resize{};
    bool low_density{};
    bool no_vsync{};
    bool idle{};
    bool stats_visible{};
    bool hash_draws{};
    bool strict{};
    cop_filter filter{};
    cop_thread_priority update_priority{};
    float max_frame_rate{};
    float max_step{};
    float fixed_rate{};
    int32_t max_fixed_steps{};
    uint64_t seed{};
    copra::allocator allocator{};
    bool hot_reload{};
    const char *save_name{};
    const char *save_folder{};
    cop_fit fit{};
    int32_t samples{};
    bool dither{};
    copra::function<void(cop_engine engine, const char *message)> on_notice{};
    bool inspector{};
    size_t cache_budget{};
    bool touch_screen{};
    copra::function<const char *()> script_place{};
    bool flight_recorder{};
    size_t flight_recorder_limit{};
    const char *normal_map_suffix{};
};

struct map_colliders_def {
    cop_tile_collision tiles{};
    cop_physics_material material{};
    bool sensor{};
    bool one_way{};
    uint32_t layers{};
    uint32_t layer_mask{};
    copra::contact_handler contacts{};
};

struct physics_def {
    cop_vec2 gravity{};
    float meter{};
    int32_t iterations{};
    bool no_sleep{};
    copra::contact_handler contacts{};
    cop_optional given_time_scale{};
};

struct menu_def {
    const copra::menu_item *items{};
    size_t item_count{};
    float gap{};
    copra::function<void(cop_node node)> on_choose{};
    copra::function<void(cop_node node)> on_cancel{};
    cop_vec2 position{};
    cop_vec2 size{};
    cop_anchor anchor{};
    int32_t z{};
    const char *name{};
    float grow{};
    bool hidden{};
    bool disabled{};
    bool focused{};
};

struct dialog_def {
    const char *title{};
    const char *text{};
    const copra::menu_item *buttons{};
    size_t button_count{};
    bool no_cancel{};
    float width{};
    copra::function<void(cop_node node)> on_close{};
    const char *name{};
};

namespace detail {

template <class Def> cop_action_def lend_action_def(Def &def) {
    cop_action_def c{};
    c.tag = def.tag;
    c.real_time = def.real_time;
    c.on_finish = callback<&Def::on_finish>(def, def.on_finish);
    c.user = &def;
    return c;
}
template <class Def> cop_action_def give_action_def(const Def &def) {
    cop_action_def c = lend_action_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_sprite_play_def lend_sprite_play_def(Def &def) {
    cop_sprite_play_def c{};
    c.animation = def.animation;
    c.sheet_file = def.sheet_file;
    c.sheet = def.sheet;
    c.given_speed = def.given_speed;
    c.loops = def.loops;
    c.order = def.order;
    c.restart = def.restart;
    c.on_frame = callback<&Def::on_frame>(def, def.on_frame);
    c.on_loop = callback<&Def::on_loop>(def, def.on_loop);
    c.on_finish = callback<&Def::on_finish>(def, def.on_finish);
    c.user = &def;
    return c;
}
template <class Def> cop_sprite_play_def give_sprite_play_def(const Def &def) {
    cop_sprite_play_def c = lend_sprite_play_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_contact_handler lend_contact_handler(Def &def) {
    cop_contact_handler c{};
    c.on_begin = callback<&Def::on_begin>(def, def.on_begin);
    c.on_end = callback<&Def::on_end>(def, def.on_end);
    c.user = &def;
    return c;
}
template <class Def> cop_contact_handler give_contact_handler(const Def &def) {
    cop_contact_handler c = lend_contact_handler(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_control_listener_def lend_control_listener_def(Def &def) {
    cop_control_listener_def c{};
    c.name = def.name;
    c.on_press = callback<&Def::on_press>(def, def.on_press);
    c.on_release = callback<&Def::on_release>(def, def.on_release);
    c.user = &def;
    c.priority = def.priority;
    return c;
}
template <class Def> cop_control_listener_def give_control_listener_def(const Def &def) {
    cop_control_listener_def c = lend_control_listener_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_control_capture_def lend_control_capture_def(Def &def) {
    cop_control_capture_def c{};
    c.name = def.name;
    c.device = def.device;
    c.slot = def.slot;
    c.fn = callback<&Def::fn>(def, def.fn);
    c.user = &def;
    c.on_refuse = callback<&Def::on_refuse>(def, def.on_refuse);
    return c;
}
template <class Def> cop_control_capture_def give_control_capture_def(const Def &def) {
    cop_control_capture_def c = lend_control_capture_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_binding_button_def lend_binding_button_def(Def &def) {
    cop_binding_button_def c{};
    c.control = def.control;
    c.device = def.device;
    c.slot = def.slot;
    c.prompt = def.prompt;
    c.name_of = callback<&Def::name_of>(def, def.name_of);
    c.on_change = callback<&Def::on_change>(def, def.on_change);
    c.user = &def;
    c.position = def.position;
    c.size = def.size;
    c.anchor = def.anchor;
    c.z = def.z;
    c.name = def.name;
    c.grow = def.grow;
    c.hidden = def.hidden;
    c.disabled = def.disabled;
    c.focused = def.focused;
    c.refusal = def.refusal;
    return c;
}
template <class Def> cop_binding_button_def give_binding_button_def(const Def &def) {
    cop_binding_button_def c = lend_binding_button_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_draw_handler_def lend_draw_handler_def(Def &def) {
    cop_draw_handler_def c{};
    c.fn = callback<&Def::fn>(def, def.fn);
    c.user = &def;
    c.above = def.above;
    return c;
}
template <class Def> cop_draw_handler_def give_draw_handler_def(const Def &def) {
    cop_draw_handler_def c = lend_draw_handler_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_node_kind lend_node_kind(Def &def) {
    cop_node_kind c{};
    c.name = def.name;
    c.draw = callback<&Def::draw>(def, def.draw);
    c.flip = callback<&Def::flip>(def, def.flip);
    c.set_frame = callback<&Def::set_frame>(def, def.set_frame);
    c.bounded = def.bounded;
    return c;
}
template <class Def> cop_curve lend_curve(Def &def) {
    cop_curve c{};
    c.easing = def.easing;
    c.amount = def.amount;
    for (size_t i = 0; i < 4; i++) {
        c.points[i] = def.points[i];
    }
    c.fn = callback<&Def::fn>(def, def.fn);
    c.user = &def;
    return c;
}
template <class Def> cop_allocator lend_allocator(Def &def) {
    cop_allocator c{};
    c.resize = callback<&Def::resize>(def, def.resize);
    c.user = &def;
    return c;
}
template <class Def> cop_listener_def lend_listener_def(Def &def) {
    cop_listener_def c{};
    c.type = def.type;
    c.name = def.name;
    c.fn = callback<&Def::fn>(def, def.fn);
    c.user = &def;
    c.priority = def.priority;
    c.hit_test = def.hit_test;
    return c;
}
template <class Def> cop_listener_def give_listener_def(const Def &def) {
    cop_listener_def c = lend_listener_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_load_def lend_load_def(Def &def) {
    cop_load_def c{};
    c.paths = def.paths;
    c.path_count = def.path_count;
    c.on_progress = callback<&Def::on_progress>(def, def.on_progress);
    c.on_finish = callback<&Def::on_finish>(def, def.on_finish);
    c.user = &def;
    return c;
}
template <class Def> cop_load_def give_load_def(const Def &def) {
    cop_load_def c = lend_load_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_breaking_def lend_breaking_def(Def &def) {
    cop_breaking_def c{};
    c.force = def.force;
    c.torque = def.torque;
    c.on_break = callback<&Def::on_break>(def, def.on_break);
    c.user = &def;
    return c;
}
template <class Def> cop_breaking_def give_breaking_def(const Def &def) {
    cop_breaking_def c = lend_breaking_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_emitter_def lend_emitter_def(Def &def) {
    cop_emitter_def c{};
    c.file = def.file;
    c.preset = def.preset;
    c.settings = def.settings;
    c.image = def.image;
    c.texture = def.texture;
    c.sheet_file = def.sheet_file;
    c.sheet = def.sheet;
    c.frame = def.frame;
    c.position = def.position;
    c.scale = def.scale;
    c.rotation = def.rotation;
    c.z = def.z;
    c.tint = def.tint;
    c.name = def.name;
    c.hidden = def.hidden;
    c.stopped = def.stopped;
    c.prewarm = def.prewarm;
    c.seed = def.seed;
    c.destroy_when_done = def.destroy_when_done;
    c.on_finish = callback<&Def::on_finish>(def, def.on_finish);
    c.user = &def;
    return c;
}
template <class Def> cop_emitter_def give_emitter_def(const Def &def) {
    cop_emitter_def c = lend_emitter_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_path_def lend_path_def(Def &def) {
    cop_path_def c{};
    c.from = def.from;
    c.to = def.to;
    c.diagonals = def.diagonals;
    c.needs_tile = def.needs_tile;
    c.cost_property = def.cost_property;
    c.cost = callback<&Def::cost>(def, def.cost);
    c.user = &def;
    c.min_cost = def.min_cost;
    c.max_cells = def.max_cells;
    c.partial = def.partial;
    c.value_costs = def.value_costs;
    c.value_cost_count = def.value_cost_count;
    return c;
}
template <class Def> cop_update_def lend_update_def(Def &def) {
    cop_update_def c{};
    c.fn = callback<&Def::fn>(def, def.fn);
    c.user = &def;
    c.priority = def.priority;
    c.real_time = def.real_time;
    return c;
}
template <class Def> cop_update_def give_update_def(const Def &def) {
    cop_update_def c = lend_update_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_timer_def lend_timer_def(Def &def) {
    cop_timer_def c{};
    c.fn = callback<&Def::fn>(def, def.fn);
    c.user = &def;
    c.interval = def.interval;
    c.delay = def.delay;
    c.times = def.times;
    c.real_time = def.real_time;
    return c;
}
template <class Def> cop_timer_def give_timer_def(const Def &def) {
    cop_timer_def c = lend_timer_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_scroll_view_def lend_scroll_view_def(Def &def) {
    cop_scroll_view_def c{};
    c.axes = def.axes;
    c.padding = def.padding;
    c.gap = def.gap;
    c.align = def.align;
    c.no_bars = def.no_bars;
    c.on_scroll = callback<&Def::on_scroll>(def, def.on_scroll);
    c.user = &def;
    c.position = def.position;
    c.size = def.size;
    c.anchor = def.anchor;
    c.z = def.z;
    c.name = def.name;
    c.grow = def.grow;
    c.hidden = def.hidden;
    c.disabled = def.disabled;
    c.focused = def.focused;
    return c;
}
template <class Def> cop_scroll_view_def give_scroll_view_def(const Def &def) {
    cop_scroll_view_def c = lend_scroll_view_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_list_def lend_list_def(Def &def) {
    cop_list_def c{};
    c.count = def.count;
    c.fill_row = callback<&Def::fill_row>(def, def.fill_row);
    c.make_row = callback<&Def::make_row>(def, def.make_row);
    c.row_height = def.row_height;
    c.on_change = callback<&Def::on_change>(def, def.on_change);
    c.on_press = callback<&Def::on_press>(def, def.on_press);
    c.user = &def;
    c.position = def.position;
    c.size = def.size;
    c.anchor = def.anchor;
    c.z = def.z;
    c.name = def.name;
    c.grow = def.grow;
    c.hidden = def.hidden;
    c.disabled = def.disabled;
    c.focused = def.focused;
    return c;
}
template <class Def> cop_list_def give_list_def(const Def &def) {
    cop_list_def c = lend_list_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_page_view_def lend_page_view_def(Def &def) {
    cop_page_view_def c{};
    c.no_dots = def.no_dots;
    c.on_change = callback<&Def::on_change>(def, def.on_change);
    c.user = &def;
    c.position = def.position;
    c.size = def.size;
    c.anchor = def.anchor;
    c.z = def.z;
    c.name = def.name;
    c.grow = def.grow;
    c.hidden = def.hidden;
    c.disabled = def.disabled;
    c.focused = def.focused;
    return c;
}
template <class Def> cop_page_view_def give_page_view_def(const Def &def) {
    cop_page_view_def c = lend_page_view_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_rig_def lend_rig_def(Def &def) {
    cop_rig_def c{};
    c.file = def.file;
    c.skeleton = def.skeleton;
    c.skin = def.skin;
    c.animation = def.animation;
    c.given_fade = def.given_fade;
    c.position = def.position;
    c.scale = def.scale;
    c.rotation = def.rotation;
    c.z = def.z;
    c.tint = def.tint;
    c.name = def.name;
    c.hidden = def.hidden;
    c.flip_x = def.flip_x;
    c.flip_y = def.flip_y;
    c.blend = def.blend;
    c.on_event = callback<&Def::on_event>(def, def.on_event);
    c.user = &def;
    return c;
}
template <class Def> cop_rig_def give_rig_def(const Def &def) {
    cop_rig_def c = lend_rig_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_rig_play_def lend_rig_play_def(Def &def) {
    cop_rig_play_def c{};
    c.animation = def.animation;
    c.track = def.track;
    c.loops = def.loops;
    c.given_speed = def.given_speed;
    c.given_fade = def.given_fade;
    c.queued = def.queued;
    c.restart = def.restart;
    c.hold = def.hold;
    c.additive = def.additive;
    c.on_event = callback<&Def::on_event>(def, def.on_event);
    c.on_loop = callback<&Def::on_loop>(def, def.on_loop);
    c.on_finish = callback<&Def::on_finish>(def, def.on_finish);
    c.user = &def;
    return c;
}
template <class Def> cop_rig_play_def give_rig_play_def(const Def &def) {
    cop_rig_play_def c = lend_rig_play_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_sound_play_def lend_sound_play_def(Def &def) {
    cop_sound_play_def c{};
    c.file = def.file;
    c.sound = def.sound;
    c.given_volume = def.given_volume;
    c.silent = def.silent;
    c.pan = def.pan;
    c.pitch = def.pitch;
    c.pitch_variance = def.pitch_variance;
    c.looping = def.looping;
    c.loop_start = def.loop_start;
    c.loop_end = def.loop_end;
    c.start = def.start;
    c.fade_in = def.fade_in;
    c.paused = def.paused;
    c.group = def.group;
    c.priority = def.priority;
    c.max_copies = def.max_copies;
    c.owner = def.owner;
    c.on_finish = callback<&Def::on_finish>(def, def.on_finish);
    c.user = &def;
    return c;
}
template <class Def> cop_sound_play_def give_sound_play_def(const Def &def) {
    cop_sound_play_def c = lend_sound_play_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_target_draw_def lend_target_draw_def(Def &def) {
    cop_target_draw_def c{};
    c.node = def.node;
    c.fn = callback<&Def::fn>(def, def.fn);
    c.user = &def;
    c.view = def.view;
    c.keep = def.keep;
    c.clear_color = def.clear_color;
    return c;
}
template <class Def> cop_target_draw_def give_target_draw_def(const Def &def) {
    cop_target_draw_def c = lend_target_draw_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_pixels_request_def lend_pixels_request_def(Def &def) {
    cop_pixels_request_def c{};
    c.texture = def.texture;
    c.file = def.file;
    c.fn = callback<&Def::fn>(def, def.fn);
    c.user = &def;
    return c;
}
template <class Def> cop_pixels_request_def give_pixels_request_def(const Def &def) {
    cop_pixels_request_def c = lend_pixels_request_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_text_field_def lend_text_field_def(Def &def) {
    cop_text_field_def c{};
    c.text = def.text;
    c.placeholder = def.placeholder;
    c.label = def.label;
    c.max_length = def.max_length;
    c.password = def.password;
    c.on_change = callback<&Def::on_change>(def, def.on_change);
    c.on_submit = callback<&Def::on_submit>(def, def.on_submit);
    c.user = &def;
    c.position = def.position;
    c.size = def.size;
    c.anchor = def.anchor;
    c.z = def.z;
    c.name = def.name;
    c.grow = def.grow;
    c.hidden = def.hidden;
    c.disabled = def.disabled;
    c.focused = def.focused;
    return c;
}
template <class Def> cop_text_field_def give_text_field_def(const Def &def) {
    cop_text_field_def c = lend_text_field_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_panel_def lend_panel_def(Def &def) {
    cop_panel_def c{};
    c.title = def.title;
    c.padding = def.padding;
    c.gap = def.gap;
    c.align = def.align;
    c.justify = def.justify;
    c.horizontal = def.horizontal;
    c.on_cancel = callback<&Def::on_cancel>(def, def.on_cancel);
    c.user = &def;
    c.position = def.position;
    c.size = def.size;
    c.anchor = def.anchor;
    c.z = def.z;
    c.name = def.name;
    c.grow = def.grow;
    c.hidden = def.hidden;
    c.disabled = def.disabled;
    c.focused = def.focused;
    return c;
}
template <class Def> cop_panel_def give_panel_def(const Def &def) {
    cop_panel_def c = lend_panel_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_button_def lend_button_def(Def &def) {
    cop_button_def c{};
    c.text = def.text;
    c.icon = def.icon;
    c.icon_size = def.icon_size;
    c.tint_icon = def.tint_icon;
    c.style = def.style;
    c.on_press = callback<&Def::on_press>(def, def.on_press);
    c.user = &def;
    c.position = def.position;
    c.size = def.size;
    c.anchor = def.anchor;
    c.z = def.z;
    c.name = def.name;
    c.grow = def.grow;
    c.hidden = def.hidden;
    c.disabled = def.disabled;
    c.focused = def.focused;
    return c;
}
template <class Def> cop_button_def give_button_def(const Def &def) {
    cop_button_def c = lend_button_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_toggle_def lend_toggle_def(Def &def) {
    cop_toggle_def c{};
    c.text = def.text;
    c.on = def.on;
    c.check_box = def.check_box;
    c.on_change = callback<&Def::on_change>(def, def.on_change);
    c.user = &def;
    c.position = def.position;
    c.size = def.size;
    c.anchor = def.anchor;
    c.z = def.z;
    c.name = def.name;
    c.grow = def.grow;
    c.hidden = def.hidden;
    c.disabled = def.disabled;
    c.focused = def.focused;
    return c;
}
template <class Def> cop_toggle_def give_toggle_def(const Def &def) {
    cop_toggle_def c = lend_toggle_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_radio_group_def lend_radio_group_def(Def &def) {
    cop_radio_group_def c{};
    c.options = def.options;
    c.option_count = def.option_count;
    c.selected = def.selected;
    c.horizontal = def.horizontal;
    c.on_change = callback<&Def::on_change>(def, def.on_change);
    c.user = &def;
    c.position = def.position;
    c.size = def.size;
    c.anchor = def.anchor;
    c.z = def.z;
    c.name = def.name;
    c.grow = def.grow;
    c.hidden = def.hidden;
    c.disabled = def.disabled;
    c.focused = def.focused;
    return c;
}
template <class Def> cop_radio_group_def give_radio_group_def(const Def &def) {
    cop_radio_group_def c = lend_radio_group_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_chooser_def lend_chooser_def(Def &def) {
    cop_chooser_def c{};
    c.text = def.text;
    c.options = def.options;
    c.option_count = def.option_count;
    c.selected = def.selected;
    c.on_change = callback<&Def::on_change>(def, def.on_change);
    c.user = &def;
    c.position = def.position;
    c.size = def.size;
    c.anchor = def.anchor;
    c.z = def.z;
    c.name = def.name;
    c.grow = def.grow;
    c.hidden = def.hidden;
    c.disabled = def.disabled;
    c.focused = def.focused;
    return c;
}
template <class Def> cop_chooser_def give_chooser_def(const Def &def) {
    cop_chooser_def c = lend_chooser_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_slider_def lend_slider_def(Def &def) {
    cop_slider_def c{};
    c.text = def.text;
    c.value = def.value;
    c.min = def.min;
    c.max = def.max;
    c.step = def.step;
    c.vertical = def.vertical;
    c.show_value = def.show_value;
    c.on_change = callback<&Def::on_change>(def, def.on_change);
    c.on_release = callback<&Def::on_release>(def, def.on_release);
    c.user = &def;
    c.position = def.position;
    c.size = def.size;
    c.anchor = def.anchor;
    c.z = def.z;
    c.name = def.name;
    c.grow = def.grow;
    c.hidden = def.hidden;
    c.disabled = def.disabled;
    c.focused = def.focused;
    return c;
}
template <class Def> cop_slider_def give_slider_def(const Def &def) {
    cop_slider_def c = lend_slider_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_menu_item lend_menu_item(Def &def) {
    cop_menu_item c{};
    c.text = def.text;
    c.on_press = callback<&Def::on_press>(def, def.on_press);
    c.style = def.style;
    c.name = def.name;
    c.disabled = def.disabled;
    c.focused = def.focused;
    return c;
}
template <class Def> cop_body_def lend_body_def(Def &def) {
    cop_body_def c{};
    c.type = def.type;
    c.collider = def.collider;
    c.velocity = def.velocity;
    c.angular_velocity = def.angular_velocity;
    c.mass = def.mass;
    c.damping = def.damping;
    c.angular_damping = def.angular_damping;
    c.given_gravity_scale = def.given_gravity_scale;
    c.weightless = def.weightless;
    c.fixed_rotation = def.fixed_rotation;
    c.no_sleep = def.no_sleep;
    c.bullet = def.bullet;
    c.contacts = give_contact_handler(def.contacts);
    c.inertia = def.inertia;
    c.given_center_x = def.given_center_x;
    c.given_center_y = def.given_center_y;
    c.max_speed = def.max_speed;
    c.max_angular_speed = def.max_angular_speed;
    return c;
}
template <class Def> cop_engine_def lend_engine_def(Def &def) {
    cop_engine_def c{};
    c.title = def.title;
    c.assets = def.assets;
    c.design_size = def.design_size;
    c.background = def.background;
    c.loop = def.loop;
    c.display = def.display;
    c.on_start = callback<&Def::on_start>(def, def.on_start);
    c.on_stop = callback<&Def::on_stop>(def, def.on_stop);
    c.user = &def;
    c.on_error = callback<&Def::on_error>(def, def.on_error);
    c.window_size = def.window_size;
    c.fullscreen = def.fullscreen;
    c.no_resize = def.no_resize;
    c.low_density = def.low_density;
    c.no_vsync = def.no_vsync;
    c.idle = def.idle;
    c.stats_visible = def.stats_visible;
    c.hash_draws = def.hash_draws;
    c.strict = def.strict;
    c.filter = def.filter;
    c.update_priority = def.update_priority;
    c.max_frame_rate = def.max_frame_rate;
    c.max_step = def.max_step;
    c.fixed_rate = def.fixed_rate;
    c.max_fixed_steps = def.max_fixed_steps;
    c.seed = def.seed;
    c.allocator = lend_allocator(def.allocator);
    c.hot_reload = def.hot_reload;
    c.save_name = def.save_name;
    c.save_folder = def.save_folder;
    c.fit = def.fit;
    c.samples = def.samples;
    c.dither = def.dither;
    c.on_notice = callback<&Def::on_notice>(def, def.on_notice);
    c.inspector = def.inspector;
    c.cache_budget = def.cache_budget;
    c.touch_screen = def.touch_screen;
    c.script_place = callback<&Def::script_place>(def, def.script_place);
    c.flight_recorder = def.flight_recorder;
    c.flight_recorder_limit = def.flight_recorder_limit;
    c.normal_map_suffix = def.normal_map_suffix;
    return c;
}
template <class Def> cop_engine_def give_engine_def(const Def &def) {
    cop_engine_def c = lend_engine_def(*new Def(def));
    c.drop = drop<Def>;
    return c;
}
template <class Def> cop_map_colliders_def lend_map_colliders_def(Def &def) {
    cop_map_colliders_def c{};
    c.tiles = def.tiles;
    c.material = def.material;
    c.sensor = def.sensor;
    c.one_way = def.one_way;
    c.layers = def.layers;
    c.layer_mask = def.layer_mask;
    c.contacts = give_contact_handler(def.contacts);
    return c;
}
template <class Def> cop_physics_def lend_physics_def(Def &def) {
    cop_physics_def c{};
    c.gravity = def.gravity;
    c.meter = def.meter;
    c.iterations = def.iterations;
    c.no_sleep = def.no_sleep;
    c.contacts = give_contact_handler(def.contacts);
    c.given_time_scale = def.given_time_scale;
    return c;
}
template <class Def> cop_menu_def lend_menu_def(Def &def) {
    cop_menu_def c{};
    c.item_count = def.item_count;
    c.gap = def.gap;
    c.on_choose = callback<&Def::on_choose>(def, def.on_choose);
    c.on_cancel = callback<&Def::on_cancel>(def, def.on_cancel);
    c.user = &def;
    c.position = def.position;
    c.size = def.size;
    c.anchor = def.anchor;
    c.z = def.z;
    c.name = def.name;
    c.grow = def.grow;
    c.hidden = def.hidden;
    c.disabled = def.disabled;
    c.focused = def.focused;
    return c;
}
template <class Def> cop_dialog_def lend_dialog_def(Def &def) {
    cop_dialog_def c{};
    c.title = def.title;
    c.text = def.text;
    c.button_count = def.button_count;
    c.no_cancel = def.no_cancel;
    c.width = def.width;
    c.on_close = callback<&Def::on_close>(def, def.on_close);
    c.user = &def;
    c.name = def.name;
    return c;
}

} // namespace detail
} // namespace copra

template <class = void>
copra::step cop_follow_path(float seconds, const cop_vec2 *points, size_t count,
                            copra::function<void(cop_node node, size_t index)> fn) {
    auto kept = copra::detail::shared::make(fn);
    return {cop_follow_path(seconds, points, count, copra::detail::callback(fn), kept.template get<decltype(fn)>()),
            kept};
}
template <class = void>
copra::step cop_tween(float seconds, float from, float to, copra::function<void(cop_node node, float value)> fn) {
    auto kept = copra::detail::shared::make(fn);
    return {cop_tween(seconds, from, to, copra::detail::callback(fn), kept.template get<decltype(fn)>()), kept};
}
template <class = void> copra::step cop_call(copra::function<void(cop_node node)> fn) {
    auto kept = copra::detail::shared::make(fn);
    return {cop_call(copra::detail::callback(fn), kept.template get<decltype(fn)>()), kept};
}
template <class = void> copra::step cop_ease(cop_easing easing, const copra::step &step) {
    return {cop_ease(easing, step.plain), step.closure};
}
template <class Def = copra::curve> copra::step cop_begin_curved(const copra::curve &curve) {
    auto kept = copra::detail::shared::make<Def>(curve);
    auto c = copra::detail::lend_curve(*kept.template get<Def>());
    return {cop_begin_curved(c), kept};
}
template <class = void> cop_action cop_action_run(cop_node node, const copra::step *steps, size_t count) {
    copra::detail::step_list<cop_action_def> list(steps, count);
    auto c = list.owned_by({});
    return cop_action_run_with(node, &c, list.data(), count);
}
template <class = void> cop_action cop_action_run(cop_node node, std::initializer_list<copra::step> steps) {
    return cop_action_run(node, steps.begin(), steps.size());
}
template <class Def = copra::action_def>
cop_action cop_action_run_with(cop_node node, const copra::action_def &def, const cop_step *steps, size_t count) {
    auto c = copra::detail::give_action_def<Def>(def);
    return cop_action_run_with(node, &c, steps, count);
}
template <class Def = copra::action_def>
cop_action cop_action_run_with(cop_node node, const Def &def, const copra::step *steps, size_t count) {
    copra::detail::step_list<cop_action_def> list(steps, count);
    auto c = list.owned_by(copra::detail::give_action_def(def));
    return cop_action_run_with(node, &c, list.data(), count);
}
template <class Def = copra::action_def>
cop_action cop_action_run_with(cop_node node, const Def &def, std::initializer_list<copra::step> steps) {
    return cop_action_run_with(node, def, steps.begin(), steps.size());
}
template <class = void> cop_clip cop_clip_create(cop_engine engine, const copra::step *steps, size_t count) {
    copra::detail::step_list<cop_clip_def> list(steps, count);
    auto c = list.owned_by({});
    return cop_clip_create_with(engine, &c, list.data(), count);
}
template <class = void> cop_clip cop_clip_create(cop_engine engine, std::initializer_list<copra::step> steps) {
    return cop_clip_create(engine, steps.begin(), steps.size());
}
template <class = void>
cop_clip cop_clip_create_with(cop_engine engine, const cop_clip_def &def, const copra::step *steps, size_t count) {
    copra::detail::step_list<cop_clip_def> list(steps, count);
    auto c = list.owned_by(def);
    return cop_clip_create_with(engine, &c, list.data(), count);
}
template <class = void>
cop_clip cop_clip_create_with(cop_engine engine, const cop_clip_def &def, std::initializer_list<copra::step> steps) {
    return cop_clip_create_with(engine, def, steps.begin(), steps.size());
}
template <class Def = copra::sprite_play_def>
bool cop_sprite_play_with(cop_node sprite, const copra::sprite_play_def &def) {
    auto c = copra::detail::give_sprite_play_def<Def>(def);
    return cop_sprite_play_with(sprite, &c);
}
template <class Def = copra::body_def> bool cop_body_add(cop_node node, const copra::body_def &def) {
    Def lent = def;
    auto c = copra::detail::lend_body_def(lent);
    return cop_body_add(node, &c);
}
template <class Def = copra::contact_handler>
bool cop_body_set_contact_handler(cop_node node, const copra::contact_handler &handler) {
    auto c = copra::detail::give_contact_handler<Def>(handler);
    return cop_body_set_contact_handler(node, &c);
}
template <class Def = copra::control_listener_def>
cop_listener cop_control_listen(cop_node owner, const copra::control_listener_def &def) {
    auto c = copra::detail::give_control_listener_def<Def>(def);
    return cop_control_listen(owner, &c);
}
template <class Def = copra::control_capture_def>
bool cop_control_capture(cop_node owner, const copra::control_capture_def &def) {
    auto c = copra::detail::give_control_capture_def<Def>(def);
    return cop_control_capture(owner, &c);
}
template <class Def = copra::binding_button_def>
cop_node cop_binding_button_create(cop_node parent, const copra::binding_button_def &def) {
    auto c = copra::detail::give_binding_button_def<Def>(def);
    return cop_binding_button_create(parent, &c);
}
template <class Def = copra::draw_handler_def>
cop_task cop_schedule_draw(cop_node owner, const copra::draw_handler_def &def) {
    auto c = copra::detail::give_draw_handler_def<Def>(def);
    return cop_schedule_draw(owner, &c);
}
template <class Def = copra::node_kind>
cop_node cop_node_create_custom(cop_node parent, const cop_node_def &def, const copra::node_kind &kind) {
    using whole = copra::detail::with_table<Def, cop_node_kind>;
    auto *kept = new whole{kind, {}};
    kept->table = copra::detail::lend_node_kind<Def>(*kept);
    return cop_node_create_custom(parent, &def, &kept->table, static_cast<Def *>(kept),
                                  copra::detail::drop<Def, whole>);
}
template <class Def = copra::curve> float cop_curve_at(const copra::curve &curve, float t) {
    Def lent = curve;
    auto c = copra::detail::lend_curve(lent);
    return cop_curve_at(&c, t);
}
template <class Def = copra::engine_def> int cop_app_run(const copra::engine_def &def, int argc, char **argv) {
    auto c = copra::detail::give_engine_def<Def>(def);
    return cop_app_run(&c, argc, argv);
}
template <class Def = copra::engine_def> cop_engine cop_engine_create(const copra::engine_def &def) {
    auto c = copra::detail::give_engine_def<Def>(def);
    return cop_engine_create(&c);
}
template <class = void> bool cop_engine_post(cop_engine engine, copra::function<void(cop_engine engine)> fn) {
    auto c = copra::detail::callback(fn);
    return cop_engine_post(engine, c, new auto(static_cast<decltype(fn) &&>(fn)), copra::detail::drop<decltype(fn)>);
}
template <class Def = copra::listener_def> cop_listener cop_listen(cop_node owner, const copra::listener_def &def) {
    auto c = copra::detail::give_listener_def<Def>(def);
    return cop_listen(owner, &c);
}
template <class = void>
bool cop_folder_list(cop_engine engine, const char *path, copra::function<void(const char *name, bool is_folder)> fn) {
    return cop_folder_list(engine, path, copra::detail::callback(fn), &fn);
}
template <class = void>
cop_listener cop_cache_listen(cop_node owner, copra::function<void(cop_node owner, const char *path)> fn) {
    auto c = copra::detail::callback(fn);
    return cop_cache_listen(owner, c, new auto(static_cast<decltype(fn) &&>(fn)), copra::detail::drop<decltype(fn)>);
}
template <class Def = copra::load_def> cop_load cop_load_start(cop_node owner, const copra::load_def &def) {
    auto c = copra::detail::give_load_def<Def>(def);
    return cop_load_start(owner, &c);
}
template <class = void>
void cop_hitboxes_each_overlap(cop_node root, uint32_t layer_mask, uint32_t other_layer_mask,
                               copra::function<void(cop_node node, const cop_hitbox_hit *hit)> fn) {
    cop_hitboxes_each_overlap(root, layer_mask, other_layer_mask, copra::detail::callback(fn), &fn);
}
template <class Def = copra::breaking_def>
void cop_joint_set_breaking(cop_joint joint, const copra::breaking_def &def) {
    auto c = copra::detail::give_breaking_def<Def>(def);
    cop_joint_set_breaking(joint, &c);
}
template <class Def = copra::map_colliders_def>
bool cop_tilemap_add_colliders(cop_node layer, const copra::map_colliders_def &def) {
    Def lent = def;
    auto c = copra::detail::lend_map_colliders_def(lent);
    return cop_tilemap_add_colliders(layer, &c);
}
template <class = void>
bool cop_node_watch(cop_node node, copra::function<void(cop_node node, cop_node_event event)> fn) {
    auto c = copra::detail::callback(fn);
    return cop_node_watch(node, c, new auto(static_cast<decltype(fn) &&>(fn)), copra::detail::drop<decltype(fn)>);
}
template <class Def = copra::emitter_def> cop_node cop_emitter_create(cop_node parent, const copra::emitter_def &def) {
    auto c = copra::detail::give_emitter_def<Def>(def);
    return cop_emitter_create(parent, &c);
}
template <class Def = copra::path_def>
cop_path_result cop_tilemap_find_path(cop_node layer, const copra::path_def &def, cop_cell *cells, size_t capacity) {
    Def lent = def;
    auto c = copra::detail::lend_path_def(lent);
    return cop_tilemap_find_path(layer, &c, cells, capacity);
}
template <class Def = copra::physics_def> cop_physics cop_physics_create(cop_node node, const copra::physics_def &def) {
    Def lent = def;
    auto c = copra::detail::lend_physics_def(lent);
    return cop_physics_create(node, &c);
}
template <class Def = copra::update_def> cop_task cop_schedule_update(cop_node owner, const copra::update_def &def) {
    auto c = copra::detail::give_update_def<Def>(def);
    return cop_schedule_update(owner, &c);
}
template <class Def = copra::update_def>
cop_task cop_schedule_fixed_update(cop_node owner, const copra::update_def &def) {
    auto c = copra::detail::give_update_def<Def>(def);
    return cop_schedule_fixed_update(owner, &c);
}
template <class Def = copra::timer_def> cop_task cop_schedule_timer(cop_node owner, const copra::timer_def &def) {
    auto c = copra::detail::give_timer_def<Def>(def);
    return cop_schedule_timer(owner, &c);
}
template <class Def = copra::scroll_view_def>
cop_node cop_scroll_view_create(cop_node parent, const copra::scroll_view_def &def) {
    auto c = copra::detail::give_scroll_view_def<Def>(def);
    return cop_scroll_view_create(parent, &c);
}
template <class Def = copra::list_def> cop_node cop_list_create(cop_node parent, const copra::list_def &def) {
    auto c = copra::detail::give_list_def<Def>(def);
    return cop_list_create(parent, &c);
}
template <class Def = copra::page_view_def>
cop_node cop_page_view_create(cop_node parent, const copra::page_view_def &def) {
    auto c = copra::detail::give_page_view_def<Def>(def);
    return cop_page_view_create(parent, &c);
}
template <class Def = copra::rig_def> cop_node cop_rig_create(cop_node parent, const copra::rig_def &def) {
    auto c = copra::detail::give_rig_def<Def>(def);
    return cop_rig_create(parent, &c);
}
template <class Def = copra::rig_play_def> bool cop_rig_play_with(cop_node rig, const copra::rig_play_def &def) {
    auto c = copra::detail::give_rig_play_def<Def>(def);
    return cop_rig_play_with(rig, &c);
}
template <class Def = copra::sound_play_def>
cop_voice cop_sound_play_with(cop_engine engine, const copra::sound_play_def &def) {
    auto c = copra::detail::give_sound_play_def<Def>(def);
    return cop_sound_play_with(engine, &c);
}
template <class Def = copra::target_draw_def>
bool cop_target_draw(cop_texture target, const copra::target_draw_def &def) {
    auto c = copra::detail::give_target_draw_def<Def>(def);
    return cop_target_draw(target, &c);
}
template <class Def = copra::pixels_request_def>
bool cop_pixels_request(cop_node owner, const copra::pixels_request_def &def) {
    auto c = copra::detail::give_pixels_request_def<Def>(def);
    return cop_pixels_request(owner, &c);
}
template <class Def = copra::text_field_def>
cop_node cop_text_field_create(cop_node parent, const copra::text_field_def &def) {
    auto c = copra::detail::give_text_field_def<Def>(def);
    return cop_text_field_create(parent, &c);
}
template <class = void>
bool cop_ui_set_feedback(cop_engine engine, copra::function<void(cop_node widget, cop_feedback feedback)> fn) {
    auto c = copra::detail::callback(fn);
    return cop_ui_set_feedback(engine, c, new auto(static_cast<decltype(fn) &&>(fn)),
                               copra::detail::drop<decltype(fn)>);
}
template <class Def = copra::panel_def> cop_node cop_panel_create(cop_node parent, const copra::panel_def &def) {
    auto c = copra::detail::give_panel_def<Def>(def);
    return cop_panel_create(parent, &c);
}
template <class Def = copra::button_def> cop_node cop_button_create(cop_node parent, const copra::button_def &def) {
    auto c = copra::detail::give_button_def<Def>(def);
    return cop_button_create(parent, &c);
}
template <class Def = copra::toggle_def> cop_node cop_toggle_create(cop_node parent, const copra::toggle_def &def) {
    auto c = copra::detail::give_toggle_def<Def>(def);
    return cop_toggle_create(parent, &c);
}
template <class Def = copra::radio_group_def>
cop_node cop_radio_group_create(cop_node parent, const copra::radio_group_def &def) {
    auto c = copra::detail::give_radio_group_def<Def>(def);
    return cop_radio_group_create(parent, &c);
}
template <class Def = copra::chooser_def> cop_node cop_chooser_create(cop_node parent, const copra::chooser_def &def) {
    auto c = copra::detail::give_chooser_def<Def>(def);
    return cop_chooser_create(parent, &c);
}
template <class Def = copra::slider_def> cop_node cop_slider_create(cop_node parent, const copra::slider_def &def) {
    auto c = copra::detail::give_slider_def<Def>(def);
    return cop_slider_create(parent, &c);
}
template <class Def = copra::menu_def> cop_node cop_menu_create(cop_node parent, const copra::menu_def &def) {
    using whole = copra::detail::with_items<Def, copra::menu_item, cop_menu_choice>;
    size_t count = def.items && def.item_count <= COP_MAX_OPTIONS ? def.item_count : 0;
    copra::detail::array<cop_menu_item> plain(count);
    auto *kept = new whole(def, def.items, count);
    for (size_t i = 0; i < count; i++) {
        plain.items[i] = copra::detail::lend_menu_item(kept->copies.items[i]);
        plain.items[i].on_press = plain.items[i].on_press ? whole::press : nullptr;
    }
    auto c = copra::detail::lend_menu_def<Def>(*kept);
    c.items = plain.items;
    c.drop = copra::detail::drop<Def, whole>;
    cop_node node = cop_menu_create(parent, &c);
    if (!COP_IS_NULL(node)) {
        kept->node = node;
    }
    return node;
}
template <class Def = copra::dialog_def> cop_node cop_dialog_create(cop_node parent, const copra::dialog_def &def) {
    using whole = copra::detail::with_items<Def, copra::menu_item, cop_dialog_choice>;
    size_t count = def.buttons && def.button_count <= COP_MAX_OPTIONS ? def.button_count : 0;
    copra::detail::array<cop_menu_item> plain(count);
    auto *kept = new whole(def, def.buttons, count);
    for (size_t i = 0; i < count; i++) {
        plain.items[i] = copra::detail::lend_menu_item(kept->copies.items[i]);
        plain.items[i].on_press = plain.items[i].on_press ? whole::press : nullptr;
    }
    auto c = copra::detail::lend_dialog_def<Def>(*kept);
    c.buttons = plain.items;
    c.drop = copra::detail::drop<Def, whole>;
    cop_node node = cop_dialog_create(parent, &c);
    if (!COP_IS_NULL(node)) {
        kept->node = node;
    }
    return node;
}

#endif
#endif

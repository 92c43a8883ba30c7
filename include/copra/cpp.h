/** @file
 *  Overloads for C++17, which has no compound literals: defs by reference, and steps as a braced list. They are written
 *  by scripts/write-cpp-header. */
#ifndef COPRA_CPP_H
#define COPRA_CPP_H
#ifdef __cplusplus

#include <initializer_list>

#include "copra.h"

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

#endif
#endif

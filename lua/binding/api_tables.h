/* scripts/write-api writes this from api/copra.json. */
/* clang-format off */
enum {
    API_CLASS_NONE,
    API_CLASS_COLLIDER,
    API_CLASS_MOUNT,
    API_CLASS_LOAD,
    API_CLASS_JOINT,
    API_CLASS_MAP_WORLD,
    API_CLASS_PHYSICS,
    API_CLASS_SKELETON,
    API_CLASS_NODE,
    API_CLASS_TEXTURE,
    API_CLASS_TASK,
    API_CLASS_ACTION,
    API_CLASS_CLIP,
    API_CLASS_LISTENER,
    API_CLASS_CANVAS,
    API_CLASS_SHEET,
    API_CLASS_MAP,
    API_CLASS_FONT,
    API_CLASS_SOUND,
    API_CLASS_VOICE,
    API_CLASS_SHADER,
    API_CLASS_WIDGET,
    API_CLASS_BODY,
    API_CLASS_HITBOX,
    API_CLASS_CUSTOM,
    API_CLASS_SCENE,
    API_CLASS_OVERLAY,
    API_CLASS_SPRITE,
    API_CLASS_RECTANGLE,
    API_CLASS_LABEL,
    API_CLASS_CAMERA,
    API_CLASS_SHAPE,
    API_CLASS_MESH,
    API_CLASS_NINE_SLICE,
    API_CLASS_PROGRESS,
    API_CLASS_STREAK,
    API_CLASS_BACKDROP,
    API_CLASS_EMITTER,
    API_CLASS_TILEMAP,
    API_CLASS_ROW,
    API_CLASS_COLUMN,
    API_CLASS_GRID,
    API_CLASS_SPACER,
    API_CLASS_TEXT_BLOCK,
    API_CLASS_PANEL,
    API_CLASS_BUTTON,
    API_CLASS_TOGGLE,
    API_CLASS_RADIO_GROUP,
    API_CLASS_CHOOSER,
    API_CLASS_SLIDER,
    API_CLASS_PROGRESS_BAR,
    API_CLASS_MENU,
    API_CLASS_DIALOG,
    API_CLASS_SCROLL_VIEW,
    API_CLASS_LIST,
    API_CLASS_PAGE_VIEW,
    API_CLASS_TEXT_FIELD,
    API_CLASS_BINDING_BUTTON,
    API_CLASS_TOUCH_STICK,
    API_CLASS_TOUCH_PAD,
    API_CLASS_TOUCH_BUTTON,
    API_CLASS_MAP_LAYER,
    API_CLASS_LIST_ROW,
    API_CLASS_RADIO_OPTION,
    API_CLASS_SCROLL_BARS,
    API_CLASS_HITBOX_OUTLINES,
    API_CLASS_PHYSICS_OUTLINES,
    API_CLASS_RIG,
    API_CLASS_LIGHT,
    API_CLASS_COUNT,
};
enum { API_MAX_FIELDS = 37, API_CALLBACK_SLOTS = 64 };
api_read_fn read_anchor_point;
api_read_fn read_bool;
api_read_fn read_callback;
api_read_fn read_color;
api_read_fn read_colors;
api_read_fn read_double;
api_read_fn read_enum;
api_read_fn read_event_data;
api_read_fn read_float;
api_read_fn read_handle;
api_read_fn read_heard_event;
api_read_fn read_index;
api_read_fn read_integer;
api_read_fn read_layer_mask;
api_read_fn read_loose_tuple;
api_read_fn read_map_properties;
api_read_fn read_optional;
api_read_fn read_paint;
api_read_fn read_samples;
api_read_fn read_shown_text;
api_read_fn read_sound_def;
api_read_fn read_struct;
api_read_fn read_text;
api_read_fn read_texture_def;
api_read_fn read_tuple;
api_read_fn read_vec2;
api_push_fn push_bool;
api_push_fn push_color;
api_push_fn push_double;
api_push_fn push_enum;
api_push_fn push_event;
api_push_fn push_event_data;
api_push_fn push_float;
api_push_fn push_handle;
api_push_fn push_index;
api_push_fn push_integer;
api_push_fn push_map_properties;
api_push_fn push_only_field;
api_push_fn push_optional;
api_push_fn push_pixels;
api_push_fn push_struct;
api_push_fn push_text;
int run_game(lua_State *lua);
int run_steps(lua_State *lua);
int run_steps_with(lua_State *lua);
int make_clip(lua_State *lua);
int ease_steps(lua_State *lua);
int emit_event(lua_State *lua);
int load_file(lua_State *lua);
int stored_bytes(lua_State *lua);
int read_audio(lua_State *lua);
int list_children(lua_State *lua);
int find_path(lua_State *lua);
int get_x(lua_State *lua);
int get_y(lua_State *lua);
int set_x(lua_State *lua);
int set_y(lua_State *lua);
int part_node(lua_State *lua);
extern const api_type api_type_bool;
extern const api_type api_type_float;
extern const api_type api_type_double;
extern const api_type api_type_optional;
extern const api_type api_type_color;
extern const api_type api_type_text;
extern const api_type api_type_shown_text;
extern const api_type api_type_byte;
extern const api_type api_type_engine;
extern const api_type api_type_step;
extern const api_type api_type_function;
extern const api_type api_type_heard_event;
extern const api_type api_type_event_data;
extern const api_type api_type_colors;
extern const api_type api_type_samples;
extern const api_type api_type_map_properties;
extern const api_type api_type_int32_t;
extern const api_type api_type_int64_t;
extern const api_type api_type_uint64_t;
extern const api_type api_type_uint32_t;
extern const api_type api_type_size_t;
extern const api_type api_type_layer_mask;
extern const api_type api_type_index_int32_t;
extern const api_type api_type_index_size_t;
extern const api_type api_type_index_uint16_t;
extern const api_type api_type_collider;
extern const api_type api_type_mount;
extern const api_type api_type_load;
extern const api_type api_type_joint;
extern const api_type api_type_map_world;
extern const api_type api_type_physics;
extern const api_type api_type_skeleton;
extern const api_type api_type_node;
extern const api_type api_type_texture;
extern const api_type api_type_task;
extern const api_type api_type_action;
extern const api_type api_type_clip;
extern const api_type api_type_listener;
extern const api_type api_type_canvas;
extern const api_type api_type_sheet;
extern const api_type api_type_map;
extern const api_type api_type_font;
extern const api_type api_type_sound;
extern const api_type api_type_voice;
extern const api_type api_type_shader;
extern const api_type api_type_play_order;
extern const api_type api_type_tiling;
extern const api_type api_type_collider_type;
extern const api_type api_type_combine;
extern const api_type api_type_body_type;
extern const api_type api_type_bindable;
extern const api_type api_type_device;
extern const api_type api_type_easing;
extern const api_type api_type_effect_type;
extern const api_type api_type_loop;
extern const api_type api_type_display;
extern const api_type api_type_filter;
extern const api_type api_type_fit;
extern const api_type api_type_thread_priority;
extern const api_type api_type_event_type;
extern const api_type api_type_phase;
extern const api_type api_type_lifecycle;
extern const api_type api_type_file_type;
extern const api_type api_type_font_type;
extern const api_type api_type_hitbox_type;
extern const api_type api_type_inspector_panel;
extern const api_type api_type_key;
extern const api_type api_type_pointer_button;
extern const api_type api_type_gamepad_button;
extern const api_type api_type_axis;
extern const api_type api_type_align;
extern const api_type api_type_text_direction;
extern const api_type api_type_placement;
extern const api_type api_type_pin_target;
extern const api_type api_type_light_type;
extern const api_type api_type_tile_collision;
extern const api_type api_type_map_property_type;
extern const api_type api_type_map_shape;
extern const api_type api_type_map_layer_type;
extern const api_type api_type_map_orientation;
extern const api_type api_type_map_order;
extern const api_type api_type_value_role;
extern const api_type api_type_map_side;
extern const api_type api_type_slice_fill;
extern const api_type api_type_anchor;
extern const api_type api_type_blend;
extern const api_type api_type_node_type;
extern const api_type api_type_node_event;
extern const api_type api_type_mask_side;
extern const api_type api_type_pause_mode;
extern const api_type api_type_particle_motion;
extern const api_type api_type_emitter_shape;
extern const api_type api_type_particle_space;
extern const api_type api_type_particle_picture;
extern const api_type api_type_particle_preset;
extern const api_type api_type_path_status;
extern const api_type api_type_progress_type;
extern const api_type api_type_scroll_axes;
extern const api_type api_type_shadow_caster_type;
extern const api_type api_type_cap;
extern const api_type api_type_join;
extern const api_type api_type_shape_type;
extern const api_type api_type_bone_goal;
extern const api_type api_type_rig_attachment_type;
extern const api_type api_type_sound_mode;
extern const api_type api_type_sound_group;
extern const api_type api_type_stored_type;
extern const api_type api_type_save_status;
extern const api_type api_type_skin_part;
extern const api_type api_type_skin_state;
extern const api_type api_type_transition_type;
extern const api_type api_type_direction;
extern const api_type api_type_feedback;
extern const api_type api_type_text_role;
extern const api_type api_type_button_style;
extern const api_type api_type_binding;
extern const api_type api_type_vec2;
extern const api_type api_type_anchor_point;
extern const api_type api_type_frame;
extern const api_type api_type_rect;
extern const api_type api_type_curve;
extern const api_type api_type_sprite_play_def;
extern const api_type api_type_backdrop_def;
extern const api_type api_type_gradient;
extern const api_type api_type_gradient_stop;
extern const api_type api_type_body_def;
extern const api_type api_type_collider_def;
extern const api_type api_type_physics_material;
extern const api_type api_type_contact_handler;
extern const api_type api_type_contact;
extern const api_type api_type_transform;
extern const api_type api_type_camera_def;
extern const api_type api_type_smoothing;
extern const api_type api_type_control_def;
extern const api_type api_type_control_listener_def;
extern const api_type api_type_control_capture_def;
extern const api_type api_type_binding_button_def;
extern const api_type api_type_touch_stick_def;
extern const api_type api_type_touch_pad_def;
extern const api_type api_type_touch_button_def;
extern const api_type api_type_overlay_def;
extern const api_type api_type_transition_def;
extern const api_type api_type_sprite_def;
extern const api_type api_type_label_def;
extern const api_type api_type_text_span;
extern const api_type api_type_draw_handler_def;
extern const api_type api_type_node_def;
extern const api_type api_type_node_kind;
extern const api_type api_type_stats;
extern const api_type api_type_timing;
extern const api_type api_type_listener_def;
extern const api_type api_type_event;
extern const api_type api_type_event_custom;
extern const api_type api_type_event_key;
extern const api_type api_type_event_text;
extern const api_type api_type_pointer;
extern const api_type api_type_event_pointers;
extern const api_type api_type_event_gamepad;
extern const api_type api_type_acceleration;
extern const api_type api_type_gesture;
extern const api_type api_type_mount_def;
extern const api_type api_type_load_def;
extern const api_type api_type_load_progress;
extern const api_type api_type_font_def;
extern const api_type api_type_font_variation;
extern const api_type api_type_font_info;
extern const api_type api_type_font_axis;
extern const api_type api_type_hitbox_def;
extern const api_type api_type_map_hitboxes_def;
extern const api_type api_type_hitbox_hit;
extern const api_type api_type_cell;
extern const api_type api_type_pivot_joint_def;
extern const api_type api_type_distance_joint_def;
extern const api_type api_type_spring_joint_def;
extern const api_type api_type_groove_joint_def;
extern const api_type api_type_motor_joint_def;
extern const api_type api_type_prismatic_joint_def;
extern const api_type api_type_wheel_joint_def;
extern const api_type api_type_rotary_spring_joint_def;
extern const api_type api_type_ratchet_joint_def;
extern const api_type api_type_gear_joint_def;
extern const api_type api_type_mouse_joint_def;
extern const api_type api_type_breaking_def;
extern const api_type api_type_broken_joint;
extern const api_type api_type_text_metrics;
extern const api_type api_type_layout_def;
extern const api_type api_type_insets;
extern const api_type api_type_layout_item_def;
extern const api_type api_type_pin_def;
extern const api_type api_type_light_def;
extern const api_type api_type_map_def;
extern const api_type api_type_map_info;
extern const api_type api_type_cell_rect;
extern const api_type api_type_map_tileset;
extern const api_type api_type_map_tile;
extern const api_type api_type_map_object;
extern const api_type api_type_map_text;
extern const api_type api_type_map_frame;
extern const api_type api_type_map_layer;
extern const api_type api_type_map_colliders_def;
extern const api_type api_type_map_world_info;
extern const api_type api_type_map_level;
extern const api_type api_type_map_neighbor;
extern const api_type api_type_mesh_def;
extern const api_type api_type_triangles;
extern const api_type api_type_mesh_vertex;
extern const api_type api_type_nine_slice_def;
extern const api_type api_type_particle_settings;
extern const api_type api_type_varied;
extern const api_type api_type_emitter_def;
extern const api_type api_type_physics_def;
extern const api_type api_type_physics_filter;
extern const api_type api_type_physics_hit;
extern const api_type api_type_progress_def;
extern const api_type api_type_random_stream;
extern const api_type api_type_update_def;
extern const api_type api_type_timer_def;
extern const api_type api_type_scroll_view_def;
extern const api_type api_type_list_def;
extern const api_type api_type_page_view_def;
extern const api_type api_type_shader_def;
extern const api_type api_type_shadow_caster_def;
extern const api_type api_type_paint;
extern const api_type api_type_shape_def;
extern const api_type api_type_corners;
extern const api_type api_type_sheet_def;
extern const api_type api_type_animation_def;
extern const api_type api_type_sheet_info;
extern const api_type api_type_sheet_page;
extern const api_type api_type_sheet_frame;
extern const api_type api_type_sheet_animation;
extern const api_type api_type_sheet_slice;
extern const api_type api_type_skeleton_def;
extern const api_type api_type_rig_def;
extern const api_type api_type_rig_event;
extern const api_type api_type_rig_play_def;
extern const api_type api_type_bone_control_def;
extern const api_type api_type_skeleton_info;
extern const api_type api_type_skeleton_animation;
extern const api_type api_type_rig_bone;
extern const api_type api_type_rig_slot;
extern const api_type api_type_sound_def;
extern const api_type api_type_sound_info;
extern const api_type api_type_sound_play_def;
extern const api_type api_type_rectangle_def;
extern const api_type api_type_save;
extern const api_type api_type_save_names;
extern const api_type api_type_streak_def;
extern const api_type api_type_target_def;
extern const api_type api_type_target_draw_def;
extern const api_type api_type_pixels_request_def;
extern const api_type api_type_pixels;
extern const api_type api_type_text_field_def;
extern const api_type api_type_texture_def;
extern const api_type api_type_theme;
extern const api_type api_type_skin;
extern const api_type api_type_tilemap_def;
extern const api_type api_type_text_block_def;
extern const api_type api_type_panel_def;
extern const api_type api_type_button_def;
extern const api_type api_type_toggle_def;
extern const api_type api_type_radio_group_def;
extern const api_type api_type_chooser_def;
extern const api_type api_type_slider_def;
extern const api_type api_type_progress_bar_def;
extern const api_type api_type_menu_def;
extern const api_type api_type_menu_item;
extern const api_type api_type_dialog_def;
extern const api_type api_type_engine_def;
extern const api_type api_type_action_def;
extern const api_type api_type_clip_def;
extern const api_type api_type_path_def;
extern const api_type api_type_value_cost;
extern const api_type api_type_path_result;
extern const api_function api_function_begin_eased;

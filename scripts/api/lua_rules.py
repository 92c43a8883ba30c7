"""The choices that make the API good Lua, where the general rules of lua_model.py and lua_types.py do not."""

_FORMATS = "Lua has string.format."
_HOSTS = "It is for a host that owns the loop. In Lua the player does."
_USER = "A script keeps its data in fields and closures."
_PROPERTIES = "A map's properties are a plain table."

# Each public function that scripts cannot call, with the reason.
UNBOUND = {
    "cop_engine_create": _HOSTS,
    "cop_engine_step": _HOSTS,
    "cop_engine_destroy": _HOSTS,
    "cop_engine_read_pixels": _HOSTS,
    "cop_engine_save_screenshot": _HOSTS,
    "cop_engine_is_alive": "The engine is implied, and lives as long as any callback runs.",
    "cop_window_poll_close": "The player calls it for a script that takes long.",
    "cop_node_engine": "The engine is implied.",
    "cop_engine_user": _USER,
    "cop_node_add_state": _USER,
    "cop_node_state": _USER,
    "cop_node_kind_of": _USER,
    "cop_node_kind_user": _USER,
    "cop_children_next": "node:children() gives a list.",
    "cop_end": "A group is a value, which holds its own end.",
    "cop_clip_create_with": "A clip keeps the functions of its steps by itself.",
    "cop_file_release": "cop.file.load gives a string.",
    "cop_label_printf": _FORMATS,
    "cop_label_vprintf": _FORMATS,
    "cop_draw_printf": _FORMATS,
    "cop_draw_vprintf": _FORMATS,
    "cop_widget_printf": _FORMATS,
    "cop_map_property_find": _PROPERTIES,
    "cop_map_property_text": _PROPERTIES,
    "cop_map_property_int": _PROPERTIES,
    "cop_map_property_float": _PROPERTIES,
    "cop_map_property_bool": _PROPERTIES,
    "cop_map_property_color": _PROPERTIES,
}

# The functions that lua/binding converts by hand, with the C function that does so.
BY_HAND = {
    "cop_app_run": "run_game",
    "cop_action_run": "run_steps",
    "cop_action_run_with": "run_steps_with",
    "cop_clip_create": "make_clip",
    "cop_ease": "ease_steps",
    "cop_emit": "emit_event",
    "cop_file_load": "load_file",
    "cop_storage_bytes": "stored_bytes",
    "cop_audio_read": "read_audio",
    "cop_node_children": "list_children",
    "cop_tilemap_find_path": "find_path",
}

# Where the rules give a name that is awkward, or that is taken.
NAMES = {
    "cop_app_run": "cop.run",
    "cop_action_run": "node:run",
    "cop_action_run_with": "node:run_with",
    "cop_begin_repeat": "cop.repeated",
    "cop_schedule_update": "node:on_update",
    "cop_schedule_fixed_update": "node:on_fixed_update",
    "cop_schedule_draw": "node:on_draw",
    "cop_schedule_timer": "node:timer",
    "cop_listen": "node:listen",
    "cop_node_type_of": "node:kind",
    "cop_node_create_custom": "cop.custom_node",
    "cop_node_theme": "node:theme_in_use",
    "cop_node_own_theme": "node:theme",
    "cop_body_add": "node:add_body",
    "cop_hitbox_add": "node:add_hitbox",
    "cop_shadow_caster_add": "node:add_shadow_caster",
    "cop_shadow_caster_remove": "node:remove_shadow_caster",
    "cop_list_index_of": "node:list_index",
    "cop_label_measure": "cop.measure_label",
    "cop_target_draw": "texture:draw",
    "cop_physics_of": "node:physics",
    "cop_emitter_world_bounds": "emitter:particle_bounds",
    "cop_camera_to_world": "camera:screen_to_world",
    "cop_camera_from_world": "camera:world_to_screen",
    "cop_tilemap_set_y_sort_offset": "tilemap:set_tile_y_sort_offset",
    "cop_tilemap_y_sort_offset": "tilemap:tile_y_sort_offset",
    # A sprite's `speed` and `paused` are better left to the script.
    "cop_sprite_set_speed": "sprite:set_animation_speed",
    "cop_sprite_speed": "sprite:animation_speed",
    "cop_sprite_is_paused": "sprite:is_animation_paused",
    "cop_sprite_set_paused": "sprite:set_animation_paused",
    "cop_save_write": "cop.save.write_bytes",
    "cop_save_read": "cop.save.read_bytes",
    "cop_particle_preset_settings": "cop.particle_preset",
}

# The names of properties that are not their getters', by the getter.
PROPERTY_NAMES = {
    "cop_sprite_is_flipped_x": "flip_x",
    "cop_sprite_is_flipped_y": "flip_y",
    "cop_nine_slice_is_flipped_x": "flip_x",
    "cop_nine_slice_is_flipped_y": "flip_y",
    "cop_rig_is_flipped_x": "flip_x",
    "cop_rig_is_flipped_y": "flip_y",
    "cop_streak_head_color": "color",
}

# What a class may have although its base has it too.
OVERRIDES = {"map_layer": {"y_sorting", "set_y_sorting", "is_y_sorting"}, "camera": {"bounds"}}

# cop_NOUN_verb is cop.NOUN.verb for these, unless it is a method.
NAMESPACES = """
    accelerometer audio binding cache clipboard color control controls curve director easing event file folder font
    gamepad hitboxes input inspector key layout load map map_world music nodes pixels pointer random random_stream rect
    save screen screenshot shader sheet skeleton sound sound_group storage text text_input texture theme time transform
    ui vec2 window
""".split()

# The types of node that are widgets, and the parts that a node can have.
WIDGETS = """
    row column grid spacer text_block panel button toggle radio_group radio_option chooser slider progress_bar menu
    dialog scroll_view list list_row page_view text_field binding_button
""".split()
PARTS = ["body", "hitbox"]
BASES = {"map_layer": "tilemap", "overlay": "scene"}

# These only read files, so they work at the top of a script too.
BEFORE_START = {"cop_file_exists", "cop_file_identify", "cop_folder_list"}

# What to do in place of assigning to a def's field that is no property.
REFUSALS = {
    "hidden": "set `visible`",
    "disabled": "set `enabled`",
    "focused": "call focus()",
    "font_file": "set `font`",
    "reveal_rate": "call reveal()",
    "animation": "call play()",
    "follow": "call follow()",
}

# What other engines call a class's properties. A field of one of these names would seem to work, and do nothing.
FOREIGN_NAMES = {
    "node": {
        "alpha": "set `opacity`, from 0 to 1",
        **dict.fromkeys(["color", "colour", "modulate"], "set `tint`"),
        **dict.fromkeys(["angle", "euler"], "set `rotation`, in degrees"),
        **dict.fromkeys(["scale_x", "scaleX", "xScale"], "set `scale.x`"),
        **dict.fromkeys(["scale_y", "scaleY", "yScale"], "set `scale.y`"),
        "width": "set `size.x`",
        "height": "set `size.y`",
        "pos": "set `position`",
        "pivot": "set `anchor`",
        "z_index": "set `z`",
        "blend_mode": "set `blend`",
        "isVisible": "set `visible`",
    },
    "label": {"colour": "set `color`"},
    "sprite": {"playback_rate": "set `animation_speed`", "flipX": "set `flip_x`", "flipY": "set `flip_y`"},
    "body": {
        **{name: f"set the node's `{name}`" for name in ["x", "y", "position", "rotation"]},
        "angle": "set the node's `rotation`, in degrees",
        "linear_velocity": "set `velocity`",
        "linear_damping": "set `damping`",
    },
    "voice": {"gain": "set `volume`", "speed": "set `pitch`", "loop": "set `looping`"},
}

# The fields of a def that set_frame() changes.
FRAME_FIELDS = {"image", "texture", "source", "sheet_file", "sheet"}
# A field of one of these names would hide the method, and never be called.
HANDLERS = ["on_update", "on_fixed_update", "on_draw"]

# Fields of structs, as struct.field.
HIDDEN_FIELDS = {
    "cop_engine_def.allocator", "cop_engine_def.assets", "cop_engine_def.on_notice", "cop_engine_def.script_place",
    "cop_event.engine", "cop_mount_def.no_copy", "cop_pixels.colors", "cop_sound_def.frame_count",
}
FIELD_NAMES = {"cop_text_span.end": "finish"}
# A count that also means something without its array.
SHOWN_COUNTS = {"cop_animation_def.frame_count"}
# Pointers back to what holds the struct.
BACK_POINTERS = {"cop_map_tile.tileset", "cop_map_layer.group"}

# What a value that is no table stands for, besides the `fn` of any def.
SHORTHANDS = {
    "cop_curve": "easing", "cop_frame": "frame", "cop_transition_def": "type", "cop_varied": "value",
    "cop_pin_def": "at", "cop_paint": "fill", "cop_menu_item": "text",
}

# Structs whose numbers may be written in order. Each of the first kind needs all of them.
TUPLES = {"cop_rect", "cop_transform", "cop_cell", "cop_cell_rect", "cop_acceleration", "cop_random_stream"}
LOOSE_TUPLES = {"cop_insets", "cop_corners", "cop_varied"}
WITH_METHODS = {"cop_vec2", "cop_rect", "cop_transform", "cop_random_stream"}
# As arguments, these may be just their numbers.
SPREAD = {"cop_vec2", "cop_rect", "cop_cell", "cop_cell_rect"}

# Conversions that are written by hand, by the struct: its reader and its pusher.
STRUCTS_BY_HAND = {
    "cop_vec2": ("read_vec2", "push_struct"),
    "cop_paint": ("read_paint", "push_struct"),
    "cop_save_names": ("read_struct", "push_only_field"),
    "cop_event": ("read_struct", "push_event"),
    "cop_pixels": ("read_struct", "push_pixels"),
    "cop_texture_def": ("read_texture_def", "push_struct"),
    "cop_sound_def": ("read_sound_def", "push_struct"),
}

# The types of lua_types.py that these parameters, fields and results have, in place of their C types.
TYPES = {
    "cop_node_set_anchor.anchor": "anchor_point",
    "cop_event.custom.data": "event_data",
    "cop_texture_def.pixels": "colors",
    "cop_texture_def.normals": "colors",
    "cop_sound_def.samples": "samples",
    "cop_sound_play_def.group": "sound_group",
    "cop_event.text.selected": "int32_t",
}

# Integers that count from 0 in C, and so from 1 in Lua: by their names, and others as function.parameter.
INDEX_NAMES = {"index", "layer_index", "face_index", "selected", "page", "first", "slot", "indices"}
INDICES = {
    "cop_sheet_find_slice.frame", "cop_sheet_slice.frame", "cop_sheet_animation.frames",
    "cop_rig_bone.parent", "cop_rig_slot.bone", "cop_skeleton_find_animation.result",
    *(f"cop_{name}.result" for name in """
        sheet_find_frame sheet_find_animation sheet_find_slice sprite_animation_index list_selected list_index_of
        page_view_page radio_group_selected chooser_selected menu_choice dialog_choice controls_assigned_gamepad
    """.split()),
}

# Arguments that may be left out, and are then zero.
OPTIONAL_ARGUMENTS = {
    "fade_seconds", "fallback", "acceleration", "tension", "version", "side", "cop_pointer_button", "track",
}

# In a def, a script's 0 must not mean the default, as it does in C. But for these, the default is what 0 means.
ZERO_IS_DEFAULT = """
    axis aspect bounds burst_interval cell_size design_size frame_count gravity group inertia interval loop_end mass max
    max_angular_speed max_copies max_frame_rate max_length max_lines max_speed min outline_width player reveal_rate
    source step view view_size viewport window_size wrap_width cop_prismatic_joint_def.frequency
    cop_prismatic_joint_def.damping
""".split()
# These have a default that the description cannot tell.
HAS_DEFAULT = ["cop_curve.amount", "cop_theme.height"]
# Lengths for which C has COP_UI_NONE.
ZERO_IS_NONE = """
    gap cop_panel_def.padding cop_scroll_view_def.padding cop_theme.radius cop_theme.border_width cop_theme.padding
    cop_theme.shadow cop_theme.touch_size
""".split()
# Those that a property of the new object can make exactly 0.
ZERO_SET_AFTER = """
    scale layers layer_mask cop_camera_def.position cop_sprite_def.size cop_streak_def.width
    cop_light_def.radius cop_light_def.falloff cop_light_def.cone cop_light_def.cone_fade cop_light_def.height
    cop_light_def.shadow_length
""".split()
NO_PROPERTIES = {"cop_physics_filter", "cop_map_hitboxes_def", "cop_map_colliders_def"}

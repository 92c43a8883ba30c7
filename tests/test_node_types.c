/* What a node was made as. */
#include "support/maps.h"

#define assert_type(node, type) assert_int_equal(cop_node_type_of(node), COP_NODE_TYPE_##type)

static const cop_vec2 corners[] = {{0, 0}, {10, 0}, {0, 10}};

static cop_texture small_texture(void) {
    static const cop_color pixels[4 * 4];
    return cop_texture_create(engine, &(cop_texture_def){.pixels = pixels, .width = 4, .height = 4});
}

TEST(a_node_has_the_type_that_its_maker_is_named_after) {
    cop_texture texture = small_texture();
    assert_type(cop_node_create(scene, NULL), NODE);
    assert_type(scene, SCENE);
    assert_type(cop_overlay_create(engine, NULL), OVERLAY);
    assert_type(cop_sprite_create(scene, &(cop_sprite_def){.texture = texture}), SPRITE);
    assert_type(cop_rectangle_create(scene, &(cop_rectangle_def){.size = {1, 1}}), RECTANGLE);
    assert_type(cop_label_create(scene, &(cop_label_def){.text = "a"}), LABEL);
    assert_type(cop_camera_create(scene, NULL), CAMERA);
    assert_type(
        cop_shape_create(scene, &(cop_shape_def){.type = COP_SHAPE_POLYGON, .points = corners, .point_count = 3}),
        SHAPE);
    assert_type(cop_mesh_create(scene, &(cop_mesh_def){0}), MESH);
    assert_type(cop_nine_slice_create(scene, &(cop_nine_slice_def){.texture = texture}), NINE_SLICE);
    assert_type(cop_progress_create(scene, &(cop_progress_def){.size = {4, 4}}), PROGRESS);
    assert_type(cop_streak_create(scene, &(cop_streak_def){0}), STREAK);
    assert_type(cop_backdrop_create(scene, &(cop_backdrop_def){0}), BACKDROP);
    assert_type(cop_emitter_create(scene, &(cop_emitter_def){0}), EMITTER);
    assert_type(cop_hitboxes_create_debug_node(scene), HITBOX_OUTLINES);
    assert_type(cop_physics_create_debug_node(cop_physics_create(scene, NULL)), PHYSICS_OUTLINES);
}

TEST(a_widget_has_the_type_that_its_maker_is_named_after) {
    static const char *const options[] = {"one", "two"};
    cop_control_define(engine, &(cop_control_def){.name = "jump"});
    assert_type(cop_row_create(scene, NULL), ROW);
    assert_type(cop_column_create(scene, NULL), COLUMN);
    assert_type(cop_grid_create(scene, NULL), GRID);
    assert_type(cop_spacer_create(scene), SPACER);
    assert_type(cop_text_block_create(scene, NULL), TEXT_BLOCK);
    assert_type(cop_panel_create(scene, NULL), PANEL);
    assert_type(cop_button_create(scene, NULL), BUTTON);
    assert_type(cop_toggle_create(scene, NULL), TOGGLE);
    assert_type(cop_chooser_create(scene, &(cop_chooser_def){.options = options, .option_count = 2}), CHOOSER);
    assert_type(cop_slider_create(scene, NULL), SLIDER);
    assert_type(cop_progress_bar_create(scene, NULL), PROGRESS_BAR);
    assert_type(cop_menu_create(scene, NULL), MENU);
    assert_type(cop_dialog_create(scene, NULL), DIALOG);
    assert_type(cop_scroll_view_create(scene, NULL), SCROLL_VIEW);
    assert_type(cop_page_view_create(scene, NULL), PAGE_VIEW);
    assert_type(cop_text_field_create(scene, NULL), TEXT_FIELD);
    assert_type(cop_touch_stick_create(scene, &(cop_touch_stick_def){.up = "jump"}), TOUCH_STICK);
    assert_type(cop_touch_pad_create(scene, &(cop_touch_pad_def){.up = "jump"}), TOUCH_PAD);
    assert_type(cop_touch_button_create(scene, &(cop_touch_button_def){.control = "jump"}), TOUCH_BUTTON);
    cop_node group = cop_radio_group_create(scene, &(cop_radio_group_def){.options = options, .option_count = 2});
    cop_children option = cop_node_children(group);
    assert_true(cop_children_next(&option));
    assert_type(group, RADIO_GROUP);
    assert_type(option.node, RADIO_OPTION);
}

TEST(a_binding_button_has_its_own_type_and_takes_a_buttons_calls) {
    cop_control_define(engine, &(cop_control_def){.name = "jump"});
    cop_node button = cop_binding_button_create(scene, &(cop_binding_button_def){.control = "jump"});
    assert_type(button, BINDING_BUTTON);
    cop_button_set_style(button, COP_BUTTON_FLAT);
    cop_toggle_set_on(button, true);
    assert_error("the node's kind is \"binding button\", and this call is for a toggle");
}

static void check_row(cop_node row, void *user UNUSED) {
    assert_type(row, LIST_ROW);
    assert_type(cop_node_parent(row), LIST);
    note("row");
}

static void fill_nothing(cop_node row UNUSED, int32_t index UNUSED, void *user UNUSED) {
}

TEST(a_row_has_its_type_when_the_game_first_sees_it) {
    cop_list_create(scene,
                    &(cop_list_def){.count = 1, .make_row = check_row, .fill_row = fill_nothing, .size = {90, 90}});
    frames(1);
    assert_log("row");
}

TEST(a_maps_layers_are_of_one_type) {
    write_map_sheet("sheet.png");
    cop_map map = cop_map_create(
        engine, &(cop_map_def){.image = "sheet.png", .tile_width = 8, .tile_height = 8, .layer = "ground"});
    cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.map = map});
    assert_type(tilemap, TILEMAP);
    assert_type(cop_node_find(tilemap, "ground"), MAP_LAYER);
    assert_type(cop_tilemap_add_layer(tilemap, NULL), MAP_LAYER);
}

TEST(the_engines_own_nodes_are_plain) {
    assert_type(cop_engine_root(engine), NODE);
    assert_type(cop_autorelease_pool(engine), NODE);
    assert_type(cop_director_notification_node(engine), NODE);
    assert_type(cop_camera_hud(cop_camera_create(scene, NULL)), NODE);
}

TEST(a_custom_node_gives_back_its_kind_and_user_and_no_other_node_does) {
    static const cop_node_kind kind = {.name = "label"};
    int user;
    cop_node custom = cop_node_create_custom(scene, NULL, &kind, &user, NULL);
    assert_type(custom, CUSTOM);
    assert_ptr_equal(cop_node_kind_of(custom), &kind);
    assert_ptr_equal(cop_node_kind_user(custom), &user);
    cop_node label = cop_label_create(scene, &(cop_label_def){.text = "a"});
    assert_null(cop_node_kind_of(label));
    assert_null(cop_node_kind_user(label));
    cop_node_destroy(custom);
    assert_type(custom, NODE);
    assert_null(cop_node_kind_of(custom));
    assert_null(cop_node_kind_user(custom));
    assert_int_equal(take_errors(), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_node_has_the_type_that_its_maker_is_named_after),
        CASE(a_widget_has_the_type_that_its_maker_is_named_after),
        CASE(a_binding_button_has_its_own_type_and_takes_a_buttons_calls),
        CASE(a_row_has_its_type_when_the_game_first_sees_it),
        CASE(a_maps_layers_are_of_one_type),
        CASE(the_engines_own_nodes_are_plain),
        CASE(a_custom_node_gives_back_its_kind_and_user_and_no_other_node_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

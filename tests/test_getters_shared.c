/* Getters of what is shared: pictures, fonts and shaders. */
#include "support/fonts.h"
#include "support/getters.h"
#include "support/maps.h"

#define SHEET_FILE "twins.json"

/* Its first two frames are the same pixels. */
static void write_files(void) {
    write_map_sheet("page.png");
    write_map_sheet("twins.png");
    write_map_file(SHEET_FILE, "{\"frames\":{\"a\":{\"frame\":{\"x\":0,\"y\":0,\"w\":8,\"h\":8}},"
                               "\"twin\":{\"frame\":{\"x\":0,\"y\":0,\"w\":8,\"h\":8}},"
                               "\"b\":{\"frame\":{\"x\":8,\"y\":0,\"w\":8,\"h\":8}}}}");
}

static cop_texture plain_texture(void) {
    static const cop_color pixels[8 * 8];
    return cop_texture_create(engine, &(cop_texture_def){.pixels = pixels, .width = 8, .height = 8});
}

static void assert_same_text(const char *actual, const char *expected) {
    assert_string_equal(actual ? actual : "(null)", expected ? expected : "(null)");
}

static void assert_frame(cop_frame actual, cop_frame expected) {
    assert_same_text(actual.image, expected.image);
    assert_same_text(actual.sheet_file, expected.sheet_file);
    assert_same_text(actual.frame, expected.frame);
    assert_reads(actual.texture, expected.texture);
    assert_reads(actual.sheet, expected.sheet);
    assert_reads(actual.source, expected.source);
}

static void check_frames(cop_node node, bool (*set)(cop_node, const cop_frame *), cop_frame (*get)(cop_node)) {
    cop_texture loaded = cop_texture_load(engine, "page.png");
    cop_sheet sheet = cop_sheet_load(engine, SHEET_FILE);
    cop_sheet grid = cop_sheet_create(engine, &(cop_sheet_def){.image = "page.png", .cell_size = {8, 8}});
    const cop_frame given[] = {
        {.sheet_file = SHEET_FILE, .frame = "twin"},
        {.sheet = sheet, .frame = "b"},
        {.sheet = grid, .frame = "1"},
        {.texture = cop_sheet_texture(sheet, "a")},
        {.texture = plain_texture(), .source = {1, 2, 3, 4}},
        {.texture = loaded},
        {.image = "page.png", .source = {0, 0, 4, 4}},
    };
    for (size_t i = 0; i < COUNT_OF(given); i++) {
        assert_true(set(node, &given[i]));
        long requests = memory.requests;
        cop_frame read = get(node);
        assert_int_equal(memory.requests, requests);
        assert_frame(read, given[i]);
        assert_true(set(node, &read));
        assert_frame(get(node), given[i]);
    }
    set(node, &(cop_frame){.texture = loaded});
    cop_texture_release(loaded);
    assert_frame(get(node), (cop_frame){.image = "page.png"});
    set(node, &given[1]);
    cop_sheet_release(sheet);
    assert_frame(get(node), (cop_frame){.sheet_file = SHEET_FILE, .frame = "b"});
    set(node, &given[4]);
    cop_texture_release(given[4].texture);
    assert_frame(get(node), given[4]);
    get(scene);
    assert_error("the node's kind is \"scene\"");
    cop_node_destroy(node);
    get(node);
    assert_error("the node has been destroyed");
}

TEST(a_picture_is_read_as_it_was_named_or_by_its_path_once_its_handle_is_released) {
    write_files();
    check_frames(cop_sprite_create(scene, &(cop_sprite_def){"page.png"}), cop_sprite_set_frame, cop_sprite_frame);
    check_frames(cop_nine_slice_create(scene, &(cop_nine_slice_def){"page.png"}), cop_nine_slice_set_frame,
                 cop_nine_slice_frame);
    check_frames(cop_mesh_create(scene, NULL), cop_mesh_set_frame, cop_mesh_frame);
    check_frames(cop_progress_create(scene, NULL), cop_progress_set_frame, cop_progress_frame);
    check_frames(cop_backdrop_create(scene, NULL), cop_backdrop_set_frame, cop_backdrop_frame);
    check_frames(cop_button_create(scene, NULL), cop_button_set_icon, cop_button_icon);
}

TEST(a_picture_is_read_as_a_def_named_it) {
    write_files();
    cop_texture texture = cop_texture_load(engine, "page.png");
    cop_sheet sheet = cop_sheet_load(engine, SHEET_FILE);
    cop_node by_handle = cop_sprite_create(scene, &(cop_sprite_def){.texture = texture});
    cop_node by_path = cop_sprite_create(scene, &(cop_sprite_def){"page.png"});
    cop_node panel = cop_nine_slice_create(scene, &(cop_nine_slice_def){.sheet = sheet, .flip_y = true});
    assert_frame(cop_sprite_frame(by_handle), (cop_frame){.texture = texture});
    assert_frame(cop_sprite_frame(by_path), (cop_frame){"page.png"});
    assert_frame(cop_nine_slice_frame(panel), (cop_frame){.sheet = sheet, .frame = "a"});
    assert_frame(cop_mesh_frame(cop_mesh_create(scene, NULL)), (cop_frame){0});
    cop_sprite_set_frame(by_handle, &(cop_frame){.source = {1, 1, 2, 2}});
    assert_frame(cop_sprite_frame(by_handle), (cop_frame){.texture = texture, .source = {1, 1, 2, 2}});
    cop_nine_slice_set_frame(panel, &(cop_frame){.frame = "twin"});
    assert_frame(cop_nine_slice_frame(panel), (cop_frame){.sheet = sheet, .frame = "twin"});
    assert_true(!cop_nine_slice_is_flipped_x(panel) && cop_nine_slice_is_flipped_y(panel));
    assert_checks_node(cop_nine_slice_is_flipped_x);
    assert_checks_node(cop_nine_slice_is_flipped_y);
}

TEST(a_playing_sprite_gives_the_frame_that_it_shows) {
    write_files();
    cop_sheet grid = cop_sheet_create(engine, &(cop_sheet_def){.image = "page.png", .cell_size = {8, 8}});
    cop_node sprite = cop_sprite_create(scene, &(cop_sprite_def){.texture = plain_texture()});
    assert_true(cop_sprite_speed(sprite) == 1 && !cop_sprite_is_paused(sprite));
    cop_sprite_play_with(sprite, &(cop_sprite_play_def){.sheet = grid, COP_PLAY_SPEED(2)});
    cop_sprite_seek(sprite, 1);
    assert_frame(cop_sprite_frame(sprite), (cop_frame){.sheet = grid, .frame = "1"});
    assert_reads(cop_sprite_speed(sprite), 2);
    assert_property(sprite, speed, sprite, 0.5f);
    assert_round_trip(cop_sprite_set_paused, cop_sprite_is_paused, sprite, true);
    assert_checks_node(cop_sprite_is_paused);
}

TEST(an_animate_step_does_not_change_the_handle_that_another_sprite_gives) {
    cop_texture texture = plain_texture();
    cop_node still = cop_sprite_create(scene, &(cop_sprite_def){.texture = texture});
    cop_node moving = cop_sprite_create(scene, &(cop_sprite_def){.texture = plain_texture()});
    COP_RUN_ACTION(moving, cop_animate(1, &(cop_frame){.texture = texture}, 1));
    frames(3);
    assert_frame(cop_sprite_frame(still), (cop_frame){.texture = texture});
    assert_frame(cop_sprite_frame(moving), (cop_frame){.texture = texture});
}

TEST(a_label_gives_the_font_that_it_was_given_or_the_fonts_own_handle) {
    cop_font font = block_font();
    cop_node early = cop_label_create(scene, &(cop_label_def){.text = "ab"});
    cop_node label = cop_label_create(scene, &(cop_label_def){.text = "ab", .font_size = 24, .font = font});
    float width = cop_node_size(label).x;
    assert_reads(cop_label_font(label), font);
    assert_property(label, font, label, {0});
    assert_property(label, font, label, font);
    cop_font_release(font);
    cop_font own = cop_label_font(label);
    cop_font_release(own);
    assert_true(cop_font_is_alive(own));
    assert_round_trip(cop_label_set_font, cop_label_font, early, own);
    assert_near(cop_node_size(early).x, width, 0);
    cop_node_destroy_children(scene);
    frames(3);
    assert_false(cop_font_is_alive(own));
}

TEST(setting_the_font_that_was_read_changes_nothing_after_the_default_has_changed) {
    cop_font_set_default(engine, (cop_font){0});
    assert_reads(cop_font_default(engine), {0});
    cop_node label = cop_label_create(scene, &(cop_label_def){.text = "ab"});
    cop_vec2 size = cop_node_size(label);
    assert_round_trip(cop_font_set_default, cop_font_default, engine, block_font());
    assert_true(cop_label_set_font(label, cop_label_font(label)));
    assert_reads(cop_node_size(label), size);
}

TEST(the_theme_is_read_as_it_was_given_and_can_be_set_again) {
    write_files();
    assert_reads(cop_ui_theme(engine).font_size, 0);
    cop_font font = block_font();
    cop_texture texture = plain_texture();
    const cop_skin skins[] = {{COP_SKIN_PANEL, .image = "page.png", .border_scale = 2},
                              {COP_SKIN_BUTTON, .texture = texture}};
    cop_ui_set_theme(engine, &(cop_theme){.accent = {1, 2, 3, 255},
                                          .radius = COP_UI_NONE,
                                          .heading_font = font,
                                          .language = "zh-TW",
                                          .skins = skins,
                                          .skin_count = 2});
    for (int round = 0; round < 2; round++) {
        cop_theme read = cop_ui_theme(engine);
        assert_true(read.accent.b == 3 && read.text.a == 0 && read.radius == COP_UI_NONE && read.gap == 0);
        assert_true(COP_IS_NULL(read.font) && COP_SAME(read.heading_font, font));
        assert_string_equal(read.language, "zh-TW");
        assert_true(read.skin_count == 2 && COP_SAME(read.skins[0].texture, texture) &&
                    read.skins[1].border_scale == 2);
        assert_string_equal(read.skins[1].image, "page.png");
        assert_true(cop_ui_set_theme(engine, &read));
    }
}

TEST(a_nodes_own_theme_leaves_out_what_it_inherits) {
    cop_node child = cop_node_create(scene, NULL);
    cop_font font = block_font();
    cop_node_set_theme(scene, &(cop_theme){.gap = 7, .font = font});
    assert_reads(cop_node_own_theme(child).gap, 0);
    assert_reads(cop_node_own_theme(scene).font, font);
    assert_true(cop_node_own_theme(scene).gap == 7 && cop_node_own_theme(scene).padding == 0);
    cop_node_own_theme(dead_node());
    assert_error("the node has been destroyed");
}

static cop_shader make_shader(void) {
    return cop_shader_create(
        engine,
        &(cop_shader_def){
            "uniform float amount; uniform vec2 center; uniform vec3 rgb; uniform vec4 rgba; uniform vec2 path[2];\n"
            "uniform sampler2D lookup; vec4 shade(vec2 uv) { return rgba; }"});
}

TEST(a_shader_and_its_copy_give_back_their_uniforms) {
    cop_shader original = make_shader();
    cop_texture texture = plain_texture();
    cop_shader_set_float(original, "amount", 0.3f);
    cop_shader_set_vec2(original, "center", V(1, 2));
    cop_shader_set_color(original, "rgb", (cop_color){1, 127, 254, 9});
    cop_shader_set_color(original, "rgba", (cop_color){1, 127, 254, 9});
    cop_shader_set_floats(original, "path", (float[]){3, 4, 5, 6}, 4);
    cop_shader_set_texture(original, "lookup", texture);
    cop_shader shader = cop_shader_copy(original);
    float path[5];
    assert_reads(cop_shader_float(shader, "amount"), 0.3f);
    assert_reads(cop_shader_vec2(shader, "center"), {1, 2});
    assert_reads(cop_shader_color(shader, "rgb"), {1, 127, 254, 255});
    assert_reads(cop_shader_color(shader, "rgba"), {1, 127, 254, 9});
    assert_reads(cop_shader_floats(shader, "path", path, 5), 4);
    assert_true(path[0] == 3 && path[3] == 6);
    assert_reads(cop_shader_texture(shader, "lookup"), texture);
    cop_shader_vec2(shader, "amount");
    assert_error("\"amount\" holds 1 numbers");
    cop_shader_floats(shader, "lookup", path, 5);
    assert_error("is a sampler");
    cop_shader_texture(shader, "amount");
    assert_error("is not a sampler2D");
    cop_shader_color(shader, "absent");
    assert_error("declares no uniform");
    cop_shader_release(shader);
    cop_shader_float(shader, "amount");
    assert_error("has been released");
}

TEST(a_node_gives_the_handles_of_its_shader_and_its_effects) {
    cop_shader shaders[] = {make_shader(), make_shader()};
    assert_reads(cop_node_shader(scene), {0});
    assert_round_trip(cop_node_set_shader, cop_node_shader, scene, shaders[0]);
    cop_node_add_effect(scene, shaders[1]);
    cop_node_add_effect(scene, shaders[0]);
    cop_shader_release(shaders[0]);
    assert_reads(cop_node_shader(scene), shaders[0]);
    cop_shader effects[2] = {0};
    assert_reads(cop_node_effects(scene, effects, 1), 2);
    assert_true(COP_SAME(effects[0], shaders[1]) && COP_IS_NULL(effects[1]));
    assert_true(COP_IS_NULL(cop_node_shader(dead_node())) && cop_node_effects(dead_node(), effects, 2) == 0);
    assert_int_equal(take_errors(), 2);
}

static void check_canvas(cop_node node, cop_canvas canvas, void *user) {
    assert_reads(cop_canvas_transform(canvas), {1, 0, 0, 1, 0, 0});
    assert_reads(cop_canvas_blend(canvas), cop_node_blend(node));
    assert_reads(cop_canvas_shader(canvas), cop_node_shader(node));
    assert_round_trip(cop_canvas_set_transform, cop_canvas_transform, canvas, {1, 2, 3, 4, 5, 6});
    assert_round_trip(cop_canvas_set_blend, cop_canvas_blend, canvas, COP_BLEND_SCREEN);
    assert_round_trip(cop_canvas_set_shader, cop_canvas_shader, canvas, *(cop_shader *)user);
    note("drawn");
}

TEST(each_draw_callback_starts_with_the_canvas_as_its_node_has_it) {
    static const cop_node_kind kind = {.draw = check_canvas};
    restart_drawing((cop_engine_def){0});
    cop_shader shader = make_shader();
    cop_node shaded = cop_node_create_custom(scene, &(cop_node_def){.rotation = 20}, &kind, &shader, NULL);
    cop_node_set_shader(shaded, make_shader());
    cop_node_set_blend(shaded, COP_BLEND_ADD);
    cop_node_create_custom(scene, NULL, &kind, &shader, NULL);
    cop_schedule_draw(scene, &(cop_draw_handler_def){check_canvas, &shader, .above = true});
    frames(1);
    assert_log("drawn drawn drawn");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_picture_is_read_as_it_was_named_or_by_its_path_once_its_handle_is_released),
        CASE(a_picture_is_read_as_a_def_named_it),
        CASE(a_playing_sprite_gives_the_frame_that_it_shows),
        CASE(an_animate_step_does_not_change_the_handle_that_another_sprite_gives),
        CASE(a_label_gives_the_font_that_it_was_given_or_the_fonts_own_handle),
        CASE(setting_the_font_that_was_read_changes_nothing_after_the_default_has_changed),
        CASE(the_theme_is_read_as_it_was_given_and_can_be_set_again),
        CASE(a_nodes_own_theme_leaves_out_what_it_inherits),
        CASE(a_shader_and_its_copy_give_back_their_uniforms),
        CASE(a_node_gives_the_handles_of_its_shader_and_its_effects),
        CASE(each_draw_callback_starts_with_the_canvas_as_its_node_has_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

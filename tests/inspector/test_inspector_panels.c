/* What the inspector's panels show, and picking. */
#include "driver.h"

static void do_nothing(cop_node node UNUSED, float seconds UNUSED, void *user UNUSED) {
}

TEST(the_tree_folds_by_keys_and_by_mouse) {
    start_game();
    cop_node squad = cop_node_create(scene, &(cop_node_def){.name = "squad"});
    cop_label_create(squad, &(cop_label_def){.text = "100%s\nZoë"});
    cop_node_destroy(add_box(scene, "gone", V(0, 0), 1));
    assert_shows("root\nscene  1\nnode  squad  1\n3 nodes.");
    press(COP_KEY_END);
    press(COP_KEY_RIGHT);
    assert_shows("node  squad  1\nlabel  \"100%s Zoë\"\nnode  squad\nposition");
    press(COP_KEY_RIGHT);
    assert_shows("Zoë\"\nposition");
    click(374, TREE_TOP + ROW + 9);
    assert_lacks("squad");
    cop_node_destroy(squad);
    assert_shows("The selected one is gone");
}

TEST(wide_and_deep_trees_can_be_gone_through) {
    start_game();
    cop_node deepest = cop_node_create(scene, NULL);
    for (int i = 0; i < 3000; i++) {
        deepest = cop_node_create(deepest, &(cop_node_def){.position = {1, 0}});
    }
    for (int i = 0; i < 100000; i++) {
        cop_node_create(scene, &(cop_node_def){.name = i == 99999 ? "last" : NULL});
    }
    cop_inspector_select(deepest);
    assert_shows("in the world  3000, 0");
    press(COP_KEY_END);
    assert_shows("node  last\nnode  last\nposition");
    click(716, TREE_TOP + 1);
    assert_shows("root\nscene  100001\n");
    push((SDL_Event){.wheel = {.type = SDL_EVENT_MOUSE_WHEEL, .y = -1, .mouse_x = 500, .mouse_y = 100}});
    assert_lacks("scene");
}

TEST(picking_looks_through_cameras_and_then_further_back) {
    start_game();
    add_box(scene, "behind", V(1050, 1000), 40);
    add_box(scene, "front", V(1050, 1000), 20);
    cop_node_set_visible(add_box(scene, "unseen", V(1050, 1000), 20), false);
    cop_camera_def right_half = {.position = {1000, 1000}, .zoom = 2, .viewport = {0.5f, 0, 0.5f, 1}};
    add_box(cop_camera_hud(cop_camera_create(scene, &right_half)), "badge", V(40, 40), 20);
    press(COP_KEY_F12);
    press(COP_KEY_F9);
    /* The camera's middle is at (540, 300), and the boxes are 50 units, or 100 pixels, to its right. */
    click(SEEN(640, 300));
    snap();
    assert_pixel(310, 300, RGB(255, 196, 92));
    assert_pixel(305, 300, RED);
    assert_shows("front\nposition  1050, 1000");
    click(SEEN(640, 300));
    assert_shows("behind\nposition");
    click(SEEN(640, 300));
    assert_shows("front\nposition");
    click(SEEN(400, 40));
    assert_shows("badge\nposition");
    assert_shows("HUD  1");
    assert_log("");
}

TEST(a_node_shows_its_actions_and_tasks) {
    start_game();
    cop_node hero = add_box(scene, "hero", V(100, 100), 50);
    cop_action move = COP_RUN_ACTION(hero, cop_delay(1), cop_fade_to(3, 0.5f));
    cop_schedule_timer(hero, &(cop_timer_def){.fn = do_nothing, .interval = 2, .times = 3});
    step(1.5);
    cop_inspector_select(hero);
    assert_shows("1.50 of 4.00 s\ndelay  1.00 s\nfade  to 0.5  now, 3.00 s\n");
    assert_shows("timer  in 0.50 s  every 2.00 s  3 left");

    cop_action_stop(move);
    COP_RUN_ACTION(hero, COP_FOREVER(cop_move_by(1, V(10, 0)), cop_move_by(1, V(-10, 0))));
    cop_inspector_set_paused(engine, false);
    for (int i = 0; i < 13; i++) {
        step(0.25);
    }
    assert_shows("3.25 s, endless\nforever\nmove  by 10, 0  1.00 s\nmove  by -10, 0  now, 1.00 s\n");
}

static cop_texture lone_texture(bool mipmaps) {
    static const cop_color pixels[96 * 64];
    return cop_texture_create(
        engine, &(cop_texture_def){.pixels = pixels, .width = 96, .height = 64, .no_atlas = true, .mipmaps = mipmaps});
}

static void draw_disc(cop_node node UNUSED, cop_canvas canvas, void *user UNUSED) {
    cop_draw_circle(canvas, V(50, 50), 20, &(cop_paint){.fill = WHITE});
}

TEST(each_batch_says_why_it_broke) {
    static const cop_node_kind disc = {.name = "disc", .draw = draw_disc};
    open_window((cop_engine_def){.inspector = true, .idle = true});
    cop_node still = cop_node_create(scene, NULL);
    for (int i = 0; i < 2100; i++) {
        add_box(still, NULL, V(50, 50), 2);
    }
    add_box(scene, NULL, V(50, 50), 10);
    cop_node_set_blend(add_box(scene, NULL, V(50, 50), 10), COP_BLEND_ADD);
    cop_sprite_create(scene, &(cop_sprite_def){.texture = lone_texture(false)});
    add_box(scene, NULL, V(50, 50), 10);
    cop_node_create_custom(scene, NULL, &disc, NULL, NULL);
    cop_node_set_shader(add_box(scene, NULL, V(50, 50), 10), cop_effect_create(engine, (cop_effect_type)0));
    add_box(scene, NULL, V(50, 50), 10);
    cop_node pane = cop_node_create(scene, &(cop_node_def){.size = {100, 100}});
    cop_node_set_clipping(pane, true);
    add_box(pane, NULL, V(10, 10), 10);
    frames(15);
    cop_inspector_open(engine, COP_INSPECTOR_BATCHES);
    assert_shows("9 draw calls");
    assert_shows("1  2100 quads  atlas 1\n"
                 "2  1 quad  atlas 1  kept buffer\n"
                 "3  1 quad  atlas 1  blend\n"
                 "4  1 quad  texture 3  texture, blend\n"
                 "5  1 quad  atlas 1  texture\n");
    assert_shows("atlas 1  shapes\n"
                 "7  1 quad  atlas 1  shapes, shader\n"
                 "8  1 quad  atlas 1  shader\n"
                 "9  1 quad  atlas 1  clip\n");
}

TEST(targets_and_cameras_break_batches_too) {
    start_game();
    cop_node box = add_box(scene, NULL, V(20, 20), 10);
    add_box(cop_camera_hud(cop_camera_create(scene, &(cop_camera_def){.zoom = 0.5f})), NULL, V(20, 20), 10);
    cop_target_draw(cop_target_create(engine, &(cop_target_def){64, 64}), &(cop_target_draw_def){.node = box});
    frames(1);
    cop_inspector_open(engine, COP_INSPECTOR_BATCHES);
    assert_shows("2  1 quad  atlas 1  target\n3  1 quad  atlas 1  camera\n");
}

TEST(a_node_that_parallax_carries_is_outlined_where_it_is_seen) {
    start_game();
    cop_backdrop_def sky = {.texture = solid_texture(1, 1, BLACK), .tiling = COP_TILING_NONE};
    add_box(cop_backdrop_create(scene, &sky), "moon", V(640, 300), 40);
    cop_camera_create(scene, &(cop_camera_def){.position = {5000, 5000}});
    press(COP_KEY_F12);
    press(COP_KEY_F9);
    click(SEEN(640, 300));
    assert_shows("moon\nposition");
    snap();
    assert_pixel(310, 300, RGB(255, 196, 92));
}

TEST(a_chosen_batch_is_outlined_beneath_an_effect_too) {
    start_game();
    cop_node box = add_box(scene, NULL, V(201, 201), 100);
    cop_node_add_effect(box, cop_effect_create(engine, (cop_effect_type)0));
    frames(1);
    cop_inspector_set_paused(engine, true);
    frames(1);
    set_key(COP_KEY_3, true);
    press(COP_KEY_DOWN);
    assert_shows("into target");
    snap();
    assert_pixel(75, 250, RGB(255, 196, 92));
}

TEST(textures_show_their_memory_until_they_go) {
    start_game();
    cop_texture texture = lone_texture(true);
    cop_target_create(engine, &(cop_target_def){1024, 512});
    frames(1);
    cop_inspector_open(engine, COP_INSPECTOR_TEXTURES);
    /* Four bytes a texel, and a third more for mipmaps. */
    assert_shows("texture 3  32.0 KiB\n96 x 64, mipmaps\ntarget 4  2.0 MiB\n1024 x 512\n");
    cop_texture_release(texture);
    cop_inspector_set_paused(engine, false);
    frames(2);
    assert_shows("2 textures");
    assert_lacks("96 x 64");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_tree_folds_by_keys_and_by_mouse),
        CASE(wide_and_deep_trees_can_be_gone_through),
        CASE(picking_looks_through_cameras_and_then_further_back),
        CASE(a_node_shows_its_actions_and_tasks),
        CASE(each_batch_says_why_it_broke),
        CASE(targets_and_cameras_break_batches_too),
        CASE(a_node_that_parallax_carries_is_outlined_where_it_is_seen),
        CASE(a_chosen_batch_is_outlined_beneath_an_effect_too),
        CASE(textures_show_their_memory_until_they_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

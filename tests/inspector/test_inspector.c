/* The inspector in a window that nobody sees, driven by SDL's events and read through its log. */
#include <SDL3/SDL.h>
#include <stdio.h>
#include <string.h>

#include "support/picture.h"

/* The panel takes half of the width, so the game's point (x, y) is then seen at (x / 2, 150 + y / 2). */
enum { WIDTH = 720, HEIGHT = 600, TREE_TOP = 70, ROW = 18 };
#define SEEN(x, y) (x) / 2, 150 + (y) / 2

static SDL_Window *window;
static char panel[16384];

static void keep_notice(cop_engine from UNUSED, const char *message, void *user UNUSED) {
    size_t used = strlen(panel);
    snprintf(panel + used, sizeof panel - used, "%s\n", message);
}

static void hear(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    static const char *const phases[] = {"began", "changed", "ended", "cancelled"};
    if (event->type == COP_EVENT_KEY) {
        note("%s:%s", SDL_GetScancodeName((SDL_Scancode)event->key.code), phases[event->phase]);
    } else {
        cop_event_claim(event);
        note("%s(%g,%g)", phases[event->phase], event->pointer.position.x, event->pointer.position.y);
    }
}

static void open_window(cop_engine_def def) {
    cop_engine_destroy(engine);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, TEST_VIDEO_DRIVER, SDL_HINT_OVERRIDE);
    def.design_size = V(WIDTH, HEIGHT);
    def.allocator = counting_allocator();
    def.on_notice = keep_notice;
    def.hash_draws = true;
    def.strict = true;
    engine = cop_engine_create(&def);
    SDL_Window **windows = SDL_GetWindows(NULL);
    window = windows[0];
    SDL_free((void *)windows);
    scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
    frames(2);
}

static void start_game(void) {
    open_window((cop_engine_def){.inspector = true});
    cop_listen(cop_engine_root(engine), &(cop_listener_def){.type = COP_EVENT_KEY, .fn = hear});
    cop_listen(cop_engine_root(engine), &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = hear});
}

static void push(SDL_Event event) {
    event.window.windowID = SDL_GetWindowID(window);
    assert_true(SDL_PushEvent(&event));
}

static void set_key(cop_key key, bool down) {
    SDL_EventType type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP;
    push((SDL_Event){.key = {.type = type, .scancode = (SDL_Scancode)key, .down = down}});
}

static void press(cop_key key) {
    set_key(key, true);
    set_key(key, false);
    frames(1);
}

static void set_button(int x, int y, bool down) {
    SDL_EventType type = down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP;
    push((SDL_Event){.button = {.type = type, .button = SDL_BUTTON_LEFT, .down = down, .x = (float)x, .y = (float)y}});
}

static void click(int x, int y) {
    set_button(x, y, true);
    set_button(x, y, false);
    frames(1);
}

/* It pauses, which gives the inspector the keyboard. */
static const char *read_panel(void) {
    cop_inspector_set_paused(engine, true);
    panel[0] = '\0';
    press(COP_KEY_L);
    return panel;
}

static void check_panel(const char *part, bool expected, int line) {
    if ((strstr(read_panel(), part) != NULL) != expected) {
        print_error("\"%s\" is %s in:\n%s", part, expected ? "not" : "wrongly", panel);
        _fail(__FILE__, line);
    }
}
#define assert_shows(part) check_panel(part, true, __LINE__)
#define assert_lacks(part) check_panel(part, false, __LINE__)

static cop_node add_box(cop_node parent, const char *name, cop_vec2 position, float side) {
    return cop_rectangle_create(
        parent, &(cop_rectangle_def){.name = name, .position = position, .size = {side, side}, .tint = RED});
}

static uint64_t frame_count(void) {
    return cop_engine_stats(engine).frames;
}

static void do_nothing(cop_node node UNUSED, float seconds UNUSED, void *user UNUSED) {
}

TEST(a_game_that_does_not_allow_it_hears_f12) {
    open_window((cop_engine_def){0});
    cop_listen(cop_engine_root(engine), &(cop_listener_def){.type = COP_EVENT_KEY, .fn = hear});
    cop_inspector_set_paused(engine, true);
    press(COP_KEY_F12);
    assert_log("F12:began F12:ended");
}

TEST(calls_check_their_arguments_even_with_no_inspector) {
    cop_inspector_open(engine, (cop_inspector_panel)9);
    assert_error("not a cop_inspector_panel");
    cop_node node = cop_node_create(scene, NULL);
    cop_inspector_select(node);
    cop_inspector_close(engine);
    cop_node_destroy(node);
    cop_inspector_select(node);
    assert_error("cop_inspector_select");
}

TEST(injected_input_is_always_the_games) {
    start_game();
    cop_inspector_open(engine, COP_INSPECTOR_NODES);
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_KEY, .key = {COP_KEY_F8}});
    frames(1);
    assert_log("F8:began");
}

static uint64_t play(bool idle, bool meddling) {
    open_window((cop_engine_def){.inspector = true, .idle = idle, .stats_visible = !idle, .window_size = {360, 200}});
    cop_node hero = add_box(scene, "hero", V(100, 100), 50);
    COP_RUN_ACTION(hero, cop_move_by(0.1f, V(60, 0)), cop_delay(0.1f), cop_rotate_by(0.1f, 90));
    cop_label_create(scene, &(cop_label_def){.text = "Score", .position = {300, 300}});
    static const cop_key keys[] = {COP_KEY_F12, COP_KEY_F6,  COP_KEY_DOWN, COP_KEY_F8, COP_KEY_F10, COP_KEY_END,
                                   COP_KEY_F7,  COP_KEY_F10, COP_KEY_F7,   COP_KEY_UP, COP_KEY_F8,  COP_KEY_F7,
                                   COP_KEY_UP,  COP_KEY_F9,  COP_KEY_F8,   COP_KEY_L};
    for (size_t i = 0; frame_count() < 30; i++) {
        if (meddling) {
            press(keys[i % COUNT_OF(keys)]);
        } else {
            frames(1);
        }
    }
    cop_stats stats = cop_engine_stats(engine);
    /* A new handle shows whether any other was given out. */
    uint32_t handles = (uint32_t)cop_node_create(scene, NULL).id - (uint32_t)scene.id;
    return stats.draw_hash + stats.images + stats.draw_calls + handles + (uint64_t)cop_random_int(engine, 0, 1 << 30);
}

TEST(the_game_runs_the_same_whatever_it_does) {
    assert_int_equal(play(false, true), play(false, false));
    assert_int_equal(play(true, true), play(true, false));
}

TEST(a_pause_runs_no_frame_and_a_step_runs_one) {
    start_game();
    press(COP_KEY_F12);
    uint64_t before = frame_count();
    press(COP_KEY_F8);
    frames(3);
    assert_int_equal(frame_count(), before);
    press(COP_KEY_F10);
    frames(3);
    assert_int_equal(frame_count(), before + 1);
    click(460, 18); /* Step */
    assert_int_equal(frame_count(), before + 2);
    click(400, 18); /* Resume */
    frames(2);
    assert_int_equal(frame_count(), before + 5);
    assert_log("");

    press(COP_KEY_F8);
    push((SDL_Event){.type = SDL_EVENT_WINDOW_CLOSE_REQUESTED});
    assert_false(cop_engine_step(engine, FRAME));
}

TEST(a_release_goes_where_its_press_went) {
    start_game();
    set_key(COP_KEY_W, true);
    set_button(10, 20, true);
    press(COP_KEY_F12);
    assert_log("W:began began(10,20)");
    press(COP_KEY_F8);
    set_key(COP_KEY_W, false);
    set_key(COP_KEY_A, true);
    set_button(SEEN(30, 40), false);
    frames(1);
    assert_log("");
    press(COP_KEY_F12);
    set_key(COP_KEY_A, false);
    frames(1);
    assert_log("W:ended ended(30,40)");
}

TEST(the_game_can_be_played_beside_it) {
    start_game();
    press(COP_KEY_F12);
    press(COP_KEY_A);
    click(SEEN(600, 100));
    assert_log("A:began A:ended began(600,100) ended(600,100)");
    click(500, 250);
    press(COP_KEY_B);
    click(100, 20);
    assert_log("");
    click(SEEN(2, 2));
    press(COP_KEY_C);
    assert_log("began(2,2) ended(2,2) C:began C:ended");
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

static void note_corner(cop_node owner UNUSED, const cop_pixels *pixels, void *user UNUSED) {
    cop_color color = pixels->colors[pixels->width * pixels->height - 1];
    note("%d,%d,%d", color.r, color.g, color.b);
}

TEST(the_games_read_backs_do_not_show_it) {
    open_window((cop_engine_def){.inspector = true, .background = BLUE, .samples = 4, .idle = true});
    press(COP_KEY_F12);
    cop_pixels_request(scene, &(cop_pixels_request_def){.fn = note_corner});
    frames(2);
    snap();
    assert_log("0,0,255");
    assert_pixel(100, 300, BLUE);
    assert_pixel(600, 250, RGB(26, 28, 35));
    /* The game is idle, and draws nothing new. */
    press(COP_KEY_F12);
    snap();
    assert_pixel(600, 250, BLUE);
}

TEST(a_paused_picture_outlasts_a_lost_context_and_a_resize) {
    start_game();
    add_box(scene, NULL, V(100, 100), 100);
    press(COP_KEY_F12);
    press(COP_KEY_F8);
    snap();
    uint64_t before = picture_hash();
    uint64_t frame = frame_count();
    assert_pixel(50, 200, RED);
    assert_true(SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_RENDER_DEVICE_RESET}));
    snap();
    assert_int_equal(picture_hash(), before);

    /* Now there is room for the picture at its full size. */
    static cop_color wide[(WIDTH + 360) * HEIGHT];
    assert_true(SDL_SetWindowSize(window, WIDTH + 360, HEIGHT));
    frames(1);
    assert_true(cop_engine_read_pixels(engine, wide, COUNT_OF(wide)));
    assert_memory_equal(&wide[140 * (WIDTH + 360) + 140], &RED, sizeof(cop_color));
    assert_int_equal(frame_count(), frame);
    press(COP_KEY_F8);
    assert_int_equal(cop_engine_stats(engine).contexts_created, 2);
    assert_vec2(cop_window_pixel_size(engine), WIDTH + 360, HEIGHT);
}

TEST(any_keys_and_clicks_are_safe_in_any_window_while_nodes_die) {
    static const cop_key keys[] = {COP_KEY_F7,   COP_KEY_F8,  COP_KEY_F9,        COP_KEY_F10,
                                   COP_KEY_F6,   COP_KEY_UP,  COP_KEY_DOWN,      COP_KEY_RIGHT,
                                   COP_KEY_LEFT, COP_KEY_END, COP_KEY_PAGE_DOWN, COP_KEY_L};
    open_window((cop_engine_def){.inspector = true});
    cop_node nodes[24] = {0};
    seed_dice(7);
    press(COP_KEY_F12);
    for (int i = 0; i < 120; i++) {
        if (i % 12 == 0) {
            SDL_SetWindowSize(window, dice(1, 660), dice(1, 240));
        }
        cop_node *node = &nodes[dice(0, 23)];
        cop_node_destroy(*node);
        cop_node parent = nodes[dice(0, 23)];
        *node = add_box(cop_node_is_alive(parent) ? parent : scene, "box", V(90, 90), 200);
        set_button(dice(0, 660), dice(0, 240), dice(0, 1));
        press(keys[dice(0, COUNT_OF(keys) - 1)]);
    }
    assert_int_equal(cop_engine_stats(engine).errors, 0);
}

/* The hundreds of requests in the middle are FreeType's, for the glyphs. test_fonts fails each of those. */
static long next_to_fail(long last, long requests) {
    return last + (last < 16 || last > requests - 48 ? 1 : 23);
}

TEST(it_allocates_nothing_when_steady_and_fails_without_troubling_the_game) {
    for (long failing = 0, requests = 0; failing <= requests; failing = next_to_fail(failing, requests)) {
        open_window((cop_engine_def){.inspector = true, .window_size = {100, 200}});
        cop_node hero = add_box(cop_node_create(scene, NULL), "hero", V(100, 100), 50);
        frames(2);
        long before = memory.requests;
        memory.failing_request = before + failing;
        cop_inspector_select(hero);
        cop_inspector_set_paused(engine, true);
        frames(1);
        cop_inspector_set_paused(engine, false);
        frames(1);
        requests = failing == 0 ? memory.requests - before : requests;
        memory.failing_request = 0;
        assert_int_equal(cop_engine_stats(engine).errors, 0);
    }
    long settled = memory.requests;
    frames(5);
    assert_int_equal(memory.requests, settled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_game_that_does_not_allow_it_hears_f12),
        CASE(calls_check_their_arguments_even_with_no_inspector),
        CASE(injected_input_is_always_the_games),
        CASE(the_game_runs_the_same_whatever_it_does),
        CASE(a_pause_runs_no_frame_and_a_step_runs_one),
        CASE(a_release_goes_where_its_press_went),
        CASE(the_game_can_be_played_beside_it),
        CASE(the_tree_folds_by_keys_and_by_mouse),
        CASE(wide_and_deep_trees_can_be_gone_through),
        CASE(picking_looks_through_cameras_and_then_further_back),
        CASE(a_node_shows_its_actions_and_tasks),
        CASE(each_batch_says_why_it_broke),
        CASE(targets_and_cameras_break_batches_too),
        CASE(a_node_that_parallax_carries_is_outlined_where_it_is_seen),
        CASE(a_chosen_batch_is_outlined_beneath_an_effect_too),
        CASE(textures_show_their_memory_until_they_go),
        CASE(the_games_read_backs_do_not_show_it),
        CASE(a_paused_picture_outlasts_a_lost_context_and_a_resize),
        CASE(any_keys_and_clicks_are_safe_in_any_window_while_nodes_die),
        CASE(it_allocates_nothing_when_steady_and_fails_without_troubling_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

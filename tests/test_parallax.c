/* Parallax carries all that lies beneath a map's layer or a backdrop. */
#include "support/maps.h"

#define FAR "name='far' parallaxx='0.5' parallaxy='0.5'"

static cop_node square(cop_node parent, float x, float y, cop_color color) {
    return cop_rectangle_create(parent, &(cop_rectangle_def){.position = {x, y}, .size = {8, 8}, .tint = color});
}

static void note_touch(cop_node owner, const cop_event *event, void *user) {
    cop_vec2 own = cop_node_from_world(owner, event->pointer.position);
    if (event->phase == COP_PHASE_BEGAN) {
        note("%s:%g,%g", (const char *)user, (double)own.x, (double)own.y);
    }
}

static void listen_on(cop_node node, const char *name) {
    cop_listen(node, &(cop_listener_def){COP_EVENT_POINTER, .fn = note_touch, .user = TEXT(name), .hit_test = true});
}

static void tap(float x, float y) {
    cop_event event = {.type = COP_EVENT_POINTER, .phase = COP_PHASE_BEGAN, .pointer.position = {x, y}};
    cop_input_inject(engine, &event);
    event.phase = COP_PHASE_ENDED;
    cop_input_inject(engine, &event);
    frames(1);
}

static cop_node show_far_layer(void) {
    restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST, .background = BLACK});
    return cop_node_find(show_map_text(MAP("", TILESET("") LAYER(FAR, "2,0,0,0"))), "far");
}

/* With the camera at c, a point p of the layer is seen at 32 + p - c / 2. */
TEST(a_child_is_drawn_and_picked_with_its_layer_however_long_it_has_held_still) {
    cop_node group = cop_node_create(show_far_layer(), NULL);
    cop_node bird = square(group, 210, 20, RED);
    listen_on(bird, "bird");
    cop_node camera = cop_camera_create(scene, NULL);
    frames(30);
    cop_node_set_position(camera, V(400, 20));
    snap();
    assert_pixel(38, 38, RED);
    assert_pixel(45, 45, RED);
    assert_pixel(37, 46, BLACK);
    assert_vec2(cop_screen_from_world(bird, cop_node_to_world(bird, V(0, 0))), 42, 42);
    tap(43, 40);
    tap(30, 30);
    assert_log("bird:1,-2");
}

TEST(each_camera_carries_it_by_its_own_view) {
    cop_node bird = square(show_far_layer(), 20, 20, RED);
    listen_on(bird, "bird");
    cop_camera_create(scene, &(cop_camera_def){.position = {20, 40}, .viewport = {0, 0, 1, 0.5f}});
    cop_camera_create(scene, &(cop_camera_def){.position = {80, 40}, .viewport = {0, 0.5f, 1, 0.5f}});
    snap();
    assert_pixel(42, 16, RED);
    assert_pixel(12, 48, RED);
    tap(42, 16);
    tap(13, 48);
    tap(42, 48);
    assert_log("bird:0,0 bird:1,0");
}

TEST(groups_multiply_it_and_carry_their_own_children_too) {
    restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST, .background = BLACK});
    cop_node tilemap = show_map_text(
        MAP("", TILESET("") "<group name='group' parallaxx='0.5' parallaxy='0'>" LAYER(FAR, "2,0,0,0") "</group>"));
    square(cop_node_find(tilemap, "group"), 20, -20, RED);
    listen_on(square(cop_node_find(cop_node_find(tilemap, "group"), "far"), 20, 20, BLUE), "blue");
    cop_camera_create(scene, &(cop_camera_def){.position = {80, 900}});
    snap();
    assert_pixel(32 + 20 - 40, 12, RED);
    assert_pixel(32 + 4 - 20, 36, GREEN);
    assert_pixel(32 + 20 - 20, 52, BLUE);
    tap(32, 52);
    assert_log("blue:0,0");
}

TEST(a_y_sort_goes_by_where_a_child_is_seen) {
    cop_node layer = show_far_layer();
    cop_node world = cop_node_create(scene, NULL);
    cop_node_set_y_sorting(world, true);
    cop_node_set_parent(layer, world);
    cop_node_set_z(layer, 0);
    cop_node_set_y_sorting(layer, true);
    listen_on(square(layer, 20, 20, RED), "far");
    listen_on(square(world, 20, 40, BLUE), "near");
    cop_node camera = cop_camera_create(scene, &(cop_camera_def){.position = {0, 44}});
    snap();
    assert_pixel(52, 29, RED); /* The far one is seen at 42 in the world. */
    tap(52, 29);
    cop_node_set_position(camera, V(0, 36));
    snap();
    assert_pixel(52, 35, BLUE); /* And now at 38. */
    tap(52, 35);
    assert_log("far:0,-1 near:0,1 near:0,-1 far:0,1");
}

TEST(a_clip_above_the_layer_stays_where_it_is) {
    cop_node layer = show_far_layer();
    cop_node window = cop_node_create(scene, &(cop_node_def){.size = {60, 60}, .anchor = COP_ANCHOR_TOP_LEFT});
    cop_node_set_clipping(window, true);
    cop_node_set_parent(layer, window);
    listen_on(square(layer, 20, 20, RED), "bird");
    cop_camera_create(scene, &(cop_camera_def){.position = {80, 40}});
    snap();
    assert_pixel(11, 32, RED);
    assert_pixel(12, 32, BLACK);
    tap(10, 32);
    tap(14, 32);
    assert_log("bird:-2,0");
}

TEST(a_backdrop_carries_its_children_only_while_it_has_a_picture) {
    restart_drawing((cop_engine_def){.background = BLACK});
    cop_node sky =
        cop_backdrop_create(scene, &(cop_backdrop_def){.texture = solid_texture(4, 4, BLUE), .parallax = {0.25f, 0}});
    listen_on(square(sky, 40, 20, RED), "bird");
    cop_camera_create(scene, &(cop_camera_def){.position = {32 + 16, 32 + 8}});
    snap();
    assert_pixel(40 - 4 + 3, 20 + 3, RED);
    tap(36, 20);
    assert_log("bird:0,0");
    cop_backdrop_set_frame(sky, &(cop_frame){0});
    snap();
    assert_pixel(40 - 16, 20 - 8, RED);
}

TEST(an_idle_engine_rests_with_a_far_layer_in_view) {
    restart_drawing((cop_engine_def){.idle = true});
    show_map_text(MAP("", TILESET("") LAYER(FAR, "2,0,0,0")));
    cop_node camera = cop_camera_create(scene, NULL);
    frames(5);
    cop_listen(scene, &(cop_listener_def){COP_EVENT_AFTER_DRAW, .fn = note_event, .user = TEXT("drawn")});
    frames(5);
    assert_log("");
    cop_node_set_position(camera, V(20, 8));
    snap();
    assert_pixel(22, 28, GREEN);
    assert_log("drawn");
}

/* With the camera at (40, 32), the layer is moved by (20, 16), and the world by (-8, 0). */
TEST(a_streak_in_the_scene_follows_a_child_where_it_is_seen) {
    cop_node bird = cop_node_create(show_far_layer(), &(cop_node_def){.position = {10, 20}});
    cop_camera_create(scene, &(cop_camera_def){.position = {40, 32}});
    cop_streak_create(scene, &(cop_streak_def){.follow = bird, .color = RED, .no_fade = true});
    frames(3);
    cop_node_set_position(bird, V(30, 20));
    frames(1);
    snap();
    assert_pixel(24, 36, RED);
    assert_pixel(40, 36, RED);
    assert_pixel(6, 20, BLACK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_child_is_drawn_and_picked_with_its_layer_however_long_it_has_held_still),
        CASE(each_camera_carries_it_by_its_own_view),
        CASE(groups_multiply_it_and_carry_their_own_children_too),
        CASE(a_y_sort_goes_by_where_a_child_is_seen),
        CASE(a_clip_above_the_layer_stays_where_it_is),
        CASE(a_backdrop_carries_its_children_only_while_it_has_a_picture),
        CASE(an_idle_engine_rests_with_a_far_layer_in_view),
        CASE(a_streak_in_the_scene_follows_a_child_where_it_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

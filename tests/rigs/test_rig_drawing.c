/* What a rig draws, in pixels that can be worked out by hand. */
#include <stdlib.h>

#include "rigs/doll.h"

#define SLOT(name, more) "{'name':'" name "','bone':'root','attachment':'a'" more "}"
#define SHOWS(slot, attachment) "'" slot "':{'a':{" attachment "}}"
#define SQUARE(path, side) "'path':'" path "','width':" #side ",'height':" #side
/* Its image covers 32 by 32. */
#define MESH(path)                \
    "'type':'mesh','path':'" path \
    "','uvs':[0,0,1,0,1,1,0,1],'triangles':[0,1,2,0,2,3],'vertices':[-16,16,16,16,16,-16,-16,-16]"

static void start_on(cop_color background) {
    restart_drawing((cop_engine_def){.background = background, .filter = COP_FILTER_NEAREST});
}

/* In the middle of the screen. */
static cop_node show(const char *slots, const char *attachments, const char *animation) {
    char text[4096];
    snprintf(text, sizeof text,
             "'bones':[{'name':'root'},{'name':'side','parent':'root','x':10}],'slots':[%s],"
             "'skins':[{'name':'default','attachments':{%s}}],'animations':{'play':{%s}}",
             slots, attachments, animation);
    put_atlas("shown.atlas");
    put_skeleton("shown.json", text);
    cop_skeleton skeleton = cop_skeleton_create(engine, &(cop_skeleton_def){"shown.json"});
    cop_node_destroy_children(scene);
    cop_node rig =
        cop_rig_create(scene, &(cop_rig_def){.skeleton = skeleton, .animation = "play", .position = {32, 32}});
    cop_skeleton_release(skeleton);
    snap();
    return rig;
}

#define assert_draw_calls(count) assert_int_equal(cop_engine_stats(engine).draw_calls, count)

TEST(a_region_is_upright_until_it_is_flipped) {
    start_on(BLACK);
    cop_node rig = show(SLOT("s", ""), SHOWS("s", SQUARE("quarters", 32)), "");
    assert_pixel(16, 16, RED);
    assert_pixel(47, 16, GREEN);
    assert_pixel(16, 47, BLUE);
    assert_pixel(15, 16, BLACK);
    cop_rig_set_flip(rig, true, false);
    snap();
    assert_pixel(16, 16, GREEN);
}

TEST(a_trimmed_and_turned_image_shows_none_of_its_neighbours) {
    start_on(BLACK);
    const char *const attachments[] = {SHOWS("s", SQUARE("turned", 32)), SHOWS("s", MESH("turned"))};
    for (size_t i = 0; i < COUNT_OF(attachments); i++) {
        show(SLOT("s", ""), attachments[i], "");
        for (int at = 0; at < 64 * 64; at++) {
            int x = at % 64;
            int y = at / 64;
            assert_pixel(x, y, y < 24 || y >= 32 || x < 24 || x >= 40 ? BLACK : x < 32 ? RED : GREEN);
        }
    }
}

TEST(a_weighted_mesh_goes_with_its_bones) {
    start_on(BLACK);
    /* Its right side is half the root's, and half that of a bone which moves by 20. */
    show(SLOT("s", ""),
         SHOWS("s", "'type':'mesh','path':'white','uvs':[0,0,1,0,1,1,0,1],'triangles':[0,1,2,0,2,3],'vertices':["
                    "1,0,0,8,1, 2,0,10,8,0.5,1,0,8,0.5, 2,0,10,0,0.5,1,0,0,0.5, 1,0,0,0,1]"),
         "'bones':{'side':{'translatex':[{'value':20}]}}");
    assert_near(area(), 20 * 8, 0.01);
    assert_pixel(51, 24, WHITE);
}

TEST(a_sequence_shows_its_images_in_turn) {
    start_on(BLACK);
    show(SLOT("s", ""), SHOWS("s", SQUARE("lamp", 8) ",'sequence':{'count':2}"),
         "'attachments':{'default':{'s':{'a':{'sequence':[{'mode':'loop','delay':0.5},{'time':1}]}}}}");
    assert_pixel(32, 32, RED);
    step(0.6);
    snap();
    assert_pixel(32, 32, GREEN);
}

TEST(the_slot_the_attachment_the_game_and_the_node_all_tint) {
    start_on(BLACK);
    cop_node rig = show(SLOT("s", ",'color':'80ffffff'"), SHOWS("s", SQUARE("white", 8) ",'color':'ff80ffff'"), "");
    cop_rig_set_slot_tint(rig, "s", RGB(255, 255, 64));
    snap();
    assert_pixel(32, 32, RGB(128, 128, 64));
    cop_node_set_tint(rig, RGB(128, 255, 255));
    cop_node_set_opacity(rig, 0.5f);
    snap();
    assert_pixel(32, 32, RGB(32, 64, 32));
    cop_node_set_flash_color(rig, BLUE);
    snap();
    assert_pixel(32, 32, RGB(0, 0, 128));
}

TEST(a_dark_colour_tints_black_and_leaves_white_to_the_light_one) {
    start_on(BLACK);
    cop_node rig = show(SLOT("s", ",'color':'00ff00ff','dark':'ff0080'"), SHOWS("s", SQUARE("greys", 32)), "");
    assert_pixel(20, 32, RGB(255, 0, 128));
    assert_pixel(44, 32, GREEN);
    cop_node_set_opacity(rig, 0.5f);
    snap();
    assert_pixel(20, 32, RGB(128, 0, 64));
}

TEST(an_additive_slot_shares_the_draw_call_and_the_other_modes_blend) {
    start_on(RGB(100, 100, 100));
    cop_node rig = show(
        SLOT("a", ",'color':'200000ff'") "," SLOT("b", ",'color':'40800080','blend':'additive'") "," SLOT("c", ""),
        SHOWS("a", SQUARE("white", 16)) "," SHOWS("b", SQUARE("white", 32)) "," SHOWS("c", SQUARE("white", 2)), "");
    assert_pixel(18, 32, RGB(132, 164, 100));
    assert_pixel(26, 32, RGB(64, 64, 0));
    assert_draw_calls(1);
    cop_node_set_flash_color(rig, BLUE);
    snap();
    assert_pixel(18, 32, RGB(100, 100, 228));

    show(SLOT("s", ",'color':'80ff00ff','blend':'multiply'"), SHOWS("s", SQUARE("white", 8)), "");
    assert_pixel(32, 32, RGB(50, 100, 0));
    show(SLOT("s", ",'color':'80ff00ff','blend':'screen'"), SHOWS("s", SQUARE("white", 8)), "");
    assert_pixel(32, 32, RGB(178, 255, 100));
    cop_node_set_blend(show(SLOT("s", ",'color':'200000ff'"), SHOWS("s", SQUARE("white", 8)), ""), COP_BLEND_ADD);
    snap();
    assert_pixel(32, 32, RGB(132, 100, 100));
}

TEST(a_concave_clip_holds_through_its_end_slot) {
    start_on(BLACK);
    /* An L of three squares of 10, which lacks its top right one. Half of any pixel that was drawn twice would show. */
    cop_node rig =
        show(SLOT("clip", "") "," SLOT("in", ",'color':'ff000080'") "," SLOT("out", ",'color':'0000ffff'"),
             SHOWS("clip", "'type':'clipping','end':'in','vertexCount':6,'vertices':[-10,10,0,10,0,0,10,0,10,-10,-10,-"
                           "10]") "," SHOWS("in", SQUARE("white", 60)) "," SHOWS("out", SQUARE("white", 4) ",'x':20"),
             "");
    for (int flip = 0; flip < 2; flip++) {
        cop_rig_set_flip(rig, flip, false);
        snap();
        assert_near(area(), 300 * 128 / 255.0, 0.5);
        assert_pixel(flip ? 27 : 37, 27, BLACK);
        assert_pixel(flip ? 37 : 27, 27, RGB(128, 0, 0));
        assert_pixel(flip ? 12 : 52, 32, BLUE);
        assert_draw_calls(1);
    }
    assert_null(cop_rig_pick_slot(rig, V(27, 27)));
    assert_string_equal(cop_rig_pick_slot(rig, V(37, 27)), "in");
}

#define TWO_SLOTS SLOT("back", ",'color':'ff0000ff'") "," SLOT("front", ",'color':'0000ffff'")
#define TWO_SQUARES SHOWS("back", SQUARE("white", 32)) "," SHOWS("front", SQUARE("white", 8))

TEST(a_slots_node_is_drawn_at_its_place_in_the_order) {
    start_on(BLACK);
    cop_node rig =
        show(TWO_SLOTS, TWO_SQUARES, "'drawOrder':[{'time':1,'offsets':[{'slot':'back','offset':1}]},{'time':9}]");
    cop_node held = cop_rig_slot_node(rig, "back");
    cop_rectangle_create(held, &(cop_rectangle_def){.size = {40, 16}, .tint = {0, 255, 0, 128}});
    snap();
    assert_pixel(32, 32, BLUE);
    assert_pixel(20, 32, RGB(127, 128, 0));
    assert_pixel(13, 32, RGB(0, 128, 0));
    step(1.5);
    snap();
    assert_pixel(32, 32, RGB(127, 128, 0));
    cop_node_set_visible(held, false);
    snap();
    assert_pixel(32, 32, RED);
    cop_node_set_visible(held, true);
    cop_node_set_parent(held, scene);
    cop_node_destroy(rig);
    snap();
    assert_pixel(2, 2, RGB(0, 128, 0));
}

static void destroy_user(cop_node node UNUSED, cop_canvas canvas UNUSED, void *user) {
    cop_node_destroy(*(cop_node *)user);
}

TEST(rigs_nest_in_slots_to_any_depth_and_may_die_there) {
    start_on(BLACK);
    cop_node rig = show(TWO_SLOTS, TWO_SQUARES, "");
    cop_node last = rig;
    for (int i = 0; i < 20; i++) {
        cop_rig_def def = {.skeleton = cop_rig_skeleton(rig), .position = {1, 0}};
        last = cop_rig_create(cop_rig_slot_node(last, "back"), &def);
    }
    snap();
    assert_pixel(28, 32, BLUE);
    assert_pixel(27, 32, RED);
    assert_pixel(55, 32, BLUE);
    static const cop_node_kind deadly = {.draw = destroy_user};
    cop_node_create_custom(cop_rig_slot_node(last, "front"), NULL, &deadly, &rig, NULL);
    snap();
    snap();
    assert_pixel(32, 32, BLACK);
}

TEST(the_nodes_shader_shades_its_slots_but_not_what_they_hold) {
    start_on(BLACK);
    cop_node rig = show(SLOT("back", "") "," SLOT("front", ""), TWO_SQUARES, "");
    cop_shader_def def = {.source = "vec4 shade(vec2 uv) { return vec4(step(0.5, uv), 0.0, 1.0); }"};
    cop_node_set_shader(rig, cop_shader_create(engine, &def));
    cop_rectangle_create(cop_rig_slot_node(rig, "back"), &(cop_rectangle_def){.size = {16, 16}});
    snap();
    assert_pixel(45, 18, RED);
    assert_pixel(25, 25, WHITE);
    assert_pixel(29, 35, GREEN);
}

TEST(a_premultiplied_page_looks_like_a_straight_one) {
    start_on(BLACK);
    const char *const atlases[] = {"half.png\nsize: 1,1\npma: true\nhalf\nbounds: 0,0,1,1\n",
                                   "half.png\nsize: 1,1\nhalf\n  xy: 0,0\n  size: 1,1\n"};
    put_image("half.png", 1, 1, (cop_color){128, 64, 0, 128});
    for (size_t i = 0; i < COUNT_OF(atlases); i++) {
        char text[256];
        snprintf(
            text, sizeof text,
            "{\"skeleton\":{\"spine\":\"%s\"},\"bones\":[{\"name\":\"b\"}],\"slots\":[{\"name\":\"s\",\"bone\":\"b\","
            "\"attachment\":\"half\"}],\"skins\":[{\"name\":\"default\",\"attachments\":{\"s\":{\"half\":{\"width\":8,"
            "\"height\":8}}}}]}",
            i == 0 ? "4.2.0" : "3.8.99");
        put_text("half.json", text);
        put_text("half.atlas", atlases[i]);
        cop_node_destroy_children(scene);
        cop_rig_create(scene,
                       &(cop_rig_def){.skeleton = cop_skeleton_create(engine, &(cop_skeleton_def){"half.json"})});
        snap();
        assert_pixel(1, 1, RGB(128, 64, 0));
    }
}

TEST(a_pages_normal_map_is_mirrored_with_the_rig) {
    restart_drawing((cop_engine_def){.background = BLACK, .normal_map_suffix = "_n"});
    put_image("page_n.png", 12, 2, RGB(255, 128, 128));
    cop_node rig = show(SLOT("s", ""), SHOWS("s", SQUARE("white", 8)), "");
    remove("page_n.png");
    cop_light_create(scene, &(cop_light_def){.type = COP_LIGHT_AMBIENT, .color = BLACK});
    cop_light_create(scene, &(cop_light_def){.position = {60, 32}, .radius = 1000});
    snap();
    assert_true(pixel(32, 32).r > 100);
    cop_rig_set_flip(rig, true, false);
    snap();
    assert_pixel(32, 32, BLACK);
}

TEST(a_rig_is_culled_by_where_it_is_posed_and_not_by_its_box) {
    cop_node rig = add_doll((cop_rig_def){AT_ONCE, .position = {-90, 50}});
    assert_draw_calls(0);
    cop_rig_play(rig, "far");
    frames(1);
    assert_draw_calls(1);
    cop_node_set_position(rig, V(-290, 50));
    frames(1);
    assert_draw_calls(0);
    PLAY(rig, "far", 1, .additive = true);
    PLAY(rig, "far", 2, .additive = true);
    frames(1);
    assert_draw_calls(1);
    cop_node_destroy_children(scene);
    cop_rig_move_bone(add_doll((cop_rig_def){.position = {5000, 0}}), "root", V(50, 50));
    frames(1);
    assert_draw_calls(1);
}

/* Puts each side of the pose in turn just inside the screen. */
static void assert_seen_at_edges(cop_node rig) {
    cop_rect box = cop_rig_pose_bounds(rig);
    cop_vec2 middle = cop_rect_center(box);
    const cop_vec2 places[] = {{1 - box.x - box.width, 180 - middle.y},
                               {639 - box.x, 180 - middle.y},
                               {320 - middle.x, 1 - box.y - box.height},
                               {320 - middle.x, 359 - box.y}};
    for (size_t i = 0; box.width > 0 && i < COUNT_OF(places); i++) {
        cop_node_set_position(rig, places[i]);
        step(0);
        assert_true(cop_engine_stats(engine).draw_calls > 0);
    }
}

TEST(no_animation_of_the_corpus_is_culled_while_it_shows) {
    static const char *const names[] = {"spineboy", "raptor", "goblins", "tank", "vine", "coin", "mix-and-match"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char path[1024];
        snprintf(path, sizeof path, "%s/spine/4.2/%s/%s-pro.json", getenv("COPRA_CORPUS"), names[i], names[i]);
        if (!cop_file_exists(engine, path)) {
            skip();
        }
        cop_node rig = cop_rig_create(scene, &(cop_rig_def){path, AT_ONCE});
        cop_skeleton skeleton = cop_rig_skeleton(rig);
        cop_skeleton_info info = cop_skeleton_describe(skeleton);
        cop_rig_set_skin(rig, cop_skeleton_skin_at(skeleton, info.skin_count - 1));
        for (int32_t index = 0; index < info.animation_count; index++) {
            cop_skeleton_animation animation = cop_skeleton_animation_at(skeleton, index);
            cop_rig_play(rig, animation.name);
            for (int moment = 0; moment < 8; moment++) {
                cop_rig_seek(rig, 0, animation.duration * (float)moment / 8);
                assert_seen_at_edges(rig);
            }
        }
        cop_node_destroy(rig);
    }
}

TEST(a_rig_that_stands_still_lets_the_engine_idle) {
    restart((cop_engine_def){.idle = true});
    cop_node rig = add_doll((cop_rig_def){.position = {50, 50}});
    cop_rectangle_create(cop_rig_slot_node(rig, "hand"), &(cop_rectangle_def){.size = {2, 2}});
    cop_listen(scene, &(cop_listener_def){COP_EVENT_AFTER_DRAW, .fn = note_event, .user = TEXT("drawn")});
    PLAY(rig, "slide", .loops = 1);
    cop_rig_aim_bone(rig, "hand", V(0, 0));
    step(2);
    frames(2);
    take_log();
    cop_rig_aim_bone(rig, "hand", V(0, 0));
    frames(3);
    assert_log("");
    cop_rig_set_slot_tint(rig, "hand", RED);
    frames(3);
    assert_log("drawn");
}

static void check_middle(cop_node owner UNUSED, const cop_pixels *pixels, void *user UNUSED) {
    cop_color color = pixels->colors[32 * pixels->width + 32];
    note("%d,%d,%d", color.r, color.g, color.b);
}

static void ask_for_pixels(cop_node owner, float seconds UNUSED, void *user UNUSED) {
    if (cop_engine_stats(cop_node_engine(owner)).frames == 5) {
        note("contexts:%d", (int)cop_engine_stats(cop_node_engine(owner)).contexts_created);
        cop_pixels_request(owner, &(cop_pixels_request_def){.fn = check_middle});
    }
}

static void start_game(cop_engine game, void *user UNUSED) {
    cop_node stage = cop_scene_create(game);
    cop_rig_create(stage, &(cop_rig_def){"doll.json", .position = {32, 32}, .tint = GREEN});
    cop_schedule_update(stage, &(cop_update_def){.fn = ask_for_pixels});
    cop_director_push(game, stage, NULL);
}

TEST(a_rig_is_back_after_a_lost_context) {
    skip_without_gl();
    put_doll();
    const char *flags[] = {"test", "--headless", "--frames", "10", "--lose-context-at", "2"};
    cop_engine_def def = {.design_size = {64, 64}, .on_start = start_game};
    assert_int_equal(cop_app_run(&def, COUNT_OF(flags), (char **)flags), 0);
    assert_log("contexts:2 0,255,0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_region_is_upright_until_it_is_flipped),
        CASE(a_trimmed_and_turned_image_shows_none_of_its_neighbours),
        CASE(a_weighted_mesh_goes_with_its_bones),
        CASE(a_sequence_shows_its_images_in_turn),
        CASE(the_slot_the_attachment_the_game_and_the_node_all_tint),
        CASE(a_dark_colour_tints_black_and_leaves_white_to_the_light_one),
        CASE(an_additive_slot_shares_the_draw_call_and_the_other_modes_blend),
        CASE(a_concave_clip_holds_through_its_end_slot),
        CASE(a_slots_node_is_drawn_at_its_place_in_the_order),
        CASE(rigs_nest_in_slots_to_any_depth_and_may_die_there),
        CASE(the_nodes_shader_shades_its_slots_but_not_what_they_hold),
        CASE(a_premultiplied_page_looks_like_a_straight_one),
        CASE(a_pages_normal_map_is_mirrored_with_the_rig),
        CASE(a_rig_is_culled_by_where_it_is_posed_and_not_by_its_box),
        CASE(no_animation_of_the_corpus_is_culled_while_it_shows),
        CASE(a_rig_that_stands_still_lets_the_engine_idle),
        CASE(a_rig_is_back_after_a_lost_context),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

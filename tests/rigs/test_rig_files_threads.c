/* Loading skeletons: finding the atlas, the cache, the background, reloads, and a lack of memory. */
#include "rigs/doll.h"

TEST(an_atlas_is_found_beside_its_skeleton_or_named) {
    put_doll();
    put_skeleton("doll-pro.json", DOLL);
    put_skeleton("other.json", DOLL);
    uint32_t images = cop_engine_stats(engine).images;
    assert_string_equal(cop_skeleton_describe(cop_skeleton_load(engine, "doll-pro.json")).atlas, "doll.atlas");
    assert_true(COP_IS_NULL(cop_rig_create(scene, &(cop_rig_def){"other.json", .user = TEXT("a"), .drop = note_drop})));
    assert_error("there is no \"other.atlas\"");
    assert_log("drop:a");
    cop_skeleton named = cop_skeleton_create(engine, &(cop_skeleton_def){"other.json", "doll.atlas"});
    cop_node rig = cop_rig_create(scene, &(cop_rig_def){.skeleton = named, .animation = "far"});
    assert_true(COP_SAME(cop_rig_skeleton(rig), named));
    assert_int_equal(cop_engine_stats(engine).images, images + 1);
    cop_skeleton_release(named);
    frames(2);
    assert_bone(rig, "root", 100, 0);
    assert_true(COP_IS_NULL(cop_rig_create(scene, &(cop_rig_def){.skeleton = named})));
    assert_error("has been released");
}

TEST(a_slice_of_a_sheet_can_be_an_attachments_image) {
    restart_drawing((cop_engine_def){.background = BLACK, .filter = COP_FILTER_NEAREST});
    put_atlas("doll.atlas");
    put_text("sheet.json", "{\"frames\":{\"all\":{\"frame\":{\"x\":0,\"y\":0,\"w\":12,\"h\":2}}},"
                           "\"meta\":{\"image\":\"page.png\",\"slices\":[{\"name\":\"white\",\"keys\":["
                           "{\"frame\":0,\"bounds\":{\"x\":0,\"y\":0,\"w\":2,\"h\":2}}]}]}}");
    put_skeleton("doll.json", DOLL);
    cop_skeleton skeleton = cop_skeleton_create(engine, &(cop_skeleton_def){"doll.json", "sheet.json"});
    cop_rig_create(scene, &(cop_rig_def){.skeleton = skeleton, .position = {32, 32}});
    snap();
    assert_pixel(32, 32, WHITE);
}

TEST(an_unused_skeleton_stays_within_the_caches_budget) {
    for (int tight = 0; tight < 2; tight++) {
        restart((cop_engine_def){.cache_budget = tight ? 1 : 0});
        uint32_t images = cop_engine_stats(engine).images;
        cop_node rig = add_doll((cop_rig_def){0});
        frames(5);
        assert_int_equal(cop_engine_stats(engine).images, images + 1);
        cop_node_destroy(rig);
        frames(5);
        assert_int_equal(cop_engine_stats(engine).images, images + !tight);
    }
}

static void note_arrival(cop_node owner UNUSED, const cop_load_progress *progress, void *user UNUSED) {
    note("%s", progress->error ? progress->error : progress->type == COP_FILE_SKELETON ? "skeleton" : "other");
}

TEST(a_skeleton_loads_in_the_background_out_of_an_archive) {
    static zip archive;
    put_doll();
    PACK_ZIP(&archive, "in/doll.json", "doll.json", "in/doll.atlas", "doll.atlas", "in/page.png", "page.png");
    cop_mount mount = cop_mount_create(engine, &(cop_mount_def){.bytes = archive.bytes, .size = archive.size});
    cop_load_start(scene, &(cop_load_def){(const char *[]){"in/doll.json"}, 1, note_arrival});
    frames(3);
    assert_log("skeleton");
    cop_mount_destroy(mount);
    assert_true(cop_node_is_alive(cop_rig_create(scene, &(cop_rig_def){"in/doll.json"})));
    put_text("doll.skel", "binary");
    assert_int_equal(cop_file_identify(engine, "doll.skel"), COP_FILE_UNKNOWN);
    assert_error("binary Spine skeleton");
}

static void note_notice(cop_engine from UNUSED, const char *message, void *user UNUSED) {
    note("%.43s", message);
}

TEST(physics_constraints_get_one_notice_and_no_error) {
    restart((cop_engine_def){.on_notice = note_notice});
    put_skeleton("jelly.json", "'bones':[{'name':'root'}],'physics':[{'name':'wobble','bone':'root'}]");
    cop_rig_create(scene, &(cop_rig_def){"jelly.json"});
    cop_rig_create(scene, &(cop_rig_def){"jelly.json"});
    frames(2);
    assert_log("\"jelly.json\": it has 1 physics constraint, ");
}

/* The doll with another bone ahead of the rest, a longer arm, and a slide of twice the length. */
#define EDITED                                                                                           \
    "'bones':[{'name':'root'},{'name':'new','parent':'root'},{'name':'goal','parent':'root'},"           \
    "{'name':'arm','parent':'root'},{'name':'hand','parent':'arm','x':30}]," DOLL_REST ",'animations':{" \
    "'fire':{},'slide':{'bones':{'root':{'translatex':[{},{'time':2,'value':40}]}},"                     \
    "'events':[{'time':0.25,'name':'start'},{'time':1,'name':'step'}]}}"

TEST(a_reload_keeps_all_whose_names_are_still_there) {
    restart((cop_engine_def){.hot_reload = true});
    cop_node rig = add_doll((cop_rig_def){AT_ONCE, .skin = "cap", .on_event = note_rig_event});
    cop_node hand = cop_rig_bone_node(rig, "hand");
    cop_node tip = cop_rig_bone_node(rig, "tip");
    PLAY(rig, "slide");
    PLAY(rig, "far", .queued = true, .user = TEXT("far"), .drop = note_drop);
    PLAY(rig, "lift", 1, .user = TEXT("lift"), .drop = note_drop);
    cop_rig_set_slot_attachment(rig, "hand", "fist");
    cop_rig_set_slot_tint(rig, "body", RED);
    cop_rig_control_bone(rig, &(cop_bone_control_def){"arm", .rotation = 90});
    step(0.5);
    assert_log("start step");

    put_skeleton("doll.json", EDITED);
    cop_node_set_pause_mode(rig, COP_PAUSE_ALL);
    for (int i = 0; i < 600 && cop_rig_is_playing(rig, 1); i++) {
        frames(1);
    }
    assert_log("drop:far drop:lift");
    assert_vec2(cop_node_position(hand), 10, 30);
    assert_vec2(cop_node_position(tip), 5, 0);
    assert_string_equal(slot_of(rig, "hat").attachment, "cap");
    assert_string_equal(cop_rig_slot_attachment(rig, "hand"), "fist");
    assert_int_equal(cop_rig_slot_tint(rig, "body").g, 0);
    cop_node_set_pause_mode(rig, COP_PAUSE_NONE);
    step(1);
    assert_log("step");

    put_text("doll.json", "{\"bones\":");
    assert_false(cop_cache_reload(engine, "doll.json"));
    assert_error("doll.json");
    assert_bone(rig, "root", 30, 0);
}

TEST(a_rig_follows_its_atlas_and_its_page) {
    restart_drawing((cop_engine_def){.background = BLACK, .filter = COP_FILTER_NEAREST});
    add_doll((cop_rig_def){.position = {32, 32}});
    put_image("page.png", 12, 2, GREEN);
    cop_cache_reload(engine, "page.png");
    snap();
    assert_pixel(32, 32, GREEN);
    put_image("second.png", 2, 2, RED);
    put_text("doll.atlas",
             "page.png\nsize: 12,2\nspare\nbounds: 0,0,1,1\n\nsecond.png\nsize: 2,2\nwhite\nbounds: 0,0,2,2\n");
    cop_cache_reload(engine, "doll.atlas");
    snap();
    assert_pixel(32, 32, RED);
}

static void reload_edited(cop_node rig UNUSED, const cop_rig_event *event, void *user UNUSED) {
    if (event->time == 0) {
        put_skeleton("doll.json", EDITED);
        cop_cache_reload(engine, NULL);
    }
    note("%s", event->name);
}

TEST(an_event_may_reload_its_own_skeleton) {
    cop_node rig = add_doll((cop_rig_def){0});
    PLAY(rig, "slide", AT_ONCE, .on_event = reload_edited);
    step(1.5);
    assert_log("start start step");
    assert_bone(rig, "root", 30, 0);
}

static cop_node use_everything(void) {
    cop_node rig = cop_rig_create(scene, &(cop_rig_def){"doll.json", .skin = "cap", .animation = "slide"});
    if (!COP_IS_NULL(rig)) {
        cop_rig_play_with(rig, &(cop_rig_play_def){"far", COP_PLAY_FADE(1)});
        cop_rig_play_with(rig, &(cop_rig_play_def){"lift", .queued = true});
        cop_rig_set_weight(rig, 1, 0.5f);
        cop_rig_slot_node(rig, "hand");
        cop_rig_aim_bone(rig, "arm", V(5, 5));
        frames(1);
        cop_cache_reload(engine, NULL);
        assert_true(cop_rig_bone_at(rig, 0).active);
    }
    return rig;
}

TEST(any_allocation_may_fail) {
    put_doll();
    fail_each_allocation(use_everything);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(an_atlas_is_found_beside_its_skeleton_or_named),
        CASE(a_slice_of_a_sheet_can_be_an_attachments_image),
        CASE(an_unused_skeleton_stays_within_the_caches_budget),
        CASE(a_skeleton_loads_in_the_background_out_of_an_archive),
        CASE(physics_constraints_get_one_notice_and_no_error),
        CASE(a_reload_keeps_all_whose_names_are_still_there),
        CASE(a_rig_follows_its_atlas_and_its_page),
        CASE(an_event_may_reload_its_own_skeleton),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

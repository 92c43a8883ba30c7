/* What the Spine reader makes of attachments and atlases, and what it says about files that it cannot use. */
#include "spine/posing.h"

#define BONES "'bones': [{'name': 'root'}, {'name': 'arm', 'parent': 'root'}], "
#define SLOT BONES "'slots': [{'name': 'hand', 'bone': 'arm', 'attachment': 'it'}], "
#define HOLDING(attachment) SLOT "'skins': [{'name': 'default', 'attachments': {'hand': {'it': {" attachment "}}}}]"
#define MESH "'type': 'mesh', 'path': 'box', 'uvs': [0,0, 1,0, 0,1], "
#define GOOD_MESH MESH "'triangles': [0,1,2], 'vertices': [0,0, 1,0, 0,1]"
#define KEYED(timelines) SPINE_4(HOLDING(GOOD_MESH) ", 'animations': {'wave': {" timelines "}}")

TEST(a_region_has_the_corners_of_what_trimming_left_at_any_scale_of_the_atlas) {
    /* Each pixel is 10 units. Of 8 by 8, those from (1, 1) to (3, 5) are left. */
    load(SPINE_4(HOLDING("'path': 'trimmed', 'width': 80, 'height': 80, 'x': 100, 'y': 7, 'color': 'ff800040'")));
    assert_point(vertices_in("hand")[0], 70, -37);
    assert_point(vertices_in("hand")[2], 90, 3);
    assert_memory_equal(&shown_in("hand")->color, &((cop_color){255, 128, 0, 64}), sizeof(cop_color));
    load(SPINE_4(HOLDING("'name': 'box', 'width': 2, 'height': 4, 'rotation': 90, 'scaleX': 3")));
    assert_point(vertices_in("hand")[0], -2, 3);
    assert_point(vertices_in("hand")[1], -2, -3);
}

TEST(points_and_polygons_need_no_atlas) {
    atlas_path = "elsewhere.atlas";
    load(SPINE_4(HOLDING("'type': 'point', 'x': 3, 'y': 4, 'rotation': 90")));
    assert_point(vertices_in("hand")[0], 3, -4);
    assert_point(vertices_in("hand")[1], 3, -5);
    load(SPINE_4(HOLDING("'type': 'clipping', 'end': 'hand', 'vertexCount': 3, 'vertices': [0,0, 1,0, 2,3]")));
    assert_point(vertices_in("hand")[2], 2, -3);
    assert_int_equal(shown_in("hand")->end_slot, 0);
}

TEST(the_atlas_is_found_under_the_names_that_spine_gives_it) {
    static const char *const pairs[][2] = {
        {"hero.json", "hero.atlas.txt"},   {"hero-pro.json", "hero.atlas"},     {"hero-ess.json", "hero-pma.atlas"},
        {"hero.spine-json", "hero.atlas"}, {"hero-pro.json", "hero-pro.atlas"},
    };
    for (size_t i = 0; i < COP_COUNT_OF(pairs); i++) {
        skeleton_path = pairs[i][0];
        atlas_path = pairs[i][1];
        load(SPINE_4(HOLDING("'name': 'box'")));
        assert_string_equal(data.atlas_path, pairs[i][1]);
    }
}

TEST(an_old_atlas_of_several_pages_is_read_as_it_was_saved) {
    atlas_text =
        "\r\npage.png\r\nsize: 16,16\r\nformat: RGBA8888\r\nfirst\r\n  rotate: false\r\n  xy: 0, 0\r\n  size: 1, 1\r\n"
        "\r\npage2.png\r\nsize: 16,16\r\nleft h\xC3\xA4nd\r\n  rotate: true\r\n  xy: 2, 2\r\n  size: 4, 2\r\n"
        "  orig: 4, 2\r\n  offset: 0, 0\r\n  index: -1\r\n";
    load("\xEF\xBB\xBF" SPINE("3.8.99", HOLDING("'name': 'left h\xC3\xA4nd'")) "\r\n");
    assert_int_equal(data.atlas.frames.items[shown_in("hand")->frames[0]].info.page, 1);
    assert_point(vertices_in("hand")[2], 2, 1);
}

TEST(the_bounds_and_the_old_word_for_inheriting_are_read) {
    load("{'skeleton': {'spine': '4.1-from-4.2.33', 'x': -10, 'y': -5, 'width': 30, 'height': 100}, "
         "'bones': [{'name': 'root', 'transform': 'noScale'}]}");
    assert_memory_equal(&data.bounds, &((cop_rect){-10, -95, 30, 100}), sizeof data.bounds);
    assert_int_equal(data.switches[0], COP_SPINE_INHERIT_NO_SCALE);
    assert_string_equal(data.problem, "");
}

TEST(a_skeleton_with_physics_plays_without_it_and_says_so) {
    load(SPINE_4(BONES "'physics': [{'name': 'sway', 'bone': 'arm', 'rotate': 1}], "
                       "'skins': [{'name': 'default', 'physics': ['sway']}], 'animations': {'wave': {"
                       "'bones': {'arm': {'rotate': [{'value': 30}]}}, 'physics': {'': {'reset': [{'time': 2}]}}}}"));
    assert_contains(data.problem, "1 physics constraint,");
    show("wave", 0);
    assert_near(angle_of("arm"), -30);
    assert_near(data.animations[0].duration, 2);
}

static void expect_refusal(const char *text, const char *cause) {
    if (try_to_load(text)) {
        fail_msg("it was read, and should have given \"%s\"", cause);
    }
    assert_contains(reading.cause.text, cause);
    assert_contains(reading.cause.text, skeleton_path);
}

TEST(what_is_not_spines_json_is_named) {
    expect_refusal(SPINE("3.7.94", BONES "'skins': {}"), "it is from Spine 3.7.94, and Copra reads 3.8 to 4.2");
    expect_refusal(SPINE("4.3.1", BONES "'skins': []"), "it is from Spine 4.3.1");
    expect_refusal(SPINE("4.10.1", BONES "'skins': []"), "it is from Spine 4.10.1");
    expect_refusal("{'frameRate': 24, 'armature': []}", "it is a DragonBones skeleton");
    expect_refusal("{'frames': []}", "it is not a Spine skeleton");
    expect_refusal("<map/>", "it is not a Spine skeleton");
    static const char *const names[][2] = {
        {"hero.skel", "it is a binary Spine skeleton"},
        {"hero.SKEL.bytes", "choose Export and then JSON"},
        {"hero.spine", "it is a Spine project"},
        {"hero.atlas", "load the skeleton's .json file"},
    };
    for (size_t i = 0; i < COP_COUNT_OF(names); i++) {
        skeleton_path = names[i][0];
        expect_refusal("\x1c\x93\x07"
                       "4.2.22",
                       names[i][1]);
    }
}

TEST(damage_to_the_setup_is_refused_with_its_cause) {
    static const char *const cases[][2] = {
        {SPINE_4("'bones': []"), "the skeleton has no bones"},
        {SPINE_4("'bones': [{'name': 'a'},\n\n{'name': 'a'}]"), "line 3: the name \"a\" is used twice"},
        {SPINE_4("'bones': [{'name': 'a', 'parent': 'a'}]"), "which is not among the bones before it"},
        {SPINE_4("'bones': [{'name': 'a', 'x': 1e30}]"), "\"x\" has the number 1e+30, which is past the limit"},
        {SPINE_4("'bones': [{'name': 'a', 'inherit': 'some'}]"), "\"inherit\" is \"some\""},
        {SPINE_4(BONES "'slots': [{'name': 's', 'bone': 'leg'}]"), "it names the bone \"leg\""},
        {SPINE_4(BONES "'slots': [{'name': 's', 'bone': 'arm', 'color': 'red'}]"), "should be a colour"},
        {SPINE_4(BONES "'ik': [{'name': 'k', 'bones': ['arm', 'root'], 'target': 'arm'}]"), "a bone and its child"},
        {SPINE_4(BONES "'path': [{'name': 'k', 'bones': ['arm'], 'target': 'arm'}]"), "it names the slot \"arm\""},
        {SPINE_4(BONES "'skins': [{'name': 's', 'ik': ['k']}]"), "it names the IK constraint \"k\""},
        {SPINE_4(HOLDING("'type': 'video'")), "\"type\" is \"video\""},
        {SPINE_4(HOLDING("")), "the image \"it\" is not in \"hero.atlas\""},
        {SPINE_4(HOLDING("'path': 'spark', 'sequence': {'count': 4}")), "the image \"spark4\" is not in"},
        {SPINE_4(HOLDING(MESH "'triangles': [0,1,3], 'vertices': [0,0,0,0,0,0]")), "has the vertex 3, of 3"},
        {SPINE_4(HOLDING(MESH "'triangles': [0,1], 'vertices': [0,0,0,0,0,0]")), "\"triangles\" in threes"},
        {SPINE_4(HOLDING(MESH "'triangles': [], 'vertices': [1,2,0,0,1, 1,0,0,0,1, 1,0,0,0,1]")),
         "nor 3 lists of bones"},
        {SPINE_4(HOLDING(MESH "'triangles': [], 'vertices': [1,0,0,0,1, 1,0,0,0,1, 2,0,0,0,1]")),
         "nor 3 lists of bones"},
        {SPINE_4(HOLDING("'type': 'linkedmesh', 'parent': 'it'")), "which is not a mesh of the same slot"},
        {SPINE_4(HOLDING("'type': 'path', 'closed': true, 'vertexCount': 3, 'vertices': [0,0,0,0,0,0], 'lengths': []")),
         "a length for each curve"},
    };
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        expect_refusal(cases[i][0], cases[i][1]);
    }
    atlas_text = "page.png\nbox\nbounds: 0, 0, 40, 4\n";
    expect_refusal(SPINE_4(HOLDING("'name': 'box'")), "\"hero.atlas\", line 2: the frame \"box\"");
    atlas_path = "elsewhere.atlas";
    expect_refusal(SPINE_4(HOLDING("'name': 'box'")), "there is no \"hero.atlas\" beside it");
}

TEST(damage_to_an_animation_is_refused_with_its_cause) {
    static const char *const cases[][2] = {
        {KEYED("'bones': {'leg': {}}"), "it names the bone \"leg\""},
        {KEYED("'bones': {'arm': {'wobble': []}}"), "\"wobble\" is not a timeline that a bone can have"},
        {KEYED("'bones': {'arm': {'rotate': [{'time': 2}, {'time': 1}]}}"), "before the key that it follows"},
        {KEYED("'bones': {'arm': {'rotate': [{'time': -1}]}}"), "before the start"},
        {KEYED("'bones': {'arm': {'scale': [{'curve': [0,0,1,1]}, {'time': 1}]}}"), "four numbers for each value"},
        {KEYED("'slots': {'hand': {'rgba': [{}]}}"), "\"color\" is missing"},
        {KEYED("'events': [{'name': 'bang'}]"), "it names the event \"bang\""},
        {KEYED("'drawOrder': [{'offsets': [{'slot': 'hand', 'offset': 1}]}]"), "moves the slot \"hand\""},
        {KEYED("'deform': {'default': {'hand': {'it': [{}], 'it': [{}]}}}"), "two deform timelines"},
        {KEYED("'deform': {'default': {'hand': {'that': []}}}"), "the skin \"default\" lacks in the slot \"hand\""},
        {KEYED("'deform': {'default': {'hand': {'it': [{'offset': 5, 'vertices': [1, 2]}]}}}"), "has only 6"},
    };
    for (size_t i = 0; i < COP_COUNT_OF(cases); i++) {
        expect_refusal(cases[i][0], cases[i][1]);
    }
}

static char long_text[1 << 20];

/* Appends `before`, a number and `after`, so many times, with commas between. */
static size_t repeat(size_t at, const char *before, const char *after, int count) {
    for (int i = 0; i < count; i++) {
        at += (size_t)snprintf(long_text + at, sizeof long_text - at, "%s%s%d%s", i > 0 ? "," : "", before, i, after);
    }
    return at;
}

static size_t append(size_t at, const char *text) {
    return at + (size_t)snprintf(long_text + at, sizeof long_text - at, "%s", text);
}

TEST(the_limits_hold) {
    size_t start = append(0, "{'skeleton': {'spine': '4.2.0'}, 'bones': [");
    append(repeat(start, "{'name': '", "'}", COP_MAX_SPINE_BONES + 1), "]}");
    expect_refusal(long_text, "more than the limit of 4096 bones");
    append(repeat(start, "{'name': '", "'}", COP_MAX_SPINE_BONES), "]}");
    load(long_text);

    /* Each of these short keys stands for a list of all the slots. */
    size_t at = append(start, "{'name': 'a'}], 'slots': [");
    at = append(repeat(at, "{'bone': 'a', 'name': '", "'}", COP_MAX_SPINE_SLOTS),
                "], 'animations': {'a': {'drawOrder': [");
    at = repeat(at, "{'offsets': [{'slot': '0'}], 'time': ", "}", COP_MAX_SPINE_NUMBERS / COP_MAX_SPINE_SLOTS + 1);
    append(at, "]}}}");
    expect_refusal(long_text, "more than the limit of 33554432 numbers");
}

TEST(any_allocation_may_fail) {
    char path[COP_PATH_SIZE];
    snprintf(path, sizeof path, "%s/tests/fuzz/seeds/skeleton/everything-4.2.json", getenv("COPRA_SOURCE"));
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    long_text[fread(long_text, 1, sizeof long_text - 1, file)] = '\0';
    fclose(file);
    memory.requests = 0;
    load(long_text);
    long requests = memory.requests;
    for (long failing = 1; failing <= requests; failing++) {
        memory.requests = 0;
        memory.failing_request = failing;
        assert_false(try_to_load(long_text));
        assert_contains(reading.cause.text, "memory");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_region_has_the_corners_of_what_trimming_left_at_any_scale_of_the_atlas),
        CASE(points_and_polygons_need_no_atlas),
        CASE(the_atlas_is_found_under_the_names_that_spine_gives_it),
        CASE(an_old_atlas_of_several_pages_is_read_as_it_was_saved),
        CASE(the_bounds_and_the_old_word_for_inheriting_are_read),
        CASE(a_skeleton_with_physics_plays_without_it_and_says_so),
        CASE(what_is_not_spines_json_is_named),
        CASE(damage_to_the_setup_is_refused_with_its_cause),
        CASE(damage_to_an_animation_is_refused_with_its_cause),
        CASE(the_limits_hold),
        CASE(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

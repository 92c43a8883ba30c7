/* Reading each format of sprite sheet. */
#include <sys/stat.h>

#include "sheet_files.h"

static void assert_frames(cop_sheet sheet, const char *name, const char *expected) {
    cop_sheet_animation animation = cop_sheet_animation_at(sheet, cop_sheet_find_animation(sheet, name));
    for (int32_t i = 0; i < animation.frame_count; i++) {
        note("%s", cop_sheet_frame_at(sheet, animation.frames[i]).name);
    }
    assert_log(expected);
}

#define METADATA(format, image) \
    DICT("metadata", KEY("format", "<integer>" #format "</integer>") STRING("textureFileName", image))
/* The middle of the kept pixels is at (7, 5), which is 1 left of the picture's and 1 above it. */
#define COCOS_FRAME STRING("frame", "{{2,1},{8,6}}") STRING("offset", "{-1,1}") STRING("sourceSize", "{16,12}")

TEST(cocos_frames_are_upright_and_in_place_in_all_four_formats) {
    restart_drawing((cop_engine_def){0});
    write_page("zero.png", 0);
    write_page("clockwise.png", 1);
    write_text("zero.plist",
               PLIST(DICT("frames", DICT("a.png", REAL("x", 2) REAL("y", 1) REAL("width", 8) REAL("height", 6)
                                                      REAL("offsetX", -1) REAL("offsetY", 1) REAL("originalWidth", 16)
                                                          REAL("originalHeight", -12)))));
    write_text("one.plist", PLIST(DICT("frames", DICT("a.png", COCOS_FRAME)) METADATA(1, "zero.png")));
    write_text("two.plist", PLIST(DICT("frames", DICT("a.png", COCOS_FRAME KEY("rotated", "<true/>")))
                                      METADATA(2, "clockwise.png")));
    write_text("three.plist",
               PLIST(DICT("frames",
                          DICT("a.png", STRING("textureRect", "{{2.0, 1.0}, {8, 6}}") STRING("spriteOffset", "{-1, 1}")
                                            STRING("spriteSize", "{8, 6}") STRING("spriteSourceSize", "{16, 12}")
                                                KEY("textureRotated", "<true/>") STRING("anchor", "{0.25,0}")
                                                    ARRAY("aliases", "<string>twin.png</string>")))
                         METADATA(3, "clockwise.png")));
    assert_upright("zero.plist", "a.png");
    assert_upright("one.plist", "a");
    assert_upright("two.plist", "a");
    assert_upright("three.plist", "twin");
    cop_sheet_frame frame = cop_sheet_frame_at(load_sheet("three.plist"), 0);
    assert_vec2(frame.pivot, 0.25f, 1);
    assert_vec2(V(frame.source.width, frame.source.height), 6, 8);
    assert_string_equal(frame.aliases[0], "twin.png");
}

TEST(frames_that_packers_turn_opposite_ways_are_all_upright) {
    restart_drawing((cop_engine_def){0});
    write_page("clockwise.png", 1);
    write_page("upside_down.png", 2);
    write_page("anticlockwise.png", 3);
    write_json("hash.json", "{'frames':{'a':{" PACKED_FRAME "}},'meta':{'image':'clockwise.png'}}");
    write_json("array.json", "{'frames':[{'filename':'a'," PACKED_FRAME "}],'meta':{'image':'clockwise.png'}}");
    write_json("multi.json", "{'textures':[{'image':'clockwise.png','frames':[{'filename':'a'," PACKED_FRAME "}]}]}");
    write_json("starling.xml",
               "<TextureAtlas imagePath='clockwise.png'><SubTexture name='a' x='2' y='1' width='6' height='8' "
               "rotated='true' frameX='-3' frameY='-2' frameWidth='16' frameHeight='12'/></TextureAtlas>");
    write_text("legacy.atlas",
               "\nanticlockwise.png\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\na\n  rotate: true\n"
               "  xy: 2, 1\n  size: 8, 6\n  orig: 16, 12\n  offset: 3, 4\n  index: -1\n");
    write_text("current.atlas", "anticlockwise.png\nsize:12,12\na\nbounds:2,1,8,6\noffsets:3,4,16,12\nrotate:90\n\n"
                                "upside_down.png\nsize:12,12\nb\nrotate:180\nbounds:2,1,8,6\noffsets:3,4,16,12\n\n"
                                "clockwise.png\nsize:12,12\nc\nrotate:270\nbounds:2,1,8,6\noffsets:3,4,16,12");
    const char *const paths[] = {"hash.json",    "array.json",   "multi.json",
                                 "starling.xml", "legacy.atlas", "current.atlas"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_upright(paths[i], "a.png");
        note("%s", cop_sheet_describe(load_sheet(paths[i])).variant);
    }
    assert_log("hash array multiatlas  legacy current");
    assert_upright("current.atlas", "b");
    assert_upright("current.atlas", "c");
}

TEST(a_sheet_as_people_save_it_is_the_same_as_a_clean_one) {
    restart_drawing((cop_engine_def){0});
    mkdir("Zoë 游戏", 0777);
    mkdir("Zoë 游戏/art", 0777);
    write_page("Zoë 游戏/art/page.png", 0);
    write_text("Zoë 游戏/marked.atlas", "\xEF\xBB\xBF\r\nart\\page.png\r\nsize: 12, 12\r\na\r\n\toffsets: 3, 4, 16, 12 "
                                        "\r\n\tbounds: 2, 1, 8, 6\r\n\r\n");
    assert_upright("Zoë 游戏/marked.atlas", "a");

    FILE *file = fopen("Zoë 游戏/wide.xml", "wb");
    fputs("\xFF\xFE", file);
    for (const char *text =
             "<TextureAtlas imagePath='.\\art\\page.png'>\r\n<SubTexture frameHeight='12' frameWidth='16' "
             "frameY='-2' frameX='-3' height='6' width='8' y='1' x='2' name='a'/></TextureAtlas>";
         *text; text++) {
        fputc(*text, file);
        fputc(0, file);
    }
    fclose(file);
    assert_upright("Zoë 游戏/wide.xml", "a");
}

TEST(an_absent_image_is_looked_for_beside_the_sheet_and_by_its_name) {
    write_page("renamed.png", 1);
    write_json("renamed.json", "{'frames':{'a':{" PACKED_FRAME "}},'meta':{'image':'old.png','scale':'0.5'}}");
    write_json("moved.json", "{'frames':{'a':{" PACKED_FRAME "}},'meta':{'image':'C:/art/renamed.png'}}");
    assert_string_equal(cop_sheet_page_at(load_sheet("renamed.json"), 0).image, "renamed.png");
    assert_string_equal(cop_sheet_page_at(load_sheet("moved.json"), 0).image, "renamed.png");
    assert_near(cop_sheet_describe(load_sheet("renamed.json")).scale, 0.5, 0);
    assert_vec2(cop_texture_size(cop_sheet_texture(load_sheet("renamed.json"), "a")), 16, 12);
}

#define DOT "{'frame':{'x':0,'y':0,'w':1,'h':1}}"

TEST(packs_that_name_each_other_are_one_sheet) {
    write_page("page.png", 0);
    write_json("pack-0.json",
               "{'frames':{'run_2':" DOT "},'animations':{'run':['run_2'],'mix':['run_2','run_1','run_2']},"
               "'meta':{'image':'page.png','related_multi_packs':['pack-1.json']}}");
    write_json("pack-1.json", "{'frames':{'run_10':" DOT ",'run_1':" DOT "},'animations':{'run':['run_1','run_10']},"
                              "'meta':{'image':'page.png','related_multi_packs':['pack-0.json','pack-1.json']}}");
    cop_sheet sheet = load_sheet("pack-0.json");
    assert_int_equal(cop_sheet_describe(sheet).page_count, 2);
    assert_int_equal(cop_sheet_describe(sheet).animation_count, 2);
    assert_int_equal(cop_sheet_frame_at(sheet, 2).page, 1);
    assert_frames(sheet, "run", "run_1 run_2 run_10");
    assert_frames(sheet, "mix", "run_2 run_1 run_2");
}

TEST(aseprite_gives_durations_tags_and_slices) {
    restart_drawing((cop_engine_def){0});
    write_page("page.png", 0);
    write_json(
        "ase.json",
        "{'frames':{'a':{'frame':{'x':2,'y':1,'w':8,'h':6},'duration':250},'b':" DOT "},"
        "'meta':{'image':'page.png','frameTags':[{'name':'swing','from':0,'to':1,'direction':'pingpong_reverse','"
        "repeat':'3'}],'slices':[{'name':'box','data':'hit','keys':["
        "{'frame':0,'bounds':{'x':1,'y':2,'w':6,'h':4},'center':{'x':1,'y':1,'w':3,'h':2},'pivot':{'x':3,'y':1}},"
        "{'frame':1,'bounds':{'x':0,'y':0,'w':1,'h':1}}]}]}}");
    cop_sheet sheet = load_sheet("ase.json");
    cop_sheet_info info = cop_sheet_describe(sheet);
    note("%s %d %d %d", info.format, info.frame_count, info.animation_count, info.slice_count);
    cop_sheet_animation swing = cop_sheet_animation_at(sheet, 0);
    note("%d %d %g %g", swing.frame_count, swing.loops, swing.durations[0], swing.durations[1]);
    cop_sheet_slice box = cop_sheet_slice_at(sheet, cop_sheet_find_slice(sheet, "box", 0));
    note("%s %g %g %g %g", box.data, box.insets.left, box.insets.top, box.insets.right, box.insets.bottom);
    assert_log("aseprite 2 1 2 2 3 0.25 0.1 hit 1 1 2 1");
    assert_int_equal(swing.order, COP_PLAY_ORDER_PING_PONG_REVERSE);
    assert_int_equal(cop_sheet_find_slice(sheet, "box", 9), 1);

    cop_sprite_create(scene, &(cop_sprite_def){.sheet = sheet, .frame = "box", .position = {3, 1}});
    snap();
    assert_pixel(0, 0, kept_pixel(1, 2));
    assert_pixel(5, 3, kept_pixel(6, 5));
    assert_pixel(6, 3, BLACK);
}

TEST(indices_and_numbered_names_give_animations) {
    write_page("page.png", 0);
    write_text("indexed.atlas", "page.png\nsize:12,12\nwalk\nindex:10\nbounds:0,0,1,1\nwalk\nindex:2\nbounds:0,0,1,1\n"
                                "panel7\nbounds:0,0,12,12\nsplit:1,2,3,4\npad:4,3,2,-1\n");
    cop_sheet sheet = load_sheet("indexed.atlas");
    assert_int_equal(cop_sheet_describe(sheet).animation_count, 1);
    assert_frames(sheet, "walk", "walk_2 walk_10");
    assert_int_equal(cop_sheet_find_frame(sheet, "walk"), 0);
    cop_sheet_frame panel = cop_sheet_frame_at(sheet, 2);
    note("%g %g %g %g %g %g", panel.insets.left, panel.insets.top, panel.insets.right, panel.insets.bottom,
         panel.padding.top, panel.padding.bottom);
    assert_log("1 3 2 4 2 0");

    write_text(
        "numbered.xml",
        "<TextureAtlas imagePath='page.png'><SubTexture name='fly_10' width='4' height='4' pivotX='1' pivotY='4'/>"
        "<SubTexture name='fly_9' width='2' height='8'/><SubTexture name='hit 20001' width='1' height='1'/>"
        "<SubTexture name='hit 20000' width='0' height='0'/></TextureAtlas>");
    sheet = load_sheet("numbered.xml");
    assert_frames(sheet, "fly", "fly_9 fly_10");
    assert_frames(sheet, "hit 2", "hit 20000 hit 20001");
    assert_vec2(cop_sheet_frame_at(sheet, 1).pivot, 0.5f, 0.5f);
    assert_false(cop_sheet_frame_at(sheet, 2).has_pivot);
}

TEST(cocos_animations_load_the_sheets_that_they_name) {
    write_page("page.png", 0);
    write_text("coins.plist",
               PLIST(DICT("frames", DICT("a.png", COCOS_FRAME) DICT("b.png", COCOS_FRAME)) METADATA(2, "page.png")));
    write_text("second.plist",
               PLIST(DICT("animations", DICT("spin", REAL("delayPerUnit", 0.2) REAL("loops", 2)
                                                         ARRAY("frames", "<dict>" STRING("spriteframe", "b.png")
                                                                             REAL("delayUnits", 2.5) "</dict>")))
                         DICT("properties",
                              REAL("format", 2) ARRAY("spritesheets", "<string>elsewhere/coins.plist</string>"))));
    write_text("first.plist",
               PLIST(DICT("animations", DICT("spin", REAL("delay", 0.3) ARRAY(
                                                         "frames", "<string>b.png</string><string>a.png</string>")))));
    cop_sheet sheet = load_sheet("second.plist");
    assert_frames(sheet, "spin", "b.png");
    assert_near(cop_sheet_animation_at(sheet, 0).durations[0], 0.5, 1e-6);
    assert_int_equal(cop_sheet_animation_at(sheet, 0).loops, 2);

    assert_true(COP_IS_NULL(cop_sheet_load(engine, "first.plist")));
    assert_error("name no sheet");
    sheet = cop_sheet_create(engine, &(cop_sheet_def){.file = "coins.plist", .animations = "first.plist"});
    assert_frames(sheet, "spin", "b.png a.png");
    assert_near(cop_sheet_animation_at(sheet, 0).durations[1], 0.3, 1e-6);
}

TEST(a_grid_is_cut_by_its_cells_or_by_their_number) {
    write_page("page.png", 0);
    cop_sheet_def def = {.image = "page.png", .cell_size = {2, 4}, .margin = {1, 1}, .spacing = {2, 2}};
    for (int i = 0; i < 2; i++) {
        cop_sheet sheet = cop_sheet_create(engine, &def);
        cop_rect last = cop_sheet_frame_at(sheet, cop_sheet_find_frame(sheet, "5")).source;
        note("%d %g %g %g %g", cop_sheet_describe(sheet).frame_count, last.x, last.y, last.width, last.height);
        assert_log("6 9 7 2 4");
        def =
            (cop_sheet_def){.image = "page.png", .columns = 3, .rows = 2, .margin = def.margin, .spacing = def.spacing};
    }
    def.frame_count = 4;
    assert_int_equal(cop_sheet_describe(cop_sheet_create(engine, &def)).frame_count, 4);
    cop_sheet_create(engine, &(cop_sheet_def){.image = "page.png", .cell_size = {5, 5}, .columns = 3});
    assert_error("do not fit");
    cop_sheet_create(engine, &(cop_sheet_def){.image = "page.png", .margin = {-1, 0}});
    assert_error("margin");
    cop_sheet_create(engine, NULL);
    assert_error("give either");
}

TEST(a_premultiplied_page_is_not_darkened_twice) {
    restart_drawing((cop_engine_def){0});
    write_png("half.png", 1, 1, &(cop_color){128, 64, 0, 128});
    write_text("pma.atlas", "half.png\npma:true\na\nbounds:0,0,1,1\n");
    cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = "pma.atlas", .size = {8, 8}});
    snap();
    assert_pixel(1, 1, RGB(128, 64, 0));
}

TEST(a_bad_sheet_is_refused_with_its_file_line_and_cause) {
    static const char *const cases[][2] = {
        {"{'frames':{\n'a':{'frame':{'x':9,'y':0,'w':4,'h':4}}}}",
         "bad.txt\", line 2: the frame \"a\" (9, 0, 4 by 4) does not lie"},
        {"{'frames':{\n\n'a':{}}}", "line 3: \"a\" has no \"frame\""},
        {"{'frames':{'a':" DOT "},\n'animations':{'x':['b']}}", "line 2: an animation names the frame \"b\""},
        {"{'frames':{'a':" DOT "},\n'meta':{'related_multi_packs':['gone.json']}}", "(named in \"bad.txt\", line 2)"},
        {"{'frames':{'a':{'frame':{'x':0,'y':0,'w':1,'h':1},'sourceSize':{'w':1e9,'h':1}}}}", "past the limit"},
        {"{'frames':{'a':" DOT "},'meta':{'frameTags':[{'name':'t','from':0,'to':0,'direction':'up'}]}}",
         "\"up\" is not"},
        {"{'frames':[]}", "no frames"},
        {"{'layers':[]}", "not a sprite sheet"},
        {"<map/>", "no <TextureAtlas>"},
        {"<TextureAtlas>\n<SubTexture name='a' width='wide' height='1'/></TextureAtlas>",
         "line 2: \"width\" is \"wide\""},
        {PLIST(DICT("frames", DICT("a", STRING("frame", "{1,2}"))) METADATA(2, "")), "should be like"},
        {PLIST(DICT("frames", "") METADATA(4, "")), "from 0 to 3"},
        {"bad.png\nsize:1,1\na\nbounds:1,2,3\n", "line 4: \"bounds\" is \"1,2,3\""},
        {"bad.png\nsize:1,1\na\nbounds:0,0,1,1\nrotate:45\n", "line 3: the region \"a\" is not rotated"},
        {"Dear diary\n", "not a sprite sheet"},
        {"", "empty"},
    };
    write_page("bad.png", 0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_json("bad.txt", cases[i][0]);
        assert_true(COP_IS_NULL(cop_sheet_load(engine, "bad.txt")));
        assert_error(cases[i][1]);
    }
    cop_sheet_load(engine, "bad.png");
    assert_error("cop_sheet_create");
    write_json("lost.json", "{'frames':{},\n'meta':{'image':'nowhere.png'}}");
    cop_sheet_load(engine, "lost.json");
    assert_error("(named in \"lost.json\", line 2)");
}

TEST(equal_frames_share_an_image_and_too_many_pixels_are_refused) {
    static cop_color blank[300 * 300];
    write_png("large.png", 300, 300, blank);
    for (int distinct = 0; distinct < 2; distinct++) {
        FILE *file = fopen(distinct ? "many.atlas" : "same.atlas", "wb");
        fputs("large.png\nsize:300,300\n", file);
        for (int i = 0; i < 2500; i++) {
            fprintf(file, "f%d\nbounds:%d,%d,250,250\n", i, distinct * i % 50, distinct * i / 50);
        }
        fclose(file);
    }
    uint32_t before = cop_engine_stats(engine).images;
    load_sheet("same.atlas");
    assert_int_equal(cop_engine_stats(engine).images, before + 1);
    cop_sheet_load(engine, "many.atlas");
    assert_error("limit of 134217728 pixels");
    cop_sheet_create(engine, &(cop_sheet_def){.image = "large.png", .cell_size = {1, 1}});
    assert_error("limit of 65536 frames");
}

static const char *const samples[] = {"three.plist",   "pack-0.json",  "ase.json",
                                      "indexed.atlas", "numbered.xml", "second.plist"};

static void load_samples(void) {
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        cop_sheet_release(cop_sheet_load(engine, samples[i]));
    }
}

/* These two use the files that the tests above wrote, some of them with GL. */
TEST(loading_survives_each_allocation_failing) {
    skip_without_gl();
    assert_true(fail_each_allocation(load_samples) > 50);
}

TEST(a_damaged_sheet_loads_or_gives_one_error) {
    skip_without_gl();
    seed_dice(5);
    for (size_t round = 0; round < 600; round++) {
        char text[1024] = "";
        FILE *file = fopen(samples[round % COUNT_OF(samples)], "rb");
        int size = (int)fread(text, 1, sizeof text - 1, file);
        fclose(file);
        text[dice(0, size - 1)] = "0123456789-.e,:\n{}[]\"x"[dice(0, 21)];
        write_text("damaged", text);
        cop_sheet sheet = cop_sheet_create(engine, &(cop_sheet_def){.file = "damaged"});
        assert_int_equal(take_errors(), COP_IS_NULL(sheet));
        cop_sheet_release(sheet);
        frames(1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(cocos_frames_are_upright_and_in_place_in_all_four_formats),
        CASE(frames_that_packers_turn_opposite_ways_are_all_upright),
        CASE(a_sheet_as_people_save_it_is_the_same_as_a_clean_one),
        CASE(an_absent_image_is_looked_for_beside_the_sheet_and_by_its_name),
        CASE(packs_that_name_each_other_are_one_sheet),
        CASE(aseprite_gives_durations_tags_and_slices),
        CASE(indices_and_numbered_names_give_animations),
        CASE(cocos_animations_load_the_sheets_that_they_name),
        CASE(a_grid_is_cut_by_its_cells_or_by_their_number),
        CASE(a_premultiplied_page_is_not_darkened_twice),
        CASE(a_bad_sheet_is_refused_with_its_file_line_and_cause),
        CASE(equal_frames_share_an_image_and_too_many_pixels_are_refused),
        CASE(loading_survives_each_allocation_failing),
        CASE(a_damaged_sheet_loads_or_gives_one_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

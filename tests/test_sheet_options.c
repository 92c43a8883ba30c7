/* What each option of Aseprite's and TexturePacker's export dialogs does to a file, and what is read from that. The
 * cases follow the tables in docs/sheets.md. Formats, rotation, aliases and packs are in test_sheet_formats.c. */
#include <stdlib.h>

#include "sheet_files.h"

#define TAG(name, from, to) "{'name':'" name "','from':" #from ",'to':" #to "},"
#define ASEPRITE(tags) "'app':'https://www.aseprite.org/','version':'1.3.7','frameTags':[" tags "]"
/* A sprite of five frames. */
#define IDLE_RUN TAG("idle", 0, 1) TAG("run", 2, 4)
#define LAYERS ",'layers':[{'name':'Layer 1'},{'name':'Layer 2'}]"

/* `names` has '|' between them, and '*' for ".aseprite". Frame i lasts i + 1 seconds. */
static cop_sheet load_export(const char *names, const char *meta, bool as_array) {
    static int count;
    char text[4096];
    int length = snprintf(text, sizeof text, "{'frames':%c", as_array ? '[' : '{');
    for (int i = 0; *names; i++) {
        int size = (int)strcspn(names, "|*");
        length +=
            snprintf(text + length, sizeof text - (size_t)length,
                     "%s'%.*s%s'%s'frame':{'x':0,'y':0,'w':4,'h':4},'duration':%d},", as_array ? "{'filename':" : "",
                     size, names, names[size] == '*' ? ".aseprite" : "", as_array ? "," : ":{", 1000 * (i + 1));
        names += size;
        names += strspn(names, "|*");
    }
    snprintf(text + length, sizeof text - (size_t)length, "%c,'meta':{'image':'page.png',%s}}", as_array ? ']' : '}',
             meta);
    char path[32];
    snprintf(path, sizeof path, "export%d.json", count++);
    write_json(path, text);
    return load_sheet(path);
}

/* Each as its name and its frames' indices, with '-' for an empty one. */
static void note_animations(cop_sheet sheet) {
    cop_sheet_info info = cop_sheet_describe(sheet);
    for (int32_t i = 0; i < info.animation_count; i++) {
        cop_sheet_animation animation = cop_sheet_animation_at(sheet, i);
        char frames[16] = "";
        for (int32_t j = 0; j < animation.frame_count; j++) {
            bool empty = cop_sheet_frame_at(sheet, animation.frames[j]).trim.width == 0;
            frames[j] = (char)(empty ? '-' : '0' + animation.frames[j]);
        }
        note("%s=%s", animation.name, frames);
    }
}

static const struct {
    const char *option, *names, *meta, *animations, *problem;
} exports[] = {
    {"none", "a 0*a 1*a 2*a 3*a 4*", ASEPRITE(IDLE_RUN), "idle=01 run=234"},
    {"untagged frames", "a 0*a 1*a 2*a 3*", ASEPRITE(TAG("run", 1, 2)), "run=12"},
    {"a title that is a tag", "run 0*run 1*run 2*run 3*run 4*", ASEPRITE(IDLE_RUN), "idle=01 run=234"},
    {"keys in another order", "a 0*a 3*a 4*a 1*a 2*", ASEPRITE(IDLE_RUN), "idle=03 run=412"},
    {"one frame", "a*", ASEPRITE(TAG("idle", 0, 0)), "idle=0"},

    {"Ignore Empty", "a 0*a 2*a 4*", ASEPRITE(IDLE_RUN), "idle=0- run=1-2"},
    {"Ignore Empty, first", "a 1*a 2*a 3*a 4*", ASEPRITE(IDLE_RUN), "idle=-0 run=123"},
    {"Ignore Empty, middle and last", "a 0*a 2*a 3*", ASEPRITE(IDLE_RUN), "idle=0- run=12-"},
    {"Ignore Empty, last", "a 0*a 1*a 2*a 3*", ASEPRITE(IDLE_RUN), "", "Ignore Empty"},
    {"Ignore Empty, last of the only tag", "a 0*a 1*", ASEPRITE(TAG("burst", 0, 2)), "burst=01", "Ignore Empty"},
    {"Ignore Empty, or {frame1}", "a 1*a 2*a 3*", ASEPRITE(TAG("run", 0, 1)), "run=01", "Ignore Empty"},
    {"Ignore Empty in 1.2", "a 0*a 2*", "'version':'1.2.25','frameTags':[" TAG("run", 0, 1) "]", "", "Ignore Empty"},

    {"Frames: a tag", "a 0*a 1*a 2*", ASEPRITE(IDLE_RUN), "run=012", "All frames"},
    {"Frames: the first tag", "a 0*a 1*", ASEPRITE(IDLE_RUN), "idle=01", "All frames"},
    {"Frames: a tag with another inside", "a 0*a 1*a 2*", ASEPRITE(IDLE_RUN TAG("step", 3, 3)), "run=012 step=1",
     "All frames"},
    {"Frames: a tag, by name", "a #run 0*a #run 1*a #run 2*", ASEPRITE(IDLE_RUN), "run=012", "All frames"},
    {"Frames: a tag as long as another", "a 0*a 1*", ASEPRITE(TAG("up", 0, 1) TAG("down", 2, 3)), "", "All frames"},
    {"Frames: some", "a 0*", ASEPRITE(IDLE_RUN), "", "All frames"},
    {"Frames: some, with their numbers", "a 2*a 3*a 4*", ASEPRITE(IDLE_RUN TAG("die", 5, 7)), "run=012", "All frames"},

    {"Split Tags", "a #idle 0*a #idle 1*a #run 0*a #run 1*a #run 2*", ASEPRITE(IDLE_RUN), "idle=01 run=234"},
    {"Split Tags, untagged frames", "a #up 0*a #up 1*a #hit1*", ASEPRITE(TAG("up", 1, 2) TAG("hit1", 5, 5)),
     "up=01 hit1=2"},
    {"Split Tags, overlapping", "a #all 0*a #all 1*a #all 2*a #end 0*a #end 1*a #die 0*a #die 1*",
     ASEPRITE(TAG("all", 0, 2) TAG("end", 1, 2) TAG("die", 3, 4)), "all=012 end=12 die=56"},
    {"Split Tags, Ignore Empty", "a #idle 1*a #run 0*a #run 2*", ASEPRITE(IDLE_RUN), "idle=-0 run=1-2"},

    {"Split Layers", "a (body) 0*a (body) 1*a (hat) 0*a (hat) 1*", ASEPRITE(TAG("run", 0, 1)),
     "run=01 body/run=01 hat/run=23"},
    {"Split Layers, no tags", "a (1) (Layer 1) 0*a (1) (Layer 1) 1*a (1) (Layer 2) 1*", ASEPRITE(""),
     "Layer 1=01 Layer 2=-2"},
    {"Split Layers, Ignore Empty", "a (b) 0*a (b) 1*a (h) 1*", ASEPRITE(TAG("run", 0, 1)), "run=01 b/run=01 h/run=-2"},
    {"Split Layers, Split Tags", "a (b) #up*a (b) #down*a (h) #up*a (h) #down*",
     ASEPRITE(TAG("up", 0, 0) TAG("down", 2, 2)), "up=0 b/up=0 h/up=2 down=1 b/down=1 h/down=3"},

    {"{frame}", "0|1|2|3|4", ASEPRITE(IDLE_RUN), "idle=01 run=234"},
    {"{frame001}", "a001|a002|a003|a004|a005|a006", ASEPRITE(IDLE_RUN), "idle=01 run=234"},
    {"{frame1}.{extension}", "a 1*a 2*a 3*a 4*a 5*", ASEPRITE(IDLE_RUN), "idle=01 run=234"},
    {"{title}", "a|a|a|a|a", ASEPRITE(IDLE_RUN), "idle=01 run=234"},
    {"{tagframe}", "0|1|0|1|2", ASEPRITE(IDLE_RUN), "idle=01 run=234"},
    {"{tag}", "idle|idle|run|run|run", ASEPRITE(IDLE_RUN), "idle=01 run=234"},
    {"{tag}_{tagframe}, nested", "all_0|mid_0|all_2|die_0",
     ASEPRITE(TAG("all", 0, 2) TAG("mid", 1, 1) TAG("die", 3, 3)), "all=012 mid=1 die=3"},
    {"{tagframe}, untagged frames", "0|0|1|2|4", ASEPRITE(TAG("run", 1, 3)), "run=123"},
    {"{tag}_{tagframe}, one tag", "_0|run_0|run_1|_3", ASEPRITE(TAG("run", 1, 2)), "run=12"},
    {"{tag}{tagframe}", "hit10|hit11|hit20|hit21", ASEPRITE(TAG("hit1", 0, 1) TAG("hit2", 2, 3)), "hit1=01 hit2=23"},
    {"{tag}, two of one name", "up|x|up|up", ASEPRITE(TAG("up", 0, 0) TAG("x", 1, 1) TAG("up", 2, 3)),
     "up=0 x=1 up=23"},
    {"{title} ({tag}) {frame}", "a (idle) 0|a (idle) 1|a (run) 2|a (run) 3|a (run) 4", ASEPRITE(IDLE_RUN),
     "idle=01 run=234"},
    {"{title} ({frame})", "a (0)|a (1)|a (2)|a (3)|a (4)", ASEPRITE(IDLE_RUN), "idle=01 run=234"},
    {"{title}_{duration}", "a_1000|a_2000|a_3000", ASEPRITE(TAG("run", 0, 1)), "run=01"},
    {"{title} that ends in a number", "a2|a2|a2", ASEPRITE(TAG("run", 0, 1)), "run=01"},
    {"#{tag} {tagframe1}, overlapping", "a #p 1*a #p 2*a #p 3*a #q 3*", ASEPRITE(TAG("p", 0, 2) TAG("q", 1, 3)),
     "p=012 q=123"},
    {"Split Layers, one frame", "a (Layer 1)*a (Layer 2)*", ASEPRITE(""), "Layer 1=0 Layer 2=1"},
    {"Split Layers, a tag of one frame", "a (Layer 1) #up*a (Layer 2) #up*", ASEPRITE(TAG("up", 1, 1)),
     "up=0 Layer 1/up=0 Layer 2/up=1"},
    {"{tag}_{tagframe}, Ignore Empty, one tag", "run_0|run_2|run_3", ASEPRITE(TAG("run", 1, 4)), "", "Item Filename"},
    {"{tag}_{tagframe}, Ignore Empty, untagged frames", "up_0|die_1|_3", ASEPRITE(TAG("up", 0, 0) TAG("die", 1, 2)), "",
     "Item Filename"},
    {"Sprite Grid", "a 0*a 0*a 1*a 1*", ASEPRITE(TAG("run", 0, 1)), "", "Source"},
    {"Sprite Grid, Split Tags", "a #run 0*a #run 0*a #run 1*a #run 1*", ASEPRITE(TAG("run", 0, 1)), "", "Source"},
    {"{tag}_{tagframe1}, Split Tags", "up_1|up_2|down_1", ASEPRITE(TAG("up", 1, 2) TAG("down", 5, 5)), "up=01 down=2"},
    {"{tag}_{tagframe}, Ignore Empty", "idle_0|run_0|run_1|run_2", ASEPRITE(IDLE_RUN), "", "Item Filename"},
    {"{layer}/{frame}, Split Layers", "Layer 1/0|Layer 1/1|Layer 2/0|Layer 2/1", ASEPRITE(TAG("run", 1, 1)) LAYERS,
     "run=1 Layer 1/run=1 Layer 2/run=3"},
    {"{frame}, Split Layers", "0|1|0|1", ASEPRITE(TAG("run", 0, 1)), "", "Split Layers"},
    {"several sprites", "a 0*a 1*b 0*b 1*", ASEPRITE(TAG("up", 0, 1) TAG("down", 0, 1)), "", "Item Filename"},
    {"Item Tag", "a #idle 0*a #idle 1*a #run*", ASEPRITE(TAG("a-idle", 0, 1) TAG("a-run", 2, 2)), "a-idle=01 a-run=2"},
};

TEST(aseprites_tags_find_their_frames_or_the_error_names_the_option) {
    write_page("page.png", 0);
    for (size_t i = 0; i < 2 * COUNT_OF(exports); i++) {
        cop_sheet sheet = load_export(exports[i / 2].names, exports[i / 2].meta, i % 2);
        const char *problem = cop_sheet_describe(sheet).problem;
        const char *expected = exports[i / 2].problem;
        note_animations(sheet);
        const char *animations = take_log();
        if (strcmp(animations, exports[i / 2].animations) != 0 ||
            (expected ? !strstr(problem, expected) : problem[0])) {
            fail_msg("%s gives \"%s\" and the problem \"%s\"", exports[i / 2].option, animations, problem);
        }
        if (expected) {
            cop_sprite_play(cop_sprite_create(scene, &(cop_sprite_def){.sheet = sheet}), "absent");
            assert_error(expected);
        }
    }
}

TEST(an_empty_frame_shows_nothing_for_as_long_as_another_layer_or_its_neighbour_says) {
    restart_drawing((cop_engine_def){0});
    write_page("page.png", 0);
    cop_sheet sheet = load_export("a (b) 0*a (b) 1*a (h) 0*a (h) 3*", ASEPRITE(TAG("run", 0, 3)), false);
    cop_sheet_animation hat = cop_sheet_animation_at(sheet, cop_sheet_find_animation(sheet, "h/run"));
    assert_memory_equal(hat.durations, ((float[]){1, 2, 2, 4}), sizeof(float[4]));
    cop_node sprite = cop_sprite_create(
        scene, &(cop_sprite_def){.sheet = sheet, .animation = "h/run", .anchor = COP_ANCHOR_TOP_LEFT});
    snap();
    assert_pixel(0, 0, MAGENTA);
    cop_sprite_seek(sprite, 1);
    snap();
    assert_pixel(0, 0, BLACK);
    assert_vec2(cop_node_size(sprite), 4, 4);
}

TEST(a_tag_keeps_its_direction_and_its_repeats) {
    write_page("page.png", 0);
    cop_sheet sheet = load_export("a 0*a 1*",
                                  ASEPRITE("{'name':'a','from':0,'to':1,'direction':'forward'},"
                                           "{'name':'b','from':0,'to':1,'direction':'reverse','repeat':'1'},"
                                           "{'name':'c','from':0,'to':1,'direction':'pingpong','repeat':'2'},"
                                           "{'name':'d','from':0,'to':1,'direction':'pingpong_reverse','repeat':'3'}"),
                                  false);
    const cop_play_order orders[] = {COP_PLAY_ORDER_FORWARD, COP_PLAY_ORDER_REVERSE, COP_PLAY_ORDER_PING_PONG,
                                     COP_PLAY_ORDER_PING_PONG_REVERSE};
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(cop_sheet_animation_at(sheet, i).order, orders[i]);
        assert_int_equal(cop_sheet_animation_at(sheet, i).loops, i == 0 ? COP_PLAY_FOREVER : i);
    }
}

#define SLICE_KEY(frame, x) "{'frame':" #frame ",'bounds':{'x':" #x ",'y':0,'w':1,'h':1}},"
#define MOVING_SLICE ",'slices':[{'name':'hit','keys':[" SLICE_KEY(0, 0) SLICE_KEY(2, 1) SLICE_KEY(4, 2) "]}]"

TEST(a_slice_moves_with_the_timeline_whatever_was_exported) {
    static const char *const cases[][2] = {
        {"a 0*a 1*a 2*a 3*a 4*", "0 0 1 1 2"},
        {"a 0*a 2*a 4*", "0 1 2"},
        {"a 0*a 1*a 2*", "1 1 2"},
        {"a (b) 0*a (b) 4*a (h) 1*a (h) 3*", "0 2 0 1"},
    };
    write_page("page.png", 0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cop_sheet sheet = load_export(cases[i][0], ASEPRITE(IDLE_RUN) MOVING_SLICE, false);
        for (int32_t frame = 0; frame < cop_sheet_describe(sheet).frame_count; frame++) {
            note("%g", cop_sheet_slice_at(sheet, cop_sheet_find_slice(sheet, "hit", frame)).bounds.x);
        }
        assert_log(cases[i][1]);
        assert_true(cop_sheet_frame_at(sheet, cop_sheet_find_frame(sheet, "hit")).source.x == cases[i][1][0] - '0');
    }
}

#define TRIMMED "'spriteSourceSize':{'x':3,'y':2,'w':8,'h':6},'sourceSize':{'w':16,'h':12}"
#define SHEET_OF(frame, meta) "{'frames':{'a':{" frame "}},'meta':{'image':'page.png'," meta "}}"

/* The page is magenta around the frame, where a border, a gap or an extruded edge would be. */
TEST(padding_and_trimming_leave_a_frames_pixels_in_place) {
    restart_drawing((cop_engine_def){0});
    write_page("page.png", 0);
    write_json("trimmed.json", SHEET_OF("'frame':{'x':2,'y':1,'w':8,'h':6}," TRIMMED, ASEPRITE("")));
    assert_upright("trimmed.json", "a");
    write_json("inner.json", SHEET_OF("'frame':{'x':1,'y':0,'w':10,'h':8}," TRIMMED,
                                      "'slices':[{'name':'all','keys':[{'bounds':{'x':0,'y':0,'w':16,'h':12}}]}]"));
    assert_upright("inner.json", "a");
    assert_upright("inner.json", "all");

    write_json("merged.json", "{'frames':{'a':{'frame':{'x':2,'y':1,'w':8,'h':6}},"
                              "'b':{'frame':{'x':2,'y':1,'w':8,'h':6}," TRIMMED "}},'meta':{'image':'page.png'}}");
    assert_upright("merged.json", "b");
}

TEST(a_cropped_frame_has_its_cropped_size_and_may_keep_its_position) {
    restart_drawing((cop_engine_def){0});
    write_page("page.png", 0);
    write_json("crop.json", "{'frames':{'flush':{'frame':{'x':2,'y':1,'w':8,'h':6},'sourceSize':{'w':8,'h':6},"
                            "'spriteSourceSize':{'x':0,'y':0,'w':8,'h':6}},"
                            "'kept':{'frame':{'x':2,'y':1,'w':8,'h':6},'sourceSize':{'w':8,'h':6},"
                            "'spriteSourceSize':{'x':3,'y':2,'w':8,'h':6}}},'meta':{'image':'page.png'}}");
    for (int kept = 0; kept < 2; kept++) {
        cop_node sprite = cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = "crop.json",
                                                                     .frame = kept ? "kept" : "flush",
                                                                     .anchor = COP_ANCHOR_TOP_LEFT});
        snap();
        assert_vec2(cop_node_size(sprite), 8, 6);
        assert_pixel(3 * kept, 2 * kept, kept_pixel(0, 0));
        assert_pixel(3 * kept + 7, 2 * kept + 5, kept_pixel(7, 5));
        cop_node_destroy(sprite);
    }
}

TEST(pivots_borders_and_scale_are_read_as_each_exporter_writes_them) {
    static const char *const cases[] = {
        SHEET_OF(PACKED_FRAME ",'pivot':{'x':0.25,'y':1},'scale9Borders':{'x':1,'y':2,'w':12,'h':6}", "'scale':'0.5'"),
        SHEET_OF(PACKED_FRAME ",'anchor':{'x':0.25,'y':1},'borders':{'left':1,'top':2,'right':3,'bottom':4}",
                 "'scale':0.5"),
    };
    write_page("page.png", 1);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_json(i ? "pixi.json" : "phaser.json", cases[i]);
        cop_sheet sheet = load_sheet(i ? "pixi.json" : "phaser.json");
        cop_sheet_frame frame = cop_sheet_frame_at(sheet, 0);
        assert_vec2(frame.pivot, 0.25f, 1);
        assert_memory_equal(&frame.insets, (&(cop_insets){1, 2, 3, 4}), sizeof frame.insets);
        assert_true(cop_sheet_describe(sheet).scale == 0.5f);
        assert_vec2(cop_node_size(cop_sprite_create(scene, &(cop_sprite_def){.sheet = sheet})), 16, 12);
    }
}

#define POLYGON_PLIST(corners, triangles)                                                               \
    PLIST(DICT("frames", DICT("a", STRING("textureRect", "{{2,1},{8,6}}") STRING("verticesUV", corners) \
                                       STRING("triangles", triangles)))                                 \
              DICT("metadata", KEY("format", "<integer>3</integer>") STRING("textureFileName", "page.png")))

/* The polygon is the half of the frame that has its top left corner, and the pixels that its long side cuts are its
 * own. */
TEST(a_frame_that_was_packed_as_a_polygon_keeps_all_that_its_triangles_reach) {
    static const char *const cases[] = {
        SHEET_OF(
            "'frame':{'x':2,'y':1,'w':8,'h':6},'verticesUV':[[2,1],[10,1],[2,7],[6,4]],'triangles':[[0,1,3],[0,3,2]]",
            ""),
        SHEET_OF(
            "'frame':{'x':2,'y':1,'w':8,'h':6},'rotated':true,'verticesUV':[[8,1],[8,9],[2,1]],'triangles':[[0,1,2]]",
            ""),
        POLYGON_PLIST("2 1 10 1 2 7 6 4", "0 1 3 0 3 2"),
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        restart_drawing((cop_engine_def){0});
        write_page("page.png", i == 1);
        write_json("polygon.txt", cases[i]);
        cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = "polygon.txt", .anchor = COP_ANCHOR_TOP_LEFT});
        snap();
        for (int y = 0; y < KEPT_HEIGHT; y++) {
            for (int x = 0; x < KEPT_WIDTH; x++) {
                assert_pixel(x, y,
                             x * KEPT_HEIGHT + y * KEPT_WIDTH < KEPT_WIDTH * KEPT_HEIGHT ? kept_pixel(x, y) : BLACK);
            }
        }
    }
}

#define HALF(name, corners) \
    "'" name "':{'frame':{'x':2,'y':1,'w':8,'h':6},'verticesUV':" corners ",'triangles':[[0,1,2]]},"
#define UPPER_HALF(name) HALF(name, "[[2,1],[10,1],[2,7]]")

/* A pixel that two polygons cut into goes by its centre. An identical sprite is no neighbour. */
TEST(a_frame_that_was_packed_as_a_polygon_has_none_of_its_neighbours_pixels) {
    static const char *const sheets[] = {
        "{'frames':{" UPPER_HALF("a") HALF("b", "[[10,1],[10,7],[2,7]]") "},'meta':{'image':'page.png'}}",
        "{'frames':{" UPPER_HALF("a") UPPER_HALF("b") "},'meta':{'image':'page.png'}}"};
    write_page("page.png", 0);
    for (int i = 0; i < 4; i++) {
        bool dense = i % 2;
        bool has_neighbour = i < 2;
        restart_drawing((cop_engine_def){0});
        write_json(dense ? "dense@2x.json" : "plain.json", sheets[i / 2]);
        cop_sprite_create(scene, &(cop_sprite_def){.sheet_file = dense ? "dense.json" : "plain.json",
                                                   .scale = dense ? V(2, 2) : V(1, 1),
                                                   .anchor = COP_ANCHOR_TOP_LEFT});
        snap();
        double inward = has_neighbour ? 0.5 : 0.001;
        for (int y = 0; y < KEPT_HEIGHT; y++) {
            for (int x = 0; x < KEPT_WIDTH; x++) {
                assert_pixel(x, y,
                             (x + inward) / KEPT_WIDTH + (y + inward) / KEPT_HEIGHT < 1 ? kept_pixel(x, y) : BLACK);
            }
        }
    }
}

TEST(what_is_not_read_is_refused_by_the_name_of_its_option) {
    static const char *const cases[][2] = {
        {"{'frames':{},'meta':{'image':'page.ktx'}}", "set the packer's texture format to PNG"},
        {"<TextureAtlas imagePath='page.png'><sprite n='a' x='0' y='0' w='1' h='1'/></TextureAtlas>", "Data Format"},
        {"{'meta':{'app':'https://www.codeandweb.com/texturepacker'},'sprites':[]}", "Data Format"},
        {"local SheetInfo = {}\n", "Data Format"},
        {SHEET_OF("'frame':{'x':2,'y':1,'w':8,'h':6},'triangles':[[0,1,2]]", ""), "other than Polygon"},
        {POLYGON_PLIST("2 1 10 1 2 7", "0 1 3"), "other than Polygon"},
    };
    write_page("page.png", 0);
    write_text("page.ktx", "\xABKTX 11\xBB\r\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_json("bad.txt", cases[i][0]);
        assert_true(COP_IS_NULL(cop_sheet_load(engine, "bad.txt")));
        assert_error(cases[i][1]);
    }
}

static void load_layers_and_polygon(void) {
    cop_sheet_load(engine, "layers.json");
    cop_sheet_load(engine, "polygon.plist");
}

TEST(reading_them_survives_each_allocation_failing) {
    write_page("page.png", 0);
    write_json("layers.json", "{'frames':{'a (b) #run 0':{" PACKED_FRAME "},'a (h) #run 2':{" PACKED_FRAME "}},"
                              "'meta':{'image':'page.png'," ASEPRITE(IDLE_RUN) LAYERS MOVING_SLICE "}}");
    write_text("polygon.plist", POLYGON_PLIST("2 1 10 1 2 7", "0 1 2"));
    assert_true(fail_each_allocation(load_layers_and_polygon) > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(aseprites_tags_find_their_frames_or_the_error_names_the_option),
        CASE(an_empty_frame_shows_nothing_for_as_long_as_another_layer_or_its_neighbour_says),
        CASE(a_tag_keeps_its_direction_and_its_repeats),
        CASE(a_slice_moves_with_the_timeline_whatever_was_exported),
        CASE(padding_and_trimming_leave_a_frames_pixels_in_place),
        CASE(a_cropped_frame_has_its_cropped_size_and_may_keep_its_position),
        CASE(pivots_borders_and_scale_are_read_as_each_exporter_writes_them),
        CASE(a_frame_that_was_packed_as_a_polygon_keeps_all_that_its_triangles_reach),
        CASE(a_frame_that_was_packed_as_a_polygon_has_none_of_its_neighbours_pixels),
        CASE(what_is_not_read_is_refused_by_the_name_of_its_option),
        CASE(reading_them_survives_each_allocation_failing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

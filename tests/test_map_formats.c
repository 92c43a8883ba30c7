/* What is read from Tiled's files, and what is said about those that cannot be read. */
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "support/maps.h"

static void assert_tiles(cop_map map) {
    assert_int_equal(cop_map_tile_at(map, 0, CELL(0, 0)), 1);
    assert_int_equal(cop_map_tile_at(map, 0, CELL(1, 0)), 0);
    assert_int_equal(cop_map_tile_at(map, 0, CELL(0, 1)), 4);
    assert_int_equal(cop_map_tile_at(map, 0, CELL(1, 1)), 2 | COP_TILE_FLIP_X);
    assert_int_equal(cop_map_describe(map)->layers[0].tile_count, 3);
}

#define XML_DATA(attributes, data) MAP("", TILESET("") "<layer><data " attributes ">" data "</data></layer>")
#define JSON_DATA(fields) JSON_MAP("'tilesets':[{" JSON_SHEET "}],'layers':[{'type':'tilelayer'," fields "}]")

TEST(every_encoding_gives_the_same_tiles) {
    static const char *const maps[] = {
        XML_DATA("encoding='csv'", "\n1,0,\n4,2147483650\n"),
        XML_DATA("", "<tile gid='1'/><tile/><tile gid='4'/><tile gid='2147483650'/>"),
        XML_DATA("encoding='base64'", " AQAAAAAAAAAEAAAAAgAAgA== "),
        XML_DATA("encoding='base64' compression='zlib'", "eJxjZIAAFiBmYmBoAAAAyACI"),
        XML_DATA("encoding='base64' compression='gzip'", "H4sIAAAAAAACA2NkgAAWIGZiYGgAAJWfKIEQAAAA"),
        XML_DATA("encoding='csv'", "<chunk x='0' y='0' width='1' height='2'>1,4</chunk>"
                                   "<chunk x='1' y='1' width='1' height='1'>2147483650</chunk>"),
        JSON_DATA("'data':[1,0,4,2147483650]"),
        JSON_DATA("'data':[1,0,4,-2147483646]"),
        JSON_DATA("'encoding':'base64','compression':'','data':'AQAAAAAAAAAEAAAAAgAAgA=='"),
        JSON_DATA("'encoding':'base64','compression':'zlib','chunks':[{'width':2,'height':2,'data':'"
                  "eJxjZIAAFiBmYmBoAAAAyACI'}]"),
#ifdef COP_HAS_ZSTD
        XML_DATA("encoding='base64' compression='zstd'", "KLUv/SAQgQAAAQAAAAAAAAAEAAAAAgAAgA=="),
#endif
    };
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        assert_tiles(load_map_text(maps[i]));
    }
}

TEST(a_map_loads_however_it_was_saved) {
    static const char text[] = "<?xml version=\"1.0\"?>\r\n<map tileheight=\"8\" tilewidth=\"8\" height=\"2\" "
                               "width=\"2\">\r\n<layer><data encoding=\"csv\">1,0,\r\n4,2147483650</data></layer>\r\n"
                               "<tileset source=\"..\\Zo&#235; &#28216;\\SETS\\Set.TSX\" firstgid=\"1\"/></map>";
    mkdir("Zoë 游", 0777);
    mkdir("Zoë 游/sets", 0777);
    write_map_sheet("Zoë 游/sheet.png");
    write_map_file("Zoë 游/sets/set.tsx",
                   "\xEF\xBB\xBF<tileset tilewidth='8' tileheight='8'><image source='..\\Sheet.PNG'/></tileset>");
    FILE *file = fopen("Zoë 游/utf16.tmx", "wb");
    fputs("\xFF\xFE", file);
    for (const char *c = text; *c; c++) {
        fputc(*c, file);
        fputc(0, file);
    }
    fclose(file);
    cop_map map = cop_map_load(engine, "Zoë 游/utf16.tmx");
    assert_tiles(map);
    assert_int_equal(cop_map_describe(map)->tilesets[0].tile_count, 4);
}

static const char xml_properties[] =
    MAP("", "<properties><property name='lives' type='int' value='-3'/>"
            "<property name='gravity' type='float' value='9.5'/><property name='dark' type='bool' value='true'/>"
            "<property name='sky' type='color' value='#80102030'/><property name='story'>one\ntwo</property>"
            "<property name='song' type='file' value='a/../b\\c.ogg'/><property name='exit' type='object' value='7'/>"
            "<property name='door' type='class' propertytype='Door'><properties><property name='lock' type='class'>"
            "<properties><property name='pins' type='int' value='5'/></properties></property></properties></property>"
            "<property name='waves' type='list'><item type='int' value='4'/><item value='boss'/></property>"
            "</properties>");

static const char json_properties[] = JSON_MAP(
    "'layers':[],'properties':[{'name':'lives','type':'int','value':-3},{'name':'gravity','type':'float','value':9.5},"
    "{'name':'dark','type':'bool','value':true},{'name':'sky','type':'color','value':'#80102030'},"
    "{'name':'story','type':'string','value':'one\\ntwo'},{'name':'song','type':'file','value':'b/c.ogg'},"
    "{'name':'exit','type':'object','value':7},"
    "{'name':'door','type':'class','propertytype':'Door','value':{'lock':{'pins':5}}},"
    "{'name':'waves','type':'list','value':[{'type':'int','value':4},{'type':'string','value':'boss'}]}]");

TEST(properties_have_their_types_in_both_formats) {
    for (int json = 0; json < 2; json++) {
        cop_map_properties all = cop_map_describe(load_map_text(json ? json_properties : xml_properties))->properties;
        assert_int_equal(all.count, 9);
        for (size_t i = 0; i < all.count; i++) {
            assert_int_equal(all.items[i].type, ((int[]){1, 2, 3, 4, 0, 5, 6, 7, 8})[i]);
        }
        assert_int_equal(cop_map_property_int(all, "lives", 0), -3);
        assert_near(cop_map_property_float(all, "gravity", 0), 9.5, 0);
        assert_true(cop_map_property_bool(all, "dark", false));
        cop_color sky = cop_map_property_color(all, "sky", WHITE);
        assert_memory_equal(&sky, "\x10\x20\x30\x80", sizeof sky);
        assert_string_equal(cop_map_property_text(all, "story", ""), "one\ntwo");
        assert_string_equal(cop_map_property_text(all, "song", ""), "b/c.ogg");
        assert_int_equal(cop_map_property_int(all, "exit", 0), 7);
        assert_string_equal(cop_map_property_find(all, "door")->custom_type, "Door");
        assert_int_equal(cop_map_property_int(all, "door.lock.pins", 0), 5);
        assert_string_equal(cop_map_property_find(all, "waves")->members.items[1].text, "boss");
        assert_int_equal(cop_map_property_int(all, "story", 11), 11);
        assert_int_equal(cop_map_property_int(all, "door.hinge", 12), 12);
        assert_string_equal(cop_map_property_text(all, "door", "none"), "none");
    }
}

TEST(old_json_has_dictionaries_and_text_for_numbers) {
    cop_map map = load_map_text(
        JSON_MAP("'properties':{'lives':'3','dark':'true','sky':'#ff0000'},'propertytypes':{'sky':'color'},'layers':[],"
                 "'tilesets':[{" JSON_SHEET ",'tiles':{'1':{'type':'water','animation':[{'tileid':3,'duration':40}]}},"
                 "'tileproperties':{'2':{'cost':4}},'tilepropertytypes':{'2':{'cost':'float'}}}]"));
    cop_map_properties all = cop_map_describe(map)->properties;
    assert_int_equal(cop_map_property_int(all, "lives", 0), 3);
    assert_true(cop_map_property_bool(all, "dark", false));
    assert_int_equal(cop_map_property_find(all, "sky")->color.r, 255);
    assert_string_equal(cop_map_describe_tile(map, 2)->class_name, "water");
    assert_int_equal(cop_map_describe_tile(map, 2)->frames[0].milliseconds, 40);
    assert_int_equal(cop_map_describe_tile(map, 3)->properties.items[0].type, COP_MAP_PROPERTY_FLOAT);
}

#define PROPERTIES(a, b, value) \
    "<properties><property name='" a "' value='" value "'/><property name='" b "' value='" value "'/></properties>"

TEST(an_object_inherits_from_its_template_and_then_its_tile) {
    write_map_file("coins.tsx", "<tileset tilewidth='8' tileheight='8'>" SHEET
                                "<tile id='1' class='coin'>" PROPERTIES("c", "d", "tile") "</tile></tileset>");
    write_map_file("coin.tx", "<template><tileset firstgid='1' source='coins.tsx'/><object name='gold' gid='2' "
                              "width='16' height='24'>" PROPERTIES("b", "c", "template") "</object></template>");
    cop_map map =
        load_map_text(MAP("", TILESET("") "<objectgroup><object id='9' template='coin.tx' x='1' y='30' "
                                          "width='4'>" PROPERTIES("a", "b", "own") "</object></objectgroup>"));
    const cop_map_object *coin = cop_map_find_object(map, "gold");
    assert_ptr_equal(coin, cop_map_find_object_by_id(map, 9));
    assert_string_equal(coin->class_name, "coin");
    assert_int_equal(coin->tile, 6);
    assert_vec2(coin->size, 4, 24);
    assert_vec2(cop_transform_point(coin->tile_transform, V(8, 0)), 5, 6);
    assert_string_equal(cop_map_property_text(coin->properties, "b", ""), "own");
    assert_string_equal(cop_map_property_text(coin->properties, "c", ""), "template");
    assert_string_equal(cop_map_property_text(coin->properties, "d", ""), "tile");
}

TEST(objects_have_their_shapes_in_both_formats) {
    static const char *const maps[] = {
        MAP("", "<objectgroup><object x='10' y='20' width='4' height='2' rotation='90'/>"
                "<object width='8' height='4'><ellipse/></object><object width='10' height='4'><capsule/></object>"
                "<object x='3' y='4'><point/></object><object x='1'><polygon points='0,0 5,-1.5 2,2'/></object>"
                "<object><polyline points='0,0 1,1'/></object><object><text halign='right' valign='center' "
                "pixelsize='9' bold='1'>%s &lt;b></text></object></objectgroup>"),
        JSON_MAP("'layers':[{'type':'objectgroup','objects':[{'x':10,'y':20,'width':4,'height':2,'rotation':90,"
                 "'ellipse':false},{'width':8,'height':4,'ellipse':true},{'width':10,'height':4,'capsule':true},"
                 "{'x':3,'y':4,'point':true},{'x':1,'polygon':[{'x':0,'y':0},{'x':5,'y':-1.5},{'x':2,'y':2}]},"
                 "{'polyline':[{'x':0,'y':0},{'x':1,'y':1}]},{'text':{'text':'%s <b>','halign':'right',"
                 "'valign':'center','pixelsize':9,'bold':true}}]}]"),
    };
    static const struct {
        size_t count, index;
        cop_vec2 point;
    } outlines[] = {{4, 2, {8, 24}}, {24, 6, {4, 4}},    {26, 19, {0, 2}},
                    {1, 0, {3, 4}},  {3, 1, {6, -1.5f}}, {2, 1, {1, 1}}};
    for (size_t m = 0; m < COUNT_OF(maps); m++) {
        const cop_map_object *objects = cop_map_describe(load_map_text(maps[m]))->layers[0].objects;
        for (size_t i = 0; i < COUNT_OF(outlines); i++) {
            cop_vec2 points[26];
            assert_int_equal(objects[i].shape, i);
            assert_int_equal(cop_map_object_outline(&objects[i], points, 26), outlines[i].count);
            assert_vec2(points[outlines[i].index], outlines[i].point.x, outlines[i].point.y);
        }
        assert_string_equal(objects[6].text->text, "%s <b>");
        assert_true(objects[6].text->bold && objects[6].text->align == COP_ANCHOR_RIGHT);
    }
}

TEST(isometric_shapes_lie_along_the_grid) {
    cop_map map =
        load_map_text("<map orientation='isometric' width='3' height='3' tilewidth='32' tileheight='16'>"
                      "<objectgroup><object id='1' x='16' y='32' width='16' height='16'/></objectgroup></map>");
    cop_vec2 shape[4];
    cop_vec2 cell[6];
    cop_map_object_outline(cop_map_find_object_by_id(map, 1), shape, 4);
    cop_tilemap_cell_outline(cop_tilemap_create(scene, &(cop_tilemap_def){.map = map}), CELL(1, 2), cell);
    assert_vec2(shape[0], 32, 24);
    for (int i = 0; i < 4; i++) {
        assert_vec2(shape[i], cell[i].x, cell[i].y);
    }
}

TEST(a_bad_map_is_refused_with_its_line_and_the_cause) {
    static const char *const cases[][2] = {
        {"<map width='2'\n", "line 1: the XML is not valid"},
        {"\n<tileset/>", "line 2: it is a \"tileset\", and not a Tiled map"},
        {"{'frames':{}}", "it is not a Tiled map"},
        {"<map width='2' height='2' tilewidth='8'/>", "\"map\" has no \"tileheight\""},
        {MAP("orientation='oblique' skewx='4' skewy='16'", ""), "leaves cells of 8 by 8 with no area"},
        {MAP("orientation='oblique' skewx='99999'", ""), "skewx"},
        {MAP("orientation='conical'", ""), "should be one of: orthogonal, isometric"},
        {MAP("backgroundcolor='#12'", ""), "should be a colour"},
        {MAP("", "\n" LAYER("", "0,0,0")), "line 2: the data has 3 tiles, and 2 by 2 cells need 4"},
        {MAP("", LAYER("", "0,0,0,0,0")), "more tiles than"},
        {MAP("", LAYER("", "\n0,0,\n0,x")), "line 3: the CSV data"},
        {XML_DATA("encoding='base64' compression='lzma'", "AA"), "zlib, gzip, zstd"},
        {JSON_DATA("'data':[1,0,4,2.5]"), "2.5, which is not a tile"},
        {JSON_DATA("'width':1,'height':1,'encoding':'base64','compression':'zlib','data':'eJxjZIAAFiBmYmBoAAAAyACI'"),
         "more than 4 bytes"},
        {MAP("", "\n\n<tileset firstgid='1' source='gone.tsx'/>" LAYER("", "0,0,0,9")), ", line 3)"},
        {MAP("", "<tileset firstgid='1' source='gone.tsx'/><objectgroup><object gid='2'/></objectgroup>"), "gone.tsx"},
        {MAP("", "<tileset firstgid='1' source='self.tsx'/>"), "not name another file"},
        {MAP("", "<objectgroup><object template='self.tx'/></objectgroup>"), "a template of its own"},
        {MAP("", "<objectgroup><object><polygon points='1,2 3'/></object></objectgroup>"), "pairs of numbers"},
        {MAP("", "<objectgroup><object x='1e20'/></objectgroup>"), "beyond the limit"},
        {MAP("", LAYER("width='100000' height='100000'", "1")), "limit of 134217728 cells"},
        {MAP("", "<tileset firstgid='4194303' tilewidth='8' tileheight='8'>" SHEET "</tileset>"), "limit of 4194304"},
        {MAP("", "<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='gone.png' width='9999' "
                 "height='9999'/></tileset>"),
         "limit of 1048576 tiles"},
        {"<!DOCTYPE map [<!ENTITY e SYSTEM 'self.tx'>]><map>&e;</map>", "entities are not expanded"},
    };
    write_map_file("self.tsx", "<tileset firstgid='1' source='self.tsx'/>");
    write_map_file("self.tx", "<template><object template='self.tx'/></template>");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(COP_IS_NULL(load_map_text(cases[i][0])));
        assert_error(cases[i][1]);
    }
}

static cop_map load_nested(int depth, const char *open, const char *close) {
    char text[4096];
    int length = snprintf(text, sizeof text, "<map width='1' height='1' tilewidth='8' tileheight='8'>");
    for (int i = 0; i < 2 * depth; i++) {
        length += snprintf(text + length, sizeof text - (size_t)length, "%s", i < depth ? open : close);
    }
    snprintf(text + length, sizeof text - (size_t)length, "</map>");
    return load_map_text(text);
}

TEST(nesting_has_a_limit) {
    assert_int_equal(cop_map_describe(load_nested(33, "<group>", "</group>"))->layer_count, 33);
    load_nested(34, "<group>", "</group>");
    assert_error("groups nest deeper than the limit of 32");
    load_nested(33, "<properties><property type='class'>", "</property></properties>");
    assert_error("properties nest deeper than the limit of 32");
}

TEST(a_map_that_lacks_an_image_or_a_tile_is_still_usable) {
    cop_map map = load_map_text(MAP("", "<tileset firstgid='1' tilewidth='8' tileheight='8'>\n<image source='gone.png' "
                                        "width='32' height='8'/></tileset>" LAYER("", "1,0,4,2147483650")));
    assert_error("gone.png");
    assert_non_null(strstr(cop_map_describe(map)->problem, "line 2"));
    assert_tiles(map);
    assert_non_null(cop_map_describe_tile(map, 4));
    map = load_map_text(MAP("", TILESET("") LAYER("name='ground'", "1,0,4,77")));
    assert_error("the layer \"ground\" has the tile 77");
    assert_null(cop_map_describe_tile(map, 77));
}

TEST(a_tileset_that_is_not_used_need_not_be_there) {
    assert_tiles(load_map_text(
        MAP("", TILESET("") "<tileset firstgid='5' source=':/automap-tiles.tsx'/>" LAYER("", "1,0,4,2147483650"))));
    assert_tiles(
        load_map_text(JSON_MAP("'tilesets':[{" JSON_SHEET "},{'firstgid':5,'source':'qrc:/automap-tiles.tsx'}],"
                               "'layers':[{'type':'tilelayer','data':[1,0,4,2147483650]}]")));
    cop_map map =
        load_map_text(MAP("", TILESET("") "<tileset firstgid='5' source='gone.tsx'/>" LAYER("", "1,0,4,2147483650")));
    assert_error("gone.tsx");
    assert_non_null(strstr(cop_map_describe(map)->problem, "gone.tsx"));
    assert_tiles(map);
}

TEST(a_file_property_that_is_no_path_stays_as_it_is) {
    static const char *const cases[][2] = {
        {"https://example.invalid/a/../b.ogg?c=d", NULL},
        {"res://music.ogg", NULL},
        {"mailto:a", NULL},
        {":/images/a.png", NULL},
        {"", NULL},
        {"C:\\a\\b.ogg", "C:/a/b.ogg"},
        {"./a:b.ogg", "a:b.ogg"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, MAP("", "<properties><property name='p' type='file' value='%s'/></properties>"),
                 cases[i][0]);
        assert_string_equal(cop_map_property_text(cop_map_describe(load_map_text(text))->properties, "p", "none"),
                            cases[i][1] ? cases[i][1] : cases[i][0]);
    }
}

/* Tiled puts a tile's bottom left corner on its cell's. It makes the sides of a staggered grid's cells even. */
TEST(a_tile_stands_in_its_cell_whatever_the_cell_measures) {
    for (int size = 0; size < 4 * GRID_KINDS; size++) {
        cop_map_def def = grid_kind(size / 4);
        def.cell_width = 14 + size % 2;
        def.cell_height = 10 + size / 2 % 2;
        cop_node layer = generate_layer(def);
        for (int i = 0; i < 16; i++) {
            cop_cell cell = {i % 4 - 2, i / 4 - 2};
            cop_vec2 corners[6];
            cop_vec2 foot = {INFINITY, -INFINITY};
            for (size_t j = cop_tilemap_cell_outline(layer, cell, corners); j-- > 0;) {
                foot = V(fminf(foot.x, corners[j].x), fmaxf(foot.y, corners[j].y));
            }
            cop_tilemap_set_tile(layer, cell, 1);
            cop_vec2 placed = cop_transform_point(cop_tilemap_tile_transform(layer, cell), V(0, 8));
            /* A diamond of odd size has corners between pixels, and a tile lies on whole ones. */
            assert_near(placed.x, foot.x, def.orientation == COP_MAP_ISOMETRIC ? size % 2 : 0);
            assert_near(placed.y, foot.y, def.orientation == COP_MAP_ISOMETRIC ? 0.5 : 0);
        }
    }
}

TEST(a_damaged_map_is_loaded_and_drawn_or_refused) {
    static const char *const maps[] = {
        xml_properties,
        json_properties,
        MAP("orientation='hexagonal' hexsidelength='4' infinite='1'",
            TILESET(
                "<tile id='1'><animation><frame tileid='2' duration='10'/></animation></tile>") "<layer><data "
                                                                                                "encoding='csv'><chunk "
                                                                                                "x='-10' y='1' "
                                                                                                "width='2' "
                                                                                                "height='1'>2,"
                                                                                                "3221225473</chunk></"
                                                                                                "data></layer>"
                                                                                                "<objectgroup><object "
                                                                                                "gid='2' x='10' y='20' "
                                                                                                "width='10'/></"
                                                                                                "objectgroup>"
                                                                                                "<imagelayer "
                                                                                                "repeatx='1' "
                                                                                                "parallaxx='0.5'>" SHEET
                                                                                                "</imagelayer>"),
        JSON_DATA("'chunks':[{'x':10,'y':10,'width':1,'height':2,'data':[1,2]}]"),
    };
    seed_dice(5);
    for (int round = 0; round < 1200; round++) {
        char text[1024];
        int length = snprintf(text, sizeof text, "%s", maps[round % 4]);
        char *place = strpbrk(text + dice(0, length - 1), round % 8 < 4 ? "0123456789" : "abcdefghijklmnopqrstuvwxyz");
        *(place ? place : text) = "0099-e.x"[dice(0, 7)];
        cop_map map = load_map_text(text);
        assert_int_equal(take_errors(), !map.id || cop_map_describe(map)->problem[0]);
        if (map.id) {
            cop_tilemap_create(scene, &(cop_tilemap_def){.map = map});
            frames(1);
            cop_node_destroy_children(scene);
            cop_map_release(map);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_encoding_gives_the_same_tiles),
        CASE(a_map_loads_however_it_was_saved),
        CASE(properties_have_their_types_in_both_formats),
        CASE(old_json_has_dictionaries_and_text_for_numbers),
        CASE(an_object_inherits_from_its_template_and_then_its_tile),
        CASE(objects_have_their_shapes_in_both_formats),
        CASE(isometric_shapes_lie_along_the_grid),
        CASE(a_bad_map_is_refused_with_its_line_and_the_cause),
        CASE(nesting_has_a_limit),
        CASE(a_map_that_lacks_an_image_or_a_tile_is_still_usable),
        CASE(a_tileset_that_is_not_used_need_not_be_there),
        CASE(a_file_property_that_is_no_path_stays_as_it_is),
        CASE(a_tile_stands_in_its_cell_whatever_the_cell_measures),
        CASE(a_damaged_map_is_loaded_and_drawn_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The defaults of the classes in a Tiled project. */
#include <stdlib.h>

#include "support/disk.h"
#include "support/maps.h"

#define MEMBER(name, type, value) "{'name':'" name "','type':'" type "','value':" value "},"
#define CUSTOM(name, type, custom, value) \
    "{'name':'" name "','type':'" type "','propertyType':'" custom "','value':" value "},"
#define CLASS(name, uses, members) "{'id':1,'name':'" name "','type':'class'," uses "'members':[" members "]},"
#define PROJECT(types) "{'folders':['.'],'propertyTypes':[" types "]}"
#define HEALTH(number) CLASS("Enemy", "", MEMBER("health", "int", #number))
#define OWN(name, value) "<property name='" name "' value='" value "'/>"
#define WITH(properties) "<properties>" properties "</properties>"
#define ONE_ENEMY MAP("", "<objectgroup><object name='bat' type='Enemy'/></objectgroup>")

/* Each test has a folder of its own for its assets, so that it finds no other's project. */
static char assets[32];

static void put(const char *path, const char *text) {
    char whole[256];
    snprintf(whole, sizeof whole, "%s/%s", assets, path);
    char *copy = strdup(text);
    for (char *quote = copy; (quote = strchr(quote, '\''));) {
        *quote = '"';
    }
    put_text(whole, copy);
    free(copy);
}

static void start_in(const char *folder, bool hot_reload) {
    char sheet[64];
    snprintf(assets, sizeof assets, "%s", folder);
    snprintf(sheet, sizeof sheet, "%s/sheet.png", folder);
    put_image(sheet, 32, 8, RED);
    restart((cop_engine_def){.assets = assets, .hot_reload = hot_reload});
}

static int health_in(cop_map map) {
    return cop_map_property_int(cop_map_find_object(map, "bat")->properties, "health", -1);
}

static int health_at(const char *path) {
    cop_map map = cop_map_load(engine, path);
    int health = health_in(map);
    cop_map_release(map);
    frames(1);
    return health;
}

TEST(every_part_of_a_map_has_the_defaults_of_a_class_that_is_meant_for_it) {
    start_in("parts", false);
    put("game.tiled-project", PROJECT(CLASS("Any", "", MEMBER("n", "int", "1") MEMBER("m", "int", "2"))
                                          CLASS("Twin", "'useAs':['layer','wangset'],", MEMBER("n", "int", "3"))
                                              CLASS("Twin", "'useAs':['map'],", MEMBER("n", "int", "4"))));
    put("any.tmx",
        MAP("class='Any'", "<tileset firstgid='1' class='Any' tilewidth='8' tileheight='8'>" SHEET
                           "<tile id='0' type='Any'><objectgroup><object class='Any'/></objectgroup></tile></tileset>"
                           "<objectgroup class='Any'>" WITH(OWN("m", "9")) "<object type='Any'/></objectgroup>"));
    const cop_map_info *info = cop_map_describe(cop_map_load(engine, "any.tmx"));
    const cop_map_tile *tile = &info->tilesets[0].tiles[0];
    const cop_map_properties all[] = {info->layers[0].properties,   info->properties,
                                      info->tilesets[0].properties, tile->properties,
                                      tile->shapes[0].properties,   info->layers[0].objects[0].properties};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        assert_int_equal(cop_map_property_int(all[i], "n", 0), 1);
        assert_int_equal(cop_map_property_int(all[i], "m", 0), i == 0 ? 9 : 2);
    }
    assert_string_equal(info->project, "game.tiled-project");
    put("twin.tmx", MAP("class='Twin'", "<objectgroup class='Twin'><object type='Twin'/></objectgroup>"));
    info = cop_map_describe(cop_map_load(engine, "twin.tmx"));
    assert_int_equal(cop_map_property_int(info->properties, "n", 0), 4);
    assert_int_equal(cop_map_property_int(info->layers[0].properties, "n", 0), 3);
    assert_null(cop_map_property_find(info->layers[0].objects[0].properties, "n"));
}

#define LETTERS(word) \
    MEMBER("a", "string", word) MEMBER("b", "string", word) MEMBER("c", "string", word) MEMBER("d", "string", word)

TEST(an_object_looks_at_itself_its_template_its_tile_and_last_its_class) {
    start_in("order", false);
    put("a.tiled-project", PROJECT(CLASS("Bat", "", LETTERS("'bat'") MEMBER("e", "string", "'bat'"))
                                       CLASS("Boss", "", LETTERS("'boss'"))));
    put("set.tsx", "<tileset tilewidth='8' tileheight='8'>" SHEET "<tile id='0' type='Bat'>" WITH(
                       OWN("a", "tile") OWN("b", "tile") OWN("c", "tile")) "</tile></tileset>");
    put("bat.tx", "<template><tileset firstgid='1' source='set.tsx'/><object gid='1'>" WITH(
                      OWN("a", "template") OWN("b", "template")) "</object></template>");
    put("level.tmx", MAP("", "<tileset firstgid='1' source='set.tsx'/><objectgroup><object template='bat.tx'>" WITH(
                                 OWN("a", "own")) "</object><object template='bat.tx' type='Boss'/></objectgroup>"));
    const cop_map_object *objects = cop_map_describe(cop_map_load(engine, "level.tmx"))->layers[0].objects;
    for (int i = 0; i < 10; i++) {
        note("%s", cop_map_property_text(objects[i / 5].properties, (char[]){(char)('a' + i % 5), 0}, "-"));
    }
    assert_log("own template tile bat bat template template tile boss -");
}

#define GEAR                                                                                                           \
    PROJECT(CLASS("Gear", "",                                                                                          \
                  CUSTOM("left", "class", "Item", "{'weight':5}") CUSTOM(                                              \
                      "right", "class", "Item",                                                                        \
                      "{'weight':6}")) "{'name':'Kind','type':'enum','storageType':'string','values':['axe','bow']}"   \
                                       "," CLASS("Item", "",                                                           \
                                                 MEMBER("weight", "float", "1") MEMBER("tint", "color", "'#ff102030'") \
                                                     MEMBER("icon", "file", "'art/axe.png'")                           \
                                                         MEMBER("owner", "object", "0") MEMBER("count", "int", "7")    \
                                                             CUSTOM("kind", "string", "Kind", "'axe'")))

/* As in Tiled, a member that is a class replaces the whole of its default, so `right` goes back to Item's own weight.
 */
TEST(a_class_as_a_value_has_its_defaults_at_every_depth_and_its_members_real_types) {
    start_in("values", false);
    put("a.tiled-project", GEAR);
    put("maps/level.tmx",
        MAP("", WITH("<property name='gear' type='class' propertytype='Gear'><properties>"
                     "<property name='right' type='class' propertytype='Item'>" WITH(
                         "<property name='tint' type='color' value='#ff405060'/>"
                         "<property name='icon' type='file' value='bow.png'/><property name='owner' type='object' "
                         "value='4'/>"
                         "<property name='kind' propertytype='Kind' value='bow'/>" OWN(
                             "count", "many")) "</property></properties></property>"
                                               "<property name='plain' type='class' propertytype='Item'/>")));
    put("maps/level.tmj",
        JSON_MAP("'layers':[],'properties':[{'name':'gear','type':'class','propertytype':'Gear','value':"
                 "{'right':{'tint':'#ff405060','icon':'bow.png','owner':4,'kind':'bow','count':'many'}}},"
                 "{'name':'plain','type':'class','propertytype':'Item','value':{}}]"));
    for (int json = 0; json < 2; json++) {
        cop_map_properties all =
            cop_map_describe(cop_map_load(engine, json ? "maps/level.tmj" : "maps/level.tmx"))->properties;
        static const struct {
            const char *name;
            cop_map_property_type type;
            const char *text, *custom_type;
        } expected[] = {
            {"gear.left.weight", COP_MAP_PROPERTY_FLOAT, "5", ""},
            {"gear.left.tint", COP_MAP_PROPERTY_COLOR, "#ff102030", ""},
            {"gear.left.icon", COP_MAP_PROPERTY_FILE, "art/axe.png", ""},
            {"gear.left.kind", COP_MAP_PROPERTY_TEXT, "axe", "Kind"},
            {"gear.right", COP_MAP_PROPERTY_CLASS, "", "Item"},
            {"gear.right.weight", COP_MAP_PROPERTY_FLOAT, "1", ""},
            {"gear.right.tint", COP_MAP_PROPERTY_COLOR, "#ff405060", ""},
            {"gear.right.icon", COP_MAP_PROPERTY_FILE, "maps/bow.png", ""},
            {"gear.right.owner", COP_MAP_PROPERTY_OBJECT, "4", ""},
            {"gear.right.kind", COP_MAP_PROPERTY_TEXT, "bow", "Kind"},
            {"gear.right.count", COP_MAP_PROPERTY_TEXT, "many", ""},
            {"plain.count", COP_MAP_PROPERTY_INT, "7", ""},
        };
        for (size_t i = 0; i < COUNT_OF(expected); i++) {
            const cop_map_property *found = cop_map_property_find(all, expected[i].name);
            assert_non_null(found);
            assert_int_equal(found->type, expected[i].type);
            assert_string_equal(found->text, expected[i].text);
            assert_string_equal(found->custom_type, expected[i].custom_type);
        }
        assert_int_equal(cop_map_property_int(cop_map_property_find(all, "plain")->members, "count", 0), 7);
    }
}

TEST(the_nearest_project_is_used_from_a_folder_or_an_archive) {
    start_in("nearest", false);
    put("top.tiled-project", PROJECT(HEALTH(1)));
    put("Zoë/._a.tiled-project", "junk");
    put("Zoë/b game.TILED-PROJECT", "\xEF\xBB\xBF" PROJECT(HEALTH(2)) "\r\n");
    put("Zoë/c.tiled-project", PROJECT(HEALTH(3)));
    put("Zoë/maps/deeper/d.tiled-project", PROJECT(HEALTH(4)));
    put("Zoë/maps/level.tmx", ONE_ENEMY);
    put("other/level.tmx", ONE_ENEMY);
    static zip archive;
    PACK_ZIP(&archive, "top.tiled-project", "nearest/top.tiled-project", "Zoë/._a.tiled-project",
             "nearest/Zoë/._a.tiled-project", "Zoë/c.tiled-project", "nearest/Zoë/c.tiled-project",
             "Zoë/b game.TILED-PROJECT", "nearest/Zoë/b game.TILED-PROJECT", "Zoë/maps/deeper/d.tiled-project",
             "nearest/Zoë/maps/deeper/d.tiled-project", "Zoë/maps/level.tmx", "nearest/other/level.tmx",
             "other/level.tmx", "nearest/other/level.tmx");
    assert_int_equal(health_at("Zoë/maps/level.tmx"), 2);
    assert_int_equal(health_at("other/level.tmx"), 1);
    start_in("empty", false);
    cop_mount_create(engine, &(cop_mount_def){.bytes = archive.bytes, .size = archive.size});
    cop_mount_create(engine, &(cop_mount_def){.bytes = archive.bytes, .size = archive.size, .under = "dlc"});
    assert_int_equal(health_at("Zoë/maps/level.tmx"), 2);
    assert_int_equal(health_at("other/level.tmx"), 1);
    assert_int_equal(health_at("dlc/Zoë/maps/level.tmx"), 2);
    start_in("nearest/other", false);
    assert_int_equal(health_at("level.tmx"), -1);
    assert_int_equal(health_at("../other/level.tmx"), 1);
}

TEST(exported_types_and_old_object_types_serve_too) {
    static const char old_xml[] =
        "<objecttypes><objecttype name='Enemy'><property name='health' type='int' default='5'/>"
        "</objecttype></objecttypes>";
    start_in("exports", false);
    put("a/propertytypes.json", "[" HEALTH(4) "]");
    put("b/objecttypes.xml", old_xml);
    put("c/objecttypes.json", "[{'name':'Enemy','properties':[" MEMBER("health", "int", "6") "]}]");
    put("d/old.tiled-project", "{'objectTypesFile':'../b/objecttypes.xml'}");
    put("e/old.tiled-project", "{'objectTypesFile':'gone.xml'}");
    const int expected[] = {4, 5, 6, 5, -1};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        char path[32];
        snprintf(path, sizeof path, "%c/level.tmx", (char)('a' + i));
        put(path, ONE_ENEMY);
        assert_int_equal(health_at(path), expected[i]);
    }
}

TEST(editing_the_project_reloads_the_maps_and_a_broken_one_keeps_them) {
    start_in("editing", true);
    put("a.tiled-project", PROJECT(HEALTH(1)));
    put("maps/level.tmx", ONE_ENEMY);
    cop_map map = cop_map_load(engine, "maps/level.tmx");
    put("a.tiled-project", PROJECT(HEALTH(2)));
    frames(5);
    assert_int_equal(health_in(map), 2);
    put("a.tiled-project", "{'propertyTypes':[");
    frames(5);
    assert_error("a.tiled-project");
    assert_int_equal(health_in(map), 2);
    put("a.tiled-project", PROJECT(HEALTH(3)));
    frames(5);
    assert_int_equal(health_in(map), 3);
}

/* Each class has `width` members of the next. */
static void put_chain(int length, int width) {
    static char text[16384];
    int used = snprintf(text, sizeof text, "[");
    for (int i = length; i-- > 0;) {
        used += snprintf(text + used, sizeof text - (size_t)used, "{'name':'c%d','type':'class','members':[", i);
        for (int j = 0; j < width; j++) {
            used += snprintf(text + used, sizeof text - (size_t)used, CUSTOM("m%d", "class", "c%d", "{}"), j, i + 1);
        }
        used += snprintf(text + used, sizeof text - (size_t)used, "]},");
    }
    snprintf(text + used, sizeof text - (size_t)used, "]");
    put("propertytypes.json", text);
}

TEST(a_damaged_project_is_the_problem_of_a_map_that_still_loads) {
    static const char *const cases[][2] = {
        {"[\n" CLASS("Enemy", "", MEMBER("health", "int", "'lots'")) "]", "\"propertytypes.json\", line 2"},
        {"[" CLASS("A", "", CUSTOM("b", "class", "B", "{}")) CLASS("B", "", CUSTOM("a", "class", "A", "{}")) "]",
         "the class \"A\" has itself among its members"},
        {"<map/>", "not a Tiled objecttypes"},
        {"7", "propertytypes.json"},
    };
    start_in("damaged", false);
    put("level.tmx", ONE_ENEMY);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put("propertytypes.json", cases[i][0]);
        assert_int_equal(health_at("level.tmx"), -1);
        assert_error(cases[i][1]);
    }
    put("plain.tmx", MAP("", ""));
    assert_string_equal(cop_map_describe(cop_map_load(engine, "plain.tmx"))->problem, "");
    put_chain(32, 1);
    health_at("level.tmx");
    assert_int_equal(take_errors(), 0);
    put_chain(33, 1);
    health_at("level.tmx");
    assert_error("limit");
    put_chain(20, 4);
    health_at("level.tmx");
    assert_error("past the limit of 16384 members");
}

TEST(a_load_has_all_its_defaults_or_fails_whichever_allocation_does) {
    start_in("memory", false);
    put("a.tiled-project", GEAR);
    put("level.tmx", MAP("class='Gear'", ""));
    for (long i = 1;; i++) {
        restart((cop_engine_def){.assets = assets});
        long failing = memory.requests + i;
        memory.failing_request = failing;
        cop_map map = cop_map_load(engine, "level.tmx");
        memory.failing_request = 0;
        bool reported = take_errors() > 0;
        assert_true(reported || cop_map_property_int(cop_map_describe(map)->properties, "left.count", 0) == 7);
        if (memory.requests < failing) {
            assert_false(reported);
            break;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_part_of_a_map_has_the_defaults_of_a_class_that_is_meant_for_it),
        CASE(an_object_looks_at_itself_its_template_its_tile_and_last_its_class),
        CASE(a_class_as_a_value_has_its_defaults_at_every_depth_and_its_members_real_types),
        CASE(the_nearest_project_is_used_from_a_folder_or_an_archive),
        CASE(exported_types_and_old_object_types_serve_too),
        CASE(editing_the_project_reloads_the_maps_and_a_broken_one_keeps_them),
        CASE(a_damaged_project_is_the_problem_of_a_map_that_still_loads),
        CASE(a_load_has_all_its_defaults_or_fails_whichever_allocation_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

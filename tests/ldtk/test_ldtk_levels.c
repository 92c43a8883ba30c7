/* What a level holds: entities and their fields, tiles' properties, IntGrids, and what damage gives. */
#include "projects.h"

static cop_map map_of(const char *text) {
    return cop_tilemap_map(show_project(text));
}

TEST(an_entity_is_an_object_with_its_pivot_tags_and_iid) {
    cop_map map = map_of(PROJECT_WITH(
        "'levels':[" LEVEL(
            "A", "",
            ENTITIES(LIST(
                ENTITY("Door", "'px':[20,16],'__pivot':[0.5,1],'width':6,'height':10,'__tags':['solid','wood']"
                               ","),
                ENTITY("Pond", "'defUid':5,"), ENTITY("Coin", "'__tile':{'tilesetUid':1,'x':8,'y':0,'w':8,'h':8},"),
                ENTITY("Icon", "'__tile':{'tilesetUid':9,'x':8,'"
                               "y':0,'w':8,'h':8},")))) "]",
        SHEET_WITH("") ",{'uid':9,'relPath':null,'embedAtlas':'LdtkIcons','pxWid':512,'pxHei':1024,'tileGridSize':16}",
        "", "{'uid':5,'renderMode':'Ellipse'}"));
    const cop_map_object *door = cop_map_find_object(map, "Door");
    assert_ptr_equal(cop_map_find_object(map, "iid-Door"), door);
    assert_ptr_equal(cop_map_find_object_by_id(map, door->id), door);
    assert_string_equal(door->class_name, "Door");
    assert_vec2(door->position, 20, 16);
    assert_vec2(door->pivot, 0.5f, 1);
    cop_vec2 corners[4];
    assert_int_equal(cop_map_object_outline(door, corners, 4), 4);
    assert_vec2(corners[0], 17, 6);
    assert_vec2(corners[2], 23, 16);
    assert_int_equal(door->tag_count, 2);
    assert_string_equal(door->tags[1], "wood");
    assert_int_equal(cop_map_find_object(map, "Pond")->shape, COP_MAP_SHAPE_ELLIPSE);
    assert_int_equal(cop_map_find_object(map, "Coin")->tile, GREEN_TILE);
    assert_int_equal(cop_map_find_object(map, "Icon")->shape, COP_MAP_SHAPE_RECTANGLE);

    cop_map edited =
        map_of(PROJECT(LEVEL("A", "", ENTITIES(LIST(ENTITY("New", ""), ENTITY("Door", ""), ENTITY("Door", ""))))));
    const cop_map_object *objects = cop_map_find_layer(edited, "Entities")->objects;
    assert_int_equal(objects[1].id, door->id);
    assert_int_not_equal(objects[2].id, door->id);
}

TEST(a_picture_of_several_tiles_becomes_one_sprite) {
    cop_node level = show_project(PROJECT(
        LEVEL("A", "",
              ENTITIES(ENTITY("Cart", "'width':32,'height':16,'__tile':{'tilesetUid':1,'x':8,'y':0,'w':16,'h':8},")))));
    cop_node cart = cop_tilemap_object_to_sprite(level, cop_map_find_object(cop_tilemap_map(level), "Cart")->id);
    assert_vec2(cop_node_position(cart), 16, 8);
    assert_vec2(cop_node_size(cart), 32, 16);
}

#define EVERY_FIELD                                                                                                 \
    "'fieldInstances':[" LIST(                                                                                      \
        FIELD("life", "Int", "3"), FIELD("speed", "Float", "2"), FIELD("on", "Bool", "true"),                       \
        FIELD("say", "Multilines", "'a\\nb ]'"), FIELD("tint", "Color", "'#102030'"), FIELD("none", "Int", "null"), \
        FIELD("item",                                                                                               \
              "LocalEnum."                                                                                          \
              "Item",                                                                                               \
              "'Key'"),                                                                                             \
        FIELD("file", "FilePath", "'../song.ogg'"), FIELD("goal", "Point", "{'cx':2,'cy':1}"),                      \
        FIELD("icon", "Tile", "{'tilesetUid':1,'x':8,'y':0,'w':16,'h':8}"),                                         \
        FIELD("exit", "EntityRef", "{'entityIid':'iid-Gate','levelIid':'iid-B'}"),                                  \
        FIELD("odds", "Array<Int>", "[4,5]"), FIELD("gaps", "Array<ExternEnum.Item>", "['Key',null,'Map']"),        \
        FIELD("way", "Array<Point>", "[{'cx':0,'cy':3}]"), FIELD("empty", "Array<String>", "[]")) "],"

static void check_fields(cop_map_properties fields) {
    assert_int_equal(cop_map_property_int(fields, "life", 0), 3);
    assert_int_equal(cop_map_property_find(fields, "speed")->type, COP_MAP_PROPERTY_FLOAT);
    assert_true(cop_map_property_bool(fields, "on", false));
    assert_string_equal(cop_map_property_text(fields, "say", ""), "a\nb ]");
    assert_int_equal(cop_map_property_color(fields, "tint", RED).g, 0x20);
    assert_int_equal(cop_map_property_int(fields, "none", 7), 7);
    assert_string_equal(cop_map_property_find(fields, "item")->custom_type, "Item");
    assert_string_equal(cop_map_property_text(fields, "item", ""), "Key");
    assert_string_equal(cop_map_property_text(fields, "file", ""), "song.ogg");
    assert_vec2(V(cop_map_property_float(fields, "goal.x", 0), cop_map_property_float(fields, "goal.y", 0)), 20, 12);
    assert_int_equal(cop_map_property_int(fields, "goal.column", 0), 2);
    assert_string_equal(cop_map_property_text(fields, "icon.image", ""), "wörld maps/sheet.png");
    assert_int_equal(cop_map_property_int(fields, "icon.width", 0), 16);
    assert_string_equal(cop_map_property_text(fields, "exit.level", ""), "B");
    assert_string_equal(cop_map_property_text(fields, "exit.iid", ""), "iid-Gate");
    assert_near(cop_map_property_find(fields, "odds")->members.items[1].number, 5, 0);
    assert_string_equal(cop_map_property_find(fields, "gaps")->members.items[2].text, "Map");
    assert_int_equal(cop_map_property_int(cop_map_property_find(fields, "way")->members.items[0].members, "row", 0), 3);
    assert_int_equal(cop_map_property_find(fields, "empty")->members.count, 0);
}

TEST(every_type_of_field_is_a_property_of_entities_and_of_levels) {
    write_project("wörld maps/C# game.ldtk",
                  "\xEF\xBB\xBF\r\n" PROJECT(
                      LEVEL("A", EVERY_FIELD, ENTITIES(ENTITY("Hero", EVERY_FIELD))) ",\r\n" LEVEL("B", "", "")));
    cop_map map = cop_map_load(engine, "wörld maps/C# game.ldtk#A");
    check_fields(cop_map_find_object(map, "Hero")->properties);
    check_fields(cop_map_describe(map)->properties);
    check_fields(cop_map_world_find_level(cop_map_world_load(engine, "wörld maps/C# game.ldtk"), "A")->properties);
}

TEST(tags_and_custom_data_are_the_properties_of_tiles) {
    cop_map map = map_of(PROJECT_WITH(
        "'levels':[" LEVEL("A", "", TILES("T", "", "")) "]",
        SHEET_WITH(
            ",'enumTags':[{'enumValueId':'Hot','tileIds':[0,2,99]},{'enumValueId':'One_way','tileIds':[2]},{'"
            "enumValueId':'Unused','tileIds':[]}],"
            "'customData':[{'tileId':0,'data':'{\\'cost\\': 3, \\'list\\': []}'},{'tileId':1,'data':'{no JSON'}]"),
        "", ""));
    cop_map_properties red = cop_map_describe_tile(map, RED_TILE)->properties;
    assert_true(cop_map_property_bool(red, "Hot", false));
    assert_int_equal(cop_map_property_int(red, "cost", 0), 3);
    assert_int_equal(red.count, 3);
    assert_string_equal(cop_map_property_text(cop_map_describe_tile(map, GREEN_TILE)->properties, "data", ""),
                        "{no JSON");
    assert_string_equal(cop_map_describe_tile(map, BLUE_TILE)->class_name, "one_way");
}

TEST(an_int_grid_has_values_with_names_that_can_be_changed) {
    cop_node level = show_project(PROJECT(LEVEL("A", "", LIST(WALLS("1,0,2,0,4,0,0,9", ""), TILES("T", "", "")))));
    cop_node walls = cop_node_find(level, "Walls");
    assert_int_equal(cop_tilemap_value(walls, CELL(2, 0)), 2);
    assert_int_equal(cop_tilemap_value(walls, CELL(3, 1)), 9);
    assert_int_equal(cop_tilemap_value(walls, CELL(4, 0)), 0);
    assert_string_equal(cop_tilemap_describe_tile(walls, CELL(0, 1))->class_name, "water");
    assert_int_equal(cop_map_property_color(cop_tilemap_describe_tile(walls, CELL(0, 0))->properties, "color", RED).b,
                     0x30);
    assert_int_equal(cop_tilemap_describe_layer(walls)->value_count, 5);
    assert_true(cop_tilemap_set_value(walls, CELL(1, 0), cop_tilemap_find_value(walls, "one_way")));
    assert_int_equal(cop_tilemap_value(walls, CELL(1, 0)), 3);

    assert_false(cop_tilemap_set_value(walls, CELL(1, 0), 5));
    assert_error("the IntGrid \"Walls\" has no value 5");
    assert_false(cop_tilemap_set_value(walls, CELL(4, 0), 1));
    assert_error("cop_tilemap_set_value: 1 by 1 cells at (4, 0) lie outside");
    assert_int_equal(cop_tilemap_find_value(walls, "lava"), 0);
    assert_error("no value called \"lava\"");
    assert_false(cop_tilemap_set_value_role(cop_node_find(level, "T"), 1, COP_VALUE_ROLE_NONE));
    assert_error("\"T\" is not an IntGrid");
}

/* What stops a ray down or up each column of the top row: # for both, ^ for one that is going down, or a space. */
static const char *walls_met(cop_physics world) {
    static char met[5];
    for (int i = 0; i < 4; i++) {
        cop_vec2 top = {(float)i * 8 + 4, -4};
        cop_vec2 bottom = {top.x, 12};
        cop_physics_hit hit;
        cop_hitbox_hit other;
        bool down = cop_hitboxes_cast_ray(scene, top, bottom, 1, &other);
        assert_int_equal(cop_physics_cast_ray(world, top, bottom, NULL, &hit), down);
        met[i] = " ^#"[down + cop_hitboxes_cast_ray(scene, bottom, top, 1, &other)];
    }
    return met;
}

TEST(each_value_is_solid_one_way_a_sensor_or_nothing) {
    cop_physics world = cop_physics_create(scene, NULL);
    cop_node walls =
        cop_node_find(show_project(PROJECT(LEVEL("A", "", WALLS("1,2,3,4,0,0,0,0", AT(0, 8, IS_RED))))), "Walls");
    assert_true(cop_tilemap_add_colliders(walls, NULL) && cop_tilemap_add_hitboxes(walls, NULL));
    assert_string_equal(walls_met(world), "##^ ");
    cop_hitbox_hit hit;
    assert_int_equal(cop_hitboxes_query_point(scene, V(28, 4), 1, &hit, 1), 1);
    assert_true(hit.sensor);
    assert_int_equal(cop_hitboxes_query_point(scene, V(4, 12), 1, &hit, 1), 0);

    cop_tilemap_set_value_role(walls, 2, COP_VALUE_ROLE_NONE);
    cop_tilemap_set_value_role(walls, 4, COP_VALUE_ROLE_SOLID);
    assert_int_equal(cop_tilemap_value_role(walls, 2), COP_VALUE_ROLE_NONE);
    assert_string_equal(walls_met(world), "# ^#");
    cop_tilemap_set_value(walls, CELL(0, 0), 3);
    assert_string_equal(walls_met(world), "^ ^#");
    assert_true(cop_cache_reload(engine, NULL));
    assert_string_equal(walls_met(world), "# ^#");
}

TEST(an_int_grid_collides_and_finds_paths_on_its_own_grid) {
    cop_node level = show_project(PROJECT(LEVEL(
        "A", "",
        LIST(WALLS("0,0,0,0,0,0,0,0", ""),
             LAYER_OF("Fine", "IntGrid", 6, "'__gridSize':4,'__cWid':8,'__cHei':1,'intGridCsv':[0,0,0,0,0,0,0,1]")))));
    cop_node fine = cop_node_find(level, "Fine");
    cop_tilemap_add_hitboxes(fine, NULL);
    cop_hitbox_hit hit;
    assert_true(cop_hitboxes_cast_ray(scene, V(0, 2), V(32, 2), 1, &hit));
    assert_near(hit.fraction, 28.0 / 32, 0.001);
    assert_near(cop_tilemap_find_path(fine, &(cop_path_def){.to = {6, 0}}, NULL, 0).cost, 6, 0);
}

TEST(paths_cost_by_value_and_only_solid_values_are_walls) {
    cop_node walls = cop_node_find(show_project(PROJECT(LEVEL("A", "", WALLS("0,4,4,0,0,2,0,0", "")))), "Walls");
    cop_path_def def = {.to = {3, 0}};
    assert_near(cop_tilemap_find_path(walls, &def, NULL, 0).cost, 3, 0);
    const cop_value_cost costs[] = {{4, 10}, {2, 0.5f}, {0, 2}};
    def.value_costs = costs;
    def.value_cost_count = 1;
    assert_near(cop_tilemap_find_path(walls, &def, NULL, 0).cost, 21, 0);
    def.value_cost_count = 2;
    assert_near(cop_tilemap_find_path(walls, &def, NULL, 0).cost, 4.5, 0);
    def.value_cost_count = 3;
    assert_near(cop_tilemap_find_path(walls, &def, NULL, 0).cost, 8.5, 0);
    def.value_costs = &(cop_value_cost){1, -1};
    def.value_cost_count = 1;
    assert_int_equal(cop_tilemap_find_path(walls, &def, NULL, 0).status, COP_PATH_FAILED);
    assert_error("not negative");
}

TEST(damage_gives_the_file_the_line_and_the_cause) {
    const char *const cases[][2] = {
        {"{'jsonVersion':'0.9.3','defs':{}}", "it is from LDtk 0.9.3; open it in LDtk 1.0 or later"},
        {"{'jsonVersion':'1.5.3'}", "\"defs\" is missing"},
        {"{'layers':[]}", "neither the \"jsonVersion\""},
        {PROJECT(""), "it has no levels"},
        {"{'jsonVersion':'1.5.3','levels':[{'layerInstances':[\n{", "line 2: the JSON is not valid: the file ends"},
        {"\n" PROJECT("\n" LEVEL("A", "", "\n" WALLS("1,2", ""))),
         ".ldtk\", line 4: the IntGrid \"Walls\" has 2 values for its 4 by 2 cells"},
        {PROJECT(LEVEL("A", "", WALLS("0,0,0,0,0,0,0,-1", ""))), "has -1, and its values should be whole"},
        {PROJECT(LEVEL("A", "'pxWid':0,", "")), "\"pxWid\" is 0"},
        {PROJECT(LEVEL("A", "", TILES("T", "", "{'px':[1]," IS_RED "}"))), "\"px\" should be 2 numbers"},
        {PROJECT(LEVEL("A", "", TILES("T", "'__cWid':16000000,'__cHei':16000000,", ""))), "more than the limit"},
        {PROJECT(LEVEL("A", "", LAYER_OF("T", "Mist", 3, "'a':1"))), "should be IntGrid, Entities, Tiles or AutoLayer"},
        {PROJECT("{'identifier':'A','pxWid':8,'pxHei':8,'externalRelPath':'gone.ldtkl'}"), "\"gone.ldtkl\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(COP_IS_NULL(show_project(cases[i][0])));
        assert_error(cases[i][1]);
    }
    write_project("alone.ldtkl", LEVEL("A", "", ""));
    cop_map_load(engine, "alone.ldtkl");
    assert_error("read only through its project");
}

/* Each of these is copied for everything that refers to it, so a small file could otherwise fill the memory. */
TEST(what_is_copied_many_times_has_a_limit) {
    const char *const cases[][3] = {
        {"{'jsonVersion':'1.5.3','defs':{},'worlds':[{'identifier':'", "'},{}]}", "limit of 255 bytes"},
        {"{'jsonVersion':'1.5.3','defs':{},'levels':[{'pxWid':8,'pxHei':8,'identifier':'", "'}]}",
         "limit of 255 bytes"},
        {"{'jsonVersion':'1.5.3','levels':[" LEVEL(
             "A", "",
             WALLS("0,0,0,0,0,0,0,0", "")) "],"
                                           "'defs':{'layers':[{'uid':2,'intGridValues':[{'value':1,'identifier':'",
         "'}]}]}}", "limit of 255 bytes"},
        {"{'jsonVersion':'1.5.3','levels':[" LEVEL(
             "A", "",
             TILES("T", "", "")) "],"
                                 "'defs':{'tilesets':[{'uid':1,'pxWid':8,'pxHei':8,'tileGridSize':8,'relPath':'",
         "'}]}}", "limit of 4095 bytes"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[8192];
        snprintf(text, sizeof text, "%s%04096d%s", cases[i][0], 0, cases[i][1]);
        assert_true(COP_IS_NULL(show_project(text)));
        assert_error(cases[i][2]);
    }
    show_project(PROJECT_WITH("'levels':[" LEVEL("A", "", WALLS("0,0,0,0,0,0,0,0", "")) "]", "",
                              "{'uid':2,'intGridValues':[{'value':1},{'value':1}]}", ""));
    assert_error("the IntGrid \"Walls\" defines the value 1 twice");
}

TEST(a_level_that_only_lacks_a_picture_or_a_tile_is_used_without_it) {
    assert_false(COP_IS_NULL(show_project(PROJECT(LEVEL("A", "'bgRelPath':'gone.png',", "")))));
    assert_error("gone.png");
    cop_node level =
        show_project(PROJECT(LEVEL("A", "", TILES("T", "", LIST(AT(0, 0, "'src':[40,0]"), AT(8, 0, IS_BLUE))))));
    assert_error("the layer \"T\" has a tile that \"sheet.png\" lacks");
    assert_int_equal(cop_tilemap_tile(cop_node_find(level, "T"), CELL(1, 0)), BLUE_TILE);
    /* A tileset that the level does not use is not read. */
    show_project(PROJECT_WITH("'levels':[" LEVEL("A", "", "") "]",
                              "{'uid':1,'relPath':'gone.png','pxWid':8,'pxHei':8,'tileGridSize':8}", "", ""));
    frames(1);
}

TEST(any_allocation_can_fail) {
    write_sheet();
    write_project(
        "all.ldtk",
        PROJECT_WITH(
            "'levels':[" LEVEL("A", "'bgRelPath':'sheet.png'," EVERY_FIELD,
                               LIST(ENTITIES(ENTITY("Cart", "'__tile':{'tilesetUid':1,'x':8,'y':0,'w':16,'h':8},")),
                                    WALLS("1,2,3,4,0,0,0,0", AT(0, 8, IS_RED)))) "]",
            SHEET_WITH(",'customData':[{'tileId':0,'data':'{\\'cost\\': 3}'}]"), WALLS_DEFINITION, ""));
    const char *path = "all.ldtk#A";
    long used = 1;
    for (long failing = 1; failing <= used; failing++) {
        restart((cop_engine_def){0});
        long before = memory.requests;
        memory.failing_request = before + failing;
        cop_load_start(scene, &(cop_load_def){&path, 1});
        frames(3);
        cop_cache_purge(engine);
        frames(2);
        cop_node level = cop_tilemap_create(scene, &(cop_tilemap_def){.file = path});
        used = memory.requests - before > used ? memory.requests - before : used;
        memory.failing_request = 0;
        assert_true(take_errors() > 0 || !COP_IS_NULL(level));
    }
    assert_true(used > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(an_entity_is_an_object_with_its_pivot_tags_and_iid),
        CASE(a_picture_of_several_tiles_becomes_one_sprite),
        CASE(every_type_of_field_is_a_property_of_entities_and_of_levels),
        CASE(tags_and_custom_data_are_the_properties_of_tiles),
        CASE(an_int_grid_has_values_with_names_that_can_be_changed),
        CASE(each_value_is_solid_one_way_a_sensor_or_nothing),
        CASE(an_int_grid_collides_and_finds_paths_on_its_own_grid),
        CASE(paths_cost_by_value_and_only_solid_values_are_walls),
        CASE(damage_gives_the_file_the_line_and_the_cause),
        CASE(what_is_copied_many_times_has_a_limit),
        CASE(a_level_that_only_lacks_a_picture_or_a_tile_is_used_without_it),
        CASE(any_allocation_can_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

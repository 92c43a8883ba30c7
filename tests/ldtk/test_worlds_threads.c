/* Worlds of both formats: where their levels lie, and loading and reloading those. */
#include "projects.h"

#define ROOM(name, x, y, more) LEVEL(name, "'worldX':" #x ",'worldY':" #y "," more, WALLS("1,0,0,0,0,0,0,0", ""))
#define LAID_OUT(layout, levels) \
    PROJECT_WITH("'worldLayout':'" layout "','levels':[" levels "]", SHEET_WITH(""), "", "")

static cop_map_world load_world(const char *path, const char *text) {
    write_sheet();
    write_project(path, text);
    return cop_map_world_load(engine, path);
}

static void note_neighbors(cop_map_world world, const char *level) {
    const char *sides[] = {"left", "right", "top", "bottom", "corner", "overlap", "above", "below"};
    cop_map_neighbor neighbors[16];
    size_t count = cop_map_world_neighbors(world, level, neighbors, COUNT_OF(neighbors));
    assert_int_equal(cop_map_world_neighbors(world, level, NULL, 0), count);
    for (size_t i = 0; i < count; i++) {
        note("%s:%s", neighbors[i].level->name, sides[neighbors[i].side]);
    }
}

static const char *name_at(cop_map_world world, float x, float y, const char *from) {
    const cop_map_level *level = cop_map_world_level_at(world, V(x, y), from);
    return level ? level->name : "";
}

TEST(levels_have_places_neighbours_and_depths) {
    cop_map_world world = load_world(
        "free.ldtk",
        LAID_OUT("Free", LIST(ROOM("Cellar", 0, 0, "'worldDepth':-1,"), ROOM("Hall", 0, 0, "'__bgColor':'#010203',"),
                              ROOM("East", 32, 8, ""), ROOM("West", -32, 0, ""), ROOM("Roof", 0, -16, ""),
                              ROOM("Pit", -8, 16, ""), ROOM("Tower", 32, -16, ""), ROOM("Porch", 24, 8, ""),
                              ROOM("Attic", 8, 8, "'worldDepth':1,"),
                              ROOM("Sky", 0, 0,
                                   "'worldDep"
                                   "th':2,"),
                              ROOM("Far", 33, 0, ""))));
    const cop_map_level *hall = cop_map_world_find_level(world, "iid-Hall");
    assert_string_equal(hall->path, "free.ldtk#Hall");
    assert_int_equal(hall->background.b, 3);
    assert_null(cop_map_world_find_level(world, "Shed"));
    note_neighbors(world, "Hall");
    assert_log("Cellar:below East:right West:left Roof:top Pit:bottom Tower:corner Porch:overlap Attic:above");
    assert_string_equal(name_at(world, 4, 4, NULL), "Cellar");
    assert_string_equal(name_at(world, 4, 4, "West"), "Hall");
    assert_string_equal(name_at(world, 0, 0, "West"), "Hall");
    assert_string_equal(name_at(world, 28, 12, "Porch"), "Porch");
    assert_string_equal(name_at(world, -4, 4, "Cellar"), "");
    cop_map_world_neighbors(world, "Shed", NULL, 0);
    assert_error("\"free.ldtk\" has no level \"Shed\"");
    cop_map_load(engine, "free.ldtk#Shed");
    assert_error("it has no level \"Shed\"; its first is \"Cellar\"");
    assert_string_equal(cop_map_describe(cop_map_load(engine, "free.ldtk"))->path, "free.ldtk#Cellar");
    assert_int_equal(cop_file_identify(engine, "free.ldtk"), COP_FILE_WORLD);
    assert_int_equal(cop_file_identify(engine, "free.ldtk#Hall"), COP_FILE_MAP);
    cop_map_world_release(world);
    assert_false(cop_map_world_is_alive(world));
    assert_null(cop_map_world_describe(world));
    assert_error("released");
}

TEST(levels_in_a_row_or_a_column_lie_edge_to_edge) {
#define THREE LIST(ROOM("A", -1, -1, "'pxWid':40,"), ROOM("B", -1, -1, ""), ROOM("C", -1, -1, ""))
    cop_map_world row = load_world("row.ldtk", LAID_OUT("LinearHorizontal", THREE));
    cop_map_world column = load_world("column.json", LAID_OUT("LinearVertical", THREE));
    assert_vec2(cop_map_world_find_level(row, "C")->position, 72, 0);
    assert_vec2(cop_map_world_find_level(column, "C")->position, 0, 32);
    assert_near(cop_map_world_describe(row)->bounds.width, 104, 0);
    note_neighbors(row, "B");
    note_neighbors(column, "B");
    assert_log("A:left C:right A:top C:bottom");
    assert_false(COP_IS_NULL(cop_map_load(engine, cop_map_world_find_level(column, "C")->path)));
}

TEST(a_projects_several_worlds_do_not_meet) {
    cop_map_world world = load_world(
        "many.ldtk",
        PROJECT_WITH("'levels':[],'worlds':["
                     "{'identifier':'Sea','worldLayout':'GridVania','levels':[" LIST(
                         ROOM("A", 0, 0, ""),
                         ROOM("B", 32, 0, "")) "]},"
                                               "{'identifier':'Sky','worldLayout':'Free','levels':[" LIST(
                                                   ROOM("A", 0, 0, "'pxHei':24,"), ROOM("C", 32, 0, "")) "]}]",
                     SHEET_WITH(""), "", ""));
    note_neighbors(world, "Sky.A");
    note_neighbors(world, "A");
    assert_log("Sky.C:right Sea.B:right");
    assert_string_equal(name_at(world, 40, 0, "Sky.A"), "Sky.C");
    assert_string_equal(cop_map_world_find_level(world, "C")->world, "Sky");
    assert_near(cop_map_describe(cop_map_load(engine, "many.ldtk#Sky.A"))->bounds.height, 24, 0);
}

static int first_value(const char *path) {
    cop_node level = cop_tilemap_create(scene, &(cop_tilemap_def){.file = path});
    return COP_IS_NULL(level) ? -1 : cop_tilemap_value(cop_node_find(level, "Walls"), CELL(0, 0));
}

#define TWO_ROOMS(value) \
    PROJECT(             \
        LIST(LEVEL("A", "", WALLS(#value ",0,0,0,0,0,0,0", "")), LEVEL("B", "", WALLS(#value ",0,0,0,0,0,0,0", ""))))

TEST(a_project_is_read_once_and_each_level_only_when_it_is_loaded) {
    write_sheet();
    write_project("once.ldtk", PROJECT(LIST(ROOM("A", 0, 0, ""), LEVEL("Broken", "", "{?}"), ROOM("B", 0, 0, ""),
                                            ROOM("C", 0, 0, ""))));
    cop_map_release(cop_map_load(engine, "once.ldtk#A"));
    frames(2);
    remove("once.ldtk");
    assert_int_equal(first_value("./once.ldtk#B"), 1);
    assert_int_equal(first_value("once.ldtk#Broken"), -1);
    assert_error("the JSON is not valid");
    cop_load_start(scene, &(cop_load_def){(const char *[]){"once.ldtk#C"}, 1});
    frames(3);
    remove("sheet.png");
    assert_int_equal(first_value("once.ldtk#C"), 1);
}

static void note_arrival(cop_node owner UNUSED, const cop_load_progress *progress, void *user UNUSED) {
    note("%s:%s", progress->path, progress->error ? "failed" : progress->type == COP_FILE_MAP ? "map" : "world");
}

TEST(levels_load_in_the_background_with_their_project) {
    write_sheet();
    write_project("back.ldtk", TWO_ROOMS(2));
    const char *paths[] = {"back.ldtk#A", "back.ldtk#Z", "gone.ldtk#A", "back.ldtk", "gone.ldtk#B", "back.ldtk#B"};
    cop_load_start(scene, &(cop_load_def){paths, COUNT_OF(paths), note_arrival});
    frames(3);
    assert_log(
        "back.ldtk#A:map back.ldtk#Z:failed gone.ldtk#A:failed back.ldtk:world gone.ldtk#B:failed back.ldtk#B:map");
    assert_int_equal(take_errors(), 3);
    remove("back.ldtk");
    remove("sheet.png");
    assert_int_equal(first_value("back.ldtk#B"), 2);
}

TEST(a_load_outlives_changes_to_its_project) {
    const char *paths[] = {"edit.ldtk#A", "edit.ldtk#B"};
    cop_map_world world = load_world("edit.ldtk", TWO_ROOMS(1));
    cop_load_start(scene, &(cop_load_def){paths, 2});
    write_project("edit.ldtk", TWO_ROOMS(3));
    cop_cache_reload(engine, "edit.ldtk");
    frames(3);
    cop_map map = cop_map_load(engine, paths[1]);
    assert_int_equal(cop_map_describe_tile(map, cop_map_tile_at(map, 0, CELL(0, 0)))->id, 3);
    cop_map_release(map);
    for (int round = 0; round < 8; round++) {
        cop_cache_purge(engine);
        frames(2);
        cop_load_cancel(cop_load_start(scene, &(cop_load_def){paths, 2}));
        cop_map_world_release(world);
    }
    cop_load_start(scene, &(cop_load_def){paths, 2});
}

static void note_reload(cop_node owner UNUSED, const char *path, void *user UNUSED) {
    note("%s", path);
}

TEST(levels_follow_their_project_and_their_own_files) {
    restart((cop_engine_def){.hot_reload = true});
    cop_map_world world = load_world("hot.ldtk", TWO_ROOMS(1));
    cop_node walls = cop_node_find(cop_tilemap_create(scene, &(cop_tilemap_def){.file = "hot.ldtk#B"}), "Walls");
    cop_cache_listen(scene, note_reload, NULL, NULL);
    write_project("levels/B.ldtkl", LEVEL("B", "", WALLS("2,0,0,0,0,0,0,0", AT(0, 0, IS_RED))));
    write_project(
        "hot.ldtk",
        PROJECT("{'identifier':'B','pxWid':32,'pxHei':16,'layerInstances':null,'externalRelPath':'levels/B.ldtkl'},"
                "{'identifier':'Unread','pxWid':32,'pxHei':16,'externalRelPath':'gone.ldtkl'}"));
    frames(4);
    assert_log("hot.ldtk hot.ldtk#B");
    assert_non_null(cop_map_world_find_level(world, "Unread"));
    assert_int_equal(cop_tilemap_value(walls, CELL(0, 0)), 2);

    write_project("levels/B.ldtkl", LEVEL("B", "", WALLS("4,0,0,0,0,0,0,0", "")));
    frames(4);
    assert_log("hot.ldtk#B");
    assert_int_equal(cop_tilemap_value(walls, CELL(0, 0)), 4);

    write_project("hot.ldtk", "{'jsonVersion':");
    frames(4);
    assert_error("the JSON is not valid");
    write_project("hot.ldtk", TWO_ROOMS(3));
    assert_true(cop_cache_reload(engine, "hot.ldtk#B"));
    assert_log("hot.ldtk hot.ldtk#B");
    assert_int_equal(cop_tilemap_value(walls, CELL(0, 0)), 3);
}

TEST(a_world_of_tileds_lists_its_maps_in_a_folder_or_an_archive) {
    write_project("land/rooms/a.tmx", MAP("", ""));
    write_project("land/b.tmj", JSON_MAP("'layers':[]"));
    write_project("land/all.world", "{'type':'world','maps':[{'fileName':'rooms/"
                                    "a.tmx','x':-16,'y':4},{'fileName':'b.tmj','x':0,'y':0,'width':16,'height':16}]}");
    static zip archive;
    PACK_ZIP(&archive, "zipped/all.world", "land/all.world", "zipped/rooms/a.tmx", "land/rooms/a.tmx", "zipped/b.tmj",
             "land/b.tmj");
    cop_mount_create(engine, &(cop_mount_def){.bytes = archive.bytes, .size = archive.size});
    cop_map_world world = cop_map_world_load(engine, "zipped/all.world");
    note_neighbors(world, "b");
    assert_log("rooms/a:left");
    const cop_map_level *first = cop_map_world_describe(world)->levels;
    assert_string_equal(first->path, "zipped/rooms/a.tmx");
    assert_vec2(V(first->bounds.y, first->bounds.width), 4, 16);
    assert_string_equal(cop_map_describe(cop_map_load(engine, "zipped/all.world"))->path, "zipped/rooms/a.tmx");
    assert_string_equal(cop_map_describe(cop_map_load(engine, "zipped/all.world#b"))->path, "zipped/b.tmj");
}

TEST(a_world_of_tileds_finds_its_maps_by_patterns) {
    const char *files[] = {"grid/ow-p0001-n0012.tmx", "grid/ow-p0000-n0000.tmx", "grid/ow-p1-n2.tmx.bak",
                           "grid/cave_-2_3.tmx"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        write_project(files[i], MAP("", ""));
    }
    cop_map_world world =
        load_world("grid/all.world",
                   "{'patterns':["
                   "{'regexp':'ow-p0*(\\\\d+)-n0*(\\\\d+)\\\\.tmx$','multiplierX':100,'multiplierY':10,'offsetX':-5},"
                   "{'regexp':'^[a-c]\\\\w+_(-?[0-9]+)_([^.]+).*','multiplierX':16,'multiplierY':16,'mapWidth':8}]}");
    const cop_map_world_info *info = cop_map_world_describe(world);
    for (size_t i = 0; i < info->level_count; i++) {
        cop_rect box = info->levels[i].bounds;
        note("%s:%g,%g,%g,%g", info->levels[i].name, (double)box.x, (double)box.y, (double)box.width,
             (double)box.height);
    }
    assert_log("ow-p0000-n0000:-5,0,100,10 ow-p0001-n0012:95,120,100,10 cave_-2_3:-32,48,8,16");
    load_world("grid/rich.world", "{'patterns':[{'regexp':'(a|b)(\\\\d{2})'}]}");
    assert_error("the pattern \"(a|b)(\\d{2})\" is not read");
    load_world("grid/short.world", "{'patterns':[{'regexp':'(\\\\d+)'}]}");
    assert_error("it needs two groups");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(levels_have_places_neighbours_and_depths),
        CASE(levels_in_a_row_or_a_column_lie_edge_to_edge),
        CASE(a_projects_several_worlds_do_not_meet),
        CASE(a_project_is_read_once_and_each_level_only_when_it_is_loaded),
        CASE(levels_load_in_the_background_with_their_project),
        CASE(a_load_outlives_changes_to_its_project),
        CASE(levels_follow_their_project_and_their_own_files),
        CASE(a_world_of_tileds_lists_its_maps_in_a_folder_or_an_archive),
        CASE(a_world_of_tileds_finds_its_maps_by_patterns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

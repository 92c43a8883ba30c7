/* A mount that declares its density. The same art is written at several densities, and must come out alike. */
#include <stdio.h>
#include <stdlib.h>

#include "support/disk.h"

static const char *at(int density, const char *name) {
    static char path[64];
    snprintf(path, sizeof path, "x%d/%s", density, name);
    return path;
}

/* In `text`, ' stands for ", and a number after a $ is multiplied by the density. */
static void put_scaled(int density, const char *name, const char *text) {
    char scaled[4096];
    size_t used = 0;
    while (*text) {
        char *end = (char *)text + 1;
        if (*text == '$') {
            used += (size_t)snprintf(scaled + used, sizeof scaled - used, "%ld", strtol(text + 1, &end, 10) * density);
        } else {
            scaled[used++] = (char)(*text == '\'' ? '"' : *text);
        }
        text = end;
    }
    put_file(at(density, name), scaled, used);
}

#define PLIST(body) "<plist><dict>" body "</dict></plist>"
#define ENTRY(key, type, body) "<key>" key "</key><" type ">" body "</" type ">"

static void put_art(int density) {
    static cop_color pixels[16 * 8 * 9];
    for (int i = 0; i < 16 * 8 * density * density; i++) {
        pixels[i] = RGB((uint8_t)(i % (16 * density) / density * 16), (uint8_t)(i / (16 * density) / density * 32), 99);
    }
    put_scaled(density, "shape.tx", "<template><object><polygon points='0,0 $8,0 $4,$6'/></object></template>");
    write_png(at(density, "page.png"), 16 * density, 8 * density, pixels);
    put_scaled(
        density, "sheet.plist",
        PLIST(ENTRY(
            "frames", "dict",
            ENTRY("a", "dict", ENTRY("frame", "string", "{{$2,$1},{$6,$4}}") ENTRY("sourceSize", "string", "{$10,$8}")))
                  ENTRY("metadata", "dict",
                        ENTRY("format", "integer", "2") ENTRY("textureFileName", "string", "page.png"))));
    put_scaled(
        density, "font.fnt",
        "info face=a size=$8\ncommon lineHeight=$9 base=$7 scaleW=$16 scaleH=$8 pages=1\n"
        "page id=0 file=page.png\nchar id=65 x=$1 y=0 width=$5 height=$6 xoffset=0 yoffset=$1 xadvance=$6 page=0\n");
    put_scaled(density, "fire.plist",
               PLIST(ENTRY("maxParticles", "real", "9") ENTRY("startParticleSize", "real", "12")
                         ENTRY("textureFileName", "string", "page.png")));
    put_scaled(
        density, "set.tsx",
        "<tileset tilewidth='$4' tileheight='$6' margin='$1' spacing='$1'><tileoffset x='$1' y='$-2'/>"
        "<properties><property name='cop_y_sort_offset' type='int' value='$5'/></properties><image source='page.png'/>"
        "<tile id='1'><objectgroup><object x='$1' y='$2' width='$3' height='$4'/></objectgroup></tile></tileset>");
}

static void put_map(int density, const char *grid) {
    char text[2048];
    snprintf(text, sizeof text,
             "<map %s width='2' height='2' tilewidth='$8' tileheight='$4'><tileset firstgid='1' source='set.tsx'/>"
             "<imagelayer offsety='$40' repeatx='1'><image source='page.png'/></imagelayer>"
             "<group offsetx='$10'><layer name='tiles' offsety='$12'><data "
             "encoding='csv'>1,2,3,536870914</data></layer></group>"
             "<objectgroup><object id='1' gid='2' x='$32' y='$32' width='$8' height='$12'/><object id='2' "
             "template='shape.tx' x='$4' y='$8'/>"
             "<object template='shape.tx'/><object id='4' visible='0'><text "
             "pixelsize='$10'>a</text></object></objectgroup></map>",
             grid);
    put_scaled(density, "level.tmx", text);
}

static void mount(int density) {
    cop_mount_create(engine, &(cop_mount_def){.path = at(density, ""), .density = (float)density});
}

/* In a window of this many pixels a unit, every pixel of the art is whole at each density. */
enum { ZOOM = 6 };

static void start_with(int density) {
    put_art(density);
    restart_drawing(
        (cop_engine_def){.window_size = {64 * ZOOM, 64 * ZOOM}, .filter = COP_FILTER_NEAREST, .hot_reload = true});
    mount(density);
}

static cop_node show(cop_sprite_def def) {
    def.anchor = COP_ANCHOR_TOP_LEFT;
    return cop_sprite_create(scene, &def);
}

TEST(images_sheets_and_fonts_have_one_size_and_one_look_at_any_density) {
    uint64_t hashes[4];
    for (int density = 1; density <= 3; density++) {
        start_with(density);
        if (density == 3) {
            static const char *const paths[] = {"page.png", "sheet.plist", "font.fnt", "fire.plist"};
            cop_load_start(scene, &(cop_load_def){.paths = paths, .path_count = COUNT_OF(paths)});
            frames(3);
        }
        assert_vec2(cop_node_size(show((cop_sprite_def){.image = "page.png"})), 16, 8);
        assert_vec2(cop_node_size(show((cop_sprite_def){.sheet_file = "sheet.plist", .position = {20, 0}})), 10, 8);
        cop_sheet grid = cop_sheet_create(engine, &(cop_sheet_def){.image = "page.png", .cell_size = {4, 8}});
        assert_vec2(cop_node_size(show((cop_sprite_def){.sheet = grid, .frame = "3", .position = {40, 0}})), 4, 8);
        snap();
        hashes[density] = picture_hash();
        assert_int_equal(hashes[density], hashes[1]);
        cop_font font = cop_font_load(engine, "font.fnt");
        assert_vec2(cop_node_size(cop_label_create(scene, &(cop_label_def){.text = "AA", .font = font})), 12, 9);
        /* As in cocos2d, an emitter's numbers are in units wherever it is. */
        cop_node emitter = cop_emitter_create(scene, &(cop_emitter_def){.file = "fire.plist"});
        assert_near(cop_emitter_settings(emitter).start_size.value, 12, 0);
    }
}

static void note_map(cop_node tilemap) {
    cop_map map = cop_tilemap_map(tilemap);
    const cop_map_info *info = cop_map_describe(map);
    cop_vec2 points[4];
    cop_map_object_outline(cop_map_find_object_by_id(map, 2), points, 3);
    cop_vec2 corner = points[2];
    cop_map_object_outline(&cop_map_describe_tile(map, 2)->shapes[0], points, 4);
    cop_vec2 shape =
        cop_transform_point(cop_tilemap_tile_transform(cop_node_find(tilemap, "tiles"), (cop_cell){1, 0}), points[2]);
    note("%d %d %g,%g %g,%g %g,%g %g %g", info->cell_width, info->cell_height, (double)info->bounds.width,
         (double)info->bounds.height, (double)corner.x, (double)corner.y, (double)shape.x, (double)shape.y,
         (double)cop_map_find_object_by_id(map, 4)->text->font_size, (double)cop_tilemap_y_sort_offset(tilemap, 1));
}

TEST(a_map_of_any_orientation_is_the_same_in_units) {
    static const char *const grids[] = {"", "orientation='isometric'", "orientation='hexagonal' hexsidelength='$2'",
                                        "orientation='oblique' skewx='$-3' skewy='$1'"};
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        char plain[256] = "8 4 16,8 8,14 13,2 10 5";
        uint64_t hashes[4];
        for (int density = 1; density <= 3; density++) {
            start_with(density);
            put_map(density, grids[i]);
            cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.file = "level.tmx"});
            note_map(tilemap);
            if (i > 0 && density == 1) {
                snprintf(plain, sizeof plain, "%s", take_log());
            } else {
                assert_log(plain);
            }
            snap();
            hashes[density] = picture_hash();
            assert_int_equal(hashes[density], hashes[1]);
            cop_tilemap_object_to_sprite(tilemap, 1);
            snap();
            assert_int_equal(picture_hash(), hashes[1]);
        }
    }
}

static void put_project(int density) {
    put_scaled(
        density, "game.ldtk",
        "{'jsonVersion':'1.5.3','defs':{'tilesets':[{'uid':1,'relPath':'page.png','pxWid':$16,'pxHei':$8,"
        "'tileGridSize':$4}],'entities':[{'uid':5,'tileRenderMode':'NineSlice','nineSliceBorders':[$1,$2,$1,$2]}]},"
        "'levels':[{'identifier':'a','worldX':$6,'worldY':$-2,'pxWid':$48,'pxHei':$32,'bgRelPath':'page.png',"
        "'bgPos':'Repeat','bgPivotX':1,'bgPivotY':0,'layerInstances':["
        "{'__type':'Entities','__gridSize':$8,'__cWid':6,'__cHei':4,'entityInstances':["
        "{'__identifier':'door','defUid':5,'px':[$30,$20],'__pivot':[0.5,1],'width':$22,'height':$12,"
        "'__tile':{'tilesetUid':1,'x':$2,'y':0,'w':$8,'h':$4},'fieldInstances':["
        "{'__identifier':'to','__type':'Point','__value':{'cx':1,'cy':2}},"
        "{'__identifier':'icon','__type':'Tile','__value':{'tilesetUid':1,'x':$4,'y':0,'w':$4,'h':$4}}]},"
        "{'px':[$2,$22],'__pivot':[0,0],'width':$8,'height':$8,'__tile':{'tilesetUid':1,'x':$8,'y':0,'w':$4,'h':$4}}]},"
        "{'__identifier':'walls','__type':'IntGrid','__gridSize':$4,'__cWid':2,'__cHei':1,'__pxTotalOffsetX':$3,"
        "'__tilesetDefUid':1,'intGridCsv':[0,1],'autoLayerTiles':[{'px':[$5,$1],'src':[$12,$4],'f':1}]},"
        "{'__type':'Tiles','__gridSize':$4,'__cWid':12,'__cHei':8,'__tilesetDefUid':1,"
        "'gridTiles':[{'px':[$44,$28],'src':[$4,0]}]}]}]}");
}

TEST(an_ldtk_project_is_the_same_in_units) {
    uint64_t hashes[4];
    for (int density = 1; density <= 3; density++) {
        start_with(density);
        put_project(density);
        if (density == 3) {
            /* It must not take its image, or its density, from a plain mount that comes first. */
            put_file("plain/page.png", "x", 1);
            cop_mount_create(engine, &(cop_mount_def){.path = "plain"});
        }
        const cop_map_level *level = cop_map_world_find_level(cop_map_world_load(engine, "game.ldtk"), "a");
        assert_memory_equal(&level->bounds, (&(cop_rect){6, -2, 48, 32}), sizeof(cop_rect));
        cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.file = level->path});
        cop_map map = cop_tilemap_map(tilemap);
        assert_memory_equal(&cop_map_describe(map)->bounds, (&(cop_rect){0, 0, 48, 32}), sizeof(cop_rect));
        assert_int_equal(cop_map_find_layer(map, "walls")->cell_width, 4);
        assert_vec2(cop_tilemap_cell_to_world(cop_node_find(tilemap, "walls"), (cop_cell){1, 0}), 3 + 6, 2);
        const cop_map_object *door = cop_map_find_object(map, "door");
        assert_vec2(door->position, 30, 20);
        assert_int_equal(cop_map_property_int(door->properties, "to.y", 0), 20);
        assert_int_equal(cop_map_property_int(door->properties, "icon.x", 0), 4);
        snap();
        hashes[density] = picture_hash();
        assert_int_equal(hashes[density], hashes[1]);
    }
}

TEST(a_map_that_is_made_in_code_takes_units) {
    start_with(2);
    cop_map map = cop_map_create(
        engine, &(cop_map_def){.image = "page.png", .tile_width = 4, .tile_height = 8, .columns = 3, .rows = 1});
    const cop_map_info *info = cop_map_describe(map);
    assert_true(info->tilesets[0].tile_count == 4 && info->cell_width == 4 && info->bounds.width == 12 &&
                info->density == 2);
    assert_memory_equal(&cop_map_describe_tile(map, 2)->source, (&(cop_rect){4, 0, 4, 8}), sizeof(cop_rect));
}

TEST(cells_need_not_be_whole_units) {
    start_with(1);
    put_map(1, "");
    cop_mount_create(engine, &(cop_mount_def){.path = "x1", .density = 2.5f});
    cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.file = "level.tmx"});
    assert_vec2(cop_tilemap_cell_center(tilemap, (cop_cell){100, 0}), 100.5f * 8 / 2.5f, 0.8f);
    assert_int_equal(cop_map_describe(cop_tilemap_map(tilemap))->cell_width, 3);
}

TEST(a_file_takes_the_images_that_it_names_from_its_own_density_and_watches_those) {
    start_with(1);
    put_map(1, "");
    put_image("partial/page.png", 32, 16, BLUE);
    cop_mount_create(engine, &(cop_mount_def){.path = "partial", .density = 2});
    assert_vec2(cop_node_size(show((cop_sprite_def){.image = "page.png", .position = {0, 50}})), 16, 8);
    show((cop_sprite_def){.sheet_file = "sheet.plist"});
    cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.file = "level.tmx"});
    snap();
    assert_pixel(0, 50 * ZOOM, BLUE);
    assert_pixel(2 * ZOOM, 2 * ZOOM, RGB(32, 32, 99));
    uint64_t before = picture_hash();
    cop_tilemap_object_to_sprite(tilemap, 1);
    snap();
    assert_int_equal(picture_hash(), before);
    put_image("x1/page.png", 16, 8, GREEN);
    frames(5);
    snap();
    assert_pixel(2 * ZOOM, 2 * ZOOM, GREEN);
}

TEST(a_dense_image_makes_do_with_a_plain_normal_map) {
    put_image("plain/wall_n.png", 4, 4, BLUE);
    put_image("dense/wall.png", 8, 8, RED);
    restart((cop_engine_def){.assets = "plain", .normal_map_suffix = "_n"});
    cop_mount_create(engine, &(cop_mount_def){.path = "../dense", .density = 2});
    assert_vec2(cop_texture_size(cop_texture_load(engine, "wall.png")), 4, 4);
    put_image("plain/wall_n.png", 5, 5, BLUE);
    assert_false(cop_cache_reload(engine, NULL));
    assert_error("as the normal map of");
}

TEST(a_plain_list_of_animations_names_a_dense_sheet) {
    start_with(2);
    put_text("moves.plist", PLIST(ENTRY("animations", "dict", "") ENTRY(
                                "properties", "dict", ENTRY("spritesheets", "array", "<string>sheet.plist</string>"))));
    assert_vec2(cop_node_size(show((cop_sprite_def){.sheet_file = "moves.plist"})), 10, 8);
}

TEST(a_variant_is_denser_still_and_an_archive_may_be_dense) {
    static zip archive;
    put_image("loose.png", 24, 12, RED);
    PACK_ZIP(&archive, "hd/a.png", "loose.png", "hd/b@2x.png", "loose.png");
    cop_mount_create(engine, &(cop_mount_def){.bytes = archive.bytes, .size = archive.size});
    cop_mount_create(engine, &(cop_mount_def){.path = "hd", .density = 1.5f});
    assert_vec2(cop_texture_size(cop_texture_load(engine, "a.png")), 16, 8);
    assert_vec2(cop_texture_size(cop_texture_load(engine, "b.png")), 8, 4);
    assert_vec2(cop_texture_size(cop_texture_load(engine, "hd/a.png")), 24, 12);
    const float wrong[] = {-1, 17, 0.01f, (float)strtod("nan", NULL)};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_true(COP_IS_NULL(cop_mount_create(engine, &(cop_mount_def){.path = "hd", .density = wrong[i]})));
        assert_error("`density` must be from 1/16 to 16");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(images_sheets_and_fonts_have_one_size_and_one_look_at_any_density),
        CASE(a_map_of_any_orientation_is_the_same_in_units),
        CASE(an_ldtk_project_is_the_same_in_units),
        CASE(a_map_that_is_made_in_code_takes_units),
        CASE(cells_need_not_be_whole_units),
        CASE(a_file_takes_the_images_that_it_names_from_its_own_density_and_watches_those),
        CASE(a_dense_image_makes_do_with_a_plain_normal_map),
        CASE(a_plain_list_of_animations_names_a_dense_sheet),
        CASE(a_variant_is_denser_still_and_an_archive_may_be_dense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

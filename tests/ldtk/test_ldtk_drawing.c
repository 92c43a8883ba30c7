/* How levels look: by hand, and against the pictures in $COPRA_CORPUS. */
#include <png.h>

#include "projects.h"

static cop_node draw_project(const char *text) {
    restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST});
    cop_director_set_background(engine, BLACK);
    cop_node level = show_project(text);
    snap();
    return level;
}

TEST(tiles_stack_in_the_files_order_with_their_offsets_flips_and_alpha) {
    draw_project(PROJECT(
        LEVEL("A", "",
              LAYER_OF("Auto", "AutoLayer", 3,
                       "'autoLayerTiles':[" LIST(AT(8, 0, IS_GREEN), AT(3, 0, IS_RED), AT(0, 0, IS_BLUE ",'a':0.5"),
                                                 AT(16, 0, IS_MARKED ",'f':1"), AT(24, 0, IS_MARKED ",'f':3"),
                                                 AT(32, 0, IS_RED), AT(28, 8, IS_RED)) "]"))));
    assert_pixel(1, 1, RGB(0, 0, 128));
    assert_pixel(4, 1, RGB(127, 0, 128));
    assert_pixel(10, 1, RED);
    assert_pixel(11, 1, GREEN);
    assert_pixel(17, 1, YELLOW);
    assert_pixel(22, 1, WHITE);
    assert_pixel(30, 1, YELLOW);
    assert_pixel(30, 6, WHITE);
    /* A tile that is wholly beyond the level is left out. */
    assert_pixel(33, 1, BLACK);
    assert_pixel(29, 9, RED);
}

TEST(layers_have_their_order_offset_opacity_visibility_and_grid) {
    cop_node level = draw_project(PROJECT(LEVEL(
        "A", "",
        LIST(TILES("Hidden", "'visible':false,", AT(0, 0, IS_MARKED)),
             TILES("Faint", "'__opacity':0.5,'__pxTotalOffsetX':4,", AT(0, 0, IS_GREEN)),
             TILES("Fine", "'__gridSize':4,'__cWid':8,'__cHei':4,", LIST(AT(0, 0, IS_RED), AT(20, 4, IS_BLUE)))))));
    assert_pixel(1, 7, RED);
    assert_pixel(5, 1, RGB(127, 128, 0));
    assert_pixel(27, 11, BLUE);
    assert_pixel(21, 3, BLACK);
    cop_node fine = cop_node_find(level, "Fine");
    assert_int_equal(cop_tilemap_tile(fine, CELL(5, 1)), BLUE_TILE);
    assert_int_equal(cop_tilemap_cell_from_world(fine, V(21, 5)).x, 5);
    assert_int_equal(cop_tilemap_cell_from_world(cop_node_find(level, "Faint"), V(21, 5)).x, 2);
}

TEST(a_tileset_has_padding_spacing_and_tiles_that_its_edge_cuts_short) {
    draw_project(PROJECT_WITH(
        "'levels':[" LEVEL("A", "", TILES("T", "", LIST(AT(0, 0, "'src':[10,1]"), AT(8, 0, "'src':[28,1]")))) "]",
        "{'uid':1,'relPath':'sheet.png','pxWid':32,'pxHei':8,'tileGridSize':6,'padding':1,'spacing':3}", "", ""));
    assert_pixel(0, 0, GREEN);
    assert_pixel(5, 5, GREEN);
    assert_pixel(6, 0, BLACK);
    assert_pixel(11, 5, YELLOW);
    assert_pixel(12, 5, BLACK);
}

TEST(changing_a_cell_takes_away_all_that_the_file_drew_there) {
    cop_node level = draw_project(PROJECT(
        LEVEL("A", "",
              LIST(WALLS("1,1,0,0,0,0,0,0", LIST(AT(0, 0, IS_RED), AT(0, 0, IS_GREEN ",'a':0.5"), AT(8, 0, IS_RED))),
                   TILES("Stacked", "", LIST(AT(0, 8, IS_RED), AT(0, 8, IS_GREEN)))))));
    cop_node walls = cop_node_find(level, "Walls");
    cop_node stacked = cop_node_find(level, "Stacked");
    assert_int_equal(cop_tilemap_tile(stacked, CELL(0, 1)), GREEN_TILE);
    cop_tilemap_set_value(walls, CELL(0, 0), 0);
    cop_tilemap_set_value(walls, CELL(2, 0), 1);
    cop_tilemap_set_tile(stacked, CELL(0, 1), 0);
    cop_tilemap_set_tile(stacked, CELL(1, 1), MARKED_TILE | COP_TILE_FLIP_Y);
    cop_tilemap_set_tile(cop_tilemap_add_layer(level, NULL), CELL(3, 0), cop_tilemap_tile(walls, CELL(1, 0)));
    snap();
    assert_pixel(1, 1, BLACK);
    assert_pixel(9, 1, RED);
    assert_pixel(17, 1, BLACK);
    assert_pixel(25, 1, BLACK);
    assert_pixel(1, 9, BLACK);
    assert_pixel(9, 14, WHITE);
    cop_tilemap_set_value(walls, CELL(0, 0), 1);
    snap();
    assert_pixel(1, 1, RGB(127, 128, 0));
    long requests = memory.requests;
    frames(2);
    assert_int_equal(memory.requests, requests);
}

TEST(stacked_tiles_sort_by_the_feet_of_their_cells) {
    cop_node level = draw_project(
        PROJECT(LEVEL("A", "", TILES("Trees", "", LIST(AT(0, 8, IS_GREEN), AT(0, 0, IS_BLUE), AT(0, 0, IS_RED))))));
    cop_node trees = cop_node_find(level, "Trees");
    cop_tilemap_set_y_sorting(trees, true);
    cop_tilemap_set_tile(trees, CELL(1, 1), BLUE_TILE);
    cop_rectangle_create(level,
                         &(cop_rectangle_def){.size = {12, 12}, .position = {4, 12}, .anchor = COP_ANCHOR_BOTTOM_LEFT});
    snap();
    assert_pixel(1, 1, RED);
    assert_pixel(5, 5, WHITE);
    assert_pixel(5, 10, GREEN);
    assert_pixel(10, 10, BLUE);
}

#define PICTURED(mode, more, rectangle)                                                                                \
    PROJECT_WITH(                                                                                                      \
        "'levels':[" LEVEL(                                                                                            \
            "A", "",                                                                                                   \
            ENTITIES(ENTITY(                                                                                           \
                "Thing",                                                                                               \
                "'defUid':5,'px':[16,16],'__pivot':[0.5,1],'width':28,'height':12,'__tile':{'tilesetUid':1," rectangle \
                "},"))) "]",                                                                                           \
        SHEET_WITH(""), "", "{'uid':5,'tileRenderMode':'" mode "'" more "}")
#define THREE_TILES "'x':0,'y':0,'w':24,'h':8"

/* Its box is from (2, 4) to (30, 16). */
TEST(an_entitys_picture_fills_its_box_as_its_definition_says) {
    const struct {
        const char *project, *row; /* The colours at y = 14, for x = 1, 3, 5 and so on. */
        bool at_top;
    } cases[] = {
        {PICTURED("Stretch", "", "'x':0,'y':0,'w':16,'h':8"), " rrrrrrrggggggg ", true},
        {PICTURED("FitInside", "", "'x':8,'y':0,'w':8,'h':8"), "     gggggg     ", true},
        {PICTURED("FullSizeUncropped", "", THREE_TILES), "  rrrrggggbbbb  ", false},
        {PICTURED("Repeat", "", THREE_TILES), " rrrrggggbbbbrr ", true},
        {PICTURED("NineSlice", ",'nineSliceBorders':[2,8,2,8]", THREE_TILES), " rrrrggggggbbbb ", true},
        {PICTURED("Cover", "", "'x':8,'y':0,'w':16,'h':8"), " gggggggbbbbbbb ", true},
    };
    draw_project(PROJECT(LEVEL("A", "", "")));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cop_node level = show_project(cases[i].project);
        snap();
        char row[17] = "";
        for (int x = 0; x < 16; x++) {
            cop_color color = pixel(2 * x + 1, 14);
            row[x] = " rgb"[(color.r > 0) + 2 * (color.g > 0) + 3 * (color.b > 0)];
        }
        assert_string_equal(row, cases[i].row);
        assert_int_equal(pixel(15, 4).r + pixel(15, 4).g > 0, cases[i].at_top);
        assert_pixel(15, 3, BLACK);
        cop_node_destroy(level);
    }
}

TEST(a_background_is_cropped_and_scaled_or_repeats_within_the_level) {
    cop_node level = draw_project(PROJECT(LEVEL(
        "A",
        "'bgRelPath':'sheet.png','bgPos':'Cover','__bgPos':{'topLeftPx':[0,0],'scale':[2,2],'cropRect':[8,0,16,8]},",
        TILES("T", "", AT(0, 0, IS_RED)))));
    assert_pixel(1, 1, RED);
    assert_pixel(15, 15, GREEN);
    assert_pixel(16, 0, BLUE);
    assert_pixel(32, 0, BLACK);
    cop_node_destroy(level);
    show_project(
        PROJECT(LEVEL("A", "'bgRelPath':'sheet.png','bgPos':'Repeat','bgPivotX':1,'bgPivotY':0,'pxWid':40,", "")));
    snap();
    /* A copy ends at the right edge. */
    assert_pixel(1, 9, WHITE);
    assert_pixel(8, 15, RED);
    assert_pixel(39, 15, YELLOW);
    assert_pixel(40, 15, BLACK);
    assert_pixel(39, 16, BLACK);
}

TEST(a_distant_layer_shrinks_about_the_middle_of_the_level) {
    cop_node level =
        draw_project(PROJECT_WITH("'levels':[" LEVEL("A", "", TILES("Far", "", AT(0, 0, IS_RED))) "]", SHEET_WITH(""),
                                  "{'uid':3,'parallaxFactorX':0.5,'parallaxFactorY':0.5,'parallaxScaling':true}", ""));
    /* LDtk puts a point p at p / 2 + c / 2, where c is the middle of the view in the level: here (32, 32). */
    assert_pixel(16, 16, RED);
    assert_pixel(19, 19, RED);
    assert_pixel(20, 19, BLACK);
    assert_pixel(15, 16, BLACK);
    cop_node flat = cop_tilemap_create(scene, &(cop_tilemap_def){.map = cop_tilemap_map(level), .no_parallax = true});
    assert_vec2(cop_node_scale(cop_node_find(flat, "Far")), 1, 1);
}

/* The most by which a channel differs, where colours count as much as they show. */
static int largest_difference(const cop_color *ours, const cop_color *theirs, size_t count) {
    int largest = 0;
    for (size_t i = 0; i < count; i++) {
        cop_color a = ours[i];
        cop_color b = theirs[i];
        const int differences[] = {(a.r * a.a - b.r * b.a) / 255, (a.g * a.a - b.g * b.a) / 255,
                                   (a.b * a.a - b.b * b.a) / 255, a.a - b.a};
        for (size_t j = 0; j < COUNT_OF(differences); j++) {
            largest = abs(differences[j]) > largest ? abs(differences[j]) : largest;
        }
    }
    return largest;
}

static void compare_level(const char *path, const char *reference) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, reference));
    image.format = PNG_FORMAT_RGBA;
    size_t count = (size_t)image.width * image.height;
    cop_color *pixels = malloc(2 * count * sizeof *pixels);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    restart_drawing(
        (cop_engine_def){.design_size = {(float)image.width, (float)image.height}, .filter = COP_FILTER_NEAREST});
    cop_director_set_background(engine, (cop_color){0});
    cop_node level = cop_tilemap_create(scene, &(cop_tilemap_def){.file = path, .no_parallax = true});
    cop_rect canvas = cop_map_describe(cop_tilemap_map(level))->canvas;
    assert_vec2(V(canvas.width, canvas.height), (float)image.width, (float)image.height);
    step(0);
    assert_true(cop_engine_read_pixels(engine, pixels + count, count));
    int difference = largest_difference(pixels, pixels + count, count);
    free(pixels);
    print_message("%d %s\n", difference, path);
    assert_in_range(difference, 0, 2);
}

TEST(real_levels_look_as_their_references) {
    const char *corpus = getenv("COPRA_CORPUS") ? getenv("COPRA_CORPUS") : "";
    char path[2048];
    char reference[2048];
    snprintf(path, sizeof path, "%s/ldtk/LEVELS.tsv", corpus);
    FILE *index = fopen(path, "r");
    if (!index) {
        print_message("skipped: there is no corpus\n");
        skip();
    }
    int count = 0;
    for (char project[256], level[256], picture[256]; fscanf(index, "%255s %255s %255s", project, level, picture) == 3;
         count++) {
        snprintf(path, sizeof path, "%s/ldtk/%s#%s", corpus, project, level);
        snprintf(reference, sizeof reference, "%s/ldtk/%s", corpus, picture);
        if (count > 0) {
            compare_level(path, reference);
        }
    }
    fclose(index);
    assert_true(count > 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(tiles_stack_in_the_files_order_with_their_offsets_flips_and_alpha),
        CASE(layers_have_their_order_offset_opacity_visibility_and_grid),
        CASE(a_tileset_has_padding_spacing_and_tiles_that_its_edge_cuts_short),
        CASE(changing_a_cell_takes_away_all_that_the_file_drew_there),
        CASE(stacked_tiles_sort_by_the_feet_of_their_cells),
        CASE(an_entitys_picture_fills_its_box_as_its_definition_says),
        CASE(a_background_is_cropped_and_scaled_or_repeats_within_the_level),
        CASE(a_distant_layer_shrinks_about_the_middle_of_the_level),
        CASE(real_levels_look_as_their_references),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

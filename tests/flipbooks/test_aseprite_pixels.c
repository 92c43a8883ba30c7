/* The exact pixels of ".aseprite" files that are written here, and what damage to them gives. */
#include "inside.h"

#define R \
    { 255, 0, 0, 255 }
#define G \
    { 0, 255, 0, 255 }
#define B \
    { 0, 0, 255, 255 }
#define W \
    { 255, 255, 255, 255 }
#define NAMES(...) ((const char *const[]){__VA_ARGS__})

static const cop_color *const red = &colors[1];
static const cop_color *const green = &colors[2];
static const cop_color *const blue = &colors[3];
static const cop_color *const white = &colors[4];

static void begin(ase_header header) {
    ase_begin(header);
    ase_add_frame(100);
}

TEST(cels_are_placed_and_clipped_to_the_canvas) {
    static const cop_color square[] = {R, G, B, W};
    begin((ase_header){3, 3});
    ase_add_chunk(0x7777, "a chunk from the future", 23);
    ase_add_layer((ase_layer){0});
    ase_add_layer((ase_layer){0});
    ase_add_layer((ase_layer){0});
    ase_add_cel((ase_cel){0, -1, -1, .width = 2, .height = 2, .pixels = square});
    ase_add_cel((ase_cel){1, 2, 1, .width = 2, .height = 2, .pixels = square, .raw = true});
    ase_add_cel((ase_cel){2, 900, 0, .pixels = red});
    read_written();
    assert_string_equal(picture(0), "w.. ..r ..b");
    assert_string_equal(sheet.variant, "rgba");
}

static cop_color blend(int mode, cop_color back, cop_color front) {
    begin((ase_header){0});
    ase_add_layer((ase_layer){0});
    ase_add_layer((ase_layer){.blend = mode});
    ase_add_cel((ase_cel){0, .pixels = &back});
    ase_add_cel((ase_cel){1, .pixels = &front});
    read_written();
    return color_at(0, 0, 0);
}

/* By the W3C's formulas, for 0.8, 0.4, 0.2 under 0.2, 0.6, 0.8. */
TEST(each_blend_mode_gives_its_colour) {
    static const uint8_t expected[19][3] = {
        {51, 153, 204},  {41, 61, 41},    {214, 194, 214}, {173, 122, 82}, {51, 102, 51},
        {204, 153, 204}, {255, 255, 255}, {0, 0, 0},       {82, 133, 173}, {180, 114, 89},
        {153, 51, 153},  {173, 133, 173}, {50, 152, 203},  {204, 102, 51}, {50, 152, 203},
        {205, 103, 52},  {255, 255, 255}, {153, 0, 0},     {255, 170, 64},
    };
    for (int mode = 0; mode < 19; mode++) {
        const uint8_t *rgb = expected[mode];
        assert_color(blend(mode, RGBA(204, 102, 51, 255), RGBA(51, 153, 204, 255)), RGBA(rgb[0], rgb[1], rgb[2], 255),
                     1);
        assert_color(blend(mode, RGBA(9, 9, 9, 0), RGBA(51, 153, 204, 77)), RGBA(51, 153, 204, 77), 0);
    }
    /* Where the colours above reach an end of the range, or give two modes one result. */
    assert_color(blend(6, RGBA(51, 0, 51, 255), RGBA(153, 255, 0, 255)), RGBA(128, 0, 51, 255), 1);
    assert_color(blend(7, RGBA(204, 255, 204, 255), RGBA(102, 0, 255, 255)), RGBA(127, 255, 204, 255), 1);
    assert_color(blend(12, RGBA(90, 90, 90, 255), *red), RGBA(90, 90, 90, 255), 1);
    assert_color(blend(13, *red, RGBA(90, 90, 90, 255)), RGBA(76, 76, 76, 255), 1);
    assert_color(blend(14, RGBA(76, 76, 76, 255), *red), *red, 3);
    assert_color(blend(15, *red, *white), *white, 1);
}

/* As in a picture that Aseprite exported. The W3C would give 102, 102, 217. */
TEST(saturation_departs_as_aseprite_does_where_two_channels_tie) {
    assert_color(blend(13, RGBA(104, 104, 207, 255), RGBA(205, 223, 108, 255)), RGBA(175, 71, 186, 255), 0);
}

TEST(a_mode_counts_for_less_over_a_translucent_backdrop) {
    /* Plainly it is white, and multiplied it is black. It goes 40% of the way, and then 40% of the rest. */
    assert_color(blend(1, RGBA(0, 0, 0, 102), *white), RGBA(92, 92, 92, 255), 1);
    /* 0.4 + 0.6 * 0.4 is 0.64, of which the front has five eighths. */
    assert_color(blend(0, RGBA(255, 0, 0, 102), RGBA(0, 0, 255, 102)), RGBA(96, 0, 159, 163), 1);
}

TEST(a_layers_opacity_counts_only_if_the_header_says_so) {
    for (unsigned flags = 0; flags <= ASE_LAYER_OPACITY; flags++) {
        begin((ase_header){.flags = flags});
        ase_add_layer((ase_layer){.fade = 204});
        ase_add_cel((ase_cel){.pixels = red, .fade = 55});
        read_written();
        assert_color(color_at(0, 0, 0), RGBA(255, 0, 0, flags ? 40 : 200), 0);
    }
}

TEST(a_group_is_blended_as_one_only_if_the_header_says_so) {
    for (unsigned flags = 0; flags <= ASE_GROUP_BLENDING; flags += ASE_GROUP_BLENDING) {
        static const cop_color whites[] = {W, W, W};
        begin((ase_header){3, .flags = flags | ASE_LAYER_OPACITY});
        ase_add_layer((ase_layer){0});
        ase_add_layer((ase_layer){.type = ASE_GROUP, .blend = 10});
        ase_add_layer((ase_layer){.type = ASE_GROUP, .depth = 1, .fade = 153});
        ase_add_layer((ase_layer){.depth = 2});
        ase_add_layer((ase_layer){.depth = 2});
        ase_add_layer((ase_layer){.depth = 1});
        ase_add_cel((ase_cel){0, .width = 3, .pixels = whites});
        ase_add_cel((ase_cel){3, 1, .pixels = green});
        ase_add_cel((ase_cel){4, 1, .pixels = red});
        ase_add_cel((ase_cel){5, 2, .pixels = blue});
        read_written();
        assert_color(color_at(0, 0, 0), *white, 0);
        /* No green shows through the red, whose difference from white is taken at 40%. */
        assert_color(color_at(0, 1, 0), flags ? RGBA(153, 255, 255, 255) : *red, 1);
        assert_color(color_at(0, 2, 0), flags ? RGBA(255, 255, 0, 255) : *blue, 0);
    }
}

TEST(a_z_index_moves_a_cel_among_the_layers) {
    static const int z[][3] = {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, -1}, {0, -1, -2}, {-30000, 30000, 0}};
    static const char *const tops[] = {"b", "b", "r", "g", "r", "g"};
    for (size_t i = 0; i < COP_COUNT_OF(z); i++) {
        begin((ase_header){0});
        for (int layer = 0; layer < 3; layer++) {
            ase_add_layer((ase_layer){0});
            ase_add_cel((ase_cel){layer, .z = z[i][layer], .pixels = &colors[1 + layer]});
        }
        read_written();
        assert_string_equal(picture(0), tops[i]);
    }
}

static void write_layers(void) {
    static const ase_layer layers[] = {
        {"body"},
        {"items", ASE_GROUP},
        {"sword", .depth = 1},
        {"shield", .depth = 1, .hidden = true},
        {"spare", ASE_GROUP, .hidden = true},
        {"sword", .depth = 1},
        {"photo", .flags = ASE_REFERENCE},
    };
    begin((ase_header){5});
    for (int i = 0, x = 0; i < (int)COP_COUNT_OF(layers); i++) {
        ase_add_layer(layers[i]);
        if (layers[i].type != ASE_GROUP) {
            ase_add_cel((ase_cel){i, x++, .pixels = red});
        }
    }
}

static const char *with_layers(const char *only, const char *hidden) {
    read_with((cop_sheet_def){.only_layers = NAMES(only), only != NULL, NAMES(hidden), hidden != NULL});
    return picture(0);
}

TEST(the_game_can_choose_layers) {
    write_layers();
    assert_string_equal(with_layers(NULL, NULL), "rr...");
    assert_string_equal(with_layers("sword", NULL), ".r.r.");
    assert_string_equal(with_layers("items/sword", NULL), ".r...");
    assert_string_equal(with_layers("shield", NULL), "..r..");
    assert_string_equal(with_layers("items", NULL), ".r...");
    assert_string_equal(with_layers("spare", NULL), "...r.");
    assert_string_equal(with_layers("photo", NULL), ".....");
    assert_string_equal(with_layers(NULL, "items"), "r....");
    assert_string_equal(with_layers("sword", "spare"), ".r...");
    static const char *const wrong[] = {"word", "tems/sword", "/sword", "body/sword", ""};
    for (size_t i = 0; i < COP_COUNT_OF(wrong); i++) {
        assert_false(read_bytes(written.bytes, written.size, (cop_sheet_def){.only_layers = &wrong[i], 1}));
        assert_cause("\"; it has \"body\", \"items\", \"sword\"");
    }
}

TEST(grey_has_a_level_and_an_alpha) {
    begin((ase_header){.bits = ASE_GRAY});
    ase_add_layer((ase_layer){0});
    ase_add_cel((ase_cel){.pixels = (uint8_t[]){70, 200}});
    read_written();
    assert_color(color_at(0, 0, 0), RGBA(70, 70, 70, 200), 0);
}

TEST(the_transparent_index_is_solid_on_a_background) {
    for (unsigned flags = 0; flags <= ASE_BACKGROUND; flags += ASE_BACKGROUND) {
        begin((ase_header){3, .bits = ASE_INDEXED, .transparent_index = 1});
        ase_add_palette(0, 3, red);
        ase_add_layer((ase_layer){.flags = flags});
        ase_add_cel((ase_cel){.width = 3, .pixels = (uint8_t[]){0, 1, 2}});
        read_written();
        assert_string_equal(picture(0), flags ? "rgb" : "r.b");
    }
}

TEST(palettes_of_each_kind_hold_from_their_frame_on) {
    begin((ase_header){2, .bits = ASE_INDEXED});
    ase_add_palette(1, 2, red);
    ase_add_old_palette(false, 1, 1, white);
    ase_add_layer((ase_layer){0});
    ase_add_cel((ase_cel){.width = 2, .pixels = (uint8_t[]){1, 2}});
    for (int frame = 1; frame < 4; frame++) {
        ase_add_frame(100);
        ase_add_cel((ase_cel){.link = 0});
        if (frame != 2) {
            ase_add_old_palette(frame == 3, frame == 3 ? 1 : 2, 1, frame == 3 ? &RGBA(63, 63, 63, 0) : blue);
        }
    }
    read_written();
    assert_string_equal(picture(0), "rg");
    assert_string_equal(picture(1), "rb");
    assert_string_equal(picture(2), "rb");
    assert_string_equal(picture(3), "wb");
}

TEST(tiles_are_flipped_diagonally_first) {
    static const cop_color tiles[] = {W, W, W, W, R, G, B, W};
    static const uint32_t cells[] = {1,
                                     1 | ASE_FLIP_X,
                                     1 | ASE_FLIP_Y,
                                     0,
                                     1 | ASE_FLIP_DIAGONAL,
                                     1 | ASE_FLIP_DIAGONAL | ASE_FLIP_X,
                                     1 | ASE_FLIP_X | ASE_FLIP_Y,
                                     99};
    begin((ase_header){8, 4});
    ase_add_tileset(2, 2, tiles);
    ase_add_layer((ase_layer){.type = ASE_TILEMAP});
    ase_add_cel((ase_cel){.width = 4, .height = 2, .tiles = cells});
    ase_add_frame(100);
    ase_add_cel((ase_cel){.x = -1, .y = -3, .link = 0});
    read_written();
    assert_string_equal(picture(0), "rggrbw.. bwwbrg.. rbbrwb.. gwwggr..");
    assert_string_equal(picture(1), "wwggr... ........ ........ ........");
}

TEST(a_tileset_in_another_file_matters_only_if_it_shows) {
    begin((ase_header){0});
    ase_add_tileset(1, 2, NULL);
    ase_add_layer((ase_layer){"ground", ASE_TILEMAP});
    ase_add_cel((ase_cel){.tiles = (uint32_t[]){1}});
    assert_refused("the tiles of its tileset \"tiles\" are in another file");
    assert_string_equal(with_layers(NULL, "ground"), ".");
}

TEST(a_large_canvas_costs_only_its_different_pictures) {
    static const cop_color padded[] = {{9, 9, 9, 0}, R, {0}};
    ase_begin((ase_header){60000, 60000});
    for (int i = 0; i < 200; i++) {
        ase_add_frame(i);
        if (i == 0) {
            ase_add_layer((ase_layer){0});
        }
        if (i != 7) {
            ase_add_cel((ase_cel){0, 100 * i, 5, .width = i % 2 ? 1 : 3, .pixels = i % 2 ? blue : padded});
        }
    }
    read_written();
    assert_int_equal(sheet.frames.count, 200);
    assert_int_equal(sheet.pages.count, 3);
    assert_int_equal(reading.pixels, 2);
    const cop_sheet_frame *frame = &sheet.frames.items[198].info;
    assert_string_equal(frame->name, "198");
    assert_memory_equal(&frame->trim, (&(cop_rect){19801, 5, 1, 1}), sizeof frame->trim);
    assert_true(frame->size.x == 60000 && frame->duration == 0.198f);
    assert_true(sheet.frames.items[0].info.duration == 0.25f); /* The header's. */
    assert_true(sheet.frames.items[7].info.trim.width == 0);
}

static written_file normal_file;

static bool has_normal_file(void *user, const char *path) {
    (void)user;
    return strcmp(path, "hero_n.ase") == 0;
}

static bool read_normal_file(void *user, const char *path, float density, cop_bytes *bytes, cop_cause *cause) {
    (void)user, (void)path, (void)density, (void)cause;
    return memcpy(cop_bytes_extend(&core, bytes, normal_file.size), normal_file.bytes, normal_file.size);
}

static bool read_with_normals(void) {
    forget_sheet(NULL);
    core.def.normal_map_suffix = "_n";
    reading.source = (cop_source){read_normal_file, has_normal_file};
    return cop_sheet_read(&reading, &(cop_file){"hero.ase", written.bytes, written.size, .whole = true}, &sheet);
}

TEST(each_frame_gets_the_normals_that_lie_at_its_place) {
    static const cop_color row[] = {R, G, B};
    begin((ase_header){4, 2});
    ase_add_layer((ase_layer){0});
    ase_add_cel((ase_cel){0, 0, 1, .width = 3, .pixels = row});
    ase_add_frame(100);
    ase_add_cel((ase_cel){0, 1, 0, .pixels = white});
    normal_file = written;
    begin((ase_header){4, 2});
    ase_add_layer((ase_layer){0});
    ase_add_cel((ase_cel){0, 2, 1, .width = 2, .pixels = row});
    assert_false(read_with_normals());
    assert_cause("\"hero_n.ase\": as the normal map of \"hero.ase\" it must have 1 frames of 4 by 2");
    ase_add_frame(100);
    ase_add_cel((ase_cel){0, 0, 0, .width = 2, .pixels = row + 1});
    assert_true(read_with_normals());
    assert_memory_equal(sheet.pages.items[0].bitmap.normals, ((cop_color[]){B, {0}}), 2 * sizeof(cop_color));
    assert_memory_equal(sheet.pages.items[1].bitmap.normals, ((cop_color[]){{0}, W}), 2 * sizeof(cop_color));
}

TEST(frames_that_look_alike_share_a_page_only_if_their_normals_do_too) {
    for (int file = 0; file < 2; file++) {
        normal_file = written;
        begin((ase_header){1, 1});
        ase_add_layer((ase_layer){0});
        for (int i = 0; i < 3; i++) {
            if (i > 0) {
                ase_add_frame(100);
            }
            ase_add_cel((ase_cel){.pixels = file == 1 ? white : i == 1 ? green : red});
        }
    }
    assert_true(read_with_normals());
    assert_int_equal(sheet.pages.count, 2);
    for (int i = 0; i < 3; i++) {
        const cop_bitmap *page = &sheet.pages.items[sheet.frames.items[i].info.page].bitmap;
        assert_memory_equal(page->pixels, white, sizeof *white);
        assert_memory_equal(page->normals, i == 1 ? green : red, sizeof *red);
    }
}

TEST(a_file_that_is_cut_short_anywhere_is_refused) {
    write_layers();
    ase_add_frame(100);
    ase_add_cel((ase_cel){.link = 0});
    for (size_t size = 14; size < written.size; size++) {
        assert_false(read_bytes(written.bytes, size, (cop_sheet_def){0}));
        assert_cause(size < 128 ? "it ends within its header" : "it ends within frame");
        cop_bitmap bitmap;
        assert_false(cop_bitmap_decode(&core, written.bytes, size, 0, &bitmap, &reading.cause));
    }
}

static void begin_with_layer(void) {
    begin((ase_header){4, 4});
    ase_add_layer((ase_layer){"ink"});
}

TEST(damage_is_named_with_its_place) {
    begin_with_layer();
    ase_add_cel((ase_cel){1, .pixels = red});
    assert_refused(
        "cannot load \"file\": the Aseprite file is damaged at byte 171 (a cel is on layer 1, and there are 1)");
    begin_with_layer();
    ase_add_cel((ase_cel){.link = 0});
    assert_refused("a cel is linked to frame 0, where its layer has none");
    begin_with_layer();
    ase_add_cel((ase_cel){.tiles = (uint32_t[]){1}});
    assert_refused("the layer \"ink\" has a cel of another type");
    begin_with_layer();
    ase_add_cel((ase_cel){.pixels = red});
    written.bytes[written.size - 1] ^= 1;
    assert_refused("damaged in frame 0 of the layer \"ink\" (the compressed data is not valid)");
    written.bytes[written.size - 1] ^= 1;
    written.bytes[171 + 22] = 2;
    assert_refused("the data is not of the size that it should be");
    written.bytes[171 + 23] = 200;
    assert_refused("a cel is too short to be 51202 by 1");
    written.bytes[171] = 255;
    assert_refused("a chunk does not fit in frame 0");
    written.bytes[132] = 0;
    assert_refused("frame 0 does not begin as a frame does");
    begin_with_layer();
    ase_add_chunk(0x2004, "\1", 1);
    assert_refused("the chunk of type 0x2004 is too short");
    begin_with_layer();
    ase_add_layer((ase_layer){"odd", .blend = 19});
    assert_refused("the layer \"odd\" has an unknown blend mode");
    begin_with_layer();
    ase_add_layer((ase_layer){"lost", .depth = 2});
    assert_refused("the layer \"lost\" is in a group that is not there");
    begin_with_layer();
    ase_add_layer((ase_layer){"map", ASE_TILEMAP});
    assert_refused("the layer \"map\" has no tileset");
    begin_with_layer();
    ase_add_tag("walk", 1, 0, 0, 0);
    assert_refused("the tag \"walk\" ends before it begins");
}

TEST(limits_are_met_before_anything_is_drawn) {
    begin((ase_header){8000, 8000});
    ase_add_layer((ase_layer){0});
    ase_add_layer((ase_layer){0});
    for (int i = 0; i < 20; i++) {
        ase_add_cel((ase_cel){0, .pixels = red});
        ase_add_cel((ase_cel){1, 7999, 7999, .pixels = red});
        ase_add_frame(100);
    }
    assert_refused("its frames take more than the limit of 1073741824 pixels to draw");
    begin((ase_header){0});
    for (int depth = 0; depth <= 64; depth++) {
        ase_add_layer((ase_layer){.type = ASE_GROUP, .depth = depth});
    }
    assert_refused("in groups 64 deep");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(cels_are_placed_and_clipped_to_the_canvas),
        CASE(each_blend_mode_gives_its_colour),
        CASE(saturation_departs_as_aseprite_does_where_two_channels_tie),
        CASE(a_mode_counts_for_less_over_a_translucent_backdrop),
        CASE(a_layers_opacity_counts_only_if_the_header_says_so),
        CASE(a_group_is_blended_as_one_only_if_the_header_says_so),
        CASE(a_z_index_moves_a_cel_among_the_layers),
        CASE(the_game_can_choose_layers),
        CASE(grey_has_a_level_and_an_alpha),
        CASE(the_transparent_index_is_solid_on_a_background),
        CASE(palettes_of_each_kind_hold_from_their_frame_on),
        CASE(tiles_are_flipped_diagonally_first),
        CASE(a_tileset_in_another_file_matters_only_if_it_shows),
        CASE(a_large_canvas_costs_only_its_different_pictures),
        CASE(each_frame_gets_the_normals_that_lie_at_its_place),
        CASE(frames_that_look_alike_share_a_page_only_if_their_normals_do_too),
        CASE(a_file_that_is_cut_short_anywhere_is_refused),
        CASE(damage_is_named_with_its_place),
        CASE(limits_are_met_before_anything_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

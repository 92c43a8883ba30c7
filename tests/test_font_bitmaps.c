/* BMFont files in each syntax, as people save them, and the real ones of the corpus. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/fonts.h"

#define COMMON "common lineHeight=6 base=5"
#define PAGE "page id=0 file=\"red.png\"\n"
#define LETTER_A "char id=65 x=0 y=0 width=2 height=2 xoffset=1 yoffset=-0 xadvance=4 page=0 chnl=15"

/* A is a red square on one page, and B a green one on another. They are kerned by -1. */
static const char text_font[] =
    "info face=\"Two Words\" size=-5 bold=1 charset=\"\" smooth=1 padding=0,0,0,0\n" COMMON " pages=2\n" PAGE
    "page file=\"green.png\" id=1\nchars count=2\n" LETTER_A " letter=\"\"\"\n"
    "char id=66   x=0 y=0 width=2 height=2 xoffset=0 yoffset=3 xadvance=3 page=1\n"
    "kernings count=1\nkerning first=65 second=66 amount=-1\n";

static const char xml_font[] =
    "<?xml version='1.0'?><font><info face='Two Words' size='5' bold='1' unicode=''/><common base='5' lineHeight='6'/>"
    "<pages><page id='0' file='red.png'/><page id='1' file='green.png'/></pages><chars count='2'>"
    "<char id='66' x='0' y='0' width='2' height='2' xoffset='0' yoffset='3' xadvance='3' page='1'/>"
    "<char id='65' x='0' y='0' width='2' height='2' xoffset='1' yoffset='0' xadvance='4' page='0'/>"
    "</chars><kernings><kerning first='65' second='66' amount='-1'/></kernings></font>";

static const char json_font[] =
    "{\"pages\":[\"red.png\",\"green.png\"],\"info\":{\"face\":\"Two Words\",\"size\":5,\"bold\":1},"
    "\"common\":{\"lineHeight\":6,\"base\":5},\"kernings\":[{\"first\":65,\"second\":66,\"amount\":-1}],\"chars\":["
    "{\"id\":65,\"x\":0,\"y\":0,\"width\":2,\"height\":2,\"xoffset\":1,\"yoffset\":0,\"xadvance\":4,\"page\":0},"
    "{\"id\":66,\"x\":0,\"y\":0,\"width\":2,\"height\":2,\"xoffset\":0,\"yoffset\":3,\"xadvance\":3,\"page\":1}]}";

static const char binary_font[] = "BMF\3"
                                  "\1\30\0\0\0\373\377\320\0\144\0\1\0\0\0\0\0\0\0Two Words\0"
                                  "\2\17\0\0\0\6\0\5\0\2\0\2\0\2\0\0\0\0\0\0"
                                  "\3\22\0\0\0red.png\0green.png\0"
                                  "\4\50\0\0\0"
                                  "A\0\0\0\0\0\0\0\2\0\2\0\1\0\0\0\4\0\0\17"
                                  "B\0\0\0\0\0\0\0\2\0\2\0\0\0\3\0\3\0\1\17"
                                  "\5\12\0\0\0A\0\0\0B\0\0\0\377\377";

static void write_pages(void) {
    write_png("red.png", 2, 2, (cop_color[]){RED, RED, RED, RED});
    write_png("green.png", 2, 2, (cop_color[]){GREEN, GREEN, GREEN, GREEN});
}

static cop_font load_bytes(const void *bytes, size_t size) {
    write_font_file("font.fnt", bytes, size);
    return cop_font_create(engine, &(cop_font_def){.file = "font.fnt", .no_system_fallback = true});
}

static cop_font load_text(const char *text) {
    return load_bytes(text, strlen(text));
}

static void check_two_letters(cop_font font, const char *format) {
    cop_font_info info = cop_font_describe(font);
    assert_string_equal(info.format, format);
    assert_string_equal(info.family, "Two Words");
    assert_string_equal(info.style, "Bold");
    assert_true(info.type == COP_FONT_BITMAP && info.glyph_count == 2 && info.page_count == 2 &&
                info.kerning_pair_count == 1);
    cop_node label = add_label((cop_label_def){.text = "AB", .font = font});
    assert_vec2(cop_node_size(label), 6, 6);
    snap();
    assert_box(ink_bounds(), 1, 0, 4, 5);
    assert_pixel(1, 0, RED);
    assert_pixel(3, 3, GREEN);
    cop_node_destroy(label);
}

TEST(each_syntax_gives_the_same_font) {
    restart_drawing((cop_engine_def){0});
    write_pages();
    check_two_letters(load_text(text_font), "bmfont-text");
    check_two_letters(load_text(xml_font), "bmfont-xml");
    check_two_letters(load_text(json_font), "bmfont-json");
    check_two_letters(load_bytes(binary_font, sizeof binary_font - 1), "bmfont-binary");
}

/* With a byte-order mark and CRLF, in UTF-8 or UTF-16. */
static cop_font load_as_on_windows(const char *text, bool wide) {
    char bytes[2048] = {0};
    size_t size = (size_t)snprintf(bytes, sizeof bytes, "%s", wide ? "\xFF\xFE" : "\xEF\xBB\xBF");
    for (; *text; text++) {
        if (*text == '\n') {
            bytes[size] = '\r';
            size += 1U + wide;
        }
        bytes[size] = *text;
        size += 1U + wide;
    }
    return load_bytes(bytes, size);
}

TEST(a_byte_order_mark_crlf_and_utf16_make_no_difference) {
    restart_drawing((cop_engine_def){0});
    write_pages();
    check_two_letters(load_as_on_windows(text_font, false), "bmfont-text");
    check_two_letters(load_as_on_windows(text_font, true), "bmfont-text");
    check_two_letters(load_as_on_windows(xml_font, true), "bmfont-xml");
}

TEST(a_page_is_found_through_backslashes_the_wrong_case_or_the_font_s_own_name) {
    mkdir("Zoë 游戏", 0777);
    write_png("Zoë 游戏/page one.png", 1, 1, &RED);
    assert_false(COP_IS_NULL(load_text(COMMON "\npage id=0 file=\"Zoë 游戏\\Page One.PNG\"\n" LETTER_A)));
    const char text[] = COMMON "\npage id=0 file=\"C:\\old name.png\"\n" LETTER_A;
    write_font_file("Zoë 游戏/page one.fnt", text, strlen(text));
    assert_false(COP_IS_NULL(cop_font_load(engine, "Zoë 游戏/page one.fnt")));
}

TEST(packed_channels_and_grey_pages_are_coverage) {
    restart_drawing((cop_engine_def){0});
    write_png("packed.png", 1, 1, &(cop_color){30, 60, 90, 120});
    cop_node label = add_label(
        (cop_label_def){.text = "abcd",
                        .font = load_text(COMMON " packed=1\npage id=0 file=packed.png\n"
                                                 "char id=97 x=0 y=0 width=1 height=1 xadvance=1 chnl=4\n"
                                                 "char id=98 x=0 y=0 width=1 height=1 xadvance=1 chnl=2\n"
                                                 "char id=99 x=0 y=0 width=1 height=1 xadvance=1 chnl=1\n"
                                                 "char id=100 x=0 y=0 width=1 height=1 xadvance=1 chnl=8\n")});
    snap();
    for (uint8_t i = 0, level = 30; i < 4; i++, level += 30) {
        assert_pixel(i, 0, RGB(level, level, level));
    }
    cop_node_destroy(label);
    restart_drawing((cop_engine_def){.background = BLUE});
    write_png("grey.png", 2, 1, (cop_color[]){BLACK, WHITE});
    add_label((cop_label_def){.text = "A", .font = load_text(COMMON "\npage id=0 file=grey.png\n" LETTER_A)});
    snap();
    assert_pixel(1, 0, BLUE);
    assert_pixel(2, 0, WHITE);
}

/* The distance rises by a quarter of its range with each texel, so the edge lies between the second and the third. */
TEST(a_distance_field_has_a_crisp_edge_at_any_size_and_an_outline_moves_it) {
    const struct {
        const char *record;
        float range;
        cop_color texels[4];
    } cases[] = {
        {"distanceField fieldType=msdf distanceRange=4",
         0,
         {RGB(32, 0, 255), RGB(96, 0, 255), RGB(160, 0, 255), RGB(224, 0, 255)}},
        {"", 4, {{255, 255, 255, 32}, {255, 255, 255, 96}, {255, 255, 255, 160}, {255, 255, 255, 224}}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        restart_drawing((cop_engine_def){.filter = COP_FILTER_NEAREST});
        write_png("field.png", 4, 1, cases[i].texels);
        char text[256];
        snprintf(text, sizeof text,
                 COMMON "\n%s\npage id=0 file=field.png\nchar id=65 x=0 y=0 width=4 height=1 xadvance=4",
                 cases[i].record);
        write_font_file("field.fnt", text, strlen(text));
        cop_font font = cop_font_create(engine, &(cop_font_def){.file = "field.fnt", .distance_range = cases[i].range});
        assert_int_equal(cop_font_describe(font).type, COP_FONT_DISTANCE_FIELD);
        add_label(
            (cop_label_def){.text = "A", .font = font, .font_size = 60, .outline_width = 7, .outline_color = RED});
        snap();
        assert_pixel(11, 5, BLACK);
        assert_pixel(14, 5, RED);
        assert_pixel(18, 5, RED);
        assert_pixel(21, 5, WHITE);
    }
}

TEST(a_font_s_own_mark_stands_for_what_it_lacks) {
    write_pages();
    cop_font font = load_text(COMMON "\n" PAGE "char id=-1 x=0 y=0 width=2 height=2 xadvance=7\n");
    assert_vec2(cop_node_size(add_label((cop_label_def){.text = "x中", .font = font})), 14, 6);
}

TEST(a_broken_file_is_refused_with_its_name_its_line_and_the_cause) {
    const char *const cases[][2] = {
        {COMMON "\n" PAGE "char id=65 x=left y=0 width=1 height=1 xadvance=1", "\"font.fnt\", line 3: "},
        {COMMON "\n" PAGE "\nchar id=65 x=0 y=0 width=1 height=1", "line 4"},
        {COMMON "\n" PAGE "char id=65 x=9 y=0 width=1 height=1 xadvance=1", "line 3: char 65 lies outside its page"},
        {COMMON "\n" PAGE "char id=65 x=0 y=0 width=1 height=1 xadvance=1 page=3", "line 3: char 65 is on page 3"},
        {COMMON "\n" PAGE "char id=65 x=0 y=0 width=1e9 height=1 xadvance=1", "more than 32767 pixels"},
        {COMMON "\npage id=0 file=absent.png\n" LETTER_A, "absent.png"},
        {COMMON "\npage id=256 file=red.png\n", "line 2: a font may have at most 256 pages"},
        {"common lineHeight=0\n", "line 1: \"lineHeight\""},
        {COMMON, "no chars"},
        {"", "nor a BMFont"},
        {"<font>\n<common", "line 2"},
        {"BMF\2", "version 2"},
    };
    write_pages();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(COP_IS_NULL(load_text(cases[i][0])));
        assert_error(cases[i][1]);
    }
}

TEST(a_file_that_is_cut_or_changed_anywhere_is_refused_or_else_draws) {
    write_pages();
    seed_dice(11);
    for (int round = 0; round < 300; round++) {
        char bytes[sizeof text_font];
        size_t size = round % 2 ? sizeof text_font - 1 : sizeof binary_font - 1;
        memcpy(bytes, round % 2 ? text_font : binary_font, size);
        bytes[dice(0, (int)size - 1)] = (char)dice(0, 255);
        cop_font font = load_bytes(bytes, round % 3 ? size : (size_t)dice(0, (int)size));
        assert_int_equal(take_errors(), COP_IS_NULL(font));
        if (!COP_IS_NULL(font)) {
            cop_node label = add_label((cop_label_def){.text = "AB", .font = font, .outline_width = 1});
            frames(1);
            cop_node_destroy(label);
            cop_font_release(font);
        }
    }
}

TEST(labels_follow_a_font_that_is_reloaded) {
    cop_font_release(block_font());
    cop_node label = add_label((cop_label_def){.text = "a", .font_file = "blocks.fnt"});
    frames(1);
    const char text[] =
        "info size=10\n" COMMON "\npage id=0 file=blocks.png\nchar id=97 x=0 y=0 width=2 height=2 xadvance=3";
    write_font_file("blocks.fnt", text, strlen(text));
    assert_true(cop_cache_reload(engine, "blocks.fnt"));
    frames(3);
    assert_vec2(cop_node_size(label), 3, 6);
}

static void check_corpus_font(const char *corpus, const char *name, const char *facts) {
    char text[1024];
    snprintf(text, sizeof text, "%s/%s", corpus, name);
    cop_font font = cop_font_create(engine, &(cop_font_def){.file = text, .no_system_fallback = true});
    cop_font_info info = cop_font_describe(font);
    assert_int_equal(take_errors(), 0);
    if (info.type != COP_FONT_OUTLINE) {
        snprintf(text, sizeof text, "%s, %d pages, %d chars, %d kernings", strchr(info.format, '-') + 1,
                 info.page_count, info.glyph_count, info.kerning_pair_count);
        assert_memory_equal(facts, text, strlen(text));
        assert_int_equal(info.type == COP_FONT_DISTANCE_FIELD, strstr(facts, "distance-field") != NULL);
    }
    const char *letter = "AF6";
    while (letter[1] && !cop_font_has_character(font, (uint32_t)*letter)) {
        letter++;
    }
    cop_node label =
        add_label((cop_label_def){.text = (char[]){*letter, 0}, .font = font, .font_size = 32, .position = {9, 9}});
    snap();
    assert_true(cop_font_has_character(font, (uint32_t)*letter) && ink_bounds().height > 8);
    cop_node_destroy(label);
    cop_font_release(font);
}

TEST(every_font_of_the_corpus_loads_as_its_index_describes_it) {
    const char *corpus = getenv("COPRA_CORPUS");
    char line[1024];
    snprintf(line, sizeof line, "%s/INDEX.tsv", corpus ? corpus : "");
    FILE *index = fopen(line, "r");
    if (!index) {
        print_message("skipped: there is no corpus\n");
        skip();
    }
    restart_drawing((cop_engine_def){0});
    int count = 0;
    while (fgets(line, sizeof line, index)) {
        if (strncmp(line, "font\t", 5) == 0 || strncmp(line, "ttf\t", 4) == 0) {
            char *name = strchr(line, '\t') + 1;
            char *facts = strchr(name, '\t');
            *facts++ = '\0';
            check_corpus_font(corpus, name, facts);
            count++;
        }
    }
    fclose(index);
    assert_true(count > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(each_syntax_gives_the_same_font),
        CASE(a_byte_order_mark_crlf_and_utf16_make_no_difference),
        CASE(a_page_is_found_through_backslashes_the_wrong_case_or_the_font_s_own_name),
        CASE(packed_channels_and_grey_pages_are_coverage),
        CASE(a_distance_field_has_a_crisp_edge_at_any_size_and_an_outline_moves_it),
        CASE(a_font_s_own_mark_stands_for_what_it_lacks),
        CASE(a_broken_file_is_refused_with_its_name_its_line_and_the_cause),
        CASE(a_file_that_is_cut_or_changed_anywhere_is_refused_or_else_draws),
        CASE(labels_follow_a_font_that_is_reloaded),
        CASE(every_font_of_the_corpus_loads_as_its_index_describes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Shaping, directions, line breaks, carets, graphemes and words. */
#include <stdio.h>
#include <string.h>

#include "support/fonts.h"

#define FAMILY "👨\xE2\x80\x8D👩\xE2\x80\x8D👧"
#define SOFT_HYPHEN "\xC2\xAD"

static float width_of(cop_font font, const char *text) {
    return cop_label_measure(engine, &(cop_label_def){.text = text, .font = font}).size.x;
}

static cop_rect caret_before(cop_node label, const char *part) {
    const char *text = cop_label_text(label);
    assert_non_null(strstr(text, part));
    return cop_label_caret(label, (size_t)(strstr(text, part) - text));
}

TEST(lines_wrap_at_spaces_which_hang_and_long_words_are_cut) {
    cop_node label =
        add_label((cop_label_def){.text = "aa bb   cc-dd eeeeeee\r\n\nf", .font = block_font(), .wrap_width = 45});
    assert_string_equal(lines_of(label), "aa bb   |cc-dd |eeee|eee\r\n|\n|f");
    cop_text_metrics metrics = cop_label_metrics(label);
    assert_vec2(metrics.size, 45, 6 * 12);
    assert_near(metrics.longest_line, 45, 1e-3);
    assert_near(metrics.baseline, 10, 1e-3);
    assert_int_equal(metrics.grapheme_count, 24);
    cop_label_set_wrap_width(label, 1);
    cop_label_set_text(label, "ab c");
    assert_string_equal(lines_of(label), "a|b |c");
}

TEST(a_soft_hyphen_shows_only_where_the_line_breaks) {
    cop_node label = add_label((cop_label_def){.text = "aaa" SOFT_HYPHEN "bb", .font = block_font()});
    assert_vec2(cop_node_size(label), 50, 12);
    cop_label_set_wrap_width(label, 40);
    assert_string_equal(lines_of(label), "aaa" SOFT_HYPHEN "|bb");
    assert_near(cop_label_metrics(label).longest_line, 34, 1e-3);
}

TEST(a_limit_of_lines_ends_the_text_in_an_ellipsis_that_fits) {
    cop_label_def def = {.text = "aaaaa", .font = block_font(), .wrap_width = 50, .max_lines = 1};
    assert_false(cop_label_measure(engine, &def).truncated);
    def.text = "aaaaa b";
    cop_text_metrics metrics = cop_label_measure(engine, &def);
    assert_true(metrics.truncated);
    assert_int_equal(metrics.line_count, 1);
    assert_near(metrics.longest_line, 4 * 10 + 3 * 2, 1e-3);
    def.text = "a\nb";
    def.wrap_width = 0;
    assert_vec2(cop_label_measure(engine, &def).size, 10 + 3 * 2, 12);
}

TEST(chinese_wraps_inside_its_box_with_no_line_starting_in_closing_punctuation) {
    const char *text = "春天来了小岛上的椰子，树开始长出新的叶子，Copra引擎让我们一起出发，去寻找传说中的宝藏吧。";
    cop_node label = add_label(
        (cop_label_def){.text = text, .font = installed_font(CHINESE_FILE), .font_size = 20, .wrap_width = 200});
    assert_non_null(strstr(lines_of(label), "春天来了小岛上的椰|子，树"));
    for (int width = 200; width >= 60; width -= 7) {
        cop_label_set_wrap_width(label, (float)width);
        const char *lines = lines_of(label);
        assert_true(cop_label_metrics(label).longest_line <= (float)width + 0.02f);
        assert_non_null(strstr(lines, "Copra"));
        assert_null(strstr(lines, "|，"));
        assert_null(strstr(lines, "|。"));
    }
}

TEST(accented_words_break_only_at_spaces_at_every_width_that_fits_the_longest) {
    cop_font font = installed_font(LATIN_FILE);
    const char *const spellings[][2] = {{"uma informação útil", "informação"},
                                        {"uma informac\xCC\xA7"
                                         "a\xCC\x83o u\xCC\x81til",
                                         "informação"}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        cop_node label = add_label((cop_label_def){.text = spellings[i][0], .font = font});
        for (int spare = 0; spare < 250; spare++) {
            float width = width_of(font, spellings[i][1]) + (float)spare / 2;
            cop_label_set_wrap_width(label, width);
            assert_true(cop_label_metrics(label).longest_line <= width + 0.03f);
            for (const char *bar = strchr(lines_of(label), '|'); bar; bar = strchr(bar + 1, '|')) {
                assert_int_equal(bar[-1], ' ');
            }
        }
        assert_int_equal(cop_label_metrics(label).line_count, 1);
    }
}

static void check_right_to_left(const char *text, const char *second_word, const char *last_word) {
    cop_font font = installed_font(LATIN_FILE);
    float width = width_of(font, text) * 0.45f;
    cop_node label = add_label((cop_label_def){.text = text, .font = font, .wrap_width = width});
    cop_text_metrics metrics = cop_label_metrics(label);
    assert_int_equal(metrics.line_count, 3);
    assert_true(metrics.right_to_left);
    assert_vec2(V(cop_label_caret(label, 0).x, cop_label_caret(label, 0).y), width, 0);
    assert_true(caret_before(label, second_word).x < width && caret_before(label, second_word).y == 0);
    assert_near(caret_before(label, last_word).y, 2 * metrics.line_height, 1e-3);
    assert_true(caret_before(label, "1").x < caret_before(label, "2").x);
    assert_true(caret_before(label, "2").x < caret_before(label, "5").x);
}

TEST(arabic_and_hebrew_run_right_to_left_with_digits_the_other_way_and_the_first_words_on_top) {
    check_right_to_left("لقد جمعت 125 قطعة من الذهب في هذه المرحلة الصعبة", "جمعت", "الصعبة");
    check_right_to_left("היום אספת 125 מטבעות זהב בשלב הקשה ביותר של המשחק", "אספת", "המשחק");
}

/* By rule N0, a pair of brackets takes one direction. Unpaired, the closing one would go to the line's left end. */
TEST(brackets_pair_and_marks_of_direction_count) {
    cop_node label = add_label((cop_label_def){.text = "אב ab(cd)", .font = installed_font(LATIN_FILE)});
    assert_near(caret_before(label, "a").x, 0, 1e-3);
    assert_true(caret_before(label, "d").x < caret_before(label, ")").x);
    cop_label_set_text(label, "😀\u200Fab");
    assert_true(cop_label_metrics(label).right_to_left);
    cop_label_set_text(label, "😀😀 אב c");
    assert_true(caret_before(label, "c").x < caret_before(label, "ב").x);
    assert_near(caret_before(label, "c").x, 0, 1e-3);
}

static uint64_t picture_of(cop_label_def def) {
    cop_node label = add_label(def);
    snap();
    cop_node_destroy(label);
    return picture_hash();
}

TEST(arabic_letters_take_their_joined_forms) {
    restart_drawing((cop_engine_def){0});
    cop_font font = installed_font(LATIN_FILE);
    uint64_t joined = picture_of((cop_label_def){.text = "بيت", .font = font});
    /* Unicode's presentation forms: an initial beh, a medial yeh and a final teh, and then the isolated ones. */
    assert_int_equal(picture_of((cop_label_def){.text = "\uFE91\uFEF4\uFE96", .font = font}), joined);
    assert_int_not_equal(picture_of((cop_label_def){.text = "\uFE8F\uFEF1\uFE95", .font = font}), joined);
}

TEST(pairs_are_kerned_and_the_font_size_is_the_em) {
    cop_font font = installed_font(LATIN_FILE);
    assert_true(width_of(font, "AV") < width_of(font, "A") + width_of(font, "V") - 1);
    assert_near(width_of(font, "\u2003"), 24, 0.01);
    assert_near(width_of(installed_font(CHINESE_FILE), "中文"), 48, 0.01);
}

TEST(bytes_that_are_not_utf8_show_as_the_replacement_mark) {
    restart_drawing((cop_engine_def){0});
    cop_font font = installed_font(LATIN_FILE);
    assert_int_equal(picture_of((cop_label_def){.text = "\xFFx\xE6\xB8", .font = font}),
                     picture_of((cop_label_def){.text = "\uFFFDx\uFFFD", .font = font}));
    assert_true(ink_bounds().width > 50);
}

TEST(a_language_picks_its_own_forms_of_letters) {
    restart_drawing((cop_engine_def){0});
    cop_label_def def = {.text = "б", .font = installed_font(LATIN_FILE), .language = "ru"};
    uint64_t russian = picture_of(def);
    def.language = "sr_RS";
    assert_int_not_equal(picture_of(def), russian);
}

TEST(a_line_never_breaks_inside_an_emoji) {
    cop_node label = add_label((cop_label_def){.text = FAMILY FAMILY "🇫🇷🇯🇵", .font = block_font(), .wrap_width = 1});
    assert_string_equal(lines_of(label), FAMILY "|" FAMILY "|🇫🇷|🇯🇵");
}

TEST(every_character_can_be_wrapped) {
    enum { BATCH = 4096, END = 0x20000 };
    static char text[4 * BATCH + 1];
    for (int first = 0; first < END; first += BATCH) {
        char *next = text;
        for (int code = first ? first : 1; code < first + BATCH; code++) {
            int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
            *next++ = (char)("\0\xC0\xE0\xF0"[following] | code >> 6 * following);
            while (following-- > 0) {
                *next++ = (char)(0x80 | (code >> 6 * following & 63));
            }
        }
        *next = '\0';
        cop_label_def def = {.text = text, .font = cop_font_built_in(engine), .wrap_width = 300};
        assert_in_range(cop_label_measure(engine, &def).longest_line, 200, 300);
    }
}

TEST(carets_points_and_ranges_are_in_the_label_s_own_space) {
    cop_node label = cop_label_create(
        scene, &(cop_label_def){.text = "abc de\n", .font = block_font(), .wrap_width = 40, .align = COP_ALIGN_RIGHT});
    assert_box(cop_label_caret(label, 1), 0, -18, 0, 12);
    assert_box(cop_label_caret(label, 4), 0, -6, 0, 12);
    assert_box(cop_label_caret(label, 99), 20, 6, 0, 12);
    assert_int_equal(cop_label_offset_at(label, V(4, -10)), 1);
    assert_int_equal(cop_label_offset_at(label, V(6, -1000)), 2);
    assert_int_equal(cop_label_offset_at(label, V(1e30f, 0)), 6);
    assert_int_equal(cop_label_offset_at(label, V(0, 1e30f)), 7);
    cop_rect rects[2];
    assert_int_equal(cop_label_range_rects(label, 5, 1, rects, 2), 2);
    assert_box(rects[0], 0, -18, 20, 12);
    assert_box(rects[1], 0, -6, 10, 12);
    assert_int_equal(cop_label_range_rects(label, 0, 99, NULL, 0), 2);
    assert_int_equal(cop_label_range_rects(label, 2, 2, rects, 2), 0);
}

TEST(a_range_across_two_directions_is_in_two_pieces_and_a_ligature_has_a_caret_inside) {
    cop_font font = installed_font(LATIN_FILE);
    cop_node label = add_label((cop_label_def){.text = "fi אבג", .font = font});
    cop_rect rects[3];
    assert_int_equal(cop_label_range_rects(label, 0, strlen("fi א"), rects, 3), 2);
    assert_near(rects[0].width, width_of(font, "fi "), 0.01);
    assert_near(rects[1].x + rects[1].width, cop_node_size(label).x, 0.01);
    assert_near(cop_label_caret(label, 1).x, width_of(font, "fi") / 2, 0.01);
}

TEST(graphemes_keep_accents_emoji_flags_and_syllables_whole) {
    const char *const parts[] = {"a",  "e\xCC\x81", "\r\n", FAMILY, "👍🏽", "🇫🇷", "🇯🇵", "\u1112\u1161\u11AB",
                                 "한", "क्षि",       "น้ำ",   "\xFF", "中"};
    char text[256] = "";
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s", parts[i]);
    }
    size_t start = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        size_t end = start + strlen(parts[i]);
        for (size_t inside = start; inside < end; inside++) {
            assert_int_equal(cop_text_next_grapheme(text, inside), end);
            assert_int_equal(cop_text_previous_grapheme(text, inside + 1), start);
        }
        start = end;
    }
    assert_int_equal(cop_text_next_grapheme(text, 999), start);
    assert_int_equal(cop_text_previous_grapheme(text, 0) + cop_text_next_grapheme(NULL, 3), 0);
}

TEST(a_pile_of_accents_is_divided_and_loses_none) {
    enum { ACCENTS = 1000, LONGEST_GRAPHEME = 64 };
    char text[2 * ACCENTS + 2] = "x";
    for (size_t i = 0; i < ACCENTS; i++) {
        memcpy(text + 1 + 2 * i, "\u0301", 3);
    }
    assert_int_equal(cop_text_next_grapheme(text, 0), 1 + 2 * (LONGEST_GRAPHEME - 1));
    cop_node label = add_label((cop_label_def){.text = text, .font_size = 0.5f, .position = {100, 300}});
    assert_int_equal(cop_label_metrics(label).grapheme_count, (1 + ACCENTS) / LONGEST_GRAPHEME + 1);
    frames(1);
    assert_int_equal(cop_engine_stats(engine).sprites, 1 + ACCENTS);
}

/* Stepping from the start of each piece needs no look at what came before, so it is the reference. */
static void check_steps(const char *text, size_t (*next)(const char *, size_t)) {
    for (size_t start = 0, end = 0; text[start]; start = end) {
        end = start + next(text + start, 0);
        for (size_t inside = start; inside < end; inside++) {
            assert_int_equal(next(text, inside), end);
            assert_true(next != cop_text_next_grapheme || cop_text_previous_grapheme(text, inside + 1) == start);
        }
    }
}

TEST(a_step_from_the_middle_of_any_text_agrees_with_steps_from_its_start) {
    const char *const pieces[] = {"a",      "1",      " ",      ".",      "'",  "\r",   "\n",
                                  "\u0301", "\u200D", "👩",      "🏽",   "🇫",  "🇷",    "क",
                                  "\u094D", "\u0600", "\u1112", "\u1161", "中", "\x80", "\xE6\xB8"};
    seed_dice(11);
    for (int round = 0; round < 1000; round++) {
        char text[256] = "";
        for (int count = dice(0, 30); count > 0; count--) {
            snprintf(text + strlen(text), sizeof text - strlen(text), "%s", pieces[dice(0, COUNT_OF(pieces) - 1)]);
        }
        check_steps(text, cop_text_next_grapheme);
        check_steps(text, cop_text_next_word);
    }
}

TEST(words_step_over_spaces_and_punctuation) {
    const char *text = " don't, 1,000 été 中文!";
    const size_t starts[] = {1, 8, 14, 20, 23};
    const size_t ends[] = {6, 13, 19, 23, 26};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        assert_int_equal(cop_text_next_word(text, i ? ends[i - 1] : 0), ends[i]);
        assert_int_equal(cop_text_previous_word(text, i + 1 < COUNT_OF(starts) ? starts[i + 1] : 99), starts[i]);
    }
    assert_int_equal(cop_text_next_word(text, 26), 27);
    assert_int_equal(cop_text_previous_word(text, 1) + cop_text_next_word(NULL, 0) + cop_text_previous_word(NULL, 1),
                     0);
}

static void check_any_layout(cop_node label, const cop_label_def *def) {
    const char *text = cop_label_text(label);
    cop_text_metrics metrics = cop_label_metrics(label);
    assert_in_range(metrics.line_count, 1, def->max_lines ? def->max_lines : 99);
    assert_true(def->wrap_width < 90 || metrics.longest_line <= def->wrap_width + 0.03f);
    int graphemes = 0;
    float y = 0;
    for (size_t at = 0; text[at]; at = cop_text_next_grapheme(text, at), graphemes++) {
        cop_rect caret = cop_label_caret(label, at);
        assert_true(caret.y >= y);
        y = caret.y;
        cop_rect again = cop_label_caret(label, cop_label_offset_at(label, cop_rect_center(caret)));
        assert_box(again, caret.x, caret.y, 0, caret.height);
    }
    assert_int_equal(graphemes, metrics.grapheme_count);
}

TEST(any_mix_of_text_fits_its_box_and_its_carets_can_be_pointed_at) {
    const char *const pieces[] = {
        "a", "office", " ",  "  ",       "\n",   "\r",   "\t",        "שלום",         "سلام",         "12",   "(",
        ")", "中",     "，", "\xCC\x81", "\xFF", FAMILY, SOFT_HYPHEN, "\xE2\x80\x8D", "\xE2\x80\x8F", "\x01", "-"};
    const cop_font fonts[] = {installed_font(LATIN_FILE), block_font(), cop_font_built_in(engine)};
    seed_dice(5);
    for (int round = 0; round < 1500; round++) {
        char text[1024] = "";
        for (int count = dice(0, 14); count > 0; count--) {
            snprintf(text + strlen(text), sizeof text - strlen(text), "%s", pieces[dice(0, COUNT_OF(pieces) - 1)]);
        }
        cop_label_def def = {.text = text, .font = fonts[round % 3], .font_size = 20};
        def.wrap_width = (float)dice(0, 200);
        def.max_lines = dice(0, 3);
        def.align = (cop_align)dice(0, COP_ALIGN_END);
        def.direction = (cop_text_direction)dice(0, 2);
        cop_node label = add_label(def);
        check_any_layout(label, &def);
        frames(1);
        cop_node_destroy(label);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(lines_wrap_at_spaces_which_hang_and_long_words_are_cut),
        CASE(a_soft_hyphen_shows_only_where_the_line_breaks),
        CASE(a_limit_of_lines_ends_the_text_in_an_ellipsis_that_fits),
        CASE(chinese_wraps_inside_its_box_with_no_line_starting_in_closing_punctuation),
        CASE(accented_words_break_only_at_spaces_at_every_width_that_fits_the_longest),
        CASE(arabic_and_hebrew_run_right_to_left_with_digits_the_other_way_and_the_first_words_on_top),
        CASE(brackets_pair_and_marks_of_direction_count),
        CASE(arabic_letters_take_their_joined_forms),
        CASE(pairs_are_kerned_and_the_font_size_is_the_em),
        CASE(bytes_that_are_not_utf8_show_as_the_replacement_mark),
        CASE(a_language_picks_its_own_forms_of_letters),
        CASE(a_line_never_breaks_inside_an_emoji),
        CASE(every_character_can_be_wrapped),
        CASE(carets_points_and_ranges_are_in_the_label_s_own_space),
        CASE(a_range_across_two_directions_is_in_two_pieces_and_a_ligature_has_a_caret_inside),
        CASE(graphemes_keep_accents_emoji_flags_and_syllables_whole),
        CASE(a_pile_of_accents_is_divided_and_loses_none),
        CASE(a_step_from_the_middle_of_any_text_agrees_with_steps_from_its_start),
        CASE(words_step_over_spaces_and_punctuation),
        CASE(any_mix_of_text_fits_its_box_and_its_carets_can_be_pointed_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Editing in a text field. */
#include <string.h>

#include "support/widgets.h"

enum { SHIFT = COP_MODIFIER_SHIFT, CONTROL = COP_MODIFIER_CONTROL };

static cop_node field;

static void note_text(cop_node node, void *user UNUSED) {
    note("[%s]", cop_widget_text(node));
}

static void add_field(cop_text_field_def def) {
    use_plain_theme();
    def.size.x = 300;
    def.anchor = COP_ANCHOR_TOP_LEFT;
    def.name = "field";
    field = cop_text_field_create(scene, &def);
    frames(1);
}

/* The text starts 11 from the edge. */
static cop_vec2 after(const char *text) {
    cop_label_def def = {.text = text, .font_size = 20, .font = cop_font_built_in(engine)};
    return V(11 + cop_label_measure(engine, &def).size.x, 20);
}

#define assert_text(expected) assert_string_equal(cop_widget_text(field), expected)
#define assert_selection(start, caret)                                  \
    do {                                                                \
        assert_int_equal(cop_text_field_selection_start(field), start); \
        assert_int_equal(cop_text_field_caret(field), caret);           \
    } while (0)

TEST(typing_erasing_and_submitting_call_back_and_setting_does_not) {
    add_field((cop_text_field_def){"ab", .on_change = note_text, note_call, TEXT("submit"), .focused = true});
    type_text("c");
    hit_key(COP_KEY_LEFT);
    hit_key(COP_KEY_BACKSPACE);
    hit_key(COP_KEY_DELETE);
    hit_key(COP_KEY_DELETE);
    hit_key(COP_KEY_SPACE);
    hit_key(COP_KEY_ENTER);
    hit_button(COP_GAMEPAD_SOUTH);
    cop_widget_set_text(field, "new");
    assert_log("[abc] [ac] [a] submit submit");
    assert_selection(3, 3);
}

TEST(the_caret_moves_by_graphemes_and_words_and_shift_selects) {
    add_field((cop_text_field_def){"one cafe\xCC\x81 two", .focused = true});
    chord(CONTROL, COP_KEY_LEFT);
    assert_selection(11, 11);
    hit_key(COP_KEY_LEFT);
    chord(SHIFT, COP_KEY_LEFT);
    assert_selection(10, 7);
    chord(SHIFT | CONTROL, COP_KEY_LEFT);
    type_text("X");
    assert_text("one X two");
    chord(SHIFT, COP_KEY_HOME);
    hit_key(COP_KEY_RIGHT);
    assert_selection(5, 5);
    hit_key(COP_KEY_END);
    chord(CONTROL, COP_KEY_BACKSPACE);
    assert_text("one X ");
}

TEST(clicks_place_the_caret_and_select_a_word_or_everything) {
    add_field((cop_text_field_def){"one two three"});
    tap_at(COP_MOUSE_ID, after("one t"));
    assert_selection(5, 5);
    tap_at(COP_MOUSE_ID, after("one t"));
    assert_selection(4, 7);
    tap_at(COP_MOUSE_ID, after("one t"));
    assert_selection(0, 13);
    drag(0, after("one two t"), after("on"));
    assert_selection(9, 2);
    send_key(COP_KEY_LEFT_SHIFT, COP_PHASE_BEGAN, SHIFT);
    tap_at(COP_MOUSE_ID, V(290, 20));
    assert_selection(9, 13);
}

TEST(cut_copy_and_paste_go_through_the_clipboard) {
    add_field((cop_text_field_def){"one two", .focused = true});
    cop_text_field_select(field, 0, 4);
    chord(CONTROL, COP_KEY_X);
    assert_string_equal(cop_clipboard_text(engine), "one ");
    hit_key(COP_KEY_END);
    chord(COP_MODIFIER_SUPER, COP_KEY_V);
    chord(CONTROL, COP_KEY_A);
    chord(CONTROL, COP_KEY_C);
    assert_string_equal(cop_clipboard_text(engine), "twoone ");
    cop_clipboard_set_text(engine, "a\r\nb\tc\x01\xFF%s\r\n");
    chord(SHIFT, COP_KEY_INSERT);
    assert_text("a b c\xEF\xBF\xBD%s");
}

TEST(undo_goes_back_a_word_at_a_time_and_redo_returns) {
    add_field((cop_text_field_def){.focused = true});
    const char *const keys[] = {"h", "i", " ", "y", "o"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        type_text(keys[i]);
    }
    chord(CONTROL, COP_KEY_Z);
    assert_text("hi");
    chord(CONTROL, COP_KEY_Z);
    chord(CONTROL, COP_KEY_Z);
    assert_text("");
    chord(CONTROL, COP_KEY_Y);
    chord(CONTROL | SHIFT, COP_KEY_Z);
    assert_text("hi yo");
    for (int i = 0; i < 40; i++) {
        type_text(" ");
    }
    for (int i = 0; i < 40; i++) {
        chord(CONTROL, COP_KEY_Z);
    }
    assert_int_equal(strlen(cop_widget_text(field)), 5 + 40 - 31);
}

TEST(the_limit_counts_graphemes_and_cuts_what_is_pasted) {
    add_field((cop_text_field_def){"ad", .max_length = 4, .focused = true});
    hit_key(COP_KEY_LEFT);
    type_text("b\xF0\x9F\xA5\xA5xyz");
    assert_text("ab\xF0\x9F\xA5\xA5"
                "d");
    hit_key(COP_KEY_END);
    type_text("e");
    type_text("\xCC\x81");
    assert_text("ab\xF0\x9F\xA5\xA5"
                "d\xCC\x81");
}

TEST(a_huge_paste_stops_at_the_size_limit) {
    static char huge[3 * COP_MAX_TEXT_FIELD_SIZE];
    memset(huge, 'a', sizeof huge - 1);
    add_field((cop_text_field_def){.focused = true});
    cop_clipboard_set_text(engine, huge);
    chord(CONTROL, COP_KEY_V);
    type_text("b");
    assert_int_equal(strlen(cop_widget_text(field)), COP_MAX_TEXT_FIELD_SIZE);
}

TEST(a_password_cannot_be_copied_and_is_one_word) {
    add_field((cop_text_field_def){"z\xC3\xB6 e", .password = true, .focused = true});
    chord(CONTROL | SHIFT, COP_KEY_LEFT);
    assert_selection(5, 0);
    chord(CONTROL, COP_KEY_X);
    assert_string_equal(cop_clipboard_text(engine), "");
    tap_at(COP_MOUSE_ID, after("\xE2\x80\xA2\xE2\x80\xA2"));
    assert_selection(3, 3);
}

TEST(a_composition_keeps_the_keys_and_changes_nothing_until_it_is_committed) {
    add_field((cop_text_field_def){"ab", .on_change = note_text, note_call, TEXT("submit"), .focused = true});
    hit_key(COP_KEY_LEFT);
    uint32_t glyphs = cop_engine_stats(engine).sprites;
    send_input((cop_event){.type = COP_EVENT_COMPOSITION, .text = {"nihao", 5}});
    assert_int_equal(cop_engine_stats(engine).sprites, glyphs + 5 + 1);
    hit_key(COP_KEY_BACKSPACE);
    hit_key(COP_KEY_ENTER);
    assert_log("");
    type_text("\xE4\xBD\xA0");
    hit_key(COP_KEY_ENTER);
    assert_log("[a\xE4\xBD\xA0"
               "b] submit");
}

TEST(arrows_go_the_way_that_they_point_in_right_to_left_text) {
    add_field((cop_text_field_def){"\xD7\x90\xD7\x91\xD7\x92", .focused = true});
    hit_key(COP_KEY_RIGHT);
    assert_selection(4, 4);
    tap_at(COP_MOUSE_ID, V(295, 20));
    hit_key(COP_KEY_LEFT);
    assert_selection(2, 2);
}

TEST(long_text_scrolls_to_keep_the_caret_in_view) {
    add_field((cop_text_field_def){"the quick brown fox jumps over the lazy dog and runs away", .focused = true});
    tap_at(COP_MOUSE_ID, V(289, 20));
    assert_selection(57, 57);
    hit_key(COP_KEY_HOME);
    tap_at(COP_MOUSE_ID, after("the"));
    assert_selection(3, 3);
}

TEST(a_field_in_a_hud_has_the_keys_only_from_a_click_until_it_is_left) {
    add_field((cop_text_field_def){0});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = note_event, .user = TEXT("game")});
    for (int way = 0; way < 3; way++) {
        click(field);
        hit_key(COP_KEY_W);
        type_text("w");
        if (way < 2) {
            hit_key(way == 0 ? COP_KEY_ENTER : COP_KEY_ESCAPE);
        } else {
            tap_at(0, V(500, 300));
        }
        assert_log("");
        hit_key(COP_KEY_W);
        type_text("x");
        assert_log("game game");
        frames(30);
    }
    assert_text("www");
}

TEST(tab_selects_all_and_a_gamepad_moves_on) {
    add_field((cop_text_field_def){"old"});
    cop_node button = add_named_button(scene, "ok");
    cop_node_set_position(button, V(400, 20));
    cop_widget_focus(button);
    hit_key(COP_KEY_TAB);
    assert_selection(0, 3);
    hit_button(COP_GAMEPAD_DPAD_RIGHT);
    assert_focus("ok");
}

TEST(a_call_with_too_long_a_text_is_refused_and_changes_nothing) {
    static char text[COP_MAX_TEXT_FIELD_SIZE + 2];
    memset(text, 'a', sizeof text - 1);
    add_field((cop_text_field_def){"old", .focused = true});
    type_text("er");
    cop_text_field_select(field, 1, 2);
    assert_false(cop_widget_set_text(field, text));
    assert_error("longer than the 16384 bytes");
    assert_text("older");
    assert_selection(1, 2);
    chord(CONTROL, COP_KEY_Z);
    assert_text("old");
    assert_true(cop_widget_set_text(field, text + 1));
    assert_true(COP_IS_NULL(cop_text_field_create(scene, &(cop_text_field_def){"abc", .max_length = 2})));
    assert_error("max_length of 2");
    add_field((cop_text_field_def){"e\xCC\x81x", .max_length = 2});
    assert_false(cop_widget_printf(field, "%d", 100));
    assert_error("max_length of 2");
    assert_text("e\xCC\x81x");
}

static void note_refusal(cop_node widget UNUSED, cop_feedback feedback, void *user UNUSED) {
    if (feedback == COP_FEEDBACK_REFUSE) {
        note("refused");
    }
}

TEST(the_player_is_told_of_what_does_not_fit_and_a_password_is_never_cut) {
    cop_ui_set_feedback(engine, note_refusal, NULL, NULL);
    cop_clipboard_set_text(engine, "wxyz");
    add_field((cop_text_field_def){"a", .max_length = 3, .on_change = note_text, .focused = true});
    uint32_t plain = cop_engine_stats(engine).sprites;
    chord(CONTROL, COP_KEY_V);
    assert_log("refused [awx]");
    assert_true(cop_engine_stats(engine).sprites > plain + 2);
    type_text("b");
    assert_log("refused");
    add_field((cop_text_field_def){"a", .max_length = 3, .password = true, .on_change = note_text, .focused = true});
    chord(CONTROL, COP_KEY_A);
    chord(CONTROL, COP_KEY_V);
    assert_log("refused");
    assert_text("a");
    assert_selection(0, 1);
}

TEST(the_size_limit_never_parts_a_letter_from_its_accent) {
    static char text[COP_MAX_TEXT_FIELD_SIZE];
    memset(text, 'a', sizeof text - 1);
    add_field((cop_text_field_def){text, .focused = true});
    type_text("e\xCC\x81");
    assert_text(text);
}

TEST(undoing_a_backspace_selects_nothing) {
    add_field((cop_text_field_def){.focused = true});
    type_text("hello");
    hit_key(COP_KEY_BACKSPACE);
    chord(CONTROL, COP_KEY_Z);
    type_text("!");
    assert_text("hello!");
}

static void compose(const char *text) {
    send_input((cop_event){.type = COP_EVENT_COMPOSITION, .text = {text}});
}

static cop_node add_second_field(void) {
    return cop_text_field_create(scene, &(cop_text_field_def){.position = {200, 200}});
}

TEST(a_composition_stays_in_its_field_when_another_is_clicked) {
    add_field((cop_text_field_def){"a", .on_change = note_text, .focused = true});
    cop_node second = add_second_field();
    compose("\xED\x95\x9C");
    click(second);
    assert_log("[a\xED\x95\x9C]");
    /* This input method commits when it is reset. */
    compose("");
    type_text("\xED\x95\x9C");
    assert_string_equal(cop_widget_text(second), "");
    type_text("b");
    assert_string_equal(cop_widget_text(second), "b");
    assert_text("a\xED\x95\x9C");
}

TEST(what_is_typed_after_a_composition_that_was_left_is_not_lost) {
    add_field((cop_text_field_def){0});
    cop_node second = add_second_field();
    for (int way = 0; way < 3; way++) {
        cop_widget_focus(field);
        compose("n");
        cop_widget_focus(second);
        frames(1);
        if (way == 0) {
            hit_key(COP_KEY_X);
        } else if (way == 1) {
            compose("x");
        } else {
            frames(30);
        }
        type_text("x");
    }
    assert_text("nnn");
    assert_string_equal(cop_widget_text(second), "xxx");
}

TEST(a_composition_ends_with_its_field_or_its_text_and_a_passwords_never_shows_elsewhere) {
    cop_node second = add_second_field();
    for (int way = 0; way < 3; way++) {
        add_field((cop_text_field_def){"a", .password = way == 0, .focused = true});
        compose("secret");
        if (way == 2) {
            cop_widget_set_text(field, "");
        } else {
            cop_widget_focus(second);
        }
        if (way == 1) {
            cop_node_destroy(field);
        }
        type_text("secret");
        assert_string_equal(cop_widget_text(second), "");
    }
    assert_text("");
}

static void press_with_meaning(uint32_t modifiers, cop_key code, cop_key meaning) {
    send_input((cop_event){.type = COP_EVENT_KEY, .key = {code, modifiers, meaning}});
    send_key(code, COP_PHASE_ENDED, 0);
}

TEST(shortcuts_go_by_what_a_key_means_and_alt_gr_makes_none) {
    add_field((cop_text_field_def){.focused = true});
    type_text("un");
    press_with_meaning(CONTROL, COP_KEY_Z, COP_KEY_W);
    press_with_meaning(CONTROL | COP_MODIFIER_ALT, COP_KEY_W, COP_KEY_Z);
    assert_text("un");
    press_with_meaning(CONTROL, COP_KEY_W, COP_KEY_Z);
    assert_text("");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(typing_erasing_and_submitting_call_back_and_setting_does_not),
        CASE(the_caret_moves_by_graphemes_and_words_and_shift_selects),
        CASE(clicks_place_the_caret_and_select_a_word_or_everything),
        CASE(cut_copy_and_paste_go_through_the_clipboard),
        CASE(undo_goes_back_a_word_at_a_time_and_redo_returns),
        CASE(the_limit_counts_graphemes_and_cuts_what_is_pasted),
        CASE(a_huge_paste_stops_at_the_size_limit),
        CASE(a_password_cannot_be_copied_and_is_one_word),
        CASE(a_composition_keeps_the_keys_and_changes_nothing_until_it_is_committed),
        CASE(arrows_go_the_way_that_they_point_in_right_to_left_text),
        CASE(long_text_scrolls_to_keep_the_caret_in_view),
        CASE(a_field_in_a_hud_has_the_keys_only_from_a_click_until_it_is_left),
        CASE(tab_selects_all_and_a_gamepad_moves_on),
        CASE(a_call_with_too_long_a_text_is_refused_and_changes_nothing),
        CASE(the_player_is_told_of_what_does_not_fit_and_a_password_is_never_cut),
        CASE(the_size_limit_never_parts_a_letter_from_its_accent),
        CASE(undoing_a_backspace_selects_nothing),
        CASE(a_composition_stays_in_its_field_when_another_is_clicked),
        CASE(what_is_typed_after_a_composition_that_was_left_is_not_lost),
        CASE(a_composition_ends_with_its_field_or_its_text_and_a_passwords_never_shows_elsewhere),
        CASE(shortcuts_go_by_what_a_key_means_and_alt_gr_makes_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

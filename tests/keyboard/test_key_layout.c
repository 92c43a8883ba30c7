/* The rules for layouts and shortcuts that no X server can show: other systems, and what a damaged replay may hold. */
#include "frame/key_layout.h"
#include "support/support.h"

enum { SHIFT = COP_MODIFIER_SHIFT, CONTROL = COP_MODIFIER_CONTROL, ALT = COP_MODIFIER_ALT, SUPER = COP_MODIFIER_SUPER };

static bool is_shortcut(uint32_t modifiers, bool apple, bool alt_gr) {
    return cop_modifiers_make_shortcut(cop_modifiers_for_signal(modifiers, apple, alt_gr));
}

TEST(a_shortcut_takes_command_on_apples_systems_and_control_elsewhere) {
    assert_true(is_shortcut(SUPER | SHIFT, true, false));
    assert_false(is_shortcut(CONTROL, true, false));
    assert_true(is_shortcut(CONTROL, false, false));
    assert_false(is_shortcut(SUPER, false, false));
    assert_false(is_shortcut(CONTROL | ALT, false, false));
    assert_false(is_shortcut(CONTROL, false, true));
}

TEST(on_a_us_layout_each_key_means_itself) {
    cop_key_layout layout = {0};
    assert_false(cop_key_layout_set(&layout, COP_KEY_SLASH, '/'));
    assert_false(cop_key_layout_set(&layout, COP_KEY_BACKSLASH, '\\'));
    for (int key = 0; key < COP_KEY_LIMIT; key++) {
        assert_int_equal(cop_key_layout_meaning(&layout, (cop_key)key), key);
    }
}

TEST(hebrew_keeps_its_shortcuts_on_the_keys_that_type_punctuation) {
    cop_key_layout layout = {0};
    cop_key_layout_set(&layout, COP_KEY_W, '\'');
    assert_int_equal(cop_key_layout_meaning(&layout, COP_KEY_W), COP_KEY_APOSTROPHE);
    cop_key_layout_set(&layout, COP_KEY_A, 0x5E9);
    assert_int_equal(cop_key_layout_meaning(&layout, COP_KEY_W), COP_KEY_W);
    assert_int_equal(cop_key_layout_label(&layout, COP_KEY_A), 0);
}

TEST(keys_are_labelled_in_capitals) {
    /* From Unicode's charts: ö, ù, ß, ÷, ğ, ı, ł, ž, ș and ő. */
    static const uint32_t pairs[][2] = {{0xF6, 0xD6},   {0xF9, 0xD9},   {0xDF, 0xDF},   {0xF7, 0xF7},   {0x11F, 0x11E},
                                        {0x131, 0x131}, {0x142, 0x141}, {0x17E, 0x17D}, {0x219, 0x218}, {0x151, 0x150}};
    cop_key_layout layout = {0};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        assert_true(cop_key_layout_set(&layout, COP_KEY_SEMICOLON, pairs[i][0]));
        assert_int_equal(cop_key_layout_label(&layout, COP_KEY_SEMICOLON), pairs[i][1]);
        assert_int_equal(cop_key_layout_meaning(&layout, COP_KEY_SEMICOLON), COP_KEY_NONE);
    }
}

TEST(what_is_no_key_of_a_layout_or_no_character_is_passed_over) {
    cop_key_layout layout = {0};
    assert_false(cop_key_layout_set(&layout, -1, 'a') || cop_key_layout_set(&layout, COP_KEY_LIMIT, 'a') ||
                 cop_key_layout_set(&layout, COP_KEY_ENTER, 'a'));
    assert_false(cop_key_layout_set(&layout, COP_KEY_A, '\n') || cop_key_layout_set(&layout, COP_KEY_A, 0xD800) ||
                 cop_key_layout_set(&layout, COP_KEY_A, 0x110000));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_shortcut_takes_command_on_apples_systems_and_control_elsewhere),
        CASE(on_a_us_layout_each_key_means_itself),
        CASE(hebrew_keeps_its_shortcuts_on_the_keys_that_type_punctuation),
        CASE(keys_are_labelled_in_capitals),
        CASE(what_is_no_key_of_a_layout_or_no_character_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

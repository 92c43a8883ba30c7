/* The notice of a character that no font has. The built-in font alone has Latin, Greek and Cyrillic. */
#include <string.h>

#include "support/support.h"

static void note_character(cop_engine from UNUSED, const char *message, void *user UNUSED) {
    const char *start = strstr(message, "no font has U+");
    if (start) {
        start += strlen("no font has ");
        note("%.*s", (int)strcspn(start, ","), start);
    }
}

static void show(const char *text) {
    cop_label_create(scene, &(cop_label_def){.text = text, .font = cop_font_built_in(engine)});
    frames(3);
}

TEST(the_first_of_each_script_is_named_once_and_is_no_error) {
    restart((cop_engine_def){.on_notice = note_character});
    show("a你好");
    assert_log("U+4F60");
    show("好你 \xF0\x9F\x98\x80 א");
    assert_log("U+1F600 U+05D0");
    show("椰子 ב");
    assert_log("");
    assert_int_equal(take_errors(), 0);
}

TEST(what_a_font_has_and_what_has_no_picture_are_not) {
    restart((cop_engine_def){.on_notice = note_character});
    /* A zero-width joiner, a left-to-right mark and an ideographic space. */
    show("\x01 Latin\tΕλληνικά\r\nКириллица \xE2\x80\x8D \xE2\x80\x8E \xE3\x80\x80");
    assert_log("");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_first_of_each_script_is_named_once_and_is_no_error),
        CASE(what_a_font_has_and_what_has_no_picture_are_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

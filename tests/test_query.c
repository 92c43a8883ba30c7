/* What a game may ask of its page's query. tests/web/gallery.test.js watches a browser do it. */
#include <string.h>

#include "support/support.h"

TEST(a_change_needs_a_name) {
    assert_true(cop_window_set_query(engine, "level", "%s&x=#"));
    assert_true(cop_window_push_query(engine, "level", NULL));
    assert_false(cop_window_set_query(engine, NULL, "1"));
    assert_error("the name is null or empty");
    assert_false(cop_window_push_query(engine, "", "1"));
    assert_error("the name is null or empty");
}

TEST(each_frame_has_room_for_a_kilobyte_of_changes) {
    char value[1001] = {0};
    memset(value, 'v', sizeof value - 1);
    for (int i = 0; i < 3; i++) {
        assert_true(cop_window_set_query(engine, "first", value));
        assert_false(cop_window_set_query(engine, "second", value));
        assert_error("more than 1024 bytes");
        assert_true(cop_window_set_query(engine, "third", "3"));
        frames(1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_change_needs_a_name),
        CASE(each_frame_has_room_for_a_kilobyte_of_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

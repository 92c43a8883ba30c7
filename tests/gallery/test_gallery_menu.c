/* The gallery's menu, and the ways into and out of its examples. */
#include "visitor.h"

static float scrolled(void) {
    return cop_scroll_view_offset(named("cards")).y;
}

static const char *name_at(size_t index) {
    return list_examples().examples[index]->name;
}

static const char *last_name(void) {
    return name_at(list_examples().count - 1);
}

TEST(the_cards_follow_a_finger_which_opens_nothing) {
    visit(NULL, UPRIGHT);
    cop_vec2 from = middle_of(named(name_at(3)));
    drag(FINGER, from, V(from.x, from.y - 200));
    assert_near(middle_of(named(name_at(3))).y, from.y - 200, 1);
    assert_open("menu");
}

TEST(a_finger_reaches_the_last_card_either_way_up) {
    for (int upright = 0; upright < 2; upright++) {
        visit(NULL, upright ? UPRIGHT : SIDEWAYS);
        cop_vec2 middle = middle_of(named("cards"));
        for (int i = 0; i < 20; i++) {
            drag(FINGER, V(middle.x, middle.y + 120), V(middle.x, middle.y - 120));
        }
        frames(60);
        touch(last_name());
        assert_open(last_name());
    }
}

TEST(a_trackpads_small_deltas_add_up_to_what_a_notch_does) {
    visit(NULL, DESKTOP);
    turn_wheel(V(640, 400), V(0, 1));
    frames(60);
    float notch = scrolled();
    assert_true(notch > 20 && notch < 200);
    for (int i = 0; i < 40; i++) {
        turn_wheel(V(640, 400), V(0, 0.05f));
    }
    frames(60);
    assert_near(scrolled(), 3 * notch, 1);
}

TEST(keys_and_a_gamepad_bring_the_last_card_into_view_and_open_it) {
    for (int pad = 0; pad < 2; pad++) {
        visit(NULL, UPRIGHT);
        for (size_t i = 1; i < list_examples().count; i++) {
            pad ? hit_button(COP_GAMEPAD_DPAD_DOWN) : hit_key(COP_KEY_DOWN);
        }
        frames(60);
        assert_true(cop_rect_contains(cop_node_world_bounds(named("cards")), middle_of(named(last_name()))));
        pad ? hit_button(COP_GAMEPAD_SOUTH) : hit_key(COP_KEY_ENTER);
        assert_open(last_name());
        pad ? hit_button(COP_GAMEPAD_EAST) : hit_key(COP_KEY_ESCAPE);
        assert_open("menu");
        frames(FADE_FRAMES);
        assert_focus(last_name());
    }
}

TEST(the_cards_find_new_columns_when_the_phone_is_turned_inside_an_example) {
    visit("paths", UPRIGHT);
    cop_window_set_size(engine, SIDEWAYS);
    frames(3);
    touch("back");
    frames(60);
    assert_near(middle_of(named(name_at(0))).y, middle_of(named(name_at(2))).y, 0.01);
    assert_focus("paths");
    assert_true(cop_rect_contains(cop_node_world_bounds(named("cards")), middle_of(named("paths"))));
}

TEST(back_works_as_an_example_fades_in) {
    enum { TOUCH, MOUSE, MOUSE_BACK, ESCAPE, EAST, PAD_BACK, WAYS };
    visit(NULL, SIDEWAYS);
    for (int way = TOUCH; way < WAYS; way++) {
        touch(name_at(0));
        assert_true(cop_director_is_in_transition(engine));
        cop_event press = {COP_EVENT_POINTER, .pointer = {.id = COP_MOUSE_ID, .button = COP_POINTER_BACK}};
        switch (way) {
        case TOUCH: touch("back"); break;
        case MOUSE: click(named("back")); break;
        case MOUSE_BACK:
            send_input(press);
            press.phase = COP_PHASE_ENDED;
            send_input(press);
            break;
        case ESCAPE: hit_key(COP_KEY_ESCAPE); break;
        default: hit_button(way == EAST ? COP_GAMEPAD_EAST : COP_GAMEPAD_BACK); break;
        }
        assert_open("menu");
        frames(2 * FADE_FRAMES);
        assert_open("menu");
    }
}

TEST(escape_and_east_work_during_an_examples_own_transition) {
    visit("transitions", SIDEWAYS);
    for (int pad = 0; pad < 2; pad++) {
        touch("Slide");
        assert_true(cop_director_is_in_transition(engine));
        pad ? hit_button(COP_GAMEPAD_EAST) : hit_key(COP_KEY_ESCAPE);
        frames(2 * FADE_FRAMES);
        assert_open("menu");
        hit_key(COP_KEY_ENTER);
        frames(2 * FADE_FRAMES);
        assert_open("transitions");
    }
}

TEST(back_and_the_tools_work_during_an_examples_own_transition) {
    visit("transitions", SIDEWAYS);
    touch("Slide");
    assert_true(cop_director_is_in_transition(engine));
    touch("Move in");
    assert_string_equal(cop_label_text(named("title")), "Move in");
    assert_true(cop_director_is_in_transition(engine));
    touch("back");
    assert_open("menu");
    /* Long enough for the show's timer. */
    frames(600);
    assert_open("menu");
}

TEST(back_works_behind_a_dialog) {
    visit("widgets", DESKTOP);
    touch("erase");
    frames(FADE_FRAMES);
    assert_true(cop_node_is_alive(named("confirm")));
    touch("back");
    assert_open("menu");
    frames(FADE_FRAMES);
    assert_focus("widgets");
}

TEST(a_tool_in_the_same_frame_as_back_does_nothing) {
    visit("scenes", DESKTOP);
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_KEY, .key.code = COP_KEY_ESCAPE});
    hit_key(COP_KEY_1);
    assert_open("menu");
}

TEST(every_example_has_a_back_that_a_finger_can_hit) {
    for (int upright = 0; upright < 2; upright++) {
        visit(NULL, upright ? UPRIGHT : SIDEWAYS);
        for (size_t i = 0; i < list_examples().count; i++) {
            cop_scroll_view_reveal(named("cards"), named(name_at(i)), false);
            touch(name_at(i));
            frames(FADE_FRAMES);
            assert_open(name_at(i));
            cop_rect back = cop_transform_rect(cop_screen_transform(engine), cop_node_world_bounds(named("back")));
            assert_true(back.width > FINGER_SIZE - 0.5f && back.height > FINGER_SIZE - 0.5f);
            assert_true(back.x >= 0 && back.y >= 0 && back.x + back.width <= cop_window_size(engine).x);
            touch("back");
            frames(FADE_FRAMES);
            assert_open("menu");
        }
    }
}

TEST(back_can_be_hit_under_every_fit) {
    for (int i = 0; i < 2 * (COP_FIT_NONE + 1); i++) {
        visit("screen", i % 2 ? UPRIGHT : SIDEWAYS);
        hit_key((cop_key)(COP_KEY_1 + i / 2));
        frames(3);
        cop_rect back = cop_node_world_bounds(named("back"));
        assert_true(cop_rect_contains(cop_screen_bounds(engine), cop_rect_center(back)));
        assert_true(cop_transform_rect(cop_screen_transform(engine), back).height > FINGER_SIZE - 0.5f);
        touch("back");
        assert_open("menu");
        assert_near(cop_screen_bounds(engine).width, cop_window_size(engine).x, 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_cards_follow_a_finger_which_opens_nothing),
        CASE(a_finger_reaches_the_last_card_either_way_up),
        CASE(a_trackpads_small_deltas_add_up_to_what_a_notch_does),
        CASE(keys_and_a_gamepad_bring_the_last_card_into_view_and_open_it),
        CASE(the_cards_find_new_columns_when_the_phone_is_turned_inside_an_example),
        CASE(back_works_as_an_example_fades_in),
        CASE(escape_and_east_work_during_an_examples_own_transition),
        CASE(back_and_the_tools_work_during_an_examples_own_transition),
        CASE(back_works_behind_a_dialog),
        CASE(a_tool_in_the_same_frame_as_back_does_nothing),
        CASE(every_example_has_a_back_that_a_finger_can_hit),
        CASE(back_can_be_hit_under_every_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

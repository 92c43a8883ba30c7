/* What becomes of other controls when one is given a binding that is in use. */
#include <string.h>

#include "support/widgets.h"

static const cop_control_def defs[] = {
    {.name = "left", .keys = {COP_KEY_LEFT, COP_KEY_A}},
    {.name = "right", .keys = {COP_KEY_RIGHT, COP_KEY_D}},
    {.name = "fire", .keys = {COP_KEY_SPACE}},
    {.name = "pause", .keys = {COP_KEY_P, COP_KEY_O}},
    {.name = "map", .keys = {COP_KEY_M}},
};

static void define(void) {
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        cop_control_define(engine, &defs[i]);
    }
}

static cop_binding key_of(const char *name, int32_t slot) {
    return cop_control_binding(engine, name, COP_DEVICE_KEYBOARD, slot);
}

static bool bind_key(const char *name, int32_t slot, cop_binding key) {
    return cop_control_bind(engine, name, COP_DEVICE_KEYBOARD, slot, key);
}

#define assert_keys(name, first, second)           \
    do {                                           \
        assert_int_equal(key_of(name, 0), first);  \
        assert_int_equal(key_of(name, 1), second); \
    } while (0)

static cop_node add_button(const char *name, int32_t slot) {
    return cop_binding_button_create(scene, &(cop_binding_button_def){name, .slot = slot});
}

static void rebind_by(cop_node button, cop_key key) {
    cop_widget_press(button);
    hit_key(key);
}

TEST(the_old_key_never_goes_to_a_later_slot_than_the_one_that_is_changed) {
    define();
    bind_key("fire", 0, COP_KEY_A);
    assert_keys("left", COP_KEY_LEFT, 0);
    send_key(COP_KEY_SPACE, COP_PHASE_BEGAN, 0);
    assert_false(cop_control_is_down(engine, "left"));
    bind_key("right", 0, COP_KEY_D);
    assert_keys("right", COP_KEY_D, 0);
    bind_key("pause", 1, COP_KEY_LEFT);
    assert_keys("left", COP_KEY_O, 0);
}

TEST(binding_buttons_say_which_slots_can_be_seen) {
    define();
    cop_node fire = add_button("fire", 0);
    add_button("left", 0);
    cop_node second = add_button("left", 1);
    rebind_by(fire, COP_KEY_P);
    assert_keys("pause", 0, COP_KEY_O);
    rebind_by(fire, COP_KEY_A);
    assert_keys("left", COP_KEY_LEFT, COP_KEY_P);
    cop_node_destroy(second);
    frames(1);
    rebind_by(fire, COP_KEY_P);
    assert_keys("left", COP_KEY_LEFT, 0);
}

TEST(a_control_whose_last_key_was_out_of_sight_gets_the_old_one_in_sight) {
    define();
    bind_key("left", 0, 0);
    bind_key("fire", 0, COP_KEY_A);
    assert_keys("left", COP_KEY_SPACE, 0);
}

static void note_refusal(cop_node widget UNUSED, cop_feedback feedback, void *user UNUSED) {
    if (feedback == COP_FEEDBACK_REFUSE) {
        note("refused");
    }
}

TEST(a_last_key_is_not_taken_when_there_is_none_to_give_for_it) {
    define();
    cop_ui_set_feedback(engine, note_refusal, NULL, NULL);
    cop_node fire = add_button("fire", 0);
    rebind_by(fire, COP_KEY_M);
    assert_log("refused");
    assert_string_equal(cop_widget_text(fire), "Already in use");
    assert_keys("map", COP_KEY_M, 0);
    hit_key(COP_KEY_F);
    assert_string_equal(cop_widget_text(fire), "F");
}

TEST(a_game_can_set_a_whole_scheme_in_any_order) {
    define();
    assert_true(bind_key("fire", 1, COP_KEY_M));
    assert_keys("map", 0, 0);
    assert_true(bind_key("map", 0, COP_KEY_TAB));
    assert_keys("fire", COP_KEY_SPACE, COP_KEY_M);
}

static cop_binding button_of(const char *name) {
    return cop_control_binding(engine, name, COP_DEVICE_GAMEPAD, 0);
}

static void define_two_players(void) {
    cop_control_define(engine, &(cop_control_def){"jump 1", .buttons = {COP_BIND_SOUTH}, .player = 1});
    cop_control_define(engine, &(cop_control_def){"jump 2", .buttons = {COP_BIND_SOUTH}, .player = 2});
    cop_control_define(engine, &(cop_control_def){"pause", .buttons = {COP_BIND_START}});
    cop_control_define(engine, &(cop_control_def){"map", .buttons = {COP_BIND_BACK, COP_BIND_NORTH}});
}

/* Or the second player's jump would pause the game. */
TEST(a_swap_never_hands_over_a_binding_that_a_third_control_still_has) {
    define_two_players();
    cop_control_capture(scene, &(cop_control_capture_def){"jump 1", COP_DEVICE_GAMEPAD});
    hit_button(COP_GAMEPAD_START);
    assert_int_equal(button_of("pause"), COP_BIND_START);
    assert_true(cop_controls_is_capturing(engine));
    hit_button(COP_GAMEPAD_BACK);
    assert_int_equal(button_of("jump 1"), COP_BIND_BACK);
    assert_int_equal(button_of("map"), 0);
}

/* As version 1 stored it, after jump was moved to the key of map. Accept has always shared its key with jump. */
TEST(a_key_that_the_defs_share_is_not_taken_for_a_new_default) {
    cop_storage_set_int(engine, "controls/jump/keyboard/0", COP_KEY_M);
    cop_storage_set_int(engine, "controls/map/keyboard/0", COP_KEY_SPACE);
    cop_control_define(engine, &(cop_control_def){"jump", {COP_KEY_SPACE}});
    cop_control_define(engine, &(cop_control_def){"accept", {COP_KEY_SPACE, COP_KEY_ENTER}});
    cop_control_define(engine, &(cop_control_def){"map", {COP_KEY_M}});
    cop_controls_remember(engine);
    assert_keys("accept", COP_KEY_SPACE, COP_KEY_ENTER);
}

TEST(a_new_default_gives_way_to_what_the_player_chose) {
    for (int first = 0; first < 2; first++) {
        restart((cop_engine_def){0});
        cop_storage_set_int(engine, "controls/fire/keyboard/0", COP_KEY_A);
        cop_storage_set_int(engine, "controls/right/keyboard/0", COP_KEY_O);
        if (first) {
            cop_controls_remember(engine);
        }
        define();
        cop_controls_remember(engine);
        assert_keys("left", COP_KEY_LEFT, 0);
        assert_keys("pause", COP_KEY_P, 0);
        assert_keys("fire", COP_KEY_A, 0);
    }
}

typedef struct table {
    cop_binding keys[COUNT_OF(defs)][COP_BINDING_SLOTS];
} table;

static table read_table(void) {
    table read;
    for (size_t i = 0; i < COUNT_OF(defs) * COP_BINDING_SLOTS; i++) {
        read.keys[i / COP_BINDING_SLOTS][i % COP_BINDING_SLOTS] =
            key_of(defs[i / COP_BINDING_SLOTS].name, (int32_t)(i % COP_BINDING_SLOTS));
    }
    return read;
}

static void assert_sound(const table *before, const table *after, cop_node buttons[][COP_BINDING_SLOTS]) {
    bool used[COP_KEY_LIMIT] = {0};
    for (size_t control = 0; control < COUNT_OF(defs); control++) {
        int count = 0;
        for (int slot = 0; slot < COP_BINDING_SLOTS; slot++) {
            cop_binding key = after->keys[control][slot];
            assert_true(!key || !used[key]);
            assert_true(!key || key == before->keys[control][slot] || !COP_IS_NULL(buttons[control][slot]));
            used[key] = true;
            count += key != 0;
        }
        assert_true(count > 0);
    }
}

TEST(on_any_screen_no_key_does_two_things_none_arrives_unseen_and_no_control_is_left_without) {
    static const cop_key keys[] = {COP_KEY_LEFT, COP_KEY_A, COP_KEY_RIGHT, COP_KEY_D, COP_KEY_SPACE,
                                   COP_KEY_P,    COP_KEY_O, COP_KEY_M,     COP_KEY_X};
    for (uint64_t seed = 1; seed <= 30; seed++) {
        restart((cop_engine_def){.seed = seed});
        define();
        cop_node buttons[COUNT_OF(defs)][COP_BINDING_SLOTS] = {0};
        cop_node all[8];
        for (size_t i = 0; i < COUNT_OF(all); i++) {
            int32_t control = cop_random_int(engine, 0, COUNT_OF(defs) - 1);
            int32_t slot = cop_random_int(engine, 0, 2);
            all[i] = buttons[control][slot] = add_button(defs[control].name, slot);
        }
        for (int i = 0; i < 30; i++) {
            table before = read_table();
            cop_node button = all[cop_random_int(engine, 0, COUNT_OF(all) - 1)];
            rebind_by(button, keys[cop_random_int(engine, 0, COUNT_OF(keys) - 1)]);
            table after = read_table();
            assert_sound(&before, &after, buttons);
            if (cop_controls_is_capturing(engine)) {
                assert_memory_equal(&before, &after, sizeof before);
                cop_controls_cancel_capture(engine);
            }
        }
    }
}

static void define_at_random(uint64_t seed) {
    restart((cop_engine_def){.seed = seed, .save_folder = "rebinding-saves"});
    cop_controls_remember(engine);
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        cop_control_def def = {.name = defs[i].name};
        for (int slot = 0; slot < 3; slot++) {
            def.keys[slot] = (cop_key)cop_random_int(engine, COP_KEY_A, COP_KEY_L);
        }
        cop_control_define(engine, &def);
    }
}

TEST(the_next_run_has_the_same_bindings_also_where_defs_share_keys) {
    for (uint64_t seed = 1; seed <= 60; seed++) {
        define_at_random(seed);
        cop_controls_reset(engine);
        for (int i = 0; i < 6; i++) {
            const char *name = defs[cop_random_int(engine, 0, COUNT_OF(defs) - 1)].name;
            int32_t slot = cop_random_int(engine, 0, 1);
            bind_key(name, slot, cop_random_int(engine, COP_KEY_A, COP_KEY_L));
        }
        table chosen = read_table();
        define_at_random(seed);
        table recalled = read_table();
        assert_memory_equal(&chosen, &recalled, sizeof chosen);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(the_old_key_never_goes_to_a_later_slot_than_the_one_that_is_changed),
        CASE(binding_buttons_say_which_slots_can_be_seen),
        CASE(a_control_whose_last_key_was_out_of_sight_gets_the_old_one_in_sight),
        CASE(a_last_key_is_not_taken_when_there_is_none_to_give_for_it),
        CASE(a_game_can_set_a_whole_scheme_in_any_order),
        CASE(a_swap_never_hands_over_a_binding_that_a_third_control_still_has),
        CASE(a_key_that_the_defs_share_is_not_taken_for_a_new_default),
        CASE(a_new_default_gives_way_to_what_the_player_chose),
        CASE(on_any_screen_no_key_does_two_things_none_arrives_unseen_and_no_control_is_left_without),
        CASE(the_next_run_has_the_same_bindings_also_where_defs_share_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

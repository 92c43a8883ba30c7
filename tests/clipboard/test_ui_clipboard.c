/* The clipboard and text input, between the game and SDL. */
#include <SDL3/SDL.h>

#include "support/widgets.h"

/* One that nobody sees, whose clipboard is SDL's own. */
static SDL_Window *open_window(void) {
    cop_engine_destroy(engine);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, TEST_VIDEO_DRIVER, SDL_HINT_OVERRIDE);
    engine = cop_engine_create(&(cop_engine_def){.design_size = {200, 100}});
    scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
    SDL_Window **windows = SDL_GetWindows(NULL);
    SDL_Window *window = windows[0];
    SDL_free((void *)windows);
    frames(2);
    return window;
}

TEST(a_copy_reaches_the_system_and_its_text_comes_only_when_asked_for) {
    open_window();
    cop_clipboard_set_text(engine, "ours");
    frames(1);
    char *text = SDL_GetClipboardText();
    assert_string_equal(text, "ours");
    SDL_free(text);
    SDL_SetClipboardText("theirs");
    frames(2);
    assert_string_equal(cop_clipboard_text(engine), "ours");
    cop_clipboard_fetch(engine);
    frames(2);
    assert_string_equal(cop_clipboard_text(engine), "theirs");
}

TEST(a_field_turns_text_input_on_and_pastes_the_systems_text_with_the_key) {
    SDL_Window *window = open_window();
    cop_node field = cop_text_field_create(scene, &(cop_text_field_def){.focused = true});
    SDL_SetClipboardText("Zo\xC3\xAB");
    SDL_Event paste = {.key = {.type = SDL_EVENT_KEY_DOWN,
                               .windowID = SDL_GetWindowID(window),
                               .scancode = SDL_SCANCODE_V,
                               .mod = SDL_KMOD_LCTRL,
                               .down = true}};
    assert_true(SDL_PushEvent(&paste));
    frames(1);
    assert_string_equal(cop_widget_text(field), "Zo\xC3\xAB");
    assert_true(SDL_TextInputActive(window));
    cop_node_destroy(field);
    frames(1);
    assert_false(SDL_TextInputActive(window));
}

TEST(an_engine_with_no_window_keeps_a_clipboard_of_its_own) {
    static char huge[COP_MAX_CLIPBOARD_SIZE + 2];
    cop_clipboard_set_text(engine, "one two");
    cop_clipboard_set_text(engine, cop_clipboard_text(engine) + 4);
    cop_clipboard_fetch(engine);
    frames(2);
    SDL_memset(huge, 'a', sizeof huge - 1);
    assert_false(cop_clipboard_set_text(engine, huge));
    assert_error("longer");
    assert_string_equal(cop_clipboard_text(engine), "two");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_copy_reaches_the_system_and_its_text_comes_only_when_asked_for),
        CASE(a_field_turns_text_input_on_and_pastes_the_systems_text_with_the_key),
        CASE(an_engine_with_no_window_keeps_a_clipboard_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

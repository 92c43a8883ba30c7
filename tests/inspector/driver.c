/* Opens the window, pushes SDL's events, and collects the inspector's log. */
#include "driver.h"

#include <stdio.h>
#include <string.h>

SDL_Window *window;
static char panel[16384];

static void keep_notice(cop_engine from UNUSED, const char *message, void *user UNUSED) {
    size_t used = strlen(panel);
    snprintf(panel + used, sizeof panel - used, "%s\n", message);
}

void hear(cop_node owner UNUSED, const cop_event *event, void *user UNUSED) {
    static const char *const phases[] = {"began", "changed", "ended", "cancelled"};
    if (event->type == COP_EVENT_KEY) {
        note("%s:%s", SDL_GetScancodeName((SDL_Scancode)event->key.code), phases[event->phase]);
    } else {
        cop_event_claim(event);
        note("%s(%g,%g)", phases[event->phase], event->pointer.position.x, event->pointer.position.y);
    }
}

void open_window(cop_engine_def def) {
    cop_engine_destroy(engine);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, TEST_VIDEO_DRIVER, SDL_HINT_OVERRIDE);
    def.design_size = V(WIDTH, HEIGHT);
    def.allocator = counting_allocator();
    def.on_notice = keep_notice;
    def.hash_draws = true;
    def.strict = true;
    engine = cop_engine_create(&def);
    SDL_Window **windows = SDL_GetWindows(NULL);
    window = windows[0];
    SDL_free((void *)windows);
    scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
    frames(2);
}

void start_game(void) {
    open_window((cop_engine_def){.inspector = true});
    cop_listen(cop_engine_root(engine), &(cop_listener_def){.type = COP_EVENT_KEY, .fn = hear});
    cop_listen(cop_engine_root(engine), &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = hear});
}

void push(SDL_Event event) {
    event.window.windowID = SDL_GetWindowID(window);
    assert_true(SDL_PushEvent(&event));
}

void set_key(cop_key key, bool down) {
    SDL_EventType type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP;
    push((SDL_Event){.key = {.type = type, .scancode = (SDL_Scancode)key, .down = down}});
}

void press(cop_key key) {
    set_key(key, true);
    set_key(key, false);
    frames(1);
}

void press_with(SDL_Keymod modifiers, cop_key key) {
    SDL_KeyboardEvent event = {
        .type = SDL_EVENT_KEY_DOWN, .scancode = (SDL_Scancode)key, .mod = modifiers, .down = true};
    push((SDL_Event){.key = event});
    set_key(key, false);
    frames(1);
}

void move_mouse(int x, int y) {
    push((SDL_Event){.motion = {.type = SDL_EVENT_MOUSE_MOTION, .x = (float)x, .y = (float)y}});
    frames(1);
}

void set_button(int x, int y, bool down) {
    SDL_EventType type = down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP;
    push((SDL_Event){.button = {.type = type, .button = SDL_BUTTON_LEFT, .down = down, .x = (float)x, .y = (float)y}});
}

void click(int x, int y) {
    set_button(x, y, true);
    set_button(x, y, false);
    frames(1);
}

const char *read_panel(void) {
    cop_inspector_set_paused(engine, true);
    panel[0] = '\0';
    press(COP_KEY_L);
    return panel;
}

void check_panel(const char *part, bool expected, const char *file, int line) {
    if ((strstr(read_panel(), part) != NULL) != expected) {
        print_error("\"%s\" is %s in:\n%s", part, expected ? "not" : "wrongly", panel);
        _fail(file, line);
    }
}

cop_node add_box(cop_node parent, const char *name, cop_vec2 position, float side) {
    return cop_rectangle_create(
        parent, &(cop_rectangle_def){.name = name, .position = position, .size = {side, side}, .tint = RED});
}

uint64_t frame_count(void) {
    return cop_engine_stats(engine).frames;
}

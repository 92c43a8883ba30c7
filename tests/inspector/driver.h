/* The inspector in a window that nobody sees, driven by SDL's events and read through its log. */
#ifndef TESTS_INSPECTOR_DRIVER_H
#define TESTS_INSPECTOR_DRIVER_H

#include <SDL3/SDL.h>

#include "support/picture.h"

/* The panel takes half of the width, so the game's point (x, y) is then seen at (x / 2, 150 + y / 2). */
enum { WIDTH = 720, HEIGHT = 600, TREE_TOP = 70, ROW = 18 };
#define SEEN(x, y) (x) / 2, 150 + (y) / 2

extern SDL_Window *window;

/* Replaces the test's engine with one that has a window and a running scene. */
void open_window(cop_engine_def def);
/* The same, with the inspector allowed. The game notes each key and pointer that it hears. */
void start_game(void);
void hear(cop_node owner, const cop_event *event, void *user);

void push(SDL_Event event);
void set_key(cop_key key, bool down);
void set_button(int x, int y, bool down);
/* These four then step the engine. */
void press(cop_key key);
void press_with(SDL_Keymod modifiers, cop_key key);
void move_mouse(int x, int y);
void click(int x, int y);

/* These pause, which gives the inspector the keyboard. */
const char *read_panel(void);
#define assert_shows(part) check_panel(part, true, __FILE__, __LINE__)
#define assert_lacks(part) check_panel(part, false, __FILE__, __LINE__)
void check_panel(const char *part, bool expected, const char *file, int line);

cop_node add_box(cop_node parent, const char *name, cop_vec2 position, float side);
uint64_t frame_count(void);

#endif

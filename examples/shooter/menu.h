/* A menu of two choices in an overlay scene, for keys, pointers and gamepads alike. */
#ifndef SHOOTER_MENU_H
#define SHOOTER_MENU_H

#include "game.h"

#define MENU_ITEMS 2

typedef void (*menu_fn)(cop_engine engine);

typedef struct menu_item {
    const char *text;
    menu_fn choose;
} menu_item;

typedef struct menu_def {
    const char *heading;
    uint32_t color; /* Of the heading, as 0xRRGGBB. */
    menu_item items[MENU_ITEMS];
    menu_fn escape;      /* For Esc, P and a gamepad's Start. */
    bool update_beneath; /* Let the screen beneath run on. */
} menu_def;

/* Returns an empty label under the heading, for the caller to write on. */
cop_node menu_open(cop_engine engine, const menu_def *def);
void menu_close(cop_engine engine);

#endif

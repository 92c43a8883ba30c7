/* What an example is, and the palette and furniture that the examples share. */
#ifndef GALLERY_GALLERY_H
#define GALLERY_GALLERY_H

#include <copra/copra.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct example {
    const char *name; /* For --example. */
    int place;        /* In the menu, from the lowest. */
    const char *title;
    const char *summary; /* Two short lines, for the menu. */
    const char *hint;    /* One line, under the title. */
    void (*build)(cop_node scene);
} example;

/* Makes a scene with the example's title, its hint and a back button, and nothing else. */
cop_node create_example_scene(cop_engine engine, const example *shown);
void open_example(cop_engine engine, const example *shown, const cop_transition_def *transition);
void return_to_menu(cop_engine engine);
cop_node create_menu(cop_engine engine, const example *const *examples, size_t count);

enum { SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720, HEADER_HEIGHT = 112, MARGIN = 40, GAP = 16 };

#define NIGHT ((cop_color){0x14, 0x19, 0x28, 0xff})
#define PANEL ((cop_color){0x20, 0x28, 0x3d, 0xff})
#define SLATE ((cop_color){0x38, 0x45, 0x64, 0xff})
#define MIST ((cop_color){0x9a, 0xa8, 0xc7, 0xff})
#define CREAM ((cop_color){0xff, 0xf4, 0xe0, 0xff})
#define CORAL ((cop_color){0xff, 0x7a, 0x6b, 0xff})
#define GOLD ((cop_color){0xff, 0xc8, 0x57, 0xff})
#define TEAL ((cop_color){0x4f, 0xd6, 0xb8, 0xff})
#define SKY ((cop_color){0x6c, 0xb2, 0xff, 0xff})

/* Coral, gold, teal and sky, round and round. */
cop_color accent(size_t index);

/* Divides the screen beneath the header into a grid, whose cells count along each row. */
cop_rect grid_cell(size_t columns, size_t rows, size_t index);

/* A rounded box. Its colour is its tint, which its children would inherit. */
cop_node add_box(cop_node parent, cop_vec2 position, cop_vec2 size, cop_color color);
/* An untinted node of the size of `area`, with a backdrop and a caption. Its origin is at its centre. */
cop_node add_panel(cop_node parent, cop_rect area, const char *caption);
/* A centred line of small text. */
cop_node add_note(cop_node parent, cop_vec2 position, const char *text);
cop_node add_disc(cop_node parent, cop_vec2 position, float diameter, cop_color color);
/* Coco the coconut, who is 128 units tall at scale 1. */
cop_node add_coco(cop_node parent, cop_vec2 position, float scale);

typedef struct button_def {
    const char *text;
    cop_vec2 position;
    cop_key key; /* Presses it too. */
    cop_node_fn fn;
    void *user;
} button_def;
cop_node add_button(cop_node parent, const button_def *def);

/* Calls `play` in each fixed step, to drive the controls, and says so at `position`, until the visitor presses
 * anything. */
void add_autopilot(cop_node scene, cop_vec2 position, cop_tick_fn play, void *user);
/* A word that rises and fades. */
void add_cheer(cop_node parent, cop_vec2 position, const char *text, cop_color color);

#endif

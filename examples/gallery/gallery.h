/* What an example is, and all that the gallery gives it. */
#ifndef GALLERY_GALLERY_H
#define GALLERY_GALLERY_H

#include <copra/copra.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct example {
    const char *name; /* For --example. */
    int place;        /* In the menu, from the lowest. */
    const char *title;
    const char *summary; /* Two short lines, for the menu. */
    const char *hint;    /* A sentence or two, under the title. */
    void (*build)(cop_node scene);
    cop_rect area; /* The part of its world that is shown. Default: that of grid_cell(). */
    bool rebinds;  /* Any button may have been given a job, so a gamepad's east and a mouse's back do not leave it. */
} example;

/* An example lays out its world for a window of this size, and a camera fits that to the real one. */
enum { SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720, HEADER_HEIGHT = 112, MARGIN = 40, GAP = 16 };

/* Screen space is in points, so a button has the same size under a finger on any screen. */
#define GALLERY_FIT COP_FIT_NONE
#define FADE_SECONDS 0.25f

#define NIGHT ((cop_color){0x14, 0x19, 0x28, 0xff})
#define PANEL ((cop_color){0x20, 0x28, 0x3d, 0xff})
#define SLATE ((cop_color){0x38, 0x45, 0x64, 0xff})
#define MIST ((cop_color){0x9a, 0xa8, 0xc7, 0xff})
#define CREAM ((cop_color){0xff, 0xf4, 0xe0, 0xff})
#define CORAL ((cop_color){0xff, 0x7a, 0x6b, 0xff})
#define GOLD ((cop_color){0xff, 0xc8, 0x57, 0xff})
#define TEAL ((cop_color){0x4f, 0xd6, 0xb8, 0xff})
#define SKY ((cop_color){0x6c, 0xb2, 0xff, 0xff})

/* ---- catalog.c ---- */

typedef struct catalog {
    const example *const *examples;
    size_t count;
} catalog;
/* In the order of the menu. */
catalog list_examples(void);
/* Null if there is none of that name. */
const example *find_example(const char *name);

/* ---- gallery.c and menu.c ---- */

/* With a null `first`, it starts in the menu. */
cop_engine_def gallery_def(const example *first);
/* An on_start for that def, with which leaving the first example quits. */
void start_only_example(cop_engine engine, void *user);
void open_example(cop_engine engine, const example *shown, bool fades);
void return_to_menu(cop_node from, void *user);
/* The card of `chosen`, or else the first, has the focus. */
cop_node create_menu(cop_engine engine, const example *chosen);

/* ---- frame.c ---- */

void open_frame(cop_engine engine, const example *shown, bool fades);
void close_frame(cop_engine engine);
/* The example that is open, or null. */
const example *framed_example(cop_engine engine);
/* Makes a scene that has only the stage's camera. */
cop_node create_example_scene(cop_engine engine);
/* Lets a small screen show each view and panel of the scene by itself. */
void offer_views(cop_node scene);

/* The camera that fits the world of the node's scene into the stage. */
cop_node stage_camera(cop_node node);
/* Its HUD, which covers the stage and is not scaled: the place for widgets and for controls on the screen. */
cop_node stage_hud(cop_node node);
/* `area` is in screen space. */
void set_viewport(cop_node camera, cop_rect area);

typedef struct tool_def {
    const char *text;
    cop_key key; /* Presses it too. */
    cop_node_fn fn;
    void *user;
} tool_def;
/* A button beneath the stage. It is there until the visitor leaves the example, and is in no scene. */
cop_node add_tool(cop_node scene, const tool_def *def);

/* ---- screens.c ---- */

/* Whether the window is as small as a phone's or a tablet's. */
bool is_compact(cop_engine engine);
typedef void (*adapt_fn)(cop_node node, bool compact);
/* Calls `adapt` now, and whenever is_compact() changes. It takes the node's state. */
void adapt_to_size(cop_node node, adapt_fn adapt);
void use_gallery_theme(cop_engine engine);
/* A column that fills the screen. It starts with a row named "title row", and the hint. */
cop_node add_screen(cop_node parent, const char *title, const char *hint);
/* Moves the children of one layout to another, and destroys it. */
void replace_layout(cop_node old_layout, cop_node layout);
/* A row that fills its HUD, or on a small screen a page view. Fill it at once: a resize may replace it. */
cop_node add_pages(cop_node parent);

/* ---- furniture.c ---- */

/* Coral, gold, teal and sky, round and round. */
cop_color accent(size_t index);

/* Divides the world into a grid, whose cells count along each row. */
cop_rect grid_cell(size_t columns, size_t rows, size_t index);

/* A rounded box. Its colour is its tint, which its children would inherit. */
cop_node add_box(cop_node parent, cop_vec2 position, cop_vec2 size, cop_color color);
/* An empty node that marks a part of the world, which a small screen can show by itself. */
cop_node add_view(cop_node scene, cop_rect area);
/* A view with a backdrop and a caption. Its origin is at its centre. */
cop_node add_panel(cop_node parent, cop_rect area, const char *caption);
/* A centred line of small text. */
cop_node add_note(cop_node parent, cop_vec2 position, const char *text);
cop_node add_disc(cop_node parent, cop_vec2 position, float diameter, cop_color color);
/* Coco the coconut, who is 128 units tall at scale 1. */
cop_node add_coco(cop_node parent, cop_vec2 position, float scale);

/* Calls `play` in each fixed step, to drive the controls, and says so at `position`, until the visitor presses
 * anything. */
cop_node add_autopilot(cop_node scene, cop_vec2 position, cop_tick_fn play, void *user);
/* A word that rises and fades. */
void add_cheer(cop_node parent, cop_vec2 position, const char *text, cop_color color);
/* A cheer in the middle of the stage. */
void announce(cop_node node, const char *text);

#endif

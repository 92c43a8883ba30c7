/* The inspector's state, and what its files share. Places are in points of the window unless they say otherwise. */
#ifndef COP_INSPECTOR_PARTS_H
#define COP_INSPECTOR_PARTS_H

#include "inspector/brush.h"
#include "inspector/inspector.h"
#include "platform/web/page.h"

/* Rows that scroll. */
typedef struct cop_pane_scroller {
    cop_rect area; /* Empty while it is not shown. */
    float row_height;
    uint32_t count, first;
    uint32_t room;   /* How many fit whole. */
    uint32_t chosen; /* Or COP_NO_ROW. */
    float notches;   /* What the wheel has turned short of a row. */
} cop_pane_scroller;

#define COP_NO_ROW UINT32_MAX

/* The first four are in the order of cop_inspector_panel. */
enum { COP_PANELS = COP_INSPECTOR_TEXTURES + 1, COP_SCROLLER_DETAILS = COP_PANELS, COP_SCROLLERS };
enum { COP_BUTTON_PAUSE = COP_PANELS, COP_BUTTON_STEP, COP_BUTTON_PICK, COP_INSPECTOR_BUTTONS };

typedef struct cop_tree_row {
    cop_node node;
    uint32_t depth;
} cop_tree_row;

typedef struct cop_tree_view {
    COP_ARRAY(cop_tree_row) rows;
    COP_ARRAY(uint32_t) toggled; /* By slot: the generation of a node that is not folded as it is by default. */
    uint32_t age;                /* Paints since the rows were listed. */
    bool stale;
    bool revealing;  /* The selection must be scrolled into view. */
    char sought[64]; /* The name that the selected node had in the last process, until the next paint. */
} cop_tree_view;

enum { COP_HISTORY = 120 };

/* The main thread's alone. */
typedef struct cop_lap_history {
    float milliseconds[COP_HISTORY + 1][COP_LAPS]; /* A ring, with one more for the frame that is under way. */
    uint32_t current, count;
} cop_lap_history;

typedef struct cop_batch_row {
    cop_batch batch;
    uint32_t pass, target;
    uint32_t shader;
    uint32_t reasons; /* Bits, for how it differs from the one before. */
} cop_batch_row;

typedef struct cop_texture_row {
    uint32_t number, options;
    int32_t width, height;
    bool is_twin; /* It holds the normals of another. */
} cop_texture_row;

/* What can be done on the timeline. The first seven are its row of buttons, in order. */
typedef enum cop_travel {
    COP_TRAVEL_START,
    COP_TRAVEL_PREVIOUS_MARK,
    COP_TRAVEL_STEP_BACK,
    COP_TRAVEL_PLAY,
    COP_TRAVEL_STEP,
    COP_TRAVEL_NEXT_MARK,
    COP_TRAVEL_END,
    COP_TRAVEL_TYPE_FRAME,
    COP_TRAVEL_TAKE_OVER,
    COP_TRAVELS,
} cop_travel;

enum { COP_MOST_DIGITS = 9 };

typedef struct cop_timeline_view {
    bool scrubbing; /* The track was pressed, and the release will seek. */
    bool typing;
    char digits[COP_MOST_DIGITS + 1];

    /* As it was last painted. What was not shown is empty. */
    cop_timeline painted; /* Its marks are not to be read. */
    cop_rect area, track;
    cop_rect buttons[COP_TRAVELS];
} cop_timeline_view;

/* Marks that lie too close together on the track to be told apart. */
typedef struct cop_mark_group {
    const cop_mark *chief; /* The first of the gravest kind, or null if there is no group. */
    uint32_t count;
    const cop_mark *error; /* The first, if there is any. */
} cop_mark_group;

/* A few lines in a box, over whatever is there: the banner, or what the pointer is on. Only the title is needed. */
typedef struct cop_card {
    char title[64];
    cop_color color;
    const char *keys[7];          /* A key and what it does, up to three times. */
    char text[2 * COP_LINE_SIZE]; /* It is wrapped. */
    char footer[48];
    uint64_t done, total; /* For a progress bar. */
    bool at_top;
} cop_card;

/* Who has what is held down. A release goes where its press went. */
typedef struct cop_input_owners {
    bool taken_keys[COP_KEY_LIMIT];
    uint32_t taken_pointers, game_pointers; /* A bit for each finger, and then each button of the mouse. */
    uint32_t taken_buttons[COP_MAX_GAMEPADS];
    bool game_has_mouse;
    cop_signals held; /* The game's, while paused. */
} cop_input_owners;

struct cop_inspector {
    const cop_core *core;
    const cop_director *director;
    cop_store *store;
    const cop_surface *window;
    cop_timeline *timeline; /* Read it through cop_inspector_timeline. */

    bool open, paused, picking;
    bool focused;   /* It has the keyboard, as it also does while paused. */
    uint32_t steps; /* Frames that may yet run while paused. */
    bool has_frame;
    cop_inspector_panel panel;
    cop_node selected, hovered;
    cop_input_owners owners;
    cop_vec2 pointer; /* Not a number while it is outside the window. */
    cop_pane_scroller *dragged;

    /* As it was last painted. */
    cop_inspector_brush brush;
    cop_overlay overlay;
    cop_surface painted_for;
    bool shown, changed;
    bool banner_shown; /* Alone, while it is closed. */
    uint32_t quiet_frames;
    cop_rect area, picture;
    cop_rect buttons[COP_INSPECTOR_BUTTONS];
    cop_pane_scroller scrollers[COP_SCROLLERS];

    cop_timeline_view timeline_view;
    cop_tree_view tree;
    cop_lap_history history;
    COP_ARRAY(cop_batch_row) batches;
    COP_ARRAY(cop_texture_row) textures;
};

/* In commands.c: what the keys and the pointer do. */
void cop_inspector_push_button(cop_inspector *self, int button);
void cop_inspector_press_key(cop_inspector *self, cop_key key, bool shifted);
void cop_inspector_press(cop_inspector *self, cop_vec2 point);
void cop_inspector_point(cop_inspector *self, cop_vec2 point);
void cop_inspector_turn_wheel(cop_inspector *self, cop_vec2 point, float notches);

/* In chrome.c: lays the window out, and paints all of it. */
void cop_inspector_paint_all(cop_inspector *self, const cop_draw_list *list);
/* Paints only the banner, over the game's whole picture. */
void cop_inspector_paint_closed(cop_inspector *self);
/* From the game's pixels to points. */
cop_transform cop_inspector_from_game(const cop_inspector *self);
/* Confines painting to a part of the game's picture. */
void cop_inspector_paint_within_game(cop_inspector *self, cop_pixel_rect pixels);
/* A row across `area`, inside its padding. */
cop_text_room cop_inspector_row(cop_rect area, float y);
/* Takes that height from the top of `area`. */
cop_rect cop_inspector_cut(cop_rect *area, float height);

/* In scroller.c. */
/* Gives it its place and its rows, and confines painting to it. Returns the row after the last that shows. */
uint32_t cop_scroller_begin(cop_inspector *self, cop_pane_scroller *scroller, cop_rect area, uint32_t count);
/* Paints the row's ground if it is chosen or pointed at, and returns its first line. */
cop_text_room cop_scroller_paint_row(cop_inspector *self, const cop_pane_scroller *scroller, uint32_t row);
void cop_scroller_end(cop_inspector *self, const cop_pane_scroller *scroller);
uint32_t cop_scroller_row_at(const cop_pane_scroller *scroller, cop_vec2 point);
bool cop_scroller_bar_is_at(const cop_pane_scroller *scroller, cop_vec2 point);
void cop_scroller_drag(cop_pane_scroller *scroller, float y);
void cop_scroller_scroll(cop_pane_scroller *scroller, int64_t rows);
/* Chooses the nearest row that there is, and scrolls to it. */
void cop_scroller_choose(cop_pane_scroller *scroller, int64_t row);

/* In tree.c. */
void cop_tree_view_paint(cop_inspector *self, cop_rect area);
/* Brings the rows up to date. */
void cop_tree_view_list(cop_inspector *self);
void cop_tree_view_click(cop_inspector *self, uint32_t row, float x);
/* Unfolds the selection or goes into it; or folds it or goes out of it. */
void cop_tree_view_step(cop_inspector *self, bool inwards);
void cop_tree_view_reveal(cop_inspector *self, cop_node node);
/* Returns how many there are, which is at most `room`. */
uint32_t cop_tree_view_save_folds(const cop_inspector *self, cop_node *folds, uint32_t room);
/* The node need not exist. */
void cop_tree_view_restore_fold(cop_inspector *self, cop_node node);
/* After cop_inspector_restore, looks for the selected node by its name. */
void cop_tree_view_find_again(cop_inspector *self);
/* Paints what kind of node it is, and its name. */
void cop_tree_view_paint_title(cop_inspector *self, cop_spot spot, cop_text_room *room, bool faint);

/* In travel.c: the timeline's commands. These and the next three files need a timeline. */
bool cop_travel_is_possible(const cop_inspector *self, cop_travel travel);
void cop_travel_do(cop_inspector *self, cop_travel travel);
/* Whether it takes the key even while the game has the keyboard. */
bool cop_travel_wants_key(const cop_inspector *self, cop_key key, uint32_t modifiers);
/* Returns false if the key means nothing to the timeline. */
bool cop_travel_press_key(cop_inspector *self, cop_key key, bool shifted);
void cop_travel_press(cop_inspector *self, cop_vec2 point);
void cop_travel_release(cop_inspector *self, cop_vec2 point);

/* In timeline_bar.c. */
enum { COP_TIMELINE_HEIGHT = 64 };
void cop_timeline_bar_paint(cop_inspector *self, cop_rect area);
/* Says what the pointer is on, if anything. */
void cop_timeline_bar_explain(cop_inspector *self);

/* In track.c. */
void cop_track_paint(cop_inspector *self, cop_rect area);
/* The frame for that place, which is a mark's if one is near. */
uint64_t cop_track_frame_at(const cop_inspector *self, float x);
void cop_track_explain(cop_inspector *self, float x);
/* The marks of one frame. */
cop_mark_group cop_marks_at(const cop_marks *marks, uint64_t frame);
cop_card cop_marks_describe(cop_mark_group group);

/* In banner.c. */
/* Whether there is a banner even while the inspector is closed. */
bool cop_banner_is_due(const cop_timeline *timeline);
void cop_banner_paint(cop_inspector *self, cop_rect stage);

/* In card.c. It lies at the bottom or the top of `within`, with its middle as near to `x` as fits. */
void cop_card_paint(cop_inspector *self, const cop_card *card, cop_rect within, float x);

/* In details.c. */
void cop_details_paint(cop_inspector *self, cop_rect area);

/* In picking.c. */
/* The frontmost node at the point. If `behind` is there too, the next one back. */
cop_node cop_inspector_pick(const cop_inspector *self, cop_vec2 point, cop_node behind);
void cop_inspector_outline(cop_inspector *self, cop_node node, cop_color color);

/* In times.c. */
void cop_times_paint(cop_inspector *self, cop_rect area);

/* In batches.c. */
void cop_batches_note(cop_inspector *self, const cop_draw_list *list);
void cop_batches_paint(cop_inspector *self, cop_rect area);
void cop_batches_outline(cop_inspector *self, const cop_draw_list *list);

/* In textures.c. */
void cop_texture_rows_note(cop_inspector *self, const cop_draw_list *list);
void cop_texture_rows_paint(cop_inspector *self, cop_rect area);
/* `spare` may hold the name. */
const char *cop_texture_rows_name(const cop_inspector *self, uint32_t texture, char spare[COP_LINE_SIZE]);

/* May be null. A page never has one, and saying so keeps the timeline's code out of its download. */
static inline cop_timeline *cop_inspector_timeline(const cop_inspector *self) {
    return COP_IS_WEB ? NULL : self->timeline;
}

/* A game that is playing its recording has no use for the keyboard. */
static inline bool cop_inspector_has_keyboard(const cop_inspector *self) {
    const cop_timeline *timeline = cop_inspector_timeline(self);
    bool watching = timeline && !timeline->live && !timeline->failed;
    return self->open && (self->focused || self->paused || watching || self->timeline_view.typing);
}

static inline bool cop_track_is_pointed_at(const cop_inspector *self) {
    const cop_timeline_view *view = &self->timeline_view;
    return view->scrubbing ? cop_vec2_is_finite(self->pointer) : cop_rect_contains(view->track, self->pointer);
}

/* What happened at the start is first seen in frame 1. */
static inline uint64_t cop_mark_frame(const cop_mark *mark) {
    return COP_MAX(mark->frame, 1);
}

static inline const char *cop_blend_name(cop_blend blend) {
    static const char *const names[] = {"normal", "add", "multiply", "screen", "mask", "mask", "replace", "sum"};
    return names[blend];
}

#endif

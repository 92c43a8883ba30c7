/* Fits widgets to a finger. On a touch screen each *tree* of widgets is magnified until its text can be read, and is
 * laid out with its controls at the least size. A label or a picture that must be kept clear of counts as a tree of one
 * node. The trees of one scene are moved apart, and those that find no room go down a list of *steps*, whose last is
 * the size that the game gave them. */
#ifndef COP_UI_TOUCH_FITTING_H
#define COP_UI_TOUCH_FITTING_H

#include "ui/touch/spacing.h"
#include "ui/widget.h"

/* In points: what is kept between trees, and from the edges of the screen. */
#define COP_TREE_GAP 6

enum { COP_STEP_UNGROWN = 9, COP_STEPS };

typedef enum cop_tree_role {
    COP_TREE_NONE,
    COP_TREE_CONTROL,  /* It holds something to touch. */
    COP_TREE_DISPLAY,  /* It is only looked at, and so gives way sooner. */
    COP_TREE_OBSTACLE, /* A picture that is pinned, or could hide a control. It stays as it is. */
} cop_tree_role;

/* All that a tree's size depends on, but for its own contents. */
typedef struct cop_surroundings {
    cop_transform linear; /* From its parent's space to the screen's, with no translation. */
    cop_vec2 scale;       /* Its own. */
    cop_rect screen, safe;
    cop_vec2 pixels; /* In a unit of the screen. */
    float density, touch_size;
} cop_surroundings;

typedef struct cop_whereabouts {
    cop_transform camera; /* From the world to the screen. */
    cop_vec2 parent;      /* In the world. */
    cop_vec2 position;    /* In the parent's space, unless it is pinned. */
} cop_whereabouts;

typedef struct cop_trial {
    cop_growth growth;
    cop_vec2 size; /* Before it is magnified. */
    bool fits;     /* Its contents have the room that they need. */
} cop_trial;

struct cop_fitted_tree {
    cop_ui_node *ui_node;
    cop_tree_role role;
    uint32_t scope, world; /* Trees that have both in common are neighbours. */
    cop_surroundings surroundings;
    /* Where it last came to rest. Room is found for it there, so that nothing jumps about while it moves. */
    cop_vec2 origin;   /* Of its parent's space, on the screen. */
    cop_vec2 position; /* In that space, unless it is pinned. */
    cop_whereabouts seen;
    cop_ticks moved_at;
    uint64_t first_frame;
    uint64_t fresh_frame; /* The last in which it appeared or the screen changed. It then takes its place at once. */
    cop_vec2 first_scale;
    bool rescaled; /* Its scale has changed since its first frame, so it is an effect and not a size. */
    bool moving;
    bool moved_itself, moved_by_parent, moved_by_camera; /* Ever. */
    bool on_picture; /* It is a label on a tile or a box of the game's own, which it must not outgrow. */
    bool shown;

    float text_size; /* Of its smallest text. */
    bool pixel_art;
    unsigned tried; /* A bit for each step whose trial holds. With none, the two above are out of date too. */
    cop_trial trials[COP_STEPS];
    bool disturbed; /* A trial has overwritten its layout. */

    int step;
    cop_trial chosen;
    cop_vec2 shift, shown_shift; /* On the screen. The second glides to the first. */
};

/* In fitting.c. It runs inside a layout, once no UI node is dirty. */
void cop_ui_fit_to_fingers(cop_ui *ui);

/* In watching.c. Returns whether anything that its size or its place depends on has changed. */
bool cop_tree_watch(cop_fitted_tree *tree);

/* In siblings.c. Has the labels and pictures that belong with a control that is placed by hand fitted with it. */
void cop_ui_node_fit_siblings(cop_ui_node *control);
bool cop_ui_node_is_label_on_picture(const cop_ui_node *ui_node);

/* In sizing.c. Finds its role and the size of its text. */
void cop_tree_survey(cop_fitted_tree *tree);
/* How it would be at a step. `most` is null, or further limits on its size on the screen. */
cop_trial cop_tree_try(cop_fitted_tree *tree, int step, const float *most);
/* Where on the screen that would put it. */
cop_rect cop_tree_bounds(const cop_fitted_tree *tree, const cop_trial *trial);
/* A floating stick grows within its area first, by this much, and the area only if it must. */
float cop_tree_stick_zoom(const cop_fitted_tree *tree);
/* Whether it can be made shorter along an axis than it would like, at its step. */
bool cop_tree_is_elastic(const cop_fitted_tree *tree, int axis);
/* Of the trees that lack room, those with the lowest take their next step. */
int cop_tree_priority(const cop_fitted_tree *tree);
int cop_tree_next_step(const cop_fitted_tree *tree);

static inline bool cop_spot_draws(cop_spot spot) {
    return cop_spot_image(spot) || cop_spot_kind(spot)->draw;
}

static inline bool cop_ui_node_is_pinned_to_screen(const cop_ui_node *ui_node) {
    return ui_node->pinned && ui_node->pin.to != COP_PIN_PARENT;
}

/* It is no control, and the game moves it about, as it does the name over an enemy. So it pushes nothing. */
static inline bool cop_tree_roams(const cop_fitted_tree *tree) {
    return tree->role != COP_TREE_CONTROL &&
           (tree->moved_itself || (tree->moved_by_parent && !tree->ui_node->beside_control));
}

/* It is no menu, and marks a place in a world that a camera moves over. So the screen's edges do not push it. */
static inline bool cop_tree_marks_a_place(const cop_fitted_tree *tree) {
    const cop_widget_type *type = tree->ui_node->type;
    return tree->moved_by_camera && !(type && (type->traits & COP_TRAIT_OVERFLOWS));
}

/* A point, in units of the screen. */
static inline float cop_tree_point(const cop_fitted_tree *tree) {
    const cop_surroundings *around = &tree->surroundings;
    return around->density / fminf(around->pixels.x, around->pixels.y);
}

/* In arranging.c. Gives each of some neighbours its step, its trial and its shift. */
void cop_trees_arrange(cop_fitted_tree **trees, uint32_t count);
/* Whether it is longer than the screen, or far off it. It then has no neighbours. */
bool cop_tree_is_out_of_bounds(cop_fitted_tree *tree);

#endif

/* The widget kit's service, and its UI nodes: the layout, focus and theme data that it keeps for a node of the scene.
 *
 * UI nodes, and so widgets, stay in memory until the end of the frame in which their node dies. A pointer to one
 * therefore outlives any callback: look at `dead` afterwards. */
#ifndef COP_UI_UI_H
#define COP_UI_UI_H

#include <copra/ui.h>

#include "base/dense_set.h"
#include "input/input.h"
#include "scene/spot.h"
#include "ui/shape_cache.h"
#include "ui/style.h"

/* With this limit, no sum in a layout can overflow. */
#define COP_UI_MAX_LENGTH 1e6f

enum { COP_X, COP_Y, COP_AXES };

typedef struct cop_ui cop_ui;
typedef struct cop_widget cop_widget;
typedef struct cop_widget_type cop_widget_type;
typedef struct cop_fitted_tree cop_fitted_tree;

/* What a key or a gamepad asks for. The first four are the cop_directions. */
typedef enum cop_intent {
    COP_INTENT_LEFT,
    COP_INTENT_RIGHT,
    COP_INTENT_UP,
    COP_INTENT_DOWN,
    COP_INTENT_NEXT,
    COP_INTENT_PREVIOUS,
    COP_INTENT_PAGE_BACK,
    COP_INTENT_PAGE_ON,
    COP_INTENT_HOME,
    COP_INTENT_END,
    COP_INTENT_ACCEPT,
    COP_INTENT_CANCEL,
    COP_INTENT_NONE,
} cop_intent;

/* The focus of a scene, a dialog or another layer. */
typedef struct cop_focus {
    cop_node node;  /* It may be a node to look beneath, or one that has gone. */
    cop_node group; /* Where to look for another, if it goes. */
    cop_vec2 point; /* Where it was last seen. */
    bool borrowed;  /* By a click on a text field, where there was none. */
    bool listed;
    bool found;        /* `node` is a widget that can have the focus. */
    uint64_t revision; /* The kit's, when that was worked out. */
} cop_focus;

/* How a tree is laid out to suit a finger. All is zero for one that is as the game made it. */
typedef struct cop_growth {
    float zoom;           /* How much the tree is magnified. The lengths here are from before that. */
    float finger;         /* The least side of a control. */
    float room[COP_AXES]; /* Sizes that the game gave yield, to keep it within this. */
    bool folds;           /* A row of controls may take several lines. */
    bool scrolls;         /* Its root may scroll up and down. */
} cop_growth;

typedef struct cop_ui_node {
    cop_ui *ui;
    cop_node node;
    const cop_widget_type *type; /* Null unless it is the start of a widget. */
    uint64_t serial;             /* Older UI nodes have lower ones. */
    bool dead, disabled, unfocusable;
    cop_own_theme *theme;
    cop_focus focus;

    cop_layout_item_def item;
    cop_pin_def pin;
    bool pinned;
    bool has_pins;           /* A child may be pinned to its box. */
    bool standalone;         /* It is laid out even outside a container: it is a widget, or has been pinned. */
    bool dirty;              /* Its layout is out of date. */
    bool restyle;            /* A widget whose theme, or whose being disabled, may be out of date. */
    bool placed;             /* It has been put at `given_position`. */
    cop_rect area;           /* What it is pinned to, in its parent's space. */
    float wanted[COP_AXES];  /* The size that the game gave it. */
    float natural[COP_AXES]; /* What it would like, */
    float least[COP_AXES];   /* what it can do with, */
    float size[COP_AXES];    /* and what it got. */
    float slot[COP_AXES];    /* From the corner of its parent's box, or of its area. */
    /* What the last layout left the node with. Another size is the game's wish. The position is set only when the
     * layout's own changes, so that actions can move the node in between. */
    cop_vec2 given_size, given_position;

    /* For touch screens: see touch/fitting.h. */
    cop_growth growth;   /* Of the tree that it is the root of. */
    float finger;        /* The least side of a control in the tree that it is in. */
    float unfolded;      /* The least width at which no row in it folds. */
    bool holds_controls; /* It is one, or lays one out. */
    bool refit;          /* Its contents have changed since it was fitted. */
    bool beside_control; /* It has the same parent as a control that is placed by hand. */
    cop_fitted_tree *fitted;
    struct cop_touch_control *touch_control; /* If it is an on-screen stick, pad or button. */

    cop_set_entry in_changed, in_screen_pins, in_candidates;
    struct cop_ui_node *next_dead;
} cop_ui_node;

typedef COP_ARRAY(cop_ui_node *) cop_ui_nodes;

/* A direction that is held on a gamepad. */
typedef struct cop_repeater {
    cop_intent intent;
    int32_t pad;
    float wait;
} cop_repeater;

struct cop_ui {
    cop_core *core;
    cop_store *store;
    cop_input *input;
    /* The dead stay in these until the end of the frame. The first four have room for every UI node. */
    cop_dense_set widgets;
    cop_dense_set changed;     /* The UI nodes that are dirty or must restyle. */
    cop_dense_set awake;       /* The widgets that need a tick. */
    cop_dense_set candidates;  /* The UI nodes that may need fitting to a finger. */
    cop_dense_set screen_pins; /* The UI nodes that are pinned to the screen or its safe area. */
    cop_ui_nodes scopes;       /* Those that have a focus of their own. */
    cop_ui_nodes order;        /* The tree that is being laid out, parents first. */
    cop_ui_node *dead;
    uint32_t node_count;
    uint64_t serial;
    uint64_t revision; /* It rises with each change that may affect which widgets can have the focus. */
    bool laying_out;   /* What happens to nodes meanwhile is the kit's own doing. */
    cop_shape_cache shapes;

    cop_growth growth; /* Of the tree that is being laid out. */
    bool trying;       /* That layout is only a trial, and must leave what scrolls as it is. */
    bool fits_fingers;
    bool must_settle;          /* A fitted tree has died, or memory ran out as they were last placed. */
    uint32_t sibling_searches; /* In this layout. Each is a long one. */
    /* Controls try their best steps again. They do not for a score that changes or a camera that zooms, which would be
     * slow and make them flicker. */
    bool start_over;
    bool gliding;  /* Trees are on the move, so they ease into their places. */
    cop_ticks now; /* In real time, as are the next two. */
    cop_ticks glided_at, control_moved_at;
    COP_ARRAY(cop_fitted_tree *) neighbors;
    float lift; /* On the screen: how far a text field has been raised over an on-screen keyboard. */

    cop_own_theme *theme;
    uint64_t theme_serial;
    uint32_t font_reloads;

    cop_node focused;
    cop_node modal; /* The dialog that has all input, or null. */
    bool focus_shown, must_reveal;
    bool navigating; /* A key or a gamepad is moving the focus. */
    bool typing;     /* A text field has turned text input on. */
    size_t listeners;
    cop_repeater repeater;
    cop_intent sticks[COP_MAX_GAMEPADS];
    uint64_t taken_until[COP_SWITCHES]; /* The first frame in which each no longer counts as taken. */
    cop_feedback_fn feedback;
    cop_owned feedback_owned;
};

/* Null, with an error for `call`. */
cop_ui *cop_ui_require(cop_engine engine, const char *call);
/* Null if the kit has not been used. It reports only a stale handle. */
cop_ui *cop_ui_find(cop_engine engine, const char *call);
void cop_ui_feedback(cop_ui_node *ui_node, cop_feedback feedback);

/* The UI node of any node, made if need be. The first reports nothing. */
cop_ui_node *cop_ui_node_obtain(cop_ui *ui, uint32_t index);
cop_ui_node *cop_ui_node_require(cop_node node, const char *call);
/* Hangs a zeroed UI node on a node that has none. Returns false if memory ran out. */
bool cop_ui_node_attach(cop_ui *ui, cop_ui_node *ui_node, cop_spot spot);

/* In changes.c. These leave their work for the next layout, and cannot fail. */
void cop_ui_node_mark_dirty(cop_ui_node *ui_node);
/* Has the widgets at and beneath a node look at their themes and at what is disabled. COP_TOP_NODE is all of them. */
void cop_ui_restyle(cop_ui *ui, uint32_t index);

static inline cop_ui_node *cop_ui_node_at(const cop_ui *ui, uint32_t index) {
    return cop_spot_attachment(cop_store_spot(ui->store, index), COP_ATTACHMENT_LAYOUT);
}

/* For a getter, so it makes nothing. A node that has none gives a blank one, and so does an error for `call`. */
const cop_ui_node *cop_ui_node_to_read(cop_node node, const char *call);

/* Has it fitted, or fitted again, if the screen is a touch screen. */
static inline void cop_ui_node_offer(cop_ui_node *ui_node) {
    ui_node->refit = true;
    cop_set_add(&ui_node->ui->candidates, &ui_node->in_candidates, ui_node, ui_node->serial);
}

static inline uint32_t cop_ui_node_index(const cop_ui_node *ui_node) {
    return cop_id_index(ui_node->node.id);
}

/* For a UI node that lives. */
static inline cop_spot cop_ui_node_spot(const cop_ui_node *ui_node) {
    return cop_store_spot(ui_node->ui->store, cop_ui_node_index(ui_node));
}

static inline float cop_along(cop_vec2 vector, int axis) {
    return axis == COP_X ? vector.x : vector.y;
}

/* Reports an error for `call` unless `value` is from `low` to the limit. */
bool cop_length_check(cop_core *core, float value, float low, const char *what, const char *call);

/* A length from a def, in which zero is the default and less is nothing. */
static inline float cop_length_or(float value, float if_zero) {
    return fmaxf(cop_or(value, if_zero), 0);
}

/* In keys.c. */
bool cop_ui_listen(cop_ui *ui);
void cop_ui_take_pointer(cop_ui *ui);
void cop_ui_pass_time(cop_ui *ui, float seconds);

#endif

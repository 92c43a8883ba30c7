/** @file
 *  Rows, columns and grids, which place their children; and pins, which place a node against its parent or the screen.
 *
 *  Both work on any node, and follow changes by themselves just before each frame is drawn. They go by a node's size
 *  and ignore its scale and rotation. They set its position only when its place changes, so actions are free to
 *  animate it in between. A hidden node takes no room. See ui.h for the fields that the defs share. */
#ifndef COPRA_LAYOUT_H
#define COPRA_LAYOUT_H

#include "label.h"
#include "nine_slice.h"

COP_BEGIN_C

/** Asks for a length of nothing where zero means the theme's: `.gap = COP_UI_NONE`. */
#define COP_UI_NONE (-1.0f)

/** Where something goes in more room than it needs. Start and end swap where the layout runs right to left. */
typedef enum cop_placement {
    COP_PLACE_DEFAULT, /**< Each field that takes one says what this is. */
    /** These leave it at its own size. */
    COP_PLACE_START,
    COP_PLACE_CENTER,
    COP_PLACE_END,
    COP_PLACE_STRETCH, /**< It fills the room. As `justify`, the gaps do. */
} cop_placement;

/** How a row, a column or a grid places its children. The fields from `position` on are as in ui.h. */
typedef struct cop_layout_def {
    float gap;         /**< Between children. Default: the theme's. */
    float padding;     /**< Inside each edge. */
    cop_insets insets; /**< Added to the padding. */
    /** Of each child across the line, or in its cell. By default the widgets in a column or a grid fill its width, and
     *  all else is centred. */
    cop_placement align;
    cop_placement justify;        /**< Of the children along the line, if none grows. Default: the start. */
    int32_t columns;              /**< Of a grid. Default: 2. */
    cop_text_direction direction; /**< Default: the theme's. */
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled, focused;
} cop_layout_def;

/** These put their children side by side, or one below another, in their draw order. */
COP_API cop_node cop_row_create(cop_node parent, const cop_layout_def *def);
COP_API cop_node cop_column_create(cop_node parent, const cop_layout_def *def);
/** Fills row after row. A column is as wide as its widest child, and spare width is shared equally. */
COP_API cop_node cop_grid_create(cop_node parent, const cop_layout_def *def);
/** An empty node that grows, to push its siblings apart. */
COP_API cop_node cop_spacer_create(cop_node parent);

/** How a layout treats one child. */
typedef struct cop_layout_item_def {
    float grow;          /**< Its share of the room that is left along the line. */
    cop_vec2 min_size;   /**< The least room that it gets. */
    cop_placement align; /**< Default: the layout's. */
    bool ignored;        /**< It takes no room and is left where it is, as a backdrop or a badge. */
} cop_layout_item_def;
/** For any node, as a child of whichever layout it is in. Null is all defaults. */
COP_API bool cop_node_set_layout_item(cop_node node, const cop_layout_item_def *def);
COP_API cop_layout_item_def cop_node_layout_item(cop_node node);

/** What a pin keeps a node against. */
typedef enum cop_pin_target {
    COP_PIN_SAFE_AREA, /**< cop_screen_safe_bounds(). In a HUD, the part of that which the HUD covers. */
    COP_PIN_SCREEN,    /**< The same for cop_screen_bounds(). */
    COP_PIN_PARENT,    /**< The parent's box. */
} cop_pin_target;

/** Where a pin keeps its node. */
typedef struct cop_pin_def {
    cop_anchor at; /**< The corner or side that it keeps to, whatever its own anchor. Default: the centre. */
    cop_pin_target to;
    float margin;              /**< Kept from each edge. */
    cop_insets insets;         /**< Added to the margin. */
    cop_vec2 offset;           /**< Moves it from there. */
    bool stretch_x, stretch_y; /**< Resize it to reach from margin to margin. */
} cop_pin_def;
/** Keeps a node in place as the window or its parent is resized. A null def centres it in the safe area. A pinned node
 *  takes no room in a layout. */
COP_API bool cop_node_pin(cop_node node, const cop_pin_def *def);
/** The def that it is pinned by, or all zero. */
COP_API cop_pin_def cop_node_pin_of(cop_node node);
/** It stays where it is, unless a layout then places it. */
COP_API void cop_node_unpin(cop_node node);
/** From cop_node_pin() until cop_node_unpin(). */
COP_API bool cop_node_is_pinned(cop_node node);

/** Brings all layouts and pins up to date now, for code that reads sizes or positions before the frame is drawn. */
COP_API void cop_layout_update(cop_engine engine);

COP_END_C
#endif

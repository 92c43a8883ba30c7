/** @file
 *  Widgets that scroll: views, lists and pages. See ui.h for the fields that their defs share.
 *
 *  Each is dragged and flung, also from a widget inside it, and follows the wheel and the focus. Each clips what it
 *  holds, and keeps one child of its own, which draws its bars or its dots. */
#ifndef COPRA_SCROLL_H
#define COPRA_SCROLL_H

#include "layout.h"

COP_BEGIN_C

/** @name Scroll views
 *  @{ */
/** The ways in which a view scrolls. */
typedef enum cop_scroll_axes {
    COP_SCROLL_VERTICAL,   /**< The view is a column. */
    COP_SCROLL_HORIZONTAL, /**< The view is a row, and not a column. */
    COP_SCROLL_BOTH,       /**< A column whose children may be wider than it is. */
} cop_scroll_axes;

/** `gap` and `align` are as in cop_layout_def, and the fields from `user` on as in ui.h. */
typedef struct cop_scroll_view_def {
    cop_scroll_axes axes;
    float padding; /**< Inside each edge. Default: room for the focus ring. */
    float gap;
    cop_placement align;
    bool no_bars;          /**< Draw no scroll bars. */
    cop_node_fn on_scroll; /**< Once in each frame in which the player's scrolling moves it. */
    void *user;
    cop_drop_fn drop;
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled, focused;
} cop_scroll_view_def;

/** A column that scrolls. With no size it fits its children, up to twelve times the font size. If none of them can
 *  take the focus, it does so itself, and the arrows scroll it. */
COP_API cop_node cop_scroll_view_create(cop_node parent, const cop_scroll_view_def *def);
/** How far it has scrolled from its start. While it is pulled past an end, that is beyond the range. */
COP_API cop_vec2 cop_scroll_view_offset(cop_node view);
/** The largest offset. */
COP_API cop_vec2 cop_scroll_view_range(cop_node view);
/** Clamped to the range. */
COP_API void cop_scroll_view_set_offset(cop_node view, cop_vec2 offset, bool animated);
/** Scrolls no further than it takes to show a node that lies beneath it. */
COP_API void cop_scroll_view_reveal(cop_node view, cop_node node, bool animated);
/** @} */

/** @name Lists
 *  @{ */
/** `index` counts the list's items from 0. */
typedef void (*cop_list_row_fn)(cop_node row, int32_t index, void *user);

/** A list's length, and the callbacks that fill its rows. The fields from `user` on are as in ui.h. */
typedef struct cop_list_def {
    int32_t count; /**< How many items there are. */
    /** Makes a row show that item, whatever it showed before. For plain text, call cop_widget_set_text() on it. */
    cop_list_row_fn fill_row;
    /** Gives a new row its children, once. A row lays them out as cop_row_create() does, after any text of its own. */
    cop_node_fn make_row;
    float row_height;      /**< Default: the theme's height. */
    cop_node_fn on_change; /**< The selection has changed. */
    cop_node_fn on_press; /**< Enter was pressed on the selected row, or it was clicked when it was selected already. */
    void *user;
    cop_drop_fn drop;
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled, focused;
} cop_list_def;

/** Has only as many rows as can be seen, and fills them anew as it scrolls, so its cost does not depend on the count.
 *  The list takes the focus as a whole, and widgets in its rows are for pointers. */
COP_API cop_node cop_list_create(cop_node parent, const cop_list_def *def);
/** Also refreshes it. A selection beyond the end is dropped. */
COP_API void cop_list_set_count(cop_node list, int32_t count);
COP_API int32_t cop_list_count(cop_node list);
/** Has the rows filled again before they are next drawn: call it when the items have changed. */
COP_API void cop_list_refresh(cop_node list);
/** Also scrolls to it. -1 is none, as at first. */
COP_API void cop_list_set_selected(cop_node list, int32_t index);
COP_API int32_t cop_list_selected(cop_node list);
/** Scrolls no further than it takes to show that item. */
COP_API void cop_list_reveal(cop_node list, int32_t index, bool animated);
/** The row that shows an item now, or null. */
COP_API cop_node cop_list_row(cop_node list, int32_t index);
/** The item of the row that `node` is or lies in, or -1: for the callback of a widget in a row. */
COP_API int32_t cop_list_index_of(cop_node node);
/** @} */

/** @name Page views
 *  @{ */
/** The fields from `user` on are as in ui.h. */
typedef struct cop_page_view_def {
    bool no_dots;          /**< Leave out the dots that show which page it is on. */
    cop_node_fn on_change; /**< The player has turned to another page. */
    void *user;
    cop_drop_fn drop;
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled, focused;
} cop_page_view_def;

/** Each child is a page, side by side. A swipe, the dots, left and right, Page Up and Page Down, and a gamepad's
 *  shoulders turn them. */
COP_API cop_node cop_page_view_create(cop_node parent, const cop_page_view_def *def);
/** Pages count from 0. One that it lacks is an error. */
COP_API void cop_page_view_set_page(cop_node view, int32_t page, bool animated);
/** The one that it shows or is on its way to. */
COP_API int32_t cop_page_view_page(cop_node view);
/** How many pages it has. */
COP_API int32_t cop_page_view_count(cop_node view);
/** @} */

COP_END_C
#endif

/* Layout. A tree of widgets is listed parents first, and then each axis is measured from the leaves up and arranged
 * from the root down. Widths come first, so text knows where it wraps before any height is asked for. */
#ifndef COP_UI_LAYOUT_H
#define COP_UI_LAYOUT_H

#include "ui/widget.h"

/* In changes.c. Lays out each tree in which something has changed. It does not run the game's code. */
void cop_ui_lay_out(cop_ui *ui);
/* Gives a new widget the size that it would have in no layout. */
void cop_ui_node_size_alone(cop_ui_node *ui_node);
/* After a change to how its parent is to treat it. */
void cop_ui_node_unsettle(cop_ui_node *ui_node);
/* The store's `changed` hook. */
void cop_ui_node_changed(void *module, void *attachment, unsigned changes);

/* In layout.c. Lays out one tree. If memory runs out, what was dirty stays so. */
void cop_ui_node_lay_out(cop_ui_node *root);
/* Works out the sizes that the tree would have with that growth, but gives them to no node: it must be laid out
 * afterwards. Returns whether all in it would have the room that it needs. */
bool cop_ui_node_try_layout(cop_ui_node *root, cop_growth growth);
/* The widget that places its children, if the parent is one. */
cop_widget *cop_ui_node_container(const cop_ui_node *ui_node);
/* Whether a parent that lays out its children would place this one. */
bool cop_node_takes_room(const cop_ui *ui, uint32_t index);
/* The top of the tree that it is laid out with. */
cop_ui_node *cop_ui_node_root(cop_ui_node *ui_node);
/* Moves the children of a view that has scrolled. */
void cop_flow_shift(cop_widget *widget, cop_vec2 shift);

/* In flow.c. */
bool cop_flow_check(cop_core *core, const cop_flow *flow, const char *call);
/* Sets the padding in use from the def's, with `padding` for its default. */
void cop_flow_pad(cop_widget *widget, int axis, float padding);
/* These two go by the padding in use. */
void cop_flow_measure(cop_widget *widget, int axis);
void cop_flow_arrange(cop_widget *widget, int axis);
/* The size that a UI node takes in that room. */
float cop_ui_node_fit(const cop_ui_node *ui_node, int axis, float room, bool stretch);

/* In pin.c. Works out the area that a UI node is pinned to, and returns whether that has changed. */
bool cop_pin_follow(cop_ui_node *ui_node);
/* For a pinned UI node: asks to be told when its parent's box changes, if need be. Returns false if memory ran out. */
bool cop_pin_watch_parent(const cop_ui_node *ui_node);
/* These two mark the pinned UI nodes whose areas have changed. */
void cop_pins_follow_parent(const cop_ui_node *parent);
void cop_pins_follow_screen(cop_ui *ui);
/* The size that a pinned root would like in its area, and then its slot there. */
float cop_pin_size(const cop_ui_node *ui_node, int axis);
void cop_pin_place(cop_ui_node *ui_node, int axis);
/* The part of `screen` that a node is shown in: all of it, but for a camera's HUD. */
cop_rect cop_ui_screen_of(const cop_ui *ui, uint32_t index, cop_rect screen);

#endif

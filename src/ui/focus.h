/* The focus: which widget has it in each scope, which scope counts, and moving it. A scope is a scene, a dialog, or
 * another of the engine's layers. */
#ifndef COP_UI_FOCUS_H
#define COP_UI_FOCUS_H

#include "ui/widget.h"

uint32_t cop_focus_scope_of(const cop_ui *ui, uint32_t index);
/* Whether `index` is `above`, or lies beneath it. */
bool cop_ui_lies_within(const cop_ui *ui, uint32_t index, uint32_t above);
/* Whether neither the node nor any above it is hidden. */
bool cop_ui_is_shown(const cop_ui *ui, uint32_t index);
/* Whether the widget can take the focus of that scope. */
bool cop_focus_can_take(const cop_widget *widget, uint32_t scope);
/* The first such beneath a node, in the order of the tree, or null. */
cop_widget *cop_focus_first_in(const cop_ui *ui, uint32_t index);
/* The upright bounds of a widget on the screen. */
cop_rect cop_focus_bounds(const cop_widget *widget);

/* Gives the focus of its scope to a node. Returns false if memory ran out. None of these runs the game's code. */
bool cop_focus_give(cop_ui *ui, uint32_t index);
/* The widget that has the focus of the node's scope, or null. */
cop_widget *cop_focus_near(cop_ui *ui, uint32_t index);
/* Works out the service's `focused` and `modal`, and returns the first. */
cop_widget *cop_focus_update(cop_ui *ui);
/* Scrolls a focus that has moved into view. */
void cop_focus_reveal(cop_ui *ui);
void cop_focus_show(cop_ui *ui, bool shown);
/* A pointer has picked a widget. */
void cop_focus_point_at(cop_widget *widget);
/* Ends a focus that a text field has only borrowed. Returns whether it had. */
bool cop_focus_give_back(cop_widget *widget);

/* In navigation.c. Does what a key or a gamepad asks, and returns whether the kit took it. */
bool cop_ui_handle_intent(cop_ui *ui, cop_intent intent);

#endif

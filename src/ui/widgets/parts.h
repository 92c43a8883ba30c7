/* What menus and dialogs need of the widgets that they are built from. Each reports its errors for `call`. */
#ifndef COP_UI_WIDGETS_PARTS_H
#define COP_UI_WIDGETS_PARTS_H

#include "ui/widget.h"

typedef void (*cop_item_fn)(cop_widget *owner, int32_t index, cop_node_fn on_press, cop_node button);

/* Makes a button for each item. A press goes to `fn`, while `owner` lives. */
bool cop_buttons_make(cop_node parent, const cop_menu_item *items, size_t count, cop_widget *owner, cop_item_fn fn,
                      const char *call);
/* Calls an item's own callback, if it has one. */
void cop_item_call(cop_widget *owner, cop_node_fn on_press, cop_node node);

cop_node cop_text_make(cop_node parent, const cop_text_block_def *def, const char *call);
cop_node cop_panel_make(cop_node parent, const cop_panel_def *def, const char *call);
cop_node cop_flow_make(cop_node parent, cop_flow_kind kind, const cop_layout_def *def, const char *call);

/* The button that a binding button is built on. */
cop_node cop_button_make_for_binding(cop_node parent, const cop_button_def *def, const char *call);

#endif

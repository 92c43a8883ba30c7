/** @file
 *  The widget kit, and what all of its widgets share.
 *
 *  A widget is a node, so actions, tint, opacity, cameras and HUDs work on it. It is worked by mouse, touch, keyboard
 *  and gamepad, and moves in real time, also while the director is paused.
 *
 *  Each def ends with these fields, as far as they apply:
 *
 *  | Field | Meaning |
 *  |---|---|
 *  | `user`, `drop` | For all of the widget's callbacks. |
 *  | `position` | As in cop_node_def, unless a layout or a pin sets it. |
 *  | `anchor`, `z`, `name`, `hidden` | As in cop_node_def. |
 *  | `size` | A zero component fits the content. The same goes for cop_node_set_size(). |
 *  | `grow` | As in cop_layout_item_def. |
 *  | `disabled` | As by cop_widget_set_enabled() with false. |
 *  | `focused` | As by cop_widget_focus(). |
 *
 *  A callback is a cop_node_fn, which asks the widget for its value. It runs for what the player does, and never for a
 *  setter. Strings and arrays are copied. */
#ifndef COPRA_UI_H
#define COPRA_UI_H

#include "clipboard.h"
#include "director.h"
#include "keys.h"
#include "layout.h"
#include "scroll.h"
#include "text_field.h"
#include "theme.h"
#include "widgets.h"

COP_BEGIN_C

/** @name Any widget
 *  @{ */

/** Sets its `text`, or the `title` of a panel or a dialog. */
COP_API bool cop_widget_set_text(cop_node widget, const char *text);
/** Sets it as printf would write it in the "C" locale. */
COP_API bool cop_widget_printf(cop_node widget, const char *format, ...) COP_PRINTF(2, 3);
/** It lasts until it is changed or the widget dies. */
COP_API const char *cop_widget_text(cop_node widget);
/** A disabled widget is dimmed, and cannot be worked or focused. On any node, this goes for all widgets beneath it. */
COP_API void cop_widget_set_enabled(cop_node node, bool enabled);
/** False if it or a node above it is disabled. */
COP_API bool cop_widget_is_enabled(cop_node node);
/** Does what Enter would, callbacks included: for shortcuts and demonstrations. Returns false if it is disabled, or
 *  Enter does nothing to it. */
COP_API bool cop_widget_press(cop_node widget);
/** @} */

/** @name Focus
 *  Keys and gamepads work the widget that has the focus. Each scene and each dialog keeps a focus of its own, and the
 *  frontmost that takes input counts. A scene has none until the game gives it one or makes a menu, and with none the
 *  kit takes no key. So a click on a button in a HUD never turns the game's keys into the button's.
 *  @{ */

/** Gives the focus of its scene to a widget, or to the first that can take it beneath any other node. */
COP_API bool cop_widget_focus(cop_node node);
/** Leaves the node's scene, or its dialog, with no focus. */
COP_API void cop_widget_clear_focus(cop_node node);
/** Whether it has the focus of its scene, even while that takes no input. */
COP_API bool cop_widget_has_focus(cop_node widget);
/** Keeps the focus from the widgets at and beneath `node`, which are then for pointers alone. */
COP_API void cop_widget_set_focusable(cop_node node, bool focusable);
/** The node's own setting, whatever those above it have. */
COP_API bool cop_widget_is_focusable(cop_node node);
/** Says where the focus goes from `widget` in a direction. Null goes back to the nearest widget that lies that way. */
COP_API void cop_widget_set_neighbor(cop_node widget, cop_direction direction, cop_node neighbor);
/** The one that was set, or null if there is none or it has died. */
COP_API cop_node cop_widget_neighbor(cop_node widget, cop_direction direction);
/** The widget that keys go to now, or null. */
COP_API cop_node cop_ui_focused_widget(cop_engine engine);
/** Whether the focus is drawn: it is not, from the use of a pointer until that of a key or a gamepad. */
COP_API bool cop_ui_focus_is_shown(cop_engine engine);
/** @} */

/** @name Sharing input with the game
 *  The kit stops the events that it takes, so the game's listeners do not hear them. Polling still sees them. These
 *  say whether the kit took the latest press, from then until the end of the frame in which it is released.
 *  @{ */

/** The priority at which the kit listens to keys and gamepads. Listen at a lower one to hear them first. */
#define COP_UI_PRIORITY (-100)

/** These let code that polls pass over a press that has worked a widget. */
COP_API bool cop_ui_took_key(cop_engine engine, cop_key key);
COP_API bool cop_ui_took_gamepad_button(cop_engine engine, int32_t index, cop_gamepad_button button);
/** For the left button, or a finger. */
COP_API bool cop_ui_took_pointer(cop_engine engine);
/** @} */

/** What the player did to a widget. */
typedef enum cop_feedback {
    COP_FEEDBACK_HOVER,  /**< The mouse came over it. */
    COP_FEEDBACK_FOCUS,  /**< A key or a gamepad moved the focus to it. */
    COP_FEEDBACK_PRESS,  /**< Pressed or submitted it. */
    COP_FEEDBACK_CHANGE, /**< Changed its value. */
    COP_FEEDBACK_CANCEL, /**< Backed out of it. */
    COP_FEEDBACK_REFUSE, /**< Pressed it while it is disabled, or typed past its limit. */
} cop_feedback;
/** The callback of cop_ui_set_feedback(). */
typedef void (*cop_feedback_fn)(cop_node widget, cop_feedback feedback, void *user);
/** Sets the one function that hears of every widget, before the widget's own callback: the place for click sounds. */
COP_API bool cop_ui_set_feedback(cop_engine engine, cop_feedback_fn fn, void *user, cop_drop_fn drop);

COP_END_C
#endif

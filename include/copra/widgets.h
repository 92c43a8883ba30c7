/** @file
 *  The everyday widgets. See ui.h for the fields that their defs share, and for the calls that work on them all. */
#ifndef COPRA_WIDGETS_H
#define COPRA_WIDGETS_H

#include "layout.h"

COP_BEGIN_C

/** @name Text and panels
 *  @{ */
/** Picks the size, the font and the colour from the theme. */
typedef enum cop_text_role {
    COP_TEXT_ROLE_BODY,    /**< At the theme's font size. */
    COP_TEXT_ROLE_TITLE,   /**< At its title size, in its heading font. */
    COP_TEXT_ROLE_HEADING, /**< At its heading size, in that font. */
    COP_TEXT_ROLE_NOTE,    /**< At its note size, and muted. */
} cop_text_role;

/** The fields from `position` on are as in ui.h. */
typedef struct cop_text_block_def {
    const char *text; /**< Shown as it is. A newline starts a paragraph. */
    cop_text_role role;
    cop_align align;   /**< Start and end go by the theme's direction. */
    cop_color color;   /**< Default: the theme's. */
    int32_t max_lines; /**< Default: no limit. */
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled;
} cop_text_block_def;
/** Text in the theme's font, which wraps to the width that it is given. */
COP_API cop_node cop_text_block_create(cop_node parent, const cop_text_block_def *def);

/** `gap`, `align` and `justify` are as in cop_layout_def, and the fields from `user` on as in ui.h. */
typedef struct cop_panel_def {
    const char *title; /**< A heading above its children. */
    float padding;     /**< Inside each edge. Default: the theme's. */
    float gap;
    cop_placement align, justify;
    bool horizontal;       /**< It is a row, and not a column. */
    cop_node_fn on_cancel; /**< Escape or a gamepad's back button was pressed, with the focus inside. */
    void *user;
    cop_drop_fn drop;
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled, focused;
} cop_panel_def;
/** A column on a backdrop, which keeps pointers from what is behind it. */
COP_API cop_node cop_panel_create(cop_node parent, const cop_panel_def *def);
/** @} */

/** @name Buttons
 *  @{ */
/** How much a button stands out. */
typedef enum cop_button_style {
    COP_BUTTON_NORMAL,  /**< In the theme's colour for controls. */
    COP_BUTTON_PRIMARY, /**< In the accent colour. */
    COP_BUTTON_DANGER,  /**< For what cannot be undone. */
    COP_BUTTON_FLAT,    /**< With no backdrop until it is pointed at. */
} cop_button_style;

/** Give text, an icon or both. The fields from `user` on are as in ui.h. */
typedef struct cop_button_def {
    const char *text; /**< Unless it has newlines, it is one line, and ends in an ellipsis if it must. */
    cop_frame icon;   /**< Before the text, or alone: `.icon.image = "pause.png"`. */
    float icon_size;  /**< Its height. Default: a little more than the font size. */
    bool tint_icon;   /**< Give a white icon the colour of the text. */
    cop_button_style style;
    cop_node_fn on_press; /**< A pointer was lifted on it, or Enter, Space or a gamepad's south button went down. */
    void *user;
    cop_drop_fn drop;
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled, focused;
} cop_button_def;
/** Pointers always work it. Keys and gamepads do once its scene has a focus: see ui.h. */
COP_API cop_node cop_button_create(cop_node parent, const cop_button_def *def);
/** Null takes the icon away. */
COP_API bool cop_button_set_icon(cop_node button, const cop_frame *icon);
/** All zero if it has none. Its text lasts until the picture is changed or reloaded. */
COP_API cop_frame cop_button_icon(cop_node button);
/** As cop_button_def::style. */
COP_API void cop_button_set_style(cop_node button, cop_button_style style);
COP_API cop_button_style cop_button_style_of(cop_node button);
/** @} */

/** @name Toggles
 *  @{ */
/** The fields from `user` on are as in ui.h. */
typedef struct cop_toggle_def {
    const char *text;      /**< Beside the switch or the box. */
    bool on;               /**< At first. */
    bool check_box;        /**< A box before the text, and not a switch after it. */
    cop_node_fn on_change; /**< The player has turned it on or off. */
    void *user;
    cop_drop_fn drop;
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled, focused;
} cop_toggle_def;
/** A switch or a check box. A press on its text works it too. */
COP_API cop_node cop_toggle_create(cop_node parent, const cop_toggle_def *def);
/** It does not call `on_change`. */
COP_API void cop_toggle_set_on(cop_node toggle, bool on);
COP_API bool cop_toggle_is_on(cop_node toggle);
/** @} */

/** @name One of several
 *  @{ */

/** The most options, items or buttons that one def can list. */
#define COP_MAX_OPTIONS 4096

/** The fields from `user` on are as in ui.h. */
typedef struct cop_radio_group_def {
    const char *const *options; /**< The text of each. */
    size_t option_count;
    int32_t selected;      /**< -1 for none. */
    bool horizontal;       /**< It is a row, and not a column. */
    cop_node_fn on_change; /**< The player has picked another. */
    void *user;
    cop_drop_fn drop;
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled, focused;
} cop_radio_group_def;
/** Its children are its options, in order. */
COP_API cop_node cop_radio_group_create(cop_node parent, const cop_radio_group_def *def);
/** From 0, or -1 for none. It does not call `on_change`. */
COP_API void cop_radio_group_set_selected(cop_node group, int32_t index);
COP_API int32_t cop_radio_group_selected(cop_node group);

/** The fields from `user` on are as in ui.h. */
typedef struct cop_chooser_def {
    const char *text;           /**< Before the option that it shows. */
    const char *const *options; /**< At least one. */
    size_t option_count;
    int32_t selected;      /**< At first, from 0. */
    cop_node_fn on_change; /**< The player has picked another. */
    void *user;
    cop_drop_fn drop;
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled, focused;
} cop_chooser_def;
/** One line, such as "Language  < English >". Left and right go round its options. */
COP_API cop_node cop_chooser_create(cop_node parent, const cop_chooser_def *def);
/** The selection keeps its index, as far as there is one. */
COP_API bool cop_chooser_set_options(cop_node chooser, const char *const *options, size_t count);
/** Returns how many there are, and writes up to `capacity` of them. Each lasts until the chooser or its theme is
 * changed, or the frame ends. */
COP_API size_t cop_chooser_options(cop_node chooser, const char **options, size_t capacity);
/** From 0. It does not call `on_change`. */
COP_API void cop_chooser_set_selected(cop_node chooser, int32_t index);
COP_API int32_t cop_chooser_selected(cop_node chooser);
/** @} */

/** @name Amounts
 *  @{ */
/** The fields from `user` on are as in ui.h. */
typedef struct cop_slider_def {
    const char *text; /**< Not shown if it is vertical. */
    float value;      /**< At first. */
    float min, max;   /**< Default: 0 to 1. */
    float step;       /**< Values are `min` plus a multiple of it, or `max`. Default: any, and a twentieth for a key. */
    bool vertical;    /**< It stands upright, with `max` at the top. */
    bool show_value;  /**< As a number, or with the default range, as a percentage. */
    cop_node_fn on_change;  /**< At each change, also in the middle of a drag. */
    cop_node_fn on_release; /**< A drag that changed the value has ended, or a key has changed it: a time to save. */
    void *user;
    cop_drop_fn drop;
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled, focused;
} cop_slider_def;
/** A knob on a track, which is dragged or moved by the arrows. */
COP_API cop_node cop_slider_create(cop_node parent, const cop_slider_def *def);
/** Takes the nearest value that the slider can have. */
COP_API void cop_slider_set_value(cop_node slider, float value);
COP_API float cop_slider_value(cop_node slider);

/** The fields from `position` on are as in ui.h. */
typedef struct cop_progress_bar_def {
    const char *text; /**< Before the bar. */
    float value;      /**< From 0 to 1. */
    bool busy;        /**< It sweeps to and fro until it is given a value, for work of unknown length. */
    cop_color color;  /**< Default: the theme's accent. */
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled;
} cop_progress_bar_def;
/** A bar in the theme's style. For one cut from a picture, see cop_progress_create(). */
COP_API cop_node cop_progress_bar_create(cop_node parent, const cop_progress_bar_def *def);
/** Clamped to 0..1. The bar glides there. */
COP_API void cop_progress_bar_set_value(cop_node bar, float value);
COP_API float cop_progress_bar_value(cop_node bar);
/** @} */

/** @name Menus and dialogs
 *  @{ */

/** One button of a menu or a dialog. The other fields are as in cop_button_def. */
typedef struct cop_menu_item {
    const char *text;
    cop_node_fn on_press; /**< It gets the button, and the `user` of the menu or the dialog. */
    cop_button_style style;
    const char *name;
    bool disabled, focused;
} cop_menu_item;

/** The fields from `user` on are as in ui.h. */
typedef struct cop_menu_def {
    const cop_menu_item *items; /**< From the top down. */
    size_t item_count;
    float gap;             /**< Default: the theme's. */
    cop_node_fn on_choose; /**< For any item, after its own callback. See cop_menu_choice(). */
    cop_node_fn on_cancel; /**< As for a panel. */
    void *user;
    cop_drop_fn drop;
    cop_vec2 position, size;
    cop_anchor anchor;
    int32_t z;
    const char *name;
    float grow;
    bool hidden, disabled, focused;
} cop_menu_def;
/** A column of buttons, in which the focus follows the mouse and goes round from the last to the first. It takes the
 *  focus if its scene has none. Other widgets may be added to it. */
COP_API cop_node cop_menu_create(cop_node parent, const cop_menu_def *def);
/** The index of the item that was pressed last, or -1. */
COP_API int32_t cop_menu_choice(cop_node menu);

/** What a dialog says, and how it can be answered. The fields from `user` on are as in ui.h. */
typedef struct cop_dialog_def {
    const char *title;            /**< A heading. */
    const char *text;             /**< Beneath that. It wraps. */
    const cop_menu_item *buttons; /**< Each closes the dialog. */
    size_t button_count;
    bool no_cancel;       /**< Escape, a gamepad's back button and a tap outside do not close it. */
    float width;          /**< Default: to suit its content and the screen. */
    cop_node_fn on_close; /**< After any button's own callback, and just before the dialog is destroyed. */
    void *user;
    cop_drop_fn drop;
    const char *name;
} cop_dialog_def;
/** Covers the screen, and keeps pointers and the focus to itself for as long as it lives. The game goes on behind it.
 *  Where a camera moves the scene, make it in the camera's HUD. */
COP_API cop_node cop_dialog_create(cop_node parent, const cop_dialog_def *def);
/** A column between the text and the buttons, for any nodes. */
COP_API cop_node cop_dialog_content(cop_node dialog);
/** The index of the button that closed it, or -1 if it was cancelled or is still open. */
COP_API int32_t cop_dialog_choice(cop_node dialog);
/** @} */

COP_END_C
#endif

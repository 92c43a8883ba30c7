/** @file
 *  Themes: the colours, sizes, fonts and pictures of widgets. */
#ifndef COPRA_THEME_H
#define COPRA_THEME_H

#include "layout.h"

COP_BEGIN_C

/** What a skin stands in for. */
typedef enum cop_skin_part {
    COP_SKIN_BUTTON, /**< A normal one. */
    /** These take that of a normal button if they have none. */
    COP_SKIN_PRIMARY_BUTTON,
    COP_SKIN_DANGER_BUTTON,
    /** A dialog's too. */
    COP_SKIN_PANEL,
    COP_SKIN_FIELD, /**< Behind a text field, a list and a chooser's value. */
    COP_SKIN_TRACK, /**< Of a slider and a progress bar. */
    COP_SKIN_FILL,  /**< The part of a track that is filled. */
    COP_SKIN_KNOB,  /**< Of a slider and a switch. */
    /** These are a switch's track, a check box and a radio button, each off and on. */
    COP_SKIN_SWITCH_OFF,
    COP_SKIN_SWITCH_ON,
    COP_SKIN_CHECK_OFF,
    COP_SKIN_CHECK_ON,
    COP_SKIN_RADIO_OFF,
    COP_SKIN_RADIO_ON,
    /** The part that moves. */
    COP_SKIN_SCROLL_BAR,
    COP_SKIN_SELECTION, /**< Behind a list's selected row. */
    COP_SKIN_DOT_OFF,   /**< Of a page view. */
    COP_SKIN_DOT_ON,    /**< The dot of the page that shows. */
    COP_SKIN_FOCUS,     /**< Round the widget that has the focus. */
} cop_skin_part;

/** These are the states that a widget can be in. One with no skin of its own takes the normal one. */
typedef enum cop_skin_state {
    COP_SKIN_STATE_NORMAL,
    COP_SKIN_STATE_HOVERED,
    COP_SKIN_STATE_FOCUSED,
    COP_SKIN_STATE_PRESSED,
    COP_SKIN_STATE_DISABLED,
} cop_skin_state;

/** A nine-slice for one part in one state. The fields after the first two are as in cop_nine_slice_def. */
typedef struct cop_skin {
    cop_skin_part part;
    cop_skin_state state;
    const char *image;
    cop_texture texture;
    const char *sheet_file;
    cop_sheet sheet;
    const char *frame;
    cop_rect source;
    cop_insets insets;
    cop_slice_fill fill;
    float border_scale;
    cop_color tint;
} cop_skin;

/** A field that is zero comes from the theme above, and in the end from the default, which is dark. The default lengths
 *  follow the font size, so that field alone scales all widgets. A length may be COP_UI_NONE.
 *
 *  With a pixel font or a bitmap font, each default size of text is the nearest whole multiple of the font's own. */
typedef struct cop_theme {
    cop_color accent;           /**< Of primary buttons, and of what is on, filled or selected. */
    cop_color accent_text;      /**< On the accent. Default: dark or light, to suit it. */
    cop_color text, muted_text; /**< Muted is for notes, placeholders and readings. */
    cop_color panel;            /**< Of panels and dialogs. */
    cop_color control;          /**< Of buttons and tracks. */
    cop_color field;            /**< Of what is sunk in, such as text fields and lists. */
    cop_color border;           /**< Of outlines. */
    cop_color focus;            /**< Of the ring round the widget that has the focus. */
    cop_color danger;           /**< Of buttons in that style. */
    cop_color scrim;            /**< Over all that is behind a dialog. */

    float font_size;    /**< Default: a thirtieth of the design size's shorter side, and at least 8. */
    float height;       /**< Of a button, and of the others that take one line. */
    float radius;       /**< Of corners. Default: half the font size. */
    float border_width; /**< Default: a twentieth of the font size. */
    float padding;      /**< Inside a panel. */
    float gap;          /**< Between a layout's children. Default: half the font size. */
    float shadow;       /**< How far a panel's shadow spreads. */

    cop_font font;                /**< Default: the engine's. The handle may be released. */
    cop_font heading_font;        /**< Default: `font`. */
    const char *language;         /**< As in cop_label_def. */
    cop_text_direction direction; /**< Right to left mirrors layouts and widgets. Default: left to right. */

    const cop_skin *skins; /**< They replace all of those above. A part that has none is drawn in the colours. */
    size_t skin_count;

    /** Of titles, of headings and panels' titles, and of notes and sliders' readings. Default: 2, 4/3 and 0.8 times the
     *  font size. */
    float title_size, heading_size, note_size;

    /** On a touch screen, the least width and height of a control, in points: CSS pixels on the web. Text grows to 4/11
     *  of it. The theme at the outermost widget of a tree counts. Default: 44. COP_UI_NONE leaves widgets as they are.
     */
    float touch_size;
} cop_theme;

/** Sets the theme that lies above all others. Widgets that exist follow. Null brings back the default. */
COP_API bool cop_ui_set_theme(cop_engine engine, const cop_theme *theme);
/** As it was given, with no defaults filled in. Its fonts are as from cop_label_font(), and its skins are in order of
 * part and state. What it points to lasts until the theme is changed or a picture is reloaded. */
COP_API cop_theme cop_ui_theme(cop_engine engine);
/** The same for the widgets at and beneath any node. */
COP_API bool cop_node_set_theme(cop_node node, const cop_theme *theme);
/** Reads what cop_node_set_theme() sets, as cop_ui_theme() does. What it points to lasts until that theme is changed, a
 * picture is reloaded or the node dies. */
COP_API cop_theme cop_node_own_theme(cop_node node);
/** The colours, lengths and direction that hold at a node, with the defaults filled in, to draw things that match. */
COP_API cop_theme cop_node_theme(cop_node node);
/** The colours of a light theme. */
COP_API cop_theme cop_theme_light(void);

COP_END_C
#endif

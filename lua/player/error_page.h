/* The text of the error screen: the message, the lines of the script, and the calls. */
#ifndef LUA_PLAYER_ERROR_PAGE_H
#define LUA_PLAYER_ERROR_PAGE_H

#include "player/failure.h"

#define BETWEEN_ITEMS "   \u00B7   "

/* These are for cop_color_hex(). */
enum {
    GROUND_COLOR = 0x1B1E28,
    PANEL_COLOR = 0x11131A,
    TEXT_COLOR = 0xF2F3F7,
    PLAIN_COLOR = 0xB9BFD0,
    FAINT_COLOR = 0x8890A6,
    ALARM_COLOR = 0xFF8A80,
    MARK_COLOR = 0x4A2229,
};

/* Adds labels to `page`, from its origin down, in letters of about the size `em`. Returns their height. */
float error_page_write(cop_node page, const failure *shown, const excerpt *source, float width, float em);

#endif

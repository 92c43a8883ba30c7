/** @file
 *  The clipboard, for text. An engine with no window keeps one of its own. */
#ifndef COPRA_CLIPBOARD_H
#define COPRA_CLIPBOARD_H

#include "types.h"

COP_BEGIN_C

/** The most bytes that the clipboard holds. Longer text from the system is cut short. */
#define COP_MAX_CLIPBOARD_SIZE 1048575

/** Copies UTF-8 text, which reaches the system's clipboard after the frame. Null is the empty text. */
COP_API bool cop_clipboard_set_text(cop_engine engine, const char *text);
/** What was last copied here or came from the system, or "". It lasts until the next copy or the next frame.
 *
 *  The system's text comes in only when it is asked for: just ahead of the key press for Ctrl+V (on macOS Cmd+V) or
 *  Shift+Insert, and after cop_clipboard_fetch(). A recording holds it only if it is then read. */
COP_API const char *cop_clipboard_text(cop_engine engine);
/** Asks for the system's text, as for a Paste button. It is there from the next frame on. */
COP_API void cop_clipboard_fetch(cop_engine engine);

COP_END_C
#endif

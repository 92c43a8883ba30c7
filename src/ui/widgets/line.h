/* Lines: widgets with a caption at the start and a control at the end, as on a screen of options. Where the captions
 * leave room, the controls of a column all start at the same place. */
#ifndef COP_UI_WIDGETS_LINE_H
#define COP_UI_WIDGETS_LINE_H

#include "ui/painter.h"

/* `natural` and `least` are the control's widths. */
void cop_line_measure(cop_widget *widget, int axis, float natural, float least);
/* The control's room. With `fills`, it takes a share of any spare width. */
cop_rect cop_line_control(const cop_widget *widget, float natural, bool fills);
/* These two are for a caption that goes before that room. */
void cop_line_fit(cop_widget *widget, cop_rect control);
void cop_line_paint(const cop_ui_painter *painter, cop_rect control);

#endif

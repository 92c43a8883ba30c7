/* Shares a line between its caption and its control. */
#include "ui/widgets/line.h"

#define CONTROL_SHARE 0.55f

static float margin_of(const cop_widget *widget) {
    return cop_widget_em(widget) / 2;
}

/* With the gap after it. */
static float caption_width(const cop_widget *widget) {
    return cop_caption_is_empty(&widget->caption) ? 0 : widget->caption.natural_width + cop_widget_em(widget);
}

void cop_line_measure(cop_widget *widget, int axis, float natural, float least) {
    cop_ui_node *ui_node = &widget->base;
    if (axis == COP_X) {
        float caption = caption_width(widget);
        ui_node->natural[axis] = 2 * margin_of(widget) + caption + natural;
        ui_node->least[axis] = 2 * margin_of(widget) + fminf(caption, 4 * cop_widget_em(widget)) + least;
    } else {
        ui_node->natural[axis] = fmaxf(widget->style.theme.height, cop_caption_size(&widget->caption).y);
        ui_node->least[axis] = ui_node->natural[axis];
    }
}

cop_rect cop_line_control(const cop_widget *widget, float natural, bool fills) {
    const float *size = widget->base.size;
    float room = fmaxf(size[COP_X] - 2 * margin_of(widget), 0);
    float width = natural;
    if (fills) {
        float beside_caption = fmaxf(room - caption_width(widget), fminf(natural, room) * CONTROL_SHARE);
        width =
            cop_caption_is_empty(&widget->caption) ? room : fminf(fmaxf(natural, room * CONTROL_SHARE), beside_caption);
    }
    return (cop_rect){size[COP_X] - margin_of(widget) - width, 0, width, size[COP_Y]};
}

void cop_line_fit(cop_widget *widget, cop_rect control) {
    cop_caption_fit(cop_widget_core(widget), &widget->caption, control.x - 2 * margin_of(widget));
}

void cop_line_paint(const cop_ui_painter *painter, cop_rect control) {
    float margin = margin_of(painter->widget);
    cop_rect room = {margin, 0, control.x - 2 * margin, painter->box.height};
    cop_ui_paint_highlight(painter);
    cop_ui_paint_caption(painter, &painter->widget->caption, room, painter->theme->text);
}

/* Buttons, alone or as the items of a menu or a dialog. */
#include "nodes/picture.h"
#include "ui/painter.h"
#include "ui/widgets/parts.h"

typedef struct button {
    cop_widget widget;
    cop_button_style style;
    cop_node_fn on_press;
    cop_image *icon;
    cop_rect source;
    cop_naming naming;
    float icon_height;
    bool tint_icon;
    cop_node owner; /* For an item. */
    cop_item_fn item_fn;
    int32_t index;
} button;

static cop_picture picture_of(const button *self) {
    cop_picture picture;
    return cop_picture_fit(self->icon, self->source, &picture) ? picture : cop_picture_whole(self->icon);
}

static cop_vec2 icon_size(const button *self) {
    if (!self->icon) {
        return (cop_vec2){0, 0};
    }
    cop_picture picture = picture_of(self);
    cop_vec2 size = cop_picture_size(&picture);
    float height = cop_or(self->icon_height, 1.15f * cop_widget_em(&self->widget));
    return (cop_vec2){height * size.x / cop_or(size.y, 1), height};
}

/* With the gap between it and the text. */
static float icon_room(const button *self) {
    bool has_both = self->icon && !cop_caption_is_empty(&self->widget.caption);
    return icon_size(self).x + (has_both ? 0.45f * cop_widget_em(&self->widget) : 0);
}

static void measure(cop_widget *widget, int axis) {
    const button *self = (button *)widget;
    cop_ui_node *ui_node = &widget->base;
    float em = cop_widget_em(widget);
    float height = widget->style.theme.height;
    if (axis == COP_X) {
        float padding = cop_caption_is_empty(&widget->caption) ? 0.8f * em : 2 * em;
        ui_node->natural[axis] = fmaxf(icon_room(self) + widget->caption.natural_width + padding, height);
        ui_node->least[axis] = icon_room(self) + fminf(widget->caption.natural_width, 5 * em) + em;
    } else {
        ui_node->natural[axis] =
            fmaxf(height, fmaxf(icon_size(self).y + 0.8f * em, cop_caption_size(&widget->caption).y));
        ui_node->least[axis] = ui_node->natural[axis];
    }
}

static void arrange(cop_widget *widget, int axis) {
    if (axis == COP_X) {
        float room = widget->base.size[COP_X] - icon_room((button *)widget) - cop_widget_em(widget) / 2;
        cop_caption_fit(cop_widget_core(widget), &widget->caption, room);
    }
}

/* Returns the colour for the text. */
static cop_color paint_face(const button *self, const cop_ui_painter *painter, cop_rect face) {
    const cop_widget *widget = &self->widget;
    const cop_theme *theme = painter->theme;
    const cop_color fills[] = {theme->control, theme->accent, theme->danger, theme->control};
    const cop_color inks[] = {theme->text, theme->accent_text, cop_ink_on(theme->danger), theme->text};
    float lit = fmaxf(fmaxf(widget->hover, widget->focus), widget->press);
    if (self->style == COP_BUTTON_FLAT) {
        cop_ui_paint_box(painter, face, theme->radius, cop_faded(theme->text, 0.1f * lit + 0.06f * widget->press));
        return theme->text;
    }
    if (cop_ui_paint_skin(painter, (cop_skin_part)(COP_SKIN_BUTTON + self->style), face)) {
        return inks[self->style];
    }
    if (cop_ui_paint_skin(painter, COP_SKIN_BUTTON, face)) {
        return theme->text;
    }
    cop_ui_paint_shadow(painter, face, theme->radius, painter->em / 6, (0.22f + 0.12f * lit) * (1 - widget->press));
    cop_ui_paint_box(painter, face, theme->radius, cop_ui_painter_react(painter, fills[self->style]));
    cop_ui_paint_ring(painter, face, theme->radius, theme->border_width, cop_faded(theme->border, 0.6f));
    return inks[self->style];
}

static void paint_icon(const button *self, const cop_ui_painter *painter, cop_rect box, cop_color ink) {
    cop_picture picture = picture_of(self);
    cop_pen pen = painter->pen;
    pen.color = self->tint_icon ? cop_color_multiply(pen.color, cop_color_premultiply(ink)) : pen.color;
    cop_look look = {0};
    cop_picture_set_texels(&picture, false, false, &look);
    box = cop_trim_box(cop_ui_painter_mirror(painter, box), self->icon, &look);
    cop_queue_quad(&painter->walker->queue, &pen, box, self->icon->texture, look,
                   cop_picture_is_part(&picture) ? COP_NEEDS_CLAMP : 0);
}

static void paint(cop_widget *widget, cop_ui_painter *painter) {
    const button *self = (button *)widget;
    float sunk = widget->press * painter->em / 16;
    cop_color ink = paint_face(self, painter, cop_rect_grow(painter->box, -sunk));
    cop_ui_paint_focus(painter);
    float text_width = cop_caption_size(&widget->caption).x;
    float start = (painter->box.width - icon_room(self) - text_width) / 2;
    if (self->icon) {
        cop_vec2 size = icon_size(self);
        paint_icon(self, painter, (cop_rect){start, (painter->box.height - size.y + sunk) / 2, size.x, size.y}, ink);
    }
    cop_rect room = {start + icon_room(self), sunk / 2, text_width, painter->box.height};
    cop_ui_paint_caption(painter, &widget->caption, room, ink);
}

static void press(cop_widget *widget) {
    const button *self = (button *)widget;
    cop_widget_fire(widget, COP_FEEDBACK_PRESS, self->item_fn ? NULL : self->on_press);
    cop_widget *owner = widget->base.dead ? NULL : cop_widget_of(widget->base.ui, self->owner);
    if (owner) {
        self->item_fn(owner, self->index, self->on_press, widget->base.node);
    }
}

/* One line is cut short to fit, but a text that has lines of its own keeps them. */
static bool set_text(cop_widget *widget, const char *text, const char *call) {
    widget->caption.max_lines = text && strchr(text, '\n') ? 0 : 1;
    return cop_widget_write(widget, &widget->caption, text, call);
}

static void release(cop_widget *widget) {
    cop_image_let_go(widget->base.ui->store->images, ((button *)widget)->icon);
}

#define BUTTON_FUNCTIONS \
    .measure = measure, .arrange = arrange, .release = release, .paint = paint, .press = press, .set_text = set_text

static const cop_widget_type button_type = {COP_NODE_TYPE_BUTTON, sizeof(button), COP_TRAIT_CONTROL, BUTTON_FUNCTIONS};
static const cop_widget_type binding_type = {COP_NODE_TYPE_BINDING_BUTTON, sizeof(button), COP_TRAIT_CONTROL,
                                             BUTTON_FUNCTIONS};

/* A binding button is a button too. */
static button *require(cop_node node, const char *call) {
    cop_spot spot;
    bool binds = cop_node_locate(node, &spot) && cop_spot_type(spot) == COP_NODE_TYPE_BINDING_BUTTON;
    return cop_widget_require(node, binds ? &binding_type : &button_type, call);
}

/* A picture that cannot be loaded is reported, and shows the placeholder. */
static bool set_icon(button *self, const cop_frame *icon, const char *call) {
    cop_images *images = self->widget.base.ui->store->images;
    cop_found_frame found = {0};
    cop_image *image =
        icon && cop_frame_has_origin(icon) ? cop_picture_or_placeholder(images, icon, call, &found).image : NULL;
    if (image) {
        cop_image_hold(image);
    }
    cop_image_let_go(images, self->icon);
    self->icon = image;
    self->source = image && image == found.image ? icon->source : (cop_rect){0};
    self->naming = image && image == found.image ? cop_naming_of(icon, &found) : (cop_naming){0};
    cop_ui_node_mark_dirty(&self->widget.base);
    return image == found.image;
}

static bool set_style(button *self, cop_button_style style, const char *call) {
    if ((unsigned)style > COP_BUTTON_FLAT) {
        return cop_error(cop_widget_core(&self->widget), call, "%d is not a cop_button_style", (int)style);
    }
    self->style = style;
    cop_widget_wake(&self->widget);
    return true;
}

static button *make(cop_node parent, const cop_widget_type *type, const cop_button_def *def, const char *call) {
    button *self = (button *)cop_widget_make(parent, type, &COP_WIDGET_DEF_OF(def, def->user, def->drop), call);
    if (!self) {
        return NULL;
    }
    cop_widget *widget = &self->widget;
    widget->caption.align = COP_ALIGN_CENTER;
    self->on_press = def->on_press;
    bool sound = set_style(self, def->style, call) &&
                 cop_length_check(cop_widget_core(widget), def->icon_size, 0, "icon's size", call);
    if (sound) {
        self->icon_height = def->icon_size;
        self->tint_icon = def->tint_icon;
        set_icon(self, &def->icon, call);
    }
    return cop_widget_finish(widget, sound && set_text(widget, def->text, call), NULL, def->focused, call).id ? self
                                                                                                              : NULL;
}

cop_node cop_button_create(cop_node parent, const cop_button_def *def) {
    static const cop_button_def defaults;
    const button *self = make(parent, &button_type, def ? def : &defaults, __func__);
    return self ? self->widget.base.node : (cop_node){0};
}

cop_node cop_button_make_for_binding(cop_node parent, const cop_button_def *def, const char *call) {
    const button *self = make(parent, &binding_type, def, call);
    return self ? self->widget.base.node : (cop_node){0};
}

bool cop_button_set_icon(cop_node node, const cop_frame *icon) {
    button *self = require(node, __func__);
    return self && set_icon(self, icon, __func__);
}

cop_frame cop_button_icon(cop_node node) {
    const button *self = require(node, __func__);
    return self ? cop_picture_frame(self->icon, self->source, self->naming) : (cop_frame){0};
}

void cop_button_set_style(cop_node node, cop_button_style style) {
    button *self = require(node, __func__);
    if (self) {
        set_style(self, style, __func__);
    }
}

cop_button_style cop_button_style_of(cop_node node) {
    const button *self = require(node, __func__);
    return self ? self->style : COP_BUTTON_NORMAL;
}

bool cop_buttons_make(cop_node parent, const cop_menu_item *items, size_t count, cop_widget *owner, cop_item_fn fn,
                      const char *call) {
    for (size_t i = 0; i < count; i++) {
        const cop_menu_item *item = &items[i];
        cop_button_def def = {
            .text = item->text,
            .style = item->style,
            .on_press = item->on_press,
            .name = item->name,
            .grow = cop_widget_has(owner, COP_TRAIT_MODAL),
            .disabled = item->disabled,
            .focused = item->focused,
        };
        button *self = make(parent, &button_type, &def, call);
        if (!self) {
            return false;
        }
        cop_listeners_join(self->widget.base.node, owner->base.node);
        self->owner = owner->base.node;
        self->item_fn = fn;
        self->index = (int32_t)i;
    }
    return true;
}

void cop_item_call(cop_widget *owner, cop_node_fn on_press, cop_node node) {
    if (on_press) {
        cop_enter_game(cop_widget_core(owner));
        on_press(node, owner->owned.user);
        cop_leave_game(cop_widget_core(owner));
    }
}

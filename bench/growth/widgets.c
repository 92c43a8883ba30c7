/* The growth table's rows for widgets. Each host has one column, which holds its widgets. */
#include "growth.h"

/* An item that is the first on its host makes the column, and the others find it there. */
static cop_node column_of(const trial *t, int i) {
    cop_children children = cop_node_children(t->items[i].host);
    return cop_children_next(&children)
               ? children.node
               : cop_column_create(t->items[i].host, &(cop_layout_def){.position = t->items[i].place});
}

static void make_button(trial *t, int i) {
    t->items[i].node = cop_button_create(column_of(t, i), &(cop_button_def){.size = {20, 20}});
}

static void make_pinned(trial *t, int i) {
    make_node(t, i);
    cop_node_pin(t->items[i].node, &(cop_pin_def){.to = COP_PIN_PARENT});
}

static void destroy(trial *t, int i) {
    cop_node_destroy(scattered(t, i)->node);
}

static void resize(trial *t, int i) {
    cop_node_set_size(t->items[i].node, (cop_vec2){24, 24});
}

static void hide(trial *t, int i) {
    cop_node_set_visible(t->items[i].node, false);
}

static void disable(trial *t, int i) {
    cop_widget_set_enabled(t->items[i].node, false);
}

static void lay_out(trial *t, int i) {
    (void)i;
    cop_layout_update(t->engine);
}

static void make_and_lay_out(trial *t, int i) {
    make_button(t, i);
    lay_out(t, i);
}

static void resize_and_lay_out(trial *t, int i) {
    resize(t, i);
    lay_out(t, i);
}

static void disable_and_lay_out(trial *t, int i) {
    disable(t, i);
    lay_out(t, i);
}

static void focus_and_ask(trial *t, int i) {
    cop_widget_focus(t->items[i].node);
    cop_ui_focused_widget(t->engine);
}

/* One child's size can move all the others in its column, so laying out in turn with resizing is not piled. */
const row widget_rows[] = {
    {"create", SPREAD | PILED, NULL, make_button},
    {"destroy", SPREAD | PILED, make_button, destroy},
    {"resize", SPREAD | PILED, make_button, resize},
    {"hide", SPREAD | PILED, make_button, hide},
    {"lay out with no change", SPREAD | PILED, make_button, lay_out},
    {"create and lay out in turn", SPREAD, NULL, make_and_lay_out},
    {"resize and lay out in turn", SPREAD, make_button, resize_and_lay_out},
    {"disable and lay out in turn", SPREAD | PILED, make_button, disable_and_lay_out},
    {"focus and ask in turn", SPREAD | PILED, make_button, focus_and_ask},
    {"pin to the parent", SPREAD | PILED, NULL, make_pinned},
    {"resize pinned nodes and lay out in turn", SPREAD | PILED, make_pinned, resize_and_lay_out},
    {0},
};

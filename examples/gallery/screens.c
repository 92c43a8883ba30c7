/* What the menu and the examples do to suit both a desktop's window and a phone. */
#include "gallery.h"

bool is_compact(cop_engine engine) {
    cop_vec2 size = cop_window_size(engine);
    return size.x < 1100 || size.y < 600;
}

/* Of a node that is laid out in one of two ways. */
typedef struct adapter {
    adapt_fn adapt;
    bool compact;
} adapter;

static void check_size(cop_node node, float seconds, void *user) {
    (void)seconds;
    adapter *self = user;
    if (self->compact != is_compact(cop_node_engine(node))) {
        self->compact = !self->compact;
        self->adapt(node, self->compact);
    }
}

/* It looks in each frame, since a scene that waits on the stack does not hear that the window has changed. */
void adapt_to_size(cop_node node, adapt_fn adapt) {
    adapter *self = cop_node_add_state(node, sizeof *self, NULL);
    if (self) {
        *self = (adapter){adapt, is_compact(cop_node_engine(node))};
        cop_schedule_update(node, &(cop_update_def){.fn = check_size, .user = self, .real_time = true});
        adapt(node, self->compact);
    }
}

static void choose_theme(cop_node node, bool compact) {
    static const cop_theme large = {.font_size = 21, .title_size = 40};
    static const cop_theme small = {.font_size = 16, .title_size = 22, .heading_size = 18, .height = 44, .padding = 10};
    cop_ui_set_theme(cop_node_engine(node), compact ? &small : &large);
}

void use_gallery_theme(cop_engine engine) {
    adapt_to_size(cop_node_create(cop_engine_root(engine), NULL), choose_theme);
}

static void choose_margins(cop_node column, bool compact) {
    cop_insets wide = {.left = MARGIN, .top = GAP, .right = MARGIN, .bottom = MARGIN};
    cop_pin_def pin = {.stretch_x = true, .stretch_y = true};
    pin.margin = compact ? GAP / 2.0f : 0;
    pin.insets = compact ? (cop_insets){0} : wide;
    cop_node_pin(column, &pin);
    cop_node_set_theme(column, &(cop_theme){.gap = compact ? GAP / 2.0f : GAP, .note_size = compact ? 14 : 20});
    cop_node_set_layout_item(cop_node_find(column, "header"),
                             &(cop_layout_item_def){.min_size.y = compact ? 0 : HEADER_HEIGHT - 2 * GAP});
}

cop_node add_screen(cop_node parent, const char *title, const char *hint) {
    cop_node column = cop_column_create(parent, NULL);
    cop_node header = cop_column_create(column, &(cop_layout_def){.gap = 4, .name = "header"});
    cop_node row = cop_row_create(header, &(cop_layout_def){.name = "title row"});
    cop_text_block_create(row,
                          &(cop_text_block_def){title, COP_TEXT_ROLE_TITLE, .color = CREAM, .max_lines = 1, .grow = 1});
    cop_text_block_create(header, &(cop_text_block_def){hint, COP_TEXT_ROLE_NOTE, .color = MIST});
    adapt_to_size(column, choose_margins);
    return column;
}

void replace_layout(cop_node old_layout, cop_node layout) {
    for (cop_children it = cop_node_children(old_layout); cop_children_next(&it);) {
        cop_node_set_parent(it.node, layout);
    }
    cop_node_destroy(old_layout);
}

static void choose_pages(cop_node holder, bool compact) {
    cop_node old_pages = cop_node_find(holder, "pages");
    cop_node pages =
        compact ? cop_page_view_create(holder, &(cop_page_view_def){.name = "pages", .grow = 1})
                : cop_row_create(holder,
                                 &(cop_layout_def){.gap = GAP, .align = COP_PLACE_STRETCH, .name = "pages", .grow = 1});
    if (!COP_IS_NULL(old_pages)) {
        replace_layout(old_pages, pages);
    }
}

cop_node add_pages(cop_node parent) {
    cop_node holder = cop_column_create(parent, NULL);
    cop_node_pin(holder, &(cop_pin_def){.stretch_x = true, .stretch_y = true});
    adapt_to_size(holder, choose_pages);
    return cop_node_find(holder, "pages");
}

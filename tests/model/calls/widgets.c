/* Calls on layouts, themes and widgets. */
#include "table.h"

#define LAID_OUT                                                                                                    \
    ORDERED, .position = PLACE.position, .size = rare_vector(0, 60), .anchor = RARE(ENUM(COP_ANCHOR_BOTTOM_RIGHT)), \
             .grow = RARE(number(0, 2)), .disabled = one_in(10)
#define WORKED LAID_OUT, OWNED(NO_OWNER), .focused = one_in(3)

static void on_widget(cop_node node, void *user) {
    REQUIRE(cop_node_is_alive(node), "a callback was given a dead widget");
    react(user, node);
}

static cop_node widget(void) {
    return node_of(coin() ? WIDGET : (kind)between(WIDGET, LAST_NODE_KIND));
}

static float gap(void) {
    return one_in(8) ? COP_UI_NONE : RARE(number(0, 6));
}

static cop_insets margins(void) {
    return (cop_insets){RARE(number(0, 6)), RARE(number(0, 6)), RARE(number(0, 6)), RARE(number(0, 6))};
}

static cop_placement place(void) {
    return ENUM(COP_PLACE_STRETCH);
}

static const cop_layout_def *layout_def(void) {
    cop_layout_def def = {
        LAID_OUT,
        .gap = gap(),
        .padding = gap(),
        .insets = margins(),
        .align = place(),
        .justify = place(),
        .columns = RARE(integer(1, 3)),
        .direction = RARE(ENUM(COP_TEXT_DIRECTION_RIGHT_TO_LEFT)),
        .focused = one_in(8),
    };
    return COPY_OF_DEF(def);
}

static const cop_theme *theme(void) {
    size_t count = RARE((size_t)between(1, 6));
    cop_skin *skins = ROOM(cop_skin, count);
    for (size_t i = 0; skins && i < count; i++) {
        cop_frame picture = any_frame();
        skins[i] = (cop_skin){ENUM(COP_SKIN_FOCUS),
                              RARE(ENUM(COP_SKIN_STATE_DISABLED)),
                              PICTURED(picture),
                              .fill = ENUM(COP_SLICE_TILE_WHOLE),
                              .border_scale = RARE(length()),
                              .tint = rare_color()};
    }
    cop_theme own = coin() ? cop_theme_light() : (cop_theme){.accent = color(), .text = rare_color()};
    own.font_size = RARE(number(4, 12));
    own.title_size = RARE(number(4, 12));
    own.heading_size = RARE(number(4, 12));
    own.note_size = RARE(number(4, 12));
    own.height = RARE(length());
    own.touch_size = gap();
    own.radius = gap();
    own.border_width = gap();
    own.padding = gap();
    own.gap = gap();
    own.shadow = gap();
    own.font = RARE_PICK(cop_font, FONT);
    own.heading_font = RARE_PICK(cop_font, FONT);
    own.language = RARE(word("en|ar"));
    own.direction = RARE(ENUM(COP_TEXT_DIRECTION_RIGHT_TO_LEFT));
    own.skins = skins;
    own.skin_count = count;
    return one_in(6) ? NULL : COPY_OF_DEF(own);
}

static void read_theme(void) {
    cop_theme in_use = cop_node_theme(any_node());
    SEE(in_use.height);
    SEE(in_use.radius);
}

static void on_feedback(cop_node node, cop_feedback feedback UNUSED, void *user) {
    on_widget(node, user);
}

static void set_the_theme_that_was_read(void) {
    cop_engine engine = any_engine();
    cop_theme read = cop_ui_theme(engine);
    SEE(read.skin_count);
    SEE(cop_ui_set_theme(engine, &read));
    read = cop_node_own_theme(any_node());
    SEE(cop_node_set_theme(any_node(), &read));
}

void call_layouts(void) {
    MAKE(2, LAYOUT, cop_row_create, layout_def());
    MAKE(2, LAYOUT, cop_column_create, layout_def());
    MAKE(2, LAYOUT, cop_grid_create, layout_def());
    FIND(1, WIDGET, cop_spacer_create, node_of(LAYOUT));
    GET(2, cop_node_set_layout_item, coin() ? widget() : any_node(),
        DEF(cop_layout_item_def, .grow = RARE(number(0, 2)), .min_size = rare_vector(0, 30), .align = place(),
            .ignored = one_in(6)));
    DO(1, cop_node_layout_item, any_node());
    DO(1, cop_node_pin_of, any_node());
    GET(1, cop_node_is_pinned, any_node());
    GET(3, cop_node_pin, loosened(any_node()),
        DEF(cop_pin_def, .at = ENUM(COP_ANCHOR_BOTTOM_RIGHT), .to = ENUM(COP_PIN_PARENT), .margin = gap(),
            .insets = margins(), .offset = rare_vector(-9, 9), .stretch_x = one_in(4), .stretch_y = one_in(4)));
    DO(1, cop_node_unpin, any_node());
    DO(2, cop_layout_update, any_engine());
    GET(1, cop_ui_set_theme, any_engine(), theme());
    TRY(1, set_the_theme_that_was_read);
    GET(2, cop_node_set_theme, any_node(), theme());
    TRY(1, read_theme);
    GET(2, cop_widget_set_text, widget(), any_text());
    GET(1, cop_widget_printf, widget(), "%*d", between(0, 400), integer(0, 999));
    GET(1, cop_widget_text, widget());
    DO(1, cop_widget_set_enabled, any_node(), !one_in(3));
    GET(1, cop_widget_is_enabled, any_node());
    GET(5, cop_widget_press, widget());
    GET(5, cop_widget_focus, coin() ? widget() : any_node());
    DO(1, cop_widget_clear_focus, any_node());
    GET(1, cop_widget_has_focus, widget());
    DO(1, cop_widget_set_focusable, any_node(), !one_in(3));
    DO(2, cop_widget_set_neighbor, widget(), ENUM(COP_DIRECTION_DOWN), widget());
    GET(1, cop_widget_is_focusable, any_node());
    DO(1, cop_widget_neighbor, widget(), ENUM(COP_DIRECTION_DOWN));
    FIND(2, WIDGET, cop_ui_focused_widget, any_engine());
    GET(1, cop_ui_focus_is_shown, any_engine());
    GET(1, cop_ui_took_key, any_engine(), ENUM(COP_KEY_LIMIT - 1));
    GET(1, cop_ui_took_gamepad_button, any_engine(), integer(0, 1), ENUM(COP_GAMEPAD_DPAD_RIGHT));
    GET(1, cop_ui_took_pointer, any_engine());
    GET(1, cop_ui_set_feedback, any_engine(), FN(on_feedback), new_ticket(NO_OWNER), on_drop);
}

static const char *const *options(size_t count) {
    const char **list = ROOM(const char *, count);
    for (size_t i = 0; list && i < count; i++) {
        list[i] = any_text();
    }
    return list;
}

static const cop_menu_item *items(size_t count) {
    cop_menu_item *list = ROOM(cop_menu_item, count);
    for (size_t i = 0; list && i < count; i++) {
        list[i] =
            (cop_menu_item){any_text(), FN(on_widget), ENUM(COP_BUTTON_FLAT), RARE(any_name()), one_in(6), one_in(6)};
    }
    return list;
}

static void make_dialog(void) {
    size_t count = (size_t)between(0, 3);
    const cop_dialog_def *def = DEF(cop_dialog_def, .title = RARE(any_text()), .text = any_text(),
                                    .buttons = items(count), .button_count = count, .no_cancel = one_in(6),
                                    .width = RARE(length()), .on_close = FN(on_widget), OWNED(NO_OWNER));
    adopt(DIALOG, cop_dialog_create(any_node(), def));
}

static void set_options(void) {
    size_t count = (size_t)between(0, 4);
    SEE(cop_chooser_set_options(node_of(CHOOSER), options(count), count));
}

static const char *name_binding(cop_binding binding, void *user) {
    react(user, NO_OWNER);
    return binding % 2 ? "Odd" : NULL;
}

void call_widgets(void) {
    MAKE(1, WIDGET, cop_text_block_create,
         DEF(cop_text_block_def, .text = any_text(), .role = ENUM(COP_TEXT_ROLE_NOTE), .align = ENUM(COP_ALIGN_END),
             .color = rare_color(), .max_lines = integer(0, 2), LAID_OUT));
    MAKE(2, LAYOUT, cop_panel_create,
         DEF(cop_panel_def, .title = RARE(any_text()), .padding = gap(), .gap = gap(), .align = place(),
             .justify = place(), .horizontal = coin(), .on_cancel = FN(on_widget), WORKED));
    MAKE(2, BUTTON, cop_button_create,
         DEF(cop_button_def, .text = any_text(), .icon = one_in(3) ? any_frame() : (cop_frame){0},
             .icon_size = RARE(length()), .tint_icon = coin(), .style = ENUM(COP_BUTTON_FLAT),
             .on_press = FN(on_widget), WORKED));
    GET(1, cop_button_set_icon, node_of(BUTTON), lent_frame());
    DO(1, cop_button_set_style, node_of(BUTTON), ENUM(COP_BUTTON_FLAT));
    GET(1, cop_button_style_of, node_of(BUTTON));
    SHOWS(1, see_frame, cop_button_icon, node_of(BUTTON));
    GET(1, cop_chooser_options, node_of(CHOOSER), ROOM(const char *, 3), 3);
    MAKE(
        1, TOGGLE, cop_toggle_create,
        DEF(cop_toggle_def, .text = any_text(), .on = coin(), .check_box = coin(), .on_change = FN(on_widget), WORKED));
    DO(1, cop_toggle_set_on, node_of(TOGGLE), coin());
    GET(1, cop_toggle_is_on, node_of(TOGGLE));
    MAKE(1, RADIO_GROUP, cop_radio_group_create,
         DEF(cop_radio_group_def, .options = options(3), .option_count = (size_t)between(0, 3),
             .selected = integer(-1, 1), .horizontal = coin(), .on_change = FN(on_widget), WORKED));
    DO(1, cop_radio_group_set_selected, node_of(RADIO_GROUP), integer(-1, 2));
    GET(1, cop_radio_group_selected, node_of(RADIO_GROUP));
    MAKE(1, CHOOSER, cop_chooser_create,
         DEF(cop_chooser_def, .text = any_text(), .options = options(3), .option_count = (size_t)between(0, 3),
             .selected = integer(0, 1), .on_change = FN(on_widget), WORKED));
    TRY(1, set_options);
    DO(1, cop_chooser_set_selected, node_of(CHOOSER), integer(0, 2));
    GET(1, cop_chooser_selected, node_of(CHOOSER));
    MAKE(2, SLIDER, cop_slider_create,
         DEF(cop_slider_def, .text = RARE(any_text()), .value = share(), .min = RARE(number(-9, 0)),
             .max = RARE(length()), .step = RARE(share()), .vertical = coin(), .show_value = coin(),
             .on_change = FN(on_widget), .on_release = FN(on_widget), WORKED));
    DO(1, cop_slider_set_value, node_of(SLIDER), share());
    GET(1, cop_slider_value, node_of(SLIDER));
    MAKE(1, PROGRESS_BAR, cop_progress_bar_create,
         DEF(cop_progress_bar_def, .text = RARE(any_text()), .value = share(), .busy = coin(), .color = rare_color(),
             LAID_OUT));
    DO(1, cop_progress_bar_set_value, node_of(PROGRESS_BAR), share());
    GET(1, cop_progress_bar_value, node_of(PROGRESS_BAR));
    MAKE(1, MENU, cop_menu_create,
         DEF(cop_menu_def, .items = items(3), .item_count = (size_t)between(0, 3), .gap = gap(),
             .on_choose = FN(on_widget), .on_cancel = FN(on_widget), WORKED));
    GET(1, cop_menu_choice, node_of(MENU));
    TRY_FOR(1, DIALOG, make_dialog);
    FIND(1, LAYOUT, cop_dialog_content, node_of(DIALOG));
    GET(1, cop_dialog_choice, node_of(DIALOG));
    MAKE(1, BUTTON, cop_binding_button_create,
         DEF(cop_binding_button_def, .control = control_name(), .device = ENUM(COP_DEVICE_GAMEPAD),
             .slot = integer(0, 3), .prompt = RARE(any_text()), .refusal = RARE(any_text()),
             .name_of = RARE(name_binding), .on_change = FN(on_widget), WORKED));
}

static void on_row(cop_node row, int32_t index, void *user) {
    SEE(index);
    if (one_in(8)) {
        on_widget(row, user);
    }
}

void call_scrolling(void) {
    MAKE(2, SCROLL_VIEW, cop_scroll_view_create,
         DEF(cop_scroll_view_def, .axes = ENUM(COP_SCROLL_BOTH), .padding = gap(), .gap = gap(), .align = place(),
             .no_bars = one_in(4), .on_scroll = FN(on_widget), WORKED));
    GET(1, cop_scroll_view_offset, node_of(SCROLL_VIEW));
    GET(1, cop_scroll_view_range, node_of(SCROLL_VIEW));
    DO(1, cop_scroll_view_set_offset, node_of(SCROLL_VIEW), point(), coin());
    DO(1, cop_scroll_view_reveal, node_of(SCROLL_VIEW), widget(), coin());
    MAKE(1, LIST, cop_list_create,
         DEF(cop_list_def, .count = integer(0, 30), .fill_row = FN(on_row), .make_row = RARE(on_widget),
             .row_height = RARE(number(4, 20)), .on_change = FN(on_widget), .on_press = FN(on_widget), WORKED));
    DO(1, cop_list_set_count, node_of(LIST), integer(0, 30));
    GET(1, cop_list_count, node_of(LIST));
    DO(1, cop_list_refresh, node_of(LIST));
    DO(1, cop_list_set_selected, node_of(LIST), integer(-1, 9));
    GET(1, cop_list_selected, node_of(LIST));
    DO(1, cop_list_reveal, node_of(LIST), integer(0, 9), coin());
    FIND(1, WIDGET, cop_list_row, node_of(LIST), integer(0, 2));
    GET(1, cop_list_index_of, widget());
    MAKE(1, PAGE_VIEW, cop_page_view_create,
         DEF(cop_page_view_def, .no_dots = one_in(4), .on_change = FN(on_widget), WORKED));
    DO(1, cop_page_view_set_page, node_of(PAGE_VIEW), integer(0, 2), coin());
    GET(1, cop_page_view_page, node_of(PAGE_VIEW));
    GET(1, cop_page_view_count, node_of(PAGE_VIEW));
    MAKE(2, TEXT_FIELD, cop_text_field_create,
         DEF(cop_text_field_def, .text = any_text(), .placeholder = RARE(any_text()), .label = RARE(any_text()),
             .max_length = RARE(integer(1, 9)), .password = one_in(4), .on_change = FN(on_widget),
             .on_submit = FN(on_widget), WORKED));
    DO(2, cop_text_field_select, node_of(TEXT_FIELD), position_in(20), position_in(20));
    GET(1, cop_text_field_caret, node_of(TEXT_FIELD));
    GET(1, cop_text_field_selection_start, node_of(TEXT_FIELD));
    GET(1, cop_clipboard_set_text, any_engine(), any_text());
    GET(1, cop_clipboard_text, any_engine());
    DO(1, cop_clipboard_fetch, any_engine());
}

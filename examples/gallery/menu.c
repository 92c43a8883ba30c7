/* The menu: a grid of buttons in a scroll view. The widget kit does the scrolling, the keys and the gamepad. */
#include <math.h>

#include "gallery.h"

enum { CARD_WIDTH = 240, CARD_HEIGHT = 108, CARD_GAP = 12, MOST_COLUMNS = 6 };

static void open_card(cop_node card, void *user) {
    open_example(cop_node_engine(card), user, true);
}

static cop_node add_card(cop_node grid, const example *shown, size_t index) {
    cop_node card = cop_button_create(
        grid,
        &(cop_button_def){.on_press = open_card, .user = (void *)shown, .size.y = CARD_HEIGHT, .name = shown->name});
    cop_node face = cop_node_create(card, NULL);
    cop_node_pin(face, &(cop_pin_def){COP_ANCHOR_TOP_LEFT, COP_PIN_PARENT, .margin = 14});

    add_disc(face, (cop_vec2){17, 17}, 34, accent(index + index / 4));
    cop_label_def label = {.font_size = 18, .position = {17, 17}, .tint = NIGHT};
    cop_label_printf(cop_label_create(face, &label), "%zu", index + 1);
    label = (cop_label_def){.text = shown->title, .font_size = 24, .position = {44, 17}, .anchor = COP_ANCHOR_LEFT};
    label.tint = CREAM;
    cop_label_create(face, &label);
    label =
        (cop_label_def){.text = shown->summary, .font_size = 17, .position = {0, 42}, .anchor = COP_ANCHOR_TOP_LEFT};
    label.tint = MIST;
    cop_label_create(face, &label);
    return card;
}

/* The cards move to another grid when the view has room for more columns, or for fewer. */
static void fit_columns(cop_node view, float seconds, void *user) {
    (void)seconds;
    int32_t *columns = user;
    cop_layout_update(cop_node_engine(view));
    int32_t fitting = (int32_t)cop_clamp(floorf(cop_node_size(view).x / (CARD_WIDTH + 2 * CARD_GAP)), 1, MOST_COLUMNS);
    if (fitting != *columns) {
        *columns = fitting;
        cop_node old_grid = cop_node_find(view, "grid");
        replace_layout(old_grid,
                       cop_grid_create(view, &(cop_layout_def){.gap = CARD_GAP, .columns = fitting, .name = "grid"}));
    }
}

cop_node create_menu(cop_engine engine, const example *chosen) {
    cop_node scene = cop_scene_create(engine);
    cop_node column = add_screen(scene, "Copra gallery", "Pick an example. Escape, or Back, returns here.");
    cop_node holder = cop_node_create(cop_node_find(column, "title row"), &(cop_node_def){.size = {44, 44}});
    cop_node coco = add_coco(holder, (cop_vec2){0, 0}, 0.4f);
    cop_sprite_set_flip(coco, true, false);
    COP_RUN_ACTION(coco, COP_FOREVER(cop_delay(2), cop_jump_by(0.6f, (cop_vec2){0, 0}, 8, 2)));

    cop_node view = cop_scroll_view_create(column, &(cop_scroll_view_def){.name = "cards", .grow = 1});
    cop_node_set_theme(view, &(cop_theme){.control = PANEL});
    cop_node grid = cop_grid_create(view, &(cop_layout_def){.name = "grid"});
    catalog all = list_examples();
    for (size_t i = 0; i < all.count; i++) {
        cop_node card = add_card(grid, all.examples[i], i);
        if (i == 0 || all.examples[i] == chosen) {
            cop_widget_focus(card);
        }
    }
    int32_t *columns = cop_node_add_state(view, sizeof *columns, NULL);
    if (columns) {
        cop_schedule_update(view, &(cop_update_def){.fn = fit_columns, .user = columns, .real_time = true});
        fit_columns(view, 0, columns);
    }
    return scene;
}

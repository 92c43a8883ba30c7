/* Rows, columns, grids and pins, in boxes that keep changing their size. */
#include "../gallery.h"

/* Any node can be laid out: these are plain boxes. */
static cop_node add_block(cop_node parent, float width, float height, size_t color) {
    return cop_rectangle_create(parent, &(cop_rectangle_def){.size = {width, height}, .tint = accent(color)});
}

static void build_growing(cop_node frame) {
    cop_node row = cop_row_create(frame, &(cop_layout_def){.name = "content"});
    add_block(row, 48, 48, 0);
    cop_node_set_layout_item(add_block(row, 24, 72, 1), &(cop_layout_item_def){.grow = 1});
    cop_node_set_layout_item(add_block(row, 24, 24, 2), &(cop_layout_item_def){.grow = 2, .align = COP_PLACE_STRETCH});
}

static void build_spread(cop_node frame) {
    cop_node row = cop_row_create(
        frame, &(cop_layout_def){.align = COP_PLACE_END, .justify = COP_PLACE_STRETCH, .name = "content"});
    for (size_t i = 0; i < 4; i++) {
        add_block(row, 36, 28 * (float)(i + 1), i);
    }
}

/* A hidden node takes no room, so the rest close up. */
static void step_out(cop_node button, void *user) {
    (void)user;
    COP_RUN_ACTION(button, cop_hide(), cop_delay(1.5f), cop_show());
}

static void build_grid(cop_node frame) {
    cop_node grid = cop_grid_create(frame, &(cop_layout_def){.columns = 3, .name = "content"});
    for (int i = 1; i <= 8; i++) {
        cop_widget_printf(cop_button_create(grid, &(cop_button_def){.on_press = step_out}), "%d", i);
    }
}

static void hide_text(cop_node button, void *user) {
    step_out(cop_node_find(cop_node_parent(button), "text"), user);
}

static void build_wrapping(cop_node frame) {
    cop_node column = cop_column_create(frame, &(cop_layout_def){.name = "content"});
    cop_text_block_create(
        column, &(cop_text_block_def){"Text wraps to the width that it is given, and what follows it makes way.",
                                      .name = "text"});
    cop_button_create(column, &(cop_button_def){"I see", .style = COP_BUTTON_PRIMARY, .on_press = hide_text});
}

static void build_mirrored(cop_node frame) {
    cop_node column = cop_column_create(frame, &(cop_layout_def){.name = "content"});
    cop_node_set_theme(column, &(cop_theme){.direction = COP_TEXT_DIRECTION_RIGHT_TO_LEFT});
    cop_slider_create(column, &(cop_slider_def){"الصوت", 0.7f});
    cop_toggle_create(column, &(cop_toggle_def){"ملء الشاشة", .on = true});
    cop_text_field_create(column, &(cop_text_field_def){"مرحبا بالعالم"});
}

static void build_pins(cop_node frame) {
    static const cop_anchor places[] = {COP_ANCHOR_TOP_LEFT, COP_ANCHOR_TOP_RIGHT, COP_ANCHOR_CENTER};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        cop_node_pin(add_block(frame, 36, 36, i), &(cop_pin_def){places[i], COP_PIN_PARENT, .margin = 10});
    }
    cop_node_pin(add_block(frame, 0, 20, 3),
                 &(cop_pin_def){COP_ANCHOR_BOTTOM, COP_PIN_PARENT, .margin = 10, .stretch_x = true});
}

static void breathe(cop_node frame, float seconds, void *user) {
    (void)user;
    float *time = cop_node_state(frame);
    *time += seconds;
    cop_node_set_size(frame, (cop_vec2){290 + 56 * cop_cos(70 * *time), 196 + 12 * cop_cos(45 * *time)});
}

static void build(cop_node scene) {
    static const struct {
        const char *caption;
        void (*build)(cop_node frame);
    } panels[] = {
        {"A row that grows", build_growing},  {"A row that spreads", build_spread}, {"A grid", build_grid},
        {"A column of text", build_wrapping}, {"Right to left", build_mirrored},    {"Pins", build_pins},
    };
    /* The boxes set the sizes here, and a phone shows each panel by itself, so the kit need not magnify them. */
    cop_node_set_theme(scene, &(cop_theme){.font_size = 20, .height = 44, .touch_size = COP_UI_NONE});
    for (size_t i = 0; i < COUNT_OF(panels); i++) {
        cop_node panel = add_panel(scene, grid_cell(3, 2, i), panels[i].caption);
        cop_node frame = cop_node_create(panel, &(cop_node_def){.position = {0, 18}});
        cop_pin_def fill = {.to = COP_PIN_PARENT, .stretch_x = true, .stretch_y = true};
        cop_node_pin(cop_rectangle_create(frame, &(cop_rectangle_def){.tint = NIGHT}), &fill);
        cop_node_add_state(frame, sizeof(float), NULL);
        cop_schedule_update(frame, &(cop_update_def){.fn = breathe});
        panels[i].build(frame);
        cop_node content = cop_node_find(frame, "content");
        if (!COP_IS_NULL(content)) {
            fill.margin = 10;
            cop_node_pin(content, &fill);
        }
    }
}

const example layout_example = {
    .name = "layout",
    .place = 310,
    .title = "Layout",
    .summary = "Rows, columns, grids\nand pins",
    .hint = "Only the dark boxes are resized. All that is in them follows, also when a button hides something.",
    .build = build,
};

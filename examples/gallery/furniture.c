/* The boxes and panels that the examples are laid out with. */
#include "gallery.h"

#define CORNER_RADIUS 12.0f
#define DOT_RADIUS 16.0f /* Of dot.png. */

cop_color accent(size_t index) {
    const cop_color accents[] = {CORAL, GOLD, TEAL, SKY};
    return accents[index % COUNT_OF(accents)];
}

cop_rect grid_cell(size_t columns, size_t rows, size_t index) {
    float across = (SCREEN_WIDTH - 2 * MARGIN + GAP) / (float)columns;
    float down = (SCREEN_HEIGHT - HEADER_HEIGHT - MARGIN + GAP) / (float)rows;
    size_t column = index % columns;
    size_t row = index / columns;
    return (cop_rect){MARGIN + across * (float)column, HEADER_HEIGHT + down * (float)row, across - GAP, down - GAP};
}

/* Three rectangles, and a quarter of a dot in each corner. */
static void draw_box(cop_node box, cop_canvas canvas, void *user) {
    (void)user;
    const float radius = CORNER_RADIUS;
    const cop_color white = cop_color_hex(0xffffff);
    cop_vec2 size = cop_node_size(box);
    cop_vec2 anchor = cop_node_anchor(box);
    cop_rect outer = {-size.x * anchor.x, -size.y * anchor.y, size.x, size.y};
    cop_rect inner = cop_rect_grow(outer, -radius);

    cop_draw_rect(canvas, (cop_rect){outer.x, inner.y, outer.width, inner.height}, white);
    cop_draw_rect(canvas, (cop_rect){inner.x, outer.y, inner.width, radius}, white);
    cop_draw_rect(canvas, (cop_rect){inner.x, inner.y + inner.height, inner.width, radius}, white);

    const cop_vec2 corners[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        cop_vec2 corner = corners[i];
        cop_sprite_def quarter = {
            .image = "dot.png",
            .source = {corner.x * DOT_RADIUS, corner.y * DOT_RADIUS, DOT_RADIUS, DOT_RADIUS},
            .position = {outer.x + corner.x * (size.x - radius), outer.y + corner.y * (size.y - radius)},
            .size = {radius, radius},
            .anchor = COP_ANCHOR_TOP_LEFT,
        };
        cop_draw_sprite(canvas, &quarter);
    }
}

cop_node add_box(cop_node parent, cop_vec2 position, cop_vec2 size, cop_color color) {
    static const cop_node_kind kind = {.name = "box", .draw = draw_box, .bounded = true};
    cop_node_def def = {.position = position, .size = size, .tint = color};
    return cop_node_create_custom(parent, &def, &kind, NULL, NULL);
}

cop_node add_view(cop_node scene, cop_rect area) {
    return cop_node_create(
        scene, &(cop_node_def){.position = cop_rect_center(area), .size = {area.width, area.height}, .name = "view"});
}

cop_node add_panel(cop_node parent, cop_rect area, const char *caption) {
    cop_vec2 size = {area.width, area.height};
    cop_node panel = add_view(parent, area);
    add_box(panel, (cop_vec2){0, 0}, size, PANEL);
    cop_label_create(panel, &(cop_label_def){.text = caption,
                                             .font_size = 20,
                                             .position = {18 - size.x / 2, 14 - size.y / 2},
                                             .anchor = COP_ANCHOR_TOP_LEFT,
                                             .tint = CREAM});
    return panel;
}

cop_node add_note(cop_node parent, cop_vec2 position, const char *text) {
    return cop_label_create(parent,
                            &(cop_label_def){.text = text, .font_size = 16, .position = position, .tint = MIST});
}

cop_node add_disc(cop_node parent, cop_vec2 position, float diameter, cop_color color) {
    return cop_sprite_create(parent, &(cop_sprite_def){.image = diameter > 2 * DOT_RADIUS ? "disc.png" : "dot.png",
                                                       .position = position,
                                                       .size = {diameter, diameter},
                                                       .tint = color});
}

cop_node add_coco(cop_node parent, cop_vec2 position, float scale) {
    return cop_sprite_create(parent,
                             &(cop_sprite_def){.image = "coco.png", .position = position, .scale = {scale, scale}});
}

/* The controls that it drove go back to the player as it dies. */
static void dismiss_autopilot(cop_node pilot, const cop_event *event, void *user) {
    (void)user;
    if (event->phase == COP_PHASE_BEGAN) {
        cop_node_destroy(pilot);
    }
}

cop_node add_autopilot(cop_node scene, cop_vec2 position, cop_tick_fn play, void *user) {
    static const cop_event_type presses[] = {COP_EVENT_KEY, COP_EVENT_POINTER, COP_EVENT_GAMEPAD_BUTTON};
    cop_node pilot =
        cop_label_create(scene, &(cop_label_def){.text = "Playing by itself.\nPress anything to take over.",
                                                 .font_size = 20,
                                                 .align = COP_ALIGN_CENTER,
                                                 .position = position,
                                                 .tint = CREAM});
    COP_RUN_ACTION(pilot, COP_FOREVER(COP_THERE_AND_BACK(cop_fade_to(0.8f, 0.5f))));
    cop_schedule_fixed_update(pilot, &(cop_update_def){.fn = play, .user = user});
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        cop_listen(pilot, &(cop_listener_def){.type = presses[i], .fn = dismiss_autopilot, .priority = -1});
    }
    return pilot;
}

void add_cheer(cop_node parent, cop_vec2 position, const char *text, cop_color color) {
    cop_node word = cop_label_create(
        parent, &(cop_label_def){.text = text, .font_size = 44, .position = position, .tint = color, .z = 1});
    cop_label_set_outline(word, 3, NIGHT);
    COP_RUN_ACTION(word, cop_ease(COP_EASE_OUT_CUBIC, cop_move_by(1, (cop_vec2){0, -60})), cop_fade_out(0.4f),
                   cop_destroy_self());
}

void announce(cop_node node, const char *text) {
    cop_node hud = stage_hud(node);
    add_cheer(hud, cop_vec2_scale(cop_node_size(hud), 0.5f), text, GOLD);
}

/* Clipping by a node's box, and by what another node draws. */
#include "../gallery.h"

/* A field of stars that drifts for ever, to have something to clip. */
static cop_node add_stars(cop_node parent) {
    enum { SIDE = 11, SPACING = 44 };
    cop_node field = cop_node_create(parent, NULL);
    add_box(field, (cop_vec2){0, 0}, (cop_vec2){SIDE * SPACING, SIDE * SPACING}, SLATE);
    for (int row = -SIDE / 2; row <= SIDE / 2; row++) {
        for (int column = -SIDE / 2; column <= SIDE / 2; column++) {
            int stripe = column - row + 2 * SIDE;
            cop_sprite_create(field, &(cop_sprite_def){.image = "star.png",
                                                       .position = {(float)(column * SPACING), (float)(row * SPACING)},
                                                       .size = {32, 32},
                                                       .tint = accent((size_t)stripe)});
        }
    }
    COP_RUN_ACTION(field, COP_FOREVER(cop_move_by(2, (cop_vec2){SPACING, SPACING}), cop_place((cop_vec2){0, 0})));
    return field;
}

static cop_node add_window(cop_node parent, cop_vec2 size) {
    cop_node window = cop_node_create(parent, &(cop_node_def){.size = size});
    cop_node_set_clipping(window, true);
    return window;
}

static cop_node add_spinning_star(cop_node parent, float size) {
    cop_node star = cop_sprite_create(parent, &(cop_sprite_def){.image = "star.png", .size = {size, size}});
    COP_RUN_ACTION(star, COP_FOREVER(cop_rotate_by(8, 360)));
    return star;
}

static void build_upright(cop_node stage) {
    add_stars(add_window(stage, (cop_vec2){300, 170}));
}

static void build_turned(cop_node stage) {
    cop_node outer = add_window(stage, (cop_vec2){300, 170});
    cop_node inner = add_window(outer, (cop_vec2){190, 190});
    add_stars(inner);
    COP_RUN_ACTION(inner, COP_FOREVER(cop_rotate_by(10, 360)));
}

static void build_inside(cop_node stage) {
    add_stars(stage);
    cop_node_set_mask(stage, add_coco(stage, (cop_vec2){0, 0}, 1.5f), COP_MASK_INSIDE);
}

static void build_outside(cop_node stage) {
    cop_node window = add_window(stage, (cop_vec2){300, 170});
    add_stars(window);
    cop_node_set_mask(window, add_spinning_star(window, 150), COP_MASK_OUTSIDE);
}

static void build_text(cop_node stage) {
    add_stars(stage);
    cop_node word = cop_label_create(stage, &(cop_label_def){.text = "Copra", .font_size = 110});
    cop_node_set_mask(stage, word, COP_MASK_INSIDE);
}

static void build_nested(cop_node stage) {
    cop_node_set_mask(stage, add_disc(stage, (cop_vec2){0, 0}, 190, CREAM), COP_MASK_INSIDE);
    cop_node holed = cop_node_create(stage, NULL);
    add_stars(holed);
    cop_node_set_mask(holed, add_spinning_star(holed, 130), COP_MASK_OUTSIDE);
}

static void build(cop_node scene) {
    static const struct {
        const char *caption;
        void (*build)(cop_node stage);
    } panels[] = {
        {"A box", build_upright},          {"A turned box in a box", build_turned},
        {"Inside a sprite", build_inside}, {"Outside a sprite", build_outside},
        {"Inside text", build_text},       {"A mask in a mask", build_nested},
    };
    for (size_t i = 0; i < COUNT_OF(panels); i++) {
        cop_node panel = add_panel(scene, grid_cell(3, 2, i), panels[i].caption);
        panels[i].build(cop_node_create(panel, &(cop_node_def){.position = {0, 18}}));
    }
}

const example clipping_example = {
    .name = "clipping",
    .place = 230,
    .title = "Clipping",
    .summary = "Boxes and masks,\nturned and nested",
    .hint = "Each panel holds the same field of stars.",
    .build = build,
};

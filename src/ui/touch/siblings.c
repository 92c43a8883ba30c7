/* Tells which labels and pictures belong with a widget that is placed by hand: its captions and its title, which grow
 * and move with it, and a logo over it or scenery in front of it, which it keeps clear of. */
#include "nodes/label_parts.h"
#include "scene/transform.h"
#include "ui/touch/fitting.h"

/* More labels than this in one place are a board or a table of the game's, and no captions. */
enum { MAX_CAPTIONS = 16 };

/* In its parent's space. */
static cop_rect bounds_of(cop_spot spot) {
    return cop_transform_rect(cop_spot_transform(spot, false), cop_spot_box(spot));
}

static bool is_picture(const cop_ui *ui, cop_spot spot) {
    return cop_spot_draws(spot) && !cop_label_at(spot) && !cop_widget_at(ui, spot.index) &&
           !(cop_spot_flags(spot) & COP_FLAG_HIDDEN);
}

/* What covers half of the design size is a background. */
static bool frames(const cop_ui *ui, cop_rect picture, cop_rect label) {
    cop_vec2 design = ui->core->def.design_size;
    return picture.width * picture.height < design.x * design.y / 2 && picture.width * 2 > label.width &&
           picture.height * 2 > label.height && cop_rect_contains(picture, cop_rect_center(label));
}

bool cop_ui_node_is_label_on_picture(const cop_ui_node *ui_node) {
    const cop_ui *ui = ui_node->ui;
    cop_spot spot = cop_ui_node_spot(ui_node);
    if (ui_node->pinned || !cop_label_at(spot)) {
        return false;
    }
    cop_spot parent = cop_spot_parent(spot);
    cop_rect label = bounds_of(spot);
    bool found = is_picture(ui, parent) && frames(ui, cop_spot_box(parent), label);
    for (uint32_t index = cop_store_first_child(ui->store, parent.index); !found && index != COP_NO_NODE;
         index = cop_store_next_sibling(ui->store, index)) {
        cop_spot other = cop_store_spot(ui->store, index);
        found = is_picture(ui, other) && frames(ui, bounds_of(other), label);
    }
    return found;
}

static bool is_in_the_way(const cop_ui_node *control, cop_spot picture) {
    cop_spot spot = cop_ui_node_spot(control);
    bool is_foreground = cop_spot_z(picture) > cop_spot_z(spot) && cop_spot_size(picture).x > cop_spot_size(spot).x;
    bool is_logo = (control->type->traits & COP_TRAIT_OVERFLOWS) &&
                   cop_spot_position(picture).x == cop_spot_position(spot).x &&
                   cop_spot_position(picture).y < cop_spot_position(spot).y;
    return (is_foreground || is_logo) && cop_spot_draws(picture);
}

void cop_ui_node_fit_siblings(cop_ui_node *control) {
    cop_ui *ui = control->ui;
    uint32_t first = cop_store_first_child(ui->store, cop_spot_parent(cop_ui_node_spot(control)).index);
    uint32_t labels = 0;
    for (uint32_t index = first; index != COP_NO_NODE; index = cop_store_next_sibling(ui->store, index)) {
        labels += cop_label_at(cop_store_spot(ui->store, index)) != NULL;
    }
    for (uint32_t index = first; index != COP_NO_NODE; index = cop_store_next_sibling(ui->store, index)) {
        cop_spot other = cop_store_spot(ui->store, index);
        if (cop_label_at(other) ? labels <= MAX_CAPTIONS : cop_widget_at(ui, index) || is_in_the_way(control, other)) {
            cop_ui_node *sibling = cop_ui_node_obtain(ui, index);
            ui->core->starved |= !sibling;
            control->refit |= !sibling;
            if (sibling) {
                sibling->beside_control = true;
            }
            if (sibling && !sibling->in_candidates.place) {
                cop_ui_node_offer(sibling);
            }
        }
    }
}

/* Finds the trees, and gives them the sizes and the places that they are due. */
#include "ui/touch/fitting.h"

#include "controls/controls.h"
#include "scene/properties.h"
#include "ui/focus.h"
#include "ui/layout.h"

/* What lies in a widget grows with that, but a dialog only covers the screen. */
static bool stands_by_itself(const cop_ui_node *ui_node) {
    const cop_widget *above = cop_ui_node_widget_above(ui_node);
    return (!above || cop_widget_has(above, COP_TRAIT_MODAL)) &&
           !(ui_node->type && (ui_node->type->traits & COP_TRAIT_MODAL));
}

static bool same_growth(const cop_growth *a, const cop_growth *b) {
    return a->zoom == b->zoom && a->finger == b->finger && a->room[COP_X] == b->room[COP_X] &&
           a->room[COP_Y] == b->room[COP_Y] && a->folds == b->folds && a->scrolls == b->scrolls;
}

static bool floats(const cop_ui_node *ui_node) {
    return ui_node->touch_control && ui_node->touch_control->floats;
}

static void grow(cop_fitted_tree *tree, cop_growth growth, cop_vec2 shift) {
    cop_ui_node *root = tree->ui_node;
    if (tree->disturbed || !same_growth(&growth, &root->growth)) {
        tree->disturbed = false;
        root->growth = growth;
        if (root->standalone) {
            cop_ui_node_lay_out(root);
        }
    }
    cop_spot_set_magnification(cop_ui_node_spot(root), (cop_magnification){cop_or(growth.zoom, 1), shift});
}

/* Returns whether it had been fitted. */
static bool stop_fitting(cop_ui_node *ui_node) {
    if (!ui_node->fitted) {
        return false;
    }
    if (floats(ui_node)) {
        cop_touch_control_magnify(ui_node->touch_control, 1);
    }
    grow(ui_node->fitted, (cop_growth){0}, (cop_vec2){0, 0});
    /* It may now be a part of another tree. */
    cop_ui_node_unsettle(ui_node);
    cop_give_back(ui_node->ui->core, ui_node->fitted, sizeof *ui_node->fitted);
    ui_node->fitted = NULL;
    return true;
}

static bool look_at(cop_ui_node *ui_node) {
    cop_ui *ui = ui_node->ui;
    if (ui_node->dead) {
        return false;
    }
    if (!ui->store->viewport.touch || !stands_by_itself(ui_node)) {
        return stop_fitting(ui_node);
    }
    if (cop_spot_stage(cop_ui_node_spot(ui_node)) == COP_STAGE_OUT) {
        if (ui_node->fitted) {
            ui_node->fitted->shown = false;
        }
        return false;
    }
    if (!ui_node->fitted) {
        ui_node->fitted = cop_take(ui->core, sizeof *ui_node->fitted);
        if (!ui_node->fitted) {
            ui->core->starved = true;
            return false;
        }
        ui_node->fitted->ui_node = ui_node;
        ui_node->fitted->first_frame = ui->core->frame;
        ui_node->fitted->first_scale = cop_spot_scale(cop_ui_node_spot(ui_node));
        ui_node->fitted->on_picture = cop_ui_node_is_label_on_picture(ui_node);
    }
    return cop_tree_watch(ui_node->fitted);
}

/* Null unless the i-th candidate is a tree that shows. */
static cop_fitted_tree *tree_at(const cop_ui *ui, uint32_t i) {
    const cop_ui_node *ui_node = cop_set_at(&ui->candidates, i);
    return !ui_node->dead && ui_node->fitted && ui_node->fitted->shown ? ui_node->fitted : NULL;
}

static bool are_neighbors(const cop_fitted_tree *a, const cop_fitted_tree *b) {
    return a->scope == b->scope && a->world == b->world;
}

/* Settles a tree that has no neighbours, and returns false for any other. */
static bool settle_alone(cop_fitted_tree *tree) {
    cop_ui_node *ui_node = tree->ui_node;
    bool is_popup = cop_tree_roams(tree) && !ui_node->type && !ui_node->pinned;
    if (is_popup || tree->role == COP_TREE_NONE) {
        tree->chosen = (cop_trial){0};
        tree->shift = (cop_vec2){0, 0};
        return true;
    }
    /* A floating stick's area cannot be seen, so others may lie over it. */
    if (!floats(ui_node) && !cop_tree_roams(tree) && !cop_tree_is_out_of_bounds(tree)) {
        return false;
    }
    cop_trees_arrange(&tree, 1);
    if (floats(ui_node)) {
        cop_touch_control_magnify(ui_node->touch_control, cop_tree_stick_zoom(tree));
    }
    return true;
}

static void settle(cop_ui *ui) {
    cop_set_sort(&ui->candidates);
    if (!cop_array_reserve(ui->core, &ui->neighbors, ui->candidates.count)) {
        ui->core->starved = true;
        ui->must_settle = true;
        return;
    }
    cop_fitted_tree **waiting = ui->neighbors.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < ui->candidates.count; i++) {
        cop_fitted_tree *tree = tree_at(ui, i);
        if (tree && !settle_alone(tree)) {
            waiting[count++] = tree;
        }
    }
    for (uint32_t first = 0, end = 1; first < count; first = end++) {
        for (uint32_t i = end; i < count; i++) {
            cop_fitted_tree *tree = waiting[i];
            if (are_neighbors(waiting[first], tree)) {
                waiting[i] = waiting[end];
                waiting[end++] = tree;
            }
        }
        cop_trees_arrange(&waiting[first], end - first);
    }
}

/* The tree that holds the text field which is being typed in, or null. */
static const cop_fitted_tree *tree_of_typing(const cop_ui *ui) {
    const cop_widget *widget = ui->typing ? cop_widget_of(ui, ui->focused) : NULL;
    while (widget && !widget->base.fitted) {
        widget = cop_widget_above(widget);
    }
    return widget ? widget->base.fitted : NULL;
}

/* Returns whether it is still on the move. */
static bool glide(cop_fitted_tree *tree, float seconds) {
    const float duration = 0.4f;
    const cop_ui *ui = tree->ui_node->ui;
    cop_vec2 goal = tree->moving && cop_tree_roams(tree) ? (cop_vec2){0, 0} : tree->shift;
    if (!ui->gliding || tree->fresh_frame == ui->core->frame) {
        tree->shown_shift = goal;
    }
    bool across = cop_glide(&tree->shown_shift.x, goal.x, seconds, duration);
    bool down = cop_glide(&tree->shown_shift.y, goal.y, seconds, duration);
    return across || down || tree->moving;
}

static void place_all(cop_ui *ui, const cop_fitted_tree *lifted, float lift) {
    float seconds = (float)cop_ticks_to_seconds(ui->now - ui->glided_at);
    bool gliding = false;
    for (uint32_t i = 0; i < ui->candidates.count; i++) {
        cop_fitted_tree *tree = tree_at(ui, i);
        cop_transform to_parent;
        if (tree && cop_transform_invert(tree->surroundings.linear, &to_parent)) {
            gliding |= glide(tree, seconds);
            cop_vec2 shift = tree->shown_shift;
            shift.y -= lifted && are_neighbors(lifted, tree) ? lift : 0;
            grow(tree, tree->chosen.growth, cop_finite_vec2(cop_transform_point(to_parent, shift)));
        }
    }
    ui->lift = lift;
    ui->gliding = gliding;
    ui->glided_at = ui->now;
}

/* How far the field that is being typed in must rise, with its neighbours, to clear an on-screen keyboard. */
static float lift_needed(const cop_ui *ui, const cop_fitted_tree *tree) {
    float point = cop_tree_point(tree);
    cop_rect field = cop_focus_bounds(cop_widget_of(ui, ui->focused));
    float top = field.y + ui->lift;
    float covered = top + field.height + COP_TREE_GAP * point - ui->store->viewport.keyboard;
    return fmaxf(roundf(fminf(covered, top - tree->surroundings.safe.y) / point) * point, 0);
}

void cop_ui_fit_to_fingers(cop_ui *ui) {
    ui->fits_fingers = ui->store->viewport.touch;
    bool changed = ui->must_settle;
    ui->start_over = ui->must_settle;
    ui->must_settle = false;
    ui->sibling_searches = 0;
    for (uint32_t i = 0; i < ui->candidates.count; i++) {
        changed |= look_at(cop_set_at(&ui->candidates, i));
    }
    const cop_fitted_tree *typing = tree_of_typing(ui);
    if (changed) {
        settle(ui);
    }
    if (changed || ui->gliding) {
        place_all(ui, typing, typing ? ui->lift : 0);
    }
    ui->glided_at = ui->now;
    if (ui->gliding) {
        cop_request_redraw(ui->core);
    }
    float lift = typing && typing->shown ? lift_needed(ui, typing) : 0;
    if (lift != ui->lift) {
        place_all(ui, typing, lift);
    }
}

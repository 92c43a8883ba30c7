/* Finds the trees, watches what their places depend on, and gives them the sizes and the places that they are due. */
#include "ui/touch/fitting.h"

#include <copra/action.h>

#include "controls/controls.h"
#include "motion/claims.h"
#include "nodes/label_parts.h"
#include "scene/camera.h"
#include "scene/properties.h"
#include "ui/focus.h"
#include "ui/layout.h"

/* More labels than this in one place are a board or a table of the game's, and no captions. */
enum { MAX_CAPTIONS = 16 };

static bool same(cop_vec2 a, cop_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

/* An action that has only just been given to the node has claimed nothing yet. */
static bool is_animated(cop_spot spot, cop_property property, bool is_new) {
    const cop_claims *claims = cop_claims_find(spot);
    return (claims && claims->op[property]) || (is_new && cop_node_action_count(cop_spot_handle(spot)) > 0);
}

/* A scale that an action is changing counts as 1, or a menu that pops up would be at its full size all the while. */
static cop_transform parent_to_world(cop_spot spot, bool is_new) {
    cop_transform transform = COP_IDENTITY;
    while (!cop_spot_is_top_of_world(spot)) {
        spot = cop_spot_parent(spot);
        cop_transform own = is_animated(spot, COP_PROPERTY_SCALE, is_new)
                                ? cop_transform_make(cop_spot_position(spot), cop_spot_rotation(spot), (cop_vec2){1, 1})
                                : cop_spot_transform(spot, false);
        transform = cop_transform_multiply(own, transform);
    }
    return transform;
}

/* Returns false if it cannot be seen, or is scaled to nothing. */
static bool look_around(cop_fitted_tree *tree, cop_surroundings *around, cop_vec2 *origin) {
    const cop_ui *ui = tree->ui_node->ui;
    const cop_viewport *viewport = &ui->store->viewport;
    cop_spot spot = cop_ui_node_spot(tree->ui_node);
    bool is_new = tree->first_frame == ui->core->frame;
    tree->rescaled |= !same(cop_spot_scale(spot), tree->first_scale) || is_animated(spot, COP_PROPERTY_SCALE, false) ||
                      tree->first_scale.x * tree->first_scale.y == 0;
    *around = (cop_surroundings){
        .scale = tree->rescaled || is_animated(spot, COP_PROPERTY_SCALE, is_new) ? (cop_vec2){1, 1} : tree->first_scale,
        .screen = cop_ui_screen_of(ui, spot.index, viewport->bounds),
        .safe = cop_ui_screen_of(ui, spot.index, viewport->safe),
        .pixels = {viewport->to_pixels.a, viewport->to_pixels.d},
        .density = viewport->density,
        .touch_size = cop_ui_touch_size(ui, spot.index),
    };
    cop_transform to_world;
    cop_transform to_screen;
    cop_store_screen_to_world(ui->store, spot.index, cop_rect_center(around->screen), &to_world);
    if (!cop_ui_is_shown(ui, spot.index) || !cop_transform_invert(to_world, &to_screen)) {
        return false;
    }
    around->linear = cop_transform_multiply(to_screen, parent_to_world(spot, is_new));
    *origin = (cop_vec2){around->linear.tx, around->linear.ty};
    around->linear.tx = 0;
    around->linear.ty = 0;
    return cop_transform_invert(around->linear, &to_world) && cop_vec2_is_finite(*origin);
}

static bool is_foreground(cop_spot sibling, cop_spot control) {
    return cop_spot_z(sibling) > cop_spot_z(control) && cop_spot_draws(sibling) &&
           cop_spot_size(sibling).x > cop_spot_size(control).x;
}

/* Labels beside a widget that is placed by hand are its captions and its title, so they are fitted with it. It also
 * keeps out from behind wide scenery in the foreground. */
static void fit_siblings(cop_ui_node *control) {
    cop_ui *ui = control->ui;
    cop_spot spot = cop_ui_node_spot(control);
    uint32_t first = cop_store_first_child(ui->store, cop_spot_parent(spot).index);
    uint32_t labels = 0;
    for (uint32_t index = first; index != COP_NO_NODE; index = cop_store_next_sibling(ui->store, index)) {
        labels += cop_label_at(cop_store_spot(ui->store, index)) != NULL;
    }
    for (uint32_t index = first; index != COP_NO_NODE; index = cop_store_next_sibling(ui->store, index)) {
        cop_spot other = cop_store_spot(ui->store, index);
        if (cop_label_at(other) ? labels <= MAX_CAPTIONS : is_foreground(other, spot)) {
            cop_ui_node *sibling = cop_ui_node_obtain(ui, index);
            ui->core->starved |= !sibling;
            control->refit |= !sibling;
            if (sibling && !sibling->in_candidates.place) {
                cop_ui_node_offer(sibling);
            }
        }
    }
}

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

/* Returns whether anything that its place depends on has changed. */
static bool watch(cop_fitted_tree *tree) {
    cop_ui_node *ui_node = tree->ui_node;
    cop_spot spot = cop_ui_node_spot(ui_node);
    cop_surroundings around;
    cop_vec2 origin = {0, 0};
    bool was_shown = tree->shown;
    tree->shown = look_around(tree, &around, &origin);
    if (!tree->shown) {
        return was_shown;
    }
    cop_vec2 position = ui_node->pinned ? tree->position : cop_spot_position(spot);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): it is all floats. */
    bool resized = memcmp(&around, &tree->surroundings, sizeof around) != 0;
    bool moved = !same(position, tree->position);
    bool stale = resized || ui_node->refit;
    bool changed = stale || moved || !was_shown || !same(origin, tree->origin);
    tree->surroundings = around;
    tree->origin = origin;
    tree->position = position;
    tree->scope = cop_focus_scope_of(ui_node->ui, spot.index);
    tree->world = cop_store_world_of(spot.store, spot.index);
    if (stale) {
        ui_node->refit = false;
        tree->tried = 0;
        cop_tree_survey(tree);
    }
    tree->wanders |= !ui_node->pinned && tree->role != COP_TREE_CONTROL &&
                     ((moved && !resized) || is_animated(spot, COP_PROPERTY_POSITION, false));
    if (stale && tree->role == COP_TREE_CONTROL && ui_node->type && !ui_node->pinned &&
        ui_node->ui->sibling_searches++ < COP_MAX_SPACED_BOXES) {
        fit_siblings(ui_node);
    }
    return changed;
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
    }
    return watch(ui_node->fitted);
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
    bool is_popup = tree->wanders && !ui_node->type;
    if (is_popup || tree->role == COP_TREE_NONE) {
        tree->chosen = (cop_trial){0};
        tree->shift = (cop_vec2){0, 0};
        return true;
    }
    /* A floating stick's area cannot be seen, so others may lie over it. */
    if (!floats(ui_node) && !tree->wanders && !cop_tree_sticks_out(tree)) {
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

static void place_all(cop_ui *ui, const cop_fitted_tree *lifted, float lift) {
    for (uint32_t i = 0; i < ui->candidates.count; i++) {
        cop_fitted_tree *tree = tree_at(ui, i);
        cop_transform to_parent;
        if (tree && cop_transform_invert(tree->surroundings.linear, &to_parent)) {
            cop_vec2 shift = tree->shift;
            shift.y -= lifted && are_neighbors(lifted, tree) ? lift : 0;
            grow(tree, tree->chosen.growth, cop_finite_vec2(cop_transform_point(to_parent, shift)));
        }
    }
    ui->lift = lift;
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
    ui->must_settle = false;
    ui->sibling_searches = 0;
    for (uint32_t i = 0; i < ui->candidates.count; i++) {
        changed |= look_at(cop_set_at(&ui->candidates, i));
    }
    const cop_fitted_tree *typing = tree_of_typing(ui);
    if (changed) {
        settle(ui);
        place_all(ui, typing, typing ? ui->lift : 0);
    }
    float lift = typing && typing->shown ? lift_needed(ui, typing) : 0;
    if (lift != ui->lift) {
        place_all(ui, typing, lift);
    }
}

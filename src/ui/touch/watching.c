/* Watches a tree's surroundings, and tells when it is moving and when it has come to rest. */
#include <copra/action.h>

#include "motion/claims.h"
#include "scene/camera.h"
#include "scene/properties.h"
#include "ui/focus.h"
#include "ui/layout.h"
#include "ui/touch/fitting.h"

/* In seconds: how long a tree must keep still to be at rest, and how long while a finger or another control moves. */
#define SHORT_REST 0.1
#define LONG_REST 1.0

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
static bool look_around(cop_fitted_tree *tree, cop_surroundings *around, cop_whereabouts *where) {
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
    cop_store_screen_to_world(ui->store, spot.index, cop_rect_center(around->screen), &to_world);
    if (!cop_ui_is_shown(ui, spot.index) || !cop_transform_invert(to_world, &where->camera)) {
        return false;
    }
    cop_transform parent = parent_to_world(spot, is_new);
    where->parent = (cop_vec2){parent.tx, parent.ty};
    where->position = tree->ui_node->pinned ? tree->position : cop_spot_position(spot);
    around->linear = cop_transform_multiply(where->camera, parent);
    bool is_finite = isfinite(around->linear.tx) && isfinite(around->linear.ty);
    around->linear.tx = 0;
    around->linear.ty = 0;
    return is_finite && cop_transform_invert(around->linear, &to_world);
}

/* For structs that are all floats. */
static bool differ(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) != 0;
}

static bool has_come_to_rest(const cop_fitted_tree *tree) {
    const cop_ui *ui = tree->ui_node->ui;
    double still = cop_ticks_to_seconds(ui->now - tree->moved_at);
    bool is_quiet = !ui->input->pointers.down && cop_ticks_to_seconds(ui->now - ui->control_moved_at) > SHORT_REST;
    return still > (is_quiet ? SHORT_REST : LONG_REST);
}

/* Further than a camera's shake takes it. */
static bool is_far_from_rest(const cop_fitted_tree *tree) {
    cop_vec2 origin = cop_transform_point(tree->seen.camera, tree->seen.parent);
    cop_rect screen = tree->surroundings.screen;
    return cop_vec2_length(cop_vec2_subtract(origin, tree->origin)) > fminf(screen.width, screen.height) / 10;
}

static void rest(cop_fitted_tree *tree) {
    tree->origin = cop_transform_point(tree->seen.camera, tree->seen.parent);
    tree->position = tree->seen.position;
    tree->moving = false;
}

/* Returns whether room must be found for it again: it has set off, come to rest or been put somewhere. */
static bool follow(cop_fitted_tree *tree, const cop_whereabouts *where) {
    cop_ui *ui = tree->ui_node->ui;
    cop_whereabouts before = tree->seen;
    bool moved = differ(where, &before, sizeof before);
    bool was_moving = tree->moving;
    bool was_moved_by_camera = tree->moved_by_camera;
    tree->seen = *where;
    if (tree->fresh_frame == ui->core->frame || cop_ui_node_is_pinned_to_screen(tree->ui_node)) {
        rest(tree);
        return moved;
    }
    if (moved) {
        tree->moved_itself |= !same(where->position, before.position);
        tree->moved_by_parent |= !same(where->parent, before.parent);
        tree->moved_by_camera |= !tree->moved_by_parent && is_far_from_rest(tree);
        tree->moving = true;
        tree->moved_at = ui->now;
        ui->control_moved_at = tree->role == COP_TREE_CONTROL ? ui->now : ui->control_moved_at;
        ui->gliding = true;
    } else if (was_moving && has_come_to_rest(tree)) {
        rest(tree);
    }
    return tree->moving != was_moving || tree->moved_by_camera != was_moved_by_camera;
}

bool cop_tree_watch(cop_fitted_tree *tree) {
    cop_ui_node *ui_node = tree->ui_node;
    cop_spot spot = cop_ui_node_spot(ui_node);
    cop_surroundings around;
    cop_whereabouts where;
    bool was_shown = tree->shown;
    tree->shown = look_around(tree, &around, &where);
    if (!tree->shown) {
        ui_node->ui->start_over |= was_shown;
        return was_shown;
    }
    if (!was_shown || !same(around.pixels, tree->surroundings.pixels) ||
        differ(&around.screen, &tree->surroundings.screen, sizeof around.screen)) {
        tree->fresh_frame = ui_node->ui->core->frame;
    }
    bool stale = !was_shown || ui_node->refit || differ(&around, &tree->surroundings, sizeof around);
    tree->surroundings = around;
    tree->scope = cop_focus_scope_of(ui_node->ui, spot.index);
    tree->world = cop_store_world_of(spot.store, spot.index);
    if (stale) {
        ui_node->refit = false;
        tree->tried = 0;
        cop_tree_survey(tree);
    }
    if (stale && !tree->moving && tree->role == COP_TREE_CONTROL && ui_node->type && !ui_node->pinned &&
        ui_node->ui->sibling_searches++ < COP_MAX_SPACED_BOXES) {
        cop_ui_node_fit_siblings(ui_node);
    }
    bool roamed = cop_tree_roams(tree);
    tree->moved_itself |= !ui_node->pinned && is_animated(spot, COP_PROPERTY_POSITION, false);
    bool changed = follow(tree, &where) || stale || roamed != cop_tree_roams(tree);
    ui_node->ui->start_over |= changed && !tree->moving && tree->role != COP_TREE_DISPLAY;
    return changed;
}

/* The steps from the best size down to the game's own, and the size of one tree at each. */
#include "controls/controls.h"
#include "nodes/label_parts.h"
#include "scene/life.h"
#include "ui/layout.h"
#include "ui/touch/fitting.h"

/* These sizes are in points, for the default least size, and are in proportion for any other. */
#define BEST_TEXT 16.0f
#define SMALL_TEXT 10.0f
#define BEST_TOUCH_BUTTON 60.0f
#define BEST_STICK 112.0f

static const struct {
    float text, control;
    bool reflows;
    int control_priority, display_priority;
} steps[COP_STEP_UNGROWN] = {
    {BEST_TEXT, COP_DEFAULT_TOUCH_SIZE, false, 0, 0},
    {14, COP_DEFAULT_TOUCH_SIZE, false, 1, 1},
    {12, COP_DEFAULT_TOUCH_SIZE, false, 3, 2},
    {14, COP_DEFAULT_TOUCH_SIZE, true, 4, 3},
    {12, COP_DEFAULT_TOUCH_SIZE, true, 6, 3},
    {10, COP_DEFAULT_TOUCH_SIZE, true, 8, 7},
    {10, 38, true, 9, 7},
    {9, 32, true, 10, 7},
    {8, 26, true, 11, 7},
};

/* A picture is covered rather than have a control's text go below 12 points. One that lies behind goes first, as
 * it can hide nothing. */
enum { BACKGROUND_PRIORITY = 4, FOREGROUND_PRIORITY = 5 };

int cop_tree_priority(const cop_fitted_tree *tree) {
    if (tree->role == COP_TREE_OBSTACLE) {
        bool in_front = tree->ui_node->pinned || cop_spot_z(cop_ui_node_spot(tree->ui_node)) > 0;
        return in_front ? FOREGROUND_PRIORITY : BACKGROUND_PRIORITY;
    }
    return tree->role == COP_TREE_CONTROL ? steps[tree->step].control_priority : steps[tree->step].display_priority;
}

/* A display neither folds nor scrolls, so it has no use for the steps that do only that. */
int cop_tree_next_step(const cop_fitted_tree *tree) {
    int next = tree->step + 1;
    while (tree->role == COP_TREE_DISPLAY && next < COP_STEP_UNGROWN && steps[next].text >= steps[tree->step].text) {
        next++;
    }
    return tree->role == COP_TREE_OBSTACLE ? COP_STEP_UNGROWN : next;
}

/* How wide a floating stick can be drawn in its area, or else the width of the stick or the button. */
static float diameter_of(const cop_ui_node *ui_node) {
    const float with_margin = 1.2f;
    const cop_touch_control *touch = ui_node->touch_control;
    cop_vec2 area = ui_node->standalone ? (cop_vec2){ui_node->wanted[COP_X], ui_node->wanted[COP_Y]}
                                        : cop_spot_size(cop_ui_node_spot(ui_node));
    return fmaxf(2 * touch->given_radius, touch->floats ? fminf(area.x, area.y) / with_margin : 0);
}

/* The size of text that needs as much magnifying as the stick or the button does. */
static float as_text_size(const cop_ui_node *ui_node) {
    bool is_button = ui_node->touch_control->type == COP_NODE_TYPE_TOUCH_BUTTON;
    return diameter_of(ui_node) * BEST_TEXT / (is_button ? BEST_TOUCH_BUTTON : BEST_STICK);
}

static bool is_pixel_font(const cop_asset *font) {
    return font && cop_font_data_of(font)->face.info.pixelated;
}

/* Labels count only where the kit has no text, or one small caption would blow a whole panel up. */
void cop_tree_survey(cop_fitted_tree *tree) {
    const cop_ui_node *root = tree->ui_node;
    const cop_ui *ui = root->ui;
    uint32_t top = cop_ui_node_index(root);
    float kit_text = INFINITY;
    float label_text = INFINITY;
    bool has_controls = false;
    tree->pixel_art = ui->core->def.filter == COP_FILTER_NEAREST;
    for (uint32_t index = top; index != COP_NO_NODE;
         index = root->type ? cop_store_next(ui->store, top, index) : COP_NO_NODE) {
        const cop_ui_node *ui_node = cop_ui_node_at(ui, index);
        const cop_widget *widget = cop_widget_at(ui, index);
        const cop_label *label = cop_label_at(cop_store_spot(ui->store, index));
        if (ui_node && ui_node->touch_control) {
            has_controls = true;
            kit_text = fminf(kit_text, as_text_size(ui_node));
        } else if (label && label->block.content.text[0]) {
            label_text = fminf(label_text, label->block.style.size);
            tree->pixel_art |= is_pixel_font(label->block.style.font);
        } else if (widget && (cop_widget_has(widget, COP_TRAIT_FOCUSABLE) || !cop_caption_is_empty(&widget->caption))) {
            has_controls |= cop_widget_has(widget, COP_TRAIT_FOCUSABLE);
            kit_text = fminf(kit_text, fmaxf(cop_widget_em(widget), widget->caption.block.style.size));
            tree->pixel_art |= is_pixel_font(widget->style.font);
        }
    }
    tree->text_size = isfinite(kit_text) ? kit_text : label_text;
    tree->role = has_controls ? COP_TREE_CONTROL : COP_TREE_DISPLAY;
    tree->role = tree->on_picture ? COP_TREE_OBSTACLE : tree->role;
    if (isfinite(tree->text_size)) {
        return;
    }
    cop_spot spot = cop_ui_node_spot(root);
    if (cop_ui_node_is_pinned_to_screen(root) && root->type) {
        tree->text_size = cop_widget_em((const cop_widget *)root);
    } else {
        tree->role = !root->type && !cop_label_at(spot) && cop_spot_draws(spot) ? COP_TREE_OBSTACLE : COP_TREE_NONE;
    }
}

static bool stretches(const cop_ui_node *root, int axis) {
    return root->pinned && (axis == COP_X ? root->pin.stretch_x : root->pin.stretch_y);
}

static bool may_scroll(const cop_fitted_tree *tree, int step) {
    const cop_widget_type *type = tree->ui_node->type;
    return tree->role == COP_TREE_CONTROL && steps[step].reflows && type && (type->traits & COP_TRAIT_OVERFLOWS);
}

bool cop_tree_is_elastic(const cop_fitted_tree *tree, int axis) {
    const cop_ui_node *root = tree->ui_node;
    return tree->step < COP_STEP_UNGROWN && root->type &&
           (stretches(root, axis) || (tree->role == COP_TREE_CONTROL && steps[tree->step].reflows));
}

/* Units of the screen in one of the tree's own, along its axis. */
static float unit_along(const cop_fitted_tree *tree, int axis) {
    const cop_surroundings *around = &tree->surroundings;
    const cop_transform *t = &around->linear;
    return cop_vec2_length(axis == COP_X ? (cop_vec2){t->a, t->b} : (cop_vec2){t->c, t->d}) *
           fabsf(cop_along(around->scale, axis));
}

static float pixels_in_unit(const cop_fitted_tree *tree) {
    cop_vec2 pixels = tree->surroundings.pixels;
    return fminf(unit_along(tree, COP_X) * pixels.x, unit_along(tree, COP_Y) * pixels.y);
}

/* In pixels: what the sizes in points here are multiplied by. */
static float scaled_point(const cop_fitted_tree *tree) {
    return tree->surroundings.density * tree->surroundings.touch_size / COP_DEFAULT_TOUCH_SIZE;
}

float cop_tree_stick_zoom(const cop_fitted_tree *tree) {
    const cop_ui_node *stick = tree->ui_node;
    float zoom = cop_or(tree->chosen.growth.zoom, 1);
    float diameter = fminf(BEST_STICK * scaled_point(tree) / (pixels_in_unit(tree) * zoom), diameter_of(stick));
    /* It rests in the middle of its area, which may reach past an edge of the screen. */
    cop_vec2 middle = cop_vec2_add(cop_rect_center(cop_tree_bounds(tree, &tree->chosen)), tree->shift);
    for (int axis = 0; axis < COP_AXES; axis++) {
        cop_interval screen = cop_interval_of(tree->surroundings.screen, axis);
        float reach = fminf(cop_along(middle, axis) - screen.start, screen.end - cop_along(middle, axis)) -
                      COP_TREE_GAP * cop_tree_point(tree);
        diameter = fminf(diameter, 2 * reach / (unit_along(tree, axis) * zoom));
    }
    return fmaxf(diameter / (2 * stick->touch_control->given_radius), 1);
}

/* A lone control whose place and size the game has set, such as a card, belongs among the game's pictures. So it is
 * magnified no more than a finger and small text need. `unit` is one of its own, in points. */
static float most_zoom(const cop_fitted_tree *tree, float unit) {
    const cop_ui_node *root = tree->ui_node;
    float side = fminf(root->wanted[COP_X], root->wanted[COP_Y]);
    bool is_lone =
        root->type && (root->type->traits & (COP_TRAIT_FOCUSABLE | COP_TRAIT_SCROLLS)) == COP_TRAIT_FOCUSABLE;
    if (!is_lone || root->pinned || side == 0) {
        return INFINITY;
    }
    return fmaxf(COP_DEFAULT_TOUCH_SIZE / side, SMALL_TEXT / tree->text_size) / unit;
}

static cop_growth growth_at(const cop_fitted_tree *tree, int step, const float *most) {
    const float max_zoom = 1000;
    const cop_surroundings *around = &tree->surroundings;
    float pixels = pixels_in_unit(tree);
    float point = scaled_point(tree);
    float zoom = steps[step].text * point / (tree->text_size * pixels);
    zoom = cop_clamp(fminf(zoom, most_zoom(tree, pixels / point)), 1, max_zoom);
    if (tree->pixel_art && zoom > 1) {
        zoom = fminf(ceilf(zoom * pixels - 0.01f) / pixels, max_zoom);
    }
    cop_growth growth = {.zoom = fmaxf(zoom, 1)};
    if (tree->role == COP_TREE_CONTROL) {
        float side = fminf(steps[step].control * point / (pixels * growth.zoom), COP_UI_MAX_LENGTH);
        growth.finger = tree->pixel_art ? ceilf(side - 0.001f) : side;
        growth.folds = steps[step].reflows;
        growth.scrolls = may_scroll(tree, step);
    }
    for (int axis = 0; axis < COP_AXES; axis++) {
        float unit = unit_along(tree, axis);
        float before = cop_along(tree->trials[COP_STEP_UNGROWN].size, axis) * unit;
        float room = cop_interval_length(cop_interval_of(around->safe, axis)) - 2 * COP_TREE_GAP * cop_tree_point(tree);
        /* What was longer than the screen already is the game's to scroll. */
        room = before > 1.001f * cop_interval_length(cop_interval_of(around->screen, axis)) ? INFINITY
                                                                                            : fmaxf(room, before);
        growth.room[axis] = fminf(room, most ? most[axis] : INFINITY) / (unit * growth.zoom);
    }
    return growth;
}

static cop_trial run_trial(cop_fitted_tree *tree, cop_growth growth) {
    const float rounding = 1.0001f;
    cop_ui_node *root = tree->ui_node;
    cop_trial trial = {growth, cop_spot_size(cop_ui_node_spot(root)), true};
    if (root->standalone) {
        tree->disturbed = true;
        trial.fits = cop_ui_node_try_layout(root, growth);
        trial.size = (cop_vec2){root->size[COP_X], root->size[COP_Y]};
    }
    for (int axis = 0; axis < COP_AXES && growth.zoom > 0; axis++) {
        trial.fits &= cop_along(trial.size, axis) <= growth.room[axis] * rounding;
    }
    return trial;
}

cop_trial cop_tree_try(cop_fitted_tree *tree, int step, const float *most) {
    if (!(tree->tried >> COP_STEP_UNGROWN)) {
        tree->trials[COP_STEP_UNGROWN] = run_trial(tree, (cop_growth){0});
        tree->trials[COP_STEP_UNGROWN].fits = true;
        tree->tried = 1U << COP_STEP_UNGROWN;
    }
    if (step == COP_STEP_UNGROWN || tree->role == COP_TREE_OBSTACLE) {
        return tree->trials[COP_STEP_UNGROWN];
    }
    if (most) {
        return run_trial(tree, growth_at(tree, step, most));
    }
    if (!(tree->tried >> step & 1)) {
        tree->trials[step] = run_trial(tree, growth_at(tree, step, NULL));
        tree->tried |= 1U << step;
    }
    return tree->trials[step];
}

cop_rect cop_tree_bounds(const cop_fitted_tree *tree, const cop_trial *trial) {
    const cop_ui_node *root = tree->ui_node;
    const cop_surroundings *around = &tree->surroundings;
    cop_vec2 size = cop_vec2_scale(trial->size, cop_or(trial->growth.zoom, 1));
    cop_vec2 anchor = cop_spot_anchor(cop_ui_node_spot(root));
    cop_vec2 position = tree->position;
    if (root->pinned) {
        cop_vec2 at = cop_anchor_point(root->pin.at);
        position = (cop_vec2){root->area.x + (root->area.width - size.x) * at.x + anchor.x * size.x,
                              root->area.y + (root->area.height - size.y) * at.y + anchor.y * size.y};
    }
    cop_rect box = cop_anchored_box(anchor, (cop_vec2){size.x * around->scale.x, size.y * around->scale.y});
    cop_rect bounds =
        cop_transform_rect(around->linear, (cop_rect){box.x + position.x, box.y + position.y, box.width, box.height});
    return (cop_rect){bounds.x + tree->origin.x, bounds.y + tree->origin.y, bounds.width, bounds.height};
}

/* The ladder of steps, and the size of one tenant at each. */
#include "controls/controls.h"
#include "nodes/label_parts.h"
#include "scene/life.h"
#include "ui/layout.h"
#include "ui/touch/fitting.h"

/* These sizes are in points, for the default least size, and are in proportion for any other. */
#define BEST_TEXT 16.0f
#define BEST_TOUCH_BUTTON 60.0f
#define BEST_STICK 112.0f

static const struct {
    float text, control;
    bool reflows;
    int control_stubbornness, display_stubbornness;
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

/* A picture is covered rather than have a control's text go below 12 points. */
enum { OBSTACLE_STUBBORNNESS = 5 };

int cop_tenant_stubbornness(const cop_tenant *tenant) {
    if (tenant->role == COP_TENANT_OBSTACLE) {
        return OBSTACLE_STUBBORNNESS;
    }
    return tenant->role == COP_TENANT_CONTROL ? steps[tenant->step].control_stubbornness
                                              : steps[tenant->step].display_stubbornness;
}

/* A display neither folds nor scrolls, so it has no use for the steps that do only that. */
int cop_tenant_next_step(const cop_tenant *tenant) {
    int next = tenant->step + 1;
    while (tenant->role == COP_TENANT_DISPLAY && next < COP_STEP_UNGROWN &&
           steps[next].text >= steps[tenant->step].text) {
        next++;
    }
    return tenant->role == COP_TENANT_OBSTACLE ? COP_STEP_UNGROWN : next;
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
    bool is_button = ui_node->touch_control->shape == COP_TOUCH_BUTTON;
    return diameter_of(ui_node) * BEST_TEXT / (is_button ? BEST_TOUCH_BUTTON : BEST_STICK);
}

static bool is_pixel_font(const cop_asset *font) {
    return font && cop_font_data_of(font)->face.info.pixelated;
}

/* Labels count only where the kit has no text, or one small caption would blow a whole panel up. */
void cop_tenant_survey(cop_tenant *tenant) {
    const cop_ui_node *root = tenant->ui_node;
    const cop_ui *ui = root->ui;
    uint32_t top = cop_ui_node_index(root);
    float kit_text = INFINITY;
    float label_text = INFINITY;
    bool has_controls = false;
    tenant->pixel_art = ui->core->def.filter == COP_FILTER_NEAREST;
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
            tenant->pixel_art |= is_pixel_font(label->block.style.font);
        } else if (widget && (cop_widget_has(widget, COP_TRAIT_FOCUSABLE) || !cop_caption_is_empty(&widget->caption))) {
            has_controls |= cop_widget_has(widget, COP_TRAIT_FOCUSABLE);
            kit_text = fminf(kit_text, fmaxf(cop_widget_em(widget), widget->caption.block.style.size));
            tenant->pixel_art |= is_pixel_font(widget->style.font);
        }
    }
    tenant->text_size = isfinite(kit_text) ? kit_text : label_text;
    tenant->role = has_controls ? COP_TENANT_CONTROL : COP_TENANT_DISPLAY;
    if (isfinite(tenant->text_size)) {
        return;
    }
    cop_spot spot = cop_ui_node_spot(root);
    if (root->pinned && root->type) {
        tenant->text_size = cop_widget_em((const cop_widget *)root);
    } else {
        tenant->role =
            !root->type && !cop_label_at(spot) && cop_spot_draws(spot) ? COP_TENANT_OBSTACLE : COP_TENANT_NONE;
    }
}

static bool stretches(const cop_ui_node *root, int axis) {
    return root->pinned && (axis == COP_X ? root->pin.stretch_x : root->pin.stretch_y);
}

static bool may_scroll(const cop_tenant *tenant, int step) {
    const cop_widget_type *type = tenant->ui_node->type;
    return tenant->role == COP_TENANT_CONTROL && steps[step].reflows && type && (type->traits & COP_TRAIT_OVERFLOWS);
}

bool cop_tenant_is_elastic(const cop_tenant *tenant, int axis) {
    const cop_ui_node *root = tenant->ui_node;
    return tenant->step < COP_STEP_UNGROWN && root->type &&
           (stretches(root, axis) || (tenant->role == COP_TENANT_CONTROL && steps[tenant->step].reflows));
}

/* Units of the screen in one of the tenant's own, along its axis. */
static float unit_along(const cop_tenant *tenant, int axis) {
    const cop_surroundings *around = &tenant->surroundings;
    const cop_transform *t = &around->linear;
    return cop_vec2_length(axis == COP_X ? (cop_vec2){t->a, t->b} : (cop_vec2){t->c, t->d}) *
           fabsf(cop_along(around->scale, axis));
}

static float pixels_in_unit(const cop_tenant *tenant) {
    cop_vec2 pixels = tenant->surroundings.pixels;
    return fminf(unit_along(tenant, COP_X) * pixels.x, unit_along(tenant, COP_Y) * pixels.y);
}

/* In pixels: what the sizes in points here are multiplied by. */
static float scaled_point(const cop_tenant *tenant) {
    return tenant->surroundings.density * tenant->surroundings.touch_size / COP_DEFAULT_TOUCH_SIZE;
}

float cop_tenant_stick_zoom(const cop_tenant *tenant) {
    const cop_ui_node *stick = tenant->ui_node;
    float zoom = cop_or(tenant->chosen.growth.zoom, 1);
    float diameter = fminf(BEST_STICK * scaled_point(tenant) / (pixels_in_unit(tenant) * zoom), diameter_of(stick));
    /* It rests in the middle of its area, which may reach past an edge of the screen. */
    cop_vec2 middle = cop_vec2_add(cop_rect_center(cop_tenant_bounds(tenant, &tenant->chosen)), tenant->shift);
    for (int axis = 0; axis < COP_AXES; axis++) {
        cop_interval screen = cop_interval_of(tenant->surroundings.screen, axis);
        float reach = fminf(cop_along(middle, axis) - screen.start, screen.end - cop_along(middle, axis)) -
                      COP_TENANT_GAP * cop_tenant_point(tenant);
        diameter = fminf(diameter, 2 * reach / (unit_along(tenant, axis) * zoom));
    }
    return fmaxf(diameter / (2 * stick->touch_control->given_radius), 1);
}

static cop_growth growth_at(const cop_tenant *tenant, int step, const float *most) {
    const float max_zoom = 1000;
    const cop_surroundings *around = &tenant->surroundings;
    float pixels = pixels_in_unit(tenant);
    float point = scaled_point(tenant);
    float zoom = cop_clamp(steps[step].text * point / (tenant->text_size * pixels), 1, max_zoom);
    if (tenant->pixel_art && zoom > 1) {
        zoom = fminf(ceilf(zoom * pixels - 0.01f) / pixels, max_zoom);
    }
    cop_growth growth = {.zoom = fmaxf(zoom, 1)};
    if (tenant->role == COP_TENANT_CONTROL) {
        float side = fminf(steps[step].control * point / (pixels * growth.zoom), COP_UI_MAX_LENGTH);
        growth.finger = tenant->pixel_art ? ceilf(side - 0.001f) : side;
        growth.folds = steps[step].reflows;
        growth.scrolls = may_scroll(tenant, step);
    }
    for (int axis = 0; axis < COP_AXES; axis++) {
        float unit = unit_along(tenant, axis);
        float before = cop_along(tenant->trials[COP_STEP_UNGROWN].size, axis) * unit;
        float room =
            cop_interval_length(cop_interval_of(around->safe, axis)) - 2 * COP_TENANT_GAP * cop_tenant_point(tenant);
        /* What was longer than the screen already is the game's to scroll. */
        room = before > 1.001f * cop_interval_length(cop_interval_of(around->screen, axis)) ? INFINITY
                                                                                            : fmaxf(room, before);
        growth.room[axis] = fminf(room, most ? most[axis] : INFINITY) / (unit * growth.zoom);
    }
    return growth;
}

static cop_trial run_trial(cop_tenant *tenant, cop_growth growth) {
    const float rounding = 1.0001f;
    cop_ui_node *root = tenant->ui_node;
    cop_trial trial = {growth, cop_spot_size(cop_ui_node_spot(root)), true};
    if (root->standalone) {
        tenant->disturbed = true;
        trial.fits = cop_ui_node_try_layout(root, growth);
        trial.size = (cop_vec2){root->size[COP_X], root->size[COP_Y]};
    }
    for (int axis = 0; axis < COP_AXES && growth.zoom > 0; axis++) {
        trial.fits &= cop_along(trial.size, axis) <= growth.room[axis] * rounding;
    }
    return trial;
}

cop_trial cop_tenant_try(cop_tenant *tenant, int step, const float *most) {
    if (!(tenant->tried >> COP_STEP_UNGROWN)) {
        tenant->trials[COP_STEP_UNGROWN] = run_trial(tenant, (cop_growth){0});
        tenant->trials[COP_STEP_UNGROWN].fits = true;
        tenant->tried = 1U << COP_STEP_UNGROWN;
    }
    if (step == COP_STEP_UNGROWN || tenant->role == COP_TENANT_OBSTACLE) {
        return tenant->trials[COP_STEP_UNGROWN];
    }
    if (most) {
        return run_trial(tenant, growth_at(tenant, step, most));
    }
    if (!(tenant->tried >> step & 1)) {
        tenant->trials[step] = run_trial(tenant, growth_at(tenant, step, NULL));
        tenant->tried |= 1U << step;
    }
    return tenant->trials[step];
}

cop_rect cop_tenant_bounds(const cop_tenant *tenant, const cop_trial *trial) {
    const cop_ui_node *root = tenant->ui_node;
    const cop_surroundings *around = &tenant->surroundings;
    cop_vec2 size = cop_vec2_scale(trial->size, cop_or(trial->growth.zoom, 1));
    cop_vec2 anchor = cop_spot_anchor(cop_ui_node_spot(root));
    cop_vec2 position = tenant->position;
    if (root->pinned) {
        cop_vec2 at = cop_anchor_point(root->pin.at);
        position = (cop_vec2){root->area.x + (root->area.width - size.x) * at.x + anchor.x * size.x,
                              root->area.y + (root->area.height - size.y) * at.y + anchor.y * size.y};
    }
    cop_rect box = cop_anchored_box(anchor, (cop_vec2){size.x * around->scale.x, size.y * around->scale.y});
    cop_rect bounds =
        cop_transform_rect(around->linear, (cop_rect){box.x + position.x, box.y + position.y, box.width, box.height});
    return (cop_rect){bounds.x + tenant->origin.x, bounds.y + tenant->origin.y, bounds.width, bounds.height};
}

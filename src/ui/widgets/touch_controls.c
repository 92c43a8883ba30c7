/* Makes on-screen sticks, pads and buttons. `controls` works them, and the kit fits them to a finger. */
#include "controls/controls.h"
#include "ui/ui.h"

#define NODE_DEF_OF(def) \
    { .position = (def)->position, .z = (def)->z, .tint = (def)->tint, .anchor = (def)->anchor, .name = (def)->name }

static cop_node create(cop_node parent, cop_touch_plan plan, const char *call) {
    cop_node node = cop_touch_control_make(parent, plan, call);
    cop_ui_node *ui_node = node.id ? cop_ui_node_require(node, call) : NULL;
    if (!ui_node) {
        if (cop_node_is_alive(node)) {
            cop_node_destroy(node);
        }
        return (cop_node){0};
    }
    ui_node->touch_control = cop_spot_custom(cop_ui_node_spot(ui_node));
    cop_ui_node_offer(ui_node);
    return node;
}

cop_node cop_touch_stick_create(cop_node parent, const cop_touch_stick_def *def) {
    static const cop_touch_stick_def defaults;
    def = def ? def : &defaults;
    cop_touch_plan made = {
        .touch = {.type = COP_NODE_TYPE_TOUCH_STICK, .radius = cop_or(def->radius, 80), .touch_only = def->touch_only},
        .fed = {def->left, def->right, def->up, def->down},
        .node = NODE_DEF_OF(def),
    };
    made.touch.floats = def->area.x != 0 || def->area.y != 0;
    made.node.size = def->area;
    return create(parent, made, __func__);
}

cop_node cop_touch_pad_create(cop_node parent, const cop_touch_pad_def *def) {
    static const cop_touch_pad_def defaults;
    def = def ? def : &defaults;
    cop_touch_plan made = {
        .touch = {.type = COP_NODE_TYPE_TOUCH_PAD, .radius = cop_or(def->radius, 80), .touch_only = def->touch_only},
        .fed = {def->left, def->right, def->up, def->down},
        .node = NODE_DEF_OF(def),
    };
    made.touch.no_diagonals = def->no_diagonals;
    return create(parent, made, __func__);
}

cop_node cop_touch_button_create(cop_node parent, const cop_touch_button_def *def) {
    static const cop_touch_button_def defaults;
    def = def ? def : &defaults;
    cop_touch_plan made = {
        .touch = {.type = COP_NODE_TYPE_TOUCH_BUTTON, .radius = cop_or(def->radius, 48), .touch_only = def->touch_only},
        .fed = {def->control},
        .text = def->text,
        .node = NODE_DEF_OF(def),
    };
    return create(parent, made, __func__);
}

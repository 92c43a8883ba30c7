/* Tells what a node was made as, to the game and in messages. */
#include "scene/spot.h"

static const char *const names[] = {
    [COP_NODE_TYPE_NODE] = "node",
    [COP_NODE_TYPE_CUSTOM] = "custom",
    [COP_NODE_TYPE_SCENE] = "scene",
    [COP_NODE_TYPE_OVERLAY] = "overlay",
    [COP_NODE_TYPE_SPRITE] = "sprite",
    [COP_NODE_TYPE_RECTANGLE] = "rectangle",
    [COP_NODE_TYPE_LABEL] = "label",
    [COP_NODE_TYPE_CAMERA] = "camera",
    [COP_NODE_TYPE_SHAPE] = "shape",
    [COP_NODE_TYPE_MESH] = "mesh",
    [COP_NODE_TYPE_NINE_SLICE] = "nine-slice",
    [COP_NODE_TYPE_PROGRESS] = "progress node",
    [COP_NODE_TYPE_STREAK] = "streak",
    [COP_NODE_TYPE_BACKDROP] = "backdrop",
    [COP_NODE_TYPE_EMITTER] = "emitter",
    [COP_NODE_TYPE_TILEMAP] = "tilemap",
    [COP_NODE_TYPE_ROW] = "row",
    [COP_NODE_TYPE_COLUMN] = "column",
    [COP_NODE_TYPE_GRID] = "grid",
    [COP_NODE_TYPE_SPACER] = "spacer",
    [COP_NODE_TYPE_TEXT_BLOCK] = "text",
    [COP_NODE_TYPE_PANEL] = "panel",
    [COP_NODE_TYPE_BUTTON] = "button",
    [COP_NODE_TYPE_TOGGLE] = "toggle",
    [COP_NODE_TYPE_RADIO_GROUP] = "radio group",
    [COP_NODE_TYPE_CHOOSER] = "chooser",
    [COP_NODE_TYPE_SLIDER] = "slider",
    [COP_NODE_TYPE_PROGRESS_BAR] = "progress bar",
    [COP_NODE_TYPE_MENU] = "menu",
    [COP_NODE_TYPE_DIALOG] = "dialog",
    [COP_NODE_TYPE_SCROLL_VIEW] = "scroll view",
    [COP_NODE_TYPE_LIST] = "list",
    [COP_NODE_TYPE_PAGE_VIEW] = "page view",
    [COP_NODE_TYPE_TEXT_FIELD] = "text field",
    [COP_NODE_TYPE_BINDING_BUTTON] = "binding button",
    [COP_NODE_TYPE_TOUCH_STICK] = "touch stick",
    [COP_NODE_TYPE_TOUCH_PAD] = "touch pad",
    [COP_NODE_TYPE_TOUCH_BUTTON] = "touch button",
    [COP_NODE_TYPE_MAP_LAYER] = "map layer",
    [COP_NODE_TYPE_LIST_ROW] = "list row",
    [COP_NODE_TYPE_RADIO_OPTION] = "radio option",
    [COP_NODE_TYPE_SCROLL_BARS] = "scroll bars",
    [COP_NODE_TYPE_HITBOX_OUTLINES] = "hitbox outlines",
    [COP_NODE_TYPE_PHYSICS_OUTLINES] = "physics outlines",
    [COP_NODE_TYPE_RIG] = "rig",
    [COP_NODE_TYPE_LIGHT] = "light",
};

const char *cop_spot_type_name(cop_spot spot) {
    const char *own = cop_spot_kind(spot)->name;
    return own ? own : names[cop_spot_type(spot)];
}

bool cop_spot_refuse_type(cop_spot spot, const char *call, const char *wanted) {
    return cop_error(spot.store->core, call, "the node's kind is \"%s\", and this call is for a %s",
                     cop_spot_type_name(spot), wanted);
}

bool cop_node_require_type(cop_node node, cop_node_type type, const char *call, cop_spot *spot) {
    return cop_node_require(node, call, spot) &&
           (cop_spot_type(*spot) == type || cop_spot_refuse_type(*spot, call, names[type]));
}

cop_node_type cop_node_type_of(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_type(spot) : COP_NODE_TYPE_NODE;
}

const cop_node_kind *cop_node_kind_of(cop_node node) {
    cop_spot spot;
    bool is_custom = cop_node_require(node, __func__, &spot) && cop_spot_type(spot) == COP_NODE_TYPE_CUSTOM;
    return is_custom ? cop_spot_kind(spot) : NULL;
}

void *cop_node_kind_user(cop_node node) {
    cop_spot spot;
    bool is_custom = cop_node_require(node, __func__, &spot) && cop_spot_type(spot) == COP_NODE_TYPE_CUSTOM;
    return is_custom ? cop_spot_custom(spot) : NULL;
}

/* The public calls on layers, clips, masks, shaders and effects. */
#include "scene/style.h"

#include "scene/extra.h"
#include "scene/properties.h"

cop_style *cop_style_obtain(cop_spot spot) {
    cop_extra *extra = cop_record_of(spot)->extra;
    extra->style = extra->style ? extra->style : cop_take(spot.store->core, sizeof *extra->style);
    return extra->style;
}

/* Made if need be. The caller changes it, and then refreshes the node. */
static cop_style *require_style(cop_node node, const char *call, cop_spot *spot) {
    if (!cop_extra_require(node, call, spot)) {
        return NULL;
    }
    cop_style *style = cop_style_obtain(*spot);
    if (!style) {
        cop_error_memory(spot->store->core, call);
    }
    return style;
}

/* A node whose style has come back to nothing takes the quick path again. */
static void refresh(cop_spot spot) {
    const cop_style *style = cop_record_of(spot)->extra->style;
    cop_spot_set_flags(spot, COP_FLAG_STYLED,
                       style->layers || style->clips || style->mask.id || style->shader || style->effect_count);
    cop_spot_redraw(spot);
}

void cop_style_free(cop_core *core, cop_style *style) {
    if (style) {
        cop_shader_let_go(style->shader);
        for (uint32_t i = 0; i < style->effect_count; i++) {
            cop_shader_let_go(style->effects[i]);
        }
        cop_give_back(core, style, sizeof *style);
    }
}

void cop_node_set_layers(cop_node node, uint32_t layers) {
    cop_spot spot;
    cop_style *style = require_style(node, __func__, &spot);
    if (style) {
        style->layers = layers;
        refresh(spot);
    }
}

uint32_t cop_store_layers(const cop_store *store, uint32_t index) {
    for (; index != COP_TOP_NODE; index = cop_store_parent(store, index)) {
        const cop_style *style = cop_spot_style(cop_store_spot(store, index));
        if (style && style->layers) {
            return style->layers;
        }
    }
    return COP_DEFAULT_LAYERS;
}

uint32_t cop_node_layers(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_store_layers(spot.store, spot.index) : 0;
}

void cop_node_set_clipping(cop_node node, bool clipping) {
    cop_spot spot;
    cop_style *style = require_style(node, __func__, &spot);
    if (style) {
        style->clips = clipping;
        refresh(spot);
    }
}

bool cop_node_is_clipping(cop_node node) {
    cop_spot spot;
    const cop_style *style = cop_node_require(node, __func__, &spot) ? cop_spot_style(spot) : NULL;
    return style && style->clips;
}

static void mark_mask(cop_node mask, bool is_mask) {
    cop_spot spot;
    if (cop_node_locate(mask, &spot)) {
        cop_spot_set_flags(spot, COP_FLAG_MASK, is_mask);
    }
}

bool cop_node_set_mask(cop_node node, cop_node mask, cop_mask_side side) {
    cop_spot spot;
    cop_spot child;
    cop_style *style = require_style(node, __func__, &spot);
    if (!style) {
        return false;
    }
    if (mask.id && !cop_node_locate(mask, &child)) {
        return cop_error_stale_for(spot.store->core, mask.id, __func__, "mask");
    }
    if (mask.id && (child.store != spot.store || cop_spot_parent(child).index != spot.index)) {
        return cop_error(spot.store->core, __func__, "the mask must be a child of the node");
    }
    if ((unsigned)side > COP_MASK_OUTSIDE) {
        return cop_error(spot.store->core, __func__, "%d is not a cop_mask_side", (int)side);
    }
    cop_spot old;
    if (cop_spot_locate_mask(spot, &old)) {
        mark_mask(style->mask, false);
    }
    mark_mask(mask, true);
    style->mask = mask;
    style->mask_outside = side == COP_MASK_OUTSIDE;
    refresh(spot);
    return true;
}

cop_node cop_node_mask(cop_node node) {
    cop_spot spot;
    cop_spot mask;
    bool has_mask = cop_node_require(node, __func__, &spot) && cop_spot_locate_mask(spot, &mask);
    return has_mask ? cop_spot_handle(mask) : (cop_node){0};
}

cop_mask_side cop_node_mask_side(cop_node node) {
    cop_spot spot;
    const cop_style *style = cop_node_require(node, __func__, &spot) ? cop_spot_style(spot) : NULL;
    return style && style->mask_outside ? COP_MASK_OUTSIDE : COP_MASK_INSIDE;
}

bool cop_node_set_shader(cop_node node, cop_shader shader) {
    cop_spot spot;
    cop_style *style = require_style(node, __func__, &spot);
    cop_shader_data *data = style && shader.id ? cop_shader_require(spot.store->core, shader, __func__) : NULL;
    if (!style || (shader.id && !data)) {
        return false;
    }
    cop_shader_hold(data);
    cop_shader_let_go(style->shader);
    style->shader = data;
    refresh(spot);
    return true;
}

cop_shader cop_node_shader(cop_node node) {
    cop_spot spot;
    return cop_node_require(node, __func__, &spot) ? cop_spot_shader(spot) : (cop_shader){0};
}

bool cop_node_add_effect(cop_node node, cop_shader effect) {
    cop_spot spot;
    cop_style *style = require_style(node, __func__, &spot);
    cop_shader_data *data = style ? cop_shader_require(spot.store->core, effect, __func__) : NULL;
    if (!data) {
        return false;
    }
    if (style->effect_count == COP_MAX_EFFECTS) {
        return cop_error(spot.store->core, __func__, "a node can have %d effects; remove one first", COP_MAX_EFFECTS);
    }
    cop_shader_hold(data);
    style->effects[style->effect_count++] = data;
    refresh(spot);
    return true;
}

size_t cop_node_effects(cop_node node, cop_shader *effects, size_t capacity) {
    cop_spot spot;
    const cop_style *style = cop_node_require(node, __func__, &spot) ? cop_spot_style(spot) : NULL;
    if (!style || !cop_room_check(spot.store->core, effects, capacity, __func__)) {
        return 0;
    }
    for (size_t i = 0; i < COP_MIN(style->effect_count, capacity); i++) {
        effects[i] = style->effects[i]->handle;
    }
    return style->effect_count;
}

/* A null `effect` is each of them. */
static void remove_effects(cop_spot spot, cop_style *style, const cop_shader_data *effect) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < style->effect_count; i++) {
        if (effect && style->effects[i] != effect) {
            style->effects[kept++] = style->effects[i];
        } else {
            cop_shader_let_go(style->effects[i]);
        }
    }
    style->effect_count = kept;
    refresh(spot);
}

void cop_node_remove_effect(cop_node node, cop_shader effect) {
    cop_spot spot;
    cop_style *style = require_style(node, __func__, &spot);
    const cop_shader_data *data = style ? cop_shader_require(spot.store->core, effect, __func__) : NULL;
    if (data) {
        remove_effects(spot, style, data);
    }
}

void cop_node_clear_effects(cop_node node) {
    cop_spot spot;
    cop_style *style = require_style(node, __func__, &spot);
    if (style) {
        remove_effects(spot, style, NULL);
    }
}

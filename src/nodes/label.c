/* The label as a kind of node: its life, its text and what can be asked of it. */
#include "base/utf8.h"
#include "nodes/label_parts.h"
#include "scene/life.h"
#include "scene/properties.h"

void cop_label_refresh(const cop_label *self, cop_spot spot) {
    const cop_layout *layout = &self->block.layout;
    const cop_text_paint *paint = &self->paint;
    float shadow = fmaxf(fabsf(paint->shadow_offset.x), fabsf(paint->shadow_offset.y));
    float too_wide = fmaxf(layout->metrics.longest_line - layout->metrics.size.x, 0);
    cop_spot_set_size(spot, layout->metrics.size);
    cop_spot_set_overhang(spot, layout->reach + too_wide + paint->outline_width + shadow);
}

/* After a font has been reloaded. Returns false if memory ran out. */
static bool catch_up(cop_label *self, cop_spot spot) {
    cop_text_block *block = &self->block;
    if (COP_LIKELY(block->reloads == self->service->reloads)) {
        return true;
    }
    if (!cop_text_block_set(self->service, block, &block->content, &block->style)) {
        return false;
    }
    cop_label_refresh(self, spot);
    return true;
}

static void draw(cop_node node, cop_canvas canvas, void *user) {
    cop_label *self = user;
    cop_walker *walker = cop_canvas_require(canvas, "label");
    cop_spot spot;
    if (!walker || !cop_node_locate(node, &spot)) {
        return;
    }
    if (!catch_up(self, spot)) {
        self->service->core->starved = true;
        return;
    }
    cop_rect box = cop_spot_box(spot);
    cop_queue_block(&walker->queue, &walker->pen, &self->block, &self->paint, (cop_vec2){box.x, box.y}, self->sizes,
                    COP_LABEL_SIZES);
}

static void drop(void *user) {
    cop_label *self = user;
    cop_core *core = self->service->core;
    cop_text_block_free(core, &self->block);
    cop_give_back(core, self, sizeof *self);
}

static const cop_node_kind label_kind = {.draw = draw, .bounded = true};

cop_node cop_label_create(cop_node parent, const cop_label_def *def) {
    static const cop_label_def defaults;
    def = def ? def : &defaults;
    cop_core *core = cop_core_of(parent.id);
    cop_label_plan plan;
    if (!cop_node_is_alive(parent)) {
        cop_error_stale(parent.id, __func__, "parent");
        return (cop_node){0};
    }
    if (!cop_label_plan_make(core, def, __func__, &plan)) {
        return (cop_node){0};
    }
    cop_label *self = cop_take(core, sizeof *self);
    if (!self || !cop_text_block_set(plan.service, &self->block, &plan.content, &plan.style)) {
        cop_give_back(core, self, sizeof *self);
        cop_error_memory(core, __func__);
        return (cop_node){0};
    }
    self->service = plan.service;
    self->paint = plan.paint;
    self->font = def->font;
    self->default_font = !def->font_file && !def->font.id;
    cop_utf8_copy(self->language, sizeof self->language, def->language ? def->language : "");
    cop_node node = cop_node_make_custom(parent, &COP_NODE_DEF_OF(def, self->block.layout.metrics.size),
                                         COP_NODE_TYPE_LABEL, &label_kind, (cop_owned){self, drop}, __func__);
    cop_spot spot;
    if (!cop_node_locate(node, &spot)) {
        return node;
    }
    cop_spot_set_flags(spot, COP_FLAG_OWN_SIZE, true);
    cop_spot_set_blend(spot, def->blend);
    cop_label_refresh(self, spot);
    self->reveal_rate = def->reveal_rate;
    self->paint.revealed = def->reveal_rate > 0 ? 0 : UINT32_MAX;
    if (!cop_label_keep_revealing(self, node, __func__)) {
        cop_node_destroy(node);
        return (cop_node){0};
    }
    return node;
}

const cop_label *cop_label_at(cop_spot spot) {
    return cop_spot_type(spot) == COP_NODE_TYPE_LABEL ? cop_spot_custom(spot) : NULL;
}

cop_label *cop_label_require(cop_node node, const char *call, cop_spot *spot) {
    if (!cop_node_require_type(node, COP_NODE_TYPE_LABEL, call, spot)) {
        return NULL;
    }
    cop_label *self = cop_spot_custom(*spot);
    return catch_up(self, *spot) || cop_error_memory(spot->store->core, call) ? self : NULL;
}

const cop_label *cop_label_to_read(cop_node node, const char *call) {
    cop_spot spot;
    return cop_node_require_type(node, COP_NODE_TYPE_LABEL, call, &spot) ? cop_spot_custom(spot) : NULL;
}

bool cop_label_change(cop_label *self, cop_spot spot, const cop_text_content *content, const cop_text_style *style,
                      const char *call) {
    if (cop_text_block_has(&self->block, content, style)) {
        return true;
    }
    if (!cop_text_block_set(self->service, &self->block, content, style)) {
        return cop_error_memory(self->service->core, call);
    }
    cop_label_refresh(self, spot);
    return true;
}

static bool set_content(cop_label *self, cop_spot spot, const cop_text_content *content, const char *call) {
    bool is_new = strcmp(self->block.content.text, content->text) != 0;
    if (!cop_text_content_check(self->service->core, content, call) ||
        !cop_label_change(self, spot, content, &self->block.style, call)) {
        return false;
    }
    if (!is_new) {
        return true;
    }
    self->paint.revealed = self->reveal_rate > 0 ? 0 : UINT32_MAX;
    self->reveal_part = 0;
    return cop_label_keep_revealing(self, cop_store_handle(spot.store, spot.index), call);
}

bool cop_label_set_text(cop_node node, const char *text) {
    cop_spot spot;
    cop_label *self = cop_label_require(node, __func__, &spot);
    return self && set_content(self, spot, &(cop_text_content){text ? text : ""}, __func__);
}

bool cop_label_set_markup(cop_node node, const char *markup) {
    cop_spot spot;
    cop_text_content content;
    cop_label *self = cop_label_require(node, __func__, &spot);
    return self && cop_text_content_from_markup(self->service, markup ? markup : "", __func__, &content) &&
           set_content(self, spot, &content, __func__);
}

bool cop_label_set_spans(cop_node node, const cop_text_span *spans, size_t count) {
    cop_spot spot;
    cop_label *self = cop_label_require(node, __func__, &spot);
    return self && set_content(self, spot, &(cop_text_content){self->block.content.text, spans, count}, __func__);
}

size_t cop_label_spans(cop_node node, cop_text_span *spans, size_t capacity) {
    const cop_label *self = cop_label_to_read(node, __func__);
    const cop_text_content *content = self ? &self->block.content : NULL;
    return self ? cop_copy_out(self->service->core, spans, capacity, content->spans, content->span_count, sizeof *spans,
                               __func__)
                : 0;
}

bool cop_label_vprintf(cop_node node, const char *format, va_list arguments) {
    const char *call = "cop_label_printf";
    cop_spot spot;
    cop_formatted formatted;
    cop_label *self = cop_label_require(node, call, &spot);
    if (!self || !cop_formatted_make(spot.store->core, &formatted, call, format, arguments)) {
        return false;
    }
    cop_core *core = spot.store->core;
    bool set = set_content(self, spot, &(cop_text_content){formatted.text}, call);
    cop_formatted_free(core, &formatted);
    return set;
}

bool cop_label_printf(cop_node node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    bool set = cop_label_vprintf(node, format, arguments);
    va_end(arguments);
    return set;
}

const char *cop_label_text(cop_node node) {
    cop_spot spot;
    const cop_label *self = cop_label_require(node, __func__, &spot);
    return self ? self->block.content.text : "";
}

cop_text_metrics cop_label_metrics(cop_node node) {
    cop_spot spot;
    const cop_label *self = cop_label_require(node, __func__, &spot);
    return self ? self->block.layout.metrics : (cop_text_metrics){0};
}

static cop_rect from_anchor(cop_spot spot, cop_rect rect) {
    cop_rect box = cop_spot_box(spot);
    return (cop_rect){box.x + rect.x, box.y + rect.y, rect.width, rect.height};
}

cop_rect cop_label_caret(cop_node node, size_t offset) {
    cop_spot spot;
    const cop_label *self = cop_label_require(node, __func__, &spot);
    return self ? from_anchor(spot, cop_layout_caret(&self->block.layout, offset)) : (cop_rect){0};
}

size_t cop_label_offset_at(cop_node node, cop_vec2 point) {
    cop_spot spot;
    const cop_label *self = cop_label_require(node, __func__, &spot);
    if (!self || !(cop_vec2_is_finite(point) || cop_error(spot.store->core, __func__, "the point is not finite"))) {
        return 0;
    }
    cop_rect box = cop_spot_box(spot);
    return cop_layout_offset_at(&self->block.layout, (cop_vec2){point.x - box.x, point.y - box.y});
}

size_t cop_label_range_rects(cop_node node, size_t start, size_t end, cop_rect *rects, size_t capacity) {
    cop_spot spot;
    const cop_label *self = cop_label_require(node, __func__, &spot);
    if (self && !rects && capacity > 0) {
        cop_error(spot.store->core, __func__, "the rectangles are null, but their capacity is not 0");
        return 0;
    }
    size_t count = self ? cop_layout_range_rects(&self->block.layout, start, end, rects, capacity) : 0;
    for (size_t i = 0; i < COP_MIN(count, capacity); i++) {
        rects[i] = from_anchor(spot, rects[i]);
    }
    return count;
}

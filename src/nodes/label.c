/* Labels in the built-in font. */
#include "nodes/label.h"

#include "base/format.h"
#include "scene/life.h"
#include "scene/properties.h"
#include "scene/walk.h"

enum { SHORT_TEXT = 256, TEXT_GRAIN = 32 };

typedef struct label {
    cop_core *core;
    char *text;
    size_t capacity;
    float font_size;
    cop_align align;
} label;

typedef struct glyph_target {
    cop_queue *queue;
    const cop_pen *pen;
    cop_vec2 corner;
} glyph_target;

static void queue_glyph(const cop_image *image, cop_rect box, void *data) {
    const glyph_target *target = data;
    box.x += target->corner.x;
    box.y += target->corner.y;
    cop_queue_image(target->queue, target->pen, box, image);
}

static void queue_text(cop_queue *queue, const cop_pen *pen, const cop_text *text, cop_vec2 corner, float pixel_size) {
    cop_stroke_font *font = cop_module_of(queue->core->engine.id, COP_MODULE_FONT);
    cop_font_set(font, text, pixel_size, queue_glyph, &(glyph_target){queue, pen, corner});
}

void cop_queue_text(cop_queue *queue, const cop_pen *pen, const char *text, cop_vec2 corner) {
    queue_text(queue, pen, &(cop_text){text, COP_READY_PIXEL_SIZE}, corner, COP_READY_PIXEL_SIZE);
}

/* Uses glyphs of the size that the text will have on the surface, so it is sharp at any scale. */
static void queue_sharp_text(cop_queue *queue, const cop_pen *pen, const cop_text *text, cop_rect box) {
    float scale = cop_vec2_length((cop_vec2){pen->transform.c, pen->transform.d}) * queue->pixels_per_unit;
    queue_text(queue, pen, text, (cop_vec2){box.x, box.y}, text->font_size * scale);
}

static cop_text text_of(const label *self) {
    return (cop_text){self->text, self->font_size, self->align};
}

static void draw(cop_node node, cop_canvas canvas, void *user) {
    cop_walker *walker = cop_canvas_require(canvas, "label");
    cop_text text = text_of(user);
    cop_spot spot;
    if (walker && cop_node_locate(node, &spot)) {
        queue_sharp_text(&walker->queue, &walker->pen, &text, cop_record_box(cop_spot_record(spot)));
    }
}

static void drop(void *user) {
    label *self = user;
    cop_give_back(self->core, self->text, self->capacity);
    cop_give_back(self->core, self, sizeof *self);
}

static const cop_node_kind label_kind = {.name = "label", .draw = draw, .bounded = true};

/* `text` may point into the label's own. */
static bool store_text(label *self, const char *text) {
    size_t size = strlen(text) + 1;
    if (size <= self->capacity) {
        memmove(self->text, text, size);
        return true;
    }
    size_t capacity = size + TEXT_GRAIN - size % TEXT_GRAIN;
    char *copy = cop_take(self->core, capacity);
    if (!copy) {
        return false;
    }
    memcpy(copy, text, size);
    cop_give_back(self->core, self->text, self->capacity);
    self->text = copy;
    self->capacity = capacity;
    return true;
}

static bool text_from_def(cop_core *core, const cop_label_def *def, const char *call, cop_text *text) {
    *text = (cop_text){def->text ? def->text : "", cop_or(def->font_size, COP_DEFAULT_FONT_SIZE), def->align};
    if (!isfinite(def->font_size) || def->font_size < 0) {
        return cop_error(core, call, "the font size is negative or not finite");
    }
    if ((unsigned)def->align > COP_ALIGN_RIGHT) {
        return cop_error(core, call, "%d is not a cop_align", (int)def->align);
    }
    return cop_blend_check(core, def->blend, call);
}

cop_node cop_label_create(cop_node parent, const cop_label_def *def) {
    static const cop_label_def defaults;
    def = def ? def : &defaults;
    cop_core *core = cop_core_of(parent.id);
    cop_text text;
    if (!cop_node_is_alive(parent)) {
        cop_error_stale(parent.id, __func__, "parent");
        return (cop_node){0};
    }
    if (!text_from_def(core, def, __func__, &text)) {
        return (cop_node){0};
    }
    label *self = cop_take(core, sizeof *self);
    if (self) {
        *self = (label){.core = core, .font_size = text.font_size, .align = text.align};
    }
    if (!self || !store_text(self, text.utf8)) {
        cop_give_back(core, self, sizeof *self);
        cop_error_memory(core, __func__);
        return (cop_node){0};
    }
    cop_node node = cop_node_make_custom(parent, &COP_NODE_DEF_OF(def, cop_stroke_font_measure(&text)), &label_kind,
                                         (cop_owned){self, drop}, __func__);
    cop_spot spot;
    if (cop_node_locate(node, &spot)) {
        cop_spot_record(spot)->flags |= COP_FLAG_OWN_SIZE;
        cop_spot_record(spot)->blend = (uint8_t)def->blend;
    }
    return node;
}

static label *require_label(cop_node node, const char *call, cop_spot *spot) {
    return cop_node_require_kind(node, &label_kind, call, spot) ? cop_spot_record(*spot)->extra->custom.user : NULL;
}

static bool set_text(cop_node node, const char *utf8, const char *call) {
    cop_spot spot;
    label *self = require_label(node, call, &spot);
    if (!self || strcmp(self->text, utf8) == 0) {
        return self != NULL;
    }
    if (!store_text(self, utf8)) {
        return cop_error_memory(self->core, call);
    }
    cop_text text = text_of(self);
    cop_spot_record(spot)->size = cop_stroke_font_measure(&text);
    cop_spot_refresh(spot);
    return true;
}

bool cop_label_set_text(cop_node node, const char *text) {
    return set_text(node, text ? text : "", __func__);
}

COP_PRINTF(2, 0) static bool set_long_text(cop_node node, const char *format, va_list arguments, size_t size) {
    cop_core *core = cop_core_of(node.id);
    char *text = cop_take(core, size);
    if (!text) {
        return cop_error_memory(core, "cop_label_printf");
    }
    cop_vformat(text, size, format, arguments);
    bool set = set_text(node, text, "cop_label_printf");
    cop_give_back(core, text, size);
    return set;
}

bool cop_label_vprintf(cop_node node, const char *format, va_list arguments) {
    cop_spot spot;
    if (!require_label(node, "cop_label_printf", &spot)) {
        return false;
    }
    char text[SHORT_TEXT];
    va_list first_try;
    va_copy(first_try, arguments);
    int length = format ? cop_vformat(text, sizeof text, format, first_try) : -1;
    va_end(first_try);
    if (length < 0) {
        return cop_error(spot.store->core, "cop_label_printf", "the format is null or not valid");
    }
    return length < SHORT_TEXT ? set_text(node, text, "cop_label_printf")
                               : set_long_text(node, format, arguments, (size_t)length + 1);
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
    const label *self = require_label(node, __func__, &spot);
    return self ? self->text : "";
}

void cop_draw_label(cop_canvas canvas, const cop_label_def *def) {
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    cop_text text;
    cop_pen pen;
    cop_rect box;
    if (walker && def && text_from_def(walker->store->core, def, __func__, &text) &&
        cop_canvas_arrange(walker, &COP_NODE_DEF_OF(def, cop_stroke_font_measure(&text)), def->blend, __func__, &pen, &box)) {
        queue_sharp_text(&walker->queue, &pen, &text, box);
    }
}

/* The handler for sprite sheets. */
#include <math.h>

#include "subject.h"

enum { GAP = 2 };

static void load(subject *self) {
    const options *chosen = self->chosen;
    cop_sheet_def def = {.file = chosen->file,
                         .hidden_layers = chosen->hidden_layers,
                         .hidden_layer_count = (int32_t)chosen->hidden_layer_count};
    self->sheet =
        def.hidden_layer_count > 0 ? cop_sheet_create(self->engine, &def) : cop_sheet_load(self->engine, def.file);
}

static void describe_insets(cop_json_writer *out, const char *key, cop_insets insets) {
    if (insets.left != 0 || insets.top != 0 || insets.right != 0 || insets.bottom != 0) {
        json_rect(out, key, (cop_rect){insets.left, insets.top, insets.right, insets.bottom});
    }
}

static void describe_page(cop_json_writer *out, cop_sheet_page page) {
    cop_json_begin_object(out, NULL, COP_JSON_ONE_LINE);
    json_vec2(out, "size", page.size);
    json_flag(out, "premultiplied", page.premultiplied);
    cop_json_end_object(out);
}

static void describe_frame(cop_json_writer *out, cop_sheet_frame frame) {
    cop_json_begin_object(out, NULL, COP_JSON_ONE_LINE);
    cop_json_text(out, "name", frame.name);
    cop_json_integer(out, "page", frame.page);
    json_rect(out, "source", frame.source);
    cop_json_integer(out, "rotation", frame.rotation);
    json_vec2(out, "size", frame.size);
    json_rect(out, "trim", frame.trim);
    if (frame.has_pivot) {
        json_vec2(out, "pivot", frame.pivot);
    }
    describe_insets(out, "insets", frame.insets);
    describe_insets(out, "padding", frame.padding);
    if (frame.duration > 0) {
        cop_json_float(out, "duration", frame.duration);
    }
    if (frame.alias_count > 0) {
        cop_json_begin_list(out, "aliases", COP_JSON_ONE_LINE);
        for (int32_t i = 0; i < frame.alias_count; i++) {
            cop_json_text(out, NULL, frame.aliases[i]);
        }
        cop_json_end_list(out);
    }
    cop_json_end_object(out);
}

static void describe_animation(cop_json_writer *out, cop_sheet_animation animation) {
    static const char *const orders[] = {"forward", "forward", "reverse", "ping-pong", "ping-pong-reverse"};
    cop_json_begin_object(out, NULL, COP_JSON_INDENTED);
    cop_json_text(out, "name", animation.name);
    cop_json_text(out, "order", orders[animation.order]);
    cop_json_integer(out, "loops", animation.loops);
    cop_json_begin_list(out, "frames", COP_JSON_ONE_LINE);
    for (int32_t i = 0; i < animation.frame_count; i++) {
        cop_json_integer(out, NULL, animation.frames[i]);
    }
    cop_json_end_list(out);
    cop_json_begin_list(out, "durations", COP_JSON_ONE_LINE);
    for (int32_t i = 0; i < animation.frame_count; i++) {
        cop_json_float(out, NULL, animation.durations[i]);
    }
    cop_json_end_list(out);
    cop_json_end_object(out);
}

static void describe_slice(cop_json_writer *out, cop_sheet_slice slice) {
    cop_json_begin_object(out, NULL, COP_JSON_ONE_LINE);
    cop_json_text(out, "name", slice.name);
    cop_json_integer(out, "frame", slice.frame);
    json_rect(out, "bounds", slice.bounds);
    describe_insets(out, "insets", slice.insets);
    if (slice.has_pivot) {
        json_vec2(out, "pivot", slice.pivot);
    }
    json_any_text(out, "data", slice.data);
    cop_json_end_object(out);
}

static void describe(const subject *self, cop_json_writer *out) {
    cop_sheet_info info = cop_sheet_describe(self->sheet);
    cop_json_text(out, "format", info.format);
    json_any_text(out, "variant", info.variant);
    json_any_text(out, "problem", info.problem);
    cop_json_float(out, "scale", info.scale);
    cop_json_begin_list(out, "pages", COP_JSON_INDENTED);
    for (int32_t i = 0; i < info.page_count; i++) {
        describe_page(out, cop_sheet_page_at(self->sheet, i));
    }
    cop_json_end_list(out);
    cop_json_begin_list(out, "frames", COP_JSON_INDENTED);
    for (int32_t i = 0; i < info.frame_count; i++) {
        describe_frame(out, cop_sheet_frame_at(self->sheet, i));
    }
    cop_json_end_list(out);
    cop_json_begin_list(out, "animations", COP_JSON_INDENTED);
    for (int32_t i = 0; i < info.animation_count; i++) {
        describe_animation(out, cop_sheet_animation_at(self->sheet, i));
    }
    cop_json_end_list(out);
    cop_json_begin_list(out, "slices", COP_JSON_INDENTED);
    for (int32_t i = 0; i < info.slice_count; i++) {
        describe_slice(out, cop_sheet_slice_at(self->sheet, i));
    }
    cop_json_end_list(out);
}

static cop_node add_sprite(const subject *self, cop_node parent, const char *frame, const char *animation) {
    cop_sprite_def def = {.anchor = COP_ANCHOR_TOP_LEFT, .sheet = self->sheet, .frame = frame, .animation = animation};
    return cop_sprite_create(parent, &def);
}

static bool stage_frame(const subject *self, cop_node parent, cop_rect *canvas) {
    const options *chosen = self->chosen;
    if (cop_sheet_find_frame(self->sheet, chosen->frame) < 0) {
        return complain("\"%s\" has no frame \"%s\"; copra info lists them", chosen->file, chosen->frame);
    }
    cop_vec2 size = cop_node_size(add_sprite(self, parent, chosen->frame, NULL));
    *canvas = (cop_rect){0, 0, size.x, size.y};
    return true;
}

/* The canvas has room for the largest of its frames. */
static bool stage_animation(const subject *self, cop_node parent, cop_rect *canvas) {
    const options *chosen = self->chosen;
    int32_t index = cop_sheet_find_animation(self->sheet, chosen->animation);
    if (index < 0) {
        return complain("\"%s\" has no animation \"%s\"; copra info lists them", chosen->file, chosen->animation);
    }
    cop_sheet_animation animation = cop_sheet_animation_at(self->sheet, index);
    *canvas = (cop_rect){0};
    for (int32_t i = 0; i < animation.frame_count; i++) {
        cop_sheet_frame frame = cop_sheet_frame_at(self->sheet, animation.frames[i]);
        float density = cop_sheet_page_at(self->sheet, frame.page).density;
        canvas->width = fmaxf(canvas->width, frame.size.x / density);
        canvas->height = fmaxf(canvas->height, frame.size.y / density);
    }
    add_sprite(self, parent, NULL, chosen->animation);
    return true;
}

/* In rows, in the sheet's order, that make about the shape of a screen. */
static void lay_out(cop_node group, cop_rect *canvas) {
    float area = 0;
    for (cop_children it = cop_node_children(group); cop_children_next(&it);) {
        area += (cop_node_size(it.node).x + GAP) * (cop_node_size(it.node).y + GAP);
    }
    float row_width = sqrtf(2 * area);
    cop_vec2 at = {0, 0};
    *canvas = (cop_rect){0};
    for (cop_children it = cop_node_children(group); cop_children_next(&it);) {
        cop_vec2 size = cop_node_size(it.node);
        if (at.x > 0 && at.x + size.x > row_width) {
            at = (cop_vec2){0, ceilf(canvas->height) + GAP};
        }
        cop_node_set_position(it.node, at);
        canvas->width = fmaxf(canvas->width, at.x + size.x);
        canvas->height = fmaxf(canvas->height, at.y + size.y);
        at.x += ceilf(size.x) + GAP;
    }
}

static bool stage(const subject *self, cop_node parent, cop_rect *canvas) {
    if (self->chosen->frame) {
        return stage_frame(self, parent, canvas);
    }
    if (self->chosen->animation) {
        return stage_animation(self, parent, canvas);
    }
    cop_node group = cop_node_create(parent, NULL);
    cop_sheet_info info = cop_sheet_describe(self->sheet);
    for (int32_t i = 0; i < info.frame_count; i++) {
        add_sprite(self, group, cop_sheet_frame_at(self->sheet, i).name, NULL);
    }
    for (int32_t i = 0; i < info.animation_count; i++) {
        add_sprite(self, group, NULL, cop_sheet_animation_at(self->sheet, i).name);
    }
    lay_out(group, canvas);
    return true;
}

const handler sheet_handler = {COP_FILE_SHEET, "sheet", load, describe, stage};

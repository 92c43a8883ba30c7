/* The draw calls of the game's latest picture, and why each could not be part of the one before. */
#include "base/format.h"
#include "inspector/parts.h"

typedef enum reason {
    TARGET,
    CLIP,
    CAMERA,
    CLEAR,
    KEPT,
    SHAPES,
    FIELD,
    SHADER,
    UNIFORMS,
    TEXTURE,
    BLEND,
    LIGHT,
    ORDER,
    REASONS
} reason;

static const struct {
    const char *name, *meaning;
} reasons[REASONS] = {
    [TARGET] = {"target", "it is drawn into something else"},
    [CLIP] = {"clip", "it is clipped to another rectangle"},
    [CAMERA] = {"camera", "it is seen through another view"},
    [CLEAR] = {"clear", "the target is cleared before it"},
    [KEPT] = {"kept buffer", "still sprites have their own call"},
    [SHAPES] = {"shapes", "triangles and quads cannot mix"},
    [FIELD] = {"distance field", "such text has its own shader"},
    [SHADER] = {"shader", "it has another shader"},
    [UNIFORMS] = {"uniforms", "its shader has other values"},
    [TEXTURE] = {"texture", "it shows another texture"},
    [BLEND] = {"blend", "it has another blend mode"},
    [LIGHT] = {"light", "other lights fall on it"},
    [ORDER] = {"order", "global z or a group lies between"},
};

enum { MOST_OUTLINES = 2000, NUMBER_COLUMN = 30, COUNT_COLUMN = 112, REASON_COLUMN = 216 };

#define NOTE_HEIGHT (5 * COP_ROW_HEIGHT + 8.0f)

static bool same_view(cop_transform a, cop_transform b) {
    return a.a == b.a && a.b == b.b && a.c == b.c && a.d == b.d && a.tx == b.tx && a.ty == b.ty;
}

static uint32_t compare_passes(const cop_pass *before, const cop_pass *pass) {
    if (before->target != pass->target) {
        return 1U << TARGET;
    }
    return (uint32_t)(memcmp(&before->clip, &pass->clip, sizeof pass->clip) != 0) << CLIP |
           (uint32_t)!same_view(before->view, pass->view) << CAMERA | (before != pass ? pass->clears : 0) << CLEAR;
}

static uint32_t compare(const cop_draw_list *list, const cop_batch_row *before, const cop_batch_row *row) {
    const cop_batch *a = &before->batch;
    const cop_batch *b = &row->batch;
    uint32_t found = compare_passes(&list->passes.items[before->pass], &list->passes.items[row->pass]);
    found |= (uint32_t)(a->buffer || b->buffer) << KEPT;
    found |= (uint32_t)(((a->needs ^ b->needs) & COP_NEEDS_TRIANGLES) != 0) << SHAPES;
    found |= (uint32_t)(((a->needs ^ b->needs) & COP_NEEDS_DISTANCE) != 0) << FIELD;
    found |= (uint32_t)(a->shading != b->shading) << (before->shader != row->shader ? SHADER : UNIFORMS);
    found |= (uint32_t)(cop_material_texture(a->material) != cop_material_texture(b->material)) << TEXTURE;
    found |= (uint32_t)(cop_material_blend(a->material) != cop_material_blend(b->material)) << BLEND;
    found |= (uint32_t)(a->lighting != b->lighting) << LIGHT;
    return found ? found : 1U << ORDER;
}

void cop_batches_note(cop_inspector *self, const cop_draw_list *list) {
    /* The statistics' own come after these. */
    uint32_t count = self->director->stats.draw_calls;
    if (list->passes.count == 0) {
        return;
    }
    self->batches.count = 0;
    if (!cop_array_reserve(self->core, &self->batches, count)) {
        return;
    }
    for (uint32_t p = 0; p < list->passes.count; p++) {
        const cop_pass *pass = &list->passes.items[p];
        for (uint32_t i = pass->first_batch; i < pass->first_batch + pass->batch_count && i < count; i++) {
            const cop_batch *batch = &list->batches.items[i];
            cop_batch_row *row = &self->batches.items[self->batches.count++];
            *row = (cop_batch_row){*batch, p, pass->target,
                                   batch->shading ? list->shadings.items[batch->shading - 1].shader : 0};
            row->reasons = self->batches.count > 1 ? compare(list, row - 1, row) : 0;
        }
    }
}

static void paint_totals(cop_inspector *self, cop_rect *area) {
    unsigned counts[REASONS] = {0};
    for (uint32_t i = 0; i < self->batches.count; i++) {
        for (int each = 0; each < REASONS; each++) {
            counts[each] += self->batches.items[i].reasons >> each & 1;
        }
    }
    unsigned calls = self->batches.count;
    unsigned sprites = self->director->stats.sprites;
    cop_text_room room = cop_inspector_row(*area, cop_inspector_cut(area, COP_ROW_HEIGHT).y);
    cop_paint_text(&self->brush, &room, COP_INK_TEXT, "%u draw call%s, %u sprite%s", calls, cop_plural(calls), sprites,
                   cop_plural(sprites));
    /* The commonest first, for as many as fit. */
    room = cop_inspector_row(*area, cop_inspector_cut(area, COP_ROW_HEIGHT + 4).y);
    cop_paint_text(&self->brush, &room, COP_INK_DIM, "%s", calls > 1 ? "Breaks:" : "No breaks.");
    for (int shown = 0; shown < REASONS; shown++) {
        int most = 0;
        for (int each = 1; each < REASONS; each++) {
            most = counts[each] > counts[most] ? each : most;
        }
        if (counts[most] > 0) {
            cop_paint_text(&self->brush, &room, COP_INK_AMBER, "%u %s", counts[most], reasons[most].name);
        }
        counts[most] = 0;
    }
}

static void paint_row(cop_inspector *self, cop_text_room line, uint32_t index) {
    const cop_batch_row *row = &self->batches.items[index];
    bool triangles = row->batch.needs & COP_NEEDS_TRIANGLES;
    unsigned count = triangles ? row->batch.count / 3 : row->batch.count;
    char text[COP_LINE_SIZE];
    cop_text_room room = {line.left, line.left + NUMBER_COLUMN, line.y};
    cop_paint_text(&self->brush, &room, COP_INK_DIM, "%u", (unsigned)index + 1);
    room = (cop_text_room){line.left + NUMBER_COLUMN, line.left + COUNT_COLUMN, line.y};
    cop_paint_text(&self->brush, &room, COP_INK_TEXT, "%u %s%s", count, triangles ? "tri" : "quad", cop_plural(count));
    room = (cop_text_room){line.left + COUNT_COLUMN, line.left + REASON_COLUMN - 4, line.y};
    const char *name = cop_texture_rows_name(self, cop_material_texture(row->batch.material), text);
    cop_paint_text(&self->brush, &room, COP_INK_DIM, "%s", strrchr(name, '/') ? strrchr(name, '/') + 1 : name);

    text[0] = '\0';
    for (int each = 0; each < REASONS; each++) {
        size_t used = strlen(text);
        if (row->reasons >> each & 1) {
            cop_format(text + used, sizeof text - used, "%s%s", used ? ", " : "", reasons[each].name);
        }
    }
    line.left += REASON_COLUMN;
    cop_paint_text(&self->brush, &line, COP_INK_AMBER, "%s", text);
}

static void paint_chosen(cop_inspector *self, cop_rect area, const cop_batch_row *row) {
    cop_inspector_brush *brush = &self->brush;
    char spare[COP_LINE_SIZE];
    cop_paint_box(brush, (cop_rect){area.x, area.y, area.width, 1}, COP_INK_RULE);
    cop_inspector_cut(&area, 4);
    cop_text_room room = cop_inspector_row(area, cop_inspector_cut(&area, COP_ROW_HEIGHT).y);
    cop_paint_text(brush, &room, COP_INK_TEXT, "%s",
                   cop_texture_rows_name(self, cop_material_texture(row->batch.material), spare));
    room = cop_inspector_row(area, cop_inspector_cut(&area, COP_ROW_HEIGHT).y);
    cop_paint_text(brush, &room, COP_INK_DIM, "%s blend, %sinto %s",
                   cop_blend_name(cop_material_blend(row->batch.material)), row->shader ? "own shader, " : "",
                   row->target ? cop_texture_rows_name(self, row->target, spare) : "the screen");
    for (int each = 0; each < REASONS && area.height >= COP_ROW_HEIGHT; each++) {
        if (row->reasons >> each & 1) {
            room = cop_inspector_row(area, cop_inspector_cut(&area, COP_ROW_HEIGHT).y);
            cop_paint_text(brush, &room, COP_INK_AMBER, "%s", reasons[each].name);
            cop_paint_text(brush, &room, COP_INK_DIM, "%s", reasons[each].meaning);
        }
    }
}

void cop_batches_paint(cop_inspector *self, cop_rect area) {
    cop_pane_scroller *scroller = &self->scrollers[COP_INSPECTOR_BATCHES];
    bool has_choice = scroller->chosen < self->batches.count;
    paint_totals(self, &area);
    cop_paint_box(&self->brush, cop_inspector_cut(&area, 1), COP_INK_RULE);
    cop_rect rows = cop_inspector_cut(&area, area.height - (has_choice ? NOTE_HEIGHT : 0));
    uint32_t end = cop_scroller_begin(self, scroller, rows, self->batches.count);
    for (uint32_t index = scroller->first; index < end; index++) {
        paint_row(self, cop_scroller_paint_row(self, scroller, index), index);
    }
    cop_scroller_end(self, scroller);
    if (has_choice) {
        paint_chosen(self, area, &self->batches.items[scroller->chosen]);
    }
}

static void outline_triangles(cop_inspector *self, const cop_draw_list *list, const cop_batch *batch, cop_transform t) {
    const uint32_t *indices = list->indices.items + batch->first;
    for (uint32_t i = 0; i < COP_MIN(batch->count, 3 * MOST_OUTLINES); i++) {
        uint32_t next = i % 3 == 2 ? i - 2 : i + 1;
        cop_paint_line(&self->brush, cop_transform_point(t, list->vertices.items[indices[i]].position),
                       cop_transform_point(t, list->vertices.items[indices[next]].position), 1, COP_INK_AMBER);
    }
}

/* The texture behind a mask or an effect stands in for the surface, pixel for pixel. */
static bool is_on_screen(const cop_inspector *self, uint32_t target) {
    const cop_queue *queue = &self->director->walker->queue;
    for (uint32_t i = 0; i < queue->spares.count; i++) {
        const cop_spare *spare = &queue->spares.items[i];
        if (spare->texture == target) {
            return spare->width == self->director->surface.width && spare->height == self->director->surface.height;
        }
    }
    return target == 0;
}

void cop_batches_outline(cop_inspector *self, const cop_draw_list *list) {
    uint32_t chosen = self->scrollers[COP_INSPECTOR_BATCHES].chosen;
    const cop_batch_row *row = chosen < self->batches.count ? &self->batches.items[chosen] : NULL;
    if (!row || row->pass >= list->passes.count || !is_on_screen(self, row->target) || row->batch.buffer ||
        (row->batch.needs & (COP_NEEDS_LIGHTS | COP_NEEDS_SHADOWS))) {
        return;
    }
    const cop_batch *batch = &row->batch;
    const cop_pass *pass = &list->passes.items[row->pass];
    cop_transform t = cop_transform_multiply(cop_inspector_from_game(self), pass->view);
    cop_inspector_paint_within_game(self, pass->clip);
    if (batch->needs & COP_NEEDS_TRIANGLES) {
        outline_triangles(self, list, batch, t);
        return;
    }
    cop_transform turn = {t.a, t.b, t.c, t.d, 0, 0};
    for (uint32_t i = 0; i < COP_MIN(batch->count, MOST_OUTLINES); i++) {
        const cop_instance *quad = &list->instances.items[batch->first + i];
        cop_instance seen = {cop_transform_point(turn, quad->across), cop_transform_point(turn, quad->down),
                             cop_transform_point(t, quad->origin)};
        cop_paint_outline(&self->brush, &seen, 1, COP_INK_AMBER);
    }
}

/* The statistics, and their overlay. */
#include <inttypes.h>

#include "base/format.h"
#include "director/director.h"

/* In points. On a display that is denser than MAX_SCALE, the text is stretched. */
enum { MARGIN = 4, FONT_SIZE = 14, BASELINE = 13, LINE_HEIGHT = 17, LINES = 4, MAX_SCALE = 3 };

void cop_statistics_text_start(cop_statistics_text *text, cop_resources *resources) {
    text->texture = ++resources->textures.highest;
}

void cop_statistics_text_free(const cop_core *core, cop_statistics_text *text) {
    cop_array_free(core, &text->unsent.list);
    cop_array_free(core, &text->unsent.bytes);
}

void cop_statistics_text_send(cop_core *core, cop_statistics_text *text, cop_draw_list *list) {
    const cop_resource_commands *unsent = &text->unsent;
    cop_resource_commands *sent = &list->resources;
    if (unsent->list.count == 0) {
        return;
    }
    uint32_t offset = sent->bytes.count;
    uint8_t *room = cop_bytes_extend(core, &sent->bytes, unsent->bytes.count);
    if (!room || !cop_array_reserve(core, &sent->list, sent->list.count + unsent->list.count)) {
        core->starved = true;
        return;
    }
    /* There are none if memory ran out after the texture was asked for. */
    if (unsent->bytes.count > 0) {
        memcpy(room, unsent->bytes.items, unsent->bytes.count);
    }
    for (uint32_t i = 0; i < unsent->list.count; i++) {
        sent->list.items[sent->list.count] = unsent->list.items[i];
        sent->list.items[sent->list.count++].offset += offset;
    }
    cop_statistics_text_free(core, text);
}

static bool prepare_sheet(cop_core *core, cop_statistics_text *text, float size) {
    if (text->sheet.size == size) {
        return true;
    }
    cop_ascii_sheet sheet = cop_ascii_sheet_plan(size);
    cop_ascii_sheet largest = cop_ascii_sheet_plan(FONT_SIZE * MAX_SCALE);
    cop_resource_command make = {
        COP_RESOURCE_MAKE_TEXTURE, text->texture, COP_TEXTURE_NEAREST, {0, 0, largest.width, largest.height}};
    text->made = text->made || cop_array_push(core, &text->unsent.list, make);
    if (!text->made || !cop_ascii_sheet_write(core, &sheet, text->texture, &text->unsent)) {
        core->starved = true;
        return false;
    }
    text->sheet = sheet;
    return true;
}

static void queue_cell(cop_queue *queue, const cop_statistics_text *text, const cop_pen *pen, uint32_t cell,
                       cop_rect box) {
    cop_pixel_rect area = cop_ascii_sheet_cell(&text->sheet, cell);
    cop_look look = {(uint16_t)area.x, (uint16_t)area.y, (uint16_t)(area.x + area.width),
                     (uint16_t)(area.y + area.height)};
    cop_queue_quad(queue, pen, box, text->texture, look, COP_NEEDS_CLAMP);
}

static void queue_line(cop_queue *queue, const cop_statistics_text *text, const char *line, cop_vec2 baseline) {
    const cop_ascii_sheet *sheet = &text->sheet;
    cop_pen pen = cop_plain_pen();
    cop_rect box = {baseline.x - sheet->origin.x, baseline.y - sheet->origin.y, (float)sheet->cell, (float)sheet->cell};
    while (*line) {
        uint32_t cell = cop_ascii_sheet_next(&line);
        if (cell != COP_ASCII_SPACE) {
            queue_cell(queue, text, &pen, cell, box);
        }
        box.x += sheet->advances[cell];
    }
}

void cop_director_draw_statistics(cop_director *director, const cop_frame_input *input) {
    cop_statistics_text *text = &director->statistics_text;
    cop_surface surface = director->surface;
    float density = fmaxf(roundf(surface.density), 1);
    float scale = fminf(density, MAX_SCALE);
    if (!prepare_sheet(director->core, text, FONT_SIZE * scale)) {
        return;
    }
    char lines[LINES][32];
    cop_format(lines[0], sizeof lines[0], "%.1f fps", (double)input->timing.frame_rate);
    cop_format(lines[1], sizeof lines[1], "%.2f ms", (double)input->timing.work * 1000);
    cop_format(lines[2], sizeof lines[2], "%" PRIu32 " draw calls", director->stats.draw_calls);
    cop_format(lines[3], sizeof lines[3], "%" PRIu32 " sprites", director->stats.sprites);
    cop_rect box = {MARGIN * scale, -(LINES * LINE_HEIGHT + MARGIN) * scale, 0, LINES * LINE_HEIGHT * scale};
    for (int i = 0; i < LINES; i++) {
        box.width = fmaxf(box.width, cop_ascii_sheet_measure(&text->sheet, lines[i]));
    }

    cop_queue *queue = &director->walker->queue;
    cop_view view = cop_surface_view(&surface);
    view.pass.view = (cop_transform){density / scale, 0, 0, density / scale, 0, (float)surface.height};
    cop_queue_add_view(queue, view);
    cop_pen pen = cop_plain_pen();
    pen.color = (cop_color){0, 0, 0, 176};
    queue_cell(queue, text, &pen, COP_ASCII_SPACE, cop_rect_grow(box, MARGIN * scale));
    for (int i = 0; i < LINES; i++) {
        queue_line(queue, text, lines[i], (cop_vec2){box.x, box.y + (float)(i * LINE_HEIGHT + BASELINE) * scale});
    }
    cop_queue_flush(queue);
}

cop_stats cop_engine_stats(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    if (!director) {
        return (cop_stats){0};
    }
    cop_stats stats = director->stats;
    stats.errors = director->core->errors.count;
    stats.contexts_created = director->surface.contexts;
    stats.nodes = COP_MAX(director->store->live, COP_BUILT_IN_NODES) - COP_BUILT_IN_NODES;
    stats.images = director->images->count;
    return stats;
}

cop_timing cop_engine_timing(cop_engine engine) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director ? director->timing : (cop_timing){0};
}

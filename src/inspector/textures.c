/* The textures on the GPU, as the lists' commands leave them, and their memory. */
#include "base/format.h"
#include "inspector/parts.h"

enum { THUMBNAIL = 36, CHECK = 6, KILOBYTE = 1024 };

static cop_texture_row *find(const cop_inspector *self, uint32_t number) {
    for (uint32_t i = self->textures.count; i-- > 0;) {
        if (self->textures.items[i].number == number) {
            return &self->textures.items[i];
        }
    }
    return NULL;
}

void cop_texture_rows_note(cop_inspector *self, const cop_draw_list *list) {
    for (uint32_t i = 0; i < list->resources.list.count; i++) {
        const cop_resource_command *command = &list->resources.list.items[i];
        bool grows = command->verb == COP_RESOURCE_GROW_TEXTURE;
        cop_texture_row *row =
            grows || command->verb == COP_RESOURCE_DELETE_TEXTURE ? find(self, command->number) : NULL;
        if (command->verb == COP_RESOURCE_MAKE_TEXTURE) {
            (void)cop_array_push(
                self->core, &self->textures,
                (cop_texture_row){command->number, command->options, command->area.width, command->area.height});
        } else if (command->verb == COP_RESOURCE_SET_NORMALS && find(self, command->options)) {
            find(self, command->options)->is_twin = true;
        } else if (row && grows) {
            row->height = command->area.height;
        } else if (row) {
            self->textures.count--;
            memmove(row, row + 1, (size_t)(self->textures.items + self->textures.count - row) * sizeof *row);
        }
    }
}

const char *cop_texture_rows_name(const cop_inspector *self, uint32_t texture, char spare[COP_LINE_SIZE]) {
    const cop_texture_row *row = find(self, texture);
    const char *kind = "texture";
    if (cop_atlas_find_page(&self->store->images->atlas, texture)) {
        kind = "atlas";
    } else if (row && row->is_twin) {
        kind = "normals";
    } else if (row && (row->options & COP_TEXTURE_TARGET)) {
        kind = "target";
    } else if (cop_images_path_of(self->store->images, texture)) {
        return cop_images_path_of(self->store->images, texture);
    }
    cop_format(spare, COP_LINE_SIZE, "%s %u", kind, (unsigned)texture);
    return spare;
}

static uint64_t plain_bytes(const cop_texture_row *row) {
    return (uint64_t)row->width * (uint64_t)row->height * sizeof(cop_color);
}

static uint64_t gpu_bytes(const cop_texture_row *row) {
    return plain_bytes(row) + (row->options & COP_TEXTURE_MIPMAPS ? plain_bytes(row) / 3 : 0);
}

static const char *describe_bytes(uint64_t bytes, char text[COP_LINE_SIZE]) {
    double kilobytes = (double)bytes / KILOBYTE;
    bool large = kilobytes >= KILOBYTE;
    cop_format(text, COP_LINE_SIZE, "%.1f %s", large ? kilobytes / KILOBYTE : kilobytes, large ? "MiB" : "KiB");
    return text;
}

/* As large as fits, on checks that show what is transparent. */
static void paint_picture(cop_inspector *self, const cop_texture_row *row, cop_rect frame, float check) {
    float scale = fminf(frame.width / (float)row->width, frame.height / (float)row->height);
    cop_vec2 size = {fmaxf((float)row->width * scale, 1), fmaxf((float)row->height * scale, 1)};
    cop_rect box = {frame.x + (frame.width - size.x) / 2, frame.y + (frame.height - size.y) / 2, size.x, size.y};
    cop_paint_box(&self->brush, box, COP_INK_RAISED);
    for (int y = 0; (float)y * check < size.y; y++) {
        for (int x = y % 2; (float)x * check < size.x; x += 2) {
            cop_vec2 at = {(float)x * check, (float)y * check};
            cop_paint_box(
                &self->brush,
                (cop_rect){box.x + at.x, box.y + at.y, fminf(check, size.x - at.x), fminf(check, size.y - at.y)},
                COP_INK_RULE);
        }
    }
    cop_paint_texture(&self->brush, box, row->number, row->width, row->height);
}

static void paint_row(cop_inspector *self, cop_text_room line, const cop_texture_row *row) {
    cop_inspector_brush *brush = &self->brush;
    const cop_atlas_page *page = cop_atlas_find_page(&self->store->images->atlas, row->number);
    char text[COP_LINE_SIZE];
    line.y += 3;
    paint_picture(self, row, (cop_rect){line.left, line.y, THUMBNAIL, THUMBNAIL}, CHECK);
    line.left += THUMBNAIL + COP_PADDING;
    cop_text_room room = {line.left, line.right - cop_brush_measure(brush, " 0000.0 MiB"), line.y};
    cop_paint_text(brush, &room, COP_INK_TEXT, "%s", cop_texture_rows_name(self, row->number, text));
    room = line;
    cop_paint_text_right(brush, &room, COP_INK_TEXT, "%s", describe_bytes(gpu_bytes(row), text));

    line.y += COP_ROW_HEIGHT;
    cop_paint_text(brush, &line, COP_INK_DIM, "%d x %d%s%s%s%s", (int)row->width, (int)row->height,
                   row->options & COP_TEXTURE_NEAREST ? ", nearest" : "",
                   row->options & COP_TEXTURE_MIPMAPS ? ", mipmaps" : "",
                   row->options & COP_TEXTURE_REPEAT ? ", repeats" : "",
                   row->options & COP_TEXTURE_PRESERVED ? ", preserved" : "");
    if (page) {
        cop_paint_text_right(brush, &line, COP_INK_DIM, "%u image%s", (unsigned)page->cells, cop_plural(page->cells));
    }
}

static void paint_totals(cop_inspector *self, cop_rect *area) {
    uint64_t on_gpu = 0;
    uint64_t copies = 0;
    char text[COP_LINE_SIZE];
    for (uint32_t i = 0; i < self->textures.count; i++) {
        const cop_texture_row *row = &self->textures.items[i];
        on_gpu += gpu_bytes(row);
        bool copied = !(row->options & COP_TEXTURE_SCRATCH);
        copies += copied ? plain_bytes(row) : 0;
    }
    cop_text_room room = cop_inspector_row(*area, cop_inspector_cut(area, COP_ROW_HEIGHT).y);
    cop_paint_text(&self->brush, &room, COP_INK_TEXT, "%u texture%s, %s on the GPU", (unsigned)self->textures.count,
                   cop_plural(self->textures.count), describe_bytes(on_gpu, text));
    room = cop_inspector_row(*area, cop_inspector_cut(area, COP_ROW_HEIGHT + 4).y);
    cop_paint_text(&self->brush, &room, COP_INK_DIM, "%s of copies, in case the context is lost",
                   describe_bytes(copies, text));
    cop_paint_box(&self->brush, cop_inspector_cut(area, 1), COP_INK_RULE);
}

void cop_texture_rows_paint(cop_inspector *self, cop_rect area) {
    cop_pane_scroller *scroller = &self->scrollers[COP_INSPECTOR_TEXTURES];
    paint_totals(self, &area);
    uint32_t end = cop_scroller_begin(self, scroller, area, self->textures.count);
    for (uint32_t index = scroller->first; index < end; index++) {
        paint_row(self, cop_scroller_paint_row(self, scroller, index), &self->textures.items[index]);
    }
    cop_scroller_end(self, scroller);

    /* The chosen one takes the place of the game. */
    cop_rect stage = {0, 0, self->area.x, self->area.height};
    if (scroller->chosen < self->textures.count && fminf(stage.width, stage.height) > 4 * COP_PADDING) {
        cop_paint_within(&self->brush, stage);
        cop_paint_box(&self->brush, stage, cop_ink_faded(COP_INK_GROUND, 240));
        paint_picture(self, &self->textures.items[scroller->chosen], cop_rect_grow(stage, -COP_PADDING), 2 * CHECK);
        cop_paint_within(&self->brush, self->area);
    }
}

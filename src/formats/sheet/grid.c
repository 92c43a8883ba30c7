/* A sheet from an image that is a plain grid. */
#include <math.h>

#include "base/format.h"
#include "formats/sheet/builder.h"

/* In pixels. */
typedef struct grid_axis {
    float margin, cell, pitch, count;
} grid_axis;

/* Works out whichever of `cell` and `count` is zero. The count is zero if the cells do not fit. */
static grid_axis divide(float length, float density, float margin, float spacing, float cell, float count) {
    margin = roundf(margin * density);
    spacing = roundf(spacing * density);
    if (cell == 0) {
        count = fmaxf(count, 1);
        cell = floorf((length - 2 * margin + spacing) / count) - spacing;
    } else {
        cell = roundf(cell * density);
    }
    /* Some tools leave the margin off the far edge. */
    float most = cell >= 1 ? floorf((length - margin + spacing) / (cell + spacing)) : 0;
    count = count == 0 ? most : count;
    return (grid_axis){margin, cell, cell + spacing, count <= most ? fmaxf(count, 0) : 0};
}

bool cop_sheet_read_grid(cop_sheet_builder *builder, const cop_sheet_def *def, const cop_file *file) {
    cop_reading *reading = builder->reading;
    cop_page_data page = {.info.density = builder->density, .file.file = *file};
    if (!cop_reading_open_image(reading, &page.file, &page.bitmap)) {
        return false;
    }
    cop_vec2 size = {(float)page.bitmap.width, (float)page.bitmap.height};
    page.info.image = cop_reading_keep_string(reading, file->path);
    page.info.size = size;
    if (!cop_array_push(reading->core, &builder->sheet->pages, page)) {
        return cop_reading_fail_memory(reading);
    }
    builder->sheet->format = "grid";
    grid_axis x =
        divide(size.x, page.info.density, def->margin.x, def->spacing.x, def->cell_size.x, (float)def->columns);
    grid_axis y = divide(size.y, page.info.density, def->margin.y, def->spacing.y, def->cell_size.y, (float)def->rows);
    int32_t columns = (int32_t)x.count;
    int32_t cells = columns * (int32_t)y.count;
    if (cells == 0 || def->frame_count > cells) {
        return cop_reading_fail(reading, file->path, 0, "the grid's cells do not fit in the image, which is %g by %g",
                                (double)size.x, (double)size.y);
    }
    for (int32_t i = 0; i < (def->frame_count > 0 ? def->frame_count : cells); i++) {
        char name[16];
        cop_format(name, sizeof name, "%d", (int)i);
        int32_t row = i / columns;
        cop_sheet_frame frame = {
            .name = name,
            .source = {x.margin + (float)(i % columns) * x.pitch, y.margin + (float)row * y.pitch, 0, 0},
            .trim = {0, 0, x.cell, y.cell},
        };
        if (!cop_sheet_add_frame(builder, frame, 0)) {
            return false;
        }
    }
    return true;
}

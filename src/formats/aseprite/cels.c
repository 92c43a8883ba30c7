/* Unpacks a cel's pixels or tiles, and draws them. */
#include <zlib.h>

#include "formats/aseprite/ase.h"

/* Turns the file's pixels into colours. */
typedef struct pixel_format {
    cop_ase_color_mode mode;
    const cop_color *palette;
    int transparent_index; /* -1 on a background, which has none. */
} pixel_format;

static inline cop_color color_at(const pixel_format *format, const uint8_t *pixels, int64_t index) {
    const uint8_t *pixel = pixels + index * format->mode;
    if (format->mode == COP_ASE_RGBA) {
        return (cop_color){pixel[0], pixel[1], pixel[2], pixel[3]};
    }
    if (format->mode == COP_ASE_GRAY) {
        return (cop_color){pixel[0], pixel[0], pixel[0], pixel[1]};
    }
    return pixel[0] == format->transparent_index ? (cop_color){0} : format->palette[pixel[0]];
}

static size_t unpacked_size(const cop_ase_grid *grid) {
    return (size_t)(grid->width * grid->height) * grid->item_size;
}

/* Returns what went wrong, or null. */
static const char *inflate_grid(const cop_ase_grid *grid, uint8_t *to) {
    uLongf size = (uLongf)unpacked_size(grid);
    int status = size > 0 ? uncompress(to, &size, grid->bytes, (uLong)grid->size) : Z_OK;
    if (status == Z_MEM_ERROR) {
        return "out of memory";
    }
    if (status != Z_OK && status != Z_BUF_ERROR) {
        return "the compressed data is not valid";
    }
    return status == Z_OK && size == unpacked_size(grid) ? NULL : "the data is not of the size that it should be";
}

static const uint8_t *unpack_cel(cop_ase *ase, uint32_t frame, const cop_ase_cel *cel) {
    if (!cel->grid->compressed) {
        return cel->grid->bytes;
    }
    if (!cop_array_reserve(ase->core, &ase->unpacked, unpacked_size(cel->grid))) {
        cop_ase_fail_memory(ase);
        return NULL;
    }
    const char *problem = inflate_grid(cel->grid, ase->unpacked.items);
    if (problem) {
        cop_cause_set(ase->cause, "the Aseprite file is damaged in frame %u of the layer \"%.80s\" (%s)",
                      (unsigned)frame, ase->layers.items[cel->layer].name, problem);
    }
    return problem ? NULL : ase->unpacked.items;
}

static bool unpack_tileset(cop_ase *ase, cop_ase_tileset *tileset) {
    if (tileset->pixels) {
        return true;
    }
    if (!tileset->grid.bytes) {
        return cop_cause_set(ase->cause, "the tiles of its tileset \"%.80s\" are in another file, which is not read",
                             tileset->name);
    }
    uint8_t *pixels = cop_ase_take(ase, unpacked_size(&tileset->grid) + 1, 1);
    const char *problem = pixels ? inflate_grid(&tileset->grid, pixels) : NULL;
    if (problem) {
        return cop_cause_set(ase->cause, "the Aseprite file is damaged in the tileset \"%.80s\" (%s)", tileset->name,
                             problem);
    }
    tileset->pixels = pixels;
    return pixels != NULL;
}

/* `cell` is a tile's number with its flips. A tile is flipped about its diagonal first, so here that is undone last. */
static cop_color tile_color(const pixel_format *format, const cop_ase_tileset *tileset, const cop_ase_grid *map,
                            uint32_t cell, int32_t x, int32_t y) {
    uint32_t tile = cell & map->number_mask;
    x = cell & map->flip_x_mask ? tileset->tile_width - 1 - x : x;
    y = cell & map->flip_y_mask ? tileset->tile_height - 1 - y : y;
    int32_t column = cell & map->diagonal_mask ? y : x;
    int32_t row = cell & map->diagonal_mask ? x : y;
    if (tile >= tileset->tile_count || (tile == 0 && tileset->zero_is_empty) || column >= tileset->tile_width ||
        row >= tileset->tile_height) {
        return (cop_color){0};
    }
    return color_at(format, tileset->pixels,
                    ((int64_t)tile * tileset->tile_height + row) * tileset->tile_width + column);
}

/* `x` and `y` are in pixels from the cel's corner. */
static cop_color tilemap_color(const pixel_format *format, const cop_ase_tileset *tileset, const cop_ase_grid *map,
                               const uint8_t *cells, int32_t x, int32_t y) {
    int64_t index = y / tileset->tile_height * map->width + x / tileset->tile_width;
    uint32_t cell = cop_read_number(&(cop_byte_reader){cells + index * map->item_size, map->item_size}, map->item_size);
    return tile_color(format, tileset, map, cell, x % tileset->tile_width, y % tileset->tile_height);
}

cop_ase_box cop_ase_cel_box(const cop_ase *ase, const cop_ase_cel *cel) {
    const cop_ase_tileset *tileset = ase->layers.items[cel->layer].tileset;
    int64_t right = cel->x + cel->grid->width * (tileset ? tileset->tile_width : 1);
    int64_t bottom = cel->y + cel->grid->height * (tileset ? tileset->tile_height : 1);
    cop_ase_box box = {COP_MAX(cel->x, 0), COP_MAX(cel->y, 0), (int32_t)COP_MIN(right, ase->width),
                       (int32_t)COP_MIN(bottom, ase->height)};
    return box.left < box.right && box.top < box.bottom ? box : (cop_ase_box){0};
}

bool cop_ase_draw_cel(cop_ase *ase, uint32_t frame, const cop_ase_cel *cel, const cop_ase_canvas *canvas) {
    const cop_ase_layer *layer = &ase->layers.items[cel->layer];
    const uint8_t *items = unpack_cel(ase, frame, cel);
    if (!items || (layer->tileset && !unpack_tileset(ase, layer->tileset))) {
        return false;
    }
    pixel_format format = {ase->color_mode, ase->frames.items[frame].palette,
                           layer->is_background ? -1 : ase->transparent_index};
    uint8_t opacity = (uint8_t)cop_ase_multiply(cel->opacity, layer->opacity);
    cop_ase_box box = cop_ase_cel_box(ase, cel);
    int32_t width = box.right - box.left;
    int32_t skipped = box.left - cel->x;
    for (int32_t y = box.top; y < box.bottom; y++) {
        for (int32_t i = 0; i < width; i++) {
            ase->row[i] = layer->tileset
                              ? tilemap_color(&format, layer->tileset, cel->grid, items, skipped + i, y - cel->y)
                              : color_at(&format, items, (y - cel->y) * cel->grid->width + skipped + i);
        }
        cop_color *backdrop = canvas->bitmap.pixels + (ptrdiff_t)(y - canvas->box.top) * canvas->bitmap.width;
        cop_ase_blend_row(backdrop + (box.left - canvas->box.left), ase->row, (size_t)width, layer->blend, opacity);
    }
    return true;
}

bool cop_ase_copy_tile(cop_ase *ase, cop_ase_tileset *tileset, uint32_t tile, cop_color *to, ptrdiff_t stride) {
    static const cop_ase_grid unflipped = {.number_mask = UINT32_MAX};
    if (!unpack_tileset(ase, tileset)) {
        return false;
    }
    pixel_format format = {ase->color_mode, ase->frames.items[0].palette, ase->transparent_index};
    for (int32_t y = 0; y < tileset->tile_height; y++) {
        for (int32_t x = 0; x < tileset->tile_width; x++) {
            to[y * stride + x] = tile_color(&format, tileset, &unflipped, tile, x, y);
        }
    }
    return true;
}

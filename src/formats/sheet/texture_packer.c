/* TexturePacker's JSON, which Aseprite and others write too: as a hash, an array, or several pages in one file or in
 * files that name each other. */
#include <math.h>
#include <string.h>

#include "base/scan.h"
#include "base/sort.h"
#include "formats/sheet/builder.h"

static void read_pivot_and_borders(const cop_value *entry, cop_sheet_frame *frame) {
    const cop_value *pivot = cop_value_get(entry, "anchor");
    pivot = pivot ? pivot : cop_value_get(entry, "pivot");
    cop_rect point = cop_value_rect(pivot);
    frame->has_pivot = pivot != NULL;
    frame->pivot = (cop_vec2){point.x, point.y};

    const cop_value *borders = cop_value_get(entry, "borders");
    const cop_value *center = cop_value_get(entry, "scale9Borders");
    frame->insets = (cop_insets){cop_get_float(borders, "left", 0), cop_get_float(borders, "top", 0),
                                 cop_get_float(borders, "right", 0), cop_get_float(borders, "bottom", 0)};
    if (center && cop_get_bool(entry, "scale9Enabled", true)) {
        frame->insets = cop_insets_around(cop_value_rect(center), frame->size);
    }
}

/* From a list of lists that each hold `width` numbers. */
static cop_number_list read_rows(cop_reading *reading, const cop_value *rows, size_t width) {
    cop_number_list list = {0};
    if (cop_value_expect(rows, COP_VALUE_ARRAY)) {
        list.items = cop_reading_scratch(reading, rows->count * width, sizeof *list.items);
    }
    COP_FOR_CHILDREN(row, list.items ? rows : NULL) {
        if (row->type != COP_VALUE_NUMBERS || row->count != width) {
            return (cop_number_list){0};
        }
        memcpy(list.items + list.count, row->numbers, width * sizeof *list.items);
        list.count += width;
    }
    return list;
}

static bool read_polygon(cop_sheet_builder *builder, const cop_value *entry) {
    const cop_value *triangles = cop_value_get(entry, "triangles");
    return !triangles || (triangles->type == COP_VALUE_ARRAY && triangles->count == 0) ||
           cop_sheet_set_polygon(builder, read_rows(builder->reading, cop_value_get(entry, "verticesUV"), 2),
                                 read_rows(builder->reading, triangles, 3), entry->line);
}

/* Inner padding makes a frame's rectangle larger than its pixels, by as much on every side. */
static cop_rect without_padding(cop_rect rect, cop_rect pixels) {
    float padding = (rect.width - pixels.width) / 2;
    bool padded =
        pixels.width > 0 && padding >= 1 && padding == floorf(padding) && rect.height - pixels.height == 2 * padding;
    return padded ? (cop_rect){rect.x + padding, rect.y + padding, pixels.width, pixels.height} : rect;
}

static bool read_frame(cop_sheet_builder *builder, const cop_value *entry, bool in_array) {
    cop_sheet_frame frame = {.name = in_array ? cop_value_text(cop_value_require(entry, "filename"), "")
                                              : cop_value_name(entry)};
    const cop_value *rect = cop_value_require(entry, "frame");
    frame.source = cop_value_rect(rect);
    cop_value_require(rect, "x");
    cop_value_require(rect, "y");
    cop_value_require(rect, "w");
    cop_value_require(rect, "h");
    cop_rect place = cop_value_rect(cop_value_get(entry, "spriteSourceSize"));
    frame.source = without_padding(frame.source, place);
    const cop_value *untrimmed = cop_value_get(entry, "sourceSize");
    cop_rect size = untrimmed ? cop_value_rect(untrimmed) : frame.source;
    frame.rotation = cop_get_bool(entry, "rotated", false) ? 90 : 0;
    frame.trim = (cop_rect){place.x, place.y, frame.source.width, frame.source.height};
    frame.size = (cop_vec2){size.width, size.height};
    frame.duration = cop_get_float(entry, "duration", 0) / 1000;
    read_pivot_and_borders(entry, &frame);
    return cop_sheet_add_frame(builder, frame, entry->line) && read_polygon(builder, entry);
}

/* `about` has the image's name. */
static bool read_page(cop_sheet_builder *builder, const cop_value *about, const cop_value *frames) {
    const cop_value *image = cop_value_get(about, "image");
    bool in_array = frames && frames->type == COP_VALUE_ARRAY;
    if (!in_array && !cop_value_expect(frames, COP_VALUE_OBJECT)) {
        return false;
    }
    if (builder->sheet->pages.count == 0) {
        builder->sheet->variant = in_array ? "array" : "hash";
        builder->sheet->scale = cop_get_float(about, "scale", 1);
    }
    bool premultiplied = cop_get_bool(about, "premultipliedAlpha", cop_get_bool(about, "pma", false));
    if (!cop_sheet_add_page(builder, cop_value_text(image, ""), premultiplied, image ? image->line : 0)) {
        return false;
    }
    COP_FOR_CHILDREN(entry, frames) {
        if (!cop_value_expect(entry, COP_VALUE_OBJECT) || !read_frame(builder, entry, in_array)) {
            return false;
        }
    }
    return true;
}

static bool read_pack(cop_sheet_builder *builder, const cop_value *root) {
    const cop_value *pages = cop_value_get(root, "frames") ? NULL : cop_value_get(root, "textures");
    if (!pages) {
        return read_page(builder, cop_value_get(root, "meta"), cop_value_require(root, "frames"));
    }
    COP_FOR_CHILDREN(page, cop_value_expect(pages, COP_VALUE_ARRAY)) {
        if (!read_page(builder, page, cop_value_require(page, "frames"))) {
            return false;
        }
    }
    builder->sheet->variant = "multiatlas";
    return !builder->reading->failed;
}

typedef struct packs {
    const cop_value *roots[COP_MAX_SHEET_PAGES];
    size_t count;
} packs;

/* Packs name each other, so each is taken only the first time. */
static bool add_related(const cop_sheet_builder *builder, packs *all, const cop_value *name) {
    const char *path = cop_reading_path(builder->reading, builder->path, cop_value_text(name, ""));
    for (size_t i = 0; i < all->count; i++) {
        if (cop_same_word(cop_file_name(all->roots[i]->document->path), cop_file_name(path))) {
            return true;
        }
    }
    if (all->count == COP_MAX_SHEET_PAGES) {
        return cop_value_fail(name, "it has more than the limit of %d pages", COP_MAX_SHEET_PAGES);
    }
    const cop_value *root = cop_document_read(builder->reading, path);
    if (!root) {
        return cop_reading_blame(builder->reading, builder->path, name->line);
    }
    all->roots[all->count++] = root;
    return true;
}

/* A packer may split one animation among its packs. The parts are put together in the order of the frames' numbers. */
static bool merge(cop_sheet_builder *builder, cop_sheet_animation *into, const cop_new_animation *part) {
    size_t had = (size_t)into->frame_count;
    size_t count = had + (size_t)part->info->frame_count;
    if (count == 2 * had && memcmp(into->frames, part->frames, had * sizeof *into->frames) == 0) {
        return true;
    }
    builder->sheet->animation_frames += had;
    cop_sort_item *items = cop_reading_scratch(builder->reading, 2 * count, sizeof *items);
    int32_t *frames = cop_reading_keep(builder->reading, count, sizeof *frames);
    float *durations = cop_reading_keep(builder->reading, count, sizeof *durations);
    if (!items || !frames || !durations) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t frame = (uint32_t)(i < had ? into->frames[i] : part->frames[i - had]);
        uint64_t number = (uint32_t)cop_name_split(builder->sheet->frames.items[frame].info.name).number;
        items[i] = (cop_sort_item){.key = number << 32 | frame, .index = frame};
    }
    cop_sort(items, (uint32_t)count);
    *into = (cop_sheet_animation){into->name, 0, frames, durations, into->order, into->loops};
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || items[i].key != items[i - 1].key) {
            frames[into->frame_count] = (int32_t)items[i].index;
            durations[into->frame_count++] = cop_sheet_frame_seconds(builder->sheet, (int32_t)items[i].index);
        }
    }
    return true;
}

static bool read_animation(cop_sheet_builder *builder, const cop_value *list) {
    cop_sheet_data *sheet = builder->sheet;
    int32_t earlier = cop_names_find(&sheet->animation_names, list->name, strlen(list->name));
    cop_new_animation animation;
    if (!cop_value_expect(list, COP_VALUE_ARRAY) || list->count == 0 ||
        !cop_sheet_begin_animation(builder, cop_value_name(list), list->count, list->line, &animation)) {
        return !builder->reading->failed;
    }
    size_t place = 0;
    COP_FOR_CHILDREN(name, list) {
        animation.frames[place] = cop_sheet_named_frame(builder, name);
        if (builder->reading->failed) {
            return false;
        }
        animation.durations[place] = cop_sheet_frame_seconds(sheet, animation.frames[place]);
        place++;
    }
    if (earlier >= 0) {
        sheet->animations.count--;
        return merge(builder, &sheet->animations.items[earlier].info, &animation);
    }
    return true;
}

bool cop_sheet_read_json(cop_sheet_builder *builder, const cop_value *root) {
    packs all = {{root}, 1};
    cop_sheet_builder pack = *builder;
    builder->sheet->format = "texturepacker";
    for (size_t i = 0; i < all.count; i++) {
        pack.path = all.roots[i]->document->path;
        if (!read_pack(&pack, all.roots[i])) {
            return false;
        }
        const cop_value *related = cop_value_get(cop_value_get(all.roots[i], "meta"), "related_multi_packs");
        COP_FOR_CHILDREN(name, cop_value_expect(related, COP_VALUE_ARRAY)) {
            if (!add_related(&pack, &all, name)) {
                return false;
            }
        }
    }
    for (size_t i = 0; i < all.count; i++) {
        pack.path = all.roots[i]->document->path;
        COP_FOR_CHILDREN(list, cop_value_get(all.roots[i], "animations")) {
            if (!read_animation(&pack, list)) {
                return false;
            }
        }
    }
    return !builder->reading->failed && cop_sheet_read_aseprite(builder, cop_value_get(root, "meta"));
}

/* Adds pages, frames and animations to a sheet, and checks them against each other and the limits. */
#include "formats/sheet/builder.h"

#include "base/numbers.h"
#include "base/sort.h"

/* Packers write paths from the artist's machine, and people rename their files afterwards. */
static const char *find_image(const cop_sheet_builder *builder, const char *named) {
    static const char *const extensions[] = {".png", ".webp", ".jpg", ".jpeg"};
    cop_reading *reading = builder->reading;
    const char *own = cop_reading_sibling(reading, builder->path, extensions[0]);
    const char *path = named[0] != '\0' ? cop_reading_path(reading, builder->path, named) : own;
    /* cocos2d adds "@2x" to the image's name by itself, so a dense sheet may name the plain image. */
    bool names_plain_image = strchr(cop_file_name(builder->path), '@') && !strchr(cop_file_name(named), '@');
    const char *candidates[] = {
        names_plain_image && builder->sheet->pages.count == 0 ? own : "",
        path,
        named[0] != '\0' ? cop_reading_path(reading, builder->path, cop_file_name(named)) : "",
    };
    for (size_t i = 0; i < COP_COUNT_OF(candidates); i++) {
        if (cop_reading_exists(reading, candidates[i])) {
            return candidates[i];
        }
    }
    for (size_t i = 0; i < COP_COUNT_OF(extensions); i++) {
        own = cop_reading_sibling(reading, builder->path, extensions[i]);
        bool taken = false;
        for (uint32_t page = 0; page < builder->sheet->pages.count; page++) {
            taken |= strcmp(builder->sheet->pages.items[page].info.image, own) == 0;
        }
        if (!taken && cop_reading_exists(reading, own)) {
            return own;
        }
    }
    return path;
}

bool cop_sheet_add_page(cop_sheet_builder *builder, const char *named, bool premultiplied, uint32_t line) {
    cop_reading *reading = builder->reading;
    if (reading->failed) {
        return false;
    }
    if (builder->sheet->pages.count == COP_MAX_SHEET_PAGES) {
        return cop_reading_fail(reading, builder->path, line, "it has more than the limit of %d pages",
                                COP_MAX_SHEET_PAGES);
    }
    const char *path = find_image(builder, named);
    cop_page_data page = {.file = {{path}, builder->path, line}};
    if (!cop_reading_open_image(reading, &page.file, &page.bitmap)) {
        return false;
    }
    page.info = (cop_sheet_page){
        .image = cop_reading_keep_string(reading, path),
        .size = {(float)page.bitmap.width, (float)page.bitmap.height},
        .density = builder->density,
        .premultiplied = premultiplied,
    };
    return cop_array_push(reading->core, &builder->sheet->pages, page) || cop_reading_fail_memory(reading);
}

cop_rect cop_value_rect(const cop_value *value) {
    static const char *const names[] = {"x", "y", "w", "h"};
    float numbers[COP_COUNT_OF(names)];
    value = cop_value_expect(value, COP_VALUE_OBJECT);
    for (size_t i = 0; i < COP_COUNT_OF(names); i++) {
        numbers[i] = cop_get_float(value, names[i], 0);
        /* Sums of them must stay finite. */
        if (fabsf(numbers[i]) > 1e9f) {
            cop_value_fail(value, "\"%s\" is %g, which is far beyond any image", names[i], (double)numbers[i]);
        }
    }
    return (cop_rect){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static bool is_within(cop_vec2 value, float low) {
    return value.x >= low && value.y >= low && value.x <= COP_MAX_FRAME_SIZE && value.y <= COP_MAX_FRAME_SIZE;
}

static bool insets_are_within(cop_insets insets) {
    return is_within((cop_vec2){insets.left, insets.top}, 0) && is_within((cop_vec2){insets.right, insets.bottom}, 0);
}

static bool check_frame(const cop_sheet_builder *builder, const cop_sheet_frame *frame, uint32_t line) {
    const cop_sheet_page *page = &builder->sheet->pages.items[frame->page].info;
    cop_rect source = frame->source;
    if (!(source.x >= 0 && source.y >= 0 && source.width >= 0 && source.height >= 0 &&
          source.x + source.width <= page->size.x && source.y + source.height <= page->size.y)) {
        return cop_reading_fail(
            builder->reading, builder->path, line,
            "the frame \"%.80s\" (%g, %g, %g by %g) does not lie inside \"%.200s\", which is %g by %g", frame->name,
            (double)source.x, (double)source.y, (double)source.width, (double)source.height, page->image,
            (double)page->size.x, (double)page->size.y);
    }
    const char *wrong = NULL;
    if (!is_within(frame->size, 0) || !is_within((cop_vec2){frame->trim.x, frame->trim.y}, -COP_MAX_FRAME_SIZE)) {
        wrong = "an untrimmed size or an offset";
    } else if (!is_within(frame->pivot, -COP_MAX_FRAME_SIZE)) {
        wrong = "a pivot";
    } else if (!insets_are_within(frame->insets) || !insets_are_within(frame->padding)) {
        wrong = "a nine-slice border";
    } else if (!(frame->duration >= 0)) {
        wrong = "a duration";
    }
    return !wrong || cop_reading_fail(builder->reading, builder->path, line,
                                      "the frame \"%.80s\" has %s that is negative or past the limit of %d",
                                      frame->name, wrong, COP_MAX_FRAME_SIZE);
}

static bool add_name(const cop_sheet_builder *builder, const char *name, int32_t frame) {
    const cop_core *core = builder->reading->core;
    size_t stem = cop_name_stem(name);
    return cop_names_add(core, &builder->sheet->frame_names, name, strlen(name), frame) &&
           cop_names_add(core, &builder->sheet->frame_stems, name, stem, frame);
}

bool cop_sheet_add_frame(cop_sheet_builder *builder, cop_sheet_frame frame, uint32_t line) {
    return cop_sheet_add_frame_on(builder, (int32_t)builder->sheet->pages.count - 1, frame, line);
}

bool cop_sheet_add_frame_on(cop_sheet_builder *builder, int32_t page, cop_sheet_frame frame, uint32_t line) {
    cop_reading *reading = builder->reading;
    cop_sheet_data *sheet = builder->sheet;
    if (reading->failed) {
        return false;
    }
    if (sheet->frames.count == COP_MAX_SHEET_FRAMES) {
        return cop_reading_fail(reading, builder->path, line, "it has more than the limit of %d frames",
                                COP_MAX_SHEET_FRAMES);
    }
    bool sideways = frame.rotation % 180 != 0;
    cop_vec2 pixels = {roundf(frame.trim.width), roundf(frame.trim.height)};
    frame.page = page;
    frame.source = (cop_rect){roundf(frame.source.x), roundf(frame.source.y), sideways ? pixels.y : pixels.x,
                              sideways ? pixels.x : pixels.y};
    frame.trim = (cop_rect){frame.trim.x + 0.0f, frame.trim.y + 0.0f, pixels.x, pixels.y};
    frame.size = (cop_vec2){cop_or(roundf(frame.size.x), pixels.x), cop_or(roundf(frame.size.y), pixels.y)};
    frame.name = cop_reading_keep_string(reading, frame.name);
    if (!check_frame(builder, &frame, line)) {
        return false;
    }
    int32_t index = (int32_t)sheet->frames.count;
    bool added = cop_array_push(reading->core, &sheet->frames, (cop_frame_data){.info = frame, .moment = index}) &&
                 add_name(builder, frame.name, index);
    for (int32_t i = 0; added && i < frame.alias_count; i++) {
        added = add_name(builder, frame.aliases[i], index);
    }
    return (added || cop_reading_fail_memory(reading)) && !reading->failed;
}

bool cop_sheet_add_slice_frame(cop_sheet_builder *builder, const cop_sheet_slice *slice, int32_t index, uint32_t line) {
    cop_sheet_data *sheet = builder->sheet;
    const cop_sheet_frame *whole = &sheet->frames.items[index].info;
    cop_rect bounds = slice->bounds;
    if (cop_sheet_data_find(sheet, slice->name) >= 0 || bounds.width < 1 || bounds.height < 1 || whole->rotation != 0) {
        return true;
    }
    cop_rect kept = cop_rect_intersection(bounds, whole->trim);
    cop_sheet_frame frame = {
        .name = slice->name,
        .size = {bounds.width, bounds.height},
        .has_pivot = slice->has_pivot,
        .pivot = {slice->pivot.x / bounds.width, slice->pivot.y / bounds.height},
        .insets = {fmaxf(slice->insets.left, 0), fmaxf(slice->insets.top, 0), fmaxf(slice->insets.right, 0),
                   fmaxf(slice->insets.bottom, 0)},
    };
    if (kept.width > 0) {
        frame.source.x = whole->source.x + kept.x - whole->trim.x;
        frame.source.y = whole->source.y + kept.y - whole->trim.y;
        frame.trim = (cop_rect){kept.x - bounds.x, kept.y - bounds.y, kept.width, kept.height};
    }
    bool added = cop_sheet_add_frame_on(builder, whole->page, frame, line);
    sheet->extra_frames += added;
    return added;
}

bool cop_sheet_set_polygon(cop_sheet_builder *builder, cop_number_list corners, cop_number_list indices,
                           uint32_t line) {
    cop_frame_data *frame = &builder->sheet->frames.items[builder->sheet->frames.count - 1];
    cop_vec2 *triangles = cop_reading_scratch(builder->reading, indices.count, sizeof *triangles);
    size_t corner_count = corners.count / 2;
    bool good = indices.count > 0 && indices.count % 3 == 0;
    for (size_t i = 0; triangles && good && i < indices.count; i++) {
        const double *corner = indices.items[i] >= 0 && indices.items[i] < (double)corner_count
                                   ? &corners.items[2 * (size_t)indices.items[i]]
                                   : NULL;
        good = corner && fabs(corner[0]) <= COP_MAX_FRAME_SIZE && fabs(corner[1]) <= COP_MAX_FRAME_SIZE;
        if (good) {
            cop_vec2 at = {(float)corner[0] - frame->info.source.x, (float)corner[1] - frame->info.source.y};
            triangles[i] = frame->info.rotation == 0 ? at : (cop_vec2){at.y, frame->info.source.width - at.x};
        }
    }
    if (!good) {
        return cop_reading_fail(
            builder->reading, builder->path, line,
            "the polygon of the frame \"%.80s\" is damaged; pack with a Trim mode other than Polygon",
            frame->info.name);
    }
    frame->triangles = triangles;
    frame->triangle_count = (uint32_t)(indices.count / 3);
    return !builder->reading->failed;
}

int32_t cop_sheet_data_find(const cop_sheet_data *sheet, const char *name) {
    int32_t index = cop_names_find(&sheet->frame_names, name, strlen(name));
    return index >= 0 ? index : cop_names_find(&sheet->frame_stems, name, cop_name_stem(name));
}

int32_t cop_sheet_named_frame(cop_sheet_builder *builder, const cop_value *name) {
    const char *text = cop_value_text(name, "");
    int32_t index = cop_sheet_data_find(builder->sheet, text);
    if (index < 0) {
        cop_value_fail(name, "an animation names the frame \"%.80s\", which is not in the sheet", text);
    }
    return COP_MAX(index, 0);
}

bool cop_sheet_begin_animation(cop_sheet_builder *builder, const char *name, size_t count, uint32_t line,
                               cop_new_animation *animation) {
    cop_reading *reading = builder->reading;
    cop_sheet_data *sheet = builder->sheet;
    sheet->animation_frames += count;
    if (sheet->animation_frames > COP_MAX_ANIMATION_FRAMES) {
        cop_reading_fail(reading, builder->path, line, "its animations have more than the limit of %d frames in all",
                         COP_MAX_ANIMATION_FRAMES);
        return false;
    }
    animation->frames = cop_reading_keep(reading, count, sizeof *animation->frames);
    animation->durations = cop_reading_keep(reading, count, sizeof *animation->durations);
    name = cop_reading_keep_string(reading, name);
    cop_sheet_animation info = {
        name, (int32_t)count, animation->frames, animation->durations, COP_PLAY_ORDER_FORWARD, COP_PLAY_FOREVER};
    int32_t index = (int32_t)sheet->animations.count;
    if (reading->failed || !cop_array_push(reading->core, &sheet->animations, (cop_animation_data){.info = info}) ||
        !cop_names_add(reading->core, &sheet->animation_names, name, strlen(name), index)) {
        cop_reading_fail_memory(reading);
        return false;
    }
    animation->info = &sheet->animations.items[index].info;
    return true;
}

cop_sheet_animation *cop_sheet_add_range(cop_sheet_builder *builder, const char *name, int32_t first, int32_t last) {
    cop_new_animation animation;
    if (!cop_sheet_begin_animation(builder, name, (size_t)(last - first) + 1, 0, &animation)) {
        return NULL;
    }
    for (int32_t frame = first; frame <= last; frame++) {
        animation.frames[frame - first] = frame;
        animation.durations[frame - first] = cop_sheet_frame_seconds(builder->sheet, frame);
    }
    return animation.info;
}

static bool add_group(cop_sheet_builder *builder, const cop_sort_item *items, size_t count, size_t base) {
    const char *first = builder->sheet->frames.items[items[0].index].info.name;
    char *name = cop_reading_scratch(builder->reading, base + 1, 1);
    cop_new_animation animation;
    if (!name || !cop_sheet_begin_animation(builder, memcpy(name, first, base), count, 0, &animation)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        animation.frames[i] = (int32_t)items[i].index;
        animation.durations[i] = COP_DEFAULT_FRAME_SECONDS;
    }
    return true;
}

bool cop_sheet_group_frames(cop_sheet_builder *builder, const int32_t *numbers, const size_t *bases) {
    cop_reading *reading = builder->reading;
    const cop_sheet_data *sheet = builder->sheet;
    cop_sort_item *items = cop_reading_scratch(reading, 2 * (size_t)sheet->frames.count + 1, sizeof *items);
    cop_names groups = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; items && !reading->failed && i < sheet->frames.count; i++) {
        const char *name = sheet->frames.items[i].info.name;
        if (numbers[i] < 0 || bases[i] == 0) {
            continue;
        }
        if (!cop_names_add(reading->core, &groups, name, bases[i], (int32_t)i)) {
            cop_reading_fail_memory(reading);
        }
        uint64_t group = (uint32_t)cop_names_find(&groups, name, bases[i]);
        items[count++] = (cop_sort_item){.key = group << 32 | (uint32_t)numbers[i], .index = i};
    }
    cop_names_free(reading->core, &groups);
    if (!items || reading->failed) {
        return false;
    }
    cop_sort(items, count);
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        while (end < count && items[end].key >> 32 == items[first].key >> 32) {
            end++;
        }
        if (!add_group(builder, items + first, end - first, bases[items[first].index])) {
            return false;
        }
    }
    return true;
}

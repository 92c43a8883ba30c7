/* What Aseprite adds to TexturePacker's JSON: tags, which are animations, and slices. */
#include "base/numbers.h"
#include "formats/sheet/builder.h"

static cop_play_order read_direction(const cop_value *value) {
    static const char *const names[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const char *text = cop_value_text(value, names[0]);
    for (size_t i = 0; i < COP_COUNT_OF(names); i++) {
        if (strcmp(text, names[i]) == 0) {
            return (cop_play_order)(COP_PLAY_ORDER_FORWARD + i);
        }
    }
    cop_value_fail(value, "the direction \"%.60s\" is not forward, reverse, pingpong or pingpong_reverse", text);
    return COP_PLAY_ORDER_FORWARD;
}

/* An export of some of a sprite's frames still lists all its tags, so a tag may reach past the end. */
static bool read_tag(cop_sheet_builder *builder, const cop_value *tag) {
    const char *name = cop_value_text(cop_value_require(tag, "name"), "");
    int64_t from = cop_value_integer(cop_value_require(tag, "from"), 0, INT32_MAX, 0);
    int64_t to = cop_value_integer(cop_value_require(tag, "to"), from, INT32_MAX, from);
    to = COP_MIN(to, (int64_t)builder->sheet->frames.count - 1);
    cop_new_animation animation;
    if (from > to || !cop_sheet_begin_animation(builder, name, (size_t)(to - from + 1), tag->line, &animation)) {
        return !builder->reading->failed;
    }
    for (int32_t i = 0; i < animation.info->frame_count; i++) {
        animation.frames[i] = (int32_t)from + i;
        animation.durations[i] = cop_sheet_frame_seconds(builder->sheet, animation.frames[i]);
    }
    int32_t repeat = cop_get_int(tag, "repeat", 0, INT32_MAX, 0);
    animation.info->loops = repeat > 0 ? repeat : COP_PLAY_FOREVER;
    animation.info->order = read_direction(cop_value_get(tag, "direction"));
    return !builder->reading->failed;
}

/* Lets a sprite or a nine-slice show the slice by its name, unless a frame has that name. */
static bool add_as_frame(cop_sheet_builder *builder, const cop_sheet_slice *slice, uint32_t line) {
    cop_sheet_data *sheet = builder->sheet;
    cop_rect bounds = slice->bounds;
    if (slice->frame >= cop_sheet_frame_count(sheet) || cop_sheet_data_find(sheet, slice->name) >= 0 ||
        bounds.width < 1 || bounds.height < 1) {
        return true;
    }
    const cop_sheet_frame *whole = &sheet->frames.items[slice->frame].info;
    if (whole->rotation != 0 || sheet->pages.count > 1) {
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
    bool added = cop_sheet_add_frame(builder, frame, line);
    sheet->slice_frames += added;
    return added;
}

static bool read_slice(cop_sheet_builder *builder, const cop_value *entry) {
    cop_reading *reading = builder->reading;
    const char *name = cop_reading_keep_string(reading, cop_value_text(cop_value_require(entry, "name"), ""));
    const char *data = cop_reading_keep_string(reading, cop_get_text(entry, "data", ""));
    COP_FOR_CHILDREN(key, cop_value_get(entry, "keys")) {
        cop_sheet_slice slice = {.name = name, .data = data, .frame = cop_get_int(key, "frame", 0, INT32_MAX, 0)};
        slice.bounds = cop_value_rect(cop_value_require(key, "bounds"));
        const cop_value *center = cop_value_get(key, "center");
        if (center) {
            slice.insets =
                cop_insets_around(cop_value_rect(center), (cop_vec2){slice.bounds.width, slice.bounds.height});
        }
        const cop_value *pivot = cop_value_get(key, "pivot");
        cop_rect point = cop_value_rect(pivot);
        slice.has_pivot = pivot != NULL;
        slice.pivot = (cop_vec2){point.x, point.y};
        if (!cop_array_push(reading->core, &builder->sheet->slices, slice)) {
            return cop_reading_fail_memory(reading);
        }
        if (reading->failed || !add_as_frame(builder, &slice, key->line)) {
            return false;
        }
    }
    return !reading->failed;
}

bool cop_sheet_read_aseprite(cop_sheet_builder *builder, const cop_value *meta) {
    const cop_value *tags = cop_value_expect(cop_value_get(meta, "frameTags"), COP_VALUE_ARRAY);
    if (tags || strstr(cop_get_text(meta, "app", ""), "aseprite")) {
        builder->sheet->format = "aseprite";
    }
    COP_FOR_CHILDREN(tag, tags) {
        if (!read_tag(builder, tag)) {
            return false;
        }
    }
    COP_FOR_CHILDREN(slice, cop_value_expect(cop_value_get(meta, "slices"), COP_VALUE_ARRAY)) {
        if (!read_slice(builder, slice)) {
            return false;
        }
    }
    return !builder->reading->failed;
}

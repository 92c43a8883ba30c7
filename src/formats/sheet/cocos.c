/* The property lists of cocos2d: frames in formats 0 to 3, and animations in formats 1 and 2. Its y axis points up. */
#include "base/numbers.h"
#include "base/scan.h"
#include "formats/sheet/builder.h"

static const char *const format_names[] = {"0", "1", "2", "3"};

/* Reads text such as "{{1, 2}, {3, 4}}". A value that is not there gives zeros. */
static void read_braces(const cop_value *value, float *numbers, size_t count) {
    memset(numbers, 0, count * sizeof *numbers);
    const char *whole = cop_value_text(value, NULL);
    if (!whole) {
        return;
    }
    const char *text = whole;
    size_t found = 0;
    for (double number; *(text += strspn(text, "{}, \t\n")) != '\0' && found < count; found++) {
        if (!cop_scan_number(&text, &number) || fabs(number) > 1e9) {
            break;
        }
        numbers[found] = (float)number;
    }
    if (found < count || *text != '\0') {
        cop_value_fail(value, "\"%.60s\" is \"%.60s\", and should be like \"%s\"", value->name, whole,
                       count == 2 ? "{1, 2}" : "{{1, 2}, {3, 4}}");
    }
}

static cop_vec2 read_point(const cop_value *value) {
    float numbers[2];
    read_braces(value, numbers, COP_COUNT_OF(numbers));
    return (cop_vec2){numbers[0], numbers[1]};
}

static cop_rect read_rect(const cop_value *value) {
    float numbers[4];
    read_braces(value, numbers, COP_COUNT_OF(numbers));
    return (cop_rect){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static float required_float(const cop_value *parent, const char *name) {
    return cop_value_float(cop_value_require(parent, name), 0);
}

static void read_aliases(cop_reading *reading, const cop_value *list, cop_sheet_frame *frame) {
    list = cop_value_expect(list, COP_VALUE_ARRAY);
    const char **aliases =
        list && list->count > 0 ? (const char **)cop_reading_keep(reading, list->count, sizeof *aliases) : NULL;
    if (aliases) {
        COP_FOR_CHILDREN(alias, list) {
            aliases[frame->alias_count++] = cop_reading_keep_string(reading, cop_value_text(alias, ""));
        }
        frame->aliases = aliases;
    }
}

/* `offset` goes from the middle of the untrimmed picture to the middle of the pixels. Some packers round it, so the
 * exact rectangle is better where the file has one that agrees. */
static cop_rect place_pixels(const cop_value *entry, cop_vec2 size, cop_rect pixels, cop_vec2 offset) {
    cop_rect trim = {(cop_or(size.x, pixels.width) - pixels.width) / 2 + offset.x,
                     (cop_or(size.y, pixels.height) - pixels.height) / 2 - offset.y, pixels.width, pixels.height};
    const cop_value *stated = cop_value_get(entry, "sourceColorRect");
    cop_rect exact = read_rect(stated);
    if (stated && fabsf(exact.x - trim.x) < 1 && fabsf(exact.y - trim.y) < 1) {
        trim.x = exact.x;
        trim.y = exact.y;
    }
    return trim;
}

/* From text such as "1 2 3". */
static cop_number_list read_spaced(cop_reading *reading, const cop_value *value) {
    const char *text = cop_skip_spaces(cop_value_text(value, ""));
    cop_number_list list = {cop_reading_scratch(reading, strlen(text) / 2 + 1, sizeof *list.items), 0};
    while (list.items && *text != '\0') {
        if (!cop_scan_number(&text, &list.items[list.count++]) || (*text != '\0' && !cop_is_space(*text))) {
            return (cop_number_list){0};
        }
        text = cop_skip_spaces(text);
    }
    return list;
}

static bool read_polygon(cop_sheet_builder *builder, const cop_value *entry) {
    const cop_value *triangles = cop_value_get(entry, "triangles");
    return *cop_value_text(triangles, "") == '\0' ||
           cop_sheet_set_polygon(builder, read_spaced(builder->reading, cop_value_get(entry, "verticesUV")),
                                 read_spaced(builder->reading, triangles), entry->line);
}

static bool read_frame(cop_sheet_builder *builder, const cop_value *entry, int32_t format) {
    cop_sheet_frame frame = {.name = cop_value_name(entry)};
    cop_vec2 offset;
    if (format == 0) {
        frame.source.x = required_float(entry, "x");
        frame.source.y = required_float(entry, "y");
        frame.source.width = required_float(entry, "width");
        frame.source.height = required_float(entry, "height");
        offset = (cop_vec2){cop_get_float(entry, "offsetX", 0), cop_get_float(entry, "offsetY", 0)};
        frame.size = (cop_vec2){fabsf(cop_get_float(entry, "originalWidth", 0)),
                                fabsf(cop_get_float(entry, "originalHeight", 0))};
    } else if (format < 3) {
        frame.source = read_rect(cop_value_require(entry, "frame"));
        frame.rotation = format == 2 && cop_get_bool(entry, "rotated", false) ? 90 : 0;
        offset = read_point(cop_value_get(entry, "offset"));
        frame.size = read_point(cop_value_get(entry, "sourceSize"));
    } else {
        cop_rect rect = read_rect(cop_value_require(entry, "textureRect"));
        cop_vec2 pixels = read_point(cop_value_get(entry, "spriteSize"));
        frame.source = (cop_rect){rect.x, rect.y, cop_or(pixels.x, rect.width), cop_or(pixels.y, rect.height)};
        frame.rotation = cop_get_bool(entry, "textureRotated", false) ? 90 : 0;
        offset = read_point(cop_value_get(entry, "spriteOffset"));
        frame.size = read_point(cop_value_get(entry, "spriteSourceSize"));
        read_aliases(builder->reading, cop_value_get(entry, "aliases"), &frame);
    }
    frame.trim = place_pixels(entry, frame.size, frame.source, offset);
    const cop_value *anchor = cop_value_get(entry, "anchor");
    if (anchor) {
        cop_vec2 point = read_point(anchor);
        frame.has_pivot = true;
        frame.pivot = (cop_vec2){point.x, 1 - point.y};
    }
    return cop_sheet_add_frame(builder, frame, entry->line) && read_polygon(builder, entry);
}

bool cop_sheet_read_cocos(cop_sheet_builder *builder, const cop_value *root) {
    const cop_value *metadata = cop_value_get(root, "metadata");
    int32_t format = cop_get_int(metadata, "format", 0, 3, 0);
    builder->sheet->format = "cocos";
    builder->sheet->variant = format_names[format];
    const cop_value *image = cop_value_get(metadata, "realTextureFileName");
    image = image ? image : cop_value_get(metadata, "textureFileName");
    const cop_value *frames = cop_value_expect(cop_value_require(root, "frames"), COP_VALUE_OBJECT);
    if (!cop_sheet_add_page(builder, cop_value_text(image, ""), cop_get_bool(metadata, "premultiplyAlpha", false),
                            image ? image->line : 0)) {
        return false;
    }
    COP_FOR_CHILDREN(entry, frames) {
        if (!cop_value_expect(entry, COP_VALUE_OBJECT) || !read_frame(builder, entry, format)) {
            return false;
        }
    }
    return true;
}

/* cocos2d looks along its search paths, so the name may start from the game's folder and not from this file's. */
static bool read_named_sheet(const cop_sheet_builder *builder, const cop_value *name) {
    cop_reading *reading = builder->reading;
    const char *named = cop_value_text(name, "");
    const char *candidates[] = {cop_reading_path(reading, builder->path, named), cop_reading_path(reading, "", named),
                                cop_reading_path(reading, builder->path, cop_file_name(named))};
    size_t chosen = 0;
    while (chosen < COP_COUNT_OF(candidates) && !cop_reading_exists(reading, candidates[chosen])) {
        chosen++;
    }
    cop_sheet_builder inner = *builder;
    inner.path = candidates[chosen % COP_COUNT_OF(candidates)];
    /* Animations have no pixels, so one list serves the sheets of every density. */
    float own_density = reading->mount_density;
    reading->mount_density = cop_reading_density_of(reading, inner.path);
    inner.density = reading->mount_density * (strchr(cop_file_name(named), '@') ? builder->density / own_density : 1);
    const cop_value *root = cop_document_read(reading, inner.path);
    bool read = root && cop_sheet_read_cocos(&inner, root);
    reading->mount_density = own_density;
    return read || cop_reading_blame(reading, builder->path, name->line);
}

static bool read_animation(cop_sheet_builder *builder, const cop_value *entry, int32_t format) {
    const cop_value *frames = cop_value_expect(cop_value_require(entry, "frames"), COP_VALUE_ARRAY);
    float unit = cop_get_float(entry, format == 1 ? "delay" : "delayPerUnit", COP_DEFAULT_FRAME_SECONDS);
    cop_new_animation animation;
    if (!frames || frames->count == 0 ||
        !cop_sheet_begin_animation(builder, cop_value_name(entry), frames->count, entry->line, &animation)) {
        return !builder->reading->failed;
    }
    int32_t loops = cop_get_int(entry, "loops", -1, INT32_MAX, 0);
    animation.info->loops = loops > 0 ? loops : COP_PLAY_FOREVER;
    size_t place = 0;
    COP_FOR_CHILDREN(frame, frames) {
        bool detailed = frame->type == COP_VALUE_OBJECT;
        float seconds = unit * (detailed ? cop_get_float(frame, "delayUnits", 1) : 1);
        if (!isfinite(seconds) || seconds < 0) {
            return cop_value_fail(frame, "a frame of \"%.60s\" has a delay that is negative or too long", entry->name);
        }
        animation.frames[place] =
            cop_sheet_named_frame(builder, detailed ? cop_value_require(frame, "spriteframe") : frame);
        animation.durations[place++] = seconds;
    }
    return !builder->reading->failed;
}

bool cop_sheet_read_cocos_animations(cop_sheet_builder *builder, const cop_value *root) {
    const cop_value *properties = cop_value_get(root, "properties");
    int32_t format = cop_get_int(properties, "format", 1, 2, 1);
    if (builder->sheet->frames.count == 0) {
        const cop_value *sheets = cop_value_expect(cop_value_get(properties, "spritesheets"), COP_VALUE_ARRAY);
        if (!cop_value_first(sheets)) {
            return cop_value_fail(root, "these animations name no sheet; give one with them in a cop_sheet_def");
        }
        COP_FOR_CHILDREN(name, sheets) {
            if (!read_named_sheet(builder, name)) {
                return false;
            }
        }
        builder->sheet->format = "cocos-animations";
        builder->sheet->variant = format_names[format];
    }
    COP_FOR_CHILDREN(entry, cop_value_expect(cop_value_require(root, "animations"), COP_VALUE_OBJECT)) {
        if (!read_animation(builder, entry, format)) {
            return false;
        }
    }
    return !builder->reading->failed;
}

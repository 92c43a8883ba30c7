/* The XML of Starling and Sparrow, which Adobe Animate, ShoeBox and Kenney's packs use too. */
#include "base/numbers.h"
#include "formats/sheet/builder.h"

/* Animate puts this many digits after a symbol's name, even one that ends in a digit. */
enum { ANIMATE_DIGITS = 4, ANIMATE_NUMBERS = 10000 };

static cop_numbered_name split(const char *name) {
    cop_numbered_name parts = cop_name_split(name);
    size_t end = cop_name_stem(name);
    if (end - parts.digits > ANIMATE_DIGITS && name[parts.digits] != '0') {
        return (cop_numbered_name){end - ANIMATE_DIGITS, end - ANIMATE_DIGITS, parts.number % ANIMATE_NUMBERS};
    }
    return parts;
}

/* A pivot is written only where it changes in a run of numbered frames. */
static void inherit_pivot(const cop_sheet_data *sheet, cop_sheet_frame *frame) {
    const cop_sheet_frame *last = sheet->frames.count > 0 ? &sheet->frames.items[sheet->frames.count - 1].info : NULL;
    cop_numbered_name parts = split(frame->name);
    if (last && last->has_pivot && parts.number >= 0 && split(last->name).digits == parts.digits &&
        memcmp(last->name, frame->name, parts.digits) == 0) {
        frame->has_pivot = true;
        frame->pivot = (cop_vec2){last->pivot.x * last->size.x, last->pivot.y * last->size.y};
    }
}

static bool read_frame(cop_sheet_builder *builder, const cop_value *entry) {
    cop_sheet_frame frame = {.name = cop_value_text(cop_value_require(entry, "name"), "")};
    frame.source.x = cop_get_float(entry, "x", 0);
    frame.source.y = cop_get_float(entry, "y", 0);
    /* Here alone, the size is as it lies on the page. */
    float width = cop_value_float(cop_value_require(entry, "width"), 0);
    float height = cop_value_float(cop_value_require(entry, "height"), 0);
    bool rotated = cop_get_bool(entry, "rotated", false);
    frame.rotation = rotated ? 90 : 0;
    frame.trim = (cop_rect){0, 0, rotated ? height : width, rotated ? width : height};
    frame.size = (cop_vec2){cop_get_float(entry, "frameWidth", 0), cop_get_float(entry, "frameHeight", 0)};
    if (frame.size.x != 0 && frame.size.y != 0) {
        frame.trim.x = -cop_get_float(entry, "frameX", 0);
        frame.trim.y = -cop_get_float(entry, "frameY", 0);
    } else {
        frame.size = (cop_vec2){frame.trim.width, frame.trim.height};
    }
    frame.has_pivot = cop_value_get(entry, "pivotX") || cop_value_get(entry, "pivotY");
    frame.pivot = (cop_vec2){cop_get_float(entry, "pivotX", 0), cop_get_float(entry, "pivotY", 0)};
    if (!frame.has_pivot) {
        inherit_pivot(builder->sheet, &frame);
    }
    frame.pivot = (cop_vec2){frame.pivot.x / cop_or(frame.size.x, 1), frame.pivot.y / cop_or(frame.size.y, 1)};
    return cop_sheet_add_frame(builder, frame, entry->line);
}

bool cop_sheet_read_starling(cop_sheet_builder *builder, const cop_value *root) {
    cop_sheet_data *sheet = builder->sheet;
    sheet->format = "starling";
    sheet->scale = cop_get_float(root, "scale", 1);
    if (!cop_sheet_add_page(builder, cop_get_text(root, "imagePath", ""), false, root->line)) {
        return false;
    }
    if (cop_value_get(root, "sprite")) {
        return cop_value_fail(root, "it is TexturePacker's generic XML, which is not read" COP_FORMAT_ADVICE);
    }
    COP_FOR_CHILDREN(entry, root) {
        if (cop_value_is(entry, "SubTexture") && !read_frame(builder, entry)) {
            return false;
        }
    }
    int32_t *numbers = cop_reading_scratch(builder->reading, sheet->frames.count + 1, sizeof *numbers);
    size_t *bases = cop_reading_scratch(builder->reading, sheet->frames.count + 1, sizeof *bases);
    for (uint32_t i = 0; numbers && bases && i < sheet->frames.count; i++) {
        cop_numbered_name parts = split(sheet->frames.items[i].info.name);
        numbers[i] = parts.number;
        bases[i] = parts.base;
    }
    return numbers && bases && cop_sheet_group_frames(builder, numbers, bases);
}

/* BMFont files, as text, XML, JSON and binary, and the axes of variable fonts: labels are set in them, outlined and
 * wrapped. */
#include "base/numbers.h"
#include "harness.h"

/* Makes the font again, at its last instance and at the far end of its first axis. */
static void vary(cop_font_info info) {
    for (size_t i = 0; i < info.axis_count; i++) {
        touch_text(info.axes[i].name);
        CHECK(info.axes[i].min <= info.axes[i].value && info.axes[i].value <= info.axes[i].max);
    }
    cop_font_def def = {.file = "letters.fnt",
                        .italic = true,
                        .instance = info.instance_count > 0 ? info.instances[info.instance_count - 1] : NULL,
                        .axes = &(cop_font_variation){info.axes[0].tag, info.axes[0].max},
                        .axis_count = 1,
                        .no_system_fallback = true};
    cop_font font = cop_font_create(engine, &def);
    if (explained(!COP_IS_NULL(font))) {
        CHECK(cop_vec2_is_finite(cop_label_measure(engine, &(cop_label_def){"AVI", .font = font}).size));
    }
}

static void run(uint8_t *bytes, size_t size) {
    static const char text[] = "AB BA\tAAB-C\nBé \xF0\x9F\x99\x82 \1\2\3 ABABABAB.";
    mount_files("letters.fnt", bytes, size);
    cop_font font = cop_font_create(engine, &(cop_font_def){.file = "letters.fnt", .no_system_fallback = true});
    if (!explained(!COP_IS_NULL(font))) {
        return;
    }
    cop_font_info info = cop_font_describe(font);
    touch_text(info.family);
    CHECK(isfinite(info.line_height) && isfinite(info.ascent) && isfinite(info.descent));
    if (info.axis_count > 0) {
        vary(info);
    }
    /* A small outline may really be a glyph of 15 MB. */
    if (info.type == COP_FONT_OUTLINE) {
        return;
    }
    const cop_label_def defs[] = {
        {text, .font = font, .position = {160, 90}},
        {text, 20, .font = font, .anchor = COP_ANCHOR_TOP_LEFT, .outline_width = 2, .shadow_offset = {1, 1}},
        {text, 9, COP_ALIGN_CENTER, .font = font, .wrap_width = 30, .max_lines = 3, .reveal_rate = 10},
    };
    for (size_t i = 0; i < COP_COUNT_OF(defs); i++) {
        cop_node label = cop_label_create(scene, &defs[i]);
        CHECK(cop_vec2_is_finite(cop_label_metrics(label).size) && cop_rect_is_finite(cop_label_caret(label, 4)));
        CHECK(cop_label_offset_at(label, (cop_vec2){12, 7}) < sizeof text);
    }
    play();
}

const fuzz_target target = {run, 16 * MEGABYTE};

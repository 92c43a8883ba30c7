/* Checks what the game asks of a label, and fills in the defaults. */
#include "base/format.h"
#include "base/scan.h"
#include "nodes/label_parts.h"
#include "scene/properties.h"

/* With these limits, no sum in a layout can overflow. */
#define MAX_LENGTH 1e6f
#define MIN_FACTOR 1e-6f
#define DEFAULT_SHADOW ((cop_color){0, 0, 0, 153})

static bool check_number(cop_core *core, float value, float low, const char *what, const char *call) {
    return (value >= low && value <= MAX_LENGTH) || cop_error(core, call, "the %s is %g, and must be from %.0f to %.0f",
                                                              what, (double)value, (double)low, (double)MAX_LENGTH);
}

bool cop_text_style_settle(cop_core *core, cop_text_style *style, const char *call) {
    if ((unsigned)style->align > COP_ALIGN_END) {
        return cop_error(core, call, "%d is not a cop_align", (int)style->align);
    }
    if ((unsigned)style->direction > COP_TEXT_DIRECTION_RIGHT_TO_LEFT) {
        return cop_error(core, call, "%d is not a cop_text_direction", (int)style->direction);
    }
    if (style->max_lines < 0) {
        return cop_error(core, call, "the limit of lines is negative; 0 is no limit");
    }
    if (!check_number(core, style->size, 0, "font size", call) ||
        !check_number(core, style->wrap_width, 0, "wrap width", call) ||
        !check_number(core, style->line_spacing, 0, "line spacing", call) ||
        !check_number(core, style->letter_spacing, -MAX_LENGTH, "letter spacing", call)) {
        return false;
    }
    style->size = fmaxf(cop_or(style->size, cop_font_data_of(style->font)->face.info.size), MIN_FACTOR);
    style->line_spacing = fmaxf(cop_or(style->line_spacing, 1), MIN_FACTOR);
    return true;
}

/* It takes a locale's name too, such as "pt_BR". */
bool cop_text_style_set_language(cop_core *core, cop_text_style *style, const char *language, const char *call) {
    size_t length = 0;
    for (; language && language[length]; length++) {
        int letter = language[length] == '_' ? '-' : cop_lower_case(language[length]);
        if (length + 1 == COP_LANGUAGE_SIZE ||
            !((letter >= 'a' && letter <= 'z') || letter == '-' || cop_is_digit((char)letter))) {
            return cop_error(core, call, "\"%.40s\" is not a language tag, such as \"en\" or \"zh-TW\"", language);
        }
        style->language[length] = (char)letter;
    }
    style->language[length] = '\0';
    return true;
}

cop_asset *cop_label_find_font(cop_core *core, cop_font font, const char *call) {
    if (!COP_IS_NULL(font)) {
        return cop_asset_resolve(core, &cop_font_kind, NULL, font.id, call);
    }
    cop_asset *asset = cop_default_font(core);
    if (!asset) {
        cop_error_memory(core, call);
    }
    return asset;
}

bool cop_text_paint_check(cop_core *core, const cop_text_paint *paint, const char *call) {
    return check_number(core, paint->outline_width, 0, "outline's width", call) &&
           check_number(core, paint->shadow_offset.x, -MAX_LENGTH, "shadow's x", call) &&
           check_number(core, paint->shadow_offset.y, -MAX_LENGTH, "shadow's y", call);
}

bool cop_reveal_rate_check(cop_core *core, float rate, const char *call) {
    return check_number(core, rate, 0, "reveal rate", call);
}

static bool check_length(cop_core *core, size_t length, const char *call) {
    return length <= COP_MAX_TEXT_BYTES ||
           cop_error(core, call, "the text is longer than %d bytes; share it among labels", COP_MAX_TEXT_BYTES);
}

bool cop_text_content_check(cop_core *core, const cop_text_content *content, const char *call) {
    if (content->span_count > 0 && !content->spans) {
        return cop_error(core, call, "the spans are null, but their count is not 0");
    }
    if (content->span_count > COP_MAX_TEXT_BYTES) {
        return cop_error(core, call, "a text may have at most %d spans", COP_MAX_TEXT_BYTES);
    }
    for (size_t i = 0; i < content->span_count; i++) {
        if (content->spans[i].start > content->spans[i].end) {
            return cop_error(core, call, "span %zu ends before it starts", i);
        }
    }
    return check_length(core, strnlen(content->text, COP_MAX_TEXT_BYTES + 1), call);
}

bool cop_text_content_from_markup(cop_text_service *service, const char *markup, const char *call,
                                  cop_text_content *content) {
    cop_marked_text *marked = &service->marked;
    if (!check_length(service->core, strnlen(markup, COP_MAX_TEXT_BYTES + 1), call)) {
        return false;
    }
    if (!cop_markup_read(service->core, markup, marked)) {
        return cop_error_memory(service->core, call);
    }
    *content = (cop_text_content){marked->text.items, marked->spans.items, marked->spans.count};
    return true;
}

/* Text in the wrong font is more use than none, as a sprite's placeholder is. */
static cop_asset *font_of(cop_core *core, const cop_label_def *def, const char *call) {
    if (def->font_file && !COP_IS_NULL(def->font)) {
        cop_error(core, call, "name the font by only one of `font_file` and `font`");
        return NULL;
    }
    cop_asset *font = def->font_file ? cop_asset_resolve(core, &cop_font_kind, def->font_file, 0, call) : NULL;
    return font ? font : cop_label_find_font(core, def->font, call);
}

static bool content_of(const cop_label_def *def, const char *call, cop_label_plan *plan) {
    plan->content = (cop_text_content){def->text ? def->text : "", def->spans, def->span_count};
    if (def->markup && (def->text || def->span_count > 0)) {
        return cop_error(plan->service->core, call, "give either `markup`, or `text` and its `spans`");
    }
    return def->markup ? cop_text_content_from_markup(plan->service, def->markup, call, &plan->content)
                       : cop_text_content_check(plan->service->core, &plan->content, call);
}

bool cop_label_plan_make(cop_core *core, const cop_label_def *def, const char *call, cop_label_plan *plan) {
    static const cop_label_def defaults;
    def = def ? def : &defaults;
    *plan = (cop_label_plan){
        .service = cop_text_service_obtain(core),
        .style = {NULL, def->font_size, def->wrap_width, def->line_spacing, def->letter_spacing, def->max_lines,
                  def->align, def->direction},
        .paint = {cop_color_from_def(def->color, COP_WHITE), cop_color_from_def(def->outline_color, COP_BLACK),
                  cop_color_from_def(def->shadow_color, DEFAULT_SHADOW), def->outline_width, def->shadow_offset,
                  UINT32_MAX},
    };
    if (!plan->service) {
        return cop_error_memory(core, call);
    }
    plan->style.font = font_of(core, def, call);
    return plan->style.font && cop_text_style_settle(core, &plan->style, call) &&
           cop_text_style_set_language(core, &plan->style, def->language, call) &&
           cop_text_paint_check(core, &plan->paint, call) && cop_reveal_rate_check(core, def->reveal_rate, call) &&
           cop_blend_check(core, def->blend, call) && content_of(def, call, plan);
}

bool cop_formatted_make(cop_core *core, cop_formatted *formatted, const char *call, const char *format,
                        va_list arguments) {
    va_list first_try;
    va_copy(first_try, arguments);
    int length = format ? cop_vformat(formatted->room, sizeof formatted->room, format, first_try) : -1;
    va_end(first_try);
    if (length < 0) {
        return cop_error(core, call, "the format is null or not valid");
    }
    formatted->size = (size_t)length + 1;
    formatted->text = formatted->room;
    if (formatted->size <= sizeof formatted->room) {
        return true;
    }
    if (!check_length(core, (size_t)length, call)) {
        return false;
    }
    formatted->text = cop_take(core, formatted->size);
    if (!formatted->text) {
        return cop_error_memory(core, call);
    }
    cop_vformat(formatted->text, formatted->size, format, arguments);
    return true;
}

void cop_formatted_free(cop_core *core, cop_formatted *formatted) {
    if (formatted->text != formatted->room) {
        cop_give_back(core, formatted->text, formatted->size);
    }
}

/* Reads fonts, and gives the game its handles to them. */
#include "text/font.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "text/font_notes.h"
#include "text/service.h"

/* A def with none of its pointers. */
typedef struct recipe {
    cop_font_def def;
    cop_variation_wish wish;
} recipe;

/* `name` is what a message calls the font. */
static bool vary(cop_reading *reading, const char *name, const cop_variation_wish *wish, cop_font_data *font) {
    if (wish->count == 0 && *wish->instance == '\0') {
        return true;
    }
    if (!font->face.outlines) {
        return cop_reading_fail(reading, name, 0, "a BMFont has no axes or instances");
    }
    cop_cause cause;
    cop_font_style style = {font->bold, font->italic};
    cop_opening opening = cop_outlines_vary(&font->face, wish, &style, &cause);
    if (opening == COP_OPENING_STARVED) {
        return cop_reading_fail_memory(reading);
    }
    font->bold = style.bold;
    font->italic = style.italic;
    return opening == COP_OPENED || cop_reading_fail(reading, name, 0, "%s", cause.text);
}

static bool open_file(cop_reading *reading, const cop_file *file, const cop_font_def *def, cop_font_data *font) {
    font->bold = def->bold;
    font->italic = def->italic;
    font->uses_system = !def->no_system_fallback;
    if (!cop_outlines_recognise(file)) {
        if (!cop_bmfont_read(reading, file, def->distance_range, &font->face.bitmap)) {
            return false;
        }
        cop_face_describe_bitmap(&font->face, cop_or(reading->density, 1), def->pixelated);
        return def->face_index == 0 || cop_reading_fail(reading, file->path, 0, "a BMFont has only face 0");
    }
    uint8_t *bytes = cop_reading_keep(reading, file->size, 1);
    if (!bytes) {
        return false;
    }
    cop_file kept = {file->path, memcpy(bytes, file->bytes, file->size), file->size};
    cop_outline_options options = {def->face_index, def->bold, def->italic, def->pixelated};
    cop_cause cause;
    cop_opening opening = cop_outlines_open(reading->core, &kept, options, &font->face, &cause);
    if (opening == COP_OPENING_STARVED) {
        return cop_reading_fail_memory(reading);
    }
    return opening == COP_OPENED || cop_reading_fail(reading, file->path, 0, "%s", cause.text);
}

static bool read_font(cop_reading *reading, const cop_file *file, void *data) {
    return open_file(reading, file, &(cop_font_def){0}, data);
}

static bool read_with(cop_reading *reading, const cop_file *file, const void *argument, void *data) {
    const recipe *kept = argument;
    return open_file(reading, file, &kept->def, data) && vary(reading, file->path, &kept->wish, data);
}

/* Distance fields must be filtered even in an engine for pixel art, which cop_content_add_image would not allow. */
static cop_image *add_distance_sheet(cop_content *content, cop_reading *reading, const cop_bitmap *bitmap) {
    cop_image *image = cop_images_share(cop_module_of(content->core->engine.id, COP_MODULE_IMAGES), bitmap, 0);
    if (!image || !cop_array_push(content->core, &content->images, image)) {
        cop_reading_fail_memory(reading);
        return NULL;
    }
    cop_image_hold(image);
    return image;
}

static bool install(cop_content *content, cop_reading *reading) {
    cop_face *face = &((cop_font_data *)content->data)->face;
    uint32_t options = face->info.pixelated ? COP_TEXTURE_NEAREST : 0;
    face->serial = cop_next_generation(content->core);
    for (uint32_t i = 0; i < face->bitmap.sheet_count && !reading->failed; i++) {
        cop_bitmap *bitmap = &face->bitmap.sheets[i].bitmap;
        if (face->info.type == COP_FONT_DISTANCE_FIELD) {
            add_distance_sheet(content, reading, bitmap);
        } else {
            cop_content_add_image(content, reading, bitmap, options, true);
        }
        bitmap->pixels = NULL;
    }
    face->sheets = content->images.items;
    return !reading->failed;
}

static void free_font(const cop_core *core, void *data) {
    (void)core;
    cop_font_data *font = data;
    cop_outlines_close(&font->face);
    for (uint32_t i = 0; i < font->fallback_count; i++) {
        cop_asset_let_go(font->fallbacks[i]);
    }
}

static void reloaded(cop_asset *asset, const cop_content *old) {
    cop_font_data *font = asset->content->data;
    const cop_font_data *before = old->data;
    for (uint32_t i = 0; i < before->fallback_count; i++) {
        cop_asset_hold(before->fallbacks[i]);
        font->fallbacks[font->fallback_count++] = before->fallbacks[i];
    }
    cop_text_service *text = cop_text_service_of(old->core);
    if (text) {
        text->reloads++;
        cop_request_redraw(old->core);
    }
}

const cop_asset_kind cop_font_kind = {"font", sizeof(cop_font_data), true, read_font, install, free_font, reloaded};

typedef struct order {
    const cop_font_def *def;
    cop_system_fonts *system;
} order;

static bool open_family(cop_reading *reading, const order *wanted, cop_face *face) {
    const cop_font_def *def = wanted->def;
    cop_outline_options options = {0, def->bold, def->italic, def->pixelated};
    cop_cause cause = {""};
    cop_opening opening = cop_system_fonts_open(wanted->system, def->family, options, face, &cause);
    if (opening == COP_OPENING_STARVED) {
        return cop_reading_fail_memory(reading);
    }
    cop_note_family(wanted->system->core, def->family, options, opening == COP_OPENED ? face : NULL);
    return opening == COP_OPENED || cop_reading_fail(reading, def->family, 0, "%s", cause.text);
}

/* The def has been checked. */
static cop_variation_wish wish_of(const cop_font_def *def) {
    cop_variation_wish wish = {.count = def->axis_count};
    cop_utf8_copy(wish.instance, sizeof wish.instance, def->instance ? def->instance : "");
    for (size_t i = 0; i < def->axis_count; i++) {
        cop_utf8_copy(wish.axes[i].tag, sizeof wish.axes[i].tag, def->axes[i].tag);
        wish.axes[i].value = def->axes[i].value;
    }
    return wish;
}

static bool make_font(cop_reading *reading, const void *argument, void *data) {
    const order *wanted = argument;
    const cop_font_def *def = wanted->def;
    cop_font_data *font = data;
    font->bold = def->bold;
    font->italic = def->italic;
    font->uses_system = !def->no_system_fallback;
    bool opened = def->family
                      ? open_family(reading, wanted, &font->face)
                      : cop_built_in_font_open(reading->core, def->bold, def->italic, def->pixelated, &font->face) ||
                            cop_reading_fail_memory(reading);
    cop_variation_wish wish = wish_of(def);
    /* It is named as it names itself, since it may be standing in for the family that was asked for. */
    return opened && vary(reading, font->face.info.family, &wish, font);
}

cop_asset *cop_default_font(cop_core *core) {
    cop_text_service *text = cop_text_service_obtain(core);
    if (text && !text->chosen_default && !text->first_default) {
        cop_cause cause;
        text->first_default = cop_asset_make(core, &cop_font_kind, make_font, &(order){&(cop_font_def){0}}, &cause);
        if (text->first_default) {
            cop_asset_hold(text->first_default);
        }
    }
    if (!text) {
        return NULL;
    }
    return text->chosen_default ? text->chosen_default : text->first_default;
}

cop_font cop_font_load(cop_engine engine, const char *path) {
    return (cop_font){cop_asset_load_handle(engine, &cop_font_kind, path, __func__)};
}

static bool check_axes(cop_core *core, const cop_font_def *def, const char *call) {
    if (def->axis_count > COP_MAX_FONT_AXES || (!def->axes && def->axis_count > 0)) {
        return cop_error(core, call, "the axes are null but their count is not 0, or there are over %d",
                         COP_MAX_FONT_AXES);
    }
    for (size_t i = 0; i < def->axis_count; i++) {
        const char *tag = def->axes[i].tag ? def->axes[i].tag : "";
        if (*tag == '\0' || strlen(tag) >= COP_AXIS_TAG_SIZE) {
            return cop_error(core, call, "an axis's tag has 1 to 4 letters, as \"wght\" has, so \"%.40s\" is none",
                             tag);
        }
    }
    return true;
}

static bool check_def(cop_core *core, const cop_font_def *def, const char *call) {
    if (def->file && def->family) {
        return cop_error(core, call, "name the font by only one of its file and its family");
    }
    if (def->face_index < 0 || def->face_index > UINT16_MAX || (def->face_index > 0 && !def->file)) {
        return cop_error(core, call, "the face index must be from 0 to %d, and is only for a file", UINT16_MAX);
    }
    if (!isfinite(def->distance_range) || def->distance_range < 0) {
        return cop_error(core, call, "the distance range is negative or not finite");
    }
    if (!def->fallbacks && def->fallback_count > 0) {
        return cop_error(core, call, "the fallbacks are null, but their count is not 0");
    }
    return check_axes(core, def, call);
}

static bool gather_fallbacks(cop_core *core, const cop_font_def *def, const char *call, cop_font_data *found) {
    for (size_t i = 0; i < def->fallback_count; i++) {
        if (COP_IS_NULL(def->fallbacks[i])) {
            return cop_error_stale_for(core, 0, call, "fallback");
        }
        cop_asset *fallback = cop_asset_resolve(core, &cop_font_kind, NULL, def->fallbacks[i].id, call);
        if (!fallback) {
            return false;
        }
        const cop_font_data *data = cop_font_data_of(fallback);
        if (found->fallback_count + 1 + data->fallback_count > COP_MAX_FALLBACKS) {
            return cop_error(core, call, "a font may have at most %d fallbacks, counting theirs", COP_MAX_FALLBACKS);
        }
        found->fallbacks[found->fallback_count++] = fallback;
        for (uint32_t j = 0; j < data->fallback_count; j++) {
            found->fallbacks[found->fallback_count++] = data->fallbacks[j];
        }
    }
    return true;
}

static cop_asset *load_def(cop_core *core, const cop_font_def *def, cop_cause *cause) {
    recipe kept = {*def, wish_of(def)};
    kept.def.file = kept.def.instance = NULL;
    kept.def.fallbacks = NULL;
    kept.def.axes = NULL;
    return cop_asset_load_with(core, &cop_font_kind, def->file, (cop_asset_recipe){read_with, &kept, sizeof kept},
                               cause);
}

static cop_asset *make_or_report(cop_core *core, const order *wanted, const char *call) {
    cop_cause cause;
    cop_asset *asset = wanted->def->file ? load_def(core, wanted->def, &cause)
                                         : cop_asset_make(core, &cop_font_kind, make_font, wanted, &cause);
    if (!asset) {
        cop_error(core, call, "%s", cause.text);
    }
    return asset;
}

cop_font cop_font_create(cop_engine engine, const cop_font_def *def) {
    static const cop_font_def defaults;
    def = def ? def : &defaults;
    cop_text_service *text = cop_text_service_require(engine, __func__);
    cop_font_data found = {0};
    if (!text || !check_def(text->core, def, __func__) || !gather_fallbacks(text->core, def, __func__, &found)) {
        return (cop_font){0};
    }
    cop_asset *asset = make_or_report(text->core, &(order){def, &text->system}, __func__);
    if (!asset) {
        return (cop_font){0};
    }
    cop_font_data *font = asset->content->data;
    for (uint32_t i = 0; i < found.fallback_count; i++) {
        cop_asset_hold(found.fallbacks[i]);
        font->fallbacks[font->fallback_count++] = found.fallbacks[i];
    }
    return (cop_font){cop_asset_make_handle(asset, __func__)};
}

cop_font cop_font_built_in(cop_engine engine) {
    cop_text_service *text = cop_text_service_require(engine, __func__);
    if (!text || !COP_IS_NULL(text->built_in)) {
        return text ? text->built_in : (cop_font){0};
    }
    cop_asset *asset = make_or_report(text->core, &(order){&(cop_font_def){.no_system_fallback = true}}, __func__);
    cop_font font = {asset ? cop_asset_make_handle(asset, __func__) : 0};
    if (!COP_IS_NULL(font)) {
        text->built_in = font;
    }
    return font;
}

void cop_font_release(cop_font font) {
    const cop_text_service *text = cop_module_of(font.id, COP_MODULE_TEXT);
    if (!text || !COP_SAME(font, text->built_in)) {
        cop_asset_release_handle(font.id, &cop_font_kind);
    }
}

bool cop_font_is_alive(cop_font font) {
    return cop_asset_locate(font.id, &cop_font_kind) != NULL;
}

bool cop_font_set_default(cop_engine engine, cop_font font) {
    cop_text_service *text = cop_text_service_require(engine, __func__);
    cop_asset *asset = text && font.id ? cop_asset_resolve(text->core, &cop_font_kind, NULL, font.id, __func__) : NULL;
    if (!text || (font.id && !asset)) {
        return false;
    }
    if (asset) {
        cop_asset_hold(asset);
    }
    cop_asset_let_go(text->chosen_default);
    text->chosen_default = asset;
    text->chosen_handle = font;
    return true;
}

cop_font cop_font_default(cop_engine engine) {
    const cop_text_service *text = cop_text_service_require(engine, __func__);
    cop_asset *chosen = text ? text->chosen_default : NULL;
    return (cop_font){chosen ? cop_asset_lend_handle(chosen, text->chosen_handle.id, __func__) : 0};
}

cop_font_info cop_font_describe(cop_font font) {
    const cop_asset *asset = cop_asset_require(font.id, &cop_font_kind, __func__);
    return asset ? cop_font_data_of(asset)->face.info : (cop_font_info){.format = "", .family = "", .style = ""};
}

bool cop_font_has_character(cop_font font, uint32_t character) {
    const cop_asset *asset = cop_asset_require(font.id, &cop_font_kind, __func__);
    return asset && cop_face_has(&cop_font_data_of(asset)->face, character);
}

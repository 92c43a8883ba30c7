/* Checks and keeps themes, and works out the style at a node. */
#include "base/hash.h"
#include "base/utf8.h"
#include "nodes/crisp_size.h"
#include "nodes/label_parts.h"
#include "ui/ui.h"

enum { LINES_PER_SCREEN = 30, MIN_DEFAULT_FONT_SIZE = 8 };

#define TITLE_SCALE 2.0f
#define HEADING_SCALE (4.0f / 3)
#define NOTE_SCALE 0.8f

static const cop_theme dark = {
    .accent = {0x5c, 0xa8, 0xff, 0xff},
    .text = {0xf2, 0xf5, 0xfc, 0xff},
    .muted_text = {0x9a, 0xa8, 0xc7, 0xff},
    .panel = {0x21, 0x29, 0x3f, 0xff},
    .control = {0x38, 0x45, 0x66, 0xff},
    .field = {0x15, 0x1a, 0x2b, 0xff},
    .border = {0xc8, 0xd8, 0xff, 0x24},
    .focus = {0xff, 0xd1, 0x6b, 0xff},
    .danger = {0xd9, 0x48, 0x54, 0xff},
    .scrim = {0x06, 0x08, 0x10, 0xb0},
    .direction = COP_TEXT_DIRECTION_LEFT_TO_RIGHT,
};

cop_theme cop_theme_light(void) {
    return (cop_theme){
        .accent = {0x2b, 0x6c, 0xe6, 0xff},
        .text = {0x1c, 0x23, 0x36, 0xff},
        .muted_text = {0x62, 0x6d, 0x87, 0xff},
        .panel = {0xf5, 0xf6, 0xfa, 0xff},
        .control = {0xd8, 0xdd, 0xea, 0xff},
        .field = {0xff, 0xff, 0xff, 0xff},
        .border = {0x1c, 0x23, 0x46, 0x2c},
        .focus = {0xe8, 0x83, 0x0c, 0xff},
        .danger = {0xd0, 0x38, 0x45, 0xff},
        .scrim = {0x14, 0x19, 0x28, 0x80},
    };
}

cop_color cop_ink_on(cop_color color) {
    bool is_light = 299 * color.r + 587 * color.g + 114 * color.b > 140000;
    return is_light ? (cop_color){0x0d, 0x14, 0x26, 0xff} : COP_WHITE;
}

/* Gives `theme` what it leaves to the one above. */
static void inherit_values(cop_theme *theme, const cop_theme *above) {
    if (cop_color_bits(theme->accent) == 0) {
        theme->accent_text = cop_color_from_def(theme->accent_text, above->accent_text);
    }
    theme->accent = cop_color_from_def(theme->accent, above->accent);
    theme->text = cop_color_from_def(theme->text, above->text);
    theme->muted_text = cop_color_from_def(theme->muted_text, above->muted_text);
    theme->panel = cop_color_from_def(theme->panel, above->panel);
    theme->control = cop_color_from_def(theme->control, above->control);
    theme->field = cop_color_from_def(theme->field, above->field);
    theme->border = cop_color_from_def(theme->border, above->border);
    theme->focus = cop_color_from_def(theme->focus, above->focus);
    theme->danger = cop_color_from_def(theme->danger, above->danger);
    theme->scrim = cop_color_from_def(theme->scrim, above->scrim);
    theme->font_size = cop_or(theme->font_size, above->font_size);
    theme->title_size = cop_or(theme->title_size, above->title_size);
    theme->heading_size = cop_or(theme->heading_size, above->heading_size);
    theme->note_size = cop_or(theme->note_size, above->note_size);
    theme->height = cop_or(theme->height, above->height);
    theme->radius = cop_or(theme->radius, above->radius);
    theme->border_width = cop_or(theme->border_width, above->border_width);
    theme->padding = cop_or(theme->padding, above->padding);
    theme->gap = cop_or(theme->gap, above->gap);
    theme->shadow = cop_or(theme->shadow, above->shadow);
    theme->touch_size = cop_or(theme->touch_size, above->touch_size);
    theme->direction = theme->direction ? theme->direction : above->direction;
}

static void inherit(cop_ui_style *style, const cop_own_theme *own) {
    if (!own) {
        return;
    }
    const cop_ui_style *above = &own->given;
    inherit_values(&style->theme, &above->theme);
    style->font = style->font ? style->font : above->font;
    style->heading_font = style->heading_font ? style->heading_font : above->heading_font;
    style->skins = style->skins ? style->skins : above->skins;
    if (!style->language[0]) {
        memcpy(style->language, above->language, sizeof style->language);
    }
}

static void fill_in_text_sizes(cop_ui_style *style, cop_vec2 design_size) {
    cop_theme *theme = &style->theme;
    float line = roundf(fminf(design_size.x, design_size.y) / LINES_PER_SCREEN);
    line = cop_clamp(line, MIN_DEFAULT_FONT_SIZE, COP_UI_MAX_LENGTH);
    float em = cop_or(theme->font_size, cop_crisp_size(style->font, line, 0));
    theme->font_size = em;
    theme->title_size = cop_or(theme->title_size, cop_crisp_size(style->heading_font, em * TITLE_SCALE, em));
    theme->heading_size = cop_or(theme->heading_size, cop_crisp_size(style->heading_font, em * HEADING_SCALE, em));
    theme->note_size = cop_or(theme->note_size, fminf(cop_crisp_size(style->font, em * NOTE_SCALE, em), em));
}

static void fill_in_defaults(cop_theme *theme) {
    inherit_values(theme, &dark);
    float em = theme->font_size;
    theme->accent_text = cop_color_from_def(theme->accent_text, cop_ink_on(theme->accent));
    theme->height = cop_length_or(theme->height, 2 * em);
    theme->radius = cop_length_or(theme->radius, em / 2);
    theme->border_width = cop_length_or(theme->border_width, em / 20);
    theme->padding = cop_length_or(theme->padding, em);
    theme->gap = cop_length_or(theme->gap, em / 2);
    theme->shadow = cop_length_or(theme->shadow, em);
    theme->touch_size = cop_length_or(theme->touch_size, COP_DEFAULT_TOUCH_SIZE);
}

/* It holds nothing. Its font is null if memory ran out. */
static cop_ui_style add_up(const cop_ui *ui, uint32_t index) {
    cop_ui_style style = {.stamp = cop_ui_style_stamp(ui, index)};
    for (; index != COP_TOP_NODE; index = cop_store_parent(ui->store, index)) {
        const cop_ui_node *ui_node = cop_ui_node_at(ui, index);
        inherit(&style, ui_node ? ui_node->theme : NULL);
    }
    inherit(&style, ui->theme);
    style.font = style.font ? style.font : cop_default_font(ui->core);
    style.heading_font = style.heading_font ? style.heading_font : style.font;
    if (style.font) {
        fill_in_text_sizes(&style, ui->core->def.design_size);
        fill_in_defaults(&style.theme);
    }
    return style;
}

uint64_t cop_ui_style_stamp(const cop_ui *ui, uint32_t index) {
    uint64_t stamp = ui->theme ? ui->theme->given.stamp : 0;
    for (; index != COP_TOP_NODE; index = cop_store_parent(ui->store, index)) {
        const cop_ui_node *ui_node = cop_ui_node_at(ui, index);
        if (ui_node && ui_node->theme) {
            stamp = cop_hash_bytes(stamp, &ui_node->theme->given.stamp, sizeof stamp);
        }
    }
    return stamp;
}

float cop_ui_touch_size(const cop_ui *ui, uint32_t index) {
    float size = 0;
    for (; size == 0 && index != COP_TOP_NODE; index = cop_store_parent(ui->store, index)) {
        const cop_ui_node *ui_node = cop_ui_node_at(ui, index);
        size = ui_node && ui_node->theme ? ui_node->theme->given.theme.touch_size : 0;
    }
    return cop_length_or(cop_or(size, ui->theme ? ui->theme->given.theme.touch_size : 0), COP_DEFAULT_TOUCH_SIZE);
}

bool cop_ui_style_resolve(cop_ui *ui, uint32_t index, cop_ui_style *style) {
    cop_ui_style fresh = add_up(ui, index);
    if (!fresh.font) {
        return false;
    }
    cop_asset_hold(fresh.font);
    cop_asset_hold(fresh.heading_font);
    if (fresh.skins) {
        fresh.skins->holders++;
    }
    cop_ui_style_let_go(ui->core, style);
    *style = fresh;
    return true;
}

void cop_ui_style_let_go(cop_core *core, cop_ui_style *style) {
    cop_asset_let_go(style->font);
    cop_asset_let_go(style->heading_font);
    if (style->skins && --style->skins->holders == 0) {
        for (int part = 0; part < COP_SKIN_PARTS; part++) {
            for (int state = 0; state < COP_SKIN_STATES; state++) {
                cop_texture_release(style->skins->of[part][state].texture);
            }
        }
        cop_give_back(core, style->skins, sizeof *style->skins);
    }
}

void cop_own_theme_free(cop_core *core, cop_own_theme *theme) {
    if (theme) {
        cop_ui_style_let_go(core, &theme->given);
        cop_give_back(core, theme->skins, theme->skin_room * sizeof *theme->skins);
        cop_give_back(core, theme, sizeof *theme);
    }
}

static bool check_skin(cop_core *core, const cop_skin *skin, const char *call) {
    if ((unsigned)skin->part >= COP_SKIN_PARTS || (unsigned)skin->state >= COP_SKIN_STATES ||
        (unsigned)skin->fill > COP_SLICE_TILE_WHOLE) {
        return cop_error(core, call, "a skin's part, state or fill is not one of its enum");
    }
    const float lengths[] = {skin->insets.left, skin->insets.top, skin->insets.right, skin->insets.bottom,
                             skin->border_scale};
    for (size_t i = 0; i < COP_COUNT_OF(lengths); i++) {
        if (!cop_length_check(core, lengths[i], 0, "inset or border scale of a skin", call)) {
            return false;
        }
    }
    return true;
}

static bool add_skin(cop_images *images, cop_skins *skins, const cop_skin *skin, const char *call) {
    if (!check_skin(images->core, skin, call)) {
        return false;
    }
    cop_picture picture;
    cop_found_frame found = cop_frame_resolve(images, &COP_FRAME_OF(skin), NULL, call);
    cop_image *image = found.image;
    if (!image || !cop_picture_cut(images->core, image, skin->source, call, &picture)) {
        return false;
    }
    struct cop_loaded_skin *loaded = &skins->of[skin->part][skin->state];
    cop_texture_release(loaded->texture);
    *loaded = (struct cop_loaded_skin){cop_images_make_handle(images, image),
                                       skin->source,
                                       skin->insets,
                                       skin->fill,
                                       skin->border_scale,
                                       skin->tint,
                                       cop_naming_of(&COP_FRAME_OF(skin), &found)};
    return loaded->texture.id || cop_error_memory(images->core, call);
}

static bool keep_skins(cop_ui *ui, cop_ui_style *given, const cop_theme *theme, const char *call) {
    if (theme->skin_count == 0) {
        return true;
    }
    given->skins = cop_take(ui->core, sizeof *given->skins);
    if (!given->skins) {
        return cop_error_memory(ui->core, call);
    }
    given->skins->holders = 1;
    for (size_t i = 0; i < theme->skin_count; i++) {
        if (!add_skin(ui->store->images, given->skins, &theme->skins[i], call)) {
            return false;
        }
    }
    return true;
}

static bool keep_font(cop_core *core, cop_font font, cop_asset **kept, const char *call) {
    *kept = font.id ? cop_label_find_font(core, font, call) : NULL;
    if (*kept) {
        cop_asset_hold(*kept);
    }
    return *kept || !font.id;
}

static bool check_theme(cop_core *core, const cop_theme *theme, const char *call) {
    if ((unsigned)theme->direction > COP_TEXT_DIRECTION_RIGHT_TO_LEFT) {
        return cop_error(core, call, "%d is not a cop_text_direction", (int)theme->direction);
    }
    if (theme->skin_count > 0 && !theme->skins) {
        return cop_error(core, call, "the skins are null, but their count is not 0");
    }
    return cop_length_check(core, theme->font_size, 0, "font size", call) &&
           cop_length_check(core, theme->title_size, 0, "title size", call) &&
           cop_length_check(core, theme->heading_size, 0, "heading size", call) &&
           cop_length_check(core, theme->note_size, 0, "note size", call) &&
           cop_length_check(core, theme->height, COP_UI_NONE, "height", call) &&
           cop_length_check(core, theme->radius, COP_UI_NONE, "radius", call) &&
           cop_length_check(core, theme->border_width, COP_UI_NONE, "border's width", call) &&
           cop_length_check(core, theme->padding, COP_UI_NONE, "padding", call) &&
           cop_length_check(core, theme->gap, COP_UI_NONE, "gap", call) &&
           cop_length_check(core, theme->shadow, COP_UI_NONE, "shadow", call) &&
           cop_length_check(core, theme->touch_size, COP_UI_NONE, "touch size", call);
}

static bool keep_for_reading(cop_core *core, cop_own_theme *own, const cop_theme *theme, const char *call) {
    own->font = theme->font;
    own->heading_font = theme->heading_font;
    cop_utf8_copy(own->language, sizeof own->language, theme->language ? theme->language : "");
    own->skin_room = COP_MIN(theme->skin_count, (size_t)COP_SKIN_PARTS * COP_SKIN_STATES);
    own->skins = own->skin_room > 0 ? cop_take(core, own->skin_room * sizeof *own->skins) : NULL;
    return own->skins || own->skin_room == 0 || cop_error_memory(core, call);
}

static cop_own_theme *keep(cop_ui *ui, const cop_theme *theme, const char *call) {
    cop_text_style text_style = {0};
    if (!check_theme(ui->core, theme, call) ||
        !cop_text_style_set_language(ui->core, &text_style, theme->language, call)) {
        return NULL;
    }
    cop_own_theme *own = cop_take(ui->core, sizeof *own);
    if (!own) {
        cop_error_memory(ui->core, call);
        return NULL;
    }
    inherit_values(&own->given.theme, theme);
    own->given.stamp = ++ui->theme_serial;
    memcpy(own->given.language, text_style.language, sizeof text_style.language);
    if (!keep_font(ui->core, theme->font, &own->given.font, call) ||
        !keep_font(ui->core, theme->heading_font, &own->given.heading_font, call) ||
        !keep_skins(ui, &own->given, theme, call) || !keep_for_reading(ui->core, own, theme, call)) {
        cop_own_theme_free(ui->core, own);
        return NULL;
    }
    return own;
}

static bool replace(cop_ui *ui, uint32_t index, cop_own_theme **slot, const cop_theme *theme, const char *call) {
    cop_own_theme *own = theme ? keep(ui, theme, call) : NULL;
    if (theme && !own) {
        return false;
    }
    cop_own_theme_free(ui->core, *slot);
    *slot = own;
    cop_ui_restyle(ui, index);
    return true;
}

bool cop_ui_set_theme(cop_engine engine, const cop_theme *theme) {
    cop_ui *ui = cop_ui_require(engine, __func__);
    return ui && replace(ui, COP_TOP_NODE, &ui->theme, theme, __func__);
}

/* Returns how many there are. */
static size_t list_skins(cop_images *images, cop_own_theme *own) {
    size_t count = 0;
    for (int part = 0; part < COP_SKIN_PARTS; part++) {
        for (int state = 0; state < COP_SKIN_STATES; state++) {
            const struct cop_loaded_skin *skin = &own->given.skins->of[part][state];
            const cop_image *image = skin->texture.id ? cop_table_get(&images->handles, skin->texture.id) : NULL;
            if (image) {
                cop_frame frame = cop_picture_frame(image, skin->source, skin->naming);
                own->skins[count++] = (cop_skin){(cop_skin_part)part, (cop_skin_state)state, frame.image,
                                                 frame.texture,       frame.sheet_file,      frame.sheet,
                                                 frame.frame,         frame.source,          skin->insets,
                                                 skin->fill,          skin->border_scale,    skin->tint};
            }
        }
    }
    return count;
}

static cop_font lend_font(cop_asset *font, cop_font given, const char *call) {
    return (cop_font){font ? cop_asset_lend_handle(font, given.id, call) : 0};
}

/* `own` may be null. */
static cop_theme read_own(const cop_ui *ui, cop_own_theme *own, const char *call) {
    if (!own) {
        return (cop_theme){0};
    }
    cop_theme theme = own->given.theme;
    theme.language = own->language[0] ? own->language : NULL;
    theme.skins = own->skins;
    theme.skin_count = own->skins ? list_skins(ui->store->images, own) : 0;
    /* After an error the theme may have been replaced. */
    bool has_font = own->given.font != NULL;
    theme.font = lend_font(own->given.font, own->font, call);
    if (has_font && !theme.font.id) {
        return (cop_theme){0};
    }
    bool has_heading_font = own->given.heading_font != NULL;
    theme.heading_font = lend_font(own->given.heading_font, own->heading_font, call);
    return has_heading_font && !theme.heading_font.id ? (cop_theme){0} : theme;
}

cop_theme cop_ui_theme(cop_engine engine) {
    const cop_ui *ui = cop_core_find(engine, __func__) ? cop_module_of(engine.id, COP_MODULE_UI) : NULL;
    return read_own(ui, ui ? ui->theme : NULL, __func__);
}

bool cop_node_set_theme(cop_node node, const cop_theme *theme) {
    cop_ui_node *ui_node = cop_ui_node_require(node, __func__);
    return ui_node && replace(ui_node->ui, cop_ui_node_index(ui_node), &ui_node->theme, theme, __func__);
}

cop_theme cop_node_own_theme(cop_node node) {
    const cop_ui_node *ui_node = cop_ui_node_to_read(node, __func__);
    return read_own(ui_node->ui, ui_node->theme, __func__);
}

cop_theme cop_node_theme(cop_node node) {
    cop_spot spot;
    const cop_ui *ui = cop_node_require(node, __func__, &spot) ? cop_ui_require(cop_node_engine(node), __func__) : NULL;
    cop_ui_style style = ui ? add_up(ui, spot.index) : (cop_ui_style){0};
    if (ui && !style.font) {
        cop_error_memory(ui->core, __func__);
    }
    return style.theme;
}

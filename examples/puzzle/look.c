/* Makes sprites from the sheet. */
#include "look.h"

const cop_theme game_theme = {
    .accent = {255, 204, 72},
    .accent_text = {74, 40, 0},
    .text = {255, 255, 255},
    .muted_text = {160, 212, 248},
    .panel = {10, 36, 84},
    .control = {24, 74, 156},
    .field = {6, 24, 62},
    .border = {108, 200, 236},
    .focus = {255, 255, 255},
    .scrim = {3, 12, 36, 170},
    .font_size = 27,
    .height = 64,
    .radius = 20,
    .border_width = 2,
    .padding = 24,
    .gap = 14,
};

static const struct {
    const char *frame;
    uint32_t rgb;
} looks[KINDS] = {
    [STARFISH] = {"starfish", 0xff7a45},   [DROP] = {"drop", 0x4fd2ff}, [TURTLE] = {"turtle", 0x62e060},
    [JELLYFISH] = {"jellyfish", 0xb880ff}, [FISH] = {"fish", 0xffe040}, [SHELL] = {"shell", 0xff96cc},
    [PEARL] = {"pearl", 0xf0ecff},         [SAND] = {"sand", 0xeed49a},
};

cop_node picture_create(cop_node parent, const char *frame, cop_vec2 position, float scale) {
    return cop_sprite_create(
        parent, &(cop_sprite_def){.sheet_file = SHEET, .frame = frame, .position = position, .scale = {scale, scale}});
}

cop_node piece_create(cop_node parent, piece shown, cop_vec2 position) {
    cop_node sprite = picture_create(parent, looks[shown.kind].frame, position, 1);
    if (shown.power != NO_POWER) {
        cop_node sign = picture_create(sprite, shown.power == BLAST_POWER ? "bubble" : "current", (cop_vec2){0}, 0.9f);
        cop_node_set_rotation(sign, shown.power == COLUMN_POWER ? 90 : 0);
        COP_RUN_ACTION(sign, COP_FOREVER(COP_THERE_AND_BACK(grow_to(0.4f, 1.02f, COP_EASE_IN_OUT_SINE))));
    }
    return sprite;
}

cop_color kind_color(kind which) {
    return cop_color_hex(looks[which].rgb);
}

cop_node stars_create(cop_node parent, int earned, float size) {
    cop_node row =
        cop_row_create(parent, &(cop_layout_def){.gap = size / 10, .justify = COP_PLACE_CENTER, .name = "stars"});
    for (int i = 0; i < MAX_STARS; i++) {
        cop_sprite_create(
            row,
            &(cop_sprite_def){.sheet_file = SHEET, .frame = i < earned ? "star" : "no_star", .size = {size, size}});
    }
    return row;
}

cop_node banner_create(cop_node parent, const char *text, cop_vec2 position, float font_size, cop_color color) {
    return cop_label_create(parent, &(cop_label_def){.text = text,
                                                     .font_size = font_size,
                                                     .position = position,
                                                     .color = color,
                                                     .language = cop_node_theme(parent).language,
                                                     .outline_width = font_size / 11,
                                                     .outline_color = DEEP,
                                                     .shadow_offset = {0, font_size / 16},
                                                     .shadow_color = DEEP});
}

void pop_in(cop_node node, float delay) {
    cop_vec2 scale = cop_node_scale(node);
    cop_node_set_scale(node, (cop_vec2){0, 0});
    COP_RUN_ACTION(node, cop_delay(delay), cop_ease(COP_EASE_OUT_BACK, cop_scale_to(0.3f, scale)));
}

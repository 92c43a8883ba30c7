/* A player's hearts and coins, the clock, and the words that open a level. */
#include "hud.h"

#include "controls.h"
#include "game.h"

#define MARGIN 18.0f

typedef struct hud {
    const hero *hero;
    cop_node hearts[MAX_HEARTS], coins, clock;
    int shown_hearts, shown_coins;
} hud;

static void pulse(cop_node node) {
    cop_node_set_scale(node, (cop_vec2){1.4f, 1.4f});
    COP_RUN_ACTION(node, cop_ease(COP_EASE_OUT_BACK, cop_scale_to(0.3f, (cop_vec2){1, 1})));
}

static void refresh(cop_node node, float seconds, void *user) {
    (void)node, (void)seconds;
    hud *self = user;
    const hero *shown = self->hero;
    for (int i = 0; i < MAX_HEARTS; i++) {
        if ((i < shown->hearts) != (i < self->shown_hearts)) {
            cop_sprite_play(self->hearts[i], i < shown->hearts ? "heart" : "lost_heart");
            pulse(self->hearts[i]);
        }
    }
    if (shown->coins != self->shown_coins) {
        cop_label_printf(self->coins, "%d", shown->coins);
        pulse(self->coins);
    }
    self->shown_hearts = shown->hearts;
    self->shown_coins = shown->coins;
    int whole = (int)shown->level->seconds;
    cop_label_printf(self->clock, "%d:%02d", whole / 60, whole % 60);
}

/* A frame of a sheet has a wide margin, so the layout is given a smaller node to place. */
static cop_node add_icon(cop_node row, const char *animation, float size) {
    cop_node place = cop_node_create(row, &(cop_node_def){.size = {size, size}});
    return cop_sprite_create(
        place,
        &(cop_sprite_def){.sheet_file = THINGS_SHEET, .animation = animation, .size = {2.1f * size, 2.1f * size}});
}

cop_node hud_add_counter(cop_node row, float size) {
    cop_sprite_stop(add_icon(row, "coin", 1.2f * size));
    return caption_create(row, "0", size);
}

static void add_greeting(cop_node parent, const level *in, int player) {
    cop_node column = cop_column_create(parent, &(cop_layout_def){.gap = 2});
    cop_node_pin(column, &(cop_pin_def){.at = COP_ANCHOR_TOP, .margin = in->hero_count > 1 ? 30 : 110});
    caption_create(column, levels[in->index].name, in->hero_count > 1 ? 44 : 64);
    if (in->index == 0) {
        controls_describe(caption_create(column, "", 24), player);
    }
    COP_RUN_ACTION(column, cop_delay(in->index == 0 ? 5 : 2.5f), cop_fade_out(0.6f), cop_destroy_self());
}

void hud_create(const level *in, int player) {
    cop_node parent = cop_camera_hud(in->heroes[player]->camera);
    hud *self = cop_node_add_state(parent, sizeof *self, NULL);
    *self = (hud){.hero = in->heroes[player], .shown_hearts = MAX_HEARTS};

    cop_node row = cop_row_create(parent, &(cop_layout_def){.gap = 4});
    cop_node_pin(row, &(cop_pin_def){.at = COP_ANCHOR_TOP_LEFT, .margin = MARGIN});
    for (int i = 0; i < MAX_HEARTS; i++) {
        self->hearts[i] = add_icon(row, "heart", 46);
    }
    self->coins = hud_add_counter(cop_row_create(row, &(cop_layout_def){.gap = 6, .insets.left = 20}), 36);
    cop_node_set_name(self->coins, "coins");

    self->clock = caption_create(parent, "0:00", 32);
    cop_node_pin(self->clock, &(cop_pin_def){.at = COP_ANCHOR_TOP_RIGHT, .margin = MARGIN, .insets.right = 76});
    cop_node_set_visible(self->clock, player == 0);

    add_greeting(parent, in, player);
    controls_add_touch(parent, player);
    cop_schedule_update(parent, &(cop_update_def){.fn = refresh, .user = self});
}

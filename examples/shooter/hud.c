/* What lies over a battle: the score, the lives, the boss's health, each wave's banner, and the controls for touch. */
#include "battle.h"

#define MARGIN 24.0f

static const char *const sector_names[] = {"The Orchid Veil", "The Jade Deep", "The Ember Gate"};

typedef struct hud {
    cop_node score, best, wave, lives[STARTING_LIVES], boss_bar;
    int announced; /* The last wave that had its banner. */
} hud;

/* Returns the number, which has its caption over it. */
static cop_node add_counter(cop_node row, const char *caption, cop_color color) {
    cop_node column = cop_column_create(row, &(cop_layout_def){.gap = COP_UI_NONE, .align = COP_PLACE_START});
    cop_label_create(column, &(cop_label_def){.text = caption, .font_size = 18, .color = MIST, .letter_spacing = 2});
    return cop_label_create(
        column, &(cop_label_def){
                    .name = caption, .font_size = 32, .color = color, .line_spacing = 0.8f, .shadow_offset = {0, 2}});
}

static void announce(cop_node parent, int wave) {
    cop_node banner = cop_column_create(parent, &(cop_layout_def){.gap = COP_UI_NONE});
    cop_node_pin(banner, &(cop_pin_def){.at = COP_ANCHOR_TOP, .margin = 150});
    bool boss = wave_has_boss(wave);
    cop_label_def heading = {
        .font_size = 68, .color = boss ? ROSE : WHITE, .letter_spacing = 4, .shadow_offset = {0, 4}};
    cop_label_printf(cop_label_create(banner, &heading), "WAVE %d", wave);
    const char *line = boss ? "A warden bars the way" : sector_names[wave_sector(wave)];
    cop_label_create(banner, &(cop_label_def){.text = line, .color = GOLD, .shadow_offset = {0, 2}, .reveal_rate = 30});
    cop_node_set_opacity(banner, 0);
    COP_RUN_ACTION(banner, cop_fade_in(0.3f), cop_delay(1.7f), cop_fade_out(0.5f), cop_destroy_self());
}

static void update(cop_node node, float seconds, void *user) {
    (void)seconds;
    const battle *fight = user;
    hud *self = cop_node_state(node);
    int best = records_score(fight->engine, 0);
    cop_label_printf(self->score, "%06d", fight->score);
    cop_label_printf(self->best, "%06d", fight->score > best ? fight->score : best);
    cop_label_printf(self->wave, "%d/%d", fight->wave, LAST_WAVE);
    for (int i = 0; i < STARTING_LIVES; i++) {
        cop_node_set_opacity(self->lives[i], i < fight->lives ? 1 : 0.2f);
    }
    cop_node_set_visible(self->boss_bar, cop_node_is_alive(fight->boss));
    cop_progress_bar_set_value(self->boss_bar, cop_node_is_alive(fight->boss) ? enemy_health(fight->boss) : 0);
    if (self->announced != fight->wave) {
        self->announced = fight->wave;
        announce(node, fight->wave);
    }
}

static void add_touch_controls(cop_node node) {
    cop_touch_stick_def stick = {"left",         "right", "up", "down", .area = {440, 400}, .touch_only = true,
                                 .name = "stick"};
    cop_node_pin(cop_touch_stick_create(node, &stick), &(cop_pin_def){.at = COP_ANCHOR_BOTTOM_LEFT});
    cop_touch_button_def fire = {"fire", "FIRE", .radius = 68, .touch_only = true, .tint = CYAN, .name = "trigger"};
    cop_node_pin(cop_touch_button_create(node, &fire), &(cop_pin_def){.at = COP_ANCHOR_BOTTOM_RIGHT, .margin = 80});
}

void hud_create(battle *fight, cop_node_fn on_pause) {
    cop_node node = cop_node_create(cop_camera_hud(fight->camera), NULL);
    hud *self = cop_node_add_state(node, sizeof *self, NULL);

    cop_node left = cop_row_create(node, &(cop_layout_def){.gap = 36});
    cop_node_pin(left, &(cop_pin_def){.at = COP_ANCHOR_TOP_LEFT, .margin = MARGIN});
    self->score = add_counter(left, "SCORE", WHITE);
    self->best = add_counter(left, "BEST", GOLD);

    self->boss_bar = cop_progress_bar_create(node, &(cop_progress_bar_def){.color = ROSE, .size = {400, 0}});
    cop_node_pin(self->boss_bar, &(cop_pin_def){.at = COP_ANCHOR_TOP, .margin = 4 * MARGIN});

    cop_node right = cop_row_create(node, &(cop_layout_def){.gap = 24});
    cop_node_pin(right, &(cop_pin_def){.at = COP_ANCHOR_TOP_RIGHT, .margin = MARGIN});
    self->wave = add_counter(right, "WAVE", WHITE);
    cop_node lives = cop_row_create(right, &(cop_layout_def){.gap = COP_UI_NONE});
    for (int i = 0; i < STARTING_LIVES; i++) {
        self->lives[i] = cop_sprite_create(
            lives, &(cop_sprite_def){.sheet_file = SHEET, .frame = "ship", .size = {48, 38}, .rotation = -90});
    }
    cop_button_create(right, &(cop_button_def){.name = "pause",
                                               .icon = {.sheet_file = SHEET, .frame = "pause"},
                                               .on_press = on_pause,
                                               .user = fight});

    add_touch_controls(node);
    cop_schedule_update(node, &(cop_update_def){.fn = update, .user = fight});
}

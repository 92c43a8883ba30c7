/* The head-up display: score, best score, wave, lives and the boss's health. It only reads the battle. */
#include "battle.h"

#define MARGIN 32.0f
#define HEADING_Y 26.0f
#define VALUE_Y 54.0f
#define LIFE_SPACING 44.0f
#define BOSS_BAR_SIZE ((cop_vec2){360, 6})

typedef struct hud {
    const battle *fight;
    cop_node score, best, wave;
    cop_node lives[STARTING_LIVES];
    cop_node boss_bar, boss_health;
    int announced_wave;
} hud;

/* Adds a small heading, and returns the label for the value under it. */
static cop_node add_readout(cop_node parent, const char *heading, const char *name, float x, cop_color color) {
    cop_label_def def = {
        .text = heading, .position = {x, HEADING_Y}, .font_size = 16, .tint = MIST, .anchor = COP_ANCHOR_LEFT};
    cop_label_create(parent, &def);
    def = (cop_label_def){
        .name = name, .position = {x, VALUE_Y}, .font_size = 34, .tint = color, .anchor = COP_ANCHOR_LEFT};
    return cop_label_create(parent, &def);
}

static void add_lives(cop_node parent, hud *self, float x) {
    for (int i = 0; i < STARTING_LIVES; i++) {
        cop_vec2 position = {x + LIFE_SPACING * (float)i, 42};
        self->lives[i] = cop_sprite_create(
            parent, &(cop_sprite_def){.image = "ship.png", .position = position, .size = {56, 44}, .rotation = -90});
    }
}

static void add_boss_bar(cop_node parent, hud *self) {
    cop_rectangle_def def = {.size = BOSS_BAR_SIZE, .anchor = COP_ANCHOR_LEFT};
    self->boss_bar = cop_node_create(parent, &(cop_node_def){.position = {CENTER_X - def.size.x / 2, 42}});
    def.tint = cop_color_with_alpha(MIST, 0.25f);
    cop_rectangle_create(self->boss_bar, &def);
    def.tint = ROSE;
    self->boss_health = cop_rectangle_create(self->boss_bar, &def);
}

static void announce(cop_node parent, int wave) {
    bool boss = wave_has_boss(wave);
    cop_node banner = cop_label_create(
        parent, &(cop_label_def){.position = {CENTER_X + 160, 230}, .font_size = 72, .tint = boss ? ROSE : CYAN});
    cop_label_printf(banner, boss ? "WAVE %d: BOSS" : "WAVE %d", wave);
    cop_node_set_opacity(banner, 0);
    cop_step slide = cop_move_by(0.45f, (cop_vec2){-160, 0});
    COP_RUN_ACTION(banner, COP_TOGETHER(cop_ease(COP_EASE_OUT_CUBIC, slide), cop_fade_in(0.45f)), cop_delay(1.1f),
                   COP_TOGETHER(cop_ease(COP_EASE_IN_CUBIC, slide), cop_fade_out(0.45f)), cop_destroy_self());
}

static void refresh(const hud *self) {
    const battle *fight = self->fight;
    cop_label_printf(self->score, "%06d", fight->score);
    cop_label_printf(self->best, "%06d", game_best_score(fight->engine));
    cop_label_printf(self->wave, "%d", fight->wave);
    for (int i = 0; i < STARTING_LIVES; i++) {
        cop_node_set_opacity(self->lives[i], i < fight->lives ? 1 : 0.2f);
    }
    bool boss = cop_node_is_alive(fight->boss);
    cop_node_set_visible(self->boss_bar, boss);
    if (boss) {
        cop_node_set_scale(self->boss_health, (cop_vec2){enemy_health(fight->boss), 1});
    }
}

static void update(cop_node node, float seconds, void *user) {
    (void)seconds;
    hud *self = user;
    refresh(self);
    if (self->announced_wave != self->fight->wave && !self->fight->demo) {
        self->announced_wave = self->fight->wave;
        announce(node, self->announced_wave);
    }
}

void hud_create(cop_node scene, const battle *fight) {
    cop_node node = cop_node_create(scene, NULL);
    hud *self = cop_node_add_state(node, sizeof *self, NULL);
    self->fight = fight;
    self->score = add_readout(node, "SCORE", "score", MARGIN, WHITE);
    self->best = add_readout(node, "BEST", "best", MARGIN + 170, GOLD);
    self->wave = add_readout(node, "WAVE", "wave", SCREEN_WIDTH - 310, WHITE);
    add_lives(node, self, SCREEN_WIDTH - 200);
    add_boss_bar(node, self);
    refresh(self);
    /* After the battle's updates, so that it never shows the last frame's score. */
    cop_schedule_update(node, &(cop_update_def){.fn = update, .user = self, .priority = 1});
}

/* Waves. Each is a number of squads that follow splines, and the last of a sector has a boss as well. */
#include "battle.h"

#define PATH_POINTS 6
#define FIRST_SQUADS 4
#define SQUAD_SECONDS 2.6f
#define DEMO_SQUAD_SECONDS 0.85f
#define BREATHER_SECONDS 1.8f
#define PACE_A_WAVE 0.05f
#define WARP_SECONDS 4.0f
#define BOSS_POST ((cop_vec2){1070, 400})

typedef struct formation {
    enemy_kind kind;
    int first_wave;
    int count;
    float gap;     /* Seconds between one enemy and the next. */
    float seconds; /* For the whole path. */
    bool paired;   /* A second file flies the mirror image. */
    cop_vec2 path[PATH_POINTS];
} formation;

/* In order of their first wave. Each path starts and ends off the screen. */
static const formation formations[] = {
    {ENEMY_DART, 1, 6, 0.3f, 6, false, {{1380, 200}, {1080, 130}, {800, 340}, {520, 150}, {220, 330}, {-100, 220}}},
    {ENEMY_DART, 1, 4, 0.3f, 6, true, {{1380, 90}, {1040, 110}, {720, 250}, {560, 470}, {300, 600}, {-100, 620}}},
    {ENEMY_SPINNER, 1, 4, 0.5f, 8, false, {{1380, 560}, {1020, 590}, {700, 500}, {640, 290}, {900, 170}, {1380, 140}}},
    {ENEMY_GUNSHIP, 2, 1, 0, 11, true, {{1400, 130}, {1080, 170}, {920, 250}, {800, 160}, {480, 210}, {-100, 120}}},
    {ENEMY_DART, 2, 7, 0.24f, 5.5f, false, {{1150, -90}, {980, 260}, {700, 540}, {480, 380}, {720, 220}, {1380, 420}}},
    {ENEMY_SPINNER, 4, 3, 0.6f, 8, true, {{1380, 300}, {1060, 120}, {780, 290}, {500, 110}, {220, 270}, {-100, 130}}},
    {ENEMY_GUNSHIP, 5, 3, 1.2f, 10, false, {{1400, 360}, {1100, 520}, {900, 360}, {700, 200}, {380, 300}, {-100, 420}}},
};

int wave_sector(int wave) {
    return (wave - 1) / WAVES_A_SECTOR;
}

bool wave_has_boss(int wave) {
    return wave % WAVES_A_SECTOR == 0;
}

static void launch_file(battle *fight, const formation *shape, bool mirrored) {
    cop_vec2 path[PATH_POINTS];
    for (size_t i = 0; i < PATH_POINTS; i++) {
        cop_vec2 point = shape->path[i];
        path[i] = battle_point(fight, (cop_vec2){point.x, mirrored ? SCREEN_HEIGHT - point.y : point.y});
    }
    float pace = 1 + PACE_A_WAVE * (float)(fight->wave - 1);
    for (int i = 0; i < shape->count; i++) {
        cop_node node = enemy_create(fight, shape->kind, path[0]);
        COP_RUN_ACTION(
            node,
            COP_SPEED(pace, cop_delay(shape->gap * (float)i), cop_catmull_rom_to(shape->seconds, path, PATH_POINTS)),
            cop_destroy_self());
    }
}

static void launch_squad(cop_node node, void *user) {
    (void)node;
    battle *fight = user;
    int known = 0;
    while (known < (int)COUNT_OF(formations) && formations[known].first_wave <= fight->wave) {
        known++;
    }
    const formation *shape = &formations[cop_random_int(fight->engine, 0, known - 1)];
    bool mirrored = cop_random_chance(fight->engine, 0.5f);
    launch_file(fight, shape, mirrored);
    if (shape->paired) {
        launch_file(fight, shape, !mirrored);
    }
}

static void launch_boss(battle *fight) {
    static const cop_vec2 figure_of_eight[] = {{0, 0}, {50, -110}, {-40, -170}, {0, 0}, {50, 90}, {-40, 120}, {0, 0}};
    cop_vec2 post = battle_point(fight, BOSS_POST);
    fight->boss = enemy_create(fight, ENEMY_BOSS, battle_point(fight, (cop_vec2){SCREEN_WIDTH + 500, CENTER_Y}));
    battle_sound(fight, "sound/alarm.ogg", post);
    COP_RUN_ACTION(fight->boss, cop_ease(COP_EASE_OUT_SINE, cop_move_to(3.5f, post)),
                   COP_FOREVER(cop_ease(COP_EASE_IN_OUT_SINE,
                                        cop_catmull_rom_by(11, figure_of_eight, COUNT_OF(figure_of_eight)))));
}

static void start_wave(battle *fight, int wave, float breather) {
    float gap = fight->demo ? DEMO_SQUAD_SECONDS : SQUAD_SECONDS;
    fight->wave = wave;
    if (!fight->demo) {
        records_reach_wave(fight->engine, wave);
        cop_music_play(fight->engine, wave_has_boss(wave) ? "sound/boss.ogg" : "sound/battle.ogg", 1.5f);
    }
    if (wave_has_boss(wave)) {
        launch_boss(fight);
    }
    fight->launches =
        COP_RUN_ACTION(fight->node, cop_delay(breather), cop_call(launch_squad, fight),
                       COP_REPEAT(FIRST_SQUADS + wave - 1, cop_delay(gap), cop_call(launch_squad, fight)));
}

static void start_next_when_clear(cop_node node, float seconds, void *user) {
    (void)node, (void)seconds;
    battle *fight = user;
    bool clear = !cop_action_is_alive(fight->launches) && cop_node_child_count(fight->enemies) == 0;
    if (!clear || fight->won || !cop_node_is_active(fight->ship)) {
        return;
    }
    int next = fight->wave % LAST_WAVE + 1;
    if (wave_has_boss(fight->wave)) {
        sky_warp(fight->sky, wave_sector(next));
        battle_sound(fight, "sound/warp.ogg", (cop_vec2){CENTER_X, CENTER_Y});
    }
    if (fight->wave == LAST_WAVE && !fight->demo) {
        fight->won = true;
        cop_emit(fight->engine, BATTLE_WON, NULL);
    } else {
        start_wave(fight, next, wave_has_boss(fight->wave) ? WARP_SECONDS : BREATHER_SECONDS);
    }
}

void waves_start(battle *fight) {
    start_wave(fight, fight->wave, fight->demo ? 0 : BREATHER_SECONDS);
    cop_schedule_update(fight->node, &(cop_update_def){.fn = start_next_when_clear, .user = fight});
}

/* Power-ups: more guns, and a shield. One that the ship has no need of is worth points. */
#include "battle.h"

#define DRIFT_SPEED 130.0f
#define PICKUP_RADIUS 20.0f
#define BONUS_SCORE 1000

typedef struct gift {
    const char *frame;
    const char *caption;
    bool (*give)(battle *fight);
} gift;

/* They are dropped in turn. */
static const gift gifts[] = {
    {"power", "POWER UP", ship_add_power},
    {"shield", "SHIELD", ship_add_shield},
};

void pickup_drop(battle *fight, cop_vec2 position) {
    const gift *next = &gifts[fight->drops++ % COUNT_OF(gifts)];
    cop_vec2 within_reach = cop_rect_clamp(cop_rect_grow(battle_field(fight), -2 * PICKUP_RADIUS), position);
    cop_sprite_def look = {.sheet_file = SHEET, .frame = next->frame, .position = within_reach};
    cop_node pickup = battle_launch(fight->pickups, &look, HIT_PICKUP, PICKUP_RADIUS, (cop_vec2){-DRIFT_SPEED, 0});
    gift *inside = cop_node_add_state(pickup, sizeof *inside, NULL);
    *inside = *next;
    COP_RUN_ACTION(pickup, COP_FOREVER(COP_THERE_AND_BACK(
                               cop_ease(COP_EASE_IN_OUT_SINE, cop_scale_to(0.4f, (cop_vec2){1.2f, 1.2f})))));
}

void pickup_collect(battle *fight, cop_node pickup) {
    const gift *inside = cop_node_state(pickup);
    cop_vec2 position = cop_node_position(pickup);
    cop_node caption = effect_caption(fight, position, GOLD);
    if (inside->give(fight)) {
        cop_label_set_text(caption, inside->caption);
    } else {
        cop_label_printf(caption, "%d", BONUS_SCORE);
        fight->score += BONUS_SCORE;
    }
    effect_ring(fight, position, 200, GOLD);
    battle_sound(fight, "sound/pickup.ogg", position);
    cop_node_destroy(pickup);
}

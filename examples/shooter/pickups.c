/* Power-ups: more guns, and a shield. One that the ship has no need of is worth points. */
#include "battle.h"

#define DRIFT_SPEED 130.0f
#define BONUS_SCORE 1000

typedef struct gift {
    const char *image;
    const char *caption;
    bool (*give)(battle *fight);
} gift;

/* They are dropped in turn. */
static const gift gifts[] = {
    {"power.png", "POWER UP", ship_add_power},
    {"shield.png", "SHIELD", ship_add_shield},
};

void pickup_drop(battle *fight, cop_vec2 position) {
    const gift *next = &gifts[fight->drops++ % COUNT_OF(gifts)];
    cop_node pickup = cop_sprite_create(fight->pickups, &(cop_sprite_def){
                                                            .image = next->image,
                                                            .position = cop_rect_clamp(SCREEN_RECT, position),
                                                            .size = {64, 64},
                                                        });
    gift *inside = cop_node_add_state(pickup, sizeof *inside, NULL);
    *inside = *next;
    fly_straight(pickup, 180, DRIFT_SPEED);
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
        battle_add_score(fight, BONUS_SCORE);
    }
    effect_ring(fight, position, 200, GOLD);
    cop_node_destroy(pickup);
}

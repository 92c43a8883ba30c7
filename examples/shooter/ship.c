/* The player's ship: flying, firing, its shield, and losing a life. */
#include "battle.h"

#define SHIP_SIZE ((cop_vec2){112, 88})
#define START ((cop_vec2){220, CENTER_Y})
#define EDGE_MARGIN 44.0f
#define TOP_SPEED 560.0f
/* The share of the way to the wanted velocity that a second would cover. */
#define AGILITY 18.0f
#define BANK_DEGREES 10.0f
#define RELOAD_SECONDS 0.13f
#define SHOT_SPEED 1150.0f
#define RESPAWN_SECONDS 1.4f
#define GRACE_SECONDS 2.0f
#define GRACE_BLINKS 10

/* The ship is safe for as long as its action of this tag runs. */
enum { TAG_GRACE = 1 };

typedef struct ship {
    cop_node shield;
    cop_vec2 velocity;
    float reload; /* Seconds to the next shot. */
    int power;
} ship;

typedef struct gun {
    int power; /* The least that it needs. */
    cop_vec2 muzzle;
    float degrees;
} gun;

static const gun guns[] = {
    {0, {56, 0}, 0}, {1, {26, -27}, -1}, {1, {26, 27}, 1}, {2, {6, -32}, -9}, {2, {6, 32}, 9},
};

static void fire(battle *fight, const gun *from) {
    cop_vec2 muzzle = cop_vec2_add(cop_node_position(fight->ship), from->muzzle);
    cop_node shot = cop_sprite_create(fight->shots, &(cop_sprite_def){
                                                        .image = "bolt.png",
                                                        .position = muzzle,
                                                        .size = {84, 28},
                                                        .rotation = from->degrees,
                                                        .blend = COP_BLEND_ADD,
                                                    });
    fly_straight(shot, from->degrees, SHOT_SPEED);
    effect_glint(fight, muzzle, 44, CYAN);
}

static void work_guns(battle *fight, ship *self, bool trigger, float seconds) {
    /* What a frame overshoots is carried over, so the rate of fire is the same at any frame rate. */
    if (self->reload > 0) {
        self->reload -= seconds;
    }
    if (!trigger || self->reload > 0) {
        return;
    }
    self->reload += RELOAD_SECONDS;
    for (size_t i = 0; i < COUNT_OF(guns) && guns[i].power <= self->power; i++) {
        fire(fight, &guns[i]);
    }
}

static void update(cop_node node, float seconds, void *user) {
    battle *fight = user;
    ship *self = cop_node_state(node);
    cop_vec2 position = cop_node_position(node);
    steering wish = fight->demo ? autopilot_steer(fight) : controls_steer(fight->engine, position);

    cop_vec2 wanted = cop_vec2_scale(wish.thrust, TOP_SPEED);
    self->velocity = cop_vec2_lerp(self->velocity, wanted, cop_clamp(AGILITY * seconds, 0, 1));
    position = cop_vec2_add(position, cop_vec2_scale(self->velocity, seconds));
    cop_node_set_position(node, cop_rect_clamp(cop_rect_grow(SCREEN_RECT, -EDGE_MARGIN), position));
    cop_node_set_rotation(node, BANK_DEGREES * self->velocity.y / TOP_SPEED);
    work_guns(fight, self, wish.fire, seconds);
}

static void add_flame(cop_node node, cop_vec2 nozzle) {
    cop_node flame = cop_sprite_create(
        node, &(cop_sprite_def){
                  .image = "bolt.png", .position = nozzle, .size = {104, 44}, .anchor = COP_ANCHOR_RIGHT, .z = -1});
    COP_RUN_ACTION(flame, COP_FOREVER(COP_THERE_AND_BACK(cop_scale_to(0.05f, (cop_vec2){1.3f, 0.9f}))));
}

void ship_create(battle *fight) {
    cop_node node = cop_sprite_create(
        fight->node, &(cop_sprite_def){.image = "ship.png", .name = "ship", .position = START, .size = SHIP_SIZE});
    add_flame(node, (cop_vec2){-26, -9});
    add_flame(node, (cop_vec2){-26, 9});

    ship *self = cop_node_add_state(node, sizeof *self, NULL);
    self->power = fight->demo ? MAX_POWER : 0;
    self->shield = cop_sprite_create(
        node, &(cop_sprite_def){.image = "ring.png", .size = {136, 136}, .tint = CYAN, .hidden = !fight->demo});
    COP_RUN_ACTION(self->shield, COP_FOREVER(COP_THERE_AND_BACK(cop_fade_to(0.5f, 0.45f))));

    cop_schedule_update(node, &(cop_update_def){.fn = update, .user = fight});
    fight->ship = node;
}

bool ship_is_flying(const battle *fight) {
    return cop_node_is_enabled(fight->ship);
}

static void start_grace(cop_node node) {
    cop_action_run_with(node, &(cop_action_def){.tag = TAG_GRACE},
                        COP_STEPS(COP_REPEAT(GRACE_BLINKS, cop_flash(GRACE_SECONDS / GRACE_BLINKS, CYAN))));
}

static void respawn(cop_node battle_node, void *user) {
    (void)battle_node;
    battle *fight = user;
    cop_node_set_position(fight->ship, START);
    cop_node_set_enabled(fight->ship, true);
    start_grace(fight->ship);
    effect_ring(fight, START, 260, CYAN);
}

static void give_up(cop_node battle_node, void *user) {
    (void)battle_node;
    battle *fight = user;
    fight->lost = true;
}

static void lose_life(battle *fight, ship *self) {
    effect_explosion(fight, cop_node_position(fight->ship), 220, CYAN);
    cop_node_set_enabled(fight->ship, false);
    self->velocity = (cop_vec2){0, 0};
    self->power = self->power > 0 ? self->power - 1 : 0;
    fight->lives--;
    /* The wait runs on the battle, because a node that is switched off runs no actions. */
    COP_RUN_ACTION(fight->node, cop_delay(RESPAWN_SECONDS), cop_call(fight->lives > 0 ? respawn : give_up, fight));
}

bool ship_hit(battle *fight) {
    ship *self = cop_node_state(fight->ship);
    if (!ship_is_flying(fight) || !COP_IS_NULL(cop_node_find_action(fight->ship, TAG_GRACE))) {
        return false;
    }
    if (cop_node_is_visible(self->shield)) {
        cop_node_set_visible(self->shield, false);
        effect_ring(fight, cop_node_position(fight->ship), 320, CYAN);
        start_grace(fight->ship);
    } else {
        lose_life(fight, self);
    }
    return true;
}

bool ship_add_power(battle *fight) {
    ship *self = cop_node_state(fight->ship);
    if (self->power == MAX_POWER) {
        return false;
    }
    self->power++;
    return true;
}

bool ship_add_shield(battle *fight) {
    const ship *self = cop_node_state(fight->ship);
    bool was_down = !cop_node_is_visible(self->shield);
    cop_node_set_visible(self->shield, true);
    return was_down;
}

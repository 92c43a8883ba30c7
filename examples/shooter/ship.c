/* The player's ship: flying, firing, its shield, and losing a life. */
#include "battle.h"

#define START ((cop_vec2){220, CENTER_Y})
/* Far smaller than the ship looks, since a near miss should be a miss. It reaches much further for pickups. */
#define HULL_RADIUS 13.0f
#define REACH_RADIUS 40.0f
#define EDGE_MARGIN 56.0f
#define TOP_SPEED 560.0f
/* The share of the way to the wanted velocity that a second would cover. */
#define AGILITY 18.0f
#define BANK_DEGREES 10.0f
#define RELOAD_SECONDS 0.13f
#define SHOT_SPEED 1150.0f
#define SHOT_RADIUS 10.0f
#define RESPAWN_SECONDS 1.4f
#define GRACE_SECONDS 2.0f
#define GRACE_BLINKS 5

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

static const cop_particle_settings wake = {
    .rate = 70,
    .lifetime = {0.55f, 0.2f},
    .shape = COP_EMITTER_RECTANGLE,
    .shape_size = {10, 26},
    .angle = {180, 5},
    .speed = {420, 120},
    .start_size = {16, 6},
    .end_size = {4},
    .start_color = {110, 235, 255},
    .end_color = {150, 80, 255},
    .blend = COP_BLEND_ADD,
};

static void fire(battle *fight, const gun *from) {
    cop_vec2 muzzle = cop_vec2_add(cop_node_position(fight->ship), from->muzzle);
    cop_sprite_def bolt = {
        .sheet_file = SHEET, .frame = "bolt", .position = muzzle, .rotation = from->degrees, .blend = COP_BLEND_ADD};
    battle_launch(fight->shots, &bolt, HIT_SHOT, SHOT_RADIUS,
                  cop_vec2_rotate((cop_vec2){SHOT_SPEED, 0}, from->degrees));
    effect_glint(fight, muzzle, 44, CYAN);
}

static void work_guns(battle *fight, ship *self, float seconds) {
    /* What a frame overshoots is carried over, so the rate of fire is the same at any frame rate. */
    if (self->reload > 0) {
        self->reload -= seconds;
    }
    bool trigger = cop_control_is_down(fight->engine, "fire") || cop_control_was_pressed(fight->engine, "fire");
    if (!trigger || self->reload > 0) {
        return;
    }
    self->reload += RELOAD_SECONDS;
    for (size_t i = 0; i < COUNT_OF(guns) && guns[i].power <= self->power; i++) {
        fire(fight, &guns[i]);
    }
    battle_sound(fight, "sound/shot.ogg", cop_node_position(fight->ship));
}

static void update(cop_node node, float seconds, void *user) {
    battle *fight = user;
    ship *self = cop_node_state(node);
    if (fight->won) {
        return;
    }
    cop_vec2 wanted = cop_vec2_scale(cop_control_vector(fight->engine, "left", "right", "up", "down"), TOP_SPEED);
    self->velocity = cop_vec2_lerp(self->velocity, wanted, cop_clamp(AGILITY * seconds, 0, 1));
    cop_vec2 position = cop_vec2_add(cop_node_position(node), cop_vec2_scale(self->velocity, seconds));
    cop_node_set_position(node, cop_rect_clamp(cop_rect_grow(battle_field(fight), -EDGE_MARGIN), position));
    cop_node_set_rotation(node, BANK_DEGREES * self->velocity.y / TOP_SPEED);
    work_guns(fight, self, seconds);
}

cop_node ship_create_hull(cop_node parent, cop_vec2 position) {
    cop_node hull =
        cop_sprite_create(parent, &(cop_sprite_def){.sheet_file = SHEET, .frame = "ship", .position = position});
    cop_emitter_create(hull, &(cop_emitter_def){.name = "wake", .settings = &wake, .position = {-60, 0}, .z = -1});
    for (int side = -1; side <= 1; side += 2) {
        cop_sprite_def def = {.sheet_file = SHEET,
                              .position = {-30, 9 * (float)side},
                              .anchor = COP_ANCHOR_RIGHT,
                              .flip_y = side > 0,
                              .z = -1};
        cop_sprite_play_with(cop_sprite_create(hull, &def),
                             &(cop_sprite_play_def){.animation = "flame", COP_PLAY_SPEED(2.5f)});
    }
    return hull;
}

void ship_create(battle *fight) {
    cop_node node = ship_create_hull(fight->node, battle_point(fight, START));
    cop_hitbox_add(node, &(cop_hitbox_def){.type = COP_HITBOX_CIRCLE, .radius = HULL_RADIUS, .layers = HIT_SHIP});
    cop_hitbox_add(cop_node_create(node, NULL),
                   &(cop_hitbox_def){.type = COP_HITBOX_CIRCLE, .radius = REACH_RADIUS, .layers = HIT_REACH});

    /* A game that is taken up in a later sector starts with the guns to match. */
    ship *self = cop_node_add_state(node, sizeof *self, NULL);
    self->power = fight->demo ? MAX_POWER : wave_sector(fight->wave);
    self->shield = cop_sprite_create(node, &(cop_sprite_def){.sheet_file = SHEET, .frame = "ring", .tint = CYAN});
    COP_RUN_ACTION(self->shield, COP_FOREVER(COP_THERE_AND_BACK(cop_fade_to(0.5f, 0.45f))));

    cop_schedule_update(node, &(cop_update_def){.fn = update, .user = fight});
    fight->ship = node;
}

static void start_grace(cop_node node) {
    cop_action_run_with(node, &(cop_action_def){.tag = TAG_GRACE},
                        COP_STEPS(COP_REPEAT(GRACE_BLINKS, cop_flash(GRACE_SECONDS / GRACE_BLINKS, CYAN))));
}

static void respawn(cop_node battle_node, void *user) {
    (void)battle_node;
    battle *fight = user;
    cop_node wake_node = cop_node_find(fight->ship, "wake");
    cop_node_set_position(fight->ship, battle_point(fight, START));
    cop_node_set_active(fight->ship, true);
    cop_emitter_clear(wake_node);
    cop_emitter_break_trail(wake_node);
    start_grace(fight->ship);
    effect_ring(fight, cop_node_position(fight->ship), 260, CYAN);
}

static void give_up(cop_node battle_node, void *user) {
    (void)user;
    cop_emit(cop_node_engine(battle_node), BATTLE_LOST, NULL);
}

static void lose_life(battle *fight, ship *self) {
    effect_explosion(fight, cop_node_position(fight->ship), 220, CYAN);
    cop_node_set_active(fight->ship, false);
    self->velocity = (cop_vec2){0, 0};
    if (!fight->demo) {
        self->power = self->power > 0 ? self->power - 1 : 0;
        fight->lives--;
    }
    /* The wait runs on the battle, because a node that is switched off runs no actions. */
    COP_RUN_ACTION(fight->node, cop_delay(RESPAWN_SECONDS), cop_call(fight->lives > 0 ? respawn : give_up, fight));
}

bool ship_hit(battle *fight) {
    ship *self = cop_node_state(fight->ship);
    if (fight->won || !COP_IS_NULL(cop_node_find_action(fight->ship, TAG_GRACE))) {
        return false;
    }
    view_alarm(fight);
    if (cop_node_is_visible(self->shield)) {
        cop_node_set_visible(self->shield, false);
        effect_ring(fight, cop_node_position(fight->ship), 320, CYAN);
        battle_sound(fight, "sound/shield.ogg", cop_node_position(fight->ship));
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

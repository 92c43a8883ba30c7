/* How a hero moves. The engine walks its body along slopes and platforms, and this makes its jumps forgiving. */
#include "hero.h"

#include <math.h>

#include "effects.h"

#define GROUND_ACCELERATION 3800.0f
#define MAX_FALL_SPEED 1200.0f
/* A jump still works for this long after a ledge, or if it is pressed this long before a landing. */
#define COYOTE_SECONDS 0.1f
#define BUFFER_SECONDS 0.12f
/* Once the button is let go, gravity is this much stronger until the top of the jump. */
#define SHORT_JUMP_GRAVITY_SCALE 3.2f
#define SAFE_SECONDS 1.5f
#define LOOK_AHEAD 110.0f

enum { ACTION_SQUASH = 1, MAX_CONTACTS = 8 };

const char *const hero_sheets[] = {"images/coco.json", "images/kiki.json"};

cop_vec2 hero_feet(const hero *self) {
    return cop_vec2_add(cop_node_position(self->node), (cop_vec2){0, HERO_HEIGHT / 2});
}

bool hero_is_falling(const hero *self) {
    return !self->on_ground && self->fall_speed > 0;
}

/* It is the sprite that is scaled, since scaling the node would reshape its collider. */
static void squash(const hero *self, float width) {
    cop_node_set_scale(self->sprite, (cop_vec2){width, 1 / width});
    cop_action_run_with(self->sprite, &(cop_action_def){.tag = ACTION_SQUASH},
                        COP_STEPS(cop_ease(COP_EASE_OUT_BACK, cop_scale_to(0.3f, (cop_vec2){1, 1}))));
}

void hero_launch(hero *self, float speed) {
    cop_body_set_velocity(self->node, (cop_vec2){cop_body_velocity(self->node).x, -speed});
    self->on_ground = self->rising = false;
    self->coyote_time = self->buffer_time = 0;
    squash(self, 0.78f);
}

static void land(const hero *self) {
    squash(self, 1 + 0.35f * self->fall_speed / MAX_FALL_SPEED);
    effect_dust(self->level->things, hero_feet(self));
    level_play_sound(self->level, "sounds/land.ogg");
}

static void jump(hero *self, bool held, float seconds) {
    self->coyote_time = self->on_ground ? COYOTE_SECONDS : self->coyote_time - seconds;
    self->buffer_time = held && !self->held_jump ? BUFFER_SECONDS : self->buffer_time - seconds;
    self->held_jump = held;
    if (self->coyote_time > 0 && self->buffer_time > 0) {
        hero_launch(self, JUMP_SPEED);
        self->rising = true;
        effect_dust(self->level->things, hero_feet(self));
        level_play_sound(self->level, "sounds/jump.ogg");
    }
}

static void fall(hero *self) {
    cop_vec2 velocity = cop_body_velocity(self->node);
    self->fall_speed = fminf(velocity.y, MAX_FALL_SPEED);
    self->rising = self->rising && velocity.y < 0;
    bool cut_short = self->rising && !self->held_jump;
    cop_body_set_gravity_scale(self->node, cut_short               ? SHORT_JUMP_GRAVITY_SCALE
                                           : hero_is_falling(self) ? FALL_GRAVITY_SCALE
                                                                   : 1);
    cop_body_set_velocity(self->node, (cop_vec2){velocity.x, self->fall_speed});
}

static bool touches_hazard(const hero *self) {
    cop_contact contacts[MAX_CONTACTS];
    size_t count = cop_body_contacts(self->node, contacts, MAX_CONTACTS);
    for (size_t i = 0; i < count && i < MAX_CONTACTS; i++) {
        if (cop_collider_layers(contacts[i].other_collider) & LAYER_HAZARD) {
            return true;
        }
    }
    return false;
}

static const char *animation_for(const hero *self, float run) {
    if (self->knocked_out || self->safe_time > SAFE_SECONDS - 0.4f) {
        return "hurt";
    }
    if (!self->on_ground) {
        return hero_is_falling(self) ? "fall" : "jump";
    }
    if (self->level->finished) {
        return "cheer";
    }
    return run != 0 ? "run" : "idle";
}

static void show(hero *self, float run, float seconds) {
    cop_sprite_play(self->sprite, animation_for(self, run));
    if (run != 0) {
        cop_sprite_set_flip(self->sprite, run < 0, false);
        self->facing = cop_approach(self->facing, copysignf(1, run), 2 * seconds);
    }
    cop_camera_set_offset(self->camera, (cop_vec2){self->facing * LOOK_AHEAD, -50});
}

static void step(cop_node node, float seconds, void *user) {
    hero *self = user;
    hero_intent intent = self->knocked_out || self->level->finished ? (hero_intent){0} : self->intent;
    if (intent.drop) {
        cop_body_drop_through(node);
    }
    bool was_falling = hero_is_falling(self);
    self->on_ground =
        cop_body_walk(node, intent.run * RUN_SPEED, self->on_ground ? GROUND_ACCELERATION : AIR_ACCELERATION);
    if (self->on_ground && was_falling && self->fall_speed > 300) {
        land(self);
    }
    jump(self, intent.jump, seconds);
    fall(self);
    self->safe_time -= seconds;
    if (touches_hazard(self)) {
        hero_hurt(self);
    }
    show(self, intent.run, seconds);
}

static void come_back(cop_node node, void *user) {
    hero *self = user;
    cop_body_teleport(node, self->level->checkpoint);
    cop_body_set_velocity(node, (cop_vec2){0, 0});
    cop_collider_set_layer_mask(cop_body_collider(node, 0), ~(uint32_t)LAYER_HERO);
    cop_camera_follow(self->camera, node);
    self->knocked_out = false;
    self->hearts = MAX_HEARTS;
    effect_sparkle(self->level->things, self->level->checkpoint, 12);
}

void hero_knock_out(hero *self) {
    self->knocked_out = true;
    self->hearts = 0;
    /* It falls through everything, and the camera lets it go. */
    cop_collider_set_layer_mask(cop_body_collider(self->node, 0), 0);
    cop_camera_follow(self->camera, (cop_node){0});
    cop_camera_shake(self->camera, 10, 0.4f);
    COP_RUN_ACTION(self->node, cop_delay(1), cop_call(come_back, self));
}

void hero_hurt(hero *self) {
    if (self->safe_time > 0 || self->knocked_out || self->level->finished) {
        return;
    }
    self->safe_time = SAFE_SECONDS;
    hero_launch(self, 700);
    cop_camera_shake(self->camera, 8, 0.3f);
    level_play_sound(self->level, "sounds/hurt.ogg");
    COP_RUN_ACTION(self->sprite, cop_flash(0.4f, cop_color_hex(0xffffff)), cop_blink(SAFE_SECONDS - 0.4f, 7));
    if (--self->hearts == 0) {
        hero_knock_out(self);
    }
}

hero *hero_create(level *in, int player, cop_node camera) {
    cop_vec2 position = {in->checkpoint.x - 70 * (float)player, in->checkpoint.y};
    cop_node node = cop_node_create(in->things, &(cop_node_def){.position = position, .z = MAX_PLAYERS - player});
    hero *self = cop_node_add_state(node, sizeof *self, NULL);
    *self = (hero){.level = in, .node = node, .camera = camera, .hearts = MAX_HEARTS, .facing = 1};
    self->sprite = cop_sprite_create(
        node, &(cop_sprite_def){.sheet_file = hero_sheets[player], .position = {0, HERO_HEIGHT / 2 + 2}});
    cop_node_set_anchor(self->sprite, (cop_vec2){0.5f, 0.8f}); /* Between the feet. */
    cop_body_add(node, &(cop_body_def){.collider = {.size = {34, HERO_HEIGHT},
                                                    .material.frictionless = true,
                                                    .layers = LAYER_HERO,
                                                    .layer_mask = ~(uint32_t)LAYER_HERO},
                                       .mass = 1,
                                       .fixed_rotation = true});
    cop_camera_follow(camera, node);
    cop_schedule_fixed_update(node, &(cop_update_def){.fn = step, .user = self, .priority = 1});
    return self;
}

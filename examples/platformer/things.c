/* All that heroes meet. Each is a tile object in Tiled, whose class picks one of the functions in `kinds`. */
#include <string.h>

#include "effects.h"
#include "hero.h"

#define STOMP_SPEED 720.0f
#define SPRING_SPEED 1400.0f

/* An object with the property "route" goes to the end of that line and back, taking "seconds" each way. */
typedef struct patrol {
    cop_vec2 from, to;
    float seconds, time;
} patrol;

static void follow_route(cop_node node, float seconds, void *user) {
    patrol *self = user;
    self->time += seconds;
    float along = (1 - cop_cos(180 * self->time / self->seconds)) / 2;
    cop_vec2 way = cop_vec2_subtract(cop_vec2_lerp(self->from, self->to, along), cop_node_position(node));
    cop_body_set_velocity(node, cop_vec2_scale(way, 1 / seconds));
    /* What only goes up and down faces left, which is where heroes come from. */
    cop_sprite_set_flip(node, self->from.x == self->to.x || way.x < 0, false);
}

static void start_patrol(const level *in, cop_node node, const cop_map_object *object) {
    uint32_t id = (uint32_t)cop_map_property_int(object->properties, "route", 0);
    const cop_map_object *route = cop_map_find_object_by_id(cop_tilemap_map(in->tilemap), id);
    cop_vec2 ends[2];
    if (route && cop_map_object_outline(route, ends, 2) == 2) {
        patrol *self = cop_node_add_state(node, sizeof *self, NULL);
        *self = (patrol){ends[0], ends[1], cop_map_property_float(object->properties, "seconds", 2)};
        cop_schedule_fixed_update(node, &(cop_update_def){.fn = follow_route, .user = self});
    }
}

/* It meets only heroes, so `touch` knows what the other party is. */
static void add_sensor(cop_node node, cop_body_type type, uint32_t layer, cop_vec2 size, cop_contact_fn touch) {
    cop_body_add(node,
                 &(cop_body_def){.type = type,
                                 .collider = {.size = size, .sensor = true, .layers = layer, .layer_mask = LAYER_HERO},
                                 .contacts.on_begin = touch});
}

static void animate(cop_node sprite, const char *animation) {
    cop_sprite_play_with(sprite, &(cop_sprite_play_def){.sheet_file = THINGS_SHEET, .animation = animation});
}

static void bob(cop_node node) {
    COP_RUN_ACTION(
        node, COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_OUT_SINE, cop_move_by(0.9f, (cop_vec2){0, -12})))));
}

/* Things to pick up. */

static hero *pick_up(const cop_contact *contact, const char *sound) {
    hero *finder = cop_node_state(contact->other);
    level_play_sound(finder->level, sound);
    effect_sparkle(finder->level->things, cop_node_position(contact->node), 7);
    cop_body_remove(contact->node);
    COP_RUN_ACTION(
        contact->node,
        COP_TOGETHER(cop_ease(COP_EASE_OUT_CUBIC, cop_move_by(0.3f, (cop_vec2){0, -60})), cop_fade_out(0.3f)),
        cop_destroy_self());
    return finder;
}

static void touch_coin(const cop_contact *contact, void *user) {
    (void)user;
    pick_up(contact, "sounds/coin.ogg")->coins++;
}

static void make_coin(level *in, cop_node node) {
    in->coins_to_find++;
    animate(node, "coin");
    cop_sprite_seek(node, in->coins_to_find % 6);
    add_sensor(node, COP_BODY_STATIC, LAYER_PICKUP, (cop_vec2){48, 56}, touch_coin);
}

static void touch_heart(const cop_contact *contact, void *user) {
    (void)user;
    pick_up(contact, "sounds/heart.ogg")->hearts = MAX_HEARTS;
}

static void make_heart(level *in, cop_node node) {
    (void)in;
    bob(node);
    add_sensor(node, COP_BODY_STATIC, LAYER_PICKUP, (cop_vec2){48, 48}, touch_heart);
}

static void touch_star(const cop_contact *contact, void *user) {
    (void)user;
    level *in = pick_up(contact, "sounds/star.ogg")->level;
    in->finished = true;
    effect_confetti(in->things, cop_node_position(contact->node));
}

static void make_star(level *in, cop_node node) {
    (void)in;
    bob(node);
    effect_twinkle(node);
    add_sensor(node, COP_BODY_STATIC, LAYER_PICKUP, (cop_vec2){80, 110}, touch_star);
}

/* Things to use. */

static void touch_checkpoint(const cop_contact *contact, void *user) {
    (void)user;
    level *in = ((hero *)cop_node_state(contact->other))->level;
    in->checkpoint = cop_node_position(contact->node);
    animate(contact->node, "flag");
    effect_sparkle(in->things, in->checkpoint, 16);
    level_play_sound(in, "sounds/checkpoint.ogg");
    cop_body_remove(contact->node);
}

static void make_checkpoint(level *in, cop_node node) {
    (void)in;
    /* Too tall to jump over. */
    add_sensor(node, COP_BODY_STATIC, LAYER_PICKUP, (cop_vec2){40, 800}, touch_checkpoint);
}

static void touch_spring(const cop_contact *contact, void *user) {
    (void)user;
    hero *jumper = cop_node_state(contact->other);
    if (hero_is_falling(jumper)) {
        hero_launch(jumper, SPRING_SPEED);
        level_play_sound(jumper->level, "sounds/spring.ogg");
        cop_sprite_play_with(contact->node,
                             &(cop_sprite_play_def){.sheet_file = THINGS_SHEET, .animation = "spring", .loops = 1});
    }
}

static void make_spring(level *in, cop_node node) {
    (void)in;
    add_sensor(node, COP_BODY_STATIC, LAYER_PICKUP, (cop_vec2){56, 16}, touch_spring);
}

static void make_crate(level *in, cop_node node) {
    (void)in;
    cop_body_add(node, &(cop_body_def){.collider = {.size = {64, 64}, .radius = 3}, .mass = 1.2f, .damping = 3});
}

static void make_raft(level *in, cop_node node) {
    (void)in;
    cop_body_add(node, &(cop_body_def){.type = COP_BODY_KINEMATIC, .collider.one_way = true});
}

static void make_seesaw(level *in, cop_node node) {
    cop_body_add(node, &(cop_body_def){.collider.one_way = true, .mass = 6, .angular_damping = 4});
    cop_pivot_joint_create(node, in->tilemap,
                           &(cop_pivot_joint_def){.limited = true, .min_angle = -14, .max_angle = 14});
}

/* Things to beware of. */

static void touch_enemy(const cop_contact *contact, void *user) {
    (void)user;
    hero *toucher = cop_node_state(contact->other);
    cop_node enemy = contact->node;
    if (!hero_is_falling(toucher) || cop_node_position(toucher->node).y > cop_node_position(enemy).y) {
        hero_hurt(toucher);
        return;
    }
    hero_launch(toucher, STOMP_SPEED);
    effect_dust(toucher->level->things, cop_node_position(enemy));
    level_play_sound(toucher->level, "sounds/stomp.ogg");
    cop_node_cancel_tasks(enemy);
    cop_body_remove(enemy);
    COP_RUN_ACTION(enemy,
                   COP_TOGETHER(cop_flash(0.3f, cop_color_hex(0xffffff)), cop_rotate_by(0.9f, 400),
                                cop_jump_by(0.9f, (cop_vec2){90, 420}, 260, 1),
                                cop_ease(COP_EASE_IN_QUART, cop_fade_out(0.9f))),
                   cop_destroy_self());
}

static void make_crab(level *in, cop_node node) {
    (void)in;
    animate(node, "crab");
    add_sensor(node, COP_BODY_KINEMATIC, LAYER_ENEMY, (cop_vec2){52, 24}, touch_enemy);
}

static void make_bee(level *in, cop_node node) {
    (void)in;
    animate(node, "bee");
    add_sensor(node, COP_BODY_KINEMATIC, LAYER_ENEMY, (cop_vec2){44, 30}, touch_enemy);
}

static void make_ember(level *in, cop_node node) {
    (void)in;
    animate(node, "ember");
    effect_sparks(node);
    add_sensor(node, COP_BODY_KINEMATIC, LAYER_HAZARD, (cop_vec2){32, 36}, NULL);
}

static const struct {
    const char *class_name;
    void (*make)(level *in, cop_node node);
} kinds[] = {
    {"coin", make_coin},     {"heart", make_heart}, {"star", make_star},   {"checkpoint", make_checkpoint},
    {"spring", make_spring}, {"crate", make_crate}, {"raft", make_raft},   {"seesaw", make_seesaw},
    {"crab", make_crab},     {"bee", make_bee},     {"ember", make_ember},
};

void things_create(level *in) {
    const cop_map_layer *layer = cop_tilemap_describe_layer(in->things);
    for (size_t i = 0; i < layer->object_count; i++) {
        const cop_map_object *object = &layer->objects[i];
        for (size_t k = 0; k < sizeof kinds / sizeof *kinds; k++) {
            if (strcmp(object->class_name, kinds[k].class_name) == 0) {
                cop_node sprite = cop_tilemap_object_to_sprite(in->tilemap, object->id);
                cop_node_set_name(sprite, object->class_name);
                kinds[k].make(in, sprite);
                start_patrol(in, sprite, object);
            }
        }
    }
}

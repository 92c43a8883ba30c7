/* Builds a level from its map.
 *
 * A map has the tile layers "ground", "thorns" and "liquid", the object layers "things" and "walls", a point named
 * "start", and the properties "sky", "horizon", "splash" and "music". Its other layers are scenery. */
#include "level.h"

#include "effects.h"
#include "hero.h"

const level_entry levels[] = {
    {"Palm Beach", "levels/beach.tmx"},
    {"Sunset Cliffs", "levels/cliffs.tmx"},
    {"Ember Peak", "levels/volcano.tmx"},
};

static const cop_map_info *map_of(const level *self) {
    return cop_map_describe(cop_tilemap_map(self->tilemap));
}

static cop_color color_of(const level *self, const char *property) {
    return cop_map_property_color(map_of(self)->properties, property, cop_color_hex(0xffffff));
}

static void touch_liquid(const cop_contact *contact, void *user) {
    const level *self = user;
    effect_splash(self->tilemap, cop_node_position(contact->other), color_of(self, "splash"));
    level_play_sound(self, "sounds/splash.ogg");
    hero_knock_out(cop_node_state(contact->other));
}

static void add_hazard(level *self, const char *layer, cop_contact_fn touch) {
    cop_tilemap_add_colliders(cop_node_find(self->tilemap, layer),
                              &(cop_map_colliders_def){.sensor = true,
                                                       .layers = LAYER_HAZARD,
                                                       .layer_mask = LAYER_HERO,
                                                       .contacts = {.on_begin = touch, .user = self}});
}

static void add_sky(cop_node scene, const level *self) {
    const cop_gradient_stop stops[] = {{0, color_of(self, "sky")}, {0.6f, color_of(self, "horizon")}};
    cop_backdrop_create(scene, &(cop_backdrop_def){.gradient = {stops, 2, .angle = 90}, .z = -1});
}

/* The screen is split into rows, as the levels are wide. A camera shows the same height of the map in any window. */
static cop_node add_camera(cop_node scene, const level *self, int row) {
    float share = 1.0f / (float)self->hero_count;
    return cop_camera_create(scene, &(cop_camera_def){
                                        .viewport = {0, (float)row * share, 1, share},
                                        .view_size = {0, self->hero_count > 1 ? 540 : 720},
                                        .bounds = map_of(self)->bounds,
                                        .dead_zone = {80, 140},
                                        .smoothing.half_life = 0.12f,
                                    });
}

static void keep_time(cop_node tilemap, float seconds, void *user) {
    (void)tilemap;
    level *self = user;
    self->seconds += self->finished ? 0 : seconds;
}

level *level_create(cop_node scene, int index, int hero_count) {
    cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.file = levels[index].file, .name = "level"});
    level *self = cop_node_add_state(tilemap, sizeof *self, NULL);
    const cop_map_object *start = self ? cop_map_find_object(cop_tilemap_map(tilemap), "start") : NULL;
    if (!start) {
        cop_engine_fail(cop_node_engine(scene), "A level cannot be loaded, or has no point named \"start\".");
        return NULL;
    }
    *self = (level){
        .tilemap = tilemap,
        .things = cop_node_find(tilemap, "things"),
        .world = cop_physics_create(tilemap, &(cop_physics_def){.gravity = {0, GRAVITY}}),
        .index = index,
        .hero_count = hero_count,
        .checkpoint = start->position,
    };
    add_sky(scene, self);
    cop_tilemap_add_colliders(cop_node_find(tilemap, "ground"), NULL);
    cop_tilemap_add_colliders(cop_node_find(tilemap, "walls"), NULL);
    add_hazard(self, "thorns", NULL);
    add_hazard(self, "liquid", touch_liquid);
    things_create(self);
    for (int i = 0; i < hero_count; i++) {
        self->heroes[i] = hero_create(self, i, add_camera(scene, self, i));
    }
    cop_schedule_fixed_update(tilemap, &(cop_update_def){.fn = keep_time, .user = self});
    return self;
}

void level_play_music(const level *self) {
    cop_music_play(cop_node_engine(self->tilemap), cop_map_property_text(map_of(self)->properties, "music", ""), 1);
}

void level_play_sound(const level *self, const char *file) {
    if (!self->silent) {
        cop_sound_play_with(cop_node_engine(self->tilemap), &(cop_sound_play_def){.file = file, .max_copies = 3});
    }
}

int level_coins(const level *self) {
    int coins = 0;
    for (int i = 0; i < self->hero_count; i++) {
        coins += self->heroes[i]->coins;
    }
    return coins;
}

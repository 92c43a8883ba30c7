/* A level: a map from Tiled with its physics, and the heroes and things in it. */
#ifndef PLATFORMER_LEVEL_H
#define PLATFORMER_LEVEL_H

#include <copra/copra.h>

#define GRAVITY 2600.0f
#define THINGS_SHEET "images/things.json"

enum { LEVEL_COUNT = 3, MAX_PLAYERS = 2 };

/* What a collider is. Heroes meet all but each other. */
enum {
    LAYER_GROUND = 1 << 0,
    LAYER_HERO = 1 << 1,
    LAYER_PICKUP = 1 << 2,
    LAYER_ENEMY = 1 << 3,  /* It can be jumped on. */
    LAYER_HAZARD = 1 << 4, /* It hurts for as long as it is touched. */
};

typedef struct level_entry {
    const char *name, *file;
} level_entry;
extern const level_entry levels[LEVEL_COUNT];

/* It is the state of its tilemap's node, and ends with that. */
typedef struct level {
    cop_node tilemap;
    cop_node things; /* The layer that all that moves is in. */
    cop_physics world;
    int index;
    struct hero *heroes[MAX_PLAYERS];
    int hero_count;
    cop_vec2 checkpoint;
    int coins_to_find;
    float seconds;
    bool finished;
    bool silent; /* Behind a menu, it makes no sound. */
} level;

/* Fills a scene with the level, and gives each hero a camera and a share of the screen. If the map is bad, it ends the
 * game and returns null. */
level *level_create(cop_node scene, int index, int hero_count);
void level_play_music(const level *self);
void level_play_sound(const level *self, const char *file);
/* What all of its heroes have found. */
int level_coins(const level *self);

/* things.c: brings each object of the layer "things" to life, by its class. */
void things_create(level *in);

#endif

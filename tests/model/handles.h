/* The handles that a round has seen, by kind, and a random choice among them. */
#ifndef TESTS_MODEL_HANDLES_H
#define TESTS_MODEL_HANDLES_H

#include "model.h"

/* clang-format off */
typedef enum kind {
    NODE, SCENE, SPRITE, LABEL, CAMERA, EMITTER, TILEMAP, LAYER, SHAPE, MESH, PROGRESS, STREAK, BACKDROP, NINE_SLICE,
    LIGHT, RIG, BODY, HITBOX, WORLD_NODE,
    WIDGET, BUTTON, TOGGLE, RADIO_GROUP, CHOOSER, SLIDER, PROGRESS_BAR, LIST, TEXT_FIELD,
    /* These are made to have children. */
    LAYOUT, SCROLL_VIEW, PAGE_VIEW, MENU, DIALOG,
    LAST_NODE_KIND = DIALOG,
    TEXTURE, TARGET, TASK, ACTION, CLIP, LISTENER, SHEET, MAP, FONT, SOUND, VOICE, SHADER, MOUNT, LOAD, WORLD, COLLIDER,
    JOINT, SKELETON, MAP_WORLD,
    KINDS, NO_KIND = KINDS,
} kind;
/* clang-format on */

void forget_handles(void);
void keep(kind of, uint64_t id);
/* Mostly a living one. The rest are stale, null, another engine's or of another kind. */
uint64_t pick(kind of);
#define PICK(type, of) ((type){pick(of)})
#define RARE_PICK(type, of) ((type){one_in(4) ? pick(of) : 0})
/* A kind of which pick() had none living, once. */
kind take_wanted_kind(void);

cop_engine any_engine(void);
cop_node any_node(void);
cop_node node_of(kind of);
cop_canvas canvas(void);

#endif

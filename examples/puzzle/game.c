/* Starts the game, saves its progress and changes its screens. */
#include "game.h"

#include <stdio.h>

#include "common/options.h"
#include "common/save_warning.h"
#include "hand.h"

#define SCREEN_NAME "screen"

typedef struct key {
    char text[32];
} key;

static key key_of(int index, const char *what) {
    key made;
    snprintf(made.text, sizeof made.text, "level %d/%s", index + 1, what);
    return made;
}

record game_record(cop_engine engine, int index) {
    return (record){(int)cop_storage_int(engine, key_of(index, "stars").text, 0),
                    (int)cop_storage_int(engine, key_of(index, "score").text, 0)};
}

void game_keep_record(cop_engine engine, int index, record result) {
    record best = game_record(engine, index);
    if (result.stars > best.stars) {
        cop_storage_set_int(engine, key_of(index, "stars").text, result.stars);
    }
    if (result.stars > 0 && result.score > best.score) {
        cop_storage_set_int(engine, key_of(index, "score").text, result.score);
    }
}

bool game_is_unlocked(cop_engine engine, int index) {
    return index == 0 || game_record(engine, index - 1).stars > 0;
}

void game_show(cop_node scene, cop_transition_type transition) {
    cop_engine engine = cop_node_engine(scene);
    cop_node shown = cop_director_find_scene(engine, SCREEN_NAME);
    cop_node_set_name(scene, SCREEN_NAME);
    cop_director_replace_scene(
        engine, shown, scene,
        &(cop_transition_def){.type = transition, .easing = COP_EASE_IN_OUT_SINE, .color = DEEP, .softness = 24});
}

void go_to_title(cop_node button, void *user) {
    (void)user;
    game_show(title_create(cop_node_engine(button)), COP_TRANSITION_CROSS_FADE);
}

void go_to_chooser(cop_node button, void *user) {
    (void)user;
    game_show(chooser_create(cop_node_engine(button)), COP_TRANSITION_CROSS_FADE);
}

/* Where one of these families is not installed, the system's nearest stands in. */
static void choose_fonts(cop_engine engine) {
    const cop_font others[] = {
        cop_font_create(engine, &(cop_font_def){.family = "Noto Sans Arabic", .bold = true}),
        cop_font_create(engine, &(cop_font_def){.family = "WenQuanYi Micro Hei", .bold = true}),
    };
    const cop_font_def latin = {.bold = true, .fallbacks = others, .fallback_count = COUNT_OF(others)};
    cop_font_set_default(engine, cop_font_create(engine, &latin));
}

static void click(cop_node widget, cop_feedback feedback, void *user) {
    (void)user;
    if (feedback != COP_FEEDBACK_HOVER) {
        cop_sound_play_with(cop_node_engine(widget),
                            &(cop_sound_play_def){.file = feedback == COP_FEEDBACK_REFUSE ? "refuse.ogg" : "pick.ogg",
                                                  .pitch = feedback == COP_FEEDBACK_PRESS ? 1 : 0.75f,
                                                  .max_copies = 2});
    }
}

static const char *text_of_save_warning(cop_engine engine) {
    return text_of(engine, TEXT_NOT_SAVED);
}

static void start(cop_engine engine, void *user) {
    (void)user;
    choose_fonts(engine);
    language_set(engine, language_of(engine));
    hand_define_controls(engine);
    options_restore(engine);
    save_warning_start(engine, text_of_save_warning);
    cop_ui_set_feedback(engine, click, NULL, NULL);
    cop_music_play(engine, "music.ogg", 2);

    cop_node title = title_create(engine);
    cop_node_set_name(title, SCREEN_NAME);
    cop_director_push(engine, title, NULL);
}

/* A square design size that expands gives the window's shorter side 720 units, whichever side that is. */
const cop_engine_def game_def = {
    .title = "Pearl Bay",
    .save_name = "Pearl Bay",
    .assets = EXAMPLE_ASSETS,
    .design_size = {720, 720},
    .fit = COP_FIT_EXPAND,
    .window_size = {1280, 720},
    .dither = true,
    .inspector = true,
    .on_start = start,
};

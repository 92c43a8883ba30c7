/* Sets the game up, moves between its screens, and saves its progress. */
#include "game.h"

#include "common/options.h"
#include "common/save_warning.h"
#include "controls.h"

#define LEVELS_DONE_KEY "levels done"

static const cop_color cocoa = {58, 34, 30};

static void click(cop_node widget, cop_feedback feedback, void *user) {
    (void)user;
    if (feedback != COP_FEEDBACK_HOVER) {
        cop_sound_play_with(cop_node_engine(widget),
                            &(cop_sound_play_def){.file = "sounds/click.ogg",
                                                  .pitch = feedback == COP_FEEDBACK_PRESS ? 1.5f : 1,
                                                  .group = COP_SOUND_GROUP_INTERFACE});
    }
}

static void dress_widgets(cop_engine engine) {
    cop_font bold = cop_font_create(engine, &(cop_font_def){.bold = true});
    cop_font_set_default(engine, bold);
    cop_font_release(bold);
    cop_ui_set_theme(engine, &(cop_theme){
                                 .accent = cop_color_hex(0xffd23f),
                                 .accent_text = cocoa,
                                 .text = cop_color_hex(0xfff4e0),
                                 .muted_text = cop_color_hex(0xd9b894),
                                 .panel = cocoa,
                                 .control = cop_color_hex(0x7d4c32),
                                 .field = cop_color_hex(0x2a1816),
                                 .border = cop_color_hex(0x9a6440),
                                 .focus = cop_color_hex(0xffffff),
                                 .scrim = {24, 16, 40, 130},
                                 .radius = 16,
                             });
    cop_ui_set_feedback(engine, click, NULL, NULL);
}

static void apologise_for_crash(cop_engine engine) {
    static const cop_menu_item close = {"Close"};
    const char *replay = cop_engine_crash_replay(engine);
    if (replay) {
        cop_node dialog =
            cop_dialog_create(cop_director_notification_node(engine),
                              &(cop_dialog_def){"Coco Hop crashed last time",
                                                "Sorry. Send us this replay, and we can see why.", &close, 1});
        cop_text_block_create(
            cop_dialog_content(dialog),
            &(cop_text_block_def){.text = replay, .role = COP_TEXT_ROLE_NOTE, .align = COP_ALIGN_CENTER});
    }
}

void game_start(cop_engine engine, void *user) {
    (void)user;
    controls_define(engine);
    options_restore(engine);
    save_warning_start(engine, NULL);
    dress_widgets(engine);
    apologise_for_crash(engine);
    cop_director_push(engine, title_create(engine), &(cop_transition_def){.duration = 0.6f});
}

int progress_levels_done(cop_engine engine) {
    return (int)cop_clamp((float)cop_storage_int(engine, LEVELS_DONE_KEY, 0), 0, LEVEL_COUNT);
}

int progress_best_coins(cop_engine engine, int index) {
    return (int)cop_storage_int(engine, levels[index].file, 0);
}

void progress_record(cop_engine engine, int index, int coins) {
    if (index >= progress_levels_done(engine)) {
        cop_storage_set_int(engine, LEVELS_DONE_KEY, index + 1);
    }
    if (coins > progress_best_coins(engine, index)) {
        cop_storage_set_int(engine, levels[index].file, coins);
    }
}

static void go_to(cop_engine engine, cop_node scene, cop_transition_type kind) {
    cop_director_pop_to_level(engine, 0, NULL);
    cop_director_push(engine, scene,
                      &(cop_transition_def){.type = kind, .duration = 0.7f, .easing = COP_EASE_IN_OUT_SINE});
}

void go_on_trip(cop_engine engine, trip next) {
    go_to(engine, next.level < LEVEL_COUNT ? play_create(engine, next) : ending_create(engine, next),
          COP_TRANSITION_IRIS_OPEN);
}

void go_to_title(cop_node button, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(button);
    go_to(engine, title_create(engine), COP_TRANSITION_IRIS_CLOSE);
}

void open_options(cop_node button, void *user) {
    (void)user;
    options_open(cop_node_engine(button),
                 &(options_def){.controls = rebindable_controls, .control_count = REBINDABLE_CONTROLS});
}

cop_node caption_create(cop_node parent, const char *text, float size) {
    return cop_label_create(parent, &(cop_label_def){.text = text,
                                                     .font_size = size,
                                                     .align = COP_ALIGN_CENTER,
                                                     .color = cop_color_hex(0xfff4e0),
                                                     .outline_width = 1 + size / 12,
                                                     .outline_color = cocoa});
}

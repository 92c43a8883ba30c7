/* An options screen that is worked by the keyboard, sets the volume of a sound, and is remembered by the next run. */
#include <copra/copra.h>
#include <string.h>

#include "expect.h"

static void tap(cop_engine engine, cop_key key) {
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_KEY, .phase = COP_PHASE_BEGAN, .key.code = key});
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_KEY, .phase = COP_PHASE_ENDED, .key.code = key});
    cop_engine_step(engine, 0.1);
}

static void change_volume(cop_node slider, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(slider);
    cop_audio_set_volume(engine, cop_slider_value(slider));
    cop_storage_set_number(engine, "volume", cop_slider_value(slider));
}

static void save_name(cop_node button, void *user) {
    (void)user;
    const char *name = cop_widget_text(cop_node_find(cop_node_scene(button), "name"));
    cop_save_write(cop_node_engine(button), "player", 1, name, strlen(name));
}

static cop_engine open_game(void) {
    cop_engine engine =
        cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .save_folder = "frozen_saves"});
    cop_director_push(engine, cop_scene_create(engine), NULL);
    cop_engine_step(engine, 0);
    return engine;
}

static void close_game(cop_engine engine) {
    EXPECT(cop_engine_stats(engine).errors == 0);
    cop_engine_destroy(engine);
}

/* The left channel's level, a tenth of a second into a sound that holds still at a half. */
static float level_heard(cop_engine engine) {
    static float samples[COP_MIX_RATE / 5];
    const size_t frames = COP_MIX_RATE / 10;
    for (size_t i = 0; i < frames * 2; i++) {
        samples[i] = 0.5f;
    }
    cop_sound hum =
        cop_sound_create(engine, &(cop_sound_def){.samples = samples, .frame_count = frames, .channels = 2});
    EXPECT(cop_audio_capture(engine));
    cop_sound_play_with(engine, &(cop_sound_play_def){.sound = hum, .looping = true});
    cop_engine_step(engine, 0.1);
    cop_engine_step(engine, 0.1);
    EXPECT(cop_audio_read(engine, samples, frames) == frames);
    return samples[(frames - 1) * 2];
}

static void first_run(void) {
    cop_engine engine = open_game();
    cop_storage_clear(engine);
    cop_save_remove(engine, "player");
    cop_node panel = cop_panel_create(cop_director_scene(engine), &(cop_panel_def){.title = "Options"});
    cop_node_pin(panel, NULL);
    cop_slider_create(panel, &(cop_slider_def){.value = 1, .step = 0.25f, .on_change = change_volume, .focused = true});
    cop_text_field_create(panel, &(cop_text_field_def){.name = "name"});
    cop_button_create(panel, &(cop_button_def){.text = "Save", .on_press = save_name});
    cop_engine_step(engine, 0.1);

    tap(engine, COP_KEY_LEFT);
    tap(engine, COP_KEY_LEFT);
    tap(engine, COP_KEY_TAB);
    cop_input_inject(engine, &(cop_event){.type = COP_EVENT_TEXT, .text.utf8 = "Zo\xC3\xAB"});
    tap(engine, COP_KEY_TAB);
    tap(engine, COP_KEY_ENTER);
    float level = level_heard(engine);
    EXPECT_NEAR(level, 0.25f, 0.005f);
    close_game(engine);
}

static void second_run(void) {
    cop_engine engine = open_game();
    EXPECT(cop_storage_number(engine, "volume", 1) == 0.5);
    cop_save save = cop_save_read(engine, "player", 2);
    EXPECT(save.status == COP_SAVE_OK && save.version == 1 && save.size == 4);

    cop_node label = cop_label_create(cop_director_scene(engine), &(cop_label_def){.font = cop_font_built_in(engine)});
    cop_label_printf(label, "%s\n%.1f", save.bytes ? (const char *)save.bytes : "", 0.5);
    EXPECT(strcmp(cop_label_text(label), "Zo\xC3\xAB\n0.5") == 0 && cop_label_metrics(label).line_count == 2);
    close_game(engine);
}

int main(void) {
    first_run();
    second_run();
    return failures != 0;
}

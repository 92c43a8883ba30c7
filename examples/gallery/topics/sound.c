/* One sound at many pitches, music that cross-fades, a voice that follows its owner, and the volumes of groups. */
#include <math.h>

#include "../gallery.h"

enum { BAR_WIDTH = 380, BAR_HEIGHT = 16, FLIGHT = 220 };

#define CROSS_FADE_SECONDS 2.0f

typedef struct chime {
    const char *name;
    cop_key key;
    float pitch;
} chime;

static const chime chimes[] = {
    {"1", COP_KEY_1, 1},        {"2", COP_KEY_2, 9.0f / 8}, {"3", COP_KEY_3, 5.0f / 4},  {"4", COP_KEY_4, 4.0f / 3},
    {"5", COP_KEY_5, 3.0f / 2}, {"6", COP_KEY_6, 5.0f / 3}, {"7", COP_KEY_7, 15.0f / 8}, {"8", COP_KEY_8, 2},
};

static void strike(cop_node bar, const cop_event *event, void *user) {
    const chime *struck = user;
    if (event->phase == COP_PHASE_BEGAN && (event->type == COP_EVENT_POINTER || event->key.code == struck->key)) {
        cop_sound_play_with(event->engine, &(cop_sound_play_def){.file = "sound/pluck.ogg", .pitch = struck->pitch});
        COP_RUN_ACTION(bar, cop_flash(0.5f, CREAM));
    }
}

static void add_chimes(cop_node panel) {
    for (size_t i = 0; i < COUNT_OF(chimes); i++) {
        float x = 64 * (float)i - 224;
        cop_node bar = add_box(panel, (cop_vec2){x, 0}, (cop_vec2){52, 170 / chimes[i].pitch}, accent(i));
        void *user = (void *)&chimes[i];
        cop_listen(bar, &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = strike, .user = user, .hit_test = true});
        cop_listen(bar, &(cop_listener_def){.type = COP_EVENT_KEY, .fn = strike, .user = user});
        add_note(panel, (cop_vec2){x, 112}, chimes[i].name);
    }
}

/* A bar that is `share` full. */
static void draw_bar(cop_canvas canvas, float share) {
    cop_rect whole = {-BAR_WIDTH / 2.0f, -BAR_HEIGHT / 2.0f, BAR_WIDTH, BAR_HEIGHT};
    cop_draw_rect(canvas, whole, (cop_color){255, 255, 255, 40});
    whole.width *= share;
    cop_draw_rect(canvas, whole, (cop_color){255, 255, 255, 255});
}

static cop_node add_bar(cop_node panel, float y, const char *caption, cop_color color, const cop_node_kind *kind) {
    add_note(panel, (cop_vec2){-225, y}, caption);
    cop_node_def def = {.position = {40, y}, .size = {BAR_WIDTH, 3.5f * BAR_HEIGHT}, .tint = color};
    return cop_node_create_custom(panel, &def, kind, NULL, NULL);
}

typedef struct tune {
    const char *file;
    cop_sound sound;
    cop_voice voice;
} tune;

static void draw_tune(cop_node bar, cop_canvas canvas, void *user) {
    (void)user;
    const tune *self = cop_node_state(bar);
    /* A voice that has ended, or was never started, is at 0. */
    draw_bar(canvas, (float)(cop_voice_time(self->voice) / cop_sound_describe(self->sound).duration));
}

static void play_tune(cop_node button, void *user) {
    tune *self = user;
    self->voice = cop_music_play(cop_node_engine(button), self->file, CROSS_FADE_SECONDS);
}

static void release_tune(void *user) {
    cop_sound_release(((tune *)user)->sound);
}

static tune *add_tune(cop_node panel, float y, const char *caption, const char *file, cop_color color) {
    static const cop_node_kind kind = {.name = "tune", .draw = draw_tune};
    tune *self = cop_node_add_state(add_bar(panel, y, caption, color, &kind), sizeof *self, release_tune);
    if (self) {
        *self = (tune){.file = file, .sound = cop_sound_load(cop_node_engine(panel), file)};
    }
    return self;
}

static void stop_music(cop_node button, void *user) {
    (void)user;
    cop_music_stop(cop_node_engine(button), CROSS_FADE_SECONDS);
}

static void add_music(cop_node panel) {
    tune *day = add_tune(panel, -42, "day", "sound/day.ogg", GOLD);
    tune *night = add_tune(panel, 14, "night", "sound/night.ogg", SKY);
    /* Tracker music. It loops to its own restart point, which is after a bar of drums. */
    tune *chip = add_tune(panel, 70, "chip", "sound/chip.xm", CORAL);
    if (day && night && chip) {
        add_tool(panel, &(tool_def){"Day", COP_KEY_D, play_tune, day});
        add_tool(panel, &(tool_def){"Night", COP_KEY_N, play_tune, night});
        add_tool(panel, &(tool_def){"Chip", COP_KEY_C, play_tune, chip});
        add_tool(panel, &(tool_def){"Silence", COP_KEY_S, stop_music});
        play_tune(panel, day);
    }
}

static void follow(cop_node coco, float seconds, void *user) {
    (void)seconds;
    const cop_voice *hum = user;
    float pan = cop_node_position(coco).x / FLIGHT;
    cop_voice_set_pan(*hum, pan);
    cop_voice_set_pitch(*hum, 1.25f - 0.25f * fabsf(pan));
}

static void collect_coin(cop_node coco, void *user) {
    (void)user;
    float pan = cop_node_position(coco).x / FLIGHT;
    cop_sound_play_with(cop_node_engine(coco),
                        &(cop_sound_play_def){.file = "sound/coin.ogg", COP_VOLUME(0.5f), .pan = pan});
}

/* The hum has an owner, so it waits while Coco is paused, and ends with the scene. */
static void toggle_flight(cop_node button, void *user) {
    (void)user;
    cop_node coco = cop_node_find(cop_director_scene(cop_node_engine(button)), "coco");
    cop_node_set_pause_mode(coco, cop_node_pause_mode(coco) == COP_PAUSE_NONE ? COP_PAUSE_SELF : COP_PAUSE_NONE);
}

static void add_flight(cop_node panel) {
    add_box(panel, (cop_vec2){0, 14}, (cop_vec2){2 * FLIGHT + 100, 104}, NIGHT);
    cop_node coco = add_coco(panel, (cop_vec2){-FLIGHT, 14}, 0.65f);
    cop_node_set_name(coco, "coco");
    cop_voice *hum = cop_node_add_state(coco, sizeof *hum, NULL);
    if (!hum) {
        return;
    }
    cop_sound_play_def def = {
        .file = "sound/hum.ogg", COP_VOLUME(0.3f), .pan = -1, .looping = true, .fade_in = 1, .owner = coco};
    *hum = cop_sound_play_with(cop_node_engine(panel), &def);
    cop_schedule_update(coco, &(cop_update_def){.fn = follow, .user = hum});
    COP_RUN_ACTION(coco, COP_FOREVER(cop_ease(COP_EASE_IN_OUT_SINE, cop_move_by(3.2f, (cop_vec2){2 * FLIGHT, 0})),
                                     cop_call(collect_coin, NULL),
                                     cop_ease(COP_EASE_IN_OUT_SINE, cop_move_by(3.2f, (cop_vec2){-2 * FLIGHT, 0})),
                                     cop_call(collect_coin, NULL)));
    add_tool(panel, &(tool_def){"Pause Coco", COP_KEY_P, toggle_flight});
}

/* The ear hears ratios, so the volume is the square of the slider's share. */
static void draw_slider(cop_node slider, cop_canvas canvas, void *user) {
    (void)user;
    const int32_t *group = cop_node_state(slider);
    draw_bar(canvas, sqrtf(cop_sound_group_volume(cop_node_engine(slider), *group)));
}

static void slide(cop_node slider, const cop_event *event, void *user) {
    const int32_t *group = user;
    float share = cop_clamp(cop_node_from_world(slider, event->pointer.position).x / BAR_WIDTH + 0.5f, 0, 1);
    cop_event_claim(event);
    cop_sound_group_set_volume(event->engine, *group, share * share);
}

static void add_slider(cop_node panel, float y, const char *caption, int32_t group, cop_color color) {
    static const cop_node_kind kind = {.name = "slider", .draw = draw_slider};
    cop_node slider = add_bar(panel, y, caption, color, &kind);
    int32_t *state = cop_node_add_state(slider, sizeof *state, NULL);
    if (state) {
        *state = group;
        cop_listen(slider,
                   &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = slide, .user = state, .hit_test = true});
    }
}

static void count_voices(cop_node label, float seconds, void *user) {
    (void)seconds, (void)user;
    cop_label_printf(label, "voices: %d", (int)cop_audio_voice_count(cop_node_engine(label)));
}

static void add_desk(cop_node panel) {
    add_slider(panel, -46, "music", COP_SOUND_GROUP_MUSIC, TEAL);
    add_slider(panel, 10, "effects", COP_SOUND_GROUP_EFFECTS, CORAL);
    cop_schedule_update(add_note(panel, (cop_vec2){0, 92}, ""), &(cop_update_def){.fn = count_voices});
}

/* The music and the groups belong to the engine, so the scene puts them back as it leaves. */
static void on_stage(cop_node scene, cop_node_event event, void *user) {
    (void)user;
    cop_engine engine = cop_node_engine(scene);
    if (event == COP_NODE_EXIT) {
        cop_audio_stop(engine, 0);
        cop_sound_group_set_volume(engine, COP_SOUND_GROUP_MUSIC, 1);
        cop_sound_group_set_volume(engine, COP_SOUND_GROUP_EFFECTS, 1);
    }
}

static void build(cop_node scene) {
    cop_node_watch(scene, on_stage, NULL, NULL);
    cop_sound_group_set_volume(cop_node_engine(scene), COP_SOUND_GROUP_MUSIC, 0.5f);
    add_chimes(add_panel(scene, grid_cell(2, 2, 0), "One sound at eight pitches"));
    add_music(add_panel(scene, grid_cell(2, 2, 1), "Streamed and tracker music, cross-faded"));
    add_flight(add_panel(scene, grid_cell(2, 2, 2), "A voice that follows its owner"));
    add_desk(add_panel(scene, grid_cell(2, 2, 3), "Groups"));
}

const example sound_example = {
    .name = "sound",
    .place = 200,
    .title = "Sound",
    .summary = "Effects, music, pan\nand groups",
    .hint = "Tap the chimes or press 1 to 8, change the music, and drag the volumes.",
    .build = build,
};

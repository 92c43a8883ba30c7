/* Calls on sounds, voices, groups and the mix. */
#include "table.h"

static int32_t group(void) {
    return integer(0, 2);
}

static cop_voice voice(void) {
    return PICK(cop_voice, VOICE);
}

static void make_sound(void) {
    cop_sound_def def = {.file = RARE(path_of(COP_FILE_SOUND)), .mode = ENUM(COP_SOUND_STREAMED)};
    if (!def.file || odd()) {
        def.frame_count = (size_t)between(0, coin() ? 4 : 2000);
        def.samples = numbers(2 * def.frame_count);
        def.channels = integer(0, 2);
        def.rate = RARE(integer(1000, 96000));
    }
    keep(SOUND, cop_sound_create(any_engine(), def_or_null(&def)).id);
}

static void on_voice(cop_engine engine UNUSED, cop_voice ended, void *user) {
    REQUIRE(!cop_voice_is_alive(ended), "a voice that has finished is alive");
    react(user, ((ticket *)user)->owner);
}

static void play(void) {
    bool from_file = one_in(4);
    cop_node owner = RARE_PICK(cop_node, NODE);
    cop_sound_play_def def = {
        OWNED(owner),
        .file = from_file ? path_of(COP_FILE_SOUND) : NULL,
        .sound = {!from_file || odd() ? pick(SOUND) : 0},
        .given_volume = optional(number(0, 4)),
        .silent = one_in(8),
        .pan = RARE(number(-1, 1)),
        .pitch = RARE(number(0.1f, 8)),
        .pitch_variance = RARE(number(0, 0.5f)),
        .looping = one_in(4),
        .loop_start = RARE(long_number(0, 0.01)),
        .loop_end = RARE(long_number(0.01, 0.03)),
        .start = RARE(long_number(0, 0.02)),
        .fade_in = RARE(duration()),
        .paused = one_in(8),
        .group = group(),
        .priority = RARE(integer(-1, 1)),
        .max_copies = RARE(integer(1, 2)),
        .owner = owner,
        .on_finish = FN(on_voice),
    };
    keep(VOICE, cop_sound_play_with(any_engine(), def_or_null(&def)).id);
}

static void stop_voice(void) {
    cop_voice chosen = voice();
    cop_voice_stop((cop_voice){cop_voice_is_alive(chosen) ? removed(chosen.id) : chosen.id});
    REQUIRE(!cop_voice_is_alive(chosen), "the voice is still alive");
}

static void describe_sound(void) {
    SEE(cop_sound_describe(PICK(cop_sound, SOUND)).duration);
}

/* Mixing takes most of the time of a round that has it. */
static void capture(void) {
    SEE(cop_audio_capture(one_in(4) ? any_engine() : now.other));
}

static void read_mix(void) {
    size_t frames = (size_t)between(0, 2000);
    float *samples = ROOM(float, 2 * frames);
    see_floats(samples, 2 * sizeof *samples * cop_audio_read(any_engine(), samples, frames));
}

void call_sounds(void) {
    KEEP(1, SOUND, cop_sound_load, any_engine(), path_of(COP_FILE_SOUND));
    TRY_FOR(2, SOUND, make_sound);
    DO(1, cop_sound_release, PICK(cop_sound, SOUND));
    GET(1, cop_sound_is_alive, PICK(cop_sound, SOUND));
    TRY(1, describe_sound);
    TRY_FOR(8, VOICE, play);
    KEEP(1, VOICE, cop_sound_play, any_engine(), path_of(COP_FILE_SOUND));
    KEEP(1, VOICE, cop_music_play, any_engine(), path_of(COP_FILE_SOUND), duration());
    DO(1, cop_music_stop, any_engine(), duration());
    GET(1, cop_voice_is_alive, voice());
    GET(1, cop_voice_is_playing, voice());
    TRY(1, stop_voice);
    DO(1, cop_voice_fade_out, voice(), duration());
    DO(1, cop_voice_set_paused, voice(), one_in(3));
    GET(1, cop_voice_is_paused, voice());
    DO(1, cop_voice_set_volume, voice(), number(0, 4));
    DO(1, cop_voice_fade_to, voice(), number(0, 4), duration());
    GET(1, cop_voice_volume, voice());
    DO(1, cop_voice_set_pan, voice(), number(-1, 1));
    GET(1, cop_voice_pan, voice());
    DO(1, cop_voice_set_pitch, voice(), number(0.1f, 8));
    GET(1, cop_voice_pitch, voice());
    DO(1, cop_voice_set_looping, voice(), coin());
    GET(1, cop_voice_is_looping, voice());
    DO(1, cop_voice_seek, voice(), long_number(0, 0.5));
    GET(1, cop_voice_time, voice());
    DO(1, cop_sound_group_set_volume, any_engine(), group(), share());
    DO(1, cop_sound_group_fade_to, any_engine(), group(), share(), duration());
    GET(1, cop_sound_group_volume, any_engine(), group());
    DO(1, cop_sound_group_set_paused, any_engine(), group(), one_in(3));
    GET(1, cop_sound_group_is_paused, any_engine(), group());
    DO(1, cop_sound_group_stop, any_engine(), group(), duration());
    DO(1, cop_audio_set_volume, any_engine(), share());
    GET(1, cop_audio_volume, any_engine());
    DO(1, cop_audio_stop, any_engine(), duration());
    DO(1, cop_audio_set_voice_limit, any_engine(), integer(1, 6));
    GET(1, cop_audio_voice_limit, any_engine());
    GET(1, cop_audio_voice_count, any_engine());
    TRY(1, capture);
    TRY(1, read_mix);
}

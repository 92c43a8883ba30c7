/* The handler for sounds, which the viewer plays. */
#include "subject.h"

static void load(subject *self) {
    self->sound = cop_sound_load(self->engine, self->chosen->file);
}

static void describe(const subject *self, cop_json_writer *out) {
    cop_sound_info info = cop_sound_describe(self->sound);
    cop_json_text(out, "format", info.format);
    cop_json_double(out, "duration", info.duration);
    cop_json_integer(out, "frames", info.frame_count);
    cop_json_integer(out, "rate", info.rate);
    cop_json_integer(out, "channels", info.channels);
    cop_json_bool(out, "streamed", info.streamed);
    if (info.loop_end_frame > 0) {
        cop_json_integer(out, "loop_start_frame", info.loop_start_frame);
        cop_json_integer(out, "loop_end_frame", info.loop_end_frame);
    }
}

static bool stage(const subject *self, cop_node parent, cop_rect *canvas) {
    if (self->chosen->verb == VERB_RENDER) {
        return complain("\"%s\" is a sound, which has no picture; try copra info or copra view", self->chosen->file);
    }
    cop_sound_info info = cop_sound_describe(self->sound);
    cop_node label = cop_label_create(parent, &(cop_label_def){.align = COP_ALIGN_CENTER});
    cop_label_printf(label, "%s, %.2f seconds\n%d Hz, %d channel%s", info.format, info.duration, (int)info.rate,
                     (int)info.channels, info.channels == 1 ? "" : "s");
    cop_sound_play_with(self->engine, &(cop_sound_play_def){.sound = self->sound, .owner = label});
    *canvas = cop_rect_grow(cop_node_bounds(label), cop_node_size(label).x / 2);
    return true;
}

const handler sound_handler = {COP_FILE_SOUND, "sound", load, describe, stage};

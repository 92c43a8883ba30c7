/* The two sides take turns with the file: the game side notes the disk's answers, and the platform side all else. */
#include "app/replay/recording.h"

#include "app/replay/writer.h"
#include "base/format.h"
#include "base/utf8.h"
#include "platform/journal.h"

struct cop_recording {
    cop_app *app;
    cop_journal *file;
    cop_replay_writer writer;
    cop_disk real_disk;
    uint32_t hash;
    bool has_hash;
    bool failed;
    cop_cause cause;
};

/* After a failure nothing more is written, so the file stays good as far as it goes. */
static void flush(cop_recording *recording) {
    cop_bytes *bytes = &recording->writer.bytes;
    if (!recording->failed) {
        recording->failed = recording->writer.starved
                                ? !cop_cause_set(&recording->cause, "out of memory")
                                : !cop_journal_append(recording->file, bytes->items, bytes->count, &recording->cause);
    }
    bytes->count = 0;
}

static void ask_and_note(void *self, const cop_disk_request *request, cop_disk_answer *answer) {
    cop_recording *recording = self;
    recording->real_disk.verbs[request->verb](recording->real_disk.self, request, answer);
    cop_replay_write_answer(&recording->writer, request, answer);
    flush(recording);
}

void cop_describe_options(const cop_engine_def *def, char *text, size_t size) {
    cop_format(text, size, "design size %gx%g, fit %d, filter %d, %g fixed steps a second and at most %d a frame%s",
               (double)def->design_size.x, (double)def->design_size.y, (int)def->fit, (int)def->filter,
               (double)def->fixed_rate, (int)def->max_fixed_steps, def->idle ? ", idle" : "");
}

cop_recording *cop_recording_begin(cop_app *app, const char *path, const char *arguments, cop_cause *cause) {
    static const cop_disk_fn verbs[COP_DISK_VERBS] = {ask_and_note, ask_and_note, ask_and_note, ask_and_note,
                                                      ask_and_note, ask_and_note, ask_and_note};
    cop_core *core = app->core;
    cop_disk *disk = cop_storage_disk(core);
    cop_recording *recording = disk ? cop_allocate(core, sizeof *recording) : NULL;
    if (!recording) {
        cop_cause_set(cause, "out of memory");
        return NULL;
    }
    *recording = (cop_recording){app, cop_journal_create(path, cause), {core}, *disk};
    if (!recording->file) {
        cop_free(core, recording, sizeof *recording);
        return NULL;
    }
    *disk = (cop_disk){verbs, NULL, recording};
    cop_replay_header header = {COP_DRAWING_REVISION, core->def.seed, core->def.stats_visible, app->surface};
    cop_utf8_copy(header.title, sizeof header.title, core->def.title);
    cop_utf8_copy(header.arguments, sizeof header.arguments, arguments);
    cop_describe_options(&core->def, header.options, sizeof header.options);
    cop_replay_write_header(&recording->writer, &header);
    flush(recording);
    return recording;
}

void cop_recording_note_input(cop_recording *recording, const cop_frame_input *input) {
    cop_replay_write_input(&recording->writer, input, recording->has_hash ? &recording->hash : NULL);
    recording->has_hash = false;
    flush(recording);
}

void cop_recording_note_list(cop_recording *recording, const cop_draw_list *list) {
    recording->has_hash = list->counted;
    recording->hash = (uint32_t)recording->app->director->stats.draw_hash;
}

void cop_recording_note_end(cop_recording *recording) {
    cop_replay_write_end(&recording->writer, recording->has_hash ? &recording->hash : NULL);
    flush(recording);
}

bool cop_recording_finish(cop_recording *recording, cop_cause *cause) {
    cop_core *core = recording->app->core;
    bool whole = !recording->failed;
    *cause = recording->cause;
    *cop_storage_disk(core) = recording->real_disk;
    cop_journal_close(recording->file);
    cop_array_free(core, &recording->writer.bytes);
    cop_free(core, recording, sizeof *recording);
    return whole;
}

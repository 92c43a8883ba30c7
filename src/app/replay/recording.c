/* The two sides take turns with the file: the game side notes saved data, fonts and pasted text, and the
 * platform side all else. */
#include "app/replay/recording.h"

#include <inttypes.h>

#include "app/replay/marks.h"
#include "app/replay/passwords.h"
#include "app/replay/writer.h"
#include "base/format.h"
#include "base/utf8.h"
#include "platform/journal.h"
#include "storage/pairs.h"

/* Enough for the record that says that a file is full. */
enum { LAST_RECORD_BYTES = 16 };

struct cop_recording {
    cop_app *app;
    cop_journal *file, *copy;
    cop_replay_writer writer;
    cop_password_filter passwords;
    cop_pairs fonts; /* The notes that have been written, as keys. */
    cop_marker marker;
    cop_marks *marks;
    /* Those of a playback, which answers first. */
    cop_font_observer font_observer;
    cop_paste_observer paste_observer;
    uint32_t hash;
    bool has_hash;
    size_t size, limit;
    bool full, failed;
    cop_cause cause;
};

static bool append(cop_recording *recording, cop_journal *file) {
    const cop_bytes *bytes = &recording->writer.bytes;
    return !file || cop_journal_append(file, bytes->items, bytes->count, &recording->cause);
}

static bool is_writing(const cop_recording *recording) {
    return !recording->failed && !recording->full;
}

/* After a failure nothing more is written, so the file stays good as far as it goes. */
static void flush(cop_recording *recording) {
    cop_replay_writer *writer = &recording->writer;
    if (is_writing(recording)) {
        recording->size += writer->bytes.count;
        recording->full = recording->limit > 0 && recording->size + LAST_RECORD_BYTES > recording->limit;
        if (recording->full) {
            writer->bytes.count = 0;
            cop_replay_write_answer(writer, (cop_replay_key){COP_ASK_FULL, ""}, &(cop_answer){0});
        }
        recording->failed = writer->starved || recording->passwords.starved
                                ? !cop_cause_set(&recording->cause, "out of memory")
                                : !append(recording, recording->file) || !append(recording, recording->copy);
    }
    if (recording->failed) {
        cop_journal_close(recording->file);
        recording->file = NULL;
    }
    writer->bytes.count = 0;
}

const char *cop_recording_failure(const cop_recording *recording) {
    return recording->failed ? recording->cause.text : NULL;
}

bool cop_recording_is_full(const cop_recording *recording) {
    return recording->full;
}

static void note_answer(void *self, const cop_question *question, const cop_answer *answer) {
    cop_recording *recording = self;
    cop_replay_key key = {question->kind, question->name, strlen(question->name)};
    if (is_writing(recording)) {
        cop_replay_write_answer(&recording->writer, key, answer);
        flush(recording);
    }
}

static void note_font(void *self, const cop_font_note *note) {
    cop_recording *recording = self;
    if (recording->font_observer.fn) {
        recording->font_observer.fn(recording->font_observer.user, note);
    }
    char whole[COP_MAX_KEY + 1];
    cop_format(whole, sizeof whole, "%016" PRIx64 "%s", note->identity, note->purpose);
    if (cop_pairs_find(&recording->fonts, whole)) {
        return;
    }
    /* Without memory for this, the note is only written again. */
    (void)cop_pairs_put(recording->app->core, &recording->fonts, whole, (cop_datum){0});
    cop_answer answer = cop_font_note_as_answer(note);
    cop_replay_key key = {COP_ASK_FONT, note->purpose, strlen(note->purpose)};
    cop_replay_write_answer(&recording->writer, key, &answer);
    flush(recording);
}

static void note_paste(void *self) {
    cop_recording *recording = self;
    if (recording->paste_observer.fn) {
        recording->paste_observer.fn(recording->paste_observer.user);
    }
    char name[COP_PASTE_NAME_SIZE];
    cop_replay_key key = cop_paste_key(recording->app->director->input->typing.pastes, name);
    const char *text = cop_password_filter_clipboard(&recording->passwords);
    cop_replay_write_answer(&recording->writer, key, &(cop_answer){.bytes = text, .size = strlen(text)});
    flush(recording);
}

void cop_describe_options(const cop_engine_def *def, char *text, size_t size) {
    cop_format(text, size, "design size %gx%g, fit %d, filter %d, %g fixed steps a second and at most %d a frame%s",
               (double)def->design_size.x, (double)def->design_size.y, (int)def->fit, (int)def->filter,
               (double)def->fixed_rate, (int)def->max_fixed_steps, def->idle ? ", idle" : "");
}

cop_recording *cop_recording_begin(cop_app *app, const cop_recording_def *def, cop_cause *cause) {
    cop_core *core = app->core;
    cop_input *input = app->director->input;
    cop_transcript *transcript = cop_storage_transcript(core);
    cop_recording *recording = transcript ? cop_allocate(core, sizeof *recording) : NULL;
    if (!recording) {
        cop_cause_set(cause, "out of memory");
        return NULL;
    }
    *recording = (cop_recording){
        .app = app,
        .file = cop_journal_create(def->path, cause),
        .writer = {core},
        .passwords = {core, &input->typing},
        .marks = def->marks,
        .limit = def->limit,
        .font_observer = core->font_observer,
        .paste_observer = input->typing.observer,
    };
    recording->copy = recording->file && def->copy ? cop_journal_create(def->copy, cause) : NULL;
    if (!recording->file || (def->copy && !recording->copy)) {
        cop_journal_close(recording->file);
        cop_free(core, recording, sizeof *recording);
        return NULL;
    }
    recording->passwords.hides_nothing = app->monkey != NULL;
    transcript->note = note_answer;
    transcript->recording = recording;
    core->font_observer = (cop_font_observer){note_font, recording};
    input->typing.observer = (cop_paste_observer){note_paste, recording};
    cop_replay_header header = {COP_DRAWING_REVISION,   core->def.seed, app->director->stats_asked,
                                app->director->surface, input->layout,  .hot_reload = core->def.hot_reload};
    cop_utf8_copy(header.title, sizeof header.title, core->def.title);
    cop_utf8_copy(header.arguments, sizeof header.arguments, def->arguments);
    cop_describe_options(&core->def, header.options, sizeof header.options);
    cop_replay_write_header(&recording->writer, &header);
    flush(recording);
    if (app->crash_replay[0]) {
        cop_answer answer = {.bytes = app->crash_replay, .size = strlen(app->crash_replay)};
        cop_replay_write_answer(&recording->writer, (cop_replay_key){COP_ASK_CRASH_REPLAY, ""}, &answer);
        flush(recording);
    }
    return recording;
}

void cop_recording_admit(cop_recording *recording, cop_signals *signals) {
    cop_password_filter_delay(&recording->passwords, signals);
}

void cop_recording_note_input(cop_recording *recording, const cop_frame_input *input) {
    if (!is_writing(recording)) {
        return;
    }
    cop_frame_input masked = *input;
    masked.signals = *cop_password_filter_mask(&recording->passwords, &input->signals);
    cop_replay_write_input(&recording->writer, &masked, recording->has_hash ? &recording->hash : NULL);
    recording->has_hash = false;
    flush(recording);
}

void cop_recording_note_list(cop_recording *recording, const cop_draw_list *list) {
    const cop_director *director = recording->app->director;
    recording->has_hash = list && list->counted;
    recording->hash = (uint32_t)director->stats.draw_hash;
    for (cop_mark mark; cop_marker_take(&recording->marker, director, &mark);) {
        cop_answer answer = cop_mark_as_answer(&mark);
        cop_replay_write_answer(&recording->writer, (cop_replay_key){COP_ASK_MARK, ""}, &answer);
        flush(recording);
        (void)(recording->marks && cop_array_push(director->core, recording->marks, mark));
    }
}

void cop_recording_note_end(cop_recording *recording) {
    cop_replay_write_end(&recording->writer, recording->has_hash ? &recording->hash : NULL);
    flush(recording);
}

bool cop_recording_finish(cop_recording *recording, cop_cause *cause) {
    cop_core *core = recording->app->core;
    bool whole = !recording->failed;
    *cause = recording->cause;
    *cop_storage_transcript(core) = (cop_transcript){0};
    core->font_observer = (cop_font_observer){0};
    recording->app->director->input->typing.observer = (cop_paste_observer){0};
    cop_password_filter_free(&recording->passwords);
    cop_pairs_free(core, &recording->fonts);
    cop_journal_close(recording->file);
    cop_journal_close(recording->copy);
    cop_array_free(core, &recording->writer.bytes);
    cop_free(core, recording, sizeof *recording);
    return whole;
}

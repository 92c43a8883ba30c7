/* Stands in for the platform side's input, and compares each frame with the recording. */
#include "app/replay/playback.h"

#include <inttypes.h>

#include "app/replay/recording.h"
#include "platform/durable.h"

bool cop_playback_open(cop_playback *playback, const char *path, cop_engine_def *def, cop_cause *cause) {
    *playback = (cop_playback){.heap.allocator = def->allocator.resize ? def->allocator : cop_default_allocator(),
                               .arguments = ""};
    const cop_replay_header *header = &playback->header;
    playback->reader.core = &playback->heap;
    if (!cop_file_check(path, cause) ||
        cop_durable_read(&playback->heap, path, &playback->file, cause) != COP_OUTCOME_DONE ||
        !cop_replay_open(&playback->reader, &playback->heap, playback->file.items, playback->file.count,
                         &playback->header, cause)) {
        return false;
    }
    float density = def->display == COP_DISPLAY_WINDOW ? header->surface.density : 1;
    def->seed = header->seed;
    /* They make an idle engine draw, and a game can tell. */
    def->stats_visible = header->show_stats || (def->stats_visible && !def->idle);
    def->hash_draws = true;
    def->hot_reload = playback->reader.version == 1 ? def->hot_reload : header->hot_reload;
    def->fullscreen = false;
    def->window_size.x = cop_clamp((float)header->surface.width / density, 1, COP_MAX_SURFACE_SIZE);
    def->window_size.y = cop_clamp((float)header->surface.height / density, 1, COP_MAX_SURFACE_SIZE);
    return true;
}

void cop_playback_close(cop_playback *playback) {
    cop_replay_close(&playback->reader);
    cop_array_free(&playback->heap, &playback->file);
    cop_signals_free(&playback->heap, &playback->gathered);
}

void cop_playback_differ(cop_playback *playback, const char *how) {
    if (!playback->over && !playback->differs) {
        playback->differs = true;
        playback->different_frame = playback->frame;
        playback->difference = how;
    }
}

static void compare_font(void *self, const cop_font_note *note) {
    cop_playback *playback = self;
    cop_replay_key key = {COP_ASK_FONT, note->purpose, strlen(note->purpose)};
    cop_answer here = cop_font_note_as_answer(note);
    cop_answer recorded;
    if (playback->other_font.text[0] != '\0' || cop_replay_has_answer(&playback->reader, key, &here) ||
        !cop_replay_find_answer(&playback->reader, key, &recorded)) {
        return;
    }
    if (strcmp(recorded.bytes, note->font) == 0) {
        cop_cause_set(&playback->other_font, "%s is another version of \"%s\" than in the recording", note->purpose,
                      note->font);
    } else {
        cop_cause_set(&playback->other_font, "%s was \"%s\" in the recording, and is \"%s\" here", note->purpose,
                      (const char *)recorded.bytes, note->font);
    }
}

/* In format 1 the text came with its signal, and is in the clipboard already. */
static void recall_paste(void *self) {
    cop_playback *playback = self;
    cop_input *input = playback->app->director->input;
    char name[COP_PASTE_NAME_SIZE];
    cop_answer answer;
    if (!playback->taken_over &&
        cop_replay_find_answer(&playback->reader, cop_paste_key(input->typing.pastes, name), &answer)) {
        input->core->starved |= !cop_typing_keep(input->core, &input->typing, answer.bytes);
    }
}

/* Adds the likeliest reason to the difference. */
static void explain(const cop_playback *playback, cop_cause *cause) {
    const cop_replay_header *header = &playback->header;
    const cop_engine_def *def = &playback->app->core->def;
    cop_cause first;
    if (playback->different_frame == 0) {
        cop_cause_set(&first, "the start, before frame 1, differs from the recording: %s", playback->difference);
    } else {
        cop_cause_set(&first, "frame %" PRIu64 " differs from the recording: %s", playback->different_frame,
                      playback->difference);
    }
    const char *difference = first.text;
    char options[COP_REPLAY_TEXT_SIZE];
    cop_describe_options(def, options, sizeof options);
    if (strcmp(header->title, def->title) != 0) {
        cop_cause_set(cause, "%s; it was recorded by \"%s\"", difference, header->title);
    } else if (strcmp(header->arguments, playback->arguments) != 0) {
        cop_cause_set(cause, "%s; it was recorded with the arguments \"%s\"", difference, header->arguments);
    } else if (strcmp(header->options, options) != 0) {
        cop_cause_set(cause, "%s; it was recorded with %s", difference, header->options);
    } else {
        cop_cause_set(cause, "%s", difference);
    }
    if (playback->other_font.text[0] != '\0') {
        cop_cause so_far = *cause;
        cop_cause_set(cause, "%s; %s", so_far.text, playback->other_font.text);
    }
}

bool cop_playback_begin(cop_playback *playback, cop_app *app) {
    app->director->stats_asked = playback->header.show_stats;
    playback->app = app;
    if (!playback->has_own_saves && !cop_playback_take_over_storage(playback)) {
        return false;
    }
    app->core->font_observer = (cop_font_observer){compare_font, playback};
    app->director->input->typing.observer = (cop_paste_observer){recall_paste, playback};
    app->director->input->layout = playback->header.layout;
    app->core->replaying = !playback->has_own_saves;
    cop_answer crash;
    if (cop_replay_find_answer(&playback->reader, (cop_replay_key){COP_ASK_CRASH_REPLAY, ""}, &crash)) {
        cop_utf8_copy(app->crash_replay, sizeof app->crash_replay, crash.bytes);
    }
    app->director->surface = playback->header.surface;
    cop_director_fit_surface(app->director);
    if (playback->header.drawing != COP_DRAWING_REVISION) {
        cop_notice(app->core, "the recording is from a version of Copra that draws in another way, so its input is "
                              "played but its frames are not compared");
    }
    return true;
}

/* Compares what the game has just done with the recording, and returns what comes next in that. */
static cop_replay_next compare(cop_playback *playback, const cop_draw_list *list) {
    cop_replay_reader *reader = &playback->reader;
    const cop_director *director = playback->app->director;
    cop_replay_next next = cop_replay_peek(reader);
    for (; next == COP_NEXT_ANSWER; next = cop_replay_peek(reader)) {
        if (!playback->has_own_saves) {
            cop_playback_differ(playback, "it does not use the saved data");
        }
        cop_replay_skip_answer(reader);
    }
    uint32_t hash = 0;
    bool has_hash = cop_replay_peek_hash(reader, &hash);
    if (next != COP_NEXT_NOTHING && has_hash != (list && list->counted)) {
        cop_playback_differ(playback, "the director is stopped in one and not in the other");
    } else if (has_hash && playback->header.drawing == COP_DRAWING_REVISION &&
               hash != (uint32_t)director->stats.draw_hash) {
        cop_playback_differ(playback, "it draws something else");
    } else if (next == COP_NEXT_INPUT && director->quitting && !director->failed && !playback->cut_short) {
        cop_playback_differ(playback, "the game quits");
    }
    if (reader->damaged || reader->starved) {
        cop_playback_differ(playback, reader->starved ? "there is no memory for its input" : "its input is damaged");
    }
    return next;
}

void cop_playback_check(cop_playback *playback, const cop_draw_list *list) {
    cop_replay_reader *reader = &playback->reader;
    const cop_director *director = playback->app->director;
    cop_replay_next next = compare(playback, list);
    bool stops = playback->differs && director->strict && !playback->resumes && !playback->is_trial;
    playback->over = stops || next != COP_NEXT_INPUT || director->quitting;
    if (playback->resumes) {
        return;
    }
    /* At once, because the game may go on to crash as the recorded one did. */
    if (playback->differs && !playback->told && !playback->over) {
        cop_cause cause;
        explain(playback, &cause);
        playback->told = true;
        cop_notice(playback->app->core, "%s; playing on (--strict would stop here)", cause.text);
    }
    if (next == COP_NEXT_END) {
        cop_replay_read_end(reader);
        if (director->stats.frames < playback->frames_wanted) {
            cop_notice(playback->app->core, "the recording has only %" PRIu64 " frames", director->stats.frames);
        }
    } else if (next == COP_NEXT_NOTHING && reader->full_at > 0) {
        cop_notice(playback->app->core,
                   "the recording stops after frame %" PRIu64 ", where it reached its size limit and the game went on",
                   director->stats.frames);
    } else if (next == COP_NEXT_NOTHING && !reader->damaged && !reader->starved) {
        cop_notice(playback->app->core,
                   "the recording breaks off in frame %" PRIu64 ", where the game crashed or was killed",
                   playback->frame);
    }
}

static bool has_signal(const cop_signals *signals, cop_signal wanted) {
    for (uint32_t i = 0; i < signals->list.count; i++) {
        if (signals->list.items[i].type == wanted.type && signals->list.items[i].code == wanted.code) {
            return true;
        }
    }
    return false;
}

void cop_playback_feed(cop_playback *playback, cop_frame_input *input) {
    playback->frame = input->frame;
    bool last = input->last;
    bool closed = has_signal(&input->signals, (cop_signal){.type = COP_SIGNAL_QUIT});
    cop_signals_swap(&playback->gathered, &input->signals);
    /* The next input may be the very one that crashes the game. */
    playback->over |= closed;
    if (playback->over || !cop_replay_read_input(&playback->reader, input)) {
        cop_signals_clear(&input->signals);
    }
    playback->loses_context = playback->app->gpu && has_signal(&input->signals, COP_SURFACE_CREATED_SIGNAL);
    cop_playback_merge_signals(playback, &input->signals);
    input->last |= last;
    playback->cut_short = last || closed;
}

void cop_playback_put_off_requests(cop_playback *playback, cop_window_requests *requests) {
    cop_window_requests *put_off = &playback->put_off;
    if (requests->wanted & COP_REQUEST_TEXT_INPUT) {
        put_off->text_input = requests->text_input;
        put_off->text_area = requests->text_area;
        put_off->password = requests->password;
    }
    if (requests->wanted & COP_REQUEST_ACCELEROMETER) {
        put_off->accelerometer = requests->accelerometer;
    }
    /* The director keeps the latest of the others. */
    const cop_window_requests *latest = &playback->app->director->requests;
    put_off->vsync = latest->vsync;
    put_off->max_frame_rate = latest->max_frame_rate;
    put_off->wanted |= requests->wanted & (COP_REQUEST_TEXT_INPUT | COP_REQUEST_ACCELEROMETER | COP_REQUEST_VSYNC |
                                           COP_REQUEST_FRAME_RATE);
    requests->wanted &= COP_REQUEST_TITLE;
}

bool cop_playback_judge(const cop_playback *playback, cop_cause *cause) {
    bool fails = playback->differs && !playback->resumes && !playback->taken_over;
    if (fails) {
        explain(playback, cause);
    }
    return !fails;
}

/* Stands in for the platform side's input, and for the disk. */
#include "app/replay/playback.h"

#include <inttypes.h>

#include "app/replay/recording.h"
#include "platform/files.h"

bool cop_playback_open(cop_playback *playback, const char *path, cop_engine_def *def, cop_cause *cause) {
    *playback = (cop_playback){.heap.allocator = def->allocator.resize ? def->allocator : cop_default_allocator()};
    const cop_replay_header *header = &playback->header;
    playback->reader.core = &playback->heap;
    if (!cop_file_read(&playback->heap, path, &playback->file, cause) ||
        !cop_replay_open(&playback->reader, &playback->heap, playback->file.items, playback->file.count,
                         &playback->header, cause)) {
        return false;
    }
    float density = def->display == COP_DISPLAY_WINDOW ? header->surface.density : 1;
    def->seed = header->seed;
    /* They make an idle engine draw, and a game can tell. */
    def->stats_visible = header->show_stats || (def->stats_visible && !def->idle);
    def->hash_draws = true;
    def->fullscreen = false;
    def->window_size.x = cop_clamp((float)header->surface.width / density, 1, COP_MAX_SURFACE_SIZE);
    def->window_size.y = cop_clamp((float)header->surface.height / density, 1, COP_MAX_SURFACE_SIZE);
    return true;
}

void cop_playback_close(cop_playback *playback) {
    cop_replay_close(&playback->reader);
    cop_array_free(&playback->heap, &playback->file);
}

static void differ(cop_playback *playback, const char *how) {
    if (!playback->over && !playback->differs) {
        playback->differs = true;
        if (playback->frame == 0) {
            cop_cause_set(&playback->difference, "the start, before frame 1, differs from the recording: %s", how);
        } else {
            cop_cause_set(&playback->difference, "frame %" PRIu64 " differs from the recording: %s", playback->frame,
                          how);
        }
    }
}

/* What was not recorded finds no file, and its writes go nowhere. */
static void answer_from_file(void *self, const cop_disk_request *request, cop_disk_answer *answer) {
    cop_playback *playback = self;
    cop_replay_reader *reader = &playback->reader;
    cop_replay_next next = cop_replay_peek(reader);
    uint32_t mark = 0;
    if (next == COP_NEXT_ANSWER && cop_replay_read_answer(reader, &mark, answer) &&
        mark == cop_disk_request_mark(request)) {
        return;
    }
    if (next != COP_NEXT_NOTHING) {
        differ(playback, "it uses the saved data in another way");
    }
    cop_array_free(reader->core, &answer->bytes);
    answer->outcome =
        request->verb == COP_DISK_READ || request->verb == COP_DISK_SET_ASIDE ? COP_OUTCOME_MISSING : COP_OUTCOME_DONE;
}

bool cop_playback_begin(cop_playback *playback, cop_app *app) {
    static const cop_disk_fn verbs[COP_DISK_VERBS] = {answer_from_file, answer_from_file, answer_from_file,
                                                      answer_from_file, answer_from_file, answer_from_file,
                                                      answer_from_file};
    cop_disk *disk = cop_storage_disk(app->core);
    if (!disk) {
        return false;
    }
    disk->destroy(disk->self);
    *disk = (cop_disk){verbs, NULL, playback};
    playback->app = app;
    app->core->replaying = true;
    app->director->surface = playback->header.surface;
    cop_director_fit_surface(app->director);
    if (playback->header.drawing != COP_DRAWING_REVISION) {
        cop_notice(app->core, "the recording is from a version of Copra that draws in another way, so its input is "
                              "played but its frames are not compared");
    }
    return true;
}

void cop_playback_check(cop_playback *playback, const cop_draw_list *list) {
    cop_replay_reader *reader = &playback->reader;
    const cop_director *director = playback->app->director;
    cop_replay_next next = cop_replay_peek(reader);
    uint32_t hash = 0;
    bool has_hash = cop_replay_peek_hash(reader, &hash);
    if (next == COP_NEXT_ANSWER) {
        differ(playback, "it does not use the saved data");
    } else if (next != COP_NEXT_NOTHING && has_hash != (list && list->counted)) {
        differ(playback, "the director is stopped in one and not in the other");
    } else if (has_hash && playback->header.drawing == COP_DRAWING_REVISION &&
               hash != (uint32_t)director->stats.draw_hash) {
        differ(playback, "it draws something else");
    } else if (next == COP_NEXT_INPUT && director->quitting && !director->failed && !playback->cut_short) {
        differ(playback, "the game quits");
    }
    if (next == COP_NEXT_END) {
        cop_replay_read_end(reader);
        if (!playback->differs && director->stats.frames < playback->frames_wanted) {
            cop_notice(playback->app->core, "the recording has only %" PRIu64 " frames", director->stats.frames);
        }
    } else if (next == COP_NEXT_NOTHING && !playback->differs) {
        cop_notice(playback->app->core,
                   "the recording breaks off in frame %" PRIu64 ", where the game crashed or was killed",
                   playback->frame);
    }
    playback->over = playback->differs || next != COP_NEXT_INPUT || director->quitting;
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
    if (!cop_replay_read_input(&playback->reader, input)) {
        differ(playback, playback->reader.starved ? "there is no memory for its input" : "its input is damaged");
        cop_signals_clear(&input->signals);
    }
    playback->loses_context = playback->app->gpu && has_signal(&input->signals, COP_SURFACE_CREATED_SIGNAL);
    if (closed) {
        (void)cop_signals_add(playback->app->core, &input->signals, (cop_signal){.type = COP_SIGNAL_QUIT}, NULL);
    }
    input->last |= last;
    playback->cut_short = last || closed;
}

bool cop_playback_judge(const cop_playback *playback, const char *arguments, cop_cause *cause) {
    const cop_replay_header *header = &playback->header;
    const char *difference = playback->difference.text;
    char options[COP_REPLAY_TEXT_SIZE];
    cop_describe_options(&playback->app->core->def, options, sizeof options);
    if (!playback->differs) {
        return true;
    }
    if (strcmp(header->title, playback->app->core->def.title) != 0) {
        return cop_cause_set(cause, "%s; it was recorded by \"%s\"", difference, header->title);
    }
    if (strcmp(header->arguments, arguments) != 0) {
        return cop_cause_set(cause, "%s; it was recorded with the arguments \"%s\"", difference, header->arguments);
    }
    if (strcmp(header->options, options) != 0) {
        return cop_cause_set(cause, "%s; it was recorded with %s", difference, header->options);
    }
    return cop_cause_set(cause, "%s", difference);
}

/* Answers a replayed game's questions about saved data from the file. Its own writes go to a disk in memory, which also
 * answers what the file cannot, so nothing here can reach the player's saves. */
#include <string.h>

#include "app/replay/playback.h"

#define OTHER_USE "it uses the saved data in another way"

/* Takes the answer that is next in the file, if it is to this question. */
static bool take_in_turn(cop_playback *playback, cop_replay_key key, cop_answer *answer) {
    cop_replay_next next = cop_replay_peek(&playback->reader);
    if (next == COP_NEXT_ANSWER && cop_replay_take_answer(&playback->reader, key, answer)) {
        return true;
    }
    if (next != COP_NEXT_NOTHING) {
        cop_playback_differ(playback, OTHER_USE);
    }
    return false;
}

static bool answer_question(void *self, const cop_question *question, cop_answer *answer) {
    cop_playback *playback = self;
    cop_replay_key key = {question->kind, question->name, strlen(question->name)};
    bool in_order = question->kind < COP_ASK_TYPE;
    if (in_order && take_in_turn(playback, key, answer)) {
        return true;
    }
    bool found = !question->has_own_answer && cop_replay_find_answer(&playback->reader, key, answer);
    answer->out_of_turn = found && in_order;
    bool is_always_noted = !in_order && question->kind < COP_ASK_LOAD;
    if (!found && is_always_noted && cop_replay_peek(&playback->reader) != COP_NEXT_NOTHING) {
        cop_playback_differ(playback, "it reads a stored value that the recorded game did not");
    }
    return found;
}

/* Format 1 holds the disk's own answers. */
static void answer_request(void *self, const cop_disk_request *request, cop_disk_answer *answer) {
    cop_playback *playback = self;
    const cop_core *core = playback->app->core;
    cop_replay_key key = {cop_disk_request_mark(request), ""};
    cop_answer recorded = {0};
    playback->scratch.verbs[request->verb](playback->scratch.self, request, answer);
    bool knows_better =
        request->verb == COP_DISK_READ ? answer->outcome == COP_OUTCOME_DONE : request->verb != COP_DISK_LIST;
    if (take_in_turn(playback, key, &recorded) ||
        (!knows_better && cop_replay_find_answer(&playback->reader, key, &recorded))) {
        answer->bytes.count = 0;
        answer->outcome = (cop_outcome)recorded.status;
        answer->cause = recorded.cause;
        cop_disk_answer_with(core, answer, recorded.bytes, recorded.size);
    }
}

static void destroy_scratch(void *self) {
    const cop_playback *playback = self;
    playback->scratch.destroy(playback->scratch.self);
}

bool cop_playback_take_over_storage(cop_playback *playback) {
    static const cop_disk_fn verbs[COP_DISK_VERBS] = {answer_request, answer_request, answer_request, answer_request,
                                                      answer_request, answer_request, answer_request};
    cop_core *core = playback->app->core;
    cop_disk *disk = cop_storage_disk(core);
    if (!disk || !cop_disk_make_in_memory(core, &playback->scratch)) {
        return false;
    }
    disk->destroy(disk->self);
    if (playback->reader.version == 1) {
        *disk = (cop_disk){verbs, destroy_scratch, playback};
    } else {
        *disk = playback->scratch;
        *cop_storage_transcript(core) = (cop_transcript){.replay = answer_question, .playback = playback};
    }
    return true;
}

/* Marks are in the recording, so that a timeline can show what lies ahead. */
#include "app/replay/marks.h"

#include "base/hash.h"
#include "platform/process.h"

/* An error that keeps coming gets one mark, until it has stayed away for this many frames. */
enum { QUIET_FRAMES = 60, MOST_OF_A_KIND = 2000 };

static bool take_error(cop_marker *marker, const cop_errors *errors, cop_mark *mark) {
    if (errors->count == marker->errors) {
        return false;
    }
    uint64_t hash = cop_hash_bytes(0, errors->last, strlen(errors->last));
    bool is_new = hash != marker->error_hash || mark->frame - marker->error_frame > QUIET_FRAMES;
    marker->errors = errors->count;
    marker->error_frame = mark->frame;
    marker->error_hash = hash;
    mark->kind = COP_MARK_ERROR;
    cop_process_hide_home(errors->last, mark->text, sizeof mark->text);
    return is_new && marker->marked[COP_MARK_ERROR]++ < MOST_OF_A_KIND;
}

static bool take_scene(cop_marker *marker, const cop_director *director, cop_mark *mark) {
    const cop_scenes *plan = &director->stack.plan;
    cop_node front = plan->count > 0 ? plan->items[plan->count - 1]->node : (cop_node){0};
    cop_spot spot;
    if (front.id == marker->scene.id || !cop_store_locate(director->store, front, &spot)) {
        return false;
    }
    const char *name = cop_spot_name(spot);
    marker->scene = front;
    mark->kind = COP_MARK_SCENE;
    cop_utf8_copy(mark->text, sizeof mark->text, name ? name : "");
    return marker->marked[COP_MARK_SCENE]++ < MOST_OF_A_KIND;
}

bool cop_marker_take(cop_marker *marker, const cop_director *director, cop_mark *mark) {
    mark->frame = director->stats.frames;
    return take_error(marker, &director->core->errors, mark) || take_scene(marker, director, mark);
}

bool cop_marks_read(const cop_core *core, cop_replay_reader *reader, cop_marks *marks) {
    cop_answer answer;
    uint64_t frame = 0;
    for (uint32_t i = 0; i < MOST_OF_A_KIND * COP_MARK_DIFFERENCE; i++) {
        if (!cop_replay_answer_at(reader, (cop_replay_key){COP_ASK_MARK, ""}, i, &answer)) {
            break;
        }
        frame = COP_MAX(frame, answer.number);
        cop_mark mark = {frame, answer.status == COP_MARK_SCENE ? COP_MARK_SCENE : COP_MARK_ERROR};
        cop_utf8_copy(mark.text, sizeof mark.text, answer.bytes);
        if (!cop_array_push(core, marks, mark)) {
            return false;
        }
    }
    return true;
}

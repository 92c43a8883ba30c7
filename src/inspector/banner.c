/* Says why the game is not answering the player, and which keys help. It shows even while the inspector is closed. */
#include <inttypes.h>

#include "base/format.h"
#include "inspector/parts.h"

#define HINT_SECONDS 4.0

static bool has_work_to_show(const cop_timeline *timeline) {
    return timeline->work == COP_WORK_BUILDING || (timeline->work == COP_WORK_SEEKING && timeline->slow);
}

/* A replay that is only being watched has none: its picture stays clean. */
bool cop_banner_is_due(const cop_timeline *timeline) {
    return has_work_to_show(timeline) ||
           (timeline->editing && !timeline->failed &&
            (timeline->loop != COP_LOOP_UNMARKED || !timeline->live || timeline->seconds < HINT_SECONDS));
}

static cop_card describe_work(const cop_timeline *timeline) {
    if (timeline->work == COP_WORK_BUILDING) {
        return (cop_card){"Building...", COP_INK_AMBER};
    }
    cop_card card = {"", COP_INK_AMBER, {"Esc", "to cancel"}, .done = timeline->reached, .total = timeline->target};
    cop_format(card.title, sizeof card.title, "Going to frame %" PRIu64, timeline->target);
    if (timeline->stuck && timeline->reached == 0) {
        cop_format(card.text, sizeof card.text, "The game is slow to start, or is in an endless loop.");
    } else if (timeline->stuck) {
        cop_format(card.text, sizeof card.text, "Frame %" PRIu64 " is very slow, or is in an endless loop.",
                   timeline->reached);
    }
    return card;
}

static cop_card describe_loop(const cop_timeline *timeline) {
    if (timeline->loop == COP_LOOP_BEGUN) {
        return (cop_card){"Marking a loop", COP_INK_GREEN, {"F4", "end it here"}};
    }
    cop_card card = {"Playing the loop", COP_INK_GREEN, {"Shift+F4", "again", "F4", "leave it"}};
    if (timeline->loop == COP_LOOP_PLAYED) {
        cop_format(card.title, sizeof card.title, "Save to play the loop again");
    }
    card.done = COP_MAX(timeline->frame, timeline->loop_start) - timeline->loop_start;
    card.total = COP_MAX(timeline->loop_end, timeline->loop_start) - timeline->loop_start;
    return card;
}

/* With no title if there is nothing to say. While the inspector is open, its bar says most of this. */
static cop_card describe(const cop_inspector *self) {
    const cop_timeline *timeline = self->timeline;
    if (has_work_to_show(timeline)) {
        return describe_work(timeline);
    }
    cop_mark_group here = self->paused ? cop_marks_at(&timeline->marks, timeline->frame) : (cop_mark_group){0};
    if (here.chief) {
        return cop_marks_describe(here);
    }
    if (timeline->loop != COP_LOOP_UNMARKED && !timeline->failed) {
        return describe_loop(timeline);
    }
    if (self->open) {
        return (cop_card){""};
    }
    if (!timeline->live) {
        return (cop_card){"Playing the recording",
                          COP_INK_AMBER,
                          {"F12", "timeline"},
                          .done = timeline->frame,
                          .total = timeline->length};
    }
    return (cop_card){"Editing", COP_INK_TEXT, {"F4", "loop", "F5", "afresh", "F12", "timeline"}};
}

void cop_banner_paint(cop_inspector *self, cop_rect stage) {
    cop_card card = describe(self);
    /* The bottom right hides least of most games, but the open timeline needs the bottom for what is pointed at. */
    card.at_top = self->open;
    if (card.title[0]) {
        cop_card_paint(self, &card, stage, stage.x + stage.width / (self->open ? 2.0f : 1.0f));
    }
}

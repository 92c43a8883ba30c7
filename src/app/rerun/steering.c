/* Moves the timeline along with the game, and does what the inspector asks of it: seeks, loops and taking over. A seek
 * forwards runs in this process. All else that goes back or changes the code is a bookmark for a successor. */
#include "app/rerun/rerun.h"

#include "storage/rerun.h"

static bool is_looping(cop_loop_state loop) {
    return loop == COP_LOOP_PLAYING || loop == COP_LOOP_PLAYED;
}

/* Bookmarks. */

cop_bookmark cop_rerun_bookmark(const cop_rerun *self) {
    const cop_timeline *timeline = &self->timeline;
    cop_bookmark bookmark = self->start.bookmark;
    bookmark.has_window = true;
    bookmark.window = cop_window_place_of(self->app->window, &self->reported.window);
    bookmark.unfocused = self->real.unfocused;
    bookmark.length = timeline->length;
    bookmark.total_seconds = timeline->total_seconds;
    if (timeline->failed) {
        /* The game gets its own size back. */
        bookmark.window.width = self->start.bookmark.window.width;
        bookmark.window.height = self->start.bookmark.window.height;
        return bookmark;
    }
    bookmark.has_inspector = true;
    bookmark.source = timeline->live ? self->number : bookmark.source;
    bookmark.frame = timeline->live ? COP_END_OF_RUN : self->on_its_way ? self->app->target : timeline->frame;
    bookmark.loop = timeline->loop;
    bookmark.loop_start = timeline->loop_start;
    bookmark.loop_end = timeline->loop_end;
    bookmark.differs = self->differs;
    bookmark.difference = self->difference;
    bookmark.inspector = cop_inspector_save(self->app->inspector);
    return bookmark;
}

static cop_bookmark latest_bookmark(const cop_rerun *self) {
    cop_bookmark now = cop_rerun_bookmark(self);
    cop_bookmark bookmark = self->waiting ? self->wanted : now;
    bookmark.window = now.window;
    bookmark.unfocused = now.unfocused;
    return bookmark;
}

static cop_bookmark at_start_of_loop(cop_bookmark bookmark) {
    bookmark.loop = COP_LOOP_PLAYING;
    bookmark.frame = bookmark.loop_start;
    bookmark.inspector.paused = bookmark.inspector.focused = false;
    return bookmark;
}

cop_bookmark cop_rerun_bookmark_for_edit(const cop_rerun *self) {
    cop_bookmark bookmark = latest_bookmark(self);
    bookmark.differs = false;
    /* The player has marked a moment, played on, and gone to the editor. After a crash, they played up to that. */
    uint64_t end = self->timeline.failed ? bookmark.length : self->focused_frame;
    if (bookmark.loop == COP_LOOP_BEGUN && end > bookmark.loop_start) {
        bookmark.loop_end = end;
        return at_start_of_loop(bookmark);
    }
    /* One who has paused within the loop wants to see that very frame. */
    bool plays = bookmark.loop == COP_LOOP_PLAYED || (bookmark.loop == COP_LOOP_PLAYING && !bookmark.inspector.paused);
    return plays ? at_start_of_loop(bookmark) : bookmark;
}

/* Marks. */

static void add_marks(cop_rerun *self, const cop_marks *marks, uint32_t first) {
    for (uint32_t i = first; i < marks->count; i++) {
        (void)cop_array_push(self->app->core, &self->timeline.marks, marks->items[i]);
    }
}

void cop_rerun_list_marks(cop_rerun *self) {
    cop_marks *marks = &self->timeline.marks;
    for (; !self->timeline.failed && self->first_future < self->future.count &&
           self->future.items[self->first_future].frame <= self->timeline.frame;
         self->first_future++) {
        self->marks_are_stale = true;
    }
    if (!self->marks_are_stale && self->listed_past == self->past.count) {
        return;
    }
    self->marks_are_stale = false;
    self->listed_past = self->past.count;
    marks->count = 0;
    add_marks(self, &self->past, 0);
    add_marks(self, &self->future, self->first_future);
    if (self->differs && cop_array_push(self->app->core, marks, self->difference)) {
        uint32_t place = marks->count - 1;
        for (; place > 0 && marks->items[place - 1].frame > self->difference.frame; place--) {
            marks->items[place] = marks->items[place - 1];
        }
        marks->items[place] = self->difference;
    }
}

static void note_difference(cop_rerun *self) {
    const cop_playback *playback = self->playback;
    if (playback->differs && !(self->differs && self->difference.frame <= playback->different_frame)) {
        self->differs = self->marks_are_stale = true;
        self->difference = (cop_mark){playback->different_frame, COP_MARK_DIFFERENCE};
        cop_utf8_copy(self->difference.text, sizeof self->difference.text, playback->difference);
    }
}

/* Following the game. */

static void take_over(cop_rerun *self) {
    cop_timeline *timeline = &self->timeline;
    cop_app *app = self->app;
    if (timeline->live) {
        return;
    }
    self->playback->over = self->playback->taken_over = true;
    app->core->live = true;
    if (self->playback->has_own_saves) {
        cop_storage_take_over(app->core);
    }
    cop_app_apply_requests(app, &self->playback->put_off);
    timeline->live = true;
    timeline->length = timeline->frame;
    timeline->total_seconds = timeline->seconds;
    self->future.count = self->first_future = 0;
    self->differs &= self->difference.frame <= timeline->frame;
    self->marks_are_stale = self->missed_input = true;
}

static void arrive(cop_rerun *self) {
    self->on_its_way = false;
    self->timeline.work = self->waiting ? self->timeline.work : COP_WORK_NONE;
    if (self->pauses_there) {
        cop_inspector_pause(self->app->inspector, true);
    } else if (self->start.bookmark.has_inspector) {
        cop_inspector_restore(self->app->inspector, &self->start.bookmark.inspector);
    }
}

/* What happens where the recording, or the loop, ends. */
static void see_to_end(cop_rerun *self, bool has_moved) {
    cop_timeline *timeline = &self->timeline;
    const cop_playback *playback = self->playback;
    if (is_looping(timeline->loop)) {
        timeline->loop = playback->over || timeline->frame >= timeline->loop_end ? COP_LOOP_PLAYED : COP_LOOP_PLAYING;
    } else if (playback->goes_on && playback->over && !self->waiting) {
        take_over(self);
    } else if (!playback->resumes && has_moved && timeline->frame == timeline->length &&
               cop_inspector_is_open(self->app->inspector)) {
        /* The next frame is the one that quits or crashes. */
        cop_inspector_pause(self->app->inspector, true);
    }
}

void cop_rerun_note_frame(cop_rerun *self, const cop_draw_list *list) {
    cop_timeline *timeline = &self->timeline;
    const cop_app *app = self->app;
    if (list) {
        cop_device_states_note(&self->heard, &app->input.signals);
    }
    if (timeline->failed) {
        return;
    }
    bool has_moved = list && list->counted;
    if (has_moved) {
        timeline->frame = list->frames;
        timeline->seconds += cop_ticks_to_seconds(app->input.step);
        timeline->length = COP_MAX(timeline->length, timeline->frame);
        timeline->total_seconds = fmax(timeline->total_seconds, timeline->seconds);
        self->focused_frame = self->heard.unfocused ? self->focused_frame : timeline->frame;
    }
    if (!timeline->live) {
        note_difference(self);
    }
    if (app->core->catching_up || app->director->quitting) {
        return;
    }
    if (self->on_its_way && list) {
        arrive(self);
    }
    if (!timeline->live) {
        see_to_end(self, has_moved);
    }
}

/* Requests. */

void cop_rerun_stop_seeking(cop_rerun *self) {
    if (self->app->core->catching_up) {
        self->app->target = self->timeline.frame + 1;
    }
}

static void seek(cop_rerun *self, uint64_t frame) {
    cop_timeline *timeline = &self->timeline;
    cop_app *app = self->app;
    cop_bookmark bookmark = latest_bookmark(self);
    frame = COP_MAX(COP_MIN(frame, timeline->length), 1);
    bool leaves_loop = frame < bookmark.loop_start || (is_looping(bookmark.loop) && frame > bookmark.loop_end);
    bookmark.loop = leaves_loop ? COP_LOOP_UNMARKED : is_looping(bookmark.loop) ? COP_LOOP_PLAYING : bookmark.loop;
    if (frame > timeline->frame && !self->waiting && !timeline->failed && !timeline->live && !self->playback->over) {
        self->work_began = self->on_its_way ? self->work_began : cop_clock_now();
        self->on_its_way = self->pauses_there = app->core->catching_up = true;
        timeline->loop = bookmark.loop;
        timeline->work = COP_WORK_SEEKING;
        app->target = timeline->target = frame;
        return;
    }
    bookmark.frame = frame;
    bookmark.inspector.open = bookmark.inspector.paused = true;
    cop_rerun_hand_on(self, bookmark, COP_REPORT_RERUN);
}

static void give_to_player(cop_rerun *self) {
    self->timeline.loop = COP_LOOP_UNMARKED;
    take_over(self);
    cop_inspector_pause(self->app->inspector, false);
}

static void mark_loop(cop_rerun *self) {
    cop_timeline *timeline = &self->timeline;
    if (is_looping(timeline->loop)) {
        give_to_player(self);
    } else if (timeline->loop == COP_LOOP_UNMARKED) {
        timeline->loop = COP_LOOP_BEGUN;
        timeline->loop_start = COP_MAX(timeline->frame, 1);
    } else if (timeline->frame > timeline->loop_start) {
        cop_bookmark bookmark = cop_rerun_bookmark(self);
        bookmark.loop_end = timeline->frame;
        cop_rerun_hand_on(self, at_start_of_loop(bookmark), COP_REPORT_RERUN);
    } else {
        timeline->loop = COP_LOOP_UNMARKED;
    }
}

static void start_afresh(cop_rerun *self) {
    cop_bookmark old = latest_bookmark(self);
    cop_bookmark fresh = {
        .has_window = true, old.has_inspector, old.window, old.asked_size, old.unfocused, old.inspector};
    fresh.inspector.paused = fresh.inspector.focused = false;
    cop_rerun_hand_on(self, fresh, COP_REPORT_RERUN);
}

static void cancel(cop_rerun *self) {
    cop_rerun_stop_seeking(self);
    if (self->waiting) {
        cop_mailbox_send(&self->mailbox, (cop_message){.type = COP_REPORT_CANCEL});
    }
}

void cop_rerun_carry_out_request(cop_rerun *self) {
    cop_timeline *timeline = &self->timeline;
    cop_timeline_request request = timeline->request;
    bool is_at_rest = timeline->work == COP_WORK_NONE && !timeline->failed;
    timeline->request = COP_TIMELINE_NOTHING;
    if (request == COP_TIMELINE_CANCEL && timeline->work == COP_WORK_SEEKING) {
        cancel(self);
    } else if (timeline->work == COP_WORK_BUILDING || !self->shown) {
        return;
    } else if (request == COP_TIMELINE_SEEK) {
        seek(self, timeline->wanted_frame);
    } else if (request == COP_TIMELINE_START_AFRESH) {
        start_afresh(self);
    } else if (request == COP_TIMELINE_REPEAT_LOOP && is_looping(timeline->loop)) {
        cop_rerun_hand_on(self, at_start_of_loop(latest_bookmark(self)), COP_REPORT_RERUN);
    } else if (request == COP_TIMELINE_TAKE_OVER && is_at_rest) {
        give_to_player(self);
    } else if (request == COP_TIMELINE_MARK_LOOP && is_at_rest) {
        mark_loop(self);
    }
}

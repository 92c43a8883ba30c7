/* The inspector's life, its switches, and when it paints. */
#include "inspector/parts.h"

/* While an idle game draws nothing, its timers and the like are shown this often. */
enum { QUIET_FRAMES = 12, TEXTURE_ROW_HEIGHT = 2 * COP_ROW_HEIGHT + 6 };

cop_inspector *cop_inspector_create(const cop_director *director, const cop_surface *window) {
    cop_inspector *self = cop_allocate_zeroed(director->core, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->core = director->core;
    self->director = director;
    self->store = director->store;
    self->window = window;
    self->pointer = (cop_vec2){NAN, NAN};
    self->brush = (cop_inspector_brush){.core = self->core, .list = &self->overlay.list};
    self->overlay.ground = COP_INK_GROUND;
    for (int i = 0; i < COP_SCROLLERS; i++) {
        self->scrollers[i].chosen = COP_NO_ROW;
        self->scrollers[i].row_height = i == COP_INSPECTOR_TEXTURES ? TEXTURE_ROW_HEIGHT : COP_ROW_HEIGHT;
    }
    return self;
}

void cop_inspector_destroy(cop_inspector *self) {
    cop_signals_free(self->core, &self->owners.held);
    cop_draw_list_free(self->core, &self->overlay.list);
    cop_array_free(self->core, &self->tree.rows);
    cop_array_free(self->core, &self->tree.toggled);
    cop_array_free(self->core, &self->batches);
    cop_array_free(self->core, &self->textures);
    cop_free(self->core, self, sizeof *self);
}

void cop_inspector_show(cop_inspector *self, cop_inspector_panel panel) {
    self->tree.stale |= !self->open || panel != self->panel;
    self->open = true;
    self->panel = panel;
    self->changed = true;
}

void cop_inspector_hide(cop_inspector *self) {
    cop_inspector_pause(self, false);
    self->open = false;
    self->focused = false;
    self->picking = false;
    self->hovered = (cop_node){0};
    self->dragged = NULL;
    self->timeline_view.scrubbing = false;
    self->timeline_view.typing = false;
}

void cop_inspector_reveal(cop_inspector *self, cop_node node) {
    cop_inspector_show(self, COP_INSPECTOR_NODES);
    cop_tree_view_reveal(self, node);
}

void cop_inspector_pause(cop_inspector *self, bool paused) {
    self->open |= paused;
    self->paused = paused;
    self->steps = 0;
    self->changed = true;
    self->tree.stale |= paused;
    self->hovered = (cop_node){0};
}

bool cop_inspector_is_open(const cop_inspector *self) {
    return self->open;
}

void cop_inspector_follow(cop_inspector *self, cop_timeline *timeline) {
    self->timeline = timeline;
    self->timeline_view = (cop_timeline_view){0};
    self->changed = true;
}

void cop_inspector_skip(cop_inspector *self, const cop_draw_list *list) {
    self->has_frame = true;
    cop_texture_rows_note(self, list);
}

void cop_inspector_observe(cop_inspector *self, const cop_draw_list *list) {
    cop_lap_history *history = &self->history;
    self->has_frame = true;
    cop_texture_rows_note(self, list);
    /* A new picture wipes the banner out. */
    self->changed |= self->banner_shown && list->passes.count > 0;
    /* An idle game may not draw again after the inspector opens, and making it would change its hash. */
    if (self->open || self->director->idle) {
        cop_batches_note(self, list);
    }
    if (self->open) {
        history->current = (history->current + 1) % COP_COUNT_OF(history->milliseconds);
        history->count = self->shown ? COP_MIN(history->count + 1, COP_HISTORY) : 0;
        memset(history->milliseconds[history->current], 0, sizeof history->milliseconds[0]);
        self->tree.stale |= self->paused;
        self->quiet_frames += !self->director->suspended;
        self->changed |= list->passes.count > 0 || self->paused || self->quiet_frames >= QUIET_FRAMES;
    }
}

void cop_inspector_note_lap(cop_inspector *self, cop_lap lap, int64_t nanoseconds) {
    self->history.milliseconds[self->history.current][lap] += (float)nanoseconds / 1e6f;
}

/* An idle game's frames go by with nothing drawn, and those alone are not worth a paint. */
static bool timeline_has_changed(const cop_inspector *self) {
    const cop_timeline *now = cop_inspector_timeline(self);
    const cop_timeline *then = &self->timeline_view.painted;
    if (!now) {
        return false;
    }
    bool idling = self->director->idle && !self->paused && now->loop != COP_LOOP_PLAYING;
    return (!idling && (now->frame != then->frame || now->length != then->length)) || now->live != then->live ||
           now->failed != then->failed || now->marks.count != then->marks.count || now->loop != then->loop ||
           now->work != then->work || now->target != then->target || now->reached != then->reached ||
           now->slow != then->slow;
}

const cop_overlay *cop_inspector_paint(cop_inspector *self, const cop_draw_list *list) {
    const cop_timeline *timeline = cop_inspector_timeline(self);
    bool has_room = self->window->width > 0 && self->window->height > 0;
    bool panel = has_room && self->open;
    bool banner = has_room && !self->open && timeline && cop_banner_is_due(timeline);
    bool stale = (panel || banner) &&
                 (self->changed || timeline_has_changed(self) || !cop_surfaces_match(self->window, &self->painted_for));
    if (panel == self->shown && banner == self->banner_shown && !stale) {
        return NULL;
    }
    if (panel && !self->shown) {
        cop_batches_note(self, list);
    }
    if (!self->shown && !self->banner_shown) {
        self->brush.sheet_scale = 0; /* The GPU may have had no memory for the last. */
    }
    self->shown = panel;
    self->banner_shown = banner;
    self->changed = false;
    self->quiet_frames = 0;
    self->painted_for = *self->window;
    if (timeline) {
        self->timeline_view.painted = *timeline;
    }
    if (panel) {
        cop_inspector_paint_all(self, list);
    } else if (banner) {
        cop_inspector_paint_closed(self);
    } else {
        cop_draw_list_clear(self->core, &self->overlay.list);
    }
    return &self->overlay;
}

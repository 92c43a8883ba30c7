/* A sprite's link to its sheet, and the playing of that sheet's animations. */
#include "motion/scheduler.h"
#include "nodes/sprite.h"
#include "scene/properties.h"

#include <copra/scheduler.h>

/* It is the data of the sprite's kind, so it stays until the end of the frame in which the sprite dies. */
typedef struct player {
    cop_core *core;
    cop_asset *sheet;
    cop_sheet handle; /* The last by which the game named that sheet, or null. */
    int32_t frame;    /* The last of the sheet's that was shown. */

    cop_task task; /* Null unless there is a current animation. */
    char *name;
    int32_t animation; /* Its index, in this version of the sheet. */
    uint32_t version;
    uint32_t serial; /* Goes up whenever the game starts an animation or moves its place. */
    cop_play_order order;
    int32_t place, loops, loops_done;
    bool backwards, paused, announced;
    float speed, carry;
    cop_ticks waited; /* At this place. */
    cop_ticks due;    /* How long that is to last, or 0 until a tick has found out. */
    cop_play_frame_fn on_frame;
    cop_node_fn on_loop, on_finish;
    cop_owned owned;
} player;

static player *player_of(cop_spot spot) {
    return cop_spot_custom(spot);
}

static void drop_player(void *user) {
    player *self = user;
    cop_owned owned = self->owned;
    cop_asset_let_go(self->sheet);
    cop_give_back_string(self->core, self->name);
    cop_give_back(self->core, self, sizeof *self);
    cop_drop_now(owned);
}

static player *obtain_player(cop_spot spot) {
    cop_core *core = spot.store->core;
    player *made = player_of(spot) ? NULL : cop_take(core, sizeof *made);
    if (made) {
        made->core = core;
        if (!cop_spot_set_custom(spot, (cop_owned){made, drop_player})) {
            cop_give_back(core, made, sizeof *made);
        }
    }
    return player_of(spot);
}

static void set_sheet(player *self, cop_asset *sheet) {
    cop_asset_hold(sheet);
    cop_asset_let_go(self->sheet);
    self->handle = sheet == self->sheet ? self->handle : (cop_sheet){0};
    self->sheet = sheet;
}

bool cop_sprite_link_sheet(cop_spot spot, const cop_found_frame *found, cop_sheet handle) {
    player *self = obtain_player(spot);
    if (self) {
        set_sheet(self, found->sheet);
        self->frame = found->index;
        self->handle = handle.id ? handle : self->handle;
    }
    return self != NULL;
}

cop_asset *cop_sprite_sheet(cop_spot spot) {
    const player *self = player_of(spot);
    return self ? self->sheet : NULL;
}

cop_naming cop_sprite_naming(cop_spot spot) {
    const player *self = player_of(spot);
    bool shows_sheet = self && self->sheet == cop_spot_image(spot)->owner;
    return shows_sheet ? (cop_naming){.sheet = self->handle, .index = self->frame} : (cop_naming){0};
}

/* Ends the current animation. The caller drops what this returns. */
static cop_owned end(player *self) {
    cop_owned owned = self->owned;
    cop_task_cancel(self->task);
    self->task = (cop_task){0};
    self->owned = (cop_owned){0};
    return owned;
}

/* The sheet may have been reloaded, or the animation replaced, since the last look. Null if it has gone. */
static const cop_sheet_animation *current_animation(player *self) {
    const cop_sheet_data *data = cop_sheet_data_of(self->sheet);
    if (self->version != self->sheet->version) {
        self->version = self->sheet->version;
        self->due = 0;
        self->animation = cop_names_find(&data->animation_names, self->name, strlen(self->name));
    }
    if (self->animation < 0 && self->name[0] != '\0') {
        return NULL;
    }
    const cop_sheet_animation *animation =
        self->animation < 0 ? &data->whole : &data->animations.items[self->animation].info;
    self->place = COP_MIN(self->place, animation->frame_count - 1);
    return animation;
}

static void show_place(cop_spot spot, player *self, const cop_sheet_animation *animation, int32_t place) {
    self->place = place;
    self->announced = false;
    self->due = 0;
    self->frame = animation->frames[place];
    cop_sprite_show(spot, cop_sheet_data_of(self->sheet)->frames.items[self->frame].image);
}

static void finish(cop_node sprite, player *self) {
    cop_node_fn on_finish = self->on_finish;
    cop_owned owned = end(self);
    if (on_finish) {
        on_finish(sprite, owned.user);
    }
    cop_drop(self->core, owned);
}

/* Leaves a frame that has had its time. Returns whether that ended a loop. */
static bool move_on(cop_node sprite, cop_spot spot, player *self, const cop_sheet_animation *animation) {
    int32_t last = animation->frame_count - 1;
    if (self->place != (self->backwards ? 0 : last)) {
        show_place(spot, self, animation, self->place + (self->backwards ? -1 : 1));
        return false;
    }
    self->loops_done += self->loops_done < INT32_MAX;
    if (self->loops != COP_PLAY_FOREVER && self->loops_done >= self->loops) {
        finish(sprite, self);
        return true;
    }
    bool turns = self->order >= COP_PLAY_ORDER_PING_PONG;
    int32_t skipped = turns && last > 0;
    self->backwards ^= turns;
    show_place(spot, self, animation, self->backwards ? last - skipped : skipped);
    if (self->on_loop) {
        self->on_loop(sprite, self->owned.user);
    }
    return true;
}

/* Each time round does one thing that may run the game's code, and then looks at everything afresh. */
static void tick(cop_node sprite, float seconds, void *user) {
    player *self = user;
    if (self->paused) {
        return;
    }
    cop_ticks step = cop_ticks_scale(cop_ticks_from_seconds((double)seconds), self->speed, &self->carry);
    self->waited = cop_ticks_add(self->waited, step);
    if (self->waited < self->due && self->version == self->sheet->version) {
        return;
    }
    cop_spot spot;
    for (int laps = 0; self->task.id && !self->paused && cop_node_locate(sprite, &spot);) {
        const cop_sheet_animation *animation = current_animation(self);
        if (!animation) {
            cop_drop(self->core, end(self));
            return;
        }
        cop_ticks length = COP_MAX(cop_ticks_from_seconds((double)animation->durations[self->place]), 1);
        if (laps >= COP_MAX_LAPS) {
            self->waited %= length;
            return;
        }
        if (self->announced && self->waited < length - cop_ticks_slack(length)) {
            self->due = length - cop_ticks_slack(length);
            return;
        }
        self->waited -= self->announced ? length : 0;
        double spare = self->speed > 0 ? (double)COP_MAX(self->waited, 0) / (double)self->speed : 0;
        uint32_t serial = self->serial;
        if (self->announced) {
            laps += move_on(sprite, spot, self, animation);
        } else {
            self->announced = true;
            if (self->on_frame) {
                self->on_frame(sprite, self->place, self->owned.user);
            }
        }
        if (self->serial != serial) {
            self->waited = (cop_ticks)fmin(spare * (double)self->speed, (double)COP_TICKS_NEVER);
            laps++;
        }
    }
}

static bool check_def(cop_core *core, const cop_sprite_play_def *def, const char *call) {
    if (!cop_is_within(cop_optional_or(def->given_speed, 1), 0, COP_MAX_SPEED)) {
        return cop_error(core, call, "the speed must be from 0 to 1000, and in a def a COP_PLAY_SPEED()");
    }
    const char *problem = cop_play_problem(def->order, def->loops);
    return !problem || cop_error(core, call, "%s", problem);
}

static bool is_current(const player *self, const cop_asset *sheet, const char *name) {
    return self && self->task.id && self->sheet == sheet && strcmp(self->name, name ? name : "") == 0;
}

/* Puts the sprite at the start of the animation, with a new task so that it first advances when an action would. */
static bool begin(cop_node sprite, player *self, cop_asset *sheet, const cop_sheet_animation *animation,
                  cop_play_order order, const char *call) {
    char *name = cop_take_string(self->core, animation->name);
    if (!name) {
        return cop_error_memory(self->core, call);
    }
    cop_core *core = self->core;
    cop_task task = cop_schedule_own(sprite, tick, self, call);
    cop_spot spot;
    if (!task.id || !cop_node_locate(sprite, &spot)) {
        cop_give_back_string(core, name);
        return false;
    }
    cop_task_cancel(self->task);
    cop_give_back_string(core, self->name);
    set_sheet(self, sheet);
    self->task = task;
    self->name = name;
    self->animation = cop_names_find(&cop_sheet_data_of(sheet)->animation_names, name, strlen(name));
    self->version = sheet->version;
    self->serial++;
    self->order = order;
    self->backwards = order == COP_PLAY_ORDER_REVERSE || order == COP_PLAY_ORDER_PING_PONG_REVERSE;
    self->loops_done = 0;
    self->waited = 0;
    self->carry = 0;
    show_place(spot, self, animation, self->backwards ? animation->frame_count - 1 : 0);
    return true;
}

/* On success, `owned` is exchanged for what the sprite had. */
static bool play(cop_node sprite, const cop_sprite_play_def *def, cop_owned *owned, const char *call) {
    cop_spot spot;
    if (!cop_sprite_require(sprite, call, &spot) || !check_def(spot.store->core, def, call)) {
        return false;
    }
    cop_core *core = spot.store->core;
    cop_asset *sheet = cop_sprite_sheet(spot);
    if (def->sheet_file || def->sheet.id) {
        sheet = cop_asset_resolve(core, &cop_sheet_kind, def->sheet_file, def->sheet.id, call);
    } else if (!sheet) {
        return cop_error(core, call, "the sprite has no sheet; make it from one, or name one in a cop_sprite_play_def");
    }
    const cop_sheet_animation *animation = sheet ? cop_sheet_require_animation(sheet, def->animation, call) : NULL;
    if (!animation) {
        return false;
    }
    player *self = obtain_player(spot);
    if (!self) {
        return cop_error_memory(core, call);
    }
    cop_play_order order = def->order == COP_PLAY_ORDER_DEFAULT ? animation->order : def->order;
    bool goes_on = !def->restart && is_current(self, sheet, def->animation) && self->order == order;
    if (!goes_on && !begin(sprite, self, sheet, animation, order, call)) {
        return false;
    }
    self->handle = def->sheet.id ? def->sheet : self->handle;
    self->paused = false;
    self->speed = cop_optional_or(def->given_speed, 1);
    self->loops = def->loops != 0 ? def->loops : animation->loops;
    self->on_frame = def->on_frame;
    self->on_loop = def->on_loop;
    self->on_finish = def->on_finish;
    cop_owned before = self->owned;
    self->owned = *owned;
    *owned = before;
    return true;
}

bool cop_sprite_start(cop_node sprite, const cop_sprite_play_def *def, const char *call) {
    static const cop_sprite_play_def defaults;
    def = def ? def : &defaults;
    cop_owned owned = {def->user, def->drop};
    bool playing = play(sprite, def, &owned, call);
    cop_drop(cop_core_of(sprite.id), owned);
    return playing;
}

bool cop_sprite_play_with(cop_node sprite, const cop_sprite_play_def *def) {
    return cop_sprite_start(sprite, def, __func__);
}

/* Null, with no error, for a sprite that has no current animation. */
static player *find_playing(cop_node sprite, const char *call) {
    cop_spot spot;
    player *self = cop_sprite_require(sprite, call, &spot) ? player_of(spot) : NULL;
    return self && self->task.id ? self : NULL;
}

bool cop_sprite_play(cop_node sprite, const char *animation) {
    cop_spot spot;
    if (!cop_sprite_require(sprite, __func__, &spot)) {
        return false;
    }
    player *self = player_of(spot);
    if (self && is_current(self, self->sheet, animation)) {
        self->paused = false;
        return true;
    }
    return cop_sprite_start(sprite, &(cop_sprite_play_def){.animation = animation}, __func__);
}

void cop_sprite_stop(cop_node sprite) {
    player *self = cop_node_is_alive(sprite) ? find_playing(sprite, __func__) : NULL;
    if (self) {
        cop_drop(self->core, end(self));
    }
}

void cop_sprite_set_paused(cop_node sprite, bool paused) {
    player *self = find_playing(sprite, __func__);
    if (self) {
        self->paused = paused;
    }
}

bool cop_sprite_is_paused(cop_node sprite) {
    const player *self = find_playing(sprite, __func__);
    return self && self->paused;
}

void cop_sprite_set_speed(cop_node sprite, float speed) {
    cop_spot spot;
    if (cop_sprite_require(sprite, __func__, &spot) &&
        check_def(spot.store->core, &(cop_sprite_play_def){COP_PLAY_SPEED(speed)}, __func__) && player_of(spot)) {
        player_of(spot)->speed = speed;
    }
}

float cop_sprite_speed(cop_node sprite) {
    const player *self = find_playing(sprite, __func__);
    return self ? self->speed : 1;
}

bool cop_sprite_seek(cop_node sprite, int32_t index) {
    cop_spot spot;
    if (!cop_sprite_require(sprite, __func__, &spot)) {
        return false;
    }
    player *self = player_of(spot);
    const cop_sheet_animation *animation = self && self->task.id ? current_animation(self) : NULL;
    if (!animation) {
        return cop_error(spot.store->core, __func__, "the sprite has no current animation; play one first");
    }
    if (index < 0 || index >= animation->frame_count) {
        return cop_error(self->core, __func__, "there is no frame %d in an animation of %d frames", (int)index,
                         (int)animation->frame_count);
    }
    self->serial++;
    self->waited = 0;
    show_place(spot, self, animation, index);
    return true;
}

bool cop_sprite_is_playing(cop_node sprite) {
    const player *self = find_playing(sprite, __func__);
    return self && !self->paused;
}

const char *cop_sprite_animation(cop_node sprite) {
    const player *self = find_playing(sprite, __func__);
    return self ? self->name : NULL;
}

int32_t cop_sprite_animation_index(cop_node sprite) {
    const player *self = find_playing(sprite, __func__);
    return self ? self->place : -1;
}

const char *cop_sprite_frame_name(cop_node sprite) {
    cop_spot spot;
    const player *self = cop_sprite_require(sprite, __func__, &spot) ? player_of(spot) : NULL;
    return self && self->sheet ? cop_sheet_name_of(self->sheet, cop_spot_image(spot), self->frame) : "";
}

/* The life of a rig: making it, following its skeleton through reloads, and keeping its pose up to date. */
#include "nodes/skeleton/node.h"

#define USUAL_FADE 0.2f

cop_transform cop_rig_placement(const cop_rig_node *self, cop_spot spot) {
    cop_transform placement = cop_drawn_pen(&self->drawn, cop_plain_pen(), spot).transform;
    placement.a = self->flip_x ? -1.0f : 1.0f;
    placement.d = self->flip_y ? -1.0f : 1.0f;
    return placement;
}

/* Returns whether that changed it. */
static bool set_transform(cop_transform *kept, cop_transform now) {
    bool same = kept->a == now.a && kept->b == now.b && kept->c == now.c && kept->d == now.d && kept->tx == now.tx &&
                kept->ty == now.ty;
    *kept = now;
    return !same;
}

void cop_rig_refresh(cop_rig_node *self, cop_spot spot) {
    self->stale |= set_transform(&self->placement, cop_rig_placement(self, spot));
    if (cop_bone_controls_have_world_goal(self)) {
        self->stale |= set_transform(&self->to_world, cop_spot_world_transform(spot, true));
    }
    if (!self->stale) {
        return;
    }
    self->stale = false;
    cop_pose_reset(&self->pose);
    /* Before, so that the animations deform what the game has chosen, and after, since they may choose others. */
    cop_slots_apply_choices(self);
    cop_tracks_mix(self);
    cop_slots_apply_choices(self);
    cop_bone_controls_apply(self);
    cop_armature_advance(&self->armature, &self->pose);
    cop_followers_move(self);
}

void cop_rig_changed(cop_rig_node *self) {
    cop_spot spot;
    self->stale = true;
    if (cop_node_locate(self->node, &spot)) {
        cop_spot_redraw(spot);
        if (self->followers.count > 0) {
            cop_rig_refresh(self, spot);
        }
    }
}

static void fit_box(cop_rig_node *self) {
    cop_spot spot;
    if (cop_node_locate(self->node, &spot)) {
        cop_skeleton_pose *setup = &self->skeleton->spare_poses[0];
        cop_pose_reset(setup);
        cop_armature_update(&self->armature, setup);
        cop_transform flip = {self->flip_x ? -1.0f : 1.0f, 0, 0, self->flip_y ? -1.0f : 1.0f, 0, 0};
        cop_drawn_fit(spot, &self->drawn, cop_finite_rect(cop_transform_rect(flip, cop_slots_bounds(self, setup))));
    }
    cop_rig_changed(self);
}

void cop_rig_wear_skins(cop_rig_node *self) {
    cop_armature_set_skins(&self->armature, self->block.skins, self->block.skin_count);
    fit_box(self);
}

static size_t aligned(size_t size) {
    return (size + _Alignof(max_align_t) - 1) & ~(_Alignof(max_align_t) - 1);
}

/* The pose and the armature come first in its memory, which is null if it ran out. */
static cop_rig_block make_block(cop_core *core, const cop_spine_data *data) {
    size_t slots = aligned(cop_pose_size(data)) + aligned(cop_armature_size(data));
    size_t skins = slots + data->slot_count * sizeof(cop_slot_choice);
    size_t size = skins + data->skin_count * sizeof(int32_t);
    char *memory = cop_take(core, size);
    if (!memory) {
        return (cop_rig_block){0};
    }
    cop_rig_block block = {memory, size, (void *)(memory + slots), (void *)(memory + skins)};
    for (uint32_t i = 0; i < data->slot_count; i++) {
        block.slots[i] = (cop_slot_choice){COP_ANIMATED_PLACEHOLDER, COP_WHITE};
    }
    return block;
}

static void carry_block_over(const cop_rig_node *self, const cop_spine_data *fresh, cop_rig_block *block) {
    const cop_spine_data *old = &self->skeleton->spine;
    for (uint32_t i = 0; i < self->block.skin_count; i++) {
        int32_t skin = cop_skeleton_find(&fresh->skin_names, old->skins[self->block.skins[i]].name);
        if (skin >= 0) {
            block->skins[block->skin_count++] = skin;
        }
    }
    for (uint32_t i = 0; i < old->slot_count; i++) {
        int32_t slot = cop_skeleton_find(&fresh->slot_names, old->slots[i].name);
        cop_slot_choice choice = self->block.slots[i];
        if (slot >= 0 && choice.placeholder >= 0) {
            const char *name = old->placeholders[choice.placeholder].name;
            int32_t found = cop_skeleton_find(&fresh->slots[slot].placeholders, name);
            choice.placeholder = found >= 0 ? found : COP_ANIMATED_PLACEHOLDER;
        }
        if (slot >= 0) {
            block->slots[slot] = choice;
        }
    }
}

bool cop_rig_bind(cop_rig_node *self) {
    cop_skeleton_data *skeleton = cop_skeleton_data_of(self->asset);
    cop_rig_block block = make_block(self->core, &skeleton->spine);
    const cop_spine_data *fresh = block.memory ? &skeleton->spine : NULL;
    if (self->skeleton) {
        cop_enter_game(self->core);
        cop_tracks_carry_over(self, fresh);
        cop_leave_game(self->core);
        cop_bone_controls_carry_over(self, fresh);
        cop_followers_carry_over(self, fresh);
    }
    if (self->skeleton && fresh) {
        carry_block_over(self, fresh, &block);
    }
    cop_give_back(self->core, self->block.memory, self->block.size);
    self->block = block;
    self->skeleton = fresh ? skeleton : NULL;
    if (fresh) {
        self->pose = cop_pose_make(fresh, block.memory);
        self->armature = cop_armature_make(fresh, (char *)block.memory + aligned(cop_pose_size(fresh)));
        cop_rig_wear_skins(self);
    }
    return fresh != NULL;
}

static void tick(cop_node node, float seconds, void *user) {
    cop_rig_node *self = user;
    if (!self->skeleton && !cop_rig_bind(self)) {
        self->core->starved = true;
        return;
    }
    if (seconds > 0) {
        self->aged = true;
        if (cop_bone_controls_fade(self, seconds)) {
            cop_rig_changed(self);
        }
        cop_tracks_run(self, cop_ticks_from_seconds((double)seconds));
    }
    /* It may have been moved, away from the goal of a bone. */
    cop_spot spot;
    if (self->followers.count > 0 && cop_node_locate(node, &spot)) {
        cop_rig_refresh(self, spot);
    }
}

static void drop(void *user) {
    cop_rig_node *self = user;
    cop_core *core = self->core;
    cop_owned owned = self->owned;
    cop_enter_game(core);
    cop_tracks_free(self);
    cop_leave_game(core);
    cop_followers_carry_over(self, NULL);
    *(self->previous ? &self->previous->next : &cop_skeleton_data_of(self->asset)->first_rig) = self->next;
    if (self->next) {
        self->next->previous = self->previous;
    }
    cop_asset_let_go(self->asset);
    cop_array_free(core, &self->controls);
    cop_array_free(core, &self->followers);
    cop_give_back(core, self->block.memory, self->block.size);
    cop_give_back(core, self, sizeof *self);
    cop_drop_now(owned);
}

static void flip(cop_node node, bool x, bool y, void *user) {
    (void)user;
    cop_rig_set_flip(node, x, y);
}

static const cop_node_kind rig_kind = {.draw = cop_rig_draw, .flip = flip, .bounded = true};

cop_rig_node *cop_rig_require(cop_node node, const char *call) {
    cop_spot spot;
    cop_rig_node *self = cop_drawn_require(node, COP_NODE_TYPE_RIG, call, &spot);
    if (self && !self->skeleton && !cop_rig_bind(self)) {
        cop_error_memory(self->core, call);
        return NULL;
    }
    return self;
}

cop_rig_node *cop_rig_require_posed(cop_node node, const char *call) {
    cop_rig_node *self = cop_rig_require(node, call);
    cop_spot spot;
    if (self && cop_node_locate(node, &spot)) {
        cop_rig_refresh(self, spot);
    }
    return self;
}

static int32_t require_name(const cop_asset *asset, const cop_names *names, const char *noun, const char *name,
                            const char *call) {
    int32_t index = cop_skeleton_find(names, name);
    if (index >= 0) {
        return index;
    }
    const cop_name *first = NULL;
    for (uint32_t i = 0; i < names->capacity; i++) {
        const cop_name *each = &names->slots[i];
        first = each->text && (!first || each->index < first->index) ? each : first;
    }
    if (!name) {
        cop_error(asset->content->core, call, "the name of the %s is null", noun);
    } else if (first) {
        cop_error(asset->content->core, call, "\"%.200s\" has no %s \"%.100s\"; it has %u, such as \"%.100s\"",
                  asset->path, noun, name, (unsigned)names->count, first->text);
    } else {
        cop_error(asset->content->core, call, "\"%.200s\" has no %s \"%.100s\", nor any other", asset->path, noun,
                  name);
    }
    return -1;
}

int32_t cop_rig_require_name(const cop_rig_node *self, const cop_names *names, const char *noun, const char *name,
                             const char *call) {
    return require_name(self->asset, names, noun, name, call);
}

bool cop_rig_check_seconds(cop_core *core, float seconds, const char *call) {
    return (seconds >= 0 && isfinite(seconds)) || cop_error(core, call, "the time is negative or not finite");
}

/* The skeleton, if the def is good, or null with an error for `call`. */
static cop_asset *check_def(cop_core *core, const cop_rig_def *def, const char *call) {
    if (!cop_is_within(cop_optional_or(def->given_fade, 0), 0, FLT_MAX)) {
        cop_error(core, call, "the fade must be from 0 up, and in a def a COP_PLAY_FADE()");
        return NULL;
    }
    cop_asset *asset = cop_asset_resolve(core, &cop_skeleton_kind, def->file, def->skeleton.id, call);
    const cop_spine_data *data = asset ? &cop_skeleton_data_of(asset)->spine : NULL;
    bool good =
        data && (!def->skin || require_name(asset, &data->skin_names, "skin", def->skin, call) >= 0) &&
        (!def->animation || require_name(asset, &data->animation_names, "animation", def->animation, call) >= 0);
    return good ? asset : NULL;
}

/* With no node yet. Null, with an error for `call`, if it fails. */
static cop_rig_node *make_data(cop_node parent, const cop_rig_def *def, const char *call) {
    cop_store *store = cop_drawn_check(parent, def->blend, call);
    cop_asset *asset = store ? check_def(store->core, def, call) : NULL;
    if (!asset) {
        return NULL;
    }
    cop_rig_node *self = cop_take(store->core, sizeof *self);
    if (!self) {
        cop_error_memory(store->core, call);
        return NULL;
    }
    self->core = store->core;
    self->flip_x = def->flip_x;
    self->flip_y = def->flip_y;
    self->asset = asset;
    self->handle = def->skeleton;
    self->fade = cop_ticks_from_seconds((double)cop_optional_or(def->given_fade, USUAL_FADE));
    self->on_event = def->on_event;
    self->owned = (cop_owned){def->user, def->drop};
    for (size_t i = 0; i < COP_MAX_RIG_TRACKS; i++) {
        self->tracks[i].weight = 1;
    }
    cop_asset_hold(asset);
    self->next = cop_skeleton_data_of(asset)->first_rig;
    cop_skeleton_data_of(asset)->first_rig = self;
    if (self->next) {
        self->next->previous = self;
    }
    return self;
}

cop_node cop_rig_create(cop_node parent, const cop_rig_def *def) {
    static const cop_rig_def defaults;
    def = def ? def : &defaults;
    cop_rig_node *self = make_data(parent, def, __func__);
    if (!self) {
        cop_drop(cop_core_of(parent.id), (cop_owned){def->user, def->drop});
        return (cop_node){0};
    }
    const cop_node_def plain = {def->position, def->scale,        def->rotation,        def->z,
                                def->tint,     .name = def->name, .hidden = def->hidden};
    cop_node node =
        cop_node_make_custom(parent, &plain, COP_NODE_TYPE_RIG, &rig_kind, (cop_owned){self, drop}, __func__);
    cop_spot spot;
    if (!cop_node_locate(node, &spot)) {
        return (cop_node){0};
    }
    self->node = node;
    self->drawn.own_anchor = cop_spot_anchor(spot);
    cop_spot_set_blend(spot, def->blend);
    if (!cop_rig_bind(self)) {
        return cop_drawn_abandon(spot, __func__);
    }
    if (COP_IS_NULL(cop_drawn_run_everywhere(spot, tick, __func__)) ||
        (def->skin && !cop_rig_set_skin(node, def->skin)) || (def->animation && !cop_rig_play(node, def->animation))) {
        cop_node_destroy(node);
        return (cop_node){0};
    }
    return node;
}

cop_skeleton cop_rig_skeleton(cop_node rig) {
    cop_rig_node *self = cop_rig_require(rig, __func__);
    return (cop_skeleton){self ? cop_asset_lend_handle(self->asset, self->handle.id, __func__) : 0};
}

void cop_rig_set_flip(cop_node rig, bool x, bool y) {
    cop_rig_node *self = cop_rig_require(rig, __func__);
    if (self && (self->flip_x != x || self->flip_y != y)) {
        self->flip_x = x;
        self->flip_y = y;
        fit_box(self);
    }
}

bool cop_rig_is_flipped_x(cop_node rig) {
    const cop_rig_node *self = cop_rig_require(rig, __func__);
    return self && self->flip_x;
}

bool cop_rig_is_flipped_y(cop_node rig) {
    const cop_rig_node *self = cop_rig_require(rig, __func__);
    return self && self->flip_y;
}

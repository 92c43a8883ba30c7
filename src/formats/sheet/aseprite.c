/* What Aseprite adds to TexturePacker's JSON: tags, which are animations, and slices. */
#include "base/format.h"
#include "base/numbers.h"
#include "formats/sheet/timeline.h"

/* Stands for whichever layer first has a frame at a moment. */
enum { ANY_LAYER = -1 };

typedef struct cel {
    int32_t layer, moment;
} cel;

typedef struct sprite {
    cop_sheet_builder *builder;
    cop_sheet_timeline timeline;
    cop_names cels; /* From the bytes of a cel to its frame. */
    int32_t last_moment;
    int32_t empty_frame; /* -1 until one is needed. */
} sprite;

static cop_play_order read_direction(const cop_value *value) {
    static const char *const names[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const char *text = cop_value_text(value, names[0]);
    for (size_t i = 0; i < COP_COUNT_OF(names); i++) {
        if (strcmp(text, names[i]) == 0) {
            return (cop_play_order)(COP_PLAY_ORDER_FORWARD + i);
        }
    }
    cop_value_fail(value, "the direction \"%.60s\" is not forward, reverse, pingpong or pingpong_reverse", text);
    return COP_PLAY_ORDER_FORWARD;
}

static void read_tags(sprite *self, const cop_value *list) {
    cop_sheet_timeline *timeline = &self->timeline;
    timeline->tags = list ? cop_reading_scratch(self->builder->reading, list->count, sizeof *timeline->tags) : NULL;
    COP_FOR_CHILDREN(value, timeline->tags ? list : NULL) {
        cop_tag *tag = &timeline->tags[timeline->tag_count++];
        *tag = (cop_tag){value, cop_value_text(cop_value_require(value, "name"), "")};
        tag->from = (int32_t)cop_value_integer(cop_value_require(value, "from"), 0, COP_MAX_SHEET_FRAMES, 0);
        tag->to =
            (int32_t)cop_value_integer(cop_value_require(value, "to"), tag->from, COP_MAX_SHEET_FRAMES, tag->from);
    }
}

static bool index_cels(sprite *self) {
    cop_reading *reading = self->builder->reading;
    const cop_sheet_data *sheet = self->builder->sheet;
    cel *keys = cop_reading_scratch(reading, 2 * (size_t)sheet->frames.count, sizeof *keys);
    for (uint32_t i = 0; keys && i < 2 * sheet->frames.count; i++) {
        const cop_frame_data *frame = &sheet->frames.items[i / 2];
        keys[i] = (cel){i % 2 ? ANY_LAYER : frame->layer, frame->moment};
        self->last_moment = COP_MAX(self->last_moment, frame->moment);
        if (!cop_names_add(reading->core, &self->cels, (const char *)&keys[i], sizeof *keys, (int32_t)(i / 2))) {
            return cop_reading_fail_memory(reading);
        }
    }
    return keys != NULL;
}

/* -1 if it was not exported. */
static int32_t frame_at(const sprite *self, int32_t layer, int32_t moment) {
    cel key = {layer, moment};
    return cop_names_find(&self->cels, (const char *)&key, sizeof key);
}

static int32_t empty_frame(sprite *self) {
    cop_sheet_data *sheet = self->builder->sheet;
    cop_sheet_frame frame = {.name = "(empty)", .size = sheet->frames.items[0].info.size};
    if (self->empty_frame < 0 && cop_sheet_add_frame(self->builder, frame, 0)) {
        self->empty_frame = (int32_t)sheet->frames.count - 1;
        sheet->extra_frames++;
    }
    return COP_MAX(self->empty_frame, 0);
}

/* An empty frame that no layer has exported has lost its duration, and gets that of its neighbour. */
static void fill_in(sprite *self, const cop_new_animation *animation, int32_t layer, int32_t from) {
    int32_t count = animation->info->frame_count;
    int32_t timed = -1;
    for (int32_t i = 0; timed < 0 && i < count; i++) {
        timed = frame_at(self, ANY_LAYER, from + i);
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t own = frame_at(self, layer, from + i);
        int32_t any = frame_at(self, ANY_LAYER, from + i);
        timed = any >= 0 ? any : timed;
        animation->frames[i] = own >= 0 ? own : empty_frame(self);
        animation->durations[i] =
            timed >= 0 ? cop_sheet_frame_seconds(self->builder->sheet, timed) : COP_DEFAULT_FRAME_SECONDS;
    }
}

static void add_animation(sprite *self, const char *name, int32_t layer, const cop_tag *tag) {
    cop_new_animation animation;
    size_t count = (size_t)(tag->to - tag->from) + 1;
    if (cop_sheet_begin_animation(self->builder, name, count, tag->value ? tag->value->line : 0, &animation)) {
        fill_in(self, &animation, layer, tag->from);
        int32_t repeat = cop_get_int(tag->value, "repeat", 0, INT32_MAX, 0);
        animation.info->loops = repeat > 0 ? repeat : COP_PLAY_FOREVER;
        animation.info->order = read_direction(cop_value_get(tag->value, "direction"));
    }
}

/* The frames that are looked at count against the limit for animations, so that the search has an end. */
static bool is_exported(const sprite *self, const cop_tag *tag) {
    int32_t moment = tag->from;
    while (!tag->exported && moment <= tag->to && frame_at(self, ANY_LAYER, moment) >= 0) {
        moment++;
    }
    if (tag->exported || moment > tag->to) {
        return true;
    }
    self->builder->sheet->animation_frames += (size_t)(moment - tag->from);
    return false;
}

/* Where layers are split, a tag makes "layer/tag" for each, and its bare name is the bottom layer's. */
static void add_tag(sprite *self, const cop_tag *tag) {
    cop_reading *reading = self->builder->reading;
    const cop_sheet_timeline *timeline = &self->timeline;
    if (!is_exported(self, tag)) {
        self->builder->sheet->problem = "some of its tags were not exported; in Aseprite, export with Frames set to "
                                        "All frames and Ignore Empty off";
        return;
    }
    add_animation(self, tag->name, 0, tag);
    for (int32_t layer = 0; timeline->layer_names && layer < timeline->layer_count && !reading->failed; layer++) {
        size_t size = strlen(timeline->layer_names[layer]) + strlen(tag->name) + sizeof "/";
        char *name = cop_reading_scratch(reading, size, 1);
        if (name) {
            cop_format(name, size, "%s/%s", timeline->layer_names[layer], tag->name);
            add_animation(self, name, layer, tag);
        }
    }
}

static void add_animations(sprite *self) {
    const cop_sheet_timeline *timeline = &self->timeline;
    const cop_reading *reading = self->builder->reading;
    cop_sheet_data *sheet = self->builder->sheet;
    if (timeline->problem) {
        sheet->problem = timeline->tag_count > 0 || timeline->layer_names ? timeline->problem : "";
        return;
    }
    sheet->problem = timeline->doubt ? timeline->doubt : "";
    for (int32_t i = 0; i < timeline->tag_count && !reading->failed; i++) {
        add_tag(self, &timeline->tags[i]);
        if (sheet->animation_frames > COP_MAX_ANIMATION_FRAMES) {
            cop_value_fail(timeline->tags[i].value, "its tags have more than the limit of %d frames in all",
                           COP_MAX_ANIMATION_FRAMES);
        }
    }
    bool only_layers = timeline->tag_count == 0 && timeline->layer_names;
    for (int32_t layer = 0; only_layers && layer < timeline->layer_count && !reading->failed; layer++) {
        add_animation(self, timeline->layer_names[layer], layer, &(cop_tag){.to = self->last_moment});
    }
}

static bool add_as_frame(const sprite *self, const cop_sheet_slice *slice, uint32_t line) {
    int32_t index = frame_at(self, ANY_LAYER, slice->frame);
    /* A key holds from its frame on, and the export may begin after that. */
    index = index < 0 && slice->frame < self->builder->sheet->frames.items[0].moment ? 0 : index;
    return index < 0 || cop_sheet_add_slice_frame(self->builder, slice, index, line);
}

static bool read_slice(const sprite *self, const cop_value *entry) {
    cop_sheet_builder *builder = self->builder;
    cop_reading *reading = builder->reading;
    const char *name = cop_reading_keep_string(reading, cop_value_text(cop_value_require(entry, "name"), ""));
    const char *data = cop_reading_keep_string(reading, cop_get_text(entry, "data", ""));
    COP_FOR_CHILDREN(key, cop_value_get(entry, "keys")) {
        cop_sheet_slice slice = {.name = name, .data = data, .frame = cop_get_int(key, "frame", 0, INT32_MAX, 0)};
        slice.bounds = cop_value_rect(cop_value_require(key, "bounds"));
        const cop_value *center = cop_value_get(key, "center");
        if (center) {
            slice.insets =
                cop_insets_around(cop_value_rect(center), (cop_vec2){slice.bounds.width, slice.bounds.height});
        }
        const cop_value *pivot = cop_value_get(key, "pivot");
        cop_rect point = cop_value_rect(pivot);
        slice.has_pivot = pivot != NULL;
        slice.pivot = (cop_vec2){point.x, point.y};
        if (!cop_array_push(reading->core, &builder->sheet->slices, slice)) {
            return cop_reading_fail_memory(reading);
        }
        bool superseded =
            key->next && cop_get_int(key->next, "frame", 0, INT32_MAX, 0) <= builder->sheet->frames.items[0].moment;
        if (reading->failed || (!superseded && !add_as_frame(self, &slice, key->line))) {
            return false;
        }
    }
    return !reading->failed;
}

bool cop_sheet_read_aseprite(cop_sheet_builder *builder, const cop_value *meta) {
    const cop_value *tags = cop_value_expect(cop_value_get(meta, "frameTags"), COP_VALUE_ARRAY);
    const cop_value *slices = cop_value_expect(cop_value_get(meta, "slices"), COP_VALUE_ARRAY);
    bool is_aseprite = tags || strstr(cop_get_text(meta, "app", ""), "aseprite");
    builder->sheet->format = is_aseprite ? "aseprite" : builder->sheet->format;
    if (!(is_aseprite || slices) || builder->sheet->frames.count == 0) {
        return !builder->reading->failed;
    }
    sprite self = {builder, .empty_frame = -1};
    read_tags(&self, tags);
    if (cop_sheet_timeline_place(builder, meta, &self.timeline) && index_cels(&self)) {
        add_animations(&self);
    }
    for (const cop_value *slice = cop_value_first(slices); slice && !builder->reading->failed; slice = slice->next) {
        read_slice(&self, slice);
    }
    cop_names_free(builder->reading->core, &self.cels);
    return !builder->reading->failed;
}

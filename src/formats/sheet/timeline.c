/* Places the frames of an export that splits or leaves out.
 *
 * Aseprite names a frame "title (layer) #tag 3.aseprite", with only the parts that the export needs, unless the artist
 * gives another Item Filename. Those mostly end in the same way: a layer, a tag, a number. */
#include "formats/sheet/timeline.h"

#include <string.h>

#define SEPARATORS "_-. /#:"

static const char SOME_FRAMES[] = "its tags count frames that were not exported; in Aseprite, export with Frames set "
                                  "to All frames and Ignore Empty off";
static const char UNCLEAR_NAMES[] =
    "its frames' names do not tell which tags they are in; in Aseprite, export with Split "
    "Layers, Split Tags and Ignore Empty off, or with the default Item Filename";
static const char SPLIT_GRID[] = "it holds each frame in several pieces; in Aseprite, export with Source set to Sprite";
static const char FROM_ONE[] = "its frames are numbered from 1, so its tags are a frame out if Aseprite's Ignore Empty "
                               "dropped the first; if so, export with that off";
static const char OLD_VERSION[] = "Aseprite 1.2 numbers tags in two ways under Ignore Empty; export with that off";

/* A frame's name, taken apart. */
typedef struct item {
    const char *name;
    size_t group;   /* The length of what comes before the tag and the number: the title and the layer. */
    int32_t tag;    /* -1 if it names none. */
    int32_t number; /* The same. */
    bool marked;    /* A '#' comes before the tag. */
    int32_t layer;
    int32_t place; /* Among its layer's frames. */
} item;

typedef struct placing {
    cop_reading *reading;
    cop_sheet_timeline *timeline;
    cop_frame_data *frames;
    item *items;
    int32_t count;
    int32_t last_tagged; /* The last moment that any tag has, or -1. */
    cop_names tags;
} placing;

static int32_t length_of(const cop_tag *tag) {
    return tag->to - tag->from + 1;
}

/* Aseprite's default names end as the sprite's file does. */
static bool has_default_form(const char *name) {
    return strncmp(name + cop_name_stem(name), ".ase", 4) == 0;
}

static size_t without_separators(const char *name, size_t length) {
    while (length > 0 && strchr(SEPARATORS, name[length - 1])) {
        length--;
    }
    return length;
}

/* Finds the longest tag that the name has just before `end`. */
static bool take_tag(const placing *self, item *frame, size_t end, bool must_be_marked) {
    enum { LONGEST_TAG = 256 };
    for (size_t at = end - COP_MIN(end, LONGEST_TAG); at < end; at++) {
        bool marked = at > 0 && frame->name[at - 1] == '#';
        bool starts_word = at == 0 || strchr(SEPARATORS, frame->name[at - 1]);
        int32_t tag =
            (must_be_marked ? marked : starts_word) ? cop_names_find(&self->tags, frame->name + at, end - at) : -1;
        if (tag >= 0) {
            frame->group = without_separators(frame->name, at);
            frame->tag = tag;
            frame->marked = marked;
            return true;
        }
    }
    return false;
}

/* Returns whether the names hold tags. One tag alone may only be the title, unless it is marked. */
static bool take_names_apart(const placing *self, bool with_tags) {
    int32_t seen = -1;
    bool named = false;
    for (int32_t i = 0; i < self->count; i++) {
        item *frame = &self->items[i];
        const char *name = self->frames[i].info.name;
        cop_numbered_name parts = cop_name_split(name);
        *frame = (item){name, without_separators(name, parts.base), -1, parts.number};
        /* A tag of one frame has no number, and may end in a digit. */
        if (with_tags && take_tag(self, frame, cop_name_stem(name), true)) {
            frame->number = -1;
        } else if (with_tags) {
            take_tag(self, frame, frame->group, false);
        }
        named |= frame->marked || (frame->tag >= 0 && seen >= 0 && frame->tag != seen);
        seen = frame->tag >= 0 ? frame->tag : seen;
    }
    return named;
}

/* In an artist's own form of name, one tag alone is taken as named if its numbers would not be the timeline's. */
static bool may_name_one_tag(const placing *self) {
    for (int32_t i = 0; i < self->count; i++) {
        const item *frame = &self->items[i];
        if (frame->tag >= 0 && !has_default_form(frame->name) && self->timeline->tags[frame->tag].from > 0) {
            return true;
        }
    }
    return false;
}

static void group_into_layers(const placing *self) {
    cop_names groups = {0};
    int32_t *sizes = cop_reading_scratch(self->reading, (size_t)self->count, sizeof *sizes);
    for (int32_t i = 0; sizes && !self->reading->failed && i < self->count; i++) {
        item *frame = &self->items[i];
        if (cop_names_add(self->reading->core, &groups, frame->name, frame->group, (int32_t)groups.count)) {
            frame->layer = cop_names_find(&groups, frame->name, frame->group);
            frame->place = sizes[frame->layer]++;
        } else {
            cop_reading_fail_memory(self->reading);
        }
    }
    self->timeline->layer_count = (int32_t)groups.count;
    cop_names_free(self->reading->core, &groups);
}

/* How much of their start all the groups share. */
static size_t shared_length(const placing *self) {
    size_t shared = self->items[0].group;
    for (int32_t i = 1; i < self->count; i++) {
        size_t same = 0;
        while (same < COP_MIN(shared, self->items[i].group) && self->items[i].name[same] == self->items[0].name[same]) {
            same++;
        }
        shared = same;
    }
    return shared;
}

/* Whether each group is, from `start` on, a layer: one in brackets, or one that the file lists. */
static bool name_layers_from(const placing *self, size_t start, const cop_names *listed, const char **names) {
    bool bracketed = start > 0 && self->items[0].name[start - 1] == '(';
    for (int32_t i = 0; i < self->count; i++) {
        const item *frame = &self->items[i];
        if (frame->group <= start ||
            (bracketed ? frame->name[frame->group - 1] != ')'
                       : cop_names_find(listed, frame->name + start, frame->group - start) < 0)) {
            return false;
        }
    }
    for (int32_t i = 0; i < self->count; i++) {
        const item *frame = &self->items[i];
        size_t length = frame->group - start - bracketed;
        char *name = frame->place == 0 ? cop_reading_scratch(self->reading, length + 1, 1) : NULL;
        if (name) {
            names[frame->layer] = memcpy(name, frame->name + start, length);
        }
    }
    return true;
}

/* Layers' names may begin alike, so the last few words that the groups share are each tried as the start. */
static void name_layers(const placing *self, const cop_value *meta) {
    enum { MOST_TRIES = 8 };
    cop_names listed = {0};
    COP_FOR_CHILDREN(layer, cop_value_get(meta, "layers")) {
        const cop_value *name = cop_value_get(layer, "name");
        if (name && !cop_names_add(self->reading->core, &listed, name->text, strlen(name->text), 0)) {
            cop_reading_fail_memory(self->reading);
        }
    }
    const char **names = (const char **)cop_reading_scratch(self->reading, (size_t)self->count, sizeof *names);
    int tries = 0;
    for (size_t start = shared_length(self) + 1; names && tries < MOST_TRIES && start-- > 0;) {
        if (start == 0 || strchr(SEPARATORS "(", self->items[0].name[start - 1])) {
            tries++;
            if (name_layers_from(self, start, &listed, names)) {
                self->timeline->layer_names = names;
                break;
            }
        }
    }
    cop_names_free(self->reading->core, &listed);
}

/* The end of the run of frames, from `first` on, that name one layer and one tag. */
static int32_t end_of_run(const placing *self, int32_t first) {
    int32_t end = first + 1;
    while (end < self->count && self->items[end].tag == self->items[first].tag &&
           self->items[end].layer == self->items[first].layer) {
        end++;
    }
    return end;
}

/* A run that lacks some of its tag's frames is placed by its numbers, which count from the tag's start or from the
 * sprite's. Only in Aseprite's own form of name are they known to start at 0. */
static bool place_run(const placing *self, int32_t first, int32_t end) {
    const item *items = self->items;
    cop_tag *tag = &self->timeline->tags[items[first].tag];
    bool whole = end - first == length_of(tag);
    int32_t offset = items[end - 1].number < length_of(tag) ? tag->from : 0;
    tag->exported = true;
    for (int32_t i = first; i < end; i++) {
        int64_t moment = whole ? (int64_t)tag->from + i - first : (int64_t)offset + items[i].number;
        if (!whole && (!items[i].marked || items[i].number < 0 || moment < tag->from || moment > tag->to)) {
            return false;
        }
        self->frames[i].moment = (int32_t)moment;
    }
    return true;
}

/* Where tags overlap and were not split, each frame names only one of its tags, and the frames are all in order. */
static bool lie_in_their_tags(const placing *self) {
    int32_t last_place = 0;
    for (int32_t i = 0; i < self->count; i++) {
        const item *frame = &self->items[i];
        const cop_tag *tag = frame->tag >= 0 ? &self->timeline->tags[frame->tag] : NULL;
        bool follows = tag && frame->place > 0 && frame[-1].tag == frame->tag && frame->number >= 0;
        if ((tag && (frame->place < tag->from || frame->place > tag->to)) ||
            (follows && frame->number != frame[-1].number + 1)) {
            return false;
        }
        last_place = COP_MAX(last_place, frame->place);
        self->frames[i].moment = frame->place;
    }
    bool whole =
        self->last_tagged <= last_place && (int64_t)(last_place + 1) * self->timeline->layer_count == self->count;
    for (int32_t i = 0; whole && i < self->timeline->tag_count; i++) {
        whole = self->items[self->timeline->tags[i].to].tag >= 0;
    }
    return whole;
}

static const char *place_by_tags(const placing *self) {
    for (int32_t first = 0, end; first < self->count; first = end) {
        end = end_of_run(self, first);
        for (int32_t i = first; i < end; i++) {
            self->frames[i].moment = self->items[i].place;
        }
        if (self->items[first].tag >= 0 && !place_run(self, first, end)) {
            return lie_in_their_tags(self) ? NULL : UNCLEAR_NAMES;
        }
    }
    return NULL;
}

/* What the numbers in the names are like. */
typedef struct numbering {
    int32_t lowest, highest, last_place;
    int64_t sum;
    bool rises;    /* Each frame has one, which is higher than that before it in its layer. */
    bool restarts; /* Somewhere it is not. */
    bool has_gaps;
} numbering;

static numbering survey_numbers(const placing *self) {
    numbering all = {.lowest = INT32_MAX};
    for (int32_t i = 0; i < self->count; i++) {
        const item *frame = &self->items[i];
        all.lowest = COP_MIN(all.lowest, frame->number);
        all.highest = COP_MAX(all.highest, frame->number);
        all.sum += frame->number;
        all.last_place = COP_MAX(all.last_place, frame->place);
        all.restarts |= frame->place > 0 && frame->number >= 0 && frame->number <= frame[-1].number;
    }
    all.rises = all.lowest >= 0 && !all.restarts;
    all.has_gaps = all.rises && (int64_t)(all.highest - all.lowest + 1) * self->timeline->layer_count != self->count;
    return all;
}

/* The frames are in a row, and the tags go on past them. One tag was exported, or the sprite's only tag in part. */
static const char *place_in_one_tag(const placing *self, int32_t length) {
    cop_tag *chosen = NULL;
    int32_t matches = 0;
    for (int32_t i = 0; i < self->timeline->tag_count; i++) {
        if (length_of(&self->timeline->tags[i]) == length) {
            chosen = &self->timeline->tags[i];
            matches++;
        }
    }
    if (self->timeline->tag_count == 1 && self->timeline->tags[0].from == 0) {
        self->timeline->tags[0].to = length - 1;
        self->timeline->doubt = SOME_FRAMES;
    } else if (matches != 1) {
        return SOME_FRAMES;
    }
    for (int32_t i = 0; i < self->count; i++) {
        self->frames[i].moment = (chosen ? chosen->from : 0) + self->items[i].place;
    }
    return NULL;
}

/* The numbers are those of the timeline, and the frames that are missing were empty. */
static const char *place_at_numbers(const placing *self, numbering all, const cop_value *meta) {
    const cop_value *version = cop_value_get(meta, "version");
    if (all.has_gaps && self->last_tagged >= 0 && self->last_tagged <= all.last_place &&
        self->last_tagged < all.highest && version && strncmp(version->text, "1.2.", 4) == 0) {
        return OLD_VERSION;
    }
    for (int32_t i = 0; i < self->timeline->tag_count; i++) {
        cop_tag *tag = &self->timeline->tags[i];
        tag->exported = tag->from <= all.highest && tag->to >= all.lowest;
        if (all.lowest == 0 && !tag->exported) {
            return SOME_FRAMES;
        }
    }
    for (int32_t i = 0; i < self->count; i++) {
        self->frames[i].moment = self->items[i].number;
    }
    return NULL;
}

static const char *place_by_numbers(const placing *self, const cop_value *meta) {
    numbering all = survey_numbers(self);
    bool own_form = has_default_form(self->items[0].name);
    /* Numbers that start at 1 may be {frame1}, or {frame} after a first frame that was empty. */
    bool from_zero = all.rises && (all.lowest == 0 || all.highest == self->last_tagged || (own_form && all.lowest > 1));
    /* A tool that sorts a hash's keys puts "a 10" before "a 2". */
    bool shuffled = all.restarts && all.lowest == 0 && all.highest == self->count - 1 &&
                    all.sum == (int64_t)all.highest * self->count / 2 && self->last_tagged < self->count;
    if (shuffled || (from_zero && (all.has_gaps || all.lowest > 0))) {
        return place_at_numbers(self, all, meta);
    }
    if (all.has_gaps || (self->last_tagged < all.last_place && all.restarts)) {
        return UNCLEAR_NAMES;
    }
    if (self->last_tagged > all.last_place) {
        return all.restarts ? UNCLEAR_NAMES : place_in_one_tag(self, all.last_place + 1);
    }
    for (int32_t i = 0; i < self->count; i++) {
        self->frames[i].moment = self->items[i].place;
    }
    return NULL;
}

/* Groups that are no layers are only part of the names. */
static void merge_groups(const placing *self) {
    for (int32_t i = 0; i < self->count; i++) {
        self->items[i].layer = 0;
        self->items[i].place = i;
    }
    self->timeline->layer_count = 1;
}

/* With groups that are neither layers nor tags, a run that names a tag could be that of any of them. */
static const char *place(placing *self, const cop_value *meta) {
    cop_sheet_timeline *timeline = self->timeline;
    bool by_tags = take_names_apart(self, true) || may_name_one_tag(self) || take_names_apart(self, false);
    const item *first = self->items;
    if (self->count > 1 && first->number >= 0 && has_default_form(first->name) &&
        strcmp(first->name, first[1].name) == 0) {
        return SPLIT_GRID;
    }
    group_into_layers(self);
    if (timeline->layer_count > 1 && !self->reading->failed) {
        name_layers(self, meta);
    }
    if (timeline->layer_count > 1 && !timeline->layer_names) {
        merge_groups(self);
        by_tags = false;
    }
    if (self->reading->failed) {
        return NULL;
    }
    return by_tags ? place_by_tags(self) : place_by_numbers(self, meta);
}

/* "a (Layer 1).aseprite" and "a (Layer 2).aseprite", with or without a tag, only look like numbered frames. */
static bool are_layers_of_one_frame(const placing *self) {
    const char *name = self->frames[0].info.name;
    const char *bracket = strrchr(name, ')');
    return self->count > 1 && bracket && has_default_form(name) &&
           strncmp(name, self->frames[1].info.name, (size_t)(bracket - name)) != 0 &&
           (strncmp(bracket, ") #", 3) == 0 || (bracket[1] == '.' && self->last_tagged <= 0));
}

/* Whether frame i is at moment i. */
static bool is_in_order(const placing *self, const cop_sheet_builder *builder) {
    const char *name = self->frames[0].info.name;
    if (are_layers_of_one_frame(self) || !cop_sheet_timeline_is_plain(builder, self->timeline)) {
        return false;
    }
    if (has_default_form(name) && !strchr(name, '#') && cop_name_split(name).number == 1 && self->last_tagged >= 0 &&
        self->last_tagged < self->count - 1) {
        self->timeline->doubt = FROM_ONE;
    }
    return true;
}

bool cop_sheet_timeline_place(cop_sheet_builder *builder, const cop_value *meta, cop_sheet_timeline *timeline) {
    placing self = {builder->reading, timeline, builder->sheet->frames.items, .last_tagged = -1};
    self.count = (int32_t)builder->sheet->frames.count;
    self.items = cop_reading_scratch(self.reading, (size_t)self.count, sizeof *self.items);
    for (int32_t i = 0; !self.reading->failed && i < timeline->tag_count; i++) {
        const cop_tag *tag = &timeline->tags[i];
        self.last_tagged = COP_MAX(self.last_tagged, tag->to);
        if (!cop_names_add(self.reading->core, &self.tags, tag->name, strlen(tag->name), i)) {
            cop_reading_fail_memory(self.reading);
        }
    }
    bool in_order = !self.reading->failed && is_in_order(&self, builder);
    timeline->problem = in_order || self.reading->failed ? NULL : place(&self, meta);
    in_order |= timeline->problem != NULL;
    for (int32_t i = 0; !self.reading->failed && i < self.count; i++) {
        self.frames[i].layer = in_order ? 0 : self.items[i].layer;
        self.frames[i].moment = in_order ? i : self.frames[i].moment;
    }
    cop_names_free(self.reading->core, &self.tags);
    return !self.reading->failed;
}

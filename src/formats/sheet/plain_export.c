/* Recognises an Aseprite export that holds every frame once and in order, whatever its Item Filename.
 *
 * All its names then follow one pattern. They are read side by side, and wherever they differ, each must hold what a
 * field such as {frame}, {tagframe}, {duration} or {tag} gives for the frame at that place in the timeline. */
#include <math.h>
#include <string.h>

#include "base/scan.h"
#include "formats/sheet/timeline.h"

enum { MOST_FIELDS = 8, MOST_DIGITS = 9, LONGEST_SHARED_START = 64 };

typedef struct reader {
    const char *next; /* What is left of a frame's name. */
    const char *end;  /* Of the field that is being tried. Null if the name does not have it. */
    bool tagged;
} reader;

typedef struct comparison {
    const cop_sheet_timeline *timeline;
    const cop_frame_data *frames;
    reader *readers;
    int32_t count;
} comparison;

/* Moves past what all the names have alike, and returns its length. */
static size_t skip_shared_text(const comparison *self) {
    const char *first = self->readers[0].next;
    size_t shared = strlen(first);
    for (int32_t i = 1; i < self->count; i++) {
        size_t same = 0;
        while (same < shared && self->readers[i].next[same] == first[same]) {
            same++;
        }
        shared = same;
    }
    for (int32_t i = 0; i < self->count; i++) {
        self->readers[i].next += shared;
    }
    return shared;
}

/* If every name has the field that was tried, moves past it. */
static bool take_field(const comparison *self) {
    bool all = true;
    for (int32_t i = 0; i < self->count; i++) {
        all &= self->readers[i].end != NULL;
    }
    for (int32_t i = 0; i < self->count; i++) {
        reader *name = &self->readers[i];
        *name = (reader){all ? name->end : name->next, NULL, name->tagged};
    }
    return all;
}

static void try_number(reader *name, size_t back, int64_t expected) {
    const char *start = name->next - back;
    const char *end = start;
    int64_t number = 0;
    while (end - start < MOST_DIGITS && cop_is_digit(*end)) {
        number = number * 10 + (*end++ - '0');
    }
    name->end = end > name->next && number == expected ? end : name->end;
}

/* Frames are counted from the sprite's start, or from that of a tag that they are in. */
static bool take_frame_number(const comparison *self, int32_t first) {
    for (int32_t i = 0; i < self->count; i++) {
        try_number(&self->readers[i], 0, i + first);
    }
    for (int32_t t = 0; t < self->timeline->tag_count; t++) {
        const cop_tag *tag = &self->timeline->tags[t];
        for (int32_t i = tag->from; i <= tag->to; i++) {
            try_number(&self->readers[i], 0, i - tag->from + first);
        }
    }
    return take_field(self);
}

/* Durations and tags may all begin alike, so these two start `back` bytes before the names differ. */
static bool take_duration(const comparison *self, size_t back) {
    for (int32_t i = 0; i < self->count; i++) {
        try_number(&self->readers[i], back, llroundf(fminf(self->frames[i].info.duration, 1e6f) * 1000));
    }
    return take_field(self);
}

static bool take_tag(const comparison *self, size_t back) {
    bool advances = false;
    for (int32_t i = 0; i < self->count; i++) {
        self->readers[i].end = self->readers[i].tagged ? NULL : self->readers[i].next - back;
    }
    for (int32_t t = 0; t < self->timeline->tag_count; t++) {
        const cop_tag *tag = &self->timeline->tags[t];
        size_t length = strlen(tag->name);
        for (int32_t i = tag->from; i <= tag->to; i++) {
            reader *name = &self->readers[i];
            const char *start = name->next - back;
            if (strncmp(start, tag->name, length) == 0 && (!name->end || start + length > name->end)) {
                name->end = start + length;
                advances |= length > back;
            }
        }
    }
    self->readers[0].end = advances ? self->readers[0].end : NULL;
    return take_field(self);
}

static bool have_ended(const comparison *self) {
    int32_t ended = 0;
    while (ended < self->count && *self->readers[ended].next == '\0') {
        ended++;
    }
    return ended == self->count;
}

static bool follow_one_pattern(const comparison *self) {
    for (int field = 0; field <= MOST_FIELDS; field++) {
        size_t shared = skip_shared_text(self);
        if (have_ended(self)) {
            return true;
        }
        bool taken = take_frame_number(self, 0) || take_frame_number(self, 1);
        for (size_t back = 0; !taken && back <= COP_MIN(shared, LONGEST_SHARED_START); back++) {
            taken = take_duration(self, back) || take_tag(self, back);
        }
        if (!taken) {
            break;
        }
    }
    return false;
}

bool cop_sheet_timeline_is_plain(const cop_sheet_builder *builder, const cop_sheet_timeline *timeline) {
    comparison self = {timeline, builder->sheet->frames.items, NULL, (int32_t)builder->sheet->frames.count};
    self.readers = cop_reading_scratch(builder->reading, (size_t)self.count, sizeof *self.readers);
    if (!self.readers) {
        return false;
    }
    int64_t tagged_frames = 0;
    for (int32_t t = 0; t < timeline->tag_count; t++) {
        const cop_tag *tag = &timeline->tags[t];
        tagged_frames += tag->to - tag->from + 1;
        if (tag->to >= self.count || tagged_frames > COP_MAX_ANIMATION_FRAMES) {
            return false;
        }
        for (int32_t i = tag->from; i <= tag->to; i++) {
            self.readers[i].tagged = true;
        }
    }
    for (int32_t i = 0; i < self.count; i++) {
        self.readers[i].next = self.frames[i].info.name;
    }
    return follow_one_pattern(&self);
}

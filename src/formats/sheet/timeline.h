/* Where the frames of an Aseprite export were in the sprite's timeline.
 *
 * Tags and slices count frames as the timeline does, but an export may leave frames out, repeat them, or hold each once
 * for every layer. The file does not say which. Only the frames' names tell. */
#ifndef COP_FORMATS_SHEET_TIMELINE_H
#define COP_FORMATS_SHEET_TIMELINE_H

#include "formats/sheet/builder.h"

typedef struct cop_tag {
    const cop_value *value;
    const char *name;
    int32_t from, to;
    bool exported; /* It is known to be in the export, so any of its frames that is not was empty. */
} cop_tag;

typedef struct cop_sheet_timeline {
    cop_tag *tags;
    int32_t tag_count;
    const char **layer_names; /* Null unless the layers were split. */
    int32_t layer_count;
    const char *problem; /* Why the frames cannot be placed, naming the options that may be the cause. Or null. */
    const char *doubt;   /* The same, where they have been placed but a tag may be a little out. */
} cop_sheet_timeline;

/* Whether the frames' names are those of an export that holds every frame once, in order. */
bool cop_sheet_timeline_is_plain(const cop_sheet_builder *builder, const cop_sheet_timeline *timeline);

/* Gives each of the sheet's frames its `layer` and `moment`, and fills in the rest of `timeline`, which comes with its
 * tags. If there is a problem, the frames stay in the file's order. Returns false if the reading has failed. */
bool cop_sheet_timeline_place(cop_sheet_builder *builder, const cop_value *meta, cop_sheet_timeline *timeline);

#endif

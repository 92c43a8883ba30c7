/* Finding a sheet's animations, and those that the game adds. */
#include "assets/sheet.h"
#include "base/numbers.h"
#include "base/sort.h"

typedef struct frame_list {
    cop_sort_item *items;
    uint32_t count;
} frame_list;

const cop_sheet_animation *cop_sheet_require_animation(const cop_asset *sheet, const char *name, const char *call) {
    const cop_sheet_data *data = cop_sheet_data_of(sheet);
    name = name ? name : "";
    int32_t index = cop_names_find(&data->animation_names, name, strlen(name));
    if (index >= 0 || name[0] == '\0') {
        return index >= 0 ? &data->animations.items[index].info : &data->whole;
    }
    if (data->problem[0] != '\0') {
        cop_error(sheet->content->core, call, "\"%.100s\" has no animation \"%.60s\": %s", cop_sheet_label(sheet), name,
                  data->problem);
    } else if (data->animations.count > 0) {
        cop_error(sheet->content->core, call, "\"%.200s\" has no animation \"%.100s\"; its first is \"%.100s\"",
                  cop_sheet_label(sheet), name, data->animations.items[0].info.name);
    } else {
        cop_error(sheet->content->core, call,
                  "\"%.200s\" has no animation \"%.100s\"; add it with cop_sheet_add_animation", cop_sheet_label(sheet),
                  name);
    }
    return NULL;
}

const char *cop_play_problem(cop_play_order order, int32_t loops) {
    if ((unsigned)order > COP_PLAY_ORDER_PING_PONG_REVERSE) {
        return "the order is not a cop_play_order";
    }
    return loops < COP_PLAY_FOREVER ? "the number of loops is negative, and not COP_PLAY_FOREVER" : NULL;
}

static size_t block_size(int32_t count) {
    return (size_t)count * (sizeof(int32_t) + sizeof(float));
}

void cop_sheet_free_animation(const cop_core *core, const cop_animation_data *animation) {
    if (animation->added) {
        cop_free(core, (void *)animation->info.frames, block_size(animation->info.frame_count));
    }
}

/* Adds or replaces `info`, with new arrays, which are the caller's to fill in. Returns false if memory ran out. */
static bool put(cop_content *content, cop_sheet_animation info, int32_t **frames, float **durations) {
    cop_core *core = content->core;
    cop_sheet_data *data = content->data;
    size_t length = strlen(info.name);
    int32_t index = cop_names_find(&data->animation_names, info.name, length);
    void *block = cop_allocate(core, block_size(info.frame_count));
    if (!block) {
        return false;
    }
    if (index >= 0) {
        info.name = data->animations.items[index].info.name;
        cop_sheet_free_animation(core, &data->animations.items[index]);
    } else {
        index = (int32_t)data->animations.count;
        info.name = cop_arena_string(core, &content->arena, info.name, length);
        if (!info.name || !cop_array_reserve(core, &data->animations, data->animations.count + 1) ||
            !cop_names_add(core, &data->animation_names, info.name, length, index)) {
            cop_free(core, block, block_size(info.frame_count));
            return false;
        }
        data->animations.count++;
    }
    info.frames = *frames = block;
    info.durations = *durations = (float *)block + info.frame_count;
    data->animations.items[index] = (cop_animation_data){info, true};
    return true;
}

void cop_sheet_carry_animations(cop_content *content, const cop_sheet_data *old) {
    const cop_sheet_data *data = content->data;
    for (uint32_t i = 0; i < old->animations.count; i++) {
        const cop_sheet_animation *before = &old->animations.items[i].info;
        cop_sheet_animation info = *before;
        info.frame_count = 0;
        for (int32_t place = 0; old->animations.items[i].added && place < before->frame_count; place++) {
            info.frame_count += cop_sheet_data_find(data, old->frames.items[before->frames[place]].info.name) >= 0;
        }
        int32_t *frames;
        float *durations;
        if (info.frame_count == 0 || !put(content, info, &frames, &durations)) {
            content->core->starved |= info.frame_count > 0;
            continue;
        }
        for (int32_t place = 0; place < before->frame_count; place++) {
            int32_t frame = cop_sheet_data_find(data, old->frames.items[before->frames[place]].info.name);
            if (frame >= 0) {
                *frames++ = frame;
                *durations++ = before->durations[place];
            }
        }
    }
}

/* The number in a name that is the prefix, any separators, and that number. Otherwise -1. */
static int32_t number_after(const char *name, const char *prefix) {
    size_t length = strlen(prefix);
    if (strncmp(name, prefix, length) != 0) {
        return -1;
    }
    cop_numbered_name rest = cop_name_split(name + length);
    return rest.base == 0 ? rest.number : -1;
}

/* `list` has room for twice the frames that could be chosen. */
static bool choose_frames(const cop_sheet_data *data, const cop_animation_def *def, frame_list *list,
                          cop_cause *cause) {
    int32_t total = cop_sheet_frame_count(data);
    if (def->prefix) {
        for (int32_t i = 0; i < total; i++) {
            int32_t number = number_after(data->frames.items[i].info.name, def->prefix);
            list->items[list->count] = (cop_sort_item){.key = (uint32_t)number, .index = (uint32_t)i};
            list->count += number >= 0;
        }
        cop_sort(list->items, list->count);
        return list->count > 0 || cop_cause_set(cause, "no frame is named \"%.100s\" and a number", def->prefix);
    }
    if (def->frames) {
        for (int32_t i = 0; i < def->frame_count; i++) {
            int32_t frame = def->frames[i] ? cop_sheet_data_find(data, def->frames[i]) : -1;
            if (frame < 0) {
                return cop_cause_set(cause, "the sheet has no frame \"%.100s\"", def->frames[i] ? def->frames[i] : "");
            }
            list->items[list->count++].index = (uint32_t)frame;
        }
        return list->count > 0 || cop_cause_set(cause, "give the `frame_count` of the `frames`");
    }
    if (def->first < 0 || def->first >= total || def->frame_count > total - def->first) {
        return cop_cause_set(cause, "the range does not lie within the sheet's %d frames", (int)total);
    }
    for (int32_t i = def->first; i < (def->frame_count > 0 ? def->first + def->frame_count : total); i++) {
        list->items[list->count++].index = (uint32_t)i;
    }
    return true;
}

static const char *def_problem(const cop_animation_def *def) {
    if (!def || !def->name || def->name[0] == '\0') {
        return "the animation needs a name";
    }
    if (def->prefix && def->frames) {
        return "give only one of `prefix` and `frames`";
    }
    if (def->frame_count < 0 || def->frame_count > COP_MAX_ANIMATION_FRAMES) {
        return "`frame_count` is negative, or past the limit of 1048576";
    }
    if (!(def->frame_rate >= 0) || isinf(def->frame_rate) || (def->frame_rate > 0 && isinf(1 / def->frame_rate))) {
        return "the frame rate is negative or not finite";
    }
    return cop_play_problem(def->order, def->loops);
}

static bool add(cop_content *content, const cop_animation_def *def, frame_list *list, cop_cause *cause) {
    const cop_sheet_data *data = content->data;
    if (!choose_frames(data, def, list, cause)) {
        return false;
    }
    cop_sheet_animation info = {
        .name = def->name,
        .frame_count = (int32_t)list->count,
        .order = def->order == COP_PLAY_ORDER_DEFAULT ? COP_PLAY_ORDER_FORWARD : def->order,
        .loops = def->loops != 0 ? def->loops : COP_PLAY_FOREVER,
    };
    int32_t *frames;
    float *durations;
    if (!put(content, info, &frames, &durations)) {
        return false;
    }
    for (uint32_t i = 0; i < list->count; i++) {
        frames[i] = (int32_t)list->items[i].index;
        durations[i] = def->frame_rate > 0 ? 1 / def->frame_rate : cop_sheet_frame_seconds(data, frames[i]);
    }
    return true;
}

bool cop_sheet_add_animation(cop_sheet sheet, const cop_animation_def *def) {
    cop_asset *asset = cop_asset_require(sheet.id, &cop_sheet_kind, __func__);
    if (!asset) {
        return false;
    }
    cop_core *core = asset->content->core;
    const char *problem = def_problem(def);
    if (problem) {
        return cop_error(core, __func__, "%s", problem);
    }
    size_t size = 2 * COP_MAX((size_t)def->frame_count, cop_sheet_data_of(asset)->frames.count) * sizeof(cop_sort_item);
    frame_list list = {cop_allocate(core, size), 0};
    cop_cause cause = {"out of memory"};
    bool added = list.items && add(asset->content, def, &list, &cause);
    cop_free(core, list.items, size);
    /* So that a sprite which names the file later still finds the animation. */
    if (added && asset->shared) {
        asset->kept = asset->amended = true;
    }
    return added || cop_error(core, __func__, "%s", cause.text);
}

/* Copies steps into clips, and frees them. */
#include "motion/clip.h"

#include "assets/sheet.h"
#include "motion/actions.h"

static size_t clip_size(size_t count) {
    return sizeof(cop_clip_data) + count * sizeof(cop_step);
}

/* The size of the array that the step points to, or 0. */
static size_t list_size(const cop_step_data *step) {
    switch (step->verb) {
    case COP_VERB_SPLINE:
    case COP_VERB_PATH: return step->arguments.list.count * sizeof(cop_vec2);
    case COP_VERB_ANIMATE: return step->arguments.list.count * sizeof(cop_frame);
    default: return 0;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as clips nest */
static void free_step(cop_core *core, const cop_step_data *step) {
    if (step->verb == COP_VERB_PLAY) {
        cop_clip_let_go(core, step->arguments.clip);
    }
    if (list_size(step) == 0 || !step->arguments.list.items) {
        return;
    }
    for (size_t i = 0; step->verb == COP_VERB_ANIMATE && i < step->arguments.list.count; i++) {
        const cop_frame *frame = (const cop_frame *)step->arguments.list.items + i;
        cop_texture_release(frame->texture);
        cop_give_back_string(core, (char *)frame->frame);
    }
    cop_give_back(core, (void *)step->arguments.list.items, list_size(step));
}

void cop_clip_let_go(cop_core *core, cop_clip_data *clip) { /* NOLINT(misc-no-recursion): as deep as clips nest */
    if (!clip || --clip->holders > 0) {
        return;
    }
    for (uint32_t i = 0; i < clip->count; i++) {
        cop_step_data step = cop_step_unpack(&clip->steps[i]);
        free_step(core, &step);
    }
    cop_owned owned = clip->owned;
    cop_give_back(core, clip, clip_size(clip->count));
    cop_drop(core, owned);
}

/* Frames are left blank: they are copied once nothing else can be upset by an error's callback. */
static bool copy_step(cop_core *core, const cop_step *from, cop_step *to) {
    cop_step_data step = cop_step_unpack(from);
    bool copied = true;
    if (step.verb == COP_VERB_PLAY) {
        step.arguments.clip = cop_clip_locate((cop_clip){step.arguments.handle});
        step.arguments.clip->holders++;
    } else if (list_size(&step) > 0) {
        void *items = cop_take(core, list_size(&step));
        if (items && step.verb != COP_VERB_ANIMATE) {
            memcpy(items, step.arguments.list.items, list_size(&step));
        }
        step.arguments.list.items = items;
        copied = items != NULL;
    }
    *to = cop_step_pack(step);
    return copied;
}

static bool copy_frames(cop_images *images, const cop_frame *from, cop_frame *to, size_t count, const char *call) {
    for (size_t i = 0; i < count; i++) {
        to[i] = (cop_frame){.source = from[i].source, .length = cop_or(from[i].length, 1)};
        if (!cop_frame_has_origin(&from[i])) {
            /* A name alone is looked up in the sheet of whichever node shows it. */
            to[i].frame = from[i].frame ? cop_take_string(images->core, from[i].frame) : NULL;
            if (from[i].frame && !to[i].frame) {
                return false;
            }
            continue;
        }
        cop_image *image = cop_frame_resolve(images, &from[i], NULL, call).image;
        if (!image) {
            image = cop_frame_placeholder(images, &from[i]);
            to[i].source = (cop_rect){0};
        }
        to[i].texture = cop_images_make_handle(images, image);
        if (!to[i].texture.id) {
            return false;
        }
    }
    return true;
}

cop_clip_data *cop_clip_copy(cop_core *core, const cop_step *steps, size_t count, const char *call) {
    cop_clip_data *clip = cop_take(core, clip_size(count));
    bool whole = clip != NULL;
    if (clip) {
        clip->holders = 1;
        clip->count = (uint32_t)count;
    }
    for (size_t i = 0; whole && i < count; i++) {
        whole = copy_step(core, &steps[i], &clip->steps[i]);
    }
    for (size_t i = 0; whole && i < count; i++) {
        cop_step_data from = cop_step_unpack(&steps[i]);
        if (from.verb == COP_VERB_ANIMATE) {
            cop_frame *frames = (cop_frame *)cop_step_unpack(&clip->steps[i]).arguments.list.items;
            whole = copy_frames(cop_module_of(core->engine.id, COP_MODULE_IMAGES), from.arguments.list.items, frames,
                                from.arguments.list.count, call);
        }
    }
    if (!whole) {
        cop_clip_let_go(core, clip);
        cop_error_memory(core, call);
        return NULL;
    }
    return clip;
}

cop_clip_data *cop_clip_locate(cop_clip clip) {
    const cop_actions *actions = cop_module_of(clip.id, COP_MODULE_ACTIONS);
    return actions ? cop_table_get(&actions->clips, clip.id) : NULL;
}

static cop_clip add(cop_actions *actions, cop_owned owned, const cop_step *steps, size_t count, const char *call) {
    cop_core *core = actions->core;
    cop_clip clip = {0};
    cop_cause cause;
    bool borrows;
    if (!cop_steps_check(core, steps, count, &borrows, &cause)) {
        cop_error(core, call, "%s", cause.text);
        return clip;
    }
    cop_clip_data *data = cop_clip_copy(core, steps, count, call);
    if (!data) {
        return clip;
    }
    /* Compiling it once finds what only shows when it is written out, and its length. */
    if (cop_compile(core, data->steps, count, &actions->drafts, &cause)) {
        data->duration = actions->drafts.items[0].duration;
        clip.id = cop_table_add(core, &actions->clips, data);
        cop_cause_set(&cause, "out of memory");
    }
    if (clip.id) {
        data->owned = owned;
    } else {
        cop_clip_let_go(core, data);
        cop_error(core, call, "%s", cause.text);
    }
    return clip;
}

static cop_clip create(cop_engine engine, cop_owned owned, const cop_step *steps, size_t count, const char *call) {
    cop_actions *actions = cop_module_find(engine, COP_MODULE_ACTIONS, call);
    cop_clip clip = actions ? add(actions, owned, steps, count, call) : (cop_clip){0};
    if (!clip.id) {
        cop_drop(actions ? actions->core : NULL, owned);
    }
    return clip;
}

cop_clip cop_clip_create(cop_engine engine, const cop_step *steps, size_t count) {
    return create(engine, (cop_owned){0}, steps, count, __func__);
}

cop_clip cop_clip_create_with(cop_engine engine, const cop_clip_def *def, const cop_step *steps, size_t count) {
    return create(engine, def ? (cop_owned){def->user, def->drop} : (cop_owned){0}, steps, count, __func__);
}

void cop_clip_release(cop_clip clip) {
    cop_clip_data *data = cop_clip_locate(clip);
    if (data) {
        cop_actions *actions = cop_module_of(clip.id, COP_MODULE_ACTIONS);
        cop_table_remove(actions->core, &actions->clips, clip.id, "has been released");
        cop_clip_let_go(actions->core, data);
    }
}

bool cop_clip_is_alive(cop_clip clip) {
    return cop_clip_locate(clip) != NULL;
}

float cop_clip_duration(cop_clip clip) {
    const cop_clip_data *data = cop_clip_locate(clip);
    if (!data) {
        cop_error_stale(clip.id, __func__, "clip");
        return 0;
    }
    return data->duration == COP_TICKS_NEVER ? INFINITY : (float)cop_ticks_to_seconds(data->duration);
}

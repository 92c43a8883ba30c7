/* Render targets and read-backs, on the game side. */
#include "director/targets.h"

#include "director/director.h"
#include "platform/files.h"
#include "scene/lit.h"

cop_texture cop_target_create(cop_engine engine, const cop_target_def *def) {
    cop_images *images = cop_module_find(engine, COP_MODULE_IMAGES, __func__);
    cop_target_def given = def ? *def : (cop_target_def){0};
    cop_cause cause = {"the filter is not a cop_filter"};
    cop_texture texture = {0};
    if (!images) {
        return texture;
    }
    if ((unsigned)given.filter <= COP_FILTER_NEAREST && cop_bitmap_check_size(given.width, given.height, &cause)) {
        uint32_t options = given.filter == COP_FILTER_NEAREST ? COP_TEXTURE_NEAREST : 0;
        options = given.filter == COP_FILTER_DEFAULT ? images->default_options : options;
        options |= COP_TEXTURE_TARGET | (given.preserved ? COP_TEXTURE_PRESERVED : 0);
        cop_image *image = cop_images_add_blank(images, given.width, given.height, options);
        texture = image ? cop_images_make_handle(images, image) : texture;
        cop_cause_set(&cause, "out of memory");
    }
    if (!texture.id) {
        cop_error(images->core, __func__, "%s", cause.text);
    }
    return texture;
}

static const char *draw_problem(const cop_core *core, const cop_image *image, const cop_target_draw_def *def) {
    if (!(image->options & COP_TEXTURE_TARGET)) {
        return "the texture is not a render target; make one with cop_target_create";
    }
    if (def->node.id && (cop_core_of(def->node.id) != core || !cop_node_is_alive(def->node))) {
        return "the node is dead, or belongs to another engine";
    }
    bool given = def->view.x != 0 || def->view.y != 0 || def->view.width != 0 || def->view.height != 0;
    return given && !(cop_rect_is_finite(def->view) && def->view.width > 0 && def->view.height > 0)
               ? "the view must be finite, and its size above zero"
               : NULL;
}

static bool request_draw(cop_texture target, const cop_target_draw_def *def, const char *call) {
    cop_director *director = cop_texture_is_alive(target) ? cop_module_of(target.id, COP_MODULE_DIRECTOR) : NULL;
    if (!director) {
        return cop_error_stale(target.id, call, "texture");
    }
    cop_image *image = cop_images_resolve(director->images, NULL, target, call);
    const char *problem = draw_problem(director->core, image, def);
    if (problem || director->stack.closed) {
        return problem && cop_error(director->core, call, "%s", problem);
    }
    if (!cop_array_push(director->core, &director->targets.draws, (cop_target_job){image, *def})) {
        return cop_error_memory(director->core, call);
    }
    cop_image_hold(image);
    cop_request_redraw(director->core);
    return true;
}

bool cop_target_draw(cop_texture target, const cop_target_draw_def *def) {
    cop_target_draw_def given = def ? *def : (cop_target_draw_def){0};
    bool requested = request_draw(target, &given, __func__);
    if (!requested) {
        cop_drop(cop_core_of(target.id), (cop_owned){given.user, given.drop});
    }
    return requested;
}

static void run_draw(const cop_target_job *job, cop_walker *walker) {
    const cop_image *image = job->image;
    const cop_target_draw_def *def = &job->def;
    cop_rect shown = def->view.width > 0 ? def->view : (cop_rect){0, 0, image->size.x, image->size.y};
    cop_vec2 scale = {(float)image->width / shown.width, (float)image->height / shown.height};
    cop_view view = {
        .pass = {.view = {scale.x, 0, 0, scale.y, -shown.x * scale.x, -shown.y * scale.y},
                 .clip = {0, 0, image->width, image->height},
                 .target = image->texture},
        .width = image->width,
        .height = image->height,
        .sight.focus = cop_rect_center(shown),
        .layers = UINT32_MAX,
        .whole = {0, 0, image->width, image->height},
    };
    cop_queue_add_view(&walker->queue, view);
    if (!def->keep) {
        cop_queue_clear(&walker->queue, cop_color_premultiply(cop_color_from_def(def->clear_color, (cop_color){0})), 0);
        cop_queue_flush(&walker->queue);
    }
    cop_queue_begin_lighting(&walker->queue, def->node);
    cop_walker_draw_apart(walker, def->node);
    cop_queue_end_lighting(&walker->queue);
    if (def->fn) {
        cop_pen pen = cop_plain_pen();
        cop_walker_call(walker, &pen, def->fn, def->node, def->user);
        cop_queue_flush(&walker->queue);
    }
}

static void end_draws(cop_targets *targets, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        cop_target_job job = targets->draws.items[i];
        cop_image_let_go(targets->images, job.image);
        cop_drop(targets->images->core, (cop_owned){job.def.user, job.def.drop});
    }
    targets->draws.count -= count;
    if (count > 0) {
        memmove(targets->draws.items, targets->draws.items + count, targets->draws.count * sizeof(cop_target_job));
    }
}

void cop_targets_draw(cop_targets *targets, cop_walker *walker) {
    uint32_t count = targets->draws.count;
    for (uint32_t i = 0; i < count; i++) {
        cop_target_job job = targets->draws.items[i];
        run_draw(&job, walker);
    }
    end_draws(targets, count);
}

static bool request_read(cop_node owner, const cop_pixels_request_def *def, const char *call) {
    cop_spot spot;
    if (!cop_node_require(owner, call, &spot)) {
        return false;
    }
    cop_director *director = cop_module_of(owner.id, COP_MODULE_DIRECTOR);
    cop_core *core = director->core;
    if (!def->fn && !def->file) {
        return cop_error(core, call, "give a function, a file or both");
    }
    cop_read_job job = {.owner = owner, .def = *def};
    job.image = def->texture.id ? cop_images_resolve(director->images, NULL, def->texture, call) : NULL;
    if ((def->texture.id && !job.image) || director->stack.closed) {
        return false;
    }
    job.def.file = def->file ? cop_take_string(core, def->file) : NULL;
    if ((def->file && !job.def.file) || !cop_array_push(core, &director->targets.reads, job)) {
        cop_give_back_string(core, (char *)job.def.file);
        return cop_error_memory(core, call);
    }
    if (job.image) {
        cop_image_hold(job.image);
    }
    return true;
}

bool cop_pixels_request(cop_node owner, const cop_pixels_request_def *def) {
    cop_pixels_request_def given = def ? *def : (cop_pixels_request_def){0};
    bool requested = request_read(owner, &given, __func__);
    if (!requested) {
        cop_drop(cop_core_of(owner.id), (cop_owned){given.user, given.drop});
    }
    return requested;
}

bool cop_screenshot_request(cop_engine engine, const char *path) {
    const cop_director *director = cop_director_require(engine, __func__);
    return director && (path ? request_read(director->store->root, &(cop_pixels_request_def){.file = path}, __func__)
                             : cop_error(director->core, __func__, "the path is null"));
}

void cop_targets_send_reads(cop_targets *targets, const cop_surface *surface, cop_draw_list *list) {
    for (uint32_t i = 0; i < targets->reads.count; i++) {
        cop_read_job *job = &targets->reads.items[i];
        const cop_image *image = job->image;
        cop_read_request request = {targets->reads_sent + 1, 0, {0, 0, surface->width, surface->height}};
        if (image) {
            request.texture = image->texture;
            request.area = (cop_pixel_rect){image->x, image->y, image->width, image->height};
        }
        if (job->request.number == 0 && cop_array_push(targets->images->core, &list->reads, request)) {
            job->request = request;
            targets->reads_sent++;
        }
    }
}

static void save(cop_core *core, const cop_bitmap *bitmap, const char *path) {
    cop_bytes png = {0};
    cop_cause cause = {"an engine with no display, or a window of no size, has no picture"};
    bool saved = core->def.display != COP_DISPLAY_NONE && bitmap->width > 0 && bitmap->height > 0 &&
                 cop_png_encode(core, bitmap, &png, &cause) && cop_file_write(path, png.items, png.count, &cause);
    cop_array_free(core, &png);
    if (!saved) {
        cop_error(core, "screenshot", "cannot write \"%s\": %s", path, cause.text);
    }
}

static void end_read(cop_targets *targets, const cop_read_job *job) {
    cop_image_let_go(targets->images, job->image);
    cop_give_back_string(targets->images->core, (char *)job->def.file);
    cop_drop(targets->images->core, (cop_owned){job->def.user, job->def.drop});
}

void cop_targets_receive(cop_targets *targets, uint32_t number, const void *pixels, size_t size) {
    uint32_t at = 0;
    while (at < targets->reads.count && targets->reads.items[at].request.number != number) {
        at++;
    }
    if (at == targets->reads.count) {
        return;
    }
    cop_read_job job = targets->reads.items[at];
    memmove(&targets->reads.items[at], &targets->reads.items[at + 1], (--targets->reads.count - at) * sizeof job);
    cop_bitmap bitmap = {job.request.area.width, job.request.area.height, (cop_color *)pixels};
    if (size != (size_t)bitmap.width * (size_t)bitmap.height * sizeof(cop_color)) {
        cop_error_memory(targets->images->core, "cop_pixels_request");
    } else {
        const cop_core *core = targets->images->core;
        if (job.def.file && !core->replaying && !core->read_only) {
            save(targets->images->core, &bitmap, job.def.file);
        }
        if (job.def.fn && cop_node_is_alive(job.owner)) {
            job.def.fn(job.owner, &(cop_pixels){bitmap.pixels, bitmap.width, bitmap.height}, job.def.user);
        }
    }
    end_read(targets, &job);
}

void cop_targets_stop(cop_targets *targets) {
    end_draws(targets, targets->draws.count);
    for (uint32_t i = 0; i < targets->reads.count; i++) {
        end_read(targets, &targets->reads.items[i]);
    }
    cop_array_free(targets->images->core, &targets->draws);
    cop_array_free(targets->images->core, &targets->reads);
}

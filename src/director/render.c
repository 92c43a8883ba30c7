/* Draws one frame: the render targets, the clear, each scene through its cameras, and what lies over the scenes. */
#include "director/transitions.h"
#include "scene/camera.h"
#include "scene/lit.h"

enum { SECONDS_PER_HOUR = 3600 };

static void begin_screen(cop_director *director) {
    const cop_viewport *viewport = &director->store->viewport;
    cop_queue *queue = &director->walker->queue;
    cop_view view = cop_surface_view(&director->surface);
    if (viewport->area.width < view.width || viewport->area.height < view.height) {
        cop_queue_add_view(queue, view);
        cop_queue_clear(queue, COP_BLACK, 0);
    }
    view.pass.view = viewport->to_pixels;
    view.pass.clip = viewport->area;
    view.whole = viewport->area;
    view.sight = cop_plain_sight(director->core);
    cop_queue_add_view(queue, view);
    cop_queue_clear(queue, cop_color_premultiply(director->background), 0);
    cop_queue_flush(queue);
}

/* Narrows the current view, which a slide may have shifted, to a camera's. Returns false if nothing is left. */
static bool look_through(cop_director *director, const cop_camera *camera, cop_transform to_screen) {
    cop_queue *queue = &director->walker->queue;
    cop_view view = queue->current;
    cop_pixel_rect pixels = camera->shot.pixels;
    pixels.x += view.whole.x - director->store->viewport.area.x;
    pixels.y += view.whole.y - director->store->viewport.area.y;
    view.whole = pixels;
    view.pass.clip = cop_pixel_rect_intersection(pixels, view.pass.clip);
    view.pass.view = cop_transform_multiply(view.pass.view, to_screen);
    cop_queue_add_view(queue, view);
    return view.pass.clip.width > 0;
}

static void fill_view(cop_queue *queue, cop_color color) {
    if (color.a == 0) {
        return;
    }
    cop_pen pen = cop_plain_pen();
    pen.color = color;
    cop_queue_image(queue, &pen, cop_rect_grow(queue->view, 1 / queue->pixels_per_unit), queue->images->white);
    cop_queue_flush(queue);
}

/* The same for an effect's picture. One that is cleared to an opaque colour is known to stay so, which makes multiply
 * and screen in it cheaper. */
static void fill_effect(cop_queue *queue, cop_color color) {
    if (color.a < 255) {
        fill_view(queue, color);
        return;
    }
    cop_queue_clear(queue, color, 0);
    cop_queue_flush(queue);
}

/* Which of a world's parts to draw. The root has no nodes to show, and its handlers go around all of the scenes. */
enum { BENEATH = 1, NODES = 2, ABOVE = 4, ALL = BENEATH | NODES | ABOVE };

static void draw_world(cop_director *director, cop_node world, unsigned parts, cop_color color) {
    const cop_task_list *handlers = director->scheduler->lists;
    cop_queue_begin_lighting(&director->walker->queue, world);
    if ((parts & BENEATH) && handlers[COP_TASK_DRAW_BENEATH].tasks.count > 0) {
        cop_scheduler_draw(director->scheduler, COP_TASK_DRAW_BENEATH, world, director->walker, color);
    }
    if (parts & NODES) {
        cop_walker_draw_layer(director->walker, world, color);
    }
    if ((parts & ABOVE) && handlers[COP_TASK_DRAW_ABOVE].tasks.count > 0) {
        cop_scheduler_draw(director->scheduler, COP_TASK_DRAW_ABOVE, world, director->walker, color);
    }
    cop_queue_end_lighting(&director->walker->queue);
}

/* Whether the engine's background is all that lies behind the camera's picture. */
static bool lies_on_ground(const cop_store *store, const cop_camera *camera, cop_node layer) {
    for (cop_camera *const *behind = store->cameras.items; *behind != camera; behind++) {
        if (cop_camera_is_on(*behind, camera->layer) &&
            cop_pixel_rect_intersection((*behind)->shot.pixels, camera->shot.pixels).width > 0) {
            return false;
        }
    }
    return cop_store_is_plain_scene(store, cop_id_index(layer.id));
}

static void draw_shot(cop_director *director, const cop_camera *camera, cop_node layer, unsigned parts,
                      cop_color color) {
    cop_walker *walker = director->walker;
    cop_queue *queue = &walker->queue;
    cop_view view = queue->current;
    view.sight = camera->shot.sight;
    if (camera->def.snap) {
        /* Going through screen space has left an error, which grows with the distance scrolled. */
        view.pass.view.tx = roundf(view.pass.view.tx);
        view.pass.view.ty = roundf(view.pass.view.ty);
    }
    view.layers = cop_camera_layers(camera);
    cop_queue_add_view(queue, view);
    if (parts & NODES) {
        cop_color background = cop_color_premultiply(cop_color_from_def(camera->def.background, (cop_color){0}));
        cop_spot spot = cop_store_spot(director->store, cop_id_index(camera->node.id));
        cop_scopes_open_effects(&walker->scopes, queue, cop_spot_style(spot));
        bool in_effect = walker->scopes.open.count > 0 && queue->current.pass.target != view.pass.target;
        if (in_effect && lies_on_ground(director->store, camera, layer)) {
            /* An effect must change the engine's background too. */
            fill_effect(queue, cop_color_multiply(cop_color_premultiply(director->background), color));
        }
        (in_effect ? fill_effect : fill_view)(queue, cop_color_multiply(background, color));
    }
    draw_world(director, layer, parts, color);
    cop_scopes_close(&walker->scopes, queue, 0);
    cop_queue_flush(queue);
}

static void draw_huds(cop_director *director, uint32_t layer, cop_color color) {
    cop_queue *queue = &director->walker->queue;
    uint32_t screen = queue->view_index;
    for (uint32_t i = 0; i < director->store->cameras.count; i++) {
        const cop_camera *camera = director->store->cameras.items[i];
        if (cop_camera_is_on(camera, layer) &&
            look_through(director, camera, (cop_transform){1, 0, 0, 1, camera->shot.area.x, camera->shot.area.y})) {
            draw_world(director, camera->node, ALL, color);
        }
        cop_queue_use_view(queue, screen);
    }
}

static void draw_layer(cop_director *director, cop_node layer, unsigned parts, cop_color color) {
    cop_queue *queue = &director->walker->queue;
    uint32_t screen = queue->view_index;
    uint32_t source =
        director->store->cameras.count > 0 ? cop_cameras_source(director->store, cop_id_index(layer.id)) : COP_NO_NODE;
    if (source == COP_NO_NODE) {
        draw_world(director, layer, parts, color);
        return;
    }
    for (uint32_t i = 0; i < director->store->cameras.count; i++) {
        const cop_camera *camera = director->store->cameras.items[i];
        if (cop_camera_is_on(camera, source) && look_through(director, camera, camera->shot.to_screen)) {
            draw_shot(director, camera, layer, parts, color);
        }
        cop_queue_use_view(queue, screen);
    }
    if (parts & NODES) {
        draw_huds(director, cop_id_index(layer.id), color);
    }
}

static void draw_scene(cop_director *director, const cop_scene *scene, cop_color color) {
    cop_spot spot;
    if (cop_store_locate(director->store, scene->node, &spot) && !(cop_spot_flags(spot) & COP_FLAG_COVERED)) {
        draw_layer(director, scene->node, ALL, color);
    }
}

bool cop_director_has_role(const cop_director *director, cop_role role) {
    for (uint32_t i = 0; i < director->stack.held.count; i++) {
        if (director->stack.held.items[i]->role == role) {
            return true;
        }
    }
    return false;
}

void cop_director_paint(cop_director *director, cop_role role, cop_color color) {
    for (uint32_t i = 0; i < director->stack.held.count; i++) {
        if (director->stack.held.items[i]->role == role) {
            draw_scene(director, director->stack.held.items[i], color);
        }
    }
}

bool cop_director_has_scenery(const cop_director *director) {
    for (uint32_t i = 0; i < director->stack.held.count; i++) {
        if (director->stack.held.items[i]->role != COP_ROLE_NONE) {
            return director->stack.held.items[i]->role == COP_ROLE_STAYING;
        }
    }
    return false;
}

bool cop_director_has_ground(const cop_director *director, cop_role role) {
    for (uint32_t i = 0; i < director->stack.held.count; i++) {
        const cop_scene *scene = director->stack.held.items[i];
        if (scene->role == role && (scene->overlay.hide_beneath || !cop_director_has_scenery(director))) {
            return true;
        }
    }
    return false;
}

cop_group cop_director_take_picture(cop_director *director, cop_role role) {
    cop_queue *queue = &director->walker->queue;
    bool grounded = cop_director_has_ground(director, role);
    cop_color ground = grounded ? cop_color_premultiply(director->background) : (cop_color){0};
    cop_group picture = cop_group_begin(queue, director->store->viewport.area, ground, 0);
    cop_queue_flush(queue);
    if (grounded) {
        draw_layer(director, director->store->root, BENEATH, COP_WHITE);
    }
    cop_director_paint(director, role, COP_WHITE);
    cop_group_end(queue, &picture, 0);
    return picture;
}

static void draw_scenes(cop_director *director) {
    cop_queue *queue = &director->walker->queue;
    bool in_transition = director->stack.transition.active;
    director->veil = (cop_color){0};
    draw_layer(director, director->store->root, BENEATH, COP_WHITE);
    for (uint32_t i = 0; i < director->stack.held.count; i++) {
        const cop_scene *scene = director->stack.held.items[i];
        if (scene->role == COP_ROLE_STAYING) {
            draw_scene(director, scene, COP_WHITE);
        } else if (scene->role != COP_ROLE_NONE && in_transition) {
            in_transition = false;
            cop_transition_draw(director);
            cop_queue_flush(queue);
        }
    }
    draw_layer(director, director->store->root, ABOVE, COP_WHITE);
    fill_view(queue, director->veil);
}

/* Also starts watching for the next change. */
static bool take_changes(cop_director *director) {
    cop_store_end_epoch(director->store);
    return cop_take_redraw_request(director->core) || director->walker->restless || director->walker->queue.timed;
}

static void draw_game(cop_director *director) {
    begin_screen(director);
    draw_scenes(director);
    cop_dispatch(director->input, &(cop_event){.type = COP_EVENT_AFTER_VISIT});
    draw_huds(director, cop_id_index(director->store->root.id), COP_WHITE);
    draw_layer(director, director->store->notifications, ALL, COP_WHITE);
}

void cop_director_render(cop_director *director, const cop_frame_input *input, cop_draw_list *out) {
    cop_walker *walker = director->walker;
    bool has_surface = director->surface.width > 0 && director->surface.height > 0;
    if (!has_surface && director->targets.draws.count == 0) {
        return;
    }
    bool needed = take_changes(director) || !director->idle;
    if (!needed && !director->show_stats) {
        return;
    }
    out->width = COP_MAX(director->surface.width, 1);
    out->height = COP_MAX(director->surface.height, 1);
    cop_walker_begin(walker, out,
                     (float)cop_ticks_to_seconds(director->clock.now % (SECONDS_PER_HOUR * COP_TICKS_PER_SECOND)));
    cop_targets_draw(&director->targets, walker);
    if (has_surface) {
        draw_game(director);
    }
    if (needed) {
        cop_draw_list_mark_hashed(out);
    }
    director->stats.draw_calls = out->batches.count;
    director->stats.sprites = walker->queue.quads;
    if (director->show_stats && has_surface) {
        cop_director_draw_statistics(director, input);
    }
    if (walker->scopes.too_deep) {
        cop_error(director->core, "frame", "masks and effects lie more than %d deep, and the rest are left out",
                  COP_MAX_GROUP_DEPTH);
    }
}

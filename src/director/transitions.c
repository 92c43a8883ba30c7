/* Checks and draws a transition. A fade and a slide draw the scenes directly. The other kinds take a picture of each
 * side, and leave the rest to a function in transitions/. */
#include "director/transitions.h"

#include "director/transitions/moment.h"
#include "motion/easing.h"

typedef struct recipe {
    void (*draw)(const cop_moment *moment);
    bool leaves_gaps;
    bool backwards;
    bool one_sided; /* Only one picture moves, so if that side has no scene, it is played the other way. */
} recipe;

static const recipe recipes[] = {
    [COP_TRANSITION_FADE] = {cop_moment_cross_fade}, /* Of an overlay. */
    [COP_TRANSITION_CROSS_FADE] = {cop_moment_cross_fade},
    [COP_TRANSITION_MOVE_IN] = {cop_moment_move_out, .backwards = true, .one_sided = true},
    [COP_TRANSITION_MOVE_OUT] = {cop_moment_move_out, .one_sided = true},
    [COP_TRANSITION_FLIP] = {cop_moment_flip, .leaves_gaps = true},
    [COP_TRANSITION_ZOOM_FLIP] = {cop_moment_zoom_flip, .leaves_gaps = true},
    [COP_TRANSITION_SHRINK_GROW] = {cop_moment_shrink_grow, .leaves_gaps = true},
    [COP_TRANSITION_ROTATE_ZOOM] = {cop_moment_rotate_zoom, .leaves_gaps = true},
    [COP_TRANSITION_JUMP_ZOOM] = {cop_moment_jump_zoom, .leaves_gaps = true},
    [COP_TRANSITION_SPLIT_ROWS] = {cop_moment_split_rows, .one_sided = true},
    [COP_TRANSITION_SPLIT_COLUMNS] = {cop_moment_split_columns, .one_sided = true},
    [COP_TRANSITION_TILES] = {cop_moment_tiles},
    [COP_TRANSITION_RANDOM_TILES] = {cop_moment_random_tiles},
    [COP_TRANSITION_BAR_WIPE] = {cop_moment_bar_wipe},
    [COP_TRANSITION_RADIAL_WIPE] = {cop_moment_radial_wipe},
    [COP_TRANSITION_IRIS_OPEN] = {cop_moment_iris},
    [COP_TRANSITION_IRIS_CLOSE] = {cop_moment_iris, .backwards = true},
    [COP_TRANSITION_PAGE_TURN] = {cop_moment_page_turn, .one_sided = true},
    [COP_TRANSITION_PAGE_TURN_BACK] = {cop_moment_page_turn, .backwards = true, .one_sided = true},
};

static const cop_vec2 ways[] = {
    [COP_DIRECTION_LEFT] = {-1, 0},      [COP_DIRECTION_RIGHT] = {1, 0},      [COP_DIRECTION_UP] = {0, -1},
    [COP_DIRECTION_DOWN] = {0, 1},       [COP_DIRECTION_UP_LEFT] = {-1, -1},  [COP_DIRECTION_UP_RIGHT] = {1, -1},
    [COP_DIRECTION_DOWN_LEFT] = {-1, 1}, [COP_DIRECTION_DOWN_RIGHT] = {1, 1},
};

const char *cop_transition_problem(const cop_transition_def *def) {
    if ((unsigned)def->type >= COP_COUNT_OF(recipes) || (unsigned)def->direction >= COP_COUNT_OF(ways)) {
        return "the transition's type or direction is out of range";
    }
    if (def->shader.id && def->type != COP_TRANSITION_FADE) {
        return "the transition has both a type and a shader; leave one out";
    }
    if (!isfinite(def->duration) || def->duration < 0) {
        return "the transition's time is negative or not finite";
    }
    if (def->pieces < 0 || def->pieces > COP_MAX_TRANSITION_PIECES) {
        return "the transition's pieces must be from 0 to COP_MAX_TRANSITION_PIECES";
    }
    if (!isfinite(def->softness) || def->softness < 0 || !cop_vec2_is_finite(def->offset)) {
        return "the transition's softness must be from zero up, and it and the offset must be finite";
    }
    return cop_curve_problem(&(cop_curve){.easing = def->easing});
}

static cop_color with_opacity(cop_color color, float opacity) {
    return cop_color_premultiply(cop_color_with_alpha(color, opacity * (float)color.a / 255));
}

/* What shows where neither scene is. */
static cop_color gap_color(const cop_director *director) {
    cop_color color = cop_color_from_def(director->stack.transition.def.color, COP_BLACK);
    return with_opacity(color, cop_director_has_scenery(director) ? 0 : 1);
}

static void fill(cop_queue *queue, cop_color color) {
    cop_pen pen = {.transform = COP_IDENTITY, .color = color};
    cop_queue_image(queue, &pen, cop_rect_grow(queue->view, 1 / queue->pixels_per_unit), queue->images->white);
    cop_queue_flush(queue);
}

static void draw_slid(cop_director *director, cop_role role) {
    if (role == COP_ROLE_NONE || !cop_director_has_role(director, role)) {
        fill(&director->walker->queue, gap_color(director));
        return;
    }
    if (cop_director_has_scenery(director) && cop_director_has_ground(director, role)) {
        fill(&director->walker->queue, cop_color_premultiply(director->background));
    }
    cop_director_paint(director, role, COP_WHITE);
}

/* The scenes are two cells of a grid of screens, which moves by whole pixels. No easing takes it two screens away. */
static void draw_slide(cop_director *director, float progress) {
    enum { REACH = 2 };
    cop_queue *queue = &director->walker->queue;
    const cop_view screen = queue->current;
    const cop_pixel_rect area = screen.pass.clip;
    const uint32_t before = queue->view_index;
    const cop_vec2 way = ways[director->stack.transition.def.direction];
    for (int32_t row = -REACH; row <= REACH; row++) {
        for (int32_t column = -REACH; column <= REACH; column++) {
            int32_t x = (int32_t)roundf(way.x * progress * (float)area.width) + column * area.width;
            int32_t y = (int32_t)roundf(way.y * progress * (float)area.height) + row * area.height;
            cop_pixel_rect cell = {area.x + x, area.y + y, area.width, area.height};
            cop_view view = screen;
            view.pass.clip = cop_pixel_rect_intersection(cell, area);
            cop_view_shift(&view, x, y);
            if (view.pass.clip.width > 0) {
                cop_role role = column == 0 && row == 0 ? COP_ROLE_LEAVING : COP_ROLE_NONE;
                cop_queue_add_view(queue, view);
                draw_slid(director, (float)-column == way.x && (float)-row == way.y ? COP_ROLE_ARRIVING : role);
            }
        }
    }
    cop_queue_use_view(queue, before);
}

static void draw_fade(cop_director *director, float progress) {
    /* The progress at which only the colour shows. */
    float darkest = cop_director_has_role(director, COP_ROLE_ARRIVING) ? 0.5f : 1;
    darkest = cop_director_has_role(director, COP_ROLE_LEAVING) ? darkest : 0;
    cop_director_paint(director, progress >= darkest ? COP_ROLE_ARRIVING : COP_ROLE_LEAVING, COP_WHITE);
    director->veil =
        with_opacity(cop_color_from_def(director->stack.transition.def.color, COP_BLACK),
                     progress < darkest ? progress / darkest : 1 - (progress - darkest) / cop_or(1 - darkest, 1));
}

static void draw_shaded(const cop_moment *moment, const cop_group *picture, cop_color color,
                        const cop_shader_data *shader) {
    cop_queue *queue = moment->queue;
    cop_queue_shade(queue, shader,
                    (cop_shading){.next = moment->to.texture, .progress = cop_clamp_unit(moment->progress)});
    cop_group_draw(queue, picture, &(cop_pen){.color = color});
    queue->shading = 0;
}

void cop_moment_shade(const cop_moment *moment, const cop_group *picture, cop_color color, const char *source,
                      const void *uniforms) {
    cop_shader_data *shader = cop_shader_built_in(moment->queue->core, "transition", source);
    if (shader) {
        memcpy(shader->numbers, uniforms, shader->program->layout.number_count * sizeof(float));
        draw_shaded(moment, picture, color, shader);
    }
    moment->queue->core->starved |= !shader;
}

static cop_group picture_of(cop_director *director, cop_role role) {
    if (cop_director_has_role(director, role)) {
        return cop_director_take_picture(director, role);
    }
    cop_queue *queue = &director->walker->queue;
    cop_group picture = cop_group_begin(queue, director->store->viewport.area, gap_color(director), 0);
    cop_group_end(queue, &picture, 0);
    return picture;
}

static cop_moment reversed(cop_moment moment) {
    cop_moment result = moment;
    result.from = moment.to;
    result.to = moment.from;
    result.has_from = moment.has_to;
    result.has_to = moment.has_from;
    result.progress = 1 - moment.progress;
    result.way = cop_vec2_scale(moment.way, -1);
    return result;
}

static void follow_recipe(const cop_director *director, cop_moment moment) {
    const recipe *chosen = &recipes[moment.def->type];
    cop_pixel_rect area = moment.from.area;
    cop_view in_pixels = moment.queue->current;
    in_pixels.pass.view = (cop_transform){1, 0, 0, 1, (float)area.x, (float)area.y};
    cop_queue_add_view(moment.queue, in_pixels);
    if (chosen->leaves_gaps) {
        fill(moment.queue, gap_color(director));
    }
    moment = chosen->backwards ? reversed(moment) : moment;
    moment = chosen->one_sided && !moment.has_from ? reversed(moment) : moment;
    chosen->draw(&moment);
}

static void draw_from_pictures(cop_director *director, float progress) {
    const cop_transition *transition = &director->stack.transition;
    const cop_viewport *viewport = &director->store->viewport;
    cop_queue *queue = &director->walker->queue;
    uint32_t before = queue->view_index;
    cop_moment moment = {
        .queue = queue,
        .def = &transition->def,
        .has_from = cop_director_has_role(director, COP_ROLE_LEAVING),
        .has_to = cop_director_has_role(director, COP_ROLE_ARRIVING),
        .progress = progress,
        .way = ways[transition->def.direction],
        .size = {(float)viewport->area.width, (float)viewport->area.height},
        .per_unit = {viewport->to_pixels.a, viewport->to_pixels.d},
    };
    moment.from = picture_of(director, COP_ROLE_LEAVING);
    moment.to = picture_of(director, COP_ROLE_ARRIVING);
    if (moment.from.texture && moment.to.texture) {
        if (transition->shader) {
            draw_shaded(&moment, &moment.from, COP_WHITE, transition->shader);
        } else {
            follow_recipe(director, moment);
        }
    }
    cop_queue_use_view(queue, before);
    cop_group_release(queue, &moment.from);
    cop_group_release(queue, &moment.to);
}

void cop_transition_draw(cop_director *director) {
    const cop_transition *transition = &director->stack.transition;
    float time = (float)((double)transition->elapsed / (double)COP_MAX(transition->duration, 1));
    float progress = cop_ease_value(transition->def.easing, 0, time);
    bool fades = transition->def.type == COP_TRANSITION_FADE && !transition->shader;
    if (transition->def.type == COP_TRANSITION_SLIDE) {
        draw_slide(director, progress);
    } else if (fades && !cop_director_has_scenery(director)) {
        draw_fade(director, cop_clamp_unit(progress));
    } else {
        draw_from_pictures(director, progress);
    }
}

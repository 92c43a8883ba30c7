/* Calls on shapes, meshes, progress, streaks and backdrops. */
#include "table.h"

static cop_paint paint(void) {
    return (cop_paint){rare_color(),         rare_color(),         coin() ? number(0, 12) : 0,
                       ENUM(COP_CAP_SQUARE), ENUM(COP_JOIN_ROUND), rare_color(),
                       RARE(angle())};
}

const cop_paint *any_paint(void) {
    cop_paint chosen = paint();
    return COPY_OF_DEF(chosen);
}

static cop_corners corners(void) {
    return (cop_corners){length(), RARE(length()), length(), RARE(length())};
}

/* Seven points suit every type of shape. */
size_t point_count(void) {
    return coin() ? 7 : (size_t)between(0, one_in(10) ? 60 : 6);
}

const cop_shape_def *shape_def(void) {
    size_t count = point_count();
    cop_shape_def def = {
        ANCHORED,
        BLENDED,
        .type = ENUM(COP_SHAPE_SPLINE),
        .paint = paint(),
        .size = coin() ? extent() : (cop_vec2){0, 0},
        .radius = coin() ? length() : 0,
        .corners = one_in(4) ? corners() : (cop_corners){0},
        .start_angle = angle(),
        .sweep = angle(),
        .points = points(count),
        .point_count = count,
        .closed = coin(),
    };
    return COPY_OF_DEF(def);
}

static cop_mesh_vertex *vertices(size_t count) {
    cop_mesh_vertex *list = ROOM(cop_mesh_vertex, count);
    for (size_t i = 0; list && i < count; i++) {
        list[i] = (cop_mesh_vertex){point(), vector(0, 1), rare_color()};
    }
    return list;
}

static cop_triangles triangles(void) {
    size_t count = 3 * (size_t)between(0, 3) + odd();
    size_t index_count = coin() && count > 0 ? 3 * (size_t)between(1, 3) + odd() : 0;
    uint16_t *indices = index_count ? ROOM(uint16_t, index_count) : NULL;
    for (size_t i = 0; indices && i < index_count; i++) {
        indices[i] = (uint16_t)position_in(count);
    }
    return (cop_triangles){vertices(count), count, indices, index_count};
}

const cop_mesh_def *mesh_def(void) {
    cop_frame picture = any_frame();
    cop_mesh_def def = {ANCHORED, BLENDED, PICTURED(picture), .source = picture.source, .triangles = triangles()};
    return COPY_OF_DEF(def);
}

const cop_progress_def *progress_def(void) {
    cop_frame picture = any_frame();
    cop_progress_def def = {
        ANCHORED,
        BLENDED,
        PICTURED(picture),
        .source = picture.source,
        .type = ENUM(COP_PROGRESS_COUNTERCLOCKWISE),
        .value = share(),
        .start_angle = RARE(angle()),
        .size = coin() ? extent() : (cop_vec2){0, 0},
    };
    return COPY_OF_DEF(def);
}

static const cop_streak_def *streak_def(void) {
    cop_frame picture = any_frame();
    cop_streak_def def = {
        ORDERED,
        BLENDED,
        PICTURED(picture),
        .source = picture.source,
        .follow = RARE_PICK(cop_node, NODE),
        .offset = rare_vector(-9, 9),
        .width = RARE(length()),
        .lifetime = RARE(share()),
        .taper = RARE(share()),
        .color = rare_color(),
        .tail_color = rare_color(),
        .no_fade = coin(),
    };
    return COPY_OF_DEF(def);
}

static cop_gradient gradient(void) {
    size_t count = (size_t)between(0, odd() ? COP_MAX_GRADIENT_STOPS + 2 : 4);
    cop_gradient_stop *stops = ROOM(cop_gradient_stop, count);
    bool even = coin();
    for (size_t i = 0; stops && i < count; i++) {
        stops[i] = (cop_gradient_stop){even ? 0 : ((float)i + share()) / (float)count, color()};
    }
    return (cop_gradient){stops, count, angle()};
}

static const cop_backdrop_def *backdrop_def(void) {
    cop_frame picture = any_frame();
    cop_backdrop_def def = {
        ANCHORED,
        BLENDED,
        PICTURED(picture),
        .source = picture.source,
        .color = rare_color(),
        .gradient = gradient(),
        .tiling = ENUM(COP_TILING_NONE),
        .spacing = rare_vector(0, 9),
        .parallax = rare_vector(0, 1),
        .velocity = rare_vector(-99, 99),
        .size = vector(10, 50),
    };
    return COPY_OF_DEF(def);
}

static void set_points(void) {
    size_t count = point_count();
    SEE(cop_shape_set_points(node_of(SHAPE), points(count), count));
}

static void set_triangles(void) {
    cop_triangles list = triangles();
    SEE(cop_mesh_set_triangles(node_of(MESH), or_null(&list)));
}

static void set_gradient(void) {
    cop_gradient chosen = gradient();
    SEE(cop_backdrop_set_gradient(node_of(BACKDROP), or_null(&chosen)));
}

void call_shapes(void) {
    MAKE(6, SHAPE, cop_shape_create, shape_def());
    GET(1, cop_shape_set_paint, node_of(SHAPE), any_paint());
    DO(1, cop_shape_paint, node_of(SHAPE));
    TRY(2, set_points);
    GET(1, cop_shape_set_corners, node_of(SHAPE), corners());
    GET(1, cop_shape_set_angles, node_of(SHAPE), angle(), angle());
    GET(1, cop_shape_start_angle, node_of(SHAPE));
    GET(1, cop_shape_sweep, node_of(SHAPE));
    DO(1, cop_shape_corners, node_of(SHAPE));
    GET(1, cop_shape_points, node_of(SHAPE), ROOM(cop_vec2, 3), 3);
    MAKE(2, MESH, cop_mesh_create, mesh_def());
    GET(1, cop_mesh_set_vertices, node_of(MESH), position_in(4), vertices(2), 2);
    TRY(1, set_triangles);
    GET(1, cop_mesh_set_frame, node_of(MESH), lent_frame());
    SHOWS(1, see_frame, cop_mesh_frame, node_of(MESH));
    DO(1, cop_mesh_triangles, node_of(MESH));
    GET(1, cop_mesh_vertices, node_of(MESH), position_in(4), ROOM(cop_mesh_vertex, 3), 3);
    MAKE(2, PROGRESS, cop_progress_create, progress_def());
    DO(1, cop_progress_set_value, node_of(PROGRESS), share());
    GET(1, cop_progress_value, node_of(PROGRESS));
    GET(1, cop_progress_set_frame, node_of(PROGRESS), lent_frame());
    SHOWS(1, see_frame, cop_progress_frame, node_of(PROGRESS));
    MAKE(2, STREAK, cop_streak_create, streak_def());
    DO(1, cop_streak_follow, node_of(STREAK), any_node());
    DO(1, cop_streak_reset, node_of(STREAK));
    DO(1, cop_streak_set_width, node_of(STREAK), length());
    GET(1, cop_streak_width, node_of(STREAK));
    GET(1, cop_streak_head_color, node_of(STREAK));
    GET(1, cop_streak_tail_color, node_of(STREAK));
    DO(1, cop_streak_followed, node_of(STREAK));
    DO(1, cop_streak_set_colors, node_of(STREAK), color(), color());
    MAKE(1, BACKDROP, cop_backdrop_create, backdrop_def());
    DO(1, cop_backdrop_set_color, node_of(BACKDROP), color());
    GET(1, cop_backdrop_color, node_of(BACKDROP));
    GET(1, cop_backdrop_parallax, node_of(BACKDROP));
    DO(1, cop_backdrop_gradient, node_of(BACKDROP));
    SHOWS(1, see_frame, cop_backdrop_frame, node_of(BACKDROP));
    TRY(1, set_gradient);
    GET(1, cop_backdrop_set_frame, node_of(BACKDROP), lent_frame());
    DO(1, cop_backdrop_set_parallax, node_of(BACKDROP), vector(0, 1));
    DO(1, cop_backdrop_set_velocity, node_of(BACKDROP), offset());
    GET(1, cop_backdrop_velocity, node_of(BACKDROP));
    DO(1, cop_backdrop_scroll, node_of(BACKDROP), offset());
}

/* Furnishes the tests of shadows, and traces rays for them. */
#include "rig.h"

enum { SIDE = 64, SLICES = 48 };

static void lay_floor(void) {
    cop_light_create(scene, &(cop_light_def){COP_LIGHT_AMBIENT, BLACK});
    cop_rectangle_create(scene, &(cop_rectangle_def){.size = {1000, 1000}, .z = -1});
}

void start_dark(cop_engine_def def) {
    restart_drawing(def);
    lay_floor();
}

void clear_floor(void) {
    cop_node_destroy_children(scene);
    lay_floor();
}

cop_node add_lamp(cop_node parent, cop_vec2 position, float softness) {
    cop_node lamp = cop_light_create(parent, &(cop_light_def){.position = position, .shadow_softness = softness});
    cop_light_set_falloff(lamp, 0);
    return lamp;
}

cop_node add_block(cop_node parent, cop_rect box) {
    cop_node node =
        cop_node_create(parent, &(cop_node_def){.position = cop_rect_center(box), .size = {box.width, box.height}});
    cop_node_set_anchor(node, V(0.5f, 0.5f));
    assert_true(cop_shadow_caster_add(node, NULL));
    return node;
}

void model_polygon(model *self, const cop_vec2 *points, int count) {
    assert_true(self->edge_count + count <= (int)COUNT_OF(self->edges));
    for (int i = 0; i < count; i++) {
        self->edges[self->edge_count][0] = points[i];
        self->edges[self->edge_count++][1] = points[(i + 1) % count];
    }
}

void model_box(model *self, cop_rect box) {
    float right = box.x + box.width;
    float bottom = box.y + box.height;
    model_polygon(self, (cop_vec2[]){{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}}, 4);
}

/* Whether the way back from a point to the light goes into something solid. */
static bool is_blocked(const model *self, double x, double y, double back_x, double back_y) {
    for (int i = 0; i < self->edge_count; i++) {
        double from_x = self->edges[i][0].x - x;
        double from_y = self->edges[i][0].y - y;
        double to_x = self->edges[i][1].x - x;
        double to_y = self->edges[i][1].y - y;
        bool passes_between = back_x * from_y - back_y * from_x >= 0 && back_x * to_y - back_y * to_x < 0;
        double before = from_x * to_y - from_y * to_x;
        double after = (from_x - back_x) * (to_y - back_y) - (from_y - back_y) * (to_x - back_x);
        if (passes_between && before < 0 && after >= 0) {
            return true;
        }
    }
    return false;
}

/* The lamp is a ball. Each ray stands for the slice that it goes through, whose volume goes as 1 - t * t. */
static double light_at(const model *self, double x, double y) {
    if (self->sun.x != 0 || self->sun.y != 0) {
        return !is_blocked(self, x, y, -self->sun.x, -self->sun.y);
    }
    double back_x = self->lamp.x - x;
    double back_y = self->lamp.y - y;
    int slices = self->softness > 0 ? SLICES : 1;
    double seen = 0;
    double all = 0;
    for (int i = 0; i < slices; i++) {
        double t = (2.0 * i + 1) / slices - 1;
        double sine = t * fmin(self->softness / fmax(hypot(back_x, back_y), 1e-9), 1);
        double cosine = sqrt(1 - sine * sine);
        bool blocked = is_blocked(self, x, y, (back_x * cosine - back_y * sine) * cosine,
                                  (back_x * sine + back_y * cosine) * cosine);
        seen += blocked ? 0 : 1 - t * t;
        all += 1 - t * t;
    }
    return seen / all;
}

static bool is_on_an_edge(const model *self, cop_vec2 point) {
    for (int i = 0; i < self->edge_count; i++) {
        cop_vec2 way = cop_vec2_subtract(self->edges[i][1], self->edges[i][0]);
        float along = cop_vec2_dot(cop_vec2_subtract(point, self->edges[i][0]), way) / cop_vec2_dot(way, way);
        if (cop_vec2_distance(point, cop_vec2_lerp(self->edges[i][0], self->edges[i][1], cop_clamp(along, 0, 1))) < 1) {
            return true;
        }
    }
    return false;
}

void check_as_traced(const model *self, const char *file, int line) {
    /* At every half pixel, from one pixel outside the picture. A soft lamp needs only every whole one. */
    static double traced[2 * SIDE + 5][2 * SIDE + 5];
    int stride = self->softness > 0 ? 2 : 1;
    for (int y = 0; y < 2 * SIDE + 5; y += stride) {
        for (int x = 0; x < 2 * SIDE + 5; x += stride) {
            traced[y][x] = 255 * light_at(self, x / 2.0 - 1.001, y / 2.0 - 1.002);
        }
    }
    snap();
    for (int i = 0; i < SIDE * SIDE; i++) {
        double least = 255;
        double most = 0;
        for (int y = 0; y <= 6; y += stride) {
            for (int x = 0; x <= 6; x += stride) {
                least = fmin(least, traced[i / SIDE * 2 + y][i % SIDE * 2 + x]);
                most = fmax(most, traced[i / SIDE * 2 + y][i % SIDE * 2 + x]);
            }
        }
        int level = pixel(i % SIDE, i / SIDE).r;
        int slack = self->softness > 0 && most > 0 ? 8 : 1;
        cop_vec2 center = {(float)(i % SIDE) + 0.5f, (float)(int)(i / SIDE) + 0.5f};
        if ((level < least - slack || level > most + slack) && !is_on_an_edge(self, center)) {
            print_error("the pixel at (%d, %d) is %d, and not from %.0f to %.0f\n", i % SIDE, i / SIDE, level, least,
                        most);
            cop_engine_save_screenshot(engine, "failed.png");
            _fail(file, line);
        }
    }
}

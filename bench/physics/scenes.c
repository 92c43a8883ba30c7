/* Lays out the pyramid, the drum and the ragdolls. */
#include "scenes.h"

#include <math.h>
#include <string.h>

static const float WALL = 100;

point turn_point(point p, float degrees) {
    float radians = degrees * (3.14159265f / 180);
    return (point){p.x * cosf(radians) - p.y * sinf(radians), p.x * sinf(radians) + p.y * cosf(radians)};
}

point place_point(pose at, point p) {
    point turned = turn_point(p, at.rotation);
    return (point){at.position.x + turned.x, at.position.y + turned.y};
}

/* Puts the first `count` of a floor, two sides and a ceiling round the inside. */
static void enclose(layout *scene, cop_rect inside, size_t count) {
    point middle = {inside.x + inside.width / 2, inside.y + inside.height / 2};
    point level = {inside.width + 2 * WALL, WALL};
    point upright = {WALL, inside.height + 2 * WALL};
    scene->walls[0] = (wall){{middle.x, inside.y + inside.height + WALL / 2}, level};
    scene->walls[1] = (wall){{inside.x - WALL / 2, middle.y}, upright};
    scene->walls[2] = (wall){{inside.x + inside.width + WALL / 2, middle.y}, upright};
    scene->walls[3] = (wall){{middle.x, inside.y - WALL / 2}, level};
    scene->wall_count = count;
    scene->inside = inside;
}

/* More boxes make more pyramids, side by side. */
static void lay_out_pyramid(layout *scene, int times) {
    enum { BASE = 40, BOXES = BASE * (BASE + 1) / 2 };
    const float side = 50;
    const float pitch = (BASE + 4) * side;
    scene->pieces = allocate((size_t)times * BOXES, sizeof *scene->pieces);
    for (int pyramid = 0; pyramid < times; pyramid++) {
        float middle = ((float)pyramid - (float)(times - 1) / 2) * pitch;
        for (int row = 0; row < BASE; row++) {
            for (int i = 0; i < BASE - row; i++) {
                point at = {middle + ((float)i - (float)(BASE - row - 1) / 2) * side, -((float)row + 0.5f) * side};
                scene->pieces[scene->piece_count++] = (piece){.size = {side, side}, .start.position = at};
            }
        }
    }
    float width = (float)times * pitch;
    enclose(scene, (cop_rect){-width / 2, -pitch, width, pitch}, 1);
    scene->most_travel = 2 * side;
    scene->settling_frames = 60;
}

/* A square drum, a third full. More pieces make a larger one, whose walls move as fast. */
static void lay_out_drum(layout *scene, int times) {
    const float side = 25;
    const float pitch = side + 1;
    float scale = sqrtf((float)times);
    float width = 2000 * scale;
    size_t columns = (size_t)(width / pitch) - 1;
    scene->piece_count = (size_t)times * 2000;
    scene->pieces = allocate(scene->piece_count, sizeof *scene->pieces);
    for (size_t i = 0; i < scene->piece_count; i++) {
        size_t row = i / columns;
        float column = (float)(i % columns) + (row % 2 ? 1.0f : 0.5f);
        point at = {column * pitch - width / 2, width / 2 - ((float)row + 0.5f) * pitch};
        at.x += random_between(-0.5f, 0.5f);
        shape chosen = random_below(2) ? SHAPE_BOX : SHAPE_CIRCLE;
        scene->pieces[i] = (piece){.shape = chosen, .size = {side, side}, .start.position = at};
    }
    enclose(scene, (cop_rect){-width / 2, -width / 2, width, width}, 4);
    scene->turning = 25 / scale;
    scene->settling_frames = 90;
}

/* A figure that stands with its hips at the origin. Each part but the first hangs from an earlier one. */
static const struct {
    shape shape;
    point size, center;
    size_t parent;
    float anchor_y, min_angle, max_angle;
} ragdoll_parts[] = {
    {SHAPE_CAPSULE, {28, 64}, {0, -28}, 0, 0, 0, 0},         /* The trunk. */
    {SHAPE_CIRCLE, {24, 24}, {0, -72}, 0, 12, -40, 40},      /* The head. */
    {SHAPE_CAPSULE, {10, 34}, {-17, -36}, 0, -14, -30, 150}, /* The arms. */
    {SHAPE_CAPSULE, {9, 34}, {-17, -8}, 2, -14, -10, 130},
    {SHAPE_CAPSULE, {10, 34}, {17, -36}, 0, -14, -150, 30},
    {SHAPE_CAPSULE, {9, 34}, {17, -8}, 4, -14, -130, 10},
    {SHAPE_CAPSULE, {14, 48}, {-8, 20}, 0, -20, -30, 80}, /* The legs. */
    {SHAPE_CAPSULE, {12, 48}, {-8, 60}, 6, -20, -120, 5},
    {SHAPE_CAPSULE, {14, 48}, {8, 20}, 0, -20, -80, 30},
    {SHAPE_CAPSULE, {12, 48}, {8, 60}, 8, -20, -5, 120},
};
enum { RAGDOLL_PARTS = sizeof ragdoll_parts / sizeof ragdoll_parts[0] };

static void add_ragdoll(layout *scene, pose hips, uint32_t group) {
    size_t first = scene->piece_count;
    for (size_t i = 0; i < RAGDOLL_PARTS; i++) {
        pose start = {place_point(hips, ragdoll_parts[i].center), hips.rotation};
        scene->pieces[scene->piece_count++] = (piece){ragdoll_parts[i].shape, ragdoll_parts[i].size, start, group};
        if (i > 0) {
            scene->hinges[scene->hinge_count++] = (hinge){.piece = first + i,
                                                          .other = first + ragdoll_parts[i].parent,
                                                          .anchor = {0, ragdoll_parts[i].anchor_y},
                                                          .min_angle = ragdoll_parts[i].min_angle,
                                                          .max_angle = ragdoll_parts[i].max_angle};
        }
    }
}

/* They fall into a pit, ten deep. More of them make it wider. */
static void lay_out_ragdolls(layout *scene, int times) {
    enum { ROWS = 10 };
    const point pitch = {190, 75};
    int columns = 10 * times;
    float width = ((float)columns + 0.5f) * pitch.x;
    scene->pieces = allocate((size_t)columns * ROWS * RAGDOLL_PARTS, sizeof *scene->pieces);
    scene->hinges = allocate((size_t)columns * ROWS * RAGDOLL_PARTS, sizeof *scene->hinges);
    for (int row = 0; row < ROWS; row++) {
        for (int i = 0; i < columns; i++) {
            pose hips = {{((float)i + (row % 2 ? 1.0f : 0.5f)) * pitch.x - width / 2, -((float)row + 0.5f) * pitch.y},
                         random_below(2) ? 90 : -90};
            hips.rotation += random_between(-10, 10);
            add_ragdoll(scene, hips, (uint32_t)(1 + row * columns + i));
        }
    }
    enclose(scene, (cop_rect){-width / 2, -ROWS * pitch.y, width, ROWS * pitch.y}, 3);
    scene->settling_frames = 90;
}

bool lay_out(layout *scene, const char *name, int times) {
    static const struct {
        const char *name;
        void (*lay_out)(layout *scene, int times);
    } scenes[] = {{"pyramid", lay_out_pyramid}, {"drum", lay_out_drum}, {"ragdolls", lay_out_ragdolls}};
    for (size_t i = 0; i < sizeof scenes / sizeof scenes[0]; i++) {
        if (strcmp(name, scenes[i].name) == 0) {
            scenes[i].lay_out(scene, times);
            return true;
        }
    }
    return false;
}

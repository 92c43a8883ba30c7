/* A character walks, stands, jumps and rides over random ground. Give a number to try that many seeds. */
#include <stdio.h>
#include <stdlib.h>

#include "rig.h"
#include "support/picture.h"

typedef enum ground_kind { CHAIN, POLYGONS, BOXES, TILES, ONE_WAY, GROUND_KINDS } ground_kind;

enum { MAX_POINTS = 128, SAMPLES = 32, TILE = 16, COLUMNS = 44, ROWS = 64 };

static int first_seed = 1;
static int seeds = 45;

/* Lengths are in units of `scale`, in which the character is 24 wide. */
static struct {
    int seed, step;
    ground_kind kind;
    cop_collider_type shape;
    float scale, slop, time_scale;
    cop_vec2 half;            /* Of the character's size. */
    cop_vec2 top[MAX_POINTS]; /* Of the ground, from left to right. The first and last pieces are too steep. */
    int count;
    cop_node ground, walker;
    bool moves;
    float pace, acceleration, jump;
    bool on_ground;
} trial;

#define CHECK(condition, what)                                                                                        \
    do {                                                                                                              \
        if (!(condition)) {                                                                                           \
            fail_msg("seed %d, step %d, at (%.2f, %.2f): it %s", trial.seed, trial.step, place().x, place().y, what); \
        }                                                                                                             \
    } while (0)

/* The character's, on the ground's node. */
static cop_vec2 place(void) {
    return cop_vec2_scale(cop_vec2_subtract(cop_node_position(trial.walker), cop_node_position(trial.ground)),
                          1 / trial.scale);
}

static void add_point(float dx, float dy) {
    trial.top[trial.count] = cop_vec2_add(trial.top[trial.count - 1], V(dx, dy));
    trial.count++;
}

static void plan_piece(void) {
    float step = 0.18f * 2 * trial.half.y * roll(-1, 1);
    if (trial.kind == TILES) {
        add_point(TILE, TILE * (float)dice(-1, 1));
    } else if (trial.kind == BOXES || (trial.kind != ONE_WAY && dice(0, 4) == 0)) {
        add_point(roll(26, 40), 0);
        add_point(0, dice(0, 3) ? step : 0.5f * trial.slop);
        add_point(roll(26, 40), 0);
    } else {
        float run = roll(4, 70);
        add_point(run, dice(0, 3) ? run * roll(-1.1f, 1.1f) : 0);
    }
}

/* A valley between two slopes that cannot be climbed. */
static void plan_ground(void) {
    bool upright = trial.kind == TILES || trial.kind == BOXES;
    trial.count = 1;
    trial.top[0] = V(upright ? 0 : -roll(0, 200), -300);
    add_point(-trial.top[0].x, 300);
    add_point(2 * TILE, 0);
    while (trial.top[trial.count - 1].x < 500 && trial.count < MAX_POINTS - 6) {
        plan_piece();
    }
    add_point(2 * TILE, 0);
    add_point(upright ? 0 : 2 * roll(0, 200), -600);
}

static void add_collider(cop_collider_def def) {
    assert_false(COP_IS_NULL(cop_collider_create(trial.ground, &def)));
}

static void add_polygon(cop_vec2 a, cop_vec2 b) {
    const cop_vec2 corners[] = {a, b, {b.x, 900}, {a.x, 900}};
    if (b.x - a.x > 0.01f) {
        add_collider((cop_collider_def){COP_COLLIDER_POLYGON, .points = corners, .point_count = 4});
    }
}

static void build_from_tiles(void) {
    static cop_color pixels[2 * TILE * TILE];
    write_png("terrain.png", 2 * TILE, TILE, pixels);
    FILE *file = fopen("terrain.tmx", "w");
    fprintf(file,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>"
            "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='2' columns='2'>"
            "<image source='terrain.png' width='32' height='16'/><tile id='1'><objectgroup><object id='1' x='0' y='16'>"
            "<polygon points='0,0 16,-16 16,0'/></object></objectgroup></tile></tileset></map>",
            COLUMNS, ROWS);
    fclose(file);
    cop_node map = cop_tilemap_create(trial.ground, &(cop_tilemap_def){.file = "terrain.tmx"});
    cop_node_set_position(map, V(-TILE, -TILE * ROWS / 2.0f));
    cop_node layer = cop_tilemap_add_layer(map, NULL);
    cop_tilemap_fill(layer, (cop_cell_rect){0, 0, COLUMNS, ROWS}, 1);
    for (int i = 1; i < trial.count - 2; i++) {
        cop_vec2 a = trial.top[i];
        cop_vec2 b = trial.top[i + 1];
        cop_cell_rect open = {1 + (int)a.x / TILE, 0, (int)(b.x - a.x) / TILE, ROWS / 2 + (int)fminf(a.y, b.y) / TILE};
        cop_tilemap_fill(layer, open, 0);
        if (a.y != b.y) {
            cop_tilemap_fill(layer, (cop_cell_rect){open.x, open.height, 1, 1}, b.y < a.y ? 2 : 2 | COP_TILE_FLIP_X);
        }
    }
    assert_true(cop_tilemap_add_colliders(layer, NULL));
}

static void build_ground(void) {
    const cop_vec2 *top = trial.top;
    const cop_vec2 *last = &top[trial.count - 1];
    trial.ground = cop_node_create(stage, NULL);
    cop_node_set_scale(trial.ground, V(trial.scale, trial.scale));
    if (trial.kind == TILES) {
        build_from_tiles();
        return;
    }
    cop_body_add(trial.ground,
                 &(cop_body_def){trial.moves ? COP_BODY_KINEMATIC : COP_BODY_STATIC, {.type = COP_COLLIDER_NONE}});
    if (trial.kind == CHAIN) {
        add_collider((cop_collider_def){COP_COLLIDER_CHAIN, .points = top, .point_count = (size_t)trial.count});
        return;
    }
    add_polygon(V(top->x - 50, top->y), top[0]);
    add_polygon(top[0], top[1]);
    add_polygon(last[-1], last[0]);
    add_polygon(last[0], V(last->x + 50, last->y));
    if (trial.kind == ONE_WAY) {
        add_collider((cop_collider_def){COP_COLLIDER_CHAIN, .points = top + 1, .point_count = (size_t)trial.count - 2,
                                        .one_way = true});
        return;
    }
    for (int i = 1; i < trial.count - 2; i++) {
        add_polygon(top[i], top[i + 1]);
    }
}

/* The y of its centre when it rests at `x`, if it were `growth` bigger all round. */
static float resting_y(float x, float growth) {
    float wide = trial.half.x + growth;
    float y = HUGE_VALF;
    for (int i = 0; i + 1 < trial.count; i++) {
        cop_vec2 a = trial.top[i];
        cop_vec2 b = trial.top[i + 1];
        float from = fmaxf(a.x, x - wide);
        float to = fminf(b.x, x + wide);
        for (int k = 0; k <= SAMPLES && from <= to; k++) {
            float at = from + (to - from) * (float)k / SAMPLES;
            float ground = b.x > a.x ? a.y + (b.y - a.y) * (at - a.x) / (b.x - a.x) : fminf(a.y, b.y);
            float cut = wide - sqrtf(fmaxf(wide * wide - (at - x) * (at - x), 0));
            y = fminf(y, ground - trial.half.y - growth + (trial.shape == COP_COLLIDER_BOX ? 0 : cut));
        }
    }
    return y;
}

static void control(cop_node node, float seconds UNUSED, void *user UNUSED) {
    trial.on_ground = cop_body_walk(node, trial.pace * trial.scale, trial.acceleration * trial.scale);
    if (trial.jump > 0) {
        cop_body_set_velocity(node, V(cop_body_velocity(node).x, -trial.jump * trial.scale));
        trial.jump = 0;
    }
}

/* Returns whether it ends the step on the ground. */
static bool take_step(void) {
    frames(1);
    trial.step++;
    cop_vec2 at = place();
    bool stands = cop_body_is_on_ground(trial.walker);
    CHECK(at.y < resting_y(at.x, -4 * trial.slop), "is in the ground");
    CHECK(!stands || at.y > resting_y(at.x, 2 * trial.slop), "stands on air");
    CHECK(!stands || (at.x > -trial.slop && at.x < trial.top[trial.count - 2].x + trial.slop), "stands on a cliff");
    return stands;
}

static void take_steps_on_ground(int count) {
    for (int i = 0; i < count; i++) {
        CHECK(take_step() && trial.on_ground, "has left the ground");
    }
}

static void reach_pace(float pace) {
    float change = fabsf(pace - trial.pace) + 400;
    trial.pace = pace;
    take_steps_on_ground(1 + (trial.acceleration > 0 ? (int)(60 * change / trial.acceleration / trial.time_scale) : 0));
}

static bool is_near_an_end(float x) {
    return x < 2 * trial.half.x || x > trial.top[trial.count - 2].x - 2 * trial.half.x;
}

static void walk(void) {
    reach_pace(roll(20, 400) * (dice(0, 1) ? 1.0f : -1.0f));
    float from = place().x;
    int steps = dice(5, 50);
    take_steps_on_ground(steps);
    float expected = from + trial.pace * trial.time_scale * (float)steps / 60;
    /* A step up or down may put it ahead for a moment. */
    bool kept_pace = fabsf(place().x - expected) < trial.half.x / 2 + 4 * trial.slop;
    CHECK(kept_pace || is_near_an_end(from) || is_near_an_end(expected), "has not kept its pace");
}

static void stand(void) {
    reach_pace(0);
    take_steps_on_ground(5);
    cop_vec2 from = place();
    take_steps_on_ground(20);
    CHECK(cop_vec2_distance(place(), from) < trial.slop, "has not held still");
}

static void jump(bool straight) {
    if (straight) {
        stand();
    }
    float sinking = trial.moves ? fmaxf(cop_body_velocity(trial.ground).y / trial.scale, 0) : 0;
    float speed = fmaxf(roll(150, 450), 30 - cop_body_velocity(trial.walker).y / trial.scale);
    float highest = place().y - (speed + sinking) * (speed + sinking) / (2 * GRAVITY);
    float from = place().x;
    trial.jump = speed;
    for (int i = 0; !take_step(); i++) {
        CHECK(place().y > highest - 2 * trial.slop, "has gone higher than its jump");
        CHECK(i < 400, "does not land");
    }
    /* At the foot of a slope it may brush that on its way down. */
    float leeway = is_near_an_end(from) ? 1 : 2 * trial.slop;
    CHECK(!straight || fabsf(place().x - from) < leeway, "has not landed where it took off");
    trial.on_ground = true;
}

static void set_up_trial(int seed) {
    static const struct { float scale, meter; } sizes[] = {{1, 100}, {0.25f, 25}, {0.5f, 100}, {4, 100}, {0.02f, 1}};
    static const float time_scales[] = {1, 1, 1, 0.5f, 2.5f};
    restart((cop_engine_def){0});
    seed_dice((uint64_t)seed);
    int size = dice(0, COUNT_OF(sizes) - 1);
    trial.seed = seed;
    trial.step = 0;
    trial.kind = (ground_kind)(seed % GROUND_KINDS);
    trial.shape = (cop_collider_type)(seed % 3);
    trial.scale = sizes[size].scale;
    trial.slop = sizes[size].meter / 500 / trial.scale;
    trial.time_scale = time_scales[dice(0, COUNT_OF(time_scales) - 1)];
    trial.half = V(12, trial.shape == COP_COLLIDER_CIRCLE ? 12 : 20);
    trial.moves = trial.kind != TILES && dice(0, 2) == 0;
    trial.acceleration = dice(0, 2) ? roll(1500, 5000) : 0;
    trial.pace = trial.jump = 0;
    open_world((cop_physics_def){
        .gravity = {0, GRAVITY * trial.scale}, .meter = sizes[size].meter, COP_TIME_SCALE(trial.time_scale)});
    plan_ground();
    build_ground();
    float x = roll(30, 480);
    trial.walker =
        put("walker", cop_vec2_scale(V(x, resting_y(x, 2)), trial.scale), cop_vec2_scale(trial.half, 2 * trial.scale),
            (cop_body_def){.collider = {trial.shape, .material.frictionless = true}, .fixed_rotation = true});
    cop_schedule_fixed_update(trial.walker, &(cop_update_def){.fn = control});
    frames(30);
}

TEST(a_character_keeps_to_any_ground) {
    for (int seed = first_seed; seed < first_seed + seeds; seed++) {
        set_up_trial(seed);
        for (int i = 0; i < 12; i++) {
            if (trial.moves) {
                cop_body_set_velocity(trial.ground, cop_vec2_scale(V(roll(-150, 150), roll(-120, 200)), trial.scale));
                take_steps_on_ground(1);
            }
            int choice = dice(0, 5);
            if (choice < 3) {
                walk();
            } else {
                jump(choice == 3);
            }
        }
    }
}

int main(int argc, char **argv) {
    seeds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : seeds;
    first_seed = argc > 2 ? (int)strtol(argv[2], NULL, 10) : first_seed;
    const struct CMUnitTest tests[] = {CASE(a_character_keeps_to_any_ground)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

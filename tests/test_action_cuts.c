/* A random action gives the same states and the same calls however its time is cut into frames. */
#include <math.h>
#include <string.h>

#include "support/support.h"

/* Time is counted in units that the engine holds exactly. */
enum { UNITS_A_SECOND = 720, LOOKS = 8, TREES = 2500, MAX_STEPS = 512, MAX_MOMENTS = 4096, MAX_LAPS = 9 };

/* Numbers that a node of the test's own kind keeps for the steps that have no getter. */
typedef struct puppet {
    cop_node node;
    float frame, flip, tween;
} puppet;

enum { VALUES = 17, FIRST_BYTE = 13 };

/* What both nodes were like at a call, or at a look between frames. */
typedef struct moment {
    int what;
    float values[2][VALUES];
} moment;

typedef struct history {
    moment moments[MAX_MOMENTS];
    int count;
} history;

enum { LOOK = -1, FINISH = -2, FIRST_WAYPOINT = 1000 };

static puppet puppets[2];
static history *recording;
static int call_numbers[MAX_STEPS];

static void read_puppet(const puppet *from, float values[VALUES]) {
    memset(values, 0, VALUES * sizeof(float));
    if (!cop_node_is_alive(from->node)) {
        return;
    }
    cop_vec2 position = cop_node_position(from->node);
    cop_vec2 scale = cop_node_scale(from->node);
    cop_vec2 skew = cop_node_skew(from->node);
    cop_color tint = cop_node_tint(from->node);
    float rotation = cop_node_rotation(from->node);
    float opacity = cop_node_opacity(from->node);
    float visible = cop_node_is_visible(from->node);
    float flash = cop_node_flash_color(from->node).a;
    const float read[VALUES] = {position.x, position.y, rotation, scale.x,     scale.y,    skew.x,
                                skew.y,     opacity,    visible,  from->frame, from->flip, from->tween,
                                1,          tint.r,     tint.g,   tint.b,      flash};
    memcpy(values, read, sizeof read);
}

static void record(int what) {
    assert_in_range(recording->count, 0, MAX_MOMENTS - 1);
    moment *now = &recording->moments[recording->count++];
    now->what = what;
    read_puppet(&puppets[0], now->values[0]);
    read_puppet(&puppets[1], now->values[1]);
}

static void on_call(cop_node node UNUSED, void *user) {
    record(*(const int *)user);
}

static void on_finish(cop_node node UNUSED, void *user UNUSED) {
    record(FINISH);
}

static void on_waypoint(cop_node node UNUSED, size_t index, void *user UNUSED) {
    record(FIRST_WAYPOINT + (int)index);
}

static void on_tween(cop_node node, float value, void *user UNUSED) {
    puppets[COP_SAME(node, puppets[1].node)].tween = value;
}

static void on_flip(cop_node node UNUSED, bool x, bool y, void *user) {
    ((puppet *)user)->flip = (float)(x + 2 * y);
}

static void on_frame(cop_node node UNUSED, const cop_frame *frame, void *user) {
    ((puppet *)user)->frame = frame->source.x;
}

static float wobble(float t, void *user UNUSED) {
    return t + 0.4f * cop_sin(720 * t);
}

typedef struct script {
    cop_step steps[MAX_STEPS];
    size_t count;
} script;

/* What the groups around a step allow. */
typedef struct room {
    int depth, laps;
    bool reversed;
} room;

static void add(script *to, cop_step next) {
    assert_in_range(to->count, 0, MAX_STEPS - 1);
    to->steps[to->count++] = next;
}

static float any_number(void) {
    return (float)dice(-70, 70) * 1.37f;
}

static cop_vec2 any_point(void) {
    float x = any_number();
    return V(x, any_number());
}

static float any_time(void) {
    static const float times[] = {0, 0.1f, 0.25f, 0.25f, 1.0f / 3, 0.5f, 0.0123f, 0.777f};
    return times[dice(0, COUNT_OF(times) - 1)];
}

static cop_easing any_easing(void) {
    return (cop_easing)dice(dice(0, 1) ? COP_EASE_IN_BACK : COP_EASE_LINEAR, COP_EASE_IN_OUT_BOUNCE);
}

static const cop_vec2 points[] = {{5, 5}, {40, 5}, {40, 60}, {-20, 30}};
static const cop_frame pictures[] = {
    {.source = {1, 0, 1, 1}}, {.source = {2, 0, 1, 1}, .length = 2}, {.source = {3, 0, 1, 1}}};

static cop_step any_to_step(float time, cop_vec2 point) {
    switch (dice(0, 11)) {
    case 0: return cop_rotate_to(time, point.x);
    case 1: return cop_scale_to(time, cop_vec2_scale(point, 0.02f));
    case 2: return cop_skew_to(time, cop_vec2_scale(point, 0.1f));
    case 3: return cop_jump_to(time, point, 20, 2);
    case 4: return cop_bezier_to(time, points[1], points[2], point);
    case 5: return cop_cardinal_to(time, points, COUNT_OF(points), 0.3f);
    case 6: return cop_follow_path(time, points, COUNT_OF(points), on_waypoint, NULL);
    case 7: return cop_tint_to(time, (cop_color){(uint8_t)dice(0, 255), 90, 10, 255});
    case 8: return cop_fade_to(time, (float)dice(0, 10) / 10);
    case 9: return cop_place(point);
    default: return cop_move_to(time, point);
    }
}

static cop_step any_step(const script *in, room around) {
    float time = any_time();
    cop_vec2 point = any_point();
    if (!around.reversed && dice(0, 2) == 0) {
        return any_to_step(time, point);
    }
    switch (dice(0, 21)) {
    case 0:
    case 1: return cop_move_by(time, point);
    case 2: return cop_rotate_by(time, point.x);
    case 3: return cop_scale_by(time, V(1.25f, 0.8f));
    case 4: return cop_skew_by(time, cop_vec2_scale(point, 0.1f));
    case 5: return cop_jump_by(time, point, 30, 3);
    case 6: return cop_bezier_by(time, points[3], points[2], point);
    case 7: return cop_catmull_rom_by(time, points, COUNT_OF(points));
    case 8: return cop_tint_by(time, -40, 25, -100);
    case 9: return dice(0, 1) ? cop_fade_in(time) : cop_fade_out(time);
    case 10: return cop_flash(time, (cop_color){255, 0, 0, 255});
    case 11: return cop_blink(time, 3);
    case 12: return cop_delay(time);
    case 13: return cop_animate(time / 4, pictures, COUNT_OF(pictures));
    case 14: return cop_tween(time, point.x, point.y, on_tween, NULL);
    case 15: return dice(0, 1) ? cop_show() : cop_hide();
    case 16: return cop_toggle_visible();
    case 17: return cop_flip(point.x > 0, point.y > 0);
    case 18: return dice(0, 9) ? cop_delay(time) : cop_destroy_self();
    default: return cop_call(on_call, &call_numbers[in->count]);
    }
}

static cop_step any_marker(room *inside) {
    int laps = dice(0, 3);
    switch (dice(0, 10)) {
    case 0: return cop_begin_sequence();
    case 1:
    case 2: return cop_begin_eased(any_easing());
    case 3: return cop_begin_curved((cop_curve){.fn = wobble});
    case 4: return cop_begin_speed((float)dice(2, 12) / 4);
    case 5: inside->reversed = true; return cop_begin_reverse();
    case 6: return cop_begin_there_and_back();
    case 7: return cop_begin_on(puppets[dice(0, 3) > 0].node);
    case 8:
        laps = inside->laps * laps > MAX_LAPS ? 1 : laps;
        inside->laps *= laps;
        return cop_begin_repeat(laps);
    default: return cop_begin_together();
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it. */
static void add_items(script *to, room around) {
    for (int left = dice(1, 3); left > 0; left--) {
        int choice = around.depth < 4 ? dice(0, 9) : dice(0, 4);
        room inside = {around.depth + 1, around.laps, around.reversed};
        if (choice < 5) {
            cop_step next = any_step(to, around);
            add(to, choice < 2 ? cop_ease(any_easing(), next) : next);
        } else if (choice < 9) {
            add(to, any_marker(&inside));
            add_items(to, inside);
            add(to, cop_end());
        } else {
            size_t first = to->count;
            add_items(to, inside);
            cop_clip clip = cop_clip_create(engine, &to->steps[first], to->count - first);
            to->count = first;
            add(to, cop_play(clip));
        }
    }
}

/* Returns whether the action ends. */
static bool start_tree(int tree, bool real_time) {
    static const cop_node_kind kind = {.name = "puppet", .flip = on_flip, .set_frame = on_frame};
    static script whole;
    for (size_t i = 0; i < COUNT_OF(puppets); i++) {
        cop_node_destroy(puppets[i].node);
        puppets[i] = (puppet){.node = cop_node_create_custom(scene, NULL, &kind, &puppets[i], NULL)};
    }
    seed_dice((uint64_t)tree);
    whole.count = 0;
    add_items(&whole, (room){.laps = 1});
    bool endless = dice(0, 5) == 0;
    if (endless) {
        add(&whole, cop_begin_forever());
        add_items(&whole, (room){.depth = 2, .laps = 1});
        add(&whole, cop_delay(0.25f));
        add(&whole, cop_end());
    }
    cop_action_def def = {.real_time = real_time, .on_finish = on_finish};
    assert_false(COP_IS_NULL(cop_action_run_with(puppets[0].node, &def, whole.steps, whole.count)));
    return !endless;
}

typedef struct cutting {
    const char *name;
    int shortest, longest; /* A frame, in units. */
    bool real_time;
} cutting;

static void pass(int units, const cutting *way) {
    while (units > 0) {
        int cut = dice(way->shortest, way->longest);
        cut = cut < units ? cut : units;
        step((double)cut / UNITS_A_SECOND);
        units -= cut;
    }
}

static void play(int tree, const cutting *way, history *into) {
    recording = into;
    into->count = 0;
    bool ends = start_tree(tree, way->real_time);
    int gaps[LOOKS];
    for (int i = 0; i < LOOKS; i++) {
        gaps[i] = dice(1, 60 * (i + 1));
    }
    for (int i = 0; i < LOOKS; i++) {
        pass(gaps[i], way);
        record(LOOK);
    }
    if (ends) {
        step(1000);
        record(LOOK);
        assert_true(!cop_node_is_alive(puppets[0].node) || cop_node_action_count(puppets[0].node) == 0);
    }
}

static void compare(int tree, const char *name, const history *expected, const history *actual) {
    for (int i = 0; i < expected->count && i < actual->count; i++) {
        const moment *a = &expected->moments[i];
        const moment *b = &actual->moments[i];
        if (a->what != b->what) {
            fail_msg("tree %d, %s: moment %d is %d, and not %d", tree, name, i, b->what, a->what);
        }
        for (int v = 0; v < 2 * VALUES; v++) {
            float wanted = a->values[v / VALUES][v % VALUES];
            float got = b->values[v / VALUES][v % VALUES];
            if (!(fabsf(got - wanted) <= (v % VALUES >= FIRST_BYTE ? 1 : 0.01f + fabsf(wanted) * 1e-4f))) {
                fail_msg("tree %d, %s: value %d at moment %d (%d) is %g, and not %g", tree, name, v, i, a->what,
                         (double)got, (double)wanted);
            }
        }
    }
    assert_int_equal(actual->count, expected->count);
}

TEST(a_tree_does_the_same_however_its_time_is_cut) {
    static const cutting longest = {"the fewest frames", 10000, 10000, true};
    static const cutting others[] = {
        {"60 Hz", 12, 12, false},
        {"uneven frames", 0, 90, false},
        {"uneven frames in real time", 0, 90, true},
    };
    static history expected;
    static history actual;
    int calls = 0;
    for (int i = 0; i < MAX_STEPS; i++) {
        call_numbers[i] = i;
    }
    for (int tree = 0; tree < TREES; tree++) {
        play(tree, &longest, &expected);
        calls += expected.count - LOOKS - 2;
        for (size_t i = 0; i < COUNT_OF(others); i++) {
            play(tree, &others[i], &actual);
            compare(tree, others[i].name, &expected, &actual);
        }
    }
    assert_true(calls > TREES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_tree_does_the_same_however_its_time_is_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

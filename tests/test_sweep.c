/* The sweep's quick ways against the walk's plain one. A node with a global z of its own is never swept, so giving each
 * node of a copy of the tree a global z of 0 shows what the tree should look like. */
#include "support/picture.h"

enum { SIDE = 64, MOST = 700, COPIES = 2 };

/* For each node: the one that is swept, and the one that is not. */
static cop_node nodes[MOST][COPIES];
static cop_node worlds[COPIES];
static cop_texture textures[3];

static cop_vec2 random_point(int reach) {
    float x = (float)dice(-reach, reach);
    return V(x, (float)dice(-reach, reach));
}

static void make(int node, const cop_node parents[COPIES], cop_vec2 position) {
    cop_sprite_def def = {.texture = textures[dice(0, 20) == 0 ? dice(1, 2) : 0], .position = position, .size = {6, 4}};
    def.z = dice(0, 9) == 0 ? -1 : 0;
    def.tint = RGB((uint8_t)(255 - node % 7 * 20), (uint8_t)(255 - node % 5 * 30), 255);
    bool is_group = dice(0, 9) == 0;
    for (int copy = 0; copy < COPIES; copy++) {
        nodes[node][copy] = is_group ? cop_node_create(parents[copy], &(cop_node_def){.position = position})
                                     : cop_sprite_create(parents[copy], &def);
    }
    cop_node_set_global_z(nodes[node][1], 0);
}

/* Rows of siblings that reach far out of view, some of which have a few children, or a chain of them. */
static void grow(int parents_in) {
    for (int node = 0, row = 0; node < MOST; row++) {
        int parent = node;
        int line = row / 40;
        make(node++, worlds, V((float)(row % 40 * 5), (float)(line * 5)));
        for (int left = dice(1, parents_in) == 1 ? dice(1, 9) : 0; left > 0 && node < MOST; left--, node++) {
            make(node, nodes[parent], random_point(5));
            parent = dice(0, 3) == 0 ? node : parent;
        }
    }
}

/* Whole positions, quarter turns and whole scales keep the sums exact. */
static void change(int node) {
    int choice = dice(0, 9);
    int value = dice(-2, 2);
    cop_vec2 point = random_point(8);
    for (int copy = 0; copy < COPIES; copy++) {
        cop_node changed = nodes[node][copy];
        switch (choice) {
        case 0: cop_node_destroy(changed); break;
        case 1: cop_node_set_z(changed, value); break;
        case 2: cop_node_set_visible(changed, value != 0); break;
        case 3: cop_node_set_rotation(changed, (float)value * 90); break;
        case 4: cop_node_set_scale(changed, V(value < 0 ? -1 : 1, value == 2 ? 2 : 1)); break;
        case 5: cop_node_set_opacity(changed, (float)(value + 2) / 4); break;
        case 6: cop_node_set_flash_color(changed, (cop_color){255, 0, 0, value > 0 ? 128 : 0}); break;
        case 7: cop_node_set_size(changed, V((float)(value + 3) * 8, 4)); break;
        case 8: cop_node_set_interpolated(changed, value > 0); break;
        default: cop_node_set_position(changed, cop_vec2_add(cop_node_position(changed), point)); break;
        }
    }
}

static uint64_t picture_of(int copy, uint32_t *sprites) {
    cop_node_set_visible(worlds[!copy], false);
    snap();
    cop_node_set_visible(worlds[!copy], true);
    *sprites = cop_engine_stats(engine).sprites;
    return picture_hash();
}

TEST(lists_units_and_chains_are_swept_as_they_would_be_visited) {
    restart_drawing((cop_engine_def){.design_size = {SIDE, SIDE}});
    cop_color grey[4] = {WHITE, RGB(90, 90, 90), RGB(160, 160, 160), RED};
    textures[0] = cop_texture_create(engine, &(cop_texture_def){.pixels = grey, .width = 2, .height = 2});
    textures[1] = solid_texture(2, 2, GREEN);
    textures[2] =
        cop_texture_create(engine, &(cop_texture_def){.pixels = grey, .width = 2, .height = 2, .no_atlas = true});
    uint32_t all = 0;
    for (int seed = 1; seed <= 6; seed++) {
        seed_dice((uint64_t)seed);
        cop_node_destroy_children(scene);
        worlds[0] = cop_node_create(scene, NULL);
        worlds[1] = cop_node_create(scene, NULL);
        grow(seed * seed);
        for (int round = 0; round < 20; round++) {
            for (int i = dice(0, round % 4 == 1 ? 200 : 1); i > 0; i--) {
                int node = dice(0, MOST - 1);
                if (cop_node_is_alive(nodes[node][0])) {
                    change(node);
                }
            }
            frames(dice(0, 1) * 20);
            cop_vec2 position = cop_vec2_add(random_point(60), V(-40, 0));
            for (int copy = 0; copy < COPIES; copy++) {
                cop_node_set_position(worlds[copy], position);
                cop_node_set_opacity(worlds[copy], round % 5 == 0 ? 0.5f : 1);
            }
            uint32_t swept;
            uint32_t visited;
            assert_int_equal(picture_of(0, &swept), picture_of(1, &visited));
            assert_int_equal(swept, visited);
            all += swept;
        }
    }
    assert_true(all > 5000);
}

/* Both copies above are culled in chunks, so this counts what should be seen by itself. */
TEST(a_long_still_list_shows_all_that_is_in_view) {
    enum { COLUMNS = 100, ROWS = 13, SPACING = 40 };
    cop_node world = cop_node_create(scene, NULL);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int row = i / COLUMNS;
        cop_vec2 position = {(float)(i % COLUMNS * SPACING), (float)(row * SPACING)};
        cop_rectangle_create(world, &(cop_rectangle_def){.size = {2, 2}, .position = position});
    }
    frames(20);
    seed_dice(1);
    for (int round = 0; round < 200; round++) {
        int left = dice(-20, COLUMNS);
        int top = dice(-10, ROWS);
        cop_node_set_position(world, V(SPACING * (0.5f - (float)left), SPACING * (0.5f - (float)top)));
        frames(1);
        uint32_t expected = 0;
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            expected += i % COLUMNS >= left && i % COLUMNS < left + 640 / SPACING && i / COLUMNS >= top &&
                        i / COLUMNS < top + 360 / SPACING;
        }
        assert_int_equal(cop_engine_stats(engine).sprites, expected);
    }
}

static void add_siblings(cop_node node, cop_canvas canvas UNUSED, void *user UNUSED) {
    for (int i = 0; i < 50; i++) {
        cop_rectangle_create(cop_node_parent(node), &(cop_rectangle_def){.size = {4, 4}, .position = {9, 9}, .z = -1});
    }
    for (cop_children it = cop_node_children(cop_node_parent(node)); cop_children_next(&it);) {
        cop_node_set_z(it.node, cop_node_z(it.node) + 1);
    }
}

TEST(children_that_a_draw_callback_adds_wait_and_the_others_are_drawn_once) {
    static const cop_node_kind kind = {.draw = add_siblings};
    cop_node unit = cop_rectangle_create(scene, &(cop_rectangle_def){.size = {4, 4}, .position = {9, 9}});
    cop_node_create_custom(unit, NULL, &kind, NULL, NULL);
    for (int i = 0; i < 5; i++) {
        cop_rectangle_create(unit, &(cop_rectangle_def){.size = {4, 4}});
    }
    for (uint32_t frame = 0; frame < 4; frame++) {
        frames(1);
        assert_int_equal(cop_engine_stats(engine).sprites, 6 + 50 * frame);
    }
}

static int count_draws(int count) {
    int draws = 0;
    for (int i = 0; i < count; i++) {
        frames(1);
        draws += *take_log() != '\0';
    }
    return draws;
}

TEST(an_idle_engine_wakes_for_the_changes_that_can_be_seen_and_no_others) {
    restart((cop_engine_def){.idle = true});
    cop_node shelf = cop_node_create(scene, &(cop_node_def){.hidden = true});
    cop_node toy = cop_rectangle_create(cop_node_create(shelf, NULL), &(cop_rectangle_def){.size = {8, 8}});
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_AFTER_DRAW, .fn = note_event, .user = TEXT("drawn")});
    assert_int_equal(count_draws(3), 1);
    cop_action spin = COP_RUN_ACTION(toy, COP_FOREVER(cop_rotate_by(1, 360)));
    assert_int_equal(count_draws(20), 0);
    cop_node_set_visible(shelf, true);
    assert_int_equal(count_draws(20), 20);
    cop_action_stop(spin);
    assert_int_equal(count_draws(20), 0);

    cop_node_retain(shelf);
    cop_node_set_parent(shelf, cop_autorelease_pool(engine));
    assert_int_equal(count_draws(3), 1);
    cop_node_set_position(toy, V(5, 5));
    assert_int_equal(count_draws(3), 0);
    cop_node_set_parent(shelf, scene);
    assert_int_equal(count_draws(3), 1);
    cop_node_destroy(toy);
    assert_int_equal(count_draws(3), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(lists_units_and_chains_are_swept_as_they_would_be_visited),
        CASE(a_long_still_list_shows_all_that_is_in_view),
        CASE(children_that_a_draw_callback_adds_wait_and_the_others_are_drawn_once),
        CASE(an_idle_engine_wakes_for_the_changes_that_can_be_seen_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

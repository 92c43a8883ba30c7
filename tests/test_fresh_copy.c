/* The store keeps work from frame to frame: bounds, chunks, buffers of quads, and an idle engine's last picture. A copy
 * of the tree that has just been made has none of those, so it shows what the tree should look like. */
#include "support/picture.h"

enum { SIDE = 64, CAST = 40, LONG_LIST = 300, KEPT_LIST = 2100, REST = 14 };

static cop_texture textures[2];
static cop_node world;
static cop_node cast[CAST];
static cop_node lists[2];

/* Often far out of view, so that bounds matter. Whole numbers keep the sums exact. */
static cop_vec2 random_point(void) {
    int reach = dice(0, 3) == 0 ? 120 : 14;
    float x = (float)dice(-reach, reach);
    return V(x, (float)dice(-reach, reach));
}

static cop_node random_node(void) {
    cop_node node = cast[dice(0, CAST - 1)];
    return cop_node_is_alive(node) ? node : world;
}

static bool is_beneath(cop_node node, cop_node root) {
    while (node.id && node.id != root.id) {
        node = cop_node_parent(node);
    }
    return node.id != 0;
}

/* A sprite is named for its texture, and a plain node has no name. */
static cop_node make_sprite(cop_node parent, int texture, cop_vec2 position) {
    cop_node sprite = cop_sprite_create(parent, &(cop_sprite_def){.texture = textures[texture], .position = position});
    cop_node_set_name(sprite, texture ? "1" : "0");
    cop_node_set_tint(sprite, RGB((uint8_t)dice(40, 255), (uint8_t)dice(40, 255), 255));
    return sprite;
}

static cop_node make_list(int count, int columns, float spacing) {
    cop_node list = cop_node_create(world, &(cop_node_def){.position = {-24, -24}});
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        make_sprite(list, 0, V((float)(i % columns) * spacing, (float)row * spacing));
    }
    return list;
}

/* NOLINTNEXTLINE(misc-no-recursion): the tree is at most CAST deep. */
static cop_node copy_of(cop_node node, cop_node parent) {
    const char *name = cop_node_name(node);
    cop_node copy = name && *name ? cop_sprite_create(parent, &(cop_sprite_def){.texture = textures[*name - '0']})
                                  : cop_node_create(parent, NULL);
    cop_node_set_position(copy, cop_node_position(node));
    cop_node_set_rotation(copy, cop_node_rotation(node));
    cop_node_set_scale(copy, cop_node_scale(node));
    cop_node_set_size(copy, cop_node_size(node));
    cop_node_set_z(copy, cop_node_z(node));
    cop_node_set_visible(copy, cop_node_is_visible(node));
    cop_node_set_opacity(copy, cop_node_opacity(node));
    cop_node_set_tint(copy, cop_node_tint(node));
    cop_node_set_clipping(copy, cop_node_is_clipping(node));
    cop_node_set_y_sorting(copy, cop_node_is_y_sorting(node));
    cop_node_set_y_sort_offset(copy, cop_node_y_sort_offset(node));
    for (cop_children it = cop_node_children(node); cop_children_next(&it);) {
        copy_of(it.node, copy);
    }
    return copy;
}

static void change_property(cop_node node) {
    int value = dice(-2, 2);
    switch (dice(0, 9)) {
    case 0: cop_node_set_z(node, value); break;
    case 1: cop_node_set_visible(node, value != 0); break;
    case 2: cop_node_set_rotation(node, (float)value * 90); break;
    case 3: cop_node_set_scale(node, V(value < 0 ? -1 : 1, value == 2 ? 2 : 1)); break;
    case 4: cop_node_set_opacity(node, value == 0 ? 0 : 1); break;
    case 5: cop_node_set_size(node, V((float)(value + 3) * 10, 6)); break;
    case 6: cop_node_set_clipping(node, value == 0); break;
    case 7: cop_node_set_y_sorting(node, value > 0); break;
    case 8: cop_node_set_y_sort_offset(node, (float)value * 9); break;
    default: cop_node_set_position(node, random_point()); break;
    }
}

static cop_node random_child(cop_node parent) {
    cop_children it = cop_node_children(parent);
    for (int left = dice(1, LONG_LIST); left > 0 && cop_children_next(&it); left--) {
    }
    return it.node;
}

static void change_something(void) {
    cop_node *node = &cast[dice(0, CAST - 1)];
    cop_node other = dice(0, 3) == 0 ? world : random_node();
    int choice = dice(0, 11);
    if (!cop_node_is_alive(*node)) {
        *node = choice < 7 ? make_sprite(other, choice == 0, random_point())
                           : cop_node_create(other, &(cop_node_def){.position = random_point()});
    } else if (choice == 0) {
        cop_node_destroy(*node);
    } else if (choice < 5 && !is_beneath(other, *node)) {
        cop_node_set_parent(*node, other);
    } else if (choice == 5) {
        change_property(random_child(lists[dice(0, 3) == 0]));
    } else if (choice == 6) {
        cop_node_set_position(lists[0], random_point());
    } else {
        change_property(*node);
    }
    /* A query flushes the store in the middle of the frame. */
    if (dice(0, 3) == 0) {
        cop_hitboxes_query_point(scene, V(10, 10), 0, NULL, 0);
    }
}

static bool looks_like_a_fresh_copy(void) {
    snap();
    uint64_t shown = picture_hash();
    cop_node copy = copy_of(world, scene);
    cop_node_set_visible(world, false);
    snap();
    cop_node_set_visible(world, true);
    cop_node_destroy(copy);
    return picture_hash() == shown;
}

static void play(int seed, int turns, int kept_count) {
    seed_dice((uint64_t)seed);
    restart_drawing((cop_engine_def){.design_size = {SIDE, SIDE}, .idle = seed % 2});
    textures[0] = solid_texture(4, 4, WHITE);
    textures[1] =
        cop_texture_create(engine, &(cop_texture_def){.pixels = &RED, .width = 1, .height = 1, .no_atlas = true});
    world = cop_node_create(scene, &(cop_node_def){.position = {SIDE / 2.0f, SIDE / 2.0f}});
    lists[1] = make_list(kept_count, 50, 1);
    lists[0] = make_list(LONG_LIST, 30, 12);
    cop_hitbox_add(world, NULL);
    for (int turn = 0; turn < turns; turn++) {
        for (int left = dice(1, 3); left > 0; left--) {
            change_something();
        }
        if (!looks_like_a_fresh_copy()) {
            fail_msg("the picture is stale after turn %d of seed %d", turn, seed);
        }
        frames(dice(0, 1) ? REST : 1);
    }
}

TEST(a_changing_tree_always_looks_like_a_fresh_copy) {
    for (int seed = 1; seed <= 4; seed++) {
        play(seed, 250, LONG_LIST);
    }
}

TEST(so_does_one_whose_quads_are_kept_in_a_buffer) {
    play(5, 80, KEPT_LIST);
}

TEST(a_first_child_shows_although_it_changed_before_it_arrived) {
    restart_drawing((cop_engine_def){.idle = true});
    cop_node hand = cop_node_create(scene, NULL);
    cop_node bag = cop_node_create(scene, &(cop_node_def){.hidden = true});
    /* Enough that the two are flushed in different blocks. */
    for (int i = 0; i < 100; i++) {
        cop_node_create(bag, NULL);
    }
    cop_node sword = cop_rectangle_create(bag, &(cop_rectangle_def){.size = {8, 8}, .tint = RED});
    frames(REST);
    cop_node_set_position(sword, V(20, 20));
    cop_node_set_parent(sword, hand);
    snap();
    assert_pixel(22, 22, RED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_changing_tree_always_looks_like_a_fresh_copy),
        CASE(so_does_one_whose_quads_are_kept_in_a_buffer),
        CASE(a_first_child_shows_although_it_changed_before_it_arrived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

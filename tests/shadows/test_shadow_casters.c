/* The shapes that casters take from their defs and their nodes, and lights that are inside them. */
#include "rig.h"

/* Under a sun from the left, a shadow's rows are those of its caster, and its end has the caster's shape. */
static void start_sunny(cop_engine_def def) {
    start_dark(def);
    cop_light_create(scene, &(cop_light_def){COP_LIGHT_DIRECTIONAL, .shadow_length = 20});
}

/* Snaps. In that row, the shadow is just from one column up to another. A pixel at each end may be grey. */
#define assert_row(y, from, to) check_row(y, from, to, __LINE__)
static void check_row(int y, double from, double to, int line) {
    snap();
    for (int x = 0; x < 64; x++) {
        if (fabs(x + 0.5 - from) > 1 && fabs(x + 0.5 - to) > 1) {
            check_pixel(x, y, x > from && x < to ? BLACK : WHITE, __FILE__, line);
        }
    }
}
#define assert_shadow_from(y, x) assert_row(y, x, (x) + 20)
#define assert_no_shadow(y) assert_row(y, -9, -9)

TEST(a_def_gives_a_box_a_circle_a_capsule_a_polygon_or_a_line) {
    start_sunny((cop_engine_def){0});
    cop_node node = cop_node_create(scene, &(cop_node_def){.position = {20, 30.5f}});
    CAST(node, .size = {8, 10}, .offset = {3, 10});
    assert_shadow_from(36, 27);
    assert_no_shadow(34);
    CAST(node, .radius = 10);
    assert_shadow_from(30, 30);
    assert_shadow_from(36, 28);
    assert_no_shadow(41);
    CAST(node, COP_SHADOW_CASTER_CAPSULE, .size = {20, 40});
    assert_shadow_from(40, 30);
    assert_shadow_from(46, 28);
    const cop_vec2 anticlockwise[] = {{0, -10}, {0, 10}, {10, 0}};
    CAST(node, .points = anticlockwise, .point_count = 3);
    assert_shadow_from(34, 26);
    CAST(node, COP_SHADOW_CASTER_POLYLINE, .points = (cop_vec2[]){{0, -10}, {0, 10}, {10, 5}}, .point_count = 3);
    assert_shadow_from(30, 20);
    cop_node_set_rotation(node, 180);
    assert_shadow_from(30, 20);
    assert_true(cop_node_has_shadow_caster(node));
    cop_shadow_caster_remove(node);
    assert_false(cop_node_has_shadow_caster(node));
    assert_no_shadow(30);
}

TEST(a_shape_casts_by_its_outline_and_its_stroke_as_they_change) {
    start_sunny((cop_engine_def){0});
    cop_node disc = cop_shape_create(scene, &(cop_shape_def){COP_SHAPE_ELLIPSE, .radius = 10, .position = {20, 30.5f}});
    cop_shadow_caster_add(disc, NULL);
    assert_shadow_from(36, 28);
    cop_node_set_size(disc, V(40, 20));
    assert_shadow_from(30, 40);
    cop_shape_set_paint(disc, &(cop_paint){.fill = WHITE, .stroke = WHITE, .width = 6});
    assert_shadow_from(30, 43);
    cop_node_destroy(disc);
    cop_node line = cop_shape_create(
        scene, &(cop_shape_def){
                   COP_SHAPE_POLYLINE, {.width = 8}, .points = (cop_vec2[]){{10, 10}, {10, 40}}, .point_count = 2});
    cop_shadow_caster_add(line, NULL);
    assert_shadow_from(30, 14);
    assert_no_shadow(41);
    cop_shape_set_points(line, (cop_vec2[]){{20, 50}, {20, 20}}, 2);
    assert_shadow_from(41, 24);
    cop_node_set_anchor(line, V(0, 0));
    assert_shadow_from(20, 8);
    CAST(line, .shades_itself = true);
    assert_row(20, 0, 28);
}

TEST(a_small_circle_is_still_round_when_it_is_magnified) {
    start_sunny((cop_engine_def){0});
    cop_node node = cop_node_create(scene, &(cop_node_def){.position = {5, 30.5f}});
    CAST(node, .radius = 0.25f);
    snap();
    cop_node_set_scale(node, V(100, 100));
    for (int y = 10; y <= 50; y += 4) {
        assert_shadow_from(y, 5 + sqrt(25 * 25 - (y - 30) * (y - 30)));
    }
}

TEST(a_hitbox_is_followed_as_it_comes_changes_and_goes) {
    start_sunny((cop_engine_def){0});
    cop_node node = add_block(scene, (cop_rect){10, 20.5f, 20, 20});
    assert_shadow_from(30, 30);
    cop_hitbox_add(node, &(cop_hitbox_def){.size = {4, 4}, .offset = {1, 0}});
    assert_shadow_from(30, 23);
    assert_no_shadow(35);
    /* A circle stays round, and keeps its area. */
    cop_hitbox_add(node, &(cop_hitbox_def){COP_HITBOX_CIRCLE, .radius = 5, .offset = {1, 0}});
    cop_node_set_scale(node, V(-4, 1));
    assert_shadow_from(30, 26);
    assert_shadow_from(36, 24);
    cop_node_set_scale(node, V(1, 1));
    cop_hitbox_remove(node);
    assert_shadow_from(30, 30);
    CAST(node, COP_SHADOW_CASTER_HITBOX);
    assert_no_shadow(30);
    cop_hitbox_add(node, NULL);
    cop_node_set_size(node, V(10, 10));
    assert_shadow_from(30, 25);
}

static void stride(cop_node node, float seconds UNUSED, void *user UNUSED) {
    cop_node_set_position(node, cop_vec2_add(cop_node_position(node), V(20, 0)));
}

TEST(a_caster_is_where_its_node_is_drawn) {
    start_sunny((cop_engine_def){.fixed_rate = 10});
    cop_node parent = cop_node_create(scene, &(cop_node_def){.position = {30, 0}, .scale = {-2, 1}});
    cop_node block = add_block(parent, (cop_rect){2, 10, 5, 10});
    assert_shadow_from(15, 26);
    cop_node_set_visible(parent, false);
    assert_no_shadow(15);
    cop_node_set_visible(parent, true);
    cop_node_set_active(block, false);
    assert_no_shadow(15);
    cop_node_set_active(block, true);
    cop_node_set_opacity(block, 0);
    assert_shadow_from(15, 26);
    cop_node other_scene = cop_scene_create(engine);
    cop_node_set_parent(parent, other_scene);
    assert_no_shadow(15);
    cop_node_destroy(other_scene);
    cop_node runner = add_block(scene, (cop_rect){6, 30, 4, 10});
    cop_node_set_interpolated(runner, true);
    cop_schedule_fixed_update(runner, &(cop_update_def){.fn = stride});
    step(0.125);
    assert_shadow_from(35, 15);
}

TEST(a_caster_blocks_the_lights_whose_masks_have_its_layers) {
    start_dark((cop_engine_def){0});
    cop_node lamp = add_lamp(scene, V(8, 32), 0);
    cop_node_set_layers(add_block(scene, (cop_rect){20, 28, 6, 8}), 4);
    snap();
    assert_dark(40, 32);
    cop_light_set_layer_mask(lamp, 3);
    snap();
    assert_lit(40, 32);
}

static void count_draw(cop_node owner UNUSED, const cop_event *event UNUSED, void *user) {
    ++*(int *)user;
}

TEST(an_idle_engine_draws_when_a_caster_comes_changes_or_goes) {
    start_sunny((cop_engine_def){.idle = true});
    cop_node node = cop_node_create(scene, &(cop_node_def){.position = {-10, 30}});
    static int draws;
    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_AFTER_DRAW, .fn = count_draw, .user = &draws});
    frames(20);
    for (int change = 0; change < 7; change++) {
        draws = 0;
        switch (change) {
        case 0: CAST(node, COP_SHADOW_CASTER_HITBOX); break;
        case 1: cop_hitbox_add(node, &(cop_hitbox_def){.size = {4, 4}}); break;
        case 2: cop_node_set_position(node, V(-12, 30)); break;
        case 3: cop_hitbox_remove(node); break;
        case 4: cop_shadow_caster_remove(node); break;
        case 5: CAST(node, .radius = 5); break;
        default: cop_node_destroy(node); break;
        }
        frames(3);
        assert_int_equal(draws, 1);
    }
}

TEST(a_light_passes_through_the_hero_who_carries_it_and_through_what_is_small) {
    start_dark((cop_engine_def){0});
    cop_node hero = add_block(scene, (cop_rect){10, 20, 10, 24});
    add_block(scene, (cop_rect){40, 28, 6, 8});
    cop_node torch = add_lamp(hero, V(0, 12), 2);
    model traced = {{15, 44}, 2};
    model_box(&traced, (cop_rect){40, 28, 6, 8});
    assert_as_traced(&traced);
    cop_node_set_parent(torch, scene);
    traced.lamp = V(18, 30);
    cop_node_set_position(torch, traced.lamp);
    assert_as_traced(&traced);
    /* He still blocks the others. */
    cop_node_set_position(torch, V(2, 32));
    snap();
    assert_dark(30, 32);
}

/* The wall goes from 28 to 36 across the picture. */
static void assert_light_keeps_to_its_side(cop_node lamp) {
    const float places[] = {27.999f, 28, 28.001f, 30, 34, 35.999f, 36, 36.001f};
    for (size_t i = 0; i < 2 * COUNT_OF(places); i++) {
        bool is_left = places[i / 2] < 32;
        cop_node_set_position(lamp, V(places[i / 2], 36));
        cop_light_set_shadow_softness(lamp, i % 2 ? 12 : 0);
        snap();
        for (int y = 0; y < 64; y++) {
            for (int x = 0; x < 27; x++) {
                assert_pixel(x, y, is_left ? WHITE : BLACK);
                assert_pixel(63 - x, y, is_left ? BLACK : WHITE);
            }
        }
    }
}

TEST(a_light_in_a_wall_or_on_it_shines_from_its_nearest_side) {
    start_dark((cop_engine_def){0});
    cop_node lamp = add_lamp(scene, V(0, 0), 0);
    cop_node wall = add_block(scene, (cop_rect){28, -60, 8, 180});
    assert_light_keeps_to_its_side(lamp);
    cop_node_destroy(wall);
    for (int y = -64; y < 128; y += 8) {
        add_block(scene, (cop_rect){28, (float)y, 8, 8});
    }
    assert_light_keeps_to_its_side(lamp);
}

TEST(a_soft_lamp_on_a_wall_keeps_its_penumbra) {
    start_dark((cop_engine_def){0});
    add_block(scene, (cop_rect){-6, -100, 8, 300});
    add_lamp(scene, V(1, 32), 4);
    add_block(scene, (cop_rect){30, 32, 2, 100});
    /* Its ball has been eased out until it all but rests against the wall. */
    model traced = {{5.8f, 32}, 3.8f};
    model_box(&traced, (cop_rect){-6, -100, 8, 300});
    model_box(&traced, (cop_rect){30, 32, 2, 100});
    assert_as_traced(&traced);
}

TEST(bad_defs_are_refused_and_leave_the_caster_as_it_was) {
    start_sunny((cop_engine_def){0});
    cop_node node = add_block(scene, (cop_rect){10, 20, 20, 20});
    const cop_vec2 points[] = {{0, 0}, {5, 5}, {NAN, 0}};
    const struct {
        cop_shadow_caster_def def;
        const char *error;
    } faults[] = {
        {{.type = 99}, "cop_shadow_caster_type"},
        {{.tiles = 9}, "cop_tile_collision"},
        {{.radius = INFINITY}, "within 1e7"},
        {{.size = {4, 0}}, "positive"},
        {{COP_SHADOW_CASTER_HITBOX, .radius = 3}, "only a box"},
        {{COP_SHADOW_CASTER_BOX, .points = points, .point_count = 2}, "only a polygon"},
        {{.points = points, .point_count = 2}, "from 3"},
        {{COP_SHADOW_CASTER_POLYLINE, .point_count = 2}, "from 2"},
        {{.points = points, .point_count = 3}, "each point"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_false(cop_shadow_caster_add(node, &faults[i].def));
        assert_error(faults[i].error);
    }
    assert_shadow_from(30, 30);
    cop_node_destroy(node);
    assert_false(cop_shadow_caster_add(node, NULL));
    assert_error("destroyed");
    cop_shadow_caster_remove(node);
    assert_false(cop_node_has_shadow_caster(node));
}

TEST(the_shadow_of_a_trunk_passes_behind_its_own_crown_but_not_another) {
    /* Two columns of a tree, of which the left one is clear at the top. */
    const cop_color pixels[] = {{0}, GREEN, GREEN, GREEN};
    for (int flipped = 0; flipped < 2; flipped++) {
        start_dark((cop_engine_def){.filter = COP_FILTER_NEAREST});
        add_lamp(scene, V(32, 60), 0);
        cop_sprite_def def = {.position = {32, 30}, .size = {16, 24}, .flip_x = flipped};
        def.texture = cop_texture_create(
            engine, &(cop_texture_def){.pixels = pixels, .width = 2, .height = 2, .no_atlas = flipped});
        cop_node tree = cop_sprite_create(scene, &def);
        CAST(tree, .size = {16, 4}, .offset = {0, 10});
        int leaf = flipped ? 28 : 35;
        snap();
        assert_pixel(28, 34, GREEN);
        assert_pixel(leaf, 18, GREEN);
        assert_dark(leaf, 17);
        assert_dark(63 - leaf, 29);
        cop_node wall = add_block(scene, (cop_rect){20, 50, 24, 2});
        snap();
        assert_dark(leaf, 22);
        cop_node_destroy(wall);
        CAST(tree, .size = {16, 4}, .offset = {0, 10}, .shades_itself = true);
        snap();
        assert_dark(leaf, 22);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_def_gives_a_box_a_circle_a_capsule_a_polygon_or_a_line),
        CASE(a_shape_casts_by_its_outline_and_its_stroke_as_they_change),
        CASE(a_small_circle_is_still_round_when_it_is_magnified),
        CASE(a_hitbox_is_followed_as_it_comes_changes_and_goes),
        CASE(a_caster_is_where_its_node_is_drawn),
        CASE(a_caster_blocks_the_lights_whose_masks_have_its_layers),
        CASE(an_idle_engine_draws_when_a_caster_comes_changes_or_goes),
        CASE(a_light_passes_through_the_hero_who_carries_it_and_through_what_is_small),
        CASE(a_light_in_a_wall_or_on_it_shines_from_its_nearest_side),
        CASE(a_soft_lamp_on_a_wall_keeps_its_penumbra),
        CASE(bad_defs_are_refused_and_leave_the_caster_as_it_was),
        CASE(the_shadow_of_a_trunk_passes_behind_its_own_crown_but_not_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

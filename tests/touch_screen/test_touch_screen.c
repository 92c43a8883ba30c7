/* What widgets do as the platform reports a density, a notch, a touch screen and its keyboard. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
/* cmocka.h needs the four above. */
#include <cmocka.h>
#include <copra/copra.h>

#include "app/app.h"

/* A phone of 390 by 664 points, and a game that is 1280 units across. */
enum { DENSITY = 3, WIDTH = 390, HEIGHT = 664 };
#define POINTS_A_UNIT (WIDTH / 1280.0f)

static cop_engine engine;
static cop_node scene;
static cop_surface *surface;

static void frames(int count) {
    while (count-- > 0) {
        cop_engine_step(engine, 1.0 / 60);
    }
}

static int set_up(void **state) {
    (void)state;
    engine = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .fit = COP_FIT_EXPAND});
    surface = &((cop_app *)cop_module_of(engine.id, COP_MODULE_APP))->surface;
    *surface = (cop_surface){WIDTH * DENSITY, HEIGHT * DENSITY, DENSITY, .touch = true};
    scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
    frames(1);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    uint64_t errors = cop_engine_stats(engine).errors;
    cop_engine_destroy(engine);
    return errors > 0;
}

/* In points, from the top of the screen. */
static float top_of(cop_node node) {
    return (cop_node_world_bounds(node).y - cop_screen_bounds(engine).y) * POINTS_A_UNIT;
}

static float height_of(cop_node node) {
    return cop_node_world_bounds(node).height * POINTS_A_UNIT;
}

static void the_size_is_in_points_and_only_while_it_is_a_touch_screen(void **state) {
    (void)state;
    cop_node button = cop_button_create(scene, &(cop_button_def){"Play", .position = {640, 360}});
    frames(1);
    assert_float_equal(height_of(button), 44, 0.01f);
    surface->touch = false;
    frames(1);
    assert_float_equal(cop_node_world_bounds(button).height, 48, 0.01f);
    surface->touch = true;
    frames(1);
    assert_float_equal(height_of(button), 44, 0.01f);
}

static void what_grows_keeps_clear_of_a_notch(void **state) {
    (void)state;
    surface->unsafe[1] = 47 * DENSITY;
    cop_node column = cop_column_create(scene, &(cop_layout_def){.position = {640, 360}});
    for (int i = 0; i < 20; i++) {
        cop_button_create(column, NULL);
    }
    frames(2);
    assert_float_equal(top_of(column), 47 + 6, 0.1f);
    assert_float_equal(top_of(column) + height_of(column), HEIGHT - 6, 0.1f);
}

static void a_field_rises_over_the_keyboard_and_goes_back(void **state) {
    (void)state;
    cop_node panel = cop_panel_create(scene, NULL);
    cop_node_pin(panel, &(cop_pin_def){.at = COP_ANCHOR_BOTTOM, .margin = 40});
    cop_node field = cop_text_field_create(panel, &(cop_text_field_def){.focused = true});
    frames(2);
    float usual = top_of(field);
    surface->keyboard = 300 * DENSITY;
    for (int i = 0; i < 3; i++) {
        frames(1);
        assert_float_equal(top_of(field) + height_of(field), HEIGHT - 300 - 6, 0.6f);
    }
    surface->keyboard = 0;
    frames(1);
    assert_float_equal(top_of(field), usual, 0.01f);
}

static void only_the_left_button_of_a_mouse_becomes_a_finger(void **state) {
    (void)state;
    cop_signal list[] = {
        {COP_SIGNAL_POINTER, COP_PHASE_BEGAN, COP_MOUSE_ID, COP_POINTER_LEFT},
        {COP_SIGNAL_POINTER, COP_PHASE_BEGAN, COP_MOUSE_ID, COP_POINTER_RIGHT},
        {COP_SIGNAL_POINTER, COP_PHASE_BEGAN, 3},
    };
    cop_signals signals = {.list = {.items = list, .count = 3}};
    cop_signals_mouse_to_finger(&signals);
    assert_int_equal(list[0].device, 0);
    assert_int_equal(list[1].device, COP_MOUSE_ID);
    assert_int_equal(list[2].device, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_size_is_in_points_and_only_while_it_is_a_touch_screen, set_up, tear_down),
        cmocka_unit_test_setup_teardown(what_grows_keeps_clear_of_a_notch, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_field_rises_over_the_keyboard_and_goes_back, set_up, tear_down),
        cmocka_unit_test(only_the_left_button_of_a_mouse_becomes_a_finger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

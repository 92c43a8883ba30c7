/* The game side's time for one shape of each sort, and the draw calls that 100 take with a label on each. */
#include <copra/copra.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { SHAPES = 100, FRAMES = 40, STAR_POINTS = 10, GRAPH_POINTS = 1000 };

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void measure(const char *name, cop_shape_def def) {
    cop_engine engine = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .strict = true});
    cop_node scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
    for (int i = 0; i < SHAPES; i++) {
        def.position = (cop_vec2){120 + 1.3f * (float)i, 120 + 4.7f * (float)i};
        cop_shape_create(scene, &def);
    }
    cop_engine_step(engine, 0);
    cop_engine_step(engine, 0);
    double start = cpu_seconds();
    for (int i = 0; i < FRAMES; i++) {
        cop_engine_step(engine, 1.0 / 60);
    }
    printf("%s_microseconds %.2f\n", name, (cpu_seconds() - start) * 1e6 / (SHAPES * FRAMES));
    for (cop_children it = cop_node_children(scene); cop_children_next(&it);) {
        cop_label_create(it.node, &(cop_label_def){.text = "Play"});
    }
    cop_engine_step(engine, 0);
    printf("%s_labelled_draw_calls %u\n", name, (unsigned)cop_engine_stats(engine).draw_calls);
    cop_engine_destroy(engine);
}

int main(void) {
    cop_vec2 star[STAR_POINTS];
    for (int i = 0; i < STAR_POINTS; i++) {
        star[i] = cop_vec2_scale(cop_vec2_from_angle(36 * (float)i), i % 2 ? 22 : 50);
    }
    cop_vec2 graph[GRAPH_POINTS];
    for (int i = 0; i < GRAPH_POINTS; i++) {
        graph[i] = (cop_vec2){(float)i, 20 * cop_sin((float)(i * i))};
    }
    cop_paint bordered = {.fill = cop_color_hex(0x384564), .stroke = cop_color_hex(0xffffff), .width = 2};
    measure("line", (cop_shape_def){COP_SHAPE_POLYLINE, .points = star, .point_count = 2});
    measure("circle", (cop_shape_def){COP_SHAPE_ELLIPSE, .radius = 20});
    measure("star", (cop_shape_def){COP_SHAPE_POLYGON, .points = star, .point_count = STAR_POINTS});
    measure("button", (cop_shape_def){.size = {200, 40}, .radius = 8});
    measure("bordered_button", (cop_shape_def){.paint = bordered, .size = {200, 40}, .radius = 8});
    measure("turned_button", (cop_shape_def){.size = {200, 40}, .radius = 8, .rotation = 5});
    measure("jagged_graph", (cop_shape_def){COP_SHAPE_POLYLINE, .points = graph, .point_count = GRAPH_POINTS});
    return EXIT_SUCCESS;
}

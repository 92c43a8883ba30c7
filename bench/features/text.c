/* The processor's time for text in the default font, with no display: drawing it, changing it, wrapping it, and the
 * first label of a game. */
#include <copra/copra.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { LABELS = 500, FRAMES = 200, WARM_UP = 20, LAYOUTS = 500 };

static const char english[] = "The tide went out before dawn, and left the boats leaning on the sand. Nobody in the "
                              "village had seen the lighthouse keeper since the storm, but his lamp still turned.";
static const char chinese[] = "天亮之前潮水退去了，小船都斜靠在沙滩上。暴风雨过后，村里再也没有人见过守灯塔的人，"
                              "可是他的灯还在不停地转动。";

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static cop_node start(void) {
    cop_engine engine = cop_engine_create(&(cop_engine_def){.display = COP_DISPLAY_NONE, .strict = true});
    cop_node scene = cop_scene_create(engine);
    cop_director_push(engine, scene, NULL);
    return scene;
}

static void step(cop_node scene) {
    if (!cop_engine_step(cop_node_engine(scene), 1.0 / 60)) {
        exit(EXIT_FAILURE);
    }
}

static double first_label_seconds(void) {
    cop_node scene = start();
    double began = cpu_seconds();
    cop_label_create(scene, &(cop_label_def){.text = "Press start", .position = {640, 360}});
    step(scene);
    double taken = cpu_seconds() - began;
    cop_engine_destroy(cop_node_engine(scene));
    return taken;
}

/* For each label of twelve characters, in each frame. */
static double label_seconds(bool changing) {
    cop_node scene = start();
    cop_node labels[LABELS];
    for (int i = 0; i < LABELS; i++) {
        cop_vec2 position = cop_random_point(cop_node_engine(scene), (cop_rect){100, 20, 1080, 680});
        labels[i] = cop_label_create(scene, &(cop_label_def){.text = "Score 123456", .position = position});
    }
    double began = 0;
    for (int frame = 0; frame < WARM_UP + FRAMES; frame++) {
        began = frame == WARM_UP ? cpu_seconds() : began;
        for (int i = 0; changing && i < LABELS; i++) {
            cop_label_printf(labels[i], "Score %06d", frame * 1009 + i);
        }
        step(scene);
    }
    double taken = cpu_seconds() - began;
    cop_engine_destroy(cop_node_engine(scene));
    return taken / FRAMES / LABELS;
}

static double wrap_seconds(const char *text) {
    cop_node scene = start();
    cop_node label = cop_label_create(scene, &(cop_label_def){.text = text});
    double began = cpu_seconds();
    for (int i = 0; i < LAYOUTS; i++) {
        cop_label_set_wrap_width(label, (float)(300 + i % 100));
    }
    double taken = cpu_seconds() - began;
    step(scene);
    cop_engine_destroy(cop_node_engine(scene));
    return taken / LAYOUTS;
}

int main(void) {
    printf("first_label_ms %.1f\n", first_label_seconds() * 1e3);
    printf("still_label_us %.3f\n", label_seconds(false) * 1e6);
    printf("changing_label_us %.3f\n", label_seconds(true) * 1e6);
    printf("wrap_english_us %.1f\n", wrap_seconds(english) * 1e6);
    printf("wrap_chinese_us %.1f\n", wrap_seconds(chinese) * 1e6);
    return EXIT_SUCCESS;
}

/* Either side of the physics table: runs one scene and prints its figures, a name and a number a line.
 *
 * usage: bench_bodies_copra or bench_bodies_chipmunk SCENE [TIMES [FRAMES [COPIES]]]
 *
 * SCENE is pyramid, drum or ragdolls, with TIMES as many bodies as usual. FRAMES are timed, once it has settled.
 * Their number is fixed, and not their time, so that both sides simulate the same moments. COPIES of the scene run
 * side by side, each in a world of its own, and the time is that of one. */
#include <stdio.h>
#include <stdlib.h>

#include "scenes.h"

enum { TIMED_FRAMES = 90, MOST_TIMES = 100 };

static void run_frames(long frames) {
    for (long i = 0; i < frames; i++) {
        step_scene();
    }
}

int main(int argc, char **argv) {
    static layout scene;
    long times = argc > 2 ? strtol(argv[2], NULL, 10) : 1;
    long frames = argc > 3 ? strtol(argv[3], NULL, 10) : TIMED_FRAMES;
    long copies = argc > 4 ? strtol(argv[4], NULL, 10) : 1;
    if (argc < 2 || copies < 1 || copies > MOST_COPIES || times < 1 || times > MOST_TIMES || frames < 1 ||
        !lay_out(&scene, argv[1], (int)times)) {
        fprintf(stderr, "usage: %s pyramid|drum|ragdolls [TIMES [FRAMES [COPIES]]]\n", argv[0]);
        return EXIT_FAILURE;
    }
    for (long i = 0; i < copies; i++) {
        build_scene(&scene);
    }
    run_frames(scene.settling_frames);
    double began = process_seconds();
    run_frames(frames);
    printf("cpu_ms %.4f\nbodies %zu\n", (process_seconds() - began) * 1000 / (double)(frames * copies),
           scene.piece_count);

    pose *poses = allocate(scene.piece_count, sizeof *poses);
    for (size_t i = 0; i < scene.piece_count; i++) {
        poses[i] = piece_pose(i);
    }
    bool sane = is_sane(&scene, poses, walls_rotation());
    free(poses);
    return sane ? EXIT_SUCCESS : EXIT_FAILURE;
}

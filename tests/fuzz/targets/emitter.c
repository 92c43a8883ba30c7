/* Particle emitters, as property lists and .pex files: made, moved and run. */
#include "base/numbers.h"
#include "harness.h"

/* A file may ask for a million, and moving those is slow but no fault. */
enum { MOST_PARTICLES = 2000 };

static void run(uint8_t *bytes, size_t size) {
    mount_files("sparks", bytes, size);
    cop_node emitter = cop_emitter_create(scene, &(cop_emitter_def){.file = "sparks", .position = {160, 90}});
    if (!explained(!COP_IS_NULL(emitter))) {
        return;
    }
    cop_engine_step(engine, FRAME);
    cop_particle_settings settings = cop_emitter_settings(emitter);
    settings.max_particles = COP_MIN(settings.max_particles, MOST_PARTICLES);
    CHECK(cop_emitter_set_settings(emitter, &settings));
    cop_node_set_position(emitter, (cop_vec2){20, 30});
    play();
    cop_emitter_burst(emitter, 3);
    cop_engine_step(engine, FRAME);
    CHECK(cop_rect_is_finite(cop_emitter_world_bounds(emitter)));
}

/* An embedded picture can be of the largest size. */
const fuzz_target target = {run, 256 * MEGABYTE};

/* Particles: presets, changed settings, a Particle Designer file, trails and bursts. */
#include "../gallery.h"

enum { COLUMNS = 5, ROWS = 2 };

static cop_node add_cell(cop_node scene, size_t index, const char *caption) {
    return add_panel(scene, grid_cell(COLUMNS, ROWS, index), caption);
}

static void add_preset(cop_node panel, cop_particle_preset preset, float y) {
    cop_emitter_create(panel, &(cop_emitter_def){.preset = preset, .position = {0, y}, .prewarm = 3});
}

/* The weather presets are made for a whole screen, so these are narrowed and cut short. */
static void add_weather(cop_node panel, cop_particle_preset preset, float x, float seconds) {
    cop_particle_settings settings = cop_particle_preset_settings(preset);
    settings.shape_size.x = 70;
    settings.rate /= 6;
    settings.lifetime.value = seconds;
    settings.angle = (cop_varied){90, 3};
    cop_emitter_create(panel, &(cop_emitter_def){.settings = &settings, .position = {x, -80}, .prewarm = seconds});
}

static void add_comet(cop_node panel) {
    cop_node arm = cop_node_create(panel, &(cop_node_def){.position = {0, 16}});
    cop_emitter_create(arm, &(cop_emitter_def){.preset = COP_PARTICLE_PRESET_TRAIL, .position = {76, 0}});
    COP_RUN_ACTION(arm, COP_FOREVER(cop_rotate_by(1, 360)));
}

static void add_repeating_explosion(cop_node panel) {
    cop_particle_settings settings = cop_particle_preset_settings(COP_PARTICLE_PRESET_EXPLOSION);
    settings.burst_interval = 1.25f;
    cop_emitter_create(panel, &(cop_emitter_def){.settings = &settings, .position = {0, 16}, .scale = {0.8f, 0.8f}});
}

static void throw_confetti(cop_node scene, const cop_event *event, void *user) {
    (void)user;
    cop_vec2 pointer = event->gesture.position;
    cop_emitter_create(
        scene,
        &(cop_emitter_def){.preset = COP_PARTICLE_PRESET_CONFETTI, .position = pointer, .destroy_when_done = true});
}

static void build(cop_node scene) {
    add_preset(add_cell(scene, 0, "Fire"), COP_PARTICLE_PRESET_FIRE, 84);
    add_preset(add_cell(scene, 1, "Smoke"), COP_PARTICLE_PRESET_SMOKE, 110);
    add_preset(add_cell(scene, 2, "Sparks"), COP_PARTICLE_PRESET_SPARKS, 40);
    add_preset(add_cell(scene, 3, "Vortex"), COP_PARTICLE_PRESET_VORTEX, 16);
    cop_node panel = add_cell(scene, 4, "Bubbles, sparkle");
    add_preset(panel, COP_PARTICLE_PRESET_BUBBLES, 110);
    add_preset(panel, COP_PARTICLE_PRESET_SPARKLE, 0);

    panel = add_cell(scene, 5, "Rain, snow");
    add_weather(panel, COP_PARTICLE_PRESET_RAIN, -48, 0.18f);
    add_weather(panel, COP_PARTICLE_PRESET_SNOW, 48, 2.2f);
    add_preset(add_cell(scene, 6, "Fountain"), COP_PARTICLE_PRESET_FOUNTAIN, 50);
    add_comet(add_cell(scene, 7, "A trail"));
    add_repeating_explosion(add_cell(scene, 8, "Bursts"));
    cop_emitter_def from_file = {.file = "particles/starfall.pex", .position = {0, 80}, .prewarm = 2};
    cop_emitter_create(add_cell(scene, 9, "A .pex file"), &from_file);

    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_TAP, .fn = throw_confetti});
}

const example particles_example = {
    .name = "particles",
    .place = 24,
    .title = "Particles",
    .summary = "Presets, trails, bursts\nand Particle Designer files",
    .hint = "Tap anywhere for confetti.",
    .build = build,
};

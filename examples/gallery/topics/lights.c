/* A crypt, with every kind of light. The relief of its stones comes from the files whose names end in "_n", since
 * gallery_def() gives that as the engine's normal_map_suffix. */
#include "../gallery.h"

enum { PILLARS_PER_ROW = 5, SOFTNESS = 9, WALKING_SPEED = 420 };

#define MIDDLE ((cop_vec2){640, 396})
#define GLOOM ((cop_color){0x28, 0x2e, 0x50, 0xff})
#define DAWN ((cop_color){0x58, 0x64, 0x90, 0xff})

typedef struct crypt {
    cop_node ambient, sun, coco, lantern;
    bool is_day;
} crypt;

static void add_stonework(cop_node scene) {
    static const cop_vec2 crates[] = {{365, 420}, {300, 365}, {925, 372}};
    cop_backdrop_create(scene, &(cop_backdrop_def){.image = "lights/floor.png", .parallax = {1, 1}});
    for (int i = 0; i < PILLARS_PER_ROW; i++) {
        for (int side = -1; side <= 1; side += 2) {
            cop_vec2 place = {240 + 200 * (float)i, MIDDLE.y + 160 * (float)side};
            cop_node pillar =
                cop_sprite_create(scene, &(cop_sprite_def){.image = "lights/pillar.png", .position = place});
            cop_shadow_caster_add(pillar, &(cop_shadow_caster_def){.radius = 31});
        }
    }
    for (size_t i = 0; i < COUNT_OF(crates); i++) {
        cop_sprite_def def = {.image = "lights/crate.png", .position = crates[i], .rotation = 25 * (float)i - 15};
        cop_shadow_caster_add(cop_sprite_create(scene, &def), NULL);
    }
}

/* The flame is added to the picture, so it needs no light to be seen by. */
static void add_brazier(cop_node scene, cop_vec2 position) {
    cop_node brazier = cop_node_create(scene, &(cop_node_def){.position = position});
    add_disc(brazier, (cop_vec2){0, 0}, 34, SLATE);
    cop_emitter_create(brazier,
                       &(cop_emitter_def){.preset = COP_PARTICLE_PRESET_FIRE, .scale = {0.4f, 0.4f}, .prewarm = 1});
    cop_node glow = cop_light_create(brazier, &(cop_light_def){.color = cop_color_hex(0xff9040),
                                                               COP_INTENSITY(1.6f),
                                                               .radius = 400,
                                                               .shadow_softness = SOFTNESS});
    COP_RUN_ACTION(glow, COP_FOREVER(cop_fade_to(0.13f, 0.86f), cop_fade_to(0.19f, 1), cop_fade_to(0.08f, 0.92f)));
}

static void add_searchlight(cop_node scene, cop_vec2 position) {
    cop_node beam = cop_light_create(scene, &(cop_light_def){COP_LIGHT_SPOT, TEAL, COP_INTENSITY(1.5f), .radius = 720,
                                                             .cone = 36, .position = position, .rotation = 165});
    cop_node_set_lit(add_disc(beam, (cop_vec2){0, 0}, 18, CREAM), false);
    COP_RUN_ACTION(beam, COP_FOREVER(COP_THERE_AND_BACK(cop_ease(COP_EASE_IN_OUT_SINE, cop_rotate_by(4, -55)))));
}

static void add_coco_and_lantern(crypt *self, cop_node scene) {
    static const cop_vec2 round[] = {{790, 470}, {740, 630}, {520, 620}, {500, 400},
                                     {560, 170}, {760, 200}, {790, 470}};
    self->coco = cop_node_create(scene, &(cop_node_def){.position = round[0], .name = "coco"});
    add_coco(self->coco, (cop_vec2){0, 0}, 0.4f);
    self->lantern = cop_light_create(
        self->coco, &(cop_light_def){.color = CREAM, .radius = 250, .shadow_softness = SOFTNESS, .name = "lantern"});
    cop_shadow_caster_add(self->coco, &(cop_shadow_caster_def){.radius = 20});
    COP_RUN_ACTION(self->coco, COP_FOREVER(cop_catmull_rom_to(14, round, COUNT_OF(round))));
}

static void lead_coco(cop_node scene, const cop_event *event, void *user) {
    (void)scene;
    const crypt *self = user;
    cop_vec2 goal = event->pointer.position;
    cop_node_stop_actions(self->coco);
    COP_RUN_ACTION(self->coco,
                   cop_move_to(cop_vec2_distance(cop_node_position(self->coco), goal) / WALKING_SPEED, goal));
}

static void switch_day(cop_node button, void *user) {
    (void)button;
    crypt *self = user;
    self->is_day = !self->is_day;
    COP_RUN_ACTION(self->ambient, cop_tint_to(1, self->is_day ? DAWN : GLOOM));
    COP_RUN_ACTION(self->sun, cop_fade_to(1, self->is_day ? 1 : 0));
}

static void switch_softness(cop_node button, void *user) {
    (void)button;
    const crypt *self = user;
    cop_light_set_shadow_softness(self->lantern, cop_light_shadow_softness(self->lantern) > 0 ? 0 : SOFTNESS);
}

static void build(cop_node scene) {
    crypt *self = cop_node_add_state(cop_node_create(scene, NULL), sizeof *self, NULL);
    if (!self) {
        return;
    }
    add_stonework(scene);
    add_brazier(scene, (cop_vec2){130, 300});
    add_brazier(scene, (cop_vec2){1130, 620});
    add_searchlight(scene, (cop_vec2){1190, 170});
    add_coco_and_lantern(self, scene);
    cop_light_create(
        scene,
        &(cop_light_def){
            .image = "lights/window.png", .size = {250, 250}, .position = MIDDLE, .height = 150, .no_shadows = true});
    self->ambient = cop_light_create(scene, &(cop_light_def){COP_LIGHT_AMBIENT, GLOOM, .name = "ambient"});
    self->sun = cop_light_create(scene, &(cop_light_def){COP_LIGHT_DIRECTIONAL, cop_color_hex(0xd8b078), .rotation = 35,
                                                         .shadow_length = 110, .shadow_softness = 6});
    cop_node_set_opacity(self->sun, 0);

    cop_shader bloom = cop_effect_create(cop_node_engine(scene), COP_EFFECT_BLOOM);
    cop_node_add_effect(stage_camera(scene), bloom);
    cop_shader_release(bloom);

    cop_listen(scene, &(cop_listener_def){.type = COP_EVENT_POINTER, .fn = lead_coco, .user = self});
    add_tool(scene, &(tool_def){"Day or night", COP_KEY_D, switch_day, self});
    add_tool(scene, &(tool_def){"Soft or hard lantern", COP_KEY_S, switch_softness, self});
}

const example lights_example = {
    .name = "lights",
    .place = 115,
    .title = "Lights",
    .summary = "Shadows, normal\nmaps and bloom",
    .hint = "Point, spot, textured and directional lights. Press anywhere to send Coco and the lantern there.",
    .build = build,
};

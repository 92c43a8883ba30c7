/* Shows a file of each optional format above its reference. It prints what each sound is, how a variable
 * font measures, and what a map's class gives it. */
#include <copra/copra.h>
#include <stdio.h>

static void measure_variable_font(cop_engine engine) {
    cop_font font = cop_font_create(engine, &(cop_font_def){.file = "variable.ttf", .instance = "Black"});
    cop_vec2 size = cop_label_measure(engine, &(cop_label_def){.text = "AV", .font = font, .font_size = 1000}).size;
    printf("AV in Black is %.0f by %.0f\n", (double)size.x, (double)size.y);
}

static void show_maps_and_a_rig(cop_node scene) {
    cop_node tiled = cop_tilemap_create(scene, &(cop_tilemap_def){.file = "zstd.tmx"});
    cop_map_properties properties = cop_map_describe(cop_tilemap_map(tiled))->properties;
    printf("the map has %d coins\n", (int)cop_map_property_int(properties, "coins", 0));
    cop_tilemap_create(scene, &(cop_tilemap_def){.file = "picture.ldtk", .position = {144, 0}});
    cop_rig_create(scene, &(cop_rig_def){.file = "rig.json", .position = {168, 8}});

    static const cop_vec2 references[] = {{8, 24}, {152, 24}, {168, 24}};
    for (size_t i = 0; i < sizeof references / sizeof references[0]; i++) {
        cop_sprite_create(scene, &(cop_sprite_def){.image = "picture.png", .position = references[i]});
    }
}

/* The light comes from the left, 45 degrees up, and falls on nothing else. */
static void light_a_relief(cop_node scene) {
    enum { RELIEF_LAYER = 2 };
    cop_node relief = cop_sprite_create(scene, &(cop_sprite_def){.image = "relief.png", .position = {8, 56}});
    cop_node_set_layers(relief, RELIEF_LAYER);
    cop_light_create(scene, &(cop_light_def){.type = COP_LIGHT_DIRECTIONAL, .height = 100, .layer_mask = RELIEF_LAYER});
}

static void start(cop_engine engine, void *user) {
    (void)user;
    static const char *const images[][2] = {
        {"lossless.webp", "picture.png"},  {"lossy.webp", "lossy.png"},         {"lzw.tif", "picture.png"},
        {"webp.tif", "picture.png"},       {"zstd.tif", "picture.png"},         {"arithmetic.jpg", "arithmetic.png"},
        {"interlaced.gif", "picture.png"}, {"picture.aseprite", "picture.png"},
    };
    static const char *const sounds[] = {"/looped.flac", "stereo.mp3", "looped.opus", "held.it"};
    const size_t image_count = sizeof images / sizeof images[0];

    cop_node scene = cop_scene_create(engine);
    show_maps_and_a_rig(scene);
    light_a_relief(scene);
    for (size_t i = 0; i < 2 * image_count; i++) {
        size_t column = i / 2;
        cop_vec2 position = {24 + 16 * (float)column, i % 2 ? 24 : 8};
        cop_sprite_create(scene, &(cop_sprite_def){.image = images[column][i % 2], .position = position});
    }
    for (size_t i = 0; i < sizeof sounds / sizeof sounds[0]; i++) {
        cop_sound_info info = cop_sound_describe(cop_sound_load(engine, sounds[i]));
        printf("%s has %d frames, and a loop from %d to %d\n", sounds[i], (int)info.frame_count,
               (int)info.loop_start_frame, (int)info.loop_end_frame);
    }
    measure_variable_font(engine);
    cop_director_push(engine, scene, NULL);
}

int main(int argc, char **argv) {
    const cop_engine_def def = {.assets = "assets",
                                .design_size = {320, 240},
                                .filter = COP_FILTER_NEAREST,
                                .normal_map_suffix = "_n",
                                .on_start = start};
    return cop_app_run(&def, argc, argv);
}

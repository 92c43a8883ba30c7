/* Maps against what Tiled's own rasteriser made of them: ours in reference/tiled, and real ones in $COPRA_CORPUS. */
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/picture.h"

enum { PATH_SIZE = 1024, TOLERANCE = 8 };
#define LEAST_MATCH 0.995

static char folder[PATH_SIZE];

static const char *in_folder(const char *name) {
    static char path[4 * PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static FILE *open_in_corpus(const char *name) {
    snprintf(folder, sizeof folder, "%s", getenv("COPRA_CORPUS") ? getenv("COPRA_CORPUS") : "");
    FILE *file = fopen(in_folder(name), "r");
    if (!file) {
        print_message("skipped: there is no corpus\n");
        skip();
    }
    return file;
}

/* Cuts the next field off a line. */
static char *next_field(char **line, const char *ends) {
    char *field = *line;
    size_t length = strcspn(field, ends);
    *line += length + (field[length] != '\0');
    field[length] = '\0';
    return field;
}

static bool can_read(const char *path) {
#ifndef COP_HAS_ZSTD
    if (strstr(path, "zstandard") || strstr(path, "zstd")) {
        print_message("skipped: a file that needs an optional library\n");
        return false;
    }
#endif
    return path[0] != '\0';
}

TEST(every_real_map_loads_with_nothing_missing) {
    FILE *index = open_in_corpus("INDEX.tsv");
    int count = 0;
    for (char text[PATH_SIZE]; fgets(text, sizeof text, index);) {
        char *line = text;
        if (strcmp(next_field(&line, "\t"), "map") == 0 && can_read(line)) {
            cop_map map = cop_map_load(engine, in_folder(next_field(&line, "\t")));
            assert_string_equal(cop_engine_last_error(engine), "");
            assert_true(cop_map_describe(map)->layer_count > 0);
            cop_map_release(map);
            frames(1);
            count++;
        }
    }
    fclose(index);
    assert_true(count > 0);
}

static cop_color *read_png(const char *path, cop_vec2 *size) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    image.format = PNG_FORMAT_RGBA;
    cop_color *pixels = malloc((size_t)image.width * image.height * sizeof *pixels);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    *size = V((float)image.width, (float)image.height);
    return pixels;
}

static bool is_near(int a, int alpha_a, int b, int alpha_b) {
    return abs(a * alpha_a - b * alpha_b) <= TOLERANCE * 255;
}

/* Of the pixels that either picture covers. Colours count as much as they show. */
static double share_that_matches(const cop_color *ours, const cop_color *theirs, size_t count) {
    size_t covered = 0;
    size_t wrong = 0;
    for (size_t i = 0; i < count; i++) {
        cop_color a = ours[i];
        cop_color b = theirs[i];
        covered += a.a || b.a;
        wrong += !(is_near(a.r, a.a, b.r, b.a) && is_near(a.g, a.a, b.g, b.a) && is_near(a.b, a.a, b.b, b.a) &&
                   abs(a.a - b.a) <= TOLERANCE);
    }
    return covered ? 1 - (double)wrong / (double)covered : 1;
}

static void hide_layers(cop_node tilemap, const char *name) {
    const cop_map_info *map = cop_map_describe(cop_tilemap_map(tilemap));
    for (size_t i = 0; i < map->layer_count; i++) {
        if (strcmp(map->layers[i].name, name) == 0) {
            cop_node_set_visible(cop_tilemap_layer(tilemap, i), false);
        }
    }
}

static void erase(cop_color *pixels, cop_vec2 size, cop_rect area) {
    area = cop_rect_intersection(area, (cop_rect){0, 0, size.x, size.y});
    for (int y = (int)area.y; y < (int)(area.y + area.height); y++) {
        memset(&pixels[y * (int)size.x + (int)area.x], 0, (size_t)area.width * sizeof *pixels);
    }
}

/* tmxrasterizer 1.8 cannot read templates, and draws a grey box for each object that has one: of the size that the map
 * gives the object, or else 20 pixels around its position. Neither that box nor the real object can be compared. */
static void erase_template_objects(const cop_map_info *map, cop_color *pixels, cop_vec2 size) {
    for (size_t i = 0; i < map->layer_count; i++) {
        for (size_t j = 0; j < map->layers[i].object_count; j++) {
            const cop_map_object *object = &map->layers[i].objects[j];
            cop_vec2 at = object->position;
            if (object->template_path[0]) {
                erase(pixels, size,
                      cop_transform_rect(object->transform, (cop_rect){0, 0, object->size.x, object->size.y}));
                erase(pixels, size, cop_rect_grow((cop_rect){at.x, at.y, object->size.x, object->size.y}, 3));
                erase(pixels, size, cop_rect_grow((cop_rect){at.x, at.y, 0, 0}, 13));
            }
        }
    }
}

static bool matches_reference(char *line, bool has_templates) {
    const char *name = next_field(&line, "\t");
    cop_vec2 size;
    cop_color *theirs = read_png(in_folder(next_field(&line, "\t\n")), &size);
    size_t count = (size_t)size.x * (size_t)size.y;
    restart_drawing((cop_engine_def){.design_size = size, .filter = COP_FILTER_NEAREST});
    cop_director_set_background(engine, (cop_color){0});
    cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.file = in_folder(name), .no_parallax = true});
    cop_rect canvas = cop_map_describe(cop_tilemap_map(tilemap))->canvas;
    cop_node_set_position(tilemap, V(-canvas.x, -canvas.y));
    while (*line) {
        hide_layers(tilemap, next_field(&line, "|\n"));
    }
    step(0);
    cop_color *ours = malloc(count * sizeof *ours);
    assert_true(cop_engine_read_pixels(engine, ours, count));
    if (!has_templates) {
        erase_template_objects(cop_map_describe(cop_tilemap_map(tilemap)), ours, size);
        erase_template_objects(cop_map_describe(cop_tilemap_map(tilemap)), theirs, size);
    }
    double share = share_that_matches(ours, theirs, count);
    bool matches = share >= LEAST_MATCH && canvas.width == size.x && canvas.height == size.y;
    print_message("%8.3f%% %s\n", 100 * share, name);
    if (!matches) {
        char path[2 * PATH_SIZE];
        snprintf(path, sizeof path, "%s.png", strrchr(in_folder(name), '/') + 1);
        write_png(path, (int32_t)size.x, (int32_t)size.y, ours);
        print_error("see %s; its canvas is %g by %g, and the reference %g by %g\n", path, (double)canvas.width,
                    (double)canvas.height, (double)size.x, (double)size.y);
    }
    free(ours);
    free(theirs);
    return matches;
}

static void compare_all(FILE *references, bool has_templates) {
    int count = 0;
    int wrong = 0;
    assert_non_null(references);
    for (char line[PATH_SIZE]; fgets(line, sizeof line, references); count++) {
        wrong += count > 0 && can_read(line) && !matches_reference(line, has_templates);
    }
    fclose(references);
    assert_true(count > 1);
    assert_int_equal(wrong, 0);
}

TEST(our_maps_look_as_tiled_draws_them) {
    snprintf(folder, sizeof folder, "%s/tests/reference/tiled", getenv("COPRA_SOURCE"));
    compare_all(fopen(in_folder("REFERENCES.tsv"), "r"), true);
}

TEST(real_maps_look_as_tiled_draws_them) {
    compare_all(open_in_corpus("REFERENCES.tsv"), false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_real_map_loads_with_nothing_missing),
        CASE(our_maps_look_as_tiled_draws_them),
        CASE(real_maps_look_as_tiled_draws_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

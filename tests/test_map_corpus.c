/* Real maps from $COPRA_CORPUS: each loads, and each matches what Tiled's own rasteriser made of it. */
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/picture.h"

enum { PATH_SIZE = 1024, TOLERANCE = 8, SKIPPED = 77 };
#define LEAST_MATCH 0.995

static const char *in_corpus(const char *name) {
    static char path[4 * PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", getenv("COPRA_CORPUS"), name);
    return path;
}

/* Cuts the next field off a line. */
static char *next_field(char **line, const char *ends) {
    char *field = *line;
    size_t length = strcspn(field, ends);
    *line += length + (field[length] != '\0');
    field[length] = '\0';
    return field;
}

TEST(every_map_loads_with_nothing_missing) {
    FILE *index = fopen(in_corpus("INDEX.tsv"), "r");
    int count = 0;
    for (char text[PATH_SIZE]; fgets(text, sizeof text, index);) {
        char *line = text;
        if (strcmp(next_field(&line, "\t"), "map") == 0) {
            cop_map map = cop_map_load(engine, in_corpus(next_field(&line, "\t")));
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

static bool matches_reference(char *line) {
    const char *name = next_field(&line, "\t");
    cop_vec2 size;
    cop_color *theirs = read_png(in_corpus(next_field(&line, "\t\n")), &size);
    size_t count = (size_t)size.x * (size_t)size.y;
    restart_drawing((cop_engine_def){.design_size = size, .filter = COP_FILTER_NEAREST});
    cop_director_set_background(engine, (cop_color){0});
    cop_node tilemap = cop_tilemap_create(scene, &(cop_tilemap_def){.file = in_corpus(name), .no_parallax = true});
    cop_rect canvas = cop_map_describe(cop_tilemap_map(tilemap))->canvas;
    cop_node_set_position(tilemap, V(-canvas.x, -canvas.y));
    while (*line) {
        hide_layers(tilemap, next_field(&line, "|\n"));
    }
    step(0);
    cop_color *ours = malloc(count * sizeof *ours);
    assert_true(cop_engine_read_pixels(engine, ours, count));
    double share = share_that_matches(ours, theirs, count);
    bool matches = share >= LEAST_MATCH && canvas.width == size.x && canvas.height == size.y;
    print_message("%8.3f%% %s\n", 100 * share, name);
    if (!matches) {
        char path[2 * PATH_SIZE];
        snprintf(path, sizeof path, "%s.png", strrchr(name, '/') + 1);
        write_png(path, (int32_t)size.x, (int32_t)size.y, ours);
        print_error("see %s; its canvas is %g by %g, and the reference %g by %g\n", path, (double)canvas.width,
                    (double)canvas.height, (double)size.x, (double)size.y);
    }
    free(ours);
    free(theirs);
    return matches;
}

TEST(every_map_looks_as_tiled_draws_it) {
    FILE *references = fopen(in_corpus("REFERENCES.tsv"), "r");
    int count = 0;
    int wrong = 0;
    for (char line[PATH_SIZE]; fgets(line, sizeof line, references); count++) {
        wrong += count > 0 && !matches_reference(line);
    }
    fclose(references);
    assert_true(count > 1);
    assert_int_equal(wrong, 0);
}

int main(void) {
    FILE *index = getenv("COPRA_CORPUS") ? fopen(in_corpus("INDEX.tsv"), "r") : NULL;
    if (!index) {
        puts("skipped: there is no corpus");
        return SKIPPED;
    }
    fclose(index);
    const struct CMUnitTest tests[] = {
        CASE(every_map_loads_with_nothing_missing),
        CASE(every_map_looks_as_tiled_draws_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

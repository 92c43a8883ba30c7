/* Real ".aseprite" files and GIFs, if they are there, against the pictures that other programs made of them. */
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>

#include "inside.h"
#include "platform/files.h"

static const char *path_of(const char *folder, const char *name) {
    static char path[COP_PATH_SIZE];
    const char *corpus = getenv("COPRA_CORPUS");
    snprintf(path, sizeof path, "%s/%s/%s", corpus ? corpus : "", folder, name);
    return path;
}

static FILE *open_list(const char *folder) {
    char heading[256];
    FILE *list = fopen(path_of(folder, "FRAMES.tsv"), "r");
    if (!list) {
        print_message("skipped: there is no corpus\n");
        skip();
    }
    assert_non_null(fgets(heading, sizeof heading, list));
    forget_sheet(NULL);
    return list;
}

static cop_bytes load(const char *folder, const char *name) {
    cop_bytes bytes = {0};
    assert_true(cop_file_read(&core, path_of(folder, name), &bytes, &(cop_cause){""}));
    return bytes;
}

static cop_bitmap load_image(const char *folder, const char *name) {
    cop_bytes bytes = load(folder, name);
    cop_bitmap bitmap;
    assert_true(cop_bitmap_decode(&core, bytes.items, bytes.count, 0, &bitmap, &(cop_cause){""}));
    cop_array_free(&core, &bytes);
    return bitmap;
}

static void load_sheet(const char *folder, const char *name) {
    cop_bytes bytes = load(folder, name);
    if (!read_bytes(bytes.items, bytes.count, (cop_sheet_def){0})) {
        fail_msg("%s: %s", name, reading.cause.text);
    }
    cop_array_free(&core, &bytes);
}

/* The frame lies `left` pixels into the reference. Returns how many pixels differ, by one level. */
static int compare(const char *name, int frame, const cop_bitmap *reference, int left) {
    cop_vec2 size = sheet.frames.items[frame].info.size;
    int different = 0;
    assert_int_equal((int)size.y, reference->height);
    assert_true(left + (int)size.x <= reference->width);
    for (int y = 0; y < (int)size.y; y++) {
        for (int x = 0; x < (int)size.x; x++) {
            int distance = distance_between(color_at(frame, x, y), reference->pixels[y * reference->width + left + x]);
            if (distance > 1) {
                fail_msg("%s, frame %d: the pixel at %d, %d is %d levels off", name, frame, x, y, distance);
            }
            different += distance;
        }
    }
    return different;
}

static void assert_image_is_first_frame(const char *folder, const char *name) {
    cop_bitmap image = load_image(folder, name);
    assert_int_equal(compare(name, 0, &image, 0), 0);
    cop_bitmap_free(&core, &image);
}

TEST(every_frame_is_as_aseprite_exports_it) {
    FILE *list = open_list("aseprite-files");
    char name[256];
    char frame[16];
    char png[256];
    int count = 0;
    for (; fscanf(list, "%255s %15s %255s", name, frame, png) == 3; count++) {
        load_sheet("aseprite-files", name);
        cop_bitmap reference = load_image("aseprite-files", png);
        int different = compare(name, cop_sheet_data_find(&sheet, frame), &reference, 0);
        assert_in_range(different, 0, strcmp(name, "asefile/blend_saturation.aseprite") == 0);
        cop_bitmap_free(&core, &reference);
        assert_image_is_first_frame("aseprite-files", name);
    }
    fclose(list);
    assert_true(count >= 25);
}

TEST(every_aseprite_file_loads) {
    static const char *const folders[] = {"aseprite-files/asefile", "aseprite-files/aseprite"};
    fclose(open_list("aseprite-files"));
    int count = 0;
    for (size_t i = 0; i < COP_COUNT_OF(folders); i++) {
        DIR *folder = opendir(path_of(folders[i], ""));
        for (const struct dirent *entry; folder && (entry = readdir(folder));) {
            if (strstr(entry->d_name, ".aseprite")) {
                load_sheet(folders[i], entry->d_name);
                count++;
            }
        }
        assert_true(folder && closedir(folder) == 0);
    }
    assert_true(count >= 40);
    /* What the files' own README says of them. */
    load_sheet(folders[1], "tags3.aseprite");
    assert_string_equal(sheet.animations.items[2].info.name, "pingpong");
    assert_int_equal(sheet.animations.items[1].info.order, COP_PLAY_ORDER_REVERSE);
    assert_int_equal(sheet.animations.items[2].info.order, COP_PLAY_ORDER_PING_PONG);
    load_sheet(folders[1], "slices-moving.aseprite");
    assert_int_equal(sheet.slices.count, 4);
    load_sheet(folders[1], "point4frames.aseprite");
    assert_int_equal(sheet.frames.count, 4);
}

TEST(every_frame_of_a_gif_is_as_other_programs_show_it) {
    FILE *list = open_list("gif");
    char name[256];
    char delays[256];
    char png[256];
    int count = 0;
    for (; fscanf(list, "%255s %*s %255[0-9 ] %255s", name, delays, png) == 3; count++) {
        load_sheet("gif", name);
        cop_bitmap reference = load_image("gif", png);
        int width = (int)sheet.frames.items[0].info.size.x;
        assert_int_equal(reference.width, width * (int)sheet.frames.count);
        char *delay = delays;
        for (int i = 0; i < (int)sheet.frames.count; i++) {
            assert_int_equal(compare(name, i, &reference, i * width), 0);
            assert_true(sheet.frames.items[i].info.duration == (float)strtol(delay, &delay, 10) / 1000);
        }
        cop_bitmap_free(&core, &reference);
        assert_image_is_first_frame("gif", name);
    }
    fclose(list);
    assert_true(count >= 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_frame_is_as_aseprite_exports_it),
        CASE(every_aseprite_file_loads),
        CASE(every_frame_of_a_gif_is_as_other_programs_show_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

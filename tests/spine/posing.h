/* What the tests of the Spine reader and of the pose share: skeletons that are written in the test, and one armature.
 *
 * Their JSON has single quotes. It has y up and anticlockwise angles, and the expected values have them the other way.
 */
#ifndef TESTS_SPINE_POSING_H
#define TESTS_SPINE_POSING_H

#include <copra/maths.h>
#include <math.h>
#include <stdio.h>

#include "files/inside.h"
#include "nodes/skeleton/pose.h"
#include "platform/files.h"

#define SPINE(version, rest) "{'skeleton': {'spine': '" version "'}, " rest "}"
#define SPINE_4(rest) SPINE("4.2.22", rest)

/* On a page of 16 by 16 pixels. "trimmed" was 8 by 8, and is turned. */
#define USUAL_ATLAS                                                                                       \
    "page.png\nsize: 16, 16\nbox\nbounds: 0, 0, 4, 4\ntrimmed\nbounds: 4, 0, 2, 4\noffsets: 1, 3, 8, 8\n" \
    "rotate: 90\nspark1\nbounds: 0, 4, 1, 1\nspark2\nbounds: 1, 4, 1, 1\nspark3\nbounds: 2, 4, 1, 1\n"

enum { MOST_TEST_VERTICES = 1024 };

static const char *skeleton_path = "hero.json", *atlas_path = "hero.atlas", *atlas_text = USUAL_ATLAS;
static const char *skeleton_text;
static cop_reading reading;
static cop_spine_data data;
static cop_armature armature;
static cop_skeleton_pose pose, other;
static void *blocks[3];

static inline bool read_test_file(void *user, const char *path, float density, cop_bytes *bytes, cop_cause *cause) {
    (void)user, (void)density;
    bool is_skeleton = skeleton_text && strcmp(path, skeleton_path) == 0;
    if (is_skeleton || strcmp(path, atlas_path) == 0) {
        const char *text = is_skeleton ? skeleton_text : atlas_text;
        size_t size = strlen(text);
        uint8_t *room = cop_bytes_extend(&core, bytes, size);
        for (size_t i = 0; room && i < size; i++) {
            room[i] = (uint8_t)(text[i] == '\'' ? '"' : text[i]);
        }
        return room || cop_cause_set(cause, "out of memory");
    }
    char picture[COP_PATH_SIZE];
    snprintf(picture, sizeof picture, "%s/tests/formats/files/picture.png", getenv("COPRA_SOURCE"));
    return cop_file_read(&core, strncmp(path, "page", strlen("page")) == 0 ? picture : path, bytes, cause);
}

static inline bool test_file_exists(void *user, const char *path) {
    (void)user;
    FILE *file = fopen(path, "rb");
    if (file) {
        fclose(file);
    }
    return file || strcmp(path, atlas_path) == 0 || strncmp(path, "page", strlen("page")) == 0;
}

static inline void unload(void) {
    cop_spine_data_free(&core, &data);
    data = (cop_spine_data){0};
    if (reading.core) {
        cop_reading_end(&reading);
    }
    reading = (cop_reading){0};
    for (size_t i = 0; i < COP_COUNT_OF(blocks); i++) {
        free(blocks[i]);
        blocks[i] = NULL;
    }
}

static int tear_down(void **state) {
    (void)state;
    unload();
    skeleton_path = "hero.json";
    atlas_path = "hero.atlas";
    atlas_text = USUAL_ATLAS;
    memory.failing_request = 0;
    return memory.bytes == 0 ? 0 : -1;
}

/* With null text, it reads `skeleton_path` from the disk. */
static inline bool try_to_load(const char *text) {
    unload();
    skeleton_text = text;
    reading = cop_reading_begin(&core, (cop_source){read_test_file, test_file_exists});
    cop_file file;
    return cop_reading_file(&reading, skeleton_path, &file) && cop_spine_read(&reading, &file, NULL, &data);
}

/* It leaves the armature in the setup pose. */
static inline void load(const char *text) {
    if (!try_to_load(text)) {
        fail_msg("%s", reading.cause.text);
    }
    blocks[0] = malloc(cop_armature_size(&data));
    blocks[1] = malloc(cop_pose_size(&data));
    blocks[2] = malloc(cop_pose_size(&data));
    armature = cop_armature_make(&data, blocks[0]);
    pose = cop_pose_make(&data, blocks[1]);
    other = cop_pose_make(&data, blocks[2]);
    cop_armature_update(&armature, &pose);
}

/* For a skeleton with gaps to fill in. */
#define LOAD_WITH(...)                                                                  \
    do {                                                                                \
        static char filled[4096];                                                       \
        assert_true(snprintf(filled, sizeof filled, __VA_ARGS__) < (int)sizeof filled); \
        load(filled);                                                                   \
    } while (0)

static inline uint32_t index_in(const cop_names *names, const char *name) {
    int32_t index = cop_names_find(names, name, strlen(name));
    if (index < 0) {
        fail_msg("there is no \"%s\"", name);
    }
    return (uint32_t)index;
}

static inline cop_pose_layer layer_of(const char *animation, float time) {
    return (cop_pose_layer){&data.animations[index_in(&data.animation_names, animation)], time};
}

static inline void apply(cop_skeleton_pose *to, cop_pose_layer layer) {
    cop_pose_apply(to, &armature, &layer);
    cop_armature_update(&armature, to);
}

static inline void show(const char *animation, float time) {
    cop_pose_reset(&pose);
    apply(&pose, layer_of(animation, time));
}

static inline void wear(const char *skin) {
    int32_t index = (int32_t)index_in(&data.skin_names, skin);
    cop_armature_set_skins(&armature, &index, 1);
    cop_armature_update(&armature, &pose);
}

static inline cop_transform world_of(const char *bone) {
    return armature.worlds[index_in(&data.bone_names, bone)];
}

static inline const cop_spine_attachment *shown_in(const char *slot) {
    return cop_armature_attachment(&armature, &pose, index_in(&data.slot_names, slot));
}

static inline const cop_vec2 *vertices_in(const char *slot) {
    static cop_vec2 vertices[MOST_TEST_VERTICES];
    const cop_spine_attachment *attachment = shown_in(slot);
    assert_true(attachment && attachment->vertex_count <= MOST_TEST_VERTICES);
    cop_pose_vertices(&pose, attachment, armature.worlds, vertices, sizeof *vertices);
    return vertices;
}

/* Unlike cmocka's own, it refuses NaN. */
#define assert_near(value, expected)                                                     \
    do {                                                                                 \
        double actual_ = (double)(value);                                                \
        if (!(fabs(actual_ - (double)(expected)) < 2e-3)) {                              \
            fail_msg("%s is %g, and should be %g", #value, actual_, (double)(expected)); \
        }                                                                                \
    } while (0)

#define assert_point(point, expected_x, expected_y) \
    do {                                            \
        assert_near((point).x, expected_x);         \
        assert_near((point).y, expected_y);         \
    } while (0)

/* Where a point in the bone's space is in the world. */
static inline cop_vec2 point_of(const char *bone, float x, float y) {
    return cop_transform_point(world_of(bone), (cop_vec2){x, y});
}

static inline cop_vec2 x_axis_of(const char *bone) {
    return (cop_vec2){world_of(bone).a, world_of(bone).b};
}

static inline cop_vec2 y_axis_of(const char *bone) {
    return (cop_vec2){world_of(bone).c, world_of(bone).d};
}

static inline float angle_of(const char *bone) {
    return cop_vec2_angle(x_axis_of(bone));
}

#endif

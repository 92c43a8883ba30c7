/* Every pose that was recorded from Spine's own samples. */
#include "formats/document.h"
#include "spine/posing.h"

#define MATRIX_TOLERANCE 0.002
#define POSITION_TOLERANCE 0.1

static void check_numbers(const cop_value *expected, const float *actual, uint32_t count, uint32_t matrix_parts) {
    assert_true(expected && expected->type == COP_VALUE_NUMBERS && expected->count == count);
    for (uint32_t i = 0; i < count; i++) {
        if (!(fabs((double)actual[i] - expected->numbers[i]) <=
              (i < matrix_parts ? MATRIX_TOLERANCE : POSITION_TOLERANCE))) {
            fail_msg("%s, line %u: number %u of \"%s\" is %g, and should be %g", expected->document->path,
                     expected->line, i, expected->name, (double)actual[i], expected->numbers[i]);
        }
    }
}

static void check_bones(const cop_value *bones) {
    uint32_t active = 0;
    for (uint32_t i = 0; i < data.bone_count; i++) {
        cop_transform t = armature.worlds[i];
        if (armature.active_bones[i]) {
            check_numbers(cop_value_get(bones, data.bones[i].name), (float[]){t.a, t.b, t.c, t.d, t.tx, t.ty}, 6, 4);
            active++;
        }
    }
    assert_int_equal(active, bones->count);
}

static void check_slot(const cop_value *expected, const cop_spine_attachment *attachment) {
    const char *name = data.slots[attachment->slot].name;
    assert_string_equal(name, cop_get_text(expected, "name", ""));
    assert_string_equal(attachment->name, cop_get_text(expected, "attachment", ""));
    unsigned long color = strtoul(cop_get_text(expected, "color", "#") + 1, NULL, 16);
    const float *values = &pose.values[cop_spine_slot_place(&data, (uint32_t)attachment->slot)];
    for (int i = 0; i < 4; i++) {
        assert_true(fabsf(values[i] * 255 - (float)(color >> (24 - 8 * i) & 0xFF)) <= 1);
    }
    if (attachment->image_count == 0) {
        assert_null(cop_value_get(expected, "bounds"));
        return;
    }
    const cop_vec2 *vertices = vertices_in(name);
    cop_rect box = {vertices[0].x, vertices[0].y, 0, 0};
    for (uint32_t i = 1; i < attachment->vertex_count; i++) {
        box = cop_rect_union(box, (cop_rect){vertices[i].x, vertices[i].y, 0, 0});
    }
    check_numbers(cop_value_get(expected, "bounds"), (float[]){box.x, box.y, box.width, box.height}, 4, 0);
}

static void check_pose(const cop_value *expected) {
    const char *skin = cop_get_text(expected, "skin", NULL);
    const char *animation = cop_get_text(expected, "animation", NULL);
    cop_pose_reset(&pose);
    wear(skin ? skin : "default");
    if (animation) {
        show(animation, cop_get_float(expected, "time", 0));
    }
    check_bones(cop_value_get(expected, "bones"));
    const cop_value *slot = cop_value_first(cop_value_get(expected, "slots"));
    for (uint32_t i = 0; i < data.slot_count; i++) {
        const cop_spine_attachment *attachment = cop_armature_attachment(&armature, &pose, pose.order[i]);
        if (attachment) {
            check_slot(slot, attachment);
            slot = slot ? slot->next : NULL;
        }
    }
    assert_null(slot);
}

TEST(every_recorded_pose_matches) {
    static const char *const names[] = {
        "3.8/goblins/goblins-pro", "3.8/spineboy/spineboy-pro", "3.8/tank/tank-pro",
        "4.2/coin/coin-pro",       "4.2/goblins/goblins-pro",   "4.2/made-here/made-here",
        "4.2/raptor/raptor-pro",   "4.2/spineboy/spineboy-pro", "4.2/mix-and-match/mix-and-match-pro",
        "4.2/tank/tank-pro",       "4.2/vine/vine-pro",
    };
    static char path[COP_PATH_SIZE];
    snprintf(path, sizeof path, "%s/spine/README.md", getenv("COPRA_CORPUS"));
    if (!test_file_exists(NULL, path)) {
        print_message("skipped: there is no corpus\n");
        skip();
    }
    for (size_t i = 0; i < COP_COUNT_OF(names); i++) {
        snprintf(path, sizeof path, "%s/spine/%s.json", getenv("COPRA_CORPUS"), names[i]);
        skeleton_path = path;
        load(NULL);
        const cop_value *recorded = cop_document_read(&reading, cop_reading_sibling(&reading, path, ".poses.json"));
        assert_non_null(cop_value_first(cop_value_get(recorded, "poses")));
        COP_FOR_CHILDREN(expected, cop_value_get(recorded, "poses")) {
            check_pose(expected);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_recorded_pose_matches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

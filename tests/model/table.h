/* The table of calls. A group is a function with a line for each call, of which one is run at a time. The number that
 * a line starts with is its weight. */
#ifndef TESTS_MODEL_TABLE_H
#define TESTS_MODEL_TABLE_H

#include "arguments.h"
#include "callbacks.h"
#include "handles.h"
#include "tree.h"

bool is_chosen(int weight, const char *name, kind makes);
#define LINE(weight, name, makes, ...)    \
    if (is_chosen(weight, name, makes)) { \
        __VA_ARGS__;                      \
        return;                           \
    }

/* A function with no result, or whose result is only arithmetic on its arguments. */
#define DO(weight, fn, ...) LINE(weight, #fn, NO_KIND, (void)fn(__VA_ARGS__))
/* One whose result must hold no NaN, and be the same in each run. */
#define GET(weight, fn, ...) LINE(weight, #fn, NO_KIND, SEE(fn(__VA_ARGS__)))
/* The same, for a result that `see` looks at. */
#define SHOWS(weight, see, fn, ...) LINE(weight, #fn, NO_KIND, see(fn(__VA_ARGS__)))
/* One that gives a handle. */
#define KEEP(weight, of, fn, ...) LINE(weight, #fn, of, keep(of, fn(__VA_ARGS__).id))
/* One that gives a node which the test may not have made. */
#define FIND(weight, of, fn, ...) LINE(weight, #fn, of, adopt(of, fn(__VA_ARGS__)))
/* One that makes a node, from a def with PLACED in it. */
#define MAKE(weight, of, fn, ...) LINE(weight, #fn, of, plan_node(), note_made(of, fn(PLACE.parent, __VA_ARGS__)))
/* A function of the test's own, for a call that takes more than a line. */
#define TRY(weight, fn) LINE(weight, #fn, NO_KIND, fn())
#define TRY_FOR(weight, of, fn) LINE(weight, #fn, of, fn())

#define PLACE (now.turn->place)
#define ORDERED .z = PLACE.z, .name = PLACE.name, .hidden = PLACE.hidden
#define PLACED \
    ORDERED, .position = PLACE.position, .scale = PLACE.scale, .rotation = RARE(angle()), .tint = rare_color()
#define ANCHORED PLACED, .anchor = RARE(ENUM(COP_ANCHOR_BOTTOM_RIGHT))
#define BLENDED .blend = RARE(ENUM(COP_BLEND_SCREEN))
#define PICTURED(from)                                                                                        \
    .image = (from).image, .texture = (from).texture, .sheet_file = (from).sheet_file, .sheet = (from).sheet, \
    .frame = (from).frame

void see_integer(long long value);
void see_size(uint64_t value);
void see_number(double value);
void see_float(float value);
void see_vec2(cop_vec2 value);
void see_rect(cop_rect value);
void see_transform(cop_transform value);
void see_color(cop_color value);
void see_cell(cop_cell value);
void see_text(const char *value);
void see_frame(cop_frame value);
void see_bytes(const void *bytes, size_t size);
/* For a struct that is all floats. */
void see_floats(const void *floats, size_t size);
/* clang-format off */
#define SEE(value) _Generic(value, float: see_float, double: see_number, cop_vec2: see_vec2, cop_rect: see_rect, \
    cop_transform: see_transform, cop_color: see_color, cop_cell: see_cell, const char *: see_text,              \
    unsigned long: see_size, unsigned long long: see_size, default: see_integer)(value)
/* clang-format on */

/* Shared between groups. */
cop_frame any_frame(void);
const cop_frame *lent_frame(void);
const cop_label_def *label_def(void);
const cop_sprite_def *sprite_def(void);
const cop_shape_def *shape_def(void);
const cop_mesh_def *mesh_def(void);
const cop_progress_def *progress_def(void);
const cop_nine_slice_def *nine_slice_def(void);
const cop_paint *any_paint(void);
size_t point_count(void);
cop_curve any_curve(void);
cop_key any_key(void);
const char *control_name(void);

/* clang-format off */
#define GROUPS(X)                                                                                                     \
    X(drawing) X(engine) X(director) X(node_life) X(node_properties) X(cameras) X(tasks) X(actions) X(events)         \
    X(sprites) X(shapes) X(labels) X(particles) X(shaders) X(sheets) X(maps) X(files) X(storage) X(sounds) X(maths)   \
    X(worlds) X(bodies) X(hitboxes) X(layouts) X(widgets) X(scrolling) X(controls) X(lights) X(skeletons)
/* clang-format on */
#define DECLARE_GROUP(name) void call_##name(void);
GROUPS(DECLARE_GROUP)

#endif

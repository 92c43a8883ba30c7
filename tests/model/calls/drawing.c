/* Calls on canvases, shaders, effects and render targets. */
#include <stdarg.h>

#include "table.h"

static void draw_through_points(void) {
    size_t count = point_count();
    switch (between(0, 2)) {
    case 0: cop_draw_polyline(canvas(), points(count), count, any_paint()); break;
    case 1: cop_draw_polygon(canvas(), points(count), count, any_paint()); break;
    default: cop_draw_spline(canvas(), points(count), count, any_paint()); break;
    }
}

static COP_PRINTF(1, 2) void draw_with_list(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cop_draw_vprintf(canvas(), label_def(), format, arguments);
    va_end(arguments);
}

/* For a function that draws from the def of a node. */
#define DRAW(weight, fn, ...) LINE(weight, #fn, NO_KIND, plan_node(), fn(canvas(), __VA_ARGS__))

void call_drawing(void) {
    DO(1, cop_draw_rect, canvas(), area(), color());
    DRAW(2, cop_draw_sprite, sprite_def());
    DRAW(1, cop_draw_label, label_def());
    DRAW(1, cop_draw_printf, label_def(), "%d %f", integer(0, 999), (double)length());
    DO(1, draw_with_list, "%*d", between(0, 400), integer(0, 999));
    DRAW(1, cop_draw_nine_slice, nine_slice_def());
    DRAW(1, cop_draw_mesh, mesh_def());
    DRAW(1, cop_draw_progress, progress_def());
    DRAW(1, cop_draw_shape, shape_def());
    DO(2, cop_canvas_push_clipping, canvas(), area());
    DO(1, cop_canvas_pop_clipping, canvas());
    DO(2, cop_canvas_set_transform, canvas(), any_transform());
    DO(1, cop_canvas_set_blend, canvas(), ENUM(COP_BLEND_SCREEN));
    GET(1, cop_canvas_blend, canvas());
    GET(1, cop_canvas_transform, canvas());
    DO(1, cop_canvas_shader, canvas());
    DO(1, cop_canvas_set_shader, canvas(), RARE_PICK(cop_shader, SHADER));
    GET(1, cop_canvas_view, canvas());
    DO(1, cop_draw_line, canvas(), point(), point(), any_paint());
    TRY(3, draw_through_points);
    DO(1, cop_draw_circle, canvas(), point(), length(), any_paint());
    DO(1, cop_draw_ellipse, canvas(), point(), extent(), any_paint());
    DO(1, cop_draw_arc, canvas(), point(), length(), angle(), angle(), any_paint());
    DO(1, cop_draw_rounded_rect, canvas(), area(), length(), any_paint());
    DO(1, cop_draw_quadratic, canvas(), point(), point(), point(), any_paint());
    DO(1, cop_draw_cubic, canvas(), point(), point(), point(), point(), any_paint());
}

static const char *shader_source(void) {
    return word("vec4 shade(vec2 uv) { return cop_sample(uv) * cop_time; }|vec4 shade(vec2 uv) { mistake }|"
                "uniform float amount; uniform vec2 center; uniform vec4 tint; uniform sampler2D lookup;"
                "vec4 shade(vec2 uv) { return texture(lookup, uv + center) * tint * amount; }|uniform float radius[");
}

static void set_floats(void) {
    size_t count = (size_t)between(0, 5);
    SEE(cop_shader_set_floats(PICK(cop_shader, SHADER), word("tint|center|weights|amount"), numbers(count), count));
}

static void draw_into_target(void) {
    const cop_target_draw_def *def =
        DEF(cop_target_draw_def, .node = coin() ? any_node() : NO_OWNER, .fn = coin() ? on_draw : NULL, OWNED(NO_OWNER),
            .view = one_in(3) ? area() : (cop_rect){0}, .keep = coin(), .clear_color = rare_color());
    SEE(cop_target_draw(PICK(cop_texture, TARGET), def));
}

static void on_pixels(cop_node owner, const cop_pixels *pixels, void *user) {
    size_t count = (size_t)pixels->width * (size_t)pixels->height;
    if (count > 0) {
        volatile cop_color last UNUSED = pixels->colors[count - 1];
    }
    react(user, owner);
}

static void read_back(void) {
    cop_node owner = any_node();
    cop_texture texture = {coin() ? pick(TEXTURE) : 0};
    SEE(cop_pixels_request(owner, DEF(cop_pixels_request_def, .texture = texture, .file = SELDOM(path_to_write()),
                                      .fn = FN(on_pixels), OWNED(owner))));
}

void call_shaders(void) {
    KEEP(2, SHADER, cop_shader_create, any_engine(),
         DEF(cop_shader_def, .source = shader_source(), .file = SELDOM(word("wobble.glsl")), .name = RARE(any_name()),
             .passes = RARE(integer(1, 3)), .margin = RARE(length())));
    KEEP(1, SHADER, cop_shader_load, any_engine(), word("wobble.glsl"));
    KEEP(2, SHADER, cop_effect_create, any_engine(), ENUM(COP_EFFECT_BLOOM));
    KEEP(1, SHADER, cop_shader_copy, PICK(cop_shader, SHADER));
    DO(2, cop_shader_release, PICK(cop_shader, SHADER));
    GET(1, cop_shader_is_alive, PICK(cop_shader, SHADER));
    GET(3, cop_shader_set_float, PICK(cop_shader, SHADER), word("amount|radius|radius|size|amplitude|steps"), length());
    GET(1, cop_shader_set_vec2, PICK(cop_shader, SHADER), word("center"), vector(0, 1));
    GET(1, cop_shader_set_color, PICK(cop_shader, SHADER), word("tint"), color());
    TRY(1, set_floats);
    GET(2, cop_shader_set_texture, PICK(cop_shader, SHADER), word("lookup"), PICK(cop_texture, TEXTURE));
    GET(2, cop_node_set_shader, any_node(), PICK(cop_shader, SHADER));
    DO(1, cop_node_shader, any_node());
    GET(1, cop_node_effects, any_node(), ROOM(cop_shader, 3), 3);
    GET(1, cop_shader_float, PICK(cop_shader, SHADER), word("amount|radius"));
    GET(1, cop_shader_vec2, PICK(cop_shader, SHADER), word("center"));
    GET(1, cop_shader_color, PICK(cop_shader, SHADER), word("tint"));
    GET(1, cop_shader_floats, PICK(cop_shader, SHADER), word("tint|weights"), ROOM(float, 3), 3);
    DO(1, cop_shader_texture, PICK(cop_shader, SHADER), word("lookup"));
    GET(3, cop_node_add_effect, one_in(4) ? node_of(CAMERA) : any_node(), PICK(cop_shader, SHADER));
    DO(1, cop_node_remove_effect, any_node(), PICK(cop_shader, SHADER));
    DO(1, cop_node_clear_effects, any_node());
    KEEP(2, TARGET, cop_target_create, any_engine(),
         DEF(cop_target_def, .width = side(40), .height = side(40), .filter = ENUM(COP_FILTER_NEAREST),
             .preserved = coin()));
    TRY(5, draw_into_target);
    TRY(3, read_back);
    GET(1, cop_screenshot_request, any_engine(), path_to_write());
}

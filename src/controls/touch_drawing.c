/* Draws on-screen controls as smoked glass with a light rim, which shows on any scene and takes a tint well. */
#include <copra/shape.h>

#include "controls/controls.h"
#include "nodes/crisp_size.h"

static const cop_vec2 ways[COP_ARMS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static cop_color light(float alpha) {
    return cop_color_with_alpha(COP_WHITE, alpha);
}

static cop_paint glass(const cop_touch_control *touch, bool lit) {
    return (cop_paint){
        .fill = lit ? light(0.45f) : (cop_color){24, 28, 40, 110},
        .stroke = light(lit ? 0.95f : 0.55f),
        .width = 1.5f + touch->radius / 64,
        .join = COP_JOIN_ROUND,
    };
}

/* A point `along` an arm and `aside` from it, in radii. */
static cop_vec2 on_arm(const cop_touch_control *touch, cop_vec2 center, int arm, float along, float aside) {
    cop_vec2 way = cop_vec2_scale(ways[arm], touch->radius);
    return (cop_vec2){center.x + way.x * along - way.y * aside, center.y + way.y * along + way.x * aside};
}

static void draw_chevron(const cop_touch_control *touch, cop_canvas canvas, cop_vec2 center, int arm, float tip,
                         float size) {
    cop_vec2 points[] = {on_arm(touch, center, arm, tip - size, -size), on_arm(touch, center, arm, tip, 0),
                         on_arm(touch, center, arm, tip - size, size)};
    cop_paint paint = {.stroke = light(0.55f + 0.45f * touch->travel[arm]),
                       .width = touch->radius * size * 0.45f,
                       .cap = COP_CAP_ROUND,
                       .join = COP_JOIN_ROUND};
    cop_draw_polyline(canvas, points, COP_COUNT_OF(points), &paint);
}

static void draw_stick(const cop_touch_control *touch, cop_canvas canvas, cop_vec2 center) {
    cop_paint paint = glass(touch, false);
    cop_draw_circle(canvas, center, touch->radius, &paint);
    for (int arm = 0; arm < COP_ARMS; arm++) {
        if (touch->fed[arm]) {
            draw_chevron(touch, canvas, center, arm, 0.8f, 0.1f);
        }
    }
    cop_vec2 knob = cop_vec2_add(center, cop_vec2_scale(touch->push, touch->radius * 0.75f));
    paint.fill = light(touch->held ? 0.95f : 0.6f);
    paint.fill_to = light(touch->held ? 0.7f : 0.35f);
    paint.fill_angle = 90;
    cop_draw_circle(canvas, knob, touch->radius * 0.42f, &paint);
}

static void draw_pad(const cop_touch_control *touch, cop_canvas canvas, cop_vec2 center) {
    static const cop_vec2 outline[] = {{0.12f, 0}, {0.42f, -0.3f}, {0.9f, -0.3f}, {0.97f, -0.27f}, {1, -0.2f},
                                       {1, 0.2f},  {0.97f, 0.27f}, {0.9f, 0.3f},  {0.42f, 0.3f}};
    for (int arm = 0; arm < COP_ARMS; arm++) {
        cop_vec2 points[COP_COUNT_OF(outline)];
        for (size_t i = 0; i < COP_COUNT_OF(outline); i++) {
            points[i] = on_arm(touch, center, arm, outline[i].x, outline[i].y);
        }
        if (touch->fed[arm]) {
            cop_paint paint = glass(touch, touch->travel[arm] > 0);
            cop_draw_polygon(canvas, points, COP_COUNT_OF(points), &paint);
            draw_chevron(touch, canvas, center, arm, 0.76f, 0.13f);
        }
    }
}

static void draw_button(const cop_touch_control *touch, cop_canvas canvas, cop_vec2 center) {
    float radius = touch->radius * (touch->held ? 0.94f : 1);
    cop_paint paint = glass(touch, touch->held);
    cop_draw_circle(canvas, center, radius, &paint);
    if (touch->text) {
        /* A word is set smaller than a letter, to stay inside the rim. */
        bool is_word = touch->text[cop_text_next_grapheme(touch->text, 0)] != '\0';
        float size = touch->radius * (is_word ? 0.44f : 0.8f);
        const cop_asset *font = cop_default_font(touch->controls->core);
        cop_draw_label(canvas, &(cop_label_def){.text = touch->text,
                                                .font_size = font ? cop_crisp_size(font, size, 0) : size,
                                                .position = center,
                                                .color = light(0.95f)});
    }
}

void cop_touch_control_draw(cop_node node, cop_canvas canvas, void *user) {
    (void)node;
    const cop_touch_control *touch = user;
    cop_vec2 center = cop_vec2_add(cop_touch_control_middle(touch), touch->base);
    switch (touch->type) {
    case COP_NODE_TYPE_TOUCH_STICK: draw_stick(touch, canvas, center); break;
    case COP_NODE_TYPE_TOUCH_PAD: draw_pad(touch, canvas, center); break;
    default: draw_button(touch, canvas, center); break;
    }
}

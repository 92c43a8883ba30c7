/* The easing curves of cocos2d-x and of AndEngine. */
#include "kinds.h"

#include <stdio.h>

enum { COCOS_INTERVALS = 20 };

/* Each name is followed by In, Out or InOut. */
static const struct family {
    cop_easing in;
    const char *cocos, *andengine;
} families[] = {
    {COP_EASE_IN_SINE, "EaseSine", "Sine"},
    {COP_EASE_IN_QUAD, "EaseQuadraticAction", "Quad"},
    {COP_EASE_IN_CUBIC, "EaseCubicAction", "Cubic"},
    {COP_EASE_IN_QUART, "EaseQuarticAction", "Quart"},
    {COP_EASE_IN_QUINT, "EaseQuinticAction", "Quint"},
    {COP_EASE_IN_QUINT, NULL, "Strong"},
    {COP_EASE_IN_POWER, "Ease", NULL},
    {COP_EASE_IN_EXPO, "EaseExponential", "Exponential"},
    {COP_EASE_IN_CIRCLE, "EaseCircleAction", "Circular"},
    {COP_EASE_IN_BACK, "EaseBack", "Back"},
    {COP_EASE_IN_ELASTIC, "EaseElastic", "Elastic"},
    {COP_EASE_IN_BOUNCE, "EaseBounce", "Bounce"},
};

static cop_easing easing_named(trial *t, const char *name, bool from_cocos) {
    static const char *const forms[] = {"In", "Out", "InOut"};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        const char *stem = from_cocos ? families[i].cocos : families[i].andengine;
        for (size_t form = 0; stem && form < COUNT_OF(forms); form++) {
            char whole[64];
            snprintf(whole, sizeof whole, "%s%s", stem, forms[form]);
            if (same_text(whole, name)) {
                return (cop_easing)(families[i].in + form);
            }
        }
    }
    if (!same_text(name, "Linear")) {
        refuse(t, "unknown curve \"%s\"", name);
    }
    return COP_EASE_LINEAR;
}

cop_curve read_cocos_curve(trial *t, const cJSON *object) {
    const char *name = text_at(t, object, "curve");
    cop_curve curve = {.easing = COP_EASE_BEZIER};
    if (same_text(name, "EaseBezierAction")) {
        floats_at(t, object, "p", curve.points, COUNT_OF(curve.points));
        return curve;
    }
    curve.easing = easing_named(t, name, true);
    if (curve.easing >= COP_EASE_IN_ELASTIC && curve.easing <= COP_EASE_IN_OUT_ELASTIC) {
        curve.amount = float_or(t, object, "period", 0);
    } else if (curve.easing == COP_EASE_IN_POWER || curve.easing == COP_EASE_IN_OUT_POWER) {
        curve.amount = float_at(t, object, "rate");
    } else if (curve.easing == COP_EASE_OUT_POWER) {
        /* cocos2d-x's EaseOut is a root, and not the mirror image of its EaseIn. */
        curve = (cop_curve){.easing = COP_EASE_IN_POWER, .amount = 1 / float_at(t, object, "rate")};
    }
    return curve;
}

/* Reads the curve as the recording did, from an eased turn of one degree, and also asks for it directly. */
void run_easing(trial *t, const cJSON *input, const cJSON *output) {
    allow_fields(t, input, "curve rate period p");
    allow_fields(t, output, "values");
    cop_curve curve = read_cocos_curve(t, input);
    open_engine(t, (cop_engine_def){0});
    cop_node node = cop_node_create(open_scene(t), NULL);
    COP_RUN_ACTION(node, COP_CURVED(curve, cop_rotate_by(1, 1)));

    cJSON *stepped = cJSON_CreateArray();
    cJSON *direct = cJSON_CreateArray();
    for (int i = 0; i <= COCOS_INTERVALS && !t->broken; i++) {
        run_frame(t, i == 0 ? 0 : 1.0 / COCOS_INTERVALS);
        append(stepped, new_number(cop_node_rotation(node)));
        append(direct, new_number(cop_curve_at(&curve, (float)i / COCOS_INTERVALS)));
    }
    close_engine(t);
    expect_each(t, "values", direct, field(output, "values"), t->tolerance);
    expect_each(t, "in an action, values", stepped, field(output, "values"), t->tolerance);
}

/* What AndEngine's exponential curves wrongly take off at `time`. */
static double exponential_offset(cop_easing easing, double time) {
    const double offset = 0.001;
    if (easing == COP_EASE_IN_EXPO) {
        return time > 0 ? offset : 0;
    }
    return time > 0 && time < 0.5 ? offset / 2 : 0;
}

bool run_ease_function(trial *t, const cJSON *file, const cJSON *function) {
    cop_curve curve = {.easing = easing_named(t, function->string, false)};
    bool is_bug = field(field(file, "bugs"), function->string) != NULL;
    if (is_bug && !t->broken && curve.easing != COP_EASE_IN_EXPO && curve.easing != COP_EASE_IN_OUT_EXPO) {
        return false;
    }
    if (curve.easing == COP_EASE_IN_OUT_BACK) {
        /* AndEngine leaves the overshoot as it is in the joined curve, where Copra multiplies it. */
        curve.amount = 1.70158f / 1.525f;
    }

    const cJSON *times = array_at(t, file, "t");
    if (!cJSON_IsArray(function) || item_count(times) == 0 || item_count(function) != item_count(times)) {
        refuse(t, "a function needs one value for each of the times in \"t\", and at least one");
    }
    cJSON *actual = cJSON_CreateArray();
    cJSON *right = cJSON_CreateArray();
    int index = 0;
    EACH(t, item, times) {
        double time = as_number(t, item, "t");
        double recorded = as_number(t, cJSON_GetArrayItem(function, index++), function->string);
        append(actual, new_number(cop_curve_at(&curve, (float)time)));
        append(right, new_number(recorded + (is_bug ? exponential_offset(curve.easing, time) : 0)));
    }
    expect_each(t, is_bug ? "with the bug put right, values" : "values", actual, right, t->tolerance);
    cJSON_Delete(right);
    return true;
}

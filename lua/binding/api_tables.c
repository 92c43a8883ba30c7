/* scripts/write-api writes this from api/copra.json. */
/* clang-format off */
#include "binding/callbacks.h"
#include "binding/steps.h"

typedef struct { cop_node node; size_t index; void *user; } arguments_0;
_Static_assert(sizeof(arguments_0) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_0 = {.size = sizeof(arguments_0), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_0, node)},
    {"index", &api_type_index_size_t, offsetof(arguments_0, index)},
}, .field_count = 2, .user_offset = offsetof(arguments_0, user), .drop_offset = API_NO_OFFSET};
static void callback_1(cop_node in_node, size_t in_index, void *in_user) {
    static const api_callback callback = {&signature_0, NULL};
    arguments_0 a = {in_node, in_index, in_user};
    callback_invoke(in_user, 1, &callback, &a);
}

typedef struct { cop_node node; float value; void *user; } arguments_1;
_Static_assert(sizeof(arguments_1) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_1 = {.size = sizeof(arguments_1), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_1, node)},
    {"value", &api_type_float, offsetof(arguments_1, value)},
}, .field_count = 2, .user_offset = offsetof(arguments_1, user), .drop_offset = API_NO_OFFSET};
static void callback_2(cop_node in_node, float in_value, void *in_user) {
    static const api_callback callback = {&signature_1, NULL};
    arguments_1 a = {in_node, in_value, in_user};
    callback_invoke(in_user, 2, &callback, &a);
}

typedef struct { cop_node node; void *user; } arguments_2;
_Static_assert(sizeof(arguments_2) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_2 = {.size = sizeof(arguments_2), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_2, node)},
}, .field_count = 1, .user_offset = offsetof(arguments_2, user), .drop_offset = API_NO_OFFSET};
static void callback_3(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 3, &callback, &a);
}

typedef struct { float t; void *user; float result; } arguments_3;
_Static_assert(sizeof(arguments_3) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_3 = {.size = sizeof(arguments_3), .fields = (const api_field[]){
    {"t", &api_type_float, offsetof(arguments_3, t)},
}, .field_count = 1, .user_offset = offsetof(arguments_3, user), .drop_offset = API_NO_OFFSET};
static const api_field result_3 = {"result", &api_type_float, offsetof(arguments_3, result)};
static float callback_4(float in_t, void *in_user) {
    static const api_callback callback = {&signature_3, &result_3};
    arguments_3 a = {in_t, in_user};
    callback_invoke(in_user, 4, &callback, &a);
    return a.result;
}

typedef struct { cop_node sprite; int32_t index; void *user; } arguments_4;
_Static_assert(sizeof(arguments_4) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_4 = {.size = sizeof(arguments_4), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_4, sprite)},
    {"index", &api_type_index_int32_t, offsetof(arguments_4, index)},
}, .field_count = 2, .user_offset = offsetof(arguments_4, user), .drop_offset = API_NO_OFFSET};
static void callback_5(cop_node in_sprite, int32_t in_index, void *in_user) {
    static const api_callback callback = {&signature_4, NULL};
    arguments_4 a = {in_sprite, in_index, in_user};
    callback_invoke(in_user, 5, &callback, &a);
}

static void callback_6(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 6, &callback, &a);
}

static void callback_7(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 7, &callback, &a);
}

typedef struct { const cop_contact *contact; void *user; } arguments_5;
_Static_assert(sizeof(arguments_5) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_5 = {.size = sizeof(arguments_5), .fields = (const api_field[]){
    {"contact", &api_type_contact, offsetof(arguments_5, contact), .shape = API_POINTER},
}, .field_count = 1, .user_offset = offsetof(arguments_5, user), .drop_offset = API_NO_OFFSET};
static void callback_8(const cop_contact *in_contact, void *in_user) {
    static const api_callback callback = {&signature_5, NULL};
    arguments_5 a = {in_contact, in_user};
    callback_invoke(in_user, 8, &callback, &a);
}

static void callback_9(const cop_contact *in_contact, void *in_user) {
    static const api_callback callback = {&signature_5, NULL};
    arguments_5 a = {in_contact, in_user};
    callback_invoke(in_user, 9, &callback, &a);
}

static void callback_10(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 10, &callback, &a);
}

static void callback_11(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 11, &callback, &a);
}

typedef struct { cop_node owner; cop_binding binding; void *user; } arguments_6;
_Static_assert(sizeof(arguments_6) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_6 = {.size = sizeof(arguments_6), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_6, owner)},
    {"binding", &api_type_binding, offsetof(arguments_6, binding)},
}, .field_count = 2, .user_offset = offsetof(arguments_6, user), .drop_offset = API_NO_OFFSET};
static void callback_12(cop_node in_owner, cop_binding in_binding, void *in_user) {
    static const api_callback callback = {&signature_6, NULL};
    arguments_6 a = {in_owner, in_binding, in_user};
    callback_invoke(in_user, 12, &callback, &a);
}

static void callback_13(cop_node in_owner, cop_binding in_binding, void *in_user) {
    static const api_callback callback = {&signature_6, NULL};
    arguments_6 a = {in_owner, in_binding, in_user};
    callback_invoke(in_user, 13, &callback, &a);
}

typedef struct { cop_binding binding; void *user; const char *result; } arguments_7;
_Static_assert(sizeof(arguments_7) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_7 = {.size = sizeof(arguments_7), .fields = (const api_field[]){
    {"binding", &api_type_binding, offsetof(arguments_7, binding)},
}, .field_count = 1, .user_offset = offsetof(arguments_7, user), .drop_offset = API_NO_OFFSET};
static const api_field result_7 = {"result", &api_type_text, offsetof(arguments_7, result), .flags = API_MAY_BE_NIL};
static const char *callback_14(cop_binding in_binding, void *in_user) {
    static const api_callback callback = {&signature_7, &result_7};
    arguments_7 a = {in_binding, in_user};
    callback_invoke(in_user, 14, &callback, &a);
    return a.result;
}

static void callback_15(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 15, &callback, &a);
}

typedef struct { cop_node node; cop_canvas canvas; void *user; } arguments_8;
_Static_assert(sizeof(arguments_8) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_8 = {.size = sizeof(arguments_8), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_8, node)},
    {"canvas", &api_type_canvas, offsetof(arguments_8, canvas)},
}, .field_count = 2, .user_offset = offsetof(arguments_8, user), .drop_offset = API_NO_OFFSET};
static void callback_16(cop_node in_node, cop_canvas in_canvas, void *in_user) {
    static const api_callback callback = {&signature_8, NULL};
    arguments_8 a = {in_node, in_canvas, in_user};
    callback_invoke(in_user, 16, &callback, &a);
}

static void callback_17(cop_node in_node, cop_canvas in_canvas, void *in_user) {
    static const api_callback callback = {&signature_8, NULL};
    arguments_8 a = {in_node, in_canvas, in_user};
    callback_invoke(in_user, 17, &callback, &a);
}

typedef struct { cop_node node; bool x; bool y; void *user; } arguments_9;
_Static_assert(sizeof(arguments_9) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_9 = {.size = sizeof(arguments_9), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_9, node)},
    {"x", &api_type_bool, offsetof(arguments_9, x)},
    {"y", &api_type_bool, offsetof(arguments_9, y)},
}, .field_count = 3, .user_offset = offsetof(arguments_9, user), .drop_offset = API_NO_OFFSET};
static void callback_18(cop_node in_node, bool in_x, bool in_y, void *in_user) {
    static const api_callback callback = {&signature_9, NULL};
    arguments_9 a = {in_node, in_x, in_y, in_user};
    callback_invoke(in_user, 18, &callback, &a);
}

typedef struct { cop_node node; const cop_frame *frame; void *user; } arguments_10;
_Static_assert(sizeof(arguments_10) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_10 = {.size = sizeof(arguments_10), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_10, node)},
    {"frame", &api_type_frame, offsetof(arguments_10, frame), .shape = API_POINTER},
}, .field_count = 2, .user_offset = offsetof(arguments_10, user), .drop_offset = API_NO_OFFSET};
static void callback_19(cop_node in_node, const cop_frame *in_frame, void *in_user) {
    static const api_callback callback = {&signature_10, NULL};
    arguments_10 a = {in_node, in_frame, in_user};
    callback_invoke(in_user, 19, &callback, &a);
}

typedef struct { cop_engine engine; void *user; } arguments_11;
_Static_assert(sizeof(arguments_11) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_11 = {.size = sizeof(arguments_11), .user_offset = offsetof(arguments_11, user), .drop_offset = API_NO_OFFSET};
static void callback_20(cop_engine in_engine, void *in_user) {
    static const api_callback callback = {&signature_11, NULL};
    arguments_11 a = {in_engine, in_user};
    callback_invoke(in_user, 20, &callback, &a);
}

typedef struct { cop_node owner; const cop_event *event; void *user; } arguments_12;
_Static_assert(sizeof(arguments_12) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_12 = {.size = sizeof(arguments_12), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_12, owner)},
    {"event", &api_type_event, offsetof(arguments_12, event), .shape = API_POINTER},
}, .field_count = 2, .user_offset = offsetof(arguments_12, user), .drop_offset = API_NO_OFFSET};
static void callback_21(cop_node in_owner, const cop_event *in_event, void *in_user) {
    static const api_callback callback = {&signature_12, NULL};
    arguments_12 a = {in_owner, in_event, in_user};
    callback_invoke(in_user, 21, &callback, &a);
}

typedef struct { const char *name; bool is_folder; void *user; } arguments_13;
_Static_assert(sizeof(arguments_13) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_13 = {.size = sizeof(arguments_13), .fields = (const api_field[]){
    {"name", &api_type_text, offsetof(arguments_13, name)},
    {"is_folder", &api_type_bool, offsetof(arguments_13, is_folder)},
}, .field_count = 2, .user_offset = offsetof(arguments_13, user), .drop_offset = API_NO_OFFSET};
static void callback_22(const char *in_name, bool in_is_folder, void *in_user) {
    static const api_callback callback = {&signature_13, NULL};
    arguments_13 a = {in_name, in_is_folder, in_user};
    callback_invoke(in_user, 22, &callback, &a);
}

typedef struct { cop_node owner; const char *path; void *user; } arguments_14;
_Static_assert(sizeof(arguments_14) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_14 = {.size = sizeof(arguments_14), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_14, owner)},
    {"path", &api_type_text, offsetof(arguments_14, path)},
}, .field_count = 2, .user_offset = offsetof(arguments_14, user), .drop_offset = API_NO_OFFSET};
static void callback_23(cop_node in_owner, const char *in_path, void *in_user) {
    static const api_callback callback = {&signature_14, NULL};
    arguments_14 a = {in_owner, in_path, in_user};
    callback_invoke(in_user, 23, &callback, &a);
}

typedef struct { cop_node owner; const cop_load_progress *progress; void *user; } arguments_15;
_Static_assert(sizeof(arguments_15) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_15 = {.size = sizeof(arguments_15), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_15, owner)},
    {"progress", &api_type_load_progress, offsetof(arguments_15, progress), .shape = API_POINTER},
}, .field_count = 2, .user_offset = offsetof(arguments_15, user), .drop_offset = API_NO_OFFSET};
static void callback_24(cop_node in_owner, const cop_load_progress *in_progress, void *in_user) {
    static const api_callback callback = {&signature_15, NULL};
    arguments_15 a = {in_owner, in_progress, in_user};
    callback_invoke(in_user, 24, &callback, &a);
}

static void callback_25(cop_node in_owner, const cop_load_progress *in_progress, void *in_user) {
    static const api_callback callback = {&signature_15, NULL};
    arguments_15 a = {in_owner, in_progress, in_user};
    callback_invoke(in_user, 25, &callback, &a);
}

typedef struct { cop_node node; const cop_hitbox_hit *hit; void *user; } arguments_16;
_Static_assert(sizeof(arguments_16) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_16 = {.size = sizeof(arguments_16), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_16, node)},
    {"hit", &api_type_hitbox_hit, offsetof(arguments_16, hit), .shape = API_POINTER},
}, .field_count = 2, .user_offset = offsetof(arguments_16, user), .drop_offset = API_NO_OFFSET};
static void callback_26(cop_node in_node, const cop_hitbox_hit *in_hit, void *in_user) {
    static const api_callback callback = {&signature_16, NULL};
    arguments_16 a = {in_node, in_hit, in_user};
    callback_invoke(in_user, 26, &callback, &a);
}

typedef struct { const cop_broken_joint *broken; void *user; } arguments_17;
_Static_assert(sizeof(arguments_17) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_17 = {.size = sizeof(arguments_17), .fields = (const api_field[]){
    {"broken", &api_type_broken_joint, offsetof(arguments_17, broken), .shape = API_POINTER},
}, .field_count = 1, .user_offset = offsetof(arguments_17, user), .drop_offset = API_NO_OFFSET};
static void callback_27(const cop_broken_joint *in_broken, void *in_user) {
    static const api_callback callback = {&signature_17, NULL};
    arguments_17 a = {in_broken, in_user};
    callback_invoke(in_user, 27, &callback, &a);
}

typedef struct { cop_node node; cop_node_event event; void *user; } arguments_18;
_Static_assert(sizeof(arguments_18) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_18 = {.size = sizeof(arguments_18), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_18, node)},
    {"event", &api_type_node_event, offsetof(arguments_18, event)},
}, .field_count = 2, .user_offset = offsetof(arguments_18, user), .drop_offset = API_NO_OFFSET};
static void callback_28(cop_node in_node, cop_node_event in_event, void *in_user) {
    static const api_callback callback = {&signature_18, NULL};
    arguments_18 a = {in_node, in_event, in_user};
    callback_invoke(in_user, 28, &callback, &a);
}

static void callback_29(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 29, &callback, &a);
}

typedef struct { cop_node node; float seconds; void *user; } arguments_19;
_Static_assert(sizeof(arguments_19) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_19 = {.size = sizeof(arguments_19), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_19, node)},
    {"seconds", &api_type_float, offsetof(arguments_19, seconds)},
}, .field_count = 2, .user_offset = offsetof(arguments_19, user), .drop_offset = API_NO_OFFSET};
static void callback_30(cop_node in_node, float in_seconds, void *in_user) {
    static const api_callback callback = {&signature_19, NULL};
    arguments_19 a = {in_node, in_seconds, in_user};
    callback_invoke(in_user, 30, &callback, &a);
}

static void callback_31(cop_node in_node, float in_seconds, void *in_user) {
    static const api_callback callback = {&signature_19, NULL};
    arguments_19 a = {in_node, in_seconds, in_user};
    callback_invoke(in_user, 31, &callback, &a);
}

static void callback_32(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 32, &callback, &a);
}

typedef struct { cop_node row; int32_t index; void *user; } arguments_20;
_Static_assert(sizeof(arguments_20) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_20 = {.size = sizeof(arguments_20), .fields = (const api_field[]){
    {"row", &api_type_node, offsetof(arguments_20, row)},
    {"index", &api_type_index_int32_t, offsetof(arguments_20, index)},
}, .field_count = 2, .user_offset = offsetof(arguments_20, user), .drop_offset = API_NO_OFFSET};
static void callback_33(cop_node in_row, int32_t in_index, void *in_user) {
    static const api_callback callback = {&signature_20, NULL};
    arguments_20 a = {in_row, in_index, in_user};
    callback_invoke(in_user, 33, &callback, &a);
}

static void callback_34(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 34, &callback, &a);
}

static void callback_35(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 35, &callback, &a);
}

static void callback_36(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 36, &callback, &a);
}

static void callback_37(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 37, &callback, &a);
}

typedef struct { cop_engine engine; cop_voice voice; void *user; } arguments_21;
_Static_assert(sizeof(arguments_21) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_21 = {.size = sizeof(arguments_21), .fields = (const api_field[]){
    {"voice", &api_type_voice, offsetof(arguments_21, voice)},
}, .field_count = 1, .user_offset = offsetof(arguments_21, user), .drop_offset = API_NO_OFFSET};
static void callback_38(cop_engine in_engine, cop_voice in_voice, void *in_user) {
    static const api_callback callback = {&signature_21, NULL};
    arguments_21 a = {in_engine, in_voice, in_user};
    callback_invoke(in_user, 38, &callback, &a);
}

static void callback_39(cop_node in_node, cop_canvas in_canvas, void *in_user) {
    static const api_callback callback = {&signature_8, NULL};
    arguments_8 a = {in_node, in_canvas, in_user};
    callback_invoke(in_user, 39, &callback, &a);
}

typedef struct { cop_node owner; const cop_pixels *pixels; void *user; } arguments_22;
_Static_assert(sizeof(arguments_22) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_22 = {.size = sizeof(arguments_22), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_22, owner)},
    {"pixels", &api_type_pixels, offsetof(arguments_22, pixels), .shape = API_POINTER},
}, .field_count = 2, .user_offset = offsetof(arguments_22, user), .drop_offset = API_NO_OFFSET};
static void callback_40(cop_node in_owner, const cop_pixels *in_pixels, void *in_user) {
    static const api_callback callback = {&signature_22, NULL};
    arguments_22 a = {in_owner, in_pixels, in_user};
    callback_invoke(in_user, 40, &callback, &a);
}

static void callback_41(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 41, &callback, &a);
}

static void callback_42(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 42, &callback, &a);
}

typedef struct { cop_node widget; cop_feedback feedback; void *user; } arguments_23;
_Static_assert(sizeof(arguments_23) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_23 = {.size = sizeof(arguments_23), .fields = (const api_field[]){
    {"widget", &api_type_node, offsetof(arguments_23, widget)},
    {"feedback", &api_type_feedback, offsetof(arguments_23, feedback)},
}, .field_count = 2, .user_offset = offsetof(arguments_23, user), .drop_offset = API_NO_OFFSET};
static void callback_43(cop_node in_widget, cop_feedback in_feedback, void *in_user) {
    static const api_callback callback = {&signature_23, NULL};
    arguments_23 a = {in_widget, in_feedback, in_user};
    callback_invoke(in_user, 43, &callback, &a);
}

static void callback_44(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 44, &callback, &a);
}

static void callback_45(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 45, &callback, &a);
}

static void callback_46(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 46, &callback, &a);
}

static void callback_47(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 47, &callback, &a);
}

static void callback_48(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 48, &callback, &a);
}

static void callback_49(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 49, &callback, &a);
}

static void callback_50(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 50, &callback, &a);
}

static void callback_51(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke_item(in_user, 51, &callback, &a);
}

static void callback_52(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 52, &callback, &a);
}

static void callback_53(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 53, &callback, &a);
}

static void callback_54(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 54, &callback, &a);
}

static void callback_55(cop_engine in_engine, void *in_user) {
    static const api_callback callback = {&signature_11, NULL};
    arguments_11 a = {in_engine, in_user};
    callback_invoke(in_user, 55, &callback, &a);
}

static void callback_56(cop_engine in_engine, void *in_user) {
    static const api_callback callback = {&signature_11, NULL};
    arguments_11 a = {in_engine, in_user};
    callback_invoke(in_user, 56, &callback, &a);
}

typedef struct { cop_engine engine; const char *message; void *user; } arguments_24;
_Static_assert(sizeof(arguments_24) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_24 = {.size = sizeof(arguments_24), .fields = (const api_field[]){
    {"message", &api_type_text, offsetof(arguments_24, message)},
}, .field_count = 1, .user_offset = offsetof(arguments_24, user), .drop_offset = API_NO_OFFSET};
static void callback_57(cop_engine in_engine, const char *in_message, void *in_user) {
    static const api_callback callback = {&signature_24, NULL};
    arguments_24 a = {in_engine, in_message, in_user};
    callback_invoke(in_user, 57, &callback, &a);
}

static void callback_58(cop_node in_node, void *in_user) {
    static const api_callback callback = {&signature_2, NULL};
    arguments_2 a = {in_node, in_user};
    callback_invoke(in_user, 58, &callback, &a);
}

typedef struct { cop_node layer; cop_cell cell; void *user; float result; } arguments_25;
_Static_assert(sizeof(arguments_25) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_25 = {.size = sizeof(arguments_25), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_25, layer)},
    {"cell", &api_type_cell, offsetof(arguments_25, cell)},
}, .field_count = 2, .user_offset = offsetof(arguments_25, user), .drop_offset = API_NO_OFFSET};
static const api_field result_25 = {"result", &api_type_float, offsetof(arguments_25, result)};
static float callback_59(cop_node in_layer, cop_cell in_cell, void *in_user) {
    static const api_callback callback = {&signature_25, &result_25};
    arguments_25 a = {in_layer, in_cell, in_user};
    callback_invoke(in_user, 59, &callback, &a);
    return a.result;
}

const api_type api_type_bool = {"bool", sizeof(bool), 8, read_bool, push_bool, 0, 0};

const api_type api_type_float = {"float", sizeof(float), sizeof(float), read_float, push_float, 0, 0};

const api_type api_type_double = {"double", sizeof(double), 8, read_double, push_double, 0, 0};

const api_type api_type_optional = {"optional", sizeof(cop_optional), 8, read_optional, push_optional, 0, 0};

const api_type api_type_color = {"color", sizeof(cop_color), sizeof(cop_color), read_color, push_color, 0, 0};

const api_type api_type_text = {"text", sizeof(const char *), 8, read_text, push_text, 0, 0};

const api_type api_type_shown_text = {"shown_text", sizeof(const char *), 8, read_shown_text, push_text, 0, 0};

const api_type api_type_byte = {"byte", sizeof(char), 8, NULL, NULL, 0, 0};

const api_type api_type_engine = {"engine", sizeof(cop_engine), 8, NULL, NULL, 0, 0};

const api_type api_type_step = {"step", sizeof(cop_step), sizeof(cop_step), NULL, NULL, 0, 0};

const api_type api_type_function = {"function", sizeof(api_any_fn *), 8, read_callback, NULL, 0, 0};

const api_type api_type_heard_event = {"heard_event", sizeof(const cop_event *), 8, read_heard_event, NULL, 0, 0};

const api_type api_type_event_data = {"event_data", sizeof(void *), 8, read_event_data, push_event_data, 0, 0};

const api_type api_type_colors = {"colors", sizeof(void *), 8, read_colors, NULL, 0, 0};

const api_type api_type_samples = {"samples", sizeof(void *), 8, read_samples, NULL, 0, 0};

const api_type api_type_map_properties = {"map_properties", sizeof(cop_map_properties), 8, read_map_properties, push_map_properties, 0, 0};

const api_type api_type_int32_t = {"int32_t", sizeof(int32_t), 8, read_integer, push_integer, INT32_MIN, INT32_MAX};

const api_type api_type_int64_t = {"int64_t", sizeof(int64_t), 8, read_integer, push_integer, INT64_MIN, INT64_MAX};

const api_type api_type_uint64_t = {"uint64_t", sizeof(uint64_t), 8, read_integer, push_integer, INT64_MIN, INT64_MAX};

const api_type api_type_uint32_t = {"uint32_t", sizeof(uint32_t), 8, read_integer, push_integer, INT32_MIN, UINT32_MAX};

const api_type api_type_size_t = {"size_t", sizeof(size_t), 8, read_integer, push_integer, 0, UINT32_MAX};

const api_type api_type_layer_mask = {"layer_mask", sizeof(uint32_t), 8, read_layer_mask, push_integer, INT32_MIN, UINT32_MAX};

const api_type api_type_index_int32_t = {"index_int32_t", sizeof(int32_t), 8, read_index, push_index, -1, INT32_MAX - 1};

const api_type api_type_index_size_t = {"index_size_t", sizeof(size_t), 8, read_index, push_index, 0, INT32_MAX - 1};

const api_type api_type_index_uint16_t = {"index_uint16_t", sizeof(uint16_t), sizeof(uint16_t), read_index, push_index, 0, UINT16_MAX};

const api_type api_type_collider = {"a collider", sizeof(cop_collider), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_COLLIDER};

const api_type api_type_mount = {"a mount", sizeof(cop_mount), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_MOUNT};

const api_type api_type_load = {"a load", sizeof(cop_load), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_LOAD};

const api_type api_type_joint = {"a joint", sizeof(cop_joint), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_JOINT};

const api_type api_type_physics = {"a physics world", sizeof(cop_physics), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_PHYSICS};

const api_type api_type_node = {"a node", sizeof(cop_node), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_NODE};

const api_type api_type_texture = {"a texture", sizeof(cop_texture), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_TEXTURE};

const api_type api_type_task = {"a task", sizeof(cop_task), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_TASK};

const api_type api_type_action = {"an action", sizeof(cop_action), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_ACTION};

const api_type api_type_clip = {"a clip", sizeof(cop_clip), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_CLIP};

const api_type api_type_listener = {"a listener", sizeof(cop_listener), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_LISTENER};

const api_type api_type_canvas = {"a canvas", sizeof(cop_canvas), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_CANVAS};

const api_type api_type_sheet = {"a sheet", sizeof(cop_sheet), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_SHEET};

const api_type api_type_map = {"a map", sizeof(cop_map), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_MAP};

const api_type api_type_font = {"a font", sizeof(cop_font), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_FONT};

const api_type api_type_sound = {"a sound", sizeof(cop_sound), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_SOUND};

const api_type api_type_voice = {"a voice", sizeof(cop_voice), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_VOICE};

const api_type api_type_shader = {"a shader", sizeof(cop_shader), 8, read_handle, push_handle, 0, 0, .object_class = API_CLASS_SHADER};

const api_type api_type_play_order = {"play_order", sizeof(cop_play_order), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"default", 0},
    {"forward", 1},
    {"reverse", 2},
    {"ping_pong", 3},
    {"ping_pong_reverse", 4},
}, .name_count = 5};

const api_type api_type_tiling = {"tiling", sizeof(cop_tiling), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"both", 0},
    {"x", 1},
    {"y", 2},
    {"none", 3},
}, .name_count = 4};

const api_type api_type_collider_type = {"collider_type", sizeof(cop_collider_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"box", 0},
    {"circle", 1},
    {"capsule", 2},
    {"polygon", 3},
    {"chain", 4},
    {"none", 5},
}, .name_count = 6};

const api_type api_type_combine = {"combine", sizeof(cop_combine), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"default", 0},
    {"geometric_mean", 1},
    {"average", 2},
    {"least", 3},
    {"product", 4},
    {"greatest", 5},
}, .name_count = 6};

const api_type api_type_body_type = {"body_type", sizeof(cop_body_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"dynamic", 0},
    {"kinematic", 1},
    {"static", 2},
}, .name_count = 3};

const api_type api_type_bindable = {"bindable", sizeof(cop_bindable), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"none", 0},
    {"mouse_left", 512},
    {"mouse_right", 513},
    {"mouse_middle", 514},
    {"mouse_back", 515},
    {"mouse_forward", 516},
    {"south", 576},
    {"east", 577},
    {"west", 578},
    {"north", 579},
    {"back", 580},
    {"guide", 581},
    {"start", 582},
    {"left_stick", 583},
    {"right_stick", 584},
    {"left_shoulder", 585},
    {"right_shoulder", 586},
    {"dpad_up", 587},
    {"dpad_down", 588},
    {"dpad_left", 589},
    {"dpad_right", 590},
    {"left_stick_left", 640},
    {"left_stick_right", 641},
    {"left_stick_up", 642},
    {"left_stick_down", 643},
    {"right_stick_left", 644},
    {"right_stick_right", 645},
    {"right_stick_up", 646},
    {"right_stick_down", 647},
    {"left_trigger", 648},
    {"right_trigger", 649},
}, .name_count = 31};

const api_type api_type_device = {"device", sizeof(cop_device), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"keyboard", 0},
    {"gamepad", 1},
    {"touch", 2},
}, .name_count = 3};

const api_type api_type_easing = {"easing", sizeof(cop_easing), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"linear", 0},
    {"in_sine", 1},
    {"out_sine", 2},
    {"in_out_sine", 3},
    {"in_quad", 4},
    {"out_quad", 5},
    {"in_out_quad", 6},
    {"in_cubic", 7},
    {"out_cubic", 8},
    {"in_out_cubic", 9},
    {"in_quart", 10},
    {"out_quart", 11},
    {"in_out_quart", 12},
    {"in_quint", 13},
    {"out_quint", 14},
    {"in_out_quint", 15},
    {"in_power", 16},
    {"out_power", 17},
    {"in_out_power", 18},
    {"in_expo", 19},
    {"out_expo", 20},
    {"in_out_expo", 21},
    {"in_circle", 22},
    {"out_circle", 23},
    {"in_out_circle", 24},
    {"in_back", 25},
    {"out_back", 26},
    {"in_out_back", 27},
    {"in_elastic", 28},
    {"out_elastic", 29},
    {"in_out_elastic", 30},
    {"in_bounce", 31},
    {"out_bounce", 32},
    {"in_out_bounce", 33},
    {"bezier", 34},
    {"css_bezier", 35},
}, .name_count = 36};

const api_type api_type_effect_type = {"effect_type", sizeof(cop_effect_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"blur", 0},
    {"glow", 1},
    {"color_grade", 2},
    {"vignette", 3},
    {"pixelate", 4},
    {"waves", 5},
    {"ripple", 6},
    {"lens", 7},
    {"twirl", 8},
}, .name_count = 9};

const api_type api_type_loop = {"loop", sizeof(cop_loop), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"single", 0},
    {"lockstep", 1},
    {"pipelined", 2},
}, .name_count = 3};

const api_type api_type_display = {"display", sizeof(cop_display), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"window", 0},
    {"offscreen", 1},
    {"none", 2},
}, .name_count = 3};

const api_type api_type_filter = {"filter", sizeof(cop_filter), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"default", 0},
    {"linear", 1},
    {"nearest", 2},
}, .name_count = 3};

const api_type api_type_fit = {"fit", sizeof(cop_fit), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"letterbox", 0},
    {"stretch", 1},
    {"crop", 2},
    {"expand", 3},
    {"fixed_width", 4},
    {"fixed_height", 5},
    {"fixed_size", 6},
    {"whole_pixels", 7},
    {"none", 8},
}, .name_count = 9};

const api_type api_type_thread_priority = {"thread_priority", sizeof(cop_thread_priority), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"normal", 0},
    {"low", 1},
    {"high", 2},
}, .name_count = 3};

const api_type api_type_event_type = {"event_type", sizeof(cop_event_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"custom", 0},
    {"lifecycle", 1},
    {"after_update", 2},
    {"after_visit", 3},
    {"after_draw", 4},
    {"key", 5},
    {"text", 6},
    {"composition", 7},
    {"pointer", 8},
    {"pointers", 9},
    {"hover", 10},
    {"wheel", 11},
    {"gamepad", 12},
    {"gamepad_button", 13},
    {"gamepad_axis", 14},
    {"acceleration", 15},
    {"tap", 16},
    {"double_tap", 17},
    {"hold", 18},
    {"drag", 19},
    {"swipe", 20},
    {"pinch", 21},
}, .name_count = 22};

const api_type api_type_phase = {"phase", sizeof(cop_phase), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"began", 0},
    {"changed", 1},
    {"ended", 2},
    {"cancelled", 3},
}, .name_count = 4};

const api_type api_type_lifecycle = {"lifecycle", sizeof(cop_lifecycle), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"create", 0},
    {"start", 1},
    {"surface_created", 2},
    {"surface_changed", 3},
    {"focus_lost", 4},
    {"focus_gained", 5},
    {"suspend", 6},
    {"resume", 7},
    {"destroy", 8},
}, .name_count = 9};

const api_type api_type_file_type = {"file_type", sizeof(cop_file_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"unknown", 0},
    {"image", 1},
    {"sheet", 2},
    {"map", 3},
    {"font", 4},
    {"emitter", 5},
    {"sound", 6},
    {"shader", 7},
    {"world", 8},
    {"skeleton", 9},
}, .name_count = 10};

const api_type api_type_font_type = {"font_type", sizeof(cop_font_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"built_in", 0},
    {"outline", 1},
    {"bitmap", 2},
    {"distance_field", 3},
}, .name_count = 4};

const api_type api_type_hitbox_type = {"hitbox_type", sizeof(cop_hitbox_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"box", 0},
    {"circle", 1},
}, .name_count = 2};

const api_type api_type_inspector_panel = {"inspector_panel", sizeof(cop_inspector_panel), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"nodes", 0},
    {"time", 1},
    {"batches", 2},
    {"textures", 3},
}, .name_count = 4};

const api_type api_type_key = {"key", sizeof(cop_key), 8, read_enum, push_enum, COP_KEY_A, COP_KEY_LIMIT - 1, .names = (const api_name[]){
    {"none", 0},
    {"a", 4},
    {"b", 5},
    {"c", 6},
    {"d", 7},
    {"e", 8},
    {"f", 9},
    {"g", 10},
    {"h", 11},
    {"i", 12},
    {"j", 13},
    {"k", 14},
    {"l", 15},
    {"m", 16},
    {"n", 17},
    {"o", 18},
    {"p", 19},
    {"q", 20},
    {"r", 21},
    {"s", 22},
    {"t", 23},
    {"u", 24},
    {"v", 25},
    {"w", 26},
    {"x", 27},
    {"y", 28},
    {"z", 29},
    {"1", 30},
    {"2", 31},
    {"3", 32},
    {"4", 33},
    {"5", 34},
    {"6", 35},
    {"7", 36},
    {"8", 37},
    {"9", 38},
    {"0", 39},
    {"enter", 40},
    {"escape", 41},
    {"backspace", 42},
    {"tab", 43},
    {"space", 44},
    {"minus", 45},
    {"equals", 46},
    {"left_bracket", 47},
    {"right_bracket", 48},
    {"backslash", 49},
    {"semicolon", 51},
    {"apostrophe", 52},
    {"grave", 53},
    {"comma", 54},
    {"period", 55},
    {"slash", 56},
    {"caps_lock", 57},
    {"f1", 58},
    {"f2", 59},
    {"f3", 60},
    {"f4", 61},
    {"f5", 62},
    {"f6", 63},
    {"f7", 64},
    {"f8", 65},
    {"f9", 66},
    {"f10", 67},
    {"f11", 68},
    {"f12", 69},
    {"print_screen", 70},
    {"scroll_lock", 71},
    {"pause", 72},
    {"insert", 73},
    {"home", 74},
    {"page_up", 75},
    {"delete", 76},
    {"end", 77},
    {"page_down", 78},
    {"right", 79},
    {"left", 80},
    {"down", 81},
    {"up", 82},
    {"num_lock", 83},
    {"keypad_divide", 84},
    {"keypad_multiply", 85},
    {"keypad_minus", 86},
    {"keypad_plus", 87},
    {"keypad_enter", 88},
    {"keypad_1", 89},
    {"keypad_2", 90},
    {"keypad_3", 91},
    {"keypad_4", 92},
    {"keypad_5", 93},
    {"keypad_6", 94},
    {"keypad_7", 95},
    {"keypad_8", 96},
    {"keypad_9", 97},
    {"keypad_0", 98},
    {"keypad_period", 99},
    {"iso_backslash", 100},
    {"menu", 101},
    {"left_control", 224},
    {"left_shift", 225},
    {"left_alt", 226},
    {"left_super", 227},
    {"right_control", 228},
    {"right_shift", 229},
    {"right_alt", 230},
    {"right_super", 231},
}, .name_count = 106};

const api_type api_type_pointer_button = {"pointer_button", sizeof(cop_pointer_button), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"left", 0},
    {"right", 1},
    {"middle", 2},
    {"back", 3},
    {"forward", 4},
}, .name_count = 5};

const api_type api_type_gamepad_button = {"gamepad_button", sizeof(cop_gamepad_button), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"south", 0},
    {"east", 1},
    {"west", 2},
    {"north", 3},
    {"back", 4},
    {"guide", 5},
    {"start", 6},
    {"left_stick", 7},
    {"right_stick", 8},
    {"left_shoulder", 9},
    {"right_shoulder", 10},
    {"dpad_up", 11},
    {"dpad_down", 12},
    {"dpad_left", 13},
    {"dpad_right", 14},
}, .name_count = 15};

const api_type api_type_axis = {"axis", sizeof(cop_axis), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"left_x", 0},
    {"left_y", 1},
    {"right_x", 2},
    {"right_y", 3},
    {"left_trigger", 4},
    {"right_trigger", 5},
}, .name_count = 6};

const api_type api_type_align = {"align", sizeof(cop_align), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"start", 0},
    {"left", 1},
    {"center", 2},
    {"right", 3},
    {"end", 4},
}, .name_count = 5};

const api_type api_type_text_direction = {"text_direction", sizeof(cop_text_direction), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"auto", 0},
    {"left_to_right", 1},
    {"right_to_left", 2},
}, .name_count = 3};

const api_type api_type_placement = {"placement", sizeof(cop_placement), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"default", 0},
    {"start", 1},
    {"center", 2},
    {"end", 3},
    {"stretch", 4},
}, .name_count = 5};

const api_type api_type_pin_target = {"pin_target", sizeof(cop_pin_target), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"safe_area", 0},
    {"screen", 1},
    {"parent", 2},
}, .name_count = 3};

const api_type api_type_light_type = {"light_type", sizeof(cop_light_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"point", 0},
    {"spot", 1},
    {"directional", 2},
    {"ambient", 3},
    {"textured", 4},
}, .name_count = 5};

const api_type api_type_tile_collision = {"tile_collision", sizeof(cop_tile_collision), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"auto", 0},
    {"shapes", 1},
    {"whole", 2},
}, .name_count = 3};

const api_type api_type_map_property_type = {"map_property_type", sizeof(cop_map_property_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"text", 0},
    {"int", 1},
    {"float", 2},
    {"bool", 3},
    {"color", 4},
    {"file", 5},
    {"object", 6},
    {"class", 7},
    {"list", 8},
}, .name_count = 9};

const api_type api_type_map_shape = {"map_shape", sizeof(cop_map_shape), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"rectangle", 0},
    {"ellipse", 1},
    {"capsule", 2},
    {"point", 3},
    {"polygon", 4},
    {"polyline", 5},
    {"tile", 6},
    {"text", 7},
}, .name_count = 8};

const api_type api_type_map_layer_type = {"map_layer_type", sizeof(cop_map_layer_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"tile", 0},
    {"object", 1},
    {"image", 2},
    {"group", 3},
}, .name_count = 4};

const api_type api_type_map_orientation = {"map_orientation", sizeof(cop_map_orientation), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"orthogonal", 0},
    {"isometric", 1},
    {"staggered", 2},
    {"hexagonal", 3},
    {"oblique", 4},
}, .name_count = 5};

const api_type api_type_map_order = {"map_order", sizeof(cop_map_order), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"right_down", 0},
    {"right_up", 1},
    {"left_down", 2},
    {"left_up", 3},
}, .name_count = 4};

const api_type api_type_slice_fill = {"slice_fill", sizeof(cop_slice_fill), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"stretch", 0},
    {"tile", 1},
    {"tile_whole", 2},
}, .name_count = 3};

const api_type api_type_anchor = {"anchor", sizeof(cop_anchor), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"default", 0},
    {"top_left", 1},
    {"top", 2},
    {"top_right", 3},
    {"left", 4},
    {"center", 5},
    {"right", 6},
    {"bottom_left", 7},
    {"bottom", 8},
    {"bottom_right", 9},
}, .name_count = 10};

const api_type api_type_blend = {"blend", sizeof(cop_blend), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"normal", 0},
    {"add", 1},
    {"multiply", 2},
    {"screen", 3},
}, .name_count = 4};

const api_type api_type_node_type = {"node_type", sizeof(cop_node_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"node", 0},
    {"custom", 1},
    {"scene", 2},
    {"overlay", 3},
    {"sprite", 4},
    {"rectangle", 5},
    {"label", 6},
    {"camera", 7},
    {"shape", 8},
    {"mesh", 9},
    {"nine_slice", 10},
    {"progress", 11},
    {"streak", 12},
    {"backdrop", 13},
    {"emitter", 14},
    {"tilemap", 15},
    {"row", 16},
    {"column", 17},
    {"grid", 18},
    {"spacer", 19},
    {"text_block", 20},
    {"panel", 21},
    {"button", 22},
    {"toggle", 23},
    {"radio_group", 24},
    {"chooser", 25},
    {"slider", 26},
    {"progress_bar", 27},
    {"menu", 28},
    {"dialog", 29},
    {"scroll_view", 30},
    {"list", 31},
    {"page_view", 32},
    {"text_field", 33},
    {"binding_button", 34},
    {"touch_stick", 35},
    {"touch_pad", 36},
    {"touch_button", 37},
    {"map_layer", 38},
    {"list_row", 39},
    {"radio_option", 40},
    {"scroll_bars", 41},
    {"hitbox_outlines", 42},
    {"physics_outlines", 43},
    {"rig", 44},
    {"light", 45},
}, .name_count = 46};

const api_type api_type_node_event = {"node_event", sizeof(cop_node_event), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"enter", 0},
    {"transition_finished", 1},
    {"exit_began", 2},
    {"exit", 3},
    {"cleanup", 4},
}, .name_count = 5};

const api_type api_type_mask_side = {"mask_side", sizeof(cop_mask_side), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"inside", 0},
    {"outside", 1},
}, .name_count = 2};

const api_type api_type_pause_mode = {"pause_mode", sizeof(cop_pause_mode), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"none", 0},
    {"all", 1},
    {"children", 2},
    {"self", 3},
}, .name_count = 4};

const api_type api_type_particle_motion = {"particle_motion", sizeof(cop_particle_motion), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"gravity", 0},
    {"radius", 1},
}, .name_count = 2};

const api_type api_type_emitter_shape = {"emitter_shape", sizeof(cop_emitter_shape), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"point", 0},
    {"circle", 1},
    {"ring", 2},
    {"rectangle", 3},
}, .name_count = 4};

const api_type api_type_particle_space = {"particle_space", sizeof(cop_particle_space), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"world", 0},
    {"parent", 1},
    {"local", 2},
}, .name_count = 3};

const api_type api_type_particle_picture = {"particle_picture", sizeof(cop_particle_picture), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"glow", 0},
    {"disc", 1},
    {"square", 2},
    {"puff", 3},
    {"star", 4},
    {"bubble", 5},
}, .name_count = 6};

const api_type api_type_particle_preset = {"particle_preset", sizeof(cop_particle_preset), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"default", 0},
    {"fountain", 1},
    {"fire", 2},
    {"smoke", 3},
    {"explosion", 4},
    {"sparks", 5},
    {"rain", 6},
    {"snow", 7},
    {"confetti", 8},
    {"bubbles", 9},
    {"sparkle", 10},
    {"vortex", 11},
    {"trail", 12},
}, .name_count = 13};

const api_type api_type_path_status = {"path_status", sizeof(cop_path_status), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"failed", 0},
    {"found", 1},
    {"blocked", 2},
    {"gave_up", 3},
}, .name_count = 4};

const api_type api_type_progress_type = {"progress_type", sizeof(cop_progress_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"right", 0},
    {"left", 1},
    {"up", 2},
    {"down", 3},
    {"left_and_right", 4},
    {"up_and_down", 5},
    {"outward", 6},
    {"clockwise", 7},
    {"counterclockwise", 8},
}, .name_count = 9};

const api_type api_type_scroll_axes = {"scroll_axes", sizeof(cop_scroll_axes), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"vertical", 0},
    {"horizontal", 1},
    {"both", 2},
}, .name_count = 3};

const api_type api_type_shadow_caster_type = {"shadow_caster_type", sizeof(cop_shadow_caster_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"auto", 0},
    {"box", 1},
    {"circle", 2},
    {"capsule", 3},
    {"polygon", 4},
    {"polyline", 5},
    {"hitbox", 6},
}, .name_count = 7};

const api_type api_type_cap = {"cap", sizeof(cop_cap), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"butt", 0},
    {"round", 1},
    {"square", 2},
}, .name_count = 3};

const api_type api_type_join = {"join", sizeof(cop_join), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"miter", 0},
    {"bevel", 1},
    {"round", 2},
}, .name_count = 3};

const api_type api_type_shape_type = {"shape_type", sizeof(cop_shape_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"rectangle", 0},
    {"ellipse", 1},
    {"arc", 2},
    {"polyline", 3},
    {"polygon", 4},
    {"quadratic", 5},
    {"cubic", 6},
    {"spline", 7},
}, .name_count = 8};

const api_type api_type_sound_mode = {"sound_mode", sizeof(cop_sound_mode), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"automatic", 0},
    {"decoded", 1},
    {"streamed", 2},
}, .name_count = 3};

const api_type api_type_sound_group = {"sound_group", sizeof(int32_t), 8, read_enum, push_enum, 0, COP_MAX_SOUND_GROUPS - 1, .names = (const api_name[]){
    {"effects", 0},
    {"music", 1},
    {"speech", 2},
    {"interface", 3},
}, .name_count = 4};

const api_type api_type_stored_type = {"stored_type", sizeof(cop_stored_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"nothing", 0},
    {"int", 1},
    {"number", 2},
    {"bool", 3},
    {"text", 4},
    {"bytes", 5},
}, .name_count = 6};

const api_type api_type_save_status = {"save_status", sizeof(cop_save_status), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"ok", 0},
    {"missing", 1},
    {"newer", 2},
    {"damaged", 3},
    {"failed", 4},
}, .name_count = 5};

const api_type api_type_skin_part = {"skin_part", sizeof(cop_skin_part), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"button", 0},
    {"primary_button", 1},
    {"danger_button", 2},
    {"panel", 3},
    {"field", 4},
    {"track", 5},
    {"fill", 6},
    {"knob", 7},
    {"switch_off", 8},
    {"switch_on", 9},
    {"check_off", 10},
    {"check_on", 11},
    {"radio_off", 12},
    {"radio_on", 13},
    {"scroll_bar", 14},
    {"selection", 15},
    {"dot_off", 16},
    {"dot_on", 17},
    {"focus", 18},
}, .name_count = 19};

const api_type api_type_skin_state = {"skin_state", sizeof(cop_skin_state), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"normal", 0},
    {"hovered", 1},
    {"focused", 2},
    {"pressed", 3},
    {"disabled", 4},
}, .name_count = 5};

const api_type api_type_transition_type = {"transition_type", sizeof(cop_transition_type), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"fade", 0},
    {"slide", 1},
    {"cross_fade", 2},
    {"move_in", 3},
    {"move_out", 4},
    {"flip", 5},
    {"zoom_flip", 6},
    {"shrink_grow", 7},
    {"rotate_zoom", 8},
    {"jump_zoom", 9},
    {"split_rows", 10},
    {"split_columns", 11},
    {"tiles", 12},
    {"random_tiles", 13},
    {"bar_wipe", 14},
    {"radial_wipe", 15},
    {"iris_open", 16},
    {"iris_close", 17},
    {"page_turn", 18},
    {"page_turn_back", 19},
}, .name_count = 20};

const api_type api_type_direction = {"direction", sizeof(cop_direction), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"left", 0},
    {"right", 1},
    {"up", 2},
    {"down", 3},
    {"up_left", 4},
    {"up_right", 5},
    {"down_left", 6},
    {"down_right", 7},
}, .name_count = 8};

const api_type api_type_feedback = {"feedback", sizeof(cop_feedback), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"hover", 0},
    {"focus", 1},
    {"press", 2},
    {"change", 3},
    {"cancel", 4},
    {"refuse", 5},
}, .name_count = 6};

const api_type api_type_text_role = {"text_role", sizeof(cop_text_role), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"body", 0},
    {"title", 1},
    {"heading", 2},
    {"note", 3},
}, .name_count = 4};

const api_type api_type_button_style = {"button_style", sizeof(cop_button_style), 8, read_enum, push_enum, 0, 0, .names = (const api_name[]){
    {"normal", 0},
    {"primary", 1},
    {"danger", 2},
    {"flat", 3},
}, .name_count = 4};

const api_type api_type_binding = {"binding", sizeof(cop_binding), 8, read_enum, push_enum, COP_KEY_A, COP_KEY_LIMIT - 1, .names = (const api_name[]){
    {"none", 0},
    {"a", 4},
    {"b", 5},
    {"c", 6},
    {"d", 7},
    {"e", 8},
    {"f", 9},
    {"g", 10},
    {"h", 11},
    {"i", 12},
    {"j", 13},
    {"k", 14},
    {"l", 15},
    {"m", 16},
    {"n", 17},
    {"o", 18},
    {"p", 19},
    {"q", 20},
    {"r", 21},
    {"s", 22},
    {"t", 23},
    {"u", 24},
    {"v", 25},
    {"w", 26},
    {"x", 27},
    {"y", 28},
    {"z", 29},
    {"1", 30},
    {"2", 31},
    {"3", 32},
    {"4", 33},
    {"5", 34},
    {"6", 35},
    {"7", 36},
    {"8", 37},
    {"9", 38},
    {"0", 39},
    {"enter", 40},
    {"escape", 41},
    {"backspace", 42},
    {"tab", 43},
    {"space", 44},
    {"minus", 45},
    {"equals", 46},
    {"left_bracket", 47},
    {"right_bracket", 48},
    {"backslash", 49},
    {"semicolon", 51},
    {"apostrophe", 52},
    {"grave", 53},
    {"comma", 54},
    {"period", 55},
    {"slash", 56},
    {"caps_lock", 57},
    {"f1", 58},
    {"f2", 59},
    {"f3", 60},
    {"f4", 61},
    {"f5", 62},
    {"f6", 63},
    {"f7", 64},
    {"f8", 65},
    {"f9", 66},
    {"f10", 67},
    {"f11", 68},
    {"f12", 69},
    {"print_screen", 70},
    {"scroll_lock", 71},
    {"pause", 72},
    {"insert", 73},
    {"home", 74},
    {"page_up", 75},
    {"delete", 76},
    {"end", 77},
    {"page_down", 78},
    {"right", 79},
    {"left", 80},
    {"down", 81},
    {"up", 82},
    {"num_lock", 83},
    {"keypad_divide", 84},
    {"keypad_multiply", 85},
    {"keypad_minus", 86},
    {"keypad_plus", 87},
    {"keypad_enter", 88},
    {"keypad_1", 89},
    {"keypad_2", 90},
    {"keypad_3", 91},
    {"keypad_4", 92},
    {"keypad_5", 93},
    {"keypad_6", 94},
    {"keypad_7", 95},
    {"keypad_8", 96},
    {"keypad_9", 97},
    {"keypad_0", 98},
    {"keypad_period", 99},
    {"iso_backslash", 100},
    {"menu", 101},
    {"left_control", 224},
    {"left_shift", 225},
    {"left_alt", 226},
    {"left_super", 227},
    {"right_control", 228},
    {"right_shift", 229},
    {"right_alt", 230},
    {"right_super", 231},
    {"mouse_left", 512},
    {"mouse_right", 513},
    {"mouse_middle", 514},
    {"mouse_back", 515},
    {"mouse_forward", 516},
    {"south", 576},
    {"east", 577},
    {"west", 578},
    {"north", 579},
    {"back", 580},
    {"guide", 581},
    {"start", 582},
    {"left_stick", 583},
    {"right_stick", 584},
    {"left_shoulder", 585},
    {"right_shoulder", 586},
    {"dpad_up", 587},
    {"dpad_down", 588},
    {"dpad_left", 589},
    {"dpad_right", 590},
    {"left_stick_left", 640},
    {"left_stick_right", 641},
    {"left_stick_up", 642},
    {"left_stick_down", 643},
    {"right_stick_left", 644},
    {"right_stick_right", 645},
    {"right_stick_up", 646},
    {"right_stick_down", 647},
    {"left_trigger", 648},
    {"right_trigger", 649},
}, .name_count = 136};

const api_type api_type_vec2 = {"{x, y}", sizeof(cop_vec2), sizeof(cop_vec2), read_vec2, push_struct, 0, 0, .fields = (const api_field[]){
    {"x", &api_type_float, offsetof(cop_vec2, x)},
    {"y", &api_type_float, offsetof(cop_vec2, y)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET, .metatable = "vec2"};

const api_type api_type_anchor_point = {"{x, y}", sizeof(cop_vec2), 16, read_anchor_point, push_struct, 0, 0, .fields = (const api_field[]){
    {"x", &api_type_float, offsetof(cop_vec2, x)},
    {"y", &api_type_float, offsetof(cop_vec2, y)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET, .metatable = "vec2"};

const api_type api_type_frame = {"{image, texture, source, length, sheet_file, sheet, frame}", sizeof(cop_frame), 80, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"image", &api_type_text, offsetof(cop_frame, image)},
    {"texture", &api_type_texture, offsetof(cop_frame, texture)},
    {"source", &api_type_rect, offsetof(cop_frame, source)},
    {"length", &api_type_float, offsetof(cop_frame, length), .flags = API_ZERO_AS_TINY},
    {"sheet_file", &api_type_text, offsetof(cop_frame, sheet_file)},
    {"sheet", &api_type_sheet, offsetof(cop_frame, sheet)},
    {"frame", &api_type_text, offsetof(cop_frame, frame)},
}, .field_count = 7, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET, .shorthand = &(const api_field){"frame", &api_type_text, offsetof(cop_frame, frame)}};

const api_type api_type_rect = {"{x, y, width, height}", sizeof(cop_rect), 32, read_tuple, push_struct, 0, 0, .fields = (const api_field[]){
    {"x", &api_type_float, offsetof(cop_rect, x)},
    {"y", &api_type_float, offsetof(cop_rect, y)},
    {"width", &api_type_float, offsetof(cop_rect, width)},
    {"height", &api_type_float, offsetof(cop_rect, height)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET, .metatable = "rect"};

const api_type api_type_curve = {"{easing, amount, points, fn}", sizeof(cop_curve), 64, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"easing", &api_type_easing, offsetof(cop_curve, easing)},
    {"amount", &api_type_float, offsetof(cop_curve, amount), .flags = API_ZERO_AS_TINY},
    {"points", &api_type_float, offsetof(cop_curve, points), .shape = API_FIXED, .capacity = 4},
    {"fn", &api_type_function, offsetof(cop_curve, fn), .slot = 4, .trampoline = (api_any_fn *)callback_4},
}, .field_count = 4, .user_offset = offsetof(cop_curve, user), .drop_offset = API_NO_OFFSET, .shorthand = &(const api_field){"easing", &api_type_easing, offsetof(cop_curve, easing)}};

const api_type api_type_sprite_play_def = {"{animation, sheet_file, sheet, speed, loops, order, restart, on_frame, on_loop, on_finish}", sizeof(cop_sprite_play_def), 104, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"animation", &api_type_text, offsetof(cop_sprite_play_def, animation)},
    {"sheet_file", &api_type_text, offsetof(cop_sprite_play_def, sheet_file)},
    {"sheet", &api_type_sheet, offsetof(cop_sprite_play_def, sheet)},
    {"speed", &api_type_optional, offsetof(cop_sprite_play_def, given_speed)},
    {"loops", &api_type_int32_t, offsetof(cop_sprite_play_def, loops), .flags = API_ZERO_REFUSED},
    {"order", &api_type_play_order, offsetof(cop_sprite_play_def, order)},
    {"restart", &api_type_bool, offsetof(cop_sprite_play_def, restart)},
    {"on_frame", &api_type_function, offsetof(cop_sprite_play_def, on_frame), .slot = 5, .trampoline = (api_any_fn *)callback_5},
    {"on_loop", &api_type_function, offsetof(cop_sprite_play_def, on_loop), .slot = 6, .trampoline = (api_any_fn *)callback_6},
    {"on_finish", &api_type_function, offsetof(cop_sprite_play_def, on_finish), .slot = 7, .trampoline = (api_any_fn *)callback_7},
}, .field_count = 10, .user_offset = offsetof(cop_sprite_play_def, user), .drop_offset = offsetof(cop_sprite_play_def, drop)};

const api_type api_type_backdrop_def = {"{color, gradient, image, texture, sheet_file, sheet, frame, source, tiling, spacing, parallax, velocity, size, position, scale, rotation, z, tint, anchor, name, hidden, blend}", sizeof(cop_backdrop_def), 312, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"color", &api_type_color, offsetof(cop_backdrop_def, color)},
    {"gradient", &api_type_gradient, offsetof(cop_backdrop_def, gradient)},
    {"image", &api_type_text, offsetof(cop_backdrop_def, image)},
    {"texture", &api_type_texture, offsetof(cop_backdrop_def, texture)},
    {"sheet_file", &api_type_text, offsetof(cop_backdrop_def, sheet_file)},
    {"sheet", &api_type_sheet, offsetof(cop_backdrop_def, sheet)},
    {"frame", &api_type_text, offsetof(cop_backdrop_def, frame)},
    {"source", &api_type_rect, offsetof(cop_backdrop_def, source)},
    {"tiling", &api_type_tiling, offsetof(cop_backdrop_def, tiling)},
    {"spacing", &api_type_vec2, offsetof(cop_backdrop_def, spacing)},
    {"parallax", &api_type_vec2, offsetof(cop_backdrop_def, parallax), .flags = API_NUMBER_FOR_BOTH},
    {"velocity", &api_type_vec2, offsetof(cop_backdrop_def, velocity)},
    {"size", &api_type_vec2, offsetof(cop_backdrop_def, size), .flags = API_ZERO_AS_TINY},
    {"position", &api_type_vec2, offsetof(cop_backdrop_def, position)},
    {"scale", &api_type_vec2, offsetof(cop_backdrop_def, scale), .flags = API_NUMBER_FOR_BOTH | API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"rotation", &api_type_float, offsetof(cop_backdrop_def, rotation)},
    {"z", &api_type_int32_t, offsetof(cop_backdrop_def, z)},
    {"tint", &api_type_color, offsetof(cop_backdrop_def, tint)},
    {"anchor", &api_type_anchor, offsetof(cop_backdrop_def, anchor)},
    {"name", &api_type_text, offsetof(cop_backdrop_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_backdrop_def, hidden)},
    {"blend", &api_type_blend, offsetof(cop_backdrop_def, blend)},
}, .field_count = 22, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_gradient = {"{angle, stops}", sizeof(cop_gradient), 24, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"angle", &api_type_float, offsetof(cop_gradient, angle)},
    {"stops", &api_type_gradient_stop, offsetof(cop_gradient, stops), .shape = API_ARRAY, .count_offset = offsetof(cop_gradient, stop_count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_gradient_stop = {"{at, color}", sizeof(cop_gradient_stop), 40, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"at", &api_type_float, offsetof(cop_gradient_stop, at)},
    {"color", &api_type_color, offsetof(cop_gradient_stop, color), .flags = API_LITERAL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_body_def = {"{type, collider, velocity, angular_velocity, mass, damping, angular_damping, gravity_scale, weightless, fixed_rotation, no_sleep, bullet, contacts, inertia, center_x, center_y, max_speed, max_angular_speed}", sizeof(cop_body_def), 376, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"type", &api_type_body_type, offsetof(cop_body_def, type)},
    {"collider", &api_type_collider_def, offsetof(cop_body_def, collider)},
    {"velocity", &api_type_vec2, offsetof(cop_body_def, velocity)},
    {"angular_velocity", &api_type_float, offsetof(cop_body_def, angular_velocity)},
    {"mass", &api_type_float, offsetof(cop_body_def, mass)},
    {"damping", &api_type_float, offsetof(cop_body_def, damping)},
    {"angular_damping", &api_type_float, offsetof(cop_body_def, angular_damping)},
    {"gravity_scale", &api_type_optional, offsetof(cop_body_def, given_gravity_scale)},
    {"weightless", &api_type_bool, offsetof(cop_body_def, weightless)},
    {"fixed_rotation", &api_type_bool, offsetof(cop_body_def, fixed_rotation)},
    {"no_sleep", &api_type_bool, offsetof(cop_body_def, no_sleep)},
    {"bullet", &api_type_bool, offsetof(cop_body_def, bullet)},
    {"contacts", &api_type_contact_handler, offsetof(cop_body_def, contacts)},
    {"inertia", &api_type_float, offsetof(cop_body_def, inertia)},
    {"center_x", &api_type_optional, offsetof(cop_body_def, given_center_x)},
    {"center_y", &api_type_optional, offsetof(cop_body_def, given_center_y)},
    {"max_speed", &api_type_float, offsetof(cop_body_def, max_speed)},
    {"max_angular_speed", &api_type_float, offsetof(cop_body_def, max_angular_speed)},
}, .field_count = 18, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_collider_def = {"{type, size, radius, offset, rotation, closed, material, sensor, one_way, layers, layer_mask, group, points}", sizeof(cop_collider_def), 184, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"type", &api_type_collider_type, offsetof(cop_collider_def, type)},
    {"size", &api_type_vec2, offsetof(cop_collider_def, size), .flags = API_ZERO_AS_TINY},
    {"radius", &api_type_float, offsetof(cop_collider_def, radius)},
    {"offset", &api_type_vec2, offsetof(cop_collider_def, offset)},
    {"rotation", &api_type_float, offsetof(cop_collider_def, rotation)},
    {"closed", &api_type_bool, offsetof(cop_collider_def, closed)},
    {"material", &api_type_physics_material, offsetof(cop_collider_def, material)},
    {"sensor", &api_type_bool, offsetof(cop_collider_def, sensor)},
    {"one_way", &api_type_bool, offsetof(cop_collider_def, one_way)},
    {"layers", &api_type_uint32_t, offsetof(cop_collider_def, layers), .flags = API_ZERO_REFUSED | API_ZERO_SET_AFTER},
    {"layer_mask", &api_type_uint32_t, offsetof(cop_collider_def, layer_mask), .flags = API_ZERO_REFUSED | API_ZERO_SET_AFTER},
    {"group", &api_type_uint32_t, offsetof(cop_collider_def, group)},
    {"points", &api_type_vec2, offsetof(cop_collider_def, points), .shape = API_ARRAY, .count_offset = offsetof(cop_collider_def, point_count), .count_size = sizeof(size_t)},
}, .field_count = 13, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_physics_material = {"{friction, frictionless, bounce, density, surface_speed, friction_combine, bounce_combine}", sizeof(cop_physics_material), 64, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"friction", &api_type_optional, offsetof(cop_physics_material, given_friction)},
    {"frictionless", &api_type_bool, offsetof(cop_physics_material, frictionless)},
    {"bounce", &api_type_float, offsetof(cop_physics_material, bounce)},
    {"density", &api_type_float, offsetof(cop_physics_material, density), .flags = API_ZERO_AS_TINY},
    {"surface_speed", &api_type_float, offsetof(cop_physics_material, surface_speed)},
    {"friction_combine", &api_type_combine, offsetof(cop_physics_material, friction_combine)},
    {"bounce_combine", &api_type_combine, offsetof(cop_physics_material, bounce_combine)},
}, .field_count = 7, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_contact_handler = {"{on_begin, on_end}", sizeof(cop_contact_handler), 32, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"on_begin", &api_type_function, offsetof(cop_contact_handler, on_begin), .slot = 8, .trampoline = (api_any_fn *)callback_8},
    {"on_end", &api_type_function, offsetof(cop_contact_handler, on_end), .slot = 9, .trampoline = (api_any_fn *)callback_9},
}, .field_count = 2, .user_offset = offsetof(cop_contact_handler, user), .drop_offset = offsetof(cop_contact_handler, drop)};

const api_type api_type_contact = {"{node, other, collider, other_collider, point, normal, impulse, speed, sensor}", sizeof(cop_contact), 88, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(cop_contact, node)},
    {"other", &api_type_node, offsetof(cop_contact, other)},
    {"collider", &api_type_collider, offsetof(cop_contact, collider)},
    {"other_collider", &api_type_collider, offsetof(cop_contact, other_collider)},
    {"point", &api_type_vec2, offsetof(cop_contact, point)},
    {"normal", &api_type_vec2, offsetof(cop_contact, normal)},
    {"impulse", &api_type_float, offsetof(cop_contact, impulse)},
    {"speed", &api_type_float, offsetof(cop_contact, speed)},
    {"sensor", &api_type_bool, offsetof(cop_contact, sensor)},
}, .field_count = 9, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_transform = {"{a, b, c, d, tx, ty}", sizeof(cop_transform), 48, read_tuple, push_struct, 0, 0, .fields = (const api_field[]){
    {"a", &api_type_float, offsetof(cop_transform, a)},
    {"b", &api_type_float, offsetof(cop_transform, b)},
    {"c", &api_type_float, offsetof(cop_transform, c)},
    {"d", &api_type_float, offsetof(cop_transform, d)},
    {"tx", &api_type_float, offsetof(cop_transform, tx)},
    {"ty", &api_type_float, offsetof(cop_transform, ty)},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET, .metatable = "transform"};

const api_type api_type_camera_def = {"{position, zoom, rotation, z, name, hidden, viewport, bounds, follow, offset, dead_zone, smoothing, layer_mask, snap, background, view_size}", sizeof(cop_camera_def), 256, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"position", &api_type_vec2, offsetof(cop_camera_def, position), .flags = API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"zoom", &api_type_float, offsetof(cop_camera_def, zoom), .flags = API_ZERO_AS_TINY},
    {"rotation", &api_type_float, offsetof(cop_camera_def, rotation)},
    {"z", &api_type_int32_t, offsetof(cop_camera_def, z)},
    {"name", &api_type_text, offsetof(cop_camera_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_camera_def, hidden)},
    {"viewport", &api_type_rect, offsetof(cop_camera_def, viewport)},
    {"bounds", &api_type_rect, offsetof(cop_camera_def, bounds)},
    {"follow", &api_type_node, offsetof(cop_camera_def, follow)},
    {"offset", &api_type_vec2, offsetof(cop_camera_def, offset)},
    {"dead_zone", &api_type_vec2, offsetof(cop_camera_def, dead_zone)},
    {"smoothing", &api_type_smoothing, offsetof(cop_camera_def, smoothing)},
    {"layer_mask", &api_type_uint32_t, offsetof(cop_camera_def, layer_mask), .flags = API_ZERO_REFUSED | API_ZERO_SET_AFTER},
    {"snap", &api_type_bool, offsetof(cop_camera_def, snap)},
    {"background", &api_type_color, offsetof(cop_camera_def, background)},
    {"view_size", &api_type_vec2, offsetof(cop_camera_def, view_size)},
}, .field_count = 16, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_smoothing = {"{half_life, max_speed, max_zoom_speed}", sizeof(cop_smoothing), 32, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"half_life", &api_type_float, offsetof(cop_smoothing, half_life)},
    {"max_speed", &api_type_vec2, offsetof(cop_smoothing, max_speed)},
    {"max_zoom_speed", &api_type_float, offsetof(cop_smoothing, max_zoom_speed)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_control_def = {"{name, keys, buttons, player, group, dead_zone}", sizeof(cop_control_def), 96, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"name", &api_type_text, offsetof(cop_control_def, name)},
    {"keys", &api_type_key, offsetof(cop_control_def, keys), .shape = API_FIXED, .capacity = 4},
    {"buttons", &api_type_bindable, offsetof(cop_control_def, buttons), .shape = API_FIXED, .capacity = 4},
    {"player", &api_type_int32_t, offsetof(cop_control_def, player)},
    {"group", &api_type_int32_t, offsetof(cop_control_def, group)},
    {"dead_zone", &api_type_float, offsetof(cop_control_def, dead_zone), .flags = API_ZERO_AS_TINY},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_control_listener_def = {"{name, on_press, on_release, priority}", sizeof(cop_control_listener_def), 48, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"name", &api_type_text, offsetof(cop_control_listener_def, name)},
    {"on_press", &api_type_function, offsetof(cop_control_listener_def, on_press), .slot = 10, .trampoline = (api_any_fn *)callback_10},
    {"on_release", &api_type_function, offsetof(cop_control_listener_def, on_release), .slot = 11, .trampoline = (api_any_fn *)callback_11},
    {"priority", &api_type_int32_t, offsetof(cop_control_listener_def, priority)},
}, .field_count = 4, .user_offset = offsetof(cop_control_listener_def, user), .drop_offset = offsetof(cop_control_listener_def, drop)};

const api_type api_type_control_capture_def = {"{name, device, slot, fn, on_refuse}", sizeof(cop_control_capture_def), 56, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"name", &api_type_text, offsetof(cop_control_capture_def, name)},
    {"device", &api_type_device, offsetof(cop_control_capture_def, device)},
    {"slot", &api_type_index_int32_t, offsetof(cop_control_capture_def, slot)},
    {"fn", &api_type_function, offsetof(cop_control_capture_def, fn), .slot = 12, .trampoline = (api_any_fn *)callback_12},
    {"on_refuse", &api_type_function, offsetof(cop_control_capture_def, on_refuse), .slot = 13, .trampoline = (api_any_fn *)callback_13},
}, .field_count = 5, .user_offset = offsetof(cop_control_capture_def, user), .drop_offset = offsetof(cop_control_capture_def, drop), .shorthand = &(const api_field){"fn", &api_type_function, offsetof(cop_control_capture_def, fn), .slot = 12, .trampoline = (api_any_fn *)callback_12}};

const api_type api_type_binding_button_def = {"{control, device, slot, prompt, name_of, on_change, position, size, anchor, z, name, grow, hidden, disabled, focused, refusal}", sizeof(cop_binding_button_def), 160, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"control", &api_type_text, offsetof(cop_binding_button_def, control)},
    {"device", &api_type_device, offsetof(cop_binding_button_def, device)},
    {"slot", &api_type_index_int32_t, offsetof(cop_binding_button_def, slot)},
    {"prompt", &api_type_text, offsetof(cop_binding_button_def, prompt)},
    {"name_of", &api_type_function, offsetof(cop_binding_button_def, name_of), .slot = 14, .trampoline = (api_any_fn *)callback_14},
    {"on_change", &api_type_function, offsetof(cop_binding_button_def, on_change), .slot = 15, .trampoline = (api_any_fn *)callback_15},
    {"position", &api_type_vec2, offsetof(cop_binding_button_def, position)},
    {"size", &api_type_vec2, offsetof(cop_binding_button_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_binding_button_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_binding_button_def, z)},
    {"name", &api_type_text, offsetof(cop_binding_button_def, name)},
    {"grow", &api_type_float, offsetof(cop_binding_button_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_binding_button_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_binding_button_def, disabled)},
    {"focused", &api_type_bool, offsetof(cop_binding_button_def, focused)},
    {"refusal", &api_type_text, offsetof(cop_binding_button_def, refusal)},
}, .field_count = 16, .user_offset = offsetof(cop_binding_button_def, user), .drop_offset = offsetof(cop_binding_button_def, drop)};

const api_type api_type_touch_stick_def = {"{left, right, up, down, radius, area, touch_only, position, z, tint, anchor, name}", sizeof(cop_touch_stick_def), 136, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"left", &api_type_text, offsetof(cop_touch_stick_def, left)},
    {"right", &api_type_text, offsetof(cop_touch_stick_def, right)},
    {"up", &api_type_text, offsetof(cop_touch_stick_def, up)},
    {"down", &api_type_text, offsetof(cop_touch_stick_def, down)},
    {"radius", &api_type_float, offsetof(cop_touch_stick_def, radius), .flags = API_ZERO_AS_TINY},
    {"area", &api_type_vec2, offsetof(cop_touch_stick_def, area)},
    {"touch_only", &api_type_bool, offsetof(cop_touch_stick_def, touch_only)},
    {"position", &api_type_vec2, offsetof(cop_touch_stick_def, position)},
    {"z", &api_type_int32_t, offsetof(cop_touch_stick_def, z)},
    {"tint", &api_type_color, offsetof(cop_touch_stick_def, tint)},
    {"anchor", &api_type_anchor, offsetof(cop_touch_stick_def, anchor)},
    {"name", &api_type_text, offsetof(cop_touch_stick_def, name)},
}, .field_count = 12, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_touch_pad_def = {"{left, right, up, down, radius, no_diagonals, touch_only, position, z, tint, anchor, name}", sizeof(cop_touch_pad_def), 128, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"left", &api_type_text, offsetof(cop_touch_pad_def, left)},
    {"right", &api_type_text, offsetof(cop_touch_pad_def, right)},
    {"up", &api_type_text, offsetof(cop_touch_pad_def, up)},
    {"down", &api_type_text, offsetof(cop_touch_pad_def, down)},
    {"radius", &api_type_float, offsetof(cop_touch_pad_def, radius), .flags = API_ZERO_AS_TINY},
    {"no_diagonals", &api_type_bool, offsetof(cop_touch_pad_def, no_diagonals)},
    {"touch_only", &api_type_bool, offsetof(cop_touch_pad_def, touch_only)},
    {"position", &api_type_vec2, offsetof(cop_touch_pad_def, position)},
    {"z", &api_type_int32_t, offsetof(cop_touch_pad_def, z)},
    {"tint", &api_type_color, offsetof(cop_touch_pad_def, tint)},
    {"anchor", &api_type_anchor, offsetof(cop_touch_pad_def, anchor)},
    {"name", &api_type_text, offsetof(cop_touch_pad_def, name)},
}, .field_count = 12, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_touch_button_def = {"{control, text, radius, touch_only, position, z, tint, anchor, name}", sizeof(cop_touch_button_def), 104, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"control", &api_type_text, offsetof(cop_touch_button_def, control)},
    {"text", &api_type_shown_text, offsetof(cop_touch_button_def, text)},
    {"radius", &api_type_float, offsetof(cop_touch_button_def, radius), .flags = API_ZERO_AS_TINY},
    {"touch_only", &api_type_bool, offsetof(cop_touch_button_def, touch_only)},
    {"position", &api_type_vec2, offsetof(cop_touch_button_def, position)},
    {"z", &api_type_int32_t, offsetof(cop_touch_button_def, z)},
    {"tint", &api_type_color, offsetof(cop_touch_button_def, tint)},
    {"anchor", &api_type_anchor, offsetof(cop_touch_button_def, anchor)},
    {"name", &api_type_text, offsetof(cop_touch_button_def, name)},
}, .field_count = 9, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_overlay_def = {"{hide_beneath, update_beneath, input_beneath}", sizeof(cop_overlay_def), 24, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"hide_beneath", &api_type_bool, offsetof(cop_overlay_def, hide_beneath)},
    {"update_beneath", &api_type_bool, offsetof(cop_overlay_def, update_beneath)},
    {"input_beneath", &api_type_bool, offsetof(cop_overlay_def, input_beneath)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_transition_def = {"{type, duration, direction, easing, color, shader, pieces, softness, offset}", sizeof(cop_transition_def), 104, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"type", &api_type_transition_type, offsetof(cop_transition_def, type)},
    {"duration", &api_type_float, offsetof(cop_transition_def, duration), .flags = API_ZERO_AS_TINY},
    {"direction", &api_type_direction, offsetof(cop_transition_def, direction)},
    {"easing", &api_type_easing, offsetof(cop_transition_def, easing)},
    {"color", &api_type_color, offsetof(cop_transition_def, color)},
    {"shader", &api_type_shader, offsetof(cop_transition_def, shader)},
    {"pieces", &api_type_int32_t, offsetof(cop_transition_def, pieces)},
    {"softness", &api_type_float, offsetof(cop_transition_def, softness), .flags = API_ZERO_AS_TINY},
    {"offset", &api_type_vec2, offsetof(cop_transition_def, offset)},
}, .field_count = 9, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET, .shorthand = &(const api_field){"type", &api_type_transition_type, offsetof(cop_transition_def, type)}};

const api_type api_type_sprite_def = {"{image, texture, position, scale, rotation, z, tint, size, anchor, name, hidden, flip_x, flip_y, blend, source, sheet_file, sheet, frame, animation}", sizeof(cop_sprite_def), 224, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"image", &api_type_text, offsetof(cop_sprite_def, image)},
    {"texture", &api_type_texture, offsetof(cop_sprite_def, texture)},
    {"position", &api_type_vec2, offsetof(cop_sprite_def, position)},
    {"scale", &api_type_vec2, offsetof(cop_sprite_def, scale), .flags = API_NUMBER_FOR_BOTH | API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"rotation", &api_type_float, offsetof(cop_sprite_def, rotation)},
    {"z", &api_type_int32_t, offsetof(cop_sprite_def, z)},
    {"tint", &api_type_color, offsetof(cop_sprite_def, tint)},
    {"size", &api_type_vec2, offsetof(cop_sprite_def, size), .flags = API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"anchor", &api_type_anchor, offsetof(cop_sprite_def, anchor)},
    {"name", &api_type_text, offsetof(cop_sprite_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_sprite_def, hidden)},
    {"flip_x", &api_type_bool, offsetof(cop_sprite_def, flip_x)},
    {"flip_y", &api_type_bool, offsetof(cop_sprite_def, flip_y)},
    {"blend", &api_type_blend, offsetof(cop_sprite_def, blend)},
    {"source", &api_type_rect, offsetof(cop_sprite_def, source)},
    {"sheet_file", &api_type_text, offsetof(cop_sprite_def, sheet_file)},
    {"sheet", &api_type_sheet, offsetof(cop_sprite_def, sheet)},
    {"frame", &api_type_text, offsetof(cop_sprite_def, frame)},
    {"animation", &api_type_text, offsetof(cop_sprite_def, animation)},
}, .field_count = 19, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_label_def = {"{text, font_size, align, position, scale, rotation, z, tint, anchor, name, hidden, blend, font_file, font, markup, color, wrap_width, max_lines, line_spacing, letter_spacing, language, direction, outline_width, outline_color, shadow_offset, shadow_color, reveal_rate, spans}", sizeof(cop_label_def), 352, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"text", &api_type_shown_text, offsetof(cop_label_def, text)},
    {"font_size", &api_type_float, offsetof(cop_label_def, font_size), .flags = API_ZERO_AS_TINY},
    {"align", &api_type_align, offsetof(cop_label_def, align)},
    {"position", &api_type_vec2, offsetof(cop_label_def, position)},
    {"scale", &api_type_vec2, offsetof(cop_label_def, scale), .flags = API_NUMBER_FOR_BOTH | API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"rotation", &api_type_float, offsetof(cop_label_def, rotation)},
    {"z", &api_type_int32_t, offsetof(cop_label_def, z)},
    {"tint", &api_type_color, offsetof(cop_label_def, tint)},
    {"anchor", &api_type_anchor, offsetof(cop_label_def, anchor)},
    {"name", &api_type_text, offsetof(cop_label_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_label_def, hidden)},
    {"blend", &api_type_blend, offsetof(cop_label_def, blend)},
    {"font_file", &api_type_text, offsetof(cop_label_def, font_file)},
    {"font", &api_type_font, offsetof(cop_label_def, font)},
    {"markup", &api_type_text, offsetof(cop_label_def, markup)},
    {"color", &api_type_color, offsetof(cop_label_def, color)},
    {"wrap_width", &api_type_float, offsetof(cop_label_def, wrap_width)},
    {"max_lines", &api_type_int32_t, offsetof(cop_label_def, max_lines)},
    {"line_spacing", &api_type_float, offsetof(cop_label_def, line_spacing), .flags = API_ZERO_AS_TINY},
    {"letter_spacing", &api_type_float, offsetof(cop_label_def, letter_spacing)},
    {"language", &api_type_text, offsetof(cop_label_def, language)},
    {"direction", &api_type_text_direction, offsetof(cop_label_def, direction)},
    {"outline_width", &api_type_float, offsetof(cop_label_def, outline_width)},
    {"outline_color", &api_type_color, offsetof(cop_label_def, outline_color)},
    {"shadow_offset", &api_type_vec2, offsetof(cop_label_def, shadow_offset)},
    {"shadow_color", &api_type_color, offsetof(cop_label_def, shadow_color)},
    {"reveal_rate", &api_type_float, offsetof(cop_label_def, reveal_rate)},
    {"spans", &api_type_text_span, offsetof(cop_label_def, spans), .shape = API_ARRAY, .count_offset = offsetof(cop_label_def, span_count), .count_size = sizeof(size_t)},
}, .field_count = 28, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_text_span = {"{start, finish, color}", sizeof(cop_text_span), 48, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"start", &api_type_size_t, offsetof(cop_text_span, start)},
    {"finish", &api_type_size_t, offsetof(cop_text_span, end)},
    {"color", &api_type_color, offsetof(cop_text_span, color)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_draw_handler_def = {"{fn, above}", sizeof(cop_draw_handler_def), 32, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"fn", &api_type_function, offsetof(cop_draw_handler_def, fn), .slot = 16, .trampoline = (api_any_fn *)callback_16},
    {"above", &api_type_bool, offsetof(cop_draw_handler_def, above)},
}, .field_count = 2, .user_offset = offsetof(cop_draw_handler_def, user), .drop_offset = offsetof(cop_draw_handler_def, drop), .shorthand = &(const api_field){"fn", &api_type_function, offsetof(cop_draw_handler_def, fn), .slot = 16, .trampoline = (api_any_fn *)callback_16}};

const api_type api_type_node_def = {"{position, scale, rotation, z, tint, size, anchor, name, hidden}", sizeof(cop_node_def), 120, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"position", &api_type_vec2, offsetof(cop_node_def, position)},
    {"scale", &api_type_vec2, offsetof(cop_node_def, scale), .flags = API_NUMBER_FOR_BOTH | API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"rotation", &api_type_float, offsetof(cop_node_def, rotation)},
    {"z", &api_type_int32_t, offsetof(cop_node_def, z)},
    {"tint", &api_type_color, offsetof(cop_node_def, tint)},
    {"size", &api_type_vec2, offsetof(cop_node_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_node_def, anchor)},
    {"name", &api_type_text, offsetof(cop_node_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_node_def, hidden)},
}, .field_count = 9, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_node_kind = {"{name, draw, flip, set_frame, bounded}", sizeof(cop_node_kind), 40, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"name", &api_type_text, offsetof(cop_node_kind, name)},
    {"draw", &api_type_function, offsetof(cop_node_kind, draw), .slot = 17, .trampoline = (api_any_fn *)callback_17},
    {"flip", &api_type_function, offsetof(cop_node_kind, flip), .slot = 18, .trampoline = (api_any_fn *)callback_18},
    {"set_frame", &api_type_function, offsetof(cop_node_kind, set_frame), .slot = 19, .trampoline = (api_any_fn *)callback_19},
    {"bounded", &api_type_bool, offsetof(cop_node_kind, bounded)},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_stats = {"{frames, errors, draw_hash, contexts_created, draw_calls, sprites, nodes, images}", sizeof(cop_stats), 64, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"frames", &api_type_uint64_t, offsetof(cop_stats, frames)},
    {"errors", &api_type_uint64_t, offsetof(cop_stats, errors)},
    {"draw_hash", &api_type_uint64_t, offsetof(cop_stats, draw_hash)},
    {"contexts_created", &api_type_uint32_t, offsetof(cop_stats, contexts_created)},
    {"draw_calls", &api_type_uint32_t, offsetof(cop_stats, draw_calls)},
    {"sprites", &api_type_uint32_t, offsetof(cop_stats, sprites)},
    {"nodes", &api_type_uint32_t, offsetof(cop_stats, nodes)},
    {"images", &api_type_uint32_t, offsetof(cop_stats, images)},
}, .field_count = 8, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_timing = {"{frame_rate, work, latency}", sizeof(cop_timing), 24, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"frame_rate", &api_type_float, offsetof(cop_timing, frame_rate)},
    {"work", &api_type_float, offsetof(cop_timing, work)},
    {"latency", &api_type_float, offsetof(cop_timing, latency)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_listener_def = {"{type, name, fn, priority, hit_test}", sizeof(cop_listener_def), 56, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"type", &api_type_event_type, offsetof(cop_listener_def, type)},
    {"name", &api_type_text, offsetof(cop_listener_def, name)},
    {"fn", &api_type_function, offsetof(cop_listener_def, fn), .slot = 21, .trampoline = (api_any_fn *)callback_21},
    {"priority", &api_type_int32_t, offsetof(cop_listener_def, priority)},
    {"hit_test", &api_type_bool, offsetof(cop_listener_def, hit_test)},
}, .field_count = 5, .user_offset = offsetof(cop_listener_def, user), .drop_offset = offsetof(cop_listener_def, drop), .shorthand = &(const api_field){"fn", &api_type_function, offsetof(cop_listener_def, fn), .slot = 21, .trampoline = (api_any_fn *)callback_21}};

const api_type api_type_event = {"{type, phase, lifecycle, custom, key, text, pointer, pointers, gamepad, acceleration, gesture}", sizeof(cop_event), 376, read_struct, push_event, 0, 0, .fields = (const api_field[]){
    {"type", &api_type_event_type, offsetof(cop_event, type)},
    {"phase", &api_type_phase, offsetof(cop_event, phase)},
    {"lifecycle", &api_type_lifecycle, offsetof(cop_event, lifecycle)},
    {"custom", &api_type_event_custom, offsetof(cop_event, custom)},
    {"key", &api_type_event_key, offsetof(cop_event, key)},
    {"text", &api_type_event_text, offsetof(cop_event, text)},
    {"pointer", &api_type_pointer, offsetof(cop_event, pointer)},
    {"pointers", &api_type_event_pointers, offsetof(cop_event, pointers)},
    {"gamepad", &api_type_event_gamepad, offsetof(cop_event, gamepad)},
    {"acceleration", &api_type_acceleration, offsetof(cop_event, acceleration)},
    {"gesture", &api_type_gesture, offsetof(cop_event, gesture)},
}, .field_count = 11, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_event_custom = {"{name, data}", sizeof(((cop_event *)0)->custom), 16, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"name", &api_type_text, offsetof(cop_event, custom.name) - offsetof(cop_event, custom)},
    {"data", &api_type_event_data, offsetof(cop_event, custom.data) - offsetof(cop_event, custom)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_event_key = {"{code, modifiers, meaning, shortcut}", sizeof(((cop_event *)0)->key), 32, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"code", &api_type_key, offsetof(cop_event, key.code) - offsetof(cop_event, key)},
    {"modifiers", &api_type_uint32_t, offsetof(cop_event, key.modifiers) - offsetof(cop_event, key)},
    {"meaning", &api_type_key, offsetof(cop_event, key.meaning) - offsetof(cop_event, key)},
    {"shortcut", &api_type_bool, offsetof(cop_event, key.shortcut) - offsetof(cop_event, key)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_event_text = {"{utf8, cursor, selected}", sizeof(((cop_event *)0)->text), 24, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"utf8", &api_type_text, offsetof(cop_event, text.utf8) - offsetof(cop_event, text)},
    {"cursor", &api_type_int32_t, offsetof(cop_event, text.cursor) - offsetof(cop_event, text)},
    {"selected", &api_type_int32_t, offsetof(cop_event, text.selected) - offsetof(cop_event, text)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_pointer = {"{id, button, position, delta, start, screen}", sizeof(cop_pointer), 80, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"id", &api_type_int32_t, offsetof(cop_pointer, id)},
    {"button", &api_type_pointer_button, offsetof(cop_pointer, button)},
    {"position", &api_type_vec2, offsetof(cop_pointer, position)},
    {"delta", &api_type_vec2, offsetof(cop_pointer, delta)},
    {"start", &api_type_vec2, offsetof(cop_pointer, start)},
    {"screen", &api_type_vec2, offsetof(cop_pointer, screen)},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_event_pointers = {"{items}", sizeof(((cop_event *)0)->pointers), 16, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"items", &api_type_pointer, offsetof(cop_event, pointers.items) - offsetof(cop_event, pointers), .shape = API_ARRAY, .count_offset = offsetof(cop_event, pointers.count) - offsetof(cop_event, pointers), .count_size = sizeof(size_t)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_event_gamepad = {"{index, button, axis, value}", sizeof(((cop_event *)0)->gamepad), 32, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"index", &api_type_index_int32_t, offsetof(cop_event, gamepad.index) - offsetof(cop_event, gamepad)},
    {"button", &api_type_gamepad_button, offsetof(cop_event, gamepad.button) - offsetof(cop_event, gamepad)},
    {"axis", &api_type_axis, offsetof(cop_event, gamepad.axis) - offsetof(cop_event, gamepad)},
    {"value", &api_type_float, offsetof(cop_event, gamepad.value) - offsetof(cop_event, gamepad)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_acceleration = {"{x, y, z}", sizeof(cop_acceleration), 24, read_tuple, push_struct, 0, 0, .fields = (const api_field[]){
    {"x", &api_type_float, offsetof(cop_acceleration, x)},
    {"y", &api_type_float, offsetof(cop_acceleration, y)},
    {"z", &api_type_float, offsetof(cop_acceleration, z)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_gesture = {"{position, start, delta, velocity, direction, scale, rotation, screen, screen_delta}", sizeof(cop_gesture), 120, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"position", &api_type_vec2, offsetof(cop_gesture, position)},
    {"start", &api_type_vec2, offsetof(cop_gesture, start)},
    {"delta", &api_type_vec2, offsetof(cop_gesture, delta)},
    {"velocity", &api_type_vec2, offsetof(cop_gesture, velocity)},
    {"direction", &api_type_direction, offsetof(cop_gesture, direction)},
    {"scale", &api_type_float, offsetof(cop_gesture, scale)},
    {"rotation", &api_type_float, offsetof(cop_gesture, rotation)},
    {"screen", &api_type_vec2, offsetof(cop_gesture, screen)},
    {"screen_delta", &api_type_vec2, offsetof(cop_gesture, screen_delta)},
}, .field_count = 9, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_mount_def = {"{path, bytes, name, under, fallback, density}", sizeof(cop_mount_def), 64, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"path", &api_type_text, offsetof(cop_mount_def, path)},
    {"bytes", &api_type_byte, offsetof(cop_mount_def, bytes), .shape = API_BYTES, .count_offset = offsetof(cop_mount_def, size), .count_size = sizeof(size_t)},
    {"name", &api_type_text, offsetof(cop_mount_def, name)},
    {"under", &api_type_text, offsetof(cop_mount_def, under)},
    {"fallback", &api_type_bool, offsetof(cop_mount_def, fallback)},
    {"density", &api_type_float, offsetof(cop_mount_def, density), .flags = API_ZERO_AS_TINY},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_load_def = {"{on_progress, on_finish, paths}", sizeof(cop_load_def), 48, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"on_progress", &api_type_function, offsetof(cop_load_def, on_progress), .slot = 24, .trampoline = (api_any_fn *)callback_24},
    {"on_finish", &api_type_function, offsetof(cop_load_def, on_finish), .slot = 25, .trampoline = (api_any_fn *)callback_25},
    {"paths", &api_type_text, offsetof(cop_load_def, paths), .shape = API_ARRAY, .count_offset = offsetof(cop_load_def, path_count), .count_size = sizeof(size_t)},
}, .field_count = 3, .user_offset = offsetof(cop_load_def, user), .drop_offset = offsetof(cop_load_def, drop)};

const api_type api_type_load_progress = {"{count, done, failed, fraction, path, type, error}", sizeof(cop_load_progress), 56, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"count", &api_type_size_t, offsetof(cop_load_progress, count)},
    {"done", &api_type_size_t, offsetof(cop_load_progress, done)},
    {"failed", &api_type_size_t, offsetof(cop_load_progress, failed)},
    {"fraction", &api_type_float, offsetof(cop_load_progress, fraction)},
    {"path", &api_type_text, offsetof(cop_load_progress, path)},
    {"type", &api_type_file_type, offsetof(cop_load_progress, type)},
    {"error", &api_type_text, offsetof(cop_load_progress, error)},
}, .field_count = 7, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_font_def = {"{file, family, face_index, bold, italic, pixelated, distance_range, no_system_fallback, instance, fallbacks, axes}", sizeof(cop_font_def), 104, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"file", &api_type_text, offsetof(cop_font_def, file)},
    {"family", &api_type_text, offsetof(cop_font_def, family)},
    {"face_index", &api_type_index_int32_t, offsetof(cop_font_def, face_index)},
    {"bold", &api_type_bool, offsetof(cop_font_def, bold)},
    {"italic", &api_type_bool, offsetof(cop_font_def, italic)},
    {"pixelated", &api_type_bool, offsetof(cop_font_def, pixelated)},
    {"distance_range", &api_type_float, offsetof(cop_font_def, distance_range)},
    {"no_system_fallback", &api_type_bool, offsetof(cop_font_def, no_system_fallback)},
    {"instance", &api_type_text, offsetof(cop_font_def, instance)},
    {"fallbacks", &api_type_font, offsetof(cop_font_def, fallbacks), .shape = API_ARRAY, .count_offset = offsetof(cop_font_def, fallback_count), .count_size = sizeof(size_t)},
    {"axes", &api_type_font_variation, offsetof(cop_font_def, axes), .shape = API_ARRAY, .count_offset = offsetof(cop_font_def, axis_count), .count_size = sizeof(size_t)},
}, .field_count = 11, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_font_variation = {"{tag, value}", sizeof(cop_font_variation), 16, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"tag", &api_type_text, offsetof(cop_font_variation, tag)},
    {"value", &api_type_float, offsetof(cop_font_variation, value)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_font_info = {"{type, format, family, style, size, line_height, ascent, descent, glyph_count, face_count, page_count, kerning_pair_count, distance_range, has_color, pixelated, axes, instances}", sizeof(cop_font_info), 152, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"type", &api_type_font_type, offsetof(cop_font_info, type)},
    {"format", &api_type_text, offsetof(cop_font_info, format)},
    {"family", &api_type_text, offsetof(cop_font_info, family)},
    {"style", &api_type_text, offsetof(cop_font_info, style)},
    {"size", &api_type_float, offsetof(cop_font_info, size)},
    {"line_height", &api_type_float, offsetof(cop_font_info, line_height)},
    {"ascent", &api_type_float, offsetof(cop_font_info, ascent)},
    {"descent", &api_type_float, offsetof(cop_font_info, descent)},
    {"glyph_count", &api_type_int32_t, offsetof(cop_font_info, glyph_count)},
    {"face_count", &api_type_int32_t, offsetof(cop_font_info, face_count)},
    {"page_count", &api_type_int32_t, offsetof(cop_font_info, page_count)},
    {"kerning_pair_count", &api_type_int32_t, offsetof(cop_font_info, kerning_pair_count)},
    {"distance_range", &api_type_float, offsetof(cop_font_info, distance_range)},
    {"has_color", &api_type_bool, offsetof(cop_font_info, has_color)},
    {"pixelated", &api_type_bool, offsetof(cop_font_info, pixelated)},
    {"axes", &api_type_font_axis, offsetof(cop_font_info, axes), .shape = API_ARRAY, .count_offset = offsetof(cop_font_info, axis_count), .count_size = sizeof(size_t)},
    {"instances", &api_type_text, offsetof(cop_font_info, instances), .shape = API_ARRAY, .count_offset = offsetof(cop_font_info, instance_count), .count_size = sizeof(size_t)},
}, .field_count = 17, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_font_axis = {"{tag, name, min, max, initial, value}", sizeof(cop_font_axis), 48, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"tag", &api_type_text, offsetof(cop_font_axis, tag)},
    {"name", &api_type_text, offsetof(cop_font_axis, name)},
    {"min", &api_type_float, offsetof(cop_font_axis, min)},
    {"max", &api_type_float, offsetof(cop_font_axis, max)},
    {"initial", &api_type_float, offsetof(cop_font_axis, initial)},
    {"value", &api_type_float, offsetof(cop_font_axis, value)},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_hitbox_def = {"{type, size, radius, offset, layers, layer_mask}", sizeof(cop_hitbox_def), 64, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"type", &api_type_hitbox_type, offsetof(cop_hitbox_def, type)},
    {"size", &api_type_vec2, offsetof(cop_hitbox_def, size), .flags = API_ZERO_AS_TINY},
    {"radius", &api_type_float, offsetof(cop_hitbox_def, radius), .flags = API_ZERO_AS_TINY},
    {"offset", &api_type_vec2, offsetof(cop_hitbox_def, offset)},
    {"layers", &api_type_uint32_t, offsetof(cop_hitbox_def, layers), .flags = API_ZERO_REFUSED | API_ZERO_SET_AFTER},
    {"layer_mask", &api_type_uint32_t, offsetof(cop_hitbox_def, layer_mask), .flags = API_ZERO_REFUSED | API_ZERO_SET_AFTER},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_map_hitboxes_def = {"{tiles, layers, sensor, one_way}", sizeof(cop_map_hitboxes_def), 32, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"tiles", &api_type_tile_collision, offsetof(cop_map_hitboxes_def, tiles)},
    {"layers", &api_type_uint32_t, offsetof(cop_map_hitboxes_def, layers), .flags = API_ZERO_REFUSED},
    {"sensor", &api_type_bool, offsetof(cop_map_hitboxes_def, sensor)},
    {"one_way", &api_type_bool, offsetof(cop_map_hitboxes_def, one_way)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_hitbox_hit = {"{node, normal, depth, fraction, cell, object_id, sensor}", sizeof(cop_hitbox_hit), 72, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(cop_hitbox_hit, node)},
    {"normal", &api_type_vec2, offsetof(cop_hitbox_hit, normal)},
    {"depth", &api_type_float, offsetof(cop_hitbox_hit, depth)},
    {"fraction", &api_type_float, offsetof(cop_hitbox_hit, fraction)},
    {"cell", &api_type_cell, offsetof(cop_hitbox_hit, cell)},
    {"object_id", &api_type_uint32_t, offsetof(cop_hitbox_hit, object_id)},
    {"sensor", &api_type_bool, offsetof(cop_hitbox_hit, sensor)},
}, .field_count = 7, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_cell = {"{x, y}", sizeof(cop_cell), 16, read_tuple, push_struct, 0, 0, .fields = (const api_field[]){
    {"x", &api_type_int32_t, offsetof(cop_cell, x)},
    {"y", &api_type_int32_t, offsetof(cop_cell, y)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET, .metatable = "vec2"};

const api_type api_type_pivot_joint_def = {"{anchor, limited, min_angle, max_angle, collide}", sizeof(cop_pivot_joint_def), 48, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"anchor", &api_type_vec2, offsetof(cop_pivot_joint_def, anchor)},
    {"limited", &api_type_bool, offsetof(cop_pivot_joint_def, limited)},
    {"min_angle", &api_type_float, offsetof(cop_pivot_joint_def, min_angle)},
    {"max_angle", &api_type_float, offsetof(cop_pivot_joint_def, max_angle)},
    {"collide", &api_type_bool, offsetof(cop_pivot_joint_def, collide)},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_distance_joint_def = {"{anchor, other_anchor, length, rope, collide, min_length}", sizeof(cop_distance_joint_def), 64, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"anchor", &api_type_vec2, offsetof(cop_distance_joint_def, anchor)},
    {"other_anchor", &api_type_vec2, offsetof(cop_distance_joint_def, other_anchor)},
    {"length", &api_type_float, offsetof(cop_distance_joint_def, length), .flags = API_ZERO_AS_TINY},
    {"rope", &api_type_bool, offsetof(cop_distance_joint_def, rope)},
    {"collide", &api_type_bool, offsetof(cop_distance_joint_def, collide)},
    {"min_length", &api_type_float, offsetof(cop_distance_joint_def, min_length)},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_spring_joint_def = {"{anchor, other_anchor, length, frequency, damping, collide}", sizeof(cop_spring_joint_def), 64, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"anchor", &api_type_vec2, offsetof(cop_spring_joint_def, anchor)},
    {"other_anchor", &api_type_vec2, offsetof(cop_spring_joint_def, other_anchor)},
    {"length", &api_type_float, offsetof(cop_spring_joint_def, length), .flags = API_ZERO_AS_TINY},
    {"frequency", &api_type_float, offsetof(cop_spring_joint_def, frequency), .flags = API_ZERO_AS_TINY},
    {"damping", &api_type_float, offsetof(cop_spring_joint_def, damping)},
    {"collide", &api_type_bool, offsetof(cop_spring_joint_def, collide)},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_groove_joint_def = {"{anchor, from, to, collide}", sizeof(cop_groove_joint_def), 56, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"anchor", &api_type_vec2, offsetof(cop_groove_joint_def, anchor)},
    {"from", &api_type_vec2, offsetof(cop_groove_joint_def, from)},
    {"to", &api_type_vec2, offsetof(cop_groove_joint_def, to)},
    {"collide", &api_type_bool, offsetof(cop_groove_joint_def, collide)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_motor_joint_def = {"{speed, torque_limit, collide}", sizeof(cop_motor_joint_def), 32, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"speed", &api_type_float, offsetof(cop_motor_joint_def, speed)},
    {"torque_limit", &api_type_optional, offsetof(cop_motor_joint_def, given_torque_limit)},
    {"collide", &api_type_bool, offsetof(cop_motor_joint_def, collide)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_prismatic_joint_def = {"{anchor, axis, limited, min_translation, max_translation, speed, force_limit, frequency, damping, collide}", sizeof(cop_prismatic_joint_def), 104, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"anchor", &api_type_vec2, offsetof(cop_prismatic_joint_def, anchor)},
    {"axis", &api_type_vec2, offsetof(cop_prismatic_joint_def, axis)},
    {"limited", &api_type_bool, offsetof(cop_prismatic_joint_def, limited)},
    {"min_translation", &api_type_float, offsetof(cop_prismatic_joint_def, min_translation)},
    {"max_translation", &api_type_float, offsetof(cop_prismatic_joint_def, max_translation)},
    {"speed", &api_type_float, offsetof(cop_prismatic_joint_def, speed)},
    {"force_limit", &api_type_optional, offsetof(cop_prismatic_joint_def, given_force_limit)},
    {"frequency", &api_type_float, offsetof(cop_prismatic_joint_def, frequency)},
    {"damping", &api_type_float, offsetof(cop_prismatic_joint_def, damping)},
    {"collide", &api_type_bool, offsetof(cop_prismatic_joint_def, collide)},
}, .field_count = 10, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_wheel_joint_def = {"{anchor, axis, travel, frequency, damping, speed, torque_limit, collide}", sizeof(cop_wheel_joint_def), 88, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"anchor", &api_type_vec2, offsetof(cop_wheel_joint_def, anchor)},
    {"axis", &api_type_vec2, offsetof(cop_wheel_joint_def, axis)},
    {"travel", &api_type_float, offsetof(cop_wheel_joint_def, travel), .flags = API_ZERO_AS_TINY},
    {"frequency", &api_type_float, offsetof(cop_wheel_joint_def, frequency), .flags = API_ZERO_AS_TINY},
    {"damping", &api_type_float, offsetof(cop_wheel_joint_def, damping), .flags = API_ZERO_AS_TINY},
    {"speed", &api_type_float, offsetof(cop_wheel_joint_def, speed)},
    {"torque_limit", &api_type_optional, offsetof(cop_wheel_joint_def, given_torque_limit)},
    {"collide", &api_type_bool, offsetof(cop_wheel_joint_def, collide)},
}, .field_count = 8, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_rotary_spring_joint_def = {"{angle, frequency, damping, collide}", sizeof(cop_rotary_spring_joint_def), 32, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"angle", &api_type_float, offsetof(cop_rotary_spring_joint_def, angle)},
    {"frequency", &api_type_float, offsetof(cop_rotary_spring_joint_def, frequency), .flags = API_ZERO_AS_TINY},
    {"damping", &api_type_float, offsetof(cop_rotary_spring_joint_def, damping)},
    {"collide", &api_type_bool, offsetof(cop_rotary_spring_joint_def, collide)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_ratchet_joint_def = {"{tooth, counterclockwise, collide}", sizeof(cop_ratchet_joint_def), 24, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"tooth", &api_type_float, offsetof(cop_ratchet_joint_def, tooth)},
    {"counterclockwise", &api_type_bool, offsetof(cop_ratchet_joint_def, counterclockwise)},
    {"collide", &api_type_bool, offsetof(cop_ratchet_joint_def, collide)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_gear_joint_def = {"{ratio, collide}", sizeof(cop_gear_joint_def), 16, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"ratio", &api_type_float, offsetof(cop_gear_joint_def, ratio), .flags = API_ZERO_AS_TINY},
    {"collide", &api_type_bool, offsetof(cop_gear_joint_def, collide)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_mouse_joint_def = {"{point, max_force}", sizeof(cop_mouse_joint_def), 24, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"point", &api_type_vec2, offsetof(cop_mouse_joint_def, point)},
    {"max_force", &api_type_float, offsetof(cop_mouse_joint_def, max_force), .flags = API_ZERO_AS_TINY},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_breaking_def = {"{force, torque, on_break}", sizeof(cop_breaking_def), 40, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"force", &api_type_float, offsetof(cop_breaking_def, force), .flags = API_ZERO_AS_TINY},
    {"torque", &api_type_float, offsetof(cop_breaking_def, torque), .flags = API_ZERO_AS_TINY},
    {"on_break", &api_type_function, offsetof(cop_breaking_def, on_break), .slot = 27, .trampoline = (api_any_fn *)callback_27},
}, .field_count = 3, .user_offset = offsetof(cop_breaking_def, user), .drop_offset = offsetof(cop_breaking_def, drop)};

const api_type api_type_broken_joint = {"{joint, node, other, point}", sizeof(cop_broken_joint), 40, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(cop_broken_joint, joint)},
    {"node", &api_type_node, offsetof(cop_broken_joint, node)},
    {"other", &api_type_node, offsetof(cop_broken_joint, other)},
    {"point", &api_type_vec2, offsetof(cop_broken_joint, point)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_text_metrics = {"{size, longest_line, line_height, baseline, line_count, grapheme_count, truncated, right_to_left}", sizeof(cop_text_metrics), 72, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"size", &api_type_vec2, offsetof(cop_text_metrics, size)},
    {"longest_line", &api_type_float, offsetof(cop_text_metrics, longest_line)},
    {"line_height", &api_type_float, offsetof(cop_text_metrics, line_height)},
    {"baseline", &api_type_float, offsetof(cop_text_metrics, baseline)},
    {"line_count", &api_type_int32_t, offsetof(cop_text_metrics, line_count)},
    {"grapheme_count", &api_type_int32_t, offsetof(cop_text_metrics, grapheme_count)},
    {"truncated", &api_type_bool, offsetof(cop_text_metrics, truncated)},
    {"right_to_left", &api_type_bool, offsetof(cop_text_metrics, right_to_left)},
}, .field_count = 8, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_layout_def = {"{gap, padding, insets, align, justify, columns, direction, position, size, anchor, z, name, grow, hidden, disabled, focused}", sizeof(cop_layout_def), 168, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"gap", &api_type_float, offsetof(cop_layout_def, gap), .flags = API_ZERO_AS_NONE},
    {"padding", &api_type_float, offsetof(cop_layout_def, padding)},
    {"insets", &api_type_insets, offsetof(cop_layout_def, insets)},
    {"align", &api_type_placement, offsetof(cop_layout_def, align)},
    {"justify", &api_type_placement, offsetof(cop_layout_def, justify)},
    {"columns", &api_type_int32_t, offsetof(cop_layout_def, columns), .flags = API_ZERO_REFUSED},
    {"direction", &api_type_text_direction, offsetof(cop_layout_def, direction)},
    {"position", &api_type_vec2, offsetof(cop_layout_def, position)},
    {"size", &api_type_vec2, offsetof(cop_layout_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_layout_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_layout_def, z)},
    {"name", &api_type_text, offsetof(cop_layout_def, name)},
    {"grow", &api_type_float, offsetof(cop_layout_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_layout_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_layout_def, disabled)},
    {"focused", &api_type_bool, offsetof(cop_layout_def, focused)},
}, .field_count = 16, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_insets = {"{left, top, right, bottom}", sizeof(cop_insets), 32, read_loose_tuple, push_struct, 0, 0, .fields = (const api_field[]){
    {"left", &api_type_float, offsetof(cop_insets, left)},
    {"top", &api_type_float, offsetof(cop_insets, top)},
    {"right", &api_type_float, offsetof(cop_insets, right)},
    {"bottom", &api_type_float, offsetof(cop_insets, bottom)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_layout_item_def = {"{grow, min_size, align, ignored}", sizeof(cop_layout_item_def), 40, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"grow", &api_type_float, offsetof(cop_layout_item_def, grow)},
    {"min_size", &api_type_vec2, offsetof(cop_layout_item_def, min_size)},
    {"align", &api_type_placement, offsetof(cop_layout_item_def, align)},
    {"ignored", &api_type_bool, offsetof(cop_layout_item_def, ignored)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_pin_def = {"{at, to, margin, insets, offset, stretch_x, stretch_y}", sizeof(cop_pin_def), 88, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"at", &api_type_anchor, offsetof(cop_pin_def, at)},
    {"to", &api_type_pin_target, offsetof(cop_pin_def, to)},
    {"margin", &api_type_float, offsetof(cop_pin_def, margin)},
    {"insets", &api_type_insets, offsetof(cop_pin_def, insets)},
    {"offset", &api_type_vec2, offsetof(cop_pin_def, offset)},
    {"stretch_x", &api_type_bool, offsetof(cop_pin_def, stretch_x)},
    {"stretch_y", &api_type_bool, offsetof(cop_pin_def, stretch_y)},
}, .field_count = 7, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET, .shorthand = &(const api_field){"at", &api_type_anchor, offsetof(cop_pin_def, at)}};

const api_type api_type_light_def = {"{type, color, intensity, radius, falloff, cone, cone_fade, height, layer_mask, no_shadows, shadow_softness, shadow_length, image, texture, sheet_file, sheet, frame, source, position, scale, rotation, z, size, anchor, name, hidden}", sizeof(cop_light_def), 288, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"type", &api_type_light_type, offsetof(cop_light_def, type)},
    {"color", &api_type_color, offsetof(cop_light_def, color)},
    {"intensity", &api_type_optional, offsetof(cop_light_def, given_intensity)},
    {"radius", &api_type_float, offsetof(cop_light_def, radius), .flags = API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"falloff", &api_type_float, offsetof(cop_light_def, falloff), .flags = API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"cone", &api_type_float, offsetof(cop_light_def, cone), .flags = API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"cone_fade", &api_type_float, offsetof(cop_light_def, cone_fade), .flags = API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"height", &api_type_float, offsetof(cop_light_def, height), .flags = API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"layer_mask", &api_type_uint32_t, offsetof(cop_light_def, layer_mask), .flags = API_ZERO_REFUSED | API_ZERO_SET_AFTER},
    {"no_shadows", &api_type_bool, offsetof(cop_light_def, no_shadows)},
    {"shadow_softness", &api_type_float, offsetof(cop_light_def, shadow_softness), .flags = API_ZERO_AS_TINY},
    {"shadow_length", &api_type_float, offsetof(cop_light_def, shadow_length), .flags = API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"image", &api_type_text, offsetof(cop_light_def, image)},
    {"texture", &api_type_texture, offsetof(cop_light_def, texture)},
    {"sheet_file", &api_type_text, offsetof(cop_light_def, sheet_file)},
    {"sheet", &api_type_sheet, offsetof(cop_light_def, sheet)},
    {"frame", &api_type_text, offsetof(cop_light_def, frame)},
    {"source", &api_type_rect, offsetof(cop_light_def, source)},
    {"position", &api_type_vec2, offsetof(cop_light_def, position)},
    {"scale", &api_type_vec2, offsetof(cop_light_def, scale), .flags = API_NUMBER_FOR_BOTH | API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"rotation", &api_type_float, offsetof(cop_light_def, rotation)},
    {"z", &api_type_int32_t, offsetof(cop_light_def, z)},
    {"size", &api_type_vec2, offsetof(cop_light_def, size), .flags = API_ZERO_AS_TINY},
    {"anchor", &api_type_anchor, offsetof(cop_light_def, anchor)},
    {"name", &api_type_text, offsetof(cop_light_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_light_def, hidden)},
}, .field_count = 26, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_map_def = {"{image, tileset, tile_width, tile_height, margin, spacing, cell_width, cell_height, columns, rows, orientation, stagger_x, stagger_even, hex_side, layer, skew_x, skew_y}", sizeof(cop_map_def), 136, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"image", &api_type_text, offsetof(cop_map_def, image)},
    {"tileset", &api_type_text, offsetof(cop_map_def, tileset)},
    {"tile_width", &api_type_int32_t, offsetof(cop_map_def, tile_width)},
    {"tile_height", &api_type_int32_t, offsetof(cop_map_def, tile_height)},
    {"margin", &api_type_int32_t, offsetof(cop_map_def, margin)},
    {"spacing", &api_type_int32_t, offsetof(cop_map_def, spacing)},
    {"cell_width", &api_type_int32_t, offsetof(cop_map_def, cell_width), .flags = API_ZERO_REFUSED},
    {"cell_height", &api_type_int32_t, offsetof(cop_map_def, cell_height), .flags = API_ZERO_REFUSED},
    {"columns", &api_type_int32_t, offsetof(cop_map_def, columns), .flags = API_ZERO_REFUSED},
    {"rows", &api_type_int32_t, offsetof(cop_map_def, rows), .flags = API_ZERO_REFUSED},
    {"orientation", &api_type_map_orientation, offsetof(cop_map_def, orientation)},
    {"stagger_x", &api_type_bool, offsetof(cop_map_def, stagger_x)},
    {"stagger_even", &api_type_bool, offsetof(cop_map_def, stagger_even)},
    {"hex_side", &api_type_int32_t, offsetof(cop_map_def, hex_side), .flags = API_ZERO_REFUSED},
    {"layer", &api_type_text, offsetof(cop_map_def, layer)},
    {"skew_x", &api_type_int32_t, offsetof(cop_map_def, skew_x)},
    {"skew_y", &api_type_int32_t, offsetof(cop_map_def, skew_y)},
}, .field_count = 17, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_map_info = {"{path, class_name, orientation, order, infinite, columns, rows, cells, cell_width, cell_height, stagger_x, stagger_even, hex_side, bounds, canvas, background, parallax_origin, properties, problem, skew_x, skew_y, density, project, tilesets, layers}", sizeof(cop_map_info), 336, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"path", &api_type_text, offsetof(cop_map_info, path)},
    {"class_name", &api_type_text, offsetof(cop_map_info, class_name)},
    {"orientation", &api_type_map_orientation, offsetof(cop_map_info, orientation)},
    {"order", &api_type_map_order, offsetof(cop_map_info, order)},
    {"infinite", &api_type_bool, offsetof(cop_map_info, infinite)},
    {"columns", &api_type_int32_t, offsetof(cop_map_info, columns)},
    {"rows", &api_type_int32_t, offsetof(cop_map_info, rows)},
    {"cells", &api_type_cell_rect, offsetof(cop_map_info, cells)},
    {"cell_width", &api_type_int32_t, offsetof(cop_map_info, cell_width)},
    {"cell_height", &api_type_int32_t, offsetof(cop_map_info, cell_height)},
    {"stagger_x", &api_type_bool, offsetof(cop_map_info, stagger_x)},
    {"stagger_even", &api_type_bool, offsetof(cop_map_info, stagger_even)},
    {"hex_side", &api_type_int32_t, offsetof(cop_map_info, hex_side)},
    {"bounds", &api_type_rect, offsetof(cop_map_info, bounds)},
    {"canvas", &api_type_rect, offsetof(cop_map_info, canvas)},
    {"background", &api_type_color, offsetof(cop_map_info, background), .flags = API_LITERAL},
    {"parallax_origin", &api_type_vec2, offsetof(cop_map_info, parallax_origin)},
    {"properties", &api_type_map_properties, offsetof(cop_map_info, properties)},
    {"problem", &api_type_text, offsetof(cop_map_info, problem)},
    {"skew_x", &api_type_int32_t, offsetof(cop_map_info, skew_x)},
    {"skew_y", &api_type_int32_t, offsetof(cop_map_info, skew_y)},
    {"density", &api_type_float, offsetof(cop_map_info, density)},
    {"project", &api_type_text, offsetof(cop_map_info, project)},
    {"tilesets", &api_type_map_tileset, offsetof(cop_map_info, tilesets), .shape = API_ARRAY, .count_offset = offsetof(cop_map_info, tileset_count), .count_size = sizeof(size_t)},
    {"layers", &api_type_map_layer, offsetof(cop_map_info, layers), .shape = API_ARRAY, .count_offset = offsetof(cop_map_info, layer_count), .count_size = sizeof(size_t)},
}, .field_count = 25, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_cell_rect = {"{x, y, width, height}", sizeof(cop_cell_rect), 32, read_tuple, push_struct, 0, 0, .fields = (const api_field[]){
    {"x", &api_type_int32_t, offsetof(cop_cell_rect, x)},
    {"y", &api_type_int32_t, offsetof(cop_cell_rect, y)},
    {"width", &api_type_int32_t, offsetof(cop_cell_rect, width)},
    {"height", &api_type_int32_t, offsetof(cop_cell_rect, height)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_map_tileset = {"{name, class_name, path, image, first_tile, tile_width, tile_height, margin, spacing, columns, offset, object_anchor, fits_cell, keeps_aspect, properties, tiles}", sizeof(cop_map_tileset), 160, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"name", &api_type_text, offsetof(cop_map_tileset, name)},
    {"class_name", &api_type_text, offsetof(cop_map_tileset, class_name)},
    {"path", &api_type_text, offsetof(cop_map_tileset, path)},
    {"image", &api_type_text, offsetof(cop_map_tileset, image)},
    {"first_tile", &api_type_uint32_t, offsetof(cop_map_tileset, first_tile)},
    {"tile_width", &api_type_int32_t, offsetof(cop_map_tileset, tile_width)},
    {"tile_height", &api_type_int32_t, offsetof(cop_map_tileset, tile_height)},
    {"margin", &api_type_int32_t, offsetof(cop_map_tileset, margin)},
    {"spacing", &api_type_int32_t, offsetof(cop_map_tileset, spacing)},
    {"columns", &api_type_int32_t, offsetof(cop_map_tileset, columns)},
    {"offset", &api_type_vec2, offsetof(cop_map_tileset, offset)},
    {"object_anchor", &api_type_anchor, offsetof(cop_map_tileset, object_anchor)},
    {"fits_cell", &api_type_bool, offsetof(cop_map_tileset, fits_cell)},
    {"keeps_aspect", &api_type_bool, offsetof(cop_map_tileset, keeps_aspect)},
    {"properties", &api_type_map_properties, offsetof(cop_map_tileset, properties)},
    {"tiles", &api_type_map_tile, offsetof(cop_map_tileset, tiles), .shape = API_ARRAY, .count_offset = offsetof(cop_map_tileset, tile_count), .count_size = sizeof(size_t)},
}, .field_count = 16, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_map_tile = {"{tile, id, tileset, class_name, image, source, probability, properties, shapes, frames}", sizeof(cop_map_tile), 136, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"tile", &api_type_uint32_t, offsetof(cop_map_tile, tile)},
    {"id", &api_type_uint32_t, offsetof(cop_map_tile, id)},
    {"tileset", &api_type_map_tileset, offsetof(cop_map_tile, tileset), .flags = API_SHALLOW, .shape = API_POINTER},
    {"class_name", &api_type_text, offsetof(cop_map_tile, class_name)},
    {"image", &api_type_text, offsetof(cop_map_tile, image)},
    {"source", &api_type_rect, offsetof(cop_map_tile, source)},
    {"probability", &api_type_float, offsetof(cop_map_tile, probability)},
    {"properties", &api_type_map_properties, offsetof(cop_map_tile, properties)},
    {"shapes", &api_type_map_object, offsetof(cop_map_tile, shapes), .shape = API_ARRAY, .count_offset = offsetof(cop_map_tile, shape_count), .count_size = sizeof(size_t)},
    {"frames", &api_type_map_frame, offsetof(cop_map_tile, frames), .shape = API_ARRAY, .count_offset = offsetof(cop_map_tile, frame_count), .count_size = sizeof(size_t)},
}, .field_count = 10, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_map_object = {"{id, name, class_name, template_path, shape, position, file_position, size, rotation, opacity, hidden, transform, tile, tile_transform, text, properties, pivot, iid, points, tags}", sizeof(cop_map_object), 304, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"id", &api_type_uint32_t, offsetof(cop_map_object, id)},
    {"name", &api_type_text, offsetof(cop_map_object, name)},
    {"class_name", &api_type_text, offsetof(cop_map_object, class_name)},
    {"template_path", &api_type_text, offsetof(cop_map_object, template_path)},
    {"shape", &api_type_map_shape, offsetof(cop_map_object, shape)},
    {"position", &api_type_vec2, offsetof(cop_map_object, position)},
    {"file_position", &api_type_vec2, offsetof(cop_map_object, file_position)},
    {"size", &api_type_vec2, offsetof(cop_map_object, size)},
    {"rotation", &api_type_float, offsetof(cop_map_object, rotation)},
    {"opacity", &api_type_float, offsetof(cop_map_object, opacity)},
    {"hidden", &api_type_bool, offsetof(cop_map_object, hidden)},
    {"transform", &api_type_transform, offsetof(cop_map_object, transform)},
    {"tile", &api_type_uint32_t, offsetof(cop_map_object, tile)},
    {"tile_transform", &api_type_transform, offsetof(cop_map_object, tile_transform)},
    {"text", &api_type_map_text, offsetof(cop_map_object, text), .shape = API_POINTER},
    {"properties", &api_type_map_properties, offsetof(cop_map_object, properties)},
    {"pivot", &api_type_vec2, offsetof(cop_map_object, pivot)},
    {"iid", &api_type_text, offsetof(cop_map_object, iid)},
    {"points", &api_type_vec2, offsetof(cop_map_object, points), .shape = API_ARRAY, .count_offset = offsetof(cop_map_object, point_count), .count_size = sizeof(size_t)},
    {"tags", &api_type_text, offsetof(cop_map_object, tags), .shape = API_ARRAY, .count_offset = offsetof(cop_map_object, tag_count), .count_size = sizeof(size_t)},
}, .field_count = 20, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_map_text = {"{text, font_family, font_size, color, align, wrap, justify, bold, italic, underline, strikeout}", sizeof(cop_map_text), 112, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"text", &api_type_shown_text, offsetof(cop_map_text, text)},
    {"font_family", &api_type_text, offsetof(cop_map_text, font_family)},
    {"font_size", &api_type_float, offsetof(cop_map_text, font_size)},
    {"color", &api_type_color, offsetof(cop_map_text, color), .flags = API_LITERAL},
    {"align", &api_type_anchor, offsetof(cop_map_text, align)},
    {"wrap", &api_type_bool, offsetof(cop_map_text, wrap)},
    {"justify", &api_type_bool, offsetof(cop_map_text, justify)},
    {"bold", &api_type_bool, offsetof(cop_map_text, bold)},
    {"italic", &api_type_bool, offsetof(cop_map_text, italic)},
    {"underline", &api_type_bool, offsetof(cop_map_text, underline)},
    {"strikeout", &api_type_bool, offsetof(cop_map_text, strikeout)},
}, .field_count = 11, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_map_frame = {"{id, milliseconds}", sizeof(cop_map_frame), 16, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"id", &api_type_uint32_t, offsetof(cop_map_frame, id)},
    {"milliseconds", &api_type_uint32_t, offsetof(cop_map_frame, milliseconds)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_map_layer = {"{type, id, name, class_name, group, offset, parallax, opacity, tint, blend, hidden, cells, tile_count, sorts_objects, image, image_size, repeat_x, repeat_y, properties, cell_width, cell_height, objects, values}", sizeof(cop_map_layer), 288, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"type", &api_type_map_layer_type, offsetof(cop_map_layer, type)},
    {"id", &api_type_uint32_t, offsetof(cop_map_layer, id)},
    {"name", &api_type_text, offsetof(cop_map_layer, name)},
    {"class_name", &api_type_text, offsetof(cop_map_layer, class_name)},
    {"group", &api_type_map_layer, offsetof(cop_map_layer, group), .flags = API_SHALLOW, .shape = API_POINTER},
    {"offset", &api_type_vec2, offsetof(cop_map_layer, offset)},
    {"parallax", &api_type_vec2, offsetof(cop_map_layer, parallax), .flags = API_NUMBER_FOR_BOTH},
    {"opacity", &api_type_float, offsetof(cop_map_layer, opacity)},
    {"tint", &api_type_color, offsetof(cop_map_layer, tint), .flags = API_LITERAL},
    {"blend", &api_type_blend, offsetof(cop_map_layer, blend)},
    {"hidden", &api_type_bool, offsetof(cop_map_layer, hidden)},
    {"cells", &api_type_cell_rect, offsetof(cop_map_layer, cells)},
    {"tile_count", &api_type_size_t, offsetof(cop_map_layer, tile_count)},
    {"sorts_objects", &api_type_bool, offsetof(cop_map_layer, sorts_objects)},
    {"image", &api_type_text, offsetof(cop_map_layer, image)},
    {"image_size", &api_type_vec2, offsetof(cop_map_layer, image_size)},
    {"repeat_x", &api_type_bool, offsetof(cop_map_layer, repeat_x)},
    {"repeat_y", &api_type_bool, offsetof(cop_map_layer, repeat_y)},
    {"properties", &api_type_map_properties, offsetof(cop_map_layer, properties)},
    {"cell_width", &api_type_int32_t, offsetof(cop_map_layer, cell_width)},
    {"cell_height", &api_type_int32_t, offsetof(cop_map_layer, cell_height)},
    {"objects", &api_type_map_object, offsetof(cop_map_layer, objects), .shape = API_ARRAY, .count_offset = offsetof(cop_map_layer, object_count), .count_size = sizeof(size_t)},
    {"values", &api_type_map_tile, offsetof(cop_map_layer, values), .shape = API_ARRAY, .count_offset = offsetof(cop_map_layer, value_count), .count_size = sizeof(size_t)},
}, .field_count = 23, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_map_colliders_def = {"{tiles, material, sensor, one_way, layers, layer_mask, contacts}", sizeof(cop_map_colliders_def), 136, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"tiles", &api_type_tile_collision, offsetof(cop_map_colliders_def, tiles)},
    {"material", &api_type_physics_material, offsetof(cop_map_colliders_def, material)},
    {"sensor", &api_type_bool, offsetof(cop_map_colliders_def, sensor)},
    {"one_way", &api_type_bool, offsetof(cop_map_colliders_def, one_way)},
    {"layers", &api_type_uint32_t, offsetof(cop_map_colliders_def, layers), .flags = API_ZERO_REFUSED},
    {"layer_mask", &api_type_uint32_t, offsetof(cop_map_colliders_def, layer_mask), .flags = API_ZERO_REFUSED},
    {"contacts", &api_type_contact_handler, offsetof(cop_map_colliders_def, contacts)},
}, .field_count = 7, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_mesh_def = {"{triangles, image, texture, sheet_file, sheet, frame, source, position, scale, rotation, z, tint, anchor, name, hidden, blend}", sizeof(cop_mesh_def), 216, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"triangles", &api_type_triangles, offsetof(cop_mesh_def, triangles)},
    {"image", &api_type_text, offsetof(cop_mesh_def, image)},
    {"texture", &api_type_texture, offsetof(cop_mesh_def, texture)},
    {"sheet_file", &api_type_text, offsetof(cop_mesh_def, sheet_file)},
    {"sheet", &api_type_sheet, offsetof(cop_mesh_def, sheet)},
    {"frame", &api_type_text, offsetof(cop_mesh_def, frame)},
    {"source", &api_type_rect, offsetof(cop_mesh_def, source)},
    {"position", &api_type_vec2, offsetof(cop_mesh_def, position)},
    {"scale", &api_type_vec2, offsetof(cop_mesh_def, scale), .flags = API_NUMBER_FOR_BOTH | API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"rotation", &api_type_float, offsetof(cop_mesh_def, rotation)},
    {"z", &api_type_int32_t, offsetof(cop_mesh_def, z)},
    {"tint", &api_type_color, offsetof(cop_mesh_def, tint)},
    {"anchor", &api_type_anchor, offsetof(cop_mesh_def, anchor)},
    {"name", &api_type_text, offsetof(cop_mesh_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_mesh_def, hidden)},
    {"blend", &api_type_blend, offsetof(cop_mesh_def, blend)},
}, .field_count = 16, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_triangles = {"{vertices, indices}", sizeof(cop_triangles), 32, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"vertices", &api_type_mesh_vertex, offsetof(cop_triangles, vertices), .shape = API_ARRAY, .count_offset = offsetof(cop_triangles, vertex_count), .count_size = sizeof(size_t)},
    {"indices", &api_type_index_uint16_t, offsetof(cop_triangles, indices), .flags = API_MAY_BE_NIL, .shape = API_ARRAY, .count_offset = offsetof(cop_triangles, index_count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_mesh_vertex = {"{position, uv, color}", sizeof(cop_mesh_vertex), sizeof(cop_mesh_vertex), read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"position", &api_type_vec2, offsetof(cop_mesh_vertex, position)},
    {"uv", &api_type_vec2, offsetof(cop_mesh_vertex, uv)},
    {"color", &api_type_color, offsetof(cop_mesh_vertex, color), .flags = API_LITERAL | API_ZERO_AS_TINY},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_nine_slice_def = {"{image, texture, sheet_file, sheet, frame, source, insets, fill, border_scale, hollow, size, position, scale, rotation, z, tint, anchor, name, hidden, flip_x, flip_y, blend}", sizeof(cop_nine_slice_def), 272, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"image", &api_type_text, offsetof(cop_nine_slice_def, image)},
    {"texture", &api_type_texture, offsetof(cop_nine_slice_def, texture)},
    {"sheet_file", &api_type_text, offsetof(cop_nine_slice_def, sheet_file)},
    {"sheet", &api_type_sheet, offsetof(cop_nine_slice_def, sheet)},
    {"frame", &api_type_text, offsetof(cop_nine_slice_def, frame)},
    {"source", &api_type_rect, offsetof(cop_nine_slice_def, source)},
    {"insets", &api_type_insets, offsetof(cop_nine_slice_def, insets), .flags = API_ZERO_AS_TINY},
    {"fill", &api_type_slice_fill, offsetof(cop_nine_slice_def, fill)},
    {"border_scale", &api_type_float, offsetof(cop_nine_slice_def, border_scale), .flags = API_ZERO_AS_TINY},
    {"hollow", &api_type_bool, offsetof(cop_nine_slice_def, hollow)},
    {"size", &api_type_vec2, offsetof(cop_nine_slice_def, size), .flags = API_ZERO_AS_TINY},
    {"position", &api_type_vec2, offsetof(cop_nine_slice_def, position)},
    {"scale", &api_type_vec2, offsetof(cop_nine_slice_def, scale), .flags = API_NUMBER_FOR_BOTH | API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"rotation", &api_type_float, offsetof(cop_nine_slice_def, rotation)},
    {"z", &api_type_int32_t, offsetof(cop_nine_slice_def, z)},
    {"tint", &api_type_color, offsetof(cop_nine_slice_def, tint)},
    {"anchor", &api_type_anchor, offsetof(cop_nine_slice_def, anchor)},
    {"name", &api_type_text, offsetof(cop_nine_slice_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_nine_slice_def, hidden)},
    {"flip_x", &api_type_bool, offsetof(cop_nine_slice_def, flip_x)},
    {"flip_y", &api_type_bool, offsetof(cop_nine_slice_def, flip_y)},
    {"blend", &api_type_blend, offsetof(cop_nine_slice_def, blend)},
}, .field_count = 22, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_particle_settings = {"{rate, burst, burst_interval, duration, max_particles, lifetime, shape, shape_size, space, motion, angle, speed, gravity, radial_acceleration, tangential_acceleration, drag, start_radius, end_radius, keep_radius, orbit_speed, start_size, end_size, keep_size, aspect, start_rotation, end_rotation, spin, aligned, start_color, end_color, start_color_variance, end_color_variance, start_opacity, end_opacity, fade_in, blend, picture}", sizeof(cop_particle_settings), 528, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"rate", &api_type_float, offsetof(cop_particle_settings, rate)},
    {"burst", &api_type_int32_t, offsetof(cop_particle_settings, burst)},
    {"burst_interval", &api_type_float, offsetof(cop_particle_settings, burst_interval)},
    {"duration", &api_type_float, offsetof(cop_particle_settings, duration), .flags = API_ZERO_AS_TINY},
    {"max_particles", &api_type_int32_t, offsetof(cop_particle_settings, max_particles), .flags = API_ZERO_REFUSED},
    {"lifetime", &api_type_varied, offsetof(cop_particle_settings, lifetime), .flags = API_ZERO_AS_TINY},
    {"shape", &api_type_emitter_shape, offsetof(cop_particle_settings, shape)},
    {"shape_size", &api_type_vec2, offsetof(cop_particle_settings, shape_size)},
    {"space", &api_type_particle_space, offsetof(cop_particle_settings, space)},
    {"motion", &api_type_particle_motion, offsetof(cop_particle_settings, motion)},
    {"angle", &api_type_varied, offsetof(cop_particle_settings, angle)},
    {"speed", &api_type_varied, offsetof(cop_particle_settings, speed)},
    {"gravity", &api_type_vec2, offsetof(cop_particle_settings, gravity)},
    {"radial_acceleration", &api_type_varied, offsetof(cop_particle_settings, radial_acceleration)},
    {"tangential_acceleration", &api_type_varied, offsetof(cop_particle_settings, tangential_acceleration)},
    {"drag", &api_type_float, offsetof(cop_particle_settings, drag)},
    {"start_radius", &api_type_varied, offsetof(cop_particle_settings, start_radius)},
    {"end_radius", &api_type_varied, offsetof(cop_particle_settings, end_radius)},
    {"keep_radius", &api_type_bool, offsetof(cop_particle_settings, keep_radius)},
    {"orbit_speed", &api_type_varied, offsetof(cop_particle_settings, orbit_speed)},
    {"start_size", &api_type_varied, offsetof(cop_particle_settings, start_size), .flags = API_ZERO_AS_TINY},
    {"end_size", &api_type_varied, offsetof(cop_particle_settings, end_size), .flags = API_ZERO_AS_TINY},
    {"keep_size", &api_type_bool, offsetof(cop_particle_settings, keep_size)},
    {"aspect", &api_type_float, offsetof(cop_particle_settings, aspect)},
    {"start_rotation", &api_type_varied, offsetof(cop_particle_settings, start_rotation)},
    {"end_rotation", &api_type_varied, offsetof(cop_particle_settings, end_rotation)},
    {"spin", &api_type_varied, offsetof(cop_particle_settings, spin)},
    {"aligned", &api_type_bool, offsetof(cop_particle_settings, aligned)},
    {"start_color", &api_type_color, offsetof(cop_particle_settings, start_color)},
    {"end_color", &api_type_color, offsetof(cop_particle_settings, end_color)},
    {"start_color_variance", &api_type_color, offsetof(cop_particle_settings, start_color_variance)},
    {"end_color_variance", &api_type_color, offsetof(cop_particle_settings, end_color_variance)},
    {"start_opacity", &api_type_varied, offsetof(cop_particle_settings, start_opacity), .flags = API_ZERO_AS_TINY},
    {"end_opacity", &api_type_varied, offsetof(cop_particle_settings, end_opacity), .flags = API_ZERO_AS_TINY},
    {"fade_in", &api_type_float, offsetof(cop_particle_settings, fade_in)},
    {"blend", &api_type_blend, offsetof(cop_particle_settings, blend)},
    {"picture", &api_type_particle_picture, offsetof(cop_particle_settings, picture)},
}, .field_count = 37, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_varied = {"{value, variance}", sizeof(cop_varied), 16, read_loose_tuple, push_struct, 0, 0, .fields = (const api_field[]){
    {"value", &api_type_float, offsetof(cop_varied, value)},
    {"variance", &api_type_float, offsetof(cop_varied, variance)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET, .shorthand = &(const api_field){"value", &api_type_float, offsetof(cop_varied, value)}};

const api_type api_type_emitter_def = {"{file, preset, settings, image, texture, sheet_file, sheet, frame, position, scale, rotation, z, tint, name, hidden, stopped, prewarm, seed, destroy_when_done, on_finish}", sizeof(cop_emitter_def), 216, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"file", &api_type_text, offsetof(cop_emitter_def, file)},
    {"preset", &api_type_particle_preset, offsetof(cop_emitter_def, preset)},
    {"settings", &api_type_particle_settings, offsetof(cop_emitter_def, settings), .shape = API_POINTER},
    {"image", &api_type_text, offsetof(cop_emitter_def, image)},
    {"texture", &api_type_texture, offsetof(cop_emitter_def, texture)},
    {"sheet_file", &api_type_text, offsetof(cop_emitter_def, sheet_file)},
    {"sheet", &api_type_sheet, offsetof(cop_emitter_def, sheet)},
    {"frame", &api_type_text, offsetof(cop_emitter_def, frame)},
    {"position", &api_type_vec2, offsetof(cop_emitter_def, position)},
    {"scale", &api_type_vec2, offsetof(cop_emitter_def, scale), .flags = API_NUMBER_FOR_BOTH | API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"rotation", &api_type_float, offsetof(cop_emitter_def, rotation)},
    {"z", &api_type_int32_t, offsetof(cop_emitter_def, z)},
    {"tint", &api_type_color, offsetof(cop_emitter_def, tint)},
    {"name", &api_type_text, offsetof(cop_emitter_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_emitter_def, hidden)},
    {"stopped", &api_type_bool, offsetof(cop_emitter_def, stopped)},
    {"prewarm", &api_type_float, offsetof(cop_emitter_def, prewarm)},
    {"seed", &api_type_uint64_t, offsetof(cop_emitter_def, seed), .flags = API_ZERO_REFUSED},
    {"destroy_when_done", &api_type_bool, offsetof(cop_emitter_def, destroy_when_done)},
    {"on_finish", &api_type_function, offsetof(cop_emitter_def, on_finish), .slot = 29, .trampoline = (api_any_fn *)callback_29},
}, .field_count = 20, .user_offset = offsetof(cop_emitter_def, user), .drop_offset = offsetof(cop_emitter_def, drop)};

const api_type api_type_physics_def = {"{gravity, meter, iterations, no_sleep, contacts, time_scale}", sizeof(cop_physics_def), 88, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"gravity", &api_type_vec2, offsetof(cop_physics_def, gravity)},
    {"meter", &api_type_float, offsetof(cop_physics_def, meter), .flags = API_ZERO_AS_TINY},
    {"iterations", &api_type_int32_t, offsetof(cop_physics_def, iterations), .flags = API_ZERO_REFUSED},
    {"no_sleep", &api_type_bool, offsetof(cop_physics_def, no_sleep)},
    {"contacts", &api_type_contact_handler, offsetof(cop_physics_def, contacts)},
    {"time_scale", &api_type_optional, offsetof(cop_physics_def, given_time_scale)},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_physics_filter = {"{layer_mask, sensors, ignore}", sizeof(cop_physics_filter), 24, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"layer_mask", &api_type_uint32_t, offsetof(cop_physics_filter, layer_mask), .flags = API_ZERO_REFUSED},
    {"sensors", &api_type_bool, offsetof(cop_physics_filter, sensors)},
    {"ignore", &api_type_node, offsetof(cop_physics_filter, ignore)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_physics_hit = {"{node, collider, point, normal, fraction}", sizeof(cop_physics_hit), 56, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(cop_physics_hit, node)},
    {"collider", &api_type_collider, offsetof(cop_physics_hit, collider)},
    {"point", &api_type_vec2, offsetof(cop_physics_hit, point)},
    {"normal", &api_type_vec2, offsetof(cop_physics_hit, normal)},
    {"fraction", &api_type_float, offsetof(cop_physics_hit, fraction)},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_progress_def = {"{type, value, start_angle, image, texture, sheet_file, sheet, frame, source, size, position, scale, rotation, z, tint, anchor, name, hidden, blend}", sizeof(cop_progress_def), 224, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"type", &api_type_progress_type, offsetof(cop_progress_def, type)},
    {"value", &api_type_float, offsetof(cop_progress_def, value)},
    {"start_angle", &api_type_float, offsetof(cop_progress_def, start_angle)},
    {"image", &api_type_text, offsetof(cop_progress_def, image)},
    {"texture", &api_type_texture, offsetof(cop_progress_def, texture)},
    {"sheet_file", &api_type_text, offsetof(cop_progress_def, sheet_file)},
    {"sheet", &api_type_sheet, offsetof(cop_progress_def, sheet)},
    {"frame", &api_type_text, offsetof(cop_progress_def, frame)},
    {"source", &api_type_rect, offsetof(cop_progress_def, source)},
    {"size", &api_type_vec2, offsetof(cop_progress_def, size), .flags = API_ZERO_AS_TINY},
    {"position", &api_type_vec2, offsetof(cop_progress_def, position)},
    {"scale", &api_type_vec2, offsetof(cop_progress_def, scale), .flags = API_NUMBER_FOR_BOTH | API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"rotation", &api_type_float, offsetof(cop_progress_def, rotation)},
    {"z", &api_type_int32_t, offsetof(cop_progress_def, z)},
    {"tint", &api_type_color, offsetof(cop_progress_def, tint)},
    {"anchor", &api_type_anchor, offsetof(cop_progress_def, anchor)},
    {"name", &api_type_text, offsetof(cop_progress_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_progress_def, hidden)},
    {"blend", &api_type_blend, offsetof(cop_progress_def, blend)},
}, .field_count = 19, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_random_stream = {"{state}", sizeof(cop_random_stream), 8, read_tuple, push_struct, 0, 0, .fields = (const api_field[]){
    {"state", &api_type_uint64_t, offsetof(cop_random_stream, state)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET, .metatable = "random_stream"};

const api_type api_type_update_def = {"{fn, priority, real_time}", sizeof(cop_update_def), 40, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"fn", &api_type_function, offsetof(cop_update_def, fn), .slot = 30, .trampoline = (api_any_fn *)callback_30},
    {"priority", &api_type_int32_t, offsetof(cop_update_def, priority)},
    {"real_time", &api_type_bool, offsetof(cop_update_def, real_time)},
}, .field_count = 3, .user_offset = offsetof(cop_update_def, user), .drop_offset = offsetof(cop_update_def, drop), .shorthand = &(const api_field){"fn", &api_type_function, offsetof(cop_update_def, fn), .slot = 30, .trampoline = (api_any_fn *)callback_30}};

const api_type api_type_timer_def = {"{fn, interval, delay, times, real_time}", sizeof(cop_timer_def), 56, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"fn", &api_type_function, offsetof(cop_timer_def, fn), .slot = 31, .trampoline = (api_any_fn *)callback_31},
    {"interval", &api_type_float, offsetof(cop_timer_def, interval)},
    {"delay", &api_type_float, offsetof(cop_timer_def, delay), .flags = API_ZERO_AS_TINY},
    {"times", &api_type_int32_t, offsetof(cop_timer_def, times), .flags = API_ZERO_REFUSED},
    {"real_time", &api_type_bool, offsetof(cop_timer_def, real_time)},
}, .field_count = 5, .user_offset = offsetof(cop_timer_def, user), .drop_offset = offsetof(cop_timer_def, drop), .shorthand = &(const api_field){"fn", &api_type_function, offsetof(cop_timer_def, fn), .slot = 31, .trampoline = (api_any_fn *)callback_31}};

const api_type api_type_scroll_view_def = {"{axes, padding, gap, align, no_bars, on_scroll, position, size, anchor, z, name, grow, hidden, disabled, focused}", sizeof(cop_scroll_view_def), 152, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"axes", &api_type_scroll_axes, offsetof(cop_scroll_view_def, axes)},
    {"padding", &api_type_float, offsetof(cop_scroll_view_def, padding), .flags = API_ZERO_AS_NONE},
    {"gap", &api_type_float, offsetof(cop_scroll_view_def, gap), .flags = API_ZERO_AS_NONE},
    {"align", &api_type_placement, offsetof(cop_scroll_view_def, align)},
    {"no_bars", &api_type_bool, offsetof(cop_scroll_view_def, no_bars)},
    {"on_scroll", &api_type_function, offsetof(cop_scroll_view_def, on_scroll), .slot = 32, .trampoline = (api_any_fn *)callback_32},
    {"position", &api_type_vec2, offsetof(cop_scroll_view_def, position)},
    {"size", &api_type_vec2, offsetof(cop_scroll_view_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_scroll_view_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_scroll_view_def, z)},
    {"name", &api_type_text, offsetof(cop_scroll_view_def, name)},
    {"grow", &api_type_float, offsetof(cop_scroll_view_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_scroll_view_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_scroll_view_def, disabled)},
    {"focused", &api_type_bool, offsetof(cop_scroll_view_def, focused)},
}, .field_count = 15, .user_offset = offsetof(cop_scroll_view_def, user), .drop_offset = offsetof(cop_scroll_view_def, drop)};

const api_type api_type_list_def = {"{count, fill_row, make_row, row_height, on_change, on_press, position, size, anchor, z, name, grow, hidden, disabled, focused}", sizeof(cop_list_def), 152, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"count", &api_type_int32_t, offsetof(cop_list_def, count)},
    {"fill_row", &api_type_function, offsetof(cop_list_def, fill_row), .slot = 33, .trampoline = (api_any_fn *)callback_33},
    {"make_row", &api_type_function, offsetof(cop_list_def, make_row), .slot = 34, .trampoline = (api_any_fn *)callback_34},
    {"row_height", &api_type_float, offsetof(cop_list_def, row_height), .flags = API_ZERO_AS_TINY},
    {"on_change", &api_type_function, offsetof(cop_list_def, on_change), .slot = 35, .trampoline = (api_any_fn *)callback_35},
    {"on_press", &api_type_function, offsetof(cop_list_def, on_press), .slot = 36, .trampoline = (api_any_fn *)callback_36},
    {"position", &api_type_vec2, offsetof(cop_list_def, position)},
    {"size", &api_type_vec2, offsetof(cop_list_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_list_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_list_def, z)},
    {"name", &api_type_text, offsetof(cop_list_def, name)},
    {"grow", &api_type_float, offsetof(cop_list_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_list_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_list_def, disabled)},
    {"focused", &api_type_bool, offsetof(cop_list_def, focused)},
}, .field_count = 15, .user_offset = offsetof(cop_list_def, user), .drop_offset = offsetof(cop_list_def, drop)};

const api_type api_type_page_view_def = {"{no_dots, on_change, position, size, anchor, z, name, grow, hidden, disabled, focused}", sizeof(cop_page_view_def), 120, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"no_dots", &api_type_bool, offsetof(cop_page_view_def, no_dots)},
    {"on_change", &api_type_function, offsetof(cop_page_view_def, on_change), .slot = 37, .trampoline = (api_any_fn *)callback_37},
    {"position", &api_type_vec2, offsetof(cop_page_view_def, position)},
    {"size", &api_type_vec2, offsetof(cop_page_view_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_page_view_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_page_view_def, z)},
    {"name", &api_type_text, offsetof(cop_page_view_def, name)},
    {"grow", &api_type_float, offsetof(cop_page_view_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_page_view_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_page_view_def, disabled)},
    {"focused", &api_type_bool, offsetof(cop_page_view_def, focused)},
}, .field_count = 11, .user_offset = offsetof(cop_page_view_def, user), .drop_offset = offsetof(cop_page_view_def, drop)};

const api_type api_type_shader_def = {"{source, file, name, passes, margin}", sizeof(cop_shader_def), 40, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"source", &api_type_text, offsetof(cop_shader_def, source)},
    {"file", &api_type_text, offsetof(cop_shader_def, file)},
    {"name", &api_type_text, offsetof(cop_shader_def, name)},
    {"passes", &api_type_int32_t, offsetof(cop_shader_def, passes), .flags = API_ZERO_REFUSED},
    {"margin", &api_type_float, offsetof(cop_shader_def, margin)},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_shadow_caster_def = {"{type, size, radius, offset, closed, tiles, includes_one_way, shades_itself, points}", sizeof(cop_shadow_caster_def), 96, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"type", &api_type_shadow_caster_type, offsetof(cop_shadow_caster_def, type)},
    {"size", &api_type_vec2, offsetof(cop_shadow_caster_def, size), .flags = API_ZERO_AS_TINY},
    {"radius", &api_type_float, offsetof(cop_shadow_caster_def, radius)},
    {"offset", &api_type_vec2, offsetof(cop_shadow_caster_def, offset)},
    {"closed", &api_type_bool, offsetof(cop_shadow_caster_def, closed)},
    {"tiles", &api_type_tile_collision, offsetof(cop_shadow_caster_def, tiles)},
    {"includes_one_way", &api_type_bool, offsetof(cop_shadow_caster_def, includes_one_way)},
    {"shades_itself", &api_type_bool, offsetof(cop_shadow_caster_def, shades_itself)},
    {"points", &api_type_vec2, offsetof(cop_shadow_caster_def, points), .shape = API_ARRAY, .count_offset = offsetof(cop_shadow_caster_def, point_count), .count_size = sizeof(size_t)},
}, .field_count = 9, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_paint = {"{fill, stroke, width, cap, join, fill_to, fill_angle}", sizeof(cop_paint), 128, read_paint, push_struct, 0, 0, .fields = (const api_field[]){
    {"fill", &api_type_color, offsetof(cop_paint, fill)},
    {"stroke", &api_type_color, offsetof(cop_paint, stroke)},
    {"width", &api_type_float, offsetof(cop_paint, width), .flags = API_ZERO_AS_TINY},
    {"cap", &api_type_cap, offsetof(cop_paint, cap)},
    {"join", &api_type_join, offsetof(cop_paint, join)},
    {"fill_to", &api_type_color, offsetof(cop_paint, fill_to)},
    {"fill_angle", &api_type_float, offsetof(cop_paint, fill_angle)},
}, .field_count = 7, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET, .shorthand = &(const api_field){"fill", &api_type_color, offsetof(cop_paint, fill)}};

const api_type api_type_shape_def = {"{type, paint, size, radius, corners, start_angle, sweep, closed, position, scale, rotation, z, tint, anchor, name, hidden, blend, points}", sizeof(cop_shape_def), 344, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"type", &api_type_shape_type, offsetof(cop_shape_def, type)},
    {"paint", &api_type_paint, offsetof(cop_shape_def, paint)},
    {"size", &api_type_vec2, offsetof(cop_shape_def, size), .flags = API_ZERO_AS_TINY},
    {"radius", &api_type_float, offsetof(cop_shape_def, radius)},
    {"corners", &api_type_corners, offsetof(cop_shape_def, corners)},
    {"start_angle", &api_type_float, offsetof(cop_shape_def, start_angle)},
    {"sweep", &api_type_float, offsetof(cop_shape_def, sweep)},
    {"closed", &api_type_bool, offsetof(cop_shape_def, closed)},
    {"position", &api_type_vec2, offsetof(cop_shape_def, position)},
    {"scale", &api_type_vec2, offsetof(cop_shape_def, scale), .flags = API_NUMBER_FOR_BOTH | API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"rotation", &api_type_float, offsetof(cop_shape_def, rotation)},
    {"z", &api_type_int32_t, offsetof(cop_shape_def, z)},
    {"tint", &api_type_color, offsetof(cop_shape_def, tint)},
    {"anchor", &api_type_anchor, offsetof(cop_shape_def, anchor)},
    {"name", &api_type_text, offsetof(cop_shape_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_shape_def, hidden)},
    {"blend", &api_type_blend, offsetof(cop_shape_def, blend)},
    {"points", &api_type_vec2, offsetof(cop_shape_def, points), .shape = API_ARRAY, .count_offset = offsetof(cop_shape_def, point_count), .count_size = sizeof(size_t)},
}, .field_count = 18, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_corners = {"{top_left, top_right, bottom_right, bottom_left}", sizeof(cop_corners), 32, read_loose_tuple, push_struct, 0, 0, .fields = (const api_field[]){
    {"top_left", &api_type_float, offsetof(cop_corners, top_left)},
    {"top_right", &api_type_float, offsetof(cop_corners, top_right)},
    {"bottom_right", &api_type_float, offsetof(cop_corners, bottom_right)},
    {"bottom_left", &api_type_float, offsetof(cop_corners, bottom_left)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_sheet_def = {"{image, cell_size, columns, rows, margin, spacing, frame_count, file, animations, only_layers, hidden_layers}", sizeof(cop_sheet_def), 128, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"image", &api_type_text, offsetof(cop_sheet_def, image)},
    {"cell_size", &api_type_vec2, offsetof(cop_sheet_def, cell_size)},
    {"columns", &api_type_int32_t, offsetof(cop_sheet_def, columns), .flags = API_ZERO_REFUSED},
    {"rows", &api_type_int32_t, offsetof(cop_sheet_def, rows), .flags = API_ZERO_REFUSED},
    {"margin", &api_type_vec2, offsetof(cop_sheet_def, margin)},
    {"spacing", &api_type_vec2, offsetof(cop_sheet_def, spacing)},
    {"frame_count", &api_type_int32_t, offsetof(cop_sheet_def, frame_count)},
    {"file", &api_type_text, offsetof(cop_sheet_def, file)},
    {"animations", &api_type_text, offsetof(cop_sheet_def, animations)},
    {"only_layers", &api_type_text, offsetof(cop_sheet_def, only_layers), .flags = API_MAY_BE_NIL, .shape = API_ARRAY, .count_offset = offsetof(cop_sheet_def, only_layer_count), .count_size = sizeof(int32_t)},
    {"hidden_layers", &api_type_text, offsetof(cop_sheet_def, hidden_layers), .shape = API_ARRAY, .count_offset = offsetof(cop_sheet_def, hidden_layer_count), .count_size = sizeof(int32_t)},
}, .field_count = 11, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_animation_def = {"{name, prefix, first, frame_count, frame_rate, order, loops, frames}", sizeof(cop_animation_def), 64, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"name", &api_type_text, offsetof(cop_animation_def, name)},
    {"prefix", &api_type_text, offsetof(cop_animation_def, prefix)},
    {"first", &api_type_index_int32_t, offsetof(cop_animation_def, first)},
    {"frame_count", &api_type_int32_t, offsetof(cop_animation_def, frame_count)},
    {"frame_rate", &api_type_float, offsetof(cop_animation_def, frame_rate), .flags = API_ZERO_AS_TINY},
    {"order", &api_type_play_order, offsetof(cop_animation_def, order)},
    {"loops", &api_type_int32_t, offsetof(cop_animation_def, loops), .flags = API_ZERO_REFUSED},
    {"frames", &api_type_text, offsetof(cop_animation_def, frames), .shape = API_ARRAY, .count_offset = offsetof(cop_animation_def, frame_count), .count_size = sizeof(int32_t)},
}, .field_count = 8, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_sheet_info = {"{format, variant, scale, page_count, frame_count, animation_count, slice_count, problem}", sizeof(cop_sheet_info), 64, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"format", &api_type_text, offsetof(cop_sheet_info, format)},
    {"variant", &api_type_text, offsetof(cop_sheet_info, variant)},
    {"scale", &api_type_float, offsetof(cop_sheet_info, scale)},
    {"page_count", &api_type_int32_t, offsetof(cop_sheet_info, page_count)},
    {"frame_count", &api_type_int32_t, offsetof(cop_sheet_info, frame_count)},
    {"animation_count", &api_type_int32_t, offsetof(cop_sheet_info, animation_count)},
    {"slice_count", &api_type_int32_t, offsetof(cop_sheet_info, slice_count)},
    {"problem", &api_type_text, offsetof(cop_sheet_info, problem)},
}, .field_count = 8, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_sheet_page = {"{image, size, density, premultiplied}", sizeof(cop_sheet_page), 40, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"image", &api_type_text, offsetof(cop_sheet_page, image)},
    {"size", &api_type_vec2, offsetof(cop_sheet_page, size)},
    {"density", &api_type_float, offsetof(cop_sheet_page, density)},
    {"premultiplied", &api_type_bool, offsetof(cop_sheet_page, premultiplied)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_sheet_frame = {"{name, page, source, rotation, size, trim, has_pivot, pivot, insets, padding, duration, aliases}", sizeof(cop_sheet_frame), 216, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"name", &api_type_text, offsetof(cop_sheet_frame, name)},
    {"page", &api_type_index_int32_t, offsetof(cop_sheet_frame, page)},
    {"source", &api_type_rect, offsetof(cop_sheet_frame, source)},
    {"rotation", &api_type_int32_t, offsetof(cop_sheet_frame, rotation)},
    {"size", &api_type_vec2, offsetof(cop_sheet_frame, size)},
    {"trim", &api_type_rect, offsetof(cop_sheet_frame, trim)},
    {"has_pivot", &api_type_bool, offsetof(cop_sheet_frame, has_pivot)},
    {"pivot", &api_type_vec2, offsetof(cop_sheet_frame, pivot)},
    {"insets", &api_type_insets, offsetof(cop_sheet_frame, insets)},
    {"padding", &api_type_insets, offsetof(cop_sheet_frame, padding)},
    {"duration", &api_type_float, offsetof(cop_sheet_frame, duration)},
    {"aliases", &api_type_text, offsetof(cop_sheet_frame, aliases), .shape = API_ARRAY, .count_offset = offsetof(cop_sheet_frame, alias_count), .count_size = sizeof(int32_t)},
}, .field_count = 12, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_sheet_animation = {"{name, order, loops, frames, durations}", sizeof(cop_sheet_animation), 48, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"name", &api_type_text, offsetof(cop_sheet_animation, name)},
    {"order", &api_type_play_order, offsetof(cop_sheet_animation, order)},
    {"loops", &api_type_int32_t, offsetof(cop_sheet_animation, loops)},
    {"frames", &api_type_index_int32_t, offsetof(cop_sheet_animation, frames), .shape = API_ARRAY, .count_offset = offsetof(cop_sheet_animation, frame_count), .count_size = sizeof(int32_t)},
    {"durations", &api_type_float, offsetof(cop_sheet_animation, durations), .flags = API_SHARES_COUNT, .shape = API_ARRAY, .count_offset = offsetof(cop_sheet_animation, frame_count), .count_size = sizeof(int32_t)},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_sheet_slice = {"{name, data, frame, bounds, insets, has_pivot, pivot}", sizeof(cop_sheet_slice), 112, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"name", &api_type_text, offsetof(cop_sheet_slice, name)},
    {"data", &api_type_text, offsetof(cop_sheet_slice, data)},
    {"frame", &api_type_index_int32_t, offsetof(cop_sheet_slice, frame)},
    {"bounds", &api_type_rect, offsetof(cop_sheet_slice, bounds)},
    {"insets", &api_type_insets, offsetof(cop_sheet_slice, insets)},
    {"has_pivot", &api_type_bool, offsetof(cop_sheet_slice, has_pivot)},
    {"pivot", &api_type_vec2, offsetof(cop_sheet_slice, pivot)},
}, .field_count = 7, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_sound_def = {"{file, mode, samples, channels, rate}", sizeof(cop_sound_def), 48, read_sound_def, push_struct, 0, 0, .fields = (const api_field[]){
    {"file", &api_type_text, offsetof(cop_sound_def, file)},
    {"mode", &api_type_sound_mode, offsetof(cop_sound_def, mode)},
    {"samples", &api_type_samples, offsetof(cop_sound_def, samples)},
    {"channels", &api_type_int32_t, offsetof(cop_sound_def, channels), .flags = API_ZERO_REFUSED},
    {"rate", &api_type_int32_t, offsetof(cop_sound_def, rate), .flags = API_ZERO_REFUSED},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_sound_info = {"{format, duration, frame_count, rate, channels, streamed, memory_size, loop_start_frame, loop_end_frame}", sizeof(cop_sound_info), 72, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"format", &api_type_text, offsetof(cop_sound_info, format)},
    {"duration", &api_type_double, offsetof(cop_sound_info, duration)},
    {"frame_count", &api_type_int64_t, offsetof(cop_sound_info, frame_count)},
    {"rate", &api_type_int32_t, offsetof(cop_sound_info, rate)},
    {"channels", &api_type_int32_t, offsetof(cop_sound_info, channels)},
    {"streamed", &api_type_bool, offsetof(cop_sound_info, streamed)},
    {"memory_size", &api_type_size_t, offsetof(cop_sound_info, memory_size)},
    {"loop_start_frame", &api_type_int64_t, offsetof(cop_sound_info, loop_start_frame)},
    {"loop_end_frame", &api_type_int64_t, offsetof(cop_sound_info, loop_end_frame)},
}, .field_count = 9, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_sound_play_def = {"{file, sound, volume, silent, pan, pitch, pitch_variance, looping, loop_start, loop_end, start, fade_in, paused, group, priority, max_copies, owner, on_finish}", sizeof(cop_sound_play_def), 168, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"file", &api_type_text, offsetof(cop_sound_play_def, file)},
    {"sound", &api_type_sound, offsetof(cop_sound_play_def, sound)},
    {"volume", &api_type_optional, offsetof(cop_sound_play_def, given_volume)},
    {"silent", &api_type_bool, offsetof(cop_sound_play_def, silent)},
    {"pan", &api_type_float, offsetof(cop_sound_play_def, pan)},
    {"pitch", &api_type_float, offsetof(cop_sound_play_def, pitch), .flags = API_ZERO_AS_TINY},
    {"pitch_variance", &api_type_float, offsetof(cop_sound_play_def, pitch_variance)},
    {"looping", &api_type_bool, offsetof(cop_sound_play_def, looping)},
    {"loop_start", &api_type_double, offsetof(cop_sound_play_def, loop_start)},
    {"loop_end", &api_type_double, offsetof(cop_sound_play_def, loop_end)},
    {"start", &api_type_double, offsetof(cop_sound_play_def, start)},
    {"fade_in", &api_type_float, offsetof(cop_sound_play_def, fade_in)},
    {"paused", &api_type_bool, offsetof(cop_sound_play_def, paused)},
    {"group", &api_type_sound_group, offsetof(cop_sound_play_def, group)},
    {"priority", &api_type_int32_t, offsetof(cop_sound_play_def, priority)},
    {"max_copies", &api_type_int32_t, offsetof(cop_sound_play_def, max_copies)},
    {"owner", &api_type_node, offsetof(cop_sound_play_def, owner)},
    {"on_finish", &api_type_function, offsetof(cop_sound_play_def, on_finish), .slot = 38, .trampoline = (api_any_fn *)callback_38},
}, .field_count = 18, .user_offset = offsetof(cop_sound_play_def, user), .drop_offset = offsetof(cop_sound_play_def, drop)};

const api_type api_type_rectangle_def = {"{size, position, scale, rotation, z, tint, anchor, name, hidden, blend}", sizeof(cop_rectangle_def), 128, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"size", &api_type_vec2, offsetof(cop_rectangle_def, size)},
    {"position", &api_type_vec2, offsetof(cop_rectangle_def, position)},
    {"scale", &api_type_vec2, offsetof(cop_rectangle_def, scale), .flags = API_NUMBER_FOR_BOTH | API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"rotation", &api_type_float, offsetof(cop_rectangle_def, rotation)},
    {"z", &api_type_int32_t, offsetof(cop_rectangle_def, z)},
    {"tint", &api_type_color, offsetof(cop_rectangle_def, tint)},
    {"anchor", &api_type_anchor, offsetof(cop_rectangle_def, anchor)},
    {"name", &api_type_text, offsetof(cop_rectangle_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_rectangle_def, hidden)},
    {"blend", &api_type_blend, offsetof(cop_rectangle_def, blend)},
}, .field_count = 10, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_save = {"{status, version, bytes}", sizeof(cop_save), 32, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"status", &api_type_save_status, offsetof(cop_save, status)},
    {"version", &api_type_int32_t, offsetof(cop_save, version)},
    {"bytes", &api_type_byte, offsetof(cop_save, bytes), .shape = API_BYTES, .count_offset = offsetof(cop_save, size), .count_size = sizeof(size_t)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_save_names = {"{names}", sizeof(cop_save_names), 16, read_struct, push_only_field, 0, 0, .fields = (const api_field[]){
    {"names", &api_type_text, offsetof(cop_save_names, names), .shape = API_ARRAY, .count_offset = offsetof(cop_save_names, count), .count_size = sizeof(size_t)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_streak_def = {"{follow, offset, width, lifetime, taper, color, tail_color, no_fade, image, texture, sheet_file, sheet, frame, source, z, name, hidden, blend}", sizeof(cop_streak_def), 224, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"follow", &api_type_node, offsetof(cop_streak_def, follow)},
    {"offset", &api_type_vec2, offsetof(cop_streak_def, offset)},
    {"width", &api_type_float, offsetof(cop_streak_def, width), .flags = API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"lifetime", &api_type_float, offsetof(cop_streak_def, lifetime), .flags = API_ZERO_AS_TINY},
    {"taper", &api_type_float, offsetof(cop_streak_def, taper)},
    {"color", &api_type_color, offsetof(cop_streak_def, color)},
    {"tail_color", &api_type_color, offsetof(cop_streak_def, tail_color)},
    {"no_fade", &api_type_bool, offsetof(cop_streak_def, no_fade)},
    {"image", &api_type_text, offsetof(cop_streak_def, image)},
    {"texture", &api_type_texture, offsetof(cop_streak_def, texture)},
    {"sheet_file", &api_type_text, offsetof(cop_streak_def, sheet_file)},
    {"sheet", &api_type_sheet, offsetof(cop_streak_def, sheet)},
    {"frame", &api_type_text, offsetof(cop_streak_def, frame)},
    {"source", &api_type_rect, offsetof(cop_streak_def, source)},
    {"z", &api_type_int32_t, offsetof(cop_streak_def, z)},
    {"name", &api_type_text, offsetof(cop_streak_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_streak_def, hidden)},
    {"blend", &api_type_blend, offsetof(cop_streak_def, blend)},
}, .field_count = 18, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_target_def = {"{width, height, filter, preserved}", sizeof(cop_target_def), 32, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"width", &api_type_int32_t, offsetof(cop_target_def, width)},
    {"height", &api_type_int32_t, offsetof(cop_target_def, height)},
    {"filter", &api_type_filter, offsetof(cop_target_def, filter)},
    {"preserved", &api_type_bool, offsetof(cop_target_def, preserved)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_target_draw_def = {"{node, fn, view, keep, clear_color}", sizeof(cop_target_draw_def), 104, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(cop_target_draw_def, node)},
    {"fn", &api_type_function, offsetof(cop_target_draw_def, fn), .slot = 39, .trampoline = (api_any_fn *)callback_39},
    {"view", &api_type_rect, offsetof(cop_target_draw_def, view)},
    {"keep", &api_type_bool, offsetof(cop_target_draw_def, keep)},
    {"clear_color", &api_type_color, offsetof(cop_target_draw_def, clear_color)},
}, .field_count = 5, .user_offset = offsetof(cop_target_draw_def, user), .drop_offset = offsetof(cop_target_draw_def, drop), .shorthand = &(const api_field){"fn", &api_type_function, offsetof(cop_target_draw_def, fn), .slot = 39, .trampoline = (api_any_fn *)callback_39}};

const api_type api_type_pixels_request_def = {"{texture, file, fn}", sizeof(cop_pixels_request_def), 40, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"texture", &api_type_texture, offsetof(cop_pixels_request_def, texture)},
    {"file", &api_type_text, offsetof(cop_pixels_request_def, file)},
    {"fn", &api_type_function, offsetof(cop_pixels_request_def, fn), .slot = 40, .trampoline = (api_any_fn *)callback_40},
}, .field_count = 3, .user_offset = offsetof(cop_pixels_request_def, user), .drop_offset = offsetof(cop_pixels_request_def, drop), .shorthand = &(const api_field){"fn", &api_type_function, offsetof(cop_pixels_request_def, fn), .slot = 40, .trampoline = (api_any_fn *)callback_40}};

const api_type api_type_pixels = {"{width, height}", sizeof(cop_pixels), 24, read_struct, push_pixels, 0, 0, .fields = (const api_field[]){
    {"width", &api_type_int32_t, offsetof(cop_pixels, width)},
    {"height", &api_type_int32_t, offsetof(cop_pixels, height)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_text_field_def = {"{text, placeholder, label, max_length, password, on_change, on_submit, position, size, anchor, z, name, grow, hidden, disabled, focused}", sizeof(cop_text_field_def), 160, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"text", &api_type_shown_text, offsetof(cop_text_field_def, text)},
    {"placeholder", &api_type_text, offsetof(cop_text_field_def, placeholder)},
    {"label", &api_type_text, offsetof(cop_text_field_def, label)},
    {"max_length", &api_type_int32_t, offsetof(cop_text_field_def, max_length)},
    {"password", &api_type_bool, offsetof(cop_text_field_def, password)},
    {"on_change", &api_type_function, offsetof(cop_text_field_def, on_change), .slot = 41, .trampoline = (api_any_fn *)callback_41},
    {"on_submit", &api_type_function, offsetof(cop_text_field_def, on_submit), .slot = 42, .trampoline = (api_any_fn *)callback_42},
    {"position", &api_type_vec2, offsetof(cop_text_field_def, position)},
    {"size", &api_type_vec2, offsetof(cop_text_field_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_text_field_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_text_field_def, z)},
    {"name", &api_type_text, offsetof(cop_text_field_def, name)},
    {"grow", &api_type_float, offsetof(cop_text_field_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_text_field_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_text_field_def, disabled)},
    {"focused", &api_type_bool, offsetof(cop_text_field_def, focused)},
}, .field_count = 16, .user_offset = offsetof(cop_text_field_def, user), .drop_offset = offsetof(cop_text_field_def, drop)};

const api_type api_type_texture_def = {"{image, pixels, width, height, filter, no_atlas, mipmaps, repeat, normals}", sizeof(cop_texture_def), 72, read_texture_def, push_struct, 0, 0, .fields = (const api_field[]){
    {"image", &api_type_text, offsetof(cop_texture_def, image)},
    {"pixels", &api_type_colors, offsetof(cop_texture_def, pixels), .flags = API_LITERAL},
    {"width", &api_type_int32_t, offsetof(cop_texture_def, width)},
    {"height", &api_type_int32_t, offsetof(cop_texture_def, height)},
    {"filter", &api_type_filter, offsetof(cop_texture_def, filter)},
    {"no_atlas", &api_type_bool, offsetof(cop_texture_def, no_atlas)},
    {"mipmaps", &api_type_bool, offsetof(cop_texture_def, mipmaps)},
    {"repeat", &api_type_bool, offsetof(cop_texture_def, repeat)},
    {"normals", &api_type_colors, offsetof(cop_texture_def, normals)},
}, .field_count = 9, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_theme = {"{accent, accent_text, text, muted_text, panel, control, field, border, focus, danger, scrim, font_size, height, radius, border_width, padding, gap, shadow, font, heading_font, language, direction, title_size, heading_size, note_size, touch_size, skins}", sizeof(cop_theme), 488, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"accent", &api_type_color, offsetof(cop_theme, accent)},
    {"accent_text", &api_type_color, offsetof(cop_theme, accent_text)},
    {"text", &api_type_color, offsetof(cop_theme, text)},
    {"muted_text", &api_type_color, offsetof(cop_theme, muted_text)},
    {"panel", &api_type_color, offsetof(cop_theme, panel)},
    {"control", &api_type_color, offsetof(cop_theme, control)},
    {"field", &api_type_color, offsetof(cop_theme, field)},
    {"border", &api_type_color, offsetof(cop_theme, border)},
    {"focus", &api_type_color, offsetof(cop_theme, focus)},
    {"danger", &api_type_color, offsetof(cop_theme, danger)},
    {"scrim", &api_type_color, offsetof(cop_theme, scrim)},
    {"font_size", &api_type_float, offsetof(cop_theme, font_size), .flags = API_ZERO_AS_TINY},
    {"height", &api_type_float, offsetof(cop_theme, height), .flags = API_ZERO_AS_TINY},
    {"radius", &api_type_float, offsetof(cop_theme, radius), .flags = API_ZERO_AS_NONE},
    {"border_width", &api_type_float, offsetof(cop_theme, border_width), .flags = API_ZERO_AS_NONE},
    {"padding", &api_type_float, offsetof(cop_theme, padding), .flags = API_ZERO_AS_NONE},
    {"gap", &api_type_float, offsetof(cop_theme, gap), .flags = API_ZERO_AS_NONE},
    {"shadow", &api_type_float, offsetof(cop_theme, shadow), .flags = API_ZERO_AS_NONE},
    {"font", &api_type_font, offsetof(cop_theme, font)},
    {"heading_font", &api_type_font, offsetof(cop_theme, heading_font)},
    {"language", &api_type_text, offsetof(cop_theme, language)},
    {"direction", &api_type_text_direction, offsetof(cop_theme, direction)},
    {"title_size", &api_type_float, offsetof(cop_theme, title_size), .flags = API_ZERO_AS_TINY},
    {"heading_size", &api_type_float, offsetof(cop_theme, heading_size), .flags = API_ZERO_AS_TINY},
    {"note_size", &api_type_float, offsetof(cop_theme, note_size), .flags = API_ZERO_AS_TINY},
    {"touch_size", &api_type_float, offsetof(cop_theme, touch_size), .flags = API_ZERO_AS_NONE},
    {"skins", &api_type_skin, offsetof(cop_theme, skins), .shape = API_ARRAY, .count_offset = offsetof(cop_theme, skin_count), .count_size = sizeof(size_t)},
}, .field_count = 27, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_skin = {"{part, state, image, texture, sheet_file, sheet, frame, source, insets, fill, border_scale, tint}", sizeof(cop_skin), 168, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"part", &api_type_skin_part, offsetof(cop_skin, part)},
    {"state", &api_type_skin_state, offsetof(cop_skin, state)},
    {"image", &api_type_text, offsetof(cop_skin, image)},
    {"texture", &api_type_texture, offsetof(cop_skin, texture)},
    {"sheet_file", &api_type_text, offsetof(cop_skin, sheet_file)},
    {"sheet", &api_type_sheet, offsetof(cop_skin, sheet)},
    {"frame", &api_type_text, offsetof(cop_skin, frame)},
    {"source", &api_type_rect, offsetof(cop_skin, source)},
    {"insets", &api_type_insets, offsetof(cop_skin, insets), .flags = API_ZERO_AS_TINY},
    {"fill", &api_type_slice_fill, offsetof(cop_skin, fill)},
    {"border_scale", &api_type_float, offsetof(cop_skin, border_scale), .flags = API_ZERO_AS_TINY},
    {"tint", &api_type_color, offsetof(cop_skin, tint)},
}, .field_count = 12, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_tilemap_def = {"{file, map, no_parallax, position, scale, rotation, z, tint, name, hidden}", sizeof(cop_tilemap_def), 120, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"file", &api_type_text, offsetof(cop_tilemap_def, file)},
    {"map", &api_type_map, offsetof(cop_tilemap_def, map)},
    {"no_parallax", &api_type_bool, offsetof(cop_tilemap_def, no_parallax)},
    {"position", &api_type_vec2, offsetof(cop_tilemap_def, position)},
    {"scale", &api_type_vec2, offsetof(cop_tilemap_def, scale), .flags = API_NUMBER_FOR_BOTH | API_ZERO_AS_TINY | API_ZERO_SET_AFTER},
    {"rotation", &api_type_float, offsetof(cop_tilemap_def, rotation)},
    {"z", &api_type_int32_t, offsetof(cop_tilemap_def, z)},
    {"tint", &api_type_color, offsetof(cop_tilemap_def, tint)},
    {"name", &api_type_text, offsetof(cop_tilemap_def, name)},
    {"hidden", &api_type_bool, offsetof(cop_tilemap_def, hidden)},
}, .field_count = 10, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_text_block_def = {"{text, role, align, color, max_lines, position, size, anchor, z, name, grow, hidden, disabled}", sizeof(cop_text_block_def), 144, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"text", &api_type_shown_text, offsetof(cop_text_block_def, text)},
    {"role", &api_type_text_role, offsetof(cop_text_block_def, role)},
    {"align", &api_type_align, offsetof(cop_text_block_def, align)},
    {"color", &api_type_color, offsetof(cop_text_block_def, color)},
    {"max_lines", &api_type_int32_t, offsetof(cop_text_block_def, max_lines)},
    {"position", &api_type_vec2, offsetof(cop_text_block_def, position)},
    {"size", &api_type_vec2, offsetof(cop_text_block_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_text_block_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_text_block_def, z)},
    {"name", &api_type_text, offsetof(cop_text_block_def, name)},
    {"grow", &api_type_float, offsetof(cop_text_block_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_text_block_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_text_block_def, disabled)},
}, .field_count = 13, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_panel_def = {"{title, padding, gap, align, justify, horizontal, on_cancel, position, size, anchor, z, name, grow, hidden, disabled, focused}", sizeof(cop_panel_def), 160, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"title", &api_type_text, offsetof(cop_panel_def, title)},
    {"padding", &api_type_float, offsetof(cop_panel_def, padding), .flags = API_ZERO_AS_NONE},
    {"gap", &api_type_float, offsetof(cop_panel_def, gap), .flags = API_ZERO_AS_NONE},
    {"align", &api_type_placement, offsetof(cop_panel_def, align)},
    {"justify", &api_type_placement, offsetof(cop_panel_def, justify)},
    {"horizontal", &api_type_bool, offsetof(cop_panel_def, horizontal)},
    {"on_cancel", &api_type_function, offsetof(cop_panel_def, on_cancel), .slot = 44, .trampoline = (api_any_fn *)callback_44},
    {"position", &api_type_vec2, offsetof(cop_panel_def, position)},
    {"size", &api_type_vec2, offsetof(cop_panel_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_panel_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_panel_def, z)},
    {"name", &api_type_text, offsetof(cop_panel_def, name)},
    {"grow", &api_type_float, offsetof(cop_panel_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_panel_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_panel_def, disabled)},
    {"focused", &api_type_bool, offsetof(cop_panel_def, focused)},
}, .field_count = 16, .user_offset = offsetof(cop_panel_def, user), .drop_offset = offsetof(cop_panel_def, drop)};

const api_type api_type_button_def = {"{text, icon, icon_size, tint_icon, style, on_press, position, size, anchor, z, name, grow, hidden, disabled, focused}", sizeof(cop_button_def), 224, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"text", &api_type_shown_text, offsetof(cop_button_def, text)},
    {"icon", &api_type_frame, offsetof(cop_button_def, icon)},
    {"icon_size", &api_type_float, offsetof(cop_button_def, icon_size), .flags = API_ZERO_AS_TINY},
    {"tint_icon", &api_type_bool, offsetof(cop_button_def, tint_icon)},
    {"style", &api_type_button_style, offsetof(cop_button_def, style)},
    {"on_press", &api_type_function, offsetof(cop_button_def, on_press), .slot = 45, .trampoline = (api_any_fn *)callback_45},
    {"position", &api_type_vec2, offsetof(cop_button_def, position)},
    {"size", &api_type_vec2, offsetof(cop_button_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_button_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_button_def, z)},
    {"name", &api_type_text, offsetof(cop_button_def, name)},
    {"grow", &api_type_float, offsetof(cop_button_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_button_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_button_def, disabled)},
    {"focused", &api_type_bool, offsetof(cop_button_def, focused)},
}, .field_count = 15, .user_offset = offsetof(cop_button_def, user), .drop_offset = offsetof(cop_button_def, drop)};

const api_type api_type_toggle_def = {"{text, on, check_box, on_change, position, size, anchor, z, name, grow, hidden, disabled, focused}", sizeof(cop_toggle_def), 136, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"text", &api_type_shown_text, offsetof(cop_toggle_def, text)},
    {"on", &api_type_bool, offsetof(cop_toggle_def, on)},
    {"check_box", &api_type_bool, offsetof(cop_toggle_def, check_box)},
    {"on_change", &api_type_function, offsetof(cop_toggle_def, on_change), .slot = 46, .trampoline = (api_any_fn *)callback_46},
    {"position", &api_type_vec2, offsetof(cop_toggle_def, position)},
    {"size", &api_type_vec2, offsetof(cop_toggle_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_toggle_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_toggle_def, z)},
    {"name", &api_type_text, offsetof(cop_toggle_def, name)},
    {"grow", &api_type_float, offsetof(cop_toggle_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_toggle_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_toggle_def, disabled)},
    {"focused", &api_type_bool, offsetof(cop_toggle_def, focused)},
}, .field_count = 13, .user_offset = offsetof(cop_toggle_def, user), .drop_offset = offsetof(cop_toggle_def, drop)};

const api_type api_type_radio_group_def = {"{selected, horizontal, on_change, position, size, anchor, z, name, grow, hidden, disabled, focused, options}", sizeof(cop_radio_group_def), 144, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"selected", &api_type_index_int32_t, offsetof(cop_radio_group_def, selected)},
    {"horizontal", &api_type_bool, offsetof(cop_radio_group_def, horizontal)},
    {"on_change", &api_type_function, offsetof(cop_radio_group_def, on_change), .slot = 47, .trampoline = (api_any_fn *)callback_47},
    {"position", &api_type_vec2, offsetof(cop_radio_group_def, position)},
    {"size", &api_type_vec2, offsetof(cop_radio_group_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_radio_group_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_radio_group_def, z)},
    {"name", &api_type_text, offsetof(cop_radio_group_def, name)},
    {"grow", &api_type_float, offsetof(cop_radio_group_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_radio_group_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_radio_group_def, disabled)},
    {"focused", &api_type_bool, offsetof(cop_radio_group_def, focused)},
    {"options", &api_type_shown_text, offsetof(cop_radio_group_def, options), .shape = API_ARRAY, .count_offset = offsetof(cop_radio_group_def, option_count), .count_size = sizeof(size_t)},
}, .field_count = 13, .user_offset = offsetof(cop_radio_group_def, user), .drop_offset = offsetof(cop_radio_group_def, drop)};

const api_type api_type_chooser_def = {"{text, selected, on_change, position, size, anchor, z, name, grow, hidden, disabled, focused, options}", sizeof(cop_chooser_def), 144, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"text", &api_type_shown_text, offsetof(cop_chooser_def, text)},
    {"selected", &api_type_index_int32_t, offsetof(cop_chooser_def, selected)},
    {"on_change", &api_type_function, offsetof(cop_chooser_def, on_change), .slot = 48, .trampoline = (api_any_fn *)callback_48},
    {"position", &api_type_vec2, offsetof(cop_chooser_def, position)},
    {"size", &api_type_vec2, offsetof(cop_chooser_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_chooser_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_chooser_def, z)},
    {"name", &api_type_text, offsetof(cop_chooser_def, name)},
    {"grow", &api_type_float, offsetof(cop_chooser_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_chooser_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_chooser_def, disabled)},
    {"focused", &api_type_bool, offsetof(cop_chooser_def, focused)},
    {"options", &api_type_shown_text, offsetof(cop_chooser_def, options), .shape = API_ARRAY, .count_offset = offsetof(cop_chooser_def, option_count), .count_size = sizeof(size_t)},
}, .field_count = 13, .user_offset = offsetof(cop_chooser_def, user), .drop_offset = offsetof(cop_chooser_def, drop)};

const api_type api_type_slider_def = {"{text, value, min, max, step, vertical, show_value, on_change, on_release, position, size, anchor, z, name, grow, hidden, disabled, focused}", sizeof(cop_slider_def), 176, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"text", &api_type_shown_text, offsetof(cop_slider_def, text)},
    {"value", &api_type_float, offsetof(cop_slider_def, value)},
    {"min", &api_type_float, offsetof(cop_slider_def, min)},
    {"max", &api_type_float, offsetof(cop_slider_def, max)},
    {"step", &api_type_float, offsetof(cop_slider_def, step)},
    {"vertical", &api_type_bool, offsetof(cop_slider_def, vertical)},
    {"show_value", &api_type_bool, offsetof(cop_slider_def, show_value)},
    {"on_change", &api_type_function, offsetof(cop_slider_def, on_change), .slot = 49, .trampoline = (api_any_fn *)callback_49},
    {"on_release", &api_type_function, offsetof(cop_slider_def, on_release), .slot = 50, .trampoline = (api_any_fn *)callback_50},
    {"position", &api_type_vec2, offsetof(cop_slider_def, position)},
    {"size", &api_type_vec2, offsetof(cop_slider_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_slider_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_slider_def, z)},
    {"name", &api_type_text, offsetof(cop_slider_def, name)},
    {"grow", &api_type_float, offsetof(cop_slider_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_slider_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_slider_def, disabled)},
    {"focused", &api_type_bool, offsetof(cop_slider_def, focused)},
}, .field_count = 18, .user_offset = offsetof(cop_slider_def, user), .drop_offset = offsetof(cop_slider_def, drop)};

const api_type api_type_progress_bar_def = {"{text, value, busy, color, position, size, anchor, z, name, grow, hidden, disabled}", sizeof(cop_progress_bar_def), 136, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"text", &api_type_shown_text, offsetof(cop_progress_bar_def, text)},
    {"value", &api_type_float, offsetof(cop_progress_bar_def, value)},
    {"busy", &api_type_bool, offsetof(cop_progress_bar_def, busy)},
    {"color", &api_type_color, offsetof(cop_progress_bar_def, color)},
    {"position", &api_type_vec2, offsetof(cop_progress_bar_def, position)},
    {"size", &api_type_vec2, offsetof(cop_progress_bar_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_progress_bar_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_progress_bar_def, z)},
    {"name", &api_type_text, offsetof(cop_progress_bar_def, name)},
    {"grow", &api_type_float, offsetof(cop_progress_bar_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_progress_bar_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_progress_bar_def, disabled)},
}, .field_count = 12, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_menu_def = {"{gap, on_choose, on_cancel, position, size, anchor, z, name, grow, hidden, disabled, focused, items}", sizeof(cop_menu_def), 144, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"gap", &api_type_float, offsetof(cop_menu_def, gap), .flags = API_ZERO_AS_NONE},
    {"on_choose", &api_type_function, offsetof(cop_menu_def, on_choose), .slot = 52, .trampoline = (api_any_fn *)callback_52},
    {"on_cancel", &api_type_function, offsetof(cop_menu_def, on_cancel), .slot = 53, .trampoline = (api_any_fn *)callback_53},
    {"position", &api_type_vec2, offsetof(cop_menu_def, position)},
    {"size", &api_type_vec2, offsetof(cop_menu_def, size)},
    {"anchor", &api_type_anchor, offsetof(cop_menu_def, anchor)},
    {"z", &api_type_int32_t, offsetof(cop_menu_def, z)},
    {"name", &api_type_text, offsetof(cop_menu_def, name)},
    {"grow", &api_type_float, offsetof(cop_menu_def, grow)},
    {"hidden", &api_type_bool, offsetof(cop_menu_def, hidden)},
    {"disabled", &api_type_bool, offsetof(cop_menu_def, disabled)},
    {"focused", &api_type_bool, offsetof(cop_menu_def, focused)},
    {"items", &api_type_menu_item, offsetof(cop_menu_def, items), .shape = API_ARRAY, .count_offset = offsetof(cop_menu_def, item_count), .count_size = sizeof(size_t)},
}, .field_count = 13, .user_offset = offsetof(cop_menu_def, user), .drop_offset = offsetof(cop_menu_def, drop)};

const api_type api_type_menu_item = {"{text, on_press, style, name, disabled, focused}", sizeof(cop_menu_item), 48, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"text", &api_type_shown_text, offsetof(cop_menu_item, text)},
    {"on_press", &api_type_function, offsetof(cop_menu_item, on_press), .slot = 51, .trampoline = (api_any_fn *)callback_51},
    {"style", &api_type_button_style, offsetof(cop_menu_item, style)},
    {"name", &api_type_text, offsetof(cop_menu_item, name)},
    {"disabled", &api_type_bool, offsetof(cop_menu_item, disabled)},
    {"focused", &api_type_bool, offsetof(cop_menu_item, focused)},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET, .shorthand = &(const api_field){"text", &api_type_shown_text, offsetof(cop_menu_item, text)}};

const api_type api_type_dialog_def = {"{title, text, no_cancel, width, on_close, name, buttons}", sizeof(cop_dialog_def), 80, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"title", &api_type_text, offsetof(cop_dialog_def, title)},
    {"text", &api_type_shown_text, offsetof(cop_dialog_def, text)},
    {"no_cancel", &api_type_bool, offsetof(cop_dialog_def, no_cancel)},
    {"width", &api_type_float, offsetof(cop_dialog_def, width), .flags = API_ZERO_AS_TINY},
    {"on_close", &api_type_function, offsetof(cop_dialog_def, on_close), .slot = 54, .trampoline = (api_any_fn *)callback_54},
    {"name", &api_type_text, offsetof(cop_dialog_def, name)},
    {"buttons", &api_type_menu_item, offsetof(cop_dialog_def, buttons), .shape = API_ARRAY, .count_offset = offsetof(cop_dialog_def, button_count), .count_size = sizeof(size_t)},
}, .field_count = 7, .user_offset = offsetof(cop_dialog_def, user), .drop_offset = offsetof(cop_dialog_def, drop)};

const api_type api_type_engine_def = {"{title, design_size, background, loop, display, on_start, on_stop, on_error, window_size, fullscreen, no_resize, low_density, no_vsync, idle, stats_visible, hash_draws, strict, filter, update_priority, max_frame_rate, max_step, fixed_rate, max_fixed_steps, seed, hot_reload, save_name, save_folder, fit, samples, dither, inspector, cache_budget, touch_screen, flight_recorder, flight_recorder_limit, normal_map_suffix}", sizeof(cop_engine_def), 384, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"title", &api_type_text, offsetof(cop_engine_def, title)},
    {"design_size", &api_type_vec2, offsetof(cop_engine_def, design_size)},
    {"background", &api_type_color, offsetof(cop_engine_def, background)},
    {"loop", &api_type_loop, offsetof(cop_engine_def, loop)},
    {"display", &api_type_display, offsetof(cop_engine_def, display)},
    {"on_start", &api_type_function, offsetof(cop_engine_def, on_start), .slot = 55, .trampoline = (api_any_fn *)callback_55},
    {"on_stop", &api_type_function, offsetof(cop_engine_def, on_stop), .slot = 56, .trampoline = (api_any_fn *)callback_56},
    {"on_error", &api_type_function, offsetof(cop_engine_def, on_error), .slot = 57, .trampoline = (api_any_fn *)callback_57},
    {"window_size", &api_type_vec2, offsetof(cop_engine_def, window_size)},
    {"fullscreen", &api_type_bool, offsetof(cop_engine_def, fullscreen)},
    {"no_resize", &api_type_bool, offsetof(cop_engine_def, no_resize)},
    {"low_density", &api_type_bool, offsetof(cop_engine_def, low_density)},
    {"no_vsync", &api_type_bool, offsetof(cop_engine_def, no_vsync)},
    {"idle", &api_type_bool, offsetof(cop_engine_def, idle)},
    {"stats_visible", &api_type_bool, offsetof(cop_engine_def, stats_visible)},
    {"hash_draws", &api_type_bool, offsetof(cop_engine_def, hash_draws)},
    {"strict", &api_type_bool, offsetof(cop_engine_def, strict)},
    {"filter", &api_type_filter, offsetof(cop_engine_def, filter)},
    {"update_priority", &api_type_thread_priority, offsetof(cop_engine_def, update_priority)},
    {"max_frame_rate", &api_type_float, offsetof(cop_engine_def, max_frame_rate)},
    {"max_step", &api_type_float, offsetof(cop_engine_def, max_step), .flags = API_ZERO_AS_TINY},
    {"fixed_rate", &api_type_float, offsetof(cop_engine_def, fixed_rate), .flags = API_ZERO_AS_TINY},
    {"max_fixed_steps", &api_type_int32_t, offsetof(cop_engine_def, max_fixed_steps), .flags = API_ZERO_REFUSED},
    {"seed", &api_type_uint64_t, offsetof(cop_engine_def, seed), .flags = API_ZERO_REFUSED},
    {"hot_reload", &api_type_bool, offsetof(cop_engine_def, hot_reload)},
    {"save_name", &api_type_text, offsetof(cop_engine_def, save_name)},
    {"save_folder", &api_type_text, offsetof(cop_engine_def, save_folder)},
    {"fit", &api_type_fit, offsetof(cop_engine_def, fit)},
    {"samples", &api_type_int32_t, offsetof(cop_engine_def, samples)},
    {"dither", &api_type_bool, offsetof(cop_engine_def, dither)},
    {"inspector", &api_type_bool, offsetof(cop_engine_def, inspector)},
    {"cache_budget", &api_type_size_t, offsetof(cop_engine_def, cache_budget), .flags = API_ZERO_REFUSED},
    {"touch_screen", &api_type_bool, offsetof(cop_engine_def, touch_screen)},
    {"flight_recorder", &api_type_bool, offsetof(cop_engine_def, flight_recorder)},
    {"flight_recorder_limit", &api_type_size_t, offsetof(cop_engine_def, flight_recorder_limit), .flags = API_ZERO_REFUSED},
    {"normal_map_suffix", &api_type_text, offsetof(cop_engine_def, normal_map_suffix)},
}, .field_count = 36, .user_offset = offsetof(cop_engine_def, user), .drop_offset = offsetof(cop_engine_def, drop)};

const api_type api_type_action_def = {"{tag, real_time, on_finish}", sizeof(cop_action_def), 40, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"tag", &api_type_int32_t, offsetof(cop_action_def, tag)},
    {"real_time", &api_type_bool, offsetof(cop_action_def, real_time)},
    {"on_finish", &api_type_function, offsetof(cop_action_def, on_finish), .slot = 58, .trampoline = (api_any_fn *)callback_58},
}, .field_count = 3, .user_offset = offsetof(cop_action_def, user), .drop_offset = offsetof(cop_action_def, drop)};

const api_type api_type_clip_def = {"{}", sizeof(cop_clip_def), 16, read_struct, push_struct, 0, 0, .user_offset = offsetof(cop_clip_def, user), .drop_offset = offsetof(cop_clip_def, drop)};

const api_type api_type_path_def = {"{from, to, diagonals, needs_tile, cost_property, cost, min_cost, max_cells, partial, value_costs}", sizeof(cop_path_def), 112, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"from", &api_type_cell, offsetof(cop_path_def, from)},
    {"to", &api_type_cell, offsetof(cop_path_def, to)},
    {"diagonals", &api_type_bool, offsetof(cop_path_def, diagonals)},
    {"needs_tile", &api_type_bool, offsetof(cop_path_def, needs_tile)},
    {"cost_property", &api_type_text, offsetof(cop_path_def, cost_property)},
    {"cost", &api_type_function, offsetof(cop_path_def, cost), .slot = 59, .trampoline = (api_any_fn *)callback_59},
    {"min_cost", &api_type_float, offsetof(cop_path_def, min_cost), .flags = API_ZERO_AS_TINY},
    {"max_cells", &api_type_int32_t, offsetof(cop_path_def, max_cells), .flags = API_ZERO_REFUSED},
    {"partial", &api_type_bool, offsetof(cop_path_def, partial)},
    {"value_costs", &api_type_value_cost, offsetof(cop_path_def, value_costs), .shape = API_ARRAY, .count_offset = offsetof(cop_path_def, value_cost_count), .count_size = sizeof(size_t)},
}, .field_count = 10, .user_offset = offsetof(cop_path_def, user), .drop_offset = API_NO_OFFSET};

const api_type api_type_value_cost = {"{value, cost}", sizeof(cop_value_cost), 16, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"value", &api_type_int32_t, offsetof(cop_value_cost, value)},
    {"cost", &api_type_float, offsetof(cop_value_cost, cost)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

const api_type api_type_path_result = {"{status, cell_count, cost, searched}", sizeof(cop_path_result), 32, read_struct, push_struct, 0, 0, .fields = (const api_field[]){
    {"status", &api_type_path_status, offsetof(cop_path_result, status)},
    {"cell_count", &api_type_size_t, offsetof(cop_path_result, cell_count)},
    {"cost", &api_type_float, offsetof(cop_path_result, cost)},
    {"searched", &api_type_int32_t, offsetof(cop_path_result, searched)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};

typedef struct { float seconds; cop_vec2 position; cop_step result; } arguments_26;
_Static_assert(sizeof(arguments_26) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_26 = {.size = sizeof(arguments_26), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_26, seconds)},
    {"position", &api_type_vec2, offsetof(arguments_26, position)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_26 = {"result", &api_type_step, offsetof(arguments_26, result)};
static void call_move_to(void *p) { arguments_26 *a = p; a->result = cop_move_to(a->seconds, a->position); }
static const api_function api_function_move_to = {"cop.move_to", call_move_to, &signature_26, &result_26, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; cop_vec2 offset; cop_step result; } arguments_27;
_Static_assert(sizeof(arguments_27) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_27 = {.size = sizeof(arguments_27), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_27, seconds)},
    {"offset", &api_type_vec2, offsetof(arguments_27, offset)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_27 = {"result", &api_type_step, offsetof(arguments_27, result)};
static void call_move_by(void *p) { arguments_27 *a = p; a->result = cop_move_by(a->seconds, a->offset); }
static const api_function api_function_move_by = {"cop.move_by", call_move_by, &signature_27, &result_27, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; float degrees; cop_step result; } arguments_28;
_Static_assert(sizeof(arguments_28) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_28 = {.size = sizeof(arguments_28), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_28, seconds)},
    {"degrees", &api_type_float, offsetof(arguments_28, degrees)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_28 = {"result", &api_type_step, offsetof(arguments_28, result)};
static void call_rotate_to(void *p) { arguments_28 *a = p; a->result = cop_rotate_to(a->seconds, a->degrees); }
static const api_function api_function_rotate_to = {"cop.rotate_to", call_rotate_to, &signature_28, &result_28, API_KEEPS, API_CLASS_NONE, NULL};

static void call_rotate_by(void *p) { arguments_28 *a = p; a->result = cop_rotate_by(a->seconds, a->degrees); }
static const api_function api_function_rotate_by = {"cop.rotate_by", call_rotate_by, &signature_28, &result_28, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; cop_vec2 scale; cop_step result; } arguments_29;
_Static_assert(sizeof(arguments_29) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_29 = {.size = sizeof(arguments_29), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_29, seconds)},
    {"scale", &api_type_vec2, offsetof(arguments_29, scale), .flags = API_NUMBER_FOR_BOTH},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_29 = {"result", &api_type_step, offsetof(arguments_29, result)};
static void call_scale_to(void *p) { arguments_29 *a = p; a->result = cop_scale_to(a->seconds, a->scale); }
static const api_function api_function_scale_to = {"cop.scale_to", call_scale_to, &signature_29, &result_29, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; cop_vec2 factor; cop_step result; } arguments_30;
_Static_assert(sizeof(arguments_30) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_30 = {.size = sizeof(arguments_30), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_30, seconds)},
    {"factor", &api_type_vec2, offsetof(arguments_30, factor), .flags = API_NUMBER_FOR_BOTH},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_30 = {"result", &api_type_step, offsetof(arguments_30, result)};
static void call_scale_by(void *p) { arguments_30 *a = p; a->result = cop_scale_by(a->seconds, a->factor); }
static const api_function api_function_scale_by = {"cop.scale_by", call_scale_by, &signature_30, &result_30, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; cop_vec2 degrees; cop_step result; } arguments_31;
_Static_assert(sizeof(arguments_31) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_31 = {.size = sizeof(arguments_31), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_31, seconds)},
    {"degrees", &api_type_vec2, offsetof(arguments_31, degrees)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_31 = {"result", &api_type_step, offsetof(arguments_31, result)};
static void call_skew_to(void *p) { arguments_31 *a = p; a->result = cop_skew_to(a->seconds, a->degrees); }
static const api_function api_function_skew_to = {"cop.skew_to", call_skew_to, &signature_31, &result_31, API_KEEPS, API_CLASS_NONE, NULL};

static void call_skew_by(void *p) { arguments_31 *a = p; a->result = cop_skew_by(a->seconds, a->degrees); }
static const api_function api_function_skew_by = {"cop.skew_by", call_skew_by, &signature_31, &result_31, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; cop_vec2 position; float height; int32_t jumps; cop_step result; } arguments_32;
_Static_assert(sizeof(arguments_32) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_32 = {.size = sizeof(arguments_32), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_32, seconds)},
    {"position", &api_type_vec2, offsetof(arguments_32, position)},
    {"height", &api_type_float, offsetof(arguments_32, height)},
    {"jumps", &api_type_int32_t, offsetof(arguments_32, jumps)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_32 = {"result", &api_type_step, offsetof(arguments_32, result)};
static void call_jump_to(void *p) { arguments_32 *a = p; a->result = cop_jump_to(a->seconds, a->position, a->height, a->jumps); }
static const api_function api_function_jump_to = {"cop.jump_to", call_jump_to, &signature_32, &result_32, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; cop_vec2 offset; float height; int32_t jumps; cop_step result; } arguments_33;
_Static_assert(sizeof(arguments_33) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_33 = {.size = sizeof(arguments_33), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_33, seconds)},
    {"offset", &api_type_vec2, offsetof(arguments_33, offset)},
    {"height", &api_type_float, offsetof(arguments_33, height)},
    {"jumps", &api_type_int32_t, offsetof(arguments_33, jumps)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_33 = {"result", &api_type_step, offsetof(arguments_33, result)};
static void call_jump_by(void *p) { arguments_33 *a = p; a->result = cop_jump_by(a->seconds, a->offset, a->height, a->jumps); }
static const api_function api_function_jump_by = {"cop.jump_by", call_jump_by, &signature_33, &result_33, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; cop_vec2 control1; cop_vec2 control2; cop_vec2 end; cop_step result; } arguments_34;
_Static_assert(sizeof(arguments_34) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_34 = {.size = sizeof(arguments_34), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_34, seconds)},
    {"control1", &api_type_vec2, offsetof(arguments_34, control1)},
    {"control2", &api_type_vec2, offsetof(arguments_34, control2)},
    {"end", &api_type_vec2, offsetof(arguments_34, end)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_34 = {"result", &api_type_step, offsetof(arguments_34, result)};
static void call_bezier_to(void *p) { arguments_34 *a = p; a->result = cop_bezier_to(a->seconds, a->control1, a->control2, a->end); }
static const api_function api_function_bezier_to = {"cop.bezier_to", call_bezier_to, &signature_34, &result_34, API_KEEPS, API_CLASS_NONE, NULL};

static void call_bezier_by(void *p) { arguments_34 *a = p; a->result = cop_bezier_by(a->seconds, a->control1, a->control2, a->end); }
static const api_function api_function_bezier_by = {"cop.bezier_by", call_bezier_by, &signature_34, &result_34, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; const cop_vec2 *points; size_t count; float tension; cop_step result; } arguments_35;
_Static_assert(sizeof(arguments_35) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_35 = {.size = sizeof(arguments_35), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_35, seconds)},
    {"points", &api_type_vec2, offsetof(arguments_35, points), .shape = API_ARRAY, .count_offset = offsetof(arguments_35, count), .count_size = sizeof(size_t)},
    {"tension", &api_type_float, offsetof(arguments_35, tension), .flags = API_MAY_BE_NIL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_35 = {"result", &api_type_step, offsetof(arguments_35, result)};
static void call_cardinal_to(void *p) { arguments_35 *a = p; a->result = cop_cardinal_to(a->seconds, a->points, a->count, a->tension); }
static const api_function api_function_cardinal_to = {"cop.cardinal_to", call_cardinal_to, &signature_35, &result_35, API_KEEPS, API_CLASS_NONE, NULL};

static void call_cardinal_by(void *p) { arguments_35 *a = p; a->result = cop_cardinal_by(a->seconds, a->points, a->count, a->tension); }
static const api_function api_function_cardinal_by = {"cop.cardinal_by", call_cardinal_by, &signature_35, &result_35, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; const cop_vec2 *points; size_t count; cop_step result; } arguments_36;
_Static_assert(sizeof(arguments_36) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_36 = {.size = sizeof(arguments_36), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_36, seconds)},
    {"points", &api_type_vec2, offsetof(arguments_36, points), .shape = API_ARRAY, .count_offset = offsetof(arguments_36, count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_36 = {"result", &api_type_step, offsetof(arguments_36, result)};
static void call_catmull_rom_to(void *p) { arguments_36 *a = p; a->result = cop_catmull_rom_to(a->seconds, a->points, a->count); }
static const api_function api_function_catmull_rom_to = {"cop.catmull_rom_to", call_catmull_rom_to, &signature_36, &result_36, API_KEEPS, API_CLASS_NONE, NULL};

static void call_catmull_rom_by(void *p) { arguments_36 *a = p; a->result = cop_catmull_rom_by(a->seconds, a->points, a->count); }
static const api_function api_function_catmull_rom_by = {"cop.catmull_rom_by", call_catmull_rom_by, &signature_36, &result_36, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; const cop_vec2 *points; size_t count; cop_waypoint_fn fn; void *user; cop_step result; } arguments_37;
_Static_assert(sizeof(arguments_37) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_37 = {.size = sizeof(arguments_37), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_37, seconds)},
    {"points", &api_type_vec2, offsetof(arguments_37, points), .shape = API_ARRAY, .count_offset = offsetof(arguments_37, count), .count_size = sizeof(size_t)},
    {"fn", &api_type_function, offsetof(arguments_37, fn), .flags = API_MAY_BE_NIL, .slot = 1, .trampoline = (api_any_fn *)callback_1},
}, .field_count = 3, .user_offset = offsetof(arguments_37, user), .drop_offset = API_NO_OFFSET};
static const api_field result_37 = {"result", &api_type_step, offsetof(arguments_37, result)};
static void call_follow_path(void *p) { arguments_37 *a = p; a->result = cop_follow_path(a->seconds, a->points, a->count, a->fn, a->user); }
static const api_function api_function_follow_path = {"cop.follow_path", call_follow_path, &signature_37, &result_37, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; cop_color tint; cop_step result; } arguments_38;
_Static_assert(sizeof(arguments_38) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_38 = {.size = sizeof(arguments_38), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_38, seconds)},
    {"tint", &api_type_color, offsetof(arguments_38, tint), .flags = API_LITERAL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_38 = {"result", &api_type_step, offsetof(arguments_38, result)};
static void call_tint_to(void *p) { arguments_38 *a = p; a->result = cop_tint_to(a->seconds, a->tint); }
static const api_function api_function_tint_to = {"cop.tint_to", call_tint_to, &signature_38, &result_38, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; int32_t red; int32_t green; int32_t blue; cop_step result; } arguments_39;
_Static_assert(sizeof(arguments_39) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_39 = {.size = sizeof(arguments_39), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_39, seconds)},
    {"red", &api_type_int32_t, offsetof(arguments_39, red)},
    {"green", &api_type_int32_t, offsetof(arguments_39, green)},
    {"blue", &api_type_int32_t, offsetof(arguments_39, blue)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_39 = {"result", &api_type_step, offsetof(arguments_39, result)};
static void call_tint_by(void *p) { arguments_39 *a = p; a->result = cop_tint_by(a->seconds, a->red, a->green, a->blue); }
static const api_function api_function_tint_by = {"cop.tint_by", call_tint_by, &signature_39, &result_39, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; float opacity; cop_step result; } arguments_40;
_Static_assert(sizeof(arguments_40) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_40 = {.size = sizeof(arguments_40), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_40, seconds)},
    {"opacity", &api_type_float, offsetof(arguments_40, opacity)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_40 = {"result", &api_type_step, offsetof(arguments_40, result)};
static void call_fade_to(void *p) { arguments_40 *a = p; a->result = cop_fade_to(a->seconds, a->opacity); }
static const api_function api_function_fade_to = {"cop.fade_to", call_fade_to, &signature_40, &result_40, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; cop_step result; } arguments_41;
_Static_assert(sizeof(arguments_41) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_41 = {.size = sizeof(arguments_41), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_41, seconds)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_41 = {"result", &api_type_step, offsetof(arguments_41, result)};
static void call_fade_in(void *p) { arguments_41 *a = p; a->result = cop_fade_in(a->seconds); }
static const api_function api_function_fade_in = {"cop.fade_in", call_fade_in, &signature_41, &result_41, API_KEEPS, API_CLASS_NONE, NULL};

static void call_fade_out(void *p) { arguments_41 *a = p; a->result = cop_fade_out(a->seconds); }
static const api_function api_function_fade_out = {"cop.fade_out", call_fade_out, &signature_41, &result_41, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; cop_color color; cop_step result; } arguments_42;
_Static_assert(sizeof(arguments_42) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_42 = {.size = sizeof(arguments_42), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_42, seconds)},
    {"color", &api_type_color, offsetof(arguments_42, color)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_42 = {"result", &api_type_step, offsetof(arguments_42, result)};
static void call_flash(void *p) { arguments_42 *a = p; a->result = cop_flash(a->seconds, a->color); }
static const api_function api_function_flash = {"cop.flash", call_flash, &signature_42, &result_42, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; int32_t times; cop_step result; } arguments_43;
_Static_assert(sizeof(arguments_43) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_43 = {.size = sizeof(arguments_43), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_43, seconds)},
    {"times", &api_type_int32_t, offsetof(arguments_43, times)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_43 = {"result", &api_type_step, offsetof(arguments_43, result)};
static void call_blink(void *p) { arguments_43 *a = p; a->result = cop_blink(a->seconds, a->times); }
static const api_function api_function_blink = {"cop.blink", call_blink, &signature_43, &result_43, API_KEEPS, API_CLASS_NONE, NULL};

static void call_delay(void *p) { arguments_41 *a = p; a->result = cop_delay(a->seconds); }
static const api_function api_function_delay = {"cop.delay", call_delay, &signature_41, &result_41, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds_per_frame; const cop_frame *frames; size_t count; cop_step result; } arguments_44;
_Static_assert(sizeof(arguments_44) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_44 = {.size = sizeof(arguments_44), .fields = (const api_field[]){
    {"seconds_per_frame", &api_type_float, offsetof(arguments_44, seconds_per_frame)},
    {"frames", &api_type_frame, offsetof(arguments_44, frames), .shape = API_ARRAY, .count_offset = offsetof(arguments_44, count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_44 = {"result", &api_type_step, offsetof(arguments_44, result)};
static void call_animate(void *p) { arguments_44 *a = p; a->result = cop_animate(a->seconds_per_frame, a->frames, a->count); }
static const api_function api_function_animate = {"cop.animate", call_animate, &signature_44, &result_44, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { float seconds; float from; float to; cop_tween_fn fn; void *user; cop_step result; } arguments_45;
_Static_assert(sizeof(arguments_45) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_45 = {.size = sizeof(arguments_45), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_45, seconds)},
    {"from", &api_type_float, offsetof(arguments_45, from)},
    {"to", &api_type_float, offsetof(arguments_45, to)},
    {"fn", &api_type_function, offsetof(arguments_45, fn), .slot = 2, .trampoline = (api_any_fn *)callback_2},
}, .field_count = 4, .user_offset = offsetof(arguments_45, user), .drop_offset = API_NO_OFFSET};
static const api_field result_45 = {"result", &api_type_step, offsetof(arguments_45, result)};
static void call_tween(void *p) { arguments_45 *a = p; a->result = cop_tween(a->seconds, a->from, a->to, a->fn, a->user); }
static const api_function api_function_tween = {"cop.tween", call_tween, &signature_45, &result_45, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { cop_step result; } arguments_46;
_Static_assert(sizeof(arguments_46) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_46 = {.size = sizeof(arguments_46), .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_46 = {"result", &api_type_step, offsetof(arguments_46, result)};
static void call_show(void *p) { arguments_46 *a = p; a->result = cop_show(); }
static const api_function api_function_show = {"cop.show", call_show, &signature_46, &result_46, API_KEEPS, API_CLASS_NONE, NULL};

static void call_hide(void *p) { arguments_46 *a = p; a->result = cop_hide(); }
static const api_function api_function_hide = {"cop.hide", call_hide, &signature_46, &result_46, API_KEEPS, API_CLASS_NONE, NULL};

static void call_toggle_visible(void *p) { arguments_46 *a = p; a->result = cop_toggle_visible(); }
static const api_function api_function_toggle_visible = {"cop.toggle_visible", call_toggle_visible, &signature_46, &result_46, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { cop_vec2 position; cop_step result; } arguments_47;
_Static_assert(sizeof(arguments_47) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_47 = {.size = sizeof(arguments_47), .fields = (const api_field[]){
    {"position", &api_type_vec2, offsetof(arguments_47, position)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_47 = {"result", &api_type_step, offsetof(arguments_47, result)};
static void call_place(void *p) { arguments_47 *a = p; a->result = cop_place(a->position); }
static const api_function api_function_place = {"cop.place", call_place, &signature_47, &result_47, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { bool x; bool y; cop_step result; } arguments_48;
_Static_assert(sizeof(arguments_48) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_48 = {.size = sizeof(arguments_48), .fields = (const api_field[]){
    {"x", &api_type_bool, offsetof(arguments_48, x)},
    {"y", &api_type_bool, offsetof(arguments_48, y)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_48 = {"result", &api_type_step, offsetof(arguments_48, result)};
static void call_flip(void *p) { arguments_48 *a = p; a->result = cop_flip(a->x, a->y); }
static const api_function api_function_flip = {"cop.flip", call_flip, &signature_48, &result_48, API_KEEPS, API_CLASS_NONE, NULL};

static void call_destroy_self(void *p) { arguments_46 *a = p; a->result = cop_destroy_self(); }
static const api_function api_function_destroy_self = {"cop.destroy_self", call_destroy_self, &signature_46, &result_46, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { cop_node_fn fn; void *user; cop_step result; } arguments_49;
_Static_assert(sizeof(arguments_49) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_49 = {.size = sizeof(arguments_49), .fields = (const api_field[]){
    {"fn", &api_type_function, offsetof(arguments_49, fn), .slot = 3, .trampoline = (api_any_fn *)callback_3},
}, .field_count = 1, .user_offset = offsetof(arguments_49, user), .drop_offset = API_NO_OFFSET};
static const api_field result_49 = {"result", &api_type_step, offsetof(arguments_49, result)};
static void call_call(void *p) { arguments_49 *a = p; a->result = cop_call(a->fn, a->user); }
static const api_function api_function_call = {"cop.call", call_call, &signature_49, &result_49, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { cop_clip clip; cop_step result; } arguments_50;
_Static_assert(sizeof(arguments_50) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_50 = {.size = sizeof(arguments_50), .fields = (const api_field[]){
    {"clip", &api_type_clip, offsetof(arguments_50, clip), .flags = API_MAY_BE_NIL},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_50 = {"result", &api_type_step, offsetof(arguments_50, result)};
static void call_play(void *p) { arguments_50 *a = p; a->result = cop_play(a->clip); }
static const api_function api_function_play = {"cop.play", call_play, &signature_50, &result_50, API_KEEPS, API_CLASS_NONE, NULL};

static void call_begin_sequence(void *p) { arguments_46 *a = p; a->result = cop_begin_sequence(); }
static const api_function api_function_begin_sequence = {"cop.sequence", call_begin_sequence, &signature_46, &result_46, API_KEEPS, API_CLASS_NONE, NULL};
static int group_begin_sequence(lua_State *lua) { return make_group(lua, &api_function_begin_sequence, "cop.sequence"); }

static void call_begin_together(void *p) { arguments_46 *a = p; a->result = cop_begin_together(); }
static const api_function api_function_begin_together = {"cop.together", call_begin_together, &signature_46, &result_46, API_KEEPS, API_CLASS_NONE, NULL};
static int group_begin_together(lua_State *lua) { return make_group(lua, &api_function_begin_together, "cop.together"); }

typedef struct { int32_t times; cop_step result; } arguments_51;
_Static_assert(sizeof(arguments_51) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_51 = {.size = sizeof(arguments_51), .fields = (const api_field[]){
    {"times", &api_type_int32_t, offsetof(arguments_51, times)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_51 = {"result", &api_type_step, offsetof(arguments_51, result)};
static void call_begin_repeat(void *p) { arguments_51 *a = p; a->result = cop_begin_repeat(a->times); }
static const api_function api_function_begin_repeat = {"cop.repeated", call_begin_repeat, &signature_51, &result_51, API_KEEPS, API_CLASS_NONE, NULL};
static int group_begin_repeat(lua_State *lua) { return make_group(lua, &api_function_begin_repeat, "cop.repeated"); }

static void call_begin_forever(void *p) { arguments_46 *a = p; a->result = cop_begin_forever(); }
static const api_function api_function_begin_forever = {"cop.forever", call_begin_forever, &signature_46, &result_46, API_KEEPS, API_CLASS_NONE, NULL};
static int group_begin_forever(lua_State *lua) { return make_group(lua, &api_function_begin_forever, "cop.forever"); }

typedef struct { cop_easing easing; cop_step result; } arguments_52;
_Static_assert(sizeof(arguments_52) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_52 = {.size = sizeof(arguments_52), .fields = (const api_field[]){
    {"easing", &api_type_easing, offsetof(arguments_52, easing)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_52 = {"result", &api_type_step, offsetof(arguments_52, result)};
static void call_begin_eased(void *p) { arguments_52 *a = p; a->result = cop_begin_eased(a->easing); }
const api_function api_function_begin_eased = {"cop.eased", call_begin_eased, &signature_52, &result_52, API_KEEPS, API_CLASS_NONE, NULL};
static int group_begin_eased(lua_State *lua) { return make_group(lua, &api_function_begin_eased, "cop.eased"); }

typedef struct { cop_curve curve; cop_step result; } arguments_53;
_Static_assert(sizeof(arguments_53) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_53 = {.size = sizeof(arguments_53), .fields = (const api_field[]){
    {"curve", &api_type_curve, offsetof(arguments_53, curve)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_53 = {"result", &api_type_step, offsetof(arguments_53, result)};
static void call_begin_curved(void *p) { arguments_53 *a = p; a->result = cop_begin_curved(a->curve); }
static const api_function api_function_begin_curved = {"cop.curved", call_begin_curved, &signature_53, &result_53, API_KEEPS, API_CLASS_NONE, NULL};
static int group_begin_curved(lua_State *lua) { return make_group(lua, &api_function_begin_curved, "cop.curved"); }

typedef struct { float factor; cop_step result; } arguments_54;
_Static_assert(sizeof(arguments_54) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_54 = {.size = sizeof(arguments_54), .fields = (const api_field[]){
    {"factor", &api_type_float, offsetof(arguments_54, factor)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_54 = {"result", &api_type_step, offsetof(arguments_54, result)};
static void call_begin_speed(void *p) { arguments_54 *a = p; a->result = cop_begin_speed(a->factor); }
static const api_function api_function_begin_speed = {"cop.speed", call_begin_speed, &signature_54, &result_54, API_KEEPS, API_CLASS_NONE, NULL};
static int group_begin_speed(lua_State *lua) { return make_group(lua, &api_function_begin_speed, "cop.speed"); }

static void call_begin_reverse(void *p) { arguments_46 *a = p; a->result = cop_begin_reverse(); }
static const api_function api_function_begin_reverse = {"cop.reverse", call_begin_reverse, &signature_46, &result_46, API_KEEPS, API_CLASS_NONE, NULL};
static int group_begin_reverse(lua_State *lua) { return make_group(lua, &api_function_begin_reverse, "cop.reverse"); }

static void call_begin_there_and_back(void *p) { arguments_46 *a = p; a->result = cop_begin_there_and_back(); }
static const api_function api_function_begin_there_and_back = {"cop.there_and_back", call_begin_there_and_back, &signature_46, &result_46, API_KEEPS, API_CLASS_NONE, NULL};
static int group_begin_there_and_back(lua_State *lua) { return make_group(lua, &api_function_begin_there_and_back, "cop.there_and_back"); }

typedef struct { cop_node target; cop_step result; } arguments_55;
_Static_assert(sizeof(arguments_55) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_55 = {.size = sizeof(arguments_55), .fields = (const api_field[]){
    {"target", &api_type_node, offsetof(arguments_55, target), .flags = API_MAY_BE_NIL},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_55 = {"result", &api_type_step, offsetof(arguments_55, result)};
static void call_begin_on(void *p) { arguments_55 *a = p; a->result = cop_begin_on(a->target); }
static const api_function api_function_begin_on = {"cop.on", call_begin_on, &signature_55, &result_55, API_KEEPS, API_CLASS_NONE, NULL};
static int group_begin_on(lua_State *lua) { return make_group(lua, &api_function_begin_on, "cop.on"); }

typedef struct { cop_action action; } arguments_56;
_Static_assert(sizeof(arguments_56) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_56 = {.size = sizeof(arguments_56), .fields = (const api_field[]){
    {"action", &api_type_action, offsetof(arguments_56, action)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_action_stop(void *p) { arguments_56 *a = p; cop_action_stop(a->action); }
static const api_function api_function_action_stop = {"action:stop", call_action_stop, &signature_56, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_action action; bool result; } arguments_57;
_Static_assert(sizeof(arguments_57) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_57 = {.size = sizeof(arguments_57), .fields = (const api_field[]){
    {"action", &api_type_action, offsetof(arguments_57, action)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_57 = {"result", &api_type_bool, offsetof(arguments_57, result)};
static void call_action_is_alive(void *p) { arguments_57 *a = p; a->result = cop_action_is_alive(a->action); }
static const api_function api_function_action_is_alive = {"action:is_alive", call_action_is_alive, &signature_57, &result_57, 0, API_CLASS_NONE, NULL};

typedef struct { cop_action action; bool paused; } arguments_58;
_Static_assert(sizeof(arguments_58) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_58 = {.size = sizeof(arguments_58), .fields = (const api_field[]){
    {"action", &api_type_action, offsetof(arguments_58, action)},
    {"paused", &api_type_bool, offsetof(arguments_58, paused)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_action_set_paused(void *p) { arguments_58 *a = p; cop_action_set_paused(a->action, a->paused); }
static const api_function api_function_action_set_paused = {"action:set_paused", call_action_set_paused, &signature_58, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_action_is_paused(void *p) { arguments_57 *a = p; a->result = cop_action_is_paused(a->action); }
static const api_function api_function_action_is_paused = {"action:is_paused", call_action_is_paused, &signature_57, &result_57, 0, API_CLASS_NONE, NULL};

typedef struct { cop_action action; float factor; } arguments_59;
_Static_assert(sizeof(arguments_59) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_59 = {.size = sizeof(arguments_59), .fields = (const api_field[]){
    {"action", &api_type_action, offsetof(arguments_59, action)},
    {"factor", &api_type_float, offsetof(arguments_59, factor)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_action_set_speed(void *p) { arguments_59 *a = p; cop_action_set_speed(a->action, a->factor); }
static const api_function api_function_action_set_speed = {"action:set_speed", call_action_set_speed, &signature_59, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_action action; float result; } arguments_60;
_Static_assert(sizeof(arguments_60) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_60 = {.size = sizeof(arguments_60), .fields = (const api_field[]){
    {"action", &api_type_action, offsetof(arguments_60, action)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_60 = {"result", &api_type_float, offsetof(arguments_60, result)};
static void call_action_speed(void *p) { arguments_60 *a = p; a->result = cop_action_speed(a->action); }
static const api_function api_function_action_speed = {"action:speed", call_action_speed, &signature_60, &result_60, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; int32_t tag; cop_action result; } arguments_61;
_Static_assert(sizeof(arguments_61) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_61 = {.size = sizeof(arguments_61), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_61, node)},
    {"tag", &api_type_int32_t, offsetof(arguments_61, tag)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_61 = {"result", &api_type_action, offsetof(arguments_61, result)};
static void call_node_find_action(void *p) { arguments_61 *a = p; a->result = cop_node_find_action(a->node, a->tag); }
static const api_function api_function_node_find_action = {"node:find_action", call_node_find_action, &signature_61, &result_61, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; int32_t tag; } arguments_62;
_Static_assert(sizeof(arguments_62) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_62 = {.size = sizeof(arguments_62), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_62, node)},
    {"tag", &api_type_int32_t, offsetof(arguments_62, tag)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_stop_action(void *p) { arguments_62 *a = p; cop_node_stop_action(a->node, a->tag); }
static const api_function api_function_node_stop_action = {"node:stop_action", call_node_stop_action, &signature_62, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; } arguments_63;
_Static_assert(sizeof(arguments_63) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_63 = {.size = sizeof(arguments_63), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_63, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_stop_actions(void *p) { arguments_63 *a = p; cop_node_stop_actions(a->node); }
static const api_function api_function_node_stop_actions = {"node:stop_actions", call_node_stop_actions, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; size_t result; } arguments_64;
_Static_assert(sizeof(arguments_64) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_64 = {.size = sizeof(arguments_64), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_64, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_64 = {"result", &api_type_size_t, offsetof(arguments_64, result)};
static void call_node_action_count(void *p) { arguments_64 *a = p; a->result = cop_node_action_count(a->node); }
static const api_function api_function_node_action_count = {"node:action_count", call_node_action_count, &signature_64, &result_64, 0, API_CLASS_NONE, NULL};

typedef struct { cop_clip clip; } arguments_65;
_Static_assert(sizeof(arguments_65) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_65 = {.size = sizeof(arguments_65), .fields = (const api_field[]){
    {"clip", &api_type_clip, offsetof(arguments_65, clip)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_clip_release(void *p) { arguments_65 *a = p; cop_clip_release(a->clip); }
static const api_function api_function_clip_release = {"clip:release", call_clip_release, &signature_65, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_clip clip; bool result; } arguments_66;
_Static_assert(sizeof(arguments_66) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_66 = {.size = sizeof(arguments_66), .fields = (const api_field[]){
    {"clip", &api_type_clip, offsetof(arguments_66, clip)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_66 = {"result", &api_type_bool, offsetof(arguments_66, result)};
static void call_clip_is_alive(void *p) { arguments_66 *a = p; a->result = cop_clip_is_alive(a->clip); }
static const api_function api_function_clip_is_alive = {"clip:is_alive", call_clip_is_alive, &signature_66, &result_66, 0, API_CLASS_NONE, NULL};

typedef struct { cop_clip clip; float result; } arguments_67;
_Static_assert(sizeof(arguments_67) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_67 = {.size = sizeof(arguments_67), .fields = (const api_field[]){
    {"clip", &api_type_clip, offsetof(arguments_67, clip)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_67 = {"result", &api_type_float, offsetof(arguments_67, result)};
static void call_clip_duration(void *p) { arguments_67 *a = p; a->result = cop_clip_duration(a->clip); }
static const api_function api_function_clip_duration = {"clip:duration", call_clip_duration, &signature_67, &result_67, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; const cop_sprite_play_def *def; bool result; } arguments_68;
_Static_assert(sizeof(arguments_68) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_68 = {.size = sizeof(arguments_68), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_68, sprite)},
    {"def", &api_type_sprite_play_def, offsetof(arguments_68, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_68 = {"result", &api_type_bool, offsetof(arguments_68, result)};
static void call_sprite_play_with(void *p) { arguments_68 *a = p; a->result = cop_sprite_play_with(a->sprite, a->def); }
static const api_function api_function_sprite_play_with = {"sprite:play_with", call_sprite_play_with, &signature_68, &result_68, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; } arguments_69;
_Static_assert(sizeof(arguments_69) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_69 = {.size = sizeof(arguments_69), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_69, sprite)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_sprite_stop(void *p) { arguments_69 *a = p; cop_sprite_stop(a->sprite); }
static const api_function api_function_sprite_stop = {"sprite:stop", call_sprite_stop, &signature_69, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; bool paused; } arguments_70;
_Static_assert(sizeof(arguments_70) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_70 = {.size = sizeof(arguments_70), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_70, sprite)},
    {"paused", &api_type_bool, offsetof(arguments_70, paused)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_sprite_set_paused(void *p) { arguments_70 *a = p; cop_sprite_set_paused(a->sprite, a->paused); }
static const api_function api_function_sprite_set_paused = {"sprite:set_animation_paused", call_sprite_set_paused, &signature_70, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; bool result; } arguments_71;
_Static_assert(sizeof(arguments_71) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_71 = {.size = sizeof(arguments_71), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_71, sprite)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_71 = {"result", &api_type_bool, offsetof(arguments_71, result)};
static void call_sprite_is_paused(void *p) { arguments_71 *a = p; a->result = cop_sprite_is_paused(a->sprite); }
static const api_function api_function_sprite_is_paused = {"sprite:is_animation_paused", call_sprite_is_paused, &signature_71, &result_71, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; float speed; } arguments_72;
_Static_assert(sizeof(arguments_72) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_72 = {.size = sizeof(arguments_72), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_72, sprite)},
    {"speed", &api_type_float, offsetof(arguments_72, speed)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_sprite_set_speed(void *p) { arguments_72 *a = p; cop_sprite_set_speed(a->sprite, a->speed); }
static const api_function api_function_sprite_set_speed = {"sprite:set_animation_speed", call_sprite_set_speed, &signature_72, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; float result; } arguments_73;
_Static_assert(sizeof(arguments_73) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_73 = {.size = sizeof(arguments_73), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_73, sprite)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_73 = {"result", &api_type_float, offsetof(arguments_73, result)};
static void call_sprite_speed(void *p) { arguments_73 *a = p; a->result = cop_sprite_speed(a->sprite); }
static const api_function api_function_sprite_speed = {"sprite:animation_speed", call_sprite_speed, &signature_73, &result_73, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; int32_t index; bool result; } arguments_74;
_Static_assert(sizeof(arguments_74) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_74 = {.size = sizeof(arguments_74), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_74, sprite)},
    {"index", &api_type_index_int32_t, offsetof(arguments_74, index)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_74 = {"result", &api_type_bool, offsetof(arguments_74, result)};
static void call_sprite_seek(void *p) { arguments_74 *a = p; a->result = cop_sprite_seek(a->sprite, a->index); }
static const api_function api_function_sprite_seek = {"sprite:seek", call_sprite_seek, &signature_74, &result_74, 0, API_CLASS_NONE, NULL};

static void call_sprite_is_playing(void *p) { arguments_71 *a = p; a->result = cop_sprite_is_playing(a->sprite); }
static const api_function api_function_sprite_is_playing = {"sprite:is_playing", call_sprite_is_playing, &signature_71, &result_71, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; const char *result; } arguments_75;
_Static_assert(sizeof(arguments_75) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_75 = {.size = sizeof(arguments_75), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_75, sprite)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_75 = {"result", &api_type_text, offsetof(arguments_75, result)};
static void call_sprite_animation(void *p) { arguments_75 *a = p; a->result = cop_sprite_animation(a->sprite); }
static const api_function api_function_sprite_animation = {"sprite:animation", call_sprite_animation, &signature_75, &result_75, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; int32_t result; } arguments_76;
_Static_assert(sizeof(arguments_76) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_76 = {.size = sizeof(arguments_76), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_76, sprite)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_76 = {"result", &api_type_index_int32_t, offsetof(arguments_76, result)};
static void call_sprite_animation_index(void *p) { arguments_76 *a = p; a->result = cop_sprite_animation_index(a->sprite); }
static const api_function api_function_sprite_animation_index = {"sprite:animation_index", call_sprite_animation_index, &signature_76, &result_76, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_backdrop_def *def; cop_node result; } arguments_77;
_Static_assert(sizeof(arguments_77) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_77 = {.size = sizeof(arguments_77), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_77, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_backdrop_def, offsetof(arguments_77, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_77 = {"result", &api_type_node, offsetof(arguments_77, result)};
static void call_backdrop_create(void *p) { arguments_77 *a = p; a->result = cop_backdrop_create(a->parent, a->def); }
static const api_function api_function_backdrop_create = {"cop.backdrop", call_backdrop_create, &signature_77, &result_77, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node backdrop; cop_color color; } arguments_78;
_Static_assert(sizeof(arguments_78) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_78 = {.size = sizeof(arguments_78), .fields = (const api_field[]){
    {"backdrop", &api_type_node, offsetof(arguments_78, backdrop)},
    {"color", &api_type_color, offsetof(arguments_78, color), .flags = API_LITERAL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_backdrop_set_color(void *p) { arguments_78 *a = p; cop_backdrop_set_color(a->backdrop, a->color); }
static const api_function api_function_backdrop_set_color = {"backdrop:set_color", call_backdrop_set_color, &signature_78, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node backdrop; cop_color result; } arguments_79;
_Static_assert(sizeof(arguments_79) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_79 = {.size = sizeof(arguments_79), .fields = (const api_field[]){
    {"backdrop", &api_type_node, offsetof(arguments_79, backdrop)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_79 = {"result", &api_type_color, offsetof(arguments_79, result), .flags = API_LITERAL};
static void call_backdrop_color(void *p) { arguments_79 *a = p; a->result = cop_backdrop_color(a->backdrop); }
static const api_function api_function_backdrop_color = {"backdrop:color", call_backdrop_color, &signature_79, &result_79, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node backdrop; const cop_gradient *gradient; bool result; } arguments_80;
_Static_assert(sizeof(arguments_80) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_80 = {.size = sizeof(arguments_80), .fields = (const api_field[]){
    {"backdrop", &api_type_node, offsetof(arguments_80, backdrop)},
    {"gradient", &api_type_gradient, offsetof(arguments_80, gradient), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_80 = {"result", &api_type_bool, offsetof(arguments_80, result)};
static void call_backdrop_set_gradient(void *p) { arguments_80 *a = p; a->result = cop_backdrop_set_gradient(a->backdrop, a->gradient); }
static const api_function api_function_backdrop_set_gradient = {"backdrop:set_gradient", call_backdrop_set_gradient, &signature_80, &result_80, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node backdrop; cop_gradient result; } arguments_81;
_Static_assert(sizeof(arguments_81) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_81 = {.size = sizeof(arguments_81), .fields = (const api_field[]){
    {"backdrop", &api_type_node, offsetof(arguments_81, backdrop)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_81 = {"result", &api_type_gradient, offsetof(arguments_81, result)};
static void call_backdrop_gradient(void *p) { arguments_81 *a = p; a->result = cop_backdrop_gradient(a->backdrop); }
static const api_function api_function_backdrop_gradient = {"backdrop:gradient", call_backdrop_gradient, &signature_81, &result_81, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node backdrop; const cop_frame *frame; bool result; } arguments_82;
_Static_assert(sizeof(arguments_82) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_82 = {.size = sizeof(arguments_82), .fields = (const api_field[]){
    {"backdrop", &api_type_node, offsetof(arguments_82, backdrop)},
    {"frame", &api_type_frame, offsetof(arguments_82, frame), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_82 = {"result", &api_type_bool, offsetof(arguments_82, result)};
static void call_backdrop_set_frame(void *p) { arguments_82 *a = p; a->result = cop_backdrop_set_frame(a->backdrop, a->frame); }
static const api_function api_function_backdrop_set_frame = {"backdrop:set_frame", call_backdrop_set_frame, &signature_82, &result_82, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node backdrop; cop_frame result; } arguments_83;
_Static_assert(sizeof(arguments_83) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_83 = {.size = sizeof(arguments_83), .fields = (const api_field[]){
    {"backdrop", &api_type_node, offsetof(arguments_83, backdrop)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_83 = {"result", &api_type_frame, offsetof(arguments_83, result)};
static void call_backdrop_frame(void *p) { arguments_83 *a = p; a->result = cop_backdrop_frame(a->backdrop); }
static const api_function api_function_backdrop_frame = {"backdrop:frame", call_backdrop_frame, &signature_83, &result_83, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node backdrop; cop_vec2 parallax; } arguments_84;
_Static_assert(sizeof(arguments_84) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_84 = {.size = sizeof(arguments_84), .fields = (const api_field[]){
    {"backdrop", &api_type_node, offsetof(arguments_84, backdrop)},
    {"parallax", &api_type_vec2, offsetof(arguments_84, parallax), .flags = API_NUMBER_FOR_BOTH},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_backdrop_set_parallax(void *p) { arguments_84 *a = p; cop_backdrop_set_parallax(a->backdrop, a->parallax); }
static const api_function api_function_backdrop_set_parallax = {"backdrop:set_parallax", call_backdrop_set_parallax, &signature_84, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node backdrop; cop_vec2 result; } arguments_85;
_Static_assert(sizeof(arguments_85) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_85 = {.size = sizeof(arguments_85), .fields = (const api_field[]){
    {"backdrop", &api_type_node, offsetof(arguments_85, backdrop)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_85 = {"result", &api_type_vec2, offsetof(arguments_85, result)};
static void call_backdrop_parallax(void *p) { arguments_85 *a = p; a->result = cop_backdrop_parallax(a->backdrop); }
static const api_function api_function_backdrop_parallax = {"backdrop:parallax", call_backdrop_parallax, &signature_85, &result_85, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node backdrop; cop_vec2 velocity; } arguments_86;
_Static_assert(sizeof(arguments_86) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_86 = {.size = sizeof(arguments_86), .fields = (const api_field[]){
    {"backdrop", &api_type_node, offsetof(arguments_86, backdrop)},
    {"velocity", &api_type_vec2, offsetof(arguments_86, velocity)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_backdrop_set_velocity(void *p) { arguments_86 *a = p; cop_backdrop_set_velocity(a->backdrop, a->velocity); }
static const api_function api_function_backdrop_set_velocity = {"backdrop:set_velocity", call_backdrop_set_velocity, &signature_86, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_backdrop_velocity(void *p) { arguments_85 *a = p; a->result = cop_backdrop_velocity(a->backdrop); }
static const api_function api_function_backdrop_velocity = {"backdrop:velocity", call_backdrop_velocity, &signature_85, &result_85, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node backdrop; cop_vec2 distance; } arguments_87;
_Static_assert(sizeof(arguments_87) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_87 = {.size = sizeof(arguments_87), .fields = (const api_field[]){
    {"backdrop", &api_type_node, offsetof(arguments_87, backdrop)},
    {"distance", &api_type_vec2, offsetof(arguments_87, distance)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_backdrop_scroll(void *p) { arguments_87 *a = p; cop_backdrop_scroll(a->backdrop, a->distance); }
static const api_function api_function_backdrop_scroll = {"backdrop:scroll", call_backdrop_scroll, &signature_87, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_body_def *def; bool result; } arguments_88;
_Static_assert(sizeof(arguments_88) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_88 = {.size = sizeof(arguments_88), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_88, node)},
    {"def", &api_type_body_def, offsetof(arguments_88, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_88 = {"result", &api_type_bool, offsetof(arguments_88, result)};
static void call_body_add(void *p) { arguments_88 *a = p; a->result = cop_body_add(a->node, a->def); }
static const api_function api_function_body_add = {"node:add_body", call_body_add, &signature_88, &result_88, 0, API_CLASS_BODY, NULL};

static void call_body_remove(void *p) { arguments_63 *a = p; cop_body_remove(a->node); }
static const api_function api_function_body_remove = {"body:remove", call_body_remove, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool result; } arguments_89;
_Static_assert(sizeof(arguments_89) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_89 = {.size = sizeof(arguments_89), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_89, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_89 = {"result", &api_type_bool, offsetof(arguments_89, result)};
static void call_node_has_body(void *p) { arguments_89 *a = p; a->result = cop_node_has_body(a->node); }
static const api_function api_function_node_has_body = {"node:has_body", call_node_has_body, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_body_type type; } arguments_90;
_Static_assert(sizeof(arguments_90) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_90 = {.size = sizeof(arguments_90), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_90, node)},
    {"type", &api_type_body_type, offsetof(arguments_90, type)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_type(void *p) { arguments_90 *a = p; cop_body_set_type(a->node, a->type); }
static const api_function api_function_body_set_type = {"body:set_type", call_body_set_type, &signature_90, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_body_type result; } arguments_91;
_Static_assert(sizeof(arguments_91) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_91 = {.size = sizeof(arguments_91), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_91, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_91 = {"result", &api_type_body_type, offsetof(arguments_91, result)};
static void call_body_type_of(void *p) { arguments_91 *a = p; a->result = cop_body_type_of(a->node); }
static const api_function api_function_body_type_of = {"body:type_of", call_body_type_of, &signature_91, &result_91, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_contact_handler *handler; bool result; } arguments_92;
_Static_assert(sizeof(arguments_92) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_92 = {.size = sizeof(arguments_92), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_92, node)},
    {"handler", &api_type_contact_handler, offsetof(arguments_92, handler), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_92 = {"result", &api_type_bool, offsetof(arguments_92, result)};
static void call_body_set_contact_handler(void *p) { arguments_92 *a = p; a->result = cop_body_set_contact_handler(a->node, a->handler); }
static const api_function api_function_body_set_contact_handler = {"body:set_contact_handler", call_body_set_contact_handler, &signature_92, &result_92, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 position; } arguments_93;
_Static_assert(sizeof(arguments_93) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_93 = {.size = sizeof(arguments_93), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_93, node)},
    {"position", &api_type_vec2, offsetof(arguments_93, position)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_teleport(void *p) { arguments_93 *a = p; cop_body_teleport(a->node, a->position); }
static const api_function api_function_body_teleport = {"body:teleport", call_body_teleport, &signature_93, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 velocity; } arguments_94;
_Static_assert(sizeof(arguments_94) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_94 = {.size = sizeof(arguments_94), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_94, node)},
    {"velocity", &api_type_vec2, offsetof(arguments_94, velocity)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_velocity(void *p) { arguments_94 *a = p; cop_body_set_velocity(a->node, a->velocity); }
static const api_function api_function_body_set_velocity = {"body:set_velocity", call_body_set_velocity, &signature_94, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 result; } arguments_95;
_Static_assert(sizeof(arguments_95) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_95 = {.size = sizeof(arguments_95), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_95, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_95 = {"result", &api_type_vec2, offsetof(arguments_95, result)};
static void call_body_velocity(void *p) { arguments_95 *a = p; a->result = cop_body_velocity(a->node); }
static const api_function api_function_body_velocity = {"body:velocity", call_body_velocity, &signature_95, &result_95, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float degrees_a_second; } arguments_96;
_Static_assert(sizeof(arguments_96) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_96 = {.size = sizeof(arguments_96), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_96, node)},
    {"degrees_a_second", &api_type_float, offsetof(arguments_96, degrees_a_second)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_angular_velocity(void *p) { arguments_96 *a = p; cop_body_set_angular_velocity(a->node, a->degrees_a_second); }
static const api_function api_function_body_set_angular_velocity = {"body:set_angular_velocity", call_body_set_angular_velocity, &signature_96, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float result; } arguments_97;
_Static_assert(sizeof(arguments_97) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_97 = {.size = sizeof(arguments_97), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_97, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_97 = {"result", &api_type_float, offsetof(arguments_97, result)};
static void call_body_angular_velocity(void *p) { arguments_97 *a = p; a->result = cop_body_angular_velocity(a->node); }
static const api_function api_function_body_angular_velocity = {"body:angular_velocity", call_body_angular_velocity, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float speed; } arguments_98;
_Static_assert(sizeof(arguments_98) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_98 = {.size = sizeof(arguments_98), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_98, node)},
    {"speed", &api_type_float, offsetof(arguments_98, speed)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_max_speed(void *p) { arguments_98 *a = p; cop_body_set_max_speed(a->node, a->speed); }
static const api_function api_function_body_set_max_speed = {"body:set_max_speed", call_body_set_max_speed, &signature_98, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_body_max_speed(void *p) { arguments_97 *a = p; a->result = cop_body_max_speed(a->node); }
static const api_function api_function_body_max_speed = {"body:max_speed", call_body_max_speed, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

static void call_body_set_max_angular_speed(void *p) { arguments_96 *a = p; cop_body_set_max_angular_speed(a->node, a->degrees_a_second); }
static const api_function api_function_body_set_max_angular_speed = {"body:set_max_angular_speed", call_body_set_max_angular_speed, &signature_96, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_body_max_angular_speed(void *p) { arguments_97 *a = p; a->result = cop_body_max_angular_speed(a->node); }
static const api_function api_function_body_max_angular_speed = {"body:max_angular_speed", call_body_max_angular_speed, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 impulse; } arguments_99;
_Static_assert(sizeof(arguments_99) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_99 = {.size = sizeof(arguments_99), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_99, node)},
    {"impulse", &api_type_vec2, offsetof(arguments_99, impulse)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_apply_impulse(void *p) { arguments_99 *a = p; cop_body_apply_impulse(a->node, a->impulse); }
static const api_function api_function_body_apply_impulse = {"body:apply_impulse", call_body_apply_impulse, &signature_99, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 impulse; cop_vec2 point; } arguments_100;
_Static_assert(sizeof(arguments_100) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_100 = {.size = sizeof(arguments_100), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_100, node)},
    {"impulse", &api_type_vec2, offsetof(arguments_100, impulse)},
    {"point", &api_type_vec2, offsetof(arguments_100, point)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_apply_impulse_at(void *p) { arguments_100 *a = p; cop_body_apply_impulse_at(a->node, a->impulse, a->point); }
static const api_function api_function_body_apply_impulse_at = {"body:apply_impulse_at", call_body_apply_impulse_at, &signature_100, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float impulse; } arguments_101;
_Static_assert(sizeof(arguments_101) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_101 = {.size = sizeof(arguments_101), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_101, node)},
    {"impulse", &api_type_float, offsetof(arguments_101, impulse)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_apply_angular_impulse(void *p) { arguments_101 *a = p; cop_body_apply_angular_impulse(a->node, a->impulse); }
static const api_function api_function_body_apply_angular_impulse = {"body:apply_angular_impulse", call_body_apply_angular_impulse, &signature_101, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 force; } arguments_102;
_Static_assert(sizeof(arguments_102) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_102 = {.size = sizeof(arguments_102), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_102, node)},
    {"force", &api_type_vec2, offsetof(arguments_102, force)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_apply_force(void *p) { arguments_102 *a = p; cop_body_apply_force(a->node, a->force); }
static const api_function api_function_body_apply_force = {"body:apply_force", call_body_apply_force, &signature_102, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 force; cop_vec2 point; } arguments_103;
_Static_assert(sizeof(arguments_103) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_103 = {.size = sizeof(arguments_103), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_103, node)},
    {"force", &api_type_vec2, offsetof(arguments_103, force)},
    {"point", &api_type_vec2, offsetof(arguments_103, point)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_apply_force_at(void *p) { arguments_103 *a = p; cop_body_apply_force_at(a->node, a->force, a->point); }
static const api_function api_function_body_apply_force_at = {"body:apply_force_at", call_body_apply_force_at, &signature_103, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float torque; } arguments_104;
_Static_assert(sizeof(arguments_104) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_104 = {.size = sizeof(arguments_104), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_104, node)},
    {"torque", &api_type_float, offsetof(arguments_104, torque)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_apply_torque(void *p) { arguments_104 *a = p; cop_body_apply_torque(a->node, a->torque); }
static const api_function api_function_body_apply_torque = {"body:apply_torque", call_body_apply_torque, &signature_104, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float mass; } arguments_105;
_Static_assert(sizeof(arguments_105) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_105 = {.size = sizeof(arguments_105), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_105, node)},
    {"mass", &api_type_float, offsetof(arguments_105, mass)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_mass(void *p) { arguments_105 *a = p; cop_body_set_mass(a->node, a->mass); }
static const api_function api_function_body_set_mass = {"body:set_mass", call_body_set_mass, &signature_105, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_body_mass(void *p) { arguments_97 *a = p; a->result = cop_body_mass(a->node); }
static const api_function api_function_body_mass = {"body:mass", call_body_mass, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float inertia; } arguments_106;
_Static_assert(sizeof(arguments_106) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_106 = {.size = sizeof(arguments_106), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_106, node)},
    {"inertia", &api_type_float, offsetof(arguments_106, inertia)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_inertia(void *p) { arguments_106 *a = p; cop_body_set_inertia(a->node, a->inertia); }
static const api_function api_function_body_set_inertia = {"body:set_inertia", call_body_set_inertia, &signature_106, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_body_inertia(void *p) { arguments_97 *a = p; a->result = cop_body_inertia(a->node); }
static const api_function api_function_body_inertia = {"body:inertia", call_body_inertia, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 center; } arguments_107;
_Static_assert(sizeof(arguments_107) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_107 = {.size = sizeof(arguments_107), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_107, node)},
    {"center", &api_type_vec2, offsetof(arguments_107, center)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_local_center(void *p) { arguments_107 *a = p; cop_body_set_local_center(a->node, a->center); }
static const api_function api_function_body_set_local_center = {"body:set_local_center", call_body_set_local_center, &signature_107, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_body_reset_local_center(void *p) { arguments_63 *a = p; cop_body_reset_local_center(a->node); }
static const api_function api_function_body_reset_local_center = {"body:reset_local_center", call_body_reset_local_center, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

static void call_body_local_center(void *p) { arguments_95 *a = p; a->result = cop_body_local_center(a->node); }
static const api_function api_function_body_local_center = {"body:local_center", call_body_local_center, &signature_95, &result_95, 0, API_CLASS_NONE, NULL};

static void call_body_center_of_mass(void *p) { arguments_95 *a = p; a->result = cop_body_center_of_mass(a->node); }
static const api_function api_function_body_center_of_mass = {"body:center_of_mass", call_body_center_of_mass, &signature_95, &result_95, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float damping; float angular_damping; } arguments_108;
_Static_assert(sizeof(arguments_108) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_108 = {.size = sizeof(arguments_108), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_108, node)},
    {"damping", &api_type_float, offsetof(arguments_108, damping)},
    {"angular_damping", &api_type_float, offsetof(arguments_108, angular_damping)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_damping(void *p) { arguments_108 *a = p; cop_body_set_damping(a->node, a->damping, a->angular_damping); }
static const api_function api_function_body_set_damping = {"body:set_damping", call_body_set_damping, &signature_108, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_body_damping(void *p) { arguments_97 *a = p; a->result = cop_body_damping(a->node); }
static const api_function api_function_body_damping = {"body:damping", call_body_damping, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

static void call_body_angular_damping(void *p) { arguments_97 *a = p; a->result = cop_body_angular_damping(a->node); }
static const api_function api_function_body_angular_damping = {"body:angular_damping", call_body_angular_damping, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float scale; } arguments_109;
_Static_assert(sizeof(arguments_109) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_109 = {.size = sizeof(arguments_109), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_109, node)},
    {"scale", &api_type_float, offsetof(arguments_109, scale)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_gravity_scale(void *p) { arguments_109 *a = p; cop_body_set_gravity_scale(a->node, a->scale); }
static const api_function api_function_body_set_gravity_scale = {"body:set_gravity_scale", call_body_set_gravity_scale, &signature_109, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_body_gravity_scale(void *p) { arguments_97 *a = p; a->result = cop_body_gravity_scale(a->node); }
static const api_function api_function_body_gravity_scale = {"body:gravity_scale", call_body_gravity_scale, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool fixed; } arguments_110;
_Static_assert(sizeof(arguments_110) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_110 = {.size = sizeof(arguments_110), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_110, node)},
    {"fixed", &api_type_bool, offsetof(arguments_110, fixed)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_fixed_rotation(void *p) { arguments_110 *a = p; cop_body_set_fixed_rotation(a->node, a->fixed); }
static const api_function api_function_body_set_fixed_rotation = {"body:set_fixed_rotation", call_body_set_fixed_rotation, &signature_110, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_body_has_fixed_rotation(void *p) { arguments_89 *a = p; a->result = cop_body_has_fixed_rotation(a->node); }
static const api_function api_function_body_has_fixed_rotation = {"body:has_fixed_rotation", call_body_has_fixed_rotation, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool bullet; } arguments_111;
_Static_assert(sizeof(arguments_111) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_111 = {.size = sizeof(arguments_111), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_111, node)},
    {"bullet", &api_type_bool, offsetof(arguments_111, bullet)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_bullet(void *p) { arguments_111 *a = p; cop_body_set_bullet(a->node, a->bullet); }
static const api_function api_function_body_set_bullet = {"body:set_bullet", call_body_set_bullet, &signature_111, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_body_is_bullet(void *p) { arguments_89 *a = p; a->result = cop_body_is_bullet(a->node); }
static const api_function api_function_body_is_bullet = {"body:is_bullet", call_body_is_bullet, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

static void call_body_is_sleeping(void *p) { arguments_89 *a = p; a->result = cop_body_is_sleeping(a->node); }
static const api_function api_function_body_is_sleeping = {"body:is_sleeping", call_body_is_sleeping, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool sleeping; } arguments_112;
_Static_assert(sizeof(arguments_112) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_112 = {.size = sizeof(arguments_112), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_112, node)},
    {"sleeping", &api_type_bool, offsetof(arguments_112, sleeping)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_sleeping(void *p) { arguments_112 *a = p; cop_body_set_sleeping(a->node, a->sleeping); }
static const api_function api_function_body_set_sleeping = {"body:set_sleeping", call_body_set_sleeping, &signature_112, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_body_is_on_ground(void *p) { arguments_89 *a = p; a->result = cop_body_is_on_ground(a->node); }
static const api_function api_function_body_is_on_ground = {"body:is_on_ground", call_body_is_on_ground, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_contact *ground; bool result; } arguments_113;
_Static_assert(sizeof(arguments_113) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_113 = {.size = sizeof(arguments_113), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_113, node)},
    {"ground", &api_type_contact, offsetof(arguments_113, ground), .shape = API_OUT},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_113 = {"result", &api_type_bool, offsetof(arguments_113, result)};
static void call_body_ground(void *p) { arguments_113 *a = p; a->result = cop_body_ground(a->node, a->ground); }
static const api_function api_function_body_ground = {"body:ground", call_body_ground, &signature_113, &result_113, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float speed; float acceleration; bool result; } arguments_114;
_Static_assert(sizeof(arguments_114) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_114 = {.size = sizeof(arguments_114), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_114, node)},
    {"speed", &api_type_float, offsetof(arguments_114, speed)},
    {"acceleration", &api_type_float, offsetof(arguments_114, acceleration), .flags = API_MAY_BE_NIL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_114 = {"result", &api_type_bool, offsetof(arguments_114, result)};
static void call_body_walk(void *p) { arguments_114 *a = p; a->result = cop_body_walk(a->node, a->speed, a->acceleration); }
static const api_function api_function_body_walk = {"body:walk", call_body_walk, &signature_114, &result_114, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_contact *contacts; size_t capacity; size_t result; } arguments_115;
_Static_assert(sizeof(arguments_115) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_115 = {.size = sizeof(arguments_115), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_115, node)},
    {"contacts", &api_type_contact, offsetof(arguments_115, contacts), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_115, capacity), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_115 = {"result", &api_type_size_t, offsetof(arguments_115, result)};
static void call_body_contacts(void *p) { arguments_115 *a = p; a->result = cop_body_contacts(a->node, a->contacts, a->capacity); }
static const api_function api_function_body_contacts = {"body:contacts", call_body_contacts, &signature_115, &result_115, 0, API_CLASS_NONE, NULL};

static void call_body_drop_through(void *p) { arguments_63 *a = p; cop_body_drop_through(a->node); }
static const api_function api_function_body_drop_through = {"body:drop_through", call_body_drop_through, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_collider_def *def; cop_collider result; } arguments_116;
_Static_assert(sizeof(arguments_116) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_116 = {.size = sizeof(arguments_116), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_116, node), .flags = API_MAY_BE_NIL},
    {"def", &api_type_collider_def, offsetof(arguments_116, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_116 = {"result", &api_type_collider, offsetof(arguments_116, result)};
static void call_collider_create(void *p) { arguments_116 *a = p; a->result = cop_collider_create(a->node, a->def); }
static const api_function api_function_collider_create = {"cop.collider", call_collider_create, &signature_116, &result_116, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_collider collider; } arguments_117;
_Static_assert(sizeof(arguments_117) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_117 = {.size = sizeof(arguments_117), .fields = (const api_field[]){
    {"collider", &api_type_collider, offsetof(arguments_117, collider)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_collider_destroy(void *p) { arguments_117 *a = p; cop_collider_destroy(a->collider); }
static const api_function api_function_collider_destroy = {"collider:destroy", call_collider_destroy, &signature_117, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_collider collider; bool result; } arguments_118;
_Static_assert(sizeof(arguments_118) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_118 = {.size = sizeof(arguments_118), .fields = (const api_field[]){
    {"collider", &api_type_collider, offsetof(arguments_118, collider)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_118 = {"result", &api_type_bool, offsetof(arguments_118, result)};
static void call_collider_is_alive(void *p) { arguments_118 *a = p; a->result = cop_collider_is_alive(a->collider); }
static const api_function api_function_collider_is_alive = {"collider:is_alive", call_collider_is_alive, &signature_118, &result_118, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; size_t index; cop_collider result; } arguments_119;
_Static_assert(sizeof(arguments_119) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_119 = {.size = sizeof(arguments_119), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_119, node)},
    {"index", &api_type_index_size_t, offsetof(arguments_119, index)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_119 = {"result", &api_type_collider, offsetof(arguments_119, result)};
static void call_body_collider(void *p) { arguments_119 *a = p; a->result = cop_body_collider(a->node, a->index); }
static const api_function api_function_body_collider = {"body:collider", call_body_collider, &signature_119, &result_119, 0, API_CLASS_NONE, NULL};

typedef struct { cop_collider collider; cop_node result; } arguments_120;
_Static_assert(sizeof(arguments_120) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_120 = {.size = sizeof(arguments_120), .fields = (const api_field[]){
    {"collider", &api_type_collider, offsetof(arguments_120, collider)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_120 = {"result", &api_type_node, offsetof(arguments_120, result)};
static void call_collider_node(void *p) { arguments_120 *a = p; a->result = cop_collider_node(a->collider); }
static const api_function api_function_collider_node = {"collider:node", call_collider_node, &signature_120, &result_120, 0, API_CLASS_NONE, NULL};

typedef struct { cop_collider collider; const cop_physics_material *material; } arguments_121;
_Static_assert(sizeof(arguments_121) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_121 = {.size = sizeof(arguments_121), .fields = (const api_field[]){
    {"collider", &api_type_collider, offsetof(arguments_121, collider)},
    {"material", &api_type_physics_material, offsetof(arguments_121, material), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_collider_set_material(void *p) { arguments_121 *a = p; cop_collider_set_material(a->collider, a->material); }
static const api_function api_function_collider_set_material = {"collider:set_material", call_collider_set_material, &signature_121, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_collider collider; cop_physics_material result; } arguments_122;
_Static_assert(sizeof(arguments_122) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_122 = {.size = sizeof(arguments_122), .fields = (const api_field[]){
    {"collider", &api_type_collider, offsetof(arguments_122, collider)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_122 = {"result", &api_type_physics_material, offsetof(arguments_122, result)};
static void call_collider_material(void *p) { arguments_122 *a = p; a->result = cop_collider_material(a->collider); }
static const api_function api_function_collider_material = {"collider:material", call_collider_material, &signature_122, &result_122, 0, API_CLASS_NONE, NULL};

typedef struct { cop_collider collider; bool sensor; } arguments_123;
_Static_assert(sizeof(arguments_123) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_123 = {.size = sizeof(arguments_123), .fields = (const api_field[]){
    {"collider", &api_type_collider, offsetof(arguments_123, collider)},
    {"sensor", &api_type_bool, offsetof(arguments_123, sensor)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_collider_set_sensor(void *p) { arguments_123 *a = p; cop_collider_set_sensor(a->collider, a->sensor); }
static const api_function api_function_collider_set_sensor = {"collider:set_sensor", call_collider_set_sensor, &signature_123, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_collider_is_sensor(void *p) { arguments_118 *a = p; a->result = cop_collider_is_sensor(a->collider); }
static const api_function api_function_collider_is_sensor = {"collider:is_sensor", call_collider_is_sensor, &signature_118, &result_118, 0, API_CLASS_NONE, NULL};

typedef struct { cop_collider collider; uint32_t layers; } arguments_124;
_Static_assert(sizeof(arguments_124) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_124 = {.size = sizeof(arguments_124), .fields = (const api_field[]){
    {"collider", &api_type_collider, offsetof(arguments_124, collider)},
    {"layers", &api_type_uint32_t, offsetof(arguments_124, layers)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_collider_set_layers(void *p) { arguments_124 *a = p; cop_collider_set_layers(a->collider, a->layers); }
static const api_function api_function_collider_set_layers = {"collider:set_layers", call_collider_set_layers, &signature_124, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_collider collider; uint32_t result; } arguments_125;
_Static_assert(sizeof(arguments_125) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_125 = {.size = sizeof(arguments_125), .fields = (const api_field[]){
    {"collider", &api_type_collider, offsetof(arguments_125, collider)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_125 = {"result", &api_type_uint32_t, offsetof(arguments_125, result)};
static void call_collider_layers(void *p) { arguments_125 *a = p; a->result = cop_collider_layers(a->collider); }
static const api_function api_function_collider_layers = {"collider:layers", call_collider_layers, &signature_125, &result_125, 0, API_CLASS_NONE, NULL};

typedef struct { cop_collider collider; uint32_t layer_mask; } arguments_126;
_Static_assert(sizeof(arguments_126) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_126 = {.size = sizeof(arguments_126), .fields = (const api_field[]){
    {"collider", &api_type_collider, offsetof(arguments_126, collider)},
    {"layer_mask", &api_type_uint32_t, offsetof(arguments_126, layer_mask)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_collider_set_layer_mask(void *p) { arguments_126 *a = p; cop_collider_set_layer_mask(a->collider, a->layer_mask); }
static const api_function api_function_collider_set_layer_mask = {"collider:set_layer_mask", call_collider_set_layer_mask, &signature_126, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_collider_layer_mask(void *p) { arguments_125 *a = p; a->result = cop_collider_layer_mask(a->collider); }
static const api_function api_function_collider_layer_mask = {"collider:layer_mask", call_collider_layer_mask, &signature_125, &result_125, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_rect result; } arguments_127;
_Static_assert(sizeof(arguments_127) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_127 = {.size = sizeof(arguments_127), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_127, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_127 = {"result", &api_type_rect, offsetof(arguments_127, result)};
static void call_screen_bounds(void *p) { arguments_127 *a = p; a->result = cop_screen_bounds(a->engine); }
static const api_function api_function_screen_bounds = {"cop.screen.bounds", call_screen_bounds, &signature_127, &result_127, 0, API_CLASS_NONE, NULL};

static void call_screen_safe_bounds(void *p) { arguments_127 *a = p; a->result = cop_screen_safe_bounds(a->engine); }
static const api_function api_function_screen_safe_bounds = {"cop.screen.safe_bounds", call_screen_safe_bounds, &signature_127, &result_127, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_transform result; } arguments_128;
_Static_assert(sizeof(arguments_128) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_128 = {.size = sizeof(arguments_128), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_128, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_128 = {"result", &api_type_transform, offsetof(arguments_128, result)};
static void call_screen_transform(void *p) { arguments_128 *a = p; a->result = cop_screen_transform(a->engine); }
static const api_function api_function_screen_transform = {"cop.screen.transform", call_screen_transform, &signature_128, &result_128, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 point; cop_vec2 result; } arguments_129;
_Static_assert(sizeof(arguments_129) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_129 = {.size = sizeof(arguments_129), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_129, node), .flags = API_MAY_BE_NIL},
    {"point", &api_type_vec2, offsetof(arguments_129, point)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_129 = {"result", &api_type_vec2, offsetof(arguments_129, result)};
static void call_screen_to_world(void *p) { arguments_129 *a = p; a->result = cop_screen_to_world(a->node, a->point); }
static const api_function api_function_screen_to_world = {"cop.screen.to_world", call_screen_to_world, &signature_129, &result_129, 0, API_CLASS_NONE, NULL};

static void call_screen_from_world(void *p) { arguments_129 *a = p; a->result = cop_screen_from_world(a->node, a->point); }
static const api_function api_function_screen_from_world = {"cop.screen.from_world", call_screen_from_world, &signature_129, &result_129, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_camera_def *def; cop_node result; } arguments_130;
_Static_assert(sizeof(arguments_130) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_130 = {.size = sizeof(arguments_130), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_130, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_camera_def, offsetof(arguments_130, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_130 = {"result", &api_type_node, offsetof(arguments_130, result)};
static void call_camera_create(void *p) { arguments_130 *a = p; a->result = cop_camera_create(a->parent, a->def); }
static const api_function api_function_camera_create = {"cop.camera", call_camera_create, &signature_130, &result_130, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; cop_node result; } arguments_131;
_Static_assert(sizeof(arguments_131) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_131 = {.size = sizeof(arguments_131), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_131, camera)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_131 = {"result", &api_type_node, offsetof(arguments_131, result)};
static void call_camera_hud(void *p) { arguments_131 *a = p; a->result = cop_camera_hud(a->camera); }
static const api_function api_function_camera_hud = {"camera:hud", call_camera_hud, &signature_131, &result_131, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; float zoom; } arguments_132;
_Static_assert(sizeof(arguments_132) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_132 = {.size = sizeof(arguments_132), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_132, camera)},
    {"zoom", &api_type_float, offsetof(arguments_132, zoom)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_camera_set_zoom(void *p) { arguments_132 *a = p; cop_camera_set_zoom(a->camera, a->zoom); }
static const api_function api_function_camera_set_zoom = {"camera:set_zoom", call_camera_set_zoom, &signature_132, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; float result; } arguments_133;
_Static_assert(sizeof(arguments_133) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_133 = {.size = sizeof(arguments_133), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_133, camera)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_133 = {"result", &api_type_float, offsetof(arguments_133, result)};
static void call_camera_zoom(void *p) { arguments_133 *a = p; a->result = cop_camera_zoom(a->camera); }
static const api_function api_function_camera_zoom = {"camera:zoom", call_camera_zoom, &signature_133, &result_133, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; cop_rect viewport; } arguments_134;
_Static_assert(sizeof(arguments_134) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_134 = {.size = sizeof(arguments_134), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_134, camera)},
    {"viewport", &api_type_rect, offsetof(arguments_134, viewport)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_camera_set_viewport(void *p) { arguments_134 *a = p; cop_camera_set_viewport(a->camera, a->viewport); }
static const api_function api_function_camera_set_viewport = {"camera:set_viewport", call_camera_set_viewport, &signature_134, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; cop_rect result; } arguments_135;
_Static_assert(sizeof(arguments_135) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_135 = {.size = sizeof(arguments_135), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_135, camera)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_135 = {"result", &api_type_rect, offsetof(arguments_135, result)};
static void call_camera_viewport(void *p) { arguments_135 *a = p; a->result = cop_camera_viewport(a->camera); }
static const api_function api_function_camera_viewport = {"camera:viewport", call_camera_viewport, &signature_135, &result_135, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; cop_vec2 size; } arguments_136;
_Static_assert(sizeof(arguments_136) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_136 = {.size = sizeof(arguments_136), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_136, camera)},
    {"size", &api_type_vec2, offsetof(arguments_136, size)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_camera_set_view_size(void *p) { arguments_136 *a = p; cop_camera_set_view_size(a->camera, a->size); }
static const api_function api_function_camera_set_view_size = {"camera:set_view_size", call_camera_set_view_size, &signature_136, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; cop_vec2 result; } arguments_137;
_Static_assert(sizeof(arguments_137) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_137 = {.size = sizeof(arguments_137), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_137, camera)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_137 = {"result", &api_type_vec2, offsetof(arguments_137, result)};
static void call_camera_view_size(void *p) { arguments_137 *a = p; a->result = cop_camera_view_size(a->camera); }
static const api_function api_function_camera_view_size = {"camera:view_size", call_camera_view_size, &signature_137, &result_137, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; cop_rect bounds; } arguments_138;
_Static_assert(sizeof(arguments_138) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_138 = {.size = sizeof(arguments_138), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_138, camera)},
    {"bounds", &api_type_rect, offsetof(arguments_138, bounds)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_camera_set_bounds(void *p) { arguments_138 *a = p; cop_camera_set_bounds(a->camera, a->bounds); }
static const api_function api_function_camera_set_bounds = {"camera:set_bounds", call_camera_set_bounds, &signature_138, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_camera_bounds(void *p) { arguments_135 *a = p; a->result = cop_camera_bounds(a->camera); }
static const api_function api_function_camera_bounds = {"camera:bounds", call_camera_bounds, &signature_135, &result_135, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; cop_node node; } arguments_139;
_Static_assert(sizeof(arguments_139) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_139 = {.size = sizeof(arguments_139), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_139, camera)},
    {"node", &api_type_node, offsetof(arguments_139, node), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_camera_follow(void *p) { arguments_139 *a = p; cop_camera_follow(a->camera, a->node); }
static const api_function api_function_camera_follow = {"camera:follow", call_camera_follow, &signature_139, NULL, 0, API_CLASS_NONE, NULL};

static void call_camera_followed(void *p) { arguments_131 *a = p; a->result = cop_camera_followed(a->camera); }
static const api_function api_function_camera_followed = {"camera:followed", call_camera_followed, &signature_131, &result_131, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; cop_vec2 offset; } arguments_140;
_Static_assert(sizeof(arguments_140) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_140 = {.size = sizeof(arguments_140), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_140, camera)},
    {"offset", &api_type_vec2, offsetof(arguments_140, offset)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_camera_set_offset(void *p) { arguments_140 *a = p; cop_camera_set_offset(a->camera, a->offset); }
static const api_function api_function_camera_set_offset = {"camera:set_offset", call_camera_set_offset, &signature_140, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_camera_offset(void *p) { arguments_137 *a = p; a->result = cop_camera_offset(a->camera); }
static const api_function api_function_camera_offset = {"camera:offset", call_camera_offset, &signature_137, &result_137, 0, API_CLASS_NONE, NULL};

static void call_camera_set_dead_zone(void *p) { arguments_136 *a = p; cop_camera_set_dead_zone(a->camera, a->size); }
static const api_function api_function_camera_set_dead_zone = {"camera:set_dead_zone", call_camera_set_dead_zone, &signature_136, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_camera_dead_zone(void *p) { arguments_137 *a = p; a->result = cop_camera_dead_zone(a->camera); }
static const api_function api_function_camera_dead_zone = {"camera:dead_zone", call_camera_dead_zone, &signature_137, &result_137, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; cop_smoothing smoothing; } arguments_141;
_Static_assert(sizeof(arguments_141) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_141 = {.size = sizeof(arguments_141), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_141, camera)},
    {"smoothing", &api_type_smoothing, offsetof(arguments_141, smoothing)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_camera_set_smoothing(void *p) { arguments_141 *a = p; cop_camera_set_smoothing(a->camera, a->smoothing); }
static const api_function api_function_camera_set_smoothing = {"camera:set_smoothing", call_camera_set_smoothing, &signature_141, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; cop_smoothing result; } arguments_142;
_Static_assert(sizeof(arguments_142) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_142 = {.size = sizeof(arguments_142), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_142, camera)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_142 = {"result", &api_type_smoothing, offsetof(arguments_142, result)};
static void call_camera_smoothing(void *p) { arguments_142 *a = p; a->result = cop_camera_smoothing(a->camera); }
static const api_function api_function_camera_smoothing = {"camera:smoothing", call_camera_smoothing, &signature_142, &result_142, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; uint32_t layer_mask; } arguments_143;
_Static_assert(sizeof(arguments_143) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_143 = {.size = sizeof(arguments_143), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_143, camera)},
    {"layer_mask", &api_type_uint32_t, offsetof(arguments_143, layer_mask)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_camera_set_layer_mask(void *p) { arguments_143 *a = p; cop_camera_set_layer_mask(a->camera, a->layer_mask); }
static const api_function api_function_camera_set_layer_mask = {"camera:set_layer_mask", call_camera_set_layer_mask, &signature_143, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; uint32_t result; } arguments_144;
_Static_assert(sizeof(arguments_144) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_144 = {.size = sizeof(arguments_144), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_144, camera)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_144 = {"result", &api_type_uint32_t, offsetof(arguments_144, result)};
static void call_camera_layer_mask(void *p) { arguments_144 *a = p; a->result = cop_camera_layer_mask(a->camera); }
static const api_function api_function_camera_layer_mask = {"camera:layer_mask", call_camera_layer_mask, &signature_144, &result_144, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; } arguments_145;
_Static_assert(sizeof(arguments_145) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_145 = {.size = sizeof(arguments_145), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_145, camera)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_camera_reset_smoothing(void *p) { arguments_145 *a = p; cop_camera_reset_smoothing(a->camera); }
static const api_function api_function_camera_reset_smoothing = {"camera:reset_smoothing", call_camera_reset_smoothing, &signature_145, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; float distance; float seconds; } arguments_146;
_Static_assert(sizeof(arguments_146) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_146 = {.size = sizeof(arguments_146), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_146, camera)},
    {"distance", &api_type_float, offsetof(arguments_146, distance)},
    {"seconds", &api_type_float, offsetof(arguments_146, seconds)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_camera_shake(void *p) { arguments_146 *a = p; cop_camera_shake(a->camera, a->distance, a->seconds); }
static const api_function api_function_camera_shake = {"camera:shake", call_camera_shake, &signature_146, NULL, 0, API_CLASS_NONE, NULL};

static void call_camera_view_center(void *p) { arguments_137 *a = p; a->result = cop_camera_view_center(a->camera); }
static const api_function api_function_camera_view_center = {"camera:view_center", call_camera_view_center, &signature_137, &result_137, 0, API_CLASS_NONE, NULL};

static void call_camera_view_scale(void *p) { arguments_133 *a = p; a->result = cop_camera_view_scale(a->camera); }
static const api_function api_function_camera_view_scale = {"camera:view_scale", call_camera_view_scale, &signature_133, &result_133, 0, API_CLASS_NONE, NULL};

static void call_camera_view_bounds(void *p) { arguments_135 *a = p; a->result = cop_camera_view_bounds(a->camera); }
static const api_function api_function_camera_view_bounds = {"camera:view_bounds", call_camera_view_bounds, &signature_135, &result_135, 0, API_CLASS_NONE, NULL};

static void call_camera_screen_bounds(void *p) { arguments_135 *a = p; a->result = cop_camera_screen_bounds(a->camera); }
static const api_function api_function_camera_screen_bounds = {"camera:screen_bounds", call_camera_screen_bounds, &signature_135, &result_135, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; cop_vec2 screen_point; cop_vec2 result; } arguments_147;
_Static_assert(sizeof(arguments_147) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_147 = {.size = sizeof(arguments_147), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_147, camera)},
    {"screen_point", &api_type_vec2, offsetof(arguments_147, screen_point)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_147 = {"result", &api_type_vec2, offsetof(arguments_147, result)};
static void call_camera_to_world(void *p) { arguments_147 *a = p; a->result = cop_camera_to_world(a->camera, a->screen_point); }
static const api_function api_function_camera_to_world = {"camera:screen_to_world", call_camera_to_world, &signature_147, &result_147, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node camera; cop_vec2 world_point; cop_vec2 result; } arguments_148;
_Static_assert(sizeof(arguments_148) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_148 = {.size = sizeof(arguments_148), .fields = (const api_field[]){
    {"camera", &api_type_node, offsetof(arguments_148, camera)},
    {"world_point", &api_type_vec2, offsetof(arguments_148, world_point)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_148 = {"result", &api_type_vec2, offsetof(arguments_148, result)};
static void call_camera_from_world(void *p) { arguments_148 *a = p; a->result = cop_camera_from_world(a->camera, a->world_point); }
static const api_function api_function_camera_from_world = {"camera:world_to_screen", call_camera_from_world, &signature_148, &result_148, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float degrees; } arguments_149;
_Static_assert(sizeof(arguments_149) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_149 = {.size = sizeof(arguments_149), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_149, node)},
    {"degrees", &api_type_float, offsetof(arguments_149, degrees)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_slope_limit(void *p) { arguments_149 *a = p; cop_body_set_slope_limit(a->node, a->degrees); }
static const api_function api_function_body_set_slope_limit = {"body:set_slope_limit", call_body_set_slope_limit, &signature_149, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_body_slope_limit(void *p) { arguments_97 *a = p; a->result = cop_body_slope_limit(a->node); }
static const api_function api_function_body_slope_limit = {"body:slope_limit", call_body_slope_limit, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float height; } arguments_150;
_Static_assert(sizeof(arguments_150) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_150 = {.size = sizeof(arguments_150), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_150, node)},
    {"height", &api_type_float, offsetof(arguments_150, height)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_step_height(void *p) { arguments_150 *a = p; cop_body_set_step_height(a->node, a->height); }
static const api_function api_function_body_set_step_height = {"body:set_step_height", call_body_set_step_height, &signature_150, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_body_step_height(void *p) { arguments_97 *a = p; a->result = cop_body_step_height(a->node); }
static const api_function api_function_body_step_height = {"body:step_height", call_body_step_height, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float distance; } arguments_151;
_Static_assert(sizeof(arguments_151) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_151 = {.size = sizeof(arguments_151), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_151, node)},
    {"distance", &api_type_float, offsetof(arguments_151, distance)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_body_set_corner_slip(void *p) { arguments_151 *a = p; cop_body_set_corner_slip(a->node, a->distance); }
static const api_function api_function_body_set_corner_slip = {"body:set_corner_slip", call_body_set_corner_slip, &signature_151, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_body_corner_slip(void *p) { arguments_97 *a = p; a->result = cop_body_corner_slip(a->node); }
static const api_function api_function_body_corner_slip = {"body:corner_slip", call_body_corner_slip, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *text; bool result; } arguments_152;
_Static_assert(sizeof(arguments_152) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_152 = {.size = sizeof(arguments_152), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_152, engine)},
    {"text", &api_type_shown_text, offsetof(arguments_152, text), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_152 = {"result", &api_type_bool, offsetof(arguments_152, result)};
static void call_clipboard_set_text(void *p) { arguments_152 *a = p; a->result = cop_clipboard_set_text(a->engine, a->text); }
static const api_function api_function_clipboard_set_text = {"cop.clipboard.set_text", call_clipboard_set_text, &signature_152, &result_152, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *result; } arguments_153;
_Static_assert(sizeof(arguments_153) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_153 = {.size = sizeof(arguments_153), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_153, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_153 = {"result", &api_type_text, offsetof(arguments_153, result)};
static void call_clipboard_text(void *p) { arguments_153 *a = p; a->result = cop_clipboard_text(a->engine); }
static const api_function api_function_clipboard_text = {"cop.clipboard.text", call_clipboard_text, &signature_153, &result_153, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; } arguments_154;
_Static_assert(sizeof(arguments_154) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_154 = {.size = sizeof(arguments_154), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_154, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_clipboard_fetch(void *p) { arguments_154 *a = p; cop_clipboard_fetch(a->engine); }
static const api_function api_function_clipboard_fetch = {"cop.clipboard.fetch", call_clipboard_fetch, &signature_154, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_control_def *def; bool result; } arguments_155;
_Static_assert(sizeof(arguments_155) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_155 = {.size = sizeof(arguments_155), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_155, engine)},
    {"def", &api_type_control_def, offsetof(arguments_155, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_155 = {"result", &api_type_bool, offsetof(arguments_155, result)};
static void call_control_define(void *p) { arguments_155 *a = p; a->result = cop_control_define(a->engine, a->def); }
static const api_function api_function_control_define = {"cop.control.define", call_control_define, &signature_155, &result_155, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; size_t result; } arguments_156;
_Static_assert(sizeof(arguments_156) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_156 = {.size = sizeof(arguments_156), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_156, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_156 = {"result", &api_type_size_t, offsetof(arguments_156, result)};
static void call_controls_count(void *p) { arguments_156 *a = p; a->result = cop_controls_count(a->engine); }
static const api_function api_function_controls_count = {"cop.controls.count", call_controls_count, &signature_156, &result_156, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; size_t index; const char *result; } arguments_157;
_Static_assert(sizeof(arguments_157) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_157 = {.size = sizeof(arguments_157), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_157, engine)},
    {"index", &api_type_index_size_t, offsetof(arguments_157, index)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_157 = {"result", &api_type_text, offsetof(arguments_157, result)};
static void call_controls_name(void *p) { arguments_157 *a = p; a->result = cop_controls_name(a->engine, a->index); }
static const api_function api_function_controls_name = {"cop.controls.name", call_controls_name, &signature_157, &result_157, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t player; int32_t index; bool result; } arguments_158;
_Static_assert(sizeof(arguments_158) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_158 = {.size = sizeof(arguments_158), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_158, engine)},
    {"player", &api_type_int32_t, offsetof(arguments_158, player)},
    {"index", &api_type_index_int32_t, offsetof(arguments_158, index)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_158 = {"result", &api_type_bool, offsetof(arguments_158, result)};
static void call_controls_assign_gamepad(void *p) { arguments_158 *a = p; a->result = cop_controls_assign_gamepad(a->engine, a->player, a->index); }
static const api_function api_function_controls_assign_gamepad = {"cop.controls.assign_gamepad", call_controls_assign_gamepad, &signature_158, &result_158, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t player; int32_t result; } arguments_159;
_Static_assert(sizeof(arguments_159) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_159 = {.size = sizeof(arguments_159), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_159, engine)},
    {"player", &api_type_int32_t, offsetof(arguments_159, player)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_159 = {"result", &api_type_index_int32_t, offsetof(arguments_159, result)};
static void call_controls_assigned_gamepad(void *p) { arguments_159 *a = p; a->result = cop_controls_assigned_gamepad(a->engine, a->player); }
static const api_function api_function_controls_assigned_gamepad = {"cop.controls.assigned_gamepad", call_controls_assigned_gamepad, &signature_159, &result_159, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_device result; } arguments_160;
_Static_assert(sizeof(arguments_160) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_160 = {.size = sizeof(arguments_160), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_160, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_160 = {"result", &api_type_device, offsetof(arguments_160, result)};
static void call_controls_last_device(void *p) { arguments_160 *a = p; a->result = cop_controls_last_device(a->engine); }
static const api_function api_function_controls_last_device = {"cop.controls.last_device", call_controls_last_device, &signature_160, &result_160, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *name; bool result; } arguments_161;
_Static_assert(sizeof(arguments_161) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_161 = {.size = sizeof(arguments_161), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_161, engine)},
    {"name", &api_type_text, offsetof(arguments_161, name)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_161 = {"result", &api_type_bool, offsetof(arguments_161, result)};
static void call_control_is_down(void *p) { arguments_161 *a = p; a->result = cop_control_is_down(a->engine, a->name); }
static const api_function api_function_control_is_down = {"cop.control.is_down", call_control_is_down, &signature_161, &result_161, 0, API_CLASS_NONE, NULL};

static void call_control_was_pressed(void *p) { arguments_161 *a = p; a->result = cop_control_was_pressed(a->engine, a->name); }
static const api_function api_function_control_was_pressed = {"cop.control.was_pressed", call_control_was_pressed, &signature_161, &result_161, 0, API_CLASS_NONE, NULL};

static void call_control_was_released(void *p) { arguments_161 *a = p; a->result = cop_control_was_released(a->engine, a->name); }
static const api_function api_function_control_was_released = {"cop.control.was_released", call_control_was_released, &signature_161, &result_161, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *name; float result; } arguments_162;
_Static_assert(sizeof(arguments_162) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_162 = {.size = sizeof(arguments_162), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_162, engine)},
    {"name", &api_type_text, offsetof(arguments_162, name)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_162 = {"result", &api_type_float, offsetof(arguments_162, result)};
static void call_control_value(void *p) { arguments_162 *a = p; a->result = cop_control_value(a->engine, a->name); }
static const api_function api_function_control_value = {"cop.control.value", call_control_value, &signature_162, &result_162, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *negative; const char *positive; float result; } arguments_163;
_Static_assert(sizeof(arguments_163) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_163 = {.size = sizeof(arguments_163), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_163, engine)},
    {"negative", &api_type_text, offsetof(arguments_163, negative)},
    {"positive", &api_type_text, offsetof(arguments_163, positive)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_163 = {"result", &api_type_float, offsetof(arguments_163, result)};
static void call_control_axis(void *p) { arguments_163 *a = p; a->result = cop_control_axis(a->engine, a->negative, a->positive); }
static const api_function api_function_control_axis = {"cop.control.axis", call_control_axis, &signature_163, &result_163, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *left; const char *right; const char *up; const char *down; cop_vec2 result; } arguments_164;
_Static_assert(sizeof(arguments_164) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_164 = {.size = sizeof(arguments_164), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_164, engine)},
    {"left", &api_type_text, offsetof(arguments_164, left)},
    {"right", &api_type_text, offsetof(arguments_164, right)},
    {"up", &api_type_text, offsetof(arguments_164, up)},
    {"down", &api_type_text, offsetof(arguments_164, down)},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_164 = {"result", &api_type_vec2, offsetof(arguments_164, result)};
static void call_control_vector(void *p) { arguments_164 *a = p; a->result = cop_control_vector(a->engine, a->left, a->right, a->up, a->down); }
static const api_function api_function_control_vector = {"cop.control.vector", call_control_vector, &signature_164, &result_164, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node owner; const cop_control_listener_def *def; cop_listener result; } arguments_165;
_Static_assert(sizeof(arguments_165) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_165 = {.size = sizeof(arguments_165), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_165, owner), .flags = API_MAY_BE_NIL},
    {"def", &api_type_control_listener_def, offsetof(arguments_165, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_165 = {"result", &api_type_listener, offsetof(arguments_165, result)};
static void call_control_listen(void *p) { arguments_165 *a = p; a->result = cop_control_listen(a->owner, a->def); }
static const api_function api_function_control_listen = {"cop.control.listen", call_control_listen, &signature_165, &result_165, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node driver; const char *name; float value; bool result; } arguments_166;
_Static_assert(sizeof(arguments_166) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_166 = {.size = sizeof(arguments_166), .fields = (const api_field[]){
    {"driver", &api_type_node, offsetof(arguments_166, driver), .flags = API_MAY_BE_NIL},
    {"name", &api_type_text, offsetof(arguments_166, name)},
    {"value", &api_type_float, offsetof(arguments_166, value)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_166 = {"result", &api_type_bool, offsetof(arguments_166, result)};
static void call_control_drive(void *p) { arguments_166 *a = p; a->result = cop_control_drive(a->driver, a->name, a->value); }
static const api_function api_function_control_drive = {"cop.control.drive", call_control_drive, &signature_166, &result_166, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node driver; const char *left; const char *right; const char *up; const char *down; cop_vec2 vector; bool result; } arguments_167;
_Static_assert(sizeof(arguments_167) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_167 = {.size = sizeof(arguments_167), .fields = (const api_field[]){
    {"driver", &api_type_node, offsetof(arguments_167, driver), .flags = API_MAY_BE_NIL},
    {"left", &api_type_text, offsetof(arguments_167, left)},
    {"right", &api_type_text, offsetof(arguments_167, right)},
    {"up", &api_type_text, offsetof(arguments_167, up)},
    {"down", &api_type_text, offsetof(arguments_167, down)},
    {"vector", &api_type_vec2, offsetof(arguments_167, vector)},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_167 = {"result", &api_type_bool, offsetof(arguments_167, result)};
static void call_control_drive_vector(void *p) { arguments_167 *a = p; a->result = cop_control_drive_vector(a->driver, a->left, a->right, a->up, a->down, a->vector); }
static const api_function api_function_control_drive_vector = {"cop.control.drive_vector", call_control_drive_vector, &signature_167, &result_167, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node driver; } arguments_168;
_Static_assert(sizeof(arguments_168) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_168 = {.size = sizeof(arguments_168), .fields = (const api_field[]){
    {"driver", &api_type_node, offsetof(arguments_168, driver), .flags = API_MAY_BE_NIL},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_controls_let_go(void *p) { arguments_168 *a = p; cop_controls_let_go(a->driver); }
static const api_function api_function_controls_let_go = {"cop.controls.let_go", call_controls_let_go, &signature_168, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_binding binding; const char *result; } arguments_169;
_Static_assert(sizeof(arguments_169) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_169 = {.size = sizeof(arguments_169), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_169, engine)},
    {"binding", &api_type_binding, offsetof(arguments_169, binding)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_169 = {"result", &api_type_text, offsetof(arguments_169, result)};
static void call_binding_name(void *p) { arguments_169 *a = p; a->result = cop_binding_name(a->engine, a->binding); }
static const api_function api_function_binding_name = {"cop.binding.name", call_binding_name, &signature_169, &result_169, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *name; cop_device device; int32_t slot; cop_binding result; } arguments_170;
_Static_assert(sizeof(arguments_170) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_170 = {.size = sizeof(arguments_170), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_170, engine)},
    {"name", &api_type_text, offsetof(arguments_170, name)},
    {"device", &api_type_device, offsetof(arguments_170, device)},
    {"slot", &api_type_index_int32_t, offsetof(arguments_170, slot)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_170 = {"result", &api_type_binding, offsetof(arguments_170, result)};
static void call_control_binding(void *p) { arguments_170 *a = p; a->result = cop_control_binding(a->engine, a->name, a->device, a->slot); }
static const api_function api_function_control_binding = {"cop.control.binding", call_control_binding, &signature_170, &result_170, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *name; cop_device device; int32_t slot; cop_binding binding; bool result; } arguments_171;
_Static_assert(sizeof(arguments_171) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_171 = {.size = sizeof(arguments_171), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_171, engine)},
    {"name", &api_type_text, offsetof(arguments_171, name)},
    {"device", &api_type_device, offsetof(arguments_171, device)},
    {"slot", &api_type_index_int32_t, offsetof(arguments_171, slot)},
    {"binding", &api_type_binding, offsetof(arguments_171, binding)},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_171 = {"result", &api_type_bool, offsetof(arguments_171, result)};
static void call_control_bind(void *p) { arguments_171 *a = p; a->result = cop_control_bind(a->engine, a->name, a->device, a->slot, a->binding); }
static const api_function api_function_control_bind = {"cop.control.bind", call_control_bind, &signature_171, &result_171, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; bool result; } arguments_172;
_Static_assert(sizeof(arguments_172) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_172 = {.size = sizeof(arguments_172), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_172, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_172 = {"result", &api_type_bool, offsetof(arguments_172, result)};
static void call_controls_reset(void *p) { arguments_172 *a = p; a->result = cop_controls_reset(a->engine); }
static const api_function api_function_controls_reset = {"cop.controls.reset", call_controls_reset, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

static void call_controls_remember(void *p) { arguments_172 *a = p; a->result = cop_controls_remember(a->engine); }
static const api_function api_function_controls_remember = {"cop.controls.remember", call_controls_remember, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node owner; const cop_control_capture_def *def; bool result; } arguments_173;
_Static_assert(sizeof(arguments_173) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_173 = {.size = sizeof(arguments_173), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_173, owner), .flags = API_MAY_BE_NIL},
    {"def", &api_type_control_capture_def, offsetof(arguments_173, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_173 = {"result", &api_type_bool, offsetof(arguments_173, result)};
static void call_control_capture(void *p) { arguments_173 *a = p; a->result = cop_control_capture(a->owner, a->def); }
static const api_function api_function_control_capture = {"cop.control.capture", call_control_capture, &signature_173, &result_173, 0, API_CLASS_NONE, NULL};

static void call_controls_cancel_capture(void *p) { arguments_154 *a = p; cop_controls_cancel_capture(a->engine); }
static const api_function api_function_controls_cancel_capture = {"cop.controls.cancel_capture", call_controls_cancel_capture, &signature_154, NULL, 0, API_CLASS_NONE, NULL};

static void call_controls_is_capturing(void *p) { arguments_172 *a = p; a->result = cop_controls_is_capturing(a->engine); }
static const api_function api_function_controls_is_capturing = {"cop.controls.is_capturing", call_controls_is_capturing, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_binding_button_def *def; cop_node result; } arguments_174;
_Static_assert(sizeof(arguments_174) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_174 = {.size = sizeof(arguments_174), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_174, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_binding_button_def, offsetof(arguments_174, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_174 = {"result", &api_type_node, offsetof(arguments_174, result)};
static void call_binding_button_create(void *p) { arguments_174 *a = p; a->result = cop_binding_button_create(a->parent, a->def); }
static const api_function api_function_binding_button_create = {"cop.binding_button", call_binding_button_create, &signature_174, &result_174, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_touch_stick_def *def; cop_node result; } arguments_175;
_Static_assert(sizeof(arguments_175) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_175 = {.size = sizeof(arguments_175), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_175, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_touch_stick_def, offsetof(arguments_175, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_175 = {"result", &api_type_node, offsetof(arguments_175, result)};
static void call_touch_stick_create(void *p) { arguments_175 *a = p; a->result = cop_touch_stick_create(a->parent, a->def); }
static const api_function api_function_touch_stick_create = {"cop.touch_stick", call_touch_stick_create, &signature_175, &result_175, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_touch_pad_def *def; cop_node result; } arguments_176;
_Static_assert(sizeof(arguments_176) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_176 = {.size = sizeof(arguments_176), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_176, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_touch_pad_def, offsetof(arguments_176, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_176 = {"result", &api_type_node, offsetof(arguments_176, result)};
static void call_touch_pad_create(void *p) { arguments_176 *a = p; a->result = cop_touch_pad_create(a->parent, a->def); }
static const api_function api_function_touch_pad_create = {"cop.touch_pad", call_touch_pad_create, &signature_176, &result_176, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_touch_button_def *def; cop_node result; } arguments_177;
_Static_assert(sizeof(arguments_177) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_177 = {.size = sizeof(arguments_177), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_177, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_touch_button_def, offsetof(arguments_177, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_177 = {"result", &api_type_node, offsetof(arguments_177, result)};
static void call_touch_button_create(void *p) { arguments_177 *a = p; a->result = cop_touch_button_create(a->parent, a->def); }
static const api_function api_function_touch_button_create = {"cop.touch_button", call_touch_button_create, &signature_177, &result_177, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_node result; } arguments_178;
_Static_assert(sizeof(arguments_178) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_178 = {.size = sizeof(arguments_178), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_178, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_178 = {"result", &api_type_node, offsetof(arguments_178, result)};
static void call_scene_create(void *p) { arguments_178 *a = p; a->result = cop_scene_create(a->engine); }
static const api_function api_function_scene_create = {"cop.scene", call_scene_create, &signature_178, &result_178, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_overlay_def *def; cop_node result; } arguments_179;
_Static_assert(sizeof(arguments_179) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_179 = {.size = sizeof(arguments_179), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_179, engine)},
    {"def", &api_type_overlay_def, offsetof(arguments_179, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_179 = {"result", &api_type_node, offsetof(arguments_179, result)};
static void call_overlay_create(void *p) { arguments_179 *a = p; a->result = cop_overlay_create(a->engine, a->def); }
static const api_function api_function_overlay_create = {"cop.overlay", call_overlay_create, &signature_179, &result_179, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_node scene; const cop_transition_def *transition; bool result; } arguments_180;
_Static_assert(sizeof(arguments_180) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_180 = {.size = sizeof(arguments_180), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_180, engine)},
    {"scene", &api_type_node, offsetof(arguments_180, scene), .flags = API_MAY_BE_NIL},
    {"transition", &api_type_transition_def, offsetof(arguments_180, transition), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_180 = {"result", &api_type_bool, offsetof(arguments_180, result)};
static void call_director_push(void *p) { arguments_180 *a = p; a->result = cop_director_push(a->engine, a->scene, a->transition); }
static const api_function api_function_director_push = {"cop.director.push", call_director_push, &signature_180, &result_180, 0, API_CLASS_NONE, NULL};

static void call_director_replace(void *p) { arguments_180 *a = p; a->result = cop_director_replace(a->engine, a->scene, a->transition); }
static const api_function api_function_director_replace = {"cop.director.replace", call_director_replace, &signature_180, &result_180, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_node old_scene; cop_node scene; const cop_transition_def *transition; bool result; } arguments_181;
_Static_assert(sizeof(arguments_181) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_181 = {.size = sizeof(arguments_181), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_181, engine)},
    {"old_scene", &api_type_node, offsetof(arguments_181, old_scene), .flags = API_MAY_BE_NIL},
    {"scene", &api_type_node, offsetof(arguments_181, scene), .flags = API_MAY_BE_NIL},
    {"transition", &api_type_transition_def, offsetof(arguments_181, transition), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_181 = {"result", &api_type_bool, offsetof(arguments_181, result)};
static void call_director_replace_scene(void *p) { arguments_181 *a = p; a->result = cop_director_replace_scene(a->engine, a->old_scene, a->scene, a->transition); }
static const api_function api_function_director_replace_scene = {"cop.director.replace_scene", call_director_replace_scene, &signature_181, &result_181, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_transition_def *transition; bool result; } arguments_182;
_Static_assert(sizeof(arguments_182) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_182 = {.size = sizeof(arguments_182), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_182, engine)},
    {"transition", &api_type_transition_def, offsetof(arguments_182, transition), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_182 = {"result", &api_type_bool, offsetof(arguments_182, result)};
static void call_director_pop(void *p) { arguments_182 *a = p; a->result = cop_director_pop(a->engine, a->transition); }
static const api_function api_function_director_pop = {"cop.director.pop", call_director_pop, &signature_182, &result_182, 0, API_CLASS_NONE, NULL};

static void call_director_pop_to_root(void *p) { arguments_182 *a = p; a->result = cop_director_pop_to_root(a->engine, a->transition); }
static const api_function api_function_director_pop_to_root = {"cop.director.pop_to_root", call_director_pop_to_root, &signature_182, &result_182, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t level; const cop_transition_def *transition; bool result; } arguments_183;
_Static_assert(sizeof(arguments_183) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_183 = {.size = sizeof(arguments_183), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_183, engine)},
    {"level", &api_type_int32_t, offsetof(arguments_183, level)},
    {"transition", &api_type_transition_def, offsetof(arguments_183, transition), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_183 = {"result", &api_type_bool, offsetof(arguments_183, result)};
static void call_director_pop_to_level(void *p) { arguments_183 *a = p; a->result = cop_director_pop_to_level(a->engine, a->level, a->transition); }
static const api_function api_function_director_pop_to_level = {"cop.director.pop_to_level", call_director_pop_to_level, &signature_183, &result_183, 0, API_CLASS_NONE, NULL};

static void call_director_scene(void *p) { arguments_178 *a = p; a->result = cop_director_scene(a->engine); }
static const api_function api_function_director_scene = {"cop.director.scene", call_director_scene, &signature_178, &result_178, 0, API_CLASS_NONE, NULL};

static void call_node_is_in_top_scene(void *p) { arguments_89 *a = p; a->result = cop_node_is_in_top_scene(a->node); }
static const api_function api_function_node_is_in_top_scene = {"node:is_in_top_scene", call_node_is_in_top_scene, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *name; cop_node result; } arguments_184;
_Static_assert(sizeof(arguments_184) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_184 = {.size = sizeof(arguments_184), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_184, engine)},
    {"name", &api_type_text, offsetof(arguments_184, name)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_184 = {"result", &api_type_node, offsetof(arguments_184, result)};
static void call_director_find_scene(void *p) { arguments_184 *a = p; a->result = cop_director_find_scene(a->engine, a->name); }
static const api_function api_function_director_find_scene = {"cop.director.find_scene", call_director_find_scene, &signature_184, &result_184, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t result; } arguments_185;
_Static_assert(sizeof(arguments_185) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_185 = {.size = sizeof(arguments_185), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_185, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_185 = {"result", &api_type_int32_t, offsetof(arguments_185, result)};
static void call_director_scene_count(void *p) { arguments_185 *a = p; a->result = cop_director_scene_count(a->engine); }
static const api_function api_function_director_scene_count = {"cop.director.scene_count", call_director_scene_count, &signature_185, &result_185, 0, API_CLASS_NONE, NULL};

static void call_director_is_in_transition(void *p) { arguments_172 *a = p; a->result = cop_director_is_in_transition(a->engine); }
static const api_function api_function_director_is_in_transition = {"cop.director.is_in_transition", call_director_is_in_transition, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

static void call_director_notification_node(void *p) { arguments_178 *a = p; a->result = cop_director_notification_node(a->engine); }
static const api_function api_function_director_notification_node = {"cop.director.notification_node", call_director_notification_node, &signature_178, &result_178, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; bool paused; } arguments_186;
_Static_assert(sizeof(arguments_186) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_186 = {.size = sizeof(arguments_186), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_186, engine)},
    {"paused", &api_type_bool, offsetof(arguments_186, paused)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_director_set_paused(void *p) { arguments_186 *a = p; cop_director_set_paused(a->engine, a->paused); }
static const api_function api_function_director_set_paused = {"cop.director.set_paused", call_director_set_paused, &signature_186, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_director_is_paused(void *p) { arguments_172 *a = p; a->result = cop_director_is_paused(a->engine); }
static const api_function api_function_director_is_paused = {"cop.director.is_paused", call_director_is_paused, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; bool stopped; } arguments_187;
_Static_assert(sizeof(arguments_187) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_187 = {.size = sizeof(arguments_187), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_187, engine)},
    {"stopped", &api_type_bool, offsetof(arguments_187, stopped)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_director_set_stopped(void *p) { arguments_187 *a = p; cop_director_set_stopped(a->engine, a->stopped); }
static const api_function api_function_director_set_stopped = {"cop.director.set_stopped", call_director_set_stopped, &signature_187, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_director_is_stopped(void *p) { arguments_172 *a = p; a->result = cop_director_is_stopped(a->engine); }
static const api_function api_function_director_is_stopped = {"cop.director.is_stopped", call_director_is_stopped, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_color color; } arguments_188;
_Static_assert(sizeof(arguments_188) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_188 = {.size = sizeof(arguments_188), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_188, engine)},
    {"color", &api_type_color, offsetof(arguments_188, color), .flags = API_LITERAL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_director_set_background(void *p) { arguments_188 *a = p; cop_director_set_background(a->engine, a->color); }
static const api_function api_function_director_set_background = {"cop.director.set_background", call_director_set_background, &signature_188, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_color result; } arguments_189;
_Static_assert(sizeof(arguments_189) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_189 = {.size = sizeof(arguments_189), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_189, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_189 = {"result", &api_type_color, offsetof(arguments_189, result), .flags = API_LITERAL};
static void call_director_background(void *p) { arguments_189 *a = p; a->result = cop_director_background(a->engine); }
static const api_function api_function_director_background = {"cop.director.background", call_director_background, &signature_189, &result_189, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; bool visible; } arguments_190;
_Static_assert(sizeof(arguments_190) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_190 = {.size = sizeof(arguments_190), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_190, engine)},
    {"visible", &api_type_bool, offsetof(arguments_190, visible)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_director_set_stats_visible(void *p) { arguments_190 *a = p; cop_director_set_stats_visible(a->engine, a->visible); }
static const api_function api_function_director_set_stats_visible = {"cop.director.set_stats_visible", call_director_set_stats_visible, &signature_190, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_director_is_stats_visible(void *p) { arguments_172 *a = p; a->result = cop_director_is_stats_visible(a->engine); }
static const api_function api_function_director_is_stats_visible = {"cop.director.is_stats_visible", call_director_is_stats_visible, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_rect rect; cop_color color; } arguments_191;
_Static_assert(sizeof(arguments_191) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_191 = {.size = sizeof(arguments_191), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_191, canvas)},
    {"rect", &api_type_rect, offsetof(arguments_191, rect)},
    {"color", &api_type_color, offsetof(arguments_191, color), .flags = API_LITERAL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_rect(void *p) { arguments_191 *a = p; cop_draw_rect(a->canvas, a->rect, a->color); }
static const api_function api_function_draw_rect = {"canvas:draw_rect", call_draw_rect, &signature_191, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; const cop_sprite_def *def; } arguments_192;
_Static_assert(sizeof(arguments_192) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_192 = {.size = sizeof(arguments_192), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_192, canvas)},
    {"def", &api_type_sprite_def, offsetof(arguments_192, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_sprite(void *p) { arguments_192 *a = p; cop_draw_sprite(a->canvas, a->def); }
static const api_function api_function_draw_sprite = {"canvas:draw_sprite", call_draw_sprite, &signature_192, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; const cop_label_def *def; } arguments_193;
_Static_assert(sizeof(arguments_193) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_193 = {.size = sizeof(arguments_193), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_193, canvas)},
    {"def", &api_type_label_def, offsetof(arguments_193, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_label(void *p) { arguments_193 *a = p; cop_draw_label(a->canvas, a->def); }
static const api_function api_function_draw_label = {"canvas:draw_label", call_draw_label, &signature_193, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_rect rect; } arguments_194;
_Static_assert(sizeof(arguments_194) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_194 = {.size = sizeof(arguments_194), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_194, canvas)},
    {"rect", &api_type_rect, offsetof(arguments_194, rect)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_canvas_push_clipping(void *p) { arguments_194 *a = p; cop_canvas_push_clipping(a->canvas, a->rect); }
static const api_function api_function_canvas_push_clipping = {"canvas:push_clipping", call_canvas_push_clipping, &signature_194, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; } arguments_195;
_Static_assert(sizeof(arguments_195) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_195 = {.size = sizeof(arguments_195), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_195, canvas)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_canvas_pop_clipping(void *p) { arguments_195 *a = p; cop_canvas_pop_clipping(a->canvas); }
static const api_function api_function_canvas_pop_clipping = {"canvas:pop_clipping", call_canvas_pop_clipping, &signature_195, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_transform transform; } arguments_196;
_Static_assert(sizeof(arguments_196) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_196 = {.size = sizeof(arguments_196), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_196, canvas)},
    {"transform", &api_type_transform, offsetof(arguments_196, transform)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_canvas_set_transform(void *p) { arguments_196 *a = p; cop_canvas_set_transform(a->canvas, a->transform); }
static const api_function api_function_canvas_set_transform = {"canvas:set_transform", call_canvas_set_transform, &signature_196, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_transform result; } arguments_197;
_Static_assert(sizeof(arguments_197) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_197 = {.size = sizeof(arguments_197), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_197, canvas)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_197 = {"result", &api_type_transform, offsetof(arguments_197, result)};
static void call_canvas_transform(void *p) { arguments_197 *a = p; a->result = cop_canvas_transform(a->canvas); }
static const api_function api_function_canvas_transform = {"canvas:transform", call_canvas_transform, &signature_197, &result_197, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_blend blend; } arguments_198;
_Static_assert(sizeof(arguments_198) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_198 = {.size = sizeof(arguments_198), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_198, canvas)},
    {"blend", &api_type_blend, offsetof(arguments_198, blend)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_canvas_set_blend(void *p) { arguments_198 *a = p; cop_canvas_set_blend(a->canvas, a->blend); }
static const api_function api_function_canvas_set_blend = {"canvas:set_blend", call_canvas_set_blend, &signature_198, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_blend result; } arguments_199;
_Static_assert(sizeof(arguments_199) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_199 = {.size = sizeof(arguments_199), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_199, canvas)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_199 = {"result", &api_type_blend, offsetof(arguments_199, result)};
static void call_canvas_blend(void *p) { arguments_199 *a = p; a->result = cop_canvas_blend(a->canvas); }
static const api_function api_function_canvas_blend = {"canvas:blend", call_canvas_blend, &signature_199, &result_199, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_rect result; } arguments_200;
_Static_assert(sizeof(arguments_200) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_200 = {.size = sizeof(arguments_200), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_200, canvas)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_200 = {"result", &api_type_rect, offsetof(arguments_200, result)};
static void call_canvas_view(void *p) { arguments_200 *a = p; a->result = cop_canvas_view(a->canvas); }
static const api_function api_function_canvas_view = {"canvas:view", call_canvas_view, &signature_200, &result_200, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node owner; const cop_draw_handler_def *def; cop_task result; } arguments_201;
_Static_assert(sizeof(arguments_201) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_201 = {.size = sizeof(arguments_201), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_201, owner)},
    {"def", &api_type_draw_handler_def, offsetof(arguments_201, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_201 = {"result", &api_type_task, offsetof(arguments_201, result)};
static void call_schedule_draw(void *p) { arguments_201 *a = p; a->result = cop_schedule_draw(a->owner, a->def); }
static const api_function api_function_schedule_draw = {"node:on_draw", call_schedule_draw, &signature_201, &result_201, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_node_def *def; const cop_node_kind *kind; void *user; cop_drop_fn drop; cop_node result; } arguments_202;
_Static_assert(sizeof(arguments_202) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_202 = {.size = sizeof(arguments_202), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_202, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_node_def, offsetof(arguments_202, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
    {"kind", &api_type_node_kind, offsetof(arguments_202, kind), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = offsetof(arguments_202, user), .drop_offset = offsetof(arguments_202, drop)};
static const api_field result_202 = {"result", &api_type_node, offsetof(arguments_202, result)};
static void call_node_create_custom(void *p) { arguments_202 *a = p; a->result = cop_node_create_custom(a->parent, a->def, a->kind, a->user, a->drop); }
static const api_function api_function_node_create_custom = {"cop.custom_node", call_node_create_custom, &signature_202, &result_202, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { cop_easing easing; float t; float result; } arguments_203;
_Static_assert(sizeof(arguments_203) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_203 = {.size = sizeof(arguments_203), .fields = (const api_field[]){
    {"easing", &api_type_easing, offsetof(arguments_203, easing)},
    {"t", &api_type_float, offsetof(arguments_203, t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_203 = {"result", &api_type_float, offsetof(arguments_203, result)};
static void call_easing_at(void *p) { arguments_203 *a = p; a->result = cop_easing_at(a->easing, a->t); }
static const api_function api_function_easing_at = {"cop.easing.at", call_easing_at, &signature_203, &result_203, 0, API_CLASS_NONE, NULL};

typedef struct { const cop_curve *curve; float t; float result; } arguments_204;
_Static_assert(sizeof(arguments_204) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_204 = {.size = sizeof(arguments_204), .fields = (const api_field[]){
    {"curve", &api_type_curve, offsetof(arguments_204, curve), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
    {"t", &api_type_float, offsetof(arguments_204, t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_204 = {"result", &api_type_float, offsetof(arguments_204, result)};
static void call_curve_at(void *p) { arguments_204 *a = p; a->result = cop_curve_at(a->curve, a->t); }
static const api_function api_function_curve_at = {"cop.curve.at", call_curve_at, &signature_204, &result_204, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_effect_type type; cop_shader result; } arguments_205;
_Static_assert(sizeof(arguments_205) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_205 = {.size = sizeof(arguments_205), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_205, engine)},
    {"type", &api_type_effect_type, offsetof(arguments_205, type)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_205 = {"result", &api_type_shader, offsetof(arguments_205, result), .flags = API_OWNED};
static void call_effect_create(void *p) { arguments_205 *a = p; a->result = cop_effect_create(a->engine, a->type); }
static const api_function api_function_effect_create = {"cop.effect", call_effect_create, &signature_205, &result_205, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { int32_t result; } arguments_206;
_Static_assert(sizeof(arguments_206) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_206 = {.size = sizeof(arguments_206), .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_206 = {"result", &api_type_int32_t, offsetof(arguments_206, result)};
static void call_version(void *p) { arguments_206 *a = p; a->result = cop_version(); }
static const api_function api_function_version = {"cop.version", call_version, &signature_206, &result_206, 0, API_CLASS_NONE, NULL};

static void call_engine_quit(void *p) { arguments_154 *a = p; cop_engine_quit(a->engine); }
static const api_function api_function_engine_quit = {"cop.quit", call_engine_quit, &signature_154, NULL, 0, API_CLASS_NONE, NULL};

static void call_engine_is_quitting(void *p) { arguments_172 *a = p; a->result = cop_engine_is_quitting(a->engine); }
static const api_function api_function_engine_is_quitting = {"cop.is_quitting", call_engine_is_quitting, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *message; } arguments_207;
_Static_assert(sizeof(arguments_207) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_207 = {.size = sizeof(arguments_207), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_207, engine)},
    {"message", &api_type_text, offsetof(arguments_207, message)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_engine_fail(void *p) { arguments_207 *a = p; cop_engine_fail(a->engine, a->message); }
static const api_function api_function_engine_fail = {"cop.fail", call_engine_fail, &signature_207, NULL, 0, API_CLASS_NONE, NULL};

static void call_engine_root(void *p) { arguments_178 *a = p; a->result = cop_engine_root(a->engine); }
static const api_function api_function_engine_root = {"cop.root", call_engine_root, &signature_178, &result_178, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_engine_fn fn; void *user; cop_drop_fn drop; bool result; } arguments_208;
_Static_assert(sizeof(arguments_208) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_208 = {.size = sizeof(arguments_208), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_208, engine)},
    {"fn", &api_type_function, offsetof(arguments_208, fn), .slot = 20, .trampoline = (api_any_fn *)callback_20},
}, .field_count = 2, .user_offset = offsetof(arguments_208, user), .drop_offset = offsetof(arguments_208, drop)};
static const api_field result_208 = {"result", &api_type_bool, offsetof(arguments_208, result)};
static void call_engine_post(void *p) { arguments_208 *a = p; a->result = cop_engine_post(a->engine, a->fn, a->user, a->drop); }
static const api_function api_function_engine_post = {"cop.post", call_engine_post, &signature_208, &result_208, 0, API_CLASS_NONE, NULL};

static void call_engine_report_error(void *p) { arguments_207 *a = p; cop_engine_report_error(a->engine, a->message); }
static const api_function api_function_engine_report_error = {"cop.report_error", call_engine_report_error, &signature_207, NULL, 0, API_CLASS_NONE, NULL};

static void call_engine_last_error(void *p) { arguments_153 *a = p; a->result = cop_engine_last_error(a->engine); }
static const api_function api_function_engine_last_error = {"cop.last_error", call_engine_last_error, &signature_153, &result_153, 0, API_CLASS_NONE, NULL};

static void call_engine_crash_replay(void *p) { arguments_153 *a = p; a->result = cop_engine_crash_replay(a->engine); }
static const api_function api_function_engine_crash_replay = {"cop.crash_replay", call_engine_crash_replay, &signature_153, &result_153, 0, API_CLASS_NONE, NULL};

static void call_engine_keep_replay(void *p) { arguments_154 *a = p; cop_engine_keep_replay(a->engine); }
static const api_function api_function_engine_keep_replay = {"cop.keep_replay", call_engine_keep_replay, &signature_154, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_stats result; } arguments_209;
_Static_assert(sizeof(arguments_209) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_209 = {.size = sizeof(arguments_209), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_209, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_209 = {"result", &api_type_stats, offsetof(arguments_209, result)};
static void call_engine_stats(void *p) { arguments_209 *a = p; a->result = cop_engine_stats(a->engine); }
static const api_function api_function_engine_stats = {"cop.stats", call_engine_stats, &signature_209, &result_209, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_timing result; } arguments_210;
_Static_assert(sizeof(arguments_210) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_210 = {.size = sizeof(arguments_210), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_210, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_210 = {"result", &api_type_timing, offsetof(arguments_210, result)};
static void call_engine_timing(void *p) { arguments_210 *a = p; a->result = cop_engine_timing(a->engine); }
static const api_function api_function_engine_timing = {"cop.timing", call_engine_timing, &signature_210, &result_210, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_vec2 result; } arguments_211;
_Static_assert(sizeof(arguments_211) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_211 = {.size = sizeof(arguments_211), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_211, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_211 = {"result", &api_type_vec2, offsetof(arguments_211, result)};
static void call_engine_design_size(void *p) { arguments_211 *a = p; a->result = cop_engine_design_size(a->engine); }
static const api_function api_function_engine_design_size = {"cop.design_size", call_engine_design_size, &signature_211, &result_211, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_fit fit; } arguments_212;
_Static_assert(sizeof(arguments_212) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_212 = {.size = sizeof(arguments_212), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_212, engine)},
    {"fit", &api_type_fit, offsetof(arguments_212, fit)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_window_set_fit(void *p) { arguments_212 *a = p; cop_window_set_fit(a->engine, a->fit); }
static const api_function api_function_window_set_fit = {"cop.window.set_fit", call_window_set_fit, &signature_212, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_fit result; } arguments_213;
_Static_assert(sizeof(arguments_213) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_213 = {.size = sizeof(arguments_213), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_213, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_213 = {"result", &api_type_fit, offsetof(arguments_213, result)};
static void call_window_fit(void *p) { arguments_213 *a = p; a->result = cop_window_fit(a->engine); }
static const api_function api_function_window_fit = {"cop.window.fit", call_window_fit, &signature_213, &result_213, 0, API_CLASS_NONE, NULL};

static void call_window_pixel_size(void *p) { arguments_211 *a = p; a->result = cop_window_pixel_size(a->engine); }
static const api_function api_function_window_pixel_size = {"cop.window.pixel_size", call_window_pixel_size, &signature_211, &result_211, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; float result; } arguments_214;
_Static_assert(sizeof(arguments_214) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_214 = {.size = sizeof(arguments_214), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_214, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_214 = {"result", &api_type_float, offsetof(arguments_214, result)};
static void call_window_density(void *p) { arguments_214 *a = p; a->result = cop_window_density(a->engine); }
static const api_function api_function_window_density = {"cop.window.density", call_window_density, &signature_214, &result_214, 0, API_CLASS_NONE, NULL};

static void call_window_is_touch_screen(void *p) { arguments_172 *a = p; a->result = cop_window_is_touch_screen(a->engine); }
static const api_function api_function_window_is_touch_screen = {"cop.window.is_touch_screen", call_window_is_touch_screen, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

static void call_window_has_focus(void *p) { arguments_172 *a = p; a->result = cop_window_has_focus(a->engine); }
static const api_function api_function_window_has_focus = {"cop.window.has_focus", call_window_has_focus, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

static void call_window_is_fullscreen(void *p) { arguments_172 *a = p; a->result = cop_window_is_fullscreen(a->engine); }
static const api_function api_function_window_is_fullscreen = {"cop.window.is_fullscreen", call_window_is_fullscreen, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; bool fullscreen; } arguments_215;
_Static_assert(sizeof(arguments_215) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_215 = {.size = sizeof(arguments_215), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_215, engine)},
    {"fullscreen", &api_type_bool, offsetof(arguments_215, fullscreen)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_window_set_fullscreen(void *p) { arguments_215 *a = p; cop_window_set_fullscreen(a->engine, a->fullscreen); }
static const api_function api_function_window_set_fullscreen = {"cop.window.set_fullscreen", call_window_set_fullscreen, &signature_215, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_vec2 size; } arguments_216;
_Static_assert(sizeof(arguments_216) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_216 = {.size = sizeof(arguments_216), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_216, engine)},
    {"size", &api_type_vec2, offsetof(arguments_216, size)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_window_set_size(void *p) { arguments_216 *a = p; cop_window_set_size(a->engine, a->size); }
static const api_function api_function_window_set_size = {"cop.window.set_size", call_window_set_size, &signature_216, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_window_size(void *p) { arguments_211 *a = p; a->result = cop_window_size(a->engine); }
static const api_function api_function_window_size = {"cop.window.size", call_window_size, &signature_211, &result_211, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *title; } arguments_217;
_Static_assert(sizeof(arguments_217) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_217 = {.size = sizeof(arguments_217), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_217, engine)},
    {"title", &api_type_text, offsetof(arguments_217, title)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_window_set_title(void *p) { arguments_217 *a = p; cop_window_set_title(a->engine, a->title); }
static const api_function api_function_window_set_title = {"cop.window.set_title", call_window_set_title, &signature_217, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_window_title(void *p) { arguments_153 *a = p; a->result = cop_window_title(a->engine); }
static const api_function api_function_window_title = {"cop.window.title", call_window_title, &signature_153, &result_153, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *name; const char *value; bool result; } arguments_218;
_Static_assert(sizeof(arguments_218) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_218 = {.size = sizeof(arguments_218), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_218, engine)},
    {"name", &api_type_text, offsetof(arguments_218, name), .flags = API_MAY_BE_NIL},
    {"value", &api_type_text, offsetof(arguments_218, value), .flags = API_MAY_BE_NIL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_218 = {"result", &api_type_bool, offsetof(arguments_218, result)};
static void call_window_set_query(void *p) { arguments_218 *a = p; a->result = cop_window_set_query(a->engine, a->name, a->value); }
static const api_function api_function_window_set_query = {"cop.window.set_query", call_window_set_query, &signature_218, &result_218, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *name; const char *value; bool result; } arguments_219;
_Static_assert(sizeof(arguments_219) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_219 = {.size = sizeof(arguments_219), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_219, engine)},
    {"name", &api_type_text, offsetof(arguments_219, name)},
    {"value", &api_type_text, offsetof(arguments_219, value)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_219 = {"result", &api_type_bool, offsetof(arguments_219, result)};
static void call_window_push_query(void *p) { arguments_219 *a = p; a->result = cop_window_push_query(a->engine, a->name, a->value); }
static const api_function api_function_window_push_query = {"cop.window.push_query", call_window_push_query, &signature_219, &result_219, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; bool vsync; } arguments_220;
_Static_assert(sizeof(arguments_220) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_220 = {.size = sizeof(arguments_220), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_220, engine)},
    {"vsync", &api_type_bool, offsetof(arguments_220, vsync)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_window_set_vsync(void *p) { arguments_220 *a = p; cop_window_set_vsync(a->engine, a->vsync); }
static const api_function api_function_window_set_vsync = {"cop.window.set_vsync", call_window_set_vsync, &signature_220, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_window_has_vsync(void *p) { arguments_172 *a = p; a->result = cop_window_has_vsync(a->engine); }
static const api_function api_function_window_has_vsync = {"cop.window.has_vsync", call_window_has_vsync, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; float rate; } arguments_221;
_Static_assert(sizeof(arguments_221) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_221 = {.size = sizeof(arguments_221), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_221, engine)},
    {"rate", &api_type_float, offsetof(arguments_221, rate)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_window_set_max_frame_rate(void *p) { arguments_221 *a = p; cop_window_set_max_frame_rate(a->engine, a->rate); }
static const api_function api_function_window_set_max_frame_rate = {"cop.window.set_max_frame_rate", call_window_set_max_frame_rate, &signature_221, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_window_max_frame_rate(void *p) { arguments_214 *a = p; a->result = cop_window_max_frame_rate(a->engine); }
static const api_function api_function_window_max_frame_rate = {"cop.window.max_frame_rate", call_window_max_frame_rate, &signature_214, &result_214, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node owner; const cop_listener_def *def; cop_listener result; } arguments_222;
_Static_assert(sizeof(arguments_222) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_222 = {.size = sizeof(arguments_222), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_222, owner)},
    {"def", &api_type_listener_def, offsetof(arguments_222, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_222 = {"result", &api_type_listener, offsetof(arguments_222, result)};
static void call_listen(void *p) { arguments_222 *a = p; a->result = cop_listen(a->owner, a->def); }
static const api_function api_function_listen = {"node:listen", call_listen, &signature_222, &result_222, 0, API_CLASS_NONE, NULL};

typedef struct { cop_listener listener; } arguments_223;
_Static_assert(sizeof(arguments_223) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_223 = {.size = sizeof(arguments_223), .fields = (const api_field[]){
    {"listener", &api_type_listener, offsetof(arguments_223, listener)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_listener_cancel(void *p) { arguments_223 *a = p; cop_listener_cancel(a->listener); }
static const api_function api_function_listener_cancel = {"listener:cancel", call_listener_cancel, &signature_223, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_listener listener; bool result; } arguments_224;
_Static_assert(sizeof(arguments_224) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_224 = {.size = sizeof(arguments_224), .fields = (const api_field[]){
    {"listener", &api_type_listener, offsetof(arguments_224, listener)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_224 = {"result", &api_type_bool, offsetof(arguments_224, result)};
static void call_listener_is_alive(void *p) { arguments_224 *a = p; a->result = cop_listener_is_alive(a->listener); }
static const api_function api_function_listener_is_alive = {"listener:is_alive", call_listener_is_alive, &signature_224, &result_224, 0, API_CLASS_NONE, NULL};

typedef struct { cop_listener listener; bool enabled; } arguments_225;
_Static_assert(sizeof(arguments_225) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_225 = {.size = sizeof(arguments_225), .fields = (const api_field[]){
    {"listener", &api_type_listener, offsetof(arguments_225, listener)},
    {"enabled", &api_type_bool, offsetof(arguments_225, enabled)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_listener_set_enabled(void *p) { arguments_225 *a = p; cop_listener_set_enabled(a->listener, a->enabled); }
static const api_function api_function_listener_set_enabled = {"listener:set_enabled", call_listener_set_enabled, &signature_225, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_listener_is_enabled(void *p) { arguments_224 *a = p; a->result = cop_listener_is_enabled(a->listener); }
static const api_function api_function_listener_is_enabled = {"listener:is_enabled", call_listener_is_enabled, &signature_224, &result_224, 0, API_CLASS_NONE, NULL};

typedef struct { cop_listener listener; int32_t priority; } arguments_226;
_Static_assert(sizeof(arguments_226) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_226 = {.size = sizeof(arguments_226), .fields = (const api_field[]){
    {"listener", &api_type_listener, offsetof(arguments_226, listener)},
    {"priority", &api_type_int32_t, offsetof(arguments_226, priority)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_listener_set_priority(void *p) { arguments_226 *a = p; cop_listener_set_priority(a->listener, a->priority); }
static const api_function api_function_listener_set_priority = {"listener:set_priority", call_listener_set_priority, &signature_226, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_listener listener; int32_t result; } arguments_227;
_Static_assert(sizeof(arguments_227) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_227 = {.size = sizeof(arguments_227), .fields = (const api_field[]){
    {"listener", &api_type_listener, offsetof(arguments_227, listener)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_227 = {"result", &api_type_int32_t, offsetof(arguments_227, result)};
static void call_listener_priority(void *p) { arguments_227 *a = p; a->result = cop_listener_priority(a->listener); }
static const api_function api_function_listener_priority = {"listener:priority", call_listener_priority, &signature_227, &result_227, 0, API_CLASS_NONE, NULL};

typedef struct { const cop_event *event; } arguments_228;
_Static_assert(sizeof(arguments_228) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_228 = {.size = sizeof(arguments_228), .fields = (const api_field[]){
    {"event", &api_type_heard_event, offsetof(arguments_228, event)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_event_stop(void *p) { arguments_228 *a = p; cop_event_stop(a->event); }
static const api_function api_function_event_stop = {"cop.event.stop", call_event_stop, &signature_228, NULL, 0, API_CLASS_NONE, NULL};

static void call_event_claim(void *p) { arguments_228 *a = p; cop_event_claim(a->event); }
static const api_function api_function_event_claim = {"cop.event.claim", call_event_claim, &signature_228, NULL, 0, API_CLASS_NONE, NULL};

static void call_event_swallow(void *p) { arguments_228 *a = p; cop_event_swallow(a->event); }
static const api_function api_function_event_swallow = {"cop.event.swallow", call_event_swallow, &signature_228, NULL, 0, API_CLASS_NONE, NULL};

static void call_event_capture(void *p) { arguments_228 *a = p; cop_event_capture(a->event); }
static const api_function api_function_event_capture = {"cop.event.capture", call_event_capture, &signature_228, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_mount_def *def; cop_mount result; } arguments_229;
_Static_assert(sizeof(arguments_229) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_229 = {.size = sizeof(arguments_229), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_229, engine)},
    {"def", &api_type_mount_def, offsetof(arguments_229, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_229 = {"result", &api_type_mount, offsetof(arguments_229, result)};
static void call_mount_create(void *p) { arguments_229 *a = p; a->result = cop_mount_create(a->engine, a->def); }
static const api_function api_function_mount_create = {"cop.mount", call_mount_create, &signature_229, &result_229, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_mount mount; } arguments_230;
_Static_assert(sizeof(arguments_230) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_230 = {.size = sizeof(arguments_230), .fields = (const api_field[]){
    {"mount", &api_type_mount, offsetof(arguments_230, mount)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_mount_destroy(void *p) { arguments_230 *a = p; cop_mount_destroy(a->mount); }
static const api_function api_function_mount_destroy = {"mount:destroy", call_mount_destroy, &signature_230, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_mount mount; bool result; } arguments_231;
_Static_assert(sizeof(arguments_231) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_231 = {.size = sizeof(arguments_231), .fields = (const api_field[]){
    {"mount", &api_type_mount, offsetof(arguments_231, mount)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_231 = {"result", &api_type_bool, offsetof(arguments_231, result)};
static void call_mount_is_alive(void *p) { arguments_231 *a = p; a->result = cop_mount_is_alive(a->mount); }
static const api_function api_function_mount_is_alive = {"mount:is_alive", call_mount_is_alive, &signature_231, &result_231, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *path; bool result; } arguments_232;
_Static_assert(sizeof(arguments_232) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_232 = {.size = sizeof(arguments_232), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_232, engine)},
    {"path", &api_type_text, offsetof(arguments_232, path)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_232 = {"result", &api_type_bool, offsetof(arguments_232, result)};
static void call_file_exists(void *p) { arguments_232 *a = p; a->result = cop_file_exists(a->engine, a->path); }
static const api_function api_function_file_exists = {"cop.file.exists", call_file_exists, &signature_232, &result_232, API_BEFORE_START, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *path; cop_folder_entry_fn fn; void *user; bool result; } arguments_233;
_Static_assert(sizeof(arguments_233) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_233 = {.size = sizeof(arguments_233), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_233, engine)},
    {"path", &api_type_text, offsetof(arguments_233, path)},
    {"fn", &api_type_function, offsetof(arguments_233, fn), .slot = 22, .trampoline = (api_any_fn *)callback_22},
}, .field_count = 3, .user_offset = offsetof(arguments_233, user), .drop_offset = API_NO_OFFSET};
static const api_field result_233 = {"result", &api_type_bool, offsetof(arguments_233, result)};
static void call_folder_list(void *p) { arguments_233 *a = p; a->result = cop_folder_list(a->engine, a->path, a->fn, a->user); }
static const api_function api_function_folder_list = {"cop.folder.list", call_folder_list, &signature_233, &result_233, API_BEFORE_START, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *path; cop_file_type result; } arguments_234;
_Static_assert(sizeof(arguments_234) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_234 = {.size = sizeof(arguments_234), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_234, engine)},
    {"path", &api_type_text, offsetof(arguments_234, path)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_234 = {"result", &api_type_file_type, offsetof(arguments_234, result)};
static void call_file_identify(void *p) { arguments_234 *a = p; a->result = cop_file_identify(a->engine, a->path); }
static const api_function api_function_file_identify = {"cop.file.identify", call_file_identify, &signature_234, &result_234, API_BEFORE_START, API_CLASS_NONE, NULL};

static void call_cache_purge(void *p) { arguments_154 *a = p; cop_cache_purge(a->engine); }
static const api_function api_function_cache_purge = {"cop.cache.purge", call_cache_purge, &signature_154, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *path; bool result; } arguments_235;
_Static_assert(sizeof(arguments_235) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_235 = {.size = sizeof(arguments_235), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_235, engine)},
    {"path", &api_type_text, offsetof(arguments_235, path), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_235 = {"result", &api_type_bool, offsetof(arguments_235, result)};
static void call_cache_reload(void *p) { arguments_235 *a = p; a->result = cop_cache_reload(a->engine, a->path); }
static const api_function api_function_cache_reload = {"cop.cache.reload", call_cache_reload, &signature_235, &result_235, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node owner; cop_reload_fn fn; void *user; cop_drop_fn drop; cop_listener result; } arguments_236;
_Static_assert(sizeof(arguments_236) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_236 = {.size = sizeof(arguments_236), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_236, owner), .flags = API_MAY_BE_NIL},
    {"fn", &api_type_function, offsetof(arguments_236, fn), .slot = 23, .trampoline = (api_any_fn *)callback_23},
}, .field_count = 2, .user_offset = offsetof(arguments_236, user), .drop_offset = offsetof(arguments_236, drop)};
static const api_field result_236 = {"result", &api_type_listener, offsetof(arguments_236, result)};
static void call_cache_listen(void *p) { arguments_236 *a = p; a->result = cop_cache_listen(a->owner, a->fn, a->user, a->drop); }
static const api_function api_function_cache_listen = {"cop.cache.listen", call_cache_listen, &signature_236, &result_236, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node owner; const cop_load_def *def; cop_load result; } arguments_237;
_Static_assert(sizeof(arguments_237) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_237 = {.size = sizeof(arguments_237), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_237, owner), .flags = API_MAY_BE_NIL},
    {"def", &api_type_load_def, offsetof(arguments_237, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_237 = {"result", &api_type_load, offsetof(arguments_237, result)};
static void call_load_start(void *p) { arguments_237 *a = p; a->result = cop_load_start(a->owner, a->def); }
static const api_function api_function_load_start = {"cop.load.start", call_load_start, &signature_237, &result_237, 0, API_CLASS_NONE, NULL};

typedef struct { cop_load load; } arguments_238;
_Static_assert(sizeof(arguments_238) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_238 = {.size = sizeof(arguments_238), .fields = (const api_field[]){
    {"load", &api_type_load, offsetof(arguments_238, load)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_load_cancel(void *p) { arguments_238 *a = p; cop_load_cancel(a->load); }
static const api_function api_function_load_cancel = {"load:cancel", call_load_cancel, &signature_238, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_load load; bool result; } arguments_239;
_Static_assert(sizeof(arguments_239) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_239 = {.size = sizeof(arguments_239), .fields = (const api_field[]){
    {"load", &api_type_load, offsetof(arguments_239, load)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_239 = {"result", &api_type_bool, offsetof(arguments_239, result)};
static void call_load_is_alive(void *p) { arguments_239 *a = p; a->result = cop_load_is_alive(a->load); }
static const api_function api_function_load_is_alive = {"load:is_alive", call_load_is_alive, &signature_239, &result_239, 0, API_CLASS_NONE, NULL};

typedef struct { cop_load load; cop_load_progress result; } arguments_240;
_Static_assert(sizeof(arguments_240) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_240 = {.size = sizeof(arguments_240), .fields = (const api_field[]){
    {"load", &api_type_load, offsetof(arguments_240, load)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_240 = {"result", &api_type_load_progress, offsetof(arguments_240, result)};
static void call_load_progress_of(void *p) { arguments_240 *a = p; a->result = cop_load_progress_of(a->load); }
static const api_function api_function_load_progress_of = {"load:progress_of", call_load_progress_of, &signature_240, &result_240, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *path; cop_font result; } arguments_241;
_Static_assert(sizeof(arguments_241) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_241 = {.size = sizeof(arguments_241), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_241, engine)},
    {"path", &api_type_text, offsetof(arguments_241, path)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_241 = {"result", &api_type_font, offsetof(arguments_241, result), .flags = API_OWNED};
static void call_font_load(void *p) { arguments_241 *a = p; a->result = cop_font_load(a->engine, a->path); }
static const api_function api_function_font_load = {"cop.font.load", call_font_load, &signature_241, &result_241, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_font_def *def; cop_font result; } arguments_242;
_Static_assert(sizeof(arguments_242) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_242 = {.size = sizeof(arguments_242), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_242, engine)},
    {"def", &api_type_font_def, offsetof(arguments_242, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_242 = {"result", &api_type_font, offsetof(arguments_242, result), .flags = API_OWNED};
static void call_font_create(void *p) { arguments_242 *a = p; a->result = cop_font_create(a->engine, a->def); }
static const api_function api_function_font_create = {"cop.font.create", call_font_create, &signature_242, &result_242, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_font result; } arguments_243;
_Static_assert(sizeof(arguments_243) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_243 = {.size = sizeof(arguments_243), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_243, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_243 = {"result", &api_type_font, offsetof(arguments_243, result)};
static void call_font_built_in(void *p) { arguments_243 *a = p; a->result = cop_font_built_in(a->engine); }
static const api_function api_function_font_built_in = {"cop.font.built_in", call_font_built_in, &signature_243, &result_243, 0, API_CLASS_NONE, NULL};

typedef struct { cop_font font; } arguments_244;
_Static_assert(sizeof(arguments_244) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_244 = {.size = sizeof(arguments_244), .fields = (const api_field[]){
    {"font", &api_type_font, offsetof(arguments_244, font)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_font_release(void *p) { arguments_244 *a = p; cop_font_release(a->font); }
static const api_function api_function_font_release = {"font:release", call_font_release, &signature_244, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_font font; bool result; } arguments_245;
_Static_assert(sizeof(arguments_245) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_245 = {.size = sizeof(arguments_245), .fields = (const api_field[]){
    {"font", &api_type_font, offsetof(arguments_245, font)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_245 = {"result", &api_type_bool, offsetof(arguments_245, result)};
static void call_font_is_alive(void *p) { arguments_245 *a = p; a->result = cop_font_is_alive(a->font); }
static const api_function api_function_font_is_alive = {"font:is_alive", call_font_is_alive, &signature_245, &result_245, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_font font; bool result; } arguments_246;
_Static_assert(sizeof(arguments_246) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_246 = {.size = sizeof(arguments_246), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_246, engine)},
    {"font", &api_type_font, offsetof(arguments_246, font), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_246 = {"result", &api_type_bool, offsetof(arguments_246, result)};
static void call_font_set_default(void *p) { arguments_246 *a = p; a->result = cop_font_set_default(a->engine, a->font); }
static const api_function api_function_font_set_default = {"cop.font.set_default", call_font_set_default, &signature_246, &result_246, API_HOLDS, API_CLASS_NONE, NULL};

static void call_font_default(void *p) { arguments_243 *a = p; a->result = cop_font_default(a->engine); }
static const api_function api_function_font_default = {"cop.font.default", call_font_default, &signature_243, &result_243, 0, API_CLASS_NONE, NULL};

typedef struct { cop_font font; cop_font_info result; } arguments_247;
_Static_assert(sizeof(arguments_247) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_247 = {.size = sizeof(arguments_247), .fields = (const api_field[]){
    {"font", &api_type_font, offsetof(arguments_247, font)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_247 = {"result", &api_type_font_info, offsetof(arguments_247, result)};
static void call_font_describe(void *p) { arguments_247 *a = p; a->result = cop_font_describe(a->font); }
static const api_function api_function_font_describe = {"font:describe", call_font_describe, &signature_247, &result_247, 0, API_CLASS_NONE, NULL};

typedef struct { cop_font font; uint32_t character; bool result; } arguments_248;
_Static_assert(sizeof(arguments_248) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_248 = {.size = sizeof(arguments_248), .fields = (const api_field[]){
    {"font", &api_type_font, offsetof(arguments_248, font)},
    {"character", &api_type_uint32_t, offsetof(arguments_248, character)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_248 = {"result", &api_type_bool, offsetof(arguments_248, result)};
static void call_font_has_character(void *p) { arguments_248 *a = p; a->result = cop_font_has_character(a->font, a->character); }
static const api_function api_function_font_has_character = {"font:has_character", call_font_has_character, &signature_248, &result_248, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_hitbox_def *def; bool result; } arguments_249;
_Static_assert(sizeof(arguments_249) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_249 = {.size = sizeof(arguments_249), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_249, node)},
    {"def", &api_type_hitbox_def, offsetof(arguments_249, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_249 = {"result", &api_type_bool, offsetof(arguments_249, result)};
static void call_hitbox_add(void *p) { arguments_249 *a = p; a->result = cop_hitbox_add(a->node, a->def); }
static const api_function api_function_hitbox_add = {"node:add_hitbox", call_hitbox_add, &signature_249, &result_249, 0, API_CLASS_HITBOX, NULL};

typedef struct { cop_node layer; const cop_map_hitboxes_def *def; bool result; } arguments_250;
_Static_assert(sizeof(arguments_250) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_250 = {.size = sizeof(arguments_250), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_250, layer)},
    {"def", &api_type_map_hitboxes_def, offsetof(arguments_250, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_250 = {"result", &api_type_bool, offsetof(arguments_250, result)};
static void call_tilemap_add_hitboxes(void *p) { arguments_250 *a = p; a->result = cop_tilemap_add_hitboxes(a->layer, a->def); }
static const api_function api_function_tilemap_add_hitboxes = {"map_layer:add_hitboxes", call_tilemap_add_hitboxes, &signature_250, &result_250, 0, API_CLASS_NONE, NULL};

static void call_hitbox_remove(void *p) { arguments_63 *a = p; cop_hitbox_remove(a->node); }
static const api_function api_function_hitbox_remove = {"hitbox:remove", call_hitbox_remove, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

static void call_node_has_hitbox(void *p) { arguments_89 *a = p; a->result = cop_node_has_hitbox(a->node); }
static const api_function api_function_node_has_hitbox = {"node:has_hitbox", call_node_has_hitbox, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; uint32_t layers; } arguments_251;
_Static_assert(sizeof(arguments_251) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_251 = {.size = sizeof(arguments_251), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_251, node)},
    {"layers", &api_type_uint32_t, offsetof(arguments_251, layers)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_hitbox_set_layers(void *p) { arguments_251 *a = p; cop_hitbox_set_layers(a->node, a->layers); }
static const api_function api_function_hitbox_set_layers = {"hitbox:set_layers", call_hitbox_set_layers, &signature_251, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; uint32_t result; } arguments_252;
_Static_assert(sizeof(arguments_252) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_252 = {.size = sizeof(arguments_252), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_252, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_252 = {"result", &api_type_uint32_t, offsetof(arguments_252, result)};
static void call_hitbox_layers(void *p) { arguments_252 *a = p; a->result = cop_hitbox_layers(a->node); }
static const api_function api_function_hitbox_layers = {"hitbox:layers", call_hitbox_layers, &signature_252, &result_252, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; uint32_t layer_mask; } arguments_253;
_Static_assert(sizeof(arguments_253) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_253 = {.size = sizeof(arguments_253), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_253, node)},
    {"layer_mask", &api_type_uint32_t, offsetof(arguments_253, layer_mask)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_hitbox_set_layer_mask(void *p) { arguments_253 *a = p; cop_hitbox_set_layer_mask(a->node, a->layer_mask); }
static const api_function api_function_hitbox_set_layer_mask = {"hitbox:set_layer_mask", call_hitbox_set_layer_mask, &signature_253, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_hitbox_layer_mask(void *p) { arguments_252 *a = p; a->result = cop_hitbox_layer_mask(a->node); }
static const api_function api_function_hitbox_layer_mask = {"hitbox:layer_mask", call_hitbox_layer_mask, &signature_252, &result_252, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_hitbox_hit *hits; size_t capacity; size_t result; } arguments_254;
_Static_assert(sizeof(arguments_254) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_254 = {.size = sizeof(arguments_254), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_254, node)},
    {"hits", &api_type_hitbox_hit, offsetof(arguments_254, hits), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_254, capacity), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_254 = {"result", &api_type_size_t, offsetof(arguments_254, result)};
static void call_hitbox_overlaps(void *p) { arguments_254 *a = p; a->result = cop_hitbox_overlaps(a->node, a->hits, a->capacity); }
static const api_function api_function_hitbox_overlaps = {"hitbox:overlaps", call_hitbox_overlaps, &signature_254, &result_254, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node other; cop_hitbox_hit *hit; bool result; } arguments_255;
_Static_assert(sizeof(arguments_255) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_255 = {.size = sizeof(arguments_255), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_255, node)},
    {"other", &api_type_node, offsetof(arguments_255, other), .flags = API_MAY_BE_NIL},
    {"hit", &api_type_hitbox_hit, offsetof(arguments_255, hit), .shape = API_OUT},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_255 = {"result", &api_type_bool, offsetof(arguments_255, result)};
static void call_hitbox_overlaps_node(void *p) { arguments_255 *a = p; a->result = cop_hitbox_overlaps_node(a->node, a->other, a->hit); }
static const api_function api_function_hitbox_overlaps_node = {"hitbox:overlaps_node", call_hitbox_overlaps_node, &signature_255, &result_255, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 motion; cop_hitbox_hit *hit; bool result; } arguments_256;
_Static_assert(sizeof(arguments_256) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_256 = {.size = sizeof(arguments_256), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_256, node)},
    {"motion", &api_type_vec2, offsetof(arguments_256, motion)},
    {"hit", &api_type_hitbox_hit, offsetof(arguments_256, hit), .shape = API_OUT},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_256 = {"result", &api_type_bool, offsetof(arguments_256, result)};
static void call_hitbox_sweep(void *p) { arguments_256 *a = p; a->result = cop_hitbox_sweep(a->node, a->motion, a->hit); }
static const api_function api_function_hitbox_sweep = {"hitbox:sweep", call_hitbox_sweep, &signature_256, &result_256, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 motion; cop_hitbox_hit *hits; size_t capacity; size_t result; } arguments_257;
_Static_assert(sizeof(arguments_257) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_257 = {.size = sizeof(arguments_257), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_257, node)},
    {"motion", &api_type_vec2, offsetof(arguments_257, motion)},
    {"hits", &api_type_hitbox_hit, offsetof(arguments_257, hits), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_257, capacity), .count_size = sizeof(size_t)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_257 = {"result", &api_type_size_t, offsetof(arguments_257, result)};
static void call_hitbox_move(void *p) { arguments_257 *a = p; a->result = cop_hitbox_move(a->node, a->motion, a->hits, a->capacity); }
static const api_function api_function_hitbox_move = {"hitbox:move", call_hitbox_move, &signature_257, &result_257, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node root; cop_vec2 point; uint32_t layer_mask; cop_hitbox_hit *hits; size_t capacity; size_t result; } arguments_258;
_Static_assert(sizeof(arguments_258) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_258 = {.size = sizeof(arguments_258), .fields = (const api_field[]){
    {"root", &api_type_node, offsetof(arguments_258, root), .flags = API_MAY_BE_NIL},
    {"point", &api_type_vec2, offsetof(arguments_258, point)},
    {"layer_mask", &api_type_layer_mask, offsetof(arguments_258, layer_mask)},
    {"hits", &api_type_hitbox_hit, offsetof(arguments_258, hits), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_258, capacity), .count_size = sizeof(size_t)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_258 = {"result", &api_type_size_t, offsetof(arguments_258, result)};
static void call_hitboxes_query_point(void *p) { arguments_258 *a = p; a->result = cop_hitboxes_query_point(a->root, a->point, a->layer_mask, a->hits, a->capacity); }
static const api_function api_function_hitboxes_query_point = {"cop.hitboxes.query_point", call_hitboxes_query_point, &signature_258, &result_258, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node root; cop_vec2 center; float radius; uint32_t layer_mask; cop_hitbox_hit *hits; size_t capacity; size_t result; } arguments_259;
_Static_assert(sizeof(arguments_259) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_259 = {.size = sizeof(arguments_259), .fields = (const api_field[]){
    {"root", &api_type_node, offsetof(arguments_259, root), .flags = API_MAY_BE_NIL},
    {"center", &api_type_vec2, offsetof(arguments_259, center)},
    {"radius", &api_type_float, offsetof(arguments_259, radius)},
    {"layer_mask", &api_type_layer_mask, offsetof(arguments_259, layer_mask)},
    {"hits", &api_type_hitbox_hit, offsetof(arguments_259, hits), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_259, capacity), .count_size = sizeof(size_t)},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_259 = {"result", &api_type_size_t, offsetof(arguments_259, result)};
static void call_hitboxes_query_circle(void *p) { arguments_259 *a = p; a->result = cop_hitboxes_query_circle(a->root, a->center, a->radius, a->layer_mask, a->hits, a->capacity); }
static const api_function api_function_hitboxes_query_circle = {"cop.hitboxes.query_circle", call_hitboxes_query_circle, &signature_259, &result_259, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node root; cop_rect box; uint32_t layer_mask; cop_hitbox_hit *hits; size_t capacity; size_t result; } arguments_260;
_Static_assert(sizeof(arguments_260) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_260 = {.size = sizeof(arguments_260), .fields = (const api_field[]){
    {"root", &api_type_node, offsetof(arguments_260, root), .flags = API_MAY_BE_NIL},
    {"box", &api_type_rect, offsetof(arguments_260, box)},
    {"layer_mask", &api_type_layer_mask, offsetof(arguments_260, layer_mask)},
    {"hits", &api_type_hitbox_hit, offsetof(arguments_260, hits), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_260, capacity), .count_size = sizeof(size_t)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_260 = {"result", &api_type_size_t, offsetof(arguments_260, result)};
static void call_hitboxes_query_box(void *p) { arguments_260 *a = p; a->result = cop_hitboxes_query_box(a->root, a->box, a->layer_mask, a->hits, a->capacity); }
static const api_function api_function_hitboxes_query_box = {"cop.hitboxes.query_box", call_hitboxes_query_box, &signature_260, &result_260, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node root; cop_vec2 from; cop_vec2 to; uint32_t layer_mask; cop_hitbox_hit *hit; bool result; } arguments_261;
_Static_assert(sizeof(arguments_261) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_261 = {.size = sizeof(arguments_261), .fields = (const api_field[]){
    {"root", &api_type_node, offsetof(arguments_261, root), .flags = API_MAY_BE_NIL},
    {"from", &api_type_vec2, offsetof(arguments_261, from)},
    {"to", &api_type_vec2, offsetof(arguments_261, to)},
    {"layer_mask", &api_type_layer_mask, offsetof(arguments_261, layer_mask)},
    {"hit", &api_type_hitbox_hit, offsetof(arguments_261, hit), .shape = API_OUT},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_261 = {"result", &api_type_bool, offsetof(arguments_261, result)};
static void call_hitboxes_cast_ray(void *p) { arguments_261 *a = p; a->result = cop_hitboxes_cast_ray(a->root, a->from, a->to, a->layer_mask, a->hit); }
static const api_function api_function_hitboxes_cast_ray = {"cop.hitboxes.cast_ray", call_hitboxes_cast_ray, &signature_261, &result_261, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node root; uint32_t layer_mask; uint32_t other_layer_mask; cop_overlap_fn fn; void *user; } arguments_262;
_Static_assert(sizeof(arguments_262) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_262 = {.size = sizeof(arguments_262), .fields = (const api_field[]){
    {"root", &api_type_node, offsetof(arguments_262, root), .flags = API_MAY_BE_NIL},
    {"layer_mask", &api_type_layer_mask, offsetof(arguments_262, layer_mask)},
    {"other_layer_mask", &api_type_layer_mask, offsetof(arguments_262, other_layer_mask)},
    {"fn", &api_type_function, offsetof(arguments_262, fn), .slot = 26, .trampoline = (api_any_fn *)callback_26},
}, .field_count = 4, .user_offset = offsetof(arguments_262, user), .drop_offset = API_NO_OFFSET};
static void call_hitboxes_each_overlap(void *p) { arguments_262 *a = p; cop_hitboxes_each_overlap(a->root, a->layer_mask, a->other_layer_mask, a->fn, a->user); }
static const api_function api_function_hitboxes_each_overlap = {"cop.hitboxes.each_overlap", call_hitboxes_each_overlap, &signature_262, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node root; cop_node result; } arguments_263;
_Static_assert(sizeof(arguments_263) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_263 = {.size = sizeof(arguments_263), .fields = (const api_field[]){
    {"root", &api_type_node, offsetof(arguments_263, root), .flags = API_MAY_BE_NIL},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_263 = {"result", &api_type_node, offsetof(arguments_263, result)};
static void call_hitboxes_create_debug_node(void *p) { arguments_263 *a = p; a->result = cop_hitboxes_create_debug_node(a->root); }
static const api_function api_function_hitboxes_create_debug_node = {"cop.hitboxes.create_debug_node", call_hitboxes_create_debug_node, &signature_263, &result_263, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_key key; bool result; } arguments_264;
_Static_assert(sizeof(arguments_264) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_264 = {.size = sizeof(arguments_264), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_264, engine)},
    {"key", &api_type_key, offsetof(arguments_264, key)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_264 = {"result", &api_type_bool, offsetof(arguments_264, result)};
static void call_key_is_down(void *p) { arguments_264 *a = p; a->result = cop_key_is_down(a->engine, a->key); }
static const api_function api_function_key_is_down = {"cop.key.is_down", call_key_is_down, &signature_264, &result_264, 0, API_CLASS_NONE, NULL};

static void call_key_was_pressed(void *p) { arguments_264 *a = p; a->result = cop_key_was_pressed(a->engine, a->key); }
static const api_function api_function_key_was_pressed = {"cop.key.was_pressed", call_key_was_pressed, &signature_264, &result_264, 0, API_CLASS_NONE, NULL};

static void call_key_was_released(void *p) { arguments_264 *a = p; a->result = cop_key_was_released(a->engine, a->key); }
static const api_function api_function_key_was_released = {"cop.key.was_released", call_key_was_released, &signature_264, &result_264, 0, API_CLASS_NONE, NULL};

static void call_pointer_position(void *p) { arguments_211 *a = p; a->result = cop_pointer_position(a->engine); }
static const api_function api_function_pointer_position = {"cop.pointer.position", call_pointer_position, &signature_211, &result_211, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_pointer_button button; bool result; } arguments_265;
_Static_assert(sizeof(arguments_265) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_265 = {.size = sizeof(arguments_265), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_265, engine)},
    {"button", &api_type_pointer_button, offsetof(arguments_265, button), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_265 = {"result", &api_type_bool, offsetof(arguments_265, result)};
static void call_pointer_is_down(void *p) { arguments_265 *a = p; a->result = cop_pointer_is_down(a->engine, a->button); }
static const api_function api_function_pointer_is_down = {"cop.pointer.is_down", call_pointer_is_down, &signature_265, &result_265, 0, API_CLASS_NONE, NULL};

static void call_pointer_was_pressed(void *p) { arguments_265 *a = p; a->result = cop_pointer_was_pressed(a->engine, a->button); }
static const api_function api_function_pointer_was_pressed = {"cop.pointer.was_pressed", call_pointer_was_pressed, &signature_265, &result_265, 0, API_CLASS_NONE, NULL};

static void call_pointer_was_released(void *p) { arguments_265 *a = p; a->result = cop_pointer_was_released(a->engine, a->button); }
static const api_function api_function_pointer_was_released = {"cop.pointer.was_released", call_pointer_was_released, &signature_265, &result_265, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_pointer *pointers; size_t capacity; size_t result; } arguments_266;
_Static_assert(sizeof(arguments_266) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_266 = {.size = sizeof(arguments_266), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_266, engine)},
    {"pointers", &api_type_pointer, offsetof(arguments_266, pointers), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_266, capacity), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_266 = {"result", &api_type_size_t, offsetof(arguments_266, result)};
static void call_pointers_down(void *p) { arguments_266 *a = p; a->result = cop_pointers_down(a->engine, a->pointers, a->capacity); }
static const api_function api_function_pointers_down = {"cop.pointers_down", call_pointers_down, &signature_266, &result_266, 0, API_CLASS_NONE, NULL};

static void call_wheel_delta(void *p) { arguments_211 *a = p; a->result = cop_wheel_delta(a->engine); }
static const api_function api_function_wheel_delta = {"cop.wheel_delta", call_wheel_delta, &signature_211, &result_211, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t index; bool result; } arguments_267;
_Static_assert(sizeof(arguments_267) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_267 = {.size = sizeof(arguments_267), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_267, engine)},
    {"index", &api_type_index_int32_t, offsetof(arguments_267, index)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_267 = {"result", &api_type_bool, offsetof(arguments_267, result)};
static void call_gamepad_is_connected(void *p) { arguments_267 *a = p; a->result = cop_gamepad_is_connected(a->engine, a->index); }
static const api_function api_function_gamepad_is_connected = {"cop.gamepad.is_connected", call_gamepad_is_connected, &signature_267, &result_267, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t index; cop_gamepad_button button; bool result; } arguments_268;
_Static_assert(sizeof(arguments_268) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_268 = {.size = sizeof(arguments_268), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_268, engine)},
    {"index", &api_type_index_int32_t, offsetof(arguments_268, index)},
    {"button", &api_type_gamepad_button, offsetof(arguments_268, button)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_268 = {"result", &api_type_bool, offsetof(arguments_268, result)};
static void call_gamepad_is_down(void *p) { arguments_268 *a = p; a->result = cop_gamepad_is_down(a->engine, a->index, a->button); }
static const api_function api_function_gamepad_is_down = {"cop.gamepad.is_down", call_gamepad_is_down, &signature_268, &result_268, 0, API_CLASS_NONE, NULL};

static void call_gamepad_was_pressed(void *p) { arguments_268 *a = p; a->result = cop_gamepad_was_pressed(a->engine, a->index, a->button); }
static const api_function api_function_gamepad_was_pressed = {"cop.gamepad.was_pressed", call_gamepad_was_pressed, &signature_268, &result_268, 0, API_CLASS_NONE, NULL};

static void call_gamepad_was_released(void *p) { arguments_268 *a = p; a->result = cop_gamepad_was_released(a->engine, a->index, a->button); }
static const api_function api_function_gamepad_was_released = {"cop.gamepad.was_released", call_gamepad_was_released, &signature_268, &result_268, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t index; cop_axis axis; float result; } arguments_269;
_Static_assert(sizeof(arguments_269) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_269 = {.size = sizeof(arguments_269), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_269, engine)},
    {"index", &api_type_index_int32_t, offsetof(arguments_269, index)},
    {"axis", &api_type_axis, offsetof(arguments_269, axis)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_269 = {"result", &api_type_float, offsetof(arguments_269, result)};
static void call_gamepad_axis(void *p) { arguments_269 *a = p; a->result = cop_gamepad_axis(a->engine, a->index, a->axis); }
static const api_function api_function_gamepad_axis = {"cop.gamepad.axis", call_gamepad_axis, &signature_269, &result_269, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; bool enabled; } arguments_270;
_Static_assert(sizeof(arguments_270) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_270 = {.size = sizeof(arguments_270), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_270, engine)},
    {"enabled", &api_type_bool, offsetof(arguments_270, enabled)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_accelerometer_set_enabled(void *p) { arguments_270 *a = p; cop_accelerometer_set_enabled(a->engine, a->enabled); }
static const api_function api_function_accelerometer_set_enabled = {"cop.accelerometer.set_enabled", call_accelerometer_set_enabled, &signature_270, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_accelerometer_is_enabled(void *p) { arguments_172 *a = p; a->result = cop_accelerometer_is_enabled(a->engine); }
static const api_function api_function_accelerometer_is_enabled = {"cop.accelerometer.is_enabled", call_accelerometer_is_enabled, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_acceleration result; } arguments_271;
_Static_assert(sizeof(arguments_271) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_271 = {.size = sizeof(arguments_271), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_271, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_271 = {"result", &api_type_acceleration, offsetof(arguments_271, result)};
static void call_accelerometer_value(void *p) { arguments_271 *a = p; a->result = cop_accelerometer_value(a->engine); }
static const api_function api_function_accelerometer_value = {"cop.accelerometer.value", call_accelerometer_value, &signature_271, &result_271, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_rect area; } arguments_272;
_Static_assert(sizeof(arguments_272) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_272 = {.size = sizeof(arguments_272), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_272, engine)},
    {"area", &api_type_rect, offsetof(arguments_272, area)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_text_input_start(void *p) { arguments_272 *a = p; cop_text_input_start(a->engine, a->area); }
static const api_function api_function_text_input_start = {"cop.text_input.start", call_text_input_start, &signature_272, NULL, 0, API_CLASS_NONE, NULL};

static void call_text_input_start_password(void *p) { arguments_272 *a = p; cop_text_input_start_password(a->engine, a->area); }
static const api_function api_function_text_input_start_password = {"cop.text_input.start_password", call_text_input_start_password, &signature_272, NULL, 0, API_CLASS_NONE, NULL};

static void call_text_input_stop(void *p) { arguments_154 *a = p; cop_text_input_stop(a->engine); }
static const api_function api_function_text_input_stop = {"cop.text_input.stop", call_text_input_stop, &signature_154, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_event *event; bool result; } arguments_273;
_Static_assert(sizeof(arguments_273) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_273 = {.size = sizeof(arguments_273), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_273, engine)},
    {"event", &api_type_event, offsetof(arguments_273, event), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_273 = {"result", &api_type_bool, offsetof(arguments_273, result)};
static void call_input_inject(void *p) { arguments_273 *a = p; a->result = cop_input_inject(a->engine, a->event); }
static const api_function api_function_input_inject = {"cop.input.inject", call_input_inject, &signature_273, &result_273, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_inspector_panel panel; } arguments_274;
_Static_assert(sizeof(arguments_274) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_274 = {.size = sizeof(arguments_274), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_274, engine)},
    {"panel", &api_type_inspector_panel, offsetof(arguments_274, panel)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_inspector_open(void *p) { arguments_274 *a = p; cop_inspector_open(a->engine, a->panel); }
static const api_function api_function_inspector_open = {"cop.inspector.open", call_inspector_open, &signature_274, NULL, 0, API_CLASS_NONE, NULL};

static void call_inspector_close(void *p) { arguments_154 *a = p; cop_inspector_close(a->engine); }
static const api_function api_function_inspector_close = {"cop.inspector.close", call_inspector_close, &signature_154, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; } arguments_275;
_Static_assert(sizeof(arguments_275) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_275 = {.size = sizeof(arguments_275), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_275, node), .flags = API_MAY_BE_NIL},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_inspector_select(void *p) { arguments_275 *a = p; cop_inspector_select(a->node); }
static const api_function api_function_inspector_select = {"cop.inspector.select", call_inspector_select, &signature_275, NULL, 0, API_CLASS_NONE, NULL};

static void call_inspector_set_paused(void *p) { arguments_186 *a = p; cop_inspector_set_paused(a->engine, a->paused); }
static const api_function api_function_inspector_set_paused = {"cop.inspector.set_paused", call_inspector_set_paused, &signature_186, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node other; const cop_pivot_joint_def *def; cop_joint result; } arguments_276;
_Static_assert(sizeof(arguments_276) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_276 = {.size = sizeof(arguments_276), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_276, node), .flags = API_MAY_BE_NIL},
    {"other", &api_type_node, offsetof(arguments_276, other), .flags = API_MAY_BE_NIL},
    {"def", &api_type_pivot_joint_def, offsetof(arguments_276, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_276 = {"result", &api_type_joint, offsetof(arguments_276, result)};
static void call_pivot_joint_create(void *p) { arguments_276 *a = p; a->result = cop_pivot_joint_create(a->node, a->other, a->def); }
static const api_function api_function_pivot_joint_create = {"cop.pivot_joint", call_pivot_joint_create, &signature_276, &result_276, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node other; const cop_distance_joint_def *def; cop_joint result; } arguments_277;
_Static_assert(sizeof(arguments_277) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_277 = {.size = sizeof(arguments_277), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_277, node), .flags = API_MAY_BE_NIL},
    {"other", &api_type_node, offsetof(arguments_277, other), .flags = API_MAY_BE_NIL},
    {"def", &api_type_distance_joint_def, offsetof(arguments_277, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_277 = {"result", &api_type_joint, offsetof(arguments_277, result)};
static void call_distance_joint_create(void *p) { arguments_277 *a = p; a->result = cop_distance_joint_create(a->node, a->other, a->def); }
static const api_function api_function_distance_joint_create = {"cop.distance_joint", call_distance_joint_create, &signature_277, &result_277, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node other; const cop_spring_joint_def *def; cop_joint result; } arguments_278;
_Static_assert(sizeof(arguments_278) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_278 = {.size = sizeof(arguments_278), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_278, node), .flags = API_MAY_BE_NIL},
    {"other", &api_type_node, offsetof(arguments_278, other), .flags = API_MAY_BE_NIL},
    {"def", &api_type_spring_joint_def, offsetof(arguments_278, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_278 = {"result", &api_type_joint, offsetof(arguments_278, result)};
static void call_spring_joint_create(void *p) { arguments_278 *a = p; a->result = cop_spring_joint_create(a->node, a->other, a->def); }
static const api_function api_function_spring_joint_create = {"cop.spring_joint", call_spring_joint_create, &signature_278, &result_278, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node other; const cop_groove_joint_def *def; cop_joint result; } arguments_279;
_Static_assert(sizeof(arguments_279) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_279 = {.size = sizeof(arguments_279), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_279, node), .flags = API_MAY_BE_NIL},
    {"other", &api_type_node, offsetof(arguments_279, other), .flags = API_MAY_BE_NIL},
    {"def", &api_type_groove_joint_def, offsetof(arguments_279, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_279 = {"result", &api_type_joint, offsetof(arguments_279, result)};
static void call_groove_joint_create(void *p) { arguments_279 *a = p; a->result = cop_groove_joint_create(a->node, a->other, a->def); }
static const api_function api_function_groove_joint_create = {"cop.groove_joint", call_groove_joint_create, &signature_279, &result_279, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node other; const cop_motor_joint_def *def; cop_joint result; } arguments_280;
_Static_assert(sizeof(arguments_280) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_280 = {.size = sizeof(arguments_280), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_280, node), .flags = API_MAY_BE_NIL},
    {"other", &api_type_node, offsetof(arguments_280, other), .flags = API_MAY_BE_NIL},
    {"def", &api_type_motor_joint_def, offsetof(arguments_280, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_280 = {"result", &api_type_joint, offsetof(arguments_280, result)};
static void call_motor_joint_create(void *p) { arguments_280 *a = p; a->result = cop_motor_joint_create(a->node, a->other, a->def); }
static const api_function api_function_motor_joint_create = {"cop.motor_joint", call_motor_joint_create, &signature_280, &result_280, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node other; const cop_prismatic_joint_def *def; cop_joint result; } arguments_281;
_Static_assert(sizeof(arguments_281) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_281 = {.size = sizeof(arguments_281), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_281, node), .flags = API_MAY_BE_NIL},
    {"other", &api_type_node, offsetof(arguments_281, other), .flags = API_MAY_BE_NIL},
    {"def", &api_type_prismatic_joint_def, offsetof(arguments_281, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_281 = {"result", &api_type_joint, offsetof(arguments_281, result)};
static void call_prismatic_joint_create(void *p) { arguments_281 *a = p; a->result = cop_prismatic_joint_create(a->node, a->other, a->def); }
static const api_function api_function_prismatic_joint_create = {"cop.prismatic_joint", call_prismatic_joint_create, &signature_281, &result_281, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node wheel; cop_node chassis; const cop_wheel_joint_def *def; cop_joint result; } arguments_282;
_Static_assert(sizeof(arguments_282) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_282 = {.size = sizeof(arguments_282), .fields = (const api_field[]){
    {"wheel", &api_type_node, offsetof(arguments_282, wheel), .flags = API_MAY_BE_NIL},
    {"chassis", &api_type_node, offsetof(arguments_282, chassis), .flags = API_MAY_BE_NIL},
    {"def", &api_type_wheel_joint_def, offsetof(arguments_282, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_282 = {"result", &api_type_joint, offsetof(arguments_282, result)};
static void call_wheel_joint_create(void *p) { arguments_282 *a = p; a->result = cop_wheel_joint_create(a->wheel, a->chassis, a->def); }
static const api_function api_function_wheel_joint_create = {"cop.wheel_joint", call_wheel_joint_create, &signature_282, &result_282, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node other; const cop_rotary_spring_joint_def *def; cop_joint result; } arguments_283;
_Static_assert(sizeof(arguments_283) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_283 = {.size = sizeof(arguments_283), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_283, node), .flags = API_MAY_BE_NIL},
    {"other", &api_type_node, offsetof(arguments_283, other), .flags = API_MAY_BE_NIL},
    {"def", &api_type_rotary_spring_joint_def, offsetof(arguments_283, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_283 = {"result", &api_type_joint, offsetof(arguments_283, result)};
static void call_rotary_spring_joint_create(void *p) { arguments_283 *a = p; a->result = cop_rotary_spring_joint_create(a->node, a->other, a->def); }
static const api_function api_function_rotary_spring_joint_create = {"cop.rotary_spring_joint", call_rotary_spring_joint_create, &signature_283, &result_283, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node other; const cop_ratchet_joint_def *def; cop_joint result; } arguments_284;
_Static_assert(sizeof(arguments_284) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_284 = {.size = sizeof(arguments_284), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_284, node), .flags = API_MAY_BE_NIL},
    {"other", &api_type_node, offsetof(arguments_284, other), .flags = API_MAY_BE_NIL},
    {"def", &api_type_ratchet_joint_def, offsetof(arguments_284, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_284 = {"result", &api_type_joint, offsetof(arguments_284, result)};
static void call_ratchet_joint_create(void *p) { arguments_284 *a = p; a->result = cop_ratchet_joint_create(a->node, a->other, a->def); }
static const api_function api_function_ratchet_joint_create = {"cop.ratchet_joint", call_ratchet_joint_create, &signature_284, &result_284, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node other; const cop_gear_joint_def *def; cop_joint result; } arguments_285;
_Static_assert(sizeof(arguments_285) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_285 = {.size = sizeof(arguments_285), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_285, node), .flags = API_MAY_BE_NIL},
    {"other", &api_type_node, offsetof(arguments_285, other), .flags = API_MAY_BE_NIL},
    {"def", &api_type_gear_joint_def, offsetof(arguments_285, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_285 = {"result", &api_type_joint, offsetof(arguments_285, result)};
static void call_gear_joint_create(void *p) { arguments_285 *a = p; a->result = cop_gear_joint_create(a->node, a->other, a->def); }
static const api_function api_function_gear_joint_create = {"cop.gear_joint", call_gear_joint_create, &signature_285, &result_285, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_mouse_joint_def *def; cop_joint result; } arguments_286;
_Static_assert(sizeof(arguments_286) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_286 = {.size = sizeof(arguments_286), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_286, node), .flags = API_MAY_BE_NIL},
    {"def", &api_type_mouse_joint_def, offsetof(arguments_286, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_286 = {"result", &api_type_joint, offsetof(arguments_286, result)};
static void call_mouse_joint_create(void *p) { arguments_286 *a = p; a->result = cop_mouse_joint_create(a->node, a->def); }
static const api_function api_function_mouse_joint_create = {"cop.mouse_joint", call_mouse_joint_create, &signature_286, &result_286, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_joint joint; } arguments_287;
_Static_assert(sizeof(arguments_287) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_287 = {.size = sizeof(arguments_287), .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(arguments_287, joint)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_joint_destroy(void *p) { arguments_287 *a = p; cop_joint_destroy(a->joint); }
static const api_function api_function_joint_destroy = {"joint:destroy", call_joint_destroy, &signature_287, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_joint joint; bool result; } arguments_288;
_Static_assert(sizeof(arguments_288) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_288 = {.size = sizeof(arguments_288), .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(arguments_288, joint)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_288 = {"result", &api_type_bool, offsetof(arguments_288, result)};
static void call_joint_is_alive(void *p) { arguments_288 *a = p; a->result = cop_joint_is_alive(a->joint); }
static const api_function api_function_joint_is_alive = {"joint:is_alive", call_joint_is_alive, &signature_288, &result_288, 0, API_CLASS_NONE, NULL};

typedef struct { cop_joint joint; cop_vec2 target; } arguments_289;
_Static_assert(sizeof(arguments_289) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_289 = {.size = sizeof(arguments_289), .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(arguments_289, joint)},
    {"target", &api_type_vec2, offsetof(arguments_289, target)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_joint_set_target(void *p) { arguments_289 *a = p; cop_joint_set_target(a->joint, a->target); }
static const api_function api_function_joint_set_target = {"joint:set_target", call_joint_set_target, &signature_289, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_joint joint; cop_vec2 result; } arguments_290;
_Static_assert(sizeof(arguments_290) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_290 = {.size = sizeof(arguments_290), .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(arguments_290, joint)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_290 = {"result", &api_type_vec2, offsetof(arguments_290, result)};
static void call_joint_target(void *p) { arguments_290 *a = p; a->result = cop_joint_target(a->joint); }
static const api_function api_function_joint_target = {"joint:target", call_joint_target, &signature_290, &result_290, 0, API_CLASS_NONE, NULL};

typedef struct { cop_joint joint; float length; } arguments_291;
_Static_assert(sizeof(arguments_291) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_291 = {.size = sizeof(arguments_291), .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(arguments_291, joint)},
    {"length", &api_type_float, offsetof(arguments_291, length)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_joint_set_length(void *p) { arguments_291 *a = p; cop_joint_set_length(a->joint, a->length); }
static const api_function api_function_joint_set_length = {"joint:set_length", call_joint_set_length, &signature_291, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_joint joint; float result; } arguments_292;
_Static_assert(sizeof(arguments_292) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_292 = {.size = sizeof(arguments_292), .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(arguments_292, joint)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_292 = {"result", &api_type_float, offsetof(arguments_292, result)};
static void call_joint_length(void *p) { arguments_292 *a = p; a->result = cop_joint_length(a->joint); }
static const api_function api_function_joint_length = {"joint:length", call_joint_length, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

typedef struct { cop_joint joint; float speed; } arguments_293;
_Static_assert(sizeof(arguments_293) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_293 = {.size = sizeof(arguments_293), .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(arguments_293, joint)},
    {"speed", &api_type_float, offsetof(arguments_293, speed)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_joint_set_speed(void *p) { arguments_293 *a = p; cop_joint_set_speed(a->joint, a->speed); }
static const api_function api_function_joint_set_speed = {"joint:set_speed", call_joint_set_speed, &signature_293, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_joint_speed(void *p) { arguments_292 *a = p; a->result = cop_joint_speed(a->joint); }
static const api_function api_function_joint_speed = {"joint:speed", call_joint_speed, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

static void call_joint_coast(void *p) { arguments_287 *a = p; cop_joint_coast(a->joint); }
static const api_function api_function_joint_coast = {"joint:coast", call_joint_coast, &signature_287, NULL, 0, API_CLASS_NONE, NULL};

static void call_joint_is_coasting(void *p) { arguments_288 *a = p; a->result = cop_joint_is_coasting(a->joint); }
static const api_function api_function_joint_is_coasting = {"joint:is_coasting", call_joint_is_coasting, &signature_288, &result_288, 0, API_CLASS_NONE, NULL};

typedef struct { cop_joint joint; float limit; } arguments_294;
_Static_assert(sizeof(arguments_294) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_294 = {.size = sizeof(arguments_294), .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(arguments_294, joint)},
    {"limit", &api_type_float, offsetof(arguments_294, limit)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_joint_set_motor_limit(void *p) { arguments_294 *a = p; cop_joint_set_motor_limit(a->joint, a->limit); }
static const api_function api_function_joint_set_motor_limit = {"joint:set_motor_limit", call_joint_set_motor_limit, &signature_294, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_joint_motor_limit(void *p) { arguments_292 *a = p; a->result = cop_joint_motor_limit(a->joint); }
static const api_function api_function_joint_motor_limit = {"joint:motor_limit", call_joint_motor_limit, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

typedef struct { cop_joint joint; float min; float max; } arguments_295;
_Static_assert(sizeof(arguments_295) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_295 = {.size = sizeof(arguments_295), .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(arguments_295, joint)},
    {"min", &api_type_float, offsetof(arguments_295, min)},
    {"max", &api_type_float, offsetof(arguments_295, max)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_joint_set_limits(void *p) { arguments_295 *a = p; cop_joint_set_limits(a->joint, a->min, a->max); }
static const api_function api_function_joint_set_limits = {"joint:set_limits", call_joint_set_limits, &signature_295, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_joint_min_limit(void *p) { arguments_292 *a = p; a->result = cop_joint_min_limit(a->joint); }
static const api_function api_function_joint_min_limit = {"joint:min_limit", call_joint_min_limit, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

static void call_joint_max_limit(void *p) { arguments_292 *a = p; a->result = cop_joint_max_limit(a->joint); }
static const api_function api_function_joint_max_limit = {"joint:max_limit", call_joint_max_limit, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

static void call_joint_remove_limits(void *p) { arguments_287 *a = p; cop_joint_remove_limits(a->joint); }
static const api_function api_function_joint_remove_limits = {"joint:remove_limits", call_joint_remove_limits, &signature_287, NULL, 0, API_CLASS_NONE, NULL};

static void call_joint_is_limited(void *p) { arguments_288 *a = p; a->result = cop_joint_is_limited(a->joint); }
static const api_function api_function_joint_is_limited = {"joint:is_limited", call_joint_is_limited, &signature_288, &result_288, 0, API_CLASS_NONE, NULL};

typedef struct { cop_joint joint; float frequency; float damping; } arguments_296;
_Static_assert(sizeof(arguments_296) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_296 = {.size = sizeof(arguments_296), .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(arguments_296, joint)},
    {"frequency", &api_type_float, offsetof(arguments_296, frequency)},
    {"damping", &api_type_float, offsetof(arguments_296, damping)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_joint_set_spring(void *p) { arguments_296 *a = p; cop_joint_set_spring(a->joint, a->frequency, a->damping); }
static const api_function api_function_joint_set_spring = {"joint:set_spring", call_joint_set_spring, &signature_296, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_joint_spring_frequency(void *p) { arguments_292 *a = p; a->result = cop_joint_spring_frequency(a->joint); }
static const api_function api_function_joint_spring_frequency = {"joint:spring_frequency", call_joint_spring_frequency, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

static void call_joint_spring_damping(void *p) { arguments_292 *a = p; a->result = cop_joint_spring_damping(a->joint); }
static const api_function api_function_joint_spring_damping = {"joint:spring_damping", call_joint_spring_damping, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

typedef struct { cop_joint joint; float rest; } arguments_297;
_Static_assert(sizeof(arguments_297) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_297 = {.size = sizeof(arguments_297), .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(arguments_297, joint)},
    {"rest", &api_type_float, offsetof(arguments_297, rest)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_joint_set_rest(void *p) { arguments_297 *a = p; cop_joint_set_rest(a->joint, a->rest); }
static const api_function api_function_joint_set_rest = {"joint:set_rest", call_joint_set_rest, &signature_297, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_joint_rest(void *p) { arguments_292 *a = p; a->result = cop_joint_rest(a->joint); }
static const api_function api_function_joint_rest = {"joint:rest", call_joint_rest, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

typedef struct { cop_joint joint; float force; } arguments_298;
_Static_assert(sizeof(arguments_298) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_298 = {.size = sizeof(arguments_298), .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(arguments_298, joint)},
    {"force", &api_type_float, offsetof(arguments_298, force)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_joint_set_max_force(void *p) { arguments_298 *a = p; cop_joint_set_max_force(a->joint, a->force); }
static const api_function api_function_joint_set_max_force = {"joint:set_max_force", call_joint_set_max_force, &signature_298, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_joint_max_force(void *p) { arguments_292 *a = p; a->result = cop_joint_max_force(a->joint); }
static const api_function api_function_joint_max_force = {"joint:max_force", call_joint_max_force, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

static void call_joint_angle(void *p) { arguments_292 *a = p; a->result = cop_joint_angle(a->joint); }
static const api_function api_function_joint_angle = {"joint:angle", call_joint_angle, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

static void call_joint_translation(void *p) { arguments_292 *a = p; a->result = cop_joint_translation(a->joint); }
static const api_function api_function_joint_translation = {"joint:translation", call_joint_translation, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

static void call_joint_force(void *p) { arguments_292 *a = p; a->result = cop_joint_force(a->joint); }
static const api_function api_function_joint_force = {"joint:force", call_joint_force, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

static void call_joint_torque(void *p) { arguments_292 *a = p; a->result = cop_joint_torque(a->joint); }
static const api_function api_function_joint_torque = {"joint:torque", call_joint_torque, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

typedef struct { cop_joint joint; const cop_breaking_def *def; } arguments_299;
_Static_assert(sizeof(arguments_299) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_299 = {.size = sizeof(arguments_299), .fields = (const api_field[]){
    {"joint", &api_type_joint, offsetof(arguments_299, joint)},
    {"def", &api_type_breaking_def, offsetof(arguments_299, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_joint_set_breaking(void *p) { arguments_299 *a = p; cop_joint_set_breaking(a->joint, a->def); }
static const api_function api_function_joint_set_breaking = {"joint:set_breaking", call_joint_set_breaking, &signature_299, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_joint_breaking_force(void *p) { arguments_292 *a = p; a->result = cop_joint_breaking_force(a->joint); }
static const api_function api_function_joint_breaking_force = {"joint:breaking_force", call_joint_breaking_force, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

static void call_joint_breaking_torque(void *p) { arguments_292 *a = p; a->result = cop_joint_breaking_torque(a->joint); }
static const api_function api_function_joint_breaking_torque = {"joint:breaking_torque", call_joint_breaking_torque, &signature_292, &result_292, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_label_def *def; cop_node result; } arguments_300;
_Static_assert(sizeof(arguments_300) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_300 = {.size = sizeof(arguments_300), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_300, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_label_def, offsetof(arguments_300, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_300 = {"result", &api_type_node, offsetof(arguments_300, result)};
static void call_label_create(void *p) { arguments_300 *a = p; a->result = cop_label_create(a->parent, a->def); }
static const api_function api_function_label_create = {"cop.label", call_label_create, &signature_300, &result_300, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const char *text; bool result; } arguments_301;
_Static_assert(sizeof(arguments_301) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_301 = {.size = sizeof(arguments_301), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_301, node)},
    {"text", &api_type_shown_text, offsetof(arguments_301, text), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_301 = {"result", &api_type_bool, offsetof(arguments_301, result)};
static void call_label_set_text(void *p) { arguments_301 *a = p; a->result = cop_label_set_text(a->node, a->text); }
static const api_function api_function_label_set_text = {"label:set_text", call_label_set_text, &signature_301, &result_301, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const char *markup; bool result; } arguments_302;
_Static_assert(sizeof(arguments_302) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_302 = {.size = sizeof(arguments_302), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_302, node)},
    {"markup", &api_type_text, offsetof(arguments_302, markup)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_302 = {"result", &api_type_bool, offsetof(arguments_302, result)};
static void call_label_set_markup(void *p) { arguments_302 *a = p; a->result = cop_label_set_markup(a->node, a->markup); }
static const api_function api_function_label_set_markup = {"label:set_markup", call_label_set_markup, &signature_302, &result_302, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_text_span *spans; size_t count; bool result; } arguments_303;
_Static_assert(sizeof(arguments_303) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_303 = {.size = sizeof(arguments_303), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_303, node)},
    {"spans", &api_type_text_span, offsetof(arguments_303, spans), .shape = API_ARRAY, .count_offset = offsetof(arguments_303, count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_303 = {"result", &api_type_bool, offsetof(arguments_303, result)};
static void call_label_set_spans(void *p) { arguments_303 *a = p; a->result = cop_label_set_spans(a->node, a->spans, a->count); }
static const api_function api_function_label_set_spans = {"label:set_spans", call_label_set_spans, &signature_303, &result_303, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_text_span *spans; size_t capacity; size_t result; } arguments_304;
_Static_assert(sizeof(arguments_304) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_304 = {.size = sizeof(arguments_304), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_304, node)},
    {"spans", &api_type_text_span, offsetof(arguments_304, spans), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_304, capacity), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_304 = {"result", &api_type_size_t, offsetof(arguments_304, result)};
static void call_label_spans(void *p) { arguments_304 *a = p; a->result = cop_label_spans(a->node, a->spans, a->capacity); }
static const api_function api_function_label_spans = {"label:spans", call_label_spans, &signature_304, &result_304, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const char *result; } arguments_305;
_Static_assert(sizeof(arguments_305) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_305 = {.size = sizeof(arguments_305), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_305, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_305 = {"result", &api_type_text, offsetof(arguments_305, result)};
static void call_label_text(void *p) { arguments_305 *a = p; a->result = cop_label_text(a->node); }
static const api_function api_function_label_text = {"label:text", call_label_text, &signature_305, &result_305, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_font font; bool result; } arguments_306;
_Static_assert(sizeof(arguments_306) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_306 = {.size = sizeof(arguments_306), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_306, node)},
    {"font", &api_type_font, offsetof(arguments_306, font), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_306 = {"result", &api_type_bool, offsetof(arguments_306, result)};
static void call_label_set_font(void *p) { arguments_306 *a = p; a->result = cop_label_set_font(a->node, a->font); }
static const api_function api_function_label_set_font = {"label:set_font", call_label_set_font, &signature_306, &result_306, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_font result; } arguments_307;
_Static_assert(sizeof(arguments_307) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_307 = {.size = sizeof(arguments_307), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_307, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_307 = {"result", &api_type_font, offsetof(arguments_307, result)};
static void call_label_font(void *p) { arguments_307 *a = p; a->result = cop_label_font(a->node); }
static const api_function api_function_label_font = {"label:font", call_label_font, &signature_307, &result_307, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float size; bool result; } arguments_308;
_Static_assert(sizeof(arguments_308) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_308 = {.size = sizeof(arguments_308), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_308, node)},
    {"size", &api_type_float, offsetof(arguments_308, size)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_308 = {"result", &api_type_bool, offsetof(arguments_308, result)};
static void call_label_set_font_size(void *p) { arguments_308 *a = p; a->result = cop_label_set_font_size(a->node, a->size); }
static const api_function api_function_label_set_font_size = {"label:set_font_size", call_label_set_font_size, &signature_308, &result_308, API_HOLDS, API_CLASS_NONE, NULL};

static void call_label_font_size(void *p) { arguments_97 *a = p; a->result = cop_label_font_size(a->node); }
static const api_function api_function_label_font_size = {"label:font_size", call_label_font_size, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_color color; bool result; } arguments_309;
_Static_assert(sizeof(arguments_309) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_309 = {.size = sizeof(arguments_309), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_309, node)},
    {"color", &api_type_color, offsetof(arguments_309, color), .flags = API_LITERAL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_309 = {"result", &api_type_bool, offsetof(arguments_309, result)};
static void call_label_set_color(void *p) { arguments_309 *a = p; a->result = cop_label_set_color(a->node, a->color); }
static const api_function api_function_label_set_color = {"label:set_color", call_label_set_color, &signature_309, &result_309, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_color result; } arguments_310;
_Static_assert(sizeof(arguments_310) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_310 = {.size = sizeof(arguments_310), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_310, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_310 = {"result", &api_type_color, offsetof(arguments_310, result), .flags = API_LITERAL};
static void call_label_color(void *p) { arguments_310 *a = p; a->result = cop_label_color(a->node); }
static const api_function api_function_label_color = {"label:color", call_label_color, &signature_310, &result_310, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_align align; bool result; } arguments_311;
_Static_assert(sizeof(arguments_311) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_311 = {.size = sizeof(arguments_311), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_311, node)},
    {"align", &api_type_align, offsetof(arguments_311, align)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_311 = {"result", &api_type_bool, offsetof(arguments_311, result)};
static void call_label_set_align(void *p) { arguments_311 *a = p; a->result = cop_label_set_align(a->node, a->align); }
static const api_function api_function_label_set_align = {"label:set_align", call_label_set_align, &signature_311, &result_311, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_align result; } arguments_312;
_Static_assert(sizeof(arguments_312) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_312 = {.size = sizeof(arguments_312), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_312, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_312 = {"result", &api_type_align, offsetof(arguments_312, result)};
static void call_label_align(void *p) { arguments_312 *a = p; a->result = cop_label_align(a->node); }
static const api_function api_function_label_align = {"label:align", call_label_align, &signature_312, &result_312, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float width; bool result; } arguments_313;
_Static_assert(sizeof(arguments_313) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_313 = {.size = sizeof(arguments_313), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_313, node)},
    {"width", &api_type_float, offsetof(arguments_313, width)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_313 = {"result", &api_type_bool, offsetof(arguments_313, result)};
static void call_label_set_wrap_width(void *p) { arguments_313 *a = p; a->result = cop_label_set_wrap_width(a->node, a->width); }
static const api_function api_function_label_set_wrap_width = {"label:set_wrap_width", call_label_set_wrap_width, &signature_313, &result_313, API_HOLDS, API_CLASS_NONE, NULL};

static void call_label_wrap_width(void *p) { arguments_97 *a = p; a->result = cop_label_wrap_width(a->node); }
static const api_function api_function_label_wrap_width = {"label:wrap_width", call_label_wrap_width, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; int32_t lines; bool result; } arguments_314;
_Static_assert(sizeof(arguments_314) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_314 = {.size = sizeof(arguments_314), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_314, node)},
    {"lines", &api_type_int32_t, offsetof(arguments_314, lines)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_314 = {"result", &api_type_bool, offsetof(arguments_314, result)};
static void call_label_set_max_lines(void *p) { arguments_314 *a = p; a->result = cop_label_set_max_lines(a->node, a->lines); }
static const api_function api_function_label_set_max_lines = {"label:set_max_lines", call_label_set_max_lines, &signature_314, &result_314, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; int32_t result; } arguments_315;
_Static_assert(sizeof(arguments_315) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_315 = {.size = sizeof(arguments_315), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_315, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_315 = {"result", &api_type_int32_t, offsetof(arguments_315, result)};
static void call_label_max_lines(void *p) { arguments_315 *a = p; a->result = cop_label_max_lines(a->node); }
static const api_function api_function_label_max_lines = {"label:max_lines", call_label_max_lines, &signature_315, &result_315, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float spacing; bool result; } arguments_316;
_Static_assert(sizeof(arguments_316) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_316 = {.size = sizeof(arguments_316), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_316, node)},
    {"spacing", &api_type_float, offsetof(arguments_316, spacing)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_316 = {"result", &api_type_bool, offsetof(arguments_316, result)};
static void call_label_set_line_spacing(void *p) { arguments_316 *a = p; a->result = cop_label_set_line_spacing(a->node, a->spacing); }
static const api_function api_function_label_set_line_spacing = {"label:set_line_spacing", call_label_set_line_spacing, &signature_316, &result_316, API_HOLDS, API_CLASS_NONE, NULL};

static void call_label_line_spacing(void *p) { arguments_97 *a = p; a->result = cop_label_line_spacing(a->node); }
static const api_function api_function_label_line_spacing = {"label:line_spacing", call_label_line_spacing, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

static void call_label_set_letter_spacing(void *p) { arguments_316 *a = p; a->result = cop_label_set_letter_spacing(a->node, a->spacing); }
static const api_function api_function_label_set_letter_spacing = {"label:set_letter_spacing", call_label_set_letter_spacing, &signature_316, &result_316, API_HOLDS, API_CLASS_NONE, NULL};

static void call_label_letter_spacing(void *p) { arguments_97 *a = p; a->result = cop_label_letter_spacing(a->node); }
static const api_function api_function_label_letter_spacing = {"label:letter_spacing", call_label_letter_spacing, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_text_direction direction; bool result; } arguments_317;
_Static_assert(sizeof(arguments_317) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_317 = {.size = sizeof(arguments_317), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_317, node)},
    {"direction", &api_type_text_direction, offsetof(arguments_317, direction)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_317 = {"result", &api_type_bool, offsetof(arguments_317, result)};
static void call_label_set_direction(void *p) { arguments_317 *a = p; a->result = cop_label_set_direction(a->node, a->direction); }
static const api_function api_function_label_set_direction = {"label:set_direction", call_label_set_direction, &signature_317, &result_317, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_text_direction result; } arguments_318;
_Static_assert(sizeof(arguments_318) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_318 = {.size = sizeof(arguments_318), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_318, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_318 = {"result", &api_type_text_direction, offsetof(arguments_318, result)};
static void call_label_direction(void *p) { arguments_318 *a = p; a->result = cop_label_direction(a->node); }
static const api_function api_function_label_direction = {"label:direction", call_label_direction, &signature_318, &result_318, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float width; cop_color color; bool result; } arguments_319;
_Static_assert(sizeof(arguments_319) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_319 = {.size = sizeof(arguments_319), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_319, node)},
    {"width", &api_type_float, offsetof(arguments_319, width)},
    {"color", &api_type_color, offsetof(arguments_319, color), .flags = API_LITERAL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_319 = {"result", &api_type_bool, offsetof(arguments_319, result)};
static void call_label_set_outline(void *p) { arguments_319 *a = p; a->result = cop_label_set_outline(a->node, a->width, a->color); }
static const api_function api_function_label_set_outline = {"label:set_outline", call_label_set_outline, &signature_319, &result_319, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 offset; cop_color color; bool result; } arguments_320;
_Static_assert(sizeof(arguments_320) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_320 = {.size = sizeof(arguments_320), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_320, node)},
    {"offset", &api_type_vec2, offsetof(arguments_320, offset)},
    {"color", &api_type_color, offsetof(arguments_320, color), .flags = API_LITERAL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_320 = {"result", &api_type_bool, offsetof(arguments_320, result)};
static void call_label_set_shadow(void *p) { arguments_320 *a = p; a->result = cop_label_set_shadow(a->node, a->offset, a->color); }
static const api_function api_function_label_set_shadow = {"label:set_shadow", call_label_set_shadow, &signature_320, &result_320, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const char *language; bool result; } arguments_321;
_Static_assert(sizeof(arguments_321) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_321 = {.size = sizeof(arguments_321), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_321, node)},
    {"language", &api_type_text, offsetof(arguments_321, language)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_321 = {"result", &api_type_bool, offsetof(arguments_321, result)};
static void call_label_set_language(void *p) { arguments_321 *a = p; a->result = cop_label_set_language(a->node, a->language); }
static const api_function api_function_label_set_language = {"label:set_language", call_label_set_language, &signature_321, &result_321, API_HOLDS, API_CLASS_NONE, NULL};

static void call_label_language(void *p) { arguments_305 *a = p; a->result = cop_label_language(a->node); }
static const api_function api_function_label_language = {"label:language", call_label_language, &signature_305, &result_305, 0, API_CLASS_NONE, NULL};

static void call_label_outline_width(void *p) { arguments_97 *a = p; a->result = cop_label_outline_width(a->node); }
static const api_function api_function_label_outline_width = {"label:outline_width", call_label_outline_width, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

static void call_label_outline_color(void *p) { arguments_310 *a = p; a->result = cop_label_outline_color(a->node); }
static const api_function api_function_label_outline_color = {"label:outline_color", call_label_outline_color, &signature_310, &result_310, 0, API_CLASS_NONE, NULL};

static void call_label_shadow_offset(void *p) { arguments_95 *a = p; a->result = cop_label_shadow_offset(a->node); }
static const api_function api_function_label_shadow_offset = {"label:shadow_offset", call_label_shadow_offset, &signature_95, &result_95, 0, API_CLASS_NONE, NULL};

static void call_label_shadow_color(void *p) { arguments_310 *a = p; a->result = cop_label_shadow_color(a->node); }
static const api_function api_function_label_shadow_color = {"label:shadow_color", call_label_shadow_color, &signature_310, &result_310, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float rate; bool result; } arguments_322;
_Static_assert(sizeof(arguments_322) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_322 = {.size = sizeof(arguments_322), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_322, node)},
    {"rate", &api_type_float, offsetof(arguments_322, rate)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_322 = {"result", &api_type_bool, offsetof(arguments_322, result)};
static void call_label_reveal(void *p) { arguments_322 *a = p; a->result = cop_label_reveal(a->node, a->rate); }
static const api_function api_function_label_reveal = {"label:reveal", call_label_reveal, &signature_322, &result_322, 0, API_CLASS_NONE, NULL};

static void call_label_reveal_rate(void *p) { arguments_97 *a = p; a->result = cop_label_reveal_rate(a->node); }
static const api_function api_function_label_reveal_rate = {"label:reveal_rate", call_label_reveal_rate, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; int32_t count; bool result; } arguments_323;
_Static_assert(sizeof(arguments_323) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_323 = {.size = sizeof(arguments_323), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_323, node)},
    {"count", &api_type_int32_t, offsetof(arguments_323, count)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_323 = {"result", &api_type_bool, offsetof(arguments_323, result)};
static void call_label_set_revealed(void *p) { arguments_323 *a = p; a->result = cop_label_set_revealed(a->node, a->count); }
static const api_function api_function_label_set_revealed = {"label:set_revealed", call_label_set_revealed, &signature_323, &result_323, API_HOLDS, API_CLASS_NONE, NULL};

static void call_label_revealed(void *p) { arguments_315 *a = p; a->result = cop_label_revealed(a->node); }
static const api_function api_function_label_revealed = {"label:revealed", call_label_revealed, &signature_315, &result_315, 0, API_CLASS_NONE, NULL};

static void call_label_is_revealing(void *p) { arguments_89 *a = p; a->result = cop_label_is_revealing(a->node); }
static const api_function api_function_label_is_revealing = {"label:is_revealing", call_label_is_revealing, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_text_metrics result; } arguments_324;
_Static_assert(sizeof(arguments_324) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_324 = {.size = sizeof(arguments_324), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_324, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_324 = {"result", &api_type_text_metrics, offsetof(arguments_324, result)};
static void call_label_metrics(void *p) { arguments_324 *a = p; a->result = cop_label_metrics(a->node); }
static const api_function api_function_label_metrics = {"label:metrics", call_label_metrics, &signature_324, &result_324, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_label_def *def; cop_text_metrics result; } arguments_325;
_Static_assert(sizeof(arguments_325) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_325 = {.size = sizeof(arguments_325), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_325, engine)},
    {"def", &api_type_label_def, offsetof(arguments_325, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_325 = {"result", &api_type_text_metrics, offsetof(arguments_325, result)};
static void call_label_measure(void *p) { arguments_325 *a = p; a->result = cop_label_measure(a->engine, a->def); }
static const api_function api_function_label_measure = {"cop.measure_label", call_label_measure, &signature_325, &result_325, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; size_t offset; cop_rect result; } arguments_326;
_Static_assert(sizeof(arguments_326) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_326 = {.size = sizeof(arguments_326), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_326, node)},
    {"offset", &api_type_size_t, offsetof(arguments_326, offset)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_326 = {"result", &api_type_rect, offsetof(arguments_326, result)};
static void call_label_caret(void *p) { arguments_326 *a = p; a->result = cop_label_caret(a->node, a->offset); }
static const api_function api_function_label_caret = {"label:caret", call_label_caret, &signature_326, &result_326, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 point; size_t result; } arguments_327;
_Static_assert(sizeof(arguments_327) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_327 = {.size = sizeof(arguments_327), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_327, node)},
    {"point", &api_type_vec2, offsetof(arguments_327, point)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_327 = {"result", &api_type_size_t, offsetof(arguments_327, result)};
static void call_label_offset_at(void *p) { arguments_327 *a = p; a->result = cop_label_offset_at(a->node, a->point); }
static const api_function api_function_label_offset_at = {"label:offset_at", call_label_offset_at, &signature_327, &result_327, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; size_t start; size_t end; cop_rect *rects; size_t capacity; size_t result; } arguments_328;
_Static_assert(sizeof(arguments_328) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_328 = {.size = sizeof(arguments_328), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_328, node)},
    {"start", &api_type_size_t, offsetof(arguments_328, start)},
    {"end", &api_type_size_t, offsetof(arguments_328, end)},
    {"rects", &api_type_rect, offsetof(arguments_328, rects), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_328, capacity), .count_size = sizeof(size_t)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_328 = {"result", &api_type_size_t, offsetof(arguments_328, result)};
static void call_label_range_rects(void *p) { arguments_328 *a = p; a->result = cop_label_range_rects(a->node, a->start, a->end, a->rects, a->capacity); }
static const api_function api_function_label_range_rects = {"label:range_rects", call_label_range_rects, &signature_328, &result_328, 0, API_CLASS_NONE, NULL};

typedef struct { const char *text; size_t offset; size_t result; } arguments_329;
_Static_assert(sizeof(arguments_329) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_329 = {.size = sizeof(arguments_329), .fields = (const api_field[]){
    {"text", &api_type_shown_text, offsetof(arguments_329, text), .flags = API_MAY_BE_NIL},
    {"offset", &api_type_size_t, offsetof(arguments_329, offset)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_329 = {"result", &api_type_size_t, offsetof(arguments_329, result)};
static void call_text_next_grapheme(void *p) { arguments_329 *a = p; a->result = cop_text_next_grapheme(a->text, a->offset); }
static const api_function api_function_text_next_grapheme = {"cop.text.next_grapheme", call_text_next_grapheme, &signature_329, &result_329, 0, API_CLASS_NONE, NULL};

static void call_text_previous_grapheme(void *p) { arguments_329 *a = p; a->result = cop_text_previous_grapheme(a->text, a->offset); }
static const api_function api_function_text_previous_grapheme = {"cop.text.previous_grapheme", call_text_previous_grapheme, &signature_329, &result_329, 0, API_CLASS_NONE, NULL};

typedef struct { const char *text; size_t offset; size_t result; } arguments_330;
_Static_assert(sizeof(arguments_330) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_330 = {.size = sizeof(arguments_330), .fields = (const api_field[]){
    {"text", &api_type_shown_text, offsetof(arguments_330, text)},
    {"offset", &api_type_size_t, offsetof(arguments_330, offset)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_330 = {"result", &api_type_size_t, offsetof(arguments_330, result)};
static void call_text_next_word(void *p) { arguments_330 *a = p; a->result = cop_text_next_word(a->text, a->offset); }
static const api_function api_function_text_next_word = {"cop.text.next_word", call_text_next_word, &signature_330, &result_330, 0, API_CLASS_NONE, NULL};

static void call_text_previous_word(void *p) { arguments_330 *a = p; a->result = cop_text_previous_word(a->text, a->offset); }
static const api_function api_function_text_previous_word = {"cop.text.previous_word", call_text_previous_word, &signature_330, &result_330, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_layout_def *def; cop_node result; } arguments_331;
_Static_assert(sizeof(arguments_331) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_331 = {.size = sizeof(arguments_331), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_331, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_layout_def, offsetof(arguments_331, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_331 = {"result", &api_type_node, offsetof(arguments_331, result)};
static void call_row_create(void *p) { arguments_331 *a = p; a->result = cop_row_create(a->parent, a->def); }
static const api_function api_function_row_create = {"cop.row", call_row_create, &signature_331, &result_331, API_HOLDS, API_CLASS_NONE, NULL};

static void call_column_create(void *p) { arguments_331 *a = p; a->result = cop_column_create(a->parent, a->def); }
static const api_function api_function_column_create = {"cop.column", call_column_create, &signature_331, &result_331, API_HOLDS, API_CLASS_NONE, NULL};

static void call_grid_create(void *p) { arguments_331 *a = p; a->result = cop_grid_create(a->parent, a->def); }
static const api_function api_function_grid_create = {"cop.grid", call_grid_create, &signature_331, &result_331, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; cop_node result; } arguments_332;
_Static_assert(sizeof(arguments_332) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_332 = {.size = sizeof(arguments_332), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_332, parent), .flags = API_MAY_BE_NIL},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_332 = {"result", &api_type_node, offsetof(arguments_332, result)};
static void call_spacer_create(void *p) { arguments_332 *a = p; a->result = cop_spacer_create(a->parent); }
static const api_function api_function_spacer_create = {"cop.spacer", call_spacer_create, &signature_332, &result_332, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_layout_item_def *def; bool result; } arguments_333;
_Static_assert(sizeof(arguments_333) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_333 = {.size = sizeof(arguments_333), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_333, node)},
    {"def", &api_type_layout_item_def, offsetof(arguments_333, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_333 = {"result", &api_type_bool, offsetof(arguments_333, result)};
static void call_node_set_layout_item(void *p) { arguments_333 *a = p; a->result = cop_node_set_layout_item(a->node, a->def); }
static const api_function api_function_node_set_layout_item = {"node:set_layout_item", call_node_set_layout_item, &signature_333, &result_333, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_layout_item_def result; } arguments_334;
_Static_assert(sizeof(arguments_334) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_334 = {.size = sizeof(arguments_334), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_334, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_334 = {"result", &api_type_layout_item_def, offsetof(arguments_334, result)};
static void call_node_layout_item(void *p) { arguments_334 *a = p; a->result = cop_node_layout_item(a->node); }
static const api_function api_function_node_layout_item = {"node:layout_item", call_node_layout_item, &signature_334, &result_334, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_pin_def *def; bool result; } arguments_335;
_Static_assert(sizeof(arguments_335) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_335 = {.size = sizeof(arguments_335), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_335, node)},
    {"def", &api_type_pin_def, offsetof(arguments_335, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_335 = {"result", &api_type_bool, offsetof(arguments_335, result)};
static void call_node_pin(void *p) { arguments_335 *a = p; a->result = cop_node_pin(a->node, a->def); }
static const api_function api_function_node_pin = {"node:pin", call_node_pin, &signature_335, &result_335, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_pin_def result; } arguments_336;
_Static_assert(sizeof(arguments_336) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_336 = {.size = sizeof(arguments_336), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_336, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_336 = {"result", &api_type_pin_def, offsetof(arguments_336, result)};
static void call_node_pin_of(void *p) { arguments_336 *a = p; a->result = cop_node_pin_of(a->node); }
static const api_function api_function_node_pin_of = {"node:pin_of", call_node_pin_of, &signature_336, &result_336, 0, API_CLASS_NONE, NULL};

static void call_node_unpin(void *p) { arguments_63 *a = p; cop_node_unpin(a->node); }
static const api_function api_function_node_unpin = {"node:unpin", call_node_unpin, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

static void call_node_is_pinned(void *p) { arguments_89 *a = p; a->result = cop_node_is_pinned(a->node); }
static const api_function api_function_node_is_pinned = {"node:is_pinned", call_node_is_pinned, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

static void call_layout_update(void *p) { arguments_154 *a = p; cop_layout_update(a->engine); }
static const api_function api_function_layout_update = {"cop.layout.update", call_layout_update, &signature_154, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_light_def *def; cop_node result; } arguments_337;
_Static_assert(sizeof(arguments_337) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_337 = {.size = sizeof(arguments_337), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_337, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_light_def, offsetof(arguments_337, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_337 = {"result", &api_type_node, offsetof(arguments_337, result)};
static void call_light_create(void *p) { arguments_337 *a = p; a->result = cop_light_create(a->parent, a->def); }
static const api_function api_function_light_create = {"cop.light", call_light_create, &signature_337, &result_337, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node light; cop_light_type result; } arguments_338;
_Static_assert(sizeof(arguments_338) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_338 = {.size = sizeof(arguments_338), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_338, light)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_338 = {"result", &api_type_light_type, offsetof(arguments_338, result)};
static void call_light_type_of(void *p) { arguments_338 *a = p; a->result = cop_light_type_of(a->light); }
static const api_function api_function_light_type_of = {"light:type_of", call_light_type_of, &signature_338, &result_338, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node light; float intensity; } arguments_339;
_Static_assert(sizeof(arguments_339) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_339 = {.size = sizeof(arguments_339), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_339, light)},
    {"intensity", &api_type_float, offsetof(arguments_339, intensity)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_light_set_intensity(void *p) { arguments_339 *a = p; cop_light_set_intensity(a->light, a->intensity); }
static const api_function api_function_light_set_intensity = {"light:set_intensity", call_light_set_intensity, &signature_339, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node light; float result; } arguments_340;
_Static_assert(sizeof(arguments_340) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_340 = {.size = sizeof(arguments_340), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_340, light)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_340 = {"result", &api_type_float, offsetof(arguments_340, result)};
static void call_light_intensity(void *p) { arguments_340 *a = p; a->result = cop_light_intensity(a->light); }
static const api_function api_function_light_intensity = {"light:intensity", call_light_intensity, &signature_340, &result_340, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node light; float radius; } arguments_341;
_Static_assert(sizeof(arguments_341) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_341 = {.size = sizeof(arguments_341), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_341, light)},
    {"radius", &api_type_float, offsetof(arguments_341, radius)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_light_set_radius(void *p) { arguments_341 *a = p; cop_light_set_radius(a->light, a->radius); }
static const api_function api_function_light_set_radius = {"light:set_radius", call_light_set_radius, &signature_341, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_light_radius(void *p) { arguments_340 *a = p; a->result = cop_light_radius(a->light); }
static const api_function api_function_light_radius = {"light:radius", call_light_radius, &signature_340, &result_340, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node light; float falloff; } arguments_342;
_Static_assert(sizeof(arguments_342) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_342 = {.size = sizeof(arguments_342), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_342, light)},
    {"falloff", &api_type_float, offsetof(arguments_342, falloff)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_light_set_falloff(void *p) { arguments_342 *a = p; cop_light_set_falloff(a->light, a->falloff); }
static const api_function api_function_light_set_falloff = {"light:set_falloff", call_light_set_falloff, &signature_342, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_light_falloff(void *p) { arguments_340 *a = p; a->result = cop_light_falloff(a->light); }
static const api_function api_function_light_falloff = {"light:falloff", call_light_falloff, &signature_340, &result_340, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node light; float degrees; } arguments_343;
_Static_assert(sizeof(arguments_343) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_343 = {.size = sizeof(arguments_343), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_343, light)},
    {"degrees", &api_type_float, offsetof(arguments_343, degrees)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_light_set_cone(void *p) { arguments_343 *a = p; cop_light_set_cone(a->light, a->degrees); }
static const api_function api_function_light_set_cone = {"light:set_cone", call_light_set_cone, &signature_343, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_light_cone(void *p) { arguments_340 *a = p; a->result = cop_light_cone(a->light); }
static const api_function api_function_light_cone = {"light:cone", call_light_cone, &signature_340, &result_340, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node light; float share; } arguments_344;
_Static_assert(sizeof(arguments_344) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_344 = {.size = sizeof(arguments_344), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_344, light)},
    {"share", &api_type_float, offsetof(arguments_344, share)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_light_set_cone_fade(void *p) { arguments_344 *a = p; cop_light_set_cone_fade(a->light, a->share); }
static const api_function api_function_light_set_cone_fade = {"light:set_cone_fade", call_light_set_cone_fade, &signature_344, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_light_cone_fade(void *p) { arguments_340 *a = p; a->result = cop_light_cone_fade(a->light); }
static const api_function api_function_light_cone_fade = {"light:cone_fade", call_light_cone_fade, &signature_340, &result_340, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node light; float height; } arguments_345;
_Static_assert(sizeof(arguments_345) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_345 = {.size = sizeof(arguments_345), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_345, light)},
    {"height", &api_type_float, offsetof(arguments_345, height)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_light_set_height(void *p) { arguments_345 *a = p; cop_light_set_height(a->light, a->height); }
static const api_function api_function_light_set_height = {"light:set_height", call_light_set_height, &signature_345, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_light_height(void *p) { arguments_340 *a = p; a->result = cop_light_height(a->light); }
static const api_function api_function_light_height = {"light:height", call_light_height, &signature_340, &result_340, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node light; uint32_t layer_mask; } arguments_346;
_Static_assert(sizeof(arguments_346) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_346 = {.size = sizeof(arguments_346), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_346, light)},
    {"layer_mask", &api_type_uint32_t, offsetof(arguments_346, layer_mask)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_light_set_layer_mask(void *p) { arguments_346 *a = p; cop_light_set_layer_mask(a->light, a->layer_mask); }
static const api_function api_function_light_set_layer_mask = {"light:set_layer_mask", call_light_set_layer_mask, &signature_346, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node light; uint32_t result; } arguments_347;
_Static_assert(sizeof(arguments_347) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_347 = {.size = sizeof(arguments_347), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_347, light)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_347 = {"result", &api_type_uint32_t, offsetof(arguments_347, result)};
static void call_light_layer_mask(void *p) { arguments_347 *a = p; a->result = cop_light_layer_mask(a->light); }
static const api_function api_function_light_layer_mask = {"light:layer_mask", call_light_layer_mask, &signature_347, &result_347, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node light; bool shadows; } arguments_348;
_Static_assert(sizeof(arguments_348) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_348 = {.size = sizeof(arguments_348), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_348, light)},
    {"shadows", &api_type_bool, offsetof(arguments_348, shadows)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_light_set_shadows(void *p) { arguments_348 *a = p; cop_light_set_shadows(a->light, a->shadows); }
static const api_function api_function_light_set_shadows = {"light:set_shadows", call_light_set_shadows, &signature_348, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node light; bool result; } arguments_349;
_Static_assert(sizeof(arguments_349) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_349 = {.size = sizeof(arguments_349), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_349, light)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_349 = {"result", &api_type_bool, offsetof(arguments_349, result)};
static void call_light_has_shadows(void *p) { arguments_349 *a = p; a->result = cop_light_has_shadows(a->light); }
static const api_function api_function_light_has_shadows = {"light:has_shadows", call_light_has_shadows, &signature_349, &result_349, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node light; float softness; } arguments_350;
_Static_assert(sizeof(arguments_350) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_350 = {.size = sizeof(arguments_350), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_350, light)},
    {"softness", &api_type_float, offsetof(arguments_350, softness)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_light_set_shadow_softness(void *p) { arguments_350 *a = p; cop_light_set_shadow_softness(a->light, a->softness); }
static const api_function api_function_light_set_shadow_softness = {"light:set_shadow_softness", call_light_set_shadow_softness, &signature_350, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_light_shadow_softness(void *p) { arguments_340 *a = p; a->result = cop_light_shadow_softness(a->light); }
static const api_function api_function_light_shadow_softness = {"light:shadow_softness", call_light_shadow_softness, &signature_340, &result_340, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node light; float length; } arguments_351;
_Static_assert(sizeof(arguments_351) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_351 = {.size = sizeof(arguments_351), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_351, light)},
    {"length", &api_type_float, offsetof(arguments_351, length)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_light_set_shadow_length(void *p) { arguments_351 *a = p; cop_light_set_shadow_length(a->light, a->length); }
static const api_function api_function_light_set_shadow_length = {"light:set_shadow_length", call_light_set_shadow_length, &signature_351, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_light_shadow_length(void *p) { arguments_340 *a = p; a->result = cop_light_shadow_length(a->light); }
static const api_function api_function_light_shadow_length = {"light:shadow_length", call_light_shadow_length, &signature_340, &result_340, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node light; const cop_frame *frame; bool result; } arguments_352;
_Static_assert(sizeof(arguments_352) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_352 = {.size = sizeof(arguments_352), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_352, light)},
    {"frame", &api_type_frame, offsetof(arguments_352, frame), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_352 = {"result", &api_type_bool, offsetof(arguments_352, result)};
static void call_light_set_frame(void *p) { arguments_352 *a = p; a->result = cop_light_set_frame(a->light, a->frame); }
static const api_function api_function_light_set_frame = {"light:set_frame", call_light_set_frame, &signature_352, &result_352, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node light; cop_frame result; } arguments_353;
_Static_assert(sizeof(arguments_353) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_353 = {.size = sizeof(arguments_353), .fields = (const api_field[]){
    {"light", &api_type_node, offsetof(arguments_353, light)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_353 = {"result", &api_type_frame, offsetof(arguments_353, result)};
static void call_light_frame(void *p) { arguments_353 *a = p; a->result = cop_light_frame(a->light); }
static const api_function api_function_light_frame = {"light:frame", call_light_frame, &signature_353, &result_353, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool lit; } arguments_354;
_Static_assert(sizeof(arguments_354) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_354 = {.size = sizeof(arguments_354), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_354, node)},
    {"lit", &api_type_bool, offsetof(arguments_354, lit)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_lit(void *p) { arguments_354 *a = p; cop_node_set_lit(a->node, a->lit); }
static const api_function api_function_node_set_lit = {"node:set_lit", call_node_set_lit, &signature_354, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_is_lit(void *p) { arguments_89 *a = p; a->result = cop_node_is_lit(a->node); }
static const api_function api_function_node_is_lit = {"node:is_lit", call_node_is_lit, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *path; cop_map result; } arguments_355;
_Static_assert(sizeof(arguments_355) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_355 = {.size = sizeof(arguments_355), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_355, engine)},
    {"path", &api_type_text, offsetof(arguments_355, path)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_355 = {"result", &api_type_map, offsetof(arguments_355, result), .flags = API_OWNED};
static void call_map_load(void *p) { arguments_355 *a = p; a->result = cop_map_load(a->engine, a->path); }
static const api_function api_function_map_load = {"cop.map.load", call_map_load, &signature_355, &result_355, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_map_def *def; cop_map result; } arguments_356;
_Static_assert(sizeof(arguments_356) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_356 = {.size = sizeof(arguments_356), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_356, engine)},
    {"def", &api_type_map_def, offsetof(arguments_356, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_356 = {"result", &api_type_map, offsetof(arguments_356, result), .flags = API_OWNED};
static void call_map_create(void *p) { arguments_356 *a = p; a->result = cop_map_create(a->engine, a->def); }
static const api_function api_function_map_create = {"cop.map.create", call_map_create, &signature_356, &result_356, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_map map; } arguments_357;
_Static_assert(sizeof(arguments_357) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_357 = {.size = sizeof(arguments_357), .fields = (const api_field[]){
    {"map", &api_type_map, offsetof(arguments_357, map)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_map_release(void *p) { arguments_357 *a = p; cop_map_release(a->map); }
static const api_function api_function_map_release = {"map:release", call_map_release, &signature_357, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_map map; bool result; } arguments_358;
_Static_assert(sizeof(arguments_358) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_358 = {.size = sizeof(arguments_358), .fields = (const api_field[]){
    {"map", &api_type_map, offsetof(arguments_358, map)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_358 = {"result", &api_type_bool, offsetof(arguments_358, result)};
static void call_map_is_alive(void *p) { arguments_358 *a = p; a->result = cop_map_is_alive(a->map); }
static const api_function api_function_map_is_alive = {"map:is_alive", call_map_is_alive, &signature_358, &result_358, 0, API_CLASS_NONE, NULL};

typedef struct { cop_map map; const cop_map_info *result; } arguments_359;
_Static_assert(sizeof(arguments_359) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_359 = {.size = sizeof(arguments_359), .fields = (const api_field[]){
    {"map", &api_type_map, offsetof(arguments_359, map)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_359 = {"result", &api_type_map_info, offsetof(arguments_359, result), .shape = API_POINTER};
static void call_map_describe(void *p) { arguments_359 *a = p; a->result = cop_map_describe(a->map); }
static const api_function api_function_map_describe = {"map:describe", call_map_describe, &signature_359, &result_359, 0, API_CLASS_NONE, NULL};

typedef struct { cop_map map; cop_tile tile; const cop_map_tile *result; } arguments_360;
_Static_assert(sizeof(arguments_360) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_360 = {.size = sizeof(arguments_360), .fields = (const api_field[]){
    {"map", &api_type_map, offsetof(arguments_360, map)},
    {"tile", &api_type_uint32_t, offsetof(arguments_360, tile)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_360 = {"result", &api_type_map_tile, offsetof(arguments_360, result), .shape = API_POINTER};
static void call_map_describe_tile(void *p) { arguments_360 *a = p; a->result = cop_map_describe_tile(a->map, a->tile); }
static const api_function api_function_map_describe_tile = {"map:describe_tile", call_map_describe_tile, &signature_360, &result_360, 0, API_CLASS_NONE, NULL};

typedef struct { cop_map map; const char *name; const cop_map_layer *result; } arguments_361;
_Static_assert(sizeof(arguments_361) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_361 = {.size = sizeof(arguments_361), .fields = (const api_field[]){
    {"map", &api_type_map, offsetof(arguments_361, map)},
    {"name", &api_type_text, offsetof(arguments_361, name)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_361 = {"result", &api_type_map_layer, offsetof(arguments_361, result), .shape = API_POINTER};
static void call_map_find_layer(void *p) { arguments_361 *a = p; a->result = cop_map_find_layer(a->map, a->name); }
static const api_function api_function_map_find_layer = {"map:find_layer", call_map_find_layer, &signature_361, &result_361, 0, API_CLASS_NONE, NULL};

typedef struct { cop_map map; const char *name; const cop_map_object *result; } arguments_362;
_Static_assert(sizeof(arguments_362) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_362 = {.size = sizeof(arguments_362), .fields = (const api_field[]){
    {"map", &api_type_map, offsetof(arguments_362, map)},
    {"name", &api_type_text, offsetof(arguments_362, name)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_362 = {"result", &api_type_map_object, offsetof(arguments_362, result), .shape = API_POINTER};
static void call_map_find_object(void *p) { arguments_362 *a = p; a->result = cop_map_find_object(a->map, a->name); }
static const api_function api_function_map_find_object = {"map:find_object", call_map_find_object, &signature_362, &result_362, 0, API_CLASS_NONE, NULL};

typedef struct { cop_map map; uint32_t id; const cop_map_object *result; } arguments_363;
_Static_assert(sizeof(arguments_363) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_363 = {.size = sizeof(arguments_363), .fields = (const api_field[]){
    {"map", &api_type_map, offsetof(arguments_363, map)},
    {"id", &api_type_uint32_t, offsetof(arguments_363, id)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_363 = {"result", &api_type_map_object, offsetof(arguments_363, result), .shape = API_POINTER};
static void call_map_find_object_by_id(void *p) { arguments_363 *a = p; a->result = cop_map_find_object_by_id(a->map, a->id); }
static const api_function api_function_map_find_object_by_id = {"map:find_object_by_id", call_map_find_object_by_id, &signature_363, &result_363, 0, API_CLASS_NONE, NULL};

typedef struct { cop_map map; size_t layer_index; cop_cell cell; cop_tile result; } arguments_364;
_Static_assert(sizeof(arguments_364) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_364 = {.size = sizeof(arguments_364), .fields = (const api_field[]){
    {"map", &api_type_map, offsetof(arguments_364, map)},
    {"layer_index", &api_type_index_size_t, offsetof(arguments_364, layer_index)},
    {"cell", &api_type_cell, offsetof(arguments_364, cell)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_364 = {"result", &api_type_uint32_t, offsetof(arguments_364, result)};
static void call_map_tile_at(void *p) { arguments_364 *a = p; a->result = cop_map_tile_at(a->map, a->layer_index, a->cell); }
static const api_function api_function_map_tile_at = {"map:tile_at", call_map_tile_at, &signature_364, &result_364, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node layer; const cop_map_colliders_def *def; bool result; } arguments_365;
_Static_assert(sizeof(arguments_365) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_365 = {.size = sizeof(arguments_365), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_365, layer)},
    {"def", &api_type_map_colliders_def, offsetof(arguments_365, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_365 = {"result", &api_type_bool, offsetof(arguments_365, result)};
static void call_tilemap_add_colliders(void *p) { arguments_365 *a = p; a->result = cop_tilemap_add_colliders(a->layer, a->def); }
static const api_function api_function_tilemap_add_colliders = {"map_layer:add_colliders", call_tilemap_add_colliders, &signature_365, &result_365, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node layer; bool result; } arguments_366;
_Static_assert(sizeof(arguments_366) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_366 = {.size = sizeof(arguments_366), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_366, layer)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_366 = {"result", &api_type_bool, offsetof(arguments_366, result)};
static void call_tilemap_update_colliders(void *p) { arguments_366 *a = p; a->result = cop_tilemap_update_colliders(a->layer); }
static const api_function api_function_tilemap_update_colliders = {"map_layer:update_colliders", call_tilemap_update_colliders, &signature_366, &result_366, 0, API_CLASS_NONE, NULL};

static void call_collider_object_id(void *p) { arguments_125 *a = p; a->result = cop_collider_object_id(a->collider); }
static const api_function api_function_collider_object_id = {"collider:object_id", call_collider_object_id, &signature_125, &result_125, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node layer; uint32_t id; cop_collider result; } arguments_367;
_Static_assert(sizeof(arguments_367) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_367 = {.size = sizeof(arguments_367), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_367, layer)},
    {"id", &api_type_uint32_t, offsetof(arguments_367, id)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_367 = {"result", &api_type_collider, offsetof(arguments_367, result)};
static void call_tilemap_object_collider(void *p) { arguments_367 *a = p; a->result = cop_tilemap_object_collider(a->layer, a->id); }
static const api_function api_function_tilemap_object_collider = {"map_layer:object_collider", call_tilemap_object_collider, &signature_367, &result_367, 0, API_CLASS_NONE, NULL};

typedef struct { const cop_map_object *object; cop_vec2 *points; size_t capacity; size_t result; } arguments_368;
_Static_assert(sizeof(arguments_368) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_368 = {.size = sizeof(arguments_368), .fields = (const api_field[]){
    {"object", &api_type_map_object, offsetof(arguments_368, object), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
    {"points", &api_type_vec2, offsetof(arguments_368, points), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_368, capacity), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_368 = {"result", &api_type_size_t, offsetof(arguments_368, result)};
static void call_map_object_outline(void *p) { arguments_368 *a = p; a->result = cop_map_object_outline(a->object, a->points, a->capacity); }
static const api_function api_function_map_object_outline = {"cop.map.object_outline", call_map_object_outline, &signature_368, &result_368, 0, API_CLASS_NONE, NULL};

typedef struct { float value; float low; float high; float result; } arguments_369;
_Static_assert(sizeof(arguments_369) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_369 = {.size = sizeof(arguments_369), .fields = (const api_field[]){
    {"value", &api_type_float, offsetof(arguments_369, value)},
    {"low", &api_type_float, offsetof(arguments_369, low)},
    {"high", &api_type_float, offsetof(arguments_369, high)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_369 = {"result", &api_type_float, offsetof(arguments_369, result)};
static void call_clamp(void *p) { arguments_369 *a = p; a->result = cop_clamp(a->value, a->low, a->high); }
static const api_function api_function_clamp = {"cop.clamp", call_clamp, &signature_369, &result_369, 0, API_CLASS_NONE, NULL};

typedef struct { float from; float to; float t; float result; } arguments_370;
_Static_assert(sizeof(arguments_370) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_370 = {.size = sizeof(arguments_370), .fields = (const api_field[]){
    {"from", &api_type_float, offsetof(arguments_370, from)},
    {"to", &api_type_float, offsetof(arguments_370, to)},
    {"t", &api_type_float, offsetof(arguments_370, t)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_370 = {"result", &api_type_float, offsetof(arguments_370, result)};
static void call_lerp(void *p) { arguments_370 *a = p; a->result = cop_lerp(a->from, a->to, a->t); }
static const api_function api_function_lerp = {"cop.lerp", call_lerp, &signature_370, &result_370, 0, API_CLASS_NONE, NULL};

typedef struct { float from; float to; float distance; float result; } arguments_371;
_Static_assert(sizeof(arguments_371) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_371 = {.size = sizeof(arguments_371), .fields = (const api_field[]){
    {"from", &api_type_float, offsetof(arguments_371, from)},
    {"to", &api_type_float, offsetof(arguments_371, to)},
    {"distance", &api_type_float, offsetof(arguments_371, distance)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_371 = {"result", &api_type_float, offsetof(arguments_371, result)};
static void call_approach(void *p) { arguments_371 *a = p; a->result = cop_approach(a->from, a->to, a->distance); }
static const api_function api_function_approach = {"cop.approach", call_approach, &signature_371, &result_371, 0, API_CLASS_NONE, NULL};

typedef struct { float degrees; float result; } arguments_372;
_Static_assert(sizeof(arguments_372) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_372 = {.size = sizeof(arguments_372), .fields = (const api_field[]){
    {"degrees", &api_type_float, offsetof(arguments_372, degrees)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_372 = {"result", &api_type_float, offsetof(arguments_372, result)};
static void call_sin(void *p) { arguments_372 *a = p; a->result = cop_sin(a->degrees); }
static const api_function api_function_sin = {"cop.sin", call_sin, &signature_372, &result_372, 0, API_CLASS_NONE, NULL};

static void call_cos(void *p) { arguments_372 *a = p; a->result = cop_cos(a->degrees); }
static const api_function api_function_cos = {"cop.cos", call_cos, &signature_372, &result_372, 0, API_CLASS_NONE, NULL};

static void call_radians(void *p) { arguments_372 *a = p; a->result = cop_radians(a->degrees); }
static const api_function api_function_radians = {"cop.radians", call_radians, &signature_372, &result_372, 0, API_CLASS_NONE, NULL};

typedef struct { float radians; float result; } arguments_373;
_Static_assert(sizeof(arguments_373) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_373 = {.size = sizeof(arguments_373), .fields = (const api_field[]){
    {"radians", &api_type_float, offsetof(arguments_373, radians)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_373 = {"result", &api_type_float, offsetof(arguments_373, result)};
static void call_degrees(void *p) { arguments_373 *a = p; a->result = cop_degrees(a->radians); }
static const api_function api_function_degrees = {"cop.degrees", call_degrees, &signature_373, &result_373, 0, API_CLASS_NONE, NULL};

typedef struct { float from; float to; float result; } arguments_374;
_Static_assert(sizeof(arguments_374) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_374 = {.size = sizeof(arguments_374), .fields = (const api_field[]){
    {"from", &api_type_float, offsetof(arguments_374, from)},
    {"to", &api_type_float, offsetof(arguments_374, to)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_374 = {"result", &api_type_float, offsetof(arguments_374, result)};
static void call_angle_between(void *p) { arguments_374 *a = p; a->result = cop_angle_between(a->from, a->to); }
static const api_function api_function_angle_between = {"cop.angle_between", call_angle_between, &signature_374, &result_374, 0, API_CLASS_NONE, NULL};

typedef struct { cop_vec2 a; cop_vec2 b; cop_vec2 result; } arguments_375;
_Static_assert(sizeof(arguments_375) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_375 = {.size = sizeof(arguments_375), .fields = (const api_field[]){
    {"a", &api_type_vec2, offsetof(arguments_375, a)},
    {"b", &api_type_vec2, offsetof(arguments_375, b)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_375 = {"result", &api_type_vec2, offsetof(arguments_375, result)};
static void call_vec2_add(void *p) { arguments_375 *a = p; a->result = cop_vec2_add(a->a, a->b); }
static const api_function api_function_vec2_add = {"cop.vec2.add", call_vec2_add, &signature_375, &result_375, 0, API_CLASS_NONE, NULL};

static void call_vec2_subtract(void *p) { arguments_375 *a = p; a->result = cop_vec2_subtract(a->a, a->b); }
static const api_function api_function_vec2_subtract = {"cop.vec2.subtract", call_vec2_subtract, &signature_375, &result_375, 0, API_CLASS_NONE, NULL};

typedef struct { cop_vec2 v; float factor; cop_vec2 result; } arguments_376;
_Static_assert(sizeof(arguments_376) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_376 = {.size = sizeof(arguments_376), .fields = (const api_field[]){
    {"v", &api_type_vec2, offsetof(arguments_376, v)},
    {"factor", &api_type_float, offsetof(arguments_376, factor)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_376 = {"result", &api_type_vec2, offsetof(arguments_376, result)};
static void call_vec2_scale(void *p) { arguments_376 *a = p; a->result = cop_vec2_scale(a->v, a->factor); }
static const api_function api_function_vec2_scale = {"cop.vec2.scale", call_vec2_scale, &signature_376, &result_376, 0, API_CLASS_NONE, NULL};

typedef struct { cop_vec2 from; cop_vec2 to; float t; cop_vec2 result; } arguments_377;
_Static_assert(sizeof(arguments_377) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_377 = {.size = sizeof(arguments_377), .fields = (const api_field[]){
    {"from", &api_type_vec2, offsetof(arguments_377, from)},
    {"to", &api_type_vec2, offsetof(arguments_377, to)},
    {"t", &api_type_float, offsetof(arguments_377, t)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_377 = {"result", &api_type_vec2, offsetof(arguments_377, result)};
static void call_vec2_lerp(void *p) { arguments_377 *a = p; a->result = cop_vec2_lerp(a->from, a->to, a->t); }
static const api_function api_function_vec2_lerp = {"cop.vec2.lerp", call_vec2_lerp, &signature_377, &result_377, 0, API_CLASS_NONE, NULL};

typedef struct { cop_vec2 v; float degrees; cop_vec2 result; } arguments_378;
_Static_assert(sizeof(arguments_378) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_378 = {.size = sizeof(arguments_378), .fields = (const api_field[]){
    {"v", &api_type_vec2, offsetof(arguments_378, v)},
    {"degrees", &api_type_float, offsetof(arguments_378, degrees)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_378 = {"result", &api_type_vec2, offsetof(arguments_378, result)};
static void call_vec2_rotate(void *p) { arguments_378 *a = p; a->result = cop_vec2_rotate(a->v, a->degrees); }
static const api_function api_function_vec2_rotate = {"cop.vec2.rotate", call_vec2_rotate, &signature_378, &result_378, 0, API_CLASS_NONE, NULL};

typedef struct { cop_vec2 v; cop_vec2 result; } arguments_379;
_Static_assert(sizeof(arguments_379) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_379 = {.size = sizeof(arguments_379), .fields = (const api_field[]){
    {"v", &api_type_vec2, offsetof(arguments_379, v)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_379 = {"result", &api_type_vec2, offsetof(arguments_379, result)};
static void call_vec2_normalize(void *p) { arguments_379 *a = p; a->result = cop_vec2_normalize(a->v); }
static const api_function api_function_vec2_normalize = {"cop.vec2.normalize", call_vec2_normalize, &signature_379, &result_379, 0, API_CLASS_NONE, NULL};

typedef struct { float degrees; cop_vec2 result; } arguments_380;
_Static_assert(sizeof(arguments_380) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_380 = {.size = sizeof(arguments_380), .fields = (const api_field[]){
    {"degrees", &api_type_float, offsetof(arguments_380, degrees)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_380 = {"result", &api_type_vec2, offsetof(arguments_380, result)};
static void call_vec2_from_angle(void *p) { arguments_380 *a = p; a->result = cop_vec2_from_angle(a->degrees); }
static const api_function api_function_vec2_from_angle = {"cop.vec2.from_angle", call_vec2_from_angle, &signature_380, &result_380, 0, API_CLASS_NONE, NULL};

typedef struct { cop_vec2 v; float result; } arguments_381;
_Static_assert(sizeof(arguments_381) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_381 = {.size = sizeof(arguments_381), .fields = (const api_field[]){
    {"v", &api_type_vec2, offsetof(arguments_381, v)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_381 = {"result", &api_type_float, offsetof(arguments_381, result)};
static void call_vec2_angle(void *p) { arguments_381 *a = p; a->result = cop_vec2_angle(a->v); }
static const api_function api_function_vec2_angle = {"cop.vec2.angle", call_vec2_angle, &signature_381, &result_381, 0, API_CLASS_NONE, NULL};

typedef struct { cop_vec2 a; cop_vec2 b; float result; } arguments_382;
_Static_assert(sizeof(arguments_382) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_382 = {.size = sizeof(arguments_382), .fields = (const api_field[]){
    {"a", &api_type_vec2, offsetof(arguments_382, a)},
    {"b", &api_type_vec2, offsetof(arguments_382, b)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_382 = {"result", &api_type_float, offsetof(arguments_382, result)};
static void call_vec2_dot(void *p) { arguments_382 *a = p; a->result = cop_vec2_dot(a->a, a->b); }
static const api_function api_function_vec2_dot = {"cop.vec2.dot", call_vec2_dot, &signature_382, &result_382, 0, API_CLASS_NONE, NULL};

static void call_vec2_length(void *p) { arguments_381 *a = p; a->result = cop_vec2_length(a->v); }
static const api_function api_function_vec2_length = {"cop.vec2.length", call_vec2_length, &signature_381, &result_381, 0, API_CLASS_NONE, NULL};

static void call_vec2_distance(void *p) { arguments_382 *a = p; a->result = cop_vec2_distance(a->a, a->b); }
static const api_function api_function_vec2_distance = {"cop.vec2.distance", call_vec2_distance, &signature_382, &result_382, 0, API_CLASS_NONE, NULL};

typedef struct { cop_rect rect; cop_vec2 point; bool result; } arguments_383;
_Static_assert(sizeof(arguments_383) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_383 = {.size = sizeof(arguments_383), .fields = (const api_field[]){
    {"rect", &api_type_rect, offsetof(arguments_383, rect)},
    {"point", &api_type_vec2, offsetof(arguments_383, point)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_383 = {"result", &api_type_bool, offsetof(arguments_383, result)};
static void call_rect_contains(void *p) { arguments_383 *a = p; a->result = cop_rect_contains(a->rect, a->point); }
static const api_function api_function_rect_contains = {"cop.rect.contains", call_rect_contains, &signature_383, &result_383, 0, API_CLASS_NONE, NULL};

typedef struct { cop_rect a; cop_rect b; bool result; } arguments_384;
_Static_assert(sizeof(arguments_384) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_384 = {.size = sizeof(arguments_384), .fields = (const api_field[]){
    {"a", &api_type_rect, offsetof(arguments_384, a)},
    {"b", &api_type_rect, offsetof(arguments_384, b)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_384 = {"result", &api_type_bool, offsetof(arguments_384, result)};
static void call_rect_overlaps(void *p) { arguments_384 *a = p; a->result = cop_rect_overlaps(a->a, a->b); }
static const api_function api_function_rect_overlaps = {"cop.rect.overlaps", call_rect_overlaps, &signature_384, &result_384, 0, API_CLASS_NONE, NULL};

typedef struct { cop_rect a; cop_rect b; cop_rect result; } arguments_385;
_Static_assert(sizeof(arguments_385) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_385 = {.size = sizeof(arguments_385), .fields = (const api_field[]){
    {"a", &api_type_rect, offsetof(arguments_385, a)},
    {"b", &api_type_rect, offsetof(arguments_385, b)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_385 = {"result", &api_type_rect, offsetof(arguments_385, result)};
static void call_rect_intersection(void *p) { arguments_385 *a = p; a->result = cop_rect_intersection(a->a, a->b); }
static const api_function api_function_rect_intersection = {"cop.rect.intersection", call_rect_intersection, &signature_385, &result_385, 0, API_CLASS_NONE, NULL};

static void call_rect_union(void *p) { arguments_385 *a = p; a->result = cop_rect_union(a->a, a->b); }
static const api_function api_function_rect_union = {"cop.rect.union", call_rect_union, &signature_385, &result_385, 0, API_CLASS_NONE, NULL};

typedef struct { cop_rect rect; float margin; cop_rect result; } arguments_386;
_Static_assert(sizeof(arguments_386) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_386 = {.size = sizeof(arguments_386), .fields = (const api_field[]){
    {"rect", &api_type_rect, offsetof(arguments_386, rect)},
    {"margin", &api_type_float, offsetof(arguments_386, margin)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_386 = {"result", &api_type_rect, offsetof(arguments_386, result)};
static void call_rect_grow(void *p) { arguments_386 *a = p; a->result = cop_rect_grow(a->rect, a->margin); }
static const api_function api_function_rect_grow = {"cop.rect.grow", call_rect_grow, &signature_386, &result_386, 0, API_CLASS_NONE, NULL};

typedef struct { cop_rect rect; cop_vec2 result; } arguments_387;
_Static_assert(sizeof(arguments_387) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_387 = {.size = sizeof(arguments_387), .fields = (const api_field[]){
    {"rect", &api_type_rect, offsetof(arguments_387, rect)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_387 = {"result", &api_type_vec2, offsetof(arguments_387, result)};
static void call_rect_center(void *p) { arguments_387 *a = p; a->result = cop_rect_center(a->rect); }
static const api_function api_function_rect_center = {"cop.rect.center", call_rect_center, &signature_387, &result_387, 0, API_CLASS_NONE, NULL};

typedef struct { cop_rect rect; cop_vec2 point; cop_vec2 result; } arguments_388;
_Static_assert(sizeof(arguments_388) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_388 = {.size = sizeof(arguments_388), .fields = (const api_field[]){
    {"rect", &api_type_rect, offsetof(arguments_388, rect)},
    {"point", &api_type_vec2, offsetof(arguments_388, point)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_388 = {"result", &api_type_vec2, offsetof(arguments_388, result)};
static void call_rect_clamp(void *p) { arguments_388 *a = p; a->result = cop_rect_clamp(a->rect, a->point); }
static const api_function api_function_rect_clamp = {"cop.rect.clamp", call_rect_clamp, &signature_388, &result_388, 0, API_CLASS_NONE, NULL};

typedef struct { cop_transform result; } arguments_389;
_Static_assert(sizeof(arguments_389) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_389 = {.size = sizeof(arguments_389), .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_389 = {"result", &api_type_transform, offsetof(arguments_389, result)};
static void call_transform_identity(void *p) { arguments_389 *a = p; a->result = cop_transform_identity(); }
static const api_function api_function_transform_identity = {"cop.transform.identity", call_transform_identity, &signature_389, &result_389, 0, API_CLASS_NONE, NULL};

typedef struct { cop_transform outer; cop_transform inner; cop_transform result; } arguments_390;
_Static_assert(sizeof(arguments_390) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_390 = {.size = sizeof(arguments_390), .fields = (const api_field[]){
    {"outer", &api_type_transform, offsetof(arguments_390, outer)},
    {"inner", &api_type_transform, offsetof(arguments_390, inner)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_390 = {"result", &api_type_transform, offsetof(arguments_390, result)};
static void call_transform_multiply(void *p) { arguments_390 *a = p; a->result = cop_transform_multiply(a->outer, a->inner); }
static const api_function api_function_transform_multiply = {"cop.transform.multiply", call_transform_multiply, &signature_390, &result_390, 0, API_CLASS_NONE, NULL};

typedef struct { cop_transform transform; cop_transform *inverse; bool result; } arguments_391;
_Static_assert(sizeof(arguments_391) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_391 = {.size = sizeof(arguments_391), .fields = (const api_field[]){
    {"transform", &api_type_transform, offsetof(arguments_391, transform)},
    {"inverse", &api_type_transform, offsetof(arguments_391, inverse), .shape = API_OUT},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_391 = {"result", &api_type_bool, offsetof(arguments_391, result)};
static void call_transform_invert(void *p) { arguments_391 *a = p; a->result = cop_transform_invert(a->transform, a->inverse); }
static const api_function api_function_transform_invert = {"cop.transform.invert", call_transform_invert, &signature_391, &result_391, 0, API_CLASS_NONE, NULL};

typedef struct { cop_transform transform; cop_vec2 point; cop_vec2 result; } arguments_392;
_Static_assert(sizeof(arguments_392) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_392 = {.size = sizeof(arguments_392), .fields = (const api_field[]){
    {"transform", &api_type_transform, offsetof(arguments_392, transform)},
    {"point", &api_type_vec2, offsetof(arguments_392, point)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_392 = {"result", &api_type_vec2, offsetof(arguments_392, result)};
static void call_transform_point(void *p) { arguments_392 *a = p; a->result = cop_transform_point(a->transform, a->point); }
static const api_function api_function_transform_point = {"cop.transform.point", call_transform_point, &signature_392, &result_392, 0, API_CLASS_NONE, NULL};

typedef struct { cop_transform transform; cop_rect rect; cop_rect result; } arguments_393;
_Static_assert(sizeof(arguments_393) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_393 = {.size = sizeof(arguments_393), .fields = (const api_field[]){
    {"transform", &api_type_transform, offsetof(arguments_393, transform)},
    {"rect", &api_type_rect, offsetof(arguments_393, rect)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_393 = {"result", &api_type_rect, offsetof(arguments_393, result)};
static void call_transform_rect(void *p) { arguments_393 *a = p; a->result = cop_transform_rect(a->transform, a->rect); }
static const api_function api_function_transform_rect = {"cop.transform.rect", call_transform_rect, &signature_393, &result_393, 0, API_CLASS_NONE, NULL};

typedef struct { uint32_t rgb; cop_color result; } arguments_394;
_Static_assert(sizeof(arguments_394) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_394 = {.size = sizeof(arguments_394), .fields = (const api_field[]){
    {"rgb", &api_type_uint32_t, offsetof(arguments_394, rgb)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_394 = {"result", &api_type_color, offsetof(arguments_394, result), .flags = API_LITERAL};
static void call_color_hex(void *p) { arguments_394 *a = p; a->result = cop_color_hex(a->rgb); }
static const api_function api_function_color_hex = {"cop.color.hex", call_color_hex, &signature_394, &result_394, 0, API_CLASS_NONE, NULL};

typedef struct { float hue; float saturation; float value; cop_color result; } arguments_395;
_Static_assert(sizeof(arguments_395) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_395 = {.size = sizeof(arguments_395), .fields = (const api_field[]){
    {"hue", &api_type_float, offsetof(arguments_395, hue)},
    {"saturation", &api_type_float, offsetof(arguments_395, saturation)},
    {"value", &api_type_float, offsetof(arguments_395, value)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_395 = {"result", &api_type_color, offsetof(arguments_395, result), .flags = API_LITERAL};
static void call_color_hsv(void *p) { arguments_395 *a = p; a->result = cop_color_hsv(a->hue, a->saturation, a->value); }
static const api_function api_function_color_hsv = {"cop.color.hsv", call_color_hsv, &signature_395, &result_395, 0, API_CLASS_NONE, NULL};

typedef struct { cop_color color; float alpha; cop_color result; } arguments_396;
_Static_assert(sizeof(arguments_396) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_396 = {.size = sizeof(arguments_396), .fields = (const api_field[]){
    {"color", &api_type_color, offsetof(arguments_396, color), .flags = API_LITERAL},
    {"alpha", &api_type_float, offsetof(arguments_396, alpha)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_396 = {"result", &api_type_color, offsetof(arguments_396, result), .flags = API_LITERAL};
static void call_color_with_alpha(void *p) { arguments_396 *a = p; a->result = cop_color_with_alpha(a->color, a->alpha); }
static const api_function api_function_color_with_alpha = {"cop.color.with_alpha", call_color_with_alpha, &signature_396, &result_396, 0, API_CLASS_NONE, NULL};

typedef struct { cop_color from; cop_color to; float t; cop_color result; } arguments_397;
_Static_assert(sizeof(arguments_397) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_397 = {.size = sizeof(arguments_397), .fields = (const api_field[]){
    {"from", &api_type_color, offsetof(arguments_397, from), .flags = API_LITERAL},
    {"to", &api_type_color, offsetof(arguments_397, to), .flags = API_LITERAL},
    {"t", &api_type_float, offsetof(arguments_397, t)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_397 = {"result", &api_type_color, offsetof(arguments_397, result), .flags = API_LITERAL};
static void call_color_lerp(void *p) { arguments_397 *a = p; a->result = cop_color_lerp(a->from, a->to, a->t); }
static const api_function api_function_color_lerp = {"cop.color.lerp", call_color_lerp, &signature_397, &result_397, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; const cop_mesh_def *def; } arguments_398;
_Static_assert(sizeof(arguments_398) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_398 = {.size = sizeof(arguments_398), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_398, canvas)},
    {"def", &api_type_mesh_def, offsetof(arguments_398, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_mesh(void *p) { arguments_398 *a = p; cop_draw_mesh(a->canvas, a->def); }
static const api_function api_function_draw_mesh = {"canvas:draw_mesh", call_draw_mesh, &signature_398, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_mesh_def *def; cop_node result; } arguments_399;
_Static_assert(sizeof(arguments_399) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_399 = {.size = sizeof(arguments_399), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_399, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_mesh_def, offsetof(arguments_399, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_399 = {"result", &api_type_node, offsetof(arguments_399, result)};
static void call_mesh_create(void *p) { arguments_399 *a = p; a->result = cop_mesh_create(a->parent, a->def); }
static const api_function api_function_mesh_create = {"cop.mesh", call_mesh_create, &signature_399, &result_399, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node mesh; size_t first; const cop_mesh_vertex *vertices; size_t count; bool result; } arguments_400;
_Static_assert(sizeof(arguments_400) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_400 = {.size = sizeof(arguments_400), .fields = (const api_field[]){
    {"mesh", &api_type_node, offsetof(arguments_400, mesh)},
    {"first", &api_type_index_size_t, offsetof(arguments_400, first)},
    {"vertices", &api_type_mesh_vertex, offsetof(arguments_400, vertices), .shape = API_ARRAY, .count_offset = offsetof(arguments_400, count), .count_size = sizeof(size_t)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_400 = {"result", &api_type_bool, offsetof(arguments_400, result)};
static void call_mesh_set_vertices(void *p) { arguments_400 *a = p; a->result = cop_mesh_set_vertices(a->mesh, a->first, a->vertices, a->count); }
static const api_function api_function_mesh_set_vertices = {"mesh:set_vertices", call_mesh_set_vertices, &signature_400, &result_400, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node mesh; size_t first; cop_mesh_vertex *vertices; size_t capacity; size_t result; } arguments_401;
_Static_assert(sizeof(arguments_401) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_401 = {.size = sizeof(arguments_401), .fields = (const api_field[]){
    {"mesh", &api_type_node, offsetof(arguments_401, mesh)},
    {"first", &api_type_index_size_t, offsetof(arguments_401, first)},
    {"vertices", &api_type_mesh_vertex, offsetof(arguments_401, vertices), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_401, capacity), .count_size = sizeof(size_t)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_401 = {"result", &api_type_size_t, offsetof(arguments_401, result)};
static void call_mesh_vertices(void *p) { arguments_401 *a = p; a->result = cop_mesh_vertices(a->mesh, a->first, a->vertices, a->capacity); }
static const api_function api_function_mesh_vertices = {"mesh:vertices", call_mesh_vertices, &signature_401, &result_401, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node mesh; const cop_triangles *triangles; bool result; } arguments_402;
_Static_assert(sizeof(arguments_402) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_402 = {.size = sizeof(arguments_402), .fields = (const api_field[]){
    {"mesh", &api_type_node, offsetof(arguments_402, mesh)},
    {"triangles", &api_type_triangles, offsetof(arguments_402, triangles), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_402 = {"result", &api_type_bool, offsetof(arguments_402, result)};
static void call_mesh_set_triangles(void *p) { arguments_402 *a = p; a->result = cop_mesh_set_triangles(a->mesh, a->triangles); }
static const api_function api_function_mesh_set_triangles = {"mesh:set_triangles", call_mesh_set_triangles, &signature_402, &result_402, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node mesh; cop_triangles result; } arguments_403;
_Static_assert(sizeof(arguments_403) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_403 = {.size = sizeof(arguments_403), .fields = (const api_field[]){
    {"mesh", &api_type_node, offsetof(arguments_403, mesh)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_403 = {"result", &api_type_triangles, offsetof(arguments_403, result)};
static void call_mesh_triangles(void *p) { arguments_403 *a = p; a->result = cop_mesh_triangles(a->mesh); }
static const api_function api_function_mesh_triangles = {"mesh:triangles", call_mesh_triangles, &signature_403, &result_403, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node mesh; const cop_frame *frame; bool result; } arguments_404;
_Static_assert(sizeof(arguments_404) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_404 = {.size = sizeof(arguments_404), .fields = (const api_field[]){
    {"mesh", &api_type_node, offsetof(arguments_404, mesh)},
    {"frame", &api_type_frame, offsetof(arguments_404, frame), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_404 = {"result", &api_type_bool, offsetof(arguments_404, result)};
static void call_mesh_set_frame(void *p) { arguments_404 *a = p; a->result = cop_mesh_set_frame(a->mesh, a->frame); }
static const api_function api_function_mesh_set_frame = {"mesh:set_frame", call_mesh_set_frame, &signature_404, &result_404, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node mesh; cop_frame result; } arguments_405;
_Static_assert(sizeof(arguments_405) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_405 = {.size = sizeof(arguments_405), .fields = (const api_field[]){
    {"mesh", &api_type_node, offsetof(arguments_405, mesh)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_405 = {"result", &api_type_frame, offsetof(arguments_405, result)};
static void call_mesh_frame(void *p) { arguments_405 *a = p; a->result = cop_mesh_frame(a->mesh); }
static const api_function api_function_mesh_frame = {"mesh:frame", call_mesh_frame, &signature_405, &result_405, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_nine_slice_def *def; cop_node result; } arguments_406;
_Static_assert(sizeof(arguments_406) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_406 = {.size = sizeof(arguments_406), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_406, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_nine_slice_def, offsetof(arguments_406, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_406 = {"result", &api_type_node, offsetof(arguments_406, result)};
static void call_nine_slice_create(void *p) { arguments_406 *a = p; a->result = cop_nine_slice_create(a->parent, a->def); }
static const api_function api_function_nine_slice_create = {"cop.nine_slice", call_nine_slice_create, &signature_406, &result_406, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_frame *frame; bool result; } arguments_407;
_Static_assert(sizeof(arguments_407) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_407 = {.size = sizeof(arguments_407), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_407, node)},
    {"frame", &api_type_frame, offsetof(arguments_407, frame), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_407 = {"result", &api_type_bool, offsetof(arguments_407, result)};
static void call_nine_slice_set_frame(void *p) { arguments_407 *a = p; a->result = cop_nine_slice_set_frame(a->node, a->frame); }
static const api_function api_function_nine_slice_set_frame = {"nine_slice:set_frame", call_nine_slice_set_frame, &signature_407, &result_407, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_frame result; } arguments_408;
_Static_assert(sizeof(arguments_408) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_408 = {.size = sizeof(arguments_408), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_408, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_408 = {"result", &api_type_frame, offsetof(arguments_408, result)};
static void call_nine_slice_frame(void *p) { arguments_408 *a = p; a->result = cop_nine_slice_frame(a->node); }
static const api_function api_function_nine_slice_frame = {"nine_slice:frame", call_nine_slice_frame, &signature_408, &result_408, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_insets insets; bool result; } arguments_409;
_Static_assert(sizeof(arguments_409) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_409 = {.size = sizeof(arguments_409), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_409, node)},
    {"insets", &api_type_insets, offsetof(arguments_409, insets)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_409 = {"result", &api_type_bool, offsetof(arguments_409, result)};
static void call_nine_slice_set_insets(void *p) { arguments_409 *a = p; a->result = cop_nine_slice_set_insets(a->node, a->insets); }
static const api_function api_function_nine_slice_set_insets = {"nine_slice:set_insets", call_nine_slice_set_insets, &signature_409, &result_409, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_insets result; } arguments_410;
_Static_assert(sizeof(arguments_410) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_410 = {.size = sizeof(arguments_410), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_410, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_410 = {"result", &api_type_insets, offsetof(arguments_410, result)};
static void call_nine_slice_insets(void *p) { arguments_410 *a = p; a->result = cop_nine_slice_insets(a->node); }
static const api_function api_function_nine_slice_insets = {"nine_slice:insets", call_nine_slice_insets, &signature_410, &result_410, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool x; bool y; } arguments_411;
_Static_assert(sizeof(arguments_411) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_411 = {.size = sizeof(arguments_411), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_411, node)},
    {"x", &api_type_bool, offsetof(arguments_411, x)},
    {"y", &api_type_bool, offsetof(arguments_411, y)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_nine_slice_set_flip(void *p) { arguments_411 *a = p; cop_nine_slice_set_flip(a->node, a->x, a->y); }
static const api_function api_function_nine_slice_set_flip = {"nine_slice:set_flip", call_nine_slice_set_flip, &signature_411, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_nine_slice_is_flipped_x(void *p) { arguments_89 *a = p; a->result = cop_nine_slice_is_flipped_x(a->node); }
static const api_function api_function_nine_slice_is_flipped_x = {"nine_slice:is_flipped_x", call_nine_slice_is_flipped_x, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

static void call_nine_slice_is_flipped_y(void *p) { arguments_89 *a = p; a->result = cop_nine_slice_is_flipped_y(a->node); }
static const api_function api_function_nine_slice_is_flipped_y = {"nine_slice:is_flipped_y", call_nine_slice_is_flipped_y, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; const cop_nine_slice_def *def; } arguments_412;
_Static_assert(sizeof(arguments_412) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_412 = {.size = sizeof(arguments_412), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_412, canvas)},
    {"def", &api_type_nine_slice_def, offsetof(arguments_412, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_nine_slice(void *p) { arguments_412 *a = p; cop_draw_nine_slice(a->canvas, a->def); }
static const api_function api_function_draw_nine_slice = {"canvas:draw_nine_slice", call_draw_nine_slice, &signature_412, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_node_def *def; cop_node result; } arguments_413;
_Static_assert(sizeof(arguments_413) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_413 = {.size = sizeof(arguments_413), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_413, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_node_def, offsetof(arguments_413, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_413 = {"result", &api_type_node, offsetof(arguments_413, result)};
static void call_node_create(void *p) { arguments_413 *a = p; a->result = cop_node_create(a->parent, a->def); }
static const api_function api_function_node_create = {"cop.node", call_node_create, &signature_413, &result_413, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_destroy(void *p) { arguments_63 *a = p; cop_node_destroy(a->node); }
static const api_function api_function_node_destroy = {"node:destroy", call_node_destroy, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

static void call_node_destroy_children(void *p) { arguments_63 *a = p; cop_node_destroy_children(a->node); }
static const api_function api_function_node_destroy_children = {"node:destroy_children", call_node_destroy_children, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

static void call_node_is_alive(void *p) { arguments_89 *a = p; a->result = cop_node_is_alive(a->node); }
static const api_function api_function_node_is_alive = {"node:is_alive", call_node_is_alive, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node_type result; } arguments_414;
_Static_assert(sizeof(arguments_414) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_414 = {.size = sizeof(arguments_414), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_414, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_414 = {"result", &api_type_node_type, offsetof(arguments_414, result)};
static void call_node_type_of(void *p) { arguments_414 *a = p; a->result = cop_node_type_of(a->node); }
static const api_function api_function_node_type_of = {"node:kind", call_node_type_of, &signature_414, &result_414, 0, API_CLASS_NONE, NULL};

static void call_autorelease_pool(void *p) { arguments_178 *a = p; a->result = cop_autorelease_pool(a->engine); }
static const api_function api_function_autorelease_pool = {"cop.autorelease_pool", call_autorelease_pool, &signature_178, &result_178, 0, API_CLASS_NONE, NULL};

static void call_node_retain(void *p) { arguments_63 *a = p; cop_node_retain(a->node); }
static const api_function api_function_node_retain = {"node:retain", call_node_retain, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

static void call_node_release(void *p) { arguments_63 *a = p; cop_node_release(a->node); }
static const api_function api_function_node_release = {"node:release", call_node_release, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node_event_fn fn; void *user; cop_drop_fn drop; bool result; } arguments_415;
_Static_assert(sizeof(arguments_415) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_415 = {.size = sizeof(arguments_415), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_415, node)},
    {"fn", &api_type_function, offsetof(arguments_415, fn), .slot = 28, .trampoline = (api_any_fn *)callback_28},
}, .field_count = 2, .user_offset = offsetof(arguments_415, user), .drop_offset = offsetof(arguments_415, drop)};
static const api_field result_415 = {"result", &api_type_bool, offsetof(arguments_415, result)};
static void call_node_watch(void *p) { arguments_415 *a = p; a->result = cop_node_watch(a->node, a->fn, a->user, a->drop); }
static const api_function api_function_node_watch = {"node:watch", call_node_watch, &signature_415, &result_415, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node parent; bool result; } arguments_416;
_Static_assert(sizeof(arguments_416) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_416 = {.size = sizeof(arguments_416), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_416, node)},
    {"parent", &api_type_node, offsetof(arguments_416, parent), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_416 = {"result", &api_type_bool, offsetof(arguments_416, result)};
static void call_node_set_parent(void *p) { arguments_416 *a = p; a->result = cop_node_set_parent(a->node, a->parent); }
static const api_function api_function_node_set_parent = {"node:set_parent", call_node_set_parent, &signature_416, &result_416, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node result; } arguments_417;
_Static_assert(sizeof(arguments_417) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_417 = {.size = sizeof(arguments_417), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_417, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_417 = {"result", &api_type_node, offsetof(arguments_417, result)};
static void call_node_parent(void *p) { arguments_417 *a = p; a->result = cop_node_parent(a->node); }
static const api_function api_function_node_parent = {"node:parent", call_node_parent, &signature_417, &result_417, 0, API_CLASS_NONE, NULL};

static void call_node_scene(void *p) { arguments_417 *a = p; a->result = cop_node_scene(a->node); }
static const api_function api_function_node_scene = {"node:scene", call_node_scene, &signature_417, &result_417, 0, API_CLASS_NONE, NULL};

static void call_node_child_count(void *p) { arguments_64 *a = p; a->result = cop_node_child_count(a->node); }
static const api_function api_function_node_child_count = {"node:child_count", call_node_child_count, &signature_64, &result_64, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const char *name; } arguments_418;
_Static_assert(sizeof(arguments_418) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_418 = {.size = sizeof(arguments_418), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_418, node)},
    {"name", &api_type_text, offsetof(arguments_418, name)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_name(void *p) { arguments_418 *a = p; cop_node_set_name(a->node, a->name); }
static const api_function api_function_node_set_name = {"node:set_name", call_node_set_name, &signature_418, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_name(void *p) { arguments_305 *a = p; a->result = cop_node_name(a->node); }
static const api_function api_function_node_name = {"node:name", call_node_name, &signature_305, &result_305, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const char *name; cop_node result; } arguments_419;
_Static_assert(sizeof(arguments_419) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_419 = {.size = sizeof(arguments_419), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_419, node)},
    {"name", &api_type_text, offsetof(arguments_419, name), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_419 = {"result", &api_type_node, offsetof(arguments_419, result)};
static void call_node_find(void *p) { arguments_419 *a = p; a->result = cop_node_find(a->node, a->name); }
static const api_function api_function_node_find = {"node:find", call_node_find, &signature_419, &result_419, 0, API_CLASS_NONE, NULL};

static void call_node_set_position(void *p) { arguments_93 *a = p; cop_node_set_position(a->node, a->position); }
static const api_function api_function_node_set_position = {"node:set_position", call_node_set_position, &signature_93, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_position(void *p) { arguments_95 *a = p; a->result = cop_node_position(a->node); }
static const api_function api_function_node_position = {"node:position", call_node_position, &signature_95, &result_95, 0, API_CLASS_NONE, NULL};

static void call_node_set_rotation(void *p) { arguments_149 *a = p; cop_node_set_rotation(a->node, a->degrees); }
static const api_function api_function_node_set_rotation = {"node:set_rotation", call_node_set_rotation, &signature_149, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_rotation(void *p) { arguments_97 *a = p; a->result = cop_node_rotation(a->node); }
static const api_function api_function_node_rotation = {"node:rotation", call_node_rotation, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 scale; } arguments_420;
_Static_assert(sizeof(arguments_420) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_420 = {.size = sizeof(arguments_420), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_420, node)},
    {"scale", &api_type_vec2, offsetof(arguments_420, scale), .flags = API_NUMBER_FOR_BOTH},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_scale(void *p) { arguments_420 *a = p; cop_node_set_scale(a->node, a->scale); }
static const api_function api_function_node_set_scale = {"node:set_scale", call_node_set_scale, &signature_420, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_scale(void *p) { arguments_95 *a = p; a->result = cop_node_scale(a->node); }
static const api_function api_function_node_scale = {"node:scale", call_node_scale, &signature_95, &result_95, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 degrees; } arguments_421;
_Static_assert(sizeof(arguments_421) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_421 = {.size = sizeof(arguments_421), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_421, node)},
    {"degrees", &api_type_vec2, offsetof(arguments_421, degrees)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_skew(void *p) { arguments_421 *a = p; cop_node_set_skew(a->node, a->degrees); }
static const api_function api_function_node_set_skew = {"node:set_skew", call_node_set_skew, &signature_421, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_skew(void *p) { arguments_95 *a = p; a->result = cop_node_skew(a->node); }
static const api_function api_function_node_skew = {"node:skew", call_node_skew, &signature_95, &result_95, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 anchor; } arguments_422;
_Static_assert(sizeof(arguments_422) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_422 = {.size = sizeof(arguments_422), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_422, node)},
    {"anchor", &api_type_anchor_point, offsetof(arguments_422, anchor)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_anchor(void *p) { arguments_422 *a = p; cop_node_set_anchor(a->node, a->anchor); }
static const api_function api_function_node_set_anchor = {"node:set_anchor", call_node_set_anchor, &signature_422, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_anchor(void *p) { arguments_95 *a = p; a->result = cop_node_anchor(a->node); }
static const api_function api_function_node_anchor = {"node:anchor", call_node_anchor, &signature_95, &result_95, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 size; } arguments_423;
_Static_assert(sizeof(arguments_423) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_423 = {.size = sizeof(arguments_423), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_423, node)},
    {"size", &api_type_vec2, offsetof(arguments_423, size)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_size(void *p) { arguments_423 *a = p; cop_node_set_size(a->node, a->size); }
static const api_function api_function_node_set_size = {"node:set_size", call_node_set_size, &signature_423, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_size(void *p) { arguments_95 *a = p; a->result = cop_node_size(a->node); }
static const api_function api_function_node_size = {"node:size", call_node_size, &signature_95, &result_95, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_transform result; } arguments_424;
_Static_assert(sizeof(arguments_424) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_424 = {.size = sizeof(arguments_424), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_424, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_424 = {"result", &api_type_transform, offsetof(arguments_424, result)};
static void call_node_transform(void *p) { arguments_424 *a = p; a->result = cop_node_transform(a->node); }
static const api_function api_function_node_transform = {"node:transform", call_node_transform, &signature_424, &result_424, 0, API_CLASS_NONE, NULL};

static void call_node_world_transform(void *p) { arguments_424 *a = p; a->result = cop_node_world_transform(a->node); }
static const api_function api_function_node_world_transform = {"node:world_transform", call_node_world_transform, &signature_424, &result_424, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 point; cop_vec2 result; } arguments_425;
_Static_assert(sizeof(arguments_425) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_425 = {.size = sizeof(arguments_425), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_425, node)},
    {"point", &api_type_vec2, offsetof(arguments_425, point)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_425 = {"result", &api_type_vec2, offsetof(arguments_425, result)};
static void call_node_to_world(void *p) { arguments_425 *a = p; a->result = cop_node_to_world(a->node, a->point); }
static const api_function api_function_node_to_world = {"node:to_world", call_node_to_world, &signature_425, &result_425, 0, API_CLASS_NONE, NULL};

static void call_node_from_world(void *p) { arguments_425 *a = p; a->result = cop_node_from_world(a->node, a->point); }
static const api_function api_function_node_from_world = {"node:from_world", call_node_from_world, &signature_425, &result_425, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_rect result; } arguments_426;
_Static_assert(sizeof(arguments_426) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_426 = {.size = sizeof(arguments_426), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_426, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_426 = {"result", &api_type_rect, offsetof(arguments_426, result)};
static void call_node_bounds(void *p) { arguments_426 *a = p; a->result = cop_node_bounds(a->node); }
static const api_function api_function_node_bounds = {"node:bounds", call_node_bounds, &signature_426, &result_426, 0, API_CLASS_NONE, NULL};

static void call_node_world_bounds(void *p) { arguments_426 *a = p; a->result = cop_node_world_bounds(a->node); }
static const api_function api_function_node_world_bounds = {"node:world_bounds", call_node_world_bounds, &signature_426, &result_426, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 point; bool result; } arguments_427;
_Static_assert(sizeof(arguments_427) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_427 = {.size = sizeof(arguments_427), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_427, node)},
    {"point", &api_type_vec2, offsetof(arguments_427, point)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_427 = {"result", &api_type_bool, offsetof(arguments_427, result)};
static void call_node_hit_test(void *p) { arguments_427 *a = p; a->result = cop_node_hit_test(a->node, a->point); }
static const api_function api_function_node_hit_test = {"node:hit_test", call_node_hit_test, &signature_427, &result_427, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; int32_t z; } arguments_428;
_Static_assert(sizeof(arguments_428) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_428 = {.size = sizeof(arguments_428), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_428, node)},
    {"z", &api_type_int32_t, offsetof(arguments_428, z)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_z(void *p) { arguments_428 *a = p; cop_node_set_z(a->node, a->z); }
static const api_function api_function_node_set_z = {"node:set_z", call_node_set_z, &signature_428, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_z(void *p) { arguments_315 *a = p; a->result = cop_node_z(a->node); }
static const api_function api_function_node_z = {"node:z", call_node_z, &signature_315, &result_315, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float z; } arguments_429;
_Static_assert(sizeof(arguments_429) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_429 = {.size = sizeof(arguments_429), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_429, node)},
    {"z", &api_type_float, offsetof(arguments_429, z)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_global_z(void *p) { arguments_429 *a = p; cop_node_set_global_z(a->node, a->z); }
static const api_function api_function_node_set_global_z = {"node:set_global_z", call_node_set_global_z, &signature_429, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_clear_global_z(void *p) { arguments_63 *a = p; cop_node_clear_global_z(a->node); }
static const api_function api_function_node_clear_global_z = {"node:clear_global_z", call_node_clear_global_z, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

static void call_node_global_z(void *p) { arguments_97 *a = p; a->result = cop_node_global_z(a->node); }
static const api_function api_function_node_global_z = {"node:global_z", call_node_global_z, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool sorting; } arguments_430;
_Static_assert(sizeof(arguments_430) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_430 = {.size = sizeof(arguments_430), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_430, node)},
    {"sorting", &api_type_bool, offsetof(arguments_430, sorting)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_y_sorting(void *p) { arguments_430 *a = p; cop_node_set_y_sorting(a->node, a->sorting); }
static const api_function api_function_node_set_y_sorting = {"node:set_y_sorting", call_node_set_y_sorting, &signature_430, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_is_y_sorting(void *p) { arguments_89 *a = p; a->result = cop_node_is_y_sorting(a->node); }
static const api_function api_function_node_is_y_sorting = {"node:is_y_sorting", call_node_is_y_sorting, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float offset; } arguments_431;
_Static_assert(sizeof(arguments_431) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_431 = {.size = sizeof(arguments_431), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_431, node)},
    {"offset", &api_type_float, offsetof(arguments_431, offset)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_y_sort_offset(void *p) { arguments_431 *a = p; cop_node_set_y_sort_offset(a->node, a->offset); }
static const api_function api_function_node_set_y_sort_offset = {"node:set_y_sort_offset", call_node_set_y_sort_offset, &signature_431, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_y_sort_offset(void *p) { arguments_97 *a = p; a->result = cop_node_y_sort_offset(a->node); }
static const api_function api_function_node_y_sort_offset = {"node:y_sort_offset", call_node_y_sort_offset, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool visible; } arguments_432;
_Static_assert(sizeof(arguments_432) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_432 = {.size = sizeof(arguments_432), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_432, node)},
    {"visible", &api_type_bool, offsetof(arguments_432, visible)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_visible(void *p) { arguments_432 *a = p; cop_node_set_visible(a->node, a->visible); }
static const api_function api_function_node_set_visible = {"node:set_visible", call_node_set_visible, &signature_432, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_is_visible(void *p) { arguments_89 *a = p; a->result = cop_node_is_visible(a->node); }
static const api_function api_function_node_is_visible = {"node:is_visible", call_node_is_visible, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float opacity; } arguments_433;
_Static_assert(sizeof(arguments_433) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_433 = {.size = sizeof(arguments_433), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_433, node)},
    {"opacity", &api_type_float, offsetof(arguments_433, opacity)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_opacity(void *p) { arguments_433 *a = p; cop_node_set_opacity(a->node, a->opacity); }
static const api_function api_function_node_set_opacity = {"node:set_opacity", call_node_set_opacity, &signature_433, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_opacity(void *p) { arguments_97 *a = p; a->result = cop_node_opacity(a->node); }
static const api_function api_function_node_opacity = {"node:opacity", call_node_opacity, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_color tint; } arguments_434;
_Static_assert(sizeof(arguments_434) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_434 = {.size = sizeof(arguments_434), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_434, node)},
    {"tint", &api_type_color, offsetof(arguments_434, tint), .flags = API_LITERAL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_tint(void *p) { arguments_434 *a = p; cop_node_set_tint(a->node, a->tint); }
static const api_function api_function_node_set_tint = {"node:set_tint", call_node_set_tint, &signature_434, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_tint(void *p) { arguments_310 *a = p; a->result = cop_node_tint(a->node); }
static const api_function api_function_node_tint = {"node:tint", call_node_tint, &signature_310, &result_310, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_color flash; } arguments_435;
_Static_assert(sizeof(arguments_435) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_435 = {.size = sizeof(arguments_435), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_435, node)},
    {"flash", &api_type_color, offsetof(arguments_435, flash), .flags = API_LITERAL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_flash_color(void *p) { arguments_435 *a = p; cop_node_set_flash_color(a->node, a->flash); }
static const api_function api_function_node_set_flash_color = {"node:set_flash_color", call_node_set_flash_color, &signature_435, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_flash_color(void *p) { arguments_310 *a = p; a->result = cop_node_flash_color(a->node); }
static const api_function api_function_node_flash_color = {"node:flash_color", call_node_flash_color, &signature_310, &result_310, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_blend blend; } arguments_436;
_Static_assert(sizeof(arguments_436) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_436 = {.size = sizeof(arguments_436), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_436, node)},
    {"blend", &api_type_blend, offsetof(arguments_436, blend)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_blend(void *p) { arguments_436 *a = p; cop_node_set_blend(a->node, a->blend); }
static const api_function api_function_node_set_blend = {"node:set_blend", call_node_set_blend, &signature_436, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_blend result; } arguments_437;
_Static_assert(sizeof(arguments_437) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_437 = {.size = sizeof(arguments_437), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_437, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_437 = {"result", &api_type_blend, offsetof(arguments_437, result)};
static void call_node_blend(void *p) { arguments_437 *a = p; a->result = cop_node_blend(a->node); }
static const api_function api_function_node_blend = {"node:blend", call_node_blend, &signature_437, &result_437, 0, API_CLASS_NONE, NULL};

static void call_node_set_layers(void *p) { arguments_251 *a = p; cop_node_set_layers(a->node, a->layers); }
static const api_function api_function_node_set_layers = {"node:set_layers", call_node_set_layers, &signature_251, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_layers(void *p) { arguments_252 *a = p; a->result = cop_node_layers(a->node); }
static const api_function api_function_node_layers = {"node:layers", call_node_layers, &signature_252, &result_252, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool clipping; } arguments_438;
_Static_assert(sizeof(arguments_438) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_438 = {.size = sizeof(arguments_438), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_438, node)},
    {"clipping", &api_type_bool, offsetof(arguments_438, clipping)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_clipping(void *p) { arguments_438 *a = p; cop_node_set_clipping(a->node, a->clipping); }
static const api_function api_function_node_set_clipping = {"node:set_clipping", call_node_set_clipping, &signature_438, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_is_clipping(void *p) { arguments_89 *a = p; a->result = cop_node_is_clipping(a->node); }
static const api_function api_function_node_is_clipping = {"node:is_clipping", call_node_is_clipping, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_node mask; cop_mask_side side; bool result; } arguments_439;
_Static_assert(sizeof(arguments_439) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_439 = {.size = sizeof(arguments_439), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_439, node)},
    {"mask", &api_type_node, offsetof(arguments_439, mask), .flags = API_MAY_BE_NIL},
    {"side", &api_type_mask_side, offsetof(arguments_439, side), .flags = API_MAY_BE_NIL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_439 = {"result", &api_type_bool, offsetof(arguments_439, result)};
static void call_node_set_mask(void *p) { arguments_439 *a = p; a->result = cop_node_set_mask(a->node, a->mask, a->side); }
static const api_function api_function_node_set_mask = {"node:set_mask", call_node_set_mask, &signature_439, &result_439, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_mask(void *p) { arguments_417 *a = p; a->result = cop_node_mask(a->node); }
static const api_function api_function_node_mask = {"node:mask", call_node_mask, &signature_417, &result_417, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_mask_side result; } arguments_440;
_Static_assert(sizeof(arguments_440) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_440 = {.size = sizeof(arguments_440), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_440, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_440 = {"result", &api_type_mask_side, offsetof(arguments_440, result)};
static void call_node_mask_side(void *p) { arguments_440 *a = p; a->result = cop_node_mask_side(a->node); }
static const api_function api_function_node_mask_side = {"node:mask_side", call_node_mask_side, &signature_440, &result_440, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_pause_mode pause; } arguments_441;
_Static_assert(sizeof(arguments_441) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_441 = {.size = sizeof(arguments_441), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_441, node)},
    {"pause", &api_type_pause_mode, offsetof(arguments_441, pause)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_pause_mode(void *p) { arguments_441 *a = p; cop_node_set_pause_mode(a->node, a->pause); }
static const api_function api_function_node_set_pause_mode = {"node:set_pause_mode", call_node_set_pause_mode, &signature_441, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_pause_mode result; } arguments_442;
_Static_assert(sizeof(arguments_442) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_442 = {.size = sizeof(arguments_442), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_442, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_442 = {"result", &api_type_pause_mode, offsetof(arguments_442, result)};
static void call_node_pause_mode(void *p) { arguments_442 *a = p; a->result = cop_node_pause_mode(a->node); }
static const api_function api_function_node_pause_mode = {"node:pause_mode", call_node_pause_mode, &signature_442, &result_442, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool active; } arguments_443;
_Static_assert(sizeof(arguments_443) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_443 = {.size = sizeof(arguments_443), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_443, node)},
    {"active", &api_type_bool, offsetof(arguments_443, active)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_active(void *p) { arguments_443 *a = p; cop_node_set_active(a->node, a->active); }
static const api_function api_function_node_set_active = {"node:set_active", call_node_set_active, &signature_443, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_is_active(void *p) { arguments_89 *a = p; a->result = cop_node_is_active(a->node); }
static const api_function api_function_node_is_active = {"node:is_active", call_node_is_active, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool real_time; } arguments_444;
_Static_assert(sizeof(arguments_444) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_444 = {.size = sizeof(arguments_444), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_444, node)},
    {"real_time", &api_type_bool, offsetof(arguments_444, real_time)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_real_time(void *p) { arguments_444 *a = p; cop_node_set_real_time(a->node, a->real_time); }
static const api_function api_function_node_set_real_time = {"node:set_real_time", call_node_set_real_time, &signature_444, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_is_real_time(void *p) { arguments_89 *a = p; a->result = cop_node_is_real_time(a->node); }
static const api_function api_function_node_is_real_time = {"node:is_real_time", call_node_is_real_time, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

static void call_node_is_running(void *p) { arguments_89 *a = p; a->result = cop_node_is_running(a->node); }
static const api_function api_function_node_is_running = {"node:is_running", call_node_is_running, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool interpolated; } arguments_445;
_Static_assert(sizeof(arguments_445) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_445 = {.size = sizeof(arguments_445), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_445, node)},
    {"interpolated", &api_type_bool, offsetof(arguments_445, interpolated)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_set_interpolated(void *p) { arguments_445 *a = p; cop_node_set_interpolated(a->node, a->interpolated); }
static const api_function api_function_node_set_interpolated = {"node:set_interpolated", call_node_set_interpolated, &signature_445, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_node_is_interpolated(void *p) { arguments_89 *a = p; a->result = cop_node_is_interpolated(a->node); }
static const api_function api_function_node_is_interpolated = {"node:is_interpolated", call_node_is_interpolated, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

static void call_node_reset_interpolation(void *p) { arguments_63 *a = p; cop_node_reset_interpolation(a->node); }
static const api_function api_function_node_reset_interpolation = {"node:reset_interpolation", call_node_reset_interpolation, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { const cop_node *nodes; const cop_vec2 *values; size_t count; bool result; } arguments_446;
_Static_assert(sizeof(arguments_446) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_446 = {.size = sizeof(arguments_446), .fields = (const api_field[]){
    {"nodes", &api_type_node, offsetof(arguments_446, nodes), .shape = API_ARRAY, .count_offset = offsetof(arguments_446, count), .count_size = sizeof(size_t)},
    {"values", &api_type_vec2, offsetof(arguments_446, values), .flags = API_SHARES_COUNT, .shape = API_ARRAY, .count_offset = offsetof(arguments_446, count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_446 = {"result", &api_type_bool, offsetof(arguments_446, result)};
static void call_nodes_set_positions(void *p) { arguments_446 *a = p; a->result = cop_nodes_set_positions(a->nodes, a->values, a->count); }
static const api_function api_function_nodes_set_positions = {"cop.nodes.set_positions", call_nodes_set_positions, &signature_446, &result_446, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { const cop_node *nodes; const float *values; size_t count; bool result; } arguments_447;
_Static_assert(sizeof(arguments_447) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_447 = {.size = sizeof(arguments_447), .fields = (const api_field[]){
    {"nodes", &api_type_node, offsetof(arguments_447, nodes), .shape = API_ARRAY, .count_offset = offsetof(arguments_447, count), .count_size = sizeof(size_t)},
    {"values", &api_type_float, offsetof(arguments_447, values), .flags = API_SHARES_COUNT, .shape = API_ARRAY, .count_offset = offsetof(arguments_447, count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_447 = {"result", &api_type_bool, offsetof(arguments_447, result)};
static void call_nodes_set_rotations(void *p) { arguments_447 *a = p; a->result = cop_nodes_set_rotations(a->nodes, a->values, a->count); }
static const api_function api_function_nodes_set_rotations = {"cop.nodes.set_rotations", call_nodes_set_rotations, &signature_447, &result_447, API_HOLDS, API_CLASS_NONE, NULL};

static void call_nodes_set_scales(void *p) { arguments_446 *a = p; a->result = cop_nodes_set_scales(a->nodes, a->values, a->count); }
static const api_function api_function_nodes_set_scales = {"cop.nodes.set_scales", call_nodes_set_scales, &signature_446, &result_446, API_HOLDS, API_CLASS_NONE, NULL};

static void call_nodes_set_opacities(void *p) { arguments_447 *a = p; a->result = cop_nodes_set_opacities(a->nodes, a->values, a->count); }
static const api_function api_function_nodes_set_opacities = {"cop.nodes.set_opacities", call_nodes_set_opacities, &signature_447, &result_447, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { const cop_node *nodes; const cop_color *values; size_t count; bool result; } arguments_448;
_Static_assert(sizeof(arguments_448) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_448 = {.size = sizeof(arguments_448), .fields = (const api_field[]){
    {"nodes", &api_type_node, offsetof(arguments_448, nodes), .shape = API_ARRAY, .count_offset = offsetof(arguments_448, count), .count_size = sizeof(size_t)},
    {"values", &api_type_color, offsetof(arguments_448, values), .flags = API_SHARES_COUNT | API_LITERAL, .shape = API_ARRAY, .count_offset = offsetof(arguments_448, count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_448 = {"result", &api_type_bool, offsetof(arguments_448, result)};
static void call_nodes_set_tints(void *p) { arguments_448 *a = p; a->result = cop_nodes_set_tints(a->nodes, a->values, a->count); }
static const api_function api_function_nodes_set_tints = {"cop.nodes.set_tints", call_nodes_set_tints, &signature_448, &result_448, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { const cop_node *nodes; const int32_t *values; size_t count; bool result; } arguments_449;
_Static_assert(sizeof(arguments_449) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_449 = {.size = sizeof(arguments_449), .fields = (const api_field[]){
    {"nodes", &api_type_node, offsetof(arguments_449, nodes), .shape = API_ARRAY, .count_offset = offsetof(arguments_449, count), .count_size = sizeof(size_t)},
    {"values", &api_type_int32_t, offsetof(arguments_449, values), .flags = API_SHARES_COUNT, .shape = API_ARRAY, .count_offset = offsetof(arguments_449, count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_449 = {"result", &api_type_bool, offsetof(arguments_449, result)};
static void call_nodes_set_z(void *p) { arguments_449 *a = p; a->result = cop_nodes_set_z(a->nodes, a->values, a->count); }
static const api_function api_function_nodes_set_z = {"cop.nodes.set_z", call_nodes_set_z, &signature_449, &result_449, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { const cop_node *nodes; cop_vec2 *values; size_t count; bool result; } arguments_450;
_Static_assert(sizeof(arguments_450) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_450 = {.size = sizeof(arguments_450), .fields = (const api_field[]){
    {"nodes", &api_type_node, offsetof(arguments_450, nodes), .shape = API_ARRAY, .count_offset = offsetof(arguments_450, count), .count_size = sizeof(size_t)},
    {"values", &api_type_vec2, offsetof(arguments_450, values), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_450, count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_450 = {"result", &api_type_bool, offsetof(arguments_450, result)};
static void call_nodes_positions(void *p) { arguments_450 *a = p; a->result = cop_nodes_positions(a->nodes, a->values, a->count); }
static const api_function api_function_nodes_positions = {"cop.nodes.positions", call_nodes_positions, &signature_450, &result_450, 0, API_CLASS_NONE, NULL};

typedef struct { const cop_node *nodes; float *values; size_t count; bool result; } arguments_451;
_Static_assert(sizeof(arguments_451) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_451 = {.size = sizeof(arguments_451), .fields = (const api_field[]){
    {"nodes", &api_type_node, offsetof(arguments_451, nodes), .shape = API_ARRAY, .count_offset = offsetof(arguments_451, count), .count_size = sizeof(size_t)},
    {"values", &api_type_float, offsetof(arguments_451, values), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_451, count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_451 = {"result", &api_type_bool, offsetof(arguments_451, result)};
static void call_nodes_rotations(void *p) { arguments_451 *a = p; a->result = cop_nodes_rotations(a->nodes, a->values, a->count); }
static const api_function api_function_nodes_rotations = {"cop.nodes.rotations", call_nodes_rotations, &signature_451, &result_451, 0, API_CLASS_NONE, NULL};

static void call_nodes_scales(void *p) { arguments_450 *a = p; a->result = cop_nodes_scales(a->nodes, a->values, a->count); }
static const api_function api_function_nodes_scales = {"cop.nodes.scales", call_nodes_scales, &signature_450, &result_450, 0, API_CLASS_NONE, NULL};

static void call_nodes_opacities(void *p) { arguments_451 *a = p; a->result = cop_nodes_opacities(a->nodes, a->values, a->count); }
static const api_function api_function_nodes_opacities = {"cop.nodes.opacities", call_nodes_opacities, &signature_451, &result_451, 0, API_CLASS_NONE, NULL};

typedef struct { const cop_node *nodes; cop_color *values; size_t count; bool result; } arguments_452;
_Static_assert(sizeof(arguments_452) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_452 = {.size = sizeof(arguments_452), .fields = (const api_field[]){
    {"nodes", &api_type_node, offsetof(arguments_452, nodes), .shape = API_ARRAY, .count_offset = offsetof(arguments_452, count), .count_size = sizeof(size_t)},
    {"values", &api_type_color, offsetof(arguments_452, values), .flags = API_LITERAL, .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_452, count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_452 = {"result", &api_type_bool, offsetof(arguments_452, result)};
static void call_nodes_tints(void *p) { arguments_452 *a = p; a->result = cop_nodes_tints(a->nodes, a->values, a->count); }
static const api_function api_function_nodes_tints = {"cop.nodes.tints", call_nodes_tints, &signature_452, &result_452, 0, API_CLASS_NONE, NULL};

typedef struct { const cop_node *nodes; int32_t *values; size_t count; bool result; } arguments_453;
_Static_assert(sizeof(arguments_453) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_453 = {.size = sizeof(arguments_453), .fields = (const api_field[]){
    {"nodes", &api_type_node, offsetof(arguments_453, nodes), .shape = API_ARRAY, .count_offset = offsetof(arguments_453, count), .count_size = sizeof(size_t)},
    {"values", &api_type_int32_t, offsetof(arguments_453, values), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_453, count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_453 = {"result", &api_type_bool, offsetof(arguments_453, result)};
static void call_nodes_z(void *p) { arguments_453 *a = p; a->result = cop_nodes_z(a->nodes, a->values, a->count); }
static const api_function api_function_nodes_z = {"cop.nodes.z", call_nodes_z, &signature_453, &result_453, 0, API_CLASS_NONE, NULL};

typedef struct { cop_particle_preset preset; cop_particle_settings result; } arguments_454;
_Static_assert(sizeof(arguments_454) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_454 = {.size = sizeof(arguments_454), .fields = (const api_field[]){
    {"preset", &api_type_particle_preset, offsetof(arguments_454, preset)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_454 = {"result", &api_type_particle_settings, offsetof(arguments_454, result)};
static void call_particle_preset_settings(void *p) { arguments_454 *a = p; a->result = cop_particle_preset_settings(a->preset); }
static const api_function api_function_particle_preset_settings = {"cop.particle_preset", call_particle_preset_settings, &signature_454, &result_454, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_emitter_def *def; cop_node result; } arguments_455;
_Static_assert(sizeof(arguments_455) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_455 = {.size = sizeof(arguments_455), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_455, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_emitter_def, offsetof(arguments_455, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_455 = {"result", &api_type_node, offsetof(arguments_455, result)};
static void call_emitter_create(void *p) { arguments_455 *a = p; a->result = cop_emitter_create(a->parent, a->def); }
static const api_function api_function_emitter_create = {"cop.emitter", call_emitter_create, &signature_455, &result_455, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_particle_settings result; } arguments_456;
_Static_assert(sizeof(arguments_456) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_456 = {.size = sizeof(arguments_456), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_456, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_456 = {"result", &api_type_particle_settings, offsetof(arguments_456, result)};
static void call_emitter_settings(void *p) { arguments_456 *a = p; a->result = cop_emitter_settings(a->node); }
static const api_function api_function_emitter_settings = {"emitter:settings", call_emitter_settings, &signature_456, &result_456, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_particle_settings *settings; bool result; } arguments_457;
_Static_assert(sizeof(arguments_457) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_457 = {.size = sizeof(arguments_457), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_457, node)},
    {"settings", &api_type_particle_settings, offsetof(arguments_457, settings), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_457 = {"result", &api_type_bool, offsetof(arguments_457, result)};
static void call_emitter_set_settings(void *p) { arguments_457 *a = p; a->result = cop_emitter_set_settings(a->node, a->settings); }
static const api_function api_function_emitter_set_settings = {"emitter:set_settings", call_emitter_set_settings, &signature_457, &result_457, API_HOLDS, API_CLASS_NONE, NULL};

static void call_emitter_set_rate(void *p) { arguments_322 *a = p; a->result = cop_emitter_set_rate(a->node, a->rate); }
static const api_function api_function_emitter_set_rate = {"emitter:set_rate", call_emitter_set_rate, &signature_322, &result_322, API_HOLDS, API_CLASS_NONE, NULL};

static void call_emitter_rate(void *p) { arguments_97 *a = p; a->result = cop_emitter_rate(a->node); }
static const api_function api_function_emitter_rate = {"emitter:rate", call_emitter_rate, &signature_97, &result_97, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_texture result; } arguments_458;
_Static_assert(sizeof(arguments_458) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_458 = {.size = sizeof(arguments_458), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_458, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_458 = {"result", &api_type_texture, offsetof(arguments_458, result), .flags = API_OWNED};
static void call_emitter_texture(void *p) { arguments_458 *a = p; a->result = cop_emitter_texture(a->node); }
static const api_function api_function_emitter_texture = {"emitter:texture", call_emitter_texture, &signature_458, &result_458, 0, API_CLASS_NONE, NULL};

static void call_emitter_start(void *p) { arguments_63 *a = p; cop_emitter_start(a->node); }
static const api_function api_function_emitter_start = {"emitter:start", call_emitter_start, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

static void call_emitter_stop(void *p) { arguments_63 *a = p; cop_emitter_stop(a->node); }
static const api_function api_function_emitter_stop = {"emitter:stop", call_emitter_stop, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

static void call_emitter_clear(void *p) { arguments_63 *a = p; cop_emitter_clear(a->node); }
static const api_function api_function_emitter_clear = {"emitter:clear", call_emitter_clear, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

static void call_emitter_burst(void *p) { arguments_323 *a = p; a->result = cop_emitter_burst(a->node, a->count); }
static const api_function api_function_emitter_burst = {"emitter:burst", call_emitter_burst, &signature_323, &result_323, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; float seconds; bool result; } arguments_459;
_Static_assert(sizeof(arguments_459) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_459 = {.size = sizeof(arguments_459), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_459, node)},
    {"seconds", &api_type_float, offsetof(arguments_459, seconds)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_459 = {"result", &api_type_bool, offsetof(arguments_459, result)};
static void call_emitter_advance(void *p) { arguments_459 *a = p; a->result = cop_emitter_advance(a->node, a->seconds); }
static const api_function api_function_emitter_advance = {"emitter:advance", call_emitter_advance, &signature_459, &result_459, 0, API_CLASS_NONE, NULL};

static void call_emitter_break_trail(void *p) { arguments_63 *a = p; cop_emitter_break_trail(a->node); }
static const api_function api_function_emitter_break_trail = {"emitter:break_trail", call_emitter_break_trail, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

static void call_emitter_is_emitting(void *p) { arguments_89 *a = p; a->result = cop_emitter_is_emitting(a->node); }
static const api_function api_function_emitter_is_emitting = {"emitter:is_emitting", call_emitter_is_emitting, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

static void call_emitter_particle_count(void *p) { arguments_315 *a = p; a->result = cop_emitter_particle_count(a->node); }
static const api_function api_function_emitter_particle_count = {"emitter:particle_count", call_emitter_particle_count, &signature_315, &result_315, 0, API_CLASS_NONE, NULL};

static void call_emitter_world_bounds(void *p) { arguments_426 *a = p; a->result = cop_emitter_world_bounds(a->node); }
static const api_function api_function_emitter_world_bounds = {"emitter:particle_bounds", call_emitter_world_bounds, &signature_426, &result_426, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_physics_def *def; cop_physics result; } arguments_460;
_Static_assert(sizeof(arguments_460) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_460 = {.size = sizeof(arguments_460), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_460, node), .flags = API_MAY_BE_NIL},
    {"def", &api_type_physics_def, offsetof(arguments_460, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_460 = {"result", &api_type_physics, offsetof(arguments_460, result)};
static void call_physics_create(void *p) { arguments_460 *a = p; a->result = cop_physics_create(a->node, a->def); }
static const api_function api_function_physics_create = {"cop.physics", call_physics_create, &signature_460, &result_460, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_physics world; } arguments_461;
_Static_assert(sizeof(arguments_461) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_461 = {.size = sizeof(arguments_461), .fields = (const api_field[]){
    {"world", &api_type_physics, offsetof(arguments_461, world)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_physics_destroy(void *p) { arguments_461 *a = p; cop_physics_destroy(a->world); }
static const api_function api_function_physics_destroy = {"physics:destroy", call_physics_destroy, &signature_461, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_physics world; bool result; } arguments_462;
_Static_assert(sizeof(arguments_462) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_462 = {.size = sizeof(arguments_462), .fields = (const api_field[]){
    {"world", &api_type_physics, offsetof(arguments_462, world)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_462 = {"result", &api_type_bool, offsetof(arguments_462, result)};
static void call_physics_is_alive(void *p) { arguments_462 *a = p; a->result = cop_physics_is_alive(a->world); }
static const api_function api_function_physics_is_alive = {"physics:is_alive", call_physics_is_alive, &signature_462, &result_462, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_physics result; } arguments_463;
_Static_assert(sizeof(arguments_463) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_463 = {.size = sizeof(arguments_463), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_463, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_463 = {"result", &api_type_physics, offsetof(arguments_463, result)};
static void call_physics_of(void *p) { arguments_463 *a = p; a->result = cop_physics_of(a->node); }
static const api_function api_function_physics_of = {"node:physics", call_physics_of, &signature_463, &result_463, 0, API_CLASS_NONE, NULL};

typedef struct { cop_physics world; cop_node result; } arguments_464;
_Static_assert(sizeof(arguments_464) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_464 = {.size = sizeof(arguments_464), .fields = (const api_field[]){
    {"world", &api_type_physics, offsetof(arguments_464, world)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_464 = {"result", &api_type_node, offsetof(arguments_464, result)};
static void call_physics_node(void *p) { arguments_464 *a = p; a->result = cop_physics_node(a->world); }
static const api_function api_function_physics_node = {"physics:node", call_physics_node, &signature_464, &result_464, 0, API_CLASS_NONE, NULL};

typedef struct { cop_physics world; cop_vec2 gravity; } arguments_465;
_Static_assert(sizeof(arguments_465) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_465 = {.size = sizeof(arguments_465), .fields = (const api_field[]){
    {"world", &api_type_physics, offsetof(arguments_465, world)},
    {"gravity", &api_type_vec2, offsetof(arguments_465, gravity)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_physics_set_gravity(void *p) { arguments_465 *a = p; cop_physics_set_gravity(a->world, a->gravity); }
static const api_function api_function_physics_set_gravity = {"physics:set_gravity", call_physics_set_gravity, &signature_465, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_physics world; cop_vec2 result; } arguments_466;
_Static_assert(sizeof(arguments_466) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_466 = {.size = sizeof(arguments_466), .fields = (const api_field[]){
    {"world", &api_type_physics, offsetof(arguments_466, world)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_466 = {"result", &api_type_vec2, offsetof(arguments_466, result)};
static void call_physics_gravity(void *p) { arguments_466 *a = p; a->result = cop_physics_gravity(a->world); }
static const api_function api_function_physics_gravity = {"physics:gravity", call_physics_gravity, &signature_466, &result_466, 0, API_CLASS_NONE, NULL};

typedef struct { cop_physics world; float scale; } arguments_467;
_Static_assert(sizeof(arguments_467) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_467 = {.size = sizeof(arguments_467), .fields = (const api_field[]){
    {"world", &api_type_physics, offsetof(arguments_467, world)},
    {"scale", &api_type_float, offsetof(arguments_467, scale)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_physics_set_time_scale(void *p) { arguments_467 *a = p; cop_physics_set_time_scale(a->world, a->scale); }
static const api_function api_function_physics_set_time_scale = {"physics:set_time_scale", call_physics_set_time_scale, &signature_467, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_physics world; float result; } arguments_468;
_Static_assert(sizeof(arguments_468) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_468 = {.size = sizeof(arguments_468), .fields = (const api_field[]){
    {"world", &api_type_physics, offsetof(arguments_468, world)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_468 = {"result", &api_type_float, offsetof(arguments_468, result)};
static void call_physics_time_scale(void *p) { arguments_468 *a = p; a->result = cop_physics_time_scale(a->world); }
static const api_function api_function_physics_time_scale = {"physics:time_scale", call_physics_time_scale, &signature_468, &result_468, 0, API_CLASS_NONE, NULL};

static void call_physics_create_debug_node(void *p) { arguments_464 *a = p; a->result = cop_physics_create_debug_node(a->world); }
static const api_function api_function_physics_create_debug_node = {"physics:create_debug_node", call_physics_create_debug_node, &signature_464, &result_464, 0, API_CLASS_NONE, NULL};

typedef struct { cop_physics world; cop_vec2 from; cop_vec2 to; const cop_physics_filter *filter; cop_physics_hit *hit; bool result; } arguments_469;
_Static_assert(sizeof(arguments_469) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_469 = {.size = sizeof(arguments_469), .fields = (const api_field[]){
    {"world", &api_type_physics, offsetof(arguments_469, world)},
    {"from", &api_type_vec2, offsetof(arguments_469, from)},
    {"to", &api_type_vec2, offsetof(arguments_469, to)},
    {"filter", &api_type_physics_filter, offsetof(arguments_469, filter), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
    {"hit", &api_type_physics_hit, offsetof(arguments_469, hit), .shape = API_OUT},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_469 = {"result", &api_type_bool, offsetof(arguments_469, result)};
static void call_physics_cast_ray(void *p) { arguments_469 *a = p; a->result = cop_physics_cast_ray(a->world, a->from, a->to, a->filter, a->hit); }
static const api_function api_function_physics_cast_ray = {"physics:cast_ray", call_physics_cast_ray, &signature_469, &result_469, 0, API_CLASS_NONE, NULL};

typedef struct { cop_physics world; cop_vec2 from; cop_vec2 to; float radius; const cop_physics_filter *filter; cop_physics_hit *hit; bool result; } arguments_470;
_Static_assert(sizeof(arguments_470) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_470 = {.size = sizeof(arguments_470), .fields = (const api_field[]){
    {"world", &api_type_physics, offsetof(arguments_470, world)},
    {"from", &api_type_vec2, offsetof(arguments_470, from)},
    {"to", &api_type_vec2, offsetof(arguments_470, to)},
    {"radius", &api_type_float, offsetof(arguments_470, radius)},
    {"filter", &api_type_physics_filter, offsetof(arguments_470, filter), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
    {"hit", &api_type_physics_hit, offsetof(arguments_470, hit), .shape = API_OUT},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_470 = {"result", &api_type_bool, offsetof(arguments_470, result)};
static void call_physics_cast_circle(void *p) { arguments_470 *a = p; a->result = cop_physics_cast_circle(a->world, a->from, a->to, a->radius, a->filter, a->hit); }
static const api_function api_function_physics_cast_circle = {"physics:cast_circle", call_physics_cast_circle, &signature_470, &result_470, 0, API_CLASS_NONE, NULL};

typedef struct { cop_physics world; cop_vec2 from; cop_vec2 to; const cop_physics_filter *filter; cop_physics_hit *hits; size_t capacity; size_t result; } arguments_471;
_Static_assert(sizeof(arguments_471) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_471 = {.size = sizeof(arguments_471), .fields = (const api_field[]){
    {"world", &api_type_physics, offsetof(arguments_471, world)},
    {"from", &api_type_vec2, offsetof(arguments_471, from)},
    {"to", &api_type_vec2, offsetof(arguments_471, to)},
    {"filter", &api_type_physics_filter, offsetof(arguments_471, filter), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
    {"hits", &api_type_physics_hit, offsetof(arguments_471, hits), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_471, capacity), .count_size = sizeof(size_t)},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_471 = {"result", &api_type_size_t, offsetof(arguments_471, result)};
static void call_physics_cast_ray_all(void *p) { arguments_471 *a = p; a->result = cop_physics_cast_ray_all(a->world, a->from, a->to, a->filter, a->hits, a->capacity); }
static const api_function api_function_physics_cast_ray_all = {"physics:cast_ray_all", call_physics_cast_ray_all, &signature_471, &result_471, 0, API_CLASS_NONE, NULL};

typedef struct { cop_physics world; cop_vec2 point; const cop_physics_filter *filter; cop_physics_hit *hits; size_t capacity; size_t result; } arguments_472;
_Static_assert(sizeof(arguments_472) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_472 = {.size = sizeof(arguments_472), .fields = (const api_field[]){
    {"world", &api_type_physics, offsetof(arguments_472, world)},
    {"point", &api_type_vec2, offsetof(arguments_472, point)},
    {"filter", &api_type_physics_filter, offsetof(arguments_472, filter), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
    {"hits", &api_type_physics_hit, offsetof(arguments_472, hits), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_472, capacity), .count_size = sizeof(size_t)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_472 = {"result", &api_type_size_t, offsetof(arguments_472, result)};
static void call_physics_query_point(void *p) { arguments_472 *a = p; a->result = cop_physics_query_point(a->world, a->point, a->filter, a->hits, a->capacity); }
static const api_function api_function_physics_query_point = {"physics:query_point", call_physics_query_point, &signature_472, &result_472, 0, API_CLASS_NONE, NULL};

typedef struct { cop_physics world; cop_vec2 center; float radius; const cop_physics_filter *filter; cop_physics_hit *hits; size_t capacity; size_t result; } arguments_473;
_Static_assert(sizeof(arguments_473) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_473 = {.size = sizeof(arguments_473), .fields = (const api_field[]){
    {"world", &api_type_physics, offsetof(arguments_473, world)},
    {"center", &api_type_vec2, offsetof(arguments_473, center)},
    {"radius", &api_type_float, offsetof(arguments_473, radius)},
    {"filter", &api_type_physics_filter, offsetof(arguments_473, filter), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
    {"hits", &api_type_physics_hit, offsetof(arguments_473, hits), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_473, capacity), .count_size = sizeof(size_t)},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_473 = {"result", &api_type_size_t, offsetof(arguments_473, result)};
static void call_physics_query_circle(void *p) { arguments_473 *a = p; a->result = cop_physics_query_circle(a->world, a->center, a->radius, a->filter, a->hits, a->capacity); }
static const api_function api_function_physics_query_circle = {"physics:query_circle", call_physics_query_circle, &signature_473, &result_473, 0, API_CLASS_NONE, NULL};

typedef struct { cop_physics world; cop_rect box; const cop_physics_filter *filter; cop_physics_hit *hits; size_t capacity; size_t result; } arguments_474;
_Static_assert(sizeof(arguments_474) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_474 = {.size = sizeof(arguments_474), .fields = (const api_field[]){
    {"world", &api_type_physics, offsetof(arguments_474, world)},
    {"box", &api_type_rect, offsetof(arguments_474, box)},
    {"filter", &api_type_physics_filter, offsetof(arguments_474, filter), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
    {"hits", &api_type_physics_hit, offsetof(arguments_474, hits), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_474, capacity), .count_size = sizeof(size_t)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_474 = {"result", &api_type_size_t, offsetof(arguments_474, result)};
static void call_physics_query_box(void *p) { arguments_474 *a = p; a->result = cop_physics_query_box(a->world, a->box, a->filter, a->hits, a->capacity); }
static const api_function api_function_physics_query_box = {"physics:query_box", call_physics_query_box, &signature_474, &result_474, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; const cop_progress_def *def; } arguments_475;
_Static_assert(sizeof(arguments_475) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_475 = {.size = sizeof(arguments_475), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_475, canvas)},
    {"def", &api_type_progress_def, offsetof(arguments_475, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_progress(void *p) { arguments_475 *a = p; cop_draw_progress(a->canvas, a->def); }
static const api_function api_function_draw_progress = {"canvas:draw_progress", call_draw_progress, &signature_475, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_progress_def *def; cop_node result; } arguments_476;
_Static_assert(sizeof(arguments_476) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_476 = {.size = sizeof(arguments_476), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_476, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_progress_def, offsetof(arguments_476, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_476 = {"result", &api_type_node, offsetof(arguments_476, result)};
static void call_progress_create(void *p) { arguments_476 *a = p; a->result = cop_progress_create(a->parent, a->def); }
static const api_function api_function_progress_create = {"cop.progress", call_progress_create, &signature_476, &result_476, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node progress; float value; } arguments_477;
_Static_assert(sizeof(arguments_477) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_477 = {.size = sizeof(arguments_477), .fields = (const api_field[]){
    {"progress", &api_type_node, offsetof(arguments_477, progress)},
    {"value", &api_type_float, offsetof(arguments_477, value)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_progress_set_value(void *p) { arguments_477 *a = p; cop_progress_set_value(a->progress, a->value); }
static const api_function api_function_progress_set_value = {"progress:set_value", call_progress_set_value, &signature_477, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node progress; float result; } arguments_478;
_Static_assert(sizeof(arguments_478) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_478 = {.size = sizeof(arguments_478), .fields = (const api_field[]){
    {"progress", &api_type_node, offsetof(arguments_478, progress)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_478 = {"result", &api_type_float, offsetof(arguments_478, result)};
static void call_progress_value(void *p) { arguments_478 *a = p; a->result = cop_progress_value(a->progress); }
static const api_function api_function_progress_value = {"progress:value", call_progress_value, &signature_478, &result_478, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node progress; const cop_frame *frame; bool result; } arguments_479;
_Static_assert(sizeof(arguments_479) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_479 = {.size = sizeof(arguments_479), .fields = (const api_field[]){
    {"progress", &api_type_node, offsetof(arguments_479, progress)},
    {"frame", &api_type_frame, offsetof(arguments_479, frame), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_479 = {"result", &api_type_bool, offsetof(arguments_479, result)};
static void call_progress_set_frame(void *p) { arguments_479 *a = p; a->result = cop_progress_set_frame(a->progress, a->frame); }
static const api_function api_function_progress_set_frame = {"progress:set_frame", call_progress_set_frame, &signature_479, &result_479, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node progress; cop_frame result; } arguments_480;
_Static_assert(sizeof(arguments_480) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_480 = {.size = sizeof(arguments_480), .fields = (const api_field[]){
    {"progress", &api_type_node, offsetof(arguments_480, progress)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_480 = {"result", &api_type_frame, offsetof(arguments_480, result)};
static void call_progress_frame(void *p) { arguments_480 *a = p; a->result = cop_progress_frame(a->progress); }
static const api_function api_function_progress_frame = {"progress:frame", call_progress_frame, &signature_480, &result_480, 0, API_CLASS_NONE, NULL};

typedef struct { float seconds; float from; float to; cop_step result; } arguments_481;
_Static_assert(sizeof(arguments_481) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_481 = {.size = sizeof(arguments_481), .fields = (const api_field[]){
    {"seconds", &api_type_float, offsetof(arguments_481, seconds)},
    {"from", &api_type_float, offsetof(arguments_481, from)},
    {"to", &api_type_float, offsetof(arguments_481, to)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_481 = {"result", &api_type_step, offsetof(arguments_481, result)};
static void call_progress_from_to(void *p) { arguments_481 *a = p; a->result = cop_progress_from_to(a->seconds, a->from, a->to); }
static const api_function api_function_progress_from_to = {"cop.progress_from_to", call_progress_from_to, &signature_481, &result_481, API_KEEPS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; uint64_t seed; } arguments_482;
_Static_assert(sizeof(arguments_482) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_482 = {.size = sizeof(arguments_482), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_482, engine)},
    {"seed", &api_type_uint64_t, offsetof(arguments_482, seed)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_random_seed(void *p) { arguments_482 *a = p; cop_random_seed(a->engine, a->seed); }
static const api_function api_function_random_seed = {"cop.random.seed", call_random_seed, &signature_482, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; float low; float high; float result; } arguments_483;
_Static_assert(sizeof(arguments_483) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_483 = {.size = sizeof(arguments_483), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_483, engine)},
    {"low", &api_type_float, offsetof(arguments_483, low)},
    {"high", &api_type_float, offsetof(arguments_483, high)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_483 = {"result", &api_type_float, offsetof(arguments_483, result)};
static void call_random_float(void *p) { arguments_483 *a = p; a->result = cop_random_float(a->engine, a->low, a->high); }
static const api_function api_function_random_float = {"cop.random.float", call_random_float, &signature_483, &result_483, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t low; int32_t high; int32_t result; } arguments_484;
_Static_assert(sizeof(arguments_484) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_484 = {.size = sizeof(arguments_484), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_484, engine)},
    {"low", &api_type_int32_t, offsetof(arguments_484, low)},
    {"high", &api_type_int32_t, offsetof(arguments_484, high)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_484 = {"result", &api_type_int32_t, offsetof(arguments_484, result)};
static void call_random_int(void *p) { arguments_484 *a = p; a->result = cop_random_int(a->engine, a->low, a->high); }
static const api_function api_function_random_int = {"cop.random.int", call_random_int, &signature_484, &result_484, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; float probability; bool result; } arguments_485;
_Static_assert(sizeof(arguments_485) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_485 = {.size = sizeof(arguments_485), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_485, engine)},
    {"probability", &api_type_float, offsetof(arguments_485, probability)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_485 = {"result", &api_type_bool, offsetof(arguments_485, result)};
static void call_random_chance(void *p) { arguments_485 *a = p; a->result = cop_random_chance(a->engine, a->probability); }
static const api_function api_function_random_chance = {"cop.random.chance", call_random_chance, &signature_485, &result_485, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_rect area; cop_vec2 result; } arguments_486;
_Static_assert(sizeof(arguments_486) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_486 = {.size = sizeof(arguments_486), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_486, engine)},
    {"area", &api_type_rect, offsetof(arguments_486, area)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_486 = {"result", &api_type_vec2, offsetof(arguments_486, result)};
static void call_random_point(void *p) { arguments_486 *a = p; a->result = cop_random_point(a->engine, a->area); }
static const api_function api_function_random_point = {"cop.random.point", call_random_point, &signature_486, &result_486, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *name; cop_random_stream result; } arguments_487;
_Static_assert(sizeof(arguments_487) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_487 = {.size = sizeof(arguments_487), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_487, engine)},
    {"name", &api_type_text, offsetof(arguments_487, name)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_487 = {"result", &api_type_random_stream, offsetof(arguments_487, result)};
static void call_random_stream_named(void *p) { arguments_487 *a = p; a->result = cop_random_stream_named(a->engine, a->name); }
static const api_function api_function_random_stream_named = {"cop.random_stream.named", call_random_stream_named, &signature_487, &result_487, 0, API_CLASS_NONE, NULL};

typedef struct { cop_random_stream *stream; float low; float high; float result; } arguments_488;
_Static_assert(sizeof(arguments_488) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_488 = {.size = sizeof(arguments_488), .fields = (const api_field[]){
    {"stream", &api_type_random_stream, offsetof(arguments_488, stream), .shape = API_IN_OUT},
    {"low", &api_type_float, offsetof(arguments_488, low)},
    {"high", &api_type_float, offsetof(arguments_488, high)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_488 = {"result", &api_type_float, offsetof(arguments_488, result)};
static void call_random_stream_float(void *p) { arguments_488 *a = p; a->result = cop_random_stream_float(a->stream, a->low, a->high); }
static const api_function api_function_random_stream_float = {"cop.random_stream.float", call_random_stream_float, &signature_488, &result_488, 0, API_CLASS_NONE, NULL};

typedef struct { cop_random_stream *stream; int32_t low; int32_t high; int32_t result; } arguments_489;
_Static_assert(sizeof(arguments_489) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_489 = {.size = sizeof(arguments_489), .fields = (const api_field[]){
    {"stream", &api_type_random_stream, offsetof(arguments_489, stream), .shape = API_IN_OUT},
    {"low", &api_type_int32_t, offsetof(arguments_489, low)},
    {"high", &api_type_int32_t, offsetof(arguments_489, high)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_489 = {"result", &api_type_int32_t, offsetof(arguments_489, result)};
static void call_random_stream_int(void *p) { arguments_489 *a = p; a->result = cop_random_stream_int(a->stream, a->low, a->high); }
static const api_function api_function_random_stream_int = {"cop.random_stream.int", call_random_stream_int, &signature_489, &result_489, 0, API_CLASS_NONE, NULL};

typedef struct { cop_random_stream *stream; float probability; bool result; } arguments_490;
_Static_assert(sizeof(arguments_490) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_490 = {.size = sizeof(arguments_490), .fields = (const api_field[]){
    {"stream", &api_type_random_stream, offsetof(arguments_490, stream), .shape = API_IN_OUT},
    {"probability", &api_type_float, offsetof(arguments_490, probability)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_490 = {"result", &api_type_bool, offsetof(arguments_490, result)};
static void call_random_stream_chance(void *p) { arguments_490 *a = p; a->result = cop_random_stream_chance(a->stream, a->probability); }
static const api_function api_function_random_stream_chance = {"cop.random_stream.chance", call_random_stream_chance, &signature_490, &result_490, 0, API_CLASS_NONE, NULL};

typedef struct { cop_random_stream *stream; cop_rect area; cop_vec2 result; } arguments_491;
_Static_assert(sizeof(arguments_491) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_491 = {.size = sizeof(arguments_491), .fields = (const api_field[]){
    {"stream", &api_type_random_stream, offsetof(arguments_491, stream), .shape = API_IN_OUT},
    {"area", &api_type_rect, offsetof(arguments_491, area)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_491 = {"result", &api_type_vec2, offsetof(arguments_491, result)};
static void call_random_stream_point(void *p) { arguments_491 *a = p; a->result = cop_random_stream_point(a->stream, a->area); }
static const api_function api_function_random_stream_point = {"cop.random_stream.point", call_random_stream_point, &signature_491, &result_491, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node owner; const cop_update_def *def; cop_task result; } arguments_492;
_Static_assert(sizeof(arguments_492) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_492 = {.size = sizeof(arguments_492), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_492, owner)},
    {"def", &api_type_update_def, offsetof(arguments_492, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_492 = {"result", &api_type_task, offsetof(arguments_492, result)};
static void call_schedule_update(void *p) { arguments_492 *a = p; a->result = cop_schedule_update(a->owner, a->def); }
static const api_function api_function_schedule_update = {"node:on_update", call_schedule_update, &signature_492, &result_492, 0, API_CLASS_NONE, NULL};

static void call_schedule_fixed_update(void *p) { arguments_492 *a = p; a->result = cop_schedule_fixed_update(a->owner, a->def); }
static const api_function api_function_schedule_fixed_update = {"node:on_fixed_update", call_schedule_fixed_update, &signature_492, &result_492, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node owner; const cop_timer_def *def; cop_task result; } arguments_493;
_Static_assert(sizeof(arguments_493) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_493 = {.size = sizeof(arguments_493), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_493, owner)},
    {"def", &api_type_timer_def, offsetof(arguments_493, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_493 = {"result", &api_type_task, offsetof(arguments_493, result)};
static void call_schedule_timer(void *p) { arguments_493 *a = p; a->result = cop_schedule_timer(a->owner, a->def); }
static const api_function api_function_schedule_timer = {"node:timer", call_schedule_timer, &signature_493, &result_493, 0, API_CLASS_NONE, NULL};

typedef struct { cop_task task; } arguments_494;
_Static_assert(sizeof(arguments_494) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_494 = {.size = sizeof(arguments_494), .fields = (const api_field[]){
    {"task", &api_type_task, offsetof(arguments_494, task)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_task_cancel(void *p) { arguments_494 *a = p; cop_task_cancel(a->task); }
static const api_function api_function_task_cancel = {"task:cancel", call_task_cancel, &signature_494, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_task task; bool result; } arguments_495;
_Static_assert(sizeof(arguments_495) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_495 = {.size = sizeof(arguments_495), .fields = (const api_field[]){
    {"task", &api_type_task, offsetof(arguments_495, task)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_495 = {"result", &api_type_bool, offsetof(arguments_495, result)};
static void call_task_is_alive(void *p) { arguments_495 *a = p; a->result = cop_task_is_alive(a->task); }
static const api_function api_function_task_is_alive = {"task:is_alive", call_task_is_alive, &signature_495, &result_495, 0, API_CLASS_NONE, NULL};

typedef struct { cop_task task; bool paused; } arguments_496;
_Static_assert(sizeof(arguments_496) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_496 = {.size = sizeof(arguments_496), .fields = (const api_field[]){
    {"task", &api_type_task, offsetof(arguments_496, task)},
    {"paused", &api_type_bool, offsetof(arguments_496, paused)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_task_set_paused(void *p) { arguments_496 *a = p; cop_task_set_paused(a->task, a->paused); }
static const api_function api_function_task_set_paused = {"task:set_paused", call_task_set_paused, &signature_496, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_task_is_paused(void *p) { arguments_495 *a = p; a->result = cop_task_is_paused(a->task); }
static const api_function api_function_task_is_paused = {"task:is_paused", call_task_is_paused, &signature_495, &result_495, 0, API_CLASS_NONE, NULL};

typedef struct { cop_task task; int32_t priority; } arguments_497;
_Static_assert(sizeof(arguments_497) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_497 = {.size = sizeof(arguments_497), .fields = (const api_field[]){
    {"task", &api_type_task, offsetof(arguments_497, task)},
    {"priority", &api_type_int32_t, offsetof(arguments_497, priority)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_task_set_priority(void *p) { arguments_497 *a = p; cop_task_set_priority(a->task, a->priority); }
static const api_function api_function_task_set_priority = {"task:set_priority", call_task_set_priority, &signature_497, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_task task; int32_t result; } arguments_498;
_Static_assert(sizeof(arguments_498) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_498 = {.size = sizeof(arguments_498), .fields = (const api_field[]){
    {"task", &api_type_task, offsetof(arguments_498, task)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_498 = {"result", &api_type_int32_t, offsetof(arguments_498, result)};
static void call_task_priority(void *p) { arguments_498 *a = p; a->result = cop_task_priority(a->task); }
static const api_function api_function_task_priority = {"task:priority", call_task_priority, &signature_498, &result_498, 0, API_CLASS_NONE, NULL};

static void call_node_cancel_tasks(void *p) { arguments_63 *a = p; cop_node_cancel_tasks(a->node); }
static const api_function api_function_node_cancel_tasks = {"node:cancel_tasks", call_node_cancel_tasks, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; float scale; } arguments_499;
_Static_assert(sizeof(arguments_499) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_499 = {.size = sizeof(arguments_499), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_499, engine)},
    {"scale", &api_type_float, offsetof(arguments_499, scale)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_time_set_scale(void *p) { arguments_499 *a = p; cop_time_set_scale(a->engine, a->scale); }
static const api_function api_function_time_set_scale = {"cop.time.set_scale", call_time_set_scale, &signature_499, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_time_scale(void *p) { arguments_214 *a = p; a->result = cop_time_scale(a->engine); }
static const api_function api_function_time_scale = {"cop.time.scale", call_time_scale, &signature_214, &result_214, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; double result; } arguments_500;
_Static_assert(sizeof(arguments_500) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_500 = {.size = sizeof(arguments_500), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_500, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_500 = {"result", &api_type_double, offsetof(arguments_500, result)};
static void call_time_now(void *p) { arguments_500 *a = p; a->result = cop_time_now(a->engine); }
static const api_function api_function_time_now = {"cop.time.now", call_time_now, &signature_500, &result_500, 0, API_CLASS_NONE, NULL};

static void call_time_real(void *p) { arguments_500 *a = p; a->result = cop_time_real(a->engine); }
static const api_function api_function_time_real = {"cop.time.real", call_time_real, &signature_500, &result_500, 0, API_CLASS_NONE, NULL};

static void call_time_fixed_fraction(void *p) { arguments_214 *a = p; a->result = cop_time_fixed_fraction(a->engine); }
static const api_function api_function_time_fixed_fraction = {"cop.time.fixed_fraction", call_time_fixed_fraction, &signature_214, &result_214, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_scroll_view_def *def; cop_node result; } arguments_501;
_Static_assert(sizeof(arguments_501) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_501 = {.size = sizeof(arguments_501), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_501, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_scroll_view_def, offsetof(arguments_501, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_501 = {"result", &api_type_node, offsetof(arguments_501, result)};
static void call_scroll_view_create(void *p) { arguments_501 *a = p; a->result = cop_scroll_view_create(a->parent, a->def); }
static const api_function api_function_scroll_view_create = {"cop.scroll_view", call_scroll_view_create, &signature_501, &result_501, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node view; cop_vec2 result; } arguments_502;
_Static_assert(sizeof(arguments_502) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_502 = {.size = sizeof(arguments_502), .fields = (const api_field[]){
    {"view", &api_type_node, offsetof(arguments_502, view)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_502 = {"result", &api_type_vec2, offsetof(arguments_502, result)};
static void call_scroll_view_offset(void *p) { arguments_502 *a = p; a->result = cop_scroll_view_offset(a->view); }
static const api_function api_function_scroll_view_offset = {"scroll_view:offset", call_scroll_view_offset, &signature_502, &result_502, 0, API_CLASS_NONE, NULL};

static void call_scroll_view_range(void *p) { arguments_502 *a = p; a->result = cop_scroll_view_range(a->view); }
static const api_function api_function_scroll_view_range = {"scroll_view:range", call_scroll_view_range, &signature_502, &result_502, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node view; cop_vec2 offset; bool animated; } arguments_503;
_Static_assert(sizeof(arguments_503) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_503 = {.size = sizeof(arguments_503), .fields = (const api_field[]){
    {"view", &api_type_node, offsetof(arguments_503, view)},
    {"offset", &api_type_vec2, offsetof(arguments_503, offset)},
    {"animated", &api_type_bool, offsetof(arguments_503, animated)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_scroll_view_set_offset(void *p) { arguments_503 *a = p; cop_scroll_view_set_offset(a->view, a->offset, a->animated); }
static const api_function api_function_scroll_view_set_offset = {"scroll_view:set_offset", call_scroll_view_set_offset, &signature_503, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node view; cop_node node; bool animated; } arguments_504;
_Static_assert(sizeof(arguments_504) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_504 = {.size = sizeof(arguments_504), .fields = (const api_field[]){
    {"view", &api_type_node, offsetof(arguments_504, view)},
    {"node", &api_type_node, offsetof(arguments_504, node), .flags = API_MAY_BE_NIL},
    {"animated", &api_type_bool, offsetof(arguments_504, animated)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_scroll_view_reveal(void *p) { arguments_504 *a = p; cop_scroll_view_reveal(a->view, a->node, a->animated); }
static const api_function api_function_scroll_view_reveal = {"scroll_view:reveal", call_scroll_view_reveal, &signature_504, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_list_def *def; cop_node result; } arguments_505;
_Static_assert(sizeof(arguments_505) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_505 = {.size = sizeof(arguments_505), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_505, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_list_def, offsetof(arguments_505, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_505 = {"result", &api_type_node, offsetof(arguments_505, result)};
static void call_list_create(void *p) { arguments_505 *a = p; a->result = cop_list_create(a->parent, a->def); }
static const api_function api_function_list_create = {"cop.list", call_list_create, &signature_505, &result_505, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node list; int32_t count; } arguments_506;
_Static_assert(sizeof(arguments_506) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_506 = {.size = sizeof(arguments_506), .fields = (const api_field[]){
    {"list", &api_type_node, offsetof(arguments_506, list)},
    {"count", &api_type_int32_t, offsetof(arguments_506, count)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_list_set_count(void *p) { arguments_506 *a = p; cop_list_set_count(a->list, a->count); }
static const api_function api_function_list_set_count = {"list:set_count", call_list_set_count, &signature_506, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node list; int32_t result; } arguments_507;
_Static_assert(sizeof(arguments_507) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_507 = {.size = sizeof(arguments_507), .fields = (const api_field[]){
    {"list", &api_type_node, offsetof(arguments_507, list)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_507 = {"result", &api_type_int32_t, offsetof(arguments_507, result)};
static void call_list_count(void *p) { arguments_507 *a = p; a->result = cop_list_count(a->list); }
static const api_function api_function_list_count = {"list:count", call_list_count, &signature_507, &result_507, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node list; } arguments_508;
_Static_assert(sizeof(arguments_508) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_508 = {.size = sizeof(arguments_508), .fields = (const api_field[]){
    {"list", &api_type_node, offsetof(arguments_508, list)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_list_refresh(void *p) { arguments_508 *a = p; cop_list_refresh(a->list); }
static const api_function api_function_list_refresh = {"list:refresh", call_list_refresh, &signature_508, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node list; int32_t index; } arguments_509;
_Static_assert(sizeof(arguments_509) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_509 = {.size = sizeof(arguments_509), .fields = (const api_field[]){
    {"list", &api_type_node, offsetof(arguments_509, list)},
    {"index", &api_type_index_int32_t, offsetof(arguments_509, index)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_list_set_selected(void *p) { arguments_509 *a = p; cop_list_set_selected(a->list, a->index); }
static const api_function api_function_list_set_selected = {"list:set_selected", call_list_set_selected, &signature_509, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node list; int32_t result; } arguments_510;
_Static_assert(sizeof(arguments_510) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_510 = {.size = sizeof(arguments_510), .fields = (const api_field[]){
    {"list", &api_type_node, offsetof(arguments_510, list)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_510 = {"result", &api_type_index_int32_t, offsetof(arguments_510, result)};
static void call_list_selected(void *p) { arguments_510 *a = p; a->result = cop_list_selected(a->list); }
static const api_function api_function_list_selected = {"list:selected", call_list_selected, &signature_510, &result_510, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node list; int32_t index; bool animated; } arguments_511;
_Static_assert(sizeof(arguments_511) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_511 = {.size = sizeof(arguments_511), .fields = (const api_field[]){
    {"list", &api_type_node, offsetof(arguments_511, list)},
    {"index", &api_type_index_int32_t, offsetof(arguments_511, index)},
    {"animated", &api_type_bool, offsetof(arguments_511, animated)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_list_reveal(void *p) { arguments_511 *a = p; cop_list_reveal(a->list, a->index, a->animated); }
static const api_function api_function_list_reveal = {"list:reveal", call_list_reveal, &signature_511, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node list; int32_t index; cop_node result; } arguments_512;
_Static_assert(sizeof(arguments_512) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_512 = {.size = sizeof(arguments_512), .fields = (const api_field[]){
    {"list", &api_type_node, offsetof(arguments_512, list)},
    {"index", &api_type_index_int32_t, offsetof(arguments_512, index)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_512 = {"result", &api_type_node, offsetof(arguments_512, result)};
static void call_list_row(void *p) { arguments_512 *a = p; a->result = cop_list_row(a->list, a->index); }
static const api_function api_function_list_row = {"list:row", call_list_row, &signature_512, &result_512, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; int32_t result; } arguments_513;
_Static_assert(sizeof(arguments_513) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_513 = {.size = sizeof(arguments_513), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_513, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_513 = {"result", &api_type_index_int32_t, offsetof(arguments_513, result)};
static void call_list_index_of(void *p) { arguments_513 *a = p; a->result = cop_list_index_of(a->node); }
static const api_function api_function_list_index_of = {"node:list_index", call_list_index_of, &signature_513, &result_513, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_page_view_def *def; cop_node result; } arguments_514;
_Static_assert(sizeof(arguments_514) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_514 = {.size = sizeof(arguments_514), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_514, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_page_view_def, offsetof(arguments_514, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_514 = {"result", &api_type_node, offsetof(arguments_514, result)};
static void call_page_view_create(void *p) { arguments_514 *a = p; a->result = cop_page_view_create(a->parent, a->def); }
static const api_function api_function_page_view_create = {"cop.page_view", call_page_view_create, &signature_514, &result_514, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node view; int32_t page; bool animated; } arguments_515;
_Static_assert(sizeof(arguments_515) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_515 = {.size = sizeof(arguments_515), .fields = (const api_field[]){
    {"view", &api_type_node, offsetof(arguments_515, view)},
    {"page", &api_type_index_int32_t, offsetof(arguments_515, page)},
    {"animated", &api_type_bool, offsetof(arguments_515, animated)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_page_view_set_page(void *p) { arguments_515 *a = p; cop_page_view_set_page(a->view, a->page, a->animated); }
static const api_function api_function_page_view_set_page = {"page_view:set_page", call_page_view_set_page, &signature_515, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node view; int32_t result; } arguments_516;
_Static_assert(sizeof(arguments_516) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_516 = {.size = sizeof(arguments_516), .fields = (const api_field[]){
    {"view", &api_type_node, offsetof(arguments_516, view)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_516 = {"result", &api_type_index_int32_t, offsetof(arguments_516, result)};
static void call_page_view_page(void *p) { arguments_516 *a = p; a->result = cop_page_view_page(a->view); }
static const api_function api_function_page_view_page = {"page_view:page", call_page_view_page, &signature_516, &result_516, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node view; int32_t result; } arguments_517;
_Static_assert(sizeof(arguments_517) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_517 = {.size = sizeof(arguments_517), .fields = (const api_field[]){
    {"view", &api_type_node, offsetof(arguments_517, view)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_517 = {"result", &api_type_int32_t, offsetof(arguments_517, result)};
static void call_page_view_count(void *p) { arguments_517 *a = p; a->result = cop_page_view_count(a->view); }
static const api_function api_function_page_view_count = {"page_view:count", call_page_view_count, &signature_517, &result_517, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_shader_def *def; cop_shader result; } arguments_518;
_Static_assert(sizeof(arguments_518) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_518 = {.size = sizeof(arguments_518), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_518, engine)},
    {"def", &api_type_shader_def, offsetof(arguments_518, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_518 = {"result", &api_type_shader, offsetof(arguments_518, result), .flags = API_OWNED};
static void call_shader_create(void *p) { arguments_518 *a = p; a->result = cop_shader_create(a->engine, a->def); }
static const api_function api_function_shader_create = {"cop.shader.create", call_shader_create, &signature_518, &result_518, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *path; cop_shader result; } arguments_519;
_Static_assert(sizeof(arguments_519) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_519 = {.size = sizeof(arguments_519), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_519, engine)},
    {"path", &api_type_text, offsetof(arguments_519, path)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_519 = {"result", &api_type_shader, offsetof(arguments_519, result), .flags = API_OWNED};
static void call_shader_load(void *p) { arguments_519 *a = p; a->result = cop_shader_load(a->engine, a->path); }
static const api_function api_function_shader_load = {"cop.shader.load", call_shader_load, &signature_519, &result_519, 0, API_CLASS_NONE, NULL};

typedef struct { cop_shader shader; cop_shader result; } arguments_520;
_Static_assert(sizeof(arguments_520) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_520 = {.size = sizeof(arguments_520), .fields = (const api_field[]){
    {"shader", &api_type_shader, offsetof(arguments_520, shader)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_520 = {"result", &api_type_shader, offsetof(arguments_520, result), .flags = API_OWNED};
static void call_shader_copy(void *p) { arguments_520 *a = p; a->result = cop_shader_copy(a->shader); }
static const api_function api_function_shader_copy = {"shader:copy", call_shader_copy, &signature_520, &result_520, 0, API_CLASS_NONE, NULL};

typedef struct { cop_shader shader; } arguments_521;
_Static_assert(sizeof(arguments_521) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_521 = {.size = sizeof(arguments_521), .fields = (const api_field[]){
    {"shader", &api_type_shader, offsetof(arguments_521, shader)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_shader_release(void *p) { arguments_521 *a = p; cop_shader_release(a->shader); }
static const api_function api_function_shader_release = {"shader:release", call_shader_release, &signature_521, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_shader shader; bool result; } arguments_522;
_Static_assert(sizeof(arguments_522) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_522 = {.size = sizeof(arguments_522), .fields = (const api_field[]){
    {"shader", &api_type_shader, offsetof(arguments_522, shader)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_522 = {"result", &api_type_bool, offsetof(arguments_522, result)};
static void call_shader_is_alive(void *p) { arguments_522 *a = p; a->result = cop_shader_is_alive(a->shader); }
static const api_function api_function_shader_is_alive = {"shader:is_alive", call_shader_is_alive, &signature_522, &result_522, 0, API_CLASS_NONE, NULL};

typedef struct { cop_shader shader; const char *name; float value; bool result; } arguments_523;
_Static_assert(sizeof(arguments_523) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_523 = {.size = sizeof(arguments_523), .fields = (const api_field[]){
    {"shader", &api_type_shader, offsetof(arguments_523, shader)},
    {"name", &api_type_text, offsetof(arguments_523, name)},
    {"value", &api_type_float, offsetof(arguments_523, value)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_523 = {"result", &api_type_bool, offsetof(arguments_523, result)};
static void call_shader_set_float(void *p) { arguments_523 *a = p; a->result = cop_shader_set_float(a->shader, a->name, a->value); }
static const api_function api_function_shader_set_float = {"shader:set_float", call_shader_set_float, &signature_523, &result_523, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_shader shader; const char *name; float result; } arguments_524;
_Static_assert(sizeof(arguments_524) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_524 = {.size = sizeof(arguments_524), .fields = (const api_field[]){
    {"shader", &api_type_shader, offsetof(arguments_524, shader)},
    {"name", &api_type_text, offsetof(arguments_524, name)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_524 = {"result", &api_type_float, offsetof(arguments_524, result)};
static void call_shader_float(void *p) { arguments_524 *a = p; a->result = cop_shader_float(a->shader, a->name); }
static const api_function api_function_shader_float = {"shader:float", call_shader_float, &signature_524, &result_524, 0, API_CLASS_NONE, NULL};

typedef struct { cop_shader shader; const char *name; cop_vec2 value; bool result; } arguments_525;
_Static_assert(sizeof(arguments_525) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_525 = {.size = sizeof(arguments_525), .fields = (const api_field[]){
    {"shader", &api_type_shader, offsetof(arguments_525, shader)},
    {"name", &api_type_text, offsetof(arguments_525, name)},
    {"value", &api_type_vec2, offsetof(arguments_525, value)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_525 = {"result", &api_type_bool, offsetof(arguments_525, result)};
static void call_shader_set_vec2(void *p) { arguments_525 *a = p; a->result = cop_shader_set_vec2(a->shader, a->name, a->value); }
static const api_function api_function_shader_set_vec2 = {"shader:set_vec2", call_shader_set_vec2, &signature_525, &result_525, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_shader shader; const char *name; cop_vec2 result; } arguments_526;
_Static_assert(sizeof(arguments_526) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_526 = {.size = sizeof(arguments_526), .fields = (const api_field[]){
    {"shader", &api_type_shader, offsetof(arguments_526, shader)},
    {"name", &api_type_text, offsetof(arguments_526, name)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_526 = {"result", &api_type_vec2, offsetof(arguments_526, result)};
static void call_shader_vec2(void *p) { arguments_526 *a = p; a->result = cop_shader_vec2(a->shader, a->name); }
static const api_function api_function_shader_vec2 = {"shader:vec2", call_shader_vec2, &signature_526, &result_526, 0, API_CLASS_NONE, NULL};

typedef struct { cop_shader shader; const char *name; cop_color value; bool result; } arguments_527;
_Static_assert(sizeof(arguments_527) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_527 = {.size = sizeof(arguments_527), .fields = (const api_field[]){
    {"shader", &api_type_shader, offsetof(arguments_527, shader)},
    {"name", &api_type_text, offsetof(arguments_527, name)},
    {"value", &api_type_color, offsetof(arguments_527, value), .flags = API_LITERAL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_527 = {"result", &api_type_bool, offsetof(arguments_527, result)};
static void call_shader_set_color(void *p) { arguments_527 *a = p; a->result = cop_shader_set_color(a->shader, a->name, a->value); }
static const api_function api_function_shader_set_color = {"shader:set_color", call_shader_set_color, &signature_527, &result_527, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_shader shader; const char *name; cop_color result; } arguments_528;
_Static_assert(sizeof(arguments_528) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_528 = {.size = sizeof(arguments_528), .fields = (const api_field[]){
    {"shader", &api_type_shader, offsetof(arguments_528, shader)},
    {"name", &api_type_text, offsetof(arguments_528, name)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_528 = {"result", &api_type_color, offsetof(arguments_528, result), .flags = API_LITERAL};
static void call_shader_color(void *p) { arguments_528 *a = p; a->result = cop_shader_color(a->shader, a->name); }
static const api_function api_function_shader_color = {"shader:color", call_shader_color, &signature_528, &result_528, 0, API_CLASS_NONE, NULL};

typedef struct { cop_shader shader; const char *name; const float *values; size_t count; bool result; } arguments_529;
_Static_assert(sizeof(arguments_529) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_529 = {.size = sizeof(arguments_529), .fields = (const api_field[]){
    {"shader", &api_type_shader, offsetof(arguments_529, shader)},
    {"name", &api_type_text, offsetof(arguments_529, name)},
    {"values", &api_type_float, offsetof(arguments_529, values), .shape = API_ARRAY, .count_offset = offsetof(arguments_529, count), .count_size = sizeof(size_t)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_529 = {"result", &api_type_bool, offsetof(arguments_529, result)};
static void call_shader_set_floats(void *p) { arguments_529 *a = p; a->result = cop_shader_set_floats(a->shader, a->name, a->values, a->count); }
static const api_function api_function_shader_set_floats = {"shader:set_floats", call_shader_set_floats, &signature_529, &result_529, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_shader shader; const char *name; float *values; size_t capacity; size_t result; } arguments_530;
_Static_assert(sizeof(arguments_530) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_530 = {.size = sizeof(arguments_530), .fields = (const api_field[]){
    {"shader", &api_type_shader, offsetof(arguments_530, shader)},
    {"name", &api_type_text, offsetof(arguments_530, name)},
    {"values", &api_type_float, offsetof(arguments_530, values), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_530, capacity), .count_size = sizeof(size_t)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_530 = {"result", &api_type_size_t, offsetof(arguments_530, result)};
static void call_shader_floats(void *p) { arguments_530 *a = p; a->result = cop_shader_floats(a->shader, a->name, a->values, a->capacity); }
static const api_function api_function_shader_floats = {"shader:floats", call_shader_floats, &signature_530, &result_530, 0, API_CLASS_NONE, NULL};

typedef struct { cop_shader shader; const char *name; cop_texture texture; bool result; } arguments_531;
_Static_assert(sizeof(arguments_531) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_531 = {.size = sizeof(arguments_531), .fields = (const api_field[]){
    {"shader", &api_type_shader, offsetof(arguments_531, shader)},
    {"name", &api_type_text, offsetof(arguments_531, name), .flags = API_MAY_BE_NIL},
    {"texture", &api_type_texture, offsetof(arguments_531, texture), .flags = API_MAY_BE_NIL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_531 = {"result", &api_type_bool, offsetof(arguments_531, result)};
static void call_shader_set_texture(void *p) { arguments_531 *a = p; a->result = cop_shader_set_texture(a->shader, a->name, a->texture); }
static const api_function api_function_shader_set_texture = {"shader:set_texture", call_shader_set_texture, &signature_531, &result_531, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_shader shader; const char *name; cop_texture result; } arguments_532;
_Static_assert(sizeof(arguments_532) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_532 = {.size = sizeof(arguments_532), .fields = (const api_field[]){
    {"shader", &api_type_shader, offsetof(arguments_532, shader)},
    {"name", &api_type_text, offsetof(arguments_532, name)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_532 = {"result", &api_type_texture, offsetof(arguments_532, result)};
static void call_shader_texture(void *p) { arguments_532 *a = p; a->result = cop_shader_texture(a->shader, a->name); }
static const api_function api_function_shader_texture = {"shader:texture", call_shader_texture, &signature_532, &result_532, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_shader shader; bool result; } arguments_533;
_Static_assert(sizeof(arguments_533) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_533 = {.size = sizeof(arguments_533), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_533, node)},
    {"shader", &api_type_shader, offsetof(arguments_533, shader), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_533 = {"result", &api_type_bool, offsetof(arguments_533, result)};
static void call_node_set_shader(void *p) { arguments_533 *a = p; a->result = cop_node_set_shader(a->node, a->shader); }
static const api_function api_function_node_set_shader = {"node:set_shader", call_node_set_shader, &signature_533, &result_533, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_shader result; } arguments_534;
_Static_assert(sizeof(arguments_534) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_534 = {.size = sizeof(arguments_534), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_534, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_534 = {"result", &api_type_shader, offsetof(arguments_534, result)};
static void call_node_shader(void *p) { arguments_534 *a = p; a->result = cop_node_shader(a->node); }
static const api_function api_function_node_shader = {"node:shader", call_node_shader, &signature_534, &result_534, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_shader shader; } arguments_535;
_Static_assert(sizeof(arguments_535) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_535 = {.size = sizeof(arguments_535), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_535, canvas)},
    {"shader", &api_type_shader, offsetof(arguments_535, shader), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_canvas_set_shader(void *p) { arguments_535 *a = p; cop_canvas_set_shader(a->canvas, a->shader); }
static const api_function api_function_canvas_set_shader = {"canvas:set_shader", call_canvas_set_shader, &signature_535, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_shader result; } arguments_536;
_Static_assert(sizeof(arguments_536) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_536 = {.size = sizeof(arguments_536), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_536, canvas)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_536 = {"result", &api_type_shader, offsetof(arguments_536, result)};
static void call_canvas_shader(void *p) { arguments_536 *a = p; a->result = cop_canvas_shader(a->canvas); }
static const api_function api_function_canvas_shader = {"canvas:shader", call_canvas_shader, &signature_536, &result_536, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_shader effect; bool result; } arguments_537;
_Static_assert(sizeof(arguments_537) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_537 = {.size = sizeof(arguments_537), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_537, node)},
    {"effect", &api_type_shader, offsetof(arguments_537, effect), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_537 = {"result", &api_type_bool, offsetof(arguments_537, result)};
static void call_node_add_effect(void *p) { arguments_537 *a = p; a->result = cop_node_add_effect(a->node, a->effect); }
static const api_function api_function_node_add_effect = {"node:add_effect", call_node_add_effect, &signature_537, &result_537, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_shader *effects; size_t capacity; size_t result; } arguments_538;
_Static_assert(sizeof(arguments_538) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_538 = {.size = sizeof(arguments_538), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_538, node)},
    {"effects", &api_type_shader, offsetof(arguments_538, effects), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_538, capacity), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_538 = {"result", &api_type_size_t, offsetof(arguments_538, result)};
static void call_node_effects(void *p) { arguments_538 *a = p; a->result = cop_node_effects(a->node, a->effects, a->capacity); }
static const api_function api_function_node_effects = {"node:effects", call_node_effects, &signature_538, &result_538, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_shader effect; } arguments_539;
_Static_assert(sizeof(arguments_539) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_539 = {.size = sizeof(arguments_539), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_539, node)},
    {"effect", &api_type_shader, offsetof(arguments_539, effect), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_node_remove_effect(void *p) { arguments_539 *a = p; cop_node_remove_effect(a->node, a->effect); }
static const api_function api_function_node_remove_effect = {"node:remove_effect", call_node_remove_effect, &signature_539, NULL, 0, API_CLASS_NONE, NULL};

static void call_node_clear_effects(void *p) { arguments_63 *a = p; cop_node_clear_effects(a->node); }
static const api_function api_function_node_clear_effects = {"node:clear_effects", call_node_clear_effects, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_shadow_caster_def *def; bool result; } arguments_540;
_Static_assert(sizeof(arguments_540) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_540 = {.size = sizeof(arguments_540), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_540, node)},
    {"def", &api_type_shadow_caster_def, offsetof(arguments_540, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_540 = {"result", &api_type_bool, offsetof(arguments_540, result)};
static void call_shadow_caster_add(void *p) { arguments_540 *a = p; a->result = cop_shadow_caster_add(a->node, a->def); }
static const api_function api_function_shadow_caster_add = {"node:add_shadow_caster", call_shadow_caster_add, &signature_540, &result_540, 0, API_CLASS_NONE, NULL};

static void call_shadow_caster_remove(void *p) { arguments_63 *a = p; cop_shadow_caster_remove(a->node); }
static const api_function api_function_shadow_caster_remove = {"node:remove_shadow_caster", call_shadow_caster_remove, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

static void call_node_has_shadow_caster(void *p) { arguments_89 *a = p; a->result = cop_node_has_shadow_caster(a->node); }
static const api_function api_function_node_has_shadow_caster = {"node:has_shadow_caster", call_node_has_shadow_caster, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_vec2 from; cop_vec2 to; const cop_paint *paint; } arguments_541;
_Static_assert(sizeof(arguments_541) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_541 = {.size = sizeof(arguments_541), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_541, canvas)},
    {"from", &api_type_vec2, offsetof(arguments_541, from)},
    {"to", &api_type_vec2, offsetof(arguments_541, to)},
    {"paint", &api_type_paint, offsetof(arguments_541, paint), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_line(void *p) { arguments_541 *a = p; cop_draw_line(a->canvas, a->from, a->to, a->paint); }
static const api_function api_function_draw_line = {"canvas:draw_line", call_draw_line, &signature_541, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; const cop_vec2 *points; size_t count; const cop_paint *paint; } arguments_542;
_Static_assert(sizeof(arguments_542) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_542 = {.size = sizeof(arguments_542), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_542, canvas)},
    {"points", &api_type_vec2, offsetof(arguments_542, points), .shape = API_ARRAY, .count_offset = offsetof(arguments_542, count), .count_size = sizeof(size_t)},
    {"paint", &api_type_paint, offsetof(arguments_542, paint), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_polyline(void *p) { arguments_542 *a = p; cop_draw_polyline(a->canvas, a->points, a->count, a->paint); }
static const api_function api_function_draw_polyline = {"canvas:draw_polyline", call_draw_polyline, &signature_542, NULL, 0, API_CLASS_NONE, NULL};

static void call_draw_polygon(void *p) { arguments_542 *a = p; cop_draw_polygon(a->canvas, a->points, a->count, a->paint); }
static const api_function api_function_draw_polygon = {"canvas:draw_polygon", call_draw_polygon, &signature_542, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_vec2 center; float radius; const cop_paint *paint; } arguments_543;
_Static_assert(sizeof(arguments_543) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_543 = {.size = sizeof(arguments_543), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_543, canvas)},
    {"center", &api_type_vec2, offsetof(arguments_543, center)},
    {"radius", &api_type_float, offsetof(arguments_543, radius)},
    {"paint", &api_type_paint, offsetof(arguments_543, paint), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_circle(void *p) { arguments_543 *a = p; cop_draw_circle(a->canvas, a->center, a->radius, a->paint); }
static const api_function api_function_draw_circle = {"canvas:draw_circle", call_draw_circle, &signature_543, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_vec2 center; cop_vec2 radii; const cop_paint *paint; } arguments_544;
_Static_assert(sizeof(arguments_544) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_544 = {.size = sizeof(arguments_544), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_544, canvas)},
    {"center", &api_type_vec2, offsetof(arguments_544, center)},
    {"radii", &api_type_vec2, offsetof(arguments_544, radii)},
    {"paint", &api_type_paint, offsetof(arguments_544, paint), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_ellipse(void *p) { arguments_544 *a = p; cop_draw_ellipse(a->canvas, a->center, a->radii, a->paint); }
static const api_function api_function_draw_ellipse = {"canvas:draw_ellipse", call_draw_ellipse, &signature_544, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_vec2 center; float radius; float start_angle; float sweep; const cop_paint *paint; } arguments_545;
_Static_assert(sizeof(arguments_545) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_545 = {.size = sizeof(arguments_545), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_545, canvas)},
    {"center", &api_type_vec2, offsetof(arguments_545, center)},
    {"radius", &api_type_float, offsetof(arguments_545, radius)},
    {"start_angle", &api_type_float, offsetof(arguments_545, start_angle)},
    {"sweep", &api_type_float, offsetof(arguments_545, sweep)},
    {"paint", &api_type_paint, offsetof(arguments_545, paint), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_arc(void *p) { arguments_545 *a = p; cop_draw_arc(a->canvas, a->center, a->radius, a->start_angle, a->sweep, a->paint); }
static const api_function api_function_draw_arc = {"canvas:draw_arc", call_draw_arc, &signature_545, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_rect rect; float radius; const cop_paint *paint; } arguments_546;
_Static_assert(sizeof(arguments_546) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_546 = {.size = sizeof(arguments_546), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_546, canvas)},
    {"rect", &api_type_rect, offsetof(arguments_546, rect)},
    {"radius", &api_type_float, offsetof(arguments_546, radius)},
    {"paint", &api_type_paint, offsetof(arguments_546, paint), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_rounded_rect(void *p) { arguments_546 *a = p; cop_draw_rounded_rect(a->canvas, a->rect, a->radius, a->paint); }
static const api_function api_function_draw_rounded_rect = {"canvas:draw_rounded_rect", call_draw_rounded_rect, &signature_546, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_vec2 from; cop_vec2 control; cop_vec2 to; const cop_paint *paint; } arguments_547;
_Static_assert(sizeof(arguments_547) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_547 = {.size = sizeof(arguments_547), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_547, canvas)},
    {"from", &api_type_vec2, offsetof(arguments_547, from)},
    {"control", &api_type_vec2, offsetof(arguments_547, control)},
    {"to", &api_type_vec2, offsetof(arguments_547, to)},
    {"paint", &api_type_paint, offsetof(arguments_547, paint), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 5, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_quadratic(void *p) { arguments_547 *a = p; cop_draw_quadratic(a->canvas, a->from, a->control, a->to, a->paint); }
static const api_function api_function_draw_quadratic = {"canvas:draw_quadratic", call_draw_quadratic, &signature_547, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; cop_vec2 from; cop_vec2 first_control; cop_vec2 second_control; cop_vec2 to; const cop_paint *paint; } arguments_548;
_Static_assert(sizeof(arguments_548) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_548 = {.size = sizeof(arguments_548), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_548, canvas)},
    {"from", &api_type_vec2, offsetof(arguments_548, from)},
    {"first_control", &api_type_vec2, offsetof(arguments_548, first_control)},
    {"second_control", &api_type_vec2, offsetof(arguments_548, second_control)},
    {"to", &api_type_vec2, offsetof(arguments_548, to)},
    {"paint", &api_type_paint, offsetof(arguments_548, paint), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 6, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_cubic(void *p) { arguments_548 *a = p; cop_draw_cubic(a->canvas, a->from, a->first_control, a->second_control, a->to, a->paint); }
static const api_function api_function_draw_cubic = {"canvas:draw_cubic", call_draw_cubic, &signature_548, NULL, 0, API_CLASS_NONE, NULL};

static void call_draw_spline(void *p) { arguments_542 *a = p; cop_draw_spline(a->canvas, a->points, a->count, a->paint); }
static const api_function api_function_draw_spline = {"canvas:draw_spline", call_draw_spline, &signature_542, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_canvas canvas; const cop_shape_def *def; } arguments_549;
_Static_assert(sizeof(arguments_549) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_549 = {.size = sizeof(arguments_549), .fields = (const api_field[]){
    {"canvas", &api_type_canvas, offsetof(arguments_549, canvas)},
    {"def", &api_type_shape_def, offsetof(arguments_549, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_draw_shape(void *p) { arguments_549 *a = p; cop_draw_shape(a->canvas, a->def); }
static const api_function api_function_draw_shape = {"canvas:draw_shape", call_draw_shape, &signature_549, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_shape_def *def; cop_node result; } arguments_550;
_Static_assert(sizeof(arguments_550) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_550 = {.size = sizeof(arguments_550), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_550, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_shape_def, offsetof(arguments_550, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_550 = {"result", &api_type_node, offsetof(arguments_550, result)};
static void call_shape_create(void *p) { arguments_550 *a = p; a->result = cop_shape_create(a->parent, a->def); }
static const api_function api_function_shape_create = {"cop.shape", call_shape_create, &signature_550, &result_550, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node shape; const cop_paint *paint; bool result; } arguments_551;
_Static_assert(sizeof(arguments_551) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_551 = {.size = sizeof(arguments_551), .fields = (const api_field[]){
    {"shape", &api_type_node, offsetof(arguments_551, shape)},
    {"paint", &api_type_paint, offsetof(arguments_551, paint), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_551 = {"result", &api_type_bool, offsetof(arguments_551, result)};
static void call_shape_set_paint(void *p) { arguments_551 *a = p; a->result = cop_shape_set_paint(a->shape, a->paint); }
static const api_function api_function_shape_set_paint = {"shape:set_paint", call_shape_set_paint, &signature_551, &result_551, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node shape; cop_paint result; } arguments_552;
_Static_assert(sizeof(arguments_552) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_552 = {.size = sizeof(arguments_552), .fields = (const api_field[]){
    {"shape", &api_type_node, offsetof(arguments_552, shape)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_552 = {"result", &api_type_paint, offsetof(arguments_552, result)};
static void call_shape_paint(void *p) { arguments_552 *a = p; a->result = cop_shape_paint(a->shape); }
static const api_function api_function_shape_paint = {"shape:paint", call_shape_paint, &signature_552, &result_552, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node shape; const cop_vec2 *points; size_t count; bool result; } arguments_553;
_Static_assert(sizeof(arguments_553) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_553 = {.size = sizeof(arguments_553), .fields = (const api_field[]){
    {"shape", &api_type_node, offsetof(arguments_553, shape)},
    {"points", &api_type_vec2, offsetof(arguments_553, points), .shape = API_ARRAY, .count_offset = offsetof(arguments_553, count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_553 = {"result", &api_type_bool, offsetof(arguments_553, result)};
static void call_shape_set_points(void *p) { arguments_553 *a = p; a->result = cop_shape_set_points(a->shape, a->points, a->count); }
static const api_function api_function_shape_set_points = {"shape:set_points", call_shape_set_points, &signature_553, &result_553, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node shape; cop_vec2 *points; size_t capacity; size_t result; } arguments_554;
_Static_assert(sizeof(arguments_554) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_554 = {.size = sizeof(arguments_554), .fields = (const api_field[]){
    {"shape", &api_type_node, offsetof(arguments_554, shape)},
    {"points", &api_type_vec2, offsetof(arguments_554, points), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_554, capacity), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_554 = {"result", &api_type_size_t, offsetof(arguments_554, result)};
static void call_shape_points(void *p) { arguments_554 *a = p; a->result = cop_shape_points(a->shape, a->points, a->capacity); }
static const api_function api_function_shape_points = {"shape:points", call_shape_points, &signature_554, &result_554, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node rectangle; cop_corners corners; bool result; } arguments_555;
_Static_assert(sizeof(arguments_555) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_555 = {.size = sizeof(arguments_555), .fields = (const api_field[]){
    {"rectangle", &api_type_node, offsetof(arguments_555, rectangle)},
    {"corners", &api_type_corners, offsetof(arguments_555, corners)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_555 = {"result", &api_type_bool, offsetof(arguments_555, result)};
static void call_shape_set_corners(void *p) { arguments_555 *a = p; a->result = cop_shape_set_corners(a->rectangle, a->corners); }
static const api_function api_function_shape_set_corners = {"shape:set_corners", call_shape_set_corners, &signature_555, &result_555, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node rectangle; cop_corners result; } arguments_556;
_Static_assert(sizeof(arguments_556) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_556 = {.size = sizeof(arguments_556), .fields = (const api_field[]){
    {"rectangle", &api_type_node, offsetof(arguments_556, rectangle)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_556 = {"result", &api_type_corners, offsetof(arguments_556, result)};
static void call_shape_corners(void *p) { arguments_556 *a = p; a->result = cop_shape_corners(a->rectangle); }
static const api_function api_function_shape_corners = {"shape:corners", call_shape_corners, &signature_556, &result_556, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node arc; float start_angle; float sweep; bool result; } arguments_557;
_Static_assert(sizeof(arguments_557) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_557 = {.size = sizeof(arguments_557), .fields = (const api_field[]){
    {"arc", &api_type_node, offsetof(arguments_557, arc)},
    {"start_angle", &api_type_float, offsetof(arguments_557, start_angle)},
    {"sweep", &api_type_float, offsetof(arguments_557, sweep)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_557 = {"result", &api_type_bool, offsetof(arguments_557, result)};
static void call_shape_set_angles(void *p) { arguments_557 *a = p; a->result = cop_shape_set_angles(a->arc, a->start_angle, a->sweep); }
static const api_function api_function_shape_set_angles = {"shape:set_angles", call_shape_set_angles, &signature_557, &result_557, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node arc; float result; } arguments_558;
_Static_assert(sizeof(arguments_558) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_558 = {.size = sizeof(arguments_558), .fields = (const api_field[]){
    {"arc", &api_type_node, offsetof(arguments_558, arc)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_558 = {"result", &api_type_float, offsetof(arguments_558, result)};
static void call_shape_start_angle(void *p) { arguments_558 *a = p; a->result = cop_shape_start_angle(a->arc); }
static const api_function api_function_shape_start_angle = {"shape:start_angle", call_shape_start_angle, &signature_558, &result_558, 0, API_CLASS_NONE, NULL};

static void call_shape_sweep(void *p) { arguments_558 *a = p; a->result = cop_shape_sweep(a->arc); }
static const api_function api_function_shape_sweep = {"shape:sweep", call_shape_sweep, &signature_558, &result_558, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *path; cop_sheet result; } arguments_559;
_Static_assert(sizeof(arguments_559) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_559 = {.size = sizeof(arguments_559), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_559, engine)},
    {"path", &api_type_text, offsetof(arguments_559, path)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_559 = {"result", &api_type_sheet, offsetof(arguments_559, result), .flags = API_OWNED};
static void call_sheet_load(void *p) { arguments_559 *a = p; a->result = cop_sheet_load(a->engine, a->path); }
static const api_function api_function_sheet_load = {"cop.sheet.load", call_sheet_load, &signature_559, &result_559, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_sheet_def *def; cop_sheet result; } arguments_560;
_Static_assert(sizeof(arguments_560) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_560 = {.size = sizeof(arguments_560), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_560, engine)},
    {"def", &api_type_sheet_def, offsetof(arguments_560, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_560 = {"result", &api_type_sheet, offsetof(arguments_560, result), .flags = API_OWNED};
static void call_sheet_create(void *p) { arguments_560 *a = p; a->result = cop_sheet_create(a->engine, a->def); }
static const api_function api_function_sheet_create = {"cop.sheet.create", call_sheet_create, &signature_560, &result_560, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_sheet sheet; } arguments_561;
_Static_assert(sizeof(arguments_561) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_561 = {.size = sizeof(arguments_561), .fields = (const api_field[]){
    {"sheet", &api_type_sheet, offsetof(arguments_561, sheet)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_sheet_release(void *p) { arguments_561 *a = p; cop_sheet_release(a->sheet); }
static const api_function api_function_sheet_release = {"sheet:release", call_sheet_release, &signature_561, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_sheet sheet; bool result; } arguments_562;
_Static_assert(sizeof(arguments_562) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_562 = {.size = sizeof(arguments_562), .fields = (const api_field[]){
    {"sheet", &api_type_sheet, offsetof(arguments_562, sheet)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_562 = {"result", &api_type_bool, offsetof(arguments_562, result)};
static void call_sheet_is_alive(void *p) { arguments_562 *a = p; a->result = cop_sheet_is_alive(a->sheet); }
static const api_function api_function_sheet_is_alive = {"sheet:is_alive", call_sheet_is_alive, &signature_562, &result_562, 0, API_CLASS_NONE, NULL};

typedef struct { cop_sheet sheet; const char *frame; cop_texture result; } arguments_563;
_Static_assert(sizeof(arguments_563) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_563 = {.size = sizeof(arguments_563), .fields = (const api_field[]){
    {"sheet", &api_type_sheet, offsetof(arguments_563, sheet)},
    {"frame", &api_type_text, offsetof(arguments_563, frame), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_563 = {"result", &api_type_texture, offsetof(arguments_563, result), .flags = API_OWNED};
static void call_sheet_texture(void *p) { arguments_563 *a = p; a->result = cop_sheet_texture(a->sheet, a->frame); }
static const api_function api_function_sheet_texture = {"sheet:texture", call_sheet_texture, &signature_563, &result_563, 0, API_CLASS_NONE, NULL};

typedef struct { cop_sheet sheet; const cop_animation_def *def; bool result; } arguments_564;
_Static_assert(sizeof(arguments_564) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_564 = {.size = sizeof(arguments_564), .fields = (const api_field[]){
    {"sheet", &api_type_sheet, offsetof(arguments_564, sheet)},
    {"def", &api_type_animation_def, offsetof(arguments_564, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_564 = {"result", &api_type_bool, offsetof(arguments_564, result)};
static void call_sheet_add_animation(void *p) { arguments_564 *a = p; a->result = cop_sheet_add_animation(a->sheet, a->def); }
static const api_function api_function_sheet_add_animation = {"sheet:add_animation", call_sheet_add_animation, &signature_564, &result_564, 0, API_CLASS_NONE, NULL};

typedef struct { cop_sheet sheet; cop_sheet_info result; } arguments_565;
_Static_assert(sizeof(arguments_565) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_565 = {.size = sizeof(arguments_565), .fields = (const api_field[]){
    {"sheet", &api_type_sheet, offsetof(arguments_565, sheet)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_565 = {"result", &api_type_sheet_info, offsetof(arguments_565, result)};
static void call_sheet_describe(void *p) { arguments_565 *a = p; a->result = cop_sheet_describe(a->sheet); }
static const api_function api_function_sheet_describe = {"sheet:describe", call_sheet_describe, &signature_565, &result_565, 0, API_CLASS_NONE, NULL};

typedef struct { cop_sheet sheet; int32_t index; cop_sheet_page result; } arguments_566;
_Static_assert(sizeof(arguments_566) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_566 = {.size = sizeof(arguments_566), .fields = (const api_field[]){
    {"sheet", &api_type_sheet, offsetof(arguments_566, sheet)},
    {"index", &api_type_index_int32_t, offsetof(arguments_566, index)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_566 = {"result", &api_type_sheet_page, offsetof(arguments_566, result)};
static void call_sheet_page_at(void *p) { arguments_566 *a = p; a->result = cop_sheet_page_at(a->sheet, a->index); }
static const api_function api_function_sheet_page_at = {"sheet:page_at", call_sheet_page_at, &signature_566, &result_566, 0, API_CLASS_NONE, NULL};

typedef struct { cop_sheet sheet; int32_t index; cop_sheet_frame result; } arguments_567;
_Static_assert(sizeof(arguments_567) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_567 = {.size = sizeof(arguments_567), .fields = (const api_field[]){
    {"sheet", &api_type_sheet, offsetof(arguments_567, sheet)},
    {"index", &api_type_index_int32_t, offsetof(arguments_567, index)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_567 = {"result", &api_type_sheet_frame, offsetof(arguments_567, result)};
static void call_sheet_frame_at(void *p) { arguments_567 *a = p; a->result = cop_sheet_frame_at(a->sheet, a->index); }
static const api_function api_function_sheet_frame_at = {"sheet:frame_at", call_sheet_frame_at, &signature_567, &result_567, 0, API_CLASS_NONE, NULL};

typedef struct { cop_sheet sheet; int32_t index; cop_sheet_animation result; } arguments_568;
_Static_assert(sizeof(arguments_568) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_568 = {.size = sizeof(arguments_568), .fields = (const api_field[]){
    {"sheet", &api_type_sheet, offsetof(arguments_568, sheet)},
    {"index", &api_type_index_int32_t, offsetof(arguments_568, index)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_568 = {"result", &api_type_sheet_animation, offsetof(arguments_568, result)};
static void call_sheet_animation_at(void *p) { arguments_568 *a = p; a->result = cop_sheet_animation_at(a->sheet, a->index); }
static const api_function api_function_sheet_animation_at = {"sheet:animation_at", call_sheet_animation_at, &signature_568, &result_568, 0, API_CLASS_NONE, NULL};

typedef struct { cop_sheet sheet; int32_t index; cop_sheet_slice result; } arguments_569;
_Static_assert(sizeof(arguments_569) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_569 = {.size = sizeof(arguments_569), .fields = (const api_field[]){
    {"sheet", &api_type_sheet, offsetof(arguments_569, sheet)},
    {"index", &api_type_index_int32_t, offsetof(arguments_569, index)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_569 = {"result", &api_type_sheet_slice, offsetof(arguments_569, result)};
static void call_sheet_slice_at(void *p) { arguments_569 *a = p; a->result = cop_sheet_slice_at(a->sheet, a->index); }
static const api_function api_function_sheet_slice_at = {"sheet:slice_at", call_sheet_slice_at, &signature_569, &result_569, 0, API_CLASS_NONE, NULL};

typedef struct { cop_sheet sheet; const char *name; int32_t result; } arguments_570;
_Static_assert(sizeof(arguments_570) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_570 = {.size = sizeof(arguments_570), .fields = (const api_field[]){
    {"sheet", &api_type_sheet, offsetof(arguments_570, sheet)},
    {"name", &api_type_text, offsetof(arguments_570, name)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_570 = {"result", &api_type_index_int32_t, offsetof(arguments_570, result)};
static void call_sheet_find_frame(void *p) { arguments_570 *a = p; a->result = cop_sheet_find_frame(a->sheet, a->name); }
static const api_function api_function_sheet_find_frame = {"sheet:find_frame", call_sheet_find_frame, &signature_570, &result_570, 0, API_CLASS_NONE, NULL};

static void call_sheet_find_animation(void *p) { arguments_570 *a = p; a->result = cop_sheet_find_animation(a->sheet, a->name); }
static const api_function api_function_sheet_find_animation = {"sheet:find_animation", call_sheet_find_animation, &signature_570, &result_570, 0, API_CLASS_NONE, NULL};

typedef struct { cop_sheet sheet; const char *name; int32_t frame; int32_t result; } arguments_571;
_Static_assert(sizeof(arguments_571) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_571 = {.size = sizeof(arguments_571), .fields = (const api_field[]){
    {"sheet", &api_type_sheet, offsetof(arguments_571, sheet)},
    {"name", &api_type_text, offsetof(arguments_571, name)},
    {"frame", &api_type_index_int32_t, offsetof(arguments_571, frame)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_571 = {"result", &api_type_index_int32_t, offsetof(arguments_571, result)};
static void call_sheet_find_slice(void *p) { arguments_571 *a = p; a->result = cop_sheet_find_slice(a->sheet, a->name, a->frame); }
static const api_function api_function_sheet_find_slice = {"sheet:find_slice", call_sheet_find_slice, &signature_571, &result_571, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *path; cop_sound result; } arguments_572;
_Static_assert(sizeof(arguments_572) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_572 = {.size = sizeof(arguments_572), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_572, engine)},
    {"path", &api_type_text, offsetof(arguments_572, path)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_572 = {"result", &api_type_sound, offsetof(arguments_572, result), .flags = API_OWNED};
static void call_sound_load(void *p) { arguments_572 *a = p; a->result = cop_sound_load(a->engine, a->path); }
static const api_function api_function_sound_load = {"cop.sound.load", call_sound_load, &signature_572, &result_572, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_sound_def *def; cop_sound result; } arguments_573;
_Static_assert(sizeof(arguments_573) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_573 = {.size = sizeof(arguments_573), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_573, engine)},
    {"def", &api_type_sound_def, offsetof(arguments_573, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_573 = {"result", &api_type_sound, offsetof(arguments_573, result), .flags = API_OWNED};
static void call_sound_create(void *p) { arguments_573 *a = p; a->result = cop_sound_create(a->engine, a->def); }
static const api_function api_function_sound_create = {"cop.sound.create", call_sound_create, &signature_573, &result_573, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_sound sound; } arguments_574;
_Static_assert(sizeof(arguments_574) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_574 = {.size = sizeof(arguments_574), .fields = (const api_field[]){
    {"sound", &api_type_sound, offsetof(arguments_574, sound)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_sound_release(void *p) { arguments_574 *a = p; cop_sound_release(a->sound); }
static const api_function api_function_sound_release = {"sound:release", call_sound_release, &signature_574, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_sound sound; bool result; } arguments_575;
_Static_assert(sizeof(arguments_575) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_575 = {.size = sizeof(arguments_575), .fields = (const api_field[]){
    {"sound", &api_type_sound, offsetof(arguments_575, sound)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_575 = {"result", &api_type_bool, offsetof(arguments_575, result)};
static void call_sound_is_alive(void *p) { arguments_575 *a = p; a->result = cop_sound_is_alive(a->sound); }
static const api_function api_function_sound_is_alive = {"sound:is_alive", call_sound_is_alive, &signature_575, &result_575, 0, API_CLASS_NONE, NULL};

typedef struct { cop_sound sound; cop_sound_info result; } arguments_576;
_Static_assert(sizeof(arguments_576) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_576 = {.size = sizeof(arguments_576), .fields = (const api_field[]){
    {"sound", &api_type_sound, offsetof(arguments_576, sound)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_576 = {"result", &api_type_sound_info, offsetof(arguments_576, result)};
static void call_sound_describe(void *p) { arguments_576 *a = p; a->result = cop_sound_describe(a->sound); }
static const api_function api_function_sound_describe = {"sound:describe", call_sound_describe, &signature_576, &result_576, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_sound_play_def *def; cop_voice result; } arguments_577;
_Static_assert(sizeof(arguments_577) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_577 = {.size = sizeof(arguments_577), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_577, engine)},
    {"def", &api_type_sound_play_def, offsetof(arguments_577, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_577 = {"result", &api_type_voice, offsetof(arguments_577, result)};
static void call_sound_play_with(void *p) { arguments_577 *a = p; a->result = cop_sound_play_with(a->engine, a->def); }
static const api_function api_function_sound_play_with = {"cop.sound.play_with", call_sound_play_with, &signature_577, &result_577, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *path; float fade_seconds; cop_voice result; } arguments_578;
_Static_assert(sizeof(arguments_578) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_578 = {.size = sizeof(arguments_578), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_578, engine)},
    {"path", &api_type_text, offsetof(arguments_578, path)},
    {"fade_seconds", &api_type_float, offsetof(arguments_578, fade_seconds), .flags = API_MAY_BE_NIL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_578 = {"result", &api_type_voice, offsetof(arguments_578, result)};
static void call_music_play(void *p) { arguments_578 *a = p; a->result = cop_music_play(a->engine, a->path, a->fade_seconds); }
static const api_function api_function_music_play = {"cop.music.play", call_music_play, &signature_578, &result_578, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; float fade_seconds; } arguments_579;
_Static_assert(sizeof(arguments_579) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_579 = {.size = sizeof(arguments_579), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_579, engine)},
    {"fade_seconds", &api_type_float, offsetof(arguments_579, fade_seconds), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_music_stop(void *p) { arguments_579 *a = p; cop_music_stop(a->engine, a->fade_seconds); }
static const api_function api_function_music_stop = {"cop.music.stop", call_music_stop, &signature_579, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_voice voice; bool result; } arguments_580;
_Static_assert(sizeof(arguments_580) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_580 = {.size = sizeof(arguments_580), .fields = (const api_field[]){
    {"voice", &api_type_voice, offsetof(arguments_580, voice)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_580 = {"result", &api_type_bool, offsetof(arguments_580, result)};
static void call_voice_is_alive(void *p) { arguments_580 *a = p; a->result = cop_voice_is_alive(a->voice); }
static const api_function api_function_voice_is_alive = {"voice:is_alive", call_voice_is_alive, &signature_580, &result_580, 0, API_CLASS_NONE, NULL};

static void call_voice_is_playing(void *p) { arguments_580 *a = p; a->result = cop_voice_is_playing(a->voice); }
static const api_function api_function_voice_is_playing = {"voice:is_playing", call_voice_is_playing, &signature_580, &result_580, 0, API_CLASS_NONE, NULL};

typedef struct { cop_voice voice; } arguments_581;
_Static_assert(sizeof(arguments_581) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_581 = {.size = sizeof(arguments_581), .fields = (const api_field[]){
    {"voice", &api_type_voice, offsetof(arguments_581, voice)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_voice_stop(void *p) { arguments_581 *a = p; cop_voice_stop(a->voice); }
static const api_function api_function_voice_stop = {"voice:stop", call_voice_stop, &signature_581, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_voice voice; float seconds; } arguments_582;
_Static_assert(sizeof(arguments_582) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_582 = {.size = sizeof(arguments_582), .fields = (const api_field[]){
    {"voice", &api_type_voice, offsetof(arguments_582, voice)},
    {"seconds", &api_type_float, offsetof(arguments_582, seconds)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_voice_fade_out(void *p) { arguments_582 *a = p; cop_voice_fade_out(a->voice, a->seconds); }
static const api_function api_function_voice_fade_out = {"voice:fade_out", call_voice_fade_out, &signature_582, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_voice voice; bool paused; } arguments_583;
_Static_assert(sizeof(arguments_583) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_583 = {.size = sizeof(arguments_583), .fields = (const api_field[]){
    {"voice", &api_type_voice, offsetof(arguments_583, voice)},
    {"paused", &api_type_bool, offsetof(arguments_583, paused)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_voice_set_paused(void *p) { arguments_583 *a = p; cop_voice_set_paused(a->voice, a->paused); }
static const api_function api_function_voice_set_paused = {"voice:set_paused", call_voice_set_paused, &signature_583, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_voice_is_paused(void *p) { arguments_580 *a = p; a->result = cop_voice_is_paused(a->voice); }
static const api_function api_function_voice_is_paused = {"voice:is_paused", call_voice_is_paused, &signature_580, &result_580, 0, API_CLASS_NONE, NULL};

typedef struct { cop_voice voice; float volume; } arguments_584;
_Static_assert(sizeof(arguments_584) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_584 = {.size = sizeof(arguments_584), .fields = (const api_field[]){
    {"voice", &api_type_voice, offsetof(arguments_584, voice)},
    {"volume", &api_type_float, offsetof(arguments_584, volume)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_voice_set_volume(void *p) { arguments_584 *a = p; cop_voice_set_volume(a->voice, a->volume); }
static const api_function api_function_voice_set_volume = {"voice:set_volume", call_voice_set_volume, &signature_584, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_voice voice; float volume; float seconds; } arguments_585;
_Static_assert(sizeof(arguments_585) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_585 = {.size = sizeof(arguments_585), .fields = (const api_field[]){
    {"voice", &api_type_voice, offsetof(arguments_585, voice)},
    {"volume", &api_type_float, offsetof(arguments_585, volume)},
    {"seconds", &api_type_float, offsetof(arguments_585, seconds)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_voice_fade_to(void *p) { arguments_585 *a = p; cop_voice_fade_to(a->voice, a->volume, a->seconds); }
static const api_function api_function_voice_fade_to = {"voice:fade_to", call_voice_fade_to, &signature_585, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_voice voice; float result; } arguments_586;
_Static_assert(sizeof(arguments_586) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_586 = {.size = sizeof(arguments_586), .fields = (const api_field[]){
    {"voice", &api_type_voice, offsetof(arguments_586, voice)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_586 = {"result", &api_type_float, offsetof(arguments_586, result)};
static void call_voice_volume(void *p) { arguments_586 *a = p; a->result = cop_voice_volume(a->voice); }
static const api_function api_function_voice_volume = {"voice:volume", call_voice_volume, &signature_586, &result_586, 0, API_CLASS_NONE, NULL};

typedef struct { cop_voice voice; float pan; } arguments_587;
_Static_assert(sizeof(arguments_587) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_587 = {.size = sizeof(arguments_587), .fields = (const api_field[]){
    {"voice", &api_type_voice, offsetof(arguments_587, voice)},
    {"pan", &api_type_float, offsetof(arguments_587, pan)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_voice_set_pan(void *p) { arguments_587 *a = p; cop_voice_set_pan(a->voice, a->pan); }
static const api_function api_function_voice_set_pan = {"voice:set_pan", call_voice_set_pan, &signature_587, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_voice_pan(void *p) { arguments_586 *a = p; a->result = cop_voice_pan(a->voice); }
static const api_function api_function_voice_pan = {"voice:pan", call_voice_pan, &signature_586, &result_586, 0, API_CLASS_NONE, NULL};

typedef struct { cop_voice voice; float pitch; } arguments_588;
_Static_assert(sizeof(arguments_588) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_588 = {.size = sizeof(arguments_588), .fields = (const api_field[]){
    {"voice", &api_type_voice, offsetof(arguments_588, voice)},
    {"pitch", &api_type_float, offsetof(arguments_588, pitch)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_voice_set_pitch(void *p) { arguments_588 *a = p; cop_voice_set_pitch(a->voice, a->pitch); }
static const api_function api_function_voice_set_pitch = {"voice:set_pitch", call_voice_set_pitch, &signature_588, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_voice_pitch(void *p) { arguments_586 *a = p; a->result = cop_voice_pitch(a->voice); }
static const api_function api_function_voice_pitch = {"voice:pitch", call_voice_pitch, &signature_586, &result_586, 0, API_CLASS_NONE, NULL};

typedef struct { cop_voice voice; bool looping; } arguments_589;
_Static_assert(sizeof(arguments_589) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_589 = {.size = sizeof(arguments_589), .fields = (const api_field[]){
    {"voice", &api_type_voice, offsetof(arguments_589, voice)},
    {"looping", &api_type_bool, offsetof(arguments_589, looping)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_voice_set_looping(void *p) { arguments_589 *a = p; cop_voice_set_looping(a->voice, a->looping); }
static const api_function api_function_voice_set_looping = {"voice:set_looping", call_voice_set_looping, &signature_589, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_voice_is_looping(void *p) { arguments_580 *a = p; a->result = cop_voice_is_looping(a->voice); }
static const api_function api_function_voice_is_looping = {"voice:is_looping", call_voice_is_looping, &signature_580, &result_580, 0, API_CLASS_NONE, NULL};

typedef struct { cop_voice voice; double seconds; } arguments_590;
_Static_assert(sizeof(arguments_590) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_590 = {.size = sizeof(arguments_590), .fields = (const api_field[]){
    {"voice", &api_type_voice, offsetof(arguments_590, voice)},
    {"seconds", &api_type_double, offsetof(arguments_590, seconds)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_voice_seek(void *p) { arguments_590 *a = p; cop_voice_seek(a->voice, a->seconds); }
static const api_function api_function_voice_seek = {"voice:seek", call_voice_seek, &signature_590, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_voice voice; double result; } arguments_591;
_Static_assert(sizeof(arguments_591) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_591 = {.size = sizeof(arguments_591), .fields = (const api_field[]){
    {"voice", &api_type_voice, offsetof(arguments_591, voice)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_591 = {"result", &api_type_double, offsetof(arguments_591, result)};
static void call_voice_time(void *p) { arguments_591 *a = p; a->result = cop_voice_time(a->voice); }
static const api_function api_function_voice_time = {"voice:time", call_voice_time, &signature_591, &result_591, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t group; float volume; } arguments_592;
_Static_assert(sizeof(arguments_592) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_592 = {.size = sizeof(arguments_592), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_592, engine)},
    {"group", &api_type_sound_group, offsetof(arguments_592, group)},
    {"volume", &api_type_float, offsetof(arguments_592, volume)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_sound_group_set_volume(void *p) { arguments_592 *a = p; cop_sound_group_set_volume(a->engine, a->group, a->volume); }
static const api_function api_function_sound_group_set_volume = {"cop.sound_group.set_volume", call_sound_group_set_volume, &signature_592, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t group; float volume; float seconds; } arguments_593;
_Static_assert(sizeof(arguments_593) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_593 = {.size = sizeof(arguments_593), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_593, engine)},
    {"group", &api_type_sound_group, offsetof(arguments_593, group)},
    {"volume", &api_type_float, offsetof(arguments_593, volume)},
    {"seconds", &api_type_float, offsetof(arguments_593, seconds)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_sound_group_fade_to(void *p) { arguments_593 *a = p; cop_sound_group_fade_to(a->engine, a->group, a->volume, a->seconds); }
static const api_function api_function_sound_group_fade_to = {"cop.sound_group.fade_to", call_sound_group_fade_to, &signature_593, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t group; float result; } arguments_594;
_Static_assert(sizeof(arguments_594) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_594 = {.size = sizeof(arguments_594), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_594, engine)},
    {"group", &api_type_sound_group, offsetof(arguments_594, group)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_594 = {"result", &api_type_float, offsetof(arguments_594, result)};
static void call_sound_group_volume(void *p) { arguments_594 *a = p; a->result = cop_sound_group_volume(a->engine, a->group); }
static const api_function api_function_sound_group_volume = {"cop.sound_group.volume", call_sound_group_volume, &signature_594, &result_594, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t group; bool paused; } arguments_595;
_Static_assert(sizeof(arguments_595) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_595 = {.size = sizeof(arguments_595), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_595, engine)},
    {"group", &api_type_sound_group, offsetof(arguments_595, group)},
    {"paused", &api_type_bool, offsetof(arguments_595, paused)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_sound_group_set_paused(void *p) { arguments_595 *a = p; cop_sound_group_set_paused(a->engine, a->group, a->paused); }
static const api_function api_function_sound_group_set_paused = {"cop.sound_group.set_paused", call_sound_group_set_paused, &signature_595, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t group; bool result; } arguments_596;
_Static_assert(sizeof(arguments_596) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_596 = {.size = sizeof(arguments_596), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_596, engine)},
    {"group", &api_type_sound_group, offsetof(arguments_596, group)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_596 = {"result", &api_type_bool, offsetof(arguments_596, result)};
static void call_sound_group_is_paused(void *p) { arguments_596 *a = p; a->result = cop_sound_group_is_paused(a->engine, a->group); }
static const api_function api_function_sound_group_is_paused = {"cop.sound_group.is_paused", call_sound_group_is_paused, &signature_596, &result_596, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t group; float fade_seconds; } arguments_597;
_Static_assert(sizeof(arguments_597) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_597 = {.size = sizeof(arguments_597), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_597, engine)},
    {"group", &api_type_sound_group, offsetof(arguments_597, group)},
    {"fade_seconds", &api_type_float, offsetof(arguments_597, fade_seconds), .flags = API_MAY_BE_NIL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_sound_group_stop(void *p) { arguments_597 *a = p; cop_sound_group_stop(a->engine, a->group, a->fade_seconds); }
static const api_function api_function_sound_group_stop = {"cop.sound_group.stop", call_sound_group_stop, &signature_597, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; float volume; } arguments_598;
_Static_assert(sizeof(arguments_598) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_598 = {.size = sizeof(arguments_598), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_598, engine)},
    {"volume", &api_type_float, offsetof(arguments_598, volume)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_audio_set_volume(void *p) { arguments_598 *a = p; cop_audio_set_volume(a->engine, a->volume); }
static const api_function api_function_audio_set_volume = {"cop.audio.set_volume", call_audio_set_volume, &signature_598, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_audio_volume(void *p) { arguments_214 *a = p; a->result = cop_audio_volume(a->engine); }
static const api_function api_function_audio_volume = {"cop.audio.volume", call_audio_volume, &signature_214, &result_214, 0, API_CLASS_NONE, NULL};

static void call_audio_stop(void *p) { arguments_579 *a = p; cop_audio_stop(a->engine, a->fade_seconds); }
static const api_function api_function_audio_stop = {"cop.audio.stop", call_audio_stop, &signature_579, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; int32_t limit; } arguments_599;
_Static_assert(sizeof(arguments_599) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_599 = {.size = sizeof(arguments_599), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_599, engine)},
    {"limit", &api_type_int32_t, offsetof(arguments_599, limit)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_audio_set_voice_limit(void *p) { arguments_599 *a = p; cop_audio_set_voice_limit(a->engine, a->limit); }
static const api_function api_function_audio_set_voice_limit = {"cop.audio.set_voice_limit", call_audio_set_voice_limit, &signature_599, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_audio_voice_limit(void *p) { arguments_185 *a = p; a->result = cop_audio_voice_limit(a->engine); }
static const api_function api_function_audio_voice_limit = {"cop.audio.voice_limit", call_audio_voice_limit, &signature_185, &result_185, 0, API_CLASS_NONE, NULL};

static void call_audio_voice_count(void *p) { arguments_185 *a = p; a->result = cop_audio_voice_count(a->engine); }
static const api_function api_function_audio_voice_count = {"cop.audio.voice_count", call_audio_voice_count, &signature_185, &result_185, 0, API_CLASS_NONE, NULL};

static void call_audio_capture(void *p) { arguments_172 *a = p; a->result = cop_audio_capture(a->engine); }
static const api_function api_function_audio_capture = {"cop.audio.capture", call_audio_capture, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_sprite_def *def; cop_node result; } arguments_600;
_Static_assert(sizeof(arguments_600) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_600 = {.size = sizeof(arguments_600), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_600, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_sprite_def, offsetof(arguments_600, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_600 = {"result", &api_type_node, offsetof(arguments_600, result)};
static void call_sprite_create(void *p) { arguments_600 *a = p; a->result = cop_sprite_create(a->parent, a->def); }
static const api_function api_function_sprite_create = {"cop.sprite", call_sprite_create, &signature_600, &result_600, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; const cop_frame *frame; bool result; } arguments_601;
_Static_assert(sizeof(arguments_601) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_601 = {.size = sizeof(arguments_601), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_601, sprite)},
    {"frame", &api_type_frame, offsetof(arguments_601, frame), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_601 = {"result", &api_type_bool, offsetof(arguments_601, result)};
static void call_sprite_set_frame(void *p) { arguments_601 *a = p; a->result = cop_sprite_set_frame(a->sprite, a->frame); }
static const api_function api_function_sprite_set_frame = {"sprite:set_frame", call_sprite_set_frame, &signature_601, &result_601, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; cop_frame result; } arguments_602;
_Static_assert(sizeof(arguments_602) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_602 = {.size = sizeof(arguments_602), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_602, sprite)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_602 = {"result", &api_type_frame, offsetof(arguments_602, result)};
static void call_sprite_frame(void *p) { arguments_602 *a = p; a->result = cop_sprite_frame(a->sprite); }
static const api_function api_function_sprite_frame = {"sprite:frame", call_sprite_frame, &signature_602, &result_602, 0, API_CLASS_NONE, NULL};

static void call_sprite_frame_name(void *p) { arguments_75 *a = p; a->result = cop_sprite_frame_name(a->sprite); }
static const api_function api_function_sprite_frame_name = {"sprite:frame_name", call_sprite_frame_name, &signature_75, &result_75, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; cop_rect result; } arguments_603;
_Static_assert(sizeof(arguments_603) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_603 = {.size = sizeof(arguments_603), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_603, sprite)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_603 = {"result", &api_type_rect, offsetof(arguments_603, result)};
static void call_sprite_source(void *p) { arguments_603 *a = p; a->result = cop_sprite_source(a->sprite); }
static const api_function api_function_sprite_source = {"sprite:source", call_sprite_source, &signature_603, &result_603, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; bool x; bool y; } arguments_604;
_Static_assert(sizeof(arguments_604) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_604 = {.size = sizeof(arguments_604), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_604, sprite)},
    {"x", &api_type_bool, offsetof(arguments_604, x)},
    {"y", &api_type_bool, offsetof(arguments_604, y)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_sprite_set_flip(void *p) { arguments_604 *a = p; cop_sprite_set_flip(a->sprite, a->x, a->y); }
static const api_function api_function_sprite_set_flip = {"sprite:set_flip", call_sprite_set_flip, &signature_604, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_sprite_is_flipped_x(void *p) { arguments_71 *a = p; a->result = cop_sprite_is_flipped_x(a->sprite); }
static const api_function api_function_sprite_is_flipped_x = {"sprite:is_flipped_x", call_sprite_is_flipped_x, &signature_71, &result_71, 0, API_CLASS_NONE, NULL};

static void call_sprite_is_flipped_y(void *p) { arguments_71 *a = p; a->result = cop_sprite_is_flipped_y(a->sprite); }
static const api_function api_function_sprite_is_flipped_y = {"sprite:is_flipped_y", call_sprite_is_flipped_y, &signature_71, &result_71, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_rectangle_def *def; cop_node result; } arguments_605;
_Static_assert(sizeof(arguments_605) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_605 = {.size = sizeof(arguments_605), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_605, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_rectangle_def, offsetof(arguments_605, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_605 = {"result", &api_type_node, offsetof(arguments_605, result)};
static void call_rectangle_create(void *p) { arguments_605 *a = p; a->result = cop_rectangle_create(a->parent, a->def); }
static const api_function api_function_rectangle_create = {"cop.rectangle", call_rectangle_create, &signature_605, &result_605, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *key; int64_t value; bool result; } arguments_606;
_Static_assert(sizeof(arguments_606) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_606 = {.size = sizeof(arguments_606), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_606, engine)},
    {"key", &api_type_text, offsetof(arguments_606, key)},
    {"value", &api_type_int64_t, offsetof(arguments_606, value)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_606 = {"result", &api_type_bool, offsetof(arguments_606, result)};
static void call_storage_set_int(void *p) { arguments_606 *a = p; a->result = cop_storage_set_int(a->engine, a->key, a->value); }
static const api_function api_function_storage_set_int = {"cop.storage.set_int", call_storage_set_int, &signature_606, &result_606, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *key; double value; bool result; } arguments_607;
_Static_assert(sizeof(arguments_607) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_607 = {.size = sizeof(arguments_607), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_607, engine)},
    {"key", &api_type_text, offsetof(arguments_607, key)},
    {"value", &api_type_double, offsetof(arguments_607, value)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_607 = {"result", &api_type_bool, offsetof(arguments_607, result)};
static void call_storage_set_number(void *p) { arguments_607 *a = p; a->result = cop_storage_set_number(a->engine, a->key, a->value); }
static const api_function api_function_storage_set_number = {"cop.storage.set_number", call_storage_set_number, &signature_607, &result_607, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *key; bool value; bool result; } arguments_608;
_Static_assert(sizeof(arguments_608) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_608 = {.size = sizeof(arguments_608), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_608, engine)},
    {"key", &api_type_text, offsetof(arguments_608, key)},
    {"value", &api_type_bool, offsetof(arguments_608, value)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_608 = {"result", &api_type_bool, offsetof(arguments_608, result)};
static void call_storage_set_bool(void *p) { arguments_608 *a = p; a->result = cop_storage_set_bool(a->engine, a->key, a->value); }
static const api_function api_function_storage_set_bool = {"cop.storage.set_bool", call_storage_set_bool, &signature_608, &result_608, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *key; const char *text; bool result; } arguments_609;
_Static_assert(sizeof(arguments_609) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_609 = {.size = sizeof(arguments_609), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_609, engine)},
    {"key", &api_type_text, offsetof(arguments_609, key)},
    {"text", &api_type_text, offsetof(arguments_609, text)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_609 = {"result", &api_type_bool, offsetof(arguments_609, result)};
static void call_storage_set_text(void *p) { arguments_609 *a = p; a->result = cop_storage_set_text(a->engine, a->key, a->text); }
static const api_function api_function_storage_set_text = {"cop.storage.set_text", call_storage_set_text, &signature_609, &result_609, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *key; const void *bytes; size_t size; bool result; } arguments_610;
_Static_assert(sizeof(arguments_610) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_610 = {.size = sizeof(arguments_610), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_610, engine)},
    {"key", &api_type_text, offsetof(arguments_610, key)},
    {"bytes", &api_type_byte, offsetof(arguments_610, bytes), .shape = API_BYTES, .count_offset = offsetof(arguments_610, size), .count_size = sizeof(size_t)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_610 = {"result", &api_type_bool, offsetof(arguments_610, result)};
static void call_storage_set_bytes(void *p) { arguments_610 *a = p; a->result = cop_storage_set_bytes(a->engine, a->key, a->bytes, a->size); }
static const api_function api_function_storage_set_bytes = {"cop.storage.set_bytes", call_storage_set_bytes, &signature_610, &result_610, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *key; int64_t fallback; int64_t result; } arguments_611;
_Static_assert(sizeof(arguments_611) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_611 = {.size = sizeof(arguments_611), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_611, engine)},
    {"key", &api_type_text, offsetof(arguments_611, key)},
    {"fallback", &api_type_int64_t, offsetof(arguments_611, fallback), .flags = API_MAY_BE_NIL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_611 = {"result", &api_type_int64_t, offsetof(arguments_611, result)};
static void call_storage_int(void *p) { arguments_611 *a = p; a->result = cop_storage_int(a->engine, a->key, a->fallback); }
static const api_function api_function_storage_int = {"cop.storage.int", call_storage_int, &signature_611, &result_611, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *key; double fallback; double result; } arguments_612;
_Static_assert(sizeof(arguments_612) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_612 = {.size = sizeof(arguments_612), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_612, engine)},
    {"key", &api_type_text, offsetof(arguments_612, key)},
    {"fallback", &api_type_double, offsetof(arguments_612, fallback), .flags = API_MAY_BE_NIL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_612 = {"result", &api_type_double, offsetof(arguments_612, result)};
static void call_storage_number(void *p) { arguments_612 *a = p; a->result = cop_storage_number(a->engine, a->key, a->fallback); }
static const api_function api_function_storage_number = {"cop.storage.number", call_storage_number, &signature_612, &result_612, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *key; bool fallback; bool result; } arguments_613;
_Static_assert(sizeof(arguments_613) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_613 = {.size = sizeof(arguments_613), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_613, engine)},
    {"key", &api_type_text, offsetof(arguments_613, key)},
    {"fallback", &api_type_bool, offsetof(arguments_613, fallback), .flags = API_MAY_BE_NIL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_613 = {"result", &api_type_bool, offsetof(arguments_613, result)};
static void call_storage_bool(void *p) { arguments_613 *a = p; a->result = cop_storage_bool(a->engine, a->key, a->fallback); }
static const api_function api_function_storage_bool = {"cop.storage.bool", call_storage_bool, &signature_613, &result_613, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *key; const char *fallback; const char *result; } arguments_614;
_Static_assert(sizeof(arguments_614) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_614 = {.size = sizeof(arguments_614), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_614, engine)},
    {"key", &api_type_text, offsetof(arguments_614, key)},
    {"fallback", &api_type_text, offsetof(arguments_614, fallback), .flags = API_MAY_BE_NIL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_614 = {"result", &api_type_text, offsetof(arguments_614, result)};
static void call_storage_text(void *p) { arguments_614 *a = p; a->result = cop_storage_text(a->engine, a->key, a->fallback); }
static const api_function api_function_storage_text = {"cop.storage.text", call_storage_text, &signature_614, &result_614, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *key; cop_stored_type result; } arguments_615;
_Static_assert(sizeof(arguments_615) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_615 = {.size = sizeof(arguments_615), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_615, engine)},
    {"key", &api_type_text, offsetof(arguments_615, key)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_615 = {"result", &api_type_stored_type, offsetof(arguments_615, result)};
static void call_storage_type_of(void *p) { arguments_615 *a = p; a->result = cop_storage_type_of(a->engine, a->key); }
static const api_function api_function_storage_type_of = {"cop.storage.type_of", call_storage_type_of, &signature_615, &result_615, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *key; bool result; } arguments_616;
_Static_assert(sizeof(arguments_616) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_616 = {.size = sizeof(arguments_616), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_616, engine)},
    {"key", &api_type_text, offsetof(arguments_616, key)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_616 = {"result", &api_type_bool, offsetof(arguments_616, result)};
static void call_storage_remove(void *p) { arguments_616 *a = p; a->result = cop_storage_remove(a->engine, a->key); }
static const api_function api_function_storage_remove = {"cop.storage.remove", call_storage_remove, &signature_616, &result_616, 0, API_CLASS_NONE, NULL};

static void call_storage_clear(void *p) { arguments_172 *a = p; a->result = cop_storage_clear(a->engine); }
static const api_function api_function_storage_clear = {"cop.storage.clear", call_storage_clear, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

static void call_storage_count(void *p) { arguments_156 *a = p; a->result = cop_storage_count(a->engine); }
static const api_function api_function_storage_count = {"cop.storage.count", call_storage_count, &signature_156, &result_156, 0, API_CLASS_NONE, NULL};

static void call_storage_key(void *p) { arguments_157 *a = p; a->result = cop_storage_key(a->engine, a->index); }
static const api_function api_function_storage_key = {"cop.storage.key", call_storage_key, &signature_157, &result_157, 0, API_CLASS_NONE, NULL};

static void call_storage_flush(void *p) { arguments_172 *a = p; a->result = cop_storage_flush(a->engine); }
static const api_function api_function_storage_flush = {"cop.storage.flush", call_storage_flush, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *name; int32_t version; const void *bytes; size_t size; bool result; } arguments_617;
_Static_assert(sizeof(arguments_617) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_617 = {.size = sizeof(arguments_617), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_617, engine)},
    {"name", &api_type_text, offsetof(arguments_617, name)},
    {"version", &api_type_int32_t, offsetof(arguments_617, version), .flags = API_MAY_BE_NIL},
    {"bytes", &api_type_byte, offsetof(arguments_617, bytes), .shape = API_BYTES, .count_offset = offsetof(arguments_617, size), .count_size = sizeof(size_t)},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_617 = {"result", &api_type_bool, offsetof(arguments_617, result)};
static void call_save_write(void *p) { arguments_617 *a = p; a->result = cop_save_write(a->engine, a->name, a->version, a->bytes, a->size); }
static const api_function api_function_save_write = {"cop.save.write_bytes", call_save_write, &signature_617, &result_617, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *name; int32_t version; cop_save result; } arguments_618;
_Static_assert(sizeof(arguments_618) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_618 = {.size = sizeof(arguments_618), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_618, engine)},
    {"name", &api_type_text, offsetof(arguments_618, name)},
    {"version", &api_type_int32_t, offsetof(arguments_618, version), .flags = API_MAY_BE_NIL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_618 = {"result", &api_type_save, offsetof(arguments_618, result)};
static void call_save_read(void *p) { arguments_618 *a = p; a->result = cop_save_read(a->engine, a->name, a->version); }
static const api_function api_function_save_read = {"cop.save.read_bytes", call_save_read, &signature_618, &result_618, 0, API_CLASS_NONE, NULL};

static void call_save_exists(void *p) { arguments_161 *a = p; a->result = cop_save_exists(a->engine, a->name); }
static const api_function api_function_save_exists = {"cop.save.exists", call_save_exists, &signature_161, &result_161, 0, API_CLASS_NONE, NULL};

static void call_save_remove(void *p) { arguments_161 *a = p; a->result = cop_save_remove(a->engine, a->name); }
static const api_function api_function_save_remove = {"cop.save.remove", call_save_remove, &signature_161, &result_161, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_save_names result; } arguments_619;
_Static_assert(sizeof(arguments_619) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_619 = {.size = sizeof(arguments_619), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_619, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_619 = {"result", &api_type_save_names, offsetof(arguments_619, result)};
static void call_save_list(void *p) { arguments_619 *a = p; a->result = cop_save_list(a->engine); }
static const api_function api_function_save_list = {"cop.save.list", call_save_list, &signature_619, &result_619, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_streak_def *def; cop_node result; } arguments_620;
_Static_assert(sizeof(arguments_620) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_620 = {.size = sizeof(arguments_620), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_620, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_streak_def, offsetof(arguments_620, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_620 = {"result", &api_type_node, offsetof(arguments_620, result)};
static void call_streak_create(void *p) { arguments_620 *a = p; a->result = cop_streak_create(a->parent, a->def); }
static const api_function api_function_streak_create = {"cop.streak", call_streak_create, &signature_620, &result_620, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node streak; cop_node node; } arguments_621;
_Static_assert(sizeof(arguments_621) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_621 = {.size = sizeof(arguments_621), .fields = (const api_field[]){
    {"streak", &api_type_node, offsetof(arguments_621, streak)},
    {"node", &api_type_node, offsetof(arguments_621, node), .flags = API_MAY_BE_NIL},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_streak_follow(void *p) { arguments_621 *a = p; cop_streak_follow(a->streak, a->node); }
static const api_function api_function_streak_follow = {"streak:follow", call_streak_follow, &signature_621, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node streak; cop_node result; } arguments_622;
_Static_assert(sizeof(arguments_622) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_622 = {.size = sizeof(arguments_622), .fields = (const api_field[]){
    {"streak", &api_type_node, offsetof(arguments_622, streak)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_622 = {"result", &api_type_node, offsetof(arguments_622, result)};
static void call_streak_followed(void *p) { arguments_622 *a = p; a->result = cop_streak_followed(a->streak); }
static const api_function api_function_streak_followed = {"streak:followed", call_streak_followed, &signature_622, &result_622, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node streak; } arguments_623;
_Static_assert(sizeof(arguments_623) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_623 = {.size = sizeof(arguments_623), .fields = (const api_field[]){
    {"streak", &api_type_node, offsetof(arguments_623, streak)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_streak_reset(void *p) { arguments_623 *a = p; cop_streak_reset(a->streak); }
static const api_function api_function_streak_reset = {"streak:reset", call_streak_reset, &signature_623, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node streak; float width; } arguments_624;
_Static_assert(sizeof(arguments_624) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_624 = {.size = sizeof(arguments_624), .fields = (const api_field[]){
    {"streak", &api_type_node, offsetof(arguments_624, streak)},
    {"width", &api_type_float, offsetof(arguments_624, width)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_streak_set_width(void *p) { arguments_624 *a = p; cop_streak_set_width(a->streak, a->width); }
static const api_function api_function_streak_set_width = {"streak:set_width", call_streak_set_width, &signature_624, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node streak; float result; } arguments_625;
_Static_assert(sizeof(arguments_625) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_625 = {.size = sizeof(arguments_625), .fields = (const api_field[]){
    {"streak", &api_type_node, offsetof(arguments_625, streak)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_625 = {"result", &api_type_float, offsetof(arguments_625, result)};
static void call_streak_width(void *p) { arguments_625 *a = p; a->result = cop_streak_width(a->streak); }
static const api_function api_function_streak_width = {"streak:width", call_streak_width, &signature_625, &result_625, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node streak; cop_color head; cop_color tail; } arguments_626;
_Static_assert(sizeof(arguments_626) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_626 = {.size = sizeof(arguments_626), .fields = (const api_field[]){
    {"streak", &api_type_node, offsetof(arguments_626, streak)},
    {"head", &api_type_color, offsetof(arguments_626, head), .flags = API_LITERAL},
    {"tail", &api_type_color, offsetof(arguments_626, tail), .flags = API_LITERAL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_streak_set_colors(void *p) { arguments_626 *a = p; cop_streak_set_colors(a->streak, a->head, a->tail); }
static const api_function api_function_streak_set_colors = {"streak:set_colors", call_streak_set_colors, &signature_626, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node streak; cop_color result; } arguments_627;
_Static_assert(sizeof(arguments_627) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_627 = {.size = sizeof(arguments_627), .fields = (const api_field[]){
    {"streak", &api_type_node, offsetof(arguments_627, streak)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_627 = {"result", &api_type_color, offsetof(arguments_627, result), .flags = API_LITERAL};
static void call_streak_head_color(void *p) { arguments_627 *a = p; a->result = cop_streak_head_color(a->streak); }
static const api_function api_function_streak_head_color = {"streak:head_color", call_streak_head_color, &signature_627, &result_627, 0, API_CLASS_NONE, NULL};

static void call_streak_tail_color(void *p) { arguments_627 *a = p; a->result = cop_streak_tail_color(a->streak); }
static const api_function api_function_streak_tail_color = {"streak:tail_color", call_streak_tail_color, &signature_627, &result_627, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_target_def *def; cop_texture result; } arguments_628;
_Static_assert(sizeof(arguments_628) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_628 = {.size = sizeof(arguments_628), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_628, engine)},
    {"def", &api_type_target_def, offsetof(arguments_628, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_628 = {"result", &api_type_texture, offsetof(arguments_628, result), .flags = API_OWNED};
static void call_target_create(void *p) { arguments_628 *a = p; a->result = cop_target_create(a->engine, a->def); }
static const api_function api_function_target_create = {"cop.target", call_target_create, &signature_628, &result_628, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_texture target; const cop_target_draw_def *def; bool result; } arguments_629;
_Static_assert(sizeof(arguments_629) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_629 = {.size = sizeof(arguments_629), .fields = (const api_field[]){
    {"target", &api_type_texture, offsetof(arguments_629, target)},
    {"def", &api_type_target_draw_def, offsetof(arguments_629, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_629 = {"result", &api_type_bool, offsetof(arguments_629, result)};
static void call_target_draw(void *p) { arguments_629 *a = p; a->result = cop_target_draw(a->target, a->def); }
static const api_function api_function_target_draw = {"texture:draw", call_target_draw, &signature_629, &result_629, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node owner; const cop_pixels_request_def *def; bool result; } arguments_630;
_Static_assert(sizeof(arguments_630) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_630 = {.size = sizeof(arguments_630), .fields = (const api_field[]){
    {"owner", &api_type_node, offsetof(arguments_630, owner), .flags = API_MAY_BE_NIL},
    {"def", &api_type_pixels_request_def, offsetof(arguments_630, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_630 = {"result", &api_type_bool, offsetof(arguments_630, result)};
static void call_pixels_request(void *p) { arguments_630 *a = p; a->result = cop_pixels_request(a->owner, a->def); }
static const api_function api_function_pixels_request = {"cop.pixels.request", call_pixels_request, &signature_630, &result_630, 0, API_CLASS_NONE, NULL};

static void call_screenshot_request(void *p) { arguments_232 *a = p; a->result = cop_screenshot_request(a->engine, a->path); }
static const api_function api_function_screenshot_request = {"cop.screenshot.request", call_screenshot_request, &signature_232, &result_232, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_text_field_def *def; cop_node result; } arguments_631;
_Static_assert(sizeof(arguments_631) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_631 = {.size = sizeof(arguments_631), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_631, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_text_field_def, offsetof(arguments_631, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_631 = {"result", &api_type_node, offsetof(arguments_631, result)};
static void call_text_field_create(void *p) { arguments_631 *a = p; a->result = cop_text_field_create(a->parent, a->def); }
static const api_function api_function_text_field_create = {"cop.text_field", call_text_field_create, &signature_631, &result_631, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node field; size_t start; size_t end; } arguments_632;
_Static_assert(sizeof(arguments_632) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_632 = {.size = sizeof(arguments_632), .fields = (const api_field[]){
    {"field", &api_type_node, offsetof(arguments_632, field)},
    {"start", &api_type_size_t, offsetof(arguments_632, start)},
    {"end", &api_type_size_t, offsetof(arguments_632, end)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_text_field_select(void *p) { arguments_632 *a = p; cop_text_field_select(a->field, a->start, a->end); }
static const api_function api_function_text_field_select = {"text_field:select", call_text_field_select, &signature_632, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node field; size_t result; } arguments_633;
_Static_assert(sizeof(arguments_633) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_633 = {.size = sizeof(arguments_633), .fields = (const api_field[]){
    {"field", &api_type_node, offsetof(arguments_633, field)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_633 = {"result", &api_type_size_t, offsetof(arguments_633, result)};
static void call_text_field_caret(void *p) { arguments_633 *a = p; a->result = cop_text_field_caret(a->field); }
static const api_function api_function_text_field_caret = {"text_field:caret", call_text_field_caret, &signature_633, &result_633, 0, API_CLASS_NONE, NULL};

static void call_text_field_selection_start(void *p) { arguments_633 *a = p; a->result = cop_text_field_selection_start(a->field); }
static const api_function api_function_text_field_selection_start = {"text_field:selection_start", call_text_field_selection_start, &signature_633, &result_633, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const char *path; cop_texture result; } arguments_634;
_Static_assert(sizeof(arguments_634) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_634 = {.size = sizeof(arguments_634), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_634, engine)},
    {"path", &api_type_text, offsetof(arguments_634, path)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_634 = {"result", &api_type_texture, offsetof(arguments_634, result), .flags = API_OWNED};
static void call_texture_load(void *p) { arguments_634 *a = p; a->result = cop_texture_load(a->engine, a->path); }
static const api_function api_function_texture_load = {"cop.texture.load", call_texture_load, &signature_634, &result_634, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_texture_def *def; cop_texture result; } arguments_635;
_Static_assert(sizeof(arguments_635) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_635 = {.size = sizeof(arguments_635), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_635, engine)},
    {"def", &api_type_texture_def, offsetof(arguments_635, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_635 = {"result", &api_type_texture, offsetof(arguments_635, result), .flags = API_OWNED};
static void call_texture_create(void *p) { arguments_635 *a = p; a->result = cop_texture_create(a->engine, a->def); }
static const api_function api_function_texture_create = {"cop.texture.create", call_texture_create, &signature_635, &result_635, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_texture texture; } arguments_636;
_Static_assert(sizeof(arguments_636) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_636 = {.size = sizeof(arguments_636), .fields = (const api_field[]){
    {"texture", &api_type_texture, offsetof(arguments_636, texture)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_texture_release(void *p) { arguments_636 *a = p; cop_texture_release(a->texture); }
static const api_function api_function_texture_release = {"texture:release", call_texture_release, &signature_636, NULL, 0, API_CLASS_NONE, NULL};

typedef struct { cop_texture texture; bool result; } arguments_637;
_Static_assert(sizeof(arguments_637) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_637 = {.size = sizeof(arguments_637), .fields = (const api_field[]){
    {"texture", &api_type_texture, offsetof(arguments_637, texture)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_637 = {"result", &api_type_bool, offsetof(arguments_637, result)};
static void call_texture_is_alive(void *p) { arguments_637 *a = p; a->result = cop_texture_is_alive(a->texture); }
static const api_function api_function_texture_is_alive = {"texture:is_alive", call_texture_is_alive, &signature_637, &result_637, 0, API_CLASS_NONE, NULL};

typedef struct { cop_texture texture; cop_vec2 result; } arguments_638;
_Static_assert(sizeof(arguments_638) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_638 = {.size = sizeof(arguments_638), .fields = (const api_field[]){
    {"texture", &api_type_texture, offsetof(arguments_638, texture)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_638 = {"result", &api_type_vec2, offsetof(arguments_638, result)};
static void call_texture_size(void *p) { arguments_638 *a = p; a->result = cop_texture_size(a->texture); }
static const api_function api_function_texture_size = {"texture:size", call_texture_size, &signature_638, &result_638, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; const cop_theme *theme; bool result; } arguments_639;
_Static_assert(sizeof(arguments_639) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_639 = {.size = sizeof(arguments_639), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_639, engine)},
    {"theme", &api_type_theme, offsetof(arguments_639, theme), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_639 = {"result", &api_type_bool, offsetof(arguments_639, result)};
static void call_ui_set_theme(void *p) { arguments_639 *a = p; a->result = cop_ui_set_theme(a->engine, a->theme); }
static const api_function api_function_ui_set_theme = {"cop.ui.set_theme", call_ui_set_theme, &signature_639, &result_639, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_theme result; } arguments_640;
_Static_assert(sizeof(arguments_640) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_640 = {.size = sizeof(arguments_640), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_640, engine)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_640 = {"result", &api_type_theme, offsetof(arguments_640, result)};
static void call_ui_theme(void *p) { arguments_640 *a = p; a->result = cop_ui_theme(a->engine); }
static const api_function api_function_ui_theme = {"cop.ui.theme", call_ui_theme, &signature_640, &result_640, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_theme *theme; bool result; } arguments_641;
_Static_assert(sizeof(arguments_641) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_641 = {.size = sizeof(arguments_641), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_641, node)},
    {"theme", &api_type_theme, offsetof(arguments_641, theme), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_641 = {"result", &api_type_bool, offsetof(arguments_641, result)};
static void call_node_set_theme(void *p) { arguments_641 *a = p; a->result = cop_node_set_theme(a->node, a->theme); }
static const api_function api_function_node_set_theme = {"node:set_theme", call_node_set_theme, &signature_641, &result_641, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_theme result; } arguments_642;
_Static_assert(sizeof(arguments_642) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_642 = {.size = sizeof(arguments_642), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_642, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_642 = {"result", &api_type_theme, offsetof(arguments_642, result)};
static void call_node_own_theme(void *p) { arguments_642 *a = p; a->result = cop_node_own_theme(a->node); }
static const api_function api_function_node_own_theme = {"node:theme", call_node_own_theme, &signature_642, &result_642, 0, API_CLASS_NONE, NULL};

static void call_node_theme(void *p) { arguments_642 *a = p; a->result = cop_node_theme(a->node); }
static const api_function api_function_node_theme = {"node:theme_in_use", call_node_theme, &signature_642, &result_642, 0, API_CLASS_NONE, NULL};

typedef struct { cop_theme result; } arguments_643;
_Static_assert(sizeof(arguments_643) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_643 = {.size = sizeof(arguments_643), .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_643 = {"result", &api_type_theme, offsetof(arguments_643, result)};
static void call_theme_light(void *p) { arguments_643 *a = p; a->result = cop_theme_light(); }
static const api_function api_function_theme_light = {"cop.theme.light", call_theme_light, &signature_643, &result_643, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_tilemap_def *def; cop_node result; } arguments_644;
_Static_assert(sizeof(arguments_644) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_644 = {.size = sizeof(arguments_644), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_644, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_tilemap_def, offsetof(arguments_644, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_644 = {"result", &api_type_node, offsetof(arguments_644, result)};
static void call_tilemap_create(void *p) { arguments_644 *a = p; a->result = cop_tilemap_create(a->parent, a->def); }
static const api_function api_function_tilemap_create = {"cop.tilemap", call_tilemap_create, &signature_644, &result_644, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; const cop_node_def *def; cop_node result; } arguments_645;
_Static_assert(sizeof(arguments_645) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_645 = {.size = sizeof(arguments_645), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_645, node)},
    {"def", &api_type_node_def, offsetof(arguments_645, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_645 = {"result", &api_type_node, offsetof(arguments_645, result)};
static void call_tilemap_add_layer(void *p) { arguments_645 *a = p; a->result = cop_tilemap_add_layer(a->node, a->def); }
static const api_function api_function_tilemap_add_layer = {"tilemap:add_layer", call_tilemap_add_layer, &signature_645, &result_645, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_map result; } arguments_646;
_Static_assert(sizeof(arguments_646) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_646 = {.size = sizeof(arguments_646), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_646, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_646 = {"result", &api_type_map, offsetof(arguments_646, result)};
static void call_tilemap_map(void *p) { arguments_646 *a = p; a->result = cop_tilemap_map(a->node); }
static const api_function api_function_tilemap_map = {"tilemap:map", call_tilemap_map, &signature_646, &result_646, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; size_t layer_index; cop_node result; } arguments_647;
_Static_assert(sizeof(arguments_647) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_647 = {.size = sizeof(arguments_647), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_647, node)},
    {"layer_index", &api_type_index_size_t, offsetof(arguments_647, layer_index)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_647 = {"result", &api_type_node, offsetof(arguments_647, result)};
static void call_tilemap_layer(void *p) { arguments_647 *a = p; a->result = cop_tilemap_layer(a->node, a->layer_index); }
static const api_function api_function_tilemap_layer = {"tilemap:layer", call_tilemap_layer, &signature_647, &result_647, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node layer; const cop_map_layer *result; } arguments_648;
_Static_assert(sizeof(arguments_648) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_648 = {.size = sizeof(arguments_648), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_648, layer)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_648 = {"result", &api_type_map_layer, offsetof(arguments_648, result), .shape = API_POINTER};
static void call_tilemap_describe_layer(void *p) { arguments_648 *a = p; a->result = cop_tilemap_describe_layer(a->layer); }
static const api_function api_function_tilemap_describe_layer = {"map_layer:describe_layer", call_tilemap_describe_layer, &signature_648, &result_648, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; double seconds; } arguments_649;
_Static_assert(sizeof(arguments_649) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_649 = {.size = sizeof(arguments_649), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_649, node)},
    {"seconds", &api_type_double, offsetof(arguments_649, seconds)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_tilemap_set_time(void *p) { arguments_649 *a = p; cop_tilemap_set_time(a->node, a->seconds); }
static const api_function api_function_tilemap_set_time = {"tilemap:set_time", call_tilemap_set_time, &signature_649, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; double result; } arguments_650;
_Static_assert(sizeof(arguments_650) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_650 = {.size = sizeof(arguments_650), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_650, node)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_650 = {"result", &api_type_double, offsetof(arguments_650, result)};
static void call_tilemap_time(void *p) { arguments_650 *a = p; a->result = cop_tilemap_time(a->node); }
static const api_function api_function_tilemap_time = {"tilemap:time", call_tilemap_time, &signature_650, &result_650, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; uint32_t id; bool visible; bool result; } arguments_651;
_Static_assert(sizeof(arguments_651) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_651 = {.size = sizeof(arguments_651), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_651, node)},
    {"id", &api_type_uint32_t, offsetof(arguments_651, id)},
    {"visible", &api_type_bool, offsetof(arguments_651, visible)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_651 = {"result", &api_type_bool, offsetof(arguments_651, result)};
static void call_tilemap_set_object_visible(void *p) { arguments_651 *a = p; a->result = cop_tilemap_set_object_visible(a->node, a->id, a->visible); }
static const api_function api_function_tilemap_set_object_visible = {"tilemap:set_object_visible", call_tilemap_set_object_visible, &signature_651, &result_651, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; uint32_t id; bool result; } arguments_652;
_Static_assert(sizeof(arguments_652) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_652 = {.size = sizeof(arguments_652), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_652, node)},
    {"id", &api_type_uint32_t, offsetof(arguments_652, id)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_652 = {"result", &api_type_bool, offsetof(arguments_652, result)};
static void call_tilemap_is_object_visible(void *p) { arguments_652 *a = p; a->result = cop_tilemap_is_object_visible(a->node, a->id); }
static const api_function api_function_tilemap_is_object_visible = {"tilemap:is_object_visible", call_tilemap_is_object_visible, &signature_652, &result_652, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; uint32_t id; cop_node result; } arguments_653;
_Static_assert(sizeof(arguments_653) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_653 = {.size = sizeof(arguments_653), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_653, node)},
    {"id", &api_type_uint32_t, offsetof(arguments_653, id)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_653 = {"result", &api_type_node, offsetof(arguments_653, result)};
static void call_tilemap_object_to_sprite(void *p) { arguments_653 *a = p; a->result = cop_tilemap_object_to_sprite(a->node, a->id); }
static const api_function api_function_tilemap_object_to_sprite = {"tilemap:object_to_sprite", call_tilemap_object_to_sprite, &signature_653, &result_653, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node layer; bool sorting; } arguments_654;
_Static_assert(sizeof(arguments_654) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_654 = {.size = sizeof(arguments_654), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_654, layer)},
    {"sorting", &api_type_bool, offsetof(arguments_654, sorting)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_tilemap_set_y_sorting(void *p) { arguments_654 *a = p; cop_tilemap_set_y_sorting(a->layer, a->sorting); }
static const api_function api_function_tilemap_set_y_sorting = {"map_layer:set_y_sorting", call_tilemap_set_y_sorting, &signature_654, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_tilemap_is_y_sorting(void *p) { arguments_366 *a = p; a->result = cop_tilemap_is_y_sorting(a->layer); }
static const api_function api_function_tilemap_is_y_sorting = {"map_layer:is_y_sorting", call_tilemap_is_y_sorting, &signature_366, &result_366, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_tile tile; float offset; bool result; } arguments_655;
_Static_assert(sizeof(arguments_655) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_655 = {.size = sizeof(arguments_655), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_655, node)},
    {"tile", &api_type_uint32_t, offsetof(arguments_655, tile)},
    {"offset", &api_type_float, offsetof(arguments_655, offset)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_655 = {"result", &api_type_bool, offsetof(arguments_655, result)};
static void call_tilemap_set_y_sort_offset(void *p) { arguments_655 *a = p; a->result = cop_tilemap_set_y_sort_offset(a->node, a->tile, a->offset); }
static const api_function api_function_tilemap_set_y_sort_offset = {"tilemap:set_tile_y_sort_offset", call_tilemap_set_y_sort_offset, &signature_655, &result_655, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_tile tile; float result; } arguments_656;
_Static_assert(sizeof(arguments_656) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_656 = {.size = sizeof(arguments_656), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_656, node)},
    {"tile", &api_type_uint32_t, offsetof(arguments_656, tile)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_656 = {"result", &api_type_float, offsetof(arguments_656, result)};
static void call_tilemap_y_sort_offset(void *p) { arguments_656 *a = p; a->result = cop_tilemap_y_sort_offset(a->node, a->tile); }
static const api_function api_function_tilemap_y_sort_offset = {"tilemap:tile_y_sort_offset", call_tilemap_y_sort_offset, &signature_656, &result_656, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node layer; cop_cell cell; cop_tile result; } arguments_657;
_Static_assert(sizeof(arguments_657) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_657 = {.size = sizeof(arguments_657), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_657, layer)},
    {"cell", &api_type_cell, offsetof(arguments_657, cell)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_657 = {"result", &api_type_uint32_t, offsetof(arguments_657, result)};
static void call_tilemap_tile(void *p) { arguments_657 *a = p; a->result = cop_tilemap_tile(a->layer, a->cell); }
static const api_function api_function_tilemap_tile = {"map_layer:tile", call_tilemap_tile, &signature_657, &result_657, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node layer; cop_cell cell; const cop_map_tile *result; } arguments_658;
_Static_assert(sizeof(arguments_658) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_658 = {.size = sizeof(arguments_658), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_658, layer)},
    {"cell", &api_type_cell, offsetof(arguments_658, cell)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_658 = {"result", &api_type_map_tile, offsetof(arguments_658, result), .shape = API_POINTER};
static void call_tilemap_describe_tile(void *p) { arguments_658 *a = p; a->result = cop_tilemap_describe_tile(a->layer, a->cell); }
static const api_function api_function_tilemap_describe_tile = {"map_layer:describe_tile", call_tilemap_describe_tile, &signature_658, &result_658, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node layer; cop_cell cell; cop_tile tile; bool result; } arguments_659;
_Static_assert(sizeof(arguments_659) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_659 = {.size = sizeof(arguments_659), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_659, layer)},
    {"cell", &api_type_cell, offsetof(arguments_659, cell)},
    {"tile", &api_type_uint32_t, offsetof(arguments_659, tile)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_659 = {"result", &api_type_bool, offsetof(arguments_659, result)};
static void call_tilemap_set_tile(void *p) { arguments_659 *a = p; a->result = cop_tilemap_set_tile(a->layer, a->cell, a->tile); }
static const api_function api_function_tilemap_set_tile = {"map_layer:set_tile", call_tilemap_set_tile, &signature_659, &result_659, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node layer; cop_cell_rect cells; cop_tile tile; bool result; } arguments_660;
_Static_assert(sizeof(arguments_660) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_660 = {.size = sizeof(arguments_660), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_660, layer)},
    {"cells", &api_type_cell_rect, offsetof(arguments_660, cells)},
    {"tile", &api_type_uint32_t, offsetof(arguments_660, tile)},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_660 = {"result", &api_type_bool, offsetof(arguments_660, result)};
static void call_tilemap_fill(void *p) { arguments_660 *a = p; a->result = cop_tilemap_fill(a->layer, a->cells, a->tile); }
static const api_function api_function_tilemap_fill = {"map_layer:fill", call_tilemap_fill, &signature_660, &result_660, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node layer; cop_cell_rect result; } arguments_661;
_Static_assert(sizeof(arguments_661) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_661 = {.size = sizeof(arguments_661), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_661, layer)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_661 = {"result", &api_type_cell_rect, offsetof(arguments_661, result)};
static void call_tilemap_cells(void *p) { arguments_661 *a = p; a->result = cop_tilemap_cells(a->layer); }
static const api_function api_function_tilemap_cells = {"map_layer:cells", call_tilemap_cells, &signature_661, &result_661, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node layer; uint32_t result; } arguments_662;
_Static_assert(sizeof(arguments_662) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_662 = {.size = sizeof(arguments_662), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_662, layer)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_662 = {"result", &api_type_uint32_t, offsetof(arguments_662, result)};
static void call_tilemap_revision(void *p) { arguments_662 *a = p; a->result = cop_tilemap_revision(a->layer); }
static const api_function api_function_tilemap_revision = {"map_layer:revision", call_tilemap_revision, &signature_662, &result_662, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node layer; cop_cell cell; cop_transform result; } arguments_663;
_Static_assert(sizeof(arguments_663) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_663 = {.size = sizeof(arguments_663), .fields = (const api_field[]){
    {"layer", &api_type_node, offsetof(arguments_663, layer)},
    {"cell", &api_type_cell, offsetof(arguments_663, cell)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_663 = {"result", &api_type_transform, offsetof(arguments_663, result)};
static void call_tilemap_tile_transform(void *p) { arguments_663 *a = p; a->result = cop_tilemap_tile_transform(a->layer, a->cell); }
static const api_function api_function_tilemap_tile_transform = {"map_layer:tile_transform", call_tilemap_tile_transform, &signature_663, &result_663, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_cell cell; cop_vec2 result; } arguments_664;
_Static_assert(sizeof(arguments_664) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_664 = {.size = sizeof(arguments_664), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_664, node)},
    {"cell", &api_type_cell, offsetof(arguments_664, cell)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_664 = {"result", &api_type_vec2, offsetof(arguments_664, result)};
static void call_tilemap_cell_to_world(void *p) { arguments_664 *a = p; a->result = cop_tilemap_cell_to_world(a->node, a->cell); }
static const api_function api_function_tilemap_cell_to_world = {"tilemap:cell_to_world", call_tilemap_cell_to_world, &signature_664, &result_664, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_vec2 point; cop_cell result; } arguments_665;
_Static_assert(sizeof(arguments_665) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_665 = {.size = sizeof(arguments_665), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_665, node)},
    {"point", &api_type_vec2, offsetof(arguments_665, point)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_665 = {"result", &api_type_cell, offsetof(arguments_665, result)};
static void call_tilemap_cell_from_world(void *p) { arguments_665 *a = p; a->result = cop_tilemap_cell_from_world(a->node, a->point); }
static const api_function api_function_tilemap_cell_from_world = {"tilemap:cell_from_world", call_tilemap_cell_from_world, &signature_665, &result_665, 0, API_CLASS_NONE, NULL};

static void call_tilemap_cell_center(void *p) { arguments_664 *a = p; a->result = cop_tilemap_cell_center(a->node, a->cell); }
static const api_function api_function_tilemap_cell_center = {"tilemap:cell_center", call_tilemap_cell_center, &signature_664, &result_664, 0, API_CLASS_NONE, NULL};

static void call_tilemap_cell_at(void *p) { arguments_665 *a = p; a->result = cop_tilemap_cell_at(a->node, a->point); }
static const api_function api_function_tilemap_cell_at = {"tilemap:cell_at", call_tilemap_cell_at, &signature_665, &result_665, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_cell cell; cop_vec2 *corners; size_t result; } arguments_666;
_Static_assert(sizeof(arguments_666) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_666 = {.size = sizeof(arguments_666), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_666, node)},
    {"cell", &api_type_cell, offsetof(arguments_666, cell)},
    {"corners", &api_type_vec2, offsetof(arguments_666, corners), .shape = API_OUT_ARRAY, .capacity = 6},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_666 = {"result", &api_type_size_t, offsetof(arguments_666, result)};
static void call_tilemap_cell_outline(void *p) { arguments_666 *a = p; a->result = cop_tilemap_cell_outline(a->node, a->cell, a->corners); }
static const api_function api_function_tilemap_cell_outline = {"tilemap:cell_outline", call_tilemap_cell_outline, &signature_666, &result_666, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; cop_cell cell; bool diagonals; cop_cell *neighbors; size_t result; } arguments_667;
_Static_assert(sizeof(arguments_667) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_667 = {.size = sizeof(arguments_667), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_667, node)},
    {"cell", &api_type_cell, offsetof(arguments_667, cell)},
    {"diagonals", &api_type_bool, offsetof(arguments_667, diagonals)},
    {"neighbors", &api_type_cell, offsetof(arguments_667, neighbors), .shape = API_OUT_ARRAY, .capacity = 8},
}, .field_count = 4, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_667 = {"result", &api_type_size_t, offsetof(arguments_667, result)};
static void call_tilemap_neighbors(void *p) { arguments_667 *a = p; a->result = cop_tilemap_neighbors(a->node, a->cell, a->diagonals, a->neighbors); }
static const api_function api_function_tilemap_neighbors = {"tilemap:neighbors", call_tilemap_neighbors, &signature_667, &result_667, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node widget; const char *text; bool result; } arguments_668;
_Static_assert(sizeof(arguments_668) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_668 = {.size = sizeof(arguments_668), .fields = (const api_field[]){
    {"widget", &api_type_node, offsetof(arguments_668, widget)},
    {"text", &api_type_shown_text, offsetof(arguments_668, text)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_668 = {"result", &api_type_bool, offsetof(arguments_668, result)};
static void call_widget_set_text(void *p) { arguments_668 *a = p; a->result = cop_widget_set_text(a->widget, a->text); }
static const api_function api_function_widget_set_text = {"widget:set_text", call_widget_set_text, &signature_668, &result_668, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node widget; const char *result; } arguments_669;
_Static_assert(sizeof(arguments_669) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_669 = {.size = sizeof(arguments_669), .fields = (const api_field[]){
    {"widget", &api_type_node, offsetof(arguments_669, widget)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_669 = {"result", &api_type_text, offsetof(arguments_669, result)};
static void call_widget_text(void *p) { arguments_669 *a = p; a->result = cop_widget_text(a->widget); }
static const api_function api_function_widget_text = {"widget:text", call_widget_text, &signature_669, &result_669, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool enabled; } arguments_670;
_Static_assert(sizeof(arguments_670) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_670 = {.size = sizeof(arguments_670), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_670, node)},
    {"enabled", &api_type_bool, offsetof(arguments_670, enabled)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_widget_set_enabled(void *p) { arguments_670 *a = p; cop_widget_set_enabled(a->node, a->enabled); }
static const api_function api_function_widget_set_enabled = {"node:set_enabled", call_widget_set_enabled, &signature_670, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_widget_is_enabled(void *p) { arguments_89 *a = p; a->result = cop_widget_is_enabled(a->node); }
static const api_function api_function_widget_is_enabled = {"node:is_enabled", call_widget_is_enabled, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node widget; bool result; } arguments_671;
_Static_assert(sizeof(arguments_671) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_671 = {.size = sizeof(arguments_671), .fields = (const api_field[]){
    {"widget", &api_type_node, offsetof(arguments_671, widget)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_671 = {"result", &api_type_bool, offsetof(arguments_671, result)};
static void call_widget_press(void *p) { arguments_671 *a = p; a->result = cop_widget_press(a->widget); }
static const api_function api_function_widget_press = {"widget:press", call_widget_press, &signature_671, &result_671, 0, API_CLASS_NONE, NULL};

static void call_widget_focus(void *p) { arguments_89 *a = p; a->result = cop_widget_focus(a->node); }
static const api_function api_function_widget_focus = {"node:focus", call_widget_focus, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

static void call_widget_clear_focus(void *p) { arguments_63 *a = p; cop_widget_clear_focus(a->node); }
static const api_function api_function_widget_clear_focus = {"node:clear_focus", call_widget_clear_focus, &signature_63, NULL, 0, API_CLASS_NONE, NULL};

static void call_widget_has_focus(void *p) { arguments_671 *a = p; a->result = cop_widget_has_focus(a->widget); }
static const api_function api_function_widget_has_focus = {"widget:has_focus", call_widget_has_focus, &signature_671, &result_671, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node node; bool focusable; } arguments_672;
_Static_assert(sizeof(arguments_672) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_672 = {.size = sizeof(arguments_672), .fields = (const api_field[]){
    {"node", &api_type_node, offsetof(arguments_672, node)},
    {"focusable", &api_type_bool, offsetof(arguments_672, focusable)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_widget_set_focusable(void *p) { arguments_672 *a = p; cop_widget_set_focusable(a->node, a->focusable); }
static const api_function api_function_widget_set_focusable = {"node:set_focusable", call_widget_set_focusable, &signature_672, NULL, API_HOLDS, API_CLASS_NONE, NULL};

static void call_widget_is_focusable(void *p) { arguments_89 *a = p; a->result = cop_widget_is_focusable(a->node); }
static const api_function api_function_widget_is_focusable = {"node:is_focusable", call_widget_is_focusable, &signature_89, &result_89, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node widget; cop_direction direction; cop_node neighbor; } arguments_673;
_Static_assert(sizeof(arguments_673) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_673 = {.size = sizeof(arguments_673), .fields = (const api_field[]){
    {"widget", &api_type_node, offsetof(arguments_673, widget)},
    {"direction", &api_type_direction, offsetof(arguments_673, direction)},
    {"neighbor", &api_type_node, offsetof(arguments_673, neighbor), .flags = API_MAY_BE_NIL},
}, .field_count = 3, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_widget_set_neighbor(void *p) { arguments_673 *a = p; cop_widget_set_neighbor(a->widget, a->direction, a->neighbor); }
static const api_function api_function_widget_set_neighbor = {"widget:set_neighbor", call_widget_set_neighbor, &signature_673, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node widget; cop_direction direction; cop_node result; } arguments_674;
_Static_assert(sizeof(arguments_674) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_674 = {.size = sizeof(arguments_674), .fields = (const api_field[]){
    {"widget", &api_type_node, offsetof(arguments_674, widget)},
    {"direction", &api_type_direction, offsetof(arguments_674, direction)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_674 = {"result", &api_type_node, offsetof(arguments_674, result)};
static void call_widget_neighbor(void *p) { arguments_674 *a = p; a->result = cop_widget_neighbor(a->widget, a->direction); }
static const api_function api_function_widget_neighbor = {"widget:neighbor", call_widget_neighbor, &signature_674, &result_674, 0, API_CLASS_NONE, NULL};

static void call_ui_focused_widget(void *p) { arguments_178 *a = p; a->result = cop_ui_focused_widget(a->engine); }
static const api_function api_function_ui_focused_widget = {"cop.ui.focused_widget", call_ui_focused_widget, &signature_178, &result_178, 0, API_CLASS_NONE, NULL};

static void call_ui_focus_is_shown(void *p) { arguments_172 *a = p; a->result = cop_ui_focus_is_shown(a->engine); }
static const api_function api_function_ui_focus_is_shown = {"cop.ui.focus_is_shown", call_ui_focus_is_shown, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

static void call_ui_took_key(void *p) { arguments_264 *a = p; a->result = cop_ui_took_key(a->engine, a->key); }
static const api_function api_function_ui_took_key = {"cop.ui.took_key", call_ui_took_key, &signature_264, &result_264, 0, API_CLASS_NONE, NULL};

static void call_ui_took_gamepad_button(void *p) { arguments_268 *a = p; a->result = cop_ui_took_gamepad_button(a->engine, a->index, a->button); }
static const api_function api_function_ui_took_gamepad_button = {"cop.ui.took_gamepad_button", call_ui_took_gamepad_button, &signature_268, &result_268, 0, API_CLASS_NONE, NULL};

static void call_ui_took_pointer(void *p) { arguments_172 *a = p; a->result = cop_ui_took_pointer(a->engine); }
static const api_function api_function_ui_took_pointer = {"cop.ui.took_pointer", call_ui_took_pointer, &signature_172, &result_172, 0, API_CLASS_NONE, NULL};

typedef struct { cop_engine engine; cop_feedback_fn fn; void *user; cop_drop_fn drop; bool result; } arguments_675;
_Static_assert(sizeof(arguments_675) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_675 = {.size = sizeof(arguments_675), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_675, engine)},
    {"fn", &api_type_function, offsetof(arguments_675, fn), .slot = 43, .trampoline = (api_any_fn *)callback_43},
}, .field_count = 2, .user_offset = offsetof(arguments_675, user), .drop_offset = offsetof(arguments_675, drop)};
static const api_field result_675 = {"result", &api_type_bool, offsetof(arguments_675, result)};
static void call_ui_set_feedback(void *p) { arguments_675 *a = p; a->result = cop_ui_set_feedback(a->engine, a->fn, a->user, a->drop); }
static const api_function api_function_ui_set_feedback = {"cop.ui.set_feedback", call_ui_set_feedback, &signature_675, &result_675, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_text_block_def *def; cop_node result; } arguments_676;
_Static_assert(sizeof(arguments_676) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_676 = {.size = sizeof(arguments_676), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_676, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_text_block_def, offsetof(arguments_676, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_676 = {"result", &api_type_node, offsetof(arguments_676, result)};
static void call_text_block_create(void *p) { arguments_676 *a = p; a->result = cop_text_block_create(a->parent, a->def); }
static const api_function api_function_text_block_create = {"cop.text_block", call_text_block_create, &signature_676, &result_676, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_panel_def *def; cop_node result; } arguments_677;
_Static_assert(sizeof(arguments_677) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_677 = {.size = sizeof(arguments_677), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_677, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_panel_def, offsetof(arguments_677, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_677 = {"result", &api_type_node, offsetof(arguments_677, result)};
static void call_panel_create(void *p) { arguments_677 *a = p; a->result = cop_panel_create(a->parent, a->def); }
static const api_function api_function_panel_create = {"cop.panel", call_panel_create, &signature_677, &result_677, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_button_def *def; cop_node result; } arguments_678;
_Static_assert(sizeof(arguments_678) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_678 = {.size = sizeof(arguments_678), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_678, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_button_def, offsetof(arguments_678, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_678 = {"result", &api_type_node, offsetof(arguments_678, result)};
static void call_button_create(void *p) { arguments_678 *a = p; a->result = cop_button_create(a->parent, a->def); }
static const api_function api_function_button_create = {"cop.button", call_button_create, &signature_678, &result_678, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node button; const cop_frame *icon; bool result; } arguments_679;
_Static_assert(sizeof(arguments_679) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_679 = {.size = sizeof(arguments_679), .fields = (const api_field[]){
    {"button", &api_type_node, offsetof(arguments_679, button)},
    {"icon", &api_type_frame, offsetof(arguments_679, icon), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_679 = {"result", &api_type_bool, offsetof(arguments_679, result)};
static void call_button_set_icon(void *p) { arguments_679 *a = p; a->result = cop_button_set_icon(a->button, a->icon); }
static const api_function api_function_button_set_icon = {"button:set_icon", call_button_set_icon, &signature_679, &result_679, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node button; cop_frame result; } arguments_680;
_Static_assert(sizeof(arguments_680) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_680 = {.size = sizeof(arguments_680), .fields = (const api_field[]){
    {"button", &api_type_node, offsetof(arguments_680, button)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_680 = {"result", &api_type_frame, offsetof(arguments_680, result)};
static void call_button_icon(void *p) { arguments_680 *a = p; a->result = cop_button_icon(a->button); }
static const api_function api_function_button_icon = {"button:icon", call_button_icon, &signature_680, &result_680, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node button; cop_button_style style; } arguments_681;
_Static_assert(sizeof(arguments_681) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_681 = {.size = sizeof(arguments_681), .fields = (const api_field[]){
    {"button", &api_type_node, offsetof(arguments_681, button)},
    {"style", &api_type_button_style, offsetof(arguments_681, style)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_button_set_style(void *p) { arguments_681 *a = p; cop_button_set_style(a->button, a->style); }
static const api_function api_function_button_set_style = {"button:set_style", call_button_set_style, &signature_681, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node button; cop_button_style result; } arguments_682;
_Static_assert(sizeof(arguments_682) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_682 = {.size = sizeof(arguments_682), .fields = (const api_field[]){
    {"button", &api_type_node, offsetof(arguments_682, button)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_682 = {"result", &api_type_button_style, offsetof(arguments_682, result)};
static void call_button_style_of(void *p) { arguments_682 *a = p; a->result = cop_button_style_of(a->button); }
static const api_function api_function_button_style_of = {"button:style_of", call_button_style_of, &signature_682, &result_682, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_toggle_def *def; cop_node result; } arguments_683;
_Static_assert(sizeof(arguments_683) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_683 = {.size = sizeof(arguments_683), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_683, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_toggle_def, offsetof(arguments_683, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_683 = {"result", &api_type_node, offsetof(arguments_683, result)};
static void call_toggle_create(void *p) { arguments_683 *a = p; a->result = cop_toggle_create(a->parent, a->def); }
static const api_function api_function_toggle_create = {"cop.toggle", call_toggle_create, &signature_683, &result_683, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node toggle; bool on; } arguments_684;
_Static_assert(sizeof(arguments_684) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_684 = {.size = sizeof(arguments_684), .fields = (const api_field[]){
    {"toggle", &api_type_node, offsetof(arguments_684, toggle)},
    {"on", &api_type_bool, offsetof(arguments_684, on)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_toggle_set_on(void *p) { arguments_684 *a = p; cop_toggle_set_on(a->toggle, a->on); }
static const api_function api_function_toggle_set_on = {"toggle:set_on", call_toggle_set_on, &signature_684, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node toggle; bool result; } arguments_685;
_Static_assert(sizeof(arguments_685) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_685 = {.size = sizeof(arguments_685), .fields = (const api_field[]){
    {"toggle", &api_type_node, offsetof(arguments_685, toggle)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_685 = {"result", &api_type_bool, offsetof(arguments_685, result)};
static void call_toggle_is_on(void *p) { arguments_685 *a = p; a->result = cop_toggle_is_on(a->toggle); }
static const api_function api_function_toggle_is_on = {"toggle:is_on", call_toggle_is_on, &signature_685, &result_685, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_radio_group_def *def; cop_node result; } arguments_686;
_Static_assert(sizeof(arguments_686) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_686 = {.size = sizeof(arguments_686), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_686, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_radio_group_def, offsetof(arguments_686, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_686 = {"result", &api_type_node, offsetof(arguments_686, result)};
static void call_radio_group_create(void *p) { arguments_686 *a = p; a->result = cop_radio_group_create(a->parent, a->def); }
static const api_function api_function_radio_group_create = {"cop.radio_group", call_radio_group_create, &signature_686, &result_686, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node group; int32_t index; } arguments_687;
_Static_assert(sizeof(arguments_687) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_687 = {.size = sizeof(arguments_687), .fields = (const api_field[]){
    {"group", &api_type_node, offsetof(arguments_687, group)},
    {"index", &api_type_index_int32_t, offsetof(arguments_687, index)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_radio_group_set_selected(void *p) { arguments_687 *a = p; cop_radio_group_set_selected(a->group, a->index); }
static const api_function api_function_radio_group_set_selected = {"radio_group:set_selected", call_radio_group_set_selected, &signature_687, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node group; int32_t result; } arguments_688;
_Static_assert(sizeof(arguments_688) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_688 = {.size = sizeof(arguments_688), .fields = (const api_field[]){
    {"group", &api_type_node, offsetof(arguments_688, group)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_688 = {"result", &api_type_index_int32_t, offsetof(arguments_688, result)};
static void call_radio_group_selected(void *p) { arguments_688 *a = p; a->result = cop_radio_group_selected(a->group); }
static const api_function api_function_radio_group_selected = {"radio_group:selected", call_radio_group_selected, &signature_688, &result_688, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_chooser_def *def; cop_node result; } arguments_689;
_Static_assert(sizeof(arguments_689) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_689 = {.size = sizeof(arguments_689), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_689, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_chooser_def, offsetof(arguments_689, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_689 = {"result", &api_type_node, offsetof(arguments_689, result)};
static void call_chooser_create(void *p) { arguments_689 *a = p; a->result = cop_chooser_create(a->parent, a->def); }
static const api_function api_function_chooser_create = {"cop.chooser", call_chooser_create, &signature_689, &result_689, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node chooser; const char *const *options; size_t count; bool result; } arguments_690;
_Static_assert(sizeof(arguments_690) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_690 = {.size = sizeof(arguments_690), .fields = (const api_field[]){
    {"chooser", &api_type_node, offsetof(arguments_690, chooser)},
    {"options", &api_type_shown_text, offsetof(arguments_690, options), .shape = API_ARRAY, .count_offset = offsetof(arguments_690, count), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_690 = {"result", &api_type_bool, offsetof(arguments_690, result)};
static void call_chooser_set_options(void *p) { arguments_690 *a = p; a->result = cop_chooser_set_options(a->chooser, a->options, a->count); }
static const api_function api_function_chooser_set_options = {"chooser:set_options", call_chooser_set_options, &signature_690, &result_690, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node chooser; const char **options; size_t capacity; size_t result; } arguments_691;
_Static_assert(sizeof(arguments_691) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_691 = {.size = sizeof(arguments_691), .fields = (const api_field[]){
    {"chooser", &api_type_node, offsetof(arguments_691, chooser)},
    {"options", &api_type_shown_text, offsetof(arguments_691, options), .shape = API_OUT_ARRAY, .count_offset = offsetof(arguments_691, capacity), .count_size = sizeof(size_t)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_691 = {"result", &api_type_size_t, offsetof(arguments_691, result)};
static void call_chooser_options(void *p) { arguments_691 *a = p; a->result = cop_chooser_options(a->chooser, a->options, a->capacity); }
static const api_function api_function_chooser_options = {"chooser:options", call_chooser_options, &signature_691, &result_691, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node chooser; int32_t index; } arguments_692;
_Static_assert(sizeof(arguments_692) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_692 = {.size = sizeof(arguments_692), .fields = (const api_field[]){
    {"chooser", &api_type_node, offsetof(arguments_692, chooser)},
    {"index", &api_type_index_int32_t, offsetof(arguments_692, index)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_chooser_set_selected(void *p) { arguments_692 *a = p; cop_chooser_set_selected(a->chooser, a->index); }
static const api_function api_function_chooser_set_selected = {"chooser:set_selected", call_chooser_set_selected, &signature_692, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node chooser; int32_t result; } arguments_693;
_Static_assert(sizeof(arguments_693) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_693 = {.size = sizeof(arguments_693), .fields = (const api_field[]){
    {"chooser", &api_type_node, offsetof(arguments_693, chooser)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_693 = {"result", &api_type_index_int32_t, offsetof(arguments_693, result)};
static void call_chooser_selected(void *p) { arguments_693 *a = p; a->result = cop_chooser_selected(a->chooser); }
static const api_function api_function_chooser_selected = {"chooser:selected", call_chooser_selected, &signature_693, &result_693, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_slider_def *def; cop_node result; } arguments_694;
_Static_assert(sizeof(arguments_694) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_694 = {.size = sizeof(arguments_694), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_694, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_slider_def, offsetof(arguments_694, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_694 = {"result", &api_type_node, offsetof(arguments_694, result)};
static void call_slider_create(void *p) { arguments_694 *a = p; a->result = cop_slider_create(a->parent, a->def); }
static const api_function api_function_slider_create = {"cop.slider", call_slider_create, &signature_694, &result_694, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node slider; float value; } arguments_695;
_Static_assert(sizeof(arguments_695) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_695 = {.size = sizeof(arguments_695), .fields = (const api_field[]){
    {"slider", &api_type_node, offsetof(arguments_695, slider)},
    {"value", &api_type_float, offsetof(arguments_695, value)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_slider_set_value(void *p) { arguments_695 *a = p; cop_slider_set_value(a->slider, a->value); }
static const api_function api_function_slider_set_value = {"slider:set_value", call_slider_set_value, &signature_695, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node slider; float result; } arguments_696;
_Static_assert(sizeof(arguments_696) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_696 = {.size = sizeof(arguments_696), .fields = (const api_field[]){
    {"slider", &api_type_node, offsetof(arguments_696, slider)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_696 = {"result", &api_type_float, offsetof(arguments_696, result)};
static void call_slider_value(void *p) { arguments_696 *a = p; a->result = cop_slider_value(a->slider); }
static const api_function api_function_slider_value = {"slider:value", call_slider_value, &signature_696, &result_696, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_progress_bar_def *def; cop_node result; } arguments_697;
_Static_assert(sizeof(arguments_697) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_697 = {.size = sizeof(arguments_697), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_697, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_progress_bar_def, offsetof(arguments_697, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_697 = {"result", &api_type_node, offsetof(arguments_697, result)};
static void call_progress_bar_create(void *p) { arguments_697 *a = p; a->result = cop_progress_bar_create(a->parent, a->def); }
static const api_function api_function_progress_bar_create = {"cop.progress_bar", call_progress_bar_create, &signature_697, &result_697, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node bar; float value; } arguments_698;
_Static_assert(sizeof(arguments_698) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_698 = {.size = sizeof(arguments_698), .fields = (const api_field[]){
    {"bar", &api_type_node, offsetof(arguments_698, bar)},
    {"value", &api_type_float, offsetof(arguments_698, value)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static void call_progress_bar_set_value(void *p) { arguments_698 *a = p; cop_progress_bar_set_value(a->bar, a->value); }
static const api_function api_function_progress_bar_set_value = {"progress_bar:set_value", call_progress_bar_set_value, &signature_698, NULL, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node bar; float result; } arguments_699;
_Static_assert(sizeof(arguments_699) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_699 = {.size = sizeof(arguments_699), .fields = (const api_field[]){
    {"bar", &api_type_node, offsetof(arguments_699, bar)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_699 = {"result", &api_type_float, offsetof(arguments_699, result)};
static void call_progress_bar_value(void *p) { arguments_699 *a = p; a->result = cop_progress_bar_value(a->bar); }
static const api_function api_function_progress_bar_value = {"progress_bar:value", call_progress_bar_value, &signature_699, &result_699, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_menu_def *def; cop_node result; } arguments_700;
_Static_assert(sizeof(arguments_700) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_700 = {.size = sizeof(arguments_700), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_700, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_menu_def, offsetof(arguments_700, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_700 = {"result", &api_type_node, offsetof(arguments_700, result)};
static void call_menu_create(void *p) { arguments_700 *a = p; a->result = cop_menu_create(a->parent, a->def); }
static const api_function api_function_menu_create = {"cop.menu", call_menu_create, &signature_700, &result_700, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node menu; int32_t result; } arguments_701;
_Static_assert(sizeof(arguments_701) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_701 = {.size = sizeof(arguments_701), .fields = (const api_field[]){
    {"menu", &api_type_node, offsetof(arguments_701, menu)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_701 = {"result", &api_type_index_int32_t, offsetof(arguments_701, result)};
static void call_menu_choice(void *p) { arguments_701 *a = p; a->result = cop_menu_choice(a->menu); }
static const api_function api_function_menu_choice = {"menu:choice", call_menu_choice, &signature_701, &result_701, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node parent; const cop_dialog_def *def; cop_node result; } arguments_702;
_Static_assert(sizeof(arguments_702) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_702 = {.size = sizeof(arguments_702), .fields = (const api_field[]){
    {"parent", &api_type_node, offsetof(arguments_702, parent), .flags = API_MAY_BE_NIL},
    {"def", &api_type_dialog_def, offsetof(arguments_702, def), .flags = API_MAY_BE_NIL, .shape = API_POINTER},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_702 = {"result", &api_type_node, offsetof(arguments_702, result)};
static void call_dialog_create(void *p) { arguments_702 *a = p; a->result = cop_dialog_create(a->parent, a->def); }
static const api_function api_function_dialog_create = {"cop.dialog", call_dialog_create, &signature_702, &result_702, API_HOLDS, API_CLASS_NONE, NULL};

typedef struct { cop_node dialog; cop_node result; } arguments_703;
_Static_assert(sizeof(arguments_703) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_703 = {.size = sizeof(arguments_703), .fields = (const api_field[]){
    {"dialog", &api_type_node, offsetof(arguments_703, dialog)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_703 = {"result", &api_type_node, offsetof(arguments_703, result)};
static void call_dialog_content(void *p) { arguments_703 *a = p; a->result = cop_dialog_content(a->dialog); }
static const api_function api_function_dialog_content = {"dialog:content", call_dialog_content, &signature_703, &result_703, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node dialog; int32_t result; } arguments_704;
_Static_assert(sizeof(arguments_704) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_704 = {.size = sizeof(arguments_704), .fields = (const api_field[]){
    {"dialog", &api_type_node, offsetof(arguments_704, dialog)},
}, .field_count = 1, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_704 = {"result", &api_type_index_int32_t, offsetof(arguments_704, result)};
static void call_dialog_choice(void *p) { arguments_704 *a = p; a->result = cop_dialog_choice(a->dialog); }
static const api_function api_function_dialog_choice = {"dialog:choice", call_dialog_choice, &signature_704, &result_704, 0, API_CLASS_NONE, NULL};

typedef struct { cop_node sprite; const char *animation; bool result; } arguments_705;
_Static_assert(sizeof(arguments_705) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_705 = {.size = sizeof(arguments_705), .fields = (const api_field[]){
    {"sprite", &api_type_node, offsetof(arguments_705, sprite)},
    {"animation", &api_type_text, offsetof(arguments_705, animation)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_705 = {"result", &api_type_bool, offsetof(arguments_705, result)};
static void call_sprite_play(void *p) { arguments_705 *a = p; a->result = cop_sprite_play(a->sprite, a->animation); }
static const api_function api_function_sprite_play = {"sprite:play", call_sprite_play, &signature_705, &result_705, 0, API_CLASS_NONE, &api_function_sprite_play_with};

typedef struct { cop_engine engine; const char *path; cop_voice result; } arguments_706;
_Static_assert(sizeof(arguments_706) <= API_MAX_ARGUMENTS_SIZE, "");
static const api_type signature_706 = {.size = sizeof(arguments_706), .fields = (const api_field[]){
    {"engine", &api_type_engine, offsetof(arguments_706, engine)},
    {"path", &api_type_text, offsetof(arguments_706, path)},
}, .field_count = 2, .user_offset = API_NO_OFFSET, .drop_offset = API_NO_OFFSET};
static const api_field result_706 = {"result", &api_type_voice, offsetof(arguments_706, result)};
static void call_sound_play(void *p) { arguments_706 *a = p; a->result = cop_sound_play(a->engine, a->path); }
static const api_function api_function_sound_play = {"cop.sound.play", call_sound_play, &signature_706, &result_706, 0, API_CLASS_NONE, &api_function_sound_play_with};

static bool lives_collider(uint64_t id) { return cop_collider_is_alive((cop_collider){id}); }
static bool lives_mount(uint64_t id) { return cop_mount_is_alive((cop_mount){id}); }
static bool lives_load(uint64_t id) { return cop_load_is_alive((cop_load){id}); }
static bool lives_joint(uint64_t id) { return cop_joint_is_alive((cop_joint){id}); }
static bool lives_physics(uint64_t id) { return cop_physics_is_alive((cop_physics){id}); }
static bool lives_node(uint64_t id) { return cop_node_is_alive((cop_node){id}); }
static bool lives_texture(uint64_t id) { return cop_texture_is_alive((cop_texture){id}); }
static void release_texture(uint64_t id) { cop_texture_release((cop_texture){id}); }
static bool lives_task(uint64_t id) { return cop_task_is_alive((cop_task){id}); }
static bool lives_action(uint64_t id) { return cop_action_is_alive((cop_action){id}); }
static bool lives_clip(uint64_t id) { return cop_clip_is_alive((cop_clip){id}); }
static void release_clip(uint64_t id) { cop_clip_release((cop_clip){id}); }
static bool lives_listener(uint64_t id) { return cop_listener_is_alive((cop_listener){id}); }
static bool lives_sheet(uint64_t id) { return cop_sheet_is_alive((cop_sheet){id}); }
static void release_sheet(uint64_t id) { cop_sheet_release((cop_sheet){id}); }
static bool lives_map(uint64_t id) { return cop_map_is_alive((cop_map){id}); }
static void release_map(uint64_t id) { cop_map_release((cop_map){id}); }
static bool lives_font(uint64_t id) { return cop_font_is_alive((cop_font){id}); }
static void release_font(uint64_t id) { cop_font_release((cop_font){id}); }
static bool lives_sound(uint64_t id) { return cop_sound_is_alive((cop_sound){id}); }
static void release_sound(uint64_t id) { cop_sound_release((cop_sound){id}); }
static bool lives_voice(uint64_t id) { return cop_voice_is_alive((cop_voice){id}); }
static bool lives_shader(uint64_t id) { return cop_shader_is_alive((cop_shader){id}); }
static void release_shader(uint64_t id) { cop_shader_release((cop_shader){id}); }
static bool lives_body(uint64_t id) { return cop_node_has_body((cop_node){id}); }
static bool lives_hitbox(uint64_t id) { return cop_node_has_hitbox((cop_node){id}); }
const api_class api_classes[] = {
    {0},
    {"collider", (const api_member[]){
        {"material", .property = &(const api_property){"collider.material", &api_function_collider_set_material, {&api_function_collider_material}, 0, true}},
        {"sensor", .property = &(const api_property){"collider.sensor", &api_function_collider_set_sensor, {&api_function_collider_is_sensor}, 0, false}},
        {"layers", .property = &(const api_property){"collider.layers", &api_function_collider_set_layers, {&api_function_collider_layers}, 0, false}},
        {"layer_mask", .property = &(const api_property){"collider.layer_mask", &api_function_collider_set_layer_mask, {&api_function_collider_layer_mask}, 0, false}},
        {"destroy", .function = &api_function_collider_destroy},
        {"is_alive", .function = &api_function_collider_is_alive},
        {"node", .function = &api_function_collider_node},
        {"set_material", .function = &api_function_collider_set_material},
        {"set_sensor", .function = &api_function_collider_set_sensor},
        {"is_sensor", .function = &api_function_collider_is_sensor},
        {"set_layers", .function = &api_function_collider_set_layers},
        {"set_layer_mask", .function = &api_function_collider_set_layer_mask},
        {"object_id", .function = &api_function_collider_object_id},
        {"type", .refusal = "it can be given only when a collider is made. A field of your own needs another name"},
        {"size", .refusal = "it can be given only when a collider is made. A field of your own needs another name"},
        {"radius", .refusal = "it can be given only when a collider is made. A field of your own needs another name"},
        {"offset", .refusal = "it can be given only when a collider is made. A field of your own needs another name"},
        {"rotation", .refusal = "it can be given only when a collider is made. A field of your own needs another name"},
        {"closed", .refusal = "it can be given only when a collider is made. A field of your own needs another name"},
        {"one_way", .refusal = "it can be given only when a collider is made. A field of your own needs another name"},
        {"group", .refusal = "it can be given only when a collider is made. A field of your own needs another name"},
        {"points", .refusal = "it can be given only when a collider is made. A field of your own needs another name"},
    }, 22, API_CLASS_NONE, &api_type_collider, .is_alive = lives_collider},
    {"mount", (const api_member[]){
        {"destroy", .function = &api_function_mount_destroy},
        {"is_alive", .function = &api_function_mount_is_alive},
        {"path", .refusal = "it can be given only when a mount is made. A field of your own needs another name"},
        {"bytes", .refusal = "it can be given only when a mount is made. A field of your own needs another name"},
        {"name", .refusal = "it can be given only when a mount is made. A field of your own needs another name"},
        {"under", .refusal = "it can be given only when a mount is made. A field of your own needs another name"},
        {"fallback", .refusal = "it can be given only when a mount is made. A field of your own needs another name"},
        {"density", .refusal = "it can be given only when a mount is made. A field of your own needs another name"},
    }, 8, API_CLASS_NONE, &api_type_mount, .is_alive = lives_mount},
    {"load", (const api_member[]){
        {"cancel", .function = &api_function_load_cancel},
        {"is_alive", .function = &api_function_load_is_alive},
        {"progress_of", .function = &api_function_load_progress_of},
    }, 3, API_CLASS_NONE, &api_type_load, .is_alive = lives_load},
    {"joint", (const api_member[]){
        {"target", .property = &(const api_property){"joint.target", &api_function_joint_set_target, {&api_function_joint_target}, 0, true}},
        {"length", .property = &(const api_property){"joint.length", &api_function_joint_set_length, {&api_function_joint_length}, 0, false}},
        {"speed", .property = &(const api_property){"joint.speed", &api_function_joint_set_speed, {&api_function_joint_speed}, 0, false}},
        {"motor_limit", .property = &(const api_property){"joint.motor_limit", &api_function_joint_set_motor_limit, {&api_function_joint_motor_limit}, 0, false}},
        {"min_limit", .property = &(const api_property){"joint.min_limit", &api_function_joint_set_limits, {&api_function_joint_min_limit, &api_function_joint_max_limit}, 0, false}},
        {"max_limit", .property = &(const api_property){"joint.max_limit", &api_function_joint_set_limits, {&api_function_joint_min_limit, &api_function_joint_max_limit}, 1, false}},
        {"spring_frequency", .property = &(const api_property){"joint.spring_frequency", &api_function_joint_set_spring, {&api_function_joint_spring_frequency, &api_function_joint_spring_damping}, 0, false}},
        {"spring_damping", .property = &(const api_property){"joint.spring_damping", &api_function_joint_set_spring, {&api_function_joint_spring_frequency, &api_function_joint_spring_damping}, 1, false}},
        {"rest", .property = &(const api_property){"joint.rest", &api_function_joint_set_rest, {&api_function_joint_rest}, 0, false}},
        {"max_force", .property = &(const api_property){"joint.max_force", &api_function_joint_set_max_force, {&api_function_joint_max_force}, 0, false}},
        {"destroy", .function = &api_function_joint_destroy},
        {"is_alive", .function = &api_function_joint_is_alive},
        {"set_target", .function = &api_function_joint_set_target},
        {"set_length", .function = &api_function_joint_set_length},
        {"set_speed", .function = &api_function_joint_set_speed},
        {"coast", .function = &api_function_joint_coast},
        {"is_coasting", .function = &api_function_joint_is_coasting},
        {"set_motor_limit", .function = &api_function_joint_set_motor_limit},
        {"set_limits", .function = &api_function_joint_set_limits},
        {"remove_limits", .function = &api_function_joint_remove_limits},
        {"is_limited", .function = &api_function_joint_is_limited},
        {"set_spring", .function = &api_function_joint_set_spring},
        {"set_rest", .function = &api_function_joint_set_rest},
        {"set_max_force", .function = &api_function_joint_set_max_force},
        {"angle", .function = &api_function_joint_angle},
        {"translation", .function = &api_function_joint_translation},
        {"force", .function = &api_function_joint_force},
        {"torque", .function = &api_function_joint_torque},
        {"set_breaking", .function = &api_function_joint_set_breaking},
        {"breaking_force", .function = &api_function_joint_breaking_force},
        {"breaking_torque", .function = &api_function_joint_breaking_torque},
    }, 31, API_CLASS_NONE, &api_type_joint, .is_alive = lives_joint},
    {"physics", (const api_member[]){
        {"gravity", .property = &(const api_property){"physics.gravity", &api_function_physics_set_gravity, {&api_function_physics_gravity}, 0, true}},
        {"time_scale", .property = &(const api_property){"physics.time_scale", &api_function_physics_set_time_scale, {&api_function_physics_time_scale}, 0, false}},
        {"destroy", .function = &api_function_physics_destroy},
        {"is_alive", .function = &api_function_physics_is_alive},
        {"node", .function = &api_function_physics_node},
        {"set_gravity", .function = &api_function_physics_set_gravity},
        {"set_time_scale", .function = &api_function_physics_set_time_scale},
        {"create_debug_node", .function = &api_function_physics_create_debug_node},
        {"cast_ray", .function = &api_function_physics_cast_ray},
        {"cast_circle", .function = &api_function_physics_cast_circle},
        {"cast_ray_all", .function = &api_function_physics_cast_ray_all},
        {"query_point", .function = &api_function_physics_query_point},
        {"query_circle", .function = &api_function_physics_query_circle},
        {"query_box", .function = &api_function_physics_query_box},
        {"meter", .refusal = "it can be given only when a physics is made. A field of your own needs another name"},
        {"iterations", .refusal = "it can be given only when a physics is made. A field of your own needs another name"},
        {"no_sleep", .refusal = "it can be given only when a physics is made. A field of your own needs another name"},
        {"contacts", .refusal = "it can be given only when a physics is made. A field of your own needs another name"},
    }, 18, API_CLASS_NONE, &api_type_physics, .is_alive = lives_physics},
    {"node", (const api_member[]){
        {"layout_item", .property = &(const api_property){"node.layout_item", &api_function_node_set_layout_item, {&api_function_node_layout_item}, 0, true}},
        {"lit", .property = &(const api_property){"node.lit", &api_function_node_set_lit, {&api_function_node_is_lit}, 0, false}},
        {"parent", .property = &(const api_property){"node.parent", &api_function_node_set_parent, {&api_function_node_parent}, 0, false}},
        {"name", .property = &(const api_property){"node.name", &api_function_node_set_name, {&api_function_node_name}, 0, false}},
        {"position", .property = &(const api_property){"node.position", &api_function_node_set_position, {&api_function_node_position}, 0, true}},
        {"rotation", .property = &(const api_property){"node.rotation", &api_function_node_set_rotation, {&api_function_node_rotation}, 0, false}},
        {"scale", .property = &(const api_property){"node.scale", &api_function_node_set_scale, {&api_function_node_scale}, 0, true}},
        {"skew", .property = &(const api_property){"node.skew", &api_function_node_set_skew, {&api_function_node_skew}, 0, true}},
        {"anchor", .property = &(const api_property){"node.anchor", &api_function_node_set_anchor, {&api_function_node_anchor}, 0, true}},
        {"size", .property = &(const api_property){"node.size", &api_function_node_set_size, {&api_function_node_size}, 0, true}},
        {"z", .property = &(const api_property){"node.z", &api_function_node_set_z, {&api_function_node_z}, 0, false}},
        {"global_z", .property = &(const api_property){"node.global_z", &api_function_node_set_global_z, {&api_function_node_global_z}, 0, false}},
        {"y_sorting", .property = &(const api_property){"node.y_sorting", &api_function_node_set_y_sorting, {&api_function_node_is_y_sorting}, 0, false}},
        {"y_sort_offset", .property = &(const api_property){"node.y_sort_offset", &api_function_node_set_y_sort_offset, {&api_function_node_y_sort_offset}, 0, false}},
        {"visible", .property = &(const api_property){"node.visible", &api_function_node_set_visible, {&api_function_node_is_visible}, 0, false}},
        {"opacity", .property = &(const api_property){"node.opacity", &api_function_node_set_opacity, {&api_function_node_opacity}, 0, false}},
        {"tint", .property = &(const api_property){"node.tint", &api_function_node_set_tint, {&api_function_node_tint}, 0, true}},
        {"flash_color", .property = &(const api_property){"node.flash_color", &api_function_node_set_flash_color, {&api_function_node_flash_color}, 0, true}},
        {"blend", .property = &(const api_property){"node.blend", &api_function_node_set_blend, {&api_function_node_blend}, 0, false}},
        {"layers", .property = &(const api_property){"node.layers", &api_function_node_set_layers, {&api_function_node_layers}, 0, false}},
        {"clipping", .property = &(const api_property){"node.clipping", &api_function_node_set_clipping, {&api_function_node_is_clipping}, 0, false}},
        {"mask", .property = &(const api_property){"node.mask", &api_function_node_set_mask, {&api_function_node_mask, &api_function_node_mask_side}, 0, false}},
        {"mask_side", .property = &(const api_property){"node.mask_side", &api_function_node_set_mask, {&api_function_node_mask, &api_function_node_mask_side}, 1, false}},
        {"pause_mode", .property = &(const api_property){"node.pause_mode", &api_function_node_set_pause_mode, {&api_function_node_pause_mode}, 0, false}},
        {"active", .property = &(const api_property){"node.active", &api_function_node_set_active, {&api_function_node_is_active}, 0, false}},
        {"real_time", .property = &(const api_property){"node.real_time", &api_function_node_set_real_time, {&api_function_node_is_real_time}, 0, false}},
        {"interpolated", .property = &(const api_property){"node.interpolated", &api_function_node_set_interpolated, {&api_function_node_is_interpolated}, 0, false}},
        {"shader", .property = &(const api_property){"node.shader", &api_function_node_set_shader, {&api_function_node_shader}, 0, false}},
        {"theme", .property = &(const api_property){"node.theme", &api_function_node_set_theme, {&api_function_node_own_theme}, 0, true}},
        {"run", .by_hand = run_steps},
        {"run_with", .by_hand = run_steps_with},
        {"find_action", .function = &api_function_node_find_action},
        {"stop_action", .function = &api_function_node_stop_action},
        {"stop_actions", .function = &api_function_node_stop_actions},
        {"action_count", .function = &api_function_node_action_count},
        {"add_body", .function = &api_function_body_add},
        {"has_body", .function = &api_function_node_has_body},
        {"is_in_top_scene", .function = &api_function_node_is_in_top_scene},
        {"on_draw", .function = &api_function_schedule_draw},
        {"listen", .function = &api_function_listen},
        {"add_hitbox", .function = &api_function_hitbox_add},
        {"has_hitbox", .function = &api_function_node_has_hitbox},
        {"set_layout_item", .function = &api_function_node_set_layout_item},
        {"pin", .function = &api_function_node_pin},
        {"pin_of", .function = &api_function_node_pin_of},
        {"unpin", .function = &api_function_node_unpin},
        {"is_pinned", .function = &api_function_node_is_pinned},
        {"set_lit", .function = &api_function_node_set_lit},
        {"is_lit", .function = &api_function_node_is_lit},
        {"destroy", .function = &api_function_node_destroy},
        {"destroy_children", .function = &api_function_node_destroy_children},
        {"is_alive", .function = &api_function_node_is_alive},
        {"kind", .function = &api_function_node_type_of},
        {"retain", .function = &api_function_node_retain},
        {"release", .function = &api_function_node_release},
        {"watch", .function = &api_function_node_watch},
        {"set_parent", .function = &api_function_node_set_parent},
        {"scene", .function = &api_function_node_scene},
        {"child_count", .function = &api_function_node_child_count},
        {"children", .by_hand = list_children},
        {"set_name", .function = &api_function_node_set_name},
        {"find", .function = &api_function_node_find},
        {"set_position", .function = &api_function_node_set_position},
        {"set_rotation", .function = &api_function_node_set_rotation},
        {"set_scale", .function = &api_function_node_set_scale},
        {"set_skew", .function = &api_function_node_set_skew},
        {"set_anchor", .function = &api_function_node_set_anchor},
        {"set_size", .function = &api_function_node_set_size},
        {"transform", .function = &api_function_node_transform},
        {"world_transform", .function = &api_function_node_world_transform},
        {"to_world", .function = &api_function_node_to_world},
        {"from_world", .function = &api_function_node_from_world},
        {"bounds", .function = &api_function_node_bounds},
        {"world_bounds", .function = &api_function_node_world_bounds},
        {"hit_test", .function = &api_function_node_hit_test},
        {"set_z", .function = &api_function_node_set_z},
        {"set_global_z", .function = &api_function_node_set_global_z},
        {"clear_global_z", .function = &api_function_node_clear_global_z},
        {"set_y_sorting", .function = &api_function_node_set_y_sorting},
        {"is_y_sorting", .function = &api_function_node_is_y_sorting},
        {"set_y_sort_offset", .function = &api_function_node_set_y_sort_offset},
        {"set_visible", .function = &api_function_node_set_visible},
        {"is_visible", .function = &api_function_node_is_visible},
        {"set_opacity", .function = &api_function_node_set_opacity},
        {"set_tint", .function = &api_function_node_set_tint},
        {"set_flash_color", .function = &api_function_node_set_flash_color},
        {"set_blend", .function = &api_function_node_set_blend},
        {"set_layers", .function = &api_function_node_set_layers},
        {"set_clipping", .function = &api_function_node_set_clipping},
        {"is_clipping", .function = &api_function_node_is_clipping},
        {"set_mask", .function = &api_function_node_set_mask},
        {"set_pause_mode", .function = &api_function_node_set_pause_mode},
        {"set_active", .function = &api_function_node_set_active},
        {"is_active", .function = &api_function_node_is_active},
        {"set_real_time", .function = &api_function_node_set_real_time},
        {"is_real_time", .function = &api_function_node_is_real_time},
        {"is_running", .function = &api_function_node_is_running},
        {"set_interpolated", .function = &api_function_node_set_interpolated},
        {"is_interpolated", .function = &api_function_node_is_interpolated},
        {"reset_interpolation", .function = &api_function_node_reset_interpolation},
        {"physics", .function = &api_function_physics_of},
        {"on_update", .function = &api_function_schedule_update},
        {"on_fixed_update", .function = &api_function_schedule_fixed_update},
        {"timer", .function = &api_function_schedule_timer},
        {"cancel_tasks", .function = &api_function_node_cancel_tasks},
        {"list_index", .function = &api_function_list_index_of},
        {"set_shader", .function = &api_function_node_set_shader},
        {"add_effect", .function = &api_function_node_add_effect},
        {"effects", .function = &api_function_node_effects},
        {"remove_effect", .function = &api_function_node_remove_effect},
        {"clear_effects", .function = &api_function_node_clear_effects},
        {"add_shadow_caster", .function = &api_function_shadow_caster_add},
        {"remove_shadow_caster", .function = &api_function_shadow_caster_remove},
        {"has_shadow_caster", .function = &api_function_node_has_shadow_caster},
        {"set_theme", .function = &api_function_node_set_theme},
        {"theme_in_use", .function = &api_function_node_theme},
        {"set_enabled", .function = &api_function_widget_set_enabled},
        {"is_enabled", .function = &api_function_widget_is_enabled},
        {"focus", .function = &api_function_widget_focus},
        {"clear_focus", .function = &api_function_widget_clear_focus},
        {"set_focusable", .function = &api_function_widget_set_focusable},
        {"is_focusable", .function = &api_function_widget_is_focusable},
        {"on_update", .refusal = "call on_update(function)"},
        {"on_fixed_update", .refusal = "call on_fixed_update(function)"},
        {"on_draw", .refusal = "call on_draw(function)"},
        {"hidden", .refusal = "set `visible`"},
        {"alpha", .refusal = "set `opacity`, from 0 to 1. A field of your own needs another name"},
        {"color", .refusal = "set `tint`. A field of your own needs another name"},
        {"colour", .refusal = "set `tint`. A field of your own needs another name"},
        {"modulate", .refusal = "set `tint`. A field of your own needs another name"},
        {"angle", .refusal = "set `rotation`, in degrees. A field of your own needs another name"},
        {"euler", .refusal = "set `rotation`, in degrees. A field of your own needs another name"},
        {"scale_x", .refusal = "set `scale.x`. A field of your own needs another name"},
        {"scaleX", .refusal = "set `scale.x`. A field of your own needs another name"},
        {"xScale", .refusal = "set `scale.x`. A field of your own needs another name"},
        {"scale_y", .refusal = "set `scale.y`. A field of your own needs another name"},
        {"scaleY", .refusal = "set `scale.y`. A field of your own needs another name"},
        {"yScale", .refusal = "set `scale.y`. A field of your own needs another name"},
        {"width", .refusal = "set `size.x`. A field of your own needs another name"},
        {"height", .refusal = "set `size.y`. A field of your own needs another name"},
        {"pos", .refusal = "set `position`. A field of your own needs another name"},
        {"pivot", .refusal = "set `anchor`. A field of your own needs another name"},
        {"z_index", .refusal = "set `z`. A field of your own needs another name"},
        {"blend_mode", .refusal = "set `blend`. A field of your own needs another name"},
        {"isVisible", .refusal = "set `visible`. A field of your own needs another name"},
        {"x", .property = &(const api_property){.get = get_x, .set = set_x}},
        {"y", .property = &(const api_property){.get = get_y, .set = set_y}},
        {"body", .part = API_CLASS_BODY},
        {"hitbox", .part = API_CLASS_HITBOX},
    }, 149, API_CLASS_NONE, &api_type_node, .is_alive = lives_node},
    {"texture", (const api_member[]){
        {"draw", .function = &api_function_target_draw},
        {"release", .function = &api_function_texture_release},
        {"is_alive", .function = &api_function_texture_is_alive},
        {"size", .function = &api_function_texture_size},
        {"image", .refusal = "it can be given only when a texture is made. A field of your own needs another name"},
        {"pixels", .refusal = "it can be given only when a texture is made. A field of your own needs another name"},
        {"width", .refusal = "it can be given only when a texture is made. A field of your own needs another name"},
        {"height", .refusal = "it can be given only when a texture is made. A field of your own needs another name"},
        {"filter", .refusal = "it can be given only when a texture is made. A field of your own needs another name"},
        {"no_atlas", .refusal = "it can be given only when a texture is made. A field of your own needs another name"},
        {"mipmaps", .refusal = "it can be given only when a texture is made. A field of your own needs another name"},
        {"repeat", .refusal = "it can be given only when a texture is made. A field of your own needs another name"},
        {"normals", .refusal = "it can be given only when a texture is made. A field of your own needs another name"},
    }, 13, API_CLASS_NONE, &api_type_texture, .is_alive = lives_texture, .release = release_texture},
    {"task", (const api_member[]){
        {"paused", .property = &(const api_property){"task.paused", &api_function_task_set_paused, {&api_function_task_is_paused}, 0, false}},
        {"priority", .property = &(const api_property){"task.priority", &api_function_task_set_priority, {&api_function_task_priority}, 0, false}},
        {"cancel", .function = &api_function_task_cancel},
        {"is_alive", .function = &api_function_task_is_alive},
        {"set_paused", .function = &api_function_task_set_paused},
        {"is_paused", .function = &api_function_task_is_paused},
        {"set_priority", .function = &api_function_task_set_priority},
    }, 7, API_CLASS_NONE, &api_type_task, .is_alive = lives_task},
    {"action", (const api_member[]){
        {"paused", .property = &(const api_property){"action.paused", &api_function_action_set_paused, {&api_function_action_is_paused}, 0, false}},
        {"speed", .property = &(const api_property){"action.speed", &api_function_action_set_speed, {&api_function_action_speed}, 0, false}},
        {"stop", .function = &api_function_action_stop},
        {"is_alive", .function = &api_function_action_is_alive},
        {"set_paused", .function = &api_function_action_set_paused},
        {"is_paused", .function = &api_function_action_is_paused},
        {"set_speed", .function = &api_function_action_set_speed},
    }, 7, API_CLASS_NONE, &api_type_action, .is_alive = lives_action},
    {"clip", (const api_member[]){
        {"release", .function = &api_function_clip_release},
        {"is_alive", .function = &api_function_clip_is_alive},
        {"duration", .function = &api_function_clip_duration},
    }, 3, API_CLASS_NONE, &api_type_clip, .is_alive = lives_clip, .release = release_clip},
    {"listener", (const api_member[]){
        {"enabled", .property = &(const api_property){"listener.enabled", &api_function_listener_set_enabled, {&api_function_listener_is_enabled}, 0, false}},
        {"priority", .property = &(const api_property){"listener.priority", &api_function_listener_set_priority, {&api_function_listener_priority}, 0, false}},
        {"cancel", .function = &api_function_listener_cancel},
        {"is_alive", .function = &api_function_listener_is_alive},
        {"set_enabled", .function = &api_function_listener_set_enabled},
        {"is_enabled", .function = &api_function_listener_is_enabled},
        {"set_priority", .function = &api_function_listener_set_priority},
    }, 7, API_CLASS_NONE, &api_type_listener, .is_alive = lives_listener},
    {"canvas", (const api_member[]){
        {"transform", .property = &(const api_property){"canvas.transform", &api_function_canvas_set_transform, {&api_function_canvas_transform}, 0, true}},
        {"blend", .property = &(const api_property){"canvas.blend", &api_function_canvas_set_blend, {&api_function_canvas_blend}, 0, false}},
        {"shader", .property = &(const api_property){"canvas.shader", &api_function_canvas_set_shader, {&api_function_canvas_shader}, 0, false}},
        {"draw_rect", .function = &api_function_draw_rect},
        {"draw_sprite", .function = &api_function_draw_sprite},
        {"draw_label", .function = &api_function_draw_label},
        {"push_clipping", .function = &api_function_canvas_push_clipping},
        {"pop_clipping", .function = &api_function_canvas_pop_clipping},
        {"set_transform", .function = &api_function_canvas_set_transform},
        {"set_blend", .function = &api_function_canvas_set_blend},
        {"view", .function = &api_function_canvas_view},
        {"draw_mesh", .function = &api_function_draw_mesh},
        {"draw_nine_slice", .function = &api_function_draw_nine_slice},
        {"draw_progress", .function = &api_function_draw_progress},
        {"set_shader", .function = &api_function_canvas_set_shader},
        {"draw_line", .function = &api_function_draw_line},
        {"draw_polyline", .function = &api_function_draw_polyline},
        {"draw_polygon", .function = &api_function_draw_polygon},
        {"draw_circle", .function = &api_function_draw_circle},
        {"draw_ellipse", .function = &api_function_draw_ellipse},
        {"draw_arc", .function = &api_function_draw_arc},
        {"draw_rounded_rect", .function = &api_function_draw_rounded_rect},
        {"draw_quadratic", .function = &api_function_draw_quadratic},
        {"draw_cubic", .function = &api_function_draw_cubic},
        {"draw_spline", .function = &api_function_draw_spline},
        {"draw_shape", .function = &api_function_draw_shape},
    }, 26, API_CLASS_NONE, &api_type_canvas},
    {"sheet", (const api_member[]){
        {"release", .function = &api_function_sheet_release},
        {"is_alive", .function = &api_function_sheet_is_alive},
        {"texture", .function = &api_function_sheet_texture},
        {"add_animation", .function = &api_function_sheet_add_animation},
        {"describe", .function = &api_function_sheet_describe},
        {"page_at", .function = &api_function_sheet_page_at},
        {"frame_at", .function = &api_function_sheet_frame_at},
        {"animation_at", .function = &api_function_sheet_animation_at},
        {"slice_at", .function = &api_function_sheet_slice_at},
        {"find_frame", .function = &api_function_sheet_find_frame},
        {"find_animation", .function = &api_function_sheet_find_animation},
        {"find_slice", .function = &api_function_sheet_find_slice},
        {"image", .refusal = "it can be given only when a sheet is made. A field of your own needs another name"},
        {"cell_size", .refusal = "it can be given only when a sheet is made. A field of your own needs another name"},
        {"columns", .refusal = "it can be given only when a sheet is made. A field of your own needs another name"},
        {"rows", .refusal = "it can be given only when a sheet is made. A field of your own needs another name"},
        {"margin", .refusal = "it can be given only when a sheet is made. A field of your own needs another name"},
        {"spacing", .refusal = "it can be given only when a sheet is made. A field of your own needs another name"},
        {"frame_count", .refusal = "it can be given only when a sheet is made. A field of your own needs another name"},
        {"file", .refusal = "it can be given only when a sheet is made. A field of your own needs another name"},
        {"animations", .refusal = "it can be given only when a sheet is made. A field of your own needs another name"},
        {"only_layers", .refusal = "it can be given only when a sheet is made. A field of your own needs another name"},
        {"hidden_layers", .refusal = "it can be given only when a sheet is made. A field of your own needs another name"},
    }, 23, API_CLASS_NONE, &api_type_sheet, .is_alive = lives_sheet, .release = release_sheet},
    {"map", (const api_member[]){
        {"release", .function = &api_function_map_release},
        {"is_alive", .function = &api_function_map_is_alive},
        {"describe", .function = &api_function_map_describe},
        {"describe_tile", .function = &api_function_map_describe_tile},
        {"find_layer", .function = &api_function_map_find_layer},
        {"find_object", .function = &api_function_map_find_object},
        {"find_object_by_id", .function = &api_function_map_find_object_by_id},
        {"tile_at", .function = &api_function_map_tile_at},
        {"image", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"tileset", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"tile_width", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"tile_height", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"margin", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"spacing", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"cell_width", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"cell_height", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"columns", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"rows", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"orientation", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"stagger_x", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"stagger_even", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"hex_side", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"layer", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"skew_x", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
        {"skew_y", .refusal = "it can be given only when a map is made. A field of your own needs another name"},
    }, 25, API_CLASS_NONE, &api_type_map, .is_alive = lives_map, .release = release_map},
    {"font", (const api_member[]){
        {"release", .function = &api_function_font_release},
        {"is_alive", .function = &api_function_font_is_alive},
        {"describe", .function = &api_function_font_describe},
        {"has_character", .function = &api_function_font_has_character},
        {"file", .refusal = "it can be given only when a font is made. A field of your own needs another name"},
        {"family", .refusal = "it can be given only when a font is made. A field of your own needs another name"},
        {"face_index", .refusal = "it can be given only when a font is made. A field of your own needs another name"},
        {"bold", .refusal = "it can be given only when a font is made. A field of your own needs another name"},
        {"italic", .refusal = "it can be given only when a font is made. A field of your own needs another name"},
        {"pixelated", .refusal = "it can be given only when a font is made. A field of your own needs another name"},
        {"distance_range", .refusal = "it can be given only when a font is made. A field of your own needs another name"},
        {"no_system_fallback", .refusal = "it can be given only when a font is made. A field of your own needs another name"},
        {"instance", .refusal = "it can be given only when a font is made. A field of your own needs another name"},
        {"fallbacks", .refusal = "it can be given only when a font is made. A field of your own needs another name"},
        {"axes", .refusal = "it can be given only when a font is made. A field of your own needs another name"},
    }, 15, API_CLASS_NONE, &api_type_font, .is_alive = lives_font, .release = release_font},
    {"sound", (const api_member[]){
        {"release", .function = &api_function_sound_release},
        {"is_alive", .function = &api_function_sound_is_alive},
        {"describe", .function = &api_function_sound_describe},
        {"file", .refusal = "it can be given only when a sound is made. A field of your own needs another name"},
        {"mode", .refusal = "it can be given only when a sound is made. A field of your own needs another name"},
        {"samples", .refusal = "it can be given only when a sound is made. A field of your own needs another name"},
        {"channels", .refusal = "it can be given only when a sound is made. A field of your own needs another name"},
        {"rate", .refusal = "it can be given only when a sound is made. A field of your own needs another name"},
    }, 8, API_CLASS_NONE, &api_type_sound, .is_alive = lives_sound, .release = release_sound},
    {"voice", (const api_member[]){
        {"paused", .property = &(const api_property){"voice.paused", &api_function_voice_set_paused, {&api_function_voice_is_paused}, 0, false}},
        {"volume", .property = &(const api_property){"voice.volume", &api_function_voice_set_volume, {&api_function_voice_volume}, 0, false}},
        {"pan", .property = &(const api_property){"voice.pan", &api_function_voice_set_pan, {&api_function_voice_pan}, 0, false}},
        {"pitch", .property = &(const api_property){"voice.pitch", &api_function_voice_set_pitch, {&api_function_voice_pitch}, 0, false}},
        {"looping", .property = &(const api_property){"voice.looping", &api_function_voice_set_looping, {&api_function_voice_is_looping}, 0, false}},
        {"is_alive", .function = &api_function_voice_is_alive},
        {"is_playing", .function = &api_function_voice_is_playing},
        {"stop", .function = &api_function_voice_stop},
        {"fade_out", .function = &api_function_voice_fade_out},
        {"set_paused", .function = &api_function_voice_set_paused},
        {"is_paused", .function = &api_function_voice_is_paused},
        {"set_volume", .function = &api_function_voice_set_volume},
        {"fade_to", .function = &api_function_voice_fade_to},
        {"set_pan", .function = &api_function_voice_set_pan},
        {"set_pitch", .function = &api_function_voice_set_pitch},
        {"set_looping", .function = &api_function_voice_set_looping},
        {"is_looping", .function = &api_function_voice_is_looping},
        {"seek", .function = &api_function_voice_seek},
        {"time", .function = &api_function_voice_time},
        {"gain", .refusal = "set `volume`. A field of your own needs another name"},
        {"speed", .refusal = "set `pitch`. A field of your own needs another name"},
        {"loop", .refusal = "set `looping`. A field of your own needs another name"},
    }, 22, API_CLASS_NONE, &api_type_voice, .is_alive = lives_voice},
    {"shader", (const api_member[]){
        {"copy", .function = &api_function_shader_copy},
        {"release", .function = &api_function_shader_release},
        {"is_alive", .function = &api_function_shader_is_alive},
        {"set_float", .function = &api_function_shader_set_float},
        {"float", .function = &api_function_shader_float},
        {"set_vec2", .function = &api_function_shader_set_vec2},
        {"vec2", .function = &api_function_shader_vec2},
        {"set_color", .function = &api_function_shader_set_color},
        {"color", .function = &api_function_shader_color},
        {"set_floats", .function = &api_function_shader_set_floats},
        {"floats", .function = &api_function_shader_floats},
        {"set_texture", .function = &api_function_shader_set_texture},
        {"texture", .function = &api_function_shader_texture},
        {"source", .refusal = "it can be given only when a shader is made. A field of your own needs another name"},
        {"file", .refusal = "it can be given only when a shader is made. A field of your own needs another name"},
        {"name", .refusal = "it can be given only when a shader is made. A field of your own needs another name"},
        {"passes", .refusal = "it can be given only when a shader is made. A field of your own needs another name"},
        {"margin", .refusal = "it can be given only when a shader is made. A field of your own needs another name"},
    }, 18, API_CLASS_NONE, &api_type_shader, .is_alive = lives_shader, .release = release_shader},
    {"widget", (const api_member[]){
        {"text", .property = &(const api_property){"widget.text", &api_function_widget_set_text, {&api_function_widget_text}, 0, false}},
        {"enabled", .property = &(const api_property){"widget.enabled", &api_function_widget_set_enabled, {&api_function_widget_is_enabled}, 0, false}},
        {"focusable", .property = &(const api_property){"widget.focusable", &api_function_widget_set_focusable, {&api_function_widget_is_focusable}, 0, false}},
        {"set_text", .function = &api_function_widget_set_text},
        {"press", .function = &api_function_widget_press},
        {"has_focus", .function = &api_function_widget_has_focus},
        {"set_neighbor", .function = &api_function_widget_set_neighbor},
        {"neighbor", .function = &api_function_widget_neighbor},
    }, 8, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"body", (const api_member[]){
        {"type", .property = &(const api_property){"body.type", &api_function_body_set_type, {&api_function_body_type_of}, 0, false}},
        {"velocity", .property = &(const api_property){"body.velocity", &api_function_body_set_velocity, {&api_function_body_velocity}, 0, true}},
        {"angular_velocity", .property = &(const api_property){"body.angular_velocity", &api_function_body_set_angular_velocity, {&api_function_body_angular_velocity}, 0, false}},
        {"max_speed", .property = &(const api_property){"body.max_speed", &api_function_body_set_max_speed, {&api_function_body_max_speed}, 0, false}},
        {"max_angular_speed", .property = &(const api_property){"body.max_angular_speed", &api_function_body_set_max_angular_speed, {&api_function_body_max_angular_speed}, 0, false}},
        {"mass", .property = &(const api_property){"body.mass", &api_function_body_set_mass, {&api_function_body_mass}, 0, false}},
        {"inertia", .property = &(const api_property){"body.inertia", &api_function_body_set_inertia, {&api_function_body_inertia}, 0, false}},
        {"local_center", .property = &(const api_property){"body.local_center", &api_function_body_set_local_center, {&api_function_body_local_center}, 0, true}},
        {"damping", .property = &(const api_property){"body.damping", &api_function_body_set_damping, {&api_function_body_damping, &api_function_body_angular_damping}, 0, false}},
        {"angular_damping", .property = &(const api_property){"body.angular_damping", &api_function_body_set_damping, {&api_function_body_damping, &api_function_body_angular_damping}, 1, false}},
        {"gravity_scale", .property = &(const api_property){"body.gravity_scale", &api_function_body_set_gravity_scale, {&api_function_body_gravity_scale}, 0, false}},
        {"fixed_rotation", .property = &(const api_property){"body.fixed_rotation", &api_function_body_set_fixed_rotation, {&api_function_body_has_fixed_rotation}, 0, false}},
        {"bullet", .property = &(const api_property){"body.bullet", &api_function_body_set_bullet, {&api_function_body_is_bullet}, 0, false}},
        {"sleeping", .property = &(const api_property){"body.sleeping", &api_function_body_set_sleeping, {&api_function_body_is_sleeping}, 0, false}},
        {"slope_limit", .property = &(const api_property){"body.slope_limit", &api_function_body_set_slope_limit, {&api_function_body_slope_limit}, 0, false}},
        {"step_height", .property = &(const api_property){"body.step_height", &api_function_body_set_step_height, {&api_function_body_step_height}, 0, false}},
        {"corner_slip", .property = &(const api_property){"body.corner_slip", &api_function_body_set_corner_slip, {&api_function_body_corner_slip}, 0, false}},
        {"remove", .function = &api_function_body_remove},
        {"set_type", .function = &api_function_body_set_type},
        {"set_contact_handler", .function = &api_function_body_set_contact_handler},
        {"teleport", .function = &api_function_body_teleport},
        {"set_velocity", .function = &api_function_body_set_velocity},
        {"set_angular_velocity", .function = &api_function_body_set_angular_velocity},
        {"set_max_speed", .function = &api_function_body_set_max_speed},
        {"set_max_angular_speed", .function = &api_function_body_set_max_angular_speed},
        {"apply_impulse", .function = &api_function_body_apply_impulse},
        {"apply_impulse_at", .function = &api_function_body_apply_impulse_at},
        {"apply_angular_impulse", .function = &api_function_body_apply_angular_impulse},
        {"apply_force", .function = &api_function_body_apply_force},
        {"apply_force_at", .function = &api_function_body_apply_force_at},
        {"apply_torque", .function = &api_function_body_apply_torque},
        {"set_mass", .function = &api_function_body_set_mass},
        {"set_inertia", .function = &api_function_body_set_inertia},
        {"set_local_center", .function = &api_function_body_set_local_center},
        {"reset_local_center", .function = &api_function_body_reset_local_center},
        {"center_of_mass", .function = &api_function_body_center_of_mass},
        {"set_damping", .function = &api_function_body_set_damping},
        {"set_gravity_scale", .function = &api_function_body_set_gravity_scale},
        {"set_fixed_rotation", .function = &api_function_body_set_fixed_rotation},
        {"has_fixed_rotation", .function = &api_function_body_has_fixed_rotation},
        {"set_bullet", .function = &api_function_body_set_bullet},
        {"is_bullet", .function = &api_function_body_is_bullet},
        {"is_sleeping", .function = &api_function_body_is_sleeping},
        {"set_sleeping", .function = &api_function_body_set_sleeping},
        {"is_on_ground", .function = &api_function_body_is_on_ground},
        {"ground", .function = &api_function_body_ground},
        {"walk", .function = &api_function_body_walk},
        {"contacts", .function = &api_function_body_contacts},
        {"drop_through", .function = &api_function_body_drop_through},
        {"collider", .function = &api_function_body_collider},
        {"set_slope_limit", .function = &api_function_body_set_slope_limit},
        {"set_step_height", .function = &api_function_body_set_step_height},
        {"set_corner_slip", .function = &api_function_body_set_corner_slip},
        {"collider", .refusal = "it can be given only when a body is made. A field of your own needs another name"},
        {"weightless", .refusal = "it can be given only when a body is made. A field of your own needs another name"},
        {"no_sleep", .refusal = "it can be given only when a body is made. A field of your own needs another name"},
        {"contacts", .refusal = "it can be given only when a body is made. A field of your own needs another name"},
        {"center_x", .refusal = "it can be given only when a body is made. A field of your own needs another name"},
        {"center_y", .refusal = "it can be given only when a body is made. A field of your own needs another name"},
        {"x", .refusal = "set the node's `x`. A field of your own needs another name"},
        {"y", .refusal = "set the node's `y`. A field of your own needs another name"},
        {"position", .refusal = "set the node's `position`. A field of your own needs another name"},
        {"rotation", .refusal = "set the node's `rotation`. A field of your own needs another name"},
        {"angle", .refusal = "set the node's `rotation`, in degrees. A field of your own needs another name"},
        {"linear_velocity", .refusal = "set `velocity`. A field of your own needs another name"},
        {"linear_damping", .refusal = "set `damping`. A field of your own needs another name"},
        {"node", .by_hand = part_node},
    }, 67, API_CLASS_NONE, &api_type_node, .is_alive = lives_body, .is_part = true},
    {"hitbox", (const api_member[]){
        {"layers", .property = &(const api_property){"hitbox.layers", &api_function_hitbox_set_layers, {&api_function_hitbox_layers}, 0, false}},
        {"layer_mask", .property = &(const api_property){"hitbox.layer_mask", &api_function_hitbox_set_layer_mask, {&api_function_hitbox_layer_mask}, 0, false}},
        {"remove", .function = &api_function_hitbox_remove},
        {"set_layers", .function = &api_function_hitbox_set_layers},
        {"set_layer_mask", .function = &api_function_hitbox_set_layer_mask},
        {"overlaps", .function = &api_function_hitbox_overlaps},
        {"overlaps_node", .function = &api_function_hitbox_overlaps_node},
        {"sweep", .function = &api_function_hitbox_sweep},
        {"move", .function = &api_function_hitbox_move},
        {"type", .refusal = "it can be given only when a hitbox is made. A field of your own needs another name"},
        {"size", .refusal = "it can be given only when a hitbox is made. A field of your own needs another name"},
        {"radius", .refusal = "it can be given only when a hitbox is made. A field of your own needs another name"},
        {"offset", .refusal = "it can be given only when a hitbox is made. A field of your own needs another name"},
        {"node", .by_hand = part_node},
    }, 14, API_CLASS_NONE, &api_type_node, .is_alive = lives_hitbox, .is_part = true},
    {"custom", (const api_member[1]){{0}}, 0, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"scene", (const api_member[1]){{0}}, 0, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"overlay", (const api_member[]){
        {"hide_beneath", .refusal = "it can be given only when an overlay is made. A field of your own needs another name"},
        {"update_beneath", .refusal = "it can be given only when an overlay is made. A field of your own needs another name"},
        {"input_beneath", .refusal = "it can be given only when an overlay is made. A field of your own needs another name"},
    }, 3, API_CLASS_SCENE, &api_type_node, .is_alive = lives_node},
    {"sprite", (const api_member[]){
        {"animation_paused", .property = &(const api_property){"sprite.animation_paused", &api_function_sprite_set_paused, {&api_function_sprite_is_paused}, 0, false}},
        {"animation_speed", .property = &(const api_property){"sprite.animation_speed", &api_function_sprite_set_speed, {&api_function_sprite_speed}, 0, false}},
        {"frame", .property = &(const api_property){"sprite.frame", &api_function_sprite_set_frame, {&api_function_sprite_frame}, 0, true}},
        {"flip_x", .property = &(const api_property){"sprite.flip_x", &api_function_sprite_set_flip, {&api_function_sprite_is_flipped_x, &api_function_sprite_is_flipped_y}, 0, false}},
        {"flip_y", .property = &(const api_property){"sprite.flip_y", &api_function_sprite_set_flip, {&api_function_sprite_is_flipped_x, &api_function_sprite_is_flipped_y}, 1, false}},
        {"play", .function = &api_function_sprite_play},
        {"play_with", .function = &api_function_sprite_play_with},
        {"stop", .function = &api_function_sprite_stop},
        {"set_animation_paused", .function = &api_function_sprite_set_paused},
        {"is_animation_paused", .function = &api_function_sprite_is_paused},
        {"set_animation_speed", .function = &api_function_sprite_set_speed},
        {"seek", .function = &api_function_sprite_seek},
        {"is_playing", .function = &api_function_sprite_is_playing},
        {"animation", .function = &api_function_sprite_animation},
        {"animation_index", .function = &api_function_sprite_animation_index},
        {"set_frame", .function = &api_function_sprite_set_frame},
        {"frame_name", .function = &api_function_sprite_frame_name},
        {"source", .function = &api_function_sprite_source},
        {"set_flip", .function = &api_function_sprite_set_flip},
        {"is_flipped_x", .function = &api_function_sprite_is_flipped_x},
        {"is_flipped_y", .function = &api_function_sprite_is_flipped_y},
        {"image", .refusal = "call set_frame{ image = ... }. A field of your own needs another name"},
        {"texture", .refusal = "call set_frame{ texture = ... }. A field of your own needs another name"},
        {"source", .refusal = "call set_frame{ source = ... }. A field of your own needs another name"},
        {"sheet_file", .refusal = "call set_frame{ sheet_file = ... }. A field of your own needs another name"},
        {"sheet", .refusal = "call set_frame{ sheet = ... }. A field of your own needs another name"},
        {"animation", .refusal = "call play()"},
        {"playback_rate", .refusal = "set `animation_speed`. A field of your own needs another name"},
        {"flipX", .refusal = "set `flip_x`. A field of your own needs another name"},
        {"flipY", .refusal = "set `flip_y`. A field of your own needs another name"},
    }, 30, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"rectangle", (const api_member[1]){{0}}, 0, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"label", (const api_member[]){
        {"text", .property = &(const api_property){"label.text", &api_function_label_set_text, {&api_function_label_text}, 0, false}},
        {"spans", .property = &(const api_property){"label.spans", &api_function_label_set_spans, {&api_function_label_spans}, 0, true}},
        {"font", .property = &(const api_property){"label.font", &api_function_label_set_font, {&api_function_label_font}, 0, false}},
        {"font_size", .property = &(const api_property){"label.font_size", &api_function_label_set_font_size, {&api_function_label_font_size}, 0, false}},
        {"color", .property = &(const api_property){"label.color", &api_function_label_set_color, {&api_function_label_color}, 0, true}},
        {"align", .property = &(const api_property){"label.align", &api_function_label_set_align, {&api_function_label_align}, 0, false}},
        {"wrap_width", .property = &(const api_property){"label.wrap_width", &api_function_label_set_wrap_width, {&api_function_label_wrap_width}, 0, false}},
        {"max_lines", .property = &(const api_property){"label.max_lines", &api_function_label_set_max_lines, {&api_function_label_max_lines}, 0, false}},
        {"line_spacing", .property = &(const api_property){"label.line_spacing", &api_function_label_set_line_spacing, {&api_function_label_line_spacing}, 0, false}},
        {"letter_spacing", .property = &(const api_property){"label.letter_spacing", &api_function_label_set_letter_spacing, {&api_function_label_letter_spacing}, 0, false}},
        {"direction", .property = &(const api_property){"label.direction", &api_function_label_set_direction, {&api_function_label_direction}, 0, false}},
        {"outline_width", .property = &(const api_property){"label.outline_width", &api_function_label_set_outline, {&api_function_label_outline_width, &api_function_label_outline_color}, 0, false}},
        {"outline_color", .property = &(const api_property){"label.outline_color", &api_function_label_set_outline, {&api_function_label_outline_width, &api_function_label_outline_color}, 1, true}},
        {"shadow_offset", .property = &(const api_property){"label.shadow_offset", &api_function_label_set_shadow, {&api_function_label_shadow_offset, &api_function_label_shadow_color}, 0, true}},
        {"shadow_color", .property = &(const api_property){"label.shadow_color", &api_function_label_set_shadow, {&api_function_label_shadow_offset, &api_function_label_shadow_color}, 1, true}},
        {"language", .property = &(const api_property){"label.language", &api_function_label_set_language, {&api_function_label_language}, 0, false}},
        {"revealed", .property = &(const api_property){"label.revealed", &api_function_label_set_revealed, {&api_function_label_revealed}, 0, false}},
        {"set_text", .function = &api_function_label_set_text},
        {"set_markup", .function = &api_function_label_set_markup},
        {"set_spans", .function = &api_function_label_set_spans},
        {"set_font", .function = &api_function_label_set_font},
        {"set_font_size", .function = &api_function_label_set_font_size},
        {"set_color", .function = &api_function_label_set_color},
        {"set_align", .function = &api_function_label_set_align},
        {"set_wrap_width", .function = &api_function_label_set_wrap_width},
        {"set_max_lines", .function = &api_function_label_set_max_lines},
        {"set_line_spacing", .function = &api_function_label_set_line_spacing},
        {"set_letter_spacing", .function = &api_function_label_set_letter_spacing},
        {"set_direction", .function = &api_function_label_set_direction},
        {"set_outline", .function = &api_function_label_set_outline},
        {"set_shadow", .function = &api_function_label_set_shadow},
        {"set_language", .function = &api_function_label_set_language},
        {"reveal", .function = &api_function_label_reveal},
        {"reveal_rate", .function = &api_function_label_reveal_rate},
        {"set_revealed", .function = &api_function_label_set_revealed},
        {"is_revealing", .function = &api_function_label_is_revealing},
        {"metrics", .function = &api_function_label_metrics},
        {"caret", .function = &api_function_label_caret},
        {"offset_at", .function = &api_function_label_offset_at},
        {"range_rects", .function = &api_function_label_range_rects},
        {"font_file", .refusal = "set `font`"},
        {"markup", .refusal = "call set_markup()"},
        {"reveal_rate", .refusal = "call reveal()"},
        {"colour", .refusal = "set `color`. A field of your own needs another name"},
    }, 44, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"camera", (const api_member[]){
        {"zoom", .property = &(const api_property){"camera.zoom", &api_function_camera_set_zoom, {&api_function_camera_zoom}, 0, false}},
        {"viewport", .property = &(const api_property){"camera.viewport", &api_function_camera_set_viewport, {&api_function_camera_viewport}, 0, true}},
        {"view_size", .property = &(const api_property){"camera.view_size", &api_function_camera_set_view_size, {&api_function_camera_view_size}, 0, true}},
        {"bounds", .property = &(const api_property){"camera.bounds", &api_function_camera_set_bounds, {&api_function_camera_bounds}, 0, true}},
        {"offset", .property = &(const api_property){"camera.offset", &api_function_camera_set_offset, {&api_function_camera_offset}, 0, true}},
        {"dead_zone", .property = &(const api_property){"camera.dead_zone", &api_function_camera_set_dead_zone, {&api_function_camera_dead_zone}, 0, true}},
        {"smoothing", .property = &(const api_property){"camera.smoothing", &api_function_camera_set_smoothing, {&api_function_camera_smoothing}, 0, true}},
        {"layer_mask", .property = &(const api_property){"camera.layer_mask", &api_function_camera_set_layer_mask, {&api_function_camera_layer_mask}, 0, false}},
        {"hud", .function = &api_function_camera_hud},
        {"set_zoom", .function = &api_function_camera_set_zoom},
        {"set_viewport", .function = &api_function_camera_set_viewport},
        {"set_view_size", .function = &api_function_camera_set_view_size},
        {"set_bounds", .function = &api_function_camera_set_bounds},
        {"follow", .function = &api_function_camera_follow},
        {"followed", .function = &api_function_camera_followed},
        {"set_offset", .function = &api_function_camera_set_offset},
        {"set_dead_zone", .function = &api_function_camera_set_dead_zone},
        {"set_smoothing", .function = &api_function_camera_set_smoothing},
        {"set_layer_mask", .function = &api_function_camera_set_layer_mask},
        {"reset_smoothing", .function = &api_function_camera_reset_smoothing},
        {"shake", .function = &api_function_camera_shake},
        {"view_center", .function = &api_function_camera_view_center},
        {"view_scale", .function = &api_function_camera_view_scale},
        {"view_bounds", .function = &api_function_camera_view_bounds},
        {"screen_bounds", .function = &api_function_camera_screen_bounds},
        {"screen_to_world", .function = &api_function_camera_to_world},
        {"world_to_screen", .function = &api_function_camera_from_world},
        {"follow", .refusal = "call follow()"},
        {"snap", .refusal = "it can be given only when a camera is made. A field of your own needs another name"},
        {"background", .refusal = "it can be given only when a camera is made. A field of your own needs another name"},
    }, 30, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"shape", (const api_member[]){
        {"paint", .property = &(const api_property){"shape.paint", &api_function_shape_set_paint, {&api_function_shape_paint}, 0, true}},
        {"points", .property = &(const api_property){"shape.points", &api_function_shape_set_points, {&api_function_shape_points}, 0, true}},
        {"corners", .property = &(const api_property){"shape.corners", &api_function_shape_set_corners, {&api_function_shape_corners}, 0, true}},
        {"start_angle", .property = &(const api_property){"shape.start_angle", &api_function_shape_set_angles, {&api_function_shape_start_angle, &api_function_shape_sweep}, 0, false}},
        {"sweep", .property = &(const api_property){"shape.sweep", &api_function_shape_set_angles, {&api_function_shape_start_angle, &api_function_shape_sweep}, 1, false}},
        {"set_paint", .function = &api_function_shape_set_paint},
        {"set_points", .function = &api_function_shape_set_points},
        {"set_corners", .function = &api_function_shape_set_corners},
        {"set_angles", .function = &api_function_shape_set_angles},
        {"type", .refusal = "it can be given only when a shape is made. A field of your own needs another name"},
        {"radius", .refusal = "it can be given only when a shape is made. A field of your own needs another name"},
        {"closed", .refusal = "it can be given only when a shape is made. A field of your own needs another name"},
    }, 12, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"mesh", (const api_member[]){
        {"triangles", .property = &(const api_property){"mesh.triangles", &api_function_mesh_set_triangles, {&api_function_mesh_triangles}, 0, true}},
        {"frame", .property = &(const api_property){"mesh.frame", &api_function_mesh_set_frame, {&api_function_mesh_frame}, 0, true}},
        {"set_vertices", .function = &api_function_mesh_set_vertices},
        {"vertices", .function = &api_function_mesh_vertices},
        {"set_triangles", .function = &api_function_mesh_set_triangles},
        {"set_frame", .function = &api_function_mesh_set_frame},
        {"image", .refusal = "call set_frame{ image = ... }. A field of your own needs another name"},
        {"texture", .refusal = "call set_frame{ texture = ... }. A field of your own needs another name"},
        {"sheet_file", .refusal = "call set_frame{ sheet_file = ... }. A field of your own needs another name"},
        {"sheet", .refusal = "call set_frame{ sheet = ... }. A field of your own needs another name"},
        {"source", .refusal = "call set_frame{ source = ... }. A field of your own needs another name"},
    }, 11, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"nine_slice", (const api_member[]){
        {"frame", .property = &(const api_property){"nine_slice.frame", &api_function_nine_slice_set_frame, {&api_function_nine_slice_frame}, 0, true}},
        {"insets", .property = &(const api_property){"nine_slice.insets", &api_function_nine_slice_set_insets, {&api_function_nine_slice_insets}, 0, true}},
        {"flip_x", .property = &(const api_property){"nine_slice.flip_x", &api_function_nine_slice_set_flip, {&api_function_nine_slice_is_flipped_x, &api_function_nine_slice_is_flipped_y}, 0, false}},
        {"flip_y", .property = &(const api_property){"nine_slice.flip_y", &api_function_nine_slice_set_flip, {&api_function_nine_slice_is_flipped_x, &api_function_nine_slice_is_flipped_y}, 1, false}},
        {"set_frame", .function = &api_function_nine_slice_set_frame},
        {"set_insets", .function = &api_function_nine_slice_set_insets},
        {"set_flip", .function = &api_function_nine_slice_set_flip},
        {"is_flipped_x", .function = &api_function_nine_slice_is_flipped_x},
        {"is_flipped_y", .function = &api_function_nine_slice_is_flipped_y},
        {"image", .refusal = "call set_frame{ image = ... }. A field of your own needs another name"},
        {"texture", .refusal = "call set_frame{ texture = ... }. A field of your own needs another name"},
        {"sheet_file", .refusal = "call set_frame{ sheet_file = ... }. A field of your own needs another name"},
        {"sheet", .refusal = "call set_frame{ sheet = ... }. A field of your own needs another name"},
        {"source", .refusal = "call set_frame{ source = ... }. A field of your own needs another name"},
        {"fill", .refusal = "it can be given only when a nine_slice is made. A field of your own needs another name"},
        {"border_scale", .refusal = "it can be given only when a nine_slice is made. A field of your own needs another name"},
        {"hollow", .refusal = "it can be given only when a nine_slice is made. A field of your own needs another name"},
    }, 17, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"progress", (const api_member[]){
        {"value", .property = &(const api_property){"progress.value", &api_function_progress_set_value, {&api_function_progress_value}, 0, false}},
        {"frame", .property = &(const api_property){"progress.frame", &api_function_progress_set_frame, {&api_function_progress_frame}, 0, true}},
        {"set_value", .function = &api_function_progress_set_value},
        {"set_frame", .function = &api_function_progress_set_frame},
        {"type", .refusal = "it can be given only when a progress is made. A field of your own needs another name"},
        {"start_angle", .refusal = "it can be given only when a progress is made. A field of your own needs another name"},
        {"image", .refusal = "call set_frame{ image = ... }. A field of your own needs another name"},
        {"texture", .refusal = "call set_frame{ texture = ... }. A field of your own needs another name"},
        {"sheet_file", .refusal = "call set_frame{ sheet_file = ... }. A field of your own needs another name"},
        {"sheet", .refusal = "call set_frame{ sheet = ... }. A field of your own needs another name"},
        {"source", .refusal = "call set_frame{ source = ... }. A field of your own needs another name"},
    }, 11, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"streak", (const api_member[]){
        {"width", .property = &(const api_property){"streak.width", &api_function_streak_set_width, {&api_function_streak_width}, 0, false}},
        {"color", .property = &(const api_property){"streak.color", &api_function_streak_set_colors, {&api_function_streak_head_color, &api_function_streak_tail_color}, 0, true}},
        {"tail_color", .property = &(const api_property){"streak.tail_color", &api_function_streak_set_colors, {&api_function_streak_head_color, &api_function_streak_tail_color}, 1, true}},
        {"follow", .function = &api_function_streak_follow},
        {"followed", .function = &api_function_streak_followed},
        {"reset", .function = &api_function_streak_reset},
        {"set_width", .function = &api_function_streak_set_width},
        {"set_colors", .function = &api_function_streak_set_colors},
        {"head_color", .function = &api_function_streak_head_color},
        {"follow", .refusal = "call follow()"},
        {"offset", .refusal = "it can be given only when a streak is made. A field of your own needs another name"},
        {"lifetime", .refusal = "it can be given only when a streak is made. A field of your own needs another name"},
        {"taper", .refusal = "it can be given only when a streak is made. A field of your own needs another name"},
        {"no_fade", .refusal = "it can be given only when a streak is made. A field of your own needs another name"},
        {"image", .refusal = "it can be given only when a streak is made. A field of your own needs another name"},
        {"texture", .refusal = "it can be given only when a streak is made. A field of your own needs another name"},
        {"sheet_file", .refusal = "it can be given only when a streak is made. A field of your own needs another name"},
        {"sheet", .refusal = "it can be given only when a streak is made. A field of your own needs another name"},
        {"frame", .refusal = "it can be given only when a streak is made. A field of your own needs another name"},
        {"source", .refusal = "it can be given only when a streak is made. A field of your own needs another name"},
    }, 20, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"backdrop", (const api_member[]){
        {"color", .property = &(const api_property){"backdrop.color", &api_function_backdrop_set_color, {&api_function_backdrop_color}, 0, true}},
        {"gradient", .property = &(const api_property){"backdrop.gradient", &api_function_backdrop_set_gradient, {&api_function_backdrop_gradient}, 0, true}},
        {"frame", .property = &(const api_property){"backdrop.frame", &api_function_backdrop_set_frame, {&api_function_backdrop_frame}, 0, true}},
        {"parallax", .property = &(const api_property){"backdrop.parallax", &api_function_backdrop_set_parallax, {&api_function_backdrop_parallax}, 0, true}},
        {"velocity", .property = &(const api_property){"backdrop.velocity", &api_function_backdrop_set_velocity, {&api_function_backdrop_velocity}, 0, true}},
        {"set_color", .function = &api_function_backdrop_set_color},
        {"set_gradient", .function = &api_function_backdrop_set_gradient},
        {"set_frame", .function = &api_function_backdrop_set_frame},
        {"set_parallax", .function = &api_function_backdrop_set_parallax},
        {"set_velocity", .function = &api_function_backdrop_set_velocity},
        {"scroll", .function = &api_function_backdrop_scroll},
        {"image", .refusal = "call set_frame{ image = ... }. A field of your own needs another name"},
        {"texture", .refusal = "call set_frame{ texture = ... }. A field of your own needs another name"},
        {"sheet_file", .refusal = "call set_frame{ sheet_file = ... }. A field of your own needs another name"},
        {"sheet", .refusal = "call set_frame{ sheet = ... }. A field of your own needs another name"},
        {"source", .refusal = "call set_frame{ source = ... }. A field of your own needs another name"},
        {"tiling", .refusal = "it can be given only when a backdrop is made. A field of your own needs another name"},
        {"spacing", .refusal = "it can be given only when a backdrop is made. A field of your own needs another name"},
    }, 18, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"emitter", (const api_member[]){
        {"settings", .property = &(const api_property){"emitter.settings", &api_function_emitter_set_settings, {&api_function_emitter_settings}, 0, true}},
        {"rate", .property = &(const api_property){"emitter.rate", &api_function_emitter_set_rate, {&api_function_emitter_rate}, 0, false}},
        {"set_settings", .function = &api_function_emitter_set_settings},
        {"set_rate", .function = &api_function_emitter_set_rate},
        {"texture", .function = &api_function_emitter_texture},
        {"start", .function = &api_function_emitter_start},
        {"stop", .function = &api_function_emitter_stop},
        {"clear", .function = &api_function_emitter_clear},
        {"burst", .function = &api_function_emitter_burst},
        {"advance", .function = &api_function_emitter_advance},
        {"break_trail", .function = &api_function_emitter_break_trail},
        {"is_emitting", .function = &api_function_emitter_is_emitting},
        {"particle_count", .function = &api_function_emitter_particle_count},
        {"particle_bounds", .function = &api_function_emitter_world_bounds},
        {"file", .refusal = "it can be given only when an emitter is made. A field of your own needs another name"},
        {"preset", .refusal = "it can be given only when an emitter is made. A field of your own needs another name"},
        {"image", .refusal = "it can be given only when an emitter is made. A field of your own needs another name"},
        {"texture", .refusal = "it can be given only when an emitter is made. A field of your own needs another name"},
        {"sheet_file", .refusal = "it can be given only when an emitter is made. A field of your own needs another name"},
        {"sheet", .refusal = "it can be given only when an emitter is made. A field of your own needs another name"},
        {"frame", .refusal = "it can be given only when an emitter is made. A field of your own needs another name"},
        {"stopped", .refusal = "it can be given only when an emitter is made. A field of your own needs another name"},
        {"prewarm", .refusal = "it can be given only when an emitter is made. A field of your own needs another name"},
        {"seed", .refusal = "it can be given only when an emitter is made. A field of your own needs another name"},
        {"destroy_when_done", .refusal = "it can be given only when an emitter is made. A field of your own needs another name"},
        {"on_finish", .refusal = "it can be given only when an emitter is made. A field of your own needs another name"},
    }, 26, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"tilemap", (const api_member[]){
        {"time", .property = &(const api_property){"tilemap.time", &api_function_tilemap_set_time, {&api_function_tilemap_time}, 0, false}},
        {"add_layer", .function = &api_function_tilemap_add_layer},
        {"map", .function = &api_function_tilemap_map},
        {"layer", .function = &api_function_tilemap_layer},
        {"set_time", .function = &api_function_tilemap_set_time},
        {"set_object_visible", .function = &api_function_tilemap_set_object_visible},
        {"is_object_visible", .function = &api_function_tilemap_is_object_visible},
        {"object_to_sprite", .function = &api_function_tilemap_object_to_sprite},
        {"set_tile_y_sort_offset", .function = &api_function_tilemap_set_y_sort_offset},
        {"tile_y_sort_offset", .function = &api_function_tilemap_y_sort_offset},
        {"cell_to_world", .function = &api_function_tilemap_cell_to_world},
        {"cell_from_world", .function = &api_function_tilemap_cell_from_world},
        {"cell_center", .function = &api_function_tilemap_cell_center},
        {"cell_at", .function = &api_function_tilemap_cell_at},
        {"cell_outline", .function = &api_function_tilemap_cell_outline},
        {"neighbors", .function = &api_function_tilemap_neighbors},
        {"file", .refusal = "it can be given only when a tilemap is made. A field of your own needs another name"},
        {"map", .refusal = "it can be given only when a tilemap is made. A field of your own needs another name"},
        {"no_parallax", .refusal = "it can be given only when a tilemap is made. A field of your own needs another name"},
    }, 19, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"row", (const api_member[]){
        {"gap", .refusal = "it can be given only when a row is made. A field of your own needs another name"},
        {"padding", .refusal = "it can be given only when a row is made. A field of your own needs another name"},
        {"insets", .refusal = "it can be given only when a row is made. A field of your own needs another name"},
        {"align", .refusal = "it can be given only when a row is made. A field of your own needs another name"},
        {"justify", .refusal = "it can be given only when a row is made. A field of your own needs another name"},
        {"columns", .refusal = "it can be given only when a row is made. A field of your own needs another name"},
        {"direction", .refusal = "it can be given only when a row is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a row is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
    }, 10, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"column", (const api_member[]){
        {"gap", .refusal = "it can be given only when a column is made. A field of your own needs another name"},
        {"padding", .refusal = "it can be given only when a column is made. A field of your own needs another name"},
        {"insets", .refusal = "it can be given only when a column is made. A field of your own needs another name"},
        {"align", .refusal = "it can be given only when a column is made. A field of your own needs another name"},
        {"justify", .refusal = "it can be given only when a column is made. A field of your own needs another name"},
        {"columns", .refusal = "it can be given only when a column is made. A field of your own needs another name"},
        {"direction", .refusal = "it can be given only when a column is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a column is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
    }, 10, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"grid", (const api_member[]){
        {"gap", .refusal = "it can be given only when a grid is made. A field of your own needs another name"},
        {"padding", .refusal = "it can be given only when a grid is made. A field of your own needs another name"},
        {"insets", .refusal = "it can be given only when a grid is made. A field of your own needs another name"},
        {"align", .refusal = "it can be given only when a grid is made. A field of your own needs another name"},
        {"justify", .refusal = "it can be given only when a grid is made. A field of your own needs another name"},
        {"columns", .refusal = "it can be given only when a grid is made. A field of your own needs another name"},
        {"direction", .refusal = "it can be given only when a grid is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a grid is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
    }, 10, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"spacer", (const api_member[1]){{0}}, 0, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"text_block", (const api_member[]){
        {"role", .refusal = "it can be given only when a text_block is made. A field of your own needs another name"},
        {"align", .refusal = "it can be given only when a text_block is made. A field of your own needs another name"},
        {"color", .refusal = "it can be given only when a text_block is made. A field of your own needs another name"},
        {"max_lines", .refusal = "it can be given only when a text_block is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a text_block is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
    }, 6, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"panel", (const api_member[]){
        {"title", .refusal = "it can be given only when a panel is made. A field of your own needs another name"},
        {"padding", .refusal = "it can be given only when a panel is made. A field of your own needs another name"},
        {"gap", .refusal = "it can be given only when a panel is made. A field of your own needs another name"},
        {"align", .refusal = "it can be given only when a panel is made. A field of your own needs another name"},
        {"justify", .refusal = "it can be given only when a panel is made. A field of your own needs another name"},
        {"horizontal", .refusal = "it can be given only when a panel is made. A field of your own needs another name"},
        {"on_cancel", .refusal = "it can be given only when a panel is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a panel is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
    }, 10, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"button", (const api_member[]){
        {"icon", .property = &(const api_property){"button.icon", &api_function_button_set_icon, {&api_function_button_icon}, 0, true}},
        {"style", .property = &(const api_property){"button.style", &api_function_button_set_style, {&api_function_button_style_of}, 0, false}},
        {"set_icon", .function = &api_function_button_set_icon},
        {"set_style", .function = &api_function_button_set_style},
        {"icon_size", .refusal = "it can be given only when a button is made. A field of your own needs another name"},
        {"tint_icon", .refusal = "it can be given only when a button is made. A field of your own needs another name"},
        {"on_press", .refusal = "it can be given only when a button is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a button is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
    }, 10, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"toggle", (const api_member[]){
        {"on", .property = &(const api_property){"toggle.on", &api_function_toggle_set_on, {&api_function_toggle_is_on}, 0, false}},
        {"set_on", .function = &api_function_toggle_set_on},
        {"is_on", .function = &api_function_toggle_is_on},
        {"check_box", .refusal = "it can be given only when a toggle is made. A field of your own needs another name"},
        {"on_change", .refusal = "it can be given only when a toggle is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a toggle is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
    }, 8, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"radio_group", (const api_member[]){
        {"selected", .property = &(const api_property){"radio_group.selected", &api_function_radio_group_set_selected, {&api_function_radio_group_selected}, 0, false}},
        {"set_selected", .function = &api_function_radio_group_set_selected},
        {"horizontal", .refusal = "it can be given only when a radio_group is made. A field of your own needs another name"},
        {"on_change", .refusal = "it can be given only when a radio_group is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a radio_group is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
        {"options", .refusal = "it can be given only when a radio_group is made. A field of your own needs another name"},
    }, 8, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"chooser", (const api_member[]){
        {"options", .property = &(const api_property){"chooser.options", &api_function_chooser_set_options, {&api_function_chooser_options}, 0, true}},
        {"selected", .property = &(const api_property){"chooser.selected", &api_function_chooser_set_selected, {&api_function_chooser_selected}, 0, false}},
        {"set_options", .function = &api_function_chooser_set_options},
        {"set_selected", .function = &api_function_chooser_set_selected},
        {"on_change", .refusal = "it can be given only when a chooser is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a chooser is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
    }, 8, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"slider", (const api_member[]){
        {"value", .property = &(const api_property){"slider.value", &api_function_slider_set_value, {&api_function_slider_value}, 0, false}},
        {"set_value", .function = &api_function_slider_set_value},
        {"min", .refusal = "it can be given only when a slider is made. A field of your own needs another name"},
        {"max", .refusal = "it can be given only when a slider is made. A field of your own needs another name"},
        {"step", .refusal = "it can be given only when a slider is made. A field of your own needs another name"},
        {"vertical", .refusal = "it can be given only when a slider is made. A field of your own needs another name"},
        {"show_value", .refusal = "it can be given only when a slider is made. A field of your own needs another name"},
        {"on_change", .refusal = "it can be given only when a slider is made. A field of your own needs another name"},
        {"on_release", .refusal = "it can be given only when a slider is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a slider is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
    }, 12, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"progress_bar", (const api_member[]){
        {"value", .property = &(const api_property){"progress_bar.value", &api_function_progress_bar_set_value, {&api_function_progress_bar_value}, 0, false}},
        {"set_value", .function = &api_function_progress_bar_set_value},
        {"busy", .refusal = "it can be given only when a progress_bar is made. A field of your own needs another name"},
        {"color", .refusal = "it can be given only when a progress_bar is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a progress_bar is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
    }, 6, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"menu", (const api_member[]){
        {"choice", .function = &api_function_menu_choice},
        {"gap", .refusal = "it can be given only when a menu is made. A field of your own needs another name"},
        {"on_choose", .refusal = "it can be given only when a menu is made. A field of your own needs another name"},
        {"on_cancel", .refusal = "it can be given only when a menu is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a menu is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
        {"items", .refusal = "it can be given only when a menu is made. A field of your own needs another name"},
    }, 8, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"dialog", (const api_member[]){
        {"content", .function = &api_function_dialog_content},
        {"choice", .function = &api_function_dialog_choice},
        {"title", .refusal = "it can be given only when a dialog is made. A field of your own needs another name"},
        {"no_cancel", .refusal = "it can be given only when a dialog is made. A field of your own needs another name"},
        {"width", .refusal = "it can be given only when a dialog is made. A field of your own needs another name"},
        {"on_close", .refusal = "it can be given only when a dialog is made. A field of your own needs another name"},
        {"buttons", .refusal = "it can be given only when a dialog is made. A field of your own needs another name"},
    }, 7, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"scroll_view", (const api_member[]){
        {"offset", .property = &(const api_property){"scroll_view.offset", &api_function_scroll_view_set_offset, {&api_function_scroll_view_offset}, 0, true}},
        {"range", .function = &api_function_scroll_view_range},
        {"set_offset", .function = &api_function_scroll_view_set_offset},
        {"reveal", .function = &api_function_scroll_view_reveal},
        {"axes", .refusal = "it can be given only when a scroll_view is made. A field of your own needs another name"},
        {"padding", .refusal = "it can be given only when a scroll_view is made. A field of your own needs another name"},
        {"gap", .refusal = "it can be given only when a scroll_view is made. A field of your own needs another name"},
        {"align", .refusal = "it can be given only when a scroll_view is made. A field of your own needs another name"},
        {"no_bars", .refusal = "it can be given only when a scroll_view is made. A field of your own needs another name"},
        {"on_scroll", .refusal = "it can be given only when a scroll_view is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a scroll_view is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
    }, 13, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"list", (const api_member[]){
        {"count", .property = &(const api_property){"list.count", &api_function_list_set_count, {&api_function_list_count}, 0, false}},
        {"selected", .property = &(const api_property){"list.selected", &api_function_list_set_selected, {&api_function_list_selected}, 0, false}},
        {"set_count", .function = &api_function_list_set_count},
        {"refresh", .function = &api_function_list_refresh},
        {"set_selected", .function = &api_function_list_set_selected},
        {"reveal", .function = &api_function_list_reveal},
        {"row", .function = &api_function_list_row},
        {"fill_row", .refusal = "it can be given only when a list is made. A field of your own needs another name"},
        {"make_row", .refusal = "it can be given only when a list is made. A field of your own needs another name"},
        {"row_height", .refusal = "it can be given only when a list is made. A field of your own needs another name"},
        {"on_change", .refusal = "it can be given only when a list is made. A field of your own needs another name"},
        {"on_press", .refusal = "it can be given only when a list is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a list is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
    }, 15, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"page_view", (const api_member[]){
        {"page", .property = &(const api_property){"page_view.page", &api_function_page_view_set_page, {&api_function_page_view_page}, 0, false}},
        {"set_page", .function = &api_function_page_view_set_page},
        {"count", .function = &api_function_page_view_count},
        {"no_dots", .refusal = "it can be given only when a page_view is made. A field of your own needs another name"},
        {"on_change", .refusal = "it can be given only when a page_view is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a page_view is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
    }, 8, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"text_field", (const api_member[]){
        {"select", .function = &api_function_text_field_select},
        {"caret", .function = &api_function_text_field_caret},
        {"selection_start", .function = &api_function_text_field_selection_start},
        {"placeholder", .refusal = "it can be given only when a text_field is made. A field of your own needs another name"},
        {"label", .refusal = "it can be given only when a text_field is made. A field of your own needs another name"},
        {"max_length", .refusal = "it can be given only when a text_field is made. A field of your own needs another name"},
        {"password", .refusal = "it can be given only when a text_field is made. A field of your own needs another name"},
        {"on_change", .refusal = "it can be given only when a text_field is made. A field of your own needs another name"},
        {"on_submit", .refusal = "it can be given only when a text_field is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a text_field is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
    }, 12, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"binding_button", (const api_member[]){
        {"control", .refusal = "it can be given only when a binding_button is made. A field of your own needs another name"},
        {"device", .refusal = "it can be given only when a binding_button is made. A field of your own needs another name"},
        {"slot", .refusal = "it can be given only when a binding_button is made. A field of your own needs another name"},
        {"prompt", .refusal = "it can be given only when a binding_button is made. A field of your own needs another name"},
        {"name_of", .refusal = "it can be given only when a binding_button is made. A field of your own needs another name"},
        {"on_change", .refusal = "it can be given only when a binding_button is made. A field of your own needs another name"},
        {"grow", .refusal = "it can be given only when a binding_button is made. A field of your own needs another name"},
        {"disabled", .refusal = "set `enabled`"},
        {"focused", .refusal = "call focus()"},
        {"refusal", .refusal = "it can be given only when a binding_button is made. A field of your own needs another name"},
    }, 10, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"touch_stick", (const api_member[]){
        {"left", .refusal = "it can be given only when a touch_stick is made. A field of your own needs another name"},
        {"right", .refusal = "it can be given only when a touch_stick is made. A field of your own needs another name"},
        {"up", .refusal = "it can be given only when a touch_stick is made. A field of your own needs another name"},
        {"down", .refusal = "it can be given only when a touch_stick is made. A field of your own needs another name"},
        {"radius", .refusal = "it can be given only when a touch_stick is made. A field of your own needs another name"},
        {"area", .refusal = "it can be given only when a touch_stick is made. A field of your own needs another name"},
        {"touch_only", .refusal = "it can be given only when a touch_stick is made. A field of your own needs another name"},
    }, 7, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"touch_pad", (const api_member[]){
        {"left", .refusal = "it can be given only when a touch_pad is made. A field of your own needs another name"},
        {"right", .refusal = "it can be given only when a touch_pad is made. A field of your own needs another name"},
        {"up", .refusal = "it can be given only when a touch_pad is made. A field of your own needs another name"},
        {"down", .refusal = "it can be given only when a touch_pad is made. A field of your own needs another name"},
        {"radius", .refusal = "it can be given only when a touch_pad is made. A field of your own needs another name"},
        {"no_diagonals", .refusal = "it can be given only when a touch_pad is made. A field of your own needs another name"},
        {"touch_only", .refusal = "it can be given only when a touch_pad is made. A field of your own needs another name"},
    }, 7, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"touch_button", (const api_member[]){
        {"control", .refusal = "it can be given only when a touch_button is made. A field of your own needs another name"},
        {"text", .refusal = "it can be given only when a touch_button is made. A field of your own needs another name"},
        {"radius", .refusal = "it can be given only when a touch_button is made. A field of your own needs another name"},
        {"touch_only", .refusal = "it can be given only when a touch_button is made. A field of your own needs another name"},
    }, 4, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"map_layer", (const api_member[]){
        {"y_sorting", .property = &(const api_property){"map_layer.y_sorting", &api_function_tilemap_set_y_sorting, {&api_function_tilemap_is_y_sorting}, 0, false}},
        {"add_hitboxes", .function = &api_function_tilemap_add_hitboxes},
        {"add_colliders", .function = &api_function_tilemap_add_colliders},
        {"update_colliders", .function = &api_function_tilemap_update_colliders},
        {"object_collider", .function = &api_function_tilemap_object_collider},
        {"find_path", .by_hand = find_path},
        {"describe_layer", .function = &api_function_tilemap_describe_layer},
        {"set_y_sorting", .function = &api_function_tilemap_set_y_sorting},
        {"is_y_sorting", .function = &api_function_tilemap_is_y_sorting},
        {"tile", .function = &api_function_tilemap_tile},
        {"describe_tile", .function = &api_function_tilemap_describe_tile},
        {"set_tile", .function = &api_function_tilemap_set_tile},
        {"fill", .function = &api_function_tilemap_fill},
        {"cells", .function = &api_function_tilemap_cells},
        {"revision", .function = &api_function_tilemap_revision},
        {"tile_transform", .function = &api_function_tilemap_tile_transform},
    }, 16, API_CLASS_TILEMAP, &api_type_node, .is_alive = lives_node},
    {"list_row", (const api_member[1]){{0}}, 0, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"radio_option", (const api_member[1]){{0}}, 0, API_CLASS_WIDGET, &api_type_node, .is_alive = lives_node},
    {"scroll_bars", (const api_member[1]){{0}}, 0, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"hitbox_outlines", (const api_member[1]){{0}}, 0, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"physics_outlines", (const api_member[1]){{0}}, 0, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"rig", (const api_member[1]){{0}}, 0, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
    {"light", (const api_member[]){
        {"intensity", .property = &(const api_property){"light.intensity", &api_function_light_set_intensity, {&api_function_light_intensity}, 0, false}},
        {"radius", .property = &(const api_property){"light.radius", &api_function_light_set_radius, {&api_function_light_radius}, 0, false}},
        {"falloff", .property = &(const api_property){"light.falloff", &api_function_light_set_falloff, {&api_function_light_falloff}, 0, false}},
        {"cone", .property = &(const api_property){"light.cone", &api_function_light_set_cone, {&api_function_light_cone}, 0, false}},
        {"cone_fade", .property = &(const api_property){"light.cone_fade", &api_function_light_set_cone_fade, {&api_function_light_cone_fade}, 0, false}},
        {"height", .property = &(const api_property){"light.height", &api_function_light_set_height, {&api_function_light_height}, 0, false}},
        {"layer_mask", .property = &(const api_property){"light.layer_mask", &api_function_light_set_layer_mask, {&api_function_light_layer_mask}, 0, false}},
        {"shadows", .property = &(const api_property){"light.shadows", &api_function_light_set_shadows, {&api_function_light_has_shadows}, 0, false}},
        {"shadow_softness", .property = &(const api_property){"light.shadow_softness", &api_function_light_set_shadow_softness, {&api_function_light_shadow_softness}, 0, false}},
        {"shadow_length", .property = &(const api_property){"light.shadow_length", &api_function_light_set_shadow_length, {&api_function_light_shadow_length}, 0, false}},
        {"frame", .property = &(const api_property){"light.frame", &api_function_light_set_frame, {&api_function_light_frame}, 0, true}},
        {"type_of", .function = &api_function_light_type_of},
        {"set_intensity", .function = &api_function_light_set_intensity},
        {"set_radius", .function = &api_function_light_set_radius},
        {"set_falloff", .function = &api_function_light_set_falloff},
        {"set_cone", .function = &api_function_light_set_cone},
        {"set_cone_fade", .function = &api_function_light_set_cone_fade},
        {"set_height", .function = &api_function_light_set_height},
        {"set_layer_mask", .function = &api_function_light_set_layer_mask},
        {"set_shadows", .function = &api_function_light_set_shadows},
        {"has_shadows", .function = &api_function_light_has_shadows},
        {"set_shadow_softness", .function = &api_function_light_set_shadow_softness},
        {"set_shadow_length", .function = &api_function_light_set_shadow_length},
        {"set_frame", .function = &api_function_light_set_frame},
        {"type", .refusal = "it can be given only when a light is made. A field of your own needs another name"},
        {"color", .refusal = "it can be given only when a light is made. A field of your own needs another name"},
        {"no_shadows", .refusal = "it can be given only when a light is made. A field of your own needs another name"},
        {"image", .refusal = "call set_frame{ image = ... }. A field of your own needs another name"},
        {"texture", .refusal = "call set_frame{ texture = ... }. A field of your own needs another name"},
        {"sheet_file", .refusal = "call set_frame{ sheet_file = ... }. A field of your own needs another name"},
        {"sheet", .refusal = "call set_frame{ sheet = ... }. A field of your own needs another name"},
        {"source", .refusal = "call set_frame{ source = ... }. A field of your own needs another name"},
    }, 32, API_CLASS_NODE, &api_type_node, .is_alive = lives_node},
};
const uint16_t api_node_classes[] = {
    API_CLASS_NODE,
    API_CLASS_CUSTOM,
    API_CLASS_SCENE,
    API_CLASS_OVERLAY,
    API_CLASS_SPRITE,
    API_CLASS_RECTANGLE,
    API_CLASS_LABEL,
    API_CLASS_CAMERA,
    API_CLASS_SHAPE,
    API_CLASS_MESH,
    API_CLASS_NINE_SLICE,
    API_CLASS_PROGRESS,
    API_CLASS_STREAK,
    API_CLASS_BACKDROP,
    API_CLASS_EMITTER,
    API_CLASS_TILEMAP,
    API_CLASS_ROW,
    API_CLASS_COLUMN,
    API_CLASS_GRID,
    API_CLASS_SPACER,
    API_CLASS_TEXT_BLOCK,
    API_CLASS_PANEL,
    API_CLASS_BUTTON,
    API_CLASS_TOGGLE,
    API_CLASS_RADIO_GROUP,
    API_CLASS_CHOOSER,
    API_CLASS_SLIDER,
    API_CLASS_PROGRESS_BAR,
    API_CLASS_MENU,
    API_CLASS_DIALOG,
    API_CLASS_SCROLL_VIEW,
    API_CLASS_LIST,
    API_CLASS_PAGE_VIEW,
    API_CLASS_TEXT_FIELD,
    API_CLASS_BINDING_BUTTON,
    API_CLASS_TOUCH_STICK,
    API_CLASS_TOUCH_PAD,
    API_CLASS_TOUCH_BUTTON,
    API_CLASS_MAP_LAYER,
    API_CLASS_LIST_ROW,
    API_CLASS_RADIO_OPTION,
    API_CLASS_SCROLL_BARS,
    API_CLASS_HITBOX_OUTLINES,
    API_CLASS_PHYSICS_OUTLINES,
    API_CLASS_RIG,
    API_CLASS_LIGHT,
};

const api_class api_namespaces[] = {
    {"", (const api_member[]){
        {"move_to", .function = &api_function_move_to},
        {"move_by", .function = &api_function_move_by},
        {"rotate_to", .function = &api_function_rotate_to},
        {"rotate_by", .function = &api_function_rotate_by},
        {"scale_to", .function = &api_function_scale_to},
        {"scale_by", .function = &api_function_scale_by},
        {"skew_to", .function = &api_function_skew_to},
        {"skew_by", .function = &api_function_skew_by},
        {"jump_to", .function = &api_function_jump_to},
        {"jump_by", .function = &api_function_jump_by},
        {"bezier_to", .function = &api_function_bezier_to},
        {"bezier_by", .function = &api_function_bezier_by},
        {"cardinal_to", .function = &api_function_cardinal_to},
        {"cardinal_by", .function = &api_function_cardinal_by},
        {"catmull_rom_to", .function = &api_function_catmull_rom_to},
        {"catmull_rom_by", .function = &api_function_catmull_rom_by},
        {"follow_path", .function = &api_function_follow_path},
        {"tint_to", .function = &api_function_tint_to},
        {"tint_by", .function = &api_function_tint_by},
        {"fade_to", .function = &api_function_fade_to},
        {"fade_in", .function = &api_function_fade_in},
        {"fade_out", .function = &api_function_fade_out},
        {"flash", .function = &api_function_flash},
        {"blink", .function = &api_function_blink},
        {"delay", .function = &api_function_delay},
        {"animate", .function = &api_function_animate},
        {"tween", .function = &api_function_tween},
        {"show", .function = &api_function_show},
        {"hide", .function = &api_function_hide},
        {"toggle_visible", .function = &api_function_toggle_visible},
        {"place", .function = &api_function_place},
        {"flip", .function = &api_function_flip},
        {"destroy_self", .function = &api_function_destroy_self},
        {"call", .function = &api_function_call},
        {"ease", .by_hand = ease_steps},
        {"play", .function = &api_function_play},
        {"sequence", .by_hand = group_begin_sequence},
        {"together", .by_hand = group_begin_together},
        {"repeated", .by_hand = group_begin_repeat},
        {"forever", .by_hand = group_begin_forever},
        {"eased", .by_hand = group_begin_eased},
        {"curved", .by_hand = group_begin_curved},
        {"speed", .by_hand = group_begin_speed},
        {"reverse", .by_hand = group_begin_reverse},
        {"there_and_back", .by_hand = group_begin_there_and_back},
        {"on", .by_hand = group_begin_on},
        {"clip", .by_hand = make_clip},
        {"backdrop", .function = &api_function_backdrop_create},
        {"collider", .function = &api_function_collider_create},
        {"camera", .function = &api_function_camera_create},
        {"binding_button", .function = &api_function_binding_button_create},
        {"touch_stick", .function = &api_function_touch_stick_create},
        {"touch_pad", .function = &api_function_touch_pad_create},
        {"touch_button", .function = &api_function_touch_button_create},
        {"scene", .function = &api_function_scene_create},
        {"overlay", .function = &api_function_overlay_create},
        {"custom_node", .function = &api_function_node_create_custom},
        {"effect", .function = &api_function_effect_create},
        {"version", .function = &api_function_version},
        {"run", .by_hand = run_game},
        {"quit", .function = &api_function_engine_quit},
        {"is_quitting", .function = &api_function_engine_is_quitting},
        {"fail", .function = &api_function_engine_fail},
        {"root", .function = &api_function_engine_root},
        {"post", .function = &api_function_engine_post},
        {"report_error", .function = &api_function_engine_report_error},
        {"last_error", .function = &api_function_engine_last_error},
        {"crash_replay", .function = &api_function_engine_crash_replay},
        {"keep_replay", .function = &api_function_engine_keep_replay},
        {"stats", .function = &api_function_engine_stats},
        {"timing", .function = &api_function_engine_timing},
        {"design_size", .function = &api_function_engine_design_size},
        {"emit", .by_hand = emit_event},
        {"mount", .function = &api_function_mount_create},
        {"pointers_down", .function = &api_function_pointers_down},
        {"wheel_delta", .function = &api_function_wheel_delta},
        {"pivot_joint", .function = &api_function_pivot_joint_create},
        {"distance_joint", .function = &api_function_distance_joint_create},
        {"spring_joint", .function = &api_function_spring_joint_create},
        {"groove_joint", .function = &api_function_groove_joint_create},
        {"motor_joint", .function = &api_function_motor_joint_create},
        {"prismatic_joint", .function = &api_function_prismatic_joint_create},
        {"wheel_joint", .function = &api_function_wheel_joint_create},
        {"rotary_spring_joint", .function = &api_function_rotary_spring_joint_create},
        {"ratchet_joint", .function = &api_function_ratchet_joint_create},
        {"gear_joint", .function = &api_function_gear_joint_create},
        {"mouse_joint", .function = &api_function_mouse_joint_create},
        {"label", .function = &api_function_label_create},
        {"measure_label", .function = &api_function_label_measure},
        {"row", .function = &api_function_row_create},
        {"column", .function = &api_function_column_create},
        {"grid", .function = &api_function_grid_create},
        {"spacer", .function = &api_function_spacer_create},
        {"light", .function = &api_function_light_create},
        {"clamp", .function = &api_function_clamp},
        {"lerp", .function = &api_function_lerp},
        {"approach", .function = &api_function_approach},
        {"sin", .function = &api_function_sin},
        {"cos", .function = &api_function_cos},
        {"radians", .function = &api_function_radians},
        {"degrees", .function = &api_function_degrees},
        {"angle_between", .function = &api_function_angle_between},
        {"mesh", .function = &api_function_mesh_create},
        {"nine_slice", .function = &api_function_nine_slice_create},
        {"node", .function = &api_function_node_create},
        {"autorelease_pool", .function = &api_function_autorelease_pool},
        {"particle_preset", .function = &api_function_particle_preset_settings},
        {"emitter", .function = &api_function_emitter_create},
        {"physics", .function = &api_function_physics_create},
        {"progress", .function = &api_function_progress_create},
        {"progress_from_to", .function = &api_function_progress_from_to},
        {"scroll_view", .function = &api_function_scroll_view_create},
        {"list", .function = &api_function_list_create},
        {"page_view", .function = &api_function_page_view_create},
        {"shape", .function = &api_function_shape_create},
        {"sprite", .function = &api_function_sprite_create},
        {"rectangle", .function = &api_function_rectangle_create},
        {"streak", .function = &api_function_streak_create},
        {"target", .function = &api_function_target_create},
        {"text_field", .function = &api_function_text_field_create},
        {"tilemap", .function = &api_function_tilemap_create},
        {"text_block", .function = &api_function_text_block_create},
        {"panel", .function = &api_function_panel_create},
        {"button", .function = &api_function_button_create},
        {"toggle", .function = &api_function_toggle_create},
        {"radio_group", .function = &api_function_radio_group_create},
        {"chooser", .function = &api_function_chooser_create},
        {"slider", .function = &api_function_slider_create},
        {"progress_bar", .function = &api_function_progress_bar_create},
        {"menu", .function = &api_function_menu_create},
        {"dialog", .function = &api_function_dialog_create},
    }, 131},
    {"accelerometer", (const api_member[]){
        {"enabled", .property = &(const api_property){"cop.accelerometer.enabled", &api_function_accelerometer_set_enabled, {&api_function_accelerometer_is_enabled}, 0, false}},
        {"set_enabled", .function = &api_function_accelerometer_set_enabled},
        {"is_enabled", .function = &api_function_accelerometer_is_enabled},
        {"value", .function = &api_function_accelerometer_value},
    }, 4},
    {"audio", (const api_member[]){
        {"volume", .property = &(const api_property){"cop.audio.volume", &api_function_audio_set_volume, {&api_function_audio_volume}, 0, false}},
        {"voice_limit", .property = &(const api_property){"cop.audio.voice_limit", &api_function_audio_set_voice_limit, {&api_function_audio_voice_limit}, 0, false}},
        {"set_volume", .function = &api_function_audio_set_volume},
        {"stop", .function = &api_function_audio_stop},
        {"set_voice_limit", .function = &api_function_audio_set_voice_limit},
        {"voice_count", .function = &api_function_audio_voice_count},
        {"capture", .function = &api_function_audio_capture},
        {"read", .by_hand = read_audio},
    }, 8},
    {"binding", (const api_member[]){
        {"name", .function = &api_function_binding_name},
    }, 1},
    {"cache", (const api_member[]){
        {"purge", .function = &api_function_cache_purge},
        {"reload", .function = &api_function_cache_reload},
        {"listen", .function = &api_function_cache_listen},
    }, 3},
    {"clipboard", (const api_member[]){
        {"text", .property = &(const api_property){"cop.clipboard.text", &api_function_clipboard_set_text, {&api_function_clipboard_text}, 0, false}},
        {"set_text", .function = &api_function_clipboard_set_text},
        {"fetch", .function = &api_function_clipboard_fetch},
    }, 3},
    {"color", (const api_member[]){
        {"hex", .function = &api_function_color_hex},
        {"hsv", .function = &api_function_color_hsv},
        {"with_alpha", .function = &api_function_color_with_alpha},
        {"lerp", .function = &api_function_color_lerp},
    }, 4},
    {"control", (const api_member[]){
        {"define", .function = &api_function_control_define},
        {"is_down", .function = &api_function_control_is_down},
        {"was_pressed", .function = &api_function_control_was_pressed},
        {"was_released", .function = &api_function_control_was_released},
        {"value", .function = &api_function_control_value},
        {"axis", .function = &api_function_control_axis},
        {"vector", .function = &api_function_control_vector},
        {"listen", .function = &api_function_control_listen},
        {"drive", .function = &api_function_control_drive},
        {"drive_vector", .function = &api_function_control_drive_vector},
        {"binding", .function = &api_function_control_binding},
        {"bind", .function = &api_function_control_bind},
        {"capture", .function = &api_function_control_capture},
    }, 13},
    {"controls", (const api_member[]){
        {"count", .function = &api_function_controls_count},
        {"name", .function = &api_function_controls_name},
        {"assign_gamepad", .function = &api_function_controls_assign_gamepad},
        {"assigned_gamepad", .function = &api_function_controls_assigned_gamepad},
        {"last_device", .function = &api_function_controls_last_device},
        {"let_go", .function = &api_function_controls_let_go},
        {"reset", .function = &api_function_controls_reset},
        {"remember", .function = &api_function_controls_remember},
        {"cancel_capture", .function = &api_function_controls_cancel_capture},
        {"is_capturing", .function = &api_function_controls_is_capturing},
    }, 10},
    {"curve", (const api_member[]){
        {"at", .function = &api_function_curve_at},
    }, 1},
    {"director", (const api_member[]){
        {"paused", .property = &(const api_property){"cop.director.paused", &api_function_director_set_paused, {&api_function_director_is_paused}, 0, false}},
        {"stopped", .property = &(const api_property){"cop.director.stopped", &api_function_director_set_stopped, {&api_function_director_is_stopped}, 0, false}},
        {"background", .property = &(const api_property){"cop.director.background", &api_function_director_set_background, {&api_function_director_background}, 0, true}},
        {"stats_visible", .property = &(const api_property){"cop.director.stats_visible", &api_function_director_set_stats_visible, {&api_function_director_is_stats_visible}, 0, false}},
        {"push", .function = &api_function_director_push},
        {"replace", .function = &api_function_director_replace},
        {"replace_scene", .function = &api_function_director_replace_scene},
        {"pop", .function = &api_function_director_pop},
        {"pop_to_root", .function = &api_function_director_pop_to_root},
        {"pop_to_level", .function = &api_function_director_pop_to_level},
        {"scene", .function = &api_function_director_scene},
        {"find_scene", .function = &api_function_director_find_scene},
        {"scene_count", .function = &api_function_director_scene_count},
        {"is_in_transition", .function = &api_function_director_is_in_transition},
        {"notification_node", .function = &api_function_director_notification_node},
        {"set_paused", .function = &api_function_director_set_paused},
        {"is_paused", .function = &api_function_director_is_paused},
        {"set_stopped", .function = &api_function_director_set_stopped},
        {"is_stopped", .function = &api_function_director_is_stopped},
        {"set_background", .function = &api_function_director_set_background},
        {"set_stats_visible", .function = &api_function_director_set_stats_visible},
        {"is_stats_visible", .function = &api_function_director_is_stats_visible},
    }, 22},
    {"easing", (const api_member[]){
        {"at", .function = &api_function_easing_at},
    }, 1},
    {"event", (const api_member[]){
        {"stop", .function = &api_function_event_stop},
        {"claim", .function = &api_function_event_claim},
        {"swallow", .function = &api_function_event_swallow},
        {"capture", .function = &api_function_event_capture},
    }, 4},
    {"file", (const api_member[]){
        {"load", .by_hand = load_file},
        {"exists", .function = &api_function_file_exists},
        {"identify", .function = &api_function_file_identify},
    }, 3},
    {"folder", (const api_member[]){
        {"list", .function = &api_function_folder_list},
    }, 1},
    {"font", (const api_member[]){
        {"default", .property = &(const api_property){"cop.font.default", &api_function_font_set_default, {&api_function_font_default}, 0, false}},
        {"load", .function = &api_function_font_load},
        {"create", .function = &api_function_font_create},
        {"built_in", .function = &api_function_font_built_in},
        {"set_default", .function = &api_function_font_set_default},
    }, 5},
    {"gamepad", (const api_member[]){
        {"is_connected", .function = &api_function_gamepad_is_connected},
        {"is_down", .function = &api_function_gamepad_is_down},
        {"was_pressed", .function = &api_function_gamepad_was_pressed},
        {"was_released", .function = &api_function_gamepad_was_released},
        {"axis", .function = &api_function_gamepad_axis},
    }, 5},
    {"hitboxes", (const api_member[]){
        {"query_point", .function = &api_function_hitboxes_query_point},
        {"query_circle", .function = &api_function_hitboxes_query_circle},
        {"query_box", .function = &api_function_hitboxes_query_box},
        {"cast_ray", .function = &api_function_hitboxes_cast_ray},
        {"each_overlap", .function = &api_function_hitboxes_each_overlap},
        {"create_debug_node", .function = &api_function_hitboxes_create_debug_node},
    }, 6},
    {"input", (const api_member[]){
        {"inject", .function = &api_function_input_inject},
    }, 1},
    {"inspector", (const api_member[]){
        {"open", .function = &api_function_inspector_open},
        {"close", .function = &api_function_inspector_close},
        {"select", .function = &api_function_inspector_select},
        {"set_paused", .function = &api_function_inspector_set_paused},
    }, 4},
    {"key", (const api_member[]){
        {"is_down", .function = &api_function_key_is_down},
        {"was_pressed", .function = &api_function_key_was_pressed},
        {"was_released", .function = &api_function_key_was_released},
    }, 3},
    {"layout", (const api_member[]){
        {"update", .function = &api_function_layout_update},
    }, 1},
    {"load", (const api_member[]){
        {"start", .function = &api_function_load_start},
    }, 1},
    {"map", (const api_member[]){
        {"load", .function = &api_function_map_load},
        {"create", .function = &api_function_map_create},
        {"object_outline", .function = &api_function_map_object_outline},
    }, 3},
    {"music", (const api_member[]){
        {"play", .function = &api_function_music_play},
        {"stop", .function = &api_function_music_stop},
    }, 2},
    {"nodes", (const api_member[]){
        {"set_positions", .function = &api_function_nodes_set_positions},
        {"set_rotations", .function = &api_function_nodes_set_rotations},
        {"set_scales", .function = &api_function_nodes_set_scales},
        {"set_opacities", .function = &api_function_nodes_set_opacities},
        {"set_tints", .function = &api_function_nodes_set_tints},
        {"set_z", .function = &api_function_nodes_set_z},
        {"positions", .function = &api_function_nodes_positions},
        {"rotations", .function = &api_function_nodes_rotations},
        {"scales", .function = &api_function_nodes_scales},
        {"opacities", .function = &api_function_nodes_opacities},
        {"tints", .function = &api_function_nodes_tints},
        {"z", .function = &api_function_nodes_z},
    }, 12},
    {"pixels", (const api_member[]){
        {"request", .function = &api_function_pixels_request},
    }, 1},
    {"pointer", (const api_member[]){
        {"position", .function = &api_function_pointer_position},
        {"is_down", .function = &api_function_pointer_is_down},
        {"was_pressed", .function = &api_function_pointer_was_pressed},
        {"was_released", .function = &api_function_pointer_was_released},
    }, 4},
    {"random", (const api_member[]){
        {"seed", .function = &api_function_random_seed},
        {"float", .function = &api_function_random_float},
        {"int", .function = &api_function_random_int},
        {"chance", .function = &api_function_random_chance},
        {"point", .function = &api_function_random_point},
    }, 5},
    {"random_stream", (const api_member[]){
        {"named", .function = &api_function_random_stream_named},
        {"float", .function = &api_function_random_stream_float},
        {"int", .function = &api_function_random_stream_int},
        {"chance", .function = &api_function_random_stream_chance},
        {"point", .function = &api_function_random_stream_point},
    }, 5},
    {"rect", (const api_member[]){
        {"contains", .function = &api_function_rect_contains},
        {"overlaps", .function = &api_function_rect_overlaps},
        {"intersection", .function = &api_function_rect_intersection},
        {"union", .function = &api_function_rect_union},
        {"grow", .function = &api_function_rect_grow},
        {"center", .function = &api_function_rect_center},
        {"clamp", .function = &api_function_rect_clamp},
    }, 7},
    {"save", (const api_member[]){
        {"write_bytes", .function = &api_function_save_write},
        {"read_bytes", .function = &api_function_save_read},
        {"exists", .function = &api_function_save_exists},
        {"remove", .function = &api_function_save_remove},
        {"list", .function = &api_function_save_list},
    }, 5},
    {"screen", (const api_member[]){
        {"bounds", .function = &api_function_screen_bounds},
        {"safe_bounds", .function = &api_function_screen_safe_bounds},
        {"transform", .function = &api_function_screen_transform},
        {"to_world", .function = &api_function_screen_to_world},
        {"from_world", .function = &api_function_screen_from_world},
    }, 5},
    {"screenshot", (const api_member[]){
        {"request", .function = &api_function_screenshot_request},
    }, 1},
    {"shader", (const api_member[]){
        {"create", .function = &api_function_shader_create},
        {"load", .function = &api_function_shader_load},
    }, 2},
    {"sheet", (const api_member[]){
        {"load", .function = &api_function_sheet_load},
        {"create", .function = &api_function_sheet_create},
    }, 2},
    {"sound", (const api_member[]){
        {"load", .function = &api_function_sound_load},
        {"create", .function = &api_function_sound_create},
        {"play", .function = &api_function_sound_play},
        {"play_with", .function = &api_function_sound_play_with},
    }, 4},
    {"sound_group", (const api_member[]){
        {"set_volume", .function = &api_function_sound_group_set_volume},
        {"fade_to", .function = &api_function_sound_group_fade_to},
        {"volume", .function = &api_function_sound_group_volume},
        {"set_paused", .function = &api_function_sound_group_set_paused},
        {"is_paused", .function = &api_function_sound_group_is_paused},
        {"stop", .function = &api_function_sound_group_stop},
    }, 6},
    {"storage", (const api_member[]){
        {"set_int", .function = &api_function_storage_set_int},
        {"set_number", .function = &api_function_storage_set_number},
        {"set_bool", .function = &api_function_storage_set_bool},
        {"set_text", .function = &api_function_storage_set_text},
        {"set_bytes", .function = &api_function_storage_set_bytes},
        {"int", .function = &api_function_storage_int},
        {"number", .function = &api_function_storage_number},
        {"bool", .function = &api_function_storage_bool},
        {"text", .function = &api_function_storage_text},
        {"bytes", .by_hand = stored_bytes},
        {"type_of", .function = &api_function_storage_type_of},
        {"remove", .function = &api_function_storage_remove},
        {"clear", .function = &api_function_storage_clear},
        {"count", .function = &api_function_storage_count},
        {"key", .function = &api_function_storage_key},
        {"flush", .function = &api_function_storage_flush},
    }, 16},
    {"text", (const api_member[]){
        {"next_grapheme", .function = &api_function_text_next_grapheme},
        {"previous_grapheme", .function = &api_function_text_previous_grapheme},
        {"next_word", .function = &api_function_text_next_word},
        {"previous_word", .function = &api_function_text_previous_word},
    }, 4},
    {"text_input", (const api_member[]){
        {"start", .function = &api_function_text_input_start},
        {"start_password", .function = &api_function_text_input_start_password},
        {"stop", .function = &api_function_text_input_stop},
    }, 3},
    {"texture", (const api_member[]){
        {"load", .function = &api_function_texture_load},
        {"create", .function = &api_function_texture_create},
    }, 2},
    {"theme", (const api_member[]){
        {"light", .function = &api_function_theme_light},
    }, 1},
    {"time", (const api_member[]){
        {"scale", .property = &(const api_property){"cop.time.scale", &api_function_time_set_scale, {&api_function_time_scale}, 0, false}},
        {"set_scale", .function = &api_function_time_set_scale},
        {"now", .function = &api_function_time_now},
        {"real", .function = &api_function_time_real},
        {"fixed_fraction", .function = &api_function_time_fixed_fraction},
    }, 5},
    {"transform", (const api_member[]){
        {"identity", .function = &api_function_transform_identity},
        {"multiply", .function = &api_function_transform_multiply},
        {"invert", .function = &api_function_transform_invert},
        {"point", .function = &api_function_transform_point},
        {"rect", .function = &api_function_transform_rect},
    }, 5},
    {"ui", (const api_member[]){
        {"theme", .property = &(const api_property){"cop.ui.theme", &api_function_ui_set_theme, {&api_function_ui_theme}, 0, true}},
        {"set_theme", .function = &api_function_ui_set_theme},
        {"focused_widget", .function = &api_function_ui_focused_widget},
        {"focus_is_shown", .function = &api_function_ui_focus_is_shown},
        {"took_key", .function = &api_function_ui_took_key},
        {"took_gamepad_button", .function = &api_function_ui_took_gamepad_button},
        {"took_pointer", .function = &api_function_ui_took_pointer},
        {"set_feedback", .function = &api_function_ui_set_feedback},
    }, 8},
    {"vec2", (const api_member[]){
        {"add", .function = &api_function_vec2_add},
        {"subtract", .function = &api_function_vec2_subtract},
        {"scale", .function = &api_function_vec2_scale},
        {"lerp", .function = &api_function_vec2_lerp},
        {"rotate", .function = &api_function_vec2_rotate},
        {"normalize", .function = &api_function_vec2_normalize},
        {"from_angle", .function = &api_function_vec2_from_angle},
        {"angle", .function = &api_function_vec2_angle},
        {"dot", .function = &api_function_vec2_dot},
        {"length", .function = &api_function_vec2_length},
        {"distance", .function = &api_function_vec2_distance},
    }, 11},
    {"window", (const api_member[]){
        {"fit", .property = &(const api_property){"cop.window.fit", &api_function_window_set_fit, {&api_function_window_fit}, 0, false}},
        {"fullscreen", .property = &(const api_property){"cop.window.fullscreen", &api_function_window_set_fullscreen, {&api_function_window_is_fullscreen}, 0, false}},
        {"size", .property = &(const api_property){"cop.window.size", &api_function_window_set_size, {&api_function_window_size}, 0, true}},
        {"title", .property = &(const api_property){"cop.window.title", &api_function_window_set_title, {&api_function_window_title}, 0, false}},
        {"vsync", .property = &(const api_property){"cop.window.vsync", &api_function_window_set_vsync, {&api_function_window_has_vsync}, 0, false}},
        {"max_frame_rate", .property = &(const api_property){"cop.window.max_frame_rate", &api_function_window_set_max_frame_rate, {&api_function_window_max_frame_rate}, 0, false}},
        {"set_fit", .function = &api_function_window_set_fit},
        {"pixel_size", .function = &api_function_window_pixel_size},
        {"density", .function = &api_function_window_density},
        {"is_touch_screen", .function = &api_function_window_is_touch_screen},
        {"has_focus", .function = &api_function_window_has_focus},
        {"is_fullscreen", .function = &api_function_window_is_fullscreen},
        {"set_fullscreen", .function = &api_function_window_set_fullscreen},
        {"set_size", .function = &api_function_window_set_size},
        {"set_title", .function = &api_function_window_set_title},
        {"set_query", .function = &api_function_window_set_query},
        {"push_query", .function = &api_function_window_push_query},
        {"set_vsync", .function = &api_function_window_set_vsync},
        {"has_vsync", .function = &api_function_window_has_vsync},
        {"set_max_frame_rate", .function = &api_function_window_set_max_frame_rate},
    }, 20},
};
const size_t api_namespace_count = sizeof api_namespaces / sizeof api_namespaces[0];
const api_constant api_constants[] = {
    {"MAX_ACTION_DEPTH", NULL, 64, true},
    {"MAX_ACTION_STEPS", NULL, 30000, true},
    {"PLAY_FOREVER", NULL, -1, true},
    {"MAX_GRADIENT_STOPS", NULL, 16, true},
    {"MAX_POLYGON_POINTS", NULL, 256, true},
    {"MAX_CHAIN_POINTS", NULL, 65536, true},
    {"MAX_CLIPBOARD_SIZE", NULL, 1048575, true},
    {"BINDING_SLOTS", NULL, 4, true},
    {"CONTROLS_CHANGED", "copra: controls changed"},
    {"MAX_FINGERS", NULL, 10, true},
    {"MOUSE_ID", NULL, 10, true},
    {"MAX_GAMEPADS", NULL, 8, true},
    {"MAX_EVENT_DEPTH", NULL, 64, true},
    {"MAX_FONT_AXES", NULL, 64, true},
    {"ALL_LAYERS", NULL, 4294967295, true},
    {"TILE_FLIP_X", NULL, 2147483648, true},
    {"TILE_FLIP_Y", NULL, 1073741824, true},
    {"TILE_FLIP_DIAGONAL", NULL, 536870912, true},
    {"TILE_TURN_60", NULL, 536870912, true},
    {"TILE_TURN_120", NULL, 268435456, true},
    {"TILE_NUMBER", NULL, 268435455, true},
    {"MAX_MESH_VERTICES", NULL, 65536, true},
    {"MAX_MESH_INDICES", NULL, 1048576, true},
    {"MAX_PARTICLES", NULL, 1048576, true},
    {"PHYSICS_LIMIT", NULL, 10000000.0, false},
    {"MAX_PHYSICS_TIME_SCALE", NULL, 100, true},
    {"MAX_UNIFORMS", NULL, 32, true},
    {"MAX_SHADER_NUMBERS", NULL, 256, true},
    {"MAX_SHADER_TEXTURES", NULL, 4, true},
    {"MAX_EFFECTS", NULL, 8, true},
    {"MAX_SHAPE_POINTS", NULL, 65536, true},
    {"MAX_SHEET_FRAMES", NULL, 65536, true},
    {"MIX_RATE", NULL, 48000, true},
    {"MAX_VOICES", NULL, 256, true},
    {"MAX_SOUND_GROUPS", NULL, 16, true},
    {"MUSIC_PRIORITY", NULL, 100, true},
    {"STORAGE_FAILED", "copra: storage failed"},
    {"MAX_TEXT_FIELD_SIZE", NULL, 16384, true},
    {"MAX_IMAGE_SIZE", NULL, 16384, true},
    {"MAX_TRANSITION_PIECES", NULL, 256, true},
    {"VERSION_MAJOR", NULL, 2, true},
    {"VERSION_MINOR", NULL, 0, true},
    {"VERSION_PATCH", NULL, 0, true},
    {"VERSION", NULL, 2000000, true},
    {"UI_PRIORITY", NULL, -100, true},
    {"MAX_OPTIONS", NULL, 4096, true},
    {"MODIFIER_SHIFT", NULL, 1, true},
    {"MODIFIER_CONTROL", NULL, 2, true},
    {"MODIFIER_ALT", NULL, 4, true},
    {"MODIFIER_SUPER", NULL, 8, true},
};
const size_t api_constant_count = sizeof api_constants / sizeof api_constants[0];

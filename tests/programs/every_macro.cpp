// Uses the API from C++17: defs by reference, and every macro. It exits with 0 if the node ends where it should.
#include <copra/copra.h>

#include <algorithm>
#include <string_view>

// Each constant is a constant expression in C++ too.
static_assert(std::min<long>({COP_MAX_ACTION_DEPTH,    COP_MAX_ACTION_STEPS,      COP_MAX_CHAIN_POINTS,
                              COP_MAX_CLIPBOARD_SIZE,  COP_MAX_EFFECTS,           COP_MAX_EVENT_DEPTH,
                              COP_MAX_FINGERS,         COP_MAX_FONT_AXES,         COP_MAX_GAMEPADS,
                              COP_MAX_GRADIENT_STOPS,  COP_MAX_IMAGE_SIZE,        COP_MAX_MESH_INDICES,
                              COP_MAX_MESH_VERTICES,   COP_MAX_OPTIONS,           COP_MAX_PARTICLES,
                              COP_MAX_POLYGON_POINTS,  COP_MAX_SHADER_NUMBERS,    COP_MAX_SHADER_TEXTURES,
                              COP_MAX_SHAPE_POINTS,    COP_MAX_SHEET_FRAMES,      COP_MAX_SOUND_GROUPS,
                              COP_MAX_TEXT_FIELD_SIZE, COP_MAX_TRANSITION_PIECES, COP_MAX_UNIFORMS,
                              COP_MAX_VOICES,          COP_BINDING_SLOTS,         COP_MIX_RATE,
                              COP_MUSIC_PRIORITY}) > 0);
static_assert(COP_PLAY_FOREVER < 0 && COP_UI_NONE < 0 && COP_UI_PRIORITY < 0 && COP_PHYSICS_LIMIT > 0);
static_assert(COP_MOUSE_ID >= COP_MAX_FINGERS);
static_assert((COP_TILE_FLIP_X ^ COP_TILE_FLIP_Y ^ COP_TILE_FLIP_DIAGONAL ^ COP_TILE_TURN_120 ^ COP_TILE_NUMBER) ==
              COP_ALL_LAYERS);
static_assert((COP_TILE_TURN_60 & COP_TILE_NUMBER) == 0);
static_assert(!std::string_view(COP_CONTROLS_CHANGED).empty());
static_assert(!std::string_view(COP_STORAGE_FAILED).empty());
static_assert(COP_VERSION / 1000000 == COP_VERSION_MAJOR && COP_VERSION / 1000 % 1000 == COP_VERSION_MINOR &&
              COP_VERSION % 1000 == COP_VERSION_PATCH);
// These name a field, which is C++20, and an extension before that.
static_assert(__extension__ cop_sound_play_def{COP_VOLUME(0)}.given_volume.given);
static_assert(__extension__ cop_light_def{COP_INTENSITY(0)}.given_intensity.given);
static_assert(__extension__ cop_rig_def{COP_PLAY_FADE(0)}.given_fade.given);
static_assert(__extension__ cop_bone_control_def{COP_BONE_WEIGHT(0)}.given_weight.given);
static_assert(COP_MAX_RIG_TRACKS > 0);
static_assert(__extension__ cop_sprite_play_def{COP_PLAY_SPEED(2)}.given_speed.value == 2);
static_assert(__extension__ cop_physics_material{COP_FRICTION(0)}.given_friction.given);
static_assert(__extension__ cop_body_def{COP_GRAVITY_SCALE(0)}.given_gravity_scale.given);
static_assert(__extension__ cop_body_def{COP_LOCAL_CENTER(0, 2)}.given_center_y.value == 2);
static_assert(__extension__ cop_physics_def{COP_TIME_SCALE(0)}.given_time_scale.given);
static_assert(COP_MAX_PHYSICS_TIME_SCALE > 1);
static_assert(__extension__ cop_motor_joint_def{COP_TORQUE_LIMIT(0)}.given_torque_limit.given);
static_assert(__extension__ cop_prismatic_joint_def{COP_FORCE_LIMIT(0)}.given_force_limit.given);

int main() {
    cop_engine_def def{};
    def.display = COP_DISPLAY_NONE;
    cop_engine engine = cop_engine_create(def);
    cop_node root = cop_engine_root(engine);
    cop_node node = cop_node_create(root, cop_node_def{{1, 2}});
    cop_curve curve{COP_EASE_IN_POWER, 3};
    cop_step right = cop_move_by(1, {10, 0});
    cop_clip clip = COP_CLIP(engine, COP_REPEAT(2, right), COP_REVERSE(right));
    COP_RUN_ACTION(root, COP_ON(node, COP_SEQUENCE(cop_play(clip), COP_THERE_AND_BACK(right))));
    cop_action_run_with(node, cop_action_def{},
                        COP_STEPS(COP_TOGETHER(COP_EASED(COP_EASE_OUT_BACK, right), COP_CURVED(curve, right)),
                                  COP_SPEED(2, right), COP_FOREVER(cop_delay(1))));
    COP_RUN_TAGGED(node, 1, right, right);
    COP_RUN_TAGGED(node, 1, cop_delay(1));
    cop_engine_step(engine, 10);
    float x = cop_node_position(node).x;
    bool good = x > 40.99f && x < 41.01f && COP_SAME(cop_node_parent(node), root) && !COP_IS_NULL(clip);
    cop_engine_destroy(engine);
    return good ? 0 : 1;
}

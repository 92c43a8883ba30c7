// Uses the API from C++17: defs by reference, and every macro. It exits with 0 if the node ends where it should.
#include <copra/copra.h>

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

// Calls the DLL in each way on which two compilers could disagree. It exits with the line of the first that is wrong.
#include <copra/copra.h>

extern "C" {
void *realloc(void *block, size_t size);
void free(void *block);
int strcmp(const char *a, const char *b);
}

#define CHECK(condition) \
    if (!(condition)) {  \
        return __LINE__; \
    }

static long long bytes_held;
static int drops;
static float seconds_passed;

static void *resize(void *block, size_t old_size, size_t new_size, void *) {
    bytes_held += static_cast<long long>(new_size - old_size);
    if (new_size == 0) {
        free(block);
        return nullptr;
    }
    return realloc(block, new_size);
}

static int check_nodes(cop_engine engine, cop_node scene) {
    // Eight bytes of floats travel in a register for integers, and larger structs through memory.
    cop_label_def def{};
    def.position = {3, 4};
    cop_node label = cop_label_create(scene, def);
    CHECK(cop_node_position(label).x == 3 && cop_node_position(label).y == 4);
    CHECK(cop_rect_contains({1, 2, 3, 4}, {2, 3}) && !cop_rect_contains({1, 2, 3, 4}, {5, 3}));
    cop_color blend = cop_color_lerp({0, 0, 0, 255}, {200, 100, 50, 255}, 0.5f);
    CHECK(blend.r == 100 && blend.g == 50 && blend.b == 25 && blend.a == 255);

    CHECK(cop_label_printf(label, "%s %zu %lld %ld %.2f", "Zoë", sizeof(int), 1LL << 40, -5L, 0.5));
    CHECK(strcmp(cop_label_text(label), "Zo\xC3\xAB 4 1099511627776 -5 0.50") == 0);

    cop_update_def update{};
    update.fn = [](cop_node, float seconds, void *) { seconds_passed += seconds; };
    update.user = realloc(nullptr, 16);
    update.drop = [](void *user) { drops++, free(user); };
    cop_schedule_update(label, update);
    COP_RUN_ACTION(label, COP_SEQUENCE(cop_move_by(0.0625f, {10, 20}), cop_move_by(0.0625f, {1, 1})));
    for (int i = 0; i < 4; i++) {
        CHECK(cop_engine_step(engine, 0.0625));
    }
    CHECK(seconds_passed == 0.25f && cop_node_position(label).x == 14 && cop_node_position(label).y == 25);
    return 0;
}

int main() {
    CHECK(cop_version() == COP_VERSION);
    cop_engine_def def{};
    def.display = COP_DISPLAY_NONE;
    def.allocator.resize = resize;
    cop_engine engine = cop_engine_create(def);
    cop_node scene = cop_scene_create(engine);
    cop_director_push(engine, scene, nullptr);
    CHECK(cop_engine_step(engine, 0) && bytes_held > 0);
    int wrong_line = check_nodes(engine, scene);
    cop_engine_destroy(engine);
    CHECK(wrong_line > 0 || (drops == 1 && bytes_held == 0));
    return wrong_line;
}

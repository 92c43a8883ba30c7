/* Prints a hash of what the SIMD code makes of an awkward tree, some tweens, contacts and hinges. It is built once for
 * each kind of lanes, from only the sources that it needs, so that it can also run under an emulator. */
#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "motion/easing.h"
#include "motion/easing_lanes.h"
#include "physics/joints/hinge_batch.h"
#include "platform/cpu.h"
#include "scene/family.h"
#include "scene/interpolation.h"
#include "scene/properties.h"
#include "scene/sweep.h"

enum { NODES = 4000, DEPTH = 64, BATCHES = 4, SLOTS = COP_FIRST_SLOT + 2 * COP_BATCH + 1 };

/* The AVX2 files are linked in only where they can run. */
bool cop_cpu_has_avx2(void) {
    return true;
}

void cop_images_recheck(cop_images *images, cop_image *image) {
    (void)images;
    (void)image;
}

void cop_image_tell_owner(const cop_image *image) {
    (void)image;
}

/* No curve here is a bad one. */
bool cop_error(cop_core *core, const char *call, const char *format, ...) {
    (void)core;
    (void)format;
    return puts(call) < 0;
}

bool cop_error_stale(uint64_t id, const char *call, const char *noun) {
    (void)id;
    return cop_error(NULL, call, "%s", noun);
}

bool cop_error_memory(cop_core *core, const char *call) {
    return cop_error(core, call, "out of memory");
}

static uint32_t roll(uint32_t sides) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(state >> 33) % sides;
}

/* Often a zero of either sign. */
static float number(float reach) {
    uint32_t kind = roll(8);
    float value = ((float)roll(20001) / 10000 - 1) * reach;
    return kind < 2 ? value * 0 : value;
}

static cop_vec2 pair(float reach) {
    float x = number(reach);
    return (cop_vec2){x, number(reach)};
}

/* Half are flat siblings, and the rest lie beneath recent nodes. */
static void grow_tree(cop_store *store, uint32_t root, cop_image *images) {
    cop_spot spot = {store, root};
    for (uint32_t i = 0; i < NODES; i++) {
        uint32_t parent = i > NODES / 2 && roll(4) > 0 ? spot.index - roll(3) : root;
        cop_store_add(store, parent, (int32_t)roll(3) - 1, &spot);
        cop_spot_set_image(spot, &images[roll(30) == 0], (cop_look){.left = (uint16_t)i}, false);
        cop_spot_set_position(spot, pair(parent == root ? 300 : 30));
        cop_spot_set_size(spot, pair(40));
        cop_spot_set_anchor(spot, pair(1));
        cop_spot_set_rotation(spot, roll(6) == 0 ? number(4000) : 0);
        cop_spot_set_scale(spot, roll(6) == 0 ? pair(2) : (cop_vec2){1, 1});
        cop_spot_set_opacity(spot, roll(6) == 0 ? number(1) : 1);
        cop_spot_set_tint(spot, roll(6) == 0 ? (cop_color){(uint8_t)i, (uint8_t)(i * 7), 200, (uint8_t)roll(256)}
                                             : COP_WHITE);
        cop_node_set_interpolated(cop_spot_handle(spot), roll(6) == 0);
    }
    cop_interpolation_begin_step(store);
    for (; spot.index > root; spot.index -= 1 + roll(2)) {
        cop_spot_set_position(spot, cop_vec2_add(cop_spot_position(spot), pair(5)));
        cop_spot_set_rotation(spot, cop_spot_rotation(spot) * 2);
    }
    cop_interpolation_end_step(store);
    cop_interpolation_set_fraction(store, 0.3f);
    cop_store_flush(store);
}

static uint64_t hash_sweeps(uint64_t hash) {
    static cop_image pictures[2] = {{.texture = 1, .trim = {0, 0, 1, 1}},
                                    {.texture = 2, .trim = {0.1f, 0.2f, 0.7f, 0.6f}}};
    static cop_core core = {.engine.id = UINT64_C(1) << 56};
    static cop_images images;
    static cop_draw_list list;
    static cop_visit stack[DEPTH];
    static cop_queue queue = {&core, .list = &list, .view = {-100, -100, 350, 350}};
    core.allocator = cop_default_allocator();
    cop_store *store = cop_store_create(&core, &images);
    uint32_t root = cop_id_index(store->notifications.id);
    grow_tree(store, root, pictures);
    cop_family_tidy(store, root);
    const cop_transform transforms[] = {
        {1, 0, 0, 1, 0, 0}, {-1, -0.0f, -0.0f, 2, -0.0f, 5}, {0.8f, 0.6f, -0.7f, 1.1f, 30, 9}};
    for (size_t i = 0; i < COP_COUNT_OF(transforms); i++) {
        const uint32_t *first = cop_family_of(store, root)->children;
        const uint32_t *end = first + cop_store_child_count(store, root);
        cop_visits visits = {stack, 1, DEPTH};
        stack[0] = (cop_visit){{transforms[i], COP_WHITE}, .owner = root, .next = first, .end = end, .stop = end,
                               .type = COP_VISIT_SPECIAL};
        hash = cop_hash_word(hash, cop_sweep_on(&queue, &visits, &(cop_y_sort){store}));
        printf("%" PRIu32 " ", list.instances.count);
    }
    return cop_hash_bytes(hash, list.instances.items, list.instances.count * sizeof(cop_instance));
}

/* Returns how many lanes differ from the same sums done one at a time. */
static int count_wrong_tweens(void) {
    int wrong = 0;
    for (int block = 0; block < 2000; block++) {
        uint8_t easings[COP_LANES];
        double starts[COP_LANES];
        double rates[COP_LANES];
        for (int lane = 0; lane < COP_LANES; lane++) {
            easings[lane] = (uint8_t)(block % 4 == 0 && lane > 0 ? easings[0] : roll(COP_EASE_BEZIER));
            starts[lane] = 1e12 + 4 - roll(80);
            rates[lane] = 1.0 / (60 + roll(5));
        }
        unsigned chosen = roll(COP_ALL_LANES + 1);
        cop_lanes progress =
            cop_lanes_clamp(cop_lanes_progress(1e12, starts, rates), cop_lanes_splat(0), cop_lanes_splat(1));
        cop_lanes doubled[2];
        cop_lanes_double(cop_lanes_and(cop_ease_lanes(easings, progress), cop_lanes_mask_of(chosen)), doubled);
        float eased[COP_LANES][2];
        memcpy(eased, doubled, sizeof eased);
        for (int lane = 0; lane < COP_LANES; lane++) {
            float share = cop_clamp_unit((float)((1e12 - starts[lane]) * rates[lane]));
            float expected = chosen >> lane & 1 ? cop_ease_value((cop_easing)easings[lane], 0, share) : 0;
            wrong += eased[lane][0] != expected || eased[lane][1] != expected;
        }
    }
    return wrong;
}

/* For memory that holds only floats. */
static void scramble(void *memory, size_t size) {
    for (size_t offset = 0; offset < size; offset += sizeof(float)) {
        float value = number(2);
        memcpy((char *)memory + offset, &value, sizeof value);
    }
}

/* No two lanes of a batch get the same body. */
static void deal_slots(uint32_t slots[2][COP_BATCH]) {
    enum { BODIES = SLOTS - COP_FIRST_SLOT }; /* A prime. */
    uint32_t first = roll(BODIES);
    uint32_t stride = 1 + roll(BODIES - 1);
    for (uint32_t i = 0; i < 2 * COP_BATCH; i++) {
        slots[i % 2][i / 2] = COP_FIRST_SLOT + (first + i * stride) % BODIES;
    }
}

/* What is left in the spare slot depends on the lanes, and nothing reads it. */
static uint64_t hash_bodies(uint64_t hash, const cop_solver_body *bodies) {
    return cop_hash_bytes(hash, bodies + COP_FIRST_SLOT, (SLOTS - COP_FIRST_SLOT) * sizeof *bodies);
}

static uint64_t hash_contacts(uint64_t hash, cop_contact_pass pass) {
    cop_solver_body bodies[SLOTS];
    cop_contact_batch batches[BATCHES];
    scramble(bodies, sizeof bodies);
    scramble(batches, sizeof batches);
    for (cop_contact_batch *batch = batches; batch < batches + BATCHES; batch++) {
        deal_slots(batch->read);
        memcpy(batch->write, batch->read, sizeof batch->write);
        batch->write[0][roll(COP_BATCH)] = COP_SPARE_SLOT;
        batch->first_gaps[1][roll(COP_BATCH)] = COP_FAR;
    }
    cop_contact_job job = {batches, 1 + roll(BATCHES), bodies, cop_softness_of(40, 10, 0.004), 250, 3, 0.1f, 50};
    hash = cop_hash_word(hash, cop_contact_loop(&job, pass));
    return hash_bodies(cop_hash_bytes(hash, batches, sizeof batches), bodies);
}

static uint64_t hash_hinges(uint64_t hash, cop_hinge_pass pass) {
    cop_solver_body bodies[SLOTS];
    cop_hinge_batch batches[BATCHES];
    scramble(bodies, sizeof bodies);
    scramble(batches, sizeof batches);
    for (int i = 0; i < BATCHES; i++) {
        deal_slots(batches[i].slots);
    }
    cop_hinge_job job = {batches, 1 + roll(BATCHES), bodies, cop_softness_of(70, 4, 0.004), 250};
    cop_hinge_loop(&job, pass);
    return hash_bodies(cop_hash_bytes(hash, batches, sizeof batches), bodies);
}

static uint64_t hash_solver(uint64_t hash) {
    for (int round = 0; round < 400; round++) {
        hash = hash_contacts(hash, (cop_contact_pass)(round % (COP_PASS_BOUNCE + 1)));
        hash = hash_hinges(hash, (cop_hinge_pass)(round % (COP_HINGES_RELAX + 1)));
    }
    return hash;
}

int main(void) {
    printf("%016" PRIx64 " ", hash_sweeps(0));
    printf("%016" PRIx64 "\n", hash_solver(0));
    return count_wrong_tweens() != 0;
}

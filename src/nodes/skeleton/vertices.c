/* Takes an attachment's vertices through its bones, with its deform. */
#include "base/simd.h"
#include "nodes/skeleton/pose_parts.h"

/* Each vertex is worked out in one group of lanes: (a, b, c, d) times (x, x, y, y), and then its halves are added. */
static inline cop_lanes load_group(const void *from) {
    return cop_lanes_load_two(from, from);
}

static inline cop_lanes place(const cop_transform *bone, cop_lanes position) {
    cop_lanes products = cop_lanes_mul(load_group(bone), cop_lanes_zip_low(position, position));
    return cop_lanes_add(cop_lanes_add(products, cop_lanes_swap(products)), cop_lanes_splat_pair(&bone->tx));
}

static inline void place_positions(const cop_vec2 *positions, uint32_t count, const float *deform,
                                   const cop_transform *bone, char *out, size_t stride) {
    const cop_transform copy = *bone;
    for (size_t i = 0; i < count; i++, out += stride) {
        cop_lanes position = cop_lanes_splat_pair(&positions[i]);
        if (deform) {
            position = cop_lanes_add(position, cop_lanes_splat_pair(deform + 2 * i));
        }
        cop_lanes_store_low(out, place(&copy, position), 0);
    }
}

/* Vertices have different numbers of weights, and the processor cannot guess where each ends. So this has no branch: it
 * writes the sum after every weight, and moves on and starts again only after a vertex's last. */
static inline void place_weights(const cop_spine_weight *weights, uint32_t count, const float *deform,
                                 const cop_transform *bones, char *out, size_t stride) {
    static const uint32_t carry_masks[2][COP_GROUP] = {{UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX}, {0}};
    cop_lanes sum = cop_lanes_splat(0);
    for (size_t i = 0; i < count; i++) {
        const cop_spine_weight *weight = &weights[i];
        size_t is_last = weight->is_last;
        cop_lanes position = load_group(weight);
        if (deform) {
            position = cop_lanes_add(cop_lanes_splat_pair(&weight->position), cop_lanes_splat_pair(deform + 2 * i));
        }
        sum = cop_lanes_mul_add(place(&bones[weight->bone], position), cop_lanes_splat(weight->weight), sum);
        cop_lanes_store_low(out, sum, 0);
        out += stride * is_last;
        sum = cop_lanes_and(sum, load_group(carry_masks[is_last]));
    }
}

void cop_pose_vertices(const cop_skeleton_pose *pose, const cop_spine_attachment *attachment,
                       const cop_transform *bones, void *out, size_t stride) {
    const cop_spine_slot *slot = &pose->data->slots[attachment->slot];
    bool is_deformed = pose->slots[attachment->slot].deformed == attachment->keyed_as;
    const float *deform = is_deformed ? pose->deforms + slot->first_deform : NULL;
    if (attachment->weights && deform) {
        place_weights(attachment->weights, attachment->weight_count, deform, bones, out, stride);
    } else if (attachment->weights) {
        /* A call of its own, so that the compiler takes the test out of the loop. */
        place_weights(attachment->weights, attachment->weight_count, NULL, bones, out, stride);
    } else {
        uint32_t image = attachment->type == COP_SPINE_REGION ? cop_pose_image(pose, attachment) : 0;
        place_positions(attachment->positions + (size_t)image * attachment->vertex_count, attachment->vertex_count,
                        deform, &bones[slot->bone], out, stride);
    }
}

/* Keeps a sprite out of its own shadow. Seen from above, a tree casts by its trunk, and that shadow would otherwise
 * fall across its crown. So the quads of such a caster carry its picture, and leave out what that covers. */
#include "lighting/casters/casters.h"

enum { PLAIN_NUMBERS = sizeof(cop_shadow_quad) / sizeof(float), NUMBERS = sizeof(cop_sparing_quad) / sizeof(float) };

/* A picture that sticks out of its caster by less than this share of its size has nothing worth sparing. */
#define LEAST_OVERHANG (1.0f / 32)

static bool sticks_out(cop_rect picture, cop_extent caster) {
    float x = picture.width * LEAST_OVERHANG;
    float y = picture.height * LEAST_OVERHANG;
    return picture.x + x < caster.low.x || picture.x + picture.width - x > caster.high.x ||
           picture.y + y < caster.low.y || picture.y + picture.height - y > caster.high.y;
}

void cop_sparing_find_picture(cop_placed_caster *placed, cop_transform to_pixels) {
    cop_spot spot = placed->caster->spot;
    const cop_image *image = cop_spot_image(spot);
    placed->spared_texture = 0;
    if (!image || placed->shades_itself || cop_spot_opacity(spot) == 0) {
        return;
    }
    cop_look look = cop_spot_texels(spot);
    cop_rect box = cop_trim_box(cop_spot_box(spot), image, &look);
    cop_transform t = cop_transform_multiply(to_pixels, (cop_transform){box.width, 0, 0, box.height, box.x, box.y});
    if ((image->options & COP_TEXTURE_NEAREST) && t.b == 0 && t.c == 0) {
        /* As the GPU puts the sprite itself on whole pixels. */
        cop_vec2 corner = {cop_snap_to_pixel(t.tx), cop_snap_to_pixel(t.ty)};
        t = (cop_transform){cop_snap_to_pixel(t.tx + t.a) - corner.x, 0,        0,
                            cop_snap_to_pixel(t.ty + t.d) - corner.y, corner.x, corner.y};
    }
    cop_transform own;
    if (sticks_out(cop_transform_rect(t, (cop_rect){0, 0, 1, 1}), placed->bounds) && cop_transform_invert(t, &own)) {
        placed->spared_texture = image->texture;
        placed->spared = (cop_spared_picture){
            {own.a, own.b, own.c, own.d}, {own.tx, own.ty}, .texels = {look.left, look.top, look.right, look.bottom}};
    }
}

void cop_sparing_take(cop_casters *casters, uint32_t first, const cop_placed_caster *placed, cop_vec2 to_cell) {
    cop_draw_list *list = casters->queue->list;
    cop_batches *batches = &casters->batches;
    uint32_t count = (list->numbers.count - first) / PLAIN_NUMBERS;
    list->numbers.count = first;
    if (count == 0) {
        return;
    }
    cop_batch batch = {cop_material_make(placed->spared_texture, COP_BLEND_SUM), COP_NEEDS_SHADOWS | COP_NEEDS_SPARING,
                       .first = casters->sparing.count};
    bool continues = batches->count > 0 && batches->items[batches->count - 1].material == batch.material;
    if (!cop_array_reserve(casters->core, &casters->sparing, (size_t)casters->sparing.count + count) ||
        (!continues && !cop_array_push(casters->core, batches, batch))) {
        casters->core->starved = true;
        return;
    }
    batches->items[batches->count - 1].count += count;
    for (uint32_t i = 0; i < count; i++) {
        cop_sparing_quad *quad = &casters->sparing.items[casters->sparing.count++];
        memcpy(&quad->shadow, list->numbers.items + first + (size_t)i * PLAIN_NUMBERS, sizeof quad->shadow);
        quad->picture = placed->spared;
        quad->picture.to_cell = to_cell;
    }
}

void cop_sparing_write(cop_casters *casters) {
    cop_draw_list *list = casters->queue->list;
    size_t count = (size_t)casters->sparing.count * NUMBERS;
    if (!cop_array_reserve(casters->core, &list->numbers, list->numbers.count + count)) {
        casters->core->starved = true;
        casters->batches.count = 0;
    } else if (count > 0) {
        memcpy(list->numbers.items + list->numbers.count, casters->sparing.items, count * sizeof(float));
        for (uint32_t i = 0; i < casters->batches.count; i++) {
            casters->batches.items[i].first = list->numbers.count + casters->batches.items[i].first * NUMBERS;
        }
        list->numbers.count += (uint32_t)count;
    }
}

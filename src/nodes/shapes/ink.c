/* Finds pictures, cuts polygons, and queues them as triangles. */
#include "nodes/shapes/ink.h"

bool cop_swatch_find(cop_images *images, const cop_frame *frame, const char *call, cop_swatch *swatch) {
    *swatch = (cop_swatch){0};
    if (!cop_frame_has_origin(frame) && !frame->frame) {
        return true;
    }
    cop_found_frame found;
    cop_image *image = cop_picture_or_placeholder(images, frame, call, &found).image;
    *swatch =
        image == found.image ? (cop_swatch){image, frame->source, cop_naming_of(frame, &found)} : (cop_swatch){image};
    return image == found.image;
}

void cop_swatch_replace(cop_images *images, cop_swatch *held, cop_swatch fresh) {
    if (fresh.image) {
        cop_image_hold(fresh.image);
    }
    cop_image_let_go(images, held->image);
    *held = fresh;
}

static cop_picture picture_of(cop_image *image, cop_rect source) {
    cop_picture picture;
    return cop_picture_fit(image, source, &picture) ? picture : cop_picture_whole(image);
}

cop_vec2 cop_swatch_size(const cop_swatch *swatch, cop_vec2 size) {
    if (!swatch->image) {
        return size;
    }
    cop_picture picture = picture_of(swatch->image, swatch->source);
    cop_vec2 own = cop_picture_size(&picture);
    return (cop_vec2){cop_or(size.x, own.x), cop_or(size.y, own.y)};
}

cop_ink cop_ink_make(cop_queue *queue, const cop_pen *pen, const cop_swatch *swatch) {
    cop_picture picture = picture_of(swatch->image ? swatch->image : queue->images->white, swatch->source);
    cop_ink ink = {queue, pen, {.flash = pen->flash}, .trim = picture.image->trim, .texture = picture.image->texture};
    cop_picture_set_texels(&picture, false, false, &ink.look);
    cop_vec2 size = {(float)picture.source.width / ink.trim.width, (float)picture.source.height / ink.trim.height};
    ink.texels = (cop_rect){(float)ink.look.left - ink.trim.x * size.x, (float)ink.look.top - ink.trim.y * size.y,
                            size.x, size.y};
    ink.wraps = (picture.image->options & COP_TEXTURE_REPEAT) && !cop_picture_is_part(&picture);
    ink.needs = (ink.wraps ? 0 : COP_NEEDS_CLAMP) | (pen->flash.a ? COP_NEEDS_FLASH : 0);
    return ink;
}

cop_facet cop_facet_of_box(cop_rect box, cop_rect uv) {
    return (cop_facet){4,
                       {
                           {{box.x, box.y}, {uv.x, uv.y}, COP_WHITE},
                           {{box.x + box.width, box.y}, {uv.x + uv.width, uv.y}, COP_WHITE},
                           {{box.x + box.width, box.y + box.height}, {uv.x + uv.width, uv.y + uv.height}, COP_WHITE},
                           {{box.x, box.y + box.height}, {uv.x, uv.y + uv.height}, COP_WHITE},
                       }};
}

static void add_corner(cop_facet *facet, cop_dab corner) {
    if (facet->count < COP_FACET_CORNERS) {
        facet->corners[facet->count++] = corner;
    }
}

static cop_facet split(cop_facet *facet, bool by_uv, cop_vec2 normal, float level) {
    cop_facet kept = {0};
    cop_facet rest = {0};
    for (uint32_t i = 0; i < facet->count; i++) {
        cop_dab from = facet->corners[i];
        cop_dab to = facet->corners[i + 1 < facet->count ? i + 1 : 0];
        float here = cop_dot(by_uv ? from.uv : from.position, normal) - level;
        float there = cop_dot(by_uv ? to.uv : to.position, normal) - level;
        add_corner(here >= 0 ? &kept : &rest, from);
        if ((here >= 0) != (there >= 0)) {
            /* Always from the kept end, so that a neighbour cuts the edge that they share at the very same point. */
            const cop_dab *near = here >= 0 ? &from : &to;
            const cop_dab *far = here >= 0 ? &to : &from;
            float t = COP_MAX(here, there) / fabsf(here - there);
            cop_dab crossing = {cop_vec2_lerp(near->position, far->position, t), cop_vec2_lerp(near->uv, far->uv, t),
                                cop_color_mix(near->color, far->color, t)};
            add_corner(&kept, crossing);
            add_corner(&rest, crossing);
        }
    }
    *facet = kept;
    return rest;
}

cop_facet cop_facet_split(cop_facet *facet, cop_vec2 normal, float level) {
    return split(facet, false, normal, level);
}

cop_vertex cop_ink_vertex(const cop_ink *ink, const cop_dab *dab) {
    cop_rect texels = ink->texels;
    cop_vertex vertex = {cop_mapped(&ink->pen->transform, dab->position),
                         {texels.x + dab->uv.x * texels.width, texels.y + dab->uv.y * texels.height},
                         ink->look};
    vertex.look.color = cop_color_multiply(dab->color, ink->pen->color);
    return vertex;
}

void cop_ink_commit(const cop_ink *ink, const cop_triangle_room *room, uint32_t vertex_count) {
    cop_queue_commit_triangles(ink->queue, room, vertex_count, cop_material_make(ink->texture, ink->pen->blend),
                               ink->needs, ink->pen->global_z);
}

static void queue_fan(const cop_ink *ink, const cop_dab *corners, uint32_t count) {
    cop_triangle_room room = cop_queue_reserve_triangles(ink->queue, count, 3 * count);
    if (!room.vertices) {
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        room.vertices[i] = cop_ink_vertex(ink, &corners[i]);
    }
    cop_room_add_fan(&room, 0, count);
    cop_ink_commit(ink, &room, count);
}

void cop_ink_polygon(const cop_ink *ink, const cop_dab *corners, uint32_t count) {
    cop_rect trim = ink->trim;
    if (!cop_ink_is_trimmed(ink)) {
        queue_fan(ink, corners, count);
        return;
    }
    cop_facet facet = {count};
    memcpy(facet.corners, corners, count * sizeof *corners);
    split(&facet, true, (cop_vec2){1, 0}, trim.x);
    split(&facet, true, (cop_vec2){0, 1}, trim.y);
    split(&facet, true, (cop_vec2){-1, 0}, -(trim.x + trim.width));
    split(&facet, true, (cop_vec2){0, -1}, -(trim.y + trim.height));
    queue_fan(ink, facet.corners, facet.count);
}

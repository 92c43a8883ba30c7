/* Sprites and rectangles: nodes that draw their box as one quad. */
#include "nodes/sprite.h"

#include "nodes/picture.h"
#include "scene/life.h"
#include "scene/properties.h"
#include "scene/walk.h"

static void flip(cop_node sprite, bool x, bool y, void *user) {
    (void)user;
    cop_sprite_set_flip(sprite, x, y);
}

static bool change_frame(cop_node sprite, const cop_frame *frame, bool by_game);

static void set_frame(cop_node sprite, const cop_frame *frame, void *user) {
    (void)user;
    change_frame(sprite, frame, false);
}

static const cop_node_kind sprite_kind = {.flip = flip, .set_frame = set_frame};
static const cop_node_kind rectangle_kind;

static COP_INLINE cop_look texels_of(const cop_picture *picture, bool flip_x, bool flip_y) {
    cop_look texels = {0};
    cop_picture_set_texels(picture, flip_x, flip_y, &texels);
    return texels;
}

/* Also gives the sprite the picture's pivot and size, unless the game has set its own. */
static COP_INLINE void show(cop_spot spot, const cop_picture *picture, bool flip_x, bool flip_y) {
    unsigned flags = cop_spot_flags(spot);
    if (flags & COP_FLAG_PIVOTED) {
        cop_spot_set_anchor(spot, cop_image_anchor(picture->image));
    }
    if (!(flags & COP_FLAG_FIXED_SIZE)) {
        cop_spot_set_size(spot, cop_picture_size(picture));
    }
    cop_spot_set_image(spot, picture->image, texels_of(picture, flip_x, flip_y), cop_picture_is_part(picture));
}

/* For cop_sprite_frame(). `texture` is null for a picture that was named in any other way. */
static COP_INLINE void note_handle(cop_spot spot, cop_texture texture) {
    cop_spot_set_by_handle(spot, texture.id != 0);
    if (texture.id) {
        cop_spot_image(spot)->handle = texture;
    }
}

static cop_vec2 size_from_def(const cop_sprite_def *def, const cop_picture *picture) {
    cop_vec2 own = cop_picture_size(picture);
    return (cop_vec2){cop_or(def->size.x, own.x), cop_or(def->size.y, own.y)};
}

/* Most sprites show the whole of a texture or an image, and a game may make thousands in a frame. */
static COP_INLINE cop_picture picture_of_def(cop_images *images, const cop_sprite_def *def, const char *call,
                                             cop_found_frame *found) {
    cop_rect source = def->source;
    if (def->sheet_file || def->sheet.id || def->frame || source.x != 0 || source.y != 0 || source.width != 0 ||
        source.height != 0) {
        return cop_picture_or_placeholder(images, &COP_FRAME_OF(def), call, found);
    }
    *found = (cop_found_frame){.image = cop_images_resolve(images, def->image, def->texture, call)};
    return cop_picture_whole(found->image ? found->image : cop_frame_placeholder(images, &COP_FRAME_OF(def)));
}

cop_node cop_sprite_create(cop_node parent, const cop_sprite_def *def) {
    static const cop_sprite_def defaults;
    def = def ? def : &defaults;
    cop_spot spot;
    if (!cop_node_locate(parent, &spot)) {
        cop_error_stale(parent.id, __func__, "parent");
        return (cop_node){0};
    }
    /* A sprite is made even if its picture is bad. Finding that out can run the game's code, so it comes first. */
    cop_found_frame found;
    cop_picture picture = picture_of_def(spot.store->images, def, __func__, &found);
    if (!cop_blend_check(spot.store->core, def->blend, __func__) ||
        !cop_node_make(parent, &COP_NODE_DEF_OF(def, size_from_def(def, &picture)), __func__, &spot)) {
        return (cop_node){0};
    }
    unsigned flags = (def->size.x != 0 || def->size.y != 0 ? COP_FLAG_FIXED_SIZE : 0) |
                     (def->anchor == COP_ANCHOR_DEFAULT ? COP_FLAG_PIVOTED : 0) |
                     (cop_picture_is_part(&picture) ? COP_FLAG_PART : 0);
    cop_spot_start_picture(spot, COP_NODE_TYPE_SPRITE, &sprite_kind, def->blend, flags, picture.image,
                           texels_of(&picture, def->flip_x, def->flip_y));
    note_handle(spot, picture.image == found.image ? def->texture : (cop_texture){0});
    cop_node sprite = cop_store_handle(spot.store, spot.index);
    if (found.sheet && !cop_sprite_link_sheet(spot, &found, def->sheet)) {
        cop_store_remove(spot.store, spot.index, "was never made");
        cop_error_memory(spot.store->core, __func__);
        return (cop_node){0};
    }
    if (def->animation && (found.sheet || found.image)) {
        cop_sprite_start(sprite, &(cop_sprite_play_def){.animation = def->animation}, __func__);
    }
    return sprite;
}

cop_node cop_rectangle_create(cop_node parent, const cop_rectangle_def *def) {
    static const cop_rectangle_def defaults;
    def = def ? def : &defaults;
    cop_spot spot;
    if (!cop_blend_check(cop_core_of(parent.id), def->blend, __func__) ||
        !cop_node_make(parent, &COP_NODE_DEF_OF(def, def->size), __func__, &spot)) {
        return (cop_node){0};
    }
    cop_picture white = cop_picture_whole(spot.store->images->white);
    cop_spot_start_picture(spot, COP_NODE_TYPE_RECTANGLE, &rectangle_kind, def->blend, COP_FLAG_FIXED_SIZE, white.image,
                           texels_of(&white, false, false));
    return cop_store_handle(spot.store, spot.index);
}

bool cop_sprite_require(cop_node sprite, const char *call, cop_spot *spot) {
    return cop_node_require_type(sprite, COP_NODE_TYPE_SPRITE, call, spot);
}

static bool is_flipped_x(cop_spot spot) {
    return cop_spot_texels(spot).left > cop_spot_texels(spot).right;
}

static bool is_flipped_y(cop_spot spot) {
    return cop_spot_texels(spot).top > cop_spot_texels(spot).bottom;
}

static cop_picture picture_of(cop_spot spot) {
    cop_look look = cop_spot_texels(spot);
    cop_image *image = cop_spot_image(spot);
    int32_t left = COP_MIN(look.left, look.right);
    int32_t top = COP_MIN(look.top, look.bottom);
    cop_pixel_rect source = {left - image->x, top - image->y, COP_MAX(look.left, look.right) - left,
                             COP_MAX(look.top, look.bottom) - top};
    return (cop_picture){image, source};
}

void cop_sprite_show(cop_spot spot, cop_image *image) {
    cop_picture picture = cop_picture_whole(image);
    show(spot, &picture, is_flipped_x(spot), is_flipped_y(spot));
    note_handle(spot, (cop_texture){0});
}

/* The texture of a frame that is not `by_game` is a step's own. */
static bool change_frame(cop_node sprite, const cop_frame *frame, bool by_game) {
    const char *call = "cop_sprite_set_frame";
    cop_spot spot;
    if (!cop_sprite_require(sprite, call, &spot)) {
        return false;
    }
    cop_images *images = spot.store->images;
    if (!frame) {
        return cop_error(images->core, call, "the frame is null");
    }
    cop_found_frame found = {.image = cop_spot_image(spot)};
    bool names_picture = cop_frame_has_origin(frame) || frame->frame;
    if (names_picture) {
        found = cop_frame_resolve(images, frame, cop_sprite_sheet(spot), call);
    }
    cop_picture picture = cop_picture_whole(found.image ? found.image : cop_frame_placeholder(images, frame));
    int ways = (frame->image != NULL) + (frame->texture.id != 0) + (frame->sheet.id != 0) + (frame->sheet_file != NULL);
    bool bad_file =
        !found.image && !found.sheet && ways == 1 && (frame->image ? !frame->frame : frame->sheet_file != NULL);
    if (!bad_file && !(found.image && cop_picture_cut(images->core, found.image, frame->source, call, &picture))) {
        return false;
    }
    if (!cop_node_locate(sprite, &spot)) {
        return false;
    }
    if (found.sheet && !cop_sprite_link_sheet(spot, &found, frame->sheet)) {
        return cop_error_memory(images->core, call);
    }
    show(spot, &picture, is_flipped_x(spot), is_flipped_y(spot));
    if (names_picture) {
        note_handle(spot, by_game ? frame->texture : (cop_texture){0});
    }
    if (cop_spot_custom(spot)) {
        cop_sprite_stop(sprite);
    }
    return !bad_file;
}

bool cop_sprite_set_frame(cop_node sprite, const cop_frame *frame) {
    return change_frame(sprite, frame, true);
}

cop_frame cop_sprite_frame(cop_node sprite) {
    cop_spot spot;
    if (!cop_sprite_require(sprite, __func__, &spot)) {
        return (cop_frame){0};
    }
    const cop_image *image = cop_spot_image(spot);
    cop_naming naming = cop_sprite_naming(spot);
    naming.texture = cop_spot_flags(spot) & COP_FLAG_BY_HANDLE ? image->handle : (cop_texture){0};
    return cop_picture_frame(image, cop_spot_flags(spot) & COP_FLAG_PART ? cop_sprite_source(sprite) : (cop_rect){0},
                             naming);
}

cop_rect cop_sprite_source(cop_node sprite) {
    cop_spot spot;
    if (!cop_sprite_require(sprite, __func__, &spot)) {
        return (cop_rect){0};
    }
    cop_picture picture = picture_of(spot);
    cop_vec2 size = cop_picture_size(&picture);
    float density = picture.image->density;
    return (cop_rect){(float)picture.source.x / density, (float)picture.source.y / density, size.x, size.y};
}

void cop_sprite_set_flip(cop_node sprite, bool x, bool y) {
    cop_spot spot;
    if (cop_sprite_require(sprite, __func__, &spot)) {
        cop_picture picture = picture_of(spot);
        show(spot, &picture, x, y);
    }
}

bool cop_sprite_is_flipped_x(cop_node sprite) {
    cop_spot spot;
    return cop_sprite_require(sprite, __func__, &spot) && is_flipped_x(spot);
}

bool cop_sprite_is_flipped_y(cop_node sprite) {
    cop_spot spot;
    return cop_sprite_require(sprite, __func__, &spot) && is_flipped_y(spot);
}

void cop_draw_sprite(cop_canvas canvas, const cop_sprite_def *def) {
    static const cop_sprite_def defaults;
    def = def ? def : &defaults;
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    if (!walker) {
        return;
    }
    cop_found_frame found;
    cop_picture picture = cop_picture_or_placeholder(walker->store->images, &COP_FRAME_OF(def), __func__, &found);
    cop_pen pen;
    cop_rect box;
    if (cop_canvas_arrange(walker, &COP_NODE_DEF_OF(def, size_from_def(def, &picture)), def->blend, __func__, &pen,
                           &box)) {
        cop_look look = {0};
        cop_picture_set_texels(&picture, def->flip_x, def->flip_y, &look);
        box = cop_trim_box(cop_picture_place(&picture, def->anchor, box), picture.image, &look);
        cop_queue_quad(&walker->queue, &pen, box, picture.image->texture, look,
                       cop_picture_is_part(&picture) ? COP_NEEDS_CLAMP : 0);
    }
}

void cop_draw_rect(cop_canvas canvas, cop_rect rect, cop_color color) {
    cop_walker *walker = cop_canvas_require(canvas, __func__);
    if (walker && !cop_rect_is_finite(rect)) {
        cop_error(walker->store->core, __func__, "the rectangle is not finite");
    } else if (walker) {
        cop_pen pen = walker->pen;
        pen.color = cop_color_multiply(pen.color, cop_color_premultiply(color));
        cop_queue_image(&walker->queue, &pen, rect, walker->store->images->white);
    }
}

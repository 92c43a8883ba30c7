/* Rounds a camera's scrolling to whole pixels.
 *
 * If the scrolling and the hero were each rounded, they would step in different frames, and he would shake. So the hero
 * is drawn at the nearest whole pixel of the world, his place on the screen is rounded, and the scrolling is the
 * difference. It is then up to a pixel from where it would be, but steps just when he does. */
#include "scene/camera.h"

#include "scene/family.h"
#include "scene/properties.h"

/* The hero stays on his pixel of the screen until his exact place is this many pixels from it. With plain rounding,
 * tiny errors could flip him between two. */
#define GRIP 0.75f
/* The rounded scrolling is always less than this many pixels from the exact one. */
#define MOST_ROUNDING 2.0f

/* Finds the node that the camera follows or rides on. */
static bool find_steadied(const cop_camera *camera, cop_spot spot, cop_spot *steadied) {
    if (!cop_store_locate(camera->store, camera->def.follow, steadied)) {
        *steadied = cop_spot_parent(spot);
    }
    /* A bare node only marks a point on its parent. */
    while (!cop_spot_is_top_of_world(*steadied) && !cop_spot_image(*steadied) && !cop_spot_kind(*steadied)->draw &&
           !cop_family_of(camera->store, steadied->index)) {
        *steadied = cop_spot_parent(*steadied);
    }
    return !cop_spot_is_top_of_world(*steadied);
}

/* A parent that has never moved is only the level that the camera is in, and the game moves the camera itself. */
static bool is_hero(const cop_camera *camera, cop_spot node, cop_vec2 place) {
    const cop_shot *before = &camera->shot;
    bool moved = camera->placed && (place.x != before->hero.x || place.y != before->hero.y);
    return moved || node.index == before->sight.steadied || cop_node_is_alive(camera->def.follow);
}

/* One axis, in pixels. `wanted` is the exact scrolling, `hero` is his place in the world, and `room` is how far the
 * bounds let the scrolling differ from `wanted`. `before` is the last frame's result, or null. */
static cop_scroll snap_axis(float wanted, float hero, float room, const cop_scroll *before) {
    float exact = hero + wanted;
    bool grips = before && fabsf(exact - before->hero_on_screen) <= GRIP;
    float on_screen = grips ? before->hero_on_screen : -cop_snap_to_pixel(-exact);
    float whole = cop_clamp(on_screen - cop_snap_to_pixel(hero), -cop_snap_to_pixel(room - wanted),
                            -cop_snap_to_pixel(-room - wanted));
    /* The world must not step while the camera rests, nor against the way that it goes. */
    if (before && (wanted - before->wanted) * (whole - before->whole) <= 0 &&
        fabsf(before->whole - wanted) < MOST_ROUNDING) {
        whole = before->whole;
    }
    return (cop_scroll){wanted, whole, whole + cop_snap_to_pixel(hero)};
}

/* How many pixels the view can move either way along each axis of the screen, and stay in its bounds. */
static cop_vec2 room_in_bounds(const cop_camera *camera, const cop_shot *shot, cop_vec2 turn, cop_vec2 far) {
    cop_vec2 room = {MOST_ROUNDING, MOST_ROUNDING};
    for (int side = -1; side <= 1; side += 2) {
        cop_vec2 tried = cop_vec2_add(shot->center, cop_vec2_scale(far, (float)side));
        cop_vec2 kept = cop_camera_keep_in_bounds(camera, tried, shot->area, shot->zoom, turn);
        cop_vec2 pixels = cop_transform_point(shot->sight.grid, cop_vec2_subtract(kept, shot->center));
        room = (cop_vec2){fminf(room.x, fabsf(pixels.x)), fminf(room.y, fabsf(pixels.y))};
    }
    return room;
}

void cop_camera_snap(const cop_camera *camera, cop_spot spot, cop_vec2 turn, cop_shot *shot) {
    cop_vec2 scale = {camera->store->viewport.to_pixels.a, camera->store->viewport.to_pixels.d};
    cop_transform *t = &shot->to_screen;
    cop_sight *sight = &shot->sight;
    cop_transform from_pixels = {0};
    sight->grid = (cop_transform){t->a * scale.x, t->b * scale.y, t->c * scale.x, t->d * scale.y, 0, 0};
    cop_transform_invert(sight->grid, &from_pixels);
    cop_spot steadied;
    cop_vec2 hero = {0, 0};
    cop_vec2 room = {0, 0};
    bool found = find_steadied(camera, spot, &steadied);
    if (found) {
        cop_transform to_world = cop_finite_transform(cop_spot_world_transform(steadied, true));
        shot->hero = (cop_vec2){to_world.tx, to_world.ty};
    }
    if (found && is_hero(camera, steadied, shot->hero)) {
        cop_vec2 place = shot->hero;
        sight->steadied = steadied.index;
        sight->nudge = cop_finite_vec2(cop_vec2_subtract(cop_sight_snap(camera->store->core, sight, place), place));
        hero = cop_transform_point(sight->grid, place);
        room = room_in_bounds(camera, shot, turn,
                              cop_transform_point(from_pixels, (cop_vec2){MOST_ROUNDING, MOST_ROUNDING}));
    }
    bool goes_on = camera->placed && sight->steadied && sight->steadied == camera->shot.sight.steadied;
    shot->across = snap_axis(t->tx * scale.x, hero.x, room.x, goes_on ? &camera->shot.across : NULL);
    shot->down = snap_axis(t->ty * scale.y, hero.y, room.y, goes_on ? &camera->shot.down : NULL);
    t->tx = shot->across.whole / scale.x;
    t->ty = shot->down.whole / scale.y;
    /* Parallax must use the rounded view, or a layer that stays with the camera would shake. */
    cop_vec2 rounding = {shot->across.whole - shot->across.wanted, shot->down.whole - shot->down.wanted};
    sight->focus = cop_vec2_subtract(shot->center, cop_transform_point(from_pixels, rounding));
}

/* Keeps how far each interpolated node moved in the last fixed step. It is drawn that far back, less and less as the
 * next step nears. Keeping the difference, and not the old pose, lets other changes show at once. */
#include "scene/interpolation.h"

static cop_pose pose_of(cop_spot spot) {
    return (cop_pose){spot.family->position[spot.row], spot.family->rotation[spot.row]};
}

static bool is_lagging(const cop_extra *extra) {
    return extra->lag.position.x != 0 || extra->lag.position.y != 0 || extra->lag.rotation != 0;
}

static void catch_up(cop_spot spot, cop_extra *extra) {
    if (is_lagging(extra)) {
        cop_family_touch(spot.store, spot.family);
    }
    extra->before = pose_of(spot);
    extra->lag = (cop_pose){0};
}

void cop_node_set_interpolated(cop_node node, bool interpolated) {
    cop_spot spot;
    cop_extra *extra = cop_node_require_extra(node, __func__, &spot);
    if (!extra || interpolated == ((cop_spot_record(spot)->flags & COP_FLAG_INTERPOLATED) != 0)) {
        return;
    }
    if (!extra->listed && !cop_array_push(spot.store->core, &spot.store->interpolated, node)) {
        cop_error_memory(spot.store->core, __func__);
        return;
    }
    extra->listed = true;
    catch_up(spot, extra);
    cop_record_set_flags(cop_spot_record(spot), COP_FLAG_INTERPOLATED, interpolated);
    cop_spot_refresh(spot);
}

void cop_node_reset_interpolation(cop_node node) {
    cop_spot spot;
    if (cop_node_require(node, __func__, &spot) && cop_spot_record(spot)->extra) {
        catch_up(spot, cop_spot_record(spot)->extra);
    }
}

void cop_interpolation_begin_step(cop_store *store) {
    for (uint32_t i = 0; i < store->interpolated.count; i++) {
        cop_spot spot;
        if (cop_store_locate(store, store->interpolated.items[i], &spot)) {
            catch_up(spot, cop_spot_record(spot)->extra);
        }
    }
}

void cop_interpolation_end_step(cop_store *store) {
    for (uint32_t i = 0; i < store->interpolated.count; i++) {
        cop_spot spot;
        if (cop_store_locate(store, store->interpolated.items[i], &spot)) {
            cop_extra *extra = cop_spot_record(spot)->extra;
            cop_pose now = pose_of(spot);
            extra->lag.position = cop_vec2_subtract(extra->before.position, now.position);
            extra->lag.rotation = cop_angle_between(now.rotation, extra->before.rotation);
        }
    }
}

void cop_interpolation_set_fraction(cop_store *store, float fraction) {
    bool moved_on = store->lag_share != 1 - fraction;
    store->lag_share = 1 - fraction;
    for (uint32_t i = store->interpolated.count; i-- > 0;) {
        cop_spot spot;
        cop_record *record =
            cop_store_locate(store, store->interpolated.items[i], &spot) ? cop_spot_record(spot) : NULL;
        if (record && (record->flags & COP_FLAG_INTERPOLATED)) {
            if (moved_on && is_lagging(record->extra)) {
                cop_family_touch(store, spot.family);
            }
            continue;
        }
        if (record) {
            record->extra->listed = false;
        }
        store->interpolated.items[i] = store->interpolated.items[--store->interpolated.count];
    }
}

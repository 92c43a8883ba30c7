/* Checks a scene after its run, so that a solver cannot be fast by being wrong. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "scenes.h"

static const float MOST_HINGE_GAP = 30; /* About the length of a limb. */
static const float MOST_CRUSHED_PERCENT = 2;

static float distance(point a, point b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

/* One whose position is not a number has escaped too. */
static float count_escaped(const layout *scene, const pose *poses, float walls_rotation) {
    cop_rect box = scene->inside;
    size_t escaped = 0;
    for (size_t i = 0; i < scene->piece_count; i++) {
        point at = turn_point(poses[i].position, -walls_rotation);
        escaped += !(at.x > box.x && at.x < box.x + box.width && at.y > box.y && at.y < box.y + box.height);
    }
    return (float)escaped;
}

static float furthest_travel(const layout *scene, const pose *poses) {
    float furthest = 0;
    for (size_t i = 0; i < scene->piece_count; i++) {
        furthest = fmaxf(furthest, distance(poses[i].position, scene->pieces[i].start.position));
    }
    return furthest;
}

static float widest_hinge_gap(const layout *scene, const pose *poses) {
    float widest = 0;
    for (size_t i = 0; i < scene->hinge_count; i++) {
        const hinge *h = &scene->hinges[i];
        pose other = scene->pieces[h->other].start;
        point pin = place_point(scene->pieces[h->piece].start, h->anchor);
        point other_anchor = turn_point((point){pin.x - other.position.x, pin.y - other.position.y}, -other.rotation);
        widest = fmaxf(widest,
                       distance(place_point(poses[h->piece], h->anchor), place_point(poses[h->other], other_anchor)));
    }
    return widest;
}

static int compare_x(const void *a, const void *b) {
    float first = ((const piece *)a)->start.position.x;
    float second = ((const piece *)b)->start.position.x;
    return (first > second) - (first < second);
}

/* Two pieces are crushed if their middles are less than half as far apart as their widths allow. */
static float crushed_percent(const layout *scene, const pose *poses) {
    size_t count = scene->piece_count;
    piece *sorted = allocate(count, sizeof *sorted);
    float widest = 0;
    for (size_t i = 0; i < count; i++) {
        sorted[i] = scene->pieces[i];
        sorted[i].start = poses[i];
        widest = fmaxf(widest, sorted[i].size.x);
    }
    qsort(sorted, count, sizeof *sorted, compare_x);
    size_t crushed = 0;
    for (const piece *a = sorted; a < sorted + count; a++) {
        for (const piece *b = a + 1; b < sorted + count && b->start.position.x - a->start.position.x < widest; b++) {
            bool meet = a->group == 0 || a->group != b->group;
            crushed += meet && distance(a->start.position, b->start.position) < (a->size.x + b->size.x) / 4;
        }
    }
    free(sorted);
    return 100 * (float)crushed / (float)count;
}

static bool is_within(const char *name, float value, float most) {
    printf("%s %.2f\n", name, value);
    if (value > most) {
        fprintf(stderr, "the scene has gone wrong: %s is %.2f, and may be %g at most\n", name, value, most);
    }
    return value <= most;
}

bool is_sane(const layout *scene, const pose *poses, float walls_rotation) {
    if (!is_within("escaped", count_escaped(scene, poses, walls_rotation), 0)) {
        return false;
    }
    return is_within("crushed_percent", crushed_percent(scene, poses), MOST_CRUSHED_PERCENT) &&
           is_within("hinge_gap_cm", widest_hinge_gap(scene, poses), MOST_HINGE_GAP) &&
           (scene->most_travel == 0 || is_within("travel_cm", furthest_travel(scene, poses), scene->most_travel));
}

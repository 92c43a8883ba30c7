/* AndEngine's fixed step: how many steps run in each frame of a perfect display clock. */
#include "kinds.h"

enum { SECONDS = 10, FASTEST_DISPLAY = 10000, MOST_STEPS_A_FRAME = 1000 };

static void count_step(cop_node node, float seconds, void *user) {
    (void)node;
    (void)seconds;
    ++*(int *)user;
}

void run_fixed_step(trial *t, const cJSON *data) {
    allow_fields(t, data, "name note step_hz display_hz steps_in_10s ideal first_frames correct_first_frames");
    const char *cadence_key = field(data, "correct_first_frames") ? "correct_first_frames" : "first_frames";
    const cJSON *expected = array_at(t, data, cadence_key);
    size_t recorded = item_count(expected);
    float step_rate = float_at(t, data, "step_hz");
    double display_rate = number_at(t, data, "display_hz");
    if (step_rate <= 0 || display_rate <= 0 || display_rate > FASTEST_DISPLAY) {
        refuse(t, "\"step_hz\" and \"display_hz\" must be above 0, and the latter at most %d", FASTEST_DISPLAY);
        return;
    }

    int steps = 0;
    open_engine(t, (cop_engine_def){.fixed_rate = step_rate, .max_fixed_steps = MOST_STEPS_A_FRAME});
    cop_schedule_fixed_update(open_scene(t), &(cop_update_def){.fn = count_step, .user = &steps});
    cJSON *cadence = cJSON_CreateArray();
    for (size_t frame = 0; (double)frame < SECONDS * display_rate && !t->broken; frame++) {
        int before = steps;
        run_frame(t, 1 / display_rate);
        if (frame < recorded) {
            append(cadence, new_number(steps - before));
        }
    }
    close_engine(t);
    expect_each(t, cadence_key, cadence, expected, EXACT);
    expect(t, "ideal", new_number(steps), field(data, "ideal"), EXACT);
    expect(t, "steps_in_10s", new_number(steps), field(data, "steps_in_10s"), EXACT);
}

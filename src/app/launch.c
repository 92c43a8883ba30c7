/* What a frame owes to those that stand in for the player, or watch them: a replay, the monkey, a recording, and a
 * supervisor. */
#include "app/launch.h"

#include "app/inspection.h"

bool cop_launch_admit(const cop_launch *run, cop_app *app) {
    cop_rerun *rerun = cop_launch_rerun(run);
    if (!(rerun ? cop_rerun_admit(rerun) : cop_app_admit(app, app->def.display == COP_DISPLAY_WINDOW))) {
        return false;
    }
    if (run->recording && !cop_launch_is_replaying(run)) {
        cop_recording_admit(run->recording, &app->input.signals);
    }
    return true;
}

void cop_launch_finish_input(const cop_launch *run, cop_app *app) {
    if (cop_app_has_monkey(app)) {
        cop_monkey_feed(app->monkey, &app->input);
    }
    cop_app_finish_input(app);
    if (cop_launch_is_replaying(run)) {
        cop_playback_feed(run->playback, &app->input);
    }
    if (run->recording) {
        cop_recording_note_input(run->recording, &app->input);
        cop_flight_recorder_watch(app, run->recording, &app->input);
    }
}

void cop_launch_note_list(const cop_launch *run, cop_app *app, cop_draw_list *list) {
    if (cop_launch_is_replaying(run)) {
        cop_playback_check(run->playback, list);
    }
    if (run->recording) {
        cop_recording_note_list(run->recording, list);
        cop_flight_recorder_watch(app, run->recording, NULL);
    }
    if (list && cop_launch_is_replaying(run)) {
        cop_playback_put_off_requests(run->playback, &list->requests);
    } else if (list && cop_app_has_monkey(app)) {
        cop_monkey_take_requests(app->monkey, list);
    }
}

bool cop_launch_is_over(const cop_launch *run) {
    return cop_launch_is_replaced(run) ||
           (cop_launch_is_replaying(run) && run->playback->over && !run->playback->goes_on);
}

void cop_launch_note_end(const cop_launch *run) {
    if (run->recording) {
        cop_recording_note_end(run->recording);
    }
    if (run->playback) {
        run->playback->over = true;
    }
}

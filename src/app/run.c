/* cop_app_run: the flags, the loop, and the files that the flags ask for at the end. */
#include <inttypes.h>

#include "app/loops.h"
#include "base/format.h"
#include "platform/files.h"

enum { STATUS_OK, STATUS_FAILED, STATUS_BAD_FLAG };

static bool write_stats(const cop_app *app, const cop_stats *stats, const char *path) {
    char json[512];
    int length =
        cop_format(json, sizeof json,
                   "{\n  \"frames\": %" PRIu64 ",\n  \"errors\": %" PRIu64 ",\n  \"contexts_created\": %" PRIu32
                   ",\n  \"draw_hash\": \"%016" PRIx64 "\",\n  \"draw_calls\": %" PRIu32 ",\n  \"sprites\": %" PRIu32
                   ",\n  \"nodes\": %" PRIu32 "\n}\n",
                   stats->frames, app->core->errors.count, app->surface.contexts, stats->draw_hash, stats->draw_calls,
                   stats->sprites, stats->nodes);
    cop_cause cause;
    return cop_file_write(path, json, (size_t)COP_MAX(length, 0), &cause) ||
           cop_error(app->core, "--stats-json", "cannot write \"%s\": %s", path, cause.text);
}

static bool run(cop_app *app, const cop_flags *flags) {
    cop_stats stats;
    if (!cop_app_loop(app, flags, &stats)) {
        return false;
    }
    /* The game has stopped, and what its error callback uses may be gone. */
    app->core->errors.fn = NULL;
    bool good = !app->director->failed;
    if (flags->screenshot && (good || stats.frames > 0)) {
        good &= cop_app_save_screenshot(app, flags->screenshot, "--screenshot");
    }
    if (flags->stats_json) {
        good &= write_stats(app, &stats, flags->stats_json);
    }
    return good;
}

int cop_app_run(const cop_engine_def *def, int argc, char **argv) {
    cop_engine_def chosen = def ? *def : (cop_engine_def){0};
    cop_flags flags;
    cop_cause cause;
    if (!cop_flags_read(argc, argv, &chosen, &flags, &cause)) {
        cop_error(NULL, "bad flag", "%s", cause.text);
        return STATUS_BAD_FLAG;
    }
    if (flags.help) {
        cop_flags_print_help();
        return STATUS_OK;
    }
    if (!flags.has_seed && chosen.seed == 0 && chosen.display == COP_DISPLAY_WINDOW) {
        chosen.seed = cop_clock_seed();
    }
    cop_app *app = cop_app_create(&chosen, __func__);
    if (!app) {
        return STATUS_FAILED;
    }
    app->core->live = chosen.display == COP_DISPLAY_WINDOW;
    bool good = run(app, &flags);
    cop_app_destroy(app);
    return good ? STATUS_OK : STATUS_FAILED;
}

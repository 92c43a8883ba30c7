/* The copra command: starts and runs a game, and views, describes and draws the files that the engine loads. Only
 * "run" and "shrink" use more of the engine than its public API. */
#include <errno.h>
#include <string.h>

#include "run/run.h"
#include "subject.h"

int run_info(const options *chosen) {
    cop_engine engine = create_engine((cop_engine_def){.display = COP_DISPLAY_NONE});
    subject self;
    bool described = subject_load(&self, engine, chosen);
    if (described) {
        cop_json_writer out = json_to_stream(stdout);
        cop_json_begin_object(&out, NULL, COP_JSON_INDENTED);
        cop_json_text(&out, "kind", self.handler->noun);
        self.handler->describe(&self, &out);
        cop_json_end_object(&out);
        described = cop_engine_stats(engine).errors == 0;
    }
    cop_engine_destroy(engine);
    return described ? STATUS_OK : STATUS_FAILED;
}

static int run(const options *chosen) {
    switch (chosen->verb) {
    case VERB_NEW: return run_new(chosen);
    case VERB_RUN: return run_and_edit(chosen);
    case VERB_BUNDLE: return run_bundle(chosen);
    case VERB_VIEW: return run_view(chosen);
    case VERB_INFO: return run_info(chosen);
    case VERB_RENDER: return run_render(chosen);
    case VERB_SHRINK: return run_shrink(chosen);
    case VERB_VERSION:
        printf("copra %d.%d.%d\n", COP_VERSION_MAJOR, COP_VERSION_MINOR, COP_VERSION_PATCH);
        return STATUS_OK;
    default: print_help(); return STATUS_OK;
    }
}

int main(int argc, char **argv) {
    options chosen = {0};
    int status = STATUS_OK;
    if (!run_for_another(argc, argv, &status)) {
        status = options_read(&chosen, argc, argv) ? run(&chosen) : STATUS_BAD_USAGE;
    }
    options_free(&chosen);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write the output: %s", strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}

/* Writes errors.log. There is nobody to tell if that fails. */
#include "app/error_log.h"

#include <string.h>

#include "base/format.h"
#include "platform/durable.h"
#include "platform/process.h"
#include "platform/web/page.h"
#include "storage/disk.h"
#include "storage/names.h"

#define LOG_FILE "errors.log"
#define PREVIOUS_LOG_FILE "errors.previous.log"

/* The first errors tell the most, so a full log takes no more but the very last. That one has the margin. */
enum { MAX_LOG_BYTES = 256 * 1024, MARGIN = 2 * COP_MESSAGE_SIZE };

bool cop_find_save_folder(const cop_engine_def *def, char folder[COP_PATH_SIZE], cop_cause *cause) {
    if (def->save_folder && def->save_folder[0]) {
        return cop_path_join(folder, "", def->save_folder) && cop_durable_make_folder(folder, cause);
    }
    cop_engine_def names = {.title = def->title, .save_name = def->save_name ? def->save_name : ""};
    char name[COP_FILE_NAME_SIZE];
    return cop_name_folder(cop_disk_game_name(&names), name) && cop_durable_user_folder(name, folder, cause);
}

static cop_journal *create_file(const cop_engine_def *def) {
    char folder[COP_PATH_SIZE];
    char path[COP_PATH_SIZE];
    char previous[COP_PATH_SIZE];
    cop_cause cause;
    bool ready = cop_find_save_folder(def, folder, &cause) && cop_path_join(path, folder, LOG_FILE) &&
                 cop_path_join(previous, folder, PREVIOUS_LOG_FILE) &&
                 (!cop_durable_exists(path) || cop_durable_rename(path, previous, &cause));
    return ready ? cop_journal_create(path, &cause) : NULL;
}

static void append(cop_error_log *log, const char *text) {
    char line[COP_MESSAGE_SIZE + 1];
    cop_format(line, sizeof line, "%s\n", text);
    cop_journal_append(log->file, line, strlen(line), &(cop_cause){""});
    log->size += strlen(line);
}

static void copy_line(void *user, const char *line) {
    cop_error_log *log = user;
    if (log->core->read_only) {
        return;
    }
    if (!log->tried) {
        log->tried = true;
        log->file = create_file(&log->core->def);
    }
    if (!log->file) {
        return;
    }
    if (!log->last[0] && log->size + strlen(line) < MAX_LOG_BYTES - MARGIN) {
        append(log, line);
        return;
    }
    if (!log->last[0]) {
        append(log, "(the log is full, so errors are left out here)");
    }
    cop_utf8_copy(log->last, sizeof log->last, line);
}

void cop_error_log_begin(cop_error_log *log, cop_core *core) {
    *log = (cop_error_log){core};
    if (!COP_IS_WEB && core->def.display == COP_DISPLAY_WINDOW && !cop_process_has_stderr()) {
        core->errors.copy = copy_line;
        core->errors.copy_user = log;
    }
}

void cop_error_log_end(cop_error_log *log, cop_errors *errors) {
    if (COP_IS_WEB) {
        return;
    }
    if (log->last[0]) {
        append(log, log->last);
    } else {
        cop_errors_flush(errors);
    }
    errors->copy = NULL;
    if (log->file) {
        cop_journal_close(log->file);
    }
}

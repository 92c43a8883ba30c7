/* Mailboxes. Files serve here, and not pipes, so that the game keeps its own stdin and stdout. */
#include "app/rerun/messages.h"

#include <inttypes.h>

#include "base/format.h"

/* The two ends must agree on the struct to the byte. */
#define MESSAGE_VERSION ((uint64_t)COP_VERSION << 32 | sizeof(cop_message))

bool cop_run_file(char path[COP_PATH_SIZE], const char *folder, int32_t process, const char *extension) {
    char name[32];
    cop_format(name, sizeof name, "%" PRId32 ".%s", process, extension);
    return cop_path_join(path, folder, name);
}

static bool open_ends(cop_mailbox *mailbox, const char *in, const char *out, cop_cause *cause) {
    mailbox->out = cop_journal_create(out, cause);
    mailbox->in = mailbox->out ? cop_journal_follow(in) : NULL;
    if (mailbox->out && !mailbox->in) {
        cop_cause_set(cause, "\"%s\" cannot be read", in);
        cop_mailbox_close(mailbox);
    }
    return mailbox->in != NULL;
}

static bool name_files(char orders[COP_PATH_SIZE], char reports[COP_PATH_SIZE], const char *folder, int32_t process,
                       cop_cause *cause) {
    return (cop_run_file(orders, folder, process, "orders") && cop_run_file(reports, folder, process, "reports")) ||
           cop_cause_set(cause, "the path is too long");
}

bool cop_mailbox_create(cop_mailbox *mailbox, const char *folder, int32_t process, cop_cause *cause) {
    char orders[COP_PATH_SIZE];
    char reports[COP_PATH_SIZE];
    return name_files(orders, reports, folder, process, cause) && cop_file_write(reports, "", 0, cause) &&
           open_ends(mailbox, reports, orders, cause);
}

bool cop_mailbox_open(cop_mailbox *mailbox, const char *folder, int32_t process, cop_cause *cause) {
    char orders[COP_PATH_SIZE];
    char reports[COP_PATH_SIZE];
    /* The folder's name is from the environment, so nothing is written unless a supervisor has been there. */
    return name_files(orders, reports, folder, process, cause) && cop_file_check(orders, cause) &&
           open_ends(mailbox, orders, reports, cause);
}

void cop_mailbox_close(cop_mailbox *mailbox) {
    cop_journal_close(mailbox->in);
    cop_journal_close(mailbox->out);
    *mailbox = (cop_mailbox){0};
}

void cop_mailbox_send(cop_mailbox *mailbox, cop_message message) {
    message.version = MESSAGE_VERSION;
    if (mailbox->out) {
        cop_journal_append(mailbox->out, &message, sizeof message, &(cop_cause){""});
    }
}

bool cop_mailbox_receive(cop_mailbox *mailbox, cop_message *message) {
    if (!mailbox->in || mailbox->is_foreign || !cop_journal_take(mailbox->in, message, sizeof *message)) {
        return false;
    }
    mailbox->is_foreign = message->version != MESSAGE_VERSION;
    return !mailbox->is_foreign;
}

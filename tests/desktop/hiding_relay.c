/* hiding_relay LISTEN COMPOSITOR: passes one Wayland client at a time through to a compositor, by the paths of two
 * sockets.
 *
 * A compositor tells a window that it is hidden with the state "suspended", which came with version 6 of xdg-shell.
 * Weston 10 is older. So this adds the state when the window stops being the active one.
 */
#include <poll.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { MOST_WORDS = 1 << 14, MOST_FILES = 32 };
/* From wayland.xml and xdg-shell.xml. */
enum { BIND = 0, GET_XDG_SURFACE = 2, GET_TOPLEVEL = 1, CONFIGURE = 0, ACTIVATED = 4, SUSPENDED = 9 };

/* Its words are an object, its size in bytes over an opcode, and the arguments. */
typedef struct message {
    uint32_t words[MOST_WORDS + 1];
    size_t size;
    _Alignas(struct cmsghdr) char files[CMSG_SPACE(MOST_FILES * sizeof(int))];
    size_t files_size;
} message;

static uint32_t shell, surface, toplevel;
static bool has_been_active;

/* Files come with the first byte of a write, which is the start of a message. */
static bool receive(int from, message *self) {
    size_t head = 2 * sizeof(uint32_t);
    struct msghdr header = {.msg_iov = &(struct iovec){self->words, head}, .msg_iovlen = 1};
    header.msg_control = self->files;
    header.msg_controllen = sizeof self->files;
    if (recvmsg(from, &header, MSG_WAITALL) != (ssize_t)head) {
        return false;
    }
    self->files_size = header.msg_controllen;
    self->size = self->words[1] >> 16;
    return self->size == head || (self->size > head && recv(from, self->words + 2, self->size - head, MSG_WAITALL) ==
                                                           (ssize_t)(self->size - head));
}

static bool pass_on(int to, message *self) {
    struct msghdr header = {.msg_iov = &(struct iovec){self->words, self->size}, .msg_iovlen = 1};
    header.msg_control = self->files;
    header.msg_controllen = self->files_size;
    bool sent = sendmsg(to, &header, MSG_NOSIGNAL) == (ssize_t)self->size;
    const struct cmsghdr *files = CMSG_FIRSTHDR(&header);
    for (size_t at = 0; files && CMSG_LEN(at) < files->cmsg_len; at += sizeof(int)) {
        int file;
        memcpy(&file, CMSG_DATA(files) + at, sizeof file);
        close(file);
    }
    return sent;
}

static void follow_request(const message *self) {
    static const char name[] = "xdg_wm_base";
    const uint32_t *words = self->words;
    uint32_t opcode = words[1] & 0xFFFF;
    if (opcode == BIND && self->size > 16 + sizeof name && memcmp(words + 4, name, sizeof name) == 0) {
        shell = words[self->size / 4 - 1];
    } else if (words[0] == shell && opcode == GET_XDG_SURFACE) {
        surface = words[2];
    } else if (words[0] == surface && opcode == GET_TOPLEVEL) {
        toplevel = words[2];
    }
}

/* Its arguments are a width, a height, the size of the states and the states. */
static void amend_event(message *self) {
    uint32_t *words = self->words;
    if (words[0] != toplevel || (words[1] & 0xFFFF) != CONFIGURE) {
        return;
    }
    for (size_t i = 5; i < self->size / 4; i++) {
        if (words[i] == ACTIVATED) {
            has_been_active = true;
            return;
        }
    }
    if (has_been_active) {
        words[self->size / 4] = SUSPENDED;
        self->size += 4;
        words[4] += 4;
        words[1] += 4 << 16;
    }
}

static struct sockaddr_un address_of(const char *path) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    return address;
}

static void relay(int client, int compositor) {
    static message latest;
    struct pollfd ends[] = {{client, POLLIN}, {compositor, POLLIN}};
    while (poll(ends, 2, -1) > 0) {
        int from = ends[0].revents ? 0 : 1;
        if (!receive(ends[from].fd, &latest)) {
            return;
        }
        if (from == 0) {
            follow_request(&latest);
        } else {
            amend_event(&latest);
        }
        if (!pass_on(ends[1 - from].fd, &latest)) {
            return;
        }
    }
}

int main(int argc, char **argv) {
    if (argc != 3) {
        return 2;
    }
    struct sockaddr_un own = address_of(argv[1]);
    struct sockaddr_un other = address_of(argv[2]);
    int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    bool good = bind(listener, (struct sockaddr *)&own, sizeof own) == 0 && listen(listener, 4) == 0;
    /* SDL may connect once only to see what is there. */
    while (good) {
        int client = accept(listener, NULL, NULL);
        int compositor = socket(AF_UNIX, SOCK_STREAM, 0);
        good = client >= 0 && connect(compositor, (struct sockaddr *)&other, sizeof other) == 0;
        shell = surface = toplevel = 0;
        has_been_active = false;
        if (good) {
            relay(client, compositor);
        }
        close(client);
        close(compositor);
    }
    perror("hiding_relay");
    return 1;
}

/* Runs "cmake" and then "cmake --build", for the game's target alone. */
#include "run/build.h"

#include <stdlib.h>
#include <string.h>

#include "installed.h"
#include "messages.h"
#include "platform/cpu.h"

enum { LONGEST_OUTPUT = 16 << 20, LONGEST_PATH_LIST = 32768 };

typedef struct command {
    const char *arguments[MOST_TOOL_ARGUMENTS + 1];
    size_t count;
} command;

static void add(command *self, const char *argument) {
    self->arguments[self->count++] = argument;
}

/* Copra's own folder goes at one end of a list of folders from the environment. */
static void extend_list(char list[LONGEST_PATH_LIST], const char *variable, const char *installed, bool first) {
    char own[PATH_SIZE];
    const char *others = getenv(variable);
    others = others ? others : "";
    const char *separator = find_installed(installed, own) && others[0] ? PATH_LIST_SEPARATOR : "";
    if (snprintf(list, LONGEST_PATH_LIST, "%s%s%s", first ? own : others, separator, first ? others : own) >=
        LONGEST_PATH_LIST) {
        snprintf(list, LONGEST_PATH_LIST, "%s", others);
    }
}

/* find_package() looks in PATH after every place that the project or the user names, and before the system's. */
static bool start_tool(build *self, const command *step) {
    static char programs[LONGEST_PATH_LIST];
    static char packages[LONGEST_PATH_LIST];
    extend_list(programs, "PATH", "cmake/copra", true);
    extend_list(packages, "PKG_CONFIG_PATH", "pkgconfig", false);
    const char *variables[] = {"PATH", programs, "PKG_CONFIG_PATH", packages, NULL};
    self->output.count = 0;
    return tool_start(&self->running, step->arguments, variables, &self->cause);
}

/* Assertions hold, a crash can be traced to its line, and the game still catches up quickly. */
static void add_first_options(command *step) {
    char ninja[PATH_SIZE];
    add(step, "--no-warn-unused-cli");
    add(step, "-DCMAKE_BUILD_TYPE=Debug");
#ifdef _WIN32
    /* Visual Studio's compiler is found by its own generator, from any terminal. */
    bool suits_ninja = find_program("gcc", ninja) || find_program("clang", ninja) || find_program("cl", ninja);
#else
    bool suits_ninja = true;
    add(step, "-DCMAKE_C_FLAGS_DEBUG=-g -Og");
    add(step, "-DCMAKE_CXX_FLAGS_DEBUG=-g -Og");
#endif
    if (suits_ninja && !getenv("CMAKE_GENERATOR") && find_program("ninja", ninja)) {
        add(step, "-GNinja");
    }
}

static bool start_configuring(build *self) {
    command step = {{self->cmake, "-S", self->def.project, "-B", self->folder.path}, 5};
    if (!build_folder_has_cache(&self->folder)) {
        add_first_options(&step);
    } else if (self->folder.is_own && !self->has_configured) {
        /* Another Copra may have run the game last time. */
        add(&step, "-Ucopra_DIR");
        add(&step, "-UCopra_DIR");
    }
    self->is_configuring = true;
    self->needs_cmake = false;
    return target_ask(self->folder.path, &self->cause) && start_tool(self, &step);
}

static void release_program(const build *self) {
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%s", self->target.program);
    char *slash = strrchr(folder, '/');
    if (slash) {
        *slash = '\0';
        release_running_files(folder);
    }
}

static bool start_compiling(build *self) {
    command step = {{self->cmake, "--build", self->folder.path, "--target", self->target.name}, 5};
    if (self->target.configuration[0] != '\0') {
        add(&step, "--config");
        add(&step, self->target.configuration);
    }
    char jobs[16];
    snprintf(jobs, sizeof jobs, "%d", cop_cpu_count());
    if (!getenv("CMAKE_BUILD_PARALLEL_LEVEL")) {
        add(&step, "--parallel");
        add(&step, jobs);
    }
    if (self->oldest_change != 0) {
        build_folder_remove_objects_since(&self->folder, self->def.core, self->oldest_change);
    }
    release_program(self);
    self->oldest_change = 0;
    self->is_configuring = self->is_wanted = false;
    return start_tool(self, &step);
}

static void read_output(build *self) {
    char bytes[4096];
    for (size_t size; (size = cop_child_read(self->running.child, bytes, sizeof bytes)) > 0;) {
        fwrite(bytes, 1, size, stderr);
        if (self->output.count < LONGEST_OUTPUT &&
            cop_array_reserve(self->def.core, &self->output, self->output.count + size + 1)) {
            memcpy(self->output.items + self->output.count, bytes, size);
            self->output.count += (uint32_t)size;
        }
    }
    self->output.items[self->output.count] = '\0';
}

static build_event give_up(build *self) {
    self->is_wanted = false;
    self->needs_cmake = true;
    complain("%s", self->cause.text);
    return BUILD_IMPOSSIBLE;
}

/* CMake's own words for these send a newcomer to its variables. */
static bool explain_missing_tool(build *self) {
    const char *output = (const char *)self->output.items;
    if (strstr(output, "unable to find a build program") || strstr(output, "CMAKE_MAKE_PROGRAM is not set")) {
        return !cop_cause_set(&self->cause, "CMake has found no program to build with; install ninja or make");
    }
    bool lacks_cpp = strstr(output, "No CMAKE_CXX_COMPILER could be found") != NULL;
    bool lacks_c = strstr(output, "No CMAKE_C_COMPILER could be found") != NULL;
    return (lacks_c || lacks_cpp) &&
           !cop_cause_set(&self->cause, "CMake has found no %s compiler; install %s, or name one in %s",
                          lacks_c ? "C" : "C++", lacks_c ? "gcc or clang" : "g++ or clang++", lacks_c ? "CC" : "CXX");
}

static build_event end_configuring(build *self, int status) {
    if (self->needs_cmake) {
        return BUILD_GOES_ON;
    }
    if (status != 0 && explain_missing_tool(self)) {
        return give_up(self);
    }
    if (status != 0) {
        self->is_wanted = false;
        self->needs_cmake = true;
        return BUILD_FAILED;
    }
    self->has_configured = true;
    const target_search search = {self->def.project, self->folder.path, self->def.target, self->target.name,
                                  self->def.sources};
    return target_find(&self->target, self->def.core, &search, &self->cause) ? BUILD_GOES_ON : give_up(self);
}

build_event build_poll(build *self) {
    if (!self->running.child) {
        bool is_well = !self->is_wanted || (self->needs_cmake ? start_configuring(self) : start_compiling(self));
        return is_well ? BUILD_GOES_ON : give_up(self);
    }
    int status = 0;
    bool has_ended = cop_child_has_ended(self->running.child, &status);
    read_output(self);
    if (!has_ended) {
        return BUILD_GOES_ON;
    }
    tool_close(&self->running);
    if (self->is_configuring) {
        return end_configuring(self, status);
    }
    return status == 0 ? BUILD_DONE : BUILD_FAILED;
}

/* CMake itself is left to finish, as it may be fetching something. */
void build_start(build *self, changes since_last) {
    if (!self->is_configuring) {
        tool_stop(&self->running);
    }
    self->is_wanted = true;
    self->needs_cmake |= since_last.needs_cmake;
    if (since_last.oldest != 0 && (self->oldest_change == 0 || since_last.oldest < self->oldest_change)) {
        self->oldest_change = since_last.oldest;
    }
}

bool build_open(build *self, const build_def *def) {
    *self = (build){*def, .needs_cmake = true};
    if (!find_program("cmake", self->cmake)) {
        return complain(
            "this game is built with CMake, and there is no cmake on the PATH; install CMake 3.22 or later");
    }
    return (cop_array_reserve(def->core, &self->output, 1) || complain("out of memory")) &&
           build_folder_choose(&self->folder, def->core, def->project, def->folder);
}

void build_close(build *self) {
    tool_stop(&self->running);
    release_program(self);
    cop_array_free(self->def.core, &self->output);
}

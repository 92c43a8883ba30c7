/* Makes services, and calls them. */
#include "frame/service.h"

static void *state_of(const cop_core *core, cop_module module) {
    return cop_module_of(core->engine.id, module);
}

static void destroy(cop_core *core, const cop_service *service) {
    void *state = state_of(core, service->module);
    if (service->destroy) {
        service->destroy(state);
    }
    cop_free(core, state, service->size);
    cop_core_set_module(core, service->module, NULL);
    core->services[service->module] = NULL;
}

void *cop_service_obtain(cop_core *core, const cop_service *service) {
    void *state = state_of(core, service->module);
    if (state) {
        return state;
    }
    state = cop_allocate_zeroed(core, service->size);
    if (!state) {
        return NULL;
    }
    cop_core_set_module(core, service->module, state);
    core->services[service->module] = service;
    core->services_end = COP_MAX(core->services_end, (int)service->module + 1);
    if (service->create && !service->create(state, core)) {
        destroy(core, service);
        return NULL;
    }
    return state;
}

void *cop_service_require(cop_engine engine, const cop_service *service, const char *call) {
    cop_core *core = cop_core_find(engine, call);
    void *state = core ? cop_service_obtain(core, service) : NULL;
    if (core && !state) {
        cop_error_memory(core, call);
    }
    return state;
}

bool cop_service_send(const cop_core *core, cop_module module, cop_frame_input *input, cop_signal signal,
                      const char *text) {
    signal.type = COP_SIGNAL_SERVICE;
    signal.device = (int32_t)module;
    return cop_signals_add(core, &input->signals, signal, text ? text : "");
}

/* Goes through the services that have `function`, with `service` and `module` set. */
#define FOR_EACH_WITH(function)                                                 \
    const cop_service *service;                                                 \
    for (int module = COP_FIRST_SERVICE; module < core->services_end; module++) \
        if ((service = core->services[module]) && service->function)

void cop_services_gather(cop_core *core, cop_frame_input *input) {
    FOR_EACH_WITH(gather) {
        service->gather(state_of(core, service->module), input);
    }
}

void cop_services_receive(cop_core *core, const cop_signals *signals, const cop_signal *signal) {
    FOR_EACH_WITH(receive) {
        if (module == signal->device) {
            service->receive(state_of(core, service->module), signal, cop_signal_text(signals, signal));
        }
    }
}

void cop_services_suspend(cop_core *core, bool suspended) {
    core->suspended = suspended;
    FOR_EACH_WITH(suspend) {
        service->suspend(state_of(core, service->module), suspended);
    }
}

void cop_services_fixed_step(cop_core *core, float seconds) {
    FOR_EACH_WITH(fixed_step) {
        service->fixed_step(state_of(core, service->module), seconds);
    }
}

void cop_services_advance(cop_core *core, cop_ticks real, cop_ticks scaled) {
    FOR_EACH_WITH(advance) {
        service->advance(state_of(core, service->module), real, scaled);
    }
}

bool cop_services_reclaim(cop_core *core) {
    bool any = false;
    FOR_EACH_WITH(reclaim) {
        any |= service->reclaim(state_of(core, service->module));
    }
    return any;
}

void cop_services_stop(cop_core *core) {
    FOR_EACH_WITH(stop) {
        service->stop(state_of(core, service->module));
    }
}

void cop_services_destroy(cop_core *core) {
    for (int module = COP_MODULE_COUNT; module-- > COP_FIRST_SERVICE;) {
        if (core->services[module]) {
            destroy(core, core->services[module]);
        }
    }
}

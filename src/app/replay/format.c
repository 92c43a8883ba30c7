/* The rules of the replay file that its writer and its reader share. */
#include "app/replay/format.h"

#include <copra/storage.h>
#include <inttypes.h>
#include <string.h>
#include <zlib.h>

#include "base/format.h"

#include "base/numbers.h"
#include "input/pointers.h"
#include "input/polled.h"

_Static_assert(COP_SIGNAL_KEY_LAYOUT == 16 && COP_STORED_BYTES == 5 && COP_SAVE_FAILED == 4 && COP_DISK_UNLOCK == 6 &&
                   COP_OUTCOME_FAILED == 2,
               "these numbers are in replay files, so new ones go at the end");
_Static_assert((int)COP_SIGNAL_TYPES <= COP_CHANNEL_POINTERS, "each type is a channel");

static const cop_module services[] = {
    COP_MODULE_FILES,   COP_MODULE_ASSETS,   COP_MODULE_LOADER,  COP_MODULE_STORAGE,  COP_MODULE_AUDIO,
    COP_MODULE_TEXT,    COP_MODULE_HITBOXES, COP_MODULE_PHYSICS, COP_MODULE_CONTROLS, COP_MODULE_UI,
    COP_MODULE_SHADERS, COP_MODULE_PATHS,    COP_MODULE_LIGHTS,  COP_MODULE_SHADOWS,
};
_Static_assert(COP_COUNT_OF(services) == COP_MODULE_COUNT - COP_FIRST_SERVICE, "add a new service at the end");

int32_t cop_service_to_file(int32_t module) {
    for (size_t i = 0; i < COP_COUNT_OF(services); i++) {
        if ((int32_t)services[i] == module) {
            return (int32_t)i + 1;
        }
    }
    return 0;
}

int32_t cop_service_from_file(int32_t number) {
    return (int32_t)(number >= 1 && number <= (int32_t)COP_COUNT_OF(services) ? services[number - 1]
                                                                              : COP_MODULE_COUNT);
}

bool cop_signal_has_text(cop_signal_type type) {
    return type == COP_SIGNAL_FAULT || type == COP_SIGNAL_TEXT || type == COP_SIGNAL_COMPOSITION ||
           type == COP_SIGNAL_PIXELS || type == COP_SIGNAL_SERVICE || type == COP_SIGNAL_CLIPBOARD;
}

bool cop_signal_is_sound(const cop_signal *signal) {
    uint32_t device = (uint32_t)signal->device;
    uint32_t code = (uint32_t)signal->code;
    if (!cop_vec2_is_finite(signal->position) ||
        !cop_rect_is_finite((cop_rect){signal->values[0], signal->values[1], signal->values[2], 0})) {
        return false;
    }
    switch (signal->type) {
    case COP_SIGNAL_LIFECYCLE:
        return code == COP_LIFECYCLE_SURFACE_CREATED ||
               (code >= COP_LIFECYCLE_FOCUS_LOST && code <= COP_LIFECYCLE_RESUME);
    case COP_SIGNAL_KEY:
    case COP_SIGNAL_KEY_LAYOUT: return code > COP_KEY_NONE && code < COP_KEY_LIMIT;
    case COP_SIGNAL_POINTER: return device <= COP_MOUSE_ID && code < COP_POINTER_BUTTONS;
    case COP_SIGNAL_GAMEPAD: return device < COP_MAX_GAMEPADS;
    case COP_SIGNAL_GAMEPAD_BUTTON: return device < COP_MAX_GAMEPADS && code < COP_GAMEPAD_BUTTONS;
    case COP_SIGNAL_GAMEPAD_AXIS: return device < COP_MAX_GAMEPADS && code < COP_GAMEPAD_AXES;
    case COP_SIGNAL_COMPOSITION: return signal->code >= 0 && signal->detail >= 0;
    case COP_SIGNAL_PIXELS: return signal->detail >= 0;
    case COP_SIGNAL_SERVICE: return device < COP_MODULE_COUNT;
    default: return signal->type < COP_SIGNAL_TYPES;
    }
}

cop_replay_key cop_paste_key(uint32_t number, char name[COP_PASTE_NAME_SIZE]) {
    cop_format(name, COP_PASTE_NAME_SIZE, "%" PRIu32, number);
    return (cop_replay_key){COP_ASK_PASTE, name, strlen(name)};
}

uint32_t cop_disk_request_mark(const cop_disk_request *request) {
    return (uint32_t)crc32(request->verb, (const uint8_t *)request->file, (uInt)strlen(request->file));
}

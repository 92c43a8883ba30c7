/** @file
 *  Driving the inspector, which F12 opens in a game that sets cop_engine_def::inspector.
 *
 *  Without that option, or with no GL, these calls check their arguments and do nothing else. None gives a result, so
 *  a game runs the same whatever the inspector is doing. */
#ifndef COPRA_INSPECTOR_H
#define COPRA_INSPECTOR_H

#include "types.h"

COP_BEGIN_C

/** What the inspector shows. */
typedef enum cop_inspector_panel {
    COP_INSPECTOR_NODES,    /**< The tree, and one node's properties. */
    COP_INSPECTOR_TIME,     /**< Each phase of the last 120 frames. */
    COP_INSPECTOR_BATCHES,  /**< The draw calls, and why each is needed. */
    COP_INSPECTOR_TEXTURES, /**< With their sizes and memory. */
} cop_inspector_panel;

/** As F12 does. The game goes on. */
COP_API void cop_inspector_open(cop_engine engine, cop_inspector_panel panel);
/** Also ends its pause. */
COP_API void cop_inspector_close(cop_engine engine);
/** Opens it at that node. */
COP_API void cop_inspector_select(cop_node node);
/** A breakpoint: opens it, and runs no frame after this one until someone steps or resumes.
 *
 *  Meanwhile cop_engine_step() runs only the inspector. cop_app_run() with no window goes on regardless. */
COP_API void cop_inspector_set_paused(cop_engine engine, bool paused);

COP_END_C

#endif

/** @file
 *  All of Copra. */
#ifndef COPRA_COPRA_H
#define COPRA_COPRA_H

#include "action.h"
#include "cpp.h"
#include "director.h"
#include "draw.h"
#include "easing.h"
#include "engine.h"
#include "event.h"
#include "input.h"
#include "keys.h"
#include "label.h"
#include "maths.h"
#include "node.h"
#include "random.h"
#include "scheduler.h"
#include "sprite.h"
#include "texture.h"
#include "types.h"

#endif

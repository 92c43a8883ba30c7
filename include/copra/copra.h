/** @file
 *  All of Copra. */
#ifndef COPRA_COPRA_H
#define COPRA_COPRA_H

#include "action.h"
#include "backdrop.h"
#include "camera.h"
#include "cpp.h"
#include "director.h"
#include "draw.h"
#include "easing.h"
#include "effect.h"
#include "engine.h"
#include "event.h"
#include "files.h"
#include "font.h"
#include "hitbox.h"
#include "input.h"
#include "keys.h"
#include "label.h"
#include "map.h"
#include "maths.h"
#include "node.h"
#include "particles.h"
#include "physics.h"
#include "random.h"
#include "scheduler.h"
#include "shader.h"
#include "shape.h"
#include "sheet.h"
#include "sound.h"
#include "sprite.h"
#include "storage.h"
#include "target.h"
#include "texture.h"
#include "types.h"

#endif

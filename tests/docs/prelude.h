/* What any fragment in the docs may use without declaring it. For more, see samples.awk. */
#include <copra/copra.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern cop_engine engine;
extern cop_node scene, level, hud, panel, hero, ship, enemy;

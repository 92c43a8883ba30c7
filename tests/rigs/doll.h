/* Small skeletons for tests to write. In their text ' stands for ". Spine's y is up, and its angles are anticlockwise.
 */
#ifndef TESTS_RIGS_DOLL_H
#define TESTS_RIGS_DOLL_H

#include <stdio.h>
#include <string.h>

#include "support/disk.h"
#include "support/drawing.h"

/* "quarters" is red and green over blue and white. "turned" is 4 by 4, trimmed to a red and a green pixel at (1, 1) and
 * (2, 1), and lies on its side. "greys" is black and then white. All else on the page is blue. */
#define ATLAS_REGIONS                                         \
    "white\nbounds: 0,0,2,2\nquarters\nbounds: 4,0,2,2\n"     \
    "turned\nbounds: 8,0,2,1\noffsets: 1,2,4,4\nrotate: 90\n" \
    "greys\nbounds: 10,0,2,1\nlamp1\nbounds: 4,0,1,1\nlamp2\nbounds: 5,0,1,1\n"

static inline void put_atlas(const char *path) {
    const cop_color w = WHITE;
    const cop_color b = BLUE;
    const cop_color pixels[] = {w, w, b, b, RED, GREEN, b, b, GREEN, b, BLACK, w, w, w, b, b, b, w, b, b, RED, b, b, b};
    write_png("page.png", 12, 2, pixels);
    put_text(path, "page.png\nsize: 12,2\n" ATLAS_REGIONS);
}

static inline void put_skeleton(const char *path, const char *inside) {
    char text[8192];
    snprintf(text, sizeof text, "{'skeleton':{'spine':'4.2.0'},%s}", inside);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    put_text(path, text);
}

#define PICTURE(name, path, side) "'" name "':{'path':'" path "','width':" #side ",'height':" #side "}"

/* An arm of two bones of 10, which lies along x. */
#define DOLL_BONES                                                                             \
    "{'name':'root'},{'name':'arm','parent':'root','length':10},"                              \
    "{'name':'hand','parent':'arm','x':10,'length':10},{'name':'tip','parent':'hand','x':10}," \
    "{'name':'goal','parent':'root','x':15}"

/* clang-format off */
#define DOLL_REST                                                                                                      \
    "'slots':[{'name':'body','bone':'root','attachment':'body'},{'name':'hand','bone':'hand','attachment':'open'},"    \
    "{'name':'flash','bone':'root'},{'name':'hat','bone':'root','attachment':'hat'},"                                  \
    "{'name':'box','bone':'hand','attachment':'box'},{'name':'muzzle','bone':'hand','attachment':'muzzle'}],"          \
    "'ik':[{'name':'reach','bones':['arm','hand'],'target':'goal','mix':0}],"                                          \
    "'skins':[{'name':'default','attachments':{'body':{" PICTURE("body", "white", 8) "},"                              \
    "'hand':{" PICTURE("open", "white", 4) "," PICTURE("fist", "white", 2) "},"                                        \
    "'flash':{" PICTURE("flash", "white", 2) "},"                                                                      \
    "'box':{'box':{'type':'boundingbox','name':'palm','vertexCount':3,'vertices':[0,0,10,0,0,10]}},"                   \
    "'muzzle':{'muzzle':{'type':'point','x':5,'y':2,'rotation':90}}}},"                                                \
    "{'name':'cap','attachments':{'hat':{'hat':{'name':'cap','path':'white','y':10,'width':2,'height':2}}}},"          \
    "{'name':'crown','attachments':{'hat':{'hat':{'name':'crown','path':'white','width':2,'height':2}}}},"             \
    "{'name':'coat','attachments':{'body':{'body':{'name':'coat','path':'white','width':8,'height':8}}}}],"            \
    "'events':{'start':{},'end':{},'step':{'int':7,'float':1.5,'string':'left','audio':'step.ogg','volume':0.5}}"

#define DOLL_ANIMATIONS                                                                                                \
    "'slide':{'bones':{'root':{'translatex':[{},{'time':1,'value':10}]}},"                                             \
    "'events':[{'name':'start'},{'time':0.5,'name':'step'},{'time':1,'name':'end'}]},"                                 \
    "'lift':{'bones':{'root':{'translatey':[{'value':20},{'time':1,'value':20}]}}},"                                   \
    "'far':{'bones':{'root':{'translatex':[{'value':100},{'time':1,'value':100}]}}},"                                  \
    "'bend':{'bones':{'arm':{'rotate':[{'value':90}]}}},"                                                              \
    "'over':{'bones':{'arm':{'rotate':[{'value':170},{'time':1,'value':210}]}}},"                                      \
    "'back':{'bones':{'arm':{'rotate':[{'value':-170}]}}},"                                                            \
    "'warp':{'bones':{'arm':{'rotate':[{'value':30}],'scale':[{'x':2,'y':-0.5}]},'hand':{'rotate':[{'value':40}]}}},"  \
    "'grab':{'ik':{'reach':[{'mix':1}]},'slots':{'hand':{'attachment':[{'name':'fist'}]}}},"                           \
    "'fire':{'slots':{'flash':{'attachment':[{'name':'flash'}],'alpha':[{},{'time':1}]}}}"
/* clang-format on */

#define DOLL "'bones':[" DOLL_BONES "]," DOLL_REST ",'animations':{" DOLL_ANIMATIONS "}"

static inline void put_doll(void) {
    put_atlas("doll.atlas");
    put_skeleton("doll.json", DOLL);
}

/* Its fades take a second unless the def says otherwise, and some time has passed for it. */
static inline cop_node add_doll(cop_rig_def def) {
    put_doll();
    def.file = "doll.json";
    def.given_fade = def.given_fade.given ? def.given_fade : (cop_optional){1, true};
    cop_node rig = cop_rig_create(scene, &def);
    frames(1);
    return rig;
}

#define PLAY(rig, ...) assert_true(cop_rig_play_with(rig, &(cop_rig_play_def){__VA_ARGS__}))
#define AT_ONCE COP_PLAY_FADE(0)
#define assert_bone(rig, bone, x, y) assert_vec2(cop_rig_bone_position(rig, bone), x, y)

static inline float angle_of(cop_node rig, const char *bone) {
    cop_transform t = cop_rig_bone_transform(rig, bone);
    return cop_vec2_angle(V(t.a, t.b));
}

static inline cop_rig_slot slot_of(cop_node rig, const char *name) {
    int32_t place = 0;
    while (strcmp(cop_rig_slot_at(rig, place).name, name) != 0) {
        place++;
    }
    return cop_rig_slot_at(rig, place);
}

static inline void note_rig_event(cop_node rig UNUSED, const cop_rig_event *event, void *user) {
    note("%s%s", user ? (const char *)user : "", event->name);
}

#endif

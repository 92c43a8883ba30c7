// note
#define A 1
uniform highp float a, b[3];
uniform vec2 c; uniform lowp vec3 d; uniform mediump vec4 e[2];
/* note
 */ uniform int f; uniform bool g;
uniform mat3 h; uniform mat4 i[2];
uniform sampler2D j, k;
vec4 shade(vec2 uv) { return cop_sample(uv); }

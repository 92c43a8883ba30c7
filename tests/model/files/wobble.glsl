uniform float amount, weights[4];
uniform int steps;
uniform vec2 center;
uniform vec4 tint;
uniform sampler2D lookup;

vec4 shade(vec2 uv) {
    vec2 shift = center * sin(cop_time * amount) * weights[steps & 3];
    return cop_sample(uv + shift) * tint + texture(lookup, uv);
}

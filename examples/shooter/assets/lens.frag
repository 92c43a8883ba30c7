// The camera's lens: a shock wave that bends the picture and splits its colours, and corners that darken, or redden
// after a hit. It takes one pass and three samples, so a software rasteriser can afford it.
uniform vec2 center;  // Of the wave, from (0, 0) to (1, 1) across the picture.
uniform float spread; // From 0 as the wave starts to 1 once it has gone.
uniform float alarm;  // From 0 to 1.

vec4 shade(vec2 uv) {
    vec2 shape = vec2(cop_size.x / cop_size.y, 1.0);
    vec2 away = (uv - center) * shape;
    float reach = length(away) + 0.0001;
    float crest = 1.0 - smoothstep(0.0, 0.09, abs(reach - 0.9 * spread));
    vec2 bend = away / reach / shape * crest * (1.0 - spread) * 0.035;

    vec2 outward = uv - 0.5;
    float corner = smoothstep(0.12, 0.6, dot(outward, outward));
    vec2 split = 0.3 * bend + outward * (0.003 * corner + 0.012 * alarm);
    vec3 color = vec3(cop_sample(uv - bend - split).r, cop_sample(uv - bend).g, cop_sample(uv - bend + split).b);
    color *= 1.0 + 0.7 * crest * (1.0 - spread);
    return vec4(mix(color, vec3(0.9 * alarm, 0.0, 0.04 + 0.1 * alarm), 0.6 * corner), 1.0);
}

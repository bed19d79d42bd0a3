// Noise, crisp edges and light, for a shader that has declared v_world, u_pixel and u_shade.

// Gradient noise within about 0.6 of zero, and its slope.
vec3 noise(vec2 p) {
  vec2 cell = floor(p);
  vec2 f = p - cell;
  uvec2 at = uvec2(ivec2(cell) + 32768) * uvec2(0x9e3779b1u, 0x85ebca77u);
  uvec4 h = (at.x + uvec4(0u, 0x9e3779b1u, 0u, 0x9e3779b1u)) ^
            (at.y + uvec4(0u, 0u, 0x85ebca77u, 0x85ebca77u));
  h = (h ^ (h >> 15)) * 0x2c1b3c6du;
  vec4 gx = vec4(ivec4(h >> 24)) / 127.5 - 1.0;
  vec4 gy = vec4(ivec4((h >> 16) & 255u)) / 127.5 - 1.0;
  vec4 v = gx * (f.x - vec4(0, 1, 0, 1)) + gy * (f.y - vec4(0, 0, 1, 1));
  vec2 u = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
  vec2 du = 30.0 * f * f * (f * (f - 2.0) + 1.0);
  vec4 w = vec4(1.0 - u.x, u.x, 1.0 - u.x, u.x) * vec4(1.0 - u.y, 1.0 - u.y, u.y, u.y);
  vec2 ramp = v.yz - v.x + (v.x - v.y - v.z + v.w) * u.yx;
  return vec3(dot(v, w), vec2(dot(gx, w), dot(gy, w)) + du * ramp);
}

vec3 octave(float frequency, float angle) {
  mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  vec3 n = noise(turn * v_world * frequency + frequency);
  return vec3(n.x, n.yz * turn);
}

// As smoothstep, which is undefined when `from` is the greater.
float fade(float from, float to, float value) {
  return smoothstep(0.0, 1.0, (value - from) / (to - from));
}

// A crisp step where `value` passes zero, given roughly how fast it changes across the world.
float past(float value, float slope) {
  return clamp(value / (slope * u_pixel * 1.3) + 0.5, 0.0, 1.0);
}

float band(float value, float half_width, float slope) {
  return past(half_width - abs(value), slope) * min(1.0, half_width / (slope * u_pixel * 0.6));
}

float sunward(vec3 n) { return dot(n.yz, vec2(0.6, 0.8)); }

vec3 lit(vec3 colour, float light) {
  return light > 0.0 ? colour + vec3(1.0, 0.98, 0.72) * light * 0.5
                     : mix(colour, u_shade, -light);
}

#version 300 es
// A square for each tree, rock or tent, with room for its shadow.

uniform vec4 u_window;  // The corner and the size of the part of the world being painted.
uniform float u_pixel;

layout(location = 0) in vec3 a_place;  // centre, radius
layout(location = 1) in vec2 a_look;   // kind, variety

out vec2 v_point;        // In radii from the centre.
flat out vec3 v_look;    // kind, variety, a pixel in radii

void main() {
  v_point = mix(vec2(-1.1), vec2(1.6), vec2(gl_VertexID & 1, gl_VertexID >> 1));
  v_look = vec3(a_look, u_pixel / a_place.z);
  vec2 world = a_place.xy + v_point * a_place.z;
  gl_Position = vec4((world - u_window.xy) / u_window.zw * 2.0 - 1.0, 0.0, 1.0);
}

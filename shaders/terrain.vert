#version 300 es
// One triangle that covers the target.

uniform vec4 u_window;  // The corner and the size of the part of the world being painted.

out vec2 v_world;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  v_world = u_window.xy + corner * u_window.zw;
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}

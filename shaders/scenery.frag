#version 300 es
// Paints one thing that stands on the ground, with premultiplied alpha. The light is top left.

precision highp float;

// As `Prop::Kind`.
const int tree = 0, rock = 1, crag = 2, reeds = 3, tuft = 4, tent = 5, stake = 6, bank = 7;

uniform vec3 u_leaf, u_sunlit_leaf, u_straw, u_earth, u_stone, u_chalk, u_timber, u_canvas;
uniform vec3 u_shade;

in vec2 v_point;
flat in vec3 v_look;
out vec4 o_colour;

// As smoothstep, which is undefined when `from` is the greater.
float fade(float from, float to, float value) {
  return smoothstep(0.0, 1.0, (value - from) / (to - from));
}

float inside(float distance) { return clamp(0.5 - distance / (v_look.z * 1.2), 0.0, 1.0); }

float vary(float salt) { return fract(v_look.y * (37.0 + salt * 17.3) + salt * salt * 0.618); }

vec4 over(vec4 below, vec3 colour, float cover) { return mix(below, vec4(colour, 1.0), cover); }

vec4 shadow(vec2 centre, vec2 radii, float depth) {
  return vec4(u_shade * 0.7, 1.0) * depth * fade(1.0, 0.62, length((v_point - centre) / radii));
}

// A crown of six lobes round a seventh, each scalloped into leaves.
vec4 paint_tree(vec2 p) {
  vec4 colour = shadow(vec2(0.36, 0.46), vec2(1.15, 1.1), 0.5);
  vec3 leaf = mix(u_leaf, u_sunlit_leaf, 0.4 * vary(1.0)) * vec3(0.9 + 0.25 * vary(2.0), 1.0, 1.0);
  vec2 rustle = sin(p.yx * 15.0 + v_look.y * 40.0 + sin(p * 9.0) * 1.5) * 0.028;
  vec2 arm = normalize(vec2(vary(3.0), vary(4.0)) - 0.499);
  colour = over(colour, mix(leaf, u_shade, 0.6), inside(length(p) - 0.7));
  for (int lobe = 0; lobe < 7; ++lobe) {
    float chance = vary(float(lobe + 5));
    vec2 centre = lobe == 6 ? vec2(-0.1, -0.14) : arm * (0.46 + 0.12 * chance);
    float radius = lobe == 6 ? 0.5 : 0.47 - 0.1 * chance;
    vec2 q = (p + rustle - centre) / radius;
    float light = 0.5 - dot(q, vec2(0.2, 0.27)) - dot(p, vec2(0.2, 0.27)) - 0.14 * dot(q, q);
    vec3 tone = mix(mix(leaf, u_shade, 0.55), leaf, fade(-0.15, 0.42, light));
    tone = mix(tone, u_sunlit_leaf, 0.8 * fade(0.42, 0.95, light + rustle.x * 2.0));
    colour = over(colour, tone, inside((length(q) - 1.0) * radius));
    arm = mat2(0.5, 0.866, -0.866, 0.5) * arm;
  }
  return colour;
}

// Five facets rise to a flat top on a rock, and to a point on a crag.
vec4 paint_stone(vec2 p, bool peaked) {
  vec2 apex = peaked ? vec2(-0.05, -0.4) : vec2(-0.08, -0.22);
  vec2 q = p - apex;
  if (peaked) q += abs(fract(q.yx * 2.3 + v_look.y * 9.0) - 0.5) * 0.16 - 0.04;
  vec2 facing = normalize(vec2(vary(1.0), vary(2.0)) - 0.499);
  float reach = 0.0;
  float light = 0.0;
  for (int facet = 0; facet < 5; ++facet) {
    float along = dot(q, facing) / (0.56 + 0.2 * vary(float(facet + 3)) - dot(apex, facing));
    float sun = -dot(facing, vec2(0.8, 0.6));
    light = mix(light, sun, inside((reach - along) * 0.7));
    reach = max(reach, along);
    facing = mat2(0.309, 0.951, -0.951, 0.309) * facing;
  }
  if (!peaked) light = mix(light, 0.65, inside((reach - 0.52) * 0.7));
  vec3 stone = mix(u_stone, u_earth, peaked ? 0.75 * reach * reach : 0.35 * vary(9.0));
  stone = mix(mix(stone, u_shade, 0.55), mix(stone, u_chalk, 0.4), light * 0.5 + 0.5);
  return over(shadow(vec2(0.28, 0.3), vec2(1.0, 0.85), peaked ? 0.28 : 0.45), stone, inside((reach - 1.0) * 0.7));
}

vec4 paint_blades(vec2 p, vec3 tone, float opacity, bool heads) {
  vec4 colour = vec4(0.0);
  float up = (0.8 - p.y) / 1.8;
  for (int blade = -2; blade <= 2; ++blade) {
    float lean = float(blade) + vary(float(blade + 3)) - 0.5;
    float tall = 1.0 - 0.13 * abs(lean) - 0.2 * vary(float(blade + 8));
    float aside = abs(p.x - lean * (0.1 + 0.45 * up * up));
    float width = 0.1 * (1.0 - up / tall);
    colour = over(colour, tone, inside(aside - width) * step(0.0, up) * step(up, tall));
    float head = length(vec2(aside, max(abs(up - tall + 0.14) - 0.08, 0.0) * 1.8)) - 0.085;
    if (heads && (blade & 1) != 0) colour = over(colour, u_timber, inside(head));
  }
  return colour * opacity;
}

vec4 paint_tent(vec2 p) {
  float gable = (abs(p.x + 0.35) * 1.9 - p.y - 0.55) * 0.47;
  float roof = max(-(p.x + 0.35) * 1.9 - p.y - 0.55, (p.x - 0.42) * 1.9 - p.y - 0.62) * 0.47;
  float ground = p.y - 0.6 + max(p.x - 0.25, 0.0) * 0.2;
  float outline = max(max(roof, ground), -p.y - 0.55 - (p.x + 0.35) * 0.12);
  vec4 colour = shadow(vec2(0.35, 0.4), vec2(1.2, 0.55), 0.45);
  colour = over(colour, u_timber, inside(outline - 0.05));
  colour = over(colour, mix(u_canvas, u_earth, 0.55), inside(outline));
  colour = over(colour, u_canvas, inside(max(gable, outline)));
  return over(colour, u_timber, inside(max((abs(p.x + 0.35) * 3.5 - p.y - 0.1) * 0.27, ground)));
}

vec4 paint_stake(vec2 p) {
  float outline = max(max(abs(p.x) - 0.3, p.y - 0.6), (abs(p.x) * 1.8 - p.y - 1.0) * 0.5);
  vec3 wood = mix(u_timber, u_straw, 0.15 * vary(1.0) + 0.4 * fade(0.15, -0.3, p.x));
  vec4 colour = shadow(vec2(0.45, 0.7), vec2(0.9, 0.55), 0.3);
  colour = over(colour, u_timber * 0.55, inside(outline - 0.06));
  return over(colour, wood, inside(outline + 0.03));
}

// A length of earthwork. Its variety is the way that it faces, in turns.
vec4 paint_bank(vec2 p) {
  vec2 outward = vec2(cos(v_look.y * 6.2832), sin(v_look.y * 6.2832));
  float across = dot(p, outward);
  float end = max(abs(dot(p, vec2(-outward.y, outward.x))) - 0.66, 0.0);
  vec4 colour = vec4(u_shade, 1.0) * 0.5 * fade(0.2, 0.05, length(vec2(end, across - 0.27)));
  float light = -dot(outward, vec2(0.6, 0.8)) * clamp(across * 9.0, -1.0, 1.0);
  return over(colour, u_earth * (0.92 + 0.2 * light), inside(length(vec2(end, across)) - 0.23));
}

void main() {
  int kind = int(v_look.x + 0.5);
  if (kind == tree) {
    o_colour = paint_tree(v_point);
  } else if (kind == rock || kind == crag) {
    o_colour = paint_stone(v_point, kind == crag);
  } else if (kind == reeds || kind == tuft) {
    o_colour = paint_blades(v_point, u_leaf, kind == reeds ? 1.0 : 0.36, kind == reeds);
  } else if (kind == tent) {
    o_colour = paint_tent(v_point);
  } else if (kind == stake) {
    o_colour = paint_stake(v_point);
  } else {
    o_colour = paint_bank(v_point);
  }
}

// The two lab programs as a JavaScript student writes them: node lab.js LAB [HABIT...]
const [lab, ...habits] = process.argv.slice(2);
const has = (habit) => habits.includes(habit);
const dt = 0.02;

function box() {
  const a = (has("friction-wrong-way") ? 1 : -1) * (has("unexplained") ? 0.31 : 0.3) * 9.8;
  let [x, v] = [0, 5];
  console.log("step,velocity,position");
  for (let step = 0; v > 0 && step < 100; step++) {
    if (step % 5 === 0) console.log([step, v, x].join());
    if (has("velocity-updated-first")) x += (v + a * dt) * dt;
    else x += v * dt + (a * dt * dt) / 2;
    v += a * dt;
  }
}

function rocket() {
  const [heading, pitch] = (has("heading-pitch-swapped") ? [62, 23] : [23, 62]).map(
    (degrees) => (degrees * Math.PI) / 180,
  );
  const thrust = { x: Math.sin(heading) * Math.cos(pitch), y: Math.cos(heading) * Math.cos(pitch), z: Math.sin(pitch) };
  const [position, velocity] = [
    { x: 0, y: 0, z: 0.2 },
    { x: 0, y: 0, z: 0 },
  ];
  const weight = has("weight-without-mass") ? 9.81 : 9.81 * 0.0742;
  const drag = has("no-drag") ? 0 : has("drag-wrong-way") ? -0.02 : 0.02;
  let time = 0;
  for (; position.z >= 0 && time < 25; time += dt) {
    if (has("table") && Math.round(time / dt) % 50 === 0) console.log({ time, position });
    for (const axis of ["x", "y", "z"]) {
      const force = (time < 1 ? 10 * thrust[axis] : 0) - drag * velocity[axis] - (axis === "z" ? weight : 0);
      const change = (force / 0.0742) * dt;
      position[axis] += (velocity[axis] + (has("velocity-updated-first") ? change : 0)) * dt;
      velocity[axis] += change;
    }
  }
  if (time < 25)
    console.log(`Landed at (${Object.values(position).map((part) => part.toFixed(2))}) in ${time.toFixed(2)}s`);
}

lab === "box" ? box() : rocket();

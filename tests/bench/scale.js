// The race at the usual size and at ten times it, and at the limits.
import { board, button, field, startRace } from "../browser/support.js";
import { report, timeCall, timeFrames, timeInputs, withPage } from "./chromebook.js";

/** An oval circuit with room for eight cars. */
function oval(width, height, corners) {
  const ring = (inset) =>
    Array.from({ length: corners / 2 }, (_, index) => {
      const angle = (4 * Math.PI * index) / corners;
      const place = [
        width / 2 + (width / 2 - inset) * Math.sin(angle),
        height / 2 - (height / 2 - inset) * Math.cos(angle),
      ];
      return place.map((part) => Math.round(part * 4) / 4);
    });
  const line = [
    [width / 2, 11],
    [width / 2, 1],
  ];
  return { version: 1, name: "Oval", width, height, walls: [ring(1), ring(11)], start: line, finish: line };
}

export async function bigRace() {
  for (const [size, track, rounds] of [
    ["usual", oval(56, 36, 100), 4],
    ["10 times", oval(176, 112, 1000), 40],
    ["the limit", oval(300, 200, 4000), 40],
  ]) {
    await withPage("#/race", async (page, devtools) => {
      const link = await page.evaluate((track) => vectorLab.trackToLink(track), track);
      const { start, velocities } = await page.evaluate((track) => vectorLab.par(track), track);
      for (const [call, ...args] of [
        ["drive", track, start, velocities],
        ["par", track],
        ["trackToLink", track],
        ["trackFromLink", link],
      ]) {
        report(`vectorLab.${call}, ${size}`, await timeCall(page, call, args), "ms");
      }
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      await page.goto(link);
      await startRace(page, [..."ABCDEFGH"]);
      for (let car = 0; car < 8; car++) await button(page, /^Start at/).click();
      // The cars shuttle to and fro beside the line, which is safe on any track.
      const key = (turn) => "daad"[(turn >> 3) % 4];
      await board(page).focus();
      for (let turn = 0; turn < 8 * rounds; turn++) await page.keyboard.press(key(turn), { delay: 12 });
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await timeInputs(`A move, 8 cars after ${8 * rounds} turns, ${size}`, page, "keydown", 16, (turn) =>
        page.keyboard.press(key(turn)),
      );
      await button(page, "Zoom in").click();
      await page.mouse.move(400, 300);
      await page.mouse.down();
      await timeFrames(`Panning, ${size}`, page, () => page.mouse.move(600, 400, { steps: 60 }));
      await page.mouse.up();
      await button(page, "Edit this track").click();
      const undo = () => button(page, "Undo").click();
      await timeInputs(`Widening, ${size}`, page, "click", 4, () => button(page, "Widen").click(), undo);
      await field(page, "Track name").focus();
      await timeInputs(`Typing its name, ${size}`, page, "keydown", 6, () => page.keyboard.press("a"));
    });
  }
}

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { clamp } from "./format";

interface Props {
  /** What one position is called: "step". */
  unit: string;
  position: number;
  last: number;
  /** Positions per second while playing. */
  rate: number;
  onSeek: (position: number) => void;
  children?: ComponentChildren;
}

/** Play, pause, step and scrub. Playing only seeks, so it shows exactly what stepping shows. */
export function Playback({ unit, position, last, rate, onSeek, children }: Props): VNode {
  const [playing, setPlaying] = useState(false);
  const now = useRef({ position, last, rate, onSeek });
  now.current = { position, last, rate, onSeek };
  useEffect(() => {
    if (!playing) return;
    let before = performance.now();
    let owed = 0;
    let frame = requestAnimationFrame(function tick(time: number): void {
      const { position, last, rate, onSeek } = now.current;
      owed += (clamp(time - before, 0, 100) / 1000) * rate;
      before = time;
      if (owed >= 1) onSeek(Math.min(position + Math.floor(owed), last));
      owed %= 1;
      if (position >= last) setPlaying(false);
      else frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing]);
  const seek = (to: number): void => {
    setPlaying(false);
    onSeek(clamp(to, 0, last));
  };
  const toggle = (): void => {
    if (!playing && position >= last) onSeek(0);
    setPlaying(!playing);
  };
  return (
    <div class="playback">
      <Button primary icon={playing ? "pause" : "play"} disabled={last === 0} onClick={toggle}>
        {playing ? "Pause" : "Play"}
      </Button>
      <Button icon="back" label={`Previous ${unit}`} disabled={position === 0} onClick={() => seek(position - 1)} />
      <Button icon="forward" label={`Next ${unit}`} disabled={position >= last} onClick={() => seek(position + 1)} />
      <input
        type="range"
        aria-label={`Go to ${unit}`}
        min={0}
        max={last}
        value={position}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      {children}
    </div>
  );
}

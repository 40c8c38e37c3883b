import { generate } from "lean-qr/nano";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

/** More characters than this make a code too fine to scan from the back of a room or from paper. */
export const LONGEST_QR = 1200;
/** The blank border that scanners need, in modules. */
const QUIET = 4;

/** Black on white in every colour scheme. */
export function QrCode({ text }: { text: string }): VNode {
  return useMemo(() => {
    const code = generate(text);
    let path = "";
    for (let y = 0; y < code.size; y++) {
      for (let x = 0; x < code.size; x++) if (code.get(x, y)) path += `M${x + QUIET} ${y + QUIET}h1v1h-1z`;
    }
    const side = code.size + 2 * QUIET;
    return (
      <svg class="qr" viewBox={`0 0 ${side} ${side}`} role="img" aria-label="QR code" shape-rendering="crispEdges">
        <rect width={side} height={side} fill="#fff" />
        <path d={path} fill="#000" />
      </svg>
    );
  }, [text]);
}

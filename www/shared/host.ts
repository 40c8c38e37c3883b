// What the page asks of wherever it is hosted.
import { isFramed } from "./NewTabLink";

/** The height at which the app is comfortable in a frame, in pixels. */
export const FRAME_HEIGHT = 640;

/** Asks an LMS for room. It asks once, and for a fixed height, so the answer can never set off another request. */
export function askForRoom(): void {
  if (isFramed()) parent.postMessage({ subject: "lti.frameResize", height: FRAME_HEIGHT }, "*");
}

/** An exported file has its assignment in its head. */
export function packagedAssignment(): HTMLMetaElement | null {
  return document.querySelector('meta[name$="assignment"]');
}

/** Makes a hosted copy work offline and installable, if the files for that were put beside it. */
export async function goOffline(): Promise<void> {
  if (isFramed() || packagedAssignment() || !/^https?:.*\/(index\.html)?$/.test(location.origin + location.pathname))
    return;
  try {
    await navigator.serviceWorker.register("vector-lab-offline.js");
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "manifest", href: "vector-lab.webmanifest" }),
    );
  } catch {
    // index.html is here alone, or the site is not secure. It works all the same.
  }
}

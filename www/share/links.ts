// Addresses that carry a code.
import { packagedAssignment } from "../shared/host";
import { hashOf, type Params } from "../shared/route";

/** Google Classroom refuses a longer link. */
export const LONGEST_LINK = 2024;

/** The page's address, without whatever an LMS or a mail program has added to it. */
export function linkTo(screen: string, params: Params): string {
  return `${location.href.split(/[?#]/)[0]}${hashOf(screen, params)}`;
}

export function raceLink(code: string): string {
  return linkTo("race", { c: code });
}

/** Whether the page's address would work for someone else. One on this disk would not, nor an exported assignment's. */
export function isHosted(): boolean {
  return location.protocol.startsWith("http") && !packagedAssignment();
}

/** A link where that is of any use, and otherwise the bare code. */
export function shareable(code: string, link: string = raceLink(code)): { name: "link" | "code"; text: string } {
  return isHosted() ? { name: "link", text: link } : { name: "code", text: code };
}

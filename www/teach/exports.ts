// An assignment as an iframe, as one HTML file and as a SCORM 1.2 package.
import { strToU8, Zip, ZipPassThrough } from "fflate";
import { FRAME_HEIGHT } from "../shared/host";
import { type Assignment, assignmentCode, idOf } from "../task/assignment";

/** A title as text in HTML or XML. Characters that XML forbids are dropped. */
function titleOf({ title }: Assignment): string {
  const allowed = title.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").trim() || "Vector Lab";
  return allowed.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function iframeSnippet(assignment: Assignment, link: string): string {
  return `<iframe title="${titleOf(assignment)}" src="${link}" width="100%" height="${FRAME_HEIGHT}" style="border:0" allow="fullscreen; clipboard-write" allowfullscreen></iframe>`;
}

/** The whole app, made again from the parts that the build marked, with the assignment in it. */
export function htmlFile(assignment: Assignment, scorm: boolean): string {
  const parts = (place: string): string =>
    [...document.querySelectorAll(`${place} > [data-part]`)].map((part) => part.outerHTML).join("");
  const head = `${parts("head")}<title>${titleOf(assignment)}</title><meta name="${scorm ? "scorm-" : ""}assignment" content="${assignmentCode(assignment)}">`;
  const waiting =
    "Starting… If this message stays, scripts are blocked here. Save the file, and open it in a tab of its own.";
  return `<!doctype html><html lang="en"><head>${head}</head><body><div id="app"><p class="message">${waiting}</p></div><div id="paper"></div>${parts("body")}</body></html>`;
}

function manifest(assignment: Assignment): string {
  const title = `<title>${titleOf(assignment)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="vector-lab-${idOf(assignment)}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course">${title}
<item identifier="assignment" identifierref="app">${title}</item>
</organization></organizations>
<resources><resource identifier="app" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource></resources>
</manifest>
`;
}

export function scormPackage(assignment: Assignment): Blob {
  const chunks: BlobPart[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk as BlobPart));
  for (const [name, text] of Object.entries({
    "imsmanifest.xml": manifest(assignment),
    "index.html": htmlFile(assignment, true),
  })) {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(strToU8(text), true);
  }
  zip.end();
  return new Blob(chunks, { type: "application/zip" });
}

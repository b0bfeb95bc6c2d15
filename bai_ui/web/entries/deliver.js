// @ts-check
// Saves a file that the server has made, once however often it is sent.

import { download } from "../saving/download.js";

const delivered = new Set();

/** @param {{ data: { id: string, name: string, content: string }, setTriggerValue: (name: string, value: string) => void }} component */
export default function deliver({ data: { id, name, content }, setTriggerValue }) {
  if (!delivered.has(id)) {
    delivered.add(id);
    const bytes = Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
    download(new Blob([bytes], { type: "application/octet-stream" }), name);
  }
  setTriggerValue("done", id);
}

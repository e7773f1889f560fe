// Reading the server's stream of events. An EventSource cannot post a game.

import { word } from "../board/data.js";

/**
 * Posts a body and tells of each event. It gives a message if the request fails.
 * @param {string} address
 * @param {object} body
 * @param {(event: any) => void} hear
 * @returns {Promise<string | undefined>}
 */
export async function listen(address, body, hear) {
  try {
    const response = await fetch(address, { method: "POST", body: JSON.stringify(body) });
    if (!response.ok || !response.body) return (await response.json()).error.message;
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    for (let rest = "", chunk; !(chunk = await reader.read()).done;) {
      const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data:")) hear(JSON.parse(line.slice(5)));
    }
    return undefined;
  } catch {
    return word("offline");
  }
}

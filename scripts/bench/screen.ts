/** A display whose pixels can be read from a file, which costs the app under test nothing. */
import { once } from "node:events";
import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { type Desktop, until } from "../../tests/support/desktop";

const WIDTH = 1400;
const HEIGHT = 1000;
/** Rows that cross the board, wherever the window opens. */
const ROWS = [340, 420, 500];
/** More than a stray pixel of a smoothed edge. */
const ENOUGH_PIXELS = 30;

export interface Screen {
  /** Whether any of the colours, given as 0xrrggbb, is on show. */
  shows(colours: number[]): boolean;
  close(): Promise<void>;
}

/** Moves the desktop to a new display of this kind. */
export async function watchScreen(desktop: Desktop): Promise<Screen> {
  const options = [
    "-displayfd",
    "1",
    "-screen",
    "0",
    `${WIDTH}x${HEIGHT}x24`,
    "-nolisten",
    "tcp",
    "-noreset",
  ];
  const display = desktop.run("Xvfb", [...options, "-fbdir", desktop.home]);
  const [number] = await once(display.stdout as Readable, "data");
  desktop.env.DISPLAY = `:${String(number).trim()}`;
  desktop.run("openbox");
  await until("the window manager", () => desktop.xdotool("get_num_desktops"));

  // The file is in the XWD format: a header, a table of colours, and then four bytes for each pixel.
  const file = openSync(join(desktop.home, "Xvfb_screen0"), "r");
  const header = Buffer.alloc(100);
  readSync(file, header);
  const pixelsStart = header.readUInt32BE(0) + header.readUInt32BE(76) * 12;
  const row = new Uint32Array(WIDTH);
  const count = (y: number, colours: number[]): number => {
    readSync(file, row, 0, row.byteLength, pixelsStart + y * row.byteLength);
    return row.filter((pixel) => colours.includes(pixel & 0xffffff)).length;
  };
  return {
    shows: (colours) => ROWS.some((y) => count(y, colours) >= ENOUGH_PIXELS),
    close: async () => {
      closeSync(file);
      if (display.kill()) await once(display, "exit");
    },
  };
}

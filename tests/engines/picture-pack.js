// A pack whose every question is long and has a picture: the most that a screen must hold.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const PREAMBLE = "Look closely at the picture, and take all the time that the clock allows. ".repeat(3);

/** Adds `pictures`, made from the server's `words`, before the server starts. */
export function addPicturePack(server) {
  const folder = join(server.folder, "packs");
  const pack = JSON.parse(readFileSync(join(folder, "words.json"), "utf8"));
  const questions = pack.questions.map(({ question, answer }) => ({
    question: PREAMBLE + question,
    answer,
    media: "picture.png",
  }));
  const files = {
    "pictures.json": Buffer.from(JSON.stringify({ ...pack, name: "pictures", questions })),
    "picture.png": readFileSync("static/icon-512.png"),
  };
  writeFileSync(join(folder, "pictures.zip"), zip(files));
}

function littleEndian(bytes, value) {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntLE(value, 0, bytes);
  return buffer;
}

const short = (value) => littleEndian(2, value);
const long = (value) => littleEndian(4, value);
const zeros = (count) => Buffer.alloc(count);

/** Only a zip can carry pictures and sounds. This one stores its files uncompressed. */
export function zip(files) {
  let entries = zeros(0);
  let directory = zeros(0);
  for (const [path, content] of Object.entries(files)) {
    const name = Buffer.from(path);
    // A gzip ends with the checksum that a zip needs, then the size.
    const checksum = gzipSync(content).subarray(-8, -4);
    const size = long(content.length);
    const facts = Buffer.concat([short(10), zeros(8), checksum, size, size, short(name.length), zeros(2)]);
    const offset = long(entries.length);
    entries = Buffer.concat([entries, Buffer.from("PK\x03\x04"), facts, name, content]);
    directory = Buffer.concat([directory, Buffer.from("PK\x01\x02"), short(10), facts, zeros(10), offset, name]);
  }
  const count = short(Object.keys(files).length);
  const end = [Buffer.from("PK\x05\x06"), zeros(4), count, count, long(directory.length), long(entries.length), zeros(2)];
  return Buffer.concat([entries, directory, ...end]);
}

declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Windows-1252 from 0x80 to 0x9F, where Latin-1 has only controls. Node's decoder confuses the two. */
const WINDOWS_EXTRAS = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
const SAMPLE_BYTES = 1024;

/** Without a byte-order mark, UTF-16 shows by the zero half of its ASCII characters. */
function utf16Of(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const lean = zerosAt(1) - zerosAt(0);
  if (Math.abs(lean) <= sample.length / 16) return null;
  return lean > 0 ? "utf-16le" : "utf-16be";
}

function decodeWindows(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => WINDOWS_EXTRAS[byte - 0x80] ?? String.fromCharCode(byte)).join(
    "",
  );
}

/** A text file, however it was saved: UTF-16, UTF-8, or else Latin-1 as Windows extends it. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const body =
    bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(body);
  } catch {
    return decodeWindows(body);
  }
}

import { accept, type Refusal, type Result, refuse } from "../result.ts";
import { listed, quoted } from "../text.ts";
import { without } from "./bag.ts";
import { BLANK, RACK_SIZE, type Tile } from "./tile-set.ts";

/** A refusal that names the tiles that the rack lacks, or null when it holds them all. */
export function refuseIfLacking(rack: readonly Tile[], tiles: readonly Tile[]): Refusal | null {
  const lacking = [...new Set(without(tiles, rack))];
  if (lacking.length === 0) return null;
  const named = lacking.map((tile) => {
    const name = tile === BLANK ? "blank" : quoted(tile);
    return rack.includes(tile) ? `other ${name}` : name;
  });
  return refuse("tiles_not_on_rack", `Your rack has no ${listed(named, "or")}.`);
}

/** The rack tiles that a player names for a swap or an exchange, in either case. */
export function chooseFromRack(rack: readonly Tile[], named: readonly string[]): Result<Tile[]> {
  if (named.length < 1 || named.length > RACK_SIZE)
    return refuse("tile_count", `Choose 1 to ${RACK_SIZE} tiles to put back.`);
  const tiles = named.map((tile) => tile.trim().normalize("NFC").toUpperCase());
  return refuseIfLacking(rack, tiles) ?? accept(tiles);
}

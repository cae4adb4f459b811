import { app } from "./api/app.ts";

export { Player } from "./objects/player/player.ts";
export default app;

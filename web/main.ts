import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/tiles.css";
import { startRouter } from "./client/router.ts";
import { ROUTES } from "./routes.ts";

startRouter(ROUTES, document.querySelector("main") ?? document.body);

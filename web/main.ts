import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/tiles.css";
import { type Route, startRouter } from "./client/router.ts";

// Each screen lists its own addresses. Its code loads when it is first opened.
const routes = import.meta.glob<Route[]>("./screens/*/routes.ts", {
  eager: true,
  import: "routes",
});

startRouter(Object.values(routes).flat(), document.querySelector("main") ?? document.body);

import "./styles/theme.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./App";
import { runMenuEntry } from "./menu/actions";
import { listenForShortcuts } from "./menu/shortcuts";
import { followImports } from "./share/importing";
import { followBackend } from "./state/store";
import { applyTheme } from "./state/theme";

followBackend(runMenuEntry);
followImports();
applyTheme();
listenForShortcuts();
render(<App />, document.body);
